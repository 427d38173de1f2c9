// Package spec reads and writes the project file and its lock. It knows no host and no library, so a
// Bazel action can link it.
package spec

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/fetch"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// The two files at a project's root, and the version of both formats.
const (
	FileName = "skillplane.yaml"
	LockName = "skillplane.lock"
	Version  = 1
)

// Schema is the project file's JSON Schema, which editors use too.
//
//go:embed skillplane.schema.json
var Schema string
var fileSchema = yamldoc.NewSchema(Schema)

// File is a project file.
type File struct {
	Version     int      `json:"version"`
	Hosts       []string `json:"hosts"`
	Builtin     Builtin  `json:"builtin,omitzero"`
	Sources     []Source `json:"sources,omitempty"`
	Rules       []string `json:"rules,omitempty"`
	SkipInvalid bool     `json:"skip_invalid,omitempty"`

	doc *yamldoc.Doc
}

// Builtin chooses from the built-in library. Its zero value is the whole of it.
type Builtin struct {
	Off bool
	Choice
}

// Choice is what is taken of a built-in library that is on.
type Choice struct {
	Exclude []string `json:"exclude,omitempty"`
	Flow    string   `json:"flow,omitempty"`
}

// IsZero reports whether the key can be left out.
func (b Builtin) IsZero() bool { return !b.Off && len(b.Exclude) == 0 && b.Flow == "" }

// MarshalJSON writes false, or the choice.
func (b Builtin) MarshalJSON() ([]byte, error) {
	if b.Off {
		return json.Marshal(false)
	}
	return json.Marshal(b.Choice)
}

// UnmarshalJSON reads true, false or a choice.
func (b *Builtin) UnmarshalJSON(data []byte) error {
	if on, err := strconv.ParseBool(string(data)); err == nil {
		b.Off = !on
		return nil
	}
	return json.Unmarshal(data, &b.Choice)
}

// Source is one entry of sources.
type Source struct {
	Git string `json:"git,omitempty"`
	Ref string `json:"ref,omitempty"`
	// Path is a folder in the project or, with Git, in the repository.
	Path    string   `json:"path,omitempty"`
	Only    []string `json:"only,omitempty"`
	Exclude []string `json:"exclude,omitempty"`
	Defer   bool     `json:"defer,omitempty"`
	Ignore  []string `json:"ignore,omitempty"`
}

// InProject reports whether Git names a bundle or a repository by its path from the project's root.
func (s Source) InProject() bool { return strings.HasPrefix(s.Git, "./") }

var urlStart = lazy.Regexp(`^(\w+://[^/]*|[^/]*:)`)

// Name is the last two parts of a URL and the folder in it, or a local path. It stays the same when a
// repository moves to a mirror, or from HTTPS to SSH.
func (s Source) Name() string {
	if s.Git == "" || s.InProject() {
		return path.Join(s.Git, s.Path)
	}
	place := urlStart().ReplaceAllString(fetch.Redact(s.Git), "")
	place = strings.Trim(strings.TrimSuffix(strings.TrimRight(place, "/"), ".git"), "/")
	steps := strings.Split(place, "/")
	return path.Join(".", path.Join(steps[max(len(steps)-2, 0):]...), s.Path)
}

var notPlace = lazy.Regexp(`^(\w+://)?([^/@]*@)?|(/?\.git)?/*$`)

// SamePlace reports whether two sources are one folder of one repository, however their URLs are spelt.
func (s Source) SamePlace(other Source) bool {
	place := func(url string) string {
		return strings.Replace(notPlace().ReplaceAllString(fetch.Redact(url), ""), ":", "/", 1)
	}
	return place(s.Git) == place(other.Git) && path.Clean(s.Path) == path.Clean(other.Path)
}

// Names returns each source's name, with a number after any that an earlier source has.
func (f *File) Names() []string {
	names, taken := make([]string, len(f.Sources)), map[string]bool{}
	for i, s := range f.Sources {
		names[i] = s.Name()
		for n := 2; taken[names[i]]; n++ {
			names[i] = fmt.Sprint(s.Name(), "-", n)
		}
		taken[names[i]] = true
	}
	return names
}

