package yamldoc

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v5"
	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/diag"
)

// Schema is a JSON Schema (draft 7), compiled on first use. The "description" of the
// subschema that a value fails becomes the finding's hint.
type Schema struct {
	compiled func() *jsonschema.Schema
	source   func() any
	trusting bool
}

// NewSchema wraps the text of a schema that is part of the program.
func NewSchema(text string) *Schema {
	return &Schema{
		compiled: sync.OnceValue(func() *jsonschema.Schema {
			c := jsonschema.NewCompiler()
			c.Draft = jsonschema.Draft7
			if err := c.AddResource("skillplane:///schema.json", strings.NewReader(text)); err != nil {
				panic(err)
			}
			return c.MustCompile("skillplane:///schema.json")
		}),
		source: sync.OnceValue(func() (v any) {
			_ = json.Unmarshal([]byte(text), &v) // It has compiled by now.
			return v
		}),
	}
}

// Trusting returns a schema that, if trust is set, only decodes. It is for files that are part of the program, which tests validate.
func (s *Schema) Trusting(trust bool) *Schema { return &Schema{s.compiled, s.source, trust} }

// Load reads a YAML file as it was saved, validates it, and fills a struct that has json tags.
// The Doc is nil if any finding is an error.
func (s *Schema) Load(file string, raw []byte, into any) (*Doc, diag.List) {
	text, found := Text(file, raw)
	if found.Failed() {
		return nil, found
	}
	doc, found := Parse(file, text)
	if doc == nil {
		return nil, found
	}
	doc.findCutValues(doc.Root, &found)
	if found = append(found, s.Decode(doc, Value(doc.Root), into)...); found.Failed() {
		return nil, found
	}
	return doc, found
}

// LoadJSON is Load for a JSON file, which may be larger than MaxBytes.
func (s *Schema) LoadJSON(file string, raw []byte, into any) diag.List {
	text, found := Text(file, raw)
	if found.Failed() {
		return found
	}
	var value any
	if err := json.Unmarshal(text, &value); err != nil {
		line := 1
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			line += bytes.Count(text[:syntax.Offset], []byte("\n"))
		}
		found.Add(diag.Syntax, diag.At(file, line), "restore the file, or fix its JSON", "invalid JSON: %v", err)
		return found
	}
	if s.compiled().Validate(value) == nil && json.Unmarshal(text, into) == nil {
		return nil
	}
	// Nearly all JSON is YAML too, and only that parser keeps positions.
	doc, _ := Parse(file, text)
	if doc == nil {
		doc = &Doc{file: file, Root: &yaml.Node{}}
	}
	return s.Decode(doc, value, into)
}

// Validate checks a value that came from doc.
func (s *Schema) Validate(doc *Doc, value any) diag.List {
	if s.trusting {
		return nil
	}
	var found diag.List
	err := s.compiled().Validate(value)
	if failure, ok := errors.AsType[*jsonschema.ValidationError](err); ok {
		s.explain(doc, failure, &found)
	} else if err != nil {
		found.Add(diag.Schema, doc.Pos(""), "correct the value", "%v", err)
	}
	return found
}

// Decode is Validate that also fills a struct that has json tags. It takes a choice in any letter case.
func (s *Schema) Decode(doc *Doc, value, into any) diag.List {
	found := s.Validate(doc, value)
	if found.Failed() {
		s.foldCase(value, s.compiled().Validate(value))
		found = s.Validate(doc, value)
	}
	if found.Failed() {
		return found
	}
	data, err := json.Marshal(value)
	if err = cmp.Or(err, json.Unmarshal(data, into)); err != nil {
		found.Add(diag.Schema, doc.Pos(""), "correct the value", "%v", err)
	}
	return found
}

// findCutValues reports prose that a " #" has turned partly into a comment.
func (d *Doc) findCutValues(n *yaml.Node, found *diag.List) {
	if n.Kind == yaml.ScalarNode && n.Style == 0 && n.LineComment != "" && (strings.Contains(n.Value, " ") || !strings.HasPrefix(n.LineComment, "# ")) {
		found.AddAs(diag.Error, diag.AmbiguousValue, d.PosOf(n), "put double quotes around the text, to show where it ends",
			"YAML reads %q as a comment, which may cut this value short", n.LineComment)
	}
	for _, child := range n.Content {
		d.findCutValues(child, found)
	}
}

func (s *Schema) explain(doc *Doc, e *jsonschema.ValidationError, found *diag.List) {
	for _, cause := range e.Causes {
		s.explain(doc, cause, found)
	}
	if len(e.Causes) > 0 {
		return
	}
	pointer, _ := url.PathUnescape(e.InstanceLocation)
	at, node := doc.find(pointer)
	rule := s.subschema(e.AbsoluteKeywordLocation)
	if strings.HasSuffix(e.KeywordLocation, "/additionalProperties") && node.Kind == yaml.MappingNode {
		known, _ := rule["properties"].(map[string]any)
		for i := 0; i < len(node.Content); i += 2 {
			if key := node.Content[i]; known[key.Value] == nil {
				found.Add(diag.Schema, doc.PosOf(key), diag.Suggest(key.Value, slices.Sorted(maps.Keys(known))), "unknown key %q", key.Value)
			}
		}
		return
	}
	hint, _ := rule["description"].(string)
	switch {
	case strings.HasPrefix(e.Message, "expected string") && node.Tag != "!!null" && node.Kind != yaml.SequenceNode:
		hint = `put double quotes around the text: YAML reads a bare number, true, or anything with ": " as another type`
	case strings.HasPrefix(e.Message, "expected array"):
		hint = `write a list: one item a line, each after "- "`
	case strings.HasPrefix(e.Message, "missing properties") && hint == "":
		hint = "add what is missing"
	case node.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0 && (strings.HasPrefix(e.Message, "expected integer") || strings.HasPrefix(e.Message, "expected number")):
		hint = "write the number without quotes"
	case hint == "":
		hint = "correct the value"
	}
	subject := strings.TrimPrefix(pointer, "/")
	if node.Kind == yaml.ScalarNode && node.Value != "" && len(node.Value) <= 80 {
		subject += fmt.Sprintf(" is %q", node.Value)
	}
	if subject != "" {
		subject += ": "
	}
	found.Add(diag.Schema, doc.PosOf(at), hint, "%s%s", subject, e.Message)
}

// subschema returns the schema object that has the keyword at a location.
func (s *Schema) subschema(location string) map[string]any {
	_, pointer, _ := strings.Cut(location, "#/")
	steps := strings.Split(pointer, "/")
	value := s.source()
	for _, step := range steps[:len(steps)-1] {
		switch v := value.(type) {
		case map[string]any:
			value = v[step]
		case []any:
			var i int
			_, _ = fmt.Sscan(step, &i) // The validator gave this index.
			value = v[i]
		}
	}
	object, _ := value.(map[string]any)
	return object
}
