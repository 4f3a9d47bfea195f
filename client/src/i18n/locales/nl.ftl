### Dutch. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: space = vakje; door = deur; passage = doorgang; wall = muur; hub = midden; deck = stapel; way = weg;
### treasure = schat; creature = fabelwezen; to turn a ring = draaien; turn = beurt; move = zet; round = ronde;
### sealed = verzegeld; stake = inzet; table = tafel; host = spelleider; who runs the server = beheerder;
### overtime = verlenging; resign = opgeven; concede = gewonnen geven; rematch = revanche; quick match = snel potje;
### rating = rating; replay = herhaling; record = verslag; review = analyse; hint = hint; puzzle = puzzel;
### run = sprint; streak = reeks; tournament = toernooi; organiser = toernooileiding; challenge = uitdaging;
### over days = meerdaags; seed = startgetal.

## general

title = The Secret Labyrinth
close = Sluiten
cancel = Annuleren
menu = Menu
confirm = { $action }?
listLocale = nl

## cards

cards-troll-1 =
    { $form ->
        [definite] de grottrol
       *[plain] grottrol
    }
cards-troll-2 =
    { $form ->
        [definite] de kobold
       *[plain] kobold
    }
cards-troll-3 =
    { $form ->
        [definite] de oger
       *[plain] oger
    }
cards-troll-4 =
    { $form ->
        [definite] de ork
       *[plain] ork
    }
cards-troll-5 =
    { $form ->
        [definite] de cycloop
       *[plain] cycloop
    }
cards-troll-6 =
    { $form ->
        [definite] de minotaurus
       *[plain] minotaurus
    }
cards-treasure-1 =
    { $form ->
        [definite] de kelk
       *[plain] kelk
    }
cards-treasure-2 =
    { $form ->
        [definite] de kroon
       *[plain] kroon
    }
cards-treasure-3 =
    { $form ->
        [definite] de diamant
       *[plain] diamant
    }
cards-treasure-4 =
    { $form ->
        [definite] de schatkist
       *[plain] schatkist
    }
cards-treasure-5 =
    { $form ->
        [definite] de zegelring
       *[plain] zegelring
    }
cards-treasure-6 =
    { $form ->
        [definite] de munten
       *[plain] munten
    }
cards-creature-1 =
    { $form ->
        [definite] de eenhoorn
       *[plain] eenhoorn
    }
cards-creature-2 =
    { $form ->
        [definite] de draak
       *[plain] draak
    }
cards-creature-3 =
    { $form ->
        [definite] de griffioen
       *[plain] griffioen
    }
cards-creature-4 =
    { $form ->
        [definite] de fee
       *[plain] fee
    }

## rings

rings-outer =
    { $form ->
        [definite] de buitenring
       *[plain] Buitenring
    }
rings-middle =
    { $form ->
        [definite] de middenring
       *[plain] Middenring
    }
rings-inner =
    { $form ->
        [definite] de binnenring
       *[plain] Binnenring
    }

## ringsShort

ringsShort-outer = Buiten
ringsShort-middle = Midden
ringsShort-inner = Binnen

## kinds

kinds-troll = Trollen
kinds-treasure = Schatten
kinds-creature = Fabelwezens

## choices

choices-rock = Steen
choices-paper = Papier
choices-scissors = Schaar

## colours

colours-red = Rood
colours-blue = Blauw
colours-yellow = Geel
colours-green = Groen

## bots

bots-easy = zwakke bot
bots-medium = gewone bot
bots-hard = sterke bot
bots-master = meesterbot

## phrases

phrases-hello = Hoi!
phrases-good_luck = Succes!
phrases-nice_move = Mooie zet!
phrases-oops = Oeps!
phrases-so_close = Bijna!
phrases-one_moment = Wacht even
phrases-thanks = Dank je!
phrases-good_game = Leuk potje!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Je naam
name-saved = Opgeslagen
name-more = Andere namen

## settings

settings-theme = Kleuren
settings-auto = Automatisch
settings-light = Licht
settings-dark = Donker
settings-language = Taal
settings-switchTo = Overschakelen naar { $language }
settings-translated = Een computer heeft dit vertaald, dus er kunnen fouten in staan.
settings-sound = Geluid
settings-chat = Laat zien wat anderen zeggen
settings-notify = Melding als ik aan de beurt ben

## home

home-pitch = Draai de ringen, vind de weg en verzamel als eerste zes trollen of zes schatten.
home-learn = Nieuw hier? Leer het in drie minuten
home-playBot = Speel tegen een bot
home-friends = Speel met vrienden
home-yours = Jouw spellen
home-resume = Verder
home-answer = Reageren
home-openTables = Open tafels
home-join = Meedoen
home-live = Meekijken
home-watch = Kijken
home-noGames = Er is nu geen spel te zien.
home-featured = Volg de topwedstrijd
home-free =
    { $count ->
        [one] { $count } plek vrij
       *[other] { $count } plekken vrij
    }
home-presence = { $people } online{ $games ->
        [0] { "" }
        [one] { " " }· { $games } spel bezig
       *[other] { " " }· { $games } spellen bezig
    }
home-haveCode = Code of link
home-open = Openen
home-badCode = Een code heeft zes of zeven letters en cijfers.
home-credit = Een onofficiële versie van het bordspel van Max J. Kobbert (Ravensburger, 1998). Plaatjes van Lorc, Delapouite en anderen op game-icons.net, CC BY 3.0.
home-playNow = Speel nu
home-friendsNote = Hier of ver weg
home-searchNote = Met rating, 2–4 spelers
home-code = Ik heb een code
home-codeNote = Tafel of toernooi
home-puzzlesNote = Train of sprint
home-yourTurn = Jouw beurt
home-allLeaders = De hele ranglijst
home-moreGames =
    { $count ->
        [one] Nog { $count } spel
       *[other] Nog { $count } spellen
    }{ $waiting ->
        [0] { "" }
       *[other] , in { $waiting } ben jij aan de beurt
    }

## form

form-seats = Maximaal aantal spelers
form-level = Sterkte van de bots
form-levels-easy = Zwakke bot
form-levels-medium = Gewone bot
form-levels-hard = Sterke bot
form-levels-master = Meesterbot
form-clock = Tijd per zet
form-days =
    { $days ->
        [one] { $days } dag
       *[other] { $days } dagen
    }
form-players = Spelers (het begint als iedereen er is)
form-rounds = Maximaal aantal rondes
form-stir = De werveling (een huisregel)
form-listed = Op de startpagina tonen
form-rated = Met rating
form-spectators = Kijkers toelaten
form-lighting = Bereikbare vakjes verlichten
form-more = Meer instellingen
form-create = Tafel maken
form-preset = Soort spel
form-goal = Trollen of schatten om te winnen
form-next = Aan tafel kun je mensen uitnodigen met een link, en bots of spelers op dit apparaat toevoegen.

## oneScreen

oneScreen-about = Jullie geven dit apparaat door. Het spel zegt wie er aan de beurt is.
oneScreen-name = Naam
oneScreen-move = { $name }: zoek { INFLECT($card, form: "definite") }
oneScreen-after = { $name }: wat nu?
oneScreen-choose =
    { $attempt ->
        [1] Duel! { $name }, kies in het geheim
       *[other] Gelijk. { $name }, kies opnieuw ({ $attempt }/10)
    }
oneScreen-lookAway = Iedereen behalve { $name }: niet kijken!
oneScreen-ready = Niemand kijkt
oneScreen-resignWhy = { $name } verlaat het spel en de kaarten gaan terug.
oneScreen-review = Wie vond welke wegen?
oneScreen-moveNoCard = { $name }: zoek een duel
oneScreen-add = Speler erbij op dit apparaat
oneScreen-seat = Speler toevoegen

## options

