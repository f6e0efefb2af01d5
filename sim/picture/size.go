package picture

import (
	"errors"
	"fmt"
	"image"

	"truce/internal/count"
)

// maxSide is the longest side, in pixels, of the board in an exported picture.
const maxSide = 1 << 17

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
