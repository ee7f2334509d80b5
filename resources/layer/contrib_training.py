"""HParams of tf.contrib.training: settings that a command line or JSON can override."""

import json
import re

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


def read_like(example, text):
    # type: (Any, str) -> Any
    if isinstance(example, bool):
        return {"true": True, "1": True, "false": False, "0": False}[text.lower()]
    return text if example is None else type(example)(text)


class HParams(object):
    def __init__(self, **settings):
        # type: (**Any) -> None
        self._names = list(settings)
        vars(self).update(settings)

    def add_hparam(self, name, value):
        # type: (str, Any) -> None
        if getattr(self, name, None) is not None:
            raise ValueError("Hyperparameter name is reserved: %s" % name)
        self._names.append(name)
        setattr(self, name, value)

    def set_hparam(self, name, value):
        # type: (str, Any) -> None
        if name not in self._names:
            raise ValueError("Unknown hyperparameter: %s" % name)
        setattr(self, name, float(value) if isinstance(getattr(self, name), float) else value)

    def del_hparam(self, name):
        # type: (str) -> None
        if name in self._names:
            self._names.remove(name)
            delattr(self, name)

    def override_from_dict(self, values_dict):
        # type: (dict[str, Any]) -> HParams
        for name, value in values_dict.items():
            self.set_hparam(name, value)
        return self

    def parse(self, values):
        # type: (str) -> HParams
        """Reads "rate=0.1,sizes=[64,32]"."""
        for setting in filter(None, re.split(r",\s*(?![^\[]*\])", values.strip())):
            name, text = (part.strip() for part in setting.split("=", 1))
            example = self.get(name)
            if isinstance(example, (list, tuple)):
                self.set_hparam(name, [read_like(example[0], each) for each in re.findall(r"[^\[\], ]+", text)])
            else:
                self.set_hparam(name, read_like(example, text))
        return self

    def parse_json(self, values_json):
        # type: (str) -> HParams
        return self.override_from_dict(json.loads(values_json))

    def to_json(self, **options):
        # type: (**Any) -> str
        return json.dumps(self.values(), **options)

    def values(self):
        # type: () -> dict[str, Any]
        return dict((name, getattr(self, name)) for name in self._names)

    def get(self, key, default=None):
        # type: (str, Any) -> Any
        return self.values().get(key, default)

    def __contains__(self, key):
        # type: (str) -> bool
        return key in self._names

    def __repr__(self):
        # type: () -> str
        return "HParams(%s)" % sorted(self.values().items())
