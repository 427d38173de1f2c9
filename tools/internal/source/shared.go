package source

import (
	"bytes"
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// withShared gives each chosen skill the files outside it that it links to or runs. A file of
// another chosen skill ships with that skill. It does the same for profiles.
func (c *Contents) withShared(chosen []Folder, profiles tree.Tree) ([]Folder, map[string]Attachment) {
	shipped := map[string]bool{}
	for _, f := range chosen {
		shipped[f.Dir] = true
	}
	// spare has the files of the skills that do not ship, but for their texts.
	spare := map[string]tree.File{}
	for _, skill := range c.Skills {
		for _, f := range skill.Files {
			if !shipped[skill.Dir] && skill.Command == "" && !IsSkillFile(f.Path) && f.Path != RoutingFile {
				f.Path = c.Rel(path.Join(skill.Dir, f.Path))
				spare[f.Path] = f
			}
		}
	}
	outside := Contents{from: c.from, others: slices.Sorted(slices.Values(slices.Concat(c.others, slices.Collect(maps.Keys(spare)))))}
	carry := func(f Folder) Folder {
		for _, p := range c.Plugins {
			if tree.Within(p.Dir, f.Dir) && len(p.Dir) > len(f.Plugin) {
				f.Plugin = p.Dir
			}
		}
		return outside.carry(f, spare)
	}
	attached := map[string]Attachment{}
	for _, profile := range profiles {
		if HasVariable(profile.Data) {
			attached[profile.Path] = c.attach(profile, carry)
		}
	}
	return parallel.Map(chosen, carry), attached
}

// Attachment is what a profile names under PluginRoot. Its other paths mean the project's files.
type Attachment struct {
	// Targets gives what each mention leads to, and Root the plugin's folder, as findings name them.
	Targets map[string]string `json:"targets"`
	Root    string            `json:"root"`
	// Files are those that ship with no skill, with paths as findings name them.
	Files tree.Tree `json:"files"`
}

func (c *Contents) attach(profile tree.File, carry func(Folder) Folder) Attachment {
	text, a := clean(profile).Data, Attachment{Targets: map[string]string{}}
	var words, uses []string
	mentions := slices.DeleteFunc(Mentions(text), func(m Mention) bool { return m.Variable != PluginRoot })
	for _, m := range mentions {
		words, uses = append(words, string(text[m.Start:m.End])), append(uses, PluginRoot+"/"+m.Path)
	}
	f := carry(Folder{Dir: profile.Path, Files: tree.Tree{{Path: SkillFile, Data: []byte(strings.Join(uses, " "))}}})
	a.Root, a.Files = cmp.Or(f.Plugin, path.Join(f.Dir, "../..")), f.Shared.Under(f.Dir)
	for i, m := range mentions {
		a.Targets[words[i]] = path.Join(a.Root, m.Path)
	}
	for i := range a.Files {
		a.Files[i] = clean(a.Files[i])
	}
	return a
}

// carry follows a skill's links and paths, and those of the Markdown that they lead to.
func (c *Contents) carry(folder Folder, spare map[string]tree.File) Folder {
	root := c.Rel(folder.Dir)
	skill, w, taken := &gathering{Folder: folder}, walker{Collection: c.from}, map[string]bool{}
	queue := slices.Clip(folder.Files)
	for i := 0; i < len(queue) && len(c.others) > 0; i++ {
		for _, target := range c.leaving(folder, queue[i]) {
			name := c.Rel(target)
			files := c.under(name)
			if len(files) == 0 || tree.Within(name, root) || tree.Within(root, name) {
				continue
			}
			// A script may need those beside it.
			if dir := path.Dir(name); files[0] == name && isScript(name) && !tree.Within(dir, root) {
				files = c.under(dir)
			}
			for _, file := range files {
				if taken[file] || IsSourceOnly(path.Base(file)) {
					continue
				}
				if taken[file] = true; len(taken) > MaxSkillFiles || w.bytes > 4*MaxFileBytes {
					w.report(skill, diag.SizeLimit, root, "link to single files, or by URL", "the skill uses more than %d files or %d bytes from outside its folder", MaxSkillFiles, 4*MaxFileBytes)
					return skill.Folder
				}
				f, ok := spare[file]
				if !ok {
					f, ok = w.read(file, skill)
				}
				if f.Path = markdown.Relative(root+"/"+SkillFile, file); ok && hasSecret(f) {
					w.leave(skill, file, false)
				} else if ok {
					queue, skill.Shared = append(queue, f), append(skill.Shared, f)
				}
			}
		}
	}
	return skill.Folder
}

func isScript(name string) bool {
	return !markdown.Is(name) && (path.Ext(name) == "" || slices.Contains(bareKinds, path.Ext(name)))
}

// leaving returns the targets of a file's links and paths, if it may have any outside the skill.
func (c *Contents) leaving(f Folder, file tree.File) []string {
	if !markdown.Is(file.Path) {
		return nil
	}
	text := clean(file).Data
	if !strings.HasPrefix(file.Path, "../") && !bytes.Contains(text, []byte("../")) && !HasVariable(text) {
		return nil
	}
	var targets []string
	for _, link := range markdown.Links(text) {
		targets = append(targets, f.LinkTarget(file.Path, link.Path))
	}
	for _, m := range Mentions(text) {
		// Without a variable, a folder's name is as likely to be one of the project's.
		for _, target := range f.Targets(file.Path, m) {
			if _, isFile := slices.BinarySearch(c.others, c.Rel(target)); isFile || m.Variable != "" || path.Ext(m.Path) != "" {
				targets = append(targets, target)
			}
		}
	}
	return targets
}
