// Package yamldoc is the one place that reads YAML and JSON. It keeps positions, bounds the work,
// and validates against a JSON Schema, so that every format reports its faults the same way.
package yamldoc

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/diag"
)

// Limits on one YAML document. Values are counted after aliases expand.
const (
	MaxBytes  = 4 << 20
	MaxValues = 200_000
	MaxDepth  = 64
)

// Doc is a parsed document.
type Doc struct {
	// Root has its aliases expanded.
	Root *yaml.Node
	file string
}

var errorLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// Parse reads one YAML document from text that Text has cleaned. An empty one is an empty mapping.
func Parse(file string, text []byte) (*Doc, diag.List) {
	var found diag.List
	if len(text) > MaxBytes {
		found.Add(diag.SizeLimit, diag.At(file, 1), "split the file", "the YAML is %d bytes; the limit is %d", len(text), MaxBytes)
		return nil, found
	}
	top, next, err := decode(text)
	if err == nil && next.Content[0].Tag != "!!null" {
		found.Add(diag.Syntax, diag.At(file, next.Line), "remove the --- line, or move what follows it", "the file has a second YAML document")
		return nil, found
	}
	if err != nil && !errors.Is(err, io.EOF) {
		line := 1
		if m := errorLine.FindStringSubmatch(err.Error()); m != nil {
			line, _ = strconv.Atoi(m[1]) // Without a line number this is 0, which At takes as 1.
		}
		found.Add(diag.Syntax, diag.At(file, line), syntaxHint(text, line), "invalid YAML: %s", errorLine.ReplaceAllString(err.Error(), ""))
		return nil, found
	}
	doc := &Doc{file: file, Root: &yaml.Node{Kind: yaml.MappingNode, Line: 1, Column: 1}}
	if len(top.Content) > 0 && top.Content[0].Tag != "!!null" {
		e := expander{doc: doc}
		if doc.Root = e.expand(top.Content[0], 0); len(e.found) > 0 {
			return nil, e.found
		}
	}
	return doc, nil
}

// syntaxHint names the causes that the parser's message does not, and that are hard to see.
func syntaxHint(text []byte, line int) string {
	lines := strings.Split(string(text), "\n")
	for i := max(line-2, 0); i <= line && i < len(lines); i++ {
		switch {
		case strings.Contains(lines[i], ":\u00a0") || strings.HasPrefix(strings.TrimLeft(lines[i], " -"), "\u00a0"):
			return fmt.Sprintf("line %d has a no-break space: type an ordinary one", i+1)
		case strings.HasPrefix(strings.TrimLeft(lines[i], " "), "\t"):
			return fmt.Sprintf("line %d is indented with a tab: use spaces", i+1)
		case strings.HasPrefix(lines[i], "```"):
			return "remove the ``` lines around the YAML"
		}
	}
	return `line up the indentation, and put double quotes around a value that contains ": " or starts with a symbol`
}

// expander replaces aliases by what they stand for, and gives up as soon as a limit is passed.
type expander struct {
	doc           *Doc
	values, bytes int
	full          bool
	found         diag.List
}

func (e *expander) expand(n *yaml.Node, depth int) *yaml.Node {
	e.values++
	e.bytes += len(n.Value)
	if !e.full && (e.values > MaxValues || e.bytes > 2*MaxBytes || depth > MaxDepth) {
		e.full = true
		e.found.Add(diag.SizeLimit, e.doc.PosOf(n), "write the values out, without aliases that refer to aliases",
			"the YAML expands past %d values, %d bytes or %d levels", MaxValues, 2*MaxBytes, MaxDepth)
	}
	if e.full || n.Kind == yaml.ScalarNode && n.Anchor == "" {
		return n
	}
	if n.Kind == yaml.AliasNode {
		return e.expand(n.Alias, depth+1)
	}
	out := *n
	out.Anchor, out.Content = "", make([]*yaml.Node, 0, len(n.Content))
	var seen map[string]int
	if n.Kind == yaml.MappingNode {
		seen = make(map[string]int, len(n.Content)/2)
	}
	for i, child := range n.Content {
		child = e.expand(child, depth+1)
		out.Content = append(out.Content, child)
		if seen != nil && i%2 == 0 && !e.full {
			if line, ok := seen[child.Value]; ok {
				e.found.Add(diag.Syntax, e.doc.PosOf(child), "keep one of the two", "key %q is already set on line %d", child.Value, line)
			}
			seen[child.Value] = child.Line
		}
	}
	if _, merges := seen["<<"]; merges && !e.full {
		out.Content = merged(out.Content, seen)
	}
	return &out
}

