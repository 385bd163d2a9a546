package studio

import (
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/pack"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/version"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// labRun is one run of the lab. It needs no content, and never changes.
type labRun struct {
	Order       labSettings `json:"order"`
	Fingerprint string      `json:"fingerprint"` // of the version that it played
	// LastGood says that the files had errors, so that it played an earlier version than they held.
	LastGood bool      `json:"last_good,omitempty"`
	When     time.Time `json:"when"`

	report *sim.Report
}

type keptRun struct {
	labRun
	sim.Stored
}

// The runs that the lab remembers, by their files on the shelf.
const (
	lastRun     = "lab-last.json.gz"
	previousRun = "lab-previous.json.gz" // the latest of another version than the last
	baselineRun = "lab-baseline.json.gz" // the one that the author has chosen
)

// lab remembers runs from one run of the server to the next, and tells the pages of them.
type lab struct {
	mutex sync.Mutex
	shelf *shelf
	feed  *feed
	runs  map[string]*labRun
	news  labNews
}

type labNews struct {
	Number  int64       `json:"number"`  // rises whenever any of the pages would change
	Edition string      `json:"edition"` // the last that was seen to be the version played
	Order   labSettings `json:"order"`
	When    string      `json:"when"`
	// LastGood says that the files had errors at the run, and have not since come back to the version that it played.
	LastGood   bool         `json:"last_good"`
	Oddities   []sim.Oddity `json:"oddities"`
	Previous   *earlierRun  `json:"previous,omitempty"`
	Baseline   *earlierRun  `json:"baseline,omitempty"`
	IsBaseline bool         `json:"is_baseline"`
}

// earlierRun is one that the last is held against.
type earlierRun struct {
	Order labSettings `json:"order"`
	When  string      `json:"when"`
	// Changes is how many figures have moved beyond chance. It is null if the settings differ.
	Changes *int `json:"changes"`
}

// fingerprint is the same for two editions, in any runs of the server, only if the lab would report the same of them.
func (e *edition) fingerprint() string {
	return derive(e.reading, "fingerprint", func(*compile.Project) string {
		content, err := pack.Encode(e.content)
		if err != nil {
			return e.name
		}
		sum := sha256.Sum256(append(content, save.Encode([]any{e.targets, version.String()})...))
		return fmt.Sprintf("%x", sum[:16])
	})
}

// resume takes up the runs that were kept.
func (l *lab) resume() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.runs = map[string]*labRun{}
	for _, name := range []string{lastRun, previousRun, baselineRun} {
		readShelf(l.shelf, name, func(kept *keptRun) (err error) {
			if kept == nil {
				return nil
			}
			if kept.report, err = kept.Restore(); err == nil {
				l.runs[name] = &kept.labRun
			}
			return err
		})
	}
	if last := l.runs[lastRun]; last != nil {
		l.announce("", last.LastGood)
	}
}

// put remembers a run, or with nil forgets one. The caller holds the lock.
func (l *lab) put(name string, run *labRun) {
	var kept *keptRun
	if l.runs[name] = run; run != nil {
		kept = &keptRun{*run, run.report.Store()}
	}
	l.shelf.write(name, kept)
}

// add makes a run the last. One more of the same version leaves what it is compared with as it is.
func (l *lab) add(run *labRun, edition string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if last := l.runs[lastRun]; last != nil && last.Fingerprint != run.Fingerprint {
		l.put(previousRun, last)
	}
	l.put(lastRun, run)
	l.announce(edition, run.LastGood)
}

// setBaseline makes the last run the baseline, or else forgets the baseline.
func (l *lab) setBaseline(keep bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	var run *labRun
	if keep {
		run = l.runs[lastRun]
	}
	l.put(baselineRun, run)
	l.announce(l.news.Edition, l.news.LastGood)
}

func (l *lab) run(name string) *labRun {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.runs[name]
}

// last returns the last run, or nil, and what the pages have been told of it.
func (l *lab) last() (*labRun, labNews) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.runs[lastRun], l.news
}

// comparable reports whether two runs were played alike, so that what differs is the game's doing.
func (r *labRun) comparable(with *labRun) bool { return with != nil && r.Order == with.Order }

func (r *labRun) when() string { return r.When.Format(time.RFC3339Nano) }

// announce tells the pages of the last run, if there is one. The caller holds the lock.
func (l *lab) announce(edition string, lastGood bool) {
	last, baseline := l.runs[lastRun], l.runs[baselineRun]
	if last == nil {
		return
	}
	against := func(earlier *labRun) *earlierRun {
		if earlier == nil {
			return nil
		}
		told := &earlierRun{Order: earlier.Order, When: earlier.when()}
		if last.comparable(earlier) {
			told.Changes = new(len(sim.Compare(earlier.report, last.report).Changes))
		}
		return told
	}
	l.news = labNews{
		Number: l.news.Number + 1, Edition: edition, Order: last.Order, When: last.when(), LastGood: lastGood,
		Oddities: append([]sim.Oddity{}, last.report.Oddities...),
		Previous: against(l.runs[previousRun]), Baseline: against(baseline),
		IsBaseline: last.comparable(baseline) && last.Fingerprint == baseline.Fingerprint,
	}
	l.feed.publish(news{Trial: &l.news})
}

// followLab returns the last run, or nil. If the files have come to be the version that it played, as they are after a
// restart or an undo, it tells the pages. That takes a pass over the game, so it waits for a panel to ask.
func (s *Studio) followLab() *labRun {
	l, last, e := &s.lab, s.lab.run(lastRun), s.edition()
	if last == nil || e == nil || e.fingerprint() != last.Fingerprint {
		return last
	}
	behind := s.isBehind(e)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	caughtUp := l.news.LastGood && !behind
	if l.runs[lastRun] != last || l.news.Edition == e.name && !caughtUp {
		return last
	}
	if l.news.Edition = e.name; caughtUp {
		l.news.LastGood, l.news.Number = false, l.news.Number+1
	}
	l.feed.publish(news{Trial: &l.news})
	return last
}

// isBehind reports whether the files have errors, so that an edition is only their last good version.
func (s *Studio) isBehind(e *edition) bool {
	s.play.mutex.Lock() // under which a good reading and its edition come together
	defer s.play.mutex.Unlock()
	return e == s.edition() && e.reading != s.reading()
}
