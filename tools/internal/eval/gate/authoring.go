package gate

import (
	"fmt"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/lint"
	"github.com/skillplane/skillplane/tools/internal/render"
)

// AuthoringSuite names the writing checks in results. Each case's id is a skill's name.
const AuthoringSuite = "authoring"

// Authoring fails each routed skill in which a writing check finds anything. It is all that reads the body of a
// skill with no claim and no capture, so it also refuses one whose words are out of order.
func Authoring(lib render.Input) *eval.Result {
	r := eval.New(AuthoringSuite, "quality", eval.Static)
	for _, u := range eval.Routed(lib) {
		var problems []string
		for _, f := range lint.Run(lint.Writing, lint.Skill(u, func(string) []byte { return nil })) {
			problems = append(problems, f.Message+" ["+f.Check+"]")
		}
		if pairs := scrambled(string(u.BodyText())); pairs != nil {
			problems = append(problems, fmt.Sprintf("the body does not read as sentences: %d pairs of words, such as %q, cannot stand together", len(pairs), pairs[0]))
		}
		r.Cases = append(r.Cases, eval.Judge(u.Card.Name, problems))
	}
	return r
}
