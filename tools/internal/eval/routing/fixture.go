// Package routing checks that a library's conditions send requests to the right skills. It tests
// the oracle on fixtures, validates those fixtures, and scores a model's answers to a blind sheet.
package routing

import (
	_ "embed"
	"fmt"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Suite is the suite's name in results.
const Suite = "routing"

// Fixture is a file of requests with their expected routes.
type Fixture struct {
	Name string `json:"-"`
	// Labels says who chose the expected routes.
	Labels string `json:"labels"`
	// Unseen sets are only measured: nothing is tuned on them, and they gate and cover nothing.
	Unseen bool   `json:"unseen"`
	Cases  []Case `json:"cases"`
}

// Case is one request and what its route must have.
type Case struct {
	ID      string      `json:"id"`
	Request string      `json:"request"`
	Role    source.Role `json:"role"`
	Primary string      `json:"primary"`
	// Layer3 must all be in the route, which may have others.
	Layer3   []string `json:"layer3"`
	Review   string   `json:"review"`
	Excluded []string `json:"excluded_skills"`
	// Domain, Kind and Family mark one of a domain's required cases.
	Domain string `json:"domain"`
	Kind   Kind   `json:"kind"`
	Family string `json:"family"`
}

// Kind is one of the cases that every domain needs.
type Kind string

// A domain needs the first two for each family, and the others once.
const (
	Canonical  Kind = "canonical"
	Paraphrase Kind = "paraphrase"
	Transition Kind = "transition"
	Neighbour  Kind = "neighbour"
	Unchanged  Kind = "unchanged"
)

//go:embed fixture.schema.json
var fixtureSchemaText string
var fixtureSchema = yamldoc.NewSchema(fixtureSchemaText)

// ReadFixture loads a fixture, which takes its name from the file.
func ReadFixture(file string) (*Fixture, error) {
	f := &Fixture{Name: eval.FixtureName(file)}
	doc, err := eval.Load(file, fixtureSchema, f)
	if err != nil {
		return nil, err
	}
	var found diag.List
	first := map[string]diag.Pos{}
	for i, c := range f.Cases {
		at := doc.Pos(fmt.Sprintf("/cases/%d/id", i))
		if other, taken := first[c.ID]; taken {
			found.Add(diag.Schema, at, "rename one of the two", "the id %q is already used on line %d", c.ID, other.Line)
		}
		first[c.ID] = at
	}
	return f, found.Err()
}
