package toolchain

import (
	"context"
	"io"

	"golang.org/x/sync/errgroup"

	"github.com/islr-go/islr-grader/grader/internal/support/textfile"
)

// standardInput is a path that Windows lacks.
const standardInput = "/dev/stdin"

// EarlyLink is a linker that starts up on a spare core while the compiler works.
// It then waits for its list of packages, which comes on standard input.
type EarlyLink struct {
	// Output is the program that it will write.
	Output string

	hold    *io.PipeWriter
	cancel  context.CancelFunc
	running errgroup.Group
}

// LinkEarly begins a Link of a main package that is yet to be compiled. It returns
// nil where that cannot be done. Otherwise the caller calls Close in the end.
func (s *Snapshot) LinkEarly(ctx context.Context, in WorkDir, main, output string) *EarlyLink {
	if !textfile.Exists(standardInput) {
		return nil
	}
	held, hold := io.Pipe()
	ctx, cancel := context.WithCancel(ctx)
	early := &EarlyLink{Output: output, hold: hold, cancel: cancel}
	in.heldBy = held
	early.running.Go(func() error { return s.Link(ctx, in, main, nil, output) })
	return early
}

// Finish lets the linker go on, and returns what Link would.
func (e *EarlyLink) Finish() error {
	_ = e.hold.Close()
	return e.running.Wait()
}

// Close ends the linker, if it was never needed.
func (e *EarlyLink) Close() {
	e.cancel()
	_ = e.hold.CloseWithError(context.Canceled)
	_ = e.running.Wait() // it can only say that it was cancelled, or what Finish said
}
