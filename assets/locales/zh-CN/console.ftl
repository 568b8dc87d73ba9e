### The console's help and answers, and what the generator and the layouts say.
### Commands, flags, options and words in CAPITALS from a usage line are typed, so they are never translated.

## Help. A summary has 47 columns, and a Chinese character takes two.

console-help-help = 列出所有命令，或说明其中一条
console-help-clear = 清空控制台
console-help-list = 列出所有题目，或名称含 WORD 的题目
console-help-open = 开始玩第 N 题
console-help-set = 查看设置，或修改其中一项
console-help-delete = 删除一道题，之后还能恢复
console-help-reset = 清空一道题的过关记录，之后还能恢复
console-help-restore = 恢复删除的题目或清空的记录
console-help-purge = 彻底清除所有已删除的题目，腾出空间
console-help-rename = 重命名一道题
console-help-note = 给一道题写备注，或删除备注
console-help-date = 设定日期：2025-12-31、31/12/2025 18:30、now
console-help-value = 修改一个人的初始金额
console-help-edge = 添加或删除一条连线
console-help-toggle-edge = 连接两个人；已相连则删去一条连线
console-help-totals = 查看题库的总体统计
console-help-csv = 导出表格，每道题一行
console-help-game = 查看一道题的详情和每次浪费的步数
console-help-play = 逐一讲解某次过关中浪费的每一步
console-help-solution = 查看你的最短解法，或求解器的解法
console-help-give = 让一个人发钱
console-help-take = 让一个人收钱
console-help-undo = 撤销一步
console-help-redo = 重做一步
console-help-restart = 回到开局
console-help-hint = 看提示；再输入一次会提示更多
console-help-why = 说明下一步的理由，算作提示
console-help-add = 添加一个人、指定的人数，或每个名字一人
console-help-remove = 删除人和他们的连线
console-help-link = 依次在每两个人之间添加连线
console-help-unlink = 依次删除每两个人之间的一条连线
console-help-name = 给一个人起名，或去掉名字
console-help-deal = 重新分钱，可指定最优步数，如 5 或 4-6
console-help-arrange = 重新排布
console-help-solve = 从当前局面开始演示解法
console-help-import = 从文件、文件夹或分享码导入题目
console-help-show = 以指定格式显示一道题
console-help-export = 把一道题写入文件；--force 可覆盖
console-help-generate = 随机生成一道题
console-help-generate-custom = 同上，总额 = 亏格 + K；D 取 0 至 1
console-help-level = { $level }：{ $people } 人，余量为 { $slack }
console-help-layout = { $layout }：{ $about }
console-help-legend =
    N 是题号；P 和 Q 是人，写编号或名字都行。
    单独出现的 P 可以是几个人：3,6,7。
    名字或路径里有空格时，请用英文引号括起来。
console-help-more = `help give` 说明一条命令，`help all` 说明全部。
console-group-play = 做题时
console-group-draw = 沙盒里
console-group-library = 题库
console-group-tidy = 整理
console-group-files = 文件
console-group-console = 通用

## Mistakes in a line. $word is what was typed, in quotes.

console-no-command = 没有 { $word } 这条命令
console-try-help = { $cause }；输入 help 试试
console-did-you-mean = { $cause }；是想输入 { $nearest } 吗？
console-choose-from = { $cause }；可选的有 { $choices }
console-usage = 用法：
console-unexpected = 这里不该有 { $word }
console-needs-value = { $flag } 后面需要一个值
console-incomplete = 命令不完整
console-open-quote = 引号没有闭合
console-not-option = 没有 { $word } 这项设置
console-not-option-value = { $option } 不能设为 { $word }
console-not-order = 没有 { $word } 这种排序方式
console-not-theme = 没有 { $word } 这个主题
console-not-format = 没有 { $word } 这种格式
console-not-level = 没有 { $word } 这个难度
console-not-game-number = { $word } 不是题号；用 `list` 可以查看题号
console-not-date = { $word } 不是日期，应形如 2025-12-31 或 31/12/2025 18:30
console-no-person = 没有 { $word } 这个人
console-bad-list = 每个人只写一次，用逗号隔开，不加空格，如 3,6,7
console-not-par = { $word } 不是 1 至 1,000 的步数，也不是 4-6 这样的范围
console-script-stopped = 脚本到此停止，还有 { $lines } 行没有执行。
console-empty-name = 名称不能为空
console-not-integer = { $subject ->
        [times] 次数
        [play] 过关记录的序号
        [people] 人数
        [slack] 余量
        [limit] `any` 以外的限制
       *[value] 金额
    }应为 { $least } 至 { $most } 的整数，不能是 { $word }
console-not-decimal = { $subject ->
        [density] 密度
       *[option] { $subject }{ " " }
    }应为 { $least } 至 { $most } 的数，或带 % 的百分数，不能是 { $word }

## Shared. Elsewhere, $game is one of the first two.

