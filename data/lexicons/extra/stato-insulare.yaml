format: 3
clue: È uno stato insulare
coverage: common
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati insulari, Nazioni insulari, Paesi insulari, Stati che sono isole]
within: [nazione]

familiar:
  - Giappone
  - Islanda
  - Irlanda: {kind: nazione}
  - Malta
  - Cuba
  - Madagascar
  - Cipro
  - Regno Unito
  - Nuova Zelanda
  - Maldive: {kind: nazione}

entries:
  - Gran Bretagna: {kind: altro}
  - Indonesia
  - Filippine: {kind: nazione}
  - Sri Lanka: {kind: nazione}
  - Singapore
  - Taiwan: {kind: nazione}
  - Bahrein: {kind: nazione}
  - Brunei: {kind: nazione}
  - Timor Est: {kind: nazione}
  - Papua Nuova Guinea: {kind: nazione}
  - Figi: {kind: nazione}
  - Samoa: {kind: nazione}
  - Tonga: {kind: nazione}
  - Tuvalu
  - Vanuatu: {kind: nazione}
  - Nauru
  - Kiribati
  - Palau
  - Micronesia: {kind: nazione}
  - Isole Marshall
  - Isole Salomone: {kind: nazione}
  - Seychelles: {kind: nazione}
  - Mauritius: {kind: nazione}
  - Comore: {kind: nazione}
  - Capo Verde: {kind: nazione}
  - São Tomé e Príncipe: {kind: nazione}
  - Giamaica: {kind: nazione}
  - Haiti
  - Repubblica Dominicana
  - Santo Domingo: {kind: altro}
  - Bahamas: {kind: nazione}
  - Barbados
  - Dominica
  - Grenada
  - Saint Lucia
  - Trinidad e Tobago: {kind: nazione}
  - Antigua e Barbuda: {kind: nazione}
  - Saint Kitts e Nevis: {kind: nazione}
  - Saint Vincent e Grenadine

disputed:
  - Australia
  - Inghilterra
  - Scozia
  - Galles
  - Groenlandia
  - Porto Rico: {kind: nazione}
  - Isole Cook
  - Isole Faroe
  - Aruba
  - Curaçao
  - Bermuda
