// Package markdown finds and rewrites links without touching any other byte, and escapes text.
package markdown

import (
	"bytes"
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Link is a link, image or link definition that leads to a file.
type Link struct {
	// Path is decoded, and has no query or fragment.
	Path string
	Place
}

// Is reports whether a file name is that of Markdown.
func Is(name string) bool {
	ext := strings.ToLower(path.Ext(name))
	return ext == ".md" || ext == ".markdown"
}

var (
	// reader leaves out emphasis, which has no bearing on links and takes quadratic time.
	reader = parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 100), util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300), util.Prioritized(parser.NewRawHTMLParser(), 400),
		),
	)
	// pathEnd matches a destination up to its query or fragment. The # of "&#233;" starts neither.
	pathEnd     = regexp.MustCompile(`^(?:&#\w+;|\\[^#?]|\\$|[^#?\\])*`)
	frontMatter = regexp.MustCompile(`^---\r?\n[\w-]+:(?s:.*?)\n---\r?\n`)
	notAFile    = regexp.MustCompile(`^([a-zA-Z][a-zA-Z0-9+.-]*:|//)`)
	linkTag     = regexp.MustCompile(`^(?i:a|img)\s`)
	attribute   = regexp.MustCompile(`(?i)<(?:a|img)\s(?:[^<>]*?\s)?(?:href|src)\s*=\s*["']([^"'<>\n]+)["']`)
)

// Links returns the relative links of a text, in order. Front matter, code, URLs and anchors are left out.
func Links(source []byte) []Link {
	return slices.DeleteFunc(RootLinks(source), func(l Link) bool { return l.Path[0] == '/' })
}

// RootLinks is Links with those that start with a slash, which lead from a repository's root.
func RootLinks(source []byte) []Link {
	if !mayLink(source) || Tangled(source) > 0 {
		return nil
	}
	var links []Link
	body := len(frontMatter.Find(source))
	add := func(dest []byte) {
		// The parser hands out slices of the source, which is how a destination gets its offset.
		start := cap(source) - cap(dest)
		if len(dest) == 0 || start < body || start >= len(source) || &source[start] != &dest[0] {
			return
		}
		dest = pathEnd.Find(dest)
		target := string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(dest))))
		if target == "" || notAFile.MatchString(target) {
			return
		}
		if decoded, err := url.PathUnescape(target); err == nil {
			target = decoded
		}
		links = append(links, Link{target, Place{Start: start, End: start + len(dest)}})
	}
	addHTML := func(segments *text.Segments) {
		if segments.Len() == 0 {
			return
		}
		html := source[segments.At(0).Start:segments.At(segments.Len()-1).Stop]
		for _, m := range attribute.FindAllSubmatchIndex(html, -1) {
			add(html[m[2]:m[3]])
		}
	}
	_ = ast.Walk(reader.Parse(text.NewReader(source)), func(n ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch n := n.(type) {
		case *ast.Link:
			if n.Reference == nil || !bytes.HasPrefix(n.Reference.Value, []byte("^")) { // a footnote
				add(n.Destination)
			}
		case *ast.Image:
			add(n.Destination)
		case *ast.RawHTML:
			if first := n.Segments.At(0); !bytes.HasPrefix(first.Value(source), []byte("<!--")) {
				addHTML(n.Segments)
			}
		case *ast.HTMLBlock:
			if n.HTMLBlockType != ast.HTMLBlockType2 { // a comment
				addHTML(n.Lines())
			}
		}
		return ast.WalkContinue, nil
	})
	// Uses of one link definition all point at that definition.
	slices.SortFunc(links, func(a, b Link) int { return cmp.Compare(a.Start, b.Start) })
	links = slices.Compact(links)
	cursor := NewCursor(source)
	for i, l := range links {
		links[i].Place = cursor.Place(l.Start, l.End)
	}
	return links
}

// mayLink spares a text the parser if all that could be a link in it is a web address or an anchor.
func mayLink(source []byte) bool {
	for i, c := range source {
		if c != ']' && c != '<' {
			continue
		}
		next := source[i+1:]
		if c == '<' && linkTag.Match(next[:min(len(next), len("img "))]) {
			return true
		} else if c == ']' && len(next) > 0 && (next[0] == '(' || next[0] == ':') {
			next = bytes.TrimLeft(next[1:], " ")
			if !bytes.HasPrefix(next, []byte("https:")) && !bytes.HasPrefix(next, []byte("http:")) && !bytes.HasPrefix(next, []byte("#")) {
				return true
			}
		}
	}
	return false
}

// Rewrite gives each link the path that retarget returns for it, and keeps its fragment.
func Rewrite(source []byte, retarget func(Link) string) []byte {
	var out []byte
	done := 0
	for _, link := range Links(source) {
		if target := retarget(link); target != link.Path && link.Start >= done {
			out = append(append(out, source[done:link.Start]...), Destination(target)...)
			done = link.End
		}
	}
	if out == nil {
		return source
	}
	return append(out, source[done:]...)
}

// Destination encodes a file path for use in a link.
func Destination(file string) string {
	const hex = "0123456789ABCDEF"
	var b strings.Builder
	b.Grow(len(file))
	for _, c := range []byte(file) {
		if c <= ' ' || strings.IndexByte("\"#%&'()<>?[\\]`|:*\x7f", c) >= 0 {
			b.Write([]byte{'%', hex[c>>4], hex[c&15]})
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

// Relative returns the path that leads from one file's folder to another file.
func Relative(from, to string) string {
	for i := strings.IndexByte(from, '/'); i >= 0 && strings.HasPrefix(to, from[:i+1]); i = strings.IndexByte(from, '/') {
		from, to = from[i+1:], to[i+1:]
	}
	return strings.Repeat("../", strings.Count(from, "/")) + to
}

// Resolve returns the file that a link in another file leads to.
func Resolve(from, link string) string { return path.Join(path.Dir(from), link) }
