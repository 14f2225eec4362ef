format: 3
clue: È un paese con la guida a sinistra
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Paesi con guida a sinistra, Paesi in cui si guida a sinistra, Nazioni dove si guida a sinistra]
within: [nazione]

familiar:
  - Regno Unito
  - Inghilterra: {kind: nazione}
  - Irlanda: {kind: nazione}
  - Australia: {kind: nazione}
  - Giappone: {kind: nazione}
  - India: {kind: nazione}
  - Malta: {kind: nazione}
  - Sudafrica: {kind: nazione}
  - Nuova Zelanda: {kind: nazione}

entries:
  - Scozia: {kind: nazione}
  - Galles: {kind: nazione}
  - Irlanda del Nord: {kind: nazione}
  - Cipro: {kind: nazione}
  - Thailandia: {kind: nazione}
  - Indonesia: {kind: nazione}
  - Malesia: {kind: nazione}
  - Singapore: {kind: nazione}
  - Brunei: {kind: nazione}
  - Timor Est: {kind: nazione}
  - Pakistan: {kind: nazione}
  - Bangladesh: {kind: nazione}
  - Sri Lanka: {kind: nazione}
  - Nepal: {kind: nazione}
  - Bhutan: {kind: nazione}
  - Maldive: {kind: nazione}
  - Hong Kong: {kind: altro}
  - Macao: {kind: altro}
  - Kenya: {kind: nazione}
  - Tanzania: {kind: nazione}
  - Uganda: {kind: nazione}
  - Mozambico: {kind: nazione}
  - Malawi: {kind: nazione}
  - Zambia: {kind: nazione}
  - Zimbabwe: {kind: nazione}
  - Botswana: {kind: nazione}
  - Namibia: {kind: nazione}
  - Lesotho: {kind: nazione}
  - Eswatini: {kind: nazione}
  - Mauritius: {kind: nazione}
  - Seychelles: {kind: nazione}
  - Giamaica: {kind: nazione}
  - Bahamas: {kind: nazione}
  - Barbados: {kind: nazione}
  - Trinidad e Tobago: {kind: nazione}
  - Antigua e Barbuda: {kind: nazione}
  - Dominica: {kind: nazione}
  - Grenada: {kind: nazione}
  - Santa Lucia: {kind: nazione}
  - Saint Kitts e Nevis: {kind: nazione}
  - Saint Vincent e Grenadine
  - Guyana: {kind: nazione}
  - Suriname: {kind: nazione}
  - Figi: {kind: nazione}
  - Papua Nuova Guinea: {kind: nazione}
  - Samoa: {kind: nazione}
  - Tonga: {kind: nazione}
  - Isole Salomone: {kind: nazione}
  - Kiribati: {kind: nazione}
  - Nauru: {kind: nazione}
  - Tuvalu: {kind: nazione}
