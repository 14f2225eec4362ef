# Our own design, not the publisher's deck. Written by scripts/build_deck.py.
format: 1
name: Il mazzo di itzi-core

clue_cards:
  - {id: C001, clue: fa-luce, text: Fa luce, colors: [green, blue], icon: pizza}
  - {id: C002, clue: malattia, text: È una malattia, colors: [yellow, green], icon: pizza}
  - {id: C003, clue: personaggio-mitologico, text: È un dio o un eroe dei miti, colors: [yellow, green], icon: sun}
  - {id: C004, clue: in-ufficio, text: Si trova in ufficio, colors: [yellow, blue], icon: star}
  - {id: C005, clue: di-carta, text: È fatto di carta, colors: [yellow, green], icon: star}
  - {id: C006, clue: ha-i-tasti, text: Ha tasti o pulsanti, colors: [red, blue], icon: pizza}
  - {id: C007, clue: a-scuola, text: Si trova a scuola, colors: [yellow, blue], icon: sun}
  - {id: C008, clue: informatica, text: Ha a che fare con il computer, colors: [red, green], icon: pizza}
  - {id: C009, clue: e-verde, text: È verde, colors: [red, green], icon: star}
  - {id: C010, clue: sport-olimpico, text: È uno sport olimpico, colors: [green, blue], icon: sun}
  - {id: C011, clue: personaggio-famoso, text: È un personaggio famoso, colors: [red, blue], icon: sun}
  - {id: C012, clue: in-bagno, text: Si trova in bagno, colors: [yellow, blue], icon: pizza}
  - {id: C013, clue: vino, text: È un vino, colors: [red, yellow], icon: star}
  - {id: C014, clue: animale, text: È un animale, colors: [red, yellow], icon: sun}
  - {id: C015, clue: gusto-di-gelato, text: È un gusto di gelato, colors: [red, blue], icon: star}
  - {id: C016, clue: e-arancione, text: È arancione, colors: [red, yellow], icon: pizza}
  - {id: C017, clue: frutto, text: È un frutto, colors: [green, blue], icon: star}
  - {id: C018, clue: in-palestra, text: Si trova in palestra, colors: [red, green], icon: sun}
  - {id: C019, clue: di-plastica, text: È fatto di plastica, colors: [green, blue], icon: pizza}
  - {id: C020, clue: harry-potter, text: È un personaggio di Harry Potter, colors: [yellow, green], icon: pizza}
  - {id: C021, clue: regione-italiana, text: È una regione italiana, colors: [yellow, green], icon: sun}
  - {id: C022, clue: ci-si-siede, text: Ci si può sedere sopra, colors: [yellow, blue], icon: star}
  - {id: C023, clue: piatto-tipico, text: È un piatto tipico italiano, colors: [yellow, green], icon: star}
  - {id: C024, clue: in-spiaggia, text: Si trova in spiaggia, colors: [red, blue], icon: pizza}
  - {id: C025, clue: personaggio-delle-fiabe, text: È un personaggio delle fiabe, colors: [yellow, blue], icon: sun}
  - {id: C026, clue: e-rosso, text: È rosso, colors: [red, green], icon: pizza}
  - {id: C027, clue: per-strada, text: Si trova per strada, colors: [red, green], icon: star}
  - {id: C028, clue: marca-di-vestiti, text: È una marca di vestiti o di scarpe, colors: [green, blue], icon: sun}
  - {id: C029, clue: al-parco, text: Si trova al parco, colors: [red, blue], icon: sun}
  - {id: C030, clue: e-dolce, text: Ha un sapore dolce, colors: [yellow, blue], icon: pizza}
  - {id: C031, clue: in-camera-da-letto, text: Si trova in camera da letto, colors: [red, yellow], icon: star}
  - {id: C032, clue: al-ristorante, text: Si trova al ristorante, colors: [red, yellow], icon: sun}
  - {id: C033, clue: ha-le-strisce, text: È a strisce, colors: [red, blue], icon: star}
  - {id: C034, clue: fenomeno-atmosferico, text: È un fenomeno atmosferico, colors: [red, yellow], icon: pizza}
  - {id: C035, clue: in-pescheria, text: Si compra in pescheria, colors: [green, blue], icon: star}
  - {id: C036, clue: sulla-pizza, text: Si mette sulla pizza, colors: [red, green], icon: sun}
  - {id: C037, clue: videogioco, text: È un videogioco, colors: [green, blue], icon: pizza}
  - {id: C038, clue: pianta, text: È una pianta, colors: [yellow, green], icon: pizza}
  - {id: C039, clue: calciatore, text: È un calciatore, colors: [yellow, green], icon: sun}
  - {id: C040, clue: albero, text: È un albero, colors: [yellow, blue], icon: star}
  - {id: C041, clue: programma-tv, text: È un programma televisivo, colors: [yellow, green], icon: star}
  - {id: C042, clue: spuntino, text: Si mangia a merenda, colors: [red, blue], icon: pizza}
  - {id: C043, clue: e-pericoloso, text: È pericoloso, colors: [yellow, blue], icon: sun}
  - {id: C044, clue: fungo, text: È un fungo, colors: [red, green], icon: pizza}
  - {id: C045, clue: e-blu, text: È blu o azzurro, colors: [red, green], icon: star}
  - {id: C046, clue: isola, text: È un'isola, colors: [green, blue], icon: sun}
  - {id: C047, clue: film, text: È un film, colors: [red, blue], icon: sun}
  - {id: C048, clue: scrittore, text: È uno scrittore o un poeta, colors: [yellow, blue], icon: pizza}
  - {id: C049, clue: lago, text: È un lago, colors: [red, yellow], icon: star}
  - {id: C050, clue: copricapo, text: È un copricapo, colors: [red, yellow], icon: sun}
  - {id: C051, clue: nella-giungla, text: Si trova nella giungla, colors: [red, blue], icon: star}
  - {id: C052, clue: personaggio-dei-cartoni, text: È un personaggio dei cartoni o dei fumetti, colors: [red, yellow], icon: pizza}
  - {id: C053, clue: nome-maschile, text: È un nome maschile, colors: [green, blue], icon: star}
  - {id: C054, clue: citta-europea, text: È una città europea, colors: [red, green], icon: sun}
  - {id: C055, clue: lingua, text: È una lingua, colors: [green, blue], icon: pizza}
  - {id: C056, clue: nazionalita, text: È una nazionalità, colors: [yellow, green], icon: pizza}
  - {id: C057, clue: montagna, text: È una montagna o un vulcano, colors: [yellow, green], icon: sun}
  - {id: C058, clue: gioco-di-carte, text: È un gioco di carte, colors: [yellow, blue], icon: star}
  - {id: C059, clue: mobile, text: È un mobile, colors: [yellow, green], icon: star}
  - {id: C060, clue: tratto-del-carattere, text: Descrive il carattere di una persona, colors: [red, blue], icon: pizza}
  - {id: C061, clue: di-metallo, text: È fatto di metallo, colors: [yellow, blue], icon: sun}
  - {id: C062, clue: verbo, text: È un verbo, colors: [red, green], icon: pizza}
  - {id: C063, clue: animale-domestico, text: È un animale domestico, colors: [red, green], icon: star}
  - {id: C064, clue: con-le-mani, text: Si mangia con le mani, colors: [green, blue], icon: sun}
  - {id: C065, clue: in-cucina, text: Si trova in cucina, colors: [red, blue], icon: sun}
  - {id: C066, clue: razza-di-cani, text: È una razza di cani, colors: [yellow, blue], icon: pizza}
  - {id: C067, clue: e-morbido, text: È morbido, colors: [red, yellow], icon: star}
  - {id: C068, clue: gira, text: Gira su se stesso, colors: [red, yellow], icon: sun}
  - {id: C069, clue: unita-di-misura, text: È un'unità di misura, colors: [red, blue], icon: star}
  - {id: C070, clue: in-cielo, text: Si vede in cielo, colors: [red, yellow], icon: pizza}
  - {id: C071, clue: pokemon, text: È un Pokémon, colors: [green, blue], icon: star}
  - {id: C072, clue: e-freddo, text: È freddo, colors: [red, green], icon: sun}
  - {id: C073, clue: stella, text: È una stella o una costellazione, colors: [green, blue], icon: pizza}
  - {id: C074, clue: pietra-preziosa, text: È una pietra preziosa, colors: [yellow, green], icon: pizza}
  - {id: C075, clue: cattivo, text: È il cattivo di una storia, colors: [yellow, green], icon: sun}
  - {id: C076, clue: in-farmacia, text: Si compra in farmacia, colors: [yellow, blue], icon: star}
  - {id: C077, clue: parte-dell-auto, text: È una parte dell'auto, colors: [yellow, green], icon: star}
  - {id: C078, clue: ballo, text: È un ballo, colors: [red, blue], icon: pizza}
  - {id: C079, clue: salume, text: È un salume, colors: [yellow, blue], icon: sun}
  - {id: C080, clue: in-un-castello, text: Si trova in un castello, colors: [red, green], icon: pizza}
  - {id: C081, clue: attrezzo-sportivo, text: Serve per fare sport, colors: [red, green], icon: star}
  - {id: C082, clue: parola-di-matematica, text: È una parola della matematica, colors: [green, blue], icon: sun}
  - {id: C083, clue: strumento-musicale, text: È uno strumento musicale, colors: [red, blue], icon: sun}
  - {id: C084, clue: marca, text: È una marca, colors: [yellow, blue], icon: pizza}
  - {id: C085, clue: formaggio, text: È un formaggio, colors: [red, yellow], icon: star}
  - {id: C086, clue: colore, text: È un colore, colors: [red, yellow], icon: sun}
  - {id: C087, clue: capo-di-abbigliamento, text: È un capo di abbigliamento, colors: [red, blue], icon: star}
  - {id: C088, clue: galleggia, text: Galleggia, colors: [red, yellow], icon: pizza}
  - {id: C089, clue: calzatura, text: È una calzatura, colors: [green, blue], icon: star}
  - {id: C090, clue: al-supermercato, text: Si compra al supermercato, colors: [red, green], icon: sun}
  - {id: C091, clue: dolciume, text: È una caramella o una merendina, colors: [green, blue], icon: pizza}
  - {id: C092, clue: latticino, text: Si fa con il latte, colors: [yellow, green], icon: pizza}
  - {id: C093, clue: animale-notturno, text: È un animale notturno, colors: [yellow, green], icon: sun}
  - {id: C094, clue: attrezzo, text: È un attrezzo, colors: [yellow, blue], icon: star}
  - {id: C095, clue: fiore, text: È un fiore, colors: [yellow, green], icon: star}
  - {id: C096, clue: e-bianco, text: È bianco, colors: [red, blue], icon: pizza}
  - {id: C097, clue: verdura, text: È una verdura, colors: [yellow, blue], icon: sun}
  - {id: C098, clue: allo-stadio, text: Si trova allo stadio, colors: [red, green], icon: pizza}
  - {id: C099, clue: dolce, text: È un dolce, colors: [red, green], icon: star}
  - {id: C100, clue: nel-panino, text: Si mette nel panino, colors: [green, blue], icon: sun}
  - {id: C101, clue: forma-geometrica, text: È una forma geometrica, colors: [red, blue], icon: sun}
  - {id: C102, clue: campione-dello-sport, text: È un campione dello sport, colors: [yellow, blue], icon: pizza}
  - {id: C103, clue: tipo-di-pane, text: È un tipo di pane, colors: [red, yellow], icon: star}
  - {id: C104, clue: edificio, text: È un edificio, colors: [red, yellow], icon: sun}
  - {id: C105, clue: e-nero, text: È nero, colors: [red, blue], icon: star}
  - {id: C106, clue: mestiere, text: È un mestiere, colors: [red, yellow], icon: pizza}
  - {id: C107, clue: in-garage, text: Si trova in garage, colors: [green, blue], icon: star}
  - {id: C108, clue: luogo-immaginario, text: È un luogo immaginario, colors: [red, green], icon: sun}
  - {id: C109, clue: in-fattoria, text: Si trova in fattoria, colors: [green, blue], icon: pizza}
  - {id: C110, clue: in-aeroporto, text: Si trova in stazione o in aeroporto, colors: [yellow, green], icon: pizza}
  - {id: C111, clue: gioco-da-tavolo, text: È un gioco da tavolo, colors: [yellow, green], icon: sun}
  - {id: C112, clue: faccenda-di-casa, text: È una faccenda di casa, colors: [yellow, blue], icon: star}
  - {id: C113, clue: modello-di-auto, text: È un modello di auto, colors: [yellow, green], icon: star}
  - {id: C114, clue: nazione-asiatica, text: È una nazione dell'Asia, colors: [red, blue], icon: pizza}
  - {id: C115, clue: di-vetro, text: È fatto di vetro, colors: [yellow, blue], icon: sun}
  - {id: C116, clue: per-pulire, text: Serve per pulire, colors: [red, green], icon: pizza}
  - {id: C117, clue: fa-paura, text: Fa paura, colors: [red, green], icon: star}
  - {id: C118, clue: fiume, text: È un fiume, colors: [green, blue], icon: sun}
  - {id: C119, clue: attore, text: È un attore o un'attrice, colors: [red, blue], icon: sun}
  - {id: C120, clue: pesce, text: È un pesce, colors: [yellow, blue], icon: pizza}
  - {id: C121, clue: citta-italiana, text: È una città italiana, colors: [red, yellow], icon: star}
  - {id: C122, clue: parte-della-casa, text: È una parte della casa, colors: [red, yellow], icon: sun}
  - {id: C123, clue: in-ospedale, text: Si trova in ospedale, colors: [red, blue], icon: star}
  - {id: C124, clue: app-o-sito, text: È un'app o un sito, colors: [red, yellow], icon: pizza}
  - {id: C125, clue: hobby, text: È un hobby, colors: [green, blue], icon: star}
  - {id: C126, clue: in-valigia, text: Si mette in valigia, colors: [red, green], icon: sun}
  - {id: C127, clue: ha-le-macchie, text: Ha le macchie o i pallini, colors: [green, blue], icon: pizza}
  - {id: C128, clue: cantante, text: È un cantante o un gruppo musicale, colors: [yellow, green], icon: pizza}
  - {id: C129, clue: razza-di-gatti, text: È una razza di gatti, colors: [yellow, green], icon: sun}
  - {id: C130, clue: tessuto, text: È un tessuto, colors: [yellow, blue], icon: star}
  - {id: C131, clue: e-giallo, text: È giallo, colors: [yellow, green], icon: star}
  - {id: C132, clue: sport, text: È uno sport, colors: [red, blue], icon: pizza}
  - {id: C133, clue: elemento-chimico, text: È un elemento chimico, colors: [yellow, blue], icon: sun}
  - {id: C134, clue: personaggio-dei-videogiochi, text: È un personaggio dei videogiochi, colors: [red, green], icon: pizza}
  - {id: C135, clue: elettrodomestico, text: È un elettrodomestico, colors: [red, green], icon: star}
  - {id: C136, clue: creatura-fantastica, text: È una creatura fantastica, colors: [green, blue], icon: sun}
  - {id: C137, clue: canzone, text: È una canzone, colors: [red, blue], icon: sun}
  - {id: C138, clue: metallo, text: È un metallo, colors: [yellow, blue], icon: pizza}
  - {id: C139, clue: pittore, text: È un pittore o uno scultore, colors: [red, yellow], icon: star}
  - {id: C140, clue: parente, text: È un parente, colors: [red, yellow], icon: sun}
  - {id: C141, clue: allo-zoo, text: Si trova allo zoo, colors: [red, blue], icon: star}
  - {id: C142, clue: a-una-festa, text: Si trova a una festa di compleanno, colors: [red, yellow], icon: pizza}
  - {id: C143, clue: genere-musicale, text: È un genere musicale, colors: [green, blue], icon: star}
  - {id: C144, clue: condimento, text: È una salsa o un condimento, colors: [red, green], icon: sun}
  - {id: C145, clue: compositore, text: È un compositore, colors: [green, blue], icon: pizza}
  - {id: C146, clue: piatto-straniero, text: È un piatto straniero, colors: [yellow, green], icon: pizza}
  - {id: C147, clue: e-marrone, text: È marrone, colors: [yellow, green], icon: sun}
  - {id: C148, clue: luccica, text: Luccica, colors: [yellow, blue], icon: star}
  - {id: C149, clue: tipo-di-pasta, text: È un tipo di pasta, colors: [yellow, green], icon: star}
  - {id: C150, clue: personaggio-storico, text: È un personaggio storico, colors: [red, blue], icon: pizza}
  - {id: C151, clue: e-caldo, text: È caldo, colors: [yellow, blue], icon: sun}
  - {id: C152, clue: rettile, text: È un rettile, colors: [red, green], icon: pizza}
  - {id: C153, clue: giocattolo, text: È un giocattolo, colors: [red, green], icon: star}
  - {id: C154, clue: ha-le-ruote, text: Ha le ruote, colors: [green, blue], icon: sun}
  - {id: C155, clue: bevanda, text: È una bevanda, colors: [red, blue], icon: sun}
  - {id: C156, clue: emozione, text: È un'emozione o un sentimento, colors: [yellow, blue], icon: pizza}
  - {id: C157, clue: personaggio-della-bibbia, text: È un personaggio della Bibbia, colors: [red, yellow], icon: star}
  - {id: C158, clue: animale-pericoloso, text: È un animale pericoloso, colors: [red, yellow], icon: sun}
  - {id: C159, clue: monumento, text: È un monumento famoso, colors: [red, blue], icon: star}
  - {id: C160, clue: mezzo-di-trasporto, text: È un mezzo di trasporto, colors: [red, yellow], icon: pizza}
  - {id: C161, clue: in-cantina, text: Si trova in cantina o in soffitta, colors: [green, blue], icon: star}
  - {id: C162, clue: in-montagna, text: Si trova in montagna, colors: [red, green], icon: sun}
  - {id: C163, clue: squadra-di-calcio, text: È una squadra di calcio, colors: [green, blue], icon: pizza}
  - {id: C164, clue: cognome, text: È un cognome, colors: [yellow, green], icon: pizza}
  - {id: C165, clue: nuota, text: Sa nuotare, colors: [yellow, green], icon: sun}
  - {id: C166, clue: quattro-zampe, text: Ha quattro zampe, colors: [yellow, blue], icon: star}
  - {id: C167, clue: parte-del-corpo, text: È una parte del corpo, colors: [yellow, green], icon: star}
  - {id: C168, clue: in-tasca, text: Sta in tasca, colors: [red, blue], icon: pizza}
  - {id: C169, clue: tipo-di-pizza, text: È un tipo di pizza, colors: [yellow, blue], icon: sun}
  - {id: C170, clue: si-frigge, text: Si mangia fritto, colors: [red, green], icon: pizza}
  - {id: C171, clue: nel-bosco, text: Si trova nel bosco, colors: [red, green], icon: star}
  - {id: C172, clue: puzza, text: Puzza, colors: [green, blue], icon: sun}
  - {id: C173, clue: e-viola, text: È viola, colors: [red, blue], icon: sun}
  - {id: C174, clue: in-cartoleria, text: Si compra in cartoleria, colors: [yellow, blue], icon: pizza}
  - {id: C175, clue: arma, text: È un'arma, colors: [red, yellow], icon: star}
  - {id: C176, clue: e-veloce, text: È veloce, colors: [red, yellow], icon: sun}
  - {id: C177, clue: insetto, text: È un insetto, colors: [red, blue], icon: star}
  - {id: C178, clue: capitale-europea, text: È una capitale europea, colors: [red, yellow], icon: pizza}
  - {id: C179, clue: cosmetico, text: Serve per truccarsi o per lavarsi, colors: [green, blue], icon: star}
  - {id: C180, clue: gioco, text: È un gioco, colors: [red, green], icon: sun}
  - {id: C181, clue: produttore-di-auto, text: È un produttore di auto, colors: [green, blue], icon: pizza}
  - {id: C182, clue: citta, text: È una città, colors: [yellow, green], icon: pizza}
  - {id: C183, clue: e-rotondo, text: È rotondo, colors: [yellow, green], icon: sun}
  - {id: C184, clue: cartone-animato, text: È un cartone animato, colors: [yellow, blue], icon: star}
  - {id: C185, clue: ha-il-pelo, text: Ha il pelo, colors: [yellow, green], icon: star}
  - {id: C186, clue: nome-femminile, text: È un nome femminile, colors: [red, blue], icon: pizza}
  - {id: C187, clue: in-campeggio, text: Si porta in campeggio, colors: [yellow, blue], icon: sun}
  - {id: C188, clue: stato-americano, text: È uno stato degli Stati Uniti, colors: [red, green], icon: pizza}
  - {id: C189, clue: nazione-africana, text: È una nazione dell'Africa, colors: [red, green], icon: star}
  - {id: C190, clue: d-inverno, text: Fa pensare all'inverno, colors: [green, blue], icon: sun}
  - {id: C191, clue: si-indossa, text: Si indossa, colors: [red, blue], icon: sun}
  - {id: C192, clue: capitale, text: È una capitale, colors: [yellow, blue], icon: pizza}
  - {id: C193, clue: cosa, text: È una cosa, colors: [red, yellow], icon: star}
  - {id: C194, clue: e-pesante, text: È pesante, colors: [red, yellow], icon: sun}
  - {id: C195, clue: festa, text: È una festa o una ricorrenza, colors: [red, blue], icon: star}
  - {id: C196, clue: verso-di-animale, text: È il verso di un animale, colors: [red, yellow], icon: pizza}
  - {id: C197, clue: e-quadrato, text: È quadrato o rettangolare, colors: [green, blue], icon: star}
  - {id: C198, clue: nello-spazio, text: Si trova nello spazio, colors: [red, green], icon: sun}
  - {id: C199, clue: e-fragile, text: Si rompe facilmente, colors: [green, blue], icon: pizza}
  - {id: C200, clue: serie-tv, text: È una serie TV, colors: [yellow, green], icon: pizza}
  - {id: C201, clue: e-appiccicoso, text: È appiccicoso, colors: [yellow, green], icon: sun}
  - {id: C202, clue: aggettivo, text: È un aggettivo, colors: [yellow, blue], icon: star}
  - {id: C203, clue: profuma, text: Ha un buon profumo, colors: [yellow, green], icon: star}
  - {id: C204, clue: vola, text: Vola, colors: [red, blue], icon: pizza}
  - {id: C205, clue: cereale, text: È un cereale, colors: [yellow, blue], icon: sun}
  - {id: C206, clue: con-la-corrente, text: Funziona con la corrente, colors: [red, green], icon: pizza}
  - {id: C207, clue: in-giardino, text: Si trova in giardino, colors: [red, green], icon: star}
  - {id: C208, clue: spezia, text: È una spezia o un'erba aromatica, colors: [green, blue], icon: sun}
  - {id: C209, clue: di-legno, text: È fatto di legno, colors: [red, blue], icon: sun}
  - {id: C210, clue: al-circo, text: Si trova al circo o al luna park, colors: [yellow, blue], icon: pizza}
  - {id: C211, clue: salta, text: Salta o rimbalza, colors: [red, yellow], icon: star}
  - {id: C212, clue: utensile-da-cucina, text: È un utensile da cucina, colors: [red, yellow], icon: sun}
  - {id: C213, clue: libro, text: È un libro, colors: [red, blue], icon: star}
  - {id: C214, clue: ha-le-ali, text: Ha le ali, colors: [red, yellow], icon: pizza}
  - {id: C215, clue: oggetto-magico, text: Ha a che fare con la magia, colors: [green, blue], icon: star}
  - {id: C216, clue: moneta, text: È una moneta, colors: [red, green], icon: sun}
  - {id: C217, clue: supereroe, text: È un supereroe, colors: [green, blue], icon: pizza}
  - {id: C218, clue: contenitore, text: È un contenitore, colors: [yellow, green], icon: pizza}
  - {id: C219, clue: ha-la-coda, text: Ha la coda, colors: [yellow, green], icon: sun}
  - {id: C220, clue: al-bar, text: Si trova al bar, colors: [yellow, blue], icon: star}
  - {id: C221, clue: fa-rumore, text: Fa rumore, colors: [yellow, green], icon: star}
  - {id: C222, clue: apparecchio-elettronico, text: È un apparecchio elettronico, colors: [red, blue], icon: pizza}
  - {id: C223, clue: legume, text: È un legume, colors: [yellow, blue], icon: sun}
  - {id: C224, clue: taglia-o-punge, text: Taglia o punge, colors: [red, green], icon: pizza}
  - {id: C225, clue: vive-nel-mare, text: Vive nel mare, colors: [red, green], icon: star}
  - {id: C226, clue: negozio, text: È un negozio, colors: [green, blue], icon: sun}
  - {id: C227, clue: a-natale, text: Si vede a Natale, colors: [red, blue], icon: sun}
  - {id: C228, clue: nazione, text: È una nazione, colors: [yellow, blue], icon: pizza}
  - {id: C229, clue: imbarcazione, text: È un'imbarcazione, colors: [red, yellow], icon: star}
  - {id: C230, clue: personaggio-disney, text: È un personaggio Disney, colors: [red, yellow], icon: sun}
  - {id: C231, clue: a-colazione, text: Si mangia a colazione, colors: [red, blue], icon: star}
  - {id: C232, clue: cibo, text: Si mangia, colors: [red, yellow], icon: pizza}
  - {id: C233, clue: uccello, text: È un uccello, colors: [green, blue], icon: star}
  - {id: C234, clue: mammifero, text: È un mammifero, colors: [red, green], icon: sun}
  - {id: C235, clue: nel-frigorifero, text: Si trova nel frigorifero, colors: [green, blue], icon: pizza}
  - {id: C236, clue: materia-scolastica, text: È una materia scolastica, colors: [yellow, green], icon: pizza}

letter_cards:
  - id: L001
    faces:
      - {icon: star, letters: GNSA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PTOL, colors: [red, yellow, green, blue]}
  - id: L002
    faces:
      - {icon: pizza, letters: GPME, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LTIS, colors: [red, yellow, green, blue]}
  - id: L003
    faces:
      - {icon: sun, letters: SRHB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: GETC, colors: [red, yellow, green, blue]}
  - id: L004
    faces:
      - {icon: star, letters: HSAG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CLMN, colors: [red, yellow, green, blue]}
  - id: L005
    faces:
      - {icon: sun, letters: MDEC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: PZAV, colors: [red, yellow, green, blue]}
  - id: L006
    faces:
      - {icon: pizza, letters: TSGE, colors: [red, yellow, green, blue]}
      - {icon: star, letters: QFBP, colors: [red, yellow, green, blue]}
  - id: L007
    faces:
      - {icon: star, letters: GMCO, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PEFA, colors: [red, yellow, green, blue]}
  - id: L008
    faces:
      - {icon: pizza, letters: MSNR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: EPLB, colors: [red, yellow, green, blue]}
  - id: L009
    faces:
      - {icon: sun, letters: DFCT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: JBRS, colors: [red, yellow, green, blue]}
  - id: L010
    faces:
      - {icon: star, letters: CMLO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GSNB, colors: [red, yellow, green, blue]}
  - id: L011
    faces:
      - {icon: sun, letters: AGCD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: TOPV, colors: [red, yellow, green, blue]}
  - id: L012
    faces:
      - {icon: pizza, letters: KASR, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MULC, colors: [red, yellow, green, blue]}
  - id: L013
    faces:
      - {icon: star, letters: THPA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CMER, colors: [red, yellow, green, blue]}
  - id: L014
    faces:
      - {icon: pizza, letters: RCAO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GMDS, colors: [red, yellow, green, blue]}
  - id: L015
    faces:
      - {icon: sun, letters: CGUB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LQAP, colors: [red, yellow, green, blue]}
  - id: L016
    faces:
      - {icon: star, letters: KCBG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: PTMN, colors: [red, yellow, green, blue]}
  - id: L017
    faces:
      - {icon: sun, letters: TLDC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SOBG, colors: [red, yellow, green, blue]}
  - id: L018
    faces:
      - {icon: pizza, letters: MPLN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: OFTS, colors: [red, yellow, green, blue]}
  - id: L019
    faces:
      - {icon: star, letters: GTPI, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CZLB, colors: [red, yellow, green, blue]}
  - id: L020
    faces:
      - {icon: pizza, letters: MCNL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: QPVB, colors: [red, yellow, green, blue]}
  - id: L021
    faces:
      - {icon: sun, letters: IFCS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: OBLP, colors: [red, yellow, green, blue]}
  - id: L022
    faces:
      - {icon: star, letters: PAVY, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCEM, colors: [red, yellow, green, blue]}
  - id: L023
    faces:
      - {icon: sun, letters: MVPD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AOSG, colors: [red, yellow, green, blue]}
  - id: L024
    faces:
      - {icon: pizza, letters: WSCT, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AHLP, colors: [red, yellow, green, blue]}
  - id: L025
    faces:
      - {icon: star, letters: GISB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PANL, colors: [red, yellow, green, blue]}
  - id: L026
    faces:
      - {icon: pizza, letters: FCAO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RSIP, colors: [red, yellow, green, blue]}
  - id: L027
    faces:
      - {icon: sun, letters: CFOB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: VUAS, colors: [red, yellow, green, blue]}
  - id: L028
    faces:
      - {icon: star, letters: WPML, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CFBU, colors: [red, yellow, green, blue]}
  - id: L029
    faces:
      - {icon: sun, letters: ARYP, colors: [red, yellow, green, blue]}
      - {icon: star, letters: CZTG, colors: [red, yellow, green, blue]}
  - id: L030
    faces:
      - {icon: pizza, letters: MSRN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: OFBP, colors: [red, yellow, green, blue]}
  - id: L031
    faces:
      - {icon: star, letters: GTPI, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CNVA, colors: [red, yellow, green, blue]}
  - id: L032
    faces:
      - {icon: pizza, letters: MSZF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: OPTB, colors: [red, yellow, green, blue]}
  - id: L033
    faces:
      - {icon: sun, letters: YLCA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: DTFP, colors: [red, yellow, green, blue]}
  - id: L034
    faces:
      - {icon: star, letters: CBRK, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LPEA, colors: [red, yellow, green, blue]}
  - id: L035
    faces:
      - {icon: sun, letters: AFCU, colors: [red, yellow, green, blue]}
      - {icon: star, letters: BZSR, colors: [red, yellow, green, blue]}
  - id: L036
    faces:
      - {icon: pizza, letters: ITCF, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MDRP, colors: [red, yellow, green, blue]}
  - id: L037
    faces:
      - {icon: star, letters: GJCB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PMKL, colors: [red, yellow, green, blue]}
  - id: L038
    faces:
      - {icon: pizza, letters: LCTI, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GBDP, colors: [red, yellow, green, blue]}
  - id: L039
    faces:
      - {icon: sun, letters: SLZM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: GWAC, colors: [red, yellow, green, blue]}
  - id: L040
    faces:
      - {icon: star, letters: ZSBR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CFAJ, colors: [red, yellow, green, blue]}
  - id: L041
    faces:
      - {icon: sun, letters: MFZC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SNAL, colors: [red, yellow, green, blue]}
  - id: L042
    faces:
      - {icon: pizza, letters: MPTN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: WVAC, colors: [red, yellow, green, blue]}
  - id: L043
    faces:
      - {icon: star, letters: DMSW, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CILT, colors: [red, yellow, green, blue]}
  - id: L044
    faces:
      - {icon: pizza, letters: MPEG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: JSRT, colors: [red, yellow, green, blue]}
  - id: L045
    faces:
      - {icon: sun, letters: DRPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: NAGS, colors: [red, yellow, green, blue]}
  - id: L046
    faces:
      - {icon: star, letters: CBFN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LSZT, colors: [red, yellow, green, blue]}
  - id: L047
    faces:
      - {icon: sun, letters: BDCI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AJPF, colors: [red, yellow, green, blue]}
  - id: L048
    faces:
      - {icon: pizza, letters: OAPV, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MZGC, colors: [red, yellow, green, blue]}
  - id: L049
    faces:
      - {icon: star, letters: FICT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PBUV, colors: [red, yellow, green, blue]}
  - id: L050
    faces:
      - {icon: pizza, letters: LSTI, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: VMEC, colors: [red, yellow, green, blue]}
  - id: L051
    faces:
      - {icon: sun, letters: CDUS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: GHTP, colors: [red, yellow, green, blue]}
  - id: L052
    faces:
      - {icon: star, letters: HSAD, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CVMI, colors: [red, yellow, green, blue]}
  - id: L053
    faces:
      - {icon: sun, letters: BFZC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: POMV, colors: [red, yellow, green, blue]}
  - id: L054
    faces:
      - {icon: pizza, letters: APLI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: DRMS, colors: [red, yellow, green, blue]}
  - id: L055
    faces:
      - {icon: star, letters: FAPE, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CJGS, colors: [red, yellow, green, blue]}
  - id: L056
    faces:
      - {icon: pizza, letters: BCIF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: UPGT, colors: [red, yellow, green, blue]}
  - id: L057
    faces:
      - {icon: sun, letters: OVSM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: DTFP, colors: [red, yellow, green, blue]}
  - id: L058
    faces:
      - {icon: star, letters: SAVX, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LCDB, colors: [red, yellow, green, blue]}
  - id: L059
    faces:
      - {icon: sun, letters: ATCU, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SQPF, colors: [red, yellow, green, blue]}
  - id: L060
    faces:
      - {icon: pizza, letters: OTCF, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MZVP, colors: [red, yellow, green, blue]}
  - id: L061
    faces:
      - {icon: star, letters: GQPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CTNF, colors: [red, yellow, green, blue]}
  - id: L062
    faces:
      - {icon: pizza, letters: GSBD, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FANP, colors: [red, yellow, green, blue]}
  - id: L063
    faces:
      - {icon: sun, letters: PGHM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LUTC, colors: [red, yellow, green, blue]}
  - id: L064
    faces:
      - {icon: star, letters: ECBV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SFMD, colors: [red, yellow, green, blue]}
  - id: L065
    faces:
      - {icon: sun, letters: TGES, colors: [red, yellow, green, blue]}
      - {icon: star, letters: CNBF, colors: [red, yellow, green, blue]}
  - id: L066
    faces:
      - {icon: pizza, letters: TCFH, colors: [red, yellow, green, blue]}
      - {icon: star, letters: DRMS, colors: [red, yellow, green, blue]}
  - id: L067
    faces:
      - {icon: star, letters: VAPZ, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CERM, colors: [red, yellow, green, blue]}
  - id: L068
    faces:
      - {icon: pizza, letters: TCOL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: NPVB, colors: [red, yellow, green, blue]}
  - id: L069
    faces:
      - {icon: sun, letters: KFPA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: WSLC, colors: [red, yellow, green, blue]}
  - id: L070
    faces:
      - {icon: star, letters: SAFI, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCEB, colors: [red, yellow, green, blue]}
  - id: L071
    faces:
      - {icon: sun, letters: ARSE, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MKPF, colors: [red, yellow, green, blue]}
  - id: L072
    faces:
      - {icon: pizza, letters: IBSG, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AYRC, colors: [red, yellow, green, blue]}
  - id: L073
    faces:
      - {icon: star, letters: ROPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: SBHV, colors: [red, yellow, green, blue]}
  - id: L074
    faces:
      - {icon: pizza, letters: LSBU, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FSQP, colors: [red, yellow, green, blue]}
  - id: L075
    faces:
      - {icon: sun, letters: SGOT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: RIBS, colors: [red, yellow, green, blue]}
