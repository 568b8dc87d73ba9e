### The console's help and answers, and what the generator and the layouts say.
### Commands, flags, options and words in CAPITALS from a usage line are typed, so they are never translated.

## Help. A summary has 47 columns.

console-help-help = List the commands, or explain one
console-help-clear = Clear the console
console-help-list = List the games, or those with WORD in the name
console-help-open = Play game N
console-help-set = Show the options, or change one
console-help-delete = Delete a game, until it is restored
console-help-reset = Clear a game's plays, until they are restored
console-help-restore = Undo a delete or a reset
console-help-purge = Erase every deleted game for good, to free room
console-help-rename = Rename a game
console-help-note = Write a game's note, or remove it
console-help-date = Date a game: 2025-12-31, 31/12/2025 18:30, now
console-help-value = Change what a person starts with
console-help-edge = Add or remove one edge
console-help-toggle-edge = Join two people, or part them by one edge
console-help-totals = Sum up the library
console-help-csv = Write a row for each game to a spreadsheet
console-help-game = A game in depth, with each play's wasted moves
console-help-play = Explain each wasted move of one play
console-help-solution = Your shortest win, or the solver's
console-help-give = Make a person give
console-help-take = Make a person take
console-help-undo = Take back a move or an edit
console-help-redo = Do again what was taken back
console-help-restart = Go back to the start
console-help-hint = Get a hint; again, for more of it
console-help-why = Give the reason for the next move, as a hint
console-help-add = Add one person, that many, or one for each name
console-help-remove = Remove people, with their edges
console-help-link = Add an edge from each person to the next
console-help-unlink = Remove an edge from each person to the next
console-help-name = Name a person, or remove the name
console-help-deal = Deal new money, for a par such as 5 or 4-6
console-help-arrange = Arrange the people afresh
console-help-solve = Watch the game solved from here
console-help-import = Add games from files, folders or share codes
console-help-show = Show a game in that format
console-help-export = Write a game to a file; --force overwrites
console-help-generate = Add a random game
console-help-generate-custom = The same, with BANK = GENUS + K; D is 0 to 1
console-help-level = { $level }: { $people } people, with a slack of { $slack }
console-help-layout = { $layout }: { $about }
console-help-legend =
    N is a game's number, and P and Q are people, by index or name.
    Where P stands alone, it may be several: 3,6,7.
    Put quotes around a name or a path with spaces in it.
console-help-more = `help give` explains one, and `help all` every one.
console-group-play = In a game
console-group-draw = In the sandbox
console-group-library = Your games
console-group-tidy = Tidying up
console-group-files = Files
console-group-console = General

## Mistakes in a line. $word is what was typed, in quotes.

console-no-command = there is no command { $word }
console-try-help = { $cause }; try help
console-did-you-mean = { $cause }; did you mean { $nearest }?
console-choose-from = { $cause }; choose from { $choices }
console-usage = usage:
console-unexpected = { $word } doesn't belong here
console-needs-value = { $flag } needs a value
console-incomplete = something is missing
console-open-quote = a quote is opened but never closed
console-not-option = { $word } is not an option
console-not-option-value = { $word } is not a value for { $option }
console-not-order = { $word } is not an order
console-not-theme = { $word } is not a theme
console-not-format = { $word } is not a format
console-not-level = { $word } is not a level
console-not-game-number = { $word } is not a game's number; `list` shows them
console-not-date = { $word } is not a date like 2025-12-31 or 31/12/2025 18:30
console-no-person = there is no person { $word }
console-bad-list = list each person once, with commas and no spaces, as in 3,6,7
console-not-par = { $word } is not a par from 1 to 1,000, or a range such as 4-6
console-script-stopped = { $lines ->
        [one] The script stops here; 1 line is not run.
       *[other] The script stops here; { $lines } lines are not run.
    }
console-empty-name = a name can't be empty
console-not-integer = { $subject ->
        [times] the number of times
        [play] the play
        [people] the number of people
        [slack] the slack
        [limit] a limit other than `any`
       *[value] a value
    } must be a whole number from { $least } to { $most }, not { $word }
console-not-decimal = { $subject ->
        [density] the density
       *[option] { $subject }
    } must be a number from { $least } to { $most }, or a percentage with its %, not { $word }

## Shared. Elsewhere, $game is one of the first two.

console-game = game { $number }
console-named-game = game { $number } ({ $name })
console-no-date = no date
console-warning = warning:
console-file-exists = { $path } already exists; add --force to overwrite it
console-no-folder = can't write { $path }: there is no such folder
console-cant-write = can't write { $path }: { $cause }

## Playing

