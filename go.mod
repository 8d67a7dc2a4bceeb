module mazesolver

go 1.26.8

require (
	golang.org/x/image v0.49.0
	golang.org/x/text v0.45.0
)

require golang.org/x/sys v0.51.0 // indirect
