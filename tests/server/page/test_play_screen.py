"""What a player sees during a game: that it all fits, that it is clear, and that anyone can use it."""

import pytest
from browsing import (
    KEYBOARD_OPEN,
    LAPTOP,
    NARROW,
    accessibility_faults,
    assert_fits,
    expect,
    needs_axe,
    needs_chromium,
    resize,
    wait_until,
)
from support import JUDGE

from itzi_core import Color

pytestmark = needs_chromium

MASHED = "asdfgh"
#: Records each tone and each vibration.
SENSES = """
  window.cues = [];
  navigator.vibrate = () => cues.push("buzz");
  OscillatorNode.prototype.stop = () => cues.push("tone");
"""


def font_sizes(person, selector):
    return person[selector].evaluate_all(
        "all => all.map((node) => parseFloat(getComputedStyle(node).fontSize))"
    )


def test_all_is_in_sight_with_nine_cards_two_verdicts_and_a_vote(table):
    names = ["Anna", "Maria Antonietta", "Zoe", "Nonno Gianfranco", "Ugo", "Ada", "Leo"]
    anna, maria, zoe, *_ = table(*names, hand_size=8, difficulty="easy")
    anna.say(MASHED)
    anna.has_cards(9)
    zoe.play(MASHED)
    maria.play(maria.doubtful_word())
    for part in ("#table", "#clock", "#answer", "#mine", "#latest", "#question", "#yes", "#no", "#pass"):
        expect(anna[part]).to_be_in_viewport(ratio=1)
    assert_fits(anna.page)
    assert min(font_sizes(anna, "#hand .letter")) >= 14


def test_a_hand_swollen_by_fines_still_fits(table):
    anna, _ = table("Anna", "Luca", hand_size=9)
    for _ in range(9):
        anna.play(MASHED)
    anna.has_cards(18)
    assert_fits(anna.page)


def test_in_reverse_the_nine_longest_clues_can_be_read(table):
    longest = sorted((clue.text for clue in JUDGE.clues()), key=len)[-9:]
    anna, luca = table("Anna", "Luca", reverse=True, hand_size=9, cards="\n".join(longest))
    luca.play(None, card=luca.view()["game"]["hand"][0]["id"])
    expect(anna["#yes"]).to_be_visible()
    assert_fits(anna.page)
    assert min(font_sizes(anna, "#hand b")) >= 11


def test_the_longest_card_and_the_longest_message_are_whole(table):
    card = "Si trova nella soffitta della casa di campagna dei nonni, dietro i vecchi bauli"
    anna, luca = table("Anna", "Luca", cards=card)
    anna.say("w" * 150)
    anna.has_cards(6)
    luca.play(luca.view()["game"]["letters"][0] + "aburnello di montagna con le ruote quadrate")
    expect(anna["#yes"]).to_be_visible()
    assert_fits(anna.page)


def test_an_iphones_keyboard_covers_nothing(table):
    """It lies over the page, and only `visualViewport` tells."""
    anna, _ = table("Anna", "Luca")
    resize(anna.page, {"width": 390, "height": 750})
    anna.page.evaluate("""() => {
      Object.defineProperty(visualViewport, "height", { value: 420 });
      visualViewport.dispatchEvent(new Event("resize"));
    }""")
    button = anna["#pass"].bounding_box()
    assert button["y"] + button["height"] <= 420


def test_the_outcome_of_ones_own_word_stays_through_other_news_and_a_reload(table):
    anna, luca = table("Anna", "Luca", difficulty="easy")
    outcome = f"«{MASHED}» non è una parola. Peschi una carta."
    anna.say(MASHED)
    expect(anna["#mine"]).to_have_text(outcome)
    for _ in range(11):  # more events than a new connection is sent
        luca.play(MASHED)
    luca.play(luca.right_word())
    anna.sees("#latest", "Luca scarta una carta")
    luca.play(luca.doubtful_word())
    expect(anna["#yes"]).to_be_visible()
    expect(anna["#mine"]).to_have_text(outcome)
    anna.page.reload()
    expect(anna["#mine"]).to_have_text(outcome)
    anna["#no"].click()
    anna.say("ehm")
    anna.sees("#mine", "«ehm» non è una risposta")


