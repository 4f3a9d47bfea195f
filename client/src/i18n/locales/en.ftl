### English, the source of all other languages. docs/client.md explains INFLECT, LIST and COUNT.

## general

title = The Secret Labyrinth
close = Close
cancel = Cancel
menu = Menu
# The heading of a dialog that asks before an action, such as "Resign".
confirm = { $action }?
# The locale whose rules join lists. British English puts no comma before "and".
listLocale = en-GB

## cards

# Each card and ring has the forms that other messages in this file ask for with INFLECT or LIST.
cards-troll-1 =
    { $form ->
        [definite] the cave troll
       *[plain] cave troll
    }
cards-troll-2 =
    { $form ->
        [definite] the goblin
       *[plain] goblin
    }
cards-troll-3 =
    { $form ->
        [definite] the ogre
       *[plain] ogre
    }
cards-troll-4 =
    { $form ->
        [definite] the orc
       *[plain] orc
    }
cards-troll-5 =
    { $form ->
        [definite] the cyclops
       *[plain] cyclops
    }
cards-troll-6 =
    { $form ->
        [definite] the minotaur
       *[plain] minotaur
    }
cards-treasure-1 =
    { $form ->
        [definite] the chalice
       *[plain] chalice
    }
cards-treasure-2 =
    { $form ->
        [definite] the crown
       *[plain] crown
    }
cards-treasure-3 =
    { $form ->
        [definite] the diamond
       *[plain] diamond
    }
cards-treasure-4 =
    { $form ->
        [definite] the chest
       *[plain] chest
    }
cards-treasure-5 =
    { $form ->
        [definite] the signet
       *[plain] signet
    }
cards-treasure-6 =
    { $form ->
        [definite] the coins
       *[plain] coins
    }
cards-creature-1 =
    { $form ->
        [definite] the unicorn
       *[plain] unicorn
    }
cards-creature-2 =
    { $form ->
        [definite] the dragon
       *[plain] dragon
    }
cards-creature-3 =
    { $form ->
        [definite] the griffin
       *[plain] griffin
    }
cards-creature-4 =
    { $form ->
        [definite] the fairy
       *[plain] fairy
    }

## rings

rings-outer =
    { $form ->
        [definite] the outer ring
       *[plain] Outer ring
    }
rings-middle =
    { $form ->
        [definite] the middle ring
       *[plain] Middle ring
    }
rings-inner =
    { $form ->
        [definite] the inner ring
       *[plain] Inner ring
    }

## ringsShort

ringsShort-outer = Outer
ringsShort-middle = Middle
ringsShort-inner = Inner

## kinds

kinds-troll = Trolls
kinds-treasure = Treasures
kinds-creature = Creatures

## choices

choices-rock = Rock
choices-paper = Paper
choices-scissors = Scissors

## colours

colours-red = Red
colours-blue = Blue
colours-yellow = Yellow
colours-green = Green

## bots

bots-easy = easy bot
bots-medium = medium bot
bots-hard = hard bot
bots-master = master bot

## phrases

phrases-hello = Hello!
phrases-good_luck = Good luck!
phrases-nice_move = Nice move!
phrases-oops = Oops!
phrases-so_close = So close!
phrases-one_moment = One moment, please
phrases-thanks = Thanks!
phrases-good_game = Good game!

## names

# This tells apart two players of one name.
names-withColour = { $name } ({ $colour })

## name

name-label = Your name
name-saved = Saved
name-more = Other names

## settings

settings-theme = Theme
settings-auto = Automatic
settings-light = Light
settings-dark = Dark
settings-language = Language
settings-switchTo = Switch to { $language }
# This is shown in every language but English.
settings-translated = A computer made this translation, so it may have mistakes.
settings-sound = Sounds
settings-chat = Show what others say
settings-notify = Notify me when it is my turn

## home

home-pitch = Turn the rings, find the way, and be first to hold six trolls or six treasures.
home-learn = New here? Learn it in three minutes
home-playBot = Play against a bot
home-friends = Play with friends
home-yours = Your games
home-resume = Go on
home-answer = Answer
home-openTables = Open tables
home-join = Join
home-live = Games to watch
home-watch = Watch
home-noGames = No game is on show just now.
home-featured = Follow the featured game
home-free =
    { $count ->
        [one] { $count } free seat
       *[other] { $count } free seats
    }
home-presence = { $people } people here{ $games ->
        [0] { "" }
        [one] { " " }· { $games } game under way
       *[other] { " " }· { $games } games under way
    }
home-haveCode = Code or link
home-open = Open
home-badCode = A code has six or seven letters and digits.
home-credit = An unofficial version of Max J. Kobbert's board game (Ravensburger, 1998). Pictures by Lorc, Delapouite and others at game-icons.net, CC BY 3.0.
home-playNow = Play now
home-friendsNote = Here or far away
home-searchNote = Rated, 2–4 players
home-code = I have a code
home-codeNote = Table or tournament
home-puzzlesNote = Train or race
home-yourTurn = Your turn
home-allLeaders = The whole leaderboard
home-moreGames =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }{ $waiting ->
        [0] { "" }
       *[other] , your turn in { $waiting }
    }

## form

form-seats = Most players
form-level = Strength of bots
form-levels-easy = Easy bot
form-levels-medium = Medium bot
form-levels-hard = Hard bot
form-levels-master = Master bot
form-clock = Time for a move
form-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
form-players = Players (it starts when all have joined)
form-rounds = Round limit
form-stir = The stir (a house rule)
form-listed = List it on the front page
form-rated = Rated
form-spectators = Let spectators in
form-lighting = Light up what is in reach
form-more = More settings
form-create = Make a table
form-preset = Kind of game
form-goal = Trolls or treasures that win
form-next = At the table you can invite people by a link, add players on this device, and add bots.

## oneScreen

oneScreen-about = You pass this device round. The game says whose turn it is.
oneScreen-name = Their name
oneScreen-move = { $name }: head for { INFLECT($card, form: "definite") }
oneScreen-after = { $name }: what next?
oneScreen-choose =
    { $attempt ->
        [1] Duel! { $name }, choose in secret
       *[other] A tie. { $name }, choose again ({ $attempt }/10)
    }
