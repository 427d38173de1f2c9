package project

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/skillplane/skillplane/tools/internal/host"
	"github.com/skillplane/skillplane/tools/internal/host/all"
	"github.com/skillplane/skillplane/tools/internal/library"
	"github.com/skillplane/skillplane/tools/internal/lint/survey"
	"github.com/skillplane/skillplane/tools/internal/project/spec"
)

// Check is what `skillplane check` was asked. The project file, if there is one, supplies what it leaves out.
type Check struct {
	Dirs             []string
	Hosts            []host.Host
	Repo             string
	Strict, Deferred bool
	Progress         io.Writer
}

// Run checks the folders, or else the project's sources and rules, or else the usual folders, or else the built-in library.
func (c Check) Run() (*survey.Report, error) {
	p, err := Find(c.Progress)
	if err != nil {
		return nil, err
	}
	opts := survey.Options{Library: BuiltIn(), Targets: Apart(c.Hosts), Strict: c.Strict, Root: c.Repo}
	if p != nil {
		opts.Targets, opts.Root, opts.Own = p.Targets(c.Hosts), cmp.Or(c.Repo, p.Root), p.own()
	} else if len(c.Hosts) == 0 {
		opts.Targets = Apart(all.Hosts())
	}
	dirs := c.Dirs
	if len(dirs) == 0 && p != nil && c.Deferred {
		return nil, fmt.Errorf("%s says which sources are deferred: give --deferred with a DIR", spec.FileName)
	} else if len(dirs) == 0 && p != nil {
		if opts.Library, err = p.Options(); err != nil {
			return nil, err
		}
		opts.ProjectFile = p.Show(spec.FileName)
		return survey.Run(opts)
	} else if len(dirs) == 0 {
		dirs = survey.UsualFolders()
	}
	if c.Repo != "" {
		opts.Own = dirs
	}
	if err := opts.AddFolders(dirs, c.Deferred); err != nil {
		return nil, err
	}
	report, err := survey.Run(opts)
	if errors.Is(err, library.ErrNoSkills) && len(c.Dirs) == 0 {
		fmt.Fprintln(c.Progress, "There are no skills here, so this checks the built-in library.")
		opts.Library = BuiltIn()
		return survey.Run(opts)
	}
	return report, err
}

// own returns the files and folders whose text is about this project, as that of a fetched source is not.
func (p *Project) own() []string {
	names := p.localSources()
	for _, rules := range p.File.Rules {
		names = append(names, p.Show(rules))
	}
	return names
}
