package main

import (
	"cmp"
	"errors"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
)

func installCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "install [--host HOST[,HOST...]]",
		Short: "Install or upgrade the skills and agents",
		Long: `Install writes the skills and agents where each host looks. In a project with a skillplane.yaml, it makes
every host match that file and its lock, and never moves a pin.

Elsewhere it needs --host. Run it again to upgrade: it keeps the --add, --expose, --bare, --flow and
--skip-invalid of earlier runs, until --reset.

It never replaces or removes a file that it did not write, or that you edited. It names each such
file and changes nothing, unless --force lets it save a backup and go on.`,
		Args: cobra.NoArgs,
		Example: `  skillplane install
  skillplane install --check
  skillplane install --host codex
  skillplane install --host claude,copilot --scope user --dry-run
  skillplane install --host claude --add ./team-skills
  skillplane install --host claude --bare --expose ./my-skills
  skillplane install --host codex --from bazel-bin/dist/codex`,
	}
	j := &job{cmd: cmd, scope: install.Project}
	j.whereFlags("the hosts to install for")
	j.installFlags()
	cmd.Flags().BoolVar(&j.check, "check", false, "write nothing, and exit with 1 if the sources, the lock or the installed files disagree")
	want := sourceFlags(cmd)
	cmd.Flags().StringVar(&want.From, "from", "", "install the tree in `BUILT` or BUILT/<host>, which Bazel or the build command made")
	cmd.Flags().BoolVar(&want.Reset, "reset", false, "forget the options of earlier runs")
	_ = cmd.MarkFlagDirname("from") // The flag exists.
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("from") && (want.From == "" || want.ChooseSources()) {
			return errors.New("--from takes a folder that is already built, and no --add, --expose, --bare, --flow or --skip-invalid")
		}
		return nil
	}
	j.run(func([]string) error {
		if p, err := j.project(); err != nil {
			return err
		} else if p != nil {
			return j.installProject(p, want)
		}
		goals, err := j.goals()
		if err != nil {
			return err
		} else if err := want.Fill(j.site, goals, printFindings(cmd)); err != nil {
			return err
		}
		return j.apply(goals, nil)
	})
	return cmd
}

func (j *job) installProject(p *project.Project, want *project.Flags) error {
	if len(j.hosts) == len(all.CLIs()) {
		j.hosts = nil // Here, "all" is all of the project's.
	}
	if err := cmp.Or(p.Overruled(want), p.Among(j.hosts)); err != nil {
		return err
	}
	if j.check {
		debug.SetGCPercent(400) // A check is over in a moment, so memory is cheaper than collecting it.
		if err := p.CheckLock(); err != nil {
			return err
		}
	}
	if want.From == "" {
		return j.sync(p, j.hosts, nil)
	}
	goals, err := p.GoalsFrom(j.site, j.hosts, want.From)
	if err != nil {
		return err
	}
	return j.apply(goals, nil)
}

func uninstallCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "uninstall --host HOST[,HOST...]",
		Short: "Remove what install wrote",
		Long:  "Uninstall removes the files that install wrote, and the folders that this leaves empty. It keeps any file\nthat you edited or added, and any that another host still uses.",
		Args:  cobra.NoArgs,
		Example: `  skillplane uninstall --host codex
  skillplane uninstall --host all --scope user --dry-run`,
	}
	j := &job{cmd: cmd, scope: install.Project}
	j.whereFlags("the hosts to uninstall from")
	j.planFlags()
	j.run(func([]string) error {
		goals, err := j.goals()
		if err != nil {
			return err
		}
		return j.apply(goals, nil)
	})
	return cmd
}
