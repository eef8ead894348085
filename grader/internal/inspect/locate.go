package inspect

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/islr-go/islr-grader/grader/internal/result"
)

// CompileFailed introduces the compiler's messages.
const CompileFailed = "the code does not compile"

// Locate describes a position that a tool named. A //line directive can put any
// path there, so the line is only ever taken from the source in memory.
func (s *Source) Locate(safeName string, line, column int, message string) result.Location {
	var location result.Location
	for _, file := range s.Files {
		shown := s.ID + "/" + file.Name
		message = strings.ReplaceAll(message, file.SafeName, shown)
		if file.SafeName != strings.ReplaceAll(safeName, `\`, "/") {
			continue
		}
		location = result.Location{File: shown, Line: line, Column: column}
		if lines := bytes.SplitN(file.Data, []byte("\n"), max(1, line)+1); line >= 1 && line <= len(lines) {
			location.Source = fmt.Sprintf("%.200s", bytes.TrimRight(lines[line-1], " \t\r"))
		}
	}
	location.Message = fmt.Sprintf("%.600s", message)
	return location
}
