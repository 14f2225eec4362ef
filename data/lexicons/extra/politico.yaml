format: 3
clue: È un politico
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Personaggi politici, Uomini politici, Politici famosi, Leader politici]
within: [personaggio-famoso]

familiar:
  - Giorgia Meloni
  - Matteo Salvini
  - Silvio Berlusconi
  - Matteo Renzi
  - Giuseppe Conte
  - Sergio Mattarella
  - Donald Trump
  - Barack Obama
  - Vladimir Putin
  - Elly Schlein

entries:
  - Mario Draghi
  - Romano Prodi
  - Antonio Tajani
  - Carlo Calenda
  - Luigi Di Maio
  - Beppe Grillo
  - Pier Luigi Bersani
  - Enrico Letta
  - Massimo D'Alema
  - Walter Veltroni
  - Umberto Bossi
  - Gianfranco Fini
  - Pier Ferdinando Casini
  - Ignazio La Russa
  - Luca Zaia
  - Vincenzo De Luca
  - Emma Bonino
  - Marco Pannella
  - Giulio Andreotti
  - Bettino Craxi
  - Aldo Moro
  - Enrico Berlinguer
  - Palmiro Togliatti
  - Alcide De Gasperi
  - Sandro Pertini
  - Giorgio Napolitano
  - Nilde Iotti
  - Mario Monti
  - Paolo Gentiloni
  - Cavour
  - Joe Biden
  - Kamala Harris
  - Bill Clinton
  - John Kennedy
  - Emmanuel Macron
  - Nicolas Sarkozy
  - Marine Le Pen
  - Angela Merkel
  - Ursula von der Leyen
  - Winston Churchill
  - Margaret Thatcher
  - Tony Blair
  - Boris Johnson
  - Volodymyr Zelensky
  - Viktor Orbán
  - Erdoğan
  - Xi Jinping
  - Nelson Mandela
  - Michail Gorbaciov
  - Benjamin Netanyahu
  - Lula
  - Pedro Sánchez
