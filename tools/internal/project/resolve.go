package project

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/skillplane/skillplane"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// BuiltinName stands for the built-in library among the names of sources.
const BuiltinName = "builtin"

// Options says how to load what the project file chooses, at the lock's commits. It writes nothing in the project.
func (p *Project) Options() (library.Options, error) {
	if err := p.checkBuiltin(); err != nil {
		p.note("%s", strings.SplitN(err.Error(), "\n", 2)[0])
	}
	return p.resolve(nil)
}

var builtinDigest = sync.OnceValue(func() string {
	return "sha256:" + library.RootDigest(skillplane.Library)
})

// checkBuiltin refuses a binary whose library is not the one that the team agreed on.
func (p *Project) checkBuiltin() error {
	if p.File.Builtin.Off || p.Lock == nil || p.Lock.Builtin == nil || p.Lock.Builtin.Digest == builtinDigest() {
		return nil
	}
	pinned := p.Lock.Builtin
	return fmt.Errorf("%s pins the built-in library %s of skillplane %s, and this is %s of skillplane %s\nNothing was changed. Use that skillplane, or move the whole team to this one with `skillplane update %s`",
		spec.LockName, shortDigest(pinned.Digest), pinned.Skillplane, shortDigest(builtinDigest()), skillplane.Version, BuiltinName)
}

func shortDigest(digest string) string { return fetch.Short(strings.TrimPrefix(digest, "sha256:")) }

// resolve brings the lock in memory up to date with the file. A pin moves only if its name is among those given.
func (p *Project) resolve(move []string) (library.Options, error) {
	opts, lock := BuiltIn(), p.File.Unpinned()
	opts.Bare, opts.Exclude, opts.SkipInvalid = p.File.Builtin.Off, p.File.Builtin.Exclude, p.File.SkipInvalid
	opts.Flow, opts.RulesRoot = compile.Flow(p.File.Builtin.Flow), p.Show(".")
	if b := lock.Builtin; b != nil {
		b.Digest, b.Skillplane = builtinDigest(), skillplane.Version
		if p.Lock != nil && p.Lock.Builtin != nil && (!slices.Contains(move, BuiltinName) || p.Lock.Builtin.Digest == b.Digest) {
			b.Digest, b.Skillplane = p.Lock.Builtin.Digest, p.Lock.Builtin.Skillplane
		}
	}
	for i, s := range p.File.Sources {
		var files source.Collection
		var err error
		if pin := &lock.Sources[i]; s.Git == "" {
			files, err = p.local(i)
		} else {
			files, err = p.pin(i, pin, slices.Contains(move, pin.Name))
		}
		if err != nil {
			return opts, p.locate(err, i)
		}
		opts.Collections = append(opts.Collections, collection(s, files))
	}
	var err error
	if opts.Rules, err = p.rules(); err == nil {
		p.Lock = lock
	}
	return opts, err
}

func collection(s spec.Source, files source.Collection) library.Collection {
	c := library.Collection{Collection: files, Placement: compile.Exposed, Only: s.Only, Exclude: s.Exclude, Ignore: s.Ignore, Replaces: true}
	if s.Defer {
		c.Placement = compile.Routed
	}
	return c
}

func (p *Project) local(i int) (source.Collection, error) {
	s := p.File.Sources[i]
	if _, err := p.stat(s.Path); err != nil {
		return source.Collection{}, p.fault(p.File.Pos("/sources/%d/path", i), "name a folder in the project, from its root", "%v", err)
	}
	return source.Dir(p.Show(s.Path), i+1)
}

// rules reads the rules. Their findings are shown here, since the library takes only sound ones.
func (p *Project) rules() ([]*source.Rule, error) {
	var rules []*source.Rule
	var found diag.List
	for i, name := range p.File.Rules {
		info, err := p.stat(name)
		var more diag.List
		if err == nil && info.IsDir() {
			var read []*source.Rule
			read, more = source.ReadRules(os.DirFS(filepath.Join(p.Root, name)), name)
			rules = append(rules, read...)
		} else if err == nil {
			var data []byte
			var rule *source.Rule
			if resolved := realPath(filepath.Join(p.Root, name)); !source.IsRuleFile(strings.ToLower("x" + filepath.Ext(resolved))) {
				err = fmt.Errorf("%s is not Markdown", name)
			} else if data, err = p.read(name); err == nil {
				if rule, more = source.ReadRule(name, data); rule != nil {
					rules = append(rules, rule)
				}
			}
		}
		if err != nil {
			return nil, p.fault(p.File.Pos("/rules/%d", i), "name a Markdown file in the project, or a folder of them", "%v", err)
		}
		found = append(found, more...)
	}
	found.Quote(func(name string) []byte {
		data, _ := p.read(name) // Without it, a finding merely lacks its source line.
		return data
	})
	if p.Progress != nil && !found.Failed() {
		_ = found.Print(p.Progress, diag.Style{Brief: true}) // There is nowhere left to report a failed write.
	}
	return rules, found.Err()
}

// locate points an error about a name that matches nothing at the name's line, if the file has it yet.
func (p *Project) locate(err error, sources ...int) error {
	miss, ok := errors.AsType[*source.NoMatch](err)
	saved, _ := spec.Parse(p.Show(spec.FileName), p.text) // It has parsed before.
	if !ok || saved == nil {
		return err
	}
	problem, hint := fmt.Sprintf("%s has nothing named %q", miss.Where, miss.Name), miss.Hint
	if _, fixed, _ := builtinNames(); has(fixed, miss.Name) && has(p.File.Builtin.Exclude, miss.Name) {
		problem = miss.Name + " cannot be left out, since the control plane needs it"
		hint = "replace it from a source of your own, or see `flow: direct` under builtin"
		err = errors.New(problem + ": " + hint)
	}
	lists := map[string][]string{}
	if len(sources) == 0 {
		lists["/builtin/exclude"] = saved.Builtin.Exclude
	}
	for i, s := range saved.Sources {
		if len(sources) == 0 || slices.Contains(sources, i) {
			lists[fmt.Sprintf("/sources/%d/only", i)], lists[fmt.Sprintf("/sources/%d/exclude", i)] = s.Only, s.Exclude
		}
	}
	for _, list := range slices.Sorted(maps.Keys(lists)) {
		if j := slices.Index(lists[list], miss.Name); j >= 0 {
			return p.fault(saved.Pos("%s/%d", list, j), hint, "%s", problem)
		}
	}
	return err
}
