package marking

import (
	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex2"
)

var scenarios = author.Quiz{
	Name:      "Scenarios",
	Reference: ex2.Scenarios,
	Also:      []func() dataframe.DataFrame{dollarWithBothGoals},
	Key:       "scenario",
	Vocabulary: map[string][]string{
		"kind": {"regression", "classification"},
		"goal": {"prediction", "inference", "both"},
	},
	Questions: []author.Question{
		{Name: "pay", Hint: "Which of the variables is the response? Does anyone want its value for a new firm?"},
		{Name: "launch", Hint: "What values can the response take? List all the variables before you count the predictors."},
		{Name: "dollar", Hint: "What is one case here? Which series is to be forecast, and from which?"},
		{Name: "wheat", Hint: "On what is a yield measured? Reread the conventions on categorical predictors."},
		{Name: "relapse", Hint: "What do the 0 and 1 stand for? Reread the conventions on n and on p."},
		{Name: "postcodes", Hint: "Would the average of two responses mean anything? How many numbers describe one scan?"},
		{Name: "houses", Hint: "Read all that the agent wants. Could each column tell you something about a price?"},
		{Name: "tumours", Hint: "Read all that the laboratory wants. Which number counts cases, and what is measured on each?"},
		{Name: "bicycles", Hint: "Would the average of two responses mean anything? Reread the convention on missing values."},
	},
}

// dollarWithBothGoals allows for reading the study as also asking how the markets move the dollar.
func dollarWithBothGoals() dataframe.DataFrame {
	return ex2.Scenarios().
		Filter(dataframe.F{Colname: "scenario", Comparator: series.Eq, Comparando: "dollar"}).
		Mutate(series.New("both", series.String, "goal"))
}
