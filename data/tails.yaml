# Plain describing tails, by group. A lexicon names the groups that suit it under `tails`.
# Adjectives are given in the masculine singular; their other forms are generated.

colour: [rosso, giallo, verde, blu, azzurro, celeste, bianco, nero, grigio, marrone, rosa, viola, arancione,
  arancio, lilla, fucsia, beige, turchese, bordeaux, bruno, biondo, castano, dorato, argentato, colorato,
  variopinto, multicolore, chiaro, scuro, a righe, a strisce, a pois, a macchie]
size: [grande, piccolo, piccino, grosso, enorme, gigante, gigantesco, minuscolo, medio, lungo, corto, alto,
  basso, largo, stretto, sottile, spesso, pesante, leggero, grandissimo, piccolissimo, bello, bellissimo, brutto,
  carino, vecchio, nuovo, pulito, sporco, comune, normale]
material: [di legno, in legno, di ferro, in ferro, di metallo, in metallo, di acciaio, d'acciaio, in acciaio,
  di plastica, in plastica, di vetro, in vetro, di cristallo, di gomma, in gomma, di lana, in lana, di cotone,
  in cotone, di seta, in seta, di lino, in lino, di pelle, in pelle, di cuoio, in cuoio, di stoffa, di velluto,
  di jeans, di raso, di pizzo, di flanella, di feltro, di nylon, di pile, di cashmere, di camoscio, di tela,
  di spugna, di paglia, di vimini, di carta, di cartone, di ceramica, di porcellana, di terracotta, di marmo,
  in marmo, di pietra, in pietra, di mattoni, di cemento, di rame, di ottone, di bronzo, di alluminio,
  d'alluminio, d'oro, di oro, d'argento, di argento, di noce, di quercia, di rovere, metallico]
creature: [selvatico, domestico, feroce, maschio, femmina, giovane, adulto, cucciolo, nano, peloso, magro, grasso,
  veloce, lento, buono, cattivo, affamato, randagio, velenoso, maculato, striato, tigrato, pezzato, africano,
  asiatico, indiano, europeo, americano, australiano, italiano, siberiano, tropicale, artico, alpino, notturno,
  di montagna, di campagna, di bosco, di fiume, di lago, d'acqua dolce, a pelo lungo, a pelo corto,
  di taglia piccola, di taglia media, di taglia grande]
plant: [selvatico, nano, profumato, fiorito, in fiore, secco, fresco, secolare, rampicante, sempreverde, spinoso,
  ornamentale, giapponese, di campo, di bosco, di montagna, da giardino, in vaso]
taste: [dolce, amaro, salato, aspro, acido, piccante, maturo, acerbo, fresco, secco, buono, gustoso, saporito,
  succoso, croccante, morbido, tenero, duro, cremoso, caldo, freddo, tiepido, biologico, bio, integrale, magro,
  light, nostrano, selvatico, stagionato, artigianale, casereccio, vegano, vegetariano, di stagione, di bosco,
  senza glutine, senza zucchero, senza sale, senza semi, senza lattosio, fatto in casa, siciliano, sardo,
  toscano, romano, napoletano, pugliese, calabrese, italiano]
ripeness: [maturo, fresco, dolce]
cooking: [crudo, cotto, fritto, lesso, bollito, arrosto, arrostito, grigliato, gratinato, stufato, ripieno,
  farcito, impanato, affumicato, tostato, essiccato, surgelato, marinato, candito, sciroppato, caramellato,
  grattugiato, macinato, tritato, fuso, trifolato, saltato, condito, al forno, alla griglia, ai ferri,
  alla brace, alla piastra, al vapore, al cartoccio, allo spiedo, in padella, in umido, in brodo, in scatola,
  in polvere, in grani, in insalata, in pastella, sott'olio, sott'aceto, a fette, a pezzi, al dente]
# Also any preposition with a food or a drink: torta di mele.
recipe: [alla romana, alla milanese, alla bolognese, alla napoletana, alla genovese, alla siciliana,
  alla fiorentina, alla veneziana, alla livornese, alla sorrentina, alla cacciatora, alla pizzaiola,
  alla marinara, alla pescatora, alla boscaiola, alla diavola, alla norma, allo scoglio, all'arrabbiata,
  alla puttanesca, in bianco, della nonna]
drink: [frizzante, gassato, liscio, naturale, ghiacciato, analcolico, alcolico, zuccherato, decaffeinato, corretto,
  scremato, intero, lungo, doppio, fermo, novello, rosato, brut, riserva, superiore, classico, doc, alla spina,
  in lattina, in bottiglia, non gassato]
clothing: [elegante, sportivo, estivo, invernale, attillato, aderente, imbottito, ricamato, stampato, strappato,
  impermeabile, comodo, caldo, morbido, a quadri, a quadretti, a fiori, a maniche corte, a maniche lunghe,
  senza maniche, da uomo, da donna, da bambino, da sera, da lavoro, da sci, da neve, da mare, da pioggia,
  col tacco, con il tacco, con i lacci, con il cappuccio, col cappuccio]
object: [elettrico, elettronico, automatico, manuale, digitale, portatile, pieghevole, moderno, antico, usato,
  rotto, rotondo, tondo, quadrato, ovale, rettangolare, comodo, veloce, pieno, vuoto, affilato, professionale,
  a motore, a batteria, a pile, a gas, a mano, da lavoro, da viaggio, da corsa]
body: [destro, sinistro, superiore, inferiore, anteriore, posteriore, umano, della mano, del piede]
illness: [acuto, cronico, grave, lieve, forte, virale, batterico, allergico, infantile, stagionale, alto]
metal: [puro, grezzo, fuso, lucido, massiccio, naturale]
job: [professionista, esperto, capo, comunale, statale, pubblico, privato, specializzato, apprendista, donna]
kin: [materno, paterno, maggiore, minore, grande, piccolo, acquisito, adottivo, di primo grado, di secondo grado]
language: [antico, moderno, classico, arcaico, medievale, standard]
origin: [italiano, francese, inglese, tedesco, spagnolo, svizzero, americano, statunitense, canadese, australiano,
  messicano, argentino, brasiliano, cubano, giapponese, cinese, indiano, russo, turco, svedese, norvegese,
  danese, egiziano, classico, moderno]
sport: [maschile, femminile, agonistico, acrobatico, indoor, paralimpico, a squadre, a coppie, singolo]
# Also any other entry that is not a basic colour: blu petrolio.
shade: [chiaro, scuro, chiarissimo, scurissimo, acceso, spento, vivo, vivace, intenso, pallido, tenue, brillante,
  forte, carico, cupo, profondo, medio, opaco, lucido, sporco, caldo, freddo, puro, sbiadito, slavato, antico,
  pastello, fluo, fluorescente, fosforescente, neon, elettrico, metallizzato, acido, shocking, bruciato,
  marcio, militare, marino, mare, cielo, notte, acqua, prato, erba, bosco, foglia, bottiglia, pisello, mela,
  fuoco, sangue, sole, limone, canarino, latte, fumo, topo, confetto]
# No words: two entries side by side may be one name (Anna Chiara), so they are unsure rather than invalid.
compound: []
