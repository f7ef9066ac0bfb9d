import pytest
from support.remote import Remote

from patience.games.pegs import catalogue
from patience.ui.cards.art.cards import Deck
from patience.ui.cards.pack import Pack
from patience.ui.games.pegs.art import boards
from patience.ui.games.pegs.table.board_art import BoardArt
from patience.ui.kit.art import picture_file

LOOK = 61, 1.25, Deck(), "green"
SIDES = (*range(52), None)


@pytest.fixture
def decks(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("PATIENCE_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache" / "decks"


@pytest.fixture
def drawn(monkeypatch):
    sides, draw = [], Pack._draw
    monkeypatch.setattr(Pack, "_draw", lambda pack, side: sides.append(side) or draw(pack, side))
    return sides


def pictures(pack):
    return [(pack.picture(side).toImage(), pack.picture(side).devicePixelRatio()) for side in SIDES]


def saved(*look):
    pack = Pack(*look)
    pack.picture(0)
    pack.save()
    return pack


def test_a_saved_pack_comes_back_the_same_without_drawing(decks, drawn):
    first = pictures(saved(*LOOK))
    drawn.clear()
    assert pictures(Pack(*LOOK)) == first and drawn == []


def test_another_size_look_or_version_is_drawn_anew_and_old_files_go(decks, drawn, monkeypatch):
    def is_drawn(*look):
        drawn.clear()
        saved(*look)
        return bool(drawn)

    assert is_drawn(20, 1, Deck(), "green") and not is_drawn(20, 1, Deck(), "green")
    assert is_drawn(21, 1, Deck(), "green") and is_drawn(10, 2, Deck(), "green")
    assert is_drawn(20, 1, Deck(dark=True), "green") and is_drawn(20, 1, Deck(), "wine")
    monkeypatch.setattr(picture_file, "__version__", "99")
    assert is_drawn(20, 1, Deck(), "wine")
    assert len(list(decks.iterdir())) == 4


def test_damaged_pictures_are_drawn_and_saved_again(decks, drawn):
    first = pictures(saved(*LOOK))
    (file,) = decks.iterdir()
    whole = file.read_bytes()
    file.write_bytes(bytes(5000) + whole[5000:-1])
    drawn.clear()
    pack = Pack(*LOOK)
    assert pictures(pack) == first and drawn == [0, None]
    pack.save()
    assert file.read_bytes() == whole


def test_a_cache_that_cannot_be_written_does_no_harm(decks):
    decks.parent.write_text("a file in the folder's place")
    assert not saved(*LOOK).picture(0).isNull()


def test_a_saved_board_comes_back_the_same_and_serves_no_other_board(decks, monkeypatch):
    english, french = catalogue.shape_of("english"), catalogue.shape_of("french")
    first = BoardArt(english, 40, 1.25)
    first.save()
    shapes, draw = [], boards.bare_board
    monkeypatch.setattr(boards, "bare_board", lambda shape, *size: shapes.append(shape) or draw(shape, *size))
    assert BoardArt(english, 40, 1.25).bare == first.bare and shapes == []
    assert BoardArt(french, 40, 1.25).bare.size() == first.bare.size() and shapes == [french]


@pytest.mark.parametrize(("name", "folder"), [("1", "decks"), ("english", "boards")])
def test_the_program_saves_its_art_as_it_quits(decks, data, name, folder):
    program = Remote(data, "play", name)
    program.press()
    program.process.stdin.write(b"Ctrl+Q\n")
    program.process.communicate(timeout=60)
    assert len(list(decks.with_name(folder).iterdir())) == 1


@pytest.mark.parametrize("name", ["617", "klondike:1"])
def test_opening_the_window_makes_one_pack(sit, monkeypatch, name):
    made, make = [], Pack.__init__
    monkeypatch.setattr(Pack, "__init__", lambda pack, *look: (made.append(look), make(pack, *look))[1])
    player = sit(name)
    assert not player.window.display.drafting and len(made) == 1
