package trial

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
)

// DefaultTimeout limits a run, unless the case or the user gives another.
const DefaultTimeout = 10 * time.Minute

// Runner makes the runs that trials lack, and has them graded.
type Runner struct {
	Options
	// Agent does the cases and Judge decides their statements. Either may have neither a host nor a command, and is then not used.
	// Load makes a judge that has no command the agent itself, with the judge's model.
	Agent, Judge run.Agent
	Jobs         int
	// Timeout is zero if the user gave none.
	Timeout time.Duration
	Cap     Cap
	// Progress is told of each run as it ends, by one goroutine at a time.
	Progress func(line string)
	folder   *Folder
}

// Check finds, before anything is spent, what would stop every run.
func (r *Runner) Check() error {
	for _, a := range []run.Agent{r.Agent, r.Judge} {
		if !a.Usable() {
			continue
		}
		if err := a.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Run makes and grades what is missing, and stores each run as it ends. It returns why it stopped early, if the cap stopped it.
// A run that fails is left out and reported; the error is for an interruption, or a run that cannot be stored.
func (r *Runner) Run(ctx context.Context, trials Set) (stopped string, err error) {
	if err := trials.writeRecords(); err != nil {
		return "", err
	}
	slots := slices.DeleteFunc(trials.slots(), func(s *slot) bool { return !r.canFill(s) })
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	purse := newPurse(r.Cap, r.Jobs)
	var wg sync.WaitGroup
	var mu sync.Mutex
	done := 0
	for _, s := range slots {
		if stopped = purse.open(s.needsAgent()); stopped != "" || ctx.Err() != nil {
			break
		}
		wg.Go(func() {
			spent, err := r.fill(ctx, s)
			if err != nil {
				cancel(err)
			} else {
				mu.Lock()
				done++
				r.Progress(fmt.Sprintf("[%d/%d] %s: %s", done, len(slots), s, s.status()))
				mu.Unlock()
			}
			purse.close(spent)
		})
	}
	wg.Wait()
	return stopped, context.Cause(ctx)
}

// canFill reports whether a slot lacks something that the runner can do.
func (r *Runner) canFill(s *slot) bool {
	if s.needsAgent() {
		return r.Agent.Usable()
	}
	return s.unchecked() || r.Judge.Usable() && s.unjudged()
}

// fill does what a slot lacks, and returns what each call of a model cost.
func (r *Runner) fill(ctx context.Context, s *slot) (spent []spending, err error) {
	switch {
	case s.needsAgent():
		var out *run.Outcome
		s.run, out, err = r.make(ctx, s)
		spent = append(spent, spendingOf(out))
	case s.unchecked():
		if err := r.recheck(ctx, s); err != nil {
			s.checkFailure = err.Error()
		}
	}
	if err != nil {
		s.failure = brief(err.Error(), 300)
	}
	if s.run == nil {
		return spent, context.Cause(ctx)
	}
	// The run is stored before it is judged, so that an interruption cannot lose it.
	if err := runStore.Write(s.file(), *s.run); err != nil || !r.Judge.Usable() || !s.unjudged() {
		return spent, cmp.Or(err, context.Cause(ctx))
	}
	judged, out, err := r.judge(ctx, s.run.item(s.c))
	spent = append(spent, spendingOf(out))
	if err != nil {
		s.judgeFailure = "the judge failed: " + brief(err.Error(), 300)
		return spent, context.Cause(ctx)
	}
	s.run.Judged = judged
	return spent, runStore.Write(s.file(), *s.run)
}

func (r *Runner) judge(ctx context.Context, item judge.Item) (*Judged, *run.Outcome, error) {
	out, err := r.Judge.Run(ctx, run.Job{Prompt: item.Prompt(), Timeout: cmp.Or(r.Timeout, DefaultTimeout)})
	if err != nil {
		return nil, nil, err
	}
	verdicts, err := item.Read(out.Answer)
	return &Judged{item.ID(), capture.ModelName(r.Judge.Model, out.Model), verdicts}, out, cmp.Or(out.Err(), err)
}

// make has the agent do the slot's case, and runs its checks.
func (r *Runner) make(ctx context.Context, s *slot) (*Run, *run.Outcome, error) {
	start, err := r.start(ctx, s)
	if err != nil {
		return nil, nil, err
	}
	var made *Run
	folders := s.skillFolders(r.Agent.SkillsDir())
	out, err := r.Agent.Run(ctx, run.Job{
		Prompt:   s.c.Prompt,
		Files:    slices.Concat(start, s.installed(r.Agent.SkillsDir())),
		Timeout:  cmp.Or(r.Timeout, s.c.Timeout, DefaultTimeout),
		MaxTurns: s.c.MaxTurns,
		After: func(ctx context.Context, box *sandbox.Box, out *run.Outcome) error {
			made = r.describe(s, out)
			made.noteChanges(s.c, work(start, folders), work(out.Files, folders))
			whole, err := tidy(ctx, box, folders)
			made.Whole = whole && s.c.Scaffold == "" && len(made.Omitted) == 0
			return cmp.Or(err, s.check(ctx, box, made))
		},
	})
	if err != nil {
		return nil, out, err
	}
	return made, out, out.Err()
}

func (r *Runner) describe(s *slot, out *run.Outcome) *Run {
	made := &Run{
		Version: 1, Loaded: s.inputs, Model: capture.ModelName(r.Agent.Model, out.Model), Answer: strings.ToValidUTF8(out.Answer, "\ufffd"), Skills: out.Skills(),
		Cost: Cost{Cost: out.Cost(), Dollars: run.Told(out.Dollars)},
	}
	if r.Agent.Host != nil {
		made.Host, made.Transcript = r.Agent.Name(), string(out.Stream)
	}
	for _, e := range out.Events {
		if e.Tool != "" && e.Kind != host.Returned {
			made.Calls = append(made.Calls, Call{e.Tool, e.Input})
		}
	}
	return made
}
