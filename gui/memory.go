package gui

import (
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"time"

	"mazesolver/gui/internal/prefs"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

// memory keeps the preferences in step with the window, and on disk. If they
// cannot be written, the program simply starts afresh next time.
type memory struct {
	prefs.Prefs
	window *window
	file   string

	seen    prefs.Prefs // as last handed to the writer
	serial  int         // of the document last followed
	timer   *time.Timer
	writing sync.Mutex
	closed  bool
}

func newMemory(w *window, file string) *memory {
	loaded := prefs.Load(file)
	return &memory{Prefs: loaded, seen: loaded, window: w, file: file}
}

func (m *memory) settings() workspace.Settings {
	order, _ := solver.ParseOrder(m.Order) // a damaged one gives the default
	return workspace.Settings{
		Algorithm: solver.Algorithm(m.Algorithm), AllPaths: m.AllPaths, Order: order, Manual: m.Manual, ShowExplored: m.ShowExplored,
	}
}

// reading returns how the user last had a file read.
func (m *memory) reading(name string) mazefile.Options {
	file := m.File(name)
	return mazefile.Options{Invert: file.Invert, Roles: file.Roles}
}

// latest returns the file last opened, or "".
func (m *memory) latest() string {
	if len(m.Files) == 0 {
		return ""
	}
	return m.Files[0].Name
}

// follow takes in the workspace's state, and writes any change soon after.
func (m *memory) follow() {
	s := m.window.ws.Settings
	m.Algorithm, m.AllPaths, m.Order, m.Manual, m.ShowExplored = string(s.Algorithm), s.AllPaths, s.Order.String(), s.Manual, s.ShowExplored
	if doc := m.window.ws.Doc; doc != nil && doc.File != "" {
		file := prefs.File{Name: doc.File, Invert: doc.Reading.Invert, Roles: doc.Reading.Roles}
		if doc.EndsChosen {
			file.Start, file.Goal = new(doc.Maze.Start), new(doc.Maze.Goal)
		}
		if m.Remember(file); doc.Serial != m.serial {
			m.serial, m.Folder = doc.Serial, filepath.Dir(doc.File)
		}
	}
	if reflect.DeepEqual(m.Prefs, m.seen) {
		return
	}
	if m.timer != nil {
		m.timer.Stop()
	}
	snapshot := m.Prefs
	m.seen, m.timer = snapshot, time.AfterFunc(500*time.Millisecond, func() { m.write(snapshot, false) })
}

func (m *memory) write(p prefs.Prefs, last bool) {
	m.writing.Lock()
	defer m.writing.Unlock()
	if !m.closed {
		_ = p.Save(m.file)
		m.closed = last
	}
}

func (m *memory) close() {
	m.follow()
	if size := m.window.Canvas().Size(); !m.window.FullScreen() {
		m.Width, m.Height = size.Width, size.Height
	}
	m.write(m.Prefs, true)
}

// folder returns where dialogs begin: the last folder used, or else home.
func (w *window) folder() string {
	if w.memory.Folder != "" {
		return w.memory.Folder
	}
	return userFolder(os.UserHomeDir)
}
