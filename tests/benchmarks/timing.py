import time

import numpy as np


def seconds(work, repeats=5):
    """The median, after a run that warms the caches."""
    work()
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return float(np.median(times))


def report(name, ours, theirs, target):
    """`target` is the least ratio of the peer's time to ours."""
    verdict = "met" if theirs / ours >= target else "MISSED"
    times = f"{1e3 * ours:.4g} ms beside {1e3 * theirs:.4g} ms"
    print(f"  {name}: {times}, {theirs / ours:.3g}× (target {target:.3g}×, {verdict})", flush=True)


def side_by_side(ours, theirs, repeats=21):
    """Taking turns, so that a busy moment slows both."""
    return np.median([(seconds(ours, 1), seconds(theirs, 1)) for _ in range(repeats)], axis=0)
