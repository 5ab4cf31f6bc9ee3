# プレイヤーにできること一つにつき、手がかりを一つ書きます。捜索することと調べることは、何度でもできます。
# 人に聞くと質問を一回使います。雑談にすぎない答えには free を付けます。
# when は英語の決まった形で書きます: search 場所、examine 物、ask 人 about 話題、show 物 to 人

clues:
  bridge_searched:
    when: search bridge
    say: 舵輪は縄で固定され、航海日誌が開いたままです。ブリッジへ上る道は二つ。甲板からのはしごと、鍵の掛かった内階段です。貼り紙によれば、その鍵を持つのは機関士だけです。
    note: ブリッジへは、甲板のはしごか、桐生だけが鍵を持つ内階段で上ります。
  saloon_searched:
    when: search saloon
    say: レジの前の窓から、甲板のはしごが真正面に見えます。レジからはレシートが一枚、垂れ下がっています。
    note: 客室のレジからは甲板のはしごがよく見え、レシートが一枚残っています。
  body_examined:
    when: examine body
    say: 首の骨が折れていますが、傷はどこにもなく、ココアの水筒も封をしたままです。上着の背中に、油の手形が二つ。この船では、誰の手も油まみれです。
    note: 船長に傷はなく、ココアは手つかずで、背中に手形が二つあります。
  logbook_examined:
    when: examine logbook
    say: 最後の記入は十一時です。「話をしに上ってくる者あり」とあり、こう続きます。「救命ボートで見つけた物の件、日向に聞くこと」。
    note: 船長は十一時に、誰かが上ってくることと、日向が救命ボートで何かを見つけたことを書いています。
  receipt_examined:
    when: examine receipt
    say: ラム酒の大が一杯。十一時に事務長本人の鍵で打たれ、「こぼした分」と書き添えてあります。
    note: レシートによれば、十一時に真壁本人の鍵でラム酒が一杯打たれています。

  # 嘘と、それを崩す証拠です。白状する内容は、真相（A か B）によって変わります。
  purser_dozed:
    when: ask purser about alibi
    say: 十時から寝台で眠っておりました。一度も起きておりません。
    note: 真壁は、十時から寝台で眠っていたと言っています。
    lie: true
    too_late: 眠っていたと申しましたが、もうご存じのとおりです。
  purser_admits:
    when: show receipt to purser
    needs: purser_dozed
    aloud: [レジにいた, ラム酒を飲んでいた]
    too_soon: レシートが何か？私がどこにいたかも、まだお尋ねではないでしょう。
    breaks: purser_dozed
    versions:
      saw_ladder_used:
        in: A
        say: 認めます。レジでラム酒をやっておりました。十一時に、雨合羽の誰かがはしごを上りました。
        note: 真壁はレジにいたと認め、十一時に誰かがはしごを上るのを見たと言っています。
      saw_ladder_empty:
        in: B
        say: 認めます。レジでラム酒をやっておりました。ずっと見ていましたが、はしごは誰も上りません。
        note: 真壁はずっとレジにいたと認め、はしごを上った者はいないと言っています。

  lifeboat_found:
    when: show logbook to deckhand
    aloud: [救命ボート]
    say: たばこです、四十箱も。船長は、持ち主はわかってる、十一時にブリッジへ呼んで警察に引き渡すって言ってました。
    note: 日向は密輸のたばこを見つけ、船長は十一時にその持ち主を問いただすつもりでした。

  # どの容疑者にも、アリバイと、被害者についての答えが要ります。空振りの質問が、事件を生き生きとさせます。
  engineer_alibi:
    when: ask engineer about alibi
    say: たいてい下にいたよ。腰の骨を折ってから、あのはしごは上れない。誰にでも聞いてみな。
    note: 桐生は、たいてい下にいて、腰が悪いのではしごは上れないと言っています。
  deckhand_alibi:
    when: ask deckhand about alibi
    say: 甲板を、あっちこっち。今夜は真っ暗ですね。
    note: 日向は、甲板のあちこちにいたと言っています。
  purser_on_victim:
    when: ask purser about victim
    free: true
    say: 茶さじの数を数える方でした。毎週です。
    note: 真壁によれば、船長は毎週、茶さじを数えていました。
  engineer_on_victim:
    when: ask engineer about victim
    say: 二十年、一度だって礼を言いに下りてこなかったね。
    note: 桐生によれば、船長は二十年間、一度も礼を言いませんでした。
  deckhand_on_victim:
    when: ask deckhand about victim
    say: あたしたちに、この船を分けて遺すつもりだったんです。借金ごと。
    note: 日向によれば、船長は三人に、船を借金ごと遺すつもりでした。
  purser_on_engineer:
    when: ask purser about engineer
    say: お気の毒に、はしごは上れません。あの鍵は、いつも首から下げておいでです。
    note: 真壁によれば、桐生ははしごを上れず、鍵を手放すこともありません。
  purser_on_deckhand:
    when: ask purser about deckhand
    say: 猫のように上ったり下りたり。見ているこちらが酔います。
    note: 真壁によれば、日向は猫のように身軽です。
  engineer_on_purser:
    when: ask engineer about purser
    say: あの男の当番だと、ラム酒がよくこぼれるね。
    note: 桐生は、真壁が売り物の酒を飲んでいるとほのめかしています。
  deckhand_on_purser:
    when: ask deckhand about purser
    say: どこにいたか聞いてみてください。それから、レジと話が合うかどうかも。
    note: 日向は、真壁の話をレジと照らし合わせるよう勧めています。
