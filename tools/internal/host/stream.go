package host

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// Line is one JSON object of a stream.
type Line struct {
	Type   string `json:"type"`
	Number int    `json:"-"`
	data   []byte
}

// Decode takes what fits from the line, since hosts use one key for values of several types.
func (l Line) Decode(into any) { _ = json.Unmarshal(l.data, into) }

// Has reports whether the line has a key.
func (l Line) Has(key string) bool { return l.value(key) != nil }

func (l Line) value(key string) json.RawMessage {
	var keys map[string]json.RawMessage
	l.Decode(&keys)
	return keys[key]
}

// Split returns a stream's lines. Its notes say what it passed over: plain text, and a last line that was
// cut short. Its error names the first other line that is damaged, and the sound ones are still returned.
func Split(stream []byte) (lines []Line, notes []string, damaged error) {
	all, others := bytes.Split(bytes.TrimRight(stream, " \t\r\n"), []byte("\n")), 0
	for i, data := range all {
		l := Line{Number: i + 1, data: bytes.TrimSpace(data)}
		var syntax *json.SyntaxError
		if !bytes.HasPrefix(l.data, []byte("{")) {
			others += min(len(l.data), 1)
		} else if err := json.Unmarshal(l.data, &l); !errors.As(err, &syntax) {
			lines = append(lines, l)
		} else if l.Number == len(all) {
			notes = append(notes, "the last line is incomplete")
		} else if damaged == nil {
			damaged = fmt.Errorf("line %d: %w: each line must be one whole JSON object", l.Number, err)
		}
	}
	if others > 0 {
		notes = append(notes, fmt.Sprintf("lines passed over, since they are not JSON: %d", others))
	}
	return lines, notes, damaged
}

// Usage is how several hosts count the tokens of a turn.
type Usage struct {
	Input  float64 `json:"input_tokens"`
	Output float64 `json:"output_tokens"`
}

// Recorder builds a transcript from calls and their later results.
type Recorder struct {
	Transcript
	calls map[string]int
}

// Require notes a line whose key is not an object, which would otherwise pass for one in which nothing happened.
func (r *Recorder) Require(l Line, key string) {
	if r.Malformed == nil && !bytes.HasPrefix(l.value(key), []byte("{")) {
		r.Malformed = fmt.Errorf("line %d: %q is not an object", l.Number, key)
	}
}

// Add appends an event.
func (r *Recorder) Add(e Event) {
	if r.calls == nil {
		r.calls = map[string]int{}
	}
	if e.ID != "" {
		r.calls[e.ID] = len(r.Events)
	}
	r.Events = append(r.Events, e)
}

// Say records that the agent at the top spoke.
func (r *Recorder) Say(line int) { r.Add(Event{Line: line, Kind: Said}) }

// Settle records how a call ended, and returns it, or nil if it is unknown.
func (r *Recorder) Settle(id string, succeeded, refused bool) *Event {
	i, ok := r.calls[id]
	if !ok {
		return nil
	}
	r.Events[i].Succeeded, r.Events[i].Refused = succeeded, refused
	return &r.Events[i]
}

// Finish is Settle for a call that waits for its work, so that a dispatched agent has returned too.
func (r *Recorder) Finish(line int, id string, succeeded, refused bool) {
	if call := r.Settle(id, succeeded, refused); call != nil && call.Kind == Dispatched {
		r.Return(line, id)
	}
}

// Return records that a dispatched agent has ended.
func (r *Recorder) Return(line int, id string) { r.Add(Event{Line: line, Kind: Returned, Agent: id}) }
