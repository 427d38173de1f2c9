package lint

import (
	"strings"
	"unicode/utf8"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

const (
	maxListedDescription = 190
	minBodyWords         = 150
)

var (
	code       = lazy.Regexp("(?s)```.*?```|`[^`\n]+`")
	unfinished = lazy.Regexp(`(?m)^[^\w\n]*(TODO|TBD|FIXME)\b|(?i:lorem ipsum)`)
)

var unfinishedText = &Check{Check: diag.UnfinishedText, Applies: isRouted, Run: func(p *Pass) {
	body := string(p.Unit.BodyText())
	if !strings.Contains(body, "TODO") && !strings.Contains(body, "TBD") && !strings.Contains(body, "FIXME") && !strings.Contains(strings.ToLower(body), "lorem") {
		return
	}
	prose := code().ReplaceAllStringFunc(body, func(span string) string { return strings.Repeat("\n", strings.Count(span, "\n")) })
	if m := unfinished().FindStringIndex(prose); m != nil {
		// Lines are counted from the end, since the body alone may have lost blank lines at its start.
		at := p.Card.At("name")
		if text := strings.TrimRight(string(p.Files[0].Text), " \t\n"); text != "" {
			at.Line = strings.Count(text, "\n") + 2 - strings.Count(prose[m[0]:], "\n")
		}
		p.report(at, "write the missing part, or remove the line", "the body is unfinished: it contains %q", strings.TrimSpace(prose[m[0]:m[1]]))
	}
}}

var shortBody = &Check{Check: diag.ShortBody, Applies: isRouted, Run: func(p *Pass) {
	if n := len(strings.Fields(string(p.Unit.BodyText()))); n < minBodyWords {
		p.report(p.Card.At("name"), "describe what goes wrong, how to do it right, and how to tell", "the body has %s, too few to describe a failure, its fix and its check", diag.Plural(n, "word"))
	}
}}

var vagueBody = &Check{Check: diag.VagueBody, Applies: isRouted, Run: func(p *Pass) {
	if p.Card.Layer.IsLayer3() && !strings.ContainsAny(string(p.Unit.BodyText()), "`0123456789") {
		p.report(p.Card.At("name"), "give the names and numbers that a model would not know", "the body names no API, command or figure")
	}
}}

var longDescription = &Check{Check: diag.LongDescription, Applies: isRouted, Run: func(p *Pass) {
	if n := utf8.RuneCountInString(p.Card.Description); p.Card.Listed() && n > maxListedDescription {
		p.report(p.Card.At("description"), "keep the job and the occasion: every request pays for it", "the description has %d characters; a listed one may have %d", n, maxListedDescription)
	}
}}
