package mazefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
)

// Where things lie in a PNG, whose first chunk is always its header.
const (
	pngHeaderAt    = 12
	pngWidthAt     = 16
	pngDepthAt     = 24
	pngInterlaceAt = 28
	pngChecksumAt  = 29
	pngHeaderEnd   = 33
)

// decodeOneBit decodes a PNG of one bit a pixel, as large mazes usually are, in
// half the usual time. For any other picture, or on any error, it returns nil.
//
// The standard decoder spends that half unpacking pixel by pixel. Told that the
// picture has eight bits a pixel and is an eighth as wide, it hands over the same
// rows still packed.
func decodeOneBit(ctx context.Context, data []byte, width int) image.Image {
	if !bytes.HasPrefix(data, []byte("\x89PNG")) || len(data) < pngHeaderEnd || data[pngDepthAt] != 1 || data[pngInterlaceAt] != 0 {
		return nil
	}
	rowBytes, header := (width+7)/8, bytes.Clone(data[:pngHeaderEnd])
	header[pngDepthAt] = 8
	binary.BigEndian.PutUint32(header[pngWidthAt:], uint32(rowBytes))
	binary.BigEndian.PutUint32(header[pngChecksumAt:], crc32.ChecksumIEEE(header[pngHeaderAt:pngChecksumAt]))
	decoded, _ := png.Decode(cancellable{ctx, io.MultiReader(bytes.NewReader(header), bytes.NewReader(data[pngHeaderEnd:]))})

	var packed []byte
	img := &image.Paletted{Stride: 8 * rowBytes, Palette: color.Palette{color.Black, color.White}}
	switch typed := decoded.(type) {
	case *image.Gray:
		packed = typed.Pix
	case *image.Paletted:
		packed = typed.Pix
		copy(img.Palette, typed.Palette)
	default:
		return nil
	}
	var eights [256]uint64
	for bits := range eights {
		for i := range 8 {
			eights[bits] |= uint64(bits>>(7-i)&1) << (8 * i)
		}
	}
	img.Rect, img.Pix = image.Rect(0, 0, width, decoded.Bounds().Dy()), make([]byte, 8*len(packed))
	for i, bits := range packed {
		binary.LittleEndian.PutUint64(img.Pix[8*i:], eights[bits])
	}
	return img
}
