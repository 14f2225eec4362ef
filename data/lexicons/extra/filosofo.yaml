format: 3
clue: È un filosofo
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
wordings: [Filosofi famosi, Grandi pensatori, Nomi di filosofi, Grandi filosofi]
within: [personaggio-storico]

familiar:
  - Socrate
  - Platone: {kind: autore}
  - Aristotele: {kind: autore}
  - Immanuel Kant
  - Friedrich Nietzsche
  - Cartesio
  - Hegel
  - Karl Marx
  - Pitagora

entries:
  - Nietzsche: {kind: autore}
  - Talete
  - Anassimandro
  - Anassimene
  - Anassagora
  - Eraclito
  - Parmenide
  - Zenone
  - Empedocle
  - Democrito
  - Protagora
  - Gorgia
  - Epicuro: {kind: autore}
  - Diogene
  - Epitteto: {kind: autore}
  - Plotino
  - Ipazia
  - Seneca: {kind: autore}
  - Cicerone: {kind: autore}
  - Marco Aurelio: {kind: autore}
  - Lucrezio: {kind: autore}
  - Sant'Agostino
  - Tommaso d'Aquino
  - Anselmo
  - Abelardo
  - Ockham
  - Averroè
  - Avicenna
  - Confucio: {kind: autore}
  - Lao Tzu
  - Erasmo: {kind: autore}
  - Machiavelli: {kind: autore}
  - Giordano Bruno: {kind: autore}
  - Bruno
  - Campanella: {kind: autore}
  - Montaigne
  - Bacone
  - Hobbes
  - Locke
  - Hume
  - Berkeley
  - Pascal: {kind: autore}
  - Spinoza
  - Leibniz
  - Vico
  - Voltaire: {kind: autore}
  - Rousseau: {kind: autore}
  - Montesquieu: {kind: autore}
  - Diderot: {kind: autore}
  - Fichte
  - Schelling
  - Schopenhauer: {kind: autore}
  - Kierkegaard
  - Feuerbach
  - Engels
  - Comte
  - Mill
  - Bergson
  - Husserl
  - Heidegger
  - Wittgenstein
  - Russell
  - Popper
  - Sartre: {kind: autore}
  - Simone de Beauvoir
  - Beauvoir
  - Camus
  - Hannah Arendt
  - Foucault
  - Adorno
  - Benedetto Croce
  - Gentile
  - Gramsci: {kind: autore}
  - Umberto Eco
  - Cacciari
  - Galimberti: {kind: autore}
  - Freud: {kind: autore}
  - John Stuart Mill
  - Bertrand Russell
  - Derrida
  - Giovanni Gentile
  - Bobbio
