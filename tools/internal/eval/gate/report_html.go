package gate

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
	"github.com/skillplane/skillplane/tools/internal/eval/page"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
	"github.com/skillplane/skillplane/tools/internal/source"
)

//go:embed report.html.tmpl
var pageText string

// html returns one page that loads nothing and runs no script.
func (r *Report) html() ([]byte, error) {
	return page.Render(pageText, template.FuncMap{
		"tone":       tone,
		"isRuns":     func(s *SuiteCount) bool { return s.Suite == codegen.RunsSuite },
		"states":     func() []eval.State { return States },
		"label":      label,
		"layers":     layers,
		"topics":     topics,
		"confusions": routing.Confusions,
		"has":        slices.Contains[[]string],
		"requires":   slices.Contains[[]eval.State],
		"join":       strings.Join,
		"words":      func(name any) string { return strings.ReplaceAll(fmt.Sprint(name), "_", " ") },
		"percent":    func(n, of int) string { return fmt.Sprintf("%.1f%%", 100*float64(n)/float64(of)) },
		// x places a count on its class's axis, which reaches a little past the hard limit and the maximum.
		"x": func(c contextbudget.Class, tokens int) string {
			return fmt.Sprintf("%.2f%%", 1+92*float64(tokens)/float64(max(c.Hard, c.Max)))
		},
		// y spreads neighbouring dots, so that they do not hide each other.
		"y": func(i int) int { return 23 + i*7%22 },
	}, r)
}

// tone is that of the worst verdict.
func tone(r *Report) string {
	switch {
	case r.Gates.Status == eval.Fail || slices.ContainsFunc(r.Gains, func(g Gain) bool { return g.Verdict == Regressed || g.Verdict == OverCeiling }):
		return "bad"
	case r.Gates.Status == eval.Pass && len(r.Gains) > 0 && !slices.ContainsFunc(r.Gains, func(g Gain) bool { return g.Verdict != Accepted }):
		return "good"
	}
	return "warn"
}

// layer is the matrix's rows of one layer, and how many of them have each state and each gate status.
type layer struct {
	Name    source.Layer
	Rows    []*Row
	Covered map[eval.State]int
	Gates   map[eval.Status]int
}

func (l layer) Failed() bool { return l.Gates[eval.Fail] > 0 }

func layers(m *Matrix) (all []layer) {
	for _, name := range []source.Layer{source.Control, source.Professional, source.Domain, source.Foundation, source.Authoring, ""} {
		rows := slices.DeleteFunc(slices.Clone(m.Rows), func(row *Row) bool { return row.Layer != name })
		covered := map[eval.State]int{}
		for _, row := range rows {
			for state, has := range row.CoverageStates {
				covered[state] += point(has)
			}
		}
		if len(rows) > 0 {
			all = append(all, layer{name, rows, covered, tally(rows)})
		}
	}
	return all
}

func topics(offers []Offer) map[string][]Offer {
	byTopic := map[string][]Offer{}
	for _, o := range offers {
		byTopic[o.Topic] = append(byTopic[o.Topic], o)
	}
	return byTopic
}
