# Simplified Chinese. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = 中文
gap-between-sentences = {""}
gap-in-a-list = 、
thousands = { $thousands },{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole }.{ $hundredths } GB
list-or = { AS($others, $form) }或{ AS($last, $form) }
list-and = { $form ->
        [duration] { $others }{ $last }
        [clauses] { $others }、{ $last }
       *[other] { AS($others, $form) }和{ AS($last, $form) }
    }

# 青 is left out: it can be green or blue. So are 橙黄色 and 橘黄, which in a run of names are two stickers.
words-white = 白色, 白
words-red = 红色, 红, 紅色, 紅
words-green = 绿色, 绿, 綠色, 綠
words-yellow = 黄色, 黄, 黃色, 黃
words-orange = 橙色, 橙, 橘色, 橘, 桔色, 桔; 橘黄色, 橘黃色, 橘红色, 橘紅色
words-blue = 蓝色, 蓝, 藍色, 藍
words-top = 顶面, 顶, 顶层, 上面, 上, 頂面, 頂, 頂層
words-right = 右面, 右, 右边, 右侧, 右邊, 右側
words-front = 前面, 前, 正面
words-bottom = 底面, 底, 底层, 下面, 下, 底層
words-left = 左面, 左, 左边, 左侧, 左邊, 左側
words-back = 背面, 背, 后面, 后, 後面, 後
word-undo = 撤销

espeak-voice = cmn-latn-pinyin
# Homophones for what espeak-ng misreads. It also skips the marks in a time, and the digit in S1.
espeak-spellings =
    转=赚 翻转=翻转 扭转=扭转 旋转=旋转 斜转=斜转 转个身=转个身
    行=杭 运行=运形 进行=进形 另行=另形
    还原=环原 重=虫 调=条 对调=对掉 奇=机 校准=叫准 识别=时别 成绩=成记 教=交 为=围 因为=因位 为了=位了
    空格=控格 空白=控白 处理=础理 更新=耕新 当作=荡作 尽量=紧亮 差别=插别 色差=色插
    数一数=暑一暑 一只=一支 地方=第方 得到=德到 不了=不瞭 颠倒=颠岛 部分=部份 项目的=项目得
    对应=对硬 相应=相硬 应用=硬用 弹出=谈出 浏=流 橄=敢
    :0=分零 :1=分1 :2=分2 :3=分3 :4=分4 :5=分5 .0=点零 .1=点一 .2=点二 .3=点三 .4=点四 .5=点五 .6=点六 .7=点七 .8=点八 .9=点九
    S1=S一 S2=S二 S3=S三 U2=U二 D2=D二 L2=L二 R2=R二 F2=F二 B2=B二 y2=Y二

## The cube's parts

# Forms: "short" is a colour without 色, as in a piece's name; "duration" (minutes and seconds) and "clauses"
# are lists with no 和, which joins only nouns.
# A count that is spoken has a variant for 2, which is 两 before a measure word.
# Terms: 还原 solve, 打乱 scramble, 层 layer, 面 face, 棱块 edge, 角块 corner, 中心块 centre, 格子 sticker, 步 move,
# 公式 sequence or macro, 槽位 a pair's slot, 位置 any other slot, 归位 place, 翻转 flip, 扭转 twist, 翻正 and 扭正 orient,
# 轮换 cycle, 预备步 set-up, 拿法 grip, 十字 cross, 小花 daisy, 拐角 hook, 一字 line, 小鱼 fish, 车灯 headlights,
# 观察 inspection, 引导 guide, 颜色配置 profile. The rear face is 背面, since 后 and 右 sound alike.

moves = { $count ->
        [2] 两步
       *[other] { $count }步
    }
colour = { $colour ->
       *[white] 白
        [red] 红
        [green] 绿
        [yellow] 黄
        [orange] 橙
        [blue] 蓝
    }{ $form ->
        [short] {""}
       *[other] 色
    }
own-colour = { $name }
unusual-colour = { $colour ->
       *[black] 黑色
        [grey] 灰色
        [brown] 棕色
        [purple] 紫色
        [lilac] 淡紫色
        [pink] 粉色
        [magenta] 玫红色
        [turquoise] 蓝绿色
        [light-blue] 浅蓝色
        [mint] 薄荷绿
        [peach] 蜜桃色
        [cream] 米色
        [dark-red] 深红色
        [dark-green] 深绿色
        [olive] 橄榄绿
    }
face = { $face ->
       *[top] 顶面
        [right] 右面
        [front] 前面
        [bottom] 底面
        [left] 左面
        [back] 背面
    }
place = { $place ->
       *[top-front-right] 顶层右前方
        [top-front-left] 顶层左前方
        [top-front] 顶层前方
        [top-back-right] 顶层右后方
        [top-back-left] 顶层左后方
        [top-back] 顶层后方
        [top-right] 顶层右侧
        [top-left] 顶层左侧
        [top] 顶面
        [bottom-front-right] 底层右前方
        [bottom-front-left] 底层左前方
        [bottom-front] 底层前方
        [bottom-back-right] 底层右后方
        [bottom-back-left] 底层左后方
        [bottom-back] 底层后方
        [bottom-right] 底层右侧
        [bottom-left] 底层左侧
        [bottom] 底面
        [front-right] 中层右前方
        [front-left] 中层左前方
        [front] 前面
        [back-right] 中层右后方
        [back-left] 中层左后方
        [back] 背面
        [right] 右面
        [left] 左面
    }
corner-by-colours = { AS($first, "short") }{ AS($second, "short") }{ AS($third, "short") }角块
edge-by-colours = { AS($first, "short") }{ AS($second, "short") }棱块
colour-on-face = { $colour }在{ face }

## Impossible cubes

piece-at-place = { $place }的{ $piece }
fault-colour-twice = { $piece }不可能存在：它有两个{ $colour }格子。
fault-opposite-colours = { $piece }不可能存在：{ $one }和{ $other }应该在相对的两个面上。
fault-mirrored-corner = { $piece }不可能存在：三种颜色的排列方向反了。
sticker-at-centre = { $face }正中间的格子
sticker-at = { $face }第{ $row }行第{ $column }列的格子
diagnosis-broken = 每一块本身都没问题，所以魔方多半是摔过或拆过。动手修之前，请先检查颜色有没有读错。
diagnosis-no-correction = 只做小的修改，无法让它变得能还原。请把每一面和你的魔方对照一下，再看看读取时的方向对不对。
diagnosis-moved-stickers = 如果你的魔方确实是这样，那就是贴纸或中心盖被换过位置。
fault-count = { $colour }格子应该有9个，现在却有{ $count ->
        [2] 两
       *[other] { $count }
    }个。
fault-opposite-centres = 角块和中心块对不上：有两个相对的中心块互换了位置。
fault-misplaced-centres = { $faces }的中心块与周围的块对不上。
fault-twin-centres = { $faces }的中心块都是{ $colour }。
fault-doubled-piece = { $piece }出现了{ $count ->
        [2] 两
       *[other] { $count }
    }次：{ $places }。
fault-twist = 有一个角块被扭转了，怎么转都转不回来。
fault-flip = 有一个棱块装反了，怎么转都转不回来。
fault-parity = 有两个块互换了位置，怎么转都转不回来。
cure-twist = 把{ $piece }{ $clockwise ->
       *[yes] 顺时针
        [no] 逆时针
    }扭转三分之一圈，让{ AS($result, "clauses") }。
cure-flip = 把{ $piece }拆下来，翻转一下再装回去，让{ AS($result, "clauses") }。
cure-exchange = 把{ $first }和{ $second }拆下来互换，让第一块的{ AS($first_result, "clauses") }，第二块的{ AS($second_result, "clauses") }。
cure-caps = 这种情况下，换一换四个中心盖的位置也可以：让{ AS($caps, "clauses") }。
cure-caps-instead = 如果中心盖能取下来，也可以只换四个中心盖的位置：让{ AS($caps, "clauses") }。
cure-then-read-again = 然后重新扫描魔方。
cure-once-recapped = 如果你换的是中心盖，就要用另一个解法：
misread-upside-down = 上下颠倒着
misread-sideways = 横过来
misread-mirrored = 像照镜子一样从右往左
misread-last-row-first = 从最后一行往第一行
misread-by-columns = 一列一列
misread-sideways-mirrored = 横过来又左右颠倒着
put-right-clockwise = 顺时针转四分之一圈
put-right-half-round = 转半圈
put-right-counterclockwise = 逆时针转四分之一圈
put-right-mirrored = 按镜像翻回来
correction-one-sticker = { $place }会不会是{ $is }，而不是{ $was }？如果是，魔方就能还原。
correction-two-stickers = 会不会{ $first }是{ $was_second }，而{ $second }是{ $was_first }？把这两格互换，魔方就能还原。
correction-one-face = { $face }是不是{ $cause }读的？把这一面的颜色{ $correction }，魔方就能还原。
correction-every-face = 每一面是不是都是{ $cause }读的？把每一面的颜色都{ $correction }，魔方就能还原。
correction-two-faces = { $one }和{ $other }是不是弄混了？把这两面互换，魔方就能还原。
face-put-right = 把{ $face }的颜色{ $correction }
correction-several-faces = 有几个面是不是读的时候方向不对？{ AS($list, "clauses") }之后，魔方就能还原。
correction-centres = 中心块会不会是{ AS($centres, "clauses") }？如果是，魔方就能还原。

## The beginner's method

beginner-goal-cross = 在底面拼出{ $first }十字，每个棱块都要和旁边的中心块颜色对齐。
beginner-goal-corners = 放好四个{ $first }角块，底层就完成了。
beginner-goal-middle = 放好中层的四个棱块，前两层就完成了。
beginner-goal-last-cross = 在顶面拼出{ $last }十字。侧面的颜色暂时不用对齐。
beginner-goal-last-face = 把整个顶面都变成{ $last }。
beginner-goal-last-corners = 让四个{ $last }角块归位。
beginner-goal-last-edges = 让四个{ $last }棱块归位，魔方就还原了。
beginner-align-cross = 转动底层，让十字和中心块的颜色对齐。
beginner-make-room = 转动顶层，让前方没有花瓣，给{ $piece1 }腾出位置。
beginner-spare-done = 把{ $piece1 }转到顶层前方，那里的下方没有已经放好的棱块。
beginner-to-middle = { $piece1 }的{ $first }朝着侧面。先把它转到中层。
beginner-lift-from-bottom = 把{ $piece1 }从底层转上来，变成一片花瓣。
beginner-lift-from-middle = 把{ $piece1 }从中层转上来，变成一片花瓣。
beginner-put-back = { $piece1 }已经安全了。现在把前面一层转回去，让{ $piece2 }回到原位。
beginner-match-petal = 转动顶层，让{ $piece1 }和前面的中心块颜色对齐。
beginner-petal-down = 把{ $piece1 }转下去，放进十字。
beginner-corner-out = { $piece1 }卡在底层右前方。把它取到顶层来。
beginner-corner-above = 转动顶层，把{ $piece1 }转到右前方，也就是它该去的位置的正上方。
beginner-corner-right = { $piece1 }已在目标位置的上方，{ $first }朝右。把它放进去。
beginner-corner-left = { $piece1 }已在目标位置的上方，{ $first }朝左。把它放进去。
beginner-corner-up = { $piece1 }已在目标位置的上方，{ $first }朝上。公式要做三遍，这是第一遍。
beginner-corner-again = 还是{ $piece1 }，这是第二遍。
beginner-corner-last = 做完第三遍，{ $piece1 }就放好了。
beginner-edge-out = { $piece1 }卡在中层右前方。把它下面的角块取出来。
beginner-edge-match = 转动顶层，让{ $piece1 }和前面的中心块颜色对齐。
beginner-edge-away-left = { $piece1 }要去右边，所以先把它往左转开。
beginner-edge-away-right = { $piece1 }要去左边，所以先把它往右转开。
beginner-edge-right = 取出右前方的角块，让它去接{ $piece1 }。
beginner-edge-left = 取出左前方的角块，让它去接{ $piece1 }。
beginner-corner-back = 用另一只手把{ $piece2 }放回去，{ $piece1 }也会跟着移动。
beginner-dot = 顶层没有一个棱块是{ $last }朝上，这叫“点”。公式会把它变成拐角。
beginner-hook = { $last }棱块组成了一个拐角。让它的两头一个朝后，一个朝左，公式会把它变成一字。
beginner-line = { $last }棱块组成了一字。让它左右横着，公式会把它变成十字。
beginner-fish = 只有一个角块是{ $last }朝上，这叫“小鱼”。让鱼头位于左前方。这时右前方角块的{ $last }正对着你。
beginner-other-fish = 只有一个角块是{ $last }朝上，这也是小鱼，不过是另一种。让鱼头位于右后方。
beginner-two-corners = 有两个角块是{ $last }朝上。拿好魔方，让左前方角块的{ $last }正对着你，再做出小鱼。
beginner-no-corner = 没有一个角块是{ $last }朝上。拿好魔方，让左前方角块的{ $last }朝左，再做出小鱼。
beginner-align-corners = 转动顶层，让角块和侧面的颜色对齐。
beginner-headlights = 有两个角块在同一个侧面上颜色相同，就像一对车灯。让它们位于背面。
beginner-no-headlights = 没有哪个侧面的两个角块颜色相同。公式会做出这样的一对。
beginner-no-side = 还没有一个侧面是完整的。公式会拼好其中一面。
beginner-one-side = 有一个侧面已经完整了。让它位于背面，再轮换其余三个棱块。
beginner-macro-righty = 取出底层右前方的角块，或者放进去一个。用右手：上、拨、下、拨回。
beginner-macro-lefty = 它是 righty 的镜像，用于左前方。用左手：上、拨、下、拨回。
beginner-macro-sandwich = 翻转顶层的两个棱块。做法是前面一层转两次，中间夹一个 righty。
beginner-macro-sune = 扭转顶层的三个角块。右边一层上下两次，顶层正好转一整圈。
beginner-macro-anti-sune = 把 Sune 倒过来做，用于另一种小鱼。
beginner-macro-headlights = 轮换顶层的三个角块，顶面保持完整。
beginner-macro-roundabout = 轮换顶层的三个棱块，后方的那个不动。

## CFOP

cfop-goal-cross = 用尽量少的步数，在底面拼出{ $first }十字。
cfop-goal-first-pair = 任选一个{ $first }角块，和它的中层棱块配成一对，再一起放入槽位。
cfop-goal-next-pair = 再把一个{ $first }角块和它的棱块配成一对，放入槽位。
cfop-goal-last-pair = 放入最后一对，前两层就完成了。
cfop-goal-oll = 用一个公式把整个顶面变成{ $last }。
cfop-goal-pll = 用一个公式让顶层的每一块归位。
cfop-cross = 这是拼出{ $first }十字的最短做法之一。
cfop-take-out = { $piece1 }在另一对的槽位里。让这个槽位位于右前方，把它取出来。
cfop-join = 让目标槽位位于右前方，把{ $piece1 }和{ $piece2 }摆好。
cfop-insert = 把{ $piece1 }和{ $piece2 }放入右前方的槽位。
cfop-align-case = 转动顶层，摆成公式需要的方向。
cfop-oll = 让所有{ $last }格子都朝上。
cfop-pll = 让带{ $last }的块全部归位。
cfop-align-layer = 转动顶层，让颜色对齐。
cfop-oll-dot = 用于顶面没有棱块朝向正确的情况：点。
cfop-oll-line = 用于顶面有两个相对棱块朝向正确的情况：一字。
cfop-oll-hook = 用于顶面有两个相邻棱块朝向正确的情况：拐角。
cfop-oll-cross = 用于顶面四个棱块朝向都正确的情况：十字。
cfop-pll-edges = 用于四个侧面的角块都各自同色的情况。
cfop-pll-adjacent = 用于只有一个侧面的角块同色的情况。
cfop-pll-diagonal = 用于每个侧面的角块都不同色的情况。

## Thistlethwaite's method

