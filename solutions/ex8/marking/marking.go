// Package marking says how ex8 is marked.
package marking

import "github.com/islr-go/islr-grader/grader/author"

// Exercise is a first look at the College data.
var Exercise = author.Exercise{
	ID:    "ex8",
	Title: "A first look at the College data",
	Tasks: []author.AnyTask{summary, markElite, boxPlots, histogram},
}

// skewed lists Int columns with a long upper tail.
var skewed = []string{"Apps", "Accept", "Enroll", "F.Undergrad", "P.Undergrad", "Personal", "Expend"}
