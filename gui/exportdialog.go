package gui

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

type exportDialog struct {
	*modal
	*destination
	formats   []mazefile.Format
	suggested string // the name last offered, so that one typed is left alone

	format, colours     *choice
	withPath, thin, all *toggle
	cell, limit         *field
	remark              *text
	copy                *button
	pictureRows         []fyne.CanvasObject
	allRows             []fyne.CanvasObject
}

func (w *window) showExport(first mazefile.Format) {
	doc, hasPath := w.ws.Doc, w.ws.HasPath()
	d := &exportDialog{destination: w.newDestination("File name", w.suggestedName("", ".txt")), remark: newText("").quiet().wrapped()}
	d.modal, d.suggested = w.newModal("Export", d.accept), d.name.Text
	d.formats = slices.DeleteFunc(mazefile.Formats(), func(f mazefile.Format) bool {
		return !hasPath && !f.IsPicture() || f == mazefile.Source && !doc.Maze.HasSource()
	})
	d.format = w.newChoice(titles(d.formats), func(int) { d.update() })
	d.format.set(slices.Index(d.formats, first))

	d.withPath, d.thin = w.newToggle("With the path", hasPath, d.update), w.newToggle("Thin walls", w.showsThinWalls(), d.update)
	setEnabled(d.withPath, hasPath)
	setEnabled(d.thin, doc.OnLattice)
	d.colours = w.newChoice([]string{"Black on white", "Screen colours"}, func(int) { d.update() })
	d.cell = w.newNumberField(strconv.Itoa(render.DefaultCell(doc.Maze.Grid.Rows(), doc.Maze.Grid.Cols())), d.update)
	d.pictureRows = []fyne.CanvasObject{
		newText("Show"), container.NewHBox(d.withPath, d.thin),
		newText("Colours"), d.colours,
		newText("Cell size"), container.NewHBox(atLeast(70, 0, d.cell), newText("pixels")),
	}
	d.all, d.limit = w.newToggle("All paths, up to", false, d.update), w.newNumberField("100", d.update)
	d.allRows = []fyne.CanvasObject{newText("Paths"), container.NewHBox(d.all, atLeast(90, 0, d.limit))}
	d.copy = w.newButton("Copy to clipboard", theme.ContentCopyIcon(), func() {
		if e, problem := d.export(); problem == "" {
			d.close()
			w.copy(e)
		}
	})

	rows := form(slices.Concat([]fyne.CanvasObject{newText("Format"), d.format}, d.pictureRows, d.allRows, d.rows)...)
	d.show("Export", tight(rows, d.remark, d.problem), fyne.NewSize(580, 0), d.copy, d.cancelButton())
	d.update()
	w.Canvas().Focus(d.name)
}

// export returns what the fields ask for, or what is wrong with them.
func (d *exportDialog) export() (e workspace.Export, problem string) {
	e.Format = d.formats[d.format.SelectedIndex()]
	if d.listsPaths(e.Format) && d.all.Checked {
		if e.AllUpTo, _ = d.limit.number(); e.AllUpTo < 1 {
			return e, "The number of paths must be a whole number above 0."
		}
	}
	if !e.Format.IsPicture() {
		return e, ""
	}
	e.WithoutPath, e.Picture.Thin = !d.withPath.Checked, d.thin.Checked
	if d.colours.SelectedIndex() == 1 {
		e.Picture.Palette = gridview.Palette()
	}
	if e.Picture.Cell, _ = d.cell.number(); e.Picture.Cell < 1 {
		return e, "The cell size must be a whole number above 0."
	}
	grid := d.window.ws.Doc.Maze.Grid
	if _, err := e.Picture.Size(grid.Rows(), grid.Cols()); err != nil {
		return e, phrase.Sentence(err.Error())
	}
	return e, ""
}

func (d *exportDialog) isText(f mazefile.Format) bool {
	return !f.IsPicture() && f.Extension(d.window.ws.Doc.Maze) != ".png"
}

func (d *exportDialog) listsPaths(f mazefile.Format) bool {
	return d.window.ws.Browser != nil && d.isText(f)
}

func (d *exportDialog) update() {
	w, doc := d.window, d.window.ws.Doc
	e, problem := d.export()
	for _, object := range d.pictureRows {
		w.setVisible(object, e.Format.IsPicture())
	}
	for _, object := range d.allRows {
		w.setVisible(object, d.listsPaths(e.Format))
	}
	setEnabled(d.main, problem == "")
	setEnabled(d.copy, problem == "" && d.isText(e.Format))
	d.problem.set(problem)

	remark := ""
	if size, err := e.Picture.Size(doc.Maze.Grid.Rows(), doc.Maze.Grid.Cols()); e.Format.IsPicture() && err == nil && problem == "" {
		remark = fmt.Sprintf("The picture will be %s × %s pixels.", phrase.Number(size.X), phrase.Number(size.Y))
	} else if mark := doc.Maze.PathMark(); e.Format == mazefile.Source && mark != "P" {
		remark = fmt.Sprintf("The file already uses P, so the path is marked %q.", mark)
	}
	w.say(d.remark, remark)
	d.suggestName(e)
	d.fit()
}

// suggestName follows the format. Of a name that was typed it changes only the ending.
func (d *exportDialog) suggestName(e workspace.Export) {
	doc, before := d.window.ws.Doc, d.extension
	if d.extension = cmp.Or(e.Format.Extension(doc.Maze), filepath.Ext(doc.Name), ".txt"); d.name.Text != d.suggested {
		if stem, had := strings.CutSuffix(d.name.Text, before); had {
			d.name.set(stem + d.extension)
		}
		return
	}
	suffix := "-solved"
	if e.WithoutPath {
		suffix = "-maze"
	} else if e.AllUpTo > 0 {
		suffix = "-paths"
	}
	d.suggested = filepath.Base(d.window.suggestedName(suffix, d.extension))
	d.name.set(d.suggested)
}

func (d *exportDialog) accept() {
	e, problem := d.export()
	if name, ok := d.path(); ok && problem == "" {
		w := d.window
		d.close()
		w.memory.Folder = filepath.Dir(name)
		w.ws.Export(name, e, func() { w.stage.toast("Exported " + filepath.Base(name)) })
	}
}

func (w *window) copy(e workspace.Export) {
	w.ws.Copy(e, func(text string) {
		w.app.Clipboard().SetContent(text)
		w.stage.toast("Copied to the clipboard")
	})
}
