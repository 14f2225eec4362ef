format: 3
clue: È un pronome personale
coverage: common
theme: parole
difficulty: hard
source: model-written
inflect: none
wordings: [Pronomi personali, Pronomi personali italiani]

familiar:
  - io
  - tu
  - lui
  - lei
  - noi
  - voi
  - loro
  - egli
  - essi

entries:
  - ella
  - esso
  - essa
  - esse
  - me
  - te
  - sé
  - mi
  - ti
  - si
  - ci
  - vi
  - lo
  - la
  - li
  - le
  - gli
  - ne
  - ce
  - ve
  - se
  - glielo
  - gliene

wrong:
  - mio
  - tuo
  - suo
  - nostro
  - vostro
  - questo
  - quello
  - chi
  - che
  - qualcuno
  - nessuno
