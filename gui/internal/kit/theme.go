package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// ColourNotice is the ground of a doubt.
const ColourNotice fyne.ThemeColorName = "notice"

const sizeSmall fyne.ThemeSizeName = "small"

// Theme returns the window's look: "light", "dark", or for "" as the system is. Its
// text is so many times the usual size.
func Theme(chosen string, textScale float32) fyne.Theme {
	return look{theme.DefaultTheme(), chosen, textScale}
}

// TextScale returns how many times the usual size the text now is.
func TextScale() float32 { return theme.TextSize() / theme.DefaultTheme().Size(theme.SizeNameText) }

// look is the toolkit's theme with quieter greys, held to a variant if one is chosen.
type look struct {
	fyne.Theme
	chosen    string // "light", "dark" or ""
	textScale float32
}

// colours are for the light variant and the dark.
var colours = map[fyne.ThemeColorName][2]uint32{
	theme.ColorNameBackground:          {0xF8F9FBFF, 0x191D24FF},
	theme.ColorNameOverlayBackground:   {0xFFFFFFFF, 0x20252DFF},
	theme.ColorNameMenuBackground:      {0xFFFFFFFF, 0x262C35FF},
	theme.ColorNameButton:              {0xE6EAF0FF, 0x2F3641FF},
	theme.ColorNameDisabledButton:      {0xF0F2F5FF, 0x232830FF},
	theme.ColorNameInputBackground:     {0xEDF0F4FF, 0x282E38FF},
	theme.ColorNameInputBorder:         {0x707B8CFF, 0x7A8596FF},
	theme.ColorNameSeparator:           {0xD9DEE5FF, 0x2F3641FF},
	theme.ColorNameForeground:          {0x1B2028FF, 0xEDF0F4FF},
	theme.ColorNamePlaceHolder:         {0x5C6675FF, 0x9AA5B4FF},
	theme.ColorNameDisabled:            {0x9AA2AEFF, 0x687281FF},
	theme.ColorNamePrimary:             {0x1F5FD0FF, 0x7DB4FFFF},
	theme.ColorNameHyperlink:           {0x1F5FD0FF, 0x7DB4FFFF},
	theme.ColorNameForegroundOnPrimary: {0xFFFFFFFF, 0x101318FF},
	theme.ColorNameFocus:               {0x1F5FD038, 0x7DB4FF48},
	theme.ColorNameSelection:           {0x1F5FD02E, 0x7DB4FF38},
	theme.ColorNameError:               {0xBE1E4AFF, 0xFF8FA8FF},
	theme.ColorNameSuccess:             {0x00714FFF, 0x3DD6A3FF},
	theme.ColorNameWarning:             {0x935800FF, 0xF2C14EFF},
	ColourNotice:                       {0xFFF3CFFF, 0x3A3318FF},
}

func (l look) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	dark := l.chosen == "dark" || l.chosen != "light" && variant == theme.VariantDark
	pair, ours := colours[name]
	hex := pair[0]
	variant = theme.VariantLight
	if dark {
		variant, hex = theme.VariantDark, pair[1]
	}
	if !ours {
		return l.Theme.Color(name, variant)
	}
	if name == theme.ColorNameForeground {
		// Menus draw a shortcut in the low byte of 95% of this alpha, which for full
		// opacity is too faint to read.
		return color.RGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: 0xF5}
	}
	return color.NRGBA{R: uint8(hex >> 24), G: uint8(hex >> 16), B: uint8(hex >> 8), A: uint8(hex)}
}

func (l look) Size(name fyne.ThemeSizeName) float32 {
	switch name {
	case theme.SizeNameInnerPadding:
		return 6
	case sizeSmall:
		return 12.5 * l.textScale
	case theme.SizeNameText, theme.SizeNameSubHeadingText, theme.SizeNameHeadingText, theme.SizeNameCaptionText, theme.SizeNameInlineIcon:
		return l.Theme.Size(name) * l.textScale
	}
	return l.Theme.Size(name)
}
