# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""The compiled search: best-first, complete, and without the GIL."""

from cpython.time cimport perf_counter
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy, memset

from patience.engine.search import Verdict

include "_system.pxi"
include "_board.pxi"

cdef enum:
    PRIORITIES = 8192
    # A slot holds a node's number, and above it some bits of the hash that spare most visits to the node.
    NUMBER_BITS = 26
    NUMBER_MASK = (1 << 26) - 1
    FIRST_SLOTS = 4096
    LONGEST = 0xFFFF

cdef enum Ending:
    WON
    EXHAUSTED
    GAVE_UP

# Nodes are numbered from 1, so that 0 means none.
ctypedef struct Node:
    uint8_t key[CARDS]
    uint32_t parent
    uint32_t next  # The node that waits behind this one at the same priority.
    uint16_t length  # Moves from the start, those to the homes aside.
    Step step

ctypedef struct Search:
    Weights weights
    int cells
    Node* nodes
    uint32_t count, most_nodes
    uint32_t* slots
    uint32_t slot_count, most_slots
    uint32_t waiting[PRIORITIES]
    int best_priority
    const unsigned char* flag
    double deadline


cdef inline uint64_t hash_of(const uint8_t* key) noexcept nogil:
    cdef uint64_t words[6]
    cdef uint32_t rest
    cdef uint64_t mixed
    cdef int index
    memcpy(words, key, sizeof(words))
    memcpy(&rest, key + sizeof(words), sizeof(rest))
    mixed = rest
    for index in range(6):
        mixed = (mixed ^ words[index]) * 0x9E3779B97F4A7C15ULL
        mixed ^= mixed >> 32
    return mixed


cdef inline uint32_t first_slot(const Search* search, uint64_t hashed) noexcept nogil:
    return <uint32_t>(((hashed >> 32) * search.slot_count) >> 32)


cdef inline uint32_t* find_slot(const Search* search, const uint8_t* key, uint64_t hashed) noexcept nogil:
    """The slot of the node with exactly this key, or the empty slot where it belongs."""
    cdef uint32_t at = first_slot(search, hashed), entry = search.slots[at]
    while entry:
        if (entry ^ <uint32_t>hashed) >> NUMBER_BITS == 0:
            if memcmp(search.nodes[entry & NUMBER_MASK].key, key, CARDS) == 0:
                break
        at = at + 1 if at + 1 < search.slot_count else 0
        entry = search.slots[at]
    return &search.slots[at]


cdef inline uint32_t entry_for(uint32_t number, uint64_t hashed) noexcept nogil:
    return (<uint32_t>hashed >> NUMBER_BITS << NUMBER_BITS) | number


cdef inline bint must_stop(const Search* search) noexcept nogil:
    return is_raised(search.flag) or perf_counter() >= search.deadline


cdef bint resize_slots(Search* search, uint32_t slot_count) noexcept nogil:
    """False if the search had to stop meanwhile."""
    cdef uint32_t number
    cdef uint64_t hashed
    search.slot_count = min(slot_count, search.most_slots)
    memset(search.slots, 0, search.slot_count * sizeof(uint32_t))
    for number in range(1, search.count + 1):
        if number % 4096 == 0 and must_stop(search):
            return False
        hashed = hash_of(search.nodes[number].key)
        find_slot(search, search.nodes[number].key, hashed)[0] = entry_for(number, hashed)
    return True


cdef inline void record(Search* search, const Board* board, uint64_t hashed, uint32_t parent, Step step,
                        int length, int priority) noexcept nogil:
    """Queue a new position, or note a shorter way to a known one."""
    cdef uint32_t* slot = find_slot(search, board.under, hashed)
    cdef Node* node
    if slot[0]:
        node = &search.nodes[slot[0] & NUMBER_MASK]
        if length >= node.length:
            return
    else:
        search.count += 1
        slot[0] = entry_for(search.count, hashed)
        node = &search.nodes[search.count]
        memcpy(node.key, board.under, CARDS)
        priority = max(0, min(priority, PRIORITIES - 1))
        node.next = search.waiting[priority]
        search.waiting[priority] = search.count
        search.best_priority = min(search.best_priority, priority)
    node.parent = parent
    node.step = step
    node.length = min(length, LONGEST)


