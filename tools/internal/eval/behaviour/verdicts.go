package behaviour

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Verdicts are what a judge that did not know the arm made of one answer's obligations.
type Verdicts struct {
	Version int    `json:"version"`
	Model   string `json:"model"`
	// Item is the digest of the request, the answer and the statements that the judge saw.
	Item     string          `json:"item"`
	SHA256   string          `json:"verdicts_sha256"`
	Verdicts []judge.Verdict `json:"verdicts"`
}

// Inputs are what the judge was given.
func (v Verdicts) Inputs() capture.Digests { return capture.Digests{"item": v.Item} }

// Output identifies the verdicts.
func (v Verdicts) Output() string {
	data, _ := json.Marshal(v.Verdicts) // Text and booleans always encode.
	return capture.Digest(data)
}

// encode quotes every text, since a YAML block does not give each one back as it was.
func (v Verdicts) encode() ([]byte, error) {
	q := yamldoc.Quote
	data := fmt.Appendf(nil, "version: %d\nmodel: %s\nitem: %q\nverdicts_sha256: %q\nverdicts:\n", v.Version, q(v.Model), v.Item, v.SHA256)
	for _, each := range v.Verdicts {
		data = fmt.Appendf(data, "  - statement: %s\n    met: %t\n    quote: %s\n    reason: %s\n", q(each.Statement), each.Met, q(each.Quote), q(each.Reason))
	}
	return data, nil
}

//go:embed verdicts.schema.json
var verdictsSchemaText string

var verdicts = capture.Store[Verdicts]{
	Schema: yamldoc.NewSchema(strings.Replace(verdictsSchemaText, `{"$comment": "verdicts"}`, judge.VerdictsSchema, 1)),
	Encode: Verdicts.encode,
	Verify: func(file string, v *Verdicts) error {
		if v.Output() != v.SHA256 {
			return fmt.Errorf("%s: the verdicts were edited after they were captured: restore the file, or delete it and have the answer judged again", file)
		}
		return nil
	},
}

const verdictsSuffix = ".verdicts.yaml"

// Judging is one model-run answer, as the judge sees it.
type Judging struct {
	judge.Item
	// File is where its verdicts are stored.
	File string
}

func (b *Benchmark) judging(arm capture.Arm, answer string) Judging {
	item := judge.Item{Request: b.Request, Answer: answer}
	for _, c := range b.obligations() {
		item.Statements = append(item.Statements, "The answer does this, and is right about it: "+c.Name)
	}
	return Judging{item, filepath.Join(b.Dir, string(arm)+verdictsSuffix)}
}

// quotes returns the passage that meets each obligation, or "" for one that is unmet. It returns nil if the answer is not judged.
func (j Judging) quotes() ([]string, error) {
	v, err := verdicts.Read(j.File)
	if v == nil || v.Item != j.ID() || len(v.Verdicts) != len(j.Statements) {
		return nil, err
	}
	quotes := make([]string, len(v.Verdicts))
	for i, verdict := range v.Verdicts {
		if j.Counts(verdict) {
			quotes[i] = verdict.Quote
		}
	}
	return quotes, nil
}

// Judgings returns each model-run answer of the benchmarks.
func Judgings(benchmarks []*Benchmark) (all []Judging, err error) {
	for _, b := range benchmarks {
		for _, arm := range b.Arms() {
			if c, err := captures.Read(b.captureFile(arm)); err != nil {
				return nil, err
			} else if c != nil && c.Origin == capture.ModelRun {
				all = append(all, b.judging(arm, c.Answer))
			}
		}
	}
	return all, nil
}

// PrepareVerdicts writes the answers that have no current verdicts, shuffled, to folders under out
// of at most batch answers each, and returns the folders.
func PrepareVerdicts(out string, all []Judging, batch int) (folders []string, err error) {
	var items []judge.Item
	for _, j := range all {
		if quotes, err := j.quotes(); err != nil {
			return nil, err
		} else if quotes == nil {
			items = append(items, j.Item)
		}
	}
	for some := range slices.Chunk(judge.Shuffled(items), batch) {
		folders = append(folders, filepath.Join(out, strconv.Itoa(len(folders)+1)))
		if err := judge.Prepare(folders[len(folders)-1], some); err != nil {
			return nil, err
		}
	}
	return folders, nil
}

// ImportVerdicts stores the replies under dir beside their answers, and counts them. One refusal does not stop the others.
func ImportVerdicts(dir, model string, all []Judging) (stored int, err error) {
	items := make([]judge.Item, len(all))
	for i, j := range all {
		items[i] = j.Item
	}
	replies, err := judge.Import(dir, items)
	for _, j := range all {
		v := Verdicts{Version: 1, Model: model, Item: j.ID(), Verdicts: replies[j.ID()]}
		if v.Verdicts == nil {
			continue
		}
		v.SHA256 = v.Output()
		if refused := verdicts.Put(j.File, v, false); refused != nil {
			err = errors.Join(err, refused)
		} else {
			stored++
		}
	}
	return stored, err
}
