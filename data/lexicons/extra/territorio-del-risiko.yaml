format: 3
clue: È un territorio del Risiko
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Stati del Risiko, Paesi del Risiko]

familiar:
  - Kamchatka
  - Jacuzia
  - Alaska
  - Cita
  - Siam: {kind: altro}
  - Madagascar
  - Groenlandia
  - Cina: {kind: altro}
  - Brasile

entries:
  - Alberta
  - America Centrale
  - Ontario: {kind: altro}
  - Quebec
  - Stati Uniti Occidentali
  - Stati Uniti Orientali
  - Territori del Nord Ovest
  - Argentina
  - Perù
  - Venezuela
  - Islanda
  - Scandinavia
  - Gran Bretagna
  - Europa Settentrionale
  - Europa Occidentale
  - Europa Meridionale
  - Ucraina
  - Africa del Nord
  - Egitto: {kind: altro}
  - Congo
  - Africa Orientale
  - Africa del Sud: {kind: altro}
  - Urali: {kind: altro}
  - Siberia
  - Giappone
  - Mongolia
  - Afghanistan: {kind: altro}
  - Medio Oriente
  - India
  - Indonesia
  - Nuova Guinea
  - Australia Orientale
  - Australia Occidentale