options-clock =
    { $seconds ->
        [0] Geen klok
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    }
options-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
options-overtime = Verlenging na ronde { $round }
options-stir = Met werveling
options-rated = Met rating
options-noSpectators = Geen kijkers
options-noLighting = Geen verlichting
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
options-clockDays =
    { $days ->
        [one] { $days } dag per zet
       *[other] { $days } dagen per zet
    }
options-clockHours = { $hours } uur per zet
options-goal = Doel: { $goal } kaarten

## search

search-title = Snel potje
search-about = Een spel met rating tegen mensen: 60 seconden per zet, met werveling.
search-seats =
    { $count ->
        [one] { $count } speler
       *[other] { $count } spelers
    }
search-waiting =
    { $count ->
        [one] { $count } wacht
       *[other] { $count } wachten
    }
search-missing =
    { $count ->
        [one] We wachten nog op { $count } speler.
       *[other] We wachten nog op { $count } spelers.
    }
search-widening = Er zijn genoeg spelers. We zoeken nog hooguit 25 seconden naar ratings die bij elkaar passen.
search-penalty = Je bent een paar keer voor de start weggegaan. Daarom begint het zoeken iets later.
search-botMeanwhile = Intussen tegen een bot
search-stop = Stoppen met zoeken
search-note = Zoeken
search-found = Er staat een spel klaar
search-ask = Ga je er nu heen? Via de startpagina kom je hier terug.
search-askSeat = Ga je er nu heen? Als het spel begint, raak je je plek kwijt aan de tafel waar je wacht.
search-askClock = Ga je er nu heen? In je andere spel loopt de klok door.
search-stay = Hier blijven
search-go = Naar het spel
search-noShow = Je hebt je oude plek in de rij terug.

## notices

notices-started = Je spel is begonnen.
notices-running = Je spel is bezig.
notices-go = Naar het spel
notices-rematch = { $name } wil revanche.
notices-challenge = { $name } daagt je uit.
notices-revealed = Je keuze in het duel is onthuld.
notices-see = Bekijken
notices-accept = Spelen
notices-removed = { $name } heeft je van tafel gehaald.
notices-other_game = Je spel is begonnen, dus je plek aan een andere tafel is vrijgegeven.
notices-all = Berichten ({ $count })
notices-dismissAll = Alles wissen
notices-awaited = { $name } zit aan tafel en wacht op je.
notices-over = Het spel is afgelopen.
notices-stayedAway = { $name } was er in het begin niet.
notices-youStayedAway = Je was er in het begin niet.
notices-absent = Je was weg, dus je moet opnieuw gaan zitten.
notices-expired = Je bent niet op tijd gaan zitten.
notices-missed = Je tijd was om en je hebt een zet gemist.
notices-putOut = Je was weg, dus { $name } heeft je uit het spel gehaald.
notices-bot_played = Je was weg, dus { $name } liet een bot voor je spelen.
notices-tournament_over = Het toernooi is afgelopen.
notices-tournament_cut_short = Het toernooi is eerder gestopt.
notices-place = Jouw plaats: { $place }.
notices-tournament_removed = { $name } heeft je uit het toernooi gehaald.
notices-tournament_renamed = { $name } heeft je naam in het toernooi veranderd.
notices-turn = Jij bent aan de beurt!
notices-duel = Er wacht een duel op je!
notices-hurry = Je tijd is bijna om!
notices-with = Met { LIST($names) }

## watch

watch-looking = We zoeken een spel…
watch-over = Het volgende spel komt zo.
watch-deserted = De spelers zijn weg. We gaan zo verder.

## leaderboard

leaderboard-title = Ranglijst
leaderboard-empty = Er staat nog niemand op.
leaderboard-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
leaderboard-how = Punten krijg je alleen in spellen met rating. De spelers moeten er al vijf hebben gespeeld, tegen minstens drie verschillende mensen.

## profile

profile-title = Speler
profile-rating = Rating
profile-provisional = De eerste vijf spellen is de rating voorlopig.
profile-games =
    { $count ->
        [one] { $count } spel met rating.
       *[other] { $count } spellen met rating.
    }
profile-summary =
    { $games ->
        [one] Rating { $rating } · { $games } spel
       *[other] Rating { $rating } · { $games } spellen
    }
