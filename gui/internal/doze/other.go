//go:build !linux || ci

// Package doze lets an idle window sleep, on Linux.
package doze

import "fyne.io/fyne/v2"

// Post runs a function on the window's thread.
func Post(f func()) { fyne.Do(f) }

// WhenIdle does nothing here.
func WhenIdle() {}
