### French. This catalogue is model-translated, and no speaker has checked it.
### docs/languages.md says how to correct it.
###
### Terms: ring = anneau; turn a ring = tourner; step = cran; space = case; door = porte; wall = mur;
### way = chemin; hub = centre; deck = pioche; turn = tour; move = coup; round = manche; game = partie;
### sealed = scellé; stake = mise; host = hôte; people who run the server = équipe du site; bot = robot;
### clock = chrono; overtime = prolongation; resign = abandonner; concede = s’incliner;
### rematch = revanche; quick match = partie rapide; over days = en différé; rated = classée;
### rating = cote; replay = rediffusion; record = feuille de partie; review = analyse; seed = graine;
### hint = indice; puzzle = énigme; run = sprint; streak = série; tournament = tournoi;
### round of a tournament = ronde; organiser = organisation; challenge = défi.
### A no-break space (U+00A0) stands before ! ? : ; % and inside « ».

## general

title = The Secret Labyrinth
close = Fermer
cancel = Annuler
menu = Menu
confirm = { $action } ?
listLocale = fr

## cards

cards-troll-1 =
    { $form ->
        [definite] le troll des grottes
       *[plain] troll des grottes
    }
cards-troll-2 =
    { $form ->
        [definite] le gobelin
       *[plain] gobelin
    }
cards-troll-3 =
    { $form ->
        [definite] l’ogre
       *[plain] ogre
    }
cards-troll-4 =
    { $form ->
        [definite] l’orc
       *[plain] orc
    }
cards-troll-5 =
    { $form ->
        [definite] le cyclope
       *[plain] cyclope
    }
cards-troll-6 =
    { $form ->
        [definite] le minotaure
       *[plain] minotaure
    }
cards-treasure-1 =
    { $form ->
        [definite] le calice
       *[plain] calice
    }
cards-treasure-2 =
    { $form ->
        [definite] la couronne
       *[plain] couronne
    }
cards-treasure-3 =
    { $form ->
        [definite] le diamant
       *[plain] diamant
    }
cards-treasure-4 =
    { $form ->
        [definite] le coffre
       *[plain] coffre
    }
cards-treasure-5 =
    { $form ->
        [definite] la bague
       *[plain] bague
    }
cards-treasure-6 =
    { $form ->
        [definite] les pièces
       *[plain] pièces
    }
cards-creature-1 =
    { $form ->
        [definite] la licorne
       *[plain] licorne
    }
cards-creature-2 =
    { $form ->
        [definite] le dragon
       *[plain] dragon
    }
cards-creature-3 =
    { $form ->
        [definite] le griffon
       *[plain] griffon
    }
cards-creature-4 =
    { $form ->
        [definite] la fée
       *[plain] fée
    }

## rings

rings-outer =
    { $form ->
        [definite] l’anneau extérieur
       *[plain] Anneau extérieur
    }
rings-middle =
    { $form ->
        [definite] l’anneau du milieu
       *[plain] Anneau du milieu
    }
rings-inner =
    { $form ->
        [definite] l’anneau intérieur
       *[plain] Anneau intérieur
    }

## ringsShort

ringsShort-outer = Extérieur
ringsShort-middle = Milieu
ringsShort-inner = Intérieur

## kinds

kinds-troll = Trolls
kinds-treasure = Trésors
kinds-creature = Créatures

## choices

choices-rock = Pierre
choices-paper = Feuille
choices-scissors = Ciseaux

## colours

colours-red = Rouge
colours-blue = Bleu
colours-yellow = Jaune
colours-green = Vert

## bots

bots-easy = robot facile
bots-medium = robot moyen
bots-hard = robot expert
bots-master = robot maître

## phrases

phrases-hello = Salut !
phrases-good_luck = Bonne chance !
phrases-nice_move = Joli coup !
phrases-oops = Oups !
phrases-so_close = Presque !
phrases-one_moment = Un petit instant
phrases-thanks = Merci !
phrases-good_game = Belle partie !

## names

names-withColour = { $name } ({ $colour })

## name

name-label = Ton nom
name-saved = Enregistré
name-more = Autres noms

## settings

settings-theme = Thème
settings-auto = Automatique
settings-light = Clair
settings-dark = Sombre
settings-language = Langue
settings-switchTo = Passer en { $language }
settings-translated = Cette traduction a été faite par un ordinateur : elle peut contenir des erreurs.
settings-sound = Sons
settings-chat = Afficher ce que disent les autres
settings-notify = Me prévenir quand c’est mon tour

## home

home-pitch = Tourne les anneaux, trouve le chemin et réunis six trolls ou six trésors avant les autres.
home-learn = Tu débutes ? Apprends en 3 minutes
home-playBot = Jouer contre un robot
home-friends = Jouer entre amis
home-yours = Tes parties
home-resume = Reprendre
home-answer = Répondre
home-openTables = Tables ouvertes
home-join = Rejoindre
home-live = Parties à regarder
home-watch = Regarder
home-noGames = Aucune partie à regarder pour l’instant.
home-featured = Suivre la partie à la une
home-free =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
home-presence =
    { $people } en ligne{ $games ->
        [0] { "" }
        [one] { " " }· { $games } partie en cours
       *[other] { " " }· { $games } parties en cours
    }
home-haveCode = Code ou lien
home-open = Ouvrir
home-badCode = Un code compte six ou sept lettres et chiffres.
home-credit = Une version non officielle du jeu de société de Max J. Kobbert (Ravensburger, 1998). Images de Lorc, Delapouite et d’autres sur game-icons.net, CC BY 3.0.
home-playNow = Jouer
home-friendsNote = Ici ou à distance
home-searchNote = Classée, 2 à 4 joueurs
home-code = J’ai un code
home-codeNote = Table ou tournoi
home-puzzlesNote = Au calme ou au sprint
home-yourTurn = À toi
home-allLeaders = Tout le classement
home-moreGames =
    { $count ->
        [one] { $count } autre partie
       *[other] { $count } autres parties
    }{ $waiting ->
        [0] { "" }
       *[other] , dont { $waiting } où c’est à toi
    }

## form

form-seats = Joueurs au maximum
form-level = Niveau des robots
form-levels-easy = Robot facile
form-levels-medium = Robot moyen
form-levels-hard = Robot expert
form-levels-master = Robot maître
form-clock = Temps par coup
form-days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
form-players = Joueurs (on commence quand tous sont là)
form-rounds = Nombre de manches
form-stir = Le tourbillon (règle maison)
form-listed = Afficher sur la page d’accueil
form-rated = Partie classée
form-spectators = Accepter les spectateurs
form-lighting = Éclairer les cases accessibles
form-more = Plus de réglages
form-create = Créer une table
form-preset = Type de partie
form-goal = Trolls ou trésors pour gagner
form-next = Une fois à la table, tu pourras envoyer un lien d’invitation, et ajouter des robots ou des joueurs sur cet appareil.

## oneScreen

oneScreen-about = Passez-vous l’appareil : le jeu dit à qui c’est le tour.
oneScreen-name = Son nom
oneScreen-move = { $name } : cherche { INFLECT($card, form: "definite") }
oneScreen-after = { $name } : et maintenant ?
oneScreen-choose =
    { $attempt ->
        [1] Duel ! { $name }, choisis en secret
       *[other] Égalité. { $name }, rejoue ({ $attempt }/10)
    }
oneScreen-lookAway = Fermez les yeux, sauf { $name } !
oneScreen-ready = Personne ne regarde
oneScreen-resignWhy = { $name } quitte la partie et rend ses cartes.
oneScreen-review = Qui a trouvé quels chemins ?
oneScreen-moveNoCard = { $name } : cherche un duel
oneScreen-add = Ajouter quelqu’un sur cet appareil
oneScreen-seat = Ajouter à la table

## options

