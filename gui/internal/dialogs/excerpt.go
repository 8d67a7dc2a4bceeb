package dialogs

import (
	"fyne.io/fyne/v2"

	"mazesolver/gui/internal/kit"
)

// excerpt shows a file's lines by number, with those of the grid lit.
type excerpt struct {
	root        fyne.CanvasObject
	view        *kit.Listing
	first, last int // 0 if not known
}

func newExcerpt(shell *kit.Shell, picked func(number int)) *excerpt {
	e := &excerpt{view: shell.NewListing(func(index int) { picked(index + 1) })}
	hint := kit.NewText("Click a line to make it the grid's first or last.").Quiet().Clipped()
	e.root = kit.Frame(nil, hint, nil, nil, e.view.Root)
	return e
}

func (e *excerpt) show(lines []string) { e.view.Show(lines) }

func (e *excerpt) highlight(first, last int) {
	e.first, e.last = first, last
	e.view.Light(max(first, 1)-1, last)
}
