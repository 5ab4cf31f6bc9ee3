# 事件の枠組みです。誰が犯人でも変わらないことを書きます。
# 「#」で始まる行はコメントです。書き換えるたびに実行してください: sealed-case check このフォルダ
# キーのあとのコロンと、[ ] の中の区切りは半角です。文章は途中で改行せず、一行で書きます。

format: 1
id: last-ferry-ja
language: ja
title: 最終の連絡船
called: [連絡船, れんらくせん, フェリー]
blurb: 船長がブリッジの下で死んでいるのに、船はあと十分で岸に着きます。
minutes: 10
questions: 6

# say はそのまま読み上げられます（百八十字まで）。note はその要点で、一文にします。
briefing:
  - say: 最終の連絡船が、川の真ん中で止まりました。ブリッジへ上るはしごの下で、船長の大河内源三が死んでいます。乗組員は三人。事務長の真壁、機関士の桐生、甲板員の日向です。乗客はあなただけ。遺体は目の前にあり、誰も船を降りられません。
    note: 最終の連絡船で大河内船長が死に、乗組員は事務長の真壁、機関士の桐生、甲板員の日向の三人だけです。

# called には、プレイヤーが使いそうな別の呼び方を並べます。漢字の名前には、まず名字の読みを書きます。
victim:
  name: 大河内源三
  pronoun: he
  called: [おおこうち, 大河内, 源三, げんぞう, 船長, せんちょう]

# コロンの前の英字は ID で、プレイヤーには見えません。short は、ゲームがその人を呼ぶときの名前です。
suspects:
  purser:
    name: 真壁修一
    short: 真壁
    role: 事務長
    pronoun: he
    called: [まかべ, 修一, しゅういち, じむちょう, 切符係]
    manner: 几帳面で堅苦しく、襟元に少し汗をかいています。
    background: 十二年間、切符を売り、客室を切り盛りしてきました。
    shrugs: [それは私の担当ではございません。]
  engineer:
    name: 桐生トメ
    short: 桐生
    role: 機関士
    pronoun: she
    called: [きりゅう, トメ, きかんし, 整備士]
    manner: 無愛想で、必要なことしか口にしません。
    background: 二十年間、ほとんど針金だけでエンジンを動かしてきました。
    shrugs: [機械のことなら答えるよ。]
  deckhand:
    name: 日向珠美
    short: 日向
    role: 甲板員
    pronoun: she
    called: [ひなた, 珠美, たまみ, こうはんいん, かんぱんいん, 水夫]
    manner: こんなときでも、明るくて早口です。
    background: 春にこの船に来て、ほかの二人がやらない仕事を何でも引き受けています。
    shrugs: [あたしには、誰も何も教えてくれないんです。]

places:
  bridge:
    label: ブリッジ
    called: [操舵室, そうだしつ, 船橋]
  saloon:
    label: 客室
    called: [きゃくしつ, 船室, 売店]

# 物は、最初から見えている（in_view）か、at に書いた場所を捜索すると見つかります。
things:
  body:
    label: 遺体
    called: [いたい, 死体, したい]
    in_view: true
  logbook:
    label: 航海日誌
    called: [こうかいにっし, 日誌, にっし, 日記]
    at: bridge
  receipt:
    label: レシート
    called: [伝票, でんぴょう, 領収書]
    at: saloon

# 手口（methods）と動機（motives）の label は、名詞で終えます。
methods:
  push:
    label: はしごからの突き落とし
    called: [突き落と, つきおと, 転落, 押した]
  blow:
    label: スパナでの一撃
    called: [スパナ, 殴った, なぐった, 撲殺]
  poison:
    label: ココアに入れた毒
    called: [毒, どく, 毒殺, ココア]
motives:
  smuggling:
    label: 密輸の発覚
    called: [密輸, みつゆ, たばこ, 口封じ]
  inheritance:
    label: 船の相続
    called: [相続, そうぞく, 遺産, お金]
  grudge:
    label: 昔の恨み
    called: [恨み, うらみ, 復讐, ふくしゅう]
