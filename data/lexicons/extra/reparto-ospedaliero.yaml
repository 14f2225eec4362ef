format: 3
clue: È un reparto dell'ospedale
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
inflect: none
nouns: [reparto]
wordings: [Reparti ospedalieri, Reparti dell'ospedale, Reparti di un ospedale]

familiar:
  - pronto soccorso
  - pediatria
  - chirurgia
  - cardiologia
  - ortopedia
  - radiologia
  - maternità
  - oculistica
  - terapia intensiva

entries:
  - oftalmologia: {kind: altro}
  - rianimazione
  - anestesia e rianimazione
  - medicina
  - medicina interna: {kind: altro}
  - medicina generale: {kind: altro}
  - ginecologia
  - ostetricia
  - neonatologia
  - neurologia
  - neurochirurgia
  - cardiochirurgia
  - chirurgia plastica
  - chirurgia vascolare
  - oncologia
  - ematologia
  - geriatria
  - psichiatria
  - neuropsichiatria
  - dermatologia
  - urologia
  - andrologia
  - nefrologia
  - dialisi
  - pneumologia
  - gastroenterologia
  - endocrinologia
  - diabetologia
  - reumatologia
  - allergologia
  - immunologia
  - otorinolaringoiatria
  - otorino: {kind: altro}
  - odontoiatria
  - traumatologia
  - malattie infettive
  - infettivologia: {kind: altro}
  - riabilitazione
  - fisioterapia
  - fisiatria
  - lungodegenza
  - radioterapia
  - medicina nucleare
  - anatomia patologica
  - senologia
  - grandi ustionati
  - day hospital
  - laboratorio analisi
  - unità coronarica

disputed:
  - sala operatoria
  - sala parto
  - nido
  - obitorio
  - accettazione
