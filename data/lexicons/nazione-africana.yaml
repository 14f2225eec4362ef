format: 2
clue: È una nazione dell'Africa
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [nazione, stato, paese]
tails: [place]
wordings: [Paese africano, Paese dell'Africa, Paese del continente africano, Stato africano, Stato dell'Africa, Stato del continente africano, Nazione africana, Nazione del continente africano, Stato o nazione dell'Africa, Repubblica africana]

familiar:
  - Egitto: {aliases: [Repubblica Araba d'Egitto]}
  - Marocco
  - Tunisia
  - Kenya: {aliases: [Kenia]}
  - Madagascar
  - Sudafrica: {aliases: [Repubblica Sudafricana, Africa del Sud, Repubblica del Sudafrica]}
  - Senegal
  - Nigeria
  - Algeria
  - Libia
  - Etiopia: {aliases: [Abissinia]}
  - Ghana
  - Camerun: {aliases: [Cameroon, Cameroun]}
  - Congo
  - Costa d'Avorio: {aliases: [Côte d'Ivoire]}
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
  - Ruanda: {aliases: [Rwanda]}
  - Burkina Faso: {aliases: [Burkina, Alto Volta]}
  - Mozambico
  - Namibia
  - Togo
  - Guinea: {aliases: [Guinea Conakry]}
  - Ciad: {aliases: [Chad, Tchad]}
  - Botswana
  - Capo Verde: {aliases: [Cabo Verde, Isole di Capo Verde]}
  - Gambia

entries:
  - Benin: {aliases: [Dahomey]}
  - Burundi
  - Comore: {aliases: [Isole Comore]}
  - Eswatini: {aliases: [Swaziland, Swazilandia]}
  - Gabon
  - Gibuti: {aliases: [Djibouti]}
  - Guinea-Bissau
  - Guinea Equatoriale
  - Lesotho
  - Liberia
  - Malawi
  - Mauritania
  - Mauritius: {aliases: [Maurizio, Isole Mauritius]}
  - Repubblica Centrafricana: {aliases: [Centrafrica, Centroafrica, Repubblica Centroafricana]}
  - Repubblica del Congo: {aliases: [Congo-Brazzaville]}
  - Repubblica Democratica del Congo: {aliases: [Congo-Kinshasa, RDC, Congo Democratico]}
  - São Tomé e Príncipe: {aliases: [São Tomé]}
  - Seychelles: {aliases: [Seicelle, Isole Seychelles]}
  - Sierra Leone
  - Sudan del Sud: {aliases: [Sud Sudan, Sudan Meridionale]}
  - Rhodesia: {aliases: [Rodesia]}

hidden:
  - Zaire

disputed:
  - Sahara Occidentale: {aliases: [Repubblica Araba Saharawi Democratica]}
  - Somaliland
  - Riunione: {aliases: [Réunion]}
  - Zanzibar
  - Biafra
  - Rhodesia del Nord
  - Rhodesia del Sud
  - Tanganica: {aliases: [Tanganika]}
  - Congo Belga
  - Costa d'Oro
  - Basutoland
  - Bechuanaland
  - Nyasaland: {aliases: [Niassaland]}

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
  - Israele
  - Giordania
  - Libano
  - Siria
  - Emirati Arabi Uniti
  - India
  - Pakistan
  - Maldive
  - Haiti
  - Honduras
  - Giamaica
  - Guyana
  - Suriname
  - Papua Nuova Guinea
  - Nuova Guinea
  - Tonga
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
