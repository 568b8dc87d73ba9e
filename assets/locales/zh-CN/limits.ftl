## Limits on people

limit-padlock = 上了锁：不能发钱，也不能收钱
limit-one-move = 只走一步：发钱一次，或收钱一次
limit-gives = { $gives ->
    [0] 从不发钱
   *[other] 最多发钱 { $gives } 次
}
limit-takes = { $takes ->
    [0] 要面子，从不收钱
   *[other] 最多收钱 { $takes } 次
}
limit-both = { $gives ->
    [0] 从不发钱
   *[other] 最多发钱 { $gives } 次
}，{ $takes ->
    [0] 从不收钱
   *[other] 最多收钱 { $takes } 次
}
limit-refuse-padlock = { $who }上了锁，不能发钱也不能收钱。
limit-refuse-give = { $most ->
    [0] { $who }从不发钱。
   *[other] { $who }最多只能发钱 { $most } 次。
}
limit-refuse-take = { $most ->
    [0] { $who }要面子，从不收钱。
   *[other] { $who }最多只能收钱 { $most } 次。
}
board-limit-too-large = 顶点 { $person } 的限制超过了 { $most }

## Limits in files

limit-not-a-count = 顶点 { $person } 的限制 { $found } 不是 0 到 { $most } 之间的整数
limit-bad-shape = 顶点 { $person } 的限制应是含有 "gives" 或 "takes" 的对象，却读到了 { $found }
limit-on-nobody = 顶点 { $person } 有限制，但棋盘上没有这个人
limit-stray-key = 那里的键 { $key } 不会被读取；限制要写在 graph.limits 里
limit-play-forbidden = 其中违反了{ $index }号的限制
limit-cant-export = { $format } 格式存不了限制；请改用 ron、json、code 或 link

## Limits in the console, on a worksheet and in Explore

limit-on = { $who }（{ $limits }）
limit-label = 限制
limit-worksheet = <b>限制：</b>{ $limits }。
limit-ignored = 这里不考虑限制。
limit-console-help = 限制发钱或收钱的次数；MOST 是数字或 any
limit-console-changed = { $person } 现在有了限制。{ $limits }。
limit-console-lifted = { $person } 现在没有限制了。

## Why no win keeps the limits

limit-proof-blameless-title = 先不管限制
limit-proof-blameless = 就算没有限制，这个棋盘也无解。所以先不管限制。
limit-proof-past-help-title = 帮不上忙
limit-proof-past-help = 让{ $who }在限制之内尽量收钱，再让每个邻居在限制之内尽量发钱，{ $who }还是欠 ${ $owed }。
limit-proof-stuck = 再没有别的办法能帮{ $who }了。这个棋盘无解。
limit-proof-test = 这样来检验：先不管限制，让欠债的人不停收钱，再看有没有人不得不超出限制。
limit-proof-too-long = 这个棋盘的检验过程太长，就不演示了。结果是有人收钱超出了限制，所以无解。
limit-proof-round-title = 先让人人发钱
limit-proof-round = 人人发钱 { $times } 次；有限制的人，能发几次就发几次。
limit-proof-taken = { $what }，才能还清欠债。
limit-proof-forced = 本来还能多发钱的人，都不得不收了钱。再多发，也只会被收回去。所以谁都不能少收一次。
limit-proof-no-win = 算下来，{ $who }必须收钱 { $needed } 次，{ $most ->
    [0] 却一次也不能收
   *[other] 却最多只能收 { $most } 次
}。这个棋盘无解。
