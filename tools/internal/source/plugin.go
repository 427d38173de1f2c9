package source

import (
	"cmp"
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/markdown"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// Plugin is a named set of a collection's skills, commands and profiles.
type Plugin struct {
	Name, Dir string
	// parts are the files and folders that make it up.
	parts []string
	// found names what it has that no skill or profile can carry.
	found diag.List
}

// Has reports whether a skill's folder or a profile, in any of its places, is part of the plugin.
func (p Plugin) Has(places ...string) bool {
	return slices.ContainsFunc(places, func(place string) bool {
		return slices.ContainsFunc(p.parts, func(part string) bool { return tree.Within(part, place) })
	})
}

// pluginManifest is what matters here of a plugin.json, a marketplace.json or an entry of one.
type pluginManifest struct {
	Name                             string
	Source, Skills, Commands, Agents any
	Hooks, MCPServers, LSPServers    any
	Metadata                         struct{ PluginRoot string }
	Plugins                          []pluginManifest
}

//go:embed plugin.schema.json
var pluginSchemaText string
var pluginSchema = yamldoc.NewSchema(pluginSchemaText)

// manifestFolders are where hosts look for those files, from a plugin's or a marketplace's root.
var manifestFolders = []string{".claude-plugin", ".codex-plugin", ".cursor-plugin", ".plugin", ".github/plugin", ".agents/plugins"}

// findPlugins reads the manifests, and makes a skill of each command. It returns the commands' files.
func (w *walker) findPlugins() map[string]bool {
	commands := map[string]bool{}
	for _, name := range w.others {
		base, root := path.Base(name), path.Dir(name)
		if base != "plugin.json" && base != "marketplace.json" && base != "gemini-extension.json" {
			continue
		}
		i := slices.IndexFunc(manifestFolders, func(dir string) bool { return strings.HasSuffix("/"+root, "/"+dir) })
		if i >= 0 {
			root = path.Clean(strings.TrimSuffix(root, manifestFolders[i]))
		} else if !slices.ContainsFunc([]string{"skills", "commands", "agents"}, func(dir string) bool { _, err := fs.Stat(w.FS, path.Join(root, dir)); return err == nil }) {
			continue // Many programs have a plugin.json.
		}
		var m pluginManifest
		if f, ok := w.read(name, nil); ok {
			if text, _ := yamldoc.Text(name, f.Data); pluginSchema.LoadJSON(name, text, &m).Failed() {
				w.report(nil, diag.NotInstalled, root, "fix its JSON", "%s cannot be read, so the plugins, hooks and servers that only it names are left out", name)
			}
		}
		if base != "marketplace.json" {
			w.addPlugin(root, m, false, commands)
		}
		var remote []string
		for _, entry := range m.Plugins {
			if local, ok := entry.Source.(map[string]any); ok && local["source"] == "local" {
				entry.Source = local["path"]
			}
			if dir, ok := entry.Source.(string); !ok || strings.Contains(dir, "://") {
				remote, w.elsewhere[strings.ToLower(entry.Name)] = append(remote, entry.Name), repositoryOf(entry.Source)
			} else {
				if !strings.HasPrefix(dir, ".") {
					dir = path.Join(m.Metadata.PluginRoot, dir)
				}
				w.addPlugin(path.Join(root, dir), entry, path.Join(root, dir) == root, commands)
			}
		}
		if remote != nil {
			w.Findings.AddAs(diag.Note, diag.NotInstalled, diag.At(path.Join(w.Name, root), 1), "add each one's repository as a source of its own",
				"the marketplace's plugins from elsewhere are left out: %s", strings.Join(remote, ", "))
		}
	}
	if w.Plugins == nil && w.laidOutAsPlugin() {
		w.addPlugin(".", pluginManifest{}, false, commands)
	}
	return commands
}

// repositoryOf describes the source of a marketplace's entry that is not a folder.
func repositoryOf(source any) string {
	keys, _ := source.(map[string]any)
	for _, address := range []any{source, keys["repo"], keys["url"]} {
		if text, ok := address.(string); ok && keys["path"] != nil {
			return fmt.Sprintf("the folder %q of %q", fmt.Sprint(keys["path"]), text)
		} else if ok {
			return strconv.Quote(text)
		}
	}
	return "its repository"
}

// laidOutAsPlugin reports whether the collection is a plugin without a manifest, which Claude Code does not require.
// A host's own folder, such as .claude, has the same parts and is none.
func (w *walker) laidOutAsPlugin() bool {
	_, err := fs.Stat(w.FS, "skills")
	hasCommands := slices.ContainsFunc(w.under("commands"), markdown.Is) && (err == nil || len(w.under("agents")) > 0)
	return !strings.HasPrefix(w.folderName("."), ".") && (hasCommands || len(w.under("hooks/hooks.json")) > 0)
}

// addPlugin adds the plugin at root. One that shares that folder with others has only the parts that it lists.
func (w *walker) addPlugin(root string, m pluginManifest, shares bool, commands map[string]bool) {
	if !fs.ValidPath(root) {
		return
	}
	p := Plugin{Name: cmp.Or(m.Name, w.folderName(root)), Dir: path.Join(w.Name, root)}
	for _, part := range slices.Concat(paths(m.Skills), paths(m.Commands), paths(m.Agents)) {
		p.parts = append(p.parts, path.Join(p.Dir, part))
	}
	if !shares || p.parts == nil {
		p.parts = append(p.parts, p.Dir)
	}
	var lost []string
	for _, part := range []struct {
		what     string
		declared any
		files    []string
	}{
		{"hooks", m.Hooks, []string{"hooks/hooks.json", "hooks.json"}},
		{"MCP servers", m.MCPServers, []string{".mcp.json", "mcp.json"}},
		{"language servers", m.LSPServers, []string{".lsp.json"}},
		{"monitors", nil, []string{"monitors/monitors.json"}},
		{"output styles", nil, []string{"output-styles"}},
		{"commands on the PATH (bin/)", nil, []string{"bin"}},
		{"settings", nil, []string{"settings.json"}},
	} {
		if part.declared != nil || slices.ContainsFunc(part.files, func(file string) bool { return len(w.under(path.Join(root, file))) > 0 }) {
			lost = append(lost, part.what)
		}
	}
	if named, ok := m.Commands.(map[string]any); ok {
		for _, command := range named {
			if c, _ := command.(map[string]any); c["content"] != nil {
				lost = append(lost, "inline commands")
			}
		}
	}
	for _, dir := range append(paths(m.Commands), "commands") {
		dir = path.Join(root, dir)
		for _, file := range w.under(dir) {
			if path.Ext(file) == ".toml" {
				lost = append(lost, "TOML commands")
			} else if markdown.Is(file) && !commands[file] && !strings.EqualFold(path.Base(file), "README.md") {
				commands[file] = true
				w.addCommand(file, dir, p.Name)
			}
		}
	}
	for _, dir := range paths(m.Agents) {
		for _, file := range w.under(path.Join(root, dir)) {
			w.agents[file] = true
		}
	}
	if lost != nil {
		p.found.Add(diag.NotInstalled, diag.At(p.Dir, 1), "set them up in each host, or install the plugin with the host's own command",
			"the plugin's %s are left out", strings.Join(slices.Compact(lost), " and "))
	}
	w.Plugins = append(w.Plugins, p)
}

// paths reads a manifest's path or list of paths, or the sources of its named commands.
func paths(value any) []string {
	if named, ok := value.(map[string]any); ok {
		var out []string
		for _, command := range named {
			c, _ := command.(map[string]any)
			out = append(out, paths(c["source"])...)
		}
		return slices.Sorted(slices.Values(out))
	}
	list, ok := value.([]any)
	if !ok {
		list = []any{value}
	}
	var out []string
	for _, item := range list {
		if text, ok := item.(string); ok {
			out = append(out, text)
		}
	}
	return out
}

// under returns those of the files outside skills that are at or under a path.
func (c *Contents) under(name string) []string {
	start, found := slices.BinarySearch(c.others, name)
	if found {
		return c.others[start : start+1]
	}
	start, _ = slices.BinarySearch(c.others, name+"/")
	end, _ := slices.BinarySearch(c.others, name+"0") // The byte after a slash.
	return c.others[start:end]
}

// addCommand makes a skill of a command. The file stands for its folder.
func (w *walker) addCommand(file, commands, plugin string) {
	stem := strings.TrimSuffix(file, path.Ext(file))
	name := strings.TrimPrefix(stem, commands+"/")
	if file == commands {
		name = path.Base(stem)
	}
	skill := &gathering{Folder: Folder{Dir: path.Join(w.Name, file), Name: cmp.Or(slug(strings.ReplaceAll(name, "_", "-")), "command"), Command: cmp.Or(slug(plugin), "plugin")}}
	if f, ok := w.read(file, skill); ok {
		skill.Files = tree.Tree{{Path: "../" + path.Base(file), Data: f.Data}}
	}
	w.Skills = append(w.Skills, skill.Folder)
}

// nameCommands puts its plugin's name before that of a command that another skill or command has too.
func (w *walker) nameCommands() {
	count := map[string]int{}
	for _, f := range w.Skills {
		count[f.Name]++
	}
	for i, f := range w.Skills {
		if f.Command == "" || count[f.Name] == 1 {
			continue
		}
		if w.Skills[i].Name = f.Command + "-" + f.Name; f.Command == f.Name || count[w.Skills[i].Name] > 0 {
			w.Skills[i].Name = f.Name + "-command"
		}
		w.Skills[i].Findings.AddAs(diag.Note, diag.NameMismatch, diag.At(f.Dir, 1), "rename the command to choose its name", "another skill or command is named %q, so this command installs as %q", f.Name, w.Skills[i].Name)
	}
}

// commandText returns a command as a skill's text, which needs front matter. The description may be the first line.
func commandText(raw []byte) []byte {
	text, _ := yamldoc.Text("", raw)
	if _, _, fences := split(text); text == nil || fences > 0 {
		return raw
	}
	return append([]byte("---\n---\n"), text...)
}

func firstLine(body []byte) string {
	line, _, _ := strings.Cut(strings.TrimLeft(string(body), "# \t\n"), "\n")
	runes := []rune(cmp.Or(strings.TrimSpace(line), "A command."))
	return string(runes[:min(len(runes), 200)])
}
