package contextbudget

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/skillplane/skillplane/tools/internal/tokens"
)

// minBlockWords is the shortest sentence that counts as a block; shorter ones recur by chance.
const minBlockWords = 6

var blockEnd = regexp.MustCompile(`[.!?]\s+|[。！？]|\n\s*(?:\n|[-*#|]|\d+\. )`)

// Repeats returns every occurrence of a block after its first, in one text or across several.
// A block is a sentence, so blocks never overlap; case, spacing and punctuation do not tell two apart.
func Repeats(texts ...string) []string {
	var extra []string
	seen := map[string]bool{}
	for _, text := range texts {
		for _, block := range blockEnd.Split(text, -1) {
			w := words(block)
			key := strings.Join(w, " ")
			if len(w) >= minBlockWords && seen[key] {
				extra = append(extra, strings.TrimSpace(block))
			}
			seen[key] = true
		}
	}
	return extra
}

// words splits a text into lowercase words. In a script without spaces, each character is one.
func words(text string) []string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			b.WriteString(" " + string(r) + " ")
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			b.WriteRune(r)
		default:
			b.WriteByte(' ')
		}
	}
	return strings.Fields(strings.ToLower(b.String()))
}

// duplication returns the share of the texts' tokens that repeats take, and a problem if it is over the limit.
func duplication(subject string, texts []string, limit float64) (ratio float64, problems []string) {
	return share(subject, Repeats(texts...), func() int { return count(texts) }, limit)
}

// share is duplication, for a caller that has a cheaper way to the total.
func share(subject string, extra []string, total func() int, limit float64) (ratio float64, problems []string) {
	if len(extra) == 0 {
		return 0, nil
	}
	if ratio = float64(count(extra)) / float64(total()); ratio > limit {
		problems = append(problems, fmt.Sprintf("%.3f of the tokens of %s repeat a block, such as %q; the limit is %g", ratio, subject, extra[0], limit))
	}
	return ratio, problems
}

func count(texts []string) (total int) {
	for _, text := range texts {
		total += tokens.Count(text)
	}
	return total
}
