### Polish. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: space = pole; door = drzwi; passage = przejście; wall = ściana; hub = środek; deck = talia;
### treasure = skarb; creature = stwór; to turn a ring = obrócić; clockwise = w prawo; turn, move = ruch;
### round = runda; duel = pojedynek; sealed = zapieczętowany; stake = stawka; table = stół; host = gospodarz;
### people who run the server = administracja; name = pseudonim; overtime = dogrywka; resign = poddać się;
### rematch = rewanż; quick match = szybka gra; over days = wielodniowa; rating = ranking; replay = powtórka;
### record = zapis; review = analiza; seed = ziarno; way = droga; hint = podpowiedź; puzzle = zagadka;
### run = sprint; streak = seria; tournament = turniej; organiser = organizator; challenge = wyzwanie.

## general

title = The Secret Labyrinth
close = Zamknij
cancel = Anuluj
menu = Menu
confirm = { $action } – na pewno?
listLocale = pl

## cards

cards-troll-1 =
    { $form ->
        [accusative] trolla jaskiniowego
       *[plain] troll jaskiniowy
    }
cards-troll-2 =
    { $form ->
        [accusative] goblina
       *[plain] goblin
    }
cards-troll-3 =
    { $form ->
        [accusative] ogra
       *[plain] ogr
    }
cards-troll-4 =
    { $form ->
        [accusative] orka
       *[plain] ork
    }
cards-troll-5 =
    { $form ->
        [accusative] cyklopa
       *[plain] cyklop
    }
cards-troll-6 =
    { $form ->
        [accusative] minotaura
       *[plain] minotaur
    }
cards-treasure-1 = kielich
cards-treasure-2 =
    { $form ->
        [accusative] koronę
       *[plain] korona
    }
cards-treasure-3 = diament
cards-treasure-4 =
    { $form ->
        [accusative] skrzynię
       *[plain] skrzynia
    }
cards-treasure-5 = sygnet
cards-treasure-6 = monety
cards-creature-1 =
    { $form ->
        [accusative] jednorożca
       *[plain] jednorożec
    }
cards-creature-2 =
    { $form ->
        [accusative] smoka
       *[plain] smok
    }
cards-creature-3 =
    { $form ->
        [accusative] gryfa
       *[plain] gryf
    }
cards-creature-4 =
    { $form ->
        [accusative] wróżkę
       *[plain] wróżka
    }

## rings

rings-outer =
    { $form ->
        [accusative] zewnętrzny pierścień
       *[plain] Zewnętrzny pierścień
    }
rings-middle =
    { $form ->
        [accusative] środkowy pierścień
       *[plain] Środkowy pierścień
    }
rings-inner =
    { $form ->
        [accusative] wewnętrzny pierścień
       *[plain] Wewnętrzny pierścień
    }

## ringsShort

ringsShort-outer = Zewnętrzny
ringsShort-middle = Środkowy
ringsShort-inner = Wewnętrzny

## kinds

kinds-troll = Trolle
kinds-treasure = Skarby
kinds-creature = Stwory

## choices

choices-rock = Kamień
choices-paper = Papier
choices-scissors = Nożyce

## colours

colours-red = Czerwony
colours-blue = Niebieski
colours-yellow = Żółty
colours-green = Zielony

## bots

bots-easy = łatwy bot
bots-medium = średni bot
bots-hard = trudny bot
bots-master = mistrzowski bot

## phrases

phrases-hello = Cześć!
phrases-good_luck = Trzymam kciuki!
phrases-nice_move = Dobry ruch!
phrases-oops = Ups!
phrases-so_close = O włos!
phrases-one_moment = Chwilka!
phrases-thanks = Dzięki!
phrases-good_game = Dobra gra!

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Twój pseudonim
name-saved = Zapisano
name-more = Inne pseudonimy

## settings

settings-theme = Motyw
settings-auto = Automatyczny
settings-light = Jasny
settings-dark = Ciemny
settings-language = Język
settings-switchTo = Zmień na: { $language }
settings-translated = To tłumaczenie zrobił komputer, więc mogą w nim być błędy.
settings-sound = Dźwięki
settings-chat = Pokazuj, co mówią inni
settings-notify = Powiadamiaj o moim ruchu

## home

home-pitch = Obracaj pierścienie, szukaj drogi i zbierz przed innymi sześć trolli lub sześć skarbów.
home-learn = Pierwszy raz? Naucz się w trzy minuty
home-playBot = Zagraj z botem
home-friends = Graj ze znajomymi
home-yours = Twoje gry
home-resume = Graj dalej
home-answer = Odpowiedz
home-openTables = Otwarte stoły
home-join = Dołącz
home-live = Gry na żywo
home-watch = Oglądaj
home-noGames = Nie ma teraz żadnej gry do oglądania.
home-featured = Oglądaj najlepszą grę
home-free =
    { $count ->
        [one] { $count } wolne miejsce
        [few] { $count } wolne miejsca
        [many] { $count } wolnych miejsc
       *[other] { $count } wolnego miejsca
    }
home-presence =
    { $people ->
        [one] { $people } osoba
        [few] { $people } osoby
        [many] { $people } osób
       *[other] { $people } osoby
    } online{ $games ->
        [0] { "" }
        [one] { " " }· trwa { $games } gra
        [few] { " " }· trwają { $games } gry
        [many] { " " }· trwa { $games } gier
       *[other] { " " }· trwa { $games } gry
    }
home-haveCode = Kod lub link
home-open = Otwórz
home-badCode = Kod to sześć lub siedem liter i cyfr.
home-credit = Nieoficjalna wersja gry planszowej Maxa J. Kobberta (Ravensburger, 1998). Obrazki: Lorc, Delapouite i inni z game-icons.net, CC BY 3.0.
home-playNow = Zagraj
home-friendsNote = Z bliska i z daleka
home-searchNote = Rankingowa, 2–4 osoby
home-code = Mam kod
home-codeNote = Stół lub turniej
home-puzzlesNote = Trening lub sprint
home-yourTurn = Twój ruch
home-allLeaders = Cała lista najlepszych
home-moreGames =
    Jeszcze { $count ->
        [one] { $count } gra
        [few] { $count } gry
        [many] { $count } gier
       *[other] { $count } gry
    }{ $waiting ->
        [0] { "" }
       *[other] , twój ruch w { $waiting }
    }

## form

form-seats = Miejsca przy stole
form-level = Poziom botów
form-levels-easy = Łatwy bot
form-levels-medium = Średni bot
form-levels-hard = Trudny bot
form-levels-master = Bot mistrz
form-clock = Czas na ruch
form-days =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    }
form-players = Gracze (start, gdy wszyscy dołączą)
form-rounds = Limit rund
form-stir = Wir (zasada domowa)
form-listed = Pokaż na stronie głównej
form-rated = Rankingowa
form-spectators = Wpuszczaj widzów
form-lighting = Podświetlaj pola w zasięgu
form-more = Więcej ustawień
form-create = Załóż stół
form-preset = Rodzaj gry
form-goal = Trolle lub skarby do wygranej
form-next = Przy stole możesz zaprosić innych linkiem, dodać graczy na tym urządzeniu i dodać boty.

## oneScreen

oneScreen-about = Podawajcie sobie to urządzenie. Gra powie, czyj jest ruch.
oneScreen-name = Pseudonim gracza
oneScreen-move = { $name }: znajdź { INFLECT($card, form: "accusative") }
oneScreen-after = { $name }: co dalej?
oneScreen-choose =
    { $attempt ->
        [1] Pojedynek! { $name } wybiera w tajemnicy
       *[other] Remis. { $name } wybiera znowu ({ $attempt }/10)
    }
oneScreen-lookAway = Patrzy tylko { $name }. Nie podglądajcie!
oneScreen-ready = Nikt nie patrzy
oneScreen-resignWhy = { $name } opuści grę, a karty wrócą do talii.
oneScreen-review = Kto znalazł które drogi
oneScreen-moveNoCard = { $name }: szukaj pojedynku
oneScreen-add = Dodaj gracza na tym urządzeniu
oneScreen-seat = Dodaj gracza

## options

options-clock =
    { $seconds ->
        [0] Bez zegara
        [one] { $seconds } sekunda
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    }
options-rounds =
    { $count ->
        [one] { $count } runda
        [few] { $count } rundy
        [many] { $count } rund
       *[other] { $count } rundy
    }
