"""Cards that no lexicon answers, read as tests on a sense."""

from statistics import mean

import pytest
from support import JUDGE, ROOT, kinds, play

from itzi_core import (
    Deck,
    Game,
    Judge,
    Lexicon,
    LexiconError,
    UnknownClueError,
    Verdict,
    build_deck,
    suggest_plays,
)
from itzi_core.italian.folding import key_of

CHEESE = "È un formaggio puzzolente delle Ardenne"


def statuses(card, answers, judge=JUDGE):
    return {answer: str(judge.check(card, answer).status) for answer in answers.split("; ") if answer}


@pytest.mark.parametrize(
    ("card", "valid", "invalid"),
    [
        # Either of two clues.
        ("Film o serie TV", "Titanic; Don Matteo", "forchetta"),
        ("Frutta, fiori e piante", "mela; rosa; quercia", "tavolo; leone"),
        # A clue and another.
        ("È un frutto rosso", "fragola; le ciliegie; fragloa", "banana; Ferrari; tavolo"),
        ("Cose rosse e rotonde", "pomodoro", "banana"),
        # A clue and a fact.
        ("È un cantante italiano", "Laura Pausini; Vasco Rossi", "Michael Jackson; forchetta"),
        ("Città spagnole", "Madrid; Siviglia", "Parigi; Milano"),
        ("Città della Toscana", "Pisa; Volterra", "Milano; Parigi"),
        ("Città francesi e spagnole", "Lione; Madrid", "Berlino"),
        ("È un'attrice", "Sophia Loren", "Totò; Brad Pitt"),
        ("Cantanti stranieri", "Michael Jackson", "Laura Pausini"),
        # A clue and not another.
        ("Un mezzo di trasporto senza ruote", "barca; slitta", "bicicletta; banana"),
        # Tests of form.
        ("Animali con la C", "cane; kane; il cavallo", "leone; carota; sedia"),
        ("Parole di 4 lettere", "casa; Roma; ciao", "tavolo; re"),
        ("Animali con almeno 8 lettere", "elefante", "cane"),
        ("Rime con -allo", "cavallo; giallo", "cavolo"),
        ("Parole che fanno rima con cuore", "amore; fiore", "cuoco"),
        ("Frutti che finiscono in -a", "mela", "limone"),
        ("Nomi femminili che non finiscono per A", "Alice", "Anna"),
        ("Colori senza la R", "giallo", "rosso"),
        ("Parole con la doppia T", "gatto", "cane"),
        ("Parole che finiscono con una consonante", "bar; sport", "casa"),
        ("Animali che iniziano per vocale", "orso", "cane"),
        ("Parole con la GN", "gnomo; ragno", "nome"),
        ("Parole con SCI o SCE", "pesce; uscita", "scuola"),
        ("Inizia e finisce con la stessa lettera", "anatra; orso", "cane"),
        ("Parole di tre sillabe", "tavolo; acquisto; coniglio", "cane; elefante"),
        ("Verbi in -ire", "dormire", "cantare; tavolo"),
        ("Verbi della seconda coniugazione", "leggere; tradurre", "dormire"),
        ("Parole che contengono il suono GN", "gnomo", "filo"),
        ("Parole che contengono una doppia", "pizza", "luna"),
        ("Parole che iniziano e finiscono con la A", "anatra", "mela; asino"),
        ("Parole bisillabe", "casa", "tavolo"),
        ("Parole che contengono ORO", "coro", "anello"),
        ("Animali che iniziano con C e finiscono con E", "cane", "cavallo; leone"),
        ("Città che finiscono in ano", "Milano", "Roma"),
        # Women, by the grammar alone.
        ("Tenniste", "Serena Williams", "Jannik Sinner"),
        ("Scienziate", "Margherita Hack", "Albert Einstein"),
        ("Comiche", "Luciana Littizzetto", "Roberto Benigni"),
        ("Una cantante", "Laura Pausini", "Vasco Rossi"),
        ("Cantanti straniere", "Madonna", "Michael Jackson; Laura Pausini"),
        ("Un cantante o una cantante", "Vasco Rossi; Mina", ""),
        ("È una persona famosa", "Vasco Rossi", ""),
        # Other words for a clue that we have.
        ("Paesi del Sud America", "Cile", "Messico"),
        ("Arnesi del muratore", "cazzuola", ""),
        ("Antichi mestieri", "arrotino", ""),
        ("Nomina 3 frutti", "mela", "tavolo"),
        ("Tre animali con la coda", "cane", "tavolo"),
        ("Città o nazioni", "Parigi; Brasile", ""),
        # Cards that were once taken for others.
        ("Animali a strisce", "zebra", ""),
        ("Animali con le strisce", "zebra; tigre", ""),
        ("Cose che trovi al mare", "ombrellone; bagnino; squalo", ""),
        ("Manga", "Naruto", ""),
        ("È un vulcano", "Etna", "Cervino; forchetta"),
        ("È una lingua straniera", "inglese", "italiano"),
        ("Nomi", "Anna; Luca", "tavolo"),
    ],
)
def test_a_card_accepts_and_refuses(card, valid, invalid):
    assert JUDGE.clue(card).unchecked is None
    assert set(statuses(card, valid).values()) == {"valid"}, statuses(card, valid)
    assert set(statuses(card, invalid).values()) <= {"invalid"}, statuses(card, invalid)


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("Parchi", "Gran Paradiso"),
        ("Case degli animali", "tana"),
        ("Nomi di cani", "Fido"),
        ("Nomi, cose o animali", "tavolo"),
        ("Programmi per computer", "Excel"),
        ("Né animali né piante", "tavolo"),
        ("Pianta del piede", "tallone"),
        ("Cucina", "carbonara"),
        ("Fiori gialli", "zafferanastro"),
        ("Nomi per animali domestici", "Fido"),
        ("Animali dei cartoni animati", "Topolino"),
        ("Colori in inglese", "yellow"),
        ("Città a nord di Roma", "Firenze"),
        ("Animali marini e pesci", "trota"),
        ("Frutta o cose che fanno ridere", "solletico"),
        ("È un cantante italiano", "Jackson"),
        ("Cose che fanno ridere", "pagliaccio"),
        ("Conduttrici TV", "Dalla Chiesa"),
        # These say nothing of the answer's letters, or more than we can read.
        ("Animali senza i denti", "gallina"),
        ("Cibi senza l'uovo", "pollo"),
        ("Cose che contengono oro", "anello"),
        ("Cose che contengono l'acqua", "secchio"),
        ("Cose che finiscono in mare", "bottiglia"),
        ("Fiumi che finiscono in Adriatico", "Po"),
        ("Parole che fanno rima con un animale", "matto"),
        ("Città con due lettere uguali", "Lecce"),
        ("Animali che iniziano con A o B", "balena"),
        ("Accessori per lo smartphone", "caricabatterie"),
        ("Di cosa si parla in ascensore?", "tempo"),
        ("Cose che si vedono in campeggio", "bungalow"),
    ],
)
def test_what_may_be_right_is_not_fined(card, answer):
    assert JUDGE.for_any_clue().check(card, answer).status != "invalid"