// Pos returns where a JSON pointer's value stands in the file.
func (f *File) Pos(pointer string, args ...any) diag.Pos {
	return f.doc.Pos(fmt.Sprintf(pointer, args...))
}

// Parse reads a project file as it was saved. Its error is a diag.List.
func Parse(file string, raw []byte) (*File, error) {
	text, found := yamldoc.Text(file, raw)
	if found.Failed() {
		return nil, found
	}
	f := &File{}
	if f.doc, found = yamldoc.Parse(file, text); f.doc != nil {
		found = f.decode()
	}
	if !found.Failed() {
		return f, nil
	}
	found.Quote(func(string) []byte { return text })
	for i := range found {
		if safe := fetch.Redact(found[i].Source); safe != found[i].Source {
			// The message may quote the same URL.
			found[i].Source, found[i].Message = safe, fetch.Redact(found[i].Message)
		}
	}
	return nil, found.Sorted()
}

func (f *File) decode() (found diag.List) {
	keepDigits(f.doc.Root)
	value := yamldoc.Value(f.doc.Root)
	if top, ok := value.(map[string]any); ok {
		if version, _ := top["version"].(float64); version > Version && version == float64(int(version)) {
			found.Add(diag.Schema, f.Pos("/version"), "upgrade skillplane", "the file has version %v, and this skillplane reads version %d", version, Version)
			return found
		}
	}
	if found = fileSchema.Decode(f.doc, value, f); found.Failed() {
		return found
	}
	for i := range f.Sources {
		f.checkSource(i, &found)
	}
	for i := range f.Rules {
		cleanPath(&f.Rules[i], f.Pos("/rules/%d", i), "project", &found)
	}
	return found
}

// keepDigits makes text of every number below the top level: the tag 1.10 is not 1.1, and a commit may have no letter.
func keepDigits(n *yaml.Node) {
	for _, child := range n.Content {
		for _, grandchild := range child.Content {
			if grandchild.Tag == "!!int" || grandchild.Tag == "!!float" {
				grandchild.Tag = "!!str"
			}
		}
		keepDigits(child)
	}
}

func (f *File) checkSource(i int, found *diag.List) {
	s := &f.Sources[i]
	at := func(key string) diag.Pos { return f.Pos("/sources/%d/%s", i, key) }
	within := "repository"
	switch {
	case s.Git == "" && s.Path == "":
		found.Add(diag.Schema, at(""), "add `path: FOLDER` or `git: URL`", "the source does not say where its skills are")
	case s.Git == "" && s.Ref != "":
		found.Add(diag.Schema, at("ref"), "add `git: URL`, or remove the ref", "only a Git source has a ref")
	case s.Git == "":
		within = "project"
	case s.InProject():
		cleanPath(&s.Git, at("git"), "project", found)
		s.Git = "./" + s.Git
	default:
		if err := fetch.CheckURL(s.Git); err != nil {
			found.Add(diag.Schema, at("git"), "give the URL that you would give to `git clone`", "%v", err)
		}
	}
	if err := fetch.CheckRef(s.Ref); err != nil {
		found.Add(diag.Schema, at("ref"), "give one that `git ls-remote` shows", "%v", err)
	}
	if s.Path != "" {
		cleanPath(&s.Path, at("path"), within, found)
	}
	var optional []string
	for _, c := range diag.Checks {
		if !c.Required {
			optional = append(optional, c.Name)
		}
	}
	for j, name := range s.Ignore {
		if !slices.Contains(optional, name) {
			found.Add(diag.Schema, at(fmt.Sprint("ignore/", j)), diag.Suggest(name, optional), "%q is not a check that can be turned off", name)
		}
	}
}

var leadsOut = lazy.Regexp(`^(/|~/|~$|[a-zA-Z]:|\.\.(/|$))`)

// cleanPath gives a path one spelling on every system, and refuses one that leaves its root.
func cleanPath(name *string, at diag.Pos, root string, found *diag.List) {
	clean := path.Clean(strings.ReplaceAll(*name, `\`, "/"))
	if leadsOut().MatchString(clean) || strings.Contains(*name, "://") {
		found.Add(diag.Schema, at, "give a path from the "+root+"'s root; for a repository, use `git: URL`", "%q is outside the %s", *name, root)
	}
	*name = clean
}
