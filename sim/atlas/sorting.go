package atlas

import (
	"cmp"
	"slices"

	"truce/internal/text"
)

// Sorting names an order of entries.
type Sorting string

// ByProved puts first the entries that Prove has proved.
const ByProved Sorting = "proved"

// Sortings lists every Sorting. The first is by number, and the others put the highest value first.
func Sortings() []Sorting {
	return []Sorting{"number", "order", "chaos", "density", "balance", "separation", ByProved}
}

// UnmarshalText reads a sorting's name.
func (s *Sorting) UnmarshalText(name []byte) error {
	return text.OneOf(s, "quality", string(name), Sortings()...)
}

// Of returns the quality by which an entry is sorted.
func (s Sorting) Of(e Entry) float64 {
	switch s {
	case "order":
		return e.Order
	case "chaos":
		return 1 - e.Order
	case "density":
		return e.Density
	case "balance":
		return e.Balance
	case "separation":
		return e.Separation
	case ByProved:
		if e.Proved() {
			return 1
		}
	}
	return 0
}

// Arrange returns entries in an order. With collapse, the lowest-numbered of identical boards stands for all.
func Arrange(entries []Entry, by Sorting, collapse bool) (arranged []Entry) {
	first := map[string]int{}
	for _, e := range slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return a.Number - b.Number }) {
		if i, seen := first[e.BoardHash]; seen && collapse {
			arranged[i].Duplicates++
		} else {
			first[e.BoardHash] = len(arranged)
			arranged = append(arranged, e)
		}
	}
	slices.SortStableFunc(arranged, func(a, b Entry) int { return cmp.Compare(by.Of(b), by.Of(a)) })
	return arranged
}