oneScreen-lookAway = Everyone but { $name }: look away!
oneScreen-ready = Nobody is looking
oneScreen-resignWhy = { $name } leaves the game, and their cards go back.
oneScreen-review = See who found which ways
oneScreen-moveNoCard = { $name }: find a duel
oneScreen-add = Add a player on this device
oneScreen-seat = Add this player

## options

options-clock =
    { $seconds ->
        [0] No clock
       *[other] { $seconds } seconds
    }
options-rounds = { $count } rounds
options-overtime = Overtime after round { $round }
options-stir = With the stir
options-rated = Rated
options-noSpectators = No spectators
options-noLighting = No lighting
options-clockMinutes = { $minutes } minutes
options-clockDays =
    { $days ->
        [one] { $days } day a move
       *[other] { $days } days a move
    }
options-clockHours =
    { $hours ->
        [one] { $hours } hour a move
       *[other] { $hours } hours a move
    }
options-goal = First to { $goal }

## search

search-title = Quick match
search-about = A rated game against people: 60 seconds a move, with the stir.
search-seats = { $count } players
search-waiting = { $count } waiting
search-missing =
    { $count ->
        [one] Waiting for { $count } more person to search.
       *[other] Waiting for { $count } more people to search.
    }
search-widening = Enough people are searching. Looking for the closest ratings, for 25 seconds at most.
search-penalty = You left several matches before they began, so your search starts a little later.
search-botMeanwhile = Play a bot meanwhile
search-stop = Stop searching
search-note = Searching
search-found = A match is ready
search-ask = Go there now? You can come back from the front page.
search-askSeat = Go there now? When the match begins, you give up your seat at the table where you are waiting.
search-askClock = Go there now? The clock in your other game keeps running.
search-stay = Stay here
search-go = Go to the match
search-noShow = You have your old place in the queue.

## notices

notices-started = Your game has begun.
notices-running = Your game is under way.
notices-go = Go to it
notices-rematch = { $name } wants a rematch.
notices-challenge = { $name } challenges you.
notices-revealed = Your duel choice has been shown.
notices-see = See what happened
notices-accept = Play
notices-removed = { $name } has removed you from the table.
notices-other_game = Your game began, so your seat at another table was freed.
notices-all = Notices ({ $count })
notices-dismissAll = Dismiss all
notices-awaited = { $name } is at the table, waiting for you.
notices-over = The game is over.
notices-stayedAway = { $name } was not there at the start.
notices-youStayedAway = You were not there at the start.
notices-absent = You were away, so you have to take your seat again.
notices-expired = You did not take your seat in time.
notices-missed = Your time ran out, and you missed a move.
notices-putOut = You were away, so { $name } put you out of the game.
notices-bot_played = You were away, so { $name } let a bot play for you.
notices-tournament_over = The tournament is over.
notices-tournament_cut_short = The tournament was finished early.
notices-place = Your place: { $place }.
notices-tournament_removed = { $name } has removed you from the tournament.
notices-tournament_renamed = { $name } has changed your name in the tournament.
notices-turn = Your turn!
notices-duel = A duel is waiting for you!
notices-hurry = Your time is nearly up!
notices-with = With { LIST($names) }

## watch

watch-looking = Looking for a game…
watch-over = The next game follows in a moment.
watch-deserted = The players have left. Moving on in a moment.

## leaderboard

leaderboard-title = Leaderboard
leaderboard-empty = Nobody is on it yet.
leaderboard-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
leaderboard-how = Points come only from rated games between players who have five rated games behind them, against at least three different people.

## profile

profile-title = Player
profile-rating = Rating
profile-provisional = Provisional for the first five.
profile-games =
    { $count ->
        [one] { $count } rated game.
       *[other] { $count } rated games.
    }
profile-summary =
    { $games ->
        [one] Rating { $rating } · { $games } game
       *[other] Rating { $rating } · { $games } games
    }
profile-chart = The rating went from { $from } to { $to }.
profile-past = Past games
profile-none = None yet.
profile-older = Older games
profile-downloadAll = Download all my games
profile-against = against { LIST($names) }
profile-labelledOpponent = { $name } ({ $label })

## account

account-title = Your page
account-transfer-title = Play on another device
account-transfer-about = Open a link there to be the same player on both. It works once, for ten minutes. Give it to nobody else.
account-transfer-make = Make a link
account-transfer-field = Link for your other device
account-transfer-used = Another device has signed in as you.
account-recovery-title = Recovery code
account-recovery-about = Without one, clearing this browser's data loses your rating and your seats. A new code replaces the old one.
account-recovery-make = Make a recovery code
account-recovery-field = Keep this somewhere safe
account-replaceCode = Replace my code
account-replaceCodeWhy = You already have a recovery code. If you make a new one, the one that you wrote down stops working.
account-arrival = This link makes this browser the player who sent it.
account-accept = Become that player
account-haveRecovery = Have a recovery code?
account-pasteLink = You can also paste the link from your other device here.
account-recover = Recover
account-signOut = Sign out on this device
account-signOutNow = Sign out now
account-delete = Delete me
account-deleteWhy = You resign your games. Your name, rating and history are removed for good.

leave-signOut = This browser will forget { $name }.
leave-replace = If this code or link is another player's, this browser will forget { $name }.
leave-noWayBack = You have no recovery code and no other device. Without a code, your name, rating and games are lost to you for good.
leave-otherDevices = You have no recovery code, so you can come back only through another device. Other devices signed in: { $count }.
leave-hasCode = You have a recovery code, and can come back with it. If you cannot find it, first make a new one on your page.
leave-streak = You will lose your puzzle streak: { $streak }.
leave-duel-lost = Your choice in a duel is sealed only on this device. If you go on, you will lose that duel.
leave-duel-needsLinkedDevice = Your choice in a duel is sealed here. You will lose that duel unless you finish it on a device that you joined to this one with a link.
leave-games = Games under way that you leave behind: { $count }.
leave-tournaments = Tournaments that you leave behind: { LIST($names) }.
leave-companions = The players added on this device are deleted, and resign their games: { LIST($names) }.
leave-refused = This browser is no longer signed in. You can come back on your page, with a recovery code or a link from another device.

