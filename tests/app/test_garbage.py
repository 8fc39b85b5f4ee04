import gc
import threading
import weakref
from dataclasses import replace

from gdviz.app.model import garbage
from gdviz.app.model.garbage import GarbageCollector
from gdviz.experiment.view import PACES


class Cycle:
    def __init__(self, died):
        self.me = self
        weakref.finalize(self, lambda: died.append(threading.current_thread()))


def test_young_garbage_goes_at_once_and_old_garbage_only_at_rest(user, monkeypatch):
    monkeypatch.setattr(garbage, "_YOUNG_PER_FULL", 0)
    monkeypatch.setattr(garbage, "_IDLE_TICKS", 2)
    young, old = [], []
    user.document.set_view(replace(user.document.view, pace=PACES[0]))
    survivor = Cycle(old)
    gc.collect(1)
    del survivor
    GarbageCollector(user.document)
    maker = threading.Thread(target=lambda: [Cycle(young) for _ in range(2_000)])
    maker.start()
    maker.join()
    user.wait(lambda: len(young) == 2_000)
    user.qtbot.wait(600)
    assert (user.optimizer.playing, old) == (True, [])
    user.optimizer.pause()
    user.wait(lambda: old)
    assert {*young, *old} == {threading.main_thread()}
