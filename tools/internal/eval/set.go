package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"

	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

//go:embed result.schema.json
var schemaText string
var setSchema = yamldoc.NewSchema(`{"if": {"type": "array"}, "then": {"items": ` + schemaText + `}, "else": ` + schemaText + `}`)

// ReadResults loads files that each have one result or a list of them. A folder stands for its *.json files.
func ReadResults(names []string) (all []*Result, err error) {
	for _, name := range names {
		files := []string{name}
		if info, err := os.Stat(name); err == nil && info.IsDir() {
			if files = Glob(name, "*.json"); files == nil {
				return nil, fmt.Errorf("%s has no result: store some there with --result or --json", name)
			}
		}
		for _, file := range files {
			var some oneOrMany
			if err := LoadJSON(file, setSchema, &some); err != nil {
				return nil, err
			}
			all = append(all, some...)
		}
	}
	return all, nil
}

type oneOrMany []*Result

func (l *oneOrMany) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]*Result)(l))
}
