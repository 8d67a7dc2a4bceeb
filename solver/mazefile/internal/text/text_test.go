package text

import (
	"slices"
	"strings"
	"testing"

	"mazesolver/solver/mazefile/reading"
)

func TestEveryLineIsAccountedFor(t *testing.T) {
	r, err := Read(t.Context(), "The cellar\n3 4\nS..#\n#.##\n#..E\n\nGood luck!\n", reading.Options{})
	want := []string{
		"Line 1: words", "Line 2: numbers", "Lines 3 to 5: rows, with a cell for each character",
		"Line 6: empty", "Line 7: words",
	}
	if err != nil || !slices.Equal(r.Why[1:1+len(want)], want) {
		t.Errorf("got %q, %v", r.Why, err)
	}
}

func TestWhatIsNoGridIsNeverTakenForOne(t *testing.T) {
	for text, want := range map[string]string{
		"[4, 4]\n(1, 2)\n(2, 2)\n(3, 1)\n(3, 4)\n(4, 4)\n":                                     "look like a list",
		"A -> B\nB -> C\nC -> D\n":                                                             "look like a list",
		"2 2\n1 0 1 1\n0 1 1 1\n1 0 1 0\n1 1 0 1\n":                                            "look like a list",
		`{"rows": 3, "cols": 6, "walls": [[1, 2], [12, 13], [15, 16]]}`:                        "this is JSON",
		"name = left\nmode = quick\npath = /usr/bin\nlevel = 7 or so\n":                        "no ",
		"{\"name\": \"x\",\n\"a\": 1,\n\"b\": 1,\n\"c\": 1\n}":                                 "this is JSON",
		`{"width": 3, "cells": [true, true, false, false, true, true, true]}`:                  "this is JSON",
		`{"rooms": [[["1,0"],["0,2/1,1"],["1,2/0,1"],["0,4/1,3"],["1,4/0,3"]]]}`:               "this is JSON",
		"Release notes\n=============\n\nNothing is new.\n":                                    "no maze",
		`{"moves": [[0, 1], [1, 0]], "about": "` + strings.Repeat("a long story, ", 20) + `"}`: "this is JSON",
	} {
		if _, err := Read(t.Context(), text, reading.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