console-game = 第 { $number } 题
console-named-game = 第 { $number } 题（{ $name }）
console-no-date = 无日期
console-warning = 警告：
console-file-exists = { $path } 已存在；加上 --force 可以覆盖
console-no-folder = 无法写入 { $path }：文件夹不存在
console-cant-write = 无法写入 { $path }：{ $cause }

## Playing

console-needs-game = 这条命令要在做题时使用；请先在窗口里打开一道题
console-opening = 正在打开{ $game }。
console-moved = { $step }。
console-moved-and-won = { $step }，过关了。
console-undone = 已撤销。
console-redone = 已重做。
console-restarted = 已回到开局。
console-no-reason = 这个局面没有已知的简短理由。
console-no-win = 从这里无法过关，棋盘上演示了原因。
console-needs-sandbox = 这条命令要在沙盒里使用；要修改已保存的题目，请用 `change N`
console-people-added = 已添加 { $people }。
console-people-removed = 已删除 { $people }。
console-person-named = { $before } 现在叫 { $name }。
console-name-taken = { $name } 是数字，或者已经是别人的名字
console-dealt = 已重新分钱，种子是 { $seed }。
console-arranged = 已重新排布：{ $layout }。
console-solving = 从当前局面开始求解。

## Options

console-option-indices = 显示每个人的编号
console-option-best = 显示最优步数，并允许偷看解法
console-option-sortby = 题库的排序方式
console-option-layout = 生成题目时的布局
console-option-speed = 动画速度
console-option-reach = 显示还能不能达到最优
console-option-theme = 配色
console-option-colour-blind = 使用色盲配色
console-option-reduced-motion = 尽量减少动画
console-option-scale = 界面大小
console-option-volume = 音量
console-option-mute = 关闭所有声音
console-option-tallies = 显示每个人发钱减去收钱的次数
console-option-plain = 不显示风景和人脸
console-option-fullscreen = 全屏显示
console-option-range = { $about }：{ $least } 至 { $most }
console-option-choices = { $about }：{ $choices }
console-option-set = { $option } 已设为 { $value }。
console-option-not-kept = 无法保存 { $option }：{ $cause }

## Changing the library

console-deleted =
    已删除{ $game }。用 `restore { $number }` 可以恢复。
    它仍会占用空间，直到用 `purge` 彻底清除所有已删除的题目。
console-purged = { $games ->
        [0] 没有已删除的题目需要清除。
       *[other] 已彻底清除 { $games } 道已删除的题目，其题号不会再使用。
    }
console-reset = { $plays ->
        [0] { $game }没有过关记录可以清空。
       *[other] 已清空{ $game }的 { $plays } 条过关记录。用 `restore { $number }` 可以恢复。
    }
console-restored-plays = 已恢复{ $game }的 { $plays } 条过关记录。
console-restored = 已恢复{ $game }。
console-restored-still-reset =
    已恢复{ $game }。
    它还被重置过：再输入一次 `restore { $number }`，可以找回过关记录。
console-changed = 第 { $number } 题：{ $change }
console-change-refused = 不能这样修改，因为改了之后，{ $cause }
console-plays-lost = 有 { $plays } 条过关记录不再成立，暂时搁置，棋盘改回去后会恢复。
console-plays-regained = 有 { $plays } 条搁置的过关记录重新成立了。
console-renamed = 名称已改为 { $name }。
console-note-removed = 备注已删除。
console-note-written = 备注已改为 { $note }。
console-dated = 日期已改为 { $date }。
console-value-changed = { $person } 的初始金额已改为 { $value }（原为 { $before }）。
console-edge-added = 已在 { $first } 和 { $second } 之间添加一条连线。
console-edge-removed = 已删除 { $first } 和 { $second } 之间的一条连线。
console-no-edge = { $first } 和 { $second } 之间没有连线

## Importing, exporting and generating. $source is a file, a folder or a share code.

console-import-added = { $plays ->
        [0] { $source }：已添加为{ $game }
       *[other] { $source }：已添加为{ $game }，含 { $plays } 条过关记录
    }
console-import-renumbered = { $plays ->
        [0] { $source }：原第 { $old } 题已添加为{ $game }
       *[other] { $source }：原第 { $old } 题已添加为{ $game }，含 { $plays } 条过关记录
    }
console-import-known = { $plays ->
        [0] { $source }：题库里已有，是{ $game }
       *[other] { $source }：为{ $game }新增了 { $plays } 条过关记录
    }
console-import-problem = { $source }：{ $cause }
console-import-skipped = { $source }：不是题目，已跳过（{ $cause }）
console-import-not-saved = 未能保存：{ $cause }
console-import-empty-folder = 这个文件夹里没有题目
console-import-totals = 已添加 { $games } 道题和 { $plays } 条过关记录{ $known ->
        [0] { "" }
       *[other] ；{ $known } 道已存在
    }{ $refused ->
        [0] { "" }
       *[other] ；{ $refused } 项未能导入
    }