options-clock =
    { $seconds ->
        [0] Sans chrono
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
options-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
options-overtime = Prolongation après la manche { $round }
options-stir = Avec tourbillon
options-rated = Classée
options-noSpectators = Sans spectateurs
options-noLighting = Sans éclairage
options-clockMinutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
options-clockDays =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
options-clockHours =
    { $hours ->
        [one] { $hours } heure par coup
       *[other] { $hours } heures par coup
    }
options-goal = But : { $goal } cartes

## search

search-title = Partie rapide
search-about = Une partie classée contre de vraies personnes : 60 secondes par coup, avec tourbillon.
search-seats = { $count } joueurs
search-waiting = { $count } en attente
search-missing =
    { $count ->
        [one] Il manque encore { $count } personne.
       *[other] Il manque encore { $count } personnes.
    }
search-widening = Il y a assez de monde. On cherche les cotes les plus proches, pendant 25 secondes au plus.
search-penalty = Tu as quitté plusieurs parties avant leur début : ta recherche commence donc un peu plus tard.
search-botMeanwhile = Patienter contre un robot
search-stop = Arrêter la recherche
search-note = Recherche
search-found = Une partie est prête
search-ask = On y va ? Tu pourras revenir depuis l’accueil.
search-askSeat = On y va ? Dès que la partie commence, tu perds ta place à la table où tu attends.
search-askClock = On y va ? Le chrono de ton autre partie continue de tourner.
search-stay = Rester ici
search-go = Aller à la partie
search-noShow = Tu retrouves ta place dans la file d’attente.

## notices

notices-started = Ta partie a commencé.
notices-running = Ta partie est en cours.
notices-go = Y aller
notices-rematch = { $name } propose une revanche.
notices-challenge = { $name } te défie.
notices-revealed = Ton choix pour le duel a été dévoilé.
notices-see = Voir la suite
notices-accept = Jouer
notices-removed = { $name } t’a retiré ta place à la table.
notices-other_game = Ta partie a commencé : ta place à une autre table a donc été libérée.
notices-all = Messages ({ $count })
notices-dismissAll = Tout effacer
notices-awaited = { $name } est à la table et t’attend.
notices-over = La partie est terminée.
notices-stayedAway = { $name } n’était pas là au début.
notices-youStayedAway = Tu n’étais pas là au début.
notices-absent = Tu n’étais plus là : il faut reprendre ta place.
notices-expired = Tu n’as pas pris ta place à temps.
notices-missed = Ton temps s’est écoulé et tu as manqué un coup.
notices-putOut = En ton absence, { $name } t’a fait sortir de la partie.
notices-bot_played = En ton absence, { $name } a laissé un robot jouer pour toi.
notices-tournament_over = Le tournoi est terminé.
notices-tournament_cut_short = Le tournoi a été arrêté avant la fin.
notices-place = Ta place : { $place }.
notices-tournament_removed = { $name } t’a retiré ta place dans le tournoi.
notices-tournament_renamed = { $name } a changé ton nom dans le tournoi.
notices-turn = À toi de jouer !
notices-duel = Un duel t’attend !
notices-hurry = Ton temps est presque écoulé !
notices-with = Avec { LIST($names) }

## watch

watch-looking = Recherche d’une partie…
watch-over = La partie suivante arrive dans un instant.
watch-deserted = Tout le monde est parti. On change de table dans un instant.

## leaderboard

leaderboard-title = Classement
leaderboard-empty = Personne n’y figure encore.
leaderboard-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
leaderboard-how = Seules rapportent des points les parties classées entre joueurs qui en ont déjà fait cinq, contre au moins trois personnes différentes.

## profile

profile-title = Profil
profile-rating = Cote
profile-provisional = Cote provisoire pendant les cinq premières.
profile-games =
    { $count ->
        [one] { $count } partie classée.
       *[other] { $count } parties classées.
    }
profile-summary =
    { $games ->
        [one] Cote { $rating } · { $games } partie
       *[other] Cote { $rating } · { $games } parties
    }
profile-chart = La cote est passée de { $from } à { $to }.
profile-past = Parties terminées
profile-none = Aucune pour l’instant.
profile-older = Parties plus anciennes
profile-downloadAll = Télécharger toutes mes parties
profile-against = contre { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Ta page
account-transfer-title = Jouer sur un autre appareil
account-transfer-about = Ouvre un lien sur l’autre appareil pour y retrouver ton profil. Il ne sert qu’une fois, dans les dix minutes. Ne le donne à personne.
account-transfer-make = Créer un lien
account-transfer-field = Lien pour ton autre appareil
account-transfer-used = Un autre appareil s’est connecté sous ton nom.
account-recovery-title = Code de secours
account-recovery-about = Sans lui, tu perds ta cote et tes places si les données de ce navigateur sont effacées. Un nouveau code remplace l’ancien.
account-recovery-make = Créer un code de secours
account-recovery-field = Garde-le en lieu sûr
account-replaceCode = Remplacer mon code
account-replaceCodeWhy = Tu as déjà un code de secours. Si tu en crées un nouveau, celui que tu as noté ne marchera plus.
account-arrival = Ce lien donne à ce navigateur le profil de la personne qui l’a envoyé.
account-accept = Utiliser ce profil
account-haveRecovery = Tu as un code de secours ?
account-pasteLink = Tu peux aussi coller ici le lien de ton autre appareil.
account-recover = Récupérer
account-signOut = Me déconnecter de cet appareil
account-signOutNow = Me déconnecter
account-delete = Supprimer mon profil
account-deleteWhy = Tu abandonnes tes parties. Ton nom, ta cote et ton historique sont effacés pour de bon.

leave-signOut = Ce navigateur va oublier { $name }.
leave-replace = Si ce code ou ce lien est celui d’une autre personne, ce navigateur va oublier { $name }.
leave-noWayBack = Tu n’as ni code de secours ni autre appareil. Sans code, tu perds pour toujours ton nom, ta cote et tes parties.
leave-otherDevices = Tu n’as pas de code de secours : seul un autre appareil te permettra de revenir. Autres appareils connectés : { $count }.
leave-hasCode = Tu as un code de secours, qui te permettra de revenir. Si tu ne le trouves plus, crées-en d’abord un nouveau sur ta page.
leave-streak = Tu vas perdre ta série d’énigmes ({ $streak }).
leave-duel-lost = Ton choix pour un duel n’est scellé que sur cet appareil. Si tu continues, tu perdras ce duel.
leave-duel-needsLinkedDevice = Ton choix pour un duel est scellé ici. Tu perdras ce duel, sauf si tu le termines sur un appareil relié à celui-ci par un lien.
leave-games = Parties en cours que tu laisses : { $count }.
leave-tournaments = Tournois que tu laisses : { LIST($names) }.
leave-companions = Les personnes ajoutées sur cet appareil sont supprimées et abandonnent leurs parties : { LIST($names) }.
leave-refused = Ce navigateur n’est plus connecté à ton profil. Tu peux revenir sur ta page, avec un code de secours ou le lien d’un autre appareil.

safety-title = Bloquer ou signaler
safety-player = De qui s’agit-il ?
safety-blockAbout = Si tu bloques une personne, tu ne reçois plus ses messages ni ses invitations, et tu ne la croises plus en partie rapide. Elle ne peut ni s’asseoir à tes tables ni voir quand tu es en ligne. Elle n’en est pas informée.
safety-block = Bloquer
safety-unblock = Débloquer
safety-blocked = Personnes bloquées
safety-tooManyBlocks = Tu ne peux plus bloquer personne. Débloque d’abord quelqu’un sur ta page.
safety-reason = Préviens l’équipe du site
safety-reasons-name = Son nom est grossier
safety-reasons-pestering = Cette personne m’embête
safety-reasons-stalling = Elle fait traîner la partie
safety-reasons-cheating = Elle triche
safety-report = Signaler
safety-reported = Merci. Ton signalement est envoyé, et la personne n’en est pas informée.
safety-tooManyReports = Tu as envoyé beaucoup de signalements aujourd’hui. Réessaie demain.

privacy-title = Vie privée
privacy-never = Ce jeu ne demande ni ton vrai nom, ni ton adresse e-mail, ni ton âge. Il est sans publicité et sans pistage, et il n’enregistre pas ton adresse IP.
privacy-guest = Ton nom, ta cote, tes progrès dans les énigmes et la liste de tes parties sont conservés { $days } jours après ta dernière visite, ou { $unused } jours si tu n’as fait que regarder. Tout le monde peut voir ton nom, ta cote et tes parties publiques. Les personnes qui ont joué avec toi voient quand tu es en ligne.
privacy-seen = Les parties et les tournois affichent ton nom actuel : un nouveau nom remplace l’ancien partout. Les inconnus voient la date de tes parties, mais pas l’heure.
privacy-games =
    { $days ->
        [0] Une partie ou un tournoi qui se termine aujourd’hui est conservé pour toujours, avec les noms et les coups.
        [one] Une partie ou un tournoi qui se termine aujourd’hui est conservé un jour, avec les noms et les coups.
       *[other] Une partie ou un tournoi qui se termine aujourd’hui est conservé { $days } jours, avec les noms et les coups.
    } Les messages ne sont conservés que dans les parties en différé, { $phrases } jours après le dernier passage d’un joueur.
privacy-blocked = Une personne que tu bloques ne peut ni voir quand tu es en ligne ni s’asseoir à tes tables, et n’en est pas informée.
privacy-safety = Un blocage dure { $blocks } jours. Un signalement est conservé { $reports } jours, et seule l’équipe du site le voit.
privacy-notices = Les nouvelles de ce qui s’est passé en ton absence sont gardées jusqu’à { $days } jours.
privacy-device = Ton navigateur garde tes réglages, et un cookie qui permet de te reconnaître. Si tu actives les notifications, leur adresse est conservée { $days } jours après ta dernière visite.
privacy-browser = Ton navigateur garde aussi ce dont tes parties ont besoin, comme tes choix en duel et les personnes ajoutées. La déconnexion efface tout, sauf les réglages.
privacy-delete = Tu peux supprimer ton profil à tout moment sur ta page. Tes parties restent alors, sans ton nom. Ton numéro de joueur est retenu { $days } jours, pour qu’une sauvegarde ne rétablisse pas ton profil.
privacy-backups = Ton nom peut encore figurer dans les sauvegardes du site pendant { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } au plus.
privacy-otherBackups = Si les responsables du site font des sauvegardes, ton nom peut encore y figurer. Ils peuvent te dire combien de temps.
privacy-contact = Pour joindre l’équipe du site :

## connection

connection-connecting = Ouverture de la table…
connection-lost = Connexion perdue. On réessaie…
connection-goneWhy = Vérifie le lien. Les tables sont rangées quelque temps après la partie.
connection-home = Accueil
connection-outdated = Il y a une nouvelle version.
connection-reload = Actualiser
connection-retry = Réessayer
connection-broken = Cette page ne répond plus
connection-brokenWhy = Le serveur a peut-être été mis à jour. Tes parties ne sont pas perdues : actualise la page pour les retrouver.
connection-wrongCodes = Trop de codes erronés ont été essayés depuis ton réseau. Attends une minute…
connection-tooManyTabs = Le jeu est ouvert dans trop d’onglets. Fermes-en quelques-uns.

## waiting

waiting-title =
    { $free ->
        [one] Il reste { $free } place
       *[other] Il reste { $free } places
    }
waiting-invite = Envoie ce lien à tes amis
waiting-localOnly = Ce lien ne marche que sur cet ordinateur.
waiting-letOthersIn = Pour les autres appareils de ton réseau, lance le serveur avec { $code }.
waiting-nameAddress = Dans un conteneur ou derrière un proxy, indique-lui son adresse avec { $code }.
waiting-code = Code de la table
waiting-qr = Le lien en QR code
waiting-copy = Copier
waiting-copied = Copié
waiting-free = Place libre
waiting-reserved = Réservée pour { $name }
waiting-yours = Réservée pour toi
waiting-host = hôte
waiting-decline = Non merci
waiting-declined = { $name } ne veut pas rejouer.
waiting-expired = { $name } manque à l’appel.
waiting-secondClock = Tu joues déjà une partie avec chrono. Les deux chronos tourneraient en même temps.
waiting-full = Toutes les places sont prises. Tu peux rester pour regarder.
waiting-sit = Prendre place
waiting-leave = Libérer ma place
waiting-addBot = Ajouter un robot
waiting-remove = Retirer { $name }
waiting-start = Commencer à { $count }

## table

table-round = Manche { $round }/{ $limit }
table-deck = Pioche : { $count }
table-noDeck = Pioche vide
table-watching = Public : { $count }
table-spectating = Tu regardes
table-overtime = Prolongation : on traverse les murs.
table-overtimeShort = Prolongation
table-emptyDeck = La pioche est vide. Gagne des cartes en duel.
table-paused = Le chrono attend que quelqu’un revienne.
table-you = toi
table-here = ici
table-away = pas là
table-resigned = abandon
table-out = hors jeu
table-deleted = Profil supprimé
table-missed =
    { $count ->
        [one] { $count } manqué
       *[other] { $count } manqués
    }
table-players = Joueurs
table-controls = Commandes
table-log = Ce qui s’est passé
table-chat = Dire un mot
table-board = Le plateau. À trouver : { INFLECT($card, form: "definite") }, en { $space }.
table-resign = Abandonner
table-resignWhy = Ton pion quitte le plateau et tu rends tes cartes. Tu peux rester pour regarder.
table-handOver = Laisser un robot jouer pour moi
table-takenOver = Un robot joue pour toi
table-takeBack = Reprendre ma place
table-bot = robot
table-botPlays = en auto
table-yourTurn = À toi de jouer !
table-challenged = On te défie !
table-duelCheckFailed = Le résultat d’un duel ne correspond pas aux choix scellés. Ce serveur n’est pas digne de confiance.
table-boardNoCard = Le plateau.
table-said = { $name } : { $phrase }

## stir

stir-about = Après cinq tours de suite où personne ne gagne ni ne perd de carte, les anneaux tournent au hasard.
stir-happened = Les anneaux tourbillonnent !
stir-count = Tours avant le tourbillon : { $count }.

## clock

clock-days =
    { $days } j{ $hours ->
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
        [1] Encore un coup manqué et tu es hors jeu !
       *[other] Encore { $count } coups manqués et tu es hors jeu.
    }
clock-warning =
    { $count ->
        [1] Encore un coup manqué et { $name } est hors jeu.
       *[other] Encore { $count } coups manqués et { $name } est hors jeu.
    }

## forfeit

forfeit-missed_moves =
    Trop de coups manqués : { LIST($names) } { COUNT($names) ->
        [1] est
       *[other] sont
    } hors jeu.
forfeit-absent =
    Absence trop longue : { LIST($names) } { COUNT($names) ->
        [1] est
       *[other] sont
    } hors jeu.
forfeitOwn-missed_moves = Trop de coups manqués : tu es hors jeu.
forfeitOwn-absent = Absence trop longue : tu es hors jeu.

## absence

absence-hand_over-action = Mettre un robot
absence-hand_over-label = Mettre un robot pour { $name }
absence-hand_over-why = { $name } n’est pas là. Un robot joue à sa place jusqu’à son retour.
absence-remove-action = Retirer
absence-remove-label = Retirer { $name }
absence-remove-why = { $name } n’est plus là depuis un coup entier, et quittera cette partie pour de bon.
absence-cannotRemove = Ici, on ne peut retirer personne. Après trois coups manqués, on est hors jeu.
absence-stillThere = Tu es toujours là ?
absence-here = Je suis là

## move

move-own = À toi : cherche { INFLECT($card, form: "definite") }
move-other = { $name } joue
move-howTo = Tourne les anneaux pour ouvrir un chemin. Souvent, il n’y en a pas : rapproche-toi.
move-unlit = Trouve le chemin, puis choisis une case.
move-inReach = La voie est libre.
move-privately = En attendant, essaie les anneaux. Personne d’autre ne le voit.
move-innerAlone = L’anneau intérieur ne tourne pas seul. Tourne aussi un autre anneau d’un cran.
move-innerWithTwo = Pour tourner l’anneau intérieur, l’autre doit bouger d’un cran, pas de deux.
move-innerIdle = L’anneau intérieur ne sert à rien ici.
move-anticlockwise = { INFLECT($ring) }, sens antihoraire
move-clockwise = { INFLECT($ring) }, sens horaire
move-reset = Remettre les anneaux en place
move-hint = Indice
move-undo = Annuler le dernier coup
move-replay = Revoir le dernier tour
move-destination = Aller en
move-here = rester ici
move-take = Prendre { INFLECT($card, form: "definite") }
move-meet = Rejoindre { LIST($names) }
move-go = Aller ici
move-turnOnly = Tourner et rester ici
move-pass = Passer mon tour
move-andEnd = …et finir le tour
move-ownNoCard = À toi : cherche un duel
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = Pas de chemin ce tour-ci, c’est normal. Redemande pour savoir où attendre.
hint-nobody = Aucun adversaire à portée ce tour-ci. Redemande pour savoir où attendre.
hint-exists = Il y a un chemin. Redemande pour savoir quel anneau tourner.
hint-existsToDuel = Un chemin mène à un duel. Redemande pour savoir quel anneau tourner.
hint-rings =
    { COUNT($rings) ->
        [0] Pas besoin de tourner d’anneau.
       *[other] Tourne { LIST($rings, form: "definite") }. Redemande pour voir comment.
    }
hint-shown = Voici le chemin.
hint-close = Attends ici : la carte ne sera plus qu’à un tour.
hint-closer = Attends ici : tu te rapproches de la carte.
hint-closerToDuel = Attends ici : tu te rapproches d’un duel.
hint-untried = Attends ici : les coups qui rapprochent ont tous été essayés.
hint-beforeStir = Attends ici. Les anneaux tourbillonnent après ce tour.
hint-blocks = Après ce coup, { $name } ne peut pas atteindre la carte.
hint-closeAndBlocks = D’ici, la carte est à un tour, et { $name } ne peut pas l’atteindre.

## after

after-title = À toi : et maintenant ?
after-duel = Défier { $name }
after-stakes = Défier { $name } pour…
after-back = Retour
after-holdings = toi { $own }, l’autre { $theirs }
after-one = Une carte
after-die = Dé, 1 à 4
after-creature = Tour bonus ou pioche : 1 créature.
after-extraTurn = Tour bonus
after-draw = Piocher chez { $name }
after-end = Finir le tour
after-stakeLabel = { $kind } : { $stake }

## duel

duel-title = Duel : { $attacker } contre { $defender }
duel-for =
    { $group ->
        [treasure] Duel pour des trésors
       *[troll] Duel pour des trolls
    }
duel-risks =
    { $count ->
        [0] { $name } n’a rien à perdre.
       *[other] { $name } peut perdre { INFLECT($stake) }.
    }
duel-choose = Duel ! Choisis en secret
duel-again = Égalité. Rejoue ({ $attempt }/10)
duel-choosing =
    { LIST($names) } { COUNT($names) ->
        [1] fait son
       *[other] font leur
    } choix.
duel-opening =
    { LIST($names) } { COUNT($names) ->
        [1] doit dévoiler son
       *[other] doivent dévoiler leur
    } choix.
duel-thinking = choisit…
duel-sealed = scellé
duel-standIn = Temps écoulé. Le hasard a choisi pour toi.
duel-atRandom = au hasard
duel-lostSecret = Ce navigateur n’a pas ton choix scellé : il a été fait sur un autre appareil, ou les données ont été effacées. Ouvre la partie là où tu as choisi, ou incline-toi.
duel-concede = S’incliner
duel-concedeWhy = Tu perds ce duel et sa mise. La partie continue.
duel-tie = Égalité
duel-wins = { $name } gagne
duel-false = non conforme
duel-nothing = rien à perdre
duel-own = Ton choix : { $choice }
duel-skip = Touche pour passer
duel-conceded = s’incline

## result

result-won = Tu as gagné !
result-winners =
    { COUNT($names) ->
        [1] { LIST($names) } gagne
       *[other] { LIST($names) } gagnent
    }
result-nobody = Personne ne gagne
result-goalReached =
    { $goal ->
        [6] Les six cartes sont réunies.
       *[other] Il fallait réunir { $goal } cartes.
    }
result-reasons-round_limit = La dernière manche est jouée.
result-reasons-last_player = Tous les autres ont abandonné.
result-reasons-abandoned = Personne n’a joué pendant 14 jours.
result-reasons-called_off = La partie a été annulée.
result-place =
    { $place ->
        [1] 1er
       *[other] { $place }e
    }
result-rematch = Revanche
result-joinRematch = Jouer la revanche
result-searchAgain = Autre partie
result-showBoard = Touche pour voir le plateau

## callOff

callOffBy-no_show =
    { $who ->
        [you] Tu n’étais pas là à temps.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] manque
               *[other] manquent
            } à l’appel.
       *[someone] Quelqu’un manque à l’appel.
    }
