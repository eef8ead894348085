package main

import (
	"strings"
	"testing"

	"github.com/islr-go/islr-grader/grader/internal/testkit"
)

// Each driver loads the script and prints the offers for the line in $LINE. zsh
// completes only on a terminal, so its driver stands in for the builtins.
var completionDrivers = map[string]string{
	"bash": `eval "$(grader completion bash)"; read -ra COMP_WORDS <<<"$LINE"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
		$(complete -p grader | grep -o '_grader') grader; echo "${COMPREPLY[@]}"`,
	"fish": `grader completion fish | source; complete -C "$LINE"`,
	"zsh": `compdef() { registered=$1 }; compadd() { print -- ${(P)2} }; _files() { }
		eval "$(grader completion zsh)"; words=(${=LINE}); CURRENT=$#words; $registered`,
}

func TestShellsComplete(t *testing.T) {
	for shell, driver := range completionDrivers {
		t.Run(shell, func(t *testing.T) {
			testkit.NeedProgram(t, shell)
			for line, want := range map[string]string{
				"grader do":              "doctor",
				"grader run ex7 --su":    "--submission",
				"grader run --sandbox w": "wasm",
				"grader run --reveal ba": "bayes",
				"grader export g":        "gradescope",
				"grader autog":           "",
			} {
				cmd := command(t, ".", shell, "-c", driver)
				cmd.Env = append(cmd.Env, "LINE="+line, "HOME="+t.TempDir())
				if got := strings.TrimSpace(succeed(t, cmd)); got != want {
					t.Errorf("%s: got %q, want %q", line, got, want)
				}
			}
		})
	}
}
