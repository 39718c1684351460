"""man-page.py TEMPLATE PARTITA_CLI: prints the man page, with each command's own --help in it."""

import os
import re
import subprocess
import sys
from pathlib import Path


def ask(*words: str) -> str:
    english = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output(words, env=english, encoding="utf-8")


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")
    text = re.sub(r"[^ -~]", lambda match: rf"\[u{ord(match[0]):04X}]", text)
    return r"\&" + text if text.startswith((".", "'")) else text


def section(help_text: str, title: str) -> list[str]:
    """Returns the indented lines under a title of GOption's help."""
    match = re.search(rf"^{title}:\n((?:  .*\n)+)", help_text, re.MULTILINE)
    return [line.strip() for line in match[1].splitlines()] if match else []


def format_options(lines: list[str]) -> list[str]:
    page = []
    for line in lines:
        option, meaning = re.split(r"\s{2,}", line, maxsplit=1)
        flag, equals, value = map(escape, option.partition("="))
        page += [".TP", rf"\fB{flag}{equals}\fI{value}\fR", escape(meaning) + "."]
    return page


def format_command(help_text: str, imports: list[str]) -> list[str]:
    usage = section(help_text, "Usage")[0].removeprefix("partita-cli ")
    summary = help_text.split("\n\n")[1]
    page = [f".SS {escape(usage)}", escape(summary) + "."]
    if section(help_text, "Import Options"):
        page.append("It takes the import options too.")
    common = {line.split()[0] for line in imports}
    renamed = [line for line in section(help_text, "Import Options")
               if line.split()[0] not in common]
    page += format_options(section(help_text, "Application Options") + renamed)
    return [*page, ".PP", ".EX", *map(escape, section(help_text, "Example")), ".EE"]


def ask_helps(cli: str, command: str) -> list[str]:
    """Returns the help of a command or, if that refers to the help of its verbs, theirs."""
    text = ask(cli, command, "--help-all")
    verbs = re.findall(rf"{command} (\w+) --help$", text, re.MULTILINE)
    return [ask(cli, command, verb, "--help-all") for verb in verbs] or [text]


def main() -> None:
    template, cli = sys.argv[1:]
    commands = re.findall(r"^  ([a-z-]+) ", ask(cli, "--help"), re.MULTILINE)
    helps = [text for command in commands for text in ask_helps(cli, command)]
    imports = section(helps[0], "Import Options")

    page = Path(template).read_text(encoding="utf-8")
    lines = [line for text in helps for line in format_command(text, imports)]
    page = page.replace("@COMMANDS@", "\n".join(lines))
    sys.stdout.write(page.replace("@IMPORT_OPTIONS@", "\n".join(format_options(imports))))


if __name__ == "__main__":
    main()
