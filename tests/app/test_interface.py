"""The toolkit, with no window."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stampede.app.editor.palette import Item
from stampede.app.hud.panel import STEERING
from stampede.app.hud.settings_controls import in_units, slider_scale
from stampede.app.menus.keys_page import help_page
from stampede.app.ui import theme
from stampede.app.ui.board import Board, scale_for
from stampede.app.ui.card import Anchor, Card, CardLayout, Dock, Face, Highlight
from stampede.app.ui.controls import Button
from stampede.app.ui.dialogs import Dialogs
from stampede.app.ui.icons import ICONS
from stampede.app.ui.interface import Interface
from stampede.app.ui.text_box import Typing
from stampede.app.ui.widgets import Column, Icon, Label, Row
from stampede.files import fonts
from stampede.files.catalogue import catalogue
from stampede.resources import THUMBNAILS
from stampede.sim.scene.settings import BoidSettings

WINDOW = (1280, 720)
SLIDERS = ("velocity", "distance", "max_number", *STEERING)


def showing(*cards):
    interface = Interface()
    interface.board.arrange(cards, WINDOW, 1.0)
    return interface


def button_card(key, pressed, at=Dock.TOP_LEFT, modal=False, enabled=True):
    button = Button(key, lambda: pressed.append(key), key, enabled=enabled)
    return Card(key, Face(button), at, modal)


def click(interface, start, end=None):
    interface.press(start)
    interface.release(end or start)


def picture(widget, scale=1.0):
    return np.asarray(CardLayout(Face(widget)).paint(scale, Highlight()))


def test_a_card_is_painted_again_only_when_it_changes():
    board = Board()

    def paint(text, highlight=Highlight()):  # noqa: B008
        board.arrange([Card("card", Face(Button("go", lambda: 0, text)), Dock.BOTTOM)], WINDOW, 1)
        return board.placed["card"].picture(highlight)

    first = paint("Go")
    assert paint("Go") is first
    assert paint("Go", Highlight(hovered="another card's")) is first
    assert paint("Go", Highlight(hovered="go")) != first
    assert paint("Stop") != first


def test_a_button_does_what_the_latest_frame_said():
    interface, pressed = Interface(), []
    for frame in range(3):
        button = Button("go", lambda frame=frame: pressed.append(frame), "Go")
        interface.board.arrange([Card("card", Face(button), Dock.BOTTOM)], WINDOW, 1)
    click(interface, interface.targets()["go"].pixels.middle)
    assert pressed == [2]


def test_a_press_is_called_off_by_leaving_and_refused_when_disabled():
    pressed = []
    interface = showing(button_card("a", pressed), button_card("b", pressed, enabled=False))
    targets = interface.targets()
    click(interface, targets["a"].pixels.middle, (900, 500))
    click(interface, targets["b"].pixels.middle)
    assert pressed == []


def test_a_modal_card_takes_everything_and_a_floating_one_nothing():
    pressed = []
    behind = button_card("behind", pressed)
    floating = showing(behind, Card("meter", Face(Label("Asleep")), Anchor(600, 400)))
    assert not floating.covers(floating.board.placed["meter"].rect.middle)
    interface = showing(behind, button_card("front", pressed, Dock.CENTRE, modal=True))
    click(interface, floating.targets()["behind"].pixels.middle)
    assert interface.covers((5, 700))
    assert all(map(interface.press_key, ("tab", "tab", "space")))
    assert pressed == ["front"]


def test_keys_pass_by_until_tab_and_then_move_through_a_grid():
    rows = [Row([Button(key, print, key, width=60) for key in row]) for row in ("ab", "cd")]
    interface = showing(Card("grid", Face(Column(rows)), Dock.TOP_LEFT))
    assert not any(map(interface.press_key, ("space", "arrow_right", "enter")))
    visited = []
    for key in ("tab", "arrow_right", "arrow_down", "arrow_left", "arrow_left", "arrow_up"):
        assert interface.press_key(key)
        visited.append(interface.focused)
    assert visited == list("abdcca")
    interface.press_key("tab", shift=True)
    assert interface.focused == "d"


def box_card(typing):
    return Card("name", Face(typing.box("name", print, 200)), Dock.CENTRE)


def test_typing_edits_at_the_caret():
    typing = Typing("Zy", 60, caret=1, selected=False)
    interface = showing(box_card(typing))
    for letter in "x\boë\r\x1b":
        interface.type(letter)
    assert typing.text == "Zoëy"


def test_what_is_typed_is_drawn():
    def picture(interface):
        return interface.board.placed["name"].picture(Highlight(*[None] * len(Highlight._fields)))

    typing = Typing("Zo", 60, caret=2, selected=False)
    interface = showing(box_card(typing))
    before = picture(interface)
    interface.type("ë")
    interface.board.arrange([box_card(typing)], WINDOW, 1.0)
    afresh = showing(box_card(Typing("Zoë", 60, caret=3, selected=False)))
    assert picture(interface) == picture(afresh) != before


@pytest.mark.parametrize(
    ("key", "typed", "left"),
    [
        ("", "\x13ab", "ab"),
        ("", "\b", ""),
        ("end", "e", "Zoe"),
        ("", "豆\u3000の\u200d", "豆\u3000の\u200d"),
    ],
)
def test_selected_text_is_replaced_until_the_selection_is_given_up(key, typed, left):
    typing = Typing("Zo", 60)
    interface = showing(box_card(typing))
    interface.press_key(key)
    for letter in typed:
        interface.type(letter)
    assert typing.text == left
    interface.select_all()
    interface.type("x")
    assert typing.text == "x"


@pytest.mark.parametrize("swelling", [1, 1.3])
def test_text_keeps_within_its_box_however_wide_small_letters_come_out(monkeypatch, swelling):
    real, scale = fonts._font, scale_for((800, 500))
    monkeypatch.setattr(fonts, "_font", lambda face, px: real(face, px * swelling ** (px < 50)))
    label = Label(f"Leave the sugar there, and its music fills {swelling}")
    image = np.asarray(CardLayout(Face(label, (60, 12))).paint(scale, Highlight()))
    inked = np.flatnonzero(((image[..., 2] < 150) & (image[..., 3] == 255)).any(axis=0))
    assert 0.9 < (np.ptp(inked) - 1) / (scale * label.content_width()) <= 1


@given(st.text(max_size=300), st.floats(40, 400), st.integers(1, 5))
def test_any_text_wraps_within_its_width_and_paints(text, width, most):
    lines = theme.wrap(text, theme.BODY, width, most)
    assert len(lines) <= most
    assert all(theme.text_width(line, theme.BODY) <= width + 2 for line in lines if len(line) > 2)
    kept = "".join("".join(lines).split())
    assert "".join(text.split()).startswith(kept.removesuffix("…"))
    assert picture(Label(text, lines=most, width=width)).shape[1] > width


def test_text_is_drawn_afresh_at_each_scale_rather_than_stretched():
    def soft_share(scale):
        ink = picture(Label("Stampede", theme.TITLE), scale)[..., 2]
        inner = ink[int(20 * scale) : -int(20 * scale), int(22 * scale) : -int(22 * scale)]
        return np.mean((inner > 60) & (inner < 200))

    assert soft_share(3) < 0.45 * soft_share(1)


def test_no_two_icons_look_alike():
    assert len({picture(Icon(name)).tobytes() for name in ICONS}) == len(ICONS)


@given(st.integers(100, 8000), st.integers(80, 4400))
def test_cards_stay_inside_any_window_and_apart_in_a_usable_one(width, height):
    sizes = [
        (Dock.TOP_LEFT, 226, 2),
        (Dock.TOP_LEFT, 226, 28),
        (Dock.TOP_RIGHT, 728, 4),
        (Dock.TOP_RIGHT, 258, 28),
        (Dock.BOTTOM, 680, 5),
    ]
    cards = [
        Card(str(index), Face(Column([Label("x")] * lines, 0, width=across)), dock)
        for index, (dock, across, lines) in enumerate(sizes)
    ]
    board = Board()
    board.arrange(cards, (width, height), scale_for((width, height)))
    rects = [placed.rect for placed in board.placed.values()]
    for x, y, across, down in rects:
        assert 0 <= x <= width - across + 1
        assert 0 <= y <= height - down + 1
    if width >= 640:
        for a, b in itertools.combinations(rects, 2):
            beside = a.x + a.width <= b.x + 1 or b.x + b.width <= a.x + 1
            assert beside or a.y + a.height <= b.y + 1 or b.y + b.height <= a.y + 1


@pytest.mark.parametrize("key", SLIDERS)
def test_a_slider_gives_only_valid_values_and_keys_cross_all_of_it(key):
    default = getattr(BoidSettings(), key)
    scale = slider_scale(key, default)
    values = [scale.value(share) for share in np.linspace(-0.1, 1.1, 200)]
    assert values == sorted(values)
    for value in values:
        BoidSettings(**{key: value})
    assert scale.value(scale.share(default)) == default
    value, presses = scale.low, 0
    while value < scale.high and presses < 100:
        value, presses = scale.nudge(value, 1), presses + 1
    assert 10 < presses < 100


def test_the_number_reaches_a_hundred_thousand_or_the_scenes_own():
    assert slider_scale("max_number", 300).value(1) == 100_000
    assert slider_scale("max_number", 750_000).value(1) == 750_000
    assert 0.2 < slider_scale("max_number", 300).share(300) < 0.5
    assert [in_units("vision", 0.12), in_units("field_of_view", 270)] == ["120 mm", "270°"]


@given(st.lists(st.tuples(st.floats(-300, 1600), st.floats(-300, 1000)), min_size=1, max_size=4))
def test_labels_that_dodge_stay_in_the_window_and_clear_of_all_else(places):
    docked = Card("lab", Face(Column([Label("x")] * 20, width=226)), Dock.TOP_LEFT)
    labels = [
        Card(str(index), Face(Label("c. keep distance"), (6, 1)), Anchor(x, y, dodges=True))
        for index, (x, y) in enumerate(places * 2)
    ]
    rects = [placed.rect for placed in showing(*labels, docked).board.placed.values()]
    assert not any(a.overlaps(b) for a, b in itertools.combinations(rects, 2))
    for x, y, across, down in rects:
        assert 0 <= x <= WINDOW[0] - across + 1
        assert 0 <= y <= WINDOW[1] - down + 1


def test_the_help_page_cuts_no_line_short():
    dialogs = Dialogs()
    dialogs.open(help_page())
    placed = CardLayout(dialogs.cards()[0].face).placed
    labels = [(label, rect) for label, rect in placed if isinstance(label, Label)]
    assert len(labels) > 25
    for label, rect in labels:
        assert " ".join(theme.wrap(label.text, label.style, rect.width, label.lines)) == label.text


def test_a_meter_gives_way_to_the_one_in_front_and_does_not_flit():
    board, face = Board(), Face(Label("Asleep"))

    def height_behind(gap):
        across = CardLayout(face).width + gap
        behind = Anchor(600 + across, 400, otherwise=(Anchor(600 + across, 500),))
        board.arrange(
            [Card("behind", face, behind), Card("front", face, Anchor(600, 400))], WINDOW, 1
        )
        rect, front = board.placed["behind"].rect, board.placed["front"].rect
        assert not rect.overlaps(front)
        return rect.y - front.y

    gaps = (2, -2, 2, -2, 2, 20, 2)
    assert [height_behind(gap) for gap in gaps] == [0, 100, 100, 100, 100, 0, 0]


@pytest.mark.parametrize("scale", [0.62, 1.0, 2.5])
def test_every_shipped_kind_has_its_own_picture_for_the_palette(scale):
    files = ["note", *(THUMBNAILS / f"{kind}.png" for kind in catalogue())]
    buttons = [Item("add", lambda: 0, "Toy", file, width=90) for file in files]
    assert len({picture(button, scale).tobytes() for button in buttons}) == len(files)
