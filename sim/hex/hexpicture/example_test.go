package hexpicture_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

	"truce/sim/hex/hexpicture"
	"truce/sim/hex/savanna"
)

// Draw a new savanna, 600 pixels wide.
func ExampleScene_Export() {
	config := savanna.DefaultConfig()
	config.Width, config.Height = 40, 20
	state := savanna.New(config, savanna.Rows)
	scene := hexpicture.Scene{Savanna: state, Census: state.Count().Census}
	var file bytes.Buffer
	err := scene.Export(nil, 600).WritePNG(context.Background(), &file, nil)
	if err != nil {
		log.Fatal(err)
	}

	header, _ := png.DecodeConfig(&file)
	fmt.Println(header.Width, "×", header.Height)
	// Output: 600 × 352
}
