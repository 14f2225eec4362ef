# Our own design, not the publisher's deck. Written by scripts/build_deck.py.
format: 1
name: Il mazzo di itzi-core

clue_cards:
  - {id: C001, clue: fa-luce, text: Fa luce, colors: [green, blue], icon: pizza}
  - {id: C002, clue: malattia, text: È una malattia, colors: [yellow, green], icon: pizza}
  - {id: C003, clue: personaggio-famoso, text: È un personaggio famoso, colors: [yellow, green], icon: sun}
  - {id: C004, clue: in-ufficio, text: Si trova in ufficio, colors: [yellow, blue], icon: star}
  - {id: C005, clue: di-carta, text: È fatto di carta, colors: [yellow, green], icon: star}
  - {id: C006, clue: ha-i-tasti, text: Ha tasti o pulsanti, colors: [red, blue], icon: pizza}
  - {id: C007, clue: a-scuola, text: Si trova a scuola, colors: [yellow, blue], icon: sun}
  - {id: C008, clue: informatica, text: Ha a che fare con il computer, colors: [red, green], icon: pizza}
  - {id: C009, clue: e-verde, text: È verde, colors: [red, green], icon: star}
  - {id: C010, clue: spezia, text: È una spezia o un'erba aromatica, colors: [green, blue], icon: sun}
  - {id: C011, clue: personaggio-disney, text: È un personaggio Disney, colors: [red, blue], icon: sun}
  - {id: C012, clue: in-bagno, text: Si trova in bagno, colors: [yellow, blue], icon: pizza}
  - {id: C013, clue: videogioco, text: È un videogioco, colors: [red, yellow], icon: star}
  - {id: C014, clue: animale, text: È un animale, colors: [red, yellow], icon: sun}
  - {id: C015, clue: gusto-di-gelato, text: È un gusto di gelato, colors: [red, blue], icon: star}
  - {id: C016, clue: e-arancione, text: È arancione, colors: [red, yellow], icon: pizza}
  - {id: C017, clue: frutto, text: È un frutto, colors: [green, blue], icon: star}
  - {id: C018, clue: in-palestra, text: Si trova in palestra, colors: [red, green], icon: sun}
  - {id: C019, clue: di-plastica, text: È fatto di plastica, colors: [green, blue], icon: pizza}
  - {id: C020, clue: harry-potter, text: È un personaggio di Harry Potter, colors: [yellow, green], icon: pizza}
  - {id: C021, clue: razza-di-gatti, text: È una razza di gatti, colors: [yellow, green], icon: sun}
  - {id: C022, clue: ci-si-siede, text: Ci si può sedere sopra, colors: [yellow, blue], icon: star}
  - {id: C023, clue: piatto-straniero, text: È un piatto straniero, colors: [yellow, green], icon: star}
  - {id: C024, clue: in-spiaggia, text: Si trova in spiaggia, colors: [red, blue], icon: pizza}
  - {id: C025, clue: personaggio-della-bibbia, text: È un personaggio della Bibbia, colors: [yellow, blue], icon: sun}
  - {id: C026, clue: e-rosso, text: È rosso, colors: [red, green], icon: pizza}
  - {id: C027, clue: per-pulire, text: Serve per pulire, colors: [red, green], icon: star}
  - {id: C028, clue: marca-di-vestiti, text: È una marca di vestiti o di scarpe, colors: [green, blue], icon: sun}
  - {id: C029, clue: al-parco, text: Si trova al parco, colors: [red, blue], icon: sun}
  - {id: C030, clue: e-dolce, text: Ha un sapore dolce, colors: [yellow, blue], icon: pizza}
  - {id: C031, clue: in-camera-da-letto, text: Si trova in camera da letto, colors: [red, yellow], icon: star}
  - {id: C032, clue: al-ristorante, text: Si trova al ristorante, colors: [red, yellow], icon: sun}
  - {id: C033, clue: ha-le-strisce, text: È a strisce, colors: [red, blue], icon: star}
  - {id: C034, clue: fenomeno-atmosferico, text: È un fenomeno atmosferico, colors: [red, yellow], icon: pizza}
  - {id: C035, clue: in-pescheria, text: Si compra in pescheria, colors: [green, blue], icon: star}
  - {id: C036, clue: strumento-musicale, text: È uno strumento musicale, colors: [red, green], icon: sun}
  - {id: C037, clue: verso-di-animale, text: È il verso di un animale, colors: [green, blue], icon: pizza}
  - {id: C038, clue: pesce, text: È un pesce, colors: [yellow, green], icon: pizza}
  - {id: C039, clue: calciatore, text: È un calciatore, colors: [yellow, green], icon: sun}
  - {id: C040, clue: albero, text: È un albero, colors: [yellow, blue], icon: star}
  - {id: C041, clue: profuma, text: Ha un buon profumo, colors: [yellow, green], icon: star}
  - {id: C042, clue: sport, text: È uno sport, colors: [red, blue], icon: pizza}
  - {id: C043, clue: e-pericoloso, text: È pericoloso, colors: [yellow, blue], icon: sun}
  - {id: C044, clue: fungo, text: È un fungo, colors: [red, green], icon: pizza}
  - {id: C045, clue: e-blu, text: È blu o azzurro, colors: [red, green], icon: star}
  - {id: C046, clue: isola, text: È un'isola, colors: [green, blue], icon: sun}
  - {id: C047, clue: film, text: È un film, colors: [red, blue], icon: sun}
  - {id: C048, clue: salume, text: È un salume, colors: [yellow, blue], icon: pizza}
  - {id: C049, clue: lago, text: È un lago, colors: [red, yellow], icon: star}
  - {id: C050, clue: copricapo, text: È un copricapo, colors: [red, yellow], icon: sun}
  - {id: C051, clue: nel-panino, text: Si mette nel panino, colors: [red, blue], icon: star}
  - {id: C052, clue: per-strada, text: Si trova per strada, colors: [red, yellow], icon: pizza}
  - {id: C053, clue: nome-femminile, text: È un nome femminile, colors: [green, blue], icon: star}
  - {id: C054, clue: citta-europea, text: È una città europea, colors: [red, green], icon: sun}
  - {id: C055, clue: lingua, text: È una lingua, colors: [green, blue], icon: pizza}
  - {id: C056, clue: monumento, text: È un monumento famoso, colors: [yellow, green], icon: pizza}
  - {id: C057, clue: moneta, text: È una moneta, colors: [yellow, green], icon: sun}
  - {id: C058, clue: gioco-di-carte, text: È un gioco di carte, colors: [yellow, blue], icon: star}
  - {id: C059, clue: mezzo-di-trasporto, text: È un mezzo di trasporto, colors: [yellow, green], icon: star}
  - {id: C060, clue: tipo-di-pizza, text: È un tipo di pizza, colors: [red, blue], icon: pizza}
  - {id: C061, clue: di-metallo, text: È fatto di metallo, colors: [yellow, blue], icon: sun}
  - {id: C062, clue: utensile-da-cucina, text: È un utensile da cucina, colors: [red, green], icon: pizza}
  - {id: C063, clue: animale-domestico, text: È un animale domestico, colors: [red, green], icon: star}
  - {id: C064, clue: con-le-mani, text: Si mangia con le mani, colors: [green, blue], icon: sun}
  - {id: C065, clue: in-cucina, text: Si trova in cucina, colors: [red, blue], icon: sun}
  - {id: C066, clue: quattro-zampe, text: Ha quattro zampe, colors: [yellow, blue], icon: pizza}
  - {id: C067, clue: e-morbido, text: È morbido, colors: [red, yellow], icon: star}
  - {id: C068, clue: gira, text: Gira su se stesso, colors: [red, yellow], icon: sun}
  - {id: C069, clue: uccello, text: È un uccello, colors: [red, blue], icon: star}
  - {id: C070, clue: in-cielo, text: Si vede in cielo, colors: [red, yellow], icon: pizza}
  - {id: C071, clue: pittore, text: È un pittore o uno scultore, colors: [green, blue], icon: star}
  - {id: C072, clue: e-freddo, text: È freddo, colors: [red, green], icon: sun}
  - {id: C073, clue: stato-americano, text: È uno stato degli Stati Uniti, colors: [green, blue], icon: pizza}
  - {id: C074, clue: piatto-tipico, text: È un piatto tipico italiano, colors: [yellow, green], icon: pizza}
  - {id: C075, clue: cattivo, text: È il cattivo di una storia, colors: [yellow, green], icon: sun}
  - {id: C076, clue: in-farmacia, text: Si compra in farmacia, colors: [yellow, blue], icon: star}
  - {id: C077, clue: parte-del-corpo, text: È una parte del corpo, colors: [yellow, green], icon: star}
  - {id: C078, clue: ballo, text: È un ballo, colors: [red, blue], icon: pizza}
  - {id: C079, clue: salta, text: Salta o rimbalza, colors: [yellow, blue], icon: sun}
  - {id: C080, clue: in-un-castello, text: Si trova in un castello, colors: [red, green], icon: pizza}
  - {id: C081, clue: attrezzo-sportivo, text: Serve per fare sport, colors: [red, green], icon: star}
  - {id: C082, clue: parente, text: È un parente, colors: [green, blue], icon: sun}
  - {id: C083, clue: stella, text: È una stella o una costellazione, colors: [red, blue], icon: sun}
  - {id: C084, clue: marca, text: È una marca, colors: [yellow, blue], icon: pizza}
  - {id: C085, clue: formaggio, text: È un formaggio, colors: [red, yellow], icon: star}
  - {id: C086, clue: colore, text: È un colore, colors: [red, yellow], icon: sun}
  - {id: C087, clue: capo-di-abbigliamento, text: È un capo di abbigliamento, colors: [red, blue], icon: star}
  - {id: C088, clue: galleggia, text: Galleggia, colors: [red, yellow], icon: pizza}
  - {id: C089, clue: vola, text: Vola, colors: [green, blue], icon: star}
  - {id: C090, clue: calzatura, text: È una calzatura, colors: [red, green], icon: sun}
  - {id: C091, clue: al-supermercato, text: Si compra al supermercato, colors: [green, blue], icon: pizza}
  - {id: C092, clue: dolciume, text: È una caramella o una merendina, colors: [yellow, green], icon: pizza}
  - {id: C093, clue: latticino, text: Si fa con il latte, colors: [yellow, green], icon: sun}
  - {id: C094, clue: animale-notturno, text: È un animale notturno, colors: [yellow, blue], icon: star}
  - {id: C095, clue: attrezzo, text: È un attrezzo, colors: [yellow, green], icon: star}
  - {id: C096, clue: fiore, text: È un fiore, colors: [red, blue], icon: pizza}
  - {id: C097, clue: e-bianco, text: È bianco, colors: [yellow, blue], icon: sun}
  - {id: C098, clue: verbo, text: È un verbo, colors: [red, green], icon: pizza}
  - {id: C099, clue: allo-stadio, text: Si trova allo stadio, colors: [red, green], icon: star}
  - {id: C100, clue: dolce, text: È un dolce, colors: [green, blue], icon: sun}
  - {id: C101, clue: nel-frigorifero, text: Si trova nel frigorifero, colors: [red, blue], icon: sun}
  - {id: C102, clue: forma-geometrica, text: È una forma geometrica, colors: [yellow, blue], icon: pizza}
  - {id: C103, clue: campione-dello-sport, text: È un campione dello sport, colors: [red, yellow], icon: star}
  - {id: C104, clue: tessuto, text: È un tessuto, colors: [red, yellow], icon: sun}
  - {id: C105, clue: edificio, text: È un edificio, colors: [red, blue], icon: star}
  - {id: C106, clue: e-nero, text: È nero, colors: [red, yellow], icon: pizza}
  - {id: C107, clue: materia-scolastica, text: È una materia scolastica, colors: [green, blue], icon: star}
  - {id: C108, clue: in-garage, text: Si trova in garage, colors: [red, green], icon: sun}
  - {id: C109, clue: luogo-immaginario, text: È un luogo immaginario, colors: [green, blue], icon: pizza}
  - {id: C110, clue: in-fattoria, text: Si trova in fattoria, colors: [yellow, green], icon: pizza}
  - {id: C111, clue: in-aeroporto, text: Si trova in stazione o in aeroporto, colors: [yellow, green], icon: sun}
  - {id: C112, clue: gioco-da-tavolo, text: È un gioco da tavolo, colors: [yellow, blue], icon: star}
  - {id: C113, clue: faccenda-di-casa, text: È una faccenda di casa, colors: [yellow, green], icon: star}
  - {id: C114, clue: mobile, text: È un mobile, colors: [red, blue], icon: pizza}
  - {id: C115, clue: nazione-africana, text: È una nazione dell'Africa, colors: [yellow, blue], icon: sun}
  - {id: C116, clue: di-vetro, text: È fatto di vetro, colors: [red, green], icon: pizza}
  - {id: C117, clue: parte-della-casa, text: È una parte della casa, colors: [red, green], icon: star}
  - {id: C118, clue: fa-paura, text: Fa paura, colors: [green, blue], icon: sun}
  - {id: C119, clue: fiume, text: È un fiume, colors: [red, blue], icon: sun}
  - {id: C120, clue: attore, text: È un attore o un'attrice, colors: [yellow, blue], icon: pizza}
  - {id: C121, clue: personaggio-storico, text: È un personaggio storico, colors: [red, yellow], icon: star}
  - {id: C122, clue: citta-italiana, text: È una città italiana, colors: [red, yellow], icon: sun}
  - {id: C123, clue: parte-dell-auto, text: È una parte dell'auto, colors: [red, blue], icon: star}
  - {id: C124, clue: in-ospedale, text: Si trova in ospedale, colors: [red, yellow], icon: pizza}
  - {id: C125, clue: app-o-sito, text: È un'app o un sito, colors: [green, blue], icon: star}
  - {id: C126, clue: hobby, text: È un hobby, colors: [red, green], icon: sun}
  - {id: C127, clue: in-valigia, text: Si mette in valigia, colors: [green, blue], icon: pizza}
  - {id: C128, clue: ha-le-macchie, text: Ha le macchie o i pallini, colors: [yellow, green], icon: pizza}
  - {id: C129, clue: cantante, text: È un cantante o un gruppo musicale, colors: [yellow, green], icon: sun}
  - {id: C130, clue: razza-di-cani, text: È una razza di cani, colors: [yellow, blue], icon: star}
  - {id: C131, clue: taglia-o-punge, text: Taglia o punge, colors: [yellow, green], icon: star}
  - {id: C132, clue: e-giallo, text: È giallo, colors: [red, blue], icon: pizza}
  - {id: C133, clue: sport-olimpico, text: È uno sport olimpico, colors: [yellow, blue], icon: sun}
  - {id: C134, clue: elemento-chimico, text: È un elemento chimico, colors: [red, green], icon: pizza}
  - {id: C135, clue: personaggio-dei-cartoni, text: È un personaggio dei cartoni o dei fumetti, colors: [red, green], icon: star}
  - {id: C136, clue: elettrodomestico, text: È un elettrodomestico, colors: [green, blue], icon: sun}
  - {id: C137, clue: creatura-fantastica, text: È una creatura fantastica, colors: [red, blue], icon: sun}
  - {id: C138, clue: canzone, text: È una canzone, colors: [yellow, blue], icon: pizza}
  - {id: C139, clue: mestiere, text: È un mestiere, colors: [red, yellow], icon: star}
  - {id: C140, clue: pietra-preziosa, text: È una pietra preziosa, colors: [red, yellow], icon: sun}
  - {id: C141, clue: oggetto-magico, text: Ha a che fare con la magia, colors: [red, blue], icon: star}
  - {id: C142, clue: allo-zoo, text: Si trova allo zoo, colors: [red, yellow], icon: pizza}
  - {id: C143, clue: a-una-festa, text: Si trova a una festa di compleanno, colors: [green, blue], icon: star}
  - {id: C144, clue: genere-musicale, text: È un genere musicale, colors: [red, green], icon: sun}
  - {id: C145, clue: condimento, text: È una salsa o un condimento, colors: [green, blue], icon: pizza}
  - {id: C146, clue: compositore, text: È un compositore, colors: [yellow, green], icon: pizza}
  - {id: C147, clue: pianta, text: È una pianta, colors: [yellow, green], icon: sun}
  - {id: C148, clue: e-marrone, text: È marrone, colors: [yellow, blue], icon: star}
  - {id: C149, clue: luccica, text: Luccica, colors: [yellow, green], icon: star}
  - {id: C150, clue: tipo-di-pane, text: È un tipo di pane, colors: [red, blue], icon: pizza}
  - {id: C151, clue: personaggio-mitologico, text: È un dio o un eroe dei miti, colors: [yellow, blue], icon: sun}
  - {id: C152, clue: e-caldo, text: È caldo, colors: [red, green], icon: pizza}
  - {id: C153, clue: regione-italiana, text: È una regione italiana, colors: [red, green], icon: star}
  - {id: C154, clue: giocattolo, text: È un giocattolo, colors: [green, blue], icon: sun}
  - {id: C155, clue: ha-le-ruote, text: Ha le ruote, colors: [red, blue], icon: sun}
  - {id: C156, clue: bevanda, text: È una bevanda, colors: [yellow, blue], icon: pizza}
  - {id: C157, clue: emozione, text: È un'emozione o un sentimento, colors: [red, yellow], icon: star}
  - {id: C158, clue: personaggio-dei-videogiochi, text: È un personaggio dei videogiochi, colors: [red, yellow], icon: sun}
  - {id: C159, clue: animale-pericoloso, text: È un animale pericoloso, colors: [red, blue], icon: star}
  - {id: C160, clue: montagna, text: È una montagna o un vulcano, colors: [red, yellow], icon: pizza}
  - {id: C161, clue: metallo, text: È un metallo, colors: [green, blue], icon: star}
  - {id: C162, clue: in-cantina, text: Si trova in cantina o in soffitta, colors: [red, green], icon: sun}
  - {id: C163, clue: in-montagna, text: Si trova in montagna, colors: [green, blue], icon: pizza}
  - {id: C164, clue: spuntino, text: Si mangia a merenda, colors: [yellow, green], icon: pizza}
  - {id: C165, clue: cognome, text: È un cognome, colors: [yellow, green], icon: sun}
  - {id: C166, clue: nome-maschile, text: È un nome maschile, colors: [yellow, blue], icon: star}
  - {id: C167, clue: puzza, text: Puzza, colors: [yellow, green], icon: star}
  - {id: C168, clue: parola-di-matematica, text: È una parola della matematica, colors: [red, blue], icon: pizza}
  - {id: C169, clue: in-tasca, text: Sta in tasca, colors: [yellow, blue], icon: sun}
  - {id: C170, clue: tipo-di-pasta, text: È un tipo di pasta, colors: [red, green], icon: pizza}
  - {id: C171, clue: serie-tv, text: È una serie TV, colors: [red, green], icon: star}
  - {id: C172, clue: negozio, text: È un negozio, colors: [green, blue], icon: sun}
  - {id: C173, clue: programma-tv, text: È un programma televisivo, colors: [red, blue], icon: sun}
  - {id: C174, clue: e-viola, text: È viola, colors: [yellow, blue], icon: pizza}
  - {id: C175, clue: in-cartoleria, text: Si compra in cartoleria, colors: [red, yellow], icon: star}
  - {id: C176, clue: arma, text: È un'arma, colors: [red, yellow], icon: sun}
  - {id: C177, clue: e-veloce, text: È veloce, colors: [red, blue], icon: star}
  - {id: C178, clue: insetto, text: È un insetto, colors: [red, yellow], icon: pizza}
  - {id: C179, clue: capitale-europea, text: È una capitale europea, colors: [green, blue], icon: star}
  - {id: C180, clue: cosmetico, text: Serve per truccarsi o per lavarsi, colors: [red, green], icon: sun}
  - {id: C181, clue: gioco, text: È un gioco, colors: [green, blue], icon: pizza}
  - {id: C182, clue: pokemon, text: È un Pokémon, colors: [yellow, green], icon: pizza}
  - {id: C183, clue: citta, text: È una città, colors: [yellow, green], icon: sun}
  - {id: C184, clue: e-rotondo, text: È rotondo, colors: [yellow, blue], icon: star}
  - {id: C185, clue: cartone-animato, text: È un cartone animato, colors: [yellow, green], icon: star}
  - {id: C186, clue: ha-il-pelo, text: Ha il pelo, colors: [red, blue], icon: pizza}
  - {id: C187, clue: nello-spazio, text: Si trova nello spazio, colors: [yellow, blue], icon: sun}
  - {id: C188, clue: in-campeggio, text: Si porta in campeggio, colors: [red, green], icon: pizza}
  - {id: C189, clue: squadra-di-calcio, text: È una squadra di calcio, colors: [red, green], icon: star}
  - {id: C190, clue: nazionalita, text: È una nazionalità, colors: [green, blue], icon: sun}
  - {id: C191, clue: d-inverno, text: Fa pensare all'inverno, colors: [red, blue], icon: sun}
  - {id: C192, clue: si-frigge, text: Si mangia fritto, colors: [yellow, blue], icon: pizza}
  - {id: C193, clue: capitale, text: È una capitale, colors: [red, yellow], icon: star}
  - {id: C194, clue: cosa, text: È una cosa, colors: [red, yellow], icon: sun}
  - {id: C195, clue: e-pesante, text: È pesante, colors: [red, blue], icon: star}
  - {id: C196, clue: festa, text: È una festa o una ricorrenza, colors: [red, yellow], icon: pizza}
  - {id: C197, clue: verdura, text: È una verdura, colors: [green, blue], icon: star}
  - {id: C198, clue: e-quadrato, text: È quadrato o rettangolare, colors: [red, green], icon: sun}
  - {id: C199, clue: nella-giungla, text: Si trova nella giungla, colors: [green, blue], icon: pizza}
  - {id: C200, clue: e-fragile, text: Si rompe facilmente, colors: [yellow, green], icon: pizza}
  - {id: C201, clue: scrittore, text: È uno scrittore o un poeta, colors: [yellow, green], icon: sun}
  - {id: C202, clue: e-appiccicoso, text: È appiccicoso, colors: [yellow, blue], icon: star}
  - {id: C203, clue: aggettivo, text: È un aggettivo, colors: [yellow, green], icon: star}
  - {id: C204, clue: produttore-di-auto, text: È un produttore di auto, colors: [red, blue], icon: pizza}
  - {id: C205, clue: vive-nel-mare, text: Vive nel mare, colors: [yellow, blue], icon: sun}
  - {id: C206, clue: cereale, text: È un cereale, colors: [red, green], icon: pizza}
  - {id: C207, clue: con-la-corrente, text: Funziona con la corrente, colors: [red, green], icon: star}
  - {id: C208, clue: in-giardino, text: Si trova in giardino, colors: [green, blue], icon: sun}
  - {id: C209, clue: si-indossa, text: Si indossa, colors: [red, blue], icon: sun}
  - {id: C210, clue: di-legno, text: È fatto di legno, colors: [yellow, blue], icon: pizza}
  - {id: C211, clue: al-circo, text: Si trova al circo o al luna park, colors: [red, yellow], icon: star}
  - {id: C212, clue: rettile, text: È un rettile, colors: [red, yellow], icon: sun}
  - {id: C213, clue: unita-di-misura, text: È un'unità di misura, colors: [red, blue], icon: star}
  - {id: C214, clue: libro, text: È un libro, colors: [red, yellow], icon: pizza}
  - {id: C215, clue: ha-le-ali, text: Ha le ali, colors: [green, blue], icon: star}
  - {id: C216, clue: nuota, text: Sa nuotare, colors: [red, green], icon: sun}
  - {id: C217, clue: modello-di-auto, text: È un modello di auto, colors: [green, blue], icon: pizza}
  - {id: C218, clue: sulla-pizza, text: Si mette sulla pizza, colors: [yellow, green], icon: pizza}
  - {id: C219, clue: contenitore, text: È un contenitore, colors: [yellow, green], icon: sun}
  - {id: C220, clue: ha-la-coda, text: Ha la coda, colors: [yellow, blue], icon: star}
  - {id: C221, clue: al-bar, text: Si trova al bar, colors: [yellow, green], icon: star}
  - {id: C222, clue: fa-rumore, text: Fa rumore, colors: [red, blue], icon: pizza}
  - {id: C223, clue: apparecchio-elettronico, text: È un apparecchio elettronico, colors: [yellow, blue], icon: sun}
  - {id: C224, clue: legume, text: È un legume, colors: [red, green], icon: pizza}
  - {id: C225, clue: supereroe, text: È un supereroe, colors: [red, green], icon: star}
  - {id: C226, clue: vino, text: È un vino, colors: [green, blue], icon: sun}
  - {id: C227, clue: nazione, text: È una nazione, colors: [red, blue], icon: sun}
  - {id: C228, clue: a-natale, text: Si vede a Natale, colors: [yellow, blue], icon: pizza}
  - {id: C229, clue: nazione-asiatica, text: È una nazione dell'Asia, colors: [red, yellow], icon: star}
  - {id: C230, clue: imbarcazione, text: È un'imbarcazione, colors: [red, yellow], icon: sun}
  - {id: C231, clue: personaggio-delle-fiabe, text: È un personaggio delle fiabe, colors: [red, blue], icon: star}
  - {id: C232, clue: a-colazione, text: Si mangia a colazione, colors: [red, yellow], icon: pizza}
  - {id: C233, clue: cibo, text: Si mangia, colors: [green, blue], icon: star}
  - {id: C234, clue: tratto-del-carattere, text: Descrive il carattere di una persona, colors: [red, green], icon: sun}
  - {id: C235, clue: mammifero, text: È un mammifero, colors: [green, blue], icon: pizza}
  - {id: C236, clue: nel-bosco, text: Si trova nel bosco, colors: [yellow, green], icon: pizza}
  - {id: C237, clue: mare-o-golfo, text: "È un mare, un golfo o uno stretto", colors: [yellow, green], icon: sun}

letter_cards:
  - id: L001
    faces:
      - {icon: star, letters: FVSA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CMIL, colors: [red, yellow, green, blue]}
  - id: L002
    faces:
      - {icon: pizza, letters: FPME, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LTNS, colors: [red, yellow, green, blue]}
  - id: L003
    faces:
      - {icon: sun, letters: SRHB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: FETC, colors: [red, yellow, green, blue]}
  - id: L004
    faces:
      - {icon: star, letters: HSAF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: PLTO, colors: [red, yellow, green, blue]}
  - id: L005
    faces:
      - {icon: sun, letters: MVEC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: PZAD, colors: [red, yellow, green, blue]}
  - id: L006
    faces:
      - {icon: pizza, letters: TSFE, colors: [red, yellow, green, blue]}
      - {icon: star, letters: QGBP, colors: [red, yellow, green, blue]}
  - id: L007
    faces:
      - {icon: star, letters: FMCO, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PEGA, colors: [red, yellow, green, blue]}
  - id: L008
    faces:
      - {icon: pizza, letters: MSIR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: EPLB, colors: [red, yellow, green, blue]}
  - id: L009
    faces:
      - {icon: sun, letters: VGCT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: JBRS, colors: [red, yellow, green, blue]}
  - id: L010
    faces:
      - {icon: star, letters: CMLO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FSIB, colors: [red, yellow, green, blue]}
  - id: L011
    faces:
      - {icon: sun, letters: AFCV, colors: [red, yellow, green, blue]}
      - {icon: star, letters: TOPD, colors: [red, yellow, green, blue]}
  - id: L012
    faces:
      - {icon: pizza, letters: KASL, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MERC, colors: [red, yellow, green, blue]}
  - id: L013
    faces:
      - {icon: star, letters: THPA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CMUF, colors: [red, yellow, green, blue]}
  - id: L014
    faces:
      - {icon: pizza, letters: RCAO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FMVS, colors: [red, yellow, green, blue]}
  - id: L015
    faces:
      - {icon: sun, letters: CFUB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LQAP, colors: [red, yellow, green, blue]}
  - id: L016
    faces:
      - {icon: star, letters: KCBF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: PTMI, colors: [red, yellow, green, blue]}
  - id: L017
    faces:
      - {icon: sun, letters: TLVC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SOBF, colors: [red, yellow, green, blue]}
  - id: L018
    faces:
      - {icon: pizza, letters: MPLI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: OGTS, colors: [red, yellow, green, blue]}
  - id: L019
    faces:
      - {icon: star, letters: FTPN, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CZLB, colors: [red, yellow, green, blue]}
  - id: L020
    faces:
      - {icon: pizza, letters: MCIL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: QPDB, colors: [red, yellow, green, blue]}
  - id: L021
    faces:
      - {icon: sun, letters: NGCS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: OBLP, colors: [red, yellow, green, blue]}
  - id: L022
    faces:
      - {icon: star, letters: PADY, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCEM, colors: [red, yellow, green, blue]}
  - id: L023
    faces:
      - {icon: sun, letters: MDPV, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AOSF, colors: [red, yellow, green, blue]}
  - id: L024
    faces:
      - {icon: pizza, letters: WSCT, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AHLP, colors: [red, yellow, green, blue]}
  - id: L025
    faces:
      - {icon: star, letters: FNSB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PAIL, colors: [red, yellow, green, blue]}
  - id: L026
    faces:
      - {icon: pizza, letters: GCAO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RSNP, colors: [red, yellow, green, blue]}
  - id: L027
    faces:
      - {icon: sun, letters: CGOB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: RUAS, colors: [red, yellow, green, blue]}
  - id: L028
    faces:
      - {icon: star, letters: WPML, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CGBU, colors: [red, yellow, green, blue]}
  - id: L029
    faces:
      - {icon: sun, letters: ARYP, colors: [red, yellow, green, blue]}
      - {icon: star, letters: CZTF, colors: [red, yellow, green, blue]}
  - id: L030
    faces:
      - {icon: pizza, letters: MSRI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: VGTP, colors: [red, yellow, green, blue]}
  - id: L031
    faces:
      - {icon: star, letters: FTPN, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CIDA, colors: [red, yellow, green, blue]}
  - id: L032
    faces:
      - {icon: pizza, letters: MSZG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: OPTB, colors: [red, yellow, green, blue]}
  - id: L033
    faces:
      - {icon: sun, letters: YLCA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: IBGP, colors: [red, yellow, green, blue]}
  - id: L034
    faces:
      - {icon: star, letters: CBRK, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LPEA, colors: [red, yellow, green, blue]}
  - id: L035
    faces:
      - {icon: sun, letters: AGCU, colors: [red, yellow, green, blue]}
      - {icon: star, letters: BESR, colors: [red, yellow, green, blue]}
  - id: L036
    faces:
      - {icon: pizza, letters: NTCG, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MVRP, colors: [red, yellow, green, blue]}
  - id: L037
    faces:
      - {icon: star, letters: FJCB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PMKL, colors: [red, yellow, green, blue]}
  - id: L038
    faces:
      - {icon: pizza, letters: LCTN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FBVP, colors: [red, yellow, green, blue]}
  - id: L039
    faces:
      - {icon: sun, letters: SLZM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: FWAC, colors: [red, yellow, green, blue]}
  - id: L040
    faces:
      - {icon: star, letters: ZSBR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CGAJ, colors: [red, yellow, green, blue]}
  - id: L041
    faces:
      - {icon: sun, letters: MGZC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SIAL, colors: [red, yellow, green, blue]}
  - id: L042
    faces:
      - {icon: pizza, letters: MPTI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: WDAC, colors: [red, yellow, green, blue]}
  - id: L043
    faces:
      - {icon: star, letters: VMSW, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CNLT, colors: [red, yellow, green, blue]}
  - id: L044
    faces:
      - {icon: pizza, letters: MPEF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: JSRT, colors: [red, yellow, green, blue]}
  - id: L045
    faces:
      - {icon: sun, letters: VRPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: IAFS, colors: [red, yellow, green, blue]}
  - id: L046
    faces:
      - {icon: star, letters: CBGO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LSZT, colors: [red, yellow, green, blue]}
  - id: L047
    faces:
      - {icon: sun, letters: BVCN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AJPG, colors: [red, yellow, green, blue]}
  - id: L048
    faces:
      - {icon: pizza, letters: OAPD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MZFC, colors: [red, yellow, green, blue]}
  - id: L049
    faces:
      - {icon: star, letters: GNCT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PBUD, colors: [red, yellow, green, blue]}
  - id: L050
    faces:
      - {icon: pizza, letters: LSTN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GAIP, colors: [red, yellow, green, blue]}
  - id: L051
    faces:
      - {icon: sun, letters: CVUS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: FHTP, colors: [red, yellow, green, blue]}
  - id: L052
    faces:
      - {icon: star, letters: USAD, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: PGTV, colors: [red, yellow, green, blue]}
  - id: L053
    faces:
      - {icon: sun, letters: BGZC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: POMD, colors: [red, yellow, green, blue]}
  - id: L054
    faces:
      - {icon: pizza, letters: APLN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: VRMS, colors: [red, yellow, green, blue]}
  - id: L055
    faces:
      - {icon: star, letters: GAPE, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CNDM, colors: [red, yellow, green, blue]}
  - id: L056
    faces:
      - {icon: pizza, letters: BCNG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: ZPFT, colors: [red, yellow, green, blue]}
  - id: L057
    faces:
      - {icon: sun, letters: ODSM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: VBLC, colors: [red, yellow, green, blue]}
  - id: L058
    faces:
      - {icon: star, letters: SADX, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCEM, colors: [red, yellow, green, blue]}
  - id: L059
    faces:
      - {icon: sun, letters: ATCU, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SQPG, colors: [red, yellow, green, blue]}
  - id: L060
    faces:
      - {icon: pizza, letters: OTCG, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MZDP, colors: [red, yellow, green, blue]}
  - id: L061
    faces:
      - {icon: star, letters: FQPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CTIG, colors: [red, yellow, green, blue]}
  - id: L062
    faces:
      - {icon: pizza, letters: FSBV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: DMNC, colors: [red, yellow, green, blue]}
  - id: L063
    faces:
      - {icon: sun, letters: PFHM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LUTC, colors: [red, yellow, green, blue]}
  - id: L064
    faces:
      - {icon: star, letters: ECBD, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SGMV, colors: [red, yellow, green, blue]}
  - id: L065
    faces:
      - {icon: sun, letters: TFES, colors: [red, yellow, green, blue]}
      - {icon: star, letters: CIBG, colors: [red, yellow, green, blue]}
  - id: L066
    faces:
      - {icon: pizza, letters: TCGH, colors: [red, yellow, green, blue]}
      - {icon: star, letters: VRMS, colors: [red, yellow, green, blue]}
  - id: L067
    faces:
      - {icon: star, letters: DAPZ, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CJFS, colors: [red, yellow, green, blue]}
  - id: L068
    faces:
      - {icon: pizza, letters: TCOL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: IPDB, colors: [red, yellow, green, blue]}
  - id: L069
    faces:
      - {icon: sun, letters: KGPA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: WSLC, colors: [red, yellow, green, blue]}
  - id: L070
    faces:
      - {icon: star, letters: SAGN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCEB, colors: [red, yellow, green, blue]}
  - id: L071
    faces:
      - {icon: sun, letters: ARSE, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MKPG, colors: [red, yellow, green, blue]}
  - id: L072
    faces:
      - {icon: pizza, letters: NBSF, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AYRC, colors: [red, yellow, green, blue]}
  - id: L073
    faces:
      - {icon: star, letters: ROPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: SBHD, colors: [red, yellow, green, blue]}
  - id: L074
    faces:
      - {icon: pizza, letters: LSBU, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GSQP, colors: [red, yellow, green, blue]}
  - id: L075
    faces:
      - {icon: sun, letters: SFOT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: RIBS, colors: [red, yellow, green, blue]}
