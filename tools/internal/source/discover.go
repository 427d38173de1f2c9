package source

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Limits on a collection, well above what real ones have.
const (
	MaxFileBytes  = 25_000_000
	MaxTotalBytes = 1 << 30
	MaxSkillFiles = 5_000
	MaxEntries    = 200_000
	MaxNesting    = 32
)

// Contents are all that lies in a collection. Their paths are as findings name them.
type Contents struct {
	// Skills include plugins' commands. Identical copies of a skill are one, as are those of a profile.
	Skills   []Folder
	Profiles tree.Tree
	Plugins  []Plugin
	// Attached gives, once they are chosen, what profiles use of their plugins.
	Attached map[string]Attachment
	// Built is set if files were passed over because a manifest says that skillplane wrote them.
	Built bool
	// Left names what stayed behind outside the skills.
	Left []string
	// Findings are those that belong to no one skill.
	Findings diag.List

	from Collection
	// others are the files outside the skills that may ship, in order, with paths from the root.
	others []string
	// copies gives the other places of a profile.
	copies map[string][]string
	// elsewhere gives the repository of each plugin that a marketplace only points to, by its name in lower case.
	elsewhere map[string]string
}

// Discover finds the skills and profiles of a collection, at any depth.
// A symlink in a folder may also lead into another of the folders that were declared with it.
func Discover(c Collection, declared ...Collection) Contents {
	w := walker{
		Collection: c, inputs: []string{cmp.Or(c.root, string(filepath.Separator))},
		built: map[string]bool{}, followed: map[string]string{}, aliases: map[string][]string{}, agents: map[string]bool{},
	}
	for _, other := range declared {
		if c.root != "" && other.root != "" {
			w.inputs = append(w.inputs, other.root)
		}
	}
	w.from, w.copies, w.elsewhere = c, w.aliases, map[string]string{}
	w.walk(".", position{ignores: c.ignores})
	slices.Sort(w.others)
	commands := w.findPlugins()
	w.findProfiles(commands)
	w.mergeCopies()
	w.nameCommands()
	return w.Contents
}

type walker struct {
	Collection
	Contents
	// inputs are the real paths of the declared folders, this one first.
	inputs         []string
	entries, bytes int
	full           bool
	// built has the files that the manifests met so far list.
	built map[string]bool
	// followed gives the real path of each symlink that was read through.
	followed map[string]string
	// aliases gives the symlinks outside skills that lead to each file or folder.
	aliases map[string][]string
	// agents has the files that plugins' manifests give as agents.
	agents map[string]bool
}

// position is what the walk knows of the folder that it is in.
type position struct {
	skill *gathering
	// links are the real places of the symlinks that were followed to get there.
	links    []string
	ignores  ignoreLines
	fixtures bool
}

// gathering is a skill whose files are being collected.
type gathering struct {
	Folder
	root    string
	entries int
}

// report gives a finding to the skill that it concerns, so that only that skill is invalid.
func (w *walker) report(skill *gathering, c *diag.Check, name, hint, format string, args ...any) {
	found := &w.Findings
	if skill != nil {
		found = &skill.Findings
	}
	found.Add(c, diag.At(path.Join(w.Name, name), 1), hint, format, args...)
}

// leave records a file or folder that stays behind. Outside a skill, only skills are worth a word.
func (w *walker) leave(skill *gathering, name string, isSkill bool) {
	if skill != nil {
		skill.Left = append(skill.Left, path.Join(w.Name, name))
	} else if isSkill {
		w.Left = append(w.Left, path.Join(w.Name, name))
	}
}

func (w *walker) walk(dir string, at position) {
	if strings.Count(dir, "/") >= MaxNesting {
		w.report(at.skill, diag.SizeLimit, dir, "flatten the folders", "folders nest more than %d deep", MaxNesting)
		return
	}
	entries, err := fs.ReadDir(w.FS, dir)
	if err != nil {
		w.report(at.skill, diag.Unreadable, dir, "check the folder's permissions", "cannot read the folder: %v", errors.Unwrap(err))
		return
	}
	entries = w.withoutBuilt(dir, entries)
	has := func(names ...string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(names, e.Name()) })
	}
	// Inside a skill, a "skill.md" in another case is one of its documents. So is one behind
	// a symlink, since that skill is found in its own place.
	isSkill := len(at.links) == 0 && (w.only == "" || w.only == dir) && slices.ContainsFunc(entries, func(e fs.DirEntry) bool {
		return !e.IsDir() && (e.Name() == SkillFile || at.skill == nil && IsSkillFile(e.Name()))
	})
	// A skill may be named for any subject, such as venv or evals.
	named := dir == "." || dir == w.only || isSkill && at.skill == nil && path.Base(dir)[0] != '.'
	if !named && isFixtures(path.Join(w.Name, dir)) && !strings.HasPrefix(w.only, dir+"/") {
		at.fixtures = true
	}
	if !named && (isLitter(path.Base(dir)) || strings.HasSuffix(dir, ".claude/worktrees") || has(litterMarks...)) || at.fixtures && has(SkillFile) {
		w.leave(at.skill, dir, at.fixtures)
		return
	}
	if has(ignoreFile) {
		at.ignores = at.ignores.with(readIgnores(w.FS, path.Join(dir, ignoreFile)), len(w.names(dir)))
	}
	if isSkill && !at.fixtures {
		at.skill = &gathering{Folder: Folder{Dir: path.Join(w.Name, dir), Name: w.folderName(dir), embedded: w.Embedded}, root: dir}
		defer w.finish(at.skill)
	}
	for _, e := range entries {
		if w.entries++; !w.full && (w.entries > MaxEntries || w.bytes > MaxTotalBytes) {
			w.full = true
			w.report(nil, diag.SizeLimit, ".", "give the folder that has only the skills", "the collection has more than %d files or %d bytes", MaxEntries, MaxTotalBytes)
		}
		if !w.full && !slices.Contains(unseen, e.Name()) {
			w.visit(path.Join(dir, e.Name()), e.Type(), at)
		}
	}
}