options-overtime = Dogrywka po { $round }. rundzie
options-stir = Z wirem
options-rated = Rankingowa
options-noSpectators = Bez widzów
options-noLighting = Bez podświetlenia
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minuta
        [few] { $minutes } minuty
        [many] { $minutes } minut
       *[other] { $minutes } minuty
    }
options-clockDays =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    } na ruch
options-clockHours =
    { $hours ->
        [one] { $hours } godzina
        [few] { $hours } godziny
        [many] { $hours } godzin
       *[other] { $hours } godziny
    } na ruch
options-goal = Do { $goal } kart

## search

search-title = Szybka gra
search-about = Gra rankingowa z ludźmi: 60 sekund na ruch, z wirem.
search-seats =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osoby
    }
search-waiting = w kolejce: { $count }
search-missing =
    Czekamy jeszcze na { $count ->
        [one] { $count } osobę
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osoby
    }.
search-widening = Chętnych wystarczy. Dobieramy osoby o podobnym rankingu, najwyżej przez 25 sekund.
search-penalty = Kilka gier nie ruszyło przez twoje wyjście, więc szukanie zacznie się trochę później.
search-botMeanwhile = Na razie zagraj z botem
search-stop = Przestań szukać
search-note = Szukamy
search-found = Gra jest gotowa
search-ask = Przejść do niej? Wrócisz tu ze strony głównej.
search-askSeat = Przejść do niej? Gdy się zacznie, zwolnisz miejsce przy stole, przy którym teraz czekasz.
search-askClock = Przejść do niej? Zegar w twojej drugiej grze się nie zatrzyma.
search-stay = Zostań tutaj
search-go = Przejdź do gry
search-noShow = Wracasz na swoje miejsce w kolejce.

## notices

notices-started = Twoja gra się zaczęła.
notices-running = Twoja gra trwa.
notices-go = Do gry
notices-rematch = { $name } proponuje rewanż.
notices-challenge = { $name } rzuca ci wyzwanie.
notices-revealed = Twój wybór w pojedynku został odkryty.
notices-see = Zobacz
notices-accept = Graj
notices-removed = { $name } usuwa cię ze stołu.
notices-other_game = Twoja gra się zaczęła, więc zwolniliśmy twoje miejsce przy innym stole.
notices-all = Wiadomości ({ $count })
notices-dismissAll = Usuń wszystkie
notices-awaited = { $name } jest przy stole i czeka na ciebie.
notices-over = Koniec gry.
notices-stayedAway = Na początku zabrakło gracza: { $name }.
notices-youStayedAway = Na początku cię nie było.
notices-absent = Nie było cię, więc musisz usiąść ponownie.
notices-expired = Minął czas na zajęcie miejsca.
notices-missed = Twój czas minął i ruch przepadł.
notices-putOut = Nie było cię, więc { $name } usuwa cię z gry.
notices-bot_played = Nie było cię, więc { $name } oddaje twoje miejsce botowi.
notices-tournament_over = Koniec turnieju.
notices-tournament_cut_short = Turniej zakończono wcześniej.
notices-place = Twoje miejsce: { $place }.
notices-tournament_removed = { $name } usuwa cię z turnieju.
notices-tournament_renamed = { $name } zmienia twoje imię w turnieju.
notices-turn = Twój ruch!
notices-duel = Czeka cię pojedynek!
notices-hurry = Kończy ci się czas!
notices-with = { COUNT($names) ->
        [1] Rywal
       *[other] Rywale
    }: { LIST($names) }

## watch

watch-looking = Szukamy gry…
watch-over = Za chwilę następna gra.
watch-deserted = Gracze wyszli. Za chwilę inna gra.

## leaderboard

leaderboard-title = Najlepsi
leaderboard-empty = Jeszcze nikogo tu nie ma.
leaderboard-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }
leaderboard-how = Punkty zdobywa się tylko w grach rankingowych między osobami, które mają za sobą pięć takich gier z co najmniej trzema różnymi rywalami.

## profile

profile-title = Gracz
profile-rating = Ranking
profile-provisional = Przez pierwsze pięć gier ranking jest tymczasowy.
profile-games =
    { $count ->
        [one] { $count } gra rankingowa
        [few] { $count } gry rankingowe
        [many] { $count } gier rankingowych
       *[other] { $count } gry rankingowej
    }.
profile-summary =
    Ranking { $rating } · { $games ->
        [one] { $games } gra
        [few] { $games } gry
        [many] { $games } gier
       *[other] { $games } gry
    }
