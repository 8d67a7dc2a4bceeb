package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// exitSignalled is added to the number of a signal, as a shell does.
const exitSignalled = 128

// interruptible turns Ctrl+C and its like into a cancellation, so that no temporary file stays.
func (c *call) interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	signals := make(chan os.Signal, 1)
	for _, s := range []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as it is under nohup
			signal.Notify(signals, s)
		}
	}
	go func() {
		defer signal.Stop(signals) // so that a second one ends the program at once
		select {
		case s := <-signals:
			c.signalled.Store(int32(s.(syscall.Signal)))
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}
