package render

import (
	"bytes"
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// settleLinks rewrites, in files, the unit's links into other skills, and reports those that lead nowhere.
func settleLinks(u *compile.Unit, files tree.Tree, places map[string]string) diag.List {
	var found diag.List
	moved := map[int]map[string]string{}
	for _, link := range u.Loose {
		place, ok := places[link.Target]
		switch {
		case ok && moved[link.File] == nil:
			moved[link.File] = map[string]string{link.Path: place}
		case ok:
			moved[link.File][link.Path] = place
		case !tree.Within(u.Card.Dir, link.Target):
			found.Add(diag.EscapingLink, link.At, "copy the file into the collection, or link to it by URL", "the link to %q leaves the skill, and leads to nothing that ships", link.Path)
		default:
			found.Add(diag.BrokenLink, link.At, "correct the path, or add the file", "the link to %q leads to no file of the skill", link.Path)
		}
	}
	for i, targets := range moved {
		files[i].Data = markdown.Rewrite(files[i].Data, func(link markdown.Link) string {
			if place, ok := targets[link.Path]; ok {
				return compile.Retarget(files[i].Path, link.Path, place)
			}
			return link.Path
		})
	}
	return found
}

// settleMentions records where each of the unit's mentions leads, unless a host will find its way as it is.
// built has every file of the library's skills.
func (l *Layout) settleMentions(u *compile.Unit, places map[string]string, built map[string]bool) diag.List {
	var found diag.List
	c, own := &u.Card, u.Places(u.Card.Dir)
	for _, m := range u.Mentions {
		file, place := u.Files[m.File].Path, ""
		for _, target := range m.Targets {
			if p := cmp.Or(own[target], places[target]); place == "" && (m.Variable != "" || built[p]) {
				if place = p; path.Base(p) == source.SkillFile && path.Base(target) != source.SkillFile || p == c.Path() && target == c.Dir {
					place = folderOf(p)
				}
			}
		}
		switch {
		case place == "" && m.Variable == source.SkillDir && m.File == 0 && tree.Within(c.Dir, m.Targets[0]):
			rel, _ := filepath.Rel(c.Dir, m.Targets[0]) // The skill may make the file, or the text give only a pattern.
			place = c.FilePath(filepath.ToSlash(rel))
		case place == "" && m.Variable == source.PluginRoot:
			found.Add(diag.EscapingLink, m.At, "give the plugin's whole folder, or move the file into the skill", "%s leads to nothing that ships", m.Text)
			continue
		case place == "", m.Variable == "" && c.Listed() && strings.HasPrefix(place, c.Name+"/") && (path.Join(c.Name, m.Text) == place || markdown.Resolve(file, m.Text) == place):
			continue
		}
		if l.mentions[file] == nil {
			l.mentions[file] = map[string]string{}
		}
		l.mentions[file][m.Text] = place
	}
	return found
}

// folderOf returns the folder of a skill's other files, given its text.
func folderOf(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "/"+source.SkillFile), ".md")
}

// speller says how one built file names another. line is the text before the mention, on its line.
type speller func(file, place string, line []byte) string

// beside spells a path from the file's own folder, which is true wherever the tree lies.
func beside(file, place string, _ []byte) string {
	if rel, err := filepath.Rel(path.Dir(file), place); err == nil {
		place = filepath.ToSlash(rel)
	}
	if place == "." || strings.HasPrefix(place, "..") {
		return place
	}
	return "./" + place
}

// spellerFor spells paths for the hosts that read a skills folder at dir, or at no known place if dir is "".
func spellerFor(dir string, readers []host.Host) speller {
	expand := len(readers) > 0 && !slices.ContainsFunc(readers, func(h host.Host) bool { return !h.Facts().ExpandsSkillDir })
	return func(file, place string, line []byte) string {
		// A hook's command is run as it stands.
		if expand && path.Base(file) == source.SkillFile && !bytes.Contains(line, []byte("command:")) {
			return strings.TrimSuffix(source.SkillDir+"/"+strings.TrimPrefix(beside(file, place, nil), "./"), "/.")
		} else if dir == "" {
			return beside(file, place, nil)
		}
		return dir + "/" + place
	}
}

// spell rewrites the mentions in files, each of which is then to be moved.
func (l *Layout) spell(files tree.Tree, move func(string) string, name speller) tree.Tree {
	files = slices.Clone(files)
	for i, f := range files {
		if places := l.mentions[f.Path]; places != nil {
			files[i].Data = replaceMentions(f.Data, func(word string, line []byte) string {
				if places[word] == "" {
					return ""
				}
				return name(move(f.Path), move(places[word]), line)
			})
		}
	}
	return files
}

