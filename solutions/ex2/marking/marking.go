// Package marking says how ex2 is marked.
package marking

import "github.com/islr-go/islr-grader/grader/author"

// Exercise is the kind of problem, and its n and p.
var Exercise = author.Exercise{
	ID:    "ex2",
	Title: "What kind of problem?",
	Tasks: []author.AnyTask{problem, scenarios},
}
