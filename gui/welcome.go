package gui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/gridview"
)

// newWelcome is what the window shows with nothing open.
func newWelcome(w *window) fyne.CanvasObject {
	example := &action{run: func() { w.ws.OpenExample("maze3.txt") }}
	invitation := container.NewVBox(
		w.newLogo(96),
		newText("Open a maze to see its path").heading().aligned(fyne.TextAlignCenter),
		newText("Drop a file here: text in any style, or a picture.").coloured(theme.ColorNamePlaceHolder).aligned(fyne.TextAlignCenter),
		inset(container.NewGridWithColumns(2,
			w.actionButton("Open…", theme.FolderOpenIcon(), w.act.open).with(widget.HighImportance),
			w.actionButton("Try an example", nil, example),
		), 8, 12),
	)
	page := newSwatch(0, func() color.Color { return gridview.Palette().Background })
	card := container.NewStack(newSwatch(12, themed(theme.ColorNameBackground)), inset(invitation, 28, 36))
	return container.NewStack(page, container.NewCenter(card))
}

func (w *window) newLogo(side float32) fyne.CanvasObject {
	logo := canvas.NewImageFromResource(w.app.Icon())
	logo.FillMode = canvas.ImageFillContain
	logo.SetMinSize(fyne.NewSquareSize(side))
	return logo
}
