package claims

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
)

const (
	defaultTimeout = time.Minute
	maxOutput      = 8 << 10 // bytes, from the end
)

// Options say how claims are run.
type Options struct {
	// Repo is the folder that programs can read as $REPO. If it is empty, ProjectRoot comes first among the defaults.
	Repo, ProjectRoot string
	NoSandbox         bool
	// Strict fails the run if a claim was not collected.
	Strict bool
	// Jobs is the number of programs that run at once; 0 is one for each processor.
	Jobs int
}

type runner struct {
	Options
	// cache keeps Go's compiled packages.
	cache string
	// versions gives, for each tool, a function that asks it once.
	versions sync.Map
}

// Run runs the claims of the skills under one or more folders. Its error means that it could not; a claim that fails is in the report.
func Run(ctx context.Context, dirs []string, opts Options) (report *Report, err error) {
	skills, err := Find(dirs...)
	if err != nil {
		return nil, err
	}
	r := &runner{Options: opts}
	if r.Repo, err = opts.repo(dirs[0]); err != nil {
		return nil, err
	}
	if r.cache = cacheOf(r.Repo); r.cache == "" {
		if r.cache, err = os.MkdirTemp("", "skillplane-claims-"); err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, sandbox.RemoveAll(r.cache)) }()
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	report = &Report{Version: 1, Strict: opts.Strict, Sandboxed: !opts.NoSandbox, Skills: len(skills), Claims: []*Outcome{}, Findings: diag.List{}}
	slots := make(chan struct{}, cmp.Or(opts.Jobs, runtime.GOMAXPROCS(0)))
	var wg sync.WaitGroup
	for _, s := range skills {
		report.Findings = append(report.Findings, s.Findings...)
		for i, c := range s.Claims {
			o := &Outcome{ID: fmt.Sprintf("%s/%d", s.Name, i+1), Skill: s.Name, Says: c.Says, Run: c.Run, Pos: c.At, Sentence: c.Sentence}
			report.Claims = append(report.Claims, o)
			slots <- struct{}{}
			wg.Go(func() {
				defer func() { <-slots }()
				if ctx.Err() == nil {
					if err := r.run(ctx, s, c, o); err != nil {
						stop(err)
					}
				}
			})
		}
	}
	wg.Wait()
	report.count()
	return report, context.Cause(ctx)
}

func (r *runner) run(ctx context.Context, s *Skill, c *Claim, o *Outcome) error {
	if c.Fault != "" {
		o.Status, o.Reason = Fail, c.Fault
		return nil
	}
	return r.inBox(c.Needs, func(box *sandbox.Box, missing []string) error {
		if len(missing) > 0 {
			o.Status, o.Reason = NotCollected, "not on PATH: "+strings.Join(missing, ", ")
			return nil
		}
		if !r.NoSandbox {
			if err := sandbox.Available(); err != nil {
				return err
			}
		}
		o.Tools = map[string]string{}
		for _, tool := range c.Needs {
			o.Tools[tool] = r.version(ctx, tool)
		}
		if err := s.files.Write(box.Project); err != nil {
			return err
		}
		box.Read, box.Env["REPO"], box.Env["SKILL"] = append(box.Read, r.Repo), r.Repo, box.Project
		got, err := box.Try(ctx, cmp.Or(time.Duration(c.Timeout)*time.Second, defaultTimeout), maxOutput, c.command...)
		o.Status = Pass
		if err := cmp.Or(err, got.Failure); err != nil {
			o.Status, o.Reason, o.Output = Fail, c.Run+": "+err.Error(), strings.ToValidUTF8(got.Output, "\ufffd")
		}
		return nil
	})
}

// inBox calls use with a new box that can run the tools, or with those of them that are missing.
func (r *runner) inBox(tools []string, use func(box *sandbox.Box, missing []string) error) (err error) {
	box, err := sandbox.Scratch("skillplane-claim-", os.Getenv("PATH"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, box.Remove()) }()
	box.Unconfined, box.Env["LANG"], box.Env["TZ"] = r.NoSandbox, "C.UTF-8", "UTC"
	box.AllowPath()
	var missing []string
	for _, tool := range tools {
		if _, err := box.Allow(tool); errors.Is(err, exec.ErrNotFound) {
			missing = append(missing, tool)
		} else if err := cmp.Or(err, r.equip(box, tool)); err != nil {
			return err
		}
	}
	return use(box, missing)
}

// equip gives a toolchain what it would otherwise find in the user's home.
func (r *runner) equip(box *sandbox.Box, tool string) error {
	switch tool {
	case "go":
		// Without a shared cache, each claim would compile the standard library.
		cache := filepath.Join(r.cache, "go-build")
		box.Write, box.Env["GOCACHE"], box.Env["GOTOOLCHAIN"] = append(box.Write, cache), cache, "local"
		return os.MkdirAll(cache, 0o700)
	case "rustc", "cargo":
		home, _ := os.UserHomeDir() // Without one, there is no rustup either.
		rustup := cmp.Or(os.Getenv("RUSTUP_HOME"), filepath.Join(home, ".rustup"))
		box.Read, box.Env["RUSTUP_HOME"] = append(box.Read, rustup), rustup
	}
	return nil
}

// versionArgument is for the tools that do not take --version.
var versionArgument = map[string]string{"go": "version", "openssl": "version", "kotlin": "-version", "kotlinc": "-version", "ssh": "-V", "lua": "-v", "zig": "version"}

// version returns the first line with a number that a tool prints when asked for its version, or "unknown".
func (r *runner) version(ctx context.Context, tool string) string {
	ask, _ := r.versions.LoadOrStore(tool, sync.OnceValue(func() string {
		var got sandbox.Attempt
		err := r.inBox([]string{tool}, func(box *sandbox.Box, _ []string) (err error) {
			got, err = box.Try(ctx, defaultTimeout/2, maxOutput, tool, cmp.Or(versionArgument[tool], "--version"))
			return cmp.Or(err, got.Failure)
		})
		for line := range strings.Lines(strings.ToValidUTF8(got.Output, "\ufffd")) {
			if err == nil && strings.ContainsAny(line, "0123456789") {
				return fmt.Sprintf("%.200s", strings.TrimSpace(line))
			}
		}
		return "unknown"
	}))
	return ask.(func() string)()
}
