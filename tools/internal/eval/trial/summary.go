package trial

import (
	"math"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
)

// Report is what `--json` prints and the page shows.
type Report struct {
	Skills []*Summary `json:"skills"`
}

// Summary is one skill's part of a report.
type Summary struct {
	Name  string `json:"name"`
	Cases int    `json:"cases"`
	// Queries counts triggers.json.
	Queries int `json:"trigger_queries"`
	// Missing counts the runs that are still to be made.
	Missing int `json:"runs_to_make"`
	Stored  int `json:"runs_stored"`
	// Outcome is nil in a listing, and for a skill with no cases.
	*Outcome
	// Notes say what was not run or not graded, and what else qualifies the result.
	Notes []string `json:"notes,omitempty"`
	evals *Evals
}

// Outcome is what the runs show.
type Outcome struct {
	Verdict Verdict `json:"verdict"`
	// Difference is nil if no case was graded in both arms.
	Difference *float64   `json:"difference"`
	Interval   [2]float64 `json:"interval"`
	Agent      string     `json:"agent"`
	Models     []string   `json:"models,omitempty"`
	Against    string     `json:"against"`
	With       Totals     `json:"with"`
	Baseline   Totals     `json:"baseline"`
	// PassAnyway are the cases that every run of the baseline arm passes, so that they can show no gain.
	PassAnyway []string `json:"pass_without_skill"`
	// LeftOut are the cases for which errors left an arm with no score.
	LeftOut []string `json:"left_out,omitempty"`
	// Settle is nil if more runs are not needed.
	Settle     *Settle       `json:"settle,omitempty"`
	Triggering *Triggering   `json:"triggering,omitempty"`
	Results    []*CaseResult `json:"results"`
	// Changed names what has been edited since the runs.
	Changed []string `json:"changed,omitempty"`
	// measured says that some run was graded, or showed whether the skill triggers.
	measured bool
}

// Totals are an arm's means. Each is nil unless every run has it.
type Totals struct {
	Label  string   `json:"label"`
	Runs   int      `json:"runs"`
	Errors int      `json:"errors"`
	Score  *float64 `json:"score"`
	Cost
}

// Settle says what more runs would show, if they went as these did.
type Settle struct {
	// Runs is the value for --runs, and More the runs that it adds.
	Runs int `json:"runs"`
	More int `json:"more_runs"`
	// Verdict is Unclear if they would show only that the difference is negligible.
	Verdict Verdict `json:"verdict"`
}

// List reports the cases and the work to do, and no outcome.
func (set Set) List() *Report {
	r := &Report{Skills: []*Summary{}}
	for _, t := range set {
		e := t.skill.evals
		s := &Summary{Name: t.skill.Name, Cases: len(e.Cases), Queries: len(e.Triggers), evals: e}
		s.Missing, _, s.Stored = Set{t}.Work()
		s.noteCases(t)
		r.Skills = append(r.Skills, s)
	}
	return r
}

// Summarise grades and compares the runs that the trials have. It needs no model and runs nothing.
func (set Set) Summarise() *Report {
	r := set.List()
	for i, t := range set {
		if t.skill.hasEvals() {
			r.Skills[i].conclude(t)
		}
	}
	return r
}

// Failed reports whether a skill hurts, fails a trigger, has changed since its runs or could not be tried.
func (r *Report) Failed() bool {
	tried := false
	for _, s := range r.Skills {
		if s.Outcome == nil {
			continue
		}
		if tried = true; !s.measured || s.Verdict == Hurts || len(s.Changed) > 0 || s.Triggering != nil && s.Triggering.Failed > 0 {
			return true
		}
	}
	return !tried
}

func (s *Summary) conclude(t *Trial) {
	s.Outcome = &Outcome{Verdict: Unclear, Interval: [2]float64{-1, 1}, Agent: t.Agent, Against: t.Against, Changed: t.changed, PassAnyway: []string{}, Results: []*CaseResult{}}
	byCase := map[*Case][]*slot{}
	for _, slot := range t.slots {
		byCase[slot.c] = append(byCase[slot.c], slot)
		if slot.run != nil && slot.run.Model != "" && !slices.Contains(s.Models, slot.run.Model) {
			s.Models = append(s.Models, slot.run.Model)
		}
	}
	var scores []Scores
	var with, baseline []*RunResult
	for _, c := range s.evals.Cases {
		if c.Unrunnable != "" {
			continue
		}
		result := s.gradeCase(c, byCase[c], t.sameArms())
		s.Results, with, baseline = append(s.Results, result), append(with, result.With...), append(baseline, result.Baseline...)
		if pair := result.scores(); len(pair.With) > 0 && len(pair.Baseline) > 0 {
			scores = append(scores, pair)
			if slices.Min(pair.Baseline) == 1 && !result.partial {
				s.PassAnyway = append(s.PassAnyway, c.ID)
			}
		} else if len(pair.With)+len(pair.Baseline) > 0 || slices.ContainsFunc(slices.Concat(result.With, result.Baseline), func(r *RunResult) bool { return r.Error != "" }) {
			s.LeftOut = append(s.LeftOut, c.ID)
		}
	}
	s.With, s.Baseline = total(t.armName(capture.WithSkill), with), total(t.armName(capture.Baseline), baseline)
	s.compare(scores, t.sameArms())
	if t.Events && len(t.triggers) > 0 {
		s.Triggering = triggering(t, byCase)
		s.measured = s.measured || s.Triggering.Should+s.Triggering.ShouldNot > 0
	}
	s.noteRuns(t, with)
}

func (s *Summary) compare(scores []Scores, same bool) {
	paired, ok := Pair(scores)
	if !ok {
		return
	}
	var with, baseline []float64
	made := 0
	for _, pair := range scores {
		with, baseline, made = append(with, mean(pair.With)), append(baseline, mean(pair.Baseline)), made+len(pair.With)+len(pair.Baseline)
	}
	s.measured, s.With.Score, s.Baseline.Score, s.Difference = true, new(round(mean(with))), new(round(mean(baseline))), new(round(paired.Difference))
	if same {
		s.Interval = [2]float64{}
		return
	}
	interval := paired.Interval()
	s.Verdict, s.Interval = paired.Verdict(), [2]float64{round(interval[0]), round(interval[1])}
	if runs, verdict := paired.Settle(); runs > 0 {
		s.Settle = &Settle{runs, max(2*runs*len(scores)-made, 1), verdict}
	}
}

// round keeps figures the same on every processor, and turns -0 into 0.
func round(v float64) float64 { return math.Round(v*1e4)/1e4 + 0 }

func total(label string, runs []*RunResult) Totals {
	t := Totals{Label: label}
	var made []*Run
	for _, r := range runs {
		if r.run != nil {
			made = append(made, r.run)
		} else if r.Error != "" {
			t.Errors++
		}
	}
	average := func(of func(Cost) *float64) *float64 {
		var values []float64
		for _, r := range made {
			if v := of(r.Cost); v != nil {
				values = append(values, *v)
			}
		}
		if len(values) == 0 || len(values) < len(made) {
			return nil
		}
		return new(round(mean(values)))
	}
	t.Runs = len(made)
	t.Tokens = average(func(c Cost) *float64 { return c.Tokens })
	t.Turns = average(func(c Cost) *float64 { return c.Turns })
	t.Seconds = average(func(c Cost) *float64 { return c.Seconds })
	t.Dollars = average(func(c Cost) *float64 { return c.Dollars })
	t.Lines = average(func(c Cost) *float64 { return c.Lines })
	return t
}
