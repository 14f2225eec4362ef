format: 3
clue: È una marca di lusso
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
tails: [compound]
wordings: [Brand di lusso, Marchi del lusso, Grandi firme, Griffe]
within: [marca, marca-di-vestiti, produttore-di-auto]

familiar:
  - Gucci: {kind: marca}
  - Prada: {kind: marca}
  - Louis Vuitton
  - Chanel: {kind: marca}
  - Armani: {kind: marca}
  - Versace: {kind: marca}
  - Dior
  - Dolce & Gabbana
  - Rolex
  - Ferrari: {kind: marca}
  - Valentino: {kind: marca}
  - Fendi

entries:
  - Hermès: {kind: marca}
  - Cartier: {kind: marca}
  - Bulgari
  - Tiffany: {kind: marca}
  - Balenciaga: {kind: marca}
  - Burberry
  - Saint Laurent: {kind: marca}
  - Givenchy: {kind: marca}
  - Bottega Veneta
  - Ferragamo: {kind: marca}
  - Moncler
  - Miu Miu: {kind: marca}
  - Celine: {kind: marca}
  - Loewe: {kind: marca}
  - Balmain
  - Chloé: {kind: marca}
  - Moschino
  - Missoni: {kind: marca}
  - Etro
  - Cavalli: {kind: marca}
  - Zegna
  - Loro Piana
  - Brunello Cucinelli: {kind: marca}
  - Tod's: {kind: marca}
  - Max Mara
  - Tom Ford: {kind: marca}
  - Ralph Lauren
  - Alexander McQueen: {kind: marca}
  - Off-White
  - Louboutin: {kind: marca}
  - Jimmy Choo: {kind: marca}
  - Montblanc: {kind: marca}
  - Patek Philippe
  - Audemars Piguet
  - Omega
  - Chopard
  - Damiani: {kind: marca}
  - Lamborghini: {kind: marca}
  - Maserati
  - Porsche
  - Bentley
  - Rolls-Royce
  - Bugatti
  - Aston Martin
  - Dom Pérignon: {kind: marca}
  - Goyard
  - Lanvin
  - Kenzo
  - Margiela
  - Jacquemus
  - Marni
  - Pucci
  - Brioni
  - Kiton
  - Berluti
  - Hugo Boss
  - Vivienne Westwood
  - Stella McCartney
  - Jil Sander
  - Manolo Blahnik
  - Van Cleef & Arpels
  - Buccellati
  - Pomellato
  - Harry Winston
  - Piaget
  - Hublot
  - Panerai
  - Breitling
  - Richard Mille
  - Vacheron Constantin
  - Mercedes
  - Maybach
  - Jaguar
  - McLaren
  - Pagani
  - Riva
  - Moët & Chandon
