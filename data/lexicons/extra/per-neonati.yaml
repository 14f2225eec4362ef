format: 3
clue: Serve a un neonato
coverage: partial
theme: oggetti
difficulty: hard
source: model-written
wordings: [Cose per neonati, Cose per bebè, Articoli per la prima infanzia, Oggetti per bambini piccoli, Serve per un bebè, Articoli per neonati]
within: [cosa]

familiar:
  - ciuccio
  - biberon
  - pannolino
  - culla
  - passeggino
  - bavaglino
  - latte
  - carrozzina
  - seggiolone
  - sonaglio
  - fasciatoio

entries:
  - succhiotto
  - lettino
  - box
  - girello
  - sdraietta
  - ovetto
  - seggiolino
  - marsupio
  - fascia
  - tutina
  - body
  - pagliaccetto
  - calzini
  - scarpine
  - cuffietta
  - copertina
  - lenzuolino
  - sacco nanna
  - paracolpi
  - carillon
  - giostrina
  - peluche
  - doudou
  - palestrina
  - massaggiagengive
  - tettarella
  - scaldabiberon
  - sterilizzatore
  - tiralatte
  - latte in polvere
  - omogeneizzato
  - pappa
  - pastina
  - cucchiaino
  - salviette
  - borotalco
  - crema
  - vaschetta
  - spugna
  - accappatoio
  - spazzola
  - forbicine
  - termometro
  - aspiratore nasale
  - bilancia
  - baby monitor
  - vasino
  - bavetta
  - pigiamino
  - camicina
  - cappellino
  - babbucce
  - muffole
  - coperta
  - mussola
  - materassino
  - riduttore
  - navicella
  - cesta
  - porte-enfant
  - zanzariera
  - altalena
  - dondolo
  - lucina
  - pupazzo
  - orsacchiotto
  - liofilizzato
  - semolino
  - biscotto
  - camomilla
  - thermos
  - pasta all'ossido di zinco
  - olio
  - shampoo
  - bagnetto
  - soluzione fisiologica
  - aerosol
