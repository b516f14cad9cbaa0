"""What screen readers are told."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QWidget

Role = QAccessible.Role
_PROPERTY = "accessibleRole"


def describe(widget: QWidget, role: Role, name: str) -> None:
    """Set the role and name of a widget that paints itself, and so has no role from Qt."""
    widget.setProperty(_PROPERTY, role.value)
    widget.setAccessibleName(name)


def install_roles() -> None:
    QAccessible.installFactory(_interface)


def _interface(class_name: str, target: QObject) -> QAccessibleInterface | None:
    role = target.property(_PROPERTY)
    if role is None or not isinstance(target, QWidget):
        return None
    return QAccessibleWidget(target, Role(role))


def announce(source: QWidget, text: str) -> None:
    if text:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
