import json
import venv
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from clinicassist.language.model_uses import Use


def alarmist(request):
    """Calls everything an emergency, and can do nothing else."""
    replies = {"_Echo": {"word": "ready"}, "Proposal": {"findings": [], "urgency": "emergency"}}
    return replies.get(request["response_format"]["json_schema"]["name"], "No idea")


def checked(*arguments):
    printed = StringIO()
    call_command("check_model", *arguments, stdout=printed, stderr=StringIO())
    return {row["use"]: row for row in map(json.loads, printed.getvalue().splitlines())}


def test_every_use_is_tried_and_a_model_that_harms_is_seen_to(connect_model):
    connect_model(alarmist)
    rows = checked()
    assert list(rows) == list(Use) and all(row["cases"] and row["prompt_tokens"] for row in rows.values())
    findings = rows.pop("findings")
    assert findings["right_with"] < findings["right_without"]
    assert all(row["right_with"] == row["right_without"] and row["failures"] for row in rows.values())


def test_uses_that_need_the_gate_are_left_out_without_it(connect_model):
    connect_model(alarmist, has_gate=False)
    assert list(checked("--use", "answers", "--use", "findings")) == ["findings"]


def test_a_model_that_does_not_answer_is_named_at_once(connect_model):
    connect_model()
    with pytest.raises(CommandError, match="http_error 500"):
        checked()


def test_a_model_that_gives_no_json_is_explained(connect_model):
    connect_model("Ready!")
    with pytest.raises(CommandError, match="not the JSON that was asked for"):
        checked()


def test_a_python_that_lacks_a_package_is_told_which(tmp_path, capfd):
    venv.create(tmp_path, symlinks=True)
    with pytest.raises(CommandError, match="lacks onnx, onnxruntime, torch, transformers"):
        call_command("install_gate", python=tmp_path / "bin" / "python")
    assert "Traceback" not in capfd.readouterr().err
