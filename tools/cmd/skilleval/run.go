package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	agent "github.com/skillplane/skillplane/tools/internal/run"
)

const runWarning = `This spends your tokens, with your own CLI and login, and executes model-written code.
Unless you give --no-sandbox, the host sees only a scratch project, its own login and the network.`

// ciVariables are set by the common CI services.
var ciVariables = []string{"CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION", "CODEBUILD_BUILD_ID"}

type runOptions struct {
	library               librarySource
	host, model, arm, out string
	repeats               int
	timeout               time.Duration
	yes                   bool
	tester                codegen.Tester
	pass                  []string
}

func runCommand() *cobra.Command {
	var o runOptions
	cmd := &cobra.Command{
		Use:   "run --host HOST [BENCHMARK...]",
		Short: "Have your own host answer the code generation benchmarks, with and without the library",
		Long: runWarning + `

Each run gets a scratch project with the benchmark's starter and, in one arm, the library.
The same command resumes: it makes only the runs that are missing or stale. It refuses to run in CI.`,
		Example: "  skilleval run --host codex --repeats 3 gzip-responses merge-patch",
		RunE:    o.run,
	}
	o.library.define(cmd)
	flags := cmd.Flags()
	flags.StringVar(&o.host, "host", "", "one of "+strings.Join(host.Names(all.With[host.Runnable]()), ", "))
	flags.StringVar(&o.model, "model", "", "the `NAME` of the model, as the host takes it (default the host's)")
	flags.StringVar(&o.arm, "arm", "", "only this `ARM`: baseline or with-skill")
	flags.StringVar(&o.out, "out", "", "store the runs in `DIR` (default skilleval-runs/HOST)")
	flags.IntVar(&o.repeats, "repeats", 1, "make `N` runs of each benchmark and arm")
	flags.DurationVar(&o.timeout, "timeout", 30*time.Minute, "time limit of each run")
	flags.StringSliceVar(&o.pass, "env", nil, "let the host see the variable `NAME` too")
	defineNoSandbox(cmd, &o.tester)
	flags.BoolVarP(&o.yes, "yes", "y", false, "do not ask first")
	return cmd
}

func (o *runOptions) run(cmd *cobra.Command, benchmarks []string) error {
	for _, name := range ciVariables {
		if !slices.Contains([]string{"", "0", "false"}, strings.ToLower(os.Getenv(name))) {
			return fmt.Errorf("%s is set, and this never runs in CI: it spends tokens and executes model-written code", name)
		}
	}
	arms, err := choose("--arm", strings.Fields(o.arm), codegen.Arms)
	if err != nil {
		return err
	} else if arms == nil {
		arms = codegen.Arms
	}
	runner, err := o.runner(benchmarks)
	if err != nil {
		return err
	}
	slots := runner.Slots(arms, 1, o.repeats, o.repeats)
	jobs, err := runner.Pending(slots)
	if err != nil {
		return err
	}
	if len(jobs) > 0 {
		cmd.PrintErrf("%s\n%s will make %d of %d runs, of at most %v each, into %s.\n", runWarning, runner.Agent.Host.Facts().Title, len(jobs), len(slots), o.timeout, runner.Dir)
		if err := cli.Confirm(cmd.Context(), cmd, o.yes); err != nil {
			return err
		}
		if err := runJobs(cmd, runner, jobs); err != nil {
			return err
		}
	}
	return sumUpRuns(cmd, runner)
}

func (o *runOptions) runner(names []string) (r codegen.Runner, err error) {
	hosts, err := host.Select(all.With[host.Runnable](), o.host)
	switch {
	case o.host == "" || len(hosts) > 1:
		return r, cli.Usagef("--host must name one of %s", strings.Join(host.Names(all.With[host.Runnable]()), ", "))
	case err != nil:
		return r, cli.Usagef("%w", err)
	case o.repeats < 1 || o.timeout <= 0:
		return r, cli.Usagef("--repeats and --timeout must be positive")
	}
	benchmarks, err := codegen.LoadAll(o.library.root, names)
	if err != nil {
		return r, err
	}
	lib, err := o.library.compile()
	if err != nil {
		return r, err
	}
	built, found := lib.Build(hosts[0])
	if found.Failed() {
		return r, found
	}
	return codegen.Runner{
		Set:   codegen.NewSet(cmp.Or(o.out, filepath.Join("skilleval-runs", o.host)), benchmarks, lib.Input),
		Agent: agent.Agent{Host: hosts[0], Model: o.model, Pass: o.pass, NoSandbox: o.tester.NoSandbox},
		Built: built[0], Timeout: o.timeout,
	}, nil
}

// runJobs prints a line as each run starts, and ends it with the outcome.
func runJobs(cmd *cobra.Command, runner codegen.Runner, jobs []codegen.Slot) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	if err := runner.Check(ctx); err != nil {
		return err
	}
	start := time.Now()
	for i, job := range jobs {
		left := ""
		if i > 0 {
			left = fmt.Sprintf(", about %v left", (time.Since(start) / time.Duration(i) * time.Duration(len(jobs)-i)).Round(time.Second))
		}
		cmd.PrintErrf("[%d/%d%s] %s: ", i+1, len(jobs), left, job)
		run, err := runner.Run(ctx, job)
		if err != nil {
			cmd.PrintErrln("not stored; the same command resumes here")
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			return err
		}
		cmd.PrintErrf("%s (%.0fs)\n", run.Score(), *run.Cost.Seconds)
	}
	return nil
}

// sumUpRuns stores each arm as a result set, and prints the table.
func sumUpRuns(cmd *cobra.Command, runner codegen.Runner) error {
	files, err := runner.WriteResults()
	if err != nil {
		return err
	}
	table, err := runner.Table()
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s\nFor the verdict: skilleval compare --require codegen %s\n", table, strings.Join(files, " "))
	return err
}
