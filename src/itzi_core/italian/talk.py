"""What players say around an answer, or in place of one. All words are folded.

Talk is told by its words rather than by set phrases, since people combine them freely. A run of talk needs
one word that is talk by itself (credo, uffa); the others may be small words, or nouns such as carta, which
could as well be the answer.
"""

import re
from collections.abc import Collection, Mapping, Sequence

from itzi_core.italian.small_words import CONJUNCTIONS, DETERMINERS, LINKS, NEGATIONS, PREPOSITIONS

#: What follows one of these is meant as an answer, right or wrong: "io dico tavolo".
INTRODUCING = frozenset(
    """allora dunque ecco cioe cioe' forse magari aspetta aspettate aspe aspe' spetta vediamo ok okay okey
    vabbe vabbe' vabe' insomma quindi si' si e e' be' ma tipo passo ovviamente sicuramente certamente
    chiaramente naturalmente probabilmente decisamente assolutamente praticamente semplicemente banalmente
    comunque cmq ovvio dico direi diciamo dire dirvi diro' detto dicevo dici dice direbbe ripeto credo penso
    pensavo pensato suppongo immagino presumo sia sara' sarebbe fosse era essere esser sembra pare risposta
    rispondo risponderei rispondere provo proviamo proverei provare provato tento tenterei azzardo
    azzarderei scelgo sceglierei scelto metto mettiamo metterei butto buttiamo propongo proporrei opto
    scrivo scritto giocherei vada confermo intendevo intendo esempio esempi es trovato trovata eccolo eccola
    eureka bel bella bello bell proprio come""".split()
)
#: Talk that promises no answer. An entry after it still counts: "ragazzi, ce l'ho: leone".
_CHAT = frozenset(
    """io me mi tu te ti noi voi ci ce ne lui lei loro chi cos che perche perche' xche' xke quando quanto
    quanta quanti quante quale quali qual dove dov com se ho hai ha abbiamo avete hanno avevo avevi avrei
    avere sono sei siamo siete ero sto stai sta stiamo state stavo so sai sa sapevo saprei sapete sappia
    posso puoi puo' puo possiamo potete potrebbe potrei dovrebbe devo devi deve dobbiamo voglio vuoi vuole
    vorrei volevo faccio fai fa facciamo salto saltare date beccati beccatevi tie' fatemi fammi fare fatto
    vado vai va andare andiamo andate vale valgono valeva valido valida viene vengono venuto venuta venuti ricordo
    ricordavo sbaglio erro sbagliato sbagliata sbagliando conosco capisco capito sentito sento vedo visto
    trovo tocca toccava arrendo rinuncio ritiro passiamo passare saltiamo cambiamo cambia pensando pensare
    pensarci pensiamo penso riflettere ripeti ripetete ripetere ripetimi rileggi leggi senti sentite guarda
    guardate ascolta attimo attimino momento istante calma scusa scusate scusami grazie prego favore
    perfavore pls please plz ciao salve buongiorno buonasera buonanotte arrivederci addio bravo brava bravi
    brave bravissimo bravissima complimenti auguri uffa uff uffi accidenti mannaggia cavolo cavoli caspita
    accipicchia peccato oddio aiuto aiutatemi aiutino basta stop dai daje su forza evviva evvai urra' yes
    yeah yep wow ops oops lol xd gg omg brb idk asd bho ragazzi raga ragazze rega arbitro speaker ehi ei hey
    olla facile facilissimo facilissima difficile difficilissimo difficilissima impossibile semplice giusto
    giusta giuste giusti esatto esatta corretto corretta vero vera davvero sicuro sicura certo certa pronto
    pronta pronti bene benissimo male meglio peggio troppo troppa tardi presto subito adesso ancora gia gia'
    sempre piu piu' meno molto tanto cosi cosi' qui qua li' la' oggi stavolta invece almeno solo soltanto
    appunto infatti purtroppo finalmente veramente sinceramente onestamente chissa' chissa spero speriamo
    giuro scommetto vinto perso vinco barando imbrogli sfiga schifo pallida minima prossimo prossima avanti
    finito finita definitiva finale qualcosa qualcuno altro altra altri altre questo questa queste questi
    quello quella quelle quel tutto tutti tutte senz giocare giochiamo giocando esiste serve servono manca
    mancano dimmi ditemi datemi dammi piace interrogativo esclamativo virgolette puntini sospensione invio""".split()
)
#: Talk only in the company of the above.
_NOUNS = frozenset(
    """parola parole lettera lettere iniziale carta carte indizio domanda turno mano giro gioco partita idea
    idee mente testa lingua punta tempo volta cosa cose roba genere simile secondo secondi minuto prima
    primo dopo poco po' po via volo vuoto buio totale zero punto punti capo pausa scelta soluzione tentativo
    caso dubbio dubbi mamma dio santo cielo porca miseria nome suggerimento regole nuovo buono buona brutte
    brutta lento veloce pero' ansia noia fortuna sfortuna gente giudice piacere ora ultima ultimo fate
    ritardo rivincita inizia comincia aperte chiuse messaggio fine vi due""".split()
)
#: After an answer, these are talk by themselves: dictated punctuation.
_DICTATED = frozenset(("punto", "punti", "capo"))
#: A closing run of talk starts with no preposition (aereo di carta), unless one of these follows.
_IDIOMS = frozenset(
    "favore piacere cortesia me esempio forza sicuro certo caso volo capo lettera iniziale dire quanto".split()
)
_LETTER_NAMES = frozenset(
    "bi effe gi acca elle emme enne pi cu qu erre esse vu zeta kappa ics ipsilon".split()
)
#: A negation reaches the answer across these: "non è il leone".
_TRANSPARENT = LINKS | frozenset(
    "e e' sia sara' era dico direi dire detto intendevo intendo volevo credo penso ho ha sono sei vale va certo "
    "proprio assolutamente".split()
)
_STRONG = INTRODUCING | _CHAT | (NEGATIONS - {"senza"})
_WEAK = LINKS | CONJUNCTIONS | _NOUNS | _LETTER_NAMES | {"senza"}
_TALK = _STRONG | _WEAK
#: The words that only a sentence holds, never the name of a thing.
PERSONAL = frozenset(
    "io tu noi voi mi ti ci vi ce chi perche' ho hai ha abbiamo avete sono siamo siete sto stai sta e' non".split()
)
_ADDRESSING = frozenset("me te si scusa scusate grazie ragazzi raga dai beccati beccatevi".split())
_OTHER_ANSWER = frozenset("o od oppure anzi anche poi no non".split())
_SHORTEST_REMARK = 3
_HESITATION = (
    r"[aeiou]+h+m*|[eu]+m{2,}|h+m+|m{2,}h*|m+h+m*|[bm][aeo]+h+|[aeo]{3,}|ee|u+m+|bo+|e+r?m|uf+a*|no{2,}|si{2,}"
    r"|[aei]?(?:[hj]+[aei]+){2,}h*|(?:[aei]+h+){2,}[aei]*"
)


