"""The entry point behind both `clinicassist NAME` and `python manage.py NAME`."""

import gc
import os
import sys
from importlib import import_module

# These run without settings or a database, so they start quickly and cannot store patient data.
BATCH_COMMAND_APPS = {
    "triage": "intake",
    "parse_trials": "screening",
    "assess_criteria": "screening",
    "screen": "screening",
    "risk": "explain.risk",
    "ask": "explain.education",
    "match_questions": "simulator",
    "sandbox": "simulator",
}


def main() -> None:
    # By default Python looks for cycles after every 700 new objects, which is a fifth of the time of starting.
    gc.set_threshold(50_000)
    name = sys.argv[1] if len(sys.argv) > 1 else ""
    if name in BATCH_COMMAND_APPS:
        os.environ.pop("DJANGO_SETTINGS_MODULE", None)
        module = import_module(f"{BATCH_COMMAND_APPS[name]}.management.commands.{name}")
        module.Command().run_from_argv(sys.argv)
        return

    from django.core.management import execute_from_command_line

    from clinicassist.config import ConfigurationError, load_config

    # The demo has a data folder of its own, which the settings must know before they load.
    if name == "serve" and "--demo" in sys.argv:
        os.environ["CLINICASSIST_DEMO"] = "true"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clinicassist.settings")
    try:
        load_config()
    except ConfigurationError as error:
        sys.exit(f"ClinicAssist cannot start.\n{error}")
    execute_from_command_line(sys.argv)
