package eval

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Route is what Main would hand over.
type Route struct {
	Primary string   `json:"primary"`
	Layer3  []string `json:"layer3"`
	// References are each a skill's name, a slash, and a path in that skill.
	References []string `json:"references"`
	// Review is only declared: it is not loaded, so it is never covered.
	Review string `json:"review"`
}

// Skills names those that are loaded.
func (r Route) Skills() []string { return append([]string{r.Primary}, r.Layer3...) }

// ReadingList is the part of a task that tells a model to read its route's files.
func ReadingList(files tree.Tree) string {
	text := "\nFirst read these files, which lie beside this one. The files that they link to are not available.\n\n"
	for _, f := range files {
		text += "- " + f.Path + "\n"
	}
	return text
}

// Files returns the stage's role text and the route's compiled files. It refuses a route that Main
// could not have chosen. pos finds a place in the benchmark's definition.
func (r Route) Files(stage source.Role, lib render.Input, pos func(pointer string) diag.Pos) (tree.Tree, diag.List) {
	var found diag.List
	var role, files tree.Tree
	skills := ByName(lib.Units)
	if i := slices.IndexFunc(lib.Profiles, func(p *source.Profile) bool { return p.Role == stage }); i >= 0 {
		role = tree.Tree{{Path: "ROLE.md", Data: []byte(lib.Profiles[i].Body)}}
	} else {
		found.Add(diag.Schema, pos("/stage"), "add the profile; under Bazel, name it in profile", "no profile has the role %s", stage)
	}
	for i, name := range r.Skills() {
		at := pos("/route/primary")
		if i > 0 {
			at = pos(fmt.Sprint("/route/layer3/", i-1))
		}
		switch u := skills[name]; {
		case u == nil:
			found.Add(diag.Schema, at, "correct the name; under Bazel, list the skill in skills", "there is no skill %q", name)
		case i == 0 && u.Card.Layer != source.Professional:
			found.Add(diag.DomainAsPrimary, at, "name a professional", "%q cannot own a task", name)
		case i > 0 && !u.Card.Offers(r.Primary):
			found.Add(diag.Schema, at, "choose a skill from its selector", "%s is not offered %q", r.Primary, name)
		case !slices.Contains(u.Card.Roles, stage):
			found.Add(diag.RoleNotHeld, at, "change the stage or the skill", "%q is not for the %s role", name, stage)
		default:
			files = append(files, u.Files[0])
		}
	}
	for i, reference := range r.References {
		name, file, _ := strings.Cut(reference, "/")
		if u := skills[name]; u != nil && slices.Contains(r.Skills(), name) && slices.Index(u.Sources, file) > 0 {
			files = append(files, u.Files[slices.Index(u.Sources, file)])
		} else {
			found.Add(diag.Schema, pos(fmt.Sprint("/route/references/", i)), "write SKILL/references/FILE.md", "%q is no reference of the route's skills", reference)
		}
	}
	return append(role, files.Under("skills")...), found
}
