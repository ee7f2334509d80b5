# shellcheck shell=bash
# Gets the pinned toolchain. Sourced by packaging/dev.

pins=$(dirname "${BASH_SOURCE[0]}")/toolchain.txt
# Outside the checkout: conda packages break in paths with spaces, and /mnt/c is slow.
dev_cache=${REPRO_WIZARD_DEV_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/repro-wizard-dev}
toolchain=$dev_cache/toolchain-$(sha256sum <"$pins" | cut -c1-12)

micromamba_url=${REPRO_WIZARD_MICROMAMBA_URL:-https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64}
micromamba_sha256=366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3
# A mirror of conda-forge, by its id in mirrors.json or by its address. It carries micromamba too, as a package.
mirror=${REPRO_WIZARD_DEV_MIRROR:-}
mirror_list=$(dirname "${BASH_SOURCE[0]}")/../resources/network/mirrors.json
micromamba_package=linux-64/micromamba-2.9.0-0.tar.bz2
micromamba_package_sha256=8761c382127e6363bd9e0a2451aa3ef90d071a79133f736e2f759a3bf13040dd
mirror_advice="In China, use a mirror: REPRO_WIZARD_DEV_MIRROR=tuna packaging/dev ..."
[[ -z $mirror ]] || mirror_advice="Or set REPRO_WIZARD_DEV_MIRROR to another mirror."
qcoro_url=${REPRO_WIZARD_QCORO_URL:-https://github.com/qcoro/qcoro/archive/refs/tags/v0.8.0.tar.gz}
# Of the headers themselves, because the bytes of GitHub's generated archives can change.
qcoro_headers=(concepts_p.h coroutine.h macros_p.h qcoroasyncgenerator.h qcorosignal.h qcorotask.h)
qcoro_sha256=85a5be7b940454209262961bff7c9725044a6638d6cb534d929b0d54c2ac66ef

fail() {
    echo "packaging/dev: $*" >&2
    exit 1
}

# download URL FILE
download() {
    if command -v curl >/dev/null; then
        curl --fail --location --silent --show-error --retry 3 --connect-timeout 20 --speed-time 60 --output "$2" "$1"
    elif command -v wget >/dev/null; then
        wget --quiet --timeout 60 --tries 4 --output-document "$2" "$1"
    elif command -v python3 >/dev/null; then
        python3 -c 'import sys, urllib.request; urllib.request.urlretrieve(*sys.argv[1:])' "$1" "$2"
    else
        # Minimal images have none of the above, but they have apt.
        /usr/lib/apt/apt-helper download-file "$1" "$2" >&2
    fi || fail "could not download $1. Check the network and proxy settings, then try again. $mirror_advice"
}

# Prints "ID ADDRESS" for each known mirror of conda-forge. There is no JSON parser yet at this point.
list_mirrors() {
    awk -F '"' '$2 == "id" { id = $4 } $2 == "conda" { print id, $4 }' "$mirror_list"
}

# Prints the channel to install from.
conda_channel() {
    case $mirror in
    "") echo conda-forge ;;
    http://* | https://*) echo "${mirror%/}" ;;
    *)
        list_mirrors | awk -v id="${mirror,,}" '$1 == id { print $2; found = 1 } END { exit !found }' ||
            fail "REPRO_WIZARD_DEV_MIRROR takes an address, or one of: $(list_mirrors | cut -d ' ' -f 1 | xargs)."
        ;;
    esac
}

# download_checked URL FILE SHA256
download_checked() {
    download "$1" "$2"
    if [[ $(sha256sum <"$2") != "$3 "* ]]; then
        rm -f "$2"
        fail "the micromamba from $1 has the wrong checksum, so it was not used."
    fi
}

# unpack_micromamba PACKAGE: prints the program. A fresh Ubuntu may have Python but no bzip2.
unpack_micromamba() {
    if command -v bzip2 >/dev/null; then
        tar --extract --bzip2 --to-stdout --file "$1" bin/micromamba
    else
        python3 -c 'import sys, tarfile
sys.stdout.buffer.write(tarfile.open(sys.argv[1]).extractfile("bin/micromamba").read())' "$1"
    fi || fail "could not unpack micromamba, which takes bzip2 or python3."
}

