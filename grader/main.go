// Command grader grades Go answers to statistical learning exercises.
package main

import (
	"os"

	"github.com/islr-go/islr-grader/grader/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args)) }