safety-title = Block or report
safety-player = Who is it about?
safety-blockAbout = If you block someone, you get no chat or invitations from them, and never meet them in a quick match. They cannot sit at your tables or see when you are online. They are not told.
safety-block = Block
safety-unblock = Unblock
safety-blocked = Blocked players
safety-tooManyBlocks = You cannot block any more players. Unblock someone on your page first.
safety-reason = Tell the people who run this site
safety-reasons-name = The name is rude
safety-reasons-pestering = They are pestering me
safety-reasons-stalling = They hold up the game
safety-reasons-cheating = They are cheating
safety-report = Send report
safety-reported = Thank you. Your report has been sent, and the player is not told.
safety-tooManyReports = You have sent many reports today. Please try again tomorrow.

privacy-title = Privacy
privacy-never = This game asks for no real name, e-mail address or age. It has no adverts and no tracking, and it does not store your internet address.
privacy-guest = Your name, rating, puzzle progress and list of games are kept for { $days } days after your last visit, or { $unused } days if you only looked around. Anyone can see your name, your rating and your public games. People you have played can see when you are online.
privacy-seen = Games and tournaments show your current name, so a new name replaces the old one everywhere. Strangers see the date of your games, but not the time.
privacy-games =
    { $days ->
        [0] A game or tournament that ends today is kept for ever, with its names and moves.
        [one] A game or tournament that ends today is kept for one day, with its names and moves.
       *[other] A game or tournament that ends today is kept for { $days } days, with its names and moves.
    } Chat is kept only in games over days, for { $phrases } days after a player last looked.
privacy-blocked = Someone whom you block cannot see when you are online or sit at your tables, and is not told.
privacy-safety = A block lasts { $blocks } days. A report is kept for { $reports } days, and only the people who run this site see it.
privacy-notices = News of what happened while you were away waits for you for up to { $days } days.
privacy-device = Your browser keeps your settings, and a cookie that says which player you are. If you turn on notifications, their address is kept for { $days } days after your last visit.
privacy-browser = Your browser also keeps what your games need, such as duel choices and added players. Signing out removes all but the settings.
privacy-delete = You can delete yourself on your page at any time. Your games then stay without your name. Your player number is remembered for { $days } days, so that a backup does not bring you back.
privacy-backups = This site's backups can still hold your name for up to { $days ->
        [one] one day
       *[other] { $days } days
    }.
privacy-otherBackups = If the people who run this site make backups, those can still hold your name. They can tell you for how long.
privacy-contact = You can reach the people who run this site here:

## connection

connection-connecting = Opening the table…
connection-lost = Connection lost. Reconnecting…
connection-goneWhy = Check the link. Tables are cleared away some time after their game.
connection-home = Front page
connection-outdated = There is a new version.
connection-reload = Reload
connection-retry = Try again
connection-broken = This page cannot go on
connection-brokenWhy = The server may have been upgraded. Your games are safe: reload to return to them.
connection-wrongCodes = Too many wrong codes were tried from your network. Please wait a minute…
connection-tooManyTabs = The game is open in too many tabs. Please close some.

## waiting

waiting-title =
    { $free ->
        [one] Room for { $free } more player
       *[other] Room for { $free } more players
    }
waiting-invite = Send this link to your friends
waiting-localOnly = This link works only on this machine.
waiting-letOthersIn = For other devices on your network, start the server as { $code }.
waiting-nameAddress = In a container or behind a proxy, give it its address with { $code }.
waiting-code = Table code
waiting-qr = The link as a QR code
waiting-copy = Copy
waiting-copied = Copied
waiting-free = Free seat
waiting-reserved = Held for { $name }
waiting-yours = Held for you
waiting-host = host
waiting-decline = No, thanks
waiting-declined = { $name } does not want to play again.
waiting-expired = { $name } did not come.
waiting-secondClock = You are already in a game with a clock. Both clocks would run at the same time.
waiting-full = All seats are spoken for. You can stay and watch.
waiting-sit = Take a seat
waiting-leave = Give up my seat
waiting-addBot = Add a bot
waiting-remove = Remove { $name }
waiting-start = Start with { $count }

## table

table-round = Round { $round }/{ $limit }
table-deck = { $count } in the deck
table-noDeck = Deck empty
table-watching = { $count } watching
table-spectating = You are watching
table-overtime = Overtime: walls stop nobody.
table-overtimeShort = Overtime
table-emptyDeck = The deck is empty. Win cards in duels.
table-paused = The clock waits for a player to return.
table-you = you
table-here = here
table-away = away
table-resigned = resigned
table-out = out
table-deleted = Deleted player
table-missed = { $count } missed
table-players = Players
table-controls = Controls
table-log = What happened
table-chat = Say something
table-board = The board. Wanted: { INFLECT($card, form: "definite") }, on { $space }.
table-resign = Resign
table-resignWhy = Your piece leaves the board and your cards go back. You can stay and watch.
table-handOver = Let a bot play for me
table-takenOver = A bot is playing for you
table-takeBack = Take my seat back
table-bot = bot
table-botPlays = bot plays
table-yourTurn = Your turn!
table-challenged = You are challenged!
table-duelCheckFailed = A duel's result does not match what was sealed before it. This server cannot be trusted.
table-boardNoCard = The board.
table-said = { $name }: { $phrase }

## stir

stir-about = After five turns in a row in which nobody gains or loses a card, the rings turn by lot.
stir-happened = The rings are stirred!
stir-count = Turns until the stir: { $count }.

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
        [1] Miss one more move and you are out of the game!
       *[other] Miss { $count } more moves and you are out of the game.
    }
clock-warning =
    { $count ->
        [1] One more missed move puts { $name } out.
       *[other] { $count } more missed moves put { $name } out.
    }

## forfeit

forfeit-missed_moves = { LIST($names) } missed too many moves and { COUNT($names) ->
        [1] is
       *[other] are
    } out.
forfeit-absent = { LIST($names) } { COUNT($names) ->
        [1] was away for too long and is
       *[other] were away for too long and are
    } out.
forfeitOwn-missed_moves = You missed too many moves and are out.
forfeitOwn-absent = You were away for too long and are out.

## absence

absence-hand_over-action = Let a bot play
absence-hand_over-label = Let a bot play for { $name }
absence-hand_over-why = { $name } is away. A bot plays for them until they come back.
absence-remove-action = Remove
absence-remove-label = Remove { $name }
absence-remove-why = { $name } has been away for a whole move. They will be out of this game for good.
absence-cannotRemove = Nobody can be removed from this game. Three missed moves will put them out.
absence-stillThere = Are you still there?
absence-here = I am here

## move

