import json
import zipfile
from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness.install import Install
from tests.test_api_journey import answered, staff_api


def contents(path):
    """Each table's rows. PostgreSQL sorts text, and the keys of JSON, in its own way."""
    with zipfile.ZipFile(path) as archive:
        tables = [name for name in archive.namelist() if name.endswith(".jsonl")]
        rows = {
            name: [json.loads(line, parse_int=float) for line in archive.read(name).splitlines()]
            for name in tables
        }
    return {name: sorted(json.dumps(row, sort_keys=True) for row in table) for name, table in rows.items()}


def check_restored_whole(backup, backup_of_the_restored):
    """Restoring logs itself, chains the events that were waiting, and changes nothing else."""
    before, after = contents(backup), contents(backup_of_the_restored)
    assert set(before.pop("audit_auditlink.jsonl")) <= set(after.pop("audit_auditlink.jsonl"))
    earlier, later = (set(one.pop("audit_auditevent.jsonl")) for one in (before, after))
    [added] = later - earlier
    assert earlier < later and "clinic.restore" in added
    assert before == after


def test_a_backup_taken_while_running_restores_whole(demo, tmp_path):
    doctor, first, second = staff_api(demo), tmp_path / "first.zip", tmp_path / "second.zip"
    with ThreadPoolExecutor() as pool:
        backup = pool.submit(demo.run, "backup", first)
        while not backup.done():
            doctor.post(
                "patients/", json={"given_name": "A", "family_name": "B", "birth_date": "1990-01-01"}
            ).raise_for_status()
        head = backup.result().stdout.split()[-1]
    assert first.stat().st_mode & 0o077 == 0
    assert "not empty" in demo.run("restore", first, check=False).stderr

    restored = Install(tmp_path / "restored")
    said = restored.run("restore", first).stdout
    assert "intact" in said and "ended after that works again" in said
    assert "intact" in restored.run("verify", "--head", head).stdout
    assert "older than that head" in restored.run("verify", "--head", "0" * 64, check=False).stderr
    restored.run("backup", second)
    check_restored_whole(first, second)
    assert (
        restored.evaluate(
            "from clinicassist.audit.models import AuditEvent\nresult = AuditEvent.objects.latest('pk').action"
        )
        == "clinic.backup"
    )


def test_a_damaged_backup_is_refused_before_anything_is_written(make_demo, tmp_path):
    whole, damaged = tmp_path / "whole.zip", tmp_path / "damaged.zip"
    make_demo().run("backup", whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(damaged, "w") as copy:
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(b"Santos", b"Sandos"))
    target = Install(tmp_path / "target")
    assert "does not match its checksum" in target.run("restore", damaged, check=False).stderr
    assert "Restored" in target.run("restore", whole).stdout


def test_an_embedded_install_moves_to_postgresql_and_its_chats_go_on(make_demo, services, tmp_path):
    embedded, url = make_demo().serve(), services[0].new_database()
    token, chat = embedded.evaluate(
        "from clinicassist.accounts.tokens import token_create\n"
        "chat = Conversation.objects.get(patient__family_name='Marsh')\n"
        "result = [token_create(user=chat.owner, name='test'), chat.pk]"
    )
    assert "Stop ClinicAssist first" in embedded.run("move_to_postgres", url, check=False).stderr
    embedded.processes["web"].kill()
    embedded.run("verify")
    embedded.run("move_to_postgres", url)
    with Install(tmp_path / "moved", demo=True, DATABASE_URL=url) as moved:
        embedded.run("backup", tmp_path / "before.zip")
        moved.run("backup", tmp_path / "after.zip")
        check_restored_whole(tmp_path / "before.zip", tmp_path / "after.zip")
        api, messages = moved.serve().api(token), f"conversations/{chat}/messages/"
        asked = api.get(messages).json()["question"]
        api.post(messages, json={"choices": ["none"]}).raise_for_status()
        assert answered(api, messages)["question"] not in ("", asked)
