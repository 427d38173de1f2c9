package codegen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// DefaultTimeout is how long one hidden test may run.
const DefaultTimeout = 30 * time.Second

// maxOutput is the bytes that are read of what a compiler or a test prints, from the end.
const maxOutput = 1 << 20

// Tester says how hidden tests run. The zero value is the sandbox, with a loopback of its own, and DefaultTimeout.
type Tester struct {
	Timeout   time.Duration
	NoSandbox bool
}

// test runs each hidden test in a process of its own, so that a crash costs only its own obligation.
// It builds the tests unless it is given their program.
func (t Tester) test(ctx context.Context, b *Benchmark, code tree.Tree, program string) ([]Judgment, error) {
	box, err := sandbox.Scratch("skilleval-codegen-", "/usr/bin:/bin")
	if err != nil {
		return nil, err
	}
	defer box.Remove() //nolint:errcheck // A leftover folder does not change a verdict.
	box.Unconfined, box.Env["TZ"] = t.NoSandbox, "UTC"
	if err := layOver(capture.WithoutTests(code), b.Hidden).Write(box.Project); err != nil {
		return nil, err
	}
	rt := runtimes[b.Runtime]
	if program == "" {
		program, err = rt.build(ctx, box)
	} else {
		program, err = box.Allow(program)
	}
	failure, broken := errors.AsType[buildFailure](err)
	if err != nil && !broken {
		return nil, fmt.Errorf("%s: %w", b.Name, err)
	}
	return eval.Each(b.Obligations, func(o Obligation) (Judgment, error) {
		if broken {
			return Judgment{o.ID, BuildFailed, string(failure)}, nil
		}
		test := rt.testName(o.ID)
		run, err := box.Try(ctx, cmp.Or(t.Timeout, DefaultTimeout), maxOutput, append([]string{program}, rt.args(test)...)...)
		verdict, note := rt.verdict(test, run.Output)
		switch {
		case run.TimedOut:
			verdict = TimedOut
		case verdict == Met && run.Failure != nil:
			verdict = Crashed
		}
		return Judgment{o.ID, verdict, note}, err
	})
}
