package dialogs

import (
	"path/filepath"

	"mazesolver/gui/internal/kit"
	"mazesolver/gui/internal/workspace"
)

// ShowExportVerdicts asks where to write the checked answers as CSV.
func ShowExportVerdicts(shell *kit.Shell, ws *workspace.Workspace, chooser *Chooser) {
	remark := "A table with a row for each answer, for a spreadsheet."
	var suggested string
	if ws.Set != nil {
		suggested = ws.Set.Folder + "-verdicts.csv" // beside the folder, where it is not taken for a maze
	} else {
		suggested = chooser.suggestedName(ws.Doc, "-verdicts", ".csv")
	}
	chooser.askDestination("Export the verdicts", "Export", suggested, remark, func(name string) {
		ws.ExportReports(name, func() { shell.Toast.Show("Exported " + filepath.Base(name)) })
	})
}
