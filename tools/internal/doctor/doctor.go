// Package doctor finds what is wrong with an install, or with the folders around it, and says how to fix it.
package doctor

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/project"
)

// Report is the state of one install. Its JSON form is stable.
type Report struct {
	Host     string        `json:"host"`
	Scope    install.Scope `json:"scope"`
	Files    int           `json:"files"`
	Problems []Problem     `json:"problems"`
	// Live is nil unless the host was run.
	Live *Live `json:"live,omitempty"`
	// Install is nil if there is no sound manifest.
	Install *install.Install `json:"-"`
}

// Problem is one thing to fix.
type Problem struct {
	Check    string        `json:"check"`
	Severity diag.Severity `json:"severity"`
	Path     string        `json:"path,omitempty"`
	Message  string        `json:"message"`
	Remedy   string        `json:"remedy"`
}

// Examine reports on the installs of some hosts in a scope, and on each host that was named, alone or by the project
// file, but has none. No hosts means all, and no scope means both. It writes nothing.
func Examine(site install.Site, hosts []host.CLI, only install.Scope, progress io.Writer) ([]*Report, error) {
	reports, upgrade := []*Report{}, project.Upgrades(site, progress)
	p, _ := project.Open(site.Project, nil) // Each install that came from a faulty file reports it.
	every := len(hosts) == 0 || len(hosts) == len(all.CLIs())
	for _, h := range all.CLIs() {
		if !every && !slices.Contains(hosts, h) {
			continue
		}
		declared := p != nil && !p.Empty() && slices.Contains(p.Hosts, h)
		scopes := slices.DeleteFunc([]install.Scope{install.Project, install.User}, func(scope install.Scope) bool {
			return only != "" && scope != only || !site.Has(h, scope)
		})
		if declared && only != install.User && !slices.Contains(scopes, install.Project) {
			scopes = append(scopes, install.Project)
		} else if len(scopes) == 0 && !every {
			scopes = append(scopes, cmp.Or(only, install.Project))
		}
		for _, scope := range scopes {
			unlock, err := site.Lock(scope, progress)
			if err != nil {
				return nil, err
			}
			reports = append(reports, examine(site, h, scope, upgrade))
			unlock()
		}
	}
	return reports, nil
}

func examine(site install.Site, h host.CLI, scope install.Scope, upgrade project.Upgrade) *Report {
	r := &Report{Host: h.Facts().Name, Scope: scope, Problems: []Problem{}}
	in, err := site.Open(h, scope)
	if err != nil {
		r.fail("manifest", err)
		return r
	}
	if in.Manifest == nil {
		r.Add(Problem{"not-installed", diag.Error, "", "nothing is installed", run(in.Command("install"))})
		return r
	}
	r.Install, r.Files = in, len(in.Manifest.Files)
	if in.Manifest.Unfinished {
		r.Add(Problem{"unfinished", diag.Error, "", "an install was stopped half way", run(in.Command("install")) + " to finish it"})
		return r
	}
	r.checkFiles()
	r.checkVersion(upgrade)
	r.checkListing(site)
	r.checkTrust(site)
	return r
}

// Add records a problem.
func (r *Report) Add(p Problem) { r.Problems = append(r.Problems, p) }

// Failed reports whether any problem is an error.
func (r *Report) Failed() bool {
	return slices.ContainsFunc(r.Problems, func(p Problem) bool { return p.Severity == diag.Error })
}

// fail records a refusal, whose last line is its way out.
func (r *Report) fail(check string, err error) {
	message, remedy := err.Error(), "fix that, and run doctor again"
	if i := strings.LastIndex(message, "\n"); i >= 0 {
		message, remedy = message[:i], strings.TrimPrefix(message[i+1:], "Nothing was changed. ")
	}
	r.Add(Problem{check, diag.Error, "", message, remedy})
}

func run(command string) string { return "run `" + command + "`" }

// WriteText writes the report for a person. A run of problems with one remedy states it once.
func (r *Report) WriteText(w io.Writer, colour bool) {
	if r.Live != nil && len(r.Live.Passed) > 0 {
		defer fmt.Fprintf(w, "  live on version %s, passed: %s\n", r.Live.Version, strings.Join(r.Live.Passed, ", "))
	}
	if len(r.Problems) == 0 {
		fmt.Fprintf(w, "%s, %s scope: all is well (files checked: %d)\n", r.Host, r.Scope, r.Files)
		return
	}
	fmt.Fprintf(w, "%s, %s scope:\n", r.Host, r.Scope)
	for i, p := range r.Problems {
		text := p.Message
		if p.Path != "" {
			text = p.Path + ": " + text
		}
		fmt.Fprintf(w, "  %s: %s [%s]\n", p.Severity.Label(colour), diag.Printable(text), p.Check)
		if i+1 == len(r.Problems) || r.Problems[i+1].Remedy != p.Remedy {
			fmt.Fprintf(w, "    remedy: %s\n", diag.Printable(p.Remedy))
		}
	}
}
