# Millionaire. The words that are played stay English.

## Words and hints

word-unbeaten =
    没有{ $better ->
        [closer] 更接近
       *[higher] 分值更高
    }的词了。
word-nearly-unbeaten =
    只有 { $words } 个词{ $better ->
        [closer] 更接近
       *[higher] 分值更高
    }。
word-beaten =
    有 { $words } 个词{ $better ->
        [closer] 更接近
       *[higher] 分值更高
    }。
word-goal-million = 找一个分值为 { $target } 的英文单词，越接近越好。
word-goal-highest = 找出分值最高的英文单词。
word-goal-highest-within = 找出不超过 { $limit } 个字母、分值最高的英文单词。
word-rule = 把各字母的分值乘起来：CAT 就是 { $working } = { $value }。
word-no-more-hints = 没有更多提示了。
word-only-rare-left = 没有哪个常用词能胜过你的了。剩下的都是生僻词，提示帮不上忙。
word-round-over = 这一局已经结束了。
word-hint-length = 最佳常用词有 { $length } 个字母。
word-hint-letters = 它只用到 { $letters } 这几个字母。
word-hint-first = 它以 { $letter } 开头。
word-empty = 先输入一个单词。
word-too-long = 这个词有 { $letters } 个字母，最多只能有 { $limit } 个。
word-repeat = “{ $word }”已经试过了。
word-unknown = 词典里没有“{ $word }”。如果真有这个词，那很抱歉，词库收得不全。
word-space = 空格没有分值，一次只能输入一个单词。
word-accent = 重音符号没有分值，请输入普通字母。
word-hyphen = 连字符
word-apostrophe = 撇号
word-digit = 数字“{ $character }”
word-foreign-letter = 非英文字母“{ $character }”
word-symbol = 符号“{ $character }”
word-invisible = 不可见字符（U+{ $code }）
word-not-a-letter = { $stranger }没有分值，请只用字母 A 到 Z。
word-over = 多了 { $gap }
word-under = 还差 { $gap }
word-spot-on = 正好命中
word-seed-of-daily = 这是某天每日挑战的种子，请先到“每日挑战”里玩那道题。

## The screen

play-word = 提交单词
erase = 删除一个字母
give-up = 放弃
new-round = 换一局
previous-round = 上一局
nothing-put-aside = 没有可以回去接着做的题。
tab-before = 上一种玩法
tab-after = 下一种玩法
millionaire-rules =
    拼英文单词。每个字母都有分值，单词的分值是它们的乘积：按 A = 1 到 Z = 26 来算，CAT 就是 3 × 1 × 20 = 60。
    天梯：逐级命中目标，一直登上一百万。小球是目标的质因数，每个字母会填上自己分值里含有的那几个。金色的键是还用得上的字母。提示会逐个字母拼出答案，纪录只算没用提示的级数。
    经典：尽量接近 1,000,000。能正好命中的只有一个生僻词。六个 2 和六个 5 连乘得一百万，所以只有金色字母才凑得出来。提示先描述最佳常用词，再描述那个能命中的词。
    冲分：在长度限制内，找出分值最高的单词。每个词都会给出总排名，以及在常用词里的排名。
    乱序：字母的分值重新洗牌，保证有常用词正好值一百万，找到一个就算赢。之后还可以一网打尽：每行空位是一个常用词，头衔会从百万富翁一路升到亿万富翁，生僻词算额外收获。
    重复的词和词典里没有的词，不计入尝试次数。
millionaire-keys =
    A 到 Z | 输入单词
    Esc | 清空单词
word-arrows = 按 Backspace 修改单词，按 Esc 清空。
word-revealed = { $standing }这个词揭晓过，不计入纪录。
word-new-best = 刷新个人纪录！{ $standing }
word-new-high = 刷新最高分！{ $standing }
tab-classic = 经典
tab-score-attack = 冲分
tab-shuffled = 乱序
your-words = 单词
give-up-title = 放弃这一局？
give-up-cost = 会揭晓最佳单词，这一局算输。
give-up-yes = 揭晓答案
new-round-title = 开始新一局？
new-round-cost = 这一局的单词会清空，纪录仍然保留。
new-round-yes = 重新开始
keep-playing = 继续玩
most-letters = 字母数上限
any-length = 不限
shuffle = 打乱分值
shuffle-about = 给字母换一套分值
seed-is = 种子：{ $seed }
seed-play = 用这个种子
seed-empty = 先随便输入一段文字作为种子。
seed-about = 种子相同，题目就相同。
answers-common = 最佳常用词
answers-all = 所有词中最佳
words-closest = 最接近目标的词
words-highest = 你分值最高的单词
words-none = 提交过的单词会在这里排名。
words-gold = 只有金色字母的分值能整除一百万，要命中就只能用它们。
personal-best = 个人纪录
high-score = 最高分
record-elsewhere = { $value }（另一套字母分值）
aim-million = 拼一个英文单词，目标分值
aim-beat =
    { $limit ->
        [0] 超越你的最高分
       *[other] 最多用 { $limit } 个字母，超越
    }
