package picture

import (
	"errors"
	"fmt"
	"image"
	"strings"

	"truce/internal/count"
)

// maxSide is the longest side, in pixels, of the board in an exported picture.
const maxSide = 1 << 17

// ParseSide reads the length of a picture's side as it is typed.
func ParseSide(typed string) (int, error) {
	side, err := count.Parse(strings.TrimSuffix(typed, "px"), maxSide)
	if err != nil || side == 0 {
		return 0, fmt.Errorf("the size must be a whole number from 1 to %s", count.Full(maxSide))
	}
	return int(side), nil
}

// CheckSide refuses a picture that is too large.
func CheckSide(pixels int) error {
	if pixels > maxSide {
		return fmt.Errorf("a picture of %s pixels a side is beyond the limit of %s; choose a smaller size",
			count.Full(int64(pixels)), count.Full(maxSide))
	}
	return nil
}

func checkFileSize(size image.Point) error {
	if min(size.X, size.Y) < 1 {
		return errors.New("the width and the height must each be at least 1")
	}
	return CheckSide(max(size.X, size.Y))
}
