# What the scripts share. PYTHON picks the interpreter, and VENV the environment's folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
python=${PYTHON:-python3}
venv=${VENV:-$root/.venv}
[[ $venv == /* ]] || venv=$PWD/$venv
# The scripts start many Pythons, and each would compile the whole library again.
unset PYTHONDONTWRITEBYTECODE

windows=(xvfb xdotool xclip x11-utils libxcursor1 libxi6 libxinerama1 libxrandr2)
opengl=(libegl1 libgl1 libglu1-mesa libgl1-mesa-dri libegl-mesa0 libglx-mesa0)
fonts=(fontconfig fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)

# Installs those of the named Debian packages that are missing. Other systems are left alone.
install_packages() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes the environment and installs the project with these extras, unless that was done since setup.cfg changed.
install_project() {
    local stamp=$venv/installed-$1
    if [[ ! -x $venv/bin/pip ]]; then
        "$python" -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' || {
            echo "Glazier needs Python 3.11 or later. Name one: PYTHON=python3.13 $0" >&2
            exit 1
        }
        "$python" -m venv "$venv"
    fi
    if ! cmp -s "$root/setup.cfg" "$stamp"; then
        echo "Installing Glazier with [$1] into $venv"
        "$venv/bin/pip" install --quiet --disable-pip-version-check --editable "$root[$1]"
        cp "$root/setup.cfg" "$stamp"
    fi
}

# pygame and pygame-ce overwrite each other. The second environment holds pygame, and borrows the rest.
plain=$venv-pygame
site_packages() { "$1/bin/python" -c 'import site; print(site.getsitepackages()[0])'; }
install_plain_pygame() {
    "$venv/bin/python" -m venv --without-pip "$plain"
    echo "import site; site.addsitedir('$(site_packages "$venv")')" >"$(site_packages "$plain")/borrowed.pth"
    "$plain/bin/python" -m pip install --quiet --disable-pip-version-check 'pygame>=2.6,<3'
    "$plain/bin/python" -c 'import pygame; assert not hasattr(pygame, "IS_CE")' >/dev/null
}

# Runs a named command, and carries on if it fails.
failed=()
check() {
    echo "== $1 (at $SECONDS s)"
    "${@:2}" || failed+=("$1")
}

report_checks() {
    if ((${#failed[@]})); then
        printf 'Failed: %s\n' "${failed[@]}"
        exit 1
    fi
    echo "Every check passed, in $SECONDS s."
}
