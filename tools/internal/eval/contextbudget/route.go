package contextbudget

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// route is what a dispatch loads, and what of that is not authorised.
type route struct {
	// handed are the files that Main hands over, and picked those that the worker adds.
	handed, picked tree.Tree
	problems       []string
}

// follow loads a case's skills and references. It leaves none out, whatever the budget.
func follow(c *Case, skills map[string]*compile.Unit) (r route) {
	role := classes[c.Class].role
	loaded := map[string]*compile.Unit{}
	load := func(name string, into *tree.Tree, otherwise string, allowed func(*compile.Card) bool) {
		u := skills[name]
		switch {
		case u == nil:
			r.problems = append(r.problems, fmt.Sprintf("there is no skill %q; under Bazel, list it in the target's skills", name))
			return
		case !allowed(&u.Card):
			r.problems = append(r.problems, name+" "+otherwise)
		case u.Card.Layer != "" && !slices.Contains(u.Card.Roles, role):
			r.problems = append(r.problems, fmt.Sprintf("%s is not for the %s role", name, role))
		}
		loaded[name], *into = u, append(*into, u.Files[0])
	}
	if c.Professional != "" {
		load(c.Professional, &r.handed, "is not a professional", func(card *compile.Card) bool { return card.Layer == source.Professional })
	}
	for _, name := range c.Skills {
		load(name, &r.handed, "is not one that Main may pick for "+c.Professional, func(card *compile.Card) bool {
			return card.Unrouted() || card.Offers(c.Professional) && card.Language == ""
		})
	}
	if c.Language != "" {
		load(c.Language, &r.picked, "is not a language skill of "+c.Professional, func(card *compile.Card) bool {
			return card.Offers(c.Professional) && card.Language != ""
		})
	}
	for _, ref := range c.References {
		name, file, _ := strings.Cut(ref, "/")
		if f := reference(loaded[name], file); f != nil {
			r.handed = append(r.handed, *f)
		} else {
			r.problems = append(r.problems, ref+" is not a reference of a skill on this route")
		}
	}
	return r
}

func reference(u *compile.Unit, file string) *tree.File {
	if u == nil || !slices.ContainsFunc(u.Card.References, func(r source.Reference) bool { return r.Path == file }) {
		return nil
	}
	return u.Files.Find(u.Card.FilePath(file))
}
