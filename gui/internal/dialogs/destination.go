package dialogs

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mazesolver/gui/internal/kit"

	"fyne.io/fyne/v2"
)

// formSize leaves room for a folder's whole name.
var formSize = fyne.NewSize(580, 0)

// destination is where to write: a name, and a folder that can be browsed for. The
// toolkit's save dialog is not used, because it empties a file before asking.
type destination struct {
	name, folder *kit.Field
	problem      *kit.Text
	rows         []fyne.CanvasObject // for a form
	extension    string              // for a name typed without one
	named        func()              // follows typing in the name
}

func (c *Chooser) newDestination(label, suggested string) *destination {
	d := &destination{problem: kit.NewText("").Problem(), extension: filepath.Ext(suggested), named: func() {}}
	d.name, d.folder = c.shell.NewField(label, filepath.Base(suggested), func() { d.named() }), c.shell.NewField("In folder", filepath.Dir(suggested), nil)
	d.name.SelectOnFocus = true
	browse := c.shell.NewButton("Browse…", nil, func() {
		c.showPicker(&picker{chosen: d.folder.Set, wantsFolder: true}, "Choose a folder", chooseFolder, d.folder.Text)
	})
	d.rows = []fyne.CanvasObject{d.name.Caption(), d.name, d.folder.Caption(), kit.Row(nil, d.folder, browse)}
	return d
}

// path returns the file to write, or explains beside the fields why there is none.
func (d *destination) path() (name string, ok bool) {
	name = resolve(d.name.Text, resolve(d.folder.Text, homeFolder()))
	if !d.accepts(filepath.Ext(name)) {
		name += d.extension
	}
	switch info, err := os.Stat(filepath.Dir(name)); {
	case strings.TrimSpace(d.name.Text) == "":
		d.problem.Set("Type a name.")
	case err != nil || !info.IsDir():
		d.problem.Set("There is no such folder.")
	default:
		return name, true
	}
	return "", false
}

// textExtensions are all fair endings for text. What follows any other dot is part of the name.
var textExtensions = strings.Fields(".txt .text .csv .tsv .dat .in .out .log .md .maze .map .lay .json")

func (d *destination) accepts(extension string) bool {
	extension = strings.ToLower(extension)
	isText := func(extension string) bool { return slices.Contains(textExtensions, extension) }
	return extension == strings.ToLower(d.extension) || isText(extension) && isText(d.extension)
}

// askDestination is a dialog for where to write, with a remark or a choice above it.
func (c *Chooser) askDestination(title, verb, suggested string, above fyne.CanvasObject, chosen func(name string)) {
	d, m := c.newDestination("File name", suggested), c.shell.NewModal(verb, nil)
	m.Main.OnTapped = func() {
		if name, ok := d.path(); ok {
			m.Close()
			chosen(name)
		}
	}
	m.Show(title, kit.Tight(above, kit.Form(d.rows...), d.problem), formSize, m.CancelButton())
	c.shell.Canvas.Focus(d.name)
}
