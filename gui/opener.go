package gui

import (
	"fmt"
	"path/filepath"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
	"mazesolver/solver"
)

// opener opens files as the user last had them read.
type opener struct {
	ws     *workspace.Workspace
	memory *memory
	toast  *kit.Toast
}

func (o *opener) openFirst(files []string, request workspace.Request) {
	if len(files) == 0 {
		return
	}
	if len(files) > 1 {
		o.toast.Show(fmt.Sprintf("One maze is open at a time: this is the first of %d.", len(files)))
	}
	name, err := filepath.Abs(files[0])
	if err != nil {
		name = files[0]
	}
	known := o.memory.File(name)
	request.Reading, request.Rules = known.Reading(), known.Rules
	if order, err := solver.ParseOrder(known.Order); err == nil {
		request.Order = &order
	}
	o.ws.OpenFile(name, request)
}

func (o *opener) open(name string) { o.openFirst([]string{name}, workspace.Request{}) }

// reopen also brings back the ends that the user chose.
func (o *opener) reopen(name string) {
	file := o.memory.File(name)
	o.openFirst([]string{name}, workspace.Request{Start: file.Start, Goal: file.Goal, MoreGoals: file.MoreGoals, Remembered: true})
}
