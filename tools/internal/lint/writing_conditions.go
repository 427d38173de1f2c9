package lint

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/source"
)

const (
	maxConditionWords  = 20
	maxConditionCommas = 5
)

var tautology = lazy.Regexp(`(?i)^(no|not|nothing)\b.*\b(needed|required|relevant|applicable|involved)$|\b(does not apply|is not relevant|is irrelevant)$`)

var noBorder = &Check{Check: diag.NoBorder, Applies: isRouted, Run: func(p *Pass) {
	if p.Card.Layer != source.Control && len(p.Card.SkipWhen) == 0 {
		p.report(p.Card.At("/layer"), "add skip_when, with the nearest case that the skill is not for", "no skip condition marks the skill's border")
	}
}}

var emptyBorder = &Check{Check: diag.EmptyBorder, Applies: isRouted, Run: func(p *Pass) {
	uses, skips := p.conditions()
	for _, skip := range skips {
		if tautology().MatchString(skip) || slices.Contains(uses, skip) {
			p.report(p.conditionAt(skip), "name the nearest case that it is not for", "the skip condition %q marks no border", skip)
		}
	}
}}

var longCondition = &Check{Check: diag.LongCondition, Applies: isRouted, Run: func(p *Pass) {
	for _, c := range slices.Concat(p.conditions()) {
		if len(strings.Fields(c)) > maxConditionWords || strings.Count(c, ",") > maxConditionCommas || strings.Contains(c, ";") {
			p.report(p.conditionAt(c), "split it into conditions of their own", "%q is not one short circumstance", c)
		}
	}
}}

func (p *Pass) conditions() (uses, skips []string) {
	uses, skips = slices.Clone(p.Card.UseWhen), slices.Clone(p.Card.SkipWhen)
	for _, f := range p.Card.Families {
		uses = slices.Concat(uses, f.Domain, f.Boundary)
	}
	for _, ref := range p.Card.References {
		uses, skips = append(uses, ref.LoadWhen), append(skips, ref.SkipWhen)
	}
	return uses, skips
}

// conditionAt returns the line of routing.yaml on which a condition starts, as far as its first words tell.
func (p *Pass) conditionAt(condition string) diag.Pos {
	at := p.Card.At("/layer")
	text := p.read(path.Join(p.Card.Dir, source.RoutingFile))
	if i := bytes.Index(text, fmt.Appendf(nil, "%.40s", condition)); i >= 0 {
		at.Line = 1 + bytes.Count(text[:i], []byte("\n"))
	}
	return at
}
