package bridge

import (
	"cmp"
	"errors"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

var seriesTypes = [...]series.Type{wire.Int: series.Int, wire.Float: series.Float, wire.String: series.String, wire.Bool: series.Bool}

// ToFrame builds the dataframe that value describes.
func ToFrame(value wire.Value) dataframe.DataFrame {
	if value.Err != "" {
		return dataframe.DataFrame{Err: errors.New(value.Err)}
	}
	if len(value.Columns) == 0 {
		return dataframe.DataFrame{}
	}
	columns := make([]series.Series, len(value.Columns))
	for i, column := range value.Columns {
		columns[i] = toSeries(column)
	}
	return dataframe.New(columns...)
}

func toSeries(column wire.Column) series.Series {
	built := series.New(cells(column), seriesTypes[column.Kind], column.Name)
	for row, text := range column.Strings {
		// gota reads this text as NA, except when it copies another element.
		if text == "NaN" {
			built.Elem(row).Set(built.Elem(row).Copy())
		}
	}
	for row, missing := range column.Missing {
		if missing {
			built.Elem(row).Set(nil)
		}
	}
	return built
}

// FromFrame copies a dataframe exactly.
func FromFrame(frame dataframe.DataFrame) wire.Value {
	value := wire.Value{Form: wire.Frame}
	if frame.Err != nil {
		value.Err = cmp.Or(frame.Err.Error(), "an error without a message")
		return value
	}
	types := frame.Types()
	for i, name := range frame.Names() {
		column := emptyColumn(name, types[i], frame.Nrow())
		for row := range frame.Nrow() {
			setCell(&column, row, frame.Elem(row, i))
		}
		value.Columns = append(value.Columns, column)
	}
	return value
}

func emptyColumn(name string, of series.Type, rows int) wire.Column {
	switch of {
	case series.Int:
		return wire.Column{Name: name, Kind: wire.Int, Ints: make([]int, rows)}
	case series.Float:
		return wire.Column{Name: name, Kind: wire.Float, Floats: make([]float64, rows)}
	case series.Bool:
		return wire.Column{Name: name, Kind: wire.Bool, Bools: make([]bool, rows)}
	default:
		return wire.Column{Name: name, Kind: wire.String, Strings: make([]string, rows)}
	}
}

// The conversions below fail only on NA, which is handled first.
func setCell(column *wire.Column, row int, cell series.Element) {
	switch {
	case cell.IsNA():
		column.SetMissing(row)
	case column.Kind == wire.Int:
		column.Ints[row], _ = cell.Int()
	case column.Kind == wire.Float:
		column.Floats[row] = cell.Float()
	case column.Kind == wire.Bool:
		column.Bools[row], _ = cell.Bool()
	default:
		column.Strings[row] = cell.String()
	}
}
