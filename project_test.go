package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"truce/assets"
	"truce/internal/version"
)

func TestImportRules(t *testing.T) {
	const gl = `github.com/go-gl/|runtime/cgo`
	for packages, banned := range map[string]string{
		"./sim/...":                `fyne.io/|truce/(armies|app|internal/gpu)|` + gl,
		"./armies/...":             `fyne.io/|truce/(sim|app|internal/gpu)|` + gl,
		"./internal/...":           `fyne.io/|truce/app`,
		"./internal/gpu/...":       `truce/(armies|app)`,
		"./app/cli":                `fyne.io/`,
		"./app/internal/widgets":   `truce/app/|truce/internal/(runner|document|backend)`,
		"./app/internal/spiraltab": `truce/app/internal/(armies|hex)tab`,
		"./app/internal/armiestab": `truce/app/internal/(spiral|hex)tab`,
		"./app/internal/hextab":    `truce/app/internal/(spiral|armies)tab`,
		".":                        `truce/internal/(oracle|gpu/gputest)`,
	} {
		// Tests' own helpers may import anything.
		list := exec.Command("go", "list", "-f", `{{if not (eq .Name "oracle" "gputest")}}{{range .Deps}}{{println .}}{{end}}{{end}}`, packages)
		list.Env = append(os.Environ(), "CGO_ENABLED=1")
		imported, err := list.Output()
		if err != nil || len(imported) == 0 {
			t.Fatalf("%s: %v", packages, err)
		}
		if found := regexp.MustCompile(`(?m)^(` + banned + `).*`).Find(imported); found != nil {
			t.Errorf("%s depends on %s", packages, found)
		}
	}
}

func TestThePackageIsOfThisRelease(t *testing.T) {
	file, _ := os.ReadFile("FyneApp.toml")
	icon := regexp.MustCompile(`Icon = "(.*)"`).FindSubmatch(file)
	if picture, _ := os.ReadFile(string(icon[1])); string(picture) != string(assets.Icon()) || !strings.Contains(string(file), `Version = "`+version.Version+`"`) {
		t.Errorf("FyneApp.toml has another icon or version:\n%s", file)
	}
}
