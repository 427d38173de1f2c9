package project

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Goals says what each host must have to match the file and the lock, and pins any source that has no pin.
// A host that the file does not name is to be uninstalled. Nothing is saved yet.
func (p *Project) Goals(site install.Site, report Reporter) ([]install.Goal, error) {
	if err := p.checkBuiltin(); err != nil {
		return nil, err
	}
	opts, err := p.resolve(nil)
	if err != nil {
		return nil, err
	}
	goals, err := p.goals(site, opts, report)
	if err != nil {
		return nil, p.locate(err)
	}
	unnamed := slices.DeleteFunc(Installed(site, install.Project), func(h host.CLI) bool { return slices.Contains(p.Hosts, h) })
	leaving, err := site.Goals(unnamed, install.Project)
	if err != nil {
		return nil, err
	}
	return append(goals, slices.DeleteFunc(leaving, func(g install.Goal) bool { return g.Manifest.Options.Prebuilt })...), nil
}

// Empty reports whether the file chooses nothing yet.
func (p *Project) Empty() bool {
	return p.File.Builtin.Off && len(p.File.Sources)+len(p.File.Rules) == 0
}

// open returns goals that have no tree yet.
func open(site install.Site, hosts []host.CLI) ([]install.Goal, error) {
	goals, err := site.Goals(hosts, install.Project)
	for i := range goals {
		goals[i].Options.Project = true
	}
	return goals, err
}

func (p *Project) goals(site install.Site, opts library.Options, report Reporter) ([]install.Goal, error) {
	goals, err := open(site, p.Hosts)
	if err != nil || p.Empty() {
		return goals, err
	}
	for _, g := range goals {
		// Remember refuses a folder that the install would overwrite.
		if _, err := each(p.localSources(), g.Remember); err != nil {
			return nil, err
		}
	}
	if err := fill(site, goals, opts, report); err != nil {
		return nil, err
	}
	return goals, p.checkRulesApart(goals)
}

// localSources names the sources' folders that are the project's own.
func (p *Project) localSources() (dirs []string) {
	for _, s := range p.File.Sources {
		if s.Git == "" {
			dirs = append(dirs, p.Show(s.Path))
		}
	}
	return dirs
}

// checkRulesApart refuses rules that lie where the install writes, which would overwrite them or read its own output.
func (p *Project) checkRulesApart(goals []install.Goal) error {
	places := map[string]bool{}
	for _, g := range goals {
		for _, f := range g.Built {
			steps := strings.SplitN(f.Path, "/", 4) // No host has its rules deeper, and this reaches each skill's folder.
			places[path.Join(steps[:min(len(steps), 3)]...)] = true
		}
	}
	for i, name := range p.File.Rules {
		rules := realPath(filepath.Join(p.Root, name))
		for _, place := range slices.Sorted(maps.Keys(places)) {
			if written := realPath(filepath.Join(p.Root, place)); tree.Within(rules, written) || tree.Within(written, rules) {
				return p.fault(p.File.Pos("/rules/%d", i), "keep the rules in a folder of their own, such as agents/rules", "the install writes %s, so %s cannot be its source", place, name)
			}
		}
	}
	return nil
}

// GoalsFrom takes the files of some hosts, or else of the project's, from trees that Bazel or the build command made of it.
func (p *Project) GoalsFrom(site install.Site, hosts []host.CLI, dir string) ([]install.Goal, error) {
	if len(hosts) == 0 {
		hosts = p.Hosts
	}
	goals, err := open(site, hosts)
	if err != nil {
		return nil, err
	}
	return goals, site.TakeBuilt(goals, dir)
}

// CheckLock fails unless the lock says what the file does. It reads no source.
func (p *Project) CheckLock() error {
	if p.Lock == nil && p.Empty() {
		return nil
	} else if p.Lock == nil {
		return fmt.Errorf("there is no %s: run `skillplane install`, and commit what it writes", spec.LockName)
	} else if found := p.Lock.Disagreements(p.File); found != nil {
		return fmt.Errorf("%s does not match %s:\n  %s\nRun `skillplane install`, and commit what it writes", spec.LockName, spec.FileName, strings.Join(found, "\n  "))
	}
	return nil
}

// Targets places hosts as an install would. One that the file does not name gets folders of its own.
func (p *Project) Targets(hosts []host.Host) []host.Target {
	together, targets := host.Arrange(p.Hosts, true), Apart(hosts)
	if len(hosts) == 0 {
		return together
	}
	for _, t := range together {
		if i := slices.Index(hosts, t.Host); i >= 0 {
			targets[i] = t
		}
	}
	return targets
}

// Among refuses a host that the file does not name.
func (p *Project) Among(hosts []host.CLI) error {
	for _, h := range hosts {
		if !slices.Contains(p.Hosts, h) {
			return cli.Usagef("%s is not among the hosts in %s: add it there, and run `skillplane install`", h.Facts().Name, p.Show(spec.FileName))
		}
	}
	return nil
}
