package main

import (
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/install"
)

const mainProfile = "main-control-agent"

// writeNextStep says what a user must know of a host that has just been installed for, and what to type.
func (j *job) writeNextStep(g install.Goal) {
	facts := g.Host.Facts()
	var skills, agents []string
	for _, f := range g.Built {
		if skill, ok := g.Skill(f.Path); ok {
			skills = append(skills, skill)
		} else if path.Dir(f.Path) == facts.Project.Agents {
			name, _, _ := strings.Cut(path.Base(f.Path), ".")
			agents = append(agents, name)
		}
	}
	if g.Scope == install.User && facts.UserNote != "" {
		j.say("  %s", facts.UserNote)
	} else if g.Scope == install.Project && facts.ProjectNote != "" && len(agents) > 0 {
		j.say("  %s", facts.ProjectNote)
	}
	if facts.Tools == nil && len(agents) > 0 {
		j.say("  %s cannot limit an agent to a list of tools: there such limits are instructions.", facts.Title)
	}
	start := "start your agent"
	if facts.Command != "" {
		flags := ""
		if slices.Contains(agents, mainProfile) {
			flags = strings.ReplaceAll(facts.MainFlags, "%s", mainProfile)
		}
		start = "run `" + strings.TrimSpace(facts.Command+" "+flags) + "`"
	}
	switch {
	case len(skills) > 0:
		j.say("  Next, %s and type: "+facts.Invocation+" <your request>", start, skills[max(slices.Index(skills, compile.Control), 0)])
	case slices.ContainsFunc(g.Built, g.IsRule):
		j.say("  Next, %s: it reads the rules by itself.", start)
	default:
		j.say("  Next, %s and ask for an agent by its name.", start)
	}
}
