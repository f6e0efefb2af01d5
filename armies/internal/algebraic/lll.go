// This file is the lattice reduction of Lenstra, Lenstra and Lovász, in float64.

package algebraic

import "math"

// reduce returns the matrix of whole numbers that makes the rows of a basis short and nearly
// orthogonal, and a length that no vector of the lattice is below. It overwrites the basis, and fails
// if float64 is not precise enough.
func reduce(basis [][]float64) (change [][]float64, shortest float64, reduced bool) {
	const lovasz, largestExact = 0.9, 1 << 50
	n := len(basis)
	l := triangular(basis)
	change = make([][]float64, n)
	for i := range change {
		change[i] = make([]float64, n)
		change[i][i] = 1
	}
	for k, steps := 1, 0; k < n; steps++ {
		for j := k - 1; j >= 0; j-- {
			times := math.RoundToEven(l[k][j] / l[j][j])
			if times != 0 {
				subtract(l[k][:j+1], times, l[j])
				subtract(change[k], times, change[j])
			}
		}
		if size := dot(change[k], change[k]); !(size < largestExact*largestExact) || steps > 1000*n*n {
			return nil, 0, false
		}
		if math.Hypot(l[k][k-1], l[k][k]) >= math.Sqrt(lovasz)*math.Abs(l[k-1][k-1]) {
			k++
			continue
		}
		l[k-1], l[k] = l[k], l[k-1]
		change[k-1], change[k] = change[k], change[k-1]
		rotateColumns(l, k-1)
		k = max(k-1, 1)
	}
	shortest = math.Inf(1)
	for i := range l {
		shortest = min(shortest, math.Abs(l[i][i]))
	}
	return change, shortest, true
}

// triangular returns the rows of a basis in the coordinates that Gram and Schmidt's method gives them.
func triangular(basis [][]float64) [][]float64 {
	l := make([][]float64, len(basis))
	for i, row := range basis {
		l[i] = make([]float64, len(basis))
		for j, unit := range basis[:i] {
			l[i][j] = dot(row, unit)
			subtract(row, l[i][j], unit)
		}
		l[i][i] = math.Sqrt(dot(row, row))
		for column := range row {
			row[column] /= l[i][i]
		}
	}
	return l
}

// rotateColumns makes a matrix triangular again after rows k and k+1 have been swapped.
func rotateColumns(l [][]float64, k int) {
	length := math.Hypot(l[k][k], l[k][k+1])
	cos, sin := l[k][k]/length, l[k][k+1]/length
	for _, row := range l[k:] {
		row[k], row[k+1] = cos*row[k]+sin*row[k+1], cos*row[k+1]-sin*row[k]
	}
	l[k][k+1] = 0
}

func dot(a, b []float64) (sum float64) {
	for i := range a {
		sum += a[i] * b[i]
	}
	return sum
}

func subtract(from []float64, times float64, row []float64) {
	row = row[:len(from)]
	for i := range from {
		from[i] -= times * row[i]
	}
}
