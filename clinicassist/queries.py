"""Queries that run on every request or turn. Building a query costs Django several times what running it does."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import query
from django.db.models.expressions import Expression

Row = TypeVar("Row", bound=models.Model)
_IDLE_SECONDS = 1
_held_writes: ContextVar[list[tuple[str, list[Any]]] | None] = ContextVar("held_writes", default=None)


def _cursor(database: Any, statement: str) -> Any:
    """On PostgreSQL each statement keeps a cursor that binds on the server, so it is planned and adapted once."""
    if database.vendor != "postgresql":
        return database.cursor()
    database.close_if_health_check_failed()
    database.ensure_connection()
    kept = vars(database.connection).setdefault("kept_cursors", {})
    if statement not in kept:
        kept[statement] = database.make_cursor(database.Database.Cursor(database.connection))
    return kept[statement]


def tidy_connection() -> None:
    """Before a piece of work: drop this thread's connection if it broke, and test one that has stood idle."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    if database.errors_occurred or time.monotonic() - getattr(database, "used_at", 0) > _IDLE_SECONDS:
        database.close_if_unusable_or_obsolete()
    database.used_at = time.monotonic()


class _Slot(Expression):
    """Stands in a query for an argument that comes later."""

    def __init__(self, position: int, field: models.Field) -> None:
        super().__init__(output_field=field)
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Compiled(NamedTuple):
    model: Any
    statement: str
    parameters: Sequence[Any]
    own_names: list[str]  # the model's own columns, which come first
    converters: list[Any]
    related: list[Any]


class Prepared(Generic[Row]):
    """A queryset with no annotations, compiled once. `build` gets a stand-in for each of `fields`."""

    def __init__(self, build: Callable[..., models.QuerySet[Row]], *fields: models.Field) -> None:
        self._build, self._fields = build, fields

    @cached_property
    def _compiled(self) -> _Compiled:
        queryset = self._build(*(_Slot(position, field) for position, field in enumerate(self._fields)))
        compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        statement, parameters = compiler.as_sql()
        columns = [column for column, _sql, _alias in compiler.select]
        return _Compiled(
            queryset.model,
            statement,
            parameters,
            [columns[place].target.attname for place in compiler.klass_info["select_fields"]],
            list(compiler.get_converters(columns).items()),
            query.get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS),  # type: ignore[call-arg]
        )

    def all(self, *arguments: Any) -> list[Row]:
        database, compiled = connections[DEFAULT_DB_ALIAS], self._compiled
        given = [
            field.get_db_prep_value(value, database)
            for field, value in zip(self._fields, arguments, strict=True)
        ]
        parameters = [given[one.position] if isinstance(one, _Slot) else one for one in compiled.parameters]
        cursor = _cursor(database, compiled.statement)
        cursor.execute(compiled.statement, parameters)
        return [self._row(list(values), database) for values in cursor.fetchall()]

    def _row(self, values: list[Any], database: Any) -> Row:
        compiled = self._compiled
        for position, (functions, column) in compiled.converters:
            for convert in functions:
                values[position] = convert(values[position], column, database)
        row = compiled.model.from_db(database.alias, compiled.own_names, values[: len(compiled.own_names)])
        for relation in compiled.related:
            relation.populate(values, row)
        return row

    def first(self, *arguments: Any) -> Row | None:
        return next(iter(self.all(*arguments)), None)

    def get(self, *arguments: Any) -> Row:
        if (row := self.first(*arguments)) is None:
            raise ObjectDoesNotExist
        return row


def _values(row: models.Model, fields: Sequence[Any], database: Any) -> list[Any]:
    return [
        None if (value := getattr(row, field.attname)) is None else field.get_db_prep_save(value, database)
        for field in fields
    ]


def _write(database: Any, statement: str, rows: list[list[Any]]) -> None:
    if (held := _held_writes.get()) is not None:
        held += [(statement, values) for values in rows]
    elif len(rows) > 1:
        _cursor(database, statement).executemany(statement, rows)
    else:
        _cursor(database, statement).execute(statement, rows[0])


@contextmanager
def together() -> Iterator[None]:
    """On PostgreSQL, the few `insert` and `update` calls inside go as one statement when the block ends.

    So no two may touch the same row, and nothing inside may read what they write.
    """
    database, held = connections[DEFAULT_DB_ALIAS], list[tuple[str, list[Any]]]()
    if database.vendor != "postgresql" or _held_writes.get() is not None:
        yield
        return
    token = _held_writes.set(held)
    try:
        yield
    finally:
        _held_writes.reset(token)
    if held:
        statement = _joined(tuple(one for one, _row in held))
        _write(database, statement, [[value for _one, row in held for value in row]])


@cache
def _joined(statements: tuple[str, ...]) -> str:
    return f"WITH {', '.join(f'w{place} AS ({one})' for place, one in enumerate(statements))} SELECT"


@cache
def _insert_statement(model: type[models.Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if not isinstance(field, models.AutoField)]
    columns, places = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{model._meta.db_table}" ({columns}) VALUES ({places})', fields


def insert(*rows: models.Model) -> None:
    """Store new rows of one model, as `bulk_create` would: no signals, and a counted id is not read back."""
    if not rows:
        return
    database = connections[DEFAULT_DB_ALIAS]
    statement, fields = _insert_statement(type(rows[0]))
    _write(database, statement, [_values(row, fields, database) for row in rows])
    for row in rows:
        row._state.adding, row._state.db = False, database.alias


@cache
def _update_statement(model: type[models.Model], names: frozenset[str]) -> tuple[str, list[Any]]:
    options = model._meta
    fields = [
        one for one in options.concrete_fields if not one.primary_key and (not names or one.name in names)
    ]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    statement = f'UPDATE "{options.db_table}" SET {changes} WHERE "{options.pk.column}" = %s'
    return statement, [*fields, options.pk]


def update(row: models.Model, *names: str) -> None:
    """Store these fields of a row, or else all of them, with no signals."""
    database = connections[DEFAULT_DB_ALIAS]
    statement, fields = _update_statement(type(row), frozenset(names))
    _write(database, statement, [_values(row, fields, database)])
