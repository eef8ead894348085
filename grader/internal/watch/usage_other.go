//go:build !linux

package watch

import (
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

func diesWithParent() *syscall.SysProcAttr { return nil }

func measure(pid int) (Usage, error) {
	child := process.Process{Pid: int32(pid)}
	times, err := child.Times()
	if err != nil {
		return Usage{}, err
	}
	memory, err := child.MemoryInfo()
	if err != nil {
		return Usage{}, err
	}
	return Usage{CPU: time.Duration((times.User + times.System) * float64(time.Second)), Resident: int64(memory.RSS)}, nil
}

// sleeping cannot see the states of threads here, so it asks for no progress at all.
func sleeping(_ int, progress time.Duration) bool { return progress < tick/50 }
