// Package run has one agent work once in the sandbox, with a real or a scripted model, and says what it did.
package run

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"os/exec"
	"strings"
	"time"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// maxStream bounds what an agent may print.
const maxStream = 64 << 20

// Agent is a host's CLI, or any other command.
type Agent struct {
	Host host.Runnable
	// Command stands in place of a host. It is a shell command that takes the prompt on standard input and answers on standard output.
	Command string
	// Model is empty for the host's default.
	Model string
	// Pass names further variables of the user's to let in, and Read further paths. Hide are paths to keep out of sight.
	Pass, Read, Hide []string
	NoSandbox        bool
	// Path is the agent's PATH, if not the user's.
	Path string
	// Script, if set, gives each run its model. The run then has no login, and no network but that model.
	Script func() http.Handler
}

// Job is what to ask of an agent.
type Job struct {
	// Invoke names a skill to call explicitly.
	Prompt, Invoke string
	// Files are the workspace, and the first commit of its repository unless they bring one.
	Files tree.Tree
	// Timeout and MaxTurns are no limit if they are 0. Only some hosts take the second.
	Timeout  time.Duration
	MaxTurns int
	// After is called if the agent finished, with a new box on the same workspace that has no network and no login.
	After func(context.Context, *sandbox.Box, *Outcome) error
}

// Usable reports whether there is a host or a command to run.
func (a Agent) Usable() bool { return a.Host != nil || a.Command != "" }

// Name is the host's name, or "command".
func (a Agent) Name() string {
	if a.Host == nil {
		return "command"
	}
	return a.Host.Facts().Name
}

// SkillsDir is where the agent finds a workspace's skills.
func (a Agent) SkillsDir() string {
	if a.Host == nil {
		return host.SharedSkills
	}
	return a.Host.Facts().Project.Skills
}

// Check finds, before anything is spent, what would stop every run.
func (a Agent) Check() error {
	if _, err := a.furnish(&sandbox.Box{Env: map[string]string{"PATH": a.path()}}); err != nil || a.NoSandbox {
		return err
	}
	return sandbox.Available()
}

// Run does a job. Its error says that the agent could not be run at all, or that ctx ended.
func (a Agent) Run(ctx context.Context, job Job) (o *Outcome, err error) {
	err = a.inBox(func(box *sandbox.Box, program string) error {
		if o, err = a.work(ctx, box, program, job); err != nil || job.After == nil || o.Err() != nil {
			return err
		}
		return a.inBox(func(after *sandbox.Box, _ string) error {
			after.Project, after.Write = box.Project, append(after.Write, box.Project)
			return job.After(ctx, after, o)
		})
	})
	return o, err
}

func (a Agent) work(ctx context.Context, box *sandbox.Box, program string, job Job) (*Outcome, error) {
	if err := NewRepository(ctx, box, job.Files); err != nil {
		return nil, err
	}
	loans, err := a.connect(ctx, box)
	if err != nil {
		return nil, err
	}
	o, err := a.ask(ctx, box, program, job, loans)
	for _, l := range loans {
		err = errors.Join(err, l.giveBack(box))
	}
	if err != nil {
		return nil, err
	}
	if o.Files, err = ReadWorkspace(box.Project); err != nil {
		o.Failure = cmp.Or(o.Failure, "cannot read the workspace: "+err.Error())
	}
	blank := redactor(box, loans)
	for i, f := range o.Files {
		o.Files[i].Data = []byte(blank.Replace(string(f.Data)))
	}
	return o, nil
}

func (a Agent) ask(ctx context.Context, box *sandbox.Box, program string, job Job, loans []loan) (*Outcome, error) {
	args, prompt := a.commandLine(box, job)
	limited, cancel := context.WithTimeout(ctx, cmp.Or(job.Timeout, math.MaxInt64))
	defer cancel()
	stdout, stderr := sandbox.Tail{Limit: maxStream}, sandbox.Tail{Limit: 4096}
	c := sandbox.Command{Args: append([]string{program}, args...), Stdin: strings.NewReader(prompt), Stdout: &stdout, Stderr: &stderr}
	if a.Script != nil {
		c.Model = a.Script()
	}
	start := time.Now()
	err := box.Exec(limited, c)
	blank := redactor(box, loans)
	// Without its own folders' names, the same fault reads the same in every run.
	complaint := lastLines(strings.NewReplacer(box.Project, ".", box.Home, "~").Replace(blank.Replace(stderr.String())))
	o := &Outcome{Stream: []byte(blank.Replace(stdout.String())), Seconds: math.Round(10*time.Since(start).Seconds()) / 10}
	if a.Host == nil {
		o.Answer = strings.TrimSpace(string(o.Stream))
	} else {
		lines, _, _ := host.Split(o.Stream) // A host may print other things among its events.
		o.Transcript = a.Host.Transcript(lines)
	}
	var exit *exec.ExitError
	switch {
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case err != nil && limited.Err() != nil:
		o.TimedOut, o.Failure = true, ""
	case errors.As(err, &exit) && !o.OutOfTurns:
		o.Failure = fmt.Sprintf("%v: %s", exit, cmp.Or(o.Failure, complaint, "it gave no reason"))
	case err != nil && exit == nil:
		return nil, err
	case o.Malformed != nil:
		o.Failure = "cannot read its stream: " + o.Malformed.Error()
	case stdout.Cut:
		o.Failure = fmt.Sprintf("it printed more than %d MiB", maxStream>>20)
	case a.Host != nil && o.Ended == 0 && !o.OutOfTurns:
		o.Failure = cmp.Or(o.Failure, complaint, "its stream ended before the run did")
	}
	return o, nil
}

func (a Agent) commandLine(box *sandbox.Box, job Job) (args []string, prompt string) {
	if a.Host == nil {
		return []string{"-c", a.Command}, job.Prompt
	}
	launch := a.Host.Launch()
	args, prompt = launch.Args(host.Request{Project: box.Project, Skill: job.Invoke, MaxTurns: job.MaxTurns, Confined: !a.NoSandbox}), job.Prompt
	if job.Invoke != "" && !launch.InvokesByFlag {
		prompt = fmt.Sprintf(a.Host.Facts().Invocation, job.Invoke) + " " + prompt
	}
	if a.Model != "" {
		args = append(args, "--model="+a.Model)
	}
	return args, prompt
}

func lastLines(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.Join(lines[max(0, len(lines)-5):], "\n")
}
