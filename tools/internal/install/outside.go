package install

import (
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// A project's manifest is committed, so anyone may have written it. It can send install only to folders
// that a clone brings, and to those that this user has named for this project on this machine.

// checkout returns the root of the repository that contains the project, or else the project's.
func (in *Install) checkout() string {
	root := in.realRoot()
	home, _ := filepath.EvalSymlinks(in.site.Env.Home) // Without a home, the search ends at the top.
	for dir := root; dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return root
}

func (in *Install) isOutside(real string) bool {
	return in.Scope == Project && !tree.Within(in.checkout(), real)
}

// consent returns the file, among the user's own state, that says that they named an outside folder.
func (in *Install) consent(real string) string {
	if in.site.Env.Home == "" {
		return ""
	}
	state := in.site.Env.Dir("XDG_STATE_HOME", ".local/state")
	return filepath.Join(state, "skillplane", "folders", tree.Digest([]byte(in.realRoot()+"\n"+real)))
}

// mayRead refuses a folder that only the manifest asks for.
func (in *Install) mayRead(name, real string) error {
	if in.Scope == Project && filepath.IsAbs(name) {
		return fmt.Errorf("%s names the absolute path %s, which skillplane never records in a project\nNothing was changed. Run `%s --reset` with the options that you want",
			in.manifestName(), name, in.Command("install"))
	}
	if in.isOutside(real) && !slices.Contains(in.named, real) && !exists(in.consent(real)) {
		return fmt.Errorf("%s names %s, which is outside the project, and which you have not named on this machine\n"+
			"Nothing was changed. If you trust it, run `%s` with that folder's --add or --expose once; otherwise add --reset", in.manifestName(), name, in.Command("install"))
	}
	return nil
}

// recordConsent lets later runs read the outside folders that this one was given.
func (p *Plan) recordConsent() {
	for _, c := range p.changes {
		for _, real := range c.named {
			if file := c.consent(real); file != "" && c.isOutside(real) && !exists(file) {
				_ = p.put(file, tree.File{Data: []byte(c.realRoot() + "\n" + real + "\n")}, false) // Failing that, the next run asks again.
			}
		}
	}
}

// unclonedNotes tells of each folder just named that a clone of the project will lack.
func (in *Install) unclonedNotes() []string {
	var notes []string
	for _, real := range in.named {
		why := "is outside the project"
		if in.Scope != Project {
			continue
		} else if !in.isOutside(real) {
			if why = "is ignored by Git"; exec.CommandContext(context.Background(), "git", "-C", in.realRoot(), "check-ignore", "--quiet", "--", real).Run() != nil {
				continue
			}
		}
		notes = append(notes, fmt.Sprintf("%s %s, so no clone will have it. The installed files work there, but install and doctor will stop: move it into the project, and commit it.", real, why))
	}
	return notes
}
