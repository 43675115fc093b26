from stampede.game import Game
from stampede.sim.scene.scene import Scene


def game_with(*objects, seed=1, **boids):
    """Objects are (kind, x, y) or (kind, x, y, other keys). By default no boid comes out."""
    specs = [
        {"kind": kind, "id": index + 1, "x": x, "y": y, **(rest[0] if rest else {})}
        for index, (kind, x, y, *rest) in enumerate(objects)
    ]
    return Game(Scene.model_validate({"objects": specs, "boids": {"rate": 0, **boids}}), seed)
