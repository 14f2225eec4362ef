format: 3
clue: È una canzone di Natale
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
tails: [compound]
wordings: [Brani di Natale, Successi di Natale, Canzoni natalizie, Canti di Natale, Canti natalizi]
within: [canzone]

familiar:
  - Jingle Bells
  - Tu scendi dalle stelle
  - Astro del ciel
  - Bianco Natale
  - Last Christmas
  - All I Want for Christmas Is You
  - A Natale puoi
  - Feliz Navidad

entries:
  - Silent Night
  - Adeste fideles
  - Venite fedeli
  - We Wish You a Merry Christmas
  - Jingle Bell Rock
  - Let It Snow
  - Happy Xmas
  - So This Is Christmas
  - Santa Claus Is Coming to Town
  - Rudolph la renna
  - Rudolph
  - O Tannenbaum
  - Oh albero
  - Din don dan
  - Oh Happy Day
  - Deck the Halls
  - Joy to the World
  - O Holy Night
  - Carol of the Bells
  - Il piccolo tamburino
  - The Little Drummer Boy
  - Winter Wonderland
  - Santa Baby
  - Santa Tell Me
  - "Do They Know It's Christmas?"
  - Thank God It's Christmas
  - Driving Home for Christmas
  - Rockin' Around the Christmas Tree
  - Quanno nascette Ninno
  - In notte placida
  - Caro Gesù Bambino
  - Buon Natale
  - È Natale
  - Mistletoe
  - Snowman
