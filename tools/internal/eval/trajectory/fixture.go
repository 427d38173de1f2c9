package trajectory

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Suite names this suite in results, and Dir is a library's folder of its fixtures.
const (
	Suite = "trajectory"
	Dir   = "evals/trajectories"
)

// Entry is the suite, as the gates run it. It reads no library.
var Entry = &eval.Suite{
	Name: Suite, Dir: Dir, Fixtures: []string{"*.yaml"},
	Run: func(_ eval.Library, files []string) ([]*eval.Result, error) {
		return eval.Each(files, func(file string) (*eval.Result, error) {
			f, err := Load(file)
			if err != nil {
				return nil, err
			}
			return f.Evaluate(), nil
		})
	},
}

// Fixture is a file of authored traces.
type Fixture struct {
	Name  string `json:"-"`
	Cases []Case `json:"cases"`
}

// Case is a trace that keeps every rule, with changes to it that must break some.
type Case struct {
	ID string `json:"id"`
	Trace
	Mutations []Mutation `json:"mutations"`
}

// Mutation is a change to a trace. It names events by their IDs.
type Mutation struct {
	ID string `json:"id"`
	// Breaks names exactly the rules that must then fail.
	Breaks    []string           `json:"breaks"`
	Situation *Situation         `json:"situation"`
	Before    map[string][]Event `json:"before"`
	Replace   map[string][]Event `json:"replace"`
}

//go:embed fixture.schema.json
var schemaText string
var schema = yamldoc.NewSchema(schemaText)

// Load reads a fixture.
func Load(file string) (*Fixture, error) {
	f := &Fixture{Name: eval.FixtureName(file)}
	doc, err := eval.Load(file, schema, f)
	if err != nil {
		return nil, err
	}
	var found diag.List
	var rules []string
	for _, r := range Rules {
		rules = append(rules, r.Name)
	}
	seen := map[string]bool{}
	check := func(pointer, id string, t Trace) {
		if seen[id] {
			found.Add(diag.Schema, doc.Pos(pointer), "rename one of them", "there are two cases %q", id)
		}
		seen[id] = true
		if err := t.checkOrder(); err != nil {
			found.Add(diag.Schema, doc.Pos(pointer), "each agent is dispatched once, acts, and ends with one report", "%v", err)
		}
	}
	for i, c := range f.Cases {
		at := fmt.Sprint("/cases/", i)
		check(at, c.ID, c.Trace)
		if hosts := host.Names(all.Hosts()); !slices.Contains(hosts, c.Host) {
			found.Add(diag.Schema, doc.Pos(at+"/host"), diag.Suggest(c.Host, hosts), "there is no host %q", c.Host)
		}
		for k, m := range c.Mutations {
			at := fmt.Sprint(at, "/mutations/", k)
			check(at, c.ID+"/"+m.ID, m.apply(c.Trace))
			for _, name := range m.Breaks {
				if !slices.Contains(rules, name) {
					found.Add(diag.Schema, doc.Pos(at+"/breaks"), diag.Suggest(name, rules), "there is no rule %q", name)
				}
			}
			for _, id := range slices.Concat(slices.Sorted(maps.Keys(m.Before)), slices.Sorted(maps.Keys(m.Replace))) {
				if id == "" || !slices.ContainsFunc(c.Events, func(e Event) bool { return e.ID == id }) {
					found.Add(diag.Schema, doc.Pos(at), "give that id to an event of the case", "there is no event %q", id)
				}
			}
		}
	}
	return f, found.Err()
}

func (m Mutation) apply(t Trace) Trace {
	var changed []Event
	for _, e := range t.Events {
		changed = append(changed, m.Before[e.ID]...)
		if others, ok := m.Replace[e.ID]; ok {
			changed = append(changed, others...)
		} else {
			changed = append(changed, e)
		}
	}
	if t.Events = changed; m.Situation != nil {
		t.Situation = *m.Situation
	}
	return t
}

// checkOrder finds an authored trace that could not have happened, or is not complete. The rules rely on it.
func (t Trace) checkOrder() error {
	running, ids := map[string]bool{Top: true}, map[string]bool{}
	for i, e := range t.Events {
		_, taken := running[e.To]
		switch {
		case ids[e.ID]:
			return fmt.Errorf("event %d: the id %q is taken", i+1, e.ID)
		case (e.By == User) != (e.Do == Grant):
			return fmt.Errorf("event %d: the user, and nobody else, grants", i+1)
		case e.By != User && !running[e.By]:
			return fmt.Errorf("event %d: %q is not running", i+1, e.By)
		case e.Do == Dispatch && (taken || e.To == User):
			return fmt.Errorf("event %d: the name %q is taken", i+1, e.To)
		case e.Do == Dispatch:
			running[e.To] = true
		case e.Do == Report:
			running[e.By] = false
		}
		ids[e.ID] = e.ID != ""
	}
	for _, name := range slices.Sorted(maps.Keys(running)) {
		if running[name] {
			return fmt.Errorf("%q never reports", name)
		}
	}
	return nil
}

// Evaluate judges each trace and each mutation of it.
func (f *Fixture) Evaluate() *eval.Result {
	r := eval.New(Suite, f.Name, eval.Fixture)
	r.Summary = []string{"authored traces: these test the checker, and show nothing of the library"}
	for _, c := range f.Cases {
		c.TopRole = Main
		r.Cases = append(r.Cases, expect(c.ID, c.Trace, nil))
		for _, m := range c.Mutations {
			r.Cases = append(r.Cases, expect(c.ID+"/"+m.ID, m.apply(c.Trace), m.Breaks))
		}
	}
	return r
}

func expect(id string, t Trace, breaks []string) eval.Case {
	var problems []string
	for _, j := range Judge(t) {
		switch expected := slices.Contains(breaks, j.Rule); {
		case expected && j.Verdict != Broken:
			problems = append(problems, j.Rule+" should have failed, and did not")
		case !expected && j.Verdict == Broken:
			problems = append(problems, j.Rule+": "+strings.Join(j.Notes, "; "))
		}
	}
	return eval.Judge(id, problems)
}
