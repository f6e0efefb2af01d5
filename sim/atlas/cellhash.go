package atlas

import (
	"crypto/sha256"
	"encoding/binary"
	"hash"
)

// cellHash hashes one player's cells, however they are split among calls.
type cellHash struct {
	hash    hash.Hash
	first   int64 // of word
	word    uint64
	pending []byte
}

func (f *cellHash) add(first int64, words []uint64) {
	for i, word := range words {
		if at := first + 64*int64(i); word != 0 && at != f.first {
			f.flush(1 << 10)
			f.first, f.word = at, 0
		}
		f.word |= word
	}
}

// flush ends the present word, and hashes what is pending if that is at least some bytes.
func (f *cellHash) flush(least int) {
	f.pending = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(f.pending, uint64(f.first)), f.word)
	if f.hash == nil {
		f.hash = sha256.New()
	}
	if len(f.pending) >= least {
		f.hash.Write(f.pending)
		f.pending = f.pending[:0]
	}
}

func (f *cellHash) sum() []byte {
	f.flush(0)
	return f.hash.Sum(nil)
}
