package gate

import (
	"strings"
	"testing"

	"github.com/skillplane/skillplane/tools/internal/eval/evaltest"
)

func TestWritingFaults(t *testing.T) {
	const text, routing = "skills/queues/SKILL.md", "skills/queues/routing.yaml"
	sound, body := evaltest.New(), evaltest.Prose("queues", 20)
	for name, c := range map[string]struct {
		files evaltest.Files
		want  string
	}{
		"none":                      {sound, ""},
		"long listed description":   {sound.Replace("skills/builder/SKILL.md", "builder work", strings.Repeat("é", 190)), "builder: the description has 199 characters"},
		"long unlisted description": {sound.Replace(text, "queues work", strings.Repeat("é", 190)), ""},
		"short body":                {sound.Replace(text, body, evaltest.Prose("queues", 5)), "queues: the body has 48 words"},
		"unfinished":                {sound.Replace(text, body, body+"\n- TODO: the fix\n"), "queues: the body is unfinished"},
		"marker in code":            {sound.Replace(text, body, body+"\n```go\n// TODO: retry\n```\n"), ""},
		"nothing concrete":          {sound.Replace(text, body, strings.Repeat("Take great care. ", 60)), "names no API"},
		"no skip condition":         {sound.Replace(routing, "skip_when: [only wording changes]\n", ""), "no skip condition"},
		"tautology":                 {sound.Replace(routing, "only wording changes", "no queue is involved"), "marks no border"},
		"reference's tautology":     {sound.Replace(routing, "the broker is another", "it does not apply"), "marks no border"},
		"skip equals load":          {sound.Replace(routing, "the broker is another", "the broker is Kafka"), "marks no border"},
		"two circumstances":         {sound.Replace(routing, "a consumer changes", "a consumer changes; a topic is added"), "not one short circumstance"},
		"heap of keywords":          {sound.Replace(routing, "a consumer changes", `"kafka, sqs, nats, amqp, pulsar, redis, kinesis"`), "not one short circumstance"},
		"long family condition":     {sound.Replace("skills/payments/routing.yaml", "a charge is made", strings.Repeat("and so ", 10)+"on"), "not one short circumstance"},
	} {
		t.Run(name, func(t *testing.T) {
			lib := c.files.Load(t)
			r := Authoring(lib.Input)
			evaltest.WantFailure(t, r, c.want)
			if len(r.Cases) != len(lib.Index.Cards) {
				t.Errorf("%d of %d skills were judged", len(r.Cases), len(lib.Index.Cards))
			}
		})
	}
}
