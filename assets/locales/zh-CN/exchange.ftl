# Goods Exchange in the window.

## Refusals

pairs-empty = 请成对输入人和物品，用编号或名字都行，例如“1 3, 2 1”
pairs-not-a-pair = 看不出“{ $text }”是哪个人和哪件物品
pairs-no-such-person = 这里没有叫“{ $text }”的人
pairs-no-such-item = 没有“{ $text }”这件物品
pairs-twice = “{ $text }”出现在了两个不同的配对里
swap-still-telling = 先把故事听完。
swap-told = 故事已经讲完了。
swap-checked = 这份答案已经提交了。
swap-not-checked = 提交之后才能看回放。
swap-no-such-item = 没有这个编号的物品。
swap-must-remember = 在记忆模式里，这个也得自己记住。
swap-complete = 每个人都有物品了。
swap-incomplete = 先给每个人都分一件物品。
swap-nothing-placed = 还没有放过物品。

## The screen

exchange-rival = 另一个窗口也在做题。两份都已保留，见“更多”。
exchange-had =
    { $in_chinese ->
        [1] 起初：{ $item }
       *[other] had { $item }
    }
exchange-you-said =
    { $in_chinese ->
        [1] 你选了{ $item }
       *[other] you said { $item }
    }
check = 提交
keep-rest = 其余不变
take-rival-puzzle = 另一窗口的题目
switch-language = 切换故事的中英文
new-puzzle = 新题目
exchange-rules =
    起初每人各有一件物品。顺着故事往下读，把每件物品放到它最后的主人那里。被拒绝的交换、心里的愿望和四处寻找，都不会让物品易手。
    提交之后会逐步回放，并指出放错的物品最后是在哪一步易手的。
    记忆模式每次只显示一步，而且不能回头看。
    “案件”则反过来：先告诉你结局，由你推断发生了什么。
exchange-mouse =
    把物品拖给一个人，或先后点击两者 | 把物品放到他那里
    右键，或 Backspace | 取回物品
    ↑ ↓ | 选一个人
    物品编号，或 ← → | 把物品放到选中的人那里
    点击某一步 | 给它打勾
    T | 用名字或编号成对输入人和物品
    PageUp、PageDown | 滚动故事
    ← → | 逐步查看回放
exchange-touch =
    把物品拖给一个人，或先后轻点两者 | 把物品放到他那里
    轻点某一步 | 给它打勾
    把物品拖开 | 取回物品
    拖动一个人 | 滚动查看其他人
exchange-others =
    { $below ->
        [0] 回顶部
       *[other] 另 { $below } 人
    }
worked-example = 例题讲解
exchange-custom = 自定义
exchange-subtitle = { $level } · 连胜 { $streak }
exchange-remember = 记住谁有什么，之后就看不到了。
exchange-keep-track = 在心里记好物品的去向。
exchange-digits = 物品 { $digits }…继续输入，或按 Space
exchange-pick-person = 再选出它最后的主人。
exchange-complete = 每个人都有物品了，提交答案吧。
exchange-pick-or-type = 选出这个人最后得到的物品，或输入物品编号。
exchange-pick-item = 再选出这个人最后得到的物品。
exchange-drag = 把每件物品拖给它在故事结束时的主人。
exchange-right =
    { $count } 件全对！{ $streak ->
        [0] { "" }
        [1] { "" }
       *[other] 已经 { $streak } 连胜了。
    }
exchange-wrong = { $count } 件里放错了 { $wrong } 件。故事里标出了它们最后在哪一步易手。
exchange-answer = 作答
keep-rest-tip = 还没分到物品的人，都留着自己原来那件。
next-puzzle = 下一题
previous-puzzle = 上一题
pairs-hint = 或输入配对：1-2, 2-3（T）
start = 开始
how-many-steps = 步数
memory = 记忆模式
memory-about = 每次只看一步，不能回头
tally-here = 当前设置
tally-overall = 总计
tally = { $scope }：{ $played } 题答对 { $won } 题 · 连胜 { $streak } · 纪录 { $best }
story-start = 起初
story-start-line = 看清谁有什么。接下来每次只显示一步。
story-step = 第 { $step }/{ $steps } 步
story-end = 讲完了
story-end-line = 故事到此为止。现在谁有什么？
story-title = 事情经过
story-last-move = 最后易手：{ $name }
story-page = 第 { $page }/{ $pages } 页
story-earlier = 上一页
story-later = 下一页
story-misplaced = 放错的物品
story-pointer =
    { $name }：{ $step ->
        [0] 从未易手
       *[other] 第 { $step } 步
    }
