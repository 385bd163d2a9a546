package session

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// namedKind says what the Name of a story's event names, and whether a recap keeps events of that type.
func namedKind(eventType string) (kind alias.Kind, recapped bool) {
	switch eventType {
	case save.PillarChanged, save.ResourceChanged, save.EffectStarted, save.EffectEnded:
		return alias.Variable, true
	case save.Arrived, save.Left, save.Killed:
		return alias.Character, true
	case save.ObjectiveAchieved:
		return alias.Objective, true
	case save.BattleStarted, save.BattleEnded:
		return alias.Encounter, true
	case save.DeckChanged:
		return alias.BattleCard, true
	case save.RelicGained:
		return alias.Status, true
	case save.HealthChanged, save.NothingToPick:
		return 0, true
	}
	return 0, eventType == save.NewReign || eventType == save.GameOver
}

// restoreRecap takes up a save's recap under the present names. No game is refused for its recap:
// what makes no sense, or tells of something that is gone, is left out.
func (s *Session) restoreRecap(saved save.Recap, renames alias.History, gone []string) {
	r, now := &s.recap, s.Reader()
	for _, e := range saved.Events {
		kind, recapped := namedKind(e.Type)
		e.Name = renames.Of(kind, e.Name)
		sound := isSide(e.Winner) && (e.Type != save.NewReign || len(s.rulers) > 0)
		if e.Type == save.ResourceChanged {
			sound = sound && now.isShownAs(e)
		}
		if recapped && sound && !slices.Contains(gone, e.Name) {
			r.Events = append(r.Events, e)
		}
	}
	for i, fight := range saved.Fights[max(0, len(saved.Fights)-mostFights):] {
		fight.Ended = game.Saved{Battles: fight.Ended}.After(renames).Battles
		fit := now.ShowsBattle() && i == min(len(saved.Fights), mostFights)-1
		if fight.Ended != nil {
			_, fit = now.SightOfEnded(fight.Ended)
		}
		if fit {
			r.Fights = append(r.Fights, s.restoreLog(fight, renames))
		}
	}
	if now.ShowsBattle() && !slices.ContainsFunc(r.Fights, func(f save.Fight) bool { return f.Ended == nil }) {
		// Of a save with no log, all that can be told is whose turn it is.
		active := int(s.game.Fight.State.Active)
		turn := save.Event{Type: battle.EventNames[battle.TurnStarted], Subject: active, Player: active}
		r.Fights = append(r.Fights, save.Fight{Log: []save.Event{turn}})
	}
	if now.BattleStarted() {
		s.note(nil)
	}
}

func (s *Session) restoreLog(saved save.Fight, renames alias.History) save.Fight {
	content, fight := &s.content.Battle, save.Fight{Ended: saved.Ended}
	for i := max(0, len(saved.Log)-mostLogEvents); i < len(saved.Log); i++ {
		e := saved.Log[i]
		sound := slices.Contains(battle.EventNames, e.Type) && isSide(e.Player) &&
			!slices.ContainsFunc(e.Keywords, func(id string) bool { return !slices.Contains(battle.KeywordNames, id) })
		follow := func(card *string) {
			*card = renames.Of(alias.BattleCard, *card)
			_, known := content.Cards[*card]
			sound = sound && (known || *card == "")
		}
		follow(&e.Card)
		follow(&e.OtherCard)
		e.Cards = slices.Clone(e.Cards)
		for at := range e.Cards {
			follow(&e.Cards[at])
		}
		if e.Type == battle.EventNames[battle.StatusChanged] {
			e.Detail = renames.Of(alias.Status, e.Detail)
			_, known := content.StatusIDs[e.Detail]
			sound = sound && known
		}
		if sound {
			fight.Log = append(fight.Log, e)
		}
		if i < saved.Fresh {
			fight.Fresh = len(fight.Log)
		}
	}
	return fight
}

// isShownAs reports whether the game still shows a resource, and that can still hold what an event says.
func (r Reader) isShownAs(e save.Event) bool {
	w := r.Game.World
	slot := w.Named[e.Name]
	fits := func(value *world.Value) bool {
		if value == nil {
			return false
		}
		stored, known := w.Stored(slot, *value)
		return known && w.ValueOf(slot, stored) == *value
	}
	return w.Slots[slot].Shown && fits(e.Before) && fits(e.After)
}

// isSide reports whether a number is a player's, or the 0 of neither.
func isSide(n int) bool { return 0 <= n && n <= 2 }
