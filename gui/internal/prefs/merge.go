package prefs

import (
	"reflect"
	"slices"
)

// Merged returns p with what another window has changed between two of its own states.
func (p Prefs) Merged(before, after Prefs) Prefs {
	files := p.Files
	merged, was, now := reflect.ValueOf(&p).Elem(), reflect.ValueOf(before), reflect.ValueOf(after)
	for i := range merged.NumField() {
		if !reflect.DeepEqual(was.Field(i).Interface(), now.Field(i).Interface()) {
			merged.Field(i).Set(now.Field(i))
		}
	}
	p.Files = files
	for _, file := range slices.Backward(touched(before.Files, after.Files)) {
		p.Remember(file)
	}
	return p
}

// touched returns the files that have come to the front: all but those at the end that
// are as they were, and in the order that they were.
func touched(before, after []File) []File {
	end := len(after)
	for _, old := range slices.Backward(before) {
		if end > 0 && reflect.DeepEqual(old, after[end-1]) {
			end--
		}
	}
	return after[:end]
}
