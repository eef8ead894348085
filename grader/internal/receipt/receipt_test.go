package receipt

import (
	"testing"
	"time"
)

func TestTheEarliestReceiptStands(t *testing.T) {
	dir, noon := t.TempDir(), time.Date(2027, 1, 15, 12, 0, 0, 0, time.UTC)
	for _, received := range []time.Time{{}, noon.Add(time.Hour), noon, noon.Add(2 * time.Hour), {}} {
		if err := Write(dir, received, "a test"); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := Read(dir); err != nil || !got.Received.Equal(noon) {
		t.Errorf("got %v, %v, want %v", got.Received, err, noon)
	}
}
