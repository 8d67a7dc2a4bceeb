package gui

import (
	"fmt"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"mazesolver/examples"
	"mazesolver/gui/internal/prefs"
	"mazesolver/gui/internal/workspace"
)

const recentShown = 10

// textKeys arrive only as the toolkit's own shortcuts. As a menu item's they would
// be taken from the text fields, so they go on the canvas, which gets them when no
// field has the focus.
var textKeys = map[keys]fyne.Shortcut{
	ctrl(fyne.KeyZ): &fyne.ShortcutUndo{}, ctrl(fyne.KeyY): &fyne.ShortcutRedo{},
	ctrl(fyne.KeyC): &fyne.ShortcutCopy{}, ctrl(fyne.KeyV): &fyne.ShortcutPaste{},
}

// menus keeps the menu bar in step with the actions.
type menus struct {
	*window
	items map[*fyne.MenuItem]*action
}

func (w *window) addMenus() {
	m, a, line := menus{w, map[*fyne.MenuItem]*action{}}, w.act, fyne.NewMenuItemSeparator()
	recent := submenu("Open Recent")
	bar := fyne.NewMainMenu(
		fyne.NewMenu("File", m.item(a.newGrid), m.item(a.generate), m.item(a.open), recent, m.examples(), m.item(a.reload), line,
			m.item(a.save), m.item(a.saveAs), m.item(a.export), m.item(a.exportPicture), line, m.item(a.quit)),
		fyne.NewMenu("Edit", m.item(a.undo), m.item(a.redo), line, m.item(a.copy), m.item(a.paste), line, m.item(a.draw), m.item(a.readAs)),
		fyne.NewMenu("View", m.item(a.zoomIn), m.item(a.zoomOut), m.item(a.fit), m.item(a.goToStart), m.item(a.goToGoal), line,
			m.item(a.showExplored), m.item(a.thinWalls), line, m.themes()),
		fyne.NewMenu("Solve", m.item(a.solve), m.item(a.automatic), line, m.item(a.pickStart), m.item(a.pickGoal), m.item(a.swap), line,
			m.item(a.previousPath), m.item(a.nextPath), line, m.item(a.watch), m.item(a.compare), line,
			m.item(a.checkFile), m.item(a.checkFolder), m.item(a.checkPasted)),
		fyne.NewMenu("Help", m.item(a.shortcuts), m.item(a.about)),
	)
	w.SetMainMenu(bar)

	// Refreshing rebuilds the bar and shuts any open menu, so it waits for a change.
	latest := "none yet"
	w.onRedraw(func() {
		stale := false
		for item, a := range m.items {
			disabled, checked := !a.isEnabled(), a.checked != nil && a.checked()
			stale = stale || item.Disabled != disabled || item.Checked != checked
			item.Disabled, item.Checked = disabled, checked
		}
		if first := w.memory.latest(); first != latest {
			latest, stale = first, true
			recent.ChildMenu.Items, recent.Disabled = m.recentItems(), first == ""
		}
		if stale {
			bar.Refresh()
		}
	})
}

func submenu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu("", items...)}
}

func (m menus) item(a *action) *fyne.MenuItem {
	item := m.plainItem(a)
	m.items[item], item.IsQuit = a, a == m.act.quit
	if a.keys.key == "" {
		return item
	}
	m.shortcuts = append(m.shortcuts, a)
	shortcut := &desktop.CustomShortcut{KeyName: a.keys.key, Modifier: fyne.KeyModifierShortcutDefault}
	if a.keys.shift {
		shortcut.Modifier |= fyne.KeyModifierShift
	}
	builtIn, isTextKey := textKeys[a.keys]
	if isTextKey {
		m.Canvas().AddShortcut(builtIn, func(fyne.Shortcut) { m.do(a) })
	}
	if !isTextKey || runtime.GOOS != "darwin" { // elsewhere it is only shown, but a Mac's menu would take the key
		item.Shortcut = shortcut
	}
	return item
}

func (m menus) plainItem(a *action) *fyne.MenuItem {
	return fyne.NewMenuItem(a.label, func() { m.do(a) })
}

func (m menus) examples() *fyne.MenuItem {
	var items []*fyne.MenuItem
	files, _ := examples.Files.ReadDir(".") // built in
	for _, file := range files {
		items = append(items, m.plainItem(&action{label: file.Name(), run: func() { m.ws.OpenExample(file.Name()) }}))
	}
	return submenu("Examples", items...)
}

func (m menus) recentItems() (items []*fyne.MenuItem) {
	for _, file := range m.memory.Files[:min(recentShown, len(m.memory.Files))] {
		label := fmt.Sprintf("%s  (%s)", filepath.Base(file.Name), filepath.Base(filepath.Dir(file.Name)))
		items = append(items, m.plainItem(&action{label: label, run: func() { m.reopen(m.memory.File(file.Name)) }}))
	}
	return items
}

func (w *window) reopen(file prefs.File) {
	w.openFirst([]string{file.Name}, workspace.Request{Start: file.Start, Goal: file.Goal, Remembered: true})
}

func (m menus) themes() *fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, theme := range [][2]string{{"Same as the System", ""}, {"Light", "light"}, {"Dark", "dark"}} {
		items = append(items, m.item(&action{label: theme[0], checked: func() bool { return m.memory.Theme == theme[1] }, run: func() {
			m.memory.Theme = theme[1]
			m.applyTheme()
			m.redraw()
		}}))
	}
	return submenu("Theme", items...)
}
