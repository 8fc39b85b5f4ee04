import multiprocessing
import threading
import time
from functools import partial

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from gdviz import Refusal
from gdviz.isolation import isolated
from gdviz.jobs import Jobs, Worker
from gdviz.progress import checkpoint


@pytest.fixture
def jobs(qtbot):
    jobs = Jobs()
    yield jobs
    jobs.stop()


@pytest.fixture
def worker(jobs):
    return Worker(jobs, QObject())


def forever():
    while True:
        checkpoint(0.5)
        time.sleep(0.001)


def test_the_latest_request_cancels_long_work_and_skips_those_between(qtbot, jobs, worker):
    results = []
    worker.submit(forever, results.append)
    for value in range(5):
        worker.submit(lambda value=value: value, results.append)
    qtbot.waitUntil(lambda: not jobs.running)
    assert results == [4]


def test_work_runs_on_another_thread_and_reports_on_this_one(qtbot, worker):
    seen = []
    worker.submit(threading.get_ident, lambda them: seen.extend([them, threading.get_ident()]))
    qtbot.waitUntil(lambda: bool(seen))
    assert seen[0] != seen[1] == threading.get_ident()


@pytest.mark.parametrize("end", [Worker.cancel, lambda worker: delete(worker.owner)])
def test_a_cancelled_or_orphaned_job_delivers_nothing_even_if_it_had_finished(
    qtbot, jobs, worker, end
):
    results, before = [], set(threading.enumerate())
    worker.submit(lambda: 1, results.append)
    for thread in set(threading.enumerate()) - before:
        thread.join()
    end(worker)
    qtbot.waitUntil(lambda: not jobs.running)
    assert not results


def test_a_refusal_reaches_whoever_asked(qtbot, jobs, worker):
    def refuse():
        raise Refusal("No.")

    refusals = []
    worker.submit(refuse, print, refusals.append)
    qtbot.waitUntil(lambda: not jobs.running)
    assert list(map(str, refusals)) == ["No."]


def test_nobody_waits_for_a_library_call_that_is_no_longer_wanted(qtbot, jobs, worker):
    returns, results = threading.Event(), []
    worker.submit(returns.wait, results.append)
    worker.submit(lambda: "next", results.append)
    qtbot.waitUntil(lambda: bool(results))
    worker.submit(returns.wait, results.append)
    jobs.stop()
    returns.set()
    qtbot.wait(20)
    assert results == ["next"]


def test_an_isolated_call_gives_its_result_and_cancel_kills_it(qtbot, jobs, worker):
    results = []
    worker.submit(lambda: isolated(partial(pow, 2, 10), is_long=True), results.append)
    qtbot.waitUntil(lambda: results == [1024], timeout=60_000)
    worker.submit(lambda: isolated(partial(time.sleep, 3_600), is_long=True), results.append)
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=60_000)
    worker.cancel()
    qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=60_000)
