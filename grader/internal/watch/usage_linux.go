package watch

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// diesWithParent also keeps the terminal's Ctrl-C from the child, which would
// otherwise look like the child's own failure.
func diesWithParent() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL, Setpgid: true}
}

func measure(pid int) (Usage, error) {
	// This is how clock_getcpuclockid(3) names another process's CPU clock.
	const schedulerClock = 2
	var spent unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|schedulerClock), &spent); err != nil {
		return Usage{}, err
	}
	status, err := os.ReadFile("/proc/" + strconv.Itoa(pid) + "/status")
	number := func(name string) int64 {
		value, _ := strconv.ParseInt(field(status, name), 10, 64)
		return value
	}
	return Usage{
		CPU:      time.Duration(spent.Nano()),
		Resident: number("VmRSS") << 10, Mapped: number("VmData") << 10,
		Threads: int(number("Threads")),
	}, err
}

// sleeping tells a process that waits by choice from one that waits for a CPU or a disk.
func sleeping(pid int, _ time.Duration) bool {
	threads, _ := filepath.Glob("/proc/" + strconv.Itoa(pid) + "/task/*/status")
	return len(threads) > 0 && !slices.ContainsFunc(threads, func(path string) bool {
		status, _ := os.ReadFile(path)
		state := field(status, "State")
		return state != "S" && state != "Z"
	})
}

// field returns the first word of a line of /proc/PID/status.
func field(status []byte, name string) string {
	_, rest, _ := bytes.Cut(status, []byte("\n"+name+":"))
	for word := range bytes.FieldsSeq(rest) {
		return string(word)
	}
	return ""
}
