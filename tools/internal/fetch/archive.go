package fetch

import (
	"archive/zip"
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
)

// Limits on one commit. A repository of a few kilobytes can describe billions of files.
const (
	MaxFiles = 500_000
	MaxBytes = 4 << 30
)

// entry is one line of a commit's listing.
type entry struct {
	name, object string
	mode         fs.FileMode
	size         int64
}

var modes = map[string]fs.FileMode{"100755": 0o755, "120000": fs.ModeSymlink | 0o777, "160000": submodule}

// submodule marks the place of one in an archive.
const submodule = fs.ModeSocket | 0o644

// archive writes a commit's files to a zip, which has reached the disk when it returns.
func (r *repository) archive(commit, file string) error {
	entries, err := r.list(commit)
	if err != nil {
		return err
	}
	var objects strings.Builder
	check := newFolder("")
	for _, e := range entries {
		if err := check.add(e.name, &node{}); err != nil {
			return err
		} else if e.mode != submodule {
			objects.WriteString(e.object + "\n")
		}
	}
	f, err := os.Create(file)
	if err != nil {
		return err
	}
	err = r.stream(objects.String(), func(blobs *bufio.Reader) error { return writeZip(f, entries, blobs) }, "cat-file", "--batch", "--buffer")
	return cmp.Or(err, f.Sync(), f.Close())
}

func writeZip(to io.Writer, entries []entry, blobs *bufio.Reader) error {
	archive := zip.NewWriter(to)
	for _, e := range entries {
		header := &zip.FileHeader{Name: e.name}
		header.SetMode(e.mode)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return err
		} else if e.mode == submodule {
			continue
		}
		if line, _ := blobs.ReadString('\n'); line != fmt.Sprintf("%s blob %d\n", e.object, e.size) {
			return fmt.Errorf("the server did not send %q", e.name)
		}
		if _, err := io.CopyN(w, blobs, e.size); err != nil {
			return err
		}
		_, _ = blobs.Discard(1) // Without this line end, the next header fails.
	}
	return archive.Close()
}

func (r *repository) list(commit string) (entries []entry, err error) {
	err = r.stream("", func(listing *bufio.Reader) error {
		var total int64
		for {
			line, err := listing.ReadString(0)
			if err != nil {
				return nil // The exit status tells whether the listing is whole.
			}
			about, name, _ := strings.Cut(strings.TrimSuffix(line, "\x00"), "\t")
			fields := strings.Fields(about)
			if len(fields) != 4 {
				return fmt.Errorf("git listed %q", line)
			}
			size, _ := strconv.ParseInt(fields[3], 10, 64) // A submodule has none.
			entries = append(entries, entry{name, fields[2], cmp.Or(modes[fields[0]], 0o644), size})
			if total += size + int64(len(name)); len(entries) > MaxFiles || total > MaxBytes {
				return fmt.Errorf("it has more than %d files or %d GiB", MaxFiles, MaxBytes>>30)
			}
		}
	}, "ls-tree", "-r", "-z", "--long", commit)
	return entries, err
}

// stream gives read the output of a git command as it comes, and ends the command if read gives up.
func (r *repository) stream(input string, read func(*bufio.Reader) error, args ...string) error {
	var stderr bytes.Buffer
	cmd := r.command(args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &stderr
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	if err = read(bufio.NewReaderSize(out, 1<<16)); err != nil {
		_ = cmd.Process.Kill() // It may have ended already.
	}
	ended := cmd.Wait()
	return cmp.Or(err, r.explain(ended, stderr.String()))
}
