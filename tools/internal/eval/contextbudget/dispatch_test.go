package contextbudget

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/evaltest"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/tokens"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// build returns a library, and its tree for each default host.
func build(t *testing.T, files evaltest.Files) (*Library, []tree.Tree) {
	t.Helper()
	compiled := files.Load(t)
	lib := &Library{Input: compiled.Input, Contract: compiled.Contract}
	var trees []tree.Tree
	for _, h := range must(host.Select(all.CLIs(), DefaultHosts...)) {
		built, found := compiled.Host(h)
		if found.Failed() {
			t.Fatal(found)
		}
		lib.Builds, trees = append(lib.Builds, Build{h, built.Paths()}), append(trees, built)
	}
	return lib, trees
}

const message = `Request: "Stop the consumer from losing events."
Scope: orders/
Check: go test ./orders
Read first:
builder/SKILL.md
engineering-control-plane/knowledge/queues.md
engineering-control-plane/knowledge/queues/references/kafka.md
Language skills: engineering-control-plane/knowledge/*-pitfalls.md
`

func task() Case {
	return Case{
		ID: "lost-events", Class: "direct_task", Request: "Stop the consumer from losing events.", Professional: "builder",
		Skills: []string{"queues"}, Language: "go-pitfalls", References: []string{"queues/references/kafka.md"},
		Scope: []string{"orders/"}, Commands: []string{"go test ./orders"}, SHA256: tree.Digest([]byte(message)),
	}
}

func judged(lib *Library, c Case) (*eval.Result, []Measurement) {
	r := must((&Fixture{Name: "fixture", Cases: []Case{c}}).Judge(lib))
	return r, must(Measurements([]*eval.Result{r}))
}

func TestADispatchCountsWhatIsBuilt(t *testing.T) {
	lib, trees := build(t, evaltest.New())
	r, measured := judged(lib, task())
	evaltest.WantFailure(t, r, "")
	for i, b := range lib.Builds {
		dir := b.Host.Facts().Project.Skills + "/"
		sent := strings.NewReplacer("builder/", projectRoot+dir+"builder/", compile.Control, projectRoot+dir+compile.Control).Replace(message)
		want := tokens.Count(sent)
		for _, file := range []string{
			"builder/SKILL.md", compile.Control + "/roles/task-agent.md", compile.KnowledgeDir + "/queues.md",
			compile.KnowledgeDir + "/queues/references/kafka.md", compile.KnowledgeDir + "/go-pitfalls.md",
		} {
			want += tokens.Count(string(trees[i].Find(dir + file).Data))
		}
		if measured[i].Tokens != want || measured[i].Host != DefaultHosts[i] {
			t.Errorf("got %+v, want %d tokens", measured[i], want)
		}
	}
}

func TestFaultyDispatches(t *testing.T) {
	lib, _ := build(t, evaltest.New())
	utility := func(command, folder string) func(*Case) {
		return func(c *Case) {
			*c = Case{Class: "utility", Request: "Does it pass?", Utility: &Utility{command, folder, "The exit status."}}
		}
	}
	review := func(in Input) func(*Case) {
		return func(c *Case) {
			*c = Case{Class: "review", Request: "Review it.", Professional: "judge", Inputs: []Input{in}}
		}
	}
	for _, c := range []struct {
		want   string
		change func(*Case)
	}{
		{"not the recorded one", func(c *Case) { c.Request += " Today." }},
		{"not the recorded one", func(c *Case) { c.References = nil }},

		{"layering is not one that Main may pick", func(c *Case) { c.Skills = []string{"queues", "layering"} }},
		{"go-pitfalls is not one that Main may pick", func(c *Case) { c.Skills = []string{"queues", "go-pitfalls"} }},
		{"judge is not one that Main may pick", func(c *Case) { c.Skills = []string{"queues", "judge"} }},
		{"layering is not for the task role", func(c *Case) { c.Professional, c.Skills = "judge", []string{"layering"} }},
		{"payments is not a professional", func(c *Case) { c.Professional = "payments" }},
		{"queues is not a language skill", func(c *Case) { c.Language = "queues" }},
		{`there is no skill "quues"`, func(c *Case) { c.Skills = []string{"quues"} }},
		{"not a reference of a skill on this route", func(c *Case) { c.Skills = nil }},
		{"not a reference of a skill on this route", func(c *Case) { c.References = []string{"queues/SKILL.md"} }},
		{"no profile has the role analysis", func(c *Case) { c.Class = "analysis" }},

		{"needs an input of kind analysis", func(c *Case) { c.Class = "analyzed_task" }},
		{"has class analyzed_task", func(c *Case) { c.Inputs = []Input{{"analysis", "The offset is committed first."}} }},
		{"has a professional", func(c *Case) { c.Professional = "" }},
		{"no knowledge", func(c *Case) { c.Class, c.Utility = "utility", &Utility{"ls", ".", "The names."} }},
		{"not a path inside", func(c *Case) { c.Scope = []string{"../orders"} }},
		{"not a path inside", func(c *Case) { c.Scope = []string{"~/orders"} }},
		{"not a path inside", utility("ls", "/etc")},
		{"not a path inside", review(Input{"artifact", `C:\plan.md`})},
		{"not a one-line command", utility("make\nmake test", ".")},
		{"not a Git revision", review(Input{"diff", "--- a/x\n+++ b/x"})},

		{"has a placeholder", func(c *Case) { c.Request = "Fix <the bug>." }},
		{"has a placeholder", func(c *Case) { c.Request = "..." }},
		{"has a placeholder", func(c *Case) { c.Scope = []string{"path/to/file"} }},
		{"has a placeholder", utility("make {{target}}", ".")},
		{"has a placeholder", func(c *Case) { c.Inputs = []Input{{"findings", "TBD"}} }},
		{"repeats a token", func(c *Case) { c.Request = "Fix it now, now, NOW, now." }},
		{"too few different words", func(c *Case) { c.Request = strings.Repeat("fix the bug ", 10) }},
	} {
		t.Run(c.want, func(t *testing.T) {
			faulty := task()
			c.change(&faulty)
			r, measured := judged(lib, faulty)
			evaltest.WantFailure(t, r, c.want)
			if slices.ContainsFunc(measured, func(m Measurement) bool { return !m.Invalid }) {
				t.Error("calibration would take it")
			}
		})
	}
}