callOffBy-declined =
    { $who ->
        [you] Tu as préféré ne pas jouer.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] a
               *[other] ont
            } préféré ne pas jouer.
       *[someone] Quelqu’un a préféré ne pas jouer.
    }
callOffBy-resigned =
    { $who ->
        [you] Tu as abandonné avant que tout le monde ait joué.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] a
               *[other] ont
            } abandonné avant que tout le monde ait joué.
       *[someone] Quelqu’un a abandonné avant que tout le monde ait joué.
    }
callOffBy-absent =
    { $who ->
        [you] Tu as quitté la table avant que tout le monde ait joué.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] a
               *[other] ont
            } quitté la table avant que tout le monde ait joué.
       *[someone] Quelqu’un a quitté la table avant que tout le monde ait joué.
    }
callOffBy-other_game =
    { $who ->
        [you] Tu as commencé une autre partie.
        [named]
            { LIST($names) } { COUNT($names) ->
                [1] a
               *[other] ont
            } commencé une autre partie.
       *[someone] Quelqu’un a commencé une autre partie.
    }
callOff-withdrawn = Il ne restait pas assez de joueurs.
callOff-idle = Il ne s’est rien passé ici pendant 14 jours.
callOff-operator = L’équipe du site y a mis fin.

## log

log-started = { $name } commence.
log-moved =
    { COUNT($turns) ->
        [0] { $name } va en { $space }.
       *[other] { $name } tourne { LIST($turns) }, puis va en { $space }.
    }
