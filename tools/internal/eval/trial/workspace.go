package trial

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/run"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// This file runs a case's own programs, in the sandbox and never while an agent does.

const programTimeout = 2 * time.Minute

// interpreters run a program that has no #! line. Bash runs any other.
var interpreters = map[string]string{".py": "python3", ".js": "node", ".mjs": "node", ".cjs": "node", ".ts": "node", ".rb": "ruby", ".pl": "perl", ".php": "php"}

// inWorkspace calls a function with a box that has some files, committed, and in which no agent has been.
func (r *Runner) inWorkspace(ctx context.Context, files tree.Tree, do func(*sandbox.Box) error) error {
	idle := run.Agent{Command: ":", Read: r.Agent.Read, Hide: r.Agent.Hide, NoSandbox: r.Agent.NoSandbox, Path: r.Agent.Path}
	out, err := idle.Run(ctx, run.Job{Files: files, After: func(_ context.Context, box *sandbox.Box, _ *run.Outcome) error { return do(box) }})
	if err != nil {
		return err
	}
	return out.Err()
}

// start returns the workspace as the agent is to find it, without the skills.
func (r *Runner) start(ctx context.Context, s *slot) (files tree.Tree, err error) {
	if s.c.Scaffold == "" {
		return s.c.Files, nil
	}
	err = r.inWorkspace(ctx, s.c.Files, func(box *sandbox.Box) error {
		if err := os.RemoveAll(filepath.Join(box.Project, ".git")); err != nil { // The script may make a repository of its own.
			return err
		}
		box.Env["GIT_AUTHOR_NAME"], box.Env["GIT_AUTHOR_EMAIL"] = "skillplane", "skillplane@example.com"
		box.Env["GIT_COMMITTER_NAME"], box.Env["GIT_COMMITTER_EMAIL"] = "skillplane", "skillplane@example.com"
		result, err := execute(ctx, box, s.skill.fixtures(), s.c.Scaffold)
		if err != nil || !result.Passed {
			return fmt.Errorf("the scaffold %s failed: %w", s.c.Scaffold, cmp.Or(err, errors.New(result.Output)))
		}
		files, err = sandbox.ReadTree(box.Project, nil)
		return err
	})
	return files, err
}

// execute runs a program in the workspace, from a read-only copy of the files around it.
// Its error says that the program could not be run.
func execute(ctx context.Context, box *sandbox.Box, around tree.Tree, program string) (_ Checked, err error) {
	dir, err := os.MkdirTemp("", "skillplane-case-")
	if err != nil {
		return Checked{}, err
	}
	defer func() { err = errors.Join(err, sandbox.RemoveAll(dir)) }()
	around = slices.Clone(around)
	own := around.Find(program)
	if own == nil {
		return Checked{}, fmt.Errorf("%s is not a file", program)
	}
	args := []string{filepath.Join(dir, program)}
	// A checkout may have lost the program's mode, or changed its line ends.
	if own.Executable = true; !bytes.Contains(own.Data, []byte{0}) {
		own.Data = bytes.TrimPrefix(capture.LF(own.Data), []byte("\ufeff"))
		start, err := starter(box, *own)
		if err != nil {
			return Checked{}, err
		}
		args = append(start, args...)
	}
	if err := around.Write(dir); err != nil {
		return Checked{}, err
	}
	box.Read = append(box.Read, dir)
	got, err := box.Try(ctx, programTimeout, 1000, args...)
	// What is stored names no folder of this machine.
	text := strings.NewReplacer(dir+"/", "", box.Project, ".").Replace(strings.TrimSpace(strings.ToValidUTF8(got.Output, "")))
	switch {
	case err != nil:
		return Checked{}, err
	case got.TimedOut:
		return Checked{Output: fmt.Sprintf("it did not end in %v", programTimeout)}, nil
	case got.Failure != nil:
		return Checked{Output: cmp.Or(text, got.Failure.Error())}, nil
	}
	return Checked{Passed: true, Output: text}, nil
}

