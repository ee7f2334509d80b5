"""Prints seeded versions, ranges and requirements as JSON, each with what Python's `packaging` makes of it."""

import json
import random
import sys

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

dice = random.Random(440)


def pick(*choices):
    return dice.choice(choices)


def maybe(chance, text):
    return text if dice.random() < chance else ""


def release():
    return maybe(0.06, pick("0!", "1!")) + ".".join(
        pick("0", "0", "1", "1", "2", "01", "10") for _ in range(pick(1, 2, 2, 3))
    )


def suffix(*words):
    return pick("", "", ".", "-", "_") + pick(*words) + maybe(0.1, pick(".", "-")) + pick("", "0", "1", "1", "2")


def version(near, local=0.2):
    """Mostly of the release `near`, since the hard cases differ only in their suffixes."""
    text = maybe(0.03, "v") + pick(near, near, near, near + ".0", near + ".1", release())
    text += maybe(0.3, suffix("a", "a", "alpha", "b", "beta", "rc", "c", "pre", "preview"))
    text += maybe(0.3, pick(suffix("post", "rev", "r"), ".post1", "-1"))
    text += maybe(0.25, suffix("dev"))
    labels = ("cpu", "cu110", "cu92", "0", "5", "05", "10", "1" + "0" * 20, "9" * 20)
    text += maybe(local, "+" + pick(".", "-", "_").join(pick(*labels) for _ in range(pick(1, 1, 2))))
    return text.upper() if dice.random() < 0.03 else text


def clause(near):
    sign = pick("==", "!=", "<", ">", "<", ">", "<=", ">=", "~=", "===")
    if sign in ("==", "!=") and dice.random() < 0.4:
        return sign + pick(near, near + ".0", release()) + ".*"
    return sign + maybe(0.1, " ") + version(near, 0.2 if sign in ("==", "!=", "===") else 0.01) + maybe(0.02, ".*")


def clauses(near):
    return pick(",", ", ", " , ").join(clause(near) for _ in range(pick(0, 1, 1, 1, 1, 2, 2, 3)))


def marker(depth=0):
    name = pick("python_version", "sys_platform", "os.name", "platform_machine", "extra", "python_full_version")
    sides = [name, pick('"3.6"', "'linux'", '"x86_64, arm64"', "''", '"it\'s"')]
    dice.shuffle(sides)
    test = pick("==", " != ", " < ", ">=", " ~= ", " in ", " not in ", "===").join(sides)
    if depth < 2 and dice.random() < 0.3:
        test += pick(" and ", " or ") + marker(depth + 1)
    return f"({test})" if dice.random() < 0.15 else test


def requirement(near):
    space = pick("", "", " ", "\t")
    extras = "[" + pick(",", " , ").join(pick("gpu", "and-cuda", "A_b.c") for _ in range(pick(0, 1, 2))) + "]"
    parts = [pick("six", "Keras_Applications", "a", "zope.interface", "2to3", "a-_.b"), maybe(0.3, extras)]
    parts += [pick("{}", "{}", "{}", "({})").format(clauses(near)), maybe(0.4, ";" + space + marker())]
    return space.join(parts)


def mistyped(text):
    at = dice.randrange(len(text) + 1)
    return text[:at] + pick("", *" .,-_+!*=<>~()[];'01av", "\u212a", "\u0661") + text[at + pick(0, 1) :]


def sometimes_mistyped(text):
    return mistyped(text) if dice.random() < 0.25 else text


def parsed(kind, text):
    try:
        return kind(text)
    except ValueError:
        return None


def arbitrary(specifier):
    """What follows each "===", where packaging takes any text."""
    return [each.version for each in specifier if each.operator == "==="]


def members(specifier, near):
    return [
        {"version": text, "admitted": specifier.contains(text, prereleases=True)}
        for text in (version(near) for _ in range(3))
    ]


def version_case(near):
    text, other = sometimes_mistyped(version(near)), version(near)
    case = {"text": text, "other": other}
    if (ours := parsed(Version, text)) is not None:
        order = "<" if ours < Version(other) else ">" if ours > Version(other) else "=="
        case["answer"] = {"order": order, "pre": ours.is_prerelease, "post": ours.is_postrelease}
    return case


def range_case(near):
    case = {"text": sometimes_mistyped(clauses(near))}
    if (specifier := parsed(SpecifierSet, case["text"])) is not None:
        case["answer"] = {"members": members(specifier, near), "arbitrary": arbitrary(specifier)}
    return case


def intersection_case(near):
    texts = [clauses(near), clauses(near)]
    both = parsed(SpecifierSet, ",".join(texts))
    if both is None or any(parsed(Version, text) is None for text in arbitrary(both)):
        return intersection_case(near)
    return {"text": texts[0], "other": texts[1], "overlap": not both.is_unsatisfiable(), "members": members(both, near)}


def requirement_case(near):
    case = {"text": sometimes_mistyped(requirement(near))}
    if (wanted := parsed(Requirement, case["text"])) is not None:
        case["answer"] = {
            "name": canonicalize_name(wanted.name),
            "extras": sorted(wanted.extras),
            "marker": wanted.marker is not None,
            "members": members(wanted.specifier, near),
            "arbitrary": arbitrary(wanted.specifier),
        }
    return case


if __name__ == "__main__":
    make = {
        "versions": version_case,
        "ranges": range_case,
        "intersections": intersection_case,
        "requirements": requirement_case,
    }[sys.argv[1]]
    print(json.dumps({"schema": 1, "cases": [make(release()) for _ in range(int(sys.argv[2]))]}))
