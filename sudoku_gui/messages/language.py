"""The language in use. Call `_` where the text is shown, so that it follows a change."""

import gettext
import os
import sys
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from functools import cache

from sudoku_gui import RESOURCES

# Each language in its own words, as a menu should list it.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_chosen = "en", gettext.NullTranslations()
# What stands in for that during one call, on that call's thread alone.
_stand_in = ContextVar[tuple[str, gettext.NullTranslations]]("language")


def preferred_languages() -> list[str]:
    """Return the user's locale names, best first.

    The variables are those of gettext, and hold on every system.
    """
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


def language_for(preferences: list[str]) -> str:
    """Choose the language that best suits locale names such as `zh-Hans-CN`, given best first."""
    for preference in preferences:
        for language in LANGUAGES:
            if preference[:2].lower() == language[:2]:
                return language
    return "en"


def set_language(language: str) -> None:
    global _chosen
    _chosen = _with_catalogue(language)


def in_every_language(word: Callable[[], str]) -> dict[str, str]:
    """Word something whose facts will not be at hand if the language changes."""
    context, texts = copy_context(), {}
    for language in LANGUAGES:
        context.run(_stand_in.set, _with_catalogue(language))
        texts[language] = context.run(word)
    return texts


@cache
def _with_catalogue(language: str) -> tuple[str, gettext.NullTranslations]:
    try:
        with (RESOURCES / "translations" / f"{language}.mo").open("rb") as file:
            return language, gettext.GNUTranslations(file)
    except FileNotFoundError:
        return "en", gettext.NullTranslations()


def current_language() -> str:
    return _stand_in.get(_chosen)[0]


def _(text: str) -> str:
    return _stand_in.get(_chosen)[1].gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _stand_in.get(_chosen)[1].ngettext(singular, plural, count)


def pgettext(context: str, text: str) -> str:
    """Translate English words whose translation depends on the context."""
    return _stand_in.get(_chosen)[1].pgettext(context, text)
