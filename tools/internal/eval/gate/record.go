package gate

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// RecordFile is the usual place of the coverage record, from a library's root.
const RecordFile = "evals/baseline.yaml"

//go:embed record.schema.json
var recordSchemaText string
var recordSchema = yamldoc.NewSchema(recordSchemaText)

// wellWritten stands in a coverage record, beside the states, for a passing authoring check.
const wellWritten eval.State = "authoring"

// Record is what each skill had when the coverage record was last written.
type Record struct {
	Skills map[string][]eval.State `json:"skills"`
	// Fixtures names the results of each suite.
	Fixtures map[string][]string `json:"fixtures"`
}

// Regression compares with the coverage record in a file.
func (m *Matrix) Regression(file string) (*eval.Result, error) {
	var b Record
	if _, err := eval.Load(file, recordSchema, &b); err != nil {
		return nil, fmt.Errorf("cannot read the coverage record: %w: write one with --update", err)
	}
	return m.since(&b), nil
}

// since fails each skill that has lost something since the coverage record, and each suite that has lost a fixture.
func (m *Matrix) since(b *Record) *eval.Result {
	r := eval.New(Suite, regressionName, eval.Fixture)
	rows := map[string]*Row{}
	for _, row := range m.Rows {
		rows[row.Name] = row
	}
	for _, name := range slices.Sorted(maps.Keys(b.Skills)) {
		had, row := b.Skills[name], rows[name]
		if row == nil {
			r.Cases = append(r.Cases, eval.Judge(name, []string{"the skill is no longer in the library"}))
			continue
		}
		states := slices.DeleteFunc(slices.Clone(had), func(s eval.State) bool { return s == wellWritten })
		r.Cases = append(r.Cases, row.judge(states, len(states) < len(had) && row.AuthoringStatus != eval.Pass, "the coverage record has"))
	}
	now := fixtureNames(m.results)
	for _, suite := range slices.Sorted(maps.Keys(b.Fixtures)) {
		var problems []string
		if gone := slices.DeleteFunc(slices.Clone(b.Fixtures[suite]), func(name string) bool { return slices.Contains(now[suite], name) }); len(gone) > 0 {
			problems = []string{"the coverage record has these fixtures, and there is no result for them: " + strings.Join(gone, ", ")}
		}
		r.Cases = append(r.Cases, eval.Judge("suite "+suite, problems))
	}
	gained := slices.DeleteFunc(slices.Clone(m.Rows), func(row *Row) bool {
		return !slices.ContainsFunc(row.has(), func(s eval.State) bool { return !slices.Contains(b.Skills[row.Name], s) })
	})
	if len(gained) > 0 {
		r.Summary = []string{fmt.Sprintf("%d skills have more than the coverage record; `skilleval regression --update` keeps the gain", len(gained))}
	}
	return r
}

// has returns what is recorded of a row. Stale evidence is kept, since a new capture restores it.
func (row *Row) has() []eval.State {
	var has []eval.State
	if row.AuthoringStatus == eval.Pass {
		has = append(has, wellWritten)
	}
	missing, _ := row.lacks(States)
	return append(has, slices.DeleteFunc(slices.Clone(States), func(s eval.State) bool { return slices.Contains(missing, s) })...)
}

// Record returns the file that records the matrix as it is now.
func (m *Matrix) Record() []byte {
	var b strings.Builder
	b.WriteString("# The coverage record: what each skill and suite must keep. `skilleval regression --update` writes this file.\nversion: 1\nskills:\n")
	for _, row := range m.Rows {
		var has []string
		for _, state := range row.has() {
			has = append(has, string(state))
		}
		fmt.Fprintf(&b, "  %s: [%s]\n", yamldoc.Word(row.Name), strings.Join(has, ", "))
	}
	if now := fixtureNames(m.results); len(now) > 0 {
		b.WriteString("fixtures:\n")
		for _, suite := range slices.Sorted(maps.Keys(now)) {
			fmt.Fprintf(&b, "  %s:\n", suite)
			for _, name := range now[suite] {
				fmt.Fprintf(&b, "    - %s\n", yamldoc.Word(name))
			}
		}
	}
	return []byte(b.String())
}

// fixtureNames returns the names of the results of each suite that has a folder of fixtures.
func fixtureNames(results []*eval.Result) map[string][]string {
	names := map[string][]string{}
	for _, r := range results {
		if slices.ContainsFunc(Suites, func(s *eval.Suite) bool { return s.Name == r.Suite && s.Dir != "" }) {
			names[r.Suite] = append(names[r.Suite], r.Name)
		}
	}
	for suite := range names {
		slices.Sort(names[suite])
		names[suite] = slices.Compact(names[suite])
	}
	return names
}