profile-chart = De rating ging van { $from } naar { $to }.
profile-past = Eerdere spellen
profile-none = Nog geen.
profile-older = Oudere spellen
profile-downloadAll = Al mijn spellen downloaden
profile-against = tegen { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Jouw pagina
account-transfer-title = Op een ander apparaat spelen
account-transfer-about = Open daar een link, dan ben je op allebei dezelfde speler. De link werkt één keer en is tien minuten geldig. Geef hem aan niemand anders.
account-transfer-make = Link maken
account-transfer-field = Link voor je andere apparaat
account-transfer-used = Een ander apparaat is als jou aangemeld.
account-recovery-title = Herstelcode
account-recovery-about = Zonder code ben je je rating en je plekken kwijt als de gegevens van deze browser worden gewist. Een nieuwe code vervangt de oude.
account-recovery-make = Herstelcode maken
account-recovery-field = Bewaar deze op een veilige plek
account-replaceCode = Mijn code vervangen
account-replaceCodeWhy = Je hebt al een herstelcode. Als je een nieuwe maakt, werkt de code die je hebt opgeschreven niet meer.
account-arrival = Met deze link word je in deze browser de speler die hem heeft gestuurd.
account-accept = Die speler worden
account-haveRecovery = Heb je een herstelcode?
account-pasteLink = Je kunt hier ook de link van je andere apparaat plakken.
account-recover = Herstellen
account-signOut = Uitloggen op dit apparaat
account-signOutNow = Nu uitloggen
account-delete = Mijn speler wissen
account-deleteWhy = Je geeft je spellen op. Je naam, rating en geschiedenis worden voorgoed gewist.

leave-signOut = Deze browser vergeet { $name } dan.
leave-replace = Als deze code of link van een andere speler is, vergeet deze browser { $name }.
leave-noWayBack = Je hebt geen herstelcode en geen ander apparaat. Zonder code ben je je naam, rating en spellen voorgoed kwijt.
leave-otherDevices = Je hebt geen herstelcode, dus je kunt alleen via een ander apparaat terugkomen. Andere ingelogde apparaten: { $count }.
leave-hasCode = Je hebt een herstelcode en kunt daarmee terugkomen. Kun je hem niet vinden? Maak dan eerst een nieuwe op jouw pagina.
leave-streak = Je raakt je puzzelreeks kwijt: { $streak }.
leave-duel-lost = Je keuze in een duel is alleen op dit apparaat verzegeld. Als je doorgaat, verlies je dat duel.
leave-duel-needsLinkedDevice = Je keuze in een duel is hier verzegeld. Je verliest dat duel, tenzij je het afmaakt op een apparaat dat je met een link aan dit apparaat hebt gekoppeld.
leave-games = Lopende spellen die je achterlaat: { $count }.
leave-tournaments = Toernooien die je achterlaat: { LIST($names) }.
leave-companions = De spelers die op dit apparaat zijn toegevoegd, worden gewist en geven hun spellen op: { LIST($names) }.
leave-refused = Deze browser is niet meer ingelogd. Op jouw pagina kun je terugkomen met een herstelcode of een link van een ander apparaat.

safety-title = Blokkeren of melden
safety-player = Over wie gaat het?
safety-blockAbout = Als je iemand blokkeert, krijg je geen chat of uitnodigingen meer van die speler en komen jullie elkaar nooit tegen in een snel potje. De ander kan niet aan jouw tafels zitten en ziet niet wanneer je online bent. De ander hoort dat niet.
safety-block = Blokkeren
safety-unblock = Deblokkeren
safety-blocked = Geblokkeerde spelers
safety-tooManyBlocks = Je kunt niet nog meer spelers blokkeren. Deblokkeer eerst iemand op jouw pagina.
safety-reason = Vertel het de beheerders van deze site
safety-reasons-name = De naam is grof
safety-reasons-pestering = De speler valt me lastig
safety-reasons-stalling = De speler rekt tijd
safety-reasons-cheating = De speler speelt vals
safety-report = Melding versturen
safety-reported = Dank je. Je melding is verstuurd. De speler hoort er niets van.
safety-tooManyReports = Je hebt vandaag al veel gemeld. Probeer het morgen weer.

privacy-title = Privacy
privacy-never = Dit spel vraagt niet om je echte naam, e-mailadres of leeftijd. Het heeft geen reclame, volgt je niet en bewaart je internetadres niet.
privacy-guest = Je naam, rating, puzzelvoortgang en lijst met spellen worden tot { $days } dagen na je laatste bezoek bewaard, of { $unused } dagen als je alleen hebt rondgekeken. Iedereen kan je naam, je rating en je openbare spellen zien. Wie met je heeft gespeeld, ziet wanneer je online bent.
privacy-seen = Spellen en toernooien tonen je huidige naam, dus een nieuwe naam vervangt de oude overal. Onbekenden zien de datum van je spellen, maar niet de tijd.
privacy-games =
    { $days ->
        [0] Een spel of toernooi dat vandaag eindigt, wordt met namen en zetten voor altijd bewaard.
        [one] Een spel of toernooi dat vandaag eindigt, wordt met namen en zetten één dag bewaard.
       *[other] Een spel of toernooi dat vandaag eindigt, wordt met namen en zetten { $days } dagen bewaard.
    } De chat wordt alleen in meerdaagse spellen bewaard, tot { $phrases } dagen nadat een speler voor het laatst keek.
privacy-blocked = Iemand die je blokkeert, ziet niet wanneer je online bent, kan niet aan jouw tafels zitten en hoort dat niet.
privacy-safety = Een blokkering duurt { $blocks } dagen. Een melding over een speler wordt { $reports } dagen bewaard, en alleen de beheerders van deze site zien die.
privacy-notices = Berichten over wat er gebeurde toen je weg was, worden hoogstens { $days } dagen bewaard.
privacy-device = Je browser bewaart je instellingen en een cookie dat zegt welke speler je bent. Als je meldingen aanzet, wordt het adres daarvoor tot { $days } dagen na je laatste bezoek bewaard.
privacy-browser = Je browser bewaart ook wat je spellen nodig hebben, zoals keuzes in duels en toegevoegde spelers. Uitloggen wist alles behalve de instellingen.
privacy-delete = Op jouw pagina kun je je speler altijd wissen. Je spellen blijven dan staan zonder je naam. Je spelersnummer wordt { $days } dagen onthouden, zodat een back-up je niet terugzet.
privacy-backups = Je naam kan nog hoogstens { $days ->
        [one] één dag
       *[other] { $days } dagen
    } in de back-ups van deze site staan.
privacy-otherBackups = Als de beheerders van deze site back-ups maken, kan je naam daar nog in staan. Zij kunnen je vertellen hoelang.
privacy-contact = Hier bereik je de beheerders van deze site:

## connection

connection-connecting = De tafel wordt geopend…
connection-lost = Verbinding weg. Opnieuw verbinden…
connection-goneWhy = Controleer de link. Tafels worden een tijdje na het spel opgeruimd.
connection-home = Startpagina
connection-outdated = Er is een nieuwe versie.
connection-reload = Vernieuwen
connection-retry = Opnieuw proberen
connection-broken = Deze pagina kan niet verder
connection-brokenWhy = Misschien is de server bijgewerkt. Je spellen zijn veilig: vernieuw de pagina om verder te spelen.
connection-wrongCodes = Vanaf je netwerk zijn te veel foute codes geprobeerd. Wacht een minuut…
connection-tooManyTabs = Het spel staat in te veel tabbladen open. Sluit er een paar.

## waiting

waiting-title =
    { $free ->
        [one] Nog plek voor { $free } speler
       *[other] Nog plek voor { $free } spelers
    }
waiting-invite = Stuur deze link naar je vrienden
waiting-localOnly = Deze link werkt alleen op deze computer.
waiting-letOthersIn = Start de server met { $code } voor andere apparaten in je netwerk.
waiting-nameAddress = Draait hij in een container of achter een proxy? Geef dan het adres op met { $code }.
waiting-code = Tafelcode
waiting-qr = De link als QR-code
waiting-copy = Kopiëren
waiting-copied = Gekopieerd
waiting-free = Vrije plek
waiting-reserved = Vrijgehouden voor { $name }
waiting-yours = Voor jou vrijgehouden
waiting-host = spelleider
waiting-decline = Nee, dank je
waiting-declined = { $name } wil niet nog een keer spelen.
waiting-expired = { $name } is niet gekomen.
waiting-secondClock = Je speelt al een spel met een klok. Dan lopen er twee klokken tegelijk.
waiting-full = Alle plekken zijn bezet. Je kunt blijven kijken.
waiting-sit = Aanschuiven
waiting-leave = Mijn plek afstaan
waiting-addBot = Bot toevoegen
waiting-remove = { $name } verwijderen
waiting-start = Starten met { $count }

## table

table-round = Ronde { $round }/{ $limit }
table-deck = Stapel: { $count }
table-noDeck = Stapel op
table-watching =
    { $count ->
        [one] { $count } kijker
       *[other] { $count } kijkers
    }
table-spectating = Je kijkt mee
table-overtime = Verlenging: muren tellen niet meer.
table-overtimeShort = Verlenging
table-emptyDeck = De stapel is op. Win kaarten in duels.
table-paused = De klok wacht tot er een speler terug is.
table-you = jij
table-here = hier
table-away = afwezig
table-resigned = opgegeven
table-out = af
table-deleted = Gewiste speler
table-missed = { $count } gemist
table-players = Spelers
table-controls = Bediening
table-log = Wat er gebeurde
table-chat = Zeg iets
table-board = Het bord. Gezocht: { INFLECT($card, form: "definite") }, op { $space }.
table-resign = Opgeven
table-resignWhy = Je pion gaat van het bord en je kaarten gaan terug. Je kunt blijven kijken.
table-handOver = Laat een bot voor me spelen
table-takenOver = Een bot speelt voor je
table-takeBack = Zelf verder spelen
table-bot = bot
table-botPlays = bot speelt
table-yourTurn = Jouw beurt!
table-challenged = Je wordt uitgedaagd!
table-duelCheckFailed = De uitslag van een duel klopt niet met wat vooraf was verzegeld. Deze server is niet te vertrouwen.
table-boardNoCard = Het bord.
table-said = { $name }: { $phrase }

## stir

stir-about = Na vijf beurten op rij waarin niemand een kaart krijgt of verliest, draaien de ringen willekeurig.
stir-happened = De ringen wervelen!
stir-count = Beurten tot de werveling: { $count }.

## clock

clock-days =
    { $days } d{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } u
    }
