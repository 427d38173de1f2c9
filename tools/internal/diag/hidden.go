package diag

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// HiddenRun is the characters of one line that a model reads and a person does not see.
type HiddenRun struct {
	// Line and Column are those of the first.
	Line, Column int
	// What describes them, as in "the invisible character U+200B".
	What string
}

// Hidden finds invisible and direction-changing characters. Those that emoji and some scripts are
// spelled with are left out, as is a byte order mark. Data that is not UTF-8 text has none.
func Hidden(text []byte) []HiddenRun {
	if bytes.IndexByte(text, 0) >= 0 || !utf8.Valid(text) {
		return nil
	}
	var runs []HiddenRun
	number := 0
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		if number++; !printableASCII(line) && bytes.ContainsFunc(line, invisible) {
			if column, what := hiddenIn(string(line)); column > 0 {
				runs = append(runs, HiddenRun{number, column, what})
			}
		}
	}
	return runs
}

func printableASCII(line []byte) bool {
	for _, c := range line {
		if (c < ' ' || c > '~') && c != '\n' {
			return false
		}
	}
	return true
}

func invisible(r rune) bool {
	if r < 0x7f {
		return r < ' ' && r != '\t' && r != '\n' && r != '\r' && r != '\f'
	}
	return unicode.In(r, unicode.Cc, unicode.Cf, unicode.Zl, unicode.Zp, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) &&
		!unicode.Is(unicode.Prepended_Concatenation_Mark, r)
}

// regionFlags replaces the flags of England, Scotland and Wales, the only emoji that are spelled with tag characters,
// with as many plain characters.
var regionFlags = strings.NewReplacer(
	"\U0001F3F4\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F", "flag...",
	"\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F", "flag...",
	"\U0001F3F4\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F", "flag...",
)

const firstTag = 0xE0000 // Tag characters mirror ASCII from here.

func hiddenIn(line string) (column int, what string) {
	runes := []rune(regionFlags.Replace(line))
	count := 0
	var spelled []rune
	for i, r := range runes {
		if !invisible(r) || spells(runes, i) {
			continue
		}
		if count++; count == 1 {
			column, what = i+1, fmt.Sprintf("the invisible character %U", r)
			if unicode.Is(unicode.Bidi_Control, r) {
				what = fmt.Sprintf("the direction-changing character %U", r)
			}
		}
		if r >= firstTag+' ' && r <= firstTag+'~' && len(spelled) < 80 {
			spelled = append(spelled, r-firstTag)
		}
	}
	if count > 1 {
		what += fmt.Sprintf(" and %d more", count-1)
	}
	if len(spelled) > 1 {
		what += fmt.Sprintf(", which spell %q", string(spelled))
	}
	return column, what
}

var (
	rightToLeft = []*unicode.RangeTable{unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko}
	// joining scripts use the zero-width joiner and non-joiner in ordinary words.
	joining = []*unicode.RangeTable{
		unicode.Arabic, unicode.Syriac, unicode.Mongolian, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati, unicode.Oriya,
		unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Myanmar, unicode.Khmer,
	}
)

// spells reports whether an invisible character is part of the emoji or word around it.
func spells(line []rune, i int) bool {
	at := func(i int) rune {
		if i < 0 || i >= len(line) {
			return ' '
		}
		return line[i]
	}
	before, after := at(i-1), at(i+1)
	switch r := line[i]; {
	case r == 0xFE0E || r == 0xFE0F:
		return pictorial(before) || after == 0x20E3 && strings.ContainsRune("0123456789#*", before) // a keycap
	case unicode.Is(unicode.Variation_Selector, r):
		return !invisible(before) && unicode.In(before, unicode.Han, unicode.Mongolian)
	case r == 0x200D && pictorial(after):
		return pictorial(before) || before == 0xFE0F
	case r == 0x200C || r == 0x200D:
		return unicode.In(before, joining...)
	case r == 0x200E || r == 0x200F || r == 0x061C: // These marks only settle where punctuation goes.
		return !invisible(before) && (unicode.In(before, rightToLeft...) || unicode.In(after, rightToLeft...))
	}
	return false
}

// pictorial is wider than the emoji of today, so that those of later years pass.
func pictorial(r rune) bool {
	return r >= 0x1F000 && r <= 0x1FAFF || r > unicode.MaxASCII && unicode.IsSymbol(r) || strings.ContainsRune("‼⁉ℹ〰〽", r)
}
