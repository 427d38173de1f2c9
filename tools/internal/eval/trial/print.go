package trial

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/skillplane/skillplane/tools/internal/diag"
)

// Print writes the report for a terminal.
func (r *Report) Print(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	line := func(cells ...string) {
		for i := range cells {
			cells[i] = diag.Printable(strings.ReplaceAll(cells[i], "\t", " "))
		}
		fmt.Fprintln(out, strings.Join(cells, "\t"))
	}
	var without []string
	for _, s := range r.Skills {
		switch {
		case s.Cases+s.Queries == 0:
			without = append(without, s.Name)
			continue
		case s.Outcome == nil:
			s.printCases(line)
		default:
			s.printOutcome(line)
		}
		for _, note := range s.Notes {
			line("  " + brief(note, 400))
		}
		line()
	}
	if len(without) > 0 {
		line(fmt.Sprintf("No cases in %s, %s or evals/CASE/prompt.md: %s", EvalsFile, TriggersFile, brief(strings.Join(without, ", "), 200)))
	}
	return out.Flush()
}

func (s *Summary) printCases(line func(...string)) {
	line(fmt.Sprintf("%s: %s and %d trigger %s; %s to make, %d stored", s.Name, diag.Plural(s.Cases, "case"), s.Queries, queries(s.Queries), diag.Plural(s.Missing, "run"), s.Stored))
	for _, c := range s.evals.Cases {
		line("  "+c.ID, diag.Plural(len(c.Graders), "grader"), brief(c.Prompt, 70))
	}
	for _, t := range s.evals.Triggers {
		line("  trigger", map[bool]string{true: "should", false: "should not"}[t.ShouldTrigger], brief(t.Query, 70))
	}
}

func (s *Summary) printOutcome(line func(...string)) {
	line(s.Name + ": " + s.Headline())
	for _, sentence := range s.Sentences() {
		line("  " + sentence)
	}
	if s.With.Runs+s.Baseline.Runs > 0 {
		line()
		line("", s.With.Label, s.Baseline.Label)
		for _, c := range s.Results {
			line("  case "+brief(c.ID, 50), meanScore(c.With), meanScore(c.Baseline))
		}
		for _, row := range s.Costs() {
			line("  "+row[0], row[1], row[2])
		}
	}
	if s.Triggering != nil || len(s.Notes) > 0 {
		line()
	}
	if s.Triggering == nil {
		return
	}
	line("  " + s.Triggering.Sentence())
	for _, q := range s.Triggering.Queries {
		if q.Status != Pass {
			line(fmt.Sprintf("    %q: %s", brief(q.Query, 70), q.Sentence()))
		}
	}
}

// Headline is the verdict, unless the skill has changed since the runs.
func (s *Summary) Headline() string {
	if len(s.Changed) > 0 {
		return "stale"
	}
	return string(s.Verdict)
}

// Sentences give the verdict's grounds, and what to do next.
func (s *Summary) Sentences() (all []string) {
	say := func(format string, args ...any) { all = append(all, fmt.Sprintf(format, args...)) }
	if len(s.Changed) > 0 {
		say("%s has changed since its runs (%s), so they no longer speak for it: run `skillplane eval` again.", s.Name, brief(strings.Join(s.Changed, ", "), 200))
	}
	switch {
	case s.Difference != nil:
		say("It scores %s with the skill and %s %s: a difference of %s points (95%% interval %s to %s).",
			percent(s.With.Score), percent(s.Baseline.Score), s.Baseline.Label, points(*s.Difference), points(s.Interval[0]), points(s.Interval[1]))
	case s.measured || len(s.LeftOut) > 0 && s.With.Runs+s.Baseline.Runs > 0:
		say("No case was scored in both arms, so there is no difference to report.")
	default:
		say("Nothing could be run and graded.")
	}
	if len(s.LeftOut) > 0 && s.Difference != nil {
		say("That leaves out these cases, for which errors left an arm with no score: %s.", strings.Join(s.LeftOut, ", "))
	}
	if len(s.PassAnyway) > 0 {
		say("These cases always pass %s, so they can show no gain: %s.", s.Baseline.Label, strings.Join(s.PassAnyway, ", "))
	}
	switch more := s.Settle; {
	case more != nil && more.Verdict == Unclear:
		say("About %s (--runs %d) would show that any difference is under %.0f points, if they went like these. Harder cases would tell more.", diag.Plural(more.More, "more run"), more.Runs, 100*negligible)
	case more != nil:
		say("About %s (--runs %d) would settle it, if they went like these.", diag.Plural(more.More, "more run"), more.Runs)
	case s.Verdict == Unclear && s.Difference != nil:
		say("On these cases any difference is under %.0f points, so more runs are not needed.", 100*negligible)
	}
	return all
}

