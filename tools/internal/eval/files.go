package eval

import (
	"encoding/json"
	"os"

	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Load reads a YAML file into a struct, by its schema. The Doc gives places for further findings.
func Load(file string, schema *yamldoc.Schema, into any) (*yamldoc.Doc, error) {
	raw, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	doc, found := schema.Load(file, raw, into)
	return doc, found.Err()
}

// WriteJSON stores a result or a report.
func WriteJSON(file string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(data, '\n'), 0o644)
}
