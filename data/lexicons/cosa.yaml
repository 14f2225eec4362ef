format: 2
clue: È una cosa
coverage: partial
theme: oggetti
difficulty: easy
source: model-written
nouns: [cosa, oggetto]
includes: [mobile, attrezzo, contenitore, elettrodomestico, giocattolo, strumento-musicale, capo-di-abbigliamento, mezzo-di-trasporto, utensile-da-cucina, apparecchio-elettronico, attrezzo-sportivo, in-cartoleria, arma, cibo, bevanda]
hide: [arma, cibo, bevanda]
tails: [thing, object, clothing, fake]
kinds: [stoviglia, contenitore, mobile, arredo, elettrodomestico, apparecchio, macchinario, attrezzo, pezzo, strumento, arma, giocattolo, attrezzatura, cancelleria, stampato, indumento, accessorio, igiene, medicina, oggetto, veicolo, barca, velivolo, ricambio, struttura, materiale, pietra, tessuto]
settled: [animali, celebrita, cibi, geografia, materiale, metallo, pietra, tessuto, mezzi, nomi, accessorio, apparecchio, arma, arredo, attrezzatura, attrezzo, cancelleria, contenitore, elettrodomestico, giocattolo, igiene, indumento, macchinario, medicina, mobile, oggetto, pezzo, stampato, stoviglia, strumento, parole, persone]

familiar:
  - tavolo
  - sedia
  - palla
  - libro
  - penna
  - matita
  - bicchiere
  - ombrello
  - zaino
  - orologio
  - chiave
  - lampada
  - forchetta
  - quaderno
  - telefono
  - gomma
  - cuscino
  - bottiglia
  - valigia
  - specchio
  - martello
  - righello
  - pettine
  - scatola
  - divano
  - elastico
  - aquilone
  - anello
  - imbuto
  - nastro
  - uncinetto
  - vaso
  - dado
  - forbici
  - hula-hoop
  - ruota
  - trottola
