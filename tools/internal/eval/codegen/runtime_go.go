package codegen

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/skillplane/skillplane/tools/internal/sandbox"
)

// Enough to compile the standard library on a busy machine with a cold cache.
const buildTimeout = 5 * time.Minute

var goRuntime = runtime{
	declaration: regexp.MustCompile(`(?m)^func (Test\w+)\(\w+ \*testing\.T\)`),
	testName:    goTestName,
	build:       buildGo,
	args: func(test string) []string {
		return []string{"-test.run=^" + test + "$", "-test.v=test2json", "-test.paniconexit0"}
	},
	verdict: goVerdict,
}

func goTestName(obligation string) string {
	name := "Test"
	for word := range strings.SplitSeq(obligation, "-") {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name
}

var (
	goCompileError = regexp.MustCompile(`(?m)^([^#\n].*)`)
	goAssertion    = regexp.MustCompile(`_test\.go:\d+: (.*)`)
	goPanic        = regexp.MustCompile(`(?m)^((?:panic|fatal error): .*)`)
)

// buildGo lets the compiler, and not the tests, use the user's build cache:
// without cgo, compiling runs none of the candidate's code.
func buildGo(ctx context.Context, box *sandbox.Box) (string, error) {
	settings, err := ask(ctx, "go", "env", "GOROOT", "GOCACHE")
	if err != nil {
		return "", err
	}
	root, cache := settings[0], settings[1]
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return "", err
	}
	compiler := *box
	compiler.Read, compiler.Write = []string{root}, append(slices.Clone(box.Write), cache)
	compiler.Env = map[string]string{"GOROOT": root, "GOCACHE": cache, "CGO_ENABLED": "0", "GOPROXY": "off", "GOTOOLCHAIN": "local", "GOWORK": "off"}
	maps.Copy(compiler.Env, box.Env)
	program := filepath.Join(box.Home, "hidden.exe")
	run, err := compiler.Try(ctx, buildTimeout, maxOutput, filepath.Join(root, "bin", "go"),
		"test", "-c", "-vet=off", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", program, ".")
	switch {
	case err != nil:
		return "", err
	case run.TimedOut:
		return "", fmt.Errorf("compiling took more than %v", buildTimeout)
	case run.Failure != nil:
		return "", buildFailure(excerpt(goCompileError, run.Output))
	}
	return program, nil
}

func goVerdict(test, output string) (Verdict, string) {
	// The testing package starts its own lines with ^V, and ends with one of these only if the test returned.
	switch {
	case strings.Contains(output, "\x16--- PASS: "+test+" (") && strings.Contains(output, "\x16PASS\n"):
		return Met, ""
	case strings.Contains(output, "\x16FAIL\n"):
		return Failed, excerpt(goAssertion, output)
	}
	return Crashed, excerpt(goPanic, output)
}