move-own = Your turn: head for { INFLECT($card, form: "definite") }
move-other = { $name }'s turn
move-howTo = Turn the rings to open a way. Half the time there is none: then get closer.
move-unlit = Find the way yourself, then choose a space.
move-inReach = The way is open.
move-privately = You can try the rings meanwhile. Only you see it.
move-innerAlone = The inner ring cannot turn alone. Add one step of the outer or middle ring.
move-innerWithTwo = The inner ring goes only with one step of another ring, not two.
move-innerIdle = The inner ring cannot help here.
move-anticlockwise = { INFLECT($ring) } anticlockwise
move-clockwise = { INFLECT($ring) } clockwise
move-reset = Reset the rings
move-hint = Hint
move-undo = Undo the last move
move-replay = Show the last turn again
move-destination = Go to
move-here = stay here
move-take = Take { INFLECT($card, form: "definite") }
move-meet = Move to { LIST($names) }
move-go = Move here
move-turnOnly = Turn the rings and stay
move-pass = Stay and pass
move-andEnd = …and end turn
move-ownNoCard = Your turn: find a duel
move-spaceWithNotes = { $space } ({ LIST($notes, separator: ", ") })

## hint

hint-none = No way this turn, and that is normal. Ask again for a good waiting move.
hint-nobody = No opponent can be reached this turn. Ask again for a good waiting move.
hint-exists = There is a way. Ask again to learn which ring.
hint-existsToDuel = There is a way to a duel. Ask again to learn which ring.
hint-rings =
    { COUNT($rings) ->
        [0] No ring needs turning.
       *[other] Turn { LIST($rings, form: "definite") }. Ask again to see how.
    }
hint-shown = This is the way.
hint-close = Wait here: the card is then only one turn away.
hint-closer = Wait here: it brings you closer to the card.
hint-closerToDuel = Wait here: it brings you closer to a duel.
hint-untried = Wait here: the closer moves have all been tried.
hint-beforeStir = Wait here. The rings stir after this turn.
hint-blocks = After this move, { $name } cannot reach the card.
hint-closeAndBlocks = From here the card is one turn away, and { $name } cannot reach it.

## after

after-title = Your turn: what next?
after-duel = Duel { $name }
after-stakes = Duel { $name } for…
after-back = Back
after-holdings = you { $own }, they { $theirs }
after-one = One card
after-die = Die, 1–4
after-creature = An extra turn or a draw costs 1 creature.
after-extraTurn = Extra turn
after-draw = Draw from { $name }
after-end = End turn
after-stakeLabel = { $kind }: { $stake }

## duel

duel-title = Duel: { $attacker } against { $defender }
duel-for =
    { $group ->
        [treasure] Duel for treasures
       *[troll] Duel for trolls
    }
duel-risks =
    { $count ->
        [0] { $name } has nothing to lose.
       *[other] { $name } can lose { INFLECT($stake) }.
    }
duel-choose = Duel! Choose in secret
duel-again = A tie. Choose again ({ $attempt }/10)
duel-choosing = Waiting for { LIST($names) } to choose.
duel-opening = Waiting for { LIST($names) } to show.
duel-thinking = choosing…
duel-sealed = sealed
duel-standIn = Time ran out. A random choice was made for you.
duel-atRandom = at random
duel-lostSecret = This browser does not hold your sealed choice: it was made on another device, or the storage was cleared. Open the game where you chose, or concede.
duel-concede = Concede
duel-concedeWhy = You lose this duel and its stake. The game goes on.
duel-tie = A tie
duel-wins = { $name } wins
duel-false = does not match
duel-nothing = nothing to lose
duel-own = You chose: { $choice }
duel-skip = Tap to skip
duel-conceded = conceded

## result

result-won = You win!
result-winners =
    { COUNT($names) ->
        [1] { LIST($names) } wins
       *[other] { LIST($names) } win
    }
result-nobody = No winner
result-goalReached =
    { $goal ->
        [6] A full set of six.
       *[other] The goal was { $goal } cards.
    }
result-reasons-round_limit = The last round has been played.
result-reasons-last_player = Everyone else has resigned.
result-reasons-abandoned = Nobody played for 14 days.
result-reasons-called_off = The game was called off.
result-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[4] 4th
    }
result-rematch = Rematch
result-joinRematch = Join the rematch
result-searchAgain = New match
result-showBoard = Tap to see the board

## callOff

# $who is "someone" if a seat had no player yet, and $names is then not to be used.
callOffBy-no_show =
    { $who ->
        [you] You did not come in time.
        [named] { LIST($names) } did not come.
       *[someone] Someone did not come.
    }
callOffBy-declined =
    { $who ->
        [you] You chose not to play.
        [named] { LIST($names) } chose not to play.
       *[someone] Someone chose not to play.
    }
callOffBy-resigned =
    { $who ->
        [you] You resigned before everyone had moved.
        [named] { LIST($names) } resigned before everyone had moved.
       *[someone] Someone resigned before everyone had moved.
    }
callOffBy-absent =
    { $who ->
        [you] You left before everyone had moved.
        [named] { LIST($names) } left before everyone had moved.
       *[someone] Someone left before everyone had moved.
    }
callOffBy-other_game =
    { $who ->
        [you] You began another game.
        [named] { LIST($names) } began another game.
       *[someone] Someone began another game.
    }
callOff-withdrawn = Too few of its players stayed.
callOff-idle = Nothing happened here for 14 days.
callOff-operator = The people who run this server ended it.

## log

log-started = { $name } begins.
log-moved =
    { COUNT($turns) ->
        [0] { $name } moved to { $space }.
       *[other] { $name } turned { LIST($turns) }, and moved to { $space }.
    }
log-took = { $name } took { INFLECT($card, form: "definite") }.
log-turnedUp = Wanted next: { INFLECT($card, form: "definite") }.
log-duel = { $attacker } challenged { $defender } for { $group ->
        [treasure] treasures
       *[troll] trolls
    }.{ $face ->
        [0] { "" }
       *[other] { " " }The die shows { $face }.
    }
log-conceded = { $name } conceded.
log-duelWon =
    { COUNT($cards) ->
        [0] { $name } won the duel, but there was nothing to take.
       *[other] { $name } won the duel and got { LIST($cards, form: "definite") }.
    }
