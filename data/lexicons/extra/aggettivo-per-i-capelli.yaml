format: 3
clue: È un aggettivo per descrivere i capelli
coverage: partial
theme: parole
difficulty: hard
source: model-written
inflect: gender
wordings: [Aggettivi per descrivere i capelli, Aggettivi per i capelli, Come possono essere i capelli]

familiar:
  - liscio
  - riccio
  - lungo
  - corto
  - biondo  # ok: form
  - castano
  - nero
  - mosso  # ok: form
  - folto
  - ondulato
  - spettinato

entries:
  - rosso
  - bianco
  - grigio
  - bruno
  - moro
  - scuro
  - chiaro
  - brizzolato
  - corvino
  - ramato
  - dorato
  - tinto  # ok: form
  - colorato
  - ossigenato
  - naturale
  - crespo
  - dritto
  - ispido
  - ribelle
  - arruffato
  - scompigliato
  - pettinato
  - sciolto
  - raccolto  # ok: form
  - legato
  - rasato
  - scalato  # ok: form
  - cotonato
  - voluminoso
  - vaporoso
  - fluente
  - rado
  - fine
  - sottile
  - spesso
  - morbido
  - setoso
  - lucido
  - opaco
  - secco
  - grasso
  - unto
  - sporco
  - pulito  # ok: form
  - bagnato
  - asciutto
  - profumato
  - rovinato
  - sano
