"""Runs the tests on Linux as if it were a Mac. Arguments go to pytest.

Every Python process of the run, the program's own included, starts with systems/as_darwin.py. What that cannot show
is listed in docs/packaging.md.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        # An environment of its own, since a test may start the program with another PYTHONPATH.
        venv.create(folder, symlinks=True)
        packages = Path(sysconfig.get_path("purelib", vars={"base": folder}))
        (packages / "as_darwin.py").symlink_to(HERE / "systems" / "as_darwin.py")
        start = f"import site; site.addsitedir({sysconfig.get_path('purelib')!r}); import as_darwin\n"
        (packages / "darwin.pth").write_text(start)
        # Like a Mac's, this sound output is always there. Otherwise ALSA would complain that it has none.
        Path(folder, "alsa.conf").write_text("pcm.default { type null }")
        os.environ["ALSA_CONFIG_PATH"] = str(Path(folder, "alsa.conf"))
        python = Path(folder, "bin", "python")
        subprocess.run([python, "-c", "import sys; assert sys.platform == 'darwin'"], check=True)
        return subprocess.call([python, "-m", "pytest", *sys.argv[1:]], cwd=HERE.parents[1])


if __name__ == "__main__":
    sys.exit(main())