thistlethwaite-goal-1 = 翻正所有棱块，使它们不需要顶层或底层转四分之一圈就能还原。此后顶层和底层每次只转半圈，可用的转法剩下 { $turns }。
thistlethwaite-goal-2 = 让左面和右面只有{ $one }或{ $other }。此后顶面、底面、前面和背面每次只转半圈，可用的转法剩下 { $turns }。
thistlethwaite-goal-3 = 让前面和背面只有{ $one }或{ $other }，并且排成只转半圈就能还原的顺序。此后所有面每次都只转半圈，可用的转法剩下 { $turns }。
thistlethwaite-goal-4 = 每次只转半圈，把魔方还原。
thistlethwaite-none-flipped = 按这种拿法，没有棱块是反的。
thistlethwaite-orient = 按这种拿法，有{ corners-and-edges }是反的。用 { $turns } 来翻正。
thistlethwaite-gather = 用 { $turns } 调整{ corners-and-edges }，把{ $one }和{ $other }集中到左右两面。
thistlethwaite-reorder = 用 { $turns } 重新排列角块，使它们只转半圈就能还原。
thistlethwaite-within-reach = 用 { $turns } 把{ corners-and-edges }移到只转半圈就能还原的位置。
thistlethwaite-finish = 用 { $turns } 还原最后的{ corners-and-edges }。
corners-and-edges = { $corners ->
        [0] { counted-edges }
       *[other] { $edges ->
            [0] { counted-corners }
           *[other] { counted-corners }和{ counted-edges }
        }
    }
counted-corners = { $corners ->
        [2] 两个角块
       *[other] { $corners }个角块
    }
counted-edges = { $edges ->
        [2] 两个棱块
       *[other] { $edges }个棱块
    }

## Steps of both layer methods

layers-turn-cube-over = 把整个魔方翻过来，让{ $last }的那一层在最上面。

## The eight-step method

eight-step-goal-top-edges-placed = 让四个{ $first }棱块归位，先不管朝向。
eight-step-goal-top-edges-oriented = 把反了的{ $first }棱块翻正，拼出{ $first }十字。
eight-step-goal-top-corners = 还原四个{ $first }角块，第一层就完成了。
eight-step-goal-middle-edges-placed = 让中层的四个棱块归位，先不管朝向。
eight-step-goal-middle-edges-oriented = 把反了的中层棱块翻正，前两层就完成了。
eight-step-goal-bottom-corners-placed = 让四个{ $last }角块归位，先不管朝向。
eight-step-goal-bottom-corners-oriented = 扭转{ $last }角块，直到四个都是{ $last }朝下。
eight-step-goal-bottom-edges = 还原四个{ $last }棱块，整个魔方就完成了。
eight-step-bring-down-bottom = 把{ $piece1 }移到底层。
eight-step-turn-under-slot = 把{ $piece1 }转到目标位置的正下方。
eight-step-lift-into-slot = 把{ $piece1 }送上去，让它归位。
eight-step-flip-held-top = 让{ $piece1 }位于顶层前方，再翻转它。
eight-step-drop-from-top = 把{ $piece1 }从顶层左前方移到底层。
eight-step-turn-bottom-front = 把{ $piece1 }转到底层左前方，斜对着它在顶层右后方的目标位置。
eight-step-lift-whose-sticker = { $piece1 }的{ $first }朝左。把它送上去。
eight-step-lift-whose-sticker-faces = { $piece1 }的{ $first }正对着你。把它送上去。
eight-step-lift-sticker-faces = 把{ $piece1 }送上去。它的{ $first }朝下，所以上去以后朝向还不对。
eight-step-take-down-again = 再把{ $piece1 }取下来，让它的{ $first }正对着你。
eight-step-lift-right-way = 按正确的朝向把{ $piece1 }送上去。
eight-step-take-out-wrong = { $piece1 }的位置不对。让它位于中层右前方，再把它取出来。
eight-step-turn-bottom-left = 把{ $piece1 }转到底层左侧。
eight-step-move-from-bottom = 把{ $piece1 }从底层左侧移到中层右前方，让它归位。
eight-step-take-out-flipped = { $piece1 }是反的。让它位于中层右前方，再把它取出来。
eight-step-turn-bottom-right = 把{ $piece1 }转到底层右侧。
eight-step-put-back-right = 按正确的朝向把{ $piece1 }放回去。
eight-step-turn-bottom-put = 转动底层，让{ $piece1 }归位。
eight-step-exchange-held-bottom = 让{ $piece1 }和{ $piece2 }位于底层前方，再交换它们。
eight-step-keep-solved-bottom = 把已经还原的{ $piece1 }留在底层左前方，扭转其余三个角块。
eight-step-keep-bottom-front = 把{ $piece1 }留在底层左前方，让它的{ $last }朝左，扭转其余三个角块。
eight-step-keep-bottom-front-cycle = 把{ $piece1 }留在底层前方，轮换其余三个棱块。
eight-step-macro-flip-top = 翻转顶层前方的棱块，顶层的其他棱块不变。
eight-step-macro-drop = 把顶层左前方的角块移到底层。
eight-step-macro-lift-back = 把底层左前方的角块送到顶层右后方，原来朝左的格子变成朝上。
eight-step-macro-lift-right = 把底层左前方的角块送到顶层右后方，原来朝前的格子变成朝上。
eight-step-macro-middle = 交换底层左侧和中层右前方的棱块。
eight-step-macro-reinsert = 把底层右侧的棱块移到中层右前方，原来在侧面的格子变成朝前。
eight-step-macro-swap = 交换底层前方的两个角块。
eight-step-macro-twist = 除了左前方的那个，把底层的角块都逆时针扭转。
eight-step-macro-z = 轮换底层的棱块：从右侧到左侧，再到后方。
eight-step-macro-y = 轮换底层的棱块：从右侧到后方，再到左侧。
eight-step-macro-retwist = 逆时针扭转顶层右后方的角块：lift-back、lift-right。
eight-step-macro-lift-down = 把顶面颜色朝下的角块送上去：lift-right、lift-back、lift-right。
eight-step-macro-flip-middle = 翻转中层右前方的棱块：middle、D2、reinsert。
eight-step-macro-z-then-y = 翻转底层右侧和底层后方的棱块。
eight-step-macro-y-then-z = 翻转底层右侧和底层左侧的棱块。

## Kertesz's method

kertesz-goal-top-edges = 还原四个{ $first }棱块，拼出{ $first }十字。
kertesz-goal-top-corners = 还原四个{ $first }角块，第一层就完成了。
kertesz-goal-middle-edges = 还原中层的四个棱块，前两层就完成了。
kertesz-goal-last-corners-placed = { $last }朝上拿好，让四个{ $last }角块归位，先不管朝向。
kertesz-goal-last-edges-placed = 让四个{ $last }棱块归位，先不管朝向。
kertesz-goal-last-edges-oriented = 把反了的{ $last }棱块翻正，拼出{ $last }十字。
kertesz-goal-last-corners-oriented = 把{ $last }角块一对一对地扭正，魔方就还原了。
kertesz-bring-bottom-front = 把{ $piece1 }移到底层前方，也就是目标位置的正下方。
kertesz-lift-into-slot = 把{ $piece1 }送上去，让它归位。
kertesz-flip-held-top = 让{ $piece1 }位于顶层前方，再翻转它。
kertesz-push-out-wrong = { $piece1 }的位置不对。让它位于顶层右前方，再把它挤出来。
kertesz-twist-clockwise-top = 在顶层右前方，顺时针扭转{ $piece1 }。
kertesz-twist-counterclockwise-top = 在顶层右前方，逆时针扭转{ $piece1 }。
kertesz-turn-bottom-front = 把{ $piece1 }转到底层右前方，也就是目标位置的正下方。
kertesz-lift-whose-sticker = { $piece1 }的{ $first }朝右。把它送上去。
kertesz-lift-whose-sticker-faces = { $piece1 }的{ $first }正对着你。把它送上去。
kertesz-lift-sticker-faces = 把{ $piece1 }送上去。它的{ $first }朝下，所以上去以后朝向还不对。
kertesz-push-out-middle = 让{ $piece1 }位于左前方，再把它从中层挤出来。
kertesz-push-out-middle-layer = 让{ $piece1 }位于右前方，再把它从中层挤出来。
kertesz-turn-bottom-front-where = 把{ $piece1 }转到底层前方，和中心块的颜色对齐。
kertesz-move-from-bottom = 把{ $piece1 }从底层前方移到左边的目标位置。
kertesz-move-from-bottom-front = 把{ $piece1 }从底层前方移到右边的目标位置。
kertesz-exchange-held-top = 让{ $piece1 }和{ $piece2 }位于顶层右侧，再交换它们。
kertesz-turn-top-put = 转动顶层，让{ $last }角块归位。
kertesz-turn-top-one = 转动顶层，让{ $last }角块只需交换一次就能归位。
kertesz-turn-top-two = 转动顶层，让{ $last }角块只需交换两次就能归位。
kertesz-keep-top-right = 把{ $piece1 }留在顶层右侧，开始轮换其余三个棱块。
kertesz-keep-top-left = 把{ $piece1 }留在顶层左侧，开始轮换其余三个棱块。
kertesz-held-on-other = 让{ $piece1 }位于另一侧，做完这次轮换，角块也会回到原位。
kertesz-begin-flip-held = 让{ $piece1 }和{ $piece2 }位于顶层前方和顶层左侧，开始翻转它们。
kertesz-finish-flipping-puts = 接着把{ $piece1 }和{ $piece2 }翻转完，角块也会回到原位。
kertesz-twist-clockwise-held = 让{ $piece1 }位于顶层右前方，再顺时针扭转它。
kertesz-turn-only-top = 只转顶层，把{ $piece1 }转到顶层右前方。
kertesz-twist-counterclockwise-mends = 逆时针扭转{ $piece1 }，下面两层也会跟着恢复。
kertesz-turn-top-back = 把顶层转回去，让{ $piece1 }回到原位。
kertesz-macro-flip-top = 翻转顶层前方的棱块，顶层的其他棱块不变。
kertesz-macro-lift-right = 把底层右前方的角块送上去，原来朝右的格子变成朝上。
kertesz-macro-lift-front = 把底层右前方的角块送上去，原来朝前的格子变成朝上。
kertesz-macro-x = 交换顶层右侧的两个角块，同时交换顶层前方和左侧的棱块。
kertesz-macro-xr = 交换顶层左侧的两个角块，同时交换顶层前方和右侧的棱块：它是 X 的镜像。
kertesz-macro-y = 把底层前方的棱块移到中层的左边。
kertesz-macro-yr = 把底层前方的棱块移到中层的右边。
kertesz-macro-z = 顺时针扭转顶层右前方的角块，顶层的其他块不变。
kertesz-macro-z-prime = 逆时针扭转顶层右前方的角块，同时抵消 Z。
kertesz-macro-pair-a = 轮换顶层的棱块，从前方到后方，再到左侧：X、y2、Xr、y2。
kertesz-macro-pair-b = 轮换顶层的棱块，从右侧到前方，再到后方：Xr、y2、X、y2。
kertesz-macro-x-twice = 翻转顶层前方和顶层左侧的棱块。
kertesz-macro-twist-1 = 扭转顶层右侧的两个角块：Z、U、Z'、U'。
kertesz-macro-twist-2 = 扭转顶层对角的两个角块：Z、U2、Z'、U2。
kertesz-macro-twist-3 = 扭转顶层前方的两个角块：Z、U'、Z'、U。

## The three-sequence method

three-sequence-goal-parity = 先把角块变成偶排列，因为哪个公式都做不到这一点。
three-sequence-goal-corners = 用 K 还原角块，每次三个。
three-sequence-goal-edges-placed = 用 S1 让棱块归位，每次三个，先不管朝向。
three-sequence-goal-edges-oriented = 用 S3 把反了的棱块翻正，每次两个。
three-sequence-own-case = 这个魔方正好做一遍 S2 就能还原。
three-sequence-set-up-bring = 预备步：把{ $piece1 }移到{ $place1 }，{ $piece2 }移到{ $place2 }，{ $piece3 }移到{ $place3 }。
three-sequence-undo-set-up = 把预备步倒着做回去，{ $piece1 }就到了新的位置。
three-sequence-undo-set-up-takes = 把预备步倒着做回去，{ $piece1 }就归位了。
three-sequence-set-up-bring-top-front = 预备步：把{ $piece1 }移到{ $place1 }，{ $piece2 }移到{ $place2 }。
three-sequence-undo-set-up-takes-back = 把预备步倒着做回去，{ $piece1 }和{ $piece2 }就回到了原位。
three-sequence-corners-make-an = 角块构成的轮换有奇数个，任意一面转四分之一圈就能变成偶数个。
three-sequence-solve-cycle = 带上{ $piece3 }一起轮换，还原{ $piece1 }和{ $piece2 }。
three-sequence-solve-are-exchanged = 还原{ $piece1 }。它和{ $piece2 }互换了位置，所以轮换时要借用{ $piece3 }。
three-sequence-cycle-twisted-they = { $piece1 }和{ $piece2 }的朝向不对。带上{ $piece3 }一起轮换，好让它们按正确的朝向回来。
three-sequence-place-cycle = 带上{ $piece3 }一起轮换，让{ $piece1 }和{ $piece2 }归位。
three-sequence-place-are-exchanged = 让{ $piece1 }归位。它和{ $piece2 }互换了位置，所以轮换时要借用{ $piece3 }。
three-sequence-flip = 翻转{ $piece1 }和{ $piece2 }。
three-sequence-macro-s1 = 轮换三个棱块：从顶层前方到底层前方，再到顶层后方。
three-sequence-macro-s3 = 翻转顶层前方和顶层后方的棱块。
three-sequence-macro-k = 只轮换三个角块，其他都不变：S2、B、倒着做 S2、B'。
three-sequence-macro-s2 = 轮换五个角块和三个棱块。这种方法把它用在 K 里面。
three-sequence-macro-s3-slice = 用中层转动来做的 S3。
three-sequence-macro-s2-backwards = 抵消 S2，效果等于再做14遍 S2。
three-sequence-macro-s2-thrice = 轮换五个角块，棱块不变。
three-sequence-macro-s2-five-times = 轮换三个棱块，角块不变。

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] 棱块翻正
        [corners-oriented] 角块扭正
        [half-turns-suffice] 化为只需转半圈
        [half-turns] 只转半圈
        [top-edges-placed] 顶层棱块归位
        [top-edges-oriented] 顶层棱块翻正
        [top-corners] 顶层角块
        [middle-edges-placed] 中层棱块归位
        [middle-edges-oriented] 中层棱块翻正
        [bottom-corners-placed] 底层角块归位
        [bottom-corners-oriented] 底层角块扭正
        [bottom-edges] 底层棱块
        [top-edges] 顶层棱块
        [middle-edges] 中层棱块
        [last-corners-placed] 最后一层角块归位
        [last-edges-placed] 最后一层棱块归位
        [last-edges-oriented] 最后一层棱块翻正
        [last-corners-oriented] 最后一层角块扭正
        [cross] 十字
        [first-corners] 第一层角块
        [last-cross] 顶面十字
        [last-face] 顶面同色
        [first-pair] 第一对
        [second-pair] 第二对
        [third-pair] 第三对
        [fourth-pair] 第四对
        [OLL] OLL
        [PLL] PLL
        [parity] 奇偶性
        [corners] 角块
        [edges-placed] 棱块归位
    }

## The command line

label-unsure = 不确定：
label-error = 错误：
output-failed = 无法写出结果：{ $error }。请把输出改到别处。
profile-done-without = 已改用内置的颜色。
no-such-colour = 这个魔方上没有“{ $wanted }”这种颜色。
    .command-line = 请把 --first-colour 设为{ $known }。
scan-file-unsettled = { $name } 中的扫描结果还不能确定魔方的状态。
    .command-line = 请用 `cubesight scan { $file }` 加上更多照片或 --camera 来完成扫描。
source-arguments = 命令行参数
source-standard-input = 标准输入
typed-is-picture = “{ $name }”里是图片，不是文本。
    .command-line = 请用 `cubesight scan` 读取照片。
typed-is-video = “{ $name }”里是视频，不是文本。
    .command-line = 请先保存，再把文件交给 `cubesight scan`。
source-unreadable = 无法读取“{ $name }”：{ $error }。请换一种方式输入魔方。
cube-file-unreadable = 无法读取 { $path }：{ $cause }。请指定一个写有魔方状态的文本文件。
cause-folder = 这是一个文件夹
cause-no-such-file = 没有这个文件
batch-line-too-long = 这一行超过了 { $most } MiB。请每行只写一个魔方。
batch-no-threads = 无法启动{ $workers }个线程：{ $error }。请调低 --threads。
batch-worker-failed = 有一个工作线程出错了。请反馈这个问题。
resume-with-cube = --resume 会继续上次的魔方，不能同时再给一个魔方。请去掉其中一项。
resume-is-possible = 有一次引导还没完成，可以用 `cubesight guide --resume` 继续。
recording-ended = 还没看到最后一步，录像就结束了。下一步本来是：{ $next }
guide-stopped = 已停止。
    .command-line = 要从这里继续，请运行：cubesight guide --resume
