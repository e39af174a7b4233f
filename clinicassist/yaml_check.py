"""Checks YAML that a person wrote, before it is loaded."""

import yaml

MAX_NESTING = 20


def check_structure(text: str | bytes) -> None:
    """Aliases and deep nesting would exhaust the reader.

    Raises ValueError for those or a repeated name, and yaml.YAMLError for what is not YAML at all.
    """
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent) or depth > MAX_NESTING:
            raise ValueError(f"It cannot use aliases (*name), or nest more than {MAX_NESTING} deep.")
    check_no_repeats(text)


def check_no_repeats(text: str | bytes) -> None:
    """YAML lets a repeated name silently drop its first value."""
    pending = list(yaml.compose_all(text, yaml.CSafeLoader))
    while pending:
        node = pending.pop()
        if isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if str(key.value) in seen:
                    raise ValueError(f"Line {key.start_mark.line + 1}: {key.value!r} is given twice.")
                seen.add(str(key.value))
                pending.append(value)
