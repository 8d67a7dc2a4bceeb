package workspace

import (
	"context"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/render"
)

// Preview makes a maze without opening it.
func (w *Workspace) Preview(spec generate.Spec, done func(*solver.Grid, render.Scene)) {
	w.start(previewing, "Making a preview", "Could not make the maze", func(ctx context.Context) (func(), error) {
		maze, err := spec.Maze(ctx)
		if err != nil {
			return nil, err
		}
		scene := render.Scene{Walls: render.NewLayer(maze.Grid.Walls()), Ends: []solver.Point{maze.Start, maze.Goal}}
		scene.Prepare(ctx)
		return func() { done(maze.Grid, scene) }, nil
	})
}

// CancelPreview stops any Preview.
func (w *Workspace) CancelPreview() {
	w.cancel(previewing)
	w.changed()
}

// WriteSet writes mazes and their keys to a folder.
func (w *Workspace) WriteSet(folder string, set generate.Set, done func()) {
	w.start(writing, "Making the set", "Could not make the set", func(ctx context.Context) (func(), error) {
		return done, set.Write(ctx, folder)
	})
}
