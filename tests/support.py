"""Paths and helpers that tests of every layer share."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"


def read_jsonl(name):
    return [json.loads(line) for line in (DATA / name).read_text().splitlines()]
