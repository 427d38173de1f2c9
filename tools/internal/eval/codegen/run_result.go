package codegen

import (
	"fmt"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
)

// RunsSuite names the stored runs in results.
const RunsSuite = "efficacy"

// Detail is the suite's own part of a result: the current runs of one arm.
type Detail struct {
	Runs []Measured `json:"runs"`
}

// Measured is how one run did.
type Measured struct {
	Host    string   `json:"host,omitempty"`
	Model   string   `json:"model,omitempty"`
	Cost    Cost     `json:"cost"`
	Outcome *Outcome `json:"outcome"`
}

// Result reports one arm from its recorded outcomes, with a case for each run, and one for each stale
// run of another arm. It executes nothing. With strict, a stale or missing run fails.
func (s *Set) Result(arm capture.Arm, strict bool) (*eval.Result, error) {
	r, detail := eval.New(RunsSuite, string(arm), eval.NotCollected), Detail{Runs: []Measured{}}
	shortfall := func(status eval.Status) eval.Status {
		if strict {
			return eval.Fail
		}
		return status
	}
	for _, b := range s.Benchmarks {
		runs, err := s.read(b)
		if err != nil {
			return nil, err
		}
		if len(inArm(runs, arm)) == 0 {
			r.Cases = append(r.Cases, eval.Case{ID: b.Name, Status: shortfall(eval.Miss), Notes: []string{fmt.Sprintf("not_collected: there is no %s run", arm)}})
		}
		for _, run := range runs {
			c := run.judged(b)
			if run.stale() {
				c.Status, c.Notes = shortfall(eval.Stale), []string{"changed since the run: " + strings.Join(run.changed, ", ")}
			}
			if run.Arm == arm || run.stale() {
				r.Evidence, r.Cases = eval.Capture, append(r.Cases, c)
			}
		}
		for _, run := range current(inArm(runs, arm)) {
			detail.Runs = append(detail.Runs, Measured{run.Host, run.Model, run.Cost, run.Outcome})
		}
	}
	return r, r.SetDetail(detail)
}

// judged passes a run that met every obligation. It covers the skills that it is bound to, which a host's run does not name.
func (r *Run) judged(b *Benchmark) eval.Case {
	c := eval.Case{ID: r.String(), Status: eval.Pass}
	if r.Outcome.Met() < len(r.Outcome.Obligations) {
		c.Status, c.Notes = eval.Miss, []string{r.Score()}
	} else if r.Arm == capture.WithSkill && r.Host == "" {
		c.Covers = map[eval.State][]string{eval.Behaviour: b.Route.Skills()}
	} else if names := r.skillsRead(); names != nil {
		c.Covers = map[eval.State][]string{eval.Behaviour: names}
	}
	return c
}

// Score says how the run did. It names no obligation of a held-out benchmark.
func (r *Run) Score() string {
	o := r.Outcome
	text := fmt.Sprintf("met %d of %d in %d lines", o.Met(), len(o.Obligations), o.LinesChanged)
	var missed []string
	for _, j := range o.Obligations {
		if j.Verdict != Met && !o.HeldOut {
			missed = append(missed, j.ID)
		}
	}
	if len(missed) > 0 {
		text += "; missed " + strings.Join(missed, ", ")
	}
	if r.Unfinished != "" {
		text += "; " + r.Unfinished
	}
	return text
}
