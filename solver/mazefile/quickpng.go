package mazefile

import (
	"bytes"
	"compress/flate"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"
	"slices"
)

// decodeQuickly decodes the kinds of PNG that large mazes come in: grey or with a
// palette, at one or eight bits a pixel. It inflates on one processor while it
// unfilters on another, which the standard decoder does not. For any other
// picture, or on any error, it returns nil and leaves the verdict to that decoder.
func decodeQuickly(ctx context.Context, data []byte, config image.Config) image.Image {
	const depthAt, colourTypeAt, interlaceAt, grey = 24, 25, 28, 0
	if !bytes.HasPrefix(data, []byte("\x89PNG")) || len(data) <= interlaceAt || data[interlaceAt] != 0 {
		return nil
	}
	depth := int(data[depthAt])
	palette, hasPalette := config.ColorModel.(color.Palette)
	if depth != 1 && depth != 8 || !hasPalette && data[colourTypeAt] != grey {
		return nil
	}
	compressed, hasTransparency := imageData(data)
	if len(compressed) < 2 || !hasPalette && hasTransparency {
		return nil
	}
	for tone := 0; !hasPalette && tone < 1<<depth; tone++ {
		palette = append(palette, color.Gray{Y: uint8(tone * 255 / (1<<depth - 1))})
	}
	for len(palette) < 256 {
		palette = append(palette, color.Black) // as the standard decoder does for a short one
	}

	const zlibHeader = 2
	stride := 1 + (config.Width*depth+7)/8 // each line begins with its filter
	lines := readLines(flate.NewReader(cancellable{ctx, bytes.NewReader(compressed[zlibHeader:])}), config.Height, stride)
	if lines == nil {
		return nil
	}
	if depth == 1 {
		lines, stride = unpackBits(lines), 8*stride
	}
	return &image.Paletted{Pix: lines[8/depth:], Stride: stride, Rect: image.Rect(0, 0, config.Width, config.Height), Palette: palette}
}

// imageData joins a PNG's IDAT chunks. It returns nil if the file is damaged.
func imageData(png []byte) (compressed []byte, hasTransparency bool) {
	const signature, framing = 8, 12
	for rest := png[signature:]; len(rest) >= framing; {
		length := int64(binary.BigEndian.Uint32(rest))
		if length > int64(len(rest)-framing) || crc32.ChecksumIEEE(rest[4:8+length]) != binary.BigEndian.Uint32(rest[8+length:]) {
			break
		}
		switch string(rest[4:8]) {
		case "IDAT":
			compressed = append(compressed, rest[8:8+length]...)
		case "tRNS":
			hasTransparency = true
		case "IEND":
			return compressed, hasTransparency
		}
		rest = rest[framing+length:]
	}
	return nil, false
}

// readLines returns so many lines, unfiltered, or nil.
func readLines(inflated io.Reader, count, stride int) []byte {
	lines, batches := make([]byte, count*stride), make(chan []byte, 64)
	go func() {
		defer close(batches)
		for batch := range slices.Chunk(lines, stride*max(1, 1<<18/stride)) {
			if _, err := io.ReadFull(inflated, batch); err != nil {
				return
			}
			batches <- batch
		}
	}()
	above := make([]byte, stride-1)
	for batch := range batches {
		for line := range slices.Chunk(batch, stride) {
			if unfilter(line[0], line[1:], above) {
				count--
			}
			above = line[1:]
		}
	}
	if count > 0 {
		return nil
	}
	return lines
}

// unfilter undoes a PNG filter on a row of one-byte pixels, if it is a known one.
func unfilter(filter byte, row, above []byte) bool {
	const none, sub, up, average, paeth = 0, 1, 2, 3, 4
	var left, corner byte
	switch above = above[:len(row)]; filter {
	case none:
	case sub:
		for i := range row {
			left += row[i]
			row[i] = left
		}
	case up:
		for i := range row {
			row[i] += above[i]
		}
	case average:
		for i := range row {
			left = row[i] + byte((int(left)+int(above[i]))/2)
			row[i] = left
		}
	case paeth:
		for i := range row {
			left, corner = row[i]+paethGuess(left, above[i], corner), above[i]
			row[i] = left
		}
	default:
		return false
	}
	return true
}

func paethGuess(left, above, corner byte) byte {
	down, across := int(above)-int(corner), int(left)-int(corner)
	fromLeft, fromAbove, fromCorner := max(down, -down), max(across, -across), max(down+across, -down-across)
	switch {
	case fromLeft <= fromAbove && fromLeft <= fromCorner:
		return left
	case fromAbove <= fromCorner:
		return above
	}
	return corner
}

// unpackBits makes a byte of each bit, the highest first.
func unpackBits(packed []byte) []byte {
	var eights [256]uint64
	for bits := range eights {
		for i := range 8 {
			eights[bits] |= uint64(bits>>(7-i)&1) << (8 * i)
		}
	}
	unpacked := make([]byte, 8*len(packed))
	for i, bits := range packed {
		binary.LittleEndian.PutUint64(unpacked[8*i:], eights[bits])
	}
	return unpacked
}
