package routing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/source"
)

// Accuracy is the Detail of every result that routes requests, whether the oracle or a model did.
type Accuracy struct {
	// Router is "oracle", or the name of the model.
	Router string `json:"router"`
	Labels string `json:"labels"`
	// Unseen says that nothing was tuned on the requests.
	Unseen   bool `json:"unseen"`
	Requests int  `json:"requests"`
	// Primaries, Roles and Both count the requests for which these were right.
	Primaries int `json:"primaries"`
	Roles     int `json:"roles"`
	Both      int `json:"both"`
	// PrimaryTable and RoleTable are confusion tables, right answers included, in order of name.
	PrimaryTable []Cell `json:"primary_table"`
	RoleTable    []Cell `json:"role_table"`
}

// Cell counts the requests that expected one name and got another, or the same. Actual is empty for no answer.
type Cell struct {
	Expected string `json:"expected"`
	Actual   string `json:"actual"`
	Count    int    `json:"count"`
}

func newAccuracy(router string, f *Fixture) *Accuracy {
	return &Accuracy{Router: router, Labels: f.Labels, Unseen: f.Unseen}
}

// add counts one answer, and returns what is wrong with it.
func (a *Accuracy) add(c Case, role source.Role, primary string) (wrong []string) {
	a.Requests++
	a.PrimaryTable = tally(a.PrimaryTable, Cell{c.Primary, primary, 1})
	a.RoleTable = tally(a.RoleTable, Cell{string(c.Role), string(role), 1})
	if primary == c.Primary {
		a.Primaries++
	} else {
		wrong = append(wrong, differs("primary", primary, c.Primary))
	}
	if role == c.Role {
		a.Roles++
	} else {
		wrong = append(wrong, differs("role", string(role), string(c.Role)))
	}
	if wrong == nil {
		a.Both++
	}
	return wrong
}

// Merge adds the counts of another set of requests.
func (a *Accuracy) Merge(b *Accuracy) {
	a.Requests, a.Primaries, a.Roles, a.Both = a.Requests+b.Requests, a.Primaries+b.Primaries, a.Roles+b.Roles, a.Both+b.Both
	a.PrimaryTable, a.RoleTable = tally(a.PrimaryTable, b.PrimaryTable...), tally(a.RoleTable, b.RoleTable...)
}

func differs(what, actual, expected string) string {
	return fmt.Sprintf("the %s is %s, not %s", what, cmp.Or(actual, "missing"), expected)
}

// tally adds some cells to a table.
func tally(table []Cell, cells ...Cell) []Cell {
	for _, cell := range cells {
		i, found := slices.BinarySearchFunc(table, cell, func(a, b Cell) int {
			return cmp.Or(cmp.Compare(a.Expected, b.Expected), cmp.Compare(a.Actual, b.Actual))
		})
		if found {
			table[i].Count += cell.Count
		} else {
			table = slices.Insert(table, i, cell)
		}
	}
	return table
}

// Confusions returns the cells of a table that are wrong, the most frequent first.
func Confusions(table []Cell) []Cell {
	wrong := slices.DeleteFunc(slices.Clone(table), func(c Cell) bool { return c.Expected == c.Actual })
	slices.SortStableFunc(wrong, func(a, b Cell) int { return b.Count - a.Count })
	return wrong
}

func (a *Accuracy) summary() []string {
	share := func(n int) string { return fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(a.Requests)) }
	lines := []string{fmt.Sprintf("%s on %d %s requests: right primaries %s, roles %s, both %s",
		a.Router, a.Requests, a.Labels, share(a.Primaries), share(a.Roles), share(a.Both))}
	for _, c := range slices.Concat(Confusions(a.PrimaryTable), Confusions(a.RoleTable)) {
		lines = append(lines, fmt.Sprintf("%4d  %s -> %s", c.Count, c.Expected, cmp.Or(c.Actual, "nothing")))
	}
	return lines
}
