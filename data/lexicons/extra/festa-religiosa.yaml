format: 3
clue: È una festa religiosa
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Festività religiose, Ricorrenze religiose, Solennità religiose]
within: [festa]

familiar:
  - Natale
  - Pasqua
  - Epifania
  - Ognissanti
  - Immacolata
  - Pentecoste
  - Assunzione

entries:
  - Ferragosto
  - Domenica delle Palme
  - Venerdì Santo
  - Giovedì Santo
  - Lunedì dell'Angelo
  - Pasquetta
  - Mercoledì delle Ceneri
  - Ceneri
  - Ascensione
  - Corpus Domini
  - Annunciazione
  - Candelora
  - Santo Stefano
  - San Giuseppe: {kind: festa}
  - Santa Lucia
  - San Francesco: {kind: festa}
  - Santi Pietro e Paolo
  - Commemorazione dei defunti
  - festa del patrono
  - Avvento
  - Quaresima
  - Giubileo
  - Ramadan
  - Eid al-Fitr
  - Hanukkah
  - Yom Kippur
  - Pesach
  - Purim
  - Rosh Hashanah
  - Sukkot
  - Diwali
  - Holi
  - Vesak
  - battesimo
  - comunione: {kind: festa}
  - cresima
  - Vigilia di Natale
  - Trinità
  - Cristo Re
  - San Giovanni: {kind: festa}
  - Sant'Antonio
  - Sant'Ambrogio: {kind: festa}
  - San Gennaro
  - San Nicola
  - San Martino
  - Festa del sacrificio
  - Tutti i Santi
  - Assunta
  - Trasfigurazione
  - Visitazione
  - San Marco
  - Sant'Agata
  - Sant'Anna
  - Shavuot
  - Shabbat
  - Ashura
