"""Undo and redo, over frozen tables and their settings."""

from gdviz.experiment.request import Request

_MOST_STEPS, _MOST_TABLES = 500, 5


class History:
    def __init__(self, first: Request) -> None:
        self._states, self._place = [first], 0
        self._gesture: object = None

    @property
    def present(self) -> Request:
        return self._states[self._place]

    @property
    def can_undo(self) -> bool:
        return self._place > 0

    @property
    def can_redo(self) -> bool:
        return self._place + 1 < len(self._states)

    def record(self, state: Request, gesture: object) -> None:
        """All the changes of one gesture, such as a drag, are one step."""
        if state == self.present:
            return
        is_reload = state.table is not self.present.table  # Each holds memory.
        continued = gesture is not None and gesture is self._gesture
        self._states = [*self._states[: self._place + 1 - continued], state][-_MOST_STEPS:]
        while is_reload and len({one.table for one in self._states}) > _MOST_TABLES:
            del self._states[0]
        self._place, self._gesture = len(self._states) - 1, gesture

    def move(self, by: int) -> Request:
        self._place, self._gesture = min(max(self._place + by, 0), len(self._states) - 1), None
        return self.present
