package trial

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// The baseline arms that are no Git revision.
const (
	None    = "none"
	Placebo = "placebo"
)

// DefaultRuns is the number of runs for each case and arm, unless the case or the user gives another.
const DefaultRuns = 3

// record is what finds a skill's stored runs again, with no agent and no Git.
type record struct {
	Version int `json:"version"`
	Setup
	// Skill and Baseline are the digests of the skill in each arm, and Others those of the skills in both.
	Skill    string          `json:"skill"`
	Baseline string          `json:"baseline,omitempty"`
	Others   capture.Digests `json:"others,omitempty"`
	// Source has a digest for each file of the skill's folder, as its author wrote it, the cases' among them.
	Source capture.Digests `json:"source"`
}

const recordFile = "trial.json"

func (r record) Inputs() capture.Digests { return r.Source }
func (r record) Output() string          { return r.Skill }

//go:embed trial.schema.json
var recordSchemaText string
var recordStore = capture.Store[record]{Schema: yamldoc.NewSchema(recordSchemaText)}

// Trial is one skill's comparison: the runs that it takes, and those that are stored.
type Trial struct {
	record
	skill *Skill
	// baseline is nil for no skill, and in a trial that was opened from its record.
	baseline *Skill
	others   []*Skill
	// dir has the record and the runs.
	dir string
	// slots are in the order in which to make them: the arms alternate, so that wherever the work stops, it can be compared.
	slots    []*slot
	triggers []*Case
	// checkIDs identify each check program with all that it may read.
	checkIDs map[string]string
	// changed names what differs from the record.
	changed []string
}

// Set has a trial for each skill of a folder.
type Set []*Trial

// plan lays out a trial for each skill, and finds which of its runs are stored under out. It writes nothing.
func (f *Folder) plan(setup Setup, out string) (Set, error) {
	f.build(setup.host)
	baselines, err := f.baselines(setup)
	if err != nil {
		return nil, err
	}
	digests := capture.Digests{}
	for _, s := range f.Skills {
		s.withhold(s.evals)
		if old := baselines[s.Name]; old != nil {
			old.withhold(s.evals)
		}
		digests[s.Name] = s.digest()
	}
	var trials Set
	for _, s := range f.Skills {
		t := &Trial{record: record{Version: 1, Setup: setup, Skill: digests[s.Name], Source: s.source}, skill: s, baseline: baselines[s.Name], dir: filepath.Join(out, s.Name)}
		if trials = append(trials, t); !s.hasEvals() {
			continue
		}
		if t.baseline != nil {
			t.Baseline = t.baseline.digest()
		}
		t.others, t.Others = slices.DeleteFunc(slices.Clone(f.Skills), func(o *Skill) bool { return o == s }), maps.Clone(digests)
		delete(t.Others, s.Name)
		if err := t.layOut(); err != nil {
			return nil, err
		}
	}
	return trials, nil
}

// Open returns the trials that are recorded under out, as they were last planned.
func (f *Folder) Open(out string) (Set, error) {
	var trials Set
	for _, s := range f.Skills {
		t := &Trial{skill: s, dir: filepath.Join(out, s.Name)}
		if trials = append(trials, t); !s.hasEvals() {
			continue
		}
		stored, err := recordStore.Read(filepath.Join(t.dir, recordFile))
		if err != nil {
			return nil, err
		} else if stored == nil {
			return nil, fmt.Errorf("%s has no runs of %s: make them with `skillplane eval --out`", out, s.Name)
		}
		t.record, t.changed = *stored, stored.Source.Changed(s.source)
		if err := t.layOut(); err != nil {
			return nil, err
		}
	}
	return trials, nil
}

func (t *Trial) armName(arm capture.Arm) string {
	switch {
	case arm == capture.WithSkill:
		return "with the skill"
	case t.Baseline == "":
		return "without it"
	case t.Against == Placebo:
		return "with a placebo"
	}
	return "with the skill at " + t.Against
}

// sameArms reports whether the skill is as it was at the baseline's revision. The arms then share their runs.
func (t *Trial) sameArms() bool { return t.Skill == t.Baseline }

// slots returns the slots of all the trials.
func (set Set) slots() (all []*slot) {
	for _, t := range set {
		all = append(all, t.slots...)
	}
	return all
}

// Work counts the runs that are to be made, the calls of the judge, and the stored runs that will do.
func (set Set) Work() (runs, judgements, stored int) {
	for _, s := range set.slots() {
		run := s.run
		if s.needsAgent() {
			runs, run = runs+1, &Run{}
		} else {
			stored++
		}
		if run.awaitsJudge(s.c) {
			judgements++
		}
	}
	return runs, judgements, stored
}

func (set Set) writeRecords() error {
	for _, t := range set {
		if !t.skill.hasEvals() {
			continue
		}
		if err := recordStore.Write(filepath.Join(t.dir, recordFile), t.record); err != nil {
			return err
		}
	}
	return nil
}
