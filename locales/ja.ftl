# Japanese. Model-translated, and not yet checked by native speakers.

## The language itself

language-name = 日本語
gap-between-sentences = {""}
gap-in-a-list = 、
thousands = { $thousands },{ $rest }
size-megabytes = { $megabytes } MB
size-gigabytes = { $whole }.{ $hundredths } GB
list-or = { $others } または { $last }
list-and = { $others }{ $form ->
        [commas] 、
       *[other] と
    }{ $last }

words-white = 白, 白色, しろ, しろいろ, しろ色, シロ, シロイロ, ホワイト
words-red = 赤, 赤色, あか, あかいろ, あか色, アカ, アカイロ, レッド
words-green = 緑, 緑色, みどり, みどりいろ, みどり色, ミドリ, ミドリイロ, グリーン
words-yellow = 黄色, 黄, きいろ, き色, キイロ, イエロー
words-orange = オレンジ, オレンジ色, おれんじ, おれんじいろ, オレンジいろ, 橙, 橙色, だいだい, だいだいいろ, だいだい色, ダイダイ
words-blue = 青, 青色, あお, あおいろ, あお色, アオ, アオイロ, ブルー
words-top = 上, うえ, ウエ, 上面, 上の面
words-right = 右, みぎ, ミギ, 右面, 右の面
words-front = 手前, てまえ, テマエ, 前, まえ, マエ, 正面, 前面, 手前の面
words-bottom = 下, した, シタ, 下面, 底, 底面, 下の面
words-left = 左, ひだり, ヒダリ, 左面, 左の面
words-back = 奥, おく, オク, 後ろ, 後, うしろ, ウシロ, 背面, 奥の面
word-undo = もどる

espeak-voice = ja
# espeak-ng reads no kanji, and says the particles は and へ as they are written. It takes _ as a break between words,
# without which it cuts a long phrase short. A kanji alone has its commonest reading here, and longer pairs the others.
# A pair that begins with a digit also fits the end of a longer number, so a count that may be large has a blank before 回 or 個.
espeak-spellings =
    を=_お_ へ=え_ は=わ_ はい=はい はいい=わ_いい はさん=はさん はず=はず はば=はば はまっ=はまっ はまり=はまり はまる=はまる はめ=はめ はり付=はりつ
    ・=、 →=、 〜=から ×=かける
    L字=エルじ M列=エムれつ E列=イーれつ S列=エスれつ Enter=エンター cubesight=キューブサイト Sune=スーン anti-Sune=アンチスーン
    righty=ライティー lefty=レフティー sandwich=サンドイッチ headlights=ヘッドライト roundabout=ラウンドアバウト
    lift-back=リフトバック lift-right=リフトライト Thistlethwaite=シスルスエイト Kertesz=ケルテース
    1つ=ひとつ 2つ=ふたつ 3つ=みっつ 4つ=よっつ 5つ=いつつ 6つ=むっつ 7つ=ななつ 8つ=やっつ 9つ=ここのつ
    1回=いっかい 1回転=いっかいてん 2回=にかい 3回=さんかい 14回=じゅうよんかい 90度=きゅうじゅうど_ 180度=ひゃくはちじゅうど_
    1面=いちめん 2面=にめん 3面=さんめん 4面=よんめん 5面=ごめん 6面=ろくめん 6面中=ろくめんちゅう_ 1色=いっしょく 6色=ろくしょく
    1周=いっしゅう 1組=ひとくみ 4層=よんそう 4段階=よんだんかい 24時間=にじゅうよじかん 100文字=ひゃくもじ
    1手ず=いってず 1手進=いってすす 1手もど=いってもど 1手とば=いってとば 1手／=いって_ か4手=かよんて
    手中1手=てちゅう_いって 手中4手=てちゅう_よんて 手中7手=てちゅう_ななて 3分の=さんぶんの 10分の=じゅうぶんの
    1個=いっこ 4個=よんこ 6個=ろっこ 7個=ななこ 8個=はっこ 10個=じゅっこ 11個=じゅういっこ
    14個=じゅうよんこ 16個=じゅうろっこ 17個=じゅうななこ 18個=じゅうはっこ 20個=にじゅっこ 21個=にじゅういっこ 24個=にじゅうよんこ
    1分=いっぷん 3分=さんぷん 4分=よんぷん 6分=ろっぷん 8分=はっぷん 10分=じゅっぷん 11分=じゅういっぷん
    13分=じゅうさんぷん 14分=じゅうよんぷん 16分=じゅうろっぷん 18分=じゅうはっぷん 20分=にじゅっぷん 21分=にじゅういっぷん 23分=にじゅうさんぷん
    24分=にじゅうよんぷん 26分=にじゅうろっぷん 28分=にじゅうはっぷん 30分=さんじゅっぷん 31分=さんじゅういっぷん 33分=さんじゅうさんぷん 34分=さんじゅうよんぷん
    36分=さんじゅうろっぷん 38分=さんじゅうはっぷん 40分=よんじゅっぷん 41分=よんじゅういっぷん 43分=よんじゅうさんぷん 44分=よんじゅうよんぷん 46分=よんじゅうろっぷん
    48分=よんじゅうはっぷん 50分=ごじゅっぷん 51分=ごじゅういっぷん 53分=ごじゅうさんぷん 54分=ごじゅうよんぷん 56分=ごじゅうろっぷん 58分=ごじゅうはっぷん
    60分=ろくじゅっぷん 61分=ろくじゅういっぷん 63分=ろくじゅうさんぷん 64分=ろくじゅうよんぷん 66分=ろくじゅうろっぷん 68分=ろくじゅうはっぷん 70分=ななじゅっぷん
    71分=ななじゅういっぷん 73分=ななじゅうさんぷん 74分=ななじゅうよんぷん 76分=ななじゅうろっぷん 78分=ななじゅうはっぷん 80分=はちじゅっぷん 81分=はちじゅういっぷん
    83分=はちじゅうさんぷん 84分=はちじゅうよんぷん 86分=はちじゅうろっぷん 88分=はちじゅうはっぷん 90分=きゅうじゅっぷん 91分=きゅうじゅういっぷん 93分=きゅうじゅうさんぷん
    94分=きゅうじゅうよんぷん 96分=きゅうじゅうろっぷん 98分=きゅうじゅうはっぷん
    白=しろ 赤=あか 緑=みどり 黄=き 青=あお 橙=だいだい 黒=くろ 紫=むらさき 桃=もも 茶=ちゃ 灰=はい 水=みず 金=きん 銀=ぎん 紺=こん
    肌=はだ 朱=しゅ 藍=あい 色=いろ 配色=はいしょく 深緑=ふかみどり 白飛=しらと
    上=うえ 上げ=あげ 上下=じょうげ 上向=うわむ 上書=うわが 上限=じょうげん 以上=いじょう 仕上=しあ 下=した 下げ=さげ 下ろ=おろ
    右=みぎ 左=ひだり 左右=さゆう 奥=おく 前=まえ 前回=ぜんかい 後ろ=うしろ 横=よこ 縦=たて 側=がわ 内側=うちがわ 外側=そとがわ
    中=なか 手中=てちゅう_ 面中=めんちゅう_ 使用中=しようちゅう 停止中=ていしちゅう 途中=とちゅう 中断=ちゅうだん 真=ま 真っ暗=まっくら 身=み
    手=て 手順=てじゅん 手数=てすう 段=だん 列=れつ 面=めん 層=そう 行=ぎょう 行き=いき 目=め 個=こ 枚=まい 件=けん 台=だい 語=ご 年=ねん 秒=びょう
    回=かい 回さ=まわさ 回し=まわし 回す=まわす 回せ=まわせ 回り=まわり 回転=かいてん 回数=かいすう 奇数回=きすうかい 今回=こんかい
    分=ふん 分の=ぶんの 分け=わけ 分かれ=わかれ 分解=ぶんかい 十分=じゅうぶん 半分=はんぶん 自分=じぶん 部分=ぶぶん 数分=すうふん 毎分=まいふん
    入=はい 入れ=いれ 入力=にゅうりょく 出=だ 出力=しゅつりょく 外=はず 外に=そとに 以外=いがい 赤外線=せきがいせん
    開=ひら カバーを開=カバー_お_あ 空=から 空い=あい 空き=あき 空け=あけ 消=け 消え=きえ 来て=きて 来ま=きま 来る=くる
    少し=すこし 少な=すくな 明か=あか 明る=あかる 表=ひょう 表し=あらわし 数=かず 数え=かぞえ 組=く 作=つく テーブル作=テーブルづく
    何=なに 何と=なんと 何倍=なんばい 人=ひと 人の平均=にんのへいきん 間=あいだ 秒間=びょうかん 時間=じかん 昼間=ひるま
    一度=いちど 一時=いちじ 一覧=いちらん 一部=いちぶ 不具合=ふぐあい 不確=ふたし 両=りょう 両方=りょうほう 並=なら 丸=まる 今=いま
    付=つ 付属=ふぞく 以内=いない 以降=いこう 仮=かり 仮想=かそう 似=に 位数=いすう 低=ひく 作業=さぎょう 使=つか 例=れい
    保存=ほぞん 借=か 停止=ていし 偶数=ぐうすう 優先=ゆうせん 元=もと 先=さき 光=ひかり 全=ぜん 全体=ぜんたい 全部=ぜんぶ 具合=ぐあい
    内容=ないよう 再=さい 再生=さいせい 写=うつ 写真=しゃしん 切=き 初心者=しょしんしゃ 別=べつ 別々=べつべつ 制限=せいげん 削除=さくじょ
    動=うご 動画=どうが 区切=くぎ 十字=じゅうじ 半角=はんかく 印=しるし 原因=げんいん 反対=はんたい 反射=はんしゃ 反時計=はんとけい
    反転=はんてん 取=と 受=う 古=ふる 合=あ 合計=ごうけい 同=おな 同意=どうい 同時=どうじ 名前=なまえ 向=む 問題=もんだい 囲=かこ
    報告=ほうこく 場=ば 場合=ばあい 場所=ばしょ 声=こえ 変=か 変更=へんこう 多=おお 上へ=うえ_え_ 下へ=した_え_ 大=おお 奇数=きすう 女性=じょせい 好=す 始=はじ
    学習=がくしゅう 学習後=がくしゅうご 完了=かんりょう 完全=かんぜん 完成=かんせい 実物=じつぶつ 実行=じっこう 容量=ようりょう
    対応=たいおう 専用=せんよう 小=ちい 小数点=しょうすうてん 小文字=こもじ 展開図=てんかいず 差=さ 平均=へいきん 引数=ひきすう
    引用符=いんようふ 強=つよ 当=あ 形=かたち 形式=けいしき 待=ま 必=かなら 必要=ひつよう 念=ねん 思=おも 意味=いみ 押=お 引=ひ 持=も
    指=ゆび 指定=してい 指数=しすう 探=さが 接続=せつぞく 提供=ていきょう 撮=と 操作=そうさ 改行=かいぎょう 教=おし 数字=すうじ
    整数=せいすう 文=ぶん 字=じ 文字=もじ 新=あたら 方=かた 方向=ほうこう 方法=ほうほう 日付=ひづけ 日本=にほん 昔=むかし 映像=えいぞう
    時計=とけい 暗=くら 更新=こうしん 書=か 最初=さいしょ 最後=さいご 最新=さいしん 最短=さいたん 最近=さいきん 未満=みまん 本当=ほんとう
    本物=ほんもの 案内=あんない 標準=ひょうじゅん 模様=もよう 権=けん 機器=きき 機能=きのう 次=つぎ 止=と 正=ただ 正常=せいじょう
    正面=しょうめん 残=のこ 段階=だんかい 毎秒=まいびょう 気=き 決=き 決定=けってい 注意=ちゅうい 深=ふか 減=へ 準備=じゅんび 点=てん
    片方=かたほう 版=ばん 特訓=とっくん 状態=じょうたい 環境=かんきょう 用=よう 男性=だんせい 画像=がぞう 画面=がめん 番=ばん
    番号=ばんごう 登録=とうろく 目標=もくひょう 直=なお 直接=ちょくせつ 直線=ちょくせん 相手=あいて 矢印=やじるし 短=みじか 確=たし
    確保=かくほ 確認=かくにん 秒数=びょうすう 移=うつ 種類=しゅるい 窓=まど 端末=たんまつ 答=こた 約=やく 終=お 終了=しゅうりょう
    結果=けっか 絵=え 続=つづ 練習=れんしゅう 置=お 群=ぐん 考=かんが 聞=き 背景=はいけい 自力=じりき 自動=じどう 自己=じこ 自撮=じど
    自然=しぜん 自由=じゆう 流=りゅう 花=はな 苦手=にがて 落=お 見=み 覚=おぼ 解法=かいほう 言=い 言葉=ことば 言語=げんご 計=はか
    計算=けいさん 記号=きごう 記録=きろく 設定=せってい 許可=きょか 試=ため 話=はな 説明=せつめい 読=よ 調=しら 質問=しつもん 起=お
    起動=きどう 足=た 距離=きょり 車=くるま 輪=わ 近=ちか 返=かえ 迷=まよ 追加=ついか 送=おく 逆=ぎゃく 通=とお 通話=つうわ 速=はや
    進=すす 運=はこ 道=みち 選=えら 量=りょう 録画=ろくが 録音=ろくおん 鏡=かがみ 長=なが 閉=と 集=あつ 集計=しゅうけい 離=はな 音=おと
    音声=おんせい 頂点=ちょうてん 項目=こうもく 順=じゅん 頭=あたま 願=ねが 飛=と 高=たか 魚=さかな 鳴=な

## The cube's parts

# The only $form is "commas", in which a list has no と: for clauses, and for more than two things.
# Layers are 段 (top, bottom), 列 (left, right) and 面 (front, back). Front 手前, back 奥, face 面, piece パーツ,
# edge エッジ, corner コーナー, centre センター, sticker ステッカー, place 場所, CFOP slot スロット, cross クロス,
# move 手, sequence or macro 手順, method 解法, solution そろえ方, grip 持ち方, flip 反転, twist ねじる.
# Latin letters have a blank or a bracket on each side, or espeak-ng spells out the kana beside them.

moves = { $count }手
colour = { $colour ->
       *[white] 白
        [red] 赤
        [green] 緑
        [yellow] 黄色
        [orange] オレンジ
        [blue] 青
    }
own-colour = 「{ $name }」
unusual-colour = { $colour ->
       *[black] 黒
        [grey] 灰色
        [brown] 茶色
        [purple] 紫
        [lilac] うす紫
        [pink] ピンク
        [magenta] 赤紫
        [turquoise] 青緑
        [light-blue] 水色
        [mint] ミント
        [peach] うすだいだい
        [cream] クリーム色
        [dark-red] えんじ色
        [dark-green] 深緑
        [olive] オリーブ色
    }
face = { $face ->
       *[top] 上
        [right] 右
        [front] 手前
        [bottom] 下
        [left] 左
        [back] 奥
    }
place = { $place ->
       *[top-front-right] 上の段の右手前
        [top-front-left] 上の段の左手前
        [top-front] 上の段の手前
        [top-back-right] 上の段の右奥
        [top-back-left] 上の段の左奥
        [top-back] 上の段の奥
        [top-right] 上の段の右
        [top-left] 上の段の左
        [top] 上
        [bottom-front-right] 下の段の右手前
        [bottom-front-left] 下の段の左手前
        [bottom-front] 下の段の手前
        [bottom-back-right] 下の段の右奥
        [bottom-back-left] 下の段の左奥
        [bottom-back] 下の段の奥
        [bottom-right] 下の段の右
        [bottom-left] 下の段の左
        [bottom] 下
        [front-right] 右手前
        [front-left] 左手前
        [front] 手前
        [back-right] 右奥
        [back-left] 左奥
        [back] 奥
        [right] 右
        [left] 左
    }
corner-by-colours = { $first }と{ $second }と{ $third }のコーナー
edge-by-colours = { $first }と{ $second }のエッジ
colour-on-face = { $colour }が{ face }

## The beginner's method

beginner-goal-cross = 下の面に{ $first }のクロス（十字）を作ります。エッジの横の色も、となりのセンターに合わせます。
beginner-goal-corners = { $first }のコーナーを4つ入れて、下の段を完成させます。
beginner-goal-middle = 真ん中の段のエッジを4つ入れて、2段目まで完成させます。
beginner-goal-last-cross = 上の面に{ $last }のクロスを作ります。横の色は、まだ合っていなくてもかまいません。
beginner-goal-last-face = 上の面を全部{ $last }にします。
beginner-goal-last-corners = { $last }のコーナー4つを、正しい場所に入れます。
beginner-goal-last-edges = { $last }のエッジ4つを正しい場所に入れて、キューブを完成させます。
beginner-align-cross = 下の段を回して、クロスの横の色をセンターに合わせます。
beginner-make-room = 上の段を回して、手前に花びらがないようにします。そこに、{ $piece1 }が入ります。
beginner-spare-done = { $piece1 }を、上の段の手前に運びます。そこなら、下にそろったエッジがありません。
beginner-to-middle = { $piece1 }は、{ $first }が横を向いています。まず、真ん中の段に動かします。
beginner-lift-from-bottom = { $piece1 }を下の段から上げて、花びらにします。
beginner-lift-from-middle = { $piece1 }を真ん中の段から上げて、花びらにします。
beginner-put-back = { $piece1 }は、もうだいじょうぶです。手前の面を逆に回して、{ $piece2 }を元にもどします。
beginner-match-petal = 上の段を回して、{ $piece1 }を、手前のセンターの色に合わせます。
beginner-petal-down = { $piece1 }を下ろして、クロスに入れます。
beginner-corner-out = { $piece1 }が、下の段の右手前にはまっています。上に出しましょう。
beginner-corner-above = 上の段を回して、{ $piece1 }を、入る場所の真上の、右手前に運びます。
beginner-corner-right = { $piece1 }は、入る場所の真上にあり、{ $first }が右を向いています。これを入れます。
beginner-corner-left = { $piece1 }は、入る場所の真上にあり、{ $first }が左を向いています。これを入れます。
beginner-corner-up = { $piece1 }は、入る場所の真上にあり、{ $first }が上を向いています。このときは、手順を3回くり返します。まず1回目です。
beginner-corner-again = { $piece1 }を入れる手順の、2回目です。
beginner-corner-last = 3回目で、{ $piece1 }が入ります。
beginner-edge-out = { $piece1 }が、右手前にはまっています。その下のコーナーを出します。
beginner-edge-match = 上の段を回して、{ $piece1 }を、手前のセンターの色に合わせます。
beginner-edge-away-left = { $piece1 }は右に入るので、いったん左によけます。
beginner-edge-away-right = { $piece1 }は左に入るので、いったん右によけます。
beginner-edge-right = 右手前のコーナーを出して、{ $piece1 }をむかえにいきます。
beginner-edge-left = 左手前のコーナーを出して、{ $piece1 }をむかえにいきます。
beginner-corner-back = 反対の手で、{ $piece2 }を元にもどします。{ $piece1 }も、いっしょに動きます。
beginner-dot = 上が{ $last }のエッジは、1つもありません。これが「点」の形です。手順を回すと、L字になります。
beginner-hook = { $last }のエッジが、L字になっています。L字を奥と左に向けて持ち、手順を回すと、直線になります。
beginner-line = { $last }のエッジが、直線になっています。直線が横になるように持ち、手順を回すと、クロスになります。
beginner-fish = 上が{ $last }のコーナーは、1つです。これが「魚」の形です。魚の頭を左手前にして持ちます。右手前のコーナーは、{ $last }が手前を向きます。
beginner-other-fish = 上が{ $last }のコーナーは、1つです。これは、もう1つの種類の「魚」です。魚の頭を右奥にして持ちます。
beginner-two-corners = 上が{ $last }のコーナーは、2つです。左手前のコーナーの{ $last }が手前を向くように持って、魚の形を作ります。
beginner-no-corner = 上が{ $last }のコーナーは、1つもありません。左手前のコーナーの{ $last }が左を向くように持って、魚の形を作ります。
beginner-align-corners = 上の段を回して、コーナーの色を横の面に合わせます。
beginner-headlights = 2つのコーナーが、同じ面に同じ色を見せています。車のヘッドライトのようですね。それを奥にして持ちます。
beginner-no-headlights = 2つのコーナーが同じ色になっている面は、ありません。手順を回すと、そういう面ができます。
beginner-no-side = 横の面は、まだ1つもそろっていません。手順を回すと、1つそろいます。
beginner-one-side = 横の面が、1つそろっています。その面を奥にして持ち、残りの3つのエッジを順に入れかえます。
beginner-macro-righty = 下の段の右手前のコーナーを、出したり入れたりします。右手で、上げて、押して、下げて、押しもどします。
beginner-macro-lefty = righty と左右が逆の手順で、左手前に使います。左手で、上げて、押して、下げて、押しもどします。
beginner-macro-sandwich = 上の段のエッジを2つ反転します。手前の面を回す2手で、righty をはさんだ手順です。
beginner-macro-sune = 上の段のコーナーを3つねじります。右の列を2回上げ下げする間に、上の段が1周します。
beginner-macro-anti-sune = Sune を逆から回す手順で、もう1つの種類の魚に使います。
beginner-macro-headlights = 上の段のコーナーを3つ、順に入れかえます。上の面は、そろったままです。
beginner-macro-roundabout = 上の段のエッジを3つ、順に入れかえます。奥のエッジは、そのままです。

