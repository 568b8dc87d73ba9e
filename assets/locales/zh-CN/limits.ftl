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
