"""The table's manners, as the page shows them."""

import sqlite3
from contextlib import closing

from browsing import expect, needs_chromium, wait_until
from support import JUDGE

pytestmark = needs_chromium

#: No word, and so always fined.
MASHED = "asdfgh"


def letters_in_hand(person):
    return "".join(person["#hand .letter"].all_text_contents())


def go_away(person, watcher):
    """Close the page, and move the clock past the few seconds that a reload is given."""
    person.page.goto("about:blank")

    def is_away():
        person.host.skip(1)
        return not next(seat for seat in watcher.view()["seats"] if seat["name"] == person.name)["present"]

    wait_until(is_away)


def test_removing_the_only_guest_leaves_a_clean_lobby(table):
    anna, luca = table("Anna", "Luca", phones=2, difficulty="easy")
    luca["#hint"].click()
    anna.sees("#latest", "Aiuto per Luca")
    anna["#open-menu"].click()
    anna.page.get_by_label("Togli Luca").click()
    anna["#confirm"].click()
    luca.sees("#door-note", "non è più tuo")
    for _ in range(2):
        expect(anna["#invite"]).to_be_in_viewport()
        expect(anna["#game"]).to_be_hidden()
        expect(anna["#seats li"]).to_have_count(1)
        assert "Aiuto per" not in anna["body"].text_content()
        anna.page.reload()


def test_a_rematch_can_be_had_after_an_absence_and_a_restart(host, table):
    anna, luca = table("Anna", "Luca", hand_size=1, difficulty="easy")
    anna.say(anna.right_word())
    anna["#start"].click()
    anna.sees("#start", "Aspetto gli altri (")
    anna.page.goto("about:blank")
    host.stop()
    host.skip(100)
    host.start()
    anna.page.go_back()
    anna.sees("#start", "Aspetto gli altri (")
    luca.send("start")
    anna.has_cards(1)
    expect(anna["#result"]).to_be_hidden()


def test_a_lone_no_voids_a_play_but_not_for_ever(table):
    anna, luca = table("Anna", "Luca", phones=2, cards="È un frutto", hand_size=9)
    assert "P" in anna.view()["game"]["letters"]
    for _ in range(2):
        anna.say("pomodoro")
        luca.sees("#vote", "Un solo no annulla")
        luca["#no"].click()
        anna.sees("#mine", "«pomodoro» ha avuto un no e non conta: nessuna penalità")
        anna.has_cards(9)
    anna.say("pomodoro")
    luca.sees("#vote", "non basta più")
    luca["#no"].click()
    anna.sees("#mine", "«pomodoro» vale")
    anna.has_cards(8)


def test_a_vote_and_a_pass_outlast_an_absence_and_a_restart(host, table):
    anna, luca = table("Anna", "Luca", phones=2, difficulty="easy")
    word = anna.doubtful_word()
    anna.say(word)
    luca.sees("#question", word)
    go_away(luca, anna)
    anna.sees("#mine", "va ai voti")
    luca.page.go_back()
    luca.sees("#question", word)
    host.stop()
    expect(luca["#offline"]).to_be_visible()
    host.start()
    expect(luca["#offline"]).to_be_hidden()
    luca["#yes"].click()
    anna.has_cards(4)

    clue = anna["#table b"].text_content()
    anna["#pass"].click()
    anna.sees("#pass", "Passato")
    host.stop()
    expect(anna["#offline"]).to_be_visible()
    host.start()
    expect(anna["#offline"]).to_be_hidden()
    anna.sees("#pass", "Passato")
    anna.sees("#table b", clue)


def test_a_friend_who_joins_a_game_against_a_bot_is_asked(table, sit):
    (anna,) = table("Anna", bots=1, difficulty="easy")
    word = anna.doubtful_word()
    anna.say(word)
    anna.sees("#mine", f"«{word}» non vale, perché l'arbitro è in dubbio")
    luca = sit(anna.code, "Luca")
    luca.has_cards(5)
    anna.say(word)
    luca.sees("#question", f"Anna dice «{word}»")


def test_leaving_and_sitting_down_again_gives_the_same_hand(table, sit):
    anna, _, _ = table("Anna", "Luca", "Zoe")
    anna.say(MASHED)
    anna.has_cards(6)
    hand = letters_in_hand(anna)
    anna["#open-menu"].click()
    anna["#leave"].click()
    anna["#confirm"].click()
    anna.sees("#door-note", "Hai lasciato il tavolo")
    anna = sit(anna.code, "Anna", anna.page)
    anna.has_cards(6)
    assert letters_in_hand(anna) == hand


