package panels

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/gridview"
	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver/render"
)

// Legend is the strip that names the colours in view.
type Legend struct {
	Root   fyne.CanvasObject
	shell  *kit.Shell
	ws     *workspace.Workspace
	camera *gridview.Camera
	row    *fyne.Container
	keys   []render.Key
}

// NewLegend returns a legend that also follows the zoom, since numbers show only in large cells.
func NewLegend(shell *kit.Shell, ws *workspace.Workspace, camera *gridview.Camera) *Legend {
	l := &Legend{shell: shell, ws: ws, camera: camera, row: container.NewHBox()}
	page := kit.NewSwatch(0, func() color.Color { return gridview.Palette().Background })
	l.Root = container.NewStack(page, container.NewHScroll(container.NewCenter(l.row)))
	camera.OnZoom = l.list
	return l
}

// Redraw leaves the strip as it is during a search, so that the maze does not jump about.
func (l *Legend) Redraw() {
	l.list()
	if !l.ws.Busy() || l.keys != nil {
		l.shell.SetVisible(l.Root, l.keys != nil)
	}
}

func (l *Legend) list() {
	keys := l.ws.Legend(l.camera.View())
	if keys == nil && l.ws.Busy() || slices.EqualFunc(keys, l.keys, func(a, b render.Key) bool { return a.Name == b.Name }) {
		return
	}
	l.keys = keys
	l.row.RemoveAll()
	for _, key := range keys {
		l.row.Add(legendEntry(key))
	}
	l.Root.Refresh()
}

func legendEntry(key render.Key) fyne.CanvasObject {
	const side, ring = 13, 2.5
	if key.Ink == nil {
		return kit.NewText(key.Name).Quiet()
	}
	patch := kit.NewSwatch(3, func() color.Color { return key.Ink(gridview.Palette()) })
	if key.Ring {
		patch.Outlined(ring)
	}
	return kit.Frame(nil, nil, container.NewCenter(kit.AtLeast(side, side, patch)), nil, kit.NewText(key.Name).Small())
}
