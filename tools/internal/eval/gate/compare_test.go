package gate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/eval"
)

// runs makes a result in which each run of one benchmark gave its one obligation a verdict.
func runs(benchmark string, tokens int, verdicts ...string) *eval.Result {
	var list []string
	for _, v := range verdicts {
		list = append(list, fmt.Sprintf(`{"cost": {"tokens": %d}, "outcome": {"benchmark": %q, "obligations": [{"id": "x", "verdict": %q}]}}`, tokens, benchmark, v))
	}
	return &eval.Result{Suite: "efficacy", Name: benchmark, Evidence: eval.Capture, Detail: []byte(`{"runs": [` + strings.Join(list, ",") + `]}`)}
}

func unseen(both int) *eval.Result {
	return &eval.Result{Suite: "routing", Evidence: eval.Fixture, Detail: fmt.Appendf(nil, `{"unseen": true, "requests": 9, "both": %d}`, both)}
}

func TestVerdicts(t *testing.T) {
	type set = []*eval.Result
	met, counts := runs("a", 9, "met"), &eval.Result{Suite: "context", Detail: []byte(`[{"tokens": 1, "hard": 2}]`)}
	for name, c := range map[string]struct {
		a, b set
		want Verdict
	}{
		"nothing":                    {nil, nil, NotEnoughEvidence},
		"the same":                   {set{met}, set{met}, NoGain},
		"more repeats, same share":   {set{runs("a", 9, "met", "failed")}, set{runs("a", 9, "met", "met", "failed", "failed")}, NoGain},
		"more passes, smaller share": {set{met}, set{runs("a", 1, "met", "met", "failed")}, Regressed},
		"a dropped benchmark":        {set{met, runs("b", 9, "met")}, set{runs("a", 1, "met")}, NotEnoughEvidence},
		"no baseline for one":        {set{met}, set{runs("a", 1, "met"), runs("b", 1, "failed")}, NotEnoughEvidence},
		"dropped ceilings":           {set{met, counts}, set{runs("a", 1, "met")}, NotEnoughEvidence},
		"worse on unseen requests":   {set{met, unseen(5)}, set{runs("a", 1, "met"), unseen(4)}, Regressed},
		"only the oracle gains":      {set{met, unseen(5)}, set{met, unseen(6)}, NoGain},
	} {
		got, err := Compare(c.a, c.b, []Dimension{Codegen})
		if err != nil || got.Verdict != c.want || (got.Costs == nil) != (c.want == Regressed) {
			t.Errorf("%s: want %s, got %+v and %v", name, c.want, got, err)
		}
	}
}

func TestBadSets(t *testing.T) {
	for want, set := range map[string][]*eval.Result{
		"there twice":          {runs("a", 1, "met"), runs("a", 1, "met")},
		"no judged obligation": {{Suite: "efficacy", Detail: []byte(`{"runs": [{}]}`)}},
	} {
		if _, err := Compare(nil, set, Dimensions); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