scan-kept-good-one = { $path } 里有一份完好的扫描结果，所以保留了它，这次的没有保存。
    .command-line = 请换一个名字，或加上 --force 来覆盖它。
scan-saved = 扫描结果已保存到 { $path }。
scan-pictures-saved = 识别结果的图片已保存到 { $folder }。
man-written = 已把{ $count }页手册写入 { $folder }。
man-no-such-command = 没有“{ $name }”这个命令。`cubesight --help` 会列出所有命令。

## Solutions in print

lesson-done = 已完成
lesson-hold = 拿好魔方：{ $top }朝上，{ $front }对着你。
lesson-regrip = 拿好魔方：{ $top }朝上，{ $front }对着你（{ $rotations }）。
lesson-macro = 公式 { $name }：
lesson-looks-worse = 魔方暂时看起来更乱了。接着做，之后的步骤会把它恢复。
report-solved = 这个魔方已经还原了。
report-solvable = 这个魔方可以还原。
report-facelets = 各格颜色：{ $facelets }
report-impossible = 这个魔方无法还原。
report-see-brackets = 请看括号里的格子。
report-once-mended = 修好以后：
report-shows-pattern = 魔方已经是这个图案了，不需要转动。
report-no-turns = 魔方已经还原了，不需要转动。
report-length = { $pattern ->
        [yes] { moves }拼出图案
       *[no] { moves }还原
    }{ $proof ->
        [proved] ，这已是最少步数：
        [unproved] ，这是目前最好的解法，但未证明最短：
       *[none] ：
    }
report-quarter-turns = 按四分之一圈计（半圈算两步）的步数：{ $count }
report-alternatives = 其他解法，从短到长：
report-directions = 保持这个拿法。上下左右都以你自己为准。
batch-no-turns = 不需要转动。
batch-unproved = 未证明最短。
labelled = { $label }：{ $text }

## Photos and videos

folder-too-many = 文件夹 { $folder } 里的照片超过了{ $photo_limit }张。请把魔方的照片单独放进一个文件夹。
folder-no-photos = 文件夹 { $folder } 里没有照片。请指定直接存放照片的文件夹，或者直接指定一个视频。
photo-is-folder = { $path } 是文件夹。请指定里面的照片。
photo-empty = { $path } 是空的。请重新复制或下载这张照片。
photo-heic = { $path } 是 HEIC 或 AVIF 格式的照片。
photo-needs-converter = 读取 HEIC 和 AVIF 需要 heif-convert 程序。{ $system ->
        [windows] 请把它加入 PATH，或者把这类照片导出为 JPEG。
       *[other] 请用 `{ $install }` 安装，或者把这类照片导出为 JPEG。
    }
photo-heic-no-codec = 无法读取 { $path }，因为这个 heif-convert 缺少相应的解码器。请把照片导出为 JPEG，或者安装解码器：Debian 和 Ubuntu 上是 libheif-plugin-libde265 和 libheif-plugin-dav1d，Fedora 上是 libheif-freeworld。
photo-other-format = { $path } 是 { $format } 格式，cubesight 无法读取。请另存为 JPEG 或 PNG。
photo-piped = { $path } 是管道，从管道里只能读取照片。请先保存视频或扫描结果，再指定文件。
photo-is-video = { $path } 是视频，不是照片。
    .command-line = 请把它交给 `cubesight scan`。
photo-no-picture = { $path } 不是图片。照片请用 JPEG、HEIC、PNG、WebP、AVIF、TIFF、GIF 或 BMP 文件。
photo-too-many-bytes = { $path } 超过了 { $most } MB 的上限。{ photo-save-smaller }
photo-too-many-pixels = { $path } 有{ $width }×{ $height }像素，而上限是{ $most }兆像素。{ photo-save-smaller }
photo-too-much-memory = 解码 { $path } 需要的内存太多。{ photo-save-smaller }
photo-cut-off = { $path } 不完整，缺少图片的末尾部分。请重新复制或下载。
photo-undecodable = { $path } 已损坏，或者格式比较少见（{ $error }）。请重新复制，或用看图软件另存一份。
photo-colourless = { $path } 是黑白图片。请用彩色照片。
photo-save-smaller = 请另存一份小一些的：宽2000像素就足够了。
video-needs-ffmpeg = 读取视频需要 ffmpeg 程序。请用 `{ $install }` 安装。
video-ffmpeg-broken = 无法启动 ffmpeg 程序：{ $error }。请重新安装。
video-codec-missing = 无法读取 { $path }，因为这个 ffmpeg 缺少 { $codec } 解码器。请安装完整版 ffmpeg（Fedora 上用 RPM Fusion 的版本），或者改用照片。
video-too-large = { $path } 的画面超过了 8K 的上限。请另存一份小一些的。
video-piped = { $path } 不是文件，无法从中读取视频。请先保存视频，再指定文件。
video-cut-off = { $path } 不完整，缺少视频的末尾部分。请重新复制或录制。
video-no-pictures = { $path } 里没有画面。请提供拍有魔方的视频。
video-unreadable = 无法把 { $path } 当作视频读取（{ $reason }）。请重新复制，或另存为 MP4。

## The camera

camera-named-failure = { $name }：{ $failure }
camera-sends = { $name } 的画面格式是 { $mode }。
camera-in-use = 正在使用摄像头 { $name }。
camera-allow = 请在 macOS 弹出的对话框中允许使用摄像头。
camera-colourless = 它的画面没有颜色，像是红外摄像头，所以无法识别魔方。
    .command-line = 请用 --camera 另选一个，或者用照片扫描。
camera-dark = 它的画面太暗：请打开镜头盖，或者把光线调亮。
camera-burnt = 它的画面过曝了：请别让它对着光。
camera-blurred = 它的画面模糊：请擦一擦镜头，或者调整焦距。
camera-mode = { $width }×{ $height } { $pixel_format }，每秒{ $rate }帧
camera-crashes = 摄像头出错了：驱动程序报告了意外的错误。请把它拔下来再插上。
    .command-line = 或者用 --camera 另选一个。
camera-none = 没有找到摄像头。请插上一个。没有摄像头时，请用 `cubesight scan FOLDER` 扫描照片，其他命令不要加 `--watch`。
camera-bare-sensor = 唯一的摄像头是裸传感器（如 Intel 的 IPU6），只有 libcamera 才能获取它的画面。请插上 USB 摄像头。没有摄像头时，请用 `cubesight scan FOLDER` 扫描照片，其他命令不要加 `--watch`。
camera-no-such = 没有“{ $asked }”这个摄像头。
    .command-line = 请把 --camera 设为其中之一：{ $cameras }。
camera-several = 有多个摄像头符合“{ $asked }”。
    .command-line = 请把 --camera 设为其中一个编号：{ $cameras }。
camera-forbidden = 你没有使用摄像头的权限。{ $system ->
        [macos] 请在“系统设置 > 隐私与安全性 > 摄像头”中允许你的终端使用。
        [windows] 请在“设置 > 隐私和安全性 > 摄像头”中允许桌面应用使用。
       *[linux] 请用 `sudo usermod -aG video $USER` 加入 video 用户组，然后重新登录。
    }
camera-busy = 摄像头正被别的程序占用。请关闭那个程序，比如视频通话或浏览器标签页。
camera-unplugged = 摄像头被拔掉了。请重新插上。
camera-stalled = 摄像头卡住了，没有传来画面。是不是盖子合上了，或者隐私开关打开了？如果都不是，请把它拔下来再插上。
camera-covered = 摄像头里一片漆黑。是不是盖子合上了？如果不是，请打开灯。
camera-broken = 摄像头传来的画面是坏的。请不要经过集线器，直接插在电脑上，或者换一根线试试。
camera-no-mode = 这个摄像头不提供 MJPEG、YUYV、NV12 或 YU12 格式的彩色画面。
    .command-line = 请用 --camera 另选一个，或者用照片扫描。
camera-failed = 摄像头出错了（{ $text }）。请把它拔下来再插上，或者用 --camera 另选一个。

## Checking the computer

doctor-check = { doctor-topic }，{ doctor-level }：{ $message }
doctor-topic = { $topic ->
       *[camera] 摄像头
        [display] 显示
        [voice] 语音
        [sound] 声音
        [photos] 照片
        [video] 视频
        [profiles] 配置
        [tables] 查找表
    }
doctor-level = { $level ->
       *[ok] 正常
        [note] 注意
        [problem] 异常
    }
doctor-sound = 可以播放声音。
doctor-photos = HEIC 和 AVIF 照片由 { $converter } 读取。
doctor-video = 视频由 { $ffmpeg } 读取。
doctor-window = 可以打开窗口。
doctor-display-broken = 无法连接图形界面。请检查 { $variable }，在 Debian 和 Ubuntu 上也可以运行 `sudo apt install { $packages }`。
doctor-no-display = 没有图形界面，所以扫描会在终端里进行。要使用窗口，请从桌面启动。
doctor-voice = “{ $name }”可以发声。
doctor-natural-voice = `cubesight voice install` 可以安装更自然的语音。
doctor-voice-untried = 找到了“{ $name }”。它不会写出文件，所以没有测试，--audio 也无法使用。
doctor-profile = “{ $name }”保存在 { $path }。
doctor-no-profile = 没有保存颜色配置，大多数魔方也不需要。如果颜色特殊，请运行 `cubesight calibrate`。
doctor-table = { $method } 的大型查找表（{ $size }）在 { $place }。

## Stored files

damage-on-line = 第{ $line }行：{ $cause }
damage-other-kind = 这是另一种文件
damage-scan-colours = 其中的颜色不是由 W、Y、R、O、G、B 组成的54个字母
damage-scan-pictures = 其中的图片已损坏
scan-file-newer = { $name } 是第{ $version }版的扫描结果，而这个 cubesight 最高只能读取第{ $newest }版。请更新 cubesight。
scan-file-damaged = { $name } 不是完整的扫描结果：{ $cause }。
    .command-line = 请加上 --save 重新扫描魔方。
place-file-newer = { $name } 是第{ $version }版的引导进度，而这个 cubesight 最高只能读取第{ $newest }版。文件没有改动。请更新 cubesight。
place-file-damaged = { $name } 不是完整的引导进度：{ $cause }。
    .command-line = 请用 `cubesight scan` 扫描魔方现在的样子。
damage-no-such-version = 不存在第{ $other }版
damage-slack = `slack` 必须在0.1到10之间
damage-scheme = `scheme` 必须包含字母 W、R、G、Y、O、B 各一次
damage-rgb = [{ $table }] 的 `rgb` 必须是三个0到999之间的数
colour-name-unfit = “{ $name }”不能用作颜色的名字，名字要以汉字或字母开头，最多{ $longest_name }个字符
colour-names-unfit = 无法使用这些颜色：{ $why }。请给出六个不同的名字。
colour-name-twice = 有两种颜色都叫“{ $name }”

## Files

camera-not-built = 这个版本的 cubesight 在构建时没有包含摄像头功能。请按默认功能重新安装。
camera-waiting = 正在等待摄像头。
camera-faces-kept = 已经扫描的面都还在。
camera-keys-work = 按键仍然可以使用。
search-bounds = 至少需要{ $at_least }步。目前最好的是{ $length }步：{ $best }
search-clock = 已搜索{ $seconds }秒。按 Ctrl-C 采用目前最好的解法。
file-missing = { $path } 不存在。请检查文件名和文件夹。
file-forbidden = 你没有读取 { $path } 的权限。请检查它的权限设置。
file-unreadable = 无法读取 { $path }：{ $error }。请检查文件名和磁盘。
no-home-folder = 没有主目录。请把 { $variable } 设为存放 cubesight 文件的文件夹。
output-named-twice = 有两项输出都指定了 { $path }。请给它们各指定一个文件。
output-unwritable = 无法写入 { $path }：{ $error }。请选一个可以写入并且空间足够的位置。
output-is-folder = { $path } 是文件夹。请指定要写入的文件。
output-read-only = { $path } 是只读的，所以没有改动。
    .command-line = 请换一个名字，或加上 --force 来覆盖它。
output-newer = { $path } 来自更新版本的 cubesight，所以没有改动。
    .command-line = 请更新 cubesight，或换一个名字，或加上 --force 来覆盖它。
output-other-kind = { $path } 不是{ $kind ->
       *[scan] 保存的扫描结果
        [profile] 可以读取的颜色配置
        [sound] 由 cubesight 生成的声音文件
        [table] 练习成绩表
        [page] 属于 cubesight 的手册页
        [picture] 由 cubesight 绘制的图片
    }，所以没有改动。
    .command-line = 请换一个名字，或加上 --force 来覆盖它。
scan-file-too-large = { $name } 超过了 { $most } MiB，扫描结果不会有这么大。
    .command-line = 请加上 --save 重新扫描魔方。
place-none = 没有未完成的引导可以继续。
    .command-line = 请用 `cubesight scan` 开始一次。
place-unwritable = 无法把引导进度保存到 { $path }：{ $error }。请确认文件夹可以写入，并且空间足够。
settings-too-large = 设置文件 { $path } 超过了 { $most } KB。请修复或删除它。
settings-read-only = 设置文件 { $path } 是只读的，所以这项设置没有保存。请允许写入这个文件。
settings-unwritable = 无法把设置保存到 { $path }：{ $error }。请检查那个文件夹和剩余空间。
settings-unknown-language = 设置里的语言是“{ $wanted }”，但只能是 { $known }。改好之前会使用系统的语言。
settings-done-without = 在此之前，所有设置都不生效。
settings-newer = 设置文件 { $path } 是第{ $version }版，而这个 cubesight 读取的是第{ $newest }版。请更新 cubesight。
settings-damaged = 设置文件 { $path } 里有错误：{ $cause }。请修改或删除那一行。
practice-unreadable = 无法读取 { $path }：{ $error }。请解决这个问题，或把 XDG_DATA_HOME 设为别的文件夹。
practice-newer = { $path } 里的成绩是第{ $version }版格式，而这个 cubesight 只认识第{ $newest }版。文件没有改动。请更新 cubesight。
practice-unwritable = 无法写入 { $path }：{ $error }。请解决这个问题，或把 XDG_DATA_HOME 设为别的文件夹。
practice-damaged-lines = { $more ->
        [0] { $path } 的第{ $first }行无法读取，不会计入统计。
       *[other] { $path } 的第{ $first }行和另外{ $more }行无法读取，不会计入统计。
    }请修改或删除这些内容。

## Profiles

profile-built-in = 内置的颜色不能覆盖。请换一个名字。
profiles-unlistable = 无法列出 { $folder } 里的颜色配置：{ $error }。
profile-is-file = “{ $name }”是文件，不是颜色配置的名字。像普通文件一样删除它就可以。
profile-unremovable = 无法删除 { $path }：{ $error }。
profile-included = “{ $name }”是 cubesight 自带的，不能删除。
profile-name-unfit = “{ $name }”不能用作颜色配置的名字。请使用汉字、字母、数字、空格和连字符，最多100个，或者指定一个 .toml 文件。
profile-unreadable = 无法读取颜色配置 { $path }：{ $error }。
    .command-line = 请用 --profile 另选一个。
damage-empty = 它是空的
damage-too-large = 它超过了 { $most } KiB
profile-newer = 颜色配置 { $path } 是第{ $version }版，而这个 cubesight 只能读取第{ $newest }版。文件没有改动。请更新 cubesight。
    .command-line = 或者用 --profile 另选一个。
profile-damaged = 颜色配置 { $path } 已损坏：{ $cause }。文件没有改动。请修复它，或者删除后重新校准。
    .command-line = 或者用 --profile 另选一个。
profile-unknown = 没有“{ $name }”这个颜色配置。
    .command-line = `cubesight profiles list` 会列出现有的配置，`cubesight calibrate` 可以新建一个。
profile-removed = 已删除 { $path }。
profile-comes-with = cubesight 自带
profiles-legend = 没有用 --profile 另行指定时，使用带 * 的配置。`cubesight calibrate` 会写入“{ $default_name }”。
profile-heading = 颜色配置“{ $name }”（{ $place }）
profile-plotted = 图表已保存到 { $path }。

## Instructions

# A bare 向左转 is also "turn on the spot", in which the near side goes right. So these name the holder's hand.
way = { $way ->
       *[left] 向你的左手边转
        [right] 向你的右手边转
        [up] 往上推
        [down] 往下拉
        [over-left] 像方向盘一样向左转
        [over-right] 像方向盘一样向右转
        [twice] 旋转半圈
    }
