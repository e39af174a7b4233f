import pytest

from benchmarks.harness.install import ROOT
from clinicassist.yaml_check import check_no_repeats

APPS = ("clinicassist", "intake", "screening", "explain", "simulator")


@pytest.mark.parametrize("app", APPS)
def test_no_key_is_repeated_since_yaml_would_silently_drop_the_first(app):
    faults = {}
    for path in (ROOT / app).rglob("*.yaml"):
        try:
            check_no_repeats(path.read_text())
        except ValueError as error:
            faults[path.name] = str(error)
    assert faults == {}
