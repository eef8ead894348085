package main

import (
	"log"
	"os"
	"path/filepath"
	"strings"
)

// answer is ex7's reference with one text replaced.
type answer struct{ name, old, new string }

const startOfDistances = "predictors := point.Names()"

var (
	right     = answer{name: "right"}
	lastLabel = answer{"last-label", "label < winner", "label > winner"}
	smallestK = answer{"smallest-k", "k > best", "k < best"}
	noRoot    = answer{"no-root", "math.Sqrt(sum)", "sum"}
	broken    = answer{"broken", "sum := 0.0", "sum := zero"}
	panics    = answer{"panics", "vote(labels[:k]))", "vote(labels[1:k]))"}
	// These three spoil only Distances.
	loops  = answer{"loops", startOfDistances, startOfDistances + "\n\tfor len(predictors) > 0 {\n\t}"}
	floods = answer{"floods", startOfDistances, startOfDistances + "\n\tfor len(predictors) > 0 {\n\t\tprintln(\"still working on it\")\n\t}"}
	hoards = answer{"hoards", startOfDistances, startOfDistances + "\n\tfor len(predictors) > 0 {\n\t\tpredictors = append(predictors, predictors...)\n\t}"}

	ordinary    = []answer{right, lastLabel, smallestK, noRoot}
	misbehaving = []answer{loops, floods, hoards}
)

func (a answer) source() string {
	source := read("solutions", "ex7")
	if !strings.Contains(source, a.old) {
		log.Fatalf("the reference of ex7 no longer contains %q", a.old)
	}
	return strings.Replace(source, a.old, a.new, 1)
}

func read(folder, id string) string {
	return string(must(os.ReadFile(filepath.Join(folder, id, id+".go"))))
}
