format: 3
clue: È un capo di biancheria intima
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Biancheria intima, Indumenti intimi, Capi di intimo, Abbigliamento intimo, Intimo]
within: [cosa]

familiar:
  - mutande
  - reggiseno
  - canottiera
  - calzini
  - slip
  - boxer
  - calze
  - collant
  - body

entries:
  - mutandine
  - perizoma
  - tanga
  - brasiliana
  - culotte
  - mutandoni
  - sottoveste
  - sottana
  - sottogonna
  - maglia della salute
  - maglietta
  - top
  - bustino
  - corsetto
  - corpetto
  - guêpière
  - guaina
  - panciera
  - reggicalze
  - giarrettiera
  - autoreggenti
  - gambaletti
  - fantasmini
  - calzettoni
  - calzamaglia
  - push-up
  - balconcino
  - bralette
  - brassière
  - sospensorio
  - baby-doll
  - négligé
  - lingerie

disputed:
  - pigiama
  - camicia da notte
  - vestaglia
  - fascia
  - leggings
  - bikini
  - costume
  - maglia termica
  - pannolino
