format: 3
clue: È una serie TV ambientata in ospedale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Serie TV ambientate in ospedale, Serie TV sui medici, Serie mediche, Medical drama, Serie TV ospedaliere]
within: [serie-tv]

familiar:
  - Grey's Anatomy
  - Dr. House
  - E.R.
  - Scrubs
  - Doc: {kind: titolo}
  - The Good Doctor
  - Braccialetti rossi

entries:
  - Doc - Nelle tue mani: {kind: altro}
  - New Amsterdam
  - Chicago Med
  - The Resident
  - General Hospital
  - Private Practice
  - The Pitt
  - Nurse Jackie
  - The Knick
  - Code Black
  - The Night Shift
  - Chicago Hope
  - Saving Hope
  - Transplant
  - M.A.S.H.
  - Il dottor Kildare
  - A cuore aperto
  - La clinica della Foresta Nera
  - Cuori
  - Incantesimo
  - Medicina generale
  - Terapia d'urgenza
  - La dottoressa Giò
  - Lea - Un nuovo giorno
  - Lea: {kind: altro}
  - La linea verticale
  - Respira
  - The Kingdom

disputed:
  - Un medico in famiglia
  - Nip/Tuck
  - L'allieva
