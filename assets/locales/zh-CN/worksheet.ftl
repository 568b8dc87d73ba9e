### A printed worksheet and its answer key. These are HTML: <b> is bold.

# The page's language tag.
worksheet-language = zh-CN
worksheet-name = 姓名
worksheet-read-picture = 每个圆圈是一个人和他的钱。负号表示欠债：−$2 就是欠两美元。
worksheet-read-table = 这个棋盘太密，画不下，所以改用表格：每行列出一个人、他的钱和他的路。
worksheet-rules = 每一步选一个人：要么<b>发钱</b>，沿他的<b>每一条</b>路送出 $1；要么<b>收钱</b>，沿每一条路拿回 $1。谁都可以走，暂时让人欠债也没关系。
worksheet-goal = 请用尽量少的步数<b>让所有人都不欠债</b>。
worksheet-goal-riddles = 请用尽量少的步数<b>让所有人都不欠债</b>；如果做不到，请说明理由。
worksheet-scan = 扫码就能玩这些题
worksheet-scan-code = 扫码后粘贴到《美元游戏》里
worksheet-example = 例题
worksheet-example-words = { $middle }有两条路，发钱要花 $2，{ $first }和{ $last }各得 $1。接着{ $last }从{ $middle }那里收 $1。走了 2 步，没有人欠债了。请在每一行写下一步，以及走完后每个人的钱。
worksheet-picture = 人和他们之间的路
worksheet-aim = 目标：<b>{ $moves } 步</b>过关
worksheet-can-it = 能还清吗？
worksheet-start = 开始
worksheet-column-move = 走法
worksheet-heading = { $number }. { $name }
worksheet-part = 请把各页边缘重叠，拼成整图：本页在第 { $row } 行（共 { $rows } 行）、第 { $column } 列（共 { $columns } 列）
worksheet-moves = 走法
worksheet-column-person = 人
worksheet-column-money = 金额
worksheet-column-lines = 与谁相连
worksheet-lines-to = { $lines ->
        [1] { $person }
       *[other] { $person } ×{ $lines }
    }

## The key

worksheet-key = { $title }：参考答案
worksheet-key-about = 各步的顺序可以任意调换，也可能有步数相同的其他解法。
worksheet-unwinnable = <b>此题无解。</b>
worksheet-no-moves = <b>一步也不用走：</b>没有人欠债。
worksheet-win = <b>{ $moves } 步</b>，{ $standing ->
        [proven] 不可能更少
       *[found] 是已找到的最少步数
    }：{ $steps }。
worksheet-balances = <b>最后：</b>{ $held }。
worksheet-why = <b>每一步的理由：</b>
worksheet-why-some = <b>其中几步的理由：</b>

## Lines of a proof, which are plain text

worksheet-has = { $person }有 { $value }
worksheet-money = { $others ->
        [0] 此时：{ $held }。
       *[other] 此时：{ $held }；其余的人都是 $0。
    }
