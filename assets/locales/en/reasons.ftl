## Why a move is in every win at par. A reason is two short sentences, and ends in $must.

reason-must = { $who } must { $way ->
    [give] give
   *[take] take
}
reason-and = { $rest } and { $last }
reason-or = { $rest } or { $last }

reason-kind-only-way = Only way
reason-kind-dead-end = Dead end
reason-kind-counting = Counting
reason-kind-too-slow = Too slow
reason-kind-what-if = What if
beat-reason = Why: { $kind }

## Only way

reason-owes = { $debtor } owes ${ $owed }
reason-owes-but = { $debtor } owes ${ $owed }, but { $block ->
    [padlock] is padlocked
    [never] is too proud to take
    [spent] has no takes left
   *[turning] has given, and won't take back in a shortest win
}
reason-cannot-give = { $who } { $block ->
    [padlock] { $count ->
        [1] is padlocked
       *[other] are padlocked
    }
    [never] { $count ->
        [1] never gives
       *[other] never give
    }
    [spent] { $count ->
        [1] has no gives left
       *[other] have no gives left
    }
   *[turning] { $count ->
        [1] has taken and won't give back in a shortest win
       *[other] have taken and won't give back in a shortest win
    }
}
reason-nobody-gives = { $way ->
    [give] No neighbour but { $mover } can give in a shortest win
   *[take] No neighbour can give in a shortest win
}
reason-blocked = { $debt }. { $blocks }, so { $must }.
reason-one-neighbour = { $debt }. The only neighbour is { $mover }, so { $must }.
reason-short = { $debt }. { $way ->
    [give] Only ${ $most } of that can be paid without { $mover }
   *[take] The neighbours can give only ${ $most } of that
}, so { $must }.
reason-late = { $debtor } owes ${ $owed }, with only { $left ->
    [1] 1 move
   *[other] { $left } moves
} left. { $way ->
    [give] Without { $mover }, at most ${ $most } can arrive in time
   *[take] Gives can bring at most ${ $most } in time
}, so { $must }.
reason-last-move = Only 1 move is left. Just one way of paying { $debtor } leaves nobody in debt: { $must }.

## Counting

reason-pooled = { $debtors } owe ${ $owed } in all, with { $left } moves left. No other move pays off more than ${ $most } of that, so { $must }.
reason-shared = { $debtors } share no helper but { $mover }. Paying them separately needs { $need } moves, and only { $left } are left, so { $must }.
reason-apart = { $debtors } share no helper, and { $others } { $count ->
    [1] needs
   *[other] need
} { $need } of the { $left } moves left.
reason-apart-briefly = { $debtors } share no helper, so only { $own } of the { $left } moves left can go to { $debtor }.
reason-own-moves = { $way ->
    [give] In { $own ->
        [1] 1 move
       *[other] { $own } moves
    }, { $debtor } can't get ${ $owed } without { $mover }
   *[take] { $own ->
        [1] One give
       *[other] In { $own } moves, gives
    } can't bring { $debtor } ${ $owed }
}, so { $must }.

## Dead ends: what is tried, what would follow, and what remains

reason-if = If { $tried }, { $outcome }.
reason-if-and-if = If { $tried }, { $outcome }; if { $other }, { $then }.
reason-tried = { $who } { $way ->
    [give] gave
   *[take] took
}
reason-tried-either = { $gave }, or { $took }
reason-forced-move = { $way ->
    [give] give
   *[take] take
}{ $times ->
    [0] { " " }again
    [1] { "" }
    [2] { " " }twice
   *[other] { " " }{ $times } times
}
reason-forced-first = { $who } would have to { $made }
reason-forced-next = then { $who } { $made }
reason-forced-then = { $forced }, and { $jam }
reason-stuck-giver = { $who } would owe ${ $owed } that no neighbour could pay
reason-stuck = { $who } would owe ${ $owed } { $most ->
    [0] with no way to get it
   *[other] and could get only ${ $most }
}
reason-stuck-late = { $who } would owe ${ $owed }{ $left ->
    [0] { " " }with no moves left
    [1] , too much for the last move
   *[other] , too much for the last { $left } moves
}
reason-stuck-apart = paying { $debtors } would need { $need } more moves, with only { $left } left
reason-stuck-pooled = { $debtors } would owe ${ $owed } in all, too much for the last { $left ->
    [1] move
   *[other] { $left } moves
}
reason-stuck-last = the last move couldn't clear every debt
reason-all-givers = the giver could never get out of debt
reason-all-stuck = { $forced ->
    [0] { $who } could never get out of debt
   *[other] forced moves would follow, and leave { $who } in debt for good
}
reason-all-late = { $who } would owe too much for the last { $left ->
    [1] move
   *[other] { $left } moves
}
reason-all-slow = the last { $left ->
    [1] move
   *[other] { $left } moves
} couldn't clear every debt
reason-all-forced = forced moves would follow, and the last { $left ->
    [1] move
   *[other] { $left } moves
} couldn't clear every debt
reason-one-way-left = { $way ->
    [give] That leaves one way to pay { $debtor }: { $must }.
   *[take] That leaves no neighbour to pay { $debtor }, so { $must }.
}
reason-rest-short = Other moves can bring { $debtor } only ${ $most } of ${ $owed }, so { $must }.
reason-rest-late = Other ways can't bring { $debtor } ${ $owed } in { $left } moves, so { $must }.
reason-so = { $way ->
    [give] So to pay { $debtor }, { $must }.
   *[take] So { $must }.
}
