// Package channel is a confined program's end of its line to the grader, apart
// from standard input and output. The program signals twice, when the runtime
// is up and when all packages are initialised, and then answers requests.
package channel

import (
	"math"
	"os"

	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

// Signal sends an empty message.
func Signal() { send(nil) }

// Serve answers requests until the grader hangs up.
func Serve(answer func(request []byte) []byte) {
	for {
		request, err := wire.ReadMessage(line{}, math.MaxUint32)
		if err != nil {
			return
		}
		send(answer(request))
	}
}

func send(body []byte) {
	if wire.WriteMessage(line{}, body) != nil {
		os.Exit(1)
	}
}
