package doctor

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/run/probe"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Live is what the host itself was asked to show. Its failures are among the report's problems.
type Live struct {
	Version string   `json:"version"`
	Passed  []string `json:"passed"`
}

// CheckLive has the host's CLI on the PATH load a scratch copy of the install, against a scripted model.
func (r *Report) CheckLive(ctx context.Context) {
	if r.Install == nil || r.Install.Manifest.Unfinished {
		return
	}
	facts := r.Install.Host.Facts()
	if h, ok := r.Install.Host.(host.Runnable); !ok {
		r.Add(Problem{"live", diag.Warning, "", "skillplane cannot run " + facts.Title, "start it yourself, and look for the skills there"})
	} else if _, err := exec.LookPath(facts.Command); err != nil {
		r.Add(Problem{"live", diag.Error, "", fmt.Sprintf("there is no %q on the PATH", facts.Command), "install " + facts.Title + ", or leave --live out"})
	} else if err := r.runLive(ctx, h); err != nil {
		r.Add(Problem{"live", diag.Error, "", "cannot run " + facts.Title + ": " + strings.Join(strings.Fields(err.Error()), " "), "fix that, or leave --live out"})
	}
}

func (r *Report) runLive(ctx context.Context, h host.Runnable) (err error) {
	box, err := sandbox.Scratch("skillplane-live-", os.Getenv("PATH"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, box.Remove()) }()
	s, err := probe.Open(ctx, h, box)
	if err != nil {
		return err
	}
	version, err := s.Version(ctx)
	if err != nil {
		return err
	}
	own, err := s.Listing(ctx)
	if err != nil {
		return err
	}
	skills, err := r.copyInto(s)
	if err != nil {
		return err
	}
	want, manual, err := probe.Installed(skills, "")
	if err != nil {
		return err
	}

	r.Live = &Live{version, []string{}}
	if !slices.Contains(want, compile.Control) {
		listed, err := s.Listing(ctx)
		if err == nil {
			r.judge("listing", probe.ListingProblems(listed, want, append(own, manual...)))
		}
		return err
	}
	j, err := s.Travel(ctx, probe.Plan{})
	if err != nil {
		return err
	}
	setup, _ := s.Facts.Support.Setup(host.Install(r.Scope))
	r.judge("listing", probe.ListingProblems(j.Listed, want, append(own, manual...)))
	r.judge("invocation", j.InvocationProblems())
	r.judge("dispatch", j.DispatchProblems(setup.NoProfiles == ""))
	return nil
}

// copyInto copies the install's files as they are now, in the same scope, and returns the copy's skills folder.
func (r *Report) copyInto(s *probe.Session) (string, error) {
	files, err := r.Install.Files()
	if err != nil {
		return "", err
	}
	h, built := r.Install.Host, s.Facts.Project
	dirs, _ := install.Site{Project: s.Project, Env: s.UserEnv()}.Dirs(h, r.Scope)
	skills := below(files, r.Install.SkillsFolder())
	if r.Scope == install.User {
		skills = render.Locate(h, skills, filepath.ToSlash(dirs.Skills))
	} else {
		dirs.Skills = filepath.Join(s.Project, r.Install.SkillsFolder())
	}
	return dirs.Skills, errors.Join(skills.Write(dirs.Skills), below(files, built.Agents).Write(dirs.Agents))
}

// below returns the files in a folder, with paths from it.
func below(files tree.Tree, dir string) (found tree.Tree) {
	for _, f := range files {
		if rest, ok := strings.CutPrefix(f.Path, dir+"/"); ok {
			f.Path = rest
			found = append(found, f)
		}
	}
	return found
}

func (r *Report) judge(check string, problems []string) {
	remedy := run(r.Install.Command("install")+" --force") + " if you edited the files"
	if facts := r.Install.Host.Facts(); r.Live.Version != facts.Support.Version {
		remedy += fmt.Sprintf("; %s %s may also differ from %s, which skillplane is tested with", facts.Title, r.Live.Version, facts.Support.Version)
	}
	for _, problem := range problems {
		r.Add(Problem{"live-" + check, diag.Error, "", problem, remedy})
	}
	if len(problems) == 0 {
		r.Live.Passed = append(r.Live.Passed, check)
	}
}
