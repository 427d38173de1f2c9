package gate

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// PolicyFile is the usual place of the policy, from a library's root.
const PolicyFile = "evals/policy.yaml"

// Policy says which states a release requires, by layer and by skill.
type Policy struct {
	Layers map[source.Layer][]eval.State `json:"layers"`
	Skills map[string][]eval.State       `json:"skills"`
	// Suites gives the least number of cases that each of some suites must have.
	Suites map[string]int `json:"suites"`
}

// domainsRequire applies whatever a policy says.
var domainsRequire = []eval.State{eval.PositiveRoute, eval.NegativeRoute, eval.Behaviour}

func (p *Policy) required(c *compile.Card) []eval.State {
	return slices.DeleteFunc(slices.Clone(States), func(s eval.State) bool {
		return !slices.Contains(p.Layers[c.Layer], s) && !slices.Contains(p.Skills[c.Name], s) && (c.Layer != source.Domain || !slices.Contains(domainsRequire, s))
	})
}

//go:embed policy.schema.json
var policySchemaText string
var policySchema = yamldoc.NewSchema(policySchemaText)

// check refuses a name that could require nothing.
func (p *Policy) check(index *compile.Index) error {
	for _, name := range slices.Sorted(maps.Keys(p.Skills)) {
		if index.Card(name) == nil {
			return fmt.Errorf("the release policy names %q, which is not in the library", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(p.Suites)) {
		if known := suiteNames(); !slices.Contains(known, name) {
			return fmt.Errorf("the release policy names %q, which is no suite: %s", name, diag.Suggest(name, known))
		}
	}
	return nil
}

// suiteCases fails each suite that is gone or has shrunk.
func (p *Policy) suiteCases(results []*eval.Result) (cases []eval.Case) {
	counts := map[string]int{}
	for _, r := range results {
		counts[r.Suite] += len(r.Cases)
	}
	for _, name := range slices.Sorted(maps.Keys(p.Suites)) {
		var problems []string
		if counts[name] < p.Suites[name] {
			problems = []string{fmt.Sprintf("it has %d cases, and the policy requires %d; under Bazel, list its tests in results", counts[name], p.Suites[name])}
		}
		cases = append(cases, eval.Judge("suite "+name, problems))
	}
	return cases
}
