package lint

import (
	"bytes"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// dollarDigit captures what follows the digits of an amount, such as $1,200 or $0.50.
var dollarDigit = lazy.Regexp(`\\?\$\d+([.,]\d+)?`)

var argumentPlaceholder = &Check{Check: diag.ArgumentPlaceholder, Applies: isListed, Run: func(p *Pass) {
	report := p.on(func(t host.Traps) bool { return t.Expands })
	if report == nil {
		return
	}
	takesArguments := slices.ContainsFunc(p.Unit.Keys, func(k source.Key) bool { return k.Name == "argument-hint" || k.Name == "arguments" })
	p.eachLine(func(line []byte) []int {
		if bytes.IndexByte(line, '$') >= 0 {
			for _, m := range dollarDigit().FindAllSubmatchIndex(line, -1) {
				if line[m[0]] != '\\' && (!takesArguments || m[2] >= 0) {
					return m
				}
			}
		}
		return nil
	}, func(at diag.Pos, match string) {
		report(at, "put a backslash before the $, or move the text to a reference; if it is meant, add an argument-hint", "%q is taken for an argument of the skill", match)
	})
}}
