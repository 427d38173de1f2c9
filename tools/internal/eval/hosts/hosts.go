// Package hosts installs a library for a real host, and checks the host against what its package declares.
package hosts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/run/pinned"
	"github.com/skillplane/skillplane/tools/internal/run/probe"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
)

// Trial is one host with one way to install.
type Trial struct {
	Host  host.Runnable
	Setup host.Setup
	// Skillplane is the installer, and Built the tree or marketplace to install.
	// Without Built, it installs its own library.
	Skillplane, Built string
	// Listed is how many skills the install must have for the host to list, if it is not 0.
	Listed int
	// MovedHome sets the host's home variable.
	MovedHome bool
	// Added is the size of a generated collection to install behind the selectors.
	Added int
	// Doctor also tries `skillplane doctor --live`.
	Doctor bool
	Log    io.Writer
}

func (t Trial) name() string {
	name := t.Host.Facts().Name + "-" + string(t.Setup.Install)
	if t.MovedHome {
		name += "-moved-home"
	}
	if t.Added > 0 {
		name += "-added"
	}
	return name
}

// RunEach runs the trial for each of some hosts, in each way to install that it declares, or else in the one given.
func (t Trial) RunEach(ctx context.Context, hosts []host.Runnable, only host.Install) (results []*eval.Result, err error) {
	if err := t.resolvePaths(); err != nil {
		return nil, err
	}
	for _, t.Host = range hosts {
		for _, t.Setup = range t.Host.Facts().Support.Setups {
			if only != "" && only != t.Setup.Install {
				continue
			}
			r, err := t.run(ctx)
			if err != nil {
				return nil, err
			}
			results = append(results, r)
		}
	}
	return results, nil
}

// resolvePaths makes the trial's paths valid in its scratch project.
func (t *Trial) resolvePaths() (err error) {
	if t.Skillplane, err = exec.LookPath(t.Skillplane); err != nil {
		return fmt.Errorf("--skillplane: %w", err)
	}
	if t.Skillplane, err = filepath.Abs(t.Skillplane); err == nil && t.Built != "" {
		t.Built, err = filepath.Abs(t.Built)
	}
	return err
}

// run fetches the pinned CLI if need be, and runs the trial in a scratch folder.
func (t Trial) run(ctx context.Context) (_ *eval.Result, err error) {
	path, err := pinned.Path(ctx, t.Host)
	if err != nil {
		return nil, err
	}
	box, err := sandbox.Scratch("skillplane-host-", path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, box.Remove()) }()
	box.Read = append(box.Read, t.Skillplane, t.Built)
	if t.MovedHome {
		// The adapter asks for the very variables that it honours.
		t.Host.User(host.Env{Get: func(name string) string {
			box.Env[name] = box.Home + "/moved home"
			return box.Env[name]
		}})
	}
	s, err := probe.Open(ctx, t.Host, box)
	if err != nil {
		return nil, err
	}
	s.Log = t.Log
	r := eval.New("hosts", t.name(), eval.Host)
	return r, t.judge(ctx, s, r)
}

func (t Trial) judge(ctx context.Context, s *probe.Session, r *eval.Result) error {
	check := func(id string, problems ...[]string) {
		r.Cases = append(r.Cases, eval.Judge(id, slices.Concat(problems...)))
	}
	support := s.Facts.Support
	version, err := s.Version(ctx)
	if err != nil {
		return err
	}
	check("version", differs("the CLI's version", version, support.Version))
	own, err := s.Listing(ctx)
	if err != nil {
		return err
	}
	in, err := t.install(ctx, s)
	if err != nil {
		return err
	}
	want, manual, err := probe.Installed(in.skills, in.prefix)
	if err != nil {
		return err
	}

	plan := probe.Plan{SkillPrefix: in.prefix, TryLimits: true}
	if t.Setup.ReadFlag != "" {
		j, err := s.Travel(ctx, probe.Plan{SkillPrefix: in.prefix})
		if err != nil {
			return err
		}
		check("known-gap", differs("whether reading fails without "+t.Setup.ReadFlag, j.RouteProblem != "", true))
		plan.Flags = []string{t.Setup.ReadFlag, in.skills}
	}
	j, err := s.Travel(ctx, plan)
	if err != nil {
		return err
	}
	check("listing", probe.ListingProblems(j.Listed, want, append(own, manual...)), differs("the number of listed skills", len(want), cmp.Or(t.Listed, len(want))))
	check("invocation", j.InvocationProblems(), differs("whether the first request contains the control text", j.Injected, support.Injects))
	check("dispatch", dispatchProblems(j, t.Setup))
	check("reading", j.ReadingProblems())
	check("limits", limitProblems(j, support, t.Setup, false))
	if t.Added > 0 {
		check("added", j.ReadingProblems(), differs("whether Main found an added skill", slices.ContainsFunc(j.Paths, isAdded), true))
	}
	r.Summary = []string{fmt.Sprintf("%s %s listed %d skills of the library and %d of its own. A scripted model cannot show that a real one obeys.",
		s.Facts.Title, version, len(j.Listed)-len(own), len(own))}

	// Neither a moved home nor more skills bear on Main's profile.
	if takesMainProfile(s.Facts) && !t.MovedHome && t.Added == 0 {
		plan.Flags = append(plan.Flags, strings.Fields(fmt.Sprintf(s.Facts.MainFlags, in.agentPrefix+mainProfile))...)
		if j, err = s.Travel(ctx, plan); err != nil {
			return err
		}
		check("main-profile", dispatchProblems(j, t.Setup), j.ReadingProblems(), limitProblems(j, support, t.Setup, true))
	}
	if t.Doctor {
		check("doctor", t.doctorProblems(ctx, s, in))
	}
	return nil
}

// dispatchProblems also checks a host against its declared gap.
func dispatchProblems(j *probe.Journey, setup host.Setup) []string {
	problems := j.DispatchProblems(setup.NoProfiles == "")
	for _, name := range probe.Workers {
		if role := j.Roles[name]; role != nil && role.Profile && setup.NoProfiles != "" {
			problems = append(problems, name+"-agent's profile loaded, and the adapter declares that none does")
		}
	}
	return problems
}

func differs[T comparable](what string, got, want T) []string {
	if got == want {
		return nil
	}
	return []string{fmt.Sprintf("%s: observed %v, declared %v", what, got, want)}
}
