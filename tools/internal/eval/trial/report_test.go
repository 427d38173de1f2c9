package trial

import (
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/eval/page/pagetest"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// trialOf lays out a trial on a host, and lets a function fill each slot.
func trialOf(t *testing.T, name string, e *Evals, fill func(*slot)) Set {
	t.Helper()
	trial := &Trial{
		record: record{Setup: Setup{Agent: claude, Events: true, Against: name}, Skill: "new", Baseline: "old"},
		skill:  &Skill{Skill: &source.Skill{Name: name}, evals: e}, dir: t.TempDir(),
	}
	if err := trial.layOut(); err != nil {
		t.Fatal(err)
	}
	for _, s := range trial.slots {
		fill(s)
	}
	return Set{trial}
}

func TestAnErrorIsNeverAMiss(t *testing.T) {
	// Each query spells its three runs: the skills that one loaded, or "!" for an error.
	summarise := func(triggers ...Trigger) *Report {
		return trialOf(t, "me", &Evals{Triggers: triggers}, func(s *slot) {
			if loaded := strings.Split(s.c.Prompt, "|")[s.number-1]; loaded == "!" {
				s.failure = "rate limit"
			} else {
				s.run = &Run{Skills: strings.Fields(loaded)}
			}
		}).Summarise()
	}
	r := summarise(Trigger{"!|!|rival me", true}, Trigger{"!|!|!", true}, Trigger{"me||rival", false})
	if got := r.Skills[0].Triggering; r.Failed() || *got.Recall != 1 || *got.FalseTriggers != 0.3333 || got.Queries[1].Status != NotCollected {
		t.Errorf("got %s", got.Sentence())
	}
	r = summarise(Trigger{"rival|rival other|me", true})
	if got := r.Skills[0].Triggering.Queries[0].Sentence(); !r.Failed() || got != "should trigger, and loaded in 1 of 3 runs; rival won 2" {
		t.Errorf("got %s", got)
	}
	if !summarise(Trigger{"me|me|", false}).Failed() || !summarise(Trigger{"!|!|!", true}).Failed() {
		t.Error("a false trigger, or no run at all, must fail")
	}
}

func TestAGraderThatOneArmLacksMakesNoDifference(t *testing.T) {
	passes := func(*Case, *Run) (bool, error) { return true, nil }
	c := &Case{ID: "a", Graders: []Grader{{Name: "both", Weight: 1, Test: passes}, {Name: "prose", Weight: 1, Statement: "It is good."}}}
	got := trialOf(t, "me", &Evals{Cases: []*Case{c}}, func(s *slot) {
		if s.run = (&Run{}); s.arm == capture.Baseline {
			s.run.Judged = &Judged{Item: s.run.item(c).ID(), Verdicts: []judge.Verdict{{}}}
		}
	}).Summarise().Skills[0]
	if *got.Difference != 0 || len(got.PassAnyway) > 0 || !strings.Contains(got.Notes[0], `"prose": the judge has not seen it`) {
		t.Errorf("got %v, %v and %q", *got.Difference, got.PassAnyway, got.Notes)
	}
}

func TestTheCapIsKept(t *testing.T) {
	for _, c := range []struct {
		limit Cap
		each  spending
		runs  int
		why   string
	}{
		{Cap{Dollars: 1}, spending{.3, 10, true}, 3, "$0.90 is spent"},
		{Cap{Tokens: 100}, spending{0, 25, true}, 4, "100 tokens"},
		{Cap{Dollars: 1}, spending{0, 25, true}, 1, "did not tell"},
		{Cap{Runs: 5}, spending{}, 5, "5 runs"},
	} {
		p := newPurse(c.limit, 8)
		why := p.open(true)
		for ; why == ""; why = p.open(true) {
			go p.close([]spending{c.each})
		}
		if p.runs != c.runs || !strings.Contains(why, c.why) {
			t.Errorf("%+v: %d runs, then %q", c.limit, p.runs, why)
		}
	}
}

// pageOn puts a text in every place that a user or a model can fill.
func pageOn(t *testing.T, text string) []byte {
	t.Helper()
	e := &Evals{Triggers: []Trigger{{text, true}}}
	for _, id := range []string{"a", "b"} {
		e.Cases = append(e.Cases, &Case{ID: id + text, Prompt: text, Graders: []Grader{{Name: text, Weight: 1, Statement: text}, {Name: text, Unrunnable: text}}})
	}
	page, err := trialOf(t, text, e, func(s *slot) {
		if s.number == 3 && s.c == e.Cases[1] {
			s.failure = text
			return
		}
		s.run = &Run{Model: text, Answer: "Answer " + text + strings.Repeat("x", 300), Skills: []string{"a" + text}, Created: []string{text}, Removed: []string{"a" + text}, Files: []File{{Path: text, Text: text}}}
		s.run.Judged = &Judged{Item: s.run.item(s.c).ID(), Verdicts: []judge.Verdict{{Met: s.arm == capture.WithSkill, Quote: "Answer " + text, Reason: text}}}
	}).Summarise().HTML()
	if err != nil {
		t.Fatal(err)
	}
	return page
}

func TestUsersTextStaysText(t *testing.T) {
	page, tame := string(pageOn(t, pagetest.Hostile)), string(pageOn(t, "tame"))
	for _, markup := range []string{"<", ">", `"`, "\u202e"} {
		if got, want := strings.Count(page, markup), strings.Count(tame, markup); got != want {
			t.Errorf("%q stands %d times, and %d times without the hostile text", markup, got, want)
		}
	}
}

func TestInABrowser(t *testing.T) {
	seen := pagetest.Measure[struct {
		Verdict, Answer       string
		Top, Over, Loud, Lead float64
		Beside, Hidden        bool
	}](t, pageOn(t, pagetest.Hostile), `
		const hidden = !page.querySelector(".run pre").checkVisibility();
		page.querySelector(".case > summary").click();
		return {verdict: page.querySelector("h1 b").innerText, top: box("h1").top, hidden, answer: page.querySelector(".run pre").innerText,
			lead: (box(".plot .with circle").x - box(".plot .baseline circle").x) / box(".plot").width,
			beside: box(".run.with").top == box(".run.baseline").top && box(".run.with").right < box(".run.baseline").left,
			over: page.documentElement.scrollWidth - page.documentElement.clientWidth, loud: all("script, img").length};`, 1200, 400)
	for i, got := range seen {
		if got.Verdict != "helps" || got.Top > 60 || !got.Hidden || !strings.Contains(got.Answer, "<script>") || got.Lead < .99 || got.Beside != (i == 0) || got.Over > 0 || got.Loud > 0 {
			t.Errorf("got %+v", got)
		}
	}
}
