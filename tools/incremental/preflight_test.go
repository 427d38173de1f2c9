//go:build incremental

package incremental

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestPreflight(t *testing.T) {
	c := warmClone(t)
	build := []string{"build", "//dist:codex", startCache(t).flag}
	fails := func(t *testing.T, wants ...string) {
		t.Helper()
		out, err := c.Bazel(build...)
		for _, want := range wants {
			if err == nil || !strings.Contains(string(out), want) {
				t.Errorf("want a failure with %q, got:\n%s", want, out)
			}
		}
	}

	t.Run("one build reports every kind of fault, and leaves no tree", func(t *testing.T) {
		edit(t, c, "skills/foundation/caching/SKILL.md", "description:", "licence: MIT\ndescription:")
		edit(t, c, body, "\n# ", "\nSee [the notes](notes.md).\n\n# ")
		edit(t, c, "skills/professional/backend-change-builder/routing.yaml", "reviewer: ai-code-review-refactor", "reviewer: web3-product-extension")
		edit(t, c, routing, "skip_when:\n", "skip_when:\n  - a skill is being written (use skill-authoring)\n")
		fails(t, "caching/SKILL.md:3:1", "[unknown-key]", "[broken-link]", "[domain-as-primary]", "[source-leak]", "hint: ")
		if left, _ := os.ReadDir(filepath.Join(c.Dir, "bazel-bin/dist/codex")); len(left) > 0 {
			t.Errorf("the tree has %v", left)
		}
	})
	t.Run("a skill over its budget", func(t *testing.T) {
		edit(t, c, body, "\n# ", strings.Repeat("\nOne more line of advice.", 200)+"\n# ")
		fails(t, "[token-budget]")
	})
	t.Run("a stale BUILD file", func(t *testing.T) {
		edit(t, c, routing, "professionals: [", "professionals: [logging-design-gate, ")
		fails(t, "[stale-build-file]")
	})
	t.Run("no BUILD file", func(t *testing.T) {
		must(0, os.Remove(filepath.Join(c.Dir, filepath.Dir(body), "BUILD.bazel")))(t)
		fails(t, "has no BUILD file")
	})
}
