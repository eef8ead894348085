package datasets

import "github.com/go-gota/gota/series"

// SetMissing makes some rows of a column of any type missing, in place. Rows count from 0.
func SetMissing(column series.Series, rows ...int) {
	for _, row := range rows {
		column.Elem(row).Set(nil)
	}
}
