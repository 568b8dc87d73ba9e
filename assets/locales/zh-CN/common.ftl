# What several screens say: saving, notices, help, the menu, the options and the dailies.

## Storage

store-cant-read = 无法读取 { $file }：{ $cause }
store-cant-write = 无法写入 { $file }：{ $cause }
store-corrupt = { $file }：{ $cause }。文件未作改动，请修复或移走它
store-later-version = { $file } 来自较新的版本（格式 { $version }），未作改动。请升级游戏，或移走这个文件
store-place = 第 { $line } 行第 { $column } 列：{ $cause }
store-no-such-game = 没有第 { $number } 题
store-game-deleted = 第 { $number } 题已被删除，在控制台输入 `restore { $number }` 可以恢复
store-nothing-to-restore = 第 { $number } 题没有被删除或重置过，无需恢复
store-misnamed = 题库的文件名应形如 7.ron，请用 `import` 导入这个文件
saved-as = 已保存为第 { $number } 题。
saved-with-win = 已连同解法保存为第 { $number } 题。
saved-already = 题库里已经有了，是第 { $number } 题。
saved-over = 已更新第 { $number } 题。
saved-win-set-aside = 第 { $number } 题已被修改，这次的过关记录暂时搁置。
subject-win = “{ $name }”的过关记录
subject-game = 题目“{ $name }”
subject-name = 新名称“{ $name }”
subject-options = 你的设置
subject-window = 窗口大小
subject-campaign = 闯关得到的星星
subject-dailies = 每日挑战的成绩
subject-unfinished = 没玩完的题目
subject-drawing = 沙盒草稿
subject-millionaire = “百万富翁”的进度
subject-exchange = “物品交换”的进度

## Dailies

daily-board-name = 每日挑战 { $date }
daily-dollar-result =
    { $stars } { $moves } 步，最优 { $par } 步{ $hinted ->
        [0] { "" }
       *[other] ，用了提示
    }
daily-millionaire-won =
    试了 { $guesses } 个词，命中一百万{ $hints ->
        [0] { "" }
       *[other] ，用了 { $hints } 次提示
    }
daily-millionaire-lost =
    试了 { $guesses } 个词后放弃{ $hints ->
        [0] { "" }
       *[other] ，用了 { $hints } 次提示
    }
daily-exchange-result = { $items } 件物品，答对 { $right } 件
daily-share =
    { $game }，每日挑战 { $date }
    { $result }
daily-in-a-row = 连续 { $days } 天
daily-played-later = 事后补玩
daily-only-one = 每天只有这一道题。

## Screens

dollar-game = 美元游戏
millionaire = 百万富翁
goods-exchange = 物品交换
untitled = 未命名
nothing-to-undo = 没有可以撤销的操作。
nothing-to-redo = 没有可以重做的操作。
no-step-that-way = 已经到头了。
rival-none = 其他窗口没有不同的进度。
key-space = Space
key-return = Enter
key-escape = Esc
key-with-ctrl = Ctrl+{ $key }
browser-storage-full = 浏览器的存储空间已满
browser-storage-blocked = 浏览器禁止了本页面的存储
browser-no-file = 浏览器只能读取拖进来的文件，或在题库里选取的文件
more = 更多
stepper-more = { $name }：增加
stepper-most = 不能再多了。
stepper-less = { $name }：减少
stepper-least = 不能再少了。
close = 关闭
back = 返回
help = 帮助
date = { $year }年{ $month }{ $day }日
month-1 = 1月
month-2 = 2月
month-3 = 3月
month-4 = 4月
month-5 = 5月
month-6 = 6月
month-7 = 7月
month-8 = 8月
month-9 = 9月
month-10 = 10月
month-11 = 11月
month-12 = 12月
pane-hint = 输入命令
pane-close = 关闭控制台
pane-greeting =
    这里是控制台，在任何界面按 ` 都能打开。输入 help 试试。
    Tab 补全，↑ 找回或搜索之前的命令。
help-controls = 操作
help-everywhere = 通用操作
help-everywhere-keys =
    Esc | 返回
    Tab | 在按钮间切换，按 Enter 确认
    Ctrl+V | 打开分享码
    `（反引号） | 控制台
    F11 | 全屏
    F1 或 ? | 打开本帮助
