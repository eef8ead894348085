package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// ReadTOML fills settings from a file. An unknown key is an error, because it
// is usually a misspelt one.
func ReadTOML[T any](path string, settings *T) error {
	text, err := Read(path)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().EnableUnmarshalerInterface().Decode(settings)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("%s:%d: unknown setting %q", path, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := syntax.Position()
		written := strings.TrimSpace(strings.Split(string(text), "\n")[line-1])
		return fmt.Errorf("%s:%d:%d: cannot use `%.120s`: %s", path, line, column, written, explainTOML(syntax, written))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// wantedValues says how to write a value of each Go type that settings have.
var wantedValues = map[string]string{
	"string":             `text in straight quotes, such as "hw1"`,
	"[]string":           `a list, such as ["a", "b"]`,
	"int":                "a whole number, without quotes",
	"float64":            "a number such as 2.5, without quotes or a unit",
	"bool":               "true or false, without quotes",
	"map[string]float64": "a table, such as { ex7 = 2 }",
}

// explainTOML words a decoder's complaint about a line, since that speaks of Go's types and Unicode's numbers.
func explainTOML(err *toml.DecodeError, line string) string {
	complaint := strings.TrimPrefix(err.Error(), "toml: ")
	_, goType, _ := strings.Cut(complaint, " of type ")
	if wanted, known := wantedValues[strings.TrimPrefix(goType, "*")]; known {
		return "the value must be " + wanted
	}
	if strings.Contains(line, "=") && strings.Contains(complaint, " U+") {
		return `write text in straight "quotes", a number with no comma or unit, and true or false in lower case`
	}
	return complaint
}

// ReadVersionedTOML is ReadTOML for settings that have a format, which may be at most newest.
func ReadVersionedTOML[T any](path string, settings *T, format *int, newest int) error {
	err := ReadTOML(path, settings)
	if newer := CheckFormat(path, *format, newest); newer != nil {
		return newer
	}
	return err
}
