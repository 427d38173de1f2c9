package eval

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

//go:embed result.schema.json
var schemaText string
var setSchema = yamldoc.NewSchema(`{"if": {"type": "array"}, "then": {"items": ` + schemaText + `}, "else": ` + schemaText + `}`)

// ReadSet loads a file that has one result or a list of them, or all such *.json files in a folder.
func ReadSet(name string) ([]*Result, error) {
	entries, err := os.ReadDir(name)
	if err != nil {
		return readList(name)
	}
	var set []*Result
	for _, e := range entries {
		if filepath.Ext(e.Name()) == ".json" {
			some, err := readList(filepath.Join(name, e.Name()))
			if err != nil {
				return nil, err
			}
			set = append(set, some...)
		}
	}
	if len(set) == 0 {
		return nil, fmt.Errorf("%s has no result: store some there with --result or --json", name)
	}
	return set, nil
}

func readList(file string) ([]*Result, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var list oneOrMany
	err = setSchema.LoadJSON(file, data, &list).Err()
	return list, err
}

type oneOrMany []*Result

func (l *oneOrMany) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		data = fmt.Appendf(nil, "[%s]", data)
	}
	return json.Unmarshal(data, (*[]*Result)(l))
}