importing = 正在导入…
imported =
    已读取 { $done } 项{ $refused ->
        [0] { "" }
       *[other] ，{ $refused } 项未能导入
    }
imported-more = 另有 { $more } 项，请见列表。
export-svg = 图片（SVG）
export-tikz = LaTeX（TikZ）
export-ron = 题目（RON）
export-json = 题目（JSON）
export-dot = 图（DOT）
export-graphml = 图（GraphML）
copy-link = 复制链接
copy-code = 复制分享码
share-title = 分享这个棋盘
export-worksheet = 练习卷（附答案）
export-as = 或导出为文件：
copied-link = 链接已复制。对方点开就能玩这个棋盘。
copied-code = 分享码已复制。粘贴到游戏里就能打开这个棋盘。
copied-result = 成绩已复制，不会泄露答案。
export-failed-advice = 无法写入 { $name }：{ $cause }。请检查“下载”文件夹是否还有空间、是否允许写入。
export-failed = 导出失败
exported = 已保存为“{ $place }”
unsaved-all-saved = 已全部保存。
unsaved-still = 还是不行。只要不关这个窗口，进度就不会丢。
unsaved-purged = 已彻底清除 { $games } 道已删除的题目。
unsaved-set-aside = 旧文件已另存为 { $file }
unsaved = 未能保存：{ $subject }
unread = 无法读取：{ $subject }
advice-full = 存储空间不够了。请腾出一些空间，或在题库里删除一些题目，再把它们彻底清除。
advice-blocked = 请确认游戏有权读写那个位置，然后重试。
advice-damaged = 文件已损坏。可以修复后重试，也可以从头开始，损坏的文件会改名保留。
advice-later = 这个文件是较新的版本写入的。可以改用那个版本，也可以从头开始，原文件会改名保留。
nothing-is-kept = 无法保存任何进度：{ $cause }
unsaved-title = 进度还没保存好
quit-anyway = 仍然退出
try-again = 重试
unsaved-what-to-do = 怎么办 ›
unsaved-purge = 彻底清除 { $deleted } 道已删题目
start-afresh = 从头开始
weekday-1 = 周一
weekday-2 = 周二
weekday-3 = 周三
weekday-4 = 周四
weekday-5 = 周五
weekday-6 = 周六
weekday-7 = 周日
credits-dollar = 源自 Baker 和 Norine 研究的筹码分发游戏（chip-firing），经 Numberphile 介绍而广为人知。各个模式参照了 rayannott 的同名游戏。
credits-millionaire = 源自 1977 年 GAMES 杂志创刊号上的一场竞赛。
credits-exchange = 源自 MiniMax 的 SynLogic 中的同名任务。
credits-words = 词库
credits-scowl = SCOWL，由 Kevin Atkinson 及各来源词表的作者编纂。
credits-type = 字体与图标
credits-fonts = Fredoka、Inter、JetBrains Mono、Noto Sans CJK 和 Phosphor Icons。
credits-built = 开发工具
credits-tools = Rust、Bevy、egui、resvg 和 Fluent。
licence-fonts = 字体
licence-icons = 图标
licence-game = 游戏
credits-rules = 谜题、词库和字体的来源，以及各自的许可协议。
version = 版本 { $version }
licences = 许可协议
daily-rules =
    同一天里，所有人拿到的三道题都一样。题目在你当地的午夜更新，已经开始的题可以第二天接着做完。
    天天过关，就能累积连胜。复制出来的成绩不会泄露答案。
    在日历里可以补玩以前的题，不影响连胜。日期下面的圆点表示过关，叉表示失败。
