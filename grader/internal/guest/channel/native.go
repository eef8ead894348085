//go:build !wasip1

package channel

import (
	"io"
	"os"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

// Windows gives a child no descriptors but the standard three, so an unconfined
// program takes two of those for the line. For a confined one, see confined_linux.go.
var (
	requests io.Reader = os.Stdin
	answers  io.Writer = os.Stdout
)

func onStandardStreams() bool { return os.Getenv(wire.StandardStreamsVariable) != "" }

// The student's code gets stand-ins for the streams that the line has taken.
func init() {
	if onStandardStreams() {
		os.Stdout = os.Stderr
		os.Stdin, _ = os.Open(os.DevNull) // reading from a nil file fails too
	}
}

type line struct{}

func (line) Read(buffer []byte) (int, error) { return requests.Read(buffer) }

func (line) Write(data []byte) (int, error) { return answers.Write(data) }
