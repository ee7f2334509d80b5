# shellcheck shell=bash
# Activates this environment without conda: source this file. Open a new terminal to leave it.
if [ ! -d @PREFIX@/etc/conda/activate.d ]; then
    echo "This environment was made at" @PREFIX@ "and works only there. Move it back, or install it anew." >&2
    return 1
fi
export CONDA_PREFIX=@PREFIX@
export PATH="$CONDA_PREFIX/bin:$PATH"
for _repro_wizard_hook in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do
    # shellcheck source=/dev/null
    . "$_repro_wizard_hook"
done
unset _repro_wizard_hook
