package crosscheck

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
)

// value is an argument or a result on its way to or from R. Anything but a
// frame is a single column without a name.
type value []column

type column struct {
	Name string `json:"name,omitempty"`
	// Type is empty in R's answers.
	Type  series.Type `json:"type,omitempty"`
	Cells []string    `json:"cells"`
}

// missing is the text that gota writes and reads for a missing cell.
const missing = "NaN"

func fromGo(values []reflect.Value) (converted []value) {
	for _, v := range values {
		frame, isFrame := v.Interface().(dataframe.DataFrame)
		if !isFrame {
			kind := v.Type().String()
			kind = strings.TrimSuffix(strings.TrimPrefix(kind, "[]"), "64")
			converted = append(converted, value{fromSeries(series.New(v.Interface(), series.Type(kind), ""))})
			continue
		}
		var columns value
		for _, name := range frame.Names() {
			columns = append(columns, fromSeries(frame.Col(name)))
		}
		converted = append(converted, columns)
	}
	return converted
}

func fromSeries(s series.Series) column {
	c := column{Name: s.Name, Type: s.Type(), Cells: s.Records()}
	if c.Type == series.Float {
		// Records keeps only six decimals.
		for row, x := range s.Float() {
			c.Cells[row] = strconv.FormatFloat(x, 'g', -1, 64)
		}
	}
	return c
}

func (v value) toGo(wanted reflect.Type) reflect.Value {
	var columns []series.Series
	for _, c := range v {
		columns = append(columns, series.New(c.Cells, c.Type, c.Name))
	}
	if wanted == reflect.TypeFor[dataframe.DataFrame]() {
		return reflect.ValueOf(dataframe.New(columns...))
	}
	if wanted.Kind() != reflect.Slice {
		return reflect.ValueOf(columns[0].Val(0))
	}
	slice := reflect.Zero(wanted)
	for row := range columns[0].Len() {
		slice = reflect.Append(slice, reflect.ValueOf(columns[0].Val(row)))
	}
	return slice
}

// toR writes the value as R source.
func (v value) toR() string {
	if v[0].Name == "" {
		return v[0].toR()
	}
	var columns []string
	for _, c := range v {
		columns = append(columns, strconv.Quote(c.Name)+" = "+c.toR())
	}
	return "data.frame(" + strings.Join(columns, ", ") + ", check.names = FALSE)"
}

func (c column) toR() string {
	cells := make([]string, len(c.Cells))
	for row, cell := range c.Cells {
		cells[row] = strconv.Quote(cell)
		if cell == missing {
			cells[row] = "NA"
		}
	}
	rTypes := map[series.Type]string{series.Int: "integer", series.Float: "double", series.String: "character", series.Bool: "logical"}
	return fmt.Sprintf("as.%s(c(%s))", rTypes[c.Type], strings.Join(cells, ", "))
}
