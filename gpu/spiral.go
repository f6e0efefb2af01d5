package gpu

import (
	_ "embed"
	"errors"
	"image"
	"slices"
	"time"
)

//go:embed shaders/play.comp
var playSource string

var playKernel = &Kernel{Name: "play.comp", Source: playSource}

// longestBand is the most cells that a game's planes may span. The kernel numbers cells modulo 2³²,
// so beyond this their order could be in doubt.
const longestBand = 1 << 29

// SpiralGame is a game of leapers on the square spiral, as plain numbers.
type SpiralGame struct {
	Moves   int64
	Reach   int // how many rings the longest leap crosses
	Players []SpiralPlayer

	// Planes are sets of cells, all of one length, with a bit for each cell from FirstCell on: first
	// the occupied cells, then the attacked ones. FirstCell is a multiple of 64.
	FirstCell int64
	Planes    [][]uint64
}

// SpiralPlayer is one player of a SpiralGame.
type SpiralPlayer struct {
	Leaps   []image.Point
	Victims uint32 // bit i: it threatens player i
	Attacks int    // the plane in which it marks the cells that it attacks
	Blocked []int  // the planes that close cells to it, starting with plane 0
	Last    int64  // the cell of its latest piece, or -1
	Next    int64  // every cell before this one is closed to it
	Ring    int    // the ring of Next
}

// SpiralObserver is told of a player's new pieces in one of the games: bit b of words[w] is set if
// it took the cell first+64w+b. words is valid only during the call.
type SpiralObserver func(game, player int, first int64, words []uint64)

// Spirals is spiral games that a device plays side by side, in one work group each. It is for one
// goroutine at a time. After an error, Moves and Cells still tell of the last moves that were
// observed, and of the other methods only Close works.
type Spirals struct {
	device     *Device
	moves      []int64       // of each game
	cells      []playerCells // of each player, in the order of records.players
	records    spiralRecords
	dispatches int      // the dispatches in one round trip
	output     []uint64 // each player's new pieces, as they were last read back

	games, players, leaps, shifts, bands, outputs Buffer
}

type playerCells struct{ last, next int64 }

// NewSpirals returns no games yet, on a device.
func NewSpirals(device *Device) *Spirals { return &Spirals{device: device, dispatches: 1} }

// Load replaces the games on the device. It keeps none of the slices that it is given.
func (s *Spirals) Load(games []SpiralGame) error {
	var records spiralRecords
	var moves []int64
	var cells []playerCells
	for _, game := range games {
		if 64*len(game.Planes[0]) >= longestBand {
			return errors.New("the players are too far apart for the kernel")
		}
		records.add(game)
		moves = append(moves, game.Moves)
		for _, p := range game.Players {
			cells = append(cells, playerCells{p.Last, p.Next})
		}
	}
	s.records, s.moves, s.cells = records, moves, cells
	return s.device.Do(func(q Queue) {
		q.Reserve(&s.bands, records.bandWords)
		q.Reserve(&s.shifts, len(records.leaps)+1)
		upload(q, &s.leaps, records.leaps)
		for i, game := range games {
			for plane, bits := range game.Planes {
				records.games[i].eachPart(plane, game.FirstCell, wordsOf(bits), func(at int, words []uint32) { q.Write(&s.bands, at, words) })
			}
		}
	})
}

// Close frees the device's memory.
func (s *Spirals) Close() {
	s.device.free(&s.games, &s.players, &s.leaps, &s.shifts, &s.bands, &s.outputs)
}

// Moves returns the number of moves played in a game.
func (s *Spirals) Moves(game int) int64 { return s.moves[game] }

// Cells returns a player's present SpiralPlayer.Last and SpiralPlayer.Next.
func (s *Spirals) Cells(game, player int) (last, next int64) {
	c := s.cells[int(s.records.games[game].firstPlayer)+player]
	return c.last, c.next
}

