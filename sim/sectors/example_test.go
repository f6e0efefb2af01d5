package sectors_test

import (
	"context"
	"fmt"
	"log"

	"truce/sim"
	"truce/sim/picture"
	"truce/sim/sectors"
)

func ExampleMeasure() {
	ctx := context.Background()
	scenario, err := sim.Preset("two-knights")
	if err != nil {
		log.Fatal(err)
	}
	scene, err := picture.Play(ctx, scenario, 256_000_000)
	if err != nil {
		log.Fatal(err)
	}
	report, err := sectors.Measure(ctx, scene.Board)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range report.Sectors {
		fmt.Printf("%s: %s\n", s.Angles(), s.Describe(scenario))
	}
	// Output:
	// 0.0° to 180.0°: 100% Red
	// 180.0° to 360.0°: 100% Black
}
