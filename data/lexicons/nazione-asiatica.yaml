format: 2
clue: È una nazione dell'Asia
coverage: complete
theme: geografia
difficulty: medium
source: model-written
nouns: [nazione, stato, paese]
tails: [place]
wordings: [Paese asiatico, Paese dell'Asia, Paese del continente asiatico, Stato asiatico, Stato dell'Asia, Stato del continente asiatico, Nazione asiatica, Nazione del continente asiatico, Stato o nazione dell'Asia]

familiar:
  - Cina: {aliases: [Repubblica Popolare Cinese]}
  - Giappone
  - India
  - Thailandia: {aliases: [Tailandia, Siam]}
  - Corea del Sud: {aliases: [Sud Corea, Corea, Repubblica di Corea, Corea Meridionale]}
  - Russia: {aliases: [Federazione Russa]}
  - Vietnam
  - Filippine: {aliases: [Isole Filippine]}
  - Pakistan: {aliases: [Pachistan]}
  - Mongolia
  - Nepal
  - Indonesia
  - Arabia Saudita: {aliases: [Arabia]}
  - Turchia: {aliases: [Türkiye]}
  - Iran: {aliases: [Persia, Repubblica Islamica dell'Iran]}
  - Iraq: {aliases: [Irak]}
  - Israele: {aliases: [Stato di Israele, Stato d'Israele]}
  - Qatar
  - Afghanistan: {aliases: [Afganistan]}
  - Bangladesh
  - Emirati Arabi Uniti: {aliases: [Emirati Arabi, Emirati]}
  - Corea del Nord: {aliases: [Nord Corea, Repubblica Popolare Democratica di Corea, Corea Settentrionale]}
  - Sri Lanka: {aliases: [Ceylon]}
  - Maldive: {aliases: [Isole Maldive]}
  - Siria
  - Libano
  - Giordania
  - Palestina: {aliases: [Stato di Palestina]}
  - Oman: {aliases: [Sultanato dell'Oman]}
  - Uzbekistan: {aliases: [Usbechistan]}
  - Kazakistan: {aliases: [Kazakhstan, Kazakstan, Kazachistan]}
  - Yemen
  - Cambogia: {aliases: [Kampuchea]}
  - Malesia: {aliases: [Malaysia, Malaisia]}
  - Singapore

entries:
  - Armenia
  - Azerbaigian: {aliases: [Azerbaijan, Azerbaidjan]}
  - Bahrein: {aliases: [Bahrain]}
  - Bhutan: {aliases: [Butan]}
  - Birmania: {aliases: [Myanmar, Burma]}
  - Brunei: {aliases: [Brunei Darussalam]}
  - Georgia
  - Kirghizistan: {aliases: [Kyrgyzstan, Kirghisia, Kirghizia, Kirghisistan, Chirghisia]}
  - Kuwait
  - Laos
  - Tagikistan: {aliases: [Tajikistan]}
  - Taiwan: {aliases: [Formosa, Repubblica di Cina]}
  - Timor Est: {aliases: [Timor Leste, Timor Orientale, Timor]}
  - Turkmenistan
  - Cipro

disputed:
  - Hong Kong
  - Macao
  - Tibet
  - Kurdistan
  - Abcasia: {aliases: [Abkhazia]}
  - Ossezia del Sud: {aliases: [Ossezia]}
  - Nagorno Karabakh: {aliases: [Artsakh]}
  - Cipro del Nord: {aliases: [Cipro Nord]}
  - Indocina
  - Catai
  - Cisgiordania
  - Unione Sovietica: {aliases: [URSS, Unione delle Repubbliche Socialiste Sovietiche, Russia Sovietica]}
  - Vietnam del Nord
  - Vietnam del Sud
  - Yemen del Nord
  - Yemen del Sud
  - Impero ottomano
  - Transgiordania

unlikely:
  - Kashmir
  - Egitto: {aliases: [Repubblica Araba d'Egitto]}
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
  - Papua Nuova Guinea: {aliases: [Papua, Nuova Guinea, Papuasia]}

wrong:
  - Australia
  - Nuova Zelanda
  - Figi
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
  - Mauritius
  - Seychelles
  - Zambia
  - Suriname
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
  - Oceania
