package crosscheck

import (
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var (
	rscript = flag.String("rscript", "", "compare with this Rscript, live")
	keys    = flag.Uint64("keys", 10, "how many keys to draw hidden cases for, with -rscript")
	record  = flag.Bool("record", false, "rewrite the recorded answers, with -rscript")
)

const (
	recordingFile   = "testdata/recorded.jsonl"
	recordingFormat = 1
)

// header is the first line of the recording. Each further line is a call.
type header struct {
	Format int    `json:"format"`
	R      string `json:"r_version"`
}

func TestReferencesAgreeWithRecordedR(t *testing.T) {
	recording, err := os.ReadFile(recordingFile)
	if err != nil {
		t.Fatal(err)
	}
	lines := json.NewDecoder(bytes.NewReader(recording))
	var first header
	if err := lines.Decode(&first); err != nil || first.Format != recordingFormat {
		t.Fatalf("%s is not in format %d (%v): run make crosscheck RECORD=1", recordingFile, recordingFormat, err)
	}
	var calls []call
	for lines.More() {
		var c call
		if err := lines.Decode(&c); err != nil {
			t.Fatal(err)
		}
		calls = append(calls, c)
	}
	compare(t, first.R, calls)
}

func TestReferencesAgreeWithLiveR(t *testing.T) {
	if *rscript == "" {
		t.Skip("needs R: run make crosscheck")
	}
	calls, _ := realCalls()
	for _, task := range numericTasks() {
		for key := range *keys + 1 {
			calls = append(calls, task.generatedCalls(key)...)
		}
	}
	version := askR(t, calls)
	compare(t, version, calls)
	if *record && !t.Failed() {
		writeRecording(t, version, calls)
	}
}

// compare checks each task's reference against R's answers to its calls.
func compare(t *testing.T, version string, calls []call) {
	_, onRealTables := realCalls()
	tasks, compared, largest := numericTasks(), 0, 0.0
	for _, task := range tasks {
		before := compared
		for _, c := range calls {
			if c.Task != task.name {
				continue
			}
			if c.Arguments == nil {
				c.Arguments = onRealTables[c.R]
			}
			if len(c.Arguments) != task.reference.Type().NumIn() {
				t.Fatalf("%s no longer fits its task: run make crosscheck RECORD=1", c.R)
			}
			gap, err := distance(task.rule, task.answer(c.Arguments), c.Answer)
			if err != nil {
				t.Errorf("%s on %s: %v", c.Task, c.Input, err)
			}
			compared, largest = compared+1, max(largest, gap)
		}
		if compared == before {
			t.Errorf("R has no answer for %s: write it in r/ and run make crosscheck RECORD=1", task.name)
		}
	}
	t.Logf("%s: %d calls of %d tasks; the largest gap within tolerance is %.1e", version, compared, len(tasks), largest)
}

// askR fills in the answers of calls, and returns the version of R that gave them.
func askR(t *testing.T, calls []call) string {
	var script bytes.Buffer
	for _, c := range calls {
		var arguments []string
		for _, argument := range c.Arguments {
			arguments = append(arguments, argument.toR())
		}
		fmt.Fprintf(&script, "arguments <- list(%s)\nanswer(%q, %s)\n", strings.Join(arguments, ",\n"), c.Task+" on "+c.Input, c.R)
	}
	file := filepath.Join(t.TempDir(), "calls.R")
	if err := os.WriteFile(file, script.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), *rscript, "--vanilla", "main.R", file)
	command.Dir, command.Stderr = "r", os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", *rscript, err)
	}
	version, answers, _ := strings.Cut(string(output), "\n")
	decoder := json.NewDecoder(strings.NewReader(answers))
	for i := range calls {
		if err := decoder.Decode(&calls[i].Answer); err != nil {
			t.Fatalf("R's answer to %s on %s: %v", calls[i].Task, calls[i].Input, err)
		}
	}
	return version
}

// writeRecording keeps the calls on real tables, and each task's last case of
// public size. That one is stored with its arguments, so that a change to a
// generator does not call for R.
func writeRecording(t *testing.T, version string, calls []call) {
	kept := slices.DeleteFunc(slices.Clone(calls), func(c call) bool { return c.Arguments != nil })
	for _, task := range numericTasks() {
		public := task.generatedCalls(0)
		last := public[len(public)-1]
		kept = append(kept, calls[slices.IndexFunc(calls, func(c call) bool { return c.Task == last.Task && c.Input == last.Input })])
	}
	var recording bytes.Buffer
	lines := json.NewEncoder(&recording)
	err := lines.Encode(header{recordingFormat, version})
	for _, c := range kept {
		err = errors.Join(err, lines.Encode(c))
	}
	if err == nil {
		err = os.WriteFile(recordingFile, recording.Bytes(), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
