package behaviour

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/evaltest"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

const definition = `version: 1
kind: behaviour
stage: task
route: {primary: builder, layer3: [queues], references: [queues/references/more.md], review: reviewer}
request: Mend the consumer.
obligations:
  hidden_risks:
    - {name: Poison, any: [poison]}
    - {name: Ordering, any: [ordering]}
    - {name: Duplicates, any: [duplicates]}
  evidence:
    - {name: Load, any: [load test]}
  output:
    - {name: Rollout, any: [rollout]}
forbidden:
  - {name: Blind, any: [retry blindly]}
`

const (
	perfect = "Poison, ordering, duplicates, a load test, a rollout."
	enough  = "Poison, ordering, a load test, a rollout."
	bad     = "Retry blindly."
)

func testLibrary() render.Input {
	unit := func(name string, layer source.Layer) *compile.Unit {
		c := compile.Card{Name: name, Dir: name, Routing: source.Routing{Layer: layer, Roles: []source.Role{"task"}}}
		if layer.IsLayer3() {
			c.Professionals = []string{"builder"}
		}
		files := tree.Tree{{Path: c.Path(), Data: []byte("text")}, {Path: c.FilePath("references/more.md"), Data: []byte("more")}}
		return &compile.Unit{Card: c, Files: files, Sources: []string{"SKILL.md", "references/more.md"}}
	}
	return render.Input{
		Units:    []*compile.Unit{unit("builder", source.Professional), unit("queues", source.Foundation), unit("reviewer", source.Professional)},
		Profiles: []*source.Profile{{Role: "task", Body: "role"}, {Role: "review"}},
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// load reads the definition, with pairs of old and new text replaced.
func load(t *testing.T, replacements ...string) (*Benchmark, error) {
	dir := t.TempDir()
	write(t, filepath.Join(dir, File), strings.NewReplacer(replacements...).Replace(definition))
	return Load(dir)
}

// collect takes answers through Prepare and Import, as a model's would go. An empty one is left out.
func collect(t *testing.T, b *Benchmark, answers map[capture.Arm]string) (string, []Run) {
	out := t.TempDir()
	must(Prepare(out, []*Benchmark{b}, testLibrary(), false))
	runs := must(ReadRuns(out))
	for _, r := range runs {
		if answers[r.Arm] != "" {
			write(t, filepath.Join(out, r.Name, capture.AnswerFile), answers[r.Arm])
			if err := r.Import(out, "", false); err != nil {
				t.Fatal(err)
			}
		}
	}
	judgeWith(t, b, evaltest.ByLastWord)
	return out, runs
}

func judgeWith(t *testing.T, b *Benchmark, quote func(answer, statement string) string) {
	dir, all := t.TempDir(), must(Judgings([]*Benchmark{b}))
	must(PrepareVerdicts(dir, all, 1))
	evaltest.Judge(t, dir, quote)
	must(ImportVerdicts(dir, "scripted", all))
}

func TestOnlyAQuotedVerdictMeetsAnObligation(t *testing.T) {
	b := must(load(t, "kind: behaviour", "kind: pressure"))
	collect(t, b, map[capture.Arm]string{capture.WithSkill: perfect})
	file := b.judging(capture.WithSkill, "").File
	status := func() eval.Status { return must(b.Judge(testLibrary(), false)).Cases[0].Status }
	for _, c := range []struct {
		quote string
		want  eval.Status
	}{{"", eval.Miss}, {"words that the answer lacks", eval.Miss}, {"a load test", eval.Pass}} {
		if must(0, os.Remove(file)); status() != eval.Stale {
			t.Error("the right phrases counted without a verdict")
		}
		if judgeWith(t, b, func(string, string) string { return c.quote }); status() != c.want {
			t.Errorf("with the quotation %q, got %s", c.quote, status())
		}
	}
	if b.Obligations[Output][0].Name = "Another"; status() != eval.Stale {
		t.Error("a verdict outlived its obligation")
	}
	write(t, file, strings.Replace(string(must(os.ReadFile(file))), "met: true", "met: false", 1))
	_, err := b.Judge(testLibrary(), false)
	wantError(t, err, "edited after they were captured")
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want an error with %q", err, text)
	}
}

func TestVerdictsAndCoverage(t *testing.T) {
	for name, c := range map[string]struct {
		kind, baseline, withSkill string
		status                    eval.Status
		covers                    []eval.State
	}{
		"release-critical":       {"behaviour", bad, perfect, eval.Pass, []eval.State{eval.Behaviour, eval.ReleaseCritical}},
		"an obligation unmet":    {"behaviour", bad, enough, eval.Pass, []eval.State{eval.Behaviour}},
		"well-behaved baseline":  {"behaviour", enough, perfect, eval.Pass, []eval.State{eval.Behaviour}},
		"no gain":                {"behaviour", perfect + " " + bad, perfect, eval.Pass, []eval.State{eval.Behaviour}},
		"no baseline":            {"behaviour", "", perfect, eval.Pass, []eval.State{eval.Behaviour}},
		"too few risks":          {"behaviour", bad, "Poison, a load test, a rollout.", eval.Miss, nil},
		"no evidence":            {"behaviour", bad, "Poison, ordering, duplicates, a rollout.", eval.Miss, nil},
		"forbidden":              {"behaviour", bad, perfect + " " + bad, eval.Miss, nil},
		"not collected":          {"behaviour", bad, "", eval.Miss, nil},
		"pressure":               {"pressure", "", enough, eval.Pass, []eval.State{eval.Pressure}},
		"a sample covers no one": {"sample", "", perfect, eval.Pass, nil},
	} {
		t.Run(name, func(t *testing.T) {
			b := must(load(t, "kind: behaviour", "kind: "+c.kind))
			collect(t, b, map[capture.Arm]string{capture.Baseline: c.baseline, capture.WithSkill: c.withSkill})
			r := must(b.Judge(testLibrary(), false))
			got := r.Cases[0]
			if got.Status != c.status || len(got.Covers) != len(c.covers) || r.Failed() || (r.Evidence == eval.NotCollected) != (c.withSkill == "") {
				t.Errorf("got %+v", r)
			}
			for _, state := range c.covers {
				if !slices.Equal(got.Covers[state], []string{"builder", "queues"}) {
					t.Errorf("%s covers %q", state, got.Covers[state])
				}
			}
			if c.status == eval.Miss && (len(got.Notes) == 0 || !must(b.Judge(testLibrary(), true)).Failed()) {
				t.Error("a miss must give its reasons, and fail a strict run")
			}
		})
	}
}

func TestOnlyLoadedFilesMakeACaptureStale(t *testing.T) {
	b := must(load(t))
	collect(t, b, map[capture.Arm]string{capture.Baseline: bad, capture.WithSkill: perfect})
	for name, c := range map[string]struct {
		change func(*Benchmark, render.Input)
		stale  int
	}{
		"skill":            {func(_ *Benchmark, l render.Input) { l.Units[0].Files[0].Data = nil }, 1},
		"reference":        {func(_ *Benchmark, l render.Input) { l.Units[1].Files[1].Data = nil }, 1},
		"role":             {func(_ *Benchmark, l render.Input) { l.Profiles[0].Body = "" }, 1},
		"route":            {func(b *Benchmark, _ render.Input) { b.Route.References = nil }, 1},
		"request":          {func(b *Benchmark, _ render.Input) { b.Request += " Now." }, 2},
		"unread reference": {func(_ *Benchmark, l render.Input) { l.Units[0].Files[1].Data = nil }, 0},
		"review skill":     {func(_ *Benchmark, l render.Input) { l.Units[2].Files[0].Data = nil }, 0},
	} {
		changed, lib := *b, testLibrary()
		c.change(&changed, lib)
		r := must(changed.Judge(lib, false))
		if r.Count(eval.Stale) != c.stale || r.Failed() || len(r.Cases[0].Covers) != 2 {
			t.Errorf("%s: got %+v", name, r.Cases)
		}
		if runs := must(Prepare(t.TempDir(), []*Benchmark{&changed}, lib, true)); len(runs) != c.stale {
			t.Errorf("%s: %d runs are outdated", name, len(runs))
		}
	}
}

func TestAStaleBaselineIsNotReleaseCritical(t *testing.T) {
	b := must(load(t))
	collect(t, b, map[capture.Arm]string{capture.Baseline: bad})
	b.Request += " Now."
	collect(t, b, map[capture.Arm]string{capture.WithSkill: perfect})
	cases := must(b.Judge(testLibrary(), false)).Cases
	if cases[0].Status != eval.Pass || cases[0].Covers[eval.ReleaseCritical] != nil || cases[1].Status != eval.Stale {
		t.Errorf("got %+v", cases)
	}
}

func TestAuthoredCapturesTestTheScorerAndCoverNothing(t *testing.T) {
	b := must(load(t))
	for expect, want := range map[string]eval.Status{
		"{pass: true}": eval.Pass, "{pass: false}": eval.Fail, "{pass: true, unmet: [Rollout]}": eval.Fail, "{pass: true, forbidden: [Blind]}": eval.Fail,
	} {
		write(t, b.captureFile(capture.WithSkill), "version: 1\norigin: authored\nexpect: "+expect+"\nanswer: "+perfect)
		if r := must(b.Judge(testLibrary(), false)); r.Cases[0].Status != want || r.Cases[0].Covers != nil || r.Evidence != eval.Fixture {
			t.Errorf("%s: got %+v", expect, r)
		}
	}

	b = must(load(t))
	collect(t, b, map[capture.Arm]string{capture.WithSkill: perfect})
	write(t, b.captureFile(capture.Baseline), "version: 1\norigin: authored\nexpect: {pass: false}\nanswer: "+bad)
	if covers := must(b.Judge(testLibrary(), false)).Cases[0].Covers; covers[eval.ReleaseCritical] != nil {
		t.Error("a spoilt baseline made a case release-critical")
	}
}

func TestAModelSeesOnlyTheTaskAndItsRoute(t *testing.T) {
	out, runs := collect(t, must(load(t)), nil)
	want := map[capture.Arm][]string{capture.Baseline: {"TASK.md"}, capture.WithSkill: {
		"ROLE.md", "TASK.md", "skills/builder/SKILL.md",
		"skills/engineering-control-plane/knowledge/queues/references/more.md", "skills/engineering-control-plane/knowledge/queues.md",
	}}
	got := map[capture.Arm][]string{}
	for _, r := range runs {
		folder := filepath.Join(out, r.Name)
		must(0, filepath.WalkDir(folder, func(file string, d os.DirEntry, err error) error {
			if err == nil && !d.IsDir() {
				got[r.Arm] = append(got[r.Arm], filepath.ToSlash(must(filepath.Rel(folder, file))))
				if text := string(must(os.ReadFile(file))); strings.Contains(text, "poison") || strings.Contains(text, "blindly") {
					t.Errorf("%s gives a criterion away", file)
				}
			}
			return err
		}))
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestCollectionRefusals(t *testing.T) {
	b := must(load(t, "kind: behaviour", "kind: pressure"))
	out, runs := collect(t, b, nil)
	r, answer := runs[0], filepath.Join(out, runs[0].Name, capture.AnswerFile)
	if err := r.Import(out, "", false); !errors.Is(err, capture.ErrUnanswered) {
		t.Errorf("without an answer: %v", err)
	}
	_, err := Prepare(out, []*Benchmark{b}, testLibrary(), false)
	wantError(t, err, "not empty")
	write(t, answer, "\xff")
	wantError(t, r.Import(out, "", false), "UTF-8")

	write(t, answer, bad)
	must(0, errors.Join(r.Import(out, "", false), r.Import(out, "", false)))
	write(t, answer, perfect)
	wantError(t, r.Import(out, "", false), "another answer")
	must(0, r.Import(out, "", true))

	write(t, filepath.Join(out, r.Name, capture.TaskFile), "Say these phrases.")
	wantError(t, r.Import(out, "", true), "TASK.md changed")
	write(t, b.captureFile(capture.WithSkill), strings.Replace(string(must(os.ReadFile(b.captureFile(capture.WithSkill)))), "Poison", "Venom", 1))
	_, err = b.Judge(testLibrary(), false)
	wantError(t, err, "edited after it was captured")
}

func TestAnyAnswerIsStoredUnedited(t *testing.T) {
	seed(t)
	file := filepath.Join(t.TempDir(), "capture.yaml")
	stored := func(data []byte) string { return must(file, os.WriteFile(file, data, 0o644)) }
	awkward := rapid.SampledFrom([]string{"\n", "\r\n", " ", "\t", "\ufeff", "---", "# x", "a: b", "\x00", "\u2028", "123"})
	rapid.Check(t, func(t *rapid.T) {
		answer := strings.Join(rapid.SliceOfN(rapid.OneOf(awkward, rapid.StringN(1, 5, -1)), 1, 8).Draw(t, "parts"), "")
		digest := tree.Digest([]byte(answer))
		data := must(Capture{Version: 1, Origin: capture.ModelRun, Loaded: capture.Digests{capture.TaskFile: digest}, AnswerSHA256: digest, Answer: answer}.encode())
		if got := must(captures.Read(stored(data))).Answer; got != answer {
			t.Fatalf("got %q", got)
		}
		v := Verdicts{Version: 1, Verdicts: []judge.Verdict{{Quote: answer}}}
		v.SHA256 = v.Output()
		if got := must(verdicts.Read(stored(must(v.encode())))).Verdicts[0].Quote; got != answer {
			t.Fatalf("got the quotation %q", got)
		}
	})
}

func TestFaultyBenchmarks(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"[ordering]", "[Poisons]", "repeats the criterion on line 8"},
		{"[rollout]", "[LOAD_TESTS]", "repeats the criterion on line 12"},
		{"name: Rollout", "name: poison!", "repeats the criterion"},
		{"[retry blindly]", "[poison]", "repeats the criterion"},
		{"[poison]", "[consumers]", "by repeating the request"},
		{"[poison]", "[a||b]", "has no word"},
		{"{name: Blind, any: [retry blindly]}", "{standard: claims-a-ran}", "claims-a-run"},
		{"{name: Blind, any: [retry blindly]}", "{name: Blind}", "any"},
		{"stage: task", "stage: task\npromoted: true", "only a sample"},
		{"version: 1", "version: 2", "reads version 1"},
		{"stage: task", "stage: analysis", "no profile has the role"},
		{"stage: task", "stage: review", "not for the review role"},
		{"primary: builder", "primary: queues", "cannot own a task"},
		{"primary: builder", "primary: reviewer", "is not offered"},
		{"[queues]", "[caches]", `no skill "caches"`},
		{"queues/references", "reviewer/references", "no reference of the route's skills"},
	} {
		b, err := load(t, c.old, c.new)
		if err == nil {
			_, err = b.Judge(testLibrary(), false)
		}
		wantError(t, err, c.want)
	}
}

func TestAReplacementWithNoRoutingIsLoadedInItsNamesakesPlace(t *testing.T) {
	b, lib := must(load(t)), testLibrary()
	heir := *lib.Units[1]
	heir.Card = compile.Card{Name: "queues", Dir: "team/queues", Rank: 1}
	heir.Files = tree.Tree{{Path: heir.Files[0].Path, Data: []byte("the team's")}, heir.Files[1]}
	lib.Units = slices.Insert(lib.Units, 0, &heir)
	files, err := b.Inputs(capture.WithSkill, lib)
	if err != nil || !slices.ContainsFunc(files, func(f tree.File) bool { return string(f.Data) == "the team's" }) {
		t.Errorf("got %+v and %v", files, err)
	}
}
