"""FreeCell and peg solitaire."""

__version__ = "1.0.0"
