format: 3
clue: È un videogioco di corse
coverage: partial
theme: svago
difficulty: hard
source: model-written
style: titles
wordings: [Videogiochi di corse, Videogiochi di guida, Videogiochi di macchine, Videogiochi automobilistici]
within: [videogioco]

familiar:
  - Mario Kart: {kind: titolo}
  - Gran Turismo
  - Need for Speed
  - Forza Horizon
  - Crash Team Racing
  - F1
  - MotoGP

entries:
  - Formula 1: {kind: altro}
  - Forza Motorsport
  - Assetto Corsa
  - Asphalt
  - Burnout
  - Out Run
  - Ridge Racer
  - Colin McRae Rally
  - Dirt
  - Grid
  - WRC
  - Sega Rally
  - Daytona USA
  - Project CARS
  - The Crew
  - Test Drive
  - Midnight Club
  - TrackMania
  - Wipeout
  - F-Zero
  - Real Racing
  - Hill Climb Racing: {kind: titolo}
  - iRacing
  - rFactor
  - Driveclub
  - MotorStorm
  - FlatOut
  - Wreckfest
  - Pole Position
  - Micro Machines
  - Diddy Kong Racing
  - Sonic Racing
  - Hot Wheels Unleashed
  - Ride
  - CSR Racing
  - Driver
  - Carmageddon

disputed:
  - Rocket League
  - GTA: {kind: titolo}
