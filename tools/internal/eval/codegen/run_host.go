package codegen

import (
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// preface is the same in both arms. It also keeps a request from reading as a flag or a slash command.
const preface = "Work in this repository. Nobody can answer a question.\n\n"

// Runner has a user's own host make runs, and stores them in the set's folder.
type Runner struct {
	*Set
	Agent run.Agent
	// Built is the library as the host wants it in a project.
	Built   tree.Tree
	Timeout time.Duration
}

func (r Runner) tester() Tester { return Tester{NoSandbox: r.Agent.NoSandbox} }

// Pending returns the slots whose run is missing or stale.
func (r Runner) Pending(slots []Slot) (pending []Slot, err error) {
	for _, slot := range slots {
		switch old, err := Runs.Read(slot.File(r.Dir)); {
		case err != nil:
			return nil, err
		case old != nil && (old.Host != r.Agent.Name() || old.asked() != r.Agent.Model):
			return nil, fmt.Errorf("%s is a run of another host or model: choose another --out", slot.File(r.Dir))
		case old == nil || len(old.outdated(hostInputs(r.benchmark(slot), slot.Arm, r.Library))) > 0:
			pending = append(pending, slot)
		}
	}
	return pending, nil
}

// asked returns the model as the user named it.
func (r *Run) asked() string {
	if r.AskedFor != nil {
		return *r.AskedFor
	}
	return r.Model
}

// Check finds, before anything is spent, what would stop the runs.
func (r Runner) Check(ctx context.Context) error {
	if err := r.Agent.Check(); err != nil {
		return err
	}
	tried := map[string]bool{}
	for _, b := range r.Benchmarks {
		if !tried[b.Runtime] {
			tried[b.Runtime] = true
			if _, err := b.Judge(ctx, b.Starter, r.tester()); err != nil {
				return err
			}
		}
	}
	return os.MkdirAll(r.Dir, 0o755)
}

// Run makes, judges and stores one run, with its transcript. A run that reaches the time limit is judged
// as it stands. One whose host failed or hung, as for want of a login or of quota, is an error and is not stored.
func (r Runner) Run(ctx context.Context, slot Slot) (*Run, error) {
	b, title := r.benchmark(slot), r.Agent.Host.Facts().Title
	job := run.Job{Prompt: preface + b.Request, Files: b.Starter, Timeout: r.Timeout}
	if slot.Arm == capture.WithSkill {
		job.Files = slices.Concat(b.Starter, r.Built)
		if r.Built.Find(path.Join(r.Agent.SkillsDir(), compile.Control, "SKILL.md")) != nil {
			job.Invoke = compile.Control
		}
	}
	out, err := r.Agent.Run(ctx, job)
	if err != nil {
		return nil, err
	}
	if err := (tree.Tree{{Path: slot.String() + ".jsonl", Data: out.Stream}}).Write(r.Dir); err != nil {
		return nil, err
	}
	made := &Run{Slot: slot, Host: r.Agent.Name(), Model: capture.ModelName(r.Agent.Model, out.Model), Loaded: hostInputs(b, slot.Arm, r.Library)}
	made.Cost.Cost = out.Cost()
	if made.Model != r.Agent.Model {
		made.AskedFor = &r.Agent.Model
	}
	// What the install put there is no part of the model's change.
	made.keep(b, slices.DeleteFunc(out.Files, func(f tree.File) bool {
		return capture.IsToolState(f.Path) || slot.Arm == capture.WithSkill && r.Built.Find(f.Path) != nil
	}))
	switch {
	case out.TimedOut && len(made.Files) == 0:
		return nil, fmt.Errorf("%s changed nothing in %v: see its transcript under %s, or raise --timeout", title, r.Timeout, r.Dir)
	case out.TimedOut:
		made.Unfinished = fmt.Sprintf("stopped after %v", r.Timeout)
	case out.Failure != "":
		return nil, fmt.Errorf("%s failed: %s", title, out.Failure)
	default:
		made.Answer = out.Answer
	}
	if err := made.judge(ctx, r.tester(), b); err != nil {
		return nil, err
	}
	return made, Runs.Write(slot.File(r.Dir), *made)
}

// WriteResults stores each arm as a result set beside the runs, and returns the files.
func (r Runner) WriteResults() ([]string, error) {
	return eval.Each(Arms, func(arm capture.Arm) (string, error) {
		result, err := r.Result(arm, false)
		if err != nil {
			return "", err
		}
		file := filepath.Join(r.Dir, string(arm)+".json")
		return file, result.Write(file)
	})
}
