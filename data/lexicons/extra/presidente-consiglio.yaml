format: 3
clue: È un presidente del Consiglio italiano
coverage: common
theme: personaggi
difficulty: hard
source: model-written
wordings: [Presidenti del Consiglio, Premier italiani, Primi ministri italiani, Capi del governo italiano]
within: [personaggio-famoso]

familiar:
  - Giorgia Meloni
  - Silvio Berlusconi
  - Mario Draghi
  - Giuseppe Conte
  - Matteo Renzi
  - Romano Prodi
  - Giulio Andreotti
  - Aldo Moro

entries:
  - Paolo Gentiloni
  - Enrico Letta
  - Mario Monti
  - Giuliano Amato
  - Amato
  - Massimo D'Alema
  - Lamberto Dini
  - Dini
  - Carlo Azeglio Ciampi
  - Ciriaco De Mita
  - Giovanni Goria
  - Bettino Craxi
  - Amintore Fanfani
  - Giovanni Spadolini
  - Spadolini
  - Arnaldo Forlani
  - Francesco Cossiga
  - Mariano Rumor
  - Emilio Colombo
  - Colombo: {kind: storico}
  - Giovanni Leone
  - Leone
  - Fernando Tambroni
  - Antonio Segni
  - Adone Zoli
  - Zoli
  - Mario Scelba
  - Scelba
  - Giuseppe Pella
  - Alcide De Gasperi
  - Ferruccio Parri
  - Ivanoe Bonomi
  - Pietro Badoglio
  - Benito Mussolini
  - Luigi Facta
  - Giovanni Giolitti
  - Francesco Saverio Nitti
  - Nitti: {kind: storico}
  - Vittorio Emanuele Orlando
  - Orlando
  - Antonio Salandra
  - Salandra: {kind: storico}
  - Sidney Sonnino
  - Sonnino: {kind: storico}
  - Giuseppe Zanardelli
  - Francesco Crispi
  - Agostino Depretis
  - Benedetto Cairoli
  - Cairoli: {kind: storico}
  - Marco Minghetti
  - Minghetti
  - Urbano Rattazzi
  - Rattazzi
  - Bettino Ricasoli
  - Camillo Benso di Cavour
  - Alfonso La Marmora
  - La Marmora: {kind: storico}
  - Giovanni Lanza

wrong:
  - Mattarella: {kind: storico}
  - Salvini: {kind: storico}
