# shellcheck shell=bash
# Finds or installs what the builds and their tests need. Source it from the top of the project.

tools=${CHECKBOARD_TOOLS:-$PWD/target/tools}

# Installs those of these Debian packages that are missing.
need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This needs what Debian calls: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) == *"ok installed" ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -q
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qy --no-install-recommends "${missing[@]}"
}

# Makes a conda-forge environment in $tools/$1, from the arguments that follow.
need_conda() {
    local prefix=$tools/$1
    [[ ! -e $prefix/.complete ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This needs micromamba, to get from conda-forge: ${*:2}" >&2
        return 1
    fi
    micromamba create -qy -p "$prefix" -c conda-forge "${@:2}"
    touch "$prefix/.complete"
}

# Makes cargo able to build for the target $1, given the options in $std_options too.
# shellcheck disable=SC2034
need_target() {
    std_options=()
    [[ ! -d $(rustc --print target-libdir --target "$1") ]] || return 0
    rustup target add "$1" 2>/dev/null && return
    echo "rustup cannot add $1, so the toolchain comes from conda-forge." >&2
    need_conda rust rust=1.96.0 rust-src=1.96.0 rust-std-{wasm32-unknown-unknown,aarch64-apple-darwin}=1.96.0
    export PATH=$tools/rust/bin:$PATH
    if [[ ! -d $(rustc --print target-libdir --target "$1") ]]; then
        export RUSTC_BOOTSTRAP=1
        std_options=(-Zbuild-std)
    fi
}

# Puts these Python tools on the path.
need_python_tools() {
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    [[ -x $tools/python/bin/pip ]] || python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q --disable-pip-version-check "$@"
    export PATH=$tools/python/bin:$PATH
}

need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ packaging/web/node_modules/.package-lock.json -nt packaging/web/package-lock.json ]] ||
        npm ci --prefix packaging/web --ignore-scripts --no-audit --no-fund
}
