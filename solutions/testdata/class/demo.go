package main

import (
	"archive/zip"
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// shared is an answer that two students hand in, one of them with other names.
//
//go:embed shared.go.txt
var shared string

const policy = `[[override]]
assignment = "hw3"
student = "4007"
score = 40
reason = "One misspelt name; the rest was read through"
`

// writeDemo writes what an instructor has from Canvas: the download and the gradebook.
func writeDemo(dir string) {
	renamed := strings.NewReplacer("totals", "sums", "index", "i", "guesses", "out", "ranking", "order", "tally", "votes", "gaps", "d").Replace(shared)
	answers := []string{
		right.source(), lastLabel.source(), smallestK.source(), shared, noRoot.source(), lastLabel.source(), broken.source(),
		right.source(), renamed, panics.source(), floods.source(), read("exercises", "ex7"), hoards.source(), lastLabel.source(),
	}
	download := map[string]string{"student015_4015_9015_homework.zip": "an upload that was cut short"}
	for i, ex7 := range answers {
		number, bayes, late := i+1, read("solutions", "bayes"), ""
		if number%5 == 0 || number == 12 {
			bayes = read("exercises", "bayes")
		}
		if number == 8 {
			late = "LATE_"
		}
		prefix := fmt.Sprintf("student%03d_%s%d_", number, late, 4000+number)
		if number%2 == 0 {
			download[fmt.Sprint(prefix, 9000+number, "_ex7-1.go")] = ex7
			download[fmt.Sprint(prefix, 9100+number, "_bayes.go")] = bayes
		} else {
			download[fmt.Sprint(prefix, 9000+number, "_homework.zip")] = zipped(map[string]string{
				"homework/ex7/ex7.go": ex7, "homework/bayes/bayes.go": bayes, "__MACOSX/homework/ex7/._ex7.go": "junk",
			})
		}
	}
	gradebook := "Student,ID,Section,hw2 (502),hw3 (503)\n    Points Possible,,,100,100\n"
	for number := 1; number <= len(answers)+2; number++ {
		gradebook += fmt.Sprintf("Synthetic student-%03d,%d,A,%d,\n", number, 4000+number, 100-number)
	}
	write(filepath.Join(dir, "submissions.zip"), zipped(download))
	write(filepath.Join(dir, "canvas.csv"), gradebook)
	write(filepath.Join(dir, "policy.toml"), policy)
}

func zipped(files map[string]string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		must(must(archive.Create(name)).Write([]byte(files[name])))
	}
	check(archive.Close())
	return out.String()
}
