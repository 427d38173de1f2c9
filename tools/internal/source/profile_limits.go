package source

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// Limit is a key by which a profile that was written for one host takes tools away.
type Limit struct {
	Key string `json:"key"`
	// Deny names tools, perhaps with wildcards or arguments.
	Deny []string `json:"deny"`
	// Only is nil unless the key denies everything else.
	Only []string `json:"only"`
}

// These match a key in lower case, without hyphens and underscores.
var (
	allowKey = lazy.Regexp(`^((allow(ed)?|included?|enabled|available|core|permitted)tools|tools(allow(ed|list)?)?)$`)
	denyKey  = lazy.Regexp(`^((disallow(ed)?|deny|denied|excluded?|disabled?|blocked|forbidden)tools|tools(disallow(ed)?|deny(list)?|denied))$`)
	// An unknown key may be a denial that we cannot read, or the profile's only limit.
	likeDenial = lazy.Regexp(`deny|denied|allowed?to|disal|forbid|restrict|readonly|^(no|can(not)?|allow)(edit|write|bash|shell|tool|web|network)|(block|exclu|disabl).*tool|tool.*(block|exclu|disabl)`)
	likeLimit  = lazy.Regexp(`tool|permiss|permit|sandbox|^allow|^(access|groups|writ(e?)able)$`)
	// toolKey is a tool's name used as a key, as in "write: false".
	toolKey = lazy.Regexp(`^(write|edit|bash|shell|execute|network|web(fetch|search)?)$`)
	// exception is a word that makes a denial of the tools after it, as in "All tools except Write".
	exception = lazy.Regexp(`(?i)^\(?(except|but|not?|without|excluding|minus)($|[ :])`)
)

// readOnly leaves the tools that change nothing.
var readOnly = []string{string(Read), string(Search), "webfetch", "websearch"}

// limitHint names no key to rename to: the nearest one may grant what the author meant to deny.
const limitHint = "list what the agent may do under capabilities, or what it may not under disallowedTools; or remove the key"

func plainKey(key string) string {
	return strings.ToLower(strings.NewReplacer("-", "", "_", "", " ", "").Replace(key))
}

