// Package claims tests what skills say. A claim quotes a skill, and names a program that exits 0 while the quotation is true.
package claims

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/skillplane/skillplane/tools/internal/diag"
	"github.com/skillplane/skillplane/tools/internal/source"
	"github.com/skillplane/skillplane/tools/internal/tree"
	"github.com/skillplane/skillplane/tools/internal/yamldoc"
)

// File lies beside a skill's SKILL.md.
const File = "claims.yaml"

// Skill is a skill that has a claims file.
type Skill struct {
	Name, Dir string
	Claims    []*Claim
	// Findings are the faults of the claims file. A skill that has any has no claims.
	Findings diag.List
	files    tree.Tree
}

// Claim is one entry of a claims file.
type Claim struct {
	Says    string   `json:"says"`
	Run     string   `json:"run"`
	Needs   []string `json:"needs"`
	Timeout int      `json:"timeout"`
	// At is where the skill has the words, or the entry itself if it no longer does.
	At diag.Pos `json:"-"`
	// Sentence is the skill's whole sentence, or "" if the words are gone.
	Sentence string `json:"-"`
	// Fault says why the claim fails without being run, if it does.
	Fault   string `json:"-"`
	command []string
}

//go:embed claims.schema.json
var schemaText string
var schema = yamldoc.NewSchema(schemaText)

// passedOver are the folders that have no skill of the user's own, and nothing that a claim needs.
var passedOver = []string{".git", "node_modules", ".venv", "__pycache__"}

// Find reads each skill under the folders that has a claims file, once, in order of path.
func Find(dirs ...string) ([]*Skill, error) {
	var skills []*Skill
	seen := map[string]bool{}
	for _, dir := range dirs {
		root, err := realPath(dir)
		if err != nil {
			return nil, err
		} else if info, err := os.Stat(root); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("%s is not a folder", dir)
		}
		err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			folder := filepath.Join(root, path.Dir(name))
			switch {
			case err != nil:
				return fmt.Errorf("%s: %w", dir, err)
			case entry.IsDir() && (slices.Contains(passedOver, entry.Name()) || isFixtures(folder, entry.Name())):
				return fs.SkipDir
			case !entry.IsDir() && isClaimsFile(entry.Name()) && !seen[folder] && isSkill(folder):
				seen[folder], skills = true, append(skills, Read(filepath.Join(dir, path.Dir(name))))
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return skills, nil
}

// isFixtures reports whether the skills in a folder would be some test's input.
func isFixtures(parent, name string) bool {
	return name == "testdata" || name == "fixtures" && !isSkill(filepath.Join(parent, name)) || (name == "claims" || name == "evals") && isSkill(parent)
}

func isClaimsFile(name string) bool {
	return strings.EqualFold(name, File) || strings.EqualFold(name, "claims.yml")
}

func isSkill(dir string) bool {
	entries, _ := os.ReadDir(dir) // The walk reports a folder that cannot be read.
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return source.IsSkillFile(e.Name()) })
}

// Read loads a skill's claims and looks for their words. It runs nothing.
func Read(dir string) *Skill {
	absolute, _ := filepath.Abs(dir) // If this fails, so does reading the folder.
	s := &Skill{Name: filepath.Base(absolute), Dir: filepath.ToSlash(dir)}
	file := path.Join(s.Dir, File)
	var err error
	if s.files, err = readFolder(dir); err != nil {
		s.Findings.Add(diag.Unreadable, diag.At(file, 1), "keep only the skill and its claims in the folder, all readable", "%v", err)
		return s
	}
	for _, f := range s.files {
		if isClaimsFile(f.Path) && f.Path != File {
			s.Findings.Add(diag.FileName, diag.At(path.Join(s.Dir, f.Path), 1), "rename it to "+File, "claims are read only from %s", File)
		} else if strings.EqualFold(f.Path, source.SkillFile) {
			if read, _ := source.ReadSkill(source.Folder{Name: s.Name, Files: tree.Tree{f}}); read != nil { // Its faults are for check to report.
				s.Name = read.Name
			}
		}
	}
	if f := s.files.Find(File); f != nil {
		s.parse(file, f.Data)
	} else if len(s.Findings) == 0 {
		s.Findings.Add(diag.Unreadable, diag.At(file, 1), "put the file itself in the skill's folder", "there is no such file, or it is a symlink that leads out of the skill")
	}
	if s.Findings.Failed() {
		s.Claims = nil
	}
	return s
}

func (s *Skill) parse(file string, data []byte) {
	var stored struct{ Claims []*Claim }
	doc, found := schema.Load(file, data, &stored)
	if doc != nil {
		pages := s.pages()
		for i, c := range stored.Claims {
			at := func(key string) diag.Pos { return doc.Pos(fmt.Sprintf("/claims/%d/%s", i, key)) }
			if trivial(c.Says) {
				found.Add(diag.Schema, at("says"), "quote enough of the sentence that a change of its meaning changes the quotation", "%q says too little to be a claim", c.Says)
				continue
			}
			if err := c.prepare(s.files); err != nil {
				c.Fault = err.Error()
			}
			c.locate(pages, at("says"))
		}
	}
	found.Quote(func(string) []byte { return data })
	s.Claims, s.Findings = stored.Claims, append(s.Findings, found...)
}

// Limits on a skill's folder, which each of its claims gets a copy of.
const (
	maxFiles = 5000
	maxBytes = 256 << 20
)

// readFolder follows no link out of the folder, since a claim could print what it leads to.
func readFolder(dir string) (files tree.Tree, err error) {
	dir, err = realPath(dir)
	if err != nil {
		return nil, err
	}
	size := int64(0)
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		} else if entry.IsDir() && slices.Contains(passedOver, entry.Name()) {
			return fs.SkipDir
		}
		target, _ := realPath(filepath.Join(dir, name)) // A link that leads nowhere is passed over.
		if info, _ := os.Stat(target); info != nil && info.Mode().IsRegular() && tree.Within(dir, target) {
			if size += info.Size(); size > maxBytes || len(files) == maxFiles {
				return fmt.Errorf("the skill's folder has more than %d files or %d MiB", maxFiles, maxBytes>>20)
			}
			var data []byte
			data, err = os.ReadFile(target)
			files = append(files, tree.File{Path: name, Data: asScript(name, data), Executable: info.Mode()&0o100 != 0 || hasInterpreterLine(data)})
		}
		return err
	})
	return files, err
}

func realPath(name string) (string, error) {
	absolute, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	resolved, err := filepath.EvalSymlinks(absolute)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%s does not exist", name)
	}
	return resolved, err
}
