"""The JSON Schema of scene files, made from the declarations.

`python -m stampede.files.scenes.schema` writes it to configs/scene.schema.json.
"""

import json
from typing import Any

from stampede.files.atomic import write_atomically
from stampede.files.catalogue import catalogue
from stampede.files.scenes.resolving import MAX_OWN_KINDS, OWN_BEHAVIOURS, shipped_parts
from stampede.resources import CONFIGS
from stampede.sim.scene.scene import ObjectSpec, Scene

SCHEMA_PATH = CONFIGS / "scene.schema.json"


def scene_schema() -> dict[str, Any]:
    """The declarations, and as much of the reader's own checks as a schema can say."""
    schema = Scene.written().model_json_schema()
    schema["title"] = "Scene"
    del schema["properties"]["assets"]
    schema["properties"]["kinds"]["maxProperties"] = MAX_OWN_KINDS
    parts = schema["$defs"]

    schema["properties"]["herds"]["items"]["required"] = ["name"]
    parts["ObjectSpec"] = ObjectSpec.written().model_json_schema() | {"title": "ObjectSpec"}
    placed = parts["ObjectSpec"]["properties"]
    offered = [{"const": name, "title": kind.title} for name, kind in catalogue().items()]
    placed["kind"]["anyOf"] = [*offered, {"title": "One of the scene's own kinds"}]
    placed["id"]["type"] = ["string", "number"]
    del placed["id"]["default"]

    own = parts["KindSpec"]
    own["required"] = ["model"]
    own["properties"]["behaviour"]["enum"] = list(OWN_BEHAVIOURS)
    own["properties"]["part"]["enum"] = [*shipped_parts(), None]

    keys = list(parts["BoidSettings"]["properties"])
    parts["Challenge"]["properties"]["settings"]["items"]["enum"] = keys
    parts["Step"]["properties"]["set"] = {
        "$ref": "#/$defs/BoidSettings",
        "description": parts["Step"]["properties"]["set"]["description"],
    }
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


if __name__ == "__main__":
    text = json.dumps(scene_schema(), indent=2, ensure_ascii=False) + "\n"
    write_atomically(SCHEMA_PATH, text.encode())
