package gui

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"mazesolver/gui/internal/phrase"
	"mazesolver/gui/internal/workspace"
)

const doubleClick = 500 * time.Millisecond

// fileDialog picks a file or a folder. The toolkit's own cannot be worked from the
// keyboard, and has no place to type a path.
type fileDialog struct {
	*modal
	wantsFolder bool
	chosen      func(name string)

	folder  string
	entries []workspace.Entry
	path    *field
	listing *list
	problem *text
	clicked time.Time
}

func (w *window) pickFile(title, verb string, chosen func(name string)) {
	w.showFileDialog(&fileDialog{chosen: chosen}, title, verb, w.folder())
}

func (w *window) pickFolder(title, from string, chosen func(name string)) {
	w.showFileDialog(&fileDialog{chosen: chosen, wantsFolder: true}, title, "Choose this folder", from)
}

func (w *window) showFileDialog(d *fileDialog, title, verb, from string) {
	d.modal, d.path, d.problem = w.newModal(verb, d.accept), w.newField("", nil), newText("").error()
	d.listing = w.newList(func() int { return len(d.entries) }, func() fyne.CanvasObject { return newFileRow(d.click) },
		func(i int, line fyne.CanvasObject) { line.(*fileRow).set(i, d.entries[i]) }, d.point)
	d.path.key = func(event *fyne.KeyEvent) bool {
		index, isArrow := d.listing.arrow(event)
		if isArrow {
			d.point(index)
		}
		return isArrow
	}
	up := w.newButton("", theme.MoveUpIcon(), func() { d.enter(filepath.Dir(d.folder)) })
	sides := container.NewVBox()
	for _, place := range places() {
		b := w.newButton(place.name, place.icon, func() { d.enter(place.folder) }).with(widget.LowImportance)
		b.Alignment = widget.ButtonAlignLeading
		sides.Add(b)
	}
	files := container.NewStack(newSwatch(6, themed(theme.ColorNameBackground)), d.listing)
	content := frame(inset(row(nil, d.path, up), 4, 6), d.problem, inset(atLeast(130, 0, container.NewVScroll(sides)), 4, 6), nil, inset(files, 4, 6))
	d.show(title, content, fyne.NewSize(820, 560), d.cancelButton())
	d.enter(from)
}

// enter lists a folder, or the nearest one above it that still exists.
func (d *fileDialog) enter(folder string) {
	d.folder = folder
	d.path.set(strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator))
	d.window.Canvas().Focus(d.path)
	d.window.ws.ListFolder(folder, func(entries []workspace.Entry, err error) {
		if os.IsNotExist(err) && filepath.Dir(folder) != folder {
			d.enter(filepath.Dir(folder))
			return
		}
		d.entries = entries
		d.listing.set(-1)
		d.listing.Refresh()
		d.listing.ScrollToTop()
		if d.problem.set(""); err != nil {
			d.problem.set(phrase.Sentence(err.Error()))
		}
	})
}

func (d *fileDialog) point(index int) {
	d.listing.set(index)
	d.path.set(filepath.Join(d.folder, d.entries[index].Name))
}

// click enters a folder, points at a file, or takes one that is clicked twice.
func (d *fileDialog) click(index int) {
	again := index == d.listing.current && time.Since(d.clicked) < doubleClick
	switch entry := d.entries[index]; {
	case entry.Folder && time.Since(d.clicked) < doubleClick/2 && d.listing.current < 0:
		// The second half of a double click on the folder just entered.
	case entry.Folder:
		d.enter(filepath.Join(d.folder, entry.Name))
	case d.wantsFolder:
	case again:
		d.accept()
	default:
		d.point(index)
	}
	d.clicked = time.Now()
}

func (d *fileDialog) accept() {
	name := resolve(d.path.Text, d.folder)
	// A whole path typed after the folder's replaces it.
	if rest, typedOn := strings.CutPrefix(d.path.Text, d.folder+string(filepath.Separator)); typedOn && (filepath.IsAbs(rest) || strings.HasPrefix(rest, "~/")) {
		name = resolve(rest, d.folder)
	}
	switch info, err := os.Stat(name); {
	case err != nil:
		d.problem.set("There is no such file or folder.")
	case info.IsDir() && !d.wantsFolder:
		d.enter(name)
	case !info.IsDir() && d.wantsFolder:
		d.problem.set("This is a file. Choose a folder.")
	default:
		d.close()
		d.chosen(name)
	}
}

// resolve makes a whole path of what was typed or pasted.
func resolve(typed, folder string) string {
	name := strings.Trim(strings.TrimSpace(typed), `"`)
	if rest, fromHome := strings.CutPrefix(name, "~"); fromHome && (rest == "" || os.IsPathSeparator(rest[0])) {
		return filepath.Join(userFolder(os.UserHomeDir), rest)
	}
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(folder, name)
}

type place struct {
	name, folder string
	icon         fyne.Resource
}

// places returns the usual folders and drives, where they exist.
func places() (found []place) {
	home := userFolder(os.UserHomeDir)
	usual := []place{
		{"Home", home, theme.HomeIcon()},
		{"Desktop", filepath.Join(home, "Desktop"), theme.DesktopIcon()},
		{"Documents", filepath.Join(home, "Documents"), theme.DocumentIcon()},
		{"Downloads", filepath.Join(home, "Downloads"), theme.DownloadIcon()},
	}
	if runtime.GOOS != "windows" {
		usual = append(usual, place{"Computer", "/", theme.ComputerIcon()})
	}
	for letter := 'C'; letter <= 'Z' && runtime.GOOS == "windows"; letter++ {
		usual = append(usual, place{string(letter) + ":", string(letter) + `:\`, theme.StorageIcon()})
	}
	for _, p := range usual {
		if _, err := os.Stat(p.folder); err == nil {
			found = append(found, p)
		}
	}
	return found
}

// fileRow takes its own clicks, since a list does not report one on its current row.
type fileRow struct {
	widget.BaseWidget
	icon    *widget.Icon
	name    *text
	index   int
	clicked func(index int)
}

func newFileRow(clicked func(int)) *fileRow {
	r := &fileRow{icon: widget.NewIcon(theme.FileIcon()), name: newText("").clipped(), clicked: clicked}
	r.ExtendBaseWidget(r)
	return r
}

func (r *fileRow) set(index int, entry workspace.Entry) {
	icon := theme.FileIcon()
	if entry.Folder {
		icon = theme.FolderIcon()
	}
	r.index = index
	r.icon.SetResource(icon)
	r.name.set(entry.Name)
}

func (r *fileRow) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(inset(frame(nil, nil, r.icon, nil, r.name), 0, 6))
}

func (r *fileRow) Tapped(*fyne.PointEvent) { r.clicked(r.index) }