# 顶层 and 底层 sound too much alike, as do 右层 and 后层.
turned-part = { $layers ->
       *[outer] { $face ->
           *[top] 顶层
            [bottom] 最底下一层
            [left] 左边一层
            [right] 右边一层
            [front] 前面一层
            [back] 背面一层
        }
        [wide] { $face ->
           *[top] 顶上的两层一起
            [bottom] 最底下的两层一起
            [left] 左边的两层一起
            [right] 右边的两层一起
            [front] 前面的两层一起
            [back] 背面的两层一起
        }
        [slice] { $face ->
            [top] 顶层下方的中间层
            [right] 左右之间的中间层
           *[front] 前后之间的中间层
        }
        [whole] 整个魔方
    }
turn = 把{ turned-part }{ way }。
turned = 你刚才把{ turned-part }{ $way ->
        [twice] 转了半圈
       *[other] { way }了
    }。
turn-label = { $layers ->
       *[outer] { $face ->
           *[top] 顶层
            [bottom] 底层
            [left] 左层
            [right] 右层
            [front] 前层
            [back] 后层
        }
        [wide] { $face ->
           *[top] 上两层
            [bottom] 下两层
            [left] 左两层
            [right] 右两层
            [front] 前两层
            [back] 后两层
        }
        [slice] 中间层
        [whole] 整个魔方
    }{ short-way }
short-way = { $way ->
       *[left] 向左
        [right] 向右
        [up] 往上
        [down] 往下
        [over-left] 向左
        [over-right] 向右
        [twice] 转半圈
    }
turn-beat = { $layers ->
       *[outer] { terse-side }
        [wide] { terse-side }双层
        [slice] 中间层
        [whole] 整个魔方
    }{ short-way }
turn-terse = { $layers ->
       *[outer] { terse-side }
        [wide] { terse-side }双层
        [slice] { $face ->
            [bottom] 水平 E 层
            [left] 中间 M 层
           *[front] 竖立 S 层
        }
    }{ $quarters ->
       *[1] {""}
        [2] ，半圈
        [3] ，带撇
    }。
terse-side = { $face ->
       *[top] 顶层
        [bottom] 底下
        [left] 左边
        [right] 右边
        [front] 前面
        [back] 背面
    }
motion = { $way ->
       *[left] 它对着你的那一行会移到你的左边。
        [right] 它对着你的那一行会移到你的右边。
        [up] 它对着你的那一列会往上走。
        [down] 它对着你的那一列会往下走。
        [over-right] 它最上面的一行会移到你的右边。
        [over-left] 它最上面的一行会移到你的左边。
        [twice] 也就是朝同一个方向转两下，每下四分之一圈。
    }
layer-by-colour = 就是带{ $centre }中心块的那一层。
two-steps = 分两下来做：先{ way }四分之一圈，再照样转一下。
comes-to-top = { $face ->
        [top] 顶面仍然朝上
       *[other] 原来的{ face }变成顶面
    }
comes-to-front = { $face ->
        [front] 前面仍然对着你
       *[other] 原来的{ face }变成前面
    }
keep-holding = 就这样拿着别换：{ $top }中心块朝上，{ $front }中心块对着你。
regrip = 转动整个魔方，让{ $top }中心块朝上，{ $front }中心块对着你。
regrip-terse = { $top }朝上，{ $front }对着你。
regrip-motion = { $top }，{ $front }。
stage-opening = { $stage }。
already-solved = 魔方已经是还原好的了。
stage-done-already = { $stage }。这个阶段已经完成了。
read-out-pattern = 现在魔方上应该出现图案了。
read-out-solved = 这就是最后一步。魔方现在应该还原了。
read-out-solved-terse = 完成。
stage-heading = 第{ $number }阶段（共{ $count }个）：{ $name }
looks-worse = 魔方会先变得更乱，然后才会变好。
sequence-called = { $prime ->
        [yes] 这个公式叫 { $name } 撇。
       *[no] 这个公式叫 { $name }。
    }
damage-parts-unfit = 其中各部分对不上

## The guide

pace-paused = 已暂停。按 P 继续自动播放。
    .page-instead = 已暂停。
pace = { $seconds ->
        [1] 每秒一步。
        [2] 每两秒一步。
       *[other] 每{ $seconds }秒一步。
    }
guide-help = 按空格键是下一步，B 是上一步，R 是重复，S 是慢一点，W 是看进度，G 是看拿法，F 是核对前面，P 是播放或暂停，加号是快一点，转乱了按 L，退出按 Q。
guide-ready = 准备好了吗？按空格键开始。
    .page-instead = 点“准备好了”就开始。
guide-or-hold-it = 也可以直接这样拿好魔方，让我看到它。
guide-matches = 你的魔方是这样的吗？是的话，请按空格键。
    .page-instead = 你的魔方是这样的吗？
guide-else-look = 如果不是，请按 L，我会用摄像头看一看。
    .page-instead = 如果不是，请在菜单里选“我转乱了”，我会用摄像头看一看。
guide-else-scan = 如果不一样，这些步骤就还原不了它：请按 Q，再重新扫描。
    .command-line = 扫描的命令是 `cubesight scan`。
guide-far-row = 顶面离你最远的那一行应该是{ $row }。
guide-count = { $count }。
guide-slower = 我们慢一点，每一步我都多讲几句。按加号可以回到正常速度。
    .page-instead = 我们慢一点，每一步我都多讲几句。
guide-usual-pace = 回到正常速度。
guide-one-moment = 稍等，我在想下一步。
guide-new-plan-starts = 这个解法是从这里开始的，不能再往回退了。
guide-by-macro = 每次讲一个公式。
guide-by-move = 每次讲一步。
guide-first-step = 这已经是第一步了。
guide-back-one-move = 退回一步。如果你已经转了，请先转回去：{ $undo }现在再来一次。
guide-back-one-step = 退回上一个步骤。
job-back = 上一步
job-pause = 暂停
    .page-instead = 暂停自动播放
job-play = 播放
    .page-instead = 自动播放
key-space = 空格
job-next = 下一步
job-grip = 拿法
    .page-instead = 我该怎么拿？
job-front-face = 核对前面
    .page-instead = 前面应该是什么样？
job-slower = 慢一点
job-faster = 快一点
job-where = 到哪儿了？
job-ready = 准备好了
job-matches = 是这样的
job-skip-check = 跳过检查
job-move-or-macro = 单步或公式
    .page-instead = 切换单步和整个公式
guide-front-face = 现在对着你的这一面，从左往右应该是：第一行{ $top }；第二行{ $middle }；第三行{ $bottom }。
guide-solved = 还原啦！一共{ $moves }，用时{ AS($time, "duration") }。
guide-should-be-solved = 这就是最后一步。魔方现在应该还原了。
guide-tally = 一共{ $moves }，用时{ AS($time, "duration") }。
guide-done = 完成了：一共{ $moves }，用时{ AS($time, "duration") }。
guide-last-move = 这就是最后一步。
minutes = { $minutes ->
        [2] 两分钟
       *[other] { $minutes }分钟
    }
seconds = { $seconds ->
        [2] 两秒
       *[other] { $seconds }秒
    }

## The coach

coach-lost = 我跟不上魔方的变化了。
coach-stop-turning = 请先别转任何一层。
coach-taken-back = 哎呀，这一下把刚才那步又转回去了。
coach-go-back = 我们退回去吧。
coach-new-grip = 按你现在的拿法：
coach-hidden-turn = 这一步我看不到。转完以后，请转动整个魔方，让我看看{ $side }。
coach-should-be-it = 应该就是这样了。
coach-one-more-side = 为了保险，请朝同一个方向接着转动整个魔方，再让我看一面。
coach-some-wrong-turn = 哎呀，这不是我说的那一步。
coach-unsure = 我没看清刚才转了哪一层。
coach-slip = 哎呀，转错了，不过没关系。
coach-earlier-slip = 哎呀，之前有一步转错了，不过没关系。
coach-unknown-slip = 哎呀，不知道哪一步转错了，不过没关系。
coach-skipped = 哎呀，漏了一步。
coach-misled = 对不起，是我的错。你是照我说的做的，可我把你的左右弄反了。
coach-undone = 很好，转回来了。
coach-other-cube = 这个解法不是给这个魔方的。
coach-rest-of-move = 还没转完。剩下的这样转。
coach-way-back = 这样就能转回去。
coach-new-solution = 我们换一个新的解法。
coach-back-to-before = 回到转错之前。
coach-when-done = 做完以后：
coach-checking = 继续之前，先让我检查一下魔方。
coach-hold-up = 用手指捏住两侧，把它举到摄像头前。
coach-as-left = 魔方还是你离开时的样子。
coach-turned-since = 你离开以后，魔方被转过了，我们就从它现在的样子继续。
coach-found = 我又跟上了。
coach-out-of-sight = 我看不到魔方。{ coach-hold-up }
coach-still-due = 在我看来，这一步还没有转。
coach-if-made = 如果你已经转了这一步，请转动整个魔方，让我看看{ $side }。
side-wanted = { $side ->
       *[any] 另一面
        [left] 它的左面
        [right] 它的右面
        [top] 它的顶面
        [bottom] 它的底面
    }
coach-show-side = 请转动整个魔方，让我看看{ $side }。
coach-scan-again = 我们来扫描一下魔方现在的样子。
coach-back-to-guide = 回到引导。
job-lost = 我转乱了

## Following

follow-go-ahead = 随便转吧，我会记下来。
follow-why-another-side = 这样我才能确定最后一步。也可以再按一次回车键，现在就结束。
follow-summary = { $count ->
        [0] 没有看到任何转动。
       *[other] 一共{ moves }，按{ $top }中心块朝上、{ $front }中心块对着你的拿法记录：
    }
follow-no-cube = 一直没有找到魔方。魔方不能被挡住，宽度至少要占画面的十分之一。
follow-other-cube = 在第{ $seconds }秒首次出现的魔方与给定的不一样。请检查起始状态，或者重新扫描。
follow-cut = 视频在第{ $seconds }秒发生跳跃，魔方和之前不一样了。这里只给出在那之前的步骤。请把每一段分开记录。
follow-out-of-sight = 魔方在第{ $seconds }秒离开了画面，可能在看不到的时候被转过。请让它一直留在画面里。
follow-lost = 大约从第{ $seconds }秒起，格子的颜色和步骤对不上了，所以只给出在那之前的步骤。请转慢一点，或者同时露出两个面。
follow-last-turn-unclear = 最后一步没有看清。结束时请再露出魔方的另一面。

## The start screen

start-headline = 你想做什么？
menu-choice = { $key }：{ $title }。
start-solve = 还原我的魔方
start-solve-note = 把它给摄像头看看，再一步一步跟着转。
start-carry-on = { $is_latest ->
       *[yes] 继续
        [no] 继续更早的魔方
    }
start-left-guide = 共{ $all }步，已完成{ $done ->
        [2] 两
       *[other] { $done }
    }步。
start-left-cube = { $is_solvable ->
       *[yes] 整个魔方都已识别。
        [no] 这个魔方还需要修正。
    }
start-left-faces = 6个面中已识别{ counted-faces }。
counted-faces = { $count ->
        [2] 两个面
       *[other] { $count }个面
    }
start-left-lesson = 有一节课还没上完。
start-learn = 学习还原
start-learn-note = 每个阶段都自己试一试，需要时有提示。
start-drill = 专项练习
start-drill-note = 练一练你最常出错的情况。
start-timer = 给我计时
start-timer-note = 有打乱公式、计时器和平均成绩，用按键或摄像头计时。
start-paint = 给魔方填色
start-paint-note = 不用摄像头，自己填上颜色。
start-calibrate = 校准
start-calibrate-note = 教我认识颜色特殊的魔方。
start-camera = 切换摄像头
start-camera-named = 正在使用：{ $name }。
start-any-camera = 正在使用：{ $count }个摄像头中第一个能用的。
start-no-camera = 没有找到摄像头。
start-voice = { $is_on ->
       *[yes] 关闭语音
        [no] 打开语音
    }
start-voice-note = 语音：{ $voice }。
start-language = 切换语言
start-unattended = 开始界面需要有人在屏幕或终端前操作。
    .command-line = 要在脚本中使用，请查看 `cubesight --help`。
job-choose = 选择
job-take-choice = 确定
job-start-screen = 开始界面

## Checking and painting the cube

review-check = 这是你的魔方吗？要修改某个格子，请点击它或按 C。不用改的话，我马上就继续。
    .page-instead = 这是你的魔方吗？要修改某个格子，请点它一下。不用改的话，我马上就继续。
check-headline = 这是你的魔方吗？
check-detail = 要修改某个格子，请点它一下。
job-go-on = 继续
job-paint = 手动填色
job-rub-out = 擦除
job-turn-face = 旋转这一面
job-use-camera = 用摄像头
paint-sticker = { $face }{ $cell }的格子是什么颜色？
paint-given = { $colour }。
paint-next = 接下来是{ $cell }。
paint-face-turned = 这一面的颜色顺时针转了四分之一圈。
paint-whole = 魔方填完了。按回车键继续。
    .page-instead = 魔方填完了，可以继续了。
paint-unreal = 真正的魔方不会出现这样的颜色。
paint-instead = 想自己填颜色，请按 P。

## Putting a cube right

job-scan-again = 重新扫描
cure-then-show = 然后让我看看{ $centre }那一面。
cure-then-press = 然后按回车键。
    .page-instead = 然后点“完成”。
cure-show-or-press = 让我看看{ $centre }那一面，我来检查一下。也可以再按一次回车键，不检查就继续。
    .page-instead = 让我看看{ $centre }那一面，我来检查一下。也可以再点一次“完成”，不检查就继续。
cure-done = 很好，现在魔方可以还原了。
cure-one-more = 很好，还有一处要修。
cure-not-yet = 还不太对。
cure-rescan = 我们再把整个魔方看一遍。

## The end

job-another-cube = 再来一个
another-cube = 想再还原一个魔方，请按 A。
    .page-instead = {""}
journey-stopped = 已停止。进度都还在。
    .command-line = 要继续，请运行 `cubesight`。

## Carrying on

resume-earlier = 还有一个更早的魔方也没完成。
    .command-line = 要继续那一个，请运行：cubesight guide --resume={ $number }
place-not-yet = 上次留下的魔方还没有解法。
    .command-line = 要继续，请运行 `cubesight`。
place-too-few = 未完成的引导只有{ $count }个。

## Sequences

sequence-title = { $name }（{ $nickname }）
own-unknown = { $method } 方法里没有叫“{ $name }”的公式。
    .command-line = `cubesight explain --method { $method }` 会列出所有公式。
own-too-long = “{ $name }”的公式超过了{ $most }步。请给一个短一些的。
own-wrong = 这些步骤起不到 { $name } 的作用。
own-is-for = 它们适用于 { $other }。
own-does = 它们的作用是：
sequence-built = { $name }：{ $purpose }
lesson-two-counts = 按步骤逐个做，一共是{ $by_steps }步，引导就是这样带你做的。如果一个步骤的开头和上一个步骤的结尾转的是同一面，两步可以合并，合并后剩下{ $joined }步。

## The files of lessons

sequences-refused = 无法使用 { $name }。{ $cause }
sequences-syntax = 里面有错误：{ $cause }。每行请这样写："OLL 27" = "R U R' U R U2 R'"。
sequences-newer = 它是第{ $version }版，而这个 cubesight 读取的是第{ $newest }版。请更新 cubesight。
sequences-no-method = “{ $key }”不属于任何方法。请在开头写一行方法名，例如 { $methods }。
sequences-no-text = 请把“{ $case }”的步骤写在英文双引号里。
sequences-in-case = 关于“{ $case }”：{ $why }
lessons-newer = { $name } 是第{ $version }版的学习记录，而这个 cubesight 最高只能读取第{ $newest }版。文件没有改动。请更新 cubesight。
lessons-damaged = { $name } 不是完整的学习记录：{ $cause }。文件没有改动。请修复它，或者删除后从头开始。
lessons-too-large = { $path } 超过了 { $most } KiB。请修复或删除它。
lessons-unwritable = 无法把你的学习记录保存到 { $path }：{ $error }。请检查那个文件夹和剩余空间。

## A lesson

