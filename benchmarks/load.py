"""Times a throwaway site over HTTP, with the real models: alone, in a crowd, and as it fills."""

import sys
from argparse import ArgumentParser
from functools import partial

from drills.site import ROOT, arguments_for_one_backend, running_site

SCENARIOS = ("start", "alone", "classroom", "school", "growth")
DEFAULTS = {"embedded": SCENARIOS[:3], "servers": SCENARIOS[3:]}


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.load", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, help=f"default: {DEFAULTS}")
    parser.add_argument("--seconds", type=int, default=30, help="how long a crowd answers")
    parser.add_argument("--learners", type=int, default=200, help="in the school")
    parser.add_argument("--answers", type=int, default=100_000, help="stored, after growth")
    arguments = arguments_for_one_backend(parser)

    with running_site(arguments.backend, "webapp.settings", (str(ROOT / "run"),)) as site:
        from benchmarks import load_alone, load_crowd, load_growth

        scenarios = {
            "start": partial(load_alone.start, site),
            "alone": partial(load_alone.measure, site),
            "classroom": partial(load_crowd.measure, site, 40, arguments.seconds),
            "school": partial(load_crowd.measure, site, arguments.learners, arguments.seconds),
            "growth": partial(load_growth.measure, site, arguments.answers),
        }
        for name in arguments.only or DEFAULTS[arguments.backend]:
            for line in scenarios[name]():
                print(f"  {line}", flush=True)
        lines = site.log.read_text().splitlines()
        # The health address answers 503 while the workers start.
        if errors := [line for line in lines if " ERROR " in line and "/health/" not in line]:
            sys.exit(f"The site logged {len(errors)} errors, first: {errors[0]}")


if __name__ == "__main__":
    main()
