package lint

import (
	"bytes"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

var documentedMark = lazy.Regexp("(?:^|\\s)(!`|```!)")

var inlineCommand = &Check{Check: diag.InlineCommand, Applies: isListed, Run: func(p *Pass) {
	report := p.on(func(t host.Traps) bool { return t.Expands })
	if report == nil {
		return
	}
	fenced := false
	p.eachLine(func(line []byte) []int {
		if bytes.HasPrefix(bytes.TrimSpace(line), []byte("```")) {
			fenced = !fenced
		}
		if bytes.IndexByte(line, '!') < 0 {
			return nil
		} else if m := documentedMark().FindSubmatchIndex(line); m != nil {
			return m[2:]
		} else if i := bytes.Index(line, []byte("!`")); i >= 0 && !fenced { // It has been reported to run what follows a span such as `!`, too.
			return []int{i, i + 2}
		}
		return nil
	}, func(at diag.Pos, match string) {
		report(at, "reword it, or move the text to a reference; if it is meant, ignore this check for the skill", "what follows %q can run as a shell command", match)
	})
}}
