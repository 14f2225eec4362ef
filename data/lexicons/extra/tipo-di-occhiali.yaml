format: 3
clue: È un tipo di occhiali
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Occhiali, Modelli di occhiali]
within: [cosa]

familiar:
  - da sole
  - da vista
  - da lettura
  - occhialini
  - da sci
  - "3D"

entries:
  - da nuoto
  - da moto
  - da saldatore
  - protettivi
  - da riposo
  - bifocali
  - progressivi
  - fotocromatici
  - polarizzati
  - a specchio
  - a goccia
  - da aviatore
  - a mascherina
  - a farfalla
  - tondi
  - monocolo
  - pince-nez
  - lorgnette
  - visore
  - da miope
  - da presbite
  - graduati
  - da sub
  - da ciclismo
  - da lavoro
  - sportivi
  - da computer
  - a gatto
  - a giorno
  - rettangolari
  - quadrati
  - ovali
  - avvolgenti
  - Wayfarer
