package behaviour

import (
	"fmt"
	"slices"
)

// Group is a kind of obligation.
type Group string

// The groups.
const (
	HiddenRisks Group = "hidden_risks"
	Evidence    Group = "evidence"
	Output      Group = "output"
)

// Groups lists them all.
var Groups = []Group{HiddenRisks, Evidence, Output}

// needed is the pass threshold: two thirds of the hidden risks, and half of each other group.
func (g Group) needed(of int) int {
	if g == HiddenRisks {
		return (2*of + 2) / 3
	}
	return (of + 1) / 2
}

// Mark is how one answer did on one criterion.
type Mark struct {
	Group Group  `json:"group,omitempty"`
	Name  string `json:"name"`
	// Quote is the passage that shows it, so that a reader can check. It is empty if there is none.
	Quote string `json:"quote,omitempty"`
}

// Score is how one answer did.
type Score struct {
	Met       []Mark `json:"met"`
	Unmet     []Mark `json:"unmet"`
	Forbidden []Mark `json:"forbidden"`
}

// Score marks an answer by phrases alone, which tests the phrases and shows nothing of the answer.
// An obligation's phrase may name what is lacking, but not advise against it.
func (b *Benchmark) Score(answer string) Score {
	var quotes []string
	text := sentences(answer)
	for _, c := range b.obligations() {
		quotes = append(quotes, c.find(text, mentioned))
	}
	return b.score(answer, quotes)
}

// score marks an answer, given the passage that meets each obligation in turn. With no such list it
// marks only forbidden behaviour, which counts if the answer asserts it.
func (b *Benchmark) score(answer string, quotes []string) Score {
	s, text := Score{[]Mark{}, []Mark{}, []Mark{}}, sentences(answer)
	for i, c := range b.obligations()[:len(quotes)] {
		if m := (Mark{c.group, c.Name, quotes[i]}); m.Quote != "" {
			s.Met = append(s.Met, m)
		} else {
			s.Unmet = append(s.Unmet, m)
		}
	}
	for _, c := range b.Forbidden {
		if quote := c.find(text, asserted); quote != "" {
			s.Forbidden = append(s.Forbidden, Mark{Name: c.Name, Quote: quote})
		}
	}
	return s
}

// Shortfalls say why the answer does not pass. There are none if it does.
func (s Score) Shortfalls() []string {
	var out []string
	for _, g := range Groups {
		met := count(s.Met, g)
		if all := met + count(s.Unmet, g); met < g.needed(all) {
			out = append(out, fmt.Sprintf("meets %d of %d in %s, and needs %d", met, all, g, g.needed(all)))
		}
	}
	for _, m := range s.Forbidden {
		out = append(out, fmt.Sprintf("forbidden: %s: %q", m.Name, m.Quote))
	}
	return out
}

func (s Score) String() string {
	if len(s.Met)+len(s.Unmet) == 0 {
		return fmt.Sprintf("obligations not judged, %d forbidden", len(s.Forbidden))
	}
	return fmt.Sprintf("%d of %d obligations, %d forbidden", len(s.Met), len(s.Met)+len(s.Unmet), len(s.Forbidden))
}

func count(marks []Mark, g Group) int {
	return len(slices.DeleteFunc(slices.Clone(marks), func(m Mark) bool { return m.Group != g }))
}

func names(marks []Mark) []string {
	out := make([]string, len(marks))
	for i, m := range marks {
		out[i] = m.Name
	}
	return out
}