@pytest.mark.parametrize(
    ("card", "other"),
    [
        # A noun is no form of a verb.
        ("Profumi famosi", "profuma"),
        ("Tagli delle banconote", "che-taglia"),
        ("Formati di file", "forma-geometrica"),
        # The subject of a clause is not what is asked for.
        ("Qualcosa che papà dimentica sempre", "papa"),
        ("Cose che i cani mangiano", "razza-di-cani"),
        ("Tonalità di blu", "e-blu"),
        ("Antico Egitto", "dio-egizio"),
        # People are not their names.
        ("Donne che hanno fatto la storia", "nome-femminile"),
        ("Bambini famosi", "nome-maschile"),
        # What follows a quality may undo it.
        ("Cose che costano meno di un euro", "e-costoso"),
        ("Azzurri campioni del mondo di pallavolo", "e-blu"),
        ("Grandi città", "e-grande;"),
        ("Piccoli animali", "cucciolo"),
        # Two clues that share no answer do not make a card.
        ("Città sul mare", "nel-mare"),
        ("Il giorno delle nozze", "giorno-della-settimana"),
        # What follows "e" is not always another head.
        ("Locali dove mangiare e bere", "bevanda"),
        ("Premi del cinema e della musica", "genere-musicale"),
        # A head may have other meanings.
        ("Figure del pattinaggio su zurlo", "forma-geometrica"),
        ("Parole che finiscono con un bacio", "ends with"),
    ],
)
def test_a_card_is_not_taken_for_one_that_looks_like_it(card, other):
    assert other not in JUDGE.for_any_clue().reading(card)


