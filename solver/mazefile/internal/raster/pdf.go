package raster

import (
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"mazesolver/solver/internal/words"
)

const (
	// drawnSide in pixels gives an A4 page about 190 to the inch, at which a hairline still shows.
	drawnSide = 2200
	// drawingTime is far more than a page takes.
	drawingTime = time.Minute
	// pdfMemoryPages of 64 KiB make 512 MB.
	pdfMemoryPages = 8192
)

var errTooSlow = errors.New("drawing the page took more than a minute, and was stopped")

// limited runs work that may be slow to stop, and gives up on it at once if it is cancelled or overdue.
// The work starts the clock when it turns to the file.
func limited(ctx context.Context, work func(ctx context.Context, startClock func()) (image.Image, int, error)) (image.Image, int, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	startClock := func() {
		clock := time.AfterFunc(drawingTime, func() { cancel(errTooSlow) })
		context.AfterFunc(ctx, func() { clock.Stop() })
	}
	type result struct {
		img   image.Image
		pages int
		err   error
	}
	done := make(chan result, 1)
	go func() {
		var r result
		defer func() { done <- r }()
		defer refusePanic(&r.err)
		r.img, r.pages, r.err = work(ctx, startClock)
	}()
	select {
	case r := <-done:
		return r.img, r.pages, r.err
	case <-ctx.Done():
		return nil, 0, context.Cause(ctx)
	}
}

// compiledRenderer spares each PDF but a user's first some seconds of compiling.
var compiledRenderer = sync.OnceValue(func() wazero.CompilationCache {
	if folder, err := os.UserCacheDir(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(folder, "app.mazesolver.MazeSolver", "pdf")); err == nil {
			return cache
		}
	}
	return wazero.NewCompilationCache()
})

// decodePDF runs PDFium as WebAssembly, with no folder mounted and no way to the network.
func decodePDF(ctx context.Context, data []byte, page int) (image.Image, int, error) {
	return limited(ctx, func(ctx context.Context, startClock func()) (image.Image, int, error) {
		pool, err := webassembly.Init(webassembly.Config{
			Context: ctx, MaxTotal: 1, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
			RuntimeConfig: wazero.NewRuntimeConfig().
				WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
				WithCompilationCache(compiledRenderer()).WithMemoryLimitPages(pdfMemoryPages).WithCloseOnContextDone(true),
		})
		if err != nil {
			return nil, 0, fmt.Errorf("the PDF renderer could not start: %w", err)
		}
		defer func() { _ = pool.Close() }()
		pdfium, err := pool.GetInstance(drawingTime)
		if err != nil {
			return nil, 0, fmt.Errorf("the PDF renderer could not start: %w", err)
		}
		defer func() { _ = pdfium.Close() }()

		startClock()
		opened, err := pdfium.OpenDocument(&requests.OpenDocument{File: &data})
		if errors.Is(err, pdferrors.ErrPassword) {
			return nil, 0, errors.New("the PDF needs a password: save a copy without one")
		} else if err != nil {
			return nil, 0, damaged(err)
		}
		count, err := pdfium.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
		if err != nil {
			return nil, 0, damaged(err)
		}
		if page > count.PageCount {
			return nil, 0, fmt.Errorf("there is no page %d: the file has %s", page, words.Count(count.PageCount, "page"))
		}
		drawn, err := pdfium.RenderPageInPixels(&requests.RenderPageInPixels{
			Page: requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document, Index: page - 1}}, Width: drawnSide, Height: drawnSide,
		})
		if err != nil {
			return nil, 0, damaged(err)
		}
		defer drawn.Cleanup()
		return onPaper(drawn.Result.RenderedImage), count.PageCount, nil
	})
}

// onPaper returns a copy, since the renderer's memory goes with it.
func onPaper(img image.Image) *image.RGBA {
	paper := image.NewRGBA(img.Bounds())
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect, img, image.Point{}, draw.Over)
	return paper
}
