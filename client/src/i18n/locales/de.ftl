### German. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: space = Feld; door = Tür; passage = Durchgang; wall = Mauer; hub = Mitte; deck = Stapel;
### treasure = Schatz; creature = Fabelwesen; turn, move = Zug; round = Runde; sealed = versiegelt;
### stake = Einsatz; table = Tisch; host = Gastgeber; overtime = Verlängerung; resign = aufgeben;
### rematch = Revanche; quick match = Schnelles Spiel; rating = Wertung; replay = Rückblick;
### record = Protokoll; review = Analyse; hint = Tipp; puzzle = Rätsel; run = Lauf; streak = Serie;
### tournament = Turnier; organiser = Turnierleitung; challenge = Herausforderung.

## general

title = The Secret Labyrinth
close = Schließen
cancel = Abbrechen
menu = Menü
confirm = { $action }?
listLocale = de

## cards

cards-troll-1 =
    { $form ->
        [accusative] den Höhlentroll
       *[plain] Höhlentroll
    }
cards-troll-2 =
    { $form ->
        [accusative] den Kobold
       *[plain] Kobold
    }
cards-troll-3 =
    { $form ->
        [accusative] den Oger
       *[plain] Oger
    }
cards-troll-4 =
    { $form ->
        [accusative] den Ork
       *[plain] Ork
    }
cards-troll-5 =
    { $form ->
        [accusative] den Zyklopen
       *[plain] Zyklop
    }
cards-troll-6 =
    { $form ->
        [accusative] den Minotaurus
       *[plain] Minotaurus
    }
cards-treasure-1 =
    { $form ->
        [accusative] den Kelch
       *[plain] Kelch
    }
cards-treasure-2 =
    { $form ->
        [accusative] die Krone
       *[plain] Krone
    }
cards-treasure-3 =
    { $form ->
        [accusative] den Diamanten
       *[plain] Diamant
    }
cards-treasure-4 =
    { $form ->
        [accusative] die Truhe
       *[plain] Truhe
    }
cards-treasure-5 =
    { $form ->
        [accusative] den Siegelring
       *[plain] Siegelring
    }
cards-treasure-6 =
    { $form ->
        [accusative] die Münzen
       *[plain] Münzen
    }
cards-creature-1 =
    { $form ->
        [accusative] das Einhorn
       *[plain] Einhorn
    }
cards-creature-2 =
    { $form ->
        [accusative] den Drachen
       *[plain] Drache
    }
cards-creature-3 =
    { $form ->
        [accusative] den Greif
       *[plain] Greif
    }
cards-creature-4 =
    { $form ->
        [accusative] die Fee
       *[plain] Fee
    }

## rings

rings-outer =
    { $form ->
        [accusative] den äußeren Ring
       *[plain] Äußerer Ring
    }
rings-middle =
    { $form ->
        [accusative] den mittleren Ring
       *[plain] Mittlerer Ring
    }
rings-inner =
    { $form ->
        [accusative] den inneren Ring
       *[plain] Innerer Ring
    }

## ringsShort

ringsShort-outer = Außen
ringsShort-middle = Mitte
ringsShort-inner = Innen

## kinds

kinds-troll = Trolle
kinds-treasure = Schätze
kinds-creature = Fabelwesen

## choices

choices-rock = Stein
choices-paper = Papier
choices-scissors = Schere

## colours

colours-red = Rot
colours-blue = Blau
colours-yellow = Gelb
colours-green = Grün

## bots

bots-easy = leichter Bot
bots-medium = mittlerer Bot
bots-hard = starker Bot
bots-master = Meister-Bot

## phrases

phrases-hello = Hallo!
phrases-good_luck = Viel Glück!
phrases-nice_move = Schöner Zug!
phrases-oops = Hoppla!
phrases-so_close = Knapp!
phrases-one_moment = Einen Moment, bitte
phrases-thanks = Danke!
phrases-good_game = Gutes Spiel!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Dein Name
name-saved = Gespeichert
name-more = Andere Namen

## settings

settings-theme = Farben
settings-auto = Automatisch
settings-light = Hell
settings-dark = Dunkel
settings-language = Sprache
settings-switchTo = Umstellen auf { $language }
settings-translated = Ein Computer hat diese Übersetzung gemacht. Sie kann Fehler enthalten.
settings-sound = Töne
settings-chat = Zeigen, was andere sagen
settings-notify = Benachrichtigen, wenn ich dran bin

## home

home-pitch = Dreh die Ringe, finde den Weg und sammle zuerst sechs Trolle oder sechs Schätze.
home-learn = Neu hier? Lerne es in drei Minuten
home-playBot = Gegen einen Bot spielen
home-friends = Mit Freunden spielen
home-yours = Deine Spiele
home-resume = Weiter
home-answer = Antworten
home-openTables = Offene Tische
home-join = Mitspielen
home-live = Zuschauen
home-watch = Ansehen
home-noGames = Gerade ist kein Spiel zu sehen.
home-featured = Dem Spitzenspiel folgen
home-free =
    { $count ->
        [one] { $count } freier Platz
       *[other] { $count } freie Plätze
    }
home-presence = { $people } Leute sind hier{ $games ->
        [0] { "" }
        [one] { " " }· { $games } Spiel läuft
       *[other] { " " }· { $games } Spiele laufen
    }
home-haveCode = Code oder Link
home-open = Öffnen
home-badCode = Ein Code hat sechs oder sieben Buchstaben und Ziffern.
home-credit = Eine inoffizielle Fassung von Max J. Kobberts Brettspiel (Ravensburger, 1998). Bilder von Lorc, Delapouite und anderen auf game-icons.net, CC BY 3.0.
home-playNow = Losspielen
home-friendsNote = Hier oder weit weg
home-searchNote = Gewertet, 2–4 Personen
home-code = Ich habe einen Code
home-codeNote = Tisch oder Turnier
home-puzzlesNote = Üben oder auf Zeit
home-yourTurn = Du bist dran
home-allLeaders = Die ganze Bestenliste
home-moreGames =
    { $count ->
        [one] Noch { $count } Spiel
       *[other] Noch { $count } Spiele
    }{ $waiting ->
        [0] { "" }
       *[other] , in { $waiting } bist du dran
    }

## form

form-seats = Höchstzahl der Spielenden
form-level = Stärke der Bots
form-levels-easy = Leichter Bot
form-levels-medium = Mittlerer Bot
form-levels-hard = Starker Bot
form-levels-master = Meister-Bot
form-clock = Zeit pro Zug
form-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
form-players = Personen (es geht los, wenn alle da sind)
form-rounds = Rundenzahl
form-stir = Der Wirbel (eine Hausregel)
form-listed = Auf der Startseite anzeigen
form-rated = Gewertet
form-spectators = Zuschauer zulassen
form-lighting = Erreichbare Felder beleuchten
form-more = Weitere Einstellungen
form-create = Tisch eröffnen
form-preset = Art des Spiels
form-goal = Trolle oder Schätze zum Sieg
form-next = Am Tisch kannst du Leute per Link einladen, Mitspielende an diesem Gerät aufnehmen und Bots dazusetzen.

## oneScreen

oneScreen-about = Ihr reicht dieses Gerät herum. Das Spiel sagt, wer dran ist.
oneScreen-name = Name
oneScreen-move = { $name }: Such { INFLECT($card, form: "accusative") }
oneScreen-after = { $name }: Was nun?
oneScreen-choose =
    { $attempt ->
        [1] Duell! { $name }, wähle geheim
       *[other] Gleichstand. { $name }, wähle neu ({ $attempt }/10)
    }
oneScreen-lookAway = Alle außer { $name }: wegschauen!
oneScreen-ready = Niemand schaut
oneScreen-resignWhy = { $name } verlässt das Spiel, und die Karten gehen zurück.
oneScreen-review = Wer fand welche Wege?
oneScreen-moveNoCard = { $name }: Such ein Duell
oneScreen-add = Jemand spielt an diesem Gerät mit
oneScreen-seat = Dazusetzen

## options

options-clock =
    { $seconds ->
        [0] Ohne Uhr
       *[other] { $seconds } Sekunden
    }
