"""The installer and the uninstaller."""

import shutil
import unittest

import screen
import wine

FOLDER = wine.USER / "AppData/Local/Programs/Partita"
SHORTCUT = wine.USER / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Partita.lnk"
UNINSTALL_KEY = r"Microsoft\Windows\CurrentVersion\Uninstall\Partita"
DOCUMENT = '{"format": "partita", "version": 1, "weights": [4, 5]}'

setUpModule = wine.set_up


def has_key(key, root="HKCU"):
    return wine.run("reg", "query", f"{root}\\Software\\{key}").returncode == 0


class Installer(unittest.TestCase):
    def install(self):
        self.assertEqual(wine.run(wine.find_output("-setup.exe"), "/S").returncode, 0)

    def setUp(self):
        self.addCleanup(shutil.rmtree, FOLDER)
        self.addCleanup(wine.stop)
        self.install()

    def test_the_start_menu_starts_it(self):
        wine.run("start", SHORTCUT).check_returncode()
        screen.wait_for("Six")
        self.assertTrue(has_key(UNINSTALL_KEY))
        self.assertFalse(has_key(UNINSTALL_KEY, "HKLM"))

    def test_a_document_opens_by_association_and_keeps_it_installed(self):
        # Windows looks among the user's own file types too, and Wine only among the machine's.
        for key in (r"\Software\Classes\.partita", r"\Software\Classes\Partita.Document"):
            wine.run("reg", "copy", "HKCU" + key, "HKLM" + key, "/s", "/f").check_returncode()
        document = wine.USER / "Documents/моя работа 图.partita"
        document.write_text(DOCUMENT)
        wine.run("start", document).check_returncode()
        screen.wait_for(document.stem)

        done = wine.run(FOLDER / "uninstall.exe", "/S", "_?=" + wine.windows_path(FOLDER))
        self.assertNotEqual(done.returncode, 0)
        self.assertTrue((FOLDER / "README.txt").exists())

    def test_upgrading_and_uninstalling_leave_documents_alone(self):
        document = FOLDER / "bin/work.partita"
        document.write_text(DOCUMENT)
        self.install()
        self.assertTrue(SHORTCUT.exists())

        wine.run(FOLDER / "uninstall.exe", "/S").check_returncode()
        screen.until(lambda: not has_key(UNINSTALL_KEY), "the uninstaller")
        self.assertEqual(sorted(FOLDER.rglob("*")), [document.parent, document])
        self.assertEqual(document.read_text(), DOCUMENT)
        self.assertFalse(SHORTCUT.exists())
        self.assertFalse(has_key(r"Classes\.partita"))
