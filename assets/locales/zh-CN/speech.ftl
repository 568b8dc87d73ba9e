## 用键盘在棋盘上走动

walk-debtor = 选下一个欠债的人
walk-along = 沿一条路走过去
walk-another = 改走下一条路
walk-back = 沿路退回来
walk-alone = 这个人没有路。
walk-no-debtor = 没有人欠债。
walk-not-begun = 没有可退的路。按 J 沿路走。

## 只说给读屏软件的话

speech-comma = ，
speech-and-more = { $first }，另有 { $more } 个
speech-star = 颗星
speech-one-star = 1 颗星
speech-case = 案件 { $number }{ $verdict ->
        [2] ，已破案
        [1] ，靠提示破案
       *[other] { "" }
    }
speech-costs-a-star = 扣一颗星
speech-stars = { $stars } 颗星，满分 3 颗
speech-all-stars = { $stars } 颗星，共 { $most } 颗
speech-blanks = { $blanks } 个空位
speech-console = 控制台
speech-more-lines = 控制台里还有 { $lines } 行。
speech-board = 棋盘，共 { $people } 人，{ $debtors } 人欠债
speech-board-guide = 左右方向键选人，上键发钱，下键收钱。按 D 找欠债的人，按 F1 查看更多。
speech-values-guide = 左右方向键选人，上键加 $1，下键减 $1。按 F1 查看更多。
speech-has = { $who }有 ${ $dollars }
speech-owes = { $who }欠 ${ $dollars }
speech-person =
    { $facts }。{ $count ->
        [0] 没有邻居
       *[other] 邻居：{ $neighbours }
    }
speech-parallel = { $who }（{ $edges } 条路）
speech-in-group = 在小组里
speech-pointed-at = 正在发光
speech-marked = 有标记
speech-burning = 着火了
speech-part = 在第 { $part } 块
speech-tally = 净次数 { $gives }
speech-index = 编号 { $index }
speech-in-shortest = 在最优解里
speech-crossed =
    { $who }（{ $is_sent ->
        [1] 送出
       *[other] 收到
    } ${ $dollars }）
speech-kept =
    { $is_kept ->
        [1] 最优解里有这一步
       *[other] 最优解里没有这一步
    }
speech-give = 发钱
speech-take = 收钱
speech-add = 加 $1
speech-remove = 减 $1
speech-button = { $verb }：{ $who }
speech-debtors =
    { $debtors ->
        [0] 没有人欠债了
       *[other] { $debtors } 人欠债
    }
speech-points-at = { $who }正在发光
speech-people = 共 { $count } 人
speech-people-guide = 上下方向键选人。作答时，左右方向键给他换物品。按 Tab 可以读故事。
speech-started-with = 起初有{ $item }
speech-has-item = 现在有{ $item }
speech-no-item = 还没有物品
speech-right = 你答对了
speech-wrong = 你错答成了{ $item }
speech-items = 物品
speech-item = 物品 { $number }：{ $item }
speech-item-with = 物品 { $number }：{ $item }，在{ $who }那里
speech-has-nothing = { $who }没有物品
speech-placed = { $count } 人中 { $placed } 人有物品
speech-step = 第 { $step } 步：{ $sentence }
speech-struck = 已划掉。
speech-named-in = 已填入第 { $steps } 步
speech-letter =
    分值 { $value }{ $fits ->
        [1] ，金色
       *[other] { "" }
    }
speech-balls = 要填满的球：{ $factors }
speech-rung-now = { $target }，当前这一级
speech-week = 最近 7 天赢了 { $won } 天
speech-stuck = 那就还不清了
speech-pencilled = 铅笔记号：不{ $gives ->
    [1] 发钱
   *[other] 收钱
}
speech-supposed = 假设{ $gives ->
    [1] 发钱
   *[other] 收钱
}
speech-ruled-out = { $gives ->
    [1] 发钱
   *[other] 收钱
}是死路
speech-could-pay = 可以靠{ $gives ->
    [1] 发钱
   *[other] 收钱
}帮上忙
