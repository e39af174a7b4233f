"""Rows with named columns, streamed."""

import codecs
import csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import chain, count, islice
from os import PathLike
from pathlib import Path
from typing import IO, Any

from clinicassist.tabular.files import (
    MAX_LINES_ABOVE_HEADER,
    MAX_ROW_CHARACTERS,
    WORKBOOK_START,
    TableError,
    decode,
    read_sheets,
)
from clinicassist.tabular.headings import normalise_key

MAX_DOCUMENT_CHARACTERS = 100_000_000  # one JSON document cannot be streamed
MAX_NESTING = 50
MAX_BYTES_READ_WHOLE = 25_000_000  # a larger file is streamed, so it must be UTF-8


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # counts rows of data from 1, whatever titles and blank lines the file has
    values: dict[str, Any] = field(default_factory=dict)
    error: str = ""
    line: int = 0  # where the row starts in the file; 0 inside a JSON array
    headings: Mapping[str, str] = field(default_factory=dict, compare=False)  # each key, as the file wrote it

    @property
    def identifier(self) -> Any:
        """The row's own id, or else its number."""
        given = self.values.get("id")
        return self.number if given in (None, "") else given


class _Columns:
    """Maps the names in a file to the names that the caller uses."""

    def __init__(self, expected: Collection[str], aliases: Mapping[str, str]) -> None:
        self.expected = {normalise_key(name) for name in expected}
        names = {name: name for name in self.expected} | dict(aliases)
        self._by_letters = {normalise_key(name).replace("_", ""): key for name, key in names.items()}

    def key(self, name: str) -> str:
        key = normalise_key(name)
        return self._by_letters.get(key.replace("_", ""), key)

    def no_header(self) -> TableError:
        names = ", ".join(sorted(self.expected))
        return TableError(f"No header row was found. Add a first row that names the columns: {names}.")

    def keys(self, names: list[str]) -> list[str]:
        """An alias gives way to a column that already has the real name."""
        own = [normalise_key(name) for name in names]
        return [
            plain if (key := self.key(name)) in own else key for name, plain in zip(names, own, strict=True)
        ]


def read_rows(
    stream_or_path: IO[bytes] | IO[str] | str | PathLike[str],
    *,
    expected: Collection[str],
    aliases: Mapping[str, str] = {},
) -> Iterator[Row]:
    """Stream a file's rows. A bad row carries `.error` and the rest go on.

    `expected` names the columns that identify a CSV header; one is enough, so callers check for those
    they require. `aliases` maps other spellings to them. CSV values are stripped strings, "" if empty.
    `TableError` is raised during iteration. A stream is left open.
    """
    with ExitStack() as stack:
        try:
            if isinstance(stream_or_path, str | PathLike):
                stream_or_path = stack.enter_context(Path(stream_or_path).open("rb"))
            yield from _file_rows(
                getattr(stream_or_path, "buffer", stream_or_path), _Columns(expected, aliases)
            )
        except UnicodeDecodeError as error:
            limit = MAX_BYTES_READ_WHOLE // 10**6
            raise TableError(f'A file over {limit} MB must be UTF-8. Save it as "CSV UTF-8".') from error
        except OSError as error:
            raise TableError(f"Cannot read {error.filename or 'the file'}: {error.strerror}.") from error


def _file_rows(stream: IO[Any], columns: _Columns) -> Iterator[Row]:
    head = stream.read(MAX_BYTES_READ_WHOLE)
    if isinstance(head, str):
        return _rows(_lines(io.StringIO(head + stream.read(), newline="")), columns)
    if head.startswith(WORKBOOK_START):
        return _workbook_rows(head + stream.read(), columns)
    if len(head) < MAX_BYTES_READ_WHOLE:
        return _rows(_lines(io.StringIO(decode(head), newline="")), columns)
    start = io.BytesIO(head + stream.readline(MAX_DOCUMENT_CHARACTERS))
    rest = iter(lambda: stream.readline(MAX_DOCUMENT_CHARACTERS + 1), b"")
    return _rows(_lines(codecs.iterdecode(chain(start, rest), "utf-8")), columns)


def _workbook_rows(content: bytes, columns: _Columns) -> Iterator[Row]:
    """Each sheet that has a header is read under its own."""
    numbers, found = count(1), False
    for sheet in read_sheets(content):
        lines = map(_as_line, sheet)
        head = list(islice(lines, MAX_LINES_ABOVE_HEADER))
        if head and (header := _find_header(["sep=,", *head], columns)):
            found, above = True, header[0] - 1
            rows = _csv_rows(chain(head[above:], lines), ",", above, columns)
            yield from (replace(row, number=next(numbers)) for row in rows)
    if not found:
        raise columns.no_header()


