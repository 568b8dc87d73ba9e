### Packs of boards, the results that come back, and the site that links lead to.

subject-packs = 题包和收到的成绩
pack-untitled = 给你的 { $boards } 道题
pack-beat-my = 我用了 { $moves } 步，你呢？
pack-bad-count = 一个题包可以有 1 到 { $most } 道题，这里有 { $boards } 道
pack-no-debt = “{ $name }”里没有人欠债，没什么可玩的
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
packs = 题包
packs-all = 全部题包
packs-rules =
    一个题包最多有 30 道题，合成一个链接。可以用链接、二维码、文件或练习卷分享。不需要账号，也不会往别人的题库里添东西。
    打开题包的人沿着小路逐题玩，随时可以发回成绩：一段很短的成绩码，里面有姓名和走法。把成绩码粘贴到游戏里，“成绩”里就能看到每个人的情况。
    任何一题过关后，都可以点“挑战朋友”，看别人能不能比你走得更少。
packs-empty = 题包把一组题合成一个链接。发给朋友或全班，再看看大家做得怎么样。
packs-new = 新建题包
packs-paste = 粘贴
packs-paste-title = 粘贴题包或成绩
packs-up = 上一个题包
packs-down = 下一个题包
packs-easy-to-hard = 六道题，由易到难
packs-from-library = 从题库里挑
packs-from-chapter = 用闯关里的一章
packs-which-chapter = 用哪一章？
menu-return-to-pack = 回到最近的题包
open-pack-count = 打包 { $games } 题
pack-make = 做成题包
pack-name-it = 给题包起个名字
pack-name-about = 共 { $boards } 道题。打开题包的人都会看到这个名字。
pack-name-hint = 题包的名字
pack-share-about = 打开它的人可以玩这些题，再把成绩发给你。
pack-qr = 二维码
pack-qr-of = “{ $title }”的二维码
pack-qr-too-long = 这个题包太长，二维码装不下。请发链接或文件。
pack-file = 存为文件
pack-copied = 已复制。发给要玩的人吧。
pack-boards = { $boards } 道题
pack-progress = 已完成 { $finished }/{ $boards } 题
pack-stop = 第 { $number } 题：{ $name }，{ $stars } 颗星
pack-whereabouts = { $title } · { $number }/{ $boards }
pack-lesson = 学玩法 · { $number }/2
pack-board-before = 上一题
pack-board-after = 下一题
pack-earlier = 前面的题
pack-later = 后面的题
pack-touch = 轻点一站 | 选中；再点一次开始玩
pack-skip-lessons = 跳过教学
pack-remove = 移除这个题包
pack-removed = 已移除“{ $title }”。点“撤销”可以恢复。
pack-line-lessons = 第一次来？先教你怎么玩，两步就会。
pack-scan-code = 扫码后粘贴到《美元游戏》里。
pack-line-new = 你能帮我们都还清债吗？
pack-line-riddle = 我们的债还得清吗？这里有的题是无解的。
pack-line-unfinished = 我们还欠着债呢。再试试好吗？
pack-guide = 顺序随意，玩完把成绩发回去。
pack-guide-one = 玩完这道题，把成绩发回去。
pack-guide-done = 全部完成！把成绩发给出题的人吧。
pack-guide-own = 分享出去，再把收到的成绩码粘贴到“成绩”里。
challenge = 挑战朋友
challenge-about = 把这道题发给朋友。对方过关或放弃之后，才能看到你的走法。
challenge-win-first = 先自己过关，再挑战朋友。
challenge-guide = 过关或放弃之后，才能看对方的走法。
challenge-give-up = 放弃
challenge-their-moves = 对方走法
challenge-tip = 演示对方的走法。如果比你的短，你下次过关算用过提示。
challenge-sender = 挑战者
challenge-line = { $order ->
        [fewer] 你赢了：{ $moves } 步对 { $theirs } 步！
        [same] 平局！你们都用了 { $moves } 步。
       *[more] 你用了 { $moves } 步，对方用了 { $theirs } 步。再试一次？
    }
results = 成绩
results-count = { $results } 份成绩
results-rules =
    把成绩码粘贴到这里，或者拖入文件、文件夹。整封邮件或表格里的一整列也可以。同一个人再发一次仍只占一行，每题取最好的。
    格子里是过关的步数，以及比最优多几步。括号里的步数表示未完成，对勾表示答对了“此题无解”。选一个格子就能看回放。
    每一步都经过重放，所以成绩无法编造。但是否用过提示或看过答案由玩家的游戏自报，也看不出究竟是谁在玩。
results-touch = 轻点一个格子 | 看回放
results-empty = 每位玩家会发给你一段成绩码。把它们粘贴到这里，或者拖入文件，一次多少份都行。
results-legend =
    +2 比最优多 · (4) 未完成 · { $hint } 提示 · { $eye } 看过答案
    走法都经过重放。是否用过帮助由玩家自报。
results-par = 最优 { $par }
results-no-par = 无解
results-at-par = 最优
results-cell = { $name }，第 { $number } 题：{ $outcome }
results-steps = { $name }：{ $moves } 步
results-replay = 回放选中的一格
results-up = 上一个人
results-down = 下一个人
results-paste-title = 粘贴成绩码
results-from-files = 从文件添加
results-drop-them = 请把文件拖到这个窗口里。
results-export = 导出 CSV
results-remove = 移除一份成绩
results-none-yet = 还没有成绩。
results-no-more = 那边没有更多的题了。
results-no-moves = 这一格没有走法，没什么可回放的。
results-added = 新增 { $added } 份成绩{ $repeated ->
        [0] 。
       *[other] ，另有 { $repeated } 份已经收过。
    }
results-elsewhere = “{ $name }”的成绩属于另一个题包“{ $title }”，已放进它的成绩表
results-none-here = 这里面没有成绩：成绩码以“dgr1-”开头
results-need-pack = 如果题包是在别的设备上做的，请先在这里打开它的链接，再粘贴成绩。
results-send = 发送成绩
results-send-title = 发送你的成绩
results-send-about = 你已完成 { $finished }/{ $boards } 题。成绩码里有你的姓名、走法和用过的帮助。以后还可以再发。
results-name-hint = 你的姓名
results-name-first = 请先填写姓名。
results-play-first = 请先玩一道题。
results-copy = 复制
results-message = { $name }：{ $code }
results-copied = 成绩已复制。粘贴到消息里，发给出题的人吧。
site-title = 链接用的网站
site-name-it = 设置网站
site-about = 链接和二维码会打开这个网址上的游戏。不需要就留空。
site-hint = 网页版游戏的网址
site-in-use = 链接指向 { $site }
site-missing = 现在分享的是一段码，要粘贴到游戏里。设置网站后，就是手机也能打开的链接。
