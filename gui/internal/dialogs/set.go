package dialogs

import (
	"fmt"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/generate"
	"mazesolver/solver/mazefile"
)

// setDialog asks how many mazes to make to a spec, and where to put them.
type setDialog struct {
	*destination
	shell   *kit.Shell
	ws      *workspace.Workspace
	chooser *Chooser
	spec    generate.Spec
	begun   func() // closes the dialog that this one came from, and so this one too

	count    *kit.Field
	pictures *kit.Toggle
}

func showMakeSet(shell *kit.Shell, ws *workspace.Workspace, chooser *Chooser, spec generate.Spec, begun func()) {
	d := &setDialog{
		destination: chooser.newDestination("New folder", filepath.Join(chooser.folder(), "mazes")),
		shell:       shell, ws: ws, chooser: chooser, spec: spec, begun: begun,
		count:    shell.NewNumberField("Mazes", "30", nil),
		pictures: shell.NewToggle("Also as pictures to print (PNG)", true, func() {}),
	}
	rows := append([]fyne.CanvasObject{d.count.Caption(), container.NewHBox(kit.AtLeast(80, 0, d.count), d.pictures)}, d.rows...)
	remark := kit.NewText("Each maze is different, and comes with an answer key: maze-01.txt, maze-01-key.txt and so on.").Quiet().Wrapped()
	m := shell.NewModal("Make the set", d.accept)
	m.Show("Make a set", kit.Tight(remark, kit.Form(rows...), d.problem), formSize, m.CancelButton())
	shell.Canvas.Focus(d.count)
}

func (d *setDialog) accept() {
	set := generate.Set{Spec: d.spec, Formats: []mazefile.Format{mazefile.Text}}
	if d.pictures.Checked {
		set.Formats = append(set.Formats, mazefile.PNG)
	}
	set.Count, _ = d.count.Number()
	if set.Count < 1 || set.Count > generate.MaxSet {
		d.problem.Set(fmt.Sprintf("The number of mazes must be from 1 to %s.", phrase.Number(generate.MaxSet)))
		return
	}
	folder, ok := d.path()
	if !ok {
		return
	}
	d.begun()
	d.ws.WriteSet(folder, set, func() {
		d.chooser.remember(folder)
		d.shell.Toast.Show(fmt.Sprintf("Made %s and their keys in %s", phrase.Count(set.Count, "maze"), filepath.Base(folder)))
	})
}
