format: 3
clue: È una lingua parlata in Europa
coverage: partial
theme: parole
difficulty: hard
source: model-written
wordings: [Lingue parlate in Europa, Lingue europee, Lingue d'Europa]
within: [lingua]

familiar:
  - italiano
  - inglese
  - francese
  - tedesco
  - spagnolo: {kind: lingua}
  - portoghese
  - greco
  - russo
  - polacco
  - olandese: {kind: lingua}

entries:
  - rumeno: {kind: lingua}
  - ungherese: {kind: lingua}
  - ceco
  - slovacco
  - sloveno
  - croato
  - serbo
  - serbo-croato
  - bosniaco
  - montenegrino
  - macedone
  - albanese
  - bulgaro
  - ucraino
  - bielorusso
  - moldavo
  - lituano
  - lettone
  - estone
  - finlandese: {kind: lingua}
  - svedese
  - norvegese
  - danese
  - islandese
  - faroese: {kind: lingua}
  - irlandese
  - gaelico
  - scozzese: {kind: lingua}
  - gallese
  - bretone
  - basco: {kind: lingua}
  - catalano
  - galiziano: {kind: lingua}
  - occitano
  - provenzale
  - corso
  - sardo
  - friulano
  - ladino
  - romancio
  - fiammingo
  - frisone
  - lussemburghese
  - maltese
  - turco
  - sami: {kind: lingua}
  - romaní
  - yiddish

disputed:
  - latino
  - georgiano
  - armeno
  - azero: {kind: lingua}
  - arabo
  - esperanto
  - napoletano
  - siciliano
