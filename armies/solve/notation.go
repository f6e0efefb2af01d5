// This file writes numbers and formulas.

package solve

import (
	"fmt"
	"math"
	"math/big"
	"strings"

	"truce/armies/internal/algebraic"
)

// notation is a way to write formulas. Its strings are formats for package fmt.
type notation struct {
	minus, times           string
	power, root, subscript string
	fraction               string
	fractionNeedsBrackets  bool
}

var (
	// plain is what computer algebra systems read.
	plain       = notation{"-", "*", "%s^%d", "sqrt(%s)", "%s%d", "%s/%s", true}
	typographic = notation{"−", "", "%s^%d", "√%s", "%s%d", "%s/%s", true}
	latex       = notation{"-", " ", "%s^{%d}", `\sqrt{%s}`, "%s_{%d}", `\frac{%s}{%s}`, false}
)

// term is one part of a sum.
type term struct {
	negative bool
	size     string
}

// multiple returns the term for a whole number times something, which may be "".
func (n notation) multiple(times *big.Int, of string) term {
	size := new(big.Int).Abs(times).String()
	if of != "" && size == "1" {
		size = of
	} else if of != "" {
		size += n.times + of
	}
	return term{times.Sign() < 0, size}
}

func (n notation) sum(terms ...term) string {
	var sum strings.Builder
	for i, t := range terms {
		switch {
		case i > 0 && t.negative:
			sum.WriteString(" " + n.minus + " ")
		case i > 0:
			sum.WriteString(" + ")
		case t.negative:
			sum.WriteString(n.minus)
		}
		sum.WriteString(t.size)
	}
	return sum.String()
}

// factor writes a sum so that it can be multiplied or squared.
func (n notation) factor(terms ...term) string {
	if len(terms) == 1 && !terms[0].negative && !strings.ContainsAny(terms[0].size, "/* "+`\`) {
		return terms[0].size
	}
	return "(" + n.sum(terms...) + ")"
}

// over divides a sum by a positive whole number.
func (n notation) over(denominator *big.Int, terms ...term) term {
	switch {
	case denominator.IsInt64() && denominator.Int64() == 1 && len(terms) == 1:
		return terms[0]
	case len(terms) == 1:
		return term{terms[0].negative, fmt.Sprintf(n.fraction, terms[0].size, denominator)}
	case n.fractionNeedsBrackets:
		return term{size: fmt.Sprintf(n.fraction, n.factor(terms...), denominator)}
	}
	return term{size: fmt.Sprintf(n.fraction, n.sum(terms...), denominator)}
}

// positiveFirst turns "−a + b" into "b − a".
func positiveFirst(terms ...term) []term {
	var positive, negative []term
	for _, t := range terms {
		if t.negative {
			negative = append(negative, t)
		} else {
			positive = append(positive, t)
		}
	}
	return append(positive, negative...)
}

// closedForm writes a number as a fraction or with a square root, or returns "" if it is neither.
func (n notation) closedForm(x number) string {
	s, isSurd := x.polynomial.Surd(x.value)
	if !isSurd {
		return ""
	}
	root := n.multiple(s.Times, fmt.Sprintf(n.root, s.Radicand))
	whole, remainder := new(big.Int).QuoRem(s.Whole, s.Denominator, new(big.Int))
	switch {
	case s.Times.Sign() == 0:
		return n.sum(n.over(s.Denominator, n.multiple(s.Whole, "")))
	case s.Whole.Sign() == 0:
		return n.sum(n.over(s.Denominator, root))
	case remainder.Sign() == 0:
		return n.sum(positiveFirst(n.multiple(whole, ""), n.over(s.Denominator, root))...)
	}
	return n.sum(n.over(s.Denominator, positiveFirst(n.multiple(s.Whole, ""), root)...))
}

// polynomial writes a polynomial in t.
func (n notation) polynomial(p algebraic.Polynomial) string {
	var terms []term
	for i, coefficient := range p {
		power := fmt.Sprintf(n.power, "t", p.Degree()-i)
		if low := []string{"", "t"}; p.Degree()-i < len(low) {
			power = low[p.Degree()-i]
		}
		if coefficient.Sign() != 0 {
			terms = append(terms, n.multiple(coefficient, power))
		}
	}
	return n.sum(terms...)
}

// decimal writes a number below 10, rounded to some significant digits.
func decimal(x number, digits int) string {
	rough, _ := x.value.Float64()
	if rough == 0 {
		return "0"
	}
	// The logarithm may be off by one, and rounding may carry into another digit.
	places := digits - 1 - int(math.Floor(math.Log10(math.Abs(rough))-1e-9))
	whole, limit := x.rounded(places), powerOfTen(digits)
	for places > 0 && whole.CmpAbs(limit) >= 0 {
		places--
		whole = x.rounded(places)
	}
	written, negative := strings.CutPrefix(whole.String(), "-")
	written = strings.Repeat("0", max(places+1-len(written), 0)) + written
	point := len(written) - places
	return plain.sum(term{negative, strings.TrimSuffix(written[:point]+"."+written[point:], ".")})
}

// quarters writes a multiple of a quarter times something, which may be "".
func (n notation) quarters(times float64, of string) term {
	r := new(big.Rat).SetFloat64(times)
	return n.over(r.Denom(), n.multiple(r.Num(), of))
}
