# Open: the library as a list.

## The screen

order-number = Number
order-name = Name
order-date = Date
order-nodes = People
order-edges = Roads
order-solved = Solved
order-best = Best
open-code-hint = Paste the code here
open-code-go = Open
open-import-hint = The path of a file or folder; or drop it on the window
open-import-go = Import
open-rename-title = Rename the game
open-rename-hint = Its new name
rename = Rename
open-fill-in = Fill in the box first.
delete = Delete
open-plays = Recorded plays
open-no-plays = None yet. Win this game, and you can watch it again here.
open-play =
    Replay { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
open-play-hinted =
    Replay { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, with hints
open-play-solved =
    Replay the solver's { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
open-problem =
    A game can't be read{ $others ->
        [0] { "" }
       *[other] { " " }(nor can { $others } more)
    }, and is left as it is. { $cause }
open-empty = The library is empty. Make a game in the sandbox, or import one.
open-no-match = No game has that in its name.
open-sort = By { $order }
open-print-count = Print { $games }
cancel = Cancel
open-restore = Restore #{ $number }
open-code = Open a share code
open-picking = Choose the games, in order.
open-guidance = Click a game, or type its number and Return · hold Shift to preview
open-typed = Game { $number }: Return opens it
open-typed-unknown = Game { $number } is not in the list
open-preview = Preview of { $name }
open-figures =
    { $people ->
        [one] { $people } person
       *[other] { $people } people
    } · GENUS { $genus } · BANK { $bank }
open-up = Scroll up
open-down = Scroll down
open-search = Search by name
open-random = Random
open-print = Make the worksheet
open-import = Import files
open-next-order = Change the order
open-undo = Undo a deletion
open-rules = These are your games, with how many people and roads each has, how often you have solved it, and your fewest moves.
open-mouse =
    Click, or type a number and Return | Open a game
    Click a heading | Sort by it
    Hold Shift | Preview the game under the pointer
    ↑ ↓ Home End | Choose a game; Return opens it
    I | Its plays, Share, Rename and Delete
    E | Edit a copy in the sandbox
    Drop a file | Import it
open-touch =
    Tap a game | Open it
    Tap its three dots | Its plays, Share, Rename and Delete
open-choose-first = First type a game's number, or choose one with ↑ and ↓.
open-tick-first = First choose the games for it.
open-none-listed = No game is listed.
open-sort-by = Sort by { $order }
open-row = #{ $number } { $name }, solved { $solved }, best { $best }
open-row-figures = { $nodes } people · { $edges } roads{ $solved ->
        [0] { "" }
       *[other] { " " }· won ×{ $solved } · best { $best }
    }
open-more = More about #{ $number }
open-more-tip = Plays, Share, Rename and Delete
imported-name = Imported game { $number }
