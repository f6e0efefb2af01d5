// Package paint turns a spiral board into pixels on a gpu.Device.
package paint

import (
	_ "embed"
	"image"
	"image/color"
	"math/bits"

	"truce/gpu"
	"truce/sim/board"
)

//go:embed paint.comp
var source string

var kernel = &gpu.Kernel{Name: "paint.comp", Source: source}

// stripRows bounds the work of a dispatch, and the nodes that must be on the device at once.
const stripRows = 64

// Picture is what to paint.
type Picture struct {
	Board  *board.Board
	Colors []color.RGBA    // one for each player
	Step   float64         // the pixels are those of board.Lattice(Step)
	Pixels image.Rectangle // and of these, the ones to paint

	Grid  Grid
	Marks *image.RGBA // laid over all else, unless it is nil; tightly packed, with the bounds Pixels
}

// Grid is the columns and the rows of pixels that are etched, so that they show on any color.
type Grid struct{ Columns, Rows []int }

// Painter keeps a board's nodes on a device from one picture to the next. It is for one goroutine
// at a time, and after an error only Close works.
type Painter struct {
	device                    *gpu.Device
	cache                     cache
	table, spans, inks, marks gpu.Buffer
}

// New returns a painter with nothing on the device yet.
func New(device *gpu.Device) *Painter {
	p := &Painter{device: device}
	p.cache.forget()
	return p
}

// Close frees the device's memory.
func (p *Painter) Close() { p.device.Free(&p.cache.buffer, &p.table, &p.spans, &p.inks, &p.marks) }

// BytesSent returns how much of its boards the painter has sent to the device.
func (p *Painter) BytesSent() int64 { return 4 * p.cache.sent }

// Paint fills a texture, and waits until that is done.
func (p *Painter) Paint(dst *gpu.Texture, pic Picture) error {
	size, level := pic.Pixels.Size(), pic.Board.Level(board.Lattice(pic.Step))
	along := axis{step: pic.Step / float64(int(1)<<level), edge: float64(pic.Board.Edge(level)), nodeShift: board.NodeShift(level)}
	columns, firstCol, tableWidth := along.appendSpans(nil, pic.Pixels.Min.X, size.X)
	etch(columns, pic.Pixels.Min.X, pic.Grid.Columns)
	marked := 0
	if pic.Marks != nil {
		marked = 1
	}
	p.cache.age++

	var table []uint32
	for top := 0; top < size.Y; top += stripRows {
		rows := min(stripRows, size.Y-top)
		spans, firstRow, tableHeight := along.appendSpans(columns, pic.Pixels.Min.Y+top, rows)
		etch(spans[size.X:], pic.Pixels.Min.Y+top, pic.Grid.Rows)
		nodes := image.Rect(0, 0, tableWidth, tableHeight).Add(image.Pt(firstCol, firstRow))
		if table = p.list(table, pic.Board, level, nodes); p.cache.overflows() {
			p.cache.forget()
			table = p.list(table, pic.Board, level, nodes)
		}
		err := p.device.Do(func(q gpu.Queue) {
			if top == 0 {
				p.sendColors(q, pic)
			}
			p.cache.send(q, int(p.device.Info.BufferBytes/4))
			gpu.Load(q, &p.table, table)
			gpu.Load(q, &p.spans, gpu.Words(spans))
			q.Target(dst, size)
			args := []int{top, rows, level, along.nodeShift, bits.Len(uint(len(pic.Colors))), tableWidth, marked}
			q.Dispatch(kernel, image.Pt((size.X+15)/16, (rows+7)/8), args, &p.cache.buffer, &p.table, &p.spans, &p.inks, &p.marks)
		})
		if err != nil {
			return err
		}
	}
	return p.device.Do(gpu.Queue.Finish)
}

// list fills table with the starts of a rectangle of nodes.
func (p *Painter) list(table []uint32, b *board.Board, level int, nodes image.Rectangle) []uint32 {
	table = table[:0]
	for row := nodes.Min.Y; row < nodes.Max.Y; row++ {
		for col := nodes.Min.X; col < nodes.Max.X; col++ {
			table = append(table, p.cache.startOf(b, b.Node(level, col, row)))
		}
	}
	return table
}

func (p *Painter) sendColors(q gpu.Queue, pic Picture) {
	inks := make([]uint32, 1<<bits.Len(uint(len(pic.Colors))))
	for i, c := range pic.Colors {
		inks[i+1] = uint32(^c.R) | uint32(^c.G)<<8 | uint32(^c.B)<<16
	}
	gpu.Load(q, &p.inks, inks)
	var marks []uint32
	if pic.Marks != nil {
		marks = gpu.Words(pic.Marks.Pix)
	}
	gpu.Load(q, &p.marks, marks)
}

func etch(spans []span, firstPixel int, pixels []int) {
	for _, pixel := range pixels {
		if i := pixel - firstPixel; i >= 0 && i < len(spans) {
			spans[i].etched = 1
		}
	}
}
