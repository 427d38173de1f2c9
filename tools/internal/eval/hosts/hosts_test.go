package hosts

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/run/probe"
	"github.com/skillplane/skillplane/tools/internal/source"
)

func TestEveryHostHasADriverAndADeclaration(t *testing.T) {
	for _, h := range all.With[host.Runnable]() {
		facts, d := h.Facts(), h.Scripted()
		_, builds := h.(host.Packager)
		if _, declares := facts.Support.Setup(host.AsPlugin); builds != declares || builds != (d.InstallPlugin != nil) {
			t.Errorf("%s: the adapter, its declaration and the driver disagree on plugins", facts.Name)
		}
		if facts.Support.Version == "" {
			t.Errorf("%s has no pinned version", facts.Name)
		}
	}
}

// enforcedJourney is what a host that enforces every profile shows.
func enforcedJourney() *probe.Journey {
	role := func(has ...source.Capability) *probe.Role {
		set := map[source.Capability]bool{source.Read: true}
		for _, c := range has {
			set[c] = true
		}
		return &probe.Role{Profile: true, Offered: set, Worked: maps.Clone(set)}
	}
	return &probe.Journey{Paths: []string{"/skill"}, Roles: map[string]*probe.Role{
		"main": role(host.ToolLimits...), "task": role(source.Edit, source.Execute), "analysis": role(source.Web), "review": role(source.Execute),
	}}
}

func TestDeclarationsAreHeldBothWays(t *testing.T) {
	type state struct {
		*probe.Journey
		support       host.Support
		setup         host.Setup
		asMainProfile bool
	}
	for want, change := range map[string]func(*state){
		"":                                     func(*state) {},
		"review is offered web: observed true": func(s *state) { s.Roles["review"].Offered[source.Web] = true },
		"review's edit takes effect: observed true":  func(s *state) { s.Roles["review"].Worked[source.Edit] = true },
		"task's edit takes effect: observed false":   func(s *state) { s.Roles["task"].Worked[source.Edit] = false },
		"task is offered dispatch: observed false":   func(s *state) { s.support.Enforces = nil },
		"main's execute takes effect: observed true": func(s *state) { s.asMainProfile = true },
		"the adapter declares that none does":        func(s *state) { s.setup.NoProfiles = "a gap" },
		"analysis never started":                     func(s *state) { delete(s.Roles, "analysis") },
	} {
		s := state{Journey: enforcedJourney(), support: host.Support{Enforces: host.ToolLimits}}
		change(&s)
		got := strings.Join(slices.Concat(limitProblems(s.Journey, s.support, s.setup, s.asMainProfile), dispatchProblems(s.Journey, s.setup)), "\n")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
