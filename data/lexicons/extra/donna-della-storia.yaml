format: 3
clue: È una donna che ha fatto la storia
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Donne che hanno fatto la storia, Donne della storia, Grandi donne della storia, Personaggi storici femminili]

familiar:
  - Cleopatra
  - Giovanna d'Arco
  - Marie Curie
  - Rita Levi-Montalcini
  - Maria Montessori
  - Anna Frank
  - Madre Teresa
  - Elisabetta II
  - Frida Kahlo
  - Samantha Cristoforetti

entries:
  - Nefertiti
  - Saffo
  - Ipazia
  - Matilde di Canossa
  - Caterina da Siena
  - Caterina de' Medici
  - Lucrezia Borgia
  - Isabella di Castiglia
  - Elisabetta I
  - Anna Bolena
  - Caterina la Grande
  - Maria Teresa d'Austria
  - Maria Antonietta
  - Regina Vittoria
  - Sissi
  - Anita Garibaldi
  - Artemisia Gentileschi
  - Jane Austen
  - Virginia Woolf
  - Grazia Deledda
  - Oriana Fallaci
  - Ada Lovelace
  - Florence Nightingale
  - Rosalind Franklin
  - Margherita Hack
  - Amelia Earhart
  - Valentina Tereshkova
  - Rosa Parks
  - Evita Perón
  - Indira Gandhi
  - Margaret Thatcher
  - Angela Merkel
  - Nilde Iotti
  - Liliana Segre
  - Lady Diana
  - Malala
  - Coco Chanel
  - Maria Callas
  - Marilyn Monroe
  - Pocahontas
