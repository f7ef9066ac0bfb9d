"""The short cuts by which PySide is imported leave it whole."""

import os
import subprocess
import sys

import pytest

WRONG_CALL = """
import builtins, re, patience.ui
from PySide6.QtCore import QPoint
assert isinstance(re.compile("a" * 5000), re.Pattern) and builtins.compile.__name__ == "compile"
QPoint(1, 2).setX("three")
"""


def explains_a_wrong_call(cache):
    environment = os.environ | {"PATIENCE_CACHE_DIR": str(cache)}
    done = subprocess.run([sys.executable, "-c", WRONG_CALL], capture_output=True, text=True, env=environment)
    return "Supported signatures:\n  PySide6.QtCore.QPoint.setX(" in done.stderr


def stored(cache):
    return sorted((cache / "bytecode").iterdir())


def test_its_modules_are_compiled_only_once(tmp_path):
    assert explains_a_wrong_call(tmp_path) and stored(tmp_path)
    for path in stored(tmp_path):
        os.utime(path, (0, 0))
    assert explains_a_wrong_call(tmp_path)
    assert {path.stat().st_mtime for path in stored(tmp_path)} == {0}


@pytest.mark.parametrize("damage", ["cut", "changed", "of another module"])
def test_damaged_bytecode_is_made_again(tmp_path, damage):
    assert explains_a_wrong_call(tmp_path)
    whole = [path.read_bytes() for path in stored(tmp_path)]
    for index, path in enumerate(stored(tmp_path)):
        own = whole[index]
        kinds = {
            "cut": own[:-50],
            "changed": own[:-50] + b"\xff" * 9 + own[-41:],
            "of another module": whole[index - 1],
        }
        path.write_bytes(kinds[damage])
    assert explains_a_wrong_call(tmp_path)


def test_no_cache_folder_is_needed(tmp_path):
    (tmp_path / "file").touch()
    assert explains_a_wrong_call(tmp_path / "file")
