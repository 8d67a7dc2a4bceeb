package prefs

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"mazesolver/solver"
	"mazesolver/solver/mazefile"
)

func loadText(t *testing.T, text string) Prefs {
	t.Helper()
	name := filepath.Join(t.TempDir(), "preferences.json")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(name)
}

// Every release must go on reading this.
const version1 = `{"version": 1, "width": 900, "height": 700, "theme": "dark", "algorithm": "dfs", "allPaths": true,
	"order": "ESWN", "manual": true, "showExplored": true, "thinWalls": true, "folder": "/mazes", "files": [
	{"name": "/mazes/a.txt", "start": {"Row": 1, "Col": 2}, "goal": {"Row": 3, "Col": 4}, "invert": true, "roles": {"#": "wall"}}]}`

func TestVersion1OpensWholeAndSurvivesSaving(t *testing.T) {
	want := Prefs{1, 900, 700, "dark", "dfs", true, "ESWN", true, true, true, "/mazes", []File{
		{"/mazes/a.txt", &solver.Point{Row: 1, Col: 2}, &solver.Point{Row: 3, Col: 4}, true, map[string]mazefile.Role{"#": mazefile.RoleWall}},
	}}
	got, name := loadText(t, version1), filepath.Join(t.TempDir(), "new", "preferences.json")
	if err := got.Save(name); err != nil || !reflect.DeepEqual(got, want) || !reflect.DeepEqual(Load(name), want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestDamageIsIgnored(t *testing.T) {
	for _, text := range []string{"", version1[:80], "[1]", `{"width": -5, "theme": 3, "files": [{}, {"name": "a", "roles": {"#": "lava"}}]}`} {
		if got := loadText(t, text); got.Width != 1024 || got.Theme != "" || len(got.Files) > 0 {
			t.Errorf("%q gave %+v", text, got)
		}
	}
}
