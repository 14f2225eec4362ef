format: 2
clue: È un reato
coverage: partial
theme: scienza
difficulty: hard
source: model-written
wordings: [Crimini, Delitti, Tipi di reato, Azioni illegali]

familiar:
  - furto
  - rapina
  - omicidio
  - truffa
  - rapimento
  - spaccio
  - corruzione

entries:
  - sequestro di persona
  - scippo
  - borseggio
  - estorsione
  - ricatto
  - usura
  - frode
  - evasione fiscale
  - evasione
  - riciclaggio
  - ricettazione
  - contrabbando
  - contraffazione
  - falsificazione
  - falsa testimonianza
  - calunnia
  - diffamazione
  - minaccia
  - stalking
  - aggressione
  - lesioni
  - percosse
  - rissa
  - maltrattamento
  - vandalismo
  - danneggiamento
  - incendio doloso
  - bracconaggio
  - pirateria
  - terrorismo
  - strage
  - peculato
  - concussione
  - bancarotta
  - appropriazione indebita
  - abuso d'ufficio
  - abusivismo
  - favoreggiamento
  - associazione a delinquere
  - violazione di domicilio
  - omissione di soccorso
  - guida in stato di ebbrezza
  - plagio
  - spionaggio
  - oltraggio
  - vilipendio
  - bigamia
  - femminicidio
  - violenza
  - molestia
