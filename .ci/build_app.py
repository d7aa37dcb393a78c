"""Freezes the game with PyInstaller and zips it. `.ci/package` and `.ci/windows` run this."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(PROJECT))

import pygame  # noqa: E402

from game import __version__  # noqa: E402
from game.cli.main import COMMANDS, IN_THE_APP  # noqa: E402
from game.ui.window import icon  # noqa: E402

NAME = "Ad Bandit"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
LICENSED = ("numpy", "pygame-ce", "charset-normalizer", "openpyxl", "python-dateutil")
UNUSED = ("PIL", "matplotlib", "rich", "scipy", "setuptools", "pkg_resources", "tkinter", "ssl")
MOST_MEGABYTES = 60


def freeze(scratch):
    """As a folder: a single file would unpack itself at every start."""
    picture = scratch / "icon.png"
    pygame.image.save(pygame.transform.smoothscale(icon(512), (512, 512)), picture)
    options = ["--name", NAME, "--windowed", "--noconfirm", "--log-level", "WARN"]
    options += ["--distpath", scratch / "dist", "--workpath", scratch, "--specpath", scratch]
    options += ["--add-data", f"{PROJECT / 'assets'}{os.pathsep}assets"]
    options += [f"--hidden-import=game.cli.commands.{COMMANDS[name][0]}" for name in IN_THE_APP]
    options += [f"--copy-metadata={name}" for name in LICENSED]
    options += [f"--exclude-module={name}" for name in UNUSED]
    if SYSTEM == "linux":  # which has no icons in programs, so the window sets its own
        # The player's graphics and sound drivers are built against the system's copies.
        strays = ("libstdc++.so.6", "libgcc_s.so.1")
    else:
        options += ["--icon", picture, "--osx-bundle-identifier", "game.ad-bandit"]
        strays = ()
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, PROJECT / "main.py"], check=True)
    for name in strays:
        (scratch / "dist" / NAME / "_internal" / name).unlink(missing_ok=True)
    return scratch / "dist" / (f"{NAME}.app" if SYSTEM == "macos" else NAME)


def zipped(app):
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = PROJECT / "dist" / f"ad-bandit-{__version__}-{SYSTEM}-{machine}"
    stem.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":  # a bundle's signature covers its links, which only ditto keeps
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, f"{stem}.zip"], check=True)
    else:
        for link in filter(Path.is_symlink, list(app.rglob("*"))):  # a zip would hold each twice
            link.unlink()
        shutil.make_archive(str(stem), "zip", app.parent, app.name)
    return Path(f"{stem}.zip")


with tempfile.TemporaryDirectory() as folder:
    archive = zipped(freeze(Path(folder)))
megabytes = archive.stat().st_size / 1e6
print(f"{archive.relative_to(PROJECT)}: {megabytes:.1f} MB")
if megabytes >= MOST_MEGABYTES:
    raise SystemExit(f"That is over the limit of {MOST_MEGABYTES} MB.")
