### Packs of boards, the results that come back, and the site that links lead to.

subject-packs = your packs and their results
pack-untitled = { $boards ->
        [one] A board for you
       *[other] { $boards } boards for you
    }
pack-beat-my = Beat my { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
pack-bad-count = a pack holds from 1 to { $most } boards, and these are { $boards }
pack-no-debt = nobody is in debt in “{ $name }”, so there is nothing to play
pack-too-long = the pack is too large: its code may have { $most } characters, and its boards 1 MB
pack-typo = the pack's code has a typo, or a part of it is missing
pack-other-version = the pack was made by a later release of the game
pack-malformed = the pack's code holds no boards, or ones past the limits
pack-several = there are several packs here, so take one at a time
results-no-board = it holds players' results, and no board
results-refused = a result is left out: { $cause }
results-refused-name = the result of “{ $name }” is left out: { $cause }
results-typo = its code has a typo, or a part of it is missing
results-other-version = it was made by a later release of the game
results-malformed = its code holds no result, or one past the limits
results-other-pack = it is for another pack
results-untrue = its moves on board { $number } don't do what it says
results-too-many = a text or a table holds at most { $most } results
results-untried = not tried
results-unfinished = unfinished after { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
results-won = won in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
results-impossible = rightly said that it can't be won
results-over-par = { $over ->
        [0] at par
       *[other] { $over } over par
    }
results-hinted = with a hint
results-gave-up = saw the solution
results-column-finished = Finished
results-column-moves = { $number }. { $title } ({ $par })
results-column-notes = { $number }. Notes (help is self-reported)
site-refused = a site is a web address of up to { $most } characters, such as https://example.org/dollar-game/
console-option-site = The web address that links lead to, or none
packs = Packs
packs-all = All packs
packs-rules =
    A pack is up to 30 boards in one link. Share it as a link, a QR code, a file or a worksheet. It needs no account, and adds nothing to anybody's library.
    Whoever opens it plays along its road, and can send a result at any time: a short code with their name and their moves. Paste those into the game, and Results shows who did what.
    After any win, Challenge shares that one board with your moves to beat.
packs-empty = A pack is a set of boards in one link. Send it to a friend or a class, and see how they did.
packs-new = New pack
packs-paste = Paste
packs-paste-title = Paste a pack or results
packs-up = The pack above
packs-down = The pack below
packs-easy-to-hard = Six boards, easy to hard
packs-from-library = Choose from your games
packs-from-chapter = Take a chapter of the campaign
packs-which-chapter = Which chapter?
menu-return-to-pack = Return to the latest pack
open-pack-count = Pack { $games }
pack-make = Make a pack
pack-name-it = Give the pack a title
pack-name-about = { $boards ->
        [one] It has { $boards } board.
       *[other] It has { $boards } boards.
    } Everybody who opens it sees this title.
pack-name-hint = Its title
pack-share-about = Whoever opens this can play its boards, and send you their result.
pack-qr = QR code
pack-qr-of = The QR code of { $title }
pack-qr-too-long = This pack is too long for a QR code. Send its link or file.
pack-file = Save a file
pack-copied = Copied. Send it to whoever should play.
pack-boards = { $boards ->
        [one] { $boards } board
       *[other] { $boards } boards
    }
pack-progress = { $finished } of { $boards } finished
pack-stop = { $number }. { $name }, { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
pack-whereabouts = { $title } · { $number } of { $boards }
pack-lesson = How to play · { $number } of 2
pack-board-before = The board before
pack-board-after = The next board
pack-earlier = Earlier boards
pack-later = Later boards
pack-touch = Tap a stop | Choose it; tap it again to play
pack-skip-lessons = Skip the lessons
pack-remove = Remove this pack
pack-removed = “{ $title }” is removed. Undo brings it back.
pack-line-lessons = New here? Two quick lessons come first.
pack-scan-code = Scan it, and paste it into The Dollar Game.
pack-line-new = Can you get us all out of debt?
pack-line-riddle = Can our debts be paid at all? Not every board here can be won.
pack-line-unfinished = We're still in debt. Will you have another go?
pack-guide = Play the boards in any order, and then send your result.
pack-guide-one = Play the board, and then send your result.
pack-guide-done = All finished! Send your result to whoever sent you this.
pack-guide-own = Share it, and paste what comes back into Results.
challenge = Challenge
challenge-about = Send this board to a friend. They see your moves only once they have won or given up.
challenge-win-first = Win the board yourself first, and then challenge a friend.
challenge-guide = Their moves stay hidden until you win or give up.
challenge-give-up = Give up
challenge-their-moves = Their moves
challenge-tip = Plays the sender's moves. If they beat yours, your next win counts as hinted.
challenge-sender = Challenger
challenge-line = { $order ->
        [fewer] You did it: { $moves } moves against their { $theirs }!
        [same] A draw! You both took { $moves }.
       *[more] You took { $moves } moves, and they took { $theirs }. Try again?
    }
results = Results
results-count = { $results ->
        [0] no results yet
        [one] { $results } result
       *[other] { $results } results
    }
results-rules =
    Paste results here, or drop their files or a folder of them. A whole email or a column of a spreadsheet will do. A player who sends again keeps one row, with their best on each board.
    A cell shows the moves of a win, and how many that is over par. Moves in brackets are unfinished, and a tick is the right answer that a board can't be won. Choose a cell to watch it.
    Every move is replayed, so a score can't be made up. But hints and solutions are reported by the player's own game, and nothing shows who really played.
results-touch = Tap a cell | Watch that attempt
results-empty = Each player sends you a short code. Paste them here, or drop their files, as many at a time as you like.
results-legend =
    +2 over par · (4) unfinished · { $hint } hint · { $eye } solution
    Moves are replayed. Help is self-reported.
results-par = Par { $par }
results-no-par = No win
results-at-par = par
results-cell = { $name }, board { $number }: { $outcome }
results-steps = { $name }: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
results-replay = Watch the chosen attempt
results-up = The player above
results-down = The player below
results-paste-title = Paste results
results-from-files = Add from files
results-drop-them = Drop the files on this window.
results-export = Export CSV
results-remove = Remove a result
results-none-yet = There are no results yet.
results-no-more = There are no more boards that way.
results-no-moves = No moves were made there, so there is nothing to watch.
results-added = { $added ->
        [0] No new results
        [one] { $added } result added
       *[other] { $added } results added
    }{ $repeated ->
        [0] { "." }
       *[other] , and { $repeated } here already.
    }
results-elsewhere = the result of “{ $name }” is for another pack, “{ $title }”, and went to its table
results-none-here = it holds no result: those begin with "dgr1-"
results-need-pack = If the pack was made on another device, open its link here first, and then paste the results again.
results-send = Send result
results-send-title = Send your result
results-send-about = You have finished { $finished } of { $boards }. The code holds your name, your moves and any help. You can send it again later.
results-name-hint = Your name
results-name-first = Type your name first.
results-play-first = Play a board first.
results-copy = Copy
results-message = { $name }: { $code }
results-copied = Result copied. Paste it into a message to whoever sent the pack.
site-title = Site for links
site-name-it = Set the site
site-about = Links and QR codes open the game at this web address. Leave it empty for none.
site-hint = Where the game is on the web
site-in-use = The link leads to { $site }
site-missing = This is a code to paste into the game. Set the site to make it a link that opens on any phone.
