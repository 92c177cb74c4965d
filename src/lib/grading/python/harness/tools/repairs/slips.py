"""Repairs for lines that Python accepts, but that seldom mean what a beginner intends."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator

from harness.tools.repairs.editor import Editor, Repair, is_call_of

TEXT_METHODS = """capitalize isalpha isdigit islower isnumeric isupper lower replace split
    strip title upper""".split()
LIST_METHODS = ["append", "reverse", "sort"]


def repairs(editor: Editor) -> Iterator[Repair]:
    for find in (
        uncalled,
        bare_or,
        missing_f,
        statements,
        returns,
        operators,
        unconverted,
        loop_ends,
        unprinted,
    ):
        yield from find(editor)


def uncalled(editor: Editor) -> Iterator[Repair]:
    called = [call.func for call in editor.all(ast.Call)]
    for node in editor.all(ast.Attribute):
        if node.attr in TEXT_METHODS + LIST_METHODS and node not in called:
            yield editor.replace(node, editor.text(node) + "()", "missing-brackets")
    for name in editor.all(ast.Name):
        if name.id == "input" and isinstance(name.ctx, ast.Load) and name not in called:
            yield editor.replace(name, "input()", "missing-brackets")
    functions = [function.name for function in editor.all(ast.FunctionDef)]
    for statement in editor.all(ast.Expr):
        if editor.text(statement) in functions:
            yield editor.replace(statement, editor.text(statement) + "()", "missing-brackets")


def bare_or(editor: Editor) -> Iterator[Repair]:
    """`x == "a" or "b"`. A program that has one often has several, so all are mended at once."""
    mended: Repair | None = None
    for node in sorted(editor.all(ast.BoolOp), key=lambda one: -one.lineno):
        test, *others = node.values
        if isinstance(test, ast.Compare) and all(isinstance(one, ast.Constant) for one in others):
            start = editor.text(test)[: -len(editor.text(test.comparators[-1]))]
            word = " or " if isinstance(node.op, ast.Or) else " and "
            now = word.join([editor.text(test), *(start + editor.text(one) for one in others)])
            latest = Editor(mended["source"], editor.tree) if mended else editor
            mended = latest.replace(node, now, "bare-or")
    if mended:
        yield mended


def missing_f(editor: Editor) -> Iterator[Repair]:
    formatted = [node.value for node in editor.all(ast.Attribute)]
    pattern = re.compile(r"""(?<![\w'"])(?=(["'])[^"'\n]*\{[A-Za-z_][^{}\n]*\}[^"'\n]*\1(?!\.))""")
    for node in editor.all(ast.Constant):
        if node not in formatted and pattern.match(editor.text(node)):
            mended = editor.replace(node, "f" + editor.text(node), "missing-f")
            mended["source"] = pattern.sub("f", editor.source)
            yield mended
            return


def statements(editor: Editor) -> Iterator[Repair]:
    for node in editor.all(ast.Expr):
        value, text = node.value, editor.text(node)
        if isinstance(value, ast.Compare) and isinstance(value.ops[0], ast.Eq):
            yield editor.replace(node, text.replace("==", "=", 1), "test-for-assignment")
        elif is_call_of(value, *TEXT_METHODS):
            yield editor.replace(node, "%s = %s" % (text.split(".")[0], text), "result-not-kept")
    for assignment in editor.all(ast.Assign):
        text = editor.text(assignment)
        if is_call_of(assignment.value, *LIST_METHODS):
            call = editor.text(assignment.value)
            now = "%s; %s = %s" % (call, editor.text(assignment.targets[0]), call.split(".")[0])
            yield editor.replace(assignment, now, "method-gives-none", call=call)
        elif re.search(r"=[+-]", text):
            yield editor.replace(assignment, re.sub(r"=([+-])", r"\1=", text), "plus-equals")
        elif editor.text(assignment.value) == "0":
            name = editor.text(assignment.targets[0])
            if re.search(r"\b%s\s*\*" % re.escape(name), editor.source):
                yield editor.replace(assignment.value, "1", "product-from-zero", name=name)


def returns(editor: Editor) -> Iterator[Repair]:
    for function in editor.all(ast.FunctionDef):
        for last in last_statements(function.body):
            text = editor.text(last)
            if isinstance(last, ast.Expr):
                is_print = is_call_of(last.value, "print")
                now = "return " + (text[len("print(") : -1] if is_print else text)
                code = "print-for-return" if is_print else "missing-return"
                if is_used(editor, function.name):
                    yield editor.replace(last, now, code, name=function.name)
        stored = [one for one in ast.walk(function) if isinstance(one, (ast.Assign, ast.AugAssign))]
        if is_used(editor, function.name) and not isinstance(function.body[-1], ast.Return):
            last = function.body[-1]
            for name in sorted({re.split(r"\W", editor.text(one))[0] for one in stored}):
                now = "%s\n%sreturn %s" % (editor.text(last), editor.indent_of(last), name)
                yield editor.replace(last, now, "missing-return", name=function.name)


def is_used(editor: Editor, name: str) -> bool:
    """Whether something is done with what the function gives back."""
    alone = [statement.value for statement in editor.all(ast.Expr)]
    calls = [call for call in editor.all(ast.Call) if is_call_of(call, name)]
    return not calls or any(call not in alone for call in calls)


def last_statements(body: list[ast.stmt]) -> list[ast.stmt]:
    last = body[-1]
    if not isinstance(last, ast.If):
        return [last]
    return last_statements(last.body) + (last_statements(last.orelse) if last.orelse else [])


def operators(editor: Editor) -> Iterator[Repair]:
    for node in editor.all(ast.BinOp):
        if isinstance(node.op, ast.BitXor):
            yield editor.replace(node, editor.text(node).replace("^", "**"), "caret-for-power")
    for call in editor.all(ast.Call):
        if is_call_of(call, "reversed"):
            yield editor.replace(call, '"".join(%s)' % editor.text(call), "iterator-not-joined")


def unconverted(editor: Editor) -> Iterator[Repair]:
    """A loop often asks for the same variable again, so all its inputs are converted at once."""
    inputs: dict[str, list[ast.expr]] = {}
    for node in sorted(editor.all(ast.Assign), key=lambda one: -one.lineno):
        if is_call_of(node.value, "input"):
            inputs.setdefault(editor.text(node.targets[0]), []).append(node.value)
    for name, calls in inputs.items():
        is_converted = re.search(r"\b(int|float|eval)\(\s*%s\b" % re.escape(name), editor.source)
        for kind in ("int", "float") if uses_numbers(editor, name) and not is_converted else ():
            latest = editor
            for call in calls:
                now = "%s(%s)" % (kind, editor.text(call))
                mended = latest.replace(call, now, "input-is-text", name=name, kind=kind)
                latest = Editor(mended["source"], editor.tree)
            yield mended


def unprinted(editor: Editor) -> Iterator[Repair]:
    """IDLE's shell shows the value of such a line, and a program does not."""
    for node in editor.all(ast.Expr):
        if isinstance(node.value, (ast.Name, ast.BinOp, ast.Subscript, ast.JoinedStr, ast.Tuple)):
            yield editor.replace(node, "print(%s)" % editor.text(node), "missing-print")


def uses_numbers(editor: Editor, name: str) -> bool:
    """A text that is measured, indexed or has its methods called is meant to be a text."""
    return not re.search(r"\blen\({0}\)|\b{0}[.\[]".format(re.escape(name)), editor.source)


def loop_ends(editor: Editor) -> Iterator[Repair]:
    loops: list[ast.For | ast.While] = [*editor.all(ast.For), *editor.all(ast.While)]
    for loop in loops:
        last = loop.body[-1]
        is_print = isinstance(last, ast.Expr) and is_call_of(last.value, "print")
        if len(loop.body) > 1 and (is_print or isinstance(last, ast.Return)):
            now = "pass\n" + editor.indent_of(loop) + editor.text(last)
            yield editor.replace(last, now, "inside-the-loop")
