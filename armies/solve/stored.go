package solve

import (
	_ "embed"
	"math/big"
	"strings"

	"truce/armies/internal/algebraic"
)

// storedFile holds polynomials that take too long to find each time: one a line, after # comments.
//
//go:embed polynomials.txt
var storedFile string

// storedPrecision is the bits to which a stored polynomial must vanish: several times the length of its coefficients.
const storedPrecision = 2048

// storedPolynomial returns the stored polynomial that has x as a root, or nil.
func storedPolynomial(x *big.Float) algebraic.Polynomial {
	for line := range strings.Lines(storedFile) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var p algebraic.Polynomial
		for field := range strings.FieldsSeq(line) {
			coefficient, _ := new(big.Int).SetString(field, 10)
			p = append(p, coefficient)
		}
		if x.Prec() >= storedPrecision && p.VanishesAt(x) {
			return p
		}
	}
	return nil
}