## CFOP

cfop-goal-cross = できるだけ少ない手数で、下の面に{ $first }のクロスを作ります。
cfop-goal-first-pair = { $first }のコーナーをどれか1つ選び、真ん中の段のエッジとペアにして、いっしょに入れます。
cfop-goal-next-pair = 次の{ $first }のコーナーを、エッジとペアにして入れます。
cfop-goal-last-pair = 最後のペアを入れて、2段目まで完成させます。
cfop-goal-oll = 1つの手順で、上の面を全部{ $last }にします。
cfop-goal-pll = 1つの手順で、上の段のパーツを全部、正しい場所に入れます。
cfop-cross = これが、{ $first }のクロスを作る最短の回し方です。
cfop-take-out = { $piece1 }が、ほかのペアのスロットに入っています。右手前にして持ち、取り出します。
cfop-join = スロットを右手前にして、{ $piece1 }と、{ $piece2 }を、入れられる形にします。
cfop-insert = { $piece1 }と、{ $piece2 }を、右手前のスロットに入れます。
cfop-align-case = 上の段を回して、パターンの向きを手順に合わせます。
cfop-oll = { $last }のステッカーを、全部上に向けます。
cfop-pll = { $last }のパーツを、正しい場所に動かします。
cfop-align-layer = 上の段を回して、色を合わせます。
cfop-oll-dot = 向きの合ったエッジが上の面にない、点の形に使います。
cfop-oll-line = 向かい合う2つのエッジの向きが合った、直線の形に使います。
cfop-oll-hook = となり合う2つのエッジの向きが合った、L字の形に使います。
cfop-oll-cross = 4つのエッジの向きが全部合った、クロスの形に使います。
cfop-pll-edges = 横の4つの面すべてで、コーナーの色が合っているときに使います。
cfop-pll-adjacent = 横の1つの面だけで、コーナーの色が合っているときに使います。
cfop-pll-diagonal = 横のどの面でも、コーナーの色が合っていないときに使います。

## The command line

label-unsure = 不確か：
label-error = エラー：
output-failed = 結果を書き出せません（{ $error }）。出力先を変えてください。
profile-done-without = かわりに、標準の色を使います。
no-such-colour = このキューブに「{ $wanted }」という色はありません。
    .command-line = --first-colour には、{ $known } を指定してください。
scan-file-unsettled = { $name } のスキャンだけでは、どのキューブなのか決まりません。
    .command-line = `cubesight scan { $file }` に写真を追加するか、--camera を付けて、スキャンを仕上げてください。
source-arguments = 引数
source-standard-input = 標準入力
typed-is-picture = { $name } の中身は、テキストではなく画像です。
    .command-line = 写真は `cubesight scan` で読み取ってください。
typed-is-video = { $name } の中身は、テキストではなく動画です。
    .command-line = 保存してから、そのファイルを `cubesight scan` に指定してください。
source-unreadable = { $name } を読みこめません（{ $error }）。ほかの方法でキューブを指定してください。
cube-file-unreadable = { $path } を読みこめません（{ $cause }）。キューブを書いたテキストファイルを指定してください。
cause-folder = これはフォルダーです
cause-no-such-file = そのファイルはありません
batch-line-too-long = この行は { $most } MiB をこえています。キューブは1行に1つずつ書いてください。
batch-no-threads = スレッドを { $workers } 個起動できません（{ $error }）。--threads を小さくしてください。
batch-worker-failed = 作業用のスレッドでエラーが起きました。この不具合を報告してください。
resume-with-cube = --resume は、前回のキューブの続きをする指定です。--resume かキューブの、どちらかを外してください。
resume-is-possible = 途中のガイドがあります。`cubesight guide --resume` で続けられます。
recording-ended = 最後の手が見える前に、録画が終わりました。次の手：{ $next }
guide-stopped = 中断しました。
    .command-line = ここから続けるには：cubesight guide --resume
scan-kept-good-one = { $path } には正しいスキャンが入っているので、そのまま残しました。今回のスキャンは保存していません。
    .command-line = 別の名前にするか、--force を付けて上書きしてください。
scan-saved = スキャンを { $path } に保存しました。
scan-pictures-saved = 読み取りの画像を { $folder } に保存しました。
man-written = { $folder } に{ $count }ページ書き出しました。
man-no-such-command = 「{ $name }」というコマンドはありません。`cubesight --help` で一覧が見られます。

## Solutions in print

lesson-done = もうできています
lesson-hold = { $top }を上、{ $front }を手前にして持ちます。
lesson-regrip = { $top }を上、{ $front }を手前にして持ちます（{ $rotations }）。
lesson-macro = 手順 { $name }：
lesson-looks-worse = 今はくずれて見えますが、あとのステップで直ります。そのまま続けてください。
report-solved = このキューブは、そろっています。
report-solvable = このキューブは、そろえられます。
report-facelets = ステッカーの並び：{ $facelets }
report-impossible = このキューブは、そろえられません。
report-see-brackets = かっこの付いたステッカーを見てください。
report-once-mended = 直したあとは：
report-shows-pattern = もうその模様になっているので、回す必要はありません。
report-no-turns = もうそろっているので、回す必要はありません。
report-length = { $pattern ->
        [yes] { moves }で模様ができます
       *[no] { moves }でそろいます
    }{ $proof ->
        [proved] （これが最短です）：
        [unproved] （見つかった中では最短ですが、もっと短いものがあるかもしれません）：
       *[none] ：
    }
report-quarter-turns = 180度を2手と数えたときの手数：{ $count }
report-alternatives = ほかのそろえ方（短い順）：
report-directions = 持ち方は変えないでください。上下左右は、あなたから見た向きです。
batch-no-turns = 回す必要はありません。
batch-unproved = 最短とはかぎりません。
labelled = { $label }：{ $text }

## Impossible cubes

piece-at-place = { $place }にある{ $piece }
fault-colour-twice = { $piece }は、ありえません。{ $colour }が2つあります。
fault-opposite-colours = { $piece }は、ありえません。{ $one }と{ $other }は、反対側の面の色です。
fault-mirrored-corner = { $piece }は、ありえません。色の並び方が逆回りです。
sticker-at-centre = { $face }の面のセンター
sticker-at = { $face }の面の{ $row }行{ $column }列目
diagnosis-broken = パーツはどれも正しいので、キューブを落としたか、分解したことがあるようです。直す前に、正しく読み取れているか確かめてください。
diagnosis-no-correction = 少し直しただけでは、そろえられるキューブになりません。それぞれの面を実物と見くらべて、読み取った向きも確かめてください。
diagnosis-moved-stickers = 実物も読み取ったとおりなら、ステッカーかセンターのキャップが、付けかえられています。
fault-count = { $colour }のステッカーは9枚のはずですが、{ $count }枚あります。
fault-opposite-centres = コーナーとセンターが合いません。向かい合う2つのセンターが、入れかわっています。
fault-misplaced-centres = { AS($faces, "commas") }のセンターが、まわりのパーツと合いません。
fault-twin-centres = { $count ->
        [2] { $faces }のセンターが、どちらも{ $colour }です。
       *[other] { AS($faces, "commas") }のセンターが、どれも{ $colour }です。
    }
fault-doubled-piece = { $count ->
        [2] { $piece }が2個あります。場所は、{ $places }です。
       *[other] { $piece }が{ $count }個あります。場所は、{ AS($places, "commas") }です。
    }
fault-twist = コーナーが1つねじれています。これは、回しても直りません。
fault-flip = エッジが1つ反転しています。これは、回しても直りません。
fault-parity = 2つのパーツが入れかわっています。これは、回しても直りません。
cure-twist = { $piece }を、{ $clockwise ->
       *[yes] 時計回り
        [no] 反時計回り
    }に3分の1回転ねじって、{ $result }になるようにしてください。
cure-flip = { $piece }を外して、{ $result }になるように、逆向きにはめ直してください。
cure-exchange = { $first }と、{ $second }を、入れかえてください。1つ目は{ $first_result }、2つ目は{ $second_result }になるようにします。
cure-caps = この場合は、センターのキャップを4つ付けかえても直ります。{ AS($caps, "commas") }になるようにしてください。
cure-caps-instead = センターのキャップが外せるなら、かわりに4つ付けかえても直ります。{ AS($caps, "commas") }になるようにしてください。
cure-then-read-again = そのあと、もう一度キューブをスキャンしてください。
cure-once-recapped = キャップを付けかえた場合は、そろえ方が変わります：
misread-upside-down = さかさまに
misread-sideways = 横向きに
misread-mirrored = 鏡のように右から左へ
misread-last-row-first = 最後の行から逆の順に
misread-by-columns = 縦に1列ずつ
misread-sideways-mirrored = 横向きで、しかも鏡のように
put-right-clockwise = 時計回りに90度回転
put-right-half-round = 180度回転
put-right-counterclockwise = 反時計回りに90度回転
put-right-mirrored = 鏡のように反転
correction-one-sticker = { $place }は、{ $was }ではなく{ $is }ではありませんか？それなら、そろえられます。
correction-two-stickers = { $first }は{ $was_second }で、{ $second }は{ $was_first }ではありませんか？この2つを入れかえると、そろえられます。
correction-one-face = { $face }の面を、{ $cause }読み取っていませんか？その面を{ $correction }させると、そろえられます。
correction-every-face = どの面も、{ $cause }読み取っていませんか？それぞれを{ $correction }させると、そろえられます。
correction-two-faces = { $one }の面と{ $other }の面を、取りちがえていませんか？入れかえると、そろえられます。
face-put-right = { $face }の面を{ $correction }
correction-several-faces = いくつかの面を、ちがう向きで読み取っていませんか？{ AS($list, "commas") }させると、そろえられます。
correction-centres = センターは、{ AS($centres, "commas") }ではありませんか？それなら、そろえられます。

## Photos and videos

folder-too-many = フォルダー { $folder } の写真が、{ $photo_limit }枚をこえています。キューブの写真だけを、別のフォルダーに入れてください。
folder-no-photos = フォルダー { $folder } に写真がありません。写真が直接入っているフォルダーか、動画のファイルを指定してください。
photo-is-folder = { $path } はフォルダーです。その中の写真を指定してください。
photo-empty = { $path } は空です。もう一度、写真をコピーするかダウンロードしてください。
photo-heic = { $path } は、HEIC か AVIF の写真です。
photo-needs-converter = HEIC と AVIF を読むには、heif-convert というプログラムが必要です。{ $system ->
        [windows] PATH の通った場所に置くか、写真を JPEG で書き出してください。
       *[other] `{ $install }` でインストールするか、写真を JPEG で書き出してください。
    }
photo-heic-no-codec = この heif-convert にはコーデックがないため、{ $path } を読みこめません。JPEG で書き出すか、コーデックをインストールしてください。Debian と Ubuntu では libheif-plugin-libde265 と libheif-plugin-dav1d、Fedora では libheif-freeworld です。
photo-other-format = { $path } は { $format } 形式なので、cubesight では読みこめません。JPEG か PNG で保存してください。
photo-piped = { $path } はパイプです。パイプから読みこめるのは、写真だけです。動画やスキャンは、保存してからファイルを指定してください。
photo-is-video = { $path } は、写真ではなく動画です。
    .command-line = `cubesight scan` に指定してください。
photo-no-picture = { $path } は画像ではありません。写真は、JPEG、HEIC、PNG、WebP、AVIF、TIFF、GIF、BMP のどれかのファイルにしてください。
photo-too-many-bytes = { $path } は、上限の { $most } MB をこえています。{ photo-save-smaller }
photo-too-many-pixels = { $path } は{ $width }×{ $height }ピクセルですが、上限は{ $most }メガピクセルです。{ photo-save-smaller }
photo-too-much-memory = { $path } は、開くのにメモリーを使いすぎます。{ photo-save-smaller }
photo-cut-off = { $path } は途中で切れていて、画像の終わりがありません。もう一度、コピーするかダウンロードしてください。
photo-undecodable = { $path } は、こわれているか、めずらしい形式です（{ $error }）。もう一度コピーするか、画像ビューアーで保存し直してください。
photo-colourless = { $path } は白黒の画像です。カラーの写真を使ってください。
photo-save-smaller = 小さくしたコピーを保存してください。横は2000ピクセルあれば十分です。
video-needs-ffmpeg = 動画を読むには、ffmpeg というプログラムが必要です。`{ $install }` でインストールしてください。
video-ffmpeg-broken = ffmpeg を起動できません（{ $error }）。インストールし直してください。
video-codec-missing = この ffmpeg には { $codec } コーデックがないため、{ $path } を読みこめません。完全版の ffmpeg（Fedora では RPM Fusion のもの）をインストールするか、写真を使ってください。
video-too-large = { $path } の画面サイズが、上限の 8K をこえています。小さくしたコピーを保存してください。
video-piped = { $path } はファイルではないので、動画を読みこめません。動画を保存してから、ファイルを指定してください。
video-cut-off = { $path } は途中で切れていて、動画の終わりがありません。もう一度、コピーするか録画してください。
video-no-pictures = { $path } には映像が入っていません。キューブの動画を指定してください。
video-unreadable = { $path } を動画として読みこめません（{ $reason }）。もう一度コピーするか、MP4 で保存してください。

## The camera

camera-named-failure = { $name }：{ $failure }
camera-sends = { $name } の映像は、{ $mode }です。
camera-in-use = カメラ { $name } を使っています。
camera-allow = macOS が開いたダイアログで、カメラを許可してください。
camera-colourless = 赤外線カメラのように映像に色がないので、キューブを読み取れません。
    .command-line = --camera で別のカメラを選ぶか、写真からスキャンしてください。
camera-dark = 映像が暗いです。カバーを開けるか、まわりを明るくしてください。
camera-burnt = 映像が白飛びしています。カメラを光に向けないでください。
camera-blurred = 映像がぼやけています。レンズをふくか、ピントを合わせてください。
camera-mode = { $width }×{ $height }、{ $pixel_format }、毎秒{ $rate }フレーム
camera-crashes = カメラのドライバーで、思いがけないエラーが起きました。カメラをぬいて、つなぎ直してください。
    .command-line = または、--camera で別のカメラを選んでください。
camera-none = カメラが見つかりません。カメラをつないでください。カメラがなければ、`cubesight scan FOLDER` で写真からスキャンし、ほかのコマンドは `--watch` なしで使ってください。
camera-bare-sensor = 見つかったカメラは、Intel の IPU6 のようなセンサーだけのもので、libcamera でしか映像を受け取れません。USB のウェブカメラをつないでください。カメラがなければ、`cubesight scan FOLDER` で写真からスキャンし、ほかのコマンドは `--watch` なしで使ってください。
camera-no-such = 「{ $asked }」というカメラはありません。
    .command-line = --camera には、次のどれかを指定してください：{ $cameras }。
camera-several = 「{ $asked }」に当てはまるカメラが、いくつかあります。
    .command-line = --camera には、次の番号のどれかを指定してください：{ $cameras }。
camera-forbidden = カメラを使う許可がありません。{ $system ->
        [macos] 「システム設定」→「プライバシーとセキュリティ」→「カメラ」で、ターミナルを許可してください。
        [windows] 「設定」→「プライバシーとセキュリティ」→「カメラ」で、デスクトップアプリを許可してください。
       *[linux] `sudo usermod -aG video $USER` で video グループに入り、ログインし直してください。
    }
camera-busy = ほかのプログラムがカメラを使っています。ビデオ通話やブラウザーのタブなどを閉じてください。
camera-unplugged = カメラが外れました。つなぎ直してください。
camera-stalled = カメラが止まっていて、映像がとどきません。ふたやカバーが閉じていたり、プライバシースイッチが入っていたりしませんか？そうでなければ、カメラをぬいて、つなぎ直してください。
camera-covered = カメラの映像が真っ暗です。ふたやカバーが閉じていませんか？そうでなければ、明かりをつけてください。
camera-broken = カメラの映像がこわれています。ハブを通さずにコンピューターに直接つなぐか、別のケーブルを試してください。
camera-no-mode = このカメラは、MJPEG、YUYV、NV12、YU12 のどのカラー映像にも対応していません。
    .command-line = --camera で別のカメラを選ぶか、写真からスキャンしてください。
camera-failed = カメラでエラーが起きました（{ $text }）。ぬいてつなぎ直すか、--camera で別のカメラを選んでください。

## Checking the computer

doctor-check = { doctor-topic }、{ doctor-level }：{ $message }
doctor-topic = { $topic ->
       *[camera] カメラ
        [display] 画面
        [voice] 音声
        [sound] 音
        [photos] 写真
        [video] 動画
        [profiles] プロファイル
        [tables] テーブル
    }
