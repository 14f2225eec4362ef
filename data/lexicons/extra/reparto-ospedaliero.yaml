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
  - oculistica: {aliases: [oftalmologia]}
  - terapia intensiva

entries:
  - rianimazione: {aliases: [anestesia e rianimazione]}
  - medicina: {aliases: [medicina interna, medicina generale]}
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
  - otorinolaringoiatria: {aliases: [otorino]}
  - odontoiatria
  - traumatologia
  - malattie infettive: {aliases: [infettivologia]}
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
