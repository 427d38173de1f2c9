package gate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/claims"
)

// The names of this suite's results, apart from the release's.
const (
	gateName       = "matrix"
	regressionName = "regression"
)

// Gate checks the matrix and the suites against the policy. Stale captures fail only a release, so that editing a skill never needs a model.
func (m *Matrix) Gate() (*eval.Result, error) {
	cases := m.policyCases()
	for _, r := range m.results {
		if r.Suite == eval.PassedOverSuite || r.Suite == claims.Suite {
			cases = append(cases, slices.DeleteFunc(slices.Clone(r.Cases), func(c eval.Case) bool { return c.Status != eval.Fail })...)
		}
	}
	return m.result(gateName, cases)
}

// Release is the gate that also fails the stale rows, and each stale or failed case of any other result.
// It needs a regression: among the results, or else since the coverage record in a file.
func (m *Matrix) Release(recordFiles ...string) (*eval.Result, error) {
	regressions, err := eval.Each(recordFiles, m.Regression)
	if err != nil {
		return nil, err
	}
	cases := m.policyCases()
	for i := range cases {
		if cases[i].Status == eval.Stale {
			cases[i].Status = eval.Fail
		}
	}
	compared := false
	for _, r := range append(m.otherResults(), regressions...) {
		compared = compared || r.Suite == Suite && r.Name == regressionName
		for _, c := range r.Cases {
			if c.Status == eval.Stale || c.Status == eval.Fail {
				cases = append(cases, eval.Judge(caseID(r, c), []string{fmt.Sprintf("a release allows no case with status %s: %s", c.Status, strings.Join(c.Notes, "; "))}))
			}
		}
	}
	if len(m.policy.Suites) > 0 && !compared {
		cases = append(cases, eval.Judge(regressionName, []string{"the policy requires suites, and nothing was compared with a coverage record: write one with `skilleval regression --update`"}))
	}
	return m.result("release", cases)
}

// otherResults leaves out a stored result of the gate itself, which would repeat the rows.
func (m *Matrix) otherResults() []*eval.Result {
	return slices.DeleteFunc(slices.Clone(m.results), func(r *eval.Result) bool { return r.Suite == Suite && r.Name == gateName })
}

// policyCases has a case for each row that is required or covered, and for each suite that the policy names.
func (m *Matrix) policyCases() (cases []eval.Case) {
	for _, row := range m.Rows {
		if row.GateStatus != notRequired {
			cases = append(cases, row.judge(row.Required, row.AuthoringStatus == eval.Fail, "the policy requires"))
		}
	}
	if len(cases) == 0 {
		cases = append(cases, eval.Judge("policy", []string{"it requires nothing, and no case covers a skill"}))
	}
	return append(cases, m.policy.suiteCases(m.results)...)
}

func (m *Matrix) result(name string, cases []eval.Case) (*eval.Result, error) {
	r, n := eval.New(Suite, name, eval.Fixture), tally(m.Rows)
	r.Cases = cases
	r.Summary = []string{fmt.Sprintf("%d skills: %d pass, %d fail, %d stale, %d not-required", len(m.Rows), n[eval.Pass], n[eval.Fail], n[eval.Stale], n[notRequired])}
	if untested := m.untested(); len(untested) > 0 {
		r.Summary = append(r.Summary, fmt.Sprintf("for each of these %d, %s: %s", len(untested), noTextEvidence, strings.Join(untested, ", ")))
	}
	return r, r.SetDetail(m)
}

func (row *Row) judge(states []eval.State, badlyWritten bool, why string) eval.Case {
	var problems []string
	missing, stale := row.lacks(states)
	if len(missing) > 0 {
		problems = append(problems, fmt.Sprintf("%s %v, which no passing case covers", why, missing))
	}
	if badlyWritten {
		problems = append(problems, "its authoring status is "+string(row.AuthoringStatus))
	}
	if len(problems) == 0 && len(stale) > 0 {
		return eval.Case{ID: row.Name, Status: eval.Stale, Notes: []string{fmt.Sprintf("only stale captures cover %v", stale)}}
	}
	return eval.Judge(row.Name, problems)
}