doctor-level = { $level ->
       *[ok] 正常
        [note] 注意
        [problem] 問題
    }
doctor-sound = 音を鳴らせます。
doctor-photos = HEIC と AVIF の写真は、{ $converter } で読みこみます。
doctor-video = 動画は、{ $ffmpeg } で読みこみます。
doctor-window = ウィンドウを開けます。
doctor-display-broken = 画面を開けません。{ $variable } を確かめるか、Debian と Ubuntu では `sudo apt install { $packages }` を実行してください。
doctor-no-display = 画面がないので、スキャンはターミナルで動きます。ウィンドウを使うには、デスクトップから起動してください。
doctor-voice = { $name } で読み上げられます。
doctor-natural-voice = `cubesight voice install` で、もっと自然な音声を入れられます。
doctor-voice-untried = { $name } があります。ファイルを書き出せないので、試していません。--audio も使えません。
doctor-profile = 「{ $name }」は { $path } にあります。
doctor-no-profile = 保存されていませんが、たいていのキューブには必要ありません。めずらしい色のキューブでは、`cubesight calibrate` を実行してください。
doctor-table = { $method } の大きなテーブル（{ $size }）は、{ $place } にあります。

## Stored files

damage-on-line = { $line }行目：{ $cause }
damage-other-kind = 別の種類のファイルです
damage-scan-colours = 色が、W、Y、R、O、G、B からなる54文字になっていません
damage-scan-pictures = 画像がこわれています
scan-file-newer = { $name } はバージョン{ $version }のスキャンですが、この cubesight で読めるのは、バージョン{ $newest }までです。cubesight を更新してください。
scan-file-damaged = { $name } は、完全なスキャンのファイルではありません（{ $cause }）。
    .command-line = --save を付けて、もう一度キューブをスキャンしてください。
place-file-newer = { $name } はバージョン{ $version }の途中のガイドですが、この cubesight で読めるのは、バージョン{ $newest }までです。ファイルはそのままです。cubesight を更新してください。
place-file-damaged = { $name } は、続きのできる完全なガイドではありません（{ $cause }）。
    .command-line = `cubesight scan` で、今のキューブをスキャンしてください。
damage-no-such-version = バージョン{ $other }はありません
damage-slack = `slack` は、0.1から10までにしてください
damage-scheme = `scheme` には、W、R、G、Y、O、B を1つずつ入れてください
damage-rgb = [{ $table }] の `rgb` は、0から999までの数3つにしてください
colour-name-unfit = 「{ $name }」は色の名前にできません。名前は、数字や記号以外で始まる{ $longest_name }文字以内のものです
colour-names-unfit = この色の名前は使えません（{ $why }）。ちがう名前を6つ指定してください。
colour-name-twice = 「{ $name }」という色が2つあります

## Files

camera-not-built = この cubesight は、カメラ機能なしでビルドされています。標準の機能を付けてインストールしてください。
camera-waiting = カメラを待っています。
camera-faces-kept = ここまでに読み取った面は、残っています。
camera-keys-work = キーは、そのまま使えます。
search-bounds = 少なくとも{ $at_least }手は必要です。今の最短は{ $length }手：{ $best }
search-clock = { $seconds }秒間、探しています。Ctrl-C で、今の最短のものに決めます。
file-missing = { $path } がありません。名前とフォルダーを確かめてください。
file-forbidden = { $path } を読む許可がありません。アクセス権を確かめてください。
file-unreadable = { $path } を読みこめません（{ $error }）。名前とディスクを確かめてください。
no-home-folder = ホームフォルダーがありません。cubesight のファイルを置くフォルダーを、{ $variable } に設定してください。
output-named-twice = { $path } が、2つの出力先に指定されています。別々のファイルにしてください。
output-unwritable = { $path } に書きこめません（{ $error }）。書きこみができて、空きのある場所を選んでください。
output-is-folder = { $path } はフォルダーです。書きこむファイルを指定してください。
output-read-only = { $path } は読み取り専用なので、そのままにしました。
    .command-line = 別の名前にするか、--force を付けて上書きしてください。
output-newer = { $path } は、もっと新しい cubesight のファイルなので、そのままにしました。
    .command-line = cubesight を更新するか、別の名前にするか、--force を付けて上書きしてください。
output-other-kind = { $path } は、{ $kind ->
       *[scan] 保存したスキャン
        [profile] 読みこめるプロファイル
        [sound] cubesight が作った音声ファイル
        [table] 練習のタイムの表
        [page] cubesight のマニュアルのページ
        [picture] cubesight が作った画像
    }ではないので、そのままにしました。
    .command-line = 別の名前にするか、--force を付けて上書きしてください。
scan-file-too-large = { $name } は { $most } MiB をこえていて、スキャンのファイルにしては大きすぎます。
    .command-line = --save を付けて、もう一度キューブをスキャンしてください。
place-none = 続きのできる途中のガイドは、ありません。
    .command-line = `cubesight scan` で始めてください。
place-unwritable = ガイドの進み具合を { $path } に保存できません（{ $error }）。フォルダーに書きこめるか、空きがあるかを確かめてください。
settings-too-large = 設定ファイル { $path } が { $most } KB をこえています。直すか、削除してください。
settings-read-only = 設定ファイル { $path } は読み取り専用なので、設定を保存できませんでした。書きこみを許可してください。
settings-unwritable = 設定を { $path } に保存できません（{ $error }）。そのフォルダーと、空き容量を確かめてください。
settings-unknown-language = 設定の言語が「{ $wanted }」になっています。{ $known } にしてください。それまでは、システムの言語を使います。
settings-done-without = それまでは、どの設定も使いません。
settings-newer = 設定ファイル { $path } はバージョン{ $version }ですが、この cubesight で読めるのは、バージョン{ $newest }です。cubesight を更新してください。
settings-damaged = 設定ファイル { $path } に、まちがいがあります（{ $cause }）。その行を直すか、削除してください。
practice-unreadable = { $path } を読みこめません（{ $error }）。その原因を直すか、XDG_DATA_HOME に別のフォルダーを設定してください。
practice-newer = { $path } の記録は形式{ $version }ですが、この cubesight で読めるのは、形式{ $newest }です。ファイルはそのままです。cubesight を更新してください。
practice-unwritable = { $path } に書きこめません（{ $error }）。その原因を直すか、XDG_DATA_HOME に別のフォルダーを設定してください。
practice-damaged-lines = { $more ->
        [0] { $path } の{ $first }行目は、読みこめないので集計に入れません。
       *[other] { $path } の{ $first }行目と、ほかの{ $more }行は、読みこめないので集計に入れません。
    }その部分を直すか、削除してください。

## Profiles

profile-built-in = 標準の色は、上書きできません。別の名前にしてください。
profiles-unlistable = { $folder } にあるプロファイルの一覧を出せません（{ $error }）。
profile-is-file = 「{ $name }」は、プロファイルの名前ではなくファイルです。ふつうのファイルと同じように削除してください。
profile-unremovable = { $path } を削除できません（{ $error }）。
profile-included = 「{ $name }」は cubesight に付属しているので、削除できません。
profile-name-unfit = 「{ $name }」は、プロファイルの名前にできません。文字、数字、スペース、ハイフンで100文字以内にするか、.toml ファイルを指定してください。
profile-unreadable = プロファイル { $path } を読みこめません（{ $error }）。
    .command-line = --profile で別のものを選んでください。
damage-empty = 中身が空です
damage-too-large = { $most } KiB をこえています
profile-newer = プロファイル { $path } はバージョン{ $version }ですが、この cubesight で読めるのは、バージョン{ $newest }だけです。ファイルはそのままです。cubesight を更新してください。
    .command-line = または、--profile で別のものを選んでください。
profile-damaged = プロファイル { $path } がこわれています（{ $cause }）。ファイルはそのままです。直すか、削除して色の登録をやり直してください。
    .command-line = または、--profile で別のものを選んでください。
profile-unknown = 「{ $name }」というプロファイルはありません。
    .command-line = `cubesight profiles list` で一覧が見られます。`cubesight calibrate` で新しく作れます。
profile-removed = { $path } を削除しました。
profile-comes-with = cubesight に付属
profiles-legend = --profile の指定がないときは、* の付いたものを使います。`cubesight calibrate` は「{ $default_name }」に書きこみます。
profile-heading = プロファイル「{ $name }」（{ $place }）
profile-plotted = グラフを { $path } に保存しました。

## Instructions

# 左に回す and 右に回す can mean counterclockwise and clockwise, which is wrong for the top layer. So only the front and
# back, where the two meanings agree, have 回す with a direction. 奥 and 手前 are never a turn's direction.
layer = { $layers ->
       *[outer] { $face ->
           *[top] 上の段
            [bottom] 下の段
            [left] 左の列
            [right] 右の列
            [front] 手前の面
            [back] 奥の面
        }
        [wide] { $face ->
           *[top] 上の2段
            [bottom] 下の2段
            [left] 左の2列
            [right] 右の2列
            [front] 手前の2層
            [back] 奥の2層
        }
        [slice] { $face ->
            [top] 真ん中の段
            [bottom] 真ん中の段
            [left] 真ん中の列
            [right] 真ん中の列
           *[front] 手前と奥の間の層
        }
        [whole] キューブ全体
    }
# Lacks only its ending, ます or ました.
way = { $way ->
       *[left] 左に動かし
        [right] 右に動かし
        [up] 上へ押し上げ
        [down] 下へ引き下げ
        [over-left] ハンドルのように、左に回し
        [over-right] ハンドルのように、右に回し
        [twice] 2回続けて回し
    }
short-way = { $way ->
       *[left] 左に
        [right] 右に
        [up] 上に
        [down] 下に
        [over-left] 左に
        [over-right] 右に
        [twice] 2回
    }
turn = { layer }を、{ way }ます。
turned = 今、{ layer }を、{ way }ました。
turn-label = { layer }を{ short-way }
turn-beat = { $layers ->
       *[outer] { face }
        [wide] { layer }
        [slice] 真ん中
        [whole] 全体
    }を{ short-way }
turn-terse = { $layers ->
       *[outer] { face }
        [wide] { face }ワイド
        [slice] { $face ->
            [bottom] E列
            [left] M列
           *[front] S列
        }
    }{ $quarters ->
       *[1] {""}
        [2] 、2回
        [3] 、プライム
    }。
motion = { $way ->
       *[left] 手前側が、あなたから見て左に動きます。
        [right] 手前側が、あなたから見て右に動きます。
        [up] 手前側が、上に動きます。
        [down] 手前側が、下に動きます。
        [over-right] 上側が、あなたから見て右に動きます。
        [over-left] 上側が、あなたから見て左に動きます。
        [twice] 同じ向きに、90度ずつ2回です。
    }
layer-by-colour = { $centre }のセンターがある面です。
two-steps = 2回に分けましょう。まず90度だけ、{ way }ます。それを、もう一度くり返します。
comes-to-top = { $face ->
        [top] 上の面は上のままで
       *[other] { face }の面が上に来て
    }
comes-to-front = { $face ->
        [front] 手前の面は手前のままです
       *[other] { face }の面が手前に来ます
    }
keep-holding = { $top }のセンターが上、{ $front }のセンターが手前のまま、持っていてください。
regrip = キューブ全体を持ちかえて、{ $top }のセンターを上に、{ $front }のセンターを手前にします。
regrip-terse = { $top }が上、{ $front }が手前。
regrip-motion = { $top }、{ $front }。
stage-opening = { $stage }。
already-solved = キューブは、もうそろっています。
stage-done-already = { $stage }。これは、もうできています。
read-out-pattern = これで、模様ができたはずです。
read-out-solved = 今のが最後の手です。これで、キューブがそろったはずです。
read-out-solved-terse = 終わりです。
stage-heading = ステージ{ $number }（全{ $count }ステージ）：{ $name }
looks-worse = いったんくずれて見えますが、あとでそろいます。
sequence-called = { $prime ->
        [yes] これは、「{ $name } プライム」という手順です。
       *[no] これは、「{ $name }」という手順です。
    }
damage-parts-unfit = 内容のつじつまが合いません

## The guide

pace-paused = 一時停止中です。P を押すと、また自動で進みます。
    .page-instead = 一時停止中です。
pace = { $seconds }秒ごとに、1手進みます。
guide-help = スペースで次へ、B でもどる、R でもう一度、S でゆっくり、W で今どこ、G で持ち方、F で手前の面、P で再生と一時停止、プラスで速く、L で迷ったとき、Q で終了です。
guide-ready = 準備はいいですか？スペースを押すと始まります。
    .page-instead = 「準備できた」をタップすると始まります。
guide-or-hold-it = カメラに見えるところで、その向きに持つだけでも始まります。
guide-matches = キューブは、このとおりですか？合っていたら、スペースを押してください。
    .page-instead = キューブは、このとおりですか？
guide-else-look = ちがっていたら、L を押してください。カメラで見てみます。
    .page-instead = ちがっていたら、メニューの「迷った」を選んでください。カメラで見てみます。
guide-else-scan = ちがっていたら、この回し方ではそろいません。Q を押して、スキャンし直してください。
    .command-line = コマンドは `cubesight scan` です。
guide-far-row = 上の面のいちばん奥の並びは、{ $row }のはずです。
guide-count = { $count }。
guide-slower = ゆっくり、1手ずつくわしく説明します。プラスを押すと、ふつうの速さにもどります。
    .page-instead = ゆっくり、1手ずつくわしく説明します。
guide-usual-pace = ふつうの速さにもどします。
guide-one-moment = 少し待ってください。次の手を考えています。
guide-new-plan-starts = この回し方はここから始まるので、これより前にはもどれません。
guide-by-macro = 手順ごとに進みます。
guide-by-move = 1手ずつ進みます。
guide-first-step = これが最初のステップです。
guide-back-one-move = 1手もどります。もう回していたら、こうやって元にもどしてください。{ $undo }では、もう一度です。
guide-back-one-step = 1つ前のステップにもどります。
job-back = もどる
job-pause = 一時停止
    .page-instead = 自動で進むのを止める
job-play = 再生
    .page-instead = 自動で進む
key-space = スペース
job-next = 次へ
job-grip = 持ち方
    .page-instead = どう持つの？
job-front-face = 手前の面
    .page-instead = 手前の面はどうなるの？
job-slower = ゆっくり
job-faster = 速く
job-where = 今どこ？
job-ready = 準備できた
job-matches = 合っている
job-skip-check = 確認をとばす
job-move-or-macro = 1手／手順
    .page-instead = 1手ずつと手順ごとを切りかえる
guide-front-face = 今、手前の面は、左から順にこうなっているはずです。上の段は、{ $top }。真ん中の段は、{ $middle }。下の段は、{ $bottom }。
guide-solved = そろいました！{ $moves }で、時間は{ $time }でした。
guide-should-be-solved = 今のが最後の手です。これで、キューブがそろったはずです。
guide-tally = { $moves }で、時間は{ $time }でした。
guide-done = できました。{ $moves }で、時間は{ $time }でした。
guide-last-move = 今のが最後の手です。
minutes = { $minutes }分
seconds = { $seconds }秒

## The coach

coach-lost = キューブの状態が、わからなくなりました。
coach-stop-turning = 回すのを、いったんやめてください。
coach-taken-back = おっと、さっき回したところが、元にもどってしまいました。
coach-go-back = 前にもどりましょう。
coach-new-grip = 今の持ち方では、こうなります。
coach-hidden-turn = この動きは、カメラから見えません。回したあと、キューブ全体の向きを変えて、{ $side }を見せてください。
coach-should-be-it = これでいいはずです。
coach-one-more-side = 念のため、同じ方向にもっと向きを変えて、別の面も見せてください。
coach-some-wrong-turn = おっと、お願いしたのとは、ちがう回し方でした。
coach-unsure = どこを回したのか、よくわかりませんでした。
coach-slip = おっと、回し方がちがいました。でも、だいじょうぶです。
coach-earlier-slip = おっと、少し前の回し方がちがっていました。でも、だいじょうぶです。
coach-unknown-slip = おっと、どこかで回し方がちがったようです。でも、だいじょうぶです。
coach-skipped = おっと、1手とばしてしまいました。
coach-misled = ごめんなさい、わたしのまちがいです。言ったとおりに回してくれたのに、わたしが右と左を取りちがえていました。
coach-undone = いいですね、元にもどりました。
coach-other-cube = この回し方は、そのキューブのものではありません。
coach-rest-of-move = あと少しです。残りは、こう回します。
coach-way-back = もどし方は、こうです。
coach-new-solution = 新しいそろえ方で進めます。
coach-back-to-before = まちがえる前にもどります。
coach-when-done = それができたら、次はこうです。
coach-checking = 先に進む前に、キューブを確かめさせてください。
coach-hold-up = 指で横をつまんで、カメラに見せてください。
coach-as-left = キューブは、前にやめたときのままです。
coach-turned-since = 前にやめたあとでキューブが回されているので、今の状態から続けます。
coach-found = キューブの状態が、またわかりました。
coach-out-of-sight = キューブが見えません。{ coach-hold-up }
coach-still-due = 見たところ、この手はまだ回していないようです。
coach-if-made = もう回していたら、キューブ全体の向きを変えて、{ $side }を見せてください。
side-wanted = { $side ->
       *[any] 別の面
        [left] 左の面
        [right] 右の面
        [top] 上の面
        [bottom] 下の面
    }
coach-show-side = キューブ全体の向きを変えて、{ $side }を見せてください。
coach-scan-again = 今のキューブをスキャンしましょう。
coach-back-to-guide = ガイドにもどります。
job-lost = 迷った

## Following

follow-go-ahead = 好きなように回してください。わたしが記録します。
follow-why-another-side = そうすれば、最後の手を確かめられます。すぐに終わるには、もう一度 Enter を押してください。
follow-summary = { $count ->
        [0] 回したようすは、ありませんでした。
       *[other] { $count }手です。{ $top }のセンターを上、{ $front }のセンターを手前として書きます：
    }
follow-no-cube = キューブが見つかりませんでした。かくれないように、画面のはばの10分の1以上の大きさで写してください。
follow-other-cube = { $seconds }秒のところで最初に見えるキューブが、指定されたものとちがいます。始めの状態を確かめるか、スキャンし直してください。
follow-cut = 動画が{ $seconds }秒のところで飛んでいて、キューブの状態が変わっています。そこまでの手を出します。動画は、部分ごとに分けて読み取ってください。
follow-out-of-sight = { $seconds }秒のところでキューブが見えなくなり、その間に回されたかもしれません。最後まで、見えるようにしておいてください。
follow-lost = { $seconds }秒あたりから、ステッカーと回し方が合わないので、そこまでの手を出します。もっとゆっくり回すか、2つの面を同時に見せてください。
follow-last-turn-unclear = 最後の手が、よく見えませんでした。終わりに、キューブの別の面も見せてください。

