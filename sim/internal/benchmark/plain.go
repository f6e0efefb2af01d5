package main

import (
	"time"

	"truce/sim"
	"truce/sim/grid"
)

// playPlainly is the yardstick: a careful program without batches, which plays one move at a time on an
// array of all cells. It returns each player's last cell.
func playPlainly(s sim.Scenario, moves int64) (took time.Duration, last []int64) {
	start := time.Now()
	if len(s.Players) <= 8 {
		last = playOnArray[uint8](s, moves)
	} else {
		last = playOnArray[uint32](s, moves)
	}
	return time.Since(start), last
}

// plainSeat remembers where a player's leaps land, for as long as it and they stay on their sides.
type plainSeat struct {
	cell, turnsAt int64
	shifts        []int64
}

func playOnArray[Set uint8 | uint32](s sim.Scenario, moves int64) (last []int64) {
	closedTo, seats := make([]Set, 1, 2*moves), make([]plainSeat, len(s.Players))
	for move, turn := int64(0), 0; move < moves; move++ {
		seat := &seats[turn]
		cell := seat.cell
		for closedTo[cell]>>turn&1 != 0 {
			cell++
		}
		seat.cell = cell
		if cell >= seat.turnsAt {
			seat.turn(s.Players[turn].Piece)
			if lacking := int(grid.RingStart(grid.Ring(cell)+sim.MaxReach+2)) - len(closedTo); lacking > 0 {
				closedTo = append(closedTo, make([]Set, lacking)...)
			}
		}
		victims := Set(s.Players[turn].Threatens)
		closedTo[cell] = ^Set(0)
		for _, shift := range seat.shifts {
			closedTo[cell+shift] |= victims
		}
		turn++
		if turn == len(seats) {
			turn = 0
		}
	}
	for _, seat := range seats {
		last = append(last, seat.cell)
	}
	return last
}

func (seat *plainSeat) turn(piece sim.Piece) {
	at := grid.At(seat.cell)
	from := grid.Locate(at)
	seat.shifts, seat.turnsAt = seat.shifts[:0], seat.cell+int64(from.Ahead)
	for _, o := range piece.Offsets() {
		to := grid.Locate(at.Add(grid.Point(o)))
		if to.Side != from.Side {
			to.Ahead = 1
		}
		seat.shifts, seat.turnsAt = append(seat.shifts, to.Cell-seat.cell), min(seat.turnsAt, seat.cell+int64(to.Ahead))
	}
}
