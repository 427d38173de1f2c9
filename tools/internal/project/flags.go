package project

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/install"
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

// ChooseSources reports whether the command line says what to compile.
func (f *Flags) ChooseSources() bool {
	return slices.ContainsFunc([]string{"add", "expose", "bare", "flow", "skip-invalid"}, f.Given)
}

// Fill builds or reads each goal's tree. Hosts with the same options share one compilation.
func (f *Flags) Fill(site install.Site, goals []install.Goal, report Reporter) (err error) {
	for i, g := range goals {
		if goals[i].Options, err = f.over(g.Install); err != nil {
			return err
		}
	}
	if f.From != "" {
		return site.TakeBuilt(goals, f.From)
	}
	for i := range goals {
		if goals[i].Built == nil {
			if err := fillAlike(site, goals, goals[i], report); err != nil {
				return err
			}
		}
		if g := goals[i]; g.Options.Prebuilt {
			if changed, err := g.Outdated(g.Built); err != nil || len(changed) > 0 {
				return cmp.Or(err, needsFrom(g.Install))
			}
		}
	}
	return nil
}

// fillAlike builds the trees of the goals that have the same options as lead.
func fillAlike(site install.Site, goals []install.Goal, lead install.Goal, report Reporter) error {
	o, err := mapFolders(lead.Options, lead.Recall)
	if err != nil {
		return err
	}
	opts, err := Inputs(o)
	if err != nil {
		return err
	}
	alike := slices.DeleteFunc(slices.Clone(goals), func(g install.Goal) bool { return !reflect.DeepEqual(g.Options, lead.Options) })
	err = fill(site, alike, opts, report)
	for _, built := range alike {
		goals[slices.IndexFunc(goals, func(g install.Goal) bool { return g.Install == built.Install })] = built
	}
	return err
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
