## Choosing it

option-language = 语言（Language）：{ $language }
language-automatic = 自动
console-option-language = 界面语言

## Punctuation

between-items = 、
between-clauses = ；
between-sentences = { "" }
full-stop = 。
date-with-weekday = { $date } { $weekday }

## Calendars

initial-of-weekday-1 = 一
initial-of-weekday-2 = 二
initial-of-weekday-3 = 三
initial-of-weekday-4 = 四
initial-of-weekday-5 = 五
initial-of-weekday-6 = 六
initial-of-weekday-7 = 日

## Names and notes of games. Saved games hold the English and are matched against it, so it must not change.

game-name-shared = 分享的题目
game-name-triangle = 三角形
game-name-two-bridges = 双桥
game-name-double-dutch = 交互跳绳
game-name-paper-boat = 纸船
game-name-fir-tree = 冷杉
game-name-window = 窗户
game-name-daisy-chain = 雏菊花环
game-name-observatory = 天文台
game-note-triangle = 总额低于亏格，却只要一步就能过关。
game-note-double-dutch = 双重的路一次传递 $2。
game-note-anchor = 这是一棵树：每个人最后都必须正好是 $0。
game-note-daisy-chain = 总额低于亏格，但仍然有解。
seeded-name = 种子 { $seed }
seeded-name-later = 种子 { $seed }，第 { $number } 题
seeded-note = 种子 { $seed } 的第 { $number } 题：{ $people } 人，密度 { $density }，余量 { $slack }。
seeded-note-with = 种子 { $seed } 的第 { $number } 题：{ $people } 人，密度 { $density }，余量 { $slack }，选项 { $flags }。

## Files

store-no-home = 找不到主文件夹，请用 --data-dir 指定位置
store-locked = 另一个正在运行的游戏窗口锁住了它
store-place-taken = 那里已经存有别的题目
store-no-numbers = 题库的编号已经用完
# The kind is one of Rust's io::ErrorKind, and the English is the system's own.
system-error = { $kind ->
        [NotFound] 文件或文件夹不存在
        [PermissionDenied] 没有权限
        [AlreadyExists] 文件已存在
        [IsADirectory] 这是文件夹，不是文件
        [NotADirectory] 路径中有一段不是文件夹
        [ReadOnlyFilesystem] 磁盘是只读的
        [StorageFull] 磁盘已满
        [QuotaExceeded] 已超出磁盘配额
        [FileTooLarge] 文件太大
        [InvalidFilename] 文件名无效或太长
        [ResourceBusy] 文件正被占用
       *[other] { $english }
    }