story-size-easy = 简单
story-size-medium = 中等
story-size-hard = 困难
story-size-expert = 专家
story-smaller = 收起故事
story-larger = 展开故事
story-more-misplaced = 另有 { $more } 件，标在各人旁边。

## The graded cases' titles, and what to say of those that bring in something new

case-title-1 = 无中生有
case-tip-1 = 有一次交换是编出来的。去掉它，其余几步正好从“起初”走到“最后”。
case-title-2 = 蛛丝马迹
case-tip-2 = 盯住一件物品，从“起初”跟到“最后”。哪几步是它少不了的？
case-title-3 = 买卖不成
case-tip-3 = 没谈成的交换不会让物品易手，但谁拿它去换，它当时就在谁手里。
case-title-4 = 一团墨渍
case-tip-4 = 这回每一步都是真的，只是有一步的名字看不清了。
case-title-5 = 两头夹击
case-tip-5 = 先顺着推到墨渍，再从“最后”倒着推回来。谁的物品对不上？
case-title-6 = 礼尚往来
case-tip-6 = 互赠礼物就是一次交换。只要提到某件物品，就能知道它当时在谁手里。
case-title-7 = 公平交易
case-tip-7 = 手里没有的东西，谁也换不出去。
case-title-8 = 一厢情愿
case-tip-8 = 光想想不会让物品易手，却可能泄露某人手里有什么。
case-title-9 = 赶集的日子
case-title-10 = 不留姓名
case-tip-10 = 两件物品互换，就是它们当时的主人做了交换。
case-title-11 = 道听途说
case-title-12 = 竹篮打水
case-tip-12 = 四处寻找不会让物品易手。
case-title-13 = 在谁手里
case-tip-13 = 那个人是谁，要看之前发生的每一件事。
case-title-14 = 落入他人之手
case-title-15 = 素不相识
case-title-16 = 围桌传递
case-tip-16 = 三件物品同时易手。倒推时，反着传回去就行。
case-title-17 = 走马灯
case-title-18 = 最初的主人
case-tip-18 = 到“起初”一栏找那件物品的主人，它现在在哪儿无所谓。
case-title-19 = 两位旧主
case-tip-19 = 两个人都要到“起初”一栏去找。
case-title-20 = 热闹的庙会
case-title-21 = 打翻的茶
case-title-22 = 两团墨渍
case-tip-22 = 夹在中间的那一步，会透露第一团墨渍下发生了什么。
case-title-23 = 有据可查
case-title-24 = 证据不足
case-tip-24 = 这里明说的线索不多。先猜两个人，看看再换一次能不能把其余的都对上。
case-title-25 = 作伪证的人
case-title-26 = 淋湿的字迹
case-title-27 = 线索中断
case-title-28 = 残缺的书页
case-title-29 = 天衣无缝
case-title-30 = 最后一案

## Cases and working

daily-case-task = 一桩案件：查出发生了什么
daily-case-solved = 成功破案
daily-case-hinted = 成功破案，用了提示
daily-case-missed = 未能破案
case-endless = 无尽模式 · { $rank } 段
case-list-about = 哪一案都可以直接打开。不用提示破案，就能得一颗星。每次重玩都是新的故事。
case-notes-to-start = 笔记从起初顺推
case-notes-to-end = 笔记从最后倒推
story-tick-next = 给下一步打勾
story-untick-last = 取消上一个勾
case-list = 全部案件
case-stories = 普通故事
cases = 案件
case-rules =
    案件会告诉你起初和最后谁有什么。要么有一步根本没发生，要么有一两次交换的人名被墨渍盖住了。其余内容都是真的，而且答案只有一个。
    “笔记”一栏供你打草稿：顺着或倒着读故事，随手交换里面的物品。它不算在答案里。
    每个案件只能作答一次。答错会揭晓真相，再给你一桩类似的案件。
    破完 30 桩由易到难的案件，后面还有无穷无尽的新案。不用提示破案升一段，答错降一段。
