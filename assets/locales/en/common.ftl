# What several screens say: saving, notices, help, the menu, the options and the dailies.

## Storage

store-cant-read = can't read { $file }: { $cause }
store-cant-write = can't write { $file }: { $cause }
store-corrupt = { $file }: { $cause }. The file is left as it is: repair it, or move it away
store-later-version = { $file } is from a later release (format { $version }) and is left as it is: upgrade, or move it away
store-place = line { $line }, column { $column }: { $cause }
store-no-such-game = there is no game { $number }
store-game-deleted = game { $number } was deleted; the console's `restore { $number }` brings it back
store-nothing-to-restore = game { $number } has been neither deleted nor reset, so there is nothing to restore
store-misnamed = the library's files are named like 7.ron, so use `import` to add this one
saved-as = Saved as game { $number }.
saved-with-win = Saved as game { $number }, with these moves.
saved-already = This is game { $number } in your library already.
saved-over = Updated game { $number }.
saved-win-set-aside = Game { $number } has been changed, so this win is set aside.
subject-win = your win of “{ $name }”
subject-game = the game “{ $name }”
subject-name = the new name “{ $name }”
subject-options = your options
subject-window = the window's size
subject-campaign = your campaign stars
subject-dailies = your daily results
subject-unfinished = your unfinished games
subject-drawing = your sandbox drawing
subject-millionaire = your Millionaire rounds
subject-exchange = your Goods Exchange puzzles

## Dailies

