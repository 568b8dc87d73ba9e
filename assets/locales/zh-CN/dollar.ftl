# A Dollar Game: its moves, refusals, review and proof, and its screen.

## Moves

person = { $index }号
cast-names = 阿宝 贝贝 小彩 朵朵 阿恩 阿飞 果果 大海 依依 阿杰 阿凯 丽丽 米米 妮妮 老欧 阿鹏 青青 阿瑞 苏苏 阿泰 阿优 微微 文文 夏夏 阿阳 阿泽
move-gives =
    { $who }发钱{ $times ->
        [1] { "" }
        [2] 两次
       *[other] { " " }{ $times } 次
    }
move-takes =
    { $who }收钱{ $times ->
        [1] { "" }
        [2] 两次
       *[other] { " " }{ $times } 次
    }
move-already-won = 已经过关了，撤销或重来才能接着走
move-no-such-person = 没有这个人
move-none = 次数至少是 1
move-too-large = 走这么多步，金额会超出上限
play-stranger = 其中用到了{ $index }号，但棋盘上没有这个人
play-too-large = 其中的金额会超出上限
play-no-win = 照它走过不了关
refuse-in-replay = 这是回放。想自己玩，请返回并打开这道题。
refuse-in-review = 正在复盘。点“从这里试”就能接着玩。
refuse-in-proof = 关掉证明才能接着玩。
refuse-already-showing = 这就是求解器的答案。按 End 跳到最后。
refuse-no-move-yet = 还一步都没走呢。
refuse-won = 没有人欠债，已经过关了。
refuse-answered = 你已经给出答案了：无解。
refuse-no-riddle = 点“求解”就知道这个棋盘有没有解。
refuse-not-won = 先过关，再来复盘。
refuse-no-steps = 没有可以查看的步骤。

## The review

review-cancelled = 这一步抵消了第 { $number } 步
review-taken-back = 这一步被第 { $number } 步抵消了
review-farther = 离过关本来差 { $from } 步，现在差 { $to } 步
review-no-closer = 离过关还是差 { $from } 步
review-too-far = 走过头了，离过关只从 { $from } 步缩短到 { $to } 步
review-cost = { $cause }，因此多花了 { $wasted } 步。
review-cost-about = { $cause }，因此大约多花了 { $wasted } 步。

## The proof that there is no win

proof-bank-title = 把钱加起来
proof-bank = 把所有人的钱加起来，总额是 −${ $owed }。不管怎么走，钱都只是换个人拿着。
proof-bank-no-win = 所以总额永远是负的，总有人欠债。这个棋盘无解。
proof-test-title = 让欠债的人收钱
proof-test = 这样来检验：让欠债的人不停收钱。要是到头来人人都不得不收，那就无解。
proof-shrink-title = 先把金额变小
proof-shrink = 每一步都能倒着走回来，所以怎么走都不会把有解变成无解。先走这 { $moves } 步把金额变小，检验起来就快了。
proof-too-long-title = 人人都得收钱
proof-too-long = 这个棋盘的检验过程太长，就不演示了。结果是人人都不得不收钱。
proof-takes = 欠债的人收钱 { $takes } 次
proof-taken =
    { $what }。{ $left ->
        [0] 现在人人都收过钱了。
       *[other] 还有 { $left } 个人没收过钱。
    }
proof-still-title = 总有人可以不动
proof-still = 为什么这就能下结论？一个人发钱，等于其余的人都收钱；而全员收钱，等于没动。所以只要有解，就一定有一种解法只用收钱，而且有个人一次也不收。
proof-forced-title = 每次收钱都别无选择
proof-forced = 可在那种解法里，欠债的人只有收钱才能还债。所以刚才的每一次收钱都省不掉。
proof-no-win-title = 所以无解
proof-no-win = 人人都得收钱，没有谁可以不动。这个棋盘无解。

## The screen

zoom-mouse =
    Ctrl+滚轮、PageUp、PageDown | 缩放；拖动空白处可平移
    Home | 显示整个棋盘
