// Package marking says how ex4 is marked.
package marking

import (
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex4"
)

// Exercise is classification, regression and clustering.
var Exercise = author.Exercise{
	ID:    "ex4",
	Title: "Classification, regression and clustering",
	Tasks: []author.AnyTask{applications, errorRate, mse, kMeans},
}

// One hint serves every question, so that its wording gives nothing away.
const kindHint = "Do the past cases come with the answer that is wanted for new ones? If so, is that answer a quantity or a class?"

var applications = author.Quiz{
	Name:       "Applications",
	Reference:  ex4.Applications,
	Key:        "application",
	Vocabulary: map[string][]string{"kind": {"classification", "regression", "clustering"}},
	Questions: []author.Question{
		{Name: "shoppers", Hint: kindHint},
		{Name: "fraud", Hint: kindHint},
		{Name: "ambulances", Hint: kindHint},
		{Name: "letters", Hint: kindHint},
		{Name: "wards", Hint: kindHint},
		{Name: "pollen", Hint: kindHint},
	},
}