log-took = { $name } prend { INFLECT($card, form: "definite") }.
log-turnedUp = À trouver maintenant : { INFLECT($card, form: "definite") }.
log-duel =
    { $attacker } défie { $defender } pour des { $group ->
        [treasure] trésors
       *[troll] trolls
    }.{ $face ->
        [0] { "" }
       *[other] { " " }Le dé indique { $face }.
    }
log-conceded = { $name } s’incline.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } gagne le duel, mais il n’y a rien à prendre.
       *[other] { $name } gagne le duel et remporte { LIST($cards, form: "definite") }.
    }
log-duelDrawn = Le duel se termine sans vainqueur.
log-extraTurn = { $name } joue { INFLECT($creature, form: "definite") } pour un tour bonus.
log-drew = { $name } joue { INFLECT($creature, form: "definite") } et pioche { INFLECT($card, form: "definite") } chez { $opponent }.
log-missed = Temps écoulé pour { $name }.
log-missedChoice = Temps écoulé pour { $name } : le hasard choisit à sa place.
log-resigned = { $name } abandonne.
log-handedOver = Un robot joue maintenant pour { $name }.
log-takenBack = { $name } est de retour.
log-over = La partie est terminée.
log-clockwise =
    { INFLECT($ring, form: "definite") } { $steps ->
        [one] d’un cran
       *[other] de { $steps } crans
    } en sens horaire
