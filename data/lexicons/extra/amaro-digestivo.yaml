format: 3
clue: È un amaro
coverage: common
theme: cibo
difficulty: hard
source: model-written
wordings: [Marche di amari, Nomi di amari]

familiar:
  - Montenegro: {kind: bevanda}
  - Averna: {kind: bevanda}
  - Lucano: {kind: bevanda}
  - Amaro del Capo: {kind: bevanda}
  - Jägermeister: {kind: bevanda}
  - Ramazzotti: {kind: bevanda}
  - Fernet-Branca: {kind: bevanda}
  - Cynar: {kind: bevanda}

entries:
  - Amaro Averna
  - Vecchio Amaro del Capo
  - Del Capo
  - Jäger
  - Braulio: {kind: bevanda}
  - Unicum: {kind: bevanda}
  - Brancamenta
  - Jefferson: {kind: bevanda}
  - Petrus: {kind: bevanda}
  - China Martini
  - Zucca: {kind: bevanda}
  - Rabarbaro Zucca
  - Amaro Nonino
  - Amaro Meletti
  - Amaro Sibilla
  - Amara: {kind: altro}
  - Amaro dell'Etna
  - Amaro Silano
  - Amaro Cora
  - Amaro Giuliani
  - Amaro 18 Isolabella
  - Don Bairo
  - Kambusa
  - Diesus
  - San Simone
  - Ferro China Bisleri
  - Underberg
  - Amaro Alpino
  - Camatti
  - Formidabile
  - Amaro Eremita
  - Borsci San Marzano
  - Radis
  - Becherovka
  - Amaro d'Abruzzo
  - Rupes
  - Kaciuto
  - Amaro Venti
  - Branca
  - Amaro Lucano
  - Amaro Montenegro
  - Sfumato
  - Suze

disputed:
  - Campari: {kind: bevanda}
  - Aperol: {kind: bevanda}
  - mirto: {kind: bevanda}
  - genziana: {kind: bevanda}
  - centerbe
  - genepì: {kind: bevanda}
  - Strega: {kind: bevanda}
  - limoncello
  - nocino
  - amaretto: {kind: bevanda}
  - Disaronno: {kind: bevanda}
  - sambuca
  - grappa: {kind: bevanda}
  - angostura
  - caffè: {kind: bevanda}
  - china: {kind: bevanda}
  - rabarbaro: {kind: bevanda}
