# Sourced by ./run and ./test, with $root set. Everything it says goes to standard error.

# Sets $uv. A missing uv goes into .tools/, so the system's Python packages are left alone.
find_uv() {
    uv="$(command -v uv || true)"
    [[ -n "$uv" ]] && return
    uv="$root/.tools/bin/uv"
    [[ -x "$uv" ]] && return
    echo "Installing uv into $root/.tools ..." >&2
    local pip=(python3 -m pip)
    "${pip[@]}" --version >/dev/null 2>&1 || pip=(python3 "$root/scripts/borrowed_pip.py")
    PIP_ROOT_USER_ACTION=ignore "${pip[@]}" install --quiet --disable-pip-version-check --target "$root/.tools" uv >&2 && return
    echo "Cannot install uv: Python 3 is missing, or the package index is out of reach." >&2
    echo "Install uv from https://docs.astral.sh/uv/ and run this again." >&2
    exit 1
}

# Brings .venv into line with the lock, and sets $bin to the folder of its programs.
sync_environment() {
    find_uv
    local manner=--quiet
    if [[ ! -d "$root/.venv" ]]; then
        echo "Setting Feltwork up; this happens once." >&2
        manner=--compile-bytecode  # or the first start of each face takes seconds
    fi
    VIRTUAL_ENV= UV_PROJECT_ENVIRONMENT="$root/.venv" "$uv" sync --project "$root" --frozen $manner "$@" >&2 || return
    bin="$root/.venv/bin"
    [[ -d "$bin" ]] || bin="$root/.venv/Scripts"
}
