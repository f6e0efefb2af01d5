package diagram_test

import (
	"bytes"
	"context"
	"fmt"
	"image/png"
	"log"

	"truce/armies"
	"truce/armies/diagram"
)

func ExampleExport_WritePNG() {
	layout, err := armies.Preset("twelve-best")
	if err != nil {
		log.Fatal(err)
	}
	report, err := layout.Measure(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	err = diagram.Export{Size: 600, Plain: true}.WritePNG(context.Background(), &file, layout, report, nil)
	if err != nil {
		log.Fatal(err)
	}

	config, _ := png.DecodeConfig(&file)
	fmt.Println(config.Width, "×", config.Height)
	// Output: 600 × 600
}

func ExampleExport_SVG() {
	layout, err := armies.Preset("twelve-best")
	if err != nil {
		log.Fatal(err)
	}
	report, err := layout.Measure(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	svg := diagram.Export{}.SVG(layout, report)
	fmt.Println(bytes.Count(svg, []byte("<svg ")), "picture, peaceful:", bytes.Contains(svg, []byte("Peaceful.")))
	// Output: 1 picture, peaceful: true
}