profile-chart = Ranking zmienił się z { $from } na { $to }.
profile-past = Rozegrane gry
profile-none = Jeszcze żadnej.
profile-older = Starsze gry
profile-downloadAll = Pobierz wszystkie moje gry
profile-against =
    { COUNT($names) ->
        [1] rywal
       *[other] rywale
    }: { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Twoja strona
account-transfer-title = Graj na innym urządzeniu
account-transfer-about = Otwórz tam link, a na obu będziesz tym samym graczem. Link działa raz, przez dziesięć minut. Nikomu go nie dawaj.
account-transfer-make = Utwórz link
account-transfer-field = Link dla drugiego urządzenia
account-transfer-used = Inne urządzenie zalogowało się jako ty.
account-recovery-title = Kod odzyskiwania
account-recovery-about = Bez niego po wyczyszczeniu danych przeglądarki stracisz ranking i miejsca przy stołach. Nowy kod zastępuje stary.
account-recovery-make = Utwórz kod
account-recovery-field = Schowaj go w bezpiecznym miejscu
account-replaceCode = Zastąp mój kod
account-replaceCodeWhy = Masz już kod odzyskiwania. Jeśli utworzysz nowy, ten zapisany przestanie działać.
account-arrival = Ten link zaloguje cię tu jako gracza, który go wysłał.
account-accept = Zostań tym graczem
account-haveRecovery = Masz kod odzyskiwania?
account-pasteLink = Możesz tu też wkleić link z drugiego urządzenia.
account-recover = Odzyskaj
account-signOut = Wyloguj na tym urządzeniu
account-signOutNow = Wyloguj teraz
account-delete = Usuń mnie
account-deleteWhy = Poddasz wszystkie swoje gry. Pseudonim, ranking i historia znikną na zawsze.

leave-signOut = Ta przeglądarka zapomni gracza { $name }.
leave-replace = Jeśli ten kod lub link należy do kogoś innego, ta przeglądarka zapomni gracza { $name }.
leave-noWayBack = Nie masz kodu odzyskiwania ani innego urządzenia. Bez kodu na zawsze stracisz pseudonim, ranking i gry.
leave-otherDevices = Nie masz kodu odzyskiwania, więc wrócisz tylko przez inne urządzenie. Inne zalogowane urządzenia: { $count }.
leave-hasCode = Masz kod odzyskiwania i możesz z nim wrócić. Jeśli nie możesz go znaleźć, najpierw utwórz nowy na swojej stronie.
leave-streak = Stracisz swoją serię zagadek: { $streak }.
leave-duel-lost = Twój wybór w pojedynku jest zapieczętowany tylko na tym urządzeniu. Jeśli przejdziesz dalej, przegrasz ten pojedynek.
leave-duel-needsLinkedDevice = Twój wybór w pojedynku jest zapieczętowany tutaj. Przegrasz ten pojedynek, chyba że dokończysz go na urządzeniu połączonym z tym przez link.
leave-games = Trwające gry, które zostawiasz: { $count }.
leave-tournaments = Turnieje, które zostawiasz: { LIST($names) }.
leave-companions = Osoby dodane na tym urządzeniu zostaną usunięte i poddadzą swoje gry: { LIST($names) }.
leave-refused = Ta przeglądarka nie jest już zalogowana. Możesz wrócić na swojej stronie, z kodem odzyskiwania lub linkiem z innego urządzenia.

safety-title = Zablokuj lub zgłoś
safety-player = O kogo chodzi?
safety-blockAbout = Od zablokowanej osoby nie dostaniesz wiadomości ani zaproszeń i nie spotkasz jej w szybkiej grze. Nie usiądzie przy twoich stołach i nie zobaczy, kiedy jesteś online. Ona się o tym nie dowie.
safety-block = Zablokuj
safety-unblock = Odblokuj
safety-blocked = Zablokowani gracze
safety-tooManyBlocks = Nie możesz zablokować więcej osób. Najpierw odblokuj kogoś na swojej stronie.
safety-reason = Powiedz administracji serwisu
safety-reasons-name = Ma obraźliwy pseudonim
safety-reasons-pestering = Dokucza mi
safety-reasons-stalling = Przeciąga grę
safety-reasons-cheating = Oszukuje
safety-report = Wyślij zgłoszenie
safety-reported = Dziękujemy. Zgłoszenie wysłane, a ta osoba się o nim nie dowie.
safety-tooManyReports = Na dziś to już dużo zgłoszeń. Spróbuj jutro.

privacy-title = Prywatność
privacy-never = Ta gra nie pyta o prawdziwe imię i nazwisko, e-mail ani wiek. Nie ma w niej reklam ani śledzenia i nie zapisuje twojego adresu IP.
privacy-guest =
    Twój pseudonim, ranking, postępy w zagadkach i listę gier przechowujemy przez { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    } od ostatniej wizyty, a jeśli tylko się rozglądasz – przez { $unused ->
        [one] { $unused } dzień
        [few] { $unused } dni
        [many] { $unused } dni
       *[other] { $unused } dnia
    }. Pseudonim, ranking i publiczne gry widzi każdy. Osoby, które z tobą grały, widzą, kiedy jesteś online.
privacy-seen = Gry i turnieje pokazują twój obecny pseudonim, więc nowy wszędzie zastępuje stary. Obcy widzą datę twoich gier, ale nie godzinę.
privacy-games =
    Grę lub turniej, które kończą się dziś, przechowujemy z pseudonimami i ruchami { $days ->
        [0] bezterminowo
        [one] przez jeden dzień
        [few] przez { $days } dni
        [many] przez { $days } dni
       *[other] przez { $days } dnia
    }. Czat zostaje tylko w grach wielodniowych, przez { $phrases ->
        [one] { $phrases } dzień
        [few] { $phrases } dni
        [many] { $phrases } dni
       *[other] { $phrases } dnia
    } od ostatnich odwiedzin gracza.
privacy-blocked = Zablokowana osoba nie widzi, kiedy jesteś online, nie może usiąść przy twoich stołach i nie dowiaduje się o blokadzie.
privacy-safety =
    Blokada trwa { $blocks ->
        [one] { $blocks } dzień
        [few] { $blocks } dni
        [many] { $blocks } dni
       *[other] { $blocks } dnia
    }. Zgłoszenie przechowujemy przez { $reports ->
        [one] { $reports } dzień
        [few] { $reports } dni
        [many] { $reports } dni
       *[other] { $reports } dnia
    } i widzi je tylko administracja serwisu.
privacy-notices = Wiadomości o tym, co się stało pod twoją nieobecność, czekają na ciebie do { $days } dni.
privacy-device =
    Przeglądarka przechowuje twoje ustawienia i ciasteczko, po którym gra cię rozpoznaje. Jeśli włączysz powiadomienia, ich adres przechowujemy przez { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    } od ostatniej wizyty.
privacy-browser = Przeglądarka przechowuje też to, czego potrzebują twoje gry, na przykład wybory w pojedynkach i dodane osoby. Wylogowanie usuwa wszystko oprócz ustawień.
privacy-delete = W każdej chwili możesz usunąć siebie na swojej stronie. Twoje gry zostaną wtedy bez pseudonimu. Twój numer gracza pamiętamy przez { $days } dni, żeby kopia zapasowa cię nie przywróciła.
privacy-backups = Twój pseudonim może pozostać w kopiach zapasowych serwisu najwyżej przez { $days ->
        [one] jeden dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    }.
privacy-otherBackups = Jeśli osoby prowadzące serwis robią kopie zapasowe, twój pseudonim może w nich pozostać. Mogą ci powiedzieć, jak długo.
privacy-contact = Kontakt z administracją serwisu:

## connection

connection-connecting = Otwieramy stół…
connection-lost = Brak połączenia. Łączymy ponownie…
connection-goneWhy = Sprawdź link. Stoły znikają jakiś czas po grze.
connection-home = Strona główna
connection-outdated = Jest nowa wersja.
connection-reload = Odśwież
connection-retry = Spróbuj ponownie
connection-broken = Strona przestała działać
connection-brokenWhy = Serwer mógł zostać zaktualizowany. Twoje gry są bezpieczne: odśwież stronę, żeby do nich wrócić.
connection-wrongCodes = Z twojej sieci podano za dużo błędnych kodów. Poczekaj minutę…
connection-tooManyTabs = Gra jest otwarta w zbyt wielu kartach. Zamknij kilka.

## waiting

waiting-title =
    Jeszcze { $free ->
        [one] { $free } wolne miejsce
        [few] { $free } wolne miejsca
        [many] { $free } wolnych miejsc
       *[other] { $free } wolnego miejsca
    }
waiting-invite = Wyślij ten link znajomym
waiting-localOnly = Ten link działa tylko na tym komputerze.
waiting-letOthersIn = Dla innych urządzeń w twojej sieci uruchom serwer poleceniem { $code }.
waiting-nameAddress = W kontenerze lub za proxy podaj mu jego adres przez { $code }.
waiting-code = Kod stołu
waiting-qr = Link jako kod QR
waiting-copy = Kopiuj
waiting-copied = Skopiowano
waiting-free = Wolne miejsce
waiting-reserved = Rezerwacja: { $name }
waiting-yours = Miejsce dla ciebie
waiting-host = gospodarz
waiting-decline = Nie, dziękuję
waiting-declined = { $name } nie chce już grać.
waiting-expired = { $name } się nie zjawia.
waiting-secondClock = Masz już grę z zegarem. Czas będzie płynął w obu naraz.
waiting-full = Wszystkie miejsca są zajęte. Możesz zostać i oglądać.
waiting-sit = Zajmij miejsce
waiting-leave = Zwolnij miejsce
waiting-addBot = Dodaj bota
waiting-remove = Usuń gracza { $name }
waiting-start =
    { $count ->
        [2] Zacznij we dwójkę
        [3] Zacznij w trójkę
        [4] Zacznij w czwórkę
       *[other] Zacznij
    }

## table

table-round = Runda { $round }/{ $limit }
table-deck = { $count } w talii
table-noDeck = Pusta talia
table-watching =
    { $count ->
        [one] { $count } widz
        [few] { $count } widzów
        [many] { $count } widzów
       *[other] { $count } widza
    }
table-spectating = Oglądasz grę
table-overtime = Dogrywka: ściany nikogo nie zatrzymują.
table-overtimeShort = Dogrywka
table-emptyDeck = Talia jest pusta. Zdobywaj karty w pojedynkach.
table-paused = Zegar czeka, aż ktoś wróci.
table-you = ty
table-here = tutaj
table-away = offline
table-resigned = poddaje się
table-out = poza grą
table-deleted = Usunięty gracz
table-missed = stracone ruchy: { $count }
table-players = Gracze
table-controls = Sterowanie
table-log = Przebieg gry
table-chat = Powiedz coś
table-board = Plansza. Cel: { INFLECT($card) } na polu { $space }.
table-resign = Poddaj się
table-resignWhy = Twój pionek zejdzie z planszy, a karty wrócą do talii. Możesz zostać i oglądać.
table-handOver = Niech bot gra za mnie
table-takenOver = Bot gra za ciebie
table-takeBack = Wróć do gry
table-bot = bot
table-botPlays = gra bot
table-yourTurn = Twój ruch!
table-challenged = Czeka cię pojedynek!
table-duelCheckFailed = Wynik pojedynku nie zgadza się z tym, co zapieczętowano. Temu serwerowi nie można ufać.
table-boardNoCard = Plansza.
table-said = { $name }: { $phrase }

## stir

stir-about = Po pięciu ruchach z rzędu, w których nikt nie zdobywa ani nie traci karty, pierścienie obracają się losowo.
stir-happened = Wir obraca pierścienie!
stir-count = Ruchy do wiru: { $count }.

## clock

clock-days =
    { $days } d{ $hours ->
        [0] { "" }
       *[other] { " " }{ $hours } h
    }
clock-hours =
    { $hours } h{ $minutes ->
        [0] { "" }
       *[other] { " " }{ $minutes } min
    }
clock-ownWarning =
    { $count ->
        [1] Jeszcze jeden stracony ruch i odpadasz z gry!
       *[other]
            Jeszcze { $count ->
                [one] { $count } stracony ruch
                [few] { $count } stracone ruchy
                [many] { $count } straconych ruchów
               *[other] { $count } straconego ruchu
            } i odpadasz z gry.
    }
clock-warning =
    { $count ->
        [1] Jeszcze jeden stracony ruch i { $name } odpada.
       *[other]
            Jeszcze { $count ->
                [one] { $count } stracony ruch
                [few] { $count } stracone ruchy
                [many] { $count } straconych ruchów
               *[other] { $count } straconego ruchu
            } i { $name } odpada.
    }

## forfeit

forfeit-missed_moves =
    { LIST($names) } { COUNT($names) ->
        [1] odpada
       *[other] odpadają
    }: za dużo straconych ruchów.
forfeit-absent =
    { LIST($names) } { COUNT($names) ->
        [1] odpada
       *[other] odpadają
    } przez zbyt długą nieobecność.
forfeitOwn-missed_moves = Odpadasz: za dużo straconych ruchów.
forfeitOwn-absent = Odpadasz: za długo cię nie było.

## absence

absence-hand_over-action = Zastąp botem
absence-hand_over-label = Zastąp botem gracza { $name }
absence-hand_over-why = { $name } jest offline. Do powrotu tej osoby będzie za nią grał bot.
absence-remove-action = Usuń
absence-remove-label = Usuń gracza { $name }
absence-remove-why = { $name } jest offline już przez cały ruch. Odpadnie z tej gry na dobre.
absence-cannotRemove = Z tej gry nie można nikogo usunąć. Kto straci trzy ruchy, odpada.
absence-stillThere = Jesteś tam jeszcze?
absence-here = Jestem

## move

move-own = Twój ruch: znajdź { INFLECT($card, form: "accusative") }
move-other = Teraz gra { $name }
move-howTo = Obróć pierścienie i otwórz drogę. Często jej nie ma: wtedy podejdź bliżej.
move-unlit = Znajdź drogę samodzielnie i wybierz pole.
move-inReach = Droga wolna.
move-privately = Możesz na razie pokręcić pierścieniami. Widzisz to tylko ty.
move-innerAlone = Wewnętrzny nie obraca się sam. Dodaj jeden krok zewnętrznego lub środkowego.
move-innerWithTwo = Wewnętrzny obraca się tylko z jednym krokiem innego, nie z dwoma.
move-innerIdle = Wewnętrzny pierścień tu nie pomoże.
move-anticlockwise = { INFLECT($ring) } w lewo
move-clockwise = { INFLECT($ring) } w prawo
move-reset = Cofnij pierścienie
move-hint = Podpowiedź
move-undo = Cofnij ostatni ruch
move-replay = Pokaż ostatni ruch jeszcze raz
move-destination = Idź na
move-here = zostań tutaj
move-take = Weź { INFLECT($card, form: "accusative") }
move-meet =
    Do { COUNT($names) ->
        [1] gracza
       *[other] graczy
    } { LIST($names) }
move-go = Idź tutaj
move-turnOnly = Obróć i zostań
move-pass = Zostań i spasuj
move-andEnd = …i zakończ ruch
move-ownNoCard = Twój ruch: szukaj pojedynku
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Teraz nie ma drogi, to normalne. Zapytaj znowu, gdzie warto poczekać.
hint-nobody = W tym ruchu nie dojdziesz do żadnego rywala. Zapytaj znowu, gdzie warto poczekać.
hint-exists = Jest droga. Zapytaj znowu, który pierścień obrócić.
hint-existsToDuel = Jest droga do pojedynku. Zapytaj znowu, który pierścień obrócić.
hint-rings =
    { COUNT($rings) ->
        [0] Nie trzeba niczego obracać.
       *[other] Obróć { LIST($rings, form: "accusative") }. Zapytaj znowu, jak.
    }
hint-shown = Oto droga.
hint-close = Poczekaj tutaj: do karty zostanie tylko jeden ruch.
hint-closer = Poczekaj tutaj: będziesz bliżej karty.
hint-closerToDuel = Poczekaj tutaj: będziesz bliżej pojedynku.
hint-untried = Poczekaj tutaj: wszystkie ruchy, które przybliżają, już były.
hint-beforeStir = Poczekaj tutaj. Po tym ruchu będzie wir.
hint-blocks = Po tym ruchu { $name } nie dojdzie do karty.
hint-closeAndBlocks = Stąd masz do karty jeden ruch, a { $name } do niej nie dojdzie.

## after

after-title = Twój ruch: co dalej?
after-duel = Pojedynek: { $name }
after-stakes = Ty i { $name } walczycie o…
after-back = Wróć
after-holdings = ty { $own }, rywal { $theirs }
after-one = Jedna karta
after-die = Kostka, 1⁠–⁠4
after-creature = Dodatkowy ruch lub karta rywala: 1 stwór.
after-extraTurn = Dodatkowy ruch
after-draw = Ciągnij: { $name }
after-end = Zakończ ruch
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Pojedynek: { $attacker } kontra { $defender }
duel-for =
    { $group ->
        [treasure] Pojedynek o skarby
       *[troll] Pojedynek o trolle
    }
duel-risks =
    { $count ->
        [0] { $name } nie ma nic do stracenia.
       *[other] { $name } może stracić { INFLECT($stake) }.
    }
duel-choose = Pojedynek! Wybierz w tajemnicy
duel-again = Remis. Wybierz znowu ({ $attempt }/10)
duel-choosing =
    Czekamy, aż { LIST($names) } { COUNT($names) ->
        [1] wybierze
       *[other] wybiorą
    }.
duel-opening =
    Czekamy, aż { LIST($names) } { COUNT($names) ->
        [1] odkryje
       *[other] odkryją
    } wybór.
duel-thinking = wybiera…
duel-sealed = pod pieczęcią
duel-standIn = Czas minął. Los wybrał za ciebie.
duel-atRandom = losowo
duel-lostSecret = Ta przeglądarka nie zna twojego zapieczętowanego wyboru: pochodzi z innego urządzenia albo dane wyczyszczono. Otwórz grę na tamtym urządzeniu lub oddaj pojedynek.
duel-concede = Oddaj pojedynek
duel-concedeWhy = Przegrasz ten pojedynek i stawkę. Gra potoczy się dalej.
duel-tie = Remis
duel-wins = Wygrywa { $name }
duel-false = nie zgadza się
duel-nothing = nic do stracenia
duel-own = Twój wybór: { $choice }
duel-skip = Dotknij, aby pominąć
duel-conceded = walkower

## result

result-won = Wygrywasz!
result-winners =
    { COUNT($names) ->
        [1] Wygrywa
       *[other] Wygrywają
    } { LIST($names) }
result-nobody = Nikt nie wygrywa
result-goalReached =
    { $goal ->
        [6] Cała szóstka zebrana.
       *[other]
            Cel osiągnięty: { $goal ->
                [one] { $goal } karta
                [few] { $goal } karty
                [many] { $goal } kart
               *[other] { $goal } karty
            }.
    }
result-reasons-round_limit = Rozegrano ostatnią rundę.
result-reasons-last_player = Wszyscy inni się poddali.
result-reasons-abandoned = Nikt nie grał przez 14 dni.
result-reasons-called_off = Gra została odwołana.
result-place = { $place }.
result-rematch = Rewanż
result-joinRematch = Przyjmij rewanż
result-searchAgain = Nowa gra
result-showBoard = Dotknij, aby zobaczyć planszę

## callOff

callOffBy-no_show =
    { $who ->
        [you] Nie było cię na czas.
        [named]
            Zabrakło { COUNT($names) ->
                [1] gracza
               *[other] graczy
            } { LIST($names) }.
       *[someone] Ktoś nie przyszedł.
    }
callOffBy-declined =
    { $who ->
        [you] Rezygnujesz z gry.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] rezygnuje
               *[other] rezygnują
            } z gry.
       *[someone] Ktoś zrezygnował z gry.
    }