log-duelDrawn = The duel ended with no winner.
log-extraTurn = { $name } played { INFLECT($creature, form: "definite") } for an extra turn.
log-drew = { $name } played { INFLECT($creature, form: "definite") } and drew { INFLECT($card, form: "definite") } from { $opponent }.
log-missed = { $name } ran out of time.
log-missedChoice = { $name } ran out of time, so a random choice was made for them.
log-resigned = { $name } resigned.
log-handedOver = A bot now plays for { $name }.
log-takenBack = { $name } is back.
log-over = The game is over.
# One item of $turns in log-moved, log-stayed and narration-rotation.
log-clockwise = { INFLECT($ring, form: "definite") } { $steps } clockwise
log-anticlockwise = { INFLECT($ring, form: "definite") } { $steps } anticlockwise
log-stayed =
    { COUNT($turns) ->
        [0] { $name } passed.
       *[other] { $name } turned { LIST($turns) }.
    }
log-reveal = { $name }: { $choice }
log-standIn = { $name }: { $choice } (at random)
log-throw = { LIST($reveals, separator: ", ") }.

## narration

narration-title = The board as text
narration-rotation =
    { COUNT($turns) ->
        [0] No ring is turned.
       *[other] Trying { LIST($turns) }.
    }
narration-reach =
    { $count ->
        [one] { $count } space
       *[other] { $count } spaces
    } in reach{ COUNT($among) ->
        [0] { "" }
       *[other] : { LIST($among) }
    }.
# $what is a player or a card, and $hour is a position on the clock face.
narration-stands = { $what }: on { $space }, at { $hour } o'clock.
narration-corridor =
    { LIST($spaces, separator: ", ") }{ COUNT($outward) ->
        [0] { "" }
       *[other] ; doorways outward at { LIST($outward) } o'clock
    }{ COUNT($inward) ->
        [0] { "" }
       *[other] ; doorways inward at { LIST($inward) } o'clock
    }.
narration-band = { $letter }: { LIST($corridors, separator: " ") }

## keys

keys-title = Keys
keys-turn-key = 1 2 3
keys-turn-effect = Turn the outer, middle or inner ring; with Shift, the other way
keys-select-key = ← →
keys-select-effect = Choose a space
keys-confirm-key = Enter
keys-confirm-effect = Confirm the move
keys-reset-key = Esc
keys-reset-effect = Reset the rings
keys-hint-key = H
keys-hint-effect = Hint
keys-play-key = Space
keys-play-effect = Play or pause
keys-step-key = ← →
keys-step-effect = Step back or forward
keys-jump-key = Home, End
keys-jump-effect = Go to the start or the end

## learn

learn-step = { $step }/{ $count }: { $title }
learn-next = Next lesson
learn-retry = Try again
learn-missed = Not quite. If you are stuck, the light bulb gives hints.
learn-lessons-walk-title = Take a card
learn-lessons-walk-task = You are the red triangle, and can walk to any lit space. The hub shows the wanted card. Take it.
learn-lessons-walk-done = It is yours. Six trolls or six treasures win the game.
learn-lessons-ring-title = Turn a ring
learn-lessons-ring-task = A shut orange door faces a wall. Drag the green outer ring one step clockwise, so that two doors meet.
learn-lessons-ring-done = Each turn you may move the outer or the middle ring by one or two.
learn-lessons-inner-title = The inner ring
learn-lessons-inner-task = Turn the blue ring one step anticlockwise. Then spin the purple one until the way opens.
learn-lessons-inner-done = The inner ring turns freely, but only with one step of another. In half of all turns there is no way: then get closer.
learn-lessons-creature-title = Creatures
learn-lessons-creature-task = Take the unicorn. Play it for an extra turn, and take the next card as well.
learn-lessons-creature-done = A creature can also draw a card blind from an opponent, and you may keep it for later.
learn-lessons-duel-title = Duels
learn-lessons-duel-task = The card is out of reach. Choose the space of Ariadne, the yellow circle, move there and duel her.
learn-lessons-duel-done = The winner takes the stake, attacker or not. Duel when they have more to lose than you.
learn-lessons-hunt-title = The hunt
learn-lessons-hunt-task = The deck is empty, and Ariadne has your sixth troll. Reach her and win it. Today she only plays scissors.
learn-won =
    { $group ->
        [treasure] Six treasures
       *[troll] Six trolls
    }: you win! That is the whole game.

## rules

rules-open = Rules
rules-title = How to play
rules-wall = Wall
rules-door = Door, shut
rules-passage = Passage
rules-sections-goal-title = The goal
rules-sections-goal-body = Be first to hold all six trolls or all six treasures. A table can set a smaller goal, such as three. The hub shows the card that is wanted now. End your move on its picture to take it.
rules-sections-turn-title = 1. Turn, if you wish
rules-sections-turn-body = Turn the outer or the middle ring by one or two. With a turn by one, you may also turn the inner ring as far as you like. Pieces ride their ring.
rules-sections-walk-title = 2. Walk, if you wish
rules-sections-walk-body = Go any distance through the golden light. Where two doors meet, a passage opens. White stars mark the corridors that lead to the card: join your light to them. Pieces never block.
rules-sections-waiting-title = No way? That is normal
rules-sections-waiting-body = In half of all turns, nobody could reach the card. Move closer for your next turn, or leave the rings so that the next player cannot reach it. The light bulb shows such a move.
rules-sections-duel-title = 3. Duel
rules-sections-duel-body = Move onto another player's space, and you may challenge them. You name trolls or treasures, and a stake of one card or a die roll. The winner takes it from the loser.
rules-sections-creatures-title = Creatures
rules-sections-creatures-body = A creature counts nothing toward victory. Play it after any of your moves, for an extra turn or to draw a card blind from an opponent.
rules-sections-end-title = The end
rules-sections-end-body = When the deck is empty, play goes on through duels and creatures. At the round limit the largest group wins, and the other group breaks ties.
rules-sections-clock-title = The clock
rules-sections-clock-body = If the table has a clock and your time runs out, you miss your move. Miss three in a row, or six in all, and you are out. In a duel, a random choice is made for you. If you leave, the others may let a bot play for you, or remove you from a rated game.
rules-sections-stir-title = House rule: the stir
rules-sections-stir-body = { stir-about } The five marks round the hub count those turns. Rated games always have the stir. Elsewhere the host chooses.
rules-sections-ours-title = The rulebook's rules, and ours
rules-sections-ours-body = The goal of six, turning, walking, duels and creatures come from the rulebook. The mazes, the smaller goals, the round limit, the clock and the stir are ours.

