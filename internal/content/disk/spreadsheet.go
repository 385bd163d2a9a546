package disk

import "path/filepath"

// CheckClosed returns an error if a spreadsheet has a file of a folder open: saving there would undo a change to it.
func CheckClosed(dir, name string) error {
	folder, file := filepath.Split(filepath.FromSlash(name))
	for _, lock := range []string{folder + "~$" + file, folder + ".~lock." + file + "#"} { // Excel's and LibreOffice's
		if exists(filepath.Join(dir, lock)) {
			return &openError{name, filepath.ToSlash(lock)}
		}
	}
	return retry(func() error { return held(filepath.Join(dir, folder, file)) })
}

type openError struct{ name, lock string }

func (e *openError) Error() string { return e.name + " is open in a spreadsheet" + e.advice() }

func (e *openError) advice() string { return "; close it, or if it is closed, delete " + e.lock }