## The start screen

start-headline = 何をしますか？
menu-choice = { $key }：{ $title }。
start-solve = キューブをそろえる
start-solve-note = カメラに見せて、ガイドのとおりに1手ずつ回します。
start-carry-on = { $is_latest ->
       *[yes] 続きから
        [no] 前のキューブの続きから
    }
start-left-guide = { $all }手中{ $done }手まで終わっています。
start-left-cube = { $is_solvable ->
       *[yes] キューブは、全部読み取ってあります。
        [no] キューブを、まだ直していません。
    }
start-left-faces = 6面中{ $count }面を読み取ってあります。
start-left-lesson = レッスンの途中です。
start-learn = そろえ方を覚える
start-learn-note = ステージごとに自分でやってみます。ヒントも聞けます。
start-drill = 特訓
start-drill-note = いちばん苦手なパターンを練習します。
start-timer = タイムを計る
start-timer-note = スクランブル、タイマー、平均タイム。キーでもカメラでも計れます。
start-paint = キューブの色をぬる
start-paint-note = カメラを使わずに、自分で色を入力します。
start-calibrate = 色を登録する
start-calibrate-note = めずらしい色のキューブを教えてください。
start-camera = カメラを変える
start-camera-named = 使用中：{ $name }。
start-any-camera = 使用中：{ $count }台のうち、最初に動いたカメラ。
start-no-camera = 見つかりませんでした。
start-voice = { $is_on ->
       *[yes] 音声をオフにする
        [no] 音声をオンにする
    }
start-voice-note = 音声：{ $voice }。
start-language = 言語を変える
start-unattended = スタート画面は、人が画面かターミナルで操作するためのものです。
    .command-line = スクリプトから使うには、`cubesight --help` を見てください。
job-choose = 選ぶ
job-take-choice = 決定
job-start-screen = スタート画面

## Checking and painting the cube

review-check = あなたのキューブと同じですか？ステッカーの色を直すには、クリックするか、C を押してください。何もしなければ、もうすぐ先に進みます。
    .page-instead = あなたのキューブと同じですか？色を直すには、そのステッカーをタップしてください。何もしなければ、もうすぐ先に進みます。
check-headline = あなたのキューブと同じですか？
check-detail = 色を直すには、そのステッカーをタップしてください。
job-go-on = 進む
job-paint = 自分でぬる
job-rub-out = 消す
job-turn-face = この面を回す
job-use-camera = カメラを使う
paint-sticker = { $face }の面の、{ $cell }のステッカーは何色ですか？
paint-given = { $colour }。
paint-next = 次は{ $cell }です。
paint-face-turned = この面の色を、時計回りに90度回しました。
paint-whole = 全部ぬれました。Enter を押すと、先に進みます。
    .page-instead = 全部ぬれたので、先に進めます。
paint-unreal = 本物のキューブは、この色の並びにはなりません。
paint-instead = 自分で色をぬるには、P を押してください。

## Putting a cube right

job-scan-again = 再スキャン
cure-then-show = できたら、{ $centre }の面を見せてください。
cure-then-press = できたら、Enter を押してください。
    .page-instead = できたら、「完了」をタップしてください。
cure-show-or-press = 確かめるので、{ $centre }の面を見せてください。確かめずに進むには、もう一度 Enter を押してください。
    .page-instead = 確かめるので、{ $centre }の面を見せてください。確かめずに進むには、もう一度「完了」をタップしてください。
cure-done = いいですね。これで、そろえられるようになりました。
cure-one-more = いいですね。直すところが、もう1つあります。
cure-not-yet = まだ直っていません。
cure-rescan = もう一度、キューブ全体を見てみましょう。

## The end, and carrying on

job-another-cube = 別のキューブ
another-cube = 別のキューブをそろえるには、A を押してください。
    .page-instead = {""}
journey-stopped = 中断しました。ここまでの内容は、残っています。
    .command-line = 続けるには、`cubesight` を実行してください。
resume-earlier = 前のキューブも、途中のままです。
    .command-line = そちらを続けるには：cubesight guide --resume={ $number }
place-not-yet = 途中でやめたキューブには、まだそろえ方がありません。
    .command-line = 続けるには、`cubesight` を実行してください。
place-too-few = 途中のガイドは、{ $count } 個しかありません。

## Sequences

sequence-title = { $name }（{ $nickname }）
own-unknown = 解法 { $method } には、「{ $name }」という手順はありません。
    .command-line = `cubesight explain --method { $method }` で一覧が見られます。
own-too-long = 「{ $name }」の手順が、{ $most }手をこえています。もっと短いものにしてください。
own-wrong = この回し方は、{ $name } のかわりになりません。
own-is-for = これは、{ $other } の手順です。
own-does = この回し方では、こうなります：
sequence-built = { $name }：{ $purpose }
lesson-two-counts = ステップごとに回すと{ $by_steps }手で、ガイドはそのとおりに進みます。ステップの切れ目で同じ面が続くところをまとめると、{ $joined }手になります。

## The files of sequences and lessons

sequences-refused = { $name } は使えません。{ $cause }
sequences-syntax = まちがいがあります（{ $cause }）。"OLL 27" = "R U R' U R U2 R'" のような行を書いてください。
sequences-newer = このファイルはバージョン{ $version }ですが、この cubesight で読めるのは、バージョン{ $newest }です。cubesight を更新してください。
sequences-no-method = 「{ $key }」が、どの解法の下にもありません。最初に、{ $methods } のような行を書いてください。
sequences-no-text = 「{ $case }」の回転記号は、半角のダブルクォートで囲んでください。
sequences-in-case = 「{ $case }」について：{ $why }
lessons-newer = { $name } はバージョン{ $version }のレッスンの記録ですが、この cubesight で読めるのは、バージョン{ $newest }までです。ファイルはそのままです。cubesight を更新してください。
lessons-damaged = { $name } は、完全なレッスンの記録ではありません（{ $cause }）。ファイルはそのままです。直すか、削除して最初から始めてください。
lessons-too-large = { $path } が { $most } KiB をこえています。直すか、削除してください。
lessons-unwritable = レッスンの記録を { $path } に保存できません（{ $error }）。そのフォルダーと、空き容量を確かめてください。

## A lesson

learn-centres = 面の真ん中にあるパーツを、センターといいます。
learn-centres-more = センターの場所は、入れかわりません。だから、センターを見れば、その面を何色にそろえるのかがわかります。
learn-edges = 色が2つあるパーツを、エッジといいます。
learn-edges-more = 全部で12個あります。どのエッジも、同じ色の2つのセンターの間に入ります。
learn-corners = 色が3つあるパーツを、コーナーといいます。
learn-corners-more = 全部で8個あります。どのコーナーも、同じ色の3つのセンターの間に入ります。ステッカーが1枚だけ動くことはなく、いつもパーツごと動きます。
learn-goal = この絵が目標です。灰色のステッカーは、何色でもかまいません。{ $is_turned ->
        [yes] 見やすいように、絵はひっくり返してあります。
       *[no] {""}
    }
learn-the-piece = { $piece }
learn-find = { $count ->
        [1] { $pieces }を探しましょう。そのパーツと、入る場所に、印が付いています。
       *[other] { AS($pieces, "commas") }を探しましょう。それぞれのパーツと、入る場所に、印が付いています。
    }
learn-find-many = 色の付いているパーツを見てください。
learn-sequence = 覚える手順は、{ $name } です。
learn-beat = { $turns }。
learn-only-watch = 今は、見るだけにしてください。
learn-try = { $is_watched ->
       *[yes] 好きなやり方で、自分でやってみましょう。見ているので、ヒントがほしいときは教えてください。
        [no] ヒントを聞いても、自分のやり方でやってもかまいません。できたら教えてください。
    }
learn-use = { $name } を使います。
learn-no-sequence = 手順を使わずに、{ $count }手でできます。
learn-piece-done = いいですね。次のパーツに進みましょう。
learn-stage-done = { $is_unaided ->
        [yes] よくできました！全部自分でできましたね！
       *[no] よくできました！
    }
learn-broken = そろっていたところが、くずれています。
learn-broken-detail = 手順の途中なら、そのまま続けてください。そうでなければ、ヒントを聞いてください。
learn-slip = ちがう回し方でしたが、だいじょうぶです。
learn-way-back = { $count ->
        [1] 1手でもどれます。
       *[other] { $count }手でもどれます。1手ずつ進めましょう。
    }
learn-again = まず、そこを直しましょう。
learn-back = 1つ前のステップにもどります。もう回していたら、先に元にもどしてください。
learn-solved = どの面も1色になっていたら、完成です！
learn-drill = そろったキューブを、{ $scramble } でスクランブルしてください。
learn-drill-done = 特訓は、これで終わりです。
learn-type = どう回したかを教えてください。
learn-type-how = 文字は、それぞれの面を表します。その面を正面から見て、時計回りに回すという意味です。プライムを付けると逆回りに、2を付けると2回になります。
    .page-instead = 回した面を、順にタップしてください。その面を正面から見て、時計回りに回したことになります。
learn-no-such-lesson = 解法 { $method } はコンピューターが答えを探すものなので、人には覚えられません。{ $methods } を選んでください。
learn-nothing-to-drill = 最近ヒントを使ったパターンがないので、特訓するものはありません。まず、同じ名前と解法で、レッスンを受けてください。
learn-no-cube = キューブを読み取れなかったので、レッスンはできませんでした。6面を全部見せるか、キューブを指定してください。
learn-no-progress = この解法のステージは、まだ1つも試していません。
learn-skill = { $case }：自力で { $unaided } 回、ヒントありで { $helped } 回。{ $is_mastered ->
        [yes] マスターしました。
       *[no] {""}
    }
job-let-me-try = やってみる
job-hint = ヒント
job-which-sequence = どうやるの？
job-show-moves = 回し方を見る
job-did-it = できた
job-own-way = 自分流でできた
job-explain = もう一度説明
job-type-turns = 回した手を入力
job-other-way = 逆回り
job-twice = 2回

stage-how = { $stage ->
       *[beginner-1] { $last }を上にして持ちます。まず、{ $first }のエッジを、{ $first }が上を向くようにして、上のセンターのまわりに集めます。デイジーの花びらのような形です。次に、上の段を回して、花びらの横の色をセンターに合わせ、その面を2回続けて回します。
        [beginner-2] 上の段を回して、コーナーを、入る場所の真上に運びます。{ $first }が右向きなら righty、左向きなら lefty、上向きなら righty を3回です。下の段にはまっているコーナーも、righty で出せます。
        [beginner-3] 上の段で{ $last }のないエッジを探して、手前のセンターの色に合わせます。それを、入る場所とは反対側によけます。入る場所の下のコーナーを片方の手で出し、そちらの面が手前になるように持ちかえて、反対の手でコーナーをもどします。
        [beginner-4] 上の段のエッジだけを見ます。{ $last }が、点、L字、直線のどれかになっています。L字は奥と左に向けて、直線は横にして持ちます。sandwich を回すたびに、次の形に進みます。
        [beginner-5] 上が{ $last }のコーナーを数えます。1つなら魚の形で、Sune か anti-Sune でそろいます。1つもないときや、2つのときは、Sune で魚の形を作ります。
        [beginner-6] ヘッドライトを探します。上の段の2つのコーナーが、同じ面に同じ色を見せているところです。それを奥にして持ちます。なければ、手順を回すとできます。
        [beginner-7] そろっている横の面を奥にして持ち、roundabout を1回か2回くり返します。そろっている面がなければ、どの向きから始めてもかまいません。
        [cfop-1] 回す前に、{ $first }のエッジを4つとも見つけます。下の面に正しい順で並べて、最後にセンターに合わせます。
        [cfop-2] { $first }のコーナーと、ペアになるエッジを、上の段に出します。片方をいったんスロットにかくして、その間にもう片方を近づけます。あとは、3手か4手で両方入ります。
        [cfop-3] いちばん作りやすいペアを選びます。横の面を回したら、必ず元にもどします。
        [cfop-4] パーツがほかの空いたスロットにあるときは、相手のパーツとペアになるように取り出します。
        [cfop-5] 空いているスロットは1つだけなので、そこを使ってペアを作ります。
        [cfop-6] 上の面のエッジは、点、直線、L字、クロスのどれかになっています。次に、横を向いた{ $last }のステッカーで、どのパターンかを見分けます。
        [cfop-7] 2つのコーナーの色が同じ面を探します。その間のエッジと、同じ色のかたまりで、パターンを見分けます。
        [eight-step-1] { $first }のエッジを1つずつ下の段に下ろし、入る場所の真下に運んで、180度回して上げます。
        [eight-step-2] { $first }が横を向いているエッジを、1つずつ上の段の手前にして持ち、反転します。
        [eight-step-3] コーナーの入る場所を上の段の右奥にして持ち、コーナーを下の段の左手前に運びます。{ $first }の向きで、手順が決まります。
        [eight-step-4] エッジの入る場所を右手前にして持ち、エッジを下の段の左に運びます。
        [eight-step-5] 2つの色がたがいに逆の面にあるエッジは、反転しています。取り出して、下の段を2回続けて回し、入れ直します。
        [eight-step-6] 下の段を回して、コーナーを1つ正しい場所に入れます。次に、下の段の手前で、となりどうしを入れかえます。
        [eight-step-7] そろったコーナーが1つあれば、それを下の段の左手前にします。なければ、{ $last }が左を向くコーナーをそこに置きます。
        [eight-step-8] エッジを1つ下の段の手前に残して、ほかの3つを、どちらかの向きに順に入れかえます。
        [kertesz-1] { $first }のエッジを1つずつ、入る場所の真下に運んで上げます。必要なら、反転します。
        [kertesz-2] コーナーを、右手前で、入る場所の真下に運びます。{ $first }の向きで、手順が決まります。
        [kertesz-3] 下の段のエッジを、手前のセンターの色に合わせます。もう1つの色で、左右のどちらに入るかが決まります。
        [kertesz-4] 上の段を回して、できるだけ多くのコーナーを正しい場所に入れます。残りは、上の段の右で、2つずつ入れかえます。
        [kertesz-5] 正しい場所にあるエッジを1つ残して、ほかの3つを、X と、その左右が逆の手順で、順に入れかえます。
        [kertesz-6] 反転している2つのエッジを、上の段の手前と左にして持ち、X を2回くり返します。
        [kertesz-7] 上の段の右手前で、コーナーを1つねじります。上の段だけを回して別のコーナーをそこに運び、逆向きにねじります。
        [three-sequence-1] コーナーの行き先を順にたどって、輪がいくつできるかを数えます。奇数なら、90度の回転が1回必要です。
        [three-sequence-2] コーナーを1つと、その行き先にあるコーナーと、もう1つを選びます。K で動く場所に運んで K を回し、運んだ手を逆にもどします。
        [three-sequence-3] 3つのエッジと S1 で、同じことをします。エッジの向きは、気にしません。
        [three-sequence-4] 反転している2つのエッジを、上の段の手前と奥に運んで S3 を回し、運んだ手を逆にもどします。
        [thistlethwaite-1] 上か下の面を90度回さないとそろわないエッジは、反転しています。その回転で、一度に4つが反転します。
        [thistlethwaite-2] 左右の面の色なのに、ほかの面にあるステッカーを探します。手前か奥の面を90度回すと、左右の面に移ります。
        [thistlethwaite-3] 手前と奥の面の色なのに、上や下の面にあるステッカーを探します。左右の面を90度回すと、入れかわります。
        [thistlethwaite-4] どの面にも、その面の色と、反対側の色しかありません。180度の回転で、同じ色のかたまりを作ります。
    }

## Thistlethwaite's method

thistlethwaite-goal-1 = 上下の面を90度回さなくてもそろうように、全部のエッジの向きを合わせます。このあと、上下の面は180度だけ回すので、使う回転は { $turns } になります。
thistlethwaite-goal-2 = 左右の面を、{ $one }と{ $other }だけにします。このあと、上、下、手前、奥の面は180度だけ回すので、使う回転は { $turns } になります。
thistlethwaite-goal-3 = 手前と奥の面を、{ $one }と{ $other }だけにして、180度の回転でそろう並びにします。このあと、どの面も180度だけ回すので、使う回転は { $turns } になります。
thistlethwaite-goal-4 = 180度の回転だけで、キューブをそろえます。
thistlethwaite-none-flipped = この持ち方では、反転しているエッジはありません。
thistlethwaite-orient = この持ち方で反転している{ corners-and-edges }の向きを合わせます。使う回転は { $turns } です。
thistlethwaite-gather = { corners-and-edges }を直して、{ $one }と{ $other }を左右の面に集めます。使う回転は { $turns } です。
thistlethwaite-reorder = 180度の回転でそろうように、コーナーを並べかえます。使う回転は { $turns } です。
thistlethwaite-within-reach = { corners-and-edges }を、180度の回転でそろう場所に運びます。使う回転は { $turns } です。
thistlethwaite-finish = 残りの{ corners-and-edges }をそろえます。使う回転は { $turns } です。
corners-and-edges = { $corners ->
        [0] エッジ{ $edges }個
       *[other] { $edges ->
            [0] コーナー{ $corners }個
           *[other] コーナー{ $corners }個とエッジ{ $edges }個
        }
    }

## The eight-step method

