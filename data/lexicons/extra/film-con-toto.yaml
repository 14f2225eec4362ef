format: 3
clue: È un film con Totò
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Filmografia di Totò]
within: [film, cartone-animato]

familiar:
  - Miseria e nobiltà
  - "Totò, Peppino e la malafemmina"
  - Totòtruffa 62
  - La banda degli onesti
  - Guardie e ladri
  - I soliti ignoti

entries:
  - Un turco napoletano
  - Totò a colori
  - "47 morto che parla"
  - Signori si nasce
  - Siamo uomini o caporali
  - Uccellacci e uccellini
  - Totò cerca casa
  - Totò le Mokò
  - Totò sceicco
  - L'imperatore di Capri
  - Fifa e arena
  - I due marescialli
  - I due colonnelli
  - I tartassati
  - Gli onorevoli
  - Il medico dei pazzi
  - L'oro di Napoli
  - Napoli milionaria
  - Totò Diabolicus
  - "Totò, Peppino e i fuorilegge"
  - Totò al giro d'Italia
  - Operazione San Gennaro
  - Il monaco di Monza
