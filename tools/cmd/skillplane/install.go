package main

import (
	"cmp"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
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
	chosen := whereFlags(cmd, "the hosts to install for", install.Project)
	var run planRun
	run.addFlags(cmd)
	installFlags(cmd, &run)
	cmd.Flags().BoolVar(&run.check, "check", false, "write nothing, and exit with 1 if the sources, the lock or the installed files disagree")
	want := sourceFlags(cmd)
	cmd.Flags().StringVar(&want.From, "from", "", "install the tree in `BUILT` or BUILT/<host>, which Bazel or the build command made")
	cmd.Flags().BoolVar(&want.Reset, "reset", false, "forget the options of earlier runs")
	_ = cmd.MarkFlagDirname("from") // The flag exists.
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("from") && (want.From == "" || want.ChooseSources()) {
			return cli.Usagef("--from takes a folder that is already built, and no --add, --expose, --bare, --flow or --skip-invalid")
		}
		w, err := chosen()
		if err != nil {
			return err
		}
		fromFlags := func() error {
			return asUsage(run.reach(cmd, w, func(goals []install.Goal) error {
				return want.Fill(w.site, goals, printFindings(cmd))
			}))
		}
		if w.scope == install.User {
			return fromFlags()
		}
		s, err := enter(cmd, w)
		if err != nil {
			return err
		} else if s.Project == nil {
			s.unlock()
			return fromFlags()
		}
		defer s.unlock()
		return s.install(&run, want)
	}
	return cmd
}

// installFlags adds the flags of every command that ends by installing.
func installFlags(cmd *cobra.Command, run *planRun) {
	cmd.Flags().BoolVar(&run.force, "force", false, "back up the files that are in the way, and replace them")
	verboseFlag(cmd)
}

func (s *session) install(run *planRun, want *project.Flags) error {
	if len(s.where.hosts) == len(all.CLIs()) {
		s.where.hosts = nil // Here, "all" is all of the project's.
	}
	if err := cmp.Or(s.Overruled(want), s.Among(s.where.hosts)); err != nil {
		return cli.Usagef("%w", err)
	}
	if run.check {
		debug.SetGCPercent(400) // A check is over in a moment, so memory is cheaper than collecting it.
		if err := s.CheckLock(); err != nil {
			return err
		}
	}
	if want.From == "" {
		return s.sync(run, nil)
	}
	goals, err := s.GoalsFrom(s.where.site, s.where.hosts, want.From)
	if err != nil {
		return err
	}
	return run.apply(s.cmd, s.where, goals)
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
	chosen := whereFlags(cmd, "the hosts to uninstall from", install.Project)
	var run planRun
	run.addFlags(cmd)
	verboseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		w, err := chosen()
		if err != nil {
			return err
		}
		return run.reach(cmd, w, func([]install.Goal) error { return nil })
	}
	return cmd
}
