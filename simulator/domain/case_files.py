"""Cases to and from YAML."""

import io
from collections.abc import Iterator
from functools import cache
from typing import Any

import yaml

from clinicassist.tabular import TableError, read_rows
from clinicassist.yaml_check import check_structure
from simulator.domain.case import Case, CaseError, parse_case
from simulator.domain.library import DATA, read_yaml
from simulator.domain.osce import is_osce, osce_draft

LARGEST_FILE = 2 * 2**20


class _Loader(yaml.CSafeLoader):
    """To YAML a bare No is false. Here it is what the patient says."""


_Loader.add_constructor("tag:yaml.org,2002:bool", lambda _loader, node: node.value)


@cache
def shipped_cases() -> dict[str, Case]:
    cases = (parse_case(read_yaml(path)) for path in sorted((DATA / "cases").glob("*.yaml")))
    return {case.id: case for case in cases}


def read_cases(filename: str, content: bytes) -> Iterator[tuple[str, Case | CaseError]]:
    """Each case in a file, ours or an OSCE one, with its id. One that cannot be read comes as its error."""
    try:
        if len(content) > LARGEST_FILE:
            raise CaseError(f"A case file can be at most {LARGEST_FILE // 2**20} MB.")
        is_json = filename.lower().endswith((".json", ".jsonl", ".ndjson"))
        documents = _json_documents(content) if is_json else _yaml_documents(content)
        if not documents:
            raise CaseError("The file holds no case.")
    except (CaseError, TableError) as error:
        yield filename, CaseError(str(error))
        return
    for number, document in enumerate(documents, 1):
        try:
            if isinstance(document, CaseError):
                raise document
            case = osce_draft(document) if is_osce(document) else parse_case(document)
        except CaseError as error:
            yield str((isinstance(document, dict) and document.get("id")) or number), error
        else:
            yield case.id, case


def _json_documents(content: bytes) -> list[Any]:
    return [
        CaseError(row.error) if row.error else row.values
        for row in read_rows(io.BytesIO(content), expected=("id",))
    ]


def _yaml_documents(content: bytes) -> list[Any]:
    try:
        check_structure(content)
        documents = [document for document in yaml.load_all(content, _Loader) if document is not None]
    except (yaml.YAMLError, ValueError) as error:
        raise CaseError(f"The file cannot be read as YAML: {' '.join(str(error).split())}") from error
    return [
        case for document in documents for case in (document if isinstance(document, list) else [document])
    ]


def case_as_yaml(case: Case) -> str:
    data = case.model_dump(mode="json", exclude_defaults=True)
    for part in (data, *data["stages"]):
        for key, response in part.get("responses", {}).items():
            if set(response) <= {"say", "findings"} and not response["say"].endswith("]"):
                tags = f" [{', '.join(response['findings'])}]" if "findings" in response else ""
                part["responses"][key] = response["say"] + tags
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=120)
