"""Shows that Python starts, and reports its version."""

import sys

from probe_report import report

if __name__ == "__main__":
    report({"python": ".".join(map(str, sys.version_info[:3]))})