options-rounds = { $count } Runden
options-overtime = Verlängerung nach Runde { $round }
options-stir = Mit Wirbel
options-rated = Gewertet
options-noSpectators = Ohne Zuschauer
options-noLighting = Ohne Beleuchtung
options-clockMinutes = { $minutes } Minuten
options-clockDays =
    { $days ->
        [one] { $days } Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
options-clockHours =
    { $hours ->
        [one] { $hours } Stunde pro Zug
       *[other] { $hours } Stunden pro Zug
    }
options-goal = Ziel: { $goal } Karten

## search

search-title = Schnelles Spiel
search-about = Ein gewertetes Spiel gegen Menschen: 60 Sekunden pro Zug, mit Wirbel.
search-seats =
    { $count ->
        [2] Zu zweit
        [3] Zu dritt
       *[4] Zu viert
    }
search-waiting =
    { $count ->
        [one] { $count } wartet
       *[other] { $count } warten
    }
search-missing =
    { $count ->
        [one] Es fehlt noch { $count } Person.
       *[other] Es fehlen noch { $count } Personen.
    }
search-widening = Es suchen genug Leute. Wir warten höchstens 25 Sekunden auf ähnliche Wertungen.
search-penalty = Du hast mehrere Spiele vor dem Start verlassen. Deine Suche beginnt deshalb etwas später.
search-botMeanwhile = Solange gegen einen Bot
search-stop = Suche beenden
search-note = Suche
search-found = Ein Spiel ist bereit
search-ask = Jetzt hingehen? Über die Startseite kommst du zurück.
search-askSeat = Jetzt hingehen? Wenn das Spiel beginnt, gibst du deinen Platz an dem Tisch auf, an dem du wartest.
search-askClock = Jetzt hingehen? In deinem anderen Spiel läuft die Uhr weiter.
search-stay = Hier bleiben
search-go = Zum Spiel
search-noShow = Du hast deinen alten Platz in der Warteschlange.

## notices

notices-started = Dein Spiel hat begonnen.
notices-running = Dein Spiel läuft.
notices-go = Zum Spiel
notices-rematch = { $name } möchte eine Revanche.
notices-challenge = { $name } fordert dich heraus.
notices-revealed = Deine Wahl im Duell ist aufgedeckt.
notices-see = Ansehen
notices-accept = Spielen
notices-removed = { $name } hat dich vom Tisch entfernt.
notices-other_game = Dein Spiel hat begonnen. Dein Platz an einem anderen Tisch ist deshalb wieder frei.
notices-all = Mitteilungen ({ $count })
notices-dismissAll = Alle entfernen
notices-awaited = { $name } ist am Tisch und wartet auf dich.
notices-over = Das Spiel ist zu Ende.
notices-stayedAway = { $name } war am Anfang nicht da.
notices-youStayedAway = Du warst am Anfang nicht da.
notices-absent = Du warst weg und musst dich deshalb neu setzen.
notices-expired = Du hast dich nicht rechtzeitig gesetzt.
notices-missed = Deine Zeit war um, und du hast einen Zug verpasst.
notices-putOut = Du warst weg, deshalb hat { $name } dich aus dem Spiel genommen.
notices-bot_played = Du warst weg, deshalb hat { $name } einen Bot für dich spielen lassen.
notices-tournament_over = Das Turnier ist zu Ende.
notices-tournament_cut_short = Das Turnier wurde vorzeitig beendet.
notices-place = Dein Platz: { $place }.
notices-tournament_removed = { $name } hat dich aus dem Turnier genommen.
notices-tournament_renamed = { $name } hat deinen Namen im Turnier geändert.
notices-turn = Du bist dran!
notices-duel = Ein Duell wartet auf dich!
notices-hurry = Deine Zeit ist fast um!
notices-with = Mit { LIST($names) }

## watch

watch-looking = Wir suchen ein Spiel …
watch-over = Gleich folgt das nächste Spiel.
watch-deserted = Alle sind gegangen. Gleich geht es weiter.

## leaderboard

leaderboard-title = Rangliste
leaderboard-empty = Noch steht niemand darauf.
leaderboard-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
leaderboard-how = Punkte gibt es nur in gewerteten Spielen zwischen Leuten, die schon fünf gewertete Spiele gegen mindestens drei verschiedene Personen hinter sich haben.

## profile

profile-title = Profil
profile-rating = Wertung
profile-provisional = In den ersten fünf vorläufig.
profile-games =
    { $count ->
        [one] { $count } gewertetes Spiel.
       *[other] { $count } gewertete Spiele.
    }
profile-summary =
    { $games ->
        [one] Wertung { $rating } · { $games } Spiel
       *[other] Wertung { $rating } · { $games } Spiele
    }
profile-chart = Die Wertung ging von { $from } auf { $to }.
profile-past = Frühere Spiele
profile-none = Noch keine.
profile-older = Ältere Spiele
profile-downloadAll = Alle meine Spiele herunterladen
profile-against = gegen { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Deine Seite
account-transfer-title = Auf einem anderen Gerät spielen
account-transfer-about = Öffne dort einen Link, dann bist du auf beiden dieselbe Person. Er gilt einmal, zehn Minuten lang. Gib ihn nicht weiter.
account-transfer-make = Link erstellen
account-transfer-field = Link für dein anderes Gerät
account-transfer-used = Ein anderes Gerät hat sich als du angemeldet.
account-recovery-title = Wiederherstellungscode
account-recovery-about = Ohne ihn verlierst du Wertung und Plätze, wenn die Browserdaten gelöscht werden. Ein neuer Code ersetzt den alten.
account-recovery-make = Code erstellen
account-recovery-field = Bewahre ihn sicher auf
account-replaceCode = Code ersetzen
account-replaceCodeWhy = Du hast schon einen Wiederherstellungscode. Wenn du einen neuen erstellst, gilt der aufgeschriebene nicht mehr.
account-arrival = Dieser Link macht diesen Browser zu der Person, die ihn erstellt hat.
account-accept = Übernehmen
account-haveRecovery = Hast du einen Wiederherstellungscode?
account-pasteLink = Hier kannst du auch den Link von deinem anderen Gerät einfügen.
account-recover = Einlösen
account-signOut = Auf diesem Gerät abmelden
account-signOutNow = Jetzt abmelden
account-delete = Mich löschen
account-deleteWhy = Du gibst deine Spiele auf. Name, Wertung und Verlauf werden endgültig entfernt.

leave-signOut = Dieser Browser vergisst dann { $name }.
leave-replace = Wenn der Code oder Link jemand anderem gehört, vergisst dieser Browser { $name }.
leave-noWayBack = Du hast keinen Wiederherstellungscode und kein anderes Gerät. Ohne Code verlierst du Namen, Wertung und Spiele für immer.
leave-otherDevices = Du hast keinen Wiederherstellungscode und kommst nur über ein anderes Gerät zurück. Andere angemeldete Geräte: { $count }.
leave-hasCode = Du hast einen Wiederherstellungscode und kommst damit zurück. Wenn du ihn nicht findest, erstelle zuerst auf deiner Seite einen neuen.
leave-streak = Du verlierst deine Rätselserie: { $streak }.
leave-duel-lost = Deine Wahl in einem Duell ist nur auf diesem Gerät versiegelt. Wenn du weitermachst, verlierst du dieses Duell.
leave-duel-needsLinkedDevice = Deine Wahl in einem Duell ist hier versiegelt. Du verlierst es, wenn du es nicht auf einem Gerät beendest, das du per Link mit diesem verbunden hast.
leave-games = Laufende Spiele, die du zurücklässt: { $count }.
leave-tournaments = Turniere, die du zurücklässt: { LIST($names) }.
leave-companions = Wer an diesem Gerät dazugesetzt wurde, wird gelöscht und gibt seine Spiele auf: { LIST($names) }.
leave-refused = Dieser Browser ist nicht mehr angemeldet. Auf deiner Seite kommst du mit einem Code oder einem Link von einem anderen Gerät zurück.

safety-title = Blockieren oder melden
safety-player = Um wen geht es?
safety-blockAbout = Wenn du jemanden blockierst, bekommst du von dieser Person weder Chat noch Einladungen und triffst sie in keinem schnellen Spiel. Sie kann sich nicht an deine Tische setzen und sieht nicht, wann du online bist. Sie erfährt es nicht.
safety-block = Blockieren
safety-unblock = Freigeben
safety-blocked = Blockierte Personen
safety-tooManyBlocks = Du kannst niemanden mehr blockieren. Gib zuerst auf deiner Seite jemanden frei.
safety-reason = Sag es den Leuten, die diese Website betreiben
safety-reasons-name = Der Name ist gemein
safety-reasons-pestering = Die Person belästigt mich
safety-reasons-stalling = Sie hält das Spiel auf
safety-reasons-cheating = Sie schummelt
safety-report = Meldung senden
safety-reported = Danke. Deine Meldung ist angekommen, und die Person erfährt nichts davon.
safety-tooManyReports = Du hast heute schon viel gemeldet. Bitte versuch es morgen wieder.

privacy-title = Datenschutz
privacy-never = Dieses Spiel fragt nicht nach deinem echten Namen, deiner E-Mail-Adresse oder deinem Alter. Es hat keine Werbung und kein Tracking und speichert deine Internetadresse nicht.
privacy-guest = Name, Wertung, Rätselfortschritt und die Liste deiner Spiele bleiben nach deinem letzten Besuch { $days } Tage gespeichert, oder { $unused } Tage, wenn du dich nur umgesehen hast. Deinen Namen, deine Wertung und deine öffentlichen Spiele können alle sehen. Wer mit dir gespielt hat, sieht, wann du online bist.
privacy-seen = Spiele und Turniere zeigen deinen aktuellen Namen, ein neuer ersetzt den alten also überall. Fremde sehen das Datum deiner Spiele, aber nicht die Uhrzeit.
privacy-games =
    { $days ->
        [0] Ein Spiel oder Turnier, das heute endet, bleibt mit Namen und Zügen für immer gespeichert.
        [one] Ein Spiel oder Turnier, das heute endet, bleibt mit Namen und Zügen einen Tag gespeichert.
       *[other] Ein Spiel oder Turnier, das heute endet, bleibt mit Namen und Zügen { $days } Tage gespeichert.
    } Der Chat wird nur in Spielen über Tage aufbewahrt, bis { $phrases } Tage nach dem letzten Blick darauf.
privacy-blocked = Wen du blockierst, der sieht nicht, wann du online bist, kann sich nicht an deine Tische setzen und erfährt nichts davon.
privacy-safety = Eine Blockierung gilt { $blocks } Tage. Eine Meldung bleibt { $reports } Tage gespeichert, und nur die Leute, die diese Website betreiben, sehen sie.
privacy-notices = Nachrichten darüber, was in deiner Abwesenheit passiert ist, warten bis zu { $days } Tage auf dich.
privacy-device = Dein Browser speichert deine Einstellungen und ein Cookie, das sagt, wer du hier bist. Wenn du Benachrichtigungen einschaltest, bleibt ihre Adresse nach deinem letzten Besuch { $days } Tage gespeichert.
privacy-browser = Dein Browser speichert auch, was deine Spiele brauchen, etwa deine Wahl im Duell und dazugesetzte Personen. Beim Abmelden wird alles außer den Einstellungen entfernt.
privacy-delete = Du kannst dich jederzeit auf deiner Seite löschen. Deine Spiele bleiben dann ohne deinen Namen. Deine Spielernummer bleibt { $days } Tage vermerkt, damit dich keine Sicherung zurückholt.
privacy-backups = In den Sicherungen dieser Website kann dein Name noch bis zu { $days ->
        [one] einen Tag
       *[other] { $days } Tage
    } stehen.
privacy-otherBackups = Wenn die Leute hinter dieser Website Sicherungen anlegen, kann dein Name dort noch stehen. Sie können dir sagen, wie lange.
privacy-contact = Hier erreichst du die Leute, die diese Website betreiben:

## connection

connection-connecting = Der Tisch wird geöffnet …
connection-lost = Verbindung verloren. Neuer Versuch …
connection-goneWhy = Prüfe den Link. Tische werden einige Zeit nach dem Spiel abgeräumt.
connection-home = Startseite
connection-outdated = Es gibt eine neue Version.
connection-reload = Neu laden
connection-retry = Noch einmal versuchen
connection-broken = Diese Seite kommt nicht weiter
connection-brokenWhy = Vielleicht wurde der Server aktualisiert. Deine Spiele sind sicher: Lade neu, um zu ihnen zurückzukehren.
connection-wrongCodes = Aus deinem Netz kamen zu viele falsche Codes. Bitte warte eine Minute…
connection-tooManyTabs = Das Spiel ist in zu vielen Tabs offen. Bitte schließe einige.

## waiting

waiting-title =
    { $free ->
        [one] Platz für noch eine Person
       *[other] Platz für noch { $free } Personen
    }
waiting-invite = Schick diesen Link an deine Freunde
waiting-localOnly = Dieser Link funktioniert nur auf diesem Rechner.
waiting-letOthersIn = Für andere Geräte in deinem Netz starte den Server als { $code }.
waiting-nameAddress = Im Container oder hinter einem Proxy nenne ihm seine Adresse mit { $code }.
waiting-code = Tischcode
waiting-qr = Der Link als QR-Code
waiting-copy = Kopieren
waiting-copied = Kopiert
waiting-free = Freier Platz
waiting-reserved = Reserviert für { $name }
waiting-yours = Für dich reserviert
waiting-host = Gastgeber
waiting-decline = Nein, danke
waiting-declined = { $name } möchte nicht noch einmal spielen.
waiting-expired = { $name } ist nicht gekommen.
waiting-secondClock = Du spielst schon ein Spiel mit Uhr. Beide Uhren würden gleichzeitig laufen.
waiting-full = Alle Plätze sind vergeben. Du kannst bleiben und zuschauen.
waiting-sit = Platz nehmen
waiting-leave = Platz freigeben
waiting-addBot = Bot hinzufügen
waiting-remove = { $name } entfernen
waiting-start = Mit { $count } starten

## table

table-round = Runde { $round }/{ $limit }
table-deck = { $count } im Stapel
table-noDeck = Stapel leer
table-watching =
    { $count ->
        [one] { $count } schaut zu
       *[other] { $count } schauen zu
    }
table-spectating = Du schaust zu
table-overtime = Verlängerung: Keine Mauer hält mehr auf.
table-overtimeShort = Verlängerung
table-emptyDeck = Der Stapel ist leer. Hol dir Karten im Duell.
table-paused = Die Uhr wartet, bis jemand zurückkommt.
table-you = du
table-here = hier
table-away = weg
table-resigned = aufgegeben
table-out = raus
table-deleted = Gelöschte Person
table-missed = { $count } verpasst
table-players = Am Tisch
table-controls = Bedienung
table-log = Was geschah
table-chat = Etwas sagen
table-board = Das Spielbrett. Gesucht: { INFLECT($card) }, auf { $space }.
table-resign = Aufgeben
table-resignWhy = Deine Figur verlässt das Brett, deine Karten gehen zurück. Du kannst weiter zuschauen.
table-handOver = Bot für mich spielen lassen
table-takenOver = Ein Bot spielt für dich
table-takeBack = Selbst weiterspielen
table-bot = Bot
table-botPlays = Bot spielt
table-yourTurn = Du bist dran!
table-challenged = Du wirst herausgefordert!
table-duelCheckFailed = Das Ergebnis eines Duells passt nicht zu dem, was vorher versiegelt wurde. Diesem Server ist nicht zu trauen.
table-boardNoCard = Das Spielbrett.
table-said = { $name }: { $phrase }

## stir

stir-about = Wenn fünf Züge nacheinander niemand eine Karte bekommt oder verliert, drehen sich die Ringe zufällig.
stir-happened = Die Ringe wirbeln!
stir-count = Züge bis zum Wirbel: { $count }.

## clock

clock-days =
    { $days } T.{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } Std.
    }
clock-hours =
    { $hours }{ $minutes ->
        [0] { " " }Std.
       *[other] { " " }h { $minutes } min
    }
clock-ownWarning =
    { $count ->
        [1] Verpasst du noch einen Zug, bist du raus!
       *[other] Verpasst du noch { $count } Züge, bist du raus.
    }
clock-warning =
    { $count ->
        [1] Noch ein verpasster Zug, dann ist { $name } raus.
       *[other] Noch { $count } verpasste Züge, dann ist { $name } raus.
    }

## forfeit

forfeit-missed_moves = { LIST($names) } { COUNT($names) ->
        [1] hat zu viele Züge verpasst und ist
       *[other] haben zu viele Züge verpasst und sind
    } raus.
forfeit-absent = { LIST($names) } { COUNT($names) ->
        [1] war zu lange weg und ist
       *[other] waren zu lange weg und sind
    } raus.
forfeitOwn-missed_moves = Du hast zu viele Züge verpasst und bist raus.
forfeitOwn-absent = Du warst zu lange weg und bist raus.

## absence

absence-hand_over-action = Bot einsetzen
absence-hand_over-label = Bot einsetzen für { $name }
absence-hand_over-why = { $name } ist weg. Bis zur Rückkehr spielt ein Bot auf diesem Platz.
absence-remove-action = Entfernen
absence-remove-label = { $name } entfernen
absence-remove-why = { $name } ist schon einen ganzen Zug lang weg und scheidet dann endgültig aus.
absence-cannotRemove = Hier lässt sich niemand entfernen. Wer drei Züge verpasst, ist raus.
absence-stillThere = Bist du noch da?
absence-here = Ich bin da

## move

move-own = Dein Zug: Such { INFLECT($card, form: "accusative") }
move-other = { $name } ist dran
move-howTo = Dreh dir einen Weg frei. Oft gibt es keinen: Dann geh näher heran.
move-unlit = Finde den Weg selbst und wähle ein Feld.
move-inReach = Der Weg ist frei.
move-privately = Du kannst solange die Ringe probieren. Das siehst nur du.
move-innerAlone = Der innere Ring geht nicht allein. Dreh dazu außen oder in der Mitte um eins.
move-innerWithTwo = Der innere Ring geht nur mit einem Schritt eines anderen, nicht mit zweien.
move-innerIdle = Der innere Ring hilft hier nicht.
move-anticlockwise = { INFLECT($ring) } gegen den Uhrzeigersinn
move-clockwise = { INFLECT($ring) } im Uhrzeigersinn
move-reset = Ringe zurückdrehen
move-hint = Tipp
move-undo = Letzten Zug zurücknehmen
move-replay = Letzten Zug noch einmal zeigen
move-destination = Ziel
move-here = hier bleiben
move-take = Nimm { INFLECT($card, form: "accusative") }
move-meet = Zieh zu { LIST($names) }
move-go = Hierhin gehen
move-turnOnly = Drehen und bleiben
move-pass = Bleiben und passen
move-andEnd = … und Zug beenden
move-ownNoCard = Dein Zug: Such ein Duell
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Diesmal gibt es keinen Weg, das ist normal. Frag noch einmal nach einem guten Wartezug.
hint-nobody = In diesem Zug ist niemand zu erreichen. Frag noch einmal nach einem guten Wartezug.
hint-exists = Es gibt einen Weg. Frag noch einmal, welcher Ring es ist.
hint-existsToDuel = Es gibt einen Weg zu einem Duell. Frag noch einmal, welcher Ring es ist.
hint-rings =
    { COUNT($rings) ->
        [0] Kein Ring muss gedreht werden.
       *[other] Dreh { LIST($rings, form: "accusative") }. Frag noch einmal, wie.
    }
hint-shown = So geht es.
hint-close = Warte hier: Dann ist die Karte nur einen Zug entfernt.
hint-closer = Warte hier: So kommst du der Karte näher.
hint-closerToDuel = Warte hier: So kommst du einem Duell näher.
hint-untried = Warte hier: Alle Züge, die näher führen, gab es schon.
hint-beforeStir = Warte hier. Nach diesem Zug wirbeln die Ringe.
hint-blocks = Nach diesem Zug kommt { $name } nicht an die Karte.
hint-closeAndBlocks = Von hier fehlt dir nur ein Zug, und { $name } kommt nicht an die Karte.

## after

after-title = Dein Zug: Was nun?
after-duel = Duell mit { $name }
after-stakes = Duell mit { $name } um …
after-back = Zurück
after-holdings = du { $own }, Gegner { $theirs }
after-one = Eine Karte
after-die = Würfel 1⁠–⁠4
after-creature = Extrazug oder Ziehen kostet 1 Fabelwesen.
after-extraTurn = Extrazug
after-draw = Ziehen bei { $name }
after-end = Zug beenden
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duell: { $attacker } gegen { $defender }
duel-for =
    { $group ->
        [treasure] Duell um Schätze
       *[troll] Duell um Trolle
    }
duel-risks =
    { $count ->
        [0] { $name } hat nichts zu verlieren.
       *[other] { $name } kann { INFLECT($stake) } verlieren.
    }
duel-choose = Duell! Wähle geheim
duel-again = Gleichstand. Wähle neu ({ $attempt }/10)
duel-choosing = Wir warten auf die Wahl von { LIST($names) }.
duel-opening = Wir warten aufs Aufdecken von { LIST($names) }.
duel-thinking = wählt …
duel-sealed = versiegelt
duel-standIn = Die Zeit war um. Für dich wurde zufällig gewählt.
duel-atRandom = zufällig
duel-lostSecret = Dieser Browser kennt deine versiegelte Wahl nicht: Sie stammt von einem anderen Gerät, oder der Speicher wurde geleert. Öffne das Spiel dort oder gib das Duell verloren.
duel-concede = Verloren geben
duel-concedeWhy = Du verlierst dieses Duell und den Einsatz. Das Spiel geht weiter.
duel-tie = Gleichstand
duel-wins = { $name } gewinnt
duel-false = stimmt nicht
duel-nothing = nichts zu verlieren
duel-own = Du hast gewählt: { $choice }
duel-skip = Tippen zum Überspringen
duel-conceded = aufgegeben

## result

result-won = Du gewinnst!
result-winners =
    { COUNT($names) ->
        [1] { LIST($names) } gewinnt
       *[other] { LIST($names) } gewinnen
    }
result-nobody = Niemand gewinnt
result-goalReached =
    { $goal ->
        [6] Alle sechs beisammen.
       *[other] Das Ziel waren { $goal } Karten.
    }
result-reasons-round_limit = Die letzte Runde ist gespielt.
result-reasons-last_player = Alle anderen haben aufgegeben.
result-reasons-abandoned = 14 Tage lang hat niemand gespielt.
result-reasons-called_off = Das Spiel wurde abgesagt.
result-place = { $place }.
result-rematch = Revanche
result-joinRematch = Zur Revanche
result-searchAgain = Neues Spiel
result-showBoard = Tippen, um das Brett zu sehen

## callOff

callOffBy-no_show =
    { $who ->
        [you] Du warst nicht rechtzeitig da.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ist
               *[other] sind
            } nicht gekommen.
       *[someone] Jemand ist nicht gekommen.
    }