// Costs are rows of a name and each arm's figure.
func (o *Outcome) Costs() (rows [][3]string) {
	rows = append(rows, [3]string{"runs", fmt.Sprint(o.With.Runs), fmt.Sprint(o.Baseline.Runs)})
	if o.With.Errors+o.Baseline.Errors > 0 {
		rows = append(rows, [3]string{"errors", fmt.Sprint(o.With.Errors), fmt.Sprint(o.Baseline.Errors)})
	}
	add := func(name, format string, with, baseline *float64) {
		rows = append(rows, [3]string{name + " per run", figure(format, with, "not reported"), figure(format, baseline, "not reported")})
	}
	add("tokens", "%.0f", o.With.Tokens, o.Baseline.Tokens)
	add("turns", "%.1f", o.With.Turns, o.Baseline.Turns)
	add("seconds", "%.1f", o.With.Seconds, o.Baseline.Seconds)
	add("lines changed", "%.1f", o.With.Lines, o.Baseline.Lines)
	if o.With.Dollars != nil {
		add("dollars", "%.3f", o.With.Dollars, o.Baseline.Dollars)
	}
	return rows
}

// Sentence sums up the queries.
func (t *Triggering) Sentence() string {
	return fmt.Sprintf("Triggering: recall %s of %s, false triggers %s of %s; %d of %d %s failed.",
		percent(t.Recall), diag.Plural(t.Should, "run"), percent(t.FalseTriggers), diag.Plural(t.ShouldNot, "run"), t.Failed, len(t.Queries), queries(len(t.Queries)))
}

// Sentence says what came of a query.
func (q *QueryResult) Sentence() string {
	text := fmt.Sprintf("%s, and loaded in %d of %s", map[bool]string{true: "should trigger", false: "should not trigger"}[q.ShouldTrigger], q.Loaded, diag.Plural(q.Runs, "run"))
	if q.Runs == 0 {
		text = "not measured"
	}
	for _, name := range slices.Sorted(maps.Keys(q.Won)) {
		text += fmt.Sprintf("; %s won %d", name, q.Won[name])
	}
	if q.Errors > 0 {
		text += "; " + diag.Plural(q.Errors, "error")
	}
	return text
}

func queries(n int) string {
	if n == 1 {
		return "query"
	}
	return "queries"
}

func figure(format string, v *float64, absent string) string {
	if v == nil {
		return absent
	}
	return fmt.Sprintf(format, *v)
}

func percent(v *float64) string {
	if v == nil {
		return "–"
	}
	return fmt.Sprintf("%.0f%%", 100**v)
}

// points keeps a decimal near zero, where rounding would hide which side a bound is on.
func points(v float64) string {
	switch {
	case v == 0:
		return "0"
	case math.Abs(v) < .01:
		return fmt.Sprintf("%+.1f", 100*v)
	}
	return fmt.Sprintf("%+.0f", 100*v)
}

func meanScore(runs []*RunResult) string {
	if scores := scoresOf(runs); len(scores) > 0 {
		return percent(new(mean(scores)))
	}
	return percent(nil)
}

// brief puts a text on one line of at most n characters.
func brief(text string, n int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return string(runes)
}