log-anticlockwise =
    { INFLECT($ring, form: "definite") } { $steps ->
        [one] d’un cran
       *[other] de { $steps } crans
    } en sens antihoraire
log-stayed =
    { COUNT($turns) ->
        [0] { $name } passe son tour.
       *[other] { $name } tourne { LIST($turns) }.
    }
log-reveal = { $name } : { $choice }
log-standIn = { $name } : { $choice } (au hasard)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = Le plateau en texte
narration-rotation =
    { COUNT($turns) ->
        [0] Aucun anneau n’est tourné.
       *[other] Tu tournes { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } case accessible
       *[other] { $count } cases accessibles
    }{ COUNT($among) ->
        [0] { "" }
       *[other] { "\u00A0" }: { LIST($among) }
    }.
narration-stands = { $what } : en { $space }, à { $hour } h.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] , portes vers l’extérieur à { LIST($outward) } h
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] , portes vers l’intérieur à { LIST($inward) } h
    }.
narration-band = { $letter } : { LIST($corridors, separator: " ") }

## keys

keys-title = Clavier
keys-turn-key = 1 2 3
keys-turn-effect = Tourner l’anneau extérieur, du milieu ou intérieur ; avec Maj, dans l’autre sens
keys-select-key = ← →
keys-select-effect = Choisir une case
keys-confirm-key = Entrée
keys-confirm-effect = Valider le coup
keys-reset-key = Échap
keys-reset-effect = Remettre les anneaux en place
keys-hint-key = H
keys-hint-effect = Indice
keys-play-key = Espace
keys-play-effect = Lecture ou pause
keys-step-key = ← →
keys-step-effect = Reculer ou avancer
keys-jump-key = Début, Fin
keys-jump-effect = Aller au début ou à la fin

## learn

learn-step = { $step }/{ $count } : { $title }
learn-next = Leçon suivante
learn-retry = Réessayer
learn-missed = Pas tout à fait. Si tu bloques, l’ampoule te donne des indices.
learn-lessons-walk-title = Prendre une carte
learn-lessons-walk-task = Tu es le triangle rouge, et tu peux aller sur toute case éclairée. Le centre montre la carte à trouver. Prends-la !
learn-lessons-walk-done = Elle est à toi ! Avec six trolls ou six trésors, tu gagnes la partie.
learn-lessons-ring-title = Tourner un anneau
learn-lessons-ring-task = Une porte orange donne sur un mur. Fais glisser l’anneau vert d’un cran dans le sens des aiguilles d’une montre, pour aligner deux portes.
learn-lessons-ring-done = À chaque tour, tu peux tourner l’anneau extérieur ou celui du milieu d’un ou deux crans.
learn-lessons-inner-title = L’anneau intérieur
learn-lessons-inner-task = Tourne l’anneau bleu d’un cran en sens antihoraire, puis le violet jusqu’à ce que le chemin s’ouvre.
learn-lessons-inner-done = L’anneau intérieur tourne à volonté, mais seulement si un autre bouge d’un cran. Une fois sur deux, pas de chemin : rapproche-toi.
learn-lessons-creature-title = Les créatures
learn-lessons-creature-task = Prends la licorne. Joue-la pour avoir un tour bonus, et prends aussi la carte suivante.
learn-lessons-creature-done = Une créature permet aussi de piocher au hasard chez un adversaire. Tu peux la garder pour plus tard.
learn-lessons-duel-title = Les duels
learn-lessons-duel-task = La carte est hors de portée. Choisis la case d’Ariadne, le rond jaune, vas-y et défie-la en duel.
learn-lessons-duel-done = Qui gagne prend la mise, en attaque comme en défense. Défie ceux qui ont plus à perdre que toi.
learn-lessons-hunt-title = La chasse
learn-lessons-hunt-task = La pioche est vide, et Ariadne a ton sixième troll. Va le gagner en duel ! Aujourd’hui, elle ne joue que les ciseaux.
learn-won =
    { $group ->
        [treasure] Six trésors
       *[troll] Six trolls
    } : tu as gagné ! Maintenant, tu sais tout.

## rules

rules-open = Règles
rules-title = Comment jouer
rules-wall = Mur
rules-door = Porte fermée
rules-passage = Passage
rules-sections-goal-title = Le but
rules-sections-goal-body = Réunis les six trolls ou les six trésors avant les autres. Une table peut en demander moins, trois par exemple. Le centre montre la carte à trouver. Arrête-toi sur son image pour la prendre.
rules-sections-turn-title = 1. Tourne, si tu veux
rules-sections-turn-body = Tourne l’anneau extérieur ou celui du milieu d’un ou deux crans. Si c’est d’un seul cran, tu peux aussi tourner l’anneau intérieur autant que tu veux. Les pions suivent leur anneau.
rules-sections-walk-title = 2. Avance, si tu veux
rules-sections-walk-body = Va aussi loin que tu veux dans la lumière dorée. Quand deux portes se font face, un passage s’ouvre. Les étoiles blanches marquent les couloirs qui mènent à la carte : relie-les à ta lumière. Les pions ne bloquent jamais.
rules-sections-waiting-title = Pas de chemin ? C’est normal
rules-sections-waiting-body = Une fois sur deux, la carte est impossible à atteindre. Rapproche-toi pour le tour suivant, ou place les anneaux de façon à barrer la route à la personne qui joue après toi. L’ampoule te montre un coup de ce genre.
rules-sections-duel-title = 3. Le duel
rules-sections-duel-body = Si tu arrives sur la case d’un adversaire, tu peux le défier. Annonce trolls ou trésors, puis la mise : une carte, ou autant que le dé en indique. Qui gagne prend la mise à l’autre.
rules-sections-creatures-title = Les créatures
rules-sections-creatures-body = Une créature ne compte pas pour la victoire. Joue-la après un de tes coups, pour avoir un tour bonus ou piocher une carte au hasard chez un adversaire.
rules-sections-end-title = La fin
rules-sections-end-body = Quand la pioche est vide, la partie continue avec les duels et les créatures. Après la dernière manche, la plus grande famille de cartes l’emporte ; en cas d’égalité, on compare l’autre.
rules-sections-clock-title = Le chrono
rules-sections-clock-body = Si la table a un chrono et que ton temps est écoulé, tu manques ton coup. Trois coups manqués de suite, ou six en tout, et tu es hors jeu. En duel, le hasard choisit pour toi. Si tu t’en vas, les autres peuvent mettre un robot à ta place, ou te retirer d’une partie classée.
rules-sections-stir-title = Règle maison : le tourbillon
rules-sections-stir-body = { stir-about } Les cinq repères autour du centre comptent ces tours. Les parties classées ont toujours le tourbillon. Ailleurs, l’hôte choisit.
rules-sections-ours-title = Les règles d’origine et les nôtres
rules-sections-ours-body = L’objectif de six cartes, les rotations, les déplacements, les duels et les créatures viennent de la règle du jeu. Les labyrinthes, les objectifs réduits, la limite de manches, le chrono et le tourbillon viennent de nous.

## errors

