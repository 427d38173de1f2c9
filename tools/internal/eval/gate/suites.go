package gate

import (
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/behaviour"
	"github.com/skillplane/skillplane/tools/internal/eval/claims"
	"github.com/skillplane/skillplane/tools/internal/eval/codegen"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
	"github.com/skillplane/skillplane/tools/internal/eval/trajectory"
)

// Suites is the registry. A gate runs these, or is given their results by Bazel, and the policy says which must be there.
var Suites = []*eval.Suite{
	{Name: AuthoringSuite, Run: func(lib eval.Library, _ []string) ([]*eval.Result, error) {
		return eval.One(Authoring(lib.Input), nil)
	}},
	{Name: claims.Suite, Run: func(lib eval.Library, _ []string) ([]*eval.Result, error) {
		return Quotations(lib.Root, nil)
	}},
	routing.Entry,
	contextbudget.Entry,
	behaviour.Entry,
	codegen.Entry,
	codegen.RunsEntry,
	trajectory.Entry,
}

func suiteNames() []string {
	names := []string{eval.PassedOverSuite}
	for _, s := range Suites {
		names = append(names, s.Name)
	}
	return names
}

// AllRead checks that no suite passes over one of some files or, given none, one of those under root.
func AllRead(root string, files []string) *eval.Result {
	if len(files) == 0 {
		for _, s := range Suites {
			files = append(files, s.Files(root)...)
		}
	}
	return eval.AllRead(slices.Compact(slices.Sorted(slices.Values(files))), Suites...)
}

// RunSuites returns the results of each suite for which the library has fixtures, failing ones included.
func RunSuites(lib eval.Library) ([]*eval.Result, error) {
	all := []*eval.Result{AllRead(lib.Root, nil)}
	for _, s := range Suites {
		if fixtures := s.Find(lib.Root); fixtures != nil || s.Dir == "" {
			results, err := s.Run(lib, fixtures)
			if err != nil {
				return nil, err
			}
			all = append(all, results...)
		}
	}
	return all, nil
}
