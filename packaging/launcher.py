"""The frozen program's entry point."""

import sys

from patience.cli import main

sys.exit(main())
