format: 3
clue: È una nazione dell'Oceania
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati dell'Oceania, Paesi dell'Oceania]

familiar:
  - Australia
  - Nuova Zelanda
  - Figi: {kind: nazione}
  - Papua Nuova Guinea
  - Samoa: {kind: nazione}
  - Tonga: {kind: nazione}

entries:
  - Nuova Guinea
  - Vanuatu: {kind: nazione}
  - Isole Salomone: {kind: nazione}
  - Kiribati
  - Tuvalu
  - Nauru
  - Palau
  - Micronesia: {kind: nazione}
  - Isole Marshall

disputed:
  - Isole Cook
  - Niue
  - Nuova Caledonia
  - Polinesia francese
  - Polinesia
  - Tahiti
  - Guam
  - Timor Est: {kind: nazione}
  - Indonesia
