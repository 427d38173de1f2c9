package gate

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/behaviour"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
)

// Dimension is a kind of quality.
type Dimension string

// Behaviour has the review benchmarks, with those of the other stages.
const (
	Routing   Dimension = "routing"
	Behaviour Dimension = "behaviour"
	Codegen   Dimension = "codegen"
)

// Dimensions lists them all.
var Dimensions = []Dimension{Routing, Behaviour, Codegen}

// A subject is one thing that was asked: a routing case or a benchmark.
type subject struct {
	evidence eval.Evidence
	// terms say what was asked, and of whom. Two sides are comparable only if theirs are the same.
	terms map[string]bool
	// marks are summed over the runs. More is better, and one that is absent is 0.
	marks map[string]int
	runs  int
	// measured are the runs of a code generation benchmark.
	measured []codegen.Measured
	heldOut  bool
}

// subjects are one side's, by dimension and name.
type subjects map[Dimension]map[string]*subject

func readSubjects(results []*eval.Result) (subjects, error) {
	all, seen := subjects{Routing: {}, Behaviour: {}, Codegen: {}}, map[string]bool{}
	readers := map[string]func(*eval.Result) error{
		routing.Suite: all.addRouting, behaviour.Suite: all.addBehaviour, codegen.Suite: all.addCandidate, codegen.RunsSuite: all.addRuns,
	}
	for _, r := range results {
		read, name := readers[r.Suite], r.Suite+" "+r.Name
		if read == nil || r.Detail == nil {
			continue
		}
		if seen[name] {
			return nil, fmt.Errorf("the result %s is there twice", name)
		}
		seen[name] = true
		if err := read(r); err != nil {
			return nil, fmt.Errorf("the result %s: %w", name, err)
		}
	}
	return all, nil
}

// add counts one run of a subject.
func (all subjects) add(d Dimension, name string, evidence eval.Evidence, marks map[string]int, terms ...any) *subject {
	if all[d][name] == nil {
		all[d][name] = &subject{evidence: evidence, terms: map[string]bool{}, marks: map[string]int{}}
	}
	s := all[d][name]
	s.runs++
	s.terms[fmt.Sprintln(evidence, terms)] = true
	for mark, n := range marks {
		s.marks[mark] += n
	}
	return s
}

// addRouting takes the totals too, since a fixture of unseen requests has no case for each.
func (all subjects) addRouting(r *eval.Result) error {
	var a routing.Accuracy
	if err := json.Unmarshal(r.Detail, &a); err != nil || r.Count(eval.Stale) > 0 {
		return err
	}
	for _, c := range r.Cases {
		all.add(Routing, r.Name+"/"+c.ID, r.Evidence, map[string]int{"pass": point(c.Status == eval.Pass)}, a.Router)
	}
	if a.Unseen {
		all.add(Routing, r.Name, r.Evidence, map[string]int{"right primaries": a.Primaries, "right roles": a.Roles, "right in both": a.Both}, a.Router, a.Requests)
	}
	return nil
}

func (all subjects) addBehaviour(r *eval.Result) error {
	var detail behaviour.Detail
	if err := json.Unmarshal(r.Detail, &detail); err != nil {
		return err
	}
	s := detail.Arms[capture.WithSkill]
	if s == nil || s.Origin != capture.ModelRun || len(s.Changed) > 0 || s.Unjudged {
		return nil
	}
	marks := map[string]int{}
	for _, m := range s.Unmet {
		marks[m.Name] = 0
	}
	for _, m := range s.Met {
		marks[m.Name] = 1
	}
	obligations := slices.Sorted(maps.Keys(marks))
	for _, m := range s.Forbidden {
		marks["forbidden: "+m.Name] = -1
	}
	all.add(Behaviour, r.Name, r.Evidence, marks, s.Model, obligations)
	return nil
}

func (all subjects) addCandidate(r *eval.Result) error {
	var o codegen.Outcome
	if err := json.Unmarshal(r.Detail, &o); err != nil {
		return err
	}
	return all.addRun(r.Evidence, codegen.Measured{Outcome: &o})
}

func (all subjects) addRuns(r *eval.Result) error {
	var detail codegen.Detail
	err := json.Unmarshal(r.Detail, &detail)
	for i := 0; err == nil && i < len(detail.Runs); i++ {
		err = all.addRun(r.Evidence, detail.Runs[i])
	}
	return err
}

func (all subjects) addRun(evidence eval.Evidence, run codegen.Measured) error {
	o := run.Outcome
	if o == nil || len(o.Obligations) == 0 {
		return errors.New("a run has no judged obligation")
	}
	marks := map[string]int{}
	for _, j := range o.Obligations {
		marks[j.ID] = point(j.Verdict == codegen.Met)
	}
	s := all.add(Codegen, o.Benchmark, evidence, marks, run.Host, run.Model, o.Digest, slices.Sorted(maps.Keys(marks)))
	s.measured, s.heldOut = append(s.measured, run), o.HeldOut
	return nil
}

func point(earned bool) int {
	if earned {
		return 1
	}
	return 0
}
