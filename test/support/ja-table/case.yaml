# A small Japanese table, with a deck, a timer, private talks and goals. It is model-written.

format: 1
language: ja
id: yukimi-inn
kind: table
title: 雪見荘の夜
blurb: 雪に閉ざされた温泉宿で、主人が倒れていた。
minutes: 20
victim: {name: 白川源蔵, pronoun: he}

briefing:
  - say: 大雪で道が閉ざされた夜、温泉宿「雪見荘」の主人、白川源蔵が蔵の中で亡くなっていました。倒れたのは夜の九時ごろ。そのとき宿にいたのは、みなさんだけです。
    note: 夜の九時ごろ、主人の源蔵が蔵で殺された。

roles:
  okami:
    name: 白川雪乃
    role: 女将
    pronoun: she
    intro: 三十年、この宿を切り盛りしてきました。
    sheet: あなたは夫を殺していません。ただ、夫に黙って宿を売る話を進めていました。九時には、帳場で買い手と電話をしていました。
    goals:
      - {goal: 宿を売る話を隠し通す。, keep: sale, points: 2}
  itamae:
    name: 黒田鉄平
    role: 板前
    pronoun: he
    intro: 口数は少ないものの、腕は確かです。
    sheet: あなたは十五の年から、この宿の板場に立ってきました。
    acts:
      search: 前掛けが見当たりません。蔵で落としたのなら、誰よりも先に見つけなければなりません。
    goals:
      - {goal: 捕まらずに朝を迎える。, escape: true}
  guest:
    name: 青柳千尋
    role: 泊まり客
    pronoun: she
    intro: 離れにこもって、小説を書いています。
    sheet: あなたは殺していません。締め切りから逃げて、この宿に来ました。女将は何かを隠しているようです。
    goals:
      - {goal: 事件の動機を言い当てる。, answer: motive, points: 2}
      - {goal: 誰かに自分の小説をほめてもらう。}
  driver:
    optional: true
    name: 赤松健吾
    role: 運転手
    pronoun: he
    intro: 駅と宿のあいだを、毎日往復しています。
    sheet: あなたは殺していません。九時には、玄関先で雪かきをしていました。
    goals:
      - {goal: 女将の秘密を明るみに出す。, expose: sale}

rounds:
  accounts:
    title: 囲炉裏を囲んで
    opening: 警察が着くのは明日の朝です。自己紹介をして、九時にどこにいたかを話してください。
  search:
    title: 蔵の中へ
    opening: 蔵の戸が開けられました。手がかりを探しましょう。
    minutes: 10
    tokens: 1
    private_talks: 1

decks:
  storehouse: {label: 蔵, cost: 1, round: search}

clues:
  sale:
    round: accounts
    to: okami
    label: 九時の電話
    say: 九時には帳場で電話をしておりました。この宿を売る相談です。
    note: 雪乃は九時に、宿を売る相談をしていた。
  kitchen:
    round: accounts
    to: itamae
    label: 板前の言い分
    lie: true
    say: 八時からずっと板場にいた。一歩も出ちゃいねえ。
    note: 鉄平は、板場を離れなかったと言っている。
  tea:
    round: accounts
    to: guest
    label: 無人の板場
    say: 九時にお茶をもらいに行ったら、板場には誰もいませんでしたよ。
    note: 九時の板場には誰もいなかった。
    breaks: kitchen
  steps:
    round: accounts
    to: driver
    label: 雪の上の足跡
    say: 勝手口から蔵まで、下駄の跡が続いてました。
    note: 勝手口から蔵へ、下駄の跡があった。
  apron:
    to: storehouse
    label: 紺の前掛け
    say: 棚の陰に、だしの香りがする前掛けが落ちています。
    note: 蔵に板場の前掛けが落ちていた。
  recipes:
    to: storehouse
    label: 焦げた献立帳
    say: 先代の板長が残した献立帳です。半分ほど焼かれています。
    note: 先代の献立帳が焼かれていた。

ballot:
  motive:
    ask: 源蔵はなぜ殺された？
    options: {recipes: 献立帳を焼いたから, money: 借金を返さなかったから}
    answer: recipes

variants:
  A:
    culprit: itamae
    if_guilty: 源蔵を殺したのはあなたです。師匠の献立帳を火にくべるのを見て、我を忘れました。板場にいたと言い張ってください。
    ending:
      - say: 源蔵は、先代の献立帳を焼こうとしていました。それを見た鉄平は、とっさに漬物石を振り上げたのです。
        note: 鉄平は、献立帳を焼いた源蔵を殺した。
    endings:
      itamae: 鉄平は最後の朝食をこしらえ、静かに警察を待ちました。
      tie: 話はまとまらず、雪がすべての足跡を消しました。
      otherwise: 無実の人が連れて行かれ、板場には今日も湯気が立っています。
