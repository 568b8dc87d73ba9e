# Open: the library as a list.

## The screen

order-number = 题号
order-name = 名称
order-date = 日期
order-nodes = 人数
order-edges = 路数
order-solved = 过关
order-best = 纪录
open-code-hint = 把分享码粘贴到这里
open-code-go = 打开
open-import-hint = 输入文件或文件夹的路径，或把它拖进窗口
open-import-go = 导入
open-rename-title = 重命名题目
open-rename-hint = 新名称
rename = 重命名
open-fill-in = 请先填写内容。
delete = 删除
open-plays = 过关记录
open-no-plays = 还没有记录。过关之后，就能在这里看回放。
open-play = 回放 { $moves } 步
open-play-hinted = 回放 { $moves } 步（用了提示）
open-play-solved = 回放求解器的 { $moves } 步
open-problem =
    有一道题无法读取{ $others ->
        [0] { "" }
       *[other] （另有 { $others } 道也是）
    }，文件未作改动。{ $cause }
open-empty = 题库是空的。去沙盒里出一道题，或者导入一道吧。
open-no-match = 没有名称相符的题目。
open-sort = 按{ $order }
open-print-count = 打印 { $games } 题
cancel = 取消
open-restore = 恢复第 { $number } 题
open-code = 打开分享码
open-picking = 请按顺序选择题目。
open-guidance = 点击一道题，或输入题号后按 Enter · 按住 Shift 可预览
open-typed = 第 { $number } 题：按 Enter 打开
open-typed-unknown = 列表里没有第 { $number } 题
open-preview = 预览：{ $name }
open-figures = { $people } 人 · 亏格 { $genus } · 总额 { $bank }
open-up = 向上滚动
open-down = 向下滚动
open-search = 按名称搜索
open-random = 随机
open-print = 生成练习卷
open-import = 导入文件
open-next-order = 切换排序
open-undo = 撤销删除
open-rules = 这里是你的题库，列出了每道题的人数、路数、你过关的次数和用过的最少步数。
open-mouse =
    点击，或输入题号后按 Enter | 打开题目
    点击表头 | 按这一列排序
    按住 Shift | 预览指针下的题目
    ↑ ↓ Home End | 选择题目，按 Enter 打开
    I | 过关记录、分享、重命名和删除
    E | 在沙盒里编辑副本
    拖入文件 | 导入
open-touch =
    轻点一道题 | 打开
    轻点它的三个点 | 过关记录、分享、重命名和删除
open-choose-first = 先输入题号，或用 ↑ ↓ 选一道题。
open-tick-first = 请先选好题目。
open-none-listed = 列表里没有题目。
open-sort-by = 按{ $order }排序
open-row = 第 { $number } 题，{ $name }，过关 { $solved } 次，纪录 { $best }
open-row-figures = { $nodes } 人 · { $edges } 条路{ $solved ->
        [0] { "" }
       *[other] { " " }· 过关 ×{ $solved } · 纪录 { $best }
    }
open-more = 第 { $number } 题的更多操作
open-more-tip = 过关记录、分享、重命名和删除
imported-name = 导入的第 { $number } 题
