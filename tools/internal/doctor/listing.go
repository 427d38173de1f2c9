package doctor

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// deepScan is how many folders down the hosts that scan deep will look.
const deepScan = 6

// listed is a skill that a host finds, whoever put it there.
type listed struct {
	card compile.Card
	// root is the scanned folder that contains it.
	root string
	// real is its folder, with links resolved.
	real  string
	scope install.Scope
}

// checkListing looks at all the skills that the host finds, in both scopes.
func (r *Report) checkListing(site install.Site) {
	facts := r.Install.Host.Facts()
	first := map[string]listed{}
	twice := map[[2]string][]string{}
	var pairs [][2]string
	acrossScopes := map[[2]string]bool{}
	total, own := 0, site.OwnSkills()
	for _, s := range scan(site, r.Install.Host) {
		if other, ok := first[s.card.Name]; ok {
			hidden := facts.UserSkillsWin && other.scope != s.scope
			if own[s.real] != "" && own[s.real] == own[other.real] && !facts.NeedsUniqueNames && !hidden {
				continue // Both are ours, and either will do.
			}
			pair := [2]string{other.root, s.root}
			acrossScopes[pair] = other.scope != s.scope
			if twice[pair] = append(twice[pair], s.card.Name); len(twice[pair]) == 1 {
				pairs = append(pairs, pair)
			}
		} else if first[s.card.Name] = s; !s.card.Manual {
			total += utf8.RuneCountInString(s.card.Name + s.card.Description)
		}
	}
	for _, pair := range pairs {
		p := Problem{"duplicate-skill", diag.Warning, "", fmt.Sprintf("%s finds %s both in %s and in %s", facts.Title, install.Some(twice[pair]), pair[0], pair[1]),
			"uninstall or delete one copy"}
		if !acrossScopes[pair] {
			p.Remedy += "; if two hosts need them, give both the same skills with a project file (`skillplane init`)"
		} else if facts.UserSkillsWin {
			p.Message += "; the user's copy hides the project's"
		}
		if facts.NeedsUniqueNames {
			p.Severity, p.Message = diag.Error, p.Message+", and cannot invoke a skill that it finds twice"
		}
		r.Add(p)
	}
	if facts.ListingBudget > 0 && total > facts.ListingBudget {
		r.Add(Problem{"listing-budget", diag.Warning, "",
			fmt.Sprintf("the names and descriptions of the %d skills that %s finds total %d characters, and it shows about %d", len(first), facts.Title, total, facts.ListingBudget),
			"move some to a folder that the host does not scan, and " + run(r.Install.Command("install")+" --add DIR") + " to defer them"})
	}
}

// scan finds skills as a host does. A folder that several links lead to counts once.
func scan(site install.Site, h host.CLI) []listed {
	depth := 1
	if h.Facts().ScansDeep {
		depth = deepScan
	}
	var found []listed
	seen := map[string]bool{}
	var scope install.Scope
	var visit func(root, dir string, level int)
	visit = func(root, dir string, level int) {
		real, err := filepath.EvalSymlinks(dir)
		if err != nil || seen[real] {
			return
		}
		seen[real] = true
		if data := library.ReadSource(filepath.Join(dir, source.SkillFile)); data != nil && level > 0 {
			folder := source.Folder{Name: filepath.Base(dir), Files: tree.Tree{{Path: source.SkillFile, Data: data}}}
			if card := compile.Skill(folder, compile.Options{Placement: compile.Exposed}).Card; card.Name != "" {
				found = append(found, listed{card, root, real, scope})
			}
			return
		}
		entries, _ := os.ReadDir(dir) // What cannot be read is not listed either.
		for _, entry := range entries {
			if level < depth && !strings.HasPrefix(entry.Name(), ".") {
				visit(root, filepath.Join(dir, entry.Name()), level+1)
			}
		}
	}
	for _, scope = range []install.Scope{install.Project, install.User} {
		if dirs, ok := site.Dirs(h, scope); ok {
			for _, root := range slices.Concat([]string{dirs.Skills}, dirs.AlsoScans) {
				visit(root, root, 0)
			}
		}
	}
	return found
}