// starter lets a box run a script, and returns the words that go before its path: none, if its #! line works as it is.
func starter(box *sandbox.Box, script tree.File) ([]string, error) {
	words, works := []string{cmp.Or(interpreters[strings.ToLower(path.Ext(script.Path))], "bash")}, false
	if _, err := box.Allow(words[0]); err != nil && words[0] == "bash" {
		words[0] = "sh"
	}
	first, _, _ := strings.Cut(string(script.Data), "\n")
	if named, ok := strings.CutPrefix(first, "#!"); ok && strings.TrimSpace(named) != "" {
		words = strings.Fields(named)
		_, err := os.Stat(words[0])
		if works = err == nil; !works { // It lies elsewhere on this machine.
			words[0] = path.Base(words[0])
		}
	}
	if name := sandbox.Interpreter(words); name != "" {
		if _, err := box.Allow(name); err != nil {
			return nil, fmt.Errorf("it needs %s, which is not installed", name)
		}
	}
	if works {
		return nil, nil
	}
	return words, nil
}

// check runs the case's programs, and records what came of them in the run.
func (s *slot) check(ctx context.Context, box *sandbox.Box, made *Run) error {
	made.Checks = map[string]Checked{}
	for _, g := range s.c.Graders {
		if g.Program == "" {
			continue
		}
		if err := (tree.Tree{{Path: "answer", Data: []byte(made.Answer + "\n")}}).Write(box.Home); err != nil {
			return err
		}
		box.Env["SKILLPLANE_CASE"], box.Env["SKILLPLANE_ANSWER"] = s.c.ID, filepath.Join(box.Home, "answer")
		if result, err := execute(ctx, box, s.skill.support(), g.Program); err != nil {
			s.checkFailure = err.Error()
		} else {
			made.Checks[s.checkIDs[g.Program]] = result
		}
	}
	return ctx.Err()
}

// recheck runs the case's programs on a stored run, in a workspace that is made again.
func (r *Runner) recheck(ctx context.Context, s *slot) error {
	return r.inWorkspace(ctx, s.c.Files, func(box *sandbox.Box) error {
		entries, err := os.ReadDir(box.Project)
		for _, entry := range entries {
			if entry.Name() != ".git" {
				err = errors.Join(err, os.RemoveAll(filepath.Join(box.Project, entry.Name())))
			}
		}
		if err := cmp.Or(err, s.run.workspace(s.c).Write(box.Project)); err != nil {
			return err
		}
		return s.check(ctx, box, s.run)
	})
}

// tidyScript tells Git not to miss the skills, whose folders it is given. It prints "whole" if regular
// files are all that the agent changed.
const tidyScript = `[ -z "$(find . -path ./.git -prune -o \( -type l -o -type d -empty -o -name node_modules \) -print)" ] &&
git diff --cached --quiet && [ "$(git rev-list --all --count)" = 1 ] && [ "$(git for-each-ref --format=x)" = x ] && echo whole
[ $# = 0 ] || git ls-files -z -- "$@" | git update-index -z --skip-worktree --stdin`

// tidy takes the skills out of a workspace that an agent has left, so that a check sees the same in both
// arms, and cannot find in a skill the words that it looks for in the work.
func tidy(ctx context.Context, box *sandbox.Box, folders []string) (whole bool, err error) {
	got, _ := box.Try(ctx, programTimeout, 1<<20, append([]string{"sh", "-c", tidyScript, "sh"}, folders...)...) // An agent may have broken its repository.
	root, err := os.OpenRoot(box.Project)
	if err != nil {
		return false, err
	}
	for _, folder := range folders {
		_ = root.RemoveAll(folder) // It fails only for a link that leads out, where no skill is.
		for dir := path.Dir(folder); dir != "." && root.Remove(dir) == nil; {
			dir = path.Dir(dir)
		}
	}
	return strings.HasPrefix(got.Output, "whole\n"), root.Close()
}

// skillFolders returns where the run's skills lie in its workspace.
func (s *slot) skillFolders(dir string) (folders []string) {
	for _, skill := range s.skills() {
		folders = append(folders, path.Join(dir, skill.Name))
	}
	return folders
}

// work leaves out of a workspace what is not the agent's work.
func work(files tree.Tree, skillFolders []string) tree.Tree {
	return slices.DeleteFunc(slices.Clone(files), func(f tree.File) bool {
		return under(f.Path, ".git") || slices.ContainsFunc(skillFolders, func(dir string) bool { return under(f.Path, dir) }) ||
			slices.ContainsFunc(strings.Split(f.Path, "/"), func(step string) bool { return step == "__pycache__" || step == "node_modules" })
	})
}
