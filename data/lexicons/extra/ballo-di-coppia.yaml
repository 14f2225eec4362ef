format: 3
clue: È un ballo di coppia
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Balli di coppia, Danze di coppia, Balli che si fanno in due, Si balla in coppia]
within: [ballo]

familiar:
  - valzer: {kind: ballo}
  - tango
  - salsa
  - bachata
  - mazurca
  - polka: {kind: ballo}
  - rumba
  - cha cha cha: {kind: ballo}
  - rock and roll: {kind: ballo}
  - lento

entries:
  - merengue
  - mambo
  - samba
  - liscio
  - foxtrot
  - quickstep
  - slow fox
  - valzer viennese
  - valzer inglese
  - tango argentino
  - milonga
  - paso doble
  - jive
  - boogie-woogie
  - swing
  - lindy hop
  - charleston
  - kizomba
  - lambada
  - zouk
  - forró
  - beguine
  - bolero
  - cumbia
  - minuetto
  - passo a due
  - tarantella
  - pizzica
  - two step
  - hustle
  - balboa
  - west coast swing

disputed:
  - twist
  - flamenco
  - quadriglia
  - reggaeton