## errors

errors-bad_message = The server did not understand that. Please reload the page.
errors-not_seated = You are not playing at this table.
errors-stale = The game had already moved on.
errors-not_your_turn = It is not your turn.
errors-wrong_phase = That is no longer possible.
errors-already_seated = You already have a seat.
errors-illegal_rotation = The rings cannot be turned like that.
errors-unreachable = No way leads there.
errors-no_duel = You cannot call that duel now.
errors-empty_group = Neither of you holds such a card.
errors-no_creature = You hold no creature.
errors-nothing_to_draw = That player holds no card.
errors-already_committed = You have already chosen.
errors-already_revealed = Your choice is already in.
errors-bad_reveal = Your stored choice does not match its seal. You can concede the duel.
errors-seat_held = The free seats are held for others.
errors-removed = The host has removed you from this table.
errors-not_host = Only the host can do that.
errors-no_such_seat = That seat has changed meanwhile.
errors-too_few = A game needs two players.
errors-rated_table = A rated table has no bots.
errors-not_away = They have not been away for long enough yet. Try again soon.
errors-unavailable = The server cannot be reached. Please try again.
errors-rate_limited = That was too much at once. Please try again in a moment.
errors-bad_name = A name has 1 to 24 characters, none of them invisible.
errors-refused_name = That name is not allowed here. Please choose another.
errors-unknown_token = The server no longer knows you. Please reload the page.
errors-unknown_room = There is no table with this code.
errors-unknown_code = That code is wrong, used or out of date.
errors-banned = The host of this server has banned you.
errors-no_spectators = Only its players can open this game.
errors-not_found = That was not found.
errors-not_allowed = That is not allowed.
errors-not_over = The game is not over yet.
errors-too_large = That is too long.

## fairness

fairness-title = Was this game fair?
fairness-marks-checked = Checked
fairness-marks-unseen = Partly checked
fairness-marks-false = Check failed
fairness-alarm = This game's chance does not match its seed. This server cannot be trusted.
fairness-summaries-checked = Your browser worked out all of this game's chance by itself, and it all matches.
fairness-summaries-unseen = Your browser found nothing wrong, but could not check all of it. It was not there from the start, has lost its notes, or missed something that the server sent. Reloading may help.
fairness-summaries-false = What you were shown does not follow from what the server promised. Save the record and a picture of this page, and tell the other players.
fairness-verdicts-checked = True:
fairness-verdicts-unseen = Not checked:
fairness-verdicts-false = False:
fairness-claims-seed = The seed is the one that the server had promised.
fairness-claims-entropy = Your random number was mixed in, and none from a bot.
fairness-claims-deal = The maze, the rings and who began follow from the seed.
fairness-claims-cards = So does every card that was turned up.
fairness-claims-dice = So does every roll of the die.
fairness-claims-stirs = So does every stir of the rings.
fairness-claims-draws = So does every blind draw, and every duel choice made for someone out of time.
fairness-claims-goal = The goal stayed the same, and the game ended when it was reached.
fairness-claims-duels = Every duel choice that your browser saw sealed was the one shown.
fairness-yourself = Check it yourself
fairness-compare = This command replays the whole game by the rules. It should print these numbers.
fairness-seedHash = Seed hash, as first shown
fairness-ownEntropy = Your random number (entropy)
fairness-seed = Seed
fairness-proves-title = What this proves
fairness-proves-how = Before anyone sat down, the server picked a secret number, the seed, and showed its fingerprint, the seed hash. Then each player's browser added a random number of its own. Every card and roll was fixed by these numbers together.
fairness-proves-result = So the server could not choose your deal, and could not change a card or a roll afterwards.
fairness-limits-title = What it does not prove
fairness-limits-host = Whoever runs the server can look at the deck. If they also play, they can choose between deals by sitting down last. Even they cannot see your duel choice early.
fairness-limits-players = It cannot tell whether a player had help, or whether two players lost duels to each other on purpose.
fairness-limits-page = This page comes from the same server. If you do not trust that, check with a program of your own.

## replay

replay-title = Replay
replay-controls = Replay controls
replay-play = Play
replay-pause = Pause
replay-back = Step back
replay-forward = Step forward
replay-progress = The race to the goal, move by move
replay-share = Share
replay-link = Link to this move
replay-kept = The server keeps a game for a limited time. A downloaded record can be opened for ever.
replay-private = Only its players can open this game. To show it to others, download the record.
replay-download = Download the record
replay-open = Open a record
replay-openWhy = The server checks the record and turns it into a replay. It keeps nothing of it.
replay-namesUnchecked = Names not checked
replay-namesUncheckedWhy = The names in a record are not checked: anyone could have changed them.
replay-file = A downloaded record
replay-opening = Checking the record…
replay-gone = The server does not have that game, or no longer. If you have its record, open it here.
replay-none = This replay cannot be shown
replay-toTable = Go to the table
replay-refused = This file cannot be replayed.
replay-tooLarge = This file is too large. A record of up to 4 MB can be opened here.
replay-standings = Round { $round }: { LIST($standings, separator: ", ") }
replay-result = { $outcome }. { $reason }

## recordFault

recordFault-not_a_record = This file is not the record of a game.
recordFault-cut_off = The record is cut off. Download it again.
recordFault-encoding = The record was saved in a way that cannot be read. Download it again.
recordFault-damaged = The record is damaged. Download it again.
recordFault-newer = This server is too old for this record.
recordFault-wrong_ending = The record's result does not follow from its moves.
recordFault-never_started = This table was called off before the start, so there is nothing to replay.
# Step 0 is the set-up of the game.
recordFaultAt-changed =
    { $step ->
        [0] The start of this record has been changed.
       *[other] Step { $step } of this record has been changed.
    }
recordFaultAt-illegal = Step { $step } of this record breaks the rules.
recordFaultAt-unfinished = Step { $step } is missing: the record stops before the game is over.

## review

review-title = Review
review-player = Player
review-tally =
    { $ways ->
        [0] { $name } had no way to a card
        [one] { $name } found { $found } of { $ways } way
       *[other] { $name } found { $found } of { $ways } ways
    }
