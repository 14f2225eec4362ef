format: 3
clue: È un'ex repubblica sovietica
coverage: complete
theme: geografia
difficulty: hard
source: model-written
wordings: [Stati dell'ex URSS, Paesi dell'ex Unione Sovietica, Repubbliche dell'Unione Sovietica]
within: [nazione]

familiar:
  - Russia
  - Ucraina
  - Bielorussia
  - Estonia
  - Lettonia
  - Lituania
  - Georgia
  - Kazakistan

entries:
  - Moldavia
  - Armenia
  - Azerbaigian
  - Uzbekistan
  - Turkmenistan
  - Tagikistan: {kind: nazione}
  - Kirghizistan: {kind: nazione}
