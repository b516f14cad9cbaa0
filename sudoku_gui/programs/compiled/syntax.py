"""Reads enough of C, C++ or Java to add hooks to it: brackets, functions, statements, assignments.

It is no parser, and accepts any text. What it misreads at worst keeps the rewritten copy from
building. A place in the code is the index of a token, and a stretch of code is a `range` of them.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, TypeVar

_TOKEN = re.compile(
    r"""(?P<skip>\s+|//(?:\\\n|[^\n])*|/\*.*?(?:\*/|\Z))
    |(?P<DIRECTIVE>\#(?:\\\n|/\*.*?\*/|[^\n])*)
    |(?P<STRING>\"\"\"\s*\n.*?\"\"\"|R"(?P<tag>\w*)\(.*?\)(?P=tag)"|(?:u8|L)?"(?:\\.|[^"\\\n])*")
    |(?P<CHARACTER>'(?:\\.|[^'\\\n])+')
    |(?P<NUMBER>\.?\d(?:[eE][+-]|'\w|[\w.])*)
    |(?P<NAME>[\w$]+)
    |(?P<SYMBOL>>>>=|<<=|>>=|\.\.\.|->|::|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^=!<>]=|.)""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
ASSIGNING = frozenset(("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>="))
# The words after which an expression may begin, so that they are not a type or an operand.
_KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        "if else for while do switch case default return goto break continue throw try catch "
        "finally new delete sizeof synchronized assert and or not",
    )
)
_AFTER_PARAMETERS = frozenset(("const", "noexcept", "override", "final"))
_Caller = TypeVar("_Caller")


class TokenKind(Enum):
    NAME = auto()
    NUMBER = auto()
    STRING = auto()
    CHARACTER = auto()
    SYMBOL = auto()
    DIRECTIVE = auto()


class Token(NamedTuple):
    kind: TokenKind
    text: str
    # Its offset in the source.
    start: int
    line: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


class Parameter(NamedTuple):
    # Empty if it has none.
    name: str
    # All its other tokens, joined by spaces: `int [ 9 ] [ 9 ]`.
    type: str


class Function(NamedTuple):
    name: str
    # Where its name is, and what stands before that: its modifiers and the type that it returns.
    at: int
    head: range
    parameters: tuple[Parameter, ...]
    # With its braces.
    body: range


class Statement(NamedTuple):
    # Its keyword, `{` for a block, `for` for a macro that heads a loop, or else nothing.
    keyword: str
    # With all that it controls, and its semicolon.
    span: range
    # Whether it stands in a block, and not alone after `if`, `else` or the head of a loop.
    in_block: bool
    # The condition of a loop, which may be empty.
    condition: range = range(0)

    @property
    def is_loop(self) -> bool:
        return self.keyword in ("for", "while", "do")


class Assignment(NamedTuple):
    """An assignment, or `++` or `--`. A declaration with a value is none."""

    span: range
    target: range
    operator: str
    # Empty for `++` and `--`.
    value: range


def transitive(calls: dict[_Caller, set[_Caller]]) -> dict[_Caller, set[_Caller]]:
    """Add to each one's callees all that it calls through others."""
    for through, further in calls.items():
        for callees in calls.values():
            if through in callees:
                callees |= further
    return calls


class Code:
    def __init__(self, source: str) -> None:
        self.source = source
        # Comments are left out, and the preprocessor's lines are kept apart.
        self.tokens: list[Token] = []
        self.directives: list[Token] = []
        line = 1
        for match in _TOKEN.finditer(source):
            if match.lastgroup != "skip":
                token = Token(TokenKind[match.lastgroup or ""], match[0], match.start(), line)
                is_directive = token.kind is TokenKind.DIRECTIVE
                (self.directives if is_directive else self.tokens).append(token)
            line += match[0].count("\n")
        self._texts = {at: token.text for at, token in enumerate(self.tokens)}
        # For each bracket that has one, the other of its pair.
        self.partner: dict[int, int] = {}
        # For each token, the bracket that it is inside, or -1.
        self.parent: list[int] = []
        opened = [-1]
        for at, text in self._texts.items():
            if text == _CLOSERS.get(self[opened[-1]]):
                self.partner[at], self.partner[opened[-1]] = opened[-1], at
                opened.pop()
            self.parent.append(opened[-1])
            if text in _CLOSERS:
                opened.append(at)

    def __getitem__(self, at: int) -> str:
        """Return a token's text, or nothing beyond either end."""
        return self._texts.get(at, "")

    def __len__(self) -> int:
        return len(self.tokens)

    def text(self, span: range) -> str:
        """Return some code on one line, with a space between its tokens."""
        return " ".join(self[at] for at in span)

    def line(self, at: int) -> int:
        return self.tokens[at].line

    def is_name(self, at: int) -> bool:
        is_word = at in self._texts and self.tokens[at].kind is TokenKind.NAME
        return is_word and self[at] not in _KEYWORDS

    def inside(self, opener: int) -> range:
        return range(opener + 1, self.partner.get(opener, opener))

    def outermost(self, span: range) -> Iterator[int]:
        """Yield the tokens of some code, but of each pair of brackets only the first."""
        at = span.start
        while at < span.stop:
            yield at
            at = max(at, self.partner.get(at, at)) + 1

    def split(self, span: range, separator: str = ",") -> list[range]:
        cuts = [at for at in self.outermost(span) if self[at] == separator]
        starts = [span.start, *(cut + 1 for cut in cuts)]
        return [range(*ends) for ends in zip(starts, [*cuts, span.stop], strict=True)]

    # Functions.

    @cached_property
    def functions(self) -> list[Function]:
        """The functions and methods that are defined, but not those within another."""
        found: list[Function] = []
        for at in range(len(self)):
            is_outside = not found or at >= found[-1].body.stop
            if is_outside and self.is_name(at) and (body := self._body_after(at + 1)):
                start = at
                while self[start - 1] not in ("", ";", "{", "}", ":"):
                    start -= 1
                found.append(Function(self[at], at, range(start, at), self._parameters(at), body))
        return found

    def _body_after(self, opener: int) -> range | None:
        if self[opener] != "(" or opener not in self.partner or self[opener - 2] == "new":
            return None
        at = self.partner[opener] + 1
        while self[at] in _AFTER_PARAMETERS:
            at += 1
        if self[at] in (":", "throws", "->"):
            # Among a constructor's initialisers, a brace after a name is not yet the body.
            in_list = self[at] == ":"
            ends = (each for each in self.outermost(range(at, len(self))) if self[each] in ";{")
            at = next(
                (e for e in ends if self[e] == ";" or not (in_list and self.is_name(e - 1))), -1
            )
        return range(at, self.partner[at] + 1) if self[at] == "{" and at in self.partner else None

    def _parameters(self, name: int) -> tuple[Parameter, ...]:
        parts: list[range] = []
        for part in self.split(self.inside(name + 1)):
            before = self.text(parts[-1]) if parts else ""
            if before.count("<") > before.count(">"):
                part = range(parts.pop().start, part.stop)
            parts.append(part)
        return tuple(self._parameter(part) for part in parts if self.text(part) not in ("", "void"))

    def _parameter(self, span: range) -> Parameter:
        span = self.split(span, "=")[0]
        names = [at for at in span if self.is_name(at) and self[self.parent[at]] != "["]
        name = names[-1] if len(names) > 1 else -1
        return Parameter(self[name], " ".join(self[at] for at in span if at != name))

    def callees(self, function: Function) -> set[str]:
        return {self[at] for at in function.body if self.is_name(at) and self[at + 1] == "("}

    @cached_property
    def reached(self) -> dict[str, set[str]]:
        """For each function, the names of all that it calls, directly or through others."""
        calls: dict[str, set[str]] = {}
        for function in self.functions:
            calls.setdefault(function.name, set()).update(self.callees(function))
        return transitive(calls)

    def is_recursive(self, function: Function) -> bool:
        return function.name in self.reached[function.name]

    # Statements.

    def statements(self, function: Function) -> list[Statement]:
        """List a function's statements, each before those within it. A lambda's are left out.

        If they are nested hundreds deep, as in a long chain of `else if`, none is listed.
        """
        found: list[Statement] = []
        try:
            self._read_statement(function.body.start, function.body.stop, True, found)
        except RecursionError:
            return []
        return found[1:]

    def _read_statement(self, at: int, stop: int, in_block: bool, found: list[Statement]) -> int:
        """Add the statement that starts at a token and those within it, and return its end."""
        while self[at] in ("case", "default") or (self.is_name(at) and self[at + 1] == ":"):
            at = self._next(range(at, stop), ":", "->") + 1
        if at >= stop:
            return stop
        keyword = self[at] if self[at] in _KEYWORDS or self[at] == "{" else ""
        place, condition = len(found), range(0)
        head_end = self.partner.get(at + 1, at) + 1 if self[at + 1] == "(" else at + 1
        if self.is_name(at) and head_end > at + 1:
            after = self[head_end]
            keyword = "for" if after == "{" or after.isidentifier() else ""
        elif keyword in ("for", "while"):
            parts = self.split(self.inside(at + 1), ";")
            condition = parts[len(parts) // 2] if keyword == "while" or parts[1:] else condition
        if keyword == "{":
            end, inner = self.partner.get(at, stop - 1) + 1, at + 1
            while inner < end - 1:
                inner = self._read_statement(inner, end - 1, True, found)
        elif keyword in ("if", "for", "while", "switch", "synchronized", "try"):
            end = self._read_statement(head_end, stop, False, found)
            if keyword == "if" and self[end] == "else":
                end = self._read_statement(end + 1, stop, False, found)
            while keyword == "try" and self[end] in ("catch", "finally"):
                end = self._read_statement(self._next(range(end, stop), "{"), stop, False, found)
        elif keyword == "do":
            end = self._read_statement(at + 1, stop, False, found)
            condition, end = self.inside(end + 1), self._next(range(end, stop), ";") + 1
        else:
            end = self._next(range(at, stop), ";") + 1
        found.insert(place, Statement(keyword, range(at, end), in_block, condition))
        return end

    def _next(self, span: range, *texts: str) -> int:
        """Find one of some tokens outside brackets, or else the last token."""
        return next((at for at in self.outermost(span) if self[at] in texts), span.stop - 1)

    def is_declaration(self, start: int) -> bool:
        """Tell whether the statement or condition that starts at a token declares something."""
        at = start + 1
        while self.is_name(at - 1) and self[at] in ("::", ".") and self.is_name(at + 1):
            at += 2
        if self[at] == "<":
            stop = self._next(range(at, len(self)), ";", "=", "(", ")", "{", "&&", "||", "?")
            closers = [each for each in range(at, stop) if self[each] in (">", ">>")]
            at = closers[-1] + 1 if closers else at
        while self[at] in ("*", "&") or self[at] + self[at + 1] == "[]":
            at += 1 + (self[at] == "[")
        points = self[at] + self[at + 1] == "(*" and self[at + 3] == ")" and self[at + 4] in "[("
        return self.is_name(start) and (self.is_name(at) or points)

    def statement_start(self, at: int) -> int:
        """Find where the statement begins, or the part in brackets, that holds a token."""
        while at > self.parent[at] + 1:
            before = self.partner.get(at - 1, at - 1)
            if self[at - 1] == "}" and self[at] != ",":
                break
            if self[at - 1] in (";", "else", "do") or self._is_head(at - 1):
                break
            at = min(before, at - 1)
        return at

    def _is_head(self, closer: int) -> bool:
        """Tell whether a parenthesis closes the head of an `if`, a loop or a macro for one."""
        if self[closer] != ")" or closer not in self.partner:
            return False
        before = self.partner[closer] - 1
        is_macro = self.is_name(before) and self[closer + 1].isidentifier()
        return is_macro or self[before] in ("if", "for", "while")

    # Expressions.

    def assignments(self, span: range) -> Iterator[Assignment]:
        """Yield the assignments in some code, in the order of their operators."""
        for at in span:
            operator, value = self[at], range(0)
            if operator in ASSIGNING:
                target = self._with_stars(self.operand_before(at))
                value = range(at + 1, self._expression_end(at + 1))
                whole = range(target.start, value.stop)
            elif operator not in ("++", "--"):
                continue
            elif target := self.operand_before(at):
                whole = range(target.start, at + 1)
            else:
                target = self.operand_after(at)
                whole = range(at, target.stop)
            if target and not (value and self._is_declared(target)):
                yield Assignment(whole, target, operator, value)

    def stored_names(self, functions: Iterable[Function], in_tables: bool = False) -> list[str]:
        """List the variables and fields that some functions assign to, once for each assignment."""
        targets = (each.target for one in functions for each in self.assignments(one.body))
        return [
            self[at]
            for target in targets
            if not in_tables or self.subscripts(target)
            for at in self.outermost(target)
            if self.is_name(at)
        ]

    def _is_declared(self, target: range) -> bool:
        start = self.statement_start(target.start)
        if self[target.start - 1] in ASSIGNING or not self.is_declaration(start):
            # A designator in an initialiser assigns nothing either.
            return self[target.start - 1] in (".", "[")
        declarator = next(p for p in self.split(range(start, target.stop)) if p.stop == target.stop)
        return all(self[at] != "=" for at in self.outermost(declarator))

    def operand_before(self, stop: int) -> range:
        """Find the name or parenthesis, with its subscripts, calls and members, before a token."""
        at = stop
        while True:
            if self[at - 1] in (")", "]") and at - 1 in self.partner and not self._is_head(at - 1):
                at = self.partner[at - 1]
                if self[at - 1] in (")", "]") or self.is_name(at - 1):
                    continue
                return range(at, stop) if self[at] == "(" else range(0)
            if not self.is_name(at - 1):
                return range(at, stop) if self[at] == "(" and at < stop else range(0)
            at -= 1
            if self[at - 1] not in (".", "->", "::"):
                return range(at, stop)
            if self[at - 1] == "::" and not self.is_name(at - 2):
                return range(at - 1, stop)
            at -= 1

    def operand_after(self, operator: int) -> range:
        at = operator + 1
        while self[at] == "*":
            at += 1
        if self[at] != "(" and not self.is_name(at):
            return range(0)
        at = self.partner.get(at, at) + 1
        while self[at] in ("(", "[", ".", "->", "::"):
            at = self.partner.get(at, at + 1) + 1
        return range(operator + 1, at)

    def _with_stars(self, target: range) -> range:
        start = target.start
        while target and self[start - 1] == "*":
            start -= 1
        return range(start, target.stop)

    def _expression_end(self, start: int) -> int:
        open_questions = 0
        for at in self.outermost(range(start, len(self))):
            open_questions += (self[at] == "?") - (self[at] == ":")
            is_comma = self[at] == "," and not self._is_in_angles(start, at)
            if open_questions < 0 or is_comma or self[at] in (";", ")", "]", "}"):
                return at
        return len(self)

    def _is_in_angles(self, start: int, comma: int) -> bool:
        """Tell whether a comma parts the arguments of a template, as in `pair<int, int>(r, c)`."""
        return comma - 2 > start and self[comma - 2] == "<" and self[comma + 2] in (">", ">>")

    def subscripts(self, operand: range) -> list[range]:
        """List an operand's last run of subscripts, with their brackets: `[i]`, `[j]`."""
        found: list[range] = []
        for at in self.outermost(operand):
            if self[at] == "[" and at in self.partner:
                found = found if found and found[-1].stop == at else []
                found.append(range(at, self.partner[at] + 1))
        return found

    def is_copy(self, assignment: Assignment) -> bool:
        """Tell whether an assignment is like `a[i][j] = b[i][j]`, which copies a board."""
        _span, target, operator, value = assignment
        if operator != "=" or self.operand_after(value.start - 1) != value:
            return False
        mine, its = ([self.text(s) for s in self.subscripts(each)][-2:] for each in (target, value))
        return bool(mine) and mine == its


class Edits:
    """Changes to some code. They keep its lines, as long as the new text has no line breaks."""

    def __init__(self, code: Code) -> None:
        self._code = code
        # Each has its offset, its rank among those at that offset, its text, and where it ends.
        self._edits: list[tuple[int, tuple[int, int, int], str, int]] = []

    def wrap(self, span: range, before: str, after: str = "") -> None:
        """Put text around some code. Of two wraps of the same code, the first is the outer."""
        start, end = self._code.tokens[span.start].start, self._code.tokens[span.stop - 1].end
        number = len(self._edits)
        self._edits.append((start, (2, -len(span), number), before, start))
        self._edits.append((end, (0, len(span), -number), after, end))

    def insert_after(self, at: int, text: str) -> None:
        """Put text after a token, outside all wraps."""
        end = self._code.tokens[at].end
        self._edits.append((end, (1, 0, len(self._edits)), text, end))

    def replace(self, token: Token, text: str) -> None:
        breaks = "\n" * (token.text.count("\n") - text.count("\n"))
        self._edits.append((token.start, (3, 0, 0), text + breaks, token.end))

    def applied(self) -> str:
        parts, done = [], 0
        for start, _rank, text, end in sorted(self._edits):
            parts += [self._code.source[done:start], text]
            done = max(done, end)
        return "".join([*parts, self._code.source[done:]])
