package codegen

import (
	"context"
	"fmt"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
)

// Rejudge runs the hidden tests on each stored run, and fails those whose recorded outcome is not what
// they show. With update it records the new outcome instead. It executes the models' code.
func (s *Set) Rejudge(ctx context.Context, t Tester, update bool) (*eval.Result, error) {
	r := eval.New(RunsSuite, "rejudged", eval.Capture)
	for _, b := range s.Benchmarks {
		runs, err := readRuns(s.Dir, b)
		if err != nil {
			return nil, err
		}
		cases, err := eval.Each(runs, func(recorded *Run) (eval.Case, error) { return s.rejudge(ctx, t, b, recorded, update) })
		if err != nil {
			return nil, err
		}
		r.Cases = append(r.Cases, cases...)
	}
	if len(r.Cases) == 0 {
		return nil, fmt.Errorf("%s has no run of these benchmarks", s.Dir)
	}
	return r, nil
}

func (s *Set) rejudge(ctx context.Context, t Tester, b *Benchmark, recorded *Run, update bool) (eval.Case, error) {
	c, again := eval.Case{ID: recorded.String(), Status: eval.Pass}, *recorded
	if recorded.Outcome.Digest != b.Digest() {
		c.Status, c.Notes = eval.Stale, []string{"the request or the starter has changed, so the run cannot be judged again"}
		return c, nil
	}
	if err := again.judge(ctx, t, b); err != nil {
		return c, err
	}
	if !sameOutcome(recorded.Outcome, again.Outcome) {
		c = eval.Judge(c.ID, []string{fmt.Sprintf("the outcome differs: recorded %q, and now %q", recorded.Score(), again.Score())})
	}
	if update && (c.Status == eval.Fail || again.JudgedBy != recorded.JudgedBy) {
		c.Status = eval.Pass
		return c, Runs.Write(again.File(s.Dir), again)
	}
	return c, nil
}

// sameOutcome ignores the way in which an obligation was missed, which can depend on timing.
func sameOutcome(a, b *Outcome) bool {
	return a.LinesChanged == b.LinesChanged && a.ReferenceLines == b.ReferenceLines &&
		slices.EqualFunc(a.Obligations, b.Obligations, func(a, b Judgment) bool {
			return a.ID == b.ID && (a.Verdict == Met) == (b.Verdict == Met)
		})
}
