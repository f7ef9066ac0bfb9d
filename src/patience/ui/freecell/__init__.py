"""FreeCell in the window."""
