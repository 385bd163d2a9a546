package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestNamesThatWindowsCannotHave(t *testing.T) {
	for path, want := range map[string]string{
		"art/con.png": "con is", "art/AUX/a.png": "AUX is", "nul": "nul is", "com1.tar.gz": "com1 is", "prn .csv": "prn is",
		"art/miller>angry.png": "hold >", "deck/why?.csv": "hold ?", `art/a\b.png`: `hold \`, "etc./a.csv": "end in", "deck /a.csv": "end in",
		"art/con-artist.png": "", "art/falcon.png": "", "com10.csv": "", "deck/a.con.csv": "", "deck/été 2.csv": "",
	} {
		if got := NotOnWindows(path); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

// Windows lists a OneDrive file and a junction alike as irregular. Only the junction leads to a folder.
func TestAOneDriveFileIsAFileAndAJunctionIsALink(t *testing.T) {
	listed := fstest.MapFS{"kept": {Mode: fs.ModeIrregular}, "junction": {Mode: fs.ModeIrregular}, "link": {Mode: fs.ModeSymlink}, "pipe": {Mode: fs.ModeNamedPipe}, "plain": {}}
	followed := fstest.MapFS{"kept": listed["kept"], "junction/a": {}}
	entries, _ := listed.ReadDir(".")
	var got []string
	for _, entry := range entries {
		if IsLink(followed, entry.Name(), entry) {
			got = append(got, entry.Name()+" leads on")
		} else if IsFile(entry.Type()) {
			got = append(got, entry.Name()+" is a file")
		}
	}
	if want := "junction leads on, kept is a file, link leads on, plain is a file"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestWhatFileManagersLeaveDoesNotFillAFolder(t *testing.T) {
	folder := fstest.MapFS{".git/HEAD": {}, ".DS_Store": {}, "desktop.ini": {}, "Thumbs.db": {}}
	if entries, _ := folder.ReadDir("."); !IsEmpty(entries) {
		t.Error("it is not empty")
	}
	folder["notes.txt"] = &fstest.MapFile{}
	if entries, _ := folder.ReadDir("."); IsEmpty(entries) {
		t.Error("it is empty with a file of the owner's")
	}
}

func TestTwoSpellingsOfAPath(t *testing.T) {
	t.Chdir(t.TempDir())
	if !Same("save.json", "saves/../save.json") || Same("save.json", "recording.json") {
		t.Error("files that are yet to be written are mixed up")
	}
	if runtime.GOOS != "windows" {
		return
	}
	if !Same("save.json", "SAVE.json") {
		t.Error("letter case tells two files apart")
	}
	if err := os.Mkdir("My Game", 0o755); err != nil {
		t.Fatal(err)
	}
	if got, err := Abs(`.\my game\`); err != nil || filepath.Base(got) != "My Game" {
		t.Errorf("got %s, %v", got, err)
	}
}

// Go opens a file as Excel does: others may read it, but on Windows nobody may replace it.
func TestReplacingAFileThatIsHeldOpen(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "cards.csv")
	holds := func(want string) {
		t.Helper()
		entries, _ := os.ReadDir(folder)
		if got, err := os.ReadFile(path); string(got) != want || len(entries) != 1 {
			t.Errorf("the file holds %q, want %q; the folder holds %v; %v", got, want, entries, err)
		}
	}
	if err := Replace(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	spreadsheet, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	if runtime.GOOS == "windows" {
		for _, err := range []error{CheckClosed(folder, "cards.csv"), Replace(path, []byte("new")), Move(path, path+".aside")} {
			if err == nil || !strings.Contains(err.Error(), "cards.csv is open in another program") {
				t.Errorf("got %v", err)
			}
		}
		holds("old")
	}
	time.AfterFunc(time.Millisecond, func() { _ = spreadsheet.Close() }) // as a virus scanner lets go
	if err := Replace(path, []byte("new")); err != nil || CheckClosed(folder, "cards.csv") != nil {
		t.Fatal(err, CheckClosed(folder, "cards.csv"))
	}
	holds("new")
}
