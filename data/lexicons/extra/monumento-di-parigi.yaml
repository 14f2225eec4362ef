format: 3
clue: È un monumento di Parigi
coverage: partial
theme: luoghi
difficulty: hard
source: model-written
wordings: [Cose da vedere a Parigi, Attrazioni di Parigi, Luoghi famosi di Parigi]

familiar:
  - Torre Eiffel
  - Louvre
  - Notre-Dame
  - Arco di Trionfo
  - Sacro Cuore: {kind: monumento}
  - Champs-Élysées

entries:
  - Montmartre
  - Moulin Rouge: {kind: monumento}
  - Museo d'Orsay
  - Centre Pompidou
  - Panthéon
  - Les Invalides
  - Opéra Garnier
  - Opéra
  - Sainte-Chapelle
  - Place de la Concorde
  - Bastiglia: {kind: monumento}
  - Place Vendôme
  - Place des Vosges
  - Trocadéro
  - Tuileries
  - Giardini del Lussemburgo
  - Senna
  - Pont Neuf
  - Ponte Alessandro III
  - Père-Lachaise
  - Quartiere Latino
  - Marais: {kind: altro}
  - La Défense
  - Eliseo: {kind: monumento}
  - Grand Palais
  - Sorbona
  - Conciergerie
  - Madeleine: {kind: monumento}
  - Orangerie
  - Catacombe
  - Versailles: {kind: monumento}
  - Disneyland
  - Torre Montparnasse
