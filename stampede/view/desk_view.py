"""The whole picture of a game, and what is under the pointer."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from panda3d.core import TransparencyAttrib

from stampede.playthrough import Playthrough
from stampede.sim.desk.thing import ThingView
from stampede.sim.events import Event
from stampede.sim.scene.settings import MugSite
from stampede.sim.units import BOID_RADIUS, DT
from stampede.view.camera import frame_objects, framed_camera
from stampede.view.clutter import clear_ornaments, clear_pins, merge_ranges, pin_place
from stampede.view.director.subjects import thick_of
from stampede.view.effects import Effects
from stampede.view.frame import Frame, ViewState, chosen_herd
from stampede.view.framing import RIDING
from stampede.view.herds.bodies import body_look, half_width
from stampede.view.herds.heights import Floors
from stampede.view.herds.herd_look import HerdLook
from stampede.view.looks import look_for
from stampede.view.looks.look import Look
from stampede.view.mug import MUG, MugView
from stampede.view.overlays.diagrams import (
    draw_cable,
    draw_collar,
    draw_ghost,
    herd_pins,
    outline_desk,
    touch_pins,
)
from stampede.view.overlays.goals import GoalMarks
from stampede.view.overlays.meters import draw_meters, fewest_pins
from stampede.view.overlays.routes import Routes
from stampede.view.overlays.trails import Trails
from stampede.view.performance import DIMMING, Spotlights, intensity, sweep
from stampede.view.picking import Pick, Screen, nearest_boid, object_at
from stampede.view.places.room import Room
from stampede.view.render.display import Display, size_of
from stampede.view.render.geometry import SUN, Node
from stampede.view.render.marks.lines import Lines
from stampede.view.render.marks.pins import Pin, Pins
from stampede.view.render.models.shipped import set_far
from stampede.view.render.quality import Quality
from stampede.view.render.stage import Glow, Stage
from stampede.view.shadow_watch import ShadowWatch
from stampede.view.show.show_view import ShowView

_GHOST = 0.45
_FALLEN = -0.02
_LONG_AGO = 10.0
"""Seconds, after which nothing of an earlier game is still in the air."""
_FAR_PIXEL, _LARGE_BAND = 0.0022, 12
"""In metres, and in toys."""
_HALO = (1.0, 1.0, 1.0, 0.9)
_FOLLOWED = dict.fromkeys(("x", "y", "angle", "part", "instrument", "pattern", "note"), 0)
"""The keys that a look keeps up with. A change to any other makes it afresh."""


class DeskView:
    """Draws `game` behind the display's 2D layers."""

    def __init__(self, base: Display, game: Playthrough, quality: Quality) -> None:
        assert base.win is not None
        self.game = game
        self.state = ViewState()
        self.is_live = False
        """Whether every update is drawn, so that one frame may build on the last."""
        self.overlay = Node("overlay")
        """Where others may add `Lines` to the scene. It outlasts changes of game and quality."""
        self.overlay.hide(SUN)
        self.looks: dict[str, Look] = {}
        self._output = base.win
        self._unposed_for, self._unposed = 0.0, list[Event]()
        self._glows: list[Glow] = []
        self._alpha, self._show = 1.0, 0.0
        self._shown_ticks = float(game.tick)
        self.camera = framed_camera(game.world, self._aspect)
        self._build(quality)

    def _build(self, quality: Quality) -> None:
        """Make all that depends on the quality."""
        self.stage = stage = Stage(self._output, self.camera, quality)
        self.overlay.reparent_to(stage.root)
        self._objects = stage.root.attach_new_node("objects")
        self._ghosted = False
        self._far: dict[str, Look] = {}
        self._made_from: dict[str, tuple[Any, ...]] = {}
        self.room, self._shadow_watch = Room(stage, self.game.world.desk), ShadowWatch(stage)
        self._cleared_for: object = None
        self.mugs: dict[MugSite, MugView] = {}
        self.herds: dict[str, HerdLook] = {}
        self._floors, self.effects = Floors(stage), Effects(stage)
        self._trails, self._spotlights = Trails(stage), Spotlights(stage)
        self._routes, self.show = Routes(stage), ShowView(stage)
        ink = stage.root.attach_new_node("ink")
        ink.hide(SUN)
        self._marks, self._dimensions = Lines(ink, on_top=False), Lines(ink)
        self._goals, self.pins = GoalMarks(stage, self._marks), Pins(stage)
        self.update(self._alpha, 0.0, ())

    @property
    def quality(self) -> Quality:
        return self.stage.quality

    @property
    def herd(self) -> HerdLook:
        """The chosen one."""
        return self.herds[chosen_herd(self.game.world, self.state.chosen_herd).name]

    def set_game(self, game: Playthrough) -> None:
        """Draw another game, from the same camera."""
        before, self.game = self.game, game
        self.state.hovered = self.state.lifted = self.state.performance = None
        self._show, self._unposed = 0.0, []
        self._shown_ticks = game.tick - _LONG_AGO / DT
        if game.scene != before.scene:
            frame_objects(self.camera, game.world)
        self._shadow_watch.forget()
        self.update(1.0, 0.0, ())

    def set_quality(self, quality: Quality) -> None:
        if quality != self.quality:
            self.destroy()
            self._build(quality)

    def update(self, alpha: float, dt: float, events: Sequence[Event], posing: bool = True) -> None:
        """Get ready to draw, `alpha` of the way from the last tick to this and `dt` seconds on.

        Without `posing`, which a tick or a command needs, only what is under way glides on.
        """
        world, state = self.game.world, self.state
        self.stage.calm, self.stage.sharp = state.calm, state.has_lines
        for event in events:
            if event.kind == "band":
                state.performance = world.song.performance(event.tick)
        if state.performance and world.tick >= state.performance.stop:
            state.performance = None
        # In fast forward, sparks and notes must end as much sooner as they come thicker.
        played = (world.tick - 1 + alpha - self._shown_ticks) * DT
        # Until a challenge is decided, the player needs every mark, and spotlights look like a win.
        is_at_stake = bool(self.game.progress and not self.game.progress.outcome)
        show = 0.0 if is_at_stake else intensity(state.performance, world.tick - 1 + alpha)
        # One that is skipped fades out too.
        self._show = show = max(show, self._show - 3 * dt)
        is_staged = bool(show) or state.curtain_call
        scenic = is_staged or self.camera.view == RIDING or not state.marks
        frame = Frame(
            world,
            alpha,
            max(dt, played),
            events,
            chosen=state.chosen_herd,
            show=show,
            marks=state.marks,
            is_scenic=scenic,
            is_carrying=bool(state.lifted),
        )
        self._alpha, self._shown_ticks = alpha, frame.ticks
        self.camera.reframe(desk=world.desk, mug=world.mug, aspect=self._aspect)
        if self.camera.view == RIDING:
            self._ride(dt)
        posing |= self._match_looks()
        if posing:
            self.show.direct(frame, state, self.looks)
            self._choose_detail()
        band = [look for look in self.looks.values() if look.thing.traits.living] if show else []
        self.camera.detour = None
        if state.sweeping and state.performance and self.camera.view != RIDING and not state.calm:
            self.camera.detour = sweep(state.performance, frame.ticks, band, self.camera.goal)
        self.camera.update(dt)
        for name, look in self.looks.items():
            if posing or look.is_under_way:
                held = name == state.hovered, name == state.lifted, self._is_riding(look.thing)
                look.follow(frame, *held)
        self._unposed_for += frame.dt
        self._unposed += events
        if posing:
            posed = replace(frame, dt=self._unposed_for, events=self._unposed)
            self._unposed_for, self._unposed = 0.0, []
            self._pose(posed, band)
            self._update_herds(posed)
        else:
            for herd in self.herds.values():
                herd.glide(alpha)
        desk = self.room.desk  # A show adds sugar, which the room does not depend on.
        if world.desk is not desk and vars(world.desk) | {"sugar": desk.sugar} != vars(desk):
            self.room.destroy()
            self.room = Room(self.stage, world.desk)
        if (setting := (self.room, self.game.scene.challenge)) != self._cleared_for:
            self._cleared_for = setting
            clear_ornaments(self.room.decor.node, self.stage.root, world, self.looks)
            self.room.backdrop.update(None)
        self.room.decor.keep_out_of_sight_lines(self.camera.position)
        self.stage.update(world.desk, frame.seconds, self._glows, DIMMING * show)
        # While paused, shadows follow a drag on every frame, and a kept picture would save nothing.
        shadows = self.stage.shadows
        may_keep = self.is_live and self.stage.budget.shadow_seconds and not shadows.is_paused
        seen = *vars(self.camera.pose).values(), self.stage.size, show, state.dimension_view
        if not may_keep:
            self._shadow_watch.forget()
        elif shadows.is_drawn:
            self._shadow_watch.spoil(self.room.backdrop, world, self.looks.values(), self._glows)
        self.room.backdrop.update(seen if may_keep else None)

    def _pose(self, frame: Frame, band: Sequence[Look]) -> None:
        world, state = frame.world, self.state
        for name, look in self.looks.items():
            look.update(frame)
            look.streak(self._marks, frame)
            is_held = name in (state.hovered, state.lifted)
            if look.is_marked(frame):
                look.decorate(self._marks, frame)
            if is_held and state.marks:
                self._marks.margin(look.drawn_box, 0.012, _HALO, 3.5, z=look.thing.z)
        merge_ranges(self.looks.values())
        progress = self.game.progress if state.marks else None
        pins = self._mark_links(frame) + self._goals.update(world, progress, self.looks)
        pins = [pin for pin in dict.fromkeys(pins) if self.looks[pin.over].lift > _FALLEN]
        # A meter takes a pin's place, and whoever arranges a desk needs every pin.
        is_arranged = world.tick or not (progress and progress.challenge.arrange)
        if state.meters and is_arranged and not (frame.is_scenic or world.scene.show):
            pins = draw_meters(self._marks, world, self.looks, pins, self.camera.pose, state)
        if is_arranged:
            pins = fewest_pins(pins, self.looks, state.hovered)
        pins = clear_pins(pins, self.looks, self.camera, state.hovered)
        pins += touch_pins(world) if state.dimension_view else []
        self.pins.show(pins, [pin_place(self.looks[pin.over], self.looks.values()) for pin in pins])
        self._trails.update(world, state)
        self._routes.update(world, state, self._marks)
        self.show.update(frame, state, self._marks)
        for ghost in state.ghosts if not frame.is_scenic else ():
            draw_ghost(self._marks, ghost)
        self._marks.show()
        self._update_mugs()
        self.effects.update(frame, self.looks, self.camera)
        self._draw_dimensions(frame)
        self._glows = [glow for look in self.looks.values() if (glow := look.glow())]
        self._glows += self._spotlights.update(frame, band)

    def pick(self, screen: Screen) -> Pick | None:
        """The object or `MUG` under a point of the window, and where the pointer meets it."""
        return object_at(screen, self.camera, self.game.world, self.looks)

    def pick_herd(self, screen: Screen, pixels: float = 14) -> str | None:
        """The herd of the boid nearest to a point of the window, if one is within `pixels`."""
        found = [
            (nearest.gap, herd.name)
            for herd in self.game.world.herds
            if (nearest := nearest_boid(screen, self.stage, herd, pixels))
        ]
        return min(found)[1] if found else None

    def pick_boid(self, screen: Screen, pixels: float = 14, herd: str | None = None) -> int | None:
        """The id of a herd's boid nearest to a point of the window, if one is within `pixels`."""
        among = chosen_herd(self.game.world, herd or self.state.chosen_herd)
        nearest = nearest_boid(screen, self.stage, among, pixels)
        return nearest.id if nearest else None

    def desk_point(self, screen: Screen, height: float = 0.0) -> tuple[float, float] | None:
        """Where the pointer meets the desk's plane, or one above it, in metres. None for sky."""
        x, y, z = self.camera.position
        dx, dy, dz = self.camera.ray(screen).tolist()
        if (height - z) * dz <= 0:
            return None
        return x + dx * (height - z) / dz, y + dy * (height - z) / dz

    def to_screen(self, x: float, y: float, z: float = 0.0) -> Screen | None:
        """Where a point falls in the window, or beyond it. None if it is behind the camera."""
        across, up = self.camera.project((x, y, z)).tolist()
        return None if np.isnan(across) else (across, up)

    def destroy(self) -> None:
        for look in self.looks.values():
            look.destroy()
        self.looks.clear()
        self.overlay.detach_node()
        self.room.destroy()
        self.stage.destroy()

    @property
    def _aspect(self) -> float:
        width, height = size_of(self._output)
        return width / height

    def _choose_detail(self) -> None:
        """In software a large band's triangles are most of a frame, and from afar few show."""
        far = self.quality == "low" and self.camera.pose.distance * self.stage.pixel > _FAR_PIXEL
        if far and self._far != self.looks:
            far = sum(look.thing.traits.living for look in self.looks.values()) >= _LARGE_BAND
        if (wanted := self.looks if far else {}) != self._far:
            self._far = dict(wanted)
            set_far(self._objects, far)
            for look in self.looks.values():
                look.is_far = far

    def _is_riding(self, thing: ThingView) -> bool:
        """Whether it stands, at any remove, upon what is lifted."""
        if not (self.state.lifted and thing.spec.upon):
            return False
        below = self.game.world.things[thing.spec.upon]
        return below.name == self.state.lifted or self._is_riding(below)

    def _update_mugs(self) -> None:
        mugs = self.game.world.mugs
        for site in self.mugs.keys() - mugs.keys():
            self.mugs.pop(site).node.remove_node()
        for site, mug in mugs.items():
            if site not in self.mugs:
                self.mugs[site] = MugView(self.stage, self._objects)
            self.mugs[site].update(
                mug, self.state.hovered == MUG and site == self.state.hovered_mug
            )

    def _update_herds(self, frame: Frame) -> None:
        herds = frame.world.herds
        assets, hat = frame.world.scene.assets, self.state.hat
        looks = {herd.name: body_look(herd.settings, assets, hat) for herd in herds}
        for name, herd_look in list(self.herds.items()):
            if name not in looks or not herd_look.wears(looks[name]):
                self.herds.pop(name).destroy()
        if any(herd.has_height for herd in herds):
            self._floors.update(frame.world.solids())
        for name, look in looks.items():
            if name not in self.herds:
                self.herds[name] = HerdLook(self.stage, name, look)
            self.herds[name].update(frame, self.camera, self.state.herd_colouring)
            self.herds[name].fade(_GHOST if self.state.has_lines else 1.0)

    def _match_looks(self) -> bool:
        """Say whether any look has come or gone."""
        things, before = self.game.world.things, [*self.looks.values()]
        made_from = {it.name: (it, it.spec, it.kind) for it in things.values()}
        if made_from == self._made_from:
            return False
        for name in list(self.looks):
            if name not in things or not self._is_current(name, things[name]):
                self.looks.pop(name).destroy()
        for name, thing in things.items():
            if name not in self.looks:
                look = look_for(thing.kind.behaviour)
                self.looks[name] = look(
                    thing, self.stage, self._objects, self.game.world.scene.assets
                )
        self._made_from = made_from
        return before != [*self.looks.values()]

    def _is_current(self, name: str, thing: ThingView) -> bool:
        """Whether a look still shows this object, which may have been moved, turned or tuned."""
        made_for, spec, kind = self._made_from[name]
        if made_for is not thing or (kind is not thing.kind and kind != thing.kind):
            return False
        return spec is thing.spec or bool(
            spec.model_copy(update=_FOLLOWED) == thing.spec.model_copy(update=_FOLLOWED)
        )

    def _ride(self, dt: float) -> None:
        camera = self.camera
        herd = chosen_herd(self.game.world, camera.followed_herd or self.state.chosen_herd)
        if not herd.count:
            return
        found = np.flatnonzero(herd.id == (-1 if camera.followed is None else camera.followed))
        if len(found):
            row = int(found[0])
        else:
            row = thick_of(herd)
            camera.followed = int(herd.id[row])
        camera.followed_herd = herd.name
        behind = DT * (1 - self._alpha)
        x, y = herd.x[row] - herd.vx[row] * behind, herd.y[row] - herd.vy[row] * behind
        position = float(x), float(y), max(float(herd.z[row] - herd.vz[row] * behind), 0.0)
        scale = (half_width(herd.settings) / BOID_RADIUS) ** 0.7
        camera.ride(position, float(herd.hx[row]), float(herd.hy[row]), dt, scale)

    def _mark_links(self, frame: Frame) -> list[Pin]:
        pins = []
        for look in self.looks.values():
            own = look.thing.spec.own
            if source := own.get("powered_by"):
                draw_cable(self._marks, frame, look, self.looks[source])
            # In a show, a toy's gauge says what it likes.
            likes = None if frame.world.scene.show else own.get("likes")
            if (herd := own.get("herd", likes)) and look.is_marked(frame):
                if not look.thing.traits.living or look.thing.name == self.state.hovered:
                    draw_collar(self._marks, frame, look, herd)
                pins += herd_pins(frame.world, look.thing.name, herd)
        return pins

    def _draw_dimensions(self, frame: Frame) -> None:
        if self.state.dimension_view != self._ghosted:
            self._ghosted = self.state.dimension_view
            self.stage.root.set_shader_input("opacity", _GHOST if self._ghosted else 1.0)
            self._objects.set_transparency(
                TransparencyAttrib.M_alpha if self._ghosted else TransparencyAttrib.M_none
            )
        if self.state.dimension_view:
            outline_desk(self._dimensions, frame.world)
            for look in self.looks.values():
                look.outline(self._dimensions, frame)
        self._dimensions.show()
