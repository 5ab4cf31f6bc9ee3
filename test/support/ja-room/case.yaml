# A small Japanese room, with things to take, use and read. It is model-written.

format: 1
language: ja
id: clock-shop
kind: room
title: 閉店後の時計店
blurb: 雨宿りのつもりが、古い時計店に閉じ込められた。
minutes: 10

briefing:
  - say: 雨宿りをしているうちに、時計店に閉じ込められてしまいました。扉には四桁の錠がかかっています。見えるのは、作業台と排水溝と木箱です。
    note: 時計店に閉じ込められ、扉を開けるには四桁の番号がいる。

lost_ending:
  - say: 錠はもう動きません。朝になって店主が来るまで、時計の音を数えて過ごしました。
    note: 朝まで店から出られなかった。

places:
  shop: {label: 店内, called: [部屋, 店]}

things:
  door: {label: 扉, in_view: true, at: shop, called: [ドア, 出口]}
  bench: {label: 作業台, in_view: true, at: shop, called: [机]}
  drain: {label: 排水溝, in_view: true, at: shop, called: [格子]}
  box: {label: 木箱, in_view: true, at: shop, called: [箱]}
  magnet: {label: 糸つきの磁石, called: [磁石]}
  key: {label: 真鍮の鍵, called: [鍵]}
  slip: {label: 修理伝票, called: [伝票, 紙]}

failures:
  take: [重くて、とても持ち歩けません。]
  use: [何も起こりません。]
  not_held: [まずは、それを手に入れなければなりません。]
  code: [錠はびくともしません。]

attempts:
  shout:
    called: [叫ぶ, 助け 呼ぶ]
    say: 声は雨の音にかき消されました。

clues:
  shop_seen:
    when: search shop
    say: 壁一面の時計が、ばらばらの時刻を指しています。扉のほかには、作業台と排水溝と木箱があります。
    note: 店内には扉、作業台、排水溝、木箱がある。
  door_seen:
    when: examine door
    say: 扉の張り紙に、こうあります。「初めは{digit1}、次は{digit2}。残りは伝票を見ること」
    note: 番号の一桁目は{digit1}、二桁目は{digit2}。
  bench_seen:
    when: examine bench
    finds: magnet
    say: 歯車の山の中に、糸つきの磁石があります。
    note: 作業台に糸つきの磁石があった。
  drain_seen:
    when: examine drain
    say: 格子の奥で何かが光っていますが、指は届きません。
    note: 排水溝の奥に光るものがある。
  box_seen:
    when: examine box
    say: 木箱のふたは、固く閉ざされています。
    note: 木箱は閉ざされている。
  magnet_seen:
    when: examine magnet
    say: 落としたねじを拾うための道具のようです。
    note: 磁石には長い糸がついている。
  key_seen:
    when: examine key
    say: 扉には小さすぎる鍵です。
    note: 真鍮の鍵は、扉のものではない。
  magnet_taken:
    when: take magnet
    gives: magnet
    say: 糸つきの磁石を手に取りました。
    note: 糸つきの磁石を手に入れた。
  key_fished:
    when: use magnet on drain
    gives: key
    say: 糸を垂らすと、鉄の輪のついた真鍮の鍵が釣れました。
    note: 排水溝から真鍮の鍵を釣り上げた。
  box_opened:
    when: use key on box
    finds: slip
    say: ふたが開きました。中には修理伝票が一枚入っています。
    note: 木箱に修理伝票が入っていた。
  slip_read:
    when: examine slip
    say: 伝票の隅に、走り書きがあります。「三つ目は{digit3}、最後は{digit4}」
    note: 番号の三桁目は{digit3}、四桁目は{digit4}。

hints:
  - {toward: door_seen, nudge: 忘れっぽい人は、出口に覚え書きを残します。, pointer: 扉を調べてみましょう。}
  - {toward: bench_seen, nudge: 職人の道具は、仕事場にあります。, pointer: 作業台を調べてみましょう。}
  - {toward: magnet_taken, nudge: 鉄を引き寄せるものが役に立ちます。, pointer: 磁石を持っていきましょう。}
  - {toward: key_fished, nudge: 指が届かなくても、糸なら届きます。, pointer: 磁石を排水溝に垂らしてみましょう。}
  - {toward: box_opened, nudge: まだ開いていないものがあります。, pointer: 鍵を木箱に使ってみましょう。}
  - {toward: slip_read, nudge: 張り紙の言葉を思い出してください。, pointer: 修理伝票を読んでみましょう。}

variants:
  only:
    ending:
      - say: 扉を開けると、雨はもう上がっていました。背中で、店じゅうの時計がいっせいに鳴り出します。
        note: 雨上がりの通りへ脱出した。
