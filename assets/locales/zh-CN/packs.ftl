### Packs of boards, the results that come back, and the site that links lead to.

subject-packs = 题包和收到的成绩
pack-untitled = 给你的 { $boards } 道题
pack-beat-my = 我用了 { $moves } 步，你呢？
pack-bad-count = 一个题包可以有 1 到 { $most } 道题，这里有 { $boards } 道
pack-no-debt = 第 { $number } 题没有人欠债，没什么可玩的
pack-too-long = 题包太大：题包码最多 { $most } 个字符，题目最多 1 MB
pack-typo = 题包码有误，或者不完整
pack-other-version = 这个题包来自更新版本的游戏
pack-malformed = 题包码里没有题目，或者题目超出了上限
pack-several = 这里有好几个题包，请一次只用一个
results-no-board = 这里面是玩家的成绩，不是题目
results-refused = 有一份成绩没有收下：{ $cause }
results-refused-name = “{ $name }”的成绩没有收下：{ $cause }
results-typo = 成绩码有误，或者不完整
results-other-version = 它来自更新版本的游戏
results-malformed = 成绩码里没有成绩，或者超出了上限
results-other-pack = 它属于另一个题包
results-untrue = 第 { $number } 题的走法与它所说的结果不符
results-too-many = 一段文字或一张成绩表最多有 { $most } 份成绩
results-untried = 没有做
results-unfinished = 走了 { $moves } 步，未完成
results-won = { $moves } 步过关
results-impossible = 答对了：此题无解
results-over-par = { $over ->
        [0] 达到最优
       *[other] 比最优多 { $over } 步
    }
results-hinted = 用过提示
results-gave-up = 看过答案
results-column-finished = 完成题数
results-column-moves = { $number }. { $title }（{ $par }）
results-column-notes = { $number }. 备注（是否用过帮助由玩家自报）
site-refused = 网站应是不超过 { $most } 个字符的网址，例如 https://example.org/dollar-game/
console-option-site = 链接指向的网址；不需要则设为 none
