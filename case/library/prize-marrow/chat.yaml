# Replies to particular questions. Each is true, or an innocent evasion, whoever is guilty.
chat:
  gardener:
    - asked: [he think marrow, Major think marrow, he say marrow, he judge marrow, Major say Gladys, he like marrow,
        Major like marrow, he see marrow, Major see marrow, he look at marrow, Major look at marrow,
        he inspect marrow, Major inspect marrow, he think Gladys, Major think Gladys, Major say marrow,
        Major judge marrow]
      say: He walked round her once, and wrote something down. I didn't care for the way he done it.
    - asked: [how long lived, how long you here, when you come here, when move here]
      say: Twenty years and a bit. They've nearly stopped calling me the new man.
    - asked: [you won before, you win before, ever won, first win, first time winning, first time won, won anything,
        won last year, you usually win, you entered every year, you enter every year, entered before,
        he ever give prize, Major ever give prize, he give you prize, Major give you prize]
      say: I enter every year, and never won till now. Fourth, last year. This was to be my big day.
    - asked: [you really gardener, you real gardener, are you gardener]
      say: Look at my boots. That's real mud, that is. I put it on fresh every morning.
    - asked: [sand, about sand, funnel]
      after: gardener_admits
      say: I've said all there is about that sand. It's a sore subject, and it's in my socks.
    - asked: [kill sand, kill him sand, kill over marrow, kill him hide, kill him cheat, kill Major sand,
        kill Major hide, kill Major cheat, did you kill him because of sand, did you kill Major because of sand]
      after: gardener_admits
      say: You don't kill a man over a rosette, not even here.
    - asked: [full name, what is name, what's first name, what should I call you]
      say: Wilf Noakes. It's painted on all my things, so I shan't forget.
    - asked: [why Gladys, who Gladys named after, why call Gladys, why name marrow, named after, called Gladys,
        name Gladys, who named, why named Gladys, who is she named after]
      say: After a lady I'm fond of. They've the same shoulders.
    - asked: [who Gladys, who is Gladys, Gladys real, Gladys person, Gladys wife, which Gladys, Gladys woman,
        Gladys mistress, is Gladys mistress, Gladys lover, Gladys girlfriend, is there another Gladys,
        is there second Gladys, two Gladys, is Gladys just marrow]
      say: Gladys is the marrow. If there's any other Gladys, that's a coincidence, and she's a very private person.
    - asked: [not word Gladys, why tell Gladys, why not Gladys, nor Gladys, Gladys know, keep from Gladys,
        mean Gladys, why mustn't I say word to Gladys, why mustn't I tell Gladys, why can't I tell Gladys,
        why not I tell Gladys, why would marrow care what I tell]
      after: gardener_admits
      say: Did I say nor to Gladys? I meant the marrow. She don't know she's been sanded. It'd break her heart.
    - asked: [how grow, so big, secret growing, feed marrow, what feed, fertiliser, manure, compost,
        how does marrow get to weigh fourteen stone, how get so heavy, how get so big,
        what secret for growing marrow size, how did you grow marrow]
      say: She got that way on rain water and kindness. And never you mind what's behind the leeks.
    - asked: [how grow, so big, feed marrow, what feed, really grow, grow anything,
        how does marrow get to weigh fourteen stone, how did you grow marrow]
      after: gardener_admits
      say: She got to two stone by herself, and stuck. The rest was what you might call top dressing.
    - asked: [how long grow, when plant, how old marrow, how long marrow, how long did it take you to grow marrow,
        how long you been growing Gladys]
      say: Five months. Sowed her in April, on the windowsill, and she come on very sudden in August.
    - asked: [much weigh, how big marrow, marrow weigh, fourteen stone, weight marrow, what is stone, how heavy,
        how heavy is, how much does weigh, how big is, what size marrow]
      say: Fourteen stone, on the day. That's near two hundred pound, or one good sized Major.
    - asked: [help move, help lift, help roll, move marrow, lift marrow, roll marrow, shift marrow, move Gladys]
      say: She'll not shift. She's solid marrow, and I'll say so till somebody shows me different.
    - asked: [help move, help lift, help roll, move marrow, lift marrow, roll marrow, shift marrow, move Gladys]
      after: gardener_admits
      say: You don't need me now. She's two stone, and rolls like a bolster. I'd sooner not see what's under.
    - asked: [how get marrow here, carry marrow, bring marrow, who carried marrow, marrow onto trestle,
        who put marrow table, who put marrow trestle, how many lift, how many people lift, who lifted marrow]
      say: On a door, first thing, with Vicar on the other end. He's not walked right since.
    - asked: [marrow fallen, fall by itself, roll itself, could marrow fall, could roll off, could have rolled,
        rolled accident, fall accident, fell by itself, how marrow fall, fallen on own, could have fallen]
      say: Not by herself. She's never took a step in her life.
    - asked: [trestle, who kicked, kicked trestle, kick trestle down]
      say: I never saw it go. But one good boot would do it, and we've all got boots.
    - asked: [cobwebs, why cobwebs, cobwebs marrow, cobwebs Gladys, why is she covered in cobwebs,
        if you sit up why cobwebs]
      say: That's to keep the fly off. Old country method. I've not been neglecting her, if that's your drift.
    - asked: [why sand, why fill, why cheat, why did you cheat, why put sand, why stuff]
      after: gardener_admits
      say: The whole village was expecting a whopper, and her no bigger than a bolster. It started with a cupful.
    - asked: [how sand in, how get sand, how fill, cork, how funnel work, where hole, where is cork, where's cork,
        what cork]
      after: gardener_admits
      say: Little hole underneath, funnel in, cork after. It took most of August.
    - asked: [where sand from, where buy, where did you buy, buy sand, where get sand,
        where did you get twelve stone sand]
      after: gardener_admits
      say: Builder's merchant. I told him it was for a path. He's been asking to see the path.
    - asked: [spare sand, more sand, bag sand, rest sand, topping up, what in spare bag, where spare bag, spare bag]
      after: gardener_admits
      say: I brought one spare bag, for topping up. She settles. Where it's got to is my business.
    - asked: [Major know sand, he know sand, he find out, Major find out, he know cheat, Major know cheat,
        he suspect, he suspect sand, Major suspect sand, he know about sand, Major know about sand,
        he found out sand, Major found out sand, he suspicious marrow, Major suspicious marrow, he know marrow fake,
        Major know marrow fake, he know marrow, Major know marrow, Major suspect, had he found out about marrow,
        had he found out about sand, had Major found out about marrow, had Major found out about sand]
      after: gardener_admits
      say: >-
        He'd knocked on her, and give me a look. But he'd only have shamed me from the platform. That's not worth a
        killing.
    - asked: [who else knew, anyone know sand, who knew sand, did Crabtree know, did vicar know, others know,
        vicar know you cheated, Crabtree know you cheated, does vicar know, does Crabtree know]
      after: gardener_admits
      say: I never told a soul, though Enid sees the bills. The wife thinks I've a gift.
    - asked: [cheated before, first time, last year marrow, you won before, you win before, cheated other years,
        cheated last year, you cheat before, done it before]
      after: gardener_admits
      say: First time with sand. Last year I come fourth, honest, out of four.
    - asked: [talk like that, your accent, why talk posh, why you talk, why sound posh, posh, voice change,
        funny voice, accent slip, why accent odd, why is accent, accent strange, accent fake, accent real,
        where accent from, why did accent slip just then, didn't sound like gardener, you don't talk like gardener,
        you don't sound like gardener]
      say: My voice goes funny when I'm upset. I had a cold once, and it come out posh.
    - asked: [wife name, who is wife, about wife, where wife, meet wife, does wife mind, wife help, wife come show,
        wife here today, is wife here, where is wife, tell about wife, wife garden]
      say: Doreen. She's outside the gate with a flask. Very good about my hours, she is.
    - asked: [you have children, you have kids, you got children, you any children, do you have children]
      say: We've no children. It's all gone into the garden.
    - asked: [where born, grow up, born here, always lived, which school, what school, where are you from,
        where you come from, where you grow up, where were you born, lived here all life, you born here,
        you always lived here, are you local, you from here, were you born, were you born village,
        were you born here, where did you grow, did you grow up, are you from village, have you always lived,
        where originally, where did you go school, where you go school, where did you live before Nether Dimmock,
        where did you live before]
      say: >-
        I come from over yonder, and I weren't always a gardener. It were a long while back, and mostly indoors. I
        don't dwell on it.
    - asked: [soft hands, hands soft, why hands soft, hands so soft]
      say: That's lanolin. Off of sheep. I pat a good many sheep.
    - asked: [which bus, why bus, take bus, catch bus, clean collar, who do you visit on bus]
      say: A man can like a bus. You see over the hedges.
    - asked: [birthday card, card Gladys]
      say: She likes to get post. I stand it up where she can see it.
    - asked: [Consolidated Gravel, your newspaper, whose newspaper, you read newspaper]
      after: shares
      say: I'd not buy at ninety. That's just an old saying.
    - asked: [why hide funnel, funnel behind leeks, hid funnel]
      after: gardener_admits
      say: I heard somebody coming, this morning, and the leeks was nearest.
    - asked: [how well know him, how long know Major, how long you known him, how long you known Major,
        how long you know him, how long you know Major, how well you know him, how well you know Major,
        how you meet him, how you meet Major, how long you known, how well know Major]
      say: Ever since I come here. He looked over my gate the first morning, and sighed.
    - asked: [confirm, vouch, prove it, can anyone confirm, witness, were you alone, prove you were,
        did anyone see you there, did anybody see you there, can anybody confirm, can anyone vouch,
        can anybody vouch, can you prove, back you up, were you on own, were you by yourself, you alone lunch,
        you on own lunch, was anyone with you, were you with anyone, can anyone back, can anybody back,
        anyone back up, anybody back up, anyone corroborate, anybody corroborate, can anyone verify,
        can anybody verify, do you have witness, any witnesses, any proof, have you proof, who was with you,
        who with you lunchtime, who with you lunch, anyone with you lunch, anyone with you hut, were you all alone,
        can you prove you were in apple bobbing, can you prove you were in fortune telling,
        can you prove you were in Punch Judy]
      say: >-
        I were alone, and not a soul can say so. One to a hut, and a hedge between. I'd have brought a witness if
        I'd known.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all, did you stay hut,
        stay hut whole time, you stay whole time, in hut whole time, hut all time, hut whole hour, you ever leave,
        you go anywhere, you come out hut]
      say: I say I stopped in till the scream. So do the others, and one of us is storying.
    - asked: [what doing in hut, what do in hut, do for hour, what were you doing in apple bobbing,
        what were you doing in fortune telling, what were you doing in Punch Judy]
      say: Setting things straight, and eating my dinner. Cheese and a raw onion. I'm told it's what we have.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock, he knock door, Major knock door, did he knock,
        did Major knock, he come to door, Major come to door, Major come to hut, he come window, Major come window,
        he look window, Major look window, he visit hut, Major visit hut, Major in hut, Major call on you,
        Major knock, did he visit hut, did Major visit hut, you hear Major outside, you hear him outside,
        hear Major hut, you hear footsteps, hear footsteps gravel, you hear him coming, you hear Major coming,
        he walk past, Major walk past, he pass hut, Major pass hut, he go past, Major go past, anyone come hut,
        anyone knock, anybody knock, anyone visit hut, did you hear Major, did you hear him,
        you hear Major half past, you see him half past, you see Major half past, did he come see you half past one,
        did Major come see you half past one, did he visit you half past one, did he call on you half past one,
        did Major visit you half past one, did Major call on you half past one, did he come to hut half past one,
        did Major come to hut half past one, did he look in on you, did Major look in on you,
        did Major come to apple bobbing, did Major come to fortune telling, did Major come to Punch Judy,
        anyone come into hut, anybody come into hut, did anyone come into apple bobbing while,
        did anyone come into fortune telling while, did anyone come into Punch Judy while, did you have visitors,
        did he come to see you, did Major come to see you, did he call at hut, did Major call at hut,
        did you speak to him after one, did you speak to Major after one, anybody visit hut,
        did you see him at huts, did you see Major at huts]
      say: >-
        I'll own to no visitor, Major or otherwise. There was boots on the gravel, about half past one, and then the
        band struck up.
    - asked: [you bet, did you bet, place bet, ever bet, do you bet with vicar, do you bet, do you gamble,
        have you bet, you have bet on, you placed bet vicar, you gamble]
      say: I'd a pound on Gladys, each way. I'll not say who with.
    - asked: [prize jam, her jam, tasted jam, shop jam, about jam]
      say: Very even, Enid's jam. Every jar the same. You'd think it come off a machine.
    - asked: [sailor, who sailor, who is sailor, who was sailor, Portsmouth, photograph, know about sailor,
        know sailor, heard of sailor, seen sailor, met sailor, sailor in photograph, what you know about Portsmouth,
        why Crabtree Portsmouth]
      say: I don't know, and I'd not ask. Somebody whistled a hornpipe once and she shut the shop.
    - asked: [in handbag, many stamps, why stamps]
      say: That's Enid's business. Most of it, as far as I can see.
    - asked: [whose idea, who invented, why tramp, why invent, lie about tramp, who thought,
        why you lie about tramp, why did you all lie about tramp]
      after: gardener_recants
      say: >-
        We all had a hand. None of us wanted them huts gone through, and he didn't seem to be doing anything else.
    - asked: [dog, what dog, dog name]
      after: gardener_recants
      say: A lurcher, name of Shadrach. I miss that dog.
    - asked: [how tall, describe tramp, tramp look, tall short, where tramp go, which way, what was tramp wearing,
        tramp what was he wearing]
      after: gardener_recants
      say: There weren't no tramp. That's why we had such trouble measuring him.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        why lie tramp, why make up tramp, tramp exist]
      after: gardener_recants
      say: We made him up, all three of us, to keep you out of them huts.
    - asked: [how tall, describe tramp, tramp look, tall short, tramp wearing, what height, what was tramp wearing,
        tramp what was he wearing]
      after: tramp
      say: Tall, when I saw him, in a long sort of coat. He may have been stood on something.
    - asked: [where tramp go, which way, where tramp now, tramp come from]
      after: tramp
      say: We settled on him going over the hedge. It's nine foot of blackthorn, but he were very determined.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier, mention before]
      after: tramp
      say: It come back to us all at once. About when you got hold of that key.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept, did you sweep apple bobbing hut, did you sweep fortune telling hut,
        did you sweep Punch Judy hut, did you mop apple bobbing hut, did you mop fortune telling hut,
        did you mop Punch Judy hut, did you clean apple bobbing hut, did you clean fortune telling hut,
        did you clean Punch Judy hut, who swept floor apple bobbing, who swept floor fortune telling,
        who swept floor Punch Judy, who mopped floor apple bobbing, who mopped floor fortune telling,
        who mopped floor Punch Judy, why hut cleaned, why hut tidy, why one hut clean, why one hut cleaner,
        hut was cleaned, who cleaned hut, you mop floor, you sweep floor, why would anyone sweep one hut,
        why would anyone mop one hut, why would anyone clean one hut, why sweep hut, why mop hut]
      after: huts_opened
      say: I'll not own to cleaning any hut. But nobody does it for fun. Somebody had a mess to be rid of.
    - asked: [are you sorry, ashamed, feel guilty, regret, you regret, do you regret, you regret it,
        are you ashamed]
      after: gardener_admits
      say: About the sand, ar. I can't look a leek in the face.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, two wives, are you impostor,
        are you imposter, are you thief, are you bigamist]
      say: I'm a gardener. It's all I ever wanted said of me, and I'll thank you to leave it there.
    - asked: [cap, your cap]
      say: This cap come with the cottage. I've grown into it.
    - asked: [how long steward, why you steward, why become steward, why volunteer, you steward before,
        like being steward, enjoy steward]
      say: Twelve years a steward. I stood still at the wrong moment in a meeting.
    - asked: [you get on with him, you get on with Major, you get along him, you get along Major, did you like him,
        did you like Major, were you close him, were you close Major, you friends with him, you friends with Major,
        you hate Major, you dislike him, you dislike Major, relationship with him, relationship with Major,
        were you friends with, were you and he friends, were you and Major friends, you he were friends,
        you Major were friends, did you and Major get on]
      say: We got on like frost and dahlias. But I'd a respect for him.
    - asked: [you argue with him, you argue with Major, you quarrel with him, you quarrel with Major,
        you fight with him, you fight with Major, you fall out him, you fall out Major, you had words,
        you ever argue, you angry with him, you angry with Major, did you argue, did you quarrel,
        did you ever argue, did you ever fight, you ever quarrel, you disagree him, you disagree Major,
        you have grudge, you hold grudge, you resent him, you resent Major, problem with him, problem with Major,
        you have reason kill, you have motive, you want him dead, you want Major dead, you have disagreements,
        you have any disagreements, did you have any reason to want him dead,
        did you have any reason to want Major dead]
      say: We had words most years. He had the long ones. It never come to more than that.
    - asked: [he threaten you, Major threaten you, he threaten expose, Major threaten expose, he going expose,
        Major going expose, he blackmail you, he blackmailing you, Major blackmail you, Major blackmailing you,
        he accuse you, Major accuse you, he confront you, Major confront you, he'd expose, afraid he'd expose,
        afraid he expose, afraid Major expose, would he expose, would Major expose, he'd tell, afraid he'd tell,
        was he about to expose you, was Major about to expose you]
      say: He never threatened folk. He'd just look at you, and get out his pencil.
    - asked: [you afraid of him, you afraid of Major, you scared of him, you scared of Major, you frightened of him,
        you frightened of Major, were you afraid, were you scared, were you worried]
      say: Everybody was a bit afraid of him. My beans used to stand up straighter.
    - asked: [you sad, aren't you upset, you sorry dead, you glad dead, happy he dead, you mourn, sorry he is dead,
        sorry Major is dead, are you sad, are you upset, are you glad, shed tears, happy Major dead,
        are you very upset]
      say: I'll miss him like you'd miss a bad tooth. Your tongue keeps going back to the place.
    - asked: [you have temper, lose temper, you violent, you ever hit, you ever hurt, you get angry]
      say: I've shouted at a pigeon. That's about the size of my temper.
    - asked: [trouble with police, criminal record, ever been arrested, you been prison, you been jail,
        trouble with law, ever convicted, ever been in trouble, ever been to prison]
      say: No policeman's ever laid a hand on Wilf Noakes, and I'd like to keep it so.
    - asked: [you short money, you need money, you in debt, you have debts, money troubles, money problems,
        you owe him, you owe Major, are you rich, are you poor, how much you earn, how much you paid, salary, wages,
        do you owe money, do you need money, are you well paid, you get paid]
      say: I get by. A gardener's wage don't go far, but I'm a careful hand with a column of figures.
    - asked: [how old are you, what is age]
      say: Fifty eight, and sound at the core.
    - asked: [where do you live, where is house, you live near, you live village, you live alone, who live with]
      say: End cottage, with the wife. It's the one with the long garden, handy for the bus stop.
    - asked: [you like job, you enjoy job, you enjoy work, you happy here, you like village, like living here,
        why become, you like it here, do you like here]
      say: I've never been so happy as I am here, with muck on my boots.
    - asked: [about parents, who father, who mother, about father, about mother, you have brother, you have sister,
        you have siblings, you have family, about childhood]
      say: My people are all gone. They were more indoor sorts.
    - asked: [what doing when scream, what doing she screamed, where when screamed, you hear scream,
        what you do scream, who arrived first, who came first, who got there first, who ran, who got body first,
        who reached body, who reached first, first on scene]
      say: I'd just locked up when Enid screamed. Me and Vicar got to the marquee together, near enough.
    - asked: [you touch anything, you touch body, you move anything, you try help, you try save, you check pulse,
        you try lift, why not lift, you check he alive, you check Major alive, did you touch him,
        did you touch Major]
      say: We give the marrow a shove, and she never stirred. After that we left it all be.
    - asked: [you read diary, you look diary, you touch diary, you open diary, you know diary,
        did you see diary on table]
      say: I saw the diary lying there, but I never opened it. It's Enid you want, for other folk's reading.
    - asked: [what he write about you, what Major write about you, are you in diary, diary about you,
        diary mention you, is it you diary, you steward diary, entry about you]
      after: last_entry
      say: He's put no name, has he? One steward in three. I'll not be volunteering.
    - asked: [which rumour about you, rumours about you, rumour true, are rumours true, which rumour true,
        believe rumours, any truth rumours]
      say: There's one going for each of us, if you listen. I'll not water any of them.
    - asked: [how choose key, how pick key]
      say: I took the first as come to hand, and tried doors till one opened. It's back in the box now.
    - asked: [you see Crabtree lunch, you see vicar lunch, you see Crabtree go, you see vicar go,
        you see Crabtree hut, you see vicar hut, you see Crabtree leave, you see vicar leave, you see others,
        you see other stewards, where was Crabtree, where was vicar, where were others, which hut Crabtree,
        which hut vicar, where were other two, what were others doing, what was vicar doing,
        what was Crabtree doing, what were other two doing, you see Crabtree lunchtime, you see vicar lunchtime,
        did you see Crabtree, did you see vicar, you see Crabtree half past, you see vicar half past,
        did you see vicar in apple bobbing, did you see vicar in fortune telling, did you see vicar in Punch Judy,
        did you see Crabtree in apple bobbing, did you see Crabtree in fortune telling,
        did you see Crabtree in Punch Judy]
      say: I never saw either of them from one till two. It's all hedge down there.
    - asked: [you use wheelbarrow, you use barrow, you push wheelbarrow, you push barrow, you touch wheelbarrow,
        who had wheelbarrow, who used wheelbarrow, wheelbarrow last, who pushing wheelbarrow today,
        who was pushing wheelbarrow]
      say: >-
        We all had a go of that barrow this morning, carting entries. After that it stood by the huts, and I seen
        nobody touch it.
    - asked: [you trust Crabtree, you trust vicar, Crabtree capable, vicar capable, could Crabtree kill,
        could vicar kill, could Crabtree done, could vicar done, Crabtree honest, vicar honest, Crabtree violent,
        vicar violent, Crabtree trustworthy, vicar trustworthy, you think Crabtree did it, you think vicar did it,
        you think Crabtree killed, you think vicar killed, did Crabtree kill, did vicar kill, did Crabtree do it,
        did vicar do it, you suspect Crabtree, you suspect vicar, could it be Crabtree, could it be vicar,
        could been Crabtree, could been vicar, is Crabtree killer, is vicar killer, is Crabtree murderer,
        is vicar murderer, Crabtree guilty, vicar guilty]
      say: This morning I'd have trusted either of them with my last seed potato. Now I'd count it.
    - asked: [Crabtree have motive, vicar have motive, Crabtree have reason, vicar have reason,
        why would Crabtree kill, why would vicar kill, Crabtree hate him, Crabtree hate Major, vicar hate him,
        vicar hate Major, Crabtree like Major, vicar like Major, Crabtree argue Major, vicar argue Major,
        Crabtree get on Major, vicar get on Major]
      say: They was both scared of him, same as me. What he had on them, he never told me.
    - asked: [Crabtree acting strange, Crabtree acting strangely, Crabtree acting odd, Crabtree acting oddly,
        vicar acting strange, vicar acting strangely, vicar acting odd, vicar acting oddly, Crabtree seem nervous,
        vicar seem nervous, anyone acting strange, anyone acting strangely, anyone acting suspicious,
        anyone acting suspiciously, anyone acting odd, Crabtree behaving, vicar behaving]
      say: We was all jumpy. It's show day.
    - asked: [you know he coming, you know Major coming, you expect him, you expect Major, you have appointment,
        arrange meet him, arrange meet Major, he meeting anyone, Major meeting anyone, he meet someone,
        Major meet someone, who he meet, who Major meet, who he visit, who Major visit, who he went see,
        who Major went see, who think he went see, who think Major went see, who he going see, who Major going see,
        who he calling on, who Major calling on, who was he meeting, who was Major meeting, who he want see,
        who Major want see, who he go see, who Major go see]
      say: He made no appointments. He liked to come on you sudden, like blight.
    - asked: [you go to church, you religious, you believe God, are you churchgoer]
      say: Every Sunday, at the back. I like to see how my graves are doing.
    - asked: [you enter anything, what you enter, what else you grow, what do you grow, you grow anything,
        you have entry, you competing, do you garden yourself]
      say: Only the marrow, this year. I've had a go at most things, but the slugs get there first.
    - asked: [why should I believe, why should I trust, can I trust you, are you honest, you swear]
      say: You'll have to judge that as he would. Turn me over and look underneath.
    - asked: [what you wearing, muddy boots, mud on shoes, mud on boots, show me hands, look at hands, you wet,
        sleeves wet, blood on you, you change clothes, sleeves damp, cuffs damp, clothes damp, cuffs wet,
        clothes wet]
      say: >-
        Any damp on me is off that urn, and the mud's off the field. We're all three the same, and these are the
        clothes I come in.
    - asked: [are you strong, you strong enough, could you carry, could you overpower, could woman done,
        could woman do, need be strong, need strength]
      say: Any of us could. He was a little dry stick of a man, and there's a barrow.
    - asked: [when you arrive, what time you arrive, when you get here, what time you get here, how you get here,
        what time you get field, when you get field, when you come field]
      say: Eight this morning, along with the other two.
    - asked: [anything else tell, anything else know, anything to add, what else should know, am I missing,
        forgotten anything]
      say: Only that things don't lie about for nothing. If you find something of somebody's, show it them.
    - asked: [he complain about you, Major complain about you, he criticise you, Major criticise you,
        he rude to you, Major rude to you, he insult, Major insult, he opinion of you, Major opinion of you,
        what did he think about you, what did Major think about you]
      say: He said my edges wandered. It was the nicest thing he said that year.
    - asked: [he confide, Major confide, he tell you anything, Major tell you anything, he tell you secret,
        Major tell you secret, he mention anything, Major mention anything, he ask you questions,
        Major ask you questions, he ask you anything, Major ask you anything]
      say: He never told me nothing. He only asked, and wrote down the answer.
    - asked: [you go marquee, you in marquee lunch, you enter marquee, you visit marquee, anyone near marquee,
        anybody near marquee, anyone go marquee, anyone in marquee, you help set up, set up marquee, who set up]
      say: We was all in the marquee this morning. You can't see it from the huts, so I couldn't say who went after.
    - asked: [you go tea tent, you in tea tent, who in tea tent, when tea tent, who left last,
        who was last tea tent]
      say: We all went in for our keys, a bit before one. Enid was last out.
    - asked: [you have secret, what is secret, skeleton cupboard, do you have secrets, have you any secrets]
      say: Every garden's got a corner you don't show visitors.
    - asked: [is that real name, you change name, changed name, another name, false name, fake name,
        who are you really, is name really, name really Noakes, are you really Noakes, is Noakes your real name,
        are you living under false name, are you using false name, you don't talk like gardener is Noakes real name]
      say: Wilf Noakes is the name I answer to. It's painted on my funnel.
    - asked: [you married twice, you been married twice, you married before, ever been married, first marriage,
        you divorced, ever divorced, second marriage, previous marriage, first wife, did you divorce,
        did you ever divorce first wife, you get divorce]
      say: I've never been divorced, if that's what you mean. I don't hold with it.
    - asked: [you take money, you steal money, you steal fund, you steal from show, you rob fund, you take hundred,
        you dip tin, you embezzle, you steal five hundred, you take five hundred, you steal hundred pounds,
        you spend missing money, you spend five hundred pounds]
      say: I carried that tin, and so did the other two. I'll not be called a thief for carrying.
    - asked: [you having affair, have affair, you in love, you have lover, secret lover, you have girlfriend,
        you have boyfriend]
      say: I'm a married man. Thoroughly.
    - asked: [you know about jam, you know jam fake, you know jam shop, knew about jam, Crabtree cheat,
        jam really homemade]
      say: I'd wondered about that jam. She's not a damson tree to her name.
    - asked: [tramp want, tramp speak, tramp say, tramp name, tramp before, know tramp, tramp carrying, tramp kill,
        who is tramp, why would tramp, did tramp kill, did tramp kill him, did tramp kill Major, tramp do it,
        think tramp did, tramp murder, tramp killer, you see tramp face, tramp have weapon, tramp near huts,
        what was tramp doing]
      after: tramp
      say: We'd not got as far as that. He's more of an outline.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        don't believe tramp, tramp lie, tramp exist]
      after: tramp
      say: A tramp's what we agreed on. I'll not say he's wearing well.
    - asked: [what you hide floor, what under floorboard, what under floor, you hide anything, what you hide hut,
        what you put under, vicar says you hid something under floor, did you hide something under floor,
        what did you hide]
      after: vicar_admits
      say: What a man keeps under his floor is his own affair. I'll not go naming it, whatever Vicar's let out.
    - asked: [whose sand, whose bag sand, who hid sand, sand belong, whose sand under apple bobbing,
        whose sand under fortune telling, whose sand under Punch Judy]
      after: under_boards
      say: There's only one of us has a use for sand, and I'll not pretend different.
    - asked: [whose labels, whose jam labels, who hid labels, labels belong, whose jam labels under apple bobbing,
        whose jam labels under fortune telling, whose jam labels under Punch Judy]
      after: under_boards
      say: I don't make jam. Nor does Enid, it turns out.
    - asked: [whose slips, whose betting slips, who hid slips, slips belong,
        whose betting slips under apple bobbing, whose betting slips under fortune telling,
        whose betting slips under Punch Judy]
      after: under_boards
      say: There's only one of us runs a book, and he's got a collar on.
    - asked: [how long married, how long you been married, when you marry, when get married, happily married,
        happy marriage, you love wife, you love husband]
      say: Twenty years in June, me and Doreen, and never a cross word. I'm out a good deal.
    - asked: [what did you have lunch, what you eat lunch, where you eat, you eat lunch, where you have lunch,
        eat together, lunch together, who you have lunch with, who you eat with, you lunch alone, did you eat alone,
        what you eat today]
      say: Cheese and a raw onion, by myself in my hut.
    - asked: [you hear splash, you hear struggle, you hear crash, you hear cry, you hear shout,
        you hear wheelbarrow, you hear argument, you hear voices, hear marrow fall, hear trestle, why nobody hear,
        why didn't hear, you hear anything from apple bobbing hut, you hear anything from fortune telling hut,
        you hear anything from Punch Judy hut, you hear anything next hut, did you hear trestle collapse,
        did you hear pushing wheelbarrow, you hear anyone pushing wheelbarrow]
      say: I heard nothing for that band. From half past one, you'd not have heard a cow calve.
    - asked: [you do Major garden, you work for him, you work for Major, you garden for him, you garden for Major,
        he employ you, Major employ you, who you work for, you do other gardens, do other people gardens]
      say: I do for anybody as'll pay, bar the Major. He did his own, with a ruler.
    - asked: [who is rival, main rival, any rivals, who came second, other marrows, who else grows, competitors,
        who else entered, jealous marrow, anyone jealous, anybody jealous, you have rivals, who is competition,
        who else wanted win, who else wants win, who else competing, who could beat, who was second]
      say: There's three other marrows, and you could post any of them. Nobody's near me.
    - asked: [disqualify, disqualified, he disqualify you, Major disqualify you, afraid disqualify,
        would you disqualified]
      say: He might have had me off the table. That's a red face and a bad winter. It's not a killing matter.
    - asked: [why sit up, sit up with marrow, sit up with Gladys, why three nights, sleep with marrow,
        talk to marrow, read to Gladys, which nights, which nights you out, what nights, how often Gladys,
        nights are you out, what you do nights, where are you Tuesdays, where are you Thursdays,
        where are you Saturdays, what you do Tuesdays, what you do Thursdays, what you do Saturdays,
        what you and Gladys do, what you do with Gladys]
      say: Gladys likes company, and she feels the cold. Three nights a week, I've never missed.
    - asked: [wife know about Gladys, wife jealous, wife think Gladys, wife mind nights, Doreen know, Doreen think,
        Doreen jealous, wife think marrow, wife like marrow, wife feel marrow, does wife know where you go night]
      say: Doreen knows I'm with Gladys. She packs me sandwiches. I've never gone into detail.
    - asked: [what will wife say, why not tell wife, not word wife, what Doreen say, tell wife, afraid of wife,
        why not word to wife, why can't tell wife, why can't I tell wife, why shouldn't tell wife,
        why mustn't tell wife, why mustn't wife know]
      say: >-
        She'll not shout. She'll just be disappointed, and it goes on for months. That's why I'd sooner she heard
        nothing.
    - asked: [Doreen, who is Doreen, how meet wife, what wife like]
      say: Doreen's the wife. Met her the year I come here. She's a good woman, and a sound sleeper.
    - asked: [why grow marrows, why you like marrows, love marrow, proud of marrow, why call she]
      say: >-
        I'm proud of her. A marrow's the one thing as people can see from the road. And anything that size is a she,
        like a ship.
    - asked: [how much marrow worth, sell marrow, what do with marrow, what happen marrow, what happen Gladys,
        marrow damaged, Gladys all right, marrow okay, upset about marrow, you upset marrow, sad about marrow,
        what will you do with marrow]
      say: She's worth nothing but to look at. I'd meant her for harvest festival, but I expect she's evidence now.
    - asked: [who else touch marrow, anyone touch marrow, sabotage marrow, guard marrow, leave marrow alone,
        last see marrow, when see marrow, last check marrow, when check marrow, when you last marrow, tamper marrow,
        anyone tamper marrow]
      say: She was up on her trestle at one, good as gold. Nobody was let near her but me and Vicar.
    - asked: [why your marrow used, someone frame you, being framed, trying frame, why use marrow, blame you]
      say: She's the only thing here heavy enough. I don't say it's personal, but I take it so.
    - asked: [what in shed, about shed, shed anniversary, six in September, six years]
      say: It's a shed. Six years in September. We've been very happy.
    - asked: [Upper Dimmock, who in Upper Dimmock, what in Upper Dimmock, go Upper Dimmock, where bus go,
        where you go Tuesday]
      say: Upper Dimmock's the next village, where the bus goes. I've seen it. I'd not say I knew it.
    - asked: [calendar, country sayings, tell me saying, cast clout, what clout]
      say: Ne'er cast a clout till May be out. That's May. I've one for every month.
    - asked: [you work bank, you banker, you clerk, were you accountant, know about money, know about audit,
        know about shares, you own shares, you invest, share prices, correct share prices, why correct prices]
      say: I may have stood near a bank once, out of the rain. A man picks things up.
    - asked: [you dig graves, dig grave, who dig grave]
      say: I'll be digging his. He left a note about the corners.
    - asked: [why lie about marrow, why you lie marrow, why say honestly grown, why swear honest, you said honest]
      after: gardener_admits
      say: Two stone of her was honestly grown. I was ashamed of the other twelve.
    - asked: [how much sand, twelve stone, how heavy now, real weight, how much sand in, how much sand was,
        how much sand use]
      after: gardener_admits
      say: Twelve stone of sand, to two of marrow. She's back to the two now.
    - asked: [who help you sand, anyone help you, you do it alone, when you fill, when put sand, did anybody help,
        did anyone help, did anybody help you, did anyone help you, have accomplice sand, whose idea sand,
        whose idea was sand]
      after: gardener_admits
      say: All my own work, in August, by torchlight. It's the most gardening I ever done.
    - asked: [what nights taken up, why no time, nights took up, what takes up nights, what keeps you busy]
      after: gardener_admits
      say: I'm with Gladys, three nights a week. I know how that sounds, and me with no time for the marrow.
    - asked: [will you withdraw, give back prize, still win, lose prize, still get cup]
      after: gardener_admits
      say: I'll withdraw her. She's been through enough.
    - asked: [marrow hiss, why hiss, sound like beach, marrow sound]
      say: That's sap, that is. Very dry year for sap.
    - asked: [you married, you have wife, are you single]
      say: Married, and twenty years of it. Doreen's at the gate with a flask.
    - asked: [how long known Crabtree, how long known vicar, how long you known Crabtree, how long you known vicar,
        how well you know Crabtree, how well you know vicar, how long know each other, how long known others]
      say: I've known Enid twenty years, and Vicar nine. We nod, mostly.
    - asked: [Crabtree vicar friends, Crabtree vicar get on, Crabtree vicar get along, you get on Crabtree,
        you get on vicar, you get along Crabtree, you get along vicar, you friends Crabtree, you friends vicar,
        stewards get on, stewards get along, you all friends, you all get along]
      say: We three rub along all right. We don't ask each other much.
    - asked: [Crabtree secrets, vicar secrets, Crabtree have secrets, vicar have secrets, Crabtree hiding,
        vicar hiding, is Crabtree hiding, is vicar hiding, others hiding, Crabtree lying, vicar lying,
        is Crabtree telling truth, is vicar telling truth, Crabtree suspicious, vicar suspicious]
      say: Enid's very close about her jam, and Vicar won't lend his hymn book. Make of that what you like.
    - asked: [Crabtree grudge, vicar grudge, Crabtree grudge against, vicar grudge against, Crabtree quarrel,
        vicar quarrel, Crabtree argument, vicar argument, Crabtree want dead, vicar want dead, Crabtree gain,
        vicar gain, Crabtree afraid Major, vicar afraid Major, Crabtree threaten, vicar threaten]
      say: He'd been rude to all three of us, regular. I never heard either of them threaten him.
    - asked: [Crabtree need money, vicar need money, Crabtree short money, vicar short money, Crabtree debt,
        vicar debt, Crabtree thief, vicar thief, Crabtree steal, vicar steal, Crabtree stole, vicar stole,
        Crabtree take money, vicar take money, Crabtree rich, vicar rich, Crabtree afford, vicar afford,
        who needs money, Crabtree get money, vicar get money, how vicar pay, vicar pay losses,
        where vicar get money, where vicar money from, vicar lose money, vicar lose much money, vicar losing money]
      say: Vicar pays out more than he's paid, and Enid's shop runs on air. I couldn't tell you how.
    - asked: [Crabtree impostor, Crabtree imposter, vicar impostor, vicar imposter, Crabtree real name,
        vicar real name, Crabtree false name, vicar false name, Crabtree who says, vicar who says, vicar real vicar,
        vicar really vicar, Crabtree fake, vicar fake, Crabtree fraud, vicar fraud, Crabtree genuine, vicar genuine]
      say: Enid was born here, so they say. Vicar just turned up. But I'm not one to ask a man for his label.
    - asked: [Crabtree bigamist, vicar bigamist, Crabtree married twice, vicar married twice,
        Crabtree married before, vicar married before, Crabtree affair, vicar affair, Crabtree first husband,
        Crabtree two husbands, Crabtree married sailor]
      say: Enid goes white at the sight of a sailor, and Vicar's a bachelor. As for me, I'd sooner not be drawn.
    - asked: [how long Crabtree been, when vicar come, when vicar arrive, where vicar from, where Crabtree from,
        how long Crabtree lived, how long vicar lived, Crabtree past, vicar past, Crabtree background,
        vicar background, Crabtree local, vicar local, how long Crabtree run post office,
        how long vicar been village, how long has vicar been here]
      say: Enid was born here. I come twenty years back, and Vicar nine. Nobody asked where from.
    - asked: [Crabtree temper, vicar temper, Crabtree strong, vicar strong, Crabtree strong enough,
        vicar strong enough, Crabtree dangerous, vicar dangerous, Crabtree lift, vicar lift, Crabtree hurt anyone,
        vicar hurt anyone, would Crabtree hurt, would vicar hurt, Crabtree aggressive, vicar aggressive,
        Crabtree angry, vicar angry]
      say: Enid's got a temper, and Vicar's got a reach. Any of us is strong enough.
    - asked: [afraid prison, afraid going prison, afraid of police, afraid arrested, worried about police,
        worried constable, afraid being caught, you nervous, you seem nervous, why sweating, are you frightened,
        are you scared]
      say: I'd not do well in prison. I'm an outdoor variety. Course I'm nervous, with a man dead.
    - asked: [what would he done, what would Major done, what would he do, what would Major do, if he found out,
        if Major found out, if he lived, if Major lived, if he knew, if Major knew, what if exposed,
        what would you lose, would ruin you]
      say: For a small thing, he'd have read you out from the platform. For a big one, it was the police.
    - asked: [what you do after body, what you do after found, what did you do then, what happened after,
        what happened next, what you done since, after body found, what did you do when found,
        what you do when you found, what you do when saw body]
      say: We shoved at the marrow, shouted for the gate, and stood about. Then you come.
    - asked: [you touch crystal, you touch ball, you touch sausages, you touch tub, you use crystal, you use ball,
        you use sausages, you use tub, you handle crystal, you handle ball, you handle sausages,
        you touch crystal ball today, you touch sausages today, you touch tub today]
      say: I've handled ball, tub and sausages, one year or another. Today I touched nothing outside my own hut.
    - asked: [you know rumours, you heard rumours, you know he investigating, you know Major investigating,
        you know he suspected, you know Major suspected, he investigating you, Major investigating you,
        he suspect you, Major suspect you, he onto you, Major onto you, he know secret, Major know secret,
        he know anything about you, Major know anything about you, did he know secret, did Major know secret]
      say: He'd been sniffing round all three of us since June. What he'd got, he kept to his diary.
    - asked: [you care winning, winning important, you want win, you competitive, how much winning mean,
        why want win, why prize matter, winning matter, kill to win, kill for prize, why need win,
        why you need to win]
      say: I wanted it, I'll not deny. A man likes to be thought good at what he is. But not so as to hurt anybody.
    - asked: [what is job, what do you do living, what you do here, what is role, typical day, describe job]
      say: I'm a jobbing gardener. Hedges, lawns and graves. And today I'm a steward.
    - asked: [you see anything window, look out window, see from hut, see through window, see from window,
        what could you see]
      say: You can't see nothing from them windows but hedge.
    - asked: [you lock hut, you lock door, door locked, door open, door shut, was hut locked, you unlock]
      say: Door shut while I was in, and locked when I come out. That's the rule.
    - asked: [when you leave hut, what time you leave, when come out hut, when you go hut, what time go hut,
        how long in hut, how long were you hut]
      say: In at one, and out at two.
    - asked: [where sand go, where sand gone, where is sand now, all that sand]
      after: gardener_admits
      say: All over the marquee floor. The children can have it, after.
    - asked: [why swear, why have to swear, why say honest, anyone doubt, accused you cheating]
      say: Because folk will look at her so. Nobody's said nothing. I just like to get in first.
    - asked: [how long you been gardener, how long have you been gardener, how long you worked]
      say: Twenty years and a bit I've gardened here.
    - asked: [Crabtree pry, Crabtree never pry, Crabtree nosy, Crabtree read letters, Crabtree gossip, she pry]
      say: Enid told me my aunt was poorly two days before I opened the letter.
    - asked: [who should I talk, anyone I should talk, who should I ask, who else should speak, who would know,
        who can I ask]
      say: There's only the three of us to ask. Have a look round first, and you'll have something to ask with.
    - asked: [what happened, tell what happened, what happened today, what happened here, what happened Major,
        what going on here, walk me through, what do you know murder, what you know about death]
      say: >-
        We went in our huts at one, with the Major alive. At two, Enid found him under my marrow. That's all I'll
        swear to.
    - asked: [would you be sacked, would you lose job, lose your job, be fired, if it came out, if people knew,
        if people found out, if village knew, would be ruined, get in trouble]
      say: If my small business come out, they'd laugh at me in the pub. I'd live.
    - asked: [you in army, were you in army, you serve with him, you serve with Major, you know him before,
        you know Major before, you know him army, you know Major army, you related him, you related Major,
        related to Major]
      say: I never knew him before I come here, and I'm no kin. I was never a soldier.
    - asked: [you been Major house, you visit Major house, you ever visit him, you ever visit Major, he ever visit,
        Major ever visit, he visit garden, Major visit garden, he come to house, Major come to house, he invite you,
        Major invite you, he ever come round, Major ever come round, you see him often, you see Major often,
        how often you see him, how often you see Major]
      say: He looked over my gate most days, and never come in. Nobody was ever asked to his.
    - asked: [you in will, he leave you anything, Major leave you anything, you inherit, you get anything will,
        mentioned in will]
      say: Not a trowel. It all goes to that museum.
    - asked: [did you move body, you move him, you move Major, you wheel him, you wheel Major, you drag him,
        you drag Major, you put him under, you put Major under, you push marrow, you drop marrow, you knock marrow,
        you stage, you wheel body to marquee]
      say: I never shifted him, nor tipped her. That's my word, for what it's worth today.
    - asked: [how you feel about death, how feel about Major death, were you shocked, were you surprised, it shock,
        are you shocked, death shock, is death shock, death surprise]
      say: It's knocked me sideways. I thought he'd see us all out, and mark us for it.
    - asked: [what were you doing morning, what you do this morning, what you do before lunch,
        where were you before lunch, how spend morning]
      say: Carting entries in, from eight till one, with the whole village watching.
    - asked: [anything missing, anything out of place, anything moved, anything different today,
        anything unusual today, anything go wrong]
      say: Only them keys losing their labels. Bar that, it was a show like any other, till two.
    - asked: [you like Crabtree, you like vicar, you fond Crabtree, you fond vicar, you hate Crabtree,
        you hate vicar, you dislike Crabtree, you dislike vicar]
      say: I like them both well enough. Vicar's a lovely man, and Enid's very well informed.
    - asked: [Crabtree leave hut, vicar leave hut, did Crabtree leave, did vicar leave, anyone leave hut,
        anybody leave hut, see anyone leave, anyone come out, anyone walking about, see anyone wheelbarrow,
        anyone pushing wheelbarrow, see anyone carrying, see anyone running, anyone running away, see anyone run]
      say: One of us must have come out. But what with hedges and brass band, I never saw it.
    - asked: [are you covering, you protecting someone, you covering for, you protecting Noakes,
        you protecting Crabtree, you protecting vicar, would you lie for, would you tell me if]
      say: I'd not cover a killing for nobody. If I'd seen one of them do it, you'd have heard.
    - asked: [biggest you grown, biggest marrow, biggest ever, is it record, world record, grown one before,
        grown marrows before, how long growing marrows]
      say: She's my biggest by twelve stone. I've been trying twenty years.
    - asked: [water marrow, how often water, how much water, look after marrow, care for marrow]
      say: A can a day, when I think of it. She's not demanding.
    - asked: [where grow marrow, where you grow, where is garden, about garden, allotment, greenhouse,
        can I see garden]
      say: Bottom of my garden, behind the shed. It's not open to the public. It's resting.
    - asked: [what funnel for, why funnel, why need funnel, what use funnel]
      say: A funnel's for watering. Anything else in it must have blown there.
    - asked: [what funnel for, why funnel, why need funnel, what use funnel, is that your funnel]
      after: gardener_admits
      say: It's my funnel, and it's how the sand went in. I've owned to that.
    - asked: [worth cheating, was it worth, why not grow properly, why not honestly]
      after: gardener_admits
      say: It weren't worth it. I've had a bad back and a bad conscience since August.
    - asked: [why vicar care, vicar no interest, why doesn't vicar care, vicar care who wins, vicar interested]
      say: He says he's no interest. But he asks after my marrow like she was running at Epsom.
    - asked: [were you one found, were you one who found, did you find him, did you find Major, did you find body,
        you discover body, was it you found, you first find]
      say: It were Enid as found him, at two. I come when she screamed.
    - asked: [you see body, you look at body, you seen wound, you see injuries, you see face]
      say: I've seen the legs, and that were plenty.
    - asked: [you know shoe, you seen other shoe, you hide shoe, you notice shoe]
      say: I saw he was a shoe short, same as you. I never had it.
    - asked: [you know master key, you use master key, you take master key, you borrow master key]
      say: We all knew he wore it. I never had it off him.
    - asked: [did you drown him, did you drown Major, you drown him, you drown Major, did you strangle him,
        did you strangle Major, did you hit him, did you hit Major, did you poison him, did you poison Major,
        you hold him under, you hold Major under, did you hit him with crystal ball,
        did you hit Major with crystal ball, did you drown him in apple tub, did you drown Major in apple tub,
        did you strangle him with sausages, did you strangle Major with sausages]
      say: I never laid a finger on him, wet or dry.
    - asked: [you speak him morning, you speak Major morning, you talk him morning, you talk Major morning,
        you see him morning, you see Major morning, you speak him today, you speak Major today, you talk him today,
        you talk Major today, what did he say to you, what did Major say to you, what you talk about,
        what he say today, what Major say today, did he say anything to you today,
        did Major say anything to you today]
      say: I said it was a nice drop of rain, a bit before one. He said it was adequate.
    - asked: [why vicar mention floorboards, why vicar say floorboards, what vicar mean floorboards,
        why you look at vicar, what about floorboards vicar]
      after: tramp
      say: Because he can't keep a thing in. You'd best ask him, and take his hymn book.
    - asked: [you know about floorboards, you know about hiding place, you know trick, you know knack]
      say: All the stewards know about them boards. It's only Vicar as would tell you.
    - asked: [get away with, think get away, nobody would notice, wouldn't notice]
      after: gardener_admits
      say: Marrows go by weight, and nobody cuts one open. I'd have been all right if she hadn't hissed.
    - asked: [you go into apple bobbing, you go into fortune telling, you go into Punch Judy,
        were you in apple bobbing, were you in fortune telling, were you in Punch Judy, you been in apple bobbing,
        you been in fortune telling, you been in Punch Judy, you go other huts, you enter other hut,
        sure you were in apple bobbing, sure you were in fortune telling, sure you were in Punch Judy,
        sure it was apple bobbing hut, sure it was fortune telling hut, sure it was Punch Judy hut,
        certain it was apple bobbing hut, certain it was fortune telling hut, certain it was Punch Judy hut,
        you really in apple bobbing hut, you really in fortune telling hut, you really in Punch Judy hut,
        you lied about hut, you lying about hut, you lied about which hut, you lying about which hut,
        you change story, like to change story, you mixed up huts, could you have mixed up huts,
        was apple bobbing yours, was fortune telling yours, was Punch Judy yours, did you have apple bobbing,
        did you have fortune telling, did you have Punch Judy]
      after: gardener_hut
      say: >-
        I've told you which hut I had, and I'll not shift from it. One key, one hut. I never set foot in the other
        two.
    - asked: [same hut, two of you claim same hut, you both in hut, you both been in apple bobbing,
        you both been in fortune telling, you both been in Punch Judy, vicar in apple bobbing with you,
        vicar in fortune telling with you, vicar in Punch Judy with you, Crabtree in apple bobbing with you,
        Crabtree in fortune telling with you, Crabtree in Punch Judy with you, vicar says apple bobbing,
        vicar says fortune telling, vicar says Punch Judy, vicar claims apple bobbing, vicar claims fortune telling,
        vicar claims Punch Judy, Crabtree says apple bobbing, Crabtree says fortune telling,
        Crabtree says Punch Judy, Crabtree claims apple bobbing, Crabtree claims fortune telling,
        Crabtree claims Punch Judy, was vicar in with you, was Crabtree in with you, vicar same hut,
        Crabtree same hut, share hut, sharing hut, could vicar have got into hut, could Crabtree have got into hut,
        anybody else in apple bobbing with you, anybody else in fortune telling with you,
        anybody else in Punch Judy with you, anyone else in apple bobbing with you,
        anyone else in fortune telling with you, anyone else in Punch Judy with you]
      say: >-
        There was nobody in with me. It's one key to a hut, so if two lay claim to the same one, somebody's
        storying. And I say it's not me.
    - asked: [if you were in apple bobbing why sand, if you were in apple bobbing why slips,
        if you were in apple bobbing why labels, if you were in fortune telling why sand,
        if you were in fortune telling why slips, if you were in fortune telling why labels,
        if you were in Punch Judy why sand, if you were in Punch Judy why slips,
        if you were in Punch Judy why labels, why sand under hut, why slips under hut, why labels under hut]
      after: under_boards
      say: >-
        I can't answer for what's under a floor. I've said which hut I had, and you must weigh the one against the
        other.
    - asked: [are you steward he going see, are you steward he meant, are you steward he visit,
        are you steward he after, are you steward Major going see, are you steward Major meant,
        are you steward Major visit, are you steward Major after, was it you he going see, was it you he meant,
        was it you he went see, was it you Major going see, was it you Major meant, was it you Major went see,
        were you one he going see, were you one he meant, were you one Major going see, were you one Major meant,
        was he coming to see you, was Major coming to see you, did he mean you, did Major mean you]
      after: last_entry
      say: I'll not own to being the steward he meant. He put no name, and there's three of us.
    - asked: [is name in two marriage registers, are you in two registers, you in marriage registers]
      after: last_entry
      say: >-
        I've signed what I was asked to sign, and I don't go reading registers. I'll not own to being his bigamist.
    - asked: [how tramp get in, how tramp get onto field, how tramp get gate,
        how did tramp get onto field if gate was locked, how could tramp get onto field, tramp locked gate,
        tramp get in, tramp over hedge, tramp through hedge]
      after: tramp
      say: >-
        With the gate locked, he must have come over the hedge. It's nine foot of blackthorn, but he were very
        determined.
    - asked: [what did you do before, what did you do for living before,
        what did you do for living before you came village, have you always been gardener, what were you before,
        what was job before, previous job, before gardener]
      say: >-
        Before I come here I had an indoor job, with a stool. I weren't always a gardener, but I don't dwell on it.
    - asked: [how many wives, how many wives have you got, you have second wife, you have another wife,
        you have two wife]
      say: There's the one wife at home, and that's Doreen. I'll thank you not to go counting.
    - asked: [whose handwriting share prices, who corrected share prices, you correct share prices, fountain pen]
      after: shares
      say: >-
        I may have touched up them prices, in an idle moment. A man don't like to see a wrong figure, no more than a
        weed.
    - asked: [did you know vicar taking bets, you know vicar takes bets, is vicar bookmaker, vicar taking bets,
        vicar takes bets]
      say: Everybody knows Vicar will take a pound on a vegetable. It's all in his hymn book.
    - asked: [why can't vicar spell own name, vicar spell name, vicar misspell name, vicar misspelt name,
        vicar spelt name]
      say: He's no speller, Vicar. Sums, now, he's like lightning. I don't ask a man about his name.
    - asked: [are police looking for you, are you wanted man, are you wanted by police, are you on run,
        are police after you, you hiding from police]
      say: No policeman's ever come asking for Wilf Noakes. I'm only wanted for hedges.
    - asked: [did you know he was going to call on one of you, did you know Major was going to call on one of you,
        you know he going call, you know Major going call, did you know he was coming,
        did you know Major was coming]
      after: last_entry
      say: He give no warning that he'd be calling. He liked to come on you sudden, like blight.
    - asked: [is name you were born with, name born with, always been called]
      say: Wilf Noakes is the name I answer to. I don't recall being born, I were very young.
    - asked: [did you see Crabtree touch diary, did you see Crabtree read diary, did you see Crabtree near diary,
        you see anyone touch diary, you see anyone near diary]
      say: I saw Enid come away from that diary licking her thumb. I say no more than that.
    - asked: [assets, overstated, what mean assets, overstated assets talk like that]
      after: gardener_admits
      say: >-
        Overstated the assets is a thing we say in the country. It's to do with turnips. My voice goes funny when
        I'm upset.

    - asked: [why nothing under, nothing under floor, why hut empty, why nothing under floorboard,
        why nothing under apple bobbing, why nothing under fortune telling, why nothing under Punch Judy]
      after: under_boards
      say: >-
        Bare, were it? Then somebody's had their crop up early. You've seen what was under the other two, and I'll
        say no more.
    - asked: [really see tramp, did you see tramp, actually see tramp, how could you see tramp,
        how could you see tramp shut in hut, who saw tramp]
      after: gardener_recants
      say: Nobody seen him, for there weren't no tramp.
    - asked: [really see tramp, did you see tramp, actually see tramp, how could you see tramp,
        how could you see tramp shut in hut, who saw tramp]
      after: tramp
      say: I seen him in a general way. It's a small window, and there's a lot of hedge.
    - asked: [who looks after fund, who looks after money, who looks after takings, who handles money,
        who handles fund, who in charge of fund, who in charge of money, who keeps money, who is treasurer]
      say: >-
        All three of us looks after the show's money. It goes in a tin. I carry it off the field, Enid has it
        overnight, and Vicar walks it to the bank.
  postmistress:
    - asked: [husband know, Crabtree know sailor, husband know about sailor, Arthur know, why mustn't Crabtree see,
        why Crabtree see letters, why hide from husband, does Crabtree know about Portsmouth,
        does husband know about Portsmouth, does Crabtree know you were married before,
        does husband know you were married before, does Crabtree know about sailor,
        does Crabtree know about photograph, you told Crabtree about sailor, you told Crabtree about Portsmouth,
        you told husband about sailor, you told husband about Portsmouth]
      say: >-
        Mr Crabtree has never heard of it from me, dear, and I mean to keep it so. That is the secret of a long
        marriage.
    - asked: [strange letters, any letters, he get letters, Major get letters, he receive, unusual post,
        Major receive, he get post, Major get post, he get much post, Major get much post, what in letters he,
        what in letters Major, what letters he got, what letters Major got, he get mail, Major get mail,
        what was in letters]
      say: >-
        Three long envelopes this month, dear, all sealed with wax. I thought it showed a nasty, suspicious mind.
    - asked: [did Noakes know, did vicar know, anyone know jam, who knew jam, vicar know you cheated,
        does vicar know, anybody else know jam, anyone else know jam, who else knows jam]
      after: postmistress_admits
      say: I had thought nobody did, dear. They always asked for a second spoonful.
    - asked: [husband photograph, husband in photo, Crabtree photograph]
      after: handbag
      say: That is not Mr Crabtree, dear. He has never had the legs for bell bottoms.
    - asked: [who else read, anyone else read, who else saw diary]
      say: Nobody, dear. The other two have no initiative.
    - asked: [jam, damson, glued]
      after: postmistress_admits
      say: The jam was in my hand, dear, and the page was very rude about it. I may never look at a scone again.
    - asked: [kill jam, kill him jam, kill him hide, kill over diary, kill Major jam, kill Major hide,
        kill to keep jam secret, did you kill him because of jam, did you kill Major because of jam]
      after: postmistress_admits
      say: One does not do murder over jam, dear.
    - asked: [full name, what is name, what's first name, what should I call you]
      say: Enid Crabtree, dear. It is over the door.
    - asked: [hitch, what hitch, what happened here, what has happened, what going on,
        what sort of hitch do you mean, what do you mean hitch]
      say: >-
        The judge is dead, dear, under a marrow. I did not like to put it more strongly, with you only just arrived.
    - asked: [do you pry, never pry, you nosy, you gossip]
      say: I never pry, dear. Things are simply left where I am looking.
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
    - asked: [which shop, what shop, where buy, where jam from, which shop jam, which shop jam from,
        what shop jam from, where do you buy jam]
      after: postmistress_admits
      say: Two valleys away, dear, in a headscarf.
    - asked: [labels jam, jam labels, what labels]
      after: postmistress_admits
      say: They soak off in warm water, dear. What becomes of them afterwards I prefer not to say.
    - asked: [what else read, what diary say, what in diary, what page say, what he write, read rest, what else see,
        what was written, see in diary, read anything else, what Major write, what else on page, what was on page,
        what else page, you read about other stewards, read about others]
      after: postmistress_admits
      say: I saw the word damson, dear, and a mist came down. That is all I am prepared to have read.
    - asked: [why glue, why seal, why stick, why not tear, why not burn, why didn't take diary, why didn't burn,
        why didn't tear, why not just take, why didn't destroy, why not destroy, why not hide diary, why use jam,
        why with jam]
      after: postmistress_admits
      say: Tearing it out would have been dishonest, dear. I merely closed it, rather firmly.
    - asked: [when glue, when did you glue, what time glue]
      after: postmistress_admits
      say: Just before one, dear, when I went for my key. It was the work of a moment.
    - asked: [steam diary, steam page, steam page open, steam open diary page, how open diary, how open page]
      after: last_entry
      say: You have steamed it already, dear, and quite nicely for a beginner.
    - asked: [how steam, how open diary, how open page, count nine, where steam, steam diary, steam it, what steam,
        about steam, why steam, why say steam, steam page, steam page open, steam open diary page]
      after: postmistress_admits
      say: Over the urn, dear, spine upward, and count nine. Or so I should imagine.
    - asked: [how know steam, steam letters, open letters, read letters, read mail, read post, open mail,
        read people, who told you steam, who taught steam]
      say: Envelopes come undone in a warm office, dear. I do keep it rather warm.
    - asked: [Portsmouth, why Portsmouth, what Portsmouth, who Portsmouth, from Portsmouth]
      say: It is a town, dear, on the coast. I have no feelings about it whatever. Why, has something come?
    - asked: [who sailor, who is sailor, who was sailor, sailor name, about sailor, who in photograph, man in photo,
        know sailor, know about sailor, heard of sailor, seen sailor, met sailor, sailor in photograph,
        sailor called, what sailor called, what's sailor called, what is sailor name, is sailor husband]
      say: A cousin, dear. Quite distant. I have been at some pains to keep him so.
    - asked: [where sailor, sailor now, sailor alive, happened sailor, is sailor in Portsmouth,
        what became of sailor]
      say: At sea, I hope. I mean, I hope he is keeping well.
    - asked: [rice, rice hair, why rice, wedding photo]
      after: handbag
      say: It only looks like a wedding, dear. We were passing a church, and somebody threw a pudding.
    - asked: [why stamps, many stamps, thousand stamps, pay for stamps, afford stamps, where get money stamps,
        money for stamps, where did you get money stamps, how pay stamps, stamps cost,
        how much did thousand stamps cost]
      say: One likes to have a few by one, dear. And it does look well in the sales figures.
    - asked: [leave handbag, left handbag, forget handbag, leave bag, why handbag tent]
      say: I had a key in one hand and a jar in the other, dear. Something had to be put down.
    - asked: [about husband, who husband, where husband, husband name, husband do, what does husband do living]
      say: Arthur, dear. He is at the gate, holding my coat. He is never happier than when holding something.
    - asked: [you have children, you have kids, you got children, you any children, do you have children]
      say: We had no children, dear. With the counter, there was never a quiet moment.
    - asked: [where born, grow up, born here, always lived, where are you from, where you come from,
        where you grow up, where were you born, lived here all life, you born here, you always lived here,
        are you local, you from here, were you born, were you born village, were you born here, where did you grow,
        did you grow up, are you from village, have you always lived, where originally]
      say: Over the shop, dear. I went to the seaside once, as a girl, and have not felt the need since.
    - asked: [post office busy, customers, post office close, stay open, keep open, business good]
      say: It is steady, dear. There are days when the bell goes twice.
    - asked: [how well know him, how long know Major, how long you known him, how long you known Major,
        how long you know him, how long you know Major, how well you know him, how well you know Major,
        how you meet him, how you meet Major, how long you known, how well know Major]
      say: Twenty six years across a counter, dear. We had very nearly got on to first names.
    - asked: [fond of him, fond of Major]
      say: One got used to him, dear, like a stiff drawer. I find that I miss it.
    - asked: [one stamp, why every morning, who Major write]
      say: To the newspapers, dear, about apostrophes. I think he came for the walk, really.
    - asked: [long envelopes, what in envelopes, why wax, three letters, three envelopes, archdeacon, registry,
        what was in long envelopes]
      after: postmistress_on_victim
      say: I could not get into them, dear. I mean, I could not tell you. That is the whole trouble with wax.
    - asked: [why scream, you scream, why did you scream, was it you screamed]
      say: It seemed called for, dear. I gave it a good minute.
    - asked: [why go marquee, why in marquee, what doing marquee]
      say: To see that nobody had moved my damson to the back, dear. And there were the legs.
    - asked: [confirm, vouch, prove it, can anyone confirm, witness, were you alone, prove you were,
        did anyone see you there, did anybody see you there, can anybody confirm, can anyone vouch,
        can anybody vouch, can you prove, back you up, were you on own, were you by yourself, you alone lunch,
        you on own lunch, was anyone with you, were you with anyone, can anyone back, can anybody back,
        anyone back up, anybody back up, anyone corroborate, anybody corroborate, can anyone verify,
        can anybody verify, do you have witness, any witnesses, any proof, have you proof, who was with you,
        who with you lunchtime, who with you lunch, anyone with you lunch, anyone with you hut, were you all alone,
        can you prove you were in apple bobbing, can you prove you were in fortune telling,
        can you prove you were in Punch Judy]
      say: >-
        Nobody can vouch for me, dear. We were one to a hut, behind those hedges. It is the only hour of the year
        when I am unobserved.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all, did you stay hut,
        stay hut whole time, you stay whole time, in hut whole time, hut all time, hut whole hour, you ever leave,
        you go anywhere, you come out hut]
      say: I have said that I stayed until two, dear, and I do not issue amendments.
    - asked: [what doing in hut, what do in hut, do for hour, what were you doing in apple bobbing,
        what were you doing in fortune telling, what were you doing in Punch Judy]
      say: Putting things straight, dear, and a fish paste sandwich. And one or two little private jobs.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock, he knock door, Major knock door, did he knock,
        did Major knock, he come to door, Major come to door, Major come to hut, he come window, Major come window,
        he look window, Major look window, he visit hut, Major visit hut, Major in hut, Major call on you,
        Major knock, did he visit hut, did Major visit hut, you hear Major outside, you hear him outside,
        hear Major hut, you hear footsteps, hear footsteps gravel, you hear him coming, you hear Major coming,
        he walk past, Major walk past, he pass hut, Major pass hut, he go past, Major go past, anyone come hut,
        anyone knock, anybody knock, anyone visit hut, did you hear Major, did you hear him,
        you hear Major half past, you see him half past, you see Major half past, did he come see you half past one,
        did Major come see you half past one, did he visit you half past one, did he call on you half past one,
        did Major visit you half past one, did Major call on you half past one, did he come to hut half past one,
        did Major come to hut half past one, did he look in on you, did Major look in on you,
        did Major come to apple bobbing, did Major come to fortune telling, did Major come to Punch Judy,
        anyone come into hut, anybody come into hut, did anyone come into apple bobbing while,
        did anyone come into fortune telling while, did anyone come into Punch Judy while, did you have visitors,
        did he come to see you, did Major come to see you, did he call at hut, did Major call at hut,
        did you speak to him after one, did you speak to Major after one, anybody visit hut,
        did you see him at huts, did you see Major at huts]
      say: >-
        I admit to no callers, dear, not even the Major. There was a step on the gravel at half past one, and then
        the band began.
    - asked: [you bet, did you bet, place bet, ever bet, do you bet with vicar, do you bet, do you gamble,
        have you bet, you have bet on]
      say: I never bet, dear. I make a small offering, and sometimes it comes back larger.
    - asked: [know about sand, know marrow fake, knew sand, know Noakes cheat, you know marrow sand,
        know full of sand, you know about sand, you know Noakes cheating]
      after: gardener_admits
      say: I may have seen an invoice, dear. I should never have mentioned it. Not all at once.
    - asked: [who Gladys, who is Gladys, why Gladys, another Gladys, real Gladys, Gladys woman, Gladys mistress,
        is Gladys mistress, Gladys lover, Gladys girlfriend]
      say: It is the marrow's name, dear. I only observe that few marrows have a postal address.
    - asked: [Noakes accent, Noakes posh, talk like that, Noakes voice]
      say: It comes and goes, dear, like the wireless. It is always broadest when he sees you listening.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        why lie tramp, why make up tramp, tramp exist]
      after: gardener_recants
      say: There was no tramp, dear. We none of us wanted our huts gone through.
    - asked: [how tall, describe tramp, tramp look, tramp wearing, what was tramp wearing]
      after: gardener_recants
      say: There was no tramp, dear. I did say that we should have agreed on a height.
    - asked: [how tall, describe tramp, tramp look, tall short, tramp wearing, what height, see tramp,
        what was tramp wearing, tramp what was he wearing]
      after: tramp
      say: Short, dear, with a beard. Or a scarf. I was not at that part of the meeting.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier]
      after: tramp
      say: It was delayed in the post, dear. These things are.
    - asked: [whose idea, who invented, why invent, no tramp, made up, lie about tramp, why you lie about tramp]
      after: tramp
      say: You must take that up with Noakes, dear. I only agreed to second him.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept, did you sweep apple bobbing hut, did you sweep fortune telling hut,
        did you sweep Punch Judy hut, did you mop apple bobbing hut, did you mop fortune telling hut,
        did you mop Punch Judy hut, did you clean apple bobbing hut, did you clean fortune telling hut,
        did you clean Punch Judy hut, who swept floor apple bobbing, who swept floor fortune telling,
        who swept floor Punch Judy, who mopped floor apple bobbing, who mopped floor fortune telling,
        who mopped floor Punch Judy, why hut cleaned, why hut tidy, why one hut clean, why one hut cleaner,
        hut was cleaned, who cleaned hut, you mop floor, you sweep floor, why would anyone sweep one hut,
        why would anyone mop one hut, why would anyone clean one hut, why sweep hut, why mop hut]
      after: huts_opened
      say: I shall not own to cleaning any hut, dear. But anybody can do a floor, if they are frightened enough.
    - asked: [are you sorry, ashamed, feel guilty, regret, you regret, do you regret, you regret it,
        are you ashamed]
      after: postmistress_admits
      say: I am sorry about the jar, dear. It was nearly full.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, two husbands, are you impostor,
        are you imposter, are you thief, are you bigamist]
      say: I am a servant of the Crown, dear. I shall pretend that went to the wrong house.
    - asked: [cardigan, your cardigan]
      say: It is my good one, dear. I should not have worn it if I had known.
    - asked: [strong enough, could you lift, could you move him, could you move Major,
        could you lift man into wheelbarrow]
      say: I do the Christmas parcels, dear. Any of us could manage a Major, on wheels.
    - asked: [how long steward, why you steward, why become steward, why volunteer, you steward before,
        like being steward, enjoy steward]
      say: I have been a steward for twenty years, dear. One sees the entries before anybody else.
    - asked: [you get on with him, you get on with Major, you get along him, you get along Major, did you like him,
        did you like Major, were you close him, were you close Major, you friends with him, you friends with Major,
        you hate Major, you dislike him, you dislike Major, relationship with him, relationship with Major,
        were you friends with, were you and he friends, were you and Major friends, you he were friends,
        you Major were friends, did you and Major get on]
      say: We were cordial, dear, through a grille. I was as near to a friend as he had.
    - asked: [you argue with him, you argue with Major, you quarrel with him, you quarrel with Major,
        you fight with him, you fight with Major, you fall out him, you fall out Major, you had words,
        you ever argue, you angry with him, you angry with Major, did you argue, did you quarrel,
        did you ever argue, did you ever fight, you ever quarrel, you disagree him, you disagree Major,
        you have grudge, you hold grudge, you resent him, you resent Major, problem with him, problem with Major,
        you have reason kill, you have motive, you want him dead, you want Major dead, you have disagreements,
        you have any disagreements, did you have any reason to want him dead,
        did you have any reason to want Major dead]
      say: We differed once over the weight of a parcel, dear. He was right, and I forgave him in the end.
    - asked: [he threaten you, Major threaten you, he threaten expose, Major threaten expose, he going expose,
        Major going expose, he blackmail you, he blackmailing you, Major blackmail you, Major blackmailing you,
        he accuse you, Major accuse you, he confront you, Major confront you, he'd expose, afraid he'd expose,
        afraid he expose, afraid Major expose, would he expose, would Major expose, he'd tell, afraid he'd tell,
        was he about to expose you, was Major about to expose you]
      say: The Major did not deal in threats, dear. He gave notice, like the gas board.
    - asked: [you afraid of him, you afraid of Major, you scared of him, you scared of Major, you frightened of him,
        you frightened of Major, were you afraid, were you scared, were you worried]
      say: One was never quite easy with him, dear. He looked at one as if one were short of postage.
    - asked: [you sad, aren't you upset, you sorry dead, you glad dead, happy he dead, you mourn, sorry he is dead,
        sorry Major is dead, are you sad, are you upset, are you glad, shed tears, happy Major dead,
        are you very upset]
      say: I am more upset than I look, dear. I shall miss him at five past nine every morning.
    - asked: [you have temper, lose temper, you violent, you ever hit, you ever hurt, you get angry]
      say: I never raise my voice, dear. I put up the Position Closed sign.
    - asked: [trouble with police, criminal record, ever been arrested, you been prison, you been jail,
        trouble with law, ever convicted, ever been in trouble, ever been to prison]
      say: I have never been charged with anything, dear. I do the charging.
    - asked: [you short money, you need money, you in debt, you have debts, money troubles, money problems,
        you owe him, you owe Major, are you rich, are you poor, how much you earn, how much you paid, salary, wages,
        do you owe money, do you need money, are you well paid, you get paid]
      say: It is a small salary, dear, and it has a great deal to do. I owe nobody a penny.
    - asked: [how old are you, what is age]
      say: Over twenty one, dear. You may put that down.
    - asked: [where do you live, where is house, you live near, you live village, you live alone, who live with]
      say: Over the post office, dear, with Mr Crabtree. The front window commands both roads.
    - asked: [you like job, you enjoy job, you enjoy work, you happy here, you like village, like living here,
        why become, you like it here, do you like here]
      say: I should not know what to do without my counter, dear. Nor would the village.
    - asked: [about parents, who father, who mother, about father, about mother, you have brother, you have sister,
        you have siblings, you have family, about childhood]
      say: Mother had the counter before me, dear. I was an only child, and was weighed on the parcel scales.
    - asked: [what doing when scream, what doing she screamed, where when screamed, you hear scream,
        what you do scream, who arrived first, who came first, who got there first, who ran, who got body first,
        who reached body, who reached first, first on scene]
      say: I was doing the screaming, dear, at two. The men arrived together, and were no use.
    - asked: [you touch anything, you touch body, you move anything, you try help, you try save, you check pulse,
        you try lift, why not lift, you check he alive, you check Major alive, did you touch him,
        did you touch Major]
      say: We tried the marrow, dear, and felt an ankle. Then we left everything just as you found it.
    - asked: [you read diary, you look diary, you touch diary, you open diary, you know diary,
        did you see diary on table]
      say: A diary is a private thing, dear. I should want to see some evidence before I discussed it.
    - asked: [what he write about you, what Major write about you, are you in diary, diary about you,
        diary mention you, is it you diary, you steward diary, entry about you]
      after: last_entry
      say: He gives no name, dear. I thought that very slipshod of him.
    - asked: [which rumour about you, rumours about you, rumour true, are rumours true, which rumour true,
        believe rumours, any truth rumours]
      say: People have said all three of all three of us, dear. I never confirm or deny. It spoils things.
    - asked: [how choose key, how pick key]
      say: I took one from the box, dear, and tried it in each door. They are all back under padlock now.
    - asked: [you see Noakes lunch, you see vicar lunch, you see Noakes go, you see vicar go, you see Noakes hut,
        you see vicar hut, you see Noakes leave, you see vicar leave, you see others, you see other stewards,
        where was Noakes, where was vicar, where were others, which hut Noakes, which hut vicar,
        where were other two, what were others doing, what was vicar doing, what was Noakes doing,
        what were other two doing, you see Noakes lunchtime, you see vicar lunchtime, did you see Noakes,
        did you see vicar, you see Noakes half past, you see vicar half past, did you see vicar in apple bobbing,
        did you see vicar in fortune telling, did you see vicar in Punch Judy, did you see Noakes in apple bobbing,
        did you see Noakes in fortune telling, did you see Noakes in Punch Judy]
      say: I saw neither of them between one and two, dear. Those hedges are a scandal.
    - asked: [you use wheelbarrow, you use barrow, you push wheelbarrow, you push barrow, you touch wheelbarrow,
        who had wheelbarrow, who used wheelbarrow, wheelbarrow last]
      say: We all used it this morning, dear, for the entries. It was left by the huts, for anybody.
    - asked: [you trust Noakes, you trust vicar, Noakes capable, vicar capable, could Noakes kill, could vicar kill,
        could Noakes done, could vicar done, Noakes honest, vicar honest, Noakes violent, vicar violent,
        Noakes trustworthy, vicar trustworthy, you think Noakes did it, you think vicar did it,
        you think Noakes killed, you think vicar killed, did Noakes kill, did vicar kill, did Noakes do it,
        did vicar do it, you suspect Noakes, you suspect vicar, could it be Noakes, could it be vicar,
        could been Noakes, could been vicar, is Noakes killer, is vicar killer, is Noakes murderer,
        is vicar murderer, Noakes guilty, vicar guilty]
      say: I should have trusted either of them, dear, up to about five pounds. But anybody is capable, if pushed.
    - asked: [Noakes have motive, vicar have motive, Noakes have reason, vicar have reason, why would Noakes kill,
        why would vicar kill, Noakes hate him, Noakes hate Major, vicar hate him, vicar hate Major,
        Noakes like Major, vicar like Major, Noakes argue Major, vicar argue Major, Noakes get on Major,
        vicar get on Major]
      say: They both went quiet when he came in, dear. If he knew something, he put it in that diary.
    - asked: [Noakes acting strange, Noakes acting strangely, Noakes acting odd, Noakes acting oddly,
        vicar acting strange, vicar acting strangely, vicar acting odd, vicar acting oddly, Noakes seem nervous,
        vicar seem nervous, anyone acting strange, anyone acting strangely, anyone acting suspicious,
        anyone acting suspiciously, anyone acting odd, Noakes behaving, vicar behaving]
      say: Both of them looked guilty all morning, dear. But they do every year.
    - asked: [you know he coming, you know Major coming, you expect him, you expect Major, you have appointment,
        arrange meet him, arrange meet Major, he meeting anyone, Major meeting anyone, he meet someone,
        Major meet someone, who he meet, who Major meet, who he visit, who Major visit, who he went see,
        who Major went see, who think he went see, who think Major went see, who he going see, who Major going see,
        who he calling on, who Major calling on, who was he meeting, who was Major meeting, who he want see,
        who Major want see, who he go see, who Major go see]
      say: He never made appointments, dear. He felt that it gave people time to tidy.
    - asked: [you go to church, you religious, you believe God, are you churchgoer]
      say: Every Sunday, dear, in the pew with the view.
    - asked: [you enter anything, what you enter, what else you grow, what do you grow, you grow anything,
        you have entry, you competing, do you garden yourself]
      say: Only my damson jam, dear. I leave the growing of things to people with knees.
    - asked: [why should I believe, why should I trust, can I trust you, are you honest, you swear]
      say: I am trusted with the pensions, dear. But do check. I should.
    - asked: [what you wearing, muddy boots, mud on shoes, mud on boots, show me hands, look at hands, you wet,
        sleeves wet, blood on you, you change clothes, sleeves damp, cuffs damp, clothes damp, cuffs wet,
        clothes wet]
      say: >-
        We are all damp from the urn, dear, and muddy from the field. I have had this same cardigan on since eight.
    - asked: [are you strong, you strong enough, could you carry, could you overpower, could woman done,
        could woman do, need be strong, need strength]
      say: I lift mail sacks, dear. He was not large. Any of us could have managed.
    - asked: [when you arrive, what time you arrive, when you get here, what time you get here, how you get here,
        what time you get field, when you get field, when you come field]
      say: At eight, dear, with the others. The Major was here first, looking at his watch.
    - asked: [anything else tell, anything else know, anything to add, what else should know, am I missing,
        forgotten anything]
      say: I never volunteer, dear. But if you put a thing on my counter, I have to deal with it.
    - asked: [he complain about you, Major complain about you, he criticise you, Major criticise you,
        he rude to you, Major rude to you, he insult, Major insult, he opinion of you, Major opinion of you,
        what did he think about you, what did Major think about you]
      say: He wrote to head office about my string, dear. I posted it myself.
    - asked: [he confide, Major confide, he tell you anything, Major tell you anything, he tell you secret,
        Major tell you secret, he mention anything, Major mention anything, he ask you questions,
        Major ask you questions, he ask you anything, Major ask you anything]
      say: He confided in nobody, dear. It all went into that diary.
    - asked: [you go marquee, you in marquee lunch, you enter marquee, you visit marquee, anyone near marquee,
        anybody near marquee, anyone go marquee, anyone in marquee, you help set up, set up marquee, who set up]
      say: We were all there in the morning, dear. It cannot be seen from the huts. I have tried.
    - asked: [you go tea tent, you in tea tent, who in tea tent, when tea tent, who left last,
        who was last tea tent]
      say: We all went in for our keys just before one, dear. I may have been a moment behind the others.
    - asked: [you have secret, what is secret, skeleton cupboard, do you have secrets, have you any secrets]
      say: I have a great many secrets, dear, but most of them are other people's.
    - asked: [is that real name, you change name, changed name, another name, false name, fake name,
        who are you really, is name really, name really Crabtree, are you really Crabtree,
        is Crabtree your real name, are you living under false name, are you using false name]
      say: Enid Crabtree, dear, as over the door. Any woman who marries has had another.
    - asked: [you married twice, you been married twice, you married before, ever been married, first marriage,
        second marriage, previous marriage, first husband, is he first husband, your first husband,
        how many times have you been married]
      say: One does not count these things, dear. Mr Crabtree is the only husband I have in the house.
    - asked: [you take money, you steal money, you steal fund, you steal from show, you rob fund, you take hundred,
        you dip tin, you embezzle, you steal five hundred, you take five hundred, you steal hundred pounds]
      say: I resent the suggestion, dear. The show's tin spent one night in my safe, and we all handled it.
    - asked: [you having affair, have affair, you in love, you have lover, secret lover, you have girlfriend,
        you have boyfriend]
      say: At my age, dear, and with the early sorting?
    - asked: [you know about jam, you know jam fake, you know jam shop, knew about jam, Crabtree cheat,
        jam really homemade]
      say: My jam has had eleven firsts, dear. I have never discussed how.
    - asked: [tramp want, tramp speak, tramp say, tramp name, tramp before, know tramp, tramp carrying, tramp kill,
        who is tramp, why would tramp, did tramp kill, did tramp kill him, did tramp kill Major, tramp do it,
        think tramp did, tramp murder, tramp killer, you see tramp face, tramp have weapon, tramp near huts,
        what was tramp doing]
      after: tramp
      say: That was not gone into, dear. There was only time to do the height.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        don't believe tramp, tramp lie, tramp exist]
      after: tramp
      say: He is Noakes's tramp, dear. I only seconded him.
    - asked: [what you hide floor, what under floorboard, what under floor, you hide anything, what you hide hut,
        what you put under, vicar says you hid something under floor, did you hide something under floor,
        what did you hide]
      after: vicar_admits
      say: What I put under a floor is private and confidential, dear. The vicar had no business to mention it.
    - asked: [whose sand, whose bag sand, who hid sand, sand belong, whose sand under apple bobbing,
        whose sand under fortune telling, whose sand under Punch Judy]
      after: under_boards
      say: Who do we know with a use for sand, dear?
    - asked: [whose labels, whose jam labels, who hid labels, labels belong, whose jam labels under apple bobbing,
        whose jam labels under fortune telling, whose jam labels under Punch Judy]
      after: under_boards
      say: I suppose any jam labels would be thought mine, dear.
    - asked: [whose slips, whose betting slips, who hid slips, slips belong,
        whose betting slips under apple bobbing, whose betting slips under fortune telling,
        whose betting slips under Punch Judy]
      after: under_boards
      say: I should ask the clergy about betting slips, dear.
    - asked: [how long married, how long you been married, when you marry, when get married, happily married,
        happy marriage, you love wife, you love husband]
      say: Twenty six years, dear, and very happy. I would do anything not to disturb it.
    - asked: [what did you have lunch, what you eat lunch, where you eat, you eat lunch, where you have lunch,
        eat together, lunch together, who you have lunch with, who you eat with, you lunch alone, did you eat alone,
        what you eat today]
      say: A fish paste sandwich, dear, alone in my hut.
    - asked: [you hear splash, you hear struggle, you hear crash, you hear cry, you hear shout,
        you hear wheelbarrow, you hear argument, you hear voices, hear marrow fall, hear trestle, why nobody hear,
        why didn't hear, you hear anything from apple bobbing hut, you hear anything from fortune telling hut,
        you hear anything from Punch Judy hut, you hear anything next hut, did you hear trestle collapse]
      say: Nothing could be heard after half past one, dear, for the brass band. It was most frustrating.
    - asked: [who invited me, why invite me, who asked me, why choose me, you expecting me]
      say: The committee asked you, dear. We tried for the man who reads the weather, but he was busy.
    - asked: [why say never pry, why you say pry, why tell me pry]
      say: I like to get it in first, dear, before people hear otherwise.
    - asked: [what he like customer, what Major like customer, he good customer, Major good customer,
        he come post office, Major come post office, what he buy, what Major buy, how often he come,
        how often Major come]
      say: One stamp every morning, dear, and ten minutes on the weather. He counted his change twice.
    - asked: [does Mr Crabtree know, Mr Crabtree suspect, you tell husband, why Mr Crabtree see, husband jealous,
        husband find out]
      say: Mr Crabtree knows what is good for him, dear, and I see that nothing else gets through.
    - asked: [who is Mr Crabtree, Arthur, how meet husband, husband come show, husband here today, is husband here,
        where is husband, tell about husband]
      say: That is my Arthur, dear. He came in for a dog licence, and had no dog. He is at the gate with my coat.
    - asked: [who is groom, who groom, are you bride, whose wedding, you in photograph, when photograph taken,
        why keep photograph, why carry photograph, you love sailor]
      say: >-
        It was a long time ago, dear, and a very poor likeness. I keep it by me so that it is not lying about at
        home.
    - asked: [cigarettes, gone for cigarettes, best husband, how many husbands]
      say: It is only an expression, dear. Some men go out for cigarettes, and some are Mr Crabtree.
    - asked: [you been Portsmouth, you live Portsmouth, what happened Portsmouth, who writes Portsmouth,
        expecting letter, waiting for letter, afraid Portsmouth, news Portsmouth, expecting from Portsmouth,
        what news expecting, who in Portsmouth, what is in Portsmouth, what about Portsmouth]
      say: I was there once, dear, as a girl. Nothing has ever come from it, and I look every day.
    - asked: [what flavour jam, what kind jam, what sort jam, what is damson]
      say: Damson, dear. It is a small sour plum, and it sets like cement.
    - asked: [how many prizes jam, how many times won, how many firsts, jam won, you won before, you ever win,
        have you won, you won any prizes, won prizes]
      say: Eleven firsts, dear. The Major once called it consistent.
    - asked: [key to safe, who open safe, safe combination, who else safe, what in safe]
      say: I have the only key, dear. It holds the stamps, the pensions, and once a year the show's tin.
    - asked: [who else works post office, anyone help post office, who delivers, postman, opening hours]
      say: There is only me, dear, from nine until five. I sort it, I deliver it, and I worry about it.
    - asked: [latest gossip, any gossip, know everyone secrets, you know everything, what people say]
      say: I never repeat gossip, dear, so listen carefully. Noakes takes a bus, and the vicar takes a racing paper.
    - asked: [he post anything, Major post anything, he send letters, Major send letters, who he write to,
        who Major write to, what he send, what Major send, he send anything, Major send anything, what he post,
        what Major post, what did he post, what did Major post, what he posting, what Major posting]
      say: He wrote this summer to the bank, the registry of births, and an archdeacon. With wax, dear.
    - asked: [Noakes get letters, vicar get letters, Noakes post, vicar post, what Noakes get, what vicar get]
      say: >-
        Noakes has seed catalogues and the financial paper, dear, and I can speak only for what crosses my counter.
        The vicar's church newspaper is oddly thick.
    - asked: [how he look found, what you see marquee, what did body look like, describe what found, recognise him,
        recognise Major, how Major look found, how did you know it was him, how did you know it was Major,
        how could you tell]
      say: Two legs and one shoe, dear, under a marrow. I knew him by the crease.
    - asked: [what you do after found, after you found, what you do after body, what did you do after,
        what happened after]
      say: I screamed, dear, until the men came. Then we had the gate opened, and sent for the constable.
    - asked: [is marrow honest, Noakes cheat, Noakes cheating, marrow genuine, marrow honestly grown]
      say: I only say that there is something behind the leeks, dear, and it is not leeks.
    - asked: [vicar take bets, know about bets, vicar betting, vicar really no interest]
      say: I have never seen a man look so hard at a hymn book, dear, and sing so little.
    - asked: [he catch you, Major catch you, he see you reading, Major see you reading, anyone see you glue,
        he catch reading, Major catch reading, he come back diary, Major come back diary]
      after: postmistress_admits
      say: He had marched off by then, dear. I have never been caught reading anything.
    - asked: [how he know jam, how Major know jam, how he find out jam, how Major find out jam, he know jam,
        Major know jam, he know shop, Major know shop]
      after: postmistress_admits
      say: He found a bit of price ticket, dear, under the frill. He had eyes like a customs officer.
    - asked: [you read last page, you read whole, you read rest, you read today page, read last entry,
        how much you read, you see name, you knew he going call half past one,
        you knew Major going call half past one, did you see who he going visit, did you see who Major going visit,
        did you read who he going visit, did you read who Major going visit, you glue page hide more than jam,
        you read about police, did you read what he wrote half past one,
        did you read what Major wrote half past one, did you tell anyone what you read]
      after: postmistress_admits
      say: I saw the word damson, dear, and a mist came down. That is all I am prepared to have read.
    - asked: [where jar, what happened jar, why holding jar, why have jar, why carrying jam]
      after: postmistress_admits
      say: I was on my way to put it with the others, dear. It is rather short weight now.
    - asked: [how long buying jam, how long cheating, how many years jam, always shop jam, give prizes back,
        how long shop jam, how long passing off, how long been doing, how long bought jam, how many years cheating,
        how many years been cheating, how long you been cheating]
      after: postmistress_admits
      say: Eleven years, dear. The cards are all up behind the counter, and I suppose they must come down.
    - asked: [why you pry, why you read, why snoop, why look diary, why open letters, illegal open letters]
      after: postmistress_admits
      say: I only look in case it is from Portsmouth, dear. After that it seems rude not to finish.
    - asked: [you read Major letters, you open Major letters, you read my letters, you steam Major]
      after: postmistress_admits
      say: He used wax, dear. I never got into one of his. Yours to the committee was very nicely put.
    - asked: [are you married, you have husband]
      say: To Mr Crabtree, dear, these twenty six years. He is at the gate with my coat.
    - asked: [post office losing money, post office trouble, post office shut, how post office survive,
        post office profit]
      say: They have shut all the others, dear. But we sell such a remarkable number of stamps.
    - asked: [how long known Noakes, how long known vicar, how long you known Noakes, how long you known vicar,
        how well you know Noakes, how well you know vicar, how long know each other, how long known others]
      say: I have known Noakes twenty years, dear, and the vicar nine. By their post, intimately.
    - asked: [Noakes vicar friends, Noakes vicar get on, Noakes vicar get along, you get on Noakes,
        you get on vicar, you get along Noakes, you get along vicar, you friends Noakes, you friends vicar,
        stewards get on, stewards get along, you all friends, you all get along]
      say: We are all three on very good terms, dear, and never visit.
    - asked: [Noakes secrets, vicar secrets, Noakes have secrets, vicar have secrets, Noakes hiding, vicar hiding,
        is Noakes hiding, is vicar hiding, others hiding, Noakes lying, vicar lying, is Noakes telling truth,
        is vicar telling truth, Noakes suspicious, vicar suspicious]
      say: Noakes has something behind the leeks, dear, and the vicar has something in his hymn book. I say no more.
    - asked: [Noakes grudge, vicar grudge, Noakes grudge against, vicar grudge against, Noakes quarrel,
        vicar quarrel, Noakes argument, vicar argument, Noakes want dead, vicar want dead, Noakes gain, vicar gain,
        Noakes afraid Major, vicar afraid Major, Noakes threaten, vicar threaten]
      say: He had offended us all equally, dear. He was very fair. I never heard a threat from either.
    - asked: [Noakes need money, vicar need money, Noakes short money, vicar short money, Noakes debt, vicar debt,
        Noakes thief, vicar thief, Noakes steal, vicar steal, Noakes stole, vicar stole, Noakes take money,
        vicar take money, Noakes rich, vicar rich, Noakes afford, vicar afford, who needs money, Noakes get money,
        vicar get money, how vicar pay, vicar pay losses, where vicar get money, where vicar money from,
        vicar lose money, vicar lose much money, vicar losing money]
      say: >-
        The vicar spends more than he gets, dear, and Noakes has a great many bus fares. I cannot say who stole
        what.
    - asked: [Noakes impostor, Noakes imposter, vicar impostor, vicar imposter, Noakes real name, vicar real name,
        Noakes false name, vicar false name, Noakes who says, vicar who says, vicar real vicar, vicar really vicar,
        Noakes really gardener, Noakes real gardener, Noakes fake, vicar fake, Noakes fraud, vicar fraud,
        Noakes genuine, vicar genuine]
      say: Noakes has very soft hands, dear, and the vicar does not always answer to his name. I only mention it.
    - asked: [Noakes bigamist, vicar bigamist, Noakes married twice, vicar married twice, Noakes married before,
        vicar married before, Noakes another woman, Noakes other woman, Noakes two wives, Noakes second wife,
        Noakes affair, vicar affair, Noakes mistress]
      say: >-
        Noakes takes a bus three nights a week, dear, in a clean collar. I think people's marriages are their own
        affair.
    - asked: [how long Noakes been, when vicar come, when vicar arrive, when Noakes come, when Noakes arrive,
        where vicar from, where Noakes from, how long Noakes lived, how long vicar lived, Noakes past, vicar past,
        Noakes background, vicar background, Noakes local, vicar local, how long vicar been village,
        how long has vicar been here]
      say: >-
        I was born here, dear. Noakes came twenty years ago and the vicar nine, and neither had anything forwarded.
    - asked: [Noakes temper, vicar temper, Noakes strong, vicar strong, Noakes strong enough, vicar strong enough,
        Noakes dangerous, vicar dangerous, Noakes lift, vicar lift, Noakes hurt anyone, vicar hurt anyone,
        would Noakes hurt, would vicar hurt, Noakes aggressive, vicar aggressive, Noakes angry, vicar angry]
      say: I have never seen either of them violent, dear. But any of us is strong enough.
    - asked: [afraid prison, afraid going prison, afraid of police, afraid arrested, worried about police,
        worried constable, afraid being caught, you nervous, you seem nervous, why sweating, are you frightened,
        are you scared]
      say: >-
        Anybody would be nervous, dear, with a constable coming. I should not care for prison. One's letters are
        read.
    - asked: [what would he done, what would Major done, what would he do, what would Major do, if Major found out,
        if he lived, if Major lived, if Major knew, what if exposed, what would you lose, would ruin you]
      say: Small matters he announced from the platform, dear. Anything larger went to the police.
    - asked: [what you do after body, what you do after found, what did you do then, what happened after,
        what happened next, what you done since, after body found, what did you do when found,
        what you do when you found, what you do when saw body]
      say: We had the gate opened, dear, and sent for the constable. Then I came to meet you.
    - asked: [you touch crystal, you touch ball, you touch sausages, you touch tub, you use crystal, you use ball,
        you use sausages, you use tub, you handle crystal, you handle ball, you handle sausages,
        you touch crystal ball today, you touch sausages today, you touch tub today]
      say: >-
        I have dusted the ball, the tub and the sausages in my time, dear. Today I touched nothing outside my own
        hut.
    - asked: [you know rumours, you heard rumours, you know he investigating, you know Major investigating,
        you know he suspected, you know Major suspected, he investigating you, Major investigating you,
        he suspect you, Major suspect you, he onto you, Major onto you, he know secret, Major know secret,
        he know anything about you, Major know anything about you, did he know secret, did Major know secret]
      say: He had been looking at all three of us, dear, since June. It was like being weighed.
    - asked: [you care winning, winning important, you want win, you competitive, how much winning mean,
        why want win, why prize matter, winning matter, kill to win, kill for prize, why need win,
        why you need to win]
      say: One likes to be first, dear. One would not do murder for a piece of card.
    - asked: [what is job, what do you do living, what you do here, what is role, typical day, describe job]
      say: I keep the post office, dear. And today I am a steward.
    - asked: [you see anything window, look out window, see from hut, see through window, see from window,
        what could you see]
      say: The window gives on to a hedge, dear. I stood on a chair, and saw more hedge.
    - asked: [you lock hut, you lock door, door locked, door open, door shut, was hut locked, you unlock]
      say: I kept my door shut, dear, and locked it when I left. We all did.
    - asked: [when you leave hut, what time you leave, when come out hut, when you go hut, what time go hut,
        how long in hut, how long were you hut]
      say: I went in at one, dear, and came out at two.
    - asked: [sailor still alive, is he still alive, sailor dead, hear from sailor, sailor write, last see sailor,
        what happened sailor, is first husband still alive]
      say: If you mean the sailor, dear, I have heard nothing of him for years. And I said that he was a cousin.
    - asked: [you read diary, you look diary, you touch diary, you open diary, when did you read diary,
        when you glue diary]
      after: postmistress_admits
      say: I glanced at it just before one, dear, when I went for my key. I have owned to that.
    - asked: [he know about sailor, Major know about sailor, he know Portsmouth, Major know Portsmouth,
        he ask about sailor, Major ask about sailor, he see photograph, Major see photograph, anyone know sailor,
        who knows sailor, did he find out about sailor, did Major find out about sailor]
      say: The Major once asked whether I was fond of the sea, dear. I gave him the wrong change.
    - asked: [Noakes go night, where does Noakes go, Noakes at night, Noakes sit up, Noakes take bus]
      say: He says that he sits up with his marrow, dear. I only know that he takes the bus to do it.
    - asked: [how long you been postmistress, how long have you been postmistress, how long you worked,
        how long you run post office]
      say: Twenty six years behind that counter, dear.
    - asked: [Noakes good gardener, Noakes any good, Noakes good at]
      say: He is very good at standing in a garden, dear. I have never seen anything come up.
    - asked: [who should I talk, anyone I should talk, who should I ask, who else should speak, who would know,
        who can I ask]
      say: >-
        There are only we three, dear. I should look round the tents first. One gets more with something in one's
        hand.
    - asked: [what happened, tell what happened, what happened today, what happened here, what happened Major,
        what going on here, walk me through, what do you know murder, what you know about death]
      say: We went to our huts at one, dear, leaving the Major in good order. At two I found him under the marrow.
    - asked: [you been Portsmouth, have you ever been Portsmouth, you ever been sea, you been navy, you been abroad,
        you travel]
      say: I went to Portsmouth once, dear, as a girl. It did not agree with me.
    - asked: [would you be sacked, would you lose job, lose your job, be fired, if it came out, if people knew,
        if people found out, if village knew, would be ruined, get in trouble]
      say: There would be talk, dear, and for once I should not be doing it. One would survive.
    - asked: [you in army, were you in army, you serve with him, you serve with Major, you know him before,
        you know Major before, you know him army, you know Major army, you related him, you related Major,
        related to Major]
      say: I am no relation, dear, and never knew him before he came here.
    - asked: [you been Major house, you visit Major house, you ever visit him, you ever visit Major, he ever visit,
        Major ever visit, he visit garden, Major visit garden, he come to house, Major come to house, he invite you,
        Major invite you, he ever come round, Major ever come round, you see him often, you see Major often,
        how often you see him, how often you see Major]
      say: I saw him every morning, dear, across the counter. We never went to one another's houses.
    - asked: [you in will, he leave you anything, Major leave you anything, you inherit, you get anything will,
        mentioned in will]
      say: He has left me nothing, dear. It all goes to the regimental museum.
    - asked: [did you move body, you move him, you move Major, you wheel him, you wheel Major, you drag him,
        you drag Major, you put him under, you put Major under, you push marrow, you drop marrow, you knock marrow,
        you stage, you wheel body to marquee]
      say: I did not move him, dear, or the marrow. I only found them.
    - asked: [how you feel about death, how feel about Major death, were you shocked, were you surprised, it shock,
        are you shocked, death shock, is death shock, death surprise]
      say: It was a great shock, dear. He was not the sort of man that things happen to.
    - asked: [what were you doing morning, what you do this morning, what you do before lunch,
        where were you before lunch, how spend morning]
      say: Setting out the preserves, dear, from eight until one, in full view.
    - asked: [anything missing, anything out of place, anything moved, anything different today,
        anything unusual today, anything go wrong]
      say: The keys lost their labels, dear, and the Major left his diary out. Neither had ever happened before.
    - asked: [you like Noakes, you like vicar, you fond Noakes, you fond vicar, you hate Noakes, you hate vicar,
        you dislike Noakes, you dislike vicar]
      say: I am fond of them both, dear. They give me so much to think about.
    - asked: [Noakes leave hut, vicar leave hut, did Noakes leave, did vicar leave, anyone leave hut,
        anybody leave hut, see anyone leave, anyone come out, anyone walking about, see anyone wheelbarrow,
        anyone pushing wheelbarrow, see anyone carrying, see anyone running, anyone running away, see anyone run]
      say: Somebody must have come out, dear, but I did not see it. I shall never forgive myself.
    - asked: [are you covering, you protecting someone, you covering for, you protecting Noakes,
        you protecting Crabtree, you protecting vicar, would you lie for, would you tell me if]
      say: I am protecting nobody, dear. I have never been able to keep a thing like that to myself.
    - asked: [why vicar care, vicar no interest, why doesn't vicar care, vicar care who wins, vicar interested]
      say: He says that he has no interest, dear. Then he goes round the onions with a pencil.
    - asked: [vicar gamble, vicar gambler, vicar bookmaker, vicar bookie]
      say: There is a racing paper inside his church newspaper, dear. I say no more.
    - asked: [where is body, where is Major, where is he now, where is Major now, show me body, take me to body,
        where you find him, where you find Major, where did you find]
      say: In the marquee, dear, under the marrow. You cannot miss him. Well, you can miss most of him.
    - asked: [you good at secrets, you know everyone, you know everybody, you hear everything]
      say: I know everybody, dear, and their handwriting.
    - asked: [were you one found, were you one who found, did you find him, did you find Major, did you find body,
        you discover body, was it you found, you first find]
      say: I found him, dear, at two. It is not a thing one would leave to a man.
    - asked: [you see body, you look at body, you seen wound, you see injuries, you see face]
      say: I saw the legs, dear. I have not cared to see the rest.
    - asked: [you know shoe, you seen other shoe, you hide shoe, you notice shoe]
      say: I noticed at once that he was a shoe short, dear. I have not touched it.
    - asked: [you know master key, you use master key, you take master key, you borrow master key]
      say: We all knew about the master key, dear. I have never had it in my hand.
    - asked: [did you drown him, did you drown Major, you drown him, you drown Major, did you strangle him,
        did you strangle Major, did you hit him, did you hit Major, did you poison him, did you poison Major,
        you hold him under, you hold Major under, did you hit him with crystal ball,
        did you hit Major with crystal ball, did you drown him in apple tub, did you drown Major in apple tub,
        did you strangle him with sausages, did you strangle Major with sausages]
      say: I did nothing of the kind, dear, and I am surprised at you.
    - asked: [you speak him morning, you speak Major morning, you talk him morning, you talk Major morning,
        you see him morning, you see Major morning, you speak him today, you speak Major today, you talk him today,
        you talk Major today, what did he say to you, what did Major say to you, what you talk about,
        what he say today, what Major say today, did he say anything to you today,
        did Major say anything to you today]
      say: He said good afternoon, dear, just before one, as though it were a summons.
    - asked: [why vicar mention floorboards, why vicar say floorboards, what vicar mean floorboards,
        why you look at vicar, what about floorboards vicar]
      after: tramp
      say: The vicar comes open like a cheap envelope, dear. You had better ask him.
    - asked: [you know about floorboards, you know about hiding place, you know trick, you know knack]
      say: Every steward knows about the floors, dear. Only the vicar would dream of telling you.
    - asked: [he told everyone jam, Major told everyone jam, he tell everyone jam, Major tell everyone jam,
        he expose jam, Major expose jam, he announce jam, Major announce jam, he going tell jam,
        Major going tell jam]
      after: postmistress_admits
      say: He would have read it out from the platform, dear. I should have had a headache until Christmas.
    - asked: [read other people diaries, always read diaries, read diaries, you always snoop]
      after: postmistress_admits
      say: Only when they are left lying about, dear. I regard it as a form of tidying.
    - asked: [you go into apple bobbing, you go into fortune telling, you go into Punch Judy,
        were you in apple bobbing, were you in fortune telling, were you in Punch Judy, you been in apple bobbing,
        you been in fortune telling, you been in Punch Judy, you go other huts, you enter other hut,
        sure you were in apple bobbing, sure you were in fortune telling, sure you were in Punch Judy,
        sure it was apple bobbing hut, sure it was fortune telling hut, sure it was Punch Judy hut,
        certain it was apple bobbing hut, certain it was fortune telling hut, certain it was Punch Judy hut,
        you really in apple bobbing hut, you really in fortune telling hut, you really in Punch Judy hut,
        you lied about hut, you lying about hut, you lied about which hut, you lying about which hut,
        you change story, like to change story, you mixed up huts, could you have mixed up huts,
        was apple bobbing yours, was fortune telling yours, was Punch Judy yours, did you have apple bobbing,
        did you have fortune telling, did you have Punch Judy]
      after: postmistress_hut
      say: >-
        I have told you which hut was mine, dear, and I do not issue amendments. I never set foot in the other two.
    - asked: [same hut, two of you claim same hut, you both in hut, you both been in apple bobbing,
        you both been in fortune telling, you both been in Punch Judy, vicar in apple bobbing with you,
        vicar in fortune telling with you, vicar in Punch Judy with you, Noakes in apple bobbing with you,
        Noakes in fortune telling with you, Noakes in Punch Judy with you, vicar says apple bobbing,
        vicar says fortune telling, vicar says Punch Judy, vicar claims apple bobbing, vicar claims fortune telling,
        vicar claims Punch Judy, Noakes says apple bobbing, Noakes says fortune telling, Noakes says Punch Judy,
        Noakes claims apple bobbing, Noakes claims fortune telling, Noakes claims Punch Judy, was vicar in with you,
        was Noakes in with you, vicar same hut, Noakes same hut, share hut, sharing hut,
        could vicar have got into hut, could Noakes have got into hut, anybody else in apple bobbing with you,
        anybody else in fortune telling with you, anybody else in Punch Judy with you,
        anyone else in apple bobbing with you, anyone else in fortune telling with you,
        anyone else in Punch Judy with you]
      say: >-
        I was quite alone, dear. There is one key to a hut, so if two people claim the same one, somebody is
        fibbing. I say that it is not I.
    - asked: [if you were in apple bobbing why sand, if you were in apple bobbing why slips,
        if you were in apple bobbing why labels, if you were in fortune telling why sand,
        if you were in fortune telling why slips, if you were in fortune telling why labels,
        if you were in Punch Judy why sand, if you were in Punch Judy why slips,
        if you were in Punch Judy why labels, why sand under hut, why slips under hut, why labels under hut]
      after: under_boards
      say: >-
        I cannot answer for what turns up under a floor, dear. I have said where I was, and you must sort it as you
        think best.
    - asked: [are you steward he going see, are you steward he meant, are you steward he visit,
        are you steward he after, are you steward Major going see, are you steward Major meant,
        are you steward Major visit, are you steward Major after, was it you he going see, was it you he meant,
        was it you he went see, was it you Major going see, was it you Major meant, was it you Major went see,
        were you one he going see, were you one he meant, were you one Major going see, were you one Major meant,
        was he coming to see you, was Major coming to see you, did he mean you, did Major mean you]
      after: last_entry
      say: I do not admit to being the steward he meant, dear. He gave no name, which was very slipshod of him.
    - asked: [is name in two marriage registers, are you in two registers, you in marriage registers]
      after: last_entry
      say: I do not discuss what I have signed, dear. And I do not admit to being anybody's bigamist.
    - asked: [birth certificates come post, did birth certificates come through post for Major,
        Major get birth certificates, he letter from bank, he letter from registry, he letter from archdeacon,
        Major letter from bank, Major letter from registry, Major letter from archdeacon,
        did archdeacon write to him, did archdeacon write to Major, did bank write to him, did bank write to Major,
        did registry write to him, did registry write to Major, what did he get in post, what did Major get in post]
      say: >-
        He had three long envelopes this month, dear, from the bank, the registry of births and an archdeacon. All
        sealed with wax, so I cannot tell you what was in them.
    - asked: [how tramp get in, how tramp get onto field, how tramp get gate,
        how did tramp get onto field if gate was locked, how could tramp get onto field, tramp locked gate,
        tramp get in, tramp over hedge, tramp through hedge]
      after: tramp
      say: >-
        Not by the gate, dear, for that was locked. Noakes feels that he came over the hedge. I only agreed to
        second it.
    - asked: [why did you all lie about tramp, why you lie about tramp, why invent tramp, why make up tramp,
        whose idea invent tramp, whose idea make up tramp]
      after: huts_opened
      say: >-
        The tramp was a joint effort, dear, and you must take him up with Noakes. We none of us care to have our
        huts gone through.
    - asked: [did you know vicar taking bets, you know vicar takes bets, is vicar bookmaker, vicar taking bets,
        vicar takes bets]
      say: The whole village knows about the vicar's bets, dear. He keeps the odds in his hymn book.
    - asked: [why can't vicar spell own name, vicar spell name, vicar misspell name, vicar misspelt name,
        vicar spelt name]
      say: I have had his name spelt three ways on postal orders, dear. It may only be bad schooling.
    - asked: [why must Crabtree never see, why mustn't Crabtree see, why mustn't husband see,
        why keep Portsmouth from Crabtree, why keep Portsmouth from husband]
      say: Because it would upset him, dear. Portsmouth was before his time, and I should like it to stay there.
    - asked: [you still married to sailor, did you ever divorce him, did you ever divorce sailor,
        you divorce sailor, did you divorce him]
      say: >-
        One does not divorce a cousin, dear, or stay married to one. What is past is past, and I shall not be drawn
        on the paperwork.
    - asked: [are police looking for you, are you wanted man, are you wanted by police, are you on run,
        are police after you, you hiding from police]
      say: The police know just where to find me, dear. They come in for stamps.
    - asked: [what would Crabtree do if he found out, what would Crabtree say if he found out,
        what would husband do if he found out, what would husband say if he found out, if Crabtree found out,
        if husband found out, would Crabtree leave you, would husband leave you]
      say: >-
        Mr Crabtree would be very quiet, dear, and go and look at the shed. I could not bear it, so he is not going
        to find out.
    - asked: [maiden name, what was maiden name]
      say: I was Enid Pugh, dear. It was over the door in Mother's day.
    - asked: [Portsmouth blackmailing you, sailor blackmailing you]
      say: Nobody is blackmailing me, dear. Nothing has ever come from Portsmouth, and I look every day.

    - asked: [did you ever divorce first husband, you divorce first husband, you ever divorced, you get divorce,
        still married first husband, what happened first husband, you divorced, ever divorced, did you divorce]
      say: >-
        I have not said that there was anybody to divorce, dear. Mr Crabtree is the only husband I have in the
        house, and I shall not be drawn on the paperwork.
    - asked: [you buy stamps with show fund, you use show money stamps, you pay show money stamps,
        you buy stamps with missing, you buy stamps five hundred pounds, you buy stamps with stolen money,
        money go on stamps, you spend money on stamps, stamps bought with fund]
      say: >-
        My stamps are paid for, dear, and I do not say out of what. As for the show's money, all three of us handled
        that tin.
    - asked: [why nothing under, nothing under floor, why hut empty, why nothing under floorboard,
        why nothing under apple bobbing, why nothing under fortune telling, why nothing under Punch Judy]
      after: under_boards
      say: >-
        If one floor was bare, dear, somebody has made a collection. You have seen what was under the other two, and
        must sort it for yourself.
    - asked: [really see tramp, did you see tramp, actually see tramp, how could you see tramp,
        how could you see tramp shut in hut, who saw tramp]
      after: gardener_recants
      say: Nobody saw him, dear. There was no tramp to see.
    - asked: [really see tramp, did you see tramp, actually see tramp, how could you see tramp,
        how could you see tramp shut in hut, who saw tramp]
      after: tramp
      say: I did not see him personally, dear, being in my hut. I signed for him.
    - asked: [who looks after fund, who looks after money, who looks after takings, who handles money,
        who handles fund, who in charge of fund, who in charge of money, who keeps money, who is treasurer]
      say: >-
        We all three look after the show's money, dear. Noakes brings me the tin, it sleeps in my safe, and the
        vicar takes it to the bank. Nobody counts.
  vicar:
    - asked: [did Noakes know, did Crabtree know, who knew bets, anyone else know bets, who else knows bets,
        who knows about bets, anyone know betting]
      after: vicar_admits
      say: Oh, everybody knew. It was only a secret in the sense that one did not mention it.
    - asked: [bets, betting, gambling, what happens bets, what happens bets now, bets now, refund bets]
      after: vicar_admits
      say: The book is closed for today, I am afraid. With no judge, all stakes are returned.
    - asked: [betting slips, where slips, slips]
      after: vicar_admits
      say: I do keep slips, yes. Where they are at present I had rather you discovered for yourself.
    - asked: [kill bets, kill him bets, kill him hide, kill over gambling, kill Major bets, kill Major hide,
        kill to keep secret, would you kill secret, did you kill him because of bets,
        did you kill Major because of bets]
      after: vicar_admits
      say: Oh dear. Not over a few bets. One would only have been scolded.
    - asked: [full name, what is name, what's first name, what should I call you]
      say: Lovibond. Simon Lovibond. Please do not ask me to spell it.
    - asked: [no interest, really no interest, why no interest, care who wins, who you want win, who you hope win,
        you have favourite, who should win]
      say: It is all one to me. The race is not to the swift. Though that is the way to, ah, to pray.
    - asked: [no interest, care who wins, said no interest, who favourite, what odds, who will win,
        who you want win, who you hope win, you have favourite, who should win, who's favourite, who is favourite,
        who was favourite, what are odds, what were odds, who was favourite in betting book,
        who is favourite in book, favourite in book]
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
    - asked: [who bets, who placed bets, who bet, customers, punters, who won most, who has won most, who wins most,
        biggest winner]
      after: vicar_admits
      say: Nearly everybody, but that is under the seal. Not the Major. He thought a raffle was fast living.
    - asked: [why lose, loses heavily, how much lose, why losing, always lose, why you lose, why poor win,
        why book loses]
      after: vicar_admits
      say: I lose some hundreds a year. I am extraordinarily unlucky, and always with the people who need coal.
    - asked: [Lord provides, somebody does, who provides, where money from, how afford, how pay, where get money,
        who pays, cover losses, who gives money, where you get money, where does money come, how you afford,
        where find money, how cover, mean somebody provides, mean Lord provides, mean somebody does, can you afford,
        how can afford, afford losses, afford to lose, own money, whose money, where money come from,
        is money yours]
      after: hymn_book
      say: It comes from, ah, a source. I find it best not to let my left hand know. It would only worry.
    - asked: [Major know bet, he know bet, he find out, Major find out, he know book, Major know gambling,
        Major know book, he know you were bookie, Major know you were bookie, he know bookie, Major know bookie,
        he know bookmaker, Major know bookmaker, he know you take bets, Major know you take bets,
        he know about bets, Major know about bets, he know about betting, Major know about betting, he suspect bets,
        Major suspect bets]
      after: vicar_admits
      say: He may have. He once asked why hymn forty was eleven to two. But that would only have been a scolding.
    - asked: [bishop know, tell bishop, about bishop, meet bishop, avoid bishop, what if bishop finds,
        bishop finds out, if bishop knew, he told bishop, Major told bishop, would he tell bishop,
        would Major tell bishop, was he going to report you to bishop, was Major going to report you to bishop]
      say: >-
        The bishop has heard nothing of me, I hope. We have never quite coincided. Whenever he comes, I seem to have
        a cold.
    - asked: [what secret, which secret, little secret, what did you hide, what you hide floor, what is under,
        what others hide, what they hide, what secrets, what's little secret, what is little secret,
        what was little secret, what did Noakes hide, what did Crabtree hide, what is Noakes secret,
        what is Crabtree secret, who else hid, who else hid something]
      after: vicar_admits
      say: >-
        Only our small sins, the sort one blushes for. Mine is betting slips. I had better not confess for the
        others twice in one day.
    - asked: [how lift, rusty nail, which nail, which board, knack, how lift floorboards, how open floorboards,
        how boards open]
      after: vicar_admits
      say: Press the rusty nail, just inside the door, and up it comes. It is the same in all three huts.
    - asked: [how know floor, how know others, how know they hide, confessed for three]
      after: vicar_admits
      say: >-
        We have all done it for years. One hears the Major on the gravel, and then from behind every hedge, a
        little creak.
    - asked: [own hut, another hut, other hut, someone else hut, swap huts, planted, someone planted floor,
        planted under floor, could have planted, put things under other]
      after: vicar_admits
      say: Oh, only ever one's own. One has just the one key, you see.
    - asked: [humming, why hum, which hymn, what hymn, nervous]
      after: vicar_admits
      say: Rock of Ages, let me hide. It comes on when I am anxious.
    - asked: [favourite hymn, like hymns]
      say: Number seven. It has been very good to me.
    - asked: [spelt wrong, spelled wrong, spell name, spelling, misspelt, how spell, name wrong,
        why can't spell name, can't spell own name, you spell own name, two tries, misspell name, misspell own name,
        misspelled name, misspelt name, spell own name, spelt own name]
      say: It is a treacherous name to spell. There is an i in it, and one is never sure where it will turn up.
    - asked: [leave hymn book, left hymn book, forget hymn book]
      after: vicar_admits
      say: I put it down to take my key. I have been praying that nobody here was musical.
    - asked: [where train, ordained, theological college, seminary, where born, previous parish, where are you from,
        where you come from, where you grow up, where were you born, lived here all life, you born here,
        you always lived here, are you local, you from here, were you born, were you born village,
        were you born here, where did you grow, did you grow up, are you from village, have you always lived,
        where originally, where did you study, where did you train, where you study, where you go college,
        where you go school, where were you educated, where were you ordained, when were you ordained]
      say: Oh, here and there. Largely in the open air. I have always been drawn to a crowd.
    - asked: [say prayer, pray, last rites, bless him, funeral, bless Major, you said prayer, have you said prayer,
        you pray for him, you pray for Major]
      say: I have said a few words over the legs. I hope to do the rest of him on Thursday.
    - asked: [believe God, heaven, is he in heaven, afterlife, is Major in heaven]
      say: I put it at better than evens. If he is there now, I expect he is looking at the borders.
    - asked: [forgiveness, sin, can you forgive, you forgive killer]
      say: I am all for it. One likes to think that there will be some left when one's turn comes.
    - asked: [anyone confess, heard confession, confessional, confessed to you]
      say: Nobody tells me anything terrible. They can see that I should only pass it on by accident.
    - asked: [you have children, you have kids, you got children, you any children, live alone,
        do you have children]
      say: There is only me. And a cat, who is chapel.
    - asked: [how well know him, how long know Major, how long you known him, how long you known Major,
        how long you know him, how long you know Major, how well you know him, how well you know Major,
        how you meet him, how you meet Major, how long you known, how well know Major]
      say: Nine years. He sat in the front pew, with a stopwatch.
    - asked: [serious sinner, call alone, why alone, why go alone, why unwise]
      say: >-
        He thought a person should hear it first to their face. It was the kindest thing about him, and see what
        came of it.
    - asked: [confirm, vouch, prove it, can anyone confirm, witness, were you alone, prove you were,
        did anyone see you there, did anybody see you there, can anybody confirm, can anyone vouch,
        can anybody vouch, can you prove, back you up, were you on own, were you by yourself, you alone lunch,
        you on own lunch, was anyone with you, were you with anyone, can anyone back, can anybody back,
        anyone back up, anybody back up, anyone corroborate, anybody corroborate, can anyone verify,
        can anybody verify, do you have witness, any witnesses, any proof, have you proof, who was with you,
        who with you lunchtime, who with you lunch, anyone with you lunch, anyone with you hut, were you all alone,
        can you prove you were in apple bobbing, can you prove you were in fortune telling,
        can you prove you were in Punch Judy]
      say: Only the Almighty, and He so seldom comes forward.
    - asked: [leave hut, did you leave hut, step out, go out hut, leave at all, did you stay hut,
        stay hut whole time, you stay whole time, in hut whole time, hut all time, hut whole hour, you ever leave,
        you go anywhere, you come out hut]
      say: I have said that I stayed until two. I do see that we all say that.
    - asked: [what doing in hut, what do in hut, do for hour, what were you doing in apple bobbing,
        what were you doing in fortune telling, what were you doing in Punch Judy]
      say: Making ready. A boiled egg, and a little arithmetic.
    - asked: [Major come hut, Major come see, he come see, did Major come, did he come, did he visit,
        he come to hut, did Major visit, he call on you, he knock, he knock door, Major knock door, did he knock,
        did Major knock, he come to door, Major come to door, Major come to hut, he come window, Major come window,
        he look window, Major look window, he visit hut, Major visit hut, Major in hut, Major call on you,
        Major knock, did he visit hut, did Major visit hut, you hear Major outside, you hear him outside,
        hear Major hut, you hear footsteps, hear footsteps gravel, you hear him coming, you hear Major coming,
        he walk past, Major walk past, he pass hut, Major pass hut, he go past, Major go past, anyone come hut,
        anyone knock, anybody knock, anyone visit hut, did you hear Major, did you hear him,
        you hear Major half past, you see him half past, you see Major half past, did he come see you half past one,
        did Major come see you half past one, did he visit you half past one, did he call on you half past one,
        did Major visit you half past one, did Major call on you half past one, did he come to hut half past one,
        did Major come to hut half past one, did he look in on you, did Major look in on you,
        did Major come to apple bobbing, did Major come to fortune telling, did Major come to Punch Judy,
        anyone come into hut, anybody come into hut, did anyone come into apple bobbing while,
        did anyone come into fortune telling while, did anyone come into Punch Judy while, did you have visitors,
        did he come to see you, did Major come to see you, did he call at hut, did Major call at hut,
        did you speak to him after one, did you speak to Major after one, anybody visit hut,
        did you see him at huts, did you see Major at huts]
      say: >-
        I cannot own to any visitor, the Major or another. One heard a step on the gravel at half past one, and then
        the band.
    - asked: [know about sand, know marrow fake, knew sand, know Noakes cheat, you know marrow sand,
        know full of sand, you know about sand, you know Noakes cheating]
      after: gardener_admits
      say: I had wondered. But one does not like to call a stewards' inquiry on a steward.
    - asked: [who Gladys, who is Gladys, why Gladys, another Gladys, real Gladys, Gladys woman, Gladys mistress,
        is Gladys mistress, Gladys lover, Gladys girlfriend]
      say: The marrow, surely? He speaks of her very tenderly. He told me once that she had been to the dentist.
    - asked: [sailor, who sailor, who is sailor, who was sailor, Portsmouth, photograph, know about sailor,
        know sailor, heard of sailor, seen sailor, met sailor, sailor in photograph, what you know about Portsmouth,
        why Crabtree Portsmouth]
      say: Some old sorrow, I think. We no longer sing For Those in Peril on the Sea.
    - asked: [prize jam, tasted jam, shop jam]
      say: I am given a jar each Christmas. It is wonderfully like the sort one can buy.
    - asked: [Noakes accent, Noakes posh, talk like that, Noakes voice]
      say: He has the gift of tongues. Two, at any rate.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        why lie tramp, why make up tramp, tramp exist]
      after: gardener_recants
      say: We made him up, I am ashamed to say, to keep you from the huts.
    - asked: [really see tramp, did you see tramp, actually see tramp, how could you see tramp,
        how could you see tramp shut in hut, who saw tramp, describe tramp, tramp look]
      after: gardener_recants
      say: There was no tramp to see, I am ashamed to say. That is why he varied.
    - asked: [how tall, describe tramp, tramp look, tall short, varied, what height, see tramp,
        why say tramp varied, tramp varied, mean varied, what was tramp wearing, tramp what was he wearing]
      after: tramp
      say: Tall or short, according to whom one asks. I said that he varied, to bring the two sides together.
    - asked: [why not mention, why didn't mention, why didn't say before, why didn't tell tramp, why not say before,
        tell me before, only now, just remembered, say earlier, mention earlier]
      after: tramp
      say: It came to us as a sort of revelation. Behind the tea tent.
    - asked: [whose idea, who invented, why invent, no tramp, made up, lie about tramp, why you lie about tramp]
      after: tramp
      say: Oh dear. I promised to leave the tramp to Noakes. I am not thought reliable.
    - asked: [you mop, you sweep, you tidy, you clean, who mopped, who swept, who tidied, who cleaned, why mopped,
        why swept, hut mopped, hut swept, did you sweep apple bobbing hut, did you sweep fortune telling hut,
        did you sweep Punch Judy hut, did you mop apple bobbing hut, did you mop fortune telling hut,
        did you mop Punch Judy hut, did you clean apple bobbing hut, did you clean fortune telling hut,
        did you clean Punch Judy hut, who swept floor apple bobbing, who swept floor fortune telling,
        who swept floor Punch Judy, who mopped floor apple bobbing, who mopped floor fortune telling,
        who mopped floor Punch Judy, why hut cleaned, why hut tidy, why one hut clean, why one hut cleaner,
        hut was cleaned, who cleaned hut, you mop floor, you sweep floor, why would anyone sweep one hut,
        why would anyone mop one hut, why would anyone clean one hut, why sweep hut, why mop hut]
      after: huts_opened
      say: I cannot claim to have cleaned any hut. I suppose that whoever did had a great deal to wash away.
    - asked: [are you sorry, ashamed, feel guilty, regret, you regret, do you regret, you regret it,
        are you ashamed]
      after: vicar_admits
      say: About the bets? I have tried to be. But then one sees the widow's face.
    - asked: [you thief, you steal, did you steal, you impostor, you bigamist, are you impostor, are you imposter,
        are you thief, are you bigamist]
      say: Oh dear. We are all miserable sinners, but I had rather not go into categories.
    - asked: [act of God, God kill]
      say: I should like to think so. But He has never before been known to use a wheelbarrow.
    - asked: [strong enough, could you lift, could you move him, could you move Major]
      say: With the parish barrow, any of us could. It is a beautiful mover.
    - asked: [how long steward, why you steward, why become steward, why volunteer, you steward before,
        like being steward, enjoy steward]
      say: Nine years a steward. It comes with the vicarage, like the damp.
    - asked: [you get on with him, you get on with Major, you get along him, you get along Major, did you like him,
        did you like Major, were you close him, were you close Major, you friends with him, you friends with Major,
        you hate Major, you dislike him, you dislike Major, relationship with him, relationship with Major,
        were you friends with, were you and he friends, were you and Major friends, you he were friends,
        you Major were friends, did you and Major get on]
      say: I tried to like him, most mornings. By lunch I had generally settled for respect.
    - asked: [you argue with him, you argue with Major, you quarrel with him, you quarrel with Major,
        you fight with him, you fight with Major, you fall out him, you fall out Major, you had words,
        you ever argue, you angry with him, you angry with Major, did you argue, did you quarrel,
        did you ever argue, did you ever fight, you ever quarrel, you disagree him, you disagree Major,
        you have grudge, you hold grudge, you resent him, you resent Major, problem with him, problem with Major,
        you have reason kill, you have motive, you want him dead, you want Major dead, you have disagreements,
        you have any disagreements, did you have any reason to want him dead,
        did you have any reason to want Major dead]
      say: Only about the length of the hymns. I gave way, as one did.
    - asked: [he threaten you, Major threaten you, he threaten expose, Major threaten expose, he going expose,
        Major going expose, he blackmail you, he blackmailing you, Major blackmail you, Major blackmailing you,
        he accuse you, Major accuse you, he confront you, Major confront you, he'd expose, afraid he'd expose,
        afraid he expose, afraid Major expose, would he expose, would Major expose, he'd tell, afraid he'd tell,
        was he about to expose you, was Major about to expose you]
      say: It was not his way to threaten, or to be bought. He simply found out, and then told.
    - asked: [you afraid of him, you afraid of Major, you scared of him, you scared of Major, you frightened of him,
        you frightened of Major, were you afraid, were you scared, were you worried]
      say: He frightened me a good deal. He always seemed to know what the sermon should have been.
    - asked: [you sad, aren't you upset, you sorry dead, you glad dead, happy he dead, you mourn, sorry he is dead,
        sorry Major is dead, are you sad, are you upset, are you glad, shed tears, happy Major dead,
        are you very upset]
      say: I am sorrier than I expected. We shall all miss him, once the relief wears off.
    - asked: [you have temper, lose temper, you violent, you ever hit, you ever hurt, you get angry]
      say: I am thought very mild. I once said bother at a funeral.
    - asked: [trouble with police, criminal record, ever been arrested, you been prison, you been jail,
        trouble with law, ever convicted, ever been in trouble, ever been to prison]
      say: There is nothing on record against Simon Lovibond. I have been most careful of him.
    - asked: [you short money, you need money, you in debt, you have debts, money troubles, money problems,
        you owe him, you owe Major, are you rich, are you poor, how much you earn, how much you paid,
        how much vicar earn, salary, wages, do you owe money, do you need money, are you well paid, you get paid]
      say: The stipend is very small. Money passes through my hands, but it never seems to settle.
    - asked: [how old are you, what is age]
      say: Fifty three. Rising fifty four, as we say. As they say.
    - asked: [where do you live, where is house, you live near, you live village, you live alone, who live with]
      say: At the vicarage, with a cat. It has eleven rooms, and we heat one.
    - asked: [you like job, you enjoy job, you enjoy work, you happy here, you like village, like living here,
        why become, you like it here, do you like here]
      say: I rather fell into it, and I have never been so happy.
    - asked: [about parents, who father, who mother, about father, about mother, you have brother, you have sister,
        you have siblings, you have family, about childhood]
      say: My father worked out of doors, with a satchel. There is nobody left now.
    - asked: [what doing when scream, what doing she screamed, where when screamed, you hear scream,
        what you do scream, who arrived first, who came first, who got there first, who ran, who got body first,
        who reached body, who reached first, first on scene]
      say: I was locking my hut when she screamed. Noakes and I reached the marquee in a dead heat.
    - asked: [you touch anything, you touch body, you move anything, you try help, you try save, you check pulse,
        you try lift, why not lift, you check he alive, you check Major alive, did you touch him,
        did you touch Major]
      say: We tried to lift her, and could not. I felt his ankle, and we touched nothing more.
    - asked: [you read diary, you look diary, you touch diary, you open diary, you know diary,
        did you see diary on table]
      say: I saw it on the tea table, and was not tempted. Mrs Crabtree was standing rather near it.
    - asked: [what he write about you, what Major write about you, are you in diary, diary about you,
        diary mention you, is it you diary, you steward diary, entry about you]
      after: last_entry
      say: He names nobody, I understand. One in three. I have known worse prices.
    - asked: [which rumour about you, rumours about you, rumour true, are rumours true, which rumour true,
        believe rumours, any truth rumours]
      say: I have heard each of them said of each of us. I try to believe the best, and it is tiring.
    - asked: [how choose key, how pick key]
      say: I shut my eyes and took one, then tried the doors. It is back in the box with the others.
    - asked: [you see Noakes lunch, you see Crabtree lunch, you see Noakes go, you see Crabtree go,
        you see Noakes hut, you see Crabtree hut, you see Noakes leave, you see Crabtree leave, you see others,
        you see other stewards, where was Noakes, where was Crabtree, where were others, which hut Noakes,
        which hut Crabtree, where were other two, what were others doing, what was Noakes doing,
        what was Crabtree doing, what were other two doing, you see Noakes lunchtime, you see Crabtree lunchtime,
        did you see Noakes, did you see Crabtree, you see Noakes half past, you see Crabtree half past,
        did you see Noakes in apple bobbing, did you see Noakes in fortune telling,
        did you see Noakes in Punch Judy, did you see Crabtree in apple bobbing,
        did you see Crabtree in fortune telling, did you see Crabtree in Punch Judy]
      say: I saw neither of my colleagues from one until two. The hedges are so very thorough.
    - asked: [you use wheelbarrow, you use barrow, you push wheelbarrow, you push barrow, you touch wheelbarrow,
        who had wheelbarrow, who used wheelbarrow, wheelbarrow last]
      say: >-
        I saw nobody with the barrow over lunch. All three of us pushed it this morning, and then it stood by the
        huts.
    - asked: [you trust Noakes, you trust Crabtree, Noakes capable, Crabtree capable, could Noakes kill,
        could Crabtree kill, could Noakes done, could Crabtree done, Noakes honest, Crabtree honest, Noakes violent,
        Crabtree violent, Noakes trustworthy, Crabtree trustworthy, you think Noakes did it,
        you think Crabtree did it, you think Noakes killed, you think Crabtree killed, did Noakes kill,
        did Crabtree kill, did Noakes do it, did Crabtree do it, you suspect Noakes, you suspect Crabtree,
        could it be Noakes, could it be Crabtree, could been Noakes, could been Crabtree, is Noakes killer,
        is Crabtree killer, is Noakes murderer, is Crabtree murderer, Noakes guilty, Crabtree guilty]
      say: >-
        I have always trusted them both. But I am told that we are all capable of anything. It is in the small
        print.
    - asked: [Noakes have motive, Crabtree have motive, Noakes have reason, Crabtree have reason,
        why would Noakes kill, why would Crabtree kill, Noakes hate him, Noakes hate Major, Crabtree hate him,
        Crabtree hate Major, Noakes like Major, Crabtree like Major, Noakes argue Major, Crabtree argue Major,
        Noakes get on Major, Crabtree get on Major]
      say: Neither was easy with him. But if there was a reason, only the Major knew it, and he wrote things down.
    - asked: [Noakes acting strange, Noakes acting strangely, Noakes acting odd, Noakes acting oddly,
        Crabtree acting strange, Crabtree acting strangely, Crabtree acting odd, Crabtree acting oddly,
        Noakes seem nervous, Crabtree seem nervous, anyone acting strange, anyone acting strangely,
        anyone acting suspicious, anyone acting suspiciously, anyone acting odd, Noakes behaving, Crabtree behaving]
      say: We were all a little on our toes. One is, before judging.
    - asked: [you know he coming, you know Major coming, you expect him, you expect Major, you have appointment,
        arrange meet him, arrange meet Major, he meeting anyone, Major meeting anyone, he meet someone,
        Major meet someone, who he meet, who Major meet, who he visit, who Major visit, who he went see,
        who Major went see, who think he went see, who think Major went see, who he going see, who Major going see,
        who he calling on, who Major calling on, who was he meeting, who was Major meeting, who he want see,
        who Major want see, who he go see, who Major go see]
      say: He told nobody whom he meant to see. He came like a thief in the night, only punctually.
    - asked: [you go to church, you religious, you believe God, are you churchgoer]
      say: I hardly ever miss. And I believe more of it each year, which I had not expected.
    - asked: [you enter anything, what you enter, what else you grow, what do you grow, you grow anything,
        you have entry, you competing, do you garden yourself]
      say: I enter nothing, and grow nothing. The vicarage garden has gone back to Genesis.
    - asked: [why should I believe, why should I trust, can I trust you, are you honest, you swear]
      say: I should not take anybody's word today, even mine. Go by what you find.
    - asked: [what you wearing, muddy boots, mud on shoes, mud on boots, show me hands, look at hands, you wet,
        sleeves wet, blood on you, you change clothes, sleeves damp, cuffs damp, clothes damp, cuffs wet,
        clothes wet]
      say: >-
        We are all three muddy below and damp above, I am afraid. It is the field, and the urn. I have just the one
        suit.
    - asked: [are you strong, you strong enough, could you carry, could you overpower, could woman done,
        could woman do, need be strong, need strength]
      say: He was a small man, though he never knew it. Any of us would have been equal to it.
    - asked: [when you arrive, what time you arrive, when you get here, what time you get here, how you get here,
        what time you get field, when you get field, when you come field]
      say: At eight, on foot. The three of us came through the gate together.
    - asked: [anything else tell, anything else know, anything to add, what else should know, am I missing,
        forgotten anything]
      say: I am no good at volunteering things. I am much better at being confronted with them.
    - asked: [he complain about you, Major complain about you, he criticise you, Major criticise you,
        he rude to you, Major rude to you, he insult, Major insult, he opinion of you, Major opinion of you,
        what did he think about you, what did Major think about you]
      say: He thought me unsound, and said so every Sunday in the porch.
    - asked: [he confide, Major confide, he tell you anything, Major tell you anything, he tell you secret,
        Major tell you secret, he mention anything, Major mention anything, he ask you questions,
        Major ask you questions, he ask you anything, Major ask you anything]
      say: He confided only in his diary. Lately he had been asking us all a great many questions.
    - asked: [you go marquee, you in marquee lunch, you enter marquee, you visit marquee, anyone near marquee,
        anybody near marquee, anyone go marquee, anyone in marquee, you help set up, set up marquee, who set up]
      say: We were all in and out until one. After that it was out of sight, behind the hedges.
    - asked: [you go tea tent, you in tea tent, who in tea tent, when tea tent, who left last,
        who was last tea tent]
      say: All three of us, just before one, for the keys. Mrs Crabtree lingered.
    - asked: [you have secret, what is secret, skeleton cupboard, do you have secrets, have you any secrets]
      say: One or two, I am afraid. I am so bad at keeping them that I try not to be shown things.
    - asked: [is that real name, you change name, changed name, another name, false name, fake name,
        who are you really, is name really, name really Lovibond, are you really Lovibond,
        is Lovibond your real name, are you living under false name, are you using false name]
      say: Lovibond is what everybody calls me. It is sewn into the coat.
    - asked: [you married twice, you been married twice, you married before, ever been married, first marriage,
        you divorced, ever divorced, second marriage, previous marriage, first wife, did you divorce,
        did you ever divorce first wife, you get divorce]
      say: I have never been married even once. I only start them off.
    - asked: [you take money, you steal money, you steal fund, you steal from show, you rob fund, you take hundred,
        you dip tin, you embezzle, you steal five hundred, you take five hundred, you steal hundred pounds,
        you paying bets out of show fund, you use show fund bets, you used show fund bets, money from show fund,
        you pay bets with missing, you pay bets five hundred pounds, missing money go on bets]
      say: I admit to carrying the show's tin, and to nothing more. All three of us did that.
    - asked: [you having affair, have affair, you in love, you have lover, secret lover, you have girlfriend,
        you have boyfriend]
      say: Nobody has ever asked me. It is the collar, I like to think.
    - asked: [you know about jam, you know jam fake, you know jam shop, knew about jam, Crabtree cheat,
        jam really homemade]
      say: I had noticed that her jam is wonderfully like the sort one can buy.
    - asked: [tramp want, tramp speak, tramp say, tramp name, tramp before, know tramp, tramp carrying, tramp kill,
        who is tramp, why would tramp, did tramp kill, did tramp kill him, did tramp kill Major, tramp do it,
        think tramp did, tramp murder, tramp killer, you see tramp face, tramp have weapon, tramp near huts,
        what was tramp doing]
      after: tramp
      say: I am afraid we did not get to know him very well.
    - asked: [you make up tramp, you invent tramp, tramp real, was there tramp, really tramp, lying about tramp,
        don't believe tramp, tramp lie, tramp exist]
      after: tramp
      say: He is real in the sense that we all agreed on him. Oh dear.
    - asked: [what you hide floor, what under floorboard, what under floor, you hide anything, what you hide hut,
        what you put under]
      after: vicar_admits
      say: Betting slips are what I have to hide. The others must speak for themselves.
    - asked: [whose sand, whose bag sand, who hid sand, sand belong, whose sand under apple bobbing,
        whose sand under fortune telling, whose sand under Punch Judy]
      after: under_boards
      say: I can think of only one of us who has been building on sand.
    - asked: [whose labels, whose jam labels, who hid labels, labels belong, whose jam labels under apple bobbing,
        whose jam labels under fortune telling, whose jam labels under Punch Judy]
      after: under_boards
      say: There is only one of us in preserves.
    - asked: [whose slips, whose betting slips, who hid slips, slips belong,
        whose betting slips under apple bobbing, whose betting slips under fortune telling,
        whose betting slips under Punch Judy]
      after: under_boards
      say: Any betting slips on this field would be mine, I am afraid.
    - asked: [how long married, how long you been married, when you marry, when get married, happily married,
        happy marriage, you love wife, you love husband]
      say: I have never married. I am told it can be very pleasant.
    - asked: [what did you have lunch, what you eat lunch, where you eat, you eat lunch, where you have lunch,
        eat together, lunch together, who you have lunch with, who you eat with, you lunch alone, did you eat alone,
        what you eat today]
      say: A boiled egg, alone in my hut.
    - asked: [you hear splash, you hear struggle, you hear crash, you hear cry, you hear shout,
        you hear wheelbarrow, you hear argument, you hear voices, hear marrow fall, hear trestle, why nobody hear,
        why didn't hear, you hear anything from apple bobbing hut, you hear anything from fortune telling hut,
        you hear anything from Punch Judy hut, you hear anything next hut, did you hear trestle collapse]
      say: The band began at half past one, and after that I heard only trombones.
    - asked: [he go to church, Major go to church, he come church, Major come church, he religious, Major religious,
        he churchgoer, Major churchgoer, he believe, Major believe, he regular church, Major regular church,
        he attend church, Major attend church, he at church, Major at church, he come to services,
        Major come to services, he come services, Major come services, he attend services, Major attend services]
      say: Every Sunday, in the front pew. He seemed to feel that he was there to judge.
    - asked: [sermon tomorrow, what sermon about, sermons short, why short sermons, what you preach]
      say: I had meant to take, all flesh is as grass. Four minutes. I like a fast finish.
    - asked: [where before Nether Dimmock, where were you before came, before you came, why you come here,
        how you come here, where you work before, what was job before, what did you do before,
        why you come Nether Dimmock, why did you come village, what brought you, where was last parish,
        what did you do before holy orders, what did you do before you were vicar,
        what did you do for living before]
      say: >-
        I moved about a good deal. Epsom, Newmarket, Doncaster. Then I came here one wet night, and was asked to
        stay.
    - asked: [money from collection, collection plate, church funds, steal from church, church roof, church's money,
        is it church money, use church money, money from church]
      say: The collection is four pounds and a button. I have never touched it. It would hardly be worth the fall.
    - asked: [you go races, you like horses, horse racing, Kempton Park, racing paper, why racing talk,
        you follow racing, furlong, treble]
      say: I have seen a racecourse, from a train. One picks up the expressions. Saint Paul is full of them.
    - asked: [you marry Crabtrees, you marry Noakes, you do wedding, who married them, marriage register,
        parish register, how many weddings]
      say: >-
        I have married thirty one couples here, but neither of my colleagues. Our register would tell you nothing.
    - asked: [are you real vicar, you really vicar, you ordained, are you qualified, real priest, really priest,
        are you really clergyman at all, are you really vicar at all, are you really priest at all,
        are you real clergyman, are you really ordained, are you actually ordained, are you really clergyman,
        are you actually clergyman]
      say: >-
        I am the only vicar they have. I have taken every service for nine years, and nobody has asked for their
        money back.
    - asked: [is that hymn book yours, why hymn book tent, you lose hymn book, why carry hymn book]
      say: I take it everywhere. One never knows when somebody will want a number.
    - asked: [Crabtree pry, Crabtree nosy, Crabtree read letters, Crabtree open letters, Crabtree gossip, she pry]
      say: She takes such an interest. My letters all arrive damp.
    - asked: [is marrow honest, Noakes cheat, Noakes cheating, marrow genuine, marrow honestly grown,
        you carry marrow]
      say: I helped to carry her in, and afterwards I had to empty my shoes. I draw no conclusion.
    - asked: [christening, baptism]
      say: It was a very symmetrical baby.
    - asked: [you help poor, charity work, visit poor, too proud]
      say: They will not be given things, you see. One has to find some other way of getting it to them.
    - asked: [coat, about coat, whose coat, sewn coat, collar]
      say: It is a good black coat, and has been the making of me.
    - asked: [who is Widow Ames, who Widow Ames, about Widow Ames, Widow Ames win, why pay widow, fifty to one]
      after: widow
      say: >-
        She is eighty four, in the almshouses, and will not be helped. But she is remarkably lucky with her onions.
    - asked: [Noakes bet, Crabtree bet, Noakes bet himself, Major bet, he ever bet, who bet on marrow,
        Major ever bet, you bet on marrow, you bet yourself, he disapprove gambling, Major disapprove gambling,
        he approve gambling, Major approve gambling, he think gambling, Major think gambling, did he gamble,
        did Major gamble, who had money on Gladys to win, who bet Gladys, who backed Gladys, who backed marrow]
      after: vicar_admits
      say: Noakes had a pound on Gladys, and Mrs Crabtree has a little on herself. The Major never bet.
    - asked: [stand to lose, lose if marrow, you lose if, you win if, how much riding, how much staked,
        how much on marrow, you profit, make money bets, you keep winnings, keep money bets, you keep profits,
        who gets winnings]
      after: vicar_admits
      say: About forty pounds is staked, and I lose whoever wins. It takes a good deal of arranging.
    - asked: [will you stop gambling, stop betting, give up betting, stop taking bets, gambling sin,
        betting illegal, allowed to bet, gambling problem]
      after: vicar_admits
      say: It is quite wrong, and I give it up every Lent. But then it is the Grand National.
    - asked: [you fix results, rig show, bribe Major, influence judge, fix show]
      after: vicar_admits
      say: I never fixed a result. I only fix the odds, and always against myself.
    - asked: [can I bet, take my bet, odds on killer, odds on murderer, give me odds]
      after: vicar_admits
      say: The book is closed. Besides, I am one of the runners.
    - asked: [why hymn book bets, why write margins, why in hymn book, why use hymn book]
      after: vicar_admits
      say: It is the one book a vicar can be seen studying. And it is already full of numbers.
    - asked: [why hide slips, why hide them, when you hide, when they hide, why hide under floor, why all hide,
        why did you all hide things]
      after: vicar_admits
      say: One hears the Major on the gravel, and under it goes. He would have read it out from the platform.
    - asked: [why mention floorboards, why you say floorboards, why they look at you, why others look,
        why not under floorboards]
      after: tramp
      say: It slipped out. It was the one thing I had been told not to say, so it was at the front.
    - asked: [why humming, why you hum, what humming, why nervous, you look nervous]
      say: It comes on when I am anxious. I am anxious about nothing in particular. Certainly not floors.
    - asked: [are you married, you have wife, you single, why not married]
      say: I have never married. There is only me, and the cat.
    - asked: [confession, would you tell me confess, seal of confession, people tell you secrets]
      say: People do tell me things. Then they see my face, and go and tell somebody safer.
    - asked: [where he buried, where Major buried, when funeral, who pay funeral, who come funeral, bury him,
        bury Major]
      say: On Thursday, by the north wall. I expect everybody will come, to be sure.
    - asked: [how long known Noakes, how long known Crabtree, how long you known Noakes,
        how long you known Crabtree, how well you know Noakes, how well you know Crabtree, how long know each other,
        how long known others]
      say: I have known them both nine years, and never had a cross word from either.
    - asked: [Noakes Crabtree friends, Noakes Crabtree get on, Noakes Crabtree get along, you get on Noakes,
        you get on Crabtree, you get along Noakes, you get along Crabtree, you friends Noakes, you friends Crabtree,
        stewards get on, stewards get along, you all friends, you all get along]
      say: We three are good friends, so long as nobody asks anybody anything.
    - asked: [Noakes secrets, Crabtree secrets, Noakes have secrets, Crabtree have secrets, Noakes hiding,
        Crabtree hiding, is Noakes hiding, is Crabtree hiding, others hiding, Noakes lying, Crabtree lying,
        is Noakes telling truth, is Crabtree telling truth, Noakes suspicious, Crabtree suspicious]
      say: Noakes is shy about his marrow, and Mrs Crabtree about her jam. I try not to notice.
    - asked: [Noakes grudge, Crabtree grudge, Noakes grudge against, Crabtree grudge against, Noakes quarrel,
        Crabtree quarrel, Noakes argument, Crabtree argument, Noakes want dead, Crabtree want dead, Noakes gain,
        Crabtree gain, Noakes afraid Major, Crabtree afraid Major, Noakes threaten, Crabtree threaten]
      say: We had all three suffered from him. But I never heard either of them wish him harm.
    - asked: [Noakes need money, Crabtree need money, Noakes short money, Crabtree short money, Noakes debt,
        Crabtree debt, Noakes thief, Crabtree thief, Noakes steal, Crabtree steal, Noakes stole, Crabtree stole,
        Noakes take money, Crabtree take money, Noakes rich, Crabtree rich, Noakes afford, Crabtree afford,
        who needs money, Noakes get money, Crabtree get money]
      say: The post office has no customers, and Noakes has a great many expenses. But I accuse nobody.
    - asked: [Noakes impostor, Noakes imposter, Crabtree impostor, Crabtree imposter, Noakes real name,
        Crabtree real name, Noakes false name, Crabtree false name, Noakes who says, Crabtree who says,
        Noakes really gardener, Noakes real gardener, Noakes fake, Crabtree fake, Noakes fraud, Crabtree fraud,
        Noakes genuine, Crabtree genuine]
      say: Mrs Crabtree has always been here, and Noakes has two voices. I take people as they give themselves out.
    - asked: [Noakes bigamist, Crabtree bigamist, Noakes married twice, Crabtree married twice,
        Noakes married before, Crabtree married before, Noakes another woman, Noakes other woman, Noakes two wives,
        Noakes second wife, Noakes affair, Crabtree affair, Noakes mistress, Crabtree first husband,
        Crabtree two husbands, Crabtree married sailor]
      say: Noakes is a good deal away, and Mrs Crabtree has a photograph. I should not care to go further.
    - asked: [how long Noakes been, how long Crabtree been, when Noakes come, when Noakes arrive, where Noakes from,
        where Crabtree from, how long Noakes lived, how long Crabtree lived, Noakes past, Crabtree past,
        Noakes background, Crabtree background, Noakes local, Crabtree local, how long Crabtree run post office]
      say: >-
        Mrs Crabtree was born here. Noakes came twenty years ago, and I nine. It is not a place that asks for
        references.
    - asked: [Noakes temper, Crabtree temper, Noakes strong, Crabtree strong, Noakes strong enough,
        Crabtree strong enough, Noakes dangerous, Crabtree dangerous, Noakes lift, Crabtree lift,
        Noakes hurt anyone, Crabtree hurt anyone, would Noakes hurt, would Crabtree hurt, Noakes aggressive,
        Crabtree aggressive, Noakes angry, Crabtree angry]
      say: >-
        Any of us would be strong enough, I am afraid, given the barrow. But I have never known either of them raise
        a hand.
    - asked: [afraid prison, afraid going prison, afraid of police, afraid arrested, worried about police,
        worried constable, afraid being caught, you nervous, you seem nervous, why sweating, are you frightened,
        are you scared]
      say: I am always nervous of policemen, and of prison. I have the sort of face that confesses to things.
    - asked: [what would he done, what would Major done, what would he do, what would Major do, if he found out,
        if Major found out, if he lived, if Major lived, if he knew, if Major knew, what if exposed,
        what would you lose, would ruin you]
      say: A small cheat he would announce from the platform. A real sinner he would hand to the police.
    - asked: [what you do after body, what you do after found, what did you do then, what happened after,
        what happened next, what you done since, after body found, what did you do when found,
        what you do when you found, what you do when saw body]
      say: We called for the gate to be opened, and I said a few words. We have been standing about ever since.
    - asked: [you touch crystal, you touch ball, you touch sausages, you touch tub, you use crystal, you use ball,
        you use sausages, you use tub, you handle crystal, you handle ball, you handle sausages,
        you touch crystal ball today, you touch sausages today, you touch tub today]
      say: >-
        Ball, tub and sausages have all passed through my hands, over the years. Today I touched nothing outside my
        own hut.
    - asked: [you know rumours, you heard rumours, you know he investigating, you know Major investigating,
        you know he suspected, you know Major suspected, he investigating you, Major investigating you,
        he suspect you, Major suspect you, he onto you, Major onto you, he know secret, Major know secret,
        he know anything about you, Major know anything about you, did he know secret, did Major know secret]
      say: He had been making inquiries about us all. One felt it on the back of the neck.
    - asked: [you care winning, winning important, you want win, you competitive, how much winning mean,
        why want win, why prize matter, winning matter, kill to win, kill for prize, why need win,
        why you need to win]
      say: I have nothing entered, so there is nothing for me to win.
    - asked: [what is job, what do you do living, what you do here, what is role, typical day, describe job]
      say: I am the vicar. Today I am also a steward, which is harder.
    - asked: [you see anything window, look out window, see from hut, see through window, see from window,
        what could you see]
      say: My window looked on the hedge. They all do.
    - asked: [you lock hut, you lock door, door locked, door open, door shut, was hut locked, you unlock]
      say: I had the door shut, and locked it on leaving. It is the rule.
    - asked: [when you leave hut, what time you leave, when come out hut, when you go hut, what time go hut,
        how long in hut, how long were you hut]
      say: From one until two. It is always the same hour.
    - asked: [like being vicar, what like being vicar, enjoy being vicar, hard being vicar]
      say: Being vicar here is mostly tea and draughts. I would not change it for anything.
    - asked: [how long you been vicar, how long have you been vicar, how long you worked]
      say: I have been vicar here for nine years.
    - asked: [Noakes good gardener, Noakes any good, Noakes good at]
      say: He is most devoted. Things do not so much grow for him as linger.
    - asked: [who should I talk, anyone I should talk, who should I ask, who else should speak, who would know,
        who can I ask]
      say: There are only the three of us. We are all much more forthcoming once something has been found.
    - asked: [what happened, tell what happened, what happened today, what happened here, what happened Major,
        what going on here, walk me through, what do you know murder, what you know about death]
      say: >-
        At one we went to our huts, and the Major was alive. At two he was found under the marrow. The rest is a
        mystery.
    - asked: [would you be sacked, would you lose job, lose your job, be fired, if it came out, if people knew,
        if people found out, if village knew, would be ruined, you be defrocked, get in trouble]
      say: There would be a very stiff letter from the bishop. One survives a small scandal.
    - asked: [you in army, were you in army, you serve with him, you serve with Major, you know him before,
        you know Major before, you know him army, you know Major army, you related him, you related Major,
        related to Major]
      say: I never met him until I came here. I am no relation, and was never in the army.
    - asked: [you been Major house, you visit Major house, you ever visit him, you ever visit Major, he ever visit,
        Major ever visit, he visit garden, Major visit garden, he come to house, Major come to house, he invite you,
        Major invite you, he ever come round, Major ever come round, you see him often, you see Major often,
        how often you see him, how often you see Major]
      say: I saw him on Sundays, and called once a year. He gave me a glass of water on the step.
    - asked: [you in will, he leave you anything, Major leave you anything, you inherit, you get anything will,
        mentioned in will]
      say: He left nothing to me, or to the church. It all goes to the regimental museum.
    - asked: [did you move body, you move him, you move Major, you wheel him, you wheel Major, you drag him,
        you drag Major, you put him under, you put Major under, you push marrow, you drop marrow, you knock marrow,
        you stage, you wheel body to marquee]
      say: I neither moved him nor upset the marrow. I quite see that I should say so in any case.
    - asked: [how you feel about death, how feel about Major death, were you shocked, were you surprised, it shock,
        are you shocked, death shock, is death shock, death surprise]
      say: It has shaken me badly. One had thought of him as a permanent fixture.
    - asked: [what were you doing morning, what you do this morning, what you do before lunch,
        where were you before lunch, how spend morning]
      say: Carrying things, from eight until one. I was chiefly the other end of the marrow.
    - asked: [anything missing, anything out of place, anything moved, anything different today,
        anything unusual today, anything go wrong]
      say: The keys were muddled, and he forgot his diary. Otherwise it was just like every other year.
    - asked: [you like Noakes, you like Crabtree, you fond Noakes, you fond Crabtree, you hate Noakes,
        you hate Crabtree, you dislike Noakes, you dislike Crabtree]
      say: I am fond of them both. That is what makes it so wretched.
    - asked: [Noakes leave hut, Crabtree leave hut, did Noakes leave, did Crabtree leave, anyone leave hut,
        anybody leave hut, see anyone leave, anyone come out, anyone walking about, see anyone wheelbarrow,
        anyone pushing wheelbarrow, see anyone carrying, see anyone running, anyone running away, see anyone run]
      say: One of us must have left a hut. I am afraid that I saw nobody do so.
    - asked: [are you covering, you protecting someone, you covering for, you protecting Noakes,
        you protecting Crabtree, you protecting vicar, would you lie for, would you tell me if]
      say: I am shielding neither of them. I should be so bad at it.
    - asked: [poor parish, is parish poor, about parish, how big parish]
      say: It is a very poor parish, and too proud for charity. There are two hundred souls, and not enough coal.
    - asked: [how betting work, how does betting work, how people bet, how place bet, what they bet on,
        what people bet, how bets work, what kind bets]
      after: vicar_admits
      say: One slips me a pound after evensong, and names a vegetable. I write it in the hymn book, and give a slip.
    - asked: [you ever bookmaker, you ever bookie, father bookmaker, always gambled, were you ever bookie,
        were you ever bookmaker, used to be bookmaker, used to be bookie, were you bookmaker before you were vicar]
      after: vicar_admits
      say: I was brought up among bookmakers. It is like being brought up by the sea. One never quite leaves it.
    - asked: [why lie about interest, why say no interest, you said no interest, why pretend]
      after: vicar_admits
      say: I was afraid of being stopped. And I have no interest, strictly. I have liabilities.
    - asked: [were you one found, were you one who found, did you find him, did you find Major, did you find body,
        you discover body, was it you found, you first find]
      say: It was Mrs Crabtree who found him, at two. I came at the scream.
    - asked: [you see body, you look at body, you seen wound, you see injuries, you see face]
      say: I have looked only at the legs. I am not good with the upper end.
    - asked: [you know shoe, you seen other shoe, you hide shoe, you notice shoe]
      say: I noticed the sock. I have not laid a finger on the shoe.
    - asked: [you know master key, you use master key, you take master key, you borrow master key]
      say: We all knew that he wore it. I never touched it.
    - asked: [did you drown him, did you drown Major, you drown him, you drown Major, did you strangle him,
        did you strangle Major, did you hit him, did you hit Major, did you poison him, did you poison Major,
        you hold him under, you hold Major under, did you hit him with crystal ball,
        did you hit Major with crystal ball, did you drown him in apple tub, did you drown Major in apple tub,
        did you strangle him with sausages, did you strangle Major with sausages]
      say: Oh dear. I did nothing of the sort, though I quite see that you must ask.
    - asked: [you speak him morning, you speak Major morning, you talk him morning, you talk Major morning,
        you see him morning, you see Major morning, you speak him today, you speak Major today, you talk him today,
        you talk Major today, what did he say to you, what did Major say to you, what you talk about,
        what he say today, what Major say today, did he say anything to you today,
        did Major say anything to you today]
      say: I told him that it had turned out fine. He said that remained to be seen.
    - asked: [you know about floorboards, you know about hiding place, you know trick, you know knack]
      say: We all know about them. I am the only one who cannot be trusted to.
    - asked: [you go into apple bobbing, you go into fortune telling, you go into Punch Judy,
        were you in apple bobbing, were you in fortune telling, were you in Punch Judy, you been in apple bobbing,
        you been in fortune telling, you been in Punch Judy, you go other huts, you enter other hut,
        sure you were in apple bobbing, sure you were in fortune telling, sure you were in Punch Judy,
        sure it was apple bobbing hut, sure it was fortune telling hut, sure it was Punch Judy hut,
        certain it was apple bobbing hut, certain it was fortune telling hut, certain it was Punch Judy hut,
        you really in apple bobbing hut, you really in fortune telling hut, you really in Punch Judy hut,
        you lied about hut, you lying about hut, you lied about which hut, you lying about which hut,
        you change story, like to change story, you mixed up huts, could you have mixed up huts,
        was apple bobbing yours, was fortune telling yours, was Punch Judy yours, did you have apple bobbing,
        did you have fortune telling, did you have Punch Judy]
      after: vicar_hut
      say: I have told you which hut was mine, and I must stand by it. I never entered the other two.
    - asked: [same hut, two of you claim same hut, you both in hut, you both been in apple bobbing,
        you both been in fortune telling, you both been in Punch Judy, Noakes in apple bobbing with you,
        Noakes in fortune telling with you, Noakes in Punch Judy with you, Crabtree in apple bobbing with you,
        Crabtree in fortune telling with you, Crabtree in Punch Judy with you, Noakes says apple bobbing,
        Noakes says fortune telling, Noakes says Punch Judy, Noakes claims apple bobbing,
        Noakes claims fortune telling, Noakes claims Punch Judy, Crabtree says apple bobbing,
        Crabtree says fortune telling, Crabtree says Punch Judy, Crabtree claims apple bobbing,
        Crabtree claims fortune telling, Crabtree claims Punch Judy, was Noakes in with you,
        was Crabtree in with you, Noakes same hut, Crabtree same hut, share hut, sharing hut,
        could Noakes have got into hut, could Crabtree have got into hut, anybody else in apple bobbing with you,
        anybody else in fortune telling with you, anybody else in Punch Judy with you,
        anyone else in apple bobbing with you, anyone else in fortune telling with you,
        anyone else in Punch Judy with you]
      say: >-
        I was quite alone. There is one key to a hut, so if two claim the same one, somebody is bearing false
        witness. I can only say that it is not I.
    - asked: [if you were in apple bobbing why sand, if you were in apple bobbing why slips,
        if you were in apple bobbing why labels, if you were in fortune telling why sand,
        if you were in fortune telling why slips, if you were in fortune telling why labels,
        if you were in Punch Judy why sand, if you were in Punch Judy why slips,
        if you were in Punch Judy why labels, why sand under hut, why slips under hut, why labels under hut]
      after: under_boards
      say: >-
        I cannot account for what lies under a floor. I have said where I was, and you must judge between me and the
        woodwork.
    - asked: [which floor you hide, which floor did you hide yours under, which hut you hide,
        which hut are betting slips in]
      after: vicar_admits
      say: Under the floor of my own hut, as we each did. One has just the one key, you see.
    - asked: [are you steward he going see, are you steward he meant, are you steward he visit,
        are you steward he after, are you steward Major going see, are you steward Major meant,
        are you steward Major visit, are you steward Major after, was it you he going see, was it you he meant,
        was it you he went see, was it you Major going see, was it you Major meant, was it you Major went see,
        were you one he going see, were you one he meant, were you one Major going see, were you one Major meant,
        was he coming to see you, was Major coming to see you, did he mean you, did Major mean you]
      after: last_entry
      say: I must say that I am not the steward he meant. But he names nobody, and the other two will say the same.
    - asked: [is name in two marriage registers, are you in two registers, you in marriage registers]
      after: last_entry
      say: My name is all through our register, but only as the man who did the marrying.
    - asked: [how tramp get in, how tramp get onto field, how tramp get gate,
        how did tramp get onto field if gate was locked, how could tramp get onto field, tramp locked gate,
        tramp get in, tramp over hedge, tramp through hedge]
      after: tramp
      say: The gate was locked, so we thought perhaps over the hedge. It does make him rather a matter of faith.
    - asked: [why did you all lie about tramp, why you lie about tramp, why invent tramp, why make up tramp,
        whose idea invent tramp, whose idea make up tramp]
      after: huts_opened
      say: >-
        Oh dear. We all had a hand in the tramp, and I promised to leave him to Noakes. We were so anxious about the
        huts.
    - asked: [why Crabtree stamps, why does Crabtree buy many stamps]
      say: I fancy the stamps keep her sales up. One does not ask a lady how she pays for things.
    - asked: [what happened to real Simon Lovibond, what happened to real Lovibond, what happened to real vicar,
        where is real Lovibond, is there real Lovibond, who is real Lovibond]
      say: I am the only Simon Lovibond I have ever met. If there is another, he has not written.
    - asked: [are police looking for you, are you wanted man, are you wanted by police, are you on run,
        are police after you, you hiding from police]
      say: No policeman has ever come looking for Simon Lovibond. I like to feel that I am wanted only on Sundays.
    - asked: [who had money on Gladys to win, who bet Gladys, who backed Gladys, who backed marrow]
      say: I really could not say who fancies the marrow. A vicar is not supposed to know such things.
    - asked: [bishop know about betting, bishop know about bets, bishop know about gambling]
      after: vicar_admits
      say: The bishop knows nothing of the betting. He and I have never quite coincided.
    - asked: [did you know he was going to call on one of you, did you know Major was going to call on one of you,
        you know he going call, you know Major going call, did you know he was coming,
        did you know Major was coming]
      after: last_entry
      say: He told none of us that he meant to call. He came like a thief in the night, only punctually.
    - asked: [is name you were born with, name born with, always been called]
      say: I have answered to Lovibond for a good while. One remembers so little of one's christening.
    - asked: [did you see Crabtree touch diary, did you see Crabtree read diary, did you see Crabtree near diary,
        you see anyone touch diary, you see anyone near diary]
      say: I did see Mrs Crabtree at the diary, with a jar. I looked the other way, a little too late.
    - asked: [do you let them win on purpose, let people win, lose on purpose, lose deliberately, why let win]
      after: vicar_admits
      say: >-
        I would not say on purpose. I am merely extraordinarily unlucky, and always with the people who need coal.

    - asked: [who looks after fund, who looks after money, who looks after takings, who handles money,
        who handles fund, who in charge of fund, who in charge of money, who keeps money, who is treasurer]
      say: >-
        All three of us look after the show's money. Noakes carries the tin, Mrs Crabtree locks it up overnight, and
        I walk it to the bank.
  anyone:
    - asked: [when body found, when was found, what time found, what time you find, when you find him,
        when you find Major, when did you find, when you find body, what time body found, when he found,
        when Major found, what time discover]
      say: At two, in the marquee. There was a scream, and then all three of us were standing there.
    - asked: [seem worried, Major seem worried, he seem worried, he seem today, Major seem today, Major seem upset,
        he seem nervous, Major seem nervous]
      say: Not worried. He looked like a man who has made up his mind, and that somebody else should be worried.
    - asked: [what killed Major, what killed him, what think killed, what you think happened, what murder weapon,
        what think weapon, how you think died, how think he killed, how think Major killed, what was weapon]
      say: I'd only be guessing. The body will tell you more than I can.
    - asked: [why under marrow, why put under, why put marrow, why drop marrow, why stage, why was he under,
        why was Major under, why marrow on top, how marrow get on, how he get under, how Major get under,
        dead before marrow, marrow kill him, marrow kill Major, did marrow kill, marrow crush him,
        marrow crush Major, how marrow end up, how did marrow get, marrow end up on, who put marrow on him,
        who put marrow on Major, who dropped marrow]
      say: To make it look like an accident, I suppose. It is the only thing here big enough.
    - asked: [how tramp get in, how tramp get onto field, how tramp get gate,
        how did tramp get onto field if gate was locked, how could tramp get onto field, tramp locked gate,
        tramp get in, tramp over hedge, tramp through hedge]
      after: gardener_recants
      say: He never got in, for there was no tramp. The gate was locked, and we ought to have thought of that.
    - asked: [really see tramp, did you see tramp, actually see tramp, you saw tramp,
        how could you see tramp from inside hut, who saw tramp]
      after: tramp
      say: See is a strong word. It was felt that there ought to have been one.
    - asked: [anyone had grudge, anyone have grudge, grudge against, had grudge against, who hated him,
        who hated Major, who disliked him, who disliked Major, did anyone hate him, did anyone hate Major,
        who had grudge]
      say: Everybody who ever grew anything. But people grumbled, and entered again next year.
    - asked: [why don't want search, why not search huts, why don't want huts, keep me out huts, afraid huts,
        stay out huts, why didn't want huts, why not want huts, why didn't want me huts, why stop me huts,
        why keep me out, why shouldn't search huts, what wrong searching huts, why don't you want me look in huts,
        why don't you want me search huts, why shouldn't I look in huts, why shouldn't I go in huts]
      after: tramp
      say: A hut is a private sort of place. Things get left about that have nothing to do with murder.
    - asked: [Major secrets, he have secrets, Major hiding, he hiding, Major have secrets]
      say: None of his own. I think that is why he took such an interest in other people's.
    - asked: [how long show, show been running, how old show, history show]
      say: Since eighteen ninety. It has survived two wars and a slug year.
    - asked: [was it murder, think it murder, think murdered]
      say: It looks like murder. Marrows do not leap.
    - asked: [before lunch, doing before lunch, you doing morning, where were you morning]
      say: >-
        Carrying things in, like everybody else. The whole village was here until one, and the Major was alive and
        disagreeable.
    - asked: [mark like, what left mark, what made mark, what leave mark, what could cause, what caused]
      after: under_marrow
      say: Nothing in the marquee. You might think about what's kept at the sideshows.
    - asked: [where tramp go, where did tramp go]
      after: tramp
      say: That was never settled. I wouldn't wait up for him.
    - asked: [why nothing under, nothing under floor, why hut empty, why empty, whose missing, whose secret missing,
        why space under apple bobbing empty, why space under fortune telling empty,
        why space under Punch Judy empty, why nothing under apple bobbing, why nothing under fortune telling,
        why nothing under Punch Judy]
      after: under_boards
      say: >-
        Somebody must have thought better of leaving it there. You have seen what was under the other two, and must
        make of it what you can.
    - asked: [why anyone want dead, why would anyone kill, why was he killed, what motive, who would want kill,
        why was Major killed, why anybody would kill, why anyone would kill, know why anybody kill,
        why someone kill, why would somebody kill, why he murdered, why Major murdered, what was motive]
      say: >-
        He was forever finding things out. Marrows and jam are one thing, but he may have found out something that
        mattered.
    - asked: [trestle, who kicked, kicked trestle]
      say: Nobody heard it go, for the band. It was meant to look like an accident, I suppose.
    - asked: [where other shoe, where missing shoe, seen shoe, shoe go, happened shoe, find shoe,
        do you know where Major other shoe is]
      say: Not in the marquee. It will be wherever he was when he stopped needing it.
    - asked: [where shoe, where other shoe, whose hut shoe, shoe your hut, shoe in hut, how shoe get, why shoe hut,
        found shoe, explain shoe, how shoe get into apple bobbing, how shoe get into fortune telling,
        how shoe get into Punch Judy, why shoe in apple bobbing, why shoe in fortune telling,
        why shoe in Punch Judy, do you know where Major other shoe is]
      after: huts_opened
      say: >-
        If his shoe was in that hut, then so was he. And I say it was not my hut, as you will hear from all three of
        us.
    - asked: [why one shoe, how lose shoe, shoe come off, why shoe missing, shoe fall off, where is other shoe,
        what happened shoe, how he lose shoe, how Major lose shoe, who took shoe]
      say: He tied double knots. It would have taken a struggle, or a good deal of dragging.
    - asked: [sock, clean sock, sock clean, why sock]
      say: A clean sock, on that field? Then he never walked to the marquee. He had a lift.
    - asked: [dusty, dust, ball dusty, dust ball, why dusty, dust crystal, crystal dusty, clean ball, polish ball]
      say: >-
        That ball is shut up all year, and the dust is left on, for atmosphere. It only comes off if somebody
        handles it.
    - asked: [chip, ball chipped, chip ball, who wiped, ball wiped]
      say: It was sound last year. Whatever's happened to it since, happened in that hut.
    - asked: [ball heavy, how heavy ball, ball weigh, ball kill, real crystal]
      say: It is solid glass, and about the weight of a ham. Anybody could lift it.
    - asked: [predict, see future, read palm]
      say: >-
        Whoever gets that hut puts on the shawl. It is always a journey and a dark stranger, and the journey is the
        bus.
    - asked: [tub deep, how deep, drown in tub, who filled tub, tub full]
      say: It is filled to the brim the night before, and it is far too deep. There have been letters about it.
    - asked: [sausages real, real sausages, sausages strong, sausages made, eat sausages]
      say: They are cloth, on sash cord. They have to stand up to a crocodile.
    - asked: [crocodile]
      say: The crocodile is away being restuffed. Judy saw nothing, and is used to saying so.
    - asked: [pip, apple pip, why wet, why soaked, why is he wet, he wet, he soaked, he drowned, Major drowned,
        was he drowned, why is Major wet, Major wet, Major soaked, was Major drowned, where could man get soaked,
        where could man get wet, how he get wet, how he get soaked, how Major get wet, how Major get soaked]
      after: under_marrow
      say: I don't care to look. But anything wet on this field is either tea or apple bobbing.
    - asked: [dent, get dent, how dent, what dent, why dent, who dent, round dent, glitter, dent head, hit head,
        who hit]
      after: under_marrow
      say: I don't care to look. If something marked him, you might see what is lying about at the sideshows.
    - asked: [red line, what line, why line, line neck, links, mark neck, he strangled, was he strangled, marks,
        Major strangled, was Major strangled]
      after: under_marrow
      say: I don't care to look, or to hear about it. Whatever did it will still be at the sideshows, I suppose.
    - asked: [crates, potato crates, why crates]
      say: Nobody put them there specially. They're the potato entries, and they go under that trestle every year.
    - asked: [leeks, onions threes, beans sixes, why threes]
      say: Onions in threes, beans in sixes, and leeks with their roots combed. It is all in the rules.
    - asked: [marrow mean, what exactly marrow, kind vegetable, eat marrow, marrow taste, what is marrow,
        what are marrows]
      say: It is a courgette that has been allowed to go too far. Nobody eats them. They are for winning with.
    - asked: [master key, who has master, another key, spare key, other key, who else key, skeleton key]
      say: There is one key to each hut, and the Major's master key. That never left his watch chain.
    - asked: [get into huts, unlock huts, let me in, give me key, borrow key, where your key, can you open huts,
        you still have key, let me into huts, can I have key]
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
        who was in apple, who was in Punch, who was in fortune, whose hut, who had fortune telling hut,
        who had apple bobbing hut, who had Punch Judy hut, who was in fortune telling, who was in apple bobbing,
        who was in Punch Judy, whose key opened, who went into apple bobbing, who went into fortune telling,
        who went into Punch Judy, did you see who went into apple bobbing hut,
        did you see who went into fortune telling hut, did you see who went into Punch Judy hut,
        who had apple bobbing if you didn't, who had fortune telling if you didn't,
        who had Punch Judy if you didn't]
      say: >-
        We each know only our own, because of the hedges. You would have to ask each of us where we were, and then
        believe it.
    - asked: [hedges, see other huts, see through hedge, see each other]
      say: Nine feet high, and one round each hut. They were planted so that the fortunes could not hear Punch.
    - asked: [hat, panama, hat in wheelbarrow, why hat]
      say: That is his panama. He would no more have left it in a barrow than left his head.
    - asked: [who pushed, who wheeled, who moved body, who moved him, why move body, why move him, why wheel,
        body moved, who moved Major, why move Major]
      say: Whoever did it wanted him found well away from where it happened. Any of us could push that barrow.
    - asked: [urn, since Thursday, why urn, urn boiling, who makes tea]
      say: It takes two days to come to the boil, so nobody dares turn it off. You could strip wallpaper in there.
    - asked: [have tea, any cake, any tea, something eat, have cup tea, like cup tea, chance cup tea,
        any chance of cup of tea, could I have cup tea, can I get cup tea, fancy cup tea, make cup tea, cuppa]
      say: The urn's on the boil in the tea tent, and there are ninety cups. Help yourself.
    - asked: [why Major field, why he stay, why Major stay, what was he doing field, what was Major doing field,
        what he doing on field lunch, what Major doing on field lunch, why was he here, why was Major here,
        why he on field, why Major on field, what was he doing here, what was Major doing here]
      say: The judge always lunches on the field, so that nobody can get at him. It didn't work, this year.
    - asked: [how old Major, how old he, how old was he, how old was Major]
      say: Seventy one, and had been for some time.
    - asked: [first name, Hector, call him Hector, call Major Hector]
      say: Hector, it is believed. Nobody ever tried it.
    - asked: [real major, which regiment, what regiment, really major]
      say: Oh, quite real. Catering Corps. He had inspected vegetables on three continents.
    - asked: [how long judge, like as judge, long been judge, good judge, strict, harsh judge,
        how long he been judge, how long Major been judge, how long he judging, how long Major judging,
        how many years judge, what kind judge, what was he like judge, what was Major like judge, he hard judge,
        Major hard judge, he tough judge, Major tough judge, what sort judge, what sort of judge was he,
        what sort of judge was Major, he good judge, Major good judge, how he judge, how Major judge]
      say: Thirty years. He once disqualified a child's cress.
    - asked: [give way, stubborn]
      say: He never gave way. He once met the bus in a narrow lane, on foot, and the bus reversed.
    - asked: [keep diary, always diary, he write everything, Major write everything]
      say: He wrote everything down, and everybody. It was never out of his pocket until today.
    - asked: [who thief, who impostor, who bigamist, which steward, who he after, who was he going,
        who he investigating, who is thief, who is bigamist, who is impostor, who is imposter, which of you thief,
        which of you bigamist, which of you impostor, who think thief, who think bigamist, who think impostor,
        who's bigamist, who's thief, who's impostor, who has false name, who robbed fund, who is married twice,
        who living false name, who Major after, who was Major going, who Major investigating]
      say: He never named a name until he was sure, and then only to that person's face. I won't guess aloud.
    - asked: [birth certificate, ever born, were you ever born, never been born, never born]
      after: last_entry
      say: I am quite sure I was born. But nobody brings the proof to a produce show.
    - asked: [two weddings, who married twice, weddings]
      after: last_entry
      say: Two weddings is a lot of cake. I am not going to say it of anybody, least of all myself.
    - asked: [who dipped, who took money, who took hundred, who stole, who missing five hundred,
        where missing five hundred, what happened five hundred, about missing five hundred]
      after: last_entry
      say: All three of us handled that tin, and nobody counted. I won't point a finger.
    - asked: [who wins now, who judge now, show go on, cancel show, show cancelled, prizes now, what happens now,
        should I present prizes, still present prizes, still give prizes, prizes go ahead, show continue,
        what happen show, show still go ahead, who gets prize now]
      say: Nobody knows. The rules cover rain, and foot and mouth, but not this.
    - asked: [who am I, am I detective, why am I here]
      say: >-
        You came to present the prizes. You are the only person here who was not on the field, and you have a hat
        on.
    - asked: [what should I do, where start, where should I look, any advice, any suggestions, can you help]
      say: >-
        Have a good look round, since that is free. If you find something of somebody's, they may have to explain
        it.
    - asked: [when constable, how long constable, where constable, police coming, when police, police arrive]
      say: It is seven miles, and he gets off to push. You have time.
    - asked: [what time now, what time is it, what day is it, what day today]
      say: Saturday, and getting on for three. We should have been at the tombola by now.
    - asked: [lunch time, when lunch, how long lunch, what time lunch, when gate locked]
      say: From one until two. The public are put out, and the gate is locked behind them.
    - asked: [what you eat, you have for lunch]
      say: Something out of greaseproof paper, in my hut. It seems a long time ago.
    - asked: [who locked gate, who has gate key, who unlocked gate]
      say: The committee, from the outside. They sat in front of it the whole hour, with their sandwiches.
    - asked: [in it together, all in on it, work together, covering for, protecting, accomplice]
      say: The three of us? We cannot agree on where to put the bunting.
    - asked: [why would he lie, why would she lie, who is lying, is he lying, is she lying, one of you lying,
        why would Major lie, is Major lying, which of you lying, which you is lying, who telling truth,
        one of you is lying, somebody is lying, someone is lying, who do you believe]
      say: >-
        Everybody has something they would rather was not read out. It need not be murder. But for one of us it
        is.
    - asked: [thanks, goodbye, thanks for help]
      say: You're welcome. You know where to find me.
    - asked: [apologise, sorry I accused, sorry I upset]
      say: That is handsome of you. It has been a trying day for everybody.
    - asked: [where he live, where is Major house, where Major cottage, he live alone, who he live with,
        who looked after him, who looked after Major, housekeeper, he have servants, who cooked, where did he live,
        where does he live, did he live alone, he live on own, he live by himself, he live with anyone,
        he live village, he live nearby]
      say: He lived alone, in the cottage by the green, and did for himself. Nobody else came up to standard.
    - asked: [he owe money, he owe anyone, he have debts, he in debt, anyone owe him, anyone owe Major,
        he lend money, he short money, he money worries, he have money worries, he have money problems,
        he have money troubles, he financial, he gambler]
      say: He never owed or lent a penny. He paid the milkman daily, and got a receipt.
    - asked: [he have lady, lady friend, he have girlfriend, he have lover, he have affair, he in love,
        he seeing anyone, why he never marry, he sweetheart, he ever married, was he married, he have wife,
        he widower, he bachelor, he ever marry]
      say: There was never anybody. He was engaged once, it is said, but he marked her down.
    - asked: [he have friends, who Major friends, best friend, anyone like him, anyone like Major, he lonely,
        he have visitors, he well liked, people like him, people like Major, he unpopular, he popular, he disliked,
        he hated, did he have friends, villagers think Major, people think Major, village think Major, he respected,
        did he have any friends, was he popular, did people like him, did people like Major, did anyone like him,
        did anyone like Major, who closest him, who closest Major, who was closest, who knew him best,
        who knew Major best, who was close him, who was close Major]
      say: He had no friends, exactly. He had people he corrected regularly.
    - asked: [he have hobbies, Major have hobbies, what he do all day, what Major do all day, what he do living,
        what Major do living, Major job, he retired, Major retired, he have garden, Major have garden,
        he grow anything, Major grow anything, what he do before, what Major do before, he before retired,
        Major before retired, what was Major job, he do for living, Major do for living, what he do for work,
        what Major do for work, he profession, Major profession, he occupation, Major occupation]
      say: He was retired, and spent it looking over fences. His own garden is gravel.
    - asked: [what he look like, what Major look like, he tall, Major tall, how tall he, how tall Major, he big man,
        Major big man, how heavy he, how heavy Major, how much he weigh, how much Major weigh, describe him,
        describe Major, moustache, what was Major wearing]
      say: Small, dry and upright, with a moustache. Blazer, panama and brown brogues, in all weathers.
    - asked: [how long he live, how long Major live, when he move here, when Major move here, he born here,
        Major born here, he local, Major local, know about past, he background, Major background, he history,
        Major history, he career, Major career, know about his past, about he past, about Major past,
        Major's past life, where was he from, where was Major from, where did he come from,
        where did Major come from]
      say: He came here out of the army, thirty years ago, and never got over how we did things.
    - asked: [he seem frightened, he seem scared, he afraid, he seem different, he acting strange,
        he acting strangely, he acting odd, what mood he, he good mood, he seem angry, he behave, how was he today,
        how he seem, he seem himself, he seem morning, he seem odd, did he seem, he on mind, he troubled, he upset,
        he preoccupied, he behaviour, he behaving, anything different about him, anything different about Major,
        he unusual, did he seem worried, did he seem nervous, did he seem different, was he worried, was he nervous,
        was he frightened, was he scared, was he upset, was he angry, he good spirits, what was mood,
        he been acting oddly, he been acting strangely, had he been acting,
        had he been worried about anything lately]
      say: Not frightened. He was grim, and rather pleased, like a man who has found the maggot.
    - asked: [he already dead, Major already dead, Major still alive, he still breathing, Major still breathing,
        sure he dead, sure Major dead, he still warm, Major still warm, last words, he say anything before died,
        Major say anything before died, he suffer, Major suffer, was he already dead, was Major already dead,
        was he dead when, was Major dead when, was he alive when, was Major alive when, are you sure dead,
        is he really dead, is Major really dead, is he definitely dead, is Major definitely dead]
      say: He was quite dead when he was found, at two. If he had any last words, the band had them.
    - asked: [any blood, was there blood, see blood, he bleeding, Major bleeding]
      say: There was no blood to be seen. He was always a tidy man.
    - asked: [he kill himself, Major kill himself, could be suicide, he depressed, Major depressed,
        he do it himself, Major do it himself, could been suicide, could have been suicide, was it suicide,
        he commit suicide, Major commit suicide, he take own life, Major take own life, he killed himself,
        Major killed himself]
      say: Not him. He would never have left with the leeks unjudged.
    - asked: [he poisoned, Major poisoned, could be poison, mutton poisoned, poison in tea, who made lunch,
        what he drink, what Major drink, he eat anything, Major eat anything, was he poisoned, was Major poisoned,
        could he poisoned, could Major poisoned, think poisoned]
      say: He brought his own mutton and his own water, and let nobody near either.
    - asked: [when he have lunch, when Major have lunch, when he eat, when Major eat, where he eat, where Major eat,
        where he have lunch, where Major have lunch, he eat alone, Major eat alone, who he lunch with,
        who Major lunch with, he lunch early, Major lunch early, why lunch early]
      say: >-
        He lunched early and alone, in the tea tent, and was done just before one. He seemed to have a call to pay.
    - asked: [where he go after, where Major go after, where he going, where Major going, where was he going,
        where was Major going, what he do after lunch, what Major do after lunch, which way he go,
        which way Major go, where was he lunch, where was Major lunch, where was he half past,
        where was Major half past, where was he lunchtime, where was Major lunchtime, where was he at lunch,
        where was Major at lunch]
      say: >-
        He marched out of the tea tent just before one, and went to inspect the hedge. By half past he was on the
        gravel by the huts.
    - asked: [what he do morning, what Major do morning, when he arrive, when Major arrive,
        what was he doing morning, what was Major doing morning]
      say: He was here before eight, and spent the morning going round the entries, sighing.
    - asked: [why he in marquee, why Major in marquee, what he doing marquee, what Major doing marquee,
        how he get marquee, how Major get marquee, how he get there, how Major get there, how he end up,
        how Major end up, he killed in marquee, Major killed in marquee, where he killed, where Major killed,
        where he die, where Major die, where did it happen, killed somewhere else]
      say: He had no business in the marquee before the judging. His feet may tell you if he walked there.
    - asked: [why he leave diary, why Major leave diary, leave diary behind, he forget diary, Major forget diary,
        why diary tea tent, who found diary]
      say: He had never left it before. He must have had something very large on his mind.
    - asked: [he being blackmailed, Major being blackmailed, anybody blackmailing him, anybody blackmailing Major,
        anyone blackmailing him, anyone blackmailing Major, he blackmailer, Major blackmailer,
        he blackmailing anyone, Major blackmailing anyone, he take bribes, Major take bribes, he corrupt,
        Major corrupt, anyone bribe, he be bribed, Major be bribed]
      say: He could not be bought, and had nothing to hide. What he found out, he gave away free.
    - asked: [anyone threaten him, anyone threaten Major, he get threats, Major get threats, death threats,
        anyone try kill before, he attacked before, Major attacked before]
      say: Nobody was heard to threaten him. Somebody once left a turnip on his step, but it may have been a gift.
    - asked: [he disqualify anyone, Major disqualify anyone, who he disqualify, who Major disqualify,
        he catch cheating, Major catch cheating, anyone cheat before, what happens cheats, punishment cheating,
        people cheat, much cheating, anyone else cheating, vicar cheat, who else cheats]
      say: He caught somebody most years, and read the name from the platform. They were all back the next summer.
    - asked: [why he investigating, why Major investigating, what he investigating, what Major investigating,
        he snooping, Major snooping, he looking into, Major looking into, he suspicious of, Major suspicious of,
        he find out something, Major find out something, he discover, Major discover, he asking questions,
        Major asking questions, he been asking questions, Major been asking questions]
      say: He had been asking questions all summer, about the stewards. Whatever he found will be in his diary.
    - asked: [why he judge, why Major judge, who chose judge, who appointed, how become judge, he fair, Major fair,
        he paid, Major paid]
      say: He appointed himself thirty years ago, and nobody liked to ask. He was perfectly fair, and unpaid.
    - asked: [are there other judges, other judges, another judge, only judge, who else judge, deputy judge,
        who replace him, who replace Major, who be next judge, who take over]
      say: He was head judge, and the only one. The others resigned, and nobody wants the job.
    - asked: [how marrow win, marrow already won, judged yet, why winning marrow, judging finished, when judging,
        what time judging, has judging started, what time prize giving, when prize giving, when are prizes,
        what time prizes]
      say: >-
        The marrows were weighed this morning, and Gladys won by eleven stone. The rest was to be judged at half
        past two.
    - asked: [who won last year, last year winner, who usually wins, who has won today]
      say: Last year the cup went to some leeks. The man has since moved away, at the top of his profession.
    - asked: [prize money, cash prize, how much prize, cup worth, what winner get, where is cup, where are prizes]
      say: The winner gets a cup to polish for a year. There is no money in it.
    - asked: [who head committee, who on committee, who runs show, who organises show, who in charge, chairman,
        about committee, what committee]
      say: The committee is five old people and a flask. They sat outside the gate all through lunch, in a row.
    - asked: [where is everyone, where everyone else, where everybody, where are villagers, where is crowd,
        where public, why field empty, why only three, why nobody else, where rest village]
      say: >-
        Everybody else is put outside the gate over lunch, so that the exhibits cannot be got at. They are there
        still.
    - asked: [who called constable, who called police, who sent for, who rang police, anyone called police,
        you call police, anyone call doctor, you call doctor, is there phone, telephone, who phoned police,
        who told police, have police been called, police been told, did you call police, you phone police]
      say: There is no telephone on the field. A boy was sent for the constable at two, and the doctor is away.
    - asked: [why bicycle, why constable bicycle, constable name, who is constable, constable any good, why uphill,
        police car, police station]
      say: Constable Budge has seven miles to come, all uphill, and the county will not run to a car.
    - asked: [anyone died before, died here before, murder before, happened before, ever been murder, any crime,
        crime in village, anything like happened before, has happened before, has ever happened]
      say: >-
        Nothing like it has ever happened here. There was some unpleasantness in the dahlias once, but both men
        lived.
    - asked: [is there Upper Dimmock, where Upper Dimmock, why called Nether, nearest town, how far town,
        why is it Nether]
      say: >-
        Upper Dimmock is twenty minutes off by the bus. It is downhill from here, and nobody knows why it is called
        that.
    - asked: [when bus, bus run, how often bus, last bus, about bus]
      say: There is one bus. It goes to Upper Dimmock in the evening, and comes back in the morning.
    - asked: [how far huts, how far marquee, how far tea tent, huts from marquee, which hut nearest,
        which hut closest, how long walk, how big field, where are huts, where is marquee, where is tea tent]
      say: >-
        It is a small field. The huts are all about a minute from the marquee, and the tea tent is the same the
        other way.
    - asked: [what are sideshows, what sideshows there, how many huts, what in huts, what huts for,
        huts have windows, back door, huts connected]
      say: >-
        There are three huts, for apple bobbing, fortune telling, and Punch and Judy. Each has one door and one
        small window.
    - asked: [what is steward, what steward job, steward duties, why stay lunch, why were you on field,
        why you on field, why were you here, why stewards stay, why were you in hut]
      say: A steward fetches and carries, and gets one sideshow ready over lunch. Mostly a steward is blamed.
    - asked: [who does Judy show, who runs apple, who runs sideshows, who works puppets, you do puppets]
      say: Whoever gets the hut does the turn. We have all been Punch in our time, and all worn the shawl.
    - asked: [who puts up rota, who drew rota, what rota say, why rota crossed, who crossed out,
        why not follow rota, what is rota]
      say: >-
        The Major drew up the rota, and crossed it out himself when the keys were muddled. It is no guide to who was
        where.
    - asked: [who took key first, who first key, order keys, who went first, who handed keys, where keys kept,
        who had keys, where keys now, how many keys, who has keys]
      say: >-
        There are three hut keys, kept in a box in the tea tent. We each took one, in no order, and they are back
        under padlock.
    - asked: [swap keys, swap huts, change huts, key fit other, keys fit all, key open other, get into another hut,
        go in other hut, could anyone get into another steward hut, could anyone got into another steward hut,
        could anybody get into another steward hut, could anybody got into another steward hut,
        could someone get into another steward hut, could someone got into another steward hut]
      say: Each key fits one hut only, and nobody swapped. None of us could get into another's.
    - asked: [labels deliberate, labels on purpose, someone remove labels, who removed labels, what happened labels,
        keys lose labels, who put keys urn, who took labels off keys]
      say: The key box was left by the urn, and the steam had the labels off. Nobody planned it.
    - asked: [anyone use master key, anyone take master key, killer use master, borrow master key, where master key,
        watch chain]
      say: The master key was on his watch chain, where it always was. It has not been lent in thirty years.
    - asked: [Major watch, watch stop, watch stopped, what time watch, anything stolen from, was he robbed,
        was Major robbed, wallet, anything missing]
      say: Nothing was taken from him, so far as anybody knows, except a shoe. And his watch would not dare to stop.
    - asked: [mop, broom, where mop kept, where is mop, who has broom, bucket, cleaning things]
      say: Every hut has its own mop and broom, behind the door. They are not often troubled.
    - asked: [who put up trestle, trestle strong, trestle weak, trestle broken, trestle collapse, trestle give way,
        table collapse, trestle hold]
      say: That trestle would hold a bullock. It did not give way. Somebody kicked the leg out.
    - asked: [who started rumours, where rumours come from, who spread rumours, who told Major rumours,
        how he hear rumours, how Major hear rumours, how long rumours]
      say: Nobody starts a rumour here. They come up by themselves, and the Major went round picking them.
    - asked: [who keeps accounts, who is treasurer, who does books, who counts money, who counted,
        who checks accounts, anyone notice money, receipts]
      say: There is no treasurer, and nobody counted. It all goes in a tin, and the tin goes to the bank.
    - asked: [what is show fund, what fund for, how much in fund, where money come from, how much show take,
        where tin now, what you know show fund, about show fund work, what is fund]
      say: >-
        The fund is the gate money, put by for a new marquee. Today's tin is outside, and the committee is sitting
        on it.
    - asked: [go to prison bigamy, prison for bigamy, bigamy crime, bigamy illegal, bigamy serious,
        kill over bigamy, what is bigamy, what is bigamist, seven years]
      say: >-
        Marrying twice is seven years in prison. And then there is telling the one at home, which is thought to be
        worse.
    - asked: [who is archdeacon, what archdeacon, why archdeacon, why write archdeacon]
      say: The archdeacon has charge of the marriage registers for the county. The Major had been writing to him.
    - asked: [he fight war, Major fight war, which war, he war hero, Major war hero, he have medals,
        Major have medals, he have gun, Major have gun, what he do army, what Major do army, army enemies,
        was he in war, was Major in war, he serve war, Major serve war]
      say: He was in the Catering Corps. He had no gun, and was feared on both sides.
    - asked: [small cheats, small cheats wait, who small cheats, what small cheats mean]
      after: last_entry
      say: He meant the little fiddles that go on at any show. Those could wait, because he had found a real crime.
    - asked: [why half past one, what happened half past one, which hut he go, which hut Major go,
        which hut he visit, which hut Major visit, which hut he call, which hut Major call, whose hut he,
        whose hut Major, how he know which hut, how Major know which hut, who did he go to see half past one,
        who did Major go to see half past one]
      after: last_entry
      say: >-
        He went along the huts at half past one, looking in at the windows for the steward he wanted. None of us
        owns to being it.
    - asked: [why not name steward, why no name, why didn't he name, why didn't Major name, why he not go police,
        why Major not go police, he tell police, Major tell police, he tell anyone, Major tell anyone,
        who else knew, he going call police, Major going call police, he going to police, Major going to police,
        would he call police, would Major call police, was he going police, was Major going police, name in diary,
        was there name diary]
      after: last_entry
      say: He never named anybody until he had said it to their face. Then he would have gone to the police.
    - asked: [who made floorboards, who made trick, why trick floorboards, who knows floorboards,
        who knew floorboards, he know about floorboards, Major know about floorboards, he know floor,
        Major know floor, why hollow, how long floorboards, he know hiding places, Major know hiding places,
        he know about hiding places, Major know about hiding places, he know about nail, Major know about nail]
      after: floorboards
      say: >-
        Those boards have been loose since the huts were built. It is handed down from steward to steward, and the
        Major was never told.
    - asked: [who turned on loudspeaker, who started band, who started music, why music, why band, what music,
        real band, when band start]
      say: It is a record of a brass band, and it starts by itself at half past one. It works off a clock.
    - asked: [climb hedge, through hedge, gap in hedge, over hedge, sneak in, hide in field, someone hiding,
        anyone hidden, stayed behind, anybody leave field, anyone leave field, anybody come in, anyone come in,
        anyone else field, anybody else field, see anyone else, see anybody else, see stranger, any strangers,
        could someone get in, anyone else around, anybody else around, anyone else about, anybody else about,
        anyone else here, anybody else here, who else was around, who else was about, was there anyone else here,
        was there anyone else there]
      say: >-
        The hedge is nine feet of blackthorn, and the public were counted out at one. It's hard to see how anybody
        else could have been on the field.
    - asked: [must be one of you, only three suspects, one of you three, one of you killed]
      say: >-
        There were only the three of us, so there's no getting round it. Each of us will tell you it was one of the
        other two.
    - asked: [planned, premeditated, spur of moment, was it planned]
      say: Nobody who had planned it would have chosen a marrow.
    - asked: [what is marquee, what in marquee, what in tea tent]
      say: The marquee is the big tent, for the exhibits. The tea tent is the small one, where people leave things.
    - asked: [what is Punch Judy, what is apple bobbing, how apple bobbing work, why sausages]
      say: >-
        You catch apples with your teeth in one hut, and in another Punch hits people and steals sausages. It is for
        the children.
    - asked: [reporter, press, village say, village think, people react, how village taking, village taking it,
        villagers feel, village shocked, what will people say, how people taking]
      say: The village is at the gate, and has three theories already. By tonight it will have been a pumpkin.
    - asked: [he have children, he any children, he have kids, he have son, he have daughter, did he have children,
        he have brother, he have sister, he have nephew, he have niece, he have relatives, he have heir,
        did he have family, he have any family, he any relatives, who next of kin, has he got family,
        he got any family, he got children, he got relatives, he got wife]
      say: He had no children, and no relations left. He never married.
    - asked: [who benefits, who benefits death, who benefit from death, who gains from death, who profits,
        who stands gain, who inherits, who gets money, who gets cottage, who gets house, who gets estate,
        anyone benefit, did he have money, was he rich, was he wealthy, he leave will, he make will, he have will,
        what in he will, he well off, was he well off, was he poor, how much money he, he worth,
        was he killed for money, killed for money, money motive]
      say: >-
        Nobody gains a penny by it. Everything goes to the regimental museum. Unless it is a gain to have him quiet.
    - asked: [who would want dead, who wanted dead, anyone want dead, who had motive, who has motive,
        who had reason, anyone have reason, anyone have motive]
      say: >-
        Plenty wished him elsewhere. But it would take more than a rosette. He may have found out something that
        mattered.
    - asked: [he cruel, Major cruel, he bully, Major bully, he rude, Major rude, he mean man, Major mean man,
        he nasty, Major nasty, he difficult, Major difficult, he violent, Major violent, he temper, Major temper,
        he bad tempered, Major bad tempered, he horrible, Major horrible, he strict, Major strict]
      say: He was never cruel, and never raised his voice. He was only accurate, all day long.
    - asked: [he ill, he unwell, he illness, he weak heart, he see doctor, he frail, he deaf, he eyesight,
        he wear glasses, could he swim, natural causes, was he ill, was he sick, was he healthy, he good health,
        he have heart, heart attack, he medical]
      say: He had never had a day's illness. He could see a greenfly across a tent.
    - asked: [he think jam, Major think jam, he like jam, Major like jam, he taste jam, Major taste jam,
        he judge jam, Major judge jam, he say about jam, Major say about jam]
      say: He gave the damson a first every year, and lately he had taken to looking under the jar.
    - asked: [he think Noakes, he think Crabtree, he think vicar, Major think Noakes, Major think Crabtree,
        Major think vicar, Major like Noakes, Major like Crabtree, Major like vicar, Major say about Noakes,
        Major say about Crabtree, Major say about vicar, Major suspect Noakes, Major suspect Crabtree,
        Major suspect vicar, Major favourite, he have favourites, Major have favourites, Major trust]
      say: He had no favourites. He thought all three stewards were up to something, and said so to his diary.
    - asked: [he argue today, Major argue today, he argument today, Major argument today, argument with him today,
        argument with Major today, anyone argue him, anyone argue Major, anyone argument, anybody argument,
        anyone quarrel, anybody quarrel, he upset anyone, Major upset anyone, he offend anyone, Major offend anyone,
        he quarrel today, Major quarrel today, who he argue, who Major argue, who he speak, who Major speak,
        who he talk, who Major talk, he row with anyone, Major row with anyone, he have row, Major have row,
        anyone angry judging, anyone angry with him, anyone angry with Major]
      say: >-
        Nobody quarrelled with him today. He told one man that his beans were a matter for the police, but that was
        usual.
    - asked: [who last saw him, who last saw Major, who saw him last, who saw Major last, last person see,
        last to see, last seen alive, when he last seen, when Major last seen, where he last seen,
        where Major last seen, who see alive]
      say: All three of us saw him in the tea tent, just before one. Nobody admits to seeing him alive after that.
    - asked: [how judging work, how marrow judged, how are judged, what rules, what classes, what categories,
        how win, judged by weight, against rules, who weighs, who weighed]
      say: >-
        Marrows go by weight, and everything else by the Major's opinion. It must all be your own growing or making.
    - asked: [normal lock gate, why lock gate, why gate locked, always lock gate, why lock field, why locked in]
      say: The gate is locked every year, from one until two, so that nobody can get at a rival's onions.
    - asked: [weather at lunch, was it raining, did it rain, why muddy, why so much mud, when rain stop,
        weather like]
      say: It poured all night, and has been dry since breakfast. The mud is ankle deep.
    - asked: [footprints, any tracks, tracks in mud, wheel track, rut, where track lead, drag marks]
      say: The footprints are everybody's. But there is a wheelbarrow by the sideshows, with a deep rut behind it.
    - asked: [whose handbag, whose bag, who owns handbag]
      say: The handbag is Mrs Crabtree's. So is everything in it, she would say.
    - asked: [whose hymn book, who owns hymn book]
      say: The hymn book is the vicar's. His name is in it, more or less.
    - asked: [whose diary, who owns diary, his handwriting, Major handwriting]
      say: The diary is the Major's, in his own writing. Nobody else rules a line under the weather.
    - asked: [whose hat, whose shoe, is that Major shoe, is it Major hat, recognise shoe, recognise hat]
      say: The panama and the brown brogues are the Major's. Anybody here would know them.
    - asked: [am I in danger, are we safe, is it safe, killer strike again, kill again, are you in danger]
      say: Nobody else is in danger, I think. It was the Major who knew things.
    - asked: [can I look around, may I search, mind if I look, mind if I search, can I see body, may I look,
        can I ask questions, mind if I ask]
      say: Go ahead. It would look bad if anybody said no.
    - asked: [how long take kill, how long would take, enough time, time to move, how long to move, time to clean]
      say: There was half an hour between the band and the scream. It would be time enough for anybody.
    - asked: [more than one killer, two people, act alone, have help, need two, two of you]
      say: One person could have done it all, with the wheelbarrow. And no two of us could keep a secret.
    - asked: [why killer move, why bring marquee, why not leave him, why look like accident, why make accident,
        why fake accident, why hide body, why not leave Major]
      say: >-
        Found where he fell, he would have pointed at somebody. Under a marrow, he might have been nobody's fault.
    - asked: [who knew about diary, everyone know diary, diary secret, anyone know diary, what he write diary,
        what Major write diary, what in diary, what does diary say]
      say: Everybody knew about the diary. He put down what he suspected, and underlined it when he was sure.
    - asked: [when shoe lost, he have both shoes, Major have both shoes, wearing both shoes, shoes at lunch,
        he wearing hat, Major wearing hat, he have hat, Major have hat]
      say: He had both shoes and his hat when he left the tea tent. We'd have noticed.
    - asked: [who is wife Noakes, Noakes wife, about Noakes wife, Noakes married, Noakes have children,
        Noakes family]
      say: >-
        Noakes has been married twenty years to Doreen, who is outside the gate. She is very good about his
        evenings.
    - asked: [vicar married, vicar wife, vicar family, vicar have children, vicar single]
      say: The vicar has never married. He lives alone at the vicarage, with a cat.
    - asked: [Crabtree husband, Crabtree married, Crabtree have children, Crabtree family, who is Mr Crabtree,
        husband come show, husband here today, is husband here, where is husband, tell about husband]
      say: >-
        Mr Crabtree is called Arthur, and is outside the gate, holding a coat. They have been married twenty six
        years.
    - asked: [how much in tin, how much money tin, how much missing, how much stolen, how much was taken]
      after: last_entry
      say: Nobody counted the tin. If any went astray, the Major's diary is the only place it would be written down.
    - asked: [he threaten anybody, he threaten anyone, he threaten people, Major threaten anybody,
        Major threaten anyone, Major threaten people, he ever threaten, Major ever threaten, he hurt anyone,
        Major hurt anyone, he ruin anyone, Major ruin anyone, he expose anyone, Major expose anyone,
        he report anyone, Major report anyone]
      say: He never threatened. He found out, said it to your face, and then told the proper authority.
    - asked: [is there doctor, doctor seen, has doctor been, called doctor, where is doctor]
      say: The doctor is away at his sister's. The vet has looked at the legs, and will not commit himself.
    - asked: [what is Nether Dimmock like, tell about village, what village like, nice village, quiet village]
      say: >-
        Nether Dimmock has a church, a post office, some almshouses and one bus. The show is the only thing that
        happens.
    - asked: [about show, what is show, what kind of show, what is produce show, what happens at show,
        show every year, annual]
      say: >-
        It is the village produce show, held every summer. People bring vegetables and jam, and the Major told them
        what was wrong.
    - asked: [who was Major, who is Major, who is Thrupp, who was Thrupp, who is victim, who is dead man,
        who was Major Thrupp, who died]
      say: >-
        Major Hector Thrupp, retired, a bachelor of seventy one. He judged this show for thirty years, and missed
        nothing.
    - asked: [why called Major, was he in army, was Major in army, he soldier, Major soldier, he military,
        Major military, what rank]
      say: He was a major in the Catering Corps, and never really left it.
    - asked: [he carrying anything, Major carrying anything, what in pockets, he have anything with him,
        Major have anything with him, he carry, Major carry, he have stick, Major have stick]
      say: He carried a watch, a master key and a diary. Today he left the diary in the tea tent.
    - asked: [he cheat, Major cheat, he dishonest, Major dishonest, he crooked, Major crooked, he biased,
        Major biased, he rig, Major rig, he honest, Major honest, was he honest, was Major honest, was he fair,
        was Major fair]
      say: He was perfectly honest, and perfectly fair. It was much resented.
    - asked: [he read out, Major read out, from platform, what platform, announce cheats, name cheats]
      say: He read out the cheats from the platform, before the prizes. It was the best attended part of the day.
    - asked: [who took tin, who had tin, when money stolen, when money go missing, how he find out money,
        how Major find out money, how he know money, how Major know money]
      after: last_entry
      say: All three of us had that tin last year, one after another. The Major had been writing to the bank.
    - asked: [murder weapon where, where is weapon, what weapons, anything heavy, what could be used,
        could be weapon]
      say: Everything sharp was handed in at the gate. That leaves the vegetables, and whatever is at the sideshows.
    - asked: [why lunch time, why over lunch, why killed today, why today, why now, why at show]
      say: Lunch was the one hour when the field was empty. And he had the look, today, of a man about to act.
    - asked: [he usually visit huts, Major usually visit huts, he inspect huts, Major inspect huts, why he at huts,
        why Major at huts, why he go huts, why Major go huts, why he go sideshows, why Major go sideshows,
        what he doing huts, what Major doing huts]
      say: He liked to go round the huts over lunch, looking in at the windows. It kept the stewards fresh.
    - asked: [he write letters, Major write letters, he complain, Major complain, who he writing, who Major writing,
        he write bank, Major write bank]
      say: >-
        He wrote a letter every day, usually of complaint. This summer he had been writing to the bank, the registry
        and the archdeacon.
    - asked: [he last year, Major last year, last year show, what happened last year]
      say: Last year's show passed off quietly. Some leeks won, and the gate money went in the tin as usual.
    - asked: [nobody admits apple bobbing hut, nobody admits fortune telling hut, nobody admits Punch Judy hut,
        nobody claims apple bobbing hut, nobody claims fortune telling hut, nobody claims Punch Judy hut,
        nobody owns apple bobbing hut, nobody owns fortune telling hut, nobody owns Punch Judy hut,
        nobody was in apple bobbing hut, nobody was in fortune telling hut, nobody was in Punch Judy hut,
        nobody admits hut, nobody claims hut, no one admits hut, no one claims hut]
      say: >-
        Somebody was in it, for there were three keys and three of us. So one of us is not telling you the right
        hut.
    - asked: [water low, water down, water gone, water missing, why water tub low, who stretched sausages,
        why sausages stretched, how sausages stretched]
      after: under_marrow
      say: >-
        It was all in good order when the huts were last shut up. Whatever has been done since was done today, by
        whoever had that hut.
    - asked: [could someone move slips, could someone move labels, could someone move sand,
        could someone moved slips, could someone moved labels, could someone moved sand, could someone plant slips,
        could someone plant labels, could someone plant sand, could someone planted slips,
        could someone planted labels, could someone planted sand, someone moved slips, someone moved labels,
        someone moved sand, someone planted slips, someone planted labels, someone planted sand]
      after: under_boards
      say: Nobody could move a thing from one hut to another. We had one key each, and the doors were locked after.
    - asked: [whose birth certificate, which steward birth certificate, who has no birth certificate,
        who never born, which steward never born, whose name marriage registers, who in two marriage registers,
        which steward in two marriage registers, which of you has married twice, which of you is married twice,
        which of you has been married twice, which of you false name, whose name is in two marriage registers]
      say: The Major put no name to it, and I won't guess aloud. All I can say is, it's not me.
    - asked: [why he send birth certificate, why Major send birth certificate, why he want birth certificate,
        why Major want birth certificate]
      after: last_entry
      say: >-
        He was checking on all three stewards, to see whether we were who we said. It was his idea of a summer
        holiday.
    - asked: [who took money to bank last year, who carried money to bank last year, you count takings last year,
        you count money, did anyone count]
      say: Nobody counted it. Last year's tin went through all three stewards' hands on its way to the bank.
    - asked: [where did you see tramp, where was tramp, when did you see tramp]
      after: tramp
      say: Somewhere about the field, at half past one. That is as much as was agreed.
    - asked: [did he have any enemies, did Major have any enemies, did he have enemies, did Major have enemies]
      say: >-
        He had offended everybody who ever grew anything. But they grumbled and entered again, and nobody was heard
        to threaten him.
    - asked: [both say apple bobbing, both say fortune telling, both say Punch Judy, both claim apple bobbing,
        both claim fortune telling, both claim Punch Judy, both men say, both claim hut, who do you believe hut,
        which of two is lying about hut]
      say: >-
        They cannot both have had it, with one key to a hut. But I saw neither go in, so I cannot say which is
        fibbing.
    - asked: [who was supposed to be in which hut, which hut supposed, which hut meant have]
      say: >-
        The rota at the sideshows says who was meant to go where. But the keys were muddled, so it is no guide to
        who did.
    - asked: [could one person tip marrow over, could one person tipped marrow over,
        could one person push marrow over, could one person pushed marrow over, who could tip marrow,
        who could topple marrow]
      say: Anybody could have brought her down. It only took one good kick at the trestle.
    - asked: [wasn't marrow that killed him, wasn't marrow that killed Major, marrow didn't kill him,
        marrow didn't kill Major, what really killed him, what really killed Major, how did he really die,
        how did Major really die]
      after: under_marrow
      say: >-
        It was not the marrow, for the crates took her weight. You have seen the body, so see what matches it at the
        sideshows.
    - asked: [you three cook up story, you three cooked up story, you three make up story, you three made up story,
        you agree story together, you all agree story]
      after: tramp
      say: We did have a word behind the tea tent. We thought we'd best all remember the same thing.
    - asked: [was he killed in apple bobbing hut, was he killed in fortune telling hut,
        was he killed in Punch Judy hut, was Major killed in apple bobbing hut,
        was Major killed in fortune telling hut, was Major killed in Punch Judy hut,
        did he die in apple bobbing hut, did he die in fortune telling hut, did he die in Punch Judy hut,
        did Major die in apple bobbing hut, did Major die in fortune telling hut, did Major die in Punch Judy hut,
        did he die in hut, did Major die in hut, was he killed in hut, was Major killed in hut]
      after: huts_opened
      say: >-
        He died where he left his shoe, most likely. And I say that was not my hut, as you will hear from all three
        of us.
    - asked: [how know tramp half past one, how know what time tramp]
      after: tramp
      say: Half past one was when the band struck up. It seemed a likely time for a tramp.
