package dialogs

import (
	"image"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

var palettes = []kit.Option[render.Palette]{
	{Name: "Black on white", Value: render.Print()}, {Name: "Light colours", Value: render.Light()}, {Name: "Dark colours", Value: render.Dark()},
}

func isPage(e workspace.Export) bool { return e.Format == mazefile.PDF && !e.AsShown }

// usualCell keeps a playback to the size of a slide, with room in a small maze for its numbers.
func (d *exportDialog) usualCell() int {
	const slideWidth, slideHeight, roomy = 1500, 850, 48
	grid := d.ws.Shown().Maze.Grid
	if p := d.ws.Playback; p != nil {
		return max(1, min(roomy, slideWidth/len(p.Panes)/grid.Cols(), slideHeight/grid.Rows()))
	}
	return render.DefaultCell(grid.Rows(), grid.Cols())
}

// withPicture adds what the fields say of a picture, or says what is wrong with them.
func (d *exportDialog) withPicture(e workspace.Export) (_ workspace.Export, problem string) {
	e.AsShown, e.WithoutPath = d.asShown.Checked || e.Film, !d.withPath.Checked
	if isPage(e) {
		e.Picture = d.page.style()
	} else {
		e.Picture.Thin = d.thin.Checked
		e.Picture.Cell, _ = d.cell.Number()
		if e.Picture.Cell < 1 {
			return e, "The cell size must be a whole number above 0."
		}
	}
	e.Picture.Palette = palettes[d.colours.SelectedIndex()].Value
	if _, err := d.sizeOf(e); err != nil {
		return e, phrase.Sentence(err.Error())
	}
	return e, ""
}

// sizeOf returns an error if the picture cannot be made. A page has no size in pixels.
func (d *exportDialog) sizeOf(e workspace.Export) (image.Point, error) {
	grid := d.ws.Shown().Maze.Grid
	switch {
	case isPage(e):
		return image.Point{}, e.Picture.CheckPage(1, 1)
	case !e.AsShown:
		return e.Picture.Size(grid.Rows(), grid.Cols())
	}
	figure := d.ws.Figure(e.Picture)
	if e.Film {
		if err := figure.CheckFilm(e.Picture); err != nil {
			return image.Point{}, err
		}
	}
	return figure.Size(e.Picture)
}
