package fetch

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/lazy"
)

var (
	shortCommit = lazy.Regexp(`^[0-9a-fA-F]{7,64}$`)
	badRef      = lazy.Regexp(`^[-+/]|[\x00-\x20\x7f~^:?*\[\\]|\.\.|@\{`)
)

// CheckRef refuses what is no name of a branch, a tag or a commit.
func CheckRef(ref string) error {
	if badRef().MatchString(ref) {
		return fmt.Errorf("%q is not the name of a branch, a tag or a commit", ref)
	}
	return nil
}

// Resolve returns the commit that a branch, a tag or a commit's first digits name now. "" is the default branch.
func (c *Cache) Resolve(url, ref string) (string, error) {
	if err := CheckRef(ref); err != nil {
		return "", err
	} else if commit := strings.ToLower(ref); fullCommit().MatchString(commit) {
		return commit, nil
	}
	r, err := c.scratch(url, "")
	if err != nil {
		return "", err
	}
	defer r.remove()
	ref = cmp.Or(ref, "HEAD")
	refs, err := r.refs(ref)
	if err != nil {
		return "", err
	}
	branch, tag := refs["refs/heads/"+ref], refs["refs/tags/"+ref]
	if branch != "" && tag != "" && branch != tag {
		// Whoever may push a tag could otherwise take a branch's place.
		return "", fmt.Errorf("%s has both a branch and a tag %q: write refs/heads/%[2]s or refs/tags/%[2]s", Redact(url), ref)
	}
	if commit := cmp.Or(refs[ref], branch, tag); commit != "" {
		return commit, nil
	} else if ref == "HEAD" {
		return "", fmt.Errorf("%s has no default branch: it is empty, or needs a ref", Redact(url))
	}
	if shortCommit().MatchString(ref) {
		r.announce("Fetching the history of %s, to find %s", Redact(url), ref)
		if err := r.fetchHistory(); err != nil {
			return "", fmt.Errorf("cannot fetch %s: %w", Redact(url), err)
		} else if commit, err := r.commitOf(ref); err == nil {
			return commit, nil
		}
	}
	hint := "give one that `git ls-remote` shows"
	if names := shortNames(refs); len(names) > 0 && (len(names) <= 10 || diag.Nearest(ref, names) != "") {
		hint = diag.Suggest(ref, names)
	}
	return "", fmt.Errorf("%s has no branch, tag or commit %q: %s", Redact(url), ref, hint)
}

// SplitLink divides what follows /tree/ in a link into a ref and a folder. Only the server knows
// where a branch with slashes in its name ends.
func (c *Cache) SplitLink(url, rest string) (ref, folder string, err error) {
	ref, folder, _ = strings.Cut(rest, "/")
	if folder == "" || fullCommit().MatchString(ref) {
		return ref, folder, nil
	}
	r, err := c.scratch(url, "")
	if err != nil {
		return "", "", err
	}
	defer r.remove()
	refs, err := r.refs("")
	for _, name := range shortNames(refs) {
		if after, ok := strings.CutPrefix(rest+"/", name+"/"); ok && len(name) > len(ref) {
			ref, folder = name, strings.TrimSuffix(after, "/")
		}
	}
	return ref, folder, err
}

// refs gives the commits of the remote's refs: at least of those that a name could stand for.
func (r *repository) refs(name string) (map[string]string, error) {
	args := []string{"ls-remote", "--heads", "--tags", "--", r.url}
	if name == "HEAD" || strings.HasPrefix(name, "refs/") {
		args = []string{"ls-remote", "--", r.url, name, name + "^{}"}
	}
	if r.terminal() != nil {
		r.announce("Asking %s for its refs", Redact(r.url))
	}
	out, err := r.output(args...)
	if err != nil {
		return nil, fmt.Errorf("cannot reach %s: %w", Redact(r.url), err)
	}
	refs := map[string]string{}
	for line := range strings.Lines(out) {
		commit, ref, _ := strings.Cut(strings.TrimSpace(line), "\t")
		// An annotated tag is listed twice: as itself, and as its commit.
		if ref, peeled := strings.CutSuffix(ref, "^{}"); fullCommit().MatchString(commit) && (peeled || refs[ref] == "") {
			refs[ref] = commit
		}
	}
	return refs, nil
}

func shortNames(refs map[string]string) []string {
	var names []string
	for _, ref := range slices.Sorted(maps.Keys(refs)) {
		names = append(names, strings.TrimPrefix(strings.TrimPrefix(ref, "refs/heads/"), "refs/tags/"))
	}
	return names
}
