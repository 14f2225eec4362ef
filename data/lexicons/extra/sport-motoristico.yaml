format: 3
clue: È uno sport motoristico
coverage: partial
theme: svago
difficulty: hard
source: model-written
wordings: [Sport con i motori, Gare di motori]
within: [sport]

familiar:
  - Formula 1
  - MotoGP
  - rally
  - motocross
  - automobilismo
  - motociclismo
  - kart: {kind: sport}

entries:
  - Superbike
  - enduro
  - trial
  - speedway
  - supermotard
  - motonautica
  - Formula E
  - Formula 2
  - Formula 3
  - Moto2
  - Moto3
  - NASCAR
  - IndyCar
  - endurance
  - drifting
  - dragster
  - rallycross
  - autocross
  - gran turismo
  - quad
  - minimoto
  - moto d'acqua
  - Dakar
  - karting
  - turismo: {kind: altro}
  - sidecar
  - fuoristrada
  - offshore
