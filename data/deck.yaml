# Our own design, not the publisher's deck. Written by scripts/build_deck.py.
format: 1
name: Il mazzo di itzi-core

clue_cards:
  - {id: C001, clue: parte-del-corpo, text: È una parte del corpo, colors: [green, blue], icon: pizza}
  - {id: C002, clue: in-bagno, text: Si trova in bagno, colors: [yellow, green], icon: pizza}
  - {id: C003, clue: squadra-di-calcio, text: È una squadra di calcio, colors: [yellow, green], icon: sun}
  - {id: C004, clue: al-circo, text: Si trova al circo o al luna park, colors: [yellow, blue], icon: star}
  - {id: C005, clue: negozio, text: È un negozio, colors: [yellow, green], icon: star}
  - {id: C006, clue: verso-di-animale, text: È il verso di un animale, colors: [red, blue], icon: pizza}
  - {id: C007, clue: citta-italiana, text: È una città italiana, colors: [yellow, blue], icon: sun}
  - {id: C008, clue: sport, text: È uno sport, colors: [red, green], icon: pizza}
  - {id: C009, clue: in-valigia, text: Si mette in valigia, colors: [red, green], icon: star}
  - {id: C010, clue: pietra-preziosa, text: È una pietra preziosa, colors: [green, blue], icon: sun}
  - {id: C011, clue: in-fattoria, text: Si trova in fattoria, colors: [red, blue], icon: sun}
  - {id: C012, clue: tipo-di-pizza, text: È un tipo di pizza, colors: [yellow, blue], icon: pizza}
  - {id: C013, clue: emozione, text: È un'emozione o un sentimento, colors: [red, yellow], icon: star}
  - {id: C014, clue: montagna, text: È una montagna o un vulcano, colors: [red, yellow], icon: sun}
  - {id: C015, clue: ballo, text: È un ballo, colors: [red, blue], icon: star}
  - {id: C016, clue: legume, text: È un legume, colors: [red, yellow], icon: pizza}
  - {id: C017, clue: vino, text: È un vino, colors: [green, blue], icon: star}
  - {id: C018, clue: bevanda, text: È una bevanda, colors: [red, green], icon: sun}
  - {id: C019, clue: tipo-di-pasta, text: È un tipo di pasta, colors: [green, blue], icon: pizza}
  - {id: C020, clue: personaggio-dei-cartoni, text: È un personaggio dei cartoni o dei fumetti, colors: [yellow, green], icon: pizza}
  - {id: C021, clue: e-bianco, text: È bianco, colors: [yellow, green], icon: sun}
  - {id: C022, clue: campione-dello-sport, text: È un campione dello sport, colors: [yellow, blue], icon: star}
  - {id: C023, clue: mezzo-di-trasporto, text: È un mezzo di trasporto, colors: [yellow, green], icon: star}
  - {id: C024, clue: produttore-di-auto, text: È un produttore di auto, colors: [red, blue], icon: pizza}
  - {id: C025, clue: isola, text: È un'isola, colors: [yellow, blue], icon: sun}
  - {id: C026, clue: personaggio-mitologico, text: È un dio o un eroe dei miti, colors: [red, green], icon: pizza}
  - {id: C027, clue: gioco-da-tavolo, text: È un gioco da tavolo, colors: [red, green], icon: star}
  - {id: C028, clue: fenomeno-atmosferico, text: È un fenomeno atmosferico, colors: [green, blue], icon: sun}
  - {id: C029, clue: salume, text: È un salume, colors: [red, blue], icon: sun}
  - {id: C030, clue: in-cucina, text: Si trova in cucina, colors: [yellow, blue], icon: pizza}
  - {id: C031, clue: capo-di-abbigliamento, text: È un capo di abbigliamento, colors: [red, yellow], icon: star}
  - {id: C032, clue: fungo, text: È un fungo, colors: [red, yellow], icon: sun}
  - {id: C033, clue: mestiere, text: È un mestiere, colors: [red, blue], icon: star}
  - {id: C034, clue: spezia, text: È una spezia o un'erba aromatica, colors: [red, yellow], icon: pizza}
  - {id: C035, clue: malattia, text: È una malattia, colors: [green, blue], icon: star}
  - {id: C036, clue: elemento-chimico, text: È un elemento chimico, colors: [red, green], icon: sun}
  - {id: C037, clue: di-legno, text: È fatto di legno, colors: [green, blue], icon: pizza}
  - {id: C038, clue: creatura-fantastica, text: È una creatura fantastica, colors: [yellow, green], icon: pizza}
  - {id: C039, clue: piatto-tipico, text: È un piatto tipico italiano, colors: [yellow, green], icon: sun}
  - {id: C040, clue: forma-geometrica, text: È una forma geometrica, colors: [yellow, blue], icon: star}
  - {id: C041, clue: e-verde, text: È verde, colors: [yellow, green], icon: star}
  - {id: C042, clue: razza-di-cani, text: È una razza di cani, colors: [red, blue], icon: pizza}
  - {id: C043, clue: e-freddo, text: È freddo, colors: [yellow, blue], icon: sun}
  - {id: C044, clue: calzatura, text: È una calzatura, colors: [red, green], icon: pizza}
  - {id: C045, clue: in-spiaggia, text: Si trova in spiaggia, colors: [red, green], icon: star}
  - {id: C046, clue: cereale, text: È un cereale, colors: [green, blue], icon: sun}
  - {id: C047, clue: di-carta, text: È fatto di carta, colors: [red, blue], icon: sun}
  - {id: C048, clue: personaggio-storico, text: È un personaggio storico, colors: [yellow, blue], icon: pizza}
  - {id: C049, clue: insetto, text: È un insetto, colors: [red, yellow], icon: star}
  - {id: C050, clue: cantante, text: È un cantante o un gruppo musicale, colors: [red, yellow], icon: sun}
  - {id: C051, clue: in-ospedale, text: Si trova in ospedale, colors: [red, blue], icon: star}
  - {id: C052, clue: pianta, text: È una pianta, colors: [red, yellow], icon: pizza}
  - {id: C053, clue: e-giallo, text: È giallo, colors: [green, blue], icon: star}
  - {id: C054, clue: nello-spazio, text: Si trova nello spazio, colors: [red, green], icon: sun}
  - {id: C055, clue: metallo, text: È un metallo, colors: [green, blue], icon: pizza}
  - {id: C056, clue: verdura, text: È una verdura, colors: [yellow, green], icon: pizza}
  - {id: C057, clue: rettile, text: È un rettile, colors: [yellow, green], icon: sun}
  - {id: C058, clue: per-strada, text: Si trova per strada, colors: [yellow, blue], icon: star}
  - {id: C059, clue: in-giardino, text: Si trova in giardino, colors: [yellow, green], icon: star}
  - {id: C060, clue: parte-dell-auto, text: È una parte dell'auto, colors: [red, blue], icon: pizza}
  - {id: C061, clue: pesce, text: È un pesce, colors: [yellow, blue], icon: sun}
  - {id: C062, clue: copricapo, text: È un copricapo, colors: [red, green], icon: pizza}
  - {id: C063, clue: festa, text: È una festa o una ricorrenza, colors: [red, green], icon: star}
  - {id: C064, clue: citta, text: È una città, colors: [green, blue], icon: sun}
  - {id: C065, clue: uccello, text: È un uccello, colors: [red, blue], icon: sun}
  - {id: C066, clue: tessuto, text: È un tessuto, colors: [yellow, blue], icon: pizza}
  - {id: C067, clue: e-morbido, text: È morbido, colors: [red, yellow], icon: star}
  - {id: C068, clue: mammifero, text: È un mammifero, colors: [red, yellow], icon: sun}
  - {id: C069, clue: nome-femminile, text: È un nome femminile, colors: [red, blue], icon: star}
  - {id: C070, clue: nome-maschile, text: È un nome maschile, colors: [red, yellow], icon: pizza}
  - {id: C071, clue: ha-le-ruote, text: Ha le ruote, colors: [green, blue], icon: star}
  - {id: C072, clue: e-nero, text: È nero, colors: [red, green], icon: sun}
  - {id: C073, clue: capitale, text: È una capitale, colors: [green, blue], icon: pizza}
  - {id: C074, clue: albero, text: È un albero, colors: [yellow, green], icon: pizza}
  - {id: C075, clue: razza-di-gatti, text: È una razza di gatti, colors: [yellow, green], icon: sun}
  - {id: C076, clue: genere-musicale, text: È un genere musicale, colors: [yellow, blue], icon: star}
  - {id: C077, clue: formaggio, text: È un formaggio, colors: [yellow, green], icon: star}
  - {id: C078, clue: materia-scolastica, text: È una materia scolastica, colors: [red, blue], icon: pizza}
  - {id: C079, clue: lago, text: È un lago, colors: [yellow, blue], icon: sun}
  - {id: C080, clue: regione-italiana, text: È una regione italiana, colors: [red, green], icon: pizza}
  - {id: C081, clue: tipo-di-pane, text: È un tipo di pane, colors: [red, green], icon: star}
  - {id: C082, clue: dolce, text: È un dolce, colors: [green, blue], icon: sun}
  - {id: C083, clue: parente, text: È un parente, colors: [red, blue], icon: sun}
  - {id: C084, clue: cibo, text: Si mangia, colors: [yellow, blue], icon: pizza}
  - {id: C085, clue: vola, text: Vola, colors: [red, yellow], icon: star}
  - {id: C086, clue: fiume, text: È un fiume, colors: [red, yellow], icon: sun}
  - {id: C087, clue: nel-bosco, text: Si trova nel bosco, colors: [red, blue], icon: star}
  - {id: C088, clue: contenitore, text: È un contenitore, colors: [red, yellow], icon: pizza}
  - {id: C089, clue: nazione, text: È una nazione, colors: [green, blue], icon: star}
  - {id: C090, clue: e-rosso, text: È rosso, colors: [red, green], icon: sun}
  - {id: C091, clue: gusto-di-gelato, text: È un gusto di gelato, colors: [green, blue], icon: pizza}
  - {id: C092, clue: scrittore, text: È uno scrittore o un poeta, colors: [yellow, green], icon: pizza}
  - {id: C093, clue: fiore, text: È un fiore, colors: [yellow, green], icon: sun}
  - {id: C094, clue: monumento, text: È un monumento famoso, colors: [yellow, blue], icon: star}
  - {id: C095, clue: edificio, text: È un edificio, colors: [yellow, green], icon: star}
  - {id: C096, clue: strumento-musicale, text: È uno strumento musicale, colors: [red, blue], icon: pizza}
  - {id: C097, clue: vive-nel-mare, text: Vive nel mare, colors: [yellow, blue], icon: sun}
  - {id: C098, clue: imbarcazione, text: È un'imbarcazione, colors: [red, green], icon: pizza}
  - {id: C099, clue: e-rotondo, text: È rotondo, colors: [red, green], icon: star}
  - {id: C100, clue: gioco, text: È un gioco, colors: [green, blue], icon: sun}
  - {id: C101, clue: mobile, text: È un mobile, colors: [red, blue], icon: sun}
  - {id: C102, clue: personaggio-delle-fiabe, text: È un personaggio delle fiabe, colors: [yellow, blue], icon: pizza}
  - {id: C103, clue: moneta, text: È una moneta, colors: [red, yellow], icon: star}
  - {id: C104, clue: lingua, text: È una lingua, colors: [red, yellow], icon: sun}
  - {id: C105, clue: in-un-castello, text: Si trova in un castello, colors: [red, blue], icon: star}
  - {id: C106, clue: animale, text: È un animale, colors: [red, yellow], icon: pizza}
  - {id: C107, clue: elettrodomestico, text: È un elettrodomestico, colors: [green, blue], icon: star}
  - {id: C108, clue: frutto, text: È un frutto, colors: [red, green], icon: sun}
  - {id: C109, clue: in-camera-da-letto, text: Si trova in camera da letto, colors: [green, blue], icon: pizza}
  - {id: C110, clue: attrezzo, text: È un attrezzo, colors: [yellow, green], icon: pizza}
  - {id: C111, clue: taglia-o-punge, text: Taglia o punge, colors: [yellow, green], icon: sun}
  - {id: C112, clue: giocattolo, text: È un giocattolo, colors: [yellow, blue], icon: star}
  - {id: C113, clue: supereroe, text: È un supereroe, colors: [yellow, green], icon: star}
  - {id: C114, clue: arma, text: È un'arma, colors: [red, blue], icon: pizza}
  - {id: C115, clue: parte-della-casa, text: È una parte della casa, colors: [yellow, blue], icon: sun}
  - {id: C116, clue: colore, text: È un colore, colors: [red, green], icon: pizza}
  - {id: C117, clue: a-scuola, text: Si trova a scuola, colors: [red, green], icon: star}
  - {id: C118, clue: unita-di-misura, text: È un'unità di misura, colors: [green, blue], icon: sun}
  - {id: C119, clue: a-natale, text: Si vede a Natale, colors: [red, blue], icon: sun}
  - {id: C120, clue: fa-luce, text: Fa luce, colors: [yellow, blue], icon: pizza}

letter_cards:
  - id: L001
    faces:
      - {icon: star, letters: GDCA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PBEF, colors: [red, yellow, green, blue]}
  - id: L002
    faces:
      - {icon: pizza, letters: GSBE, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LMDC, colors: [red, yellow, green, blue]}
  - id: L003
    faces:
      - {icon: sun, letters: CRUB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: FEAS, colors: [red, yellow, green, blue]}
  - id: L004
    faces:
      - {icon: star, letters: UPMG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CLTE, colors: [red, yellow, green, blue]}
  - id: L005
    faces:
      - {icon: sun, letters: BOES, colors: [red, yellow, green, blue]}
      - {icon: star, letters: PIMR, colors: [red, yellow, green, blue]}
  - id: L006
    faces:
      - {icon: pizza, letters: MSFE, colors: [red, yellow, green, blue]}
      - {icon: star, letters: DGBC, colors: [red, yellow, green, blue]}
  - id: L007
    faces:
      - {icon: star, letters: FMSV, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CJTA, colors: [red, yellow, green, blue]}
  - id: L008
    faces:
      - {icon: pizza, letters: MCDL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: ESGB, colors: [red, yellow, green, blue]}
  - id: L009
    faces:
      - {icon: sun, letters: OFCA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: KBLP, colors: [red, yellow, green, blue]}
  - id: L010
    faces:
      - {icon: star, letters: SMTV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GCNA, colors: [red, yellow, green, blue]}
  - id: L011
    faces:
      - {icon: sun, letters: TFCO, colors: [red, yellow, green, blue]}
      - {icon: star, letters: BVPR, colors: [red, yellow, green, blue]}
  - id: L012
    faces:
      - {icon: pizza, letters: HASL, colors: [red, yellow, green, blue]}
      - {icon: star, letters: BZTC, colors: [red, yellow, green, blue]}
  - id: L013
    faces:
      - {icon: star, letters: RUPS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CTVF, colors: [red, yellow, green, blue]}
  - id: L014
    faces:
      - {icon: pizza, letters: LCAV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GMOS, colors: [red, yellow, green, blue]}
  - id: L015
    faces:
      - {icon: sun, letters: CGZA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LQSP, colors: [red, yellow, green, blue]}
  - id: L016
    faces:
      - {icon: star, letters: HCSF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: PGBV, colors: [red, yellow, green, blue]}
  - id: L017
    faces:
      - {icon: sun, letters: ALOC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SDMF, colors: [red, yellow, green, blue]}
  - id: L018
    faces:
      - {icon: pizza, letters: MPLD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: IGBC, colors: [red, yellow, green, blue]}
  - id: L019
    faces:
      - {icon: star, letters: GSPE, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CVLT, colors: [red, yellow, green, blue]}
  - id: L020
    faces:
      - {icon: pizza, letters: MCDL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: UPGA, colors: [red, yellow, green, blue]}
  - id: L021
    faces:
      - {icon: sun, letters: NLCA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: DBFS, colors: [red, yellow, green, blue]}
  - id: L022
    faces:
      - {icon: star, letters: PARY, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FCJB, colors: [red, yellow, green, blue]}
  - id: L023
    faces:
      - {icon: sun, letters: MTPO, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AVSF, colors: [red, yellow, green, blue]}
  - id: L024
    faces:
      - {icon: pizza, letters: JAPF, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MIGS, colors: [red, yellow, green, blue]}
  - id: L025
    faces:
      - {icon: star, letters: FNSA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PBQR, colors: [red, yellow, green, blue]}
  - id: L026
    faces:
      - {icon: pizza, letters: FCMV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GADP, colors: [red, yellow, green, blue]}
  - id: L027
    faces:
      - {icon: sun, letters: CFVA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: GOMP, colors: [red, yellow, green, blue]}
  - id: L028
    faces:
      - {icon: star, letters: WPML, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SRAZ, colors: [red, yellow, green, blue]}
  - id: L029
    faces:
      - {icon: sun, letters: ALYP, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SZBF, colors: [red, yellow, green, blue]}
  - id: L030
    faces:
      - {icon: pizza, letters: BSLD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: NGMP, colors: [red, yellow, green, blue]}
  - id: L031
    faces:
      - {icon: star, letters: TACN, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PVFS, colors: [red, yellow, green, blue]}
  - id: L032
    faces:
      - {icon: pizza, letters: MSIR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: DPLB, colors: [red, yellow, green, blue]}
  - id: L033
    faces:
      - {icon: sun, letters: YGPA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: HBTC, colors: [red, yellow, green, blue]}
  - id: L034
    faces:
      - {icon: star, letters: CARU, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LPEB, colors: [red, yellow, green, blue]}
  - id: L035
    faces:
      - {icon: sun, letters: ATCZ, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MOPG, colors: [red, yellow, green, blue]}
  - id: L036
    faces:
      - {icon: pizza, letters: NBCT, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AHFS, colors: [red, yellow, green, blue]}
  - id: L037
    faces:
      - {icon: star, letters: GKSB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CADR, colors: [red, yellow, green, blue]}
  - id: L038
    faces:
      - {icon: pizza, letters: LCTN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: GADP, colors: [red, yellow, green, blue]}
  - id: L039
    faces:
      - {icon: sun, letters: PRIT, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LNMC, colors: [red, yellow, green, blue]}
  - id: L040
    faces:
      - {icon: star, letters: IPBL, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SRMK, colors: [red, yellow, green, blue]}
  - id: L041
    faces:
      - {icon: sun, letters: TFIC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: PNMG, colors: [red, yellow, green, blue]}
  - id: L042
    faces:
      - {icon: pizza, letters: TCOD, colors: [red, yellow, green, blue]}
      - {icon: star, letters: KGMS, colors: [red, yellow, green, blue]}
  - id: L043
    faces:
      - {icon: star, letters: GMSW, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CILA, colors: [red, yellow, green, blue]}
  - id: L044
    faces:
      - {icon: pizza, letters: BPEF, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: ICGS, colors: [red, yellow, green, blue]}
  - id: L045
    faces:
      - {icon: sun, letters: OLPB, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: JARC, colors: [red, yellow, green, blue]}
  - id: L046
    faces:
      - {icon: star, letters: PBTD, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RCVS, colors: [red, yellow, green, blue]}
  - id: L047
    faces:
      - {icon: sun, letters: BOSN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: AUPF, colors: [red, yellow, green, blue]}
  - id: L048
    faces:
      - {icon: pizza, letters: VBPR, colors: [red, yellow, green, blue]}
      - {icon: star, letters: MIGC, colors: [red, yellow, green, blue]}
  - id: L049
    faces:
      - {icon: star, letters: FNCM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PBOT, colors: [red, yellow, green, blue]}
  - id: L050
    faces:
      - {icon: pizza, letters: LSTN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: FBDC, colors: [red, yellow, green, blue]}
  - id: L051
    faces:
      - {icon: sun, letters: COZS, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: RNMP, colors: [red, yellow, green, blue]}
  - id: L052
    faces:
      - {icon: star, letters: USAO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: CTBI, colors: [red, yellow, green, blue]}
  - id: L053
    faces:
      - {icon: sun, letters: BFIC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: POMT, colors: [red, yellow, green, blue]}
  - id: L054
    faces:
      - {icon: pizza, letters: MPGN, colors: [red, yellow, green, blue]}
      - {icon: star, letters: ERBS, colors: [red, yellow, green, blue]}
  - id: L055
    faces:
      - {icon: star, letters: LAPE, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: COTS, colors: [red, yellow, green, blue]}
  - id: L056
    faces:
      - {icon: pizza, letters: ASNT, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: IPRM, colors: [red, yellow, green, blue]}
  - id: L057
    faces:
      - {icon: sun, letters: VRPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: OSLC, colors: [red, yellow, green, blue]}
  - id: L058
    faces:
      - {icon: star, letters: PMRX, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: TCVA, colors: [red, yellow, green, blue]}
  - id: L059
    faces:
      - {icon: sun, letters: ATCZ, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SQPF, colors: [red, yellow, green, blue]}
  - id: L060
    faces:
      - {icon: pizza, letters: VACT, colors: [red, yellow, green, blue]}
      - {icon: star, letters: SKFP, colors: [red, yellow, green, blue]}
  - id: L061
    faces:
      - {icon: star, letters: FQSM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: PADT, colors: [red, yellow, green, blue]}
  - id: L062
    faces:
      - {icon: pizza, letters: FPSO, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: TMEC, colors: [red, yellow, green, blue]}
  - id: L063
    faces:
      - {icon: sun, letters: PGUA, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: TOMS, colors: [red, yellow, green, blue]}
  - id: L064
    faces:
      - {icon: star, letters: ECBR, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: SGAZ, colors: [red, yellow, green, blue]}
  - id: L065
    faces:
      - {icon: sun, letters: BFEC, colors: [red, yellow, green, blue]}
      - {icon: star, letters: PZTR, colors: [red, yellow, green, blue]}
  - id: L066
    faces:
      - {icon: pizza, letters: SPTU, colors: [red, yellow, green, blue]}
      - {icon: star, letters: DFAC, colors: [red, yellow, green, blue]}
  - id: L067
    faces:
      - {icon: star, letters: FAPI, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: SWGB, colors: [red, yellow, green, blue]}
  - id: L068
    faces:
      - {icon: pizza, letters: BCVG, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: WSRM, colors: [red, yellow, green, blue]}
  - id: L069
    faces:
      - {icon: sun, letters: HTPM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: EBLC, colors: [red, yellow, green, blue]}
  - id: L070
    faces:
      - {icon: star, letters: PMTN, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: LCZS, colors: [red, yellow, green, blue]}
  - id: L071
    faces:
      - {icon: sun, letters: SLCI, colors: [red, yellow, green, blue]}
      - {icon: star, letters: TZPG, colors: [red, yellow, green, blue]}
  - id: L072
    faces:
      - {icon: pizza, letters: ETCF, colors: [red, yellow, green, blue]}
      - {icon: star, letters: BDRP, colors: [red, yellow, green, blue]}
  - id: L073
    faces:
      - {icon: star, letters: LVSM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: CTQF, colors: [red, yellow, green, blue]}
  - id: L074
    faces:
      - {icon: pizza, letters: GCMV, colors: [red, yellow, green, blue]}
      - {icon: sun, letters: RBUP, colors: [red, yellow, green, blue]}
  - id: L075
    faces:
      - {icon: sun, letters: PFHM, colors: [red, yellow, green, blue]}
      - {icon: pizza, letters: LNSC, colors: [red, yellow, green, blue]}
