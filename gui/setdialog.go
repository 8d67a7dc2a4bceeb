package gui

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/phrase"
	"mazesolver/solver/generate"
	"mazesolver/solver/mazefile"
)

// showMakeSet asks how many mazes to make to a spec, and where to put them.
func (w *window) showMakeSet(spec generate.Spec, begun func()) {
	d := w.newDestination("New folder", filepath.Join(w.folder(), "mazes"))
	count, pictures := w.newNumberField("30", nil), w.newToggle("Also as pictures to print (PNG)", true, func() {})
	m := w.newModal("Make the set", func() {
		set := generate.Set{Spec: spec, Formats: []mazefile.Format{mazefile.Text}}
		if pictures.Checked {
			set.Formats = append(set.Formats, mazefile.PNG)
		}
		if set.Count, _ = count.number(); set.Count < 1 || set.Count > generate.MaxSet {
			d.problem.set(fmt.Sprintf("The number of mazes must be from 1 to %s.", phrase.Number(generate.MaxSet)))
		} else if folder, ok := d.path(); ok {
			begun()
			w.ws.WriteSet(folder, set, func() {
				w.memory.Folder = folder
				w.stage.toast(fmt.Sprintf("Made %s and their keys in %s", phrase.Count(set.Count, "maze"), filepath.Base(folder)))
			})
		}
	})
	rows := slices.Concat([]fyne.CanvasObject{newText("Mazes"), container.NewHBox(atLeast(80, 0, count), pictures)}, d.rows)
	remark := newText("Each maze is different, and comes with an answer key: maze-01.txt, maze-01-key.txt and so on.").quiet().wrapped()
	m.show("Make a set", tight(remark, form(rows...), d.problem), fyne.NewSize(580, 0), m.cancelButton())
	w.Canvas().Focus(count)
}
