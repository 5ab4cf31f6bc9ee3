lines:
  title:
    from: The Lantern Room
    to: 提灯の間
  called:
    to: [提灯, ちょうちんのま, チョウチンノマ, ちょうちん, チョウチン, 提灯の部屋, ランタンルーム, 東京の事件, 日本の事件, バーの事件, 神保町, 出版社の事件, 密室, 雪の夜の事件]
  blurb:
    from: On a night of snow in Tokyo, a publisher dies in a members' bar with the door bolted from within.
    to: 雪の夜の東京、内側からかんぬきの掛かった会員制のバーで、出版社の社長が死んでいた。
  victim.name:
    from: Daigo Yamanaka
    to: 山中大吾
  victim.called:
    to: [山中, 大吾, やまなか, ヤマナカ, だいご, ダイゴ, やまなかだいご, ヤマナカダイゴ, 山中さん, 山中社長, 社長, しゃちょう, シャチョウ, 出版社の社長, 被害者, 故人, 老人, 亡くなった人]
  briefing.1.say:
    from: Kenji Hasegawa, a hundred kilos of good manners, apologises for the door. He broke it down at twenty to three. Behind it, in his Tokyo bar, the publisher Daigo Yamanaka sits dead under one red lantern. He had bolted himself in at eleven, to read. You are a retired police doctor from across the lane. Snow will keep the police away until six.
    to: 東京のバー、提灯の間。体重百キロの店主、長谷川健二が、二時四十分に扉を破ったことを丁重に詫びます。赤い提灯ひとつの下で、出版社社長の山中大吾が座ったまま死んでいます。原稿を読むため、十一時に自分でかんぬきを掛けたのでした。あなたは路地の向かいに住む元警察医。雪で、警察は六時まで来られません。
  briefing.1.note:
    from: Publisher Daigo Yamanaka bolted himself into a Tokyo bar at eleven, and Hasegawa, its hundred-kilo owner, found him dead at twenty to three.
    to: 出版社社長の山中大吾は十一時に東京のバーにかんぬきを掛けてこもり、二時四十分、体重百キロの店主、長谷川が遺体を見つけました。
  briefing.2.say:
    from: Two others are snowed in. Emiko Tachibana, the tiny novelist, cannot close one hand. You set that wrist yourself. Naomi Fujita, the editor, has been in the bookshop below since ten, cut off from the stairs by a sealed grille. Something Yamanaka said this evening left all three pale. Who reached him, and how, and why? Around the body lie the counter, the door, the kitchen, the coat rack and the stairwell.
    to: 足止めされたのは、あと二人。小柄な作家、橘恵美子は片手が握れません。折れた手首は、あなたが固定しました。編集者の藤田直美は十時から階下の古書店にいて、封印された格子戸のため階段へ出られません。今夜、山中の話に三人とも青ざめました。誰が、どうやって、なぜ？遺体のまわりには、カウンター、扉、台所、コート掛け、階段があります。
  briefing.2.note:
    from: You have eight questions for Hasegawa, Tachibana, a novelist with a broken wrist, and Fujita, an editor sealed in the bookshop where she cannot reach the stairs.
    to: 質問は八回、相手は長谷川と、手首を折った作家の橘と、封印された古書店から階段へ出られない編集者の藤田です。
  suspects.owner.name:
    from: Kenji Hasegawa
    to: 長谷川健二
  suspects.owner.role:
    from: the owner
    to: 店主
  suspects.owner.called:
    to: [健二, はせがわ, ハセガワ, けんじ, ケンジ, はせがわけんじ, ハセガワケンジ, 長谷川さん, 健二さん, 健ちゃん, 健治, 健司, 賢治, てんしゅ, テンシュ, マスター, バーテン, バーテンダー, オーナー, 店長, 店の主人, ご主人, 大男]
  suspects.owner.short:
    from: Hasegawa
    to: 長谷川
  suspects.editor.name:
    from: Naomi Fujita
    to: 藤田直美
  suspects.editor.role:
    from: the editor
    to: 編集者
  suspects.editor.called:
    to: [直美, ふじた, フジタ, なおみ, ナオミ, ふじたなおみ, フジタナオミ, 藤田さん, 直美さん, 尚美, 奈緒美, へんしゅうしゃ, ヘンシュウシャ, 編集さん, 編集の人, 担当編集, 校正者, 若い女性, 若いほうの女性, 下の階の女性, 古書店の女性]
  suspects.editor.short:
    from: Fujita
    to: 藤田
  suspects.novelist.name:
    from: Emiko Tachibana
    to: 橘恵美子
  suspects.novelist.role:
    from: the novelist
    to: 作家
  suspects.novelist.called:
    to: [恵美子, たちばな, タチバナ, えみこ, エミコ, たちばなえみこ, タチバナエミコ, 橘さん, 橘先生, 恵美子さん, 立花, 立花さん, 立花先生, 笑子, 絵美子, さっか, サッカ, 小説家, 女流作家, 作家の先生, 老婦人, おばあさん, 年配の女性, ギプスの女性]
  suspects.novelist.short:
    from: Tachibana
    to: 橘
  witnesses.tofu_maker.name:
    from: Mrs Oda
    to: 小田さん
  witnesses.tofu_maker.short:
    from: Mrs Oda
    to: 小田さん
  witnesses.tofu_maker.role:
    from: the tofu maker
    to: 豆腐屋
  witnesses.tofu_maker.called:
    to: [小田, おださん, オダサン, オダ, 織田, 織田さん, 尾田さん, とうふや, トウフヤ, 豆腐屋さん, お豆腐屋さん, 豆腐屋のおかみ, 豆腐屋のおばさん, おかみさん, 女将さん, お隣さん, 隣の人, 隣人]
  places.counter.label:
    from: the counter
    to: カウンター
  places.counter.called:
    to: [かうんたー, バーカウンター, カウンターの上, カウンターの中, カウンターの裏, 酒棚, 止まり木, スツール]
  places.door.label:
    from: the door
    to: 扉
  places.door.called:
    to: [とびら, トビラ, ドア, どあ, 入口, 入り口, いりぐち, 出入り口, 戸口, ドア枠, 敷居, 鴨居, 壊れた扉, 記帳台]
  places.stairwell.label:
    from: the stairwell
    to: 階段
  places.stairwell.called:
    to: [かいだん, カイダン, 階段室, 踊り場, 廊下, 階下, 下の階, 一階, 玄関, 表口, 表の戸, 傘立て, 傘の陰, 傘の後ろ]
  places.coat_rack.label:
    from: the coat rack
    to: コート掛け
  places.coat_rack.called:
    to: [こーとかけ, コートカケ, コートかけ, コート, コートラック, 外套, 外套掛け, 上着, オーバー, ハンガー, 洋服掛け, 帽子掛け, クローク, コートのポケット, 橘のポケット]
  places.kitchen.label:
    from: the kitchen
    to: 台所
  places.kitchen.called:
    to: [だいどころ, ダイドコロ, キッチン, 厨房, ちゅうぼう, 調理場, 炊事場, お勝手, 流し台, 戸棚, 食器棚]
  things.body.label:
    from: the body
    to: 遺体
  things.body.called:
    to: [イタイ, ごいたい, 死体, シタイ, ご遺体, 亡骸, なきがら, 検死, 検視, 死因, 傷口, 外傷, 頭の傷, あざ, 額のあざ, おでこ, 青い舌, 舌, 絹糸, ポケット, 指の関節, 死後硬直, 死亡推定時刻, どうやって死んだ]
  things.glass.label:
    from: the glass
    to: グラス
  things.glass.called:
    to: [ぐらす, コップ, タンブラー, 飲み物, 飲み残し, 飲みかけ, 沈殿物, グラスの底, 粉, 粉末, 粉薬, 胃薬, 胃散]
  things.bottle.label:
    from: the bottle
    to: 酒瓶
  things.bottle.called:
    to: [さかびん, サカビン, さけびん, 瓶, ビン, ボトル, 焼酎, しょうちゅう, 芋焼酎, 焼酎の瓶, 一升瓶, お酒, 酒]
  things.bolt.label:
    from: the bolt
    to: かんぬき
  things.bolt.called:
    to: [閂, カンヌキ, 鍵, カギ, 錠, 錠前, 掛け金, ロック, 合鍵, 鍵穴, 取っ手, 戸締まり, 密室, 侵入経路, ほかの入口, 他の入口, 別の入口, ほかの入り口, 他の入り口, 別の入り口, 隠し扉, 裏口, どうやって入った, どこから入った]
  things.window.label:
    from: the window
    to: 窓
  things.window.called:
    to: [まど, マド, 窓枠, 窓辺, 窓の外, 窓ガラス, すりガラス, 窓台, はしご, 梯子, ハシゴ, 非常はしご, 裏庭, 窓の溝, 蝋, つらら, 保険会社, 窓の貼り紙]
  things.screws.label:
    from: the brass screws
    to: 真鍮のねじ
  things.screws.called:
    to: [しんちゅうのねじ, シンチュウノネジ, ねじ, ネジ, 螺子, ビス, 真鍮, ねじの頭, 偽物のねじ, 窓のねじ, 窓のネジ, 接着剤, ボタン, 真鍮のボタン, 足の下]
  things.heater.label:
    from: the heater
    to: ストーブ
  things.heater.called:
    to: [すとーぶ, 石油ストーブ, 灯油ストーブ, ガスストーブ, ヒーター, 暖房, 暖房器具, 灯油, 石油, ストーブの芯, 換気]
  things.lantern.label:
    from: the lantern
    to: 提灯
  things.lantern.called:
    to: [ちょうちん, チョウチン, 赤提灯, 赤ちょうちん, 赤い提灯, ランタン, ランプ, 赤い光, 赤い明かり, 照明, 電球]
  things.chair.label:
    from: the armchair
    to: 肘掛け椅子
  things.chair.called:
    to: [ひじかけいす, ヒジカケイス, 椅子, いす, イス, 肘掛け, ひじ掛け, ひじかけ, 安楽椅子, アームチェア, ソファ, 革の椅子, 山中の椅子, 椅子の蓋, 電気コード, 電源コード, 小さな穴, 送話口]
  things.top_floor.label:
    from: the top floor
    to: 三階
  things.top_floor.called:
    to: [さんがい, サンガイ, さんかい, 最上階, 上の階, 階上, 寝室, 客間, 客室, 空き部屋, 屋根裏, 長谷川の部屋, 長谷川さんの部屋, 橘の部屋, 橘さんの部屋, 橘先生の部屋, 布団, 目覚まし時計, バケツ, 雨漏り, 客間の電話]
  things.plaster.label:
    from: the plaster cast
    to: ギプス
  things.plaster.called:
    to: [ぎぷす, ギブス, 石膏, 手首, てくび, 骨折, 折れた手首, 折れた腕, 包帯, 三角巾, 橘の手, 橘の腕, 橘さんの手, 橘先生の手]
  things.manuscript.label:
    from: the manuscript
    to: 原稿
  things.manuscript.called:
    to: [げんこう, ゲンコウ, 小説, 新作, 草稿, 原稿用紙, 第九章, 九章, 講評, タイプした講評, 山中の講評, コメント, 書き込み, 余白, 何を読んでいた]
  things.paperweight.label:
    from: the paperweight
    to: 文鎮
  things.paperweight.called:
    to: [ぶんちん, ブンチン, ペーパーウェイト, 鷺, サギ, 青銅の鷺, 青銅, ブロンズ, ブロンズ像, 銅像, 置物, 鳥の置物]
  things.cushion.label:
    from: the cushion
    to: 座布団
  things.cushion.called:
    to: [ざぶとん, ザブトン, 座ぶとん, 座蒲団, お座布団, クッション, 絹の座布団, 枕]
  things.message.label:
    from: the telephone message
    to: 電話のメモ
  things.message.called:
    to: [でんわのめも, デンワノメモ, 電話メモ, 伝言, でんごん, 伝言メモ, メモ, メモ用紙, 書き置き, メッセージ, 由紀, 由紀ちゃん, ゆきちゃん, ユキチャン, 子供, 子ども, 娘, 娘さん, 女の子, 病院, 小児病棟, 病棟]
  things.telephone.label:
    from: the telephone
    to: 電話
  things.telephone.called:
    to: [でんわ, デンワ, 電話機, 黒電話, バーの電話, 受話器, 電話帳, 看護婦, 看護師, 夜勤の看護婦, 駿河台, 駿河台病院, するがだい, 病院に電話, 病院へ電話, 病棟に電話, 病院に確認, 病院に問い合わせ]
  things.ledger.label:
    from: the ledger
    to: 会員帳
  things.ledger.called:
    to: [かいいんちょう, カイインチョウ, 台帳, 帳面, 帳簿, 記帳, 名簿, 会員名簿, 芳名帳, 来客帳, 入退室記録, 署名, サイン]
  things.boots.label:
    from: the rubber boots
    to: ゴム長靴
  things.boots.called:
    to: [ごむながぐつ, ゴムナガグツ, 長靴, ながぐつ, ナガグツ, ゴム長, ブーツ, 靴, 濡れた長靴, 足跡, あしあと, タイムカード, 出勤カード, 長靴の中, 長靴の裏地, 水たまり, 大豆, 豆腐, 豆腐屋の仕事, 桶]
  things.grille.label:
    from: the shop grille
    to: 格子戸
  things.grille.called:
    to: [こうしど, コウシド, 格子, 鉄格子, てつごうし, シャッター, 柵, 鎖, チェーン, 封印, ふういん, 封印の紙, 南京錠, 古書店の格子戸]
  things.telegram.label:
    from: the telegram
    to: 電報
  things.telegram.called:
    to: [でんぽう, デンポウ, 電文, ふくろうおばさん, フクロウおばさん, ふくろう, フクロウ, 梟, ラジオ, ラジオ番組, ラジオ局, 放送局, 放送, 生放送, 身の上相談, 人生相談]
  things.comb.label:
    from: the comb
    to: 櫛
  things.comb.called:
    to: [くし, クシ, つげの櫛, つげ櫛, 黄楊の櫛, 贈り物, プレゼント, 包み, 包装紙, 求婚, プロポーズ, 櫛のカード]
  things.sparrow.label:
    from: the sparrow
    to: 文鳥
  things.sparrow.called:
    to: [ぶんちょう, ブンチョウ, 鳥, 小鳥, ことり, 雀, スズメ, カナリア, インコ, ペット]
  things.cage.label:
    from: the sparrow's cage
    to: 鳥かご
  things.cage.called:
    to: [とりかご, トリカゴ, 鳥籠, 鳥カゴ, 籠, かご, カゴ, 竹かご, 文鳥のかご, 文鳥の籠, かごの台, 台座, 漆の台, かごの脚, からくり箱, 秘密箱, 箱根細工]
  things.calendar.label:
    from: the calendar
    to: カレンダー
  things.calendar.called:
    to: [かれんだー, 暦, こよみ, 台所のカレンダー, 酒蔵のカレンダー, ポスター, 羽目板, パネル, 釘, 釘を抜く, 空洞, 壁の空洞, 台所の壁, すきま風, 隙間風]
  things.rice_bin.label:
    from: the rice bin
    to: 米びつ
  things.rice_bin.called:
    to: [こめびつ, コメビツ, 米櫃, お米, 米, 米の中, 米箱, 米入れ, おひつ, ゴムの柄]
  things.letters.label:
    from: the three letters
    to: 三通の手紙
  things.letters.called:
    to: [さんつうのてがみ, サンツウノテガミ, 手紙, てがみ, テガミ, 三通, 封筒, 封書, 書簡, 郵便物, 消えた手紙, 破られた手紙, 引き出しの手紙]
  things.drawer.label:
    from: the hidden drawer
    to: 隠し引き出し
  things.drawer.called:
    to: [かくしひきだし, カクシヒキダシ, 引き出し, ひきだし, ヒキダシ, 引出し, 抽斗, 秘密の引き出し, かごの引き出し, 鳥かごの引き出し, 鳥かごの下の引き出し, 鳥籠の引き出し, 鳥かごの下]
  things.torch.label:
    from: the torch
    to: 懐中電灯
  things.torch.called:
    to: [かいちゅうでんとう, カイチュウデントウ, 懐中電燈, 電灯, ライト, フラッシュライト, 白い光, 米びつの懐中電灯, 米びつの中の懐中電灯]
  things.hoist.label:
    from: the hoist
    to: 昇降機
  things.hoist.called:
    to: [しょうこうき, ショウコウキ, リフト, エレベーター, エレベータ, 荷物用エレベーター, 荷揚げ機, ダムウェーター, ハッチ, 縦穴, シャフト, 抜け穴, 隠し通路, 秘密の通路, カレンダーの裏の昇降機]
  things.recorder.label:
    from: the tape
    to: 録音テープ
  things.recorder.called:
    to: [ろくおんてーぷ, ロクオンテープ, テープ, てーぷ, テープレコーダー, レコーダー, 録音, ろくおん, 録音機, カセット, カセットテープ, ボイスレコーダー, 口述, 肘掛けの中, 大学の時計]
  things.rat_poison.label:
    from: the rat poison
    to: 猫いらず
  things.rat_poison.called:
    to: [ねこいらず, ネコイラズ, 猫イラズ, 殺鼠剤, さっそざい, ねずみの毒, ネズミの毒, ねずみ捕り, ネズミ駆除, ねずみ, ネズミ, 鼠, 毒薬, 毒物, 青い毒, 青い液体, 染料, 着色料, 缶, 毒の缶, カウンターの下の毒]
  things.cuff.label:
    from: the rolled cuff
    to: まくった袖口
  things.cuff.called:
    to: [まくったそでぐち, マクッタソデグチ, 袖口, そでぐち, ソデグチ, 袖, カフス, シャツ, ワイシャツ, 青い袖, 袖の染み, 袖のシミ, 青い染み, 青いシミ, 長谷川の袖]
  things.palms.label:
    from: the scrubbed palms
    to: 洗った手のひら
  things.palms.called:
    to: [あらったてのひら, アラッタテノヒラ, 手のひら, てのひら, テノヒラ, 掌, 手の平, 錆, サビ, 赤錆, 手の錆, 長谷川の手, 長谷川さんの手]
  things.batteries.label:
    from: the batteries
    to: 電池
  things.batteries.called:
    to: [でんち, デンチ, 乾電池, かんでんち, バッテリー, 新しい電池, 予備の電池, 懐中電灯の電池, トランジスタ, トランジスタラジオ, のど飴, 喉飴, 飴の包み紙, 曲がった蓋]
  topics.snow.label:
    from: the snow
    to: 雪
  topics.snow.called:
    to: [大雪, おおゆき, 吹雪, ふぶき, 積雪, 天気, 天候, 嵐, 電車]
  topics.announcement.label:
    from: Yamanaka's announcement
    to: 山中の宣告
  topics.announcement.called:
    to: [やまなかのせんこく, ヤマナカノセンコク, 宣告, 発表, 山中の話, 山中さんの話, 山中が言ったこと, 山中さんが言ったこと, 山中は何を言った, 山中さんは何を言った, 何を言われた, 何と言われた, 何を告げられた, 青ざめた, 真っ青, 顔色, 九時の話, 九時に何があった, 悪い知らせ]
  topics.conversations.label:
    from: tonight's conversations
    to: 今夜の話し相手
  topics.conversations.called:
    to: [こんやのはなしあいて, コンヤノハナシアイテ, 話し相手, 今夜の会話, 誰と話した, 誰と話して, 誰かと話した, 誰かと話して, 誰と話しました, 誰かと話しました, 電話の相手, 誰からの電話, 誰に電話]
  topics.light.label:
    from: borrowing a torch
    to: 借りられる明かり
  topics.light.called:
    to: [かりられるあかり, カリラレルアカリ, 明かり, あかり, アカリ, 灯り, 懐中電灯を貸して, 懐中電灯を借り, 懐中電灯はある, 懐中電灯はあり, 懐中電灯を持って, ライトを貸して, ライトはある, ライトはあり, ほかの明かり, もっと明るい, 暗すぎる, ろうそく]
  topics.hour.label:
    from: an estimate of when he died
    to: 死亡時刻の見当
  topics.hour.called:
    to: [しぼうじこくのけんとう, シボウジコクノケントウ, 死亡時刻, しぼうじこく, 死亡時間, 犯行時刻, 犯行時間, いつ死んだ, 何時に死んだ, いつ亡くなった, 何時に亡くなった, いつ殺された, 何時に殺された]
  topics.discovery.label:
    from: the discovery of the body
    to: 遺体発見の様子
  topics.discovery.called:
    to: [いたいはっけんのようす, イタイハッケンノヨウス, 遺体発見, 遺体の発見, 死体の発見, 発見したとき, 発見した時, 発見者, 第一発見者, 誰が見つけた, 見つけたとき, 見つけた時, 遺体を見つけ, 扉を破った, ドアを破った, 二時四十分, 何か触った, 何か動かした]
  topics.visitors.label:
    from: other visitors
    to: ほかの来客
  topics.visitors.called:
    to: [ほかのらいきゃく, ホカノライキャク, 来客, 訪問者, ほかの客, 他の客, ほかのお客, 他のお客, ほかに誰か, 他に誰か, 誰か来た, 誰か来ました, 不審者, 侵入者, 部外者, よそ者, 泥棒, 従業員]
  topics.enemies.label:
    from: his enemies
    to: 山中の敵
  topics.enemies.called:
    to: [やまなかのてき, ヤマナカノテキ, 敵, 恨んでいた人, 恨んでいる人, 恨まれて, 恨みを買, 喧嘩, けんか, 口論, 言い争い, もめごと, 揉め事, トラブル, 仲たがい, 憎んで, 嫌って]
  topics.family.label:
    from: family
    to: 家族
  topics.family.called:
    to: [かぞく, カゾク, ご家族, 身内, 親戚, 親族, 遺族, 妻, 奥さん, 奥様, 旦那, 結婚, 独身, 息子, 両親, 兄弟, 一人暮らし]
  topics.love.label:
    from: romance
    to: 色恋
  topics.love.called:
    to: [いろこい, イロコイ, 恋愛, れんあい, 恋, 恋人, 恋仲, 愛人, 不倫, 浮気, 男女関係, 女性関係, 彼氏, 好きだった, 愛して, ロマンス]
  topics.finances.label:
    from: money
    to: 金回り
  topics.finances.called:
    to: [かねまわり, カネマワリ, お金のこと, お金の話, お金について, お金に困, 金に困, 懐具合, 借金, 財産, 資産, 金持ち, 給料, 収入, 経営, 景気, 相続人, 誰が相続]
  topics.health.label:
    from: his health
    to: 山中の健康
  topics.health.called:
    to: [やまなかのけんこう, ヤマナカノケンコウ, 健康, けんこう, 健康状態, 体調, 病気, 持病, 心臓, 心臓発作, 常備薬, 関節炎, リウマチ, 山中の手, 山中さんの手, 夕食, 晩ご飯]
  topics.habits.label:
    from: his reading habits
    to: 原稿読みの習慣
  topics.habits.called:
    to: [げんこうよみのしゅうかん, ゲンコウヨミノシュウカン, 習慣, しゅうかん, 日課, 読書, 読書の習慣, 閉じこもる, 閉じこもった, なぜ一人で, なぜここに, よく来る, よく泊まる, 機嫌, 最近の様子, 山中の様子, おびえて]
  topics.foul_play.label:
    from: accident or suicide
    to: 事故や自殺の線
  topics.foul_play.called:
    to: [じこやじさつのせん, ジコヤジサツノセン, 事故, 事故死, 自殺, じさつ, 他殺, 自然死, 病死, 事件性, 殺人なのか, 殺されたのか, 凶器]
  topics.club.label:
    from: the club
    to: このバー
  topics.club.called:
    to: [このばー, コノバー, 提灯の間, ちょうちんのま, この店, このお店, クラブ, 会員制, 会員, 常連, 創業者, 先代, 店の歴史, 閉店時間, 営業時間, 神保町]
  topics.bookshop.label:
    from: the bookshop
    to: 古書店
  topics.bookshop.called:
    to: [こしょてん, コショテン, 古本屋, ふるほんや, 本屋, 書店, 下の店, 古本, 古書, 古書店の主人, 古書店の店主, 古本屋の主人, 事務室]
  topics.firm.label:
    from: the publishing firm
    to: 出版社
  topics.firm.called:
    to: [しゅっぱんしゃ, シュッパンシャ, 会社, 版元, 出版の仕事, 職場, 同僚, ほかの作家, 他の作家, 後継者, 跡継ぎ, ゲラ, 校正刷り, 締め切り, 締切]
  topics.inheritance.label:
    from: the inheritance
    to: 遺産
  topics.inheritance.called:
    to: [いさん, イサン, 遺言, ゆいごん, 遺言状, 遺言書, 新しい遺言, 古い遺言, 相続, 遺贈, 弁護士, 二千万, 二千万円, 基金]
  topics.prize.label:
    from: the rigged prize
    to: 文学賞の不正
  topics.prize.called:
    to: [ぶんがくしょうのふせい, ブンガクショウノフセイ, 文学賞, ぶんがくしょう, 提灯賞, 賞, 不正, 八百長, 出来レース, 賄賂, 裏金, 買収, 選考, 選考委員, 審査員, 新聞社, 新聞]
  topics.poet.label:
    from: Satoshi the poet
    to: 詩人の聡
  topics.poet.called:
    to: [しじんのさとし, シジンノサトシ, 聡, さとし, サトシ, 聡さん, 聡君, 智史, 聡志, 詩人, しじん, 若い詩人, 死んだ詩人, 詩集, 書評, 匿名の書評, 酷評, 聡の母, 詩人の母, 詫び状, 謝罪]
  topics.father.label:
    from: Yuki's father
    to: 由紀の父親
  topics.father.called:
    to: [ゆきのちちおや, ユキノチチオヤ, 父親, ちちおや, お父さん, パパ, 由紀の父, 雪の父親, ユキの父親, 由紀ちゃんの父親, ゆきちゃんの父親, ゆきちゃんのお父さん, 子供の父親, 娘の父親, 娘さんの父親, セールスマン, 営業マン, 大阪]
  topics.postcards.label:
    from: the threatening postcards
    to: 脅迫のはがき
  topics.postcards.called:
    to: [きょうはくのはがき, キョウハクノハガキ, はがき, ハガキ, 葉書, 絵はがき, 脅迫, 脅迫状, きょうはくじょう, 匿名のはがき, 緑のインク, 緑色のインク, 殺害予告, 嫌がらせ]
  methods.poison.label:
    from: poison in his bottle
    to: 酒瓶に入れた毒
  methods.poison.called:
    to: [さかびんにいれたどく, サカビンニイレタドク, 毒, どく, ドク, 毒殺, どくさつ, 毒を盛った, 毒を入れた, 毒を飲ませた, 毒入り, 一服盛った, 猫いらずで, 猫いらずを, 殺鼠剤で, 殺鼠剤を, 毒薬で, 焼酎に毒, 酒に毒, 焼酎に混ぜた]
  methods.blow.label:
    from: a blow to the head
    to: 頭への一撃
  methods.blow.called:
    to: [あたまへのいちげき, アタマヘノイチゲキ, 一撃, 撲殺, ぼくさつ, 殴打, 殴った, 殴って, なぐった, 殴る, 殴り殺した, 頭を殴った, 叩いた, 打撃, 鈍器, 文鎮で, ぶんちんで, ペーパーウェイトで, 鷺で, 置物で]
  methods.smothering.label:
    from: smothering with the cushion
    to: 座布団による窒息
  methods.smothering.called:
    to: [ざぶとんによるちっそく, ザブトンニヨルチッソク, 窒息, ちっそく, チッソク, 窒息死, 窒息させた, 座布団で, ざぶとんで, クッションで, 枕で, 口をふさいだ, 口を塞いだ, 息を止めた, 押しつけた, 押し付けた]
  methods.fumes.label:
    from: fumes from the heater
    to: ストーブによる中毒
  methods.fumes.called:
    to: [すとーぶによるちゅうどく, ストーブニヨルチュウドク, 一酸化炭素, いっさんかたんそ, 一酸化炭素中毒, ガス, ガス中毒, ガス漏れ, 毒ガス, 排気, 不完全燃焼, ストーブで, ヒーターで]
  motives.money.label:
    from: money
    to: 金目当て
  motives.money.called:
    to: [かねめあて, カネメアテ, 金, お金, おかね, 金銭, 金のため, お金のため, 金欲しさ, 強欲, 遺産目当て, 遺産のため, 遺産が欲しかった, 財産目当て, 相続のため, 遺言の書き換え, 遺言のため]
  motives.scandal.label:
    from: fear of the prize scandal
    to: 賞の不正が暴かれる恐れ
  motives.scandal.called:
    to: [しょうのふせいがあばかれるおそれ, ショウノフセイガアバカレルオソレ, スキャンダル, 醜聞, 口封じ, くちふうじ, 口止め, 隠蔽, いんぺい, 保身, 暴露, 発覚, 不正の発覚, 不正を隠す, 賞の不正, 八百長を隠す, 秘密を守る, 名誉を守る, 黙らせる]
  motives.revenge.label:
    from: revenge for the poet
    to: 詩人の復讐
  motives.revenge.called:
    to: [しじんのふくしゅう, シジンノフクシュウ, 復讐, ふくしゅう, フクシュウ, 復習, 敵討ち, 仇討ち, かたき討ち, かたきうち, あだうち, 仇, 仕返し, 報復, 恨み, 怨恨, 聡のため, 聡の復讐, 詩人のため, 書評の恨み]
  motives.jealousy.label:
    from: jealousy in love
    to: 恋の嫉妬
  motives.jealousy.called:
    to: [こいのしっと, コイノシット, 嫉妬, しっと, シット, やきもち, 焼きもち, ジェラシー, 妬み, 痴情, 痴情のもつれ, 恋愛のもつれ, 三角関係, 横恋慕, 愛憎, 失恋]
