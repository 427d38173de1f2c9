package eval

import (
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
)

// ByName leaves out the units that others replace, and gives each heir the routing that it inherits.
func ByName(units []*compile.Unit) map[string]*compile.Unit {
	cards, byDir := make([]*compile.Card, len(units)), map[string]*compile.Unit{}
	for i, u := range units {
		cards[i], byDir[u.Card.Dir] = &u.Card, u
	}
	kept, _ := compile.Resolve(cards) // The build has reported these findings.
	skills := map[string]*compile.Unit{}
	for _, c := range kept {
		u := *byDir[c.Dir]
		u.Card, skills[c.Name] = *c, &u
	}
	return skills
}

// Routed returns, in order of name, the skills that have a layer of their own and that no other has replaced.
func Routed(lib compile.Output) []*compile.Unit {
	skills := slices.DeleteFunc(slices.Clone(lib.Units), func(u *compile.Unit) bool {
		c := lib.Index.Card(u.Card.Name)
		return u.Card.Layer == "" || c == nil || c.Dir != u.Card.Dir
	})
	slices.SortFunc(skills, func(a, b *compile.Unit) int { return strings.Compare(a.Card.Name, b.Card.Name) })
	return skills
}
