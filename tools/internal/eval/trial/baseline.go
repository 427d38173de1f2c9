package trial

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// baselines returns what stands in each skill's place in the baseline arm. A skill that is absent has nothing there.
func (f *Folder) baselines(setup Setup) (map[string]*Skill, error) {
	byName := map[string]*Skill{}
	switch setup.Against {
	case None:
	case Placebo:
		for _, s := range f.Skills {
			byName[s.Name] = s.placebo()
		}
	default:
		old, err := f.at(setup)
		if err != nil {
			return nil, err
		}
		for _, s := range old.Skills {
			byName[s.Name] = s
		}
		if !slices.ContainsFunc(f.Skills, func(s *Skill) bool { return byName[s.Name] != nil }) {
			return nil, fmt.Errorf("at %s, %s has no skill of the same name: leave out --against to compare with no skill", setup.Against, f.dir)
		}
	}
	return byName, nil
}

// neutral is true, harmless and of no use in any task.
var neutral = []string{
	"This page is one of several that are kept with the project.",
	"It was written as ordinary text, and can be opened in any editor.",
	"Pages of this kind have a name, a short description and a body.",
	"Some are longer than others, and their order has no meaning.",
	"Projects differ in their size, their age and the people who work on them.",
	"A project usually has files, and the files usually lie in folders.",
	"Over time some files are added, some are renamed and some stay as they were.",
	"Different people may read the same page on different days.",
}

// placebo has the skill's name and description, so that it is loaded as often, and a body of the same length that says nothing.
func (s *Skill) placebo() *Skill {
	keys := slices.DeleteFunc(slices.Clone(s.Keys), func(k source.Key) bool {
		return !slices.Contains([]string{"when_to_use", "paths", "disable-model-invocation"}, k.Name)
	})
	var body []byte
	for i := 0; len(body) < len(s.Body); i++ {
		body = append(body, []string{"\n", " ", " ", " ", " "}[i%5]+neutral[i%len(neutral)]...)
	}
	text := source.FrontMatter(s.Name, s.Description, keys) + string(body[:max(len(s.Body)-1, 0)]) + "\n"
	return &Skill{Skill: s.Skill, files: tree.Tree{{Path: source.SkillFile, Data: []byte(text)}}}
}

// at reads and builds the folder as it was at a Git revision. It leaves the repository and its index as they are.
func (f *Folder) at(setup Setup) (_ *Folder, err error) {
	scratch, err := os.MkdirTemp("", "skillplane-revision-")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	git := func(dir string, args ...string) (string, error) {
		cmd := exec.Command("git", append([]string{"-C", dir, "-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false"}, args...)...)
		var stderr bytes.Buffer
		cmd.Env, cmd.Stderr = append(os.Environ(), "GIT_INDEX_FILE="+filepath.Join(scratch, "index")), &stderr
		out, err := cmd.Output()
		if err != nil && stderr.Len() > 0 {
			err = errors.New(strings.TrimSpace(stderr.String()))
		}
		return strings.TrimSuffix(string(out), "\n"), err
	}
	top, err := git(f.dir, "rev-parse", "--show-toplevel")
	if err != nil {
		return nil, cli.Usagef("--against takes %s, %s or a Git revision, and Git cannot read %s: %w", None, Placebo, f.dir, err)
	}
	commit, err := git(f.dir, "rev-parse", "--verify", "--quiet", "--end-of-options", setup.Against+"^{commit}")
	if err != nil {
		return nil, cli.Usagef("--against takes %s, %s or a Git revision, and %s has no revision %q", None, Placebo, top, setup.Against)
	}
	files, err := git(f.dir, "rev-parse", "--verify", "--quiet", commit+":./")
	if err != nil {
		return nil, fmt.Errorf("%s is not there at %s: leave out --against to compare with no skill", f.dir, setup.Against)
	}
	absolute, err := filepath.Abs(f.dir)
	if err != nil {
		return nil, err
	}
	dir := filepath.Join(scratch, "files", filepath.Base(absolute)) // A skill may take its name from its folder.
	for _, args := range [][]string{{"read-tree", files}, {"checkout-index", "--all", "--prefix=" + dir + "/"}} {
		if _, err := git(top, args...); err != nil {
			return nil, fmt.Errorf("cannot read %s at %s: %w", f.dir, setup.Against, err)
		}
	}
	old, _, err := discover(dir, false) // A skill that cannot be read there is taken to be absent.
	if err == nil {
		old.build(setup.host)
	}
	return old, err
}
