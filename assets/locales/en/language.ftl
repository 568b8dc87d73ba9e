## Choosing it

option-language = Language: { $language }
language-automatic = Automatic
console-option-language = Language

## Punctuation

between-items = ,{ " " }
between-clauses = ;{ " " }
between-sentences = { " " }
full-stop = { "." }
date-with-weekday = { $weekday } { $date }

## Calendars

initial-of-weekday-1 = M
initial-of-weekday-2 = T
initial-of-weekday-3 = W
initial-of-weekday-4 = T
initial-of-weekday-5 = F
initial-of-weekday-6 = S
initial-of-weekday-7 = S

## Names and notes of games. Saved games hold the English and are matched against it, so it must not change.

game-name-shared = Shared game
game-name-triangle = Triangle
game-name-two-bridges = Two bridges
game-name-double-dutch = Double Dutch
game-name-paper-boat = Paper boat
game-name-fir-tree = Fir tree
game-name-window = Window
game-name-daisy-chain = Daisy chain
game-name-observatory = Observatory
game-note-triangle = BANK is below GENUS, and yet one move wins.
game-note-double-dutch = A double edge carries $2 at a time.
game-note-anchor = A tree: everybody must end on exactly $0.
game-note-daisy-chain = BANK is below GENUS, but it can be won.
seeded-name = Seed { $seed }
seeded-name-later = Seed { $seed }, board { $number }
seeded-note = Board { $number } of seed { $seed }: { $people } people, density { $density }, slack { $slack }.
seeded-note-with = Board { $number } of seed { $seed }: { $people } people, density { $density }, slack { $slack }, with { $flags }.

## Files

store-no-home = there is no home folder; give --data-dir
store-locked = another running copy keeps it locked
store-place-taken = another game is kept there
store-no-numbers = the library has run out of numbers
# The kind is one of Rust's io::ErrorKind, and the English is the system's own.
system-error = { $kind ->
       *[other] { $english }
    }
