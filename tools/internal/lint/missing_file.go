package lint

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/markdown"
)

// specFolders are those that the specification gives a skill. A path in one is the skill's own, even if the folder is missing too.
var specFolders = []string{"references", "scripts", "assets"}

var missingFile = &Check{Check: diag.MissingFile, Applies: isSkill, Run: func(p *Pass) {
	own := p.ownPaths()
	if !p.mayNameOwn(own) {
		return
	}
	for f, m := range p.references() {
		top, _, inFolder := strings.Cut(m.name, "/")
		switch {
		case m.kind != ofPath || m.link || p.hasOwn(own, f, m):
		case !m.inSkill && (!inFolder || !own[top] && !slices.Contains(specFolders, top) || path.Ext(m.name) == "") || m.vague():
		case !m.inSkill && p.Repo != nil && (p.Repo.Has(m.name) || p.Repo.Path(m.name) != nil && !own[top]): // It is the repository's.
		case p.excuse(f, m) == none:
			p.report(f.at(m.Place), "correct the path, or add the file", "the skill has no file %q", m.name)
		}
	}
}}

// mayNameOwn spares most skills the parsing: it looks for the start of an own path anywhere but at the start of a link's destination.
func (s *Subject) mayNameOwn(own map[string]bool) bool {
	return slices.ContainsFunc(s.Files, func(f *File) bool {
		for text := f.Text; markdown.Is(f.Name); {
			before, after, ok := bytes.Cut(text, []byte("/"))
			if !ok {
				break
			}
			start := bytes.LastIndexAny(before, "`\"' \t\n(") + 1
			top := string(before[start:])
			if (own[top] || slices.Contains(specFolders, top) || skillDir().MatchString(top+"/")) && !bytes.HasSuffix(before[:start], []byte("](")) {
				return true
			}
			text = after
		}
		return false
	})
}

// ownPaths returns the files and folders of a skill.
func (s *Subject) ownPaths() map[string]bool {
	own := map[string]bool{}
	for _, f := range s.Files {
		for name := f.Name; name != "." && name != "/" && !own[name]; name = path.Dir(name) {
			own[name] = true
		}
	}
	return own
}

// hasOwn reports whether a path leads to a file of the skill, from its folder or from the file that names it.
func (s *Subject) hasOwn(own map[string]bool, f *File, m mention) bool {
	return s.Unit != nil && (own[path.Clean(m.name)] || own[path.Join(path.Dir(f.Name), m.name)])
}
