format: 2
clue: È una parola palindroma
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Palindromi, Parole che si leggono uguali al contrario]

familiar:
  - Anna
  - otto
  - osso
  - oro
  - ala
  - radar
  - ingegni
  - kayak

entries:
  - Ada
  - afa
  - ara
  - ama
  - aia
  - alla
  - atta
  - ebbe
  - effe
  - elle
  - emme
  - enne
  - erre
  - esse
  - ere
  - eme
  - ivi
  - idi
  - inni
  - non
  - odo
  - oso
  - ossesso
  - onorarono
  - ottetto
  - anilina
  - aveva
  - avallava
  - esose
  - pop
  - gag
  - bob
  - tot
  - SOS
