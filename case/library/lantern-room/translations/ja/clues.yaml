lines:
  leads.torch_seen.tooLate.say:
    from: A rubber torch, dusty with rice. With Tachibana's batteries in it, the Lantern Room is suddenly small and shabby, and everything in it has a colour. The body, the bottle, the cushion and the paperweight will all bear a look.
    to: 米ぬかにまみれた、ゴムの懐中電灯です。橘の返した電池を入れると、提灯の間はにわかに狭く、みすぼらしくなり、何もかもに色が戻ります。遺体、酒瓶、座布団、文鎮。どれも照らしてみる値打ちがありそうです。
  leads.torch_seen.tooLate.note:
    from: With good batteries, the torch shows the true colours of the body, the bottle, the cushion and the paperweight.
    to: 使える電池を入れた懐中電灯なら、遺体、酒瓶、座布団、文鎮の本当の色がわかります。
  leads.screw_falls.tooLate.say:
    from: A gust shakes the house, and another screw head drops from the window. Hasegawa picks it up. "It was not even good glue," he says. In the kitchen, the calendar flaps.
    to: 突風が家を揺らし、窓からまたひとつ、ねじの頭が落ちます。長谷川が拾い上げます。「糊まで安物でございました」台所で、カレンダーがはためきます。
  leads.screw_falls.tooLate.note:
    from: A gust shook another false screw from the window, and stirred the kitchen calendar.
    to: 突風で窓から偽のねじがもうひとつ落ち、台所のカレンダーが揺れました。
  leads.screw_falls.label:
    from: Hasegawa's story of the button
    to: ボタンだという長谷川の話
  leads.screw_falls.called:
    to: [長谷川が踏んだもの, 踏んだもの, ふんだもの, 踏んで隠したもの, ボタンの話, ぼたんのはなし, チョッキのボタン]
  leads.editor_silent.tooLate.say:
    from: My statement was going to say that I spoke to nobody. Here is the corrected text. Shut in at ten. My daughter and her nurse, from half past eleven to half past twelve. Otherwise proofs, until the crash upstairs. The proofs can't confirm it.
    to: 初稿では、誰とも話していない、となるはずでした。以下、訂正稿です。十時に缶詰。十一時半から十二時半まで、娘と、その看護婦さん。あとは上で大きな音がするまでゲラ。ゲラは証言してくれませんが。
  leads.editor_silent.tooLate.note:
    from: Fujita says she was shut in at ten, and was at her proofs when the crash came upstairs.
    to: 藤田は十時に閉じこもり、上で大きな音がしたときはゲラを読んでいたと言います。
  leads.editor_silent.label:
    from: Fujita's story of speaking to nobody
    to: 誰とも話していないという藤田の話
  leads.editor_silent.called:
    to: [誰とも話していない, だれともはなしていない, 誰とも話してない, ゲラを読んでいた, 電話は鳴らなかった, 藤田の言い分]
  leads.editor_denies.tooLate.say:
    from: It doesn't name me. On that message alone I'd have said wrong number, and stuck to it.
    to: 私の名前はありません。そのメモだけなら、間違い電話ですと言って、通すつもりでした。
  leads.editor_denies.tooLate.note:
    from: Fujita would have called the telephone message a wrong number, had it stood alone.
    to: 電話のメモだけなら、藤田は間違い電話で押し通すつもりでした。
  leads.editor_denies.label:
    from: Fujita's story of the wrong number
    to: 間違い電話だという藤田の話
  leads.editor_denies.called:
    to: [間違い電話, まちがいでんわ, まちがい電話]
  leads.editor_admits.aloud:
    to: [由紀 娘, ユキ 娘, 雪 娘, 由紀 母, ユキ 母, ゆきちゃん 母, 隠し 子, 娘 いる, 娘 います, 子供 いる, 子供 います, お子さん いる, 娘 病院, 子供 病院, 娘 入院, あなた 母親, あなた 娘, 病院 電話, 病棟 電話]
  leads.editor_admits.tooSoon:
    from: That's hearsay, Doctor. Shops get wrong numbers, and people pick up mittens. Have you anything in writing?
    to: 伝聞ですね、先生。店には間違い電話もかかるし、手袋を拾う人もいます。書いたものはありますか。
  leads.editor_admits.tooLate.say:
    from: I have a daughter. The firm does not keep mothers, so for six years I haven't been one. Yuki had her tonsils out today. The ward rang at half past eleven, and I told her a story until half past twelve. You've checked it. Good. I would have.
    to: 娘がいます。うちの社は母親を置きません。だから六年間、母親ではないことに。由紀は今日、扁桃腺を取りました。十一時半に病棟から電話があって、十二時半までお話を。もう裏は取られた。結構です。私でもそうします。
  leads.editor_admits.tooLate.note:
    from: Fujita admits talking to her secret daughter in hospital from half past eleven to half past twelve.
    to: 藤田は、入院中の隠していた娘と十一時半から十二時半まで話していたと認めました。
  leads.editor_admits.label:
    from: Fujita's confession about her daughter
    to: 娘についての藤田の告白
  leads.editor_admits.called:
    to: [藤田の告白, ふじたのこくはく, 藤田に娘がいる, 娘がいること, 隠し子, かくしご, 病院との電話, 電話中だった]
  leads.editor_salesman.aloud:
    to: [父親 誰, 父親 だれ, 父親 どこ, 父親 どんな, 父親 について, お父さん 誰, パパ 誰, 由紀 父, 娘 父, 子供 父]
  leads.editor_salesman.tooLate.say:
    from: Anyone who asks about Yuki's father gets a salesman, in Osaka. Pumps. Gone seven years. I had him ready for you. But you've heard who else we lost seven years ago, and you can count.
    to: 由紀の父親を聞かれたら、大阪のセールスマンと答えます。ポンプの。七年前に別れた、と。先生にもそう言うつもりでした。でも、七年前に誰が亡くなったかは、もうお聞きですね。勘定もおできになる。
  leads.editor_salesman.tooLate.note:
    from: Fujita had a story ready that Yuki's father was a salesman in Osaka, who left seven years ago.
    to: 藤田は、由紀の父親は七年前に別れた大阪のセールスマンだという話を用意していました。
  leads.editor_salesman.label:
    from: Fujita's story of the salesman
    to: セールスマンだという藤田の話
  leads.editor_salesman.called:
    to: [父親はセールスマン, セールスマンの話, せーるすまんのはなし, 大阪の男, おおさかのおとこ, ポンプの話]
  leads.editor_recorder.aloud:
    to: [口述 して, 口述 筆記, 講評 録音, 講評 口述, 講評 タイプ, テープ レコーダー, 録音 して, マイク 椅子, 鉛筆 ない, 鉛筆 ありません, 書き込み ない, 講評 どうやって, 何 タイプ, どうやって タイプ]
  leads.editor_recorder.tooLate.say:
    from: You know about the recorder. His hands had gone. One line took him five minutes. So he talked his notes into that, and I typed them, and we told everyone he had become neat. He never left a chapter half done. Not once in two years of tapes.
    to: 録音機のことはご存じですね。社長は手が利かなくなっていました。一行に五分。だから講評はあれに吹き込んで、私がタイプして、周りには几帳面になったということに。章の途中でやめる人ではありません。二年分のテープで、一度も。
  leads.editor_recorder.tooLate.note:
    from: Fujita says Yamanaka's hands had gone, so he talked his notes into a tape recorder, and she typed them.
    to: 藤田によれば、手の利かない山中は講評を録音機に吹き込み、藤田がタイプしていました。
  leads.editor_recorder.label:
    from: Fujita's account of the dictation
    to: 口述についての藤田の話
  leads.editor_recorder.called:
    to: [口述筆記, こうじゅつひっき, 口述の話, 講評の吹き込み]
  leads.editor_letters.aloud:
    to: [三人 青ざめ, なぜ 青ざめ, なぜ 動揺, どうして 動揺, 山中 何 言った, 山中 何 言われ, 山中 何 話した, 社長 何 言った, 今夜 何 言われ, 三人 何 言った, 何 告げ, 何 発表]
  leads.editor_letters.tooLate.say:
    from: Three letters. He read them to us at nine. A new will, with all of us deleted. How we rigged his prize, with names. How he destroyed Satoshi, a poet we all loved. We all saw the drawer. Before you ask which I'd have chosen, Doctor, I had a reason for each.
    to: 手紙が三通。九時に読み上げられました。私たち全員を削除した新しい遺言。賞の不正の手口、実名入り。みんなが好きだった詩人の聡を、社長がどう潰したか。引き出しは三人とも見ています。どれを選ぶかと訊かれる前に。先生、私にはどれにも理由がありました。
  leads.editor_letters.tooLate.note:
    from: Fujita says Yamanaka read them three letters at nine, which would cancel their inheritance, expose their rigged prize, and confess to ruining the poet Satoshi.
    to: 藤田によれば、山中が九時に読んだ三通は、遺産の取り消し、賞の不正の暴露、詩人の聡を潰した告白でした。
  leads.editor_letters.label:
    from: Fujita's account of the letters
    to: 手紙についての藤田の話
  leads.editor_letters.called:
    to: [藤田の手紙の話, ふじたのてがみのはなし, 藤田が話した手紙]
  leads.editor_on_body.tooLate.say:
    from: Don't describe it again. I got it the first time. The forehead was only the lintel, at eight. He had his heron and his cushion and his bottle, and he thought that made him safe. He weighed less than his own catalogue. Anyone could have managed him. Yes, that includes me.
    to: 描写は繰り返さないでください。一度でわかりました。額は、八時に鴨居にぶつけただけ。鷺と座布団と酒瓶があれば安全だと思っていた人です。体重は自社の目録以下。誰にでもできたでしょう。ええ、私も含めて。
  leads.editor_on_drink.tooLate.say:
    from: Blue. He'd have hated that, it's so overwritten. He took stomach powder in every glass, so bitter he wouldn't have noticed ink. Anyone who ever sat with him knew it.
    to: 青。社長なら嫌がります。描写過剰で。一杯ごとに胃薬を入れていました。苦くて、インクが入っても気づかないくらい。同席した人なら誰でも知っています。
  leads.editor_torch.tooLate.say:
    from: The one from the rice bin is the only torch in the building. My lamp is screwed to the desk.
    to: この建物の懐中電灯は、米びつのあれ一本です。私のスタンドは机にねじ止め。
  leads.editor_torch.tooLate.note:
    from: Fujita says the torch from the rice bin is the only one.
    to: 藤田によれば、懐中電灯は米びつにあった一本だけです。
  leads.editor_ways.tooLate.say:
    from: No key, and he always bolted it. Otherwise there's the window, and the hoist. All three of us knew. I typed the certificate that says they're sealed. It's the only fiction I have ever been paid for.
    to: 鍵はなし。かんぬきは必ず掛ける人でした。ほかには、窓と昇降機。三人とも知っていました。どちらも塞いであるという証明書は、私がタイプを。創作でお金をもらったのは、あれきりです。
  leads.editor_ways.tooLate.note:
    from: Fujita agrees that all three knew of the window and the hoist behind the calendar.
    to: 藤田は、窓のこともカレンダーの裏の昇降機のことも三人とも知っていたと認めました。
  leads.editor_on_hoist.tooSoon:
    from: Two bedrooms, I'm told. I have never been invited up, and the stairs are on the other side of this grille.
    to: 寝室が二つ、だそうです。招かれたことはありませんし、階段はこの格子の向こうです。
  leads.editor_on_owner.aloud:
    to: [誰か 出かけ, 誰か 外 出, 誰か 出て, 誰 外出, 表 戸 開, 玄関 開, 玄関 音, 長靴 誰, 足跡 誰]
  leads.editor_on_owner.label:
    from: Fujita noticing the street door
    to: 表の戸が開いたという藤田の証言
  leads.editor_on_owner.called:
    to: [表の戸が開いた, おもてのとがあいた, 玄関が開いた, 誰かが出ていった, 誰かが外に出た, 吹き込んだ風, 藤田の証言, ふじたのしょうげん]
  leads.editor_on_novelist.tooLate.say:
    from: Nine years without a novel, a wrist in plaster, and she's never late with her rent. I do her tax return. Every month there's a payment from a radio station, which she lists under poultry. Owl. I should have got that.
    to: 九年間新作なし、手首はギプス。なのに家賃は遅れたことがない。確定申告は私がしています。毎月ラジオ局から入金があって、費目は養鶏。ふくろう、ですか。気づくべきでした。
  leads.editor_on_novelist.tooLate.note:
    from: Fujita says a radio station pays Tachibana every month.
    to: 藤田によれば、橘には毎月ラジオ局から入金があります。
  leads.editor_on_novelist.label:
    from: Fujita's doubts about Tachibana's income
    to: 橘の収入についての藤田の疑問
  leads.editor_on_novelist.called:
    to: [ラジオ局からの入金, ラジオ局の支払い, 橘の収入, たちばなのしゅうにゅう, 橘の家賃, 確定申告, かくていしんこく]
  leads.editor_on_snow.tooLate.say:
    from: The trains stopped at nine. The hospital is twenty minutes on foot. I would have walked it, if I'd had the courage to tell him why.
    to: 電車は九時に止まりました。病院までは歩いて二十分。歩くつもりでした。社長に理由を言う勇気があれば。
  leads.editor_on_snow.tooLate.note:
    from: Fujita says there is somewhere she would have walked tonight, had she dared to say why.
    to: 藤田には今夜、理由を言う勇気さえあれば歩いてでも行きたい場所がありました。
  leads.editor_postcards.label:
    from: Fujita's account of the postcards
    to: はがきについての藤田の話
  leads.editor_postcards.called:
    to: [藤田のはがきの話, ふじたのはがきのはなし, はがきの話, 葉書の話]
  leads.editor_on_inheritance.aloud:
    to: [いくら 相続, いくら 遺産, いくら もらえ, いくら 遺し, いくら 残し]
  leads.editor_on_tape.tooSoon:
    from: You haven't played it yet. I don't comment on a text that neither of us has read.
    to: まだ再生していませんね。どちらも読んでいない原稿に、意見は言えません。
  leads.editor_father.aloud:
    to: [聡 父, さとし 父, サトシ 父, 聡 子供, 聡 娘, さとし 娘, さとし 子供, 詩人 父, 聡 由紀, セールスマン 嘘, セールスマン いない, 本当 父, 年 計算, 七年 前, 計算 合う]
  leads.editor_father.label:
    from: Fujita's confession about Satoshi
    to: 聡についての藤田の告白
  leads.editor_father.called:
    to: [聡が父親, さとしがちちおや, 父親は聡, 聡の娘, 藤田の二度目の告白]
  leads.novelist_slept.tooLate.say:
    from: I went up at eleven. From half past twelve to half past one I was talking to half of Tokyo. Otherwise I lay in the spare room, composing replies to Daigo, until Kenji began on the door. Nobody heard those, which is a pity.
    to: 十一時に上がりましたわ。十二時半から一時半までは、東京の半分を相手におしゃべり。あとは健二が扉に体当たりを始めるまで、客間で横になって、大吾に言い返す台詞を練っていたの。そちらは誰も聞いていないのが残念ね。
  leads.novelist_slept.tooLate.note:
    from: Tachibana says she went up at eleven, and was lying down when Hasegawa began on the door.
    to: 橘は十一時に上がり、長谷川が扉を破りにかかったときは横になっていたと言います。
  leads.novelist_slept.label:
    from: Tachibana's story of sleeping
    to: 眠っていたという橘の話
  leads.novelist_slept.called:
    to: [橘は眠っていた, 橘は寝ていた, たちばなはねていた, 睡眠薬, すいみんやく, 眠り薬, 橘の言い分]
  leads.novelist_denies.tooLate.say:
    from: I had a story ready for that telegram, about being an admirer. It was rather good.
    to: その電報には、ただのファンですという筋書きを用意してあったのよ。なかなかの出来でしたのに。
  leads.novelist_denies.tooLate.note:
    from: Tachibana had meant to pass off the telegram as a reply to an admirer.
    to: 橘は、電報をファンへの返事だとごまかすつもりでした。
  leads.novelist_denies.label:
    from: Tachibana's story of being a listener
    to: ただのファンだという橘の話
  leads.novelist_denies.called:
    to: [ただのファン, ただのふぁん, ファンだという話, ただの聴取者, リスナー]
  leads.novelist_denies_torch.tooLate.say:
    from: Anyone may suck a throat sweet. On a crooked cap alone, I should have brazened it out.
    to: のど飴くらい誰だって舐めますわ。蓋が曲がっていただけなら、しらを切り通したところよ。
  leads.novelist_denies_torch.tooLate.note:
    from: Tachibana says the torch alone would not have made her confess.
    to: 橘は、懐中電灯だけなら白状しなかったと言います。
  leads.novelist_denies_torch.label:
    from: Tachibana's denial about the batteries
    to: 電池は知らないという橘の話
  leads.novelist_denies_torch.called:
    to: [電池は知らない, でんちはしらない, 電池は取っていない]
  leads.novelist_admits.aloud:
    to: [ふくろう おばさん, フクロウ おばさん, あなた ふくろう, 身の上 相談, 人生 相談, ラジオ 生放送, ラジオ 声, ラジオ 出て, ラジオ 出演, ラジオ 番組, 放送 して, 電池 取った, 電池 盗, 電池 替え, 電池 抜, のど 飴, 田舎 訛り, 田舎 なまり]
  leads.novelist_admits.tooSoon:
    from: Gossip, Doctor, and I have been gossiped about by experts. Have you one solid object to put beside it?
    to: 噂話ですわね、先生。あたくし、噂ならその道の名人たちにされてきましたの。添えて出せる品物が、ひとつでもおあり？
  leads.novelist_admits.label:
    from: Tachibana's confession about the radio
    to: ラジオについての橘の告白
  leads.novelist_admits.called:
    to: [橘の告白, たちばなのこくはく, 橘がふくろうおばさん, ふくろうおばさんの正体, ラジオに出ていた, 放送中だった]
  leads.novelist_ways.tooLate.say:
    from: The window, and the hoist behind the calendar, yes. It's a colander, and all three of us knew. I rode that hoist when I was thirty, and Daigo had a wife. I had hoped to save it for my memoirs.
    to: 窓と、カレンダーの裏の昇降機。ええ、ここはざるよ。三人とも知っていました。あの昇降機には三十のころに乗ったわ。大吾に奥さんがいたころ。回想録まで取っておくつもりでしたのに。
  leads.novelist_ways.tooLate.note:
    from: Tachibana agrees that all three knew of the window and the hoist behind the calendar, which she rode when young.
    to: 橘は、窓も、若いころ乗ったカレンダーの裏の昇降機も、三人とも知っていたと認めました。
  leads.novelist_letters.aloud:
    to: [三人 青ざめ, なぜ 青ざめ, なぜ 動揺, どうして 動揺, 山中 何 言った, 山中 何 言われ, 山中 何 話した, 大吾 何 言った, 今夜 何 言われ, 三人 何 言った, 何 告げ, 何 発表]
  leads.novelist_letters.tooLate.say:
    from: Those letters! He read them out at nine. A new will, and not a yen for us. A confession about the prize we helped him rig. An apology for destroying Satoshi, our poet. And he let us all watch him hide them. I should have burned the three, Doctor. But then I always think so afterwards.
    to: あの手紙！九時に朗読してくれたわ。あたくしたちには一円もない新しい遺言。みんなで手伝った賞の不正の告白。うちの詩人、聡を潰したお詫び。しかも隠すところまで三人に見せたの。三通とも焼いてしまえばよかった。いつも後からそう思うのよ、先生。
  leads.novelist_letters.tooLate.note:
    from: Tachibana says Yamanaka read them three letters at nine, which would cancel their inheritance, expose their rigged prize, and confess to ruining the poet Satoshi.
    to: 橘によれば、山中が九時に読んだ三通は、遺産の取り消し、賞の不正の暴露、詩人の聡を潰した告白でした。
  leads.novelist_letters.label:
    from: Tachibana's account of the letters
    to: 手紙についての橘の話
  leads.novelist_letters.called:
    to: [橘の手紙の話, たちばなのてがみのはなし, 橘が話した手紙]
  leads.novelist_on_body.tooLate.say:
    from: I have killed nine people in print, and never once thought of the doctor having to look. The bruise is only the lintel, at eight. I sewed that cushion, and I have often wanted to throw that heron, and you may make what you like of both. Now cover his face, please. He hated to be read closely.
    to: 活字では九人殺しましたけれど、検めるお医者さまの身になったことは一度もなかったわ。あざは八時に鴨居にぶつけただけ。座布団を縫ったのはあたくし、鷺を何度も投げたくなったのもあたくし。お好きに解釈なさって。さあ、顔を覆ってあげて。精読されるのが嫌いな人でした。
  leads.novelist_on_drink.tooLate.say:
    from: Blue. And he sat under that lantern, stirring in his stomach powder, and saw nothing wrong. He, who could spot a wrong comma from across the street. No, I have no remark, Doctor. Give me a moment.
    to: 青。あの提灯の下で胃薬をかき混ぜながら、何も気づかなかったのね。通りの向こうからでも読点の間違いを見つけた人が。いいえ、先生、気の利いた台詞はありません。少し待って。
  leads.novelist_torch.tooLate.say:
    from: There is only Kenji's torch, from the rice bin. And don't point it at me.
    to: 米びつにあった健二の懐中電灯、あれきりよ。こちらへは向けないでちょうだい。
  leads.novelist_torch.tooLate.note:
    from: Tachibana says the torch from the rice bin is the only one.
    to: 橘によれば、懐中電灯は米びつにあった一本だけです。
  leads.novelist_on_owner.tooLate.say:
    from: Dear Kenji. He creeps down those stairs every night like a piano being stolen, and at breakfast he smells of soybeans. So it was a job. I had so hoped it was a lover.
    to: かわいい健二。毎晩、盗み出されるピアノみたいにそうっと階段を下りていって、朝ごはんのときには大豆の匂いがするの。そう、お勤めでしたの。恋人ならいいと思っていたのに。
  leads.novelist_on_owner.label:
    from: Tachibana's remark about soybeans
    to: 大豆の匂いについての橘の証言
  leads.novelist_on_owner.called:
    to: [大豆の匂い, 大豆のにおい, だいずのにおい, 毎晩抜け出す, 夜中に抜け出す, 寝床にいない]
  leads.novelist_on_editor.tooLate.say:
    from: So Naomi has told you. I saw a very small mitten in her briefcase last winter, and all today she has been looking at telephones. I said nothing. It is the only secret I ever kept.
    to: 直美が話したのね。去年の冬、あの子の鞄にとても小さな手袋を見ましたの。今日は一日じゅう電話ばかり見ていたし。あたくし、黙っていたわ。生涯で守った、たったひとつの秘密よ。
  leads.novelist_on_editor.tooLate.note:
    from: Tachibana has seen a very small mitten in Fujita's briefcase, and says she has been looking at telephones all day.
    to: 橘は藤田の鞄にとても小さな手袋を見たことがあり、藤田は今日ずっと電話を見ていたと言います。
  leads.novelist_on_editor.label:
    from: Tachibana's guess about a child
    to: 子供がいるという橘の推測
  leads.novelist_on_editor.called:
    to: [小さな手袋, ちいさなてぶくろ, 手袋, てぶくろ, テブクロ, ミトン, 鞄の手袋, 子供の手袋]
  leads.novelist_on_manuscript.aloud:
    to: [口述 して, 口述 筆記, テープ レコーダー, マイク 椅子, 録音 して, 椅子 話し, 鉛筆 ない, 鉛筆 ありません, 講評 どうやって]
  leads.novelist_on_manuscript.tooLate.say:
    from: Nine years, and he got as far as chapter nine. I thought his notes had begun to sound like a man talking. And there was that machine in the chair. He might have told me about his hands. I would have been unbearable, but he might have.
    to: 九年かけたのに、読んでくれたのは第九章まで。近ごろ講評が話し言葉みたいだとは思っていたの。椅子にはあの機械があったし。手のこと、言ってくれてもよかったのに。あたくし、さぞうるさくしたでしょうけれど。それでも。
  leads.novelist_on_manuscript.tooLate.note:
    from: Tachibana says Yamanaka's notes on her novel had begun to sound like a man talking.
    to: 橘によれば、小説への山中の講評は、近ごろ話し言葉のようになっていました。
  leads.novelist_on_child.aloud:
    to: [由紀 父, ユキ 父, 子供 父, 娘 父, 父親 誰, 父親 だれ, お父さん 誰]
  leads.novelist_on_child.label:
    from: Tachibana's counting of the years
    to: 橘が数えた年月
  leads.novelist_on_child.called:
    to: [年月の計算, 年の計算, としのけいさん, 橘の計算, たちばなのけいさん, 六歳と七年前]
  leads.novelist_on_inheritance.aloud:
    to: [いくら 相続, いくら 遺産, いくら もらえ, いくら 遺し, いくら 残し]
  leads.novelist_on_tape.tooSoon:
    from: Is that him, in there? Hear it first, Doctor, and tell me if I can bear it.
    to: そこに、あの人が入っているの？先にお聞きになって、先生。あたくしに耐えられるかどうか、教えてちょうだい。
  leads.owner_slept.tooLate.say:
    from: I had meant to tell the police that I slept all night, and I am ashamed of that. I went up to bed at eleven, and lay there alone. From half past one I was at the tofu shop. At half past two I knocked to check the heater, and he did not answer.
    to: 警察には、ひと晩じゅう眠っていたと申すつもりでおりました。お恥ずかしいことです。十一時に床に入り、ひとりで横になっておりました。一時半からは豆腐屋に。二時半にストーブを見にまいり、扉を叩きますと、お返事がございませんでした。
  leads.owner_slept.tooLate.note:
    from: Hasegawa says he went to bed at eleven, and at half past two came to see to the heater and got no answer.
    to: 長谷川は十一時に床に入り、二時半にストーブを見に来たが返事がなかったと言います。
  leads.owner_slept.label:
    from: Hasegawa's story of sleeping
    to: 眠っていたという長谷川の話
  leads.owner_slept.called:
    to: [長谷川は眠っていた, 長谷川は寝ていた, はせがわはねていた, 外には出ていない, 外に出なかった, 長谷川の言い分]
  leads.owner_denies.tooLate.say:
    from: They are my boots, and my tracks. I had hoped to tell you that I was only sweeping the step.
    to: 長靴も、足跡も、わたくしのものでございます。表を掃いていただけだと申し上げるつもりでおりました。
  leads.owner_denies.tooLate.note:
    from: Hasegawa owns the boots and the tracks.
    to: 長谷川は、長靴も足跡も自分のものだと認めました。
  leads.owner_denies.label:
    from: Hasegawa's story of the step
    to: 表を掃いたという長谷川の話
  leads.owner_denies.called:
    to: [表を掃いた, おもてをはいた, 玄関の掃除, 雪が吹き込んだ]
  leads.owner_admits.aloud:
    to: [副業 して, 夜 仕事, 夜 働, アルバイト して, 豆腐 働, 豆腐 仕事, 豆腐屋 行, 隣 行, 隣 いた, 隣 働, 抜け 出, 外 出た, 外 出ました, 外出 した, 外出 しました]
  leads.owner_admits.tooSoon:
    from: It is an old house, Doctor, and it makes noises. A man who had been out in this would have left some sign of it downstairs.
    to: 古い家でございますから、先生、物音はいたします。この雪の中を出た者がいれば、階下に何か跡が残っておりましょう。
  leads.owner_admits.tooLate.say:
    from: I was not asleep. The bar has not paid for three years, Doctor. Every night, from half past one to half past two, I lift vats for Mrs Oda, the tofu maker next door. The members think I am a man of leisure. It is part of what they come for. I should like my time card back, when you have finished with it.
    to: 眠ってはおりませんでした。店は三年、赤字でございます。毎晩一時半から二時半まで、隣の豆腐屋の小田さんのところで桶を運んでおります。会員の皆様は、わたくしを道楽者とお思いで、それも店の味のうちでして。タイムカードは、お済みになりましたらお返しくださいませ。
  leads.owner_admits.tooLate.note:
    from: Hasegawa admits working at the tofu shop every night from half past one to half past two.
    to: 長谷川は、毎晩一時半から二時半まで豆腐屋で働いていると認めました。
  leads.owner_admits.label:
    from: Hasegawa's confession about the tofu shop
    to: 豆腐屋についての長谷川の告白
  leads.owner_admits.called:
    to: [長谷川の告白, はせがわのこくはく, 副業, ふくぎょう, 夜の仕事, アルバイト, 豆腐屋で働いていた, 隣に行っていた]
  leads.owner_ways.tooLate.say:
    from: There is no key, only the bolt. And you know about my window, and the hoist behind my calendar. There is no other way in. I have been waiting eleven years for somebody to be angry with me.
    to: 鍵はなく、かんぬきだけでございます。窓のことも、カレンダーの裏の昇降機のことも、もうご存じのとおりで。ほかに入り口はございません。十一年、どなたかに叱られるのを待っておりました。
  leads.owner_ways.tooLate.note:
    from: Hasegawa says the door, the window and the hoist are the only ways in.
    to: 長谷川によれば、入り口は扉と窓と昇降機の三つだけです。
  leads.owner_window.aloud:
    to: [窓 開く, 窓 開き, 窓 開け, 窓 動く, 窓 固定 ない, ねじ 偽, ネジ 偽, ねじ にせ, ねじ 糊, ねじ 接着, ネジ 接着, ボタン じゃない, ボタン ではない, ボタン 嘘, 足 どけ, 足 上げ]
  leads.owner_window.tooSoon:
    from: The insurers required that window to be screwed shut, and there is their label. It does rattle, in this wind. I would be grateful if you did not pick at the screws, Doctor.
    to: あの窓は、ねじで留めるよう保険会社に言われまして、あのとおり札も貼ってございます。この風ですから、鳴りはいたします。先生、ねじはおいじりにならないでいただけると、ありがたいのですが。
  leads.owner_window.label:
    from: Hasegawa's confession about the window
    to: 窓についての長谷川の告白
  leads.owner_window.called:
    to: [窓は開く, まどはあく, 窓が開くこと, 窓の秘密, 窓の開け方]
  leads.owner_hoist.aloud:
    to: [昇降機 ある, 昇降機 あり, 昇降機 です, 昇降機 隠, リフト ある, リフト あり, エレベーター ある, エレベーター あり, 荷物 エレベーター, カレンダー 裏, カレンダー 同じ, カレンダー 三, カレンダー 二, カレンダー 真上, 抜け 穴, 隠し 通路, 秘密 通路]
  leads.owner_hoist.tooSoon:
    from: The brewer sent me several calendars that year, and I have never liked to take them down. Old walls are often hollow, Doctor. My certificate says that the window is fixed and the walls are solid. Until it is shown to be wrong somewhere, I must stand by it.
    to: あの年は酒蔵からカレンダーを何本もいただきまして、外すのも忍びなく。古い壁は、うつろなことが多うございます、先生。証明書には、窓は開かず、壁に穴はないとございます。どこかに誤りがあると示されるまでは、そう申し上げるほかございません。
  leads.owner_hoist.label:
    from: Hasegawa's confession about the hoist
    to: 昇降機についての長谷川の告白
  leads.owner_hoist.called:
    to: [三枚のカレンダー, 三つのカレンダー, さんまいのかれんだー, カレンダーの秘密, 昇降機の告白]
  leads.owner_letters.aloud:
    to: [遺言 書き換え, 遺言 変え, 遺言 外され, かご 下 手紙, かご 下 引き出し, 籠 引き出し, 三人 青ざめ, なぜ 青ざめ, なぜ 動揺, どうして 動揺, 山中 何 言った, 山中 何 言われ, 山中 何 話した, 今夜 何 言われ, 三人 何 言った, 何 告げ, 何 発表]
  leads.owner_letters.label:
    from: Hasegawa's account of the letters
    to: 手紙についての長谷川の話
  leads.owner_letters.called:
    to: [長谷川の手紙の話, はせがわのてがみのはなし, 長谷川が話した手紙]
  leads.owner_on_body.tooLate.say:
    from: I had hoped you would tell me it was his heart. The bruise is only my lintel, from eight o'clock. But what you have found there, somebody did, with his own heron and his own cushion and his own bottle all about him. In thirty years I have never let a member go home unwell.
    to: 心臓だとおっしゃってくださればと、願っておりました。あざは八時に、うちの鴨居でおつくりになっただけで。ですが先生が見つけられたものは、誰かの仕業でございます。ご自分の鷺と座布団と酒瓶に囲まれていらしたのに。三十年、会員の方をお加減の悪いままお帰ししたことはございませんでした。
  leads.owner_on_drink.tooLate.say:
    from: Blue. And I am the one who wipes that bottle, so you need not be delicate. But it stands where anyone can reach it, and his stomach powder would hide any taste. He always had a glass the moment a visitor left. We all knew that.
    to: 青、でございますか。あの瓶を拭くのはわたくしですから、ご遠慮には及びません。ただ、どなたの手も届く所にございますし、胃薬で味はわかりますまい。お客が帰ると、すぐに必ず一杯召し上がる。三人とも存じておりました。
  leads.owner_torch.tooLate.say:
    from: I have only the one torch, from the rice bin. Please keep it as long as you need.
    to: 懐中電灯は、米びつのあの一本きりでございます。どうぞ、ご入り用なだけお持ちください。
  leads.owner_torch.tooLate.note:
    from: Hasegawa has only the one torch, from the rice bin.
    to: 長谷川の懐中電灯は、米びつにあった一本だけです。
  leads.owner_on_editor.aloud:
    to: [電話 聞こえ, 電話 聞い, 電話 聞き, 電話 鳴, 電話 音, ベル 鳴]
  leads.owner_on_editor.label:
    from: Hasegawa hearing the shop telephone
    to: 古書店の電話を聞いた長谷川の証言
  leads.owner_on_editor.called:
    to: [古書店の電話が鳴った, 電話が鳴った, でんわがなった, 電話の音, 電話のベル]
  leads.owner_on_novelist.aloud:
    to: [壁 越し, 壁 向こう, 橘 聞こえ, 橘 声, 声 聞こえ, 声 聞い, 話し声 した, ラジオ 聞こえ, ふくろう 誰, フクロウ 誰, 電池 誰, のど 飴]
  leads.owner_on_novelist.tooLate.say:
    from: A great artist, even with one hand. She takes my spare room one night a week, and asked for a telephone in it. For years I have heard that country accent through the wall. I thought she was talking in her sleep.
    to: 片手でも、大した芸術家でいらっしゃいます。週にひと晩うちの客間にお泊まりで、電話を引いてほしいとおっしゃいました。あのお国訛りは、何年も壁越しに聞いております。寝言だとばかり思っておりました。
  leads.owner_on_novelist.tooLate.note:
    from: Hasegawa has heard Tachibana speaking in a country accent, and took it for talking in her sleep.
    to: 長谷川は橘が田舎訛りで話すのを聞いており、寝言だと思っていました。
  leads.owner_on_novelist.label:
    from: Hasegawa hearing a country voice
    to: 田舎訛りの声についての証言
  leads.owner_on_novelist.called:
    to: [壁越しの声, かべごしのこえ, 寝言, ねごと, ネゴト, 田舎訛り, 田舎なまり, お国訛り, 訛り, 方言]
  leads.owner_on_manuscript.aloud:
    to: [口述 して, 口述 筆記, テープ レコーダー, マイク 椅子, 録音 して, 椅子 話し, 鉛筆 ない, 鉛筆 ありません]
  leads.owner_on_manuscript.tooLate.say:
    from: It was how he made his notes, Doctor. For two years I have heard him talking to the arm of that chair. Until I found the machine, I thought that he was lonely.
    to: 講評は、ああしてお作りだったのですね。この二年、あの椅子の肘掛けに話しかけるお声を聞いてまいりました。機械を見つけるまでは、お寂しいのだとばかり。
  leads.owner_on_manuscript.tooLate.note:
    from: Hasegawa has often heard Yamanaka talking to the arm of his chair.
    to: 長谷川は、山中が椅子の肘掛けに話しかけるのをよく聞いていました。
  leads.owner_on_message.tooLate.say:
    from: I knew nothing of a child. But Miss Fujita always takes her rice crackers home in a napkin, and I have been giving her more for years. I wish I had known. I would have bought the sweet kind.
    to: お子さんのことは存じませんでした。ただ、藤田さんはいつも、おせんべいをナプキンに包んでお持ち帰りになるので、何年も多めにお出ししておりました。存じていれば、甘いのにいたしましたものを。
  leads.owner_on_message.tooLate.note:
    from: Hasegawa knew of no child, though Fujita always took her rice crackers home.
    to: 長谷川は子供のことを知りませんでしたが、藤田はいつもせんべいを持ち帰っていました。
  leads.owner_on_inheritance.aloud:
    to: [いくら 相続, いくら 遺産, いくら もらえ, いくら 遺し, いくら 残し]
  leads.owner_on_tape.tooSoon:
    from: I could not listen before you have, Doctor. It would be like opening his post.
    to: 先生より先に伺うわけにはまいりません。あの方の郵便を開けるようなものでございます。
  leads.body_seen.tooLate.say:
    from: Seventy-four, and thin as a bookmark, with only a handkerchief in his pockets. His knuckles are badly swollen, and there is a bruise on his forehead. Until it ran dry the heater kept him warm, so you cannot tell the hour. The finer signs take a torch with good batteries in it.
    to: 七十四歳、栞のように痩せています。ポケットにはハンカチが一枚だけ。指の関節はひどく腫れ、額にあざがあります。灯油が切れるまでストーブで温められていたため、死亡時刻はわかりません。細かな所見には、使える電池の入った懐中電灯が要ります。
  leads.body_seen.tooLate.note:
    from: The body has swollen knuckles and a bruised forehead, and the heater has kept it too warm to tell the hour of death.
    to: 遺体は指の関節が腫れ、額にあざがあり、ストーブで温められていたため死亡時刻はわかりません。
  leads.glass_seen.tooLate.say:
    from: Empty, and set down squarely on its mat. There is a little grit in the bottom, and it smells bitter.
    to: 空のグラスが、コースターにきちんと置かれています。底にざらついた粉が少し残り、苦い匂いがします。
  leads.glass_seen.tooLate.note:
    from: His glass is empty, except for a little bitter grit.
    to: グラスは空で、苦い粉が少し残っているだけです。
  leads.window_seen.tooLate.say:
    from: The insurers' label calls the window permanently fixed. You set your hands under the frame, as Hasegawa showed you, and lift.
    to: 保険会社の札には「はめ殺し」とあります。長谷川に教わったとおり、あなたは窓枠の下に両手をかけ、持ち上げます。
  leads.window_seen.tooLate.note:
    from: A label from the insurers calls the window permanently fixed, but its screws are only heads.
    to: 保険会社の札にははめ殺しの窓とありますが、ねじは頭だけです。
  leads.chair_seen.tooLate.say:
    from: Cracked leather, with arms as broad as a shelf. The right one is rubbed pale, and lifts like a lid. Inside is the tape recorder, geared so slow that one tape lasts all night. Tonight's is still in it.
    to: ひび割れた革張りで、肘掛けは棚ほども幅があります。右側は白くすり切れ、蓋のように開きます。中には録音機。一本でひと晩もつほど、ゆっくり回る仕掛けです。今夜のテープが入ったままです。
  leads.chair_seen.tooLate.note:
    from: The right arm of Yamanaka's chair holds the recorder, with tonight's tape in it.
    to: 山中の椅子の右の肘掛けには録音機があり、今夜のテープが入っています。
  leads.manuscript_seen.tooLate.say:
    from: Tachibana's first novel in nine years, open at chapter nine. There is not one mark in the margins. Clipped to the front are the notes he dictated on the early chapters, neatly typed, with Fujita's initials.
    to: 橘の九年ぶりの長編が、第九章で開かれています。余白に書き込みはひとつもありません。表には、山中が口述した前半の章の講評が留めてあります。きれいにタイプされ、藤田の頭文字が入っています。
  leads.manuscript_seen.tooLate.note:
    from: Tachibana's manuscript lies open at chapter nine, unmarked, with Yamanaka's notes on the early chapters typed over Fujita's initials.
    to: 橘の原稿は書き込みのないまま第九章で開かれ、タイプされた前半の講評には藤田の頭文字があります。
  leads.paperweight_seen.tooLate.say:
    from: A bronze heron on a square base, the emblem of his firm. It sits in one hand and is much heavier than it looks. There are dark places among the feathers.
    to: 四角い台座に立つ青銅の鷺。山中の会社の社章です。片手に収まりますが、見かけよりずっと重みがあります。羽のあいだに、黒ずんだところがあります。
  leads.cushion_seen.tooLate.say:
    from: Old silk, thickly stuffed. He brought it from home and let nobody else sit on it. You pick it up from the floor.
    to: 綿の厚い、古い絹の座布団です。山中が家から持ってきたもので、ほかの誰にも使わせませんでした。あなたは床から拾い上げます。
  leads.cushion_seen.tooLate.note:
    from: Yamanaka brought his thick silk cushion from home, and let nobody else sit on it.
    to: 厚い絹の座布団は山中が家から持ってきたもので、ほかの誰にも使わせませんでした。
  leads.message_seen.tooLate.say:
    from: A few words, so shaky that they must have taken him minutes. Quarter past eleven. Children's ward rang. Yuki, aged six, will not sleep, wants her mother. Gave them the number of the bookshop. Say nothing.
    to: わずかな文字ですが、ひどく震えていて、何分もかかったはずです。「十一時十五分、小児病棟より電話。由紀、六歳、寝つかず母を呼ぶ。古書店の番号を教えた。他言無用」
  leads.message_seen.tooLate.note:
    from: Yamanaka noted that a children's ward wanted Yuki's mother, that he gave the bookshop's number, and that he would say nothing.
    to: 山中のメモには、小児病棟が由紀の母を捜していたこと、古書店の番号を教えたこと、他言無用とあります。
  leads.telephone_seen.tooLate.say:
    from: Black, heavy, and still working in spite of the snow. Surugadai Hospital is in the directory that hangs beside it.
    to: 重い黒電話です。この雪でも、まだ通じています。そばに下がった電話帳に、駿河台病院が載っています。
  leads.telephone_seen.tooLate.note:
    from: The bar's telephone is still working in spite of the snow.
    to: バーの電話は、この雪でもまだ通じています。
  leads.boots_seen.tooLate.say:
    from: Enormous, and wet through, with snow still packed in the heels. They match the tracks that go next door, and they smell of warm soybeans.
    to: 途方もない大きさで、ぐっしょり濡れ、かかとにはまだ雪が詰まっています。隣へ続く足跡とぴったり合い、温かい大豆の匂いがします。
  leads.boots_seen.tooLate.note:
    from: The huge wet boots smell of soybeans and made the tracks next door.
    to: 濡れた大きな長靴は大豆の匂いがして、隣へ続く足跡と一致します。
  leads.telegram_seen.tooLate.say:
    from: From a radio station. Snow or no snow, Auntie Owl goes on tonight. And so she did. You listened yourself, in your dressing gown. She took live calls from half past twelve to half past one, without a break.
    to: ラジオ局からです。「雪でも今夜、ふくろうおばさん放送す」そのとおりでした。あなた自身、丹前姿で聞いていたのです。十二時半から一時半まで、休みなしの生放送で、電話の相談に答えていました。
  leads.telegram_seen.tooLate.note:
    from: The telegram confirms tonight's broadcast by Auntie Owl, which you heard live from half past twelve to half past one.
    to: 電報は今夜のふくろうおばさんの放送を告げるもので、あなたも十二時半から一時半まで生放送を聞きました。
  leads.cage_seen.tooLate.say:
    from: Split bamboo, on a lacquer base made like a puzzle box. You press one foot, and a shallow drawer slides out. The sparrow rides it out with dignity.
    to: 竹ひごのかごが、からくり箱仕立ての漆の台に載っています。脚のひとつを押すと、浅い引き出しがすべり出ます。文鳥は威厳をもって揺れに耐えています。
  leads.cage_seen.tooLate.note:
    from: The sparrow's cage stands on a lacquer base, made like a puzzle box.
    to: 鳥かごは、からくり箱仕立ての漆の台に載っています。
  leads.calendar_seen.tooLate.say:
    from: You pull the nail that holds the calendar, and a hatch swings out. Behind it is a wooden box with its own small bulb and three buttons. Bookshop, kitchen, top floor. It can be worked from inside with one finger. A plate says sixty kilos at most. The floor of the hoist would bear a closer look.
    to: カレンダーを留めた釘を引くと、小さな戸が開きます。奥には、豆電球と三つのボタンがついた木の箱。古書店、台所、三階。中から指一本で動かせます。銘板には「六十キロまで」。昇降機の床は、よく調べる値打ちがありそうです。
  leads.calendar_seen.tooLate.note:
    from: The hoist behind the calendar links bookshop, kitchen and top floor, works with one finger, and carries sixty kilos at most.
    to: カレンダーの裏の昇降機は古書店、台所、三階を結び、指一本で動き、六十キロまで運べます。
  leads.letters_sought.tooLate.say:
    from: He had a place of his own for the three letters, the drawer under the sparrow's cage. Addressing them must have cost those hands a week. Only two have come through the night unharmed.
    to: 山中には、三通の手紙をしまう自分だけの場所がありました。鳥かごの下の引き出しです。あの手では、宛名を書くのに一週間はかかったでしょう。無事に夜を越したのは、二通だけです。
  leads.letters_sought.tooLate.note:
    from: Yamanaka had a place of his own for the three letters.
    to: 山中には、三通の手紙をしまう自分だけの場所がありました。
  leads.tofu_maker_recalls.aloud:
    to: [様子 どう, どんな 様子, 長谷川 様子, 長谷川 どう, 変わった こと, 変わった 様子, 変な こと, おかしな こと, いつも 違, 気づいた こと, 長谷川 手, 手 洗, 手 汚れ, 長谷川 袖, 袖 まく, 袖 汚れ]
  leads.tofu_maker_recalls.tooSoon:
    from: No stranger's come by, and I heard nothing from your house till the door went. As for my own shop, I gave a neighbour my word. If he has something to tell you, he can tell it first.
    to: よそ者なんか来ちゃいないし、扉が破れるまで、そっちからは何も聞こえなかったよ。うちの店のことなら、お隣と約束があるんでね。話があるなら、本人が先にすりゃいいのさ。
  leads.tofu_maker_recalls.label:
    from: Mrs Oda's account of his arrival
    to: 長谷川の様子についての小田さんの話
  leads.tofu_maker_recalls.called:
    to: [小田さんの話, おださんのはなし, 小田さんの証言, 豆腐屋の証言, 豆腐屋での様子]
  leads.tofu_maker_vouches.tooSoon:
    from: I've been at my vats since one. Hasegawa's a good neighbour and an old friend, and his comings and goings are his own business. Those aren't my boots, I'll say that much.
    to: あたしゃ一時から桶につきっきりだよ。長谷川さんはいいお隣で、古い馴染みさ。どこへ出入りしようと、あの人の勝手だろ。その長靴はあたしのじゃない。言えるのはそこまでだね。
  clues.torch_seen.say:
    from: You pull a torch out of the rice. It lasts long enough to show that his skin has none of the pink that fumes leave, then sinks to an ember. Somebody has swapped the batteries for old ones. The cap is on crooked, as if done with one hand, and smells of throat sweets.
    to: 米の中から懐中電灯を引き抜きます。遺体の肌に、ガス中毒特有の赤みはありません。そこまで見せて、光は蛍のように弱ります。誰かが電池を古いものとすり替えたのです。蓋は片手で締めたように曲がり、のど飴の匂いがします。
  clues.torch_seen.note:
    from: The torch from the rice bin showed no flush from fumes, then faded, because somebody one-handed who smells of throat sweets has swapped its batteries.
    to: 米びつの懐中電灯で照らすと中毒の赤みはなかったものの、のど飴の匂いをさせた誰かが片手で電池を替えており、灯りはすぐ消えました。
  clues.body_stained.say:
    from: With good batteries, the torch blazes on the body. The bruise is a trifle, and there is no other wound. His eyes are clear, and his skin has none of the pink that fumes leave. But his tongue is stained blue, all the way back. It is the warning dye in rat poison. From the first swallow, he would have had only minutes.
    to: 電池を替えた懐中電灯が、遺体を白々と照らします。あざは軽く、ほかに傷はありません。目はきれいで、肌にガス中毒の赤みもありません。しかし舌が、奥まで青く染まっています。猫いらずの警告用の着色料です。ひと口飲んでからは、数分の命だったでしょう。
  clues.body_stained.note:
    from: By torchlight Yamanaka has clear eyes, no serious wound and no flush from fumes, but his tongue is blue from rat poison, swallowed minutes before dying.
    to: 照らすと山中の目はきれいで、重い傷も中毒の赤みもなく、舌は死の数分前に飲んだ猫いらずで青く染まっています。
  clues.body_wounded.say:
    from: With good batteries, the torch blazes on the body. Clear eyes, a clean tongue, none of the pink that fumes leave. The bruise is a trifle. But under the hair behind his ear is a deep wound with a square corner. A man can walk and talk for some minutes after that. Then he sits down.
    to: 電池を替えた懐中電灯が、遺体を白々と照らします。目も舌もきれいで、ガス中毒の赤みもありません。あざは軽いものです。しかし耳の後ろの髪の下に、四角い角の跡がついた深い傷があります。この傷なら、数分は歩くことも話すこともできます。それから、座り込むのです。
  clues.body_wounded.note:
    from: By torchlight Yamanaka has clear eyes, a clean tongue and no flush, but a fatal square wound behind his ear, which might have left him some minutes.
    to: 照らすと山中の目と舌はきれいで赤みもなく、耳の後ろに、数分は動けたかもしれない四角い致命傷があります。
  clues.body_speckled.say:
    from: With good batteries, the torch blazes on the body. The bruise is a trifle, and there is no other wound. His tongue is clean, and his skin has none of the pink that fumes leave. But his eyes are flecked with tiny red points, and a green silk thread is caught in his teeth. He never left that chair.
    to: 電池を替えた懐中電灯が、遺体を白々と照らします。あざは軽く、ほかに傷はありません。舌はきれいで、肌にガス中毒の赤みもありません。しかし目には細かな赤い点が散り、歯に緑の絹糸が一本はさまっています。山中はこの椅子から立てなかったのです。
  clues.body_speckled.note:
    from: By torchlight Yamanaka has no serious wound, stain or flush, but red flecks in his eyes and a green silk thread in his teeth.
    to: 照らすと山中に重い傷も着色も赤みもありませんが、目に赤い点があり、歯に緑の絹糸がはさまっています。
  clues.bottle_blue.say:
    from: Under the torch, the grit in the glass is ordinary stomach powder. But the shochu, which should be as clear as water, is faintly blue, and so is the last drop he drank. It is the warning dye in rat poison. By the lantern he could never have seen it.
    to: 懐中電灯で見ると、グラスの粉はただの胃薬です。しかし、水のように透明なはずの焼酎が、うっすらと青いのです。飲み残しの一滴も同じ色です。猫いらずの警告用の着色料。提灯の下では、山中に見えたはずがありません。
  clues.bottle_blue.note:
    from: By torchlight the grit is only stomach powder, but the shochu in his bottle and glass is blue with rat poison.
    to: 照らすと粉はただの胃薬ですが、酒瓶とグラスの焼酎は猫いらずで青くなっています。
  clues.bottle_clear.say:
    from: Under the torch, the grit in the glass is ordinary stomach powder. The shochu is as clear as water, and smells of nothing but sweet potato. You risk a drop on your tongue. It is exactly what you drank at eleven.
    to: 懐中電灯で見ると、グラスの粉はただの胃薬です。焼酎は水のように透明で、芋の香りしかしません。思いきって一滴、舌にのせてみます。十一時にあなたが飲んだものと、まったく同じです。
  clues.bottle_clear.note:
    from: By torchlight the grit is only stomach powder, and the shochu in his bottle and glass is clear and wholesome.
    to: 照らすと粉はただの胃薬で、酒瓶とグラスの焼酎は透明で異常ありません。
  clues.rat_poison_seen.say:
    from: You find the tin under the counter, behind the dusters, a step from his bottle. There is no lock, and the cap turns with a thumb. A blue dribble down the side is still tacky.
    to: 缶はカウンターの下、雑巾の陰にあります。山中の酒瓶から、ほんの一歩です。鍵はなく、蓋は親指一本で回ります。側面に垂れた青いしずくが、まだべたついています。
  clues.rat_poison_seen.note:
    from: The tin of rat poison stands unlocked under the counter, opens with one hand, and has a fresh blue dribble.
    to: 猫いらずの缶は鍵もなくカウンターの下にあり、片手で開き、新しい青いしずくの跡があります。
  clues.cushion_marked.say:
    from: Under the torch the silk is green. In the middle of one side is a dried ring, the shape of an open mouth, chalky with his stomach powder. A few threads have been bitten through.
    to: 懐中電灯で見ると、絹は緑色です。片面の真ん中に、開いた口の形をした輪が乾き、胃薬で白く粉を吹いています。糸が何本か、噛み切られています。
  clues.cushion_marked.note:
    from: By torchlight the green silk cushion bears the mark of a mouth and some bitten threads.
    to: 照らすと、緑の絹の座布団には口の跡と、噛み切られた糸があります。
  clues.cushion_clean.say:
    from: Under the torch the silk is green. Both sides are clean, and not a thread is out of place. It has been pressed against nothing but an old man's back.
    to: 懐中電灯で見ると、絹は緑色です。裏も表もきれいで、糸一本ほつれていません。押しつけられたものといえば、老人の背中だけです。
  clues.cushion_clean.note:
    from: By torchlight the green silk cushion is clean and undamaged on both of its sides.
    to: 照らすと、緑の絹の座布団は裏も表もきれいで、傷みもありません。
  clues.heron_bloodied.say:
    from: Under the torch, somebody has wiped the heron, and by the lantern it must have looked clean. One corner of the base is still red, and holds a white hair.
    to: 懐中電灯で見ると、誰かが鷺を拭いた跡があります。提灯の下では、きれいになったと見えたのでしょう。台座の角のひとつがまだ赤く、白髪が一本ついています。
  clues.heron_bloodied.note:
    from: By torchlight the paperweight has been wiped, but one corner holds blood and a white hair.
    to: 照らすと文鎮には拭いた跡がありますが、角のひとつに血と白髪がついています。
  clues.heron_dusty.say:
    from: Under the torch, the dark places are only tarnish. There is old dust in every feather and along each edge of the base. It has held down nothing but paper.
    to: 懐中電灯で見ると、黒ずみはただの変色です。羽の一枚一枚にも、台座のどの縁にも、古い埃が残っています。この鷺が押さえたのは、紙だけです。
  clues.heron_dusty.note:
    from: By torchlight the paperweight shows only tarnish and old dust, and has struck nobody.
    to: 照らすと文鎮には変色と古い埃があるだけで、人を殴った形跡はありません。
  clues.hoist_ridden.say:
    from: The hoist serves the bookshop, the kitchen and the top floor, at the touch of one finger. The dust on its floor has been swept aside by somebody sitting with their knees drawn up, just under the plate that says sixty kilos at most. On the inside of the hatch are fresh smears, where it was pulled shut from within.
    to: 昇降機は指一本で動き、古書店、台所、三階に止まります。「六十キロまで」という銘板のすぐ下で、床の埃が払われています。誰かが膝を抱えて座った跡です。戸の内側には、中から引いて閉めた、新しいこすれ跡があります。
  clues.hoist_ridden.note:
    from: Somebody rode the hoist tonight, which links bookshop, kitchen and top floor, works with one finger, and carries sixty kilos at most.
    to: 古書店、台所、三階を結び、指一本で動き、六十キロまで運べる昇降機に、今夜誰かが乗りました。
  clues.hoist_unused.say:
    from: The hoist is a wooden box with three buttons, good for sixty kilos. The dust on its floor lies as thick and even as felt. A spider has built from the box to the wall of the shaft, and has had time to die there. This has not moved tonight, to any floor.
    to: 昇降機はボタンが三つついた木の箱で、六十キロまで運べます。床の埃は、フェルトのように厚く平らです。蜘蛛が箱から縦穴の壁へ巣を張り、そこで天寿をまっとうしています。今夜、この箱はどの階へも動いていません。
  clues.hoist_unused.note:
    from: The dust in the hoist is unmarked, and an old cobweb still ties it to the shaft.
    to: 昇降機の埃に乱れはなく、古い蜘蛛の巣が箱と縦穴をつないだままです。
  clues.ladder_climbed.say:
    from: Once lifted, the window slides, from either side. A rusty iron ladder runs straight up the wall, from the bookshop's covered yard to the top floor. The snow on the sill has been knelt in, once each way, and the nearest rungs have lost their ice. Beyond those, up or down, the blizzard hides everything. The climb needs two good hands.
    to: 持ち上げれば、窓は内からも外からも横にすべります。錆びた鉄のはしごが、古書店の屋根つきの裏庭から三階まで、壁をまっすぐ伝っています。窓台の雪には膝の跡が行きと帰りにひとつずつ。近くの段は氷が落ちています。その先は上も下も吹雪で見えません。登り降りには、利く両手が要ります。
  clues.ladder_climbed.note:
    from: Somebody came and went by the window tonight, using a rusty ladder between the bookshop's yard and the top floor that needs two good hands.
    to: 今夜、誰かが窓から出入りし、古書店の裏庭と三階を結ぶ、両手の要る錆びたはしごを使いました。
  clues.ladder_unused.say:
    from: Once lifted, the window slides, from either side. A rusty iron ladder runs straight up the wall, from the bookshop's covered yard to the top floor. The whole night's snow stands on the sill like a loaf, and every rung wears a row of perfect icicles.
    to: 持ち上げれば、窓は内からも外からも横にすべります。錆びた鉄のはしごが、古書店の屋根つきの裏庭から三階まで、壁をまっすぐ伝っています。窓台にはひと晩ぶんの雪が食パンのように積もり、どの段にも、欠けひとつないつららが並んでいます。
  clues.ladder_unused.note:
    from: The whole night's snow on the window sill and the icicles on the ladder outside are untouched.
    to: 窓台に積もったひと晩ぶんの雪も、外のはしごのつららも、手つかずのままです。
  clues.tape_midnight.say:
    from: You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The college clock, which strikes only hours, strikes twelve. A noise nearby. Ah, I thought one of you would come. I shall stop this, and go on the moment you leave. Click. The rest is blank.
    to: 肘掛けを開け、テープを再生します。十一時から山中はひとりで読んでいます。十五分過ぎに病院の電話を受け、何か書き留め、また続けます。「第九章はあの人の最高傑作だ」正時にだけ鳴る大学の時計が、十二時を打ちます。近くで物音。「ああ、三人の誰かが来ると思っていた。これは止めよう。君が帰ったらすぐ続ける」カチリ。あとは無音です。
  clues.tape_midnight.note:
    from: On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes midnight, promises to resume the moment they leave, and never does.
    to: 録音では、電話一本のほかはひとりだった山中に十二時の鐘とともに客が来て、帰ればすぐ続けると言ったきり途絶えます。
  clues.tape_midnight.where.victim:
    from: the bar
    to: バー
  clues.tape_one.say:
    from: You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The college clock tells each hour, until it strikes one. A noise nearby. Ah, I thought one of you would come. I shall stop this, and go on the moment you leave. Click. The rest is blank.
    to: 肘掛けを開け、テープを再生します。十一時から山中はひとりで読んでいます。十五分過ぎに病院の電話を受け、何か書き留め、また続けます。「第九章はあの人の最高傑作だ」大学の時計が正時ごとに鳴り、やがて一時を打ちます。近くで物音。「ああ、三人の誰かが来ると思っていた。これは止めよう。君が帰ったらすぐ続ける」カチリ。あとは無音です。
  clues.tape_one.note:
    from: On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes one, promises to resume the moment they leave, and never does.
    to: 録音では、電話一本のほかはひとりだった山中に一時の鐘とともに客が来て、帰ればすぐ続けると言ったきり途絶えます。
  clues.tape_one.where.victim:
    from: the bar
    to: バー
  clues.tape_two.say:
    from: You open the armrest and play the tape. From eleven he reads, alone. At quarter past he takes a hospital's call, writes something down, and resumes. Chapter nine, he says, is the best thing she has done. The college clock tells each hour, until it strikes two. A noise nearby. Ah, I thought one of you would come. I shall stop this, and go on the moment you leave. Click. The rest is blank.
    to: 肘掛けを開け、テープを再生します。十一時から山中はひとりで読んでいます。十五分過ぎに病院の電話を受け、何か書き留め、また続けます。「第九章はあの人の最高傑作だ」大学の時計が正時ごとに鳴り、やがて二時を打ちます。近くで物音。「ああ、三人の誰かが来ると思っていた。これは止めよう。君が帰ったらすぐ続ける」カチリ。あとは無音です。
  clues.tape_two.note:
    from: On the tape recorder Yamanaka, alone but for one telephone call, has a visitor as the clock strikes two, promises to resume the moment they leave, and never does.
    to: 録音では、電話一本のほかはひとりだった山中に二時の鐘とともに客が来て、帰ればすぐ続けると言ったきり途絶えます。
  clues.tape_two.where.victim:
    from: the bar
    to: バー
  clues.time_card.say:
    from: Inside the lining of the left boot is a time card. Hasegawa, in at half past one, out at half past two. You put your head out and call to Mrs Oda, the tofu maker. He was at her elbow the whole hour, she shouts, and will you please tell him to get some sleep.
    to: 左の長靴の裏地の中に、タイムカードがあります。長谷川、出勤一時半、退勤二時半。あなたは表に顔を出し、豆腐屋の小田さんに声をかけます。「まる一時間、あたしの横にいたよ！少しは寝ろって、先生から言っとくれ！」
  clues.time_card.note:
    from: The time card and Mrs Oda both put Hasegawa in her tofu shop from half past one to half past two.
    to: タイムカードも小田さんの話も、長谷川が一時半から二時半まで豆腐屋にいたことを示しています。
  clues.time_card.where.owner:
    from: the tofu shop
    to: 豆腐屋
  clues.time_card.where.tofu_maker:
    from: the tofu shop
    to: 豆腐屋
  clues.ward_confirms.say:
    from: You ring the ward at Surugadai. The night nurse dialled the bookshop herself, and held the receiver to the pillow from half past eleven to half past twelve. The mother never stopped talking. It was a story about a badger, and the nurse would like to know how it ends. The child is doing well.
    to: 駿河台病院の病棟に電話します。夜勤の看護婦は自分で古書店にかけ、十一時半から十二時半まで、受話器を枕もとに当てていたそうです。母親の声は一度も途切れませんでした。狸のお話で、看護婦も結末を知りたがっています。子供の経過は順調です。
  clues.ward_confirms.note:
    from: The night nurse confirms that Fujita was on the bookshop telephone without a pause from half past eleven to half past twelve.
    to: 夜勤の看護婦は、藤田が十一時半から十二時半まで途切れず古書店の電話で話していたと証言しました。
  clues.ward_confirms.where.editor:
    from: the bookshop
    to: 古書店
  clues.will_gone.say:
    from: In the drawer under the cage, the letter to the newspaper is still stamped and sealed. So is the letter to the poet's mother. Somebody has pushed them both aside. Of the third there is only a torn corner, with part of a lawyer's address.
    to: 鳥かごの下の引き出しには、新聞社あての手紙が、切手も封もそのままで残っています。詩人の母あての手紙も同じです。誰かが二通とも脇へ押しのけています。三通めは、ちぎれた角だけ。弁護士の住所の一部が読めます。
  clues.will_gone.note:
    from: The letters about the prize and the poet were left sealed, but somebody took the one to the lawyer, holding the new will.
    to: 賞と詩人についての手紙は封のまま残り、新しい遺言の入った弁護士あての手紙が持ち去られていました。
  clues.exposure_gone.say:
    from: In the drawer under the cage, the letter to the lawyer is still stamped and sealed. So is the letter to the poet's mother. Somebody has pushed them both aside. Of the third there is only a torn corner, with part of a newspaper's address.
    to: 鳥かごの下の引き出しには、弁護士あての手紙が、切手も封もそのままで残っています。詩人の母あての手紙も同じです。誰かが二通とも脇へ押しのけています。三通めは、ちぎれた角だけ。新聞社の住所の一部が読めます。
  clues.exposure_gone.note:
    from: The letters about the will and the poet were left sealed, but somebody took the one to the newspaper, about the rigged prize.
    to: 遺言と詩人についての手紙は封のまま残り、賞の不正を記した新聞社あての手紙が持ち去られていました。
  clues.apology_torn.say:
    from: In the drawer under the cage, the letter to the lawyer is still stamped and sealed. So is the letter to the newspaper. The third lies on top of them, in shreds. On one you can read the name Satoshi, and on another, forgive.
    to: 鳥かごの下の引き出しには、弁護士あての手紙が、切手も封もそのままで残っています。新聞社あての手紙も同じです。三通めはその上で、ずたずたに裂かれています。一片には「聡」、別の一片には「お許し」と読めます。
  clues.apology_torn.note:
    from: The letters about the will and the prize were left sealed, but somebody shredded the one begging forgiveness for the poet Satoshi.
    to: 遺言と賞についての手紙は封のまま残り、詩人の聡のことで許しを乞う手紙が引き裂かれていました。
  clues.palms_seen.say:
    from: He holds them out like a schoolboy. They have been scrubbed pink, but a line of rust is left in each crease.
    to: 長谷川は、小学生のように両手を差し出します。赤くなるまでこすり洗いされていますが、しわの一本一本に錆が残っています。
  clues.palms_seen.note:
    from: Hasegawa's palms have been scrubbed, but a line of rust is left in each.
    to: 長谷川の手のひらはよく洗われていますが、両方に錆の筋が残っています。
  clues.cuff_seen.say:
    from: He unrolls the sleeve for you himself. By the lantern it is only a shadow. Out on the stairs, it is bright blue.
    to: 長谷川は自分から、まくった袖を下ろして見せます。提灯の下では、ただの影です。階段へ出ると、それは鮮やかな青です。
  clues.cuff_seen.note:
    from: One of Hasegawa's cuffs is stained bright blue, which does not show by the lantern.
    to: 長谷川の片方の袖口には、提灯の下では見えない鮮やかな青い染みがあります。
  clues.owl_faltered.say:
    from: Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl began out of breath. A student asked if it is ever too late to undo a thing, and for once she had to be asked twice.
    to: 声の主がわかると、今夜の放送が耳によみがえります。ふくろうおばさんは、出だしから息を切らしていました。ある学生が、してしまったことを取り消すのに手遅れはあるかと尋ねると、珍しく、二度訊かれるまで答えませんでした。
  clues.owl_faltered.note:
    from: You recall that Tachibana began her broadcast out of breath, and faltered over whether a thing can be undone.
    to: 思えば橘は息を切らして放送を始め、したことは取り消せるかという相談に言葉を詰まらせていました。
  clues.owl_resolved.say:
    from: Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl told every caller to go and have it out, face to face. At the close she said that she had half a mind to take her own advice.
    to: 声の主がわかると、今夜の放送が耳によみがえります。ふくろうおばさんはどの相談にも、会いに行って、面と向かって話をつけなさいと答えていました。そして最後に、自分もそうしてみようかね、と言ったのです。
  clues.owl_resolved.note:
    from: You recall that Tachibana told every caller to have it out face to face, and thought of taking her own advice.
    to: 思えば橘はどの相談者にも面と向かって話をつけよと勧め、自分もそうしようかと言っていました。
  clues.owl_as_usual.say:
    from: Tonight's broadcast comes back to you, now that you know the voice. Auntie Owl was a little short with a widower, and said that old men choose the worst moments to grow a conscience. Then she gave a recipe for turnips.
    to: 声の主がわかると、今夜の放送が耳によみがえります。ふくろうおばさんは男やもめに少々つっけんどんで、年寄りの男は一番まずいときに良心を生やす、とこぼしていました。それから、かぶの煮方を教えていました。
  clues.owl_as_usual.note:
    from: You recall that Tachibana grumbled on the air about old men who grow a conscience.
    to: 思えば橘は放送で、急に良心に目覚める年寄りの男のことをこぼしていました。
  clues.screw_falls.say:
    from: A gust shakes the house. In the kitchen, where there is no window, the calendar flaps. Something small and brass drops from the window frame and rolls across the floor. You have time to see a slot in it, like the head of a screw, and nothing behind the head. Then Hasegawa puts his foot on it. "A button, Doctor," he says. "From my waistcoat." His waistcoat has all its buttons.
    to: 突風が家を揺らします。窓のない台所で、カレンダーがはためきます。窓枠から小さな真鍮のものが落ち、床を転がります。ねじの頭のような溝があり、その先には何もありません。と、長谷川がそれを踏みます。「ボタンでございます、先生。チョッキの」チョッキのボタンは、全部そろっています。
  clues.screw_falls.note:
    from: A gust stirred the kitchen calendar and shook a bare screw head from the window, which Hasegawa stood on and called a button.
    to: 突風で台所のカレンダーが揺れ、窓から頭だけのねじが落ちましたが、長谷川は踏んでボタンだと言いました。
  clues.editor_silent.say:
    from: Shut in at ten. Proofs until the crash upstairs, a hundred and ninety pages of canals. Spoke to nobody. The shop telephone did not ring, and if anyone says it did, it was a wrong number. I have no one who would call. Strike that last part. It's true, but it isn't relevant.
    to: 十時に缶詰。上で大きな音がするまでゲラ。運河の話を百九十ページ。誰とも話していません。店の電話も鳴っていません。鳴ったと言う人がいたら、間違い電話です。かけてくる人なんて、いませんから。最後の一文はトル。事実ですが、関係ないので。
  clues.editor_silent.note:
    from: Fujita claims she read proofs in the bookshop from ten until the crash and spoke to nobody, and is oddly firm that its telephone never rang.
    to: 藤田は十時から大きな音まで古書店でゲラを読み、誰とも話さず、電話も鳴らなかったと妙に強く言い張ります。
  clues.editor_silent.where.editor:
    from: the bookshop
    to: 古書店
  clues.editor_denies.say:
    from: It names a child and a bookshop. It doesn't name me. The bookseller has grandchildren, I believe. And it says he gave them a number, not that they rang it. One source, Doctor, and he can't be queried. Unless somebody in this house heard that telephone, I wouldn't print it.
    to: 書いてあるのは子供と古書店。私の名前はありません。ここのご主人には、たしかお孫さんが。それに、番号を教えたとあるだけで、かかってきたとは書いていない。出典がひとつ、しかも本人に照会不能。この家の誰かがあの電話の音を聞いたのでなければ、私なら載せません。
  clues.editor_denies.note:
    from: Fujita claims the message has nothing to do with her, unless somebody in the house heard the shop telephone ring.
    to: 藤田は、家の誰かが古書店の電話の音を聞いたのでない限り、メモは自分と無関係だと言い張ります。
  clues.editor_admits.say:
    from: I can't keep this up. Not with that message upstairs, and people noticing. Correction, then. I have a daughter. The firm does not keep mothers, so for six years I haven't been one. Yuki had her tonsils out today. Surugadai Hospital rang at half past eleven, and I told her a story until half past twelve. The night nurse will remember, and the bar has a telephone. Her father doesn't come into it.
    to: もう通せませんね。上にはあのメモがあるし、気づいた人もいる。では訂正です。娘がいます。うちの社は母親を置かないので、六年間、母親ではないことに。由紀は今日、扁桃腺を取りました。十一時半に駿河台病院から電話があって、十二時半までお話を。夜勤の看護婦さんが覚えているはずです。電話ならバーに。父親は、関係ありません。
  clues.editor_admits.note:
    from: Fujita admits talking to her secret daughter on the bookshop telephone, half past eleven to half past twelve, as the ward could confirm, and shies from naming the father.
    to: 藤田は十一時半から十二時半まで古書店の電話で隠していた娘と話し、病棟で確認できると認めましたが、父親の名は伏せます。
  clues.editor_admits.where.editor:
    from: the bookshop
    to: 古書店
  clues.editor_salesman.say:
    from: A salesman. In Osaka. Pumps. It ended seven years ago, he never met anyone in this building, and he has no bearing on tonight. Tachibana sensei will try to make something of the dates. She makes something of everything.
    to: セールスマンです。大阪の。ポンプの。七年前に終わりました。この建物の誰とも面識はなく、今夜とも無関係。橘先生は、年の勘定から何か話を作ろうとするでしょうね。何からでも作る方なので。
  clues.editor_salesman.note:
    from: Fujita claims Yuki's father is a salesman in Osaka, unknown to anyone here, and is wary of what Tachibana may make of the dates.
    to: 藤田は、由紀の父親はここの誰も知らない大阪のセールスマンだと言い、橘が年を数えるのを警戒しています。
  clues.editor_recorder.say:
    from: He didn't use a pencil. I promised not to tell, but the police will find it when they lift him. His hands had gone. One line took him five minutes. So he talked his notes into a tape recorder, and I typed them, and we told everyone he had become neat. It's in the arm of his chair. Third stud. He'd have had it running tonight.
    to: 社長は鉛筆を使いませんでした。口外しない約束でしたが、遺体を動かせば警察も見つけます。社長は手が利かなくなっていました。一行に五分。だから講評は録音機に吹き込んで、私がタイプして、周りには几帳面になったということに。椅子の肘掛けの中です。三つめの鋲。今夜も回していたはずです。
  clues.editor_recorder.note:
    from: Fujita says Yamanaka dictated as he read, into a tape recorder hidden in the arm of his chair.
    to: 藤田によれば、山中は読みながら、椅子の肘掛けに隠した録音機に講評を吹き込んでいました。
  clues.editor_on_victim.say:
    from: Fifteen years. He once returned a memo of mine with the date corrected for style. He was the best reader in Japan, and he thought that excused the rest. Lately he had begun to doubt it.
    to: 十五年です。私のメモが、日付の文体を直されて戻ってきたことも。日本一の読み手でした。それでほかは全部許されると思っていた。近ごろは、そこに疑問が出てきたようです。
  clues.editor_on_victim.note:
    from: Fujita worked for Yamanaka for fifteen years, and thinks his conscience had begun to trouble him.
    to: 藤田は山中のもとで十五年働き、近ごろ山中は良心がとがめていたようだと見ています。
  clues.editor_letters.say:
    from: He read us three letters at nine. To his lawyer, a new will, with all three of us deleted. To a newspaper, how we rigged his prize. To the mother of Satoshi, a poet we all loved, saying he wrote the review that destroyed him. Then he put them away. Whoever admits to knowing where goes to the top of your list, so I'll leave that to the man whose furniture it is.
    to: 九時に、手紙を三通読み上げました。弁護士あては、私たち三人を削除した新しい遺言。新聞社あては、私たちがやった賞の不正。みんなが好きだった詩人、聡のお母さんあては、あの人を潰した書評は自分が書いた、と。それからしまいました。場所を知っていると言えば容疑者の筆頭でしょう。そこは家具の持ち主に譲ります。
  clues.editor_letters.note:
    from: Fujita says three letters, read out at nine, would cost them their inheritance, expose their rigged prize, and confess to ruining the poet Satoshi.
    to: 藤田によれば、九時に読まれた三通は、三人の遺産の取り消し、賞の不正の暴露、詩人の聡を潰した告白でした。
  clues.editor_on_body.say:
    from: How and when are your department. If you mean the forehead, that was the lintel, at eight. He blamed the architect. He'll have had his bronze heron and his cushion by him. He took them everywhere. He weighed less than his own catalogue, Doctor. Anyone could have managed him.
    to: 死因と時刻は先生のご担当です。額のことなら、八時に鴨居で。建築家のせいにしていました。青銅の鷺と座布団がそばにあるはずです。どこへでも持ち歩いていたので。体重は自社の目録以下。誰にでもできたでしょうね。
  clues.editor_on_body.note:
    from: Fujita says the bruise came from the lintel at eight, that Yamanaka kept his paperweight and cushion by him, and that he was too frail to resist anyone.
    to: 藤田によれば、あざは八時に鴨居でできたもので、山中は文鎮と座布団を手放さず、誰にも抵抗できないほど弱っていました。
  clues.editor_on_drink.say:
    from: One glass a chapter, with stomach powder in it. He said it was the only honest way to read fiction. It was so bitter he wouldn't have noticed ink.
    to: 一章につき一杯、胃薬入り。小説を誠実に読むにはこれしかない、と。苦くて、インクが入っても気づかなかったでしょう。
  clues.editor_on_drink.note:
    from: Fujita says Yamanaka's stomach powder was bitter enough to hide any other taste in his shochu.
    to: 藤田によれば、山中の胃薬は、焼酎に何が入っても味がわからないほど苦いものでした。
  clues.editor_on_poison.say:
    from: The tin under the counter. It's for the rats from the shop. They ate an index of mine. We all know where it's kept.
    to: カウンターの下の缶ですね。この店から上がる鼠用。私も索引をひとつ食べられました。置き場所は全員知っています。
  clues.editor_on_poison.note:
    from: Fujita says all three know that the rat poison is kept under the counter.
    to: 藤田によれば、猫いらずがカウンターの下にあることは三人とも知っています。
  clues.editor_on_heater.say:
    from: It's older than I am, and he liked it high. I've asked for a new one in writing. But if it was fumes, how is the bird?
    to: 私より年上です。社長は火を強くするのが好きで。買い替えは書面で要望済み。でも、中毒だとしたら、鳥はどうしています？
  clues.editor_on_heater.note:
    from: Fujita says that fumes from the heater would have harmed the sparrow.
    to: 藤田は、ストーブの中毒なら文鳥も無事では済まないはずだと言います。
  clues.editor_torch.say:
    from: Never check anything by that lantern. There's a torch in the rice bin. Everything needs a second reading.
    to: あの提灯で校正は禁物です。米びつに懐中電灯があります。何ごとも再校が必要。
  clues.editor_torch.note:
    from: Fujita says there is a torch in the rice bin.
    to: 藤田によれば、米びつに懐中電灯があります。
  clues.editor_ways.say:
    from: No key. He always bolted it, and I heard it broken in at twenty to three. The insurers have a certificate that says it's the only way in. I typed it. I don't check everything I type, Doctor, and I'd never take a label's word for anything.
    to: 鍵はなし。かんぬきは必ず掛ける人でした。破られる音は二時四十分に聞いています。保険会社には、入り口はあの扉だけという証明書が。タイプしたのは私です。打ったものすべてに裏を取るわけではありません、先生。それに私なら、札に書いてあることは鵜呑みにしません。
  clues.editor_ways.note:
    from: Fujita typed the certificate that calls the door the only way in, and will not vouch for it.
    to: 藤田は入り口は扉だけだという証明書をタイプしましたが、その内容を保証しようとしません。
  clues.editor_on_hoist.say:
    from: I heard nothing. From the back office you can't hear the hoist, or the yard. Yes, it comes down here. Yes, I'd fit. Yes, the shop has a door to the yard, where the ladder is. Both also go to the top floor. I'd like that in the same size of type.
    to: 何も聞いていません。奥の事務室には、昇降機の音も裏庭の音も届かないので。ええ、ここまで下りてきます。ええ、私なら入れます。ええ、店には、はしごのある裏庭への戸があります。ただし、どちらも三階にも通じている。そこは同じ大きさの活字でお願いします。
  clues.editor_on_hoist.note:
    from: Fujita heard nothing, agrees she could reach both hoist and ladder, and points out that both also serve the top floor.
    to: 藤田は何も聞いておらず、昇降機にもはしごにも行けると認めたうえで、どちらも三階にも通じると指摘します。
  clues.editor_on_traces.say:
    from: So somebody got in without troubling the door, and my grille is no longer a character reference. I had been rather relying on it. You've shown that I could have, Doctor. Could have is a different tense.
    to: つまり、扉を通らずに入った人がいる。この格子は、もう私の身元保証にならない。かなり当てにしていたんですが。先生が示されたのは、私にもできた、ということです。「できた」と「した」は、別の語です。
  clues.editor_on_traces.note:
    from: Fujita concedes that the sealed grille does not clear her, given what you found.
    to: あなたの発見を前に、藤田は封印された格子戸が潔白の証にならないと認めました。
  clues.editor_on_owner.say:
    from: The street door opened at half past one. The draught took a page off my desk. Somebody heavy went out, trying to be light. I heard no voices, and nothing from the bar. I'll add that Mr Hasegawa is the kindest man I know, and that he falls asleep standing up.
    to: 一時半に表の戸が開きました。風で机のゲラが一枚飛んだので。重い人が、軽いふりをして出ていきました。話し声はなし。バーからも何も。付記します。長谷川さんは私の知るいちばん親切な人で、よく立ったまま寝ています。
  clues.editor_on_owner.note:
    from: Fujita noticed somebody heavy leave by the street door at half past one.
    to: 藤田は、一時半に体の重い誰かが表の戸から出ていくのに気づきました。
  clues.editor_on_novelist.say:
    from: Nine years without a novel, and she's never late with her rent. I do her tax return. Every month there's a payment from a radio station, which she lists under poultry.
    to: 九年間新作なし。なのに家賃は遅れたことがない。確定申告は私がしています。毎月ラジオ局から入金があって、ご本人のつけた費目は、養鶏。
  clues.editor_on_novelist.note:
    from: Fujita says a radio station pays Tachibana every month.
    to: 藤田によれば、橘には毎月ラジオ局から入金があります。
  clues.editor_on_self.say:
    from: Thirty-eight. The only woman in the firm who doesn't make the tea. When a writer is late we shut him in a hotel, and call it canning. Nobody would pay for a hotel for me, so I can myself. The bookseller lets me out at seven.
    to: 三十八歳。社でお茶を汲まない唯一の女です。原稿の遅い作家は旅館に閉じ込めます。缶詰。私には誰も宿代を出さないので、自分で自分を缶詰に。七時にご主人が開けてくれます。
  clues.editor_on_self.note:
    from: Fujita has herself shut in the bookshop on deadline nights, and cannot pass the grille until the bookseller returns.
    to: 藤田は締め切りの夜は古書店に閉じ込めてもらい、店の主人が戻るまで格子戸を通れません。
  clues.editor_on_tofu.say:
    from: So that's why everything on the menu is tofu. It accounts for one hour, Doctor. I'd want to know that it's the right one.
    to: それで品書きが豆腐ばかり。説明がつくのは一時間分です、先生。肝心の一時間かどうか、私なら確かめます。
  clues.editor_on_tofu.note:
    from: Fujita points out that the tofu shop accounts for only one hour of Hasegawa's night.
    to: 藤田は、豆腐屋で説明がつくのは長谷川の夜のうち一時間だけだと指摘します。
  clues.editor_on_owl.say:
    from: An hour a week, fluent, and on time. I have been begging her for that for nine years. It does only cover the one hour.
    to: 週に一時間、よどみなく、時間厳守。私が九年お願いしてきたことです。ただ、埋まるのはその一時間だけですね。
  clues.editor_on_owl.note:
    from: Fujita points out that the broadcast accounts for only one hour of Tachibana's night.
    to: 藤田は、放送で説明がつくのは橘の夜のうち一時間だけだと指摘します。
  clues.editor_on_comb.say:
    from: The parcel in his coat? I bought it for him. He sent me back twice. It's for Tachibana sensei, and if you're wondering whether I was jealous, I was mainly cold.
    to: コートの包みですか。私が代わりに買いました。二度、差し戻されて。橘先生への品です。妬いたかとお考えなら、おもに寒かったです。
  clues.editor_on_comb.note:
    from: Fujita bought the comb on Yamanaka's behalf, for Tachibana, and scoffs at jealousy.
    to: 櫛は藤田が山中に代わって橘のために買ったもので、藤田は嫉妬など一笑に付します。
  clues.editor_on_sparrow.say:
    from: He saved the crumbs from the counter for that bird, and read it the worst sentences. He said it had never yet been wrong.
    to: 社長はカウンターの食べかすをあの鳥に取っておいて、いちばんひどい文章を読んで聞かせていました。判定を誤ったことがないそうです。
  clues.editor_on_sparrow.note:
    from: Fujita says Yamanaka fed the sparrow and read it bad sentences.
    to: 藤田によれば、山中は文鳥に餌をやり、悪文を読んで聞かせていました。
  clues.editor_on_snow.say:
    from: The trains stopped at nine. There's somewhere I would have walked to, if I'd had the courage to say why.
    to: 電車は九時に止まりました。歩いてでも行きたい所はありました。理由を言う勇気があれば。
  clues.editor_on_snow.note:
    from: Fujita hints that there was somewhere else she wanted to be tonight.
    to: 藤田は、今夜ほかに行きたい場所があったとほのめかします。
  clues.editor_postcards.say:
    from: Nine hundred rejected authors a year, and one who means it. Postcards, unsigned, in green ink, ever since the autumn. The last came on Monday. It said, you will not live to see chapter ten. He wouldn't let me show the police. He kept them in his hat.
    to: 没にする書き手が年に九百人。本気なのが一人。秋からずっと、緑のインクの、署名のないはがきが。最後は月曜です。「おまえは第十章を生きて読めない」警察に見せるのは止められました。社長は帽子の中にしまっていました。
  clues.editor_postcards.note:
    from: Fujita says Yamanaka had been getting threatening postcards in green ink, and the last said he would not live to see chapter ten.
    to: 藤田によれば、山中には緑のインクの脅迫はがきが届いており、最後の一枚には第十章を生きて読めないとありました。
  clues.editor_on_inheritance.say:
    from: Twenty million. He told me years ago, in place of a rise. I'm paid two thirds of what the men get, and I have expenses. That letter holds the only copy of the new will. He was clear on that.
    to: 二千万。何年も前に、昇給の代わりに言われました。給料は男の三分の二で、私には出費があります。新しい遺言は、あの手紙の中の一通きり。そこは社長が明言しました。
  clues.editor_on_inheritance.note:
    from: Fujita was promised twenty million yen in place of fair pay, and says the letter held the new will's only copy.
    to: 藤田は正当な給料の代わりに二千万円を約束されており、新しい遺言は手紙の中の一通きりだと言います。
  clues.editor_on_prize.say:
    from: I counted the votes. Sometimes I counted them before they were cast. He'd be called brave for confessing. I would never work again.
    to: 票を数えたのは私です。投票の前に数えたことも。告白すれば、社長は勇気があると言われる。私は二度と働けません。
  clues.editor_on_prize.note:
    from: Fujita falsified the votes for the prize, and exposure would end her career.
    to: 藤田は賞の票を偽っており、明るみに出れば職を失います。
  clues.editor_on_poet.say:
    from: I found Satoshi's poems on the back of a bar bill. We were going to be married. He died seven years ago this month, with that unsigned review in his pocket, and there was something I hadn't told him yet. Mr Yamanaka wrote it. He says he was envious.
    to: 聡の詩は、私がバーの勘定書の裏に見つけました。結婚するはずでした。七年前のこの月に死んだんです。あの匿名の書評をポケットに入れて。まだ伝えていないことが、あったのに。書いたのは山中社長。妬ましかったそうです。
  clues.editor_on_poet.note:
    from: Fujita was engaged to Satoshi, who died seven years ago, after Yamanaka's unsigned review, before she could tell him her news.
    to: 藤田は聡と婚約していましたが、聡は七年前、山中の匿名の書評のあと、藤田がある知らせを伝える前に死にました。
  clues.editor_hour_hers.say:
    from: Midnight. Then I can be checked. That telephone message of his is the reference, and I never thought I'd be glad he wrote it down. He stops in the middle of a chapter, Doctor. He never did that. I keep waiting to type the rest.
    to: 十二時。それなら私は裏が取れます。典拠は、社長のあの電話のメモ。書き残してくれてよかったと思う日が来るなんて。章の途中で終わっているんです、先生。そんなこと、一度もなかった。続きを打とうと、まだ待っています。
  clues.editor_hour_hers.note:
    from: Fujita says the telephone message can account for her at midnight.
    to: 藤田は、十二時の自分の居場所は電話のメモで裏づけられると言います。
  clues.editor_hour_other.say:
    from: One o'clock. I didn't know it picked up the clock. I was down here with my proofs, and I have no reference for that. I keep waiting to type the rest.
    to: 一時。時計の音まで入るとは知りませんでした。私はここでゲラを。典拠はありません。続きを打とうと、まだ待っています。
  clues.editor_hour_other.note:
    from: Fujita says she was alone in the bookshop at one, the hour on the tape, and has no witness.
    to: 藤田は、テープの時刻の一時には古書店にひとりでいたと言い、証人はいません。
  clues.editor_hour_other.where.editor:
    from: the bookshop
    to: 古書店
  clues.editor_hour_two.say:
    from: Two o'clock. I didn't know it picked up the clock. I was down here with my proofs, and I have no reference for that. I keep waiting to type the rest.
    to: 二時。時計の音まで入るとは知りませんでした。私はここでゲラを。典拠はありません。続きを打とうと、まだ待っています。
  clues.editor_hour_two.note:
    from: Fujita says she was alone in the bookshop at two, the hour on the tape, and has no witness.
    to: 藤田は、テープの時刻の二時には古書店にひとりでいたと言い、証人はいません。
  clues.editor_hour_two.where.editor:
    from: the bookshop
    to: 古書店
  clues.editor_father.say:
    from: Second correction. There's no salesman. I got the pumps from a catalogue. Yuki is Satoshi's, and he died without knowing. So at nine tonight I learned who took my daughter's father, and I'd been typing his letters for seven years. You see why I preferred Osaka. It reads like a motive.
    to: 再訂正です。セールスマンはいません。ポンプはカタログから取りました。由紀は聡の子です。あの人は知らずに死にました。つまり今夜九時、娘の父親を奪ったのが誰か知ったわけです。その人の手紙を、七年もタイプしてきた。大阪にしておきたかった理由、おわかりでしょう。動機に読めますから。
  clues.editor_father.note:
    from: Fujita admits that Yuki's father was Satoshi, the poet whom Yamanaka destroyed, and that she lied because it gives her a motive.
    to: 藤田は、由紀の父親は山中が潰した詩人の聡で、動機になるから嘘をついたと認めました。
  clues.novelist_slept.say:
    from: I went up at eleven, took a pill, and lay like a stone until Kenji began on the door. I spoke to no one. If I am hoarse, it is the snow, and if you heard a voice up there, it was somebody's radio. It lacks incident, but I stand by the style.
    to: 十一時に上がって、お薬を飲んで、健二が扉に体当たりを始めるまで石のように眠っていましたわ。誰とも口をきいていません。声が嗄れているのは雪のせい。上で声がしたのなら、どこかのラジオでしょう。山場には欠けますけれど、文体には自信があってよ。
  clues.novelist_slept.note:
    from: Tachibana claims she slept in the spare room from eleven until half past two, yet she is hoarse, and blames any voice upstairs on a radio.
    to: 橘は十一時から二時半まで客間で眠っていたと言いますが、声は嗄れ、上で声がしたならラジオだと言い張ります。
  clues.novelist_slept.where.novelist:
    from: the spare room
    to: 客間
  clues.novelist_denies.say:
    from: You have been in my pockets! I am an admirer, Doctor, that's all. I wrote to ask if the snow would stop her, and the station was good enough to wire. Do I sound like a farmer's wife? Ask Kenji, who has only a wall between us. No, on second thoughts, don't.
    to: ひとのポケットをお探りになったのね！ただのファンですよ、先生。雪でお休みになるのかと問い合わせたら、局がご親切に電報をくださったの。あたくしの声が農家のおかみさんに聞こえて？壁一枚隣の健二にお訊きなさいな。いえ、やっぱり、およしになって。
  clues.novelist_denies.note:
    from: Tachibana claims she is only an admirer of Auntie Owl, and would rather you did not ask Hasegawa what he hears through the wall.
    to: 橘はふくろうおばさんのファンにすぎないと言い、壁越しに何が聞こえるか長谷川に訊かれるのを嫌がります。
  clues.novelist_denies_torch.say:
    from: Half Tokyo sucks throat sweets in winter, and anyone may put a cap on crooked. What should I want with batteries, asleep in bed? Kenji is just through the wall, and will tell you that I never make a sound. At least, he is too well bred to say anything else.
    to: 冬は東京の半分がのど飴を舐めていますし、蓋くらい誰でも曲げて締めますわ。眠っていたあたくしが、電池を何に使うの？壁のすぐ向こうの健二が、物音ひとつ立てない人だと言ってくれます。あの子は育ちがいいから、そうとしか言えないでしょうけれど。
  clues.novelist_denies_torch.note:
    from: Tachibana denies taking the batteries, and trusts Hasegawa not to say what he hears through her wall.
    to: 橘は電池を取ったことを否定し、壁越しに聞こえることを長谷川が言わないものと当てにしています。
  clues.novelist_admits.say:
    from: You have been making enquiries. Oh, very well. Now then, my duckling, tell Auntie. I am Auntie Owl, the wireless agony aunt. Two national prizes, and I live by scolding taxi drivers. I was on the spare room telephone from half past twelve to half past one, live. You listen, I know. I robbed Kenji's torch for my transistor. Here are the batteries. Go and look at Daigo properly.
    to: 聞いて回ったのね。よろしいわ。「さあさ、ひよっこや、おばさんに話してごらん」身の上相談のふくろうおばさんは、あたくし。国の賞を二つもらって、運転手を叱って食べているの。十二時半から一時半まで、客間の電話で生放送。先生もお聞きでしょ。電池は健二の懐中電灯からトランジスタに失敬したの。お返しするわ。大吾をちゃんと診てあげて。
  clues.novelist_admits.note:
    from: Tachibana is Auntie Owl, heard live from the spare room from half past twelve to half past one, and hands back the batteries for a torchlit look at the body.
    to: 橘は十二時半から一時半まで客間から生放送したふくろうおばさんで、遺体を照らせるよう電池を返しました。
  clues.novelist_admits.where.novelist:
    from: the spare room
    to: 客間
  clues.novelist_ways.say:
    from: No key, only that bolt. But I have read a great many locked rooms, Doctor, and the author always keeps one staring at the door. I should look at whatever has been there so long that nobody sees it.
    to: 鍵はなくて、あのかんぬきだけ。でも密室ものならずいぶん読みましたわ、先生。作者はきまって、扉ばかり見つめさせるの。あたくしなら、あんまり長くそこにあって、誰の目にも入らなくなったものを見ますわね。
  clues.novelist_ways.note:
    from: Tachibana advises looking away from the door, at whatever has been in the room too long to be noticed.
    to: 橘は、扉ではなく、長く部屋にありすぎて誰も気に留めないものを見るよう勧めます。
  clues.novelist_on_hoist.say:
    from: The hoist? Nobody has ever heard it. That was its whole charm. His wife once sat through an entire dinner six feet from me. Yes, I should still fit. I have kept my figure, if nothing else.
    to: あれの音は、誰も聞いたことがないわ。そこがあれの身上ですもの。あの人の奥さんが、あたくしから一間と離れずにお夕食をすませたこともあってよ。ええ、今でも入れますとも。ほかは失くしても、体つきだけは保っていますの。
  clues.novelist_on_hoist.note:
    from: Tachibana says the hoist is too quiet to hear, and admits that she would still fit in it.
    to: 橘は、昇降機は静かで音が聞こえないと言い、今でも中に入れると認めました。
  clues.novelist_on_rider.say:
    from: And somebody has been sitting in it. In my hoist. I see you looking at my good hand, Doctor, and yes, one finger would do. It stops at the bookshop too. But I am flattered, at sixty-nine, to be suspected of the knees.
    to: 誰かが座っていたのね。あたくしの昇降機に。いいほうの手をご覧になっているわね、先生。ええ、指一本で足りますわ。あれは古書店にも止まりますけれど。でも六十九で、この膝を疑っていただけるなんて光栄よ。
  clues.novelist_on_rider.note:
    from: Tachibana admits that her plaster would not keep her from the hoist, and notes that it also stops at the bookshop.
    to: 橘はギプスをしていても昇降機には乗れると認め、古書店にも止まると言い添えます。
  clues.novelist_on_wrist.say:
    from: It was your doorstep, and your plaster, so you can hardly call it a disguise. I cannot do up a button or hang from a strap. But I was born left-handed and beaten out of it, and it is all coming back.
    to: 転んだのは先生のお玄関先、巻いたのは先生のギプス。変装とはおっしゃれないでしょう。ボタンも留められないし、吊り革にもつかまれない。でも生まれは左利きで、叩かれて直したの。それがすっかり戻ってきましたわ。
  clues.novelist_on_wrist.note:
    from: Tachibana cannot grip with her right hand, but was born left-handed.
    to: 橘は右手で物を握れませんが、生まれつきは左利きです。
  clues.novelist_on_victim.say:
    from: He cut my first novel by a third, and I did not speak to him for a year, and he was right. Forty years of that. And now he takes up repentance, at other people's expense.
    to: 最初の長編を三分の一も削られて、一年口をきかなかったわ。そして正しいのはあの人だった。それが四十年。今ごろになって懺悔に凝りだすんですもの。ひとの払いで。
  clues.novelist_on_victim.note:
    from: Tachibana quarrelled fondly with Yamanaka for forty years, and says he had taken up repentance.
    to: 橘は山中と四十年、仲よく喧嘩してきた間柄で、山中は懺悔に凝りだしていたと言います。
  clues.novelist_letters.say:
    from: He gave us a reading at nine. Three letters. A new will, and not a yen for us. A confession for the newspaper, about the prize we helped him rig. And an apology to the mother of our poet, our Satoshi, whom he destroyed with a review. Where did he put them? The character who knows that is always arrested. Only Kenji is honest enough to risk it.
    to: 九時に朗読会がありましたの。手紙が三通。あたくしたちには一円もない新しい遺言。みんなで手伝った賞の不正を、新聞に告白するもの。それから、書評で潰したうちの詩人、聡のお母さまへのお詫び。どこへしまったか？それを知っている登場人物は、きまって逮捕されるのよ。そんな危ない橋を渡る正直者は、健二だけね。
  clues.novelist_letters.note:
    from: Tachibana says three letters, read out at nine, would cost them their inheritance, expose their rigged prize, and confess to ruining the poet Satoshi.
    to: 橘によれば、九時に読まれた三通は、三人の遺産の取り消し、賞の不正の暴露、詩人の聡を潰した告白でした。
  clues.novelist_on_body.say:
    from: I leave how and when to you. He got the bruise from the lintel, at eight. He never learned to bow. I sewed him the cushion that's on the floor, and I have often wanted to throw that bronze heron. He looks as if he were about to find fault. I keep waiting.
    to: どうやって、いつ、は先生にお任せします。あざは八時に鴨居で。頭の下げ方をとうとう覚えなかった人よ。床の座布団はあたくしが縫ったの。あの青銅の鷺は、何度投げてやりたかったか。今にも文句をつけそうな顔ね。あたくし、ずっと待っているのに。
  clues.novelist_on_body.note:
    from: Tachibana says the bruise came from the lintel at eight, that she sewed the cushion, and that she never liked the paperweight.
    to: 橘によれば、あざは八時に鴨居でできたもので、座布団は橘が縫い、文鎮は前から気に入りませんでした。
  clues.novelist_on_drink.say:
    from: Sweet potato shochu and stomach powder. It was like drinking a wet field. Poison is always the first thought, isn't it? So convenient for the author. But I should want to see it.
    to: 芋焼酎に胃薬。雨上がりの畑を飲むようなものよ。まず毒を思いつくのよね。作者には便利ですもの。でも、あたくしならこの目で見たいわ。
  clues.novelist_on_drink.note:
    from: Tachibana says Yamanaka always put stomach powder in his shochu.
    to: 橘によれば、山中はいつも焼酎に胃薬を入れていました。
  clues.novelist_on_poison.say:
    from: Kenji's tin, under the counter. He apologises to the rats as he puts it down. We have all watched him do it.
    to: カウンターの下の、健二の缶ね。鼠にお詫びを言いながら撒くのよ。あたくしたち、みんな見ていますわ。
  clues.novelist_on_poison.note:
    from: Tachibana says they have all seen Hasegawa use the rat poison from under the counter.
    to: 橘によれば、長谷川がカウンターの下の猫いらずを使うところは全員が見ています。
  clues.novelist_on_heater.say:
    from: That heater has been trying to kill us since the war. An accident would suit us all so well. What a pity about the sparrow, being so very alive.
    to: あのストーブは終戦このかた、あたくしたちの命を狙っているの。事故なら、みんなに好都合ですのにね。文鳥があんなにぴんぴんしていて、残念だこと。
  clues.novelist_on_heater.note:
    from: Tachibana would like to blame the heater, but notes that the sparrow is alive.
    to: 橘はストーブのせいにしたがりながらも、文鳥が生きていると指摘します。
  clues.novelist_torch.say:
    from: Kenji hides a torch in the rice bin. I shouldn't expect too much of it. And don't point it at me.
    to: 健二が米びつに懐中電灯を隠していますわ。あまり期待はなさらないことね。それから、こちらへは向けないでちょうだい。
  clues.novelist_torch.note:
    from: Tachibana says there is a torch in the rice bin, and that you should not expect much of it.
    to: 橘は、米びつに懐中電灯があるが、あまり期待しないようにと言います。
  clues.novelist_on_owner.say:
    from: Dear Kenji. He creeps down those stairs every night like a piano being stolen, and at breakfast he smells of soybeans. Either he has a lover or a job. Do ask him. I have never had the heart.
    to: かわいい健二。毎晩、盗み出されるピアノみたいにそうっと階段を下りていって、朝ごはんのときには大豆の匂いがするの。恋人かお勤めか、どちらかね。訊いてごらんなさいな。あたくしは気の毒で、とても。
  clues.novelist_on_owner.note:
    from: Tachibana says Hasegawa creeps downstairs every night and comes back smelling of soybeans.
    to: 橘によれば、長谷川は毎晩こっそり階段を下り、大豆の匂いをさせて戻ってきます。
  clues.novelist_on_editor.say:
    from: Naomi is the best editor I have had, these fifteen years. She has herself caged in that shop, and says she has nobody. But I have seen a very small mitten in her briefcase. And all day she has been looking at telephones. Tell her I said so, and be kind.
    to: 直美はこの十五年、あたくしの最高の編集者よ。あの店の檻に自分から入って、身寄りはないと言うの。でも鞄の中に、とても小さな手袋を見ましたわ。今日は一日じゅう電話ばかり見ていたし。あたくしがそう言ったとお伝えになって。優しくね。
  clues.novelist_on_editor.note:
    from: Tachibana has seen a child's mitten in Fujita's briefcase, and says she has been watching telephones all day.
    to: 橘は藤田の鞄に子供の手袋を見たことがあり、藤田は今日ずっと電話を気にしていたと言います。
  clues.novelist_on_self.say:
    from: Sixty-nine, eleven novels, one working hand. I have had the same peg and the same stool since before Kenji came. I'm in the school textbooks, you know. It is like being dead, but with post.
    to: 六十九歳、長編が十一、使える手が一本。健二が来る前から、同じ釘にコートを掛けて、同じ止まり木に座っているの。教科書にも載っていますのよ。死んだようなものね。郵便が来るだけで。
  clues.novelist_on_self.note:
    from: Tachibana is proud of her place in the school textbooks.
    to: 橘は、教科書に載っていることを誇りにしています。
  clues.novelist_on_manuscript.say:
    from: Nine years, and he got as far as chapter nine. His notes used to come in red pencil. Now they come typed, and sound like a man talking. And he has taken to patting the arm of that chair, as if it were a secretary. So I peeped. There is a tape recorder in it.
    to: 九年かけたのに、読んでくれたのは第九章まで。講評は昔は赤鉛筆でしたの。それが今はタイプで、まるで話し言葉。おまけに、あの椅子の肘掛けを秘書みたいに撫でるようになって。だから覗いたのよ。中に録音機が入っているわ。
  clues.novelist_on_manuscript.note:
    from: Tachibana says Yamanaka's notes now sound like speech, and that a tape recorder is hidden in the arm of his chair.
    to: 橘によれば、山中の講評は近ごろ話し言葉のようで、椅子の肘掛けには録音機が隠されています。
  clues.novelist_on_tofu.say:
    from: Lifting vats, so that we could sit about being brilliant on credit. I have not paid my bill since the spring. Oh, Kenji.
    to: 桶を運んでいたの。あたくしたちが、つけで飲んで才気をひけらかせるように。春からお勘定を払っていないのよ。ああ、健二。
  clues.novelist_on_tofu.note:
    from: Tachibana is ashamed that Hasegawa works nights while her bar bill goes unpaid.
    to: 橘は、自分がつけをためているあいだ長谷川が夜働いていたことを恥じています。
  clues.novelist_on_child.say:
    from: Whatever Naomi says, she has looked at only one man in her life. The child is six, and it is seven years since we lost Satoshi, our young poet. I am a novelist, Doctor. I can count when the plot requires it.
    to: 直美が何と言おうと、あの子が見た男は生涯にひとりきり。子供は六つ。うちの若い詩人、聡を亡くして七年。あたくしは小説家よ、先生。筋に必要なら、勘定くらいできますわ。
  clues.novelist_on_child.note:
    from: Tachibana guesses that Fujita's daughter is the child of Satoshi, the dead poet.
    to: 橘は、藤田の娘は亡くなった詩人の聡の子だろうと見ています。
  clues.novelist_on_comb.say:
    from: Oh, the fool. He asked me when his wife died, and I said, ask again when I have written something good. He must have bought this before he'd read a page. No, there was never a rival, on either side. Who else would have had us?
    to: まあ、ばかな人。奥さんを亡くしたときに申し込まれて、いいものが書けたらもう一度おっしゃい、と答えたの。一枚も読まないうちに買ったのね。いいえ、恋敵なんて、どちらにもいたためしがないわ。ほかに誰が、こんな二人をもらってくれて？
  clues.novelist_on_comb.note:
    from: Tachibana says the comb was Yamanaka's second proposal to her, and that there was never any rival.
    to: 橘によれば、櫛は山中からの二度目の求婚で、恋敵がいたことはありません。
  clues.novelist_on_sparrow.say:
    from: The only witness, and the only one of us who has never published. I should trust him completely.
    to: ただひとりの目撃者で、この中でただひとり、本を出していないの。あたくしなら全面的に信用しますわ。
  clues.novelist_on_sparrow.note:
    from: Tachibana calls the living sparrow the only trustworthy witness.
    to: 橘は、生きている文鳥こそ信用できる唯一の証人だと言います。
  clues.novelist_on_snow.say:
    from: I have used it in four novels. It is much colder than I said.
    to: 四つの小説で使いましたわ。書いたより、ずっと冷たいのね。
  clues.novelist_on_snow.note:
    from: Tachibana finds the snow colder than she wrote it.
    to: 橘は、雪は自分が書いたより冷たいと言います。
  clues.novelist_postcards.say:
    from: Oh, Lord. Those are mine. I always threaten him while I am finishing a book, and he sends them back corrected. I meant that chapter nine would kill him with admiration. I have never been so sorry to be accurate.
    to: あらいやだ。それ、あたくしよ。本を書き上げるころはいつも脅迫状を出すの。あの人は赤を入れて送り返してくるわ。第九章に感服して死ぬだろう、という意味でしたのに。書いたことが当たって、こんなに悲しいのは初めて。
  clues.novelist_postcards.note:
    from: Tachibana admits sending the threatening postcards, and says it was a game that she and Yamanaka played over every book.
    to: 橘は脅迫のはがきを出したと認め、本を書くたびに山中と続けてきた遊びだと言います。
  clues.novelist_on_inheritance.say:
    from: Twenty million yen was to be my old age. A room with a view of something, and a nurse who didn't read. Now it all goes to a fund for young poets. As if they needed encouraging.
    to: 二千万円は、あたくしの老後になるはずでしたの。何かしら眺めのある部屋と、本を読まない看護婦さん。それがそっくり若い詩人の基金ですって。あの連中に励ましが要るものですか。
  clues.novelist_on_inheritance.note:
    from: Tachibana was counting on her twenty million yen for her old age.
    to: 橘は、二千万円を老後の頼みにしていました。
  clues.novelist_on_prize.say:
    from: I chaired the judges. Ten years of beautiful speeches about merit, with an envelope in my sleeve. It would be the first line of my obituary. They would take me out of the textbooks.
    to: 選考委員長はあたくし。十年、袂に封筒を入れたまま、作品の値打ちについて美しい演説をしましたわ。死亡記事の一行目はそれになるわね。教科書からも外されるでしょう。
  clues.novelist_on_prize.note:
    from: Tachibana chaired the rigged prize, and exposure would destroy her name.
    to: 橘は不正のあった賞の選考委員長で、明るみに出れば名声を失います。
  clues.novelist_on_poet.say:
    from: My only pupil, and better than I am. When that unsigned review killed him, I wept on Daigo's shoulder. Seven years ago. He let me, Doctor. He patted my hair.
    to: たったひとりの弟子で、あたくしより上でした。あの匿名の書評があの子を殺したとき、大吾の肩で泣いたの。七年前よ。あの人、泣かせておいたのよ、先生。髪まで撫でて。
  clues.novelist_on_poet.note:
    from: Tachibana taught Satoshi, and was comforted at his death by Yamanaka, who had secretly written the review.
    to: 橘は聡の師で、聡が死んだとき、ひそかに書評を書いた当の山中に慰められました。
  clues.novelist_hour_hers.say:
    from: The best thing I have done. Forty years, and he tells the furniture. One o'clock, is it? Then that wretched telegram is my salvation. I never thought I should be grateful to it. Play the first part again, Doctor.
    to: 最高傑作。四十年待たせて、家具に言うのね。一時ですって？それなら、あのいまいましい電報が命の綱だわ。あれに感謝する日が来るなんて。先生、初めのところをもう一度かけて。
  clues.novelist_hour_hers.note:
    from: Tachibana says the telegram from her coat can account for her at one o'clock.
    to: 橘は、一時の自分の居場所はコートの電報で裏づけられると言います。
  clues.novelist_hour_other.say:
    from: The best thing I have done. Forty years, and he tells the furniture. No, I have no audience for midnight. I was in the spare room, alone. Play the first part again.
    to: 最高傑作。四十年待たせて、家具に言うのね。いいえ、十二時には聴衆はいませんわ。客間にひとりきりよ。初めのところを、もう一度かけて。
  clues.novelist_hour_other.note:
    from: Tachibana says she was alone in the spare room at midnight, the hour on the tape, and has no witness.
    to: 橘は、テープの時刻の十二時には客間にひとりでいたと言い、証人はいません。
  clues.novelist_hour_other.where.novelist:
    from: the spare room
    to: 客間
  clues.novelist_hour_two.say:
    from: The best thing I have done. Forty years, and he tells the furniture. No, I have no audience for two. I was in the spare room, alone. Play the first part again.
    to: 最高傑作。四十年待たせて、家具に言うのね。いいえ、二時には聴衆はいませんわ。客間にひとりきりよ。初めのところを、もう一度かけて。
  clues.novelist_hour_two.note:
    from: Tachibana says she was alone in the spare room at two, the hour on the tape, and has no witness.
    to: 橘は、テープの時刻の二時には客間にひとりでいたと言い、証人はいません。
  clues.novelist_hour_two.where.novelist:
    from: the spare room
    to: 客間
  clues.owner_slept.say:
    from: I went up to bed at eleven, and I never left the building. I sleep very soundly. I did not so much as put on my boots. At half past two I knocked, as usual, to check the heater, and he did not answer. I do not know why I mentioned boots.
    to: 十一時に上で床に入りまして、建物からは一歩も出ておりません。眠りは深いほうでございます。長靴など、履きもいたしません。二時半、いつものようにストーブを見に下りて扉を叩きますと、お返事がございませんでした。はて、なぜ長靴のことなど申しましたのでしょう。
  clues.owner_slept.note:
    from: Hasegawa claims he slept on the top floor from eleven until half past two, and never went out or put on his boots.
    to: 長谷川は十一時から二時半まで三階で眠り、外へも出ず、長靴も履かなかったと言い張ります。
  clues.owner_slept.where.owner:
    from: the top floor
    to: 三階
  clues.owner_denies.say:
    from: They are mine, Doctor. I must have left them by the door after I swept the step, and the snow has blown in on them. As for the tracks, many people have feet. I was in bed. I do not think that either of the ladies will tell you otherwise.
    to: わたくしのものでございます、先生。表を掃いたあと戸口に置き忘れて、雪が吹き込んだのでございましょう。足跡と申されましても、足のある方は大勢おいでです。わたくしは寝ておりました。ご婦人方のどちらも、違うとはおっしゃらないと存じます。
  clues.owner_denies.note:
    from: Hasegawa claims snow blew in on his boots, and hopes that neither woman will say he left his bed.
    to: 長谷川は長靴に雪が吹き込んだのだと言い、寝床を離れたと女性二人に言われないことを願っています。
  clues.owner_admits.say:
    from: You have been talking to the ladies, I think. I could stand up to a pair of boots, but I cannot call a lady mistaken. I was not asleep. The bar has not paid for three years. Every night, from half past one to half past two, I lift vats for Mrs Oda next door. The members must not know. My time card is in the lining of those boots.
    to: ご婦人方とお話しになったようでございますね。長靴が相手なら言い張れますが、ご婦人を思い違いとは申せません。眠ってはおりませんでした。店は三年、赤字でございます。毎晩一時半から二時半まで、隣の小田さんのところで桶を運んでおります。会員の皆様には、どうかご内聞に。タイムカードは、あの長靴の裏地の中にございます。
  clues.owner_admits.note:
    from: Hasegawa admits working at Mrs Oda's tofu shop from half past one to half past two, with a time card in his boots.
    to: 長谷川は一時半から二時半まで小田さんの豆腐屋で働いていたと認め、タイムカードは長靴の中だと言います。
  clues.owner_admits.where.owner:
    from: the tofu shop
    to: 豆腐屋
  clues.owner_on_palms.say:
    from: It is rust. I had thought that I scrubbed it off. A man who keeps an old house is always touching old iron, Doctor. No, not the vats. They are cedar. May I put my hands away now?
    to: 錆でございます。洗い落としたつもりでおりました。古い家を預かっておりますと、先生、しじゅう古い鉄に触りますもので。いえ、桶ではございません。あれは杉でございます。もう、手を下ろしてもよろしゅうございますか。
  clues.owner_on_palms.note:
    from: Hasegawa admits that the rust on his palms did not come from the tofu vats, and will not explain it.
    to: 長谷川は手のひらの錆が豆腐屋の桶のものではないと認めましたが、わけは話しません。
  clues.owner_on_cuff.say:
    from: So that is why she had me roll my sleeves. I had not seen it, by the lantern. It was a clean shirt at eleven. I am afraid I cannot think of anything to tell you.
    to: それで小田さんは、袖をまくれとおっしゃったのですか。提灯の下では見えませんでした。十一時には、きれいなシャツでございました。あいにく、申し上げられることが何も浮かびません。
  clues.owner_on_cuff.note:
    from: Hasegawa says his shirt was clean at eleven, and offers no explanation for the stain on his cuff.
    to: 長谷川は十一時にはシャツはきれいだったと言い、袖口の染みについては説明しません。
  clues.owner_ways.say:
    from: There is no key, only the bolt. And the insurers have a certificate, which says that there is one way into this room. I signed it. If it were wrong, Doctor, they would close the bar. So I must ask you to believe it for as long as you can.
    to: 鍵はなく、かんぬきだけでございます。保険会社には、この部屋の入り口はひとつだという証明書を出してございます。わたくしが署名いたしました。あれが誤りとなりますと、先生、店は閉めさせられます。ですからどうか、信じられるかぎりは信じてくださいませ。
  clues.owner_ways.note:
    from: Hasegawa signed a certificate that the bar has only one way in, and would lose the bar if it were wrong.
    to: 長谷川はバーの入り口はひとつだという証明書に署名しており、誤りなら店を失います。
  clues.owner_window.say:
    from: It may have worked loose. Brass does, in the cold. But you have seen the back of it. I was told to seal that window, and I could afford only glue. One lifts it first, and then it slides. All three of us knew. You may look at the sill for yourself. But that is the only thing wrong with my certificate, Doctor. There is no need to trouble with the kitchen.
    to: 緩んだのでございましょう。真鍮は寒いと。いえ、裏をご覧になったのでしたね。窓を塞げと言われましたが、糊しか買えませんでした。まず持ち上げますと、横にすべります。三人とも存じております。窓台はどうぞご自分でお検めを。ですが先生、証明書の誤りはそれだけでございます。台所まで、お手を煩わすには及びません。
  clues.owner_window.note:
    from: Hasegawa admits the window slides once lifted, as all three knew, so its sill can be examined, but he steers you away from the kitchen.
    to: 長谷川は、三人とも知るとおり窓は持ち上げれば開くと認め、窓台を調べさせますが、台所からは遠ざけたがります。
  clues.owner_hoist.say:
    from: The brewer was generous that year. One for each floor. One directly above another, as you have seen, and I hoped that nobody would ever stand in two places. It is a hoist, Doctor, for crates. I was to have bricked it up. One pulls the nail, and the hatch swings out. All three of us knew. Door, window and hoist. There is no other way in.
    to: あの年は酒蔵が気前よく、各階に一枚ずつ。ご覧のとおり真上に重なっておりまして、上と下を見比べる方のないよう祈っておりました。昇降機でございます、先生。酒の箱を運ぶもので、煉瓦で塞ぐはずでした。釘を引くと、戸が開きます。三人とも存じております。扉と、窓と、昇降機。ほかに入り口はございません。
  clues.owner_hoist.note:
    from: Hasegawa admits that matching calendars hide a hoist running through all three floors, which all three knew of, and which can now be examined.
    to: 長谷川は、同じカレンダーが三つの階を貫く昇降機を隠し、三人とも知っていたと認めたので、昇降機を調べられます。
  clues.owner_on_hoist.say:
    from: I heard nothing, and I would not have. I oil it every month, so that no inspector should ever hear it. It makes less noise than the sparrow. I have only ever sent up crates. I once put in one knee, and had to be helped.
    to: 何も聞いておりません。聞こえるはずもないのでございます。検査の方のお耳に入らぬよう、毎月油を差しておりますので、文鳥より静かでして。わたくしは酒の箱しか載せたことがございません。一度片膝を入れまして、人に助けていただきました。
  clues.owner_on_hoist.note:
    from: Hasegawa heard nothing of the hoist, which he keeps oiled so that it runs in silence.
    to: 長谷川は昇降機に油を差して音がしないようにしており、何も聞いていません。
  clues.owner_on_ladder.say:
    from: I have seen the sill, Doctor. That ladder passes my own landing, and it will bear me. I go up it every autumn, to the roof. I could tell you that it also goes down to the yard, but I do not like to say such a thing about a lady.
    to: 窓台は拝見いたしました、先生。あのはしごは、わたくしの部屋の踊り場の脇を通っておりますし、わたくしが乗っても持ちます。毎年秋には、あれで屋根へ上がります。下の裏庭へも通じていると申し上げることはできますが、ご婦人のことを、そのようには申したくございません。
  clues.owner_on_ladder.note:
    from: Hasegawa admits that he can climb the ladder, and that it passes his landing.
    to: 長谷川は、はしごを登れることも、はしごが自分の階の踊り場を通ることも認めました。
  clues.owner_on_victim.say:
    from: Thirty years in the same chair, and he never once said good evening. He said, well, Hasegawa, still here? This winter he was putting his affairs in order.
    to: 三十年同じ椅子にお掛けになって、こんばんはとは一度もおっしゃいませんでした。「なんだ長谷川、まだいたのか」と。この冬は、身辺の整理をなさっておいででした。
  clues.owner_on_victim.note:
    from: Hasegawa served Yamanaka for thirty years, and says he was putting his affairs in order.
    to: 長谷川は三十年山中をもてなしてきて、山中は身辺整理をしていたと言います。
  clues.owner_letters.say:
    from: At nine he showed us three letters. One to his lawyer, a new will, leaving us nothing. One to a newspaper, about a prize we all helped to rig. One to the mother of Satoshi, a dead poet we loved, confessing that he wrote the unsigned review which ruined the boy. He put them in the drawer under the sparrow's cage. One presses the foot.
    to: 九時に、手紙を三通お見せになりました。弁護士あては、わたくしどもに何も遺さない新しい遺言。新聞社あては、皆で不正を手伝った賞のこと。もう一通は、皆がかわいがった亡き詩人、聡の母親あてで、あの子を潰した匿名の書評は自分が書いた、と。鳥かごの下の引き出しにおしまいになりました。脚を押すと開きます。
  clues.owner_letters.note:
    from: Hasegawa says three letters, in a drawer under the cage, would cost them a legacy, expose their rigged prize, and own the review that ruined the poet Satoshi.
    to: 長谷川によれば、鳥かごの下の引き出しの三通は、遺産の取り消し、賞の不正の暴露、詩人の聡を潰した書評の告白です。
  clues.owner_on_body.say:
    from: How he died, or when, I must leave to you. The bruise is from my lintel. He walked into it at eight, as he did most weeks. The bronze heron on the counter and the cushion on the floor were his own, from home. I have moved nothing since I broke the door.
    to: どのように、いつ亡くなられたかは、先生にお任せするほかございません。あざは、うちの鴨居でございます。毎週のように、今夜も八時におぶつけになりました。カウンターの青銅の鷺と床の座布団は、お宅からお持ちの品です。扉を破ってから、何ひとつ動かしておりません。
  clues.owner_on_body.note:
    from: Hasegawa says Yamanaka bruised his forehead on the lintel at eight, and that the paperweight and cushion were his own.
    to: 長谷川によれば、山中は八時に鴨居で額を打っており、文鎮と座布団は山中の私物です。
  clues.owner_on_drink.say:
    from: His own bottle, from his own shelf. He stirred his stomach powder into it, which I have tried not to take personally. He always had one more glass after a visitor, to take away the taste of conversation.
    to: ご自分の棚の、ご自分の瓶でございます。胃薬を混ぜて召し上がるのは、当てつけではないと思うようにしておりました。お客のあとは、必ずもう一杯。話の後味を消すのだそうでございます。
  clues.owner_on_drink.note:
    from: Hasegawa says Yamanaka took stomach powder in his shochu, and always drank another glass after a visitor.
    to: 長谷川によれば、山中は焼酎に胃薬を入れ、客が帰ったあとは必ずもう一杯飲みました。
  clues.owner_on_poison.say:
    from: The blue is my rat poison, I am afraid. They come up from the bookshop, when they have finished the bindings. I keep the tin under the counter, behind the dusters. Both ladies have seen me put it down. It is dyed so that nobody could ever make a mistake.
    to: その青は、申し訳ないことに、うちの猫いらずでございます。鼠が古書店の装丁を食べ終えますと、上がってまいりますので。缶はカウンターの下、雑巾の陰に。撒くところは、ご婦人方もお二人ともご覧になっています。決して間違いのないようにと、色がつけてあるのでございます。
  clues.owner_on_poison.note:
    from: Hasegawa keeps blue rat poison under the counter, against the bookshop's rats, and says both women have seen him use it.
    to: 長谷川は古書店の鼠よけに青い猫いらずをカウンターの下に置いており、女性二人も使うところを見たと言います。
  clues.owner_on_heater.say:
    from: I filled it at ten, and it should have lasted until six. Yet it was dry when I broke in, with the wick right up. He did like it high. It has been on my mind, Doctor, in that shut room. But I have always told myself that the sparrow would complain first.
    to: 十時に灯油を入れまして、六時まではもつはずでございました。それが扉を破ったときには空で、芯がいっぱいに上がっておりました。強い火がお好きではありましたが。閉めきった部屋ですから、気にはかかっております、先生。ただ、何かあれば文鳥が先に騒ぐはずだと、いつも自分に言い聞かせてまいりました。
  clues.owner_on_heater.note:
    from: Hasegawa found the heater burned dry with its wick right up, but says that bad air would reach the sparrow first.
    to: ストーブは芯が上がりきって空になっていましたが、長谷川は、空気が悪ければまず文鳥に障るはずだと言います。
  clues.owner_torch.say:
    from: You will want a proper light. There is a torch in the rice bin, for earthquakes. Please keep it as long as you need.
    to: まともな明かりがご入り用でしょう。地震の備えに、米びつに懐中電灯がございます。どうぞ、ご入り用なだけお持ちください。
  clues.owner_torch.note:
    from: Hasegawa keeps a torch in the rice bin.
    to: 長谷川は、米びつに懐中電灯をしまっています。
  clues.owner_on_room.say:
    from: The door was bolted, and I broke it with my shoulder. I fitted that long handle myself, when his hands went, so that he could work it with his arm. He would open to any of us three, if we knocked. He liked to bolt it again while one was still saying good night.
    to: 扉にはかんぬきが掛かっておりまして、わたくしが肩で破りました。あの長い取っ手は、お手が利かなくなったとき、腕で動かせるようにわたくしが付けたものです。三人のうち誰が叩いても、開けてくださったでしょう。こちらがおやすみなさいを言い終えないうちに、また掛けるのがお好きでした。
  clues.owner_on_room.note:
    from: Hasegawa says Yamanaka worked the bolt with his arm, would open to any of the three, and always bolted it after them.
    to: 長谷川によれば、山中は腕でかんぬきを動かし、三人の誰にでも扉を開け、帰したあとは必ず掛け直しました。
  clues.owner_on_editor.say:
    from: Miss Fujita's telephone rang in the shop, at half past eleven, and somebody was quick to answer. From the bar I heard nothing. She is a most conscientious lady. She has herself shut in down there, so that she cannot give up and go home.
    to: 十一時半に、下の店で藤田さんの電話が鳴りまして、どなたかがすぐにお取りになりました。バーからは何も聞こえませんでした。まことに律儀な方でございます。投げ出して帰れないようにと、ご自分から閉じ込められておいでで。
  clues.owner_on_editor.note:
    from: Hasegawa heard the bookshop telephone ring at half past eleven, and it was answered at once.
    to: 長谷川は、十一時半に古書店の電話が鳴り、すぐに誰かが出たのを聞きました。
  clues.owner_on_novelist.say:
    from: Tachibana sensei takes my spare room one night a week, with a little transistor, and she asked for a telephone in it. And then she talks in her sleep, in a country accent, leaving gaps for the replies. She did it again tonight. It is not my place to ask her why.
    to: 橘先生は週にひと晩、小さなトランジスタラジオをお持ちになって、うちの客間にお泊まりです。電話も引いてほしいとおっしゃいました。そして寝言をおっしゃるのです。田舎訛りで、相手の返事の間まで空けて。今夜もでございました。わけをお尋ねする立場にはございません。
  clues.owner_on_novelist.note:
    from: Hasegawa says Tachibana keeps a transistor, and that tonight, as on every stay, he heard her talking in a country accent.
    to: 長谷川によれば、橘はトランジスタラジオを持っており、泊まるたび、今夜も田舎訛りで話す声が聞こえました。
  clues.owner_on_self.say:
    from: I came to carry crates for the founder, and nobody told me to go home. I have polished that counter and hung up those coats for thirty years. People tell me things, and I am trusted. It is all I have made.
    to: 先代の酒箱運びにまいりまして、どなたも帰れとおっしゃらなかったもので。三十年、あのカウンターを磨き、皆様のコートをお掛けしてまいりました。皆様が打ち明け話をなさり、信用してくださる。わたくしが築いたものは、それだけでございます。
  clues.owner_on_self.note:
    from: Hasegawa has kept the bar for thirty years, and values the members' trust above everything.
    to: 長谷川は三十年バーを守ってきて、会員の信用を何より大切にしています。
  clues.owner_on_manuscript.say:
    from: I ought not to speak of it, Doctor. But on his reading nights he talks steadily, all alone, into the arm of his chair. It has a sort of lid. I lifted it once, dusting, and there is a tape recorder inside. One presses the third stud. I have never mentioned it.
    to: 申し上げてよいものかどうか、先生。ただ、原稿をお読みになる夜は、おひとりで、椅子の肘掛けにずっと話しかけておいでです。蓋のようなものがございまして、掃除の折に一度開けますと、中に録音機が。三つめの鋲を押すのでございます。口にしたのは初めてです。
  clues.owner_on_manuscript.note:
    from: Hasegawa says Yamanaka talked as he read, into a tape recorder in the arm of his chair.
    to: 長谷川によれば、山中は読みながら、椅子の肘掛けの中の録音機に話しかけていました。
  clues.owner_on_message.say:
    from: I know of no Yuki. But Miss Fujita always takes her rice crackers home in a napkin, and I have been giving her more for years. And one does hear the shop telephone, on a quiet night.
    to: 由紀という方は存じません。ただ、藤田さんはいつも、おせんべいをナプキンに包んでお持ち帰りになるので、何年も多めにお出ししております。それから、静かな晩には、下の店の電話がよく聞こえるものでございます。
  clues.owner_on_message.note:
    from: Hasegawa knew of no child, and says the telephone message is a matter for Fujita.
    to: 長谷川は子供のことを知らず、電話のメモは藤田に関わることだろうと言います。
  clues.owner_on_owl.say:
    from: Auntie Owl? But I wrote to her, last spring. She told me to raise my prices. And then she complained about them.
    to: ふくろうおばさん、でございますか。わたくし、この前の春にお便りを出しました。値上げをなさいとのお答えで。そのあとご本人が、高いとこぼしておいででした。
  clues.owner_on_owl.note:
    from: Hasegawa once wrote to Auntie Owl for advice, not knowing she was Tachibana.
    to: 長谷川は、橘とは知らずに、ふくろうおばさんに相談の手紙を出したことがあります。
  clues.owner_on_comb.say:
    from: So he bought it at last. It is for Tachibana sensei. Everyone has known for forty years, and nobody has minded. We had rather given up hope.
    to: とうとうお求めになりましたか。橘先生への品でございます。四十年、皆が承知しておりまして、とやかく申す者はおりませんでした。一同、半ば諦めておりました。
  clues.owner_on_comb.note:
    from: Hasegawa says the comb was for Tachibana, and that nobody minded.
    to: 長谷川によれば、櫛は橘への贈り物で、それを気にする者はいませんでした。
  clues.owner_on_sparrow.say:
    from: He is mine. A member left him in place of a bar bill. He faints if I grill a sardine. He is very particular about air.
    to: わたくしの鳥でございます。ある会員の方が、お勘定の代わりに置いていかれました。めざしを焼いただけで目を回します。空気には、たいそうやかましい子で。
  clues.owner_on_sparrow.note:
    from: Hasegawa says the sparrow faints at the least bad air.
    to: 長谷川によれば、文鳥は少しでも空気が悪いと気を失います。
  clues.owner_on_rice.say:
    from: The torch lives in the rice bin, for earthquakes. The rice keeps the damp from it. The members do not care to be seen by it. One of them resigned.
    to: 懐中電灯は、地震の備えに米びつに入れてございます。米が湿気を防ぎますので。会員の皆様は、あれで照らされるのをお嫌いになります。おひとり、退会なさいました。
  clues.owner_on_rice.note:
    from: Hasegawa keeps a torch in the rice bin, and its white light is unpopular with the members.
    to: 長谷川は米びつに懐中電灯をしまっており、その白い光は会員に不評です。
  clues.owner_on_snow.say:
    from: I have not seen it so deep since I was a boy. It is a pity. It keeps every footstep a man takes.
    to: これほど積もったのは、子供の時分以来でございます。困ったものです。人の歩いた跡を、ひとつ残らず取っておきますので。
  clues.owner_on_snow.note:
    from: Hasegawa regrets that the snow outside the stairwell keeps every footstep.
    to: 長谷川は、階段の外の雪が足跡をすべて残してしまうことを嘆いています。
  clues.owner_on_postcards.say:
    from: He read them at my counter, and I never saw him so happy. He would have me mark the commas for him. There is a bottle of green ink behind the bar, Doctor. I keep it for one member, and I would rather she told you herself.
    to: うちのカウンターでお読みになって、あれほど嬉しそうなお顔は見たことがございません。読点の直しは、わたくしに書き込ませておいででした。先生、カウンターの奥に緑のインクがひと瓶ございます。あるご婦人の会員のためのもので、あとはご本人からお聞きくださいませ。
  clues.owner_on_postcards.note:
    from: Hasegawa says Yamanaka enjoyed the threatening postcards, and that one woman among the members uses green ink.
    to: 長谷川によれば、山中は脅迫のはがきを楽しんでおり、会員の女性のひとりが緑のインクを使います。
  clues.owner_on_inheritance.say:
    from: Twenty million yen each, under the old will. It would have kept the lantern lit for my lifetime. I am sorry to say that I had already spent it, in my head, on a roof.
    to: 前の遺言では、ひとり二千万円でございました。わたくしの生きているあいだは、提灯を灯しておけましたでしょう。お恥ずかしいことに、頭の中ではもう、屋根の修繕に使ってしまっておりました。
  clues.owner_on_inheritance.note:
    from: Hasegawa says each suspect had twenty million yen under the old will, enough to save the bar.
    to: 長谷川によれば、前の遺言では三人に二千万円ずつ遺され、バーを救うには十分な額でした。
  clues.owner_on_prize.say:
    from: The Lantern Prize is judged in this room. For ten years it went to whoever he chose. I carried the envelopes to the judges, under their coasters. No member would sit at my counter again.
    to: 提灯賞の選考は、この部屋でいたします。十年のあいだ、賞はあの方のお決めになった人へまいりました。委員の先生方へ、コースターの下に封筒を忍ばせてお運びしたのは、わたくしでございます。もうどなたも、うちのカウンターには掛けてくださいますまい。
  clues.owner_on_prize.note:
    from: Hasegawa carried the bribes for the rigged prize, and exposure would cost him every member.
    to: 長谷川は賞の不正で賄賂を運んでおり、明るみに出れば会員をすべて失います。
  clues.owner_on_poet.say:
    from: Satoshi washed my glasses from the age of fifteen. I signed his school reports. He published one thin volume, and an unsigned review tore it to pieces, and he did not see the spring. I have been pouring for that reviewer for seven years.
    to: 聡は十五の年から、うちでグラスを洗っておりました。通信簿の判も、わたくしが押しました。薄い詩集を一冊出し、匿名の書評にずたずたにされて、春を待たずに逝きました。その書評の主に、わたくしは七年、お酒を注いでいたのでございます。
  clues.owner_on_poet.note:
    from: Hasegawa all but raised Satoshi, who died seven years ago after an unsigned review that Yamanaka wrote.
    to: 長谷川は聡の親代わりで、聡は七年前、山中が書いた匿名の書評のあとに死にました。
  clues.owner_hour_his.say:
    from: Two o'clock. Then I am more fortunate than I deserve. For that hour, Doctor, my boots can speak better than I can. He did not even sound surprised, did he? Would you stop it now? I keep wanting to ask if he needs anything.
    to: 二時。それでは、わたくしは身に余る果報者でございます。その時刻のことは、先生、わたくしより長靴のほうがよく申し上げられます。驚いたお声ですらありませんでしたね。もう止めていただけますか。何かご用はと、伺いたくなってしまいます。
  clues.owner_hour_his.note:
    from: Hasegawa is relieved that the visitor came at two, and says his boots can speak for that hour.
    to: 長谷川は客が来たのが二時と知って安堵し、その時刻のことは長靴が語ってくれると言います。
  clues.owner_hour_other.say:
    from: One of you, he says. He did not even sound surprised. I was upstairs at midnight, Doctor, and nobody saw me. Would you stop it now? I keep wanting to ask if he needs anything.
    to: 三人の誰かが来ると思っていた、と。驚いたお声ですらありません。十二時には上におりました、先生。見た方はございません。もう止めていただけますか。何かご用はと、伺いたくなってしまいます。
  clues.owner_hour_other.note:
    from: Hasegawa says he was on the top floor at midnight, the hour on the tape, and admits that nobody saw him.
    to: 長谷川は、テープの時刻の十二時には三階にいたと言い、誰にも見られていないと認めました。
  clues.owner_hour_other.where.owner:
    from: the top floor
    to: 三階
  clues.owner_hour_one.say:
    from: One of you, he says. He did not even sound surprised. I was upstairs at one, Doctor, and nobody saw me. Would you stop it now? I keep wanting to ask if he needs anything.
    to: 三人の誰かが来ると思っていた、と。驚いたお声ですらありません。一時には上におりました、先生。見た方はございません。もう止めていただけますか。何かご用はと、伺いたくなってしまいます。
  clues.owner_hour_one.note:
    from: Hasegawa says he was on the top floor at one, the hour on the tape, and admits that nobody saw him.
    to: 長谷川は、テープの時刻の一時には三階にいたと言い、誰にも見られていないと認めました。
  clues.owner_hour_one.where.owner:
    from: the top floor
    to: 三階
  clues.counter_searched.say:
    from: Tachibana's novel lies under a bronze paperweight. He has no pencil, yet Fujita types his notes. From what? His silk cushion lies by the chair, across an electric flex. By the telephone is his shaky message. Children's ward rang. Yuki, aged six, wants her mother. Gave them the bookshop's number. Say nothing. But Fujita is supposed to have no family.
    to: 青銅の文鎮の下に、橘の原稿。鉛筆はないのに、講評は藤田がタイプしています。何をもとに？椅子のそばの絹の座布団の下を、電気コードが通っています。電話の脇には、山中の震える字のメモ。「小児病棟より電話。由紀、六歳、母を呼ぶ。古書店の番号を教えた。他言無用」しかし藤田に、家族はいないはずです。
  clues.counter_searched.note:
    from: The counter has a paperweight, a cushion, a flex to the chair, a manuscript whose notes Fujita somehow types, and a telephone message sending a children's ward to her.
    to: カウンターには文鎮、座布団、椅子へのコード、藤田がなぜか講評をタイプできる原稿、小児病棟を藤田へ取り次いだ電話のメモがあります。
  clues.door_searched.say:
    from: Oak, and too close in its frame to pass a bus ticket. The bolt is still shot, and works only from inside. There is no corner to hide in. On a lectern lies the members' ledger. You were the last to sign out, at eleven. Under your name, Yamanaka's writing wanders badly. Told the three of them. Three letters, to go in the morning. Then I shall sleep.
    to: 樫の扉は、切符一枚通らないほど枠にぴったりです。かんぬきは掛かったままで、内側からしか動きません。身を隠す物陰もありません。記帳台には会員帳。最後に退出したのは、十一時のあなたです。その下に、山中のひどく乱れた字。「三人に話した。手紙三通、朝に出す。それで眠れる」
  clues.door_searched.note:
    from: The door bolts only from inside, and in the ledger beside it Yamanaka wrote that he had told all three suspects about three letters.
    to: 扉のかんぬきは内側からしか掛からず、そばの会員帳に山中は、三通の手紙のことを三人に話したと書いています。
  clues.stairwell_searched.say:
    from: Fujita watches you through the bookshop grille. Its paper seal is whole. Behind her, directly under the kitchen, hangs a huge brewer's calendar. Outside, the snow holds your tracks and one other set, going next door and back. No stranger has called. Mrs Oda is making tofu there, and will answer if you call. Behind the umbrellas, in a puddle, stands an enormous pair of rubber boots.
    to: 古書店の格子戸ごしに、藤田がこちらを見ています。紙の封印は無傷。その背後、台所の真下に、酒蔵の大きなカレンダー。外の雪には、あなたの足跡と、隣へ往復したもうひと組だけ。よそ者は来ていません。隣では小田さんが豆腐を作っていて、呼べば答えてくれます。傘の陰の水たまりに、巨大なゴム長靴があります。
  clues.stairwell_searched.note:
    from: Fujita's grille is sealed, with a brewer's calendar behind it, huge wet boots are hidden in the stairwell, and tracks go only to Mrs Oda's tofu shop and back.
    to: 格子戸は封印され、奥に酒蔵のカレンダー、階段には濡れた大きな長靴が隠され、足跡は小田さんの豆腐屋への往復だけです。
  clues.coats_searched.say:
    from: Yamanaka's coat holds a woman's comb, gift wrapped. Tachibana's holds throat sweets and a telegram. Snow or no snow, Auntie Owl goes on tonight. You know Auntie Owl, the radio's faceless agony aunt. You heard her tonight, live, from half past twelve to half past one. What is she to Tachibana?
    to: 山中のコートには、贈り物の包みに入った女物の櫛。橘のコートには、のど飴と電報があります。「雪でも今夜、ふくろうおばさん放送す」顔を見せないラジオの身の上相談、ふくろうおばさんなら知っています。今夜も十二時半から一時半まで、生放送を聞きました。橘と、どんな関係なのでしょう。
  clues.coats_searched.note:
    from: Yamanaka's coat holds a comb, and Tachibana's holds throat sweets and a telegram about Auntie Owl, live on the radio from half past twelve to half past one.
    to: 山中のコートには櫛が、橘のコートにはのど飴と、十二時半から一時半まで生放送したふくろうおばさんについての電報があります。
  clues.kitchen_searched.say:
    from: An alcove with no door, and a dead bulb. You bump a huge brewer's calendar, and the wall behind it sounds hollow. In a bamboo cage a sparrow wakes, perfectly well after a night beside the heater. Something with a rubber handle is poking out of the rice bin.
    to: 戸のない小部屋で、電球は切れています。酒蔵の大きなカレンダーにぶつかると、裏の壁がうつろな音を立てます。竹の鳥かごで文鳥が目を覚まします。ストーブのそばでひと晩過ごしたのに、元気そのものです。米びつから、ゴムの柄のようなものが突き出ています。
  clues.kitchen_searched.note:
    from: The kitchen has a hollow wall behind a calendar, something buried in the rice bin, and a caged sparrow that breathed the heater's air all night unharmed.
    to: 台所にはカレンダーの裏のうつろな壁と、米びつに埋まった何かがあり、かごの文鳥はストーブの空気をひと晩吸っても無事です。
  clues.body_seen.say:
    from: Seventy-four, thin as a bookmark, with knuckles too swollen to hold a pencil. He had that bruised forehead when you left him. He leans towards the arm of his chair, as if talking to it. Beside him are his bottle and glass. Until it ran dry the heater kept him warm, so you cannot tell the hour. Under this lantern every stain looks alike. A kitchen might have a torch.
    to: 七十四歳、栞のように痩せ、指の関節は鉛筆も持てないほど腫れています。額のあざは、あなたが帰るときにもありました。話しかけるように、椅子の肘掛けへ身を傾けています。そばに酒瓶とグラス。灯油が切れるまでストーブで温められ、死亡時刻はわかりません。この提灯の下では、どんな染みも同じ色です。台所なら懐中電灯があるかもしれません。
  clues.body_seen.note:
    from: The body leans towards the arm of its chair, is too warm to tell the hour, and needs a white light to show what killed him.
    to: 遺体は椅子の肘掛けへ身を傾け、温められていて死亡時刻はわからず、死因を見るには白い光が要ります。
  clues.glass_seen.say:
    from: Empty, and set down squarely on its mat. There is a little grit in the bottom, and it smells bitter. That could be medicine, or it could be something else. By this light you cannot even say what colour it is.
    to: 空のグラスが、コースターにきちんと置かれています。底にざらついた粉が少し残り、苦い匂いがします。薬かもしれず、別の何かかもしれません。この明かりでは、色さえわかりません。
  clues.glass_seen.note:
    from: His glass holds a bitter grit, which cannot be judged by the red light.
    to: グラスには苦い粉が残っていますが、赤い光では正体がわかりません。
  clues.bottle_seen.say:
    from: Sweet potato shochu, with his name on a wooden tag. He had you pour yourself a nightcap from it at eleven, then saw you out and shot the bolt behind you. You feel perfectly well.
    to: 芋焼酎で、山中の名を書いた木札が下がっています。十一時、山中はこの瓶からあなたに寝酒を一杯注がせ、それから送り出して、かんぬきを掛けました。あなたの体は、何ともありません。
  clues.bottle_seen.note:
    from: You drank from his bottle unharmed at eleven, just before he bolted the door.
    to: 十一時、山中がかんぬきを掛ける直前に、あなたは同じ酒瓶から飲んで無事でした。
  clues.bottle_seen.where.victim:
    from: the bar
    to: バー
  clues.bolt_seen.say:
    from: Black iron, still shot, with a piece of the door frame hanging from it. It has to be lifted and shoved, and no thread or magnet ever moved it. A long wooden handle has been added. You have often seen Yamanaka work it with his forearm, to spare his bad hands. It can be done only from inside.
    to: 黒い鉄のかんぬきは掛かったままで、扉の枠の破片がぶら下がっています。持ち上げて押し込む造りで、糸や磁石ではびくともしません。長い木の取っ手が後から付けてあります。山中が悪い手をかばい、腕で動かすのをよく見かけました。内側からでなければ、できません。
  clues.bolt_seen.note:
    from: The bolt works only from inside, by a long handle that Yamanaka pushed with his forearm.
    to: かんぬきは内側からしか動かず、山中は長い取っ手を腕で押して使っていました。
  clues.window_seen.say:
    from: Frosted panes, a brass screw at each corner, and an insurers' label that says permanently fixed. You push, and it holds, though it rattles at every gust. The paint around the screws has never been scratched by a screwdriver. The groove has been rubbed with candle wax.
    to: すりガラスの窓で、四隅に真鍮のねじ。保険会社の札には「はめ殺し」とあります。押しても動きませんが、風が吹くたびにがたつきます。ねじのまわりの塗装に、ねじ回しの傷はひとつもありません。溝には、ろうそくの蝋が塗ってあります。
  clues.window_seen.note:
    from: The window is labelled permanently fixed, yet it rattles, its groove is waxed, and no screwdriver has marked the paint around its screws.
    to: 窓にははめ殺しの札がありますが、がたつき、溝に蝋が塗られ、ねじのまわりにねじ回しの傷もありません。
  clues.screws_seen.say:
    from: You try a screw with your thumbnail, and it comes away in your hand. It is only a head, sawn off short, with old glue on its back. The wood beneath has never had a hole in it. Still the window will not slide for you. Somebody in this house has the knack.
    to: ねじに親指の爪をかけると、ぽろりと取れます。短く切り落とした頭だけで、裏には古い糊。下の木には、穴のあいた跡さえありません。それでも、窓はあなたの手では動きません。この家の誰かが、こつを知っています。
  clues.screws_seen.note:
    from: The window's screws are only heads, glued on, though it still will not slide for you.
    to: 窓のねじは頭を糊づけしただけですが、それでも窓はあなたには開けられません。
  clues.heater_seen.say:
    from: An old paraffin heater, with the wick turned high and the tank burned dry. A notice on the side says to air the room every hour. Fumes from a heater like this can kill everything that breathes in a closed room, beginning with the smallest.
    to: 古い石油ストーブです。芯は高く上げられ、タンクは空になっています。側面には、一時間ごとに換気するようにとの注意書き。この手のストーブのガスは、閉めきった部屋で息をするものを残らず殺しかねません。いちばん小さいものから順に。
  clues.heater_seen.note:
    from: The heater burned dry in the closed room, and is a kind whose fumes kill the smallest creatures first.
    to: ストーブは閉めきった部屋で燃え尽きており、この型のガスは小さな生き物から先に殺します。
  clues.lantern_seen.say:
    from: Red paper on bamboo ribs, patched with pages from old magazines. Nothing is written on it, or hidden in it. You peel back a corner, and find that the bulb is red too. The founder held that writers look better by it, and that nobody can read a bill.
    to: 竹の骨に赤い紙を張り、古雑誌のページで繕ってあります。何も書かれておらず、何も隠されていません。端をめくると、電球まで赤です。この光なら作家の顔がましに見え、勘定書は誰にも読めない、というのが先代の持論でした。
  clues.lantern_seen.note:
    from: The lantern is the only light in the bar, and even its bulb is red, so it hides all colour.
    to: バーの明かりは提灯だけで、電球まで赤いため、あらゆる色がわからなくなります。
  clues.chair_seen.say:
    from: Cracked leather, and nobody else has sat in it for thirty years. A flex runs into it from the wall, though it has no lamp. The broad right arm is pricked with a ring of tiny holes, like the mouthpiece of a telephone. It has a seam, and a catch that you cannot find. Whoever types his notes, or dusts his chair, must know what he did here all night without a pencil.
    to: ひび割れた革張りで、三十年、ほかの誰も座っていません。電灯もないのに、壁からコードが引き込まれています。幅の広い右の肘掛けには、電話の送話口のような小さな穴の輪。継ぎ目はありますが、留め金が見つかりません。講評をタイプする人か、椅子を掃除する人なら、山中が鉛筆もなしに夜通し何をしていたか知っているはずです。
  clues.chair_seen.note:
    from: A flex runs into Yamanaka's chair, whose arm has holes like a mouthpiece and a hidden catch that his typist or his barman may know.
    to: 山中の椅子にはコードが通じ、肘掛けに送話口のような穴と、タイプ係か店主なら知っていそうな隠し留め金があります。
  clues.top_floor_seen.say:
    from: Two small rooms on a bare landing. Hasegawa's has a futon, an alarm clock muffled in a sock, and a bucket under the leak. The spare room, where Tachibana is staying, has a telephone and a saucer of throat sweets. Either of them could have slipped out without passing the other's door. On the landing, directly over the kitchen, hangs a huge brewer's calendar.
    to: 殺風景な踊り場に、小部屋が二つ。長谷川の部屋には布団と、靴下で音を殺した目覚まし時計、雨漏りを受けるバケツ。橘の泊まる客間には、電話と、のど飴の小皿があります。どちらも、相手の戸の前を通らずに抜け出せます。踊り場の、台所の真上にあたる所に、酒蔵の大きなカレンダーが掛かっています。
  clues.top_floor_seen.note:
    from: On the top floor Hasegawa has a muffled alarm clock and Tachibana a telephone, either could have left unnoticed, and a brewer's calendar hangs directly over the kitchen.
    to: 三階では長谷川に音を殺した目覚まし、橘に電話があり、どちらも気づかれず抜け出せ、台所の真上に酒蔵のカレンダーがあります。
  clues.plaster_seen.say:
    from: Your own work, from the knuckles to the elbow, and nobody has tampered with it. You saw the break yourself. Her right hand could not hold a teacup. Her left, with which she is pushing you away, is in excellent order.
    to: 指の付け根から肘まで、あなた自身の仕事です。細工された跡はありません。骨折はこの目で確かめました。右手では湯呑みも持てないでしょう。今あなたを押しのけている左手は、いたって達者です。
  clues.plaster_seen.note:
    from: Tachibana's plaster is intact and her right hand cannot grip, but her left is strong.
    to: 橘のギプスに異状はなく、右手は握れませんが、左手には力があります。
  clues.manuscript_seen.say:
    from: Tachibana's first novel in nine years, open at chapter nine. Yamanaka was feared for his comments, yet there is not one mark in the margins, and no pencil anywhere. Clipped to the front are his notes on the early chapters, typed by Fujita. One runs, this is slack, no, wait, make that flabby. Who ever wrote such a sentence down? She must know how it reached her.
    to: 橘の九年ぶりの長編が、第九章で開かれています。辛口で恐れられた山中なのに、余白に書き込みはなく、鉛筆も見当たりません。表には、藤田がタイプした前半の講評。「ここは緩い、いや待て、たるんでいる、にしよう」こんな文を、誰が紙に書くでしょう。どうやって受け取ったのか、藤田なら知っているはずです。
  clues.manuscript_seen.note:
    from: Tachibana's manuscript lies open at chapter nine without a pencil mark, yet Fujita somehow types up Yamanaka's notes on it.
    to: 橘の原稿は鉛筆の跡ひとつなく第九章で開かれているのに、藤田はなぜか山中の講評をタイプしています。
  clues.paperweight_seen.say:
    from: A bronze heron on a square base, the emblem of his firm. It sits in one hand and is much heavier than it looks. There are dark places among the feathers. In this light they might be anything.
    to: 四角い台座に立つ青銅の鷺。山中の会社の社章です。片手に収まりますが、見かけよりずっと重みがあります。羽のあいだに、黒ずんだところがあります。この明かりでは、何とも言えません。
  clues.paperweight_seen.note:
    from: The paperweight is a heavy bronze heron on a square base, which one hand could swing.
    to: 文鎮は四角い台座つきの重い青銅の鷺で、片手でも振り下ろせます。
  clues.cushion_seen.say:
    from: Old silk, thickly stuffed. He brought it from home and let nobody else sit on it. It may have slipped down as he died, or it may have been dropped. The red light shows you nothing but the pattern.
    to: 綿の厚い、古い絹の座布団です。山中が家から持ってきたもので、ほかの誰にも使わせませんでした。死に際にすべり落ちたのか、誰かが落としたのか。赤い光では、柄しか見えません。
  clues.cushion_seen.note:
    from: His thick silk cushion lay on the floor, and the red light shows nothing on it.
    to: 山中の厚い絹の座布団は床に落ちており、赤い光では何も見て取れません。
  clues.message_seen.say:
    from: A few words, so shaky that they must have taken him minutes. Quarter past eleven. Children's ward rang. Yuki, aged six, will not sleep, wants her mother. Gave them the number of the bookshop. Say nothing. But Fujita is supposed to have no family.
    to: わずかな文字ですが、ひどく震えていて、何分もかかったはずです。「十一時十五分、小児病棟より電話。由紀、六歳、寝つかず母を呼ぶ。古書店の番号を教えた。他言無用」しかし藤田に、家族はいないはずです。
  clues.message_seen.note:
    from: Yamanaka's message says that at quarter past eleven he sent a children's ward to the bookshop telephone to find Yuki's mother.
    to: メモによれば、山中は十一時十五分、由紀の母を捜す小児病棟に古書店の電話番号を教えました。
  clues.message_seen.where.victim:
    from: the bar
    to: バー
  clues.telephone_seen.say:
    from: Black, heavy, and still working in spite of the snow. The message beside it is from a children's ward, but does not say which hospital, and Tokyo has hundreds. You cannot ring back until the child's mother tells you.
    to: 重い黒電話です。この雪でも、まだ通じています。そばのメモは小児病棟からのものですが、病院の名がありません。東京に病院は何百とあります。子供の母親が教えてくれるまで、かけ直すことはできません。
  clues.telephone_seen.note:
    from: The telephone works, but the message beside it does not say which hospital rang, and only the child's mother could tell you.
    to: 電話は通じますが、メモに病院の名はなく、教えられるのは子供の母親だけです。
  clues.ledger_seen.say:
    from: Every member signs in and out. Fujita went down to the shop at ten. The last to leave was you, at eleven. Yamanaka always added a line beside his name, and tonight's wanders badly. Told the three of them. Three letters, to go in the morning. Then I shall sleep.
    to: 会員は、来たときと帰るときに名を記します。藤田は十時に古書店へ下りています。最後に帰ったのは、十一時のあなたです。山中はいつも名前の横に一行添えていました。今夜の字は、ひどく乱れています。「三人に話した。手紙三通、朝に出す。それで眠れる」
  clues.ledger_seen.note:
    from: In the ledger Yamanaka wrote that he had told all three suspects about three letters, to be sent in the morning.
    to: 山中は会員帳に、朝に出す三通の手紙のことを三人に話したと書いています。
  clues.boots_seen.say:
    from: Enormous, and wet through, with snow still packed in the heels. They match the tracks that go next door, and they smell of warm soybeans. Only one person in this building could fill them, and he is supposed to have been in bed.
    to: 途方もない大きさで、ぐっしょり濡れ、かかとにはまだ雪が詰まっています。隣へ続く足跡とぴったり合い、温かい大豆の匂いがします。この建物でこれが足に合うのは、ひとりだけ。その男は、寝ていたはずです。
  clues.boots_seen.note:
    from: The huge wet boots smell of soybeans, made the tracks next door, and would fit only Hasegawa.
    to: 濡れた大きな長靴は大豆の匂いがし、隣へ続く足跡と一致し、足に合うのは長谷川だけです。
  clues.grille_seen.say:
    from: The only way from the shop to the stairs or the street. The bookseller lends Fujita his back office on deadline nights, and shuts her in with his rarities. At ten he chained the grille, pasted a paper seal across the chain, and went home. You watched him do it. The seal is whole. Whatever else she did tonight, she never came through here.
    to: 古書店から階段や表へ出る、ただひとつの口です。店の主人は締め切りの夜、藤田に奥の事務室を貸し、稀覯本ごと閉じ込めます。十時に格子戸へ鎖を掛け、その上に紙の封印を貼って帰りました。あなたも見ていました。封印は無傷です。今夜ほかに何をしたにせよ、藤田はここを通っていません。
  clues.grille_seen.note:
    from: The grille, the bookshop's only way to the stairs or street, has been chained since ten with Fujita inside, and its seal is unbroken.
    to: 古書店から階段や表への唯一の口である格子戸は、藤田を中にして十時から鎖が掛かり、封印も無傷です。
  clues.grille_seen.where.editor:
    from: the bookshop
    to: 古書店
  clues.telegram_seen.say:
    from: From a radio station. Snow or no snow, Auntie Owl goes on tonight. You know Auntie Owl. She advises the lovelorn in a country accent, and nobody has seen her face. You listened tonight. She took live calls from half past twelve to half past one, without a break. Is Tachibana her friend, her landlady, her scriptwriter?
    to: ラジオ局からです。「雪でも今夜、ふくろうおばさん放送す」ふくろうおばさんなら知っています。田舎訛りで恋の悩みに答える、誰も顔を知らない人です。あなたは今夜も聞きました。十二時半から一時半まで、休みなしの生放送で電話を受けていました。橘はその友人か、大家か、それとも台本書きでしょうか。
  clues.telegram_seen.note:
    from: Tachibana's coat holds an unexplained telegram about Auntie Owl, whom you heard live on the radio from half past twelve to half past one.
    to: 橘のコートには、あなたが十二時半から一時半まで生放送を聞いたふくろうおばさんについての、いわくありげな電報があります。
  clues.comb_seen.say:
    from: Boxwood, beautifully cut, in new wrapping. A comb was once how a man asked a woman to marry him. There is no name on the card, only four unsteady words. Too late, I expect.
    to: 見事な細工のつげの櫛が、真新しい紙に包まれています。昔、男は櫛を贈って求婚したものです。カードに名前はなく、震える字でひと言だけ。「もう遅いだろうが」
  clues.comb_seen.note:
    from: Yamanaka carried a boxwood comb, an old way of proposing marriage, with no name on the card.
    to: 山中は昔ながらの求婚の品であるつげの櫛を持っていましたが、カードに名前はありません。
  clues.sparrow_seen.say:
    from: A Java sparrow, grey, with white cheeks. The members call him Deadline, because everybody ignores him. He has spent the whole night four steps from the heater, breathing the same air as the dead man. He hops to the bars and demands breakfast.
    to: 灰色で、頬の白い文鳥です。誰もが無視するので、会員たちはシメキリと呼んでいます。ストーブから四歩の所でひと晩じゅう、死んだ男と同じ空気を吸っていました。かごの端まで跳ねてきて、朝ごはんを催促します。
  clues.sparrow_seen.note:
    from: The sparrow breathed the same air as Yamanaka all night and is perfectly well.
    to: 文鳥はひと晩じゅう山中と同じ空気を吸っていましたが、元気そのものです。
  clues.cage_seen.say:
    from: Split bamboo, on a lacquer base as deep as a dictionary. It is Hakone work, from the town that makes puzzle boxes. If it has a trick, you cannot find it. The sparrow watches you try, and so does its keeper.
    to: 竹ひごのかごが、辞書ほども厚い漆の台に載っています。からくり箱の里、箱根の細工です。仕掛けがあるとしても、あなたには見つかりません。試すあなたを、文鳥が見ています。飼い主も、見ています。
  clues.cage_seen.note:
    from: The sparrow's cage stands on a deep lacquer base, made like a puzzle box, which you cannot open.
    to: 鳥かごはからくり箱仕立ての厚い漆の台に載っていますが、あなたには開けられません。
  clues.calendar_seen.say:
    from: A brewer's beauty holds up a glass to a year that ended eleven years ago. She is fixed to a hollow wooden panel, waist high, about the size of two beer crates. It will not be pushed or prised. A thin draught comes round the edge. It smells of machine oil, and of old books.
    to: 酒蔵の美人が、十一年前に終わった年に杯を掲げています。留めてあるのは、腰の高さの、うつろな羽目板。ビール箱二つぶんほどの大きさです。押してもこじっても動きません。縁から、細いすきま風。機械油と、古本の匂いがします。
  clues.calendar_seen.note:
    from: The kitchen calendar covers a hollow panel the size of two crates, with a draught that smells of machine oil and old books.
    to: 台所のカレンダーは箱二つぶんのうつろな羽目板を覆い、すきま風は機械油と古本の匂いがします。
  clues.letters_sought.say:
    from: The letters are not in his pockets, nor anywhere on the counter. He had a place of his own for such things. There can be no hiding place in this room that Hasegawa has not dusted.
    to: 手紙は、ポケットにもカウンターのどこにもありません。山中には、こういうものをしまう自分だけの場所がありました。この部屋に、長谷川がはたきをかけたことのない隠し場所など、あるはずがありません。
  clues.letters_sought.note:
    from: The three letters are not on Yamanaka, but hidden somewhere in the room that Hasegawa keeps.
    to: 三通の手紙は山中の身辺にはなく、長谷川の預かるこの部屋のどこかに隠されています。
  clues.came_rusty.say:
    from: Only Hasegawa. He was on time, and he worked like an ox. Went straight to the tap, without being told for once, and scrubbed till I called him. I wish they were all so clean.
    to: 長谷川さんだけだよ。時間どおりに来て、牛みたいに働いたね。珍しく、言われないうちにまっすぐ水道へ行ってさ、あたしが呼ぶまでごしごし手を洗ってたよ。みんなあれくらいきれい好きだといいんだけどね。
  clues.came_rusty.note:
    from: Mrs Oda praises Hasegawa for scrubbing his palms, unasked, when he reached the tofu shop at half past one.
    to: 小田さんは、一時半に豆腐屋へ来た長谷川が、言われずとも手のひらをよく洗ったと褒めています。
  clues.came_rusty.where.owner:
    from: the tofu shop
    to: 豆腐屋
  clues.came_stained.say:
    from: Only Hasegawa. He was on time, and he worked like an ox. I had him roll his sleeves, that's all. He's generally so particular about his cuffs.
    to: 長谷川さんだけだよ。時間どおりに来て、牛みたいに働いたね。袖をまくらせた、それだけさ。いつもは袖口にうるさい人なんだけどねえ。
  clues.came_stained.note:
    from: Mrs Oda had Hasegawa roll up a cuff when he reached the tofu shop at half past one.
    to: 小田さんは、一時半に豆腐屋へ来た長谷川に袖口をまくらせました。
  clues.came_stained.where.owner:
    from: the tofu shop
    to: 豆腐屋
  clues.came_as_usual.say:
    from: Only Hasegawa. He was on time, and he worked like an ox. He was very low, that's all. Asked me for a second hour, and forgot to take his bean curd home.
    to: 長谷川さんだけだよ。時間どおりに来て、牛みたいに働いたね。ひどくしょげてた、それだけさ。もう一時間働かせてくれって言ってね、豆腐を持って帰るのも忘れてったよ。
  clues.came_as_usual.note:
    from: Mrs Oda says Hasegawa was low when he reached the tofu shop at half past one, and asked for more work.
    to: 小田さんによれば、一時半に豆腐屋へ来た長谷川は沈んでいて、仕事を増やしてほしいと頼みました。
  clues.came_as_usual.where.owner:
    from: the tofu shop
    to: 豆腐屋
  clues.tofu_maker_vouches.say:
    from: So he's told you. Good! Half past one to half past two, at my elbow. Before that I can't speak for him. Mind, I'd say anything for that man, and the police know it. But the clock stamps his time card, and he keeps that in his boot.
    to: 自分で話したのかい。よかった！一時半から二時半まで、あたしの横にいたよ。その前は請け合えないね。もっとも、あの人のためならあたしは何だって言うし、警察もそれは知ってるよ。でもタイムカードは時計が押すからね。あの人、長靴の中にしまってるよ。
  clues.tofu_maker_vouches.note:
    from: Mrs Oda puts Hasegawa in her shop from half past one to half past two, but is partial, and says the time card in his boots is the proof.
    to: 小田さんは長谷川が一時半から二時半まで店にいたと言いますが、身びいきを認め、証拠は長靴のタイムカードだと言います。
  clues.tofu_maker_vouches.where.owner:
    from: the tofu shop
    to: 豆腐屋