@pytest.mark.parametrize("card", ["Stati della zurla", "Paesi dove si zurla", "Qualcuno che conosci"])
def test_a_head_that_may_mean_anything_is_judged_on_the_letter(card):
    assert JUDGE.clue(card).unchecked == card
    assert [JUDGE.check(card, "tavolo", letters=letter).reason for letter in "TA"] == [
        "unchecked",
        "wrong_letter",
    ]


def test_a_number_of_syllables_that_depends_on_the_stress_is_left_to_the_table():
    verdicts = [JUDGE.check("Parole di due sillabe", word) for word in ("pausa", "paura", "computer")]
    assert {(one.reason, one.unchecked) for one in verdicts} == {("unchecked", "di due sillabe")}


@pytest.mark.parametrize(
    ("card", "clue", "listed", "other"),
    [
        ("Serve per cucinare", "utensile-da-cucina", "pentola", "farina"),
        ("Cose che si vedono in campeggio", "in-campeggio", "tenda", "bungalow"),
        ("Farmacia", "in-farmacia", "aspirina", "bancone"),
        ("In farmacia", "in-farmacia", "aspirina", "bancone"),
        ("Gira intorno al Sole", "pianeta", "Marte", "cometa"),
    ],
)
def test_a_card_that_is_wider_than_a_clue_does_not_take_its_fines(card, clue, listed, other):
    assert [JUDGE.check(card, answer).status for answer in (listed, other)] == ["valid", "unsure"]
    assert JUDGE.check(clue, other).status == "invalid"
    assert JUDGE.check(card, "asdfgh").status == "invalid"


def test_unchecked_words_stay_as_they_are_written():
    assert JUDGE.clue("Cantanti del Grande Fratello").unchecked == "del Grande Fratello"


def test_a_clue_that_looks_like_a_chats_markup_is_still_found():
    assert JUDGE.clue("@cantante").id == "cantante"


def test_half_a_verdict():
    assert JUDGE.clue(CHEESE).unchecked == "puzzolente delle Ardenne"
    verdict = JUDGE.check(CHEESE, "il brie", letters="B")
    assert (verdict.status, verdict.reason, verdict.entry) == ("unsure", "unchecked", "brie")
    assert "puzzolente delle Ardenne" in verdict.message
    assert Verdict.from_dict(verdict.to_dict()) == verdict
    assert JUDGE.check(CHEESE, "brie", letters="A").reason == "wrong_letter"
    assert JUDGE.check(CHEESE, "tavolo").reason == "not_in_category"
    assert JUDGE.check_heard(CHEESE, ["gorgonzola", "corgonzola"]).reason == "unchecked"
    assert JUDGE.hints(CHEESE) == []


def test_another_clue_refuses_only_what_was_read_for_it_in_the_same_sense():
    flowers = [
        flower for flower in JUDGE.entries("fiore") if not JUDGE._view("fiore").word(key_of(flower)).zipf
    ]
    assert len(flowers) > 100
    refused = [flower for flower in flowers if JUDGE.check("Fiori neri", flower).status == "invalid"]
    assert len(refused) < len(flowers) / 10
    toys = Lexicon("zurli", "È zurloso", ["Leone"])
    assert Judge(lexicons=toys).check("Mammiferi che sono zurloso", "leone").reason == "unchecked"


