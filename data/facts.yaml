# The facts that a sense of the dictionary may have, and the words with which a card asks for each.
# docs/formats.md explains the keys.

# Continents. Central America and the Caribbean count as North America.
europa: {group: continente, of: [Europa], words: [europeo], not: [extraeuropeo]}
asia: {group: continente, of: [Asia], words: [asiatico]}
africa: {group: continente, of: [Africa], words: [africano]}
america: {group: continente, of: [America, Americhe], words: [americano]}
oceania: {group: continente, of: [Oceania]}
antartide: {group: continente, of: [Antartide], words: [antartico]}
nordamerica: {group: america, within: [america], of: [Nord America, America del Nord, America settentrionale], words: [nordamericano]}
sudamerica: {group: america, within: [america], of: [Sud America, America del Sud, America meridionale], words: [sudamericano]}

# Italy. A region that is counted either way is in two parts.
nord-italia: {group: parte-d-italia, within: [italia], of: [Nord Italia, Italia del Nord, Italia settentrionale]}
centro-italia: {group: parte-d-italia, within: [italia], of: [Centro Italia, Italia centrale]}
sud-italia: {group: parte-d-italia, within: [italia], of: [Sud Italia, Italia del Sud, Italia meridionale, Mezzogiorno]}
abruzzo: {group: regione, within: [sud-italia, centro-italia], of: [Abruzzo], words: [abruzzese]}
basilicata: {group: regione, within: [sud-italia], of: [Basilicata, Lucania], words: [lucano]}
calabria: {group: regione, within: [sud-italia], of: [Calabria], words: [calabrese]}
campania: {group: regione, within: [sud-italia], of: [Campania], words: [campano, napoletano]}
emilia-romagna: {group: regione, within: [nord-italia], of: [Emilia-Romagna, Emilia, Romagna], words: [emiliano, romagnolo]}
friuli: {group: regione, within: [nord-italia], of: [Friuli, Friuli-Venezia Giulia], words: [friulano]}
lazio: {group: regione, within: [centro-italia], of: [Lazio], words: [laziale]}
liguria: {group: regione, within: [nord-italia], of: [Liguria], words: [ligure]}
lombardia: {group: regione, within: [nord-italia], of: [Lombardia], words: [lombardo]}
marche: {group: regione, within: [centro-italia], of: [Marche], words: [marchigiano]}
molise: {group: regione, within: [sud-italia, centro-italia], of: [Molise], words: [molisano]}
piemonte: {group: regione, within: [nord-italia], of: [Piemonte], words: [piemontese]}
puglia: {group: regione, within: [sud-italia], of: [Puglia], words: [pugliese]}
sardegna: {group: regione, within: [sud-italia, centro-italia], of: [Sardegna], words: [sardo]}
sicilia: {group: regione, within: [sud-italia], of: [Sicilia], words: [siciliano]}
toscana: {group: regione, within: [centro-italia], of: [Toscana], words: [toscano]}
trentino: {group: regione, within: [nord-italia], of: [Trentino, Trentino-Alto Adige], words: [trentino]}
umbria: {group: regione, within: [centro-italia], of: [Umbria], words: [umbro]}
valle-d-aosta: {group: regione, within: [nord-italia], of: [Valle d'Aosta, Val d'Aosta], words: [valdostano]}
veneto: {group: regione, within: [nord-italia], of: [Veneto], words: [veneto]}
alpi: {group: catena, of: [Alpi], words: [alpino]}
dolomiti: {within: [alpi], of: [Dolomiti], words: [dolomitico]}
appennini: {group: catena, of: [Appennini, Appennino], words: [appenninico]}

# People: sex.
uomo: {group: sesso, words: [uomo, uomini, maschio, maschile]}
donna: {group: sesso, words: [donna, femmina, femminile]}
gruppo: {group: sesso}

# A champion's sport.
calcio: {group: sport, of: [calcio]}
tennis: {group: sport, of: [tennis]}
ciclismo: {group: sport, of: [ciclismo]}
nuoto: {group: sport, of: [nuoto]}
atletica: {group: sport, of: [atletica, atletica leggera]}
sci: {group: sport, of: [sci]}
pallacanestro: {group: sport, of: [pallacanestro, basket]}
pallavolo: {group: sport, of: [pallavolo, volley]}
pugilato: {group: sport, of: [pugilato, boxe]}
motociclismo: {group: sport, of: [motociclismo]}
automobilismo: {group: sport, of: [automobilismo]}
scherma: {group: sport, of: [scherma]}
ginnastica: {group: sport, of: [ginnastica]}
golf: {group: sport, of: [golf]}
rugby: {group: sport, of: [rugby]}
altro-sport: {group: sport}

