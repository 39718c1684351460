"""Runs what build-aux/windows has built, in a Wine of its own."""

import getpass
import os
import shutil
import struct
import subprocess
import tempfile
import zipfile
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]
WORK = TOP / "build-windows"
PREFIX = WORK / "wine"
DRIVE = PREFIX / "drive_c"
USER = DRIVE / "users" / getpass.getuser()
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    "GSETTINGS_BACKEND": "registry",
    "LC_ALL": "C.UTF-8",
    "LANGUAGE": "",
}


def find_output(suffix):
    return max(WORK.glob("partita-*-windows" + suffix), key=os.path.getmtime)


def unzip(folder):
    """Makes the folder anew with the portable zip in it, and returns the folder of its programs."""
    shutil.rmtree(folder, ignore_errors=True)
    with zipfile.ZipFile(find_output(".zip")) as archive:
        archive.extractall(folder)
    return folder / "Partita/bin"


def windows_path(path):
    text = f"C:/{path.relative_to(DRIVE)}" if DRIVE in path.parents else f"Z:{path}"
    return text.replace("/", "\\")


def start(*words, variables={}, **options):
    """A word that is a Path is given as Windows writes it. The options are those of Popen."""
    words = [windows_path(word) if isinstance(word, Path) else str(word) for word in words]
    return subprocess.Popen(["wine", *words], env={**os.environ, **ENVIRONMENT, **variables},
                            **options)


def run(*words, data=b"", folder=None, **variables):
    """Output goes through files, since Wine's helpers would hold a pipe open."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        process = start(*words, variables=variables, cwd=folder, stdin=subprocess.PIPE, stdout=out,
                        stderr=err)
        process.communicate(data, timeout=1800)
        out.seek(0)
        err.seek(0)
        return subprocess.CompletedProcess(words, process.returncode, out.read(),
                                           err.read().decode(errors="replace"))


def _set_value(key, name, kind, value):
    run("reg", "add", key, "/f", "/v", name, "/t", kind, "/d", value).check_returncode()


def _set_system_font():
    """GTK needs one that exists. This LOGFONT is of 9 points, as on Windows."""
    font = struct.pack("<5i8x64s", -12, 0, 0, 0, 400, "DejaVu Sans".encode("utf-16-le"))
    _set_value(r"HKCU\Control Panel\Desktop\WindowMetrics", "MessageFont", "REG_BINARY", font.hex())


def _add_keyboard():
    subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-shared", TOP / "tests/windows/keyboard.c",
                    "-o", DRIVE / "windows/system32/keyboard.dll"], check=True)
    _set_value(r"HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409", "Layout File",
               "REG_SZ", "keyboard.dll")


def _add_gb18030():
    """Wine lacks this code page. GBK, under its number, has all its letters of two bytes."""
    table = bytearray(Path("/usr/share/wine/nls/c_936.nls").read_bytes())
    struct.pack_into("<H", table, 2, 54936)
    (DRIVE / "windows/system32/c_54936.nls").write_bytes(table)


def set_up():
    """Makes the prefix once, with stand-ins for what Windows has and Wine lacks."""
    font = DRIVE / "windows/Fonts/wqy-microhei.ttc"
    if font.exists():
        return
    run("wineboot", "--init").check_returncode()
    run("winecfg", "/v", "win10").check_returncode()
    for folder in USER.iterdir():
        if folder.is_symlink():  # Into the real home.
            folder.unlink()
            folder.mkdir()
    _set_system_font()
    _add_keyboard()
    _add_gb18030()
    shutil.copy("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", font)


def stop():
    """Ends every process in this prefix."""
    for option in ("--kill", "--wait"):
        subprocess.run(["wineserver", option], env={**os.environ, **ENVIRONMENT})
