package workspace

import (
	"context"
	"slices"
	"strings"

	"mazesolver/solver/mazefile/reading"
)

// Choice is one likely reading of the open file.
type Choice struct {
	Label   string
	Preview *Preview // nil where reading the file again would take too long

	options reading.Options
}

const (
	// AsShown labels the choice that keeps the reading.
	AsShown = "Keep as shown"
	// MostChoices are as many as anyone compares at a glance.
	MostChoices = 3
	// largestPreviewed is the most cells that are read again for a picture.
	largestPreviewed = 1_000_000
)

// Question returns what to say about the file's reading, and the readings to choose
// from. Plain notes wait until the question has been answered.
func (d *Document) Question() (text string, choices []Choice) {
	asked := d.offers()
	if len(asked) == 0 {
		asked = d.Doubts[:min(len(d.Doubts), MostChoices-1)]
	} else if isReminder := len(asked) == 1 && !isTold(*asked[0].Other); !isReminder {
		choices = append(choices, Choice{AsShown, d.previews[AsShown], d.Reading})
	}
	var sentences []string
	for _, doubt := range asked {
		sentences = append(sentences, doubt.Text)
		if doubt.Other != nil {
			choices = append(choices, Choice{doubt.Remedy, d.previews[doubt.Remedy], *doubt.Other})
		}
	}
	return strings.Join(slices.Compact(sentences), " "), choices
}

// offers returns the first doubts that have another reading.
func (d *Document) offers() []reading.Doubt {
	offers := slices.DeleteFunc(slices.Clone(d.Doubts), func(doubt reading.Doubt) bool { return doubt.Other == nil })
	return offers[:min(len(offers), MostChoices-1)]
}

// preparePreviews reads the file in each of the ways that are offered. A reminder
// of an earlier answer is no new question, and gets no pictures.
func (d *Document) preparePreviews(ctx context.Context) {
	_, choices := d.Question()
	isSlow := d.Maze.Picture() != nil || d.Maze.Grid.Rows()*d.Maze.Grid.Cols() > largestPreviewed
	isPiped := d.File != "" && d.fingerprint == ""
	if isSlow || isPiped || len(choices) < 2 {
		return
	}
	d.previews = map[string]*Preview{}
	for _, choice := range choices {
		if choice.Label == AsShown {
			d.previews[AsShown] = new(previewed(ctx, d.asRead))
		} else if preview := d.input.try(ctx, choice.options); preview.Err == nil {
			d.previews[choice.Label] = &preview
		}
	}
}

// Choose answers the question. The answer is remembered, so that it is asked only once.
func (w *Workspace) Choose(choice Choice) {
	d := w.Shown()
	if choice.Label != AsShown {
		source := d.Source()
		source.said.Declined = []string{AsShown}
		w.Open(source, choice.options)
		return
	}
	declined := slices.Clone(d.declined)
	for _, doubt := range d.offers() {
		declined = append(declined, doubt.Remedy)
	}
	d.decline(declined)
	d.isCarriedOver = false
	if w.Mode == Checking { // A verdict may have hung on the doubt.
		w.invalidate()
	}
	w.changed()
}

// decline drops the doubts whose other readings the user has turned down.
func (d *Document) decline(remedies []string) {
	d.declined = remedies
	d.Doubts = d.standing(d.Doubts)
}

// standing returns those of some doubts that have not been declined.
func (d *Document) standing(doubts []reading.Doubt) []reading.Doubt {
	return slices.DeleteFunc(slices.Clone(doubts), func(doubt reading.Doubt) bool {
		return slices.Contains(d.declined, doubt.Remedy)
	})
}