def test_a_word_that_is_voted_down_is_not_blamed_on_the_judge(table):
    anna, luca, zoe = table("Anna", "Luca", "Zoe", difficulty="easy")
    word = anna.doubtful_word()
    anna.play(word)
    luca.vote(False)
    zoe.vote(False)
    expect(anna["#mine"]).to_have_text(f"«{word}» non vale: così si è votato. Peschi una carta.")


def test_a_hint_fits_the_chosen_card_and_stays_for_the_round(table):
    anna, luca = table("Anna", "Luca", hints="whole", cards="È un animale")
    face = anna["#hand .face"].nth(7)
    face.click()
    letters = face.locator(".letter").all_text_contents()
    expect(anna["#answer"]).to_have_attribute("placeholder", f"Solo con {' '.join(letters)}")
    anna["#hint"].click()
    anna.sees("#aside", "Aiuto: ")
    luca.play(MASHED)
    anna.sees("#latest", "Luca")
    word = anna["#aside"].text_content().removeprefix("Aiuto: ")
    assert word[0].upper() in letters
    anna.say(word)
    anna.has_cards(4)


def test_each_dead_button_says_why(table):
    (anna,) = table("Anna", start=False, hints="off", pace=600)
    anna.sees("#consent", "Servono almeno due giocatori")
    anna["#start"].click(force=True)
    anna.sees("#note", "Servono almeno due giocatori")
    anna["[name=bots]"].fill("1")
    anna["[name=bots]"].blur()
    anna["#start"].click()
    for button, why in (("#hint", "senza aiuti"), ("#spoken", "ad alta voce"), ("#challenge", "nessuno")):
        expect(anna[button]).to_be_disabled()
        anna[button].click(force=True)
        anna.sees("#note", why)
        assert_fits(anna.page, screens=[NARROW])
    anna["#say button"].first.click()
    anna.sees("#note", "Prima scrivi una parola")


def test_gia_detta_explains_itself(table):
    anna, luca = table("Anna", "Luca", phones=2)
    anna["#spoken"].click()
    anna.sees("#note", "Tocca la carta usata")
    anna["#hand .face"].first.click()
    anna["#spoken"].click()
    luca.sees("#question", "Anna risponde a voce")
    luca["#yes"].click()
    anna.has_cards(4)


def test_a_double_tap_passes_one_clue(table):
    anna, luca = table("Anna", "Luca")
    luca.send("pass", round=1)
    expect(anna["#scores .passed"]).to_have_count(1)
    anna.page.evaluate("""() => {  // The second tap comes just as the next clue does.
      const tap = () => document.getElementById("pass").click();
      new MutationObserver(tap).observe(document.getElementById("table"), { childList: true });
    }""")
    anna["#pass"].click()
    anna.sees("#latest", "si cambia carta")
    expect(anna["#pass"]).to_be_enabled()
    assert (anna.view()["game"]["round"], anna.view()["seats"][0]["passed"]) == (2, False)


def test_the_rules_take_a_few_lines_and_are_a_tap_away(host, phone, table):
    page = phone()
    page.goto(host.url)
    page.get_by_role("button", name="Come si gioca").click()
    assert_fits(page, "#rules li", [KEYBOARD_OPEN, NARROW])
    anna, _ = table("Anna", "Luca", variant="icon")
    anna.sees("#latest", "Valgono solo le carte con l'icona")
    anna["#open-rules"].click()
    anna.sees("#rules", "Già detta")


@pytest.mark.parametrize("reverse", [False, True])
def test_a_clue_card_names_its_colours(table, reverse):
    anna, _ = table("Anna", "Luca", variant="colors", reverse=reverse, difficulty="easy")
    game = anna.view()["game"]
    card = game["hand"][0] if reverse else game["table"]
    names = anna[".clue"].first.locator(".band small")
    expect(names).to_have_text([Color(color).label for color in card["colors"]])
    expect(names.first).to_be_visible()


