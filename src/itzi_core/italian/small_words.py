"""The small words of the grammar. All are folded."""

ARTICLES = frozenset("il lo la l i gli le un uno una the".split())
#: Skipped like articles (delle mele), but no name begins with one that can be left out.
PARTITIVES = frozenset("del dello della dell dei degli delle".split())
POSSESSIVES = frozenset("mio mia miei mie tuo tua tuoi tue suo sua nostro nostra".split())
DETERMINERS = ARTICLES | PARTITIVES | POSSESSIVES
PREPOSITIONS = PARTITIVES | frozenset(
    "di d de da dal dallo dalla dall dai dagli dalle a ad al allo alla all ai agli alle in nel nello nella "
    "nell nei negli nelle con col coi su sul sullo sulla sull sui sugli sulle per senza".split()
)
#: What may stand between a noun and its complement, without denying it.
LINKS = (PREPOSITIONS | DETERMINERS) - {"senza"}
AND = frozenset(("e", "ed"))
CONJUNCTIONS = AND | frozenset("o od oppure ovvero anzi poi anche".split())
NEGATIONS = frozenset(
    "non no nn nessun nessuno nessuna mica senza niente nulla ne' neanche nemmeno neppure mai tranne".split()
)
#: Said before a name without being part of it: re Artù, Repubblica Federale di Germania.
TITLES = frozenset(
    """re regina papa imperatore imperatrice principe principessa presidente generale signor signora sir lord
    conte duca marchese barone dottor professor maestro repubblica federale popolare democratica islamica
    socialista unita araba federazione confederazione regno principato granducato sultanato emirato""".split()
)
