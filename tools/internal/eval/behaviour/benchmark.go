// Package behaviour scores what a model answered to a request, with and without the skills of its route.
package behaviour

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Dir has a library's benchmarks, each in a folder with a File and its captures.
const (
	Dir  = "evals/behaviour"
	File = "benchmark.yaml"
)

// Kind says what a benchmark is evidence of.
type Kind string

// The kinds. Only Behaviour compares two arms.
const (
	Behaviour Kind = "behaviour"
	Pressure  Kind = "pressure"
	Sample    Kind = "sample"
)

// Benchmark is a request, and what a good answer does and does not say.
type Benchmark struct {
	Name string `json:"-"`
	Dir  string `json:"-"`
	Kind Kind   `json:"kind"`
	// Promoted marks a sample that is no longer a candidate.
	Promoted bool `json:"promoted"`
	// Stage is the role that answers.
	Stage       source.Role           `json:"stage"`
	Route       eval.Route            `json:"route"`
	Request     string                `json:"request"`
	Obligations map[Group][]Criterion `json:"obligations"`
	Forbidden   []Criterion           `json:"forbidden"`

	doc *yamldoc.Doc
}

// Criterion is something that an answer does. A judge decides an obligation by its name, and phrases decide a forbidden behaviour.
type Criterion struct {
	Name string   `json:"name"`
	Any  []string `json:"any"`
	// Standard names a built-in criterion, in place of the above.
	Standard string `json:"standard"`

	// group is empty for a forbidden behaviour.
	group   Group
	phrases []phrase
}

// obligations returns those of each group in turn.
func (b *Benchmark) obligations() (all []Criterion) {
	for _, g := range Groups {
		all = append(all, b.Obligations[g]...)
	}
	return all
}

//go:embed benchmark.schema.json
var benchmarkSchemaText string
var benchmarkSchema = yamldoc.NewSchema(benchmarkSchemaText)

// Load reads the benchmark in a folder.
func Load(dir string) (*Benchmark, error) {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	b := &Benchmark{Name: filepath.Base(absolute), Dir: dir}
	if b.doc, err = eval.Load(filepath.Join(dir, File), benchmarkSchema, b); err != nil {
		return nil, err
	}
	var found diag.List
	if b.Promoted && b.Kind != Sample {
		found.Add(diag.Schema, b.doc.Pos("/promoted"), "remove it, or make the kind sample", "only a sample can be promoted")
	}
	seen, request := map[string]diag.Pos{}, sentences(b.Request)
	for _, g := range Groups {
		for i := range b.Obligations[g] {
			c, at := &b.Obligations[g][i], b.doc.Pos(fmt.Sprintf("/obligations/%s/%d", g, i))
			c.compile(at, seen, &found)
			c.group = g
			if quote := c.find(request, mentioned); quote != "" {
				found.Add(diag.Schema, at, "narrow its phrases, or take the hint out of the request", "an answer could meet %q by repeating the request: %q", c.Name, quote)
			}
		}
	}
	for i := range b.Forbidden {
		b.Forbidden[i].compile(b.doc.Pos(fmt.Sprint("/forbidden/", i)), seen, &found)
	}
	return b, found.Err()
}

// compile parses the phrases. seen has the benchmark's names and phrases so far, normalised.
func (c *Criterion) compile(at diag.Pos, seen map[string]diag.Pos, found *diag.List) {
	if name := c.Standard; name != "" {
		var ok bool
		if *c, ok = standard[name]; !ok {
			found.Add(diag.Schema, at, diag.Suggest(name, slices.Sorted(maps.Keys(standard))), "there is no standard criterion %q", name)
			return
		}
	}
	claim := func(key, text string) {
		if first, ok := seen[key]; ok {
			found.Add(diag.Schema, at, "keep one of the two, so that nothing counts twice", "%q repeats the criterion on line %d", text, first.Line)
		}
		seen[key] = at
	}
	claim("name: "+stems(words(c.Name)), c.Name)
	for _, text := range c.Any {
		p, err := parsePhrase(text)
		if err != nil {
			found.Add(diag.Schema, at, `write words, with "|" between choices and " + " between parts`, "%v", err)
			continue
		}
		claim(p.key(), text)
		c.phrases = append(c.phrases, p)
	}
}

// find returns the first sentence that says the criterion, or "".
func (c *Criterion) find(text []sentence, weakest stance) string {
	for _, s := range text {
		if slices.ContainsFunc(c.phrases, func(p phrase) bool { return p.in(s, weakest) }) {
			return s.text
		}
	}
	return ""
}
