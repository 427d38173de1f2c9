package install

import (
	"fmt"
	"io"

	"github.com/gofrs/flock"
)

// Lock makes the runs in one scope take turns, and tells progress if it has to wait. The system
// lets go of the lock when the process ends, however it ends.
func (s Site) Lock(scope Scope, progress io.Writer) (unlock func(), err error) {
	name, flag := lockFile(s.Root(scope))
	lock := flock.New(name, flock.SetFlag(flag))
	held, err := lock.TryLock()
	if err == nil && !held {
		fmt.Fprintln(progress, "Waiting for another skillplane to finish...")
		err = lock.Lock()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", s.Root(scope), cause(err))
	}
	return func() { _ = lock.Unlock() }, nil // Failing that, it ends with the process.
}
