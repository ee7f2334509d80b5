"""Written by Repro Wizard. It does nothing unless a REPRO_WIZARD_ variable of this environment asks for it."""

import os

if any(name.startswith("REPRO_WIZARD_ADAPT_") for name in os.environ):
    from . import adapt

    adapt.install()

if "REPRO_WIZARD_TRIAL" in os.environ:
    from . import watch

    watch.install()
