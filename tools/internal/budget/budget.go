// Package budget reads the contract that owns every token limit. It counts no tokens itself.
package budget

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// File is where a library keeps its contract, from the library's root.
const File = "profiles/budgets.yaml"

// Limit is an advisory (soft) and a failing (hard) number of tokens.
type Limit struct {
	Soft int `json:"soft"`
	Hard int `json:"hard"`
}

// Contract has the limit of each class, by group.
type Contract struct {
	Version   int              `json:"version"`
	Encoding  string           `json:"encoding"`
	Authoring map[string]Limit `json:"authoring"`
	Resident  map[string]Limit `json:"resident"`
	Dispatch  map[string]Limit `json:"dispatch"`
	// Dynamic names the classes that are observed only, and have no limit.
	Dynamic           []string `json:"dynamic"`
	MaxDuplicateRatio float64  `json:"max_duplicate_ratio"`
}

// The authoring classes that are not simply a layer's name.
const (
	MainPrompt = "main_prompt"
	Control    = "control"
	Selector   = "selector"
)

//go:embed budgets.schema.json
var schemaText string
var schema = yamldoc.NewSchema(schemaText)

// parse reads a contract. Its error is a diag.List.
func parse(schema *yamldoc.Schema, file string, data []byte) (*Contract, error) {
	var c Contract
	doc, found := schema.Load(file, data, &c)
	if doc == nil {
		return nil, found
	}
	for group, limits := range map[string]map[string]Limit{"authoring": c.Authoring, "resident": c.Resident, "dispatch": c.Dispatch} {
		for class, l := range limits {
			if l.Soft > l.Hard {
				found.Add(diag.Schema, doc.Pos("/"+group+"/"+class), "lower the soft limit", "the soft limit %d is over the hard limit %d", l.Soft, l.Hard)
			}
		}
	}
	return &c, found.Err()
}

// ReadFile reads a contract from disk.
func ReadFile(file string) (*Contract, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return parse(schema, file, data)
}

// Read reads the contract under a library's root.
func Read(root fs.FS, rootName string) (*Contract, error) {
	data, err := fs.ReadFile(root, File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a library's root: it has no %s", rootName, File)
	} else if err != nil {
		return nil, err
	}
	_, embedded := root.(embed.FS)
	return parse(schema.Trusting(embedded), path.Join(rootName, File), data)
}