// ReadPlanes copies the present planes of each game into those of games, which must be zeros.
func (s *Spirals) ReadPlanes(games []SpiralGame) error {
	return s.device.readBack(func(q Queue) {
		for i, game := range games {
			record := &s.records.games[i]
			held := min(64*len(game.Planes[0]), int(record.clean-uint32(game.FirstCell)))
			for plane, bits := range game.Planes {
				record.eachPart(plane, game.FirstCell, wordsOf(bits)[:held/32], func(at int, words []uint32) { q.Read(&s.bands, at, words) })
			}
		}
	})
}

// Outgrown reports whether a game has filled its room on the device. It goes no further until the
// games have been read back and loaded again.
func (s *Spirals) Outgrown() bool {
	return slices.ContainsFunc(s.records.games, func(r gameRecord) bool { return r.status == bandFull })
}

// Advance plays each game toward a goal for some milliseconds, in one round trip to the device. It
// takes longer if the games outnumber the groups that the device runs at once. observe may be nil.
func (s *Spirals) Advance(goal int64, observe SpiralObserver) error {
	const mostAtOnce = 1 << 30
	wanted := func(game int) uint32 { return uint32(min(max(goal-s.moves[game], 0), mostAtOnce)) }
	var most uint32
	for i := range s.records.games {
		record := &s.records.games[i]
		record.status, record.left = 0, wanted(i)
		most = max(most, record.left)
	}
	for i := range s.records.players {
		s.records.players[i].hasOutput = 0
	}
	outputWords := 0
	if observe != nil {
		outputWords = s.outputLength(most)
	}

	start := time.Now()
	err := s.dispatch(outputWords)
	if err != nil {
		return err
	}
	s.adjustDispatches(time.Since(start))

	for i, game := range s.records.games {
		s.moves[i] += int64(wanted(i) - game.left)
		for player := range int(game.players) {
			at := int(game.firstPlayer) + player
			p := &s.records.players[at]
			s.cells[at] = playerCells{p.fullNumber(p.last), p.fullNumber(p.next)}
			if observe != nil && p.hasOutput != 0 {
				observe(i, player, p.fullNumber(p.outputStart), s.output[at*outputWords:][:(p.last-p.outputStart)/64+1])
			}
		}
	}
	return nil
}

// outputLength returns the 64-bit words for each player's new pieces. All of them are read back, so
// there should not be many more than the moves will fill.
func (s *Spirals) outputLength(moves uint32) int {
	const fewest, mostForOne, mostForAll, cellsPerMove = 8, 1 << 15, 1 << 20, 2
	return fewest + min(int(moves/64*cellsPerMove), mostForOne, mostForAll/len(s.records.players))
}

func (s *Spirals) dispatch(outputWords int) error {
	games, players := wordsOf(s.records.games), wordsOf(s.records.players)
	length := outputWords * len(s.records.players)
	s.output = slices.Grow(s.output[:0], length)[:length]
	err := s.device.readBack(func(q Queue) {
		upload(q, &s.games, games)
		upload(q, &s.players, players)
		if words := 2*length + 1; s.outputs.Words < words || s.outputs.Words > 4*words {
			q.Reserve(&s.outputs, words)
		} else {
			q.Clear(&s.outputs)
		}
		for range s.dispatches {
			q.Dispatch(playKernel, image.Pt(len(s.moves), 1), []int{2 * outputWords, 2}, &s.games, &s.players, &s.leaps, &s.shifts, &s.bands, &s.outputs)
		}
		q.Read(&s.games, 0, games)
		q.Read(&s.players, 0, players)
		q.Read(&s.outputs, 0, wordsOf(s.output))
	})
	if err == nil && slices.ContainsFunc(s.records.games, func(r gameRecord) bool { return r.status < paused || r.status > bandFull }) {
		return errors.New("the driver cut a dispatch short")
	}
	return err
}

// adjustDispatches keeps round trips rare, and yet short enough for a pause to be prompt.
func (s *Spirals) adjustDispatches(took time.Duration) {
	const aim, longest = 10 * time.Millisecond, 16
	wantedMore := slices.ContainsFunc(s.records.games, func(r gameRecord) bool { return r.status == paused && r.left > 0 })
	if took > 2*aim || !wantedMore {
		s.dispatches = max(s.dispatches/2, 1)
	} else if took < aim {
		s.dispatches = min(2*s.dispatches, longest)
	}
}
