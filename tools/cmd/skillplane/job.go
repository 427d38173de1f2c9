package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/project/changes"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
)

var scopes = []string{string(install.Project), string(install.User)}

// job is one run of a command that examines or changes installs.
type job struct {
	cmd *cobra.Command
	// scope is "" if the command takes both.
	scope  install.Scope
	target string
	// selected reads --host. It is nil if the command has no such flag.
	selected func() ([]host.CLI, error)
	// hosts and site are set by locate.
	hosts []host.CLI
	site  install.Site

	dryRun, force, asJSON bool
	// check only reports how the installed files differ from the goals.
	check bool
	// moved are the pins that update moves. Its dry run shows them in place of the steps.
	moved []changes.Review
}

// whereFlags adds --host, --scope and --target. The job's scope is the default.
func (j *job) whereFlags(hostUsage string) {
	j.selected = hostFlag(j.cmd, all.CLIs(), hostUsage)
	j.cmd.Flags().StringVar((*string)(&j.scope), "scope", string(j.scope), strings.Join(scopes, " or "))
	_ = j.cmd.RegisterFlagCompletionFunc("scope", cobra.FixedCompletions(scopes, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
	j.targetFlag("the project's root `DIR`, if the current folder is not in it; with --scope user, a folder to take for the home")
}

func (j *job) targetFlag(usage string) {
	j.cmd.Flags().StringVar(&j.target, "target", "", usage)
	_ = j.cmd.MarkFlagDirname("target") // The flag exists.
}

// planFlags adds the flags of every command that ends with a plan.
func (j *job) planFlags() {
	j.cmd.Flags().BoolVar(&j.dryRun, "dry-run", false, "print the plan, and change nothing")
	j.cmd.Flags().BoolVar(&j.asJSON, "json", false, "print the plan as JSON")
	verboseFlag(j.cmd)
}

// installFlags adds the flags of every command that ends by installing.
func (j *job) installFlags() {
	j.planFlags()
	j.cmd.Flags().BoolVar(&j.force, "force", false, "back up the files that are in the way, and replace them")
}

// projectJob adds the flags that add, remove and update share.
func projectJob(cmd *cobra.Command) *job {
	j := &job{cmd: cmd, scope: install.Project}
	j.targetFlag("the project's root `DIR`, if the current folder is not in it")
	j.installFlags()
	return j
}

// locate reads the flags. Without --target, the site is the project that the current folder is in, or else that folder.
func (j *job) locate() (err error) {
	if j.selected != nil {
		j.hosts, err = j.selected()
	}
	switch given := j.cmd.Flags().Changed; {
	case err != nil:
		return err
	case given("scope") && !slices.Contains(scopes, string(j.scope)):
		return cli.Usagef("unknown scope %q: %s", j.scope, diag.Suggest(string(j.scope), scopes))
	case given("target") && j.target == "":
		return cli.Usagef("--target is empty")
	}
	j.site, err = project.NewSite(j.scope, j.target)
	if j.target == "" && j.cmd.Name() != "init" {
		j.site.Project = cmp.Or(project.FindRoot(j.site.Project), j.site.Project)
	}
	return err
}

// run makes work the command's body. No other run changes the job's installs meanwhile.
func (j *job) run(work func(args []string) error) {
	j.cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := j.locate(); err != nil {
			return err
		}
		unlock, err := j.site.Lock(j.scope, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		defer unlock()
		return work(args)
	}
}

// project is nil at user scope, and where there is no project file.
func (j *job) project() (*project.Project, error) {
	if j.scope == install.User {
		return nil, nil
	}
	return project.Open(j.site.Project, j.cmd.ErrOrStderr())
}

// needProject is project for a command that cannot do without one.
func (j *job) needProject() (*project.Project, error) {
	p, err := j.project()
	if p == nil && err == nil {
		err = fmt.Errorf("there is no %s here or above: start one with `skillplane init`", spec.FileName)
	}
	return p, err
}

// goals opens the installs of --host.
func (j *job) goals() ([]install.Goal, error) {
	if len(j.hosts) == 0 {
		return nil, j.askForHost()
	}
	return j.site.Goals(j.hosts, j.scope)
}

// askForHost is the error for a command line without --host. It names the likely ones.
func (j *job) askForHost() error {
	verb := j.cmd.Name()
	label, hosts := "Installed here", project.Installed(j.site, j.scope)
	if len(hosts) == 0 && verb == "install" {
		label, hosts = "Found on this machine", project.Present(j.site)
	}
	if len(hosts) == 0 {
		return cli.Usagef("%s needs --host. None was found; choose from: %s", verb, strings.Join(host.Names(all.CLIs()), ", "))
	}
	names := host.Names(hosts)
	return cli.Usagef("%s needs --host. %s: %s\n  %s", verb, label, strings.Join(names, ", "), j.site.Command(verb, strings.Join(names, ","), j.scope))
}

// say speaks to a person, and so is silent under --json.
func (j *job) say(format string, args ...any) {
	if !j.asJSON {
		say(j.cmd.OutOrStdout(), format, args...)
	}
}
