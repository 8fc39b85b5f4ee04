"""The widgets' colours, matched to the plots'."""

from PySide6.QtGui import QColor, QPalette

from gdviz.plots.theme import DARK, Theme


def palette(theme: Theme) -> QPalette:
    dark = theme is DARK
    window, button = ("#353a46", "#3c424f") if dark else ("#f1f2f4", "#f6f7f8")
    result = QPalette(QColor(button), QColor(window))
    role = QPalette.ColorRole
    inked = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    colours = {
        **dict.fromkeys(inked, theme.ink),
        role.Base: theme.paper,
        role.AlternateBase: theme.faint,
        role.PlaceholderText: theme.muted,
        role.Highlight: "#2f78c4",
        role.Accent: "#2f78c4",
        role.HighlightedText: "#ffffff",
        role.Link: theme.accent,
        role.BrightText: theme.alarm,  # Warnings.
        role.ToolTipBase: "#4d4322" if dark else "#fff4ce",  # Also the banner.
    }
    for key, colour in colours.items():
        result.setColor(key, QColor(colour))
    for key in inked:
        result.setColor(QPalette.ColorGroup.Disabled, key, QColor("#7d8491" if dark else "#969ba4"))
    return result
