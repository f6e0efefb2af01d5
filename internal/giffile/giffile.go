// Package giffile writes an animated GIF a row at a time. Package image/gif needs all frames in memory.
package giffile

import (
	"bufio"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"time"
)

// Limits of the format.
const (
	MaxSide = 1<<16 - 1
	// Tick is the unit of a frame's time.
	Tick = 10 * time.Millisecond
	// MinDelay is the shortest time for a frame. Browsers replace shorter ones with a tenth of a second.
	MinDelay = 2 * Tick
	MaxDelay = (1<<16 - 1) * Tick
)

// bitsPerPixel is the same for every file, so a palette has 256 entries.
const bitsPerPixel = 8

// Writer writes a GIF that loops for ever. Once the file has refused a write, every method returns that error.
type Writer struct {
	file *bufio.Writer
	size []byte // the width and height, as the format has them
}

// NewWriter starts a file whose frames all have some size and some colors, of which there are at most 256.
func NewWriter(file io.Writer, size image.Point, colors []color.RGBA) *Writer {
	const hasPalette = 0x80 | (bitsPerPixel-1)<<4 | (bitsPerPixel - 1)
	w := &Writer{bufio.NewWriter(file), appendUint16(appendUint16(nil, size.X), size.Y)}
	var table [3 << bitsPerPixel]byte
	for i, c := range colors {
		copy(table[3*i:], []byte{c.R, c.G, c.B})
	}
	w.put([]byte("GIF89a"), w.size, []byte{hasPalette, 0, 0}, table[:])
	w.put([]byte("!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00")) // the extension that makes it loop
	return w
}

// WriteFrame adds a frame that is shown for some time. fill must write one index into the colors for each
// pixel, row by row.
func (w *Writer) WriteFrame(delay time.Duration, fill func(pixels io.Writer) error) error {
	w.put([]byte("!\xf9\x04\x00"), appendUint16(nil, int(delay/Tick)), []byte{0, 0})
	w.put([]byte(",\x00\x00\x00\x00"), w.size, []byte{0, bitsPerPixel})
	blocks := bufio.NewWriterSize(blockWriter{w.file}, maxBlock)
	pixels := lzw.NewWriter(blocks, lzw.LSB, bitsPerPixel)
	err := fill(pixels)
	if err != nil {
		return err
	}
	err = pixels.Close()
	if err != nil {
		return err
	}
	err = blocks.Flush()
	if err != nil {
		return err
	}
	return w.file.WriteByte(0) // an empty block ends the frame
}

// Close ends the file.
func (w *Writer) Close() error {
	w.put([]byte(";"))
	return w.file.Flush()
}

// put leaves any error to the next call that reports one, since a bufio.Writer keeps it.
func (w *Writer) put(parts ...[]byte) {
	for _, part := range parts {
		_, _ = w.file.Write(part)
	}
}

func appendUint16(b []byte, n int) []byte { return binary.LittleEndian.AppendUint16(b, uint16(n)) }

const maxBlock = 255

// blockWriter puts its length before each write, which must be of at most maxBlock bytes.
type blockWriter struct{ file *bufio.Writer }

func (b blockWriter) Write(block []byte) (int, error) {
	err := b.file.WriteByte(byte(len(block)))
	if err != nil {
		return 0, err
	}
	return b.file.Write(block)
}