// merged replaces a mapping's merge key by the entries that it brings and the mapping lacks.
func merged(entries []*yaml.Node, seen map[string]int) []*yaml.Node {
	var out []*yaml.Node
	for entry := range slices.Chunk(entries, 2) {
		from := []*yaml.Node{entry[1]}
		if entry[1].Kind == yaml.SequenceNode {
			from = entry[1].Content
		}
		if entry[0].Tag != "!!merge" || slices.ContainsFunc(from, func(n *yaml.Node) bool { return n.Kind != yaml.MappingNode }) {
			out = append(out, entry...)
			continue
		}
		for _, mapping := range from {
			for brought := range slices.Chunk(mapping.Content, 2) {
				if _, has := seen[brought[0].Value]; !has {
					seen[brought[0].Value], out = brought[0].Line, append(out, brought...)
				}
			}
		}
	}
	return out
}

// PosOf returns where a node of the document starts.
func (d *Doc) PosOf(n *yaml.Node) diag.Pos {
	return diag.Pos{File: d.file, Line: max(n.Line, 1), Column: max(n.Column, 1)}
}

// Pos returns the place of a JSON pointer such as "/cases/3/id", or of its nearest ancestor that exists.
func (d *Doc) Pos(pointer string) diag.Pos {
	at, _ := d.find(pointer)
	return d.PosOf(at)
}

var unescapePointer = strings.NewReplacer("~1", "/", "~0", "~")

// find returns the node to point at (the key, for a member of a mapping) and the value.
func (d *Doc) find(pointer string) (at, value *yaml.Node) {
	at, value = d.Root, d.Root
steps:
	for _, step := range strings.Split(pointer, "/")[1:] {
		if value.Kind == yaml.SequenceNode {
			if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(value.Content) {
				at, value = value.Content[i], value.Content[i]
				continue
			}
		} else if strings.Contains(step, "~") {
			step = unescapePointer.Replace(step)
		}
		for i := 0; value.Kind == yaml.MappingNode && i < len(value.Content); i += 2 {
			if value.Content[i].Value == step {
				at, value = value.Content[i], value.Content[i+1]
				continue steps
			}
		}
		break
	}
	return at, value
}

// Value converts a node to the types of encoding/json. Dates and other YAML-only types stay text.
func Value(n *yaml.Node) any {
	switch n.Kind {
	case yaml.MappingNode:
		m := make(map[string]any, len(n.Content)/2)
		for i := 0; i < len(n.Content); i += 2 {
			m[n.Content[i].Value] = Value(n.Content[i+1])
		}
		return m
	case yaml.SequenceNode:
		s := make([]any, len(n.Content))
		for i, child := range n.Content {
			s[i] = Value(child)
		}
		return s
	}
	switch n.Tag {
	case "!!null":
		return nil
	case "!!bool":
		return strings.EqualFold(n.Value, "true")
	case "!!int", "!!float":
		if f, err := strconv.ParseFloat(n.Value, 64); err == nil && !math.IsInf(f, 0) && !math.IsNaN(f) {
			return f
		}
	}
	return n.Value
}

// Quote writes text as a one-line YAML string. Go's escapes are a subset of YAML's.
func Quote(text string) string { return strconv.Quote(text) }

var (
	plainWord = regexp.MustCompile(`^[a-zA-Z][\w-]*$`)
	notText   = regexp.MustCompile(`(?i)^(true|false|null|yes|no|on|off|y|n)$`)
)

// Word writes text bare if every YAML parser would read it back as that text, and quoted otherwise.
func Word(text string) string {
	if plainWord.MatchString(text) && !notText.MatchString(text) {
		return text
	}
	return Quote(text)
}
