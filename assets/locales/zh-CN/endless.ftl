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
endless-needs-giving = 只靠发钱就能达到最优。
endless-needs-taking = 这一盘让欠债的人收钱，就能达到最优。
endless-needs-recipe = 有发有收才能达到最优，比只让欠债的人收钱少 { $saves } 步。
endless-needs-choosing = { $endings } 种终局里，有 { $best } 种能达到最优。让欠债的人收钱得到的那一种，要多走 { $misses_by } 步。
