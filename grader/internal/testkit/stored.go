package testkit

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
)

// ReadFile returns the text of the file whose path has these parts.
func ReadFile(t testing.TB, parts ...string) string {
	t.Helper()
	return string(Must(os.ReadFile(filepath.Join(parts...)))(t))
}

// HoldsJSON checks that got has every value of stored. A later release may add fields.
func HoldsJSON(t testing.TB, got, stored string) {
	t.Helper()
	present := leaves(t, got)
	for place, want := range leaves(t, stored) {
		if present[place] != want {
			t.Errorf("%s is %v, but was stored as %v", place, present[place], want)
		}
	}
}

func leaves(t testing.TB, text string) map[string]any {
	var root any
	Must(0, json.Unmarshal([]byte(text), &root))(t)
	found := map[string]any{}
	var walk func(place string, value any)
	walk = func(place string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for name, field := range value {
				walk(place+"."+name, field)
			}
		case []any:
			for i, item := range value {
				walk(fmt.Sprint(place, "[", i, "]"), item)
			}
		default:
			found[place] = value
		}
	}
	walk("", root)
	return found
}
