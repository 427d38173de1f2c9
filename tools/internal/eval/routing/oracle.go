package routing

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/source"
)

// Route is where a request goes.
type Route struct {
	Role    source.Role `json:"role"`
	Primary string      `json:"primary"`
	Layer3  []string    `json:"layer3"`
	// Review is the professional that would review the work. It is empty if the primary names none.
	Review string `json:"review"`
	// Why gives the evidence for each choice.
	Why []string `json:"why,omitempty"`
	// Families gives, for each domain in Layer3, the families that apply.
	Families map[string][]string `json:"-"`
	// Background has the words for what the request moves away from or only documents.
	Background string `json:"-"`
	// Denied has the words for what it calls absent or unchanged.
	Denied string `json:"-"`
}

// Oracle routes a request by ranking a library's own cards against it. It exists to show that the
// conditions tell skills apart: it is never installed, and is no second router. It is safe for concurrent use.
type Oracle struct {
	professionals []*compile.Card
	// offered counts the Layer 3 skills on each professional's selector.
	offered           map[string]int
	owners, knowledge corpus
	loyalty           map[claim]float64
	intents, synonyms phrasebook
}

// NewOracle prepares an oracle, in time linear in the size of the library.
func NewOracle(index *compile.Index, v Vocabulary) (*Oracle, error) {
	layer3 := index.Where(isLayer3)
	o := &Oracle{
		professionals: index.Professionals(),
		offered:       map[string]int{},
		knowledge:     newCorpus(layer3, v, &knowledgeWeights),
		intents:       phrasebook{form: exactly},
		synonyms:      phrasebook{form: anyEnding},
	}
	if len(o.professionals) == 0 {
		return nil, errors.New("the library has no professional, so nothing can own a request")
	}
	o.intents.add(plainIntents, 1)
	o.intents.add(v.Intents, 1)
	o.synonyms.add(v.Synonyms, synonymWeight)
	o.synonyms.add(v.Hints, hintWeight)
	o.owners = newCorpus(o.professionals, v, &ownerWeights)
	o.loyalty = weighClaims(o.owners, o.knowledge)
	for _, c := range layer3 {
		for _, professional := range c.Professionals {
			o.offered[professional]++
		}
	}
	return o, nil
}

// Route chooses a role and a professional together, and then Layer 3 skills from that one's selector.
func (o *Oracle) Route(request string) Route {
	words := mark(split(request))
	intent := o.intent(words)
	said := o.gather(words, background)
	skills := o.relevant(said, o.gather(words, live))
	owners := o.rankOwners(said, intent, skills)

	best := owners[0]
	r := Route{Role: best.role, Primary: best.card.Name, Layer3: []string{}, Review: best.card.Reviewer, Families: map[string][]string{}}
	if r.Role == source.RoleReview {
		r.Review = r.Primary
	}
	r.note("intent: change %.2f, question %.2f, review %.2f", intent[source.RoleTask], intent[source.RoleAnalysis], intent[source.RoleReview])
	if r.Background = quote(words, background); r.Background != "" {
		r.note("background only: %s", r.Background)
	}
	if r.Denied = quote(words, denied); r.Denied != "" {
		r.note("absent or unchanged: %s", r.Denied)
	}
	for _, owner := range owners[:min(3, len(owners))] {
		r.note("%s as %s: %.2f, from %s and %.2f for %s",
			owner.card.Name, owner.role, owner.score, owner.own, owner.support.score, cmp.Or(owner.support.skill, "no skill"))
	}
	r.pick(skills, said)
	return r
}

func (r *Route) note(format string, args ...any) { r.Why = append(r.Why, fmt.Sprintf(format, args...)) }
