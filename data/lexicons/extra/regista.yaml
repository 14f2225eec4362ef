format: 3
clue: È un regista
coverage: partial
theme: personaggi
difficulty: hard
source: model-written
tails: [compound, free]
wordings: [Registi famosi, Registi cinematografici, Registi di film, Nomi di registi]
within: [personaggio-famoso]

familiar:
  - Steven Spielberg
  - Federico Fellini
  - Quentin Tarantino
  - Alfred Hitchcock
  - Stanley Kubrick
  - Martin Scorsese
  - Sergio Leone
  - Tim Burton
  - Paolo Sorrentino
  - Roberto Benigni
  - Woody Allen
  - Christopher Nolan
  - Dario Argento

entries:
  - Vittorio De Sica
  - De Sica: {kind: altro}
  - Roberto Rossellini
  - Luchino Visconti
  - Michelangelo Antonioni
  - Pier Paolo Pasolini
  - Bernardo Bertolucci
  - Mario Monicelli
  - Dino Risi
  - Ettore Scola
  - Luigi Comencini
  - Pietro Germi
  - Franco Zeffirelli
  - Ermanno Olmi
  - Lina Wertmüller
  - Liliana Cavani
  - Cavani: {kind: altro}
  - Giuseppe Tornatore
  - Gabriele Salvatores
  - Nanni Moretti
  - Carlo Verdone
  - Matteo Garrone
  - Gabriele Muccino
  - Ferzan Özpetek
  - Paolo Virzì
  - Pupi Avati
  - Marco Bellocchio
  - Luca Guadagnino
  - Carlo Vanzina
  - Neri Parenti
  - Leonardo Pieraccioni
  - Massimo Troisi
  - Paola Cortellesi
  - Alice Rohrwacher
  - Rohrwacher: {kind: altro}
  - Paolo Genovese
  - Genovese
  - Gianni Amelio
  - Fratelli Taviani
  - Taviani: {kind: altro}
  - Francesco Rosi
  - Rosi
  - Mario Bava
  - Bava
  - Steno
  - Tinto Brass
  - Francis Ford Coppola
  - Sofia Coppola
  - George Lucas
  - James Cameron
  - Ridley Scott
  - Clint Eastwood
  - Eastwood
  - Peter Jackson
  - David Lynch
  - David Fincher
  - Wes Anderson
  - Anderson
  - Brian De Palma
  - De Palma
  - Oliver Stone
  - Spike Lee
  - Ron Howard
  - Robert Zemeckis
  - Roman Polanski
  - Pedro Almodóvar
  - Guillermo del Toro
  - Del Toro: {kind: altro}
  - Alfonso Cuarón
  - Iñárritu
  - Denis Villeneuve
  - Villeneuve
  - Greta Gerwig
  - Fratelli Coen
  - Coen
  - Charlie Chaplin
  - Orson Welles
  - Billy Wilder
  - Wilder: {kind: altro}
  - John Ford
  - Frank Capra
  - Ingmar Bergman
  - Bergman: {kind: altro}
  - François Truffaut
  - Jean-Luc Godard
  - Luc Besson
  - Akira Kurosawa
  - Hayao Miyazaki
  - Wim Wenders
  - Lars von Trier
  - Ken Loach
  - Mel Brooks
  - Mel Gibson
  - Michael Bay
  - John Carpenter
  - Ang Lee
  - Bong Joon-ho
  - Yorgos Lanthimos
  - Luis Buñuel
  - Fritz Lang
  - Emir Kusturica
