package native

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/godbus/dbus/v5"
)

const (
	portal = "org.freedesktop.portal"
	// portalPatience is for a portal that has to be started. One that takes longer is broken.
	portalPatience = 5 * time.Second
	// The statuses of its response.
	chosen, cancelled = 0, 1
)

// Ask shows the desktop portal's dialog, and returns the name chosen, or "" if it was cancelled.
func Ask(r Request) (string, error) {
	bus, err := dbus.SessionBusPrivateNoAutoStartup()
	if err != nil {
		return "", ErrNoDialog
	}
	defer func() { _ = bus.Close() }()
	if bus.Auth(nil) != nil || bus.Hello() != nil {
		return "", ErrNoDialog
	}
	// Listening comes first, since the response can overtake the call's own reply.
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	err = errors.Join(
		bus.AddMatchSignal(dbus.WithMatchInterface(portal+".Request"), dbus.WithMatchMember("Response")),
		bus.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged"), dbus.WithMatchArg(0, portal+".Desktop"), dbus.WithMatchArg(2, "")),
	)
	request, callErr := call(bus, r)
	if err != nil || callErr != nil {
		return "", ErrNoDialog
	}
	for signal := range signals {
		if signal.Path == request {
			return nameIn(signal)
		}
		if signal.Name == "org.freedesktop.DBus.NameOwnerChanged" { // the portal has gone
			break
		}
	}
	return "", ErrNoDialog
}

func call(bus *dbus.Conn, r Request) (request dbus.ObjectPath, err error) {
	method, owner := "OpenFile", ""
	options := map[string]dbus.Variant{
		"directory":      dbus.MakeVariant(r.Kind == OpenFolder),
		"current_folder": dbus.MakeVariant([]byte(r.Folder + "\x00")),
	}
	if r.Kind == SaveFile {
		method, options["current_name"] = "SaveFile", dbus.MakeVariant(r.Name)
	}
	if r.Owner != 0 {
		owner = fmt.Sprintf("x11:%x", r.Owner)
	}
	ctx, cancel := context.WithTimeout(context.Background(), portalPatience)
	defer cancel()
	desktop := bus.Object(portal+".Desktop", "/org/freedesktop/portal/desktop")
	err = desktop.CallWithContext(ctx, portal+".FileChooser."+method, 0, owner, r.Title, options).Store(&request)
	return request, err
}

func nameIn(response *dbus.Signal) (string, error) {
	var status uint32
	var results map[string]dbus.Variant
	if err := dbus.Store(response.Body, &status, &results); err != nil {
		return "", ErrNoDialog
	}
	uris, _ := results["uris"].Value().([]string)
	if status != chosen || len(uris) == 0 {
		if status == cancelled || results["uris"].Value() != nil { // some give another status for a dialog that is closed
			return "", nil
		}
		return "", ErrNoDialog
	}
	file, err := url.Parse(uris[0])
	if err != nil {
		return "", ErrNoDialog
	}
	return file.Path, nil
}
