package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/project/changes"
)

// planRun is how install and uninstall make, show and apply a plan.
type planRun struct {
	dryRun, force, asJSON, verbose bool
	// check only reports how the installed files differ from the goals.
	check bool
	// quiet leaves the steps out of a dry run.
	quiet bool
	// commit, if set, runs once the plan is known to be good, and before it is applied.
	commit func() error
	// moved are the pins that update moves.
	moved []changes.Review
}

func (r *planRun) addFlags(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&r.dryRun, "dry-run", false, "print the plan, and change nothing")
	cmd.Flags().BoolVar(&r.asJSON, "json", false, "print the plan as JSON")
}

// outcome is what --json prints; its form is stable.
type outcome struct {
	Applied    bool             `json:"applied"`
	Backup     string           `json:"backup,omitempty"`
	Steps      []install.Step   `json:"steps"`
	Notes      []string         `json:"notes,omitempty"`
	Undeclared []string         `json:"undeclared,omitempty"`
	Moved      []changes.Review `json:"moved,omitempty"`
}

// reach brings the chosen installs to the goals that it is given for them.
func (r *planRun) reach(cmd *cobra.Command, w *where, fill func([]install.Goal) error) error {
	if len(w.hosts) == 0 {
		return w.askForHost(cmd.Name())
	}
	unlock, err := w.lock(cmd, w.scope)
	if err != nil {
		return err
	}
	defer unlock()
	goals, err := w.site.Goals(w.hosts, w.scope)
	if err != nil {
		return err
	} else if err := fill(goals); err != nil {
		return err
	}
	return r.apply(cmd, w, goals)
}

// apply plans for goals, and shows, checks or applies the plan. The caller has the site's lock.
func (r *planRun) apply(cmd *cobra.Command, w *where, goals []install.Goal) error {
	plan, err := w.site.Plan(goals...)
	if err != nil {
		return err
	}

	text := cmd.OutOrStdout()
	if r.asJSON {
		text = io.Discard
	}
	if flag := cmd.Flags().Lookup("verbose"); flag != nil {
		r.verbose = flag.Value.String() == "true"
	}
	result := outcome{Steps: plan.Steps, Notes: plan.Notes(), Moved: r.moved}
	if r.check {
		result.Steps, result.Undeclared = plan.Drift(), plan.Undeclared()
		err = r.reportDrift(text, result)
	} else if err = r.carryOut(text, plan, &result); err == nil {
		r.summarise(text, plan, goals)
		for _, note := range result.Notes {
			say(text, "Note: %s", note)
		}
	}
	if r.asJSON {
		return errors.Join(err, cli.WriteJSON(cmd.OutOrStdout(), result))
	}
	return err
}

func (r *planRun) carryOut(text io.Writer, plan *install.Plan, result *outcome) error {
	if r.dryRun && !r.quiet {
		r.writeSteps(text, plan.Steps)
	}
	err := plan.Check(r.force)
	if errors.Is(err, install.ErrConflict) {
		return r.refusal(plan.Conflicts())
	} else if err != nil || r.dryRun {
		return err
	}
	if r.commit != nil {
		if err := r.commit(); err != nil {
			return err
		}
	}
	err = plan.Apply(r.force, func(dir string) {
		result.Backup = dir
		say(text, "Saved %s of yours in %s", plural(len(plan.Conflicts()), "file"), dir)
	})
	result.Applied = err == nil
	return err
}

func (r *planRun) reportDrift(text io.Writer, result outcome) error {
	r.writeSteps(text, result.Steps)
	if len(result.Undeclared) > 0 {
		say(text, "Note: the hosts also list %s that nobody declared:", plural(len(result.Undeclared), "skill"))
		r.writeLines(text, result.Undeclared, "  ")
	}
	if len(result.Steps) == 0 {
		say(text, "The installed files are up to date.")
		return nil
	}
	remedy := "Run install without --check, and commit what it changes"
	if slices.ContainsFunc(result.Steps, func(s install.Step) bool { return s.Claim != "" }) {
		remedy = "Move your edits to the sources, run install with --force in place of --check, and commit what it changes"
	}
	return fmt.Errorf("install would change %s; nothing was changed now.\n%s", plural(len(result.Steps), "file"), remedy)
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

func (r *planRun) refusal(conflicts []install.Step) error {
	var lines []string
	for _, s := range conflicts {
		lines = append(lines, stepText(s))
	}
	var b strings.Builder
	r.writeLines(&b, lines, "  ")
	return fmt.Errorf("this would replace or remove %s of yours:\n%sNothing was changed. Move what you want to keep, or add --force to save a backup and go on", plural(len(conflicts), "file"), &b)
}

// screen is how many lines of one list are printed without --verbose.
const screen = 20

// writeSteps starts a long plan with what deserves care: the user's files, then rules, agents and skills before their pages.
func (r *planRun) writeSteps(w io.Writer, steps []install.Step) {
	if len(steps) > screen && !r.verbose {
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
	r.writeLines(w, lines, "")
}

func (r *planRun) writeLines(w io.Writer, lines []string, indent string) {
	for i, line := range lines {
		if i == screen-1 && len(lines) > screen && !r.verbose {
			say(w, "%sand %d more; --verbose or --json lists them all", indent, len(lines)-i)
			break
		}
		say(w, "%s%s", indent, line)
	}
}

func (r *planRun) summarise(w io.Writer, plan *install.Plan, goals []install.Goal) {
	if !r.dryRun {
		r.writeSteps(w, slices.DeleteFunc(slices.Clone(plan.Steps), func(s install.Step) bool { return s.Action != install.Keep && !r.verbose }))
	}
	const few = 6
	brief, lastFlags := len(goals) > few && !r.verbose, ""
	for _, g := range goals {
		state := "uninstalled"
		switch {
		case g.Built == nil && g.Manifest == nil:
			state = "nothing is installed"
		case !plan.Touches(g.Install):
			state = "up to date"
		case r.dryRun:
			state = "planned"
		case g.Built != nil:
			state = "installed"
		}
		say(w, "%s, %s scope: %s%s", g.Name(), g.Scope, state, tally(plan.Steps, g.Name()))
		if flags := project.Spell(g.Options); flags != "" && !g.Options.Project && (!brief || flags != lastFlags) {
			say(w, "  with %s, which an upgrade keeps until --reset", flags)
			lastFlags = flags
		}
		if g.Built != nil && !r.dryRun && (!g.Options.Project || g.Manifest == nil || r.verbose) {
			writeNextStep(w, g)
		}
	}
	if r.dryRun {
		say(w, "This was a dry run: nothing was changed.")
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

// say prints a line that may contain a user's text.
func say(w io.Writer, format string, args ...any) {
	fmt.Fprintln(w, diag.Printable(fmt.Sprintf(format, args...)))
}
