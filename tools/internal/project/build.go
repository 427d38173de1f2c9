// Package project decides what to build and install: from a command line, from the options that an
// install remembers, or from a project file and its lock.
package project

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/skillplane/skillplane"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// BuiltIn returns the options that load the embedded library.
func BuiltIn() library.Options {
	return library.Options{Root: skillplane.Library, RootName: "built-in"}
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

// Fill builds or reads each goal's tree. Hosts with the same options share one compilation.
func (f *Flags) Fill(site install.Site, goals []install.Goal, report Reporter) (err error) {
	for i, g := range goals {
		if goals[i].Options, err = f.over(g.Install); err != nil {
			return err
		}
	}
	if f.From != "" {
		return site.TakeBuilt(goals, f.From)
	}
	for i := range goals {
		if goals[i].Built == nil {
			if err := fillAlike(site, goals, goals[i], report); err != nil {
				return err
			}
		}
		if g := goals[i]; g.Options.Prebuilt {
			if changed, err := g.Outdated(g.Built); err != nil || len(changed) > 0 {
				return cmp.Or(err, needsFrom(g.Install))
			}
		}
	}
	return nil
}

// fillAlike builds the trees of the goals that have the same options as lead.
func fillAlike(site install.Site, goals []install.Goal, lead install.Goal, report Reporter) error {
	o, err := mapFolders(lead.Options, lead.Recall)
	if err != nil {
		return err
	}
	opts, err := inputs(o)
	if err != nil {
		return err
	}
	alike := slices.DeleteFunc(slices.Clone(goals), func(g install.Goal) bool { return !reflect.DeepEqual(g.Options, lead.Options) })
	err = fill(site, alike, opts, report)
	for _, built := range alike {
		goals[slices.IndexFunc(goals, func(g install.Goal) bool { return g.Install == built.Install })] = built
	}
	return err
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
	case len(lib.Skills)+len(lib.Profiles)+len(opts.Rules) > 0:
		return trees, nil
	case len(lib.Skipped) > 0:
		return nil, fmt.Errorf("no valid skill or profile is left without %s; nothing was written\nThe warnings above say why each was skipped: fix one, or add a valid skill", Few(lib.Skipped))
	}
	var names []string
	for _, c := range opts.Collections {
		names = append(names, c.Name)
	}
	return nil, fmt.Errorf("there is no skill or profile to take from %s; nothing was written\n`skillplane add SOURCE --list` shows what a source has", cmp.Or(Few(names), "the project"))
}
