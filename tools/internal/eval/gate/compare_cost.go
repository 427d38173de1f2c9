package gate

import (
	"cmp"
	"fmt"
	"math"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
)

// Cost is one measure of both sides.
type Cost struct {
	Name string `json:"name"`
	// Totals are the baseline's and the candidate's, or nil unless both were measured throughout.
	Totals *[2]float64 `json:"totals"`
}

func (c Cost) rose() bool { return c.Totals != nil && c.Totals[1] > c.Totals[0] }
func (c Cost) fell() bool { return c.Totals != nil && c.Totals[1] < c.Totals[0] }

func (c Cost) String() string {
	if c.Totals == nil {
		return fmt.Sprintf("%s: %s", c.Name, eval.NotCollected)
	}
	return fmt.Sprintf("%s: %.10g, then %.10g", c.Name, c.Totals[0], c.Totals[1])
}

func compareCosts(pairs [][2]*subject, baseline, candidate []contextbudget.Measurement) []Cost {
	return []Cost{
		{"lines changed", runTotals(pairs, func(r codegen.Measured) *float64 { return new(float64(r.Outcome.LinesChanged)) })},
		{"round trips", runTotals(pairs, func(r codegen.Measured) *float64 { return cmp.Or(r.Cost.RoundTrips, r.Cost.Turns) })},
		{"tokens", runTotals(pairs, func(r codegen.Measured) *float64 { return r.Cost.Tokens })},
		{"turns", runTotals(pairs, func(r codegen.Measured) *float64 { return r.Cost.Turns })},
		{"seconds", runTotals(pairs, func(r codegen.Measured) *float64 { return r.Cost.Seconds })},
		{"tokens loaded", runTotals(pairs, func(r codegen.Measured) *float64 { return r.Cost.Loaded })},
		{"context tokens", contextTotals(baseline, candidate)},
	}
}

// runTotals adds up each benchmark's mean, so that more repeats do not cost more.
func runTotals(pairs [][2]*subject, figure func(codegen.Measured) *float64) *[2]float64 {
	if len(pairs) == 0 {
		return nil
	}
	var totals [2]float64
	for _, pair := range pairs {
		for side, s := range pair {
			for _, run := range s.measured {
				if figure(run) == nil {
					return nil
				}
				totals[side] += *figure(run) / float64(s.runs)
			}
		}
	}
	return &[2]float64{math.Round(10*totals[0]) / 10, math.Round(10*totals[1]) / 10}
}

// contextTotals adds up the counts that both sides have.
func contextTotals(baseline, candidate []contextbudget.Measurement) *[2]float64 {
	key := func(m contextbudget.Measurement) [3]string { return [3]string{m.Class, m.Subject, m.Host} }
	before := map[[3]string]int{}
	for _, m := range baseline {
		before[key(m)] = m.Tokens
	}
	var totals [2]float64
	for _, m := range candidate {
		if tokens, ok := before[key(m)]; ok {
			totals[0], totals[1] = totals[0]+float64(tokens), totals[1]+float64(m.Tokens)
		}
	}
	if totals == [2]float64{} {
		return nil
	}
	return &totals
}

func overCeiling(measured []contextbudget.Measurement) (breaches []string) {
	for _, m := range measured {
		if m.Tokens > m.Hard {
			breaches = append(breaches, fmt.Sprintf("%s is %d tokens; the hard limit of %s is %d", m.Subject, m.Tokens, m.Class, m.Hard))
		}
	}
	return breaches
}
