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
