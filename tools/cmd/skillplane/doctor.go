package main

import (
	"fmt"
	"os"
	"os/signal"
	"slices"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/doctor"
)

func doctorCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Find what is wrong with an install, and how to fix it",
		Long: `Doctor checks each file's digest and links, whether an upgrade is due, and what else would keep a host
from loading the skills. Unless --host or --scope narrows it, it takes every install in the project and
in the home. It changes nothing, and exits with 1 on an error but not on a warning.

With --live, on Linux, it also has the host on your PATH load a scratch copy of the install. The host
talks to a scripted model, with no network, none of your credentials and no tokens.`,
		Args: cobra.NoArgs,
		Example: `  skillplane doctor
  skillplane doctor --host codex --scope user --json
  skillplane doctor --live`,
	}
	j := &job{cmd: cmd}
	j.whereFlags("the hosts to examine")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	live := cmd.Flags().Bool("live", false, "also run the host, and see that it lists, invokes and dispatches")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := j.locate(); err != nil {
			return err
		}
		reports, err := doctor.Examine(j.site, j.hosts, j.scope, cmd.ErrOrStderr())
		if err != nil {
			return err
		}
		if *live {
			// An interrupt ends the host, and leaves no scratch copy.
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt)
			defer stop()
			for _, r := range reports {
				r.CheckLive(ctx)
			}
		}
		ok := len(reports) > 0 && !slices.ContainsFunc(reports, (*doctor.Report).Failed)
		if out := cmd.OutOrStdout(); *asJSON {
			err = cli.WriteJSON(out, map[string]any{"ok": ok, "installs": reports})
		} else {
			for _, r := range reports {
				r.WriteText(out, cli.Colour(out))
			}
		}
		switch {
		case ok || err != nil:
			return err
		case len(reports) == 0:
			return fmt.Errorf("nothing is installed: run `%s`", j.site.Command("install", "HOST", j.scope))
		}
		return cli.ErrReported
	}
	return cmd
}
