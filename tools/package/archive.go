package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"time"
)

// epoch dates every file, so that the time of a build leaves no trace.
var epoch = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)

// archiveOf packs files into one folder, which is named as the archive is.
func archiveOf(version, platform string, files []file) (name string, archive []byte, err error) {
	write, ending := writeTarGz, ".tar.gz"
	if strings.HasPrefix(platform, "windows/") {
		write, ending = writeZip, ".zip"
	}
	folder := "cardloom_" + version + "_" + strings.ReplaceAll(platform, "/", "_")
	var packed bytes.Buffer
	err = write(&packed, folder+"/", files)
	return folder + ending, packed.Bytes(), err
}

func writeZip(to io.Writer, folder string, files []file) error {
	out := zip.NewWriter(to)
	for _, f := range files {
		header := &zip.FileHeader{Name: folder + f.name, Method: zip.Deflate, Modified: epoch}
		header.SetMode(f.mode)
		entry, err := out.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}

func writeTarGz(to io.Writer, folder string, files []file) error {
	packer := gzip.NewWriter(to)
	out := tar.NewWriter(packer)
	for _, f := range files {
		err := out.WriteHeader(&tar.Header{Name: folder + f.name, Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: epoch})
		if err == nil {
			_, err = out.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(out.Close(), packer.Close())
}
