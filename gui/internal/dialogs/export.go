package dialogs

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
	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

type exportDialog struct {
	*kit.Modal
	*destination
	shell   *kit.Shell
	ws      *workspace.Workspace
	chooser *Chooser

	formats   []mazefile.Format
	suggested string // the name last offered, so that one typed is left alone

	format, colours     *kit.Choice
	withPath, thin, all *kit.Toggle
	cell, limit, mark   *kit.Field
	remark              *kit.Text
	copy                *kit.Button
	pictureRows         []fyne.CanvasObject
	allRows, markRows   []fyne.CanvasObject
}

// ShowExport asks how and where to write the maze and its path, beginning with a format.
func ShowExport(shell *kit.Shell, ws *workspace.Workspace, chooser *Chooser, first mazefile.Format, thinWalls bool) {
	doc, hasPath := ws.Doc, ws.HasPath()
	d := &exportDialog{
		destination: chooser.newDestination("File name", chooser.suggestedName("", ".txt")),
		shell:       shell, ws: ws, chooser: chooser, remark: kit.NewText("").Quiet().Wrapped(),
	}
	d.Modal, d.suggested = shell.NewModal("Export", d.accept), d.name.Text
	d.formats = slices.DeleteFunc(mazefile.Formats(), func(f mazefile.Format) bool {
		return !hasPath && !f.IsPicture() || f == mazefile.Source && !doc.Maze.HasSource()
	})
	titles := kit.Titles(d.formats)
	if at := slices.Index(d.formats, mazefile.Source); at >= 0 && doc.Picture() != nil {
		d.formats, first = append([]mazefile.Format{mazefile.Source}, slices.Delete(d.formats, at, at+1)...), mazefile.Source
		titles = append([]string{"The picture with its path"}, kit.Titles(d.formats[1:])...)
	}
	d.format = shell.NewChoice("Format", titles, func(int) { d.update() })
	d.format.Set(slices.Index(d.formats, first))

	d.withPath, d.thin = shell.NewToggle("With the path", hasPath, d.update), shell.NewToggle("Thin walls", thinWalls, d.update)
	kit.SetEnabled(d.withPath, hasPath)
	kit.SetEnabled(d.thin, doc.OnLattice)
	d.colours = shell.NewChoice("Colours", []string{"Black on white", "Screen colours"}, func(int) { d.update() })
	d.cell = shell.NewNumberField("Cell size", strconv.Itoa(render.DefaultCell(doc.Maze.Grid.Rows(), doc.Maze.Grid.Cols())), d.update)
	d.pictureRows = []fyne.CanvasObject{
		kit.NewText("Show"), container.NewHBox(d.withPath, d.thin),
		d.colours.Caption(), d.colours,
		d.cell.Caption(), container.NewHBox(kit.AtLeast(70, 0, d.cell), kit.NewText("pixels")),
	}
	d.all, d.limit = shell.NewToggle("All paths, up to", false, d.update), shell.NewNumberField("Paths", "100", d.update)
	d.allRows = []fyne.CanvasObject{d.limit.Caption(), container.NewHBox(d.all, kit.AtLeast(90, 0, d.limit))}
	d.mark = shell.NewField("Path mark", "", d.update)
	d.markRows = []fyne.CanvasObject{d.mark.Caption(), container.NewHBox(kit.AtLeast(70, 0, d.mark))}
	d.copy = shell.NewButton("Copy to clipboard", theme.ContentCopyIcon(), func() {
		if e, problem := d.export(); problem == "" {
			d.Close()
			Copy(shell, ws, e)
		}
	})

	rows := kit.Form(slices.Concat([]fyne.CanvasObject{d.format.Caption(), d.format}, d.pictureRows, d.markRows, d.allRows, d.rows)...)
	d.Show("Export", kit.Tight(rows, d.remark, d.problem), formSize, d.copy, d.CancelButton())
	d.update()
	shell.Canvas.Focus(d.name)
}

