package controls

import (
	"context"
	"image"
	"maps"
	"slices"
)

// pictureCache draws a gallery's pictures in the background, one at a time, and keeps them by key.
type pictureCache struct {
	worker  Worker
	onDrawn func()
	drawn   map[string]drawnPicture

	drawing *pictureJob // nil if none is being drawn
}

// drawnPicture is zero for a picture that is still to come.
type drawnPicture struct {
	image image.Image
	err   error
}

type pictureJob struct {
	key    string
	cancel func()
}

func newPictureCache(worker Worker, onDrawn func()) *pictureCache {
	return &pictureCache{worker: worker, onDrawn: onDrawn, drawn: map[string]drawnPicture{}}
}

func (c *pictureCache) get(key string) drawnPicture { return c.drawn[key] }

// want starts on the first picture of some items that is missing, and gives up on one that is not among them.
func (c *pictureCache) want(items []GalleryItem, side int) {
	const most = 300
	unwanted := func(key string, _ drawnPicture) bool {
		return !slices.ContainsFunc(items, func(item GalleryItem) bool { return item.Key == key })
	}
	if len(c.drawn) > most {
		maps.DeleteFunc(c.drawn, unwanted)
	}
	if c.drawing != nil && unwanted(c.drawing.key, drawnPicture{}) {
		c.drawing.cancel()
		c.drawing = nil
	}
	for _, item := range items {
		if _, done := c.drawn[item.Key]; !done && c.drawing == nil {
			c.draw(item, side)
		}
	}
}

func (c *pictureCache) draw(item GalleryItem, side int) {
	job := &pictureJob{key: item.Key}
	c.drawing = job
	var picture image.Image
	job.cancel = c.worker(func(ctx context.Context) (err error) {
		picture, err = item.Picture(ctx, side)
		return err
	}, func(err error) {
		if c.drawing == job {
			c.drawing = nil
			c.drawn[item.Key] = drawnPicture{picture, err}
			c.onDrawn()
		}
	})
}
