package shell

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// compactTheme is Fyne's own, with smaller controls that leave more room for the picture.
type compactTheme struct{}

func (compactTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	// Fyne's own are hard to tell from the background: buttons, good news, empty check boxes, disabled text.
	switch light := variant == theme.VariantLight; {
	case name == theme.ColorNameForeground:
		// For the keys in menus Fyne takes the low byte of 95% of this alpha, which for 0xffff is nearly clear.
		r, g, b, _ := theme.DefaultTheme().Color(name, variant).RGBA()
		return color.RGBA64{uint16(r), uint16(g), uint16(b), 0xffa0}
	case name == theme.ColorNameButton && light:
		return color.Gray{0xec}
	case name == theme.ColorNameSuccess && light:
		return color.RGBA{0x14, 0x7d, 0x32, 0xff}
	case name == theme.ColorNameInputBorder && light:
		return color.Gray{0xb4}
	case name == theme.ColorNameInputBorder:
		return color.Gray{0x62}
	case name == theme.ColorNameDisabled && light:
		return color.Gray{0xa4}
	case name == theme.ColorNameDisabled:
		return color.Gray{0x78}
	}
	return theme.DefaultTheme().Color(name, variant)
}

func (compactTheme) Font(style fyne.TextStyle) fyne.Resource { return theme.DefaultTheme().Font(style) }

func (compactTheme) Icon(name fyne.ThemeIconName) fyne.Resource {
	return theme.DefaultTheme().Icon(name)
}

func (compactTheme) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameText:
		return 13
	case theme.SizeNameCaptionText:
		return 12
	case theme.SizeNamePadding:
		return 3
	case theme.SizeNameInnerPadding:
		return 5
	case theme.SizeNameInlineIcon:
		return 18
	case theme.SizeNameLineSpacing:
		return 2
	case theme.SizeNameScrollBar:
		return 9
	}
	return theme.DefaultTheme().Size(name)
}
