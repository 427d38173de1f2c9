package codex

import (
	"encoding/json"

	"github.com/skillplane/skillplane/tools/internal/host"
)

type item struct {
	ID, Type, Status, Command, Query, Tool, Text string
	Changes                                      []struct{ Path, Kind string }

	line int
}

func (Host) Prints(l host.Line) bool { return l.Type == "thread.started" }

// Transcript takes each item where it started, in the state in which it ended.
func (Host) Transcript(lines []host.Line) host.Transcript {
	var r host.Recorder
	var items []*item
	known := map[string]*item{}
	for _, raw := range lines {
		var l struct {
			Item  item
			Error struct{ Message string }
			Usage host.Usage
		}
		switch raw.Decode(&l); raw.Type {
		case "thread.started": // A resumed run numbers its items afresh.
			clear(known)
		case "turn.completed":
			r.Ended, r.Tokens = raw.Number, r.Tokens+l.Usage.Input+l.Usage.Output
		case "turn.failed":
			r.Failure = l.Error.Message
		case "item.started", "item.updated", "item.completed":
			r.Require(raw, "item")
			if earlier := known[l.Item.ID]; earlier != nil {
				l.Item.line = earlier.line
				*earlier = l.Item
			} else {
				l.Item.line, r.Ended = raw.Number, 0
				known[l.Item.ID], items = &l.Item, append(items, &l.Item)
			}
		}
	}
	for _, item := range items {
		item.record(&r)
	}
	return r.Transcript
}

func (i *item) record(r *host.Recorder) {
	e := host.Event{Line: i.line, Tool: i.Type, Refused: i.Status == "declined", Succeeded: i.Status == "completed"}
	switch i.Type {
	case "reasoning", "todo_list", "error":
		return
	case "agent_message":
		r.Answer, e = i.Text, host.Event{Line: i.line, Kind: host.Said}
	case "command_execution":
		input, _ := json.Marshal(host.Object{"command": i.Command}) // A string always encodes.
		e.Kind, e.Text, e.Input = host.RanShell, i.Command, string(input)
	case "file_change":
		for _, change := range i.Changes {
			e.Kind, e.Paths, e.Deletes, e.Refused = host.Edited, []string{change.Path}, change.Kind == "delete", e.Refused || i.Status == "failed"
			r.Add(e)
		}
		return
	case "web_search":
		e.Kind, e.Text = host.UsedWeb, i.Query
	case "collab_tool_call":
		// The stream gives neither the new agent's profile, nor its calls, nor its tokens.
		if e.Kind, e.Tool, r.Tokens = host.Planned, i.Tool, 0; i.Tool == "spawn_agent" {
			e.Kind, e.ID, e.Refused = host.Dispatched, i.ID, i.Status == "failed"
		}
	default:
		e.Kind, e.Tool = host.UsedTool, i.Type+" "+i.Tool
	}
	r.Add(e)
}
