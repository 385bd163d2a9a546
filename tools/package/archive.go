package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"strings"
	"testing/fstest"
	"time"
)

// epoch dates every file, so that the time of a build leaves no trace.
var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// archiveOf packs files into one folder, which is named as the archive is.
func archiveOf(version, platform string, files fstest.MapFS) (name string, archive []byte, err error) {
	folder := "cardloom_" + version + "_" + strings.ReplaceAll(platform, "/", "_")
	tree := fstest.MapFS{}
	for name, file := range files {
		name = folder + "/" + name
		tree[name] = &fstest.MapFile{Data: file.Data, Mode: file.Mode | 0o644, ModTime: epoch}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			tree[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: epoch}
		}
	}
	var packed bytes.Buffer
	if strings.HasPrefix(platform, "windows/") {
		out := zip.NewWriter(&packed)
		err = errors.Join(out.AddFS(tree), out.Close())
		return folder + ".zip", packed.Bytes(), err
	}
	packer := gzip.NewWriter(&packed)
	out := tar.NewWriter(packer)
	err = errors.Join(out.AddFS(tree), out.Close(), packer.Close())
	return folder + ".tar.gz", packed.Bytes(), err
}
