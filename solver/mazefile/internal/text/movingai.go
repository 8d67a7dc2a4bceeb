package text

import (
	"slices"
	"strings"

	"mazesolver/solver/mazefile/internal/reading"
)

// movingAIRoles is that format's terrain, for someone on foot. Its G and S are
// ground and swamp, not ends.
var movingAIRoles = map[string]reading.Role{
	".": reading.Open, "G": reading.Open, "S": reading.Open,
	"@": reading.Wall, "O": reading.Wall, "T": reading.Wall, "W": reading.Wall,
}

// movingAITable reads the maps of the Moving AI pathfinding benchmarks. It returns
// nil for other text.
func movingAITable(text string, lines []line) *table {
	lines = filled(lines)
	top := lines[:min(len(lines), 5)]
	last := slices.IndexFunc(top, func(l line) bool { return strings.TrimSpace(l.text) == "map" })
	if last < 1 || last+1 == len(lines) || !strings.HasPrefix(top[0].text, "type ") {
		return nil
	}
	t := lineTable(text, lines[last+1:], func(l line, cells []cell) []cell { return splitPacked(trimLine(l), cells) })
	t.style, t.roles = "Moving AI map", movingAIRoles
	return t
}
