package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestEveryLinkAndPictureOfTheManualLeadsSomewhere(t *testing.T) {
	folder := t.TempDir()
	if _, err := Write(folder); err != nil {
		t.Fatal(err)
	}
	pages, _ := filepath.Glob(filepath.Join(folder, "*.html"))
	link, links := regexp.MustCompile(`(?:href|src)="([\w./-]+)(?:#([\w-]+))?"`), 0
	for _, page := range pages {
		text, _ := os.ReadFile(page)
		for _, match := range link.FindAllStringSubmatch(string(text), -1) {
			links++
			target, err := os.ReadFile(filepath.Join(folder, match[1]))
			if err != nil || match[2] != "" && !strings.Contains(string(target), `id="`+match[2]+`"`) {
				t.Errorf("%s has %s, which leads nowhere", filepath.Base(page), match[0])
			}
		}
	}
	if links == 0 {
		t.Error("no link was found")
	}
}
