package claims

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/skillplane/skillplane/tools/internal/lint/repo"
	"github.com/skillplane/skillplane/tools/internal/sandbox"
	"github.com/skillplane/skillplane/tools/internal/tree"
)

// repo returns the real path of the folder that the claims under dir may read. If none was named, that is the project's root
// if there is one, or else the Git checkout, or else the current folder if dir is in it, or else dir, and never the user's home.
func (o Options) repo(dir string) (string, error) {
	if o.Repo != "" {
		return realPath(o.Repo)
	}
	absolute, _ := realPath(dir) // Find has reported a folder that is not there.
	here, _ := realPath(".")
	if !tree.Within(here, absolute) || sandbox.IsPersonal(here) {
		here = ""
	}
	home, _ := os.UserHomeDir() // Without one, there is none to protect.
	homeInfo, _ := os.Stat(home)
	for _, root := range []string{o.ProjectRoot, repo.Checkout(dir), here, dir} {
		if info, err := os.Stat(root); err == nil && !os.SameFile(info, homeInfo) {
			return realPath(root)
		}
	}
	return "", errors.New("the claims could read all of your home folder: name the skills' folder, or give --repo")
}

// cacheOf returns a cache for one repository, so that no other's claims can tamper with it, or "" if the user has no cache folder.
func cacheOf(root string) string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(cache, "skillplane", "claims", fmt.Sprintf("%.8x", sha256.Sum256([]byte(root))))
}
