package library

import (
	"errors"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/skillplane/skillplane"
	"github.com/skillplane/skillplane/tools/internal/compile"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

func inMemory(name string, rank int, files tree.Tree) Collection {
	c := must(source.Files(name, files.Under(name)))
	c.Rank = rank
	return Collection{Collection: c, Placement: compile.Exposed, Replaces: true}
}

func builtInWith(opts Options) (*Library, error) {
	opts.Root, opts.RootName = skillplane.Library, "built-in"
	return Load(opts)
}

func TestExcludePrunesRoutes(t *testing.T) {
	team := inMemory("team", 1, tree.Tree{
		withBody("ours", "", "Ours."), file("ours/routing.yaml", "{layer: foundation, topic: team, roles: [task], professionals: [installed-client-change-builder], use_when: [always]}"),
	})
	team.Placement = compile.Routed
	gone := []string{"android-platform-extension", "swift-pitfalls", "installed-client-change-builder", "ai-code-review-refactor", "sessions-and-tokens", "money-and-decimals"}
	for _, flow := range []compile.Flow{compile.ControlPlane, compile.Direct} {
		lib := must(builtInWith(Options{Exclude: append(gone[:5:5], "values"), Collections: []Collection{team}, Flow: flow}))
		if len(lib.Findings) > 0 {
			t.Error(lib.Findings)
		}
		built := open(t, build(t, lib, "codex"))
		for _, f := range built {
			if path.Dir(f.Path) == ".agents/skills/"+compile.KnowledgeDir && !slices.Contains(gone, strings.TrimSuffix(path.Base(f.Path), ".md")) {
				continue // An author's own words may name anything.
			}
			for _, name := range gone {
				if strings.Contains(f.Path+string(f.Data), name) {
					t.Errorf("%s names %s", f.Path, name)
				}
			}
		}
		if c := lib.Index.Card("ours"); c == nil || !c.Unrouted() {
			t.Errorf("the team's skill is %+v", c)
		}
	}
}

func TestANameThatMatchesNothing(t *testing.T) {
	with := func(change func(*Collection)) Options {
		c := inMemory("team", 1, plugin)
		change(&c)
		return Options{Collections: []Collection{c}}
	}
	for want, opts := range map[string]Options{
		`"swift-pitfalls"`: {Exclude: []string{"swift-pitfall"}},
		`"security"`:       {Exclude: []string{"securty"}},
		"direct flow":      {Exclude: []string{compile.Control}},
		`"recount"`:        with(func(c *Collection) { c.Only = []string{"recont"} }),
		`"stock"`:          with(func(c *Collection) { c.Exclude = []string{"stocks"} }),
		`"broken-link"`:    with(func(c *Collection) { c.Ignore = []string{"broken-links"} }),
	} {
		_, err := builtInWith(opts)
		if e, ok := errors.AsType[*source.NoMatch](err); !ok || !strings.Contains(e.Hint, want) {
			t.Errorf("got %v, want a hint with %s", err, want)
		}
	}
}

func TestChoosingFromAMarketplace(t *testing.T) {
	market := slices.Concat(plugin.Under("plugins/shop"), tree.Tree{
		file(".claude-plugin/marketplace.json", `{"plugins": [{"name": "retail", "source": "./plugins/shop"}, {"name": "far", "source": {"source": "github"}},
			{"name": "documents", "source": "./", "skills": ["./skills/pdf"]}]}`),
		withBody("skills/pdf", "", "See [the table](../cut/table.md)."), withBody("skills/cut", "metadata: {internal: true}\n", "Cut."), file("skills/cut/table.md", "Rows."),
	})
	const shop = "auditor count git-sync-all recount retail-count"
	for _, c := range []struct{ only, exclude, want string }{
		{"retail", "", shop}, {"stock", "", shop}, {"shop", "", shop}, {"./plugins/shop/", "", shop},
		{"documents", "", "pdf"}, {"cut PDF", "", "cut pdf"}, {"", "retail", "pdf"}, {"stock", "auditor recount", "count git-sync-all retail-count"},
	} {
		chosen := inMemory("market", 1, market)
		chosen.Only, chosen.Exclude = strings.Fields(c.only), strings.Fields(c.exclude)
		var names []string
		listing := must(List(chosen))
		for _, item := range listing.Items {
			names = append(names, item.Name)
		}
		if slices.Sort(names); strings.Join(names, " ") != c.want {
			t.Errorf("only %q, without %q: got %q, want %s", c.only, c.exclude, names, c.want)
		}
		if lib := must(Load(Options{Collections: []Collection{chosen}})); c.want == "pdf" {
			expect(t, lib.Files(), "", "pdf/SKILL.md: (_shared/cut/table.md)", "pdf/_shared/cut/table.md")
			if len(listing.Files) != 2 || strings.Contains(lib.Findings.Error(), "hooks") {
				t.Errorf("pdf alone comes with %d files and %v", len(listing.Files), lib.Findings)
			}
		}
	}
}

func TestALaterSourceReplaces(t *testing.T) {
	const builder = "backend-change-builder"
	first := inMemory("first", 1, tree.Tree{withBody("notes", "", "First."), withBody("caching", "", "Our [cache](gone.md).")})
	first.Ignore = []string{"broken-link"}
	second := inMemory("second", 2, tree.Tree{
		withBody("notes", "", "Second."), withBody(builder, "", "Our [way](way.md)."), file(builder+"/way.md", ""),
		file("agents/review-agent.md", "---\ndescription: Reviews.\n---\nOur review.\n"),
	})
	for _, second.Placement = range []compile.Placement{compile.Exposed, compile.Routed} {
		lib := must(builtInWith(Options{Collections: []Collection{second, first}}))
		if len(lib.Findings) > 0 {
			t.Error(lib.Findings)
		}
		expect(t, build(t, lib, "claude"), ".claude/skills", map[bool]string{true: "notes/SKILL.md", false: "K/notes.md"}[second.Placement == compile.Exposed]+": Second.",
			builder+"/SKILL.md: Our [way](way.md).", builder+"/SKILL.md: selectors/"+builder+".md", "C/SKILL.md: \n"+builder+" |",
			"C/selectors/topics/backend.md: (../../../caching/SKILL.md)", "!K/caching.md", "../agents/review-agent.md: Our review.", "C/roles/review-agent.md: Our review.")
	}
}
