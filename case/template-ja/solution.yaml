# ゲームごとに一つ選ばれる真相と、それを証明する推理、そしてヒントです。

variants:
  A:
    culprit: deckhand
    method: push
    motive: smuggling
    ending:
      - say: 見つかるのは時間の問題だと悟った日向は、たばこのことを自分から届け出ました。しかし船長はだまされません。十一時、日向ははしごを上りました。船長は警察に無線を入れようと、背を向けたのです。
        note: 密輸をしていたのは日向で、無線を入れようと背を向けた船長を突き落としました。
  B:
    culprit: engineer
    method: push
    motive: smuggling
    ending:
      - say: 桐生ははしごを上れませんが、その必要もありませんでした。自分の鍵で、内階段を上ったのです。たばこは、腰の手術代になるはずでした。二十年の付き合いでも見逃せない、と船長は言いました。
        note: 密輸をしていたのは桐生で、内階段を上って船長を突き落としました。

# 鋭いプレイヤーなら導ける推理です。ゲームが終わるまで、プレイヤーには明かされません。
deductions:
  - from: body_examined
    proves: push
    because: 船長には傷がなく、何も飲んでおらず、背中に手形がありました。
  - from: [logbook_examined, lifeboat_found]
    proves: smuggling
    because: 十一時に来たのは、船長が警察に引き渡すつもりだった密輸の犯人でした。
  - from: [receipt_examined, purser_admits]
    rules_out: purser
    because: レジの記録から、真壁は十一時に客室にいました。
  # or でつなぐと、どちらの手がかりでもよくなります。
  - from: [saw_ladder_used, engineer_alibi or purser_on_engineer, logbook_examined]
    rules_out: engineer
    because: 犯人ははしごを上りましたが、桐生には上れません。
  - from: [saw_ladder_empty, bridge_searched]
    rules_out: deckhand
    because: 犯人は内階段を上りましたが、日向は鍵を持っていません。

# 当てはまる最初のヒントが出ます。捜索する場所や調べる物のヒントは、ゲームが自分で出します。
hints:
  - toward: purser_dozed
    nudge: 今夜、はしごがよく見える場所にいた人がいます。
    pointer: 事務長に、どこにいたのか聞いてみましょう。
  - toward: purser_admits
    nudge: 眠っている人は、ラム酒を買いません。
    pointer: レシートと真壁の話は、両立しません。
  - toward: lifeboat_found
    nudge: 船長の最後の記入に、事情を知る人の名前があります。
    pointer: 航海日誌の最後の一行は、日向が説明できます。
  - toward: engineer_alibi
    needs: saw_ladder_used
    nudge: 誰もがあのはしごを上れるわけではありません。
    pointer: 桐生に、今夜どうしていたか聞いてみましょう。
