"""The language in use. Call `_` where the text is shown, so that it follows a change."""

import gettext
import os
import sys

from sudoku_gui import RESOURCES

# Each language in its own words, as a menu should list it.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_catalogue = gettext.NullTranslations()
_language = "en"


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
    global _catalogue, _language
    try:
        with (RESOURCES / "translations" / f"{language}.mo").open("rb") as file:
            _catalogue, _language = gettext.GNUTranslations(file), language
    except FileNotFoundError:
        _catalogue, _language = gettext.NullTranslations(), "en"


def current_language() -> str:
    return _language


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, text: str) -> str:
    """Translate English words whose translation depends on the context."""
    return _catalogue.pgettext(context, text)