zoom-touch = 双指捏合 | 缩放；拖动空白处可平移
zoom-out = 缩小
zoom-in = 放大
zoom-fit = 显示全图
figures-promise = 在连通的棋盘上，总额 ≥ 亏格就一定有解。总额再少就说不准了，小于 0 则一定无解。
genus-about = 亏格是棋盘上独立的环的个数：{ $edges } 条路 − { $people } 个人 + 1。
bank = 总额
bank-about = 总额是所有人的钱加在一起，怎么走都不会变。
genus = 亏格
undo = 撤销
redo = 重做
restart = 重来
hint = 提示
solve = 求解
peek = 偷看
save = 保存
review = 复盘
claim = 此题无解
take-rival-moves = 另一窗口的走法
go-on = 进入下一题
edit-copy = 编辑副本
share = 分享
copy-result = 复制成绩
pause-or-play = 暂停或播放
change-speed = 调整速度
step-back = 上一步
step-on = 下一步
skip = 跳到最后
try-from-here = 从这里试
compare = 最优解
name-of-copy = { $name }（副本）
game-resumed = 已回到上次的进度。想从头开始，就点“重来”。
game-no-move-helps = 提示：走哪一步都不会离过关更近。
game-claim-wrong = 这一关有解，再找找吧。知道了这一点，也算用过提示。
game-rival = 这道题在另一个窗口里有不同的走法。两份都已保留，见“更多”。
game-removed = 第 { $number } 题已被删除。点“保存”可以把这个棋盘存为新题。
hint-tip = 先告诉你看哪里，再讲理由，最后替你走。用了提示，过关最多两星。
peek-tip = 列出求解器的走法，由你自己来走。算作用了提示。
solve-tip = 替你走出最优解。可以撤销，但仍算用了提示。
next-level = 下一关
next-game = 下一题
next-chapter = 继续赶路
to-ending = 旅途终点
see-streak = 查看连胜
done = 完成
speed-is = 速度 ×{ $speed }
your-moves = 你的走法
settle = 用目前最好的
settle-none = 还没找到解法。
play-again = 再玩一次
see-proof = 查看证明
game-solving = 正在寻找更短的解法，或证明它不存在…
hint-who = 从这里走最优解，{ $who }要动。
hint-way = { $step }。
watch-coins = 留意金币的去向。
beat-start = 开局
beat-these = 这 { $count } 个人
beat-group =
    { $who }{ $gives ->
        [1] 一起发钱
       *[other] 一起收钱
    }{ $times ->
        [0] ，有多有少
        [1] { "" }
       *[other] { " " }{ $times } 次
    }
beat-run = 连走 { $moves } 步
beat =
    { $what }，{ $roads ->
        [0] 钱没有动
        [1] ${ $dollars } 过了{ $movers ->
            [1] 这条路
           *[other] 桥
        }
       *[other] ${ $dollars } 经过了 { $roads } 条路
    }。
beat-whole-title = 全貌
beat-whole = 每个箭头标出了经过那条路的钱。
timeline = 时间轴
timeline-at = { $at }，共 { $last }
proof-working = 正在推导原因…
review-good = { $step }，和最优解一样。
review-still = { $step }。最优解里，{ $who }不动。
review-fewer =
    { $step }。最优解里，{ $who }只{ $gives ->
        [1] 发钱
       *[other] 收钱
    } { $times } 次。
review-other = { $step }。最优解正好相反：{ $theirs }。
intent-let-go-give = 向上拖，发出 ${ $dollars }
intent-let-go-take = 松手收取 ${ $dollars }
intent-keys = { $who }：↑ 发出 ${ $dollars } · ↓ 收取 ${ $dollars }
intent-click = 点击发出 ${ $dollars } · 右键收取 ${ $dollars }
intent-shift-click = 点击收取 ${ $dollars }
invite-unwinnable = 这个棋盘无解。点“求解”看看为什么。
invite-touch = 还清所有债：按住一个人，上滑发钱，下滑收钱
invite-mouse = 还清所有债：点击一个人发钱，右键收钱
game-choose-first = 先输入一个人的编号，或用 ← → 选人。
game-no-such-index = 没有{ $index }号。按 Backspace 可以修改编号。
game-return-when-won = 已经过关了。按 Space 继续。
game-return-after-index = 按 ↑ 让这个人发钱，按 ↓ 收钱。Enter 是用来求解的。
game-return-echo = Enter 会替你解开这个棋盘。确实需要的话，请稍后再按一次。
meter-best = 纪录 { $best }
meter-hinted = 用过提示
moves = 步数
moves-about = 你已经走的步数。撤销掉的不算。
par-proven-about = 最优步数是过关最少要走的步数，求解器已证明不可能更少。进度条上方的星，是在那一段内过关能得的星数。用了提示，最多两颗。
par-in-reach = 仍可达最优 { $moves } 步
par-out-of-reach = 达不到最优 { $moves } 步
par = 最优 { $moves } 步
par-best-known = 最优至多 { $moves } 步
par-best-known-about = 这是已知最短的解法。求解器没来得及算完，也许还有更短的。
par-none = 无解
par-none-about = 怎么走都还不清所有的债。点“求解”看看为什么。
par-finding = 正在计算…
par-finding-about = 求解器正在寻找步数最少的解法。
game-rules =
    用尽量少的步数，让所有人都不欠债。每一步选一个人：要么发钱，沿他的每条路送出 $1；要么收钱，沿每条路拿回 $1。
    进度条显示你走了几步。第一段到最优步数为止，也就是过关最少要走的步数，在这一段内得三颗星；第二段得两颗。“纪录”是你自己用过的最少步数。
    右上角的徽章是这个人的限制：有锁的不能动，↓ 被划掉的从不收钱，↑ 被划掉的从不发钱，1× 只能走一步。用“铅笔”可以自己做这样的记号。
    “提示”先告诉你看哪里，再讲理由，最后替你走。金色箭头是能还债的走法，紫色箭头是假想的死路。如果绕了远路才过关，“复盘”会给出更短的解法，但下次过关就算用过提示了。“偷看”列出求解器的走法，“求解”直接替你走完。只要看过其中任何一种，这个棋盘下次过关最多得两颗星。
    先后顺序无所谓，要紧的只是每个人的净次数：↑2 表示发钱比收钱多两次。“组队”让几个人一起行动。“推演”时不计步数，一发一收会互相抵消，执行之后才算数。
    总额是所有的钱加在一起，亏格是棋盘上环的个数。只要总额不小于亏格，又没有人受限制，就一定有解。
    在无尽模式里，每个棋盘第一次过关时结算等级分。达到最优会加分，“提示”和“求解”上会标出要扣多少分。