daily-board-name = Daily { $date }
daily-dollar-result =
    { $stars } { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, par { $par }{ $hinted ->
        [0] { "" }
       *[other] , with hints
    }
daily-millionaire-won =
    A million in { $guesses ->
        [one] { $guesses } word
       *[other] { $guesses } words
    }{ $hints ->
        [0] { "" }
        [one] , with { $hints } hint
       *[other] , with { $hints } hints
    }
daily-millionaire-lost =
    Gave up after { $guesses ->
        [one] { $guesses } word
       *[other] { $guesses } words
    }{ $hints ->
        [0] { "" }
        [one] , with { $hints } hint
       *[other] , with { $hints } hints
    }
daily-exchange-result = { $right } of { $items } items right
daily-share =
    { $game }, daily { $date }
    { $result }
daily-in-a-row = { $days } days in a row
daily-played-later = Played on a later day
daily-only-one = A day has just this one puzzle.

## Screens

dollar-game = The Dollar Game
millionaire = Millionaire
goods-exchange = Goods Exchange
untitled = Untitled
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
no-step-that-way = There are no more steps that way.
rival-none = No other window has played this differently.
key-space = Space
key-return = Return
key-escape = Esc
key-with-ctrl = Ctrl+{ $key }
browser-storage-full = the browser's storage is full
browser-storage-blocked = the browser has blocked this page's storage
browser-no-file = a browser reads only files that are dropped on it or picked in Open
more = More
stepper-more = { $name }: more
stepper-most = That is the most.
stepper-less = { $name }: less
stepper-least = That is the least.
close = Close
back = Back
help = Help
date = { $day } { $month } { $year }
month-1 = Jan
month-2 = Feb
month-3 = Mar
month-4 = Apr
month-5 = May
month-6 = Jun
month-7 = Jul
month-8 = Aug
month-9 = Sep
month-10 = Oct
month-11 = Nov
month-12 = Dec
pane-hint = Type a command
pane-close = Close the console
pane-greeting =
    The console: ` drops it down on any screen. Try help.
    Tab completes, and ↑ recalls or searches.
help-controls = Controls
help-everywhere = Everywhere
help-everywhere-keys =
    Esc | Go back
    Tab | Move between buttons; Return presses one
    Ctrl+V | Open a share code
    ` (backtick) | Console
    F11 | Full screen
    F1 or ? | This help
importing = Importing…
imported =
    Read { $done }{ $refused ->
        [0] { "" }
       *[other] , refused { $refused }
    }
imported-more = And { $more } more, which are in the list.
export-svg = Picture (SVG)
export-tikz = LaTeX (TikZ)
export-ron = Game (RON)
export-json = Game (JSON)
export-dot = Graph (DOT)
export-graphml = Graph (GraphML)
copy-link = Copy a link
copy-code = Copy share code
share-title = Share this board
export-worksheet = Worksheet with answer key
export-as = Or export it as a file:
copied-link = Link copied. It opens this board for whoever you send it to.
copied-code = Share code copied. Pasting it into the game opens this board.
copied-result = Result copied. It gives nothing away.
export-failed-advice = { $name } could not be written: { $cause }. Check that your Downloads folder has room and may be written to.
export-failed = Not exported
exported = Saved as “{ $place }”
unsaved-all-saved = Everything is saved.
unsaved-still = That didn't help yet. Your work is kept while this window stays open.
unsaved-purged =
    Erased { $games ->
        [one] { $games } deleted game
       *[other] { $games } deleted games
    }.
unsaved-set-aside = The old file is kept as { $file }
unsaved = Not saved: { $subject }
unread = Couldn't read { $subject }
advice-full = There is no room left. Free some, or delete games in Open and then erase the deleted ones.
advice-blocked = Check that the game may read and write there, and try again.
advice-damaged = Its file is damaged. Repair it and try again, or start afresh: the damaged file is then kept under another name.
advice-later = A later release wrote it. Use that release, or start afresh: the file is then kept under another name.
nothing-is-kept = Nothing is saved: { $cause }
unsaved-title = Your work isn't safe yet
quit-anyway = Quit anyway
try-again = Try again
unsaved-what-to-do = What to do ›
unsaved-purge =
    Erase { $deleted ->
        [one] { $deleted } deleted game
       *[other] { $deleted } deleted games
    } for good
start-afresh = Start afresh
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
credits-dollar = Chip-firing as Baker and Norine studied it, made popular by Numberphile. The modes follow rayannott's game of the same name.
credits-millionaire = After a contest in the first issue of GAMES Magazine, 1977.
credits-exchange = After the task of that name in MiniMax's SynLogic.
credits-words = Words
credits-scowl = SCOWL, by Kevin Atkinson and the authors of its sources.
credits-type = Type and icons
credits-fonts = Fredoka, Inter, JetBrains Mono, Noto Sans CJK and Phosphor Icons.
credits-built = Built with
credits-tools = Rust, Bevy, egui, resvg and Fluent.
licence-fonts = Fonts
licence-icons = Icons
licence-game = Game
credits-rules = Where the puzzles, words and type come from, and their licences.
version = Version { $version }
licences = Licences
daily-rules =
    Everybody gets the same three puzzles on the same date. New ones come at your own midnight, and one that you have begun can be finished the day after.
    Win on days in a row to build a streak. The result that you copy gives nothing away.
    The calendar opens past days, which never change a streak. Under each date, a dot is a puzzle won and a cross one lost.
daily-dollar-task = Clear every debt in the fewest moves
daily-millionaire-task = Find a word worth exactly a million
daily-exchange-task = Say who ends up with what
daily-streak =
    Streak: { $days ->
        [one] { $days } day
       *[other] { $days } days
    } · best { $best }
daily-past = A past day: your streak stays at { $days }
daily-if-finished = Winning yesterday's makes your streak { $days }
daily-not-kept = { $result }. Only that result is still kept.
daily-calendar = Calendar
daily-today = Today
daily-day-before = The day before
daily-day-after = The day after
daily-month = { $month } { $year }
daily-month-before = The month before
daily-month-after = The month after
daily-no-earlier = The calendar starts here.
daily-no-later = Those days are still to come.
daily-day = { $date }: { $won } of 3 won
daily-again = Open
daily-finish = Finish yesterday's
menu-go = Start or continue
campaign = Campaign
dailies = Daily puzzles
open-a-game = Open a game
sandbox = Sandbox
options = Options
credits = Credits
quit = Quit
menu-rules =
    There are three puzzles here. In the Dollar Game, people give and take along their roads until nobody is in debt; the campaign teaches it as you play.
    Endless deals boards at your level. Your first win on each moves your rating: par raises it, hints never do, and Solve is a loss. The par light stays off. A board that you leave waits for you.
    In Millionaire, you look for a word whose letters multiply to a million. In Goods Exchange, you follow a story of swaps and say who ends up with what.
menu-help = Three puzzles
menu-unfinished =
    { $name }, { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in
continue = Continue
menu-complete = Campaign complete
menu-complete-line = Go back for the stars that you missed
menu-start = Start playing
menu-start-line = Help a small town out of debt
menu-next-level = Next level: { $name }
menu-millionaire = Multiply letters into a million
menu-millionaire-best = { $name } · best { $value }
menu-millionaire-wins =
    { $name } · { $wins ->
        [one] { $wins } round
       *[other] { $wins } rounds
    } won
menu-exchange = An example, then the cases
menu-exchange-record = Stories · streak { $streak } · best { $best }
menu-campaign = { $finished } of { $levels } levels · { $stars } ★
menu-dailies =
    { $to_do ->
        [0] All done for today
       *[other] { $to_do } of 3 to play
    }{ $streak ->
        [0] { "" }
       *[other] { " " }· streak { $streak }
    }
menu-library =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    } in your library
menu-sandbox = Draw or generate a board
options-game = Game
options-display = Display
options-sound = Effects
options-console = Console
options-rules =
    Every option takes effect at once, and is kept.
    Back up writes all your games and results as one file. Restore merges such a file in, and so does dropping it on the window.
    The console deletes, resets, renames and changes games, and gives statistics on them. Type help there to learn more.
options-keys = ← → | Move a slider, once Tab has reached it
options-console-above = The console has dropped down above.
option-indices = Indices
option-indices-about = Show each person's #number
option-best = Best
option-best-about = Show the fewest moves that win
option-reach = Par light
option-reach-about = Say if par is still in reach, except in Endless
option-sortby = Sort games by: { $order }
option-layout = Layout: { $layout }
option-light = Light theme
option-light-about = The town by day
option-plain = Plain style
option-plain-about = No scenery or faces
option-colour-blind = Colour-blind palette
option-colour-blind-about = No red against green
option-fullscreen = Full screen
option-fullscreen-about = Nothing but the game
option-scale-limited = { $wanted } ({ $fits } fits)
option-scale = Scale
option-calm = Reduced motion
option-calm-about = No coins, confetti or sliding
option-speed = Animation speed
option-mute = Mute
option-mute-about = No sounds at all
option-volume = Volume
show-sent = Everybody has now sent all that they can towards { $who }, without going into debt.
show-fire-starts = Could a group send more by giving together? Set fire to all who can't be in it, starting with { $who }.
show-fire-spreads = Anybody with fewer dollars than roads to the fire can't afford to give, and catches fire too.
show-fire-won = Everybody burns, so no group can send more: ${ $dollars } is the most that { $who } can have.
show-fire-lost = Everybody burns, so no group can send more. { $who } stays ${ $dollars } in debt.
show-loss =
    Take ${ $dollars } from { $people ->
        [one] the marked person
       *[other] the marked people
    }…
show-loss-fatal = With that ${ $dollars } gone, no moves can clear the debt.
show-placement = With ${ $dollars } placed like this, a debt of $1 can be cleared wherever it lands.
show-generator = No moves bring these values to all $0. Multiply them by { $times }, and some do; no smaller multiple works.
explore-between = { $least } to { $most }
explore-reduced = With nobody else in debt, { $who } can get ${ $dollars } at most.
explore-reduced-debt = With nobody else in debt, { $who } must owe ${ $dollars }. There is no win.
explore-rank-none = It can't be won, even with nothing taken away.
explore-rank-zero = It can be won, but not if ${ $fatal } is taken from the worst place.
explore-rank = Take any ${ $safe } away and it can still be won. Take ${ $fatal } from the worst places and it can't.
explore-gonality = ${ $dollars }, well placed, can clear a debt of $1 wherever it lands.
explore-jacobian = That many{ $factors } positions with one BANK are truly different: no moves lead between them.
show-reduce = How much can { $who } get?
import-flags = Words that start with -- are for the command line: dollar-game import FILE, and then those words.
option-tallies = Tallies
option-tallies-about = Count who has given or taken
lesson-perfect = No win is shorter than this one. Each arrow shows the dollars that crossed that road.
lesson-cancelled = These tallies are a shortest win, but { $moves } of the moves cancelled each other. Plan would have dropped them.
lesson-give-more =
    The same dollars crossed each road. Everybody giving changes nothing, so let them all give { $by ->
        [one] once
       *[other] { $by } times
    } more. Opposite moves cancel, and { $own } moves become { $par }.
lesson-take-more =
    The same dollars crossed each road. Everybody taking changes nothing, so let them all take { $by ->
        [one] once
       *[other] { $by } times
    } more. Opposite moves cancel, and { $own } moves become { $par }.
lesson-other-ending = Leaving the money where it is takes at least { $least } moves. Send it as the shortest win does, and { $par } will do.
refuse-in-plan = Play the plan out, or drop it, first.
refuse-empty-plan = Plan a move first.
refuse-empty-group = First choose who is in the group.
refuse-no-fire = Nobody is on fire.
fire-start = Prove it! All the debt has been moved onto { $who }, who is on fire. Pick whoever has fewer dollars than roads to the fire: they can't afford to help.
fire-slip =
    Not yet: { $who } has ${ $dollars }, and { $roads ->
        [0] no road
        [one] { $roads } road
       *[other] { $roads } roads
    } to the fire. { $costs ->
        [0] Another slip costs a star.
       *[other] That was a second slip, so two stars at most.
    }
fire-caught =
    { $who } can't pay along { $roads ->
        [one] { $roads } road
       *[other] { $roads } roads
    } with ${ $dollars }, and catches fire. If the other { $left ->
        [one] one does
       *[other] { $left } do
    } too, nobody can help.
menu-in-hand = { $name }, where you left off
