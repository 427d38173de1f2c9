package install

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// folder is one place that an install may write to: by its built name, by the path that the host uses, and with links resolved.
type folder struct {
	built, path, real string
	kind              kind
	// err says why it cannot be reached, which matters only if it is used.
	err error
}

type kind int

const (
	skillsFolder kind = iota
	agentsFolder
	rulesFolder
	// instructionsFile is a file of the user's, of which only the block is ours.
	instructionsFile
	stateFolder
)

// foldersOf pairs the names that a host's tree may use with their paths in one scope. The host's own skills folder is first.
func foldersOf(built, dirs host.Dirs, scope Scope, root string) []folder {
	folders := []folder{
		{built: built.Skills, path: dirs.Skills, kind: skillsFolder},
		{built: built.Agents, path: dirs.Agents, kind: agentsFolder},
		{built: built.Rules, path: dirs.Rules, kind: rulesFolder},
	}
	switch {
	case scope == Project:
		for _, dir := range built.AlsoScans {
			folders = append(folders, folder{built: dir, path: under(root, dir), kind: skillsFolder})
		}
		for _, file := range slices.Compact(append([]string{host.AgentsFile}, built.Instructions...)) {
			folders = append(folders, folder{built: file, path: under(root, file), kind: instructionsFile})
		}
	case len(dirs.Instructions) > 0:
		folders = append(folders, folder{built: filepath.Base(dirs.Instructions[0]), path: dirs.Instructions[0], kind: instructionsFile})
	}
	return slices.DeleteFunc(folders, func(f folder) bool { return f.built == "" })
}

// resolve follows the links in the place's path. A project's instructions file may be a link
// that a clone brought, so it may lead only to other instructions in the project.
func (f *folder) resolve(in *Install) {
	if f.kind != instructionsFile {
		f.real, f.err = realFolder(f.path, maxLinks)
		return
	}
	if f.real, f.err = realFile(f.path, maxLinks); f.err != nil || in.Scope != Project {
		return
	}
	if !tree.Within(in.realRoot(), f.real) || !markdown.Is(f.real) && !strings.HasSuffix(f.real, "rules") {
		f.err = fmt.Errorf("%s is a link to %s, which is not a Markdown file of this project: make it a file of its own", f.built, f.real)
	}
}

// realFile resolves the links in the path of a file that need not exist yet.
func realFile(name string, links int) (string, error) {
	dir, err := realFolder(filepath.Dir(name), maxLinks)
	if err != nil {
		return "", err
	}
	real := filepath.Join(dir, filepath.Base(name))
	if target, err := os.Readlink(real); err == nil && links > 0 {
		return realFile(under(dir, target), links-1)
	}
	return real, nil
}

// find returns the place of a built name, and the rest of the name.
func (in *Install) find(name string) (f folder, rest string, ok bool) {
	for _, f := range in.folders {
		if rest, ok := strings.CutPrefix(name, f.built); ok && (rest == "" || rest[0] == '/' && f.kind != instructionsFile) {
			return f, strings.TrimPrefix(rest, "/"), true
		}
	}
	return folder{}, "", false
}

func (in *Install) split(name string) (folder, string) {
	f, rest, ok := in.find(name)
	if !ok {
		panic("no folder contains " + name) // admit lets no such name in.
	}
	return f, rest
}

// admit refuses a name that is not among a host's skills, agents and rules, or whose place cannot be reached.
func (in *Install) admit(from, name string) error {
	f, rest, ok := in.find(name)
	if !ok || f.kind == stateFolder || rest == "" && f.kind != instructionsFile {
		return fmt.Errorf("%s names %q, which is outside %s and the other places that %s reads at %s scope", from, name, in.skills().built, in.Name(), in.Scope)
	}
	return f.err
}

func (in *Install) isBlock(name string) bool {
	f, _ := in.split(name)
	return f.kind == instructionsFile
}

// isAlias reports whether a built name is an instructions file that a link makes one with AGENTS.md.
func (in *Install) isAlias(name string) bool {
	return in.Scope == Project && name != host.AgentsFile && in.isBlock(name) && in.real(name) == in.real(host.AgentsFile)
}

func (in *Install) skills() folder { return in.folders[0] }

func (in *Install) state() folder {
	f, _ := in.split(manifest.Dir)
	return f
}

// Skill returns the listed skill, if a built name is one's SKILL.md.
func (in *Install) Skill(name string) (skill string, ok bool) {
	f, rest, ok := in.find(name)
	skill, file, _ := strings.Cut(rest, "/")
	return skill, ok && f.kind == skillsFolder && file == source.SkillFile
}

// SkillsFolder returns the built name of the folder in which the install has its skills.
func (in *Install) SkillsFolder() string {
	for _, e := range in.entries() {
		if f, _ := in.split(e.Path); f.kind == skillsFolder {
			return f.built
		}
	}
	return in.skills().built
}

// meets reports whether two installs could write to the same place.
func (in *Install) meets(other *Install) bool {
	return slices.ContainsFunc(other.folders, func(f folder) bool { return f.err == nil && f.kind != stateFolder && in.overlaps(f.real, true) })
}

// overlaps reports whether a real path contains, or lies in, the host's own skills or agents folder; or any of its places.
func (in *Install) overlaps(dir string, anyPlace bool) bool {
	return slices.ContainsFunc(in.folders, func(f folder) bool {
		own := f.built == in.skills().built || f.kind == agentsFolder
		return f.err == nil && (own || anyPlace && f.kind != stateFolder) && (tree.Within(f.real, dir) || tree.Within(dir, f.real))
	})
}
