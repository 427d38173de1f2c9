package trial

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
)

// CaseResult is one case's runs in both arms.
type CaseResult struct {
	ID       string       `json:"id"`
	Prompt   string       `json:"prompt"`
	With     []*RunResult `json:"with"`
	Baseline []*RunResult `json:"baseline"`
	// partial says that some grader is left out of the scores.
	partial bool
	c       *Case
}

// RunResult is one run's grades.
type RunResult struct {
	Number int `json:"run"`
	// Score is the weighted share of the graders that passed. It is nil unless all that count were run.
	Score  *float64 `json:"score"`
	Grades []Grade  `json:"grades,omitempty"`
	Error  string   `json:"error,omitempty"`
	run    *Run
}

// Grade is what one grader made of one run.
type Grade struct {
	Grader string `json:"grader"`
	Status Status `json:"status"`
	// Detail is the judge's reason, a program's output, or why the grader was not run.
	Detail   string `json:"detail,omitempty"`
	Quote    string `json:"quote,omitempty"`
	Unscored bool   `json:"unscored,omitempty"`
}

// Status is the outcome of a grader.
type Status string

// A grader that could not be run is NotCollected, and never a Pass or a Fail.
const (
	Pass         Status = "pass"
	Fail         Status = "fail"
	NotCollected Status = "not_collected"
)

func status(passed bool) Status {
	if passed {
		return Pass
	}
	return Fail
}

func (s *slot) grade() *RunResult {
	result := &RunResult{Number: s.number, Error: s.failure, run: s.run}
	if s.run == nil {
		return result
	}
	item, judged, statement := s.run.item(s.c), !s.run.awaitsJudge(s.c), 0
	for _, g := range s.c.Graders {
		grade := Grade{Grader: g.Name, Status: NotCollected, Detail: g.Unrunnable, Unscored: g.Unscored}
		switch checked, ran := s.run.Checks[s.checkIDs[g.Program]]; {
		case g.Program != "" && ran:
			grade.Status, grade.Detail = status(checked.Passed), checked.Output
		case g.Program != "":
			grade.Detail = cmp.Or(s.checkFailure, "it has not been run as it now is")
		case g.Statement != "" && judged:
			v := s.run.Judged.Verdicts[statement]
			statement++
			if grade.Status, grade.Detail = status(item.Counts(v)), v.Reason; grade.Status == Pass {
				grade.Quote = v.Quote
			} else if v.Met {
				grade.Detail = "The judge's quotation is not in the answer or the files, so it does not count."
			}
		case g.Statement != "":
			grade.Detail = cmp.Or(s.judgeFailure, "the judge has not seen it")
		case g.Test != nil:
			if passed, err := g.Test(s.c, s.run); err != nil {
				grade.Detail = err.Error()
			} else {
				grade.Status = status(passed)
			}
		}
		result.Grades = append(result.Grades, grade)
	}
	return result
}

// gradeCase scores every run of a case on the same graders: those that could be run in both arms.
func (s *Summary) gradeCase(c *Case, slots []*slot, sameArms bool) *CaseResult {
	result := &CaseResult{ID: c.ID, Prompt: c.Prompt, c: c}
	for _, slot := range slots {
		graded := slot.grade()
		if slot.arm == capture.WithSkill {
			result.With = append(result.With, graded)
		}
		if slot.arm == capture.Baseline || sameArms {
			result.Baseline = append(result.Baseline, graded)
		}
	}
	made := slices.DeleteFunc(slices.Concat(result.With, result.Baseline), func(r *RunResult) bool { return r.run == nil })
	var counted []int
	missed, reason := 0, ""
	for i, g := range c.Graders {
		ran := func(r *RunResult) bool { return r.run != nil && r.Grades[i].Status != NotCollected }
		switch {
		case g.Unscored && slices.ContainsFunc(result.With, ran):
			passed := slices.DeleteFunc(slices.Clone(result.With), func(r *RunResult) bool { return !ran(r) || r.Grades[i].Status != Pass })
			s.notef("Case %s: %q, which is not scored, passed in %s with the skill, of %d.", c.ID, g.Name, diag.Plural(len(passed), "run"), len(result.With))
			s.measured = true
			continue
		case !g.Unscored && slices.ContainsFunc(result.With, ran) && slices.ContainsFunc(result.Baseline, ran):
			counted = append(counted, i)
			if g.Program != "" && !slices.ContainsFunc(made, func(r *RunResult) bool { return r.Grades[i].Status != Fail }) {
				s.notef("Case %s: %s failed in every run of both arms, so see that it can pass: %s", c.ID, g.Program, made[0].Grades[i].Detail)
			}
		case !g.Unscored:
			result.partial = true
		}
		if at := slices.IndexFunc(made, func(r *RunResult) bool { return !ran(r) }); at >= 0 && g.Unrunnable == "" {
			if missed++; missed == 1 {
				reason = `"` + g.Name + `": ` + made[at].Grades[i].Detail
			}
		}
	}
	if missed > 0 {
		s.notef("Case %s: %s could not be run on every run, and what was not graded is not counted. %s", c.ID, diag.Plural(missed, "grader"), reason)
	}
	for _, r := range made {
		r.Score = score(c, r.Grades, counted)
	}
	return result
}

func score(c *Case, grades []Grade, counted []int) *float64 {
	var passed, all float64
	for _, i := range counted {
		switch all += c.Graders[i].Weight; grades[i].Status {
		case NotCollected:
			return nil
		case Pass:
			passed += c.Graders[i].Weight
		}
	}
	if all == 0 {
		return nil
	}
	return new(passed / all)
}

func (r *CaseResult) scores() Scores { return Scores{scoresOf(r.With), scoresOf(r.Baseline)} }

func scoresOf(runs []*RunResult) (scores []float64) {
	for _, r := range runs {
		if r.Score != nil {
			scores = append(scores, *r.Score)
		}
	}
	return scores
}

// status says in a few words what came of a run.
func (s *slot) status() string {
	if s.run == nil {
		return "error: " + s.failure
	} else if slices.Contains(s.triggers, s.c) {
		return "loaded " + cmp.Or(strings.Join(s.run.Skills, ", "), "no skill")
	}
	counts, reason := map[Status]int{}, ""
	for _, g := range s.grade().Grades {
		if counts[g.Status]++; g.Status == NotCollected {
			reason = cmp.Or(reason, brief(g.Detail, 200))
		}
	}
	graded := counts[Pass] + counts[Fail]
	if graded == 0 {
		return "not graded: " + cmp.Or(reason, "the case has no grader")
	}
	text := fmt.Sprintf("passed %d of %s", counts[Pass], diag.Plural(graded, "grader"))
	if counts[NotCollected] > 0 {
		text += fmt.Sprintf("; %d not run: %s", counts[NotCollected], reason)
	}
	return text
}
