format: 3
clue: Guida un mezzo per lavoro
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Mestieri in cui si guida, Chi guida per lavoro, Conducenti, Mestieri al volante]
within: [mestiere]

familiar:
  - autista
  - tassista
  - camionista
  - pilota
  - macchinista
  - corriere
  - capitano

entries:
  - conducente
  - tranviere
  - autotrasportatore
  - chauffeur
  - fattorino
  - rider
  - postino
  - comandante
  - timoniere
  - skipper
  - gondoliere
  - barcaiolo
  - traghettatore
  - cocchiere
  - vetturino
  - aviatore
  - elicotterista
  - astronauta
  - trattorista
  - gruista
  - ruspista
  - mulettista
  - carrista
  - collaudatore
  - istruttore di guida
  - motociclista
  - ciclista
  - traslocatore
  - ferroviere
  - trasportatore
  - padroncino
  - copilota
  - portalettere
  - portavalori
