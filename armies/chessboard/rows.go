// This file reads and writes boards as rows of letters.

package chessboard

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"truce/internal/text"
)

// Rows returns the board from the top, with "." for an empty square and a letter for each army.
func (b Board) Rows() []string {
	rows := make([]string, b.size)
	for i := range rows {
		row := slices.Repeat([]rune{'.'}, b.size)
		for x := range row {
			if army := b.At(Square{x, b.size - 1 - i}); army != Empty {
				row[x] = b.letters[army]
			}
		}
		rows[i] = string(row)
	}
	return rows
}

// String returns the rows as lines, which Parse reads.
func (b Board) String() string { return strings.Join(b.Rows(), "\n") + "\n" }

const (
	emptyMarks = ".·-_0"
	separators = " \t\u00a0,|"
)

// Parse reads a board that is typed as rows from the top. Each different letter or digit is an army,
// and any of . · - _ 0 is an empty square. It skips blank lines, lines that start with #, and spaces,
// commas and bars between squares.
func Parse(data []byte) (Board, error) {
	decoded, err := text.Decode(data)
	if err != nil {
		return Board{}, err
	}
	rows, letters, err := readRows(decoded)
	if err != nil {
		return Board{}, err
	}
	b, err := New(len(letters), len(rows))
	if err != nil {
		return Board{}, err
	}
	b.letters = letters
	for i, row := range rows {
		if len(row) != len(rows) {
			return Board{}, fmt.Errorf("row %d has %d squares, but the board has %d rows", i+1, len(row), len(rows))
		}
		for x, mark := range row {
			b.squares[(b.size-1-i)*b.size+x] = int8(slices.Index(letters, mark))
		}
	}
	return b, nil
}

// readRows returns the marks of each row, and the armies' letters in order.
func readRows(decoded string) (rows [][]rune, letters []rune, err error) {
	for number, line := range strings.Split(decoded, "\n") {
		row := slices.DeleteFunc([]rune(line), func(r rune) bool { return strings.ContainsRune(separators, r) })
		if len(row) == 0 || row[0] == '#' {
			continue
		}
		for _, mark := range row {
			switch {
			case strings.ContainsRune(emptyMarks, mark):
			case unicode.IsLetter(mark) || unicode.IsDigit(mark):
				letters = append(letters, mark)
			default:
				return nil, nil, fmt.Errorf(`line %d: %q is neither an army's letter nor "." for an empty square`, number+1, string(mark))
			}
		}
		rows = append(rows, row)
	}
	if rows == nil {
		return nil, nil, errors.New("there are no rows of letters")
	}
	slices.Sort(letters)
	return rows, slices.Compact(letters), nil
}
