package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Request is what a host sent, in the same form for every API.
type Request struct {
	// Text is every string in the request, each on its own lines.
	Text string
	// Said is the user's side of the conversation, without tool results.
	Said string
	// Tools has the text of each tool on offer. A tool in a namespace is named "namespace.tool".
	Tools map[string]string
	// Results are those of the calls so far, oldest first.
	Results []string
}

func newRequest(body object) *Request {
	r := &Request{Text: text(body), Tools: map[string]string{}}
	r.addTools(body["tools"], "")
	for _, item := range slices.Concat(objects(body["input"]), objects(body["messages"]), objects(body["contents"])) {
		r.addTools(item["tools"], "") // Codex also declares tools in an item.
		switch kind := field(item, "type"); {
		case item["role"] == "tool" || strings.HasSuffix(kind, "_output"):
			r.Results = append(r.Results, text(item["output"], item["content"]))
		case item["role"] == "user" || kind == "agent_message":
			r.addParts(item)
		}
	}
	return r
}

func (r *Request) addParts(item object) {
	if said, ok := item["content"].(string); ok {
		r.Said += said + "\n"
	}
	for _, part := range append(objects(item["content"]), objects(item["parts"])...) {
		if part["type"] == "tool_result" || part["functionResponse"] != nil {
			r.Results = append(r.Results, text(part["content"], part["functionResponse"]))
		} else {
			r.Said += text(part)
		}
	}
}

func (r *Request) addTools(tools any, prefix string) {
	for _, tool := range objects(tools) {
		if function, ok := tool["function"].(object); ok {
			tool = function
		}
		switch {
		case tool["type"] == "namespace":
			r.addTools(tool["tools"], field(tool, "name")+".")
		case tool["functionDeclarations"] != nil:
			r.addTools(tool["functionDeclarations"], "")
		default:
			r.Tools[prefix+cmp.Or(field(tool, "name"), field(tool, "type"))] = text(tool)
		}
	}
}

func field(o object, key string) string {
	s, _ := o[key].(string)
	return s
}

// objects returns the objects in a JSON array, and nothing for any other value.
func objects(v any) []object {
	var found []object
	items, _ := v.([]any)
	for _, item := range items {
		if o, ok := item.(object); ok {
			found = append(found, o)
		}
	}
	return found
}

// text joins the strings within JSON values.
func text(values ...any) string {
	var b strings.Builder
	for _, value := range values {
		switch v := value.(type) {
		case string:
			b.WriteString(v + "\n")
		case []any:
			b.WriteString(text(v...))
		case object:
			for _, key := range slices.Sorted(maps.Keys(v)) {
				b.WriteString(text(v[key]))
			}
		}
	}
	return b.String()
}