def _as_line(cells: list[str]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _lines(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        if len(line) > MAX_DOCUMENT_CHARACTERS:
            raise TableError(f"A line is longer than the limit of {MAX_DOCUMENT_CHARACTERS:,} characters.")
        yield line.removeprefix("\ufeff")


def _rows(lines: Iterator[str], columns: _Columns) -> Iterator[Row]:
    blank = 0
    for first in lines:
        if first.strip():
            break
        blank += 1
    else:
        raise TableError("The file is empty.")
    head = [first, *islice(lines, MAX_LINES_ABOVE_HEADER)]
    if re.match(r'\s*(\[\s*([\[\]{"]|$)|\{\s*$)', first):
        yield from _json_document("".join(head), lines, columns)
    elif not first.lstrip().startswith("{") and (header := _find_header(head, columns)):
        index, delimiter = header
        yield from _csv_rows(chain(head[index:], lines), delimiter, blank + index, columns)
    elif any(line.lstrip().startswith("{") for line in head):
        filled = ((at, line) for at, line in enumerate(chain(head, lines), blank + 1) if line.strip())
        yield from (_json_line(number, at, line, columns) for number, (at, line) in enumerate(filled, 1))
    else:
        raise columns.no_header()


def _json_line(number: int, line: int, text: str, columns: _Columns) -> Row:
    if len(text) > MAX_ROW_CHARACTERS:
        problem = f"is longer than the limit of {MAX_ROW_CHARACTERS:,} characters"
    else:
        try:
            return _json_row(number, line, json.loads(text.strip().removesuffix(",")), columns)
        except ValueError as error:
            problem = f"is not valid JSON: {str(error).split(': line')[0]}"
        except RecursionError:
            problem = f"is nested more than {MAX_NESTING} levels deep"
    return Row(number, error=f"Line {line} {problem}.", line=line)


def _json_document(text: str, lines: Iterator[str], columns: _Columns) -> Iterator[Row]:
    """An array of rows, or indented objects one after another."""
    buffer = io.StringIO()
    for line in chain([text], lines):
        buffer.write(line)
        if buffer.tell() > MAX_DOCUMENT_CHARACTERS:
            raise TableError(f"The JSON is over {MAX_DOCUMENT_CHARACTERS:,} characters. Use JSON Lines.")
    text, position, number = buffer.getvalue(), 0, 0
    while start := re.compile(r"\S").search(text, position):
        try:
            document, position = json.JSONDecoder().raw_decode(text, start.start())
        except ValueError as error:
            raise TableError(f"The file is not valid JSON: {error}.") from error
        except RecursionError as error:
            raise TableError(f"The JSON is nested more than {MAX_NESTING} levels deep.") from error
        for item in document if isinstance(document, list) else [document]:
            number += 1
            yield _json_row(number, 0, item, columns)


def _json_row(number: int, line: int, item: object, columns: _Columns) -> Row:
    place = f"Line {line}" if line else f"Item {number}"
    if not isinstance(item, dict):
        return Row(number, error=f"{place} is not a JSON object with named fields.", line=line)
    level: list[Any] = [item]
    for _ in range(MAX_NESTING):
        children = (child for node in level for child in (node.values() if isinstance(node, dict) else node))
        if not (level := [child for child in children if isinstance(child, dict | list)]):
            keys = columns.keys(list(item))
            return _row(number, line, place, keys, dict(zip(keys, item, strict=True)), list(item.values()))
    return Row(number, error=f"{place} is nested more than {MAX_NESTING} levels deep.", line=line)


def _row(
    number: int,
    line: int,
    place: str,
    keys: list[str],
    headings: Mapping[str, str],
    cells: list[Any],
    error: str = "",
) -> Row:
    values: dict[str, Any] = {}
    for key, cell in zip(keys, cells, strict=False):
        if values.get(key, "") == "":
            values[key] = cell
        elif key and cell not in ("", values[key]):
            error = error or f'{place} has two different values for "{key}". Keep one such column.'
    values.pop("", None)
    return Row(number, values, error, line, headings)


def _find_header(head: list[str], columns: _Columns) -> tuple[int, str] | None:
    """The first line, and its separator, that names the most expected columns."""
    declared = re.fullmatch(r'"?sep=(.)"?[,;\s]*', head[0], re.IGNORECASE)
    best, best_score = None, 0
    for index, line in enumerate(head):
        for delimiter in declared[1] if declared else sorted(",;\t|", key=line.count, reverse=True):
            cells = next(
                csv.reader([line[:50_000].strip("\r\n")], delimiter=delimiter, skipinitialspace=True)
            )
            score = len(columns.expected.intersection(map(columns.key, cells)))
            if score > best_score:
                best, best_score = (index, delimiter), score
    return best


def _csv_rows(lines: Iterator[str], delimiter: str, lines_above: int, columns: _Columns) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    keys: list[str] = []
    number = 0
    while True:
        line = lines_above + reader.line_num + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except csv.Error as error:
            last = lines_above + reader.line_num
            place = f"Lines {line} to {last}" if last > line else f"Line {line}"
            message = f"{place} cannot be read as CSV ({error}). Check the quotation marks."
            if not keys:
                raise TableError(message) from error
            number += 1
            yield Row(number, error=message, line=line)
            continue
        if not keys:
            keys = columns.keys(cells)
            headings = dict(zip(keys, cells, strict=True))
            while keys and not keys[-1]:
                keys.pop()
        elif any(cells) and not (normalise_key(cells[0]) == keys[0] and columns.keys(cells) == keys):
            number += 1
            surplus = ""
            if any(cells[len(keys) :]):
                surplus = (
                    f"Line {line} has {len(cells)} values but the header has {len(keys)} columns. "
                    f"Put quotation marks around text that contains {delimiter!r}."
                )
            cells += [""] * (len(keys) - len(cells))
            yield _row(number, line, f"Line {line}", keys, headings, cells, surplus)
