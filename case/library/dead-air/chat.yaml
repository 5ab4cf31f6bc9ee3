# Free replies, true or evasive whoever is guilty. Of two that are heard equally well the first wins,
# so the later stage of the night is listed first.
chat:
  doctor:
    - asked: [was there storm, was there blizzard, was there wind, was sky clear, was it cloudy]
      say: It was a clear night, with stars, and bitterly cold. You drove through it yourself.
    - asked: [pushed, she pushed, larsen pushed, did she pushed, was she pushed, could she pushed, strangled,
        she strangled, larsen strangled, did she strangled, was she strangled, could she strangled, hit,
        she hit, larsen hit, did she hit, was she hit, could she hit, struck, she struck, larsen struck,
        did she struck, was she struck, could she struck, choked, she choked, larsen choked, did she choked,
        was she choked, could she choked, attacked, she attacked, larsen attacked, did she attacked,
        was she attacked, could she attacked, stabbed, she stabbed, larsen stabbed, did she stabbed,
        was she stabbed, could she stabbed, was it core, was it scarf]
      after: body_opened
      say: >-
        I cannot see the marks, and you have. Set what you found beside what is in that vault, and it will tell
        you. Whichever it was, somebody did it to her.
    - asked: [whose boots, who owns boots, why boots dusty, why boots dry, why doesn't wear boots]
      after: boots
      say: The dry pair are Kowalski's. You had better ask him why they are dry.
    - asked: [why script dated, why Tuesday, what is script, whose writing script, what take four mean]
      after: script
      say: >-
        That is Sinclair's pencil, and Sinclair's desk. I did not know that there was a script. You should ask
        her.
    - asked: [what is timer, what timer for, why timer, whose timer, why wires timer]
      after: timer
      say: >-
        That is the hen from the kitchen, and it is on Kowalski's side of the room. You should ask him what it
        hatches.
    - asked: [do you have family, do you have children, do you have kids, are you married, anyone waiting home,
        anybody waiting home]
      say: I have a former husband, no children, and a sister in Pune to whom I do not speak.
    - asked: [did you drink, how much you drink]
      say: One glass of wine, early on. There was a single bottle for the five of us.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, plants here, anything grow]
      after: workshop_searched
      say: >-
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had
        better put it to him.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, did you know tomatoes, did you know plants, did you know garden]
      after: romero_admits
      say: That is all Romero's tomatoes, it turns out. I knew that he had something in there, but not what.
    - asked: [did you know Kowalski outside, know he afraid outside, know weather fake, know weather invented,
        know never goes outside]
      after: kowalski_admits
      say: I had guessed that he was not going out. We all had, I think. It seemed kinder to say nothing.
    - asked: [did you know Sinclair listening, did you know Sinclair recording, did you know Sinclair taping,
        did you know Sinclair spying, know about tapes, know about bugs, know you recorded, mind being recorded]
      after: machine_seen
      say: I did not know about the tapes. I only thought that she was very understanding.
    - asked: [any bruises, any marks, any wounds, any injuries, were there bruises, were there wounds,
        were there injuries, was she injured, was she hurt, was larsen injured, was larsen hurt,
        was ingrid injured, was ingrid hurt, signs violence, sign violence, there any bruises, there any marks,
        there any wounds, there any injuries]
      say: I wrote, no marks of violence, and I saw none. It is on the certificate, in the sick bay.
    - asked: [any bruises, any marks, any wounds, any injuries, were there bruises, were there wounds,
        were there injuries, was she injured, was she hurt, was larsen injured, was larsen hurt,
        was ingrid injured, was ingrid hurt, signs violence, sign violence, there any bruises, there any marks,
        there any wounds, there any injuries]
      after: patel_admits
      say: I cannot tell you, for I could not see. Only what is under the hood can answer that.
    - asked: [revive, you revive, did you revive, have you revive, do you revive, resuscitate, you resuscitate,
        did you resuscitate, have you resuscitate, do you resuscitate, try save, cpr, could she saved,
        could larsen saved, could ingrid saved, if found sooner]
      say: She was frozen through, and had been dead for hours. There was nothing to try.
    - asked: [how long spend body, how long examine, how long examination, when did you examine, where examine]
      say: I saw her this morning, in the vault, where she lay. It did not take long.
    - asked: [change certificate, correct certificate, rewrite certificate, new certificate,
        another certificate, withdraw certificate]
      after: patel_admits
      say: I withdraw it. When you can tell me what killed her, and who, I shall dictate another.
    - asked: [could fall caused, could fall cause, fall explain, could she done herself,
        could larsen done herself, could ingrid done herself, self inflicted]
      after: body_opened
      say: >-
        From what you describe, that was done to her. She did not do it herself, and no simple slip would
        account for it.
    - asked: [steal meteorite pay, meteorite pay treatment, meteorite pay clinic, meteorite pay eyes,
        meteorite would pay, sell meteorite eyes]
      after: patel_admits
      say: >-
        It would pay for Zurich, certainly. It would pay for something that each of us wants. A need is not a
        proof.
    - asked: [vitamins, scurvy, black tea, barber, you barber, did you barber, have you barber, do you barber,
        cut hair]
      say: I cut the hair, pull the teeth and hand out the vitamins. Nobody is grateful for any of it.
    - asked: [why you shaking, you seem calm, why so calm, don't seem upset]
      say: It is a professional habit. I shall be upset later, in private, for a set period.
    - asked: [husband, ex husband, were you married, why divorce]
      say: I was married for two years, to a cardiologist. He was away a good deal, and then I was.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, why didn't you go, why didn't you check, she look all right,
        larsen look all right, ingrid look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, larsen look ok, larsen look okay, larsen look well, larsen look fine,
        larsen look alright, ingrid look ok, ingrid look okay, ingrid look well, ingrid look fine,
        ingrid look alright, was she all right, was larsen all right, was ingrid all right, how did she look,
        how did larsen look, how did ingrid look, how was she when, how was larsen when, how was ingrid when,
        you never checked, you never went, you never looked, so you never saw, you didn't go down,
        you didn't actually check, you didn't actually go, you didn't actually see, never went down,
        did you talk during hour, did you speak during hour]
      after: patel_admits
      say: >-
        My account now is that I never went down, and did not see her. I sat out my hour in the sick bay. But
        whoever did go will tell you the same, so find out when she died.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, where did you go on watch, how spend hour,
        how spend watch, how long stay with, what she doing when saw, what she doing when checked,
        what larsen doing when saw, what larsen doing when checked, what ingrid doing when saw,
        what ingrid doing when checked, what did she say watch, what did larsen say watch,
        what did ingrid say watch, she look all right, larsen look all right, ingrid look all right,
        she look ok, she look okay, she look well, she look fine, she look alright, larsen look ok,
        larsen look okay, larsen look well, larsen look fine, larsen look alright, ingrid look ok,
        ingrid look okay, ingrid look well, ingrid look fine, ingrid look alright, was she all right,
        was larsen all right, was ingrid all right, how did she look, how did larsen look, how did ingrid look,
        how was she when, how was larsen when, how was ingrid when, did you talk during hour,
        did you speak during hour]
      say: >-
        I reported that I had seen her, alive and well and at her work. That is what my tick means, and it is my
        statement. I was alone, so nobody can confirm it.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver]
      after: stone or letter
      say: >-
        I could not have told one line from the other that day. But Ingrid's list says that it was a true
        accident, so my eyes harmed nobody. You cannot know what it is to hear that.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver]
      after: rope
      say: >-
        I could not have told one line from the other that day. So I could have cut it by mistake, and any of
        the others on purpose. Find the hour she died, and you will know which.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver]
      after: patel_admits
      say: >-
        In April I could already not tell blue from green. In that whiteout nobody could see much. If Ingrid had
        doubts about that rope, she will have kept something to settle them.
    - asked: [how do watch can't see, how watch blind, find way vault, walk tunnel, get to vault,
        could you reach vault]
      after: patel_admits
      say: >-
        I know this station by heart, and the tunnel has a handrail. I can get anywhere. It is only when I
        arrive that I am of no use.
    - asked: [why didn't you tell, why not tell, why keep secret, why hide eyes, why hide eyesight,
        why hide blindness, why hide it, why not ask help]
      after: patel_admits
      say: One word to head office, and I should never practise again. I thought I could last until the plane.
    - asked: [go completely blind, go totally blind, get worse, getting worse, how long left,
        lose sight completely]
      after: patel_admits
      say: It will get worse. Without treatment I have perhaps a year of edges, and then nothing much.
    - asked: [who reads for, how do you read, who helps you]
      after: patel_admits
      say: Sinclair reads me my mail, and Ingrid read me the menu. For the rest I have the glass.
    - asked: [why upside down, why hand upside]
      after: patel_admits
      say: I could not see which way up it was. You know that now.
    - asked: [why say cold killed, why think cold killed, what makes think cold, how know froze,
        why you say cold, cold really kill]
      say: She was frozen through, in a room at fifty below. It was the obvious word, and I wrote it.
    - asked: [why say cold killed, why think cold killed, what makes think cold, how know froze,
        why you say cold, cold really kill]
      after: patel_admits
      say: It was the likeliest word, and I could not see to find a better. It was a guess. Do not rely on it.
    - asked: [take temperature, body temperature, rigor, estimate time, narrow down time, how long been dead,
        how long body freeze, when you think she died, when you think larsen died, when you think ingrid died,
        what time you think she died, what time you think larsen died, what time you think ingrid died]
      say: >-
        She was as cold as the room, and as stiff as the floor. That is so after a few hours, and tells me
        nothing about which one.
    - asked: [lost patient, ever lose patient, seen body before, ever mistake, ever been wrong, malpractice,
        seen hypothermia before, you ever mistake]
      say: >-
        In thirty years one loses many, and is wrong about some. Down here I had lost only Oliver, until last
        night.
    - asked: [who key cabinet, who access drugs, who access cabinet, who open cabinet]
      say: I have the only key to the cabinet, and the seal is whole.
    - asked: [last medical, last checkup, when last examine, she visit sick bay, larsen visit sick bay,
        ingrid visit sick bay, last check up, when last medical, when last checkup]
      say: >-
        I gave her a medical on the first of the month, and she was in splendid order. Since then she has needed
        only a dentist.
    - asked: [anyone injured, anyone hurt, anyone scratches, anyone bruises, anybody injured, anybody hurt,
        anybody scratches, anybody bruises, treat anyone last night, treat anyone last today,
        treat anybody last night, treat anybody last today, anyone come you injury, anybody come you injury,
        anyone sick, anybody sick, anyone medication, anybody medication, anyone mentally, anyone unstable,
        anybody mentally, anybody unstable, was anyone injured, was anyone hurt, did anyone scratches,
        did anyone bruises, was anybody injured, was anybody hurt, did anybody scratches, did anybody bruises,
        did anyone sick, did anybody sick, did anyone medication, did anybody medication, did anyone mentally,
        was anyone unstable, did anybody mentally, was anybody unstable]
      say: >-
        Nobody has brought me so much as a scratch since yesterday. As for their minds, it is June. Everybody is
        a little odd.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, why become doctor, where train,
        where were you born]
      say: >-
        I was born and trained in Mumbai, and here I am doctor, dentist and barber. I have never wanted to be
        anything else.
    - asked: [could Romero done, could Romero kill, would Romero done, would Romero kill, think Romero did,
        think Romero killed, trust Romero, get on Romero, get along Romero, like Romero, did you like Romero]
      say: >-
        I am fond of Romero. He is strong enough, and had his hour alone, as we all did. I have never seen him
        rough with anything alive.
    - asked: [could Kowalski done, could Kowalski kill, would Kowalski done, would Kowalski kill,
        think Kowalski did, think Kowalski killed, trust Kowalski, get on Kowalski, get along Kowalski,
        like Kowalski]
      say: >-
        Kowalski is a gentle man and a frightened one. I like him. But I have known fright to do what malice
        could not.
    - asked: [could Sinclair done, could Sinclair kill, would Sinclair done, would Sinclair kill,
        think Sinclair did, think Sinclair killed, trust Sinclair, get on Sinclair, get along Sinclair,
        like Sinclair]
      say: >-
        Sinclair and I do very well. She talks and I do not. She had her hour alone, like the rest, and I cannot
        speak for it.
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: >-
        That is a grave diagnosis, and I deny it. If you believe it, make it formally, with the means and the
        reason.
    - asked: [what make mark, what made mark, what could cause, what could make, what weapon, what mark mean,
        what make dent, what make bruises, what injuries mean]
      after: body_opened
      say: >-
        I cannot see it, so you must be the eyes. Think what shape it is, and then think what in that vault has
        the same shape, or the same height.
    - asked: [say no marks, were no marks, any marks, any injuries, any wounds, trust examination, how examine,
        examine properly, thorough, did you examine properly, did you examine thoroughly,
        did you examine carefully, did you really examine, there any marks, there any injuries,
        there any wounds]
      after: patel_admits
      say: I wrote no marks because I saw none. I should have seen none on a zebra.
    - asked: [say no marks, were no marks, trust examination, how examine, examine properly, thorough,
        did you examine properly, did you examine thoroughly, did you examine carefully, did you really examine]
      say: I saw no marks, and I wrote what I saw. I have nothing to add to the certificate.
    - asked: [writing, why writing, why you writing, handwriting]
      after: patel_admits
      say: I cannot see the lines. I write large, and hope.
    - asked: [writing, why writing, why you writing]
      say: I am a doctor. If you could read it, you would doubt my qualifications.
    - asked: [why telling me, why tell me]
      after: patel_tells_meteorite
      say: >-
        Because you found the empty case, and you asked. All four of us know about the meteorite. It would be
        foolish to be the one who did not say.
    - asked: [are you sure, sure it was cold, how certain, why cold, why think cold, how know cold, really cold,
        really freeze, why you cold, are you certain, how sure are you]
      after: patel_admits
      say: >-
        I am not sure, and I never was. I wrote cold because it was the likeliest word, and I could spell it
        without looking.
    - asked: [how open hood, how get hood, how thaw, help hood, help open, help examine, warm cloths,
        where cloths, what cloths, about hood, examine together]
      after: body_opened
      say: >-
        You have had the hood off, and more gently than I feared. Draw it up again when you have finished. She
        disliked a draught.
    - asked: [how open hood, how get hood, how thaw, help hood, help open, help examine, warm cloths, cloths,
        about hood, hood, examine together, come look body]
      after: patel_admits
      say: >-
        Towels, wrung out in warm water, laid on and changed until the cloth gives. Take mine. Go down and do it
        yourself, and do not pull.
    - asked: [who closed hood, who shut hood, who tied hood, why hood closed, why hood tight, why hood shut,
        why hood frozen, plait drawstring, knotted]
      after: body_seen
      say: >-
        I cannot say who drew it tight. The damp of a face will freeze it shut in minutes. Ingrid generally wore
        it loose, and I generally complained.
    - asked: [how long blind, how long eyes, how long eyesight, how long known eyes, when start, when begin,
        since when, how long losing, how long going blind, when eyes, how long sight, when sight start,
        when did sight, when did eyes, when did eyesight, when did start, when first notice]
      after: patel_admits
      say: >-
        Since March. I took a blue pill for a green one, and I knew what it meant. It has gone faster than the
        books allow.
    - asked: [how much see, what can see, how bad, can you see me, can you read, still see, see at all,
        how many fingers]
      after: patel_admits
      say: >-
        The edges of things. You are a shape with a hole in the middle, and so is everyone. I can walk anywhere
        I have walked before.
    - asked: [what disease, what condition, diagnosis, what wrong eyes, what causing, macular]
      after: patel_admits
      say: >-
        The centre of the retina is wearing out. It has a long name and a short future. It does not hurt, which
        I rather resent.
    - asked: [cure, curable, treatment, treated, operation, how much cost, how much clinic, afford, how pay,
        pay clinic, pay treatment, need money, what zurich, about zurich, zurich clinic, clinic, cure eyes,
        is cure, treat eyes, any treatment, there any treatment, can it cured, can be cured, can be treated,
        can be fixed]
      after: patel_admits
      say: >-
        A clinic in Zurich can save what is left, if I come soon. It costs the price of a house. I do not have a
        house.
    - asked: [ingrid knew, larsen knew, know eyes, know eyesight, know blind, who else knows, anyone know,
        anybody know, anyone else know, anybody else know, others know, did ingrid know, did larsen know,
        did she know, did anyone know, did anybody know]
      after: patel_admits
      say: >-
        Ingrid never said so. But she began reading me the menu in March, and the pepper was always by my left
        hand. The others I believed I had fooled.
    - asked: [report eyes, she threaten report, she going report you, lose job, lose licence, lose license,
        struck off, would she reported you, would larsen reported you, would ingrid reported you]
      after: patel_admits
      say: Over my eyes? She would never have reported those. You may, of course. I should in your place.
    - asked: [why sign, why signed, why write, why wrote, why certificate, why fake, why falsify, why pretend,
        why not examine, why didn't examine, why never examined, why you sign, why you signed, why you write,
        why you wrote, why you certificate, why you fake, why you falsify, why you pretend]
      after: patel_admits
      say: >-
        You were all waiting for the doctor to say something. To open that hood I should have had to ask one of
        you what was under it.
    - asked: [blue green, colour blind, color blind, tell colours, tell colors, which colours, colour card,
        wrong rope, mix ropes, see ropes]
      after: patel_admits
      say: >-
        Blue and green are one colour to me, and have been since March. That is what the card is for. Reds I can
        still manage.
    - asked: [safe patients, still practise, still practice, still work, how manage, treat patients,
        fit to work, how can you work, how do you work]
      after: patel_admits
      say: >-
        I manage by touch, and by listening, which was always most of it. I have prayed since March that nobody
        would need stitches.
    - asked: [sorry eyes, sorry hear, sorry about, must be hard, frightened, scared, are you frightened,
        are you scared]
      after: patel_admits
      say: >-
        Thank you. I am frightened, most mornings, until about ten. Please do not be kind, I have a great deal
        to get through.
    - asked: [why tick false, why false tick, why tick, tick worth, what mean tick, what about tick, lie tick,
        lie log, why ticked, why you tick, why you ticked]
      after: patel_admits
      say: >-
        I ticked, all well, and I had no right to. That is all I shall say about it. A tick is a very small
        thing to write.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, during watch,
        do on watch, spend hour, spend watch, see on watch, where did you go]
      after: patel_admits
      say: >-
        Whatever I tell you of that hour, you have only a liar's word for it. Nobody saw me. Find out when she
        died, and you will not need my word.
    - asked: [which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, what time watch, who took watch]
      after: video_seen
      say: You have seen the video, and I do not dispute it. One hour alone, and three at table in a paper hat.
    - asked: [when last see, last time saw, when last saw]
      after: patel_admits
      say: The last I can prove is eight o'clock, when she left the table. I heard her chair go back.
    - asked: [are you sure, sure it was cold, how certain, how know cold, really cold, really freeze,
        are you certain, how sure are you]
      say: It is fifty below in that vault, and she was in it all night. One does not look for zebras.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person,
        what larsen like, what ingrid like, were you friends, were you close, were you fond, she good patient,
        larsen good patient, ingrid good patient, did you like working, you she get along, you she get on,
        you larsen get along, you larsen get on, you ingrid get along, you ingrid get on,
        did you get along with she, did you get along with larsen, did you get along with ingrid,
        did you get on with she, did you get on with larsen, did you get on with ingrid, relationship with she,
        relationship with larsen, relationship with ingrid, what was relationship, did you like,
        were you friendly, what did you think of she, what did you think of larsen,
        what did you think of ingrid, did you love, did you admire]
      say: >-
        She was my friend, and my worst patient. She noticed everything and mentioned a tenth of it. I shall not
        meet another.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she, how well know larsen, how well know ingrid]
      say: Three winters. She interviewed me by radio, and asked only whether I snored.
    - asked: [why not look at me, looking at me, look me eye, why not looking]
      after: patel_admits
      say: I was looking at you. To see a thing now, I must look beside it.
    - asked: [why not look at me, looking at me, look me eye, why not looking]
      say: It is a habit of doctors. One thinks better when one is looking at the wall.
    - asked: [sister, about sister, who sister, have sister]
      say: >-
        She lives in Pune, and we have not spoken since our mother's funeral. It was about a teapot. It is never
        about the teapot.
    - asked: [why leave india, mumbai, india, why you come, why you came, why you antarctica, where you from,
        why you here, what did you do before job, where work before, previous job]
      say: >-
        I had thirty years of Mumbai, and two hundred patients a day. Here I have a handful, and they cannot get
        away.
    - asked: [how old you, what age]
      say: Fifty eight. Ingrid was a little younger, and never let me forget it.
    - asked: [paper hat, hat, why hat, why you hat]
      say: Orange, I am told. Ingrid put it on my head herself, on her way out.
    - asked: [menu, read menu, why read menu, why menu, why you menu]
      say: >-
        Every evening, in the voice of a head waiter. Tonight madam will be having the tins. It was a kindness
        dressed as a joke.
    - asked: [stammer, stutter, did she stammer, she stutter, breathing exercises, always stammer,
        stammer toast, have stammer, did she stutter]
      say: >-
        Only in speeches, and from childhood. Across a table she was perfectly fluent. I gave her breathing
        exercises, and she gave them back.
    - asked: [memoranda, memorandum, warn, warned, no rail, dangerous, vault safe]
      say: >-
        She would not have a rail, it got in her way. I warned her about that vault three times, in writing. She
        thanked me for each, and changed nothing.
    - asked: [how long freeze, how long survive, how long take die, how long last cold, fourteen hours]
      say: >-
        Dressed as she was, and moving about, a good many hours. Lying still, fewer. I concede that she had
        never come near it before.
    - asked: [did she suffer, pain, how long take, in pain, she suffer, she die instantly, she die quickly,
        larsen die instantly, larsen die quickly, ingrid die instantly, ingrid die quickly, was it quick,
        was it instant, how long take die, would she felt, would larsen felt, would ingrid felt]
      after: body_opened
      say: >-
        Not for long. From what you describe, it was over in a minute or two at the most. She did not lie there
        waiting for us.
    - asked: [much strength, take strength, strong enough, how strong, need strength, woman have done,
        could woman, man or woman, much force]
      say: >-
        Any of us could have done it, I am sorry to say. We all haul fuel drums, and she would have turned her
        back on any one of us.
    - asked: [could accident, been accident, have fallen, just fell, slipped, still think cold, still say cold,
        was it murder, was she murdered, what killed, how did she die, cause of death]
      after: body_opened
      say: >-
        It was not the cold, and it was no accident. You saw the marks, and I did not. Set them beside what is
        in that vault, and you will have your weapon.
    - asked: [drugged, poisoned, sedative, sleeping pills, drugs missing, anything missing cabinet, poison,
        was poisoned, was drugged, been drugged, been poisoned, could somebody drugged, could somebody poisoned,
        could someone drugged, could someone poisoned, she drugged, she poisoned, larsen drugged,
        larsen poisoned, ingrid drugged, ingrid poisoned]
      say: >-
        She was given nothing. The cabinet is sealed and the count is right, and she ate from the same dishes as
        the rest of us.
    - asked: [autopsy, post mortem, do autopsy, autopsy body]
      say: >-
        On a body frozen through? It would take three days to thaw her. What can be learned must be learned from
        the outside.
    - asked: [tooth, dentist, over quickly, wednesday]
      after: romero_overheard
      say: I was pulling her tooth. The thing in my hand was the forceps, and it was over very quickly.
    - asked: [ask price, look up price, price meteorite, per gram, why price, why you price]
      after: sinclair_on_meteorite
      say: >-
        I did ask the price. I have also priced my flat, my bangles and one of my kidneys. Arithmetic is not
        theft.
    - asked: [why stop searching, why stopped, why she stop, stopped looking, why you stopped]
      after: meteorite
      say: >-
        Ingrid never gave up on anything. So either she had found it, or she had found out something. She did
        not tell me which.
    - asked: [glass case, empty case, why have case, where was meteorite]
      after: meteorite
      say: >-
        It stood on a shelf in the corridor, with no lock. I took the case in afterward, because people kept
        stopping to look at nothing.
    - asked: [who shouted, whose voice, cut green, who shouted cut, who shouted cut rope, who yelled]
      after: oliver
      say: >-
        Somebody shouted to cut the green, which held the sledge. In that wind it was hardly a voice at all.
        Nobody has ever claimed it.
    - asked: [medical records, childhood records, own records]
      after: query
      say: >-
        Mine are in Mumbai, in a hospital that has since become a shopping centre. So you may count me with the
        others.
    - asked: [tan, suntan, forearms, why tan, why you tan]
      say: Romero is brown to the elbow, in June. I have not asked him how.
    - asked: [frostbite, pulse]
      say: We have all had a touch of frostbite, except Kowalski. You might think about that.
    - asked: [was she pregnant, pregnant]
      say: At her age? No. She would have enjoyed the question.
    - asked: [i am fine, not hungry, i have eaten, i have slept, i haven't eaten, i haven't slept]
      say: You have had nothing since midnight, I can hear it. There is bread in the galley.
    - asked: [real name, really patel, you impostor, changed name, ever change name, is real name,
        are you really who, used another name]
      after: query
      say: >-
        Maya Patel. It is on the door. There are some thousands of us, so it would be a sensible one to steal.
    - asked: [thank you, thanks, goodbye]
      say: Go carefully. And put on a hat.
  mechanic:
    - asked: [was there storm, was there blizzard, was there wind, was sky clear, was it cloudy]
      say: It was a clear night, with stars, and bitterly cold. You drove through it yourself.
    - asked: [who cook dinner, who cook lamb, who cooked dinner, who cooked lamb, who made dinner]
      say: I cooked it, deputy. We all ate from the same dishes.
    - asked: [was there power cut, power fail, power failure, lose power, power go off]
      say: >-
        Last night there was no power cut. The lights bowed at ten, like always, and the generator never missed.
    - asked: [when you think she died, when you think larsen died, when you think ingrid died,
        what time you think she died, what time you think larsen died, what time you think ingrid died,
        which hour she die, which hour larsen die, which hour ingrid die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not
        tell you.
    - asked: [whose boots, who owns boots, why boots dusty, why boots dry, why doesn't wear boots]
      after: boots
      say: The dry pair are Kowalski's. You had better ask him why they are dry.
    - asked: [why script dated, why Tuesday, what is script, whose writing script, what take four mean]
      after: script
      say: >-
        That is Sinclair's pencil, and Sinclair's desk. I did not know that there was a script. You should ask
        her.
    - asked: [what is timer, what timer for, why timer, whose timer, why wires timer]
      after: timer
      say: >-
        That is the hen from the kitchen, and it is on Kowalski's side of the room. You should ask him what it
        hatches.
    - asked: [why magnifying glass, why doctor need glass, why Patel need glass, whose magnifying glass,
        why writing crooked, why misses lines, wrong with eyes]
      after: magnifier
      say: >-
        The doctor has not been seeing things that are in front of her, lately. She has not said why. You might
        ask her, gently.
    - asked: [how old are you, what age]
      say: About fifty, deputy. With a lot of hours on the clock.
    - asked: [do you have family, do you have children, do you have kids, are you married, anyone waiting home,
        anybody waiting home]
      say: No wife, no children. Only my mother, in Chile.
    - asked: [who shouted cut, who shouted cut rope, who yelled, who shouted, cut green]
      after: oliver
      say: Somebody shouted to cut the green, which held the sledge. In that wind it could have been any voice.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind]
      after: patel_admits
      say: She never told me. I had noticed things, and I took care not to add them up.
    - asked: [did you know Kowalski outside, know he afraid outside, know weather fake, know weather invented,
        know never goes outside]
      after: kowalski_admits
      say: I had guessed that he was not going out. We all had, I think. It seemed kinder to say nothing.
    - asked: [did you know Sinclair listening, did you know Sinclair recording, did you know Sinclair taping,
        did you know Sinclair spying, know about tapes, know about bugs, know you recorded, mind being recorded]
      after: machine_seen
      say: I did not know about the tapes. I only thought that she was very understanding.
    - asked: [dim lights from galley, dimmed lights from galley, dip lights from galley, lights dimmed galley,
        dimmer, what else dip lights, what else dim lights, anything else dim, anything else dip, fake dip]
      say: There is no dimmer, deputy. For the lights to bow, something big must start up somewhere.
    - asked: [what else dip lights, what else dim lights, what dimmed lights, what dipped lights,
        so what dimmed]
      after: romero_admits
      say: My lamps. They come on at ten, by a time switch, and they pull like a horse.
    - asked: [who labelled saw, who labeled saw, who wrote label, is it label, you write label]
      after: vault_searched
      say: The label is mine. I put one on everything that is broken.
    - asked: [tomatoes worth killing, plants worth killing, kill for tomatoes, kill for plants,
        kill over tomatoes, kill over plants, kill protect garden, kill protect plants, kill keep garden,
        kill keep plants]
      after: romero_admits
      say: Kill, for a tomato? Deputy, I would have given her all six.
    - asked: [did she know saw broken, did larsen know saw broken, did ingrid know saw broken]
      after: romero_admits
      say: She knew, of course. Since May she cuts by hand, and she lets everybody say, the saw.
    - asked: [why wiping hands, why rag, why follow me, why following]
      say: It is my workshop, deputy, and there are things in it that take off fingers. The rag is only habit.
    - asked: [who built station, who built vault, who built tunnel, did you build vault, did you build tunnel,
        did you build ladder, did you build gantry, ladder safe, ladder loose, ladder broken]
      say: >-
        The tunnel was here before me. The ladder, the gantry, the racks and the doors are mine, and they are
        all sound.
    - asked: [tractor, anyone use tractor, anybody use tractor, other vehicles, snowmobile]
      say: There is one tractor, and last night you had it. I will thaw it for you tomorrow.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, why didn't you go, why didn't you check, she look all right,
        larsen look all right, ingrid look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, larsen look ok, larsen look okay, larsen look well, larsen look fine,
        larsen look alright, ingrid look ok, ingrid look okay, ingrid look well, ingrid look fine,
        ingrid look alright, was she all right, was larsen all right, was ingrid all right, how did she look,
        how did larsen look, how did ingrid look, how was she when, how was larsen when, how was ingrid when,
        you never checked, you never went, you never looked, so you never saw, you didn't go down,
        you didn't actually check, you didn't actually go, you didn't actually see, never went down,
        did you talk during hour, did you speak during hour]
      after: romero_admits
      say: >-
        What I say now is that I never went down, and did not see her. I was with my plants. But the one who did
        go, he says this also, or she. Find when she died, deputy.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, where did you go on watch, how spend hour,
        how spend watch, how long stay with, what she doing when saw, what she doing when checked,
        what larsen doing when saw, what larsen doing when checked, what ingrid doing when saw,
        what ingrid doing when checked, what did she say watch, what did larsen say watch,
        what did ingrid say watch, she look all right, larsen look all right, ingrid look all right,
        she look ok, she look okay, she look well, she look fine, she look alright, larsen look ok,
        larsen look okay, larsen look well, larsen look fine, larsen look alright, ingrid look ok,
        ingrid look okay, ingrid look well, ingrid look fine, ingrid look alright, was she all right,
        was larsen all right, was ingrid all right, how did she look, how did larsen look, how did ingrid look,
        how was she when, how was larsen when, how was ingrid when, did you talk during hour,
        did you speak during hour]
      say: >-
        I came back and told them that I saw her, working, and all well. That is my tick, in the log. A man on
        watch is alone, so I have nothing else to show.
    - asked: [could Patel done, could Patel kill, could doctor done, could doctor kill, would Patel done,
        would Patel kill, would doctor done, would doctor kill, think Patel did, think Patel killed,
        think doctor did, think doctor killed, trust Patel, trust doctor, get on Patel, get on doctor,
        get along Patel, get along doctor, like Patel, like doctor]
      say: >-
        The doctor I like very much. She sewed my hand. I cannot picture it of her, but she had her hour, like
        everybody.
    - asked: [could Kowalski done, could Kowalski kill, would Kowalski done, would Kowalski kill,
        think Kowalski did, think Kowalski killed, trust Kowalski, get on Kowalski, get along Kowalski,
        like Kowalski]
      say: >-
        He is a good boy, wound too tight. I would say never. But a spring like that, you do not know which way
        it goes.
    - asked: [could Sinclair done, could Sinclair kill, would Sinclair done, would Sinclair kill,
        think Sinclair did, think Sinclair killed, trust Sinclair, get on Sinclair, get along Sinclair,
        like Sinclair]
      say: >-
        We are friends, four winters. She makes me laugh, and I know nothing about her. For her hour I cannot
        swear.
    - asked: [how much power saw, why saw dip lights, why saw dim lights, how saw dip, how saw dim]
      say: >-
        The saw has a big motor, and ours is a small generator. Anything that size, when it starts, the lights
        bow.
    - asked: [why don't you drink, why not drink, ever drink, you teetotal, you ever drink]
      say: >-
        If the generator stops at three in the morning, somebody must be sober. It is a long time since I missed
        it.
    - asked: [what did you cook, did you cook, who cooked]
      say: >-
        I cooked. Lamb, saved since February, with potatoes and gravy, and a pudding. We all ate from the same
        dishes.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, where were you born, where learn]
      say: >-
        I am from the south of Chile, and I learned on big engines. Here I keep the generator, the heat and the
        tractor. It is good to be needed every four hours.
    - asked: [how build wall, how built wall, when build wall, when built wall, anyone help wall,
        anybody help wall, anyone notice wall, anybody notice wall]
      after: romero_admits
      say: >-
        I built it alone, in a week of nights, from spare panels. The workshop got two metres shorter, and
        nobody noticed.
    - asked: [who else been behind wall, anyone been behind wall, anybody been behind wall,
        who else seen plants, who else seen printer]
      after: garden_seen
      say: Only Ingrid, and I never saw her do it. One morning her tag was there.
    - asked: [why didn't she report, why didn't larsen report, why didn't ingrid report, why she keep quiet,
        why larsen keep quiet, why ingrid keep quiet, why she cover, why larsen cover, why ingrid cover,
        why she never complain, why larsen never complain, why ingrid never complain, why didn't she complain,
        why didn't larsen complain, why didn't ingrid complain, she complain horn, larsen complain horn,
        ingrid complain horn]
      after: garden_seen
      say: I think she liked that something was growing. Ingrid never reported a small thing in her life.
    - asked: [did she use saw, did larsen use saw, did ingrid use saw, she using saw, larsen using saw,
        ingrid using saw, how she cut ice, how larsen cut ice, how ingrid cut ice, why didn't you fix saw,
        why not fix saw]
      after: romero_admits
      say: >-
        She did not use it last night, or any night since May. There is no blade until November. She cut her ice
        by hand.
    - asked: [generator fail, generator stop, generator break, what if generator, anyone else run generator,
        anybody else run generator, power cut last night, any fault last night]
      say: >-
        The generator did not miss a beat all evening. If it stops we have nine hours, and only I can start it.
    - asked: [anyone borrow tools, anyone take tools, anybody borrow tools, anybody take tools, tools missing,
        who uses workshop, who comes workshop]
      say: >-
        Every tool is on its hook, I looked. The others come in for their boots, and to borrow things, and I
        write it down.
    - asked: [mother, about mother, mother alive]
      say: My mother has a yard in the south, with beans and hens. I send money. It is long since I went back.
    - asked: [she threaten report, she going report you, would she report, she report tomatoes]
      after: romero_admits
      say: For tomatoes? No, deputy. Ingrid never reported a small thing in her life.
    - asked: [why didn't mention key, why didn't tell key, why not mention key, why didn't tell piano,
        why hide key]
      after: piano
      say: >-
        Nobody asked me about a piano, deputy. It was one evening's work, in May. I did not know it was
        anything.
    - asked: [what printer record, what printer do, what does printer, what printout show, what record,
        does alarm record, alarm keep, what alarm, why mention alarm, why alarm]
      after: garden_seen
      say: >-
        Every time the horn goes, it prints the hour, and who is inside, and if they move. It is all there, on
        the paper. I said it was not, I know.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know,
        did anyone know, did anybody know]
      after: garden_seen
      say: Only Ingrid, I think. The others notice things, but they are polite.
    - asked: [you had watch when, it was your watch when, died on watch, died during watch, killed on watch]
      say: >-
        If she died in my hour, deputy, then show me, and say how, and say why. Until then, no. I did not do it.
    - asked: [why tomatoes, why grow, why plants, why garden, why growing, why you tomatoes, why you grow,
        why you plants, why you garden, why you growing]
      after: romero_admits
      say: >-
        Because nothing here is alive but us. I wanted one thing that gets bigger, and smells of something. You
        will understand by August.
    - asked: [how long growing, how long tomatoes, how long plants, when start, since when, how long garden,
        when plant, how long going on]
      after: romero_admits
      say: >-
        The seeds went in when the last plane left. The big lamps, sixty nights. Before that they had my reading
        light, and they were not happy.
    - asked: [where seeds, get seeds, smuggle, where soil, where earth, seeds from]
      after: romero_admits
      say: From my mother's yard, in a sock. The earth is coffee grounds and patience.
    - asked: [illegal, banned, forbidden, why secret, why hide tomatoes, why hide plants, not allowed,
        against rules, what trouble, lose licence, lose license, what licence, tomatoes illegal,
        tomatoes banned, tomatoes allowed, plants illegal, plants banned, seeds banned, why you secret,
        what happen if caught, what if found out, what punishment]
      after: romero_admits
      say: >-
        No seed may come to this continent, it is in the treaty. For that, a scolding. For burning the station's
        fuel, they take my licence.
    - asked: [ingrid knew, larsen knew, know tomatoes, know plants, know garden, what tag, about tag, why tag,
        she leave tag, why she tag, my silence, for silence, she blackmailing you, larsen blackmail, blackmail,
        she find out, why you tag, did ingrid know, did larsen know, did she know]
      after: garden_seen
      say: >-
        She knew. You saw the tag. One tomato, that was her whole price, and she never spoke of it. That is not
        blackmail, deputy, that is manners.
    - asked: [know tomatoes, know plants, know garden, who else knows, anyone know, anybody know,
        anyone else know, anybody else know, others know, she find out, did ingrid know, did larsen know,
        did she know, did anyone know, did anybody know]
      after: romero_admits
      say: I told nobody. But with Ingrid, you never had to tell.
    - asked: [leaf, leaf from, whose leaf, what leaf, where leaf, why leaf, hide leaf, foot leaf, about leaf,
        why you leaf]
      after: romero_admits
      say: >-
        Tomato leaves. I pinch off the low ones, and carry them out to burn. This morning I dropped one, for the
        first time.
    - asked: [leaf]
      say: >-
        Leaves? There is not a leaf for two thousand miles, deputy. If you find one, bring it to me, I would
        like to see it.
    - asked: [why ten, why at ten, lamps timer, lamps automatic, by themselves, who turned on, switch lamps,
        time switch, every night, what time lamps, when lamps, how lamps work]
      after: romero_admits
      say: >-
        There is a time switch, every night at ten, so nobody has to be there. Ten is when Ingrid used to start
        her saw. I thought, one dip hides in another.
    - asked: [where lamps from, get lamps, runway lamps]
      after: romero_admits
      say: From the runway. Nobody is landing.
    - asked: [show me, can i see, let me see, open wall, how get in, where plants]
      after: romero_admits
      say: >-
        Behind the workshop wall. I lift one panel, and you look. Whenever you like, but shut the door first.
    - asked: [consuelo, lullabies, lullaby, sing, singing, who consuelo, what consuelo, why lullabies, why sing,
        why you lullabies, why you sing]
      after: romero_admits
      say: >-
        Consuelo is the big one, by the lamp. Yes, I sing to them. It is the carbon dioxide, it is scientific.
    - asked: [have tomato, eat tomato, taste]
      after: romero_admits
      say: There is only one ripe, and it is spoken for.
    - asked: [why hide printer, why hide printout, hid printer, hide printer, why wall printer, lie alarm,
        lie printer, lie printout, no record, alarm keeps nothing, lied again, why lie about alarm,
        why lie about printer, why lie about printout, why printer behind, printer behind wall,
        why printer here, why printer there, why printer hidden, why wall up]
      after: garden_seen
      say: >-
        Every line on it is fuel I stole, with the date. I cannot stop it printing, so I put it where nobody
        reads. Yes, that was a second lie.
    - asked: [why mention alarm, what alarm, what record, no record, alarm keeps nothing, why alarm,
        does alarm record, alarm keep]
      after: romero_admits
      say: The alarm is a horn and a keypad, down in the vault. I have told you what I have to say about it.
    - asked: [faked printout, fake printout, tamper, tampered, alter printout, printout wrong,
        printout accurate, trust printout, reliable, printer wrong, change printout, been tampered,
        been altered, printout reliable, printer reliable]
      after: printout
      say: >-
        Nobody can alter it. It is sealed at the factory, and takes its time from the sky. If I could change one
        line, I would not have built a wall.
    - asked: [read printout, seen printout, look printout, know what says]
      after: printout
      say: Since I walled it up I try not to look at it. Today, you have not let me out of your sight.
    - asked: [who else knows code, anyone else know code, who knows code, who knew code, know code, else code,
        whose code, else stop horn, else stopped horn, who stopped horn, own code, turn off horn]
      say: >-
        Each of us has a code, and nobody knows another's. Hers she never told, not even to me. And it must be
        tapped down there, on the keypad.
    - asked: [badge, badges, badge removed, take off coat, wear coat, other badge, anyone else badge, how badge,
        where badge, badge coat, move badge]
      after: printout
      say: >-
        Every coat has a little radio badge sewn in, for fire, so we know who to pull out. While the horn goes,
        the alarm prints the badges in the vault. At other times it does not look.
    - asked: [movement, sensor, motion, detect, how sensor, movement mean, movement printout]
      after: printout
      say: >-
        There is an eye over the door. It sees anything that moves, even a hand. It is a good one, I have tried
        to creep past it.
    - asked: [why horn, why alarm sound, why alarm go, trip horn, trip alarm, set off alarm, set off horn,
        horn go off every night, alarm go off every night, how often horn, how often alarm]
      after: garden_seen
      say: >-
        My lamps pull so hard that the vault thinks its power has failed. So every night at ten, the horn. I did
        not mean it, and I could not cure it.
    - asked: [ten acres, advertisement, farm, land, buy land, chile land, what advertisement, why advertisement,
        why you advertisement]
      after: garden_seen
      say: >-
        Ten acres, with a river. I cut it out of a newspaper, years ago. On my wage I can buy it when I am a
        hundred and six.
    - asked: [how much fuel, stole fuel, steal fuel, enough fuel, stealing fuel]
      after: romero_admits
      say: A drum a month, about. There is enough until the plane. I have counted it many times, at night.
    - asked: [when saw break, when saw broke, how long broken, how saw break, fix saw, repair saw, where blade,
        why blame saw, why say saw, saw broken since, knew saw]
      after: romero_admits
      say: >-
        The blade broke in May, and the new one comes in November. I knew, I wrote the label. But everybody
        said, the saw, and I let them.
    - asked: [why tick false, why false tick, why tick, what mean tick, what about tick, lie tick, lie log,
        why ticked, why you tick, why you ticked]
      after: romero_admits
      say: >-
        I signed for a thing that I should not have signed for. For a mechanic there is nothing worse. Do not
        make me say more.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, during watch,
        do on watch, spend hour, spend watch, see on watch, where did you go]
      after: romero_admits
      say: >-
        If I say, with my plants, you have only the word of a man who lied. Nobody saw me in that hour. Find
        when she died, deputy. That will speak for me, or not.
    - asked: [which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, what time watch, who took watch]
      after: video_seen
      say: It is like the video says. One hour I am out, alone, and three I am at the table with the lamb.
    - asked: [when last see, last time saw, when last saw]
      after: romero_admits
      say: The last I can prove is eight. She folded her napkin, and she said, good lamb, Diego.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person,
        what larsen like, what ingrid like, were you friends, were you close, were you fond, you she get along,
        you she get on, you larsen get along, you larsen get on, you ingrid get along, you ingrid get on,
        did you get along with she, did you get along with larsen, did you get along with ingrid,
        did you get on with she, did you get on with larsen, did you get on with ingrid, relationship with she,
        relationship with larsen, relationship with ingrid, what was relationship, did you like,
        were you friendly, what did you think of she, what did you think of larsen,
        what did you think of ingrid, did you love, did you admire]
      say: >-
        Like a good diesel. No noise, no smoke, and you only know what she was pulling when she stops. I was
        very fond of her.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she, how well know larsen, how well know ingrid]
      say: Six winters. The first day she gave me the keys of everything, and went to bed.
    - asked: [chile, why you come, why you came, why you antarctica, where you from, why you here,
        what did you do before job, where work before, previous job]
      say: >-
        From Chile, the south. I worked on engines there, big ones. Then I wanted somewhere quiet, with no
        traffic.
    - asked: [tray, drop tray, dropped tray, why drop, gravy, who tray, tray toast, why you drop]
      say: >-
        That was me, in the middle of the toast. It was hot, and everybody stood up at once. All the gravy, on
        the floor.
    - asked: [chair, broke chair, break chair, temper, angry, why angry, have temper, lose temper,
        why you angry]
      after: closing
      say: >-
        One chair, against one wall, the day she told us. It was not at her. I am ashamed, and it is a better
        chair now.
    - asked: [rail, no rail, why rail, found dead, find you dead, shouting, shout, monday, why you rail]
      say: >-
        That gantry needs a rail, and every winter I shout it at her. One night they will find you dead, I say.
        And she laughs, and says, do not bother.
    - asked: [vargas, toolbox, name scratched]
      say: >-
        Vargas is a dead man in Punta Arenas, and I bought the toolbox from his widow. I would not scratch him
        out.
    - asked: [real name, really romero, you impostor, changed name, ever change name, is real name,
        are you really who, used another name]
      after: query
      say: Diego Romero, it says on my overalls. Six winters nobody has asked for more.
    - asked: [why make key, why cut key, when make key, when cut key, why she want key, why lock piano,
        why she lock, why piano locked, when she ask for it, when she ask for key, when larsen ask for it,
        when larsen ask for key, when ingrid ask for it, when ingrid ask for key, why she ask key,
        why larsen ask key, why ingrid ask key]
      after: piano
      say: >-
        In May she brings me a teaspoon, and asks for a lock and one key. To stop Kowalski playing, she says. I
        did not ask more.
    - asked: [copy key, spare key, another key, second key, other key, duplicate, know inside, know what inside,
        look inside, know what hid, what in piano, open piano, know what she keeping, know what she hiding,
        know what she kept, know what she put, know what larsen keeping, know what larsen hiding,
        know what larsen kept, know what larsen put, know what ingrid keeping, know what ingrid hiding,
        know what ingrid kept, know what ingrid put, did you know what inside]
      after: piano
      say: One key, and I gave it to her. I thought there was nothing in there but Chopin.
    - asked: [latch, lend latch, lent latch, borrow latch, why latch, who latch, why you latch]
      after: timer
      say: >-
        He borrowed a door latch in April, and I did not ask. When a man shakes like that, you give him the
        latch.
    - asked: [wire, sixty metres, aerial, why wire, what wire, why you wire]
      say: >-
        Sixty metres of thin wire, Sinclair had from me. For an aerial, she said. I have not met this aerial.
    - asked: [slippers, porch, heater]
      say: >-
        Kowalski spends a lot of time in that porch. I put a heater there, for the pipes. There are no pipes.
    - asked: [overalls]
      say: They hang on the hook by the door. The doctor has been very polite to them lately.
    - asked: [check rope, bad rope, passed rope, rope old, who checked, inspect rope]
      after: oliver
      say: >-
        I checked both ropes that morning, and I passed them. I have checked them again every night since, in my
        head.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights]
      after: blackout
      say: >-
        Not the generator, it never stopped. Any hand can pull that switch, it is by the galley door. I made it
        easy, for safety.
    - asked: [thank you, thanks, goodbye]
      say: For nothing, deputy. You know where I am. Follow the noise.
  weatherman:
    - asked: [did you watch window, did you watch balloon, did you see balloon, did you go window,
        did you see it go up]
      say: I did not go to the window. I have seen a great many balloons. The others said, there it goes.
    - asked: [when you think she died, when you think larsen died, when you think ingrid died,
        what time you think she died, what time you think larsen died, what time you think ingrid died,
        which hour she die, which hour larsen die, which hour ingrid die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not
        tell you.
    - asked: [why script dated, why Tuesday, what is script, whose writing script, what take four mean]
      after: script
      say: >-
        That is Sinclair's pencil, and Sinclair's desk. I did not know that there was a script. You should ask
        her.
    - asked: [why magnifying glass, why doctor need glass, why Patel need glass, whose magnifying glass,
        why writing crooked, why misses lines, wrong with eyes]
      after: magnifier
      say: >-
        The doctor has not been seeing things that are in front of her, lately. She has not said why. You might
        ask her, gently.
    - asked: [how old are you, what age]
      say: Forty two. I am told that I seem older, from behind.
    - asked: [do you have family, do you have children, do you have kids, are you married, anyone waiting home,
        anybody waiting home]
      say: There is nobody, only a neighbour who has my fern. I was engaged once. It cleared up.
    - asked: [who shouted cut, who shouted cut rope, who yelled, who shouted, cut green]
      after: oliver
      say: Somebody shouted to cut the green, which held the sledge. In that wind it could have been any voice.
    - asked: [anyone check forecasts, anyone check weather, anyone check sheets, anyone checked forecasts,
        anyone checked weather, anyone checked sheets, anyone notice forecasts, anyone notice weather,
        anyone notice sheets, anybody check forecasts, anybody check weather, anybody check sheets,
        anybody checked forecasts, anybody checked weather, anybody checked sheets, anybody notice forecasts,
        anybody notice weather, anybody notice sheets, who reads forecasts, who reads reports, who uses weather]
      after: kowalski_admits
      say: >-
        They go out to the world each morning, and nobody has complained. Ingrid initialled them, even next
        week's.
    - asked: [why put camera, why hang camera, why camera balloon, what camera for]
      after: kowalski_admits
      say: I wanted to see the outside, without being in it. The camera goes instead of me.
    - asked: [try open piano, ever try open, pick lock]
      after: piano
      say: I tried the piano once, at night, with a paper clip. I only wanted to play. It defeated me.
    - asked: [did you drink, how much you drink]
      say: Half a glass of wine, which I made last. I am not improved by it.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, plants here, anything grow]
      after: workshop_searched
      say: >-
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had
        better put it to him.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, did you know tomatoes, did you know plants, did you know garden]
      after: romero_admits
      say: That is all Romero's tomatoes, it turns out. I knew that he had something in there, but not what.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind]
      after: patel_admits
      say: She never told me. I had noticed things, and I took care not to add them up.
    - asked: [did you know Sinclair listening, did you know Sinclair recording, did you know Sinclair taping,
        did you know Sinclair spying, know about tapes, know about bugs, know you recorded, mind being recorded]
      after: machine_seen
      say: I did not know about the tapes. I only thought that she was very understanding.
    - asked: [why wires, what wires, where wires go, where wires lead, wires coming out, what timer for,
        why hide timer, why hiding timer]
      after: timer
      say: >-
        The wires go to the shed. It is a small convenience. If you must ask me about the timer, please do it
        quickly.
    - asked: [when last wear boots, when last wore boots]
      after: kowalski_admits
      say: The boots were last worn in April, on the day of the crevasse.
    - asked: [how go vault afraid, could you go vault, afraid tunnel, scared tunnel]
      after: kowalski_admits
      say: >-
        The tunnel I do not mind. It has a roof. I wish I could tell you that I was unable to reach the vault.
    - asked: [forecast tomorrow, forecast today, weather tomorrow, weather today, storm coming,
        what weather now]
      say: Cold, dark and clear, continuing. One can say that here until August, with some confidence.
    - asked: [why apologise, why apologize, why keep saying sorry, stop apologising]
      say: I am sorry. Oh. It is a sort of cough.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, why didn't you go, why didn't you check, she look all right,
        larsen look all right, ingrid look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, larsen look ok, larsen look okay, larsen look well, larsen look fine,
        larsen look alright, ingrid look ok, ingrid look okay, ingrid look well, ingrid look fine,
        ingrid look alright, was she all right, was larsen all right, was ingrid all right, how did she look,
        how did larsen look, how did ingrid look, how was she when, how was larsen when, how was ingrid when,
        you never checked, you never went, you never looked, so you never saw, you didn't go down,
        you didn't actually check, you didn't actually go, you didn't actually see, never went down,
        did you talk during hour, did you speak during hour]
      after: kowalski_admits
      say: >-
        My corrected report is that I never went down, and did not see her. I spent the hour on next week's
        weather. Unfortunately that is also what the murderer would say.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, where did you go on watch, how spend hour,
        how spend watch, how long stay with, what she doing when saw, what she doing when checked,
        what larsen doing when saw, what larsen doing when checked, what ingrid doing when saw,
        what ingrid doing when checked, what did she say watch, what did larsen say watch,
        what did ingrid say watch, she look all right, larsen look all right, ingrid look all right,
        she look ok, she look okay, she look well, she look fine, she look alright, larsen look ok,
        larsen look okay, larsen look well, larsen look fine, larsen look alright, ingrid look ok,
        ingrid look okay, ingrid look well, ingrid look fine, ingrid look alright, was she all right,
        was larsen all right, was ingrid all right, how did she look, how did larsen look, how did ingrid look,
        how was she when, how was larsen when, how was ingrid when, did you talk during hour,
        did you speak during hour]
      say: >-
        I reported that I had seen her, and that she was well. Working. Normal. It is in the log, as a tick, and
        I would prefer not to enlarge on it.
    - asked: [could Patel done, could Patel kill, could doctor done, could doctor kill, would Patel done,
        would Patel kill, would doctor done, would doctor kill, think Patel did, think Patel killed,
        think doctor did, think doctor killed, trust Patel, trust doctor, get on Patel, get on doctor,
        get along Patel, get along doctor, like Patel, like doctor]
      say: >-
        The doctor has always been good to me, in a brisk way. She is very decided. I could not put it above one
        in four, or below.
    - asked: [could Romero done, could Romero kill, would Romero done, would Romero kill, think Romero did,
        think Romero killed, trust Romero, get on Romero, get along Romero, like Romero]
      say: >-
        Romero is the kindest man I know. He is also the strongest. I keep trying not to put the two readings
        together.
    - asked: [could Sinclair done, could Sinclair kill, would Sinclair done, would Sinclair kill,
        think Sinclair did, think Sinclair killed, trust Sinclair, get on Sinclair, get along Sinclair,
        like Sinclair]
      say: We share a room and have never had a cross word. I like her. But I know her mostly from behind.
    - asked: [why didn't you launch, why not launch yourself, when she offer, when larsen offer,
        when ingrid offer, why she offer, why she launch, why larsen offer, why larsen launch, why ingrid offer,
        why ingrid launch, did you ask she launch, did you ask larsen launch, did you ask ingrid launch,
        what favour, what favor, she favour, she favor, larsen favour, larsen favor, ingrid favour,
        ingrid favor, why she launch balloon, why larsen launch balloon, why ingrid launch balloon,
        why would she launch balloon, why would larsen launch balloon, why would ingrid launch balloon,
        did she favour, did she favor]
      after: kowalski_admits
      say: >-
        There was no favour. She never offered, and I never asked. I cannot go outside, so the timer did it, and
        I borrowed her name.
    - asked: [why didn't you launch, why not launch yourself, when she offer, when larsen offer,
        when ingrid offer, why she offer, why she launch, why larsen offer, why larsen launch, why ingrid offer,
        why ingrid launch, did you ask she launch, did you ask larsen launch, did you ask ingrid launch,
        what favour, what favor, she favour, she favor, larsen favour, larsen favor, ingrid favour,
        ingrid favor, why she launch balloon, why larsen launch balloon, why ingrid launch balloon,
        why would she launch balloon, why would larsen launch balloon, why would ingrid launch balloon,
        did she favour, did she favor]
      say: >-
        I told the table that she had offered, as a favour, so that I could stay for pudding. Nobody else heard
        her. It was a feast, you see.
    - asked: [why desk facing, why desk turned, desk facing wall, why turn desk]
      say: I turned it away from the window. There is a draught. Also there is a view.
    - asked: [who uses radio room, who else radio room, share radio room]
      say: Only Sinclair and I use it, back to back. But it has no lock.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, where were you born]
      say: I am from Poland, and I do the weather reports and the balloon. I like the part with the ruler.
    - asked: [afraid of someone, afraid of anyone, afraid of anybody, scared of someone, scared of anyone,
        scared of anybody, who afraid of, who scared of, are you afraid, are you scared]
      say: At present I am afraid of three people, in rotation. Before today it was more general.
    - asked: [how cold last night, what temperature, how cold outside, how windy, any storm, wind last night,
        there any storm, was there storm, was there blizzard, was there wind, was sky clear, was it cloudy]
      say: >-
        About sixty below outside, clear, with a light wind. That is the official figure. The vault is always
        fifty below.
    - asked: [balloon on time, what time balloon, when balloon go, did balloon go, balloon late, balloon early,
        what time it go up, when it go up]
      say: It went up at eleven exactly. It is the one thing about me that is never late.
    - asked: [she threaten report, she going report you, would she report]
      after: kowalski_admits
      say: Over the weather? No. She would have thought that too small a thing, which is rather wounding.
    - asked: [know what in piano, know what inside, know was in piano, look inside piano]
      after: piano_opened
      say: >-
        I had no idea. I sat beside it every evening, and grieved for my nocturne. It never occurred to me that
        it was occupied.
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: >-
        In my hour? Oh, no. No, I did not do it. If you really think so, you must say it properly, with how and
        why.
    - asked: [why not go outside, why afraid, why scared, what afraid, what scared, why can't go,
        why since april, what happened april, why april, why haven't been outside, why not outside,
        why don't go outside, why stop going, why never go, why you afraid, why you scared,
        what are you afraid out, what are you scared out, what afraid outside, what scared outside]
      after: kowalski_admits
      say: >-
        It began the day we lost Oliver. I open the door, and there is so much of it, and nothing to hold. Then
        I am sitting on the floor of the porch.
    - asked: [who launched balloon, who launches balloon, how timer work, how hen work, how launch,
        how balloon go, who fills, fill balloon, who built, who rigged, who wired, who set up, who made timer,
        build timer, set timer, when set, why eleven, automatic, who helped build, anyone help build,
        anybody help build, did you build it, how build timer]
      after: kowalski_admits
      say: >-
        The shed fills a balloon by itself, and someone has only to open the latch. That is now the hen. It is
        set for eleven, every night, and needs nobody.
    - asked: [why hen, hen shaped, what hen, chicken, why chicken, why you chicken]
      after: timer
      say: >-
        It is from the kitchen. It was that or a timer shaped like a lemon, and the hen seemed more responsible.
    - asked: [ingrid knew, larsen knew, know timer, know about weather, she find out, did ingrid know,
        did larsen know, did she know]
      after: kowalski_admits
      say: >-
        She never said. But she initialled my sheets every week, including the days that had not happened. I
        think that was a remark.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know,
        did anyone know, did anybody know]
      after: kowalski_admits
      say: I thought nobody. But a heater has appeared in the porch, and I begin to wonder.
    - asked: [why say she launched, why say ingrid, why say larsen, why blame ingrid, why blame larsen,
        she launch, ingrid launch, larsen launch, she offer, why tell them, did she launch, did she offer]
      after: kowalski_admits
      say: >-
        She never offered, and she never launched it. On other nights I hide in the porch, but at a feast I
        would be missed. So I borrowed her.
    - asked: [why not open, why not look, why dare, why haven't opened, why didn't open, why didn't look,
        not dared, why afraid photograph, seen photograph, looked photograph, why not open photograph,
        why you dare]
      after: kowalski_admits
      say: >-
        Because it looks straight down through her skylight. Whatever is there, it will be true. I am not used
        to that.
    - asked: [where photograph, show photograph, see photograph, open photograph, can i see, show me,
        where receiver, where picture, what photograph, which photograph, what does it show]
      after: photograph_seen
      say: >-
        You have seen it now, and I know what is in it from your face. It stays on the receiver, under my desk,
        if you must look again.
    - asked: [where photograph, show photograph, see photograph, open photograph, can i see, show me,
        where receiver, where picture, what photograph, which photograph, what does it show]
      after: kowalski_admits
      say: >-
        Last night's photograph is on the receiver, under my desk. It is the top one. Please look at it
        yourself, and I will look at the wall.
    - asked: [time wrong, time be wrong, stamp wrong, photograph fake, photograph faked, photograph real,
        trust photograph, another night, different night, time stamp, timestamp, sure last night,
        from last night, definitely last night, really last night, what time photograph, when taken,
        when photograph, tampered, timestamp photograph, been tampered, been altered]
      after: photograph
      say: >-
        It is from last night, at eleven exactly. The satellite stamps it, and I cannot. If I could, I would
        have done next week's.
    - asked: [whose camera, why camera, where camera from, oliver camera, take camera, steal camera, get camera]
      after: kowalski_admits
      say: >-
        It was Oliver's. I took it out of the box that was going to his mother. He liked to see things, and I
        thought, let it go on.
    - asked: [pictures every night, photograph every night, other photographs, other photos, other nights,
        more photos, more photographs, other pictures, only one]
      after: kowalski_admits
      say: >-
        One each night, at eleven, and no more. They are nearly all snow. In the corner there is usually Ingrid,
        waving.
    - asked: [wave, waving, why wave, who waving, she waving, larsen waving, why you wave, was she waving]
      after: photograph
      say: >-
        She waved at the balloon, most nights, through her skylight. I do not know if she knew about the camera.
        I like to think so.
    - asked: [invent weather, make up weather, fake weather, how invent, next friday, why filled,
        filled advance, real weather, why you filled]
      after: kowalski_admits
      say: >-
        Since April I take last year's weather, and make small improvements. Nobody has complained. I am afraid
        it has been rather more accurate.
    - asked: [get help, tell doctor, therapy, treatment, see doctor, try going, come outside,
        go outside with me, sorry hear, must be hard]
      after: kowalski_admits
      say: That is kind. Not today, I think. Perhaps when there is a sun, and someone to hold the door.
    - asked: [how get vault, tunnel afraid, tunnel scare, can you go tunnel, mind tunnel, tunnel outside,
        manage tunnel]
      say: >-
        The tunnel I do not mind at all. It has a roof. I wish I could tell you that I was unable to reach the
        vault.
    - asked: [why tick false, why false tick, why tick, invent tick, invented tick, what mean tick,
        what about tick, lie tick, lie log, why ticked, why you tick, why you ticked]
      after: kowalski_admits
      say: >-
        There was a box, and it said, all well. I have never been able to leave a box empty. It was not an
        honest reading.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, during watch,
        do on watch, spend hour, spend watch, see on watch, where did you go]
      after: kowalski_admits
      say: >-
        Anything I say about that hour is from an instrument that you know to be faulty. Nobody observed me.
        Please find out when she died. It is the only way to be sure of me.
    - asked: [which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, what time watch, who took watch]
      after: video_seen
      say: It is as the video shows. One hour by myself, and three with my back to the window.
    - asked: [when last see, last time saw, when last saw]
      after: kowalski_admits
      say: My last reliable sighting is at eight, when she left the table. She waved at the camera.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person,
        what larsen like, what ingrid like, were you friends, were you close, were you fond, you she get along,
        you she get on, you larsen get along, you larsen get on, you ingrid get along, you ingrid get on,
        did you get along with she, did you get along with larsen, did you get along with ingrid,
        did you get on with she, did you get on with larsen, did you get on with ingrid, relationship with she,
        relationship with larsen, relationship with ingrid, what was relationship, did you like,
        were you friendly, what did you think of she, what did you think of larsen,
        what did you think of ingrid, did you love, did you admire]
      say: >-
        Settled, and clear, with very good visibility. One felt that she could see a long way into one. I liked
        her, and I was terrified.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she, how well know larsen, how well know ingrid]
      say: Two winters. At my interview I knocked over her coffee, and she said, you will do.
    - asked: [poland, doctorate, why you come, why you came, why you antarctica, where you from, why you here,
        what did you do before job, where work before, previous job]
      say: >-
        I am from Poland, from offices mostly. The doctorate came rather late. I wanted a place where nobody
        would drop in.
    - asked: [why nervous, why so nervous, so nervous, sweating, shaking, anxious, calm down, relax,
        why you nervous]
      say: It is my climate. I was like this before anybody died, you may ask the others.
    - asked: [chopin, play piano, what piece, music, why stop playing, why she stop, why stopped, why chopin,
        play chopin, why you stopped, why you chopin]
      say: >-
        One nocturne, every evening after supper. In May she shut the lid, and it stayed shut. I assumed it was
        my left hand.
    - asked: [knees, why on knees, you on knees, why you begging, what you begging, begging, beg, begged,
        thursday]
      after: sinclair_overheard
      say: >-
        I was begging to be allowed my Chopin, only for midwinter. She said no, and she looked so sorry that I
        apologised.
    - asked: [towel, standing over]
      after: romero_on_meteorite
      say: >-
        I used to cover the meteorite at night, like a parrot. I could not drink my cocoa with it there. It was
        only a tea towel.
    - asked: [mug, whose mug, why mug, is mug]
      after: oliver
      say: It is Oliver's. I wash it with the others. It does not need washing, but I cannot leave it out.
    - asked: [forecast that day, your forecast, your fault, blame yourself, why blame yourself,
        feel guilty oliver, why go out, why out there]
      after: oliver
      say: >-
        I forecast a clear afternoon, and so we all went out, to fetch ice. Then came the whiteout. It was the
        last forecast that I really meant.
    - asked: [black flag, what flag, where flag]
      after: oliver
      say: It marks the crevasse. You can see it from the front door, when there is a moon. So I am told.
    - asked: [what balloon for, what does balloon do, purpose balloon, how often balloon, balloon every night,
        where balloon now, where balloon go]
      say: >-
        It measures the wind and the cold, all the way up, every night at eleven. Then it bursts, a hundred
        miles away. I often think about that.
    - asked: [why desk, desk window, turned desk, back to window, away window, why you desk]
      say: There is a draught. Also there is a view.
    - asked: [humidity, humid, sixty percent]
      say: Four percent everywhere, and sixty in the workshop. I have not liked to bring it up.
    - asked: [birthday present, birthday]
      say: A pair of slippers, rolled up very small. She noticed what people needed.
    - asked: [fern, engaged, fiancee, neighbour]
      say: The fern is doing well, my neighbour says. The engagement I would rather leave in the archive.
    - asked: [lips, mouthing]
      say: Sinclair's lips were going during the toast, slightly ahead. I thought perhaps she was very moved.
    - asked: [real name, really kowalski, you impostor, changed name, ever change name, is real name,
        are you really who, used another name]
      after: query
      say: >-
        Kowalski is what I answer to. It is the commonest name in Poland, nearly. I have never felt that I lived
        up to it.
    - asked: [why check clock, watch clock, what odds, how likely]
      say: I would not like to put a figure on it. I have been wrong by so much lately.
    - asked: [boots dusty, why boots, why dusty, dust boots, why you boots, why you dusty]
      after: kowalski_admits
      say: Because I have not had them on. Dust is the only thing that has fallen on me since April.
    - asked: [last time outside, last went outside, when last outside, when last go outside]
      after: kowalski_admits
      say: The day of the crevasse. I came in, I took off my boots, and I have been meaning to go back.
    - asked: [psychological report, calm person]
      say: It says, calm and resilient. I had prepared for the interview very thoroughly.
    - asked: [tea, want tea, cup tea]
      say: Oh, yes, please. Weak. I mostly hold it.
    - asked: [knock chair, knocked chair, chair fell, who chair]
      after: blackout
      say: The chair was me. I am sorry. I was trying to stand still.
    - asked: [thank you, thanks, goodbye]
      say: Is that all? Oh, good. I mean, I am sorry. Thank you.
  operator:
    - asked: [was there storm, was there blizzard, was there wind, was sky clear, was it cloudy]
      say: It was a clear night, with stars, and bitterly cold. You drove through it yourself.
    - asked: [when you think she died, when you think larsen died, when you think ingrid died,
        what time you think she died, what time you think larsen died, what time you think ingrid died,
        which hour she die, which hour larsen die, which hour ingrid die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not
        tell you.
    - asked: [whose boots, who owns boots, why boots dusty, why boots dry, why doesn't wear boots]
      after: boots
      say: The dry pair are Kowalski's. You had better ask him why they are dry.
    - asked: [what is timer, what timer for, why timer, whose timer, why wires timer]
      after: timer
      say: >-
        That is the hen from the kitchen, and it is on Kowalski's side of the room. You should ask him what it
        hatches.
    - asked: [why magnifying glass, why doctor need glass, why Patel need glass, whose magnifying glass,
        why writing crooked, why misses lines, wrong with eyes]
      after: magnifier
      say: >-
        The doctor has not been seeing things that are in front of her, lately. She has not said why. You might
        ask her, gently.
    - asked: [how old are you, what age]
      say: Forty, near enough. Rude.
    - asked: [do you have family, do you have children, do you have kids, are you married]
      say: None to speak of, mate. Just a storage locker in Christchurch.
    - asked: [who shouted cut, who shouted cut rope, who yelled, who shouted, cut green]
      after: oliver
      say: Somebody shouted to cut the green, which held the sledge. In that wind it could have been any voice.
    - asked: [did you drink, how much you drink]
      say: One glass of wine, early on. There was a single bottle for the five of us.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, doctor right, doctor wrong,
        Patel right, Patel wrong, agree doctor, agree Patel, you think she froze, you think larsen froze,
        you think ingrid froze, you believe cold, you think cold killed, is good doctor]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, plants here, anything grow]
      after: workshop_searched
      say: >-
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had
        better put it to him.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, did you know tomatoes, did you know plants, did you know garden]
      after: romero_admits
      say: That is all Romero's tomatoes, it turns out. I knew that he had something in there, but not what.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind]
      after: patel_admits
      say: She never told me. I had noticed things, and I took care not to add them up.
    - asked: [did you know Kowalski outside, know he afraid outside, know weather fake, know weather invented,
        know never goes outside]
      after: kowalski_admits
      say: I had guessed that he was not going out. We all had, I think. It seemed kinder to say nothing.
    - asked: [why tell me tip, why telling me, why mention tip]
      after: query
      say: It's in the signal book, in my writing, and the others all know. You'd have had it by lunchtime.
    - asked: [hear anything intercom, hear anything radio, hear anything headphones, anything on intercom,
        anything on radio, any distress call, she call help, larsen call help, ingrid call help]
      say: >-
        Nothing from the vault, mate. That line's shut, bar the toast. And nothing on the radio till you called
        from the track.
    - asked: [she sound frightened tape, she sound scared tape, larsen sound frightened tape,
        larsen sound scared tape, ingrid sound frightened tape, ingrid sound scared tape, how she sound tape,
        how larsen sound tape, how ingrid sound tape, anyone else on tape, anybody else on tape,
        another voice tape]
      after: tape_heard
      say: >-
        You've heard all there is. There's nobody else at her end. The four of us were in the galley, holding
        glasses.
    - asked: [why call mate, what mean say again, why sparks]
      say: It's just how I talk, mate. Twenty years on the air will do that.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, why didn't you go, why didn't you check, she look all right,
        larsen look all right, ingrid look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, larsen look ok, larsen look okay, larsen look well, larsen look fine,
        larsen look alright, ingrid look ok, ingrid look okay, ingrid look well, ingrid look fine,
        ingrid look alright, was she all right, was larsen all right, was ingrid all right, how did she look,
        how did larsen look, how did ingrid look, how was she when, how was larsen when, how was ingrid when,
        you never checked, you never went, you never looked, so you never saw, you didn't go down,
        you didn't actually check, you didn't actually go, you didn't actually see, never went down,
        did you talk during hour, did you speak during hour]
      after: sinclair_admits
      say: >-
        Story now is I never went down, and never saw her. Spent my hour in the radio room. Course, whoever did
        go will say the same. Get the hour she died, mate.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        larsen alive when you, ingrid alive when you, she alive watch, larsen alive watch, ingrid alive watch,
        she ok when you, she okay when you, she well when you, she fine when you, she alright when you,
        larsen ok when you, larsen okay when you, larsen well when you, larsen fine when you,
        larsen alright when you, ingrid ok when you, ingrid okay when you, ingrid well when you,
        ingrid fine when you, ingrid alright when you, she ok watch, she okay watch, she well watch,
        she fine watch, she alright watch, larsen ok watch, larsen okay watch, larsen well watch,
        larsen fine watch, larsen alright watch, ingrid ok watch, ingrid okay watch, ingrid well watch,
        ingrid fine watch, ingrid alright watch, talk on watch, talk during watch, speak on watch,
        speak during watch, spoke on watch, spoke during watch, did talk after eight, did speak after eight,
        did you go vault, did you look vault, did you check on, did you look in on, you actually see,
        you actually go, you actually check, you really see, you really go, you really check, did you visit,
        did you go down, you go to vault, how she seem watch, how larsen seem watch, how ingrid seem watch,
        what did you do during hour, what did you do during watch, where did you go on watch, how spend hour,
        how spend watch, how long stay with, what she doing when saw, what she doing when checked,
        what larsen doing when saw, what larsen doing when checked, what ingrid doing when saw,
        what ingrid doing when checked, what did she say watch, what did larsen say watch,
        what did ingrid say watch, she look all right, larsen look all right, ingrid look all right,
        she look ok, she look okay, she look well, she look fine, she look alright, larsen look ok,
        larsen look okay, larsen look well, larsen look fine, larsen look alright, ingrid look ok,
        ingrid look okay, ingrid look well, ingrid look fine, ingrid look alright, was she all right,
        was larsen all right, was ingrid all right, how did she look, how did larsen look, how did ingrid look,
        how was she when, how was larsen when, how was ingrid when, did you talk during hour,
        did you speak during hour]
      say: >-
        Seen and all well, that's what I reported. Working away, nothing to pass on. Tick's in the log, and
        you're on your own on watch, so that's all the proof there is.
    - asked: [could Patel done, could Patel kill, could doctor done, could doctor kill, would Patel done,
        would Patel kill, would doctor done, would doctor kill, think Patel did, think Patel killed,
        think doctor did, think doctor killed, trust Patel, trust doctor, get on Patel, get on doctor,
        get along Patel, get along doctor, like Patel, like doctor]
      say: The doc's all right. Bossy, and she's got the nerve for anything. Doesn't mean she did it.
    - asked: [could Romero done, could Romero kill, would Romero done, would Romero kill, think Romero did,
        think Romero killed, trust Romero, get on Romero, get along Romero, like Romero]
      say: Diego's a sweetheart. I'd hate it to be him. But he had an hour on his own, same as the rest of us.
    - asked: [could Kowalski done, could Kowalski kill, would Kowalski done, would Kowalski kill,
        think Kowalski did, think Kowalski killed, trust Kowalski, get on Kowalski, get along Kowalski,
        like Kowalski]
      say: I'm fond of Felix. Can't see him swatting a fly, if we had flies. Mind you, he panics.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, where were you born]
      say: >-
        New Zealand, a long time back. I run the radio, the intercoms and the mail. Best job there is, you hear
        everything first.
    - asked: [who she talk radio, who larsen talk radio, who ingrid talk radio, who she call, who she contact,
        who she write, who larsen call, who larsen contact, who larsen write, who ingrid call,
        who ingrid contact, who ingrid write, she use radio, larsen use radio, ingrid use radio, she make calls,
        larsen make calls, ingrid make calls, she call you, larsen call you, ingrid call you, she radio anyone,
        she radio anybody, larsen radio anyone, larsen radio anybody, ingrid radio anyone, ingrid radio anybody,
        did she call anyone, did she call anybody, did she contact anyone, did she contact anybody,
        did larsen call anyone, did larsen call anybody, did larsen contact anyone, did larsen contact anybody,
        did ingrid call anyone, did ingrid call anybody, did ingrid contact anyone, did ingrid contact anybody]
      say: Her daughter on Sundays, and head office when she had to. Last night she made no calls at all.
    - asked: [who else use radio, anyone use radio, anybody use radio, anyone send message,
        anybody send message, who uses radio room]
      say: Nobody touches the radio but me. Felix has the other desk, and the door doesn't lock.
    - asked: [who wrote toast, who wrote script, who wrote speech, did she write toast, did larsen write toast,
        did ingrid write toast, who typed]
      after: sinclair_admits
      say: She wrote it herself, and I typed it. The pencil's mine.
    - asked: [why say live, why said live, why didn't tell recording, why didn't tell recorded,
        why didn't you tell, why pretend live]
      after: sinclair_admits
      say: >-
        I'd promised her nobody would know. Then she was dead, and it looked like an alibi, and I was stuck with
        it.
    - asked: [others know record, others know listen, others know tapes, anyone know record, anyone know listen,
        anyone know tapes, anyone know machine, anybody know record, anybody know listen, anybody know tapes,
        anybody know machine, who knows tapes, who knows machine]
      after: machine_seen
      say: I never told a soul about the spools. They'd never talk in front of me again.
    - asked: [record she arguing, record she argument, record she quarrel, record larsen arguing,
        record larsen argument, record larsen quarrel, record ingrid arguing, record ingrid argument,
        record ingrid quarrel, tape she arguing, tape she argument, tape she quarrel, tape larsen arguing,
        tape larsen argument, tape larsen quarrel, tape ingrid arguing, tape ingrid argument,
        tape ingrid quarrel, hear she arguing, hear she argument, hear she quarrel, hear larsen arguing,
        hear larsen argument, hear larsen quarrel, hear ingrid arguing, hear ingrid argument,
        hear ingrid quarrel, record argument, record quarrel, hear who begged, hear she secret,
        hear larsen secret, hear ingrid secret, know who big secret, know who large secret]
      after: machine_seen
      say: Never got one quarrel of hers. She had her hard talks in the vault, where the line's shut.
    - asked: [where get machine, who built machine, who installed machine, how machine work,
        when install machine, how long had machine]
      after: machine_seen
      say: >-
        Built it myself, out of spares, after the last plane. Wire to every intercom upstairs, and a clock to
        start it.
    - asked: [what she mean, what larsen mean, what ingrid mean, know all about it, why she say name,
        why larsen say name, why ingrid say name]
      after: tape_heard
      say: >-
        I reckon she knew I listened. She used to say goodnight to the intercom. Anything else she knew or
        meant, you'd have to ask her.
    - asked: [any messages for you, why no messages, nobody writes, anyone write you, anybody write you]
      say: Nobody's got my address, that's all. I never stayed anywhere long enough.
    - asked: [what happened tuesday, about tuesday, doing tuesday, on tuesday]
      after: sinclair_admits
      say: Tuesday's when we recorded the toast. She kept saying she couldn't go on, and I kept making her.
    - asked: [what happened tuesday, doing tuesday, on tuesday]
      say: Tuesday? Bit of a job she wanted help with, that's all. Private, and I promised.
    - asked: [whose voice, who speaking, who talking, voice on tape, really on tape, is it she tape,
        is it larsen tape, is it ingrid tape, sure she tape, sure larsen tape, sure ingrid tape]
      after: tape_heard
      say: >-
        The toast's Ingrid, from Tuesday, and the racket is us. Anything close to the mike is her end of the
        line. Nobody else ever wore that headset.
    - asked: [under elbow, hiding under elbow, what hiding under, what were you hiding came,
        what you hide elbow, what you hid elbow, what slide elbow, what paper hide]
      after: sinclair_admits
      say: The script. Not my finest bit of hiding.
    - asked: [under elbow, hiding under elbow, what hiding under, what were you hiding came,
        what you hide elbow, what you hid elbow, what slide elbow, what paper hide]
      after: script
      say: It's just a script, mate. Bit of paper. If you want to ask me about the script, ask.
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: Not by me, she didn't. If you reckon otherwise, mate, make it official. Who, how and why.
    - asked: [why record, why recorded, why recording, why prerecord, why not live, why fake toast, whose idea,
        stammer, stutter, always stammer, stammer toast, have stammer, why you record, why you recorded,
        why you recording, why you prerecord, whose idea recording, whose idea record, whose idea toast]
      after: sinclair_admits
      say: >-
        Her idea. She stammered in speeches, and she wanted to get through one midwinter clean. So she went off
        to the vault, and let the tape do it.
    - asked: [when record, when recorded, where record, where recorded, tuesday, four takes, how many takes,
        cannot go on]
      after: sinclair_admits
      say: >-
        Tuesday, in the radio room, with Felix sent out. Two hours, four takes. She kept saying she couldn't go
        on, and I kept making her.
    - asked: [who played, who started, press play, how play, how played, play itself, played itself, on timer,
        automatic, who pressed]
      after: sinclair_admits
      say: >-
        Nobody touched it. It's on a clock. Nine sharp it opens the loudspeaker, plays three minutes, and shuts
        it again.
    - asked: [who else knew, anyone else know, anybody else know, who else knows]
      after: sinclair_admits
      say: About the toast? Just me and her. That was the whole point.
    - asked: [ingrid knew, larsen knew, know tapes, know listening, she find out, did ingrid know,
        did larsen know, did she know]
      after: machine_seen
      say: I never told her. But she used to say goodnight to the intercom. So, yeah, I reckon she knew.
    - asked: [she know toast, larsen know toast, ingrid know toast]
      after: sinclair_admits
      say: About the toast? Course she did, it's her on it.
    - asked: [knows all about it, know all about it, all about it, what she mean, what did she mean,
        happy midwinter, message to you]
      after: tape_heard
      say: >-
        Whatever's on that tape is between her and me. Anything she knew about me, she'd have said it kindly.
        Leave it there, eh?
    - asked: [been listening, you listening to, been spying, been recording, why spy, why spying, why listen,
        why listening, why bug, why tape everyone, why record everyone, why recording everyone, why taping,
        why eavesdrop, why tape rooms, why wires, why bugged, spying on, why you spy, why you spying,
        why you listen, why you listening, why you bug, why you taping, why you eavesdrop, why you wires,
        why you bugged]
      after: machine_seen
      say: >-
        I can't stand a shut door with talking behind it. That's all I can tell you. I've never used a word of
        it against anyone.
    - asked: [how long listening, how long taping, how long recording, how long spying, since when, when start,
        how long bugging, how long you bugging, how long you listening, how long you recording]
      after: machine_seen
      say: Since the last plane left. One room, to begin with. It's like peanuts.
    - asked: [what else heard, other tapes, other spools, other recordings, what on spools, hear secrets,
        know secrets, overhear, overheard, tapes show, hear quarrel, anything useful]
      after: machine_seen
      say: >-
        Snoring, mostly, and people being sad in three languages. Nothing that helps you. Ingrid had her hard
        talks in the vault, where I couldn't get her.
    - asked: [rest of night, rest of evening, only three minutes, why three minutes, more tape, record murder,
        did you record murder, tape murder, record vault, other hours, tape at ten, tape at eleven, why only]
      after: machine_seen
      say: >-
        The vault line only opens while the loudspeaker's on. That's three minutes, at nine. And with the toast
        loaded, it wasn't taping upstairs at all.
    - asked: [tape fake, tape faked, tape edited, edit tape, doctored, tamper, tampered, trust tape, tape real,
        another night, sure last night, from last night, definitely last night, really last night,
        tape doctored, been tampered, been altered]
      after: tape
      say: >-
        It's last night's, and it's not been touched. The machine stamps the time, and you can hear Diego drop
        the tray. You can't fake that, he's only done it once.
    - asked: [listened tape, heard tape, listen to it, played tape, why grab, grabbed, why hide tape,
        why didn't tell tapes, why didn't tell about machine, wipe, erase, why lie about machine, lie machine,
        lied again, only plays, why you grab, did you listen tape, have you heard tape, have you listened tape,
        have you played tape, why didn't you wipe, why didn't you destroy, why didn't you erase,
        why not destroy]
      after: machine_seen
      say: >-
        I didn't want you up there at all. One spool leads to all the rest, and then nobody ever talks in front
        of me again.
    - asked: [where machine, see machine, show machine, show me, can i see, why not see, why won't see machine,
        why can't see machine, what in ceiling, what ceiling, why ceiling, look ceiling, what machine,
        does it record, machine record, why you ceiling]
      after: machine_seen
      say: You've seen it, mate. Up in the ceiling, over my desk. Watch the tile.
    - asked: [where machine, see machine, show machine, show me, can i see, why not see, why won't see machine,
        why can't see machine, what in ceiling, what ceiling, why ceiling, look ceiling, what machine,
        does it record, machine record, why you ceiling]
      after: sinclair_admits
      say: It's put away in the radio room, and it's delicate. I'd rather you took my word for it.
    - asked: [ticking, what tick sound, what that sound, what noise tape]
      after: tape_heard
      say: >-
        If you get ticking on that mike, it's her watch, and it's right up against it. From a few inches off
        you'd get nothing.
    - asked: [galley hear, hear in galley, why nobody heard, both ways, two way, hear over loudspeaker]
      after: headset
      say: >-
        The line's open both ways, but her end doesn't come out of the speaker while something's playing. In the
        galley we only got the toast.
    - asked: [call vault, contact vault, talk to vault, intercom, radio vault, call for help, could she call,
        how line work, line open]
      say: >-
        The vault line's shut unless the galley loudspeaker's on, and that switch is upstairs. She wired it that
        way, for the peace. She couldn't have called us.
    - asked: [why tick false, why false tick, why tick, tick rubbish, what mean tick, what about tick, lie tick,
        lie log, why ticked, why you tick, why you ticked]
      after: sinclair_admits
      say: I ticked it because the box was there. It's not worth the pencil. That's as much as you're getting.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, during watch,
        do on watch, spend hour, spend watch, see on watch, where did you go]
      after: sinclair_admits
      say: >-
        I could say the radio room, and you'd have a liar's word for it. Nobody saw me, mate. Get the hour she
        died, and you won't have to ask.
    - asked: [which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, what time watch, who took watch]
      after: video_seen
      say: Same as the video says. One hour on my own, three losing at charades.
    - asked: [when last see, last time saw, when last saw]
      after: sinclair_admits
      say: Last I can prove is eight, when she left the table. She gave me a wink, about the toast.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person,
        what larsen like, what ingrid like, were you friends, were you close, were you fond, you she get along,
        you she get on, you larsen get along, you larsen get on, you ingrid get along, you ingrid get on,
        did you get along with she, did you get along with larsen, did you get along with ingrid,
        did you get on with she, did you get on with larsen, did you get on with ingrid, relationship with she,
        relationship with larsen, relationship with ingrid, what was relationship, did you like,
        were you friendly, what did you think of she, what did you think of larsen,
        what did you think of ingrid, did you love, did you admire]
      say: >-
        Best boss I've had, and the nearest I've got to a mate. She listened. You don't get many, in my line,
        it's all people waiting to transmit.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she, how well know larsen, how well know ingrid]
      say: Four winters. I knew her voice for a year before that, off a supply ship. She looked just like it.
    - asked: [new zealand, ships, oil rigs, move around, why you come, why you came, why you antarctica,
        where you from, why you here, what did you do before job, where work before, previous job]
      say: >-
        New Zealand, a long time back. Then ships, then rigs, then here. I like a place where you can see who's
        coming.
    - asked: [headphones, why headphones, what listening, why you headphones, why wear headphones,
        always wear headphones, headphones all time]
      after: machine_seen
      say: You know what's on them now. They're just for comfort today. They're not even plugged in.
    - asked: [headphones, why headphones, what listening, why you headphones, why wear headphones,
        always wear headphones, headphones all time]
      say: Habit. A radio operator's always half listening to something.
    - asked: [any messages, any calls, radio traffic, last message, she send, larsen send, ingrid send,
        messages last night, anyone call, receive message, there any messages, there any calls, did she send,
        did anyone call]
      say: >-
        Nothing last night, bar midwinter greetings from the other bases, and you calling from the track.
        Ingrid's private stuff went in her own cipher.
    - asked: [cipher, read mail, private mail, what letters, writing letters, who write to, letters to whom,
        get reply, any reply, get answer, what cipher, why cipher, why you cipher, there any reply]
      after: query
      say: >-
        She wrote off about all four of us, in her own cipher. Something came back. I couldn't read it, and
        didn't I try.
    - asked: [radio working, radio work, call help, call police, radio police, call head office,
        told head office, report death, contact outside, send message]
      say: >-
        Radio's fine. I can get head office any time you've got something to tell them. They can't send anyone
        till November.
    - asked: [charades, moby dick, play charades]
      say: I did Moby Dick for twenty minutes. Felix guessed, depression.
    - asked: [knife, lost knife, new knife, lose knife]
      after: romero_on_oliver
      say: >-
        I threw it as far as I could, that night. We all had them out, for the sledge. I couldn't go buttering
        my toast with it after.
    - asked: [no rush, last words, earpiece, what did oliver say, did oliver say anything, oliver say anything,
        oliver last words]
      after: oliver
      say: >-
        No rush, Beth. That's what he said, hanging there. Twenty four years old, and he didn't want to be a
        bother.
    - asked: [emails, read emails]
      say: I read the doc hers, out loud. She says it's for the accent.
    - asked: [who loudspeaker, whose loudspeaker, who runs, who controls]
      say: >-
        Loudspeaker's mine, and the intercoms, and anything else with a wire on it. It all goes through my desk.
    - asked: [cough, what cough, why cough, why you cough]
      after: script
      say: She coughed on, sun. I took it out with a razor blade. Wish I'd kept it, now.
    - asked: [afraid quiet, hate silence, why talk so much, quiet room]
      say: I don't care for quiet, that's all. You start hearing things that aren't being said.
    - asked: [storage locker, christchurch, home]
      say: A storage locker in Christchurch. There's a lamp in it. I don't pine.
    - asked: [tell daughter, told daughter, tell astrid]
      say: Not yet. I've had the message on the pad since breakfast. I can't get past, Dear Astrid.
    - asked: [clink]
      after: key
      say: The key, on a string, under her jersey. I heard it from May till yesterday lunchtime.
    - asked: [real name, really sinclair, you impostor, changed name, ever change name, is real name,
        are you really who, who is Beth, used another name]
      after: query
      say: Beth Sinclair's what's on my licence. And I'm the one who told you about the tip, aren't I?
    - asked: [what toast say, what toast said, what in toast, what did she say toast, words toast,
        absent friends]
      say: >-
        To absent friends, and to the sun, who is one of them. Three minutes of that. There wasn't a dry eye.
    - asked: [thank you, thanks, goodbye]
      say: No worries. Sinclair out.
  anyone:
    - asked: [why piano locked, why piano shut, why piano closed, why she lock piano, why she shut piano,
        why larsen lock piano, why larsen shut piano, why ingrid lock piano, why ingrid shut piano]
      after: piano
      say: >-
        In May she said that it was to give us a rest from Chopin. I think now that she wanted somewhere to keep
        a thing.
    - asked: [suicidal, she suicidal, larsen suicidal, did she suicidal, was she suicidal, could she suicidal,
        she want die, larsen want die, ingrid want die, she take own life, larsen take own life,
        ingrid take own life]
      say: >-
        She was not a woman to harm herself. She had plans for next month, and had asked us to keep her pudding.
    - asked: [where she standing, where larsen standing, where ingrid standing, where she usually stand,
        where she usually work, where larsen usually stand, where larsen usually work,
        where ingrid usually stand, where ingrid usually work, where in vault she, where in vault larsen,
        where in vault ingrid]
      say: >-
        She worked between the bench and the gantry, up and down all night. Where she was at any one moment, I
        cannot prove.
    - asked: [pushed, she pushed, larsen pushed, did she pushed, was she pushed, could she pushed, strangled,
        she strangled, larsen strangled, did she strangled, was she strangled, could she strangled, struck,
        she struck, larsen struck, did she struck, was she struck, could she struck, choked, she choked,
        larsen choked, did she choked, was she choked, could she choked, attacked, she attacked,
        larsen attacked, did she attacked, was she attacked, could she attacked, stabbed, she stabbed,
        larsen stabbed, did she stabbed, was she stabbed, could she stabbed, shot, she shot, larsen shot,
        did she shot, was she shot, could she shot, was she hit, was larsen hit, was ingrid hit]
      say: I cannot tell you that. Only her body can, if it is looked at properly.
    - asked: [she have assistant, larsen have assistant, ingrid have assistant, who help research,
        who continue work, what happens research, what happens cores]
      say: Oliver was her assistant. Since April she had worked alone, and nobody here can carry it on.
    - asked: [she good mother, larsen good mother, ingrid good mother, she homesick, larsen homesick,
        ingrid homesick, she want go home, larsen want go home, ingrid want go home, she want leave,
        larsen want leave, ingrid want leave]
      say: >-
        She wrote home every Sunday, and was always glad to come back here. I do not think she ever settled
        which was home.
    - asked: [when did you arrive, when winter start, when last plane, how long cut off, how long cut isolated,
        how long been alone, how long been together]
      say: The last plane left at the end of January. We have been shut in together for five months.
    - asked: [who has access kitchen, who has access galley, who has access workshop, anyone go workshop,
        anybody go workshop, could anyone get in radio room, could anyone get in radio workshop,
        could anybody get in radio room, could anybody get in radio workshop]
      say: No room here is locked. Whoever had the watch had the run of the station.
    - asked: [is there back way, shortcut, other route, get vault from outside, ventilation shaft]
      say: There is only the tunnel. The vault has no other door, and the skylight is bolted.
    - asked: [did you take break, did you nap, did you fall asleep watch]
      say: I was awake the whole evening, and all night after. So were we all.
    - asked: [what colour scarf, what colour coat, what she coat like, what larsen coat like,
        what ingrid coat like]
      say: The scarf is red, in a herringbone. The coat is station issue, like all of ours.
    - asked: [she keep records, she keep notes, larsen keep records, larsen keep notes, ingrid keep records,
        ingrid keep notes, she have computer, she have laptop, she have papers, larsen have computer,
        larsen have laptop, larsen have papers, ingrid have computer, ingrid have laptop, ingrid have papers,
        where she keep papers, where she keep things, where larsen keep papers, where larsen keep things,
        where ingrid keep papers, where ingrid keep things, she have office, larsen have office,
        ingrid have office]
      say: She had no office. She kept her papers in a pigeonhole in the galley, and the rest in her head.
    - asked: [who told you dead, who raised alarm, who noticed missing, when notice missing]
      say: You missed her at breakfast, and went down. The rest of us heard it from you.
    - asked: [who you get on best, who you like best, who you like most, who is friend here,
        who are you closest, who you trust most]
      say: It was Ingrid, I suppose. Each of us would say that.
    - asked: [anyone see she at nine, anyone see she at ten, anyone see she at eleven,
        anyone see larsen at nine, anyone see larsen at ten, anyone see larsen at eleven,
        anyone see ingrid at nine, anyone see ingrid at ten, anyone see ingrid at eleven,
        anybody see she at nine, anybody see she at ten, anybody see she at eleven, anybody see larsen at nine,
        anybody see larsen at ten, anybody see larsen at eleven, anybody see ingrid at nine,
        anybody see ingrid at ten, anybody see ingrid at eleven, anyone actually see she,
        anyone actually see larsen, anyone actually see ingrid, anybody actually see she,
        anybody actually see larsen, anybody actually see ingrid, did you see at nine, did you see at ten,
        did you see at eleven, actually see at nine, actually see at ten, actually see at eleven,
        anyone see after eight, anybody see after eight, anyone see alive, anybody see alive, seen after eight]
      say: >-
        Nobody in the galley set eyes on her after eight. We had a voice, a dip in the lights and a balloon.
        Otherwise there are only the four ticks.
    - asked: [she got lost, she get lost, larsen got lost, larsen get lost, ingrid got lost, ingrid get lost,
        wander, she wander, larsen wander, did she wander, was she wander, could she wander, she go outside,
        she went outside, larsen go outside, larsen went outside, ingrid go outside, ingrid went outside]
      say: There is one tunnel, with no turning, and she was found at the end of it. She was not lost.
    - asked: [how everyone coping, how others coping, how others taking, how is everyone, how is morale,
        how crew feeling]
      say: Badly, and politely. Nobody has eaten, and everybody keeps offering everybody tea.
    - asked: [anything not telling, something not telling, holding back, keeping from me, anything should know]
      say: >-
        Everybody here keeps something back. Bring me something that you have found, and I will answer for it.
    - asked: [why hood frozen, why hood shut, why hood tight, why hood closed, how hood freeze, how hood frozen,
        how open hood, who tied hood, who closed hood, why frost hood]
      after: body_seen
      say: >-
        A hood drawn tight freezes shut in minutes, from the damp of the face. She never wore it so. Opening it
        safely is a matter for the doctor.
    - asked: [skylight open, skylight opened, through skylight, get in skylight, see in skylight, why skylight]
      say: The skylight is bolted shut, and too small for anybody. She liked to have the stars over her.
    - asked: [she have sense humour, larsen have sense humour, ingrid have sense humour, she funny,
        larsen funny, ingrid funny, she happy here, larsen happy here, ingrid happy here, she lonely,
        larsen lonely, ingrid lonely, what she enjoy, what she love, what larsen enjoy, what larsen love,
        what ingrid enjoy, what ingrid love, did she funny, did she lonely]
      say: >-
        She was happy here, in a quiet way, and drily funny. She loved the ice, her daughter and chocolate, in
        an order that varied.
    - asked: [she have rival, she have rivals, larsen have rival, larsen have rivals, ingrid have rival,
        ingrid have rivals, anyone want job, anybody want job, anyone jealous, anyone envy, anybody jealous,
        anybody envy, who wanted be leader, anyone ambitious, anybody ambitious, steal research,
        did anyone jealous, did anyone envy, did anybody jealous, did anybody envy, did anyone ambitious,
        did anybody ambitious]
      say: Nobody wanted her job, and nobody else here works on ice. The command goes to you.
    - asked: [she speak language, she talk language, larsen speak language, larsen talk language,
        ingrid speak language, ingrid talk language, what language, all speak English, where everyone from,
        what nationality]
      say: We are from India, Chile, Poland and New Zealand, and she was from Norway. We manage in English.
    - asked: [how much food, enough food, enough supplies, run out, will we survive, enough fuel]
      say: There is food and fuel until the plane, with a margin. We need all five of us to keep it running.
    - asked: [last night different, anything different last night, different from usual, same as usual,
        normal night]
      say: >-
        Only the party. On other nights people are scattered about the station. Last night we were all at one
        table, so we know who was missing when.
    - asked: [how old are others, how old Patel, how old Romero, how old Kowalski, how old Sinclair,
        how old doctor]
      say: The doctor is fifty eight, the mechanic about fifty, and the other two in their forties.
    - asked: [did you have reason, did you have motive, do you have reason, do you have motive,
        why would you kill, did you want dead]
      say: I wished her no harm, and I am worse off without her. But anyone would tell you that.
    - asked: [did you lie to me, have you lied, lied about anything else, any other lies, any more secrets]
      say: >-
        If I have, you will find it, as you find everything. I would rather be asked about something in
        particular.
    - asked: [she get on with Patel, she get on with doctor, she get on with Romero, she get on with Kowalski,
        she get on with Sinclair, she get along with Patel, she get along with doctor,
        she get along with Romero, she get along with Kowalski, she get along with Sinclair,
        larsen get on with Patel, larsen get on with doctor, larsen get on with Romero,
        larsen get on with Kowalski, larsen get on with Sinclair, larsen get along with Patel,
        larsen get along with doctor, larsen get along with Romero, larsen get along with Kowalski,
        larsen get along with Sinclair, ingrid get on with Patel, ingrid get on with doctor,
        ingrid get on with Romero, ingrid get on with Kowalski, ingrid get on with Sinclair,
        ingrid get along with Patel, ingrid get along with doctor, ingrid get along with Romero,
        ingrid get along with Kowalski, ingrid get along with Sinclair, she like Patel, she like Romero,
        she like Kowalski, she like Sinclair, she dislike Patel, she dislike Romero, she dislike Kowalski,
        she dislike Sinclair, she trust Patel, she trust Romero, she trust Kowalski, she trust Sinclair,
        larsen like Patel, larsen like Romero, larsen like Kowalski, larsen like Sinclair, larsen dislike Patel,
        larsen dislike Romero, larsen dislike Kowalski, larsen dislike Sinclair, larsen trust Patel,
        larsen trust Romero, larsen trust Kowalski, larsen trust Sinclair, ingrid like Patel,
        ingrid like Romero, ingrid like Kowalski, ingrid like Sinclair, ingrid dislike Patel,
        ingrid dislike Romero, ingrid dislike Kowalski, ingrid dislike Sinclair, ingrid trust Patel,
        ingrid trust Romero, ingrid trust Kowalski, ingrid trust Sinclair, Patel like she, Patel like larsen,
        Patel like ingrid, Patel hate she, Patel hate larsen, Patel hate ingrid, Patel dislike she,
        Patel dislike larsen, Patel dislike ingrid, Romero like she, Romero like larsen, Romero like ingrid,
        Romero hate she, Romero hate larsen, Romero hate ingrid, Romero dislike she, Romero dislike larsen,
        Romero dislike ingrid, Kowalski like she, Kowalski like larsen, Kowalski like ingrid, Kowalski hate she,
        Kowalski hate larsen, Kowalski hate ingrid, Kowalski dislike she, Kowalski dislike larsen,
        Kowalski dislike ingrid, Sinclair like she, Sinclair like larsen, Sinclair like ingrid,
        Sinclair hate she, Sinclair hate larsen, Sinclair hate ingrid, Sinclair dislike she,
        Sinclair dislike larsen, Sinclair dislike ingrid, Patel argue she, Patel argue larsen,
        Patel argue ingrid, Patel fight she, Patel fight larsen, Patel fight ingrid, Patel quarrel she,
        Patel quarrel larsen, Patel quarrel ingrid, Romero argue she, Romero argue larsen, Romero argue ingrid,
        Romero fight she, Romero fight larsen, Romero fight ingrid, Romero quarrel she, Romero quarrel larsen,
        Romero quarrel ingrid, Kowalski argue she, Kowalski argue larsen, Kowalski argue ingrid,
        Kowalski fight she, Kowalski fight larsen, Kowalski fight ingrid, Kowalski quarrel she,
        Kowalski quarrel larsen, Kowalski quarrel ingrid, Sinclair argue she, Sinclair argue larsen,
        Sinclair argue ingrid, Sinclair fight she, Sinclair fight larsen, Sinclair fight ingrid,
        Sinclair quarrel she, Sinclair quarrel larsen, Sinclair quarrel ingrid, Patel have motive,
        Patel have reason, Patel have grudge, doctor have motive, doctor have reason, doctor have grudge,
        Romero have motive, Romero have reason, Romero have grudge, Kowalski have motive, Kowalski have reason,
        Kowalski have grudge, Sinclair have motive, Sinclair have reason, Sinclair have grudge,
        she problems crew, she problems anyone, she problems anybody, she problems others, she trouble crew,
        she trouble anyone, she trouble anybody, she trouble others, she issues crew, she issues anyone,
        she issues anybody, she issues others, larsen problems crew, larsen problems anyone,
        larsen problems anybody, larsen problems others, larsen trouble crew, larsen trouble anyone,
        larsen trouble anybody, larsen trouble others, larsen issues crew, larsen issues anyone,
        larsen issues anybody, larsen issues others, ingrid problems crew, ingrid problems anyone,
        ingrid problems anybody, ingrid problems others, ingrid trouble crew, ingrid trouble anyone,
        ingrid trouble anybody, ingrid trouble others, ingrid issues crew, ingrid issues anyone,
        ingrid issues anybody, ingrid issues others, she get on crew, she get on everyone, she get on others,
        she get along crew, she get along everyone, she get along others, larsen get on crew,
        larsen get on everyone, larsen get on others, larsen get along crew, larsen get along everyone,
        larsen get along others, ingrid get on crew, ingrid get on everyone, ingrid get on others,
        ingrid get along crew, ingrid get along everyone, ingrid get along others, anyone problem with she,
        anyone problem with larsen, anyone problem with ingrid, anybody problem with she,
        anybody problem with larsen, anybody problem with ingrid, she upset anyone, she upset anybody,
        she annoy anyone, she annoy anybody, she offend anyone, she offend anybody, larsen upset anyone,
        larsen upset anybody, larsen annoy anyone, larsen annoy anybody, larsen offend anyone,
        larsen offend anybody, ingrid upset anyone, ingrid upset anybody, ingrid annoy anyone,
        ingrid annoy anybody, ingrid offend anyone, ingrid offend anybody, anyone angry with she,
        anyone angry with larsen, anyone angry with ingrid, anyone upset with she, anyone upset with larsen,
        anyone upset with ingrid, anybody angry with she, anybody angry with larsen, anybody angry with ingrid,
        anybody upset with she, anybody upset with larsen, anybody upset with ingrid, anyone resent,
        anybody resent, anyone fall out, anybody fall out]
      say: >-
        She got on with each of us, and each of us was fond of her. That is how it looked from the table.
        Anything harder she would have said in private.
    - asked: [were all four dinner, everyone at dinner, who was at dinner, who at party, all at dinner]
      say: >-
        All five of us sat down to dinner. Ingrid left at eight, and after that the four of us took turns to go
        out on watch.
    - asked: [who took over from you, who relieved you, who came after you, who did you relieve,
        who ticked last, who ticked first, who drew ace]
      say: >-
        Each of us handed over in the galley, on the hour. Ask me about the order of the watches, and I will
        tell you my hour and where to check the rest.
    - asked: [who took over from you, who relieved you, who came after you, who did you relieve,
        who ticked last, who ticked first, who drew ace, which card you draw]
      after: video_seen
      say: It went in the order that you saw on the video, with the ace first. None of us disputes it.
    - asked: [what happens station now, what happen to station, station carry on, who run station now]
      say: You lead it now, and we carry on until the plane in November. There is nothing else that we can do.
    - asked: [she owe money, larsen owe money, ingrid owe money, she owe anyone, she owe anybody,
        larsen owe anyone, larsen owe anybody, ingrid owe anyone, ingrid owe anybody, she have debts,
        larsen have debts, ingrid have debts, anyone owe she, anyone owe larsen, anyone owe ingrid,
        anybody owe she, anybody owe larsen, anybody owe ingrid, she lend money, she borrow money,
        larsen lend money, larsen borrow money, ingrid lend money, ingrid borrow money, she rich, she wealthy,
        larsen rich, larsen wealthy, ingrid rich, ingrid wealthy, she insured, she insurance, larsen insured,
        larsen insurance, ingrid insured, ingrid insurance, did she rich, did she wealthy, was she insured,
        did she insurance]
      say: She neither borrowed nor lent. She had her salary, and it goes to her daughter.
    - asked: [could stranger, could outsider, could intruder, stranger done it, outsider done it,
        intruder done it, someone else done outside, anyone else here, anyone else station, anybody else here,
        anybody else station, anyone hiding station, anybody hiding station, could someone come from outside,
        who else on station, who else at station, who else lives, how many people station]
      say: >-
        There is nobody else within eight hundred miles, and no stranger could live an hour outside. It was one
        of the four of us, if it was anybody.
    - asked: [do you think murder, do you think murdered, you believe murder, you believe murdered,
        think she was killed, think larsen was killed, think ingrid was killed, you think accident,
        think foul play]
      say: >-
        I should like it to be an accident. But she knew that vault better than her own kitchen, and you would
        not be asking if you believed it.
    - asked: [know others past, know others pasts, about others past, about others pasts,
        about others background, anyone past, anyone background, anybody past, anybody background,
        background checks, who hired, how chosen job, vetted, did anyone past, did anyone background,
        did anybody past, did anybody background]
      say: >-
        Ingrid chose each of us, by interview, and head office glanced at the papers. Here it is bad manners to
        ask what anyone did before.
    - asked: [others like you, crew like you, you popular, anyone dislike you, anyone hate you,
        anybody dislike you, anybody hate you, you have enemies, do others argue, do others fight,
        tension between you, tension between crew]
      say: >-
        We rub along. There are small wars, about the washing up and the volume of things, but nobody is hated.
    - asked: [why wear watch outside, watch sleeve, she wear watch, larsen wear watch, ingrid wear watch,
        whose wristwatch, watch still going, watch still ticking, watch still running, watch stop,
        watch stopped]
      say: >-
        The wristwatch was her father's. She wore it outside her sleeve, so as to read it without baring her
        wrist, and wound it every morning.
    - asked: [she find out impostor, she find out imposter, larsen find out impostor, larsen find out imposter,
        ingrid find out impostor, ingrid find out imposter, she find out who false, she find out who fake,
        larsen find out who false, larsen find out who fake, ingrid find out who false,
        ingrid find out who fake, she know who impostor, she know who imposter, larsen know who impostor,
        larsen know who imposter, ingrid know who impostor, ingrid know who imposter, she find proof,
        larsen find proof, ingrid find proof]
      after: query
      say: >-
        If she found out, she did not tell the table. She would have written it down somewhere, and put it away.
    - asked: [anyone else picture, anyone else photo, anyone else photograph, anybody else picture,
        anybody else photo, anybody else photograph, see killer picture, see killer photo,
        see killer photograph, who in picture, who in photo, who in photograph, sure it she picture,
        sure it she photo, sure it larsen picture, sure it larsen photo, sure it ingrid picture,
        sure it ingrid photo, why she lying floor, why larsen lying floor, why ingrid lying floor,
        what she doing picture, what she doing photo, what larsen doing picture, what larsen doing photo,
        what ingrid doing picture, what ingrid doing photo]
      after: photograph_seen
      say: >-
        There is only Ingrid in it. At eleven the four of us were in the galley. You must judge for yourself how
        she looks.
    - asked: [did you hear saw ten, did you see saw ten, what happened at ten]
      say: >-
        At ten the lights dipped, as they do every night, with all four of us in the galley. Somebody said,
        there goes the saw.
    - asked: [what happened at nine]
      say: >-
        At nine her toast came over the loudspeaker, and all four of us stood for it. A tray went over in the
        middle.
    - asked: [what happened at eleven]
      say: At eleven the balloon went up, with all four of us in the galley. Then the last watch went out.
    - asked: [what happened at eight]
      say: >-
        At eight Ingrid dealt the cards for the watches, put on her scarf, and went down to the vault. The first
        watch went out soon after.
    - asked: [what happened at midnight]
      say: At midnight the last watch came in, and we heard your tractor. From then on we were all unloading.
    - asked: [what happened last night, walk me through evening, walk me through night, take me through evening,
        take me through night, talk me through evening, talk me through night, describe evening,
        tell me about evening, sequence events]
      say: >-
        We dined, and at eight Ingrid went down to the vault. We took an hour's watch each. There was her toast
        at nine, the dip at ten, the balloon at eleven, and you at midnight.
    - asked: [why she no coat, why larsen no coat, why ingrid no coat, she take off coat, larsen take off coat,
        ingrid take off coat, she have hood up, larsen have hood up, ingrid have hood up, hood usually up,
        she wear hood, she wear hat, she wear gloves, she wear mittens, larsen wear hood, larsen wear hat,
        larsen wear gloves, larsen wear mittens, ingrid wear hood, ingrid wear hat, ingrid wear gloves,
        ingrid wear mittens]
      say: >-
        She always kept her coat and mittens on down there. The hood she wore loose, or down, and never drawn
        tight.
    - asked: [emergency button, panic button, she raise alarm, larsen raise alarm, ingrid raise alarm,
        she call for help, larsen call for help, ingrid call for help, what if she hurt, what if she trouble,
        what if larsen hurt, what if larsen trouble, what if ingrid hurt, what if ingrid trouble,
        how she get help, how larsen get help, how ingrid get help, phone in vault]
      say: >-
        She had no way to call us. The line to her headset is opened from upstairs. That is why the watch was
        meant to look in.
    - asked: [safety rules, allowed work alone, against rules alone, is vault dangerous, is vault safe]
      say: >-
        It is against every rule to work alone down there. But she made the rules, and the hourly check was her
        compromise.
    - asked: [smell anything, strange smell, any smell, there any smell]
      say: Only lamb, and diesel. Nothing smells in the vault. It is too cold.
    - asked: [eleven winters, why eleven winters, how many winters]
      say: >-
        She led this station for eleven winters, longer than anyone has led any. The rest of us have between two
        and six.
    - asked: [who make tea, who make coffee, who made tea, who made coffee, what she drink usually,
        what larsen drink usually, what ingrid drink usually, whose mug, why six mugs]
      say: We each have a mug with our name on it. Nobody has taken down the two that are not needed.
    - asked: [presents, gifts, exchange presents, exchange gifts, she give present, she give gift,
        larsen give present, larsen give gift, ingrid give present, ingrid give gift]
      say: We give presents on the morning after the feast. They are still under the bunks.
    - asked: [what songs, what singing, what sing, who sang, music dinner, was it noisy dinner,
        was it loud dinner]
      say: >-
        We sang whatever we all knew the words of, without the piano. It was loud enough, but nothing carries
        from the vault in any case.
    - asked: [where are others, where is everyone, where is Patel now, where is doctor now, where is Romero now,
        where is Kowalski now, where is Sinclair now]
      say: All within call. Nobody wants to be alone today, and nobody wants to be with just one other.
    - asked: [can i search, mind if i look, mind if i search, may i look, may i search, mind if i ask,
        can i ask questions]
      say: You are in charge. Look where you like, and ask what you like.
    - asked: [have you discussed, talked to others, agree story, compared stories, what others say,
        what others said]
      say: We have hardly spoken since you found her. There has been no moment when you were not in the room.
    - asked: [killer knew, was it planned, premeditated, killer plan]
      say: >-
        Nobody could choose their hour, so it cannot have been timed in advance. I think somebody went down to
        talk, and it went badly.
    - asked: [why last night, why midwinter kill, why now, why that night]
      say: >-
        I cannot tell you, unless something was going to happen once midwinter was over. And you were coming
        back.
    - asked: [was she alone, was larsen alone, was ingrid alone, she alone down, larsen alone down,
        ingrid alone down, anyone with she vault, anyone with larsen vault, anyone with ingrid vault,
        anybody with she vault, anybody with larsen vault, anybody with ingrid vault, she meeting anyone,
        she meeting anybody, she meeting someone, she meet anyone, she meet anybody, she meet someone,
        she expecting anyone, she expecting anybody, she expecting someone, larsen meeting anyone,
        larsen meeting anybody, larsen meeting someone, larsen meet anyone, larsen meet anybody,
        larsen meet someone, larsen expecting anyone, larsen expecting anybody, larsen expecting someone,
        ingrid meeting anyone, ingrid meeting anybody, ingrid meeting someone, ingrid meet anyone,
        ingrid meet anybody, ingrid meet someone, ingrid expecting anyone, ingrid expecting anybody,
        ingrid expecting someone, she have visitor, she have visitors, larsen have visitor,
        larsen have visitors, ingrid have visitor, ingrid have visitors]
      say: She went down alone, as always. The only person due to call on her was whoever had the watch.
    - asked: [she come back galley, she come back up, she come back upstairs, she come back table,
        larsen come back galley, larsen come back up, larsen come back upstairs, larsen come back table,
        ingrid come back galley, ingrid come back up, ingrid come back upstairs, ingrid come back table,
        she walk back, she walked back, she come back, larsen walk back, larsen walked back, larsen come back,
        ingrid walk back, ingrid walked back, ingrid come back, she leave vault, she left vault,
        larsen leave vault, larsen left vault, ingrid leave vault, ingrid left vault, she return, larsen return,
        ingrid return, she stay vault whole, larsen stay vault whole, ingrid stay vault whole,
        she killed somewhere, she killed elsewhere, larsen killed somewhere, larsen killed elsewhere,
        ingrid killed somewhere, ingrid killed elsewhere, body moved there, did she come up, did larsen come up,
        did ingrid come up, did she return]
      say: >-
        She never came back to the galley after eight, and nobody has said that they met her upstairs. As far as
        I know, she died where you found her.
    - asked: [you ever angry with, you been angry with, ever shout at, ever resent, you hold grudge,
        did you hate, did you resent, ever disagree, did you ever shout, you ever resent, you ever disagree]
      say: >-
        We all lost our tempers with her now and then. It is a long winter. She would wait until you had
        finished, and it never lasted.
    - asked: [how long survive vault, how long could survive, how long anyone last, how long anyone survive,
        how long anybody last, how long anybody survive, how long someone last, how long someone survive,
        how long take freeze, how quickly freeze, why she freeze, why larsen freeze, why ingrid freeze,
        why experienced freeze, how could she freeze, how could larsen freeze, how could ingrid freeze,
        would she freeze, would larsen freeze, would ingrid freeze, could she frozen, could larsen frozen,
        could ingrid frozen]
      say: >-
        Dressed as she was, and moving about, a person can last all night in that vault. She had done it for
        eleven winters. Something would have had to stop her moving.
    - asked: [anything like happened before, ever happened, ever been murder, ever been accident,
        accidents before, first death, you ever happened]
      say: Oliver, our student, died in a crevasse in April. Before that, the station had never lost anyone.
    - asked: [what tunnel like, where is tunnel, where tunnel start, where tunnel go, where tunnel lead,
        describe tunnel, anyone hide tunnel, anyone hide vault, anybody hide tunnel, anybody hide vault,
        place hide]
      say: >-
        The tunnel starts by the porch, and runs three hundred paces through the snow, with a handrail. There is
        no turning, and nowhere to hide.
    - asked: [she leave note, she leave letter, she leave message, she left note, she left letter,
        she left message, larsen leave note, larsen leave letter, larsen leave message, larsen left note,
        larsen left letter, larsen left message, ingrid leave note, ingrid leave letter, ingrid leave message,
        ingrid left note, ingrid left letter, ingrid left message, suicide note, any note, there any note]
      say: I know of no farewell note, and she was not the kind. She wrote a diary, and kept it in the galley.
    - asked: [what she doing yesterday, what she do yesterday, what larsen doing yesterday,
        what larsen do yesterday, what ingrid doing yesterday, what ingrid do yesterday, what she do afternoon,
        what larsen do afternoon, what ingrid do afternoon, she last day, larsen last day, ingrid last day,
        how she spend day, how larsen spend day, how ingrid spend day, what happened yesterday, before dinner,
        anything unusual yesterday, anything unusual week, anything strange happen yesterday,
        anything odd happen yesterday, anything unusual happen yesterday, anything happen yesterday,
        anything happen earlier]
      say: >-
        Yesterday was a holiday. We hung flags, and cooked. Ingrid wrote her diary, went down to the vault for a
        few minutes at lunchtime, and helped with the potatoes.
    - asked: [do you feel guilty, do you feel responsible, do you feel bad, you blame yourself, any regrets,
        do you regret, there any regrets]
      say: >-
        She lay down there while we sang songs. I think all four of us will feel that for the rest of our lives.
    - asked: [are you sad, are you upset, are you grieving, did you cry, you grieving, how are you taking death,
        how feel death, what will you do without, how manage without]
      say: >-
        I keep expecting her to come up the tunnel, late, and ask what is for breakfast. I shall miss her very
        much.
    - asked: [who inherits, who inherit, who gets money]
      say: Whatever she had will go to her daughter. It was not much, and none of us is in the will.
    - asked: [who at table half past, who at table when, who was sitting table]
      say: >-
        At any moment between the hours, three of us were at the table and one was on watch. Ask me for the
        order of the watches, if you want names.
    - asked: [told anyone outside, told anybody outside, told head office, anyone outside know,
        anybody outside know, police know, called police, reported death, daughter know, told family,
        does head office know, head office been told]
      say: Nobody outside has been told yet. That is for you to order, when you know what to say.
    - asked: [who suggested charades, who suggested games, who won charades, who won games, whose idea party,
        whose idea dinner, whose idea hats, who organised party, who organised dinner, who organized party,
        who organized dinner, who planned party, who planned dinner, did you enjoy party, did you enjoy dinner,
        good party, did you like party, did you like dinner]
      say: >-
        The party was Ingrid's doing, hats and charades and all. It is the same every midwinter. I enjoyed it, I
        am ashamed to say.
    - asked: [what like living here, what like live here, what like working here, what is life like, how cope,
        get lonely, are you lonely, hard live here, get each other's nerves, do you like it here]
      say: >-
        It is dark, close and very repetitive, and you know everyone's cough. People either break in the first
        winter or keep coming back.
    - asked: [why she come Antarctica, why she come here, why she came Antarctica, why she came here,
        why larsen come Antarctica, why larsen come here, why larsen came Antarctica, why larsen came here,
        why ingrid come Antarctica, why ingrid come here, why ingrid came Antarctica, why ingrid came here,
        why she stay here, why she stayed here, why larsen stay here, why larsen stayed here,
        why ingrid stay here, why ingrid stayed here, why she love ice, why larsen love ice,
        why ingrid love ice]
      say: She came for the ice, as a young woman. After her husband died she stayed for the winters too.
    - asked: [dangerous outside, safe outside, what like outside, survive outside, can go outside,
        how often go outside]
      say: >-
        At sixty below you have an hour, well dressed, if you keep hold of the line. Nobody goes out without a
        reason.
    - asked: [toast faked, toast fake, could toast recorded, was toast live, was it live, was broadcast live]
      say: >-
        It was given out as live, from the vault. It was certainly her voice. Nobody in the galley could see
        where it came from.
    - asked: [toast faked, toast fake, could toast recorded, was toast live, was it live, was broadcast live,
        did you know toast recorded, did you know recording]
      after: sinclair_admits
      say: >-
        The toast was a recording, made on Tuesday, and only two people knew it. It tells you nothing about nine
        o'clock.
    - asked: [balloon send data, balloon send anything, what balloon carry, what balloon measure,
        what balloon send, anything attached balloon, what on balloon, how big balloon, balloon carry person]
      say: >-
        It is about as tall as a door, and lifts a small box of instruments. What they send down goes to the
        weather desk.
    - asked: [why lose nerve, what mean nerve, why she write that, why larsen write that, why ingrid write that,
        what she afraid losing, what larsen afraid losing, what ingrid afraid losing]
      after: diary
      say: >-
        She hated to hurt anybody. I think she was afraid that she would let the person off, and so she put it
        where it would be found.
    - asked: [when she have words, when larsen have words, when ingrid have words, anyone have words,
        anybody have words, see she have words, see larsen have words, see ingrid have words,
        hear she have words, hear larsen have words, hear ingrid have words]
      after: diary_seen
      say: If she had words with someone, she had them privately. That was always her way.
    - asked: [what happen impostor, what happen imposter, what happen false name, why use false name,
        why use fake name, why would anyone false name, why would anyone fake name,
        why would anybody false name, why would anybody fake name, why matter name, is it crime]
      after: query
      say: >-
        Anyone who takes another name is running from something. If it were proved, they would be sent home on
        the first plane, to whatever it is.
    - asked: [how Oliver fall, how Oliver die, how did he fall, what happened Oliver, why rope break,
        why rope part, why rope fray, how rope break]
      after: oliver
      say: >-
        The snow gave way under him, in a whiteout, and he hung in the crevasse on the blue rope. Then it
        parted. We reported that it had frayed on the edge.
    - asked: [killer left handed, killer right handed, left handed, right handed, how tall killer,
        who strongest, who tallest]
      say: We are all right handed, and we all haul fuel drums. You will not sort us that way.
    - asked: [struggle, she struggle, larsen struggle, did she struggle, was she struggle, could she struggle,
        fought back, she fought back, larsen fought back, did she fought back, was she fought back,
        could she fought back, fight back, she fight back, larsen fight back, did she fight back,
        was she fight back, could she fight back, defend herself, she defend herself, larsen defend herself,
        did she defend herself, was she defend herself, could she defend herself, defensive wounds,
        she see it coming, larsen see it coming, ingrid see it coming]
      say: >-
        She was strong, but she would have turned her back on any of us without a thought. I doubt that she had
        time.
    - asked: [why nobody lock, why no lock, why no locks, anyone lock doors, anybody lock doors, rooms locked]
      say: Nothing here is locked but the drugs and the piano. In a fire, a lock would kill you.
    - asked: [security cameras, any cameras, cctv, camera tunnel, camera vault, camera corridor, any record who,
        there any cameras]
      say: There are no security cameras anywhere. Ingrid would not have us watched.
    - asked: [change clock, clock wrong, clock right, clock accurate, how know time, sure about time,
        sure about times, sure it was nine, sure it was ten, sure it was eleven]
      say: Every clock here is set by satellite, and cannot be altered. The times are right.
    - asked: [enough time kill, time to kill, hour enough, could you have gone, could anyone gone vault,
        could anybody gone vault, who had opportunity, who had chance, did you have opportunity,
        did you have chance]
      say: >-
        Each of us had a whole hour alone, and the vault is five minutes away. Any of the four had time, myself
        included.
    - asked: [do you suspect me, why trust me, do you trust me]
      say: >-
        You were on the ice, driving, until midnight, and with us ever since. You are the one person it cannot
        be.
    - asked: [did she mention me, did she say me, did larsen mention me, did larsen say me,
        did ingrid mention me, did ingrid say me, she talk about me, larsen talk about me, ingrid talk about me,
        she leave message me, larsen leave message me, ingrid leave message me, she want tell me,
        larsen want tell me, ingrid want tell me, she waiting me, larsen waiting me, ingrid waiting me]
      say: She was looking forward to your coming. She said there would be things to go over, after midwinter.
    - asked: [she take anything with, larsen take anything with, ingrid take anything with,
        she carrying anything, larsen carrying anything, ingrid carrying anything, she take food,
        she take flask, she take torch, she take lamp, larsen take food, larsen take flask, larsen take torch,
        larsen take lamp, ingrid take food, ingrid take flask, ingrid take torch, ingrid take lamp]
      say: She took nothing that I saw, only her coat and scarf. Everything she needed was in the vault.
    - asked: [anyone change clothes, anyone changed clothes, anybody change clothes, anybody changed clothes,
        wearing same clothes, what were you wearing, wear coat watch, anyone wet clothes, anyone wet boots,
        anyone snow clothes, anyone snow boots, anybody wet clothes, anybody wet boots, anybody snow clothes,
        anybody snow boots, wear gloves, wear mittens]
      say: >-
        We wore our party clothes at table. Whoever has the watch takes a coat and mittens from the porch, and
        hangs them up again after.
    - asked: [what she look like, what larsen look like, what ingrid look like, how tall she, how tall larsen,
        how tall ingrid, describe she, describe larsen, describe ingrid, she tall, she big, she strong,
        she small, larsen tall, larsen big, larsen strong, larsen small, ingrid tall, ingrid big, ingrid strong,
        ingrid small, did she tall, did she big, did she strong, did she small]
      say: Tall, and a little stooped, with a grey plait and a red scarf. She was stronger than she looked.
    - asked: [she always late, larsen always late, ingrid always late, she punctual, larsen punctual,
        ingrid punctual, why she late, why larsen late, why ingrid late, did she punctual]
      say: She was late for everything, except leaving a party.
    - asked: [what is watch, what are watches, what mean by watch, why hour each, why alone watch,
        why one at time]
      say: >-
        A watch is an hour's fire patrol, round the station and down to the vault. One person does it, so that
        the rest can eat.
    - asked: [did she know watches order, did larsen know watches order, did ingrid know watches order,
        she know who coming, larsen know who coming, ingrid know who coming]
      say: She dealt the cards herself, so she knew who would come, and when.
    - asked: [what will you do now, what will you do after, what will you do next, plans after, where go after,
        come back next year, want go home, when go home]
      say: I had not thought beyond November. Today I cannot think beyond supper.
    - asked: [who repair things, who fix things, who cleans, who does cooking]
      say: >-
        We all cook and clean by rota. Otherwise there is one doctor, one mechanic, one weatherman and one radio
        operator, and none can be spared.
    - asked: [animals, penguins, dogs, polar bear, polar bears, any wildlife, animal attack, there any wildlife]
      say: There is nothing alive for eight hundred miles but ourselves. The penguins have more sense.
    - asked: [gas leak, carbon monoxide, bad air vault, fumes, ventilation, she electrocuted,
        larsen electrocuted, ingrid electrocuted, electric shock, was she electrocuted]
      say: >-
        Nothing burns in the vault, and the air is the cleanest on Earth. The wiring has never given anyone a
        shock.
    - asked: [did you know saw broken, who knew saw broken, anyone know saw broken, anybody know saw broken,
        why nobody notice saw]
      after: saw
      say: >-
        The label is there for anyone who goes close. But the lights dipped, and we said, the saw, and it became
        a habit.
    - asked: [why everyone look guilty, why look guilty video, why guilty faces]
      after: video_seen
      say: Each of us had an hour that we did not wish to discuss. Only one of those hours was a murder.
    - asked: [all ticked, why four ticks, ticks true, ticks honest, ticks reliable, trust log, trust ticks,
        could log faked, could anyone tick without, could anybody tick without, anyone skip check,
        anybody skip check, log honest, log honestly, log accurate, log true, log filled in, can trust log]
      say: A tick shows only that somebody picked up the pencil. Nobody checks. Ingrid ran this place on trust.
    - asked: [who sell stone, who selling stone, whose stone, who packed, who is dealer, how contact dealer,
        seen stone before, recognise stone, recognize stone]
      after: stone
      say: >-
        That is our meteorite. I cannot tell you who packed it, or who the dealer is. She has cut the name off.
    - asked: [who cut it, who would cut, why cut rope, why would anyone cut, why would anybody cut, whose knife,
        did you see who cut]
      after: rope
      say: >-
        Somebody panicked, or somebody mistook the line. We all had knives, and nobody could see a hand in that
        whiteout.
    - asked: [whose letter, who letter about, whose name cut, is letter about you, who is child, who took name]
      after: letter
      say: >-
        She has cut out the name, and all four of us will say that it is not ours. It belongs to whoever went
        down to her.
    - asked: [would anyone kill for, would anybody kill for, worth killing, is that motive, that why she killed,
        that why she died, that why larsen killed, that why larsen died, that why ingrid killed,
        that why ingrid died]
      after: piano_opened
      say: >-
        She meant to report it, and she was the only one who knew. For somebody, I am afraid, that was enough.
    - asked: [who went first watch, who went second watch, who went third watch, who went last watch,
        who go first watch, who go second watch, who go third watch, who go last watch, who went first,
        who went second, who went third, who went last]
      say: >-
        Each of us can give you our own hour. Ask me about the order of the watches, and I will tell you mine,
        and where to check the rest.
    - asked: [who had first watch, who had second watch, who had third watch, who had last watch,
        who took first watch, who took second watch, who took third watch, who took last watch,
        who was first watch, who was second watch, who was third watch, who was last watch, who went first,
        who went second, who went third, who went last, who had watch before, who had watch after,
        who was watch before, who was watch after, who on watch at, what order watches]
      after: video_seen
      say: >-
        The video has the order, and none of us disputes it. One hour each, from eight to midnight. It is all in
        your notebook.
    - asked: [what time you get back, what time you come back, how long you gone, how long you away,
        how long watch last, how long is watch, were you late]
      say: A watch is one hour, by the galley clock. I was back at the table as it ended, like everyone else.
    - asked: [how tick log, where is log, where log kept, when tick log, who keeps log, sign log,
        why no names log, what tick mean, what log say, what log for]
      say: >-
        The log hangs in the corridor, with a pencil on a string. You tick it as your hour ends, to say that you
        found her well. Nobody signs, and nobody sees you do it.
    - asked: [what she say toast, what she say speech, what she say broadcast, what larsen say toast,
        what larsen say speech, what larsen say broadcast, what ingrid say toast, what ingrid say speech,
        what ingrid say broadcast, what was toast about, what did toast say, words of toast, what she toast to,
        what larsen toast to, what ingrid toast to, what she say loudspeaker, what she say speaker,
        what larsen say loudspeaker, what larsen say speaker, what ingrid say loudspeaker,
        what ingrid say speaker, what she say at nine, what larsen say at nine, what ingrid say at nine]
      say: >-
        To absent friends, and to the sun, who is one of them. She thanked each of us, and wished us a happy
        midwinter. It lasted three minutes.
    - asked: [how long toast, how long broadcast, how long speech, what time toast, what time broadcast,
        what time speech, when was toast, when was broadcast, when was speech]
      say: >-
        The toast came at nine exactly, and lasted three minutes. All four of us stood for it, in the galley.
    - asked: [usually give toast, usually give speech, usually make toast, usually make speech,
        always give toast, always give speech, always make toast, always make speech, normally give toast,
        normally give speech, normally make toast, normally make speech, toast every year, toast tradition,
        toast planned, toast expected, expecting toast]
      say: >-
        The leader gives a toast every midwinter, so we expected it. Other years she gave it at the table, and
        hated it. The loudspeaker was new.
    - asked: [sure it was voice, was it voice, really voice, definitely voice, recognise voice, recognize voice,
        what did she sound, what did larsen sound, what did ingrid sound, how did she sound,
        how did larsen sound, how did ingrid sound, she sound normal, she sound ok, she sound different,
        she sound scared, larsen sound normal, larsen sound ok, larsen sound different, larsen sound scared,
        ingrid sound normal, ingrid sound ok, ingrid sound different, ingrid sound scared, imitate, imitated,
        impersonate, sure it she speaking, sure it larsen speaking, sure it ingrid speaking,
        she sound like herself, larsen sound like herself, ingrid sound like herself, she sound strange,
        she sound odd, she sound drunk, she sound nervous, she sound cold, she sound upset,
        larsen sound strange, larsen sound odd, larsen sound drunk, larsen sound nervous, larsen sound cold,
        larsen sound upset, ingrid sound strange, ingrid sound odd, ingrid sound drunk, ingrid sound nervous,
        ingrid sound cold, ingrid sound upset, anything odd voice, anything strange voice, did you hear voice,
        hear voice nine, could someone imitated voice, someone else voice, certain it she speaking,
        certain it she talking, certain it larsen speaking, certain it larsen talking,
        certain it ingrid speaking, certain it ingrid talking, certain it was voice, sure it was she,
        sure it was larsen, sure it was ingrid]
      say: >-
        It was Ingrid's own voice, beyond any doubt. She sounded warm and steady. Better than usual, if
        anything.
    - asked: [anyone answer, anyone reply, anyone respond, anybody answer, anybody reply, anybody respond,
        did you answer, did you reply, did you respond, talk back, she respond, she reply, she answer,
        larsen respond, larsen reply, larsen answer, ingrid respond, ingrid reply, ingrid answer,
        could she hear you, could larsen hear you, could ingrid hear you, conversation loudspeaker,
        did anyone answer, did anyone reply, did anyone respond, did anybody answer, did anybody reply,
        did anybody respond, did she respond, did she reply, did she answer, did you talk back,
        did you speak back]
      say: >-
        We raised our glasses and cheered, but it was not a conversation. The voice went straight on to the end,
        and then the loudspeaker shut off.
    - asked: [how loudspeaker work, how speaker work, how intercom work, where loudspeaker,
        who turned on loudspeaker, who switched on loudspeaker, could she hear you vault,
        could larsen hear you vault, could ingrid hear you vault, could she hear galley,
        could larsen hear galley, could ingrid hear galley]
      say: >-
        The loudspeaker is over the galley door, and is worked from the radio room. While it is on, the line to
        her headset is open. Otherwise the vault is cut off.
    - asked: [everyone hear toast, all hear toast, who was there toast, who heard toast, everyone there toast,
        all together hour, all four together, handover, change over, did you hear toast, did you hear speech,
        did you hear broadcast, were you there toast, did everyone hear toast, did everyone hear speech,
        did others hear, others hear too, did everyone hear, did you all hear]
      say: >-
        All four of us were in the galley on each hour, for about five minutes, to change the watch. So we all
        had the toast, the lights and the balloon together.
    - asked: [how long lights dip, how long lights dim, how long lights flicker, lights dip every night,
        lights dim every night, lights often dip, lights often dim, lights always dip, lights always dim,
        lights usually dip, lights usually dim, how often lights]
      after: romero_admits
      say: >-
        The lights sink for a few seconds, at ten, every night. It is the tomato lamps coming on, as you know.
    - asked: [how long lights dip, how long lights dim, how long lights flicker, lights dip every night,
        lights dim every night, lights often dip, lights often dim, lights always dip, lights always dim,
        lights usually dip, lights usually dim, how often lights, did you see lights dip,
        did you see lights dim, did you notice lights, she use saw every night, larsen use saw every night,
        ingrid use saw every night, how often saw, saw every night, did lights really dip, lights dip at ten]
      say: >-
        The lights sink for a few seconds, and come up again. It happens at ten every night, and last night we
        all saw it.
    - asked: [did you hear saw, can hear saw, could hear saw, anyone hear saw, anybody hear saw, saw loud,
        saw noisy, did you see using saw, who use saw, who uses saw, who else saw use, someone else use saw,
        someone else run saw, someone else ran saw, how know it was saw, sure it was saw, saw run by itself,
        know she using saw, know larsen using saw, know ingrid using saw, else turned saw on,
        else switched saw on, else started saw]
      say: >-
        Nobody can hear the saw from upstairs, or see it. The lights dip, and somebody says, there goes the saw.
    - asked: [what saw for, why she use saw, why she need saw, why larsen use saw, why larsen need saw,
        why ingrid use saw, why ingrid need saw, what she cutting, what she sawing, what larsen cutting,
        what larsen sawing, what ingrid cutting, what ingrid sawing, what kind saw, what is saw]
      say: It is an electric bench saw, in the vault, for slicing the ice cores.
    - asked: [what position, how she lying, how larsen lying, how ingrid lying, where she found,
        where larsen found, where ingrid found, where was body, where body now, where is she now,
        where is larsen now, where is ingrid now, body stiff, was she stiff, was larsen stiff, was ingrid stiff]
      say: >-
        She is in the vault, on her side at the foot of the ladder, frozen hard. Nobody has moved her since you
        found her.
    - asked: [why arm face, arm over face, arm across face]
      after: body_seen
      say: I suppose that is how she fell. Nobody has moved her arm, or could, now.
    - asked: [did you touch body, did you move body, did you touch anything, did you move anything,
        anyone touch body, anyone move body, anyone moved body, anybody touch body, anybody move body,
        anybody moved body, anyone been vault since, anybody been vault since, anyone touch anything,
        anybody touch anything, has body moved, body been moved, body been touched, she been moved,
        larsen been moved, ingrid been moved]
      say: >-
        Nothing has been moved since you found her. She is frozen to the floor, and you have had us in sight the
        whole time.
    - asked: [what time found, what time find, when was she found, when was larsen found, when was ingrid found,
        when body found, how was she found, how was larsen found, how was ingrid found, who found body,
        who found]
      say: >-
        You found her yourself, at about seven this morning, when she did not come to breakfast. She was lying
        at the foot of the ladder.
    - asked: [what do after midnight, what happened after midnight, where were you after midnight,
        where were you since midnight, did you sleep, go to bed, when i arrived, what unloading, what we unload,
        anyone slept, anybody slept, did anyone slept, did anybody slept]
      say: >-
        From midnight we were all unloading your tractor, stores and ice boxes, until morning. Nobody went to
        bed, and nobody was out of your sight.
    - asked: [know i coming, expecting me, expect me back, why i come back, where have i been, who am i]
      say: >-
        You were at the field camp, and due back at midnight for the end of the feast. We all knew it. That is
        why you alone are in the clear.
    - asked: [heater vault, heating vault, heated vault, how cold vault, temperature vault, how cold down there,
        is vault cold, how cold in there, how cold is it vault, how cold does get vault]
      say: >-
        The vault has no heating, or the ice would spoil. It stays at fifty below all year, and she dressed for
        it.
    - asked: [is there light vault, vault lit, vault dark, dark in vault, dark in tunnel, tunnel lit,
        lights in tunnel]
      say: The tunnel has a string of bulbs, and the vault has a work lamp. They are never switched off.
    - asked: [door jam, door jammed, door stuck, door blocked, locked in vault, shut in vault, trapped in vault,
        could she locked, could she trapped, could larsen locked, could larsen trapped, could ingrid locked,
        could ingrid trapped, door open found, door closed found, door shut found, was door locked,
        door lock outside, door lock inside, does door lock, can door locked, vault have lock, lock she in,
        lock larsen in, lock ingrid in, was she locked, was larsen locked, was ingrid locked]
      say: >-
        The vault doors have no locks and have never stuck. They open from inside with one finger. Nobody could
        have shut her in.
    - asked: [who allowed vault, who else goes vault, who else uses vault, who else works vault,
        did you ever go vault, often go vault, been in vault, anyone help she work, anyone help larsen work,
        anyone help ingrid work, anybody help she work, anybody help larsen work, anybody help ingrid work,
        who has access]
      say: Any of us may go down, and we all know the way. But she worked alone, and did not encourage company.
    - asked: [how high gantry, how high ladder, how high platform, how tall ladder, how tall gantry,
        what gantry for, why she climb, why larsen climb, why ingrid climb, what is gantry]
      say: >-
        The gantry is a steel walkway, twice your height, for reaching the top racks. It has no rail. She was up
        and down it all night.
    - asked: [ever go up gantry, ever go up ladder, ever been up gantry, ever been up ladder, you climb gantry,
        you climb ladder, you climbed gantry, you climbed ladder]
      say: We have all been up there, at one time or another, to pass her things. Nobody liked it.
    - asked: [could she fallen, could she fall, could she slipped, could she slip, could larsen fallen,
        could larsen fall, could larsen slipped, could larsen slip, could ingrid fallen, could ingrid fall,
        could ingrid slipped, could ingrid slip, did she fall, did she slip, did larsen fall, did larsen slip,
        did ingrid fall, did ingrid slip, could been accident, she ever fall, larsen ever fall,
        ingrid ever fall, was it accident, she ever accident, larsen ever accident, ingrid ever accident,
        she have accident, larsen have accident, ingrid have accident, careful, she careful, larsen careful,
        did she careful, was she careful, could she careful, careless, she careless, larsen careless,
        did she careless, was she careless, could she careless, reckless, she reckless, larsen reckless,
        did she reckless, was she reckless, could she reckless, clumsy, she clumsy, larsen clumsy,
        did she clumsy, was she clumsy, could she clumsy, she take risks, larsen take risks, ingrid take risks]
      say: >-
        She never slipped in eleven winters, though we all feared it. Only her body can tell you what happened
        last night.
    - asked: [could she fallen, could she fall, could she slipped, could she slip, could larsen fallen,
        could larsen fall, could larsen slipped, could larsen slip, could ingrid fallen, could ingrid fall,
        could ingrid slipped, could ingrid slip, did she fall, did she slip, did larsen fall, did larsen slip,
        did ingrid fall, did ingrid slip, could been accident, was it accident, she was murdered,
        larsen was murdered, ingrid was murdered, it was murder, know she murdered, know larsen murdered,
        know ingrid murdered]
      after: body_opened
      say: >-
        From what you found under the hood, it was no accident. Somebody did that, and then closed the hood on
        it.
    - asked: [who closed hood, who shut hood, who tied hood, why close hood, why closed hood, why shut hood,
        why tie hood, did you close hood, did you shut hood, did you tie hood]
      after: body_opened
      say: Whoever killed her closed it, I suppose, to hide the marks or her face. I can give you no name.
    - asked: [how heavy core, how heavy cores, core weigh, lift core, core kill, core weapon, how big core,
        could core kill, core be weapon, ice kill someone]
      say: A core is as long as your arm and weighs about four kilos. Any of us could lift one with one hand.
    - asked: [core missing, core broken, cores missing, cores broken, any core missing]
      say: >-
        There are thousands, and loose offcuts all over the bench. Only Ingrid could have told you if one was
        gone.
    - asked: [what are cores, what is core, what cores for, what she study, what she studying,
        what she researching, what larsen study, what larsen studying, what larsen researching,
        what ingrid study, what ingrid studying, what ingrid researching, what dead air mean, research valuable,
        research important, she discover, larsen discover, ingrid discover, did she discover,
        what she doing down there, what larsen doing down there, what ingrid doing down there, why she so late,
        why larsen so late, why ingrid so late, what she do down there, what larsen do down there,
        what ingrid do down there, she good scientist, larsen good scientist, ingrid good scientist,
        was work important]
      say: >-
        The cores are cylinders of old ice, one for each year, and she measured the air trapped in them. Dead
        air, she called it. It matters to science, and is worth no money.
    - asked: [what is code, what's code, tell me code, know she code, know larsen code, know ingrid code,
        who knows code, who knew code, anyone know code, anybody know code, share code, guess code,
        have own code, else stop horn, else stopped horn, else use code]
      after: vault_searched
      say: >-
        Each of us has a secret code for the horn, and nobody knows another's. She never told hers. It has to be
        tapped on the keypad in the vault.
    - asked: [horn stop by itself, alarm stop by itself, how long horn, how long alarm, how stop horn,
        how stop alarm, what sets off horn, what sets off alarm, what horn for, what alarm for, how loud horn,
        how loud alarm, ignore horn, ignore alarm, what does horn do, what does alarm do, what is horn for,
        what is alarm for, why there horn, why there alarm, how horn work, how alarm work]
      after: vault_searched
      say: >-
        The horn sounds for any fault in the vault's power, and nobody could bear to ignore it. It stops for a
        code on the keypad, or by itself after half an hour.
    - asked: [what is badge, what are badge, what badge, about badge, how badge work, explain badge, why badge,
        everyone have badge, you have badge, would badge show, badge mean, badge prove, how alarm know who,
        alarm tell who, how know it she printout, how know it larsen printout, how know it ingrid printout,
        how printer know]
      after: printout
      say: >-
        Every station coat has a radio badge sewn in, for rescues. While the horn sounds, the alarm prints whose
        badges are in the vault. It says who is there, living or dead, and the movement says the rest.
    - asked: [else worn coat, else wear coat, else wearing coat, swap coat, swapped coat, borrow coat,
        take coat, took coat, remove badge, removed badge, move badge, fake badge, without badge, without coat,
        whose badge, whose badge is, she left coat, she leave coat, larsen left coat, larsen leave coat,
        ingrid left coat, ingrid leave coat, coat without, just coat, coat empty]
      after: printout
      say: >-
        Her badge is sewn into the coat that she is still wearing. And at ten all four of us were in the galley,
        so nobody else was down there, in any coat.
    - asked: [printout show else, else in vault, else's badge, alarm record all night, printer record all night,
        record other times, show killer, show who went]
      after: printout_seen
      say: >-
        The alarm prints only while the horn is sounding. Last night that was from ten, and it shows nobody but
        Ingrid.
    - asked: [she dead at ten, she dead by ten, she dead before ten, larsen dead at ten, larsen dead by ten,
        larsen dead before ten, ingrid dead at ten, ingrid dead by ten, ingrid dead before ten,
        she alive at ten, larsen alive at ten, ingrid alive at ten, why no movement, why didn't stop horn,
        what printout mean, what printout prove, who stopped horn]
      after: printout_seen
      say: >-
        She would never have let that horn run, awake or asleep, and only she had her code. If it was stopped,
        she was alive at ten. If nothing moved, she was not.
    - asked: [she dead at nine, she dead by nine, she dead before nine, larsen dead at nine,
        larsen dead by nine, larsen dead before nine, ingrid dead at nine, ingrid dead by nine,
        ingrid dead before nine, she alive at nine, larsen alive at nine, ingrid alive at nine,
        why no breathing, why no breath, what is ticking, why ticking, what tape mean, what tape prove]
      after: tape_heard
      say: >-
        That microphone would catch any breath. Her wristwatch it catches only when her arm lies against it. If
        you hear her, she was alive at nine, and if you hear only ticking, she was not.
    - asked: [she dead at eleven, she dead by eleven, she dead before eleven, larsen dead at eleven,
        larsen dead by eleven, larsen dead before eleven, ingrid dead at eleven, ingrid dead by eleven,
        ingrid dead before eleven, she alive at eleven, larsen alive at eleven, ingrid alive at eleven,
        what photograph mean, what photograph prove, what photo mean, what photo prove, what picture mean,
        what picture prove]
      after: photograph_seen
      say: >-
        That picture is eleven o'clock exactly, when all four of us were in the galley. However it shows her,
        that is how she was.
    - asked: [take headset off, taken headset off, took headset off, remove headset, removed headset,
        always wear headset, why wear headset]
      say: She never took the headset off in the vault. The band goes under her hood, and it is on her still.
    - asked: [did you know she dead, did you know larsen dead, did you know ingrid dead, when find out dead,
        when learn dead, when hear dead, how react, how feel when heard, what did you do when heard dead,
        where were you when found, what do when found]
      say: >-
        We were all told together, this morning, when you came up the tunnel. I do not think anybody has said
        much since.
    - asked: [anyone reason kill, anyone reason hurt, anyone motive kill, anyone motive hurt,
        anybody reason kill, anybody reason hurt, anybody motive kill, anybody motive hurt, who reason kill,
        who reason hurt, who motive kill, who motive hurt, anyone have motive, anybody have motive,
        who has motive, who had motive, why would anyone kill, why would anyone hurt, why would anybody kill,
        why would anybody hurt, why would someone kill, why would someone hurt, who benefits, who gains,
        why she killed, why she murdered, why larsen killed, why larsen murdered, why ingrid killed,
        why ingrid murdered, who would benefit, who would gain, who would profit]
      say: >-
        Nobody gains money or rank by it. But she noticed things, and she would not tell a lie for anyone. If
        there was a reason, I would look for it there.
    - asked: [she confide, larsen confide, ingrid confide, who closest, best friend, she have favourite,
        she have favorite, larsen have favourite, larsen have favorite, ingrid have favourite,
        ingrid have favorite, she have friends, larsen have friends, ingrid have friends, who knew best,
        she tell you secrets, larsen tell you secrets, ingrid tell you secrets, trust you, she trust you,
        larsen trust you, did she trust you, was she trust you, could she trust you, she trust anyone,
        she trust anybody, she trust crew, larsen trust anyone, larsen trust anybody, larsen trust crew,
        ingrid trust anyone, ingrid trust anybody, ingrid trust crew, she tell you private,
        she tell you privately, she tell you confidence, larsen tell you private, larsen tell you privately,
        larsen tell you confidence, ingrid tell you private, ingrid tell you privately,
        ingrid tell you confidence, did she confide, did larsen confide, did ingrid confide,
        she tell you worries, she tell you troubles, larsen tell you worries, larsen tell you troubles,
        ingrid tell you worries, ingrid tell you troubles]
      say: >-
        She had no favourite, and confided in nobody. We told her things, and she kept them. It did not go the
        other way.
    - asked: [going fire, going sack, going dismiss, she fire, she sack, she sacked, she punish, she discipline,
        larsen fire, larsen sack, larsen sacked, larsen punish, larsen discipline, ingrid fire, ingrid sack,
        ingrid sacked, ingrid punish, ingrid discipline, anyone in trouble, anybody in trouble, she criticise,
        she criticize, she complain, larsen criticise, larsen criticize, larsen complain, ingrid criticise,
        ingrid criticize, ingrid complain, she tell you off, larsen tell you off, ingrid tell you off,
        she angry with, larsen angry with, ingrid angry with, she have temper, larsen have temper,
        ingrid have temper, she ever shout, she ever yell, she ever scold, larsen ever shout, larsen ever yell,
        larsen ever scold, ingrid ever shout, ingrid ever yell, ingrid ever scold, did she shout at you,
        did larsen shout at you, did ingrid shout at you, did she fire, did she sack, was she sacked,
        did she punish, did she discipline, did she criticise, did she criticize, did she complain]
      say: >-
        She never dismissed anyone, or raised her voice. If she was unhappy with you she said so alone, and gave
        you time to put it right.
    - asked: [bad news, she get news, she get threats, she get message, she receive news, she receive threats,
        she receive message, larsen get news, larsen get threats, larsen get message, larsen receive news,
        larsen receive threats, larsen receive message, ingrid get news, ingrid get threats, ingrid get message,
        ingrid receive news, ingrid receive threats, ingrid receive message, she been threatened,
        larsen been threatened, ingrid been threatened, anyone threaten, anyone threatened, anybody threaten,
        anybody threatened, did anyone threaten, was anyone threatened, did anybody threaten,
        was anybody threatened]
      say: >-
        She spoke of no threats, and no bad news beyond the station's own. Her private mail she kept to herself.
    - asked: [criminal record, been prison, been arrested, been jail, anyone violent, anybody violent,
        history violence, ever hit, ever violent, anyone fight, anyone fought, anybody fight, anybody fought,
        ever killed anyone, ever killed anybody, anyone have temper, anybody have temper, who has temper,
        anyone aggressive, anyone dangerous, anybody aggressive, anybody dangerous, was anyone violent,
        was anybody violent, you ever hit, you ever violent, did anyone fight, did anyone fought,
        did anybody fight, did anybody fought, did anyone aggressive, did anyone dangerous,
        did anybody aggressive, did anybody dangerous]
      say: >-
        None of us has a record, on paper, or we should not have been sent. I have never seen anyone here strike
        another.
    - asked: [gun, guns, rifle, firearm, there gun, there weapons, any weapons, carry weapon, there any weapons]
      say: >-
        There is no gun on the station. There is nothing here to shoot. We each carry a belt knife, for rope.
    - asked: [carry radio, have radios, walkie talkie, she have radio, she have phone, larsen have radio,
        larsen have phone, ingrid have radio, ingrid have phone, mobile phone, have phones, internet, wifi]
      say: >-
        There are no telephones, and hand radios do not work under the snow. Everything goes through the radio
        room.
    - asked: [get plane, when plane, when next plane, when next flight, plane come, when can leave,
        anyone escape, anybody escape, run away, when help come, when police come, fly out, did anyone escape,
        did anybody escape]
      say: No plane can land before November. Nobody can come, and nobody can leave.
    - asked: [anyone go outside, anyone went outside, anyone been outside, anybody go outside,
        anybody went outside, anybody been outside, did you go outside last night, door opened last night]
      say: I saw nobody go out before you came. But whoever had the watch could have used the porch unseen.
    - asked: [was it dark, always dark, when sun, how long dark, any daylight, could you see outside,
        there any daylight]
      say: >-
        It has been dark since April, day and night, and will be until August. Last night there were only stars.
    - asked: [where you sit table, where you sitting table, where you sat table, where were you sitting,
        who sat next, where she sit, where she sat, where larsen sit, where larsen sat, where ingrid sit,
        where ingrid sat, seating]
      say: >-
        We sit where we always sit, two to a side, with Ingrid in the corner. From any chair you can see who is
        missing.
    - asked: [what talk about dinner, what talk about table, what discuss, conversation dinner,
        conversation table, what games, what you talk about, what you all talk, what you do after she left,
        what you do after larsen left, what you do after ingrid left]
      say: >-
        We talked about food, mostly, and what we would do in the sun. After she left there was singing, and
        charades. Nothing was said that I would call a quarrel.
    - asked: [what time dinner start, what time dinner begin, what time dinner end, when dinner start,
        when dinner begin, when dinner end, how long dinner, when sit down]
      say: >-
        We sat down at half past six. Ingrid left at eight, and the rest of us kept it going until you came at
        midnight.
    - asked: [what time she leave, what time larsen leave, what time ingrid leave, when did she leave,
        when did larsen leave, when did ingrid leave, she leave alone, larsen leave alone, ingrid leave alone,
        anyone follow, anyone followed, anybody follow, anybody followed, anyone walk with, anybody walk with,
        did anyone follow, was anyone followed, did anybody follow, was anybody followed, did anyone go with,
        did anybody go with, did you follow, did you go with, what time she go vault, what time larsen go vault,
        what time ingrid go vault, when she go vault, when she go down, when larsen go vault,
        when larsen go down, when ingrid go vault, when ingrid go down, what time she go down,
        what time larsen go down, what time ingrid go down]
      say: >-
        She left at eight exactly, by herself, in her coat and scarf. The first watch went out a few minutes
        after.
    - asked: [what she eat, what she drink, what larsen eat, what larsen drink, what ingrid eat,
        what ingrid drink, did she eat, did she drink, did larsen eat, did larsen drink, did ingrid eat,
        did ingrid drink, she drinker, larsen drinker, ingrid drinker, she smoke, larsen smoke, ingrid smoke,
        what did you eat, what was menu, what for dinner, did she drinker, did she smoke]
      say: >-
        Lamb and potatoes, from the same dish as the rest of us, and half a glass of wine. She never took more,
        and never smoked. She left her pudding for later.
    - asked: [who wash up, who washed up, why table not cleared, why nobody cleared, clear table, washing up,
        who cleared, who cleared up, who tidied]
      say: Nobody washed up. You arrived, and we unloaded, and then you found her. It is all as we left it.
    - asked: [anything gone missing, anything stolen, anything been taken, anything disappeared, ever stolen,
        you ever stolen]
      say: Only the meteorite from the collection, back in May. I have missed nothing since last night.
    - asked: [anything broken last night, anything damaged last night, anything break]
      say: A tray went over during the toast, with the gravy. Nothing else that I know of.
    - asked: [chess, who playing chess, chess game]
      say: The chess is Ingrid against all four of us, a move a day. She was winning.
    - asked: [darts, dartboard, who throws darts, who threw darts, darts notice]
      say: We have all thrown darts at that notice. Ingrid had the best aim.
    - asked: [what do for fun, spare time, free time, pass time, hobbies, she hobbies, larsen hobbies,
        ingrid hobbies, get bored, normal day, typical day, daily routine, did she hobbies]
      say: >-
        Work, meals, cards, and the same forty films. Ingrid had her ice, and her chocolate, and never seemed to
        want anything else.
    - asked: [where you sleep, where she sleep, where larsen sleep, where ingrid sleep, share room, own room,
        where bedrooms, how big station, layout station, what rooms]
      say: >-
        There is one corridor, with the galley, radio room, workshop, sick bay and bunks off it. The tunnel to
        the vault starts by the porch.
    - asked: [how long she been here, how long she been leader, how long larsen been here,
        how long larsen been leader, how long ingrid been here, how long ingrid been leader, how long she led,
        how long she run, how long she charge, how long larsen led, how long larsen run, how long larsen charge,
        how long ingrid led, how long ingrid run, how long ingrid charge, how many winters she,
        how many winters larsen, how many winters ingrid, she experienced, larsen experienced,
        ingrid experienced, was she experienced]
      say: >-
        She led this station for eleven winters, and was an ice scientist all her life. Nobody living knew the
        cold better.
    - asked: [how husband die, what happened husband, when husband die, who husband, she divorced,
        larsen divorced, ingrid divorced, she seeing anyone, she seeing anybody, she seeing someone,
        larsen seeing anyone, larsen seeing anybody, larsen seeing someone, ingrid seeing anyone,
        ingrid seeing anybody, ingrid seeing someone, she have boyfriend, she have lover, she have partner,
        larsen have boyfriend, larsen have lover, larsen have partner, ingrid have boyfriend, ingrid have lover,
        ingrid have partner, she single, larsen single, ingrid single, was she divorced, did she single,
        she have husband, larsen have husband, ingrid have husband]
      say: >-
        Her husband died years ago, in Norway, of an illness. She still wore the ring, and seldom spoke of him.
    - asked: [how old daughter, what daughter name, what daughter called, what daughter do, where daughter live,
        close to daughter, get on daughter, met daughter]
      say: >-
        Astrid is about thirty, and teaches school in Norway. They were very close, and wrote every Sunday. I
        know her only from that.
    - asked: [she allergies, she allergic, larsen allergies, larsen allergic, ingrid allergies, ingrid allergic,
        any allergies, she sleep well, she sleep badly, she sleeping well, she sleeping badly,
        larsen sleep well, larsen sleep badly, larsen sleeping well, larsen sleeping badly, ingrid sleep well,
        ingrid sleep badly, ingrid sleeping well, ingrid sleeping badly, she tired, she insomnia, larsen tired,
        larsen insomnia, ingrid tired, ingrid insomnia, she take pills, she take medication, she take drugs,
        larsen take pills, larsen take medication, larsen take drugs, ingrid take pills, ingrid take medication,
        ingrid take drugs, she heart problem, she heart condition, larsen heart problem, larsen heart condition,
        ingrid heart problem, ingrid heart condition, she dizzy, larsen dizzy, ingrid dizzy, stroke, she stroke,
        larsen stroke, did she stroke, was she stroke, could she stroke, seizure, she seizure, larsen seizure,
        did she seizure, was she seizure, could she seizure, diabetic, she diabetic, larsen diabetic,
        did she diabetic, was she diabetic, could she diabetic, epileptic, she epileptic, larsen epileptic,
        did she epileptic, was she epileptic, could she epileptic, aneurysm, she aneurysm, larsen aneurysm,
        did she aneurysm, was she aneurysm, could she aneurysm, dementia, she dementia, larsen dementia,
        did she dementia, was she dementia, could she dementia, illness, she illness, larsen illness,
        did she illness, was she illness, could she illness, she healthy, she fit, she unwell, larsen healthy,
        larsen fit, larsen unwell, ingrid healthy, ingrid fit, ingrid unwell, did she allergies,
        did she allergic, there any allergies, was she tired, did she insomnia, did she dizzy, did she healthy,
        did she fit, did she unwell, was she sleeping properly, was larsen sleeping properly,
        was ingrid sleeping properly, she have trouble sleeping, larsen have trouble sleeping,
        ingrid have trouble sleeping]
      say: >-
        She had no allergies, no illness and no pills. She slept in the mornings, like a log. She was the
        fittest of us.
    - asked: [she plans future, larsen plans future, ingrid plans future, she retire, she retiring,
        larsen retire, larsen retiring, ingrid retire, ingrid retiring, what she planning, what larsen planning,
        what ingrid planning, she religious, larsen religious, ingrid religious, did she retire,
        was she retiring, did she religious]
      say: >-
        She meant to go home to her daughter when this was over, and learn to knit. She spoke of it as other
        people speak of prison.
    - asked: [she have secret, she have secrets, larsen have secret, larsen have secrets, ingrid have secret,
        ingrid have secrets, she hiding something, she hiding anything, larsen hiding something,
        larsen hiding anything, ingrid hiding something, ingrid hiding anything, she keep secrets,
        larsen keep secrets, ingrid keep secrets]
      say: If she had a secret, it was somebody else's. She was a good place to leave one.
    - asked: [who pays, who funds station, who owns station, who runs station, what is head office, who employs,
        what station for, what station do]
      say: >-
        The ministry pays, and head office sends the orders, from half a world away. The station is here for the
        ice and the weather.
    - asked: [how much paid, how much earn, well paid, you in debt, anyone need money, anyone needs money,
        anybody need money, anybody needs money, anyone debts, anybody debts, who needs money, did anyone debts,
        did anybody debts]
      say: >-
        The pay is modest, and there is nowhere to spend it. Everyone here wants something that it will not
        stretch to.
    - asked: [how many letters, what letters ministry, how she fight, how she fought, how larsen fight,
        how larsen fought, how ingrid fight, how ingrid fought, why she fight, why larsen fight,
        why ingrid fight, she fight closure, she fight closing, she oppose closure, she oppose closing,
        larsen fight closure, larsen fight closing, larsen oppose closure, larsen oppose closing,
        ingrid fight closure, ingrid fight closing, ingrid oppose closure, ingrid oppose closing,
        she want close station, larsen want close station, ingrid want close station]
      after: closing
      say: She wrote eleven letters to the ministry, over a year. Every answer was no.
    - asked: [when she tell closing, when larsen tell closing, when ingrid tell closing, when hear closing,
        when learn closing, when find out closing, who angry closing, anyone blame she, anyone blame larsen,
        anyone blame ingrid, anybody blame she, anybody blame larsen, anybody blame ingrid,
        was she fault closing, was larsen fault closing, was ingrid fault closing, how long known closing,
        how long know closing, when did you know closing]
      after: closing
      say: She told us in March, and we were all angry. But not with her. She had fought it harder than anyone.
    - asked: [what small secret, what is small secret, what are secrets, others secrets, what four secrets,
        what secret she know, what secret larsen know, what secret ingrid know, what she know about you secret,
        what larsen know about you secret, what ingrid know about you secret]
      after: diary
      say: >-
        Everybody here has something small to be ashamed of. It seems she knew them all. You will have to find
        them as she did, by looking.
    - asked: [anyone read diary, anybody read diary, who read diary, who knew diary, she always keep diary,
        larsen always keep diary, ingrid always keep diary, where keep diary]
      after: diary
      say: >-
        The diary lived in her pigeonhole, where anyone could reach it. We all thought it was fuel and flour,
        and I never saw anybody open it.
    - asked: [who knew tube, who knows tube, anyone know tube, anybody know tube, did you know tube,
        did you look tube, did you open tube, why tube, why nineteen seventy]
      after: tube
      say: We all knew the tube, for the chocolate. Nobody knew that she had put anything else in it.
    - asked: [did you beg, you begged, was it you begged, did she confront you, did larsen confront you,
        did ingrid confront you, she going report you, larsen going report you, ingrid going report you,
        what she going report, what larsen going report, what ingrid going report]
      after: tube_seen
      say: >-
        All four of us will tell you that the note means somebody else. She wrote no name, and you will not get
        one by asking.
    - asked: [why wait midwinter, why after midwinter, why not report, why didn't she report,
        why didn't larsen report, why didn't ingrid report, why didn't she write name,
        why didn't larsen write name, why didn't ingrid write name, why no name, why not name, why cut out name,
        why she protect, why larsen protect, why ingrid protect, why give time]
      after: tube_seen
      say: >-
        She always gave people time to own up. I think she wanted them to have one last good dinner, and their
        name to themselves until then.
    - asked: [why think buried outside, why buried, what buried outside]
      after: tube_seen
      say: She was always out digging, so it would be easy to believe. I suppose she let that person think so.
    - asked: [why hide piano, why hid piano, why put piano, why in piano, who knew piano, anyone know piano,
        anybody know piano, did you know piano, who else key piano]
      after: piano
      say: >-
        Nobody would think of it, I suppose, and she could sit against it at every meal. She had the only key.
    - asked: [who knew worth, who knew value, who knew valuable, everyone know worth, who had access meteorite,
        case locked, where meteorite kept, who could taken meteorite]
      after: meteorite
      say: >-
        We all knew what it was worth, and we all passed it daily. It stood in the corridor, in a case with no
        lock.
    - asked: [she search room, she search rooms, she search bunks, larsen search room, larsen search rooms,
        larsen search bunks, ingrid search room, ingrid search rooms, ingrid search bunks, where she search,
        where she look, where larsen search, where larsen look, where ingrid search, where ingrid look,
        she suspect anyone, she suspect anybody, she accuse anyone, she accuse anybody, larsen suspect anyone,
        larsen suspect anybody, larsen accuse anyone, larsen accuse anybody, ingrid suspect anyone,
        ingrid suspect anybody, ingrid accuse anyone, ingrid accuse anybody, she report theft,
        larsen report theft, ingrid report theft, she find meteorite, larsen find meteorite,
        ingrid find meteorite, was theft reported]
      after: meteorite
      say: >-
        She went through every bunk and cupboard for a week, and accused nobody. Then she stopped, and never
        said why.
    - asked: [who holding rope, who held rope, who tied rope, who nearest edge, who nearest rope,
        who closest edge, who closest rope, where were you Oliver fell, where you standing, who was on rope,
        did you see him fall, see Oliver fall, all see fall, were you tied rope, were you holding rope,
        were you on rope, were you near edge]
      after: oliver
      say: >-
        All four of us were on the lines, sliding toward the edge. In that whiteout nobody could say who was
        where.
    - asked: [whose idea trip, why trip, why were you out, what were you doing out, what on sledge,
        where going sledge, why sledge]
      after: oliver
      say: It was a routine trip, to fetch ice from the drill site. The sledge had half a ton of it aboard.
    - asked: [was there inquiry, was there investigation, anyone investigate, anybody investigate,
        who wrote report, what report say, she blame anyone, she blame anybody, larsen blame anyone,
        larsen blame anybody, ingrid blame anyone, ingrid blame anybody, whose fault, anyone blamed,
        anybody blamed, she believe report, she believe frayed, larsen believe report, larsen believe frayed,
        ingrid believe report, ingrid believe frayed, did anyone investigate, did anybody investigate,
        was anyone blamed, was anybody blamed, did she blame you, did larsen blame you, did ingrid blame you]
      after: oliver
      say: >-
        Head office held its inquiry by radio, and found that the rope had frayed. Nobody was blamed. Ingrid
        signed it, and then she took up a shovel.
    - asked: [why she not with you, why larsen not with you, why ingrid not with you, where was she Oliver,
        where was larsen Oliver, where was ingrid Oliver, why wasn't she there, why wasn't larsen there,
        why wasn't ingrid there]
      after: oliver
      say: Ingrid stayed behind that day, to mind the station. I do not think she forgave herself.
    - asked: [did you have knife, who had knife, who had knives, carry knife, carrying knife, all have knives]
      after: oliver
      say: We all carry the same belt knife, and we all had one that day.
    - asked: [how deep crevasse, where is crevasse, how far crevasse, how long hang, how long hanging,
        pull him up, try save, try rescue]
      after: oliver
      say: >-
        The crevasse is two miles out, and we never found the bottom. He hung there for some minutes. We could
        not haul him up against the weight of the sledge.
    - asked: [why two ropes, which rope, what blue rope, what blue line, what green rope, what green line,
        why blue green, what colour rope, what happened sledge, why sledge stop]
      after: oliver
      say: >-
        The blue rope held Oliver, and the green held the sledge. The sledge was dragging us in, until it jammed
        in the crack by itself.
    - asked: [Oliver enemies, anyone dislike Oliver, anyone hate Oliver, anybody dislike Oliver,
        anybody hate Oliver, anyone want Oliver dead, anybody want Oliver dead, Oliver family, Oliver connected,
        Oliver related, Oliver linked]
      after: oliver
      say: >-
        Everybody liked Oliver. He had a mother, who still writes to us. Whether it has to do with Ingrid, I
        cannot tell you.
    - asked: [when tip arrive, when tip come, when tip sent, what tip say, what did tip, tip true, believe tip,
        who knows tip, who knew tip]
      after: query
      say: >-
        The tip came in May, and said only that one of the four is not who they claim. We all heard about it. It
        offered no proof.
    - asked: [who you think impostor, who you think imposter, who think false name, who think fake name,
        which one impostor, anyone fake name, anybody fake name, think false name true, rumour true,
        name story true]
      after: query
      say: I have tried it on each of the others, and it fits them all. None of us has much of a past to show.
    - asked: [who she write letters, who she writing letters, who larsen write letters,
        who larsen writing letters, who ingrid write letters, who ingrid writing letters,
        why she writing letters, why larsen writing letters, why ingrid writing letters, she ask you name,
        larsen ask you name, ingrid ask you name, she question you, larsen question you, ingrid question you]
      after: query
      say: >-
        She wrote to the places where we were born, all four, so as to be fair. She did not tell the table what
        came back.
    - asked: [who knew camera balloon, did you know camera, did you know timer, did you know hen,
        anyone know about camera, anybody know about camera]
      after: kowalski_admits
      say: >-
        The camera was news to the rest of the station. As for the timer, people here are good at not noticing.
    - asked: [she normally launch balloon, she usually launch balloon, she often launch balloon,
        she ever launch balloon, larsen normally launch balloon, larsen usually launch balloon,
        larsen often launch balloon, larsen ever launch balloon, ingrid normally launch balloon,
        ingrid usually launch balloon, ingrid often launch balloon, ingrid ever launch balloon,
        who normally launches balloon, who usually launches balloon, whose job balloon, she done before balloon,
        larsen done before balloon, ingrid done before balloon, unusual for launch, usual for launch,
        normal for launch, is unusual launch, she launched before, larsen launched before,
        ingrid launched before]
      say: >-
        The balloon belongs to the weather desk, every night at eleven. Ingrid had never launched it before,
        that I know of.
    - asked: [did you see she launch, did you see larsen launch, did you see ingrid launch, see launch balloon,
        anyone see she outside, anyone see larsen outside, anyone see ingrid outside, anybody see she outside,
        anybody see larsen outside, anybody see ingrid outside, see she outside, see larsen outside,
        see ingrid outside, see through window, who else could launch, who else could launched,
        someone else launch, someone else launched, how know she launched, how know larsen launched,
        how know ingrid launched, sure she launched, sure larsen launched, sure ingrid launched,
        who launched it, did anyone see do it, did anybody see do it, did anyone see launch,
        did anybody see launch]
      say: Nobody saw who launched it. From the galley you see only the balloon's little light, going up.
    - asked: [how long launch balloon, she have go outside, larsen have go outside, ingrid have go outside,
        have go outside launch, how balloon launched]
      say: >-
        By the manual, you go out by the porch, cross to the shed and open a latch. It takes about twenty
        minutes, there and back.
    - asked: [what did you see dark, what did you see blackout, what did you hear dark,
        what did you hear blackout, who near switch, who closest switch, who closest map, where is switch,
        lights ever gone out before]
      after: blackout
      say: >-
        The main switch is by the galley door, and we were all within a few steps. It has never happened before.
        I could not tell one shape from another.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who begged, you beg,
        who she mean, whose is it, who does belong]
      after: piano_opened
      say: You know now what it was. As to whose, she wrote no name. It is whoever had the watch when she died.
    - asked: [where were you at nine, where were you at ten, where were you at eleven,
        where were you during toast, where were you when lights dipped, where were you when balloon,
        were you with others, were you at table nine, were you at table ten, were you at table eleven,
        where everyone at nine, where everyone at ten, where everyone at eleven, were you galley nine,
        were you galley ten, were you galley eleven, who was galley nine, who was galley ten,
        who was galley eleven, anyone with she nine, anyone with she ten, anyone with she eleven,
        anyone with larsen nine, anyone with larsen ten, anyone with larsen eleven, anyone with ingrid nine,
        anyone with ingrid ten, anyone with ingrid eleven, anybody with she nine, anybody with she ten,
        anybody with she eleven, anybody with larsen nine, anybody with larsen ten, anybody with larsen eleven,
        anybody with ingrid nine, anybody with ingrid ten, anybody with ingrid eleven, was anyone with at nine,
        was anyone with at ten, was anyone with at eleven, was anybody with at nine, was anybody with at ten,
        was anybody with at eleven, anyone missing toast, anybody missing toast, anyone leave toast,
        anybody leave toast]
      say: >-
        On the hour itself, all four of us were in the galley, changing the watch. It is the hours in between
        that were spent alone.
    - asked: [footprints, footprint, tracks, prints tunnel, footprints tunnel, boot prints, tracks tunnel,
        footprints vault, footprints snow, any footprints, there any footprints]
      say: >-
        The tunnel floor is packed as hard as stone, and takes no prints. We have all walked it hundreds of
        times. Outside, the wind wipes everything.
    - asked: [how long tunnel, how far vault, how long walk, how long to get, how long to vault, where vault,
        how long take vault, how far is it, how long get there, how long there back, how long is tunnel]
      say: Three hundred paces, down the tunnel. It is five minutes each way, so any watch was long enough.
    - asked: [see tunnel from, see anyone tunnel, see who went, see vault from, see anyone go, anyone go down,
        who went down, who went vault, anyone go vault]
      say: >-
        You cannot see the tunnel from the galley. Whoever had the watch went out and shut the door, and the
        rest of us saw nothing more.
    - asked: [what is vault, what vault for, what ice vault, what kept vault, why vault cold]
      say: >-
        It is a room cut in the snow, where the ice cores are stored. It stays at fifty below. Ingrid did all
        her work there.
    - asked: [why keep watch, why watches, what watch for, what is watch, watch involve,
        what do on watch normally, what do during a watch, what do you do during watch, duties, purpose watch,
        why have watch, supposed to do, how watches work, why do you keep watch, why need watch,
        what does watch mean, what watch about, what meant do watch, keep watch every night, always keep watch,
        what watching for, normal keep watch, usual keep watch, watch during party, watch during dinner,
        watch during feast, watch every night, watches normal, watches usual, why check on she,
        why check on larsen, why check on ingrid, need checking]
      say: >-
        Someone must always be on watch, for fire. You walk the station alone for an hour, look in at the vault,
        and tick the log. Ingrid made no exception for feasts.
    - asked: [who chose, who decided, how decided, how chosen, choose watch, choose hour, pick hour, swap,
        swapped, trade watch, rigged, fixed draw, how assigned, watches swapped, swap watches, swap cards,
        change watches, cards rigged, draw rigged, could watches swapped, how were watches decided,
        how were watches chosen, how were watches assigned, who dealt cards, who drew cards, why draw cards,
        could anyone cheat, could anybody cheat, did you choose, who set order, know order advance,
        did anyone swap, did anybody swap, did you swap, could anyone swap, could anybody swap]
      say: We drew cards, and Ingrid dealt them, from a new pack. Nobody chose an hour, and nobody swapped.
    - asked: [anyone leave table, anyone else leave, anybody leave, slip away, slip out, sneak out, sneak away,
        leave twice, anyone missing, anyone late, come back late, anyone go toilet, anyone go bathroom,
        anyone went toilet, anyone went bathroom, anybody go toilet, anybody go bathroom, anybody went toilet,
        anybody went bathroom, anyone leave room, anyone leave galley, anyone leave dinner, anyone left room,
        anyone left galley, anyone left dinner, anybody leave room, anybody leave galley, anybody leave dinner,
        anybody left room, anybody left galley, anybody left dinner, did you leave table, all stay table,
        three stay together, anyone gone longer, anyone gone long, anybody gone longer, anybody gone long,
        anyone back early, anyone back late, anybody back early, anybody back late, was anyone gone long,
        was anybody gone long, Romero gone long, Patel gone long, Kowalski gone long, Sinclair gone long,
        doctor gone long, Romero leave table, Romero leave room, Romero left table, Romero left room,
        Patel leave table, Patel leave room, Patel left table, Patel left room, Kowalski leave table,
        Kowalski leave room, Kowalski left table, Kowalski left room, Sinclair leave table, Sinclair leave room,
        Sinclair left table, Sinclair left room, doctor leave table, doctor leave room, doctor left table,
        doctor left room, anyone leave during, anybody leave during, did anyone leave, did anybody leave,
        ever leave table, ever leave galley, ever leave room, how many times leave, leave more once,
        notice anyone leave table, notice anybody leave table, see anyone leave table, see anybody leave table,
        was anyone missing, was anyone late, everyone stay table, everyone stay galley, everyone stay room,
        everybody stay table, everybody stay galley, everybody stay room, did others stay,
        others there whole time]
      say: >-
        Only whoever had the watch left the table. The other three stayed, every minute. Nobody came back late.
    - asked: [anyone confirm, can confirm, who confirm, anyone vouch, who vouch, any witness, prove it,
        can you prove, anyone see you there, any proof, did anyone confirm, did anyone vouch, there any witness,
        there any proof]
      say: >-
        For the three hours at table, the other three can speak. For the hour on watch, nobody can. It is the
        same for all four of us.
    - asked: [anyone different, anyone look different, anybody look different, anybody different, anybody seem,
        when they came back, anybody act strange, act strange, acting strange, acting odd, behave strangely,
        seem different, seem nervous, out of breath, look upset, anyone acting, how they seem came back,
        anyone seem odd, anyone seem strange, anyone seem nervous, anyone seem upset, anybody seem odd,
        anybody seem strange, anybody seem nervous, anybody seem upset, anyone behave odd, anyone behave oddly,
        anyone behave strangely, anyone behave differently, anyone behaving odd, anyone behaving oddly,
        anyone behaving strangely, anyone behaving differently, anybody behave odd, anybody behave oddly,
        anybody behave strangely, anybody behave differently, anybody behaving odd, anybody behaving oddly,
        anybody behaving strangely, anybody behaving differently, how seem after watch, anyone come back cold,
        anyone come back snow, anyone come back wet, anybody come back cold, anybody come back snow,
        anybody come back wet, Romero seem nervous, Romero seem odd, Romero seem strange, Romero seem upset,
        Romero seem different, Patel seem nervous, Patel seem odd, Patel seem strange, Patel seem upset,
        Patel seem different, Kowalski seem nervous, Kowalski seem odd, Kowalski seem strange,
        Kowalski seem upset, Kowalski seem different, Sinclair seem nervous, Sinclair seem odd,
        Sinclair seem strange, Sinclair seem upset, Sinclair seem different, doctor seem nervous,
        doctor seem odd, doctor seem strange, doctor seem upset, doctor seem different, how Romero seem back,
        how Romero look back, how Patel seem back, how Patel look back, how Kowalski seem back,
        how Kowalski look back, how Sinclair seem back, how Sinclair look back, how doctor seem back,
        how doctor look back, Romero acting strange, Romero acting strangely, Romero acting odd,
        Patel acting strange, Patel acting strangely, Patel acting odd, Kowalski acting strange,
        Kowalski acting strangely, Kowalski acting odd, Sinclair acting strange, Sinclair acting strangely,
        Sinclair acting odd, doctor acting strange, doctor acting strangely, doctor acting odd,
        was anyone acting, was anybody acting, was anyone behaving, was anybody behaving, did anyone seem odd,
        did anyone seem off, did anybody seem odd, did anybody seem off, did anyone act, did anybody act,
        anyone out of character, anybody out of character, was anyone different, was anybody different,
        did anybody seem]
      say: >-
        Everyone came back from their watch a little quiet, and said, all well. I have gone over it all morning,
        and I cannot choose between them.
    - asked: [two of you, accomplice, in it together, covering for, cover for, protecting, conspiracy,
        have accomplice, had help, work together kill, working together kill, two people done, more than one]
      say: >-
        No two of us were ever away from the table together. And we are not good enough friends to share a thing
        like this.
    - asked: [who last saw, last person, last to see, who saw last, who saw alive]
      say: >-
        We all saw her leave at eight. After that, there are four ticks in the log. You must decide what those
        are worth.
    - asked: [what she say leaving, last words, say before, say when left, say goodbye, say at dinner,
        last thing said, she say anything before left, she say anything before leaving,
        larsen say anything before left, larsen say anything before leaving, ingrid say anything before left,
        ingrid say anything before leaving, she say when left, larsen say when left, ingrid say when left,
        what she say left, what she say leave, what larsen say left, what larsen say leave,
        what ingrid say left, what ingrid say leave, she say where going, larsen say where going,
        ingrid say where going, she last words, larsen last words, ingrid last words, she say when back,
        larsen say when back, ingrid say when back, what she say last, what larsen say last,
        what ingrid say last, last thing she said, last thing larsen said, last thing ingrid said]
      say: She said to save her some pudding. Then she put on her scarf, waved, and went.
    - asked: [why leave dinner, why left dinner, why leave party, why leave early, why go vault, why she leave,
        why she left, why went vault, why work, why working, what she doing vault, what doing vault,
        stay all night, down there all night, work all night, often stay, normal for, unusual for, usual for,
        why wasn't at table, why wasn't at dinner, why not at table, why not at dinner, why didn't she stay,
        why didn't larsen stay, why didn't ingrid stay, why toast from vault, she always work, she always go,
        she usually work, she usually go, she often work, she often go, larsen always work, larsen always go,
        larsen usually work, larsen usually go, larsen often work, larsen often go, ingrid always work,
        ingrid always go, ingrid usually work, ingrid usually go, ingrid often work, ingrid often go,
        was it normal she, was it normal larsen, was it normal ingrid, was it usual she, was it usual larsen,
        was it usual ingrid, was it unusual she, was it unusual larsen, was it unusual ingrid, why she in vault,
        why larsen in vault, why ingrid in vault, why she down there, why larsen down there,
        why ingrid down there, she been vault alone, larsen been vault alone, ingrid been vault alone,
        she go vault alone, larsen go vault alone, ingrid go vault alone, she work alone vault,
        larsen work alone vault, ingrid work alone vault, how often she vault, how often larsen vault,
        how often ingrid vault, she go every night, larsen go every night, ingrid go every night,
        she spend long vault, larsen spend long vault, ingrid spend long vault, why didn't she come up,
        why didn't larsen come up, why didn't ingrid come up, why not in person, give in person,
        why not come up, why loudspeaker]
      say: >-
        She went down to her ice at eight every night, feast days too. She said a party goes better when the
        leader leaves. Nobody thought it odd.
    - asked: [why nobody went, why nobody found, why nobody checked, why nobody noticed, why no one noticed,
        why no one checked, why didn't anyone notice, why didn't anyone check, why didn't anyone look,
        why didn't anyone go, nobody notice, no one notice, nobody check, nobody look, not notice missing,
        who watch midnight, watch after midnight, why anyone not go, why anyone not look, why anyone not check,
        why anybody not go, why anybody not look, why anybody not check, why didn't you look,
        why didn't you check, why didn't you fetch, why didn't anyone worry, why didn't anyone fetch,
        why didn't anybody worry, why didn't anybody fetch, weren't you worried, why found morning,
        she not come bed, larsen not come bed, ingrid not come bed, didn't come back,
        why didn't you notice missing, why not notice gone]
      say: >-
        She often worked until breakfast, and the log said all was well. From midnight we were all unloading
        with you, and the watch was forgotten.
    - asked: [what wearing, she wear, dressed, warm clothes, properly dressed, did she wear]
      say: >-
        Her big coat, mittens, headset and red scarf. It is what she wore every night, and it had always been
        enough.
    - asked: [how old she, how old larsen, how old ingrid, when born, year born, birth year, what year born]
      after: tube
      say: She was born in nineteen seventy. She said that her first breath was somewhere in the ice.
    - asked: [how old she, how old larsen, how old ingrid, where she from, where larsen from, where ingrid from]
      say: In her fifties, and from the north of Norway. She said it was much like here, with trees.
    - asked: [good leader, good boss, strict, popular, well liked, was she liked, was she fair, what kind boss,
        what kind leader, what sort boss, what sort leader, how she as boss, how larsen as boss,
        how ingrid as boss, she easy work, larsen easy work, ingrid easy work, she strict, she fair,
        she popular, larsen strict, larsen fair, larsen popular, ingrid strict, ingrid fair, ingrid popular,
        did you respect, crew like she, crew like larsen, crew like ingrid, did she strict, did she fair,
        did she popular, she treat you fairly, she treat you well, larsen treat you fairly,
        larsen treat you well, ingrid treat you fairly, ingrid treat you well, was she good to you,
        was larsen good to you, was ingrid good to you]
      say: She was the best any of us has served under. She saw everything, and forgave nearly all of it.
    - asked: [who in charge, who leads, who succeed, next leader, new leader, why was i away]
      say: >-
        You are in charge now. You were her deputy, out at the field camp all winter until last night. That is
        why you are the only one we can all trust.
    - asked: [what midwinter, why celebrate, what celebrating, what date, what day, what month]
      say: >-
        Midwinter is the twenty first of June, the middle of the dark. It is our Christmas. After it, the sun is
        on its way back.
    - asked: [who cooked, who made dinner, who cook, who cook dinner, who cook lamb, who cooked dinner,
        who cooked lamb, did she eat same, did larsen eat same, did ingrid eat same, food poisoned]
      say: Romero cooked. We all ate from the same dishes.
    - asked: [pudding, saucer, whose pudding, saved pudding, why pudding, left pudding]
      say: It is hers. She asked us to keep it for her, and nobody can bring themselves to move it.
    - asked: [flags, paper flags, who put flags, when flags, what flags, why flags]
      say: The flags went up yesterday, for midwinter, all over the galley and along the roof.
    - asked: [who made scarf, whose scarf, scarf from, why scarf hanging, why scarf ladder, take off scarf,
        wear scarf, wearing scarf, always scarf, she always wear scarf, she usually wear scarf,
        larsen always wear scarf, larsen usually wear scarf, ingrid always wear scarf,
        ingrid usually wear scarf]
      say: >-
        It is hers. Her daughter knitted it, and she wore it to dinner. Sometimes she hung it up to work, and
        sometimes she forgot.
    - asked: [see balloon, saw balloon, watch balloon, balloon go up, see launch, see who launched,
        anyone see launch]
      say: >-
        The balloon went up at eleven, with its little light. That much could be seen from the galley. The shed
        cannot.
    - asked: [where shed, balloon shed, how get shed, reach shed, vault to shed, how could she launch,
        how far shed]
      say: >-
        The shed is out on the snow, nearly over the vault. You go by the porch, at the top of the tunnel.
        Nobody in the galley would see you pass.
    - asked: [why not hear horn, why didn't hear horn, why didn't hear alarm, why nobody hear, why didn't hear,
        hear scream, hear cry, hear struggle, hear from vault, hear vault, soundproof, sound carry,
        vault soundproof, anyone hear scream, anybody hear scream, would you hear, could you hear vault,
        could you hear scream, could she shout, could she scream, could larsen shout, could larsen scream,
        could ingrid shout, could ingrid scream]
      say: Nothing carries from the vault. There are two thick doors, and three hundred paces of snow.
    - asked: [who set camera, whose video, who filmed, why film, why filming, video edited, edit video,
        video fake, trust video, where video, where camera, see video]
      after: video
      say: >-
        It stood on the galley fridge, filming the dinner for our families. It ran all evening, and nobody
        touched it. It is still there, if you want to watch.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean,
        who had words, who begged, you beg, you have words, she confront, going to report, she report,
        who you think begged, who you think she meant, who you think larsen meant, who you think ingrid meant,
        who you think secret, did she confront, did she report]
      after: tube_seen
      say: >-
        She wrote no name, and I cannot give you one. Whoever it is will hardly say so. I would find out what
        that key opens.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean,
        who had words, you have words, she confront, did she confront]
      after: diary_seen
      say: >-
        She wrote no name, and I cannot give you one. If she left something in her usual year, I would start
        there.
    - asked: [small secret, little secret]
      after: diary_seen
      say: Everybody here has something. It seems she knew them all, and let us think we were clever.
    - asked: [read diary, seen diary, know diary, knew diary]
      after: diary
      say: >-
        I never read it, though it sat in her pigeonhole where anyone could. We all thought it was fuel and
        flour.
    - asked: [where tube, which tube, which rack, find tube]
      after: tube
      say: In the vault, on the bottom rack. It is marked nineteen seventy.
    - asked: [who took map, who stole map, you take map, you steal map, have map, where map, who tore,
        who ripped, take the map, steal the map, did you tear map, did you rip map, did you burn map,
        you tore map, you ripped map, who tear map, who burned map]
      after: blackout
      say: >-
        I cannot tell you who has it. It was black, and we were all within reach. By now it will be in the
        stove.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights, where when lights went out, where were you when lights went out,
        where were you blackout, where were you during blackout, who breathing, who killed lights,
        who killed power, who switched lights, who switched power, did you turn lights off,
        did you switch lights off, who caused blackout]
      after: blackout
      say: >-
        We were all in the galley, or at its door, and the switch is by the door. It could have been any of us.
        I saw no more than you did.
    - asked: [why map, why steal map, why take map, what on map, what map show, why want map, what she bury,
        what she hid, what buried, what she hide]
      after: blackout
      say: >-
        It marked every place she had dug this winter. Somebody must think she buried something, and does not
        want you to go and look.
    - asked: [who oliver, who was oliver, oliver who, how old oliver, what oliver like, know oliver,
        like oliver, were you oliver friends, were you close oliver, were you fond oliver, how long know oliver,
        how long known oliver, oliver surname, did you like Oliver, was Oliver friend, Oliver close friend,
        tell me what Oliver like]
      say: >-
        Oliver Hart was our student, twenty four years old, and always joking. He died in a crevasse in April.
        We do not often say his name.
    - asked: [oliver, anyone else died, other deaths, died before, anyone died, previous death,
        what happened oliver, how oliver die, when oliver die, was anyone died, were you there he died,
        were you there he fell, were you there Oliver died, were you there Oliver fell, were you with Oliver]
      say: >-
        Oliver was our student. In April he fell into a crevasse, in a whiteout, and his rope parted. All four
        of us were there, and Ingrid was not.
    - asked: [why shovel, why digging, why dig, what digging, what she looking for, why go back,
        she find anything]
      after: oliver
      say: >-
        She did not say. She would go out to the crevasse after lunch, and come back with snow on her knees. In
        May she stopped.
    - asked: [oliver body, recover body, recover oliver, find oliver, bring him up]
      after: oliver
      say: He is still down there. It was too deep.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, really fray, really accident, really frayed,
        did anyone cut]
      after: rope
      say: >-
        You have the rope, and it was cut. We all had knives, and in that whiteout nobody could see a hand. You
        will not get a name by asking.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, really fray, really accident, really frayed,
        rope fray, did anyone cut]
      after: oliver
      say: >-
        Frayed is what we all reported. In that whiteout nobody could see their own hands. I have nothing to add
        to the report.
    - asked: [who took meteorite, who stole meteorite, you steal meteorite, you take meteorite,
        you stole meteorite, who stole stone, who took stone, you steal stone, you take stone, who seller,
        who dealer, who you think took, who you think stole, who you think took meteorite,
        who you think took it, who you think stole meteorite, who you think stole it, who took it, who stole it,
        who is thief]
      after: meteorite
      say: >-
        The case had no lock, and we all walked past it daily. You will get the same answer from all four of us,
        so I will save you the trouble.
    - asked: [meteorite worth, how much meteorite, how valuable, how much worth, sell meteorite, who buy,
        how big meteorite, where meteorite from, who found meteorite, smuggle it out, smuggle meteorite,
        how sell, get it out continent]
      after: meteorite
      say: >-
        It is a piece of Mars, the size of a fist, that Ingrid found on the ice. A dealer would give the price
        of a house. Nobody could sell it before November.
    - asked: [who sent tip, who wrote tip, you send tip, who sent letter, who tipped, when tip, tip from]
      after: query
      say: It was unsigned, and it came from outside, to head office. Nobody here knows who sent it.
    - asked: [who false name, who impostor, who imposter, whose name false, which of you false, who using,
        whose birth certificate, who dead child, whose certificate]
      after: query
      say: >-
        It gave no name, only one of the four. We have all been looking at each other since. Down here you take
        people as they come.
    - asked: [why closing, why station closing, when closing, when station close, who decided close,
        could stop closing, blame closing, where will you go, when station closes, when it closes,
        why is it closing, how feel closing, what happens closes, lose job closes]
      after: closing
      say: >-
        The ministry wants the money, and we close in spring. Ingrid fought it harder than anyone, and her death
        changes nothing. None of us has much to go back to.
    - asked: [meteorite]
      say: We had a meteorite in the collection, until May. Then one morning we did not.
    - asked: [photograph, photo, picture]
      after: photograph
      say: >-
        It is on the receiver, under the weather desk. The satellite stamps it, so it is last night and no
        other. You must judge what it shows.
    - asked: [photograph, photo]
      say: I have no photograph to show you. There is a video of the dinner, if that is any use.
    - asked: [why would lie, why would she lie, why would he lie, is he lying, who lying, who is lying,
        trust them, who trust, trust others, why believe Romero, why believe Patel, why believe Kowalski,
        why believe Sinclair, why believe doctor, Romero telling truth, Patel telling truth,
        Kowalski telling truth, Sinclair telling truth, doctor telling truth, is Romero lying, is Patel lying,
        is Kowalski lying, is Sinclair lying, is doctor lying, believe Romero, believe Kowalski,
        believe Sinclair, others lying, anyone lying, anybody lying, was anyone lying, was anybody lying]
      say: >-
        Everybody here has something to keep quiet about. It need not be murder. I would test what they say
        against what you can find.
    - asked: [why should believe, why trust you, why believe you, how can trust, telling truth, can i trust you]
      say: You should not, on my word alone. Test it. There is a good deal on this station that keeps a record.
    - asked: [anything else, anything more, tell me more, anything to add, more to tell]
      say: Nothing that I can think of. Ask me about something in particular, and I will try.
    - asked: [what should i do, what do next, where should look, where start, any advice, there any advice]
      say: >-
        Look at everything, and believe nobody. The toast, the lights and the balloon are all we have to say she
        was alive. I would test each one.
    - asked: [will kill again, are we safe, in danger, afraid killer, feel safe, am i safe]
      say: >-
        I do not know. Whoever it is needs the rest of us, to live until November. I keep telling myself that.
    - asked: [what happens now, what happen killer, what happens next, funeral, do with body, happens body]
      say: >-
        She stays in the vault until November. So does whoever did it, more or less. Then there is a plane, and
        policemen.
    - asked: [blood, any blood, signs struggle, sign struggle, weapon missing, was blood, blood vault,
        blood body, was there blood, there any blood, did you see blood, any sign struggle]
      say: I saw no blood, and nothing out of place. But in that cold very little shows.
    - asked: [sorry for loss, condolences, i am sorry, i'm sorry]
      say: Thank you. She was yours too. It has not really reached me yet.
    - asked: [how long worked with others, how long known patel, how long known romero, how long known kowalski,
        how long known sinclair, how long known doctor, how long known others, how long known each other,
        how long know each other, know each other before, who here longest, who been longest, who newest,
        who most senior, how long others been, how long everyone been, know each other]
      say: >-
        Only down here. Romero has six winters, Sinclair four, Patel three and Kowalski two. None of us had met
        before.
    - asked: [what think happened, what thinks happened, what do you think happened, any theory, theory,
        there any theory]
      say: >-
        I think somebody walked down that tunnel, and I wish I did not. Which of us, and in which hour, I cannot
        tell you.
    - asked: [larsen alive at, ingrid alive at, larsen dead at, larsen dead by, ingrid dead by, still alive at,
        have been dead, have been alive, was she still alive, already dead]
      say: >-
        On the hour we were all in the galley, and none of us could see her. You would need something that was
        watching the vault, or listening to it.
    - asked: [how did larsen seem, how did ingrid seem, seem yesterday how, she seem worried,
        she seem at dinner, she seem upset, she seem afraid, she seem normal, mood at dinner,
        she seem last night, how was she at dinner, she seem scared, she seem frightened, she seem nervous,
        she seem odd, she seem different, she seem happy, she seem distracted, larsen seem scared,
        larsen seem frightened, larsen seem nervous, larsen seem odd, larsen seem different, larsen seem happy,
        larsen seem distracted, ingrid seem scared, ingrid seem frightened, ingrid seem nervous,
        ingrid seem odd, ingrid seem different, ingrid seem happy, ingrid seem distracted, she afraid of,
        she scared of, she frightened of, larsen afraid of, larsen scared of, larsen frightened of,
        ingrid afraid of, ingrid scared of, ingrid frightened of, was she worried, was she upset,
        was she nervous, was she happy, was larsen worried, was larsen upset, was larsen nervous,
        was larsen happy, was ingrid worried, was ingrid upset, was ingrid nervous, was ingrid happy,
        how she at dinner, how larsen at dinner, how ingrid at dinner, she acting strange, she acting strangely,
        she acting odd, she acting differently, larsen acting strange, larsen acting strangely,
        larsen acting odd, larsen acting differently, ingrid acting strange, ingrid acting strangely,
        ingrid acting odd, ingrid acting differently, what mood she, what mood larsen, what mood ingrid,
        something on mind, stress, she stress, larsen stress, did she stress, was she stress, could she stress,
        stressed, she stressed, larsen stressed, did she stressed, was she stressed, could she stressed,
        pressure, she pressure, larsen pressure, did she pressure, was she pressure, could she pressure,
        anxious, she anxious, larsen anxious, did she anxious, was she anxious, could she anxious, unhappy,
        she unhappy, larsen unhappy, did she unhappy, was she unhappy, could she unhappy, she changed lately,
        she changed recently, larsen changed lately, larsen changed recently, ingrid changed lately,
        ingrid changed recently, she different lately, she different recently, larsen different lately,
        larsen different recently, ingrid different lately, ingrid different recently]
      say: >-
        A little thoughtful, perhaps. She looked round the table at each of us, rather longer than usual. But
        she ate well, and she laughed.
    - asked: [see anyone corridor, meet anyone, see anyone watch, see anyone on watch, pass anyone,
        did you see tunnel, did you hear tunnel, did you notice tunnel, anything odd tunnel, anything odd vault,
        anything strange tunnel, anything strange vault, did you see anyone corridor,
        did you see anybody corridor, did you meet anyone, did you meet anybody, did you see anyone else,
        did you see anybody else]
      say: There was nobody to meet. When one of us was out, the other three were at the table.
    - asked: [think could kill, capable of murder, capable of killing]
      say: >-
        Yesterday I would have said that none of us could. Today I can imagine it of everybody, and that is no
        use to you.
    - asked: [fall asleep, fallen asleep, fell asleep, dozed off, passed out, fainted, collapsed, unconscious,
        she unconscious, larsen unconscious, did she unconscious, was she unconscious, could she unconscious,
        asleep, she asleep, larsen asleep, did she asleep, was she asleep, could she asleep, faint, she faint,
        larsen faint, did she faint, was she faint, could she faint, stunned, she stunned, larsen stunned,
        did she stunned, was she stunned, could she stunned, knocked out]
      say: >-
        In eleven winters she never so much as sat down in that vault. She knew what it would mean. I cannot
        picture it.
    - asked: [anyone drunk, anybody drunk, was anyone drunk, was anybody drunk, was anyone drinking,
        was she drunk, were you drunk, how much drink, been drinking]
      say: Nobody was drunk. There was one bottle of wine, for five.
    - asked: [like others, liked others, think of others, get on others, get along others, like colleagues,
        like crew]
      say: >-
        Well enough, for people who cannot leave. Ask me about any one of them, and I will tell you what I have
        noticed.
    - asked: [when meteorite disappear, when meteorite vanish, when meteorite go, when meteorite stolen,
        when meteorite taken, when meteorite missing, when did disappear, when did vanish,
        when last see meteorite, when last saw meteorite, when last check meteorite, when it go missing]
      after: meteorite
      say: In May. It was in its case at supper, and gone at breakfast.
    - asked: [why drop tray, who dropped tray, romero drop tray, what happened tray]
      say: >-
        Romero dropped it, in the middle of the toast. It was hot, and we all stood up at once. There was no
        more to it than that.
