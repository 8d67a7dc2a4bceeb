module mazesolver/solver/internal/bench

go 1.26.8

require mazesolver v0.0.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	golang.org/x/image v0.49.0 // indirect
	golang.org/x/sys v0.51.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace mazesolver => ../../..
