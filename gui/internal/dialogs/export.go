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

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/mazefile"
)

// animation stands among the formats, though only a playback can be written so.
const animation mazefile.Format = "gif"

type exportDialog struct {
	*kit.Modal
	*destination
	shell *kit.Shell
	ws    *workspace.Workspace

	formats   []mazefile.Format
	suggested string // the name last offered, so that one typed is left alone

	format, colours              *kit.Choice
	withPath, asShown, thin, all *kit.Toggle
	page                         pageFields
	pageRows, cellRow            []fyne.CanvasObject
	cell, limit, mark            *kit.Field
	remark                       *kit.Text
	copy                         *kit.Button
	pictureRows                  []fyne.CanvasObject
	allRows, markRows            []fyne.CanvasObject
}

// ShowExport asks how and where to write the maze and its path, beginning with a format.
func ShowExport(shell *kit.Shell, ws *workspace.Workspace, chooser *Chooser, first mazefile.Format, thinWalls bool) {
	doc, hasPath, hasFigure := ws.Shown(), ws.HasPath(), ws.HasFigure()
	d := &exportDialog{
		destination: chooser.newDestination("File name", chooser.suggestedName(doc, "", ".txt")),
		shell:       shell, ws: ws, remark: kit.NewText("").Quiet().Wrapped(),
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
	if ws.CanFilm() {
		d.formats, titles = append(d.formats, animation), append(titles, "The playback as an animated GIF")
	}
	d.named = d.followName
	d.format = shell.NewChoice("Format", titles, func(int) { d.update() })
	d.format.Set(slices.Index(d.formats, first))

	d.withPath, d.thin = shell.NewToggle("With the path", hasPath, d.update), shell.NewToggle("Thin walls", thinWalls, d.update)
	d.asShown, d.page = shell.NewToggle("All that is shown, with its legend", hasFigure, d.update), newPageFields(shell, "", d.update)
	shell.SetVisible(d.asShown, hasFigure)
	kit.SetEnabled(d.thin, doc.OnLattice)
	d.colours = shell.NewChoice("Colours", kit.Titles(palettes), func(int) { d.update() })
	if hasFigure { // its tints are hard to tell apart in grey
		d.colours.Set(1)
	}
	d.cell = shell.NewNumberField("Cell size", strconv.Itoa(d.usualCell()), d.update)
	d.pictureRows = []fyne.CanvasObject{
		kit.NewText("Show"), container.NewHBox(d.asShown, d.withPath, d.thin),
		d.colours.Caption(), d.colours,
	}
	d.cellRow = []fyne.CanvasObject{d.cell.Caption(), container.NewHBox(kit.AtLeast(70, 0, d.cell), kit.NewText("pixels"))}
	d.pageRows = d.page.formRows()
	d.all, d.limit = shell.NewToggle("All paths, up to", false, d.update), shell.NewNumberField("Paths", "100", d.update)
	d.allRows = []fyne.CanvasObject{d.limit.Caption(), container.NewHBox(d.all, kit.AtLeast(90, 0, d.limit))}
	d.mark = shell.NewField("Path mark", "", d.update)
	d.markRows = []fyne.CanvasObject{d.mark.Caption(), container.NewHBox(kit.AtLeast(70, 0, d.mark))}
	d.copy = shell.NewButton("Copy to clipboard", theme.ContentCopyIcon(), func() {
		if e, problem := d.export(); problem == "" {
			d.Close()
			Copy(shell, ws, chooser.desktop, e)
		}
	})

	rows := kit.Form(slices.Concat([]fyne.CanvasObject{d.format.Caption(), d.format}, d.pictureRows, d.cellRow, d.pageRows, d.markRows, d.allRows, d.rows)...)
	d.Show("Export", kit.Tight(rows, d.remark, d.problem), formSize, d.copy, d.CancelButton())
	d.update()
	shell.Canvas.Focus(d.name)
}

// export returns what the fields ask for, or what is wrong with them.
func (d *exportDialog) export() (e workspace.Export, problem string) {
	e.Format = d.formats[d.format.SelectedIndex()]
	if e.Format == animation {
		e.Format, e.Film = mazefile.PNG, true
	}
	if d.listsPaths(e.Format) && d.all.Checked {
		e.AllUpTo, _ = d.limit.Number()
		if e.AllUpTo < 1 {
			return e, "The number of paths must be a whole number above 0."
		}
	}
	if d.takesMark(e) {
		e.Mark = d.mark.Text
	}
	if err := e.Format.CheckMark(d.ws.Shown().Maze, e.Mark); err != nil {
		return e, phrase.Sentence(err.Error())
	}
	if e.Format.IsPicture() {
		return d.withPicture(e)
	}
	return e, ""
}

func (d *exportDialog) takesMark(e workspace.Export) bool {
	return e.Format.TakesMark(d.ws.Shown().Maze) && e.AllUpTo == 0
}

func (d *exportDialog) listsPaths(f mazefile.Format) bool {
	return d.ws.Browser != nil && f.IsText(d.ws.Shown().Maze)
}

func (d *exportDialog) update() {
	shell, doc := d.shell, d.ws.Shown()
	e, problem := d.export()
	show := func(visible bool, objects ...fyne.CanvasObject) {
		for _, object := range objects {
			shell.SetVisible(object, visible)
		}
	}
	show(e.Format.IsPicture(), d.pictureRows...)
	show(e.Format.IsPicture() && !isPage(e), d.cellRow...)
	show(isPage(e), d.pageRows...)
	show(d.listsPaths(e.Format), d.allRows...)
	show(d.takesMark(e), d.markRows...)
	show(!e.AsShown, d.withPath)
	show(!isPage(e), d.thin)
	kit.SetEnabled(d.withPath, d.ws.HasPath())
	kit.SetEnabled(d.asShown, !e.Film)
	usualMark := "P"
	if e.Format == mazefile.Source {
		usualMark = doc.Maze.PathMark()
	}
	d.mark.SetPlaceHolder(usualMark)
	kit.SetEnabled(d.Main, problem == "")
	kit.SetEnabled(d.copy, problem == "" && (e.Format.IsText(doc.Maze) || e.Format.Extension(doc.Maze) == ".png" && !e.Film))
	d.problem.Set(problem)

	remark := ""
	if e.Format.IsPicture() && !isPage(e) && problem == "" {
		size, _ := d.sizeOf(e) // that would be the problem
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
	doc, before := d.ws.Shown(), d.extension
	d.extension = cmp.Or(e.Format.Extension(doc.Maze), filepath.Ext(doc.Name), ".txt")
	if e.Film {
		d.extension = ".gif"
	}
	if d.name.Text != d.suggested {
		if stem, had := strings.CutSuffix(d.name.Text, before); had {
			d.name.Set(stem + d.extension)
		}
		return
	}
	suffix := "-solved"
	switch {
	case e.AsShown:
		suffix = "-figure"
	case e.WithoutPath:
		suffix = "-maze"
	case e.AllUpTo > 0:
		suffix = "-paths"
	}
	d.suggested = filepath.Base(d.chooser.suggestedName(d.ws.Shown(), suffix, d.extension))
	d.name.Set(d.suggested)
}

// followName lets an extension that is typed choose the format.
func (d *exportDialog) followName() {
	typed := filepath.Ext(d.name.Text)
	named, _ := mazefile.FormatOf(d.name.Text)
	if strings.EqualFold(typed, ".gif") {
		named = animation
	}
	if at := slices.Index(d.formats, named); at >= 0 && !strings.EqualFold(typed, d.extension) {
		d.extension = typed
		d.format.Set(at)
		d.update()
	}
}

func (d *exportDialog) accept() {
	e, problem := d.export()
	if problem != "" {
		return
	}
	d.submit(d.Modal, func(name string) {
		d.chooser.remember(filepath.Dir(name))
		d.ws.Export(name, e, func() { d.shell.Toast.Show("Exported " + filepath.Base(name)) })
	})
}

// Copy puts an export on the clipboard.
func Copy(shell *kit.Shell, ws *workspace.Workspace, desktop Desktop, e workspace.Export) {
	isText := e.Format.IsText(ws.Shown().Maze)
	ws.Copy(e, func(data string) {
		if isText {
			shell.Clipboard.SetContent(data)
		} else if err := desktop.CopyPicture([]byte(data)); err != nil {
			shell.Tell("Could not copy the picture", "This desktop's clipboard does not take pictures from the program. Export it to a file.")
			return
		}
		shell.Toast.Show("Copied to the clipboard")
	})
}
