package channel

import (
	"io"
	"syscall"
	"unsafe"
)

func init() {
	if !onStandardStreams() {
		requests, answers = pipe(3), pipe(4)
	}
}

// pipe is a descriptor that is used without telling Go's scheduler. The program
// has nothing else to do while it waits, yet the scheduler would wake other threads
// to look for work at every message, which takes longer than most cases do.
type pipe uintptr

func (p pipe) Read(buffer []byte) (int, error) {
	moved, err := p.transfer(syscall.SYS_READ, buffer)
	if err == nil && moved == 0 && len(buffer) > 0 {
		return 0, io.EOF
	}
	return moved, err
}

// Write goes on after a signal, which cuts a long write short.
func (p pipe) Write(data []byte) (written int, err error) {
	for written < len(data) {
		moved, err := p.transfer(syscall.SYS_WRITE, data[written:])
		if err != nil {
			return written, err
		}
		written += moved
	}
	return written, nil
}

// transfer never fails for a signal, since Go has the kernel restart such a call.
func (p pipe) transfer(call uintptr, bytes []byte) (int, error) {
	moved, _, errno := syscall.RawSyscall(call, uintptr(p), uintptr(unsafe.Pointer(unsafe.SliceData(bytes))), uintptr(len(bytes)))
	if errno != 0 {
		return 0, errno
	}
	return int(moved), nil
}
