package run

import (
	"errors"
	"path"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// Outcome is what came of a job, with credentials blanked. If it has a Failure or TimedOut, the agent did not finish.
type Outcome struct {
	host.Transcript
	// Stream is all that the agent printed on standard output.
	Stream   []byte
	TimedOut bool
	Seconds  float64
	// Files are the workspace afterwards, without its repository and installed packages.
	Files tree.Tree
}

// Err says why the agent did not finish, or is nil.
func (o *Outcome) Err() error {
	switch {
	case o.TimedOut:
		return errors.New("it timed out (see --timeout)")
	case o.Failure != "":
		return errors.New(o.Failure)
	}
	return nil
}

// Cost is what a run took, as it is stored. What the host did not tell is nil.
type Cost struct {
	// Tokens are all that the host sent and received.
	Tokens  *float64 `json:"tokens,omitempty"`
	Turns   *float64 `json:"turns,omitempty"`
	Seconds *float64 `json:"seconds,omitempty"`
}

// Cost has only the time of a run that was stopped, whose counts are partial.
func (o *Outcome) Cost() Cost {
	if o.TimedOut {
		return Cost{Seconds: &o.Seconds}
	}
	return Cost{Told(o.Tokens), Told(o.Turns), &o.Seconds}
}

// Told returns nil for a count that the host did not give: no run takes nothing.
func Told(count float64) *float64 {
	if count == 0 {
		return nil
	}
	return &count
}

// ReadWorkspace returns the files that an agent left in a folder, without its repository and installed packages.
func ReadWorkspace(dir string) (tree.Tree, error) {
	return sandbox.ReadTree(dir, func(file string) bool { return file == ".git" || path.Base(file) == "node_modules" })
}
