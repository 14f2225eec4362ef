format: 3
clue: È una nazione con il rosso nella bandiera
coverage: partial
theme: geografia
difficulty: hard
source: model-written
wordings: [Nazioni con il rosso nella bandiera, Paesi con il rosso nella bandiera, Stati con il rosso nella bandiera, Bandiere con il rosso]
within: [nazione]

familiar:
  - Italia
  - Francia
  - Spagna
  - Germania
  - Cina
  - Giappone
  - Stati Uniti
  - Canada
  - Svizzera
  - Regno Unito
  - Portogallo
  - Turchia

entries:
  - Albania
  - Andorra
  - Armenia
  - Austria
  - Azerbaigian
  - Belgio
  - Bielorussia
  - Bulgaria
  - Croazia
  - Danimarca
  - Galles
  - Georgia
  - Inghilterra
  - Islanda
  - Lettonia
  - Liechtenstein
  - Lituania
  - Lussemburgo
  - Macedonia del Nord
  - Malta
  - Moldavia
  - Monaco
  - Montenegro
  - Norvegia
  - Paesi Bassi
  - Polonia
  - Repubblica Ceca
  - Romania
  - Russia
  - Serbia
  - Slovacchia
  - Slovenia
  - Ungheria
  - Algeria
  - Angola
  - Camerun
  - Ciad
  - Congo
  - Egitto
  - Eritrea
  - Etiopia
  - Ghana
  - Kenya
  - Liberia
  - Libia
  - Madagascar
  - Mali
  - Marocco
  - Mauritius
  - Mozambico
  - Namibia
  - Senegal
  - Sudafrica
  - Sudan
  - Togo
  - Tunisia
  - Uganda
  - Zambia
  - Zimbabwe
  - Bangladesh
  - Cambogia
  - Corea del Nord
  - Corea del Sud
  - Emirati Arabi Uniti
  - Filippine
  - Giordania
  - Indonesia
  - Iran
  - Iraq
  - Kuwait
  - Laos
  - Libano
  - Maldive
  - Malesia
  - Mongolia
  - Myanmar
  - Nepal
  - Oman
  - Palestina
  - Singapore
  - Siria
  - Taiwan
  - Thailandia
  - Uzbekistan
  - Vietnam
  - Yemen
  - Bolivia
  - Cile
  - Colombia
  - Costa Rica
  - Cuba
  - Ecuador
  - Haiti
  - Messico
  - Panama
  - Paraguay
  - Perù
  - Repubblica Dominicana
  - Venezuela
  - Australia
  - Nuova Zelanda

disputed:
  - Qatar

wrong:
  - Argentina
  - Brasile
  - Grecia
  - Svezia
  - Finlandia
  - Irlanda
  - Ucraina
  - Israele
  - India
  - Nigeria
  - Giamaica
