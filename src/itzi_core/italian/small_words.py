"""The small words of the grammar, each listed here and nowhere else. All are folded: l' is `l`, and è is `e'`."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


#: "The" is here for English titles.
ARTICLES = _words("il lo la l i gli le un uno una the")
POSSESSIVES = _words("mio mia miei mie tuo tua tuoi tue suo sua nostro nostra")
#: They are skipped like articles, as in "delle mele".
PARTITIVES = _words("del dello della dell dei degli delle")
DETERMINERS = ARTICLES | PARTITIVES | POSSESSIVES

# Each preposition, alone and joined with the articles.
OF = _words("di d de") | PARTITIVES
FROM = _words("da dal dallo dalla dall dai dagli dalle")
AT = _words("a ad al allo alla all ai agli alle")
IN = _words("in nel nello nella nell nei negli nelle")
ON = _words("su sul sullo sulla sull sui sugli sulle")
WITH = _words("con col coi")
WITHOUT = "senza"
PREPOSITIONS = OF | FROM | AT | IN | ON | WITH | {"per", WITHOUT}
#: What may stand between a noun and its complement without denying it, as "con la" does in "pane con la nutella".
LINKS = (PREPOSITIONS | DETERMINERS) - {WITHOUT}

AND = _words("e ed")
OR = _words("o od oppure")
CONJUNCTIONS = AND | OR | _words("ovvero anzi poi anche")
NEGATIONS = _words(
    "non no nn nessun nessuno nessuna mica niente nulla ne' neanche nemmeno neppure mai tranne"
) | {WITHOUT}

#: They say how much of a quality a thing has: "molto grande".
DEGREES = _words("molto tutto tutta ben poco")
#: They stand for anything at all: "qualcosa di rosso", "cose che volano".
THINGS = _words("qualcosa qualcuno cosa cose oggetto oggetti roba robe cio quello quelli tutto")
#: They are said before a name without being part of it: re Artù, Repubblica Federale di Germania.
TITLES = _words(
    """re regina papa imperatore imperatrice principe principessa presidente generale signor signora sir lord
    conte duca marchese barone dottor professor maestro repubblica federale popolare democratica islamica
    socialista unita araba federazione confederazione regno principato granducato sultanato emirato"""
)
#: The prepositions that surnames start with: Di Caprio, Dalla Chiesa.
PARTICLES = OF | FROM
#: The small words of foreign surnames: Vincent van Gogh.
FOREIGN_PARTICLES = _words("dos das do van von der den bin ibn el")
