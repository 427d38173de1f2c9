package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
)

func initCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Start a project file, which gives a whole team the same skills",
		Long: `Init writes skillplane.yaml in the current folder. It carries over the hosts and options of an install that
is already there. A new project starts without the built-in library, for the hosts that it or this machine uses.`,
		Args: cobra.NoArgs,
		Example: `  skillplane init --host claude,codex
  skillplane init --flow direct`,
	}
	j := &job{cmd: cmd, scope: install.Project, selected: hostFlag(cmd, all.CLIs(), "the hosts that the team uses")}
	j.targetFlag("the project's root `DIR`, if not the current folder")
	var flow string
	flowFlag(cmd, &flow, "turn the built-in library on, with this `FLOW`")
	j.run(func([]string) error {
		if p, err := j.project(); err != nil {
			return err
		} else if p != nil {
			return fmt.Errorf("%s is already there: edit it, or use `skillplane add`", p.Show(spec.FileName))
		} else if above := project.FindRoot(j.site.Project); above != "" {
			say(cmd.ErrOrStderr(), "This folder is in the project %s, and now becomes one of its own.", above)
		}
		p, err := project.Start(j.site, j.hosts, flow, cmd.ErrOrStderr())
		if err != nil {
			return err
		} else if err := p.Save(); err != nil {
			return err
		}
		j.say("Wrote %s", p.Show(spec.FileName))
		j.describeStart(p)
		if p.Empty() {
			j.say("Next, run `skillplane add SOURCE` with a folder, owner/repo or a Git URL.")
		} else {
			j.say("Next, run `skillplane install`, and commit what it writes.")
		}
		return nil
	})
	return cmd
}

func (j *job) describeStart(p *project.Project) {
	j.say("The project's hosts are: %s.", strings.Join(p.File.Hosts, ", "))
	if p.File.Builtin.Off {
		j.say("The built-in library is off. To turn it on, write `builtin: true` in %s, or run `skillplane add builtin`.", spec.FileName)
	}
}

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the project file's JSON Schema, for an editor",
		Args:    cobra.NoArgs,
		Example: "  skillplane schema > skillplane.schema.json",
		RunE: func(cmd *cobra.Command, _ []string) error {
			_, err := io.WriteString(cmd.OutOrStdout(), spec.Schema)
			return err
		},
	}
}
