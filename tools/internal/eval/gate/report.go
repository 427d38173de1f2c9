package gate

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/behaviour"
	"github.com/skillplane/skillplane/tools/internal/eval/contextbudget"
	"github.com/skillplane/skillplane/tools/internal/eval/routing"
	"github.com/skillplane/skillplane/tools/internal/eval/trajectory"
)

// Report is the JSON form. Every figure in it carries the evidence label of its result.
type Report struct {
	Version  int                    `json:"version"`
	Gates    Gates                  `json:"gates"`
	Gains    []Gain                 `json:"gains"`
	Suites   []*SuiteCount          `json:"suites"`
	Coverage *Matrix                `json:"coverage"`
	Context  *contextbudget.Summary `json:"context"`
	Offers   Offers                 `json:"offers"`
	Routing  []*RoutedSet           `json:"routing"`
}

// SuiteCount counts the cases of one suite that have one label.
type SuiteCount struct {
	Suite    string        `json:"suite"`
	Evidence eval.Evidence `json:"evidence"`
	// OfChecker is set for authored traces and answers, which test the checker and are no evidence about the library.
	OfChecker bool `json:"tests_the_checker,omitempty"`
	Pass      int  `json:"pass"`
	Fail      int  `json:"fail"`
	Miss      int  `json:"miss"`
	Stale     int  `json:"stale"`
	// Shortfalls are the notes of the cases that did not pass.
	Shortfalls []Remark `json:"shortfalls,omitempty"`
	// Summaries are what the results say of themselves.
	Summaries []Remark `json:"summaries,omitempty"`
}

// Remark is some lines about a result, or about a case and its status.
type Remark struct {
	Subject string      `json:"subject"`
	Status  eval.Status `json:"status,omitempty"`
	Lines   []string    `json:"lines"`
}

// Offers says which professional offers which skill.
type Offers struct {
	Evidence      eval.Evidence `json:"evidence"`
	Professionals []string      `json:"professionals"`
	Skills        []Offer       `json:"skills"`
}

// Offer is one Layer 3 skill.
type Offer struct {
	Name          string   `json:"name"`
	Description   string   `json:"description"`
	Topic         string   `json:"topic"`
	Professionals []string `json:"professionals"`
}

// RoutedSet is the accuracy of one router on one set of requests.
type RoutedSet struct {
	Set      string        `json:"set"`
	Evidence eval.Evidence `json:"evidence"`
	Stale    bool          `json:"stale"`
	routing.Accuracy
}

// Report gathers the matrix and its results into one document.
func (m *Matrix) Report() (*Report, error) {
	measured, err := contextbudget.Measurements(m.results)
	if err != nil {
		return nil, err
	}
	r := &Report{Version: 1, Coverage: m, Context: contextbudget.Summarise(measured, nil), Offers: offers(m.index), Suites: []*SuiteCount{}, Routing: []*RoutedSet{}}
	sorted := *m
	sorted.results = slices.SortedStableFunc(slices.Values(m.results), func(a, b *eval.Result) int {
		return cmp.Or(cmp.Compare(a.Suite, b.Suite), cmp.Compare(a.Evidence, b.Evidence), cmp.Compare(a.Name, b.Name))
	})
	if r.Gates, err = sorted.gates(); err != nil {
		return nil, err
	}
	if r.Gains, err = gains(sorted.results); err != nil {
		return nil, err
	}
	for _, res := range sorted.results {
		r.count(res)
		if err := r.addRouting(res); err != nil {
			return nil, fmt.Errorf("the result %s: %w", res.Name, err)
		}
	}
	return r, nil
}

func (r *Report) count(res *eval.Result) {
	if n := len(r.Suites); n == 0 || r.Suites[n-1].Suite != res.Suite || r.Suites[n-1].Evidence != res.Evidence {
		r.Suites = append(r.Suites, &SuiteCount{Suite: res.Suite, Evidence: res.Evidence})
	}
	s := r.Suites[len(r.Suites)-1]
	s.OfChecker = s.Suite == trajectory.Suite || s.Suite == behaviour.Suite && s.Evidence == eval.Fixture
	s.Pass, s.Fail, s.Miss, s.Stale = s.Pass+res.Count(eval.Pass), s.Fail+res.Count(eval.Fail), s.Miss+res.Count(eval.Miss), s.Stale+res.Count(eval.Stale)
	for _, c := range res.Cases {
		if c.Status != eval.Pass {
			s.Shortfalls = append(s.Shortfalls, Remark{strings.Join(slices.Compact([]string{res.Name, c.ID}), "/"), c.Status, c.Notes})
		}
	}
	if len(res.Summary) > 0 {
		s.Summaries = append(s.Summaries, Remark{Subject: res.Name, Lines: res.Summary})
	}
}

// addRouting keeps each unseen set apart, and adds up the fixtures that the oracle was tuned on.
func (r *Report) addRouting(res *eval.Result) error {
	if res.Suite != routing.Suite || res.Detail == nil {
		return nil
	}
	row := &RoutedSet{Set: res.Name, Evidence: res.Evidence, Stale: res.Count(eval.Stale) > 0}
	if err := json.Unmarshal(res.Detail, &row.Accuracy); err != nil || row.Requests == 0 {
		return err
	}
	if !row.Unseen && res.Evidence == eval.Fixture {
		row.Set = "fixtures"
	}
	if i := slices.IndexFunc(r.Routing, func(o *RoutedSet) bool {
		return o.Set == row.Set && o.Evidence == row.Evidence && o.Router == row.Router && o.Labels == row.Labels
	}); i >= 0 {
		r.Routing[i].Merge(&row.Accuracy)
	} else {
		r.Routing = append(r.Routing, row)
	}
	return nil
}

func offers(index *compile.Index) Offers {
	o := Offers{Evidence: eval.Static}
	for _, c := range index.Professionals() {
		o.Professionals = append(o.Professionals, c.Name)
	}
	for _, c := range index.Where(func(c *compile.Card) bool { return c.Layer.IsLayer3() }) {
		o.Skills = append(o.Skills, Offer{c.Name, c.Description, cmp.Or(c.Topic, compile.DomainsTopic), c.Professionals})
	}
	slices.SortStableFunc(o.Skills, func(a, b Offer) int { return cmp.Compare(a.Topic, b.Topic) })
	return o
}

// Write stores the report as name.json and name.html.
func (r *Report) Write(name string) error {
	page, err := r.html()
	if err != nil {
		return err
	}
	return errors.Join(eval.WriteJSON(name+".json", r), os.WriteFile(name+".html", page, 0o644))
}
