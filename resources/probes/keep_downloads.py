"""Loaded as sitecustomize by the pip that chooses versions on Python 2.7 and 3.5.

That pip deletes what it has downloaded when a later download fails. This moves the files to TMPDIR/fetched first.
"""

import os
import shutil

remove_folder = shutil.rmtree


def remove_all_but_downloads(path, *arguments, **options):
    # type: (str, object, object) -> None
    fetched = os.path.join(os.environ.get("TMPDIR", ""), "fetched")
    if "pip-unpack-" in os.path.basename(repr(path)) and os.path.isdir(fetched):
        for download in os.listdir(path):
            if os.path.isfile(os.path.join(path, download)):
                os.rename(os.path.join(path, download), os.path.join(fetched, download))
    remove_folder(path, *arguments, **options)  # type: ignore


shutil.rmtree = remove_all_but_downloads  # type: ignore
