// Truce explores the patterns that chess-like pieces make on a numbered spiral.
// With no arguments it opens its window; truce --help lists the commands.
package main

import (
	"os"

	"truce/app"
	"truce/app/cli"
)

func main() { os.Exit(cli.Main(app.OpenWindow)) }
