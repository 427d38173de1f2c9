package trial

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Folder is one skill, or a collection. All its skills are in every run, but for the one that is being tried.
type Folder struct {
	dir        string
	collection source.Collection
	Skills     []*Skill
}

// Skill is a skill and its cases.
type Skill struct {
	*source.Skill
	// files are what the agent gets, by their paths in the skill's folder. asWritten says that they could not be built.
	files     tree.Tree
	asWritten bool
	evals     *Evals
	source    capture.Digests
}

// Read finds the skills under a folder, and reads their cases. No link is followed out of a skill's folder,
// unless the folder is only to be compared with stored runs: Bazel lays out a test's files as links.
func Read(dir string, followLinks bool) (*Folder, error) {
	folder, found, err := discover(dir, followLinks)
	if err != nil {
		return nil, err
	} else if found.Failed() {
		return nil, found
	} else if len(folder.Skills) == 0 {
		return nil, fmt.Errorf("there is no %s under %s", source.SkillFile, dir)
	}
	for _, s := range folder.Skills {
		root, err := os.OpenRoot(s.Dir)
		if err != nil {
			return nil, err
		}
		fsys := root.FS()
		if followLinks {
			fsys = os.DirFS(s.Dir)
		}
		s.evals, err = readEvals(fsys, s.Dir)
		if faults, ok := errors.AsType[diag.List](err); ok {
			found = append(found, faults...)
		}
		if err := root.Close(); err != nil {
			return nil, err
		}
		maps.Copy(s.source, s.evals.digests)
	}
	found.Quote(library.ReadSource)
	return folder, found.Err()
}

// discover reads the skills alone. Its findings are those that leave a skill with no name, or with another's.
func discover(dir string, followLinks bool) (*Folder, diag.List, error) {
	collection, err := source.Dir(dir, 1)
	if err != nil {
		return nil, nil, err
	}
	if followLinks {
		collection = source.Collection{Name: collection.Name, FS: collection.FS, Rank: 1, LinksAreFiles: true}
	}
	folder, byName := &Folder{dir: dir, collection: collection}, map[string]*Skill{}
	var found diag.List
	for _, f := range source.Discover(collection).Skills {
		// Routing has no part in a trial: the host lists the skill.
		f.Files = slices.DeleteFunc(slices.Clone(f.Files), func(file tree.File) bool { return file.Path == source.RoutingFile })
		read, faults := source.ReadSkill(f)
		if read == nil || !source.ValidName(read.Name) {
			if _, err := os.Stat(filepath.Join(f.Dir, EvalsDir)); !errors.Is(err, fs.ErrNotExist) || path.Clean(f.Dir) == collection.Name {
				found = append(found, faults...)
			}
			continue
		}
		main := tree.File{Path: source.SkillFile, Data: f.Files.Find(read.Main).Data}
		s := &Skill{Skill: read, files: append(tree.Tree{main}, read.Files...)}
		s.source = capture.DigestsOf(s.files)
		switch other := byName[s.Name]; {
		case other == nil:
			byName[s.Name], folder.Skills = s, append(folder.Skills, s)
		case len(other.source.Changed(s.source)) > 0:
			found.Add(diag.DuplicateName, s.At(s.Main, 1), "give the folder of one of them", "%s has a skill named %s too", other.Dir, s.Name)
		}
	}
	slices.SortFunc(folder.Skills, func(a, b *Skill) int { return strings.Compare(a.Name, b.Name) })
	return folder, found, nil
}

// build gives each skill the files that installing it for a host would write.
func (f *Folder) build(h host.Host) {
	built := map[string]tree.Tree{}
	lib, err := library.Load(library.Options{Collections: []library.Collection{{Collection: f.collection, Placement: compile.Exposed}}, SkipInvalid: true})
	if err == nil {
		trees, _ := lib.Build(h) // What cannot be built is tried as it is written, and the report says so.
		for _, file := range slices.Concat(trees...) {
			if rest, ok := strings.CutPrefix(file.Path, h.Facts().Project.Skills+"/"); ok {
				name, own, _ := strings.Cut(rest, "/")
				built[name] = append(built[name], tree.File{Path: own, Data: file.Data, Executable: file.Executable})
			}
		}
	}
	for _, s := range f.Skills {
		if s.asWritten = built[s.Name].Find(source.SkillFile) == nil; !s.asWritten {
			s.files = built[s.Name]
		}
	}
}

// private returns what no agent may see: the skills' folders, and the Git history that has them too.
// It lists the cases and checks as well, since a command may name a program in such a folder.
func (f *Folder) private() (paths []string) {
	for _, s := range f.Skills {
		paths = append(paths, s.Dir, filepath.Join(s.Dir, EvalsFile), filepath.Join(s.Dir, TriggersFile))
		for _, c := range s.evals.Cases {
			for _, g := range c.Graders {
				paths = append(paths, filepath.Join(s.Dir, g.Program))
			}
		}
		for dir := realPath(s.Dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			paths = append(paths, filepath.Join(dir, ".git"))
		}
	}
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(name string) bool {
		_, err := os.Stat(name)
		return err != nil
	})
}

// withhold keeps from the agent a check that lies outside evals/, unless the skill itself tells the agent of it.
func (s *Skill) withhold(e *Evals) {
	for _, c := range e.Cases {
		for _, g := range c.Graders {
			if g.Program != "" && !bytes.Contains(s.Body, []byte(path.Base(g.Program))) {
				s.files = slices.DeleteFunc(slices.Clone(s.files), func(f tree.File) bool { return f.Path == g.Program })
			}
		}
	}
}

func (s *Skill) digest() string { return capture.DigestTree(s.files) }

func (s *Skill) hasEvals() bool { return len(s.evals.Cases)+len(s.evals.Triggers) > 0 }

// support is what a check or a scaffold finds around it: the cases' files, and the skill's own, other than its prose.
func (s *Skill) support() tree.Tree {
	own := slices.DeleteFunc(slices.Clone(s.Files), func(f tree.File) bool { return strings.EqualFold(path.Ext(f.Path), ".md") })
	return tree.Tree(slices.Collect(maps.Values(byPath(slices.Concat(own, s.evals.Support))))).Sorted()
}

// fixtures is what a case's scaffold may copy from: all the support but the cases themselves.
func (s *Skill) fixtures() tree.Tree {
	return slices.DeleteFunc(slices.Clone(s.evals.Support), func(f tree.File) bool { return s.evals.definitions[f.Path] })
}
