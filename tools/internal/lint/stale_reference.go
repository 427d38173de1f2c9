package lint

import (
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lint/repo"
)

var staleReference = &Check{Check: diag.StaleReference, Applies: func(s *Subject) bool { return s.Repo != nil }, Run: func(p *Pass) {
	own := p.ownPaths()
	for f, m := range p.references() {
		if m.kind == ofPath && (m.inSkill || p.hasOwn(own, f, m)) {
			continue
		}
		gone := p.look(f, m)
		// What Git has had is no placeholder, and what Git has followed to a new name is no made-up example.
		if gone == nil || m.vague() && !gone.Known {
			continue
		}
		// Nor does one sentence's "create" excuse the others once the file has a new name.
		if excuse := p.excuse(f, m); gone.Now == "" && excuse != none || excuse == created && p.excuseHere(f, m) == created {
			continue
		}
		if top, _, _ := strings.Cut(m.name, "/"); m.kind == ofPath && own[top] && !gone.Known {
			continue // It may be the skill's own, which missing-file and broken-link report.
		}
		hint := "correct it; if it is only an example, end the line with <!-- skillplane-ignore: stale-reference -->"
		if gone.Now != "" {
			hint = "Git shows that it is now " + gone.Now
		} else if gone.Near != "" {
			hint = diag.Suggest(gone.Near, []string{gone.Near})
		}
		p.report(f.at(m.Place), hint, "the repository has no %s %q", m.kind, m.name)
	}
}}

// look returns what the repository knows of something that it lacks, or nil.
func (p *Pass) look(f *File, m mention) *repo.Gone {
	switch m.kind {
	case ofLabel:
		return p.Repo.Label(m.name, m.sure)
	case ofMake:
		gone := p.Repo.MakeTarget(m.dir, m.name)
		// Several words of which none was ever a target are a phrase, as in "make parser faster".
		if gone != nil && len(m.with) > 1 && !slices.ContainsFunc(m.with, func(name string) bool {
			other := p.Repo.MakeTarget(m.dir, name)
			return other == nil || other.Known
		}) {
			return nil
		}
		return gone
	case ofScript:
		return p.Repo.Script(m.dir, m.name)
	}
	// A path may start from the root, from the file that names it, or from the skill's folder.
	beside, inRepo := p.Repo.From(path.Dir(f.Path), m.name)
	fromSkill, _ := p.Repo.From(path.Dir(p.Files[0].Path), m.name)
	switch {
	case strings.HasPrefix(m.name, "/"):
		return p.Repo.Path(m.name[1:])
	case inRepo && (p.Repo.Has(beside) || p.Repo.Has(fromSkill)):
		return nil
	case !strings.HasPrefix(m.name, "../"):
		if gone := p.Repo.Path(m.name); gone != nil || !inRepo || !m.link || p.Unit != nil || p.Repo.Has(m.name) {
			return gone
		}
	case !inRepo:
		return nil
	case !m.link:
		if gone := p.Repo.Path(beside); gone == nil || !gone.Known { // In a command, it starts from wherever that runs.
			return nil
		}
	}
	return p.Repo.Linked(beside)
}
