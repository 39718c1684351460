"""Plays the students of a homework."""

import json


def read_key(folder):
    """Returns each student's task, solved."""
    return json.loads((folder / "key.json").read_text())["tasks"]


def hand_in(path, document, **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({**document, **changes}))
