package dialogs

import (
	"path/filepath"
	"slices"
	"strings"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/native"
	"mazesolver/gui/internal/phrase"

	"fyne.io/fyne/v2"
)

// formSize leaves room for a folder's whole name.
var formSize = fyne.NewSize(580, 0)

// destination is where to write: a name, and a folder that can be browsed for. The
// toolkit's save dialog is not used, because it empties a file before asking.
type destination struct {
	chooser      *Chooser
	agreed       string // a file that the user has agreed to replace
	name, folder *kit.Field
	problem      *kit.Text
	rows         []fyne.CanvasObject // for a form
	extension    string              // for a name typed without one; "" for a folder
	named        func()              // follows typing in the name
}

func (c *Chooser) newDestination(label, suggested string) *destination {
	d := &destination{chooser: c, problem: kit.NewText("").Problem(), extension: filepath.Ext(suggested), named: func() {}}
	d.name, d.folder = c.shell.NewField(label, filepath.Base(suggested), func() { d.named() }), c.shell.NewField("In folder", filepath.Dir(suggested), nil)
	d.name.SelectOnFocus = true
	browse := c.shell.NewButton("Browse…", nil, d.browse)
	d.rows = []fyne.CanvasObject{d.name.Caption(), d.name, d.folder.Caption(), kit.Row(nil, d.folder, browse)}
	return d
}

func (d *destination) typedName() string {
	name := resolve(d.name.Text, resolve(d.folder.Text, homeFolder()))
	if d.extension != "" && !d.accepts(filepath.Ext(name)) {
		name += d.extension
	}
	return name
}

func (d *destination) request(title string) native.Request {
	folder, name := filepath.Split(d.typedName())
	return native.Request{Kind: native.SaveFile, Title: title, Folder: folder, Name: name}
}

// take fills in a name from the system's dialog, which has asked about replacing it.
func (d *destination) take(name string) {
	d.folder.Set(filepath.Dir(name))
	d.name.SetText(filepath.Base(name))
	d.agreed = name
}

func (d *destination) browse() {
	c := d.chooser
	pickFolder := func() { c.pickFolderFrom(d.folder.Text, "Choose a folder", d.folder.Set) }
	if d.extension == "" {
		pickFolder()
	} else {
		c.askSystem(d.request("Choose where to write"), d.take, pickFolder)
	}
}

// check goes on if the name can be written. Otherwise it says why beside the fields, and calls refused.
func (d *destination) check(then func(name string), refused func()) {
	name := d.typedName()
	if strings.TrimSpace(d.name.Text) == "" {
		d.problem.Set("Type a name.")
		refused()
		return
	}
	d.chooser.ws.CheckTarget(name, d.extension == "", func(err error) {
		if err != nil {
			d.problem.Set(phrase.Sentence(strings.TrimPrefix(err.Error(), filepath.Base(name)+": ")))
			refused()
			return
		}
		if name == d.agreed {
			d.chooser.ws.AgreeToReplace(name)
		}
		then(name)
	})
}

// submit is check for an open dialog, which stays open until all is well.
func (d *destination) submit(m *kit.Modal, then func(name string)) {
	d.check(func(name string) {
		if m.IsOnTop() { // it may have been cancelled meanwhile
			m.Close()
			then(name)
		}
	}, m.Fit)
}

// textExtensions are all fair endings for text. What follows any other dot is part of the name.
var textExtensions = strings.Fields(".txt .text .csv .tsv .dat .in .out .log .md .maze .map .lay .json")

func (d *destination) accepts(extension string) bool {
	extension = strings.ToLower(extension)
	isText := func(extension string) bool { return slices.Contains(textExtensions, extension) }
	return extension == strings.ToLower(d.extension) || isText(extension) && isText(d.extension)
}

// askDestination asks where to write: in the system's dialog, or else in one with a remark above
// its fields. That one also comes up for a name that cannot be written.
func (c *Chooser) askDestination(title, verb, suggested, remark string, chosen func(name string)) {
	d, m := c.newDestination("File name", suggested), c.shell.NewModal(verb, nil)
	m.Main.OnTapped = func() { d.submit(m, chosen) }
	showOwn := func() {
		m.Show(title, kit.Tight(kit.NewText(remark).Quiet().Wrapped(), kit.Form(d.rows...), d.problem), formSize, m.CancelButton())
		c.shell.Canvas.Focus(d.name)
	}
	c.askSystem(d.request(title), func(name string) {
		d.take(name)
		d.check(chosen, showOwn)
	}, showOwn)
}
