package gate

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/claims"
	"github.com/skillplane/skillplane/tools/internal/eval/evaltest"
	"github.com/skillplane/skillplane/tools/internal/source"
)

var index = &compile.Index{Cards: []*compile.Card{
	{Name: "builder", Routing: source.Routing{Layer: source.Professional}},
	{Name: "payments", Routing: source.Routing{Layer: source.Domain}},
	{Name: "queues", Routing: source.Routing{Layer: source.Foundation}},
}}

// The places in what sound returns.
const (
	written = iota
	positive
	negative
	captured
)

// sound returns results that cover all that a domain needs, and nothing of queues.
func sound() []*eval.Result {
	one := func(suite string, evidence eval.Evidence, state eval.State) *eval.Result {
		r := eval.New(suite, string(state), evidence)
		r.Cases = []eval.Case{{ID: "case", Status: eval.Pass, Covers: map[eval.State][]string{state: {"builder", "payments"}}}}
		return r
	}
	quality := eval.New(AuthoringSuite, "quality", eval.Static)
	for _, c := range index.Cards {
		quality.Cases = append(quality.Cases, eval.Judge(c.Name, nil))
	}
	return []*eval.Result{
		quality, one("routing", eval.Fixture, eval.PositiveRoute), one("routing", eval.Fixture, eval.NegativeRoute), one("behaviour", eval.Capture, eval.Behaviour),
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func stored(t *testing.T, text string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "file.yaml")
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestGates(t *testing.T) {
	baseline := stored(t, string(must(build(index, sound(), &Policy{})).Record()))
	status := func(i int, s eval.Status) func([]*eval.Result) {
		return func(r []*eval.Result) { r[i].Cases[0].Status = s }
	}
	label := func(i int, e eval.Evidence) func([]*eval.Result) {
		return func(r []*eval.Result) { r[i].Evidence = e }
	}
	for name, c := range map[string]struct {
		change                        func([]*eval.Result)
		payments                      eval.Status
		coverage, regression, release string
	}{
		"sound":                 {func([]*eval.Result) {}, eval.Pass, "", "", ""},
		"uncovered domain":      {func(r []*eval.Result) { r[negative].Cases[0].Covers = nil }, eval.Fail, "payments: the policy requires [negative_route]", "payments: the coverage record has [negative_route]", "negative_route"},
		"known miss":            {status(positive, eval.Miss), eval.Fail, "[positive_route]", "[positive_route]", "[positive_route]"},
		"failed case":           {status(positive, eval.Fail), eval.Fail, "[positive_route]", "[positive_route]", "no case with status fail"},
		"authored capture":      {label(captured, eval.Fixture), eval.Fail, "[behaviour]", "[behaviour]", "[behaviour]"},
		"a model's routing":     {label(positive, eval.Capture), eval.Fail, "[positive_route]", "[positive_route]", "[positive_route]"},
		"stale capture":         {status(captured, eval.Stale), eval.Stale, "", "", "payments: only stale captures cover [behaviour]"},
		"badly written":         {status(written, eval.Fail), eval.Pass, "builder: its authoring status is fail", "builder: its authoring status is fail", "builder"},
		"authoring not checked": {func(r []*eval.Result) { r[written].Cases = nil }, eval.Pass, "", "its authoring status is not_collected", ""},
		"stale and not required": {func(r []*eval.Result) {
			r[captured].Cases = append(r[captured].Cases, eval.Case{ID: "old", Status: eval.Stale})
		}, eval.Pass, "", "", "old: a release allows no case with status stale"},
	} {
		t.Run(name, func(t *testing.T) {
			results := sound()
			c.change(results)
			m := must(build(index, results, &Policy{}))
			if got := m.Rows[1].GateStatus; got != c.payments {
				t.Errorf("the domain's gate is %s, want %s", got, c.payments)
			}
			evaltest.WantFailure(t, must(m.Gate()), c.coverage)
			evaltest.WantFailure(t, must(m.Regression(baseline)), c.regression)
			evaltest.WantFailure(t, must(m.Release()), c.release)
		})
	}
}

func TestWhatThePolicyRequires(t *testing.T) {
	for policy, want := range map[string][]eval.Status{
		"":                                       {eval.Pass, eval.Pass, notRequired},
		"layers: {foundation: [positive_route]}": {eval.Pass, eval.Pass, eval.Fail},
		"skills: {builder: [release_critical]}":  {eval.Fail, eval.Pass, notRequired},
		"layers: {domain: [pressure]}":           {eval.Pass, eval.Fail, notRequired},
	} {
		var got []eval.Status
		for _, row := range must(Sum(index, sound(), stored(t, "version: 1\n"+policy))).Rows {
			got = append(got, row.GateStatus)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", policy, got, want)
		}
	}
	if _, err := build(index, nil, &Policy{Skills: map[string][]eval.State{"quues": nil}}); err == nil {
		t.Error("a policy may name a skill that does not exist")
	}
	if _, err := Sum(index, nil, stored(t, "version: 1\nlayers: {domain: [behavior]}")); err == nil {
		t.Error("a policy may name a state that does not exist")
	}
}

func TestAGateThatChecksNothingFails(t *testing.T) {
	m := must(build(&compile.Index{Cards: index.Cards[2:]}, nil, &Policy{}))
	evaltest.WantFailure(t, must(m.Gate()), "requires nothing")
}

func TestAReleaseNamesAFailingRowOnce(t *testing.T) {
	gated := must(must(build(index, nil, &Policy{})).Gate())
	if r := must(must(build(index, []*eval.Result{gated}, &Policy{})).Release()); r.Count(eval.Fail) != 1 {
		t.Errorf("got %+v", r.Cases)
	}
}

func TestACaseCountsOnce(t *testing.T) {
	row := must(build(index, slices.Concat(sound(), sound()), &Policy{})).Rows[1]
	if cell := row.Evidence[eval.Behaviour]; cell.Count != 1 || cell.Label != eval.Capture || !slices.Equal(cell.CaseIDs, []string{"behaviour/case"}) {
		t.Errorf("got %+v", cell)
	}
	if cell := row.Evidence[eval.Pressure]; cell.Label != eval.NotCollected || len(row.CoverageStates) != 7 {
		t.Errorf("got %+v and %v", cell, row.CoverageStates)
	}
}

func TestBaseline(t *testing.T) {
	results := sound()
	m := must(build(index, results, &Policy{}))
	evaltest.WantFailure(t, m.since(&Record{Skills: map[string][]eval.State{"gone": nil}}), "no longer in the library")
	if r := m.since(&Record{Skills: map[string][]eval.State{"queues": {wellWritten, eval.Registered}}}); r.Failed() || !strings.HasPrefix(r.Summary[0], "2 skills have more") {
		t.Errorf("a gain gives %+v", r)
	}
	results[captured].Cases[0].Status = eval.Stale
	if got := must(build(index, results, &Policy{})).Record(); string(got) != string(m.Record()) {
		t.Errorf("a stale capture lowers the baseline to:\n%s", got)
	}
}

func TestClaimsThatRanOutrankThoseOnlyFound(t *testing.T) {
	found := judgeQuotations([]*claims.Skill{{Name: "queues", Claims: []*claims.Claim{{}, {}}}})
	executed := eval.New(claims.Suite, "queues", eval.Fixture)
	executed.Cases = found.Cases[:1]
	for label, results := range map[eval.Evidence][][]*eval.Result{eval.Static: {{found}}, eval.Fixture: {{found, executed}, {executed, found}}} {
		for _, r := range results {
			row := must(build(index, r, &Policy{})).Rows[2]
			if cell := row.Evidence[eval.Claims]; cell.Label != label || cell.Count != 3-len(r) || !row.TextEvidence || row.Note != "" {
				t.Errorf("got %+v and %+v", row, cell)
			}
		}
	}
	results := append(sound(), judgeQuotations([]*claims.Skill{{Name: "queues", Claims: []*claims.Claim{{Fault: "the words are gone"}}}}))
	m := must(build(index, results, &Policy{}))
	if evaltest.WantFailure(t, must(m.Gate()), "queues/1: the words are gone"); m.Rows[2].Note != noTextEvidence {
		t.Errorf("got %+v", m.Rows[2])
	}
}
