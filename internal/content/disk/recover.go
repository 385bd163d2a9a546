package disk

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// Recovery is what Recover did. It is empty if there was nothing to do.
type Recovery string

// What can become of a batch that was cut short.
const (
	Undone   Recovery = "undone"
	Finished Recovery = "finished"
)

// Recover makes a folder whole, if a program died while writing a batch to it. Given a file, it takes the folder
// around it. It waits for a program that is still writing. Where neither is the case it only looks, and costs little.
//
// The batch is undone, so that its command can be run again. If a file that it wrote has been edited since, it is
// finished instead. If either would lose an edit, the error says so and nothing is touched.
func Recover(path string) (Recovery, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() {
		path = filepath.Dir(path)
	}
	if !exists(filepath.Join(path, stageName)) {
		return "", nil
	}
	s, err := openStage(path)
	switch {
	case err == nil:
		defer s.close()
		return s.recover()
	case exists(filepath.Join(path, stageName, journalName)):
		return "", fmt.Errorf("a write that was cut short cannot be undone: %w", err)
	}
	return "", nil // the folder is whole, and this user may only read it
}

func (s *stage) recover() (Recovery, error) {
	defer s.clear()
	if !exists(s.path(journalName)) {
		return "", nil
	}
	j, err := s.readJournal()
	var did Recovery
	if err == nil {
		did, err = s.settle(j)
	}
	if err != nil {
		return "", fmt.Errorf("a write to %s was cut short, and cannot be undone: %w\n"+
			"To go on with the files as they are, part old and part new, delete %s", s.root, err, s.path(""))
	}
	return did, nil
}

// settle goes by what each file holds, since people and version control may have been at work after the program died.
func (s *stage) settle(j journal) (Recovery, error) {
	var made, pending []step
	var keepNew, keepOld string // a file that rules out going back, and one that rules out going on
	for _, step := range j.Steps {
		now, err := sumAt(s.target(step.Name))
		renamed := !exists(s.fresh(step.Number))
		if step.New == absent {
			renamed = exists(s.backup(step.Number))
		}
		switch {
		case err != nil:
			return "", err
		case renamed && (now == step.New || step.New == absent):
			made = append(made, step)
		case !renamed && now == step.Old:
			pending = append(pending, step)
		case now == absent: // it has been deleted, and stays so
		case !renamed || now == step.Old:
			keepOld = step.Name
		default:
			keepNew = step.Name
		}
	}
	did, steps := Undone, made
	if keepNew != "" && keepOld != "" {
		return "", fmt.Errorf("both %s, which it had changed, and %s, which it had not, were edited since",
			keepNew, keepOld)
	} else if keepNew != "" {
		did, steps = Finished, pending
	}
	for _, step := range steps {
		if err := CheckClosed(s.root, step.Name); err != nil {
			return "", err
		}
	}
	var err error
	if did == Undone {
		err = s.backward(steps)
	} else {
		err = s.forward(context.Background(), steps)
	}
	if err != nil {
		return "", err
	}
	return did, s.end(j)
}