case-mouse =
    点击某一步，或 ↑ ↓ | 指认它是假的，或转到那团墨渍
    点击头像，或 ← → 加 Space | 把他填到墨渍处
    点击笔记里的两件物品、拖动一件，或输入两个人的编号 | 在笔记里交换
    点击“起初”或“最后” | 从那一头重记笔记
    点击某一步的方框 | 给它打勾
    PageUp、PageDown | 滚动故事
    提交后按 ← → | 逐步查看真相
case-touch =
    轻点某一步 | 指认它是假的，或转到那团墨渍
    轻点头像 | 把他填到墨渍处
    轻点笔记里的两件物品 | 在笔记里交换
    轻点“起初”或“最后” | 从那一头重记笔记
    轻点某一步的方框 | 给它打勾
case-of-the-day = 今日案件
case-number = 第 { $number } 案，共 { $count } 案
case-flaw-step = 不对：那样的话，第 { $step } 步就不可能发生。
case-flaw-ending = 不对：那样的话，{ $who }最后得到的会是{ $item }。
case-swap-with = 再选一件物品和它交换。
case-hint-false = 假的那一步要是真发生了，{ $item }就会易手。
case-hint-smudge = 第 { $step } 步交换了{ $item }。
case-invite-false = 选出那句假话。方框和笔记只是草稿。
case-invite-smudge = 选出在第 { $step } 步交换物品的两个人。
case-ready-hinted = 这样{ $item }会易手吗？会的话就提交吧。
case-ready = 想好了吗？只能提交一次。
case-solved-rank = 破案了！你现在是 { $rank } 段。
case-solved-last = 最后一案也破了！接下来是无尽模式。
case-solved = 破案了！真相只有这一个。
case-hint-tip = 指出一件值得追查的物品。用了之后，本案不得星，也不升段。
case-another = 换一案再试
case-next = 下一案
case-skip = 往后跳
case-skip-tip = 太简单？直接做更难的案件。随时可以从“全部案件”回来。
case-ask-false = 哪一步没有发生？
case-ask-smudge = 墨渍下是哪两个人？
case-ask-smudges = 两团墨渍下各是谁？
case-pair = { $first }和{ $second }
case-pick-step = 选择第 { $step } 步
story-show-step = 查看第 { $step } 步
case-it-was = 是{ $pair }。
case-you-said = 你选了{ $pair }。
case-never-happened = 这一步没有发生。
case-did-happen = 你选了这一步，但它是真的。
case-holds =
    { $who }{ $is_end ->
        [0] 起初
       *[other] 最后
    }拥有{ $item }
case-notes = 笔记
case-after =
    { $step ->
        [0] 一开始
       *[other] 第 { $step } 步后
    }
case-start = 起初
case-end = 最后
case-named-in = 第 { $steps } 步
case-has = { $who }拥有{ $item }
example-try = 我来试试
example-start = 起初每人各有一件物品。最后谁会得到什么？
example-end = 最后一步也讲完了，这就是答案。
example-step = 第 { $step } 步之后，各人的物品是这样的。
example-to-cases = 去破案
story-tick = 给第 { $step } 步打勾
working-first-owner = { $item }起初是{ $who }的，所以说的是{ $who }。
working-transfer = { $from }把{ $item }交给{ $to }。
working-nothing = 没有物品易手。
case-closed = 本案已经结案。
case-still-open = 先提交你的答案。
case-not-here = 没有这个编号的人或步骤。
case-not-smudged = 那一步没有墨渍。
case-asks-for-step = 本案问的是哪一步，请在故事里选。
case-no-step = 先选出没有发生的那一步。
case-names-missing = 先给每团墨渍各选两个人。
case-hinted = 每个案件只有一条提示。
case-nothing-to-skip = 简单的案件已经过去了。其他案件可以从“全部案件”打开。
swap-still-working = 这道题正在讲解。点“我来试试”就能自己作答。
swap-not-working = 现在已经轮到你作答了。
