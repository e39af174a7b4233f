from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from clinicassist.audit.services import audit_change
from clinicassist.operations.backup import BackupError, backup_write


class Command(BaseCommand):
    help = "Write the database, uploaded originals included, to one file. ClinicAssist can go on running."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Choose another name.")
        try:
            tables, head = backup_write(file)
        except (BackupError, OSError) as error:
            raise CommandError(str(error)) from error
        audit_change("clinic.backup", actor=None)
        rows = sum(table["rows"] for table in tables.values())
        self.stdout.write(f"Wrote {rows:,} rows to {file}. It holds patient data and is not encrypted.")
        if head:
            self.stdout.write(f"After restoring it, check its audit log with: verify --head {head}")
