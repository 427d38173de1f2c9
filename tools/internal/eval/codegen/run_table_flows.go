package codegen

import (
	"fmt"
	"math"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/eval/capture"
)

const flowHead = `| Benchmarks | Arm | Runs | Obligations met | Lines | Of the reference's | Round trips | To the first edit | Tokens loaded |
|---|---|--:|--:|--:|--:|--:|--:|--:|
`

const flowNote = "A benchmark's figure is the mean of an arm's current runs, or of its stale ones, marked †. A group has the benchmarks " +
	"that were run in every arm: it adds up obligations and lines, and gives the mean of round trips and tokens. " +
	"Round trips, and the files behind tokens loaded, are as the models reported them.\n"

func flowTable(rows []row, arms []capture.Arm) string {
	group := func(name string, rows []row) string {
		if all, n := sum(name, rows, arms); n > 0 {
			return all.flowLines(arms, float64(n))
		}
		return ""
	}
	open, heldOut := split(rows)
	text := flowHead + group("All", slices.Concat(open, heldOut)) + group("Open", open) + group("Held out", heldOut)
	for _, r := range rows {
		text += r.flowLines(arms, 1)
	}
	return text + "\n" + flowNote
}

// flowLines gives a row, which is the sum of n benchmarks, a line for each arm.
func (r row) flowLines(arms []capture.Arm, n float64) (text string) {
	for _, arm := range arms {
		f := r.arms[arm]
		met, multiple := f.mark(f.met), f.mark(f.lines)
		if !math.IsNaN(f.met) {
			met, multiple = met+" of "+number(r.obligations), fmt.Sprintf("%.2f×", f.lines/r.reference)
		}
		text += line([]string{
			r.name, string(arm), f.runs(), met, f.mark(f.lines), multiple,
			f.mark(f.trips / n), f.mark(f.firstEdit / n), f.mark(math.Round(f.loaded / n)),
		})
	}
	return text
}
