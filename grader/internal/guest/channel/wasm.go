//go:build wasip1

package channel

import "io"

// Both return the number of bytes moved, and 0 once the grader has hung up.

//go:wasmimport grader read
func hostRead(buffer *byte, size uint32) uint32

//go:wasmimport grader write
func hostWrite(data *byte, size uint32) uint32

type line struct{}

func (line) Read(buffer []byte) (int, error) { return transfer(hostRead, buffer) }

func (line) Write(data []byte) (int, error) { return transfer(hostWrite, data) }

func transfer(host func(*byte, uint32) uint32, bytes []byte) (int, error) {
	if moved := host(&bytes[0], uint32(len(bytes))); moved > 0 {
		return int(moved), nil
	}
	return 0, io.EOF
}
