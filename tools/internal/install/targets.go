package install

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Targets says where each goal's files will lie, so that they are rendered once, for that place.
// With share, the goals are all of a project's hosts, and use the fewest folders. Without it, they
// take their own folders, beside whatever else is installed.
func (s Site) Targets(goals []Goal, share bool) ([]host.Target, error) {
	installs := installsOf(goals)
	others, err := neighbours(s.places(), installs)
	if err != nil {
		return nil, err
	}
	everyone := slices.Concat(installs, others)
	together := slices.Clone(installs)
	if !share {
		together = append(together, withRules(others, installs)...)
	}
	arranged := arrange(together, share)[:len(installs)]
	for i, in := range installs {
		t := &arranged[i]
		if in.Scope == User {
			*t = in.userTarget(slices.Concat(installs, slices.DeleteFunc(slices.Clone(others), func(other *Install) bool { return !other.hasRules() })))
		}
		// Links, and a user's variables, can give hosts one folder under several names.
		own, _ := in.split(t.Skills)
		if !share {
			t.Readers = nil
		}
		for _, other := range everyone {
			known := slices.ContainsFunc(t.Readers, func(r host.Reader) bool { return r.Host == other.Host })
			if !known && other.skills().real == own.real && (!share || other.skills().built != own.built) {
				t.Readers = append(t.Readers, host.Reader{Host: other.Host, At: filepath.ToSlash(other.Show(other.skills().built))})
			}
		}
		slices.SortStableFunc(t.Readers, func(a, b host.Reader) int { return strings.Compare(a.Host.Facts().Name, b.Host.Facts().Name) })
	}
	return arranged, nil
}

// neighbours returns the other installs that could share a place with some.
func neighbours(places, installs []*Install) ([]*Install, error) {
	var found []*Install
	for _, other := range places {
		if slices.ContainsFunc(installs, other.is) || !other.site.Has(other.Host, other.Scope) || !slices.ContainsFunc(installs, other.meets) {
			continue
		}
		// A damaged manifest stops only a host whose own folders it may speak of.
		concerns := func(in *Install) bool {
			return slices.ContainsFunc(other.folders, func(f folder) bool { return f.err == nil && in.overlaps(f.real, false) })
		}
		if err := other.readManifest(); err != nil && slices.ContainsFunc(installs, concerns) {
			return nil, err
		}
		if other.Manifest != nil {
			found = append(found, other)
		}
	}
	return found, nil
}

// userTarget names folders in full. The host takes its rules from a block if that is where it, or one that shares the file, needs them.
func (in *Install) userTarget(together []*Install) host.Target {
	t := host.Alone(in.Host)
	t.At, t.Blocks = filepath.ToSlash(in.skills().path), nil
	t.Readers[0].At = t.At
	for _, other := range together {
		for _, b := range host.Alone(other.Host).Blocks {
			if own, _, ok := in.find(b.File); ok && other.Scope == User && own.real == other.real(b.File) {
				t.Blocks = []host.Block{{File: b.File, At: filepath.ToSlash(other.skills().path)}}
			}
		}
	}
	return t
}

func arrange(installs []*Install, share bool) []host.Target {
	hosts := make([]host.CLI, len(installs))
	for i, in := range installs {
		hosts[i] = in.Host
	}
	return host.Arrange(hosts, share)
}

// withRules returns those of others that have rules in the same project as some installs.
func withRules(others, installs []*Install) []*Install {
	return slices.DeleteFunc(slices.Clone(others), func(other *Install) bool {
		return other.Scope != Project || len(installs) == 0 || other.state().real != installs[0].state().real || !other.hasRules()
	})
}

// IsRule reports whether a built file is a rule, or a block of rules.
func (in *Install) IsRule(file tree.File) bool {
	f, _, _ := in.find(file.Path)
	return f.kind == rulesFolder || f.kind == instructionsFile
}

func (in *Install) hasRules() bool {
	return slices.ContainsFunc(in.entries(), func(e manifest.Entry) bool { return in.IsRule(tree.File{Path: e.Path}) })
}

// checkRulesOnce refuses to give a host rules if an installed one would then need its own in another form.
func checkRulesOnce(goals []Goal, others []*Install) error {
	var joining, staying []*Install
	for _, g := range goals {
		if g.hasRules() && g.Built != nil {
			staying = append(staying, g.Install)
		} else if g.Scope == Project && slices.ContainsFunc(g.Built, g.IsRule) {
			joining = append(joining, g.Install)
		}
	}
	installed := withRules(others, joining)
	before, after := arrange(slices.Concat(installed, staying), false), arrange(slices.Concat(installed, staying, joining), false)
	for i, other := range installed {
		if before[i].Private != after[i].Private || !slices.Equal(before[i].Blocks, after[i].Blocks) {
			var names []string
			for _, in := range slices.Concat(joining, staying, installed) {
				names = append(names, in.Name())
			}
			return fmt.Errorf("%s and %s read each other's rules, so one would get them twice.\nNothing was changed. Install them together: `%s`",
				joining[0].Name(), other.Name(), other.site.Command("install", strings.Join(names, ","), Project))
		}
	}
	return nil
}