daily-dollar-task = 用最少的步数还清所有债
daily-millionaire-task = 找一个正好值一百万的单词
daily-exchange-task = 说出最后谁得到什么
daily-streak = 连续 { $days } 天 · 纪录 { $best } 天
daily-past = 往日的题：仍是连续 { $days } 天
daily-if-finished = 赢下昨天的，就是连续 { $days } 天
daily-not-kept = { $result }。现在只保留了这个成绩。
daily-calendar = 日历
daily-today = 今天
daily-day-before = 前一天
daily-day-after = 后一天
daily-month = { $year }年{ $month }
daily-month-before = 上个月
daily-month-after = 下个月
daily-no-earlier = 没有更早的日子了。
daily-no-later = 那些日子还没到呢。
daily-day = { $date }：3 题中过了 { $won } 题
daily-again = 打开
daily-finish = 做完昨天的
menu-go = 开始或继续
campaign = 闯关
dailies = 每日挑战
open-a-game = 题库
sandbox = 沙盒
options = 设置
credits = 致谢
quit = 退出
menu-rules =
    这里有三种谜题。在“美元游戏”里，大家沿着路发钱、收钱，直到没人欠债；跟着“闯关”边玩边学就行。
    “无尽模式”按你的水平出题。每个棋盘第一次过关时结算等级分：达到最优会加分，用了提示不会加分，用“求解”算输。最优指示灯不会亮。中途离开，棋盘会等你回来。
    在“百万富翁”里，你要找一个字母分值乘起来等于一百万的英文单词。在“物品交换”里，你要读一个换来换去的故事，说出最后谁得到什么。
menu-help = 三种谜题
menu-unfinished = { $name }，已走 { $moves } 步
continue = 继续
menu-complete = 全部通关
menu-complete-line = 回去摘下错过的星星吧
menu-start = 开始游戏
menu-start-line = 帮小镇还清债务
menu-next-level = 下一关：{ $name }
menu-millionaire = 拼英文单词，乘出一百万
menu-millionaire-best = { $name } · 最好成绩 { $value }
menu-millionaire-wins = { $name } · 已赢 { $wins } 局
menu-exchange = 先看一道例题，再去破案
menu-exchange-record = 故事 · 连胜 { $streak } · 纪录 { $best }
menu-campaign = { $finished }/{ $levels } 关 · { $stars } ★
menu-dailies =
    { $to_do ->
        [0] 今天的都做完了
       *[other] 还剩 { $to_do }/3 题
    }{ $streak ->
        [0] { "" }
       *[other] { " " }· 连胜 { $streak }
    }
menu-library = 共有 { $games } 道题
menu-sandbox = 自己画棋盘，或随机生成
options-game = 游戏
options-display = 显示
options-sound = 效果
options-console = 控制台
options-rules =
    所有设置都立即生效，并自动保存。
    “备份”把你所有的题目和成绩写成一个文件。“恢复”把这样的文件合并进来，把它拖到窗口上也可以。
    控制台可以删除、重置、重命名和修改题目，也能查看统计。在那里输入 help 了解详情。