// readLimits takes each key that limits the agent's tools, in any host's spelling, and refuses
// one that it cannot read. front lacks the keys that have no value.
func (p *Profile) readLimits(keys []Key, front map[string]any, found *diag.List) {
	var unknown []Key
	for _, k := range keys {
		value, name := front[k.Name], plainKey(k.Name)
		limit, ok := Limit{Key: k.Name}, true
		_, isMap := value.(map[string]any)
		switch setting := plainKey(k.Text); {
		case name == "permission" || name == "permissions" || name == "tools" && isMap:
			limit.Deny, limit.Only, ok = readPermissions(value)
		case allowKey().MatchString(name):
			if limit.Only, ok = toolNames(value); slices.Equal(limit.Only, []string{"*"}) {
				continue
			} else if slices.ContainsFunc(limit.Only, exception().MatchString) {
				ok = false
			} else if p.Tools == nil && (k.Name == "tools" || front["tools"] == nil && p.Capabilities == nil) {
				p.Tools, p.Lines["tools"], limit.Only = limit.Only, k.Line, nil
				p.Keys = slices.DeleteFunc(p.Keys, func(other Key) bool { return other.Name == k.Name })
			}
		case denyKey().MatchString(name):
			limit.Deny, ok = toolNames(value)
			ok = ok || value == nil
		case name == "readonly":
			if ok = slices.Contains([]string{"false", "no", "off"}, setting); slices.Contains([]string{"true", "yes", "on"}, setting) {
				limit.Only, ok = readOnly, true
			}
		case name == "sandboxmode" || name == "sandbox":
			if ok = slices.Contains([]string{"workspacewrite", "dangerfullaccess", "false"}, setting); setting == "readonly" {
				limit.Only, ok = readOnly, true
			}
		case name == "permissionmode" || name == "approvalmode" || name == "mode":
			if setting == "plan" || setting == "readonly" || name == "mode" && setting == "ask" {
				limit.Only = readOnly
			}
		case name == "commandexecutionpolicy":
			if setting == "off" || setting == "false" {
				limit.Deny = []string{string(Execute)}
			}
		default:
			unknown = append(unknown, k)
		}
		if !ok {
			found.Add(diag.Schema, diag.At(p.File, k.Line), limitHint, "cannot tell which tools %q leaves the agent, and it must not get them all", k.Name)
		} else if len(limit.Deny) > 0 || limit.Only != nil {
			p.Limits = append(p.Limits, limit)
		}
	}
	closed := p.Tools != nil || p.Capabilities != nil
	for _, k := range unknown {
		name := plainKey(k.Name)
		near := diag.Nearest(name, []string{"capabilities", "tools", "allowedtools", "disallowedtools", "permission", "readonly"})
		if near != "" && name != "hooks" || likeDenial().MatchString(name) || toolKey().MatchString(name) && !isTrue(k.Text) || !closed && likeLimit().MatchString(name) {
			found.Add(diag.Schema, diag.At(p.File, k.Line), limitHint, "unknown key %q may be a limit, which must not be passed over", k.Name)
		}
	}
	// No host acts on metadata, so a profile whose only limit is there would get every tool.
	if metadata, _ := front["metadata"].(map[string]any); !closed && p.Limits == nil {
		for _, key := range slices.Sorted(maps.Keys(metadata)) {
			if name := plainKey(key); allowKey().MatchString(name) || denyKey().MatchString(name) || name == "permission" || name == "permissions" ||
				name == "readonly" && isTrue(fmt.Sprint(metadata[key])) {
				found.Add(diag.Schema, p.At("metadata"), "move it out of metadata; or rename it, if it is no limit", "%q under metadata limits nothing, so the agent would get every tool", key)
			}
		}
	}
}

// toolNames reads a list of tools, or a line of them. Only [] stands for none: hosts differ on an empty value.
func toolNames(value any) ([]string, bool) {
	items, isList := value.([]any)
	if !isList {
		items = []any{value}
	}
	names := []string{}
	for _, item := range items {
		text, ok := item.(string)
		// Hosts take "Write;Bash" for one name, which would deny nothing.
		if tool, _, _ := strings.Cut(text, "("); !ok || strings.Contains(tool, ";") {
			return nil, false
		}
		names = append(names, words(text)...)
	}
	return names, isList || len(names) > 0
}

// readPermissions reads a verdict for all tools, a verdict for each, or lists under allow, ask and deny.
// A tool that must ask first, or is allowed only for some arguments, counts as denied.
func readPermissions(value any) (deny, only []string, ok bool) {
	rules, isMap := value.(map[string]any)
	if !isMap {
		if rules = map[string]any{"*": value}; !slices.Contains([]any{"allow", "ask", "deny"}, value) {
			return nil, nil, false
		}
	}
	allowed, closed := []string{}, false
	for _, key := range slices.Sorted(maps.Keys(rules)) {
		rule := rules[key]
		names, isList := toolNames(rule)
		switch name := plainKey(key); {
		case name == "allow" || name == "allowed" || name == "include":
			allowed, closed = append(allowed, names...), true
		case slices.Contains([]string{"deny", "denied", "ask", "exclude", "disallow", "disallowed"}, name):
			deny = append(deny, names...)
		case rule == true || rule == "allow":
			allowed, isList = append(allowed, key), true
		case key == "*":
			closed, isList = true, true
		default:
			deny, isList = append(deny, key), !likeDenial().MatchString(name)
		}
		if !isList || rule == true && likeDenial().MatchString(plainKey(key)) {
			return nil, nil, false
		}
	}
	if closed && !slices.Contains(allowed, "*") {
		only = allowed
	}
	return deny, only, true
}
