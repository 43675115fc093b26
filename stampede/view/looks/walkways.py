"""Ramps and bridges."""

from stampede.view.looks.look import Look
from stampede.view.render.models.shipped import fit

_PARTS = ("deck", "back_pier", "front_pier")
"""In the order of its solids."""


class RampLook(Look):
    """A wedge is still a wedge however it is stretched, so its model needs only fitting."""

    contact = 0.6
    boxy = True


class BridgeLook(Look):
    """Its deck and piers keep their thickness at any size, so each is fitted apart."""

    contact = 0.0
    boxy = True

    def build(self) -> None:
        thing = self.thing
        if thing.kind.model:
            super().build()
            return
        self.model = self.stage.model("bridge")
        self.model.reparent_to(self.node)
        parts = [self.model.find(f"**/{name}") for name in _PARTS]
        places = [self.model.attach_new_node("place") for _ in parts]
        for part, place in zip(parts, places, strict=True):
            part.reparent_to(place)
        for part, place, solid in zip(parts, places, thing.solids, strict=True):
            box, height = solid.box, max(solid.top - solid.base, 1e-4)
            fit(part, (2 * box.half_width, 2 * box.half_depth, height))
            across, along = thing.box.to_local(box.x, box.y)
            place.set_pos(across, -along, solid.base - thing.z)
