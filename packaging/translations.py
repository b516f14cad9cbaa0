"""Bring each catalogue in resources/translations up to date with the source's strings.

python packaging/translations.py      then translate the entries left empty
"""

import ast
import io
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "sudoku_gui"
CATALOGUES = ROOT / "resources/translations"
# How many leading arguments of each function are text.
TEXT_ARGUMENTS = {"_": 1, "ngettext": 2, "pgettext": 2}


def calls(source: str) -> Iterator[tuple[int, str, list[str]]]:
    """Line, function and texts. Unlike Babel's extractor, this refuses what it cannot read."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), arguments) if count := TEXT_ARGUMENTS.get(name):
                texts = [getattr(argument, "value", None) for argument in arguments[:count]]
                if len(texts) < count or not all(isinstance(text, str) for text in texts):
                    raise ValueError(f"line {node.lineno}: {name}() needs literal text")
                yield node.lineno, name, texts


def extract(sources: Path = SOURCES) -> Catalog:
    """Every string, by file and then by line, so that related ones stay together."""
    template = Catalog()
    for path in sorted(sources.rglob("*.py"), key=Path.as_posix):
        place = path.relative_to(sources).as_posix()
        try:
            found = sorted(calls(path.read_text(encoding="utf-8")))
        except ValueError as error:
            raise ValueError(f"{place}, {error}") from None
        for _line, function, texts in found:
            context = texts.pop(0) if function == "pgettext" else None
            text = tuple(texts) if function == "ngettext" else texts[0]
            template.add(text, locations=[(place, None)], context=context)
    return template


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem, abort_invalid=True)


def update(path: Path, template: Catalog) -> int:
    """Rewrite one catalogue, and count its entries that still need translating."""
    old = read(path)
    new = Catalog(old.locale)
    for message in filter(lambda message: message.id, template):
        known = old.get(message.id, message.context)
        if not known or known.fuzzy or known.id != message.id:
            known = Message(message.id)
        new.add(
            message.id,
            known.string,
            message.locations,
            user_comments=known.user_comments,
            context=message.context,
        )
    body = io.BytesIO()
    write_po(body, new, width=100, omit_header=True)
    path.write_bytes(_header(old, path.stem).encode() + body.getvalue().rstrip() + b"\n")
    return sum(not is_translated(message) for message in new)


def is_translated(message: Message) -> bool:
    forms = message.string if message.pluralizable else [message.string]
    return bool(forms) and all(forms)


def _header(catalogue: Catalog, language: str) -> str:
    """Babel's own would add a date that changes on every run, and made-up names and addresses."""
    fields = {
        "Project-Id-Version": "Sudoku Lab",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalogue.plural_forms,
    }
    lines = [f'"{name}: {value}\\n"' for name, value in fields.items()]
    return "\n".join([catalogue.header_comment, 'msgid ""', 'msgstr ""', *lines, "\n"]).lstrip()


if __name__ == "__main__":
    strings = extract()
    for catalogue in sorted(CATALOGUES.glob("*.po")):
        print(f"{catalogue.name}: {update(catalogue, strings)} of {len(strings)} to translate")
