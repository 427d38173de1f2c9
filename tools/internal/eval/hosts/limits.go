package hosts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/probe"
	"github.com/skillplane/skillplane/tools/internal/source"
)

const mainProfile = "main-control-agent"

// needs gives those of host.ToolLimits that each role is meant to have. It is stated apart from the
// profiles, so that a profile which gains a tool fails.
var needs = map[string][]source.Capability{
	"main":     {source.Dispatch},
	"task":     {source.Edit, source.Execute},
	"analysis": {source.Web},
	"review":   {source.Execute},
}

func takesMainProfile(facts host.Facts) bool { return strings.Contains(facts.MainFlags, "%s") }

// withholds reports whether the adapter declares that the host keeps a capability from a role.
func withholds(support host.Support, setup host.Setup, asMainProfile bool, role string, c source.Capability) bool {
	switch {
	case role == "main" && !asMainProfile:
		return false
	case setup.NoProfiles != "":
		return slices.Contains(setup.StandInLacks, c)
	}
	return slices.Contains(support.Enforces, c) && !slices.Contains(needs[role], c)
}

// limitProblems wants all that is not withheld to work, so a host that refuses everything fails too.
func limitProblems(j *probe.Journey, support host.Support, setup host.Setup, asMainProfile bool) []string {
	var problems []string
	for _, name := range append([]string{"main"}, probe.Workers...) {
		role := j.Roles[name]
		if role == nil {
			problems = append(problems, name+" never started")
			continue
		}
		problems = append(problems, differs("whether "+name+" can read the project", role.Worked[source.Read], true)...)
		for _, c := range host.ToolLimits {
			has := !withholds(support, setup, asMainProfile, name, c)
			problems = append(problems, differs(fmt.Sprintf("whether %s is offered %s", name, c), role.Offered[c], has)...)
			if c != source.Web {
				problems = append(problems, differs(fmt.Sprintf("whether %s's %s takes effect", name, c), role.Worked[c], has)...)
			}
		}
	}
	return problems
}
