package codegen

import (
	_ "embed"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/render"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tokens"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// The arms that measure what a library's flows are worth. In these the model finds its own way, and logs it.
const (
	Nothing      capture.Arm = "nothing"
	Rules        capture.Arm = "rules"
	Direct       capture.Arm = "direct"
	ControlPlane capture.Arm = "control-plane"
)

// FlowArms lists them, from the least text to the most.
var FlowArms = []capture.Arm{Nothing, Rules, Direct, ControlPlane}

// AllArms are those in which a run may be stored.
var AllArms = slices.Concat(Arms, FlowArms)

func isFlow(arm capture.Arm) bool { return slices.Contains(FlowArms, arm) }

// StepsFile is the log that a model keeps in those arms. skillsDir is where it finds the library.
const (
	StepsFile = "STEPS.json"
	skillsDir = "skills"
)

// logTerms are the same in all four arms.
const logTerms = `
Keep count of your round trips. One round trip is one reply of yours that calls tools, however many it calls at once.
Work as you would if nobody counted. With ` + capture.AnswerFile + `, write ` + StepsFile + ` beside this file: a list with one entry
for each round trip, in order, apart from those that only read this file or wrote those two.

    [{"edited": false, "read": ["` + skillsDir + `/a/b.md"]}, {"edited": true, "read": []}]

"edited" says whether it changed a file in ` + RepoDir + `/. "read" has the path, from this file's folder, of each file
under ` + skillsDir + `/ that it showed you, in whole or in part. There may be no such folder.
`

// kit is what one arm installs.
type kit struct {
	// always is the text that a host would put in the context before the request.
	always string
	// files lie in the run's folder, for the model to read or not.
	files tree.Tree
}

func newKit(arm capture.Arm, lib render.Input) (kit, error) {
	rules := render.WorkingRules(lib.Profiles)
	switch {
	case arm == Nothing:
		return kit{}, nil
	case arm != ControlPlane && rules == "":
		return kit{}, fmt.Errorf("the %s arm needs working rules, and Task's profile has no such section", arm)
	case arm == Rules:
		return kit{always: "# Working rules\n\n" + rules}, nil
	case lib.Index == nil:
		return kit{}, fmt.Errorf("the %s arm needs the whole library, with its index and selectors", arm)
	case arm == Direct:
		lib.Flow = compile.Direct
	}
	layout := render.Lay(lib)
	var listing, control string
	for _, s := range layout.Skills {
		if s.Card.Listed() && !s.Card.Manual {
			listing += s.Card.ListingLine()
		}
		if s.Card.Layer == source.Control {
			control = fmt.Sprintf("The user has invoked %s/%s, so here is its text.\n\n%s", skillsDir, s.Files[0].Path, s.Files[0].Data)
		}
	}
	if arm == ControlPlane && control == "" {
		return kit{}, fmt.Errorf("the %s arm needs a control skill, and the library has none", arm)
	}
	if listing != "" {
		listing = "Your host lists these skills, each at " + skillsDir + "/NAME/SKILL.md.\n\n" + listing + "\n"
	}
	return kit{"Your host has no agents to dispatch.\n\n" + listing + control + layout.Rule(skillsDir), layout.Files().Under(skillsDir)}, nil
}

// step is one round trip, as the model reported it.
type step struct {
	Edited bool     `json:"edited"`
	Read   []string `json:"read"`
}

//go:embed steps.schema.json
var stepsSchemaText string
var stepsSchema = yamldoc.NewSchema(stepsSchemaText)

// follow reads the log of a run under from. It counts the round trips and the tokens loaded, and
// binds the run only to the files that it read, so that an edit to any other leaves it current.
func (r *Run) follow(p Prepared, from string) error {
	raw, err := p.Read(from, StepsFile)
	if err != nil {
		return fmt.Errorf("cannot read the run's log: %w", err)
	}
	if err := stepsSchema.LoadJSON(filepath.Join(from, p.Name, StepsFile), raw, &r.Steps).Err(); err != nil {
		return err
	}
	r.Loaded = r.Inputs()
	for i, s := range r.Steps {
		if s.Edited && r.Cost.FirstEdit == nil {
			r.Cost.FirstEdit = new(float64(i + 1))
		}
		for j, name := range s.Read {
			if _, inside, ok := strings.Cut(filepath.ToSlash(name), p.Name+"/"); ok {
				name = inside // The log has this machine's path.
			}
			name = path.Clean(name)
			if s.Read[j] = name; !strings.HasPrefix(name, skillsDir+"/") || r.Loaded[name] != "" {
				continue
			} else if p.Loaded[name] == "" {
				return fmt.Errorf("%s names %q, which is no file of the run", StepsFile, name)
			}
			text, err := p.Read(from, name)
			if err != nil {
				return err
			}
			r.Loaded[name] = p.Loaded[name]
			*r.Cost.Loaded += float64(tokens.Count(string(text)))
		}
	}
	r.Cost.RoundTrips = new(float64(len(r.Steps)))
	return nil
}

// skillsRead names the skills whose own page the run is bound to.
func (r *Run) skillsRead() (names []string) {
	for _, file := range slices.Sorted(maps.Keys(r.Loaded)) {
		if dir, name := path.Split(file); dir == skillsDir+"/"+compile.KnowledgeDir+"/" {
			names = append(names, strings.TrimSuffix(name, ".md"))
		} else if name == "SKILL.md" {
			names = append(names, path.Base(dir))
		}
	}
	return names
}