def test_a_win_and_a_fine_have_their_moment_which_can_be_silenced(phone, table):
    page = phone(SENSES, reduced_motion="no-preference")
    anna, _ = table("Anna", "Luca", page=page, hand_size=1, cards="È un animale")
    page.evaluate("addEventListener('animationstart', (event) => cues.push(event.animationName))")
    anna.say(MASHED)
    wait_until(lambda: {"tone", "buzz", "stamp", "shake"} <= set(page.evaluate("cues")))
    anna["#open-menu"].click()
    anna["#sound"].uncheck()
    anna["#vibration"].uncheck()
    page.reload()
    for left in (2, 1):
        anna.has_cards(left)
        anna.say(anna.right_word())
    anna.sees("#winner", "Hai vinto tu!")
    expect(anna[".confetti"]).to_be_attached()
    assert page.evaluate("cues") == []


def test_a_game_can_be_played_with_the_keyboard_alone(host, phone):
    page = phone(viewport=LAPTOP)
    keys = page.keyboard

    def tab_to(selector, key="Tab"):
        expect(page.locator(selector)).to_be_enabled()
        for _ in range(12):
            if page.locator(selector).evaluate("node => node === document.activeElement"):
                return
            keys.press(key)
        raise AssertionError(f"{key} does not reach {selector}")

    code = host.new_table(hints="whole", bots=1, hand_size=1, difficulty="easy")
    page.goto(f"{host.url}/#{code}")
    expect(page.locator("#door")).to_be_visible()
    tab_to("#name")
    keys.type("Anna\n")
    expect(page.locator("#lobby")).to_be_visible()
    tab_to("#start")
    keys.press("Enter")
    expect(page.locator("#answer")).to_be_focused()
    for key in ("Shift+Tab", "ArrowRight", "Space"):
        keys.press(key)
    expect(page.locator("#hand .face").last).to_have_attribute("aria-pressed", "true")
    keys.press("Space")
    tab_to("#hint")
    keys.press("Enter")
    expect(page.locator("#aside")).to_contain_text("Aiuto")
    tab_to("#answer", "Shift+Tab")
    keys.type(page.text_content("#aside").removeprefix("Aiuto: ") + "\n")
    expect(page.locator("#winner")).to_be_focused()


def test_a_screen_reader_is_told_the_clue_the_hand_and_the_news(table):
    anna, luca = table("Anna", "Luca", difficulty="easy")
    game = anna.view()["game"]
    expect(anna["[aria-live]"]).to_contain_text(game["table"]["text"])
    expect(anna["[aria-live]"]).to_contain_text(", ".join(game["letters"]))
    letters = game["hand"][0]["faces"][0]["letters"]
    name = " ".join(f"{one['char']} su {Color(one['color']).label}" for one in letters)
    hand = anna.page.get_by_role("toolbar", name="La tua mano: 5 carte")
    expect(hand.get_by_role("button", name=name).first).to_be_visible()
    anna.say(MASHED)
    expect(anna.page.get_by_role("status").filter(has_text=MASHED)).to_be_visible()
    luca.play(luca.doubtful_word())
    expect(anna.page.get_by_role("alert").filter(has_text="Luca dice")).to_be_visible()


@needs_axe
@pytest.mark.parametrize("reverse", [False, True])
def test_axe_finds_nothing_serious_in_a_game(table, reverse):
    anna, luca = table("Anna", "Luca", variant="combo", reverse=reverse, hand_size=8, difficulty="easy")
    anna.say(MASHED)
    anna.has_cards(9)
    card = luca.view()["game"]["options"][0]
    luca.play(None, card=card["card"], face=card["face"])
    expect(anna["#yes"]).to_be_enabled()
    for screen in (NARROW, LAPTOP):
        resize(anna.page, screen)
        assert accessibility_faults(anna.page) == []


@needs_axe
def test_axe_finds_nothing_serious_around_a_game(host, table):
    anna, _ = table("Anna", "Luca", start=False, hand_size=1, cards="Animali\nCose della nonna Pina")
    anna["#deck summary"].click()
    anna["#more-settings summary"].click()
    assert accessibility_faults(anna.page) == []
    anna.send("cards", text="Animali")
    anna["#start"].click()
    anna.has_cards(1)
    for opener in ("#open-menu", "#open-rules"):
        anna[opener].click()
        assert accessibility_faults(anna.page) == []
        anna.page.keyboard.press("Escape")
    anna.say(anna.right_word())
    anna.sees("#winner", "Hai vinto")
    assert accessibility_faults(anna.page) == []
    anna.page.goto(host.url)
    anna.sees("#returns", "Torna")
    assert accessibility_faults(anna.page) == []
