package project

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/install"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/manifest"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
)

// Flags are what a command line says of the files to build. They are parsed straight into the form that an install remembers.
type Flags struct {
	manifest.Options
	From  string
	Reset bool
	// Given reports whether a flag was on the command line.
	Given func(name string) bool
}

// optionFlags set the options. Each has what takes its place in a project with a project file.
var optionFlags = []struct{ name, instead string }{
	{"add", "run `skillplane add DIR --defer`"},
	{"expose", "run `skillplane add DIR`"},
	{"bare", "write `builtin: false` there"},
	{"skip-invalid", "write `skip_invalid: true` there"},
	{"flow", "write `builtin: {flow: FLOW}` there"},
}

// ChooseSources reports whether the command line says what to compile.
func (f *Flags) ChooseSources() bool {
	for _, flag := range optionFlags {
		if f.Given(flag.name) {
			return true
		}
	}
	return false
}

// Overruled refuses flags that would give this one user something else than the file gives the team.
func (p *Project) Overruled(f *Flags) error {
	flow := cmp.Or(p.File.Builtin.Flow, string(compile.ControlPlane))
	for _, flag := range optionFlags {
		if f.Given(flag.name) && (flag.name != "flow" || f.Flow != flow) {
			return cli.Usagef("%s says what this project installs: in place of --%s, %s", p.Show(spec.FileName), flag.name, strings.Replace(flag.instead, "FLOW", f.Flow, 1))
		}
	}
	return nil
}

// Inputs says what a command that installs nothing should load. That is the project's choice, unless there
// is no project or the flags name other sources, in which case the project is nil.
func (f *Flags) Inputs(progress io.Writer) (library.Options, *Project, error) {
	if !slices.ContainsFunc([]string{"add", "expose", "bare"}, f.Given) {
		if p, err := Find(progress); err != nil {
			return library.Options{}, nil, err
		} else if p != nil {
			opts, err := p.Options()
			opts.Flow, opts.SkipInvalid = cmp.Or(compile.Flow(f.Flow), opts.Flow), opts.SkipInvalid || f.SkipInvalid
			return opts, p, err
		}
	}
	opts, err := inputs(f.Options)
	return opts, nil, err
}

// inputs opens the folders that some options name.
func inputs(o manifest.Options) (library.Options, error) {
	opts := BuiltIn()
	opts.Bare, opts.SkipInvalid, opts.Flow = o.Bare, o.SkipInvalid, compile.Flow(o.Flow)
	added, err := library.Dirs(o.Add, compile.Routed)
	exposed, exposedErr := library.Dirs(o.Expose, compile.Exposed)
	if opts.Collections = append(added, exposed...); o.Bare && len(o.Add)+len(o.Expose) == 0 {
		return opts, cli.Usagef("--bare leaves nothing to build: give --expose DIR or --add DIR too")
	}
	return opts, cmp.Or(err, exposedErr)
}

// over lays the command line over the options that an install remembers.
func (f *Flags) over(in *install.Install) (o manifest.Options, _ error) {
	if in.Manifest != nil && !f.Reset {
		o = in.Manifest.Options
	}
	switch {
	case o.Project && f.From == "":
		return o, fmt.Errorf("%s was installed from %s, which is not here\nRestore that file, or add --reset to install without it", in.Name(), spec.FileName)
	case f.From != "" && len(o.Add)+len(o.Expose) > 0:
		return o, fmt.Errorf("%s was installed with %s, which --from would drop\nAdd --reset if that is what you want", in.Name(), Spell(o))
	case f.From != "":
		return manifest.Options{Prebuilt: true}, nil
	case o.Prebuilt && f.ChooseSources():
		return o, needsFrom(in)
	}
	if f.Given("bare") {
		o.Bare = f.Bare
	}
	if f.Given("flow") {
		o.Flow = strings.TrimPrefix(f.Flow, string(compile.ControlPlane)) // The default is not recorded.
	}
	if f.Given("skip-invalid") {
		o.SkipInvalid = f.SkipInvalid
	}
	given, err := mapFolders(f.Options, in.Remember)
	o.Add, o.Expose = merge(o.Add, given.Add, given.Expose), merge(o.Expose, given.Expose, given.Add)
	return o, err
}

func needsFrom(in *install.Install) error {
	return fmt.Errorf("%s was installed with --from, and this would replace that tree with the built-in library\nGive --from again, or add --reset if that is what you want", in.Name())
}

// merge adds the folders given to those remembered, less any that have moved to the other flag.
func merge(remembered, given, moved []string) []string {
	var out []string
	for _, dir := range slices.Concat(remembered, given) {
		if !slices.Contains(out, dir) && (slices.Contains(given, dir) || !slices.Contains(moved, dir)) {
			out = append(out, dir)
		}
	}
	return out
}

func mapFolders(o manifest.Options, convert func(string) (string, error)) (_ manifest.Options, err error) {
	if o.Add, err = each(o.Add, convert); err == nil {
		o.Expose, err = each(o.Expose, convert)
	}
	return o, err
}

func each[In, Out any](items []In, convert func(In) (Out, error)) (out []Out, err error) {
	out = make([]Out, len(items))
	for i := 0; i < len(items) && err == nil; i++ {
		out[i], err = convert(items[i])
	}
	return out, err
}

// Spell writes options as they were typed.
func Spell(o manifest.Options) string {
	var flags []string
	if o.Bare {
		flags = append(flags, "--bare")
	}
	for _, dir := range o.Add {
		flags = append(flags, "--add "+install.ShellWord(dir))
	}
	for _, dir := range o.Expose {
		flags = append(flags, "--expose "+install.ShellWord(dir))
	}
	if o.Flow != "" {
		flags = append(flags, "--flow "+o.Flow)
	}
	if o.SkipInvalid {
		flags = append(flags, "--skip-invalid")
	}
	return strings.Join(flags, " ")
}
