package project

import (
	"path"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/project/changes"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Update moves the named pins, or all, to where their refs are now. Nothing is saved yet.
func (p *Project) Update(site install.Site, names ...string) ([]changes.Review, error) {
	var move []string
	if len(names) == 0 {
		move = append(p.File.Names(), BuiltinName)
	}
	for _, name := range names {
		n, err := p.lookup(name)
		if err != nil {
			return nil, err
		} else if n.source < 0 {
			move = append(move, BuiltinName)
			continue
		}
		for i, entry := range p.File.Sources {
			if s := p.File.Sources[n.source]; s.SamePlace(entry) && entry.Ref == s.Ref {
				move = append(move, p.File.Names()[i])
			}
		}
	}
	var moves []changes.Review
	if slices.Contains(move, BuiltinName) && p.checkBuiltin() != nil {
		m := changes.Review{Name: BuiltinName, From: shortDigest(p.Lock.Builtin.Digest), To: shortDigest(builtinDigest())}
		before, after := p.builtinMove(site)
		m.Compare(before, after, false)
		moves = append(moves, m)
	}
	was := *p
	opts, err := p.resolve(move)
	if err != nil {
		return nil, err
	}
	for i, pin := range p.Lock.Sources {
		earlier := was.earlier(&pin)
		if pin.Git == "" || earlier != nil && earlier.Commit == pin.Commit && earlier.Digest == pin.Digest {
			continue
		}
		after, err := library.List(opts.Collections[i])
		if err != nil {
			return nil, err
		}
		var before library.Listing
		m := changes.Review{Name: pin.Name, To: fetch.Short(pin.Commit)}
		if earlier != nil {
			m.From = fetch.Short(earlier.Commit)
			// A commit that is gone, or a lock that does not match, is the very reason to update. All then counts as new.
			if before, err = was.chosen(i); err != nil || was.verify(p.File.Sources[i], earlier) != nil {
				before.Files = nil
				p.note("What %s was pinned at cannot be read, so all of it is shown as new.", pin.Name)
			}
		}
		m.Compare(before.Files, after.Files, pin.Defer)
		moves = append(moves, m)
	}
	return moves, nil
}

// builtinMove returns what the first host has installed and what it would get, since this binary does not have the
// earlier library. Where it fails, so does the install that follows, which says why.
func (p *Project) builtinMove(site install.Site) (before, after tree.Tree) {
	quiet := *p
	quiet.Progress = nil
	opts, err := quiet.resolve([]string{BuiltinName})
	if err != nil {
		return nil, nil
	}
	goals, err := quiet.goals(site, opts, func(diag.List) {})
	if err != nil || goals[0].Manifest == nil {
		return nil, nil
	}
	before, _ = goals[0].Files()
	return before, slices.DeleteFunc(goals[0].Built, func(f tree.File) bool { return path.Dir(f.Path) == manifest.Dir })
}
