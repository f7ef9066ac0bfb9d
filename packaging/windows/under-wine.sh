#!/usr/bin/env bash
# The Windows build, on Debian:
#   under-wine.sh FOLDER package             builds the installer and the zip into dist/, and tries them
#   under-wine.sh FOLDER test [ARGUMENTS]    runs the tests; the arguments are those of pytest
# FOLDER keeps wine and its Python between runs.
# Needs a display, micromamba, .venv (python tools/dev.py test), and these packages:
#   wine wine64 nsis gcc-mingw-w64-x86-64 fonts-liberation2 fonts-dejavu-core fonts-noto-cjk
set -euo pipefail
shopt -s globstar
repo=$(cd "$(dirname "$0")/../.." && pwd)
work=$(realpath -m "${1:?Give a scratch folder.}")
command=${2:?Say package or test.}
shift 2
mkdir -p "$work" && cd "$work"
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;mscms=n' WINEPATH=$work/py/Library/bin
unset PYTHONDONTWRITEBYTECODE
cc=x86_64-w64-mingw32-gcc

# A console program cannot write to a redirected file under wine, but can to a pipe.
console() { wine "$@" </dev/null 2>&1 | cat; }

install_packages() {
    # pip takes the conditions of a dependency from the system that it runs on, so Windows' own are named.
    "$repo/.venv/bin/python" -m pip install --quiet --upgrade --target py/Lib/site-packages --platform win_amd64 \
        --python-version 3.11 --only-binary :all: --requirement "$repo/constraints.txt" colorama pefile pywin32-ctypes
    cp "$repo/constraints.txt" installed.txt
}

# Stand-ins for parts of Windows that Qt and the import linter need, and wine 8 lacks. They stay in the prefix.
make_prefix() {
    wineboot --init && winecfg -v win10
    local system=$WINEPREFIX/drive_c/windows/system32
    mv py/Library/bin/icu{uc,dt}78.dll "$system"
    rm py/Library/bin/icu*
    x86_64-w64-mingw32-objdump -p py/Lib/site-packages/PySide6/Qt6Core.dll |
        awk 'BEGIN { print "EXPORTS" } tolower($3) ~ /^ucnv_/ { print $3 " = icuuc78." $3 "_78" }' >icuuc.def
    $cc -shared icuuc.def -o "$system/icuuc.dll"
    printf 'void *%s(void) { return 0; }\n' \
        GetColorProfileFromHandle CloseColorProfile WcsCreateIccProfile OpenColorProfileW >mscms.c
    $cc -shared mscms.c -o "$system/mscms.dll"
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >random.def
    $cc -shared random.def -o "$system/bcryptprimitives.dll"
    # For Arial, the symbols, and Chinese.
    cp /usr/share/fonts/*/*/{LiberationSans-*,DejaVuSans.ttf,NotoSansCJK-Regular.ttc} "$system/../Fonts"
    touch ready
}

# What `pip install` would do with Microsoft's compiler.
copy_and_compile() {
    rm -rf tree && mkdir -p tree kernels
    git -C "$repo" ls-files -z --cached --others --exclude-standard | tar -C "$repo" --null -T - -c | tar -x -C tree
    cp -r tree/resources tree/translations tree/src/patience
    echo "Z:$work/tree/src" >py/Lib/site-packages/patience.pth
    local source built sources
    sources=$(cat tree/src/**/*.px? tree/src/**/*.pyx | cksum | tr ' ' -)
    for source in tree/src/**/*.pyx; do
        built=kernels/$sources-${source//\//-}.pyd
        if [ ! -e "$built" ]; then
            "$repo/.venv/bin/python" -m cython "$source" --output-file kernel.c
            $cc -shared -O2 -DMS_WIN64= -DPy_LIMITED_API=0x030B0000 -Ipy/include kernel.c py/python3.dll -o "$built"
        fi
        cp "$built" "${source%.pyx}.pyd"
    done
}

package() {
    console "$work/py/python.exe" packaging/build.py --no-installer
    local version
    version=$(console "$work/py/python.exe" -c 'import patience; print(patience.__version__, end="")')
    makensis -V2 -INPUTCHARSET UTF8 -DVERSION="$version" -DROOT="$PWD" -DTARGET=amd64-unicode \
        packaging/windows/installer.nsi
    mkdir -p "$repo/dist" && cp -v dist/*.exe dist/*.zip "$repo/dist"
    unset WINEPATH # The package must not find its libraries in the Python that built it.
    try_installer "dist/Patience-$version-setup.exe"
}

try_installer() {
    local setup=$1 program installed
    local key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Patience'
    installed=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Local/Programs/Patience
    wine "$setup" /S
    console "$installed/patience.com" --self-check
    console reg query "$key" /v Publisher
    console reg query "$key" /v QuietUninstallString

    # While either program runs, the installer must refuse and delete nothing.
    touch "$installed/_internal/untouched"
    for program in patience.exe patience.com; do
        rm -rf data
        wine "$installed/$program" --data-dir data </dev/null > >(cat) 2>&1 &
        until [ -e data/lock ]; do
            kill -0 $!
            sleep 1
        done
        if wine "$setup" /S || [ ! -e "$installed/_internal/untouched" ]; then
            echo "The installer did not wait for $program." >&2
            exit 1
        fi
        kill $!
        wineserver --wait
    done

    wine "$installed/uninstall.exe" /S
    wineserver --wait
    test ! -e "$installed"
    echo "The installer passed."
}

if [ ! -e py ]; then
    micromamba create --quiet --yes --prefix "$work/py" --platform win-64 --channel conda-forge python=3.11 icu=78
fi
cmp --silent "$repo/constraints.txt" installed.txt || install_packages
[ -e ready ] || make_prefix
copy_and_compile
cd tree
case $command in
package) package ;;
test) console "$work/py/python.exe" -m pytest "$@" ;;
*) echo "Say package or test." >&2 && exit 2 ;;
esac