def test_a_yes_to_an_unclear_word_does_not_mend_its_letter(table):
    anna, luca = table("Anna", "Luca", phones=2, cards="È un animale", hand_size=1)
    letters = anna.view()["game"]["letters"]
    animals = JUDGE.hints("animale", letters="".join(set("BCDFGLMPRSTVZ") - set(letters)), limit=20)
    tries = ([animal, "boh", "tavolo"] for animal in animals)
    heard = next(
        one for one in tries if JUDGE.check_heard("animale", one, letters=letters).reason == "unclear"
    )
    anna.send("play", heard=heard, round=1)
    luca.sees("#question", "Anna forse ha detto")
    luca["#yes"].click()
    anna.sees("#mine", "non è tra le lettere")
    anna.has_cards(2)


def test_in_reverse_the_player_says_which_clue_before_the_vote(table):
    anna, luca = table("Anna", "Luca", phones=2, reverse=True, difficulty="easy")
    word = anna.doubtful_word()
    anna.say(word)
    anna.sees("#mine", f"«{word}»: per quale indizio?")
    expect(anna["#answer"]).to_have_value(word)
    assert luca.view()["vote"] is None
    cards = anna.view()["game"]["hand"]
    place = max(n for n, card in enumerate(cards) if JUDGE.check(card["clue_id"], word).status == "unsure")
    assert place > 0
    anna["#hand .clue"].nth(place).click()
    luca.sees("#question", f"Anna dice «{word}» per «{cards[place]['text']}»")
    expect(anna["#answer"]).to_have_value("")


def test_only_the_host_starts_the_first_game(host, table):
    anna, luca = table("Anna", "Luca", phones=2, start=False)
    luca.sees("#consent", "La partita la fa partire Anna")
    luca["#start"].click()
    anna.sees("#seats", "pronto")
    host.skip(60)
    anna.page.select_option("#variant", "combo")
    luca.sees("#mode", "Combo")
    expect(luca["#start"]).to_have_text("Aspetto gli altri")
    anna["#start"].click()
    luca.has_cards(5)


def test_a_table_where_nobody_acts_rests_until_someone_wakes_it(host, table):
    (anna,) = table("Anna", bots=1, hand_size=9, round_seconds=30)

    def rests():
        host.skip(5)
        return anna.view()["resting"]

    wait_until(rests)
    anna.sees("#rest", "In pausa")
    expect(anna["#clock"]).to_contain_class("stopped")
    anna["#wake"].click()
    expect(anna["#rest"]).to_be_hidden()
    expect(anna["#clock"]).not_to_contain_class("stopped")


def test_a_vote_a_waiting_answer_and_a_challenge(host, table):
    anna, luca, zoe = table("Anna", "Luca", "Zoe", phones=2, difficulty="easy")
    doubtful, right = zoe.doubtful_word(), anna.right_word()
    zoe.play(doubtful)
    anna.say(right)
    anna.sees("#mine", f"In attesa: «{right}»")
    anna["#no"].click()
    anna.sees("#vote-note", "Voti: 1 su 2")
    luca["#no"].click()
    anna.has_cards(4)
    luca.sees("#scores", "Zoe6")
    expect(luca["#challenge"]).to_have_text(f"Contesta «{right}»")
    luca["#challenge"].click()
    anna.sees("#mine", f"«{right}» è contestata")
    zoe.vote(True)
    anna.sees("#mine", f"«{right}» vale")
    expect(luca["#challenge"]).to_be_disabled()
    assert f'"answer": "{doubtful}"' in host.log.read_text()


def test_a_vote_that_nobody_answers_runs_out(host, table):
    anna, luca = table("Anna", "Luca", difficulty="easy", vote_seconds=15)
    word = anna.doubtful_word()
    anna.say(word)
    wait_until(lambda: luca.view()["vote"])
    host.skip(16)
    anna.sees("#mine", f"«{word}» è rimasta in dubbio e non conta")
    anna.has_cards(5)


def test_the_host_gives_an_absent_seat_back(table, sit):
    anna, luca = table("Anna", "Luca", phones=2)
    hand = letters_in_hand(luca)
    assert luca["#seats button"].count() == 0
    go_away(luca, anna)
    anna["#open-menu"].click()
    anna.sees("#seats", "assente")
    anna.page.get_by_label("Togli Luca").click()
    anna["#release"].click()
    expect(anna["#seats"]).to_contain_text("posto da ridare")
    again = sit(anna.code, "Luca")
    again.has_cards(5)
    assert letters_in_hand(again) == hand


def test_a_table_that_cannot_be_opened_says_so_and_keeps_the_seat(host, table, caplog):
    anna, _ = table("Anna", "Luca")

    def restart_after(change):
        host.stop()
        with closing(sqlite3.connect(host.db)) as db, db:
            db.execute(f"UPDATE tables SET tokens = {change} WHERE code = ?", [anna.code])
        host.start()

    restart_after("'x' || tokens")
    anna.sees("#door-note", "è danneggiato")
    assert "cannot be opened" in caplog.text
    caplog.clear()
    restart_after("substr(tokens, 2)")
    anna.page.reload()
    anna.has_cards(5)
