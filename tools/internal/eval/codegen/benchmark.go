// Package codegen judges code against the hidden tests of a benchmark, and stores and sums up what models wrote.
package codegen

import (
	"crypto/sha256"
	_ "embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Dir is where a library keeps its benchmarks, from the library's root.
const Dir = "evals/codegen"

const definitionFile = "benchmark.yaml"

// Benchmark is one folder: a request, the code to change, and the means to judge the change.
// A model under test may see Request and Starter, and nothing else.
type Benchmark struct {
	Name        string       `json:"-"`
	Runtime     string       `json:"runtime"`
	HeldOut     bool         `json:"held_out"`
	Request     string       `json:"request"`
	Route       eval.Route   `json:"route"`
	Obligations []Obligation `json:"obligations"`

	Starter tree.Tree `json:"-"`
	Hidden  tree.Tree `json:"-"`
	// Reference and Wrong are overlays; see Apply.
	Reference tree.Tree `json:"-"`
	Wrong     tree.Tree `json:"-"`

	doc *yamldoc.Doc
}

// Pos returns the place of a JSON pointer in the definition.
func (b *Benchmark) Pos(pointer string) diag.Pos { return b.doc.Pos(pointer) }

// Obligation is what one hidden test demands. The definition says more of it, for people.
type Obligation struct {
	ID string `json:"id"`
}

//go:embed benchmark.schema.json
var schemaText string
var schema = yamldoc.NewSchema(schemaText)

// Load reads the benchmark in a folder. Faults in its definition come as a diag.List.
func Load(dir string) (*Benchmark, error) {
	abs, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	b := &Benchmark{Name: filepath.Base(abs)}
	doc, err := eval.Load(filepath.Join(dir, definitionFile), schema, b)
	if err != nil {
		return nil, err
	}
	var found diag.List
	b.doc = doc
	for name, files := range map[string]*tree.Tree{"starter": &b.Starter, "hidden": &b.Hidden, "reference": &b.Reference, "wrong": &b.Wrong} {
		if *files, err = readPart(os.DirFS(filepath.Join(dir, name))); err != nil {
			found.Add(diag.Unreadable, doc.Pos(""), "a benchmark has the folders starter, hidden, reference and wrong", "cannot read folder %s: %v", name, err)
		}
	}
	if !found.Failed() {
		b.matchTests(doc, &found)
	}
	if found.Failed() {
		return nil, found.Sorted()
	}
	return b, nil
}

// matchTests requires one hidden test for each obligation, and no other.
func (b *Benchmark) matchTests(doc *yamldoc.Doc, found *diag.List) {
	rt := runtimes[b.Runtime]
	var tests []string
	for _, f := range b.Hidden {
		for _, match := range rt.declaration.FindAllSubmatch(f.Data, -1) {
			tests = append(tests, string(match[1]))
		}
	}
	claimed := map[string]diag.Pos{}
	for i, o := range b.Obligations {
		at, test := doc.Pos(fmt.Sprintf("/obligations/%d/id", i)), rt.testName(o.ID)
		if first, ok := claimed[test]; ok {
			found.Add(diag.Schema, at, "give each obligation its own id", "obligation %q repeats the one at line %d", o.ID, first.Line)
		} else if !slices.Contains(tests, test) {
			found.Add(diag.Schema, at, fmt.Sprintf("add the test %q under hidden/", test), "obligation %q has no hidden test", o.ID)
		}
		claimed[test] = at
	}
	for _, test := range tests {
		if _, ok := claimed[test]; !ok {
			found.Add(diag.Schema, doc.Pos("/obligations"), "list its obligation, or delete the test", "hidden test %q is no obligation", test)
		}
	}
}

// Digest identifies the task as a model sees it: the request and the starter.
// A stored run answers this benchmark for as long as the digest is the same.
func (b *Benchmark) Digest() string {
	h := sha256.New()
	fmt.Fprintf(h, "%q\n", b.Request)
	for _, f := range b.Starter.Sorted() {
		fmt.Fprintf(h, "%q %q\n", f.Path, capture.LF(f.Data))
	}
	return fmt.Sprintf("%x", h.Sum(nil))
}

// readPart reads one of a benchmark's own folders. It follows links, which is how Bazel lays out inputs.
func readPart(folder fs.FS) (files tree.Tree, err error) {
	err = fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if info, statErr := fs.Stat(folder, name); err != nil || statErr != nil || !info.Mode().IsRegular() || capture.IsToolState(name) {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files = append(files, tree.File{Path: name, Data: data})
		return err
	})
	return files, err
}
