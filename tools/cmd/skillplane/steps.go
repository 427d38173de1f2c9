package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
)

// screen is how many lines of one list are printed without --verbose.
const screen = 20

// fit cuts a list to a screen.
func (j *job) fit(lines []string) []string {
	if len(lines) <= screen || isVerbose(j.cmd) {
		return lines
	}
	return append(lines[:screen-1:screen-1], fmt.Sprintf("and %d more; --verbose or --json lists them all", len(lines)-screen+1))
}

// writeSteps starts a long plan with what deserves care: the user's files, then rules, agents and skills before their pages.
func (j *job) writeSteps(steps []install.Step) {
	if len(steps) > screen && !isVerbose(j.cmd) {
		rank := func(s install.Step) int {
			if s.Claim != "" {
				return -1
			}
			return strings.Count(filepath.ToSlash(s.Path), "/")
		}
		steps = slices.Clone(steps)
		slices.SortStableFunc(steps, func(a, b install.Step) int { return rank(a) - rank(b) })
	}
	lines := make([]string, len(steps))
	for i, s := range steps {
		lines[i] = fmt.Sprintf("%-6s %s", s.Action, stepText(s))
	}
	for _, line := range j.fit(lines) {
		j.say("%s", line)
	}
}

// stepText names a step's file, and says why it is the user's, if it is.
func stepText(s install.Step) string {
	switch {
	case s.Claim == install.Edited && s.Block:
		return s.Path + " (you edited skillplane's block in it)"
	case s.Claim == install.Foreign && s.Block:
		return s.Path + " (no manifest records the block in it)"
	case s.Claim == install.Edited:
		return s.Path + " (you edited it)"
	case s.Claim == install.Foreign:
		return s.Path + " (skillplane did not write it)"
	case s.Block:
		return s.Path + " (only skillplane's block)"
	}
	return s.Path
}

func (j *job) refusal(conflicts []install.Step) error {
	var lines []string
	for _, s := range conflicts {
		lines = append(lines, diag.Printable(stepText(s)))
	}
	return fmt.Errorf("this would replace or remove %s of yours:\n  %s\nNothing was changed. Move what you want to keep, or add --force to save a backup and go on",
		plural(len(conflicts), "file"), strings.Join(j.fit(lines), "\n  "))
}

func (j *job) reportDrift(result outcome) error {
	j.writeSteps(result.Steps)
	if len(result.Undeclared) > 0 {
		j.say("Note: the hosts also list %s that nobody declared:", plural(len(result.Undeclared), "skill"))
	}
	for _, skill := range j.fit(result.Undeclared) {
		j.say("  %s", skill)
	}
	if len(result.Steps) == 0 {
		j.say("The installed files are up to date.")
		return nil
	}
	remedy := "Run install without --check, and commit what it changes"
	if slices.ContainsFunc(result.Steps, func(s install.Step) bool { return s.Claim != "" }) {
		remedy = "Move your edits to the sources, run install with --force in place of --check, and commit what it changes"
	}
	return fmt.Errorf("install would change %s; nothing was changed now.\n%s", plural(len(result.Steps), "file"), remedy)
}

func (j *job) summarise(plan *install.Plan, goals []install.Goal) {
	if !j.dryRun {
		j.writeSteps(slices.DeleteFunc(slices.Clone(plan.Steps), func(s install.Step) bool { return s.Action != install.Keep && !isVerbose(j.cmd) }))
	}
	const few = 6
	brief, lastFlags := len(goals) > few && !isVerbose(j.cmd), ""
	for _, g := range goals {
		state := "uninstalled"
		switch {
		case g.Built == nil && g.Manifest == nil:
			state = "nothing is installed"
		case !plan.Touches(g.Install):
			state = "up to date"
		case j.dryRun:
			state = "planned"
		case g.Built != nil:
			state = "installed"
		}
		j.say("%s, %s scope: %s%s", g.Name(), g.Scope, state, tally(plan.Steps, g.Name()))
		if flags := project.Spell(g.Options); flags != "" && !g.Options.Project && (!brief || flags != lastFlags) {
			j.say("  with %s, which an upgrade keeps until --reset", flags)
			lastFlags = flags
		}
		if g.Built != nil && !j.dryRun && (!g.Options.Project || g.Manifest == nil || isVerbose(j.cmd)) {
			j.writeNextStep(g)
		}
	}
	if j.dryRun {
		j.say("This was a dry run: nothing was changed.")
	}
}

// tally counts a host's steps. A file that hosts share counts for the first of them.
func tally(steps []install.Step, host string) string {
	count := map[install.Action]int{}
	for _, s := range steps {
		if s.Host == host {
			count[s.Action]++
		}
	}
	var parts []string
	for _, action := range []install.Action{install.Add, install.Update, install.Remove, install.Keep} {
		if count[action] > 0 {
			parts = append(parts, fmt.Sprint(action, " ", count[action]))
		}
	}
	if parts == nil {
		return ""
	}
	return " (" + strings.Join(parts, ", ") + ")"
}