# Prints the path of a micromamba, mamba or conda on this machine.
find_installer() {
    local candidate
    for candidate in micromamba "${MAMBA_EXE:-}" mamba conda "${CONDA_EXE:-}"; do
        command -v "$candidate" && return
    done
}

# Prints the path of our own micromamba, downloading it the first time.
get_micromamba() {
    local own=$dev_cache/micromamba channel
    command -v "$own" && return
    if [[ -n $mirror ]]; then
        channel=$(conda_channel) || exit 1
        download_checked "$channel/$micromamba_package" "$own.tar.bz2" "$micromamba_package_sha256"
        unpack_micromamba "$own.tar.bz2" >"$own.part"
        rm "$own.tar.bz2"
    else
        download_checked "$micromamba_url" "$own.part" "$micromamba_sha256"
    fi
    chmod +x "$own.part"
    mv "$own.part" "$own"
    echo "$own"
}

# create_with INSTALLER CHANNEL
create_with() {
    local specs
    mapfile -t specs < <(grep -vE '^(#|$)' "$pins")
    echo "Getting the toolchain with $1 (about 800 MB, once)..."
    rm -rf "$toolchain"
    MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$dev_cache/mamba} "$1" create --yes --prefix "$toolchain" \
        --override-channels --channel "$2" "${specs[@]}"
}

install_packages() {
    local installer channel
    channel=$(conda_channel) || exit 1
    # A conda from years ago cannot read today's packages, so ours gets a turn after it.
    installer=$(find_installer) && create_with "$installer" "$channel" && return
    installer=$(get_micromamba) || exit 1
    create_with "$installer" "$channel" ||
        fail "could not install the toolchain from conda-forge; the reason is above. $mirror_advice"
}

# Unpacks the distribution's QCoro headers under the current folder. Private package lists need no root.
qcoro_from_distribution() {
    command -v apt-get >/dev/null || return 1
    if ! apt-get download qcoro-qt6-dev; then
        local private=(-o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o Debug::NoLocking=1)
        mkdir -p lists/partial cache/archives/partial
        apt-get "${private[@]}" update || true # One dead third-party source must not stop us.
        apt-get "${private[@]}" download qcoro-qt6-dev || return 1
    fi
    dpkg-deb --extract qcoro-qt6-dev*.deb deb && mv deb/usr/include/qcoro6/qcoro headers
} >/dev/null 2>&1

qcoro_from_upstream() {
    download "$qcoro_url" qcoro.tar.gz
    mkdir source headers
    tar --extract --gzip --file qcoro.tar.gz --directory source --strip-components 1
    cp source/qcoro/*.h source/qcoro/core/qcorosignal.h headers
    [[ $(cd headers && cat "${qcoro_headers[@]}" | sha256sum) == "$qcoro_sha256 "* ]] ||
        fail "the QCoro from $qcoro_url has the wrong checksum, so it was not used."
}

# Only headers: linking the distribution's build would pull in the distribution's Qt.
install_qcoro() (
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    cd "$scratch" || exit 1
    qcoro_from_distribution || qcoro_from_upstream
    rm -rf "$toolchain/include/qcoro"
    cp -r headers "$toolchain/include/qcoro"
)

use_toolchain() {
    if [[ ! -e $toolchain/.has-qcoro ]]; then
        [[ $(uname -sm) == "Linux x86_64" ]] || fail "the pinned toolchain is for Linux on x86-64, WSL included."
        mkdir -p "$dev_cache"
        exec 9>"$dev_cache/lock"
        flock 9
        [[ -e $toolchain/.has-packages ]] || install_packages >&2
        touch "$toolchain/.has-packages"
        install_qcoro
        touch "$toolchain/.has-qcoro"
        exec 9>&-
    fi
    export PATH=$toolchain/bin:$PATH
    # An activated conda environment sets these for its own compiler.
    unset CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CMAKE_PREFIX_PATH LD_LIBRARY_PATH PYTHONPATH PYTHONHOME
}
