"""A private desktop for window tests: Xvfb and a session bus, which end with this process."""

import atexit
import os
import shutil
import subprocess
import tempfile


def _stop(process):
    process.terminate()
    process.wait()


def _serve(*command):
    """Starts a server that prints its address once it is ready, and returns that."""
    process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    atexit.register(_stop, process)
    address = process.stdout.readline().decode().strip()
    if not address:
        raise RuntimeError(f"{command[0]} did not start")
    return address


def start():
    runtime = tempfile.mkdtemp(prefix="partita-desktop-")
    atexit.register(shutil.rmtree, runtime, ignore_errors=True)
    for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "GTK_A11Y"):
        os.environ.pop(name, None)
    os.environ.update(XDG_RUNTIME_DIR=runtime, GSETTINGS_BACKEND="memory", GIO_USE_VFS="local")
    # The desktop's own programs are not under test.
    os.environ.pop("G_DEBUG", None)
    os.environ["DISPLAY"] = ":" + _serve(
        "Xvfb", "-displayfd", "1", "-screen", "0", "2600x1600x24", "-nolisten", "tcp", "-noreset"
    )
    os.environ["DBUS_SESSION_BUS_ADDRESS"] = _serve(
        "dbus-daemon", "--session", "--nofork", "--print-address=1"
    )
