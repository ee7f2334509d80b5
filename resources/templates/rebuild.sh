#!/usr/bin/env bash
@HEADER@
# Names and quoted words here are meant as plain text:
# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2100,SC2209
set -euo pipefail

name=@NAME@
arch=@ARCH@
channel=@CHANNEL@
needs_gpu=@NEEDS_GPU@
modules=(@MODULES@)
pip_options=(@PIP_OPTIONS@)

say() { printf '==> %s\n' "$*" >&2; }
fail() {
    printf 'Error: %s\n' "$*" >&2
    exit 1
}

case ${1-} in -*) fail "Give the folder for the new environment, or nothing for ~/envs/$name." ;; esac
prefix=$(realpath --canonicalize-missing --no-symlinks -- "${1:-$HOME/envs/$name}")
case $prefix in *[:\"\\\$[:cntrl:]]*)
    fail "An environment's path cannot hold a colon, a double quote, a backslash, a dollar sign or a line break." ;;
esac
if [ -e "$prefix" ] || [ -L "$prefix" ]; then
    fail "$prefix exists already, so it was left untouched. Give a new folder."
fi
[ "$(uname -sm)" = "Linux $arch" ] || fail "These packages are for Linux on $arch, and this is $(uname -sm)."
conda=$(type -P micromamba || type -P mamba || type -P conda || printf %s "${MAMBA_EXE:-${CONDA_EXE:-}}")
[ -n "$conda" ] || fail "There is no micromamba, mamba or conda on PATH. Install one, such as Miniforge, and run this again."
conda=$(realpath --no-symlinks -- "$conda")

unset PYTHONPATH PYTHONHOME PIP_TARGET PIP_PREFIX PIP_CONSTRAINT CONDA_SUBDIR
export PYTHONNOUSERSITE=1 PIP_USER=0 PIP_REQUIRE_VIRTUALENV=0 PIP_DISABLE_PIP_VERSION_CHECK=1

# If a step fails, the half-made environment goes, so that this script can simply be run again.
mkdir -p "$(dirname "$prefix")"
scratch=$(mktemp -d)
mkdir "$prefix"
trap 'rm -rf "$scratch" "$prefix"' EXIT
scratch=$(realpath "$scratch")
cd "$scratch"

say "Installing Python and the other conda packages"
cat >conda.txt @CONDA_PACKAGES@
mkdir "$prefix/conda-meta"
touch "$prefix/conda-meta/history"
"$conda" install --yes --no-pin --override-channels --channel "$channel" --prefix "$prefix" --file conda.txt

export PATH="$prefix/bin:$PATH"
if [ -x "$prefix/bin/g++" ]; then
    export CC=gcc CXX=g++ LDSHARED="gcc -pthread -shared"
fi
# From 24.1, pip's own resolver refuses the loosely written requirements of many old packages.
if python -m pip install --use-deprecated=legacy-resolver --help >/dev/null 2>&1; then
    pip_options+=(--use-deprecated=legacy-resolver)
fi
pip_install() { python -m pip install "${pip_options[@]}" "$@"; }

say "Installing the pip packages"
cat >pip.txt @PIP_PACKAGES@
# pip will not replace another version that conda put there without a list of its files.
for info in "$prefix"/lib/python*/site-packages/*.egg-info; do
    IFS=- read -r package version _ <<<"$(basename "$info" .egg-info)"
    if [ -f "$info" ] && grep -i "^${package//_/-}==" pip.txt | grep -qv "==$version "; then
        rm "$info"
    fi
done
@PIP_STEPS@
say "Setting up activation"
# pip names Python in the first line of scripts, where the system cannot read a space or a long path.
if [[ $prefix == *" "* || ${#prefix} -gt 100 ]]; then
    for program in "$prefix"/bin/*; do
        if [ -f "$program" ] && [ ! -L "$program" ] && IFS= read -r -n 300 line <"$program" &&
            [[ $line == "#!$prefix/bin/python"* ]]; then
            sed -i '1s|.*|#!/usr/bin/env python|' "$program"
        fi
    done
fi
# The library path gets links to the CUDA libraries alone. With all of lib/, the system's own programs would break.
mkdir -p "$prefix/lib/cuda-links" "$prefix/etc/conda/activate.d" "$prefix/etc/conda/deactivate.d"
cuda_library=@CUDA_LIBRARY@
shopt -s globstar nullglob
for library in "$prefix"/lib/lib*.so* "$prefix"/lib/python*/site-packages/nvidia/**/lib*.so*; do
    if [[ ${library##*/} =~ ^$cuda_library && ! -L $prefix/lib/cuda-links/${library##*/} ]]; then
        ln -s "$library" "$prefix/lib/cuda-links/"
    fi
done
# cuDNN 8.7 asks for NVRTC under a name that no wheel has, and XLA looks for ptxas on the PATH.
for file in "$prefix"/lib/python*/site-packages/{torch,nvidia/cuda_nvrtc}/lib/libnvrtc*.so.11*; do
    [[ $file == *builtins* || -e $prefix/lib/cuda-links/libnvrtc.so ]] || ln -s "$file" "$prefix/lib/cuda-links/libnvrtc.so"
done
for file in "$prefix"/lib/python*/site-packages/nvidia/cuda_nvcc/bin/ptxas; do
    [[ -e $prefix/bin/ptxas ]] || ln -s "$file" "$prefix/bin/"
done
cat >"$prefix/etc/conda/activate.d/repro-wizard.sh" @ON_ACTIVATE@
cat >"$prefix/etc/conda/deactivate.d/repro-wizard.sh" @ON_DEACTIVATE@
cat >"$prefix/activate" @ACTIVATE@
trap 'rm -rf "$scratch"' EXIT

say "Checking"
in_environment() { bash -c 'words=("$@"); set --; . "$0/activate"; exec "${words[@]}"' "$prefix" "$@"; }
in_environment python --version
if ! in_environment python -c 'import sys; list(map(__import__, sys.argv[1:]))' "${modules[@]}"; then
    if ! $needs_gpu || python -c 'import ctypes; ctypes.CDLL("libcuda.so.1")' 2>/dev/null; then
        fail "The packages are installed at $prefix, but an import failed. The lines above say why."
    fi
    say "Warning: an import failed, and there is no NVIDIA driver here, which it may need. Try it where the GPU is."
fi
say "Done. Enter the environment with: source $(printf %q "$prefix/activate")"
