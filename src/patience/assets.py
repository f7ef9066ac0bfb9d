"""Where the shipped files are: in a checkout, a wheel or a frozen program."""

from importlib import import_module
from pathlib import Path


def _folder(package: str) -> Path:
    # importlib.resources would do, but importing it costs a tenth of our start-up.
    return Path(next(iter(import_module(package).__path__)))


def resource(*parts: str) -> Path:
    return _folder("patience.resources").joinpath(*parts)


def translation(name: str) -> Path:
    return _folder("patience.translations") / name
