"""What the simulation needs from files, read for it beforehand."""

from dataclasses import dataclass, field

from stampede.blobs.mesh import Mesh
from stampede.music.song import Song
from stampede.sim.scene.scene import KindSpec


@dataclass(frozen=True)
class Assets:
    kinds: dict[str, KindSpec]
    """The catalogue and the scene's own kinds, each with its `box` filled in."""
    song: Song
    meshes: dict[str, Mesh] = field(default_factory=dict)
    """Each object's `mesh`, by the name that the scene gives it, in the file's own axes."""
