import re
import shutil
import subprocess

import numpy as np
import pytest

from stampede.view.render import glsl
from stampede.view.render.geometry import zero_vectors
from stampede.view.render.quality import BUDGETS, quality_for

PACKAGE = glsl.SHADERS.parents[1]
STAGES = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".vert", ".frag"))


def test_every_shader_is_a_file_where_this_test_looks():
    assert all(glsl.files()[path.name] == path for path in STAGES)  # So no two share a name.
    inline = [path for path in PACKAGE.rglob("*.py") if "void main" in path.read_text("utf-8")]
    assert inline == []


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslangValidator")
@pytest.mark.parametrize("quality", BUDGETS)
@pytest.mark.parametrize(
    "defines", ["", "#define WORN\n#define FLAT\n#define CUT_OUT\n#define FEET\n"]
)
def test_every_shader_is_valid_glsl_330_core(quality, defines, tmp_path):
    for path in STAGES:
        text = glsl.source(path.name, quality, defines)
        assert text.startswith("#version 330 core\n")
        assert not re.search(r"#extension|gl_FragColor|texture2D\b", text), path.name
        (tmp_path / path.name).write_text(text, "utf-8")
    names = [path.name for path in STAGES]
    result = subprocess.run(
        ["glslangValidator", *names], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("renderer", "quality"),
    [
        ("llvmpipe (LLVM 15.0.6, 256 bits)", "low"),
        ("D3D12 (Microsoft Basic Render Driver)", "low"),
        ("Apple Software Renderer", "low"),
        ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "medium"),
        ("AMD Radeon(TM) Graphics", "medium"),
        ("", "medium"),
        ("NVIDIA GeForce RTX 3060/PCIe/SSE2", "high"),
        ("AMD Radeon RX 6700 XT (navi22, LLVM 15.0.7)", "high"),
        ("Apple M2", "high"),
    ],
)
def test_quality_suits_the_renderer(renderer, quality):
    assert quality_for(renderer) == quality


def test_no_input_of_a_shader_starts_as_stale_memory():
    for _ in range(20):
        used = np.asarray(zero_vectors(7))
        assert not used.any()
        used[:] = 1
        del used
    sources = {path.name: path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
    assert [name for name in sources if "f.empty_array" in sources[name]] == ["geometry.py"]