callOffBy-resigned =
    { $who ->
        [you] Poddajesz się, choć nie wszyscy zrobili już ruch.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] poddaje
               *[other] poddają
            } się, choć nie wszyscy zrobili już ruch.
       *[someone] Ktoś się poddał, zanim wszyscy zrobili ruch.
    }
callOffBy-absent =
    { $who ->
        [you] Wychodzisz, choć nie wszyscy zrobili już ruch.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] wychodzi
               *[other] wychodzą
            }, choć nie wszyscy zrobili już ruch.
       *[someone] Ktoś wyszedł, zanim wszyscy zrobili ruch.
    }
callOffBy-other_game =
    { $who ->
        [you] Grasz już przy innym stole.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] gra
               *[other] grają
            } już przy innym stole.
       *[someone] Ktoś gra już przy innym stole.
    }
callOff-withdrawn = Zostało za mało graczy.
callOff-idle = Przez 14 dni nic się tu nie działo.
callOff-operator = Grę zakończyła administracja serwera.

## log

log-started = Zaczyna { $name }.
log-moved =
    { COUNT($turns) ->
        [0] { $name } idzie na { $space }.
       *[other] { $name } obraca { LIST($turns) }, po czym idzie na { $space }.
    }
log-took = { $name } bierze { INFLECT($card, form: "accusative") }.
log-turnedUp = Następny cel: { INFLECT($card) }.
log-duel =
    { $attacker } wyzywa gracza { $defender } na pojedynek o { $group ->
        [treasure] skarby
       *[troll] trolle
    }.{ $face ->
        [0] { "" }
       *[other] { " " }Kostka pokazuje { $face }.
    }
