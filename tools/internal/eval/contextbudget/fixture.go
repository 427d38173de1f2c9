package contextbudget

import (
	_ "embed"
	"fmt"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Fixture is a file of dispatches.
type Fixture struct {
	Name  string `json:"-"`
	Cases []Case `json:"cases"`
}

// Case is one dispatch, as structured fields. Its message is rendered from them, never written out.
type Case struct {
	ID           string   `json:"id"`
	Class        string   `json:"class"`
	Request      string   `json:"request"`
	Professional string   `json:"professional"`
	Skills       []string `json:"skills"`
	// Language is the language skill that the worker would pick.
	Language string `json:"language"`
	// References are each a skill's name, a slash, and the path in its routing.yaml.
	References []string `json:"references"`
	// Scope is what Task may write, or what another role should look at.
	Scope    []string `json:"scope"`
	Commands []string `json:"commands"`
	Inputs   []Input  `json:"inputs"`
	Utility  *Utility `json:"utility"`
	// SHA256 is the hash that the rendered message must have.
	SHA256 string `json:"sha256"`
}

// Input is something that Main passes on: prose, an artifact's path, or a diff's revisions.
type Input struct {
	Kind string `json:"kind"`
	Text string `json:"text"`
}

// Utility is one observation.
type Utility struct {
	Command string `json:"command"`
	Folder  string `json:"folder"`
	Observe string `json:"observe"`
}

// classes gives each dispatch class its role, and the kinds of input of which it needs one.
var classes = map[string]struct {
	role  source.Role
	needs []string
}{
	"direct_task":   {"task", nil},
	"analyzed_task": {"task", []string{"analysis"}},
	"analysis":      {"analysis", nil},
	"review":        {"review", []string{"diff", "artifact"}},
	"utility":       {"task", nil},
}

//go:embed fixture.schema.json
var schemaText string
var schema = yamldoc.NewSchema(schemaText)

// ReadFixture loads a file of dispatches.
func ReadFixture(file string) (*Fixture, error) {
	f := &Fixture{Name: eval.FixtureName(file)}
	doc, err := eval.Load(file, schema, f)
	if err != nil {
		return nil, err
	}
	var found diag.List
	seen := map[string]bool{}
	for i, c := range f.Cases {
		if seen[c.ID] {
			found.Add(diag.Schema, doc.Pos(fmt.Sprintf("/cases/%d/id", i)), "give each case its own", "the id %q is used twice", c.ID)
		}
		seen[c.ID] = true
	}
	return f, found.Err()
}