learn-centres = 每一面正中间的那一块叫中心块。
learn-centres-more = 中心块的位置永远不会变。所以中心块是什么颜色，那一整面就要拼成什么颜色。
learn-edges = 有两种颜色的块叫棱块。
learn-edges-more = 棱块一共有十二个。每个棱块的家，就在和它颜色相同的两个中心块之间。
learn-corners = 有三种颜色的块叫角块。
learn-corners-more = 角块一共有八个。每个角块的家，就在和它颜色相同的三个中心块之间。你移动的总是一整块，而不是单独一个格子。
learn-goal = 图上就是我们的目标。灰色的格子是什么颜色都可以。{ $is_turned ->
        [yes] 为了让你看清楚，图里的魔方是翻过来的。
       *[no] {""}
    }
learn-the-piece = { $piece }
learn-find = { $count ->
        [1] 找一找{ $pieces }。它和它该去的位置都标出来了。
       *[other] 找一找{ $pieces }。它们和它们该去的位置都标出来了。
    }
learn-find-many = 看看那些彩色的块。
learn-sequence = 来学一个公式：{ $name }。
learn-beat = { $turns }。
learn-only-watch = 现在先看着就好。
learn-try = { $is_watched ->
       *[yes] 自己试试吧，用什么办法都可以。我在看着呢，你需要时我就给提示。
        [no] 你可以要提示，也可以用自己的办法做，做完告诉我。
    }
learn-use = 用 { $name } 这个公式。
learn-no-sequence = { $count ->
        [1] 转一步就好。
       *[other] 需要转{ moves }，不用公式。
    }
learn-piece-done = 很好，接着做下一块。
learn-stage-done = { $is_unaided ->
        [yes] 真棒，全是你自己完成的！
       *[no] 真棒！
    }
learn-broken = 有些已经拼好的部分被打乱了。
learn-broken-detail = 如果公式正做到一半，就接着做。如果不是，可以要个提示。
learn-slip = 转的不是这一步，不过没关系。
learn-way-back = { $count ->
        [1] 转一步就能回去。
       *[other] 转{ moves }就能回去，我们一步一步来。
    }
learn-again = 我们先把它恢复好。
learn-back = 退回上一个步骤。如果你已经做了，请先转回去。
learn-solved = 如果现在每一面都只有一种颜色，你就把它还原啦！
learn-drill = 拿一个还原好的魔方，按 { $scramble } 打乱。
learn-drill-done = 专项练习做完了。
learn-type = 告诉我你转了哪几步。
learn-type-how = 每个字母代表一个面，表示正对着那一面看时顺时针转。加一撇表示上一步改成反方向，加2表示转两下。
    .page-instead = 你转了哪个面，就点哪个面。点一下表示正对着那一面看时顺时针转。
learn-no-such-lesson = { $method } 方法靠的是电脑搜索，人是学不会的。请选择 { $methods }。
learn-nothing-to-drill = 没有要专项练习的内容：最近没有哪种情况需要提示。请先用同一个学员名和方法上一节课。
learn-no-cube = 没有读到魔方，所以没能上课。请展示全部六个面，或者直接输入魔方。
learn-no-progress = 这种方法的各个阶段都还没有试过。
learn-skill = { $case }：独立完成{ $unaided }次，借助提示{ $helped }次{ $is_mastered ->
        [yes] ，已掌握。
       *[no] 。
    }
job-let-me-try = 让我试试
job-hint = 提示
job-which-sequence = 怎么做？
job-show-moves = 显示步骤
job-did-it = 我做完了
job-own-way = 我用了自己的办法
job-explain = 再讲一遍
job-type-turns = 输入我的步骤
job-other-way = 反方向
job-twice = 转两下

stage-how = { $stage ->
       *[beginner-1] 让{ $last }中心块朝上。先把每个{ $first }棱块转到这个中心块旁边，{ $first }朝上，就像一朵小花的花瓣。再转动顶层，让一片花瓣侧面的颜色和中心块对齐，然后把那一面转半圈。
        [beginner-2] 转动顶层，把角块转到目标位置的正上方。{ $first }朝右，就做 righty；朝左，就做 lefty；朝上，就做三遍 righty。卡在底层的角块也可以用 righty 取出来。
        [beginner-3] 在顶层找一个不带{ $last }的棱块，让它和前面的中心块颜色对齐。把它朝远离目标位置的方向转开。用一只手取出目标位置下面的角块，转动整个魔方，让那一侧对着你，再用另一只手把角块放回去。
        [beginner-4] 只看顶层的棱块。{ $last }会组成点、拐角或者一字。是拐角，就让两头朝后和朝左；是一字，就让它左右横着。每做一遍 sandwich，就会变成下一种。
        [beginner-5] 数一数有几个角块是{ $last }朝上。只有一个就是小鱼，用 Sune 或 anti-Sune 就能完成。一个也没有，或者有两个，就先用 Sune 做出小鱼。
        [beginner-6] 找一找车灯，也就是在同一个侧面上颜色相同的两个顶层角块。让它们位于背面。如果没有，做一遍公式就有了。
        [beginner-7] 让完整的那个侧面位于背面，做一遍或两遍 roundabout。如果没有完整的侧面，从哪一面做都可以。
        [cfop-1] 动手之前，先找到全部四个{ $first }棱块。按正确的顺序把它们放到底层，最后再和中心块对齐。
        [cfop-2] 把一个{ $first }角块和它的棱块移到顶层。先把其中一个暂时藏进槽位，再把另一个转过来和它会合。然后三四步就能一起放入。
        [cfop-3] 选最容易配对的那一对。侧面转过以后，一定要转回去。
        [cfop-4] 如果有一块在别的空槽位里，取出时顺便让它和搭档会合。
        [cfop-5] 现在只剩一个空槽位，就用它来配对。
        [cfop-6] 顶层的棱块会组成点、一字、拐角或十字。再看四周的{ $last }格子，就知道是这一类里的哪种情况。
        [cfop-7] 先找两个角块同色的侧面。再看它们之间的棱块，以及连成一片的颜色，就知道是哪种情况。
        [eight-step-1] 把每个{ $first }棱块移到底层，转到目标位置的正下方，再转半圈送上去。
        [eight-step-2] 哪个棱块的{ $first }朝着侧面，就让它位于顶层前方，再翻转它。
        [eight-step-3] 让角块的目标位置位于顶层右后方，再把角块移到底层左前方。看{ $first }朝哪边，就知道用哪个公式。
        [eight-step-4] 让棱块的目标位置位于中层右前方，再把棱块移到底层左侧。
        [eight-step-5] 如果棱块的两种颜色正好对调，它就是反的。把它取出来，底层转半圈，再放回去。
        [eight-step-6] 转动底层，直到有一个角块归位。然后在底层前方交换相邻的角块。
        [eight-step-7] 如果有一个角块已经还原，就把它留在底层左前方。如果没有，就在那里留一个{ $last }朝左的角块。
        [eight-step-8] 把一个棱块留在底层前方，让其余三个顺着或者反着轮换。
        [kertesz-1] 把每个{ $first }棱块移到目标位置的正下方，送上去，反了就再翻转一下。
        [kertesz-2] 把角块移到右前方目标位置的正下方。看{ $first }朝哪边，就知道用哪个公式。
        [kertesz-3] 让底层的一个棱块和前面的中心块颜色对齐。看它的另一种颜色，就知道该去左边还是右边。
        [kertesz-4] 转动顶层，让尽量多的角块归位。其余的在顶层右侧两两交换。
        [kertesz-5] 留下一个已经归位的棱块，用 X 和它的镜像轮换其余三个。
        [kertesz-6] 让两个反了的棱块位于顶层前方和顶层左侧，做两遍 X。
        [kertesz-7] 在顶层右前方扭转一个角块。只转顶层，把另一个角块转到那里，再朝反方向扭转它。
        [three-sequence-1] 顺着每个角块找到它的目标位置，数一数有几个轮换。如果是奇数个，就需要转四分之一圈。
        [three-sequence-2] 选一个角块、占着它位置的那个角块，再加上第三个。把它们移到 K 起作用的位置，做一遍 K，再把预备步倒着做回去。
        [three-sequence-3] 用同样的办法，对三个棱块做 S1，先不管朝向。
        [three-sequence-4] 把两个反了的棱块移到顶层前方和顶层后方，做一遍 S3，再把预备步倒着做回去。
        [thistlethwaite-1] 如果一个棱块非要顶层或底层转四分之一圈才能还原，它就是反的。这样转一次，会同时翻转四个棱块。
        [thistlethwaite-2] 找一找跑到其他面上的左右两面的颜色。前面或背面转四分之一圈，就能把它们移过去。
        [thistlethwaite-3] 在顶面和底面上找一找前面和背面的颜色。左面和右面转四分之一圈，就能把它们换过来。
        [thistlethwaite-4] 每一面都只有自己的颜色和对面的颜色。每次只转半圈，把相同的颜色连成一片。
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] 快速：大约20步
        [optimal] 10秒内找到的最少步数
        [beginner] 入门：层先法
        [cfop] CFOP：速拧选手的方法
        [thistlethwaite] 经典：Thistlethwaite 降群法
        [kertesz] 经典：Kertesz 层先法
        [eight-step] 经典：八步法
        [three-sequence] 经典：三公式法
    }
page-face = { $centre }那一面：{ $colours }
page-face-unseen = 我还没看到的一面
page-blank = 空白
page-other-tab = 这个魔方已经在另一个标签页里继续了。
page-pasted = 输入的文字
page-not-text = “{ $name }”不是我能读取的文本。请选择魔方的照片或视频，或者把文本保存为 UTF-8。
page-not-toml = “{ $name }”是空的，或者超过了 { $most } KiB，所以里面不会是颜色或设置。请另选一个文件。
page-link-damaged = 这个链接已损坏，或者不完整。请重新要一个，或者扫描魔方。{ $cause }
page-link-moves-unfit = 链接里的步骤还原不了这个魔方，我来重新算一个解法。
page-profile-opened = 从下次扫描起就使用这些颜色。
page-settings-opened = 这些设置已经生效。
page-lessons-opened = 课程会接着这份记录继续。
page-sequences-opened = 这些公式没有问题，从下一节课起就使用它们。
page-nothing-to-save = 还没有可以保存的内容。
page-input-unreadable = 读取失败（{ $cause }）。请再试一次，或者刷新页面。

## Practice

practice-name-empty = { $field } 后面的名字是空的。请填一个名字，或者去掉 { $field }。
practice-name-long = { $field } 后面的名字超过了{ $most }个字符。请用短一些的。
time-example = 时间请写成 83.4 或 1:23.4 这样。
time-comma = “{ $shown }”里的逗号可能是小数点，也可能是千位分隔符。
time-unreadable = “{ $shown }”不是时间。
time-zero = “{ $shown }”表示用时为零。
time-too-long = “{ $shown }”达到或超过了一天，太长了，无法保存。
time-below-penalty = { $time } 里不可能包含两秒的罚时。请给出加上罚时以后的时间，例如 14.34+。
time-without-point = 这个数是按秒计的，也就是 { $time }。如果你想写的是 { $meant }，需要加上小数点。
    .command-line = 要删除这条成绩，请运行 `cubesight practice undo`。
practice-owner-before = { $person }，{ $method } 方法，学习前
practice-owner = { $person }，{ $method } 方法
practice-gave-up = 放弃
practice-with-penalty = { $time }，含罚时{ $penalty ->
        [2] 两
       *[other] { $penalty }
    }秒
practice-solved-of = 共{ $all }次，还原了{ $solved }次。
practice-best-and-mean = 最好成绩 { $best }，总平均 { $mean }。
practice-no-average = 无（放弃了不止一次）
practice-average = { $count }次平均：最近 { $latest }，最好 { $best }。
practice-chart-gave-up = { $number }       放弃
practice-attempt = 第{ $number }次：{ $outcome }。
practice-share-solved = { $all }次中还原{ $solved }次
practice-mean-of = 总平均 { $mean }（{ $solved }）
practice-gain = 也就是{ $change }。
practice-comparison = { $owner }：学习前{ $before }；学习后{ $after }。
practice-mean-gain = 使用 { $method } 方法的{ $people }个人平均{ $change }。
practice-slower = 慢了 { $time }
practice-faster = 快了 { $time }
practice-gave-up-after = 在 { $time } 时放弃
practice-not-kept = 这条成绩没能保存，请自己记下来：{ $outcome }。{ $message }
practice-kept = 已保存（{ $owner }）：{ $outcome }。
practice-nothing-to-remove = 没有这样的成绩可以删除。
    .command-line = 请对照 `cubesight practice stats` 检查 --person。
practice-removed = 已删除（{ $owner }）：{ $outcome }。
practice-before-against-after = 学习前后对比
practice-no-results = 还没有成绩。
    .command-line = 运行 `cubesight practice` 来计时一次吧。
practice-none-fits = 没有成绩符合这些选项。去掉它们就能看到全部成绩。
export-onto-store = { $file } 正是保存成绩的文件。请导出到别的文件。
export-written = 已把{ $count }条成绩写入 { $file }。

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] 你的步骤（{ $count }步）：{ $moves }
        [no] 这些步骤我不太确定（{ $count }步）：{ $moves }
    }
practice-splits = 各阶段用时：{ $stages }。
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] 十字
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] 没有添加任何成绩。
       *[other] 添加了{ $count }条成绩。
    }
import-known = 有{ $count }条本来就在。
import-skipped = 跳过了{ $count }条其他项目的成绩。
import-too-large = { $file } 超过了 { $most } MiB，所以没有添加任何成绩。请每次少导出几个分组。
import-unknown = { $file } 里没有我认识的成绩。请给我 csTimer“导出到文件”得到的文件、Twisty Timer 的备份，或者 cubesight 导出的 CSV。
import-bare-export = { $file } 像是 Twisty Timer 为其他计时器导出的文件，里面既没有项目，也没有 +2。请改为导出备份。
import-damaged = { $file } 的第{ $line }行无法读取，所以没有添加任何成绩。{ $cause }请修改那一行，或者重新导出文件。
import-cut-off = 文件到那里就结束了，像是被截断了。
import-not-json = 从第{ $column }列起就不是有效的 JSON 了。
import-no-puzzles = 分组列表已损坏，所以不知道各分组是什么项目。
import-no-session = 分组 { $session } 不是成绩列表。
import-no-solve = 分组 { $session } 的第{ $number }条成绩里，罚时、时间、打乱公式或日期已损坏。
import-no-attempt = 这不是一条成绩。
import-newer = 它是第{ $version }版格式，而这个 cubesight 只认识第{ $newest }版。
import-no-row = 它既不是一条完整的成绩，也不是备注的一部分。
import-row-short = 它的字段太少。
import-row-long = 它的字段比表头多。
import-open-quote = 有一个单元格里含有换行，可能是引号没有闭合。
import-no-column = 表头缺少“{ $column }”这一列。
import-bad-puzzle = 项目是“{ $value }”，但必须是 333 这样的名称。
import-bad-penalty = 罚时是“{ $value }”，但必须是0、1或2。
import-bad-milliseconds = 时间是“{ $value }”，但必须是整数毫秒，不到一天，并且包含罚时。
import-bad-epoch = 日期是“{ $value }”，但必须是从1970年算起的整数毫秒。它可能被电子表格四舍五入了。
import-bad-cell = { $column ->
        [at] 日期是“{ $value }”，但必须写成 2026-03-31T18:05:00Z 这样。
        [phase] 时期是“{ $value }”，但必须是“before”或“after”。
        [result] 结果是“{ $value }”，但必须是“solved”或“gave-up”。
        [seconds] 时间是“{ $value }”，但必须是 83.4 这样的秒数，不到一天，并且包含罚时。
        [penalty] 罚时是“{ $value }”，但必须是 2 这样的秒数。
       *[other] “{ $column }”这一列是“{ $value }”，但必须是1到100个字符的名字。
    }

## Calibrating

light-dark = 画面太暗。请把光线调亮，或者面向窗户。
light-burns = 光线太强，{ $colour }都看不清了。请离灯远一点，或者换一个浅色的背景。
light-warm = 光线太暖，白色看起来像黄色。
light-cold = 光线太冷，红色和橙色显得发暗。
light-green = 光线有点发绿。
light-use-daylight = 用自然光或中性色的灯会更好。
light-uneven = 同一种颜色的格子看起来差别很大。请注意反光和阴影。
light-close-colours = 扫描时可能要反复确认{ $one }和{ $other }。在明亮均匀的自然光下最容易分清它们。
light-good = 光线很好。
calibrate-faces-missing = 六个面中只看到了{ seen-faces }。接下来请展示{ $colour }中心块所在的那一面。
seen-faces = { $seen ->
        [2] 两个
       *[other] { $seen }个
    }
