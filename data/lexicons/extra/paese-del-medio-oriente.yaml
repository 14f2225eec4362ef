format: 3
clue: È uno stato del Medio Oriente
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati del Medio Oriente, Paesi mediorientali, Nazioni del Medio Oriente]
within: [nazione]

familiar:
  - Arabia Saudita: {kind: nazione}
  - Iran: {kind: nazione}
  - Iraq: {kind: nazione}
  - Israele: {kind: nazione}
  - Siria: {kind: nazione}
  - Libano: {kind: nazione}
  - Giordania: {kind: nazione}
  - Emirati Arabi Uniti: {kind: nazione}
  - Qatar: {kind: nazione}
  - Egitto: {kind: nazione}
  - Turchia: {kind: nazione}

entries:
  - Palestina: {kind: nazione}
  - Kuwait: {kind: nazione}
  - Bahrein: {kind: nazione}
  - Oman: {kind: nazione}
  - Yemen: {kind: nazione}
  - Cipro: {kind: nazione}

disputed:
  - Afghanistan: {kind: nazione}
  - Pakistan: {kind: nazione}
  - Libia: {kind: nazione}
  - Armenia: {kind: nazione}
  - Azerbaigian: {kind: nazione}
  - Georgia: {kind: nazione}
