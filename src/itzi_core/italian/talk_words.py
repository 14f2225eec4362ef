"""The words of table talk, by the part that they play. All are folded. `talk.py` has the rules that use them."""

from itzi_core.italian.alphabet import LETTER_NAMES
from itzi_core.italian.small_words import CONJUNCTIONS, LINKS, NEGATIONS, OR, WITHOUT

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
#: Talk that promises no answer, though one may follow: "ragazzi, ce l'ho: leone".
CHAT = frozenset(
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
#: These are talk only beside one of the above. Alone, "carta" is an answer; in "non ho la carta" it is not.
NOUNS = frozenset(
    """parola parole lettera lettere iniziale carta carte indizio domanda turno mano giro gioco partita idea
    idee mente testa lingua punta tempo volta cosa cose roba genere simile secondo secondi minuto prima
    primo dopo poco po' po via volo vuoto buio totale zero punto punti capo pausa scelta soluzione tentativo
    caso dubbio dubbi mamma dio santo cielo porca miseria nome suggerimento regole nuovo buono buona brutte
    brutta lento veloce pero' ansia noia fortuna sfortuna gente giudice piacere ora ultima ultimo fate
    ritardo rivincita inizia comincia aperte chiuse messaggio fine vi due""".split()
)
#: What follows one of these without a pause belongs to the remark: "voglio la pizza", "dov'è il cane?".
GOVERNING = frozenset(
    """voglio vuoi vuole vorrei piace dammi datemi serve servono manca mancano tocca toccava chi dove dov perche
    perche' quando quanto quanta quanti quante quale quali qual sei siamo siete ero sto stai sta stiamo state stavo
    devo devi deve dobbiamo hai ha avete hanno avevi visto sentito perso finito finita pronto pronta pronti schifo
    troppo troppa guarda guardate senti sentite""".split()
)
#: A name after one of these is somebody at the table: "bravo Luca", "grazie, Anna".
GREETING = frozenset(
    """bravo brava bravi brave bravissimo bravissima complimenti auguri grazie prego scusa scusami ciao salve
    buongiorno buonasera buonanotte arrivederci addio""".split()
)
#: What people say that they have: "ho fame".
FEELINGS = frozenset("fame sete sonno paura freddo caldo fretta ragione torto voglia".split())
#: Talk with one of these is about the game, even where any sentence could be a title.
ABOUT_THE_GAME = frozenset(
    """so saprei sapevo viene vengono venuto venuta ricordo passo salto arrendo rinuncio ritiro tocca toccava aspetta
    aspettate aspe aspe' attimo attimino momento ripeti ripetete ripetere ripetimi rileggi indizio turno lettera lettere
    carta carte idea idee uffa uff arbitro speaker ragazzi raga ok okay vediamo pensando pensare pensarci allora dunque
    difficile facile vinto barando imbrogli conosco lol xd gg scusa scusate""".split()
)
#: The words that are talk by themselves.
STRONG = INTRODUCING | CHAT | (NEGATIONS - {WITHOUT})
#: Every word that may be part of talk.
ANY_TALK = STRONG | LINKS | CONJUNCTIONS | NOUNS | LETTER_NAMES.keys() | {WITHOUT}

#: Punctuation that is said aloud to a phone: "leone punto".
DICTATED = frozenset(("punto", "punti", "capo"))
#: After a preposition these make talk ("leone per favore"), where other nouns make a phrase ("aereo di carta").
IDIOMS = frozenset(
    "favore piacere cortesia me esempio forza sicuro certo caso volo capo lettera iniziale dire quanto".split()
)
#: These come before a letter that is named: "con la F", "lettera F".
BEFORE_A_LETTER = frozenset(("la", "lettera", "con", "iniziale"))
#: A negation reaches the answer across these: "non è il leone".
TRANSPARENT = LINKS | frozenset(
    "e e' sia sara' era dico direi dire detto intendevo intendo volevo credo penso ho ha sono sei vale va certo "
    "proprio assolutamente".split()
)
#: The words that only a sentence holds, never the name of a thing.
PERSONAL = frozenset(
    "io tu noi voi mi ti ci vi ce chi perche' ho hai ha abbiamo avete sono siamo siete sto stai sta e' non".split()
)
#: The words with which a player turns to the others.
ADDRESSING = frozenset("me te si scusa scusate grazie ragazzi raga dai beccati beccatevi".split())
#: After one of these comes a second answer or a change of mind, rather than a remark.
OTHER_ANSWER = OR | {"anzi", "anche", "poi", "no", "non"}