calibrate-names-exchanged = 你说是{ $one }的那一面看起来是{ $other }，另一面正好相反。我还是按你起的名字保存。
    .command-line = 如果是弄错了，请重新校准，并在 --colours 里按展示中心块的顺序写出颜色。
calibrate-names-guessed = 有些颜色比较特殊，它们的名字是我猜的。
    .command-line = 可以用 --colours 自己起名字。
calibrate-readable = 现在可以识别这个魔方了。
calibrate-too-close = 还不能识别这个魔方：在这种光线下，{ $one }和{ $other }太接近了。请在均匀的自然光下再试一次。
calibrate-unreadable = 颜色之间的差别够大，但凭这些画面还不能确定魔方的状态。{ $why }
profile-scatter = 离散度 { $scatter }
profile-closest = 最接近的颜色是{ $one }和{ $other }，色差为{ $distance }（达到15就容易分辨）。
profile-opposites = 相对的中心块：{ $top }对{ $bottom }，{ $front }对{ $back }，{ $right }对{ $left }。
calibrate-saved-aloud = 颜色已经保存好了。
calibrate-use-it = 用 `cubesight scan --profile { $name }` 就能使用它。
calibrate-in-use = 以后扫描都会使用它。
calibrate-saved = 已保存为 { $path }。
calibrate-six-names = --colours 需要六个名字，现在有{ $count }个。例如：{ $example }

## What the pictures say

faces-with-centres = { $centres }中心块所在的面
reading-no-face = 没有找到魔方的任何一面。请在光线充足的地方，完整地展示六个面。
reading-faces-missing = 六个面中只看到了{ seen-faces }。请再展示{ $faces }。
reading-ambiguous = 这六个面符合{ $count ->
        [2] 两
       *[other] { $count }
    }种不同的魔方状态，只转过几步的魔方常会这样。请再加一张能同时看到三个面的图片。
    .command-line = 或者用 --order 给出照片的顺序。
reading-fits-mirrored = 如果这些图片是镜像，也说得通。
    .command-line = 如果确实是镜像，请加上 --mirror yes。
reading-fits-part-mirrored = 如果这些照片有的是自拍，有的不是，魔方的状态就会不同。那样的话，请用同一个摄像头拍完六个面。
reading-alike = 在这种光线下，{ $one }和{ $other }很难分清。请在均匀、没有反光的光线下，重新展示{ $again }。
reading-unclear = 有一个格子被挡住了，或者和其他格子对不上。请重新展示{ $again }，注意避开手指和反光。
reading-mismatch = 这些面拼不成一个魔方。可能是拍摄中途转动了某一层，也可能拍到了两个魔方，或者有一面读错了。请重新展示{ $again }，或者从头再来，中途不要转动任何一层。
reading-other-order = 按给出的顺序，这个魔方无法还原，但换一种顺序就可以。
    .command-line = 请确认照片的顺序和 --order 一致，并且每张的方向都和展开图相同。
reading-no-order = 无法按给出的顺序对应各个面。需要六个面各一张图片，或者从相对的两个角各拍一张摆正的图片。
    .command-line = 从角上拍时，--order 要写出每张里的三个面，先写位于另外两面上方或下方的那个。也可以不用这个选项，按结果里说的方式拿魔方。
sticker-overruled = { $centre }那一面{ $cell }的格子看起来是{ $looks }，但从其他格子来看，它只能是{ $colour }。
reading-overruled = 拍摄中途可能转动了某一层。如果没有，请重新展示{ $again }，注意避开手指和反光。
reading-check-sticker = 开始之前请核对一下。
reading-turned = 拍摄中途转动了某一层：{ $centre }那一面有一排颜色变了。请重新扫描，中途不要转动任何一层。
reading-stranger = 有一张图片里的面不属于这个魔方，可能是另一个魔方的。请去掉这张，或者让画面里只有一个魔方，再重新扫描。
reading-two-cubes = 图片里是两个不同的魔方。请一次只扫描一个，中途不要转动任何一层。
reading-some-mirrored = 只有部分图片是镜像、其余不是时，这些面才能拼成可以还原的魔方。请用同一个摄像头拍完六个面。
    .command-line = 如果都不是镜像，请加上 --mirror no，看看魔方哪里有问题。
reading-mirror-unknown = 看不出这些图片是不是镜像，而两种情况下魔方的状态不同。
    .command-line = 请加上 --mirror no；如果是镜像，就加上 --mirror yes。
reading-poor-light = 光线不好，{ $centre }那一面没有拍清楚。
hold-cube = 拿好魔方，让{ $top }中心块朝上，{ $front }中心块对着你。
ask-sticker = 对着你的这一面，左上角的格子是什么颜色？
ask-row = 对着你的这一面，最上面一行从左往右是什么颜色？
ask-two-rows = 先看顶面离你最近的一行，再看对着你这一面最上面的一行，从左往右各是什么颜色？
ask-ring = 依次正对着左面、前面、右面和背面看，每一面最上面的一行从左往右各是什么颜色？
answer-rows = { $rows }；然后是{ $next }
input-left-out = 已略过：{ $failure }
reading-mirrored = 这些图片是镜像。下面显示的是魔方真实的样子。
reading-japanese = 这个魔方是日式配色，{ $blue }和{ $white }相对。
reading-against-order = 照片的顺序和 --order 给出的不一致，所以忽略了这个选项。
reading-unusual-colours = 这个魔方的颜色比较特殊，这里把它们叫作{ $guesses }。除非你另有说明，这些图片都按不是镜像处理。
    .command-line = 想自己给颜色起名字并保存下来，请运行 `cubesight calibrate --colours` 并写出全部六种颜色。
reading-second-cube = 画面里还有另一个魔方。读取的是看起来比较大的那个。
reading-so-far = 目前读到的面，方向和展示时相同：
picture-other-size = { $name } 里是{ $n }阶魔方，而我只能识别三阶的。
picture-too-dark = { $name } 太暗了。
picture-burnt = { $name } 过曝了。
picture-cut-off = 在 { $name } 里，这一面超出了画面的{ picture-edge }。
picture-edge = { $edge ->
       *[left] 左边缘
        [right] 右边缘
        [top] 上边缘
        [bottom] 下边缘
    }
pictures-of-two-cubes = 一个在 { $first } 里，另一个在 { $second } 里。
picture-no-face = 在 { $name } 里没有找到魔方的面。
picture-stray = { $name } 和其他图片对不上。
pictures-same-face = { $files } 拍的都是{ $colour }那一面。
picture-to-take-again = 请先重拍 { $files }。
look-faces = { counted-faces }
look-other-size = 这看起来是{ $size }阶魔方，而 cubesight 只能识别三阶的。
look-too-dark = 没有找到魔方的面：画面太暗了。请把光线调亮。
look-cut-off = 这一面超出了画面的{ picture-edge }。
look-no-face = 没有找到魔方的面。请展示完整的一面，画面要清晰，光线要充足。

## Scanning

solving = 正在寻找步数少的解法。
job-take-best = 就用目前最好的
key-enter = 回车
job-finish = 结束
job-repeat = 重复
job-quit = 退出
caption-faces = 已有{ counted-faces }，共6个
caption-done = 已完成{ $start ->
        [2] 两
       *[other] { $start }
    }步，共{ $all }步
caption-move = 第{ $end }步，共{ $all }步
caption-moves = 第{ $first }到{ $end }步，共{ $all }步
scan-got = { $centres }扫好了。
scan-have-that = 那一面已经有了。
calibrate-show-face = 让我看看{ $next }那一面。
calibrate-show-another = 再让我看另一面。还剩{ $left ->
        [2] 两
       *[other] { $left }
    }个面。
calibrate-got-face = 扫好了。
calibrate-looks-like = 这看起来是{ $earlier }那一面，我已经有了。如果是另一面，请按回车键。
    .page-instead = 这看起来是{ $earlier }那一面，我已经有了。如果是另一面，请点“仍然采用”。
calibrate-looks-known = 我已经有一个这样的面了。如果这是另一面，请按回车键。
    .page-instead = 我已经有一个这样的面了。如果这是另一面，请点“仍然采用”。
calibrate-by-centre = 就是中心块是这种颜色的那一面。
scan-whole-cube = 整个魔方都扫好了。
scan-impossible = 这个魔方怎么转都还原不了。
calibrate-all-colours = 六种颜色都扫好了。
scan-have-this = 这一面已经有了。
scan-forgot = 已撤销{ $centre }那一面。
scan-starting-over = 我们从头再来。
key-arrows = 方向键
job-choose-sticker = 选择格子
job-its-colour = 它的颜色
job-done = 完成
job-correct = 修改格子
job-undo-face = 撤销一面
job-start-over = 从头再来
scan-key-for-answer = { $key } 表示{ $answer }
scan-press = 请按键：{ $keys }。
    .page-instead = {""}
scan-or-answer = 也可以回答这个问题。{ $question }{ $keys }
scan-press-colour = 请选择它真正的颜色，或者按那种颜色的字母。
    .page-instead = 请选择它真正的颜色。
scan-now = 现在是{ $colour }了。
face-cell = { $cell ->
       *[1] 左上角
        [2] 上边中间
        [3] 右上角
        [4] 左边中间
        [5] 正中间
        [6] 右边中间
        [7] 左下角
        [8] 下边中间
        [9] 右下角
    }
scan-sticker-is = { $face }{ $cell }的格子是{ $colour }。
hint-cut-off = { $edge ->
       *[left] 把魔方往你的左边移一点。
        [right] 把魔方往你的右边移一点。
        [top] 把魔方放低一点。
        [bottom] 把魔方举高一点。
    }
scan-by-centre = 每一面都用它中心块的颜色来称呼。
scan-show-any = 让我看看魔方的任意一面。
scan-hold-by-sides = 捏住它的两侧，离摄像头大约一条小臂那么远。
scan-show-face = 让我看看{ $centre }那一面。
scan-still-missing = 还差：{ $centres }。
scan-any-order = 先看哪一面都可以。
scan-alike = { $one }和{ $other }很难分清。光线再亮一点会好些。
scan-mismatch = 这些面对不上。可能有一层被转动了。
scan-turned = 有一层被转动了。没受影响的面我都留着。
scan-overruled = 手指别挡住它，有反光就稍微倾斜一下。
scan-second-cube = 我还看到了另一个魔方。我会读看起来比较大的那个。
scan-two-cubes = 我看到了两个不同的魔方。请只给我看一个。
scan-mirror-unknown = 光凭这些颜色，我看不出摄像头的画面是不是镜像。
scan-colours-remembered = 这个魔方的颜色已经记在 { $path } 里了。
ask-colour-name = 这个魔方有一种颜色比较特殊，我觉得像{ $guess }。你叫它什么颜色？
ask-remember = 要我记住这个魔方的颜色，留着以后扫描时用吗？
answer-yes = 是
answer-no = 否
job-skip-question = 跳过
job-take-anyway = 仍然采用
scan-unclear = 有一个格子没看清。手指别挡住它，有反光就稍微倾斜一下。
scan-show-again = 再让我看看{ $centre }那一面。
scan-show-together = 让我同时看到{ $centres }这两面。
scan-several-cubes = 这六个面符合不止一种魔方状态。请把这两面之间的棱对着摄像头，或者慢慢转动整个魔方。
hint-no-face = 我看不到魔方的面。请把魔方正对着摄像头，离开大约一条小臂那么远。
hint-dark = 太暗了。请打开灯，或者面向灯光。
hint-burnt = 光线太强，颜色都看不清了。请离灯远一点，或者把魔方倾斜一下。
hint-backlit = 窗户在魔方的后方，逆光了。请转个身，让窗户在你的侧面，或者关掉画面里的灯。
hint-other-size = 这看起来是{ $n }阶魔方。我只能识别三阶的。
hint-closer = 把魔方拿得离摄像头近一点。
hint-farther = 把魔方拿得离摄像头远一点。
hint-glare = 有反光。把魔方稍微倾斜一下。
hint-fingers = 手指别挡住这一面。
hint-hold-still = 拿稳别动。
scan-spin = 水平转动整个魔方，让右面对着摄像头。
scan-tip = 把整个魔方翻一下，让顶面对着摄像头。
scan-turn-round-far = 把整个魔方转过来，让离你远的那一面对着摄像头。
scan-turn-round = 把整个魔方转过去，让现在对着你的那一面对着摄像头。

## Screens

plot-plane = 横轴：绿到红（a*）      纵轴：蓝到黄（b*）
plot-lightness = 明度（L*）
plot-title = 最接近的颜色：{ $one }和{ $other }，色差为{ $distance }
annotated-no-face = 没有找到魔方的面
screen-no-picture = 摄像头没有画面
screen-on-top = 朝上
screen-facing-you = 对着你
screen-your-cube = 你的魔方
screen-six-faces = 全部六个面
ask-which-cube = 这些面符合{ $cubes ->
        [2] 两
       *[other] { $cubes }
    }种魔方状态。
ask-type-number = 请输入1到{ $count }之间的数字。如果都不对，就直接按回车键。
screen-keys = 按键：{ $keys }。
screen-in-view = 当前画面
key-backspace = 退格
key-escape = Esc
key-click = 点击
screen-still-missing = 还差这些面
screen-camera = 摄像头
screen-now = 现在
screen-make-it = 改成这样
screen-in-notation = 记作 { $turn }
screen-its-colour = 它的颜色

## Solving

solve-none-that-short = 这个魔方没有{ $max_length }步以内的解法。
    .command-line = 请调高 --max-length。
solve-method-too-long = 用 { $method } 方法还原这个魔方需要{ $length }步，做不到{ $max_length }步以内。
    .command-line = 请调高 --max-length，或者用 --method 换一种方法。
solve-counts-quarters = 这里半圈算两步。
solve-cancelled = 还没找到任何解法，搜索就被停止了。
solve-internal = 有一个解法没有通过验算，这是 cubesight 的程序错误。
solve-not-found = { $best ->
        [0] 没有找到{ $max_length }步以内的解法。
       *[other] 没有找到{ $max_length }步以内的解法，最好的一个是{ $best }步。
    }
    .command-line = 请调高 --max-length，或用 --time 多给一些时间，或用 --method optimal 确定这样的解法是否存在。

## For robots

solve-only-two-phase = { $method } 方法不能排除某些面，不能按四分之一圈计步，也不能给出多个解法。
    .command-line = --without、--metric 和 --solutions 只适用于 --method two-phase。
without-unmoved = 不转 { $faces } 就无法还原这个魔方：{ $place }的{ $kind ->
        [corner] 角块
       *[edge] 棱块
    }不对，而其他面都转不到它。
    .command-line = 请只给 --without 一个面：任意五个面都能还原所有魔方。
without-flipped = 不转 { $faces } 就无法还原这个魔方：有{ $edges }个棱块是反的，只有 { $one } 和 { $other } 才能翻正。
    .command-line = 请只给 --without 一个面：任意五个面都能还原所有魔方。
without-arrangement = 不转 { $faces } 就无法还原这个魔方：其他面只能转出一部分排列，而它不在其中。
    .command-line = 请只给 --without 一个面：任意五个面都能还原所有魔方。

## The large tables

table-absent = { $method } 的大型查找表（{ $size }）能让这种方法快上许多倍。
    .command-line = 运行一次 `cubesight tables build { $method }` 即可。
table-outdated = { $method } 的大型查找表来自旧版 cubesight，所以没有使用。
    .command-line = 请运行 `cubesight tables build { $method }` 来替换它。
table-damaged = { $method } 的大型查找表已损坏，所以没有使用。
    .command-line = 请运行 `cubesight tables build { $method }` 来替换它。
table-newer = { $method } 的大型查找表来自更新版本的 cubesight，所以没有使用。
    .command-line = 请更新 cubesight，或者先运行 `cubesight tables clear`，再运行 `cubesight tables build { $method }`。