errors-bad_message = Le serveur n’a pas compris. Actualise la page.
errors-not_seated = Tu ne joues pas à cette table.
errors-stale = La partie avait déjà avancé.
errors-not_your_turn = Ce n’est pas ton tour.
errors-wrong_phase = Ce n’est plus possible.
errors-already_seated = Tu as déjà une place.
errors-illegal_rotation = Les anneaux ne peuvent pas tourner ainsi.
errors-unreachable = Aucun chemin n’y mène.
errors-no_duel = Tu ne peux pas lancer ce duel maintenant.
errors-empty_group = Ni toi ni l’autre n’avez de carte de cette famille.
errors-no_creature = Tu n’as pas de créature.
errors-nothing_to_draw = Cet adversaire n’a aucune carte.
errors-already_committed = Tu as déjà choisi.
errors-already_revealed = Ton choix est déjà arrivé.
errors-bad_reveal = Ton choix enregistré n’est pas celui qui a été scellé. Tu peux t’incliner.
errors-seat_held = Les places libres sont réservées.
errors-removed = L’hôte t’a retiré ta place à cette table.
errors-not_host = Il faut être l’hôte pour faire ça.
errors-no_such_seat = Cette place a changé entre-temps.
errors-too_few = Il faut être deux pour jouer.
errors-rated_table = Pas de robots dans une partie classée.
errors-not_away = Son absence est encore trop courte. Réessaie bientôt.
errors-unavailable = Le serveur ne répond pas. Réessaie.
errors-rate_limited = Ça fait trop d’un coup. Réessaie dans un instant.
errors-bad_name = Un nom compte 1 à 24 caractères, tous visibles.
errors-refused_name = Ce nom n’est pas permis ici. Choisis-en un autre.
errors-unknown_token = Le serveur ne te reconnaît plus. Actualise la page.
errors-unknown_room = Aucune table n’a ce code.
errors-unknown_code = Ce code est faux, déjà utilisé ou expiré.
errors-banned = L’équipe du site t’en a interdit l’accès.
errors-no_spectators = Seuls ses joueurs peuvent ouvrir cette partie.
errors-not_found = C’est introuvable.
errors-not_allowed = Ce n’est pas permis.
errors-not_over = La partie n’est pas encore terminée.
errors-too_large = C’est trop long.

## fairness

fairness-title = La partie était-elle honnête ?
fairness-marks-checked = Vérifié
fairness-marks-unseen = Vérifié en partie
fairness-marks-false = Non conforme
fairness-alarm = Le hasard de cette partie ne correspond pas à sa graine. Ce serveur n’est pas digne de confiance.
fairness-summaries-checked = Ton navigateur a recalculé lui-même tous les tirages de cette partie, et tout correspond.
fairness-summaries-unseen = Ton navigateur n’a rien trouvé d’anormal, mais il n’a pas pu tout vérifier. Il n’était pas là dès le début, a perdu ses notes ou a manqué un envoi du serveur. Actualiser la page peut aider.
fairness-summaries-false = Ce que tu as vu ne correspond pas à ce que le serveur avait promis. Garde la feuille de partie et une capture de cette page, et préviens les autres.
fairness-verdicts-checked = Vrai :
fairness-verdicts-unseen = Non vérifié :
fairness-verdicts-false = Faux :
fairness-claims-seed = La graine est celle que le serveur avait promise.
fairness-claims-entropy = Ton nombre aléatoire y a été mêlé, et aucun ne vient d’un robot.
fairness-claims-deal = Le labyrinthe, les anneaux et le choix de qui commence découlent de la graine.
fairness-claims-cards = Chaque carte retournée aussi.
fairness-claims-dice = Chaque lancer de dé aussi.
fairness-claims-stirs = Chaque tourbillon des anneaux aussi.
fairness-claims-draws = Chaque carte piochée chez un adversaire aussi, comme chaque choix de duel fait au hasard faute de temps.
fairness-claims-goal = Le but n’a pas changé, et la partie s’est arrêtée quand il a été atteint.
fairness-claims-duels = Chaque choix de duel que ton navigateur a vu sceller est bien celui qui a été dévoilé.
fairness-yourself = Vérifie toi-même
fairness-compare = Cette commande rejoue toute la partie selon les règles. Elle doit afficher ces nombres.
fairness-seedHash = Empreinte de la graine (hash), montrée au début
fairness-ownEntropy = Ton nombre aléatoire (entropy)
fairness-seed = Graine (seed)
fairness-proves-title = Ce que cela prouve
fairness-proves-how = Avant l’arrivée des joueurs, le serveur a choisi un nombre secret, la graine, et en a montré l’empreinte. Puis le navigateur de chaque joueur a ajouté son propre nombre aléatoire. Ensemble, ces nombres ont fixé chaque carte et chaque lancer.
fairness-proves-result = Le serveur n’a donc pas pu choisir la donne, ni changer après coup une carte ou un lancer.
fairness-limits-title = Ce que cela ne prouve pas
fairness-limits-host = La personne qui gère le serveur peut regarder la pioche. Si elle joue aussi, elle peut choisir entre plusieurs donnes en prenant place la dernière. Mais même elle ne peut pas voir ton choix de duel à l’avance.
fairness-limits-players = On ne peut pas savoir si quelqu’un a reçu de l’aide, ni si deux joueurs ont fait exprès de perdre des duels entre eux.
fairness-limits-page = Cette page vient du même serveur. Si tu t’en méfies, vérifie avec ton propre programme.

## replay

