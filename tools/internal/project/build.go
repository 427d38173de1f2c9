// Package project decides what to build and install: from a command line, from the options that an
// install remembers, or from a project file and its lock.
package project

import (
	"errors"

	"github.com/skillplane/skillplane"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// BuiltIn returns the options that load the embedded library.
func BuiltIn() library.Options {
	return library.Options{Root: skillplane.Library, RootName: "built-in"}
}

// ErrNothing is the answer to options that leave nothing to build.
var ErrNothing = errors.New("--bare leaves nothing to build: give --expose DIR or --add DIR too")

// Inputs says how to load the library that some options describe.
func Inputs(o manifest.Options) (library.Options, error) {
	opts := BuiltIn()
	opts.Bare, opts.SkipInvalid, opts.Flow = o.Bare, o.SkipInvalid, compile.Flow(o.Flow)
	added, err := library.Dirs(o.Add, compile.Routed)
	if err != nil {
		return opts, err
	}
	exposed, err := library.Dirs(o.Expose, compile.Exposed)
	if err != nil {
		return opts, err
	}
	opts.Collections = append(added, exposed...)
	if o.Bare && len(opts.Collections) == 0 {
		return opts, ErrNothing
	}
	return opts, nil
}

// Reporter is given a build's findings.
type Reporter func(diag.List)

// Renderer turns a library into trees.
type Renderer func(*library.Library) ([]tree.Tree, diag.List)

// ForTargets renders one tree for each target.
func ForTargets(targets []host.Target) Renderer {
	return func(lib *library.Library) ([]tree.Tree, diag.List) { return lib.BuildTargets(targets...) }
}

// Apart returns targets that have nothing to do with each other.
func Apart(hosts []host.Host) (targets []host.Target) {
	for _, h := range hosts {
		targets = append(targets, host.Alone(h))
	}
	return targets
}

// fill builds the trees of goals that are installed together. Those of a project file share folders.
func fill(site install.Site, goals []install.Goal, opts library.Options, report Reporter) error {
	targets, err := site.Targets(goals, goals[0].Options.Project)
	if err != nil {
		return err
	}
	_, err = Build(opts, keepingLastGood(goals, targets, opts), report)
	return err
}

// Build loads and renders a library, and fails if a finding is an error.
func Build(opts library.Options, render Renderer, report Reporter) ([]tree.Tree, error) {
	lib, err := library.Load(opts)
	if err != nil {
		return nil, err
	}
	trees, found := render(lib)
	switch report(found); {
	case found.Failed():
		hint := " (--skip-invalid leaves invalid skills out)"
		if opts.SkipInvalid || len(opts.Collections) == 0 {
			hint = ""
		} else if opts.Collections[0].Replaces {
			hint = "\nChoose other skills with `add --skill` or exclude, or leave invalid ones out with `add --skip-invalid` or `skip_invalid: true`"
		}
		return nil, errors.New(diag.Plural(found.Count(diag.Error), "error") + "; nothing was written" + hint)
	case len(lib.Skills)+len(lib.Profiles)+len(opts.Rules) == 0:
		return nil, errors.New("no valid skill or profile is left; nothing was written")
	}
	return trees, nil
}

// Load compiles the library that some options describe.
func Load(o manifest.Options) (*library.Library, error) {
	opts, err := Inputs(o)
	if err != nil {
		return nil, err
	}
	return library.Load(opts)
}
