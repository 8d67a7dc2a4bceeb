package gui

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
)

// destination is where to write: a name, and a folder that can be browsed for. The
// toolkit's save dialog is not used, because it empties a file before asking.
type destination struct {
	name, folder *field
	problem      *text
	rows         []fyne.CanvasObject // for a form
	extension    string              // for a name typed without one
}

func (w *window) newDestination(label, suggested string) *destination {
	d := &destination{problem: newText("").error(), extension: filepath.Ext(suggested)}
	d.name, d.folder = w.newField(filepath.Base(suggested), nil), w.newField(filepath.Dir(suggested), nil)
	d.name.selectOnFocus = true
	browse := w.newButton("Browse…", nil, func() { w.pickFolder("Choose a folder", d.folder.Text, d.folder.set) })
	d.rows = []fyne.CanvasObject{newText(label), d.name, newText("In folder"), row(nil, d.folder, browse)}
	return d
}

// path returns the file to write, or explains beside the fields why there is none.
func (d *destination) path() (name string, ok bool) {
	name = resolve(d.name.Text, resolve(d.folder.Text, userFolder(os.UserHomeDir)))
	if filepath.Ext(name) == "" {
		name += d.extension
	}
	switch info, err := os.Stat(filepath.Dir(name)); {
	case strings.TrimSpace(d.name.Text) == "":
		d.problem.set("Type a name.")
	case err != nil || !info.IsDir():
		d.problem.set("There is no such folder.")
	default:
		return name, true
	}
	return "", false
}

// suggestedName returns a name made from the maze's, beside its file if it has one.
func (w *window) suggestedName(suffix, extension string) string {
	doc, folder := w.ws.Doc, w.folder()
	if doc.File != "" {
		folder = filepath.Dir(doc.File)
	}
	return filepath.Join(folder, strings.TrimSuffix(doc.Name, filepath.Ext(doc.Name))+suffix+extension)
}

// askDestination is a dialog for nothing but where to write.
func (w *window) askDestination(title, verb, suggested, remark string, chosen func(name string)) {
	d, m := w.newDestination("File name", suggested), w.newModal(verb, nil)
	m.main.OnTapped = func() {
		if name, ok := d.path(); ok {
			m.close()
			chosen(name)
		}
	}
	content := tight(form(d.rows...), d.problem)
	if remark != "" {
		content = tight(newText(remark).quiet().wrapped(), content)
	}
	m.show(title, content, fyne.NewSize(580, 0), m.cancelButton())
	w.Canvas().Focus(d.name)
}

func (w *window) confirmReplace(name string, proceed func()) {
	w.ask("Replace "+filepath.Base(name)+"?", "A file of this name is already in "+filepath.Dir(name)+". What it holds will be lost.", "Replace", proceed)
}
