package eval

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"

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

// LoadJSON reads a JSON file into a struct, by its schema.
func LoadJSON(file string, schema *yamldoc.Schema, into any) error {
	raw, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	return schema.LoadJSON(file, raw, into).Err()
}

// FixtureName returns the name that a fixture takes from its file.
func FixtureName(file string) string {
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

// WriteJSON stores a result or a report.
func WriteJSON(file string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(file, append(data, '\n'), 0o644)
}
