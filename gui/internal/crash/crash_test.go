package crash

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestACrashIsMentionedOnce(t *testing.T) {
	if folder := os.Getenv("CRASH_INTO"); folder != "" {
		Record(folder)
		go panic("the test's own crash")
		select {}
	}
	folder := t.TempDir()
	Record(folder)()
	if report := Unmentioned(folder); report != "" {
		t.Fatalf("a clean run left %s", report)
	}

	child := exec.Command(os.Args[0], "-test.run=TestACrashIsMentionedOnce")
	child.Env = append(os.Environ(), "CRASH_INTO="+folder)
	if child.Run() == nil {
		t.Fatal("the child did not crash")
	}
	report, err := os.ReadFile(Unmentioned(folder))
	if err != nil || !strings.Contains(string(report), "the test's own crash") || Unmentioned(folder) != "" {
		t.Errorf("got %q, %v", report, err)
	}
}