console-unknown-extension = 无法从 { $path } 判断格式：请以 { $extensions } 之一结尾，或加上 --format
console-exported = 已把{ $game }写入 { $path }
console-generated = 已添加{ $game }：{ $figures }。
console-generated-before = 题库里已有，是{ $game }：{ $figures }。
console-board-figures = { $people } 人，{ $edges } 条连线，亏格 { $genus }，总额 { $bank }

## The list of games

console-column-number = 题号
console-column-nodes = 人数
console-column-edges = 连线
console-column-solved = 过关
console-column-best = 纪录
console-column-name = 名称
console-list-no-match = 没有名称相符的题目。
console-list-empty = 题库是空的。试试 `generate` 或 `import`。

## Statistics. A label has 15 columns.

console-label-games = 题目
console-label-solved = 已过关
console-label-wins = 过关次数
console-label-at-par = 达到最优
console-label-nodes = 人数
console-label-edges = 连线
console-label-most-played = 玩得最多
console-label-deleted = 已删除
console-label-game = 第 { $number } 题
console-label-note = 备注
console-label-created = 创建时间
console-label-people = 人数
console-label-degrees = 度
console-label-genus = 亏格
console-label-bank = 总额
console-label-trees = 生成树
console-label-par = 最优步数
console-label-play = 记录 { $place }
console-label-move = 第 { $number } 步
console-label-set-aside = 已搁置
console-label-reset = 已重置
console-solved-games = { $solved } 道，还剩 { $unsolved } 道
console-at-par = { $games } 道（已过关且最优步数已知的共 { $known } 道）
console-most-played = { $game }，过关 { $wins } 次
console-range-and-mean = { $least } 至 { $most }，平均 { $mean }
console-wrote-csv = 已把 { $games } 道题写入 { $path }
console-people = { $people }，其中 { $debtors } 人欠债，共欠 { $owed }
console-edges = { $parallel ->
        [0] { $edges }
       *[other] { $edges }，其中 { $parallel } 条是重边
    }
console-degree = 度为 { $degree } 的有 { $people } 人
console-bank = { $bank }（总额 − 亏格 = { $slack }）
console-bank-certain = { $bank }（总额 − 亏格 = { $slack }，所以一定有解）
console-about-trees = 约 { $leading } × 10^{ $power }
console-par-proven = { $moves } 步，已证明最少
console-par-unproven = { $moves } 步，已知最优
console-par-unwinnable = 无：这道题无解
console-par-unknown = 未知：{ console-out-of-time }
console-out-of-time = 求解超出了控制台的时限；打开这道题，让求解器慢慢算
console-never-solved = 0 次
console-times-solved = { $times } 次，最少用了 { $best } 步
console-set-aside = 棋盘修改前的 { $plays } 条过关记录
console-cleared = { $plays } 条过关记录，用 `restore { $number }` 可以恢复

## Plays and solutions

console-play = { $date }，{ $moves } 步{ $waste ->
        [none] ，没有浪费
        [exact] ，浪费 { $wasted } 步
        [at-least] ，至少浪费 { $wasted } 步
       *[unknown] { "" }
    }{ $help ->
        [hinted] ，用了提示
        [solver] ，由求解器代劳
       *[unaided] { "" }
    }
console-wasted-turn = 第 { $number } 步：{ $step }（+{ $wasted }）
console-wasted-more = 另有 { $turns } 处
console-wasted-why = { $step }。{ $why }
console-no-waste = 没有发现浪费的步数。
console-no-plays = { $game }没有过关记录
console-solution-none = { $game }无解。
console-solution-solver = 求解器对{ $game }的解法，顺序不限：{ $par }。
console-solution-best = 你在{ $game }的最好成绩：{ $play }。
console-solution-not-won = 你还没解开{ $game }。用 `solution { $number } --algo` 可以查看求解器的解法。

## The generator

generator-easy = 简单
generator-medium = 中等
generator-hard = 困难
generator-expert = 专家
generator-bad-people = 棋盘的人数应为 2 至 { $most }，不能是 { $people }
generator-bad-density = 密度应为 0 至 1，不能是 { $density }
generator-too-poor = 余量为 { $slack } 时总额小于 0，必定无解；{ $people } 人的棋盘，余量最低为 { $least }
generator-too-rich = 余量 { $slack } 超出了上限 { $most }
generator-too-large-to-reason = 推理题最多 { $people } 人，最优步数最多 { $par } 步
generator-none-found = 没有找到这样的棋盘；请换个人数，降低最优步数，或让总额更接近亏格
generator-no-deal = 没有找到这样的分法；请换一个步数、减少限制，或多加几个人

## Layouts

arrangement-planar = 平面
arrangement-shell = 同心圆
arrangement-circle = 圆环
arrangement-force = 力导向
arrangement-about-planar = 只要图允许，连线就不交叉
arrangement-about-shell = 一圈套一圈，越居中的人越靠里
arrangement-about-circle = 围成一圈，邻居彼此靠近
arrangement-about-force = 在图上离得越近，画得也越近
arrangement-unknown = 没有叫 { $name } 的布局；可选的有 planar、shell、circle 和 force