aim-highest =
    { $limit ->
        [0] 拼一个英文单词，分值
       *[other] 最多用 { $limit } 个字母，分值
    }
aim-most = 越高越好
ending-gave-up = 最佳常用词是 { $word }。
ending-revealed = 答对了，不过这个词在你放弃时揭晓过，所以这次不计成绩，下次照常计。
words-and-settings = 单词与规则
word-too-many = 红色表示多了：一百万里只有六个 2 和六个 5。
word-balls = 一百万是 2⁶ × 5⁶。只有金色字母不含别的质因数。
hunt-given-up = 这一局仍然算赢，你的头衔是{ $rank }。
hunt-left =
    { $left ->
        [1] 最后一个常用词有
       *[other] 还剩 { $left } 个常用词，最短的有
    } { $letters } 个字母。
hunt-standing = { $rank } · 常用词 { $found }/{ $all }
hunt-complete =
    常用词全找齐了，你是亿万富翁！{ $rare ->
        [0] { "" }
       *[other] 还有 { $rare } 个生僻词，找到算额外收获。
    }
hunt-invitation = { $word } 让你成了百万富翁！来一网打尽吧：还有 { $left } 个常用词也能命中。
hunt-bonus-found = { $word } 是额外收获！
hunt-found = { $word } 命中！再找 { $more } 个就是{ $rank }。
hunt-next-rank = 再找 { $more } 个常用词就是{ $rank }
hunt-missed = （{ $word }）
hunt-bonus = 额外收获
hunt-bonus-count = 生僻词 { $found }/{ $all }
ladder-title = 天梯 · 第 { $rung }/{ $rungs } 级
ladder-won = 你是百万富翁了！{ $rungs } 级里有 { $unaided } 级没用提示。
word-clue = 有一个答案是 { $blanks }
ladder-shuffled = 这座天梯有自己的一套字母分值。
ladder-new-values = 最后冲刺一百万，字母的分值换了！
ladder-guide = 填满所有小球。金色的键还用得上。
aim-exactly = 拼一个英文单词，分值正好是
ladder-others = { $others } 也可以。
ladder-climbed = { $word } 正好是 { $target }！{ $more }
word-hinted = { $word }（靠提示）
ladder-record = 已登顶 { $wins } 次。最好成绩：{ $rungs } 级里有 { $unaided } 级没用提示。
tab-ladder = 天梯
hunt-title = { $name } · 一网打尽
ladder-rungs = 各级
hunt-reveal = 揭晓其余
next-ladder = 下一座天梯
previous-ladder = 上一座天梯
hunt-reveal-title = 揭晓其余的单词？
hunt-reveal-cost = 这一局仍然算赢，但不能再接着找了。
aim-classic = 尽量接近，只有一个生僻词能命中
word-hints-go-on = 后面的提示会指向那个能命中的词。
ending-millionaire = 你是百万富翁了！
ending-highest = 没有分值更高的词了！
words-go-on = 命中一个词就算赢，之后还可以一网打尽。
words-common-rank = 你最好的词在常用词里排第 { $rank } 名。
record-found = 不用提示，一局命中 { $words } 个词
record-wins =
    赢了 { $wins } 局{ $unaided ->
        [0] { "" }
       *[other] ，其中 { $unaided } 局没用提示
    }
wanted-nothing = 正好！如果它是个单词，就提交吧。
wanted-still = 还缺：{ $factors }
wanted-misfit = 剩下的 { $rest } 不能被 { $letter } 整除。
word-among-common =
    { $words ->
        [0] 没有常用词能胜过它。
        [1] 只有 1 个常用词胜过它。
       *[other] 有 { $words } 个常用词胜过它。
    }
word-hint-rare = 能命中的是个生僻词，有 { $length } 个字母。
word-hint-opening = 它开头的几个字母是 { $letters }。
rank-millionaire = 百万富翁
rank-tycoon = 千万富翁
rank-magnate = 商界巨头
rank-billionaire = 亿万富翁
word-exact-is-rare = 能命中的只有一个词，而且很生僻。
word-inexact = { $word } 的分值是 { $value }，不是 { $target }。
ladder-no-giving-up = 不用放弃，一直点“提示”就能拼出一个词。
ladder-misfit = 删掉红色字母，换个金色的试试。
