format: 3
clue: È una nazione dell'Africa
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [nazione, stato, paese]
tails: [place]
wordings: [Paese africano, Paese dell'Africa, Paese del continente africano, Stato africano, Stato dell'Africa, Stato del continente africano, Nazione africana, Nazione del continente africano, Stato o nazione dell'Africa, Repubblica africana]

familiar:
  - Egitto
  - Marocco
  - Tunisia
  - Kenya: {kind: nazione}
  - Madagascar
  - Sudafrica
  - Senegal
  - Nigeria
  - Algeria
  - Libia
  - Etiopia
  - Ghana
  - Camerun
  - Congo
  - Costa d'Avorio: {kind: nazione}
  - Somalia
  - Tanzania
  - Uganda
  - Zambia
  - Zimbabwe
  - Eritrea
  - Angola
  - Mali
  - Niger
  - Sudan
  - Ruanda
  - Burkina Faso
  - Mozambico
  - Namibia
  - Togo
  - Guinea: {kind: nazione}
  - Ciad: {kind: nazione}
  - Botswana
  - Capo Verde: {kind: nazione}
  - Gambia

entries:
  - Benin
  - Burundi
  - Comore: {kind: nazione}
  - Eswatini: {kind: nazione}
  - Gabon
  - Gibuti
  - Djibouti
  - Guinea-Bissau
  - Guinea Equatoriale
  - Lesotho
  - Liberia
  - Malawi
  - Mauritania
  - Mauritius: {kind: nazione}
  - Repubblica Centrafricana: {kind: nazione}
  - Repubblica del Congo
  - Repubblica Democratica del Congo: {kind: nazione}
  - São Tomé e Príncipe: {kind: nazione}
  - Seychelles: {kind: nazione}
  - Sierra Leone
  - Sudan del Sud: {kind: nazione}
  - Rhodesia

hidden:
  - Zaire

disputed:
  - Sahara Occidentale
  - Somaliland
  - Riunione
  - Zanzibar
  - Biafra
  - Rhodesia del Nord
  - Rhodesia del Sud
  - Tanganica
  - Congo Belga
  - Costa d'Oro
  - Basutoland
  - Bechuanaland
  - Nyasaland

unlikely:
  - Puntland
  - Mayotte
  - Katanga
  - Transvaal
  - Numidia
  - Nubia
  - Sant'Elena
  - Repubblica Araba Unita
  - Africa del Sud-Ovest
  - Zululand

wrong:
  - Arabia Saudita
  - Yemen
  - Oman
  - Qatar
  - Iran
  - Iraq
  - Israele: {kind: nazione}
  - Giordania
  - Libano
  - Siria
  - Emirati Arabi Uniti: {kind: nazione}
  - India
  - Pakistan
  - Maldive: {kind: nazione}
  - Haiti
  - Honduras
  - Giamaica: {kind: nazione}
  - Guyana
  - Suriname: {kind: nazione}
  - Papua Nuova Guinea
  - Nuova Guinea
  - Tonga: {kind: nazione}
  - Malta
  - Brasile
  - Sahara
  - Il Cairo
  - Nairobi
  - Dakar
  - Tunisi
  - Marrakech
  - Città del Capo
  - Canarie
  - Kilimangiaro
  - Nilo
  - Nordafrica
