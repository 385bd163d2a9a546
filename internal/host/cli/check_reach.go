package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/analyse/reach"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/host/store"
)

// reachCall is the flags of check that ask for a search of play.
type reachCall struct {
	command *cobra.Command
	wanted  bool
	options reach.Options
	folder  string
	files   map[string][]byte // the recordings to write, by path
}

func reachFlags(command *cobra.Command) *reachCall {
	call, flags := &reachCall{command: command, files: map[string][]byte{}}, command.Flags()
	flags.BoolVar(&call.wanted, "reach", false,
		"search play for a way to every card, event, objective, encounter, ending and pick")
	flags.IntVar(&call.options.Budget, "budget", reach.DefaultBudget, "with --reach, the most `actions` to try")
	flags.Uint64Var(&call.options.Seed, "seed", 1, "with --reach, the seed of the search")
	flags.StringVar(&call.folder, "recordings", "", "with --reach, write the play that leads to each into this `folder`, for replay")
	return call
}

type reachReport struct {
	Seed       string      `json:"seed"`
	Budget     int         `json:"budget"`
	Actions    int         `json:"actions"`
	Reached    int         `json:"reached"`
	Impossible int         `json:"impossible"`
	NotFound   int         `json:"not_found"`
	Goals      []reachGoal `json:"goals"`
	Stuck      *reachGoal  `json:"stuck,omitempty"`
}

type reachGoal struct {
	Kind   string       `json:"kind"`
	Key    string       `json:"key"`
	Status reach.Status `json:"status"`
	diag.Place
	Steps     *int   `json:"steps,omitempty"`
	Recording string `json:"recording,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Nearest   string `json:"nearest,omitempty"`

	name string
}

// run searches, if that was asked for and the game starts. What it does not find it also returns as warnings.
func (c *reachCall) run(e *Env, project *compile.Project) (*reachReport, []diag.Finding, error) {
	if err := c.prepare(e); err != nil || !c.wanted {
		return nil, nil, err
	}
	if project.Broken() {
		e.warn("the game cannot start, so its play was not searched")
		return nil, nil, nil
	}
	found := e.search(project.Content, c.options)
	report := &reachReport{Seed: fmt.Sprint(c.options.Seed), Budget: c.options.Budget, Actions: found.Actions, Goals: []reachGoal{}}
	var findings []diag.Finding
	for i := range found.Goals {
		goal := &found.Goals[i]
		shown := reachGoal{
			Kind: found.Nodes[goal.Node].Kind.String(), Key: found.Key(goal.Node), Status: goal.Status,
			Place: check.NodeOf(project, found.Graph, goal.Node).Place(), name: found.Name(goal.Node),
		}
		switch goal.Status {
		case reach.Reached:
			report.Reached++
			if err := c.record(found, goal, &shown); err != nil {
				return nil, nil, err
			}
		case reach.Impossible:
			report.Impossible, shown.Reason = report.Impossible+1, goal.Why
		default:
			report.NotFound, shown.Nearest = report.NotFound+1, goal.Why
			findings = append(findings, diag.Finding{
				Code: check.NotReached, Severity: diag.Warning, Place: shown.Place,
				Message: fmt.Sprintf("%s was not found in %s: %s", shown.name, diag.Counted(found.Actions, "action"), goal.Why),
				Hint:    "it may still be possible: try a larger --budget, or make it easier to come to",
			})
		}
		report.Goals = append(report.Goals, shown)
	}
	if found.Stuck == nil {
		return report, findings, disk.WriteFiles(c.files)
	}
	at, dry := check.DryDeck(project, found.Graph, found.Dry)
	report.Stuck = &reachGoal{Kind: "ending", Key: game.Stuck, Status: reach.Reached, Place: at.Place(), name: "a state with nothing to draw"}
	if found.DryDeck() == nil { // or else the rules report it
		findings = append(findings, dry)
	}
	if err := c.record(found, found.Stuck, report.Stuck); err != nil {
		return nil, nil, err
	}
	return report, findings, disk.WriteFiles(c.files)
}

func (c *reachCall) prepare(e *Env) error {
	for _, flag := range []string{"budget", "seed", "recordings"} {
		if c.command.Flags().Changed(flag) && !c.wanted {
			return wrongCall("--%s goes with --reach", flag)
		}
	}
	if c.options.Budget < 1 {
		return wrongCall("--budget must be at least 1")
	}
	if c.folder == "" {
		return nil
	}
	if info, err := os.Stat(c.folder); err == nil && !info.IsDir() {
		return wrongCall("--recordings needs a folder, and %s is a file", c.folder)
	}
	return e.recoverFolder(c.folder)
}

func (e *Env) search(content *game.Content, options reach.Options) *reach.Report {
	status := e.statusLine()
	defer status.wipe()
	options.Progress = func(actions, reached, sought int) {
		spent := int64(actions) * 100 / int64(options.Budget)
		const line = "reached %d of %d, with %d%% of the budget"
		status.draw(func() string { return fmt.Sprintf(line, reached, sought, spent) })
	}
	return reach.Search(content, options)
}

// record gives a goal's recording a file of its own, if there is a folder for it.
func (c *reachCall) record(found *reach.Report, goal *reach.Goal, shown *reachGoal) error {
	const longestName = 48
	if shown.Steps = new(goal.Steps()); c.folder == "" {
		return nil
	}
	// A key is an author's text: it may hold a slash, or anything else that a file's name cannot.
	letters := []rune(strings.Join(strings.FieldsFunc(shown.Key, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}), "-"))
	kind := strings.ReplaceAll(shown.Kind, " ", "-")
	stem := filepath.Join(c.folder, kind+"-"+string(letters[:min(len(letters), longestName)]))
	shown.Recording = stem + ".json"
	for n := 2; c.files[shown.Recording] != nil; n++ {
		shown.Recording = fmt.Sprintf("%s.%d.json", stem, n)
	}
	c.files[shown.Recording] = found.Recording(goal).File()
	return blameCall(store.CheckRecording(shown.Recording))
}

// sayReach lists what is impossible and what has a recording. What was not found stands among the findings.
func (e *Env) sayReach(report *reachReport) {
	if report == nil {
		return
	}
	goals := report.Goals
	if report.Stuck != nil {
		goals = append(goals[:len(goals):len(goals)], *report.Stuck)
	}
	for _, goal := range goals {
		if goal.Recording != "" {
			e.say("reached     %s in %s: %s", goal.name, diag.Counted(*goal.Steps, "action"), goal.Recording)
		}
	}
	for _, goal := range goals {
		if goal.Status == reach.Impossible {
			e.say("impossible  %s (%s): %s", goal.name, goal.Place, goal.Reason)
		}
	}
	e.say("%d reached, %d impossible, %d not found, in %s", report.Reached, report.Impossible, report.NotFound, diag.Counted(report.Actions, "action"))
}
