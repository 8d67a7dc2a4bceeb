package workspace

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"mazesolver/gui/internal/prefs"
	"mazesolver/solver/mazefile/reading"
)

// opening reads an inspected file with what was said of it or, failing that, of another in its
// folder. A course's files share a convention, which then has to be set only once.
func (d Document) opening(ctx context.Context, known prefs.Files) (*Document, error) {
	own := known.Recall(d.File, d.fingerprint)
	alone, err := d.recalling(ctx, own)
	isSettled := err == nil && (isTold(alone.Reading) || len(alone.declined) > 0)
	isOtherKind := err == nil && (alone.asRead.StatesRules || alone.asRead.Picture() != nil)
	if isSettled || isOtherKind || d.fingerprint == "" {
		return alone, err
	}
	for _, sibling := range known.AnsweredBeside(d.File) {
		doc := d.readInStyle(ctx, prefs.File{Options: sibling.Options, Style: sibling.Style})
		if encoding := sibling.Encoding; doc == nil && err != nil && encoding != "" { // It holds for any style.
			doc, _ = d.readAs(ctx, prefs.File{Options: reading.Options{Encoding: encoding}})
		}
		if doc == nil {
			continue
		}
		doc.decline(sibling.Declined)
		if doc.improvesOn(alone) {
			text := fmt.Sprintf("%s as you chose for %s, in the same folder.", whatWasDone(doc.Reading), filepath.Base(sibling.Name))
			doc.Doubts = slices.Insert(doc.Doubts, 0, readAfresh(text, "Not for this file"))
			doc.isCarriedOver = true
			return doc, nil
		}
	}
	return alone, err
}

// whatWasDone begins a sentence about the greatest change that some options make.
func whatWasDone(o reading.Options) string {
	switch {
	case o.Invert:
		return "Wall and open were swapped,"
	case len(o.Roles)+len(o.Costs) > 0:
		return "The symbols were read"
	case o.Coordinates != "":
		return "The start and goal were counted"
	case o.Encoding != "":
		return "The encoding is"
	}
	return "This file was read"
}

// improvesOn reports whether another file's answer has a bearing on this one, which
// could not be read alone if that reading is nil.
func (d *Document) improvesOn(alone *Document) bool {
	if alone == nil || len(d.offers()) < len(alone.offers()) {
		return true
	}
	// With nothing in doubt, only the meaning of symbols is a convention.
	o := d.Reading
	isAboutSymbols := o.Invert || len(o.Roles)+len(o.Costs) > 0 || o.Coordinates != ""
	hasSameSymbols := slices.Equal(d.asRead.Symbols, alone.asRead.Symbols)
	return isAboutSymbols && (!hasSameSymbols || !setupOf(d.asRead).equals(setupOf(alone.asRead)))
}