// Reroot makes the paths that lead into a built skills folder, from, lead into the same files at another place.
func Reroot(files tree.Tree, from, to string) tree.Tree {
	if from == to {
		return files
	}
	tops := map[string]bool{}
	for _, f := range files {
		top, _, _ := strings.Cut(f.Path, "/")
		tops[top] = true
	}
	start := regexp.MustCompile("([\\s\"'`(=])" + regexp.QuoteMeta(from) + `/([\pL\pN_-]+)`)
	files = slices.Clone(files)
	for i, f := range files {
		if markdown.Is(f.Path) && bytes.Contains(f.Data, []byte(from+"/")) {
			files[i].Data = start.ReplaceAllFunc(f.Data, func(match []byte) []byte {
				if m := start.FindSubmatch(match); tops[string(m[2])] {
					return slices.Concat(m[1], []byte(to+"/"), m[2])
				}
				return match
			})
		}
	}
	return files
}

// settleProfiles ships what profiles use of their plugins, and has their texts name it from source.SkillsDir.
func (l *Layout) settleProfiles(places map[string]string) {
	l.Profiles = slices.Clone(l.Profiles)
	for i, p := range l.Profiles {
		if len(p.Attached.Targets) == 0 {
			continue
		}
		home := func(name string) string {
			rel, _ := filepath.Rel(p.Attached.Root, name) // Both were made by joining.
			return path.Join(compile.SharedDir, p.Name, path.Join("/", filepath.ToSlash(rel)))
		}
		for _, f := range p.Attached.Files {
			f.Path = home(f.Path)
			l.attached = append(l.attached, f)
		}
		own := p.Attached.Files.Paths()
		settle := func(word string, _ []byte) string {
			switch target, ok := p.Attached.Targets[word]; {
			case !ok:
			case places[target] != "":
				return source.SkillsDir + "/" + reroot(places[target], compile.Control, l.home())
			case own[target] && len(p.Attached.Files) > 0:
				return source.SkillsDir + "/" + home(target)
			default:
				l.Findings.Add(diag.EscapingLink, p.At("name"), "give the plugin's whole folder", "%s leads to nothing that ships", word)
			}
			return ""
		}
		l.Profiles[i] = reworded(*p, func(text string) string { return string(replaceMentions([]byte(text), settle)) })
	}
}

// reworded changes the parts of a profile that may name files: its body, and keys such as hooks.
func reworded(p source.Profile, change func(string) string) *source.Profile {
	p.Body, p.Keys = change(p.Body), slices.Clone(p.Keys)
	for i, k := range p.Keys {
		p.Keys[i].YAML = change(k.YAML)
	}
	return &p
}

// at returns the layout with profiles that name a skills folder at dir.
func (l *Layout) at(dir string) *Layout {
	placed := *l
	placed.Profiles = slices.Clone(l.Profiles)
	for i, p := range l.Profiles {
		placed.Profiles[i] = reworded(*p, func(text string) string { return strings.ReplaceAll(text, source.SkillsDir, dir) })
	}
	return &placed
}

// changeTo spells "VARIABLE && sh PATH" for a file that is now at place. The command keeps as much of its path as is still true.
func changeTo(place string, m source.Mention) string {
	rest := m.Path
	for !strings.HasSuffix(place, "/"+rest) && strings.Contains(rest, "/") {
		_, rest, _ = strings.Cut(rest, "/")
	}
	return strings.TrimSuffix(place, "/"+rest) + m.Command + rest
}

// replaceMentions gives each mention the text that replace returns for it, unless that is "".
// line is what comes before the mention on its line.
func replaceMentions(text []byte, replace func(word string, line []byte) string) []byte {
	var out []byte
	done := 0
	for _, m := range source.Mentions(text) {
		word, line := string(text[m.Start:m.End]), text[max(m.Start-80, 0):m.Start]
		if with := replace(word, line[bytes.LastIndexByte(line, '\n')+1:]); with != "" {
			if m.Command != "" {
				with = changeTo(with, m)
			}
			out = append(append(out, text[done:m.Start]...), with...)
			// The quote that closed "${VARIABLE}"/path now closes the whole path.
			if before, _, ok := strings.Cut(word, `"/`); ok {
				out = append(append(out, before[len(strings.TrimSuffix(before, `\`)):]...), '"')
			}
			if done = m.End; strings.HasSuffix(word, "/") {
				done--
			}
		}
	}
	return slices.Concat(out, text[done:])
}
