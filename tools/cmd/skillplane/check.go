package main

import (
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/project"
)

var formats = []string{"text", "json", "sarif", "github"}

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [DIR...]",
		Short: "Lint skills, profiles and rules",
		Long: `Check compares a collection with the Agent Skills specification and with each host's limits and traps,
and looks at its links, writing and token cost. With no DIR it takes the project file's sources, rules
and hosts; without one, ./skills and ./profiles, or else the current folder, or else the built-in
library. A skill turns checks off in its front matter:

  metadata:
    skillplane-ignore: broken-link, unknown-key`,
		Example: `  skillplane check ./my-skills
  skillplane check --strict --format github --repo . ./my-skills
  skillplane check --deferred --host claude ./vendor`,
	}
	var request project.Check
	cmd.Flags().BoolVar(&request.Strict, "strict", false, "treat warnings as errors")
	cmd.Flags().BoolVar(&request.Deferred, "deferred", false, "judge the skills as deferred, as --add places them, and not as listed")
	verbose := cmd.Flags().Bool("verbose", false, "print every finding in full, however many there are")
	cmd.Flags().StringVar(&request.Repo, "repo", "", "report paths, labels and targets that the repository in `DIR` no longer has (default the project's root)")
	format := cmd.Flags().String("format", "text", "one of "+strings.Join(formats, ", "))
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // Both flags exist.
	_ = cmd.MarkFlagDirname("repo")
	selected := hostFlag(cmd, all.Hosts(), "the hosts whose limits apply (default the project's, or all)")
	cmd.RunE = func(cmd *cobra.Command, dirs []string) (err error) {
		if request.Hosts, err = selected(); err != nil {
			return err
		} else if slices.Contains(dirs, "") || request.Repo == "" && cmd.Flags().Changed("repo") {
			return cli.Usagef("%w", errEmptyFolder)
		} else if !slices.Contains(formats, *format) {
			return cli.Usagef("unknown format %q: %s", *format, diag.Suggest(*format, formats))
		}
		debug.SetGCPercent(400) // A check is over in a moment, so memory is cheaper than collecting it.
		request.Dirs, request.Progress = dirs, cmd.ErrOrStderr()
		r, err := request.Run()
		if err != nil {
			return err
		}
		switch out := cmd.OutOrStdout(); *format {
		case "json":
			err = cli.WriteJSON(out, r)
		case "sarif":
			err = cli.WriteJSON(out, r.FromRoot().SARIF(version))
		case "github":
			err = r.FromRoot().WriteGitHub(out)
		default:
			err = r.Print(out, diag.Style{Colour: cli.Colour(out), Verbose: *verbose})
		}
		if err == nil && r.Errors > 0 {
			return cli.ErrReported
		}
		return err
	}
	return cmd
}