def test_a_fact_that_is_absent_is_left_to_the_table():
    verdict = JUDGE.check("Animali molto lenti", "ghepardo")
    assert (verdict.reason, verdict.unchecked) == ("unchecked", "lenti")


@pytest.mark.parametrize("card", ["Zurlipotti delle Ardenne", "Non vola", "anmale", "!!", "La stessa zurla"])
def test_a_card_with_no_head_that_we_know_is_unknown(card):
    with pytest.raises(UnknownClueError):
        JUDGE.clue(card)


@pytest.mark.parametrize(
    "card", ["È un frutto rosso", "città spagnole", "Parole di 4 lettere", "Province del Lazio"]
)
def test_a_composed_card_works_wherever_a_clue_does(card, tmp_path):
    clue = JUDGE.clue(card)
    assert Judge().clue(clue.id) == clue
    hints = JUDGE.hints(card, limit=20)
    assert hints and all(JUDGE.check_heard(clue.id, [hint]).is_valid for hint in hints)
    (tmp_path / "deck.yaml").write_text(build_deck(judge=JUDGE, clues=[card]).to_yaml(), encoding="utf-8")
    game = Game.new(["Anna", "Luca"], deck=Deck.load(tmp_path / "deck.yaml"), seed=1, judge=JUDGE)
    game = Game.from_json(game.to_json(), judge=Judge())
    answer = suggest_plays(game.view("Anna"), JUDGE)[0].answer
    assert kinds(play(game, "Anna", answer)) == "Accepted Revealed"
    assert game.log()[0]["clue"] == clue.id


def test_a_users_lexicon_may_be_a_head_and_a_parent():
    smurfs = Lexicon("zurli", "È uno zurlo", ["Zurletta", "Tontozurlo"])
    stones = Lexicon("noccioli", "Ha il nocciolo zurlo", ["pesca"], within=["frutto"], wrong=["mela"])
    judge = Judge(lexicons=[smurfs, stones])
    assert statuses("Zurli con la T", "Tontozurlo; Zurletta", judge) == {
        "Tontozurlo": "valid",
        "Zurletta": "invalid",
    }
    assert list(statuses("noccioli", "pesca; mela; tavolo; pera", judge).values()) == [
        "valid",
        "invalid",
        "invalid",
        "unsure",
    ]
    with pytest.raises(LexiconError, match="is within 'fruto'"):
        Judge(lexicons=stones.replace(within=["fruto"]))


def test_the_extra_lists_are_never_dealt_and_hint_nothing_unfit():
    assert len(JUDGE.clues()) == 240 < len(JUDGE.clues(extra=True))
    assert JUDGE.hints("Marche di sigarette") == []
    assert JUDGE.check("Marche di sigarette", "Marlboro").is_valid


def test_most_answers_to_other_games_cards_are_decided():
    lines = (ROOT / "tests" / "cases" / "card_answers.tsv").read_text(encoding="utf-8").splitlines()[1:]
    judge = JUDGE.for_any_clue()
    judged = [
        (kind, judge.check(card, answer).status)
        for kind, card, answer in (line.split("\t") for line in lines)
    ]

    def share(kind, status):
        return mean(own == status for of_row, own in judged if of_row == kind)

    assert share("right", "valid") > 0.93 and share("right", "invalid") < 0.005
    assert share("wrong", "invalid") > 0.57 and share("wrong", "valid") < 0.01


@pytest.mark.parametrize("town", ["Burgos", "Lugo", "Guadalajara"])
def test_a_town_is_not_fined_for_its_namesake_elsewhere(town):
    assert JUDGE.check("Città spagnole", town).status == "unsure"
    assert JUDGE.check("È una città non italiana", town).status != "invalid"
    assert JUDGE.check("Città spagnole", "Bologna").status == "invalid"


def test_a_surname_with_a_particle_may_be_someone_elses_too():
    assert JUDGE.check("È un'attrice", "De Sica").status == "unsure"
    assert JUDGE.check("È un'attrice", "Vittorio De Sica").status == "invalid"
