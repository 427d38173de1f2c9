package codegen

import (
	"context"
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// RunsDir is where a library keeps its runs. Each is one JSON file, so no build tool takes a model's code for the library's.
const RunsDir = Dir + "/runs"

// Arms are the two sides of the comparison in which the route is given, or a host chooses it.
var Arms = []capture.Arm{capture.Baseline, capture.WithSkill}

// Slot names one run.
type Slot struct {
	Benchmark string      `json:"benchmark"`
	Arm       capture.Arm `json:"arm"`
	Number    int         `json:"run"`
}

func (s Slot) String() string { return fmt.Sprintf("%s/%s-%d", s.Benchmark, s.Arm, s.Number) }

// File returns where the run is stored under dir.
func (s Slot) File(dir string) string { return filepath.Join(dir, s.String()+".json") }

// Run is what one model wrote for one benchmark, and how that was judged.
type Run struct {
	Version int `json:"version"`
	Slot
	Origin capture.Origin `json:"origin"`
	Model  string         `json:"model,omitempty"`
	// AskedFor is the name that the user gave, or none, if the host reported a fuller one.
	AskedFor *string `json:"model_asked_for,omitempty"`
	// Host is the CLI that had the whole library installed. A run without one was prepared as a folder.
	Host   string          `json:"host,omitempty"`
	Loaded capture.Digests `json:"loaded"`
	Cost   Cost            `json:"cost"`
	// Steps is the log that the model kept, in the FlowArms.
	Steps []step `json:"steps,omitempty"`
	// Unfinished says why the model was stopped. What it had written by then is judged.
	Unfinished string `json:"unfinished,omitempty"`
	// JudgedBy is the digest of all that the outcome depends on, apart from the run itself.
	JudgedBy string   `json:"judged_by"`
	Outcome  *Outcome `json:"outcome"`
	// Answer is the model's last message.
	Answer      string `json:"answer,omitempty"`
	FilesSHA256 string `json:"files_sha256"`
	Files       []file `json:"files"`
	// LeftOut names the large binary files, such as a compiled program, that were neither stored nor judged.
	LeftOut []string `json:"left_out,omitempty"`
}

// Cost is what a run took. A figure that nobody measured is nil.
type Cost struct {
	// Loaded counts the tokens of the library's text that the model was given, or read.
	Loaded *float64 `json:"tokens_loaded,omitempty"`
	run.Cost
	// RoundTrips and FirstEdit, the number of the first that changed a file, are as the model reported them.
	RoundTrips *float64 `json:"round_trips,omitempty"`
	FirstEdit  *float64 `json:"round_trips_to_first_edit,omitempty"`
}

//go:embed run.schema.json
var runSchemaText string

// Runs stores the runs.
var Runs = capture.Store[Run]{Schema: yamldoc.NewSchema(runSchemaText), Verify: verify}

// Inputs are what the model was given, without the files that it could choose to read.
func (r Run) Inputs() capture.Digests {
	given := maps.Clone(r.Loaded)
	maps.DeleteFunc(given, func(name, _ string) bool { return r.optional(name) })
	return given
}

func (r *Run) optional(input string) bool {
	return isFlow(r.Arm) && strings.HasPrefix(input, skillsDir+"/")
}

// outdated lists the run's inputs that are not as they would be offered now.
func (r *Run) outdated(offered capture.Digests) []string {
	return slices.DeleteFunc(r.Loaded.Changed(offered), func(name string) bool { return r.optional(name) && r.Loaded[name] == "" })
}

// Output identifies the files that it changed.
func (r Run) Output() string { return r.FilesSHA256 }

func verify(file string, r *Run) error {
	if seal(r.Files) != r.FilesSHA256 {
		return fmt.Errorf("%s: the files were edited after they were captured: restore the run, or delete it", file)
	}
	if want := r.File(filepath.Dir(filepath.Dir(file))); want != file {
		return fmt.Errorf("%s is the run that belongs in %s: move it back, or delete it", file, want)
	}
	return nil
}

// keep records what a repository changed.
func (r *Run) keep(b *Benchmark, repo tree.Tree) {
	r.Version, r.Origin = 1, capture.ModelRun
	r.Files, r.LeftOut = pack(b.Overlay(repo))
	r.FilesSHA256 = seal(r.Files)
}

func (r *Run) judge(ctx context.Context, t Tester, b *Benchmark) (err error) {
	r.JudgedBy = judgeDigest(b)
	r.Outcome, err = b.Judge(ctx, b.Apply(unpack(r.Files)), t)
	return err
}

func judgeDigest(b *Benchmark) string {
	return capture.DigestTree(slices.Concat(b.Hidden.Under("hidden"), b.Reference.Under("reference")))
}

// seal digests the files exactly: a checkout does not change the line ends inside a JSON string.
func seal(files []file) string {
	d := capture.Digests{}
	for _, f := range unpack(files) {
		d[f.Path] = tree.Digest(f.Data)
	}
	return d.Sum()
}
