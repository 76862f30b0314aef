# Finds a Rust that can build for other systems. `packaging/web` and `tests/targets` read this file in.

# Makes sure that the Rust in PATH has the standard library of each target that is named.
#
# rustup is asked first. Where it can fetch nothing, a second toolchain comes from conda-forge into Cargo's target
# folder, and is put first in PATH.
use_rust_for() {
    local fallback_version=1.96.0
    local fallback=${CARGO_TARGET_DIR:-target}/toolchain
    [[ $fallback = /* ]] || fallback=$PWD/$fallback

    if has_libraries_for "$@"; then
        return
    fi
    if [ ! -d "$fallback" ] && command -v rustup >/dev/null && rustup target add "$@"; then
        return
    fi

    PATH=$fallback/bin:$PATH
    if has_libraries_for "$@"; then
        return
    fi
    if ! command -v micromamba >/dev/null; then
        echo "error: Rust's standard library for $* is missing. Install it with: rustup target add $*" >&2
        return 1
    fi
    local action=create packages=("rust=$fallback_version") target
    [ ! -d "$fallback" ] || action=install
    for target in "$(rustc --print host-tuple)" "$@"; do
        packages+=("rust-std-$target=$fallback_version")
    done
    micromamba "$action" --yes --quiet --no-deps --channel conda-forge --prefix "$fallback" "${packages[@]}"
    # The shell remembers where it last found rustc.
    hash -r
}

has_libraries_for() {
    local target
    for target; do
        [ -d "$(rustc --print target-libdir --target "$target")" ] || return 1
    done
}