console-needs-game = this needs a game in progress; open one in the window first
console-opening = Opening { $game }.
console-moved = { $step }.
console-moved-and-won = { $step }, and that wins.
console-undone = Undone.
console-redone = Redone.
console-restarted = Back at the start.
console-no-reason = No short reason is known from here.
console-no-win = There is no win from here. The board shows why.
console-needs-sandbox = this needs a drawing; open the sandbox first, or use `change N` on a saved game
console-people-added = added { $people }.
console-people-removed = removed { $people }.
console-person-named = person { $before } is now called { $name }.
console-name-taken = { $name } is a number, or somebody else's name
console-dealt = dealt new money, with the seed { $seed }.
console-arranged = arranged: { $layout }.
console-solving = Solving from here.

## Options

console-option-indices = Show each person's index
console-option-best = Show par, and offer a peek at the solution
console-option-sortby = List by
console-option-layout = Draw generated games as
console-option-speed = Speed of animations
console-option-reach = Show whether par is still within reach
console-option-theme = Colours
console-option-colour-blind = Use the colour-blind palette
console-option-reduced-motion = Animate as little as possible
console-option-scale = Size of the interface
console-option-volume = Loudness
console-option-mute = Play no sounds
console-option-tallies = Show each person's gives minus takes
console-option-plain = Show no scenery or faces
console-option-fullscreen = Fill the screen
console-option-range = { $about }: { $least } to { $most }
console-option-choices = { $about }: { $choices }
console-option-set = { $option } is now { $value }.
console-option-not-kept = { $option } can't be kept: { $cause }

## Changing the library

console-deleted =
    Deleted { $game }. `restore { $number }` brings it back.
    It takes up room until `purge` erases every deleted game for good.
console-purged = { $games ->
        [0] There are no deleted games to erase.
        [one] Erased 1 deleted game for good. Its number won't be used again.
       *[other] Erased { $games } deleted games for good. Their numbers won't be used again.
    }
console-reset = { $plays ->
        [0] There are no plays of { $game } to clear.
        [one] Cleared 1 play of { $game }. `restore { $number }` undoes this.
       *[other] Cleared { $plays } plays of { $game }. `restore { $number }` undoes this.
    }
console-restored-plays = { $plays ->
        [one] Restored 1 play of { $game }.
       *[other] Restored { $plays } plays of { $game }.
    }
console-restored = Restored { $game }.
console-restored-still-reset =
    Restored { $game }.
    It had been reset too: `restore { $number }` again brings back its plays.
console-changed = Game { $number }: { $change }
console-change-refused = that change is refused, because after it { $cause }
console-plays-lost = { $plays ->
        [one] 1 play no longer wins, and is set aside until the board is changed back.
       *[other] { $plays } plays no longer win, and are set aside until the board is changed back.
    }
console-plays-regained = { $plays ->
        [one] 1 play that was set aside wins again.
       *[other] { $plays } plays that were set aside win again.
    }
console-renamed = the name is now { $name }.
console-note-removed = the note is removed.
console-note-written = the note is now { $note }.
console-dated = the date is now { $date }.
console-value-changed = person { $person } now starts with { $value } (before: { $before }).
console-edge-added = added an edge between { $first } and { $second }.
console-edge-removed = removed an edge between { $first } and { $second }.
console-no-edge = there is no edge between { $first } and { $second }

## Importing, exporting and generating. $source is a file, a folder or a share code.

console-import-added = { $plays ->
        [0] { $source }: added as { $game }
        [one] { $source }: added as { $game }, with 1 play
       *[other] { $source }: added as { $game }, with { $plays } plays
    }
console-import-renumbered = { $plays ->
        [0] { $source }: game { $old } is added as { $game }
        [one] { $source }: game { $old } is added as { $game }, with 1 play
       *[other] { $source }: game { $old } is added as { $game }, with { $plays } plays
    }
console-import-known = { $plays ->
        [0] { $source }: already there as { $game }
        [one] { $source }: 1 new play for { $game }
       *[other] { $source }: { $plays } new plays for { $game }
    }
console-import-problem = { $source }: { $cause }
console-import-skipped = { $source }: skipped, as it is not a game ({ $cause })
console-import-not-saved = not saved: { $cause }
console-import-empty-folder = there are no games in this folder
console-import-totals = added { $games ->
        [one] 1 game
       *[other] { $games } games
    } and { $plays ->
        [one] 1 play
       *[other] { $plays } plays
    }{ $known ->
        [0] { "" }
       *[other] ; { $known } already there
    }{ $refused ->
        [0] { "" }
       *[other] ; { $refused } refused
    }
console-unknown-extension = can't tell a format from { $path }: end it in one of { $extensions }, or add --format
console-exported = Wrote { $game } to { $path }
console-generated = Added { $game }: { $figures }.
console-generated-before = That is already there as { $game }: { $figures }.
console-board-figures = { $people } people, { $edges ->
        [one] 1 edge
       *[other] { $edges } edges
    }, GENUS { $genus }, BANK { $bank }

## The list of games

