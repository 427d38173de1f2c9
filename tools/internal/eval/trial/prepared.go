package trial

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/eval/judge"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// This file lays runs out as folders, to run by hand, and takes in the results.

const workspaceDir = "workspace"

// preparedRun is a line of the list beside the folders. It does not tell the arm.
type preparedRun struct {
	capture.Folder
	// Start is what a scaffold made.
	Start tree.Tree `json:"start,omitempty"`
}

//go:embed prepared.schema.json
var preparedSchemaText string
var preparedSchema = yamldoc.NewSchema(preparedSchemaText)

func (s *slot) folderKey() string { return s.skill.Name + "/" + s.key() }

// task lists the skills as a host would, and leaves it to the model whether to read one.
func (s *slot) task() tree.File {
	var b strings.Builder
	fmt.Fprintf(&b, "# Task\n\nThe project is in the folder %s/, beside this file. Do the request below there. Read and write nothing outside this\n", workspaceDir)
	fmt.Fprintf(&b, "file's folder. Nobody can answer a question. When you are done, write your reply to the user in %s, beside this file.\n", capture.AnswerFile)
	if skills := s.skills(); len(skills) > 0 {
		b.WriteString("\n## Skills\n\nIf a skill's description fits the request, read its file before you start.\n\n")
		for _, skill := range skills {
			fmt.Fprintf(&b, "- %s: %s\n", path.Join(workspaceDir, host.SharedSkills, skill.Name, source.SkillFile), brief(skill.Description, 2*source.MaxDescription))
		}
	}
	fmt.Fprintf(&b, "\n## Request\n\n%s\n", s.c.Prompt)
	return tree.File{Path: capture.TaskFile, Data: []byte(b.String())}
}

// Prepare writes a folder for each run that is missing. Once none is, it writes the items that await the judge.
func (r *Runner) Prepare(ctx context.Context, trials Set, dir string) (runs, items int, err error) {
	if tree.Within(realPath(r.folder.dir), realPath(dir)) { // Its copies of the skills would be found as skills too.
		return 0, 0, fmt.Errorf("a model in %s would be next to the cases: prepare the runs outside %s", dir, r.folder.dir)
	}
	var listed []preparedRun
	var files tree.Tree
	for _, s := range trials.slots() {
		if !s.needsAgent() {
			continue
		}
		start, err := r.start(ctx, s)
		if err != nil {
			return 0, 0, err
		}
		given := append(s.installed(host.SharedSkills).Under(workspaceDir), s.task())
		p := preparedRun{Folder: capture.NewFolder(s.folderKey(), given)}
		if s.c.Scaffold != "" {
			p.Start = work(start, nil)
		}
		listed, files = append(listed, p), append(files, append(given, start.Under(workspaceDir)...).Under(p.Name)...)
	}
	slices.SortFunc(listed, func(a, b preparedRun) int { return strings.Compare(a.Name, b.Name) })
	unjudged := judge.Shuffled(trials.awaiting())
	if len(listed) > 0 {
		err, unjudged = capture.Prepare(dir, listed, files), nil
		for _, p := range listed {
			if err == nil { // A run with no file still has a workspace.
				err = os.MkdirAll(filepath.Join(dir, p.Name, workspaceDir), 0o755)
			}
		}
	} else if len(unjudged) > 0 {
		err = judge.Prepare(dir, unjudged)
	}
	if err != nil {
		return 0, 0, err
	}
	return len(listed), len(unjudged), trials.writeRecords()
}

func (set Set) unjudged() []*slot {
	return slices.DeleteFunc(set.slots(), func(s *slot) bool { return !s.unjudged() })
}

func (set Set) awaiting() (items []judge.Item) {
	for _, s := range set.unjudged() {
		items = append(items, s.run.item(s.c))
	}
	return items
}

// Import stores the answers or the verdicts that a model left in a prepared folder, and returns how many.
// It never replaces one: trying until a run passes would measure nothing. Runner.Run then runs the checks.
func (set Set) Import(dir, model string) (int, error) {
	for _, t := range set {
		if len(t.changed) > 0 {
			return 0, fmt.Errorf("%s has changed since its runs were prepared (%s): undo that, or prepare them again", t.skill.Name, strings.Join(t.changed, ", "))
		}
	}
	if _, err := os.Stat(filepath.Join(dir, capture.RunsFile)); err != nil {
		return set.importVerdicts(dir, model)
	}
	listed, err := capture.ReadPrepared[preparedRun](dir, preparedSchema)
	if err != nil {
		return 0, err
	}
	byFolder := map[string]preparedRun{}
	for _, p := range listed {
		byFolder[p.Name] = p
	}
	imported, known := 0, false
	for _, s := range set.slots() {
		p, ok := byFolder[capture.NewFolder(s.folderKey(), nil).Name]
		if known = known || ok; !ok {
			continue
		}
		made, err := s.read(p, dir, model)
		if err == nil {
			err = runStore.Put(s.file(), *made, s.run != nil && s.needsAgent())
		}
		switch {
		case errors.Is(err, capture.ErrSecondTry):
			return imported, fmt.Errorf("%s: %w", filepath.Join(dir, p.Name), err)
		case err == nil && s.needsAgent():
			s.run = made
			imported++
		case err != nil && s.run == nil && !errors.Is(err, capture.ErrUnanswered):
			s.failure = brief(p.Name+": "+err.Error(), 300)
		}
	}
	if !known {
		return 0, fmt.Errorf("%s has no run of these skills, as they were last prepared", dir)
	}
	return imported, nil
}

func (s *slot) read(p preparedRun, dir, model string) (*Run, error) {
	answer, err := p.Answer(dir)
	if err != nil {
		return nil, err
	}
	// ReadWorkspace follows no link at or under the workspace, and Answer none above it.
	end, err := run.ReadWorkspace(filepath.Join(dir, p.Name, workspaceDir))
	if err != nil {
		return nil, err
	}
	start := s.c.Files
	if s.c.Scaffold != "" {
		start = p.Start
	}
	// An opened trial has no skills but its own, so their folders come from what was prepared.
	var folders []string
	for name := range p.Loaded {
		if rest, ok := strings.CutPrefix(name, workspaceDir+"/"); ok && path.Dir(path.Dir(rest)) == host.SharedSkills {
			folders = append(folders, path.Dir(rest))
		}
	}
	made := &Run{Version: 1, Loaded: s.inputs, Model: model, Answer: strings.ToValidUTF8(strings.TrimSpace(string(capture.LF([]byte(answer)))), "\ufffd")}
	made.noteChanges(s.c, work(start, folders), work(end, folders))
	made.Whole = len(made.Omitted) == 0
	return made, nil
}

func (set Set) importVerdicts(dir, model string) (imported int, err error) {
	verdicts, err := judge.Import(dir, set.awaiting())
	for _, s := range set.unjudged() {
		if id := s.run.item(s.c).ID(); verdicts[id] != nil {
			s.run.Judged = &Judged{Item: id, Model: model, Verdicts: verdicts[id]}
			err = errors.Join(err, runStore.Write(s.file(), *s.run))
			imported++
		}
	}
	return imported, err
}
