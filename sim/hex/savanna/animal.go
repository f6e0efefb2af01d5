package savanna

// instincts is the rules in the form that an animal's turn reads fastest, for zebras and for lions.
type instincts [2]instinct

type instinct struct {
	hunger, breed         int32
	pounce                uint32
	wander                int32
	zebraScent, lionScent int32
	// These two are indexed by a cell's second byte, which is its kind and its grass.
	liking [2][256]int32 // when it is not hunting, and when it is
	meal   [256]uint8
	eats   [256]Cell // the bits that are gone after that meal
}

const (
	prey   = 1 << 16  // outweighs all scents
	barred = -1 << 20 // and this outweighs prey
)

func newInstincts(r *Rules) *instincts {
	all := &instincts{
		{hunger: r[ZebraHunger], breed: r[ZebraBreed], wander: r[Wander], zebraScent: r[Herding], lionScent: -r[Fear]},
		{hunger: r[LionHunger], breed: r[LionBreed], wander: r[Wander], zebraScent: r[Tracking], lionScent: -r[Rivalry], pounce: uint32(r[Pounce])},
	}
	zebra, lion := &all[0], &all[1]
	for i := range 256 {
		cell := Cell(i) << kindShift
		grass := int32(cell.Grass())
		zebra.liking[0][i], zebra.eats[i], lion.eats[i] = grass*r[Appetite], occupant, occupant
		if grass >= r[Ripe] {
			zebra.meal[i], zebra.eats[i] = uint8(min(grass*r[ZebraMeal], MaxEnergy)), occupant|grassBits
		}
		if cell.Kind() != Nobody {
			zebra.liking[0][i], lion.liking[0][i], lion.liking[1][i] = barred, barred, barred
		}
		if cell.Kind() == Zebra {
			lion.liking[1][i], lion.meal[i] = prey, uint8(r[LionMeal])
		}
	}
	return all
}

// stay is the direction of an animal that does not step.
const stay = 6

// tiebreaks ranks the directions, from each of the six in turn, so that ties favor none. The low
// three bits name the direction.
var tiebreaks = func() (table [8][6]int32) {
	for spin := range int32(6) {
		for direction := range int32(6) {
			table[spin][direction] = (direction+spin)%6<<3 | direction
		}
	}
	return table
}()

// turn decides an animal's turn. cells is its six neighbors and then its own. It returns where the
// animal goes, what its own cell becomes, and what the cell there becomes after that. It counts
// births and starvation, but not prey, which only the writer of the cell can be sure of.
func (all *instincts) turn(cells *[8]Cell, chance uint32, events *eventCounts) (direction int32, left, reached Cell) {
	self := cells[stay]
	species := self >> (kindShift + 1) & 1
	in := &all[species]
	energy := int32(self&MaxEnergy) - in.hunger
	if left = self &^ occupant; energy <= 0 {
		events[starved+species]++
		return stay, left, left
	}
	luck := Scramble(chance + 1)
	liking, ties := &in.liking[(luck&0xff-in.pounce)>>31], &tiebreaks[luck>>8*6>>24&7]
	score := func(d uint) int32 {
		c := cells[d]
		scents := int32(uint8(c>>zebraScentShift))*in.zebraScent + int32(c>>lionScentShift)*in.lionScent
		return (liking[uint8(c>>kindShift)]+scents+int32(chance>>(5*d)&31)*in.wander)<<6 | ties[d]
	}
	direction = max(score(0), score(1), score(2), score(3), score(4), score(5), barred/2<<6|stay) & 7

	there := cells[direction]
	energy = min(energy+int32(in.meal[uint8(there>>kindShift)]), MaxEnergy)
	animal := self&(3<<kindShift) | acted
	if energy >= in.breed && direction != stay {
		events[born+species]++
		left |= animal | Cell(energy/2)
		energy -= energy / 2
	}
	return direction, left, there&^in.eats[uint8(there>>kindShift)] | animal | Cell(energy)
}
