package lint

import (
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/lazy"
	"github.com/skillplane/skillplane/tools/internal/markdown"
)

// excuse is a reason why something that a text names need not exist.
type excuse int

const (
	none excuse = iota
	// hypothetical is an example, or something that may or may not be there.
	hypothetical
	// created is what the agent is told to make, or what the text says is gone.
	created
)

// These match the words of a sentence before a name, in which each other code span stands as "_".
var (
	// In "add the route to _" and "create a handler in _" the file exists; in "add a file named _" and "write the report to _" it does not.
	creating = lazy.Regexp(`\b(?:` +
		`(?:creat|generat|produc|scaffold|initiali[sz]|writ|wrote|sav|emit|add|mak|output|touch|draft)\w*:?(?: (?:a|an|the|its|your|or update|empty|file|files|folder|directory|script|target|package|_|and|or),?)*` +
		`|(?:creat|generat|produc|scaffold|writ|wrote|sav|emit|output|export|dump|cop[iy]|renam|mov|stor|extract|download|render|persist|compil|record)\w*\b.* (?:to|as|into|at|under)(?: a| the)?(?: file| folder| directory)?` +
		`|(?:creat|generat|produc|writ|sav|stor|record|put|plac)\w*\b.* (?:file|files|it|them|one|report|results?|output|notes?|plan|summary) in` +
		`|(?:creat|generat|produc)\w*(?: \S+){0,4} (?:file|files|folder|directory|script|target)` +
		`|new(?: \S+){0,2}|named|called|(?:name|call) it|outputs?(?: \w+)?(?: is)?|defaults?(?: is| to)?` +
		`|formerly|previously|used to be|no longer(?: \w+){0,2}|the old|no|(?:removed|deleted|renamed|moved)(?: from)?|(?:not|never|don't) (?:use|create|add|commit|run)` +
		`)[,:]?(?: _,?| and| or)* ?$`)
	supposing = lazy.Regexp(`\b(?:e\.g|eg|examples?|for instance|such as|like|say|suppose|imagine|might|may|could|typically|usually|often|commonly|optional(?:ly)?|if any)\b` +
		`|\b(?:if|whether|unless|when) (?:there is|there's|it has|\w+ (?:\w+ )?(?:has|have|contains|uses))\b|\b(?:look|check|search|scan)(?:s|ing)? for\b` +
		`|\b(?:instead of|rather than|(?:not|never|don't) (?:put|place)\b.* in)$|\b(?:_|other|another|upstream) repo(?:sitory)?\b`)
	// pointing has some of those words, and yet leads to what is there.
	pointing = lazy.Regexp(`\b(?:the|an) examples? (?:in|at|under)$|\b(?:may|might) (?:also )?(?:need|have|want) to (?:update|edit|change|read|run)$`)
)

// These match the words after it.
var (
	made  = lazy.Regexp(`^\W*(?:file |folder |directory )?(?:new(?: file| folder| directory)?(?:$|[^\w ])|(?:which |that )?(?:is|are|was|were|has been|will be|gets?|you(?: will)?) (?:then |\w+ly )?(?:creat|generat|writ|produc|remov|delet|renam|mov|gone)|(?:does not|doesn't|no longer) exist)|\bcreat\w+ (?:it|them|one)\b`)
	maybe = lazy.Regexp(`\b(?:if|when|where|unless) (?:\w+ ){0,3}(?:exists?|present|available|missing|absent|found|any|one)\b|^\W*(?:\w+ )?(?:exists?|is present|is missing)\b|\b(?:for example|for instance|or similar|or equivalent|optional|is an example|as an example)\b`)
	span  = lazy.Regexp("\\[[^][]*\\]\\([^()]*\\)|`[^`]*`")
	// opening is the markup that leads up to a name.
	opening = lazy.Regexp("(?:\\[[^][]*\\]\\(|`+ ?)$")
)

// excuse says why a mention need not exist. What one sentence has the agent create, all others may name.
func (s *Subject) excuse(f *File, m mention) excuse {
	if s.created == nil {
		s.created = map[string]bool{}
		s.others = map[string][]func() excuse{}
		for f, m := range s.references() {
			name := strings.TrimSuffix(m.name, "/")
			s.others[name] = append(s.others[name], func() excuse { return s.excuseHere(f, m) })
		}
	}
	for name := strings.TrimSuffix(m.name, "/"); ; name = name[:strings.LastIndexByte(name, '/')] {
		if others, ok := s.others[name]; ok {
			s.created[name] = slices.ContainsFunc(others, func(here func() excuse) bool { return here() == created })
			delete(s.others, name)
		}
		if s.created[name] {
			return created
		} else if !strings.Contains(name, "/") {
			return s.excuseHere(f, m)
		}
	}
}

// maxSentences bounds those that are read in one subject. Reading one is slow, and no text has so many excuses.
const maxSentences = 5000

func (s *Subject) excuseHere(f *File, m mention) excuse {
	if s.sentences++; s.sentences > maxSentences {
		return none
	}
	if slices.Contains([]string{"mkdir", "touch", "tee", "rm"}, m.command) || slices.Contains([]string{">", ">>", "-o", "--out", "--output"}, m.after) ||
		(m.command == "cp" || m.command == "mv") && m.after != m.command && !strings.HasPrefix(m.after, "-") {
		return created
	}
	from := max(0, m.Start-maxSpan)
	before, after := markdown.Around(string(f.Text[from:min(len(f.Text), m.End+maxSpan)]), m.Start-from, m.End-from)
	plain := func(text string) string {
		return strings.ToLower(strings.Join(strings.Fields(strings.NewReplacer("*", "", "(", "", "|", "").Replace(span().ReplaceAllString(text, "_"))), " "))
	}
	before, after = plain(opening().ReplaceAllString(before, "")), plain(strings.TrimLeft(after, "`)"))
	switch {
	case creating().MatchString(before) || made().MatchString(after):
		return created
	case supposing().MatchString(pointing().ReplaceAllString(before, "")) || maybe().MatchString(after):
		return hypothetical
	}
	return none
}