table-unreadable = { $method } 的大型查找表无法打开，所以没有使用。请检查它的权限，以及是否有内存限制。
tables-building = 正在生成 { $name } 的大型查找表：{ $size }，保存为 { $place }
tables-ready = { $name } 的大型查找表已经生成，以后都会使用它。
tables-already-built = { $name } 的大型查找表已经存在，并且完好：{ $size }，保存为 { $place }
tables-none-to-remove = 没有可以删除的大型查找表。
tables-removed = 已删除大型查找表，释放了 { $size }。
tables-no-folder-shown = （没有缓存文件夹）
tables-no-such = { $method } 方法没有大型查找表。请指定 two-phase 或 optimal。
tables-no-folder = 没有主目录。请把 XDG_CACHE_HOME 设为存放查找表的文件夹。
tables-newer = { $path } 来自更新版本的 cubesight，所以没有改动。请更新 cubesight，或者先运行 `cubesight tables clear`。
tables-memory = 生成查找表需要略多于 { $size } 的内存，但没有申请到。请释放一些内存，或者不生成：没有大型查找表也能求解。
tables-disk-full = { $path } 所在的磁盘放不下 { $size }。请释放一些空间，或把 XDG_CACHE_HOME 设为别的文件夹。
tables-unwritable = 无法修改 { $path }：{ $source }。请允许写入，或把 XDG_CACHE_HOME 设为别的文件夹。
tables-stopped = 生成已停止，没有留下任何内容。你可以随时重新运行。
tables-waiting = 正在等待另一个生成此表的 cubesight
tables-distance = 正在查找距离为{ $distance }的条目，{ $percent }%
tables-closer-turns = 正在记录哪些转法更接近还原，{ $percent }%
tables-writing = 正在写入磁盘，{ $percent }%

## Explaining moves

cycle-exchange = 交换{ $one }和{ $other }的{ piece-of-kind }。
cycle-route = { $from }到{ $to }
cycle-of-several = 轮换{ $count }个{ piece-of-kind }：从{ $route }。
piece-of-kind = { $kind ->
       *[corner] 角块
        [edge] 棱块
        [centre] 中心块
    }
cycle-in-place = { $turn ->
       *[flipped] 翻转{ $place }的棱块。
        [clockwise] 顺时针扭转{ $place }的角块。
        [counterclockwise] 逆时针扭转{ $place }的角块。
    }
cycle-comes-back = { $turn ->
       *[flipped] 每一块回到原位时都翻转了。
        [clockwise] 每一块回到原位时都顺时针扭转了。
        [counterclockwise] 每一块回到原位时都逆时针扭转了。
    }
reach-enough = 够用。{ in-grips }，就能还原全部 { $cubes } 种状态。
reach-half = 不够用。{ in-grips }，能还原 { $cubes } 种状态：正好是全部的一半。
reach-share = 不够用。{ in-grips }，能还原 { $cubes } 种状态：占全部的 { $index } 分之一。
in-grips = { $grips ->
        [1] 只用一种拿法
       *[other] 用上全部{ $grips }种拿法
    }
gap-some-places = { piece-of-kind }共有 { $of } 种排列，只能转出其中的 { $reached } 种{ $sets ->
        [1] 。
       *[other] ，而且位置分成了{ $sets }组，各组之间互不相通。
    }请加上预备步，或者其他轮换{ piece-of-kind }的公式。
gap-no-turns = { $kind ->
       *[edge] 没有棱块能在原位翻转。
        [corner] 没有角块能在原位扭转。
    }{ gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] 棱块的朝向共有 { $of } 种组合，只能转出其中的 { $reached } 种。
        [corner] 角块的朝向共有 { $of } 种组合，只能转出其中的 { $reached } 种。
    }{ gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] 请加一个翻转两个棱块的公式，并配上预备步。
        [corner] 请加一个扭转两个角块的公式，并配上预备步。
    }
cycle-line = { $notation }  { $words }
explain-no-effect = 每一块最后都回到原位。
explain-regrip = 然后整个魔方被转动，相当于 { $rotations }。
explain-order = { $order ->
        [1] 1：还原好的魔方保持不变
       *[other] { $order }：重复这么多遍，魔方就恢复原样
    }
explain-order-with-grip = { $order }；重复{ $with_grip }遍，拿法也恢复原样
explain-odd = 奇，和转一次四分之一圈相同：偶公式怎么组合都做不到
explain-even = 偶，和转两次四分之一圈相同
explain-order-label = 周期
explain-inverse-label = 逆公式
explain-parity-label = 奇偶性
explain-group-label = 转法所在的群
explain-group-of-no-turns = G4：没有转动
explain-position-label = 状态所在的群
explain-group-of-solved = G4：还原好的魔方
explain-no-moves = 没有步骤
explain-more-moves = { $shown }，另有{ $more }步
gap-parity = 所有公式都是偶的，所以只要魔方离还原差奇数次四分之一圈，无论怎样做预备步再倒回去，都无法完成。请加上任意一面的一次四分之一圈，并且不要转回去。
gap-no-places = 没有任何{ piece-of-kind }会离开原位。请加一个轮换三个{ piece-of-kind }的公式。
gap-linked = 棱块总是跟着角块变化：两者的组合只会出现 { $factor } 分之一。请加一个只移动其中一种块、不影响另一种的公式。
explain-no-macros = 这种方法没有公式。请给出一些步骤，或者使用 --method kertesz、eight-step 或 three-sequence。
explain-other-method = 要查看公式 { $word }，请使用 --method { $methods }。
explain-too-many = 这些公式加起来超过了{ $most }步。请少给一些。
explain-macro = 公式 { $name }。
explain-length = （{ $length }步）
explain-before = 之前
explain-after = 之后

## Speech

sound-too-long = 声音文件会超过{ $max_recorded_hours }小时。请每次少录一些。
speech-interrupted = 朗读被打断了。
speech-no-temporary-file = 朗读需要临时文件，但无法创建：{ $error }。请检查 TMPDIR。
speech-unstartable = 无法启动程序 { $name }：{ $error }。请检查它能否单独运行。
speech-hung = 程序 { $name } 在{ $seconds }秒内没有读完一句话，所以不再朗读。请检查它能否单独运行。
sound-no-player = 没有可以播放声音的程序。请用 `{ $install }` 安装一个。
sound-no-device = 没有可用的声音设备（{ $complaint }）。请连接音箱或耳机，或者用 --audio FILE.wav 把语音写入文件。
speech-rate-unfit = 设置里的语速是{ $rate }。请设为每分钟{ $least }到{ $most }个词。
speech-no-voice = 没有安装语音。请用 `{ $install }` 安装一个，或者用 --speech-command 指定一个。
speech-no-such-voice = 这台电脑没有中文语音，所以不会朗读。请在系统设置里添加一个，或者安装 espeak-ng。
    .command-line = `cubesight voice install` 里也可能有。
speech-command-quote = 朗读命令 `{ $line }` 里有一个引号没有闭合。请补上。
speech-command-shell = 朗读命令 `{ $line }` 需要 shell，但它不是通过 shell 运行的。请把它写进脚本，再指定那个脚本。
speech-command-missing = 找不到朗读命令 `{ $line }` 里的程序。请安装它，或者给出完整路径。
speech-not-recordable = 朗读命令不会为 --audio 写出文件。请在它接受文件名的位置写上 { $wav }。
speech-no-sound = 语音“{ $name }”没有生成声音。它必须从标准输入读取一句话，并写出 WAV 文件。
speech-failed = 语音“{ $name }”出错了（{ $complaint }）。请检查它能否单独运行。

## Voices

voice-none = 无语音
voice-system = 系统语音
voice-piper = Piper { $name }
voice-gone = 设置里的语音是“{ $name }”，但它没有安装。
    .command-line = 请运行 `cubesight voice install`，或者用 `cubesight voice system` 换回系统语音。
voice-broken = 语音“{ $name }”出错了（{ $complaint }）。
    .command-line = `cubesight voice install` 可以修复它，`cubesight voice system` 可以换回系统语音。
voice-in-use = 当前的语音：{ $name }。
voice-offers = 可以安装以下语音。
    .command-line = 请运行 `cubesight voice install`；要安装第一个以外的语音，请加上它的名字。
voice-ljspeech = 美式英语女声
voice-cori = 英式英语女声，生成每句话要多花一些时间
voice-of-a-man = 男声
voice-of-a-woman = 女声
voice-terms = { $name } 是{ $description }。大小：{ $size }。
voice-licence = { $licence ->
       *[public-domain] 录音的许可：公有领域。
        [attribution] 录音的许可：CC BY 4.0。
        [unclear] 它的录音未必能自由用于所有用途，详见 { $card }
    }
voice-none-on-offer = 目前没有自然的中文语音可供安装。
    .command-line = 如果你有 Piper 语音，请把它的 .onnx 文件交给 `cubesight voice install`。
voice-other-language = 这个语音说的是另一种语言，所以只在使用那种语言时生效。
voice-from-hub = 语音将从 { $hub } 上的 { $repository } 下载。
voice-piper-terms = 朗读程序 Piper 将由 pip 下载到一个单独的文件夹。占用磁盘：约 { $size }。许可：GPL 3.0 或更高版本。
voice-ask = 现在下载吗？同意请输入 y，不同意请输入 n，然后按回车键。
voice-needs-consent = 没有人在场同意下载，所以没有安装任何东西。
    .command-line = 加上 --yes 表示同意。
voice-declined = 没有安装任何东西。
voice-installing-piper = 正在安装 Piper。可能需要几分钟。
voice-fetching = 正在下载语音。
voice-fetched = { $done }，共 { $all }
voice-trying = 正在测试语音。
voice-installed = { $name } 已经安装好，以后就用这个语音。
    .command-line = 加上 --speak 就能听到。`cubesight voice system` 可以换回去。
voice-sample = 你好！这是我的新声音。让我看看你的魔方，我们一起把它还原吧。
voice-sample-unheard = 无法播放试听。{ $failure }
voice-unchanged = 你的语音没有变。
voice-now-system = 已换回系统语音。
voice-removed = { $removed ->
       *[yes] 已删除 Piper 和它的语音。
        [no] 没有安装 Piper，所以不需要删除。
    }
voice-overruled = 环境变量 { $variable } 已设置，在你取消它之前，它会优先于这项设置。
voice-unknown = “{ $wanted }”既不是文件，也不是可供安装的语音。请指定 { $names }，或者给出 Piper 语音的 .onnx 文件。
voice-no-config = { $path } 旁边需要有 { $config_path }。一个 Piper 语音由这两个文件组成。
voice-too-large = { $path } 超过了 { $most } MB，语音文件不会有这么大。请给出 Piper 语音的 .onnx 文件。
voice-no-python = Piper 需要 Python 3.9 或更高版本。请用 `{ $install }` 安装。
voice-no-environment = Python 无法创建虚拟环境（{ $complaint }）。请用 `{ $install }` 安装所需的组件。
voice-no-piper = pip 无法安装 Piper（{ $complaint }）。请检查网络和剩余空间，并确认 Python 是 3.9 或更高版本。
voice-not-fetched = 无法下载 { $address }（{ $complaint }）。请检查网络和剩余空间，然后再试一次。
voice-unfit = Piper 无法用这个语音朗读（{ $complaint }）。请重新下载，或者另选一个。
voice-install-running = 另一个语音正在安装。请等它结束。
voice-unwritable = 无法写入 { $folder }：{ $error }。请检查那个文件夹和剩余空间。

## The timer

timer-waiting = 我正在生成打乱公式。
timer-how-to-scramble = 拿一个还原好的魔方，{ $top }朝上，{ $front }对着你，照着公式打乱。
timer-how-to-start = 按住空格键，松开就开始计时。
    .page-instead = 按住计时器或空格键，松开就开始计时。
timer-how-to-inspect = 按空格键开始观察。
    .page-instead = 点一下计时器或按空格键，开始观察。
timer-hold-longer = 等计时器变绿再松开。
timer-inspect = 请观察魔方。
timer-call = { $seconds }秒。
timer-solve = 开始！
timer-how-to-stop = 还原以后按空格键。
    .page-instead = 还原以后，点任意位置或按任意键。
timer-running = 还在计时。
timer-unfinished = 这一次没有完成，不记成绩。
timer-result = 你的成绩是 { $outcome }。
timer-dnf = 这一次记为 DNF，用时 { $time }。
timer-best-yet = 这是你目前最好的成绩！
timer-late = { $is_too_late ->
       *[no] 观察时间达到或超过了15秒。
        [yes] 观察时间达到或超过了17秒。
    }
timer-removed = 已删除成绩 { $result }。
timer-inspection-switched = { $is_on ->
       *[yes] 现在你有15秒的时间观察魔方。
        [no] 现在不观察，直接开始计时。
    }

## The timer with the camera

timer-camera-switched = { $is_on ->
       *[yes] 现在由摄像头来开始和停止计时。
        [no] 摄像头已关闭。
    }
timer-show-scramble = { $is_other ->
       *[no] 打乱以后，让我看看魔方的两个面。
        [yes] 我看到的魔方还没有按这个公式打乱好。
    }
timer-checked = 打乱正确。你一转就开始计时。
timer-first-turn-starts = 打乱正确，你一转就开始计时。
timer-start-unseen = 魔方在我看不到的地方被转动了，所以没能开始计时。
timer-stops-by-itself = { $is_lost ->
       *[no] 魔方一还原，计时就会停止。
        [yes] 我跟不上你的步骤了。还原以后，请让我看三个面，或者自己停止计时。
    }
timer-film-unscrambled = 视频里一直没有拍到按这个公式打乱的魔方的两个面。
    .command-line = 请用 --scramble 给出打乱公式，以白色朝上、绿色对着你的拿法为准。
timer-film-unturned = 视频里有打乱的魔方，但没有任何转动。请拍下完整的还原过程。
timer-film-unsolved = 还没看到魔方还原，视频就结束了，所以不记成绩。结束时请展示三个面。

## The timer's figures and keys

timer-average = { $count }次平均
timer-best = 最好
timer-mean = 总平均
timer-solved = 已还原
timer-latest = 最近：{ $latest }
job-start = 开始
job-stop = 停止
job-inspect = 观察
job-give-up = 放弃
job-cancel = 取消
job-remove = 删除
job-new-scramble = 换个打乱
job-read-out = 朗读
job-inspection = { $is_on ->
       *[no] 开启观察
        [yes] 关闭观察
    }
job-camera = { $is_on ->
       *[no] 开启摄像头
        [yes] 关闭摄像头
    }

## The timer by lines

timer-scramble = 打乱公式：{ $scramble }
timer-start = 按回车键开始计时。要退出，请输入 q 再按回车键。
timer-begin-inspection = 按回车键开始观察。要退出，请输入 q 再按回车键。
timer-amend = 要修改上一条成绩：输入 2 加罚时，输入 d 记为 DNF，输入 u 删除。
timer-go = 开始！还原以后按回车键。也可以输入 g 放弃或 q 退出，再按回车键。
timer-no-keyboard = 无法读取键盘：{ $error }。
    .command-line = 请改用 `cubesight practice record`。
timer-line-too-long = 这一行太长了。计时器只接受回车、2、d、g、u 和 q。

## Typed moves

notation-not-a-move = 可用的转法有 U R F D L B、Rw 这样的双层转动、M E S 和 x y z。
notation-stray-number = 请把它紧跟在转法或括号之后，例如 R2 或 (R U)3。
notation-stray-prime = 请在转法或括号之后紧跟着写一个撇，例如 R'。
notation-double-prime = 转半圈请写 R2，逆时针转请写 R'。
notation-no-count = 乘方请写成 R^2 或 R^-1 这样。
notation-unclosed = 请补上另一半，或者把它删掉。
notation-unopened = 请检查括号是否成对。
notation-brackets = 交换子请写成 [R, U]，共轭请写成 [F: R]。
notation-hyphens = 请用空格隔开各步。
notation-repeat-or-rotation = 重复请写成 (R U)2，整体转动请写成 (R U) x2 或 (R U) x'。
notation-unclear-layers = 中间层请写成 M、E 和 S，整体转动请写成 x、y 和 z。
notation-too-much = 请给一个短一些的公式。
notation-other-puzzle = 这看起来是{ $puzzle ->
       *[megaminx] 五魔方
        [clock] 魔表
        [square-one] {" "}Square-1{" "}
        [pyraminx] 金字塔魔方
        [skewb] 斜转魔方
        [small-cube] 二阶魔方
        [big-cube] 四阶或更高阶魔方
    }的打乱公式。这里只能还原三阶魔方，请给出三阶的步骤。