log-conceded = { $name } oddaje pojedynek.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } wygrywa pojedynek, ale nie ma czego zabrać.
       *[other] { $name } wygrywa pojedynek i dostaje { LIST($cards, form: "accusative") }.
    }
log-duelDrawn = Pojedynek kończy się remisem.
log-extraTurn = { $name } zagrywa { INFLECT($creature, form: "accusative") } i ma dodatkowy ruch.
log-drew = { $name } zagrywa { INFLECT($creature, form: "accusative") } i wyciąga { INFLECT($card, form: "accusative") } od gracza { $opponent }.
log-missed = { $name } przekracza czas.
log-missedChoice = { $name } przekracza czas, więc decyduje los.
log-resigned = { $name } poddaje się.
log-handedOver = Gracza { $name } zastępuje teraz bot.
log-takenBack = { $name } wraca do gry.
log-over = Koniec gry.
log-clockwise = { INFLECT($ring, form: "accusative") } o { $steps } w prawo
log-anticlockwise = { INFLECT($ring, form: "accusative") } o { $steps } w lewo
log-stayed =
    { COUNT($turns) ->
        [0] { $name } pasuje.
       *[other] { $name } obraca { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (losowo)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Plansza jako tekst
narration-rotation =
    { COUNT($turns) ->
        [0] Żaden pierścień nie jest obrócony.
       *[other] Na próbę obracasz { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } pole
        [few] { $count } pola
        [many] { $count } pól
       *[other] { $count } pola
    } w zasięgu{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
narration-stands = { $what }: pole { $space }, na godzinie { $hour }.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; drzwi na zewnątrz na godzinie { LIST($outward) }
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; drzwi do środka na godzinie { LIST($inward) }
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Klawisze
keys-turn-key = 1 2 3
keys-turn-effect = Obróć zewnętrzny, środkowy lub wewnętrzny pierścień; z Shiftem w drugą stronę
keys-select-key = ← →
keys-select-effect = Wybierz pole
keys-confirm-key = Enter
keys-confirm-effect = Zatwierdź ruch
keys-reset-key = Esc
keys-reset-effect = Cofnij pierścienie
keys-hint-key = H
keys-hint-effect = Podpowiedź
keys-play-key = Spacja
keys-play-effect = Odtwórz lub zatrzymaj
keys-step-key = ← →
keys-step-effect = Krok wstecz lub naprzód
keys-jump-key = Home, End
keys-jump-effect = Na początek lub na koniec

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Następna lekcja
learn-retry = Jeszcze raz
learn-missed = Nie całkiem. Jeśli utkniesz, żarówka ci podpowie.
learn-lessons-walk-title = Weź kartę
learn-lessons-walk-task = Jesteś czerwonym trójkątem i możesz iść na każde jasne pole. Na środku widać szukaną kartę. Weź ją.
learn-lessons-walk-done = Jest twoja. Sześć trolli lub sześć skarbów daje zwycięstwo.
learn-lessons-ring-title = Obróć pierścień
learn-lessons-ring-task = Za pomarańczowymi drzwiami jest ściana. Przeciągnij zielony pierścień o krok w prawo, jak idzie zegar, aż drzwi trafią na drzwi.
learn-lessons-ring-done = W każdym ruchu możesz obrócić zewnętrzny lub środkowy pierścień o jeden albo dwa kroki.
learn-lessons-inner-title = Wewnętrzny pierścień
learn-lessons-inner-task = Obróć niebieski pierścień o krok w lewo. Potem kręć fioletowym, aż otworzy się droga.
learn-lessons-inner-done = Wewnętrzny obraca się dowolnie, ale tylko z jednym krokiem innego. W połowie przypadków drogi nie ma: wtedy podejdź bliżej.
learn-lessons-creature-title = Stwory
learn-lessons-creature-task = Weź jednorożca. Zagraj go, żeby mieć dodatkowy ruch, i weź też następną kartę.
learn-lessons-creature-done = Stwór pozwala też wyciągnąć w ciemno kartę od rywala. Możesz go zachować na później.
learn-lessons-duel-title = Pojedynki
learn-lessons-duel-task = Karta jest poza zasięgiem. Żółte kółko to Ariadne. Wybierz jej pole, idź tam i wyzwij ją na pojedynek.
learn-lessons-duel-done = Stawkę bierze zwycięzca, nieważne, kto zaczął. Walcz, gdy rywal ma więcej do stracenia.
learn-lessons-hunt-title = Pościg
learn-lessons-hunt-task = Talia jest pusta, a twojego szóstego trolla ma Ariadne. Dogoń ją i wygraj go. Dziś wybiera tylko nożyce.
learn-won =
    { $group ->
        [treasure] Sześć skarbów
       *[troll] Sześć trolli
    }: wygrywasz! I to cała gra.

## rules

rules-open = Zasady
rules-title = Jak grać
rules-wall = Ściana
rules-door = Zamknięte drzwi
rules-passage = Przejście
rules-sections-goal-title = Cel gry
rules-sections-goal-body = Zbierz przed innymi sześć trolli lub sześć skarbów. Przy stole można ustalić mniejszy cel, na przykład trzy. Na środku widać szukaną kartę. Zakończ ruch na jej obrazku, a będzie twoja.
rules-sections-turn-title = 1. Obróć, jeśli chcesz
rules-sections-turn-body = Obróć zewnętrzny lub środkowy pierścień o jeden albo dwa kroki. Jeśli o jeden, możesz też dowolnie obrócić wewnętrzny. Pionki jadą razem z pierścieniem.
rules-sections-walk-title = 2. Idź, jeśli chcesz
rules-sections-walk-body = Idź po złotym świetle tak daleko, jak chcesz. Gdzie drzwi trafią na drzwi, otwiera się przejście. Białe gwiazdki znaczą korytarze prowadzące do karty: połącz z nimi swoje światło. Pionki nie blokują drogi.
rules-sections-waiting-title = Nie ma drogi? To normalne
rules-sections-waiting-body = W połowie wszystkich ruchów nikt nie doszedłby do karty. Podejdź bliżej albo ustaw pierścienie tak, żeby nie doszedł do niej następny gracz. Żarówka pokaże ci taki ruch.
rules-sections-duel-title = 3. Pojedynek
rules-sections-duel-body = Wejdź na pole innego gracza, a możesz wyzwać go na pojedynek. Wybierasz trolle lub skarby oraz stawkę: jedną kartę albo tyle, ile pokaże kostka. Zwycięzca zabiera ją przegranemu.
rules-sections-creatures-title = Stwory
rules-sections-creatures-body = Stwór nie liczy się do zwycięstwa. Zagraj go po dowolnym swoim ruchu, żeby dostać dodatkowy ruch albo wyciągnąć w ciemno kartę od rywala.
rules-sections-end-title = Koniec gry
rules-sections-end-body = Gdy talia się skończy, karty zdobywa się w pojedynkach i dzięki stworom. Po ostatniej rundzie wygrywa ten, kto ma najwięcej kart jednego rodzaju, a remis rozstrzyga drugi rodzaj.
rules-sections-clock-title = Zegar
rules-sections-clock-body = Jeśli gracie z zegarem i skończy ci się czas, tracisz ruch. Po trzech z rzędu lub sześciu w całej grze odpadasz. W pojedynku wybiera za ciebie los. Jeśli wyjdziesz, inni mogą zastąpić cię botem albo usunąć z gry rankingowej.
rules-sections-stir-title = Zasada domowa: wir
rules-sections-stir-body = { stir-about } Pięć znaczników wokół środka liczy te ruchy. W grach rankingowych wir jest zawsze. W innych wybiera gospodarz.
rules-sections-ours-title = Zasady z instrukcji i nasze
rules-sections-ours-body = Cel sześciu kart, obracanie, chodzenie, pojedynki i stwory pochodzą z instrukcji. Labirynty, mniejsze cele, limit rund, zegar i wir są nasze.

## errors

errors-bad_message = Serwer tego nie zrozumiał. Odśwież stronę.
errors-not_seated = Nie grasz przy tym stole.
errors-stale = Gra poszła już dalej.
errors-not_your_turn = To nie twój ruch.
errors-wrong_phase = To już niemożliwe.
errors-already_seated = Masz już miejsce.
errors-illegal_rotation = Tak nie można obrócić pierścieni.
errors-unreachable = Nie prowadzi tam żadna droga.
errors-no_duel = Ten pojedynek nie jest teraz możliwy.
errors-empty_group = Nikt z was nie ma takiej karty.
errors-no_creature = Nie masz żadnego stwora.
errors-nothing_to_draw = Ten gracz nie ma kart.
errors-already_committed = Twój wybór jest już zapisany.
errors-already_revealed = Twój wybór już dotarł.
errors-bad_reveal = Zapisany wybór nie pasuje do pieczęci. Możesz oddać pojedynek.
errors-seat_held = Wolne miejsca są zarezerwowane dla innych.
errors-removed = Gospodarz usunął cię z tego stołu.
errors-not_host = Może to zrobić tylko gospodarz.
errors-no_such_seat = Na tym miejscu coś się już zmieniło.
errors-too_few = Do gry potrzeba dwóch osób.
errors-rated_table = W grze rankingowej nie ma botów.
errors-not_away = Tej osoby nie ma dopiero od niedawna. Spróbuj za chwilę.
errors-unavailable = Serwer nie odpowiada. Spróbuj ponownie.
errors-rate_limited = Za dużo naraz. Spróbuj za chwilę.
errors-bad_name = Pseudonim ma od 1 do 24 znaków i żaden nie może być niewidoczny.
errors-refused_name = Ten pseudonim jest tu niedozwolony. Wybierz inny.
errors-unknown_token = Serwer już cię nie rozpoznaje. Odśwież stronę.
errors-unknown_room = Nie ma stołu z takim kodem.
errors-unknown_code = Ten kod jest błędny, zużyty lub nieważny.
errors-banned = Administracja zablokowała ci dostęp do tego serwera.
errors-no_spectators = Tę grę mogą otworzyć tylko jej uczestnicy.
errors-not_found = Nie udało się tego znaleźć.
errors-not_allowed = Tak nie wolno.
errors-not_over = Gra jeszcze trwa.
errors-too_large = To jest za długie.

## fairness

fairness-title = Czy gra była uczciwa?
fairness-marks-checked = Sprawdzona
fairness-marks-unseen = Sprawdzona w części
fairness-marks-false = Niezgodność
fairness-alarm = Losowania w tej grze nie zgadzają się z jej ziarnem. Temu serwerowi nie można ufać.
fairness-summaries-checked = Twoja przeglądarka sama przeliczyła wszystkie losowania w tej grze i wszystko się zgadza.
fairness-summaries-unseen = Twoja przeglądarka nie znalazła błędów, ale nie mogła sprawdzić wszystkiego. Nie było jej tu od początku, zgubiła notatki albo przegapiła coś od serwera. Odświeżenie strony może pomóc.
fairness-summaries-false = To, co ci pokazano, nie wynika z tego, co obiecał serwer. Zachowaj zapis gry i zrzut tej strony, a potem powiedz o tym innym graczom.
fairness-verdicts-checked = Prawda:
fairness-verdicts-unseen = Nie sprawdzono:
fairness-verdicts-false = Fałsz:
fairness-claims-seed = Ziarno jest tym, które obiecał serwer.
fairness-claims-entropy = Dodano twoją losową liczbę i żadnej od bota.
fairness-claims-deal = Labirynt, pierścienie i to, kto zaczyna, wynikają z ziarna.
fairness-claims-cards = Tak samo każda odkryta karta.
fairness-claims-dice = Tak samo każdy rzut kostką.
fairness-claims-stirs = Tak samo każdy wir pierścieni.
fairness-claims-draws = Tak samo każda karta wyciągnięta w ciemno i każdy wybór w pojedynku za kogoś, komu skończył się czas.
fairness-claims-goal = Cel się nie zmienił, a gra skończyła się, gdy go osiągnięto.
fairness-claims-duels = W pojedynkach odkryto te same wybory, których pieczęcie widziała twoja przeglądarka.
fairness-yourself = Sprawdź samodzielnie
fairness-compare = To polecenie odtwarza całą grę według zasad. Powinno wypisać te liczby.
fairness-seedHash = Skrót ziarna pokazany na początku
fairness-ownEntropy = Twoja losowa liczba (entropy)
fairness-seed = Ziarno (seed)
fairness-proves-title = Czego to dowodzi
fairness-proves-how = Zanim ktokolwiek usiadł, serwer wybrał tajną liczbę, czyli ziarno, i pokazał jej odcisk palca, czyli skrót. Potem przeglądarka każdego gracza dodała własną losową liczbę. Te liczby razem wyznaczyły każdą kartę i każdy rzut.
fairness-proves-result = Serwer nie mógł więc wybrać rozdania ani zmienić później karty czy rzutu.
fairness-limits-title = Czego to nie dowodzi
fairness-limits-host = Kto prowadzi serwer, może zajrzeć do talii. Jeśli też gra, może wybierać między rozdaniami, siadając na końcu. Ale nawet on nie zobaczy wcześniej twojego wyboru w pojedynku.
fairness-limits-players = Nie wiadomo, czy ktoś miał pomoc ani czy dwie osoby celowo przegrywały ze sobą pojedynki.
fairness-limits-page = Ta strona pochodzi z tego samego serwera. Jeśli mu nie ufasz, sprawdź grę własnym programem.

## replay

replay-title = Powtórka
replay-controls = Sterowanie powtórką
replay-play = Odtwórz
replay-pause = Pauza
replay-back = Krok wstecz
replay-forward = Krok naprzód
replay-progress = Wyścig do celu, ruch po ruchu
replay-share = Udostępnij
replay-link = Link do tego ruchu
replay-kept = Serwer przechowuje grę tylko przez pewien czas. Pobrany zapis otworzysz zawsze.
replay-private = Tę grę mogą otworzyć tylko jej uczestnicy. Żeby pokazać ją innym, pobierz zapis.
replay-download = Pobierz zapis
replay-open = Otwórz zapis
replay-openWhy = Serwer sprawdzi zapis i zrobi z niego powtórkę. Niczego nie zachowa.
replay-namesUnchecked = Niepewne pseudonimy
replay-namesUncheckedWhy = Pseudonimów w zapisie nikt nie sprawdza: każdy mógł je zmienić.
replay-file = Pobrany zapis
replay-opening = Sprawdzamy zapis…
replay-gone = Serwer nie ma takiej gry albo już ją usunął. Jeśli masz jej zapis, otwórz go tutaj.
replay-none = Nie można pokazać tej powtórki
replay-toTable = Do stołu
replay-refused = Tego pliku nie da się odtworzyć.
replay-tooLarge = Ten plik jest za duży. Można tu otworzyć zapis do 4 MB.
replay-standings = Runda { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Ten plik nie jest zapisem gry.
recordFault-cut_off = Zapis jest ucięty. Pobierz go jeszcze raz.
recordFault-encoding = Zapis ma postać, której nie da się odczytać. Pobierz go jeszcze raz.
recordFault-damaged = Zapis jest uszkodzony. Pobierz go jeszcze raz.
recordFault-newer = Ten serwer jest za stary na ten zapis.
recordFault-wrong_ending = Wynik w zapisie nie zgadza się z ruchami.
recordFault-never_started = Tę grę odwołano przed startem, więc nie ma czego odtwarzać.
recordFaultAt-changed =
    { $step ->
        [0] Początek tego zapisu został zmieniony.
       *[other] Krok { $step } tego zapisu został zmieniony.
    }
recordFaultAt-illegal = Krok { $step } tego zapisu łamie zasady.
recordFaultAt-unfinished = Brakuje kroku { $step }: zapis urywa się przed końcem gry.

## review

review-title = Analiza
review-player = Gracz
review-tally =
    { $ways ->
        [0] { $name }: nie było drogi do karty
        [one] { $name } znajduje { $found } z { $ways } drogi
        [few] { $name } znajduje { $found } z { $ways } dróg
        [many] { $name } znajduje { $found } z { $ways } dróg
       *[other] { $name } znajduje { $found } z { $ways } drogi
    }
review-about = Droga to ruch, w którym dało się dojść do karty. Czasem warto z niej zrezygnować. Ruchy bota i ruchy z podpowiedzi się nie liczą.
review-allHelped = Przy każdej drodze pomógł bot lub podpowiedź
review-help-bot = Ruch bota
review-help-hint = Z podpowiedzi
review-round = Runda { $round }
review-extraTurn = Runda { $round }, dodatkowy ruch
review-taken = Droga znaleziona
review-missed = Była droga
review-noWay = Poza zasięgiem
review-watch = Zobacz
review-retry = Jeszcze raz
review-retryAll =
    { $count ->
        [1] Znajdź przeoczoną drogę
       *[other] Znajdź przeoczone drogi ({ $count })
    }
review-heading = Runda { $round }: { $name }
review-task = Tu była droga. Znajdziesz ją?
review-showAnswer = Rozwiązanie
review-answer =
    { COUNT($turns) ->
        [0] Rozwiązanie: po prostu idź
       *[other] Rozwiązanie: { LIST($turns, separator: ", ") }
    }
review-foundIt = Udało się!
review-thatIsIt = To była ta droga.
review-notYet = Ten ruch nie prowadzi do karty.
review-next = Dalej
review-back = Wróć
review-ownTally =
    { $ways ->
        [0] Nie było dla ciebie drogi do karty
       *[other] Znalezione drogi: { $found } z { $ways }
    }
review-actionLabel = { $action }: { $round }

## link previews

preview-front-title = { title }
preview-front-about = Obracaj pierścienie, szukaj drogi, wygrywaj pojedynki. Bez rejestracji.
preview-table-title = Zagraj ze mną: { title }
preview-table-about = Zajmij miejsce w przeglądarce. Bez rejestracji.
preview-tournament-title = Dołącz do naszego turnieju: { title }
preview-tournament-about = Graj w przeglądarce. Bez rejestracji.
preview-learn-title = Naucz się grać: { title }
preview-learn-about = Sześć krótkich lekcji na prawdziwej planszy.
preview-puzzle-title = Znajdziesz drogę? { title }
preview-puzzle-about = Zagadka na minutę.
preview-replay-title = Zobacz, jak poszło: { title }
preview-replay-about = Cała gra, ruch po ruchu.
preview-player-title = Strona gracza: { title }
preview-player-about = Ranking i gry.
preview-leaders-title = Najlepsi: { title }
preview-leaders-about = Najlepsi gracze na tym serwerze.
preview-watch-title = Oglądaj grę: { title }
preview-watch-about = Śledź najlepszą z trwających gier.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } trolla
        [few] { $count } trolle
        [many] { $count } trolli
       *[other] { $count } trolla
    }
stakes-treasure =
    { $count ->
        [one] { $count } skarb
        [few] { $count } skarby
        [many] { $count } skarbów
       *[other] { $count } skarbu
    }

## brief

brief-moved = { $name } idzie
brief-turned = { $name } obraca pierścienie
brief-passed = { $name } pasuje
brief-took = { $name } bierze
brief-duel = { $name } atakuje gracza { $other }
brief-beat = { $name } pokonuje gracza { $other }
brief-extraTurn = { $name } gra jeszcze raz
brief-drew = { $name } ciągnie od gracza { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Twój rywal
puzzle-reach =
    Zdobądź { INFLECT($card, form: "accusative") } w { $turns ->
        [one] jednym ruchu
        [few] { $turns } ruchach
        [many] { $turns } ruchach
       *[other] { $turns } ruchu
    }.
puzzle-block = Rywal chce wziąć { INFLECT($card, form: "accusative") }. Zablokuj go.
puzzle-turn = Ruch { $turn } z { $turns }
puzzle-adviceOne = Obracaj pierścienie, aż twoje światło dotrze do gwiazdek.
puzzle-adviceEarly = Ruch { $turn } z { $turns }: obróć pierścienie i wybierz, gdzie poczekać.
puzzle-adviceLast = Ostatni ruch: otwórz drogę do karty.
puzzle-adviceBlock = Obróć pierścienie tak, żeby żółty nie miał drogi nawet po swoim obrocie.
puzzle-hintWalk = Tym razem nic nie obracaj, tylko idź. Zapytaj znowu, dokąd.
puzzle-hintLost = Stąd już nie zdążysz. Cofnij ostatni ruch.
puzzle-answerAndStop = { $answer }. Potem idź po kropkach.
puzzle-hinted = Rozwiązana z podpowiedzią.
puzzle-blocked = Blokada! Rywal nie ma drogi.
puzzle-rivalThrough = Rywal i tak przejdzie: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Rywal może po prostu dojść do karty.
puzzle-shown = To było rozwiązanie. Teraz twoja kolej!
puzzle-skipped = Pominięta.
puzzle-heading = Zagadka, poziom { $level }
puzzle-loading = Wczytujemy zagadkę…
puzzle-unknown = Nie ma takiej zagadki. Sprawdź, czy link jest cały.
puzzle-more = Więcej zagadek
puzzle-share = Udostępnij
puzzle-shareText = Tekst do wysłania
puzzle-challenge = Rozwiążesz tę zagadkę?
puzzle-unsent = Wynik jest zapisany tutaj. Wyślemy go, gdy serwer wróci.
puzzles-title = Zagadki
daily-title = Zagadka dnia
daily-of = Zagadka z { $date }
daily-turns =
    { $turns ->
        [one] { $turns } ruch
        [few] { $turns } ruchy
        [many] { $turns } ruchów
       *[other] { $turns } ruchu
    }
daily-streak =
    { $days ->
        [one] { $days } dzień
        [few] { $days } dni
        [many] { $days } dni
       *[other] { $days } dnia
    } z rzędu
daily-result =
    { $tries ->
        [1] Rozwiązana za pierwszym razem
       *[other] Rozwiązana za { $tries }. razem
    }
daily-withHelp = { $result }, z pomocą
daily-solved = Rozwiązana
daily-tried = Jeszcze nierozwiązana
daily-about = Codziennie nowa, od poniedziałku do niedzieli coraz trudniejsza.
daily-tomorrow = Nowa pojawi się o północy.
daily-play = Rozwiąż zagadkę dnia
daily-notYet = Ten dzień jeszcze się u ciebie nie zaczął.
daily-failed = Zagadka dnia się nie wczytała. Ponów
calendar-title = Poprzednie dni
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
training-title = Trening
training-about = Zagadki, które rosną razem z tobą, i drogi przeoczone w twoich grach.
training-start = Trenuj
training-heading = Trening, poziom { $level }
training-missed = Ta droga umknęła ci w prawdziwej grze.
training-levelUp = Wchodzisz na poziom { $level }!
run-title = Trzyminutowy sprint
run-about = Rozwiąż jak najwięcej zagadek. Są coraz trudniejsze, na każdą masz jedną próbę i nie ma podpowiedzi.
run-start = Zacznij sprint
run-resume = Wróć do sprintu
run-again = Jeszcze raz
run-skip = Pomiń
run-score = Rozwiązane: { $score }
run-over = Koniec czasu!
run-best = Twój rekord: { $score }
run-newBest = To twój nowy rekord!
run-unsent = Brak połączenia. Odpowiedź liczy się tylko wtedy, gdy dotrze na czas.
run-shareText =
    { $title }: { $score ->
        [one] { $score } zagadka
        [few] { $score } zagadki
        [many] { $score } zagadek
       *[other] { $score } zagadki
    } w trzy minuty. Pobijesz ten wynik?
progress-streak = Seria
progress-bestStreak = Rekord serii
progress-level = Poziom
progress-bestRun = Rekord sprintu
progress-solved =
    Rozwiązane zagadki: { $count }{ $hinted ->
        [0] { "" }
       *[other] , w tym { $hinted } z pomocą
    }
progress-bots = Przeciw botom
progress-record = wygrane: { $won }, remisy: { $drawn }, porażki: { $lost }
progress-mastered = Opanowany
progress-nudge = Czeka na ciebie { $bot }
progress-ways = Znalezione drogi
progress-waysChart = Odsetek dróg znalezionych w grze zmienił się z { $from }% na { $to }%.

## presets

presets-family = Rodzinna
presets-classic = Klasyczna
presets-days = Wielodniowa
presets-timed = Na czas

## tournament

tournament-title = Turniej
tournament-note = Dla klasy lub klubu
tournament-name = Nazwa turnieju
tournament-seats = Gracze przy stole
tournament-rounds = Rundy
tournament-roundTime = Czas na rundę
tournament-noLimit = Bez limitu
tournament-automatic = Zaczynaj kolejne rundy automatycznie
tournament-programs = Dopuść programy
tournament-create = Załóż turniej
tournament-tooMany = Jesteś w zbyt wielu turniejach. Najpierw któryś dokończ lub opuść.
tournament-unknown = Nie ma turnieju z takim kodem.
tournament-code = Kod turnieju
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minuta
        [few] { $minutes } minuty
        [many] { $minutes } minut
       *[other] { $minutes } minuty
    } na rundę
tournament-clock =
    { $seconds ->
        [one] { $seconds } sekunda
        [few] { $seconds } sekundy
        [many] { $seconds } sekund
       *[other] { $seconds } sekundy
    } na ruch
tournament-past = Twoje poprzednie turnieje
tournament-nextIn = Następna runda za
tournament-timeUp = Koniec czasu
tournament-lastTurns = Koniec czasu! To ostatnie ruchy.
tournament-outOfTime = Czas minął, więc decydują karty.
tournament-enter = Dołącz
tournament-full = Ten turniej jest pełny albo jesteś już w zbyt wielu.
tournament-leave = Opuść turniej
tournament-leaveWhy = Nie dostaniesz już stołu. Zachowasz punkty i możesz wrócić.
tournament-ownPlace =
    Masz { $place }. miejsce i { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
        [many] { $points } punktów
       *[other] { $points } punktu
    }.
tournament-toTable = Do twojego stołu
tournament-called = Stół { $table } czeka na ciebie.
tournament-next = Zacznij rundę { $round }
tournament-tooFew = Potrzeba dwóch osób
tournament-projector = Widok na projektor
tournament-controls = Boty i inne opcje
tournament-fill = Uzupełnij stoły
tournament-noMoreBots = Nie ma miejsca na więcej botów.
tournament-finish = Zakończ wcześniej
tournament-finishWhy = Wszystkie gry skończą się z obecnym wynikiem. Nie będzie więcej rund.
tournament-here =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
        [many] { $count } osób
       *[other] { $count } osoby
    }
tournament-standings = Tabela
tournament-scoring = Pierwsze miejsce przy stole daje 6 punktów, ostatnie 0. Przy remisie decydują punkty twoich rywali. Są podane w nawiasach.
tournament-find = Szukaj gracza
tournament-showAll = Pokaż wszystkich ({ $count })
tournament-csv = Pobierz tabelę (CSV)
tournament-edit = { $name }: zmień pseudonim lub usuń
tournament-entrantName = Pseudonim w tym turnieju
tournament-rename = Zmień
tournament-remove = Usuń
tournament-removeWhy = Ta osoba odpadnie z turnieju i nie będzie mogła wrócić.
tournament-tables = Stoły
tournament-table = Stół { $table }
tournament-round = Runda
tournament-seating = Runda { $round }, stół { $table }
tournament-absent = nie ma
tournament-end = Zakończ grę
tournament-endWhy = Gra przy stole { $table } skończy się teraz z obecnym wynikiem.
tournament-goTo = Wejdź na { $address } i wpisz
tournament-starts = Gra zacznie się, gdy wszyscy przyjdą albo minie czas.
tournament-back = Do tabeli
tournament-ended = Organizator zakończył grę. Liczy się wynik z tamtej chwili.
tournament-alone = Nikt inny nie przyszedł, więc dostajesz 6 punktów.
tournament-tooFewCame = Za mało osób przyszło na czas. Nieobecni dostają 0 punktów.
tournamentPhase-waiting =
    Przed nami { $count ->
        [one] { $count } runda
        [few] { $count } rundy
        [many] { $count } rund
       *[other] { $count } rundy
    }
tournamentPhase-playing = Runda { $round } z { $count }
tournamentPhase-between = Koniec rundy { $round } z { $count }
tournamentPhase-over = Wyniki końcowe
tournamentEntry-in = Jesteś w turnieju! Gdy zacznie się runda, zaprowadzimy cię do stołu.
tournamentEntry-late = Jesteś w turnieju! Grasz od następnej rundy.
tournamentEntry-bye = W tej rundzie pauzujesz i dostajesz za to 6 punktów.
tournamentEntry-done = Ostatnia gra już za tobą. Inni jeszcze grają.
tournamentEntry-out = Nie bierzesz już udziału w tym turnieju.
tournamentEntry-removed = Organizator usunął cię z tego turnieju.
tournamentEntry-closed = Ostatnia runda już trwa, ale możesz oglądać.
tournamentOut-bye = pauzuje
tournamentOut-left = rezygnacja
tournamentOut-removed = usunięto

## days

days-left = jeszcze { $time }
days-recap = Od twojej ostatniej wizyty
days-skip = Pomiń
days-next = Następna gra ({ $count })
days-mayLeave = Możesz zamknąć tę stronę. Gra zacznie się sama, gdy wszystkie miejsca będą zajęte.
days-tooMany = Nie możesz mieć więcej gier wielodniowych. Najpierw którąś dokończ.
days-missedFirstMove = Ktoś nie zrobił pierwszego ruchu na czas.
days-notify = Powiadom o moim ruchu
days-cannotNotify = Tu nie ma powiadomień
days-withoutPush = Poradzę sobie bez nich
days-finishHere = Wróć na tym urządzeniu, żeby odkryć wybór.
days-choiceOn =
    Dokończ pojedynek na { $device ->
        [phone] telefonie
        [tablet] tablecie
       *[computer] komputerze
    }: jeszcze { $time }
days-choiceElsewhere =
    Twój wybór jest zapieczętowany na { $device ->
        [phone] telefonie
        [tablet] tablecie
       *[computer] komputerze
    }, na którym go dokonano. Otwórz tam grę. Masz jeszcze { $time }.
days-choiceElsewhereLater =
    Twój wybór jest zapieczętowany na { $device ->
        [phone] telefonie
        [tablet] tablecie
       *[computer] komputerze
    }, na którym go dokonano. Otwórz tam grę, gdy obie strony wybiorą. Będziesz mieć na to { $time }.

## challenge

challenge-title = Wyzwanie
challenge-people = Osoby, które z tobą grały
challenge-here = online
challenge-everyone = Pokaż wszystkich ({ $count })
challenge-whom = Rzuć wyzwanie: { $name }
challenge-live = Gra na żywo
challenge-days = Gra wielodniowa
challenge-sent = Wyzwanie wysłane
challenge-withdraw = Wycofaj wyzwanie
challengeRefused-not_allowed = Nie możesz teraz rzucić wyzwania tej osobie. Może poprzednie wciąż czeka albo masz za dużo gier wielodniowych.
challengeRefused-rate_limited = Na dziś wystarczy wyzwań. Spróbuj jutro.
challengeRefused-not_found = Tego gracza już tu nie ma.
challengeEnded-declined = Odpowiedź na wyzwanie brzmi: „Nie, dziękuję”.
challengeEnded-no_show = Odpowiedź na wyzwanie nie przyszła na czas.
challengeEnded-withdrawn = Wyzwanie zostało wycofane.

## push

pushObstacles-insecure = Powiadomienia wymagają adresu, który zaczyna się od https. Poproś o taki administrację serwisu. Do tego czasu strona główna pokaże ci, czyj jest ruch.
pushObstacles-iosTab = Na iPhonie i iPadzie powiadomienia wysyła tylko aplikacja. Na swojej stronie utwórz link dla innego urządzenia i skopiuj go. Stuknij „Udostępnij” i „Do ekranu początkowego”. Potem otwórz aplikację i wklej link na swojej stronie.
pushObstacles-unsupported = Ta przeglądarka nie pokazuje powiadomień. Spróbuj w innej albo w oknie, które nie jest prywatne.
pushObstacles-denied = Powiadomienia z tej strony są zablokowane. Zezwól na nie w ustawieniach przeglądarki lub urządzenia i wróć tutaj.
pushObstacles-failed = Nie udało się włączyć powiadomień. Sprawdź połączenie i spróbuj ponownie w menu. Niektóre przeglądarki mają je wyłączone w ustawieniach.

## offline

offline-title = Brak połączenia
offline-wait = Do labiryntu nie da się teraz dostać. Wróci sam, gdy tylko będzie mógł.

## loading

loading-slow = Strona jeszcze się nie wczytała. Sprawdź połączenie lub odśwież.
loading-failed = Nie udało się wczytać części strony. Może połączenie jest słabe albo serwis zajęty. Strona sama spróbuje ponownie.
loading-tooOld = Ta przeglądarka jest za stara dla tej gry. Zaktualizuj ją lub użyj innego urządzenia.
loading-browsers = Gra wymaga co najmniej Safari lub iOS { $safari }, Chrome lub Edge { $chrome } albo Firefoksa { $firefox }.
