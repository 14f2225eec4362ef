format: 3
clue: È un testo sacro
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
wordings: [Libri sacri, Sacre scritture, Libri sacri delle religioni]
within: [libro]

familiar:
  - Bibbia
  - Corano
  - Vangelo
  - Torah

entries:
  - Talmud
  - Tanakh
  - Veda
  - Upanishad
  - Bhagavad Gita
  - Mahabharata
  - Ramayana
  - Avesta
  - Tripitaka
  - Sutra
  - Tao Te Ching
  - Libro di Mormon
  - Libro dei morti
  - Antico Testamento
  - Nuovo Testamento
  - Guru Granth Sahib
  - Popol Vuh
  - Zohar
  - Salmi
  - Genesi