func (w *walker) folderName(dir string) string {
	if dir == "." && w.root != "" {
		if absolute, err := filepath.Abs(w.Name); err == nil {
			return filepath.Base(absolute)
		}
	}
	return path.Base(path.Join(w.Name, dir))
}

// names returns a path as ignoreLines take it.
func (w *walker) names(name string) []string {
	if name == "." {
		return w.above
	}
	return slices.Concat(w.above, strings.Split(name, "/"))
}

// withoutBuilt leaves out what an earlier build or install wrote, so that a collection may contain its own output.
func (w *walker) withoutBuilt(dir string, entries []fs.DirEntry) []fs.DirEntry {
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.IsDir() && e.Name() == manifest.Dir }) {
		files, _ := fs.ReadDir(w.FS, path.Join(dir, manifest.Dir)) // What no manifest vouches for is the user's own.
		for _, file := range files {
			if !file.Type().IsRegular() {
				continue
			}
			data, _ := fs.ReadFile(w.FS, path.Join(dir, manifest.Dir, file.Name()))
			if m, err := manifest.Parse(file.Name(), data); err == nil {
				for _, e := range m.Entries() {
					w.built[path.Join(dir, e.Path)], w.Built = true, true
				}
			}
		}
	}
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return w.built[path.Join(dir, e.Name())] })
}

// finish keeps a skill, unless its SKILL.md was itself refused.
func (w *walker) finish(skill *gathering) {
	if skill.Findings.Failed() || skill.main() != nil {
		w.Skills = append(w.Skills, skill.Folder)
	} else {
		w.Findings, w.Left = append(w.Findings, skill.Findings...), append(w.Left, skill.Left...)
	}
}

func (w *walker) visit(name string, kind fs.FileMode, at position) {
	skill := at.skill
	if w.staysBehind(name, kind, at) {
		return
	}
	if skill != nil {
		if skill.entries++; skill.entries == MaxSkillFiles+1 {
			w.report(skill, diag.SizeLimit, skill.root, "move dependencies and build output out of the skill", "the skill has more than %d files and folders", MaxSkillFiles)
		}
		if skill.entries > MaxSkillFiles {
			return
		}
	}
	if kind&fs.ModeSymlink != 0 {
		var ok bool
		if kind, at.links, ok = w.follow(name, at); !ok {
			return
		}
	}
	switch {
	case kind.IsDir():
		w.walk(name, at)
	case skill == nil && kind.IsRegular() && !at.fixtures:
		w.others = append(w.others, name)
	case skill == nil:
	case !kind.IsRegular():
		w.report(skill, diag.Unreadable, name, "remove it from the skill", "this is a pipe, socket or device, not a file")
	default:
		f, ok := w.read(name, skill)
		if f.Path = strings.TrimPrefix(name, skill.root+"/"); ok && hasSecret(f) {
			w.leave(skill, name, false)
		} else if ok {
			skill.Files = append(skill.Files, f)
		}
	}
}

// staysBehind judges a file or folder by its path alone.
func (w *walker) staysBehind(name string, kind fs.FileMode, at position) bool {
	base := path.Base(name)
	if at.skill != nil {
		if own := strings.TrimPrefix(name, at.skill.root+"/"); own != RoutingFile && IsSourceOnly(own) {
			if kind.IsDir() && !w.hasTests(name) {
				w.leave(at.skill, name, false)
			}
			return true
		}
	}
	switch {
	case w.only == name || strings.HasPrefix(w.only, name+"/"):
		return false
	case len(at.ignores) > 0 && at.ignores.ignore(w.names(name), kind.IsDir()):
		w.leave(at.skill, name, at.skill == nil && kind.IsDir() && !isLitter(base) && w.hasSkills(name))
	case !kind.IsDir() && isDevelopmentFile(base), kind&fs.ModeSymlink != 0 && isLitter(base):
		w.leave(at.skill, name, false)
	default:
		return false
	}
	return true
}

// hasTests reports whether a skill's claims/ or evals/ is in use as that, so that nobody expects it to ship.
func (w *walker) hasTests(dir string) bool {
	return slices.ContainsFunc([]string{dir + ".yaml", dir + "/evals.json", dir + "/triggers.json"}, func(file string) bool {
		_, err := fs.Stat(w.FS, file)
		return err == nil
	})
}

// hasSkills looks a little way into a folder that is not walked.
func (w *walker) hasSkills(dir string) bool {
	sub, err := fs.Sub(w.FS, dir)
	return err == nil && slices.ContainsFunc([]string{SkillFile, "*/" + SkillFile, "skills/*/" + SkillFile}, func(pattern string) bool {
		matches, _ := fs.Glob(sub, pattern) // The patterns are well formed.
		return len(matches) > 0
	})
}

func (w *walker) read(name string, skill *gathering) (tree.File, bool) {
	info, err := fs.Stat(w.FS, name)
	if err == nil && info.Size() > MaxFileBytes {
		w.report(skill, diag.SizeLimit, name, "keep the file outside the skill", "the file is %d bytes; the limit is %d", info.Size(), MaxFileBytes)
		return tree.File{}, false
	}
	data, err := fs.ReadFile(w.FS, name)
	if err != nil || info == nil {
		w.report(skill, diag.Unreadable, name, "check the file's permissions", "cannot read the file: %v", errors.Unwrap(err))
		return tree.File{}, false
	}
	w.bytes += len(data)
	return tree.File{Path: name, Data: data, Executable: info.Mode()&0o100 != 0}, true
}
