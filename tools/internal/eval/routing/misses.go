package routing

import (
	_ "embed"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// KnownMisses gives, by id, why the oracle gets a case wrong.
type KnownMisses map[string]string

//go:embed misses.schema.json
var missesSchemaText string
var missesSchema = yamldoc.NewSchema(missesSchemaText)

// ReadKnownMisses loads the list. It must be exactly as long as its ceiling, so that room made by
// mending one case is not quietly given to another.
func ReadKnownMisses(file string) (KnownMisses, error) {
	var list struct {
		Ceiling int         `json:"ceiling"`
		Misses  KnownMisses `json:"misses"`
	}
	doc, err := eval.Load(file, missesSchema, &list)
	if err != nil {
		return nil, err
	}
	var found diag.List
	if n := len(list.Misses); n != list.Ceiling {
		hint := "lower the ceiling"
		if n > list.Ceiling {
			hint = "the list may only shrink: fix the condition or the vocabulary instead"
		}
		found.Add(diag.Schema, doc.Pos("/ceiling"), hint, "the ceiling is %d, and the list has %d", list.Ceiling, n)
	}
	return list.Misses, found.Err()
}
