package gui

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/phrase"
	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/render"
)

const (
	oneSolution      = "One"
	severalSolutions = "Several"
	noSolution       = "None"
)

type generateDialog struct {
	*modal
	rows, cols, seed, loops *field
	kind, solutions         *choice
	problem                 *text
	preview                 *gridview.View
	set                     *button
}

func randomSeed() string { return strconv.Itoa(1 + rand.IntN(99_999)) }

func (w *window) showGenerate() {
	d := &generateDialog{problem: newText("").error(), preview: gridview.NewPreview()}
	d.modal = w.newModal("Create", func() {
		if spec, problem := d.spec(); problem == "" {
			d.cancel()
			w.ws.Generate(fmt.Sprintf("%s-%dx%d-seed-%d", spec.Kind, spec.Rows, spec.Cols, spec.Seed), spec)
		}
	})
	d.cancelled = w.ws.CancelPreview
	d.rows, d.cols = w.newNumberField("21", d.update), w.newNumberField("31", d.update)
	d.seed, d.loops = w.newNumberField(randomSeed(), d.update), w.newNumberField("10", d.update)
	d.kind = w.newChoice(titles(generate.Kinds()), func(int) { d.update() })
	d.solutions = w.newChoice([]string{oneSolution, severalSolutions, noSolution}, func(int) { d.update() })
	d.set = w.newButton("Make a set…", nil, func() {
		if spec, problem := d.spec(); problem == "" {
			w.showMakeSet(spec, d.cancel)
		}
	})
	another := w.newButton("Another", theme.ViewRefreshIcon(), func() { d.seed.SetText(randomSeed()) })
	fields := form(
		newText("Rows"), d.rows, newText("Columns"), d.cols, newText("Kind"), d.kind, newText("Solutions"), d.solutions,
		newText("Loops"), row(nil, d.loops, container.NewCenter(newText("% of the inner walls removed").quiet())),
		newText("Seed"), row(nil, d.seed, another),
	)
	controls := inset(atLeast(340, 0, container.NewVBox(fields, d.problem)), 0, 6)
	d.show("Generate a maze", frame(nil, nil, controls, nil, inset(d.preview, 0, 6)), fyne.NewSize(880, 500), d.set, d.cancelButton())
	d.update()
	w.Canvas().Focus(d.rows)
}

// spec returns what the fields ask for, or what is wrong with them.
func (d *generateDialog) spec() (spec generate.Spec, problem string) {
	spec.Kind, spec.Unsolvable = generate.Kinds()[d.kind.SelectedIndex()], d.solutions.Selected == noSolution
	if spec.Rows, spec.Cols, problem = sizeIn(d.rows, d.cols); problem != "" {
		return spec, problem
	}
	var err error
	if spec.Seed, err = strconv.ParseUint(strings.TrimSpace(d.seed.Text), 10, 64); err != nil {
		return spec, "The seed must be a whole number, 0 or more."
	}
	if !d.loops.Disabled() {
		percent, err := strconv.ParseFloat(strings.TrimSpace(d.loops.Text), 64)
		if spec.Loops = percent / 100; err != nil || !(percent > 0 && percent <= 100) {
			return spec, "Loops must be a number above 0, up to 100."
		}
	}
	if err := spec.Check(); err != nil {
		return spec, phrase.Sentence(err.Error())
	}
	return spec, ""
}

func (d *generateDialog) update() {
	hasRooms := generate.Kinds()[d.kind.SelectedIndex()].CanHaveOneSolution()
	if d.solutions.Options = []string{oneSolution, severalSolutions, noSolution}; !hasRooms {
		if d.solutions.Options = d.solutions.Options[1:]; d.solutions.Selected == oneSolution {
			d.solutions.set(0)
		}
	}
	setEnabled(d.loops, hasRooms && d.solutions.Selected == severalSolutions)
	spec, problem := d.spec()
	d.problem.set(problem)
	setEnabled(d.main, problem == "")
	setEnabled(d.set, problem == "")
	if problem != "" {
		d.window.ws.CancelPreview()
		return
	}
	d.window.ws.Preview(spec, func(grid *solver.Grid, scene render.Scene) { d.preview.SetScene(grid, scene, false) })
}

// sizeIn reads a maze's size from two fields.
func sizeIn(rowField, colField *field) (rows, cols int, problem string) {
	rows, rowsOK := rowField.number()
	cols, colsOK := colField.number()
	if !rowsOK || !colsOK {
		return 0, 0, "Rows and columns must be whole numbers."
	}
	if err := solver.CheckSize(rows, cols); err != nil {
		return 0, 0, phrase.Sentence(err.Error())
	}
	return rows, cols, ""
}
