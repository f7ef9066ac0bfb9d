"""The card table's picture. It is given piles as the player sees them, so it cannot show a hidden card."""

from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF

from patience.engine.rules import S
from patience.engine.session import Session
from patience.games.cards.deck import Card
from patience.games.cards.gestures import CardGestures
from patience.games.cards.piles import Move, Pile, Piles, Role, with_role
from patience.play.advice import Advice
from patience.storage.settings import Settings
from patience.ui.cards import options
from patience.ui.cards.actions import HOME_KEY, key_of
from patience.ui.cards.art import cards as art
from patience.ui.cards.art.backs import empty_stock
from patience.ui.cards.art.keycaps import keycap
from patience.ui.cards.card_sprite import CardSprite
from patience.ui.cards.layout import Layout, strips_of
from patience.ui.cards.marking import Marking, centre_of
from patience.ui.cards.pack import Pack
from patience.ui.cards.selection import Selection
from patience.ui.cards.tracking import Place, origins
from patience.ui.core.scene import Marks, Space, TableScene
from patience.ui.kit.motion import GLIDE_SECONDS
from patience.ui.kit.sprites import CARRIED, FLYING, MARKS, Pose, Sprite
from patience.ui.kit.theme import Look

_UNDER_CARDS = -10
_SPARE_STRIPS = 2  # Cards that have to shrink for a long column make room for a longer one, so as to shrink seldom.


class _Arrangement(NamedTuple):
    """All that decides the picture, apart from the cards."""

    space: Space
    piles: tuple[tuple[int, Role], ...]
    deck: art.Deck
    felt: str
    left_handed: bool
    key_caps: bool
    strips: float  # Of the longest column that must fit.


def _pose(rect: QRectF, z: float, *, shadow: bool = True) -> Pose:
    centre = centre_of(rect)
    return Pose(centre.x(), centre.y(), z, shadow=shadow)


@lru_cache(maxsize=64)
def _poses(layout: Layout, pile: Pile) -> list[Pose]:
    """Cards that lie exactly on each other share one shadow."""
    rects = [layout.card(pile, index) for index in range(pile.size)]
    return [_pose(rect, index, shadow=index == 0 or rect != rects[index - 1]) for index, rect in enumerate(rects)]


