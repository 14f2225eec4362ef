format: 3
clue: È una marca di occhiali
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Marche di occhiali da sole, Marchi di occhiali]

familiar:
  - Ray-Ban
  - Oakley
  - Persol
  - Gucci: {kind: marca}
  - Prada: {kind: marca}
  - Polaroid
  - Carrera

entries:
  - Luxottica
  - Safilo
  - Police: {kind: marca}
  - Vogue: {kind: marca}
  - Armani: {kind: marca}
  - Versace: {kind: marca}
  - Dolce & Gabbana
  - Chanel: {kind: marca}
  - Dior
  - Tom Ford: {kind: marca}
  - Miu Miu: {kind: marca}
  - Fendi
  - Cartier: {kind: marca}
  - Arnette
  - Lozza
  - Sting: {kind: altro}
  - Web
  - Italia Independent
  - Maui Jim
  - Hawkers
  - Oliver Peoples
  - Moscot
  - Silhouette
  - Rudy Project
  - Salice
  - Bulgari
  - Burberry
  - Saint Laurent
  - Balenciaga
  - Celine
  - Valentino
  - Tiffany
  - Michael Kors
  - Ralph Lauren
  - Guess
  - Hugo Boss
  - Calvin Klein
  - Tommy Hilfiger
  - Lacoste
  - Nike
  - Adidas
  - Marcolin
  - De Rigo
  - Lindberg
  - Rodenstock
  - Serengeti
  - Bollé
  - Vuarnet
  - Briko
  - Gentle Monster
  - Retrosuperfuture
