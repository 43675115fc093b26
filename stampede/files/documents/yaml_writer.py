"""Plain data as tidy YAML that our reader reads back."""

from typing import Any

import yaml


def as_flow(value: Any) -> str:
    """On one line, fit to stand inside brackets."""
    return as_block([[value]]).strip()[2:-2]


def as_block(data: Any) -> str:
    """A key to a line, and an item of a list to a line."""
    text = yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 20)
    # The reader takes bare no-break spaces for slips of the keyboard.
    return text.replace("\u00a0", "\\u00a0").replace("\u202f", "\\u202f")


class _Dumper(yaml.SafeDumper):
    """Writes each item of a list on one indented line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        node = super().represent_list(data)
        node.flow_style = not any(isinstance(item, dict) for item in data)
        for item in node.value:
            if isinstance(item, yaml.CollectionNode):
                item.flow_style = True
        return node

    def represent_str(self, data: str) -> yaml.ScalarNode:
        style = None if data.isprintable() else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", data, style)


_Dumper.add_representer(list, _Dumper.represent_list)
_Dumper.add_representer(str, _Dumper.represent_str)
