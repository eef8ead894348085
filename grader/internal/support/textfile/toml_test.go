package textfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/islr-go/islr-grader/grader/internal/support/textfile"
)

func TestASlipInTOMLIsNamedInPlainWords(t *testing.T) {
	type part struct {
		Points *float64 `toml:"points"`
	}
	type settings struct {
		Name    string             `toml:"name"`
		Order   []string           `toml:"order"`
		Days    int                `toml:"days"`
		Groups  bool               `toml:"groups"`
		Weights map[string]float64 `toml:"weights"`
		Parts   []part             `toml:"parts"`
	}
	const howToWrite = `write text in straight "quotes"`
	for slip, want := range map[string]string{
		`name = 5`:                  ":2:8: cannot use `name = 5`: the value must be text in straight quotes",
		`order = "ex1"`:             "the value must be a list",
		`order = [1]`:               "the value must be",
		"name":                      "expected",
		`days = 1.5`:                "the value must be a whole number",
		`groups = "yes"`:            "the value must be true or false",
		`weights = ["ex1"]`:         "the value must be a table",
		`parts = [{points = "2"}]`:  "the value must be a number",
		"[[parts]]\npoints = \"2\"": ":3:10: cannot use `points = \"2\"`: the value must be a number",
		`name = “Homework 1”`:       howToWrite,
		`name = Homework 1`:         howToWrite,
		`groups = True`:             howToWrite,
		`days = 1,5`:                howToWrite,
		"days = 1\r\ndays = 2\r\n":  ":3:1: cannot use `days = 2`: key days is already defined",
		"order = [\n":               "array",
	} {
		path := filepath.Join(t.TempDir(), "settings.toml")
		if err := os.WriteFile(path, []byte("# Settings\n"+slip), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := textfile.ReadTOML(path, new(settings)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", slip, err, want)
		}
	}
}

func TestTOMLThatIsCutShortNamesItsFile(t *testing.T) {
	const whole = "name = \"é\"\r\n[[parts]]\nlist = [\n  {a = 1.5},\n]\ntext = \"\"\"\nx\n\"\"\"\n"
	path, refused := filepath.Join(t.TempDir(), "settings.toml"), 0
	for length := range len(whole) {
		if err := os.WriteFile(path, []byte(whole[:length]), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := textfile.ReadTOML(path, new(map[string]any)); err != nil {
			refused++
			if !strings.HasPrefix(err.Error(), path+":") {
				t.Errorf("%q: %v", whole[:length], err)
			}
		}
	}
	if refused < len(whole)/2 {
		t.Errorf("only %d were refused", refused)
	}
}
