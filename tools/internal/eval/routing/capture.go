package routing

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Capture is one run's answers to a sheet.
type Capture struct {
	Version int            `json:"version"`
	Origin  capture.Origin `json:"origin"`
	Model   string         `json:"model"`
	// Sheet is the digest of the sheet that was answered.
	Sheet string `json:"sheet"`
	// Answers are by the case's id.
	Answers map[string]Answer `json:"answers"`
}

// Answer is a model's choice for one request.
type Answer struct {
	Primary string      `json:"primary,omitempty"`
	Role    source.Role `json:"role,omitempty"`
	Layer3  []string    `json:"layer3,omitempty"`
}

var (
	//go:embed answer.schema.json
	answerSchemaText string
	answerSchema     = yamldoc.NewSchema(answerSchemaText)
	//go:embed capture.schema.json
	captureSchemaText string
	// Captures stores the runs.
	Captures = capture.Store[Capture]{Schema: yamldoc.NewSchema(captureSchemaText)}
)

// Inputs are the sheet.
func (c Capture) Inputs() capture.Digests { return capture.Digests{"sheet": c.Sheet} }

// Output is the answers.
func (c Capture) Output() string { return fmt.Sprint(c.Answers) }

// Record binds a model's answers, a file of JSON lines, to the sheet.
func (s *Sheet) Record(model, file string, data []byte) (*Capture, error) {
	answers, err := readAnswers(file, data, answerSchema, s.cases)
	return &Capture{Version: 1, Origin: capture.ModelRun, Model: model, Sheet: s.Digest(), Answers: answers}, err
}

// RecordFiles makes a capture of a model's answers, if the sheet that it was shown is still the fixture's.
func RecordFiles(lib render.Input, fixture, sheetFile, answersFile, model string) (*Capture, error) {
	sheet, err := ReadSheet(lib, fixture)
	if err != nil {
		return nil, err
	}
	shown, err := os.ReadFile(sheetFile)
	if err != nil {
		return nil, err
	}
	if text, _ := yamldoc.Text(sheetFile, shown); string(text) != sheet.Text {
		return nil, fmt.Errorf("%s is not today's sheet of %s, so a capture of it would be stale: write the sheet again", sheetFile, fixture)
	}
	answers, err := os.ReadFile(answersFile)
	if err != nil {
		return nil, err
	}
	return sheet.Record(model, answersFile, answers)
}

// readAnswers returns the answers to a sheet's numbered cases, by each case's id.
func readAnswers(file string, data []byte, schema *yamldoc.Schema, cases []Case) (map[string]Answer, error) {
	lines, err := readLines[struct {
		ID json.Number `json:"id"`
		Answer
	}](file, data, schema)
	if err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return nil, fmt.Errorf("%s has no answer", file)
	}
	answers := map[string]Answer{}
	var found diag.List
	for _, l := range lines {
		number, err := l.value.ID.Int64()
		if err != nil || number < 1 || number > int64(len(cases)) {
			found.Add(diag.Schema, l.at, fmt.Sprint("the sheet's numbers run from 1 to ", len(cases)), "there is no request %s", l.value.ID)
			continue
		}
		id := cases[number-1].ID
		if _, twice := answers[id]; twice {
			found.Add(diag.Schema, l.at, "record one run at a time", "request %d is answered twice", number)
		}
		answers[id] = l.value.Answer
	}
	return answers, found.Err()
}

// Score judges a run. It fails if fewer than minimum percent of the requests got both the right
// primary and the right role; if the sheet has changed since, it is stale and cannot fail.
func (s *Sheet) Score(name string, c *Capture, minimum int) (*eval.Result, error) {
	r := eval.New(Suite, name, c.evidence())
	accuracy := newAccuracy(c.Model, s.fixture)
	for _, want := range s.fixture.Cases {
		answer := c.Answers[want.ID]
		r.Cases = append(r.Cases, measured(want.ID, accuracy.add(want, answer.Role, answer.Primary)))
	}
	var short []string
	if 100*accuracy.Both < minimum*accuracy.Requests {
		short = append(short, fmt.Sprintf("%d of %d requests got the right primary and role, which is under %d%%", accuracy.Both, accuracy.Requests, minimum))
	}
	r.Cases, r.Summary = append(r.Cases, eval.Judge("minimum accuracy", short)), accuracy.summary()
	if c.Sheet != s.Digest() {
		r.Cases = staleSheet("the control skill, the router")
	}
	return r, r.SetDetail(accuracy)
}

// measured returns a case whose problems are reported and fail nothing.
func measured(id string, problems []string) eval.Case {
	c := eval.Judge(id, problems)
	if c.Status == eval.Fail {
		c.Status = eval.Miss
	}
	return c
}

func (c Capture) evidence() eval.Evidence {
	if c.Origin != capture.ModelRun {
		return eval.Fixture
	}
	return eval.Capture
}

func staleSheet(inputs string) []eval.Case {
	return []eval.Case{{ID: "sheet", Status: eval.Stale, Notes: []string{inputs + " or a request has changed since this run: have a model answer the new sheet"}}}
}
