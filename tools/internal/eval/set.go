package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

//go:embed result.schema.json
var schemaText string
var setSchema = yamldoc.NewSchema(`{"if": {"type": "array"}, "then": {"items": ` + schemaText + `}, "else": ` + schemaText + `}`)

// ReadResults loads files that each have one result or a list of them. A folder stands for its *.json files.
func ReadResults(names []string) ([]*Result, error) {
	sets, err := Each(names, readSet)
	return slices.Concat(sets...), err
}

func readSet(name string) ([]*Result, error) {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		var set oneOrMany
		err := LoadJSON(name, setSchema, &set)
		return set, err
	}
	set, err := ReadResults(Glob(name, "*.json"))
	if err == nil && len(set) == 0 {
		err = fmt.Errorf("%s has no result: store some there with --result or --json", name)
	}
	return set, err
}

type oneOrMany []*Result

func (l *oneOrMany) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]*Result)(l))
}
