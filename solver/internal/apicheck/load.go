package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
)

// publicPackages returns the module's packages that another program can import.
func publicPackages() ([]*types.Package, error) {
	list := exec.Command("go", "list", "-tags", "ci", "-export", "-f", "{{.Name}}\t{{.ImportPath}}\t{{.Export}}", "./...")
	list.Stderr = os.Stderr
	listed, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list: %w", err)
	}
	var packages []*types.Package
	for line := range strings.Lines(string(listed)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		name, path, compiled := fields[0], fields[1], fields[2]
		if name == "main" || strings.Contains(path, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		p, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}
