package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strings"
	"testing"
)

func promisesIn(t *testing.T, source string) []string {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", "package p\n"+source, 0)
	if err != nil {
		t.Fatal(err)
	}
	p, err := new(types.Config).Check("mazesolver/p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return promisesOf(p)
}

func TestOnlyIncompatibleChangesAreReported(t *testing.T) {
	for _, test := range []struct {
		before, after string
		breaks        bool
	}{
		{"func F(a int) {}", "func F(b int) {}; func G() {}", false},
		{"type T struct{ A int }", "type T struct{ A, B int }", false},
		{"type T int; func (*T) M() {}", "type T int; func (T) M() {}", false},
		{"func F(a int) {}", "", true},
		{"func F(a ...int) {}", "func F(a []int) {}", true},
		{"const C = 1", "const C = 2", true},
		{"type T struct{ A int }", "type T struct{ A uint }", true},
		{"type T struct{ A int }", "type T struct{ A int; b []int }", true},
		{"type T int; func (T) M() {}", "type T int; func (*T) M() {}", true},
	} {
		broken := missing(strings.Join(promisesIn(t, test.before), "\n"), promisesIn(t, test.after))
		if (len(broken) > 0) != test.breaks {
			t.Errorf("from %q to %q: broken promises are %q", test.before, test.after, broken)
		}
	}
}
