"""Runs pip so that a name that a private source has comes from that source alone.

Usage: private_first.py pip ARGUMENTS. Each line of private-sources.txt beside it is "index URL" or "page URL".
pip itself takes the highest version from any index, and passes over one that fails.
"""

import os
import re
import sys

try:
    from typing import Any  # noqa: F401
except ImportError:
    pass

# The order matters, since pip's modules import each other.
from pip._internal.cli.main import main  # isort: skip
from pip._internal.index.package_finder import PackageFinder  # isort: skip
from pip._internal.models.link import Link  # isort: skip

with open(os.path.join(os.path.dirname(__file__), "private-sources.txt")) as listing:
    SOURCES = [line.split() for line in listing]
find_anywhere = PackageFinder.find_all_candidates


def find_private_first(finder, name):
    # type: (Any, str) -> Any
    parts = re.split(r"[-_.]+", name.lower())
    for kind, address in SOURCES:
        base, mark, query = address.partition("?")
        url = address if kind == "page" else base.rstrip("/") + "/" + "-".join(parts) + "/" + mark + query
        page = finder._link_collector.session.get(url, headers={"Accept": "text/html"})
        if page.status_code == 404 and kind == "index":
            continue
        if page.status_code != 200:
            sys.exit("ERROR: Could not fetch URL " + url + ": HTTP error " + str(page.status_code))
        if re.search("[/\"'>]" + "[-_.]+".join(parts) + r"-\d", page.text, re.IGNORECASE):
            return finder.process_project_url(Link(url), finder.make_link_evaluator(name))
    return find_anywhere(finder, name)


PackageFinder.find_all_candidates = find_private_first  # type: ignore[method-assign, assignment, unused-ignore]
sys.exit(main(sys.argv[2:]))
