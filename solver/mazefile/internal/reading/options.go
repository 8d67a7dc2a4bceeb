package reading

// Options are mazefile's, field for field, and are described there.
type Options struct {
	Invert              bool
	Roles               map[string]Role
	Maze                int
	FirstLine, LastLine int
	Separator           Separator
	Coordinates         Coordinates
	Halve               bool
	Lenient             bool
	Numbers             Numbers
	Costs               map[string]uint16
	Picture             PictureOptions
}

// Numbers is what the numbers of a table stand for.
type Numbers string

// The meanings.
const (
	AsCosts   Numbers = "costs"
	AsSymbols Numbers = "symbols"
)

// Separator is what parts the cells of a row.
type Separator string

// The separators.
const (
	None      Separator = "none"
	Spaces    Separator = "spaces"
	Comma     Separator = "comma"
	Semicolon Separator = "semicolon"
	Tab       Separator = "tab"
	Bar       Separator = "bar"
)

// Coordinates is how a file writes a cell as two numbers.
type Coordinates string

// The ways.
const (
	RowFirstFrom0    Coordinates = "rc0"
	RowFirstFrom1    Coordinates = "rc1"
	ColumnFirstFrom0 Coordinates = "xy0"
	ColumnFirstFrom1 Coordinates = "xy1"
)

// Offering returns a doubt whose other reading is o with a change.
func (o Options) Offering(text, remedy string, change func(*Options)) Doubt {
	change(&o)
	return Doubt{Text: text, Remedy: remedy, Other: &o}
}
