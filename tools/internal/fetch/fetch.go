// Package fetch gets one commit of a Git repository, with the user's own git, into a cache that needs
// no network afterwards. It is the only code that downloads a collection.
//
// Nothing is ever checked out. The commit's blobs go straight into one archive, so no hook, filter,
// submodule or line-end setting has a say, and no name in the repository becomes a path on disk.
package fetch

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/skillplane/skillplane/tools/internal/lazy"
)

// CacheVariable names the environment variable that moves the cache.
const CacheVariable = "SKILLPLANE_CACHE"

// Cache keeps each fetched commit as one file, which appears whole or not at all.
type Cache struct {
	Dir string
	// Progress, if set, is told of each use of the network.
	Progress io.Writer
}

// UserCache returns the cache that the user's projects share.
func UserCache(progress io.Writer) (*Cache, error) {
	dir := os.Getenv(CacheVariable)
	if dir == "" {
		base, err := os.UserCacheDir()
		if err != nil {
			return nil, fmt.Errorf("there is no folder to keep fetched sources in: set %s", CacheVariable)
		}
		dir = filepath.Join(base, "skillplane")
	}
	dir, err := filepath.Abs(filepath.Join(dir, "git"))
	return &Cache{dir, progress}, err
}

var fullCommit = lazy.Regexp(`^([0-9a-f]{40}|[0-9a-f]{64})$`)

// Short abbreviates a commit for a message.
func Short(commit string) string { return commit[:min(len(commit), 12)] }

// Get returns a commit's files, and fetches them from url unless the cache has them.
func (c *Cache) Get(url, commit string) (*Snapshot, error) {
	if fullCommit().MatchString(commit) { // Refetch refuses anything else.
		if s, err := Open(c.file(commit)); err == nil {
			return s, nil
		}
	}
	return c.Refetch(url, commit)
}

// Refetch is Get for a commit whose copy in the cache is in doubt. That copy stays if the fetch fails.
func (c *Cache) Refetch(url, commit string) (*Snapshot, error) {
	if !fullCommit().MatchString(commit) {
		return nil, fmt.Errorf("%q is not a full commit", commit)
	}
	r, err := c.scratch(url, commit)
	if err != nil {
		return nil, err
	}
	defer r.remove()
	r.announce("Fetching %s at %s", Redact(url), Short(commit))
	if err = r.fetch("--depth=1", commit); err != nil && needsHistory().MatchString(err.Error()) {
		r.announce("The server does not give that commit alone, so this fetches the history")
		err = r.fetchHistory()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot fetch %s: %w", Redact(url), err)
	}
	if found, _ := r.commitOf(commit); found != commit {
		return nil, fmt.Errorf("%s has no commit %s: its history may have been rewritten", Redact(url), commit)
	}
	archive := filepath.Join(r.dir, "snapshot.zip")
	if err := r.archive(commit, archive); err != nil {
		return nil, fmt.Errorf("cannot take commit %s of %s: %w", Short(commit), Redact(url), err)
	}
	// Another run may have won the race, with the same bytes. Windows then refuses the rename.
	moved := os.Rename(archive, c.file(commit))
	s, err := Open(c.file(commit))
	if err != nil {
		return nil, cmp.Or(moved, err)
	}
	return s, nil
}

// needsHistory matches the ways in which a server that can be reached refuses a shallow fetch of one commit.
var needsHistory = lazy.Regexp(`unadvertised object|not our ref|support shallow`)

func (c *Cache) file(commit string) string { return filepath.Join(c.Dir, commit+".zip") }

const scratchPrefix = "tmp-"

// scratch makes an empty repository whose hash is that of the commit, if one is given.
func (c *Cache) scratch(url, commit string) (*repository, error) {
	if err := CheckURL(url); err != nil && !filepath.IsAbs(url) { // A bundle has no URL.
		return nil, err
	}
	c.sweep()
	err := os.MkdirAll(c.Dir, 0o700) // Private repositories end up here.
	r := &repository{url: url, progress: c.Progress}
	if err == nil {
		r.dir, err = os.MkdirTemp(c.Dir, scratchPrefix)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot write to the cache: %w\nSet %s to a folder that can be written", err, CacheVariable)
	}
	args := []string{"init", "--quiet", "--bare", "--template="}
	if len(commit) == 64 {
		args = append(args, "--object-format=sha256")
	}
	if _, err := r.output(args...); err != nil {
		r.remove()
		return nil, err
	}
	return r, nil
}

// sweep removes what killed runs left, once no live run can still be using it.
func (c *Cache) sweep() {
	entries, _ := os.ReadDir(c.Dir) // A cache that cannot be read fails at the next step.
	for _, e := range entries {
		if !strings.HasPrefix(e.Name(), scratchPrefix) {
			continue
		}
		if info, err := e.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(c.Dir, e.Name())) // Failing that, the next run tries again.
		}
	}
}
