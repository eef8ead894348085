// Package guest carries the source of the packages that are linked into a
// student's program. The grader compiles its own copy, so both ends of the
// channel always speak the same protocol, whatever the course holds.
package guest

import "embed"

// ImportPath is the prefix under which the packages import each other.
const ImportPath = "github.com/islr-go/islr-grader/grader/internal/guest"

// Source leaves out tests and whatever only the grader needs.
//
//go:embed wire/value.go wire/encode.go wire/decode.go wire/message.go wire/parts.go wire/type.go
//go:embed bridge/bridge.go bridge/frame.go bridge/describe.go bridge/read.go bridge/make.go bridge/provided.go
//go:embed channel/channel.go channel/confined_linux.go channel/native.go channel/wasm.go
//go:embed hashkey/hashkey.go pin/clock.go pin/log.go pin/pin.go pin/rand.go pin/thread.go
//go:embed harness/harness.go
var Source embed.FS

// Packages lists the folders of Source, each after those that it imports.
var Packages = []string{"wire", "bridge", "channel", "hashkey", "pin", "harness"}

// FirstPath is the import path under which package hashkey is compiled. Go
// initialises packages in the order of their paths, and this one sorts first.
const FirstPath = "0/internal/hashkey"

// PathOf returns the import path under which one of Packages is compiled.
func PathOf(folder string) string {
	if folder == "hashkey" {
		return FirstPath
	}
	return ImportPath + "/" + folder
}
