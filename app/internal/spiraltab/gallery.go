package spiraltab

import (
	"context"
	"fmt"
	"image"
	"image/draw"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2/theme"

	"truce/app/internal/controls"
	"truce/app/internal/document"
	"truce/internal/count"
	"truce/internal/savefile"
	"truce/internal/sketch"
	"truce/internal/text"
	"truce/sim"
	"truce/sim/board"
	"truce/sim/edit"
	"truce/sim/grid"
	"truce/sim/picture"
)

// recentGame is a recent file that holds a spiral game.
type recentGame struct {
	path string
	board.Bookmark
}

// showGallery offers the favorites, the recent files and the presets, once it has looked into the files.
func (t *Tab) showGallery() {
	if t.galleryPending {
		return
	}
	t.galleryPending = true
	paths := t.page.Files.Recent()
	var recent []recentGame
	t.page.Tasks.Background(func(ctx context.Context) error {
		for _, path := range paths {
			if b, ok := peekAtGame(ctx, path); ok {
				recent = append(recent, recentGame{path, b})
			}
		}
		return nil
	}, func(error) {
		t.galleryPending = false
		t.page.Dialogs.ShowGallery("Scenarios", "Click one, or use the arrows and Return. A star (*) keeps it among the favorites.",
			func() []controls.GalleryGroup { return t.galleryGroups(recent) })
	})
}

// peekAtGame reads what a file says of its game, if it has one. It leaves a saved run's board unread.
func peekAtGame(ctx context.Context, path string) (b board.Bookmark, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return b, false
	}
	defer file.Close()
	if header, err := savefile.ReadHeader(file); err == nil {
		b, err = board.ParseBookmark(header)
		return b, err == nil
	}
	doc, _ := document.Opener{Expected: document.Spiral}.OpenFile(ctx, path)
	game, ok := doc.Content.(document.Game)
	return game.Bookmark, ok
}

func (t *Tab) galleryGroups(recent []recentGame) []controls.GalleryGroup {
	groups := []controls.GalleryGroup{{Title: "Favorites"}, {Title: "Recent files"}, {Title: "Knights"}, {Title: "Other pieces"}, {Title: "Hexagons"}}
	favorites, files, knights, others, hexagons := &groups[0], &groups[1], &groups[2], &groups[3], &groups[4]
	add := func(group *controls.GalleryGroup, s sim.Scenario) {
		item := t.galleryItem(string(s.TOML()), s, previewMoves(s))
		item.OnChosen = func() { t.loadScenario(s) }
		group.Items = append(group.Items, item)
	}
	for _, s := range t.favorites.all() {
		add(favorites, s)
	}
	for _, r := range recent {
		moves := previewMoves(r.Scenario)
		if r.Moves > 0 {
			moves = min(moves, r.Moves)
		}
		item := t.galleryItem(string(r.Scenario.TOML()), r.Scenario, moves)
		item.Title, item.Hint = text.Printable(filepath.Base(r.path)), text.Printable(r.path)
		item.OnChosen = func() { t.page.Files.Open(r.path) }
		files.Items = append(files.Items, item)
	}
	knight := sim.Presets()[0].Players[0].Piece
	for _, s := range sim.Presets() {
		switch {
		case s.Board == sim.Hex:
			add(hexagons, s)
		case slices.ContainsFunc(s.Players, func(p sim.Player) bool { return !p.Piece.Equal(knight) }):
			add(others, s)
		default:
			add(knights, s)
		}
	}
	return groups
}

// previewMoves returns how far to play for a thumbnail: far enough to show a pattern, and soon done.
func previewMoves(s sim.Scenario) int64 {
	if hasRiders(s) {
		return 2000
	}
	return 3_000_000
}

// galleryItem returns the tile of a scenario at a move. id tells the scenario from the gallery's others.
// Its caller says what choosing it does.
func (t *Tab) galleryItem(id string, s sim.Scenario, moves int64) controls.GalleryItem {
	look, budget := t.look.current(), int64(t.page.Backends.Memory)
	look.Hidden = 0
	return controls.GalleryItem{
		Key:   fmt.Sprint(moves, look.Colors, look.Empty, controls.IsDark(), id),
		Title: nameOf(s), Caption: describeGame(s), Hint: s.Description,
		Picture: func(ctx context.Context, side int) (image.Image, error) {
			run, err := board.NewRun(s, board.Options{Memory: budget})
			if err == nil {
				err = run.PlayTo(ctx, moves, nil)
			}
			if err != nil {
				return nil, err
			}
			return thumbnail(picture.Scene{Board: run.Board(), Scenario: s, Look: look}, side), nil
		},
		Diagram: func(d *sketch.Sketch) {
			d.Underlay = func(dst *image.RGBA) {
				rules := picture.RulesDiagram(s, dst.Rect.Size(), controls.ThemeColor(theme.ColorNameBackground))
				draw.Draw(dst, dst.Rect, rules, image.Point{}, draw.Src)
			}
		},
		Current: nameOf(s) == nameOf(t.scenario()) && s.SameGame(t.scenario()),
		Starred: t.favorites.has(s),
		OnStarred: func() {
			t.favorites.toggle(s)
			t.showStar()
		},
	}
}

func thumbnail(scene picture.Scene, side int) image.Image {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	cellsPerPixel := scene.Board.Region().Width() / float64(side)
	if cellsPerPixel >= 6 { // then a whole number, which shows less moiré, cuts off only the rim
		cellsPerPixel = math.Floor(cellsPerPixel)
	}
	new(picture.Screen).Paint(img, scene, grid.View{Scale: 1 / cellsPerPixel}, picture.Marks{})
	return img
}

// describeGame gives the number of players and, if their threats follow a pattern, its name.
func describeGame(s sim.Scenario) string {
	players := count.Of(int64(len(s.Players)), "player")
	if pattern, ok := edit.PatternOf(s); ok {
		return players + ", threats: " + text.Fold(pattern.Name)
	}
	return players
}

func (t *Tab) toggleStar() {
	t.favorites.toggle(t.scenario())
	t.showStar()
	if t.starred {
		t.page.Notices.Show("This scenario is now among the favorites in the gallery")
	}
}

// showStar shows whether the scenario is among the favorites.
func (t *Tab) showStar() {
	t.starred = t.favorites.has(t.scenario())
	t.sidebar.star.Refresh()
	t.page.Menus.RefreshChecks()
}

func (t *Tab) loadScenario(s sim.Scenario) {
	t.page.ConfirmDiscard(func() { t.Load(document.Document{Content: document.Game{Bookmark: board.Bookmark{Scenario: s}}}) })
}

// loadPaused shows a scenario at a move, in the colors that are in force.
func (t *Tab) loadPaused(s sim.Scenario, moves int64) {
	look := t.look.chosen
	look.Hidden = 0
	t.Load(document.Document{Kind: document.Picture, Content: document.Game{Bookmark: board.Bookmark{Scenario: s, Moves: moves, Look: look}}})
}

func (t *Tab) loadRandom() {
	t.loadScenario(edit.Random(rand.New(rand.NewPCG(rand.Uint64(), 0)), t.scenario().Board))
}
