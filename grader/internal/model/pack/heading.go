package pack

import (
	"encoding/json"
	"io"
)

// Heading is what a stored pack says of itself.
type Heading struct{ ID, Title, Digest string }

// ReadHeading reads no further than it must, and checks nothing.
func ReadHeading(stored io.Reader) (heading Heading, err error) {
	decoder := json.NewDecoder(stored)
	if _, err := decoder.Token(); err != nil {
		return heading, err
	}
	for err == nil && decoder.More() && (heading.ID == "" || heading.Title == "" || heading.Digest == "") {
		var field json.Token
		switch field, err = decoder.Token(); {
		case err != nil:
		case field == "id":
			err = decoder.Decode(&heading.ID)
		case field == "title":
			err = decoder.Decode(&heading.Title)
		case field == "digest":
			err = decoder.Decode(&heading.Digest)
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	return heading, err
}
