package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"slices"
	"testing"
	"testing/fstest"
)

func TestAnArchiveHasOneFolderWithModesAndNoDateOfItsOwn(t *testing.T) {
	files := fstest.MapFS{"cardloom": {Data: []byte("code"), Mode: 0o755}, "docs/a.md": {Data: []byte("a")}}
	var got []string
	list := func(name string, info fs.FileInfo) {
		got = append(got, fmt.Sprint(name, " ", info.Mode(), " ", info.Size(), " ", info.ModTime().Equal(epoch)))
	}
	check := func(name, folder, ending string) {
		want := []string{
			folder + "/ drwxr-xr-x 0 true", folder + "/cardloom -rwxr-xr-x 4 true",
			folder + "/docs/ drwxr-xr-x 0 true", folder + "/docs/a.md -rw-r--r-- 1 true",
		}
		if name != folder+ending || !slices.Equal(got, want) {
			t.Errorf("%s holds %q", name, got)
		}
		got = nil
	}
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}

	name, data, err := archiveOf("v1", "windows/amd64", files)
	must(err)
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(err)
	for _, file := range zipped.File {
		list(file.Name, file.FileInfo())
	}
	check(name, "cardloom_v1_windows_amd64", ".zip")

	name, data, err = archiveOf("v1", "linux/arm64", files)
	must(err)
	unpacked, err := gzip.NewReader(bytes.NewReader(data))
	must(err)
	entries := tar.NewReader(unpacked)
	for header, err := entries.Next(); err == nil; header, err = entries.Next() {
		list(header.Name, header.FileInfo())
	}
	check(name, "cardloom_v1_linux_arm64", ".tar.gz")
}
