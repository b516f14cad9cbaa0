"""Every colour of the app. Painted widgets ask for `current()` each time they paint."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtGui import QColor


class Tone(Enum):
    """What a colour means. Each has an ink for text and lines, and a tint for backgrounds."""

    NEUTRAL = auto()
    ACCENT = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()


class Theme(NamedTuple):
    window: QColor
    card: QColor
    line: QColor
    text: QColor
    selection: QColor
    # The far end of the heat map's ramp, which starts at `card`.
    hot: QColor
    # The search tree's bars: those that led nowhere, and those that are yet to come.
    dead: QColor
    ahead: QColor
    # The colours that a player can give to cells and pencil marks.
    pens: tuple[QColor, ...]
    ink: dict[Tone, QColor]
    tint: dict[Tone, QColor]
    high_contrast: bool = False

    @property
    def dark(self) -> bool:
        return self.card.lightness() < self.text.lightness()

    @property
    def muted(self) -> QColor:
        return self.ink[Tone.NEUTRAL]

    @property
    def accent(self) -> QColor:
        return self.ink[Tone.ACCENT]

    @property
    def disabled(self) -> QColor:
        return blend(self.muted, self.card, 0.4)

    @property
    def groove(self) -> QColor:
        return blend(self.window, self.line, 0.15 if self.high_contrast else 0.4)

    @property
    def peer(self) -> QColor:
        return blend(self.card, self.line, 0.15 if self.high_contrast else 0.38)


def _tones(*colours: str) -> dict[Tone, QColor]:
    return dict(zip(Tone, map(QColor, colours), strict=True))


# Tints stay close to `card` in luminance, so that switching them on and off is never a flash.
LIGHT = Theme(
    window=QColor("#f3f4f6"),
    card=QColor("#ffffff"),
    line=QColor("#d3d8e0"),
    text=QColor("#1c2230"),
    selection=QColor("#d5e5fc"),
    hot=QColor("#f59a42"),
    dead=QColor("#eab65c"),
    ahead=QColor("#d3d8e0"),
    pens=tuple(map(QColor, ("#2f7fe8", "#f0751a", "#1fa653", "#8d52e0", "#ec4f9a", "#d9b000"))),
    ink=_tones("#565f70", "#2160c4", "#17703d", "#875700", "#b92b20"),
    tint=_tones("#f2f4f7", "#eff5fe", "#ecf8f0", "#fff4dc", "#fef1ef"),
)
DARK = Theme(
    window=QColor("#15181e"),
    card=QColor("#1f232c"),
    line=QColor("#3b4250"),
    text=QColor("#e9ecf2"),
    selection=QColor("#284066"),
    hot=QColor("#9c4a0c"),
    dead=QColor("#85611f"),
    ahead=QColor("#4a5263"),
    pens=tuple(map(QColor, ("#4f9bff", "#ff8a33", "#35c46f", "#ab7bf5", "#ff6bb0", "#d9bc2b"))),
    ink=_tones("#a9b2c2", "#86b6ff", "#6fd49b", "#efbf62", "#ff9087"),
    tint=_tones("#2a2f3a", "#222e44", "#1e362b", "#3a311e", "#41282b"),
)
CONTRAST_LIGHT = LIGHT._replace(
    window=QColor("#ffffff"),
    line=QColor("#555555"),
    text=QColor("#000000"),
    selection=QColor("#cfe3ff"),
    ahead=QColor("#b4b4b4"),
    ink=_tones("#262626", "#0030b8", "#00501e", "#603800", "#940000"),
    high_contrast=True,
)
CONTRAST_DARK = DARK._replace(
    window=QColor("#000000"),
    card=QColor("#000000"),
    line=QColor("#a6a6a6"),
    text=QColor("#ffffff"),
    selection=QColor("#0b3270"),
    hot=QColor("#8a3d00"),
    dead=QColor("#735000"),
    ahead=QColor("#555555"),
    ink=_tones("#e6e6e6", "#8fd0ff", "#6ff0a0", "#ffd54d", "#ffb0a8"),
    tint=_tones("#1f1f1f", "#0a1f40", "#062b16", "#332600", "#3d0f0f"),
    high_contrast=True,
)

_current = LIGHT


def current() -> Theme:
    return _current


def for_export() -> Theme:
    """Return the current theme without high contrast, since an export is for other eyes."""
    return DARK if _current.dark else LIGHT


def set_current(theme: Theme) -> None:
    global _current
    _current = theme


def blend(start: QColor, end: QColor, share: float) -> QColor:
    return QColor(
        round(start.red() + (end.red() - start.red()) * share),
        round(start.green() + (end.green() - start.green()) * share),
        round(start.blue() + (end.blue() - start.blue()) * share),
    )
