// Package marking says how ex6 is marked.
package marking

import (
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex6"
)

// Exercise is a linear model against KNN regression.
var Exercise = author.Exercise{
	ID:    "ex6",
	Title: "Parametric and non-parametric",
	Tasks: []author.AnyTask{coefficients, strongest, neighbours, compare, approaches},
}

var approaches = author.Quiz{
	Name:       "Approaches",
	Reference:  ex6.Approaches,
	Key:        "item",
	Vocabulary: map[string][]string{"approach": {"parametric", "non-parametric"}},
	Questions: []author.Question{
		{Name: "a", Hint: "Flexibility is not the test. Was a form chosen before the rows were seen?"},
		{Name: "b", Hint: "Rigidity is not the test. Does the method assume a form for f?"},
		{Name: "c", Hint: "Think about how many rows each approach needs, and what it gives you to report."},
		{Name: "d", Hint: "Does either of the usual costs of flexibility matter to this shop?"},
		{Name: "e", Hint: "Which approach makes an assumption about the shape of f?"},
	},
}
