package check

import (
	"path"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findMissingArt finds each art that names no file. A thing that names none is drawn by the client, which is no fault.
func findMissingArt(p *pass) {
	if p.IsOneFile() {
		return // it has no folder to hold pictures
	}
	content := p.content
	look := func(art string, in input.Node) {
		if art != "" && content.Assets.Art[art] == "" {
			p.report(in.Field("art"), "no picture under art/ is named "+diag.Quote(art), didYouMean(p.nearestPicture(art), "add the file, or leave this empty"))
		}
	}
	for i, pillar := range content.Schema.Pillars {
		if path.Ext(pillar.Art) != "" { // a plain word may be one of the client's icons
			look(pillar.Art, p.Pillar(i))
		}
	}
	for who := range content.Schema.Cast {
		row, _ := p.Character(world.Who(who))
		look(content.Schema.Cast[who].Art, row)
	}
	for row := range p.cards {
		look(p.cards[row].Art, p.Card(row))
		p.findMissingVariant(row)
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

// findMissingVariant finds a bearer>variant with no picture, once the speaker has one of their own.
func (p *pass) findMissingVariant(row int) {
	card, art := &p.cards[row], p.content.Assets.Art
	if card.Variant == "" || card.Speaker < 0 {
		return
	}
	speaker := &p.content.Schema.Cast[card.Speaker]
	if name := speaker.ID + "_" + card.Variant; art[speaker.Art] != "" && art[speaker.ID+">"+card.Variant] == "" {
		p.report(p.Card(row).Field("bearer").Find(card.Variant), "no picture under art/ is named "+diag.Quote(name),
			didYouMean(p.nearestPicture(name), "add the file, or remove the variant"))
	}
}

func (p *pass) nearestPicture(name string) string { return p.nearest(name, p.Pictures) }
