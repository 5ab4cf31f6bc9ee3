lines:
  attempts.police.say:
    from: You have rung them already. The sergeant has two cars in a drift, and will come at six. He remembers you, and asks you to keep everyone indoors and use your head.
    to: 通報は済んでいます。巡査部長は車を二台とも吹きだまりに取られ、来るのは六時。あなたを覚えていて、誰も外へ出さず、知恵を貸してほしいと言っています。
  attempts.doctor.say:
    from: You are the doctor, and he is past needing a second opinion. No ambulance will get up the lane before the police do.
    to: 医者はあなたですし、山中にもう別の見立ては要りません。救急車も、警察より先には路地へ入れないでしょう。
  attempts.shout.say:
    from: You put your head into the lane and call. The snow swallows it. Behind you, Hasegawa asks whether there is anything he can bring.
    to: 路地に顔を出して呼んでみます。声は雪に吸われます。後ろで長谷川が、何かお持ちしましょうかと尋ねます。
  attempts.leave.say:
    from: Your own door is ten steps away, and your bed is probably still warm. But that would leave three suspects alone with the body. You stay.
    to: 自宅までは十歩、布団もまだ温かいでしょう。けれどそれでは、容疑者三人と遺体だけが残ります。あなたはとどまります。
  attempts.force.say:
    from: You spent thirty years writing up what force does to people, and never saw it produce the truth. Besides, enough has been broken here tonight.
    to: 暴力が人に何をするかを三十年書き続けて、真実が出てきたためしはありません。それに今夜は、もう十分に物が壊れています。
  attempts.arrest.say:
    from: You are retired, and even before that you could only sign certificates. The snow is holding all three. What the police will want at six is a name, and the reasons.
    to: あなたは引退した身で、現役のころも検案書に署名できただけです。三人は雪が引き止めています。六時に警察が求めるのは、名前とその理由です。
  attempts.frisk.say:
    from: You have no right to search the living, and all three know it. Hasegawa would let you, which is worse. What they have left lying about the house is another matter.
    to: 生きた人の身体検査をする権限はなく、三人もそれを知っています。長谷川なら応じるでしょうが、なお悪い。家の中に置いてある物なら、話は別です。
  attempts.gather.say:
    from: Fujita cannot pass the grille, so the meeting would have to be held on the stairs. And in front of each other they only grow polite. You will get more from them singly.
    to: 藤田は格子戸を出られないので、集めるなら階段になります。それに三人は、顔を合わせると礼儀正しくなるばかり。一人ずつのほうが話を聞けます。
  attempts.forensics.say:
    from: Your powders and test tubes went back to the department when you retired. In any case, all three have been handling this room for years. You have your eyes.
    to: 試薬も試験管も、引退したときに返しました。どのみち三人とも、何年もこの部屋じゅうに触れています。あなたには、自分の目があります。
  attempts.cameras.say:
    from: There is no camera in the Lantern Room, and never has been. The members come here in order not to be seen clearly.
    to: 提灯の間にカメラはなく、あったこともありません。会員は、はっきり見られないためにここへ来るのです。
  attempts.move_body.say:
    from: You have been rude to too many constables for moving a body. He stays in his chair until six, and whatever you learn, you must learn there.
    to: 遺体を動かした巡査を、あなたはさんざん叱ってきました。山中は六時まで椅子の上です。調べるなら、その場で。
  attempts.wait.say:
    from: You sit on a stool and listen to the snow ticking at the window. Nobody is moved to confess. It is a little nearer six.
    to: 止まり木に腰かけ、窓を打つ雪の音を聞きます。自白する気になる人はいません。少しだけ、六時が近づきました。
  attempts.enter_bookshop.called:
    to: [古書店, 古本屋, 本屋, 事務室, 古書店 入る, 古書店 中, 古本屋 入る, 古書店 捜索]
  attempts.enter_bookshop.say:
    from: The bookshop is behind a chained and sealed grille, and the bookseller has taken the key home. From the foot of the stairs you can see shelves, a desk lamp and Fujita. That is as near as you will get.
    to: 古書店は鎖と封印のかかった格子戸の向こうで、鍵は主人が持ち帰りました。階段の下から、本棚と電気スタンドと藤田が見えます。近づけるのはそこまでです。
  attempts.unchain.called:
    to: [封印 破る, 封印 破って, 封印 はがす, 鎖 切る, 鎖 切って, 鎖 外す, 格子戸 こじ開け, 格子戸 壊す, 藤田 出してあげ, 藤田 解放]
  attempts.unchain.say:
    from: The bookseller has the only key, and that paper seal is evidence. You leave it for the police to cut. Fujita says she would have advised the same.
    to: ただ一本の鍵は古書店の主人が持っていて、紙の封印は証拠です。切るのは警察に任せます。自分もそう助言するところだった、と藤田が言います。
  attempts.next_door.called:
    to: [隣 行く, 隣 行って, 隣の店, 隣の家, 足跡 たどる, 足跡 たどって, 足跡 追う, 豆腐屋 捜索, 豆腐屋 行く, 豆腐屋 入る]
  attempts.next_door.say:
    from: You get as far as the step. Mrs Oda, the tofu maker, will not have snow tracked into her shop, but you can call to her from the foot of the stairs, and has the lungs to answer.
    to: 行けるのは戸口までです。豆腐屋の小田さんは、店に雪を持ち込ませてくれません。ただ、階段の下から呼べば、よく通る声で答えてくれます。
  attempts.lane.called:
    to: [路地, 表通り, 道路, 外 出る, 外 出て, 屋外, 建物 外, 建物 周り]
  attempts.lane.say:
    from: You go no farther than the step. The lane is knee deep, and every shutter in Jimbocho is down. Whatever the snow has to say can be read from the stairwell.
    to: 戸口より先へは出ません。路地は膝まで雪で、神保町の店はどこも閉まっています。雪が語ることは、階段の下から読み取れます。
  attempts.back_yard.called:
    to: [裏庭 捜索, 裏庭 行く, 裏庭 行って, 裏庭 出る, 裏庭 下りる, 中庭]
  attempts.back_yard.say:
    from: The yard belongs to the bookshop, and its door is on the far side of the grille. You cannot get down there tonight.
    to: 裏庭は古書店のもので、出口は格子戸の向こうです。今夜は下りられません。
  attempts.climb.called:
    to: [屋根, 屋上, はしご 登る, はしご 上る, はしご 登って, 梯子 登る, 窓から 出る, 昇降機 乗る, 昇降機 乗って, リフト 乗る, エレベーター 乗る]
  attempts.climb.say:
    from: At your age, and with your knees, the police would have two bodies to explain. Whatever marks there are can be seen with both feet on the floor, and would not survive you.
    to: その年とその膝では、警察の調べる遺体が二つになります。跡があるなら床に立ったままで見えますし、あなたが通れば消えてしまいます。
  attempts.lights.called:
    to: [電気 つける, 電気 つけて, 明かり つける, 明かり つけて, 照明 スイッチ, マッチ, ろうそく つける, ライター, 電球 替える, 電球 交換, 提灯 下ろす]
  attempts.lights.say:
    from: The bar has no other lamp, and even the bulb in the lantern is red. A flame would be little better. The only white light in this house runs on batteries.
    to: バーにほかの明かりはなく、提灯は電球まで赤色です。炎でも大差ないでしょう。この家でただひとつの白い明かりは、電池で光ります。
  attempts.far_places.called:
    to: [病院 捜索, 病院 行く, 病院 行って, お見舞い, ラジオ局 行く, 放送局 行く, 出版社 行く, 社長室, 山中 自宅, 山中の家, 大学 行く]
  attempts.far_places.say:
    from: That is across a city with no trains and no taxis. Until six, the case is as big as this house.
    to: そこは、電車もタクシーも止まった街の向こうです。六時まで、事件の広さはこの家の広さです。
  attempts.ring_round.called:
    to: [弁護士 電話, 弁護士 連絡, 新聞社 電話, 新聞社 連絡, 古書店 主人 電話, 石井 電話, ラジオ局 電話, 放送局 電話]
  attempts.ring_round.say:
    from: You let it ring for a long time. It is the small hours of the worst night of the winter, and nobody comes.
    to: 長いあいだ呼び出してみます。この冬いちばんの荒れた夜更けで、誰も出ません。
  attempts.belongings.called:
    to: [鞄, かばん, カバン, ハンドバッグ, バッグ, 藤田 机, ゲラ 読む, 藤田 荷物, 橘 荷物]
  attempts.belongings.say:
    from: What the ladies have with them, they keep with them, and Fujita's things are behind the grille in any case. You have no warrant, only a bedside manner.
    to: ご婦人方は持ち物を手放しませんし、藤田の物はそもそも格子戸の向こうです。あなたにあるのは令状ではなく、医者の物腰だけです。
  attempts.refreshment.called:
    to: [一杯 注ぐ, 一杯 もらう, お茶 いれ, お茶 淹れ, お茶 飲む, お茶 ください, コーヒー, 酒 注文, 何か 食べる, 何か 食べたい]
  attempts.refreshment.say:
    from: Hasegawa is half way to the kettle before you think better of it. Nobody should be served anything in this room until you know what happened in it.
    to: 長谷川がやかんへ向かいかけたところで、思い直します。何があったかわかるまで、この部屋では誰も何も口にすべきではありません。
  attempts.pet_sparrow.called:
    to: [文鳥 餌, 文鳥 えさ, 鳥 餌, 鳥 えさ, 文鳥 なでる, 文鳥 撫で, 文鳥 逃がす, 鳥 逃がす, 文鳥 放す]
  attempts.pet_sparrow.say:
    from: You offer a fingertip through the bars. The sparrow inspects it, finds that it is not millet, and turns his back.
    to: かごの隙間から指先を差し出します。文鳥はそれを検分し、粟ではないと知って、背を向けます。
  attempts.floor.called:
    to: [床板, 床下, 天井, 壁 叩く, 壁 叩いて, 壁 たたく, 床 調べ, 床 捜索]
  attempts.floor.say:
    from: You go over the boards and the beams, and get dust on your knees. They are old and solid, and nobody has come through them.
    to: 床板と梁をひととおり見て、膝がほこりまみれになります。どれも古く頑丈で、通り抜けた者はいません。
  attempts.washroom.called:
    to: [トイレ, 便所, 手洗い, 洗面所, 化粧室]
  attempts.washroom.say:
    from: A cupboard on the half landing, with a frozen tap and no window. It has nothing to tell you.
    to: 踊り場にある押し入れほどの小部屋で、蛇口は凍り、窓はありません。得るものはなさそうです。
  attempts.strip_lantern.called:
    to: [提灯 破る, 提灯 破って, 提灯 はがす, 提灯 はがして, 提灯 剥が, 提灯 めくる, 提灯の中, 電球 外す, 電球 外して]
  attempts.strip_lantern.say:
    from: You peel back a corner of the paper. There is nothing inside but a dead moth and a bulb, and the bulb is red too.
    to: 紙の隅をめくってみます。中には蛾の死骸と電球があるだけで、その電球も赤色です。
  attempts.lantern_off.called:
    to: [提灯 消す, 提灯 消して, 明かり 消す, 明かり 消して, 電気 消す, 電気 消して]
  attempts.lantern_off.say:
    from: You try it. The room goes from red to black, and somebody says, please don't. You put it on again.
    to: 消してみます。部屋は赤から黒になり、やめて、と誰かが言います。あなたは明かりを戻します。
  attempts.relight.called:
    to: [ストーブ つける, ストーブ つけて, ストーブ 点火, ストーブ 消す, ストーブ 消して, 灯油 足す, 給油, 暖まる, 暖を取る, 手 温める]
  attempts.relight.say:
    from: The tank is dry, and the police will want to find it so. You turn up your collar.
    to: タンクは空で、警察も空のまま見たいでしょう。あなたは襟を立てます。
  attempts.taste.called:
    to: [毒 なめる, 毒 飲む, 猫いらず なめる, 毒見, 味見, 米 食べる, 焼酎 飲む, 焼酎 飲んでみ, 酒 飲み干]
  attempts.taste.say:
    from: You have signed certificates for people who tried that. You will use your eyes.
    to: それを試した人の検案書を、何枚も書いてきました。使うのは目だけにします。
  attempts.sniff_air.called:
    to: [空気 嗅ぐ, 空気 におい, 部屋 におい, 部屋 匂い, 部屋 臭い, ガス におい, ガス 臭い]
  attempts.sniff_air.say:
    from: Paraffin, old paper and wet wool. It has smelled so every winter that you have known it.
    to: 灯油と、古い紙と、濡れた毛織物。あなたの知るかぎり、冬はいつもこのにおいです。
  attempts.thread_trick.called:
    to: [糸 試す, 糸 使う, 糸 使って, 糸 トリック, ひも 使う, 磁石, 外から かんぬき, 再現, 実演]
  attempts.thread_trick.say:
    from: You try it with a length of thread, as they do in books. The bolt has to be lifted and shoved, and the thread breaks twice. It was shot from inside.
    to: 小説にならって、糸で試してみます。かんぬきは持ち上げて押し込む作りで、糸は二度切れます。内側から掛けられたのです。
  attempts.weigh.called:
    to: [体重 量る, 体重 測る, 体重 はかる, 体重 量って, 体重 測って, 体重計, 全員 体重]
  attempts.weigh.say:
    from: You have been guessing weights for forty years. Hasegawa is a hundred kilos, Fujita fifty, and Tachibana hardly forty.
    to: 目方の見当なら四十年つけてきました。長谷川は百キロ、藤田は五十キロ、橘は四十キロそこそこです。
  attempts.unplaster.called:
    to: [ギプス 外す, ギプス 外して, ギプス 切る, ギプス 取る, ギブス 外す, ギブス 外して]
  attempts.unplaster.say:
    from: You set that bone yourself, and heard it grate. The plaster stays on for five more weeks.
    to: あの骨は自分で接ぎ、きしむ音も聞きました。ギプスはあと五週間、そのままです。
  attempts.temperature.called:
    to: [体温, 体温計, 検温, 温度計, 直腸温]
  attempts.temperature.say:
    from: He has been sitting beside a heater at full wick. A thermometer would tell you about the heater.
    to: 山中は、芯をいっぱいに上げたストーブのそばに座っていました。体温計でわかるのは、ストーブのことだけです。
  attempts.respects.called:
    to: [目 閉じてあげ, まぶた 閉じ, 祈る, 冥福, 合掌, 手を合わせ, 顔 布, 黙祷, 黙とう, 拝む]
  attempts.respects.say:
    from: You put your hands together for a moment. He would have thought it wanted cutting.
    to: しばし手を合わせます。山中なら、長い、削れ、と言ったでしょう。
  attempts.comfort.called:
    to: [慰める, 慰めて, なぐさめ, 励ます, 抱きしめ, 毛布 渡す, 毛布 かけ, コート 貸す, ハンカチ 渡す]
  attempts.comfort.say:
    from: You do what a doctor can, which is to stand nearby and look as if it were usual. It seems to help.
    to: 医者にできることをします。そばに立ち、よくあることだという顔をするのです。少しは効いたようです。
  attempts.sit.called:
    to: [座る, すわる, 腰かける, 腰掛ける, 腰を下ろす, 席 着く]
  attempts.sit.say:
    from: You take your usual stool. From here he looks as he always did, about to turn a page.
    to: いつもの止まり木に腰かけます。ここから見る山中はいつもどおりで、今にも原稿をめくりそうです。
  attempts.wireless.called:
    to: [ラジオ つける, ラジオ つけて, ニュース 聞く, 天気予報, 音楽 かけ]
  attempts.wireless.say:
    from: The stations have closed down for the night. There is a hiss, very like the snow.
    to: どの局も、今夜の放送を終えています。雪によく似た雑音が流れるだけです。
  attempts.browse.called:
    to: [本棚, 書棚, 立ち読み, 本 眺める, 本 買う, 稀覯本]
  attempts.browse.say:
    from: The books are all on the other side of the grille, which is how the bookseller likes them.
    to: 本はすべて格子戸の向こうです。古書店の主人は、そのほうが安心なのです。
  attempts.repair.called:
    to: [扉 直す, 扉 直して, ドア 直す, 扉 修理, ドア 修理, 扉 閉める, ドア 閉める, 扉 閉めて, ドア 閉めて]
  attempts.repair.say:
    from: It hangs by one hinge, and the police will want to see it so. Hasegawa has already apologised to it.
    to: 扉は蝶番ひとつでぶら下がっていて、警察もそのまま見たいでしょう。扉には、長谷川がもう詫びてあります。
  attempts.pictures.called:
    to: [写真 撮る, 写真 撮って, 撮影, スケッチ, 見取り図 描く, 見取り図 書く]
  attempts.pictures.say:
    from: You sketch the room on the back of a coaster. A chair, a counter, a door, a window, and one man too many.
    to: コースターの裏に部屋を描きます。椅子、カウンター、扉、窓。そして、余計な男がひとり。
  attempts.till.called:
    to: [レジ, 金庫, 銭箱, 売上, 売り上げ, 会計簿, 伝票, 勘定書]
  attempts.till.say:
    from: The till holds three coins and a thick wad of members' promises. Nobody has robbed it. Nobody could.
    to: レジの中は、硬貨三枚と、会員のつけの分厚い束です。盗まれた物はありません。盗みようがありません。
  attempts.hat.called:
    to: [帽子, ぼうし, 帽子の中, 山中の帽子]
  attempts.hat.say:
    from: A good grey hat, on the peg above his coat. He seems to have used the band as a filing cabinet. There is nothing in it from tonight.
    to: 上等な灰色の帽子が、外套の上に掛かっています。リボンを書類入れにしていたようです。今夜の物はありません。
  attempts.eavesdrop.called:
    to: [盗み聞き, 立ち聞き, 聞き耳, 見張る, 監視, 尾行, あとをつけ]
  attempts.eavesdrop.say:
    from: You keep still on the stairs for a while. Hasegawa polishes, Fujita turns a page, and Tachibana says, we can hear you breathing, Doctor.
    to: しばらく階段で息をひそめます。長谷川はグラスを磨き、藤田はゲラをめくり、橘が言います。「息が聞こえていてよ、先生」
  attempts.watch.called:
    to: [腕時計, 掛け時計, 柱時計, 壁の時計, 懐中時計, 時計を見る]
  attempts.watch.say:
    from: The bar has never had a clock, and he wore no watch. By yours it is getting on for four.
    to: このバーに時計があったことはなく、山中も腕時計をしていません。あなたの時計では、もうすぐ四時です。
  attempts.umbrella.called:
    to: [傘 開く, 傘 さす, 傘 差す, 傘 借り, 傘 取る]
  attempts.umbrella.say:
    from: Eleven umbrellas, all dry, and all left behind by members in better weather.
    to: 傘は十一本、どれも乾いています。もっと天気のよい日に、会員が忘れていったものです。
  attempts.unhang.called:
    to: [カレンダー 外す, カレンダー 外して, カレンダー はがす, カレンダー はがして, カレンダー 剥が, カレンダー 破る, カレンダー 破って]
  attempts.unhang.say:
    from: It is fixed fast to whatever is behind it, and is best looked at where it hangs.
    to: 後ろの何かにしっかり留めてあります。掛かったまま調べるのがよさそうです。
  suspects.owner.shrugs.1:
    from: I do not know, Doctor. I am sorry. I would only be guessing.
    to: 存じません、先生。申し訳ございません。当て推量になってしまいます。
  suspects.owner.shrugs.2:
    from: Forgive me, that is more than I can tell you. I wish that I knew.
    to: お許しください、わたくしにはお答えできかねます。存じていればよかったのですが。
  suspects.owner.shrugs.3:
    from: I could not say, Doctor, and I should not like to mislead you.
    to: わかりかねます、先生。間違ったことを申し上げてもいけませんので。
  suspects.owner.shrugs.4:
    from: I have tried to think, and I am afraid I have no answer to that.
    to: 考えてはみたのですが、あいにく、お答えが見つかりません。
  suspects.owner.manner:
    from: Slow, soft and formal, with no contractions. He calls you Doctor, and the ladies Miss Fujita and Tachibana sensei. He apologises before he disagrees, speaks ill of nobody, and worries whether you are warm.
    to: ゆっくりと、穏やかに、ございます調で話します。あなたを先生、二人を藤田さん、橘先生と呼びます。異を唱える前にまず詫び、誰の悪口も言わず、あなたが寒くないかを気にかけます。
  suspects.owner.background:
    from: A very large man of about sixty, who came to the Lantern Room to carry crates for its founder and has kept it for thirty years. He lives on the top floor, looks after the sparrow, and knows what every member drinks. It was he who broke down the door.
    to: 六十がらみの大男です。先代のもとへ酒箱運びに来て、以来三十年、提灯の間を守ってきました。三階に住み、文鳥の世話をし、会員全員の酒を覚えています。扉を破ったのは彼です。
  suspects.owner.ifAccused:
    from: I am sorry, Doctor. I would agree if I could, to save you the trouble. But it did not happen as you say, and I cannot sign for it.
    to: 申し訳ございません、先生。お手間が省けるなら、うなずきたいところです。けれど、おっしゃるようなことはございませんでしたので、判は押せません。
  suspects.owner.answers.stock:did_you_do_it.1.say:
    from: I did not kill him, Doctor. I looked after him for thirty years. I understand that you have to ask.
    to: わたくしは殺しておりません、先生。三十年、お世話をしてまいりました。お尋ねになるのは、ごもっともでございます。
  suspects.owner.answers.stock:why_lie.1.say:
    from: A barman keeps a good many things to himself, Doctor. Mine are small, and they shame nobody but me.
    to: バーの主は、いろいろと胸にしまっておくものでございます。わたくしのは小さなことで、恥をかくのもわたくしひとりです。
  suspects.owner.answers.stock:why_lie.2.say:
    from: I was ashamed. If the members knew that I lift vats to keep the bar open, they would pity me, and then they would stop coming. It seemed easier to have been asleep.
    to: 恥ずかしかったのです。店のために桶を担いでいると知れば、皆様はわたくしを哀れみ、やがて足が遠のきます。眠っていたことにするほうが楽でございました。
  suspects.owner.answers.stock:whom_suspect.1.say:
    from: I cannot name either lady, Doctor. I have known them both too long. I keep hoping for a stranger, and then I look at the snow.
    to: どちらのお名前も挙げられません。お付き合いが長すぎます。よそ者であってくれと願っては、雪を見てしまうのでございます。
  suspects.owner.answers.stock:about_you.1.say:
    from: I have kept this bar for thirty years, and I live over it. I came from Niigata to carry crates for the founder, and she left me the lantern and the lease. I am sixty-one.
    to: この店を三十年預かり、上に住んでおります。新潟から先代の酒箱運びに出てまいりまして、提灯と借家の権利を譲られました。六十一でございます。
  suspects.owner.answers.stock:small_talk.1.say:
    from: It is kind of you to ask. My shoulder aches from the door, and I keep wanting to wash his glass. I shall be all right while there is something to do.
    to: 恐れ入ります。扉で肩が痛みますのと、あの方のグラスを洗いたくてなりません。することがあるうちは、大丈夫でございます。
  suspects.owner.answers.stock:last_saw.1.say:
    from: I said good night to him at eleven, as you were finishing your drink. He was in his chair with the manuscript, and seemed well, calm and afraid of nothing. I have gone over it a good deal.
    to: 十一時、先生が一杯を空けておいでのころ、ご挨拶をいたしました。椅子で原稿を手に、お元気で、穏やかで、何も恐れていないご様子でした。何度も思い返しております。
  suspects.owner.answers.stock:what_gain.1.say:
    from: I lose my oldest member, and half the others came only to be seen near him. As to his affairs, he spoke to us about those this evening. It was not pleasant.
    to: いちばん古い会員を失います。ほかの半分は、あの方のそばにいたくて見える方々でした。財産のことは、今夜お話がございました。愉快なお話ではありませんでした。
  suspects.owner.answers.stock:what_gain.2.say:
    from: Under the old will, a legacy, and under the new one, nothing. So I gain if that letter is never posted. I have been trying not to notice.
    to: 古い遺言なら遺産があり、新しい遺言なら何もございません。あの手紙が出されなければ、わたくしは得をいたします。気づかぬふりをしておりました。
  suspects.owner.answers.discovery.1.say:
    from: I found him. I knocked at half past two and had no answer, and after ten minutes I put my shoulder to the door. Tachibana sensei came down and saw it give. He was in his chair, and I touched nothing.
    to: 見つけたのはわたくしです。二時半に叩いてもお返事がなく、十分後に肩で破りました。橘先生も下りてこられ、破れるところをご覧です。あの方は椅子においでで、わたくしは何にも触れておりません。
  suspects.owner.answers.visitors.1.say:
    from: The snow kept the other members at home, and I have no staff. There were the two ladies, himself and you. If he had a caller after eleven, I showed nobody in.
    to: 雪でほかの会員は見えず、従業員もおりません。ご婦人お二人と、あの方と、先生だけです。十一時よりあとにお客があったとしても、わたくしは誰もお通ししておりません。
  suspects.owner.answers.enemies.1.say:
    from: A great many writers disliked him, but they did it from home. I never had a cross word from him that he did not give to everyone. This evening was harder, after what he told us.
    to: 嫌っておいでの作家は大勢ですが、皆様ご自宅で嫌っておいででした。わたくしへのお小言も、人並みでございました。今夜は、あのお話のあとが少々つろうございました。
  suspects.owner.answers.enemies.2.say:
    from: Until nine o'clock I would have said only some writers, a long way off. After those letters, I am afraid there were three of us. Nobody shouted. I wish somebody had.
    to: 九時までなら、遠くの作家が何人か、と申したでしょう。あの手紙のあとは、わたくしども三人でございます。誰も声を荒らげませんでした。荒らげればよかったのです。
  suspects.owner.answers.family.1.say:
    from: His wife died twelve years ago, and they had no children. I never married, myself. I have a sister in Niigata, who sends pickles.
    to: 奥様は十二年前に亡くなられ、お子様はございません。わたくしは独り身で通しました。新潟に姉がおりまして、漬物を送ってまいります。
  suspects.owner.answers.love.1.say:
    from: He was not a man who spoke of such things, and I have never had the evenings free. I was fond of him, in my way. If he had a weakness for anyone, it was for Tachibana sensei.
    to: そういうお話はなさらない方でしたし、わたくしは夜の空いたためしがございません。わたくしなりに、お慕いしておりました。あの方に弱いお相手があったとすれば、橘先生でしょう。
  suspects.owner.answers.finances.1.say:
    from: He was a rich man, and what became of it was for him to say, as he did this evening. For myself, I manage. We do not discuss bills in front of the members.
    to: 裕福な方で、その行き先はご本人がお決めになること。今夜、そのお話がございました。わたくしは、どうにかやっております。会員の前で勘定の話はいたしません。
  suspects.owner.answers.finances.2.say:
    from: He was rich, and you have heard what he meant to do about it. For myself, I would rather not show you the books.
    to: 裕福な方でした。どうなさるおつもりだったかは、お聞きのとおりです。わたくしのほうは、帳簿はご勘弁ください。
  suspects.owner.answers.finances.3.say:
    from: He was rich, and I owe the brewer, the landlord and the man who looked at the roof. The members sign for their drinks, and I have never learned how to remind them.
    to: あの方は裕福で、わたくしは酒屋と家主と、屋根を見てくれた職人に借りがございます。皆様つけで召し上がり、わたくしは催促のしかたを覚えずじまいでして。
  suspects.owner.answers.health.1.say:
    from: He had grown very thin, and his hands pained him badly. He took only a little tofu at seven, the same as the rest of us. But I never heard of any trouble with his heart.
    to: ずいぶんお痩せになり、手がひどく痛むご様子でした。七時に、わたくしどもと同じ豆腐を少し召し上がっただけです。ただ、心臓がお悪いとは伺っておりません。
  suspects.owner.answers.habits.1.say:
    from: Once or twice a week he had the room to himself after closing, to read until morning. He always bolted the door, and everybody knew it. One heard him talking away in that chair, quite alone.
    to: 週に一、二度、閉店後におひとりで朝まで原稿を読まれました。必ずかんぬきを掛けることは、誰もが存じております。あの椅子で、おひとりで話し続けるお声がしたものです。
  suspects.owner.answers.foul_play.1.say:
    from: I would give a great deal for it to be an accident. He did not do it himself, Doctor, for he had plans for the morning. Beyond that, you must look at him and tell me.
    to: 事故であれば、どんなによいかと存じます。ご自分でなさったのではありません。朝のご予定がおありでした。あとは、先生がご覧になって教えてくださいませ。
  suspects.owner.answers.club.1.say:
    from: The founder opened it just after the war, for writers who had nowhere warm to sit. We have nine stools and sixty members, and we close at eleven. I have changed nothing that I could help.
    to: 終戦直後、暖かい居場所のない物書きのために、先代が開きました。止まり木は九つ、会員は六十名、十一時に閉めます。変えずに済むものは、何も変えておりません。
  suspects.owner.answers.plaster.1.say:
    from: She fell on your step, poor lady, and was rude to the ice. I have been cutting up her food for a week. She cannot so much as hold a cup in that hand.
    to: お気の毒に、先生のお宅の前で転ばれて、氷に悪態をついておいででした。この一週間、お料理はわたくしが切り分けております。あの手では湯呑みも持てません。
  suspects.owner.answers.torch.1.say:
    from: It is for earthquakes, and the rice keeps the damp from it. I put in new batteries on Sunday, so if it has failed, somebody has been at it.
    to: 地震の備えで、米が湿気を防いでくれます。日曜に電池を新しくいたしましたから、つかないのなら、どなたかが触ったのでしょう。
  suspects.owner.answers.cage.1.say:
    from: The cage was Mr Yamanaka's present, from Hakone, where they make puzzle boxes. He had a use for the base. That belongs with what he told us this evening.
    to: かごは山中様からの頂き物で、からくり箱で知られる箱根の品です。台のほうに、ご用がおありでした。それは、今夜のお話に関わることでございます。
  suspects.owner.answers.stairwell.1.say:
    from: I sweep the stairs every day, Doctor. They run from my landing to the street, and the fourth one creaks.
    to: 階段は毎日掃いております。わたくしの部屋の前から表まで続いておりまして、四段目がきしみます。
  suspects.owner.answers.tofu_maker.1.say:
    from: Mrs Oda makes tofu next door, from one until dawn. She is an excellent neighbour. We nod.
    to: 小田さんはお隣で、一時から夜明けまで豆腐を作っておいでです。よいお隣でございます。会釈をする間柄で。
  suspects.owner.answers.tofu_maker.2.say:
    from: Mrs Oda pays me more than the work is worth, and shouts so that I shall not thank her.
    to: 小田さんは働き以上のものをくださり、わたくしに礼を言わせまいと怒鳴るのでございます。
  suspects.owner.answers.counter.1.say:
    from: The bar is one small room, with nine stools, his armchair and my counter. We open at six and shut at eleven, when I wiped everything down and left him to it. You are welcome to look anywhere.
    to: 小さなひと部屋に、止まり木が九つ、あの方の椅子、そしてカウンター。六時に開け、十一時に閉め、すっかり拭いてからお任せしました。どこでもご覧くださいませ。
  suspects.owner.answers.kitchen.1.say:
    from: It is only an alcove, where I keep the rice and the sparrow. The bulb went last week. I am sorry that you should see it so.
    to: ほんの片隅で、米と文鳥を置いております。電球は先週切れました。お見苦しくて申し訳ございません。
  suspects.owner.answers.lantern.1.say:
    from: The founder hung it, and chose the red. It is kind to faces, but it hides every colour, so please trust nothing that you see by it. I patch the paper each New Year.
    to: 先代が吊るし、赤を選びました。お顔には優しいのですが、色という色を隠しますので、あの下で見たものはお信じになりませんよう。紙は正月ごとに繕っております。
  suspects.editor.shrugs.1:
    from: I don't know. I'd only be guessing, and I don't pass guesses.
    to: わかりません。推測になります。推測は通さない主義です。
  suspects.editor.shrugs.2:
    from: Can't tell you. I have no source for that.
    to: 答えられません。出典がないので。
  suspects.editor.shrugs.3:
    from: I don't know, Doctor. Put a query in the margin.
    to: 知りません、先生。欄外に疑問を出しておいてください。
  suspects.editor.shrugs.4:
    from: That I couldn't say. Not with any accuracy.
    to: それは何とも。少なくとも、正確には。
  suspects.editor.manner:
    from: Exact, dry and very tired. Short sentences, often with no subject, and a proofreader's habit of correcting herself and you. She says Mr Yamanaka, Mr Hasegawa and Tachibana sensei, dislikes sympathy, and speaks through the shop grille.
    to: 正確で、そっけなく、疲れきっています。短いです・ます調で体言止めが多く、校正者の癖で自分の言葉もあなたの言葉も直します。社長、長谷川さん、橘先生と呼び、同情を嫌い、格子戸越しに話します。
  suspects.editor.background:
    from: Thirty-eight, and for fifteen years an editor at Yamanaka's firm, where she is the only woman with a desk of her own. She handles his reading and edits Tachibana. On deadline nights she borrows the back office of the bookshop below the bar.
    to: 三十八歳。山中の出版社で十五年編集者を務め、女性でただひとり自分の机を持っています。山中の原稿読みを支え、橘を担当しています。締め切りの夜は、バーの下の古書店の事務室を借ります。
  suspects.editor.ifAccused:
    from: No. There's at least one error in that, and I'm not going to mark it for you. Check it against your sources.
    to: 違います。誤りが少なくとも一か所。赤は入れてあげません。原典に当たってください。
  suspects.editor.answers.stock:did_you_do_it.1.say:
    from: I did not kill him. You can have that in writing, and I'll initial it.
    to: 殺していません。書面にしても結構です。判も押します。
  suspects.editor.answers.stock:why_lie.1.say:
    from: I've told you what's relevant. The rest is private, and private isn't the same as guilty.
    to: 関係のあることは話しました。残りは私事です。私事と有罪は、別の語です。
  suspects.editor.answers.stock:why_lie.2.say:
    from: I've queried your evidence. That isn't lying, it's editing. Find a second source.
    to: 先生の証拠に疑問を出しただけです。嘘ではなく、校閲。ふたつ目の出典をどうぞ。
  suspects.editor.answers.stock:why_lie.3.say:
    from: Because the firm dismisses mothers, and I am all Yuki has. Admit the call and I admit her. I've been saying I have nobody for six years. It comes out by itself.
    to: 会社は母親を辞めさせますし、由紀には私しかいません。電話を認めれば、あの子を認めることになる。六年、身寄りはないと言い続けてきました。勝手に口から出ます。
  suspects.editor.answers.stock:why_lie.4.say:
    from: The first lie kept my job. The second kept Satoshi out of your notebook. There isn't a third. I haven't the stamina.
    to: 最初の嘘は、職を守るため。二つ目は、聡を先生の手帳に載せないため。三つ目はありません。体力がないので。
  suspects.editor.answers.stock:whom_suspect.1.say:
    from: I can't make either of them fit. They both had the stairs, and I didn't, but that's a floor plan, not an accusation. I like them both.
    to: どちらも収まりません。二人には階段があって、私にはない。でもそれは間取りで、告発ではありません。二人とも好きです。
  suspects.editor.answers.stock:whom_suspect.2.say:
    from: I won't pick one. All three of us knew that room wasn't sealed, and all three of us had a bad evening. I'd check each of us against the clock.
    to: 選びません。あの部屋が密室でないことは三人とも知っていて、三人ともひどい晩でした。私なら、一人ずつ時計と照合します。
  suspects.editor.answers.stock:about_you.1.say:
    from: Editor, fifteen years, all of them under Mr Yamanaka. Thirty-eight, never married, and no family on the firm's records. I rent two rooms in Nakano, and work down here on deadline nights.
    to: 編集者、十五年。ずっと社長の下です。三十八、結婚歴なし、会社の記録では家族なし。中野に二間を借りていて、締め切りの夜はここで仕事をします。
  suspects.editor.answers.stock:small_talk.1.say:
    from: Cold, since you ask. There's no heating down here, because of the books. I have my coat on and I'd rather keep working. If I stop, I'll have to think about him.
    to: 寒いです、お尋ねなら。本があるので暖房はなし。コートは着ていますし、仕事を続けさせてください。手を止めると、社長のことを考えてしまうので。
  suspects.editor.answers.stock:last_saw.1.say:
    from: I said good night at ten, in the bar, and came down to be shut in. He was in his chair, well, cheerful and not in the least frightened. He told me page two hundred had a misprint.
    to: 十時にバーで挨拶をして、閉じ込められに下りました。椅子にいて、元気で、上機嫌で、おびえた様子は皆無。二百ページに誤植がある、と言われました。
  suspects.editor.answers.stock:what_gain.1.say:
    from: I get the sack, probably. As for who gets his property, he had something to say about that this evening. I didn't enjoy it.
    to: たぶん、解雇通知を。財産の行き先なら、今夜本人から話がありました。楽しくはなかったです。
  suspects.editor.answers.stock:what_gain.2.say:
    from: A legacy, if the new will goes astray. My job, if the newspaper's letter does. So do the others. I've done the sum, and I didn't enjoy it.
    to: 新しい遺言が消えれば、遺産。新聞社宛てが消えれば、職。ほかの二人も同じです。計算はしました。楽しくはなかったです。
  suspects.editor.answers.discovery.1.say:
    from: Mr Hasegawa found him, and I only heard it. Knocking, then three crashes, at twenty to three. I came to the grille and shouted up. It was some time before anyone thought to tell me.
    to: 見つけたのは長谷川さん。私は音だけです。ノック、それから二時四十分に衝撃音が三回。格子戸まで出て、上に叫びました。誰かが私を思い出すまで、しばらくかかりました。
  suspects.editor.answers.visitors.1.say:
    from: Four of us all evening, and then you. The bookseller went home at ten. Mr Yamanaka had no appointment, and I keep his diary. I can't see the bar door from here.
    to: ひと晩じゅう四人、あとから先生。古書店のご主人は十時に帰宅。社長に約束はなし。予定表は私の管理です。ここからバーの扉は見えません。
  suspects.editor.answers.family.1.say:
    from: He was a widower, with no children. As for me, the firm's records say single, no dependants. I typed them.
    to: 社長は奥様を亡くして、子供はなし。私は、会社の記録では独身、扶養家族なし。タイプしたのは私です。
  suspects.editor.answers.family.2.say:
    from: He was a widower, with no children. I have Yuki, who is six. A neighbour has her when I work late. That's the whole family.
    to: 社長は奥様を亡くして、子供はなし。私には由紀がいます。六歳。残業の日は近所の方に預けます。家族は以上です。
  suspects.editor.answers.love.1.say:
    from: Never with Mr Yamanaka. I admired him, and some days I couldn't stand him. There was somebody for me once, years ago, and there has been nobody since.
    to: 社長とは、一度も。尊敬していましたし、顔も見たくない日もありました。昔、ひとりだけいました。以後、該当なし。
  suspects.editor.answers.finances.1.say:
    from: He was rich, and I'm on a salary, a small one. I don't owe anybody. Who gets his money is a thing he went into himself, this evening.
    to: 社長は資産家、私は月給取り。それも薄給。借金はありません。お金の行き先は、今夜本人が説明しました。
  suspects.editor.answers.finances.2.say:
    from: He was rich, and I'm on a small salary. I don't owe anybody, but there's nothing over. You've heard what he meant to do with his.
    to: 社長は資産家、私は薄給。借金はありませんが、余りもなし。あのお金をどうする気だったかは、お聞きのとおりです。
  suspects.editor.answers.health.1.say:
    from: Underweight, bad hands, slept about three hours a night. He wouldn't see a doctor, present company included. Nothing that was going to kill him this winter.
    to: 痩せすぎ、手が不自由、睡眠は三時間ほど。医者にはかかりませんでした。先生も含めて。この冬に死ぬような病気は、なし。
  suspects.editor.answers.habits.1.say:
    from: He read here after closing, once or twice a week, with the door bolted so that nobody could be nice to him. Straight through until morning. He wasn't frightened tonight. If anything, he was cheerful.
    to: 週に一、二度、閉店後にここで原稿読み。誰にも親切にされないよう、かんぬきを掛けて。朝まで通しです。今夜、おびえてはいませんでした。むしろ上機嫌。
  suspects.editor.answers.foul_play.1.say:
    from: Not suicide. He'd never have left a manuscript unfinished. Accident I can't rule out from down here, and I can't supply a weapon. I'd want it properly checked.
    to: 自殺はありません。原稿を読みかけで残す人ではないので。事故は、ここからでは否定できず。凶器の心当たりもなし。きちんと確認してください。
  suspects.editor.answers.bookshop.1.say:
    from: I've been in this shop since ten, when the bookseller chained me in and went home with the key. Forty thousand books, one desk, one telephone, a walled yard, no heating. He's back at seven.
    to: 十時からここです。ご主人が鎖を掛けて、鍵を持って帰りました。本が四万冊、机一、電話一、塀に囲まれた裏庭、暖房なし。戻るのは七時です。
  suspects.editor.answers.firm.1.say:
    from: The firm's sound. Thirty staff, and he decided everything, so I suppose his wife's cousin will sell it. My deadline is nine this morning, four hundred pages on canals.
    to: 経営は健全。社員三十人、決めるのは全部社長でしたから、奥様のいとこが売るでしょう。私の締め切りは今朝九時。運河の本、四百ページです。
  suspects.editor.answers.grille.1.say:
    from: Chained at ten, by the bookseller, who has the only key and stamps the seal himself. It's genuine, and it's whole. Nobody has been through, in either direction.
    to: 十時に古書店のご主人が施錠。鍵は一本きりで、封印の判も本人が押します。本物で、無傷。どちら向きにも、誰も通っていません。
  suspects.editor.answers.plaster.1.say:
    from: It's real. I've had to sign her letters all week. She dictates the rude ones twice.
    to: 本物です。この一週間、手紙の署名は私が代筆。失礼な手紙ほど、二度口述なさいます。
  suspects.editor.answers.batteries.1.say:
    from: None down here. The desk lamp is screwed to the desk. One hand and throat sweets? I could name that author from the style.
    to: ここにはありません。電気スタンドは机にねじ止め。片手で、のど飴？文体で著者がわかります。
  suspects.editor.answers.batteries.2.say:
    from: She borrows my pens the same way. At least you got yours back.
    to: 私のペンも同じ手口です。返ってきただけ、先生は幸運です。
  suspects.editor.answers.tofu_maker.1.say:
    from: Starts at one, sings at three. Flat. It's how I tell the time.
    to: 一時に始業、三時に歌。音程は低め。時計代わりにしています。
  suspects.editor.answers.window.1.say:
    from: It has a label saying it's fixed. I typed the label. Beyond that it's Mr Hasegawa's window, and his licence, and I promised not to discuss it.
    to: はめ殺し、と札があります。タイプしたのは私。それ以上は長谷川さんの窓で、長谷川さんの営業許可です。話さない約束なので。
  suspects.editor.answers.window.2.say:
    from: It slides. All three of us knew. The ladder outside starts in the shop's yard, and ends at the top floor. I'd like both ends noted.
    to: 開きます。三人とも知っていました。外のはしごは、この店の裏庭から三階まで。両端とも記録してください。
  suspects.editor.answers.calendar.1.say:
    from: Eleven years out of date. I once offered him a new one, and he went white. There's another down here, the same year. You'd have to ask him why.
    to: 十一年前のものです。新しいのを差し上げようとしたら、真っ青に。ここにも同じ年のが一枚。理由は長谷川さんに。
  suspects.editor.answers.calendar.2.say:
    from: It hides the hatch. I told him a current one would draw less attention, but they don't make them that size any more.
    to: 昇降機の戸の目隠しです。今年のほうが目立たないと言ったんですが、あの判型はもう作っていないそうで。
  suspects.editor.answers.kitchen.1.say:
    from: A sink, a sparrow and a bin of rice. I go in for hot water. Anything else in there is Mr Hasegawa's business.
    to: 流しと、文鳥と、米びつ。お湯をもらいに入ります。それ以外は長谷川さんの管轄です。
  suspects.editor.answers.lantern.1.say:
    from: Red paper, red bulb. I once corrected a whole novel up there in red ink, and couldn't see a word I'd written. Never check anything by it.
    to: 赤い紙に、赤い電球。あそこで長編一冊に赤を入れて、一字も見えなかったことがあります。あの下で確認作業は禁物です。
  suspects.editor.answers.counter.1.say:
    from: Nine stools, and mine is the one by the draught. He used the far end as his desk. I haven't seen it since ten.
    to: 止まり木が九つ。すきま風の当たるのが私の席。奥の端が社長の机代わりでした。十時以降は見ていません。
  suspects.editor.answers.torch.1.say:
    from: Mr Hasegawa's, for earthquakes. It's the only white light upstairs. Everything you saw by the lantern needs a second reading.
    to: 長谷川さんの、地震用。上にある白い明かりはあれだけです。提灯の下で見たものは、すべて要再校。
  suspects.editor.answers.coat_rack.1.say:
    from: His is the good one, and hers is the one with the fox. Mine's on my back. There's no heating down here.
    to: 上等なのが社長の、狐の襟が橘先生の。私のは着用中。ここは暖房がないので。
  suspects.editor.answers.postcards.1.say:
    from: Green ink, capitals, no misprints. That last narrows the field. The newest was badly written, as if with the wrong hand.
    to: 緑のインク、楷書、誤字なし。最後の点でかなり絞れます。最新の一枚は字が乱れていました。逆の手で書いたように。
  suspects.editor.answers.postcards.2.say:
    from: Tachibana sensei. Of course. They were much too well punctuated.
    to: 橘先生。でしょうね。句読点がうますぎました。
  suspects.novelist.shrugs.1:
    from: I don't know, Doctor. I could invent something, but you want the other thing.
    to: 知らないわ、先生。こしらえてもいいけれど、お望みはそちらではないでしょう。
  suspects.novelist.shrugs.2:
    from: I really couldn't tell you, and you know how I hate to admit it.
    to: 本当にわからないの。そう認めるのがどんなに嫌いか、ご存じでしょう。
  suspects.novelist.shrugs.3:
    from: I haven't the least idea. One notices so much less than one pretends.
    to: 見当もつかないわ。人間、見ているふりほどには見ていないものね。
  suspects.novelist.shrugs.4:
    from: There I can't help you, Doctor. I should only be making it up.
    to: それはお役に立てなくてよ、先生。作り話になってしまうもの。
  suspects.novelist.manner:
    from: Grand, quick and funny, with grief just behind it. She treats the night as a novel that needs cutting, and you as a promising reader. She calls everyone else by their first name, Daigo, Kenji and Naomi, and goes quiet when really hurt.
    to: 堂々として、機知に富み、そのすぐ裏に悲しみがあります。山の手言葉で話し、今夜を刈り込みの要る小説、あなたを見込みのある読者として扱います。大吾、健二、直美と名前を呼び捨てにし、本当に傷つくと黙ります。
  suspects.novelist.background:
    from: Sixty-nine and tiny, with eleven novels, two national prizes and a place in the school textbooks. Yamanaka published her for forty years. She is the bar's oldest customer, and has just finished her first book in nine years. Last week she broke her right wrist on your doorstep.
    to: 六十九歳で、とても小柄です。長編十一作、大きな文学賞が二つ、教科書にも載っています。山中は四十年来の版元でした。店いちばんの古顔で、九年ぶりの新作を書き上げたばかり。先週、あなたの家の前で右手首を折りました。
  suspects.novelist.ifAccused:
    from: Oh, it has pace, Doctor. But it isn't what happened, and I should know a first draft when I hear one. Take it away and work on it.
    to: あら、勢いはあるわね、先生。でも事実とは違うし、初稿かどうかは聞けばわかるの。持ち帰って、書き直していらっしゃい。
  suspects.novelist.answers.stock:did_you_do_it.1.say:
    from: I did not kill him, Doctor. I have threatened it after every book, but one doesn't. Whom should I write for?
    to: 殺していないわ、先生。一冊書くたびに殺すと言ったけれど、しないものよ。誰に向けて書けばいいの？
  suspects.novelist.answers.stock:why_lie.1.say:
    from: I am sixty-nine, and of course I am hiding something. It is merely embarrassing, and I should like to be buried with it.
    to: 六十九ですもの、隠しごとくらいあるわ。ただきまりが悪いだけのことで、お墓まで持っていきたいの。
  suspects.novelist.answers.stock:why_lie.2.say:
    from: Vanity, Doctor. I am supposed to have spent nine years in noble silence, and I have spent them as a comic aunt. I would sooner be suspected of murder than reviewed for that.
    to: 見栄よ、先生。九年間、気高く沈黙していたはずが、おどけたおばさんをやっていたんですもの。あれを批評されるくらいなら、人殺しと疑われるほうがましだわ。
  suspects.novelist.answers.stock:whom_suspect.1.say:
    from: In a book it would be Kenji, because he is so nice, or Naomi, because she so plainly couldn't. In life I can't believe it of either. I notice that leaves me.
    to: 小説なら、いい人すぎる健二か、どう見ても不可能な直美ね。現実には、どちらも信じられない。あら、あたくしが残るわ。
  suspects.novelist.answers.stock:about_you.1.say:
    from: I have written novels for forty years, eleven of them, and Daigo published every one. I live alone in Yanaka, with too many stairs. Once a week I take Kenji's spare room, and tonight was the night.
    to: 四十年で長編十一作、全部大吾が出したの。谷中の、階段の多すぎる家にひとり暮らし。週に一度、健二の客間に泊まるのだけれど、今夜がその晩だったのよ。
  suspects.novelist.answers.stock:small_talk.1.say:
    from: I am not all right, but thank you. My wrist throbs, and I keep thinking of things to tell him. Stay a moment, and don't say anything wise.
    to: 大丈夫ではないけれど、ありがとう。手首はうずくし、あの人に話したいことばかり浮かぶの。少しいてちょうだい。賢いことは言わないでね。
  suspects.novelist.answers.stock:what_noticed.1.say:
    from: I heard no cry, and nothing I could swear to, until Kenji began on the door. I had taken my pill, and snow muffles everything. One can't hear the bar from the spare room at the best of times.
    to: 健二が扉にかかるまで、悲鳴も、誓って言えるような音も聞いていないわ。お薬を飲んでいたし、雪は音を消すもの。もともと客間にバーの音は届かないの。
  suspects.novelist.answers.stock:what_noticed.2.say:
    from: For one hour I heard nothing but the lovelorn. Otherwise only the wind, until Kenji began on the door. One can't hear the bar from the spare room. I have often tried.
    to: 一時間は、恋の悩みしか聞いていないわ。あとは健二が扉にかかるまで、風の音だけ。客間にバーの音は届かないの。何度も試したもの。
  suspects.novelist.answers.stock:last_saw.1.say:
    from: I left him at eleven, with my novel on the counter and his spectacles on his nose. I said, be kind. He said, be quiet. He was perfectly well, and more serene than I ever saw him.
    to: 十一時に別れたわ。カウンターにあたくしの小説、鼻の上に眼鏡。お手柔らかにと言ったら、お静かに、ですって。とても元気で、見たこともないほど晴れやかだった。
  suspects.novelist.answers.stock:what_gain.1.say:
    from: I lose my publisher, and the only reader I was ever afraid of. If you mean money, he had a good deal to say on that subject this evening.
    to: 版元と、ただひとり怖かった読者を失うのよ。お金のことなら、今夜あの人がたっぷり語ってくれたわ。
  suspects.novelist.answers.stock:what_gain.2.say:
    from: My old age and my good name, provided that nobody goes to the post. It is a splendid motive. Unluckily there are three copies of it.
    to: 老後と名誉ね、誰もポストへ行かなければ。立派な動機だわ。あいにく、同じものが三部あるけれど。
  suspects.novelist.answers.discovery.1.say:
    from: Kenji found him, with me at his elbow in my nightgown. I came down at the noise and saw the door give, at twenty to three. Daigo was in his chair. I thought he was ignoring us.
    to: 見つけたのは健二。あたくしは寝間着でそばにいたの。物音で下りてきて、二時四十分に扉が破れるのを見たわ。大吾は椅子にいた。無視されているのかと思った。
  suspects.novelist.answers.visitors.1.say:
    from: There was nobody here but the four of us, and you for your nightcap. The other members are afraid of weather. If Daigo was expecting a caller, he didn't tell me.
    to: あたくしたち四人と、寝酒にいらした先生だけ。ほかの会員はお天気が怖いのよ。大吾が誰かを待っていたとしても、あたくしは聞いていないわ。
  suspects.novelist.answers.enemies.1.say:
    from: Half the writers in Japan, and he knew them all by their faults. He and I quarrelled weekly, and enjoyed it. But nobody quarrelled this evening. He said his piece, and we couldn't speak.
    to: 日本の作家の半分ね。あの人、全員を欠点で覚えていたわ。あたくしとは毎週けんかして、楽しんでいた。でも今夜は誰も。あの人が言うだけ言って、こちらは声も出なかったの。
  suspects.novelist.answers.enemies.2.say:
    from: He had hundreds, and none of them would go out in this. So at nine o'clock he made three new ones, indoors. I have never been so angry with him, and I have had practice.
    to: 何百人もいたけれど、この雪に出てくる人はいないわ。だから九時に、屋内で三人こしらえたのよ。あんなに腹が立ったのは初めて。年季は入っているのに。
  suspects.novelist.answers.family.1.say:
    from: His wife was a quiet woman, and cleverer than either of us. She died twelve years ago, and there were no children. I never married. I had a cat and a sister, and have outlived them both.
    to: 奥様は物静かで、あたくしたちのどちらより賢い方だった。十二年前に亡くなって、子供はなし。あたくしは結婚せずじまい。猫と姉がいたけれど、どちらも見送ったわ。
  suspects.novelist.answers.love.1.say:
    from: I loved him, for about forty years, with intervals for rage. We never managed to be free and on speaking terms at the same time. I had thought there was no hurry.
    to: 愛していたわ、四十年ほど。激怒の幕間つきでね。二人とも自由で、しかも口をきいている時期というのが、ついぞなかったの。急ぐことはないと思っていた。
  suspects.novelist.answers.finances.1.say:
    from: He had heaps, and I have a reputation, which the grocer won't take. One gets by. As for who has it next, that was rather the theme of his evening.
    to: あの人には山ほど。あたくしには名声があるけれど、八百屋が受け取らないの。何とかやっているわ。次に誰のものになるかは、今夜のあの人の主題だったわね。
  suspects.novelist.answers.finances.2.say:
    from: He had heaps, and you know what he meant to do with them. I have a reputation, which the grocer won't take.
    to: あの人には山ほど。どうする気だったかはご存じね。あたくしには名声があるけれど、八百屋が受け取らないの。
  suspects.novelist.answers.finances.3.say:
    from: He had heaps, and I have the Owl. She pays the rent and nothing over. My novels brought in enough last year for one good umbrella.
    to: あの人には山ほど、あたくしにはふくろう。家賃を払っておしまいよ。去年の小説の実入りは、いい傘一本ぶんだったわ。
  suspects.novelist.answers.health.1.say:
    from: He was made of string, and would have lasted to ninety out of spite. His hands hurt him, and he wouldn't discuss it. He ate like the sparrow.
    to: 針金でできた人で、意地でも九十まで生きたはずよ。手が痛むのに、その話はさせなかった。食の細さは文鳥なみ。
  suspects.novelist.answers.habits.1.say:
    from: He always bolted himself in to read, so that the author couldn't come and watch his face. He did it for years, here, after closing. Tonight he was quite serene. It was most unlike him.
    to: 読むときはいつもかんぬきを掛けたの。作者に顔色を見に来られないように。何年も、閉店後のここでね。今夜はすっかり晴れやかで、まるであの人らしくなかった。
  suspects.novelist.answers.foul_play.1.say:
    from: Not by his own hand, not with my book unfinished. I should dearly like it to be an accident. But I have written too many of these, and I don't think you would be asking.
    to: 自分でなんて、ありえないわ。あたくしの本が読みかけですもの。事故ならどんなにいいか。でも、この手の話は書きすぎたし、事故なら先生はお尋ねにならないでしょう。
  suspects.novelist.answers.club.1.say:
    from: I was brought here at twenty-nine, and I have never found a reason to go anywhere else. Nine stools, sixty members, and nobody has paid cash since the war. It is the only place where I am not a monument.
    to: 二十九で連れてこられて、よそへ行く理由が見つからないの。止まり木九つ、会員六十人、戦後このかた現金を払った人はなし。あたくしが記念碑でいなくて済む、ただひとつの場所よ。
  suspects.novelist.answers.tofu_maker.1.say:
    from: She once told me that my heroine wanted a good slap. It is the soundest notice I ever had.
    to: あんたの女主人公はひっぱたいてやりたい、と言われたことがあるの。あれほど確かな批評はなかったわ。
  suspects.novelist.answers.window.1.say:
    from: It says permanently fixed, and I always believe what I read. If there is more to it, Kenji must tell you. It could close his bar, and I have sworn.
    to: はめ殺しと書いてあるし、あたくし、活字は信じるの。続きがあるなら健二からお聞きになって。お店がつぶれかねないし、誓ったんですもの。
  suspects.novelist.answers.window.2.say:
    from: It slides like a drawer, and we all knew. As for the ladder, look at my wrist, and then try to picture it.
    to: 引き出しみたいに滑るわ。みんな知っていた。はしごのほうは、この手首を見てから想像してごらんなさい。
  suspects.novelist.answers.calendar.1.say:
    from: That girl has been offering us the same beer for eleven years. She has a twin outside my bedroom. Ask Kenji what he sees in her.
    to: あの娘、十一年も同じお酒を勧めているのよ。あたくしの寝室の前には双子がいるわ。どこがいいのか、健二にお聞きなさい。
  suspects.novelist.answers.calendar.2.say:
    from: She guards the hoist, poor girl. One pulls her nail, and she swings aside. We all knew.
    to: かわいそうに、昇降機の番人なの。釘を引けば、脇へどいてくれるわ。みんな知っていてよ。
  suspects.novelist.answers.counter.1.say:
    from: I was in the bar from six until eleven, on the stool I have had for forty years. It is more home than home.
    to: 六時から十一時まで、四十年来の止まり木にいたわ。わが家よりわが家ですもの。
  suspects.novelist.answers.kitchen.1.say:
    from: I go in to speak to the sparrow. I have never knowingly cooked.
    to: 文鳥とお話をしに入るの。お料理は、した覚えがないわ。
  suspects.novelist.answers.lantern.1.say:
    from: It has taken twenty years off me, and I won't hear a word against it. Red paper, red bulb. One can't tell wine from water, or ink from blood.
    to: 二十歳は若く見せてくれるから、悪口は許さなくてよ。赤い紙に赤い電球。葡萄酒と水も、インクと血も見分けがつかないの。
  suspects.novelist.answers.top_floor.1.say:
    from: I have the spare room, and Kenji the other. A quilt, a telephone and a view of a wall. I have written in worse.
    to: 客間があたくしで、もうひと部屋が健二。お布団と、電話と、壁の眺め。もっとひどい所でも書いてきたわ。
  witnesses.tofu_maker.shrugs.1:
    from: I wouldn't know, Doctor. I make tofu.
    to: 知らないよ、先生。あたしゃ豆腐屋だもの。
  witnesses.tofu_maker.shrugs.2:
    from: Couldn't tell you! I've had my head in the steam all night.
    to: わかんないねえ！ひと晩じゅう湯気に首を突っ込んでたんだから。
  witnesses.tofu_maker.shrugs.3:
    from: No idea, and I won't guess.
    to: さあね。当てずっぽうは言わないよ。
  witnesses.tofu_maker.manner:
    from: Loud, brisk and busy, shouting from her own doorway with her sleeves tied back. She has no patience with writers, and is fiercely fond of Hasegawa.
    to: たすき掛けで、自分の店先から下町言葉で怒鳴ります。声が大きく、せっかちで、忙しそうです。物書きには我慢がならず、長谷川のことは大のひいきです。
  witnesses.tofu_maker.background:
    from: A widow of sixty-four, who makes tofu next door from one in the morning until dawn. You can call to her from the street door.
    to: 六十四歳の未亡人で、隣で午前一時から夜明けまで豆腐を作っています。表の戸口から声をかけられます。
  witnesses.tofu_maker.answers.stock:did_you_do_it.1.say:
    from: Me? I've not left this copper since one. Look at the snow, you won't find my feet in it.
    to: あたしが？一時からこの釜を離れちゃいないよ。雪を見てごらん、あたしの足跡なんかないから。
  witnesses.tofu_maker.answers.stock:why_lie.1.say:
    from: I don't lie. I keep my mouth shut, which is different, and only for friends.
    to: 嘘はつかないよ。黙ってるだけさ。それは別の話だし、友達のためだけだよ。
  witnesses.tofu_maker.answers.stock:whom_suspect.1.say:
    from: One of those writing women. They keep unnatural hours.
    to: あの物書き女のどっちかだろ。まともじゃない時間に起きてるもの。
  witnesses.tofu_maker.answers.stock:about_you.1.say:
    from: Forty years of tofu, and twelve of them a widow. Up at one, sold out by nine.
    to: 豆腐を四十年、うち十二年は後家さ。一時に起きて、九時には売り切れ。
  witnesses.tofu_maker.answers.stock:small_talk.1.say:
    from: Warm as a dumpling, in here. You're the one standing in the snow!
    to: こっちは蒸し饅頭みたいにぽかぽかだよ。雪ん中に立ってんのは先生だろ！
  witnesses.tofu_maker.answers.stock:last_saw.1.say:
    from: The dead one, you mean? Weeks ago, getting out of a taxi. He looked at my shop as if it were spelled wrong.
    to: 死んだ人のことかい？何週間も前、タクシーを降りるとこさ。うちの店を、字でも間違ってるみたいに見てたよ。
  witnesses.tofu_maker.answers.stock:what_gain.1.say:
    from: Nothing! He ate half a block a week.
    to: 何にも！週に半丁しか食べない人だよ。
  witnesses.tofu_maker.answers.victim.1.say:
    from: The dead one? Thin man, good overcoat. Never bought so much as a fritter. I'm sorry, all the same.
    to: 死んだ人かい？痩せてて、いい外套のね。がんも一つ買っちゃくれなかった。それでも気の毒だよ。
  witnesses.tofu_maker.answers.victim.2.say:
    from: The dead one I knew only by his overcoat. If you mean Hasegawa, he was at my elbow from half past one to half past two, working hard.
    to: 死んだ人は外套しか知らないよ。長谷川さんのことなら、一時半から二時半まで、あたしの横でせっせと働いてた。
  witnesses.tofu_maker.answers.editor.1.say:
    from: The tired one? She buys one block and asks me to cut a small piece off it. Nice manners.
    to: くたびれた人かい？一丁買って、小さくひと切れ分けてくれって言うんだ。行儀のいい人だよ。
  witnesses.tofu_maker.answers.novelist.1.say:
    from: I tried one of her books. Nobody in it had a job.
    to: 一冊読んでみたけどね。働いてる人間がひとりも出てこなかった。
  witnesses.tofu_maker.answers.snow.1.say:
    from: It's good for tofu and bad for trade.
    to: 豆腐にはいいが、商売にはさっぱりだね。
  witnesses.tofu_maker.answers.visitors.1.say:
    from: Nobody's been up this lane all night but you. I'd have seen them against the lamp.
    to: 今夜この路地に来たのは先生だけさ。来れば街灯で見えるもの。
  witnesses.tofu_maker.answers.discovery.1.say:
    from: Hasegawa found him, I hear. I only got the crash.
    to: 長谷川さんが見つけたんだってね。あたしはどかんと聞いただけ。
  witnesses.tofu_maker.answers.family.1.say:
    from: A dead husband and a son in the railways. I know nothing about the old man's.
    to: 死んだ亭主と、鉄道勤めの息子がひとり。あのじいさんの身内は知らないよ。
  witnesses.tofu_maker.answers.enemies.1.say:
    from: I wouldn't know. Nobody hates a man enough to come out in this.
    to: 知らないねえ。この雪に出てくるほど人を憎めるもんかい。
  witnesses.tofu_maker.answers.love.1.say:
    from: At this hour? Ask the novelist, she has the time for it.
    to: こんな時間にかい？作家さんに聞きな、暇なんだから。
  witnesses.tofu_maker.answers.health.1.say:
    from: Thin as a noodle. I could have fixed that in a month.
    to: そうめんみたいに細かったね。あたしならひと月で太らせたよ。
  witnesses.tofu_maker.answers.habits.1.say:
    from: I see the red light on the snow, the nights he stops late. That's all I know of it.
    to: あの人が居残る晩は、雪に赤い明かりが映る。知ってるのはそれだけさ。
  witnesses.tofu_maker.answers.finances.1.say:
    from: They've all got less than they let on, in that house. Except the dead one.
    to: あの家の連中は、みんな見かけより持ってないよ。死んだ人は別だけど。
  witnesses.tofu_maker.answers.foul_play.1.say:
    from: You're the doctor! I only know he didn't get it from my tofu.
    to: 医者はそっちだろ！うちの豆腐のせいじゃないことだけは確かだよ。
  witnesses.tofu_maker.answers.hour.1.say:
    from: How should I know? I heard the door go at twenty to three, and that's all.
    to: 知るもんかね。二時四十分に扉の壊れる音がした、それだけさ。
  witnesses.tofu_maker.answers.announcement.1.say:
    from: I'm not a member. Nobody tells me anything but how many blocks.
    to: あたしゃ会員じゃないよ。聞かされるのは、何丁くれって話だけ。
  witnesses.tofu_maker.answers.club.1.say:
    from: Nine stools and no lunch trade. I don't know how he does it.
    to: 椅子が九つで、昼の商いもなし。どうやって続けてんだか。
  witnesses.tofu_maker.answers.firm.1.say:
    from: Books, isn't it? I wrap fritters in them.
    to: 本だろ？がんもを包むのに使ってるよ。
  witnesses.tofu_maker.answers.bookshop.1.say:
    from: From my shop I see the lane, your street door, and old Ishii's bookshop, chained up as usual.
    to: うちから見えるのは、路地と、そっちの表の戸と、石井のじいさんの古本屋。いつもどおり鎖が掛かってるよ。
  witnesses.tofu_maker.answers.light.1.say:
    from: Mine's nailed to the ceiling. Hasegawa keeps a torch, try his kitchen.
    to: うちのは天井に釘づけさ。長谷川さんが懐中電灯を持ってるよ、台所を見てごらん。
  witnesses.tofu_maker.answers.conversations.1.say:
    from: To my beans, mostly. Anyone else can tell you himself.
    to: 相手はたいてい豆さ。ほかにいたら、本人に聞いとくれ。
  witnesses.tofu_maker.answers.body.1.say:
    from: I'll not look, thank you. I've food to handle.
    to: 見るのは遠慮しとくよ。食べ物を扱ってんだから。
  witnesses.tofu_maker.answers.window.1.say:
    from: That's round the back. I face the lane.
    to: そりゃ裏手だろ。うちは路地向きだよ。
  witnesses.tofu_maker.answers.stairwell.1.say:
    from: I can see your street door from here, when the steam clears.
    to: 湯気が晴れりゃ、そっちの表の戸は見えるよ。
  witnesses.tofu_maker.answers.lantern.1.say:
    from: It turns my snow pink. Thirty years I've asked him for a curtain.
    to: うちの雪が桃色になるんだ。カーテンをつけとくれって、三十年言ってるよ。
  witnesses.tofu_maker.answers.tofu_maker.1.say:
    from: Forty years of tofu. What you see is all there is!
    to: 豆腐を四十年。見てのとおり、それっきりさ！
  witnesses.tofu_maker.answers.palms.1.say:
    from: Clean hands are no crime! Go and look at them, if you must.
    to: 手がきれいで何が悪いのさ！気になるなら見ておいで。
  witnesses.tofu_maker.answers.cuff.1.say:
    from: A splash of something. I didn't study it, I just didn't want it in the curd.
    to: 何かはねてたね。よく見ちゃいないよ、豆腐に入ったら困ると思っただけ。
  places.stairwell.anyoneSays:
    from: There is one staircase, from the top floor down to the street. It passes the door of the bar, and it is bitterly cold.
    to: 階段はひとつで、三階から表まで続いています。バーの扉の前を通りますが、ひどく冷えます。
  places.kitchen.anyoneSays:
    from: It is only an alcove off the bar. Not much has been cooked there for years.
    to: バーの脇の、ほんの片隅です。もう何年も、料理らしい料理はしていません。
  things.window.anyoneSays:
    from: It has frosted panes, so there is no view. The insurers put that label on it years ago.
    to: すりガラスですから、外は見えません。あの札は、何年も前に保険会社が貼らせたものです。
  things.screws.anyoneSays:
    from: The window is Mr Hasegawa's affair, screws and all. You must put that to him.
    to: 窓のことは、ねじも含めて長谷川さんの領分です。あの方にお尋ねください。
  things.top_floor.anyoneSays:
    from: There are two small rooms up there, a bedroom and a spare. The stairs go straight past the bar.
    to: 上には小さな部屋が二つ、寝室と客間があります。階段は、バーのすぐ前を通ります。
  things.plaster.anyoneSays:
    from: That was the ice on your own doorstep, Doctor, last week. You know more about that wrist than anyone.
    to: 先週、先生のお宅の前の氷で。あの手首のことは、先生がいちばんご存じでしょう。
  things.calendar.anyoneSays:
    from: It came from a brewer, and it is years out of date. It has always hung there.
    to: 酒蔵のもので、何年も前の暦です。ずっとあそこに掛かっています。
  things.rice_bin.anyoneSays:
    from: That is the winter's rice. Members don't go into it. It belongs to the house.
    to: 冬のあいだのお米です。お店のものですから、会員は手を入れません。
  things.torch.anyoneSays:
    from: It belongs to the house, for earthquakes, and it lives in the rice bin. It is the only white light in the bar.
    to: お店の地震用で、米びつに入れてあります。バーにある白い明かりは、あれだけです。
  things.cuff.anyoneSays:
    from: I had not noticed any stain. Under that lantern nobody would.
    to: 染みには気づきませんでした。あの提灯の下では、誰も気づかないでしょう。
  things.palms.anyoneSays:
    from: I had not noticed any rust. Under that lantern everybody's hands are the same colour.
    to: 錆には気づきませんでした。あの提灯の下では、誰の手も同じ色です。
  topics.hour.anyoneSays:
    from: He was alive at eleven, when you left him, and dead at twenty to three, when the door came down. I can't narrow it for you. I thought a doctor could tell.
    to: 先生がお帰りになった十一時には生きていて、扉が破られた二時四十分には亡くなっていました。それ以上は絞れません。お医者様ならわかるものかと。
  topics.club.anyoneSays:
    from: The Lantern Room is a bar for writers and the people who print them, with nine stools and about sixty members. It opened just after the war. It closes at eleven, and hardly a thing in it has been changed.
    to: 提灯の間は、書く人と本にする人のためのバーです。止まり木は九つ、会員は六十人ほど。終戦直後の開店で、閉店は十一時。中はほとんど昔のままです。
  topics.bookshop.anyoneSays:
    from: It is a second-hand shop, on the ground floor, with some valuable stock. The bookseller lives elsewhere. He chained his grille at ten and went home, and he comes back at seven.
    to: 一階の古本屋で、値の張る本もあります。ご主人の住まいは別です。十時に格子戸に鎖を掛けて帰り、七時に戻ります。
  topics.firm.anyoneSays:
    from: He founded it and he ran it, thirty people and a very good list. He never trained anyone to follow him. I don't suppose it will be the same firm in a year.
    to: あの方が興して、あの方が動かしてきた会社です。社員は三十人、本は粒ぞろい。跡継ぎは育てませんでした。一年後には、別の会社でしょう。
  topics.father.anyoneSays:
    from: That is for the child's mother to say, if anyone.
    to: それは、話すとすれば、その子の母親が話すことです。
