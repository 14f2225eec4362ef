format: 3
clue: È una festività italiana
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Festività italiane, Giorni festivi in Italia, Feste italiane]
within: [festa]

familiar:
  - Natale
  - Pasqua
  - Capodanno
  - Epifania
  - Ferragosto
  - Pasquetta
  - Santo Stefano
  - Festa della Repubblica: {aliases: [due giugno]}
  - Festa della Liberazione: {aliases: [Liberazione, venticinque aprile]}
  - Festa dei lavoratori: {aliases: [primo maggio, Festa del lavoro]}

entries:
  - Ognissanti
  - Immacolata: {kind: festa}
  - Assunzione
  - santo patrono: {aliases: [festa patronale]}
  - San Francesco
  - Carnevale
  - San Silvestro
  - Vigilia di Natale: {kind: festa}
  - San Giuseppe
  - Pentecoste
  - Ascensione
  - Corpus Domini
  - Domenica delle Palme
  - Venerdì Santo
  - Santi Pietro e Paolo
  - Sant'Ambrogio
  - San Gennaro
  - San Giovanni
  - Santa Lucia
  - Festa dei morti
  - Festa delle Forze Armate

disputed:
  - San Valentino
  - Festa della mamma
  - Festa della donna
  - Halloween
  - domenica
