// Package text reads every kind of text that cannot be streamed. It asks package layout which
// cells there are, package rooms whether those are rooms, and package meaning what they stand for.
package text

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mazesolver/solver"
	"mazesolver/solver/internal/charset"
	"mazesolver/solver/internal/words"
	"mazesolver/solver/mazefile/internal/decode"
	"mazesolver/solver/mazefile/internal/layout"
	"mazesolver/solver/mazefile/internal/meaning"
	"mazesolver/solver/mazefile/internal/native"
	"mazesolver/solver/mazefile/internal/rooms"
	"mazesolver/solver/mazefile/reading"
)

// document is a text that is being read, and what the user has said about it.
type document struct {
	ctx     context.Context
	options reading.Options
	text    string
	lines   []layout.Line // all but those of a saved header
	saved   native.Header
	mazes   int // that the layout has found
}

// Decode reads text, and refuses anything else.
func Decode(ctx context.Context, in *decode.Input, o reading.Options) (decode.Reading, error) {
	head, err := charset.Decode(string(in.Head), o.Encoding)
	if err != nil {
		return decode.Reading{}, err
	}
	if err := refuseOtherKinds(head); err != nil {
		return decode.Reading{}, err
	}
	data, err := in.All(ctx)
	if err != nil {
		return decode.Reading{}, err
	}
	text, err := charset.Decode(data, o.Encoding)
	if err != nil {
		return decode.Reading{}, err
	}
	return Read(ctx, text, o)
}

// Read reads a text that has been decoded.
func Read(ctx context.Context, text string, o reading.Options) (decode.Reading, error) {
	if strings.TrimSpace(text) == "" {
		return decode.Reading{}, errors.New("the file is empty")
	}
	d := &document{ctx: ctx, options: o, text: text}
	if named := d.namedRooms(); named != nil {
		return d.readRooms(named)
	}
	if err := d.cutLines(); err != nil {
		return decode.Reading{}, err
	}
	if d.mayBeRooms() {
		if hex := rooms.FromHex(ctx, text, d.lines); hex != nil {
			return d.readRooms(hex)
		}
	}
	found := layout.Find(ctx, text, d.lines, o)
	if len(found.Tables) == 0 {
		return decode.Reading{}, d.refusal()
	}
	if d.mayBeRooms() && !o.Lenient && rooms.AreFlags(found.Tables, text) {
		return decode.Reading{}, flagsError(found.Tables[0])
	}
	d.mazes = len(found.Tables)
	r, err := d.readOneOf(found.Tables)
	r.Why = slices.Concat(found.Why, r.Why)
	return r, cmp.Or(err, ctx.Err())
}

func (d *document) mayBeRooms() bool {
	return d.options.Numbers != reading.AsCosts && !d.saved.HasCosts && len(d.options.Roles) == 0
}

func (d *document) namedRooms() *rooms.Rooms {
	if listed := rooms.FromList(d.ctx, d.text); listed != nil {
		return listed
	}
	return rooms.FromObjects(d.ctx, d.text)
}

func (d *document) cutLines() error {
	lines, err := layout.Lines(d.ctx, d.text)
	if err != nil {
		return err
	}
	// A header that Save wrote comes first, and no other text has just such lines.
	for _, l := range lines {
		if len(l.Text) > 64 || !d.saved.Add(l.Text) {
			d.lines = append(d.lines, l)
		}
	}
	first, last := max(d.options.FirstLine, 1), cmp.Or(d.options.LastLine, len(lines))
	if first > min(last, len(lines)) {
		return fmt.Errorf("there are no lines from %d to %d: the file has %s", first, last, words.Count(len(lines), "line"))
	}
	return nil
}

func (d *document) readRooms(r *rooms.Rooms) (decode.Reading, error) {
	if len(d.options.Costs) > 0 {
		return decode.Reading{}, errors.New("this file gives its maze room by room, and has no symbols to give a cost")
	}
	result, err := r.Read()
	if err != nil {
		return result, err
	}
	result.Why = []string{"The rooms agree with their neighbours about the walls between them."}
	return result.InvertedIf(d.options.Invert), nil
}

