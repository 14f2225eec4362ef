format: 3
clue: È un operatore telefonico
coverage: common
theme: oggetti
difficulty: hard
source: model-written
wordings: [Compagnie telefoniche, Gestori telefonici, Operatori di telefonia mobile, Gestori di telefonia]

familiar:
  - TIM: {kind: marca}
  - Vodafone
  - Wind
  - Tre
  - Iliad
  - Fastweb

entries:
  - H3G
  - Telecom
  - Telecom Italia
  - ho.
  - ho. Mobile
  - Kena: {kind: marca}
  - Kena Mobile
  - Very Mobile
  - Very
  - PosteMobile
  - CoopVoce
  - Tiscali
  - Lycamobile
  - Spusu
  - Digi
  - UnoMobile
  - Optima
  - Eolo: {kind: marca}
  - Linkem
  - Sky Wifi
  - Sky
  - Infostrada
  - Omnitel
  - SIP
  - Blu
  - Tele2
  - TeleTu
  - Orange
  - O2
  - T-Mobile
  - Deutsche Telekom
  - Telefónica
  - Movistar
  - Verizon
  - AT&T
  - Swisscom
  - BT
  - SFR
  - Free
  - Lebara
  - Sunrise
  - China Mobile

disputed:
  - Poste
  - Coop
  - Open Fiber
  - Starlink
  - Aruba
  - Enel: {kind: marca}
