"""Plays the students of a homework."""

import io
import json
import zipfile


def read_key(folder):
    """Returns each student's task, solved."""
    return json.loads((folder / "key.json").read_text())["tasks"]


def hand_in(path, document, **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**document, **changes}))


DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def answer_line(variant, numbers):
    """Returns the one-line answer that has these digits for its tasks."""
    digits = "".join(DIGITS[number] for number in numbers)
    whole = 0
    for symbol in variant.replace("L", "1") + digits + "00":
        whole = whole * 32 + DIGITS.index(symbol)
    check = (1 - whole) % 1021
    digits += DIGITS[check // 32] + DIGITS[check % 32]
    return "-".join(["PT", variant] + [digits[i:i + 4] for i in range(0, len(digits), 4)])


def zipped(files):
    """Returns a ZIP archive of a dict from names, or ZipInfo, to contents."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, json.dumps(content) if isinstance(content, dict) else content)
    return buffer.getvalue()
