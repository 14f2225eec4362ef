format: 3
clue: È una lingua straniera
coverage: partial
theme: parole
difficulty: hard
source: model-written
tails: []
wordings: [Lingua estera, Idioma straniero]
within: [lingua]

familiar:
  - inglese
  - francese
  - spagnolo: {kind: lingua}
  - tedesco: {kind: lingua}
  - cinese
  - russo: {kind: lingua}
  - giapponese
  - arabo: {kind: lingua}
  - portoghese
  - greco: {kind: lingua}
  - olandese: {kind: lingua}
  - polacco: {kind: lingua}
  - rumeno: {kind: lingua}

entries:
  - albanese
  - svedese
  - norvegese
  - danese
  - finlandese: {kind: lingua}
  - islandese
  - irlandese
  - gallese
  - gaelico
  - basco: {kind: lingua}
  - catalano: {kind: lingua}
  - galiziano: {kind: lingua}
  - fiammingo
  - lussemburghese
  - maltese
  - ceco: {kind: lingua}
  - slovacco: {kind: lingua}
  - sloveno: {kind: lingua}
  - croato: {kind: lingua}
  - serbo: {kind: lingua}
  - bosniaco
  - macedone
  - montenegrino
  - bulgaro: {kind: lingua}
  - ungherese: {kind: lingua}
  - ucraino: {kind: lingua}
  - bielorusso
  - lituano: {kind: lingua}
  - lettone
  - estone
  - turco: {kind: lingua}
  - armeno: {kind: lingua}
  - georgiano
  - azero: {kind: lingua}
  - kazako: {kind: lingua}
  - uzbeko: {kind: lingua}
  - curdo: {kind: lingua}
  - persiano: {kind: lingua}
  - ebraico
  - yiddish
  - pashtu
  - urdu
  - hindi
  - bengalese: {kind: lingua}
  - punjabi
  - tamil
  - singalese: {kind: lingua}
  - nepalese: {kind: lingua}
  - tibetano
  - mongolo
  - mandarino: {kind: lingua}
  - cantonese
  - coreano: {kind: lingua}
  - vietnamita
  - thailandese: {kind: lingua}
  - birmano
  - khmer: {kind: lingua}
  - lao
  - malese
  - indonesiano: {kind: lingua}
  - filippino
  - tagalog
  - swahili: {kind: lingua}
  - amarico
  - somalo
  - tigrino
  - berbero: {kind: lingua}
  - wolof
  - yoruba
  - hausa
  - zulu
  - afrikaans
  - malgascio
  - quechua
  - guaraní
  - maori
  - hawaiano

disputed:
  - latino: {kind: lingua}
  - greco antico
  - esperanto
  - sanscrito
  - aramaico
  - americano: {kind: lingua}
  - brasiliano: {kind: lingua}
  - indiano
  - moldavo
  - scozzese: {kind: lingua}

wrong:
  - italiano: {kind: lingua}
  - napoletano: {kind: lingua}
  - siciliano: {kind: lingua}
  - romanesco: {kind: lingua}
  - milanese: {kind: lingua}
