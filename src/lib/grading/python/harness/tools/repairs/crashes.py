"""Repairs for an error that a run raised."""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator

from harness.tools.repairs.editor import Editor, Repair, is_call_of, plain, repair
from harness.tools.repairs.slips import unconverted
from harness.tools.spelling import COMMON_MODULES, nearest


def repairs(editor: Editor, error: str, message: str, line: int) -> Iterator[Repair]:
    quoted = re.findall(r"'(\w+)'", message)
    if error == "NameError" and quoted:
        yield from unknown_name(editor, quoted[0])
        yield from no_start(editor, quoted[0], line)
    elif error == "UnboundLocalError" and quoted:
        yield from missing_global(editor, quoted[0], line)
        yield from no_start(editor, quoted[0], line)
    elif error == "ModuleNotFoundError" and quoted:
        yield from respelt(editor, quoted[0], COMMON_MODULES)
    elif error == "AttributeError" and re.search("(function|method)' object", message):
        yield from uncalled_before(editor, quoted[-1], line)
    elif error == "AttributeError" and len(quoted) > 1:
        is_common = quoted[0] in COMMON_MODULES
        owner = __import__(quoted[0]) if is_common else getattr(builtins, quoted[0], None)
        yield from respelt(editor, quoted[-1], dir(owner))
    elif error == "TypeError":
        yield from wrong_type(editor, message, line)
    elif error == "IndexError":
        for node in editor.all(ast.Subscript, line):
            now = "%s[%s - 1]" % (editor.text(node.value), editor.text(node.slice))
            yield editor.replace(node, now, "index-too-large")


def unknown_name(editor: Editor, name: str) -> Iterator[Repair]:
    if name in ("true", "false", "none"):
        source = renamed(editor, name, name.title())
        yield plain(repair("capital-constant", source, was=name, now=name.title()))
    functions = editor.all(ast.FunctionDef)
    for function in functions:
        if function.name == name and function in editor.tree.body:
            source = editor.text(function) + "\n" + editor.source
            yield plain(repair("defined-too-late", source, name=name))
        elif name in assigned_in(function):
            yield plain(with_global(editor, function, name, "local-name"))
    known = assigned_in(editor.tree) | {function.name for function in functions}
    if name not in known:
        for now in imports_for(name):
            yield plain(repair("missing-import", now + "\n" + editor.source, name=name, now=now))
        yield from respelt(editor, name, sorted(known) + dir(builtins))
        yield repair("missing-quotes", renamed(editor, name, '"%s"' % name), name=name)


def no_start(editor: Editor, name: str, line: int) -> Iterator[Repair]:
    """A total that a loop adds to, but that was never given a first value."""
    loops: list[ast.For | ast.While] = [*editor.all(ast.For, line), *editor.all(ast.While, line)]
    for loop in loops[:1]:
        for start in ("0", "1", '""', "[]"):
            first = "%s = %s" % (name, start)
            now = "%s\n%s%s" % (first, editor.indent_of(loop), editor.text(loop))
            yield editor.replace(loop, now, "no-start", first=first)


def imports_for(name: str) -> list[str]:
    if name in COMMON_MODULES:
        return ["import " + name]
    homes = [one for one in ("math", "random", "statistics", "time") if name in public_names(one)]
    return ["from %s import %s" % (module, name) for module in homes]


def public_names(module: str) -> list[str]:
    loaded = __import__(module)
    return getattr(loaded, "__all__", dir(loaded))


def missing_global(editor: Editor, name: str, line: int) -> Iterator[Repair]:
    for function in editor.all(ast.FunctionDef, line)[-1:]:
        yield plain(with_global(editor, function, name, "missing-global"))


def uncalled_before(editor: Editor, attribute: str, line: int) -> Iterator[Repair]:
    """As in `date.today.year`."""
    for node in editor.all(ast.Attribute, line):
        if node.attr == attribute and isinstance(node.value, ast.Attribute):
            now = editor.text(node.value) + "()"
            yield plain(editor.replace(node.value, now, "missing-brackets"))


def square_calls(editor: Editor, line: int) -> Iterator[Repair]:
    for node in editor.all(ast.Subscript, line):
        if not isinstance(node.slice, ast.Slice):
            now = "%s(%s)" % (editor.text(node.value), editor.text(node.slice))
            yield editor.replace(node, now, "square-call")


def wrong_type(editor: Editor, message: str, line: int) -> Iterator[Repair]:
    if re.search("concatenate str|for \\+=?: '\\w+' and 'str'", message):
        for node in editor.all(ast.BinOp, line)[:1]:
            parts = [editor.text(part) for part in terms_of(node)]
            texts = [one if re.match("f?['\"]|str\\(", one) else "str(%s)" % one for one in parts]
            mended = editor.replace(node, " + ".join(texts), "text-plus-number")
            # Beside words in quotes, a number can only be meant as more text.
            yield plain(mended) if set(parts) & set(texts) else mended
    if "'str'" in message:
        used = {name.id for name in editor.all(ast.Name, line)}
        yield from (plain(one) for one in unconverted(editor) if one["detail"]["name"] in used)
        for call in editor.all(ast.Call):
            if is_call_of(call, "split"):
                now = "[float(piece) for piece in %s]" % editor.text(call)
                yield plain(editor.replace(call, now, "pieces-are-text"))
    if "'float'" in message or "not float" in message:
        for node in editor.all(ast.BinOp):
            if isinstance(node.op, ast.Div):
                now = editor.text(node).replace("/", "//", 1)
                mended = editor.replace(node, now, "float-division")
                yield plain(mended) if node.lineno == line else mended
        for call in editor.all(ast.Call):
            if is_call_of(call, "float"):
                now = editor.text(call).replace("float", "int", 1)
                yield editor.replace(call, now, "float-for-int")
    if re.search("(function|method)' object is not subscriptable", message):
        yield from square_calls(editor, line)
    if "not callable" in message:
        for call in editor.all(ast.Call, line):
            name = getattr(call.func, "id", "")
            if hasattr(builtins, name) and name in assigned_in(editor.tree):
                now = "__import__('builtins')." + name
                yield plain(editor.replace(call.func, now, "hidden-builtin", name=name))


def terms_of(node: ast.expr) -> list[ast.expr]:
    is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)
    return [*terms_of(node.left), node.right] if is_sum and isinstance(node, ast.BinOp) else [node]


def respelt(editor: Editor, name: str, known: list[str]) -> Iterator[Repair]:
    now = nearest(name, known)
    if now is not None:
        mended = repair("misspelt", renamed(editor, name, now), was=name, now=now)
        # Names as short as `n` and `m`, or `total1` and `total2`, are alike by chance.
        yield plain(mended) if len(name) > 3 and not name[-1].isdigit() else mended


def renamed(editor: Editor, name: str, now: str) -> str:
    """Leaves strings and comments as they are."""
    pattern = r"""#.*|"[^"\n]*"|'[^'\n]*'|\b(%s)\b""" % name
    return re.sub(pattern, lambda found: now if found[1] else found[0], editor.source)


def assigned_in(tree: ast.AST) -> set[str]:
    nodes = list(ast.walk(tree))
    stored = {
        one.id for one in nodes if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)
    }
    return stored | {one.arg for one in nodes if isinstance(one, ast.arg)}


def with_global(editor: Editor, function: ast.FunctionDef, name: str, code: str) -> Repair:
    first = function.body[0]
    now = "global %s\n%s%s" % (name, editor.indent_of(first), editor.text(first))
    return editor.replace(first, now, code, name=name, function=function.name)
