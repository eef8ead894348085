// Package islrgrader carries what the grader hands out: its own source, and the
// students' part of the built-in course. Only the grader's main package imports it.
package islrgrader

import "embed"

// Files holds no test, no testdata and nothing from solutions. A pattern cannot
// say "except", so those for Go files spell out the names that do not end in
// _test.go, and *[^a] passes over testdata. The test names any file that they miss.
//
//go:embed go.mod go.sum course.toml
//go:embed exercises/*/README.md exercises/*/*.go exercises/*/public.json
//go:embed datasets/*.csv datasets/README.md datasets/GPL-2.txt
//go:embed docs/gota.md docs/students.md
//go:embed grader/*[^a]/*[^t].go grader/*[^a]/*[^_]????.go
//go:embed grader/internal/*/*[^t].go grader/internal/*/*[^s]t.go grader/internal/*/*[^_]????.go grader/internal/*/????.go
//go:embed grader/internal/*/*[^a]/*[^t].go grader/internal/*/*[^a]/*[^_]????.go
//go:embed grader/internal/*/[^.]*.*[^o] grader/internal/*/*[^a]/[^.]*.*[^o]
var Files embed.FS
