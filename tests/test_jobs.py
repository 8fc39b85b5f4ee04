import threading
import time

import pytest

from gdviz import Refusal
from gdviz.jobs import Jobs
from gdviz.progress import checkpoint


@pytest.fixture
def jobs(qtbot):
    jobs = Jobs()
    yield jobs
    jobs.stop()


def forever():
    while True:
        checkpoint(0.5)
        time.sleep(0.001)


def test_the_latest_request_cancels_long_work_and_skips_those_between(qtbot, jobs):
    results = []
    jobs.submit("key", forever, results.append)
    for value in range(5):
        jobs.submit("key", lambda value=value: value, results.append)
    qtbot.waitUntil(lambda: not jobs.running)
    assert results == [4]


def test_work_runs_on_another_thread_and_reports_on_this_one(qtbot, jobs):
    seen = []
    jobs.submit("key", threading.get_ident, lambda them: seen.extend([them, threading.get_ident()]))
    qtbot.waitUntil(lambda: bool(seen))
    assert seen[0] != seen[1] == threading.get_ident()


def test_a_cancelled_job_delivers_nothing_even_if_it_had_finished(qtbot, jobs):
    results = []
    jobs.submit("key", lambda: 1, results.append)
    jobs.running[0].thread.join()
    jobs.cancel("key")
    qtbot.waitUntil(lambda: not jobs.running)
    assert not results


def test_a_refusal_reaches_whoever_asked(qtbot, jobs):
    def refuse():
        raise Refusal("No.")

    refusals = []
    jobs.submit("key", refuse, print, refusals.append)
    qtbot.waitUntil(lambda: not jobs.running)
    assert list(map(str, refusals)) == ["No."]