layers-turn-cube-over = キューブをひっくり返して、{ $last }の段を上にします。
eight-step-goal-top-edges-placed = { $first }のエッジ4つを、正しい場所に入れます。向きは気にしません。
eight-step-goal-top-edges-oriented = 向きが逆の{ $first }のエッジを反転して、{ $first }のクロスを作ります。
eight-step-goal-top-corners = { $first }のコーナー4つをそろえて、1段目を完成させます。
eight-step-goal-middle-edges-placed = 真ん中の段のエッジ4つを、正しい場所に入れます。向きは気にしません。
eight-step-goal-middle-edges-oriented = 真ん中の段で向きが逆のエッジを反転して、2段目まで完成させます。
eight-step-goal-bottom-corners-placed = { $last }のコーナー4つを、正しい場所に入れます。向きは気にしません。
eight-step-goal-bottom-corners-oriented = { $last }のコーナーをねじって、4つとも{ $last }が下を向くようにします。
eight-step-goal-bottom-edges = { $last }のエッジ4つをそろえて、キューブを完成させます。
eight-step-bring-down-bottom = { $piece1 }を、下の段に下ろします。
eight-step-turn-under-slot = { $piece1 }を、入る場所の真下に運びます。
eight-step-lift-into-slot = { $piece1 }を上げて、正しい場所に入れます。
eight-step-flip-held-top = { $piece1 }を、上の段の手前にして持ち、反転します。
eight-step-drop-from-top = { $piece1 }を、上の段の左手前から、下の段に下ろします。
eight-step-turn-bottom-front = { $piece1 }を、下の段の左手前に運びます。入る場所は、その反対側の、上の段の右奥です。
eight-step-lift-whose-sticker = { $piece1 }は、{ $first }が左を向いています。これを上げます。
eight-step-lift-whose-sticker-faces = { $piece1 }は、{ $first }が手前を向いています。これを上げます。
eight-step-lift-sticker-faces = { $piece1 }を上げます。{ $first }が下を向いているので、ねじれたまま入ります。
eight-step-take-down-again = { $piece1 }をもう一度下ろして、{ $first }が手前を向くようにします。
eight-step-lift-right-way = { $piece1 }を、正しい向きで上げます。
eight-step-take-out-wrong = ちがう場所にある{ $piece1 }を、右手前にして持ち、取り出します。
eight-step-turn-bottom-left = { $piece1 }を、下の段の左に運びます。
eight-step-move-from-bottom = { $piece1 }を、下の段の左から、右手前の正しい場所に入れます。
eight-step-take-out-flipped = 反転している{ $piece1 }を、右手前にして持ち、取り出します。
eight-step-turn-bottom-right = { $piece1 }を、下の段の右に運びます。
eight-step-put-back-right = { $piece1 }を、正しい向きで入れ直します。
eight-step-turn-bottom-put = 下の段を回して、{ $piece1 }を、正しい場所に入れます。
eight-step-exchange-held-bottom = { $piece1 }と、{ $piece2 }を、下の段の手前にして持ち、入れかえます。
eight-step-keep-solved-bottom = そろっている{ $piece1 }を、下の段の左手前に残して、ほかの3つをねじります。
eight-step-keep-bottom-front = { $piece1 }を、{ $last }が左を向いたまま、下の段の左手前に残して、ほかの3つをねじります。
eight-step-keep-bottom-front-cycle = { $piece1 }を、下の段の手前に残して、ほかの3つのエッジを順に入れかえます。
eight-step-macro-flip-top = 上の段の手前のエッジを反転します。上の段のほかのエッジは、そのままです。
eight-step-macro-drop = 上の段の左手前のコーナーを、下の段に下ろします。
eight-step-macro-lift-back = 下の段の左手前のコーナーを、上の段の右奥に上げます。左のステッカーが上を向きます。
eight-step-macro-lift-right = 下の段の左手前のコーナーを、上の段の右奥に上げます。手前のステッカーが上を向きます。
eight-step-macro-middle = 下の段の左のエッジと、右手前のエッジを入れかえます。
eight-step-macro-reinsert = 下の段の右のエッジを、右手前に動かします。横のステッカーが手前を向きます。
eight-step-macro-swap = 下の段の手前にある、2つのコーナーを入れかえます。
eight-step-macro-twist = 下の段のコーナーのうち、左手前以外を、反時計回りにねじります。
eight-step-macro-z = 下の段のエッジを、右から左、左から奥の順に入れかえます。
eight-step-macro-y = 下の段のエッジを、右から奥、奥から左の順に入れかえます。
eight-step-macro-retwist = 上の段の右奥のコーナーを、反時計回りにねじります。lift-back、lift-right の順です。
eight-step-macro-lift-down = 上の面の色が下を向いているコーナーを上げます。lift-right、lift-back、lift-right の順です。
eight-step-macro-flip-middle = 右手前のエッジを反転します。middle、D2、reinsert の順です。
eight-step-macro-z-then-y = 下の段の、右と奥のエッジを反転します。
eight-step-macro-y-then-z = 下の段の、右と左のエッジを反転します。

## Kertesz's method

kertesz-goal-top-edges = { $first }のエッジ4つをそろえて、{ $first }のクロスを作ります。
kertesz-goal-top-corners = { $first }のコーナー4つをそろえて、1段目を完成させます。
kertesz-goal-middle-edges = 真ん中の段のエッジ4つをそろえて、2段目まで完成させます。
kertesz-goal-last-corners-placed = { $last }を上にして、{ $last }のコーナー4つを、正しい場所に入れます。向きは気にしません。
kertesz-goal-last-edges-placed = { $last }のエッジ4つを、正しい場所に入れます。向きは気にしません。
kertesz-goal-last-edges-oriented = 向きが逆の{ $last }のエッジを反転して、{ $last }のクロスを作ります。
kertesz-goal-last-corners-oriented = { $last }のコーナーを2つずつねじって、キューブを完成させます。
kertesz-bring-bottom-front = { $piece1 }を、入る場所の真下の、下の段の手前に運びます。
kertesz-lift-into-slot = { $piece1 }を上げて、正しい場所に入れます。
kertesz-flip-held-top = { $piece1 }を、上の段の手前にして持ち、反転します。
kertesz-push-out-wrong = ちがう場所にある{ $piece1 }を、上の段の右手前にして持ち、押し出します。
kertesz-twist-clockwise-top = { $piece1 }を、上の段の右手前で、時計回りにねじります。
kertesz-twist-counterclockwise-top = { $piece1 }を、上の段の右手前で、反時計回りにねじります。
kertesz-turn-bottom-front = { $piece1 }を、入る場所の真下の、下の段の右手前に運びます。
kertesz-lift-whose-sticker = { $piece1 }は、{ $first }が右を向いています。これを上げます。
kertesz-lift-whose-sticker-faces = { $piece1 }は、{ $first }が手前を向いています。これを上げます。
kertesz-lift-sticker-faces = { $piece1 }を上げます。{ $first }が下を向いているので、ねじれたまま入ります。
kertesz-push-out-middle = { $piece1 }を、左手前にして持ち、真ん中の段から押し出します。
kertesz-push-out-middle-layer = { $piece1 }を、右手前にして持ち、真ん中の段から押し出します。
kertesz-turn-bottom-front-where = { $piece1 }を、下の段の手前に運んで、センターの色に合わせます。
kertesz-move-from-bottom = { $piece1 }を、下の段の手前から、左の正しい場所に入れます。
kertesz-move-from-bottom-front = { $piece1 }を、下の段の手前から、右の正しい場所に入れます。
kertesz-exchange-held-top = { $piece1 }と、{ $piece2 }を、上の段の右にして持ち、入れかえます。
kertesz-turn-top-put = 上の段を回して、{ $last }のコーナーを、正しい場所に入れます。
kertesz-turn-top-one = 上の段を回して、1回の入れかえで、{ $last }のコーナーが正しい場所に入るようにします。
kertesz-turn-top-two = 上の段を回して、2回の入れかえで、{ $last }のコーナーが正しい場所に入るようにします。
kertesz-keep-top-right = { $piece1 }を、上の段の右に残して、ほかの3つのエッジの入れかえを始めます。
kertesz-keep-top-left = { $piece1 }を、上の段の左に残して、ほかの3つのエッジの入れかえを始めます。
kertesz-held-on-other = { $piece1 }を反対側にして持ち、入れかえを仕上げます。コーナーも、元にもどります。
kertesz-begin-flip-held = { $piece1 }と、{ $piece2 }を、上の段の手前と左にして持ち、反転を始めます。
kertesz-finish-flipping-puts = { $piece1 }と、{ $piece2 }の反転を仕上げます。コーナーも、元にもどります。
kertesz-twist-clockwise-held = { $piece1 }を、上の段の右手前にして持ち、時計回りにねじります。
kertesz-turn-only-top = 上の段だけを回して、{ $piece1 }を、上の段の右手前に運びます。
kertesz-twist-counterclockwise-mends = { $piece1 }を、反時計回りにねじります。下の2段も、元にもどります。
kertesz-turn-top-back = 上の段を逆に回して、{ $piece1 }を元にもどします。
kertesz-macro-flip-top = 上の段の手前のエッジを反転します。上の段のほかのエッジは、そのままです。
kertesz-macro-lift-right = 下の段の右手前のコーナーを上げます。右のステッカーが上を向きます。
kertesz-macro-lift-front = 下の段の右手前のコーナーを上げます。手前のステッカーが上を向きます。
kertesz-macro-x = 上の段で、右の2つのコーナーを入れかえ、手前と左のエッジも入れかえます。
kertesz-macro-xr = 上の段で、左の2つのコーナーを入れかえ、手前と右のエッジも入れかえます。X と左右が逆の手順です。
kertesz-macro-y = 下の段の手前のエッジを、真ん中の段の左に入れます。
kertesz-macro-yr = 下の段の手前のエッジを、真ん中の段の右に入れます。
kertesz-macro-z = 上の段の右手前のコーナーを、時計回りにねじります。上の段のほかのパーツは、そのままです。
kertesz-macro-z-prime = 上の段の右手前のコーナーを、反時計回りにねじります。Z を元にもどす手順です。
kertesz-macro-pair-a = 上の段のエッジを、手前から奥、奥から左の順に入れかえます。X、y2、Xr、y2 と回します。
kertesz-macro-pair-b = 上の段のエッジを、右から手前、手前から奥の順に入れかえます。Xr、y2、X、y2 と回します。
kertesz-macro-x-twice = 上の段の、手前と左のエッジを反転します。
kertesz-macro-twist-1 = 上の段の右にある、2つのコーナーをねじります。Z、U、Z'、U' と回します。
kertesz-macro-twist-2 = 上の段でななめに向かい合う、2つのコーナーをねじります。Z、U2、Z'、U2 と回します。
kertesz-macro-twist-3 = 上の段の手前にある、2つのコーナーをねじります。Z、U'、Z'、U と回します。

## The three-sequence method

three-sequence-goal-parity = コーナーの並びのパリティを、偶数にします。これは、どの手順でも変えられないからです。
three-sequence-goal-corners = K を使って、コーナーを3つずつそろえます。
three-sequence-goal-edges-placed = S1 を使って、エッジを3つずつ、正しい場所に入れます。向きは気にしません。
three-sequence-goal-edges-oriented = S3 を使って、向きが逆のエッジを、2つずつ反転します。
three-sequence-own-case = このキューブは、ちょうど1回の S2 でそろう形です。
three-sequence-set-up-bring = セットアップです。{ $piece1 }を{ $place1 }に、{ $piece2 }を{ $place2 }に、{ $piece3 }を{ $place3 }に運びます。
three-sequence-undo-set-up = セットアップをもどすと、{ $piece1 }が、新しい場所に入ります。
three-sequence-undo-set-up-takes = セットアップをもどすと、{ $piece1 }が、正しい場所に入ります。
three-sequence-set-up-bring-top-front = セットアップです。{ $piece1 }を{ $place1 }に、{ $piece2 }を{ $place2 }に運びます。
three-sequence-undo-set-up-takes-back = セットアップをもどすと、{ $piece1 }と、{ $piece2 }が、正しい場所にもどります。
three-sequence-corners-make-an = コーナーの行き先をたどってできる輪の数が、奇数です。どの面でも90度回せば、偶数になります。
three-sequence-solve-cycle = { $piece1 }と、{ $piece2 }をそろえます。{ $piece3 }もふくめた3つを、順に入れかえます。
three-sequence-solve-are-exchanged = { $piece1 }をそろえます。{ $piece2 }と入れかわっているので、3つ目として、{ $piece3 }を借ります。
three-sequence-cycle-twisted-they = ねじれている{ $piece1 }と、{ $piece2 }を、{ $piece3 }といっしょに順に入れかえて、正しい向きでもどせるようにします。
three-sequence-place-cycle = { $piece1 }と、{ $piece2 }を、正しい場所に入れます。{ $piece3 }もふくめた3つを、順に入れかえます。
three-sequence-place-are-exchanged = { $piece1 }を、正しい場所に入れます。{ $piece2 }と入れかわっているので、3つ目として、{ $piece3 }を借ります。
three-sequence-flip = { $piece1 }と、{ $piece2 }を反転します。
three-sequence-macro-s1 = 3つのエッジを、上の段の手前、下の段の手前、上の段の奥の順に入れかえます。
three-sequence-macro-s3 = 上の段の、手前と奥のエッジを反転します。
three-sequence-macro-k = 3つのコーナーだけを、順に入れかえます。S2、B、S2 の逆手順、B' と回します。
three-sequence-macro-s2 = 5つのコーナーと3つのエッジを、順に入れかえます。この解法では、K の中で使います。
three-sequence-macro-s3-slice = スライスの回転を使った S3 です。
three-sequence-macro-s2-backwards = S2 を元にもどします。S2 をあと14回くり返すのと同じです。
three-sequence-macro-s2-thrice = 5つのコーナーを順に入れかえます。エッジは動きません。
three-sequence-macro-s2-five-times = 3つのエッジを順に入れかえます。コーナーは動きません。

## The stages of all methods

stage-name = { $stage ->
       *[edges-oriented] エッジの向き
        [corners-oriented] コーナーの向き
        [half-turns-suffice] 180度でそろう形
        [half-turns] 180度の回転
        [top-edges-placed] 上の段のエッジの場所
        [top-edges-oriented] 上の段のエッジの向き
        [top-corners] 上の段のコーナー
        [middle-edges-placed] 真ん中の段のエッジの場所
        [middle-edges-oriented] 真ん中の段のエッジの向き
        [bottom-corners-placed] 下の段のコーナーの場所
        [bottom-corners-oriented] 下の段のコーナーの向き
        [bottom-edges] 下の段のエッジ
        [top-edges] 上の段のエッジ
        [middle-edges] 真ん中の段のエッジ
        [last-corners-placed] 最後のコーナーの場所
        [last-edges-placed] 最後のエッジの場所
        [last-edges-oriented] 最後のエッジの向き
        [last-corners-oriented] 最後のコーナーの向き
        [cross] クロス
        [first-corners] 最初のコーナー
        [last-cross] 最後のクロス
        [last-face] 最後の面
        [first-pair] 1つ目のペア
        [second-pair] 2つ目のペア
        [third-pair] 3つ目のペア
        [fourth-pair] 4つ目のペア
        [OLL] OLL
        [PLL] PLL
        [parity] パリティ
        [corners] コーナー
        [edges-placed] エッジの場所
    }

## What the core says on the web page

page-method = { $method ->
       *[two-phase] すばやく：約20手
        [optimal] 10秒で見つかる最短の手数
        [beginner] 初心者向け：1段ずつ
        [cfop] CFOP：スピードキューブの解法
        [thistlethwaite] 昔の解法：Thistlethwaite の4段階
        [kertesz] 昔の解法：Kertesz の1段ずつ
        [eight-step] 昔の解法：8ステップ
        [three-sequence] 昔の解法：3つの手順
    }
page-face = { $centre }の面：{ $colours }
page-face-unseen = まだ見ていない面
page-blank = 色なし
page-other-tab = このキューブは、別のタブで先に進んでいます。
page-pasted = 入力したテキスト
page-not-text = { $name } は、読みこめるテキストではありません。キューブの写真か動画を選ぶか、テキストを UTF-8 で保存してください。
page-not-toml = { $name } は空か、{ $most } KiB をこえているので、色や設定のファイルではありません。別のファイルを選んでください。
page-link-damaged = このリンクは、こわれているか、途中で切れています。もう一度送ってもらうか、キューブをスキャンしてください。{ $cause }
page-link-moves-unfit = リンクの回し方ではこのキューブがそろわないので、新しく考えます。
page-profile-opened = 次のスキャンから、この色を使います。
page-settings-opened = この設定に切りかえました。
page-lessons-opened = レッスンは、この記録の続きから始まります。
page-sequences-opened = どれも正しい手順です。次のレッスンから使います。
page-nothing-to-save = 保存するものは、まだありません。
page-input-unreadable = 読みこめませんでした（{ $cause }）。もう一度試すか、ページを読みこみ直してください。

## Practice

practice-name-empty = { $field } のあとの名前が空です。名前を指定するか、{ $field } を外してください。
practice-name-long = { $field } のあとの名前が、{ $most }文字をこえています。もっと短くしてください。
time-example = タイムは、83.4 や 1:23.4 のように指定してください。
time-comma = 「{ $shown }」のコンマは、小数点なのか、けたの区切りなのかわかりません。
time-unreadable = 「{ $shown }」は、タイムではありません。
time-zero = 「{ $shown }」では、タイムがゼロです。
time-too-long = 「{ $shown }」は24時間以上なので、長すぎて記録できません。
time-below-penalty = { $time } は、2秒のペナルティをふくむタイムにはなりません。14.34+ のように、ペナルティを足したタイムを指定してください。
time-without-point = 秒数として読んだので、{ $time } になりました。{ $meant } のつもりなら、小数点が必要です。
    .command-line = この記録を削除するには、`cubesight practice undo` を実行してください。
practice-owner-before = { $person }（解法 { $method }、学習前）
practice-owner = { $person }（解法 { $method }）
practice-gave-up = リタイア
practice-with-penalty = { $time }（ペナルティ{ $penalty }秒こみ）
practice-solved-of = { $all } 回のうち、{ $solved } 回そろえました。
practice-best-and-mean = ベストは { $best }、全体の平均は { $mean } です。
practice-no-average = なし（リタイアが2回以上）
practice-average = { $count }回の平均：最新 { $latest }、ベスト { $best }。
practice-chart-gave-up = { $number }   リタイア
practice-attempt = { $number } 回目：{ $outcome }。
practice-share-solved = { $all } 回のうち { $solved } 回完成
practice-mean-of = 平均 { $mean }（{ $solved }）
practice-gain = { $change }なりました。
practice-comparison = { $owner }：学習前は{ $before }、学習後は{ $after }。
practice-mean-gain = 解法 { $method } では、{ $people }人の平均で { $change }なりました。
practice-slower = { $time } だけおそく
practice-faster = { $time } だけ速く
practice-gave-up-after = { $time } でリタイア
practice-not-kept = この記録は保存できなかったので、メモしておいてください：{ $outcome }。{ $message }
practice-kept = { $owner }の記録を保存しました：{ $outcome }。
practice-nothing-to-remove = 削除できる記録がありません。
    .command-line = --person の名前を、`cubesight practice stats` で確かめてください。
practice-removed = { $owner }の記録を削除しました：{ $outcome }。
practice-before-against-after = 学習前と学習後のちがい
practice-no-results = まだ記録がありません。
    .command-line = タイムを計るには、`cubesight practice` を実行してください。
practice-none-fits = このオプションに合う記録はありません。オプションを外すと、全部見られます。
export-onto-store = { $file } は、記録の保存先です。別のファイルに書き出してください。
export-written = { $count }件の記録を、{ $file } に書き出しました。

## What the camera saw of a solve

practice-moves = { $is_sure ->
       *[yes] 回した手（{ $count }手）：{ $moves }
        [no] 回した手（{ $count }手、ちがうかもしれません）：{ $moves }
    }
practice-splits = ステージごと：{ $stages }。
practice-split = { $stage } { $time }
practice-stage = { $stage ->
       *[cross] クロス
        [f2l] F2L
        [oll] OLL
        [pll] PLL
    }

## Importing

import-added = { $count ->
        [0] 追加した記録はありません。
       *[other] 記録を{ $count }件追加しました。
    }
