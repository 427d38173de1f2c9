package gate

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
	"github.com/skillplane/skillplane/tools/internal/eval/page/pagetest"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func report(index *compile.Index, results ...*eval.Result) *Report {
	return must(must(build(index, results, &Policy{})).Report())
}

func detailed(suite, name string, evidence eval.Evidence, detail any) *eval.Result {
	r := eval.New(suite, name, evidence)
	r.Detail = must(json.Marshal(detail))
	return r
}

func accuracy(router, expected string, unseen bool) routing.Accuracy {
	return routing.Accuracy{
		Router: router, Labels: router, Unseen: unseen, Requests: 4, Primaries: 3, Roles: 4, Both: 3,
		PrimaryTable: []routing.Cell{{Expected: expected, Actual: expected, Count: 3}, {Expected: expected, Actual: "other", Count: 1}},
	}
}

// reportOn puts a text in every place that a library or a result can fill.
func reportOn(text string) *Report {
	index := &compile.Index{Cards: []*compile.Card{
		{Name: "a" + text, Routing: source.Routing{Layer: source.Professional}},
		{Name: "b" + text, Description: text, Routing: source.Routing{Layer: source.Foundation, Topic: text, Professionals: []string{"a" + text}}},
	}}
	routed := detailed(routing.Suite, text, eval.Fixture, accuracy(text, text, true))
	routed.Summary, routed.Cases = []string{text}, []eval.Case{
		{ID: text, Status: eval.Pass, Covers: map[eval.State][]string{eval.PositiveRoute: {"b" + text}}},
		eval.Judge(text, []string{text}),
	}
	results := []*eval.Result{routed, detailed(contextbudget.Suite, text, eval.Fixture, []contextbudget.Measurement{
		{Group: text, Class: text, Subject: text, Host: text, Tokens: 300, Limit: budget.Limit{Soft: 100, Hard: 200}, Evidence: eval.Fixture},
	})}
	return report(index, results...)
}

func TestSkillTextStaysText(t *testing.T) {
	const hostile = pagetest.Hostile
	page, tame := string(must(reportOn(hostile).html())), string(must(reportOn("tame").html()))
	for _, markup := range []string{"<", ">", `"`} {
		if got, want := strings.Count(page, markup), strings.Count(tame, markup); got != want {
			t.Errorf("%s stands %d times, and %d times without the hostile text", markup, got, want)
		}
	}
	if got, want := strings.Count(page, "&lt;script&gt;"), strings.Count(tame, "tame"); got != want || strings.Contains(page, "\u202e") {
		t.Errorf("the text shows in %d of %d places, or can reverse its neighbours", got, want)
	}
	var stored Report
	name := filepath.Join(t.TempDir(), "report")
	if err := cmp.Or(reportOn(hostile).Write(name), json.Unmarshal(must(os.ReadFile(name+".json")), &stored)); err != nil || stored.Offers.Skills[0].Description != hostile {
		t.Errorf("the JSON changed the text: %v", err)
	}
}

func TestThePageIsSelfContainedAndLabelled(t *testing.T) {
	page := string(must(reportOn("tame").html()))
	if loads := regexp.MustCompile(`<script|<link|\bsrc=|href="[^#]|url\(|@import`).FindString(page); loads != "" {
		t.Errorf("the page has %s", loads)
	}
	for _, figure := range regexp.MustCompile(`(?s)<table.*?</table>|<figure.*?</figure>`).FindAllString(page, -1) {
		// These two tables have their label in their headings.
		if !strings.Contains(figure, `class="label`) && !strings.Contains(figure, `class="confusions"`) && !strings.Contains(figure, `class="offers"`) {
			t.Errorf("there is no label in %s", figure)
		}
	}
	for _, want := range []string{"not a model&#39;s total context", "75.0%", "<td>tame<td>other", `<circle class="fail" cx="93.00%"`, "<td>●", `title="routing/tame">1`, `<td class="dim">no evidence depends on its text`} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestOnlyTunedFixturesAreAddedUp(t *testing.T) {
	r := report(&compile.Index{},
		detailed(routing.Suite, "a", eval.Fixture, accuracy("oracle", "builder", false)),
		detailed(routing.Suite, "b", eval.Fixture, accuracy("oracle", "builder", false)),
		detailed(routing.Suite, "fresh", eval.Fixture, accuracy("oracle", "builder", true)),
		detailed(routing.Suite, "fresh", eval.Capture, accuracy("oracle", "builder", true)),
	)
	var got []string
	for _, row := range r.Routing {
		got = append(got, row.Set+" "+string(row.Evidence))
	}
	if strings.Join(got, ", ") != "fresh capture, fixtures fixture, fresh fixture" || r.Routing[1].Requests != 8 || routing.Confusions(r.Routing[1].PrimaryTable)[0].Count != 2 {
		t.Errorf("got %q, and %+v", got, r.Routing[1])
	}
}

func TestWhatWasNotMeasuredSaysSo(t *testing.T) {
	page := string(must(report(&compile.Index{}).html()))
	if n := strings.Count(page, `<p><span class="label not_collected">`); n != 2 {
		t.Errorf("%d of routing and tokens are not_collected", n)
	}
}

// arm is a result in which one run met its one obligation, or did not.
func arm(name string, met bool) *eval.Result {
	outcome := &codegen.Outcome{Benchmark: "b", Obligations: []codegen.Judgment{{ID: "o"}}}
	if met {
		outcome.Obligations[0].Verdict = codegen.Met
	}
	r := detailed(codegen.RunsSuite, name, eval.Capture, codegen.Detail{Runs: []codegen.Measured{{Outcome: outcome}}})
	r.Cases = []eval.Case{{ID: "b/" + name, Status: eval.Pass}}
	return r
}

func TestTheVerdictIsTheGates(t *testing.T) {
	for want, met := range map[Verdict]bool{NoGain: true, Regressed: false} {
		page := string(must(report(&compile.Index{}, arm("baseline", true), arm("with-skill", met)).html()))
		if !strings.Contains(page, "help? <b>"+string(want)+"</b>") || !strings.Contains(page, `<b class="baseline">100%`) || strings.Contains(page, `<th scope="row">`+codegen.RunsSuite) {
			t.Errorf("the page does not lead with %s, or counts runs as passes:\n%s", want, page)
		}
	}
	if g := reportOn("tame").Gates; g.Status != eval.Fail || g.Failures[1].Subject != "routing/tame/tame" {
		t.Errorf("a failed case gives %+v", g)
	}
}

func TestInABrowser(t *testing.T) {
	for _, got := range pagetest.Measure[struct {
		Verdict                 string
		Top, Height, Over, Loud float64
	}](t, must(reportOn(pagetest.Hostile).html()), `
		const height = page.documentElement.scrollHeight;
		all("details").forEach(d => d.open = true);
		return {verdict: page.querySelector("h1").innerText, top: box("h1").top, height,
			over: page.documentElement.scrollWidth - page.documentElement.clientWidth, loud: all("script, img").length};`, 1200, 400) {
		if !strings.HasPrefix(got.Verdict, "Gates: fail") || got.Top > 60 || got.Height > 1600 || got.Over > 0 || got.Loud > 0 {
			t.Errorf("got %+v", got)
		}
	}
}
