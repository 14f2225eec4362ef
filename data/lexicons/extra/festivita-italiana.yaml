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
  - Festa della Repubblica
  - Festa della Liberazione
  - Festa dei lavoratori

entries:
  - due giugno: {kind: altro}
  - Liberazione: {kind: altro}
  - venticinque aprile: {kind: altro}
  - primo maggio: {kind: altro}
  - Festa del lavoro: {kind: altro}
  - Ognissanti
  - Immacolata: {kind: festa}
  - Assunzione
  - santo patrono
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
