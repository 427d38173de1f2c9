package source

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Key is a front matter entry that the compiler passes on without acting on it.
type Key struct {
	Name string `json:"name"`
	// YAML is the whole entry, ending in a newline.
	YAML string `json:"yaml"`
	// Text is the value, if it is a scalar.
	Text string `json:"text,omitempty"`
	Line int    `json:"line"`
}

// textKeys have text, whatever else YAML would make of it.
var textKeys = []string{"name", "description", "argument-hint", "when_to_use", "license", "compatibility"}

// document is a Markdown file with front matter.
type document struct {
	*yamldoc.Doc
	body     []byte
	bodyLine int
}

var (
	fence = regexp.MustCompile(`^---[ \t]*$`)
	// mark is another line with which YAML starts or ends a document. It is no fence if moreKeys follow it.
	mark     = regexp.MustCompile(`^(---|\.\.\.)([ \t]+#.*|[ \t]*)$`)
	moreKeys = lazy.Regexp(`\A(?:(?:[\w-]+:.*|[ \t].*|- .*|#.*|)\n)*---[ \t]*(?:\n|\z)`)
	// YAML would drop the first word of such a description, as the name of an anchor.
	anchored = regexp.MustCompile(`^description:[ \t]+&`)
	entry    = lazy.Regexp(`^([a-zA-Z_-]+):[ \t]+(\S.*)$`)
)

func readDocument(file string, raw []byte) (*document, diag.List) {
	text, found := yamldoc.Text(file, raw)
	if found.Failed() {
		return nil, found
	}
	head, body, fences := split(text)
	if fences < 2 {
		fault := []string{"the file does not start with front matter", "the front matter is never closed"}[fences]
		found.Add(diag.FrontMatter, diag.At(file, 1), "start with a line ---, then name: and description:, then another line ---", "%s", fault)
		return nil, found
	}
	doc, syntax := yamldoc.Parse(file, []byte(strings.Join(head, "\n")))
	if doc == nil || misreadsText(doc.Root) || slices.ContainsFunc(head, anchored.MatchString) {
		if found = quoteText(file, head); len(found) > 0 {
			doc, syntax = yamldoc.Parse(file, []byte(strings.Join(head, "\n")))
		}
	}
	if found = append(found, syntax...); doc == nil {
		return nil, found
	}
	if doc.Root.Kind != yaml.MappingNode {
		found.Add(diag.FrontMatter, doc.Pos(""), `write one "key: value" a line, with a space after the colon`, "the front matter is not a set of keys")
		return nil, found
	}
	for i := 0; i < len(doc.Root.Content); i += 2 {
		key := doc.Root.Content[i]
		if lower := strings.ToLower(key.Value); lower != key.Value && (lower == "name" || lower == "description") && yamldoc.Value(doc.Root).(map[string]any)[lower] == nil {
			found.Add(diag.UnknownKey, doc.PosOf(key), "write it in lower case; the output does", "%q is taken for %q", key.Value, lower)
			key.Value = lower
		}
	}
	return &document{doc, oneLineEnd(body), len(head) + 1}, found
}

// oneLineEnd ends a text with one line end and no other space, unless it is blank.
func oneLineEnd(text []byte) []byte {
	end := len(bytes.TrimRight(text, " \t\n"))
	switch {
	case end == 0:
		return nil
	case end < len(text) && text[end] == '\n':
		return slices.Clip(text[:end+1])
	}
	return append(text[:end:end], '\n')
}

// split returns the lines up to the closing fence, with the fences blanked so that YAML's
// line numbers are the file's, and what follows. It also says how many fences it met.
func split(text []byte) (head []string, body []byte, fences int) {
	for len(text) > 0 && fences < 2 {
		var line []byte
		line, text, _ = bytes.Cut(text, []byte("\n"))
		if fence.Match(line) || mark.Match(line) && (fences == 0 && line[0] == '-' || fences == 1 && !moreKeys().Match(text)) {
			fences, line = fences+1, nil
		} else if fences == 0 && len(bytes.TrimSpace(line)) > 0 {
			break
		}
		head = append(head, string(line))
	}
	return head, text, fences
}

// BodyStart returns the offset at which a clean text's front matter ends, or 0 if it has none.
func BodyStart(text []byte) int {
	if _, body, fences := split(text); fences == 2 {
		return len(text) - len(body)
	}
	return 0
}

// misreadsText reports whether YAML may have taken part of a text value for syntax.
func misreadsText(root *yaml.Node) bool {
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		key, value := root.Content[i], root.Content[i+1]
		if !slices.Contains(textKeys, key.Value) {
			continue
		}
		cut := value.LineComment != "" || key.LineComment != "" || value.Tag == "!!null"
		if value.Kind != yaml.ScalarNode || value.Style&yaml.TaggedStyle != 0 && value.Tag != "!!str" || cut && key.Value != "name" {
			return true
		}
	}
	return false
}

