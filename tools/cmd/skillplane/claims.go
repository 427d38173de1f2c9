package main

import (
	"cmp"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	skillclaims "github.com/skillplane/skillplane/tools/internal/eval/claims"
	"github.com/skillplane/skillplane/tools/internal/project"
)

func testCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [DIR...]",
		Short: "Test that what skills say is still true",
		Long: `Test runs the claims of each skill under DIR, or else in the project or the current folder, in a sandbox.
A claim is an entry of claims.yaml, beside SKILL.md:

  version: 1
  claims:
    - says: "only the last command decides a pipeline's status"   # the skill's own words
      run: claims/pipeline.sh                                      # exits 0 while that is true
      needs: [bash]

It fails if its program fails, or if its words are no longer in the skill. If a tool that it needs is
missing, it is not_collected.`,
		Example: `  skillplane test
  skillplane test --strict --json agents/skills`,
	}
	var opts skillclaims.Options
	cmd.Flags().BoolVar(&opts.Strict, "strict", false, "fail if a claim is not collected, or if there is none")
	cmd.Flags().BoolVar(&opts.NoSandbox, "no-sandbox", false, "run the programs with all of your own access to files and the network")
	cmd.Flags().StringVar(&opts.Repo, "repo", "", "let the programs read `DIR` as $REPO (default the project's root)")
	cmd.Flags().IntVar(&opts.Jobs, "jobs", 0, "run `N` programs at once (default one for each processor)")
	asJSON := cmd.Flags().Bool("json", false, "print JSON")
	verbose := cmd.Flags().Bool("verbose", false, "show every claim, and more of a failed program's output")
	_ = cmd.MarkFlagDirname("repo") // The flag exists.
	cmd.RunE = func(cmd *cobra.Command, dirs []string) error {
		if slices.Contains(dirs, "") || opts.Repo == "" && cmd.Flags().Changed("repo") {
			return cli.Usagef("%w", errEmptyFolder)
		} else if opts.Jobs < 0 {
			return cli.Usagef("--jobs cannot be negative")
		} else if len(dirs) == 0 {
			p := project.Project{Root: cmp.Or(project.FindRoot("."), ".")}
			dirs = []string{p.Show(".")}
		}
		opts.ProjectRoot = project.FindRoot(dirs[0])
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		report, err := skillclaims.Run(ctx, dirs, opts)
		if err != nil {
			return err
		}
		if out := cmd.OutOrStdout(); *asJSON {
			err = cli.WriteJSON(out, report)
		} else {
			err = report.Print(out, diag.Style{Colour: cli.Colour(out), Verbose: *verbose})
		}
		if err == nil && !report.OK() {
			return cli.ErrReported
		}
		return err
	}
	return cmd
}
