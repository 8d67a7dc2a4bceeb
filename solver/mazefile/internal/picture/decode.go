package picture

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	// Each of these registers its format.
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp" // and so does this

	"mazesolver/solver/internal/words"
	"mazesolver/solver/render"
)

func isPicture(data []byte) bool {
	for _, magic := range []string{"\x89PNG", "GIF87a", "GIF89a", "\xFF\xD8\xFF"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return true
		}
	}
	// "BM" can begin a text too, but not with the zeros that end a BMP's header size.
	const headerSizeHigh = 16
	return len(data) > headerSizeHigh+2 && bytes.HasPrefix(data, []byte("BM")) && data[headerSizeHigh] == 0 && data[headerSizeHigh+1] == 0
}

// decodePicture checks the size that a picture claims before it takes the memory.
func decodePicture(ctx context.Context, data []byte) (img image.Image, kind string, err error) {
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	if err == nil {
		width, height := config.Width, config.Height
		if width < 1 || height < 1 {
			return nil, "", errors.New("the picture is empty")
		}
		if width > render.MaxPixels/height {
			return nil, "", fmt.Errorf("a picture of %s × %s pixels is past the limit of 250 million", words.Number(width), words.Number(height))
		}
		img = decodeOneBit(ctx, data, config)
		if img == nil {
			img, _, err = image.Decode(cancellable{ctx, bytes.NewReader(data)})
		}
	}
	if err != nil {
		return nil, "", fmt.Errorf("the picture is damaged, or of a kind that is not read (%w)", err)
	}
	if img.Bounds().Min != (image.Point{}) || img.Bounds().Empty() {
		return nil, "", errors.New("the picture's first frame does not fill it")
	}
	return img, kind, nil
}

// cancellable stops a decoder that knows nothing of contexts.
type cancellable struct {
	ctx context.Context
	r   io.Reader
}

func (c cancellable) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.r.Read(p)
}
