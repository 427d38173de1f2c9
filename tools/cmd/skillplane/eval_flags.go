package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/trial"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
)

// evaluation is one `skillplane eval`.
type evaluation struct {
	trial.Runner
	cmd                 *cobra.Command
	host, prepare       string
	yes, dryRun, asJSON bool
}

func (e *evaluation) define(cmd *cobra.Command) {
	e.cmd = cmd
	f := cmd.Flags()
	names := host.Names(all.With[host.Runnable]())
	f.StringVar(&e.host, "host", "", "the `HOST` whose CLI does the cases, with your login or key: "+strings.Join(names, ", "))
	f.StringVar(&e.Agent.Command, "command", "", "any other agent: a shell `CMD` that runs in the workspace, reads the prompt and prints the answer")
	f.StringVar(&e.Agent.Model, "model", "", "the host's `MODEL`; with --import, the one that did the work")
	f.StringVar(&e.Against, "against", trial.None, "the baseline `ARM`: none, placebo, or a Git revision of the skill")
	f.IntVar(&e.Runs, "runs", trial.DefaultRuns, "runs for each case and arm")
	f.StringVar(&e.Judge.Model, "judge-model", "", "the host's `MODEL` for statements in prose (default --model)")
	f.StringVar(&e.Judge.Command, "judge-command", "", "a shell `CMD` that judges them (default the agent, with no skill)")
	f.BoolVarP(&e.yes, "yes", "y", false, "do not ask before spending")
	f.BoolVar(&e.dryRun, "dry-run", false, "only list the cases and count the runs")
	f.BoolVar(&e.Fresh, "fresh", false, "make the stored runs again")
	f.IntVarP(&e.Jobs, "jobs", "j", 4, "runs at a time")
	f.DurationVar(&e.Timeout, "timeout", 0, "the limit on one run (default the case's, or 10m)")
	f.Float64Var(&e.Cap.Dollars, "max-cost", 0, "spend at most these US `DOLLARS`, where the host tells them")
	f.Float64Var(&e.Cap.Tokens, "max-tokens", 0, "spend at most `N` tokens, where the host tells them")
	f.IntVar(&e.Cap.Runs, "max-runs", 0, "make at most `N` runs")
	f.StringArrayVar(&e.Agent.Pass, "env", nil, "let your variable `NAME` into the sandbox (repeatable)")
	f.StringArrayVar(&e.Agent.Read, "read", nil, "let the agent and the checks read `PATH` (repeatable)")
	f.BoolVar(&e.Agent.NoSandbox, "no-sandbox", false, "run agents and checks with all of your own access to files and the network")
	f.BoolVar(&e.asJSON, "json", false, "print JSON")
	f.StringVar(&e.Out, "out", "", "keep the runs and an HTML page in `DIR` (default: the runs alone, in your cache)")
	f.StringVar(&e.Stored, "stored", "", "only judge the runs that --out kept in `DIR`, and fail if the skill has changed since")
	f.StringVar(&e.prepare, "prepare", "", "write the missing runs as folders under `DIR`, to run by hand")
	f.StringVar(&e.Imported, "import", "", "take in what the model left in a prepared `DIR`")
	cmd.MarkFlagsMutuallyExclusive("host", "command", "stored", "prepare", "import")
	for _, name := range []string{"stored", "prepare", "import"} {
		cmd.MarkFlagsMutuallyExclusive(name, "fresh")
	}
	_ = cmd.RegisterFlagCompletionFunc("host", cobra.FixedCompletions(names, cobra.ShellCompDirectiveNoFileComp)) // The flag exists.
}

// settle checks the flags, and finds the host.
func (e *evaluation) settle() error {
	if e.host != "" {
		hosts := all.With[host.Runnable]()
		i := slices.Index(host.Names(hosts), strings.ToLower(e.host))
		if i < 0 {
			return cli.Usagef("eval cannot start the host %q: %s, or give its command with --command", e.host, diag.Suggest(e.host, host.Names(hosts)))
		}
		e.Agent.Host = hosts[i]
	}
	given := e.cmd.Flags().Changed
	switch {
	case e.host+e.Agent.Command+e.Stored+e.prepare+e.Imported == "" && !e.dryRun:
		return cli.Usagef("say who does the cases: --host, --command or --prepare")
	case e.Runs < 1 || e.Runs > 1000 || e.Jobs < 1:
		return cli.Usagef("--runs is from 1 to 1000, and --jobs at least 1")
	case given("timeout") && e.Timeout <= 0 || given("max-cost") && !(e.Cap.Dollars > 0) || given("max-tokens") && !(e.Cap.Tokens > 0) || given("max-runs") && e.Cap.Runs <= 0:
		return cli.Usagef("a timeout or a cap must be above 0")
	case e.Cap.Dollars+e.Cap.Tokens > 0 && e.Agent.Command+e.Judge.Command != "":
		return cli.Usagef("a command does not tell what it spends: cap it with --max-runs")
	case e.Imported != "" && e.Agent.Model == "":
		return cli.Usagef("say which model did the work, with --model")
	case e.Stored != "" && (given("runs") || given("against")):
		return cli.Usagef("--stored takes --runs and --against from the stored runs")
	case e.Against == "":
		return cli.Usagef("--against takes none, placebo or a Git revision")
	}
	if !given("runs") {
		e.Runs = 0 // A case may give its own.
	}
	return nil
}
