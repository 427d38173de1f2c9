package trial

import "cmp"

// Options say which runs to compare, and where they lie.
type Options struct {
	// Against is None, Placebo or a Git revision.
	Against string
	// Runs is zero if the user gave no number.
	Runs int
	// Fresh sets the stored runs aside, so that new ones replace them.
	Fresh bool
	// Out keeps the runs and their page. Stored has runs that are only to be compared.
	Out, Stored string
	// Imported is a prepared folder, whose runs were planned when it was written.
	Imported string
}

// Load reads the skills under a folder, and returns their trials with the runs that are stored. It writes nothing.
func (r *Runner) Load(dir string) (trials Set, err error) {
	if r.folder, err = Read(dir, r.Stored != ""); err != nil {
		return nil, err
	}
	store := cmp.Or(r.Stored, r.Out)
	if r.Out != "" {
		err = r.folder.checkOut(r.Out)
	} else if store == "" {
		store, err = r.folder.cacheDir()
	}
	if err != nil {
		return nil, err
	}
	r.equip(append(r.folder.private(), store))
	if r.Stored != "" || r.Imported != "" {
		return r.folder.Open(store)
	}
	trials, err = r.folder.plan(newSetup(r.Agent, r.Against, r.Runs), store)
	if r.Fresh {
		for _, s := range trials.slots() {
			s.run = nil
		}
	}
	return trials, err
}

// equip completes the agent and the judge, and keeps some paths from both.
func (r *Runner) equip(hidden []string) {
	for i, name := range r.Agent.Read {
		r.Agent.Read[i] = realPath(name)
	}
	for _, name := range hidden {
		r.Agent.Hide = append(r.Agent.Hide, realPath(name))
	}
	judge := r.Agent
	judge.Model = cmp.Or(r.Judge.Model, r.Agent.Model)
	if r.Judge.Command != "" {
		judge.Host, judge.Command, judge.Model = nil, r.Judge.Command, r.Judge.Model
	}
	r.Judge = judge
}
