package project

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Upgrade builds what a plain install would write, or nil after --from.
type Upgrade func(*install.Install) (tree.Tree, error)

// Upgrades returns the Upgrade of a site, at which a project file's hosts share one build.
func Upgrades(site install.Site, progress io.Writer) Upgrade {
	var found diag.List
	keep := func(l diag.List) { found = l }
	planned := sync.OnceValues(func() ([]install.Goal, error) {
		p, err := Open(site.Project, progress)
		if p == nil || err != nil {
			return nil, err
		}
		return p.Goals(site, keep)
	})
	return func(in *install.Install) (tree.Tree, error) {
		var goals []install.Goal
		var err error
		if in.Scope == install.Project {
			goals, err = planned()
		}
		if goals == nil && err == nil {
			if found = nil; in.Manifest.Options.Prebuilt {
				return nil, nil
			}
			goals = []install.Goal{{Install: in}}
			err = (&Flags{Given: func(string) bool { return false }}).Fill(site, goals, keep)
		}
		i := slices.IndexFunc(goals, func(g install.Goal) bool { return g.Host == in.Host })
		switch {
		case found.Failed() && err != nil:
			return nil, fmt.Errorf("the added skills now have %s\nrun `%s --dry-run` to see them", diag.Plural(found.Count(diag.Error), "error"), in.Command("install"))
		case err != nil || i < 0:
			return nil, err
		case goals[i].Built == nil:
			return nil, errors.New("the project file gives this host nothing\nrun `skillplane install` to remove its files")
		}
		return goals[i].Built, nil
	}
}
