package ai

import "github.com/cardloom/cardloom/internal/battle"

// punch is the most that playing a card can add to the damage that the enemy player takes this turn.
type punch struct {
	damage  int64
	hastens bool // it lets a creature attack that could not
	// wild says that it takes part in combinations, so that no number bounds what it does.
	wild bool
}

func punchOf(content *battle.Content, def *battle.Def) punch {
	p := punch{wild: len(def.Triggers)+len(def.Abilities)+len(def.Responses)+len(def.Auras) > 0}
	for _, e := range content.Lists[def.Effects].Effects {
		amount := int64(e.Amount.Times)
		atPlayer := e.To.Who == battle.Opponent || e.To.Who == battle.Target && def.Target != nil && def.Target.Kinds&battle.Player != 0
		switch stat := battle.Stat(e.Arg); {
		case e.Amount.Source != battle.Number, e.To.Who == battle.Filtered:
			p.wild = true
		case e.Type == battle.Damage && atPlayer, e.Type == battle.ModifyStat && stat == battle.StatAttack:
			p.damage += max(amount, 0)
		case e.Type == battle.ModifyStat && stat == battle.StatHealth && atPlayer:
			p.damage += max(-amount, 0)
		case e.Type == battle.AddKeyword:
			p.hastens = p.hastens || battle.Keywords(e.Arg) == battle.Charge
		case e.Type == battle.RemoveKeyword:
			p.hastens = p.hastens || battle.Keywords(e.Arg) == battle.CannotAttack
		case e.Type == battle.Draw && !atPlayer, e.Type == battle.ModifyStat && stat == battle.StatHealth:
		case e.Type != battle.Damage && e.Type != battle.Heal && e.Type != battle.Destroy:
			p.wild = true
		}
	}
	return p
}

// outlook is how near the active player is to winning this turn.
type outlook struct {
	margin int64 // the damage that they might yet deal, less the enemy's health; Guards are left out
	guards int64 // the health of those
	wild   int64 // how many things in play the margin cannot account for
}

// hopeless is sure: no line from here wins.
func (o outlook) hopeless() bool { return o.wild == 0 && o.margin < 0 }

// likely allows each wild thing a card's usual worth.
func (o outlook) likely() bool { return o.margin+usualStat*o.wild >= 0 }

func (k *knowledge) outlookOf(s *battle.State, me battle.ID) outlook {
	mine, theirs := s.Side(me), s.Side(me.Opponent())
	o := outlook{margin: -int64(s.Cards[me.Opponent()].Health), wild: int64(len(s.Stacks))}
	if len(theirs.Zones[battle.Deck]) == 0 {
		o.margin += int64(theirs.Fatigue) + 1
	}
	for _, holders := range [...][]battle.ID{{1, 2}, mine.Zones[battle.Hand], mine.Zones[battle.Board], theirs.Zones[battle.Board]} {
		for _, id := range holders {
			card := &s.Cards[id]
			if k.defs[card.Def].wild {
				o.wild++
			}
			if card.Has(battle.Guard) && card.Owner() != me {
				if o.guards += int64(card.Health); card.Has(battle.Ward) {
					o.guards += usualStat
				}
			}
		}
	}
	hastens, fromHand := false, int64(0)
	for _, id := range mine.Zones[battle.Hand] {
		card := &s.Cards[id]
		hastens = hastens || k.defs[card.Def].hastens && card.Cost <= mine.Energy
	}
	// The hand is bounded twice: by all that it holds, and by its free cards and the best that each energy can buy.
	var free, bestRate int64
	for _, id := range mine.Zones[battle.Hand] {
		card := &s.Cards[id]
		damage := k.defs[card.Def].damage
		if hastens || card.Has(battle.Charge) {
			damage += int64(card.Attack())
		}
		switch {
		case card.Cost == 0:
			free += damage
		case card.Cost <= mine.Energy:
			fromHand, bestRate = fromHand+damage, max(bestRate, (damage*int64(mine.Energy)+int64(card.Cost)-1)/int64(card.Cost))
		}
	}
	o.margin += free + min(fromHand, bestRate)
	for _, id := range mine.Zones[battle.Board] {
		if card := &s.Cards[id]; card.CanAttack() || hastens && !card.Attacked {
			o.margin += int64(card.Attack())
		}
	}
	return o
}

// closeness ranks states in the search for a win. Damage already dealt is surer than damage to come.
func (o outlook) closeness(s *battle.State, me battle.ID) int64 {
	return 8*(o.margin-o.guards) - int64(s.Cards[me.Opponent()].Health) + 4*int64(s.Side(me).Energy)
}

// findWin searches for a win alone, ever wider, until it has one, has seen every line or has spent its nodes.
func (s *search) findWin(nodes int) {
	if s.root.Active != s.me {
		return
	}
	if o := s.outlookOf(&s.root, s.me); !s.root.Resolving() && o.hopeless() {
		return
	} else if !o.likely() {
		nodes /= 16
	}
	for _, width := range [...]int{4, 64, MaxNodes} {
		if s.run(pass{forWin: true, width: width, depth: maxDepth, until: nodes}); s.won != none || !s.pruned || s.spent >= nodes {
			return
		}
	}
}
