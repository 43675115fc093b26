# PyInstaller's recipe. It runs this as Python, with Analysis, PYZ, EXE, COLLECT and BUNDLE given.
import os
import re
import sys
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs

from bundling import papers
from bundling.build import KERNELS, NAME, ROOT, WORK

VERSION = papers.PROJECT["version"]
UNUSED_STANDARD = """_curses _curses_panel _dbm _gdbm _sqlite3 _tkinter antigravity curses dbm
    distutils ensurepip idlelib lib2to3 nis pydoc_data readline sqlite3 this tkinter turtle
    turtledemo venv""".split()
WHOLE = """av chardet find_system_fonts_filename joblib mido numba numpy platformdirs pydantic scipy
    trimesh""".split()
"""These import their own parts by name, or are there for a user's rules."""
UNUSED_PARTS = re.compile(
    r"\.(tests?|testing|conftest|f2py|distutils|_pyinstaller|cuda|pycc|viewer|__main__)\b"
)
UNUSED_FILES = re.compile(
    r"panda3d/(models/|etc/Confauto|.*(ffmpeg|assimp|tinydisplay|ptloader|openal|fmod|dx9|d3d))"
    r"|panda3d/(av(codec|format|util)|sw(resample|scale)|cgD3D9)"
    r"|panda3d/lib(p3vision|p3vrpn|panda(ai|bullet|egg|fx|ode|physics|skel))\."
    r"|^bcryptprimitives"  # Windows has its own. This would be scripts/wine's stand-in.
    r"|mujoco/(include|plugin|doc)/|mpl-data/(sample_data|images)/|\.(pyi|pxd|pyx|h|lib|a)$"
)
OWN_SYSTEM_LIBRARIES = re.compile(r"lib(python|atomic|bz2|crypto|ffi|lzma|ssl|uuid)")
"""Linux has the rest, and a graphics driver would fail on our older copies of them."""


def modules_in(package, folder):
    """Found without importing them, which would take minutes."""
    paths = (it for it in folder.rglob("*") if it.suffix in (".py", ".so", ".pyd"))
    parts = ((*it.relative_to(folder).parent.parts, it.name.partition(".")[0]) for it in paths)
    names = (".".join((package, *each)) for each in parts if all(map(str.isidentifier, each)))
    return [name.removesuffix(".__init__") for name in names]


libraries = papers.libraries()
wanted = {library.name for library in libraries} | {"desktop-stampede"}
owners = metadata.packages_distributions()
SITE = Path(metadata.distribution("numpy").locate_file(""))
unused = [name for name, its in owners.items() if not wanted & {*its}] + UNUSED_STANDARD
hidden = [
    *modules_in("stampede", ROOT / "stampede"),
    *(it for name in WHOLE for it in modules_in(name, SITE / name) if not UNUSED_PARTS.search(it)),
    *(it for it in sys.stdlib_module_names - {*unused} if it[0] != "_" and find_spec(it)),
    *("bundling.kernel_cache", "matplotlib.pyplot", "multiprocessing.resource_tracker"),
]

about = WORK / f"desktop_stampede-{VERSION}.dist-info" / "METADATA"
about.parent.mkdir(exist_ok=True)
about.write_text(f"Metadata-Version: 2.1\nName: desktop-stampede\nVersion: {VERSION}\n")
icon = papers.write_icon(WORK)
datas = [
    (about, about.parent.name),
    (KERNELS, "kernels"),
    (ROOT / "stampede/view/shaders", "stampede/view/shaders"),
    *((ROOT / name, f"stampede/data/{name}") for name in ("configs", "models", "sounds")),
    *collect_data_files("font_fredoka_one", includes=["**/*.ttf"]),
    *collect_data_files("font_source_sans_pro", includes=["**/*.ttf"]),
    *(file for name in ("chardet", "panda3d", "trimesh") for file in collect_data_files(name)),
]
if sys.platform == "win32":
    (WORK / "icon.prc").write_text("icon-filename $THIS_PRC_DIR/icon.ico\n")
    datas += [(WORK / "icon.prc", "panda3d/etc"), (icon, "panda3d/etc")]

