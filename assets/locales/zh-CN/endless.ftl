# Endless: boards at the player's level, and the rating.

endless = 无尽模式
subject-endless = 无尽模式的等级分
menu-endless =
    { $boards ->
        [0] 按你的水平出题
       *[other] 等级分 { $rating }
    }
endless-board-name = 第 { $number } 盘
endless-invite = 第一次过关时结算等级分。不靠帮助达到最优，就能加分。
endless-solve-tip = 演示最优解。等级分会按输掉这一盘结算。
endless-next = 下一盘
endless-rating = 等级分
endless-rating-about =
    每个棋盘第一次过关时结算等级分，下一盘的难度随之调整。达到最优会加分，用了提示不会加分，用“求解”算输。撤销和中途离开都不扣分。
    已玩 { $boards } 盘，最高 { $best } 分。
endless-moved = 等级分 { $rating }（{ $change }）
endless-moved-earlier = 等级分 { $rating }（{ $change }，按第一次的结果算）
endless-needs-only-way = 这一盘不用猜：每一步都是帮某个人还债的唯一办法。
endless-needs-dead-end = 这一盘不用猜：排除那些让人还不清债的走法就行。
endless-needs-counting = 这一盘不用猜：数一数每个欠债的人各要几步就行。
endless-needs-too-slow = 这一盘不用猜：排除那些来不及还清债的走法就行。
endless-needs-what-if = 这一盘不用猜，不过有些错的走法，要往后推几步才看得出来。
endless-needs-moves = 这一盘的最优解是 { $par } 步。