notation-turn-of-view = 这看起来是 Roofpig 等演示工具里转动视角的写法，不会转动任何一面。请把它删掉，或者用 x、y 或 z 转动整个魔方。
notation-cycle = 这看起来是块的轮换，只说明了各块去哪里，没有说明怎么转。请给出转动的步骤，每两步之间加一个空格。
notation-link = 无法从这个链接读出步骤。请从它的网页上复制步骤。
notation-no-moves = 这里有时间或标签，却没有步骤。请复制完整的一行。
notation-second-scramble = 这是一个含有多条打乱公式的列表。请只给出其中一行。
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = 这看起来是四阶或更高阶魔方的打乱公式，而这里只能还原三阶魔方。如果它确实是三阶的，请把双层转动写成小写字母：Rw 写成 r。
typed-pyraminx-scramble = 这看起来是金字塔魔方的打乱公式，末尾的小写字母表示小角，而这里只能还原三阶魔方。如果那些是三阶的双层转动，请把 r 写成 Rw。
typed-may-be-skewb = 这些步骤按三阶魔方处理，不过斜转魔方或金字塔魔方的打乱公式看起来也是这样。
typed-several-links = 这里有多个带步骤的链接。请只给出一个。
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = 这个链接对应的项目是 { $puzzle }。这里只能还原三阶魔方，请给出三阶的链接或步骤。
typed-link-without-moves = 这个链接里没有步骤。请复制完整的网址，或者从它的网页上复制步骤。
typed-link-too-many-moves = 这个链接里的步骤超过了{ $most }步。请给一个短一些的公式。
typed-link-start = 已读作链接里的步骤开始之前的魔方。
typed-link-setup = 已读作做完链接里的预备步之后的魔方，因为其余步骤正好能还原它。
typed-link-end = 已读作做完链接里的预备步和其余步骤之后的魔方。
replay-link = 这个网址可以回放步骤：

## Typed cubes

typed-read-as-scramble = 已读作打乱公式，从还原好的魔方开始。
typed-too-many-marks = 文本超过了{ $most }个字符，远远多于一个魔方。
    .command-line = { one-cube-a-line }
typed-too-long = 文本超过了 { $most } MiB，远远多于一个魔方。
    .command-line = { one-cube-a-line }
one-cube-a-line = 如果每行是一个魔方，请加上 --batch。
notation-unreadable = 无法读取这些步骤：{ $cause }。{ $remedy }
notation-too-long = 步骤的长度超过了 { $most } MiB 的上限
notation-where = { $line ->
        [0] {""}
       *[other] 第{ $line }行
    }第{ $column }个字符处的{ $kind ->
       *[character] {" "}{ $sign }{" "}
        [code] 符号 { $sign }{" "}
        [end] 结尾
    }
notation-cause = { $cause ->
       *[not-a-move] { $place }不是一种转法
        [stray] { $place }不属于任何一步
        [double-prime] { $place }构成了两个撇，这种写法没有公认的含义
        [no-count] { $place }后面没有整数
        [unclosed] { $place }没有闭合
        [unopened] { $place }没有对应的左括号
        [stray-colon] { $place }既不构成交换子，也不构成共轭
        [empty-part] { $place }两边都需要有步骤
        [hyphens] { $place }可能表示逆时针，也可能只是隔开两步
        [repeat-or-rotation] { $place }可能表示重复，也可能表示整体转动
        [unclear-layers] { $place }在不同的记法里表示不同的层
        [too-deep] { $place }超过了括号最多嵌套{ $most }层的上限
        [too-many-moves] { $place }超过了最多{ $most }步的上限
    }
typed-read-back = 第一行{ $top }。第二行{ $middle }。第三行{ $bottom }。
typed-usual-letters = U 是白色，R 是红色，F 是绿色，D 是黄色，L 是橙色，B 是蓝色
typed-symbol-is = { $symbol } 是{ $colour }
typed-legend = 按标准配色处理：{ AS($pairs, "clauses") }。
typed-no-faces = 请用字母 U、R、F、D、L 和 B 表示各个面。
typed-no-order = { $text } 不是各个面的顺序。请把 U、R、F、D、L 和 B 各写一次，例如 ULFRBD。
typed-name-each-face = 六个面必须各写一次。
typed-faces-missing = 缺少：{ $missing }。
typed-faces-doubled = 写了两次：{ $doubled }。
layout-net-rows = 展开图的各行连在一起
layout-in-order = 各面按 { $order } 的顺序排列
layout-side-by-side = 各面按 { $order } 的顺序左右并排
layout-in-columns = 各面按 { $order } 的顺序分列排列
layout-or-as = { $one }，或者{ $other }
typed-several-layouts = 这些格子有多种读法，得到的魔方各不相同：{ $ways }。
    .command-line = 请用 --order 说明是哪一种：写出各面的字母，例如 --order ULFRBD，或者写 --order net。
layout-net = 展开图，各面的顺序是 { $order }
layout-rings-from-corner = 不含中心块，各面按 { $order } 的顺序排列，每面从左上角起顺时针读
layout-rings-from-edge = 不含中心块，各面按 { $order } 的顺序排列，每面从上边中间起顺时针读
layout-rows-without-centres = 不含中心块，各面按 { $order } 的顺序排列，每面逐行读
typed-usual-centres-assumed = 没有给出中心块，所以按白色在顶面、绿色在前面处理。
typed-ordered-centres-assumed = 没有给出中心块，所以把最小的符号当作第一面的中心块，依此类推。
layout-last-layer-rows = 只有最后一层，先是顶面，再是 { $order } 各面最上面的一行
layout-last-layer-from-above = 只有最后一层，从上往下看
typed-front-centre-assumed = 前面的中心块是假定的。如果你的不一样，最后再转一下顶层就好。
typed-read-as-pieces = 已读作块的列表，位置依次是 { $order }。
typed-piece-miscount = 这个列表里有{ $edges }个棱块和{ $corners }个角块。请先给出12个棱块，再给出8个角块。
typed-unknowns-filled-in = 标着 ? 的{ $count }个格子已根据其他格子推算出来。
typed-unknowns-undecided = 有多种魔方状态都符合，因为凭其他格子不能确定所有标着 ? 的格子。请再填上其中几个。
typed-unknowns-unfit = 标着 ? 的格子无论填什么颜色，都组不成真实的块，所以其他格子里有一个是错的。请检查那些格子，或者填上所有格子，让我指出错误。
typed-other-size = 这里有{ $count }个格子，和{ $size }阶魔方一样多。这里只能还原三阶魔方，请给出它的54个格子。
typed-left-out = 已略过不属于魔方的内容：{ $line }。
typed-read-as = 采用的读法：{ $how }。
typed-stands-in = { $symbol } 代替{ $colour }，在图中画作 { $letter }。
typed-mirror-image = 这些颜色是标准配色的镜像。如果你的魔方是标准配色，那就是读的时候左右反了，算出的步骤也会是错的。
typed-named-by-centres = 字母和中心块对不上，所以每个格子都按对应的中心块来命名。
typed-stray = { $symbol }（第{ $number }格）
typed-too-many-symbols = 魔方只有六种颜色，这里却有{ $count }种符号。请检查 { $strays }：{ $short } 的数量不够。
target-unreachable = 怎么转都转不出这个目标状态。{ $fault }
target-from-solved = 没有给出魔方，所以步骤从还原好的魔方开始。
target-note = 目标状态：{ $note }
target-other-centres = 无论怎么拿，目标状态的中心块（{ $centres }）都和这个魔方的（{ $held }）不一样。请用各面的字母或这个魔方的颜色来写目标状态。
target-unreadable = 目标必须是一个魔方状态、一串步骤，或者 { $names } 中的一个。{ $failure }
typed-moves-for-cube = { $text } 太短了，一个魔方有54个格子。
    .command-line = 如果这些是转动的步骤，请在它们之前加上 --scramble。
typed-no-such-file = { $text } 既不是魔方状态，也不是现有文件的名字。
typed-nothing-found = 在 { $text } 里没有找到魔方。请用各面的字母、颜色或任意六种符号写出54个格子，各面按 U R F D L B 的顺序，每面逐行写。
typed-not-six-kinds = 这54个格子不是正好六种，或者中间夹着别的文字。请每种颜色只用一种符号，并删掉其余内容。
typed-several-cubes = 这里有{ $count }个魔方的格子。
    .command-line = { one-cube-a-line }
typed-miscount = 这里有{ $count }个格子，而一个魔方有54个。
typed-odd-line = 第{ $line }行（或第{ $line }个参数）有{ $count }个。
typed-count-of = { $count }个 { $symbol }
typed-uneven = 每种颜色都应该有9个，现在却有{ $counts }。
typed-give-all-faces = 请给出全部六个面，每面九个格子。
typed-face-has = { $face }的{ $count }个
typed-uneven-faces = 每一面都需要9个格子，数目不对的是{ $faces }。
typed-no-cube = 没有给出魔方。
    .command-line = 请通过参数、--file FILE 或标准输入给出它的54个格子，或者用 --scramble MOVES 给出打乱公式。

## Typing a cube face by face

interview-welcome =
    随便怎么拿魔方都可以，记住这就是起始的拿法。
    每一面都从左上角开始，逐行输入九个格子的颜色：
    可以写颜色的名字，也可以写字母 W（白）、Y（黄）、R（红）、O（橙）、G（绿）、B（蓝）。
    输入“{ word-undo }”可以退回上一面。也可以把整个魔方粘贴在一行里。
interview-front = 从对着你的这一面开始。
interview-right = 保持顶面朝上，转动整个魔方，让右面对着你。
interview-same-way = 朝同一个方向，再转一次整个魔方。
interview-top = 朝这个方向再转一次，回到起始的拿法。然后把顶面翻过来对着你。
interview-bottom = 把它翻回起始的拿法，再朝同一个方向接着翻，直到底面对着你。
interview-from-start = { $face ->
        [front] 按起始的拿法拿好魔方。
        [top] 按起始的拿法拿好魔方，再把顶面翻过来对着你。
        [bottom] 按起始的拿法拿好魔方，再把底面翻过来对着你。
       *[other] 按起始的拿法拿好魔方，保持顶面朝上，转动整个魔方，直到{ face }对着你。
    }
interview-face-number = 第{ $number }面，共6面。
interview-prompt = { $face }
interview-ended = 还没输入{ $face }，输入就结束了。请重新开始，或者用参数给出魔方。
interview-miscount = 每一面有9个格子，你输入了{ $count }个。请重新输入。
typed-surplus = 这样就有{ $count }种格子了，而魔方只有六种。请检查 { $strays }。
typed-word-on-face = { $face }的 { $word }
interview-other-words = 请用和其他面相同的写法输入这一面。如果想保留，就照原样再输入一遍。
interview-review = 按回车键继续，或者输入要修改的那一面的名字
interview-faces = 六个面分别是前面、右面、背面、左面、顶面和底面。
interview-you-typed = 你输入的是：

## The page: the first screen

web-title = cubesight：还原你的魔方
web-description = 把魔方给摄像头看看，跟着语音一步一步把它还原。
web-headline = 一步一步，还原你的魔方
web-private = 一切都在这台设备上完成，任何画面都不会传出去。
web-step-show = 把每一面给摄像头看看
web-step-check = 核对颜色
web-step-turn = 跟着箭头和语音转
web-scan = 扫描我的魔方
web-scan-new = 扫描另一个魔方
web-carry-on = 继续
web-carry-on-earlier = 继续更早的魔方
web-timer = 给我计时
web-other-ways = 没有摄像头？想上课？更多选项

## The page: every screen

web-home = 回到首页
web-menu = 更多
web-close = 关闭
web-dismiss = 关闭这条消息
web-key = 按键：{ $key }
web-try-again = 再试一次
web-cancel = 取消

## The page: the cube

web-net = 你的魔方的展开图
web-palette = 颜色
web-solid = 你手里的魔方
web-way = 怎样转动整个魔方
web-camera-far = 摄像头在魔方后方
web-camera-near = 摄像头在你这一侧
web-cure-before = 现在
web-cure-after = 改成这样
web-on-top = 朝上
web-facing-you = 对着你
web-progress = 已完成的步数
web-clock = 计时器

## The page: the camera

web-camera-waiting = 正在等待摄像头
web-camera-starting = 如果弹出询问，请允许使用摄像头。
web-switch-camera = 切换摄像头
web-use-photos = 用照片
web-paint = 手动填色
web-without-camera = 不用摄像头继续
web-watch = 用摄像头看着我转
web-camera-refused = 这个页面被禁止使用摄像头。请在网址旁边的设置里允许使用，然后再试一次。
web-camera-missing = 没有找到摄像头。请插上一个，或者不用摄像头继续。
web-camera-busy = 无法启动摄像头。请关闭其他正在使用它的应用或标签页，然后再试一次。
web-camera-unplugged = 摄像头停止工作了。请重新插上。进度都还在。
web-camera-insecure = 浏览器只允许网址以 https 开头的页面使用摄像头。请打开那样的网址，或者不用摄像头继续。
web-camera-silent = 摄像头没有画面。请打开镜头盖，或者另选一个。

## The page: photos, videos and files

web-reading = 正在识别你的图片
web-unsure = 我还不能确定这个魔方的状态
web-add-photos = 添加照片
web-use-camera = 用摄像头
web-learn-colours = 记住这些颜色
web-no-answer = 都不是
web-photo-unreadable = { $name } 已损坏，或者不是这个浏览器能打开的图片。请用 JPEG 或 PNG。
web-photo-heic = 这个浏览器打不开 { $name }。请把它另存为 JPEG，或者用 Safari 打开本页。
web-photo-huge = { $name } 超过了{ $most }兆像素。请用小一些的副本。
web-video-unreadable = { $name } 已损坏，或者不是这个浏览器能播放的视频。请用照片或 MP4。
web-video-long = { $name } 超过了{ $most }分钟。请剪辑一下，只留下展示魔方的部分。
web-file-huge = { $name } 超过了 { $most } MiB，而且不是照片或视频。请另选一个文件。
web-file-unreadable = 无法打开 { $name }。如果它是文件夹，请选择里面的照片。
web-too-many-files = 文件超过了{ $most }个。六张照片就够了，每面一张。

## The page: the menu

web-this-cube = 这个魔方
web-share = 复制这个魔方的链接
web-link = 链接
web-link-copied = 链接已复制。
web-link-to-copy = 请复制这个链接。
web-ways-in = 给我一个魔方
web-photos = 选择照片或视频
web-photos-note = 每面一张照片，顺序不限。
web-paint-cube = 手动填上颜色
web-paste = 输入或粘贴魔方
web-paste-how = 六个面的颜色、打乱公式或链接
web-paste-read = 读取
web-calibrate = 教我认识特殊的颜色
web-calibrate-how = 让我看看魔方的每一面，我会记住它的颜色。
web-calibrate-names = 这六种颜色你都怎么叫？可以不填。
web-calibrate-all-or-none = 六种颜色的名字要么都填，要么都不填。
web-calibrate-start = 打开摄像头
web-colour-number = 颜色{ $number }
web-learn = 学习自己还原
web-learn-how = 我用你自己的魔方讲解每个阶段。然后你来试一试，需要时随时有提示。
web-lesson = 学什么
web-pupil = 谁来学？可以不填。
web-learn-this = 用这个魔方学
web-learn-scan = 扫描一个魔方来学
web-drill = 专项练习
web-drill-note = 练一练你最常出错的情况。
web-save-lessons = 保存我的学习记录
web-settings = 设置
web-language = 语言
web-method = 还原方法
web-camera = 摄像头
web-camera-front = 前置摄像头
web-camera-rear = 后置摄像头
web-speak = 语音朗读
web-voice = 语音
web-voice-any = 这台设备上的语音
web-voice-is-online = { $name }（在线：句子会发送给它的提供方）
web-rate = 语速
web-rate-slow = 慢
web-rate-usual = 正常
web-rate-fast = 快
web-rate-own = 每分钟{ $rate }个词
web-letters = 在颜色上标字母
web-files = 保存和打开
web-open = 打开文件
web-open-note = 可以是魔方、进度、颜色、设置或你自己的公式，来自 cubesight 程序的也可以。还可以是 csTimer 或 Twisty Timer 的成绩。
web-save-cube = 保存这个魔方
web-save-place = 保存我的进度
web-save-profile = 保存魔方的颜色
web-save-times = 保存我的成绩
web-save-settings = 保存设置
web-forget-colours = 清除魔方的颜色
web-forget-all = 清除全部数据
web-forget-sure = 要清除这台设备上未完成的魔方、成绩、颜色和设置吗？

## The page: trouble

web-no-voice = 这个浏览器没有中文语音，请跟着屏幕做。
web-only-online = 这个浏览器的中文语音都是在线的。要使用的话，请在设置里选一个。
web-voice-blocked = 要先点一下，浏览器才能朗读。
web-hear = 朗读
web-storage-failed = 这个浏览器的存储空间已满或被禁用，刷新页面会丢失进度。你可以继续，并在“更多”里把进度保存成文件。
web-crashed = 出了点问题，我只好重新启动。你的魔方还在。
web-old-browser = 这个页面需要 JavaScript 和2024年或更新的浏览器。请更新浏览器，或者换一个打开。
web-unloaded = 页面有一部分没有加载出来。请检查网络连接。