review-about = A way is a turn on which the card could be reached. Passing one up can be right. Turns that a bot played or a hint showed do not count.
review-allHelped = A bot or a hint helped with every way
review-help-bot = Played by a bot
review-help-hint = Shown by a hint
review-round = Round { $round }
review-extraTurn = Round { $round }, extra turn
review-taken = Found the way
review-missed = There was a way
review-noWay = Out of reach
review-watch = Watch
review-retry = Try again
review-retryAll =
    { $count ->
        [1] Try the missed way
       *[other] Try the { $count } missed ways
    }
review-heading = Round { $round }: { $name }
review-task = There was a way. Can you find it?
review-showAnswer = Show answer
review-answer =
    { COUNT($turns) ->
        [0] Answer: just walk
       *[other] Answer: { LIST($turns, separator: ", ") }
    }
review-foundIt = You found it!
review-thatIsIt = That was the way.
review-notYet = That move does not reach the card.
review-next = Next
review-back = Back
review-ownTally =
    { $ways ->
        [0] You had no way to a card
        [one] You found { $found } of { $ways } way
       *[other] You found { $found } of { $ways } ways
    }
review-actionLabel = { $action }: { $round }

## link previews

# A chat program shows these for a link. The server sends them, and the page does not show them.
preview-front-title = { title }
preview-front-about = Turn the rings, find the way, win the duel. No sign-up.
preview-table-title = Join my table: { title }
preview-table-about = Take a seat in your browser. No sign-up.
preview-tournament-title = Enter our tournament: { title }
preview-tournament-about = Play in your browser. No sign-up.
preview-learn-title = Learn to play: { title }
preview-learn-about = Six short lessons on the real board.
preview-puzzle-title = Can you find the way? { title }
preview-puzzle-about = A puzzle that takes a minute.
preview-replay-title = See how it went: { title }
preview-replay-about = A finished game, move by move.
preview-player-title = A player's page: { title }
preview-player-about = Their rating and their games.
preview-leaders-title = Leaderboard: { title }
preview-leaders-about = The best players on this server.
preview-watch-title = Watch a game: { title }
preview-watch-about = Follow the best game that is under way.

## stakes

# The $stake of duel-risks.
stakes-troll =
    { $count ->
        [one] { $count } troll
       *[other] { $count } trolls
    }
stakes-treasure =
    { $count ->
        [one] { $count } treasure
       *[other] { $count } treasures
    }

## brief

# The lines of the log. The pictures of any cards follow the text.
brief-moved = { $name } moved
brief-turned = { $name } turned the rings
brief-passed = { $name } passed
brief-took = { $name } took
brief-duel = { $name } challenged { $other }
brief-beat = { $name } beat { $other }
brief-extraTurn = { $name } plays again
brief-drew = { $name } drew from { $other }

## puzzles

puzzle-undoKey = U
puzzle-rival = Your rival
puzzle-reach =
    { $turns ->
        [one] Reach { INFLECT($card, form: "definite") } in one turn.
       *[other] Reach { INFLECT($card, form: "definite") } in { $turns } turns.
    }
puzzle-block = Keep your rival from { INFLECT($card, form: "definite") }.
puzzle-turn = Turn { $turn } of { $turns }
puzzle-adviceOne = Turn the rings until your light meets the stars.
puzzle-adviceEarly = Turn { $turn } of { $turns }: turn the rings, then choose where to wait.
puzzle-adviceLast = Last turn: now open the way to the card.
puzzle-adviceBlock = Turn the rings so that Yellow has no way, even after turning.
puzzle-hintWalk = Turn no ring this time, and only walk. Ask again to see where.
puzzle-hintLost = There is no way from here in time. Undo your last move.
puzzle-answerAndStop = { $answer }. Then follow the dots.
puzzle-hinted = Solved, with a hint.
puzzle-blocked = Blocked! Your rival has no way.
puzzle-rivalThrough = Your rival still gets through: { LIST($turns, separator: ", ") }
puzzle-rivalWalks = Your rival can simply walk to the card.
puzzle-shown = That was the answer. Now try it yourself!
puzzle-skipped = Skipped.
puzzle-heading = Puzzle, level { $level }
puzzle-loading = Fetching a puzzle…
puzzle-unknown = There is no such puzzle. Check that the link is complete.
puzzle-more = More puzzles
puzzle-share = Share
puzzle-shareText = Text to pass on
puzzle-challenge = Can you solve this puzzle?
puzzle-unsent = This is saved here, and is sent when the server is back.
puzzles-title = Puzzles
daily-title = Today's puzzle
daily-of = Puzzle of { $date }
daily-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-result =
    { $tries ->
        [one] Solved at the first try
       *[other] Solved in { $tries } tries
    }
daily-withHelp = { $result }, with help
daily-solved = Solved
daily-tried = Not solved yet
daily-about = A new one every day, harder from Monday to Sunday.
daily-tomorrow = A new one comes at midnight.
daily-play = Solve today's puzzle
daily-notYet = That day has not begun for you yet.
daily-failed = Today's puzzle did not load. Try again
calendar-title = Earlier days
calendar-earlier = Earlier month
calendar-later = Later month
training-title = Training
training-about = Puzzles that grow with you, and ways that you missed in your games.
training-start = Train
training-heading = Training, level { $level }
training-missed = You missed this way in a real game.
training-levelUp = You have reached level { $level }!
run-title = Three-minute run
run-about = Solve as many as you can. They get harder, each has one try, and there are no hints.
run-start = Start a run
run-resume = Go on with your run
run-again = Run again
run-skip = Skip
run-score = Solved: { $score }
run-over = Time is up!
run-best = Your best: { $score }
run-newBest = That is your new best!
run-unsent = No connection. An answer counts only if it arrives in time.
run-shareText = { $title }: { $score } solved in three minutes. Can you beat that?
progress-streak = Streak
progress-bestStreak = Best streak
progress-level = Level
progress-bestRun = Best run
progress-solved = Puzzles solved: { $count }{ $hinted ->
        [0] { "" }
       *[other] , { $hinted } with help
    }
progress-bots = Against the bots
progress-record = { $won } won, { $drawn } drawn, { $lost } lost
progress-mastered = Mastered
progress-nudge = Move up: play the { $bot }
progress-ways = Ways found
progress-waysChart = The share of ways found in a game went from { $from }% to { $to }%.

## presets

presets-family = Family
presets-classic = Classic
presets-days = Over days
presets-timed = Timed

## tournament

