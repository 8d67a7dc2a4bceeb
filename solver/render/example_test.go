package render_test

import (
	"fmt"
	"image"
	"log"

	"mazesolver/solver"
	"mazesolver/solver/render"
)

func ExampleDraw() {
	grid, err := solver.NewGrid(2, 2)
	if err != nil {
		log.Fatal(err)
	}
	grid.Set(solver.Point{Row: 0, Col: 1}, solver.Wall)
	picture := image.NewRGBA(image.Rect(0, 0, 20, 20))
	render.Draw(picture, render.Scene{Walls: render.NewLayer(grid.Walls())}, render.View{Cell: 10}, render.Print())
	fmt.Println(picture.At(5, 5), picture.At(15, 5))
	// Output: {255 255 255 255} {0 0 0 255}
}
