from random import Random

from msgspec.structs import replace

from bench.matcher import simulate
from labyrinth.lobby.matcher import find_matches, not_before_ms
from labyrinth.store.lobby.queue import Searcher, Ticket

NOW = 1_000_000


def searcher(name, rating=1500, waited=0, seats=2, silent=0, not_before=0):
    since = NOW - waited * 1000
    return Searcher(Ticket(name, seats, rating, since, since, not_before), NOW - silent)


def tables(*searchers):
    return ["".join(t.guest_id for t in table) for table in find_matches(searchers, NOW)]


def test_equals_meet_at_once():
    assert tables(searcher("a"), searcher("b")) == ["ab"]


def test_only_those_who_want_the_same_table_meet():
    assert tables(searcher("a"), searcher("b", seats=3), searcher("c", seats=3)) == []


def test_the_window_widens_with_the_wait_until_it_takes_anyone():
    assert tables(searcher("a", waited=5), searcher("b", 1800)) == []
    assert tables(searcher("a", waited=10), searcher("b", 1800)) == ["ab"]
    assert tables(searcher("a", waited=24), searcher("b", 9000)) == []
    assert tables(searcher("a", waited=25), searcher("b", 9000)) == ["ab"]


def test_the_longest_wait_gets_the_nearest_rating():
    queue = searcher("a", 1600), searcher("b", 1510), searcher("c", waited=30), searcher("d", 1650)
    assert tables(*queue) == ["cb", "ad"]


def test_nobody_meets_one_who_has_been_silent_since_before_they_came():
    assert tables(searcher("a", waited=9, silent=1), searcher("b"), searcher("c")) == ["bc"]


def test_a_penalty_grows_from_the_second_strike_and_keeps_one_out():
    assert [not_before_ms([1000] * n) for n in range(6)] == [0, 0, 31e3, 121e3, 301e3, 301e3]
    assert tables(searcher("a", not_before=NOW + 1), searcher("b")) == []


def test_in_a_simulated_queue_more_arrivals_mean_shorter_waits_and_closer_games():
    quiet, busy = (simulate(rate, seats=2, people=400, seed=3) for rate in (10, 1000))
    assert len(quiet.waits_seconds) == len(busy.waits_seconds) == 400
    assert max(busy.waits_seconds) < 30
    assert sum(busy.waits_seconds) < sum(quiet.waits_seconds) / 4
    assert sum(busy.gaps) < sum(quiet.gaps) / 2


def test_everyone_in_a_large_queue_is_matched_once_within_their_tables_size():
    random = Random(1)
    queue = [
        searcher(f"{n} ", round(random.gauss(1500, 200)), waited=30, seats=2 + n % 3)
        for n in range(360)
    ]
    matches = find_matches(queue, NOW)
    assert sorted(t.guest_id for table in matches for t in table) == sorted(
        each.ticket.guest_id for each in queue
    )
    assert all(ticket.seats == len(table) for table in matches for ticket in table)


def blocking(who, *others):
    return Searcher(replace(who.ticket, blocked=others), who.seen_ms)


def test_nobody_shares_a_table_with_someone_who_has_blocked_them():
    assert tables(searcher("a"), blocking(searcher("b"), "a")) == []
    a, b, c, d = (searcher(name, seats=3) for name in "abcd")
    assert tables(a, blocking(b, "c"), c, d) == ["abd"]


def test_many_blocked_searchers_do_not_hide_a_welcome_one():
    crowd = [blocking(searcher(name), *"abcdefghijkl") for name in "bcdefghijkl"]
    assert tables(searcher("a"), *crowd, searcher("z")) == ["az"]
