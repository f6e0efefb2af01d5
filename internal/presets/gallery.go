package presets

import (
	"context"
	"sync"

	"truce/armies"
)

// Shelf is a part of the gallery.
type Shelf struct {
	Title string
	Names []string
}

// Shelves lists the built-in layouts.
var Shelves = []Shelf{
	{"Published", []string{
		"two-corner", "two-home-plates", "two-ainley", "three-symmetric", "three-0718", "four-home-plates",
		"five-0298", "five-pinwheel", "five-pinwheel-widened", "six-0104", "six-0133", "six-0140", "six-0211",
		"seven-0149", "eight-0115",
	}},
	{"The best that Truce's search has found", []string{
		"two-best", "three-best", "four-best", "five-best", "six-best", "seven-best", "eight-best", "nine-best",
		"ten-best", "eleven-best", "twelve-best", "thirteen-best", "fourteen-best", "fifteen-best", "sixteen-best",
	}},
	{"Examples", []string{"five-corners", "at-war"}},
}

// unreproduced holds the published values that their layouts do not reach.
var unreproduced = map[string]string{"five-pinwheel-widened": "0.031188383"}

// Exhibit is a built-in layout.
type Exhibit struct {
	Name      string
	Layout    armies.Layout // shared: clone it before changing it
	Report    armies.Report
	Published string // the published score, if that is not the true one
}

// LayoutNames lists the built-in layouts, shelf by shelf.
func LayoutNames() []string {
	var names []string
	for _, shelf := range Shelves {
		names = append(names, shelf.Names...)
	}
	return names
}

// FindLayout returns the built-in layout with a name, in any letter case.
func FindLayout(name string) (armies.Layout, error) {
	return find(name, LayoutNames(), "layouts/", armies.ParseLayout)
}

// Gallery returns every built-in layout, in the order of LayoutNames.
var Gallery = sync.OnceValue(func() []Exhibit {
	var gallery []Exhibit
	for _, name := range LayoutNames() {
		l, err := FindLayout(name)
		if err != nil {
			panic(err) // the files are part of the program
		}
		report, _ := l.Measure(context.Background()) // which never ends
		gallery = append(gallery, Exhibit{name, l, report, unreproduced[name]})
	}
	return gallery
})

// BestKnown returns the gallery's best score for a number of armies, if it has one.
func BestKnown(count int) (best armies.Number, known bool) {
	for _, e := range Gallery() {
		if len(e.Layout.Armies) == count && e.Report.Score.Cmp(best) > 0 {
			best, known = e.Report.Score, true
		}
	}
	return best, known
}
