package doctor

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/manifest"
)

// checkTrust warns if the host will pass over the agents of a project install.
func (r *Report) checkTrust(site install.Site) {
	facts := r.Install.Host.Facts()
	truster, ok := r.Install.Host.(host.Truster)
	isAgent := func(e manifest.Entry) bool { return strings.HasPrefix(e.Path, facts.Project.Agents+"/") }
	if !ok || r.Scope != install.Project || site.Env.Home == "" || !slices.ContainsFunc(r.Install.Manifest.Files, isAgent) {
		return
	}
	project, err := filepath.EvalSymlinks(site.Project)
	remedy := ""
	if err == nil {
		remedy, err = truster.Distrust(site.Env, project)
	}
	if err != nil {
		r.Add(Problem{"untrusted-project", diag.Warning, "", "cannot tell whether " + facts.Title + " trusts this project: " + err.Error(), "fix that file"})
	} else if remedy != "" {
		r.Add(Problem{"untrusted-project", diag.Warning, "", facts.Title + " does not trust this project, so it will not load the agents", remedy})
	}
}
