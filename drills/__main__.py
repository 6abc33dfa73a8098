"""Breaks a throwaway site in the middle of 20 jobs and a lesson, and checks what is left."""

import os
import sys
from argparse import ArgumentParser

from drills.hooks import QUICK
from drills.site import arguments_for_one_backend, running_site

parser = ArgumentParser(prog="./run drills", description=__doc__)
parser.add_argument("names", nargs="*", metavar="DRILL", help="default: all")
parser.add_argument("--quick", action="store_true", help="no models, and a lease of 4 s")
arguments = arguments_for_one_backend(parser)
if arguments.quick:
    os.environ |= {QUICK: "1", "ASKREAD_LEASE_SECONDS": "4"}

with running_site(arguments.backend, "drills.settings") as site:
    from drills.runner import run_drills

    passed = run_drills(site, arguments.names, has_servers=arguments.backend == "servers")
sys.exit(not passed)
