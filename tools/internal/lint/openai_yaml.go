package lint

import (
	_ "embed"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

//go:embed openai_yaml.schema.json
var openAISchemaText string
var openAISchema = yamldoc.NewSchema(openAISchemaText)

var openAIYAML = &Check{Check: diag.OpenAIYAML, Applies: isListed, Run: func(p *Pass) {
	for _, f := range p.Files {
		if f.Name != "agents/openai.yaml" {
			continue
		}
		report := p.on(func(t host.Traps) bool { return t.ReadsOpenAIYAML })
		if report == nil {
			return
		}
		doc, found := yamldoc.Parse(f.Path, f.Text)
		if doc != nil {
			found = openAISchema.Validate(doc, yamldoc.Value(doc.Root))
		}
		for _, fault := range found {
			report(fault.Pos, fault.Hint, "%s; the settings are lost", fault.Message)
		}
	}
}}
