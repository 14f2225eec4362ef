format: 3
clue: È un lavoro che si fa di notte
coverage: partial
theme: persone
difficulty: hard
source: model-written
wordings: [Lavori notturni, Mestieri notturni, Lavori che si fanno di notte, Mestieri che si fanno di notte, Chi lavora di notte]
within: [mestiere]

familiar:
  - panettiere
  - metronotte
  - infermiere
  - medico
  - poliziotto
  - pompiere
  - dj
  - tassista
  - pescatore
  - camionista
  - guardiano
  - barista

entries:
  - fornaio
  - pasticciere
  - guardia giurata
  - vigilante
  - custode
  - portiere di notte
  - receptionist
  - carabiniere
  - soldato
  - sentinella
  - guardia medica
  - chirurgo
  - ostetrica
  - soccorritore
  - farmacista
  - badante
  - barman
  - cameriere
  - buttafuori
  - ballerino
  - musicista
  - croupier
  - netturbino
  - addetto alle pulizie
  - operaio
  - giornalista
  - casellante
  - benzinaio
  - autista
  - macchinista
  - pilota
  - hostess
  - marinaio
  - guardiano del faro
  - astronomo

disputed:
  - ladro
  - baby-sitter