game-mouse =
    点击、滚轮向上或向上拖 | 让这个人发钱
    右键、滚轮向下或向下拖 | 让这个人收钱
    输入编号，或 ← → | 选一个人
    ↑ 或 ↓ | 让选中的人发钱或收钱
    Space | 让选中的人加入小组；传火时则把他点着
game-touch =
    轻点或上滑 | 让这个人发钱
    下滑 | 让这个人收钱
    轻点一项数值 | 查看它的说明
game-level = { $place } · 第 { $number } 关
game-number = 第 { $number } 题
game-not-in-library = 未存入题库
result-right = 答对了：确实无解
result-solved = 已替你解开，共 { $moves } 步
result-perfect = 完美！{ $moves } 步过关
result-won = { $moves } 步过关
result-no-win = 哪一组人都没有余力去帮最后那个欠债的人
result-no-debt = 所以还没什么可玩的
result-par = 这就是最优，不可能更少了
result-best-known = 这是已知的最少步数
result-over-par = 比最优的 { $par } 步多 { $over } 步
result-over-known = 比已知最优的 { $par } 步多 { $over } 步
result-not-counted = 不计成绩
result-hinted = 用了提示，最多两颗星
result-new-best = 新纪录
result-unsaved = 点“保存”可留下记录
steps-peek = 从这里起：{ $moves } 步
steps-replay = 回放：{ $moves } 步
steps-proven = 已证明最优：{ $moves } 步
steps-best-known = 已知最优：{ $moves } 步
steps-right = 答对了！原因如下
steps-why = 为什么无解
solving = 正在求解…
steps-shortest = 最短：{ $moves } 步
steps-own = 你的走法：{ $moves } 步
costs-a-star = −★
add-debts = 复制后添欠债
result-nothing = 没有人欠债
group = 组队
plan = 推演
group-tip = 让几个人一起行动，每人各算一步。
plan-tip = 随便试，不计步数，一发一收会互相抵消。想好了再执行。
fire-show-proof = 替我证明
group-take = 一起收
group-give = 一起发
plan-play = 执行
plan-drop = 放弃推演
plan-wins =
    这个推演 { $moves } 步过关。{ $asks ->
        [1] 要是所有人再多发或多收一次，会不会更短？
       *[other] 点“执行”吧。
    }
group-choose-touch = 轻点要一起行动的人。
group-choose = 点击要一起行动的人，或输入编号后按 Space。
group-chosen = 钱只在小组的边界上进出。每次算 { $moves } 步。
plan-about = 推演中：暂不计步数，一发一收会互相抵消。
planned = 推演
steps-plan = 你的推演：{ $moves } 步
plan-shift-up = 全员发钱
plan-shift-down = 全员收钱
review-tip = 会给出更短的解法，所以这个棋盘下次过关算用过提示。
refuse-no-marks = 还没有铅笔记号。
figures-no-promise = 这个棋盘上有限制，所以总额 ≥ 亏格也不保证有解。
hint-look = 看看{ $who }：欠 ${ $dollars }。哪几步能还上？其中哪些行得通？
hint-look-at-several = 看看发光的这几个欠债的人，再数数离最优步数还剩几步。
hint-strayed = 第 { $number } 步“{ $step }”之后，就达不到最优步数了。
hint-why = 为什么
hint-which-way = 怎么走
hint-play = 替我走
hint-go-back = 退回那一步
hint-play-on = 就从这里提示
keep-trying = 再想想
price-star = 求解会失去这一局的第三颗星。再按 Enter 就求解。
price-rating = 求解会扣 { $points } 等级分。再按 Enter 就求解。
price-or-move = { $price }想让{ $who }走，请按 ↑ 或 ↓。
price-claim = 如果其实有解，这样回答会失去一颗星。如果无解，接下来要由你证明。
pencil = 铅笔
pencil-down = 放下铅笔
erase-marks = 全部擦掉
pencil-tip = 记下某人不发钱或不收钱。记号不计步数，也不限制走法。
pencil-mouse = 点击记“不发钱”，右键记“不收钱”。再来一次就擦掉。
pencil-touch = 轻点记“不发钱”，下滑记“不收钱”。再来一次就擦掉。
light-in-reach = 还能达到最优
light-out-of-reach = 达不到最优了
intent-limited = { $who } · { $limits }{ $ways ->
    [0] { "" }
    [1] { " " }· 可以收 ${ $dollars }
    [2] { " " }· 可以发 ${ $dollars }
   *[other] { " " }· 可以发或收 ${ $dollars }
}
