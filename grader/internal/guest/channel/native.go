//go:build !wasip1

package channel

import (
	"os"
	"sync"
)

// The descriptors are opened on first use, so importing the package claims none.
var (
	requests = sync.OnceValue(func() *os.File { return os.NewFile(3, "requests") })
	answers  = sync.OnceValue(func() *os.File { return os.NewFile(4, "answers") })
)

type line struct{}

func (line) Read(buffer []byte) (int, error) { return requests().Read(buffer) }

func (line) Write(data []byte) (int, error) { return answers().Write(data) }