console-column-number = number
console-column-nodes = nodes
console-column-edges = edges
console-column-solved = solved
console-column-best = best
console-column-name = name
console-list-no-match = No game has that in its name.
console-list-empty = The library is empty. Try `generate` or `import`.

## Statistics. A label has 15 columns.

console-label-games = Games
console-label-solved = Solved
console-label-wins = Wins
console-label-at-par = At par
console-label-nodes = Nodes
console-label-edges = Edges
console-label-most-played = Most played
console-label-deleted = Deleted
console-label-game = Game { $number }
console-label-note = Note
console-label-created = Created
console-label-people = People
console-label-degrees = Degrees
console-label-genus = GENUS
console-label-bank = BANK
console-label-trees = Spanning trees
console-label-par = Par
console-label-play = Play { $place }
console-label-move = Move { $number }
console-label-set-aside = Set aside
console-label-reset = Reset
console-solved-games = { $solved }, leaving { $unsolved }
console-at-par = { $known ->
        [one] { $games } of the 1 solved game whose par is known
       *[other] { $games } of the { $known } solved games whose par is known
    }
console-most-played = { $wins ->
        [one] { $game }, with 1 win
       *[other] { $game }, with { $wins } wins
    }
console-range-and-mean = { $least } to { $most }, mean { $mean }
console-wrote-csv = { $games ->
        [one] Wrote 1 game to { $path }
       *[other] Wrote { $games } games to { $path }
    }
console-people = { $people }, with { $debtors } in debt by { $owed } in all
console-edges = { $parallel ->
        [0] { $edges }
        [one] { $edges }, of which 1 is parallel to another
       *[other] { $edges }, of which { $parallel } are parallel to another
    }
console-degree = { $people } of degree { $degree }
console-bank = { $bank } (BANK − GENUS = { $slack })
console-bank-certain = { $bank } (BANK − GENUS = { $slack }, so a win is certain)
console-about-trees = about { $leading } × 10^{ $power }
console-par-proven = { $moves ->
        [one] 1 move, proven fewest
       *[other] { $moves } moves, proven fewest
    }
console-par-unproven = { $moves ->
        [one] 1 move, best known
       *[other] { $moves } moves, best known
    }
console-par-unwinnable = none: the game can't be won
console-par-unknown = unknown: { console-out-of-time }
console-out-of-time = the solver needs longer than the console allows; open the game to let it work
console-never-solved = 0 times
console-times-solved = { $times ->
        [one] 1 time
       *[other] { $times } times
    }, at best in { $best ->
        [one] 1 move
       *[other] { $best } moves
    }
console-set-aside = { $plays ->
        [one] 1 play from before the board changed
       *[other] { $plays } plays from before the board changed
    }
console-cleared = { $plays ->
        [one] 1 play, which `restore { $number }` brings back
       *[other] { $plays } plays, which `restore { $number }` brings back
    }

## Plays and solutions

console-play = { $date }, { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }{ $waste ->
        [none] , none wasted
        [exact] , { $wasted } wasted
        [at-least] , at least { $wasted } wasted
       *[unknown] { "" }
    }{ $help ->
        [hinted] , with hints
        [solver] , solved for you
       *[unaided] { "" }
    }
console-wasted-turn = #{ $number } { $step } (+{ $wasted })
console-wasted-more = and { $turns } more
console-wasted-why = { $step }. { $why }
console-no-waste = No wasted move was found.
console-no-plays = there are no plays of { $game }
console-solution-none = There is no way to win { $game }.
console-solution-solver = The solver's win of { $game }, in any order: { $par }.
console-solution-best = Your best win of { $game }: { $play }.
console-solution-not-won = You haven't won { $game } yet. `solution { $number } --algo` shows the solver's win.

## The generator

generator-easy = Easy
generator-medium = Medium
generator-hard = Hard
generator-expert = Expert
generator-bad-people = a board needs from 2 to { $most } people, not { $people }
generator-bad-density = the density must be from 0 to 1, not { $density }
generator-too-poor = a slack of { $slack } leaves BANK below 0, which can't be won; with { $people } people it can be as low as { $least }
generator-too-rich = a slack of { $slack } is past the limit of { $most }
generator-too-large-to-reason = a reasoned board has at most { $people } people, and a par of at most { $par }
generator-none-found = no such board was found; try another number of people, a lower par, or a BANK nearer to GENUS
generator-no-deal = no such deal was found; try another par, fewer limits, or more people

## Layouts

arrangement-planar = Planar
arrangement-shell = Shell
arrangement-circle = Circle
arrangement-force = Force
arrangement-about-planar = no roads cross, if the graph allows it
arrangement-about-shell = rings within rings, the most central innermost
arrangement-about-circle = one ring, with neighbours near each other
arrangement-about-force = distances on the page follow distances in the graph
arrangement-unknown = there is no layout called { $name }; choose planar, shell, circle or force
