package capture

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/cli"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Arm is one side of a comparison.
type Arm string

// The arms of the plainest comparison.
const (
	Baseline  Arm = "baseline"
	WithSkill Arm = "with-skill"
)

// Origin says who wrote a capture.
type Origin string

// Only a ModelRun is evidence. An Authored capture tests the scorer.
const (
	ModelRun Origin = "model-run"
	Authored Origin = "authored"
)

// ModelName returns the name to record: a host reports the full one, where a user may ask for an alias or for none.
func ModelName(asked, reported string) string { return cmp.Or(reported, asked) }

// Record is one stored run, in any format.
type Record interface {
	// Inputs are what the model was given.
	Inputs() Digests
	// Output identifies what it produced.
	Output() string
}

// Store reads and writes the records of one format, each in a file of its own.
type Store[R Record] struct {
	Schema *yamldoc.Schema
	// Verify, if set, refuses a record that was edited or moved.
	Verify func(file string, r *R) error
	// Encode, if set, takes the place of indented JSON.
	Encode func(R) ([]byte, error)
}

// ErrSecondTry refuses another output for the same inputs: running until one passes would measure nothing.
var ErrSecondTry = errors.New("has another answer to the same inputs")

// Read returns the record in a file, or nil if there is no such file.
func (s Store[R]) Read(file string) (*R, error) {
	raw, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var r R
	if filepath.Ext(file) == ".json" {
		err = s.Schema.LoadJSON(file, raw, &r).Err()
	} else {
		_, found := s.Schema.Load(file, raw, &r)
		err = found.Err()
	}
	if err == nil && s.Verify != nil {
		err = s.Verify(file, &r)
	}
	if err != nil {
		return nil, err
	}
	return &r, nil
}

// Put stores a new run in place of none, or of a stale one. Unless told to replace it, it keeps a run of the same inputs.
func (s Store[R]) Put(file string, r R, replace bool) error {
	switch old, err := s.Read(file); {
	case replace:
	case err != nil:
		return fmt.Errorf("%s exists, and cannot be read as a capture: %s", file, err.Error()) // Wrapped, its findings would hide this.
	case old == nil || len((*old).Inputs().Changed(r.Inputs())) > 0:
	case (*old).Output() != r.Output():
		return fmt.Errorf("%s %w", file, ErrSecondTry)
	default:
		return nil
	}
	return s.Write(file, r)
}

// Write stores a record whatever the file had, whole or not at all.
func (s Store[R]) Write(file string, r R) error {
	encode := s.Encode
	if encode == nil {
		encode = indented[R]
	}
	data, err := encode(r)
	if err != nil {
		return err
	}
	if err := (tree.Tree{{Path: filepath.Base(file) + ".partial", Data: data}}).Write(filepath.Dir(file)); err != nil {
		return err
	}
	return os.Rename(file+".partial", file)
}

func indented[T any](value T) ([]byte, error) {
	var data bytes.Buffer
	err := cli.WriteJSON(&data, value)
	return data.Bytes(), err
}
