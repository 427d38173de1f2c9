package contextbudget

import (
	"fmt"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tokens"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Library is what dispatches are counted against. Its units and profiles need be only those that they load.
type Library struct {
	render.Input
	Contract *budget.Contract
	Builds   []Build
}

// Build is the paths of one host's built tree.
type Build struct {
	Host  host.Host
	Paths map[string]bool
}

// projectRoot stands for the project's folder in a message.
const projectRoot = "/home/dev/project/"

// Judge counts each dispatch on each host, and checks that it loads only what its route authorises.
func (f *Fixture) Judge(lib *Library) (*eval.Result, error) {
	r := eval.New(Suite, f.Name, eval.Fixture)
	skills := eval.ByName(lib.Units)
	all := []Measurement{}
	for _, c := range f.Cases {
		way := follow(&c, skills)
		problems := slices.Concat(c.problems(), way.problems)
		if sum := tree.Digest([]byte(c.Message("", way.handed))); len(problems) == 0 && sum != c.SHA256 {
			problems = append(problems, fmt.Sprintf("the message renders with sha256 %s, not the recorded one; record it if the change is meant", sum))
		}
		measured, more := lib.measure(&c, way)
		problems = append(problems, more...)
		for i := range measured {
			measured[i].Subject, measured[i].Invalid = f.Name+"/"+c.ID, len(problems) > 0
		}
		r.Cases, all = append(r.Cases, judge(c.ID, problems, measured)), append(all, measured...)
	}
	return r, r.SetDetail(all)
}

// measure counts, for each host, the worker's profile, the message, and the files of the route.
func (l *Library) measure(c *Case, way route) (measured []Measurement, problems []string) {
	role := classes[c.Class].role
	at := slices.IndexFunc(l.Profiles, func(p *source.Profile) bool { return p.Role == role })
	if at < 0 {
		return nil, []string{"no profile has the role " + string(role) + "; under Bazel, list it in the target's profiles"}
	}
	counts := map[string]int{} // Most texts are the same on every host.
	for _, build := range l.Builds {
		facts := build.Host.Facts()
		dir := facts.Project.Skills
		agent, _ := render.Agent(l.Profiles[at], l.Profiles, facts) // The build has reported these findings.
		texts := []string{agent.Body, c.Message(projectRoot+dir+"/", way.handed)}
		for _, f := range render.Locate(build.Host, slices.Concat(way.handed, way.picked), dir) {
			if !build.Paths[dir+"/"+f.Path] {
				problems = append(problems, fmt.Sprintf("%s is not in the tree built for %s", f.Path, facts.Name))
			}
			texts = append(texts, string(f.Data))
		}
		_, repeated := duplication("the dispatch on "+facts.Name, texts, l.Contract.MaxDuplicateRatio)
		problems = append(problems, repeated...)

		m := Measurement{Group: Dispatch, Class: c.Class, Host: facts.Name, Limit: l.Contract.Dispatch[c.Class], Evidence: eval.Fixture}
		for _, text := range texts {
			if counts[text] == 0 {
				counts[text] = tokens.Count(text)
			}
			m.Tokens += counts[text]
		}
		measured = append(measured, m)
	}
	return measured, problems
}
