package crosscheck

import (
	"fmt"
	"math/rand/v2"
	"reflect"

	"github.com/islr-go/islr-grader/grader/author"
	bayes "github.com/islr-go/islr-grader/solutions/bayes/marking"
	ex1 "github.com/islr-go/islr-grader/solutions/ex1/marking"
	ex10 "github.com/islr-go/islr-grader/solutions/ex10/marking"
	ex2 "github.com/islr-go/islr-grader/solutions/ex2/marking"
	ex3 "github.com/islr-go/islr-grader/solutions/ex3/marking"
	ex4 "github.com/islr-go/islr-grader/solutions/ex4/marking"
	ex5 "github.com/islr-go/islr-grader/solutions/ex5/marking"
	ex6 "github.com/islr-go/islr-grader/solutions/ex6/marking"
	ex7 "github.com/islr-go/islr-grader/solutions/ex7/marking"
	ex8 "github.com/islr-go/islr-grader/solutions/ex8/marking"
	ex9 "github.com/islr-go/islr-grader/solutions/ex9/marking"
)

// task is an author.Task of any function type.
type task struct {
	// name is also that of the R function, such as ex7$Predict.
	name      string
	reference reflect.Value
	rule      author.Rule
	groups    reflect.Value
}

// numericTasks lists every task but the quizzes and those judged by shape,
// which have no one answer for R to compute.
func numericTasks() (tasks []task) {
	for _, exercise := range []author.Exercise{
		ex1.Exercise, ex2.Exercise, ex3.Exercise, ex4.Exercise, ex5.Exercise, ex6.Exercise,
		ex7.Exercise, bayes.Exercise, ex8.Exercise, ex9.Exercise, ex10.Exercise,
	} {
		for _, listed := range exercise.Tasks {
			if _, isQuiz := listed.(author.Quiz); isQuiz {
				continue
			}
			field := reflect.ValueOf(listed).FieldByName
			rule, _ := field("Rule").Interface().(author.Rule)
			if _, isShape := rule.(author.Shape); !isShape {
				tasks = append(tasks, task{exercise.ID + "$" + field("Name").String(), field("Reference"), rule, field("Groups")})
			}
		}
	}
	return tasks
}

// call is one call of a task, with R's answer once it is known.
type call struct {
	Task string `json:"task"`
	// Input says where the arguments came from.
	Input string `json:"input"`
	R     string `json:"r"`
	// Arguments is empty for a call on real tables, which realCalls supplies.
	Arguments []value `json:"arguments,omitempty"`
	Answer    []value `json:"answer"`
}

// generatedCalls draws every case of the task as its marking does: at the size
// of the public cases for key 0, and of the hidden ones for any other.
func (t task) generatedCalls(key uint64) (calls []call) {
	for _, group := range t.groups.Seq2() {
		field := group.FieldByName
		if field("Example").Bool() && key > 0 {
			continue
		}
		for index := range max(1, int(field("Cases").Int())) {
			drawn := call{
				Task: t.name, Input: fmt.Sprintf("%s, case %d, key %d", field("Name"), index+1, key),
				R: "do.call(" + t.name + ", arguments)",
			}
			standIn := reflect.MakeFunc(t.reference.Type(), func(arguments []reflect.Value) (zeros []reflect.Value) {
				drawn.Arguments = fromGo(arguments)
				for result := range t.reference.Type().Outs() {
					zeros = append(zeros, reflect.Zero(result))
				}
				return zeros
			})
			c := &author.Case{Rand: rand.New(rand.NewPCG(key, uint64(len(calls)))), Index: index, Hidden: key > 0}
			field("Draw").Call([]reflect.Value{reflect.ValueOf(c), standIn})
			calls = append(calls, drawn)
		}
	}
	return calls
}

func (t task) answer(arguments []value) []value {
	in := make([]reflect.Value, len(arguments))
	for i, argument := range arguments {
		in[i] = argument.toGo(t.reference.Type().In(i))
	}
	return fromGo(t.reference.Call(in))
}
