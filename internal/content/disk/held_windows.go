package disk

import (
	"errors"
	"fmt"

	"golang.org/x/sys/windows"
)

// held asks for the right that a rename needs, since a failed rename says only that access is denied.
func held(path string) error {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	const shareAll = windows.FILE_SHARE_READ | windows.FILE_SHARE_WRITE | windows.FILE_SHARE_DELETE
	switch file, err := windows.CreateFile(name, windows.DELETE, shareAll, nil, windows.OPEN_EXISTING, 0, 0); {
	case err == nil:
		return windows.CloseHandle(file)
	case errors.Is(err, windows.ERROR_SHARING_VIOLATION):
		return fmt.Errorf("%s is open in another program, such as a spreadsheet, and must be closed there first", path)
	}
	return nil
}
