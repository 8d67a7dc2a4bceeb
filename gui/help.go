package gui

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/solver"
)

var plainKeys = [][2]string{
	{"On the maze", ""},
	{"Move the cursor", "Arrows"},
	{"Ten rows", "Page Up, Down"},
	{"Ten columns", "Home, End"},
	{"Put the start here", "S"},
	{"Put the goal here", "G"},
	{"Pick, or draw", "Space, Enter"},
	{"Zoom, and fit", "+  −  0"},
	{"Cancel, or leave", "Esc"},
	{"", ""},
	{"While watching", ""},
	{"Play or pause", "Space"},
	{"Step", "Left, Right"},
	{"First or last step", "Home, End"},
	{"Faster or slower", "Up, Down"},
	{"", ""},
	{"Anywhere", ""},
	{"Next control", "Tab"},
	{"Menus", "Alt"},
}

func (k keys) String() string {
	name := "Ctrl+"
	if runtime.GOOS == "darwin" {
		name = "Cmd+"
	}
	if k.shift {
		name += "Shift+"
	}
	return name + strings.Replace(string(k.key), "Return", "Enter", 1)
}

// showShortcuts lists the menus' own shortcuts, so it cannot fall out of date.
func (w *window) showShortcuts() {
	var menuKeys [][2]string
	for _, a := range w.shortcuts {
		menuKeys = append(menuKeys, [2]string{strings.TrimSuffix(a.label, "…"), a.keys.String()})
	}
	half := (len(menuKeys) + 1) / 2
	columns := container.NewHBox(keyColumn(menuKeys[:half]), keyColumn(menuKeys[half:]), keyColumn(plainKeys))
	m := w.newModal("Close", nil)
	m.show("Keyboard shortcuts", container.NewScroll(columns), columns.MinSize().AddWidthHeight(40, 120))
}

// keyColumn takes a row without keys as a heading.
func keyColumn(rows [][2]string) fyne.CanvasObject {
	column := overlapped()
	for _, r := range rows {
		name := newText(r[0]).small()
		if r[1] == "" {
			name = name.bold()
		}
		column.Add(row(name, newText(r[1]).quiet().aligned(fyne.TextAlignTrailing), nil))
	}
	return inset(column, 0, 8)
}

func (w *window) showAbout() {
	m := w.newModal("Close", nil)
	words := overlapped(
		newText("Version "+solver.Version).bold(),
		newText("Opens the maze file you already have, shows the path, and exports it. Made with Go and Fyne.").wrapped(),
	)
	m.show(appName, row(inset(container.NewCenter(w.newLogo(72)), 4, 6), words, nil), fyne.NewSize(440, 0))
}