# Panda3D loads its display by name, and the game looks inside these packages for OpenAL.
binaries = [
    (path, "panda3d")
    for path in (SITE / "panda3d").iterdir()
    if re.match(r"lib(pandagl|p3headlessgl)\.", path.name)
]
for name in {"cyal", "pyalsoft"} & {*owners}:
    hidden.append(name)
    binaries += collect_dynamic_libs(name, search_patterns=["*.dll", "*.dylib", "libopenal.so.1"])
binaries += collect_dynamic_libs("mujoco", search_patterns=["*.dll", "*.dylib", "libmujoco.so*"])

found = Analysis(
    [str(ROOT / "scripts/bundling/program.py")],
    pathex=[str(ROOT), str(ROOT / "scripts")],
    binaries=[(str(source), place) for source, place in binaries],
    datas=[(str(source), place) for source, place in datas],
    hiddenimports=hidden,
    excludes=[name for name in unused if name != "distutils"],  # Its hook fails if it is excluded.
    hooksconfig={"matplotlib": {"backends": ["Agg", "SVG", "PDF"]}},
    # A kernel's key is a hash of its sources.
    module_collection_mode={"stampede": "pyz+py"},
)


def is_the_systems(source):
    return not Path(source).resolve().is_relative_to(SITE.resolve())


def is_used(name, source, kind):
    name = name.replace(os.sep, "/")
    if sys.platform == "linux" and kind == "SYMLINK":  # Not every unzipper can make them.
        return False
    if sys.platform == "linux" and kind == "BINARY" and is_the_systems(source):
        return bool(OWN_SYSTEM_LIBRARIES.match(name))
    return not (UNUSED_FILES.search(name) or name.startswith("stampede/") and "pycache" in name)


binaries, datas = ([it for it in each if is_used(*it)] for each in (found.binaries, found.datas))
borrowed = [
    source
    for name, source, kind in binaries
    if kind == "BINARY" and is_the_systems(source) and "python" not in name
]
papers.write_papers(WORK / "papers", borrowed)
# The other hooks import their libraries at every start, for what the game does not need.
scripts = [it for it in found.scripts if it[0] in ("pyi_rth_inspect", "pyi_rth_pkgutil", "program")]
archive = PYZ(found.pure)


def program(name, **keys):
    options = [("X utf8", None, "OPTION")]
    return EXE(archive, scripts, options, exclude_binaries=True, name=name, upx=False, **keys)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    title = "Desktop Stampede"
    words = {"ProductName": title, "FileDescription": title}
    words |= {"ProductVersion": VERSION, "FileVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*it) for it in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    details = [info.StringFileInfo([table]), language]
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), details)
    looks = {"icon": str(icon), "version": version}
    programs = [program("stampede", console=False, **looks), program("terminal", **looks)]
elif sys.platform == "darwin":
    programs = [program("Desktop Stampede", console=False, argv_emulation=True), program("stampede")]
else:
    programs = [program("stampede")]
    (WORK / "papers/icon.png").write_bytes(icon.with_suffix(".png").read_bytes())

folder = COLLECT(*programs, binaries, datas, name=NAME, upx=False)

if sys.platform == "darwin":
    any_file = {"CFBundleTypeRole": "Viewer", "LSItemContentTypes": ["public.data"]}
    BUNDLE(
        folder,
        name="Desktop Stampede.app",
        icon=str(icon.with_suffix(".png")),
        version=VERSION,
        bundle_identifier="desktop-stampede",
        info_plist={
            "CFBundleExecutable": "Desktop Stampede",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": False,
            "CFBundleDocumentTypes": [
                any_file | {"CFBundleTypeName": "Scene, model or save", "LSHandlerRank": "Alternate"}
            ],
        },
    )
