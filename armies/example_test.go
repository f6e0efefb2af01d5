package armies_test

import (
	"context"
	"fmt"
	"log"

	"truce/armies"
)

func Example() {
	layout, err := armies.ParseLayout([]byte(`
		[[army]]
		camps = [ [[0, 0], ["1/3", 0], [0, "1/3"]] ]

		[[army]]
		camps = [ [["1/3", 1], ["1/3", "2/3"], ["2/3", 1]] ]`))
	if err != nil {
		log.Fatal(err)
	}
	report, err := layout.Measure(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Peaceful, report.Score)
	// Output: true 1/18
}

func ExamplePreset() {
	layout, err := armies.Preset("two-ainley")
	if err != nil {
		log.Fatal(err)
	}
	report, err := layout.Measure(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	for i, army := range layout.Armies {
		fmt.Println(army.Name, report.Armies[i].SafeArea)
	}
	// Output:
	// Red 7/48
	// Green 7/48
}
