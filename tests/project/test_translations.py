"""After changing a visible string, run build-aux/update-translations and translate it."""

import re
import subprocess
import sys

from cli import SIX, SOURCE, CliTest

PO = SOURCE / "po"
LANGUAGES = ("ru", "zh_CN")


class Translations(CliTest):
    def test_the_template_and_its_list_of_files_are_fresh(self):
        script = SOURCE / "build-aux/update-translations"
        subprocess.run([sys.executable, script, "--into", self.folder], check=True)
        for name in ("POTFILES", "partita.pot"):
            fresh, kept = ((folder / name).read_text().splitlines() for folder in (self.folder, PO))
            self.assertEqual(set(fresh) ^ set(kept), set(), f"po/{name} is stale")

    def test_every_string_is_translated_with_its_placeholders(self):
        self.assertEqual(tuple((PO / "LINGUAS").read_text().split()), LANGUAGES)
        for language in LANGUAGES:
            catalogue = PO / f"{language}.po"
            for command in (["msgcmp", catalogue, PO / "partita.pot"],
                            ["msgfmt", "--check-format", "-o", self.folder / "out.mo", catalogue]):
                done = subprocess.run(command, capture_output=True, encoding="utf-8")
                self.assertEqual(done.returncode, 0, done.stderr)

    def test_people_get_their_language_and_scripts_do_not(self):
        words = ("solve", self.write("six.csv", SIX), "--speedup", 2)
        for language, letters in zip(LANGUAGES, ("[а-я]", "[一-龥]")):
            env = {"LANGUAGE": language}
            self.assertRegex(self.cli(*words, env=env).stdout, letters)
            self.assertIsNone(re.search(letters, self.ask(*words, env=env)["reason"]))
