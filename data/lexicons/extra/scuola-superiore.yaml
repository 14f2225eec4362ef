format: 3
clue: È una scuola superiore
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Scuole superiori, Indirizzi delle scuole superiori, Tipi di scuola superiore, Scuole secondarie di secondo grado]

familiar:
  - liceo classico: {kind: altro}
  - liceo scientifico: {kind: altro}
  - liceo linguistico: {kind: altro}
  - liceo artistico: {kind: altro}
  - istituto tecnico: {kind: altro}
  - alberghiero: {kind: edificio}
  - ragioneria: {kind: altro}
  - istituto professionale: {kind: altro}

entries:
  - classico: {kind: altro}
  - scientifico: {kind: altro}
  - linguistico: {kind: altro}
  - artistico: {kind: altro}
  - tecnico: {kind: altro}
  - istituto alberghiero
  - professionale: {kind: altro}
  - liceo: {kind: edificio}
  - liceo musicale: {kind: altro}
  - musicale: {kind: altro}
  - liceo coreutico
  - liceo sportivo: {kind: altro}
  - sportivo: {kind: altro}
  - scienze umane: {kind: altro}
  - liceo delle scienze umane
  - scienze applicate: {kind: altro}
  - economico sociale
  - liceo europeo
  - liceo del made in Italy
  - magistrali: {kind: altro}
  - istituto magistrale
  - psicopedagogico
  - ginnasio: {kind: edificio}
  - geometri: {kind: altro}
  - geometra: {kind: altro}
  - agrario: {kind: altro}
  - agraria: {kind: altro}
  - istituto agrario
  - nautico: {kind: altro}
  - istituto nautico
  - aeronautico: {kind: altro}
  - industriale: {kind: altro}
  - istituto tecnico industriale
  - ITIS: {kind: altro}
  - ITI: {kind: altro}
  - IPSIA
  - ITC
  - commerciale: {kind: altro}
  - turistico: {kind: altro}
  - turismo: {kind: altro}
  - informatico: {kind: altro}
  - informatica: {kind: altro}
  - elettronica: {kind: altro}
  - elettrotecnica: {kind: altro}
  - meccanica: {kind: altro}
  - meccatronica: {kind: altro}
  - chimico: {kind: altro}
  - grafico: {kind: altro}
  - grafica: {kind: altro}
  - moda: {kind: altro}
  - odontotecnico: {kind: altro}
  - ottico: {kind: altro}
  - socio-sanitario
  - istituto d'arte
  - amministrazione finanza e marketing
  - scuola militare

disputed:
  - conservatorio