replay-title = Revoir
replay-controls = Commandes de la rediffusion
replay-play = Lecture
replay-pause = Pause
replay-back = Reculer
replay-forward = Avancer
replay-progress = La course à la victoire, coup par coup
replay-share = Partager
replay-link = Lien vers ce coup
replay-kept = Le serveur ne garde une partie qu’un certain temps. Une feuille de partie téléchargée pourra toujours être ouverte.
replay-private = Seuls ses joueurs peuvent ouvrir cette partie. Pour la montrer à d’autres, télécharge la feuille de partie.
replay-download = Télécharger la feuille de partie
replay-open = Ouvrir une feuille de partie
replay-openWhy = Le serveur vérifie la feuille de partie et en fait une rediffusion. Il n’en garde rien.
replay-namesUnchecked = Noms non vérifiés
replay-namesUncheckedWhy = Les noms d’une feuille de partie ne sont pas vérifiés : n’importe qui a pu les changer.
replay-file = Une feuille de partie téléchargée
replay-opening = Vérification de la feuille de partie…
replay-gone = Le serveur n’a pas cette partie, ou ne l’a plus. Si tu as la feuille de partie, ouvre-la ici.
replay-none = Impossible de revoir cette partie
replay-toTable = Aller à la table
replay-refused = Impossible de lire ce fichier.
replay-tooLarge = Ce fichier est trop gros. Ici, une feuille de partie peut faire jusqu’à 4 Mo.
replay-standings = Manche { $round } : { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = Ce fichier n’est pas une feuille de partie.
recordFault-cut_off = La feuille de partie est incomplète. Télécharge-la de nouveau.
recordFault-encoding = La feuille de partie a été enregistrée dans un format illisible. Télécharge-la de nouveau.
recordFault-damaged = La feuille de partie est abîmée. Télécharge-la de nouveau.
recordFault-newer = Ce serveur est trop ancien pour cette feuille de partie.
recordFault-wrong_ending = Le résultat de la feuille de partie ne correspond pas à ses coups.
recordFault-never_started = Cette partie a été annulée avant de commencer : il n’y a rien à revoir.
recordFaultAt-changed =
    { $step ->
        [0] Le début de cette feuille de partie a été modifié.
       *[other] L’étape { $step } de cette feuille de partie a été modifiée.
    }
recordFaultAt-illegal = L’étape { $step } de cette feuille de partie enfreint les règles.
recordFaultAt-unfinished = Il manque l’étape { $step } : la feuille s’arrête avant la fin de la partie.

## review

review-title = Analyse
review-player = Joueur
review-tally =
    { $ways ->
        [0] { $name } n’a eu aucun chemin vers une carte
       *[other]
            { $name } a trouvé { $found } { $found ->
                [one] chemin
               *[other] chemins
            } sur { $ways }
    }
review-about = Un chemin, c’est un tour où la carte était accessible. Y renoncer est parfois le bon choix. Les tours joués par un robot ou montrés par un indice ne comptent pas.
review-allHelped = Un robot ou un indice a aidé à chaque fois
review-help-bot = Joué par un robot
review-help-hint = Montré par un indice
review-round = Manche { $round }
review-extraTurn = Manche { $round }, tour bonus
review-taken = Chemin trouvé
review-missed = Il y avait un chemin
review-noWay = Hors de portée
review-watch = Voir
review-retry = Réessayer
review-retryAll =
    { $count ->
        [1] Chercher le chemin manqué
       *[other] Chercher les { $count } chemins manqués
    }
review-heading = Manche { $round } : { $name }
review-task = Il y avait un chemin. Le trouveras-tu ?
review-showAnswer = Solution
review-answer =
    { COUNT($turns) ->
        [0] Solution : il suffit d’avancer
       *[other] Solution : { LIST($turns, separator: ", ") }
    }
review-foundIt = Tu l’as trouvé !
review-thatIsIt = C’était bien ce chemin.
review-notYet = Ce coup ne mène pas à la carte.
review-next = Suite
review-back = Retour
review-ownTally =
    { $ways ->
        [0] Tu n’as eu aucun chemin vers une carte
       *[other]
            Tu as trouvé { $found } { $found ->
                [one] chemin
               *[other] chemins
            } sur { $ways }
    }
review-actionLabel = { $action } : { $round }

## link previews

preview-front-title = { title }
preview-front-about = Tourne les anneaux, trouve le chemin, gagne le duel. Sans inscription.
preview-table-title = Viens à ma table : { title }
preview-table-about = Prends place depuis ton navigateur. Sans inscription.
preview-tournament-title = Participe à notre tournoi : { title }
preview-tournament-about = Joue dans ton navigateur. Sans créer de compte.
preview-learn-title = Apprends à jouer : { title }
preview-learn-about = Six petites leçons sur le vrai plateau.
preview-puzzle-title = Trouveras-tu le chemin ? { title }
preview-puzzle-about = Une énigme à résoudre en une minute.
preview-replay-title = Revois la partie : { title }
preview-replay-about = Une partie terminée, coup par coup.
preview-player-title = Un profil : { title }
preview-player-about = Sa cote et ses parties.
preview-leaders-title = Classement : { title }
preview-leaders-about = Les meilleurs joueurs de ce serveur.
preview-watch-title = Regarde une partie : { title }
preview-watch-about = Suis la meilleure partie en cours.

## stakes

stakes-troll =
    { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
stakes-treasure =
    { $count ->
        [one] { $count } trésor
       *[other] { $count } trésors
    }

## brief

brief-moved = { $name } avance
brief-turned = { $name } tourne les anneaux
brief-passed = { $name } passe
brief-took = { $name } prend
brief-duel = { $name } défie { $other }
brief-beat = { $name } bat { $other }
brief-extraTurn = { $name } rejoue
brief-drew = { $name } pioche chez { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Ton rival
puzzle-reach =
    { $turns ->
        [one] Atteins { INFLECT($card, form: "definite") } en un tour.
       *[other] Atteins { INFLECT($card, form: "definite") } en { $turns } tours.
    }
puzzle-block = Empêche ton rival d’atteindre { INFLECT($card, form: "definite") }.
puzzle-turn = Tour { $turn } sur { $turns }
puzzle-adviceOne = Tourne les anneaux pour relier ta lumière aux étoiles.
puzzle-adviceEarly = Tour { $turn } sur { $turns } : tourne les anneaux, puis choisis où attendre.
puzzle-adviceLast = Dernier tour : ouvre le chemin vers la carte.
puzzle-adviceBlock = Barre la route à Jaune, même s’il tourne les anneaux après toi.
puzzle-hintWalk = Cette fois, avance sans rien tourner. Redemande pour voir où.
puzzle-hintLost = D’ici, tu n’arriveras pas à temps. Annule ton dernier coup.
puzzle-answerAndStop = { $answer }. Puis suis les points.
puzzle-hinted = Résolue, avec un indice.
puzzle-blocked = Bloqué ! Ton rival n’a aucun chemin.
puzzle-rivalThrough = Ton rival passe encore : { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Ton rival n’a qu’à marcher jusqu’à la carte.
puzzle-shown = C’était la solution. À toi d’essayer !
puzzle-skipped = Énigme passée.
puzzle-heading = Énigme, niveau { $level }
puzzle-loading = L’énigme arrive…
puzzle-unknown = Cette énigme n’existe pas. Vérifie que le lien est complet.
puzzle-more = Autres énigmes
puzzle-share = Partager
puzzle-shareText = Texte à partager
puzzle-challenge = Sauras-tu résoudre cette énigme ?
puzzle-unsent = C’est enregistré ici, et ce sera envoyé au retour du serveur.
puzzles-title = Énigmes
daily-title = Énigme du jour
daily-of = Énigme du { $date }
daily-turns =
    { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }
daily-streak =
    { $days ->
        [one] Série de { $days } jour
       *[other] { $days } jours de suite
    }
daily-result =
    { $tries ->
        [one] Résolue du premier coup
       *[other] Résolue en { $tries } essais
    }
daily-withHelp = { $result }, avec de l’aide
daily-solved = Résolue
daily-tried = Pas encore résolue
daily-about = Une nouvelle chaque jour, de plus en plus dure du lundi au dimanche.
daily-tomorrow = La prochaine arrive à minuit.
daily-play = Résoudre l’énigme du jour
daily-notYet = Ce jour n’a pas encore commencé chez toi.
daily-failed = L’énigme du jour manque. Réessayer
calendar-title = Jours précédents
calendar-earlier = Mois précédent
calendar-later = Mois suivant
training-title = Entraînement
training-about = Des énigmes qui suivent tes progrès, et les chemins que tu as manqués dans tes parties.
training-start = M’entraîner
training-heading = Entraînement, niveau { $level }
training-missed = Tu as manqué ce chemin dans une vraie partie.
training-levelUp = Tu passes au niveau { $level } !
run-title = Sprint de 3 minutes
run-about = Résous un maximum d’énigmes, de plus en plus dures. Un seul essai pour chacune, et pas d’indices.
run-start = Lancer un sprint
run-resume = Reprendre le sprint
run-again = Autre sprint
run-skip = Passer
run-score = Résolues : { $score }
run-over = Temps écoulé !
run-best = Ton record : { $score }
run-newBest = C’est ton nouveau record !
run-unsent = Pas de connexion. Une réponse ne compte que si elle arrive à temps.
run-shareText =
    { $title } : { $score } { $score ->
        [one] énigme résolue
       *[other] énigmes résolues
    } en trois minutes. Feras-tu mieux ?
progress-streak = Série
progress-bestStreak = Meilleure série
progress-level = Niveau
progress-bestRun = Meilleur sprint
progress-solved =
    Énigmes résolues : { $count }{ $hinted ->
        [0] { "" }
       *[other] , dont { $hinted } avec de l’aide
    }
progress-bots = Contre les robots
progress-record =
    { $won } { $won ->
        [one] victoire
       *[other] victoires
    }, { $drawn } { $drawn ->
        [one] nul
       *[other] nuls
    }, { $lost } { $lost ->
        [one] défaite
       *[other] défaites
    }
progress-mastered = Maîtrisé
progress-nudge = Affronte le { $bot } !
progress-ways = Chemins trouvés
progress-waysChart = La part de chemins trouvés par partie est passée de { $from } % à { $to } %.

## presets

presets-family = Famille
presets-classic = Classique
presets-days = En différé
presets-timed = Chrono

## tournament

tournament-title = Tournoi
tournament-note = En classe ou en club
tournament-name = Nom du tournoi
tournament-seats = Joueurs par table
tournament-rounds = Rondes
tournament-roundTime = Temps par ronde
tournament-noLimit = Sans limite
tournament-automatic = Enchaîner les rondes automatiquement
tournament-programs = Accepter les programmes
tournament-create = Créer un tournoi
tournament-tooMany = Tu participes à trop de tournois. Il faut d’abord en finir ou en quitter un.
tournament-unknown = Aucun tournoi n’a ce code.
tournament-code = Code du tournoi
tournament-minutes =
    { $minutes ->
        [one] { $minutes } minute par ronde
       *[other] { $minutes } minutes par ronde
    }
tournament-clock =
    { $seconds ->
        [one] { $seconds } seconde par coup
       *[other] { $seconds } secondes par coup
    }
tournament-past = Tes tournois précédents
tournament-nextIn = Prochaine ronde dans
tournament-timeUp = Temps écoulé
tournament-lastTurns = Temps écoulé ! Ce sont les derniers tours.
tournament-outOfTime = Le temps est écoulé : les cartes décident.
tournament-enter = Participer
tournament-full = Ce tournoi est complet, ou tu participes déjà à trop de tournois.
tournament-leave = Quitter le tournoi
tournament-leaveWhy = Tu n’auras plus de table. Tu gardes tes points et tu peux revenir.
tournament-ownPlace =
    Tu es à la { $place ->
        [1] 1re
       *[other] { $place }e
    } place, avec { $points } { $points ->
        [one] point
       *[other] points
    }.
tournament-toTable = Aller à ta table
tournament-called = La table { $table } t’attend.
tournament-next = Lancer la ronde { $round }
tournament-tooFew = Il faut deux joueurs
tournament-projector = Afficher sur grand écran
tournament-controls = Robots et options
tournament-fill = Compléter les tables
tournament-noMoreBots = Il n’y a plus de place pour des robots.
tournament-finish = Terminer maintenant
tournament-finishWhy = Toutes les parties s’arrêtent et comptent telles quelles. Il n’y aura pas d’autre ronde.
tournament-here =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
tournament-standings = Classement
tournament-scoring = À chaque table, la première place vaut 6 points et la dernière 0. En cas d’égalité, on compare les points des adversaires, indiqués entre parenthèses.
tournament-find = Chercher un nom
tournament-showAll = Tout afficher ({ $count })
tournament-csv = Télécharger le classement (CSV)
tournament-edit = Renommer ou retirer { $name }
tournament-entrantName = Nom dans ce tournoi
tournament-rename = Renommer
tournament-remove = Retirer
tournament-removeWhy = Cette personne quitte le tournoi et ne pourra pas revenir.
tournament-tables = Tables
tournament-table = Table { $table }
tournament-round = Ronde
tournament-seating = Ronde { $round }, table { $table }
tournament-absent = pas là
tournament-end = Arrêter la partie
tournament-endWhy = La partie de la table { $table } s’arrête et compte telle quelle.
tournament-goTo = Va sur { $address } et tape
tournament-starts = La partie commence quand tout le monde est là, ou à la fin du chrono.
tournament-back = Voir le classement
tournament-ended = L’organisation a arrêté la partie, qui compte telle quelle.
tournament-alone = Personne d’autre n’est venu : tu marques 6 points.
tournament-tooFewCame = Trop peu de joueurs sont arrivés à temps. Les absents marquent 0 point.
tournamentPhase-waiting =
    { $count ->
        [one] Une ronde à jouer
       *[other] { $count } rondes à jouer
    }
tournamentPhase-playing = Ronde { $round } sur { $count }
tournamentPhase-between = Ronde { $round } sur { $count } terminée
tournamentPhase-over = Résultat final
tournamentEntry-in = Tu participes ! Dès que la ronde commence, on t’emmène à ta table.
tournamentEntry-late = Tu participes ! Tu joueras dès la prochaine ronde.
tournamentEntry-bye = Tu te reposes pendant cette ronde, et tu marques 6 points.
tournamentEntry-done = Tu as fini ta dernière partie. Les autres jouent encore.
tournamentEntry-out = Tu ne participes plus à ce tournoi.
tournamentEntry-removed = L’organisation t’a retiré ta place dans ce tournoi.
tournamentEntry-closed = La dernière ronde a commencé, mais tu peux encore regarder.
tournamentOut-bye = au repos
tournamentOut-left = abandon
tournamentOut-removed = exclusion

## days

days-left = encore { $time }
days-recap = Depuis ta dernière visite
days-skip = Passer
days-next = Partie suivante ({ $count })
days-mayLeave = Tu peux fermer cette page. La partie commencera toute seule quand toutes les places seront prises.
days-tooMany = Tu as déjà le maximum de parties en différé. Termines-en une d’abord.
days-missedFirstMove = Un premier coup n’a pas été joué à temps.
days-notify = Me prévenir à mon tour
days-cannotNotify = Pas de notifications ici
days-withoutPush = Je peux m’en passer
days-finishHere = Reviens sur cet appareil pour dévoiler ton choix.
days-choiceOn =
    Termine le duel sur { $device ->
        [phone] ton téléphone
        [tablet] ta tablette
       *[computer] ton ordinateur
    } : encore { $time }
days-choiceElsewhere =
    Ton choix est scellé sur { $device ->
        [phone] le téléphone
        [tablet] la tablette
       *[computer] l’ordinateur
    } où tu l’as fait. Ouvres-y la partie. Il te reste { $time }.
days-choiceElsewhereLater =
    Ton choix est scellé sur { $device ->
        [phone] le téléphone
        [tablet] la tablette
       *[computer] l’ordinateur
    } où tu l’as fait. Ouvres-y la partie quand l’autre aura choisi. Tu auras alors { $time }.

## challenge

challenge-title = Défi
challenge-people = Tes anciens adversaires
challenge-here = en ligne
challenge-everyone = Tout afficher ({ $count })
challenge-whom = Défier { $name }
challenge-live = En direct
challenge-days = En différé
challenge-sent = Défi envoyé
challenge-withdraw = Retirer mon défi
challengeRefused-not_allowed = Impossible de lancer ce défi pour l’instant. Le précédent attend peut-être une réponse, ou tu as trop de parties en différé.
challengeRefused-rate_limited = Assez de défis pour aujourd’hui ! Réessaie demain.
challengeRefused-not_found = Ce profil n’existe plus.
challengeEnded-declined = La réponse au défi est « Non merci ».
challengeEnded-no_show = Le défi n’a pas reçu de réponse à temps.
challengeEnded-withdrawn = Le défi a été retiré.

## push

pushObstacles-insecure = Les notifications ont besoin d’une adresse qui commence par https. Demandes-en une à l’équipe du site. En attendant, l’accueil indique à qui c’est le tour.
pushObstacles-iosTab = Sur iPhone et iPad, seule l’appli peut te prévenir. Sur ta page, crée un lien pour un autre appareil et copie-le. Touche « Partager », puis « Sur l’écran d’accueil ». Ouvre ensuite l’appli et colle le lien sur ta page.
pushObstacles-unsupported = Ce navigateur ne peut pas afficher de notifications. Essaies-en un autre, ou quitte la navigation privée.
pushObstacles-denied = Les notifications sont bloquées pour ce site. Autorise-les dans les réglages de ton navigateur ou de ton appareil, puis reviens.
pushObstacles-failed = Impossible d’activer les notifications. Vérifie ta connexion et réessaie depuis le menu. Certains navigateurs les désactivent dans leurs réglages.

## offline

offline-title = Pas de connexion
offline-wait = Le labyrinthe est inaccessible pour le moment. Il reviendra tout seul dès que possible.

## loading

loading-slow = La page n’est pas encore chargée. Vérifie ta connexion, ou actualise.
loading-failed = Une partie de la page n’a pas pu être chargée. La connexion est peut-être faible, ou le site très demandé. Elle va réessayer toute seule.
loading-tooOld = Ce navigateur est trop ancien pour le jeu. Mets-le à jour, ou prends un autre appareil.
loading-browsers = Il faut au moins Safari ou iOS { $safari }, Chrome ou Edge { $chrome }, ou Firefox { $firefox }.
