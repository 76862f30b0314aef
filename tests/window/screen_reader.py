"""Plays a whole match as a screen reader's user does, from the real accessibility tree.

It is given the game's command, and prints each thing that it was told.
"""
from __future__ import annotations

import re
import subprocess
import sys
import time
from collections.abc import Iterator

# The game offers its tree only where the desktop says that something is listening.
subprocess.run(["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus",
                "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status", "string:ScreenReaderEnabled",
                "variant:boolean:true"], check=True, stdout=subprocess.DEVNULL)

import pyatspi  # noqa: E402
from gi.repository import GLib  # noqa: E402


def below(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    for child in filter(None, node):
        yield child
        yield from below(child)


def hear(pattern: str) -> tuple[pyatspi.Accessible, str]:
    """Waits for something whose name matches."""
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            for node in below(pyatspi.Registry.getDesktop(0)):
                if re.search(pattern, name := node.name or ""):
                    print(f"{node.getRoleName()}: {name}", flush=True)
                    return node, name
        except GLib.Error:
            pass  # A node went away while the tree was being read.
        time.sleep(0.1)
    sys.exit(f"never heard {pattern}")


def press(pattern: str) -> None:
    hear(pattern)[0].queryAction().doAction(0)


def key(name: str) -> None:
    subprocess.run(["xdotool", "key", name], check=True)


def play() -> None:
    pyatspi.Registry.registerEventListener(lambda event: print(f"announced: {event.any_data}"), "object:announcement")
    press("^PLAY$")
    hear("^Your fleet is placed")
    press("^Start the battle$")
    while hear("^(Your turn|Victory|Defeat)")[1].startswith("Your turn"):
        sector = hear(r"^Sector \d,\d: untried")[1].split()[1].rstrip(":")
        key("j")
        hear(f"^You: {sector} ")
        key("space")
    hear("^Play again$")


game = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
try:
    play()
finally:
    game.terminate()
    game.wait()