import-known = { $count }件は、もう入っていました。
import-skipped = ほかのパズルの記録{ $count }件は、とばしました。
import-too-large = { $file } は { $most } MiB をこえているので、何も追加していません。一度に書き出すセッションを減らしてください。
import-unknown = { $file } には、読みこめるタイムがありません。csTimer の「ファイルにエクスポート」で作ったファイルか、Twisty Timer のバックアップか、cubesight が書き出した CSV を指定してください。
import-bare-export = { $file } は、Twisty Timer がほかのタイマー用に書き出したもののようで、パズルの種類も +2 も入っていません。かわりに、バックアップを書き出してください。
import-damaged = { $file } の{ $line }行目を読みこめないので、何も追加していません。{ $cause }その行を直すか、ファイルを書き出し直してください。
import-cut-off = ファイルがそこで終わっていて、途中で切れたようです。
import-not-json = { $column }文字目から、JSON の形式ではなくなっています。
import-no-puzzles = セッションの一覧がこわれているので、パズルの種類がわかりません。
import-no-session = セッション { $session } は、記録の一覧ではありません。
import-no-solve = セッション { $session } の{ $number }番目の記録は、ペナルティ、タイム、スクランブル、日付のどれかがこわれています。
import-no-attempt = その行は、記録ではありません。
import-newer = その行は形式{ $version }ですが、この cubesight で読めるのは、形式{ $newest }です。
import-no-row = その行は、完全な記録でも、コメントの一部でもありません。
import-row-short = 項目が足りません。
import-row-long = 見出しの行よりも、項目が多くなっています。
import-open-quote = セルの中に改行があります。引用符を閉じていないのかもしれません。
import-no-column = 見出しの行に、「{ $column }」の列がありません。
import-bad-puzzle = パズルが「{ $value }」になっていますが、333 のような名前でなければなりません。
import-bad-penalty = ペナルティが「{ $value }」になっていますが、0、1、2 のどれかでなければなりません。
import-bad-milliseconds = タイムが「{ $value }」になっていますが、ペナルティこみで24時間未満の、ミリ秒の整数でなければなりません。
import-bad-epoch = 日付が「{ $value }」になっていますが、1970年から数えたミリ秒の整数でなければなりません。表計算ソフトが、数を丸めたのかもしれません。
import-bad-cell = { $column ->
        [at] 日付が「{ $value }」になっていますが、2026-03-31T18:05:00Z のような形でなければなりません。
        [phase] 段階が「{ $value }」になっていますが、「before」か「after」でなければなりません。
        [result] 結果が「{ $value }」になっていますが、「solved」か「gave-up」でなければなりません。
        [seconds] タイムが「{ $value }」になっていますが、ペナルティこみで24時間未満の、83.4 のような秒数でなければなりません。
        [penalty] ペナルティが「{ $value }」になっていますが、2 のような秒数でなければなりません。
       *[other] 「{ $column }」の列が「{ $value }」になっていますが、1文字から100文字までの名前でなければなりません。
    }

## Calibrating

light-dark = 画像が暗いです。明かりを足すか、窓のほうを向いてください。
light-burns = 光が強くて、{ $colour }の色が飛んでいます。ライトから離れるか、背景を明るいものにしてください。
light-warm = 光がとても黄色っぽいので、白が黄色に見えます。
light-cold = 光がとても青っぽいので、赤とオレンジがくすんで見えます。
light-green = 光が緑っぽいです。
light-use-daylight = 昼間の自然な光か、白いライトのほうが、よく読み取れます。
light-uneven = 同じ色のステッカーでも、見え方がかなりちがいます。光の反射や、かげに気をつけてください。
light-close-colours = スキャンのとき、{ $one }と{ $other }を聞き直すことがあります。むらのない明るい自然な光だと、いちばんよく見分けられます。
light-good = 光の具合は、ちょうどいいです。
calibrate-faces-missing = 6面のうち、{ $seen }面しか見えませんでした。次は、センターが{ $colour }の面を見せてください。
calibrate-names-exchanged = { $one }として見せた面は{ $other }に見え、その逆も同じです。名前は、指定どおりにしてあります。
    .command-line = まちがいなら、--colours にセンターを見せる順で色を書いて、登録し直してください。
calibrate-names-guessed = めずらしい色があったので、仮の名前を付けました。
    .command-line = --colours で、好きな名前を付けられます。
calibrate-readable = これで、このキューブを読み取れます。
calibrate-too-close = まだ、このキューブを読み取れません。この光では、{ $one }と{ $other }が似すぎています。むらのない自然な光で、もう一度試してください。
calibrate-unreadable = 色は十分に見分けられますが、この画像だけでは、キューブの状態が決まりません。{ $why }
profile-scatter = ばらつき { $scatter }
profile-closest = いちばん近い色は{ $one }と{ $other }で、差は{ $distance }です（15以上なら、かんたんに見分けられます）。
profile-opposites = 向かい合うセンター：{ $top }と{ $bottom }、{ $front }と{ $back }、{ $right }と{ $left }。
calibrate-saved-aloud = 色を保存しました。
calibrate-use-it = `cubesight scan --profile { $name }` で使えます。
calibrate-in-use = これからのスキャンで使います。
calibrate-saved = { $path } に保存しました。
calibrate-six-names = --colours には名前が6つ必要ですが、{ $count } 個指定されています。例：{ $example }

## What the pictures say

faces-with-centres = { $count ->
        [1] センターが{ $centres }の面
        [2] センターが{ $centres }の2つの面
       *[other] センターが{ AS($centres, "commas") }の面
    }
reading-no-face = キューブの面が見つかりませんでした。明るいところで、6面とも、面の全体を見せてください。
reading-faces-missing = 6面のうち、{ $seen }面しか見えませんでした。{ $faces }も見せてください。
reading-ambiguous = この6面に当てはまるキューブが、{ $count }通りあります。少ししか回していないときに起きることです。3つの面が同時に写った画像を追加してください。
    .command-line = または、--order で写真の順番を指定してください。
reading-fits-mirrored = 画像の左右が反転しているとしても、つじつまが合います。
    .command-line = 反転しているなら、--mirror yes を付けてください。
reading-fits-part-mirrored = 自撮りの写真とそうでない写真がまざっているなら、別のキューブになります。その場合は、6枚とも同じカメラで撮ってください。
reading-alike = この光では、{ $one }と{ $other }が見分けにくいです。反射やむらのない光で、{ $again }を、もう一度見せてください。
reading-unclear = かくれているか、ほかと合わないステッカーがあります。指や光の反射が入らないようにして、{ $again }を、もう一度見せてください。
reading-mismatch = これらの面は、1つのキューブになりません。途中でどこかの段を回したか、2つのキューブが写っているか、面の読みまちがいです。{ $again }をもう一度見せるか、どの段も回さずに、最初からやり直してください。
reading-other-order = 指定された順番ではそろえられませんが、別の順番ならそろえられます。
    .command-line = 写真が --order のとおりの順番で、どれも展開図と同じ向きになっているか、確かめてください。
reading-no-order = 面の順番がわかりません。6面を1つずつ写した画像か、反対側どうしのコーナーを、かたむけずに写した画像2枚が必要です。
    .command-line = コーナーの場合は、--order にそれぞれの3つの面を書き、ほかの2つより上か下にある面を最初にします。または、--order を外して、答えに書かれたとおりにキューブを持ってください。
sticker-overruled = { $centre }の面の、{ $cell }のステッカーは{ $looks }に見えますが、ほかのステッカーから考えると、{ $colour }しかありえません。
reading-overruled = 途中で、どこかの段を回したのかもしれません。回していなければ、指や光の反射が入らないようにして、{ $again }を、もう一度見せてください。
reading-check-sticker = 始める前に、確かめてください。
reading-turned = 途中で、どこかの段が回されました。{ $centre }の面が、1列だけ変わって写っています。どの段も回さずに、スキャンし直してください。
reading-stranger = このキューブにない面が写った画像があります。別のキューブかもしれません。その画像を外すか、キューブを1つだけ写して、スキャンし直してください。
reading-two-cubes = 2つのちがうキューブが写っています。どの段も回さずに、1つずつスキャンしてください。
reading-some-mirrored = 一部の画像だけ左右が反転していると考えないと、そろえられるキューブになりません。6枚とも、同じカメラで撮ってください。
    .command-line = どれも反転していないなら、--mirror no を付けると、キューブのどこがおかしいかがわかります。
reading-mirror-unknown = 画像の左右が反転しているかどうかが、わかりません。それによって、別のキューブになります。
    .command-line = --mirror no を付けてください。反転しているなら、--mirror yes です。
reading-poor-light = 光のせいで、{ $centre }の面がうまく写っていません。
hold-cube = { $top }のセンターを上に、{ $front }のセンターを手前にして、キューブを持ってください。
ask-sticker = 手前の面の、左上のステッカーは何色ですか？
ask-row = 手前の面のいちばん上の段は、左から順に何色ですか？
ask-two-rows = 上の面のいちばん手前の並びと、手前の面のいちばん上の段は、それぞれ左から順に何色ですか？
ask-ring = 左の面、手前の面、右の面、奥の面のいちばん上の段は、それぞれ外側から見て、左から順に何色ですか？
answer-rows = { $rows }、次に{ $next }
input-left-out = 使わなかったもの：{ $failure }
reading-mirrored = 画像は、左右が反転しています。下のキューブが、本当の状態です。
reading-japanese = このキューブは日本配色で、{ $white }の反対側が{ $blue }です。
reading-against-order = 写真が --order の順番になっていないので、その指定は使いませんでした。
reading-unusual-colours = このキューブには、めずらしい色があります。ここでは、{ $guesses }とよびます。指定がなければ、画像の左右は反転していないものとしています。
    .command-line = 色に好きな名前を付けて保存するには、`cubesight calibrate --colours` に6色すべてを指定して、実行してください。
reading-second-cube = もう1つキューブが写っていました。大きく見えるほうを読み取りました。
reading-so-far = ここまでに読み取った面（見せたときの向き）：
picture-other-size = { $name } に写っているのは、{ $n }×{ $n }のキューブです。読み取れるのは、3×3だけです。
picture-too-dark = { $name } は、暗すぎます。
picture-burnt = { $name } は、明るすぎます。
picture-cut-off = { $name } では、面が画像の{ picture-edge }で切れています。
picture-edge = { $edge ->
       *[left] 左
        [right] 右
        [top] 上
        [bottom] 下
    }
pictures-of-two-cubes = 1つは { $first } に、もう1つは { $second } に写っています。
picture-no-face = { $name } には、面が見つかりませんでした。
picture-stray = { $name } は、ほかの画像と合いません。
pictures-same-face = { $files } には、同じ{ $colour }の面が写っています。
picture-to-take-again = まず、{ $files } を撮り直してください。
look-faces = { $count }面
look-other-size = これは、{ $size }×{ $size }のキューブのようです。cubesight で読み取れるのは、3×3だけです。
look-too-dark = 画像が暗すぎて、面が見つかりませんでした。もっと明るくしてください。
look-cut-off = 面が、画像の{ picture-edge }で切れています。
look-no-face = 面が見つかりませんでした。明るいところでピントを合わせて、面の全体を見せてください。

## Scanning

solving = 短いそろえ方を探しています。
job-take-best = 今の最短に決める
key-enter = Enter
job-finish = 終わる
job-repeat = もう一度
job-quit = 終了
caption-faces = 6面中{ $count }面
caption-done = { $all }手中{ $start }手完了
caption-move = { $all }手中{ $end }手目
caption-moves = { $all }手中{ $first }〜{ $end }手目
scan-got = { $centres }を読み取りました。
scan-have-that = その面は、もう読み取りました。
calibrate-show-face = { $next }の面を見せてください。
calibrate-show-another = 別の面を見せてください。あと{ $left }面です。
calibrate-got-face = 読み取りました。
calibrate-looks-like = もう読み取った{ $earlier }の面のようです。別の面なら、Enter を押してください。
    .page-instead = もう読み取った{ $earlier }の面のようです。別の面なら、「このまま使う」をタップしてください。
calibrate-looks-known = よく似た面を、もう読み取っています。別の面なら、Enter を押してください。
    .page-instead = よく似た面を、もう読み取っています。別の面なら、「このまま使う」をタップしてください。
calibrate-by-centre = センターがその色の面のことです。
scan-whole-cube = キューブを全部読み取りました。
scan-impossible = このキューブは、どう回してもそろいません。
calibrate-all-colours = 6色を全部読み取りました。
scan-have-this = この面は、もう読み取ってあります。
scan-forgot = { $centre }の面を取り消しました。
scan-starting-over = 最初からやり直します。
key-arrows = 矢印キー
job-choose-sticker = ステッカーを選ぶ
job-its-colour = その色
job-done = 完了
job-correct = 色を直す
job-undo-face = 面を取り消す
job-start-over = やり直す
scan-key-for-answer = { $answer }なら { $key }
scan-press = { $keys } を押してください。
    .page-instead = {""}
scan-or-answer = または、この質問に答えてください。{ $question }{ $keys }
scan-press-colour = 正しい色を選ぶか、その色の文字のキーを押してください。
    .page-instead = 正しい色を選んでください。
scan-now = { $colour }にしました。
face-cell = { $cell ->
       *[1] 左上
        [2] 上
        [3] 右上
        [4] 左
        [5] 真ん中
        [6] 右
        [7] 左下
        [8] 下
        [9] 右下
    }
scan-sticker-is = { $face }の面の、{ $cell }のステッカーは{ $colour }です。
# The holder faces the camera, so their left is the picture's right.
hint-cut-off = { $edge ->
       *[left] キューブを、あなたの左のほうによせてください。
        [right] キューブを、あなたの右のほうによせてください。
        [top] キューブを、もっと低くしてください。
        [bottom] キューブを、もっと高くしてください。
    }
scan-by-centre = 面は、センターの色でよびます。
scan-show-any = どの面でもいいので、キューブを見せてください。
scan-hold-by-sides = キューブの横を持って、カメラから30センチくらい離してください。
scan-show-face = { $centre }の面を見せてください。
scan-still-missing = 残りは、{ AS($centres, "commas") }です。
scan-any-order = 見せる順番は、自由です。
scan-alike = { $one }と{ $other }が見分けにくいです。もっと明るくしてみてください。
scan-mismatch = 面どうしが合いません。どこかの段を回したのかもしれません。
scan-turned = どこかの段が回されました。変わらなかった面は、残してあります。
scan-overruled = 指がかからないように持って、光が反射しないようにかたむけてください。
scan-second-cube = キューブがもう1つ見えます。大きく見えるほうを読み取ります。
scan-two-cubes = 2つのちがうキューブが見えました。1つだけ見せてください。
scan-mirror-unknown = この色では、カメラの映像の左右が反転しているかどうか、わかりません。
scan-colours-remembered = このキューブの色を、{ $path } に保存しました。
ask-colour-name = このキューブには、めずらしい色が1つあります。わたしには、{ $guess }に見えます。この色を、何とよびますか？
ask-remember = 次からのスキャンのために、このキューブの色を覚えておきましょうか？
answer-yes = はい
answer-no = いいえ
job-skip-question = とばす
job-take-anyway = このまま使う
scan-unclear = 読み取りにくいステッカーがありました。指がかからないように持って、光が反射しないようにかたむけてください。
scan-show-again = { $centre }の面を、もう一度見せてください。
scan-show-together = { $centres }の面を、同時に見せてください。
scan-several-cubes = この6面に当てはまるキューブが、いくつかあります。その2つの面のさかい目をカメラに向けるか、キューブ全体をゆっくり回してください。
hint-no-face = 面が見えません。カメラの正面で、30センチくらい離して持ってください。
hint-dark = 暗すぎます。明かりをつけるか、明るいほうを向いてください。
hint-burnt = 光が強くて、色が飛んでいます。ライトから離れるか、キューブをかたむけてください。
hint-backlit = キューブの後ろに、窓があります。窓が横に来るように向きを変えるか、写っているライトを消してください。
hint-other-size = それは、{ $n }×{ $n }のキューブのようです。読み取れるのは、3×3だけです。
hint-closer = キューブを、カメラに近づけてください。
hint-farther = キューブを、カメラから離してください。
hint-glare = 光が反射しています。キューブを、少しかたむけてください。
hint-fingers = 面に指がかからないようにしてください。
hint-hold-still = そのまま、動かさないでください。
scan-spin = キューブ全体を横に回して、右の面をカメラに向けてください。
scan-tip = キューブ全体をたおして、上の面をカメラに向けてください。
scan-turn-round-far = キューブ全体をくるっと回して、奥の面をカメラに向けてください。
scan-turn-round = キューブ全体をくるっと回して、あなたのほうを向いている面を、カメラに向けてください。

## Screens

plot-plane = 横：緑から赤（a*）      縦：青から黄色（b*）
plot-lightness = 明るさ（L*）
plot-title = いちばん近い色：{ $one }と{ $other }、差は{ $distance }
annotated-no-face = 面が見つかりません
screen-no-picture = カメラの映像がありません
screen-on-top = 上
screen-facing-you = 手前
screen-your-cube = あなたのキューブ
screen-six-faces = 6面すべて
ask-which-cube = これらの面に当てはまるキューブが、{ $cubes }通りあります。
ask-type-number = 1から{ $count }までの番号を入力してください。どれもちがうときは、Enter だけを押してください。
screen-keys = キー：{ $keys }。
screen-in-view = 見えている面
key-backspace = Backspace
key-escape = Esc
key-click = クリック
screen-still-missing = 残りの面
screen-camera = カメラ
screen-now = 今
screen-make-it = こうします
screen-in-notation = 回転記号では { $turn }
screen-its-colour = その色

## Solving

solve-none-that-short = このキューブには、{ $max_length }手以内のそろえ方はありません。
    .command-line = --max-length を大きくしてください。
solve-method-too-long = 解法 { $method } では、このキューブに{ $length }手かかり、{ $max_length }手以内になりません。
    .command-line = --max-length を大きくするか、別の --method を選んでください。
solve-counts-quarters = ここでは、180度を2手と数えます。
solve-cancelled = そろえ方が見つかる前に、探すのを中断しました。
solve-internal = 見つけたそろえ方を確かめたところ、そろいませんでした。これは、cubesight の不具合です。
solve-not-found = { $best ->
        [0] { $max_length }手以内のそろえ方は、見つかりませんでした。
       *[other] { $max_length }手以内のそろえ方は、見つかりませんでした。いちばん短いものは、{ $best }手でした。
    }
    .command-line = --max-length を大きくするか、--time を長くしてください。--method optimal を使うと、あるかどうかがわかります。

## For robots

solve-only-two-phase = 解法 { $method } では、使わない面を決めたり、90度ずつ数えたり、そろえ方をいくつも出したりはできません。
    .command-line = --without、--metric、--solutions は、--method two-phase 用です。
without-unmoved = このキューブは、{ $faces } を使わないとそろえられません。{ $place }の{ $kind ->
        [corner] コーナー
       *[edge] エッジ
    }が合っておらず、ほかの面では動かせないからです。
    .command-line = { without-one-face }
without-flipped = このキューブは、{ $faces } を使わないとそろえられません。エッジが{ $edges }個反転していて、{ $one } と { $other } でしか直せないからです。
    .command-line = { without-one-face }
