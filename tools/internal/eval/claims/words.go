package claims

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// page is one Markdown file of a skill.
type page struct {
	file, text string
	// plain is the text as plainText gives it; from has the offset in text of each of its bytes.
	plain string
	from  []int32
}

// pages returns the text that an agent is given, SKILL.md first. Words in a claim's own files prove nothing.
func (s *Skill) pages() []page {
	var pages []page
	for _, f := range s.files {
		top, _, _ := strings.Cut(f.Path, "/")
		if !markdown.Is(f.Path) || top == "claims" || top == "evals" {
			continue
		}
		text, _ := yamldoc.Text(f.Path, f.Data) // What cannot be read has no words.
		p := page{file: path.Join(s.Dir, f.Path), text: withoutComments(norm.NFC.Bytes(text))}
		p.plain, p.from = plainText(p.text)
		if strings.EqualFold(f.Path, source.SkillFile) {
			pages = slices.Insert(pages, 0, p)
		} else {
			pages = append(pages, p)
		}
	}
	return pages
}

// comment matches an HTML comment. One that starts a line goes on until it is closed, and any other only to its paragraph's end.
var comment = lazy.Regexp(`(?m:^)[ \t]*<!--(?s:.*?)(?:-->|\z)|<!--(?:.|\n[ \t]*\S)*?(?:\n[ \t]*)?-->`)

// withoutComments blanks a page's HTML comments, so that the rest keeps its lines and columns. Code that shows one is none.
func withoutComments(text []byte) string {
	prose := bytes.Clone(text)
	for _, code := range markdown.Codes(text) {
		copy(prose[code.Start:code.End], strings.Repeat("x", code.End-code.Start))
	}
	var kept strings.Builder
	from := 0
	for _, at := range comment().FindAllIndex(prose, -1) {
		kept.Write(text[from:at[0]])
		kept.Write(visible().ReplaceAll(text[at[0]:at[1]], []byte(" ")))
		from = at[1]
	}
	return kept.String() + string(text[from:])
}

var (
	visible = lazy.Regexp(`\S`)
	// unspoken matches a link's destination and the marks that start a quoted line.
	unspoken = lazy.Regexp(`\]\([^()\s]*\)|(?m:^[ \t]*>(?:[ \t]*>)*)`)
	typeset  = map[rune]rune{'‘': '\'', '’': '\'', '“': '"', '”': '"'}
)

// plainText drops what a rewrap or a change of formatting alters: letter case, line breaks, emphasis, backticks and links.
func plainText(text string) (plain string, from []int32) {
	var b []byte
	skips := unspoken().FindAllStringIndex(text, -1)
	for i, r := range text {
		for len(skips) > 0 && i >= skips[0][1] {
			skips = skips[1:]
		}
		if len(skips) > 0 && i >= skips[0][0] || strings.ContainsRune("*_`\\[]", r) {
			continue
		}
		if unicode.IsSpace(r) {
			if r = ' '; len(b) == 0 || b[len(b)-1] == ' ' {
				continue
			}
		}
		for b = utf8.AppendRune(b, unicode.ToLower(cmp.Or(typeset[r], r))); len(from) < len(b); {
			from = append(from, int32(i))
		}
	}
	return string(b), from
}

func quotation(says string) string {
	plain, _ := plainText(norm.NFC.String(says))
	return strings.TrimSpace(plain)
}

var (
	// word takes each character of a script that has no spaces for a word.
	word    = lazy.Regexp(`[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[\pL\pN]+`)
	fillers = strings.Fields("a an and are as at be by do for from has have if in is it its of on or s so that the then this to use when with you")
)

// telling returns the distinct words of a plain text that carry its meaning.
func telling(plain string) []string {
	words := slices.DeleteFunc(word().FindAllString(plain, -1), func(w string) bool { return slices.Contains(fillers, w) })
	slices.Sort(words)
	return slices.Compact(words)
}

// trivial reports whether a quotation would still be found after the skill had changed its mind.
func trivial(says string) bool {
	plain := quotation(says)
	return len(telling(plain)) < 2 || len(plain) < 8
}

// locate finds the claim's words in the skill, or fails it.
func (c *Claim) locate(pages []page, entry diag.Pos) {
	want := quotation(c.Says)
	for _, p := range pages {
		if i := indexWords(p.plain, want); i >= 0 {
			start, end := int(p.from[i]), int(p.from[i+len(want)-1])+1
			place := markdown.NewCursor([]byte(p.text)).Place(start, end)
			c.At, c.Sentence = diag.Pos{File: p.file, Line: place.Line, Column: place.Column}, markdown.Sentence(p.text, start, end)
			return
		}
	}
	c.At, c.Fault = entry, "these words are no longer in the skill"
	if near := nearest(pages, telling(want)); near != "" {
		c.Fault += "; the nearest line is " + near
	}
}

// indexWords finds a text at whole words only, so that "safe to retry" is not found in "unsafe to retry".
func indexWords(text, want string) int {
	joins := func(before, after string) bool {
		a, _ := utf8.DecodeLastRuneInString(before)
		b, _ := utf8.DecodeRuneInString(after)
		pair := string([]rune{a, b})
		return word().FindString(pair) == pair || unicode.IsLetter(a) && strings.HasPrefix(after, "'t")
	}
	for from := 0; ; from++ {
		i := strings.Index(text[from:], want)
		if i < 0 {
			return -1
		}
		if from += i; !joins(text[:from], want) && !joins(want, text[from+len(want):]) {
			return from
		}
	}
}

// nearest returns the line that has the most of some words, if it has half of them.
func nearest(pages []page, words []string) (near string) {
	best := (len(words) - 1) / 2
	for _, p := range pages {
		for i, line := range strings.Split(p.text, "\n") {
			shared, lower := 0, strings.ToLower(line)
			for _, w := range words {
				if strings.Contains(lower, w) {
					shared++
				}
			}
			if shared > best {
				best, near = shared, fmt.Sprintf("%s:%d: %.300s", p.file, i+1, strings.TrimSpace(line))
			}
		}
	}
	return near
}