def is_hesitation(word: str) -> bool:
    """Ehm, boh, mmm, and laughter."""
    return not word.strip("abefhijmnorsu") and re.fullmatch(_HESITATION, word) is not None


def _is_strong(word: str) -> bool:
    return word in _STRONG or is_hesitation(word)


def _is_letter(word: str) -> bool:
    return len(word) == 1 or word in _LETTER_NAMES


def is_talk_word(word: str, also: Collection[str] = ()) -> bool:
    return word in _TALK or len(word) == 1 or word in also or is_hesitation(word)


def is_all_talk(words: Sequence[str]) -> bool:
    """Whether the words are nothing but talk: "non mi viene", "a chi tocca?"."""
    return all(map(is_talk_word, words)) and any(len(word) > 1 and _is_strong(word) for word in words)


def is_chat(words: Sequence[str]) -> bool:
    """Whether this talk ends with no promise of an answer: "bravo", but not "ragazzi, io dico"."""
    last = next((word for word in reversed(words) if _is_strong(word)), None)
    return last is not None and (last in _CHAT or last in NEGATIONS)


def openings(words: Sequence[str], marks: Mapping[int, str], also: Collection[str] = ()) -> list[int]:
    """Each place where an answer may start, if all before it is talk or small words. The first is 0."""
    places = [0]
    remark = _opening_remark(words, marks) if len(words) > _SHORTEST_REMARK else 0
    spoken = dangling = False  # whether there was real talk, and whether a noun has come since
    for at, word in enumerate(words):
        if at < remark:
            spoken = True
            places += [remark] * (at == remark - 1)
            continue
        if not is_talk_word(word, also):
            break
        following = words[at + 1] if at + 1 < len(words) else ""
        if word == "e" and dangling and not spoken:
            break  # barca e motoscafo
        if _is_letter(word) and _names_initial(words, at):
            spoken, dangling = True, False
        elif word == "secondo" and following in ("me", "voi", "te"):
            continue
        elif _is_strong(word) or (word == "gioco" and spoken and words[at - 1] not in LINKS):
            spoken, dangling = True, False
        elif word not in LINKS or (len(word) == 1 and marks.get(at) == "."):  # A. is no preposition
            dangling = not (spoken and (at in marks or word in CONJUNCTIONS))
        if not dangling:
            places.append(at + 1)
    return places


