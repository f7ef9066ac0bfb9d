"""What both games share, free of Qt and of files."""