clock-hours =
    { $hours } u{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
clock-ownWarning =
    { $count ->
        [1] Mis je nog één zet, dan ben je af!
       *[other] Mis je nog { $count } zetten, dan ben je af.
    }
clock-warning =
    { $count ->
        [1] Nog één gemiste zet en { $name } is af.
       *[other] Nog { $count } gemiste zetten en { $name } is af.
    }

## forfeit

forfeit-missed_moves = { LIST($names) } { COUNT($names) ->
        [1] heeft te veel zetten gemist en is
       *[other] hebben te veel zetten gemist en zijn
    } af.
forfeit-absent = { LIST($names) } { COUNT($names) ->
        [1] was te lang weg en is
       *[other] waren te lang weg en zijn
    } af.
forfeitOwn-missed_moves = Je hebt te veel zetten gemist en bent af.
forfeitOwn-absent = Je was te lang weg en bent af.

## absence

absence-hand_over-action = Bot inzetten
absence-hand_over-label = Bot inzetten voor { $name }
absence-hand_over-why = { $name } is er even niet. Een bot neemt het zolang over.
absence-remove-action = Verwijderen
absence-remove-label = { $name } verwijderen
absence-remove-why = { $name } is al een hele zet weg en doet dan niet meer mee aan dit spel.
absence-cannotRemove = Uit dit spel kun je niemand verwijderen. Wie drie zetten mist, is af.
absence-stillThere = Ben je er nog?
absence-here = Ik ben er

## move

move-own = Jouw beurt: zoek { INFLECT($card, form: "definite") }
move-other = { $name } is aan de beurt
move-howTo = Maak met de ringen een weg vrij. Vaak is er geen: loop dan dichterbij.
move-unlit = Zoek zelf de weg en kies een vakje.
move-inReach = De weg is vrij.
move-privately = Probeer de ringen alvast uit. Alleen jij ziet het.
move-innerAlone = De binnenring draait niet alleen. Draai de buiten- of middenring één stap mee.
move-innerWithTwo = De binnenring mag alleen bij één stap van een andere ring, niet bij twee.
move-innerIdle = De binnenring helpt hier niet.
move-anticlockwise = { INFLECT($ring) } tegen de klok in
move-clockwise = { INFLECT($ring) } met de klok mee
move-reset = Ringen terugzetten
move-hint = Hint
move-undo = Laatste zet terugnemen
move-replay = Laatste beurt nog eens bekijken
move-destination = Ga naar
move-here = hier blijven
move-take = Pak { INFLECT($card, form: "definite") }
move-meet = Ga naar { LIST($names) }
move-go = Ga hierheen
move-turnOnly = Draaien en blijven staan
move-pass = Blijven en passen
move-andEnd = …en klaar
move-ownNoCard = Jouw beurt: zoek een duel
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Deze beurt is er geen weg, dat is normaal. Vraag nog eens voor een slimme wachtzet.
hint-nobody = Deze beurt kun je bij niemand komen. Vraag nog eens voor een slimme wachtzet.
hint-exists = Er is een weg. Vraag nog eens, dan zie je met welke ring.
hint-existsToDuel = Er is een weg naar een duel. Vraag nog eens, dan zie je met welke ring.
hint-rings =
    { COUNT($rings) ->
        [0] Je hoeft geen ring te draaien.
       *[other] Draai { LIST($rings, form: "definite") }. Vraag nog eens, dan zie je hoe.
    }
hint-shown = Dit is de weg.
hint-close = Wacht hier: dan is de kaart nog maar één beurt ver.
hint-closer = Wacht hier: zo kom je dichter bij de kaart.
hint-closerToDuel = Wacht hier: zo kom je dichter bij een duel.
hint-untried = Wacht hier: alle zetten die dichterbij komen, zijn al geprobeerd.
hint-beforeStir = Wacht hier. Na deze beurt wervelen de ringen.
hint-blocks = Na deze zet kan { $name } niet bij de kaart.
hint-closeAndBlocks = Vanaf hier is het nog één beurt, en { $name } kan niet bij de kaart.

## after

after-title = Jouw beurt: wat nu?
after-duel = Duel met { $name }
after-stakes = Duel met { $name } om…
after-back = Terug
after-holdings = jij { $own }, de ander { $theirs }
after-one = Eén kaart
after-die = Dobbel 1⁠–⁠4
after-creature = Extra beurt of trekken kost 1 fabelwezen.
after-extraTurn = Extra beurt
after-draw = Trek bij { $name }
after-end = Einde beurt
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duel: { $attacker } tegen { $defender }
duel-for =
    { $group ->
        [treasure] Duel om schatten
       *[troll] Duel om trollen
    }
duel-risks =
    { $count ->
        [0] { $name } heeft niets te verliezen.
       *[other] { $name } kan { INFLECT($stake) } verliezen.
    }
duel-choose = Duel! Kies in het geheim
duel-again = Gelijk. Kies opnieuw ({ $attempt }/10)
duel-choosing = We wachten op de keuze van { LIST($names) }.
duel-opening = We wachten op de onthulling van { LIST($names) }.
duel-thinking = kiest…
duel-sealed = verzegeld
duel-standIn = De tijd was om. Het lot heeft voor je gekozen.
duel-atRandom = geloot
duel-lostSecret = Deze browser kent je verzegelde keuze niet: je koos op een ander apparaat, of de opslag is gewist. Open het spel waar je koos, of geef je gewonnen.
duel-concede = Gewonnen geven
duel-concedeWhy = Je verliest dit duel en de inzet. Het spel gaat door.
duel-tie = Gelijk
duel-wins = { $name } wint
duel-false = klopt niet
duel-nothing = niets te verliezen
duel-own = Jouw keuze: { $choice }
duel-skip = Tik om over te slaan
duel-conceded = geeft op

## result

result-won = Je hebt gewonnen!
result-winners =
    { COUNT($names) ->
        [1] { LIST($names) } wint
       *[other] { LIST($names) } winnen
    }
result-nobody = Geen winnaar
result-goalReached =
    { $goal ->
        [6] Alle zes compleet.
       *[other] Het doel was { $goal } kaarten.
    }
result-reasons-round_limit = De laatste ronde is gespeeld.
result-reasons-last_player = Alle anderen hebben opgegeven.
result-reasons-abandoned = Er is 14 dagen niet gespeeld.
result-reasons-called_off = Het spel is afgelast.
result-place = { $place }e
result-rematch = Revanche
result-joinRematch = Naar de revanche
result-searchAgain = Nieuw potje
result-showBoard = Tik om het bord te zien

## callOff

callOffBy-no_show =
    { $who ->
        [you] Je was niet op tijd.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] is
               *[other] zijn
            } niet gekomen.
       *[someone] Iemand is niet gekomen.
    }
callOffBy-declined =
    { $who ->
        [you] Je wilde niet meespelen.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] wilde
               *[other] wilden
            } niet meespelen.
       *[someone] Iemand wilde niet meespelen.
    }
callOffBy-resigned =
    { $who ->
        [you] Je gaf op voordat iedereen aan de beurt was geweest.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] gaf
               *[other] gaven
            } op voordat iedereen aan de beurt was geweest.
       *[someone] Iemand gaf op voordat iedereen aan de beurt was geweest.
    }
callOffBy-absent =
    { $who ->
        [you] Je ging weg voordat iedereen aan de beurt was geweest.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ging
               *[other] gingen
            } weg voordat iedereen aan de beurt was geweest.
       *[someone] Iemand ging weg voordat iedereen aan de beurt was geweest.
    }
callOffBy-other_game =
    { $who ->
        [you] Je bent aan een ander spel begonnen.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] is
               *[other] zijn
            } aan een ander spel begonnen.
       *[someone] Iemand is aan een ander spel begonnen.
    }
callOff-withdrawn = Er bleven te weinig spelers over.
callOff-idle = Hier is 14 dagen niets gebeurd.
callOff-operator = De beheerders van deze server hebben het gestopt.

## log

log-started = { $name } begint.
log-moved =
    { COUNT($turns) ->
        [0] { $name } loopt naar { $space }.
       *[other] { $name } draait { LIST($turns) }, en loopt naar { $space }.
    }
log-took = { $name } pakt { INFLECT($card, form: "definite") }.
log-turnedUp = Nu gezocht: { INFLECT($card, form: "definite") }.
log-duel = { $attacker } daagt { $defender } uit voor een duel om { $group ->
        [treasure] schatten
       *[troll] trollen
    }.{ $face ->
        [0] { "" }
       *[other] { " " }De dobbelsteen valt op { $face }.
    }
