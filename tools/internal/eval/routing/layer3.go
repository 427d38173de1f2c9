package routing

import (
	_ "embed"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Layer3Suffix ends the name of a fixture's capture of Layer 3 choices.
const Layer3Suffix = ".layer3.json"

const layer3Task = `You are Main. Below is your control skill, and after it some unrelated requests. Each already has its
professional and its worker. For each, choose the further skills as the control skill says, from that professional's
selector. The skills folder is skills/ beside this file, and has only the selectors. Read nothing outside it.

Choose as if each request stood alone, and name a language skill too if the request shows the language.
Write one line of JSON for each request, and nothing else, to ` + capture.AnswerFile + ` beside this file:

{"id": 1, "layer3": ["<a skill's name>"]}

`

// Layer3Sheet asks a model which Layer 3 skills it would pick for a fixture's requests, and shows it no label of them.
type Layer3Sheet struct {
	// Files are the task and the selectors.
	Files tree.Tree
	index *compile.Index
	// cases are those that expect or exclude a Layer 3 skill, in the sheet's order.
	cases []Case
}

// ReadLayer3Sheet writes the sheet of the fixture in a file.
func ReadLayer3Sheet(lib render.Input, file string) (*Layer3Sheet, error) {
	f, err := ReadFixture(file)
	if err != nil {
		return nil, err
	}
	control, err := controlText(lib)
	if err != nil {
		return nil, err
	}
	s := &Layer3Sheet{index: lib.Index}
	s.cases = slices.DeleteFunc(shuffled(f.Cases), func(c Case) bool { return len(c.Layer3)+len(s.excluded(c)) == 0 })
	task := sheetText(layer3Task, control, s.cases, func(c Case) string {
		return fmt.Sprintf("Professional: %s. Worker: %s.\n\n", c.Primary, c.Role)
	})
	s.Files = append(lib.Selectors.Under("skills"), tree.File{Path: capture.TaskFile, Data: []byte(task)})
	return s, nil
}

// excluded returns the Layer 3 skills that a case excludes.
func (s *Layer3Sheet) excluded(c Case) []string {
	return slices.DeleteFunc(slices.Clone(c.Excluded), func(name string) bool {
		card := s.index.Card(name)
		return card == nil || !isLayer3(card)
	})
}

// Layer3Run is a sheet that is laid out for a model.
type Layer3Run struct {
	capture.Folder
	// Fixture is the file, as it was named to PrepareLayer3.
	Fixture string `json:"fixture"`
}

func layer3File(fixture string) string {
	return strings.TrimSuffix(fixture, filepath.Ext(fixture)) + Layer3Suffix
}

var (
	layer3RunsSchema = capture.ListSchema(map[string]string{"fixture": `{"type": "string"}`})
	//go:embed layer3_answer.schema.json
	layer3AnswerSchemaText string
	layer3AnswerSchema     = yamldoc.NewSchema(layer3AnswerSchemaText)
)

// PrepareLayer3 writes a folder under out for each fixture that has Layer 3 labels and no current capture.
func PrepareLayer3(out string, lib render.Input, fixtures []string) (runs []Layer3Run, err error) {
	var files tree.Tree
	for _, fixture := range fixtures {
		s, err := ReadLayer3Sheet(lib, fixture)
		if err != nil {
			return nil, err
		}
		r := Layer3Run{capture.NewFolder(fixture, s.Files), filepath.ToSlash(fixture)}
		old, err := Captures.Read(layer3File(fixture))
		if err != nil {
			return nil, err
		}
		if len(s.cases) > 0 && (old == nil || old.Sheet != r.Loaded.Sum()) {
			runs, files = append(runs, r), append(files, s.Files.Under(r.Name)...)
		}
	}
	return runs, capture.Prepare(out, runs, files)
}

// ReadLayer3Runs returns what PrepareLayer3 wrote under dir.
func ReadLayer3Runs(dir string) ([]Layer3Run, error) {
	return capture.ReadPrepared[Layer3Run](dir, layer3RunsSchema)
}

// Import stores the run's answers beside its fixture. It never replaces other answers to the same sheet.
func (r Layer3Run) Import(lib render.Input, dir, model string) error {
	answers, err := r.Answer(dir)
	if err != nil {
		return err
	}
	s, err := ReadLayer3Sheet(lib, r.Fixture)
	if err != nil {
		return err
	}
	if changed := r.Loaded.Changed(capture.DigestsOf(s.Files)); len(changed) > 0 {
		return fmt.Errorf("%s would now be different, so the capture would be stale: prepare the run again", changed[0])
	}
	c := Capture{Version: 1, Origin: capture.ModelRun, Model: model, Sheet: r.Loaded.Sum()}
	if c.Answers, err = readAnswers(filepath.Join(dir, r.Name, capture.AnswerFile), []byte(answers), layer3AnswerSchema, s.cases); err != nil {
		return err
	}
	return Captures.Put(layer3File(r.Fixture), c, false)
}

// Score measures a run, and fails nothing: the labels list the skills that must be picked, and not all that may be.
func (s *Layer3Sheet) Score(name string, c *Capture) *eval.Result {
	r := eval.New(Suite, name, c.evidence())
	if c.Sheet != capture.DigestTree(s.Files) {
		r.Cases = staleSheet("the control skill, a selector")
		return r
	}
	var expected, found, excluded, intruded, picks int
	for _, want := range s.cases {
		answer, answered := c.Answers[want.ID]
		picked := s.names(answer.Layer3)
		var wrong []string
		if !answered {
			wrong = append(wrong, "it has no answer")
		}
		for _, name := range want.Layer3 {
			if expected++; slices.Contains(picked, name) {
				found++
			} else {
				wrong = append(wrong, fmt.Sprintf("%s is not among the picks %v", name, picked))
			}
		}
		for _, name := range s.excluded(want) {
			if excluded++; slices.Contains(picked, name) {
				intruded, wrong = intruded+1, append(wrong, name+" is excluded, and was picked")
			}
		}
		picks, r.Cases = picks+len(picked), append(r.Cases, measured(want.ID, wrong))
	}
	r.Summary = []string{fmt.Sprintf("%s on %d requests: picked %d of %d expected Layer 3 skills and %d of %d excluded ones, in %d picks",
		c.Model, len(s.cases), found, expected, intruded, excluded, picks)}
	return r
}

// names takes a language's label for its skill, since a selector shows only that.
func (s *Layer3Sheet) names(picked []string) (names []string) {
	for _, name := range picked {
		name = strings.ToLower(strings.Trim(name, " \t.`"))
		if cards := s.index.Where(func(c *compile.Card) bool { return name != "" && strings.EqualFold(languageLabel(c), name) }); len(cards) > 0 {
			name = cards[0].Name
		}
		names = append(names, name)
	}
	return names
}
