package scheduler

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// MaxRoles is how many roles an event may have.
const MaxRoles = 8

// Role is a part that a present character plays in an event.
type Role struct {
	Test rule.Condition
	// Own is Test without the terms that name other roles: what a candidate can be tried on alone.
	Own rule.Condition
	// Linked says that its test names another role, or another's names it.
	Linked bool
	ties   rule.Condition // what is left of Test for a candidate who has passed Own
}

// NewRoles returns the roles that have these tests, each of which may name the roles before it.
func NewRoles(tests []rule.Condition) []Role {
	roles := make([]Role, len(tests))
	for i, test := range tests {
		roles[i].Test = test
		namesOther := func(t rule.Term) (does bool) {
			for o := range t.Operands {
				if other := int(o.Actor) - int(rule.FirstRole); other >= 0 && other != i {
					roles[i].Linked, roles[other].Linked, does = true, true, true
				}
			}
			return does
		}
		roles[i].ties, _ = test.Split(func(t *rule.Term) bool { return namesOther(*t) })
		for _, group := range test {
			roles[i].Own = append(roles[i].Own, slices.DeleteFunc(slices.Clone(group), namesOther))
		}
	}
	return roles
}

// Company is who takes part in an event: the hero, then each role's character.
type Company [1 + MaxRoles]world.Who

// Alone returns the company of a hero with no role filled.
func Alone(hero world.Who) (c Company) {
	c.Clear(hero)
	return c
}

// Clear leaves only a hero in the company.
func (c *Company) Clear(hero world.Who) {
	const n = world.Nobody
	*c = Company{n, n, n, n, n, n, n, n, n}
	c[0] = hero
}

// casting searches the ways to fill an event's roles.
//
// A role that is not linked, and has as many candidates as there are roles, can
// be filled whatever the others take. Only the other roles are searched, so ten
// spare courtiers do not multiply the work.
type casting struct {
	roles      []Role
	company    Company
	candidates [MaxRoles][]world.People // block by block
	counts     [MaxRoles]int            // of the candidates
	searched   []int
	loose      []int
}

// prepare readies a search for the roles that company has not filled. It returns a role that has no candidate, or -1.
func (c *casting) prepare(w *world.State, roles []Role, company *Company) (unfillable int) {
	c.roles, c.company, c.searched, c.loose = roles, *company, c.searched[:0], c.loose[:0]
	for i := range roles {
		if company[1+i] != world.Nobody {
			continue
		}
		fit, count := c.candidates[i][:0], 0
		for block := range w.CastBlocks() {
			free := w.PresentIn(block) &^ c.taken(block)
			fit = append(fit, roles[i].Own.Sift(w, c.company[:], partOf(i), block, free))
			count += fit[block].Count()
		}
		c.candidates[i], c.counts[i] = fit, count
		switch {
		case count == 0:
			return i
		case roles[i].Linked || count < len(roles):
			c.searched = append(c.searched, i)
		default:
			c.loose = append(c.loose, i)
		}
	}
	return -1
}

// search counts the ways to fill the searched roles from depth on, up to
// enough of them. If it finds enough, company is left holding the last.
func (c *casting) search(w *world.State, depth, enough int) (ways int) {
	if depth == len(c.searched) {
		return 1
	}
	role := c.searched[depth]
	for block, fit := range c.candidates[role] {
		fit = c.roles[role].ties.Sift(w, c.company[:], partOf(role), block, fit&^c.taken(block))
		if depth == len(c.searched)-1 {
			// Each who fits the last role makes one way, so they need only be counted.
			if wanted := enough - ways; 0 < wanted && wanted <= fit.Count() {
				c.company[1+role] = fit.Skip(wanted - 1).First(block)
				return enough
			}
			ways += fit.Count()
			continue
		}
		for ; fit != 0; fit &= fit - 1 {
			c.company[1+role] = fit.First(block)
			if ways += c.search(w, depth+1, enough-ways); ways == enough {
				return ways
			}
		}
		c.company[1+role] = world.Nobody
	}
	return ways
}

func partOf(role int) rule.Actor { return rule.FirstRole + rule.Actor(role) }

// taken returns those of a block who already have a part.
func (c *casting) taken(block int) (taken world.People) {
	for _, who := range c.company[:1+len(c.roles)] {
		taken |= world.Only(who, block)
	}
	return taken
}

// findCast reports whether an event's roles can be filled, and if so leaves one way in company. It does not roll.
func (s *Scheduler) findCast(event *Event, hero world.Who, company *Company) bool {
	c := &s.casting
	if company.Clear(hero); c.prepare(s.world, event.Roles, company) >= 0 || c.search(s.world, 0, 1) == 0 {
		return false
	}
	for _, role := range c.loose {
		for block := 0; c.company[1+role] == world.Nobody; block++ {
			if free := c.candidates[role][block] &^ c.taken(block); free != 0 {
				c.company[1+role] = free.First(block)
			}
		}
	}
	*company = c.company
	return true
}

// stillFits reports whether a way that findCast gave is still one, perhaps for another hero.
func (s *Scheduler) stillFits(event *Event, hero world.Who, company *Company) bool {
	company[0] = hero
	for i := range event.Roles {
		who := company[1+i]
		if who == hero || !s.world.Present(who) || !event.Roles[i].Test.Holds(s.world, company[:]) {
			return false
		}
	}
	return true
}

// Cast fills the roles that company has not, each way of doing so as likely as any other. It reports whether there is a way.
func (s *Scheduler) Cast(id ID, company *Company) bool {
	c, roles := &s.casting, s.Events[id].Roles
	if len(roles) == 0 {
		return true
	}
	if c.prepare(s.world, roles, company) >= 0 {
		return false
	}
	ways := c.search(s.world, 0, -1)
	// Starting again on a clash, not just rolling that role again, is what keeps all the ways equally likely.
	for ways > 0 {
		c.company = *company
		c.search(s.world, 0, 1+s.rand.Index(ways))
		if s.fillLoose() {
			*company = c.company
			return true
		}
	}
	return false
}

func (s *Scheduler) fillLoose() (distinct bool) {
	c := &s.casting
	for _, role := range c.loose {
		who := world.Nth(c.candidates[role], s.rand.Index(c.counts[role]))
		if slices.Contains(c.company[:], who) {
			return false
		}
		c.company[1+role] = who
	}
	return true
}