def _opening_remark(words: Sequence[str], marks: Mapping[int, str]) -> int:
    """The end of a remark, not all of known talk, that a pause sets off: "come si chiama quello lì... Tevere"."""
    for at in range(len(words) - 2, _SHORTEST_REMARK - 2, -1):
        if at in marks or is_hesitation(words[at]):
            remark = words[: at + 1]
            is_followed = not all(map(is_talk_word, words[at + 1 :]))  # else the answer is inside it
            return (
                at + 1
                if is_followed and _is_strong(words[0]) and _is_remark(remark) and not is_all_talk(remark)
                else 0
            )
    return 0


def _is_remark(words: Sequence[str]) -> bool:
    """Mostly talk, about someone, and offering no other answer."""
    is_personal = any(word in PERSONAL or word in _ADDRESSING for word in words)
    is_mostly_talk = 2 * sum(map(is_talk_word, words)) >= len(words) >= _SHORTEST_REMARK
    return is_personal and is_mostly_talk and _OTHER_ANSWER.isdisjoint(words)


def _names_initial(words: Sequence[str], at: int) -> bool:
    """Whether a letter is named as such: "con la F", "L come leone", "L: leone"."""
    before, after = words[max(at - 1, 0) : at], words[at + 1 : at + 3]
    if before and before[0] in ("la", "lettera", "con", "iniziale", "una"):
        return True
    if not after:
        return False
    return after[0] == "come" or (after[0] in ("di", "per") and len(after) > 1) or after[0][0] == words[at]


def closing(words: Sequence[str], marks: Mapping[int, str], also: Collection[str] = ()) -> int:
    """Where the talk that ends the words begins; their number if there is none. Never 0."""
    place, spoken = len(words), False
    for at in range(len(words) - 1, 0, -1):
        word = words[at]
        if not is_talk_word(word, also):
            break
        named = _is_letter(word) and words[at - 1] in ("la", "lettera", "con", "iniziale")
        spoken = spoken or named or word in _DICTATED or _is_strong(word)
        if spoken and (at - 1 in marks or _may_close(words, at)):
            place = at
    for at in range(1, min(place, len(words) - _SHORTEST_REMARK + 1)):  # "tromba, me la date buona?"
        is_set_off = at - 1 in marks or words[at] in _ADDRESSING
        if (
            is_set_off
            and _is_strong(words[at])
            and not all(map(is_talk_word, words[:at]))
            and _is_remark(words[at:])
        ):
            return at
    return place


def _may_close(words: Sequence[str], at: int) -> bool:
    if words[at - 1] in LINKS and at > 1:
        return False
    if words[at] not in PREPOSITIONS:
        return True
    noun = next((word for word in words[at + 1 :] if word not in DETERMINERS), words[-1])
    return noun in _IDIOMS or _is_letter(noun)


def denies_next(words: Sequence[str], marks: Mapping[int, str]) -> bool:
    """Whether this talk denies what follows it: "non è il", but not "non so" or "no,"."""
    for at in range(len(words) - 1, -1, -1):
        if at in marks:
            return False
        if words[at] in NEGATIONS:
            return True
        if words[at] not in _TRANSPARENT and list(words[at - 1 : at + 1]) != ["di", "sicuro"]:
            return False
    return False


def denies_last(words: Sequence[str], mark: str) -> bool:
    """Whether this talk takes back what came before it: "no", but not "no?" or "se non sbaglio"."""
    is_question = "?" in mark or list(words[-2:]) in (["bene", "no"], ["giusto", "no"], ["vale", "no"])
    return not is_question and denies_next(words, {})
