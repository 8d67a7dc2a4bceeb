package gui

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/render"
)

func (w *window) playbackKey(key fyne.KeyName) bool {
	p := w.ws.Playback
	if p == nil {
		return false
	}
	switch key {
	case fyne.KeySpace:
		w.ws.TogglePlay()
	case fyne.KeyLeft:
		w.ws.Seek(p.Step - 1)
	case fyne.KeyRight:
		w.ws.Seek(p.Step + 1)
	case fyne.KeyHome:
		w.ws.Seek(0)
	case fyne.KeyEnd:
		w.ws.Seek(p.Steps)
	case fyne.KeyUp:
		w.ws.SetSpeed(p.Speed + 0.1)
	case fyne.KeyDown:
		w.ws.SetSpeed(p.Speed - 0.1)
	default:
		return false
	}
	return true
}

func newPlaybackBar(w *window) fyne.CanvasObject {
	key := func(name fyne.KeyName) func() { return func() { w.playbackKey(name) } }
	back, forward := w.newButton("", theme.MediaSkipPreviousIcon(), key(fyne.KeyLeft)), w.newButton("", theme.MediaSkipNextIcon(), key(fyne.KeyRight))
	play := w.newButton("", theme.MediaPlayIcon(), key(fyne.KeySpace)).with(widget.HighImportance)
	position, counter := w.newSlider(1, func(step float64) { w.ws.Seek(int(step)) }), newText("").small().clipped()
	speed, rate := w.newSlider(0.02, w.ws.SetSpeed), newText("").small().clipped()
	controls := row(container.NewHBox(back, play, forward), position, container.NewHBox(
		container.NewCenter(atLeast(165, 0, counter)), atLeast(96, 0, speed), container.NewCenter(atLeast(108, 0, rate)),
	))
	sentence := newText("").wrapped()
	legend := row(nil, newLegend(w), w.newButton("Done", nil, w.ws.Return))
	strip := drawer(tight(sentence, controls, legend))

	w.onRedraw(func() {
		p, wasShown := w.ws.Playback, strip.Visible()
		if w.setVisible(strip, p != nil); p == nil {
			return
		}
		if !wasShown { // so that Space and the arrows work at once
			w.Canvas().Unfocus()
		}
		w.setVisible(controls, p.Steps > 0)
		switch {
		case p.Steps == 0:
			w.say(sentence, fmt.Sprintf("This search is too large to play back (the limits are %s steps and %s cells), so only its result is shown.",
				phrase.Number(solver.MaxTraceSteps), phrase.Number(workspace.MaxWatchedCells)))
			return
		case p.Comparing():
			w.say(sentence, "")
		default:
			w.say(sentence, p.Panes[0].Moment.Description)
		}
		icon := theme.MediaPlayIcon()
		if p.Playing {
			icon = theme.MediaPauseIcon()
		}
		if play.Icon != icon {
			play.SetIcon(icon)
		}
		setEnabled(back, p.Step > 0)
		setEnabled(forward, p.Step < p.Steps)
		position.set(float64(p.Step), float64(p.Steps))
		speed.set(p.Speed, 1)
		counter.set(fmt.Sprintf("Step %s of %s", phrase.Number(p.Step), phrase.Number(p.Steps)))
		rate.set(phrase.Count(int(math.Round(p.StepsPerSecond())), "step") + "/s")
	})
	return strip
}

func newLegend(w *window) fyne.CanvasObject {
	entry := func(name string, ink func(render.Palette) color.RGBA) fyne.CanvasObject {
		patch := newSwatch(3, func() color.Color { return ink(gridview.Palette()) })
		return frame(nil, nil, container.NewCenter(atLeast(13, 13, patch)), nil, container.NewCenter(newText(name).small()))
	}
	frontier := entry("Frontier", func(p render.Palette) color.RGBA { return p.Frontier })
	deadEnd := entry("Dead end", func(p render.Palette) color.RGBA { return p.DeadEnd })
	w.onRedraw(func() {
		var stacks, queues bool
		if w.ws.Playback != nil {
			for _, pane := range w.ws.Playback.Panes {
				if trace := pane.Result.Trace; trace != nil {
					stacks, queues = stacks || trace.Frontier() == solver.CallStack, queues || trace.Frontier() != solver.CallStack
				}
			}
		}
		w.setVisible(frontier, queues)
		w.setVisible(deadEnd, stacks)
	})
	return inset(container.NewHBox(
		entry("Current cell", func(p render.Palette) color.RGBA { return p.Alert }), frontier,
		entry("Explored", func(p render.Palette) color.RGBA { return p.Explored }), deadEnd,
		entry("Path", func(p render.Palette) color.RGBA { return p.Path }),
		container.NewCenter(newText("Numbers are moves made").quiet()),
	), 0, 6)
}
