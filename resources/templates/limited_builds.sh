# shellcheck shell=bash disable=SC2154
# pip applies these limits to what it is asked for too, so locked versions of the tools are installed apart.
awk '/^[^ ]/ { list = /^(cython|setuptools|wheel)==/ ? "tools.txt" : "others.txt" } { print >list }' pip.txt
if [ -f others.txt ]; then
    limits=file://${scratch// /%20}/build-limits.txt
    PIP_CONSTRAINT=$limits PIP_BUILD_CONSTRAINT=$limits pip_install --no-deps --require-hashes --use-pep517 -r others.txt
fi
if [ -f tools.txt ]; then
    pip_install --no-deps --require-hashes -r tools.txt
fi