cdef Ending explore(Search* search, const Board* start) noexcept nogil:
    """After WON, the last node is the won position."""
    cdef const Weights* weights = &search.weights
    cdef Board board
    cdef Board children[MOST_MOVES]
    cdef uint64_t hashes[MOST_MOVES]
    cdef Step steps[MOST_MOVES]
    cdef Board* child
    cdef uint32_t number, expanded = 0
    cdef int index, count, offset, length
    cdef bint home

    board = start[0]
    autoplay(&board, weights)
    resize_slots(search, FIRST_SLOTS)
    record(search, &board, hash_of(board.under), 0, Step(0, 0), 0, PRIORITIES * 3 // 4)
    if board.cards_left == 0:
        return WON
    while True:
        while not search.waiting[search.best_priority]:
            search.best_priority += 1
            if search.best_priority == PRIORITIES:
                return EXHAUSTED
        if expanded % 256 == 0 and must_stop(search):
            return GAVE_UP
        if search.count > search.slot_count // 2 and search.slot_count < search.most_slots:
            if not resize_slots(search, search.slot_count * 4):
                return GAVE_UP
        expanded += 1
        number = search.waiting[search.best_priority]
        search.waiting[search.best_priority] = search.nodes[number].next
        unpack(&board, search.nodes[number].key, search.cells)
        offset = search.best_priority - total_score(&board, weights)
        length = search.nodes[number].length
        count = list_steps(&board, steps)
        if search.count + count > search.most_nodes:
            return GAVE_UP
        # Separate passes, so that the slots are on their way from memory while the other moves are made.
        for index in range(count):
            child = &children[index]
            child[0] = board
            play(child, weights, steps[index])
            autoplay(child, weights)
        for index in range(count):
            hashes[index] = hash_of(children[index].under)
            prefetch(&search.slots[first_slot(search, hashes[index])])
        for index in range(count):
            child = &children[index]
            home = steps[index].onto == AT_HOME
            record(search, child, hashes[index], number, steps[index], length + (not home),
                   offset + total_score(child, weights) + (weights.home_move if home else weights.move))
            if child.cards_left == 0:
                return WON


cdef void lay_out(Board* board, const Weights* weights, position, int cells) except *:
    """Raises ValueError unless the position holds each card once: every buffer's size relies on that."""
    cdef int pile, suit, rank, card
    parked, homes, columns = position
    if len(parked) != PILES - COLUMNS or len(homes) != 4 or len(columns) != COLUMNS:
        raise ValueError("a position has four cells, four homes and eight columns")
    clear(board, cells)
    memset(board.under, 0, sizeof(board.under))
    board.cards_left = CARDS
    cdef uint64_t seen = 0
    for suit in range(4):
        for rank in range(<int>homes[suit]):
            seen = with_card(seen, rank * 4 + suit)
            put(board, weights, rank * 4 + suit, HOME_PILE)
    for pile in range(PILES):
        cards = columns[pile] if pile < COLUMNS else () if parked[pile - COLUMNS] is None else (parked[pile - COLUMNS],)
        for card in cards:
            seen = with_card(seen, card)
            put(board, weights, card, pile)
    if seen != (<uint64_t>1 << CARDS) - 1:
        raise ValueError("a card is missing")
    if not 0 <= board.free_cells <= cells <= PILES - COLUMNS:
        raise ValueError("the number of cells must be from those in use to four")


cdef inline uint64_t with_card(uint64_t seen, int card) except 0:
    if not 0 <= card < CARDS or seen >> card & 1:
        raise ValueError("a card is unknown or doubled")
    return seen | <uint64_t>1 << card


cdef list winning_line(const Search* search, Board* board):
    """Play the steps on the real layout, which gives the piles their numbers back."""
    cdef list path = [], line = []
    cdef uint32_t number = search.count
    cdef Step step
    while search.nodes[number].parent:
        path.append(number)
        number = search.nodes[number].parent
    while board.cards_left:
        step = Step(safe_card(board), AT_HOME)
        if step.card == CARDS:
            step = search.nodes[<uint32_t>path.pop()].step
        source, target = board.pile[step.card], target_of(board, step)
        line.append((source, target, play(board, &search.weights, step)))
    return line


def search(position, int cells, weights, positions, budget):
    cdef Search state
    cdef Board start
    cdef Ending ending
    cdef const unsigned char[::1] flag = budget.flag
    cdef Weights* w = &state.weights
    (w.card, w.gap, w.over_lower, w.over_own_suit, w.over_next, w.cell, w.last_cell, w.column, w.low_base, w.move,
     w.home_move) = weights
    lay_out(&start, w, position, cells)

    # Two slots to a node keep the table at most half full.
    room = min(budget.memory // (sizeof(Node) + 2 * sizeof(uint32_t)), NUMBER_MASK) - 1
    if positions is not None:
        room = min(room, positions)
    if room < 1:
        return Verdict.UNKNOWN, [], 0
    state.most_nodes = room
    state.most_slots = 2 * (state.most_nodes + 1)
    cdef size_t size = (room + 1) * (sizeof(Node) + 2 * sizeof(uint32_t))
    state.nodes = <Node*>take_memory(size)
    if state.nodes == NULL:
        return Verdict.UNKNOWN, [], 0
    try:
        state.slots = <uint32_t*>(state.nodes + state.most_nodes + 1)
        state.cells = cells
        state.count = 0
        state.best_priority = PRIORITIES - 1
        memset(state.waiting, 0, sizeof(state.waiting))
        state.flag = &flag[0]
        state.deadline = perf_counter() + <double>budget.seconds_left
        with nogil:
            ending = explore(&state, &start)
        if ending == WON:
            return Verdict.WINNABLE, winning_line(&state, &start), state.count
        return Verdict.LOST if ending == EXHAUSTED else Verdict.UNKNOWN, [], state.count
    finally:
        with nogil:
            give_back(state.nodes, size)
