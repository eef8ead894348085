package marking

import (
	"github.com/go-gota/gota/dataframe"

	"github.com/islr-go/islr-grader/datasets"
	"github.com/islr-go/islr-grader/grader/author"
	"github.com/islr-go/islr-grader/solutions/ex9"
)

type withoutFunc = func(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame

var describeWithout = author.Task[withoutFunc]{
	Name:      "DescribeWithout",
	Reference: ex9.DescribeWithout,
	Rule:      author.Equal{Key: []string{"column"}},
	Groups: []author.Group[withoutFunc]{
		{
			Name: "real table", Example: true, Points: 1,
			Draw: func(_ *author.Case, call withoutFunc) {
				call(datasets.Auto().Drop("name"), []string{"mpg", "weight", "year"}, 10, 85)
			},
		},
		{
			Name: "rows in the middle", Points: 3, Cases: 2,
			Hint: "Count rows from 1, before you skip any missing value, and leave out first, last and all between.",
			Draw: drawMiddleRows,
		},
		{
			Name: "rows at either end", Points: 2, Cases: 2,
			Hint: "first can be 1, last can be the number of rows, and the two can be equal.",
			Draw: func(c *author.Case, call withoutFunc) {
				cars, columns := drawCars(c)
				if c.Index == 0 {
					call(cars, columns, 1, datasets.Between(c.Rand, 2, cars.Nrow()/2))
				} else {
					call(cars, columns, cars.Nrow(), cars.Nrow())
				}
			},
		},
	},
	Mistakes: withoutMistakes,
}

var withoutMistakes = []author.Mistake[withoutFunc]{
	{
		Name: "rows counted from 0",
		Hint: "you count rows from 0. Row 1 is the one at index 0.",
		Func: func(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
			return ex9.DescribeWithout(cars, columns, first+1, last+1)
		},
	},
	{
		Name: "last row kept",
		Hint: "you keep the row at last. Leave it out too.",
		Func: func(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
			return ex9.DescribeWithout(cars, columns, first, last-1)
		},
	},
	{
		Name: "first row kept",
		Hint: "you keep the row at first. Its index is first − 1, and it must be left out too.",
		Func: func(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
			return ex9.DescribeWithout(cars, columns, first+1, last)
		},
	},
	{
		Name: "rows counted after skipping",
		Hint: "you skip a column's missing values and then count rows, which shifts them. Leave the rows out first.",
		Func: func(cars dataframe.DataFrame, columns []string, first, last int) dataframe.DataFrame {
			alone := func(i int) dataframe.DataFrame {
				return ex9.DescribeWithout(completeRows(cars, columns[i:i+1]), columns[i:i+1], first, last)
			}
			answer := alone(0)
			for i := 1; i < len(columns); i++ {
				answer = answer.RBind(alone(i))
			}
			return answer
		},
	},
}

func drawMiddleRows(c *author.Case, call withoutFunc) {
	var cars dataframe.DataFrame
	var columns []string
	var first, last int
	datasets.Until(func() bool {
		cars, columns = drawCars(c)
		cars = withGaps(c, cars, columns)
		first = datasets.Between(c.Rand, 3, cars.Nrow()/2)
		last = first + datasets.Between(c.Rand, 2, cars.Nrow()/3)
		return datasets.Exposes(ex9.DescribeWithout, withoutMistakes, func(f withoutFunc) dataframe.DataFrame { return f(cars, columns, first, last) })
	})
	call(cars, columns, first, last)
}
