package pngfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// ErrNoText is returned for a valid PNG that lacks the text asked for.
var ErrNoText = errors.New("the picture has no such text")

var errDamaged = errors.New("the picture is damaged or cut short")

const maxText = 1 << 20

// ReadText returns the text stored under a keyword in a file that starts with Signature. Other
// programs may have moved it to any of the three kinds of text chunk.
func ReadText(file io.Reader, keyword string) ([]byte, error) {
	_, err := io.CopyN(io.Discard, file, int64(len(Signature)))
	if err != nil {
		return nil, errDamaged
	}
	for {
		var head [8]byte
		_, err := io.ReadFull(file, head[:])
		if err != nil {
			return nil, errDamaged
		}
		length, kind := int64(binary.BigEndian.Uint32(head[:])), string(head[4:])
		if kind == "IEND" {
			return nil, ErrNoText
		}
		if length > maxText || !slices.Contains([]string{"tEXt", "zTXt", "iTXt"}, kind) {
			_, err := io.CopyN(io.Discard, file, length+crc32.Size)
			if err != nil {
				return nil, errDamaged
			}
			continue
		}
		body := make([]byte, length+crc32.Size)
		_, err = io.ReadFull(file, body)
		if err != nil || !bytes.Equal(chunk(kind, body[:length])[len(head):], body) {
			return nil, errDamaged
		}
		if rest, found := bytes.CutPrefix(body[:length], []byte(keyword+"\x00")); found {
			return chunkText(kind, rest)
		}
	}
}

// chunkText returns the text of a chunk, given what follows its keyword.
func chunkText(kind string, rest []byte) ([]byte, error) {
	switch {
	case kind == "tEXt":
		return rest, nil
	case len(rest) < 2:
		return nil, errDamaged
	case kind == "zTXt":
		return inflate(rest[1:]) // after the method of compression
	}
	// An iTXt chunk has a flag and a method of compression, and then a language, a translated keyword and the text.
	fields := bytes.SplitN(rest[2:], []byte{0}, 3)
	if len(fields) < 3 {
		return nil, errDamaged
	} else if compressed := rest[0] != 0; compressed {
		return inflate(fields[2])
	}
	return fields[2], nil
}

func inflate(compressed []byte) ([]byte, error) {
	inflater, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(inflater, maxText+1))
	if err != nil || len(text) > maxText {
		return nil, errDamaged
	}
	return text, nil
}
