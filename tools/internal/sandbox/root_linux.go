package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"

	"github.com/skillplane/skillplane/tools/internal/tree"
)

// The sandbox has a root of its own, with nothing in it but what is named. Unlike file rules, that
// also puts the machine's sockets out of reach, and leaves a host free to make its own sandbox inside.

// systemPaths are patterns. Most of /etc stays out, since root could read secrets there.
var systemPaths = []string{
	"/usr", "/bin", "/sbin", "/lib*", "/nix/store", "/sys/devices/system/cpu",
	"/etc/alternatives", "/etc/ca-certificates*", "/etc/crypto-policies", "/etc/fonts", "/etc/gai.conf", "/etc/hosts", "/etc/java*",
	"/etc/ld*", "/etc/localtime", "/etc/mime.types", "/etc/nsswitch.conf", "/etc/os-release", "/etc/perl", "/etc/php*", "/etc/pki/ca-trust",
	"/etc/pki/tls/cert*", "/etc/protocols", "/etc/python*", "/etc/resolv.conf", "/etc/services", "/etc/ssl/cert*", "/etc/ssl/openssl.cnf", "/etc/terminfo",
}

type access int

const (
	readable access = iota
	hidden
	writable
)

// mount puts what is really at Source at Target.
type mount struct {
	Source, Target string
	Access         access
}

// mounts returns the box's paths that exist, with each folder before what lies in it.
func (b *Box) mounts() (needed []mount) {
	var all []mount
	add := func(a access, paths ...string) {
		for _, path := range paths {
			if source, err := realPath(path); err == nil && path != "" {
				path, _ = filepath.Abs(path) // realPath has done the same.
				all = append(all, mount{source, path, a}, mount{source, source, a})
			}
		}
	}
	for _, pattern := range systemPaths {
		paths, _ := filepath.Glob(pattern) // The patterns are well formed.
		add(readable, paths...)
	}
	add(readable, b.Read...)
	add(writable, b.Write...)
	home, _ := os.UserHomeDir() // Some systems keep it under /usr.
	for _, path := range append([]string{home}, b.Hide...) {
		source, err := realPath(path)
		for _, m := range all {
			// It is covered under each name that it has, unless it is the home and was asked for.
			if rel, _ := filepath.Rel(m.Source, source); err == nil && path != "" && m.Access != hidden && filepath.IsLocal(rel) && (rel != "." || path != home) {
				all = append(all, mount{source, filepath.Join(m.Target, rel), hidden})
			}
		}
	}
	slices.SortFunc(all, func(a, b mount) int { return cmp.Or(cmp.Compare(a.Target, b.Target), cmp.Compare(a.Access, b.Access)) })
	for _, m := range all {
		covered := false
		for _, outer := range needed {
			if tree.Within(outer.Target, m.Target) {
				covered = outer.Access == m.Access
			}
		}
		if !covered {
			needed = append(needed, m)
		}
	}
	return needed
}

// While the new root is filled, it lies at newRoot and the machine's at oldRoot.
const oldRoot, newRoot = "/old", "/new"

// enterRoot builds the new root, and leaves no way back to the old one.
func enterRoot(mounts []mount) error {
	err := steps(
		func() error { return unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, "") },
		func() error { return mountTemporary("/tmp") },
		func() error { return os.Mkdir("/tmp"+oldRoot, 0o700) },
		func() error { return unix.PivotRoot("/tmp", "/tmp"+oldRoot) },
		func() error { return mountTemporary(newRoot) },
		func() error { return mountTemporary(newRoot + "/tmp") },
		mountDevices, mountProcesses, writeAccounts,
	)
	if err != nil {
		return fmt.Errorf("cannot make a root folder: %w", err)
	}
	for _, m := range mounts {
		if err := m.apply(); err != nil {
			return fmt.Errorf("cannot mount %s: %w", m.Target, err)
		}
	}
	return steps(
		func() error {
			return unix.MountSetattr(0, newRoot, 0, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY})
		},
		func() error { return unix.Chdir(newRoot) },
		func() error { return unix.PivotRoot(".", ".") },
		func() error { return unix.Unmount(".", unix.MNT_DETACH) },
	)
}

func steps(all ...func() error) error {
	for _, step := range all {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (m mount) apply() error {
	source, target := oldRoot+m.Source, newRoot+m.Target
	info, err := os.Stat(source)
	switch {
	case err != nil:
		return err
	case m.Access == hidden && info.IsDir():
		return mountTemporary(target)
	case m.Access == hidden:
		source = oldRoot + os.DevNull
	}
	if _, err = os.Lstat(target); err != nil && info.IsDir() {
		err = os.MkdirAll(target, 0o755)
	} else if err != nil {
		err = cmp.Or(os.MkdirAll(filepath.Dir(target), 0o755), os.WriteFile(target, nil, 0o644))
	}
	return cmp.Or(err, bind(source, target, m.Access))
}

func bind(source, target string, a access) error {
	if err := unix.Mount(source, target, "", unix.MS_BIND|unix.MS_REC, ""); err != nil || a == writable {
		return err
	}
	return unix.MountSetattr(0, target, unix.AT_RECURSIVE, &unix.MountAttr{Attr_set: unix.MOUNT_ATTR_RDONLY})
}

func mountTemporary(dir string) error {
	return cmp.Or(os.MkdirAll(dir, 0o755), unix.Mount("tmpfs", dir, "tmpfs", unix.MS_NOSUID|unix.MS_NODEV, "mode=755"))
}

func mountDevices() error {
	const dev = newRoot + "/dev/"
	errs := []error{
		mountTemporary(dev + "shm"),
		os.Mkdir(dev+"pts", 0o755),
		unix.Mount("devpts", dev+"pts", "devpts", unix.MS_NOSUID|unix.MS_NOEXEC, "newinstance,ptmxmode=0666"),
	}
	// A device can be written to through a read-only mount; its owner and mode cannot.
	for _, name := range []string{"null", "zero", "full", "random", "urandom", "tty"} {
		errs = append(errs, mount{"/dev/" + name, "/dev/" + name, readable}.apply())
	}
	for name, target := range map[string]string{"ptmx": "pts/ptmx", "fd": "/proc/self/fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2"} {
		errs = append(errs, os.Symlink(target, dev+name))
	}
	return errors.Join(errs...)
}

func mountProcesses() error {
	const proc = newRoot + "/proc"
	if err := os.Mkdir(proc, 0o755); err != nil {
		return err
	}
	// Inside a container that masks parts of /proc, Linux allows only the present one.
	if unix.Mount("proc", proc, "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, "") != nil {
		if err := bind(oldRoot+"/proc", proc, writable); err != nil {
			return err
		}
	}
	// The machine's root may write to these with no capability.
	for _, name := range []string{"/sys", "/sysrq-trigger", "/irq", "/bus", "/fs"} {
		var info unix.Stat_t
		if unix.Stat(proc+name, &info) == nil && int(info.Uid) == os.Getuid() {
			if err := bind(proc+name, proc+name, readable); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeAccounts gives the user a name, without which some programs will not start.
func writeAccounts() error {
	return cmp.Or(
		os.MkdirAll(newRoot+"/etc", 0o755),
		os.WriteFile(newRoot+"/etc/passwd", fmt.Appendf(nil, "sandbox:x:%d:%d::%s:/bin/bash\n", os.Getuid(), os.Getgid(), os.Getenv("HOME")), 0o644),
		os.WriteFile(newRoot+"/etc/group", fmt.Appendf(nil, "sandbox:x:%d:\n", os.Getgid()), 0o644),
	)
}