class CardScene(TableScene[S, Move]):
    layout: Layout
    pack: Pack
    _state: S  # Only to be handed to the gestures.

    def __init__(
        self,
        parent: QObject,
        settings: Settings,
        gestures: CardGestures[S],
        marked_cards: Callable[[S, Advice[Move]], Collection[Card]],
    ) -> None:
        super().__init__(parent)
        self._settings = settings
        self._gestures = gestures
        self._marked_cards = marked_cards
        self.piles: Piles = {}
        self.sprites: dict[Place, CardSprite] = {}
        self.held: Selection | None = None  # These two are shown until the position changes.
        self.found: Collection[Card] = ()
        self._furniture: list[Sprite] = []  # The slots and their keys.
        self._arranged: _Arrangement | None = None
        self._session_id = ""
        self._shown_marks: Marks[Move] = Marks({}, frozenset(), Advice())

    def save_art(self) -> None:
        if self._arranged is not None:
            self.pack.save()

    def show_game(self, session: Session[S, Move], space: Space, look: Look, *, animate: bool, draft: bool) -> None:
        self.animator.end_effects()
        before, self.piles = self.piles, self._gestures.piles(session.state)
        self._state, self.space = session.state, space
        new_game, self._session_id = session.id != self._session_id, session.id
        if self.piles != before:
            self.held, self.found = None, ()
        wanted = self._arrangement(space, look, new_game=new_game)
        if wanted != self._arranged or not animate:
            self._arrange(wanted, draft=draft)
            animate = False
        came_from = self._follow_cards(before)
        if animate and look.pace:
            self._animate(session, came_from, new_game=new_game)
            return
        for place, sprite in self.sprites.items():
            self._show_side(place)
            self.animator.place(sprite, self.pose_at(place))

    def pose_at(self, place: Place) -> Pose:
        pile, index = place
        return _poses(self.layout, self.piles[pile])[index]

    def _follow_cards(self, before: Piles) -> dict[Place, Place]:
        """Give each place its sprite, and return where that lay before."""
        came_from = origins(before, self.piles)
        old, self.sprites = self.sprites, {}
        for index, pile in self.piles.items():
            for place in ((index, depth) for depth in range(pile.size)):
                sprite = self.sprites[place] = old.pop(came_from[place]) if place in came_from else CardSprite(self)
                sprite.zoom = self.layout.width / self.pack.width
        for sprite in old.values():
            self.animator.release(sprite)
            sprite.remove()
        return came_from

    def _show_side(self, place: Place) -> None:
        index, depth = place
        pile, sprite = self.piles[index], self.sprites[place]
        card = pile.cards[depth - pile.face_down] if depth >= pile.face_down else None
        strip = None
        if pile.role is Role.COLUMN and card is not None and depth < pile.size - 1 and sprite.zoom == 1:
            visible = self.layout.spacing(pile)
            strip = int(visible) if visible < art.TIGHT_STRIP * self.pack.width else None
        sprite.show(self.pack, card, strip)

    def _animate(self, session: Session[S, Move], came_from: dict[Place, Place], *, new_game: bool) -> None:
        moved = {place for place in self.sprites if came_from.get(place, place)[0] != place[0]}
        if new_game:
            moved |= self._gather_on_stock()
        delays = self._dealing() if new_game else self._leaving_in_turn(session, moved, came_from)
        for place, sprite in self.sprites.items():
            was_up, side = sprite.card is not None, sprite.item.pixmap()
            self._show_side(place)
            delay = delays.get(place, 0)
            flies = place in moved or sprite.pose.z >= FLYING
            self.animator.glide(sprite, self.pose_at(place), delay=delay, flies=flies)
            if was_up != (sprite.card is not None) and not side.isNull():
                pace = self.animator.pace
                self.animator.play(sprite.turn_over(side, delay * pace, GLIDE_SECONDS * pace))

    def _gather_on_stock(self) -> set[Place]:
        """A game that has a stock is dealt from it. Returns the places that are dealt to."""
        for stock in with_role(self.piles, Role.STOCK):
            slot = self.layout.slot(self.piles[stock])
            for (_, depth), sprite in self.sprites.items():
                sprite.show(self.pack, None)
                self.animator.place(sprite, _pose(slot, depth, shadow=False))
            return {place for place in self.sprites if place[0] != stock}
        return set()

    def _dealing(self) -> dict[Place, float]:
        delays = {}
        for index in with_role(self.piles, Role.COLUMN):
            pile = self.piles[index]
            for row in range(pile.size):
                delays[index, row] = min(0.3, row * 0.035 + pile.number * 0.008)
        return delays

    def _leaving_in_turn(
        self, session: Session[S, Move], moved: set[Place], came_from: dict[Place, Place]
    ) -> dict[Place, float]:
        """Cards that go home together leave one after another: the player's own, and then the lowest first."""
        leaving = sorted((place for place in moved if self.piles[place[0]].role is Role.HOME), key=lambda at: at[::-1])
        if not leaving or not session.at:
            return {}
        source = session.steps[session.at - 1].moves[0].source
        before = self._gestures.piles(session.state_at(session.at - 1))
        chosen = [place for place in leaving if came_from[place] == (source, before[source].size - 1)]
        leaving.sort(key=lambda place: place not in chosen)
        wait = 0 if chosen else GLIDE_SECONDS / 2
        return {place: wait + order * min(0.07, 1.1 / len(leaving)) for order, place in enumerate(leaving)}

    def _arrangement(self, space: Space, look: Look, *, new_game: bool) -> _Arrangement:
        """Cards that have shrunk for a long column stay so until the next game."""
        strips = 0 if new_game or self._arranged is None else self._arranged.strips
        wanted = _Arrangement(
            space,
            tuple((index, pile.role) for index, pile in self.piles.items()),
            options.deck_of(self._settings, look),
            look.felt,
            self._settings.get(options.LEFT_HANDED),
            self._settings.get(options.KEY_CAPS),
            strips,
        )
        longest = max(strips_of(self.piles[column]) for column in with_role(self.piles, Role.COLUMN))
        layout = self.layout if wanted == self._arranged else self._layout_for(wanted)
        return wanted if layout.holds(longest) else wanted._replace(strips=longest + _SPARE_STRIPS)

    def _layout_for(self, wanted: _Arrangement) -> Layout:
        return Layout(wanted.space, self.piles, left_handed=wanted.left_handed, strips=wanted.strips)

    def _arrange(self, wanted: _Arrangement, *, draft: bool) -> None:
        """A draft stretches the pictures that there are."""
        is_first, self._arranged = self._arranged is None, wanted
        self.layout = self._layout_for(wanted)
        look = self.layout.width, wanted.space.ratio, wanted.deck, wanted.felt
        if is_first or not (draft or self.pack.is_for(*look)):
            self.pack = Pack(*look)
        while self._furniture:
            self._furniture.pop().remove()
        self._furniture += self._slots()
        if wanted.key_caps:
            self._furniture += self._key_caps()

    def _slots(self) -> Iterator[Sprite]:
        width, ratio = self.pack.width, self.pack.ratio
        for pile in self.piles.values():
            if pile.role is Role.STOCK:
                slot = Sprite(self, empty_stock(width, ratio))
            else:
                slot = Sprite(self, art.slot(width, ratio, pile.suit if pile.role is Role.HOME else None))
            slot.zoom = self.layout.width / width
            slot.put(_pose(self.layout.slot(pile), _UNDER_CARDS))
            yield slot

    def _key_caps(self) -> Iterator[Sprite]:
        layout = self.layout
        keys = [(layout.slot(pile), key_of(pile)) for pile in self.piles.values() if pile.role is not Role.HOME]
        for rect, key in (*keys, (layout.homes(self.piles), HOME_KEY)):
            pose = Pose(rect.center().x(), rect.top() - layout.lane * 0.56, _UNDER_CARDS)
            yield Sprite(self, keycap(key, layout.lane, self.pack.ratio), pose)

    def show_marks(self, marks: Marks[Move]) -> None:
        self._shown_marks = marks
        self._clear_marks()
        state, held, advice = self._state, self.held, marks.advice
        marking = Marking(self.piles, self.layout, self.space.ratio, lambda move: self._gestures.landing(state, move))
        carried = self._last_places(held.pile, held.cards or 1) if held and held.carried else []
        overlays = [*marking.spotlights({*self.found, *self._marked_cards(state, advice)}, carried)]
        if self._settings.get(options.MARK_NEXT):
            overlays += marking.next_cards(carried)
        if held is None:
            overlays += marking.advice(advice)
        else:
            if not held.carried:
                overlays.append(marking.selection(held.pile, held.cards or self._gestures.movable(state, held.pile)))
            overlays += marking.targets(marks.targets)
        for overlay in overlays:
            self._add_mark(*overlay)

    def show_found(self, cards: Collection[Card]) -> None:
        if cards or self.found:
            self.found = cards
            self.show_marks(self._shown_marks)

    def _last_places(self, pile: int, count: int) -> list[Place]:
        size = self.piles[pile].size
        return [(pile, depth) for depth in range(size - count, size)]

    def last_sprites(self, pile: int, count: int) -> list[CardSprite]:
        return [self.sprites[place] for place in self._last_places(pile, count)]

    def carry(self, pile: int, count: int, first: QRectF) -> None:
        """Hold the last cards of a pile above the table, with the first of them at that place."""
        for index, sprite in enumerate(self.last_sprites(pile, count)):
            self.animator.release(sprite)
            sprite.lift(index in (0, count - 1))
            sprite.put(_pose(first.translated(0, index * art.STRIP * 1.1 * first.width()), CARRIED + index))

    def let_go(self, sprites: Collection[CardSprite]) -> None:
        """They glide to wherever they now belong."""
        for place, sprite in self.sprites.items():
            if sprite in sprites:
                self.animator.glide(sprite, self.pose_at(place))

    def expose(self, place: Place) -> None:
        """Show the whole of a buried card, until it is covered again."""
        self.animator.place(self.sprites[place], self.pose_at(place)._replace(z=MARKS + 10))

    def cover(self, place: Place) -> None:
        self.animator.place(self.sprites[place], self.pose_at(place))

    def place_rects(self) -> list[QRectF]:
        return [self.layout.zone(pile) for pile in self.piles.values()]

    def celebrate(self) -> None:
        from patience.ui.cards.cascade import cascade

        lowest_first = sorted(self.sprites, key=lambda place: place[::-1])
        homes: dict[Sprite, Pose] = {self.sprites[place]: self.pose_at(place) for place in lowest_first}
        self.animator.play(cascade(self, homes, self.space))
