package scenario

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Failure is the first step of a scenario that did not go as expected.
type Failure struct {
	Scenario    string   `json:"scenario"`
	File        string   `json:"file"`
	Line        int      `json:"line"`
	Step        int      `json:"step"` // from 1
	Request     string   `json:"request"`
	Differences []string `json:"differences"`
}

// Run plays a scenario in a session of its own, through the JSON protocol. It returns nil if all is as expected.
func (s Scenario) Run(content *game.Content) *Failure {
	session := bridge.Open(content)
	var lastSave json.RawMessage
	for i, step := range s.steps {
		request := step.request
		if string(request["op"]) == `"load"` && request["save"] == nil && lastSave != nil {
			request = maps.Clone(request)
			request["save"] = lastSave
		}
		var reply map[string]any
		if err := json.Unmarshal(session.Serve(save.Encode(request)), &reply); err != nil {
			panic(fmt.Errorf("reading the session's own reply: %w", err))
		}
		if saved := reply["save"]; saved != nil {
			lastSave = save.Encode(saved)
		}
		if differences := step.check(reply); len(differences) > 0 {
			at := step.at.Place()
			return &Failure{s.Name, at.File, at.Line, i + 1, show(step.request), differences}
		}
	}
	return nil
}

func (s step) check(reply map[string]any) []string {
	expectsRefusal := s.expect["ok"] == false || s.expect["error"] != nil
	if refusal, refused := reply["error"].(map[string]any); refused && !expectsRefusal {
		return []string{fmt.Sprintf("the request was refused: %s", refusal["message"])}
	}
	var m matcher
	if len(s.expect) > 0 {
		m.match("", s.expect, reply)
	}
	events, _ := reply["events"].([]any)
	for _, forbidden := range s.never {
		for _, event := range events {
			if matches(forbidden, event) {
				m.differ("never", "%s happened", show(event))
			}
		}
	}
	return m
}
