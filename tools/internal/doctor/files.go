package doctor

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/project"
)

// checkFiles compares every file with its digest and mode, and follows every link in it.
func (r *Report) checkFiles() {
	in := r.Install
	restore := run(r.reinstall())
	replace := "keep your version as it is, or " + run(r.reinstall()+" --force") + ", which backs it up first"
	for _, e := range in.Manifest.Files {
		found, err := in.Inspect(e.Path)
		switch shown := in.Show(e.Path); {
		case err != nil:
			r.Add(Problem{"unreadable", diag.Error, shown, err.Error(), "make the file readable"})
		case found.Obstacle != "":
			r.Add(Problem{"edited", diag.Error, shown, in.Show(found.Obstacle) + " is no longer a folder", replace})
		case found.Info == nil && found.IsBlock():
			r.Add(Problem{"missing", diag.Error, shown, "skillplane's block of rules is missing", restore})
		case found.Info == nil:
			r.Add(Problem{"missing", diag.Error, shown, "the file is missing", restore})
		case !found.Is(e) && found.IsBlock():
			r.Add(Problem{"edited", diag.Error, shown, "skillplane's block has been edited", replace})
		case !found.Is(e):
			r.Add(Problem{"edited", diag.Error, shown, "the file has been edited", replace})
		case e.Executable() && !found.HasMode(e):
			r.Add(Problem{"mode", diag.Error, shown, "the script is no longer executable", restore})
		}
		if found.IsBlock() && found.Info != nil {
			if problem, remedy := in.IgnoredRules(e.Path, int(found.Info.Size())); problem != "" {
				r.Add(Problem{"ignored-rules", diag.Warning, "", problem, remedy})
			}
		}
		if markdown.Is(e.Path) {
			r.checkLinks(e.Path, found.Data)
		}
	}
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return strings.Compare(a.Remedy, b.Remedy) })
}

// checkLinks only warns of a link to a file that never shipped, since an added skill may come with one.
func (r *Report) checkLinks(name string, text []byte) {
	in := r.Install
	for _, link := range markdown.Links(text) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(in.Path(name)), link.Path)); err == nil {
			continue
		}
		line := link.Line
		p := Problem{"broken-link", diag.Warning, in.Show(name), fmt.Sprintf("the link to %q on line %d leads nowhere", link.Path, line), "correct the link where it was written"}
		if target := markdown.Resolve(name, link.Path); slices.ContainsFunc(in.Manifest.Files, func(e manifest.Entry) bool { return e.Path == target }) {
			p.Severity, p.Remedy = diag.Error, run(r.reinstall())
		}
		r.Add(p)
	}
}

// reinstall returns the command that writes the install's files again.
func (r *Report) reinstall() string {
	if r.Install.Manifest.Options.Prebuilt {
		return r.Install.Command("install") + " --from BUILT"
	}
	return r.Install.Command("install")
}

func (r *Report) checkVersion(upgrade project.Upgrade) {
	built, err := upgrade(r.Install)
	var names []string
	if built != nil {
		names, err = r.Install.Outdated(built)
	}
	if err != nil {
		r.fail("sources", err)
	}
	if len(names) > 0 {
		for i, name := range names {
			names[i] = path.Join(path.Base(path.Dir(name)), path.Base(name))
		}
		r.Add(Problem{"outdated", diag.Error, "", "an upgrade would change " + install.Some(names), run(r.reinstall())})
	}
}
