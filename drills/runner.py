import time
from collections import Counter
from contextlib import ExitStack

from drills import audit
from drills.faults import FAULTS, Fault
from drills.rush import Rush
from drills.site import ExtraWorker, Site

LOG_LINES = 40


def run_drills(site: Site, names: list[str], has_servers: bool) -> bool:
    if unknown := set(names) - set(FAULTS):
        raise SystemExit(f"No drill is called {min(unknown)}. There are: {', '.join(FAULTS)}.")
    audit.start_log_of_marks()
    chosen = [name for name in names or FAULTS if has_servers or not FAULTS[name].needs_servers]
    passes = [_drill(site, name, FAULTS[name]) for name in chosen]
    return all(passes)


def _drill(site: Site, name: str, fault: Fault) -> bool:
    logged = len(site.log.read_text())
    with ExitStack() as stack:
        for queue in fault.extra_workers:
            stack.enter_context(ExtraWorker(queue))
        rush = Rush(site)
        rush.run(fault.strike)
        problems = list(audit.endings(rush))
        seconds = time.monotonic() - rush.struck_at
        problems += [*audit.answers(rush), *audit.quizzes(rush)]
    if rush.errors and not fault.breaks_pages:
        problems.append(f"Pupils saw {len(rush.errors)} errors, such as {rush.errors[0]}.")
    site.wait_for_workers()

    slowest = max(max(pupil.visitor.page_seconds) for pupil in rush.pupils)
    print(
        f"{'FAIL' if problems else 'ok':4}  {name:16}  settled in {seconds:3.0f} s: "
        f"{len(rush.orders)} quizzes, {len(rush.receipts)} answers, "
        f"{len(rush.errors)} requests sent again, slowest page {slowest:.1f} s",
        flush=True,
    )
    for problem, count in Counter(problems).items():
        print(f"      {count} × {problem}")
    if problems:
        lines = site.log.read_text()[logged:].splitlines()
        print(*lines[-LOG_LINES:], sep="\n", flush=True)
    return not problems