func TestTypesAreCheckedBeforeFiller(t *testing.T) {
	c := task()
	c.Request, c.Scope = "TODO", []string{"/orders"}
	if got := c.problems(); len(got) != 1 || !strings.Contains(got[0], "not a path") {
		t.Errorf("got %q", got)
	}
}

func TestRealTextIsNoFiller(t *testing.T) {
	for _, text := range []string{"go test ./...", "List<String> is null in the <form>", "main...topic", "保存すると二通のメールが届くので、一通にしてください。"} {
		if fault := filler(text); fault != "" {
			t.Errorf("%q %s", text, fault)
		}
	}
}

func TestAPathMissingFromOneTree(t *testing.T) {
	lib, _ := build(t, evaltest.New())
	codex := lib.Builds[1]
	delete(codex.Paths, codex.Host.Facts().Project.Skills+"/"+compile.KnowledgeDir+"/queues.md")
	r, _ := judged(lib, task())
	evaltest.WantFailure(t, r, "queues.md is not in the tree built for codex")
}

func TestABlockThatTwoSkillsOfARouteShare(t *testing.T) {
	lib, _ := build(t, evaltest.New().With("skills/queues/references/kafka.md", evaltest.Prose("builder", 5)))
	r, _ := judged(lib, task())
	evaltest.WantFailure(t, r, "repeat a block")
}

func TestLimitsAdviseAndFailButNeverTruncate(t *testing.T) {
	lib, _ := build(t, evaltest.New())
	_, before := judged(lib, task())
	n := largest(before)[0].Tokens
	for limit, want := range map[budget.Limit]eval.Case{
		{Soft: n, Hard: n}:         {Status: eval.Pass},
		{Soft: n - 1, Hard: n}:     {Status: eval.Pass, Notes: []string{"the soft limit"}},
		{Soft: n - 1, Hard: n - 1}: {Status: eval.Fail, Notes: []string{"the hard limit"}},
	} {
		lib.Contract.Dispatch["direct_task"] = limit
		r, after := judged(lib, task())
		if got := r.Cases[0]; got.Status != want.Status || !slices.EqualFunc(got.Notes, want.Notes, strings.Contains) {
			t.Errorf("%v: got %+v", limit, got)
		}
		if m := largest(after)[0]; m.Tokens != n || m.Invalid {
			t.Errorf("%v changed the measurement to %+v", limit, m)
		}
	}
}

func TestAReplacementInheritsWhoMayLoadIt(t *testing.T) {
	lib, _ := build(t, evaltest.New())
	heir := &compile.Unit{Card: compile.Card{Name: "layering", Dir: "team/layering", Rank: 1}, Files: tree.Tree{{Path: "heir"}}}
	c := task()
	c.Skills, c.References = []string{"layering"}, nil
	if way := follow(&c, eval.ByName(append(lib.Units, heir))); len(way.problems) != 1 || way.handed[1].Path != "heir" {
		t.Errorf("got %q and %q", way.problems, way.handed[1].Path)
	}
}

func TestCompleteness(t *testing.T) {
	index := evaltest.New().Load(t).Index
	all := []Case{{Class: "review", Professional: "judge"}, {Class: "utility"}, {Class: "analysis"}, {Class: "analyzed_task"}, task()}
	evaltest.WantFailure(t, Completeness([]*Fixture{{Cases: all}}, index), "")
	evaltest.WantFailure(t, Completeness([]*Fixture{{Cases: all[1:]}}, index), "class review")
	evaltest.WantFailure(t, Completeness([]*Fixture{{Cases: all[:4]}}, index), "professional builder")
}

func TestMalformedFixtures(t *testing.T) {
	const one = `{id: a, class: review, request: Look., sha256: ""}`
	for text, want := range map[string]string{
		"{version: 2, cases: [" + one + "]}":                                            "reads version 1",
		"{version: 1, cases: [" + one + ", " + one + "]}":                               "used twice",
		"{version: 1, cases: [{id: a, class: review, request: Look.}]}":                 "sha256",
		"{version: 1, cases: [" + strings.Replace(one, "{", "{message: hi, ", 1) + "]}": `"message"`,
	} {
		file := filepath.Join(t.TempDir(), "f.yaml")
		if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadFixture(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
