"""The language in use. Call `_` where the text is shown, so that it follows a change."""

import gettext

from sudoku_gui import RESOURCES

# Each language in its own words, as a menu should list it.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_catalogue = gettext.NullTranslations()
_language = "en"


def language_for(preferences: list[str]) -> str:
    """Ours that best suits locale names such as `zh-Hans-CN` or `en_GB.UTF-8`, best first."""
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
    """For English words that translate differently in different places."""
    return _catalogue.pgettext(context, text)
