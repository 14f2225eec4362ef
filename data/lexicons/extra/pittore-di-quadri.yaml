format: 3
clue: È un pittore
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Pittori famosi, Pittore o pittrice, Artista della pittura, Artista che dipinge, Grande pittore, Maestro della pittura, Dipinge quadri, Ha dipinto quadri, Autore di quadri]
within: [pittore]

familiar:
  - Leonardo da Vinci
  - Pablo Picasso
  - Vincent van Gogh
  - Michelangelo: {kind: autore}
  - Raffaello: {kind: autore}
  - Caravaggio: {kind: autore}
  - Giotto: {kind: autore}
  - Claude Monet
  - Botticelli
  - Salvador Dalí
  - Frida Kahlo

entries:
  - Tiziano: {kind: autore}
  - Tintoretto
  - Veronese
  - Giorgione: {kind: autore}
  - Cimabue
  - Masaccio: {kind: autore}
  - Mantegna
  - Piero della Francesca
  - Beato Angelico
  - Perugino
  - Pinturicchio
  - Ghirlandaio: {kind: autore}
  - Paolo Uccello
  - Antonello da Messina
  - Bellini: {kind: autore}
  - Correggio: {kind: autore}
  - Parmigianino: {kind: autore}
  - Arcimboldo
  - Artemisia Gentileschi
  - Guido Reni
  - Guercino: {kind: autore}
  - Canaletto: {kind: autore}
  - Tiepolo: {kind: autore}
  - Hayez: {kind: autore}
  - Fattori: {kind: autore}
  - Segantini
  - Modigliani
  - De Chirico
  - Morandi: {kind: autore}
  - Guttuso
  - Boccioni: {kind: autore}
  - Balla: {kind: autore}
  - Carrà: {kind: autore}
  - Ligabue: {kind: autore}
  - Fontana: {kind: autore}
  - Manet: {kind: autore}
  - Renoir
  - Degas
  - Cézanne: {kind: autore}
  - Gauguin
  - Matisse
  - Toulouse-Lautrec: {kind: autore}
  - Seurat
  - Pissarro
  - Delacroix: {kind: autore}
  - David: {kind: autore}
  - Courbet
  - Braque
  - Chagall
  - Miró
  - Goya: {kind: autore}
  - Velázquez: {kind: autore}
  - El Greco
  - Rembrandt
  - Vermeer
  - Rubens: {kind: autore}
  - Bosch: {kind: autore}
  - Bruegel: {kind: autore}
  - Van Eyck
  - Dürer: {kind: autore}
  - Klimt
  - Schiele
  - Munch
  - Kandinskij
  - Klee
  - Mondrian
  - Magritte
  - Turner: {kind: autore}
  - Constable
  - Friedrich: {kind: autore}
  - Warhol
  - Pollock
  - Hopper: {kind: autore}
  - Rothko
  - Basquiat
  - Keith Haring
  - Banksy
  - Botero
  - Hokusai

disputed:
  - Bernini: {kind: autore}
  - Canova: {kind: autore}

wrong:
  - Donatello: {kind: autore}
  - Fidia
  - Prassitele: {kind: autore}
