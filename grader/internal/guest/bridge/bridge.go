// Package bridge turns a function's Go arguments and results into wire values
// and back. All of the project's reflection on tasks ends here.
package bridge

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/go-gota/gota/dataframe"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

// Call runs function on fresh copies of inputs.
func Call(function any, inputs []wire.Value) []wire.Value {
	arguments := make([]reflect.Value, len(inputs))
	for i, input := range inputs {
		arguments[i] = reflect.ValueOf(ToGo(input))
	}
	return FromGo(reflect.ValueOf(function).Call(arguments))
}

// FromGo copies Go values. It panics on a type that tasks cannot use.
func FromGo(values []reflect.Value) []wire.Value {
	converted := make([]wire.Value, len(values))
	for i, value := range values {
		converted[i] = fromGo(value.Interface())
	}
	return converted
}

func fromGo(value any) wire.Value {
	one := func(form wire.Form, column wire.Column) wire.Value {
		return wire.Value{Form: form, Columns: []wire.Column{column}}
	}
	switch v := value.(type) {
	case int:
		return one(wire.Scalar, wire.Column{Kind: wire.Int, Ints: []int{v}})
	case float64:
		return one(wire.Scalar, wire.Column{Kind: wire.Float, Floats: []float64{v}})
	case string:
		return one(wire.Scalar, wire.Column{Kind: wire.String, Strings: []string{v}})
	case bool:
		return one(wire.Scalar, wire.Column{Kind: wire.Bool, Bools: []bool{v}})
	case []int:
		return one(wire.Slice, wire.Column{Kind: wire.Int, Ints: slices.Clone(v)})
	case []float64:
		return one(wire.Slice, wire.Column{Kind: wire.Float, Floats: slices.Clone(v)})
	case []string:
		return one(wire.Slice, wire.Column{Kind: wire.String, Strings: slices.Clone(v)})
	case []bool:
		return one(wire.Slice, wire.Column{Kind: wire.Bool, Bools: slices.Clone(v)})
	case dataframe.DataFrame:
		return FromFrame(v)
	}
	panic(fmt.Sprintf("a task cannot take or return %T: use a dataframe, or int, float64, string, bool or a slice of those", value))
}

// ToGo returns a Go value that shares no memory with value.
func ToGo(value wire.Value) any {
	if value.Form == wire.Frame {
		return ToFrame(value)
	}
	cells := cells(value.Columns[0])
	if value.Form == wire.Scalar {
		return reflect.ValueOf(cells).Index(0).Interface()
	}
	return cells
}

func cells(column wire.Column) any {
	switch column.Kind {
	case wire.Int:
		return append([]int{}, column.Ints...)
	case wire.Float:
		return append([]float64{}, column.Floats...)
	case wire.String:
		return append([]string{}, column.Strings...)
	default:
		return append([]bool{}, column.Bools...)
	}
}
