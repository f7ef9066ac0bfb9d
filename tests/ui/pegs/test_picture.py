import math
import random
import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap
from support.pegs import keys_of, play, pointers, shortest_game, strays
from support.player import wait, wait_until
from support.script import careless_game

from patience import assets
from patience.games.pegs import catalogue
from patience.ui.games.pegs.art import boards, marbles, pictures, signs
from patience.ui.games.pegs.art.form import form_of
from patience.ui.games.pegs.table import rim
from patience.ui.kit.art.marks import Mark

pytestmark = pytest.mark.usefixtures("qapp")

each_board = pytest.mark.parametrize("board", catalogue.boards().values(), ids=catalogue.board_ids())


def piled(ground, size, *pixmaps):
    image = QImage(size, size, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        for pixmap in pixmaps:
            painter.drawPixmap((size - pixmap.width()) // 2, (size - pixmap.height()) // 2, pixmap)
    return image


def difference(*images):
    """How many pixels are plainly different in greyscale."""
    greys = [image.convertToFormat(QImage.Format.Format_Grayscale8) for image in images]
    first, second = (bytes(grey.constBits()) for grey in greys)
    return sum(abs(one - other) > 40 for one, other in zip(first, second, strict=True))


def contrast(*colours):
    dark, light = sorted(
        0.2126 * c.redF() ** 2.2 + 0.7152 * c.greenF() ** 2.2 + 0.0722 * c.blueF() ** 2.2 for c in colours
    )
    return (light + 0.05) / (dark + 0.05)


def rim_strays(player):
    scene = player.scene
    groove = rim.rim_of(scene.layout.shape)
    wanted = {marble: scene.layout.point(groove.point(roll.rest)) for marble, roll in scene.in_rim.items()}
    assert len(wanted) == player.shown.at
    return [marble for marble, point in wanted.items() if (marble.item.pos() - point).manhattanLength() > 2]


@each_board
def test_every_hole_is_on_the_wood_and_the_goal_shows_around_a_marble(board):
    shape, pitch = board.shape, 100
    wood, form = boards.wooden_board(shape, board.goal, pitch, 1).toImage(), form_of(shape)
    marble = marbles.marble(shape, pitch, 1, 0)
    ringed = []
    for hole, offset in enumerate(form.holes):
        assert abs(offset.x()) + 0.5 < form.width / 2
        assert abs(offset.y()) + 0.5 < form.height / 2
        x, y = round(wood.width() / 2 + offset.x() * pitch), round(wood.height() / 2 + offset.y() * pitch)
        around = wood.copy(x - 56, y - 56, 112, 112)
        assert all(around.pixelColor(x, y).alpha() == 255 for x in (14, 98) for y in (14, 98))
        picture = piled("black", 112, QPixmap.fromImage(around), marble)
        outwards = [picture.pixelColor(56 + step, 60) for step in range(38, 53)]
        shades = "".join("#" if each.green() < 60 else "o" if each.green() > 200 else "" for each in outwards)
        if re.search("#o+#+o+#", shades):
            ringed.append(hole)
            # On any wood, either the dark band or the bright rings stand out from it.
            beside = picture.pixelColor(56 + 42, 56 + 42)
            assert max(contrast(each, beside) for each in outwards) > 4.5
    assert ringed == [board.goal]


def test_no_two_boards_have_marbles_of_one_colour():
    glass = [piled("grey", 30, marbles.marble(board.shape, 40, 1, 0)) for board in catalogue.boards().values()]
    hues = [image.pixelColor(17, 17).getRgb() for image in glass]
    assert min(math.dist(*pair) for pair in combinations(hues, 2)) > 40


@each_board
def test_the_rim_holds_every_marble_apart_and_clear_of_the_holes(board):
    groove, form = rim.rim_of(board.shape), form_of(board.shape)
    all_on_one_side = [board.shape.holes[-1]] * (len(board.shape.holes) - 2)
    for jumped in ([jump.over for jump in board.shortest], all_on_one_side):
        points = [groove.point(roll.rest) for roll in groove.rolls(jumped)]
        size = rim.SIZE * 2 * marbles.RADIUS / 100
        assert min(math.dist(a.toTuple(), b.toTuple()) for a, b in combinations(points, 2)) > 0.93 * size
        assert min(math.dist(point.toTuple(), hole.toTuple()) for point in points for hole in form.holes) > 0.8
        assert all(form.edge(0.25, 100).contains(point * 100) for point in points)


def test_marbles_roll_into_the_rim_and_come_back(sit):
    player = sit("english", animation="fast")
    play(player, "d2-d4 f3-d3 e1-e3")
    player.settle()
    assert (rim_strays(player), strays(player)) == ([], [])
    player.press("Z Z Y Y Z Home End Shift+Z")
    player.settle()
    assert (player.session.at, rim_strays(player), strays(player)) == (2, [], [])


def test_the_picture_survives_rough_play(sit):
    player, chance = sit("triangle", animation="fast"), random.Random(5)
    for key in keys_of(careless_game("triangle", chance)):
        player.press(key)
        if chance.random() < 0.15:
            player.window.resize(chance.randint(760, 1000), chance.randint(500, 700))
    player.press("Z Y Z P P C 7 3 Y")
    player.settle()
    assert (rim_strays(player), strays(player)) == ([], [])


@pytest.mark.parametrize("key", ["T", "Z", "R", "7"])
def test_any_key_ends_the_celebration_and_leaves_nothing_behind(sit, key):
    player = sit("triangle", animation="fast")
    others = len(player.scene.items()) - 2 * 14 - len(player.scene.pointers)
    player.press(keys_of(shortest_game("triangle")))
    wait_until(lambda: len(player.scene.items()) > 100)
    wait(0.3)
    player.press(key)
    player.settle()
    marbles_and_shadows = 2 * player.session.opening.pegs_left
    assert len(player.scene.items()) == others + marbles_and_shadows + len(player.scene.pointers)
    assert (rim_strays(player), strays(player)) == ([], [])


@pytest.mark.parametrize(("name", "numbered"), [("english", False), ("triangle", True)])
def test_a_hint_repeats_the_number_that_its_ring_hides(still, name, numbered):
    player = still(name)
    player.press("H")
    wait_until(lambda: pointers(player, Mark.HINT))
    assert pointers(player, "number") == (pointers(player, Mark.HINT) if numbered else [])


@pytest.mark.parametrize("name", ["english", "hexagon"])
def test_coordinates_are_a_setting(still, name):
    player = still(name)
    layout = player.scene.layout
    label = layout.centre_of(0) + QPointF(0, -0.6 if name == "english" else 0.5) * layout.pitch

    def look():
        return player.window.view.grab().toImage().copy(round(label.x()) - 12, round(label.y()) - 8, 24, 16)

    engraved = look()
    player.press("C")
    assert difference(engraved, look()) > 10
    player = still()
    assert difference(engraved, look()) > 10


@pytest.mark.parametrize("ground", ["#42200e", "#e8cfa2"])
def test_signs_differ_in_greyscale(ground):
    drawn = [signs.class_token(colour, on_peg, 60, 1) for colour in range(3) for on_peg in (True, False)]
    drawn += [signs.weight_token(text, on_peg, 60, 1) for text in ("1", "−1") for on_peg in (True, False)]
    drawn += [signs.tick(60, 1), signs.catalyst_diamond(60, 1), QPixmap()]
    assert min(difference(*pair) for pair in combinations([piled(ground, 72, each) for each in drawn], 2)) > 40


@pytest.mark.parametrize("dpr", [1.5, 2])
def test_sizes_follow_the_pixel_ratio(dpr):
    english = catalogue.board("english")

    def draw(ratio):
        return [
            boards.wooden_board(english.shape, english.goal, 30, ratio, coordinates=True),
            marbles.marble(english.shape, 60, ratio, 0),
            marbles.marble_shadow(60, ratio, False),
            signs.block_outline(english.shape, (0, 1, 2), 60, ratio)[0],
            pictures.thumbnail(english.position, 80, ratio),
            pictures.sample(90, ratio, coordinates=True),
        ]

    for plain, sharp in zip(draw(1), draw(dpr), strict=True):
        assert sharp.devicePixelRatio() == dpr
        assert sharp.deviceIndependentSize().toTuple() == pytest.approx(plain.size().toTuple(), abs=3)


@pytest.mark.parametrize("size", [0, 1, 7.3])
def test_a_window_with_no_room_draws_without_complaint(size):
    for board in catalogue.boards().values():
        assert not boards.wooden_board(board.shape, board.goal, size, 1, coordinates=True).isNull()
        assert not marbles.marble(board.shape, size, 1, 0).isNull()


def test_the_help_has_the_same_pictures_in_every_language_and_each_is_drawn():
    texts = [path.read_text(encoding="utf-8") for path in assets.resource("help").glob("*/pegs.md")]
    (recipes,) = {tuple(re.findall(r"!\[.*?\]\((.*?)\)", text)) for text in texts}
    drawn = [piled("white", 280, pictures.diagram(recipe, 1)) for recipe in recipes]
    assert len(drawn) > 5
    assert all(first != second for first, second in combinations(drawn, 2))