without-arrangement = このキューブは、{ $faces } を使わないとそろえられません。ほかの面だけで作れるパーツの並びはかぎられていて、この並びは作れないからです。
    .command-line = { without-one-face }
without-one-face = --without に指定する面は、1つにしてください。5つの面があれば、どのキューブもそろえられます。

## The large tables

table-absent = { $method } の大きなテーブル（{ $size }）があると、この解法が何倍も速くなります。
    .command-line = `cubesight tables build { $method }` を、一度実行してください。
table-outdated = { $method } の大きなテーブルは、古い cubesight のものなので、使いません。
    .command-line = `cubesight tables build { $method }` で作り直してください。
table-damaged = { $method } の大きなテーブルは、こわれているので、使いません。
    .command-line = `cubesight tables build { $method }` で作り直してください。
table-newer = { $method } の大きなテーブルは、もっと新しい cubesight のものなので、使いません。
    .command-line = cubesight を更新するか、`cubesight tables clear` のあとに `cubesight tables build { $method }` を実行してください。
table-unreadable = { $method } の大きなテーブルは、開けないので、使いません。アクセス権と、メモリーの制限を確かめてください。
tables-building = { $name } の大きなテーブルを作っています：{ $size }、保存先は { $place }
tables-ready = { $name } の大きなテーブルができました。これからは、これを使います。
tables-already-built = { $name } の大きなテーブルはもうできていて、問題もありません：{ $size }、保存先は { $place }
tables-none-to-remove = 削除する大きなテーブルは、ありませんでした。
tables-removed = 大きなテーブルを削除して、{ $size } の空きができました。
tables-no-folder-shown = （キャッシュフォルダーなし）
tables-no-such = 解法 { $method } には、大きなテーブルはありません。two-phase か optimal を指定してください。
tables-no-folder = ホームフォルダーがありません。テーブルを置くフォルダーを、XDG_CACHE_HOME に設定してください。
tables-newer = { $path } は、もっと新しい cubesight のものなので、そのままにしました。cubesight を更新するか、先に `cubesight tables clear` を実行してください。
tables-memory = テーブルを作るには、{ $size } より少し多いメモリーが必要ですが、確保できませんでした。メモリーを空けるか、このまま使ってください。大きなテーブルがなくても、そろえ方は探せます。
tables-disk-full = { $path } のあるディスクに、{ $size } の空きがありません。空きを作るか、XDG_CACHE_HOME に別のフォルダーを設定してください。
tables-unwritable = { $path } を変更できません（{ $source }）。書きこめるようにするか、XDG_CACHE_HOME に別のフォルダーを設定してください。
tables-stopped = テーブル作りを中断しました。途中のものは、残していません。好きなときに、また実行してください。
tables-waiting = 同じテーブルを作っている別の cubesight を待っています
tables-distance = { $distance }手の距離にある項目を探しています（{ $percent }%）
tables-closer-turns = 完成に近づく回転を記録しています（{ $percent }%）
tables-writing = ディスクに書きこんでいます（{ $percent }%）

## Explaining moves

cycle-exchange = { $one }と、{ $other }の{ piece-of-kind }を入れかえます。
cycle-route = { $from }→{ $to }
cycle-of-several = { $count }個の{ piece-of-kind }を、順に入れかえます：{ $route }。
piece-of-kind = { $kind ->
       *[corner] コーナー
        [edge] エッジ
        [centre] センター
    }
cycle-in-place = { $turn ->
       *[flipped] { $place }のエッジを反転します。
        [clockwise] { $place }のコーナーを、時計回りにねじります。
        [counterclockwise] { $place }のコーナーを、反時計回りにねじります。
    }
cycle-comes-back = { $turn ->
       *[flipped] どれも、元の場所にもどったときには、反転しています。
        [clockwise] どれも、元の場所にもどったときには、時計回りにねじれています。
        [counterclockwise] どれも、元の場所にもどったときには、反時計回りにねじれています。
    }
reach-enough = 十分です。{ in-grips }使うと、{ $cubes }通りのキューブが、すべてそろいます。
reach-half = 足りません。{ in-grips }使ってそろうキューブは{ $cubes }通りで、全体のちょうど半分です。
reach-share = 足りません。{ in-grips }使ってそろうキューブは{ $cubes }通りで、全体から見ると、{ $index }通りに1つです。
in-grips = { $grips ->
        [1] 1つの持ち方で
       *[other] { $grips }通りの持ち方すべてで
    }
gap-some-places = { piece-of-kind }の並びは、{ $of }通りのうち{ $reached }通りしか作れません。{ $sets ->
        [1] {""}
       *[other] 場所が{ $sets }個のグループに分かれていて、グループの間では動かせません。
    }セットアップか、{ piece-of-kind }を入れかえる別の手順を追加してください。
gap-no-turns = { $kind ->
       *[edge] どのエッジも、その場で反転できません。
        [corner] どのコーナーも、その場でねじることができません。
    }{ gap-add-turns }
gap-some-turns = { $kind ->
       *[edge] エッジの反転のしかたは、{ $of }通りのうち{ $reached }通りしか作れません。
        [corner] コーナーのねじれ方は、{ $of }通りのうち{ $reached }通りしか作れません。
    }{ gap-add-turns }
gap-add-turns = { $kind ->
       *[edge] エッジを2つ反転する手順と、セットアップを追加してください。
        [corner] コーナーを2つねじる手順と、セットアップを追加してください。
    }
cycle-line = { $notation }  { $words }
explain-no-effect = どのパーツも、元の場所にもどります。
explain-regrip = そのあと、キューブ全体の向きが、{ $rotations } のように変わります。
explain-order = { $order ->
        [1] 1（そろったキューブは、そろったままです）
       *[other] { $order }（この回数くり返すと、元にもどります）
    }
explain-order-with-grip = { $order }、持ち方ももどるのは { $with_grip }
explain-odd = 奇数（90度の回転1回と同じで、偶数の手順をどう組み合わせても作れません）
explain-even = 偶数（90度の回転2回と同じです）
explain-order-label = 位数
explain-inverse-label = 逆手順
explain-parity-label = パリティ
explain-group-label = 回転の群
explain-group-of-no-turns = G4：回転なし
explain-position-label = 状態の群
explain-group-of-solved = G4：そろったキューブ
explain-no-moves = 回転なし
explain-more-moves = { $shown }、ほか{ $more }手
gap-parity = どの手順もパリティが偶数なので、90度の回転を奇数回したキューブは、どんなセットアップをしてもどしても、そろいません。どの面でもいいので、元にもどさない90度の回転を、1つ追加してください。
gap-no-places = どの{ piece-of-kind }も、場所が変わりません。3つの{ piece-of-kind }を順に入れかえる手順を、追加してください。
gap-linked = エッジがコーナーにつられて動くので、組み合わせは、{ $factor }通りに1つしか作れません。片方だけを動かす手順を、追加してください。
explain-no-macros = この解法には、決まった手順がありません。回転記号を指定するか、--method に kertesz、eight-step、three-sequence のどれかを指定してください。
explain-other-method = 手順 { $word } には、--method { $methods } を使ってください。
explain-too-many = 手順の合計が、{ $most }手をこえています。減らしてください。
explain-macro = 手順 { $name }。
explain-length = （{ $length }手）
explain-before = 回す前
explain-after = 回したあと

## Speech

sound-too-long = 音声ファイルが、{ $max_recorded_hours }時間をこえてしまいます。一度に録音する量を減らしてください。
speech-interrupted = 読み上げが中断されました。
speech-no-temporary-file = 読み上げに必要な一時ファイルを作れません（{ $error }）。TMPDIR を確かめてください。
speech-unstartable = プログラム { $name } を起動できません（{ $error }）。それだけで動くかどうか、確かめてください。
speech-hung = プログラム { $name } が、{ $seconds }秒たっても1つの文を読み終えないので、読み上げをやめます。それだけで動くかどうか、確かめてください。
sound-no-player = 音を鳴らすプログラムがありません。`{ $install }` でインストールしてください。
sound-no-device = 音を鳴らせる機器がありません（{ $complaint }）。スピーカーかヘッドホンをつなぐか、--audio FILE.wav で音声をファイルに書き出してください。
speech-rate-unfit = 設定の読み上げの速さが、{ $rate }になっています。毎分{ $least }語から{ $most }語までにしてください。
speech-no-voice = 音声がインストールされていません。`{ $install }` でインストールするか、--speech-command で指定してください。
speech-no-such-voice = このコンピューターには日本語の音声がないので、読み上げはしません。システムの設定で追加するか、espeak-ng をインストールしてください。
    .command-line = `cubesight voice install` でも、見つかるかもしれません。
speech-command-quote = 読み上げのコマンド `{ $line }` に、閉じていない引用符があります。閉じてください。
speech-command-shell = 読み上げのコマンド `{ $line }` にはシェルが必要ですが、シェルなしで実行されます。スクリプトに書いて、それを指定してください。
speech-command-missing = 読み上げのコマンド `{ $line }` のプログラムが見つかりません。インストールするか、フルパスで指定してください。
speech-not-recordable = この読み上げのコマンドは、--audio 用のファイルを書き出しません。ファイルの名前を指定するところに、{ $wav } と書いてください。
speech-no-sound = 音声 { $name } が、音を書き出しませんでした。標準入力から文を読んで、WAV ファイルを書き出すものが必要です。
speech-failed = 音声 { $name } でエラーが起きました（{ $complaint }）。それだけで動くかどうか、確かめてください。

## Voices

voice-none = 音声なし
voice-system = システムの音声
voice-piper = Piper { $name }
voice-gone = 設定にある音声「{ $name }」が、インストールされていません。
    .command-line = `cubesight voice install` を実行するか、`cubesight voice system` でシステムの音声にもどしてください。
voice-broken = 音声 { $name } でエラーが起きました（{ $complaint }）。
    .command-line = `cubesight voice install` で直せます。`cubesight voice system` で、システムの音声にもどせます。
voice-in-use = 読み上げには、{ $name } を使います。
voice-offers = 次の音声をインストールできます。
    .command-line = `cubesight voice install` を実行してください。最初のもの以外は、名前も指定します。
voice-ljspeech = アメリカの女性の声
voice-cori = イギリスの女性の声（1つの文にかかる時間は長め）
voice-of-a-man = 男性の声
voice-of-a-woman = 女性の声
voice-terms = { $name } は、{ $description }です。サイズ：{ $size }。
voice-licence = { $licence ->
       *[public-domain] 録音のライセンス：パブリックドメイン。
        [attribution] 録音のライセンス：CC BY 4.0。
        [unclear] この録音は、使い道によっては自由に使えないかもしれません。くわしくは：{ $card }
    }
voice-none-on-offer = インストールできる自然な日本語の音声は、ありません。
    .command-line = Piper の音声を持っていれば、その .onnx ファイルを `cubesight voice install` に指定してください。
voice-other-language = その音声は別の言語を話すので、その言語のときだけ使います。
voice-from-hub = 音声は、{ $hub } の { $repository } からダウンロードします。
voice-piper-terms = 読み上げのプログラム Piper は、pip で専用のフォルダーにダウンロードします。ディスクでのサイズ：約 { $size }。ライセンス：GPL 3.0 以降。
voice-ask = 今すぐダウンロードしますか？するなら y、しないなら n を入力して、Enter を押してください。
voice-needs-consent = ダウンロードに同意する人がいないので、何もインストールしていません。
    .command-line = 同意するには、--yes を付けてください。
voice-declined = 何もインストールしていません。
voice-installing-piper = Piper をインストールしています。数分かかることがあります。
voice-fetching = 音声をダウンロードしています。
voice-fetched = { $done }／{ $all }
voice-trying = 音声を試しています。
voice-installed = { $name } をインストールしました。これからは、この音声を使います。
    .command-line = --speak を付けると聞けます。`cubesight voice system` で、元にもどせます。
voice-sample = こんにちは！これが、わたしの新しい声です。キューブを見せてください。いっしょにそろえましょう。
voice-sample-unheard = サンプルを再生できませんでした。{ $failure }
voice-unchanged = 音声は、前のままです。
voice-now-system = 読み上げを、システムの音声にもどしました。
voice-removed = { $removed ->
       *[yes] Piper と、その音声を削除しました。
        [no] Piper はインストールされていないので、削除するものはありません。
    }
voice-overruled = { $variable } が設定されています。それを消すまでは、この設定よりも優先されます。
voice-unknown = 「{ $wanted }」は、ファイルでも、インストールできる音声でもありません。{ $names } か、Piper の音声の .onnx ファイルを指定してください。
voice-no-config = { $path } と同じ場所に、{ $config_path } が必要です。Piper の音声は、この2つのファイルで1組です。
voice-too-large = { $path } は { $most } MB をこえていて、音声にしては大きすぎます。Piper の音声の .onnx ファイルを指定してください。
voice-no-python = Piper には、Python 3.9 以降が必要です。`{ $install }` でインストールしてください。
voice-no-environment = Python の仮想環境を作れませんでした（{ $complaint }）。必要なものを、`{ $install }` でインストールしてください。
voice-no-piper = pip で Piper をインストールできませんでした（{ $complaint }）。ネットワークと空き容量、Python が 3.9 以降かどうかを確かめてください。
voice-not-fetched = { $address } をダウンロードできません（{ $complaint }）。ネットワークと空き容量を確かめて、もう一度試してください。
voice-unfit = Piper は、この音声では話せません（{ $complaint }）。ダウンロードし直すか、別の音声を選んでください。
voice-install-running = 別の音声のインストールが動いています。終わるまで待ってください。
voice-unwritable = { $folder } に書きこめません（{ $error }）。そのフォルダーと、空き容量を確かめてください。

## The timer

timer-waiting = スクランブルを考えています。
timer-how-to-scramble = そろったキューブを、{ $top }を上、{ $front }を手前にして持ち、スクランブルしてください。
timer-how-to-start = スペースを長押しして、離すとスタートします。
    .page-instead = タイマーかスペースを長押しして、離すとスタートします。
timer-how-to-inspect = スペースを押すと、インスペクションが始まります。
    .page-instead = タイマーをタップするか、スペースを押すと、インスペクションが始まります。
timer-hold-longer = タイマーが緑になってから、離してください。
timer-inspect = キューブをよく見てください。
timer-call = { $seconds }秒。
timer-solve = スタート！
timer-how-to-stop = そろったら、スペースを押してください。
    .page-instead = そろったら、どこかをタップするか、キーを押してください。
timer-running = タイマーは、まだ動いています。
timer-unfinished = 今回は途中で終わったので、記録しません。
timer-result = タイムは、{ $outcome } です。
timer-dnf = { $time } で、DNF です。
timer-best-yet = 自己ベストです！
timer-late = { $is_too_late ->
       *[no] インスペクションに、15秒以上かかりました。
        [yes] インスペクションに、17秒以上かかりました。
    }
timer-removed = 記録 { $result } を削除しました。
timer-inspection-switched = { $is_on ->
       *[yes] これからは、15秒のインスペクションがあります。
        [no] これからは、インスペクションなしでスタートします。
    }

## The timer, with the camera

timer-camera-switched = { $is_on ->
       *[yes] これからは、カメラでタイマーをスタート、ストップします。
        [no] カメラをオフにしました。
    }
timer-show-scramble = { $is_other ->
       *[no] スクランブルしたキューブの、2つの面を見せてください。
        [yes] 見えているキューブは、まだこのスクランブルになっていません。
    }
timer-checked = スクランブルは合っています。回し始めると、タイマーがスタートします。
timer-first-turn-starts = スクランブルは合っているので、回し始めると、タイマーがスタートします。
timer-start-unseen = 見えないところでキューブが回されたので、タイマーをスタートできませんでした。
timer-stops-by-itself = { $is_lost ->
       *[no] キューブがそろうと、タイマーが止まります。
        [yes] どう回したのか、わからなくなりました。そろったら、3つの面を見せるか、自分でタイマーを止めてください。
    }
timer-film-unscrambled = この動画には、このスクランブルのキューブの2つの面が、一度も写っていません。
    .command-line = 白を上、緑を手前にして持ったときのスクランブルを、--scramble で指定してください。
timer-film-unturned = 動画には、スクランブルしたキューブは写っていますが、回すところがありません。そろえるところを、全部撮ってください。
timer-film-unsolved = そろったキューブが写る前に動画が終わっているので、タイムは記録しません。最後に、3つの面を見せてください。

## The timer's figures and keys

timer-average = { $count }回の平均
timer-best = ベスト
timer-mean = 全体の平均
timer-solved = 完成
timer-latest = 最新：{ $latest }
job-start = スタート
job-stop = ストップ
job-inspect = 見る
job-give-up = リタイア
job-cancel = やめる
job-remove = 削除
job-new-scramble = 別のスクランブル
job-read-out = 読み上げ
job-inspection = { $is_on ->
       *[no] インスペクションあり
        [yes] インスペクションなし
    }
job-camera = { $is_on ->
       *[no] カメラを使う
        [yes] カメラなし
    }

## The timer, by lines

timer-scramble = スクランブル：{ $scramble }
timer-start = Enter を押すと、タイマーがスタートします。終了するには、q を入力して Enter を押します。
timer-begin-inspection = Enter を押すと、インスペクションが始まります。終了するには、q を入力して Enter を押します。
timer-amend = 前の記録にペナルティを付けるには 2、DNF にするには d、削除するには u を入力します。
timer-go = スタート！そろったら、Enter を押してください。リタイアするには g、終了するには q を入力して、Enter を押します。
timer-no-keyboard = キーボードの入力を読めません（{ $error }）。
    .command-line = かわりに、`cubesight practice record` を使ってください。
timer-line-too-long = その行は長すぎます。タイマーで使えるのは、Enter、2、d、g、u、q だけです。

## Typed moves

notation-not-a-move = 使える回転記号は、U R F D L B と、Rw などの2層回し、M E S、x y z です。
notation-stray-number = 数字は、R2 や (R U)3 のように、回転記号かかっこのすぐあとに書いてください。
notation-stray-prime = プライムは、R' のように、回転記号かかっこのすぐあとに、1つだけ書いてください。
notation-double-prime = 180度の回転は R2、反時計回りは R' と書いてください。
notation-no-count = 指数は、R^2 や R^-1 のように書いてください。
notation-unclosed = 閉じるか、消してください。
notation-unopened = かっこが対応しているか、確かめてください。
notation-brackets = コミューテーターは [R, U]、コンジュゲートは [F: R] と書いてください。
notation-hyphens = 回転記号の間には、スペースを入れてください。
notation-repeat-or-rotation = くり返しは (R U)2、持ちかえは (R U) x2 や (R U) x' と書いてください。
notation-unclear-layers = スライスは M、E、S、持ちかえは x、y、z と書いてください。
notation-too-much = もっと短い手順にしてください。
notation-other-puzzle = これは、{ $puzzle ->
       *[megaminx] メガミンクス
        [clock] クロック
        [square-one] スクエアワン
        [pyraminx] ピラミンクス
        [skewb] スキューブ
        [small-cube] 2×2×2のキューブ
        [big-cube] 4層以上のキューブ
    }のスクランブルのようです。ここでそろえられるのは3×3×3のキューブだけなので、その回転記号を指定してください。
