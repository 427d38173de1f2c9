package gate

import (
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/page"
)

// Gates is what the library's tests make of the results.
type Gates struct {
	// Status is Fail if a result or the coverage gate fails, and else Stale if a capture is.
	Status eval.Status `json:"status"`
	// Skills counts the matrix's rows by their gate status.
	Skills map[eval.Status]int `json:"skills"`
	// Untested counts the skills on whose text no evidence depends.
	Untested int      `json:"no_text_evidence"`
	Failures []Remark `json:"failures,omitempty"`
}

// Gain is the comparison gate's verdict on one arm of the code generation runs, against the arm with no library.
type Gain struct {
	Arm     string  `json:"arm"`
	Verdict Verdict `json:"verdict"`
	Reason  string  `json:"reason"`
	// Lines are the gate's own account.
	Lines []string `json:"lines"`
	// Benchmarks gives the share of the obligations that each run met.
	Benchmarks map[string]*page.Plot `json:"benchmarks"`
}

func (m *Matrix) gates() (Gates, error) {
	coverage, err := m.Gate()
	if err != nil {
		return Gates{}, err
	}
	g := Gates{Status: eval.Pass, Skills: tally(m.Rows), Untested: len(m.untested())}
	for _, r := range append(m.otherResults(), coverage) {
		if r.Count(eval.Stale) > 0 {
			g.Status = eval.Stale
		}
		if len(r.Cases) == 0 {
			g.Failures = append(g.Failures, Remark{r.Suite + "/" + r.Name, eval.Fail, []string{"it checked nothing"}})
		}
		for _, c := range r.Cases {
			if c.Status == eval.Fail {
				g.Failures = append(g.Failures, Remark{r.Suite + "/" + r.Name + "/" + c.ID, c.Status, c.Notes})
			}
		}
	}
	if len(g.Failures) > 0 {
		g.Status = eval.Fail
	}
	return g, nil
}

// gains compares each arm with the first of its family, which has no library. The whole library comes first.
func gains(results []*eval.Result) ([]Gain, error) {
	all, byArm := []Gain{}, map[capture.Arm]*eval.Result{}
	for _, r := range results {
		if r.Suite == codegen.RunsSuite {
			byArm[capture.Arm(r.Name)] = r
		}
	}
	for _, family := range [][]capture.Arm{codegen.FlowArms, codegen.Arms} {
		for _, arm := range slices.Backward(family[1:]) {
			if byArm[arm] == nil || byArm[family[0]] == nil {
				continue
			}
			c, err := Compare([]*eval.Result{byArm[family[0]]}, []*eval.Result{byArm[arm]}, []Dimension{Codegen})
			if err != nil {
				return nil, err
			}
			all = append(all, Gain{string(arm), c.Verdict, c.Reason, c.account(), c.plots()})
		}
	}
	return all, nil
}

func (c *Comparison) plots() map[string]*page.Plot {
	with, baseline := c.candidate[Codegen], c.baseline[Codegen]
	plots := map[string]*page.Plot{}
	for _, benchmark := range keys(with, baseline) {
		plots[benchmark] = &page.Plot{With: scores(with[benchmark]), Baseline: scores(baseline[benchmark])}
	}
	return plots
}

// scores gives the share of the obligations that each run met. s is nil if an arm has no run of the benchmark.
func scores(s *subject) (shares page.Scores) {
	if s == nil {
		return nil
	}
	for _, run := range s.measured {
		shares = append(shares, float64(run.Outcome.Met())/float64(len(run.Outcome.Obligations)))
	}
	return shares
}
