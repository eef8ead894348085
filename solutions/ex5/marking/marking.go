// Package marking says how ex5 is marked.
package marking

import (
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex5"
)

// Exercise is training and test error along flexibility and along n.
var Exercise = author.Exercise{
	ID:    "ex5",
	Title: "The price of flexibility",
	Tasks: []author.AnyTask{byDegree, bySize, overfitsFrom, rowsNeeded, claims},
}

var claims = author.Quiz{
	Name:       "Claims",
	Reference:  ex5.Claims,
	Key:        "claim",
	Vocabulary: map[string][]string{"holds": {"always", "sometimes", "never"}},
	Questions: []author.Question{
		{Name: "a", Hint: "Is the best curve of a lower degree among those that a higher degree can choose from?"},
		{Name: "b", Hint: "Look down the test_mse column that ByDegree returns."},
		{Name: "c", Hint: "Suppose that the fit were exactly f. What would its MSE on 20 rows depend on?"},
		{Name: "d", Hint: "Which part of y can no model predict, and what does that part add to the MSE on average?"},
		{Name: "e", Hint: "Count the coefficients, and the rows that they have to match."},
	},
}
