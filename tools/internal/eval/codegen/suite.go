package codegen

import (
	"fmt"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
)

// Entry is the suite of the benchmarks' definitions, as the gates run it.
var Entry = &eval.Suite{
	Name: Suite, Dir: Dir, Fixtures: []string{"*/" + definitionFile},
	Beside: []string{"*", "runs", "{}/starter", "{}/hidden", "{}/reference", "{}/wrong"},
	Run: func(_ eval.Library, files []string) ([]*eval.Result, error) {
		return eval.Each(files, func(file string) (*eval.Result, error) {
			b, err := Load(filepath.Dir(file))
			if err != nil {
				return nil, err
			}
			return b.CheckDefinition(), nil
		})
	},
}

// RunsEntry is the suite of the stored runs, with a result for each arm that has any.
var RunsEntry = &eval.Suite{
	Name: RunsSuite, Dir: RunsDir, Fixtures: []string{"*/*.json"}, Beside: []string{"*"},
	Run: func(lib eval.Library, _ []string) ([]*eval.Result, error) {
		benchmarks, err := LoadAll(lib.Root, nil)
		if err != nil {
			return nil, err
		}
		set := NewSet(filepath.Join(lib.Root, RunsDir), benchmarks, lib.Input)
		return eval.Each(set.having(AllArms), func(arm capture.Arm) (*eval.Result, error) { return set.Result(arm, false) })
	},
}

// LoadAll loads the named benchmarks, or else all of the library under root.
func LoadAll(root string, names []string) ([]*Benchmark, error) {
	dirs, err := Entry.Benchmarks(root, names)
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	return eval.Each(dirs, func(dir string) (*Benchmark, error) {
		b, err := Load(dir)
		if err != nil {
			return nil, err
		} else if seen[b.Name] {
			return nil, fmt.Errorf("two benchmarks are named %q, and their runs would share a folder", b.Name)
		}
		seen[b.Name] = true
		return b, nil
	})
}
