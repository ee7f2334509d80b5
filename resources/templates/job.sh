#!/bin/bash
#SBATCH --job-name=@JOB_NAME@
#SBATCH --output=%x-%j.out
#SBATCH --nodes=1
#SBATCH --ntasks=1
@GPU_REQUEST@
# Clusters differ in these. Give them to sbatch, or edit them and take one # away:
##SBATCH --partition=gpu
##SBATCH --cpus-per-task=4
##SBATCH --mem=16G
##SBATCH --time=04:00:00
#
@HEADER@
# Names and quoted words here are meant as plain text:
# shellcheck disable=SC1003,SC1112,SC2016,SC2088,SC2100,SC2209
set -euo pipefail

command=(@COMMAND@)
environment=@ENVIRONMENT@
pack_name=@PACK@
needs_gpu=@NEEDS_GPU@
needs_pack=@NEEDS_PACK@

say() { printf '==> %s\n' "$*" >&2; }
fail() {
    printf 'Error: %s\n' "$*" >&2
    exit 1
}

# sbatch runs a copy of this file, so Slurm is asked where the original is. Some versions add the arguments.
original=$0
if [ -n "${SLURM_JOB_ID-}" ] && [ "${0##*/}" = slurm_script ]; then
    original=$(squeue --noheader --jobs "$SLURM_JOB_ID" --format %o 2>/dev/null | head -n 1) || true
    [ -f "$original" ] || original=${original%" $*"}
    [ -f "$original" ] || original=${SLURM_SUBMIT_DIR:-$PWD}/job
fi
here=$(realpath -- "$(dirname -- "$original")")
prefix=$(realpath --canonicalize-missing -- "${REPRO_WIZARD_ENVS:-$here/envs}/$environment")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

wizard=${REPRO_WIZARD:-$(type -P repro-wizard || true)}
for found in "$here"/repro-wizard*/bin/repro-wizard "$here"/repro-wizard-*.tar.xz; do
    if [ -z "$wizard" ] && [ -f "$found" ]; then
        wizard=$found
    fi
done
if [[ $wizard == *.tar.xz ]]; then
    tar -xJf "$wizard" -C "$scratch" --strip-components=1
    wizard=$scratch/bin/repro-wizard
fi
[ -x "$wizard" ] || fail "Repro Wizard was not found. Put its download into $here, or set REPRO_WIZARD to the program."

build() {
    local source=$here/$pack_name options=()
    if [ -f "$source" ]; then
        say "Unpacking $source"
    elif $needs_pack; then
        fail "Some packages were files on the machine that wrote this job. Export a pack there, and copy it to $source."
    else
        say "Building from the lock. If this node has no network, put a pack at $source"
        source=$scratch/job.lock.json
        write_lock >"$source"
    fi
    # Without this, a node whose GPU does not suit would settle for the CPU.
    if $needs_gpu; then
        options=(--option gpu)
    fi
    "$wizard" install "$source" --prefix "$prefix" --yes --json "${options[@]+"${options[@]}"}"
}

main() {
    [ $# != 0 ] || set -- "${command[@]+"${command[@]}"}"
    say "Job ${SLURM_JOB_ID:-outside Slurm} on $(uname -n), GPUs: ${CUDA_VISIBLE_DEVICES:-none named}, environment: $prefix"
    local status=0

    # Of jobs that start together, one builds and the others wait. Some shared file systems have no locks.
    mkdir -p "${prefix%/*}"
    exec 9>>"$prefix.busy"
    flock 9 || true
    if [ -f "$prefix/.repro-wizard/activate" ]; then
        exec 9>&-
        "$wizard" verify --prefix "$prefix" --json >"$scratch/result.json" || status=$?
    else
        build >"$scratch/result.json" 9>&- || status=$?
        exec 9>&-
    fi
    [ $status = 0 ] || fail "The environment could not be built or verified, so nothing was run. The lines above say why."
    if $needs_gpu && ! grep -q '"outcome": *"gpu"' "$scratch/result.json"; then
        fail "The environment does not compute on this node's GPU, so nothing was run. Was the job given a GPU?"
    fi

    if [ $# = 0 ]; then
        say "The environment is ready. To run something in it, add the command after this file's name."
        return
    fi
    say "Running: $*"
    "$wizard" run --prefix "$prefix" -- "$@"
}

write_lock() {
    cat @LOCK@
}

main "$@"
