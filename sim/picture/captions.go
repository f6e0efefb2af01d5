package picture

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strings"

	"truce/internal/count"
	"truce/internal/figure"
	"truce/internal/palette"
	"truce/internal/text"
	"truce/sim/grid"
)

// sheet is the page around an exported board: its title, axes and legend. The board's top left
// pixel is (0, 0), and the sheet grows outward from it as things are put on.
type sheet struct {
	board  image.Rectangle
	bounds image.Rectangle
	em     int // the size of ordinary text
	font   figure.Font
	boxes  []box
	labels []label
}

type box struct {
	image.Rectangle
	color color.RGBA
}

type label struct {
	line figure.TextLine
	at   image.Point
}

func (e Export) layOut(scene Scene, m grid.Mapping, size image.Point) *sheet {
	s := &sheet{board: image.Rectangle{Max: size}, em: min(max(max(size.X, size.Y)/56, 13), 200)}
	s.bounds = s.board
	if e.Axes {
		s.addAxes(m)
	}
	if e.Legend {
		s.addLegend(scene)
	}
	if text.Tidy(e.Title) != "" {
		title := s.font.SetWithin(e.Title, s.em*3/2, s.textWidth())
		s.addLabel(title, image.Pt((size.X-title.Size().X)/2, s.bounds.Min.Y-title.Size().Y-s.em/2))
	}
	if s.bounds != s.board {
		s.bounds = s.bounds.Inset(-s.em)
	}
	s.bounds = cmp.Or(e.bounds, s.bounds)
	return s
}

// textWidth returns the room for a caption, which is more than a tiny board's width.
func (s *sheet) textWidth() int { return max(s.board.Dx(), 36*s.em) }

func (s *sheet) hair() int { return max(1, s.em/14) }

func (s *sheet) addBox(r image.Rectangle, c color.RGBA) {
	s.boxes, s.bounds = append(s.boxes, box{r, c}), s.bounds.Union(r)
}

func (s *sheet) addLabel(line figure.TextLine, at image.Point) {
	s.labels, s.bounds = append(s.labels, label{line, at}), s.bounds.Union(image.Rectangle{at, at.Add(line.Size())})
}

func (s *sheet) addAxes(m grid.Mapping) {
	hair, tick := s.hair(), s.em/2
	s.addBox(s.board.Inset(-hair), figure.Ink)
	right, bottom := m.Left+float64(s.board.Dx())*m.Step, m.Top-float64(s.board.Dy())*m.Step
	widest := len(count.Full(int64(max(-m.Left, right)))) + 4
	spacing := figure.RoundStep(max(float64(widest*s.em)*0.7*m.Step, 1))
	for x := math.Ceil(m.Left/spacing) * spacing; x <= right; x += spacing {
		at, line := int((x-m.Left)/m.Step)-hair/2, s.font.Set(formatCoordinate(int(x)), s.em)
		s.addBox(image.Rect(at, s.board.Max.Y, at+hair, s.board.Max.Y+tick), figure.Ink)
		s.addLabel(line, image.Pt(at-line.Size().X/2, s.board.Max.Y+tick))
	}
	for y := math.Ceil(bottom/spacing) * spacing; y <= m.Top; y += spacing {
		at, line := int((m.Top-y)/m.Step)-hair/2, s.font.Set(formatCoordinate(int(y)), s.em)
		s.addBox(image.Rect(-tick, at, 0, at+hair), figure.Ink)
		s.addLabel(line, image.Pt(-tick-s.em/4-line.Size().X, at-line.Size().Y/2))
	}
}

// addLegend lists the players in centered rows below everything else.
func (s *sheet) addLegend(scene Scene) {
	swatchWidth, gap := s.em*3/2, 2*s.em
	var lines []figure.TextLine
	for i, standing := range scene.Board.Standings() {
		p := scene.Scenario.Players[i]
		entry := text.Shorten(p.Name, 30) + " (" + text.Shorten(scene.Scenario.PieceName(i), 24) + "): " + count.Full(standing.Pieces)
		lines = append(lines, s.font.Set(entry, s.em))
	}
	top := s.bounds.Max.Y + s.em/2
	for next := 0; next < len(lines); top += 2 * s.em {
		end, width := next, -gap
		for ; end < len(lines); end++ {
			wider := width + gap + swatchWidth + lines[end].Size().X
			if end > next && wider > s.textWidth() {
				break
			}
			width = wider
		}
		for x := (s.board.Dx() - width) / 2; next < end; next++ {
			swatch := image.Rect(0, 0, s.em, s.em).Add(image.Pt(x, top+s.em/4))
			s.addBox(swatch, figure.Ink)
			s.addBox(swatch.Inset(s.hair()), scene.Scenario.Players[next].Color)
			s.addLabel(lines[next], image.Pt(x+swatchWidth, top))
			x += swatchWidth + lines[next].Size().X + gap
		}
	}
}

// draw paints the part of the sheet that dst holds, all but the board.
func (s *sheet) draw(dst *image.RGBA) {
	fill(dst, dst.Rect, palette.Paper)
	for _, b := range s.boxes {
		fill(dst, b.Rectangle, b.color)
	}
	for _, l := range s.labels {
		l.line.Draw(dst, l.at, figure.Ink)
	}
}

// formatCoordinate writes a coordinate with a true minus sign.
func formatCoordinate(c int) string { return strings.Replace(count.Full(int64(c)), "-", "−", 1) }
