package contextbudget

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Disclaimer goes with every summary.
const Disclaimer = "These counts leave out the dynamic classes (repository reads, diffs, command output, " +
	"tool and system prompts, history), so they are not a model's total context."

// Summary sums measurements up by class.
type Summary struct {
	Version  int     `json:"version"`
	Encoding string  `json:"encoding"`
	Note     string  `json:"note"`
	Classes  []Class `json:"classes"`
	// LeftOut counts the measurements of fixtures that have a fault other than their size.
	LeftOut int `json:"left_out"`
}

// Class is the distribution of one class over its valid measurements.
type Class struct {
	Group    string        `json:"group"`
	Class    string        `json:"class"`
	Evidence eval.Evidence `json:"evidence"`
	Count    int           `json:"count"`
	// Subjects is a digest of what was measured. Two summaries of a class are comparable if it is the same.
	Subjects   string `json:"subjects"`
	P50        int    `json:"p50"`
	P90        int    `json:"p90"`
	P95        int    `json:"p95"`
	P99        int    `json:"p99"`
	Max        int    `json:"max"`
	Soft       int    `json:"soft"`
	Hard       int    `json:"hard"`
	SoftMargin int    `json:"soft_margin"`
	HardMargin int    `json:"hard_margin"`
	Advisories int    `json:"advisories"`
	Failures   int    `json:"failures"`
	// Growth is the change in Max since a comparable earlier summary, or "unavailable".
	Growth string `json:"growth"`

	Measurements []Measurement `json:"measurements"`
}

// Measurements gathers those of this suite's results.
func Measurements(results []*eval.Result) ([]Measurement, error) {
	var all []Measurement
	for _, r := range results {
		var some []Measurement
		if r.Suite == Suite && r.Detail != nil {
			if err := json.Unmarshal(r.Detail, &some); err != nil {
				return nil, fmt.Errorf("the result %s: %w", r.Name, err)
			}
		}
		all = append(all, some...)
	}
	return all, nil
}

// Summarise selects measurements by validity alone, never by size. earlier may be nil.
func Summarise(measured []Measurement, earlier *Summary) *Summary {
	s := &Summary{Version: 1, Encoding: "o200k_base", Note: Disclaimer, Classes: []Class{}}
	groups := []string{Authoring, Resident, Dispatch}
	all := len(measured)
	measured = slices.DeleteFunc(slices.Clone(measured), func(m Measurement) bool { return m.Invalid })
	s.LeftOut = all - len(measured)
	slices.SortFunc(measured, func(a, b Measurement) int {
		return cmp.Or(slices.Index(groups, a.Group)-slices.Index(groups, b.Group), cmp.Compare(a.Class, b.Class), a.Tokens-b.Tokens, cmp.Compare(a.name(), b.name()))
	})
	for len(measured) > 0 {
		n := 1
		for n < len(measured) && measured[n].Class == measured[0].Class {
			n++
		}
		s.Classes, measured = append(s.Classes, summariseClass(measured[:n], earlier)), measured[n:]
	}
	return s
}

func summariseClass(sorted []Measurement, earlier *Summary) Class {
	rank := func(percent int) int { return sorted[(percent*len(sorted)+99)/100-1].Tokens }
	first := sorted[0]
	c := Class{
		Group: first.Group, Class: first.Class, Evidence: first.Evidence, Count: len(sorted), Soft: first.Soft, Hard: first.Hard,
		P50: rank(50), P90: rank(90), P95: rank(95), P99: rank(99), Max: rank(100), Growth: "unavailable", Measurements: sorted,
	}
	c.SoftMargin, c.HardMargin = c.Soft-c.Max, c.Hard-c.Max
	var names []string
	for _, m := range sorted {
		names = append(names, m.name())
		if m.Tokens > m.Hard {
			c.Failures++
		} else if m.Tokens > m.Soft {
			c.Advisories++
		}
	}
	slices.Sort(names)
	c.Subjects = tree.Digest([]byte(strings.Join(names, "\n")))
	for i := 0; earlier != nil && i < len(earlier.Classes); i++ {
		if old := earlier.Classes[i]; old.Class == c.Class && old.Subjects == c.Subjects {
			c.Growth = fmt.Sprintf("%+d", c.Max-old.Max)
		}
	}
	return c
}

//go:embed summary.schema.json
var summarySchemaText string
var summarySchema = yamldoc.NewSchema(summarySchemaText)

// ReadSummary loads a summary that was stored as JSON.
func ReadSummary(file string) (*Summary, error) {
	var s Summary
	return &s, eval.LoadJSON(file, summarySchema, &s)
}
