# Replies to particular questions. Each is true, or an innocent evasion, whoever is guilty.
chat:
  gardener:
    - asked: [he think marrow, Major think marrow, he say marrow, he judge marrow, Major say Gladys]
      say: He walked round her once, and wrote something down. I didn't care for the way he done it.
    - asked: [how long lived, how long you here, when you come here, when move here]
      say: Twenty years and a bit. They've nearly stopped calling me the new man.
    - asked: [you won before, you win before, ever won]
      say: Never. Fourth, last year. This was to be my big day.
    - asked: [you really gardener, you real gardener, are you gardener]
      say: Look at my boots. That's real mud, that is. I put it on fresh every morning.
    - asked: [sand, about sand, funnel]
      after: gardener_admits
      say: I've said all there is about that sand. It's a sore subject, and it's in my socks.
    - asked: [kill sand, kill him sand, kill over marrow, kill him hide, kill him cheat]
      after: gardener_admits
      say: I did not. You don't kill a man over a rosette, not even here.
    - asked: [what name, what's name, full name]
      say: Wilf Noakes. It's painted on all my things, so I shan't forget.
    - asked: [why Gladys, who Gladys named after, why call Gladys, why name marrow, named after, called Gladys,
        name Gladys, who named]
      say: After a lady I'm fond of. They've the same shoulders.
    - asked: [who Gladys, who is Gladys, Gladys real, Gladys person, Gladys wife, which Gladys, Gladys woman]
      say: >-
        Gladys is the marrow. If there's any other Gladys, that's a coincidence, and she's a very private person.
    - asked: [not word Gladys, why tell Gladys, why not Gladys, nor Gladys, tell Gladys, Gladys know,
        keep from Gladys, mean Gladys]
      after: gardener_admits
      say: Did I say nor to Gladys? I meant the marrow. She don't know she's been sanded. It'd break her heart.
    - asked: [how grow, so big, secret growing, feed marrow, what feed, fertiliser, manure, compost]
      say: Rain water and kindness. And never you mind what's behind the leeks.
    - asked: [how grow, so big, feed marrow, what feed, really grow, grow anything]
      after: gardener_admits
      say: She got to two stone by herself, and stuck. The rest was what you might call top dressing.
    - asked: [how long grow, when plant, how old marrow, how long marrow]
      say: Sowed her in April, on the windowsill. She come on very sudden in August.
    - asked: [much weigh, how big marrow, marrow weigh, fourteen stone, weight marrow, what is stone]
      say: Fourteen stone, on the day. That's near two hundred pound, or one good sized Major.
    - asked: [help move, help lift, help roll, move marrow, lift marrow, roll marrow, shift marrow, marrow off,
        move Gladys, roll off]
      say: She'll not shift. She's solid marrow, and I'll say so till somebody shows me different.
    - asked: [help move, help lift, help roll, move marrow, lift marrow, roll marrow, shift marrow, marrow off,
        move Gladys, roll off]
      after: gardener_admits
      say: You don't need me now. She's two stone, and rolls like a bolster. I'd sooner not see what's under.
    - asked: [how get marrow here, carry marrow, bring marrow, who carried marrow, marrow onto trestle]
      say: On a door, first thing, with Vicar on the other end. He's not walked right since.
    - asked: [marrow fall, marrow fallen, fall by itself, roll itself]
      say: Not by herself. She's never took a step in her life.
    - asked: [trestle, who kicked, kicked trestle, kick trestle down]
      say: I never saw it go. But one good boot would do it, and we've all got boots.
    - asked: [cobwebs, why cobwebs, cobwebs marrow, cobwebs Gladys]
      say: That's to keep the fly off. Old country method. I've not been neglecting her, if that's your drift.
    - asked: [why sand, why fill, why cheat, why did you cheat, why put sand, why stuff]
      after: gardener_admits
      say: The whole village was expecting a whopper, and her no bigger than a bolster. It started with a cupful.
    - asked: [how sand in, how get sand, how fill, cork, how funnel work, where hole]
      after: gardener_admits
      say: Little hole underneath, funnel in, cork after. It took most of August.
    - asked: [where sand from, where buy, where did you buy, buy sand, where get sand]
      after: gardener_admits
      say: Builder's merchant. I told him it was for a path. He's been asking to see the path.
    - asked: [spare sand, more sand, bag sand, rest sand, topping up]
      after: gardener_admits
      say: I brought one spare bag, for topping up. She settles. Where it's got to is my business.
    - asked: [Major know sand, he know sand, he find out, Major find out, he know cheat, Major know cheat,
        he suspect]
      after: gardener_admits
      say: >-
        He'd knocked on her, and give me a look. But he'd only have shamed me from the platform. That's not worth
        a killing.
    - asked: [who else knew, anyone know sand, wife know, who knew sand, did Crabtree know, did vicar know,
        others know]
      after: gardener_admits
      say: I never told a soul, though Enid sees the bills. The wife thinks I've a gift.
    - asked: [cheated before, first time, last year marrow, you won before, you win before]
      after: gardener_admits
      say: First time with sand. Last year I come fourth, honest, out of four.
    - asked: [assets, overstated, what mean assets, talk like that, your accent, why talk posh, why you talk,
        why sound posh, posh, voice change, funny voice, accent slip]
      say: It's a thing we say in the country. Overstated the assets. It's to do with turnips.
    - asked: [wife name, who is wife, about wife, where wife, meet wife, does wife mind]
      say: Doreen. She's outside the gate with a flask. Very good about my hours, she is.
    - asked: [have children, any children, kids]
      say: None. It's all gone into the garden.
    - asked: [where from, where born, grow up, born here, always lived, always gardener, before gardener,
        which school, what school, previous job]
      say: Oh, over yonder. It were a long while back, and mostly indoors. I don't dwell on it.
    - asked: [soft hands, hands soft, hands]
      say: That's lanolin. Off of sheep. I pat a good many sheep.
    - asked: [which bus, why bus, take bus, catch bus, clean collar]
      say: A man can like a bus. You see over the hedges.
    - asked: [birthday card, card Gladys]
      say: She likes to get post. I stand it up where she can see it.
    - asked: [fountain pen, Consolidated Gravel]
      after: shares
      say: I'd not buy at ninety. That's just an old saying.
    - asked: [why hide funnel, funnel behind leeks, hid funnel]
      after: gardener_admits
      say: I heard somebody coming, this morning, and the leeks was nearest.
    - asked: [how long know, how long known, how well know him, how long know Major]
      say: Ever since I come here. He looked over my gate the first morning, and sighed.
    - asked: [confirm, vouch, anyone see you, anybody see you, prove it, can anyone confirm, witness,
        were you alone, prove you were]
      say: Not a soul. One to a hut, and a hedge between. I'd have brought a witness if I'd known.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all]
      say: I say I stopped in till the scream. So do the others, and one of us is storying.
    - asked: [what doing in hut, what do in hut, do for hour]
      say: Setting things straight, and eating my dinner. Cheese and a raw onion. I'm told it's what we have.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock]
      say: >-
        There was boots on the gravel, about half past. Then the band struck up, and that's all you'll get from
        me.
    - asked: [you bet, did you bet, place bet, ever bet]
      say: A pound on Gladys, each way. It seemed safe, knowing what I knew.
    - asked: [prize jam, her jam, tasted jam, shop jam, about jam]
      say: Very even, Enid's jam. Every jar the same. You'd think it come off a machine.
    - asked: [sailor, who sailor, who is sailor, who was sailor, Portsmouth, photograph]
      say: I don't know, and I'd not ask. Somebody whistled a hornpipe once and she shut the shop.
    - asked: [in handbag, many stamps, why stamps]
      say: That's Enid's business. Most of it, as far as I can see.
    - asked: [how tall, describe tramp, tramp look, tall short, tramp wearing, what height]
      after: tramp
      say: Tall, when I saw him. He may have been stood on something.
    - asked: [where tramp go, which way, where tramp now, tramp get in, tramp come from]
      after: tramp
      say: Over the hedge. It's nine foot of blackthorn, but he were very determined.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier, mention before]
      after: tramp
      say: It come back to us all at once. About when you got hold of that key.
    - asked: [whose idea, who invented, why tramp, why invent, why make up, lie about tramp, who thought]
      after: gardener_recants
      say: >-
        We all had a hand. None of us wanted them huts gone through, and he didn't seem to be doing anything else.
    - asked: [dog, what dog, dog name]
      after: gardener_recants
      say: A lurcher, name of Shadrach. I miss that dog.
    - asked: [how tall, describe tramp, tramp look, tall short, where tramp go, which way, tramp get in]
      after: gardener_recants
      say: There weren't no tramp. That's why we had such trouble measuring him.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept]
      after: huts_opened
      say: I'll not own to it. But nobody cleans a hut for fun.
    - asked: [are you sorry, ashamed, feel guilty, regret]
      after: gardener_admits
      say: About the sand, ar. I can't look a leek in the face.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, two wives, which are you]
      say: I'm a gardener. It's all I ever wanted said of me, and I'll thank you to leave it there.
    - asked: [cap, your cap]
      say: It come with the cottage. I've grown into it.

  postmistress:
    - asked: [husband know, Crabtree know sailor, husband know about sailor, Arthur know]
      say: We have never discussed it, dear. That is the secret of a long marriage.
    - asked: [strange letters, any letters, he get letters, Major get letters, he receive, unusual post]
      say: >-
        Three long envelopes this month, dear, all sealed with wax. I thought it showed a nasty, suspicious mind.
    - asked: [did Noakes know, did vicar know, anyone know jam, who knew jam]
      after: postmistress_admits
      say: I had thought nobody did, dear. They always asked for a second spoonful.
    - asked: [husband photograph, husband in photo, Crabtree photograph]
      after: handbag
      say: No, dear, that is not Mr Crabtree. He has never had the legs for bell bottoms.
    - asked: [who else read, anyone else read, who else saw diary]
      say: Nobody, dear. The other two have no initiative.
    - asked: [jam, damson, glued]
      after: postmistress_admits
      say: I have said all I mean to about jam, dear. I may never look at a scone again.
    - asked: [kill jam, kill him jam, kill him hide, kill over diary]
      after: postmistress_admits
      say: Certainly not, dear. One does not do murder over jam.
    - asked: [what name, what's name, full name]
      say: Enid Crabtree, dear. It is over the door.
    - asked: [hitch, what hitch, what happened here, what has happened, what going on]
      say: >-
        The judge is dead, dear, under a marrow. I did not like to put it more strongly, with you only just
        arrived.
    - asked: [do you pry, never pry, you nosy, you gossip]
      say: Never, dear. Things are simply left where I am looking.
    - asked: [do you pry, never pry, you nosy, said never pry]
      after: postmistress_admits
      say: I do not pry, dear. I keep abreast.
    - asked: [recipe, make jam, jam recipe, jam good, jam homemade, own jam, jam win, damson tree, enter jam]
      say: It is an old recipe, dear, and I never let it out of the house. Eleven firsts.
    - asked: [recipe, make jam, jam homemade, own jam, why buy jam, why shop, buy jam, jam from shop, shop bought,
        why cheat]
      after: postmistress_admits
      say: >-
        I did make it once, dear. We are still using it to stop a door. Since then I have bought it, and changed
        the labels.
    - asked: [which shop, what shop, where buy, where jam from]
      after: postmistress_admits
      say: Two valleys away, dear, in a headscarf.
    - asked: [labels jam, jam labels, what labels]
      after: postmistress_admits
      say: They soak off in warm water, dear. What becomes of them afterwards I prefer not to say.
    - asked: [what did you read, what else read, what diary say, what in diary, what page say, what he write,
        read rest, what else see, what was written, see in diary, read anything else]
      after: postmistress_admits
      say: I saw the word damson, dear, and a mist came down. That is all I am prepared to have read.
    - asked: [why glue, why seal, why stick, why not tear, why not burn, why not take diary]
      after: postmistress_admits
      say: Tearing it out would have been dishonest, dear. I merely closed it, rather firmly.
    - asked: [when glue, when read, when did you glue, what time glue]
      after: postmistress_admits
      say: Just before one, dear, when I went for my key. It was the work of a moment.
    - asked: [how steam, how open diary, how open page, count nine, where steam, steam diary, steam it, what steam,
        about steam, why steam, why say steam]
      after: postmistress_admits
      say: Over the urn, dear, spine upward, and count nine. Or so I should imagine.
    - asked: [how know steam, steam letters, open letters, read letters, read mail, read post, open mail,
        read people]
      say: Envelopes come undone in a warm office, dear. I do keep it rather warm.
    - asked: [Portsmouth, why Portsmouth, what Portsmouth, who Portsmouth, from Portsmouth]
      say: It is a town, dear, on the coast. I have no feelings about it whatever. Why, has something come?
    - asked: [who sailor, who is sailor, who was sailor, sailor name, about sailor, who in photograph, man in photo,
        know sailor]
      say: A cousin, dear. Quite distant. I have been at some pains to keep him so.
    - asked: [where sailor, sailor now, sailor alive, happened sailor]
      say: At sea, I hope. I mean, I hope he is keeping well.
    - asked: [rice, rice hair, why rice, wedding photo]
      after: handbag
      say: We were passing a church, dear, and somebody threw a pudding.
    - asked: [why stamps, many stamps, thousand stamps, pay for stamps, afford stamps]
      say: One likes to have a few by one, dear. And it does look well in the sales figures.
    - asked: [leave handbag, left handbag, forget handbag, leave bag, why handbag tent]
      say: I had a key in one hand and a jar in the other, dear. Something had to be put down.
    - asked: [about husband, who husband, where husband, husband name, husband do]
      say: Arthur, dear. He is at the gate, holding my coat. He is never happier than when holding something.
    - asked: [have children, any children, kids]
      say: No, dear. With the counter, there was never a quiet moment.
    - asked: [where from, where born, grow up, born here, always lived]
      say: Over the shop, dear. I went to the seaside once, as a girl, and have not felt the need since.
    - asked: [how old you, your age]
      say: Old enough to know your postcode, dear.
    - asked: [post office busy, customers, post office close, stay open, keep open, business good]
      say: It is steady, dear. There are days when the bell goes twice.
    - asked: [how long know, how long known, how well know him, how long know Major]
      say: Twenty six years across a counter, dear. We had very nearly got on to first names.
    - asked: [you like Major, were you friends, fond of him]
      say: One got used to him, dear, like a stiff drawer. I find that I miss it.
    - asked: [one stamp, who he write, why every morning, he write to]
      say: To the newspapers, dear, about apostrophes. I think he came for the walk, really.
    - asked: [long envelopes, what in envelopes, why wax, three letters, three envelopes, archdeacon, registry]
      after: postmistress_on_victim
      say: I could not get into them, dear. I mean, I could not tell you. That is the whole trouble with wax.
    - asked: [why scream, you scream, did you scream]
      say: It seemed called for, dear. I gave it a good minute.
    - asked: [why go marquee, why in marquee, what doing marquee]
      say: To see that nobody had moved my damson to the back, dear. And there were the legs.
    - asked: [confirm, vouch, anyone see you, anybody see you, prove it, can anyone confirm, witness,
        were you alone, prove you were]
      say: >-
        Nobody, dear. We were one to a hut, behind those hedges. It is the only hour of the year when I am
        unobserved.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all]
      say: I have said that I stayed until two, dear, and I do not issue amendments.
    - asked: [what doing in hut, what do in hut, do for hour]
      say: Putting things straight, dear, and a fish paste sandwich. And one or two little private jobs.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock]
      say: There was a step on the gravel, dear, and then the band began. I have nothing to add.
    - asked: [you bet, did you bet, place bet, ever bet]
      say: Certainly not, dear. I make a small offering, and sometimes it comes back larger.
    - asked: [know about sand, know marrow fake, knew sand, know Noakes cheat]
      after: gardener_admits
      say: I may have seen an invoice, dear. I should never have mentioned it. Not all at once.
    - asked: [who Gladys, who is Gladys, why Gladys, another Gladys, real Gladys, Gladys woman]
      say: It is the marrow's name, dear. I only observe that few marrows have a postal address.
    - asked: [Noakes accent, Noakes posh, talk like that, Noakes voice]
      say: It comes and goes, dear, like the wireless. It is always broadest when he sees you listening.
    - asked: [how tall, describe tramp, tramp look, tall short, tramp wearing, what height, see tramp]
      after: tramp
      say: Short, dear, with a beard. Or a scarf. I was not at that part of the meeting.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier]
      after: tramp
      say: It was delayed in the post, dear. These things are.
    - asked: [whose idea, who invented, why invent, why make up, no tramp, made up, lie about tramp]
      after: tramp
      say: You must take that up with Noakes, dear. I only agreed to second him.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept]
      after: huts_opened
      say: I shall not claim it, dear. Anybody can clean a floor, if they are frightened enough.
    - asked: [are you sorry, ashamed, feel guilty, regret]
      after: postmistress_admits
      say: I am sorry about the jar, dear. It was nearly full.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, two husbands, which are you]
      say: I am a servant of the Crown, dear. I shall pretend that went to the wrong house.
    - asked: [cardigan, your cardigan]
      say: It is my good one, dear. I should not have worn it if I had known.
    - asked: [strong enough, could you lift, could you move him]
      say: I do the Christmas parcels, dear. Any of us could manage a Major, on wheels.

  vicar:
    - asked: [did Noakes know, did Crabtree know, who knew bets]
      after: vicar_admits
      say: Oh, everybody knew. It was only a secret in the sense that one did not mention it.
    - asked: [bets, betting, gambling]
      after: vicar_admits
      say: The book is closed for today, I am afraid. With no judge, all stakes are returned.
    - asked: [betting slips, where slips, slips]
      after: vicar_admits
      say: I do keep slips, yes. Where they are at present I had rather you discovered for yourself.
    - asked: [kill bets, kill him bets, kill him hide, kill over gambling]
      after: vicar_admits
      say: Oh dear, no. Not over a few bets. One would only have been scolded.
    - asked: [what name, what's name, full name]
      say: Lovibond. Simon Lovibond. Please do not ask me to spell it.
    - asked: [no interest, really no interest, why no interest, care who wins]
      say: It is all one to me. The race is not to the swift. Though that is the way to, ah, to pray.
    - asked: [no interest, care who wins, said no interest, who favourite, what odds, who will win]
      after: vicar_admits
      say: The marrow was two to one on, and the onions wide open. I see that I rather overstated my indifference.
    - asked: [why bet, why take bets, why gamble, why run book, why bookmaker, why did you bet]
      after: vicar_admits
      say: >-
        It gives such pleasure to people who have very little. And they will not take charity, you see. But nobody
        minds a win.
    - asked: [how long bet, how long taking bets, when start, how long book, where learn, learn odds]
      after: vicar_admits
      say: >-
        Since my first harvest festival here. I was brought up to it, rather. Other boys had bedtime stories, and
        I had fractions.
    - asked: [who bets, who placed bets, who bet, customers, punters]
      after: vicar_admits
      say: Nearly everybody, but that is under the seal. Not the Major. He thought a raffle was fast living.
    - asked: [why lose, loses heavily, how much lose, why losing, always lose]
      after: vicar_admits
      say: Some hundreds a year. I am extraordinarily unlucky, and always with the people who need coal.
    - asked: [Lord provides, somebody does, who provides, where money from, how afford, how pay, where get money,
        who pays, cover losses]
      after: hymn_book
      say: It comes from, ah, a source. I find it best not to let my left hand know. It would only worry.
    - asked: [Major know bet, he know bet, he find out, Major find out, he know book, Major know gambling]
      after: vicar_admits
      say: He may have. He once asked why hymn forty was eleven to two. But that would only have been a scolding.
    - asked: [bishop know, tell bishop, about bishop, meet bishop, avoid bishop]
      say: We have never quite coincided. Whenever he comes, I seem to have a cold.
    - asked: [what secret, which secret, little secret, what did you hide, what you hide floor, what is under,
        what others hide, what they hide, what secrets]
      after: vicar_admits
      say: >-
        Only our small sins, the sort one blushes for. Mine is betting slips. I had better not confess for the
        others twice in one day.
    - asked: [how open, how lift, rusty nail, which nail, which board, knack, how lift floorboards,
        how open floorboards, how boards open]
      after: vicar_admits
      say: Press the rusty nail, just inside the door, and up it comes. It is the same in all three huts.
    - asked: [how know floor, how know others, how know they hide, confessed for three, how do you know]
      after: vicar_admits
      say: >-
        We have all done it for years. One hears the Major on the gravel, and then from behind every hedge, a
        little creak.
    - asked: [own hut, another hut, other hut, someone else hut, swap huts, planted]
      after: vicar_admits
      say: Oh, only ever one's own. One has just the one key, you see.
    - asked: [humming, why hum, which hymn, what hymn, nervous]
      after: vicar_admits
      say: Rock of Ages, let me hide. It comes on when I am anxious.
    - asked: [favourite hymn, like hymns]
      say: Number seven. It has been very good to me.
    - asked: [spelt wrong, spelled wrong, spell name, spelling, misspelt, how spell, name wrong]
      say: It is a treacherous name. There is an i in it, and one is never sure where it will turn up.
    - asked: [leave hymn book, left hymn book, forget hymn book]
      after: vicar_admits
      say: I put it down to take my key. I have been praying that nobody here was musical.
    - asked: [where train, ordained, theological college, seminary, before vicar, where from, where born,
        previous parish]
      say: Oh, here and there. Largely in the open air. I have always been drawn to a crowd.
    - asked: [say prayer, pray, last rites, bless him, funeral]
      say: I have said a few words over the legs. I hope to do the rest of him on Thursday.
    - asked: [believe God, heaven, is he in heaven, afterlife]
      say: I put it at better than evens. If he is there now, I expect he is looking at the borders.
    - asked: [forgive, forgiveness, sin]
      say: I am all for it. One likes to think that there will be some left when one's turn comes.
    - asked: [anyone confess, heard confession, confessional, confessed to you]
      say: Nobody tells me anything terrible. They can see that I should only pass it on by accident.
    - asked: [have children, any children, kids, have wife, live alone]
      say: No, there is only me. And a cat, who is chapel.
    - asked: [how long know, how long known, how well know him, how long know Major]
      say: Nine years. He sat in the front pew, with a stopwatch.
    - asked: [you like Major, were you friends, fond of him]
      say: I tried to, most mornings. By lunch I had generally settled for respect.
    - asked: [serious sinner, call alone, why alone, why go alone, why unwise]
      say: >-
        He thought a person should hear it first to their face. It was the kindest thing about him, and see what
        came of it.
    - asked: [confirm, vouch, anyone see you, anybody see you, prove it, can anyone confirm, witness,
        were you alone, prove you were]
      say: Only the Almighty, and He so seldom comes forward.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all]
      say: I have said that I stayed until two. I do see that we all say that.
    - asked: [what doing in hut, what do in hut, do for hour]
      say: Making ready. A boiled egg, and a little arithmetic.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock]
      say: One heard a step on the gravel, and then the band. Beyond that I really cannot go.
    - asked: [know about sand, know marrow fake, knew sand, know Noakes cheat]
      after: gardener_admits
      say: I had wondered. But one does not like to call a stewards' inquiry on a steward.
    - asked: [who Gladys, who is Gladys, why Gladys, another Gladys, real Gladys, Gladys woman]
      say: The marrow, surely? He speaks of her very tenderly. He told me once that she had been to the dentist.
    - asked: [sailor, who sailor, who is sailor, who was sailor, Portsmouth, photograph]
      say: Some old sorrow, I think. We no longer sing For Those in Peril on the Sea.
    - asked: [prize jam, tasted jam, shop jam]
      say: I am given a jar each Christmas. It is wonderfully like the sort one can buy.
    - asked: [Noakes accent, Noakes posh, talk like that, Noakes voice]
      say: He has the gift of tongues. Two, at any rate.
    - asked: [how tall, describe tramp, tramp look, tall short, varied, what height, see tramp]
      after: tramp
      say: I said that he varied, did I not? I was trying to bring the two sides together.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier]
      after: tramp
      say: It came to us as a sort of revelation. Behind the tea tent.
    - asked: [whose idea, who invented, why invent, why make up, no tramp, made up, lie about tramp]
      after: tramp
      say: Oh dear. I promised to leave the tramp to Noakes. I am not thought reliable.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept]
      after: huts_opened
      say: >-
        I cannot claim it. Cleanliness is next to godliness, but I fear that this time it was a long way behind.
    - asked: [are you sorry, ashamed, feel guilty, regret]
      after: vicar_admits
      say: About the bets? I have tried to be. But then one sees the widow's face.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, which are you]
      say: Oh dear. We are all miserable sinners, but I had rather not go into categories.
    - asked: [act of God, God kill]
      say: I should like to think so. But He has never before been known to use a wheelbarrow.
    - asked: [strong enough, could you lift, could you move him]
      say: With the parish barrow, any of us could. It is a beautiful mover.

  anyone:
    - asked: [when body found, when was found, what time found]
      say: At two, in the marquee. There was a scream, and then all three of us were standing there.
    - asked: [seem worried, Major seem worried, he seem worried, he seem today, Major seem today, Major seem upset,
        he seem nervous]
      say: Not worried. He looked like a man who has made up his mind, and that somebody else should be worried.
    - asked: [what killed Major, what killed him, what think killed, what you think happened]
      say: I could only guess. The body will tell you more than I can, with the marrow off it.
    - asked: [why under marrow, why put under, why put marrow, why drop marrow, why stage]
      say: To make it look like an accident, I suppose. It is the only thing here big enough.
    - asked: [really see tramp, did you see tramp, actually see tramp, you saw tramp]
      after: tramp
      say: See is a strong word. It was felt that there ought to have been one.
    - asked: [anyone had grudge, anyone have grudge, grudge against, had grudge against]
      say: Everybody who ever grew anything. But people grumbled, and entered again next year.
    - asked: [why don't want search, why not search huts, why don't want huts, keep me out huts, afraid huts,
        stay out huts]
      after: tramp
      say: A hut is a private sort of place. One leaves things about that have nothing to do with murder.
    - asked: [Major secrets, he have secrets, Major hiding, he hiding]
      say: None of his own. I think that is why he took such an interest in other people's.
    - asked: [how long show, show been running, how old show, history show]
      say: Since eighteen ninety. It has survived two wars and a slug year.
    - asked: [was it murder, think it murder, think murdered]
      say: I am afraid so. Marrows do not leap.
    - asked: [before lunch, doing before lunch, you doing morning, where were you morning]
      say: >-
        Carrying things in, like everybody else. The whole village was here until one, and the Major was alive and
        disagreeable.
    - asked: [mark like, what left mark, what made mark, what leave mark, what could cause, what caused]
      after: under_marrow
      say: Nothing in the marquee. I should think about what is kept at the sideshows.
    - asked: [where tramp go, where did tramp go, tramp get in]
      after: tramp
      say: That was never settled. I should not wait up for him.
    - asked: [why nothing under, nothing under floor, why hut empty, why empty, whose missing, whose secret missing]
      after: under_boards
      say: >-
        Somebody took their secret away, I suppose, not wanting it found in that hut. I can only say again that it
        was not mine.
    - asked: [why anyone want dead, why would anyone kill, why was he killed, why kill him, what motive,
        who would want kill]
      say: >-
        He was forever finding things out. Marrows and jam are one thing, but he may have found out something that
        mattered.
    - asked: [trestle, who kicked, kicked trestle]
      say: Nobody heard it go, for the band. It was meant to look like an accident, I suppose.
    - asked: [where other shoe, where missing shoe, seen shoe, shoe go, happened shoe, find shoe]
      say: Not in the marquee. It will be wherever he was when he stopped needing it.
    - asked: [where shoe, where other shoe, whose hut shoe, shoe your hut, shoe in hut, how shoe get, why shoe hut,
        found shoe, explain shoe]
      after: huts_opened
      say: >-
        If his shoe was in that hut, then so was he. And I say it was not my hut, as you will hear from all three
        of us.
    - asked: [why one shoe, how lose shoe, shoe come off, why shoe missing, shoe fall off]
      say: He tied double knots. It would have taken a struggle, or a good deal of dragging.
    - asked: [take shoe, steal shoe, you have shoe]
      say: No. Nobody here has a use for one brown brogue.
    - asked: [shoe size, what size, kind shoe]
      say: Brown brogues, size nine. He polished the soles.
    - asked: [sock, clean sock, sock clean, why sock]
      say: A clean sock, on that field? Then he never walked to the marquee. He had a lift.
    - asked: [dusty, dust, ball dusty, dust ball, why dusty, dust crystal, crystal dusty, clean ball, polish ball]
      say: >-
        That ball is shut up all year, and the dust is left on, for atmosphere. It only comes off if somebody
        handles it.
    - asked: [chip, ball chipped, chip ball, who wiped, ball wiped]
      say: It was sound last year. Anything that has happened to it since, happened in that hut.
    - asked: [ball heavy, how heavy ball, ball weigh, ball kill, real crystal]
      say: It is solid glass, and about the weight of a ham. Anybody could lift it.
    - asked: [tell fortune, predict, see future, who tells fortunes]
      say: >-
        Whoever gets that hut puts on the shawl. It is always a journey and a dark stranger, and the journey is
        the bus.
    - asked: [tub deep, how deep, drown in tub, who filled tub, tub full, water low, water down]
      say: It is filled to the brim the night before, and it is far too deep. There have been letters about it.
    - asked: [sausages real, real sausages, sausages strong, sausages made, eat sausages, sausages stretched]
      say: They are cloth, on sash cord. They have to stand up to a crocodile.
    - asked: [crocodile, Judy]
      say: The crocodile is away being restuffed. Judy saw nothing, and is used to saying so.
    - asked: [pip, apple pip, why wet, why soaked, why is he wet, he wet, he soaked, he drowned, Major drowned,
        was he drowned]
      after: under_marrow
      say: I have not looked, and do not mean to. But anything wet on this field is either tea or apple bobbing.
    - asked: [dent, get dent, how dent, what dent, why dent, who dent, round dent, glitter, dent head, hit head,
        who hit]
      after: under_marrow
      say: >-
        I have not looked, and do not mean to. If something marked him, you might see what is lying about at the
        sideshows.
    - asked: [red line, what line, why line, line neck, links, mark neck, he strangled, was he strangled, marks]
      after: under_marrow
      say: I have not looked, and had rather not hear. Whatever did it will still be at the sideshows, I suppose.
    - asked: [crates, potato crates, why crates]
      say: Those are the potato entries. They are kept under that trestle every year.
    - asked: [leeks, onions threes, beans sixes, why threes]
      say: Onions in threes, beans in sixes, and leeks with their roots combed. It is all in the rules.
    - asked: [marrow mean, what exactly marrow, kind vegetable, eat marrow, marrow taste]
      say: It is a courgette that has been allowed to go too far. Nobody eats them. They are for winning with.
    - asked: [master key, who has master, another key, spare key, other key, who else key, skeleton key]
      say: There is one key to each hut, and the Major's master key. That never left his watch chain.
    - asked: [get into huts, open huts, unlock huts, let me in, give me key, borrow key, have your key,
        where your key]
      say: >-
        Our keys are back in the committee's box, and that is padlocked. The only other is the Major's, off his
        watch chain.
    - asked: [why locked huts, huts locked, why lock huts]
      say: They are locked all year, because of boys. We each locked up again on coming out.
    - asked: [keys muddled, muddled keys, mixed up, who muddled, labels come off, why muddle, lost labels]
      say: >-
        The key box was left by the urn, and the steam had the labels off. That was nobody's plot. It is just the
        urn.
    - asked: [who wrote rota, who made rota, rota wrong, follow rota, trust rota]
      say: The Major drew it up last week. It went by the board when the keys lost their labels.
    - asked: [who had which hut, who was in which, which hut others, who had apple, who had Punch, who had fortune,
        who was in apple, who was in Punch, who was in fortune, whose hut]
      say: >-
        We each know only our own, because of the hedges. You would have to ask each of us where we were, and then
        believe it.
    - asked: [hedges, see other huts, see through hedge, see each other]
      say: Nine feet high, and one round each hut. They were planted so that the fortunes could not hear Punch.
    - asked: [hat, panama, hat in wheelbarrow, why hat]
      say: That is his panama. He would no more have left it in a barrow than left his head.
    - asked: [who pushed, who wheeled, who moved body, who moved him, why move body, why move him, why wheel,
        body moved]
      say: Whoever did it wanted him found well away from where it happened. Any of us could push that barrow.
    - asked: [urn, since Thursday, why urn, urn boiling, who makes tea]
      say: It takes two days to come to the boil, so nobody dares turn it off. You could strip wallpaper in there.
    - asked: [have tea, cup tea, any cake, any tea, something eat]
      say: There are ninety cups, and nobody has the heart. Do help yourself.
    - asked: [why Major field, why he here, why he stay, what Major doing, why was he in]
      say: The judge always lunches on the field, so that nobody can get at him. It has not answered, this year.
    - asked: [how old Major, how old he, how old was he]
      say: Seventy one, and had been for some time.
    - asked: [first name, Hector, call him Hector]
      say: Hector, it is believed. Nobody ever tried it.
    - asked: [real major, which regiment, what regiment, really major]
      say: Oh, quite real. Catering Corps. He had inspected vegetables on three continents.
    - asked: [how long judge, like as judge, long been judge, good judge, strict, harsh judge]
      say: Thirty years. He once disqualified a child's cress.
    - asked: [give way, stubborn]
      say: Never. He once met the bus in a narrow lane, on foot, and the bus reversed.
    - asked: [keep diary, always diary, why diary, he write everything]
      say: He wrote everything down, and everybody. It was never out of his pocket until today.
    - asked: [who thief, who impostor, who bigamist, which steward, who he after, who he mean, who was he going,
        who he investigating]
      say: He never named a name until he was sure, and then only to that person's face. I shall not guess aloud.
    - asked: [birth certificate, ever born, were you ever born, never been born, never born]
      after: last_entry
      say: I am quite sure I was born. It is not a thing one carries proof of to a produce show.
    - asked: [two weddings, who married twice, weddings]
      after: last_entry
      say: Two weddings is a lot of cake. I am not going to say it of anybody, least of all myself.
    - asked: [who dipped, who took money, who took hundred, who stole, missing five hundred]
      after: last_entry
      say: All three of us handled that tin, and nobody counted. I shall not point a finger.
    - asked: [who wins now, who judge now, show go on, cancel show, show cancelled, prizes now, what happens now]
      say: Nobody knows. The rules cover rain, and foot and mouth, but not this.
    - asked: [who am I, why me, why am I, am I detective]
      say: >-
        You came to present the prizes. You are the only person here who was not on the field, and you have a hat
        on.
    - asked: [what should I do, where start, where should I look, any advice, any suggestions, can you help]
      say: >-
        Have a good look round, since that is free. If you find something of somebody's, they may have to explain
        it.
    - asked: [when constable, how long constable, where constable, police coming, when police, police arrive]
      say: It is seven miles, and he gets off to push. You have time.
    - asked: [what time now, what time is it, what day]
      say: Saturday, and getting on for three. We should have been at the tombola by now.
    - asked: [lunch time, when lunch, how long lunch, what time lunch, when gate locked]
      say: From one until two. The public are put out, and the gate is locked behind them.
    - asked: [what you eat, what was lunch, you have for lunch]
      say: Something out of greaseproof paper, in my hut. It seems a long time ago.
    - asked: [who locked gate, who has gate key, who unlocked gate]
      say: The committee, from the outside. They sat in front of it the whole hour, with their sandwiches.
    - asked: [in it together, all in on it, work together, covering for, protecting, accomplice]
      say: The three of us? We cannot agree on where to put the bunting.
    - asked: [why would he lie, why would she lie, who is lying, is he lying, is she lying, one of you lying]
      say: >-
        Everybody has something they would rather was not read out. It need not be murder. But for one of us it
        is.
    - asked: [thank you, thanks, goodbye]
      say: Not at all. I shall be here. We all shall.
    - asked: [sorry, apologise]
      say: That is handsome of you. It has been a trying day for everybody.
    - asked: [joke, make me laugh]
      say: It is hardly the moment. But do look at the parsnips, class nine.
