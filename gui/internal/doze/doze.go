//go:build linux && !ci

// Package doze lets an idle window sleep. The toolkit looks for input 60 times a second
// whatever is happening, which costs about 3% of a slow core.
package doze

import (
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

const (
	// awakeFor after input or work lets the toolkit finish what that began.
	awakeFor = time.Second
	// longestNap bounds the wait of the toolkit's own work, which cannot wake it.
	longestNap = 500 * time.Millisecond
	// betweenNaps has room for a frame.
	betweenNaps = 25 * time.Millisecond
)

var napping, posted atomic.Bool

// Post runs a function on the window's thread, and wakes that if need be.
func Post(f func()) {
	posted.Store(true)
	fyne.Do(f)
	if napping.Load() {
		glfw.PostEmptyEvent()
	}
}

// WhenIdle has the window's thread wait for input, whenever nothing has happened for a while.
func WhenIdle() { time.AfterFunc(awakeFor, func() { fyne.Do(nap) }) }

func nap() {
	began := time.Now()
	napping.Store(true)
	if !posted.Swap(false) {
		glfw.WaitEventsTimeout(longestNap.Seconds())
	}
	napping.Store(false)
	if time.Since(began) < longestNap {
		WhenIdle()
	} else {
		time.AfterFunc(betweenNaps, func() { fyne.Do(nap) })
	}
}
