"""Something flat, such as a coaster, that boids and objects pass over."""

from stampede.sim.kinds.behaviour import Behaviour


class Mat(Behaviour):
    solid = False
