package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"
)

// changing are the constants whose values are no promise.
var changing = []string{"Version", "Usage"}

// promisesOf returns a line for each thing about p that a program may rely on.
func promisesOf(p *types.Package) (lines []string) {
	for _, name := range p.Scope().Names() {
		object := p.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		for _, promise := range describe(object) {
			lines = append(lines, p.Path()+": "+promise)
		}
	}
	return lines
}

func describe(object types.Object) []string {
	name := object.Name()
	switch o := object.(type) {
	case *types.Const:
		line := fmt.Sprintf("const %s %s", name, spell(o.Type()))
		if !slices.Contains(changing, name) {
			line += " = " + o.Val().ExactString()
		}
		return []string{line}
	case *types.Func:
		return []string{"func " + name + signature(o)}
	case *types.TypeName:
		return describeType(name, o.Type())
	}
	return []string{fmt.Sprintf("var %s %s", name, spell(object.Type()))}
}

func describeType(name string, t types.Type) (lines []string) {
	if types.Comparable(t) {
		lines = append(lines, "type "+name+" is comparable")
	}
	fields, isStruct := t.Underlying().(*types.Struct)
	if isStruct {
		lines = append(lines, "type "+name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), spell(field.Type())))
			}
		}
	} else {
		lines = append(lines, "type "+name+" "+spell(t.Underlying()))
	}
	for receiver, set := range map[string]types.Type{name: t, "*" + name: types.NewPointer(t)} {
		for method := range types.NewMethodSet(set).Methods() {
			if f := method.Obj().(*types.Func); f.Exported() {
				lines = append(lines, fmt.Sprintf("method (%s) %s%s", receiver, f.Name(), signature(f)))
			}
		}
	}
	return lines
}

// signature leaves out the names of parameters, which are free to change.
func signature(f *types.Func) string {
	list := func(tuple *types.Tuple) string {
		var spelt []string
		for v := range tuple.Variables() {
			spelt = append(spelt, spell(v.Type()))
		}
		return "(" + strings.Join(spelt, ", ") + ")"
	}
	s := f.Signature()
	line := list(s.Params()) + " " + list(s.Results())
	if s.Variadic() {
		line += " variadic"
	}
	return line
}

// spell leaves out this module's package names, so that a type may move behind an alias.
func spell(t types.Type) string {
	return types.TypeString(t, func(p *types.Package) string {
		if strings.HasPrefix(p.Path(), "mazesolver") {
			return ""
		}
		return p.Path()
	})
}
