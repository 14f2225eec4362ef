format: 3
clue: È un'opera lirica
coverage: partial
theme: spettacolo
difficulty: hard
source: model-written
style: titles
wordings: [Titoli di opere liriche, Melodrammi, Opere liriche famose]

familiar:
  - Aida: {kind: titolo}
  - La traviata
  - Rigoletto
  - Tosca
  - La bohème
  - Turandot
  - Il barbiere di Siviglia
  - Carmen
  - Madama Butterfly
  - Nabucco
  - Il flauto magico

entries:
  - Il trovatore
  - Otello: {kind: titolo}
  - Falstaff
  - Macbeth: {kind: titolo}
  - Don Carlo
  - Ernani
  - Attila: {kind: altro}
  - Un ballo in maschera
  - La forza del destino
  - Simon Boccanegra: {kind: altro}
  - I vespri siciliani
  - Luisa Miller
  - Manon Lescaut
  - Gianni Schicchi
  - La fanciulla del West
  - Suor Angelica
  - Norma
  - La sonnambula
  - I puritani
  - L'elisir d'amore
  - Lucia di Lammermoor
  - Don Pasquale
  - Anna Bolena: {kind: altro}
  - La Cenerentola
  - Guglielmo Tell
  - La gazza ladra
  - L'italiana in Algeri
  - Semiramide
  - Don Giovanni
  - Le nozze di Figaro
  - Così fan tutte
  - Idomeneo
  - Cavalleria rusticana
  - Pagliacci
  - Andrea Chénier
  - La Gioconda
  - Mefistofele
  - Adriana Lecouvreur
  - Fedora
  - Orfeo
  - Fidelio
  - Faust: {kind: titolo}
  - Werther: {kind: titolo}
  - Lohengrin
  - Parsifal: {kind: titolo}
  - Tannhäuser
  - Tristano e Isotta
  - La Valchiria
  - L'olandese volante
  - Salomè
  - Boris Godunov: {kind: altro}
  - Eugenio Onegin
