package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/kit"
)

// newWelcome is what the window shows with nothing open.
func newWelcome(shell *kit.Shell, act *actions) fyne.CanvasObject {
	invitation := container.NewVBox(
		kit.NewLogo(96),
		kit.NewText("Open a maze to see its path").Heading().Aligned(fyne.TextAlignCenter),
		kit.NewText("Drop a file here: text in any style, or a picture.").Coloured(theme.ColorNamePlaceHolder).Aligned(fyne.TextAlignCenter),
		kit.Inset(container.NewGridWithColumns(2,
			shell.ActionButton("Open…", theme.FolderOpenIcon(), act.open).With(widget.HighImportance),
			shell.ActionButton("Paste", theme.ContentPasteIcon(), act.paste),
			shell.ActionButton("Try an example", nil, act.tryExample),
			shell.ActionButton("Generate…", nil, act.generate),
		), 8, 12),
	)
	page := kit.NewSwatch(0, func() color.Color { return gridview.Palette().Background })
	card := container.NewStack(kit.NewSwatch(12, kit.Themed(theme.ColorNameBackground)), kit.Inset(invitation, 28, 36))
	return container.NewStack(page, container.NewCenter(card))
}
