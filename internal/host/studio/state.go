package studio

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

type stateAnswer struct {
	Facts   facts           `json:"facts"`
	Changes []change        `json:"changes"` // by the last move
	Stats   []string        `json:"stats"`   // that every character has, though one that is 0 is no fact
	Forms   map[string]form `json:"forms"`   // by a variable's name, or a dot and a stat's
}

func (s *Studio) routeState() {
	routePlaying(s, "state", func(p *play, _ struct{}) (stateAnswer, error) {
		session := p.now()
		return stateAnswer{
			factsOf(p.content, bridge.Session(session).Save(), session.View()),
			append([]change{}, p.present().Changes...), p.content.Schema.Fields[world.FieldVote:],
			formsOf(p.content.Schema),
		}, nil
	})
	route(s, "subjects", func(c call, _ struct{}) ([]prompt, error) { return subjectsOf(c.edition.content), nil })
	routeMove(s, "set", (*play).set)
	routeMove(s, "amend", (*play).amendFact)
}

// subjectsOf lists all that can be shown.
func subjectsOf(content *game.Content) []prompt {
	all := []prompt{}
	for _, card := range content.Deck.Cards[:content.Deck.Authored] {
		shown := prompt{subject: subject{"card", card.Key}, Text: card.Question.Source}
		if card.Speaker != world.Nobody && card.Speaker != deck.Anyone {
			shown.Speaker = content.Schema.Cast[card.Speaker].Name.Source
		}
		all = append(all, shown)
	}
	for i := range content.Events.Events {
		event := &content.Events.Events[i]
		all = append(all, prompt{subject{"event", event.Name}, event.Title.Source, event.Text.Source})
	}
	for i := range content.Battle.Encounters {
		all = append(all, prompt{subject: subject{"encounter", content.Battle.Encounters[i].ID}, Text: content.Battle.Encounters[i].Name.Source})
	}
	return all
}

type setting struct {
	Do   string
	Keep bool // the card on the table, which a set would draw again
}

func (p *play) set(in setting) error {
	session := p.now()
	before := bridge.Session(session).Save()
	if _, err := session.Set(in.Do); err != nil {
		return err
	}
	if err := checkNames(p.content.Schema, in.Do); err != nil {
		return err
	}
	after := bridge.Session(session).Save()
	// A card that a chain brings was asked for, so it is not put back.
	if !in.Keep || before.Deck.Table == nil || after.Deck.Table == nil || *before.Deck.Table == *after.Deck.Table || tableCameBy(after.Deck, deck.FromChain) {
		return p.note(&moment{}, session)
	}
	return p.setKeepingCard(in.Do, before)
}

// setKeepingCard puts back the card on the table, with what it had asked for. The card that is drawn meanwhile is
// never shown, so its on_show must not run.
func (p *play) setKeepingCard(outcomes string, before *save.Save) error {
	unshown := *p.content
	unshown.Deck.AnyOnShow = false
	session := authorSession(&unshown)
	_, err := bridge.Session(session).Resume(before)
	if err == nil {
		_, err = session.Set(outcomes)
	}
	if err != nil {
		return err
	}
	after := bridge.Session(session).Save()
	after.Deck.Table, after.Rand, after.Ending = before.Deck.Table, before.Rand, before.Ending
	if before.Events != nil {
		after.Events = cmp.Or(after.Events, &game.SavedEvents{})
		after.Events.Asked = before.Events.Asked
	}
	return p.amendTo(outcomes, after)
}

// checkNames refuses outcomes that would make up a variable, a stat or a character. No rule could read it, so it is a slip.
func checkNames(schema *world.Schema, outcomes string) error {
	known := map[alias.Kind]iter.Seq[string]{
		alias.Variable: maps.Keys(schema.Named), alias.Stat: maps.Keys(schema.ByName), alias.Character: maps.Keys(schema.ByID),
	}
	reader := index.Reader(schema, nil)
	for _, m := range reader.Outcomes(source.Code(outcomes)) {
		if names := known[m.Kind]; names != nil && !slices.Contains(slices.Collect(names), m.Text) {
			return errors.New(diag.WithHint(fmt.Sprintf("no %s is named %s", m.Kind, diag.Quote(m.Text)), diag.DidYouMean(m.Text, names)))
		}
	}
	return nil
}

// amendment changes a fact that no outcome can: a lock, a cooldown, what is waiting, or a death.
type amendment struct {
	Kind, Name string
	Turns      int32 // that it is to last; 0 takes it away
}

func (p *play) amendFact(in amendment) error {
	saved := bridge.Session(p.now()).Save()
	if saved.Events == nil {
		saved.Events = &game.SavedEvents{}
	}
	turns := max(0, min(in.Turns, world.MaxValue))
	var did string
	switch in.Kind {
	case aLock:
		did = amendLock(&saved.Deck, in.Name, turns)
	case aChain:
		did = amendChain(&saved.Deck, in.Name, turns)
	case aCooldown:
		saved.Events.Ran.Delete(in.Name)
		did = "Let " + in.Name + " run again"
	case aWaiter:
		named := func(task game.SavedTask) bool { return taskName(task) == in.Name }
		saved.Events.Asked, saved.Events.Waiting = slices.DeleteFunc(saved.Events.Asked, named), slices.DeleteFunc(saved.Events.Waiting, named)
		did = "Cancel " + in.Name
	case aCharacter:
		stats := saved.World.Cast.Get(in.Name).Stats
		saved.World.Cast.Set(in.Name, world.SavedCharacter{Present: new(true), Stats: stats})
		did = "Bring " + in.Name + " back to life"
	default:
		return fmt.Errorf("a %s is changed by an outcome", in.Kind)
	}
	return p.amendTo(did, saved)
}

func amendLock(saved *deck.Saved, key string, turns int32) (did string) {
	if turns == 0 {
		saved.Locks.Delete(key)
		return "Unlock " + key
	}
	saved.Locks.Set(key, deck.SavedLock{Turns: turns})
	return "Lock " + key + " for " + diag.Counted(int(turns), "turn")
}

func amendChain(saved *deck.Saved, name string, turns int32) (did string) {
	if saved.Chain == name && !tableCameBy(*saved, deck.FromChain) {
		saved.Chain = ""
	}
	inUse := 0
	if tableCameBy(*saved, deck.FromPostponed) {
		inUse = 1
	}
	waiting := slices.DeleteFunc(saved.Postponed[inUse:], func(chain deck.SavedChain) bool { return chain.To == name })
	if saved.Postponed = saved.Postponed[:inUse+len(waiting)]; turns == 0 {
		return "Cancel the chain to " + name
	}
	saved.Postponed = append(saved.Postponed, deck.SavedChain{To: name, After: turns})
	return "Chain to " + name + " in " + diag.Counted(int(turns), "turn")
}

// amendTo is amend for a save that has been edited. One that names what the game lacks is refused.
func (p *play) amendTo(did string, saved *save.Save) error {
	session, notices, err := p.loadEdited(saved)
	if err == nil && len(notices) > 0 {
		err = errors.New(notices[0])
	}
	if err != nil {
		return err
	}
	return p.amend(did, session)
}

// loadEdited loads a save of which the author may have emptied a part, which in any other would be damage.
func (p *play) loadEdited(saved *save.Save) (session *engine.Game, notices []string, err error) {
	session, saved.Parts = authorSession(p.content), nil
	notices, err = bridge.Session(session).Load(saved, nil)
	return session, notices, err
}