// quoteText quotes, in place, each text value that YAML cannot read as it was plainly meant.
func quoteText(file string, lines []string) diag.List {
	var found diag.List
	for i := range lines {
		m := entry().FindStringSubmatch(lines[i])
		if m == nil || !slices.Contains(textKeys, m[1]) || strings.ContainsAny(m[2][:1], "|>") {
			continue
		}
		end := i + 1
		for end < len(lines) && strings.TrimLeft(lines[end], " \t") != lines[end] {
			end++
		}
		alone, _ := yamldoc.Parse(file, []byte(strings.Join(lines[i:end], "\n")))
		if alone != nil && (!misreadsText(alone.Root) && !anchored.MatchString(lines[i]) || alone.Root.Content[1].Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0) {
			continue
		}
		if alone == nil && strings.ContainsAny(m[2][:1], `"'`) && strings.Count(m[2], m[2][:1]) == 1 {
			continue // An open quote may go on over a blank line, or be a slip that only the author can fix.
		}
		parts := []string{strings.TrimSpace(m[2])}
		for j := i + 1; j < end; j++ {
			parts, lines[j] = append(parts, strings.TrimSpace(lines[j])), ""
		}
		at := diag.Pos{File: file, Line: i + 1, Column: len(lines[i]) - len(m[2]) + 1}
		lines[i] = m[1] + ": " + yamldoc.Quote(strings.TrimSpace(strings.Join(parts, " ")))
		found.Add(diag.AmbiguousValue, at, "put double quotes around the value; the output has them",
			"%s is not plain YAML text, so all of it is taken as written", m[1])
	}
	return found
}

// value returns the front matter for its schema. Text stays text, and an empty key counts as absent.
func (d *document) value() map[string]any {
	value := yamldoc.Value(d.Root).(map[string]any)
	for i := 0; i < len(d.Root.Content); i += 2 {
		key, node := d.Root.Content[i].Value, d.Root.Content[i+1]
		if node.Kind == yaml.ScalarNode && strings.TrimSpace(node.Value) == "" {
			delete(value, key)
		} else if node.Kind == yaml.ScalarNode && slices.Contains(textKeys, key) {
			value[key] = strings.TrimSpace(node.Value)
		}
	}
	return value
}

// internal reports whether metadata.internal is true.
func (d *document) internal() bool {
	value := d.value()
	metadata, _ := value["metadata"].(map[string]any)
	return isTrue(fmt.Sprint(metadata["internal"])) || isTrue(fmt.Sprint(value["metadata.internal"]))
}

// isTrue takes YAML 1.1's words too, since some hosts do.
func isTrue(text string) bool {
	return slices.Contains([]string{"true", "yes", "on", "1"}, strings.ToLower(text))
}

// keys returns the entries other than the named ones, in their order.
func (d *document) keys(except ...string) []Key {
	var keys []Key
	for i := 0; i < len(d.Root.Content); i += 2 {
		key, node := d.Root.Content[i], d.Root.Content[i+1]
		if slices.Contains(except, key.Value) {
			continue
		}
		k := Key{Name: key.Value, Text: node.Value, Line: key.Line}
		if node.Kind == yaml.ScalarNode && slices.Contains(textKeys, key.Value) {
			k.YAML = key.Value + ": " + yamldoc.Quote(node.Value) + "\n"
		} else {
			k.YAML = encode(key, node)
		}
		keys = append(keys, k)
	}
	return keys
}

// encode writes an entry again. Plain scalars keep their spelling, so 1.10 does not become 1.1.
func encode(key, value *yaml.Node) string {
	var tidy func(n *yaml.Node)
	tidy = func(n *yaml.Node) {
		n.HeadComment, n.FootComment = "", ""
		if n.Kind == yaml.ScalarNode && strings.Contains(n.Value, "\n") {
			n.Style = yaml.DoubleQuotedStyle // No line of a value can then look like a fence.
		}
		for _, child := range n.Content {
			if n.Style&yaml.FlowStyle != 0 && child.Tag == "!!null" && child.Value == "" {
				child.Value = "null" // Within brackets, the encoder would write empty text.
			}
			tidy(child)
		}
	}
	pair := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{key, value}}
	tidy(pair)
	var b strings.Builder
	enc := yaml.NewEncoder(&b)
	enc.SetIndent(2)
	_ = enc.Encode(pair) // These nodes came from the parser, and a Builder cannot fail.
	_ = enc.Close()
	return b.String()
}

// FrontMatter writes strict front matter: a name, a description on one quoted line, and other entries.
func FrontMatter(name, description string, keys []Key) string {
	var b strings.Builder
	b.WriteString("---\nname: " + yamldoc.Word(name) + "\ndescription: " + yamldoc.Quote(description) + "\n")
	for _, k := range keys {
		b.WriteString(k.YAML)
	}
	return b.String() + "---\n"
}

// ReadFrontMatter reads a Markdown file that may have front matter. Without any, the document is
// empty and all the text is the body. The document is nil if the file cannot be read.
func ReadFrontMatter(file string, raw []byte) (*yamldoc.Doc, []byte, diag.List) {
	text, found := yamldoc.Text(file, raw)
	if _, _, fences := split(text); fences == 0 && !found.Failed() {
		empty, _ := yamldoc.Parse(file, nil)
		return empty, text, nil
	}
	doc, found := readDocument(file, raw)
	if doc == nil {
		return nil, nil, found
	}
	return doc.Doc, doc.body, found
}
