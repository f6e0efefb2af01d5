package sim_test

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"truce/internal/oracle"
	"truce/sim"
)

const vectors = "../testdata/vectors"

// eachCell adapts a function of single pieces to an observer.
func eachCell(visit func(player int, cell int64)) sim.Observer {
	return func(player int, first int64, words []uint64) {
		for w, word := range words {
			for ; word != 0; word &= word - 1 {
				visit(player, first+int64(64*w+bits.TrailingZeros64(word)))
			}
		}
	}
}

func newGame(t testing.TB, s sim.Scenario) *sim.Game {
	t.Helper()
	game, err := sim.NewGame(s)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func readVector(t testing.TB, file string) sim.Scenario {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(vectors, file))
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(data))
}

// checkAgainstOracle plays in steps of random sizes, now and then going on with a clone.
func checkAgainstOracle(t *testing.T, r *rand.Rand, s sim.Scenario, moves int) {
	t.Helper()
	want, game := oracle.Play(s, moves), newGame(t, s)
	standings := slices.Repeat([]sim.Standing{{LastCell: -1}}, len(s.Players))
	check := eachCell(func(player int, cell int64) {
		move := int(standings[player].Pieces)*len(s.Players) + player
		if move >= moves || want[move] != cell {
			t.Fatalf("move %d takes cell %d, against the rule, in\n%s", move+1, cell, s.TOML())
		}
		standings[player] = sim.Standing{Pieces: standings[player].Pieces + 1, LastCell: cell}
	})
	for played := 0; played < moves; {
		step := min(r.IntN(1<<r.IntN(18)), moves-played)
		game.Play(int64(step), check)
		played += step
		if game.Moves() != int64(played) || !slices.Equal(game.Standings(), standings) {
			t.Fatalf("after %d moves the game has %d, with %v; it reported %v", played, game.Moves(), game.Standings(), standings)
		}
		if r.IntN(4) == 0 {
			original := game
			game = game.Clone()
			original.Play(1000, nil)
		}
	}
}

func TestRandomScenariosFollowTheRule(t *testing.T) {
	for seed := range uint64(200) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(seed, 1))
			moves := 20_000
			if seed%10 == 0 { // long enough for sides that hold many windows
				moves = 400_000
			}
			checkAgainstOracle(t, r, oracle.Scenario(r), moves)
		})
	}
}

// Single moves are held against the oracle above, and can go much further than it can.
func TestBatchesEqualSingleMovesFarOut(t *testing.T) {
	for seed := range uint64(24) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := oracle.Scenario(rand.New(rand.NewPCG(seed, 2)))
			batched := newGame(t, s)
			batched.Play(10_000_000, nil)
			single := batched.Clone()
			var sums [sim.MaxPlayers]int64
			batched.Play(500_000, eachCell(func(player int, cell int64) { sums[player] += cell }))
			subtract := eachCell(func(player int, cell int64) { sums[player] -= cell })
			for range 500_000 {
				single.Play(1, subtract)
			}
			if sums != [sim.MaxPlayers]int64{} || !slices.Equal(batched.Standings(), single.Standings()) {
				t.Errorf("batches reach %v and single moves %v in\n%s", batched.Standings(), single.Standings(), s.TOML())
			}
		})
	}
}

func TestLargestPiecesFollowTheRule(t *testing.T) {
	var leaps []string
	for i := 1; i <= sim.MaxOffsets/8; i++ {
		leaps = append(leaps, fmt.Sprintf("%d,%d", i, 2*i))
	}
	player := fmt.Sprintf("[[player]]\npiece = %q\n", strings.Join(leaps, "+"))
	checkAgainstOracle(t, rand.New(rand.NewPCG(1, 3)), parse(t, strings.Repeat(player, 3)), 20_000)
}

func TestVectors(t *testing.T) {
	type result struct {
		Name     string
		Pieces   int64
		LastCell int64  `json:"last_cell"`
		CellSum  uint64 `json:"cell_sum,string"`
	}
	var rows []struct {
		Scenario string
		Moves    int64
		Players  []result
	}
	data, err := os.ReadFile(filepath.Join(vectors, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &rows); err != nil || len(rows) == 0 {
		t.Fatal("no vectors: ", err)
	}
	for _, row := range rows {
		t.Run(fmt.Sprintf("%s/%d", row.Scenario, row.Moves), func(t *testing.T) {
			if testing.Short() && row.Moves > 600_000 {
				t.Skip("long")
			}
			t.Parallel()
			s := readVector(t, row.Scenario)
			game, got := newGame(t, s), make([]result, len(s.Players))
			game.Play(row.Moves, eachCell(func(player int, cell int64) { got[player].CellSum += uint64(cell) }))
			for i, standing := range game.Standings() {
				got[i] = result{s.Players[i].Name, standing.Pieces, standing.LastCell, got[i].CellSum}
			}
			if !slices.Equal(got, row.Players) {
				t.Errorf("got %v, want %v", got, row.Players)
			}
		})
	}
}

func BenchmarkPlay(b *testing.B) {
	const moves = 64_000_000
	files, _ := filepath.Glob(filepath.Join(vectors, "*.toml"))
	for _, file := range files {
		s := readVector(b, filepath.Base(file))
		b.Run(strings.TrimSuffix(filepath.Base(file), ".toml"), func(b *testing.B) {
			for b.Loop() {
				newGame(b, s).Play(moves, nil)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N)/moves, "ns/move")
		})
	}
}
