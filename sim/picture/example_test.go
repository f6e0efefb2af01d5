package picture_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

	"truce/sim"
	"truce/sim/picture"
)

// Play a preset, and write it as a PNG that Truce can open again.
func Example() {
	ctx := context.Background()
	scenario, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	scene, err := picture.Play(ctx, scenario, 100_000)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	err = picture.Export{Size: 800}.WritePNG(ctx, &file, scene, nil)
	if err != nil {
		log.Fatal(err)
	}

	config, _ := png.DecodeConfig(&file)
	fmt.Println(config.Width, "×", config.Height)
	// Output: 800 × 800
}
