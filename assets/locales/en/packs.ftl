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
pack-no-debt = nobody is in debt on board { $number }, so there is nothing to play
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