notation-turn-of-view = これは、Roofpig などで見る向きを変える記号のようで、どの面も回しません。消すか、キューブ全体を回す x、y、z に書きかえてください。
notation-cycle = これは、パーツの入れかえの書き方のようです。行き先はわかりますが、回し方がわかりません。回転記号を、スペースで区切って指定してください。
notation-link = このリンクは、回転記号として読めません。そのページから、回転記号をコピーしてください。
notation-no-moves = タイムか見出しはありますが、回転記号がありません。行の全体をコピーしてください。
notation-second-scramble = これは、いくつかのスクランブルの一覧です。どれか1行を指定してください。
    .command-line = { one-cube-a-line }

## Scrambles and links

typed-big-cube-scramble = これは、4層以上のキューブのスクランブルのようです。ここでそろえられるのは、3×3×3だけです。3×3×3用なら、2層回しは、Rw ではなく r のように、小文字で書いてください。
typed-pyraminx-scramble = これは、最後に小文字で頂点を回す、ピラミンクスのスクランブルのようです。ここでそろえられるのは、3×3×3のキューブだけです。キューブの2層回しなら、r ではなく Rw と書いてください。
typed-may-be-skewb = スキューブやピラミンクスのスクランブルにも見えますが、3×3×3のキューブの回転として読みます。
typed-several-links = 回転記号の入ったリンクが、いくつかあります。どれか1つを指定してください。
    .command-line = { one-cube-a-line }
typed-link-other-puzzle = このリンクは、{ $puzzle } というパズルのものです。ここでそろえられるのは3×3×3のキューブだけなので、そのリンクか回転記号を指定してください。
typed-link-without-moves = このリンクには、回転記号が入っていません。アドレスの全体か、そのページの回転記号をコピーしてください。
typed-link-too-many-moves = このリンクは、{ $most }手をこえています。もっと短い手順にしてください。
typed-link-start = リンクの手順を回す前のキューブとして読みました。
typed-link-setup = リンクの残りの手順でそろうので、セットアップのあとのキューブとして読みました。
typed-link-end = リンクのセットアップと、残りの手順を回したあとのキューブとして読みました。
replay-link = このアドレスで、回し方を再生できます：

## Typed cubes

typed-read-as-scramble = そろったキューブからのスクランブルとして読みました。
typed-too-many-marks = テキストが{ $most }文字をこえていて、キューブ1つにしては多すぎます。
    .command-line = { one-cube-a-line }
typed-too-long = テキストが { $most } MiB をこえていて、キューブ1つにしては長すぎます。
    .command-line = { one-cube-a-line }
one-cube-a-line = 1行に1つずつキューブを書くときは、--batch を付けてください。
notation-unreadable = 回転記号を読めません。{ $cause }。{ $remedy }
notation-too-long = 長さが、上限の { $most } MiB をこえています
notation-where = { $line ->
        [0] {""}
       *[other] { $line }行目の
    }{ $column }文字目の{ $kind ->
       *[character] {" "}{ $sign }{" "}
        [code] 記号 { $sign }{" "}
        [end] 終わりの部分
    }
notation-cause = { $cause ->
       *[not-a-move] { $place }は、回転記号ではありません
        [stray] { $place }は、どの回転記号にも付いていません
        [double-prime] { $place }でプライムが2つになりますが、これには決まった意味がありません
        [no-count] { $place }のあとに、整数がありません
        [unclosed] { $place }が、閉じられていません
        [unopened] { $place }に対応する、始めのかっこがありません
        [stray-colon] { $place }は、コミューテーターにもコンジュゲートにも当てはまりません
        [empty-part] { $place }の両側に、回転記号が必要です
        [hyphens] { $place }は、反時計回りの意味なのか、ただの区切りなのかわかりません
        [repeat-or-rotation] { $place }は、くり返しなのか、持ちかえなのかわかりません
        [unclear-layers] { $place }は、書き方の種類によって、回す層がちがいます
        [too-deep] { $place }で、かっこの深さが上限の{ $most }をこえます
        [too-many-moves] { $place }で、上限の{ $most }手をこえます
    }
typed-read-back = 上の段は、{ $top }。真ん中の段は、{ $middle }。下の段は、{ $bottom }。
typed-usual-letters = U は白、R は赤、F は緑、D は黄色、L はオレンジ、B は青
typed-symbol-is = { $symbol } は{ $colour }
typed-legend = ふつうの配色として読みます：{ AS($pairs, "commas") }。
typed-no-faces = 面は、U、R、F、D、L、B の文字で指定してください。
typed-no-order = { $text } は、面の順番になっていません。ULFRBD のように、U、R、F、D、L、B を1回ずつ書いてください。
typed-name-each-face = 6つの面を、1回ずつ指定してください。
typed-faces-missing = 足りない面：{ AS($missing, "commas") }。
typed-faces-doubled = 2回指定された面：{ AS($doubled, "commas") }。
layout-net-rows = 展開図の行をつなげたもの
layout-in-order = 面を { $order } の順に書いたもの
layout-side-by-side = 面を { $order } の順に横に並べたもの
layout-in-columns = 面を { $order } の順に縦の列にしたもの
layout-or-as = { $one }として読むか、{ $other }
typed-several-layouts = このステッカーの並びは、{ $ways }として読むかで、別のキューブになります。
    .command-line = どの読み方かを、--order で指定してください。--order ULFRBD のように面の文字を書くか、--order net とします。
layout-net = 面が { $order } の順に並んだ展開図
layout-rings-from-corner = センターのない面を { $order } の順に、それぞれ左上から時計回りに書いたもの
layout-rings-from-edge = センターのない面を { $order } の順に、それぞれ上の真ん中から時計回りに書いたもの
layout-rows-without-centres = センターのない面を { $order } の順に、それぞれ1行ずつ書いたもの
typed-usual-centres-assumed = センターの指定がないので、白が上、緑が手前とします。
typed-ordered-centres-assumed = センターの指定がないので、最初の面から順に、小さい記号をセンターとします。
layout-last-layer-rows = 最後の段だけを、上の面、{ $order } の上の行の順に書いたもの
layout-last-layer-from-above = 最後の段だけを上から見たもの
typed-front-centre-assumed = 手前のセンターの色は、仮に決めています。実物とちがうときは、最後に上の段を回して合わせてください。
typed-read-as-pieces = { $order } の場所にあるパーツの一覧として読みました。
typed-piece-miscount = このパーツの一覧は、エッジが { $edges } 個、コーナーが { $corners } 個です。エッジ12個、コーナー8個の順に指定してください。
typed-unknowns-filled-in = 「?」のステッカー{ $count }枚の色は、ほかのステッカーから決めました。
typed-unknowns-undecided = ほかのステッカーだけでは「?」の色が全部は決まらず、当てはまるキューブがいくつもあります。「?」をいくつか、うめてください。
typed-unknowns-unfit = 「?」のステッカーをどの色にしても正しいパーツにならないので、ほかのどれかがまちがっています。確かめるか、全部のステッカーをうめて、まちがいの場所を調べてください。
typed-other-size = ステッカーが{ $count }枚あり、{ $size }×{ $size }×{ $size }のキューブのようです。ここでそろえられるのは3×3×3だけなので、その54枚のステッカーを指定してください。
typed-left-out = キューブの一部ではないので、使いませんでした：{ $line }。
typed-read-as = { $how }として読みました。
typed-stands-in = { $symbol } は{ $colour }のかわりとして、{ $letter } で表します。
typed-mirror-image = この配色は、ふつうのキューブを鏡に写したものです。ふつうのキューブを持っているなら、左右を逆に読んでいるので、この回し方ではそろいません。
typed-named-by-centres = 文字がセンターと合わないので、それぞれのステッカーを、そのセンターの名前でよびます。
typed-stray = { $symbol }（{ $number }枚目のステッカー）
typed-too-many-symbols = キューブの色は6つですが、記号が{ $count }種類あります。{ $strays }を確かめてください。{ $short } が足りません。
target-unreachable = どう回しても、その目標の形にはなりません。{ $fault }
target-from-solved = キューブの指定がないので、そろったキューブから始めます。
target-note = 目標について：{ $note }
target-other-centres = 目標のセンター（{ $centres }）は、どう持っても、このキューブのセンター（{ $held }）と合いません。目標は、面の文字か、このキューブの色で指定してください。
target-unreadable = 目標には、キューブ、回転記号、または { $names } のどれかを指定してください。{ $failure }
typed-moves-for-cube = { $text } は、キューブにしては短すぎます。ステッカーは54枚必要です。
    .command-line = 回転記号なら、前に --scramble を付けてください。
typed-no-such-file = { $text } は、キューブではなく、その名前のファイルもありません。
typed-nothing-found = { $text } の中に、キューブが見つかりません。54枚のステッカーを、面の文字か、色か、好きな6種類の記号で指定してください。面は U R F D L B の順に、それぞれ1行ずつ書きます。
typed-not-six-kinds = この54枚のステッカーは、6種類になっていないか、間にほかの文字が入っています。1つの色には1つの記号を使い、ほかの文字は消してください。
typed-several-cubes = キューブ { $count } 個分のステッカーがあります。
    .command-line = { one-cube-a-line }
typed-miscount = ステッカーが{ $count }枚ありますが、キューブのステッカーは54枚です。
typed-odd-line = { $line }番目の行または引数は、{ $count }枚です。
typed-count-of = { $symbol } が{ $count }枚
typed-uneven = どの色も9枚のはずですが、{ AS($counts, "commas") }あります。
typed-give-all-faces = 6面すべてを、9枚ずつ指定してください。
typed-face-has = { $face }の面は{ $count }枚
typed-uneven-faces = どの面にもステッカーが9枚必要ですが、{ AS($faces, "commas") }です。
typed-no-cube = キューブが指定されていません。
    .command-line = 54枚のステッカーを、引数か、--file FILE か、標準入力で指定してください。スクランブルの回転記号を、--scramble MOVES で指定することもできます。

## Typing a cube face by face

interview-welcome =
    キューブを好きな向きに持って、それを最初の持ち方として覚えておいてください。
    面ごとに、9つの色を、左上から1行ずつ入力します。
    色の名前でも、W、Y、R、O、G、B の文字でもかまいません。
    「{ word-undo }」と入力すると、1つ前の面にもどります。キューブ全体を、1行ではり付けることもできます。
interview-front = 手前の面から始めます。
interview-right = 上の面は上のまま、キューブ全体を回して、右の面を手前にしてください。
interview-same-way = もう一度、キューブ全体を同じ向きに回してください。
interview-top = もう一度同じ向きに回して、最初の持ち方にもどします。次に、上の面が手前に来るようにたおしてください。
interview-bottom = 最初の持ち方にもどし、そのまま同じ向きにたおして、下の面を手前にしてください。
interview-from-start = { $face ->
        [front] 最初の持ち方にしてください。
        [top] 最初の持ち方から、上の面が手前に来るようにたおしてください。
        [bottom] 最初の持ち方から、下の面が手前に来るようにたおしてください。
       *[other] 最初の持ち方から、上の面は上のままキューブ全体を回して、{ face }の面を手前にしてください。
    }
interview-face-number = 6面中{ $number }面目です。
interview-prompt = { $face }の面
interview-ended = { $face }の面の前で、入力が終わりました。やり直すか、キューブを引数で指定してください。
interview-miscount = 1つの面のステッカーは9枚ですが、今のは{ $count }枚でした。もう一度入力してください。
typed-surplus = それではステッカーが{ $count }種類になりますが、キューブの色は6つです。{ $strays }を確かめてください。
typed-word-on-face = { $face }の面の { $word }
interview-other-words = この面も、ほかの面と同じ言葉で入力してください。このままでよければ、同じものをもう一度入力してください。
interview-review = 進むには Enter を押し、直すには面の名前を入力してください
interview-faces = 面の名前は、手前、右、奥、左、上、下です。
interview-you-typed = 入力した内容：

## The page's first screen

web-title = cubesight：ルービックキューブをそろえよう
web-description = ルービックキューブをカメラに見せると、そろえ方を声で案内します。
web-headline = ルービックキューブを、1手ずつそろえよう
web-private = すべて、この端末の中だけで動きます。画像が外に送られることはありません。
web-step-show = 6つの面をカメラに見せる
web-step-check = 色を確かめる
web-step-turn = 矢印と声のとおりに回す
web-scan = キューブをスキャン
web-scan-new = 別のキューブをスキャン
web-carry-on = 続きから
web-carry-on-earlier = 前のキューブの続きから
web-timer = タイムを計る
web-other-ways = カメラなし、レッスン、そのほか

## Every screen of the page

web-home = 最初にもどる
web-menu = メニュー
web-close = 閉じる
web-dismiss = このメッセージを閉じる
web-key = キー：{ $key }
web-try-again = もう一度試す
web-cancel = やめる

## The page's cube

web-net = キューブの展開図
web-palette = 色
web-solid = 今の持ち方で見たキューブ
web-way = キューブ全体の回し方
web-camera-far = カメラはキューブの向こう側
web-camera-near = カメラはあなたの側
web-cure-before = 今
web-cure-after = こうします
web-on-top = 上
web-facing-you = 手前
web-progress = 終わった手数
web-clock = タイマー

## The page's camera

web-camera-waiting = カメラを待っています
web-camera-starting = 聞かれたら、カメラを許可してください。
web-switch-camera = カメラ切りかえ
web-use-photos = 写真を使う
web-paint = 色をぬる
web-without-camera = カメラなしで進む
web-watch = 回すところをカメラで見てもらう
web-camera-refused = このページでは、カメラがブロックされています。ページのアドレスの横にある設定で許可して、もう一度試してください。
web-camera-missing = カメラが見つかりません。カメラをつなぐか、カメラなしで進んでください。
web-camera-busy = カメラを起動できませんでした。カメラを使っているほかのアプリやタブを閉じて、もう一度試してください。
web-camera-unplugged = カメラが止まりました。つなぎ直してください。ここまでの内容は、残っています。
web-camera-insecure = ブラウザーでカメラを使えるのは、アドレスが https で始まるページだけです。そのアドレスを開くか、カメラなしで進んでください。
web-camera-silent = カメラの映像がありません。カバーを開けるか、別のカメラを選んでください。

## The page's photos, videos and files

web-reading = 画像を読み取っています
web-unsure = このキューブは、まだよくわかりません
web-add-photos = 写真を追加
web-use-camera = カメラを使う
web-learn-colours = この色を登録する
web-no-answer = どれでもない
web-photo-unreadable = { $name } は、こわれているか、このブラウザーでは開けない画像です。JPEG か PNG を使ってください。
web-photo-heic = このブラウザーでは、{ $name } を開けません。JPEG で保存するか、このページを Safari で開いてください。
web-photo-huge = { $name } は、{ $most }メガピクセルをこえています。小さくしたコピーを使ってください。
web-video-unreadable = { $name } は、こわれているか、このブラウザーでは再生できない動画です。写真か MP4 を使ってください。
web-video-long = { $name } は、{ $most }分をこえています。キューブが写っているところだけに、短くしてください。
web-file-huge = { $name } は { $most } MiB をこえていて、写真でも動画でもありません。別のファイルを選んでください。
web-file-unreadable = { $name } を開けませんでした。フォルダーなら、その中の写真を選んでください。
web-too-many-files = ファイルが { $most } 個をこえています。写真は、1つの面に1枚ずつ、6枚あれば十分です。

## The page's menu

web-this-cube = このキューブ
web-share = このキューブのリンクをコピー
web-link = リンク
web-link-copied = リンクをコピーしました。
web-link-to-copy = このリンクをコピーしてください。
web-ways-in = キューブを入力する
web-photos = 写真か動画を選ぶ
web-photos-note = 1つの面に1枚ずつ。順番は自由です。
web-paint-cube = 自分で色をぬる
web-paste = 文字で入力、はり付け
web-paste-how = 6面の色、スクランブル、またはリンク
web-paste-read = 読みこむ
web-calibrate = めずらしい色を登録する
web-calibrate-how = キューブの面を1つずつ見せてください。その色を覚えます。
web-calibrate-names = 6つの色を、何とよびますか？書かなくてもかまいません。
web-calibrate-all-or-none = 名前は、6色すべてに付けるか、どれにも付けないでください。
web-calibrate-start = カメラを起動
web-colour-number = 色{ $number }
web-learn = 自分でそろえ方を覚える
web-learn-how = あなたのキューブを使って、ステージごとに説明します。そのあと、自分でやってみましょう。ヒントは、いつでも聞けます。
web-lesson = 覚える解法
web-pupil = 練習する人の名前は？書かなくてもかまいません。
web-learn-this = このキューブで覚える
web-learn-scan = 練習するキューブをスキャン
web-drill = 特訓
web-drill-note = いちばん苦手なパターンを練習します。
web-save-lessons = レッスンの記録を保存
web-settings = 設定
web-language = 言語
web-method = 解法
web-camera = カメラ
web-camera-front = 内側のカメラ
web-camera-rear = 外側のカメラ
web-speak = 声で読み上げる
web-voice = 音声
web-voice-any = この端末の音声
web-voice-is-online = { $name }（オンライン：文が提供元に送られます）
web-rate = 読み上げの速さ
web-rate-slow = ゆっくり
web-rate-usual = ふつう
web-rate-fast = 速い
web-rate-own = 毎分{ $rate }語
web-letters = 色に文字を付ける
web-files = 保存する、開く
web-open = ファイルを開く
web-open-note = キューブ、進み具合、色、設定、自分の手順を開けます。プログラム版の cubesight のファイルや、csTimer と Twisty Timer のタイムも使えます。
web-save-cube = このキューブを保存
web-save-place = 進み具合を保存
web-save-profile = キューブの色を保存
web-save-times = タイムを保存
web-save-settings = 設定を保存
web-forget-colours = キューブの色を消す
web-forget-all = すべて消す
web-forget-sure = この端末にある、途中のキューブ、タイム、色、設定を消しますか？

## Trouble on the page

web-no-voice = このブラウザーには日本語の音声がないので、画面を見て進めてください。
web-only-online = このブラウザーの日本語の音声は、オンラインのものだけです。使うには、設定で選んでください。
web-voice-blocked = このブラウザーでは、声を出す前にタップが必要です。
web-hear = 読み上げる
web-storage-failed = このブラウザーの保存場所がいっぱいか、ブロックされているので、ページを読みこみ直すと、進み具合が消えてしまいます。このまま続けられますし、「メニュー」からファイルに保存することもできます。
web-crashed = 問題が起きたので、起動し直しました。キューブは、残っています。
web-old-browser = このページには、JavaScript と、2024年以降のブラウザーが必要です。ブラウザーを更新するか、別のブラウザーで開いてください。
web-unloaded = ページの一部を読みこめませんでした。接続を確かめてください。
