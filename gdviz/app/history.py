"""Undo and redo, over frozen settings."""

from gdviz.experiment.settings import Settings

_MOST_STEPS = 500


class History:
    def __init__(self, first: Settings) -> None:
        self._states, self._place = [first], 0
        self._gesture: object = None

    @property
    def present(self) -> Settings:
        return self._states[self._place]

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place + 1 < len(self._states)

    def record(self, settings: Settings, gesture: object) -> None:
        """All the changes of one gesture, such as a drag, are one step."""
        if settings == self.present:
            return
        continued = gesture is not None and gesture is self._gesture
        self._states = [*self._states[: self._place + 1 - continued], settings][-_MOST_STEPS:]
        self._place, self._gesture = len(self._states) - 1, gesture

    def move(self, by: int) -> Settings:
        self._place, self._gesture = min(max(self._place + by, 0), len(self._states) - 1), None
        return self.present
