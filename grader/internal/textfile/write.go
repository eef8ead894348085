package textfile

import (
	"io/fs"

	"github.com/google/renameio/v2/maybe"
)

// Write replaces a file that users keep, whole or not at all.
func Write(path string, data []byte, mode fs.FileMode) error { return maybe.WriteFile(path, data, mode) }
