format: 3
clue: È un mezzo che viaggia su rotaie
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Mezzi che viaggiano su rotaie, Mezzi su rotaie, Veicoli su rotaia, Mezzi che vanno sui binari, Va sui binari]

familiar:
  - treno
  - tram
  - metropolitana
  - locomotiva
  - funicolare
  - vagone
  - Frecciarossa
  - Italo
  - regionale
  - carrozza

entries:
  - trenino
  - treno merci
  - locomotore
  - motrice
  - automotrice
  - elettrotreno
  - littorina
  - convoglio
  - monorotaia
  - cremagliera
  - draisina
  - carrello
  - Intercity
  - Eurostar
  - Frecciargento
  - Frecciabianca
  - Pendolino
  - TGV
  - Shinkansen
  - Orient Express

disputed:
  - montagne russe

wrong:
  - filobus
  - funivia
