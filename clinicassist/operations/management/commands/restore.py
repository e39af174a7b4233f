from pathlib import Path
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser

from clinicassist.audit.services import audit_change
from clinicassist.operations.backup import BackupError, backup_restore


class Command(BaseCommand):
    help = "Load a backup into a new data folder or an empty database, then verify its audit log."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            manifest = backup_restore(file)
        except (BackupError, OSError) as error:
            raise CommandError(str(error)) from error
        self.stdout.write(f"Restored {sum(table['rows'] for table in manifest['tables'].values()):,} rows.")
        self.stdout.write(
            f"All is as it was at {manifest['made_at'][:16].replace('T', ' ')} UTC. Any access, account, token or "
            "link that was ended after that works again, and anyone erased after that is back. "
            "End and erase them again before you let people in."
        )
        audit_change("clinic.restore", actor=None)
        call_command("verify", stdout=self.stdout)