# People: fields.
rap: {words: [rap, trap, hip hop]}
rock: {words: [rock]}
cantautore: {}
lirica: {words: [lirico], of: [lirica]}
dj: {}
jazz: {words: [jazz]}
comico: {words: [comico]}
regista: {}
conduttore: {}
giornalista: {}
politico: {words: [politico], of: [politica]}
scienziato: {of: [scienza]}
inventore: {}
filosofo: {of: [filosofia]}
esploratore: {}
stilista: {}
chef: {}
imprenditore: {}
influencer: {}
modello: {}
ballerino: {}
architetto: {}
sovrano: {}
papa: {}
santo: {}
condottiero: {}
poeta: {}
scultore: {}
pittore: {}
portiere: {}
allenatore: {}

# Animals: diet.
erbivoro: {group: dieta, words: [erbivoro]}
carnivoro: {group: dieta, words: [carnivoro]}
onnivoro: {group: dieta, words: [onnivoro]}

# Animals: class.
felino: {group: classe, words: [felino], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
canide: {group: classe, words: [canide], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
roditore: {group: classe, words: [roditore], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
primate: {group: classe, words: [primate], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
cetaceo: {group: classe, words: [cetaceo], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
marsupiale: {group: classe, words: [marsupiale], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
bovino: {group: classe, words: [bovino], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
equino: {group: classe, words: [equino], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
anfibio: {group: classe, words: [anfibio], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
crostaceo: {group: classe, words: [crostaceo], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
mollusco: {group: classe, words: [mollusco], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
serpente: {group: classe, read: [mammifero, uccello, pesce, rettile, insetto, animale]}
rapace: {group: classe, words: [rapace], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
dinosauro: {group: classe, read: [mammifero, uccello, pesce, rettile, insetto, animale]}
squalo: {group: classe, read: [mammifero, uccello, pesce, rettile, insetto, animale]}
farfalla: {group: classe, read: [mammifero, uccello, pesce, rettile, insetto, animale]}
ragno: {group: classe, read: [mammifero, uccello, pesce, rettile, insetto, animale]}

# Animals: body.
corna: {words: [cornuto], of: [corna], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
zoccoli: {words: [ungulato], of: [zoccoli], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
guscio: {of: [guscio], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
tentacoli: {of: [tentacoli], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
becco: {of: [becco], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
aculei: {of: [aculei], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
velenoso: {words: [velenoso], read: [mammifero, uccello, pesce, rettile, insetto, animale]}
estinto: {words: [estinto], read: [mammifero, uccello, pesce, rettile, insetto, animale]}

# Animals: what is a matter of degree, so that its absence is no answer.
zanne: {of: [zanne]}
squame: {of: [squame]}
savana: {of: [savana]}
deserto: {words: [desertico], of: [deserto]}
polare: {words: [polare, artico], of: [Artico, Polo Nord]}
acqua-dolce: {of: [acqua dolce]}
palude: {words: [palustre], of: [palude]}
sottoterra: {words: [sotterraneo, sottoterra]}
letargo: {of: [letargo]}
migratore: {words: [migratore, migratorio]}
oviparo: {words: [oviparo, depongono uova, fanno uova]}
lento: {words: [lento]}
strisciante: {words: [strisciante, striscia, strisciano]}

# Foods: course.
antipasto: {group: portata}
primo: {group: portata}
secondo: {group: portata}
contorno: {group: portata}

# Foods: season.
primavera: {group: stagione, words: [primaverile], of: [primavera]}
estate: {group: stagione, words: [estivo], of: [estate]}
autunno: {group: stagione, words: [autunnale], of: [autunno]}
inverno: {group: stagione, words: [invernale], of: [inverno]}

# Foods and drinks.
natale: {words: [natalizio], of: [Natale]}
pasqua: {words: [pasquale], of: [Pasqua]}
carnevale: {of: [Carnevale]}
tropicale: {words: [tropicale, esotico]}
agrume: {}
frutta-secca: {}
torta: {}
biscotto: {}
cioccolato: {of: [cioccolato]}
al-cucchiaio: {words: [al cucchiaio], of: [cucchiaio]}
zuppa: {}
di-carne: {of: [carne]}
di-pesce: {of: [pesce]}
piccante: {words: [piccante]}
stagionato: {words: [stagionato]}
gassato: {words: [gassato, frizzante]}
cocktail: {}
liquore: {}
birra: {}
spumante: {words: [spumante]}

# Drinks: alcohol.
alcolico: {group: alcol, words: [alcolico]}
analcolico: {group: alcol, words: [analcolico]}

# Wines.
vino-rosso: {group: vino, words: [rosso]}
vino-bianco: {group: vino, words: [bianco]}
vino-rosato: {group: vino, words: [rosato]}

# Brands: trade.
alimentari: {group: settore, words: [alimentare], of: [alimentari, cibo, alimenti]}
bevande: {group: settore, of: [bevande, bibite]}
moda: {group: settore, of: [moda, abbigliamento]}
sportivo: {words: [sportivo], of: [articoli sportivi]}
cosmetici: {group: settore, of: [cosmetici]}
detersivi: {group: settore, of: [detersivi]}
elettronica: {group: settore, words: [tecnologico], of: [elettronica, tecnologia]}
elettrodomestici: {group: settore, of: [elettrodomestici]}
automobili: {group: settore, words: [automobilistico], of: [automobili]}
motociclette: {group: settore, words: [motociclistico], of: [moto, motociclette]}
giocattoli: {group: settore, of: [giocattoli]}
negozi: {group: settore, of: [negozi]}
finanza: {group: settore, of: [finanza]}
trasporti: {group: settore, of: [trasporti]}
energia: {group: settore, of: [energia]}
arredamento: {group: settore, of: [arredamento, mobili]}
orologi-gioielli: {group: settore}
cancelleria: {group: settore, of: [cancelleria]}
telefonia: {group: settore, of: [telefonia]}
editoria: {group: settore, of: [editoria]}
farmaci: {group: settore, words: [farmaceutico], of: [farmaci]}
altro-settore: {group: settore}

# Works and brands.
lusso: {of: [lusso]}
commedia: {words: [comico, commedia]}
horror: {words: [horror], of: [orrore, paura]}
fantascienza: {words: [fantascientifico], of: [fantascienza]}
fantasy: {words: [fantasy]}
western: {words: [western]}
giallo: {words: [giallo, poliziesco, thriller]}
azione: {of: [azione]}
animazione: {words: [animato], of: [animazione]}
romantico: {words: [romantico, sentimentale], of: [amore]}
guerra: {of: [guerra]}
musicale: {words: [musicale]}
drammatico: {words: [drammatico]}
avventura: {of: [avventura]}
disney: {words: [Disney], of: [Disney]}
per-bambini: {of: [per bambini]}

# Countries, named after Unicode CLDR. `code` is for scripts/build_place_facts.py.
afghanistan: {code: AF, group: paese, within: [asia], of: [Afghanistan]}
albania: {code: AL, group: paese, within: [europa], of: [Albania], words: [albanese]}
algeria: {code: DZ, group: paese, within: [africa], of: [Algeria], words: [algerino]}
andorra: {code: AD, group: paese, within: [europa], of: [Andorra]}
angola: {code: AO, group: paese, within: [africa], of: [Angola]}
antigua-e-barbuda: {code: AG, group: paese, within: [nordamerica], of: [Antigua e Barbuda]}
arabia-saudita: {code: SA, group: paese, within: [asia], of: [Arabia Saudita]}
argentina: {code: AR, group: paese, within: [sudamerica], of: [Argentina], words: [argentino]}
armenia: {code: AM, group: paese, within: [asia, europa], of: [Armenia]}
australia: {code: AU, group: paese, within: [oceania], of: [Australia], words: [australiano]}
austria: {code: AT, group: paese, within: [europa], of: [Austria], words: [austriaco]}
azerbaigian: {code: AZ, group: paese, within: [asia, europa], of: [Azerbaigian]}
bahamas: {code: BS, group: paese, within: [nordamerica], of: [Bahamas]}
bahrein: {code: BH, group: paese, within: [asia], of: [Bahrein]}
bangladesh: {code: BD, group: paese, within: [asia], of: [Bangladesh]}
barbados: {code: BB, group: paese, within: [nordamerica], of: [Barbados]}
belgio: {code: BE, group: paese, within: [europa], of: [Belgio], words: [belga]}
belize: {code: BZ, group: paese, within: [nordamerica], of: [Belize]}
benin: {code: BJ, group: paese, within: [africa], of: [Benin]}
bhutan: {code: BT, group: paese, within: [asia], of: [Bhutan]}
bielorussia: {code: BY, group: paese, within: [europa], of: [Bielorussia]}
bolivia: {code: BO, group: paese, within: [sudamerica], of: [Bolivia]}
bosnia-ed-erzegovina: {code: BA, group: paese, within: [europa], of: [Bosnia ed Erzegovina]}
botswana: {code: BW, group: paese, within: [africa], of: [Botswana]}
brasile: {code: BR, group: paese, within: [sudamerica], of: [Brasile], words: [brasiliano]}
brunei: {code: BN, group: paese, within: [asia], of: [Brunei]}
bulgaria: {code: BG, group: paese, within: [europa], of: [Bulgaria], words: [bulgaro]}
burkina-faso: {code: BF, group: paese, within: [africa], of: [Burkina Faso]}
burundi: {code: BI, group: paese, within: [africa], of: [Burundi]}
cambogia: {code: KH, group: paese, within: [asia], of: [Cambogia]}
camerun: {code: CM, group: paese, within: [africa], of: [Camerun], words: [camerunese]}
canada: {code: CA, group: paese, within: [nordamerica], of: [Canada], words: [canadese]}
capo-verde: {code: CV, group: paese, within: [africa], of: [Capo Verde]}
cechia: {code: CZ, group: paese, within: [europa], of: [Cechia, Repubblica Ceca], words: [ceco]}
ciad: {code: TD, group: paese, within: [africa], of: [Ciad]}
cile: {code: CL, group: paese, within: [sudamerica], of: [Cile], words: [cileno]}
cina: {code: CN, group: paese, within: [asia], of: [Cina], words: [cinese]}
cipro: {code: CY, group: paese, within: [europa, asia], of: [Cipro]}
citta-del-vaticano: {code: VA, group: paese, within: [europa], of: [Città del Vaticano, Vaticano]}
colombia: {code: CO, group: paese, within: [sudamerica], of: [Colombia], words: [colombiano]}
comore: {code: KM, group: paese, within: [africa], of: [Comore]}
congo-brazzaville: {code: CG, group: paese, within: [africa], of: [Congo-Brazzaville, Repubblica del Congo]}
congo-kinshasa: {code: CD, group: paese, within: [africa], of: [Congo-Kinshasa, Repubblica Democratica del Congo]}
corea-del-nord: {code: KP, group: paese, within: [asia], of: [Corea del Nord]}
corea-del-sud: {code: KR, group: paese, within: [asia], of: [Corea del Sud, Corea], words: [coreano, sudcoreano]}
costa-d-avorio: {code: CI, group: paese, within: [africa], of: [Costa d'Avorio], words: [ivoriano]}
costa-rica: {code: CR, group: paese, within: [nordamerica], of: [Costa Rica]}
croazia: {code: HR, group: paese, within: [europa], of: [Croazia], words: [croato]}
cuba: {code: CU, group: paese, within: [nordamerica], of: [Cuba], words: [cubano]}
danimarca: {code: DK, group: paese, within: [europa], of: [Danimarca], words: [danese]}
dominica: {code: DM, group: paese, within: [nordamerica], of: [Dominica]}
ecuador: {code: EC, group: paese, within: [sudamerica], of: [Ecuador]}
egitto: {code: EG, group: paese, within: [africa, asia], of: [Egitto], words: [egiziano]}
el-salvador: {code: SV, group: paese, within: [nordamerica], of: [El Salvador]}
emirati-arabi-uniti: {code: AE, group: paese, within: [asia], of: [Emirati Arabi Uniti]}
eritrea: {code: ER, group: paese, within: [africa], of: [Eritrea]}
estonia: {code: EE, group: paese, within: [europa], of: [Estonia]}
eswatini: {code: SZ, group: paese, within: [africa], of: [Eswatini, Swaziland]}
etiopia: {code: ET, group: paese, within: [africa], of: [Etiopia], words: [etiope]}
figi: {code: FJ, group: paese, within: [oceania], of: [Figi]}
filippine: {code: PH, group: paese, within: [asia], of: [Filippine], words: [filippino]}
finlandia: {code: FI, group: paese, within: [europa], of: [Finlandia], words: [finlandese]}
francia: {code: FR, group: paese, within: [europa], of: [Francia], words: [francese]}
gabon: {code: GA, group: paese, within: [africa], of: [Gabon]}
gambia: {code: GM, group: paese, within: [africa], of: [Gambia]}
georgia: {code: GE, group: paese, within: [asia, europa], of: [Georgia]}
germania: {code: DE, group: paese, within: [europa], of: [Germania], words: [tedesco]}
ghana: {code: GH, group: paese, within: [africa], of: [Ghana], words: [ghanese]}
giamaica: {code: JM, group: paese, within: [nordamerica], of: [Giamaica], words: [giamaicano]}
giappone: {code: JP, group: paese, within: [asia], of: [Giappone], words: [giapponese, nipponico]}
gibuti: {code: DJ, group: paese, within: [africa], of: [Gibuti]}
giordania: {code: JO, group: paese, within: [asia], of: [Giordania]}
grecia: {code: GR, group: paese, within: [europa], of: [Grecia], words: [greco]}
grenada: {code: GD, group: paese, within: [nordamerica], of: [Grenada]}
groenlandia: {code: GL, group: paese, within: [nordamerica], of: [Groenlandia]}
guatemala: {code: GT, group: paese, within: [nordamerica], of: [Guatemala]}
guinea-bissau: {code: GW, group: paese, within: [africa], of: [Guinea-Bissau]}
guinea-equatoriale: {code: GQ, group: paese, within: [africa], of: [Guinea Equatoriale]}
guinea: {code: GN, group: paese, within: [africa], of: [Guinea]}
guyana: {code: GY, group: paese, within: [sudamerica], of: [Guyana]}
haiti: {code: HT, group: paese, within: [nordamerica], of: [Haiti]}
honduras: {code: HN, group: paese, within: [nordamerica], of: [Honduras]}
hong-kong: {code: HK, group: paese, within: [asia], of: [Hong Kong]}
india: {code: IN, group: paese, within: [asia], of: [India], words: [indiano]}
indonesia: {code: ID, group: paese, within: [asia], of: [Indonesia], words: [indonesiano]}
iran: {code: IR, group: paese, within: [asia], of: [Iran], words: [iraniano, persiano]}
iraq: {code: IQ, group: paese, within: [asia], of: [Iraq]}
irlanda: {code: IE, group: paese, within: [europa], of: [Irlanda], words: [irlandese]}
islanda: {code: IS, group: paese, within: [europa], of: [Islanda], words: [islandese]}
isole-faer-oer: {code: FO, group: paese, within: [europa], of: [Isole Fær Øer]}
isole-marshall: {code: MH, group: paese, within: [oceania], of: [Isole Marshall]}
isole-salomone: {code: SB, group: paese, within: [oceania], of: [Isole Salomone]}
israele: {code: IL, group: paese, within: [asia], of: [Israele], words: [israeliano]}
italia: {code: IT, group: paese, within: [europa], of: [Italia], words: [italiano, nostrano], not: [straniero, estero, internazionale]}
kazakistan: {code: KZ, group: paese, within: [asia, europa], of: [Kazakistan]}
kenya: {code: KE, group: paese, within: [africa], of: [Kenya], words: [keniota]}
kirghizistan: {code: KG, group: paese, within: [asia], of: [Kirghizistan]}
kiribati: {code: KI, group: paese, within: [oceania], of: [Kiribati]}
kosovo: {code: XK, group: paese, within: [europa], of: [Kosovo]}
kuwait: {code: KW, group: paese, within: [asia], of: [Kuwait]}
laos: {code: LA, group: paese, within: [asia], of: [Laos]}
lesotho: {code: LS, group: paese, within: [africa], of: [Lesotho]}
lettonia: {code: LV, group: paese, within: [europa], of: [Lettonia]}
libano: {code: LB, group: paese, within: [asia], of: [Libano], words: [libanese]}
liberia: {code: LR, group: paese, within: [africa], of: [Liberia]}
libia: {code: LY, group: paese, within: [africa], of: [Libia]}
liechtenstein: {code: LI, group: paese, within: [europa], of: [Liechtenstein]}
lituania: {code: LT, group: paese, within: [europa], of: [Lituania]}
lussemburgo: {code: LU, group: paese, within: [europa], of: [Lussemburgo]}
macedonia-del-nord: {code: MK, group: paese, within: [europa], of: [Macedonia del Nord]}
madagascar: {code: MG, group: paese, within: [africa], of: [Madagascar]}
malawi: {code: MW, group: paese, within: [africa], of: [Malawi]}
malaysia: {code: MY, group: paese, within: [asia], of: [Malaysia]}
maldive: {code: MV, group: paese, within: [asia], of: [Maldive]}
mali: {code: ML, group: paese, within: [africa], of: [Mali]}
malta: {code: MT, group: paese, within: [europa], of: [Malta]}
marocco: {code: MA, group: paese, within: [africa], of: [Marocco], words: [marocchino]}
mauritania: {code: MR, group: paese, within: [africa], of: [Mauritania]}
mauritius: {code: MU, group: paese, within: [africa], of: [Mauritius]}
messico: {code: MX, group: paese, within: [nordamerica], of: [Messico], words: [messicano]}
micronesia: {code: FM, group: paese, within: [oceania], of: [Micronesia]}
moldavia: {code: MD, group: paese, within: [europa], of: [Moldavia]}
monaco: {code: MC, group: paese, within: [europa], of: [Monaco]}
mongolia: {code: MN, group: paese, within: [asia], of: [Mongolia]}
montenegro: {code: ME, group: paese, within: [europa], of: [Montenegro]}
mozambico: {code: MZ, group: paese, within: [africa], of: [Mozambico]}
myanmar: {code: MM, group: paese, within: [asia], of: [Myanmar, Birmania]}
namibia: {code: NA, group: paese, within: [africa], of: [Namibia]}
nauru: {code: NR, group: paese, within: [oceania], of: [Nauru]}
nepal: {code: NP, group: paese, within: [asia], of: [Nepal]}
nicaragua: {code: NI, group: paese, within: [nordamerica], of: [Nicaragua]}
niger: {code: NE, group: paese, within: [africa], of: [Niger]}
nigeria: {code: NG, group: paese, within: [africa], of: [Nigeria], words: [nigeriano]}
norvegia: {code: "NO", group: paese, within: [europa], of: [Norvegia], words: [norvegese]}
nuova-caledonia: {code: NC, group: paese, within: [oceania], of: [Nuova Caledonia]}
nuova-zelanda: {code: NZ, group: paese, within: [oceania], of: [Nuova Zelanda], words: [neozelandese]}
oman: {code: OM, group: paese, within: [asia], of: [Oman]}
paesi-bassi: {code: NL, group: paese, within: [europa], of: [Paesi Bassi, Olanda], words: [olandese]}
pakistan: {code: PK, group: paese, within: [asia], of: [Pakistan], words: [pakistano]}
palau: {code: PW, group: paese, within: [oceania], of: [Palau]}
panama: {code: PA, group: paese, within: [nordamerica], of: [Panama]}
papua-nuova-guinea: {code: PG, group: paese, within: [oceania], of: [Papua Nuova Guinea]}
paraguay: {code: PY, group: paese, within: [sudamerica], of: [Paraguay]}
peru: {code: PE, group: paese, within: [sudamerica], of: [Perù], words: [peruviano]}
polinesia-francese: {code: PF, group: paese, within: [oceania], of: [Polinesia Francese]}
polonia: {code: PL, group: paese, within: [europa], of: [Polonia], words: [polacco]}
portogallo: {code: PT, group: paese, within: [europa], of: [Portogallo], words: [portoghese]}
portorico: {code: PR, group: paese, within: [nordamerica], of: [Portorico]}
qatar: {code: QA, group: paese, within: [asia], of: [Qatar]}
regno-unito: {code: GB, group: paese, within: [europa], of: [Regno Unito, Gran Bretagna, Inghilterra], words: [inglese, britannico]}
repubblica-centrafricana: {code: CF, group: paese, within: [africa], of: [Repubblica Centrafricana]}
repubblica-dominicana: {code: DO, group: paese, within: [nordamerica], of: [Repubblica Dominicana]}
romania: {code: RO, group: paese, within: [europa], of: [Romania], words: [rumeno, romeno]}
ruanda: {code: RW, group: paese, within: [africa], of: [Ruanda]}
russia: {code: RU, group: paese, within: [europa, asia], of: [Russia], words: [russo]}
saint-kitts-e-nevis: {code: KN, group: paese, within: [nordamerica], of: [Saint Kitts e Nevis]}
saint-lucia: {code: LC, group: paese, within: [nordamerica], of: [Saint Lucia]}
saint-vincent-e-grenadine: {code: VC, group: paese, within: [nordamerica], of: [Saint Vincent e Grenadine]}
samoa: {code: WS, group: paese, within: [oceania], of: [Samoa]}
san-marino: {code: SM, group: paese, within: [europa], of: [San Marino]}
sao-tome-e-principe: {code: ST, group: paese, within: [africa], of: [São Tomé e Príncipe]}
senegal: {code: SN, group: paese, within: [africa], of: [Senegal], words: [senegalese]}
serbia: {code: RS, group: paese, within: [europa], of: [Serbia], words: [serbo]}
seychelles: {code: SC, group: paese, within: [africa], of: [Seychelles]}
sierra-leone: {code: SL, group: paese, within: [africa], of: [Sierra Leone]}
singapore: {code: SG, group: paese, within: [asia], of: [Singapore]}
siria: {code: SY, group: paese, within: [asia], of: [Siria]}
slovacchia: {code: SK, group: paese, within: [europa], of: [Slovacchia], words: [slovacco]}
slovenia: {code: SI, group: paese, within: [europa], of: [Slovenia], words: [sloveno]}
somalia: {code: SO, group: paese, within: [africa], of: [Somalia]}
spagna: {code: ES, group: paese, within: [europa], of: [Spagna], words: [spagnolo]}
sri-lanka: {code: LK, group: paese, within: [asia], of: [Sri Lanka]}
stati-uniti: {code: US, group: paese, within: [nordamerica], of: [Stati Uniti, USA, Stati Uniti d'America, America], words: [statunitense, americano]}
sud-sudan: {code: SS, group: paese, within: [africa], of: [Sud Sudan]}
sudafrica: {code: ZA, group: paese, within: [africa], of: [Sudafrica], words: [sudafricano]}
sudan: {code: SD, group: paese, within: [africa], of: [Sudan]}
suriname: {code: SR, group: paese, within: [sudamerica], of: [Suriname]}
svezia: {code: SE, group: paese, within: [europa], of: [Svezia], words: [svedese]}
svizzera: {code: CH, group: paese, within: [europa], of: [Svizzera], words: [svizzero]}
tagikistan: {code: TJ, group: paese, within: [asia], of: [Tagikistan]}
taiwan: {code: TW, group: paese, within: [asia], of: [Taiwan]}
tanzania: {code: TZ, group: paese, within: [africa], of: [Tanzania]}
territori-palestinesi: {code: PS, group: paese, within: [asia], of: [Territori palestinesi, Palestina]}
thailandia: {code: TH, group: paese, within: [asia], of: [Thailandia], words: [thailandese, tailandese]}
timor-est: {code: TL, group: paese, within: [asia], of: [Timor Est, Timor Est]}
togo: {code: TG, group: paese, within: [africa], of: [Togo]}
tonga: {code: TO, group: paese, within: [oceania], of: [Tonga]}
trinidad-e-tobago: {code: TT, group: paese, within: [nordamerica], of: [Trinidad e Tobago]}
tunisia: {code: TN, group: paese, within: [africa], of: [Tunisia], words: [tunisino]}
turchia: {code: TR, group: paese, within: [europa, asia], of: [Turchia], words: [turco]}
turkmenistan: {code: TM, group: paese, within: [asia], of: [Turkmenistan]}
tuvalu: {code: TV, group: paese, within: [oceania], of: [Tuvalu]}
ucraina: {code: UA, group: paese, within: [europa], of: [Ucraina], words: [ucraino]}
uganda: {code: UG, group: paese, within: [africa], of: [Uganda]}
ungheria: {code: HU, group: paese, within: [europa], of: [Ungheria], words: [ungherese]}
uruguay: {code: UY, group: paese, within: [sudamerica], of: [Uruguay], words: [uruguaiano]}
uzbekistan: {code: UZ, group: paese, within: [asia], of: [Uzbekistan]}
vanuatu: {code: VU, group: paese, within: [oceania], of: [Vanuatu]}
venezuela: {code: VE, group: paese, within: [sudamerica], of: [Venezuela], words: [venezuelano]}
vietnam: {code: VN, group: paese, within: [asia], of: [Vietnam], words: [vietnamita]}
yemen: {code: YE, group: paese, within: [asia], of: [Yemen]}
zambia: {code: ZM, group: paese, within: [africa], of: [Zambia]}
zimbabwe: {code: ZW, group: paese, within: [africa], of: [Zimbabwe]}
