# shellcheck shell=bash disable=SC2154 # packaging/dev and toolchain.sh set root, build and toolchain.
# The builds with AddressSanitizer and UBSan: the quick tests, and the fuzzers. Sourced by packaging/dev.

sanitized=$build/sanitize

# compile_sanitized TARGET
compile_sanitized() {
    compile "$1" sanitize
    # The sanitizers know this program only by its plain name.
    ln -sf "$toolchain/bin/x86_64-conda-linux-gnu-addr2line" "$sanitized/addr2line"
    export ASAN_OPTIONS="external_symbolizer_path='$sanitized/addr2line'" UBSAN_OPTIONS=print_stacktrace=1
}

# A subshell, so that its variables do not reach the tests that follow.
test_sanitized() (
    local reports=$sanitized/reports status=0
    compile_sanitized sanitized_tests
    rm -rf "$reports"
    mkdir "$reports"
    export LSAN_OPTIONS="suppressions='$root/tests/support/known_leaks.txt':print_suppressions=0"
    # Reports go to files, or one from the program could pass for a failure that its test expects.
    ASAN_OPTIONS+=":log_path='$reports/report'" UBSAN_OPTIONS+=":log_path='$reports/report'" \
        "$toolchain/bin/ctest" --test-dir "$sanitized" --output-on-failure --no-tests=error --parallel 2 \
        --label-exclude 'slow|downloads|properties' || status=$?
    if grep --recursive --no-filename '' "$reports"; then
        fail "the sanitizers found the faults above."
    fi
    return "$status"
)

# Prints the short strings in these files. The fuzzer cannot see into Qt's regular expressions to learn their words.
fuzz_dictionary() {
    grep --recursive --no-filename --only-matching '"[^"]*"' "$@" | LC_ALL=C grep -oE '[[:alnum:] ._:=<>~!#@/-]{2,40}' |
        sort --unique | sed 's/.*/"&"/'
}

# fuzz_one SECONDS TARGET
fuzz_one() {
    local folder=$sanitized/fuzz/$2 longest=4096 words
    mkdir -p "$folder/corpus"
    case $2 in
    versions) words=("$root"/core/base/{version,specifier}.cpp) longest=256 ;;
    nvidia-smi) words=("$root/core/system/machine/nvidia_smi.cpp") ;;
    tfrecord) words=("$root/core/tools/tfrecord") ;;
    logs)
        words=("$root/core/doctor/diagnose")
        csplit --quiet --suppress-matched --prefix "$folder/corpus/sample-" "$root/tests/doctor/logs.txt" '/^=== /' '{*}'
        # The rules' own patterns are close to the lines that they match.
        cat "$root"/resources/doctor/*.json | split --line-bytes 1000 --suffix-length 3 - "$folder/corpus/rule-"
        ;;
    *) words=("$root/core/project/scan") ;;
    esac
    fuzz_dictionary "${words[@]}" >"$folder/words"
    if FUZZ_TARGET=$2 "$sanitized/tests/fuzzer" -max_total_time="$1" -max_len="$longest" -timeout=20 \
        -dict="$folder/words" -artifact_prefix="$folder/" "$folder/corpus" "$root/tests/fuzz/inputs/$2" &>"$folder/log"; then
        awk -v target="$2" '$2 == "DONE" { print target ": " substr($1, 2) " runs, " $4 " edges, no finding" }' "$folder/log"
    else
        echo "$2: FAILED, see $folder/log"
        grep -E 'SUMMARY|what\(\)|ASSERT|Test unit written' "$folder/log" | cut -c 1-300
        return 1
    fi
}

# fuzz [SECONDS] [TARGET...]
fuzz() {
    local seconds=60 known target job jobs=() status=0
    if [[ ${1:-} =~ ^[1-9][0-9]*$ ]]; then
        seconds=$1
        shift
    fi
    mapfile -t known < <(ls "$root/tests/fuzz/inputs")
    for target in "$@"; do
        printf '%s\n' "${known[@]}" | grep -qxF -- "$target" ||
            fail "\"$target\" is neither a number of seconds nor one of the fuzz targets: ${known[*]}."
    done
    compile_sanitized fuzzer
    for target in "${@:-${known[@]}}"; do
        fuzz_one "$seconds" "$target" &
        jobs+=($!)
    done
    for job in "${jobs[@]}"; do
        wait "$job" || status=1
    done
    return "$status"
}
