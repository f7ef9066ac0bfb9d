"""The real window, read in each language and in a pseudo-language that is made here, of files alone."""

import re

import pytest
from PySide6.QtCore import QFileInfo, QLocale, QSize
from PySide6.QtWidgets import QLabel
from support import proofreading, result
from support.proofreading import PSEUDO, clipped, untranslated
from support.script import keys_of, won_game

from patience import assets
from patience.ui.kit.language import language_name, tr

WIN = "(the keys that win)"
DIALOGS = ["Ctrl+I", "Ctrl+,", "F1", "?", "Ctrl+D"]
# Each tour's game, and the keys that lead from one screen to the next. Dialogs are closed on the way.
TOURS = {
    "cards": ("8589934591", ["1 C 2 Up F", "H H", "N", "Y G 1 Return", WIN, "V", "Esc", "G 1 1 9 8 2 Return H", "P"]),
    "practice": ("1", ["Ctrl+C Ctrl+V", "Ctrl+L"]),
    "pegs": ("english", ["H H", "H " * 20, "Ctrl+L"]),
    "pegs won": ("triangle", [WIN, "V"]),
    "cards' dialogs": ("1", [*DIALOGS, "Ctrl+G", "Ctrl+E"]),
    "pegs' dialogs": ("english", [*DIALOGS, "Ctrl+E"]),
}


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translations")
    proofreading.write_pseudo_language(folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(assets, "TRANSLATIONS", folder)
        yield


def calendar_words():
    """Qt's own, in the pseudo-language's locale."""
    locale, forms = QLocale(PSEUDO), (QLocale.FormatType.LongFormat, QLocale.FormatType.ShortFormat)
    months = [locale.monthName(month, form) for form in forms for month in range(1, 13)]
    days = [locale.dayName(day, form) for form in forms for day in range(1, 8)]
    return sorted([*months, *map(str.capitalize, months), *days], key=len, reverse=True)


@pytest.mark.parametrize("language", proofreading.READ)  # English fits wherever its longer copy does.
@pytest.mark.parametrize("tour", TOURS)
def test_no_text_is_clipped_or_untranslated_at_800_by_600(sit, data, pseudo_language, tour, language):
    name, screens = TOURS[tour]
    player = sit(name, size=(800, 600), language=language, animation="none", coach=True)
    player.store.history.merge([result(played, day=day) for played in ("1", "english", "cross") for day in (1, 2)])
    faults = {}
    for keys in ["", *screens]:
        player.ask(" ".join(keys_of(won_game("1" if tour == "cards" else name))) if keys == WIN else keys)
        front = player.dialog or player.window
        if player.dialog:
            front.resize(front.size().boundedTo(QSize(784, 560)))
        faults |= dict.fromkeys(clipped(front), f"clipped after {keys}")
        if language == PSEUDO:
            texts = untranslated(front, [str(data), *calendar_words(), *map(language_name, assets.languages())])
            faults |= dict.fromkeys(texts, f"untranslated after {keys}")
        if player.dialog:
            front.close()
            player.window.activateWindow()
    assert faults == {}


def test_the_language_changes_without_a_restart(sit):
    player = sit("1")
    player.window.services.appearance.use_language("ru")
    player.press("1 F")
    assert player.message.startswith("В дом ")
    assert player.window.menuBar().actions()[0].text() == "&Игра"
    forms = [tr("{n} peg left|{n} pegs left", n=n).split()[-1] for n in (1, 2, 5, 11, 21, 32)]
    assert forms == ["фишка", "фишки", "фишек", "фишек", "фишка", "фишки"]


def test_qts_own_file_dialog_is_translated(sit, tmp_path):
    player = sit("1", language="ru")
    player.press("Ctrl+O")
    labels = [label.text().replace("&", "") for label in player.dialog.findChildren(QLabel)]
    assert sorted(labels) == ["Имя файла:", "Папка:", "Тип файлов:"]
    assert player.dialog.iconProvider().type(QFileInfo(tmp_path)) in (
        "Папка",
        "Папка с файлами",
    )  # The second on Windows.


@pytest.mark.parametrize("language", ["en", *(code for code in proofreading.READ if code != PSEUDO)])
@pytest.mark.parametrize("name", ["1", "english"])
def test_every_help_page_opens_with_its_diagrams(sit, language, name):
    player = sit(name, language=language)
    player.press("F1")
    titles, pictures = [], 0
    while (document := player.dialog.page.document()).firstBlock().text() not in titles:
        titles.append(document.firstBlock().text())
        assert "**" not in document.toPlainText()
        for recipe in re.findall(r'<img src="([^"]+)"', document.toHtml()):
            assert document.resource(2, recipe).width() > 50
            pictures += 1
        player.press("Down")
    assert len(titles) >= 7 and pictures >= 6
