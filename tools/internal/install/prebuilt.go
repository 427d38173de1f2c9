package install

import (
	"bytes"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// TakeBuilt gives each goal its tree from a folder that Bazel or the build command made.
func (s Site) TakeBuilt(goals []Goal, dir string) error {
	targets, err := s.Targets(goals, false)
	if err != nil {
		return err
	}
	for i := range goals {
		g := &goals[i]
		if g.Built, err = ReadBuilt(dir, g.Host); err != nil {
			return err
		} else if !g.Options.Project { // A project file's trees were built for their places.
			g.Built = g.relocate(g.Built, targets[i])
		}
	}
	return nil
}

// relocate adapts a tree that was built with no knowledge of this place: at user scope, or where links join folders.
func (in *Install) relocate(files tree.Tree, t host.Target) tree.Tree {
	var skills, rest tree.Tree
	for _, f := range files {
		if name, ok := strings.CutPrefix(f.Path, t.Skills+"/"); ok {
			f.Path = name
			skills = append(skills, f)
			continue
		}
		if in.IsRule(f) && t.At != t.Skills && !bytes.Contains(f.Data, []byte(t.At)) {
			f.Data = bytes.ReplaceAll(f.Data, []byte(t.Skills+"/"), []byte(t.At+"/"))
		}
		rest = append(rest, f)
	}
	skills = render.Reroot(skills, t.Skills, t.At)
	for _, r := range t.Readers {
		skills = render.Locate(r.Host, skills, r.At)
	}
	return append(skills.Under(t.Skills), rest...)
}
