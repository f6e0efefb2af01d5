package shell

import (
	"reflect"
	"unsafe"
	"weak"

	"fyne.io/fyne/v2"
)

// weakControl refers to a control without keeping it in memory, along with its dialog and that dialog's pictures.
// Package weak takes no interface values, so the control's type and address are kept apart.
type weakControl struct {
	structType reflect.Type
	address    weak.Pointer[byte]
}

// newWeakControl takes a pointer to a struct, which all of Fyne's objects are.
func newWeakControl(control fyne.CanvasObject) weakControl {
	pointer := reflect.ValueOf(control)
	return weakControl{pointer.Type().Elem(), weak.Make((*byte)(pointer.UnsafePointer()))}
}

// value returns the control, or nil once it has been freed.
func (c weakControl) value() fyne.CanvasObject {
	address := c.address.Value()
	if address == nil {
		return nil
	}
	return reflect.NewAt(c.structType, unsafe.Pointer(address)).Interface().(fyne.CanvasObject)
}
