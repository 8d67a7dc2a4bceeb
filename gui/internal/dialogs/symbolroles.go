package dialogs

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/phrase"
	"mazesolver/solver/mazefile"
)

var roles = []option[mazefile.Role]{
	{"Wall", mazefile.RoleWall}, {"Open", mazefile.RoleOpen}, {"Start", mazefile.RoleStart},
	{"Goal", mazefile.RoleGoal}, {"Path mark", mazefile.RolePath},
}

// mostSymbolsListed are the commonest; a file with more is being cut in the wrong way.
const mostSymbolsListed = 24

// symbolRoles lists a file's symbols, each with a choice of its role.
type symbolRoles struct {
	root    fyne.CanvasObject
	shell   *kit.Shell
	changed func(map[string]mazefile.Role)

	rows    *fyne.Container
	symbols []mazefile.Symbol
	choices []*kit.Choice
}

func newSymbolRoles(shell *kit.Shell, changed func(map[string]mazefile.Role)) *symbolRoles {
	s := &symbolRoles{shell: shell, changed: changed, rows: kit.Form()}
	s.root = kit.Frame(kit.NewText("Symbols").Bold(), nil, nil, nil, container.NewVScroll(s.rows))
	return s
}

// show keeps the controls, and so the focus, if only the roles have changed.
func (s *symbolRoles) show(symbols []mazefile.Symbol) {
	symbols = symbols[:min(len(symbols), mostSymbolsListed)]
	if !slices.EqualFunc(symbols, s.symbols, func(a, b mazefile.Symbol) bool { return a.Text == b.Text && a.Count == b.Count }) {
		s.rows.RemoveAll()
		s.choices = nil
		for _, symbol := range symbols {
			s.addRow(symbol)
		}
	}
	s.symbols = symbols
	for i, symbol := range symbols {
		s.choices[i].Set(indexOf(roles, symbol.Role))
	}
}

func (s *symbolRoles) addRow(symbol mazefile.Symbol) {
	const longestSymbol = 12
	choice := s.shell.NewChoice(kit.Shortened(symbol.Name(), longestSymbol), kit.Titles(roles), func(int) { s.report() })
	cells := container.NewCenter(kit.NewText(phrase.Count(symbol.Count, "cell")).Quiet())
	s.rows.Add(container.NewHBox(kit.AtLeast(50, 0, choice.Caption().Bold()), cells))
	s.rows.Add(choice)
	s.choices = append(s.choices, choice)
}

func (s *symbolRoles) report() {
	chosen := map[string]mazefile.Role{}
	for i, symbol := range s.symbols {
		chosen[symbol.Text] = roles[s.choices[i].SelectedIndex()].value
	}
	s.changed(chosen)
}
