format: 3
clue: È una scuola superiore
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Scuole superiori, Indirizzi delle scuole superiori, Tipi di scuola superiore, Scuole secondarie di secondo grado]

familiar:
  - liceo classico: {aliases: [classico], kind: altro}
  - liceo scientifico: {aliases: [scientifico], kind: altro}
  - liceo linguistico: {aliases: [linguistico], kind: altro}
  - liceo artistico: {aliases: [artistico], kind: altro}
  - istituto tecnico: {aliases: [tecnico], kind: altro}
  - alberghiero: {aliases: [istituto alberghiero], kind: edificio}
  - ragioneria: {kind: altro}
  - istituto professionale: {aliases: [professionale], kind: altro}

entries:
  - liceo: {kind: edificio}
  - liceo musicale: {aliases: [musicale], kind: altro}
  - liceo coreutico: {aliases: [coreutico]}
  - liceo sportivo: {aliases: [sportivo], kind: altro}
  - scienze umane: {aliases: [liceo delle scienze umane], kind: altro}
  - scienze applicate: {kind: altro}
  - economico sociale
  - liceo europeo
  - liceo del made in Italy
  - magistrali: {aliases: [istituto magistrale], kind: altro}
  - psicopedagogico: {aliases: [pedagogico]}
  - ginnasio: {kind: edificio}
  - geometri: {aliases: [geometra], kind: altro}
  - agrario: {aliases: [agraria, istituto agrario], kind: altro}
  - nautico: {aliases: [istituto nautico], kind: altro}
  - aeronautico: {kind: altro}
  - industriale: {aliases: [istituto tecnico industriale], kind: altro}
  - ITIS: {aliases: [ITI], kind: altro}
  - IPSIA
  - ITC
  - commerciale: {kind: altro}
  - turistico: {aliases: [turismo], kind: altro}
  - informatico: {aliases: [informatica], kind: altro}
  - elettronica: {kind: altro}
  - elettrotecnica: {kind: altro}
  - meccanica: {aliases: [meccatronica], kind: altro}
  - chimico: {kind: altro}
  - grafico: {aliases: [grafica], kind: altro}
  - moda: {kind: altro}
  - odontotecnico: {kind: altro}
  - ottico: {kind: altro}
  - socio-sanitario
  - istituto d'arte
  - amministrazione finanza e marketing
  - scuola militare

disputed:
  - conservatorio
