// Package cache keeps what the grader can make again: compiled dependencies,
// packs and results. It is private to its user, several graders may share it,
// and a damaged entry counts as a missing one.
package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/islr-go/islr-grader/grader/internal/support/cache/place"
	"github.com/islr-go/islr-grader/grader/internal/support/digest"
	"github.com/islr-go/islr-grader/grader/internal/support/lock"
	"github.com/islr-go/islr-grader/grader/internal/support/textfile"
)

// Variable names the environment variable that moves the cache.
const Variable = place.Variable

// Cache is a folder of entries.
type Cache struct {
	// dir is a folder of our own inside the chosen one, so that trimming never
	// touches anything else that GRADER_CACHE may hold.
	dir string
	// grader tells this build of the grader from others.
	grader string
}

// Open returns the user's cache.
func Open() (*Cache, error) {
	dir, err := place.Chosen()
	if err != nil {
		return nil, err
	}
	return OpenIn(dir)
}

// OpenIn returns the cache that lives in dir.
func OpenIn(dir string) (*Cache, error) {
	dir, err := place.In(dir)
	if err != nil {
		return nil, err
	}
	executable, err := os.Executable()
	if err != nil {
		return nil, err
	}
	grader, err := digest.Program(executable)
	if err != nil {
		return nil, fmt.Errorf("the grader cannot read its own program: %w", err)
	}
	return &Cache{dir: dir, grader: digest.Short(grader)}, nil
}

// Dir returns the cache's own folder.
func (c *Cache) Dir() string { return c.dir }

// Grader names the running program's build. Every copy of one build has the
// same name, on any machine.
func (c *Cache) Grader() string { return c.grader }

// Stamp returns a text that changes when the file at path is replaced.
func Stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return "absent"
	}
	return fmt.Sprint(info.Size(), info.ModTime().UnixNano())
}

// JustChanged reports whether a file could change again and keep its Stamp.
// Some file systems tell the time only to two seconds.
func JustChanged(path string) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()) <= 2*time.Second
}

// Key names an entry by everything that its contents depend on.
func Key(parts ...string) string {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(hash.Sum(nil)[:20])
}

// Path returns where the entry with this key lies.
func (c *Cache) Path(key string) string { return filepath.Join(c.dir, entriesFolder, key) }

// Load reads an entry, and reports whether it was there and whole.
func Load[T any](c *Cache, key string) (value T, found bool) {
	data, err := os.ReadFile(c.Path(key))
	if err != nil || len(data) < sha256.Size || sha256.Sum256(data[sha256.Size:]) != [sha256.Size]byte(data) {
		return value, false
	}
	c.Touch(key)
	err = gob.NewDecoder(bytes.NewReader(data[sha256.Size:])).Decode(&value)
	return value, err == nil
}

// Save writes an entry.
func Save[T any](c *Cache, key string, value T) error {
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(value); err != nil {
		return err
	}
	sum := sha256.Sum256(body.Bytes())
	return c.write(key, append(sum[:], body.Bytes()...), textfile.WriteUnsynced)
}

// WriteDurably puts a file without a checksum in the cache, and waits for the disk.
func (c *Cache) WriteDurably(key string, data []byte) error {
	return c.write(key, data, textfile.Write)
}

func (c *Cache) write(key string, data []byte, writeFile func(string, []byte, fs.FileMode) error) error {
	path := c.Path(key)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return place.Unusable(err)
	}
	return place.Unusable(writeFile(path, data, 0o600))
}

// Touch notes that an entry is in use, which keeps it from being trimmed.
func (c *Cache) Touch(key string) { _ = os.Chtimes(c.Path(key), time.Time{}, time.Now()) }

// Lock waits until no other grader holds the lock of this name.
func (c *Cache) Lock(name string) (unlock func(), err error) {
	if err := os.MkdirAll(c.dir, 0o700); err != nil {
		return nil, place.Unusable(err)
	}
	unlock, err = lock.Wait(filepath.Join(c.dir, name+".lock"))
	return unlock, place.Unusable(err)
}