// readOneOf reads the table that the user wants.
func (d *document) readOneOf(tables []*layout.Table) (decode.Reading, error) {
	if len(tables) == 2 && d.mayBeRooms() && d.options.Maze == 0 {
		if both := rooms.FromMatrices(tables[0], tables[1]); both != nil {
			r, err := d.readRooms(both)
			if tables[0].Header.Rows == 0 {
				const text = "The two tables were read as one maze: the walls beside each room, and those below it."
				r.Doubts = append(r.Doubts, d.options.Offering(text, "The first alone", func(o *reading.Options) { o.Maze = 1 }))
			}
			return r, err
		}
	}
	t := tables[min(max(d.options.Maze, 1), len(tables))-1]
	if len(t.Lines) == 0 {
		return decode.Reading{}, d.refusal()
	}
	t.Header = t.Header.WithNamed(d.text[:t.Lines[0].Offset], d.text[t.Lines[len(t.Lines)-1].End():])
	r, err := d.readTable(t)
	r.Mazes, r.FirstLine, r.LastLine = len(tables), t.FirstLine(), t.LastLine()
	r.Why, r.Clues.AreIndexes = slices.Concat(d.account(t), r.Why), t.Style == layout.ListStyle
	return r, err
}

func (d *document) readTable(t *layout.Table) (r decode.Reading, err error) {
	if err := checkSize(t); err != nil {
		return r, err
	}
	if d.mayBeRooms() {
		if numbered := rooms.FromNumbers(d.ctx, t); numbered != nil {
			return d.readRooms(numbered)
		}
	}
	if drawn := rooms.FromDrawing(d.ctx, t); drawn != nil && d.options.Separator == "" {
		t = drawn
	} else if d.options.Halve {
		t = t.Halved()
	}
	census := t.Count(d.ctx)
	if err := cmp.Or(d.ctx.Err(), solver.CheckSize(census.Rows, census.Cols), d.checkDecoded(census)); err != nil {
		return r, err
	}
	if d.isAside(census) {
		return r, d.refusal()
	}
	costliness := meaning.CostlinessOf(census)
	isTold := d.options.Numbers == reading.AsCosts || d.saved.HasCosts
	isList := meaning.IsList(census)
	switch {
	case !isTold && !d.options.Lenient && isList:
		return r, listError(t)
	case isTold, costliness != meaning.NoCosts && d.options.Numbers == "" && t.Roles == nil:
		r, err = d.readCosts(census, !isTold && costliness == meaning.MaybeCosts)
	default:
		r, err = d.readSymbols(census)
	}
	if err != nil {
		return r, err
	}
	d.doubtLines(census, &r)
	if d.saved.StatesRules {
		d.saved.Apply(&r)
	}
	r = r.InvertedIf(d.options.Invert)
	if r.Source == nil {
		r.Source = source{d.text, t, census.Cols, r.Symbols, r.Style == native.CostsStyle}
	}
	return r, nil
}

// An excerpt is for choosing lines by eye, which nobody does past this many.
const excerptLines, excerptWidth = 2000, 240

// Excerpt returns the first lines of a text file, each cut to a width that can be
// shown. For any other file it returns nil.
func Excerpt(ctx context.Context, in *decode.Input, encoding string) (excerpt []string) {
	head, err := charset.Decode(in.WholeLinesOfHead(), encoding)
	if err != nil || charset.CheckIsText(head) != nil {
		return nil
	}
	lines, _ := layout.Lines(ctx, head) // With too many there is nothing to show.
	for _, l := range lines[:min(len(lines), excerptLines)] {
		excerpt = append(excerpt, strings.ToValidUTF8(strings.Clone(layout.Clip(l.Text, excerptWidth)), "\uFFFD"))
	}
	return excerpt
}
