format: 3
clue: È una marca di benzina
coverage: common
theme: luoghi
difficulty: hard
source: model-written
wordings: [Distributori di benzina, Compagnie petrolifere, Marche di carburante, Marchi di benzinai]

familiar:
  - Eni: {kind: marca}
  - Agip
  - Esso
  - Q8
  - IP
  - Shell
  - Tamoil

entries:
  - Total
  - TotalEnergies
  - Erg
  - TotalErg
  - Api: {kind: marca}
  - Repsol
  - BP
  - Enilive
  - Mobil
  - Exxon
  - ExxonMobil
  - Texaco
  - Chevron
  - Gulf
  - Fina
  - Elf
  - Lukoil
  - Gazprom
  - Petronas: {kind: marca}
  - Aramco
  - Petrobras
  - Avia
  - OMV
  - Cepsa
  - Beyfin
  - Keropetrol
  - Retitalia
  - Vega
  - Costantin
  - Ego
  - Enercoop
  - Saras
  - Aral: {kind: altro}

disputed:
  - Conad
  - Coop
  - Castrol
