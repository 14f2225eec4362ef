format: 3
clue: È una parte della nave
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Parti di una barca, Parti di un'imbarcazione, Componenti di una nave, Pezzi della barca]
within: [cosa]

familiar:
  - prua
  - poppa
  - timone
  - ancora
  - vela
  - albero
  - ponte
  - scafo
  - oblò
  - cabina
  - stiva
  - elica
  - motore

entries:
  - prora
  - chiglia
  - carena
  - sentina
  - coperta
  - murata
  - fiancata
  - babordo
  - tribordo
  - dritta
  - plancia
  - ponte di comando
  - cassero
  - castello
  - sala macchine
  - cambusa
  - cuccetta
  - boccaporto
  - paratia
  - fumaiolo
  - ciminiera
  - scialuppa
  - passerella
  - scaletta
  - parapetto
  - battagliola
  - polena
  - bompresso
  - trinchetto
  - albero maestro
  - mezzana
  - pennone
  - coffa
  - boma
  - randa
  - fiocco
  - spinnaker
  - sartia
  - drizza
  - scotta
  - cima
  - gomena
  - bitta
  - argano
  - verricello
  - deriva
  - barra
  - pozzetto
  - tuga
  - remo
  - scalmo
  - fasciame
  - bulbo
  - zavorra
  - parabordo
  - salvagente
  - radar
  - bussola
  - bandiera
  - sirena
  - opera viva
  - opera morta
  - baglio
  - falchetta
  - dritto di prua
  - specchio di poppa
  - gavone
  - cubia
  - catena
  - timoneria
  - ruota del timone
  - castello di prua
  - ponte di coperta
  - sottocoperta
  - stabilizzatore
  - serbatoio
  - caldaia
  - ringhiera
  - portellone
  - alberatura
  - crocetta
  - strallo
  - genoa
  - tangone
  - bozzello
  - winch
  - rostro
  - cannone
  - fanale
  - antenna
