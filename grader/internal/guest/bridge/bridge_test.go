package bridge

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math"
	"reflect"
	"testing"

	"github.com/go-gota/gota/dataframe"
	"github.com/go-gota/gota/series"
	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func anyFrame(t *rapid.T) dataframe.DataFrame {
	cells := map[series.Type]*rapid.Generator[any]{
		series.Int:  rapid.Int().AsAny(),
		series.Bool: rapid.Bool().AsAny(),
		series.Float: rapid.OneOf(rapid.Float64(),
			rapid.SampledFrom([]float64{math.Inf(1), math.Inf(-1), math.Copysign(0, -1), math.SmallestNonzeroFloat64, math.MaxFloat64})).AsAny(),
		series.String: rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", "NA", "<nil>", "null", "Bjørn", "李", "a,\"b\"\n"})).AsAny(),
	}
	rows := rapid.IntRange(0, 5).Draw(t, "rows")
	var columns []series.Series
	for i := range rapid.IntRange(1, 4).Draw(t, "columns") {
		kind := rapid.SampledFrom([]series.Type{series.Int, series.Float, series.String, series.Bool}).Draw(t, "type")
		values := rapid.SliceOfN(rapid.OneOf(cells[kind], rapid.Just[any](nil)), rows, rows).Draw(t, "cells")
		columns = append(columns, series.New(values, kind, fmt.Sprint(rapid.String().Draw(t, "name"), i)))
	}
	return dataframe.New(columns...)
}

// contents reads a frame without the code under test. %#v tells −0 from 0.
func contents(frame dataframe.DataFrame) []string {
	all := []string{fmt.Sprint(frame.Err, frame.Names(), frame.Types(), frame.Nrow())}
	for row := range frame.Nrow() {
		for column := range frame.Ncol() {
			all = append(all, fmt.Sprintf("%#v", frame.Elem(row, column).Val()))
		}
	}
	return all
}

func survives(t rapid.TB, frame dataframe.DataFrame) {
	value := FromFrame(frame)
	reply, err := wire.DecodeReply(wire.Reply{Results: []wire.Value{value}}.Encode())
	if err != nil {
		t.Fatal(err)
	}
	var stored wire.Value
	encoded, err := json.Marshal(value)
	if err := errors.Join(err, json.Unmarshal(encoded, &stored)); err != nil {
		t.Fatal(err)
	}
	for _, arrived := range []wire.Value{reply.Results[0], stored} {
		if diff := cmp.Diff(contents(frame), contents(ToFrame(arrived))); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestAnyFrameSurvivesTheWireAndAPack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { survives(t, anyFrame(t)) })
}

func TestOddFramesSurvive(t *testing.T) {
	textNaN := series.Strings(series.Strings("NaN"))
	if textNaN.Elem(0).IsNA() {
		t.Fatal("gota no longer makes the text NaN this way")
	}
	for _, frame := range []dataframe.DataFrame{{}, {Err: errors.New("no such column")}, dataframe.New(textNaN)} {
		survives(t, frame)
	}
}

func TestPlainValuesSurviveAndAreCopied(t *testing.T) {
	for _, original := range []any{-7, 0.1, "é", true, []int{1, math.MinInt}, []float64{math.Inf(1)}, []string{"", "NaN"}, []bool{false}, []int{}} {
		call, err := wire.DecodeCall(wire.Call{Inputs: FromGo([]reflect.Value{reflect.ValueOf(original)})}.Encode())
		if err != nil {
			t.Fatal(err)
		}
		if first := reflect.ValueOf(ToGo(call.Inputs[0])); first.Kind() == reflect.Slice {
			first.Clear()
		}
		if diff := cmp.Diff(original, ToGo(call.Inputs[0])); diff != "" {
			t.Error(diff)
		}
	}
}
