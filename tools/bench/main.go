// Bench measures the speed and scale goals of docs/results.md, as ratios from one run.
//
//	bazel run //tools/bench [-- command team bazel toolchain evals scale]
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/devtest"
)

// bench has what the parts share. A failure ends the run, through check.
type bench struct {
	out   io.Writer
	dir   string
	clone *devtest.Clone
	// command is the skillplane that the clone built.
	command string
}

var parts = []struct {
	name string
	run  func(*bench)
}{{"command", (*bench).commandSpeed}, {"check", (*bench).checkSpeed}, {"team", (*bench).teamSpeed}, {"bazel", (*bench).bazelSpeed}, {"toolchain", (*bench).firstBuild}, {"evals", (*bench).evalsCost}, {"scale", (*bench).scale}}

func main() {
	log.SetFlags(0)
	wanted := os.Args[1:]
	for _, name := range wanted {
		if !slices.Contains([]string{"command", "check", "team", "bazel", "toolchain", "evals", "scale"}, name) {
			log.Fatalf("unknown part %q: choose from command, check, team, bazel, toolchain, evals and scale", name)
		}
	}
	b := &bench{out: os.Stdout, dir: must(devtest.CacheDir("bench"))}
	b.clone = must(devtest.New(filepath.Join(b.dir, "clone")))
	// Under `bazel run` this would send skilleval to the checkout, not to the grown copy.
	check(os.Unsetenv("BUILD_WORKING_DIRECTORY"))
	b.command = filepath.Join(b.dir, "skillplane")
	run(b.clone.Dir, "go", "build", "-o", b.command, "./tools/cmd/skillplane")
	fmt.Fprintf(b.out, "%s/%s, %d processors, %s\n\n| Job | Measured | Against | Ratio | Goal | Met |\n|---|--:|--:|--:|---|---|\n", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())
	for _, part := range parts {
		if len(wanted) == 0 || slices.Contains(wanted, part.name) {
			part.run(b)
		}
	}
	must(b.clone.Bazel("shutdown"))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// ratio prints a row whose goal is that measured is at most limit times against.
func (b *bench) ratio(job, unit string, measured, against, limit float64) {
	b.row(job, fmt.Sprintf("%.4g %s", measured, unit), fmt.Sprintf("%.4g %s", against, unit), fmt.Sprintf("%.2f×", measured/against),
		fmt.Sprintf("≤ %.2g×", limit), measured <= limit*against)
}

// bound prints a row whose goal is a plain limit.
func (b *bench) bound(job, unit string, measured, limit float64) {
	b.row(job, fmt.Sprintf("%.3g %s", measured, unit), "", "", fmt.Sprintf("≤ %g %s", limit, unit), measured <= limit)
}

func (b *bench) row(job, measured, against, ratio, goal string, met bool) {
	fmt.Fprintf(b.out, "| %s | %s | %s | %s | %s | %s |\n", job, measured, against, ratio, goal, map[bool]string{true: "yes", false: "**no**"}[met])
}
