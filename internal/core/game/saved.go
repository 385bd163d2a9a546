package game

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Saved is a game by key, so that it outlives edits to the content.
type Saved struct {
	Origin
	Rand    uint64        `json:"generator,string"`
	World   world.Saved   `json:"world"`
	Deck    deck.Saved    `json:"deck"`
	Events  *SavedEvents  `json:"events,omitempty"`
	Battles *SavedBattles `json:"battles,omitempty"`
	Pick    *SavedPick    `json:"pick,omitempty"`
	Ending  string        `json:"ending,omitempty"`
	Reply   *SavedReply   `json:"reply,omitempty"`
	// Seed is kept only by a game with texts that vary.
	Seed uint64 `json:"seed,string,omitempty"`
	// HadCards says that a stuck game was not stuck for want of a card, so a new card does not free it.
	HadCards bool `json:"had_cards,omitempty"`
	// Renamed is the number of the last rename that the game had. Later ones are applied on loading.
	Renamed int `json:"renamed,omitempty"`
}

// SavedReply is the reply on show: which text, who it speaks of, and the values that it showed.
type SavedReply struct {
	Text   string   `json:"text"`
	Actors []string `json:"actors,omitempty"`
	SavedReadings
}

// SaveRoom is the memory of a save's long lists, for a caller that saves after every action.
type SaveRoom struct {
	world, changes world.SaveRoom
	deck           deck.SaveRoom
	ran            scheduler.Saved
}

// Save returns all of the game's state.
func (g *Game) Save() Saved { return g.SaveIn(&SaveRoom{}) }

// SaveIn is Save, and holds until the next save or essence in that room.
func (g *Game) SaveIn(room *SaveRoom) Saved {
	saved := g.save(g.Deck.Save(&room.deck), room)
	saved.World = g.World.Save(g.Content.Schema, false, &room.world)
	saved.HadCards, saved.Renamed = g.stuckWithCards(), g.Content.Renames.Last()
	saved.Origin = g.Content.origin(&saved)
	if g.Reply.Remark != nil {
		saved.Reply = &SavedReply{Text: g.Reply.Remark.String()}
		saved.Reply.SavedReadings = SaveReadings(g.World.Schema, g.Reply.Values)
		saved.Reply.Actors = lists.Map(g.Reply.Actors, g.World.ID)
	}
	if g.Content.Varies {
		saved.Seed = g.Seed
	}
	return saved
}

func (g *Game) stuckWithCards() bool {
	return g.Ending == Stuck && g.Content.HasCards() && g.Deck.CanDraw()
}

// Essence is the save without text and without values that stand as they
// started: the part that a new variable or a reworded card leaves alone.
func (g *Game) Essence(room *SaveRoom) Saved {
	return g.EssenceOf(g.save(g.Deck.Essence(&room.deck), room), room)
}

// EssenceOf is Essence for a caller that has just saved the game, and so has most of it already.
func (g *Game) EssenceOf(saved Saved, room *SaveRoom) Saved {
	essence := Saved{
		Rand: saved.Rand, World: g.World.Save(g.Content.Schema, true, &room.changes), Deck: saved.Deck,
		Events: saved.Events, Battles: saved.Battles, Pick: saved.Pick, Ending: saved.Ending,
	}
	essence.Deck.Fingerprints, essence.Deck.Contexts, essence.Deck.Traits = nil, nil, nil
	if saved.Battles != nil && saved.Battles.State != nil {
		battles, state := *saved.Battles, *saved.Battles.State
		battles.Position, battles.State, state.Signatures = nil, &state, nil
		essence.Battles = &battles
	}
	return essence
}

// save returns what a save and its essence have in common.
func (g *Game) save(overlay deck.Saved, room *SaveRoom) Saved {
	return Saved{
		Rand: uint64(g.Rand), Deck: overlay,
		Events: g.saveEvents(room), Battles: g.saveBattles(), Pick: g.savePick(), Ending: g.Ending,
	}
}

// Restore resumes a saved game, and says what of it the content no longer has. Its errors are ErrOtherGame and ErrDamaged.
// It rolls only if the card on the table, or the open event, is among that
// or has a part to fill, or if an edit has given a stuck game a card.
func Restore(content *Content, saved Saved) (*Game, deck.Losses, error) {
	g, lost, err := restore(content, saved)
	if err == nil && !saved.HadCards && g.OpenEvent() == nil && g.stuckWithCards() {
		g.Ending = ""
	}
	switch {
	case err != nil:
	case g.OpenEvent() == nil && g.Deck.Table.Row == deck.NoRow && g.Ending != "":
		g.finish()
		g.forgetEvents()
	case g.OpenEvent() != nil || g.Fight.On || g.Pick.Stock != nil || len(g.agenda.waiting) > 0 ||
		g.Deck.Table.Row == deck.NoRow || !content.HasCards():
		g.Deck.ClearTable()
		g.proceed()
	}
	return g, lost, err
}

func restore(content *Content, saved Saved) (*Game, deck.Losses, error) {
	if err := saved.checkWhole(content); err != nil {
		return nil, deck.Losses{}, err
	}
	if saved = saved.After(content.Renames.Since(saved.Renamed)); !content.owns(&saved) {
		return nil, deck.Losses{}, ErrOtherGame
	}
	finder := deck.NewFinder(&content.Deck, saved.Deck, saved.World.Seen)
	saved.World.Seen = finder.Seen(saved.World.Seen)
	saved.World.Tallies = refound(saved.World.Tallies, finder, saved.Deck.LastSpeaker)
	w, dropped, err := world.Restore(content.Schema, saved.World)
	if err != nil {
		return nil, deck.Losses{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	g := &Game{Content: content, World: w, Rand: rng.Rand(saved.Rand), Open: noScene, Ending: saved.Ending}
	g.Seed = saved.Seed
	var lost deck.Losses
	g.Deck, lost = deck.Restore(finder, w, &g.Rand)
	g.Scheduler = scheduler.New(&content.Events, w, &g.Rand)
	lost.Names = append(lost.Names, dropped...)
	g.restoreEvents(saved.Events, &lost)
	g.restoreReply(saved.Reply, finder)
	g.forgetEvents()
	if err := g.restoreBattles(saved.Battles, &lost); err != nil {
		return nil, deck.Losses{}, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	g.restorePick(saved.Pick, &lost)
	if _, wasKept := saved.World.Vars.Find(world.MaxHealthName); !wasKept {
		g.World.TakeHealthOf(int32(g.Character()))
	}
	g.World.FitHealth(int32(g.Character()))
	g.tallyLoadout()
	g.forgetEvents()
	return g, lost, nil
}

func (g *Game) restoreReply(saved *SavedReply, finder *deck.Finder) {
	if saved == nil {
		return
	}
	key := saved.Text
	if rest, isCards := strings.CutPrefix(key, "card:"); isCards && strings.Contains(rest, "/") {
		field := strings.LastIndexByte(rest, '/')
		key = "card:" + finder.Key(rest[:field]) + rest[field:]
	}
	for p := range g.Content.Parts() {
		if p.Reply != nil && p.Reply.String() == key {
			g.Reply.Remark = p.Reply
		}
	}
	g.Reply.Actors = lists.Map(saved.Actors, g.World.Find)
	g.Reply.Values = saved.In(g.World.Schema)
}
