"""Converts the Python 2 files below a folder in place, and prints those that it cannot read.

Usage: python python2_to_3.py FOLDER

lib2to3 does the syntax and the standard library. It leaves "/" and round() alone, which compute something else in
Python 3, so they become calls of two small functions that each file then carries.
"""

import re
import sys
from io import StringIO
from lib2to3 import pytree, refactor
from lib2to3.fixer_util import Call, Comma, Name, find_binding
from lib2to3.pgen2 import parse, token, tokenize
from lib2to3.pygram import python_symbols as symbols
from pathlib import Path
from typing import Any

# Some only tidy. "import" would break a script beside its package, so the layer finds such siblings instead.
LEFT_OUT = {"buffer", "idioms", "import", "set_literal", "ws_comma", "future", "unicode"}
# A second conversion would change what a file does.
MARK = "# Converted from Python 2 by Repro Wizard.\n"
HELPERS = {
    "_py2_divide": '''def _py2_divide(a, b, in_place=False):
    """Python 2's "/", which rounds down when both sides hold whole numbers."""
    import operator
    kinds = [getattr(getattr(x, "dtype", None), "name", type(x).__name__) for x in (a, b)]
    is_pandas = type(a).__module__.startswith("pandas") or type(b).__module__.startswith("pandas")
    if not is_pandas and all(k.startswith(("int", "uint", "bool", "Dimension")) for k in kinds):
        return operator.ifloordiv(a, b) if in_place else a // b
    return operator.itruediv(a, b) if in_place else a / b
''',
    "_py2_round": '''def _py2_round(number, ndigits=0):
    """Python 2's round(), which gives a float and takes halves away from zero."""
    import decimal
    exact = decimal.Decimal(float(number))
    unit, wide = decimal.Decimal(1).scaleb(-ndigits), decimal.Context(prec=999)
    return float(exact.quantize(unit, decimal.ROUND_HALF_UP, wide) if exact.is_finite() else exact)
''',
}


def with_even_indents(source: str) -> str:
    """Python 2 took a tab for up to eight spaces. Python 3 refuses a file that counts on that."""
    lines = StringIO(source).readlines()
    starts, at_start = [], True
    for kind, _text, (row, _column), _end, _line in tokenize.generate_tokens(StringIO(source).readline):
        if at_start and kind not in (token.INDENT, token.DEDENT, token.NL, token.COMMENT, token.ENDMARKER):
            starts.append(row - 1)
            at_start = False
        at_start = at_start or kind == token.NEWLINE
    indents = {row: lines[row][: len(lines[row]) - len(lines[row].lstrip(" \t"))] for row in starts}
    if set("".join(indents.values())) != {" ", "\t"}:
        return source
    for row, indent in indents.items():
        lines[row] = indent.expandtabs(8) + lines[row][len(indent) :]
    return "".join(lines)


def is_float(nodes: Any) -> bool:
    """Whether a product of these factors is plainly no whole number."""
    literal = r"\d*\.\d*(e.*)?|\d+e.*|(float|math\.sqrt|np\.sqrt)\([^()]*(\([^()]*\)[^()]*)*\)"
    return any(re.fullmatch(literal, str(node).strip()) for node in nodes)


def call_of(name: str, left: Any, right: Any, *more: Any) -> Any:
    prefix, left.prefix, right.prefix = left.prefix, "", right.prefix or " "
    return Call(Name(name), [left, Comma(), right, *more], prefix)


def keep_quotients(tree: Any) -> None:
    for node in list(tree.post_order()):
        signs = [child.value for child in node.children if child.type in (token.SLASH, token.SLASHEQUAL)]
        if not signs or node.type not in (symbols.term, symbols.expr_stmt):
            continue
        parts = [child.clone() for child in node.children]
        if signs == ["/="]:
            if not is_float(parts[2:]):
                quotient = call_of("_py2_divide", parts[0].clone(), parts[2], Comma(), Name("in_place=True", " "))
                quotient.prefix = " "
                node.replace(pytree.Node(node.type, [parts[0], pytree.Leaf(token.EQUAL, "=", prefix=" "), quotient]))
            continue
        left = parts[:1]
        for sign, right in zip(parts[1::2], parts[2::2]):  # noqa: B905 (Python 3.6 has no strict=)
            if sign.value == "/" and not is_float([*left, right]):
                left = [call_of("_py2_divide", pytree.Node(symbols.term, left), right)]
            else:
                left += [sign, right]
        node.replace(pytree.Node(symbols.term, left))


def keep_rounding(tree: Any) -> None:
    for leaf in [] if find_binding("round", tree) else tree.leaves():
        is_called = leaf.prev_sibling is None and str(leaf.next_sibling).startswith("(")
        if leaf.value == "round" and leaf.parent.type == symbols.power and is_called:
            leaf.value = "_py2_round"


def add_helpers(tree: Any) -> None:
    """They go before the first statement that is neither an import nor the file's description."""
    used = [text for name, text in HELPERS.items() if any(leaf.value == name for leaf in tree.leaves())]
    leading = (symbols.import_name, symbols.import_from, token.STRING)
    for node in tree.children if used else ():
        if node.type != symbols.simple_stmt or node.children[0].type not in leading:
            node.prefix = "\n\n" + "\n\n".join(used) + "\n\n" + node.prefix.lstrip("\n")
            return


def convert(source: str, tool: Any, name: str) -> str:
    tree = tool.refactor_string(with_even_indents(source + "\n"), name)
    if "division" not in tree.future_features:
        keep_quotients(tree)
    keep_rounding(tree)
    add_helpers(tree)
    # Of the fixer for text, only the names are wanted: it would also rewrite what is inside strings.
    for leaf in tree.leaves():
        is_attribute = str(leaf.prev_sibling).strip() == "."
        if leaf.value in ("unicode", "unichr") and leaf.type == token.NAME and not is_attribute:
            leaf.value = "str" if leaf.value == "unicode" else "chr"
        elif leaf.type == token.STRING and leaf.value[:2].lower() == "ur":
            leaf.value = leaf.value[1:]
    return str(tree)[:-1]


def is_python_3(source: str) -> bool:
    try:
        compile(source, "source", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError):
        return False
    return True


def main() -> None:
    fixers = refactor.get_fixers_from_package("lib2to3.fixes")
    tool = refactor.RefactoringTool([each for each in fixers if each.split("fix_")[1] not in LEFT_OUT])
    folder = Path(sys.argv[1])
    for path in sorted(folder.rglob("*.py")):
        source = path.read_text("utf-8")
        try:
            converted = source if MARK in source else convert(source, tool, str(path))
        except (parse.ParseError, tokenize.TokenError, SyntaxError, RecursionError):
            if not is_python_3(source):
                sys.stdout.buffer.write(bytes(path.relative_to(folder)) + b"\n")
            continue
        if converted != source:
            path.write_text(converted.rstrip("\n") + "\n" + MARK, "utf-8")


if __name__ == "__main__":
    main()
