## Why a move is in every win at par. A reason is two short sentences, and ends in $must.

reason-must = { $who }必须{ $way ->
    [give] 发钱
   *[take] 收钱
}
reason-and = { $rest }和{ $last }
reason-or = { $rest }或{ $last }

reason-kind-only-way = 唯一办法
reason-kind-dead-end = 死路
reason-kind-counting = 数步数
reason-kind-too-slow = 来不及
reason-kind-what-if = 往后推
beat-reason = 理由：{ $kind }

## Only way

reason-owes = { $debtor }欠 ${ $owed }
reason-owes-but = { $debtor }欠 ${ $owed }，却{ $block ->
    [padlock] 上了锁
    [never] 要面子，从不收钱
    [spent] 用完了收钱的次数
   *[turning] 已经发过钱，再收回来就白走了
}
reason-cannot-give = { $who }{ $count ->
    [1] { "" }
   *[other] 都
}{ $block ->
    [padlock] 上了锁
    [never] 从不发钱
    [spent] 用完了发钱的次数
   *[turning] 收过钱，不会再发
}
reason-nobody-gives = { $way ->
    [give] 最优解里，能发钱的邻居只有{ $mover }
   *[take] 最优解里，没有邻居能发钱
}
reason-blocked = { $debt }。{ $blocks }，所以{ $must }。
reason-one-neighbour = { $debt }。邻居只有{ $mover }，所以{ $must }。
reason-short = { $debt }。{ $way ->
    [give] 不靠{ $mover }，在限制之内只能得到 ${ $most }
   *[take] 邻居们最多只能发来 ${ $most }
}，所以{ $must }。
reason-late = { $debtor }欠 ${ $owed }，而只剩 { $left } 步。{ $way ->
    [give] 不靠{ $mover }，最多来得及得到 ${ $most }
   *[take] 光靠邻居发钱，最多来得及得到 ${ $most }
}，所以{ $must }。
reason-last-move = 只剩 1 步。帮{ $debtor }还债的走法里，只有一种能让大家都不欠债：{ $must }。

## Counting

reason-pooled = { $debtors }一共欠 ${ $owed }，而只剩 { $left } 步。别的走法每步最多还掉其中的 ${ $most }，所以{ $must }。
reason-shared = { $debtors }的共同帮手只有{ $mover }。分开还债要 { $need } 步，而只剩 { $left } 步，所以{ $must }。
reason-apart = { $debtors }没有共同的帮手，剩下的 { $left } 步里，{ $others }{ $count ->
    [1] 要
   *[other] 一共要
}占 { $need } 步。
reason-apart-briefly = { $debtors }没有共同的帮手，剩下的 { $left } 步里，{ $debtor }只能分到 { $own } 步。
reason-own-moves = { $way ->
    [give] 不靠{ $mover }，{ $own } 步
   *[take] 邻居发钱 { $own } 次
}凑不够{ $debtor }欠的 ${ $owed }，所以{ $must }。

## Dead ends: what is tried, what would follow, and what remains

reason-if = 如果{ $tried }，{ $outcome }。
reason-if-and-if = 如果{ $tried }，{ $outcome }；如果{ $other }，{ $then }。
reason-tried = { $who }{ $way ->
    [give] 发钱
   *[take] 收钱
}
reason-tried-either = { $gave }，或者{ $took }
reason-forced-move = { $times ->
    [0] 再
   *[other] { "" }
}{ $way ->
    [give] 发钱
   *[take] 收钱
}{ $times ->
    [2] 两次
    [3] 三次
   *[other] { "" }
}
reason-forced-first = { $who }就得{ $made }
reason-forced-next = 接着{ $who }{ $made }
reason-forced-then = { $forced }，结果{ $jam }
reason-stuck-giver = { $who }会欠 ${ $owed }，却没有邻居能帮忙
reason-stuck = { $who }会欠 ${ $owed }，{ $most ->
    [0] 却没有办法还
   *[other] 却最多只能得到 ${ $most }
}
reason-stuck-late = { $who }会欠 ${ $owed }，{ $left ->
    [0] 而步数已经用完
   *[other] 最后 { $left } 步还不清
}
reason-stuck-apart = 帮{ $debtors }还债还要 { $need } 步，却只剩 { $left } 步
reason-stuck-pooled = { $debtors }一共会欠 ${ $owed }，最后 { $left } 步还不清
reason-stuck-last = 最后一步还不清所有的债
reason-all-givers = 发钱的人就再也还不清债
reason-all-stuck = { $forced ->
    [0] { $who }就再也还不清债
   *[other] 接下来非走不可的几步会让{ $who }再也还不清债
}
reason-all-late = { $who }欠的债，最后 { $left } 步还不清
reason-all-slow = 最后 { $left } 步还不清所有的债
reason-all-forced = 顺着非走不可的几步走下去，最后 { $left } 步还不清所有的债
reason-one-way-left = { $way ->
    [give] 帮{ $debtor }还债只剩一个办法：{ $must }。
   *[take] 这样就没有邻居能帮忙了，{ $must }。
}
reason-rest-short = { $debtor }欠 ${ $owed }，别的走法只能带来 ${ $most }，所以{ $must }。
reason-rest-late = 别的走法在 { $left } 步内凑不够{ $debtor }欠的 ${ $owed }，所以{ $must }。
reason-so = { $way ->
    [give] 所以要帮{ $debtor }还债，{ $must }。
   *[take] 所以{ $must }。
}
