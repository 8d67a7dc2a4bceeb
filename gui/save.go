package gui

import "path/filepath"

// save writes the maze to its file, or asks for one, and then goes on.
func (w *window) save(then func()) {
	if doc := w.ws.Doc; doc.CanSave() {
		w.saveTo(doc.File, then)
	} else {
		w.showSaveAs(then)
	}
}

func (w *window) showSaveAs(then func()) {
	suffix, remark := "", "The maze is saved as native 0/1 text, without its path."
	if doc := w.ws.Doc; doc.File != "" && !doc.CanSave() {
		suffix, remark = "-edited", remark+" "+doc.Name+" holds more than that, so it is kept as it is."
	}
	w.askDestination("Save the maze", "Save", w.suggestedName(suffix, ".txt"), remark, func(name string) { w.saveTo(name, then) })
}

func (w *window) saveTo(name string, then func()) {
	w.ws.Save(name, func() {
		w.stage.toast("Saved " + filepath.Base(name))
		if !w.ws.Doc.Modified() { // more may have been drawn during a long save
			then()
		}
	})
}

func (w *window) confirmDiscard(proceed func()) {
	m := w.newModal("Save", nil)
	m.main.OnTapped, m.isQuestion = m.then(func() { w.save(proceed) }), true
	m.show("Save your changes?", newText("Your edits to "+w.ws.Doc.Name+" will be lost unless you save them.").wrapped(), messageSize,
		w.newButton("Discard", nil, m.then(proceed)), m.cancelButton())
}