callOffBy-declined =
    { $who ->
        [you] Du wolltest nicht mitspielen.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] wollte
               *[other] wollten
            } nicht mitspielen.
       *[someone] Jemand wollte nicht mitspielen.
    }
callOffBy-resigned =
    { $who ->
        [you] Du hast aufgegeben, bevor alle dran waren.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] hat
               *[other] haben
            } aufgegeben, bevor alle dran waren.
       *[someone] Jemand hat aufgegeben, bevor alle dran waren.
    }
callOffBy-absent =
    { $who ->
        [you] Du bist gegangen, bevor alle dran waren.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] ist
               *[other] sind
            } gegangen, bevor alle dran waren.
       *[someone] Jemand ist gegangen, bevor alle dran waren.
    }
callOffBy-other_game =
    { $who ->
        [you] Du hast ein anderes Spiel begonnen.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] hat
               *[other] haben
            } ein anderes Spiel begonnen.
       *[someone] Jemand hat ein anderes Spiel begonnen.
    }
callOff-withdrawn = Zu wenige sind dabeigeblieben.
callOff-idle = Hier ist 14 Tage lang nichts passiert.
callOff-operator = Wer diesen Server betreibt, hat es beendet.

## log

log-started = { $name } beginnt.
log-moved =
    { COUNT($turns) ->
        [0] { $name } zieht nach { $space }.
       *[other] { $name } dreht { LIST($turns) } und zieht nach { $space }.
    }