log-conceded = { $name } geeft zich gewonnen.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } wint het duel, maar er valt niets te halen.
       *[other] { $name } wint het duel en krijgt { LIST($cards, form: "definite") }.
    }
log-duelDrawn = Het duel eindigt onbeslist.
log-extraTurn = { $name } speelt { INFLECT($creature, form: "definite") } voor een extra beurt.
log-drew = { $name } speelt { INFLECT($creature, form: "definite") } en trekt { INFLECT($card, form: "definite") } bij { $opponent }.
log-missed = De tijd van { $name } is om.
log-missedChoice = De tijd van { $name } is om, dus het lot kiest.
log-resigned = { $name } geeft op.
log-handedOver = Een bot speelt nu voor { $name }.
log-takenBack = { $name } is terug.
log-over = Het spel is afgelopen.
log-clockwise = { INFLECT($ring, form: "definite") } { $steps } rechtsom
log-anticlockwise = { INFLECT($ring, form: "definite") } { $steps } linksom
log-stayed =
    { COUNT($turns) ->
        [0] { $name } past.
       *[other] { $name } draait { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (geloot)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Het bord als tekst
narration-rotation =
    { COUNT($turns) ->
        [0] Er is geen ring gedraaid.
       *[other] Je probeert { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } vakje
       *[other] { $count } vakjes
    } bereikbaar{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: op { $space }, op { $hour } uur.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; deuren naar buiten op { LIST($outward) } uur
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; deuren naar binnen op { LIST($inward) } uur
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Toetsen
keys-turn-key = 1 2 3
keys-turn-effect = De buiten-, midden- of binnenring draaien; met Shift de andere kant op
keys-select-key = ← →
keys-select-effect = Een vakje kiezen
keys-confirm-key = Enter
keys-confirm-effect = De zet bevestigen
keys-reset-key = Esc
keys-reset-effect = Ringen terugzetten
keys-hint-key = H
keys-hint-effect = Hint
keys-play-key = Spatie
keys-play-effect = Afspelen of pauzeren
keys-step-key = ← →
keys-step-effect = Een stap terug of vooruit
keys-jump-key = Home, End
keys-jump-effect = Naar het begin of het einde

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Volgende les
learn-retry = Nog een keer
learn-missed = Nog niet helemaal. Kom je er niet uit? Het lampje geeft hints.
learn-lessons-walk-title = Pak een kaart
learn-lessons-walk-task = Jij bent de rode driehoek en kunt naar elk verlicht vakje. In het midden ligt de gezochte kaart. Pak hem.
learn-lessons-walk-done = Hij is van jou. Met zes trollen of zes schatten win je het spel.
learn-lessons-ring-title = Draai een ring
learn-lessons-ring-task = Achter de dichte oranje deur zit een muur. Sleep de groene buitenring één stap met de klok mee, zodat twee deuren aansluiten.
learn-lessons-ring-done = Elke beurt mag je de buitenring of de middenring één of twee stappen draaien.
learn-lessons-inner-title = De binnenring
learn-lessons-inner-task = Draai de blauwe ring één stap tegen de klok in. Draai dan de paarse tot de weg vrij is.
learn-lessons-inner-done = De binnenring draait zo ver je wilt, maar alleen bij één stap van een andere ring. De helft van de tijd is er geen weg: loop dan dichterbij.
learn-lessons-creature-title = Fabelwezens
learn-lessons-creature-task = Pak de eenhoorn. Speel hem voor een extra beurt en pak ook de volgende kaart.
learn-lessons-creature-done = Met een fabelwezen kun je ook blind een kaart bij een ander trekken. Je mag het bewaren voor later.
learn-lessons-duel-title = Duels
learn-lessons-duel-task = Je kunt niet bij de kaart. Kies het vakje van Ariadne, het gele rondje. Loop erheen en daag haar uit.
learn-lessons-duel-done = De winnaar krijgt de inzet, wie er ook begon. Daag iemand uit die meer te verliezen heeft dan jij.
learn-lessons-hunt-title = De jacht
learn-lessons-hunt-task = De stapel is op en Ariadne heeft jouw zesde trol. Ga naar haar toe en win hem. Vandaag kiest ze altijd schaar.
learn-won =
    { $group ->
        [treasure] Zes schatten
       *[troll] Zes trollen
    }: je wint! Nu ken je het hele spel.

## rules

rules-open = Regels
rules-title = Zo speel je
rules-wall = Muur
rules-door = Dichte deur
rules-passage = Doorgang
rules-sections-goal-title = Het doel
rules-sections-goal-body = Verzamel als eerste alle zes de trollen of alle zes de schatten. Een tafel kan een kleiner doel hebben, bijvoorbeeld drie. In het midden ligt de kaart die nu gezocht wordt. Eindig je zet op dat plaatje en de kaart is van jou.
rules-sections-turn-title = 1. Draaien, als je wilt
rules-sections-turn-body = Draai de buitenring of de middenring één of twee stappen. Bij één stap mag je ook de binnenring draaien, zo ver je wilt. Pionnen draaien mee met hun ring.
rules-sections-walk-title = 2. Lopen, als je wilt
rules-sections-walk-body = Loop zo ver je wilt door het gouden licht. Waar twee deuren aansluiten, ontstaat een doorgang. Witte sterren staan in de gangen die naar de kaart leiden: verbind jouw licht daarmee. Pionnen staan nooit in de weg.
rules-sections-waiting-title = Geen weg? Dat is normaal
rules-sections-waiting-body = In de helft van de beurten is de kaart onbereikbaar. Loop alvast dichterbij, of zet de ringen zo dat de volgende speler er niet bij kan. Het lampje laat zo’n zet zien.
rules-sections-duel-title = 3. Duel
rules-sections-duel-body = Loop je naar het vakje van een ander, dan mag je die speler uitdagen. Je kiest trollen of schatten, en de inzet: één kaart of zoveel als je dobbelt. De winnaar krijgt de inzet van de verliezer.
rules-sections-creatures-title = Fabelwezens
rules-sections-creatures-body = Een fabelwezen telt niet mee voor de winst. Speel het na een van je zetten, voor een extra beurt of om blind een kaart bij een ander te trekken.
rules-sections-end-title = Het einde
rules-sections-end-body = Is de stapel op, dan gaat het spel door met duels en fabelwezens. Na de laatste ronde wint de grootste groep kaarten. Bij een gelijke stand beslist de andere groep.
rules-sections-clock-title = De klok
rules-sections-clock-body = Heeft de tafel een klok en is je tijd om, dan mis je je zet. Mis je er drie op rij of zes in totaal, dan ben je af. In een duel kiest het lot voor je. Ga je weg, dan mogen de anderen een bot voor je laten spelen, of je uit een spel met rating verwijderen.
rules-sections-stir-title = Huisregel: de werveling
rules-sections-stir-body = { stir-about } De vijf tekens rond het midden tellen die beurten. Spellen met rating hebben de werveling altijd. Anders kiest wie de tafel maakt.
rules-sections-ours-title = De originele regels en de onze
rules-sections-ours-body = Het doel van zes, draaien, lopen, duels en fabelwezens komen uit de spelregels. De doolhoven, de kleinere doelen, de rondelimiet, de klok en de werveling zijn van ons.

## errors

errors-bad_message = Dat begreep de server niet. Vernieuw de pagina.
errors-not_seated = Je speelt niet mee aan deze tafel.
errors-stale = Het spel was al verder.
errors-not_your_turn = Je bent niet aan de beurt.
errors-wrong_phase = Dat kan niet meer.
errors-already_seated = Je hebt al een plek.
errors-illegal_rotation = Zo kunnen de ringen niet draaien.
errors-unreachable = Daar loopt geen weg heen.
errors-no_duel = Dat duel kan nu niet.
errors-empty_group = Jullie hebben geen van beiden zo’n kaart.
errors-no_creature = Je hebt geen fabelwezen.
errors-nothing_to_draw = Die speler heeft geen kaarten.
errors-already_committed = Je hebt al gekozen.
errors-already_revealed = Je keuze is al binnen.
errors-bad_reveal = Je bewaarde keuze klopt niet met het zegel. Je kunt je in dit duel gewonnen geven.
errors-seat_held = De vrije plekken zijn voor anderen.
errors-removed = De spelleider heeft je van deze tafel gehaald.
errors-not_host = Dat kan alleen de spelleider.
errors-no_such_seat = Die plek is intussen veranderd.
errors-too_few = Voor een spel zijn twee spelers nodig.
errors-rated_table = Aan een tafel met rating spelen geen bots.
errors-not_away = Die speler is nog niet lang genoeg weg. Probeer het straks nog eens.
errors-unavailable = De server is niet bereikbaar. Probeer het nog eens.
errors-rate_limited = Dat was te veel tegelijk. Probeer het zo nog eens.
errors-bad_name = Een naam heeft 1 tot 24 tekens, en die moeten allemaal zichtbaar zijn.
errors-refused_name = Die naam mag hier niet. Kies een andere.
errors-unknown_token = De server kent je niet meer. Vernieuw de pagina.
errors-unknown_room = Er is geen tafel met deze code.
errors-unknown_code = Die code is fout, al gebruikt of verlopen.
errors-banned = De beheerder van deze server heeft je de toegang ontzegd.
errors-no_spectators = Alleen wie meespeelt, kan dit spel openen.
errors-not_found = Dat is niet gevonden.
errors-not_allowed = Dat mag niet.
errors-not_over = Het spel is nog niet afgelopen.
errors-too_large = Dat is te lang.

## fairness

fairness-title = Was dit spel eerlijk?
fairness-marks-checked = Nagekeken
fairness-marks-unseen = Deels nagekeken
fairness-marks-false = Klopt niet
fairness-alarm = Het toeval in dit spel klopt niet met het startgetal. Deze server is niet te vertrouwen.
fairness-summaries-checked = Je browser heeft al het toeval in dit spel zelf nagerekend, en alles klopt.
fairness-summaries-unseen = Je browser vond geen fouten, maar kon niet alles nakijken. Hij was er niet vanaf het begin bij, is zijn aantekeningen kwijt of heeft iets van de server gemist. Vernieuwen kan helpen.
fairness-summaries-false = Wat je te zien kreeg, volgt niet uit wat de server had beloofd. Bewaar het verslag en een schermafbeelding van deze pagina, en vertel het de andere spelers.
fairness-verdicts-checked = Klopt:
fairness-verdicts-unseen = Niet nagekeken:
fairness-verdicts-false = Klopt niet:
fairness-claims-seed = Het startgetal is het getal dat de server had beloofd.
fairness-claims-entropy = Jouw toevalsgetal is erdoor gemengd, en geen enkel getal van een bot.
fairness-claims-deal = Het doolhof, de ringen en wie er begon volgen uit het startgetal.
fairness-claims-cards = Elke omgedraaide kaart ook.
fairness-claims-dice = Elke worp met de dobbelsteen ook.
fairness-claims-stirs = Elke werveling van de ringen ook.
fairness-claims-draws = Elke blind getrokken kaart ook, en elke keuze die in een duel is geloot.
fairness-claims-goal = Het doel bleef gelijk, en het spel eindigde toen het was bereikt.
fairness-claims-duels = Elke duelkeuze waarvan je browser het zegel zag, is ook zo onthuld.
fairness-yourself = Kijk het zelf na
fairness-compare = Deze opdracht speelt het hele spel volgens de regels na. Daar moeten deze getallen uit komen.
fairness-seedHash = Hash van het startgetal, zoals eerst getoond
fairness-ownEntropy = Jouw toevalsgetal (entropy)
fairness-seed = Startgetal (seed)
fairness-proves-title = Wat dit bewijst
fairness-proves-how = Voordat iemand aanschoof, koos de server een geheim getal, het startgetal, en liet de vingerafdruk ervan zien, de hash. Daarna deed de browser van elke speler er een eigen toevalsgetal bij. Samen legden die getallen elke kaart en elke worp vast.
fairness-proves-result = De server kon je kaarten dus niet uitkiezen, en achteraf geen kaart of worp veranderen.
fairness-limits-title = Wat het niet bewijst
fairness-limits-host = Een beheerder van de server kan in de stapel kijken. Een beheerder die meespeelt en als laatste aanschuift, kan kiezen uit verschillend geschudde stapels. Maar ook die ziet jouw keuze in een duel niet vooraf.
fairness-limits-players = Je ziet er niet aan of een speler hulp had, en ook niet of twee spelers expres duels van elkaar verloren.
fairness-limits-page = Deze pagina komt van dezelfde server. Vertrouw je die niet, kijk het dan na met een eigen programma.

## replay

replay-title = Herhaling
replay-controls = Bediening van de herhaling
replay-play = Afspelen
replay-pause = Pauze
replay-back = Stap terug
replay-forward = Stap vooruit
replay-progress = De race naar het doel, zet voor zet
replay-share = Delen
replay-link = Link naar deze zet
replay-kept = De server bewaart een spel maar een tijdje. Een gedownload verslag kun je altijd openen.
replay-private = Alleen wie meespeelde, kan dit spel openen. Download het verslag om het aan anderen te laten zien.
replay-download = Verslag downloaden
replay-open = Verslag openen
replay-openWhy = De server kijkt het verslag na en maakt er een herhaling van. Hij bewaart er niets van.
replay-namesUnchecked = Namen onzeker
replay-namesUncheckedWhy = De namen in een verslag worden niet nagekeken: iedereen kan ze hebben veranderd.
replay-file = Een gedownload verslag
replay-opening = Het verslag wordt nagekeken…
replay-gone = De server heeft dat spel niet, of niet meer. Heb je het verslag, open het dan hier.
replay-none = Deze herhaling is niet te zien
replay-toTable = Naar de tafel
replay-refused = Dit bestand kan niet worden afgespeeld.
replay-tooLarge = Dit bestand is te groot. Je kunt hier een verslag tot 4 MB openen.
replay-standings = Ronde { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Dit bestand is geen verslag van een spel.
recordFault-cut_off = Het verslag is niet compleet. Download het opnieuw.
recordFault-encoding = Het verslag is onleesbaar opgeslagen. Download het opnieuw.
recordFault-damaged = Het verslag is beschadigd. Download het opnieuw.
recordFault-newer = Deze server is te oud voor dit verslag.
recordFault-wrong_ending = De uitslag in het verslag volgt niet uit de zetten.
recordFault-never_started = Dit spel is voor de start afgelast, dus er valt niets af te spelen.
recordFaultAt-changed =
    { $step ->
        [0] Het begin van dit verslag is veranderd.
       *[other] Stap { $step } van dit verslag is veranderd.
    }
recordFaultAt-illegal = Stap { $step } van dit verslag is tegen de regels.
recordFaultAt-unfinished = Stap { $step } ontbreekt: het verslag stopt voordat het spel is afgelopen.

## review

review-title = Analyse
review-player = Speler
review-tally =
    { $ways ->
        [0] { $name } had geen weg naar een kaart
        [one] { $name } vond { $found } van { $ways } weg
       *[other] { $name } vond { $found } van de { $ways } wegen
    }
review-about = Een weg is een beurt waarin de kaart bereikbaar was. Soms is het slim om er een te laten lopen. Beurten die een bot speelde of een hint liet zien, tellen niet mee.
review-allHelped = Bij elke weg hielp een bot of een hint
review-help-bot = Door een bot gespeeld
review-help-hint = Met een hint
review-round = Ronde { $round }
review-extraTurn = Ronde { $round }, extra beurt
review-taken = Weg gevonden
review-missed = Er was een weg
review-noWay = Onbereikbaar
review-watch = Bekijken
review-retry = Opnieuw
review-retryAll =
    { $count ->
        [1] Zoek de gemiste weg
       *[other] Zoek de { $count } gemiste wegen
    }
review-heading = Ronde { $round }: { $name }
review-task = Er was een weg. Kun jij hem vinden?
review-showAnswer = Oplossing
review-answer =
    { COUNT($turns) ->
        [0] Oplossing: gewoon lopen
       *[other] Oplossing: { LIST($turns, separator: ", ") }
    }
review-foundIt = Gevonden!
review-thatIsIt = Dat was de weg.
review-notYet = Met die zet kom je niet bij de kaart.
review-next = Volgende
review-back = Terug
review-ownTally =
    { $ways ->
        [0] Je had geen weg naar een kaart
        [one] Je vond { $found } van { $ways } weg
       *[other] Je vond { $found } van de { $ways } wegen
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Draai de ringen, vind de weg, win het duel. Geen account nodig.
preview-table-title = Speel je mee? { title }
preview-table-about = Schuif aan in je browser. Geen account nodig.
preview-tournament-title = Doe mee aan ons toernooi: { title }
preview-tournament-about = Speel in je browser. Geen account nodig.
preview-learn-title = Leer het spel: { title }
preview-learn-about = Zes korte lessen op het echte bord.
preview-puzzle-title = Vind jij de weg? { title }
preview-puzzle-about = Een puzzel van een minuutje.
preview-replay-title = Kijk hoe het ging: { title }
preview-replay-about = Een gespeeld spel, zet voor zet.
preview-player-title = Een spelerspagina: { title }
preview-player-about = Rating en spellen.
preview-leaders-title = Ranglijst: { title }
preview-leaders-about = De beste spelers op deze server.
preview-watch-title = Kijk mee: { title }
preview-watch-about = Volg het beste spel dat nu bezig is.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } trol
       *[other] { $count } trollen
    }
stakes-treasure =
    { $count ->
        [one] { $count } schat
       *[other] { $count } schatten
    }

## brief

brief-moved = { $name } loopt
brief-turned = { $name } draait de ringen
brief-passed = { $name } past
brief-took = { $name } pakt
brief-duel = { $name } daagt { $other } uit
brief-beat = { $name } verslaat { $other }
brief-extraTurn = { $name } mag nog eens
brief-drew = { $name } trekt bij { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Je rivaal
puzzle-reach =
    { $turns ->
        [one] Pak { INFLECT($card, form: "definite") } in één beurt.
       *[other] Pak { INFLECT($card, form: "definite") } in { $turns } beurten.
    }
puzzle-block = Houd je rivaal weg bij { INFLECT($card, form: "definite") }.
puzzle-turn = Beurt { $turn } van { $turns }
puzzle-adviceOne = Draai de ringen tot jouw licht de sterren raakt.
puzzle-adviceEarly = Beurt { $turn } van { $turns }: draai en kies waar je wacht.
puzzle-adviceLast = Laatste beurt: maak nu de weg naar de kaart vrij.
puzzle-adviceBlock = Draai zo dat Geel geen weg heeft, hoe Geel daarna ook draait.
puzzle-hintWalk = Draai nu geen ring, loop alleen. Vraag nog eens, dan zie je waarheen.
puzzle-hintLost = Vanaf hier red je het niet meer. Neem je laatste zet terug.
puzzle-answerAndStop = { $answer }. Volg dan de stippen.
puzzle-hinted = Opgelost, met een hint.
puzzle-blocked = Versperd! Je rivaal kan er niet bij.
puzzle-rivalThrough = Je rivaal komt er nog door: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Je rivaal kan zo naar de kaart lopen.
puzzle-shown = Dat was de oplossing. Nu jij!
puzzle-skipped = Overgeslagen.
puzzle-heading = Puzzel, niveau { $level }
puzzle-loading = De puzzel komt eraan…
puzzle-unknown = Die puzzel bestaat niet. Kijk of de link compleet is.
puzzle-more = Meer puzzels
puzzle-share = Delen
puzzle-shareText = Tekst om door te sturen
puzzle-challenge = Kun jij deze puzzel oplossen?
puzzle-unsent = Dit is hier bewaard en wordt verstuurd als de server terug is.
puzzles-title = Puzzels
daily-title = Dagpuzzel
daily-of = Puzzel van { $date }
daily-turns =
    { $turns ->
        [one] { $turns } beurt
       *[other] { $turns } beurten
    }
daily-streak =
    { $days ->
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
daily-result =
    { $tries ->
        [one] In één keer opgelost
       *[other] In { $tries } pogingen opgelost
    }
daily-withHelp = { $result }, met hulp
daily-solved = Opgelost
daily-tried = Nog niet opgelost
daily-about = Elke dag een nieuwe, van maandag tot zondag steeds moeilijker.
daily-tomorrow = Om middernacht komt er een nieuwe.
daily-play = Los de dagpuzzel op
daily-notYet = Die dag is bij jou nog niet begonnen.
daily-failed = De dagpuzzel laadt niet. Probeer het opnieuw
calendar-title = Eerdere dagen
calendar-earlier = Vorige maand
calendar-later = Volgende maand
training-title = Training
training-about = Puzzels die met je meegroeien, en wegen die je in je spellen hebt gemist.
training-start = Trainen
training-heading = Training, niveau { $level }
training-missed = Deze weg miste je in een echt spel.
training-levelUp = Je hebt niveau { $level } bereikt!
run-title = Sprint van drie minuten
run-about = Los er zoveel mogelijk op. Ze worden steeds moeilijker. Je krijgt één poging per puzzel en geen hints.
run-start = Sprint starten
run-resume = Verder sprinten
run-again = Nog een sprint
run-skip = Overslaan
run-score = Opgelost: { $score }
run-over = De tijd is om!
run-best = Je record: { $score }
run-newBest = Dat is je nieuwe record!
run-unsent = Geen verbinding. Een antwoord telt alleen als het op tijd aankomt.
run-shareText = { $title }: { $score } opgelost in drie minuten. Kun jij het beter?
progress-streak = Reeks
progress-bestStreak = Beste reeks
progress-level = Niveau
progress-bestRun = Beste sprint
progress-solved = Opgeloste puzzels: { $count }{ $hinted ->
        [0] { "" }
       *[other] , waarvan { $hinted } met hulp
    }
progress-bots = Tegen de bots
progress-record = { $won } gewonnen, { $drawn } gelijk, { $lost } verloren
progress-mastered = Onder de knie
progress-nudge = Stapje hoger: de { $bot }
progress-ways = Gevonden wegen
progress-waysChart = Het deel van de wegen dat je per spel vond, ging van { $from }% naar { $to }%.

## presets

presets-family = Familie
presets-classic = Klassiek
presets-days = Meerdaags
presets-timed = Met klok

## tournament

tournament-title = Toernooi
tournament-note = Voor klas of club
tournament-name = Naam van het toernooi
tournament-seats = Spelers per tafel
tournament-rounds = Rondes
tournament-roundTime = Tijd per ronde
tournament-noLimit = Onbeperkt
tournament-automatic = Volgende rondes vanzelf starten
tournament-programs = Programma’s mogen meedoen
tournament-create = Toernooi maken
tournament-tooMany = Je zit in te veel toernooien. Maak er eerst een af of stap eruit.
tournament-unknown = Er is geen toernooi met deze code.
tournament-code = Toernooicode
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minuut per ronde
       *[other] { $minutes } minuten per ronde
    }
tournament-clock =
    { $seconds ->
        [one] { $seconds } seconde per zet
       *[other] { $seconds } seconden per zet
    }
tournament-past = Je eerdere toernooien
tournament-nextIn = Volgende ronde over
tournament-timeUp = De tijd is om
tournament-lastTurns = De tijd is om! Dit zijn de laatste beurten.
tournament-outOfTime = De tijd was om, dus de kaarten beslissen.
tournament-enter = Meedoen
tournament-full = Dit toernooi is vol, of je zit al in te veel toernooien.
tournament-leave = Toernooi verlaten
tournament-leaveWhy = Je krijgt geen tafel meer. Je houdt je punten en kunt terugkomen.
tournament-ownPlace =
    { $points ->
        [one] Plaats { $place } voor jou, met { $points } punt.
       *[other] Plaats { $place } voor jou, met { $points } punten.
    }
tournament-toTable = Naar je tafel
tournament-called = Tafel { $table } wacht op je.
tournament-next = Ronde { $round } starten
tournament-tooFew = Wachten op twee spelers
tournament-projector = Groot scherm openen
tournament-controls = Bots en meer
tournament-fill = Tafels aanvullen
tournament-noMoreBots = Er is geen plek voor meer bots.
tournament-finish = Eerder stoppen
tournament-finishWhy = Alle spellen stoppen en de stand van nu telt. Er komen geen rondes meer.
tournament-here = { $count } aanwezig
tournament-standings = Stand
tournament-scoring = De eerste aan een tafel krijgt 6 punten, de laatste 0. Bij een gelijke stand beslissen de punten van je tegenstanders. Die staan tussen haakjes.
tournament-find = Zoek een naam
tournament-showAll = Alle { $count } tonen
tournament-csv = Stand downloaden (CSV)
tournament-edit = { $name } een andere naam geven of verwijderen
tournament-entrantName = Naam in dit toernooi
tournament-rename = Naam wijzigen
tournament-remove = Verwijderen
tournament-removeWhy = Deze speler ligt dan uit het toernooi en kan niet terugkomen.
tournament-tables = Tafels
tournament-table = Tafel { $table }
tournament-round = Ronde
tournament-seating = Ronde { $round }, tafel { $table }
tournament-absent = afwezig
tournament-end = Spel stoppen
tournament-endWhy = Tafel { $table } stopt meteen en de stand van nu telt.
tournament-goTo = Ga naar { $address } en typ
tournament-starts = Het spel begint als iedereen er is, of als de tijd om is.
tournament-back = Naar de stand
tournament-ended = De toernooileiding heeft het gestopt. De stand van toen telt.
tournament-alone = Er kwam verder niemand, dus je krijgt 6 punten.
tournament-tooFewCame = Te weinig spelers waren op tijd. Wie er niet was, krijgt 0 punten.
tournamentPhase-waiting =
    { $count ->
        [one] Eén ronde te spelen
       *[other] { $count } rondes te spelen
    }
tournamentPhase-playing = Ronde { $round } van { $count }
tournamentPhase-between = Ronde { $round } van { $count } is voorbij
tournamentPhase-over = Eindstand
tournamentEntry-in = Je doet mee! Als de ronde begint, brengen we je naar je tafel.
tournamentEntry-late = Je doet mee! Je speelt vanaf de volgende ronde.
tournamentEntry-bye = Deze ronde ben je vrij. Daar krijg je 6 punten voor.
tournamentEntry-done = Je laatste spel zit erop. De anderen spelen nog.
tournamentEntry-out = Je doet niet meer mee aan dit toernooi.
tournamentEntry-removed = De toernooileiding heeft je uit dit toernooi gehaald.
tournamentEntry-closed = De laatste ronde is al begonnen, maar je kunt wel kijken.
tournamentOut-bye = vrij
tournamentOut-left = gestopt
tournamentOut-removed = verwijderd

## days

days-left = nog { $time }
days-recap = Sinds je laatste bezoek
days-skip = Overslaan
days-next = Volgend spel ({ $count })
days-mayLeave = Je kunt deze pagina sluiten. Het spel begint vanzelf als alle plekken bezet zijn.
days-tooMany = Meer meerdaagse spellen kun je niet hebben. Speel er eerst een uit.
days-missedFirstMove = Een eerste zet kwam niet op tijd.
days-notify = Meld het als ik aan de beurt ben
days-cannotNotify = Hier geen meldingen
days-withoutPush = Ik kan wel zonder
days-finishHere = Kom op dit apparaat terug om je keuze te onthullen.
days-choiceOn =
    Maak het duel af op je { $device ->
        [phone] telefoon
        [tablet] tablet
       *[computer] computer
    }: nog { $time }
days-choiceElsewhere =
    Je keuze is verzegeld op de { $device ->
        [phone] telefoon
        [tablet] tablet
       *[computer] computer
    } waarop je koos. Open het spel daar. Je hebt nog { $time }.
days-choiceElsewhereLater =
    Je keuze is verzegeld op de { $device ->
        [phone] telefoon
        [tablet] tablet
       *[computer] computer
    } waarop je koos. Open het spel daar als jullie allebei hebben gekozen. Dan heb je { $time }.

## challenge

challenge-title = Uitdaging
challenge-people = Met wie je hebt gespeeld
challenge-here = nu online
challenge-everyone = Alle { $count } tonen
challenge-whom = { $name } uitdagen
challenge-live = Nu spelen
challenge-days = Meerdaags
challenge-sent = Uitgedaagd
challenge-withdraw = Uitdaging intrekken
challengeRefused-not_allowed = Je kunt deze speler nu niet uitdagen. Misschien staat je vorige uitdaging nog open, of heb je te veel meerdaagse spellen.
challengeRefused-rate_limited = Genoeg uitdagingen voor vandaag. Probeer het morgen weer.
challengeRefused-not_found = Deze speler bestaat niet meer.
challengeEnded-declined = Het antwoord op de uitdaging was ‘Nee, dank je’.
challengeEnded-no_show = Er kwam niet op tijd antwoord op de uitdaging.
challengeEnded-withdrawn = De uitdaging is ingetrokken.

## push

pushObstacles-insecure = Voor meldingen moet het adres met https beginnen. Vraag de beheerders van deze site daarom. Tot die tijd zie je op de startpagina wie er aan de beurt is.
pushObstacles-iosTab = Op een iPhone of iPad kan alleen de app meldingen sturen. Maak op jouw pagina een link voor een ander apparaat en kopieer die. Tik op ‘Deel’ en ‘Zet op beginscherm’. Open dan de app en plak de link op jouw pagina.
pushObstacles-unsupported = Deze browser kan geen meldingen tonen. Probeer een andere, of een venster dat niet privé is.
pushObstacles-denied = Meldingen zijn voor deze site geblokkeerd. Sta ze toe in de instellingen van je browser of apparaat, en kom dan terug.
pushObstacles-failed = Meldingen aanzetten is niet gelukt. Controleer je verbinding en probeer het opnieuw in het menu. In sommige browsers staan ze uit in de instellingen.

## offline

offline-title = Geen verbinding
offline-wait = Het labyrint is nu niet bereikbaar. Het komt vanzelf terug zodra het kan.

## loading

loading-slow = De pagina is nog niet geladen. Controleer je verbinding of vernieuw de pagina.
loading-failed = Een deel van de pagina kon niet worden geladen. Misschien is de verbinding zwak of is het druk. De pagina probeert het vanzelf opnieuw.
loading-tooOld = Deze browser is te oud voor het spel. Werk hem bij of gebruik een ander apparaat.
loading-browsers = Het spel heeft minstens Safari of iOS { $safari }, Chrome of Edge { $chrome }, of Firefox { $firefox } nodig.
