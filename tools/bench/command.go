package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// The other tools, at the versions that docs/results.md names.
const (
	ruler    = "@intellectronica/ruler@0.3.44"
	rulesync = "rulesync@17.0.0"
)

func (b *bench) commandSpeed() {
	work := empty(filepath.Join(b.dir, "work"))
	built, out := filepath.Join(work, "built"), filepath.Join(work, "out")
	build := func(to string) { run(work, b.command, "build", "--host", "claude,cline,codex,copilot", "--out", to) }
	// A slow disk hides the compiler's time, so the harder test is in memory.
	memory := must(os.MkdirTemp("/dev/shm", "skillplane-bench-"))
	for _, place := range [][2]string{{"on disk", work}, {"in memory (tmpfs)", memory}} {
		from, to := filepath.Join(place[1], "built"), filepath.Join(place[1], "out")
		build(from)
		clean := func() { check(os.RemoveAll(to)) }
		t := medians(51, job{clean, func() { build(to) }}, job{clean, func() { run(work, "cp", "-r", from, to) }})
		b.ratio("`skillplane build`, four hosts, "+place[0]+", against `cp -r` of its output", "s", t[0], t[1], 1.5)
	}
	check(os.RemoveAll(memory))

	// The others get the skills folder that we compiled, and so copy the same files to the same four hosts.
	tools := filepath.Join(b.dir, "npm")
	run(work, "npm", "install", "--silent", "--ignore-scripts", "--prefix", tools, ruler, rulesync)
	project := filepath.Join(work, "project")
	other := func(config string, args ...string) job {
		args[0] = filepath.Join(tools, "node_modules/.bin", args[0])
		return job{
			before: func() {
				check(os.CopyFS(filepath.Join(empty(project), config, "skills"), os.DirFS(filepath.Join(built, "codex/.agents/skills"))))
				check(os.WriteFile(filepath.Join(project, config, "AGENTS.md"), []byte("Use the skills.\n"), 0o644))
			},
			run: func() { run(project, append([]string{"env", "HOME=" + work, "XDG_CONFIG_HOME=" + work}, args...)...) },
		}
	}
	t := medians(9,
		job{func() { check(os.RemoveAll(out)) }, func() { build(out) }},
		other(".ruler", "ruler", "apply", "--agents", "claude,cline,codex,copilot"),
		other(".rulesync", "rulesync", "generate", "--targets", "claudecode,cline,codexcli,copilot", "--features", "skills"),
	)
	b.ratio("`skillplane build`, four hosts, against `ruler apply`", "s", t[0], t[1], 1.0/3)
	b.ratio("The same, against `rulesync generate`", "s", t[0], t[2], 0.1)

	install := []string{"env", "HOME=" + work, b.command, "install", "--host", "codex", "--target", empty(project)}
	b.bound("`skillplane install`, one host: peak memory", "MiB", peakMiB(work, install...), 50)
	time.Sleep(time.Second) // File times are coarser than the clock.
	since, written := time.Now().Add(-time.Second/2), 0.0
	run(work, install...)
	check(filepath.WalkDir(project, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && must(entry.Info()).ModTime().After(since) {
			written++
		}
		return err
	}))
	b.bound("A repeat of that install: written", "files", written, 0)
}
