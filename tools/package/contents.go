package main

import (
	"io/fs"
	"os"
	"path/filepath"
)

// file is one file of an archive.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// printed lists the files that the program itself prints, with the command for each.
var printed = [][]string{
	{"licences.txt", "version", "--licences"},
	{"completions/cardloom.bash", "completion", "bash"},
	{"completions/_cardloom", "completion", "zsh"},
	{"completions/cardloom.fish", "completion", "fish"},
	{"completions/cardloom.ps1", "completion", "powershell"},
}

// commonFiles returns what every archive holds beside its programs. own is the program for this machine.
func commonFiles(source, own string) ([]file, error) {
	files, err := filesUnder(source, "README.md", "LICENSE", "docs", "schemas")
	if err != nil {
		return nil, err
	}
	home := filepath.Dir(own)
	cardloom := shell{home, []string{"CARDLOOM_HOME=" + home}}
	for _, p := range printed {
		text, err := cardloom.run(append([]string{own}, p[1:]...)...)
		if err != nil {
			return nil, err
		}
		files = append(files, file{p[0], 0o644, []byte(text)})
	}
	// An export builds the WebAssembly, and keeps it under the name by which every build of this source looks for it.
	if _, err := cardloom.run(own, "export", "web", "kingdom", "-o", "site"); err != nil {
		return nil, err
	}
	engines, err := filesUnder(home, "engines")
	return append(files, engines...), err
}

func filesUnder(dir string, names ...string) (files []file, err error) {
	folder := os.DirFS(dir)
	for _, top := range names {
		err := fs.WalkDir(folder, top, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(folder, name)
			files = append(files, file{name, 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
