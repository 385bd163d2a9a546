package export

import (
	"compress/gzip"
	"errors"
)

// Size is what a player downloads, in bytes.
type Size struct {
	Gzipped int64 `json:"gzipped_bytes"` // of all but art and audio, each file by itself
	Assets  int64 `json:"asset_bytes"`
}

type counter struct{ bytes *int64 }

func (c counter) Write(data []byte) (int, error) {
	*c.bytes += int64(len(data))
	return len(data), nil
}

// Measure adds up an export's files.
func Measure(files []File) (size Size, err error) {
	for _, file := range files {
		if file.IsAsset {
			err = errors.Join(err, file.copyTo(counter{&size.Assets}))
		} else {
			packer := gzip.NewWriter(counter{&size.Gzipped})
			err = errors.Join(err, file.copyTo(packer), packer.Close())
		}
	}
	return size, err
}
