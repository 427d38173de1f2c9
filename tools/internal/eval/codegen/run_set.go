package codegen

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/render"
)

// Set is a folder of runs, and what they were made from.
type Set struct {
	Dir        string
	Benchmarks []*Benchmark
	Library    render.Input

	kits map[capture.Arm]kit
}

// NewSet describes the runs under dir.
func NewSet(dir string, benchmarks []*Benchmark, lib render.Input) *Set {
	return &Set{dir, benchmarks, lib, map[capture.Arm]kit{}}
}

// Pair returns the arms that are compared unless others are named: the first and the last of the
// FlowArms if the control plane has been run, and otherwise Arms.
func (s *Set) Pair() []capture.Arm {
	if slices.Contains(s.having(FlowArms), ControlPlane) {
		return []capture.Arm{Nothing, ControlPlane}
	}
	return Arms
}

// having returns those of some arms that have a run.
func (s *Set) having(arms []capture.Arm) []capture.Arm {
	return slices.DeleteFunc(slices.Clone(arms), func(arm capture.Arm) bool { return eval.Glob(s.Dir, "*/"+string(arm)+"-*.json") == nil })
}

// stored is a run as it stands today.
type stored struct {
	*Run
	// changed is empty if the run is current.
	changed []string
}

func (s stored) stale() bool { return len(s.changed) > 0 }

// readRuns returns a benchmark's runs under dir, by arm and number.
func readRuns(dir string, b *Benchmark) ([]*Run, error) {
	runs, err := eval.Each(eval.Glob(filepath.Join(dir, b.Name), "*.json"), Runs.Read)
	runs = slices.DeleteFunc(runs, func(r *Run) bool { return r == nil }) // A link may lead nowhere.
	for _, r := range runs {
		r.Outcome.HeldOut = b.HeldOut // It may have been held out since.
	}
	slices.SortFunc(runs, func(a, b *Run) int { return cmp.Or(cmp.Compare(a.Arm, b.Arm), a.Number-b.Number) })
	return runs, err
}

// read returns a benchmark's runs in the order of AllArms.
func (s *Set) read(b *Benchmark) ([]stored, error) {
	runs, err := readRuns(s.Dir, b)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(runs, func(a, b *Run) int { return slices.Index(AllArms, a.Arm) - slices.Index(AllArms, b.Arm) })
	return eval.Each(runs, func(r *Run) (stored, error) {
		changed, err := s.changed(r, b)
		return stored{r, changed}, err
	})
}

func inArm(runs []stored, arm capture.Arm) []stored {
	return slices.DeleteFunc(slices.Clone(runs), func(r stored) bool { return r.Arm != arm })
}

func current(runs []stored) []stored { return slices.DeleteFunc(slices.Clone(runs), stored.stale) }
