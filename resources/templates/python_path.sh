# shellcheck shell=sh
# Of PYTHONPATH, a project's folders stay. Those of another Python would hide this one's packages.
if [ -n "${PYTHONPATH-}" ]; then
    PYTHONPATH=$(printf '%s\n' "$PYTHONPATH" | tr : '\n' | grep -Ev '/(site|dist)-packages(/|$)|/lib(64)?/python[0-9.]*(/|$)' | paste -sd : -)
    [ -n "$PYTHONPATH" ] || unset PYTHONPATH
fi
