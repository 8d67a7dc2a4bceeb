package main

import (
	"flag"
	"fmt"
	"strconv"
	"strings"
)

// parse takes flags from anywhere among the arguments, and returns the others.
// The flag package holds the flags' values, but it would stop at the first
// operand, and its errors spell a flag with one dash.
func (c *call) parse(args []string) (operands []string, err error) {
	for {
		var flagsEnded bool
		args, flagsEnded, err = c.takeFlags(args)
		if err != nil || flagsEnded || len(args) == 0 {
			return append(operands, args...), err
		}
		operands, args = append(operands, args[0]), args[1:]
	}
}

// takeFlags sets the flags at the front of args, and returns what follows them.
func (c *call) takeFlags(args []string) (rest []string, flagsEnded bool, err error) {
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		if args[0] == "--" {
			return args[1:], true, nil
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(args[0][1:], "-"), "=")
		args = args[1:]
		f := c.flags.Lookup(name)
		switch {
		case name == "help" || name == "h":
			return nil, false, flag.ErrHelp
		case f == nil:
			return nil, false, fmt.Errorf("%s has no flag --%s", c.flags.Name(), name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case len(args) == 0:
			return nil, false, fmt.Errorf("--%s needs a value", name)
		default:
			value, args = args[0], args[1:]
		}
		if err := c.flags.Set(name, value); err != nil {
			return nil, false, badValue(f, value, err)
		}
	}
	return args, false, nil
}

func isSwitch(f *flag.Flag) bool {
	_, is := f.Value.(interface{ IsBoolFlag() bool })
	return is
}

// badValue gives our own parsers' reasons. The flag package's numbers, durations
// and switches are Getters, and give none worth reading.
func badValue(f *flag.Flag, value string, err error) error {
	if _, isBuiltIn := f.Value.(flag.Getter); isBuiltIn {
		return fmt.Errorf("--%s cannot be %q", f.Name, value)
	}
	return fmt.Errorf("--%s: %w", f.Name, err)
}

// parsed defines a flag whose text a function turns into its value.
func parsed[T comparable](c *call, name string, value *T, parse func(string) (T, error)) {
	c.flags.Func(name, "", func(text string) (err error) {
		*value, err = parse(text)
		return err
	})
}

func (c *call) wasGiven(name string) (given bool) {
	c.flags.Visit(func(f *flag.Flag) { given = given || f.Name == name })
	return given
}

// switched defines a switch that chooses between two values.
func switched[T comparable](c *call, name string, value *T, on, off T) {
	c.flags.BoolFunc(name, "", func(text string) error {
		isOn, err := strconv.ParseBool(text)
		if err != nil {
			return fmt.Errorf("%q is neither true nor false", text)
		}
		*value = off
		if isOn {
			*value = on
		}
		return nil
	})
}