tournament-title = Tournament
tournament-note = For a class or club
tournament-name = Name of the tournament
tournament-seats = Players at a table
tournament-rounds = Rounds
tournament-roundTime = Time for a round
tournament-noLimit = No limit
tournament-automatic = Start later rounds automatically
tournament-programs = Let programs enter
tournament-create = Make a tournament
tournament-tooMany = You are in too many tournaments. Finish or leave one first.
tournament-unknown = There is no tournament with this code.
tournament-code = Tournament code
tournament-minutes = { $minutes } minutes a round
tournament-clock = { $seconds } seconds a move
tournament-past = Your earlier tournaments
tournament-nextIn = Next round in
tournament-timeUp = Time is up
tournament-lastTurns = Time is up! These are the last turns.
tournament-outOfTime = The time was up, so the cards decide.
tournament-enter = Join in
tournament-full = This tournament is full, or you are in too many.
tournament-leave = Leave the tournament
tournament-leaveWhy = You get no more tables. You keep your points and can come back.
tournament-ownPlace =
    { $points ->
        [one] Place { $place } for you, with { $points } point.
       *[other] Place { $place } for you, with { $points } points.
    }
tournament-toTable = To your table
tournament-called = Table { $table } is waiting for you.
tournament-next = Start round { $round }
tournament-tooFew = Waiting for two players
tournament-projector = Open the projector
tournament-controls = Bots and more
tournament-fill = Fill the tables
tournament-noMoreBots = There is no room for more bots.
tournament-finish = Finish early
tournament-finishWhy = All games end and count as they stand. There are no more rounds.
tournament-here = { $count } here
tournament-standings = Standings
tournament-scoring = First at a table gets 6 points and last gets 0. In a tie, the points of your opponents decide. They are in brackets.
tournament-find = Find a name
tournament-showAll = Show all { $count }
tournament-csv = Download the standings (CSV)
tournament-edit = Rename or remove { $name }
tournament-entrantName = Name in this tournament
tournament-rename = Rename
tournament-remove = Remove
tournament-removeWhy = They are out of the tournament, and cannot come back.
tournament-tables = Tables
tournament-table = Table { $table }
tournament-round = Round
tournament-seating = Round { $round }, table { $table }
tournament-absent = not here
tournament-end = End the game
tournament-endWhy = Table { $table } stops now, and counts as it stands.
tournament-goTo = Go to { $address } and enter
tournament-starts = The game starts when everyone is here, or when the clock runs out.
tournament-back = To the standings
tournament-ended = The organiser ended it, and it counts as it stood.
tournament-alone = Nobody else came, so you get 6 points.
tournament-tooFewCame = Too few came in time. Anyone who was not here gets 0 points.
tournamentPhase-waiting =
    { $count ->
        [one] One round to play
       *[other] { $count } rounds to play
    }
tournamentPhase-playing = Round { $round } of { $count }
tournamentPhase-between = Round { $round } of { $count } is over
tournamentPhase-over = Final result
tournamentEntry-in = You are in! When the round starts, we take you to your table.
tournamentEntry-late = You are in! You play from the next round.
tournamentEntry-bye = You sit this round out, and get 6 points for it.
tournamentEntry-done = You have played your last game. The others are still playing.
tournamentEntry-out = You are no longer in this tournament.
tournamentEntry-removed = The organiser has removed you from this tournament.
tournamentEntry-closed = The last round has begun, but you can still watch.
tournamentOut-bye = sits out
tournamentOut-left = left
tournamentOut-removed = removed

## days

days-left = { $time } left
days-recap = Since your last visit
days-skip = Skip
days-next = Next game ({ $count })
days-mayLeave = You can close this page. The game starts by itself when all seats are taken.
days-tooMany = You have as many games over days as you can have. Finish one first.
days-missedFirstMove = A first move was not made in time.
days-notify = Tell me when it is my turn
days-cannotNotify = No notifications here
days-withoutPush = I can do without them
days-finishHere = Come back on this device to finish the throw.
days-choiceOn =
    Finish the duel on your { $device ->
        [phone] phone
        [tablet] tablet
       *[computer] computer
    }: { $time } left
days-choiceElsewhere =
    Your choice is sealed on the { $device ->
        [phone] phone
        [tablet] tablet
       *[computer] computer
    } where you made it. Open the game there. You have { $time } left.
days-choiceElsewhereLater =
    Your choice is sealed on the { $device ->
        [phone] phone
        [tablet] tablet
       *[computer] computer
    } where you made it. Open the game there once both have chosen. You then have { $time }.

## challenge

challenge-title = Challenge
challenge-people = People you have played
challenge-here = here now
challenge-everyone = Show all { $count }
challenge-whom = Challenge { $name }
challenge-live = Play live
challenge-days = Play over days
challenge-sent = Challenge sent
challenge-withdraw = Take back my challenge
challengeRefused-not_allowed = You cannot challenge them now. Your last challenge may still be open, or you may have too many games over days.
challengeRefused-rate_limited = That is enough challenges for today. Try again tomorrow.
challengeRefused-not_found = This player no longer exists.
challengeEnded-declined = The answer to the challenge was "No, thanks".
challengeEnded-no_show = The challenge was not answered in time.
challengeEnded-withdrawn = The challenge was taken back.

## push

pushObstacles-insecure = Notifications need an address that begins with https. Ask whoever runs this site for one. Until then, the front page shows whose turn it is.
pushObstacles-iosTab = On an iPhone or iPad, only the app can notify you. Make a link for another device on your page, and copy it. Tap Share and "Add to Home Screen". Then open the app, and paste the link on your page.
pushObstacles-unsupported = This browser cannot show notifications. Try another one, or a window that is not private.
pushObstacles-denied = Notifications are blocked for this site. Allow them in the settings of your browser or device, and then come back.
pushObstacles-failed = Notifications could not be switched on. Check your connection, and try again in the menu. Some browsers have them switched off in their settings.

## offline

offline-title = No connection
offline-wait = The labyrinth cannot be reached just now. It comes back by itself as soon as it can.

## loading

loading-slow = The page has not loaded yet. Check your connection, or reload.
loading-failed = Part of the page could not be loaded. The connection may be weak, or the site busy. It will try again by itself.
loading-tooOld = This browser is too old for the game. Please update it, or use another device.
loading-browsers = The game needs at least Safari or iOS { $safari }, Chrome or Edge { $chrome }, or Firefox { $firefox }.
