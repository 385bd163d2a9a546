package studio

import (
	"errors"
	"io"
	"net/http"
	"runtime"
	"slices"
	"time"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/lab/report"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// labSettings is what the panel lets an author choose of a plan.
type labSettings struct {
	Runs   int    `json:"runs"`
	Turns  int    `json:"turns"`
	Fights int    `json:"fights"`
	Policy string `json:"policy"`
}

func (order labSettings) planFor(e *edition) sim.Plan {
	plan := sim.PlanFor(e.content, e.targets)
	plan.Runs, plan.Turns, plan.Policy, plan.Seed = order.Runs, order.Turns, order.Policy, 1
	plan.SetFights(order.Fights)
	return plan
}

type labDefaults struct {
	Order    labSettings `json:"order"`
	Policies []string    `json:"policies"`
	LastGood bool        `json:"last_good"` // the files have errors, so a run would play an earlier version
}

// spareCores leaves one for the game and the browser.
func spareCores() sim.Runner { return sim.Local{Workers: max(1, runtime.GOMAXPROCS(0)-1)} }

func (s *Studio) routeBalance() {
	route(s, "balance/usual", func(c call, _ struct{}) (labDefaults, error) {
		s.followLab()
		plan := sim.PlanFor(c.edition.content, c.edition.targets)
		order := labSettings{plan.Runs, plan.Turns, plan.Fights, plan.Policy}
		return labDefaults{order, target.Players, s.isBehind(c.edition)}, nil
	})
	route(s, "balance/run", s.runLab)
	route(s, "balance/baseline", func(_ call, in struct{ Keep bool }) (bool, error) {
		s.lab.setBaseline(in.Keep)
		return true, nil
	})
	route(s, "balance/figures", func(call, struct{}) ([]labFigures, error) { return s.labFigures(), nil })
	route(s, "balance/watch", s.watchOddity)
	s.routeReport("report", func(w io.Writer, page report.Page, last *labRun) error {
		return page.Report(w, last.report)
	})
	s.routeComparison("changes", previousRun, "the last run")
	s.routeComparison("baseline", baselineRun, "the baseline")
}

func (s *Studio) runLab(c call, order labSettings) (_ bool, err error) {
	e, plan := c.edition, order.planFor(c.edition)
	if err := plan.Check(e.content); err != nil {
		return false, err
	}
	run := &labRun{Order: order, Fingerprint: e.fingerprint(), LastGood: s.isBehind(e), When: time.Now()}
	progress := c.occasionalProgress()
	run.report, err = sim.Simulate(c.ctx, spareCores(), e.content, plan, e.targets, func(done, total int) {
		progress([2]int{done, total})
	})
	if err == nil {
		s.lab.add(run, e.name)
	}
	return err == nil, err
}

// watchOddity puts the run that showed an oddity into the timeline, and stands at its end.
func (s *Studio) watchOddity(c call, in struct{ Kind string }) (bool, error) {
	edited := errors.New("the game has been edited since that run; run the lab again")
	last, isIt := s.lab.run(lastRun), func(odd sim.Oddity) bool { return odd.Kind == in.Kind }
	if last == nil || last.Fingerprint != c.edition.fingerprint() || !slices.ContainsFunc(last.report.Oddities, isIt) {
		return false, edited
	}
	odd := lists.Find(last.report.Oddities, isIt)
	recording, err := sim.Record(c.edition.content, last.Order.planFor(c.edition), odd)
	if err != nil {
		return false, err
	}
	s.play.mutex.Lock()
	defer s.play.mutex.Unlock()
	if s.play.content != c.edition.content {
		return false, edited
	}
	defer s.announce("")
	_, err = s.play.follow(&moment{Kind: loaded, Did: "From the lab: " + odd.Message, seed: recording.Seed}, recording)
	return err == nil, err
}

func (s *Studio) routeComparison(name, against, called string) {
	s.routeReport(name, func(w io.Writer, page report.Page, last *labRun) error {
		earlier := s.lab.run(against)
		if !last.comparable(earlier) {
			return errors.New("there is no earlier run with these settings to compare with")
		}
		return page.Comparison(w, sim.Compare(earlier.report, last.report), report.Names{A: called, B: "this run"})
	})
}

const lastGoodCaveat = "The game's files had errors, so this is of their last good version."

// routeReport serves a page of the last run. With ?linked, as for a frame of the studio, its names are links.
func (s *Studio) routeReport(name string, write func(io.Writer, report.Page, *labRun) error) {
	s.routes.HandleFunc("GET "+Path+name, func(w http.ResponseWriter, r *http.Request) {
		last, told := s.lab.last()
		if last == nil {
			http.NotFound(w, r)
			return
		}
		page := report.Page{Linked: r.URL.Query().Has("linked")}
		if told.LastGood {
			page.Caveat = lastGoodCaveat
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Content-Security-Policy", report.Policy()+"; frame-ancestors 'self'")
		if err := write(w, page, last); err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
		}
	})
}
