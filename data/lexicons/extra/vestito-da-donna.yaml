format: 3
clue: È un capo di abbigliamento femminile
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Vestiti da donna, Abbigliamento femminile, Indumenti femminili, Capi da donna]
within: [cosa]

familiar:
  - gonna
  - vestito
  - reggiseno
  - camicetta
  - collant
  - minigonna
  - top
  - bikini
  - leggings
  - tailleur

entries:
  - abito
  - tubino
  - abito da sera
  - abito da sposa
  - prendisole
  - scamiciato
  - chemisier
  - longuette
  - blusa
  - twin-set
  - cardigan
  - coprispalle
  - bolero
  - scialle
  - stola
  - foulard
  - pelliccia
  - mantella
  - body
  - corsetto
  - bustino
  - sottoveste
  - camicia da notte
  - vestaglia
  - baby-doll
  - mutandine
  - perizoma
  - culotte
  - calze
  - autoreggenti
  - giarrettiera
  - pareo
  - caftano
  - tutù
  - sari
  - kimono
  - velo
  - burqa
  - pantaloni
  - jeans: {kind: indumento}
  - shorts
  - maglietta
  - maglione
  - giacca
  - cappotto
  - décolleté: {kind: indumento}
  - ballerine
  - vestitino
  - sottana
  - sottogonna
  - gonna pantalone
  - tuta
  - salopette
  - tunica
  - casacca
  - camicia
  - canotta
  - crop top
  - corpetto
  - scaldacuore
  - golfino
  - pullover
  - dolcevita
  - felpa
  - gilet
  - blazer
  - trench
  - piumino
  - poncho
  - fuseaux
  - pantacollant
  - jeggings
  - hot pants
  - pinocchietto
  - costume
  - copricostume
  - tanga
  - slip
  - reggicalze
  - guêpière
  - guaina
  - négligé
  - lingerie
  - gambaletti
  - pigiama
  - prémaman
  - hijab
  - chador
  - niqab
  - dirndl
