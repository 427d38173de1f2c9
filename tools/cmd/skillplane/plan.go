package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/project/changes"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
)

// outcome is what --json prints; its form is stable.
type outcome struct {
	Applied    bool             `json:"applied"`
	Backup     string           `json:"backup,omitempty"`
	Steps      []install.Step   `json:"steps"`
	Notes      []string         `json:"notes,omitempty"`
	Undeclared []string         `json:"undeclared,omitempty"`
	Moved      []changes.Review `json:"moved,omitempty"`
}

// apply plans for goals, and shows, checks or applies the plan. commit, if set, runs once the plan is known
// to be good, and before it is applied.
func (j *job) apply(goals []install.Goal, commit func() error) error {
	plan, err := j.site.Plan(goals...)
	if err != nil {
		return err
	}
	result := outcome{Steps: plan.Steps, Notes: plan.Notes(), Moved: j.moved}
	if j.check {
		result.Steps, result.Undeclared = plan.Drift(), plan.Undeclared()
		err = j.reportDrift(result)
	} else if err = j.carryOut(plan, commit, &result); err == nil {
		j.summarise(plan, goals)
		for _, note := range result.Notes {
			j.say("Note: %s", note)
		}
	}
	if j.asJSON {
		return errors.Join(err, cli.WriteJSON(j.cmd.OutOrStdout(), result))
	}
	return err
}

func (j *job) carryOut(plan *install.Plan, commit func() error, result *outcome) error {
	if j.dryRun && j.cmd.Name() != "update" {
		j.writeSteps(plan.Steps)
	}
	err := plan.Check(j.force)
	if errors.Is(err, install.ErrConflict) {
		return j.refusal(plan.Conflicts())
	} else if err != nil || j.dryRun {
		return err
	}
	if commit != nil {
		if err := commit(); err != nil {
			return err
		}
	}
	err = plan.Apply(j.force, func(dir string) {
		result.Backup = dir
		j.say("Saved %s of yours in %s", plural(len(plan.Conflicts()), "file"), dir)
	})
	result.Applied = err == nil
	return err
}

// sync makes some hosts, or else all, match the project. The project file and the lock are saved only once the
// install is known to be possible, and done, if set, is called then.
func (j *job) sync(p *project.Project, only []host.CLI, done func()) error {
	goals, err := p.Goals(j.site, printFindings(j.cmd))
	if err != nil {
		return err
	}
	if len(only) > 0 {
		goals = slices.DeleteFunc(goals, func(g install.Goal) bool { return !slices.Contains(only, g.Host) })
	}
	unsaved, err := p.Unsaved()
	if err != nil {
		return err
	}
	report := func(verb string) {
		if done != nil {
			done()
		}
		var names []string
		for _, f := range slices.Backward(unsaved) {
			names = append(names, p.Show(f.Path))
		}
		if names != nil {
			j.say("%s %s", verb, strings.Join(names, " and "))
		}
	}
	if j.check && len(unsaved) > 0 && !p.Empty() {
		return fmt.Errorf("%s does not match the sources: run `skillplane install`, and commit what it writes", spec.LockName)
	} else if j.dryRun {
		report("Would write")
	}
	err = j.apply(goals, func() error {
		err := p.Save()
		if err == nil {
			report("Wrote")
		}
		return err
	})
	if err == nil && p.Empty() {
		j.say("%s chooses nothing. `skillplane add SOURCE` adds skills, and `builtin: true` the built-in library.", spec.FileName)
	}
	return err
}