log-took = { $name } nimmt { INFLECT($card, form: "accusative") }.
log-turnedUp = Jetzt gesucht: { INFLECT($card) }.
log-duel = { $attacker } fordert { $defender } um { $group ->
        [treasure] Schätze
       *[troll] Trolle
    } heraus.{ $face ->
        [0] { "" }
       *[other] { " " }Der Würfel zeigt { $face }.
    }
log-conceded = { $name } gibt das Duell verloren.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } gewinnt das Duell, doch es gibt nichts zu holen.
       *[other] { $name } gewinnt das Duell und bekommt { LIST($cards, form: "accusative") }.
    }
log-duelDrawn = Das Duell endet unentschieden.
log-extraTurn = { $name } spielt { INFLECT($creature, form: "accusative") } für einen Extrazug.
log-drew = { $name } spielt { INFLECT($creature, form: "accusative") } und zieht bei { $opponent } { INFLECT($card, form: "accusative") }.
log-missed = Die Zeit von { $name } ist abgelaufen.
log-missedChoice = Die Zeit von { $name } ist abgelaufen, also wählt der Zufall.
log-resigned = { $name } gibt auf.
log-handedOver = Für { $name } spielt jetzt ein Bot.
log-takenBack = { $name } ist zurück.
log-over = Das Spiel ist aus.
log-clockwise = { INFLECT($ring, form: "accusative") } um { $steps } rechtsherum
log-anticlockwise = { INFLECT($ring, form: "accusative") } um { $steps } linksherum
log-stayed =
    { COUNT($turns) ->
        [0] { $name } passt.
       *[other] { $name } dreht { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (zufällig)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Das Brett als Text
narration-rotation =
    { COUNT($turns) ->
        [0] Kein Ring ist gedreht.
       *[other] Du drehst { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    } erreichbar{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: auf { $space }, bei { $hour } Uhr.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; Türen nach außen bei { LIST($outward) } Uhr
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; Türen nach innen bei { LIST($inward) } Uhr
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Tasten
keys-turn-key = 1 2 3
keys-turn-effect = Äußeren, mittleren oder inneren Ring drehen; mit Umschalt andersherum
keys-select-key = ← →
keys-select-effect = Feld wählen
keys-confirm-key = Enter
keys-confirm-effect = Zug bestätigen
keys-reset-key = Esc
keys-reset-effect = Ringe zurückdrehen
keys-hint-key = H
keys-hint-effect = Tipp
keys-play-key = Leertaste
keys-play-effect = Abspielen oder anhalten
keys-step-key = ← →
keys-step-effect = Einen Schritt zurück oder vor
keys-jump-key = Pos1, Ende
keys-jump-effect = Zum Anfang oder zum Ende

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Nächste Lektion
learn-retry = Noch einmal
learn-missed = Noch nicht ganz. Wenn du nicht weiterkommst, gibt die Glühbirne Tipps.
learn-lessons-walk-title = Eine Karte holen
learn-lessons-walk-task = Du bist das rote Dreieck und kannst auf jedes helle Feld. Die Mitte zeigt die gesuchte Karte. Hol sie.
learn-lessons-walk-done = Sie gehört dir. Sechs Trolle oder sechs Schätze gewinnen das Spiel.
learn-lessons-ring-title = Einen Ring drehen
learn-lessons-ring-task = Eine geschlossene orange Tür steht vor einer Wand. Zieh den grünen äußeren Ring einen Schritt im Uhrzeigersinn, bis sich zwei Türen treffen.
learn-lessons-ring-done = In jedem Zug darfst du den äußeren oder den mittleren Ring um eins oder zwei drehen.
learn-lessons-inner-title = Der innere Ring
learn-lessons-inner-task = Dreh den blauen Ring einen Schritt linksherum. Dreh dann den violetten, bis der Weg frei ist.
learn-lessons-inner-done = Der innere Ring dreht sich beliebig weit, aber nur mit einem Schritt eines anderen. In jedem zweiten Zug gibt es keinen Weg: Dann komm näher.
learn-lessons-creature-title = Fabelwesen
learn-lessons-creature-task = Hol das Einhorn. Spiel es für einen Extrazug und hol auch die nächste Karte.
learn-lessons-creature-done = Mit einem Fabelwesen kannst du auch blind bei jemandem ziehen. Du darfst es für später behalten.
learn-lessons-duel-title = Duelle
learn-lessons-duel-task = Die Karte ist zu weit weg. Wähle das Feld von Ariadne, dem gelben Kreis, zieh hin und fordere sie heraus.
learn-lessons-duel-done = Wer gewinnt, bekommt den Einsatz. Fordere heraus, wer mehr zu verlieren hat als du.
learn-lessons-hunt-title = Die Jagd
learn-lessons-hunt-task = Der Stapel ist leer, und Ariadne hat deinen sechsten Troll. Hol ihn dir. Heute nimmt sie immer Schere.
learn-won =
    { $group ->
        [treasure] Sechs Schätze
       *[troll] Sechs Trolle
    }: Du gewinnst! Das ist das ganze Spiel.

## rules

rules-open = Regeln
rules-title = So wird gespielt
rules-wall = Mauer
rules-door = Tür, zu
rules-passage = Durchgang
rules-sections-goal-title = Das Ziel
rules-sections-goal-body = Sammle zuerst alle sechs Trolle oder alle sechs Schätze. Ein Tisch kann ein kleineres Ziel haben, etwa drei. Die Mitte zeigt die gesuchte Karte. Beende deinen Zug auf ihrem Bild, dann gehört sie dir.
rules-sections-turn-title = 1. Drehen, wenn du magst
rules-sections-turn-body = Dreh den äußeren oder den mittleren Ring um eins oder zwei. Drehst du um eins, darfst du dazu den inneren beliebig weit drehen. Figuren fahren mit.
rules-sections-walk-title = 2. Laufen, wenn du magst
rules-sections-walk-body = Lauf beliebig weit durch das goldene Licht. Wo sich zwei Türen treffen, öffnet sich ein Durchgang. Weiße Sterne zeigen die Gänge, die zur Karte führen: Verbinde dein Licht mit ihnen. Figuren stehen nie im Weg.
rules-sections-waiting-title = Kein Weg? Das ist normal
rules-sections-waiting-body = In der Hälfte aller Züge kommt niemand an die Karte. Geh für den nächsten Zug näher heran, oder stell die Ringe so, dass die nächste Person sie nicht erreicht. Die Glühbirne zeigt dir so einen Zug.
rules-sections-duel-title = 3. Duell
rules-sections-duel-body = Ziehst du auf ein besetztes Feld, darfst du zum Duell fordern. Du nennst Trolle oder Schätze und den Einsatz: eine Karte oder einen Würfelwurf. Wer gewinnt, bekommt ihn vom anderen.
rules-sections-creatures-title = Fabelwesen
rules-sections-creatures-body = Ein Fabelwesen zählt nicht für den Sieg. Spiel es nach einem deiner Züge: für einen Extrazug, oder um blind eine Karte bei jemandem zu ziehen.
rules-sections-end-title = Das Ende
rules-sections-end-body = Ist der Stapel leer, geht es mit Duellen und Fabelwesen weiter. Nach der letzten Runde gewinnt die größte Gruppe; bei Gleichstand zählt die andere.
rules-sections-clock-title = Die Uhr
rules-sections-clock-body = Hat der Tisch eine Uhr und deine Zeit läuft ab, verpasst du deinen Zug. Verpasst du drei nacheinander oder sechs insgesamt, bist du raus. Im Duell wählt dann der Zufall für dich. Gehst du weg, dürfen die anderen einen Bot für dich einsetzen oder dich aus einem gewerteten Spiel entfernen.
rules-sections-stir-title = Hausregel: der Wirbel
rules-sections-stir-body = { stir-about } Die fünf Marken um die Mitte zählen diese Züge. Gewertete Spiele haben den Wirbel immer. Sonst entscheidet, wer den Tisch eröffnet.
rules-sections-ours-title = Originalregeln und unsere Regeln
rules-sections-ours-body = Das Ziel von sechs Karten, Drehen, Gehen, Duelle und Fabelwesen stammen aus der Spielanleitung. Die Labyrinthe, die kleineren Ziele, das Rundenlimit, die Uhr und der Wirbel sind von uns.

## errors

errors-bad_message = Der Server hat das nicht verstanden. Bitte lade die Seite neu.
errors-not_seated = Du spielst an diesem Tisch nicht mit.
errors-stale = Das Spiel war schon weiter.
errors-not_your_turn = Du bist nicht dran.
errors-wrong_phase = Das geht nicht mehr.
errors-already_seated = Du hast schon einen Platz.
errors-illegal_rotation = So lassen sich die Ringe nicht drehen.
errors-unreachable = Dorthin führt kein Weg.
errors-no_duel = Dieses Duell geht jetzt nicht.
errors-empty_group = Ihr habt beide keine solche Karte.
errors-no_creature = Du hast kein Fabelwesen.
errors-nothing_to_draw = Dort gibt es keine Karte zu ziehen.
errors-already_committed = Du hast schon gewählt.
errors-already_revealed = Deine Wahl liegt schon vor.
errors-bad_reveal = Deine gespeicherte Wahl passt nicht zum Siegel. Du kannst das Duell verloren geben.
errors-seat_held = Die freien Plätze sind reserviert.
errors-removed = Du wurdest von diesem Tisch entfernt.
errors-not_host = Das darf nur, wer den Tisch eröffnet hat.
errors-no_such_seat = An diesem Platz hat sich inzwischen etwas geändert.
errors-too_few = Zum Spielen braucht es zwei.
errors-rated_table = An gewerteten Tischen spielen keine Bots.
errors-not_away = Die Person ist noch nicht lange genug weg. Versuch es gleich noch einmal.
errors-unavailable = Der Server ist nicht erreichbar. Bitte versuch es noch einmal.
errors-rate_limited = Das war zu viel auf einmal. Bitte versuch es gleich noch einmal.
errors-bad_name = Ein Name hat 1 bis 24 Zeichen, und keines davon ist unsichtbar.
errors-refused_name = Dieser Name ist hier nicht erlaubt. Nimm bitte einen anderen.
errors-unknown_token = Der Server kennt dich nicht mehr. Bitte lade die Seite neu.
errors-unknown_room = Es gibt keinen Tisch mit diesem Code.
errors-unknown_code = Der Code ist falsch, benutzt oder abgelaufen.
errors-banned = Du wurdest auf diesem Server gesperrt.
errors-no_spectators = Dieses Spiel können nur seine Mitspielenden öffnen.
errors-not_found = Das wurde nicht gefunden.
errors-not_allowed = Das ist nicht erlaubt.
errors-not_over = Das Spiel ist noch nicht aus.
errors-too_large = Das ist zu lang.

## fairness

fairness-title = War dieses Spiel fair?
fairness-marks-checked = Geprüft
fairness-marks-unseen = Teils geprüft
fairness-marks-false = Stimmt nicht
fairness-alarm = Der Zufall dieses Spiels passt nicht zum Startwert. Diesem Server ist nicht zu trauen.
fairness-summaries-checked = Dein Browser hat allen Zufall dieses Spiels selbst nachgerechnet, und alles stimmt.
fairness-summaries-unseen = Dein Browser hat nichts Falsches gefunden, konnte aber nicht alles prüfen. Er war nicht von Anfang an dabei, hat seine Notizen verloren oder etwas vom Server verpasst. Neu laden kann helfen.
fairness-summaries-false = Was dir gezeigt wurde, folgt nicht aus dem, was der Server versprochen hat. Sichere das Protokoll und ein Bild dieser Seite, und sag es den anderen.
fairness-verdicts-checked = Stimmt:
fairness-verdicts-unseen = Nicht geprüft:
fairness-verdicts-false = Stimmt nicht:
fairness-claims-seed = Der Startwert ist der, den der Server versprochen hatte.
fairness-claims-entropy = Deine Zufallszahl wurde eingemischt, und keine von einem Bot.
fairness-claims-deal = Labyrinth, Ringe und wer beginnt folgen aus dem Startwert.
fairness-claims-cards = Ebenso jede aufgedeckte Karte.
fairness-claims-dice = Ebenso jeder Wurf des Würfels.
fairness-claims-stirs = Ebenso jeder Wirbel der Ringe.
fairness-claims-draws = Ebenso jede blind gezogene Karte und jede Duellwahl nach abgelaufener Zeit.
fairness-claims-goal = Das Ziel blieb gleich, und das Spiel endete, als es erreicht war.
fairness-claims-duels = Jede Wahl im Duell, deren Siegel dein Browser gesehen hat, wurde so aufgedeckt.
fairness-yourself = Selbst prüfen
fairness-compare = Dieser Befehl spielt das ganze Spiel nach den Regeln nach. Er muss diese Zahlen nennen.
fairness-seedHash = Hash des Startwerts, wie zuerst gezeigt
fairness-ownEntropy = Deine Zufallszahl (entropy)
fairness-seed = Startwert (seed)
fairness-proves-title = Was das beweist
fairness-proves-how = Bevor sich jemand setzte, wählte der Server eine geheime Zahl, den Startwert, und zeigte ihren Fingerabdruck, den Hash. Dann gab jeder Browser eine eigene Zufallszahl dazu. Diese Zahlen zusammen legten jede Karte und jeden Wurf fest.
fairness-proves-result = Der Server konnte sich also die Karten nicht aussuchen und später keine Karte und keinen Wurf ändern.
fairness-limits-title = Was es nicht beweist
fairness-limits-host = Wer den Server betreibt, kann in den Stapel sehen. Spielt diese Person mit und setzt sich zuletzt, kann sie zwischen Mischungen wählen. Deine Wahl im Duell sieht auch sie nicht vorab.
fairness-limits-players = Es zeigt nicht, ob jemand Hilfe hatte oder ob zwei absichtlich Duelle gegeneinander verloren haben.
fairness-limits-page = Diese Seite kommt vom selben Server. Wenn du ihm nicht traust, prüfe mit einem eigenen Programm.

## replay

replay-title = Rückblick
replay-controls = Steuerung des Rückblicks
replay-play = Abspielen
replay-pause = Anhalten
replay-back = Schritt zurück
replay-forward = Schritt vor
replay-progress = Das Rennen zum Ziel, Zug um Zug
replay-share = Teilen
replay-link = Link zu diesem Zug
replay-kept = Der Server hebt ein Spiel nur eine Zeit lang auf. Ein heruntergeladenes Protokoll lässt sich immer öffnen.
replay-private = Nur wer mitgespielt hat, kann dieses Spiel öffnen. Lade das Protokoll herunter, um es anderen zu zeigen.
replay-download = Protokoll herunterladen
replay-open = Protokoll öffnen
replay-openWhy = Der Server prüft das Protokoll und macht einen Rückblick daraus. Er behält nichts.
replay-namesUnchecked = Namen ungeprüft
replay-namesUncheckedWhy = Die Namen in einem Protokoll werden nicht geprüft: Jemand könnte sie geändert haben.
replay-file = Ein heruntergeladenes Protokoll
replay-opening = Das Protokoll wird geprüft …
replay-gone = Der Server hat dieses Spiel nicht oder nicht mehr. Hast du das Protokoll, öffne es hier.
replay-none = Dieser Rückblick lässt sich nicht zeigen
replay-toTable = Zum Tisch
replay-refused = Diese Datei lässt sich nicht abspielen.
replay-tooLarge = Diese Datei ist zu groß. Hier lässt sich ein Protokoll bis 4 MB öffnen.
replay-standings = Runde { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Diese Datei ist kein Protokoll eines Spiels.
recordFault-cut_off = Das Protokoll ist abgeschnitten. Lade es noch einmal herunter.
recordFault-encoding = Das Protokoll wurde unlesbar gespeichert. Lade es noch einmal herunter.
recordFault-damaged = Das Protokoll ist beschädigt. Lade es noch einmal herunter.
recordFault-newer = Dieser Server ist zu alt für dieses Protokoll.
recordFault-wrong_ending = Das Ergebnis im Protokoll passt nicht zu seinen Zügen.
recordFault-never_started = Dieser Tisch wurde vor dem Start abgesagt. Es gibt nichts abzuspielen.
recordFaultAt-changed =
    { $step ->
        [0] Der Anfang dieses Protokolls wurde verändert.
       *[other] Schritt { $step } dieses Protokolls wurde verändert.
    }
recordFaultAt-illegal = Schritt { $step } dieses Protokolls verstößt gegen die Regeln.
recordFaultAt-unfinished = Schritt { $step } fehlt: Das Protokoll hört vor dem Ende des Spiels auf.

## review

review-title = Analyse
review-player = Wer
review-tally =
    { $ways ->
        [0] { $name } hatte keinen Weg zur Karte
        [one] { $name } fand { $found } von { $ways } Weg
       *[other] { $name } fand { $found } von { $ways } Wegen
    }
review-about = Ein Weg ist ein Zug, in dem die Karte erreichbar war. Verzichten kann richtig sein. Züge, die ein Bot gespielt oder ein Tipp gezeigt hat, zählen nicht.
review-allHelped = Bei jedem Weg half ein Bot oder Tipp
review-help-bot = Vom Bot gespielt
review-help-hint = Vom Tipp gezeigt
review-round = Runde { $round }
review-extraTurn = Runde { $round }, Extrazug
review-taken = Weg gefunden
review-missed = Es gab einen Weg
review-noWay = Nicht erreichbar
review-watch = Ansehen
review-retry = Noch mal
review-retryAll =
    { $count ->
        [1] Den verpassten Weg suchen
       *[other] Die { $count } verpassten Wege suchen
    }
review-heading = Runde { $round }: { $name }
review-task = Es gab einen Weg. Findest du ihn?
review-showAnswer = Lösung zeigen
review-answer =
    { COUNT($turns) ->
        [0] Lösung: einfach gehen
       *[other] Lösung: { LIST($turns, separator: ", ") }
    }
review-foundIt = Gefunden!
review-thatIsIt = Das war der Weg.
review-notYet = Dieser Zug erreicht die Karte nicht.
review-next = Weiter
review-back = Zurück
review-ownTally =
    { $ways ->
        [0] Du hattest keinen Weg zur Karte
        [one] Du fandest { $found } von { $ways } Weg
       *[other] Du fandest { $found } von { $ways } Wegen
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Dreh die Ringe, finde den Weg, gewinne das Duell. Ohne Anmeldung.
preview-table-title = Spiel mit mir: { title }
preview-table-about = Nimm im Browser Platz. Ohne Anmeldung.
preview-tournament-title = Mach bei unserem Turnier mit: { title }
preview-tournament-about = Spiel im Browser. Ohne Anmeldung.
preview-learn-title = So wird gespielt: { title }
preview-learn-about = Sechs kurze Lektionen auf dem echten Spielbrett.
preview-puzzle-title = Findest du den Weg? { title }
preview-puzzle-about = Ein Rätsel für eine Minute.
preview-replay-title = So lief das Spiel: { title }
preview-replay-about = Ein beendetes Spiel, Zug für Zug.
preview-player-title = Eine Spielerseite: { title }
preview-player-about = Wertung und Spiele.
preview-leaders-title = Rangliste: { title }
preview-leaders-about = Die Besten auf diesem Server.
preview-watch-title = Schau zu: { title }
preview-watch-about = Verfolge das beste Spiel, das gerade läuft.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } Troll
       *[other] { $count } Trolle
    }
stakes-treasure =
    { $count ->
        [one] { $count } Schatz
       *[other] { $count } Schätze
    }

## brief

# The lines of the log. The pictures of any cards follow the text.
brief-moved = { $name } zieht
brief-turned = { $name } dreht die Ringe
brief-passed = { $name } passt
brief-took = { $name } nimmt
brief-duel = { $name } fordert { $other } heraus
brief-beat = { $name } besiegt { $other }
brief-extraTurn = { $name } zieht noch einmal
brief-drew = { $name } zieht bei { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Dein Gegner
puzzle-reach =
    { $turns ->
        [one] Hol { INFLECT($card, form: "accusative") } in einem Zug.
       *[other] Hol { INFLECT($card, form: "accusative") } in { $turns } Zügen.
    }
puzzle-block = Lass deinen Gegner nicht an { INFLECT($card, form: "accusative") }.
puzzle-turn = Zug { $turn } von { $turns }
puzzle-adviceOne = Dreh die Ringe, bis dein Licht die Sterne trifft.
puzzle-adviceEarly = Zug { $turn } von { $turns }: Dreh und wähle, wo du wartest.
puzzle-adviceLast = Letzter Zug: Öffne jetzt den Weg zur Karte.
puzzle-adviceBlock = Dreh so, dass Gelb keinen Weg findet, egal wie Gelb danach dreht.
puzzle-hintWalk = Dreh diesmal keinen Ring, geh nur. Frag noch einmal, wohin.
puzzle-hintLost = Von hier schaffst du es nicht mehr. Nimm den letzten Zug zurück.
puzzle-answerAndStop = { $answer }. Folge dann den Punkten.
puzzle-hinted = Gelöst, mit Tipp.
puzzle-blocked = Versperrt! Dein Gegner hat keinen Weg.
puzzle-rivalThrough = Dein Gegner kommt noch durch: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Dein Gegner kann einfach zur Karte gehen.
puzzle-shown = Das war die Lösung. Jetzt probier es selbst!
puzzle-skipped = Ausgelassen.
puzzle-heading = Rätsel, Stufe { $level }
puzzle-loading = Das Rätsel kommt gleich …
puzzle-unknown = Dieses Rätsel gibt es nicht. Schau nach, ob der Link vollständig ist.
puzzle-more = Mehr Rätsel
puzzle-share = Teilen
puzzle-shareText = Text zum Weitergeben
puzzle-challenge = Schaffst du dieses Rätsel?
puzzle-unsent = Das ist hier gespeichert und wird gesendet, sobald der Server wieder da ist.
puzzles-title = Rätsel
daily-title = Tagesrätsel
daily-of = Rätsel vom { $date }
daily-turns =
    { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    }
daily-streak =
    { $days ->
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-result =
    { $tries ->
        [one] Im ersten Versuch gelöst
       *[other] Im { $tries }. Versuch gelöst
    }
daily-withHelp = { $result }, mit Hilfe
daily-solved = Gelöst
daily-tried = Noch nicht gelöst
daily-about = Jeden Tag ein neues, von Montag bis Sonntag immer schwerer.
daily-tomorrow = Um Mitternacht kommt ein neues.
daily-play = Tagesrätsel lösen
daily-notYet = Dieser Tag hat bei dir noch nicht angefangen.
daily-failed = Das Tagesrätsel fehlt. Neu laden
calendar-title = Frühere Tage
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
training-title = Training
training-about = Rätsel, die mit dir wachsen, und Wege, die du im Spiel verpasst hast.
training-start = Trainieren
training-heading = Training, Stufe { $level }
training-missed = Diesen Weg hast du in einem Spiel verpasst.
training-levelUp = Du hast Stufe { $level } erreicht!
run-title = Drei-Minuten-Lauf
run-about = Löse so viele, wie du kannst. Sie werden schwerer, du hast je einen Versuch und keine Tipps.
run-start = Lauf starten
run-resume = Weiterlaufen
run-again = Noch ein Lauf
run-skip = Auslassen
run-score = Gelöst: { $score }
run-over = Die Zeit ist um!
run-best = Dein Rekord: { $score }
run-newBest = Das ist dein neuer Rekord!
run-unsent = Keine Verbindung. Eine Antwort zählt nur, wenn sie rechtzeitig ankommt.
run-shareText = { $title }: { $score } in drei Minuten gelöst. Schaffst du mehr?
progress-streak = Serie
progress-bestStreak = Beste Serie
progress-level = Stufe
progress-bestRun = Bester Lauf
progress-solved = Gelöste Rätsel: { $count }{ $hinted ->
        [0] { "" }
       *[other] , davon { $hinted } mit Hilfe
    }
progress-bots = Gegen die Bots
progress-record = { $won } gewonnen, { $drawn } unentschieden, { $lost } verloren
progress-mastered = Gemeistert
progress-nudge = Weiter geht’s: { $bot }
progress-ways = Gefundene Wege
progress-waysChart = Der Anteil gefundener Wege pro Spiel ging von { $from } % auf { $to } %.

## presets

presets-family = Familie
presets-classic = Klassisch
presets-days = Über Tage
presets-timed = Auf Zeit

## tournament

tournament-title = Turnier
tournament-note = Für Klasse oder Verein
tournament-name = Name des Turniers
tournament-seats = Spielende pro Tisch
tournament-rounds = Runden
tournament-roundTime = Zeit pro Runde
tournament-noLimit = Unbegrenzt
tournament-automatic = Weitere Runden von selbst starten
tournament-programs = Programme dürfen mitspielen
tournament-create = Turnier eröffnen
tournament-tooMany = Du bist in zu vielen Turnieren. Beende oder verlasse erst eins.
tournament-unknown = Es gibt kein Turnier mit diesem Code.
tournament-code = Turniercode
tournament-minutes = { $minutes } Minuten pro Runde
tournament-clock = { $seconds } Sekunden pro Zug
tournament-past = Deine früheren Turniere
tournament-nextIn = Nächste Runde in
tournament-timeUp = Die Zeit ist um
tournament-lastTurns = Die Zeit ist um! Das sind die letzten Züge.
tournament-outOfTime = Die Zeit war um, also entscheiden die Karten.
tournament-enter = Mitmachen
tournament-full = Dieses Turnier ist voll, oder du bist in zu vielen.
tournament-leave = Turnier verlassen
tournament-leaveWhy = Du bekommst keinen Tisch mehr. Du behältst deine Punkte und kannst wiederkommen.
tournament-ownPlace =
    { $points ->
        [one] Platz { $place } für dich, mit { $points } Punkt.
       *[other] Platz { $place } für dich, mit { $points } Punkten.
    }
tournament-toTable = Zu deinem Tisch
tournament-called = Tisch { $table } wartet auf dich.
tournament-next = Runde { $round } starten
tournament-tooFew = Warten auf zwei Spielende
tournament-projector = Beamer-Ansicht öffnen
tournament-controls = Bots und mehr
tournament-fill = Tische auffüllen
tournament-noMoreBots = Für mehr Bots ist kein Platz.
tournament-finish = Vorzeitig beenden
tournament-finishWhy = Alle Spiele enden und zählen, wie sie stehen. Es gibt keine weitere Runde.
tournament-here = { $count } dabei
tournament-standings = Tabelle
tournament-scoring = Der erste Platz am Tisch bringt 6 Punkte, der letzte 0. Bei Gleichstand entscheiden die Punkte deiner Gegner. Sie stehen in Klammern.
tournament-find = Namen suchen
tournament-showAll = Alle { $count } zeigen
tournament-csv = Tabelle herunterladen (CSV)
tournament-edit = { $name } umbenennen oder entfernen
tournament-entrantName = Name in diesem Turnier
tournament-rename = Umbenennen
tournament-remove = Entfernen
tournament-removeWhy = Die Person scheidet aus dem Turnier aus und kann nicht wiederkommen.
tournament-tables = Tische
tournament-table = Tisch { $table }
tournament-round = Runde
tournament-seating = Runde { $round }, Tisch { $table }
tournament-absent = nicht da
tournament-end = Spiel beenden
tournament-endWhy = Tisch { $table } hört jetzt auf. Das Spiel zählt, wie es steht.
tournament-goTo = Geh auf { $address } und gib ein:
tournament-starts = Das Spiel beginnt, wenn alle da sind oder die Uhr abläuft.
tournament-back = Zur Tabelle
tournament-ended = Die Turnierleitung hat es beendet. Es zählt, wie es stand.
tournament-alone = Sonst ist niemand gekommen. Du bekommst 6 Punkte.
tournament-tooFewCame = Zu wenige waren rechtzeitig da. Wer gefehlt hat, bekommt 0 Punkte.
tournamentPhase-waiting =
    { $count ->
        [one] Es gibt eine Runde
       *[other] Es gibt { $count } Runden
    }
tournamentPhase-playing = Runde { $round } von { $count }
tournamentPhase-between = Runde { $round } von { $count } ist vorbei
tournamentPhase-over = Endstand
tournamentEntry-in = Du bist dabei! Wenn die Runde beginnt, bringen wir dich an deinen Tisch.
tournamentEntry-late = Du bist dabei! Du spielst ab der nächsten Runde mit.
tournamentEntry-bye = Du setzt diese Runde aus und bekommst dafür 6 Punkte.
tournamentEntry-done = Dein letztes Spiel ist vorbei. Die anderen spielen noch.
tournamentEntry-out = Du bist in diesem Turnier nicht mehr dabei.
tournamentEntry-removed = Die Turnierleitung hat dich aus dem Turnier genommen.
tournamentEntry-closed = Die letzte Runde läuft schon, aber du kannst zuschauen.
tournamentOut-bye = setzt aus
tournamentOut-left = gegangen
tournamentOut-removed = entfernt

## days

days-left = noch { $time }
days-recap = Seit deinem letzten Besuch
days-skip = Überspringen
days-next = Nächstes Spiel ({ $count })
days-mayLeave = Du kannst diese Seite schließen. Das Spiel beginnt von selbst, wenn alle Plätze besetzt sind.
days-tooMany = Mehr Spiele über Tage kannst du nicht haben. Spiel erst eines zu Ende.
days-missedFirstMove = Ein erster Zug kam nicht rechtzeitig.
days-notify = Sag mir, wann ich dran bin
days-cannotNotify = Hier ohne Mitteilungen
days-withoutPush = Ich brauche sie nicht
days-finishHere = Komm zum Aufdecken auf diesem Gerät wieder.
days-choiceOn =
    Beende das Duell auf deinem { $device ->
        [phone] Handy
        [tablet] Tablet
       *[computer] Computer
    }: noch { $time }
days-choiceElsewhere =
    Deine Wahl liegt versiegelt auf dem { $device ->
        [phone] Handy
        [tablet] Tablet
       *[computer] Computer
    }, mit dem du gewählt hast. Öffne das Spiel dort. Du hast noch { $time } Zeit.
days-choiceElsewhereLater =
    Deine Wahl liegt versiegelt auf dem { $device ->
        [phone] Handy
        [tablet] Tablet
       *[computer] Computer
    }, mit dem du gewählt hast. Öffne das Spiel dort, wenn beide gewählt haben. Dann hast du { $time } Zeit.

## challenge

challenge-title = Herausforderung
challenge-people = Mit wem du gespielt hast
challenge-here = gerade da
challenge-everyone = Alle { $count } zeigen
challenge-whom = { $name } herausfordern
challenge-live = Jetzt spielen
challenge-days = Über Tage
challenge-sent = Herausgefordert
challenge-withdraw = Herausforderung zurückziehen
challengeRefused-not_allowed = Das geht gerade nicht. Vielleicht ist deine letzte Herausforderung noch offen, oder du hast zu viele Spiele über Tage.
challengeRefused-rate_limited = Das waren genug Herausforderungen für heute. Versuch es morgen wieder.
challengeRefused-not_found = Diese Person gibt es hier nicht mehr.
challengeEnded-declined = Die Antwort auf die Herausforderung war „Nein, danke“.
challengeEnded-no_show = Auf die Herausforderung kam nicht rechtzeitig eine Antwort.
challengeEnded-withdrawn = Die Herausforderung wurde zurückgezogen.

## push

pushObstacles-insecure = Mitteilungen brauchen eine Adresse, die mit https beginnt. Frag die Leute danach, die diese Seite betreiben. Bis dahin zeigt dir die Startseite, wer dran ist.
pushObstacles-iosTab = Auf iPhone und iPad kann dir nur die App Bescheid sagen. Erstelle auf deiner Seite einen Link für ein anderes Gerät und kopiere ihn. Tippe auf „Teilen“ und „Zum Home-Bildschirm“. Öffne dann die App und füge den Link auf deiner Seite ein.
pushObstacles-unsupported = Dieser Browser kann keine Mitteilungen zeigen. Versuch einen anderen oder ein Fenster, das nicht privat ist.
pushObstacles-denied = Mitteilungen sind für diese Seite gesperrt. Erlaube sie in den Einstellungen deines Browsers oder Geräts und komm dann wieder.
pushObstacles-failed = Mitteilungen ließen sich nicht einschalten. Prüfe deine Verbindung und versuch es im Menü noch einmal. In manchen Browsern sind sie in den Einstellungen ausgeschaltet.

## offline

offline-title = Keine Verbindung
offline-wait = Das Labyrinth ist gerade nicht zu erreichen. Es kommt von selbst wieder, sobald es geht.

## loading

loading-slow = Die Seite ist noch nicht geladen. Prüfe deine Verbindung oder lade neu.
loading-failed = Ein Teil der Seite konnte nicht geladen werden. Vielleicht ist die Verbindung schwach oder gerade viel los. Sie versucht es von selbst wieder.
loading-tooOld = Dieser Browser ist zu alt für das Spiel. Bitte aktualisiere ihn oder nimm ein anderes Gerät.
loading-browsers = Das Spiel braucht mindestens Safari oder iOS { $safari }, Chrome oder Edge { $chrome } oder Firefox { $firefox }.
