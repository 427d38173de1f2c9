package gate

import (
	"regexp"
	"strings"
)

const grammarWords = `the|an?|of|and|or|to|is|are|that|in|on|for|with|it|its|when|as|by|so|if|from|than|at|can|has|not`

// impossible matches two words that English prose does not put together.
var impossible = regexp.MustCompile(`^(?:` + strings.Join([]string{
	`(?:[Tt]he|an?|An|its|their|your|every) (?:(?:` + grammarWords + `)[.,:;]?|-|#+)`, // An article needs its noun.
	`(?:the|an|its|their|your|and|or)[.:;] .*`,
	`(?:of|and|or|than|is|are) (?:of|and|or|-|#+)`,
	`.*[a-z]{4}` + "`?" + `\. (?:` + grammarWords + `)`,                   // A sentence starts with a capital,
	`[a-z]+,? (?:The|An?|If|When|It|In|For|With|Use|Do|Never|Keep|Check)`, // and nothing else does.
}, "|") + `)$`)

// A body is scrambled if it has this many impossible pairs, and one in so many words.
const minImpossible, wordsPerImpossible = 3, 100

// scrambled returns the impossible pairs of a body, if there are too many.
func scrambled(body string) (pairs []string) {
	words, previous := 0, ""
	for line := range strings.Lines(body) {
		for i, word := range strings.Fields(line) {
			// A heading or a list item ends with its line, so a capital may follow it.
			if pair := previous + " " + word; (i > 0 || word == strings.ToLower(word)) && impossible.MatchString(pair) {
				pairs = append(pairs, pair)
			}
			words, previous = words+1, word
		}
	}
	if len(pairs) < minImpossible || len(pairs)*wordsPerImpossible < words {
		return nil
	}
	return pairs
}
