package workspace

import (
	"context"

	"mazesolver/solver"
	"mazesolver/solver/generate"
	"mazesolver/solver/mazefile"
	"mazesolver/solver/render"
)

// Preview makes a maze without opening it.
func (w *Workspace) Preview(spec generate.Spec, done func(*solver.Grid, render.Scene)) {
	w.start(previewing, "Making a preview", "Could not make the maze", func(ctx context.Context) (func(), error) {
		maze, err := spec.Maze(ctx)
		if err != nil {
			return nil, err
		}
		scene := previewOf(ctx, maze, solver.Path{})
		return func() { done(maze.Grid, scene) }, nil
	})
}

func previewOf(ctx context.Context, maze *mazefile.Maze, path solver.Path) render.Scene {
	scene := maze.Scene(ctx, solver.Result{Path: path})
	scene.Prepare(ctx)
	return scene
}

// CancelPreview stops any Preview or Try.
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
