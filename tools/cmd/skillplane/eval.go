package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/trial"
)

func evalCommand() *cobra.Command { return new(evaluation).command() }

func (e *evaluation) command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "eval [DIR]",
		Short: "Measure whether a skill triggers, and whether it helps",
		Long: `Eval has an agent do the cases in a skill's evals/ folder, with the skill and without it, each time in a fresh
sandbox. It says whether the skill helps, hurts or is unclear. DIR is a skill, or a folder of them.

Runs are stored by their inputs, so the same command resumes, and an edit reruns only what it touched.
It exits with 1 if a skill hurts, a trigger fails, or nothing could be run.`,
		Args: cobra.MaximumNArgs(1),
		Example: `  skillplane eval ./my-skill --host claude
  skillplane eval ./my-skill --host codex --against HEAD~1
  skillplane eval ./my-skill --host claude --against placebo --out runs
  skillplane eval ./my-skill --command 'my-agent --key "$MY_KEY"'`,
	}
	e.define(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := e.settle(); err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		err := e.run(ctx, cmp.Or(strings.Join(args, ""), "."))
		if err != nil && ctx.Err() != nil {
			return errors.New("interrupted: the finished runs are stored, and " + e.resume())
		}
		return err
	}
	return cmd
}

func (e *evaluation) resume() string {
	if e.Fresh {
		return "the older runs that they did not replace are still there: --fresh starts over"
	}
	return "the same command resumes"
}

func (e *evaluation) run(ctx context.Context, dir string) error {
	trials, err := e.Load(dir)
	if err != nil {
		return err
	}
	switch {
	case e.dryRun:
		return e.print(trials.List())
	case e.prepare != "":
		return e.layOut(ctx, trials)
	case e.Stored == "":
		if err := e.fill(ctx, trials); err != nil {
			return err
		}
	}
	return e.conclude(trials.Summarise())
}

func (e *evaluation) note(format string, args ...any) { say(e.cmd.ErrOrStderr(), format, args...) }

// fill imports or makes the runs that are missing, and grades them.
func (e *evaluation) fill(ctx context.Context, trials trial.Set) error {
	if e.Imported != "" {
		n, err := trials.Import(e.Imported, e.Agent.Model)
		if err != nil {
			return err
		}
		e.note("Imported %d from %s.", n, e.Imported)
	}
	runs, judgements, stored := trials.Work()
	if e.Imported != "" {
		runs = 0
	}
	if !e.Judge.Usable() && judgements > 0 {
		e.note("For the statements in prose, give --judge-command; or, once all runs are in, --prepare another folder for a judge.")
		judgements = 0
	}
	if runs+judgements > 0 {
		if err := e.Check(); err != nil {
			return err
		}
		e.note("This makes %s and %s of the judge, at your cost. It uses %s again.",
			diag.Plural(runs, "run"), diag.Plural(judgements, "call"), diag.Plural(stored, "stored run"))
		if err := cli.Confirm(ctx, e.cmd, e.yes); err != nil {
			return err
		}
	} else if stored == 1 && e.Imported == "" {
		e.note("The one run is stored. --fresh makes it again.")
	} else if stored > 1 && e.Imported == "" {
		e.note("All %d runs are stored. --fresh makes them again.", stored)
	}
	e.Progress = func(line string) { e.note("%s", line) }
	stopped, err := e.Run(ctx, trials)
	if stopped != "" {
		e.note("Stopped early: %s. The finished runs are stored, and %s.", stopped, e.resume())
	}
	return err
}

func (e *evaluation) layOut(ctx context.Context, trials trial.Set) error {
	runs, items, err := e.Prepare(ctx, trials, e.prepare)
	switch {
	case err != nil:
		return err
	case runs > 0:
		e.note("Prepared %s. Have a fresh model follow TASK.md in each folder under %s.", diag.Plural(runs, "run"), e.prepare)
	case items > 0:
		e.note("Prepared %s to judge. Have a fresh model follow %s.", diag.Plural(items, "answer"), filepath.Join(e.prepare, "INSTRUCTIONS.md"))
	default:
		e.note("There is no run to make and no answer to judge.")
		return e.conclude(trials.Summarise())
	}
	e.note("Then give --import and --model in place of --prepare.")
	return e.print(trials.List())
}

func (e *evaluation) print(report *trial.Report) error {
	if e.asJSON {
		return cli.WriteJSON(e.cmd.OutOrStdout(), report)
	}
	return report.Print(e.cmd.OutOrStdout())
}

func (e *evaluation) conclude(report *trial.Report) error {
	if err := e.print(report); err != nil {
		return err
	}
	if e.Out != "" {
		file, err := report.WritePage(e.Out)
		if err != nil {
			return err
		}
		e.note("Wrote %s", file)
	}
	if report.Failed() {
		return cli.ErrReported
	}
	return nil
}
