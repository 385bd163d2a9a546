package check

import (
	"path"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/looks"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findMissingArt finds each art that names no file. A thing that names none is drawn by the client, which is no fault.
func findMissingArt(p *pass) {
	content, pictures := p.content, p.content.Assets.Art
	missing := func(art string, at input.Node, otherwise string) {
		hint := didYouMean(p.nearest(art, p.Pictures), "add the file, or "+otherwise)
		p.report(at, "no picture under art/ is named "+diag.Quote(art), hint, art)
	}
	look := func(art string, in input.Node) {
		if looks.Is(art) {
			checkLook(p, art, in.Field("art"))
		} else if art != "" && pictures[art] == "" && !p.Input.OneFile { // one file has no folder to hold pictures
			missing(art, in.Field("art"), "leave this empty")
		}
	}
	for i, pillar := range content.Schema.Pillars {
		if path.Ext(pillar.Art) != "" || looks.Is(pillar.Art) { // a plain word may be one of the client's icons
			look(pillar.Art, p.Pillar(i))
		}
	}
	for _, resource := range content.Schema.Resources {
		if path.Ext(resource.Art) != "" || looks.Is(resource.Art) {
			look(resource.Art, p.StartingValues()[resource.Slot])
		}
	}
	for who := range content.Schema.Cast {
		row, _ := p.Character(world.Who(who))
		look(content.Schema.Cast[who].Art, row)
	}
	for row := range p.cards {
		card := &p.cards[row]
		look(card.Art, p.Card(row))
		if card.Variant == "" || card.Speaker < 0 {
			continue
		}
		// A bearer>variant needs a picture once the speaker has one of their own.
		speaker := &content.Schema.Cast[card.Speaker]
		if pictures[speaker.Art] != "" && pictures[speaker.ID+">"+card.Variant] == "" {
			missing(speaker.ID+"_"+card.Variant, p.Card(row).Field("bearer").Find(card.Variant), "remove the variant")
		}
	}
	for i := range content.Deck.Effects {
		look(content.Deck.Effects[i].Art, p.Effect(i))
	}
	for i := range content.Deck.Objectives {
		look(content.Deck.Objectives[i].Art, p.Objective(i))
	}
	for i := range content.Events.Events {
		look(content.Events.Events[i].Art, p.Event(i))
	}
	for id := range content.Battle.Defs {
		look(content.Battle.Defs[id].Art, p.Def(battle.DefID(id)))
	}
	for i := range content.Battle.Statuses {
		look(content.Battle.Statuses[i].Art, p.Status(i))
	}
}

func checkLook(p *pass, art string, at input.Node) {
	_, unknown, surplus := looks.Read(art)
	for _, word := range unknown {
		hint := didYouMean(p.nearest(word, looks.Names()), "use a name from game-icons.net, such as fire-axe")
		p.report(at.Find(word), "no icon or colour is named "+diag.Quote(word), hint, word)
	}
	for _, word := range surplus {
		p.report(at.Find(word), "a look has at most two icons and a colour", "remove "+diag.Quote(word), word)
	}
}
