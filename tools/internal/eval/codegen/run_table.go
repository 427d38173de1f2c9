package codegen

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/eval"
	"github.com/skillplane/skillplane/tools/internal/eval/capture"
	"github.com/skillplane/skillplane/tools/internal/markdown"
)

const tableHead = `| Benchmark | Obligations | Met without | Met with | Lines without | Lines with | Reference lines | Tokens loaded | Runs without | Runs with |
|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|
`

const tableNote = "Each figure is the mean of an arm's current runs. An arm that has only stale runs shows those, marked †. " +
	"Totals add up the benchmarks that have both arms, and give lines as a multiple of the reference's too.\n"

// row is one benchmark, or the sum of several.
type row struct {
	name                   string
	heldOut                bool
	obligations, reference float64
	arms                   map[capture.Arm]armFigures
}

// armFigures are the means of an arm's runs. One that was not collected is NaN.
type armFigures struct {
	met, lines, loaded, trips, firstEdit float64
	current, stale                       int
	onlyStale                            bool
}

// Table sums the runs up as Markdown, with the held-out benchmarks apart. It has a part for the FlowArms if they have runs.
func (s *Set) Table() (string, error) {
	rows, err := eval.Each(s.Benchmarks, s.row)
	if err != nil {
		return "", err
	}
	switch flows := s.having(FlowArms); {
	case len(flows) == 0:
		return pairTable(rows), nil
	case len(s.having(Arms)) == 0:
		return flowTable(rows, flows), nil
	default:
		return flowTable(rows, flows) + "\n" + pairTable(rows), nil
	}
}

func (s *Set) row(b *Benchmark) (row, error) {
	runs, err := s.read(b)
	r := row{markdown.Text(b.Name), b.HeldOut, float64(len(b.Obligations)), float64(b.ReferenceLines()), map[capture.Arm]armFigures{}}
	for _, arm := range AllArms {
		r.arms[arm] = figures(inArm(runs, arm))
	}
	return r, err
}

// sum adds up those of some rows that were run in each of some arms, and counts them.
func sum(name string, rows []row, arms []capture.Arm) (total row, n int) {
	total.arms = map[capture.Arm]armFigures{}
	for _, r := range rows {
		if slices.ContainsFunc(arms, func(arm capture.Arm) bool { return math.IsNaN(r.arms[arm].met) }) {
			continue
		}
		n++
		total.obligations += r.obligations
		total.reference += r.reference
		for _, arm := range arms {
			total.arms[arm] = total.arms[arm].plus(r.arms[arm])
		}
	}
	total.name = fmt.Sprintf("**%s** (%d)", name, n)
	return total, n
}

func split(rows []row) (open, heldOut []row) {
	for _, r := range rows {
		if r.heldOut {
			heldOut = append(heldOut, r)
		} else {
			open = append(open, r)
		}
	}
	return open, heldOut
}

func pairTable(rows []row) string {
	open, heldOut := split(rows)
	text := tableHead + section("Open", open) + section("Held out", heldOut)
	if len(open) > 0 && len(heldOut) > 0 {
		text += total("All", slices.Concat(open, heldOut))
	}
	return text + "\n" + tableNote
}

func figures(runs []stored) armFigures {
	shown := current(runs)
	f := armFigures{current: len(shown), stale: len(runs) - len(shown)}
	if f.onlyStale = f.current == 0 && f.stale > 0; f.onlyStale {
		shown = runs
	}
	for _, r := range shown {
		f.met += float64(r.Outcome.Met())
		f.lines += float64(r.Outcome.LinesChanged)
		f.loaded, f.trips, f.firstEdit = f.loaded+orNaN(r.Cost.Loaded), f.trips+orNaN(r.Cost.RoundTrips), f.firstEdit+orNaN(r.Cost.FirstEdit)
	}
	n := float64(len(shown))
	f.met, f.lines, f.loaded, f.trips, f.firstEdit = f.met/n, f.lines/n, f.loaded/n, f.trips/n, f.firstEdit/n
	return f
}

func orNaN(figure *float64) float64 {
	if figure == nil {
		return math.NaN()
	}
	return *figure
}

func (f armFigures) plus(g armFigures) armFigures {
	return armFigures{
		f.met + g.met, f.lines + g.lines, f.loaded + g.loaded, f.trips + g.trips, f.firstEdit + g.firstEdit,
		f.current + g.current, f.stale + g.stale, f.onlyStale || g.onlyStale,
	}
}

func section(name string, rows []row) string {
	if len(rows) == 0 {
		return ""
	}
	text := ""
	for _, r := range rows {
		text += line(r.cells())
	}
	return text + total(name, rows)
}

func total(name string, rows []row) string {
	all, n := sum(name, rows, Arms)
	cells := all.cells()
	if n == 0 {
		return line(append(cells[:1], slices.Repeat([]string{string(eval.NotCollected)}, len(cells)-1)...))
	}
	cells[4] += fmt.Sprintf(" (%.2f×)", all.arms[capture.Baseline].lines/all.reference)
	cells[5] += fmt.Sprintf(" (%.2f×)", all.arms[capture.WithSkill].lines/all.reference)
	return line(cells)
}

func (r row) cells() []string {
	a, b := r.arms[capture.Baseline], r.arms[capture.WithSkill]
	return []string{
		r.name, number(r.obligations), a.mark(a.met), b.mark(b.met), a.mark(a.lines), b.mark(b.lines),
		number(r.reference), b.mark(math.Round(b.loaded)), a.runs(), b.runs(),
	}
}

func (f armFigures) mark(figure float64) string {
	if f.onlyStale {
		return number(figure) + "†"
	}
	return number(figure)
}

func (f armFigures) runs() string {
	if f.stale > 0 {
		return fmt.Sprintf("%d, and %d stale", f.current, f.stale)
	}
	return strconv.Itoa(f.current)
}

func number(figure float64) string {
	if math.IsNaN(figure) {
		return string(eval.NotCollected)
	}
	return strings.TrimSuffix(fmt.Sprintf("%.1f", figure), ".0")
}

func line(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }
