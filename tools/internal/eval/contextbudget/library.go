package contextbudget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/lint"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tokens"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// JudgeLibrary counts what needs no fixture: each authored file, each selector page, what Main
// always loads on each host, and the text that the library repeats. It needs every unit.
func JudgeLibrary(lib *Library) (*eval.Result, error) {
	layout, skills := render.Lay(lib.Input), eval.Routed(lib.Input)
	measured := lib.authored(skills, layout.Files())
	r := eval.New(Suite, "library", eval.Static)
	for _, class := range []string{budget.MainPrompt, budget.Control, string(source.Professional), string(source.Foundation), string(source.Domain), budget.Selector} {
		if of := slices.DeleteFunc(slices.Clone(measured), func(m Measurement) bool { return m.Class != class }); len(of) > 0 {
			r.Cases = append(r.Cases, judge(class, nil, of))
		}
	}
	for _, build := range lib.Builds {
		texts := ResidentTexts(layout, build.Host)
		m := Measurement{Group: Resident, Class: "main", Subject: "Main", Host: build.Host.Facts().Name, Tokens: count(texts), Limit: lib.Contract.Resident["main"], Evidence: eval.Static}
		_, problems := duplication("what Main always loads", texts, lib.Contract.MaxDuplicateRatio)
		r.Cases, measured = append(r.Cases, judge("resident on "+m.Host, problems, []Measurement{m})), append(measured, m)
	}
	ratio, problems := lib.repeated(skills, measured)
	r.Cases = append(r.Cases, eval.Judge("duplicates", problems))
	r.Summary = []string{fmt.Sprintf("%.4f of the routed skills' tokens repeat a block", ratio)}
	return r, r.SetDetail(measured)
}

// repeated checks each skill against the duplicate ratio, which the size of a library would hide, and then all together.
func (l *Library) repeated(skills []*compile.Unit, measured []Measurement) (ratio float64, problems []string) {
	var all, references []string
	for _, u := range skills {
		own := []string{string(u.BodyText())}
		for _, f := range u.Files[1:] {
			if markdown.Is(f.Path) {
				own = append(own, string(f.Data))
			}
		}
		_, found := duplication(u.Card.Name, own, l.Contract.MaxDuplicateRatio)
		all, references, problems = append(all, own...), append(references, own[1:]...), append(problems, found...)
	}
	// The skills' own files have been counted, and counting is most of this suite's time.
	total := func() int {
		n := count(references)
		for _, m := range measured {
			if m.Group == Authoring && m.Class != budget.Selector && m.Class != budget.Control {
				n += m.Tokens
			}
		}
		return n
	}
	ratio, found := share("the library", Repeats(all...), total, l.Contract.MaxDuplicateRatio)
	return ratio, append(problems, found...)
}

func (l *Library) authored(skills []*compile.Unit, files tree.Tree) []Measurement {
	of := func(class, subject string, n int) Measurement {
		return Measurement{Group: Authoring, Class: class, Subject: subject, Tokens: n, Limit: l.Contract.Authoring[class], Evidence: eval.Static}
	}
	measured := parallel.Map(skills, func(u *compile.Unit) Measurement {
		cost, _ := lint.Measure(u, l.Contract, tokens.Count) // The measurement carries the same limits.
		return of(cost.Class, cost.Name, cost.Tokens)
	})
	if i := slices.IndexFunc(skills, func(u *compile.Unit) bool { return u.Card.Layer == source.Control }); i >= 0 {
		u := skills[i]
		rest := strings.Replace(string(files.Find(u.Card.Path()).Data), string(u.BodyText()), "", 1)
		measured = append(measured, of(budget.Control, compile.Control, tokens.Count(rest)))
	}
	pages := slices.DeleteFunc(slices.Clone(files), func(f tree.File) bool {
		return !strings.HasPrefix(f.Path, compile.SelectorsDir+"/") && !strings.HasPrefix(f.Path, compile.AddedDir+"/")
	})
	measured = append(measured, parallel.Map(pages, func(f tree.File) Measurement {
		return of(budget.Selector, strings.TrimPrefix(f.Path, compile.Control+"/"), tokens.Count(string(f.Data)))
	})...)
	slices.SortStableFunc(measured, func(a, b Measurement) int { return strings.Compare(a.Subject, b.Subject) })
	return measured
}

// ResidentTexts returns what Main always loads on a host: the listing, its profile, and the control skill.
func ResidentTexts(layout *render.Layout, h host.Host) []string {
	var listing strings.Builder
	var texts []string
	for _, s := range layout.Skills {
		if s.Card.Listed() && !s.Card.Manual {
			listing.WriteString(s.Card.ListingLine())
		}
		if s.Card.Layer == source.Control {
			texts = append(texts, string(render.Locate(h, s.Files[:1], h.Facts().Project.Skills)[0].Data))
		}
	}
	for _, p := range layout.Profiles {
		if p.Role == "main" {
			texts = append(texts, p.Body)
		}
	}
	return append(texts, listing.String())
}
