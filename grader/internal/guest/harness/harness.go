// Package harness runs a student's functions, inside the student's process.
// The grader trusts nothing that it says.
package harness

import (
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/islr-go/islr-grader/grader/internal/guest/bridge"
	"github.com/islr-go/islr-grader/grader/internal/guest/channel"
	"github.com/islr-go/islr-grader/grader/internal/guest/pin"
	"github.com/islr-go/islr-grader/grader/internal/guest/wire"
)

const (
	// maxStack makes endless recursion end as itself, not as a lack of memory.
	maxStack = 64 << 20
	// tidyMemory is the most that a process may have mapped and still serve another group.
	tidyMemory = 32 << 20
	// switchesByTheClock says that Go interrupts a goroutine that has run for some milliseconds.
	switchesByTheClock = runtime.GOARCH != "wasm"
)

var functions = map[string]any{}

// This runs before any student's initialiser, whose import path sorts later.
func init() {
	debug.SetMaxStack(maxStack)
	channel.Signal()
}

// Offer makes a function callable.
func Offer(name string, function any) { functions[name] = function }

// Provide makes a function of another package available to arguments: see bridge.Provide.
func Provide(name string, function any) { bridge.Provide(name, function) }

// Serve answers calls until the grader hangs up.
func Serve() {
	// The first call by reflection draws a random number, which no later one does.
	bridge.Call(func() {}, nil)
	channel.Signal()
	channel.Serve(answer)
}

func answer(request []byte) []byte {
	call, err := wire.DecodeCall(request)
	if err != nil {
		panic(err)
	}
	reply := run(call)
	if call.Repeats > 0 && !repeatsAlike(call, reply.Encode()) {
		reply = wire.Reply{}
	}
	reply.Untidy = untidy()
	return reply.Encode()
}

// repeatsAlike reports whether the following tries of a call all give the first reply.
func repeatsAlike(call wire.Call, first []byte) bool {
	for range call.Repeats {
		call.Luck.Try++
		if string(run(call).Encode()) != string(first) {
			return false
		}
	}
	return true
}

func run(call wire.Call) (reply wire.Reply) {
	function := functions[call.Function]
	if found := bridge.Signature(function); found != call.Type {
		return wire.Reply{OtherType: found}
	}
	defer func() {
		if cause := recover(); cause != nil {
			reply = wire.Reply{Panic: fmt.Sprintf("panic: %.2000s", fmt.Sprint(cause)), Stack: string(debug.Stack())}
		}
	}()
	if call.Luck.Goroutines && switchesByTheClock {
		runtime.Gosched() // the call then starts on a whole slice of time, so a short one is not interrupted
		defer letGoroutinesEnd()
	}
	pin.Luck(call.Luck)
	return wire.Reply{Results: bridge.Call(function, call.Inputs)}
}

// letGoroutinesEnd gives those that nobody waited for their turn, for as long as they keep
// ending. What they print or panic with then belongs to this call, and not to whichever the clock chooses.
func letGoroutinesEnd() {
	for before := math.MaxInt; runtime.NumGoroutine() > 1 && runtime.NumGoroutine() < before; {
		before = runtime.NumGoroutine()
		runtime.Gosched()
	}
}

func untidy() bool {
	// Unlike runtime.ReadMemStats, this neither stops the world nor empties the allocator's caches.
	mapped := []metrics.Sample{{Name: "/memory/classes/total:bytes"}}
	metrics.Read(mapped)
	return runtime.NumGoroutine() > 1 || mapped[0].Value.Uint64() > tidyMemory
}
