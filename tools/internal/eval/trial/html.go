package trial

import (
	_ "embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/page"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

//go:embed trial.html.tmpl
var pageText string

// HTML returns the page: for each skill its verdict, a plot of each case in both arms, and the answers side by side.
func (r *Report) HTML() ([]byte, error) {
	return page.Render(pageText, template.FuncMap{
		"percent": percent,
		"points":  points,
		"brief":   brief,
		"join":    strings.Join,
		"plot": func(c *CaseResult) page.Plot {
			return page.Plot{With: scoresOf(c.With), Baseline: scoresOf(c.Baseline)}
		},
		// difference places a difference on an axis from -1 to 1.
		"difference": func(v float64) string { return fmt.Sprintf("%.2f%%", 50*(v+1)) },
		"tone": func(s *Summary) string {
			if (&Report{[]*Summary{s}}).Failed() {
				return "bad"
			}
			return map[Verdict]string{Helps: "good", Unclear: "warn"}[s.Verdict]
		},
		"show": show,
	}, slices.DeleteFunc(slices.Clone(r.Skills), func(s *Summary) bool { return s.Outcome == nil }))
}

// shown is one run on the page.
type shown struct {
	*RunResult
	Arm, Answer string
	Made        bool
	Files       []File
	Removed     []string
}

// maxShownFiles bounds the files of one run on the page.
const maxShownFiles = 20

func show(c *CaseResult, runs []*RunResult, i int, arm string) shown {
	s := shown{RunResult: runs[i], Arm: arm, Made: runs[i].run != nil}
	if !s.Made {
		return s
	}
	s.Answer, s.Removed = s.run.Answer, s.run.Removed
	files := s.run.written(c.c)
	for _, f := range files[:min(len(files), maxShownFiles)] {
		s.Files = append(s.Files, File{Path: f.Path, Text: textOf(f)})
	}
	if more := len(files) - len(s.Files); more > 0 {
		s.Files = append(s.Files, File{Path: "and " + diag.Plural(more, "more file"), Text: "The stored run has them."})
	}
	return s
}

func textOf(f tree.File) string {
	if !utf8.Valid(f.Data) {
		return fmt.Sprintf("(%d bytes that are not text)", len(f.Data))
	}
	return string(f.Data)
}
