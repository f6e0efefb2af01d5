package controls

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

func TestInfoCardAvoidsThePointerAndLimitsItsLines(t *testing.T) {
	card := NewInfoCard()
	show(t, card, 400, 400)
	top := func(pointer fyne.Position) float32 {
		card.Set("Heading", slices.Repeat([]string{"line"}, 10), pointer)
		return find[*canvas.Rectangle](card)[0].Position().Y
	}
	if far, near := top(fyne.NewPos(390, 10)), top(fyne.NewPos(10, 390)); far < 200 || near > 20 {
		t.Errorf("the card starts at %v with the pointer far away, and at %v with it near", far, near)
	}
	if shown := texts(card); len(shown) != 9 || shown[8] != "and 3 more lines" {
		t.Errorf("it shows %q", shown)
	}
	card.Clear()
	if shown := texts(card); shown != nil {
		t.Errorf("after Clear it shows %q", shown)
	}
}
