package board

import (
	"cmp"
	"encoding/binary"
	"io"
	"slices"

	"truce/internal/memory"
	"truce/internal/savefile"
)

// numberWriter writes little-endian numbers, and keeps its first error.
type numberWriter struct {
	to    io.Writer
	bytes []byte
	err   error
}

const chunkWords = 1 << 13

func (w *numberWriter) words(words ...uint64) {
	for chunk := range slices.Chunk(words, chunkWords) {
		for _, word := range chunk {
			w.bytes = binary.LittleEndian.AppendUint64(w.bytes, word)
		}
		w.flush()
	}
}

func (w *numberWriter) ids(ids ...id) {
	for _, n := range ids {
		w.bytes = binary.LittleEndian.AppendUint32(w.bytes, uint32(n))
	}
	w.flush()
}

func (w *numberWriter) flush() {
	if w.err == nil {
		_, w.err = w.to.Write(w.bytes)
	}
	w.bytes = w.bytes[:0]
}

// numberReader reads what a numberWriter wrote, and keeps its first error.
type numberReader struct {
	from   io.Reader
	budget memory.Budget
	bytes  [8 * chunkWords]byte
	err    error
}

// require marks the file as damaged unless a condition holds.
func (r *numberReader) require(valid bool) {
	if !valid && r.err == nil {
		r.err = savefile.ErrDamaged
	}
}

func (r *numberReader) read(n int) []byte {
	if r.err == nil {
		_, r.err = io.ReadFull(r.from, r.bytes[:n])
	}
	return r.bytes[:n]
}

func (r *numberReader) id() id { return id(binary.LittleEndian.Uint32(r.read(4))) }

// words returns n words, or after an error at least the first chunk of them.
func (r *numberReader) words(n int) (words []uint64) {
	for first := true; len(words) < n && (first || r.err == nil); first = false {
		chunk := r.read(8 * min(n-len(words), chunkWords))
		words = slices.Grow(words, len(chunk)/8+1)
		for i := 0; i < len(chunk); i += 8 {
			words = append(words, binary.LittleEndian.Uint64(chunk[i:]))
		}
		if len(chunk) == len(r.bytes) {
			r.err = cmp.Or(r.err, r.budget.Check(0))
		}
	}
	return words
}
