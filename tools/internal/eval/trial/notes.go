package trial

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

func (s *Summary) notef(format string, args ...any) {
	s.Notes = append(s.Notes, fmt.Sprintf(format, args...))
}

func (s *Summary) noteCases(t *Trial) {
	ignored := map[string]bool{}
	for _, c := range s.evals.Cases {
		if c.Unrunnable != "" {
			s.notef("Case %s is not run: %s.", c.ID, c.Unrunnable)
			continue
		}
		if !slices.ContainsFunc(c.Graders, func(g Grader) bool { return !g.Unscored }) {
			s.notef("Case %s has no grader that both arms could pass, so it has no score.", c.ID)
		}
		for _, g := range c.Graders {
			if g.Unrunnable != "" {
				s.notef("Case %s: the grader %q cannot be run, and is not counted: %s.", c.ID, g.Name, g.Unrunnable)
			}
		}
		if c.MaxTurns > 0 && t.Agent != claude {
			ignored["max_turns"] = true
		}
		for _, key := range c.Ignored {
			ignored[key] = true
		}
	}
	if len(ignored) > 0 {
		s.notef("These keys of the cases are not applied, in either arm: %s.", strings.Join(slices.Sorted(maps.Keys(ignored)), ", "))
	}
	if s.Queries > 0 && !t.Events && t.Agent != "" {
		s.notef("Triggering is not measured: only a --host tells which skills it loads.")
	}
	if t.skill.hasEvals() && t.skill.asWritten {
		s.notef("The skill does not pass `skillplane check`, so the agent gets its files as they are written, and not as they would be installed.")
	}
	if t.skill.hasEvals() && t.sameArms() {
		s.notef("The skill is the same at %s, so the arms share their runs.", t.Against)
	}
}

var notFound = lazy.Regexp(`(?i)not found|no such file|no module named|cannot find module`)

func (s *Summary) noteRuns(t *Trial, with []*RunResult) {
	failures, absent := map[string]int{}, 0
	for _, slot := range t.slots {
		if slot.failure != "" {
			failures[slot.armName(slot.arm)+": "+slot.failure]++
		} else if slot.run == nil {
			absent++
		}
	}
	reasons := slices.SortedFunc(maps.Keys(failures), func(a, b string) int { return cmp.Or(failures[b]-failures[a], cmp.Compare(a, b)) })
	const shown = 4
	for _, reason := range reasons[:min(len(reasons), shown)] {
		s.notef("An error, not counted, in %s %s", diag.Plural(failures[reason], "run"), reason)
	}
	if len(reasons) > shown {
		s.notef("And %s.", diag.Plural(len(reasons)-shown, "other error"))
	}
	if !t.Events && slices.ContainsFunc(reasons, notFound().MatchString) {
		s.notef("A --command runs in the workspace, with a home of its own: name your script by its absolute path, as in --command \"$PWD/agent.sh\", and let in what it loads with --read PATH.")
	}
	if absent > 0 {
		s.notef("%s of %d not made yet.", diag.Plural(absent, "run"), len(t.slots))
	}
	if loaded := len(slices.DeleteFunc(slices.Clone(with), func(r *RunResult) bool { return r.run == nil || !slices.Contains(r.run.Skills, s.Name) })); t.Events && loaded < s.With.Runs {
		s.notef("The host loaded the skill in %d of the %s that had it.", loaded, diag.Plural(s.With.Runs, "case run"))
	}
	if slices.Sort(s.Models); len(s.Models) > 1 {
		s.notef("The runs are from several models, which may explain a difference: give --fresh.")
	}
}
