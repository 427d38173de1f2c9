package install

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Goal is what an install should become.
type Goal struct {
	*Install
	// Built is the host's built tree, or nil to uninstall.
	Built   tree.Tree
	Options manifest.Options
	// kept names the invalid skills and profiles whose installed copies are in Built.
	kept []string
}

// Goals opens some hosts' installs, side by side. Until it is given a tree, each goal is to uninstall.
func (s Site) Goals(hosts []host.CLI, scope Scope) ([]Goal, error) {
	goals, errs := make([]Goal, len(hosts)), make([]error, len(hosts))
	var opening sync.WaitGroup
	for i, h := range hosts {
		opening.Go(func() { goals[i].Install, errs[i] = s.Open(h, scope) })
	}
	opening.Wait()
	return goals, cmp.Or(errs...)
}

func installsOf(goals []Goal) (installs []*Install) {
	for _, g := range goals {
		installs = append(installs, g.Install)
	}
	return installs
}

// Action is what a step does to its file.
type Action string

// The actions. Keep is for an edited file that an uninstall leaves behind.
const (
	Add    Action = "add"
	Update Action = "update"
	Remove Action = "remove"
	Keep   Action = "keep"
)

// Claim says why a file is the user's.
type Claim string

// The claims.
const (
	Edited  Claim = "edited"
	Foreign Claim = "unowned"
)

// Step is one file's part in a plan.
type Step struct {
	Action Action `json:"action"`
	Host   string `json:"host"`
	Path   string `json:"path"`
	// Block is set if the step changes only skillplane's block in the file.
	Block bool `json:"block,omitempty"`
	// Claim is "" unless the file that is there now is the user's.
	Claim Claim `json:"claim,omitempty"`

	*slot
}

// Plan is all that must change to reach some goals.
type Plan struct {
	// Steps are in order of place. Files that are already right have none.
	Steps []Step

	changes []change
	kept    []string
	slots   map[string]*slot
	// neighbourly are the real paths of the files that installs outside the plan have.
	neighbourly map[string]bool
	// vacated are the folders that the steps may leave empty.
	vacated map[string]bool
	disk    disk
}

// change is a goal with the manifest that will record it, which is nil for an uninstall.
type change struct {
	*Install
	next *manifest.Manifest
}

// Plan works out how to reach goals. It writes nothing. Take the site's lock before the
// installs are opened, and keep it until the plan has been applied.
func (s Site) Plan(goals ...Goal) (*Plan, error) {
	places := s.places()
	neighbours, err := neighbours(places, installsOf(goals))
	if err != nil {
		return nil, err
	}
	p := &Plan{Steps: []Step{}, slots: map[string]*slot{}, neighbourly: map[string]bool{}, vacated: map[string]bool{}, disk: realDisk{}}
	goals = slices.Clone(goals)
	var agentsFile *tree.File
	for i := range goals {
		if g := &goals[i]; g.Built != nil {
			if g.Built, err = g.files(g.Built); err != nil {
				return nil, err
			}
			p.kept = append(p.kept, g.kept...)
			agentsFile = cmp.Or(agentsFile, g.Built.Find(host.AgentsFile))
		}
	}
	if err := checkRulesOnce(goals, neighbours); err != nil {
		return nil, err
	}
	for _, g := range goals {
		for i, f := range g.Built {
			if agentsFile != nil && g.isAlias(f.Path) {
				g.Built[i].Data = agentsFile.Data
			}
		}
		if err := p.want(g); err != nil {
			return nil, err
		}
	}
	p.findSettled()
	if err := p.findObstacles(); err != nil {
		return nil, err
	}
	for _, other := range neighbours {
		if err := p.respect(other); err != nil {
			return nil, err
		}
	}
	for _, place := range slices.Sorted(maps.Keys(p.slots)) {
		if err := p.decide(p.slots[place]); err != nil {
			return nil, err
		}
	}
	p.spareFolders(places)
	return p, nil
}

// files returns a built tree without its manifest, and refuses one that has no place here.
func (in *Install) files(built tree.Tree) (tree.Tree, error) {
	files := slices.DeleteFunc(built.Sorted(), func(f tree.File) bool { return f.Path == in.manifestName() })
	for _, f := range files {
		if err := in.admit("the built tree", f.Path); err != nil {
			return nil, fmt.Errorf("%w\nNothing was changed", err)
		}
	}
	return files, nil
}

// Conflicts returns the steps that would replace or remove a file of the user's.
func (p *Plan) Conflicts() []Step {
	return slices.DeleteFunc(slices.Clone(p.Steps), func(s Step) bool { return s.Claim == "" || s.Action == Keep })
}

// Touches reports whether the plan changes an install's files or its manifest.
func (p *Plan) Touches(in *Install) bool {
	return slices.ContainsFunc(p.Steps, func(s Step) bool { return s.in == in }) ||
		slices.ContainsFunc(p.changes, func(c change) bool { return c.Install == in && !same(c.Manifest, c.next) })
}

func same(a, b *manifest.Manifest) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.File().Data, b.File().Data)
}
