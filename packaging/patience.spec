"""PyInstaller's description of the program, for all three systems. build.py runs it, after drawing the icons."""

import importlib.metadata
import os
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from patience import __version__, assets

HERE = Path(SPECPATH)
ROOT = HERE.parent
STAGE = ROOT / "build" / "package"
WINDOWS, MAC = sys.platform == "win32", sys.platform == "darwin"
LANGUAGES = assets.languages()

# PyInstaller cannot see what a compiled module imports, so none of ours is left to chance.
MODULES = [
    ".".join(path.relative_to(ROOT / "src").with_suffix("").parts).removesuffix(".__init__")
    for pattern in ("*.py", "*.pyx")
    for path in (ROOT / "src").rglob(pattern)
    if path.stem != "__main__"
]
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "tkinter", "unittest", "pydoc", "readline", "curses", "decimal"),
    *("asyncio", "multiprocessing", "xml", "setuptools", "Cython", "PySide6.QtOpenGL", "PySide6.QtDBus"),
    *("numpy", "cffi", "pycparser"),  # miniaudio needs only cffi's compiled part.
    *(() if WINDOWS else ("PySide6.QtNetwork",)),
]
PLUGINS = re.compile(
    r"plugins/(platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)|platformthemes/libqxdg"
    r"|platforminputcontexts/lib(compose|ibus)|wayland-decoration-client/|wayland-shell-integration/libxdg)"
)
UNUSED_LIBRARIES = re.compile(
    r"Qt6?(Qml|Quick|Pdf|VirtualKeyboard|OpenGL|EglF|WlShell)|opengl32sw|api-ms-win|ucrtbase|^lib(ssl|crypto)"
    r"|^icu(uc|in|dt)\d*\.dll|^mscms\.dll"  # Windows has its own.
    + ("" if WINDOWS else r"|Qt6?Network")
)
# The rest of what Linux libraries link to is the system's, so that fonts and drivers are those of the desktop.
# But few desktops have all of the small xcb helpers. Expat comes with fontconfig, and Debian 12's needs glibc 2.36.
CARRIED_ON_LINUX = re.compile(
    r"lib(python|ffi|lzma|bz2|sqlite3|z\.|Qt6|icu|pyside|shiboken|xcb-(cursor|icccm|image|keysyms|render-util|util)\.)"
)


def is_wanted(name: str, _source: str, _kind: str) -> bool:
    name = name.replace(os.sep, "/")
    if "/plugins/" in name:
        return bool(PLUGINS.search(name))
    if name.startswith("PySide6/") and "/translations/" in name:
        codes = {*LANGUAGES, *(language.partition("_")[0] for language in LANGUAGES)}
        return name.endswith(tuple(f"qtbase_{code}.qm" for code in codes))
    if sys.platform == "linux" and re.fullmatch(r"lib[^/]*\.so.*", name) and not CARRIED_ON_LINUX.match(name):
        return False
    return not UNUSED_LIBRARIES.search(name)


def files_in(folder: str, pattern: str) -> list[tuple[str, str]]:
    found = (path for path in (ROOT / folder).rglob(pattern) if path.is_file() and "__pycache__" not in path.parts)
    return [(str(path), str("patience" / path.parent.relative_to(ROOT))) for path in found]


def compiled_by_mypyc(distribution: str) -> list[str]:
    """Such a package keeps its code in further modules, whose names differ by system and release."""
    files = importlib.metadata.files(distribution)
    return [".".join(file.parts).partition("__mypyc")[0] + "__mypyc" for file in files if "__mypyc" in file.name]


found = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT / "src")],
    hiddenimports=[*MODULES, "_cffi_backend", *collect_submodules("chardet"), *compiled_by_mypyc("chardet")],
    excludes=UNUSED_MODULES,
    datas=[
        *files_in("resources", "*"),
        *files_in("translations", "*.qm"),
        *collect_data_files("chardet", includes=["**/*.bin"]),
        (str(STAGE / "licences"), "licences"),
    ],
)
code = PYZ(found.pure)


def version_resource(file_name: str) -> object:
    """What Windows shows in a file's properties, and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    facts = {
        "ProductName": "Patience",
        "FileDescription": "Patience",
        "CompanyName": "The Patience developers",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": file_name,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*fact) for fact in facts.items()])
    parts = [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])]
    return info.VSVersionInfo(info.FixedFileInfo(filevers=numbers, prodvers=numbers), parts)


def executable(name: str, *, console: bool) -> EXE:
    return EXE(
        code,
        found.scripts,
        name=name,
        console=console,
        exclude_binaries=True,
        upx=False,
        icon=str(STAGE / "patience.ico") if WINDOWS else None,
        version=version_resource("patience.com" if console else "patience.exe") if WINDOWS else None,
        codesign_identity=os.environ.get("PATIENCE_SIGNING_IDENTITY") or None,
    )


executables = [executable("patience", console=not (WINDOWS or MAC))]
if WINDOWS:
    executables.append(executable("console", console=True))  # build.py renames it to patience.com.
folder = COLLECT(
    *executables,
    [entry for entry in found.binaries + found.datas if is_wanted(*entry)],
    name="patience",
    upx=False,
)
if MAC:
    BUNDLE(
        folder,
        name="Patience.app",
        icon=str(STAGE / "patience.icns"),
        bundle_identifier="org.patience-game.Patience",  # Apple allows no underscore.
        version=__version__,
        info_plist={
            "CFBundleLocalizations": [language.replace("_", "-") for language in LANGUAGES],
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
        },
    )
