package lint

import (
	"bytes"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// privateKey guards the text of a skill, profile or rule. Any other file with a key stays behind.
var privateKey = &Check{Check: diag.SourceLeak, Run: func(p *Pass) {
	f := p.Files[0]
	if start := source.WholeKey(f.Text); start >= 0 {
		at := diag.At(f.Path, 1+bytes.Count(f.Text[:start], []byte("\n")))
		p.report(at, `remove it, and replace it if it is in use; cut an example short with "..."`, "the text has a whole private key")
	}
}}
