package gui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

const sideWidth = 256

func newSidePanel(w *window) fyne.CanvasObject {
	heads := row(atLeast(endNameWidth, 0, newText("")), container.NewGridWithColumns(2, newText("row").quiet(), newText("column").quiet()), atLeast(pickWidth, 0, newText("")))
	panel := container.NewVBox(
		newAlgorithmChoice(w),
		newOrderChoice(w),
		inset(widget.NewSeparator(), 4, 0),
		tight(heads, newEndFields(w, workspace.Start, "Start", w.act.pickStart)),
		newEndFields(w, workspace.Goal, "Goal", w.act.pickGoal),
		inset(container.NewGridWithColumns(2,
			w.actionButton("Swap", nil, w.act.swap),
			w.actionButton("Solve", nil, w.act.solve).with(widget.HighImportance),
		), 4, 0),
		inset(widget.NewSeparator(), 2, 0),
		newResult(w),
	)
	return frame(nil, nil, nil, widget.NewSeparator(), atLeast(sideWidth, 0, container.NewVScroll(inset(panel, 6, 12))))
}

func newAlgorithmChoice(w *window) fyne.CanvasObject {
	algorithms, promise := solver.Algorithms(), newText("").quiet().clipped()
	chosen := w.newChoice(append(titles(algorithms), "All paths"), func(i int) {
		w.ws.Configure(func(s *workspace.Settings) {
			if s.AllPaths = i == len(algorithms); !s.AllPaths {
				s.Algorithm = algorithms[i]
			}
		})
	})
	w.onRedraw(func() {
		if s := w.ws.Settings; s.AllPaths {
			chosen.set(len(algorithms))
			promise.set("Counts them, and shows each one")
		} else {
			chosen.set(slices.Index(algorithms, s.Algorithm))
			promise.set(s.Algorithm.Promise())
		}
	})
	return tight(newText("Algorithm").bold(), chosen, promise)
}

func newOrderChoice(w *window) fyne.CanvasObject {
	orders := solver.Orders()
	var names []string
	for _, order := range orders {
		names = append(names, strings.Join(strings.Split(order.String(), ""), " "))
	}
	chosen := w.newChoice(names, func(i int) { w.ws.Configure(func(s *workspace.Settings) { s.Order = orders[i] }) })
	chosen.PlaceHolder = names[0] // which sets its width
	w.onRedraw(func() { chosen.set(slices.Index(orders, w.ws.Settings.Order)) })
	return row(newText("Neighbour order"), chosen, nil)
}

const (
	endNameWidth = 46
	pickWidth    = 46
)

func newEndFields(w *window, end workspace.End, name string, pick *action) fyne.CanvasObject {
	var rowField, colField *field
	typing := false // the fields say something that is no cell, which a redraw must leave
	typed := func() {
		r, rowOK := rowField.number()
		c, colOK := colField.number()
		if typing = !rowOK || !colOK; typing {
			w.ws.UnsetEnd(end)
		} else {
			w.ws.SetEnd(end, solver.Point{Row: r, Col: c})
		}
	}
	rowField, colField = w.newNumberField("", typed), w.newNumberField("", typed)
	for _, f := range []*field{rowField, colField} {
		f.OnSubmitted = func(string) { w.do(w.act.solve) }
	}
	picker, problem := w.actionButton("Pick", nil, pick), newText("").error()

	w.onRedraw(func() {
		doc, message := w.ws.Doc, ""
		setEnabled(rowField, doc != nil)
		setEnabled(colField, doc != nil)
		if doc != nil && doc.EndErrors[end] != nil {
			message = phrase.Sentence(doc.EndErrors[end].Error())
		}
		if typing = typing && message != ""; doc != nil && !typing {
			for f, want := range map[*field]int{rowField: doc.End(end).Row, colField: doc.End(end).Col} {
				if n, ok := f.number(); !ok || n != want {
					f.set(strconv.Itoa(want))
				}
			}
		}
		if w.say(problem, message); pick.checked() {
			picker.with(widget.HighImportance)
		} else {
			picker.with(widget.MediumImportance)
		}
	})
	fields := container.NewGridWithColumns(2, rowField, colField)
	return tight(frame(nil, nil, atLeast(endNameWidth+4, 0, newText(name)), inset(atLeast(pickWidth, 0, picker), 0, 2), inset(fields, 0, 1)), problem)
}