options-keys = ← → | 用 Tab 选中滑块后调节
options-console-above = 控制台已在上方展开。
option-indices = 编号
option-indices-about = 显示每个人的编号
option-best = 最优步数
option-best-about = 显示过关最少要几步
option-reach = 最优指示灯
option-reach-about = 显示还能不能达到最优步数（无尽模式除外）
option-sortby = 题库排序：{ $order }
option-layout = 布局：{ $layout }
option-light = 浅色主题
option-light-about = 白天的小镇
option-plain = 简洁风格
option-plain-about = 不显示风景和人脸
option-colour-blind = 色盲配色
option-colour-blind-about = 不靠红绿来区分
option-fullscreen = 全屏
option-fullscreen-about = 让游戏占满屏幕
option-scale-limited = { $wanted }（实际 { $fits }）
option-scale = 界面缩放
option-calm = 减少动效
option-calm-about = 关闭金币、彩纸和滑动效果
option-speed = 动画速度
option-mute = 静音
option-mute-about = 关闭所有声音
option-volume = 音量
show-sent = 在自己不欠债的前提下，大家已经尽量把钱送往{ $who }了。
show-fire-starts = 几个人一起发钱，还能多送一些吗？让没法加入的人着火，从{ $who }开始。
show-fire-spreads = 钱不够沿每条通向火的路各发 $1 的人，也会着火。
show-fire-won = 人人都着了火，哪一组也送不出更多了：{ $who }最多能有 ${ $dollars }。
show-fire-lost = 人人都着了火，哪一组也送不出更多了。{ $who }仍欠 ${ $dollars }。
show-loss = 从标出的 { $people } 个人手里拿走 ${ $dollars }…
show-loss-fatal = 少了这 ${ $dollars }，怎么走都还不清债了。
show-placement = 像这样放好 ${ $dollars }，$1 的债落到谁头上都还得清。
show-generator = 这些金额怎么走都无法全变成 $0。乘以 { $times } 就可以了，更小的倍数都不行。
explore-between = { $least } 至 { $most }
explore-reduced = 其他人都不欠债时，{ $who }最多能有 ${ $dollars }。
explore-reduced-debt = 其他人都不欠债时，{ $who }至少要欠 ${ $dollars }，所以无解。
explore-rank-none = 就算一块钱也不拿走，也是无解。
explore-rank-zero = 有解，但从最要命的地方拿走 ${ $fatal } 就无解了。
explore-rank = 随便拿走 ${ $safe } 仍然有解，从最要命的地方拿走 ${ $fatal } 就无解了。
explore-gonality = 只要把 ${ $dollars } 放对地方，$1 的债落到谁头上都还得清。
explore-jacobian = 总额相同时，本质不同的局面就有这么多种{ $factors }：怎么走都无法互相转化。
show-reduce = { $who }最多能拿到多少钱？
import-flags = 以 -- 开头的参数要在命令行里用：写在 dollar-game import FILE 的后面。
option-tallies = 净次数
option-tallies-about = 记下每个人发或收了几次
lesson-perfect = 没有比这更短的走法了。每个箭头标出了经过那条路的钱。
lesson-cancelled = 这些净次数正是最优解，只是有 { $moves } 步互相抵消了。先用“推演”就能省掉它们。
lesson-give-more = 每条路上过的钱都一样。全员发钱不会改变局面，所以让每个人都多发 { $by } 次，{ $own } 步就成了 { $par } 步。
lesson-take-more = 每条路上过的钱都一样。全员收钱不会改变局面，所以让每个人都多收 { $by } 次，{ $own } 步就成了 { $par } 步。
lesson-other-ending = 要让钱落在现在的位置，至少要 { $least } 步。照最优解那样送，{ $par } 步就够。
refuse-in-plan = 请先执行或放弃推演。
refuse-empty-plan = 先推演一步吧。
refuse-empty-group = 先选好小组的成员。
refuse-no-fire = 现在没有人着火。
fire-start = 来证明吧！所有的债都挪到了{ $who }身上，急得他着了火。谁的钱不够沿每条通向火的路各发 $1，谁就帮不上忙：把他找出来。
fire-slip =
    还不行：{ $who }有 ${ $dollars }，{ $roads ->
        [0] 没有路通向火
       *[other] 有 { $roads } 条路通向火
    }。{ $costs ->
        [0] 再错一次就要扣一颗星了。
       *[other] 已经错了两次，最多得两颗星。
    }
fire-caught = { $who }只有 ${ $dollars }，不够沿 { $roads } 条路发，也着了火。要是剩下的 { $left } 个人也着火，就没人帮得上忙了。
menu-in-hand = { $name }，接着上次玩
