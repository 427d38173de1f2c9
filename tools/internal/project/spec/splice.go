package spec

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// editor changes YAML as text. Each change outdates the positions of all nodes.
type editor struct{ text, eol string }

func (e *editor) splice(from, to int, text string) {
	e.text = e.text[:from] + strings.ReplaceAll(text, "\n", e.eol) + e.text[max(from, to):]
}

func (e *editor) start(n *yaml.Node) int {
	offset := 0
	for range n.Line - 1 {
		offset += strings.IndexByte(e.text[offset:], '\n') + 1
	}
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(e.text[offset:])
		offset += size
	}
	return offset
}

var (
	properties = lazy.Regexp(`^([&!]\S*\s+)*`)
	quoted     = lazy.Regexp(`(?s)^("(\\.|[^"\\])*"|'(''|[^'])*')`)
	closer     = lazy.Regexp(`^[\[{]?([\s,]|#.*)*[\]}]`)
	comma      = lazy.Regexp(`^\s*,[ \t]*`)
	onlyRemark = lazy.Regexp(`^\s*(#.*)?\s*$`)
	trailing   = lazy.Regexp(`^[ \t]*,?[ \t]*(#[^\r\n]*)?`)
)

func (e *editor) skip(offset int, pattern *regexp.Regexp) int {
	return offset + len(pattern.FindString(e.text[offset:]))
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

func last(n *yaml.Node) *yaml.Node { return n.Content[len(n.Content)-1] }

func (e *editor) end(n *yaml.Node) int {
	offset := e.skip(e.start(n), properties())
	if len(n.Content) > 0 {
		offset = e.end(last(n))
	}
	switch {
	case isFlow(n):
		return e.skip(offset, closer())
	case n.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return e.skip(offset, quoted())
	}
	// A plain value may be folded over lines, and that of an alias follows a star.
	for word := range strings.FieldsSeq(n.Value) {
		if i := strings.Index(e.text[offset:], word); i >= 0 {
			offset += i + len(word)
		}
	}
	return offset
}

func (e *editor) lineStart(offset int) int { return strings.LastIndexByte(e.text[:offset], '\n') + 1 }

// lineEnd returns the place before the line end.
func (e *editor) lineEnd(offset int) int {
	if i := strings.IndexAny(e.text[offset:], "\r\n"); i >= 0 {
		return offset + i
	}
	return len(e.text)
}

// lead returns what precedes a node on its line.
func (e *editor) lead(n *yaml.Node) string { return e.text[e.lineStart(e.start(n)):e.start(n)] }

// addLines puts lines below the last that a node is on.
func (e *editor) addLines(below *yaml.Node, lines string) {
	end := e.lineEnd(e.end(below))
	e.splice(end, end, "\n"+lines)
}

// addToFlow follows a list's layout: all on one line, or one item a line.
func (e *editor) addToFlow(collection, final *yaml.Node, text string) {
	end := e.end(last(collection))
	if lineEnd := e.lineEnd(end); strings.TrimSpace(e.lead(final)) != "" || e.skip(end, trailing()) != lineEnd {
		e.splice(end, end, ", "+text)
	} else if comma().MatchString(e.text[end:lineEnd]) {
		e.splice(lineEnd, lineEnd, "\n"+e.lead(final)+text+",")
	} else {
		e.splice(end, lineEnd, ","+e.text[end:lineEnd]+"\n"+e.lead(final)+text)
	}
}

func (e *editor) addKey(mapping *yaml.Node, key string, value *yaml.Node) {
	final := mapping.Content[len(mapping.Content)-2]
	if isFlow(mapping) {
		e.addToFlow(mapping, final, key+": "+inline(value))
		return
	}
	indent := strings.Repeat(" ", final.Column-1)
	e.addLines(mapping, indent+key+":"+afterColon(value, indent))
}

func (e *editor) addItem(list, item *yaml.Node) {
	if isFlow(list) {
		e.addToFlow(list, last(list), inline(item))
		return
	}
	dash := e.lead(last(list))
	if !strings.Contains(dash, "-") { // The item starts below its dash.
		dash = strings.Repeat(" ", list.Column-1) + "- "
	}
	e.addLines(list, listItem(item, dash))
}

// replace gives the key at a place in a mapping another value.
func (e *editor) replace(mapping *yaml.Node, i int, value *yaml.Node) {
	key, old := mapping.Content[i], mapping.Content[i+1]
	colon := e.end(key) + strings.IndexByte(e.text[e.end(key):], ':') + 1
	end := colon
	if old.Kind != yaml.ScalarNode || old.Value != "" || old.Style != 0 {
		end = e.end(old)
	}
	text := " " + inline(value)
	if !isFlow(mapping) {
		text = afterColon(value, strings.Repeat(" ", key.Column-1))
	}
	if strings.HasPrefix(text, "\n") { // A comment stays on the key's line.
		text, end = e.text[end:e.lineEnd(end)]+text, e.lineEnd(end)
	}
	e.splice(colon, end, text)
}

// remove takes out an item, or a key and its value. Comments on lines of their own stay.
func (e *editor) remove(collection *yaml.Node, first, final int) {
	from, to := e.start(collection.Content[first]), e.end(collection.Content[final])
	lead, next := e.lead(collection.Content[first]), at(collection.Content, final+1)
	if collection.Kind == yaml.SequenceNode && !isFlow(collection) {
		from, lead = max(strings.LastIndexByte(e.text[:from], '-'), 0), ""
	}
	switch ownLines := strings.TrimSpace(lead) == "" && e.skip(to, trailing()) == e.lineEnd(to); {
	case ownLines:
		from, to = e.lineStart(from), e.lineEnd(to)
		kept := slices.DeleteFunc(slices.Collect(strings.Lines(e.text[from:to])), func(line string) bool { return !onlyRemark().MatchString(line) })
		rest, ended := strings.CutPrefix(strings.TrimPrefix(e.text[to:], "\r"), "\n")
		if e.text = e.text[:from] + strings.Join(kept, "") + rest; !ended {
			e.text = strings.TrimSuffix(e.text, e.eol)
		}
	case !isFlow(collection) && next != nil: // The key follows a dash.
		e.splice(from, e.start(next), "")
	case next == nil && first > 0:
		e.splice(e.end(collection.Content[first-1]), to, "")
	default:
		e.splice(from, e.skip(to, comma()), "")
	}
}

// afterColon writes a value in block style, with lists of names on one line.
func afterColon(value *yaml.Node, indent string) string {
	var lines []string
	switch {
	case value.Kind == yaml.MappingNode:
		lines = members(value, indent+"  ")
	case value.Kind == yaml.SequenceNode && len(value.Content) > 0 && value.Content[0].Kind == yaml.MappingNode:
		for _, item := range value.Content {
			lines = append(lines, listItem(item, indent+"  - "))
		}
	default:
		return " " + inline(value)
	}
	return "\n" + strings.Join(lines, "\n")
}

func members(mapping *yaml.Node, indent string) (lines []string) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		lines = append(lines, indent+pair[0].Value+":"+afterColon(pair[1], indent))
	}
	return lines
}

func listItem(item *yaml.Node, dash string) string {
	if item.Kind != yaml.MappingNode {
		return dash + inline(item)
	}
	return dash + strings.Join(members(item, strings.Repeat(" ", len(dash))), "\n")[len(dash):]
}

var plainPath = lazy.Regexp(`^([\w.-]+[@:/])+[\w./:@+-]*\w$|^v\d[\w.-]*$|^\.$`)

func inline(n *yaml.Node) string {
	var parts []string
	switch {
	case n.Kind == yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			parts = append(parts, pair[0].Value+": "+inline(pair[1]))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			parts = append(parts, inline(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case n.Tag != "!!str" || plainPath().MatchString(n.Value):
		return n.Value
	}
	return yamldoc.Word(n.Value)
}

// Text returns a new project file.
func (f *File) Text() []byte { return []byte(strings.Join(members(asNode(f), ""), "\n") + "\n") }
