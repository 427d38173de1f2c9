package lint

import (
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

var tag = lazy.Regexp(`</?[A-Za-z][^<>]*>`)

var descriptionTag = &Check{Check: diag.DescriptionTag, Applies: isListed, Run: func(p *Pass) {
	if match := tag().FindString(p.Card.Description); match != "" {
		if report := p.on(func(t host.Traps) bool { return t.RefusesTags }); report != nil {
			report(p.Card.At("description"), "leave the angle brackets out", "the tag %q in the description is refused in an upload or a plugin", match)
		}
	}
}}
