// Package library runs read, check, compile and lay-out in one process. The Bazel
// actions take the same steps one at a time, and produce the same bytes.
package library

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/budget"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/parallel"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// Options say what goes into a library.
type Options struct {
	// Root has skills/ and profiles/, with the budget contract. They are of rank 0.
	// Without it, the library is bare and no skill has a token limit of its layer.
	Root fs.FS
	// RootName is how findings name Root.
	RootName string
	// Contract, if set, takes the place of Root's.
	Contract *budget.Contract
	// Bare leaves out Root's skills and profiles.
	Bare bool
	// BareIfSelfContained leaves them out unless the collections' routing needs Root's professionals.
	BareIfSelfContained bool
	// Exclude names skills, professionals and topics of Root to leave out, with the routes to them.
	Exclude []string
	Flow    compile.Flow
	// Rules are always in context. A later one replaces an earlier one of its name.
	Rules []*source.Rule
	// RulesRoot is the folder that the names of the rules' files start from.
	RulesRoot   string
	Collections []Collection
	// SkipInvalid leaves out the collections' invalid skills and profiles, with a warning.
	// One that only some host refuses is left out of that host's tree.
	SkipInvalid bool
}

// Library is a compiled library. Nothing changes it.
type Library struct {
	*render.Layout
	Contract *budget.Contract
	// Findings are all that do not depend on a host.
	Findings diag.List
	// ProfileCount gives the number of profiles of each rank.
	ProfileCount map[int]int
	// Skipped names the skills and profiles that SkipInvalid left out.
	Skipped []string
	parts   parts
}

// LoadDir loads the library whose root is a folder. Its error is a diag.List if the library has faults.
func LoadDir(dir string) (*Library, error) {
	lib, err := Load(Options{Root: os.DirFS(dir), RootName: filepath.ToSlash(dir)})
	if err != nil {
		return nil, err
	}
	return lib, lib.Findings.Err()
}

// Load compiles a library. Faults in skills and profiles are its Findings, not its error.
func Load(opts Options) (*Library, error) {
	contract := &budget.Contract{Authoring: map[string]budget.Limit{budget.Selector: {Soft: 1500, Hard: 2500}}}
	if opts.Root != nil {
		var err error
		if contract, err = budget.Read(opts.Root, opts.RootName); err != nil {
			return nil, err
		}
	}
	p := parts{contract: cmp.Or(opts.Contract, contract), opts: opts, files: map[string][]byte{}, ignored: map[string][]string{}}
	if err := p.addCollections(opts.Collections); err != nil {
		return nil, err
	}
	p.lint()
	if opts.Root != nil && !opts.Bare && (!opts.BareIfSelfContained || p.extendsAnother()) {
		for _, c := range parallel.Map([]string{"skills", "profiles"}, func(dir string) compiled {
			found, _ := source.Discover(rootCollection(opts.Root, opts.RootName, dir)).Choose(nil, nil) // Only a choice can fail.
			return compileAll(found, compile.Options{Strict: true})
		}) {
			p.add(c)
		}
	}
	if err := compile.CheckExclusions(p.cards(), opts.Exclude, "the "+cmp.Or(opts.RootName, "root")+" library"); err != nil {
		return nil, err
	}
	// First go those that are invalid by themselves, so that a namesake of one is kept.
	p, _ = p.withoutInvalid(p.ownFindings())
	return p.settle(), nil
}

// ReadSource returns a file that a finding names, for diag.List.Quote.
func ReadSource(file string) []byte {
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() || info.Size() > source.MaxFileBytes {
		return nil
	}
	data, _ := os.ReadFile(file) // Without it, a finding merely lacks its source line.
	return data
}
