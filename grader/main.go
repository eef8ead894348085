// Command grader grades Go answers to statistical learning exercises.
package main

import (
	"os"

	islrgrader "github.com/islr-go/islr-grader"
	"github.com/islr-go/islr-grader/grader/internal/cli"
)

// version is set by the Makefile.
var version string

func main() { os.Exit(cli.Main(os.Args, cli.Build{Version: version, Files: islrgrader.Files})) }
