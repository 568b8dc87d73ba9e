## Getting about a board by keyboard

walk-debtor = Choose the next person in debt
walk-along = Go along a road
walk-another = Take the next road instead
walk-back = Go back along the road
walk-alone = This person has no roads.
walk-no-debtor = Nobody is in debt.
walk-not-begun = There is no way back. J goes along a road.

## What only a screen reader is told

speech-comma = ,{ " " }
speech-and-more = { $first } and { $more } more
speech-star = stars
speech-one-star = 1 star
speech-case = Case { $number }{ $verdict ->
        [2] , solved
        [1] , solved with a hint
       *[other] { "" }
    }
speech-costs-a-star = costs a star
speech-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    } of 3
speech-all-stars = { $stars } of { $most } stars
speech-blanks =
    { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }
speech-console = Console
speech-more-lines = { $lines } more lines are in the console.
speech-board =
    Board of { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $debtors } in debt
speech-board-guide = Left and Right choose a person. Up gives, and Down takes. D finds a debtor, and F1 tells more.
speech-values-guide = Left and Right choose a person. Up adds a dollar, and Down removes one. F1 tells more.
speech-has = { $who } has ${ $dollars }
speech-owes = { $who } owes ${ $dollars }
speech-person =
    { $facts }. { $count ->
        [0] No neighbours
       *[other] Next to { $neighbours }
    }
speech-parallel = { $who } ({ $edges } roads)
speech-in-group = in the group
speech-pointed-at = glowing
speech-marked = marked
speech-burning = on fire
speech-part = in part { $part }
speech-tally = tally { $gives }
speech-index = number { $index }
speech-in-shortest = in the shortest win
speech-crossed =
    { $who } ({ $is_sent ->
        [1] sent
       *[other] received
    } ${ $dollars })
speech-kept =
    { $is_kept ->
        [1] In the shortest win
       *[other] Not in the shortest win
    }
speech-give = Give
speech-take = Take
speech-add = Add a dollar
speech-remove = Remove a dollar
speech-button = { $verb }: { $who }
speech-debtors =
    { $debtors ->
        [0] Nobody is in debt
       *[other] { $debtors } in debt
    }
speech-points-at = { $who } is glowing
speech-people = { $count } people
speech-people-guide = Up and Down choose a person. While you answer, Left and Right try the items on them. Tab reaches the story.
speech-started-with = started with the { $item }
speech-has-item = has the { $item }
speech-no-item = has no item yet
speech-right = you were right
speech-wrong = you wrongly said the { $item }
speech-items = Items
speech-item = Item { $number }: { $item }
speech-item-with = Item { $number }: { $item }, with { $who }
speech-has-nothing = { $who } has no item
speech-placed = { $placed } of { $count } have an item
speech-step = Step { $step }: { $sentence }
speech-struck = Struck out.
speech-named-in = named in step { $steps }
speech-letter =
    worth { $value }{ $fits ->
        [1] , gold
       *[other] { "" }
    }
speech-balls = Balls to fill: { $factors }
speech-rung-now = { $target }, the rung to climb
speech-week = { $won } of the last 7 days won
speech-stuck = then can't be paid
speech-pencilled = pencilled: won't { $gives ->
    [1] give
   *[other] take
}
speech-supposed = supposed to { $gives ->
    [1] give
   *[other] take
}
speech-ruled-out = { $gives ->
    [1] giving
   *[other] taking
} is a dead end
speech-could-pay = could help by { $gives ->
    [1] giving
   *[other] taking
}
