package pngfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"io"

	"github.com/klauspost/compress/zlib"
)

// ErrNoText is returned for a valid PNG that lacks the text asked for.
var ErrNoText = errors.New("the picture has no such text")

var errDamaged = errors.New("the picture is damaged or cut short")

const maxText = 1 << 20

// ReadText returns the text stored under a keyword in a file that starts with Signature. Other
// programs may have moved it or compressed it.
func ReadText(file io.Reader, keyword string) ([]byte, error) {
	if _, err := io.CopyN(io.Discard, file, int64(len(Signature))); err != nil {
		return nil, errDamaged
	}
	for {
		var head [8]byte
		if _, err := io.ReadFull(file, head[:]); err != nil {
			return nil, errDamaged
		}
		length, kind := int64(binary.BigEndian.Uint32(head[:])), string(head[4:])
		if kind == "IEND" {
			return nil, ErrNoText
		}
		if length > maxText || kind != "tEXt" && kind != "zTXt" {
			if _, err := io.CopyN(io.Discard, file, length+crc32.Size); err != nil {
				return nil, errDamaged
			}
			continue
		}
		body := make([]byte, length+crc32.Size)
		_, err := io.ReadFull(file, body)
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
	if kind == "tEXt" {
		return rest, nil
	}
	const deflated = "\x00"
	inflater, err := zlib.NewReader(bytes.NewReader(bytes.TrimPrefix(rest, []byte(deflated))))
	if err != nil {
		return nil, errDamaged
	}
	text, err := io.ReadAll(io.LimitReader(inflater, maxText+1))
	if err != nil || len(text) > maxText {
		return nil, errDamaged
	}
	return text, nil
}
