package solve

import (
	"context"
	"math/big"
	"slices"
)

var one = big.NewFloat(1)

// matrix is a square system of linear equations. Each row is the slopes of one equation, and then by
// how much it fails. Most entries are 0, which costs no arithmetic.
type matrix struct {
	rows      [][]big.Float
	precision uint
}

func newMatrix(size int, precision uint) *matrix {
	m := &matrix{make([][]big.Float, size), precision}
	for i := range m.rows {
		m.rows[i] = make([]big.Float, size+1)
	}
	return m
}

// add adds a multiple of x to an entry.
func (m *matrix) add(row, column int, times float64, x *big.Float) {
	entry := m.rows[row][column].SetPrec(m.precision)
	entry.Add(entry, new(big.Float).SetPrec(m.precision).Mul(big.NewFloat(times), x))
}

func (m *matrix) addToFailure(row int, times float64, x *big.Float) {
	m.add(row, len(m.rows), times, x)
}

// accuracy returns the number of bits to which all the equations hold.
func (m *matrix) accuracy() int {
	bits := int(m.precision) - guardBits
	for _, row := range m.rows {
		bits = min(bits, bitsOfZeros(&row[len(m.rows)]))
	}
	return bits
}

type pivot struct{ row, column int }

// solve returns the changes of the unknowns that would make up for the failures, and overwrites the
// matrix. It eliminates with the largest pivots first, and stops at those with pivotBits of zeros:
// their unknowns get no change.
func (m *matrix) solve(ctx context.Context, precision uint, pivotBits int) ([]*big.Float, error) {
	size := len(m.rows)
	for _, row := range m.rows {
		for i := range row {
			row[i].SetPrec(precision)
		}
	}
	var pivots []pivot
	var waiting []int // the rows without a pivot
	for row := range size {
		waiting = append(waiting, row)
	}
	for {
		p, found := m.largest(waiting, pivotBits)
		if !found {
			return m.substitute(pivots, precision), nil
		}
		pivots = append(pivots, p)
		waiting = slices.DeleteFunc(waiting, func(row int) bool { return row == p.row })
		for _, row := range waiting {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			m.eliminate(row, p)
		}
	}
}

// largest returns the largest slope of some rows, to within a factor of 2, unless it has pivotBits of zeros.
func (m *matrix) largest(rows []int, pivotBits int) (p pivot, found bool) {
	for _, row := range rows {
		for column := range m.rows {
			if zeros := bitsOfZeros(&m.rows[row][column]); zeros < pivotBits {
				p, found, pivotBits = pivot{row, column}, true, zeros
			}
		}
	}
	return p, found
}

// eliminate subtracts from a row the multiple of a pivot's row that leaves 0 in the pivot's column.
func (m *matrix) eliminate(row int, p pivot) {
	from, by := m.rows[row], m.rows[p.row]
	if from[p.column].Sign() == 0 {
		return
	}
	var times, product big.Float
	times.Quo(&from[p.column], &by[p.column])
	for i := range from {
		if by[i].Sign() != 0 {
			from[i].Sub(&from[i], product.Mul(&times, &by[i]))
		}
	}
	from[p.column].SetInt64(0)
}

func (m *matrix) substitute(pivots []pivot, precision uint) []*big.Float {
	solution := make([]*big.Float, len(m.rows))
	for i := range solution {
		solution[i] = new(big.Float).SetPrec(precision)
	}
	var product big.Float
	for _, p := range slices.Backward(pivots) {
		row := m.rows[p.row]
		rest := &row[len(m.rows)]
		for column, x := range solution {
			rest.Sub(rest, product.Mul(&row[column], x))
		}
		solution[p.column].Quo(rest, &row[p.column])
	}
	return solution
}