// export returns what the fields ask for, or what is wrong with them.
func (d *exportDialog) export() (e workspace.Export, problem string) {
	e.Format = d.formats[d.format.SelectedIndex()]
	if d.listsPaths(e.Format) && d.all.Checked {
		e.AllUpTo, _ = d.limit.Number()
		if e.AllUpTo < 1 {
			return e, "The number of paths must be a whole number above 0."
		}
	}
	if d.takesMark(e) {
		e.Mark = d.mark.Text
	}
	if err := e.Format.CheckMark(d.ws.Doc.Maze, e.Mark); err != nil {
		return e, phrase.Sentence(err.Error())
	}
	if !e.Format.IsPicture() {
		return e, ""
	}
	e.WithoutPath, e.Picture.Thin = !d.withPath.Checked, d.thin.Checked
	if d.colours.SelectedIndex() == 1 {
		e.Picture.Palette = gridview.Palette()
	}
	e.Picture.Cell, _ = d.cell.Number()
	if e.Picture.Cell < 1 {
		return e, "The cell size must be a whole number above 0."
	}
	grid := d.ws.Doc.Maze.Grid
	if _, err := e.Picture.Size(grid.Rows(), grid.Cols()); err != nil {
		return e, phrase.Sentence(err.Error())
	}
	return e, ""
}

func (d *exportDialog) takesMark(e workspace.Export) bool {
	return e.Format.TakesMark(d.ws.Doc.Maze) && e.AllUpTo == 0
}

func (d *exportDialog) listsPaths(f mazefile.Format) bool {
	return d.ws.Browser != nil && f.IsText(d.ws.Doc.Maze)
}

func (d *exportDialog) update() {
	shell, doc := d.shell, d.ws.Doc
	e, problem := d.export()
	for _, object := range d.pictureRows {
		shell.SetVisible(object, e.Format.IsPicture())
	}
	for _, object := range d.allRows {
		shell.SetVisible(object, d.listsPaths(e.Format))
	}
	for _, object := range d.markRows {
		shell.SetVisible(object, d.takesMark(e))
	}
	usualMark := "P"
	if e.Format == mazefile.Source {
		usualMark = doc.Maze.PathMark()
	}
	d.mark.SetPlaceHolder(usualMark)
	kit.SetEnabled(d.Main, problem == "")
	kit.SetEnabled(d.copy, problem == "" && e.Format.IsText(doc.Maze))
	d.problem.Set(problem)

	remark := ""
	if size, err := e.Picture.Size(doc.Maze.Grid.Rows(), doc.Maze.Grid.Cols()); e.Format.IsPicture() && err == nil && problem == "" {
		remark = fmt.Sprintf("The picture will be %s × %s pixels.", phrase.Number(size.X), phrase.Number(size.Y))
	} else if usualMark != "P" && e.Mark == "" {
		remark = fmt.Sprintf("The file already uses P, so the path is marked %q.", usualMark)
	}
	shell.Say(d.remark, remark)
	d.suggestName(e)
	d.Fit()
}

// suggestName follows the format. Of a name that was typed it changes only the ending.
func (d *exportDialog) suggestName(e workspace.Export) {
	doc, before := d.ws.Doc, d.extension
	d.extension = cmp.Or(e.Format.Extension(doc.Maze), filepath.Ext(doc.Name), ".txt")
	if d.name.Text != d.suggested {
		if stem, had := strings.CutSuffix(d.name.Text, before); had {
			d.name.Set(stem + d.extension)
		}
		return
	}
	suffix := "-solved"
	if e.WithoutPath {
		suffix = "-maze"
	} else if e.AllUpTo > 0 {
		suffix = "-paths"
	}
	d.suggested = filepath.Base(d.chooser.suggestedName(suffix, d.extension))
	d.name.Set(d.suggested)
}

func (d *exportDialog) accept() {
	e, problem := d.export()
	name, ok := d.path()
	if !ok || problem != "" {
		return
	}
	d.Close()
	d.chooser.remember(filepath.Dir(name))
	d.ws.Export(name, e, func() { d.shell.Toast.Show("Exported " + filepath.Base(name)) })
}

// Copy puts an export on the clipboard.
func Copy(shell *kit.Shell, ws *workspace.Workspace, e workspace.Export) {
	ws.Copy(e, func(text string) {
		shell.Clipboard.SetContent(text)
		shell.Toast.Show("Copied to the clipboard")
	})
}
