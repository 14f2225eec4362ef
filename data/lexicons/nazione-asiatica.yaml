format: 3
clue: È una nazione dell'Asia
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [nazione, stato, paese]
tails: [place]
wordings: [Paese asiatico, Paese dell'Asia, Paese del continente asiatico, Stato asiatico, Stato dell'Asia, Stato del continente asiatico, Nazione asiatica, Nazione del continente asiatico, Stato o nazione dell'Asia]

familiar:
  - Cina
  - Giappone
  - India
  - Thailandia
  - Corea del Sud
  - Russia
  - Vietnam
  - Filippine: {kind: nazione}
  - Pakistan
  - Mongolia
  - Nepal
  - Indonesia
  - Arabia Saudita
  - Turchia
  - Iran
  - Iraq
  - Israele: {kind: nazione}
  - Qatar
  - Afghanistan
  - Bangladesh
  - Emirati Arabi Uniti: {kind: nazione}
  - Corea del Nord: {kind: nazione}
  - Sri Lanka: {kind: isola}
  - Maldive: {kind: nazione}
  - Siria
  - Libano
  - Giordania
  - Palestina: {kind: nazione}
  - Oman
  - Uzbekistan
  - Kazakistan
  - Yemen
  - Cambogia
  - Malesia
  - Singapore

entries:
  - Armenia
  - Azerbaigian
  - Bahrein: {kind: isola}
  - Bhutan
  - Birmania
  - Brunei: {kind: nazione}
  - Georgia
  - Kirghizistan: {kind: nazione}
  - Kuwait
  - Laos
  - Tagikistan: {kind: nazione}
  - Taiwan: {kind: nazione}
  - Timor Est: {kind: nazione}
  - Turkmenistan
  - Cipro

disputed:
  - Hong Kong
  - Macao: {kind: citta}
  - Tibet
  - Kurdistan
  - Abcasia
  - Ossezia del Sud
  - Nagorno Karabakh
  - Cipro del Nord
  - Indocina
  - Catai
  - Cisgiordania
  - Unione Sovietica
  - Vietnam del Nord
  - Vietnam del Sud
  - Yemen del Nord
  - Yemen del Sud
  - Impero ottomano
  - Transgiordania

unlikely:
  - Kashmir
  - Egitto
  - Manciukuò
  - Sikkim
  - Annam
  - Tonchino
  - Cocincina
  - Cipango
  - Fenicia
  - Assiria
  - Babilonia
  - Striscia di Gaza
  - Rojava
  - Pakistan Orientale
  - Papua Nuova Guinea
  - Nuova Guinea

wrong:
  - Australia
  - Nuova Zelanda
  - Figi: {kind: nazione}
  - Hawaii
  - Haiti
  - Honduras
  - Ucraina
  - Bielorussia
  - Estonia
  - Grecia
  - Libia
  - Marocco
  - Tunisia
  - Etiopia
  - Eritrea
  - Somalia
  - Madagascar
  - Mauritius: {kind: nazione}
  - Seychelles: {kind: nazione}
  - Zambia
  - Suriname: {kind: nazione}
  - Dubai
  - Abu Dhabi
  - Bali
  - Tokyo
  - Pechino
  - Shanghai
  - Bangkok
  - Seul
  - Siberia
  - Himalaya
  - Borneo
  - Giava
  - Sumatra
  - Medio Oriente
  - Oceania: {kind: altro}
