lines:
  lostEnding.1.say:
    from: At six the sergeant stamps the snow from his boots, looks at the bolt and the heater, and writes down misadventure. You have nothing to set against it. The bar never opens again. One evening in spring, three people ask you to climb those stairs once more. The lantern is lit, and one of them has something to say.
    to: 六時、巡査部長は長靴の雪を落とし、かんぬきとストーブを見て、事故死と書きつけます。あなたに覆す材料はありません。バーは二度と開きませんでした。春のある晩、三人から、もう一度あの階段を上ってほしいと頼まれます。提灯がともり、そのうちの一人が口を開きます。
  lostEnding.1.note:
    from: The police write down misadventure, and it is spring before you are called back to the Lantern Room to hear the truth.
    to: 警察は事故死として処理し、あなたが提灯の間に呼ばれて真相を聞くのは、春になってからでした。
  hints.1.nudge:
    from: A doctor begins with the patient.
    to: 医者はまず、患者を診るものです。
  hints.1.pointer:
    from: The body is in the armchair, under the lantern.
    to: 遺体は提灯の下、肘掛け椅子にあります。
  hints.2.nudge:
    from: Most houses keep a white light somewhere.
    to: たいていの家には、どこかに白い明かりがあるものです。
  hints.2.pointer:
    from: The kitchen is the place for a torch.
    to: 懐中電灯を探すなら、台所です。
  hints.3.nudge:
    from: Something in the kitchen is not food.
    to: 台所に、食べ物ではないものが紛れています。
  hints.3.pointer:
    from: The rubber handle in the rice bin is worth pulling.
    to: 米びつから出ているゴムの柄を、引いてみましょう。
  hints.4.nudge:
    from: The one-handed thief will deny it, but she has a neighbour.
    to: 片手の泥棒はしらを切るでしょうが、彼女には隣人がいます。
  hints.4.pointer:
    from: Hasegawa sleeps through the wall from Tachibana, and may know what she wants with batteries.
    to: 橘と壁一枚隔てて寝ている長谷川なら、電池の使い道を知っているかもしれません。
  hints.5.nudge:
    from: Somebody who claims to have slept was overheard.
    to: 眠っていたと言う人の声を、聞いた人がいます。
  hints.5.pointer:
    from: Tachibana should be told what has been said about her.
    to: 橘について聞いた証言を、本人に突きつけましょう。
  hints.6.nudge:
    from: You have a white light at last.
    to: ようやく白い明かりが手に入りました。
  hints.6.pointer:
    from: With good batteries in the torch, the body will show what killed him.
    to: 電池を替えた懐中電灯で遺体を照らせば、死因がわかります。
  hints.7.nudge:
    from: He spent his last hours within reach of his work.
    to: 山中は最期の数時間を、仕事に手の届く場所で過ごしました。
  hints.7.pointer:
    from: His manuscript and the telephone are on the counter.
    to: 原稿と電話は、カウンターにあります。
  hints.8.nudge:
    from: A man who could hardly write still sent pages of notes.
    to: ろくに字の書けない人が、何枚もの講評を寄こしていました。
  hints.8.pointer:
    from: Fujita types his notes on the manuscript, so she knows how he made them.
    to: 原稿の講評をタイプしている藤田なら、その作り方を知っています。
  hints.9.nudge:
    from: The dead man may still have something to say.
    to: 死者には、まだ言うことがあるかもしれません。
  hints.9.pointer:
    from: The tape recorder in the arm of his chair was running tonight.
    to: 椅子の肘掛けの中では、今夜も録音テープが回っていました。
  hints.10.nudge:
    from: A message is one source, and Fujita will want two.
    to: メモだけでは出典はひとつ、藤田はふたつ求めるでしょう。
  hints.10.pointer:
    from: Hasegawa may have heard whether Fujita's telephone rang.
    to: 藤田の電話が鳴ったかどうか、長谷川が聞いているかもしれません。
  hints.11.nudge:
    from: Somebody with no family was wanted on the telephone.
    to: 家族のいないはずの人に、電話がかかってきました。
  hints.11.pointer:
    from: Fujita should be told what has been said about her, now that you have the message.
    to: 電話のメモを見た今こそ、藤田について聞いた証言を本人に突きつけましょう。
  hints.12.nudge:
    from: Fujita's story has a witness at the other end of a wire.
    to: 藤田の話には、電話線の向こうに証人がいます。
  hints.12.pointer:
    from: The telephone on the counter will reach the night nurse.
    to: カウンターの電話で、夜勤の看護婦に確かめられます。
  hints.13.nudge:
    from: What holds a window shut, if its screws have nothing behind their heads?
    to: ねじに頭しかないのなら、窓は何で留まっているのでしょう？
  hints.13.pointer:
    from: Hasegawa should be made to explain the brass screws.
    to: 真鍮のねじのわけを、長谷川に説明してもらいましょう。
  hints.14.nudge:
    from: Snow keeps a mark.
    to: 雪には跡が残ります。
  hints.14.pointer:
    from: The window opens now, and its sill will show whether anyone crossed it.
    to: 窓はもう開くので、窓台を見れば誰かが越えたかどうかわかります。
  hints.15.nudge:
    from: You have not yet seen what lies under the bar.
    to: バーの下に何があるか、まだ見ていません。
  hints.15.pointer:
    from: The stairwell leads down to the bookshop and the street door.
    to: 階段を下りると、古書店と表の戸があります。
  hints.16.nudge:
    from: Why would one house hang the same picture on two floors, one above the other?
    to: なぜ同じ絵が、上下の階の同じ場所に掛かっているのでしょう？
  hints.16.pointer:
    from: Hasegawa should be made to explain the calendar.
    to: カレンダーのわけを、長谷川に説明してもらいましょう。
  hints.17.nudge:
    from: Dust keeps a mark.
    to: ほこりには跡が残ります。
  hints.17.pointer:
    from: The hoist behind the calendar will show whether anyone rode it.
    to: カレンダーの裏の昇降機を見れば、誰かが乗ったかどうかわかります。
  hints.18.nudge:
    from: Yamanaka told all three of them something this evening.
    to: 山中は今夜、三人に何かを告げました。
  hints.18.pointer:
    from: Hasegawa is too honest to repeat Yamanaka's announcement and leave anything out.
    to: 正直者の長谷川なら、山中の宣告を何ひとつ省かずに話すでしょう。
  hints.19.nudge:
    from: The killer had three letters to choose from.
    to: 犯人の前には、三通の手紙がありました。
  hints.19.pointer:
    from: The drawer under the sparrow's cage will show which letter mattered.
    to: 鳥かごの下の隠し引き出しを見れば、どの手紙が狙いだったかわかります。
  hints.20.nudge:
    from: Hasegawa can explain away his boots, but not a witness.
    to: 長谷川は、長靴なら言い逃れができても、証人には逆らえません。
  hints.20.pointer:
    from: Fujita sits beside the street door, and may know whether Hasegawa used it.
    to: 表の戸のそばにいた藤田なら、長谷川が出入りしたか知っているかもしれません。
  hints.21.nudge:
    from: Somebody went next door tonight, and has not yet said when.
    to: 今夜隣へ行った人が、その時刻をまだ話していません。
  hints.21.pointer:
    from: Hasegawa should be told what has been said about him, now that you have the boots.
    to: ゴム長靴を見つけた今こそ、長谷川について聞いた証言を本人に突きつけましょう。
  hints.22.nudge:
    from: Nobody is cleared on his own word.
    to: 本人の言葉だけでは、疑いは晴れません。
  hints.22.pointer:
    from: Hasegawa's time card is in the lining of the boots.
    to: 長谷川のタイムカードは、ゴム長靴の裏地の中にあります。
  hints.23.nudge:
    from: One confession stopped a line short.
    to: 一行足りない告白が、ひとつあります。
  hints.23.pointer:
    from: Fujita was very quick to leave Yuki's father out of it.
    to: 藤田は、由紀の父親の話をずいぶん急いで打ち切りました。
  hints.24.nudge:
    from: Fujita is afraid of somebody else's arithmetic.
    to: 藤田は、ある人の年勘定を恐れています。
  hints.24.pointer:
    from: Tachibana has her own idea about Yuki's father.
    to: 由紀の父親について、橘には心当たりがあります。
  hints.25.nudge:
    from: A story that has been corrected once can be corrected again.
    to: 一度訂正された話は、もう一度訂正されるかもしれません。
  hints.25.pointer:
    from: Fujita should hear how Tachibana counted the years.
    to: 橘が年をどう数えたか、藤田に聞かせましょう。
  variants.A.ending.1.say:
    from: Hasegawa folds his cloth in half, and in half again. At midnight, he says, he climbed down the ladder from the top floor and slid back the window. He knew the door would not be opened to him. He came in on his knees, and since he was there, he stayed on them, and begged.
    to: 長谷川は布巾を二つに折り、もう一度折ります。午前十二時、三階からはしごを下りて、窓を開けたのだと言います。扉は開けてもらえないと、わかっていたのです。膝をついて入り、どうせついた膝だからと、そのまま頭を下げて頼みました。
  variants.A.ending.1.note:
    from: Hasegawa confesses that he climbed down the ladder at midnight and came in by the window to beg.
    to: 長谷川は、午前十二時にはしごを下り、頼みごとをするため窓から入ったと告白します。
  variants.A.ending.2.say:
    from: He did not mind about the will. He asked only that his name be left out of the letter to the newspaper. Thirty years of being trusted, and he would be the man who put bribes under coasters. Yamanaka said that a confession cannot be abridged. Then he asked to have his cushion straightened. Hasegawa had done it a thousand times. He picked it up.
    to: 遺言はかまわない。ただ、新聞社への手紙から名前を外してほしい。三十年かけて得た信用が、コースターの下に賄賂を敷いた男で終わってしまう。告白に抄録はない、と山中は答えました。そして、座布団を直してくれと言いました。千回もしてきたことです。長谷川は、それを手に取りました。
  variants.A.ending.2.note:
    from: Yamanaka refused to leave Hasegawa out of the prize scandal, and Hasegawa smothered him with the cushion.
    to: 賞の不正から名前を外すことを山中に拒まれ、長谷川は座布団で窒息させました。
  variants.A.ending.3.say:
    from: He took that one letter, and left by the window, sliding it shut behind him. The bolt was never touched. So the door he broke at twenty to three was honestly bolted, and he hurt his shoulder on it three times, knowing what was inside. You might have blamed the heater, if only he could have brought himself to harm the sparrow.
    to: その一通だけを取り、窓から出て、外から閉めました。かんぬきには触れていません。ですから二時四十分に破った扉は本当に閉ざされていて、彼は中に何があるか知りながら、三度も肩を打ちつけたのです。あなたもストーブのせいにしたかもしれません。彼が、文鳥を手にかけられる男でさえあったなら。
  variants.A.ending.3.note:
    from: He took the letter to the newspaper and left by the window, so the door stayed bolted, but he spared the sparrow that disproved the fumes.
    to: 長谷川は新聞社への手紙を取って窓から出たので、かんぬきは掛かったままでしたが、殺せなかった文鳥が中毒説を崩しました。
  variants.A.ending.4.say:
    from: The torch found the bitten silk that the lantern hid. The sill showed the way in, and the tape the hour. Tachibana, with one hand, could not have climbed. At midnight Fujita was on the telephone to her daughter. That left the one man who knew the window best, because he had glued the screws on it.
    to: 提灯が隠した絹の噛み跡を、懐中電灯が見つけました。窓台が入り口を、テープが時刻を教えました。片手の橘に、はしごは使えません。午前十二時、藤田は娘と電話をしていました。残るのは、あの窓を誰よりもよく知る男。ねじを糊で貼りつけた、当の本人です。
  variants.A.ending.4.note:
    from: The ladder cleared Tachibana and the call from the ward cleared Fujita, which left Hasegawa.
    to: はしごが橘の、病棟からの電話が藤田の疑いを晴らし、長谷川が残りました。
  variants.A.ending.5.say:
    from: At six there are chains on the road. Hasegawa shows Fujita, through the grille, how much seed to give. In Yamanaka's coat was a comb, bought for Tachibana. She puts it in her hair, crookedly, with her left hand. She asks him, in the voice she keeps for the radio, whether he has a warm coat. Then he reaches up and puts out the lantern.
    to: 六時、通りにタイヤチェーンの音がします。長谷川は格子戸越しに、餌の分量を藤田に教えます。山中の外套には、橘のために買った櫛がありました。橘はそれを左手で、曲がったまま髪に挿します。そしてラジオでしか使わない声で、あったかい外套はあるのかい、と尋ねます。長谷川は手を伸ばし、提灯を消します。
  variants.A.ending.5.note:
    from: At six Hasegawa puts out the lantern and goes with the police, and Tachibana wears the comb that was meant for her.
    to: 六時、長谷川は提灯を消して警察に同行し、橘は自分に贈られるはずだった櫛を挿します。
  variants.B.ending.1.say:
    from: Hasegawa bows, and stays bowed for a long time. At one o'clock, he says, he came down the stairs and knocked. Yamanaka drew the bolt himself. They talked about the roof, and the bills, and the twenty million yen that the new will would take away. Yamanaka said that everything closes. So Hasegawa went behind his counter and wiped the bottle, as he always did.
    to: 長谷川は頭を下げ、長いあいだ上げません。一時に階段を下り、扉を叩いたのだと言います。かんぬきは山中が自分で外しました。屋根のこと、支払いのこと、新しい遺言で消える二千万円のことを話しました。どんな店もいつかは閉まる、と山中は言いました。長谷川はカウンターに入り、いつものように酒瓶を拭きました。
  variants.B.ending.1.note:
    from: Hasegawa confesses that Yamanaka let him in at one, and refused to restore the inheritance that would have saved the bar.
    to: 長谷川は、一時に山中に入れてもらい、店を救うはずの遺産を元に戻すことを拒まれたと告白します。
  variants.B.ending.2.say:
    from: The rat poison from under the counter turned the shochu blue, but nothing is blue under that lantern, and his bitter stomach powder hid the taste. He went to feed the sparrow, his broad back filling the alcove, and came out with the lawyer's letter in his apron. At the door Yamanaka said, good night, Hasegawa, thank you. He had never said it before.
    to: カウンターの下の猫いらずで、焼酎は青く染まりました。けれど、あの提灯の下に青はなく、味は苦い胃薬が隠します。文鳥に餌をやりに行き、広い背中で台所をふさぎ、弁護士への手紙を前掛けに入れて出てきました。戸口で山中は言いました。「おやすみ、長谷川。ありがとう」初めて聞く言葉でした。
  variants.B.ending.2.note:
    from: Hasegawa poisoned the bottle, where the red light hid the colour, and stole the new will from under the cage.
    to: 長谷川は、赤い光で色の見えない酒瓶に毒を入れ、鳥かごの下から新しい遺言を盗みました。
  variants.B.ending.3.say:
    from: That is the whole secret of the bolted room. The dust lay in the hoist and the snow lay on the sill, because nobody needed them. Yamanaka put his forearm to the bolt himself, to keep out anyone who might wish him harm. Then he poured himself a glass, to settle down again. He never got as far as the recorder. By then Hasegawa was on the stairs.
    to: 密室の秘密は、それだけです。昇降機のほこりも窓台の雪もそのままだったのは、誰にも必要がなかったから。山中は、自分に害をなす者が入らぬよう、みずから腕でかんぬきを掛けました。そして、ひと息つこうと一杯注ぎました。録音機に手が届くことはありませんでした。そのとき長谷川は、もう階段にいました。
  variants.B.ending.3.note:
    from: Yamanaka bolted the door himself after Hasegawa left, and only then drank from the poisoned bottle.
    to: 山中は長谷川が出たあと自分でかんぬきを掛け、それから毒入りの酒を飲みました。
  variants.B.ending.4.say:
    from: Fujita, sealed in the shop, could not reach the stairs. At one Tachibana was Auntie Owl to half of Tokyo. The heater harmed nobody. Hasegawa says he meant to come back and knock the glass from his hand. Instead he went next door, where he lifts vats at night to keep the bar open, and thought of it the whole hour. He has never left a shift early.
    to: 古書店に封じられた藤田は、階段へ出られません。一時の橘は、東京の半分が聞くふくろうおばさんでした。ストーブに罪はありません。戻ってグラスを叩き落とすつもりだった、と長谷川は言います。けれど足は、店を守るため夜ごと桶を担ぐ隣へ向かい、一時間、そのことばかり考えていました。早引けをしたことのない男なのです。
  variants.B.ending.4.note:
    from: The grille cleared Fujita and the radio cleared Tachibana, and Hasegawa worked his hour at the tofu shop knowing what he had left behind.
    to: 格子戸が藤田の、ラジオが橘の疑いを晴らし、長谷川は自分が残してきたものを知りながら、豆腐屋で一時間働きました。
  variants.B.ending.5.say:
    from: At six the police stamp up the stairs. Hasegawa gives them the will, still sealed. He signs himself out in the ledger. Tachibana sits holding a comb from Yamanaka's coat, a present that he never gave her, and asks if anyone is going to open the bar tonight. Nobody answers. From next door comes the steam of the morning's first tofu.
    to: 六時、警察が足音高く階段を上ってきます。長谷川は、封をしたままの遺言を差し出し、会員帳に自分の退出を記します。橘は、山中の外套にあった、ついに渡されなかった贈り物の櫛を握り、今夜は誰かお店を開けるのかしら、と尋ねます。答える人はいません。隣から、朝いちばんの豆腐の湯気が流れてきます。
  variants.B.ending.5.note:
    from: At six Hasegawa hands over the new will and signs himself out, leaving Tachibana with the comb that was meant for her.
    to: 六時、長谷川は新しい遺言を渡して会員帳に退出を記し、橘の手には贈られるはずだった櫛が残ります。
  variants.C.ending.1.say:
    from: Fujita squares her proofs and caps her pen. At half past twelve, she says, her daughter fell asleep on the telephone. The last thing Yuki asked was whether her father had known any stories. Her father was Satoshi. Fujita sat for half an hour among other people's books. Then she climbed into the hoist and pressed the middle button.
    to: 藤田はゲラの角をそろえ、ペンに蓋をします。十二時半、娘は電話口で眠ったのだと言います。由紀が最後に尋ねたのは、お父さんもお話を知っていたの、でした。父親は、聡です。藤田は三十分、他人の本に囲まれて座っていました。それから昇降機に乗り、真ん中のボタンを押しました。
  variants.C.ending.1.note:
    from: Fujita confesses that Satoshi was her daughter's father, and that she rode the hoist up from the bookshop at one.
    to: 藤田は、娘の父親が聡であること、一時に古書店から昇降機で上がったことを告白します。
  variants.C.ending.2.say:
    from: She asked him why he had written the review that ruined Satoshi. He said the boy was better than anyone he had ever published, and he could not bear it. He said that once the letter was sent he would be able to sleep. And he shut his eyes, to show her. It was the peace on his face, she says. The cushion was in her hands.
    to: なぜ聡を潰す書評を書いたのか、と藤田は尋ねました。あの子は自分が世に出した誰よりも優れていて、それが耐えられなかった、と山中は答えました。手紙を出せば、これでやっと眠れる。そう言って、目を閉じてみせました。あの安らかな顔のせいです、と藤田は言います。座布団は、もう手の中にありました。
  variants.C.ending.2.note:
    from: Yamanaka expected his apology for Satoshi to bring him peace, and Fujita smothered him with the cushion.
    to: 聡のことを詫びれば安らげると思っている山中を、藤田は座布団で窒息させました。
  variants.C.ending.3.say:
    from: She left the letters that would make her poor and end her career. She tore up only the one that asked forgiveness. Then she rode down again, pulling the hatch shut behind her. The bolt was never touched, nor the seal on the grille. The locked bookshop that seemed to clear her had its own way upstairs.
    to: 自分を貧しくする手紙も、職を奪う手紙も残しました。破ったのは、許しを乞う一通だけです。それから内側から戸を引いて閉め、また下りていきました。かんぬきにも、格子戸の封印にも触れていません。潔白の証しに見えた閉ざされた古書店には、上へ通じる道があったのです。
  variants.C.ending.3.note:
    from: She shredded the apology and left by the hoist, so both the bolt and the sealed grille stayed untouched.
    to: 藤田は詫び状を破って昇降機で戻ったので、かんぬきも格子戸の封印もそのままでした。
  variants.C.ending.4.say:
    from: Hasegawa could not have ridden the hoist. At one Tachibana was on the radio. The sparrow acquitted the heater. You ask why she left the tape. She says that he never spoke her name, and she had not thought of the clock. Then she says, no, strike that. It was the last of his voice.
    to: 長谷川は昇降機に乗れません。一時、橘はラジオに出ていました。文鳥が無事なら、ストーブのせいでもありません。なぜテープを残したのかと、あなたは尋ねます。名前は呼ばれなかったし、時計には気づかなかった、と藤田は答えます。そして言い直します。「いえ、今のは削除。あれが、あの人の最後の声でしたから」
  variants.C.ending.4.note:
    from: The hoist cleared Hasegawa and the radio cleared Tachibana, and Fujita left the tape because it named nobody and held the last of his voice.
    to: 昇降機が長谷川の、ラジオが橘の疑いを晴らし、藤田がテープを残したのは、誰の名も出ず、山中の最後の声が入っていたからでした。
  variants.C.ending.5.say:
    from: Near six you pass the telephone message through the grille, and she reads it again. Say nothing. He had learned about the child, and meant to keep her secret. She reads it as if there must be a misprint. Tachibana puts away a comb from his coat, the present he never gave her, and asks the way to the children's ward, and how far the bedtime story had got.
    to: 六時近く、格子戸越しに電話のメモを渡すと、藤田は読み返します。他言無用。山中は子供のことを知り、秘密を守るつもりだったのです。藤田は、どこかに誤植があるはずだという顔で読んでいます。橘は、山中の外套にあった、渡されずじまいの櫛をしまい、小児病棟への道と、お話がどこまで進んだかを尋ねます。
  variants.C.ending.5.note:
    from: Fujita sees that Yamanaka meant to keep her secret, and Tachibana puts away his comb and goes to finish Yuki's story.
    to: 藤田は山中が秘密を守るつもりだったと知り、橘は櫛をしまって、由紀にお話の続きを聞かせに行きます。
  variants.D.ending.1.say:
    from: Fujita turns over a page of her proofs and holds it up to the grille. The back is covered in sums. Rent, school, a hospital bed. For years she took two thirds of a man's pay, because twenty million yen was coming. At two o'clock, when the sum had come out the same for the tenth time, she went out into the yard and climbed the ladder.
    to: 藤田はゲラを一枚裏返し、格子戸にかざします。一面の計算です。家賃、学費、入院費。何年も男の三分の二の給料に甘んじてきたのは、いずれ二千万円が入るからでした。二時、十度目の計算も同じ答えになったとき、藤田は裏庭へ出て、はしごを上りました。
  variants.D.ending.1.note:
    from: Fujita confesses that she depended on the inheritance, and climbed from the yard to the window at two.
    to: 藤田は、遺産を頼みにしていたこと、二時に裏庭からはしごで窓へ上ったことを告白します。
  variants.D.ending.2.say:
    from: She asked him to hold back the new will. He said, I had a call from a children's ward tonight, Miss Fujita, and we must talk about your position. She heard the end of her wages as well. He turned to reach for something on the counter. The bronze heron was nearer to her than it was to him.
    to: 新しい遺言を出すのは待ってほしい、と頼みました。山中は言いました。「今夜、小児病棟から電話があってね。藤田君、きみの処遇について話さねばならん」給料まで終わりだ、と藤田には聞こえました。山中は背を向け、カウンターの何かに手を伸ばしました。青銅の鷺は、藤田のほうに近かったのです。
  variants.D.ending.2.note:
    from: Believing she was about to lose her wages as well as her inheritance, Fujita struck Yamanaka with the paperweight.
    to: 遺産ばかりか給料まで失うと思い込み、藤田は文鎮で山中を殴りました。
  variants.D.ending.3.say:
    from: She wiped the heron, and under the red lantern it looked clean. She took the lawyer's letter from beneath the sparrow. She left the tape, since it named nobody, and a missing tape would have named her. Then she knelt across the sill and slid the window shut. The door stayed bolted, and the seal stayed whole on the grille. She went back to her proofs, and found two more mistakes.
    to: 鷺を拭くと、赤い提灯の下ではきれいに見えました。文鳥の下から弁護士への手紙を抜きました。テープは残しました。誰の名も入っておらず、消えればかえって自分を名指しするからです。窓台に膝をついて越え、窓を閉めました。かんぬきも、格子戸の封印もそのままです。藤田はゲラに戻り、誤植をあと二つ見つけました。
  variants.D.ending.3.note:
    from: She took the new will, left the tape because only she would have known to take it, and went by the window, so the door stayed bolted and the grille stayed sealed.
    to: 藤田は新しい遺言を取り、持ち去れば自分だと知れるテープは残して窓から出たので、かんぬきも格子戸の封印もそのままでした。
  variants.D.ending.4.say:
    from: Tachibana, for all her hour as Auntie Owl, had only one hand for the ladder. At two Hasegawa was lifting vats. The heater was only a heater. That leaves one thing on the counter, just where he was reaching. It is the telephone message.
    to: ふくろうおばさんの一時間がどうあれ、橘には、はしごをつかむ手が片方しかありません。二時、長谷川は桶を担いでいました。ストーブは、ただのストーブでした。残るはひとつ。カウンターの、ちょうど山中が手を伸ばした先にあったものです。それは、電話のメモでした。
  variants.D.ending.4.note:
    from: The ladder cleared Tachibana and the tofu shop cleared Hasegawa, and what Yamanaka had been reaching for was the telephone message.
    to: はしごが橘の、豆腐屋が長谷川の疑いを晴らし、山中が取ろうとしていたのは電話のメモでした。
  variants.D.ending.5.say:
    from: You read her the last two words. Say nothing. He had spent five minutes on them, with those hands. He was not going to dismiss her. Fujita asks you to read it again, in case there is another way to take it. There is not. At six, when the police cut the chain, Hasegawa is already wrapping rice crackers to carry to the ward.
    to: あなたは最後のひと言を読み上げます。他言無用。あの手で、五分かけて書いた言葉です。辞めさせる気など、なかったのです。別の読み方があるかもしれないから、もう一度、と藤田は頼みます。ありません。六時、警察が鎖を切るころ、長谷川はもう、病棟へ持っていく煎餅を包んでいます。
  variants.D.ending.5.note:
    from: The message shows that Yamanaka meant to protect Fujita, and at six Hasegawa sets out to visit her daughter.
    to: メモから山中が藤田を守るつもりだったとわかり、六時、長谷川は藤田の娘の見舞いに向かいます。
  variants.E.ending.1.say:
    from: Tachibana says that you have the plot, but the telling wants work, and she will do it herself. At midnight she folded herself into the hoist on the top floor, as she used to when they were lovers. It takes only one finger. When the calendar lifted and he saw who it was, he laughed until he coughed. He thought she had come for the old reason.
    to: 筋は合っているけれど語りがまだまだね、と橘は言い、自分で語り始めます。午前十二時、三階で昇降機に身を折りたたみました。恋仲だったころと同じように。指一本で足ります。カレンダーが持ち上がり、誰が来たかわかると、山中は咳き込むまで笑いました。昔と同じ用で来たと思ったのです。
  variants.E.ending.1.note:
    from: Tachibana confesses that she rode the hoist down at midnight, as she had when she and Yamanaka were lovers.
    to: 橘は、山中と恋仲だったころのように、午前十二時に昇降機で下りたと告白します。
  variants.E.ending.2.say:
    from: She asked him not to write to the newspaper. She was in the school textbooks, and that letter would leave her nothing but a bribed judge. He said the work would survive it. She did not believe the work was good enough. While he hunted for his stomach powder, she tipped the rat poison from under the counter into his bottle. Under that lantern, blue is no colour at all.
    to: 新聞社には書かないで、と頼みました。教科書に載る身が、あの一通で、ただの買収された選考委員になってしまう。作品は残る、と山中は言いました。それほどの作品だとは、橘には信じられませんでした。山中が胃薬を探すあいだに、カウンターの下の猫いらずを酒瓶に入れました。あの提灯の下では、青は色ではありません。
  variants.E.ending.2.note:
    from: Fearing that the prize scandal would destroy her name, Tachibana poisoned his bottle while he was distracted.
    to: 賞の不正で名声を失うことを恐れ、橘は山中の隙を見て酒瓶に毒を入れました。
  variants.E.ending.3.say:
    from: She told him to look away while she climbed back into the hoist, and he was a gentleman. So he never saw her take the one letter from under the sparrow. He poured a glass, and never reached the recorder. Nobody touched the bolt. By half past twelve she was Auntie Owl, out of breath, and a student was asking if it is ever too late to undo a thing.
    to: 昇降機に乗るところは見ないで、と言うと、山中は紳士でした。だから、文鳥の下から一通抜くところも見ていません。山中は一杯注ぎ、録音機には届きませんでした。かんぬきには誰も触れていません。十二時半、橘は息を切らしたふくろうおばさんになり、学生に尋ねられていました。してしまったことは、もう取り返せないのでしょうか、と。
  variants.E.ending.3.note:
    from: She took the letter to the newspaper and left by the hoist, so the door stayed bolted, and then went on the radio.
    to: 橘は新聞社への手紙を取り、かんぬきに触れず昇降機で戻って、そのままラジオに出ました。
  variants.E.ending.4.say:
    from: The plaster that made her look so helpless kept her only from the ladder. Hasegawa was far too heavy for the hoist. At midnight Fujita was talking her daughter to sleep. And the heater could not trouble even a sparrow.
    to: あれほど無力に見せたギプスが妨げたのは、はしごだけでした。長谷川は、昇降機には重すぎます。午前十二時、藤田は電話で娘を寝かしつけていました。そしてストーブは、文鳥一羽困らせることもできませんでした。
  variants.E.ending.4.note:
    from: The hoist cleared Hasegawa and the call from the ward cleared Fujita, while Tachibana's broken wrist was no obstacle.
    to: 昇降機が長谷川の、病棟からの電話が藤田の疑いを晴らし、橘の折れた手首は妨げになりませんでした。
  variants.E.ending.5.say:
    from: You play the tape where she can hear it. Chapter nine, says Yamanaka, is the best thing she has done. He said it as the hoist was coming down. In his coat is a comb, which is how a man of his age proposes. So it would have survived, she says. At six she asks the young policeman to carry the manuscript, and to keep it out of the snow.
    to: あなたは橘に聞こえる場所でテープをかけます。第九章は彼女の最高傑作だ、と山中の声。昇降機が下りてくる、そのさなかの言葉でした。外套には櫛がありました。あの年の男の、求婚のしかたです。「では、残ったのね」と橘は言います。六時、橘は若い巡査に原稿を預け、雪に濡らさないでね、と頼みます。
  variants.E.ending.5.note:
    from: Tachibana learns from the tape and the comb that Yamanaka thought her novel would outlive any scandal, and meant to propose.
    to: 橘はテープと櫛から、山中が彼女の小説は醜聞より長く残ると信じ、求婚するつもりだったと知ります。
  variants.F.ending.1.say:
    from: For once Tachibana has no remark ready. She had spent an hour on the radio, she says, telling strangers to have it out and forgive. At two, when the house was still, she went down the stairs to try it herself. She knocked, and Yamanaka drew the bolt. She asked to see the letter about Satoshi, her only pupil, whom he had destroyed with an unsigned review. He told her to fetch it.
    to: 橘に、初めて返す言葉がありません。ラジオで一時間、腹を割って話して許しなさいと、他人に説いたあとでした。二時、家が静まると、自分でも試そうと階段を下りました。扉を叩くと、山中がかんぬきを外しました。ただ一人の弟子、匿名の書評で山中に潰された聡。その手紙を見せてと頼むと、自分で取ってこいと言われました。
  variants.F.ending.1.note:
    from: Tachibana confesses that Yamanaka let her in at two, when she came meaning to forgive him for Satoshi.
    to: 橘は、聡のことを許すつもりで二時に訪ね、山中に入れてもらったと告白します。
  variants.F.ending.2.say:
    from: It was beautifully written. That was what she could not bear. He had polished it. Standing at the cage, she tore it up with her teeth and her good hand, and shut the pieces in the drawer. She meant to leave then. But as she passed behind his chair he remarked that the second paragraph had been rather fine. The bronze heron was on the counter. It needs only one hand.
    to: 見事な文章でした。それが耐えられなかった。推敲してあったのです。鳥かごの前で、歯と動くほうの手で引き裂き、引き出しに押し込みました。そのまま帰るつもりでした。ところが椅子の後ろを通るとき、山中が言ったのです。二段落目はなかなかの出来だったが、と。カウンターに青銅の鷺がありました。片手で足ります。
  variants.F.ending.2.note:
    from: Enraged by his polished apology, Tachibana shredded it at the drawer, then struck Yamanaka with the paperweight as she passed his chair.
    to: 推敲された詫び状に激した橘は、引き出しの前でそれを破り、椅子の後ろを通りざまに文鎮で山中を殴りました。
  variants.F.ending.3.say:
    from: He got up. He said it was nothing, and that she should go to bed. He walked her to the door. She swears that she left the heron on the floor, and that she does not understand about the bolt. But you do. Such a wound leaves a man a few minutes, and he knew what they were for.
    to: 山中は立ち上がりました。何でもない、もう寝なさい。そう言って、戸口まで送ってくれました。鷺は床に落としたままだったし、かんぬきのことはわからない、と橘は誓います。けれど、あなたにはわかります。あの傷なら、数分は残されます。そして山中は、その数分の使い道を知っていました。
  variants.F.ending.3.note:
    from: Yamanaka survived the blow for some minutes and saw Tachibana out.
    to: 山中は殴られたあとも数分生きていて、橘を送り出しました。
  variants.F.ending.4.say:
    from: His hands were no use, so he put his forearm under the bolt, and lifted it, and leaned it home. He wiped the heron with his sleeve and set it back on her pages. He nudged up the heater, to give the police something to blame. Then he sat down, alone in a room that nobody could have entered. It was the last thing he edited, and he cut her out of it completely.
    to: 手は利かないので、腕をかんぬきの下に入れ、持ち上げ、体で押し込みました。鷺を袖で拭き、彼女の原稿の上に戻しました。警察が原因にできるよう、ストーブの芯を上げました。そして、誰も入れたはずのない部屋に、ひとり腰を下ろしました。それが最後の編集でした。山中は彼女を、一字残さず削ったのです。
  variants.F.ending.4.note:
    from: Yamanaka bolted the door, wiped the paperweight and turned up the heater himself, to protect the woman who had killed him.
    to: 山中は自分を殺した女をかばうため、みずからかんぬきを掛け、文鎮を拭き、ストーブの火を強めました。
  variants.F.ending.5.say:
    from: He overlooked the sparrow, and the tape. With the hoist and the ladder unused, Fujita never left the shop. At two Hasegawa was next door. It had to be someone who could knock, and someone he would do this for.
    to: 見落としは、文鳥とテープでした。昇降機もはしごも使われていない以上、藤田は古書店を出ていません。二時、長谷川は隣にいました。犯人は、扉を叩くことのできた人。そして山中が、そこまでしてやる相手です。
  variants.F.ending.5.note:
    from: The sealed grille cleared Fujita and the tofu shop cleared Hasegawa, which left only Tachibana.
    to: 封印された格子戸が藤田の、豆腐屋が長谷川の疑いを晴らし、橘だけが残りました。
  variants.F.ending.6.say:
    from: In his coat is a comb, which is how a man of his age proposes. She reads the card. Too late, I expect. He always did give away the ending, she says. She cannot manage it with one hand, so Hasegawa puts it in her hair. At six she is waiting at the foot of the stairs, very upright, watching the snow stop.
    to: 外套には櫛がありました。あの年の男の、求婚のしかたです。橘はカードを読みます。もう遅いだろうが。「いつも結末をばらす人だったわ」片手では挿せないので、長谷川が髪に挿してやります。六時、橘は階段の下で背筋を伸ばし、雪がやむのを見ながら待っています。
  variants.F.ending.6.note:
    from: Tachibana receives the comb with which Yamanaka meant to propose, and waits for the police.
    to: 橘は、山中が求婚に贈るはずだった櫛を受け取り、警察を待ちます。
  deductions.1.because:
    from: The visitor left the bolted room by the hoist, which carries sixty kilos, and Hasegawa weighs a hundred.
    to: 訪問者は積載六十キロの昇降機で密室を出ており、長谷川の体重は百キロです。
  deductions.2.because:
    from: The visitor used the window and a ladder that needs two hands, and you set Tachibana's broken wrist yourself.
    to: 訪問者は窓と、両手の要るはしごを使っており、橘の折れた手首はあなた自身が固定しました。
  deductions.3.because:
    from: Nobody used the hoist or the ladder, so Yamanaka opened the door to his visitor and bolted it afterwards, and Fujita, behind the sealed grille, could not reach the stairs.
    to: 昇降機もはしごも使われていないので、山中が訪問者に扉を開け、あとでかんぬきを掛けたことになりますが、封印された格子戸の奥の藤田は階段へ出られません。
  deductions.4.because:
    from: The visit from which he never resumed began at midnight, when the night nurse was listening to Fujita on the bookshop telephone.
    to: 録音が途絶えた訪問は午前十二時に始まり、そのとき夜勤の看護婦は、古書店の電話で話す藤田の声を聞いていました。
  deductions.5.because:
    from: The visit from which he never resumed began at one, when you yourself were listening to Tachibana, live on the radio as Auntie Owl.
    to: 録音が途絶えた訪問は一時に始まり、そのときあなた自身が、ふくろうおばさんとして生放送に出ている橘の声を聞いていました。
  deductions.6.because:
    from: The visit from which he never resumed began at two, when Hasegawa was next door at the tofu maker's elbow.
    to: 録音が途絶えた訪問は二時に始まり、そのとき長谷川は隣で、豆腐屋のすぐそばにいました。
  deductions.7.because:
    from: Fumes would have killed the sparrow first, and the sparrow is well.
    to: ストーブの中毒なら文鳥が先に死ぬはずですが、文鳥は元気です。
  deductions.8.because:
    from: The torch showed the blue that the lantern hid, so he drank something that was added to his bottle after eleven.
    to: 提灯が隠していた青が懐中電灯で見えたので、山中は十一時よりあとに酒瓶へ入れられたものを飲んでいます。
  deductions.9.because:
    from: The torch showed the blood that the lantern hid, where the square base of the paperweight met his head.
    to: 文鎮の四角い台座が頭に当たった箇所の血を、提灯は隠し、懐中電灯が照らし出しました。
  deductions.10.because:
    from: The torch showed that he had bitten the green silk of the cushion, so it was held over his face.
    to: 座布団の緑の絹を噛んでいたことが懐中電灯でわかったので、座布団は顔に押しつけられています。
  deductions.11.because:
    from: By white light his shochu was clear and wholesome, and the grit was only stomach powder.
    to: 白い光で見ると焼酎は澄んでいて異状がなく、粉はただの胃薬でした。
  deductions.12.because:
    from: By white light the cushion had no mark on either side.
    to: 白い光で見ても、座布団には表にも裏にも跡がありませんでした。
  deductions.13.because:
    from: By white light the paperweight, the only weapon to hand, still wore its old dust.
    to: 白い光で見ると、手近な唯一の凶器である文鎮は、古いほこりをかぶったままでした。
  deductions.14.because:
    from: Of the three letters the killer took only the new will, so that the old one would still pay.
    to: 犯人は三通のうち新しい遺言だけを持ち去り、古い遺言の遺産が入るようにしました。
  deductions.15.because:
    from: Of the three letters the killer took only the one exposing the prize, and let the inheritance go.
    to: 犯人は三通のうち賞の不正を暴く手紙だけを持ち去り、遺産は見送りました。
  deductions.16.because:
    from: The killer left the letters that would cost a fortune and a good name, and destroyed only the plea for forgiveness over Satoshi.
    to: 犯人は、財産と名誉を奪う二通は残し、聡のことで許しを乞う手紙だけを破りました。
  objections.owner_way.say:
    from: There is a window and a hoist, Doctor, so why must it be somebody who came by the stairs?
    to: 窓も昇降機もございますのに、先生、なぜ階段から来た者だとおっしゃるのでしょうか？
  objections.owner_way.reply:
    from: Dust in the one and snow on the other. I thought they could only lead away from me. I had not seen that, untouched, they would leave you the stairs.
    to: 片方にはほこり、片方には雪。どちらもわたくしから目をそらしてくれるものとばかり。手つかずなら階段しか残らないとは、思い至りませんでした。
  objections.owner_bolted.say:
    from: Forgive me, Doctor, but the door was bolted, so how am I supposed to have come in?
    to: お言葉ですが、先生、扉にはかんぬきが掛かっておりましたのに、わたくしはどこから入ったのでしょうか？
  objections.owner_bolted.reply:
    from: The window. I was sure the sill would be smooth again in an hour, it was snowing so hard. But I had knelt there with all my weight.
    to: 窓、でございますか。あの降りようなら、一時間で跡は消えると思っておりました。けれど、この目方で膝をついたのでございますね。
  objections.owner_next_door.say:
    from: I can account for one hour of my night, Doctor, so what says that his visitor came at any other?
    to: 今夜の一時間は申し開きができますが、来客がそれ以外の時刻だったと、何が示すのでしょうか？
  objections.owner_next_door.reply:
    from: The college clock. And I went to work next door only at half past one. I have heard it strike for thirty years, Doctor, and I had stopped noticing.
    to: 大学の時計。そしてわたくしが隣へ働きに出たのは、一時半。三十年も聞いておりますと、先生、鳴っていることにも気づかなくなるのでございます。
  objections.owner_reason.say:
    from: All three of us had cause, so what shows which cause it was?
    to: 理由なら三人ともにございましたが、どの理由だったと、何でおわかりになるのでしょうか？
  objections.owner_reason.reply:
    from: Only the one to the newspaper. Yes. I could have borne being poor, Doctor. I have had the practice. Would you let me finish this glass? Then I will tell you.
    to: 新聞社への一通だけ。さようでございます。貧乏なら耐えられました。慣れておりますから。このグラスを拭き終えるまでお待ちください。それから、お話しいたします。
  objections.owner_alive.say:
    from: Then he was alive to bolt the door behind his visitor, so what could have killed him afterwards?
    to: では、お客を帰してかんぬきを掛けるまではご存命だったわけで、そのあと何がお命を奪えたのでしょうか？
  objections.owner_alive.reply:
    from: Blue. I never saw it, you know, by the lantern. I have never served a member anything I was ashamed of, until tonight. Please excuse me. I must stand up for this.
    to: 青。提灯の下では、わたくしにも見えませんでした。会員の方に恥ずかしいものをお出ししたことは、今夜まで一度もございません。失礼いたします。これは、立って申し上げませんと。
  objections.editor_hoist.say:
    from: "Query, Doctor: the grille is sealed and his door was bolted, so how did I get in?"
    to: 疑問出しです、先生、格子戸には封印、扉にはかんぬきで、私はどこから入ったんですか？
  objections.editor_hoist.reply:
    from: The dust. And sixty kilos lets out Mr Hasegawa. All right. That puts somebody small in the room. It's not yet a name.
    to: ほこり。六十キロなら長谷川さんは除外。いいでしょう。小柄な誰かが部屋にいた。でも、まだ名前にはなっていません。
  objections.editor_ladder.say:
    from: "Query, Doctor: the grille is sealed and his door was bolted, so how did I get in?"
    to: 疑問出しです、先生、格子戸には封印、扉にはかんぬきで、私はどこから入ったんですか？
  objections.editor_ladder.reply:
    from: The sill. And two good hands lets out Tachibana sensei. All right. That puts somebody on a ladder. It's not yet a name.
    to: 窓台。両手が要るなら橘先生は除外。いいでしょう。誰かがはしごにいた。でも、まだ名前にはなっていません。
  objections.editor_hour.say:
    from: I can account for part of my night, so what says that the visitor came at any other time?
    to: 私には裏づけのある時間帯もありますが、客が来たのはそれ以外の時間だと言える根拠は？
  objections.editor_hour.reply:
    from: The clock. I rang off at half past twelve. Two years of typing those tapes, and I never once transcribed the clock.
    to: 時計。電話を切ったのは十二時半。二年もあのテープを起こしてきて、時計の音は一度も原稿にしませんでした。
  objections.editor_grief.say:
    from: He was taking my money and my career, so where's your source for saying that it was about Satoshi?
    to: 私はお金も仕事も奪われるところでしたが、聡のためだったという出典はどこですか？
  objections.editor_grief.reply:
    from: I should have taken all three. Anyone would have. But I could only see the one word, forgive. No further queries, Doctor. Let it stand.
    to: 三通とも持ち去るべきでした。誰でもそうします。でも、お許し、の文字しか目に入らなくて。疑問は以上です、先生。これで校了にしてください。
  objections.editor_sums.say:
    from: I had three reasons to hate him tonight, so where's your source for saying that it was money?
    to: 今夜あの人を憎む理由は三つありましたが、お金だったという出典はどこですか？
  objections.editor_sums.reply:
    from: Only the will. Yes. I'd have liked it to be grief, Doctor. It would read better. No further queries. Let it stand.
    to: 遺言だけ。そうです。悲しみのせいなら、よかったんですが。そのほうが読めますから。疑問は以上です。これで校了にしてください。
  objections.novelist_hoist.say:
    from: A bolted door, and an old woman with one hand, so how do you get me into the room?
    to: 扉にはかんぬき、こちらは片手の年寄り、さあ、どうやってあたくしを部屋へお入れになるの？
  objections.novelist_hoist.reply:
    from: My hoist. One finger, and forty-one kilos. I did wonder about the dust, but one can't do housework in plaster.
    to: あたくしの昇降機。指一本と、四十一キロ。ほこりは気になっていたのよ。でも、ギプスでお掃除はできないでしょう。
  objections.novelist_door.say:
    from: With a window and a hoist to choose from, why should your murderer be somebody who simply knocked?
    to: 窓も昇降機も選べるのに、どうしてあなたの犯人は、ただ扉を叩いたりするのかしら？
  objections.novelist_door.reply:
    from: Both untouched. So it was the stairs, and poor Naomi is out of the story. How very plain. I should never have dared it in a book.
    to: どちらも手つかず。それなら階段で、かわいそうな直美は退場ね。なんて素っ気ない。小説なら、とても書く勇気がなくてよ。
  objections.novelist_hour.say:
    from: Half of Tokyo was listening to me tonight, so what says that he had his visitor when I was off the air?
    to: 今夜は東京の半分があたくしを聞いていたのに、来客が放送の時間外だったと、どうして言えるの？
  objections.novelist_hour.reply:
    from: That wretched clock. One hour of alibi, and it is the wrong one. I have always been weak on chronology.
    to: あのいまいましい時計。アリバイは一時間きりで、それが見当違いの一時間。昔から、時間の辻褄には弱いのよ。
  objections.novelist_name.say:
    from: You still lack a motive, Doctor, for what shows which of his three letters I could not bear?
    to: まだ動機がなくてよ、先生、三通のどれがあたくしに耐えられなかったか、何でおわかりになるの？
  objections.novelist_name.reply:
    from: The newspaper. Not love, not grief, only my name in a schoolbook. How small it sounds, read back. Sit down, Doctor.
    to: 新聞社。愛でも悲しみでもなく、教科書に載った名前のため。読み返されると、なんて小さいのかしら。お掛けになって、先生。
  objections.novelist_bolt.say:
    from: But the door was bolted afterwards, and dead men don't, so what could kill him and leave him time for that?
    to: でも、かんぬきはあとで掛けられていて、死人には無理なのだから、そんな暇を残す殺し方とは何かしら？
  objections.novelist_bolt.reply:
    from: Some minutes. He could walk, and talk, and he knew? Oh, Daigo. Oh, you impossible man. What did you do?
    to: 数分。歩けて、話せて、わかっていたというの？ああ、大吾。どうしようもない人。あなた、何をしたの？
