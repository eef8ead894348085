//go:build !linux

package watch

import (
	"syscall"
	"time"

	"github.com/shirou/gopsutil/v4/process"
)

func diesWithParent() *syscall.SysProcAttr { return nil }

type meter struct {
	child *process.Process
	// wasAsleep is the finding for the window that ended at marked, when the child had used markedCPU.
	wasAsleep bool
	marked    time.Time
	markedCPU time.Duration
}

func openMeter(pid int) (*meter, error) { return &meter{child: &process.Process{Pid: int32(pid)}}, nil }

func (*meter) close() {}

func (m *meter) read() (Usage, error) {
	times, err := m.child.Times()
	if err != nil {
		return Usage{}, err
	}
	memory, err := m.child.MemoryInfo()
	if err != nil {
		return Usage{}, err
	}
	return Usage{CPU: time.Duration((times.User + times.System) * float64(time.Second)), Resident: int64(memory.RSS)}, nil
}

// sleeping cannot see the states of threads here, so it asks for next to no
// progress. Windows counts CPU time in steps longer than a tick, hence the window.
func (m *meter) sleeping(cpu time.Duration) bool {
	if window := time.Since(m.marked); window > 25*tick {
		m.wasAsleep = !m.marked.IsZero() && cpu-m.markedCPU < window/100
		m.marked, m.markedCPU = time.Now(), cpu
	}
	return m.wasAsleep
}
