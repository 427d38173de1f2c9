package trial

import (
	"fmt"
	"sync"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/run"
)

// Cap bounds what one command may spend. A zero is no bound.
type Cap struct {
	Dollars, Tokens float64
	Runs            int
}

// spending is what one call of a model cost. A zero was not reported.
type spending struct {
	dollars, tokens float64
	finished        bool
}

func spendingOf(out *run.Outcome) spending {
	if out == nil {
		return spending{}
	}
	return spending{out.Dollars, out.Tokens, out.Err() == nil}
}

// purse lets work start while it is likely to fit under the cap.
type purse struct {
	Cap
	jobs  int
	ended *sync.Cond
	// spent is the sum, and dearest the most that one piece of work has cost.
	spent, dearest spending
	runs, running  int
	// blind says why the cap cannot be kept.
	blind string
}

func newPurse(limit Cap, jobs int) *purse {
	return &purse{Cap: limit, jobs: jobs, ended: sync.NewCond(new(sync.Mutex))}
}

// open waits until one more piece of work may start, or returns why none may.
func (p *purse) open(isRun bool) (refusal string) {
	p.ended.L.Lock()
	defer p.ended.L.Unlock()
	for p.running >= p.jobs || p.running > 0 && (p.refusal() != "" || p.unpriced()) {
		p.ended.Wait()
	}
	if refusal := p.refusal(); refusal != "" {
		return refusal
	} else if isRun && p.Runs > 0 && p.runs == p.Runs {
		return "the cap of " + diag.Plural(p.Runs, "run") + " is reached"
	}
	if p.running++; isRun {
		p.runs++
	}
	return ""
}

// unpriced reports whether there is a cap and no run has yet shown what one costs. Runs then go one at a time.
func (p *purse) unpriced() bool {
	return p.Dollars > 0 && p.dearest.dollars == 0 || p.Tokens > 0 && p.dearest.tokens == 0
}

func (p *purse) refusal() string {
	ahead := float64(p.running + 1)
	switch {
	case p.Dollars > 0 && p.spent.dollars+ahead*p.dearest.dollars > p.Dollars:
		return fmt.Sprintf("$%.2f is spent, and another run could pass the cap of $%.2f", p.spent.dollars, p.Dollars)
	case p.Tokens > 0 && p.spent.tokens+ahead*p.dearest.tokens > p.Tokens:
		return fmt.Sprintf("%.0f tokens are spent, and another run could pass the cap of %.0f", p.spent.tokens, p.Tokens)
	}
	return p.blind
}

func (p *purse) close(calls []spending) {
	p.ended.L.Lock()
	defer p.ended.L.Unlock()
	var cost spending
	for _, c := range calls {
		cost.dollars, cost.tokens = cost.dollars+c.dollars, cost.tokens+c.tokens
		if c.finished && p.Dollars > 0 && c.dollars == 0 {
			p.blind = "the agent did not tell what a run cost, so --max-cost cannot be kept: use --max-tokens or --max-runs"
		} else if c.finished && p.Tokens > 0 && c.tokens == 0 {
			p.blind = "the agent did not tell a run's tokens, so --max-tokens cannot be kept: use --max-runs"
		}
	}
	p.spent.dollars, p.spent.tokens = p.spent.dollars+cost.dollars, p.spent.tokens+cost.tokens
	p.dearest.dollars, p.dearest.tokens = max(p.dearest.dollars, cost.dollars), max(p.dearest.tokens, cost.tokens)
	p.running--
	p.ended.Signal()
}
