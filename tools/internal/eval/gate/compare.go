package gate

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
)

// Verdict is what the gate makes of a candidate.
type Verdict string

// The verdicts; docs/evals/compare.md says when each is given.
const (
	Regressed         Verdict = "quality-regression"
	OverCeiling       Verdict = "over-ceiling"
	StructuralOnly    Verdict = "structural-only"
	NotEnoughEvidence Verdict = "not-enough-evidence"
	NoGain            Verdict = "no-gain"
	Accepted          Verdict = "accepted"
)

// Verdicts lists them all.
var Verdicts = []Verdict{Regressed, OverCeiling, StructuralOnly, NotEnoughEvidence, NoGain, Accepted}

// Comparison is the Detail of the gate's result.
type Comparison struct {
	Verdict Verdict                `json:"verdict"`
	Reason  string                 `json:"reason"`
	Quality map[Dimension]*Quality `json:"quality"`
	// Ceilings counts the candidate's measurements that have a hard limit, and Breaches are those over it.
	Ceilings int      `json:"ceilings"`
	Breaches []string `json:"breaches,omitempty"`
	// Costs are left out after a regression: no saving pays for one.
	Costs []Cost `json:"costs,omitempty"`

	baseline, candidate subjects
}

// Compare compares two result sets. Accepting needs a model's answers, on both sides, in each required dimension.
func Compare(baseline, candidate []*eval.Result, required []Dimension) (*Comparison, error) {
	a, countsA, err := read(baseline)
	if err != nil {
		return nil, fmt.Errorf("in the baseline, %w", err)
	}
	b, countsB, err := read(candidate)
	if err != nil {
		return nil, fmt.Errorf("in the candidate, %w", err)
	}
	c := &Comparison{Quality: map[Dimension]*Quality{}, Ceilings: len(countsB), Breaches: overCeiling(countsB), baseline: a, candidate: b}
	for _, d := range Dimensions {
		c.Quality[d] = compareQuality(a[d], b[d])
	}
	if !c.regressed() {
		c.Costs = compareCosts(c.Quality[Codegen].pairs, countsA, countsB)
	}
	c.Verdict, c.Reason = c.decide(required, len(countsA) > 0)
	return c, nil
}

func read(results []*eval.Result) (subjects, []contextbudget.Measurement, error) {
	all, err := readSubjects(results)
	counts, countErr := contextbudget.Measurements(results)
	return all, counts, cmp.Or(err, countErr)
}

func (c *Comparison) any(test func(*Quality) bool) bool {
	return slices.ContainsFunc(Dimensions, func(d Dimension) bool { return test(c.Quality[d]) })
}

func (c *Comparison) regressed() bool {
	return c.any(func(q *Quality) bool { return len(q.Lost) > 0 })
}

func (c *Comparison) captured() bool { return c.any(func(q *Quality) bool { return q.Captured > 0 }) }

func (c *Comparison) structural() bool {
	return c.any(func(q *Quality) bool { return q.Structural > 0 }) || c.Ceilings > 0
}

func (c *Comparison) decide(required []Dimension, baselineHasCeilings bool) (Verdict, string) {
	lacking := slices.DeleteFunc(slices.Clone(required), func(d Dimension) bool { return c.Quality[d].Captured > 0 })
	switch {
	case c.regressed():
		return Regressed, "quality was lost, so costs were not compared"
	case len(c.Breaches) > 0:
		return OverCeiling, "the candidate is over a hard limit"
	case c.any(func(q *Quality) bool { return len(q.Gaps) > 0 }):
		return NotEnoughEvidence, "a loss could hide in what the two sides do not share"
	case baselineHasCeilings && c.Ceilings == 0:
		return NotEnoughEvidence, "only the baseline was checked against the hard limits"
	case !c.captured() && c.structural():
		return StructuralOnly, "only fixtures and counts were compared, which show nothing about a model"
	case len(lacking) > 0 || !c.captured():
		return NotEnoughEvidence, fmt.Sprintf("no model's answers could be compared in %v", lacking)
	case c.any(func(q *Quality) bool { return q.modelGain }):
		return Accepted, "quality rose, and none was lost"
	case slices.ContainsFunc(c.Costs, Cost.fell) && !slices.ContainsFunc(c.Costs, Cost.rose):
		return Accepted, "quality was unchanged, a cost fell and none rose"
	}
	return NoGain, "quality was unchanged, and the candidate is not shown to be cheaper"
}

// Result passes if the verdict is one of those wanted. Its evidence is the weakest of what was compared.
func (c *Comparison) Result(name string, wanted []Verdict) (*eval.Result, error) {
	r := eval.New("compare", name, eval.NotCollected)
	switch {
	case c.any(func(q *Quality) bool { return q.Structural > 0 }):
		r.Evidence = eval.Fixture
	case c.captured():
		r.Evidence = eval.Capture
	case c.Ceilings > 0:
		r.Evidence = eval.Static
	}
	var problems []string
	if !slices.Contains(wanted, c.Verdict) {
		problems = []string{fmt.Sprintf("%s is not among %v", c.Verdict, wanted)}
	}
	r.Cases, r.Summary = append(r.Cases, eval.Judge("verdict", problems)), c.account()
	return r, r.SetDetail(c)
}

// account says what was compared, and ends with the verdict.
func (c *Comparison) account() (lines []string) {
	list := func(label string, items []string) {
		for _, item := range items {
			lines = append(lines, "  "+label+" "+item)
		}
	}
	for _, d := range Dimensions {
		q := c.Quality[d]
		lines = append(lines, fmt.Sprintf("%s: %s", d, q))
		list("lost", q.Lost)
		list("gained", q.Gained)
		list("not comparable", q.Gaps)
	}
	ceilings := string(eval.NotCollected)
	if c.Ceilings > 0 {
		ceilings = fmt.Sprintf("%d of %d counts are over", len(c.Breaches), c.Ceilings)
	}
	lines = append(lines, "hard limits: "+ceilings)
	list("over", c.Breaches)
	for _, cost := range c.Costs {
		lines = append(lines, cost.String())
	}
	return append(lines, fmt.Sprintf("verdict: %s: %s", c.Verdict, c.Reason))
}
