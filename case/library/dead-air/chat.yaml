# Free replies, true or evasive whoever is guilty. Of two that are heard equally well the first wins,
# so the later stage of the night is listed first.
chat:
  doctor:
    - asked: [did you push she, did you strangle she, did you hit she, did you choke she, did you strike she,
        did you push she off gantry, did you push she off ladder, did you strangle she with scarf,
        did you hit she with ice core]
      say: >-
        I did not lay a hand on her, in that way or any other. I have spent five months keeping that woman well.
    - asked: [who closed hood, who shut hood, who tied hood, who would have closed hood, why close hood,
        why tie hood, why shut hood, why would killer tie hood, why would killer close hood, plait drawstring]
      after: body_opened
      say: >-
        Whoever killed her closed that hood. She never tied in her own plait. It hid the marks, and I think it
        also spared somebody her face.
    - asked: [attacked from behind, was she attacked from behind, she see it coming, she see attacker,
        she see killer, from behind]
      after: body_opened
      say: From behind, I should think, and without warning. She would have turned her back on any of us.
    - asked: [how could cold kill, cold kill someone experienced, how could she freeze, why would cold kill,
        cold never killed before, how could she have frozen]
      say: >-
        Experience is no protection at fifty below. I concede that she had never come near it in eleven winters.
        I wrote what I found.
    - asked: [how could cold kill, cold kill someone experienced, how could she freeze, why would cold kill,
        cold never killed before, how could she have frozen]
      after: patel_admits
      say: >-
        I doubt that it could. She had eleven winters of it, and dressed accordingly. Cold was a guess, and you
        should not rely on it.
    - asked: [where did you grow up, where do you grow up, where were you born, where were you raised,
        where are you from, about childhood, hometown]
      say: I was born in Mumbai, and grew up there, and trained there. I had hardly left it before I came here.
    - asked: [did you quarrel with she, did you argue with she, did you fight with she, did you row with she,
        did you have words with she, did you have argument with she, did you have row with she,
        did you have quarrel with she, did you have fight with she, you and she have words, you and she quarrel,
        you and she argue, you and she fall out, did you ever fall out with she, did you fall out with she,
        did you quarrel with she yesterday, did you quarrel with she week, did you quarrel with she recently,
        did you quarrel with she lately, did you argue with she yesterday, did you argue with she week,
        did you argue with she recently, did you argue with she lately, did you and she have words yesterday,
        did you and she have argument yesterday, have you argued with she, have you quarrelled with she]
      say: >-
        She and I disagreed weekly, chiefly about her safety, and she always won. If you are looking for a worse
        quarrel than that, I shall not volunteer for it.
    - asked: [did you hear she quarrel with, did you hear she argue with, did you see she quarrel with,
        did you see she argue with, did you overhear she quarrel with, did you overhear she argue with,
        did you hear anyone quarrel, did you hear anyone argue, did you overhear anyone quarrel,
        did you overhear anyone argue, did you hear she quarrel with anyone lately,
        did you hear she quarrel with anyone recently, did you hear she quarrel with anyone week,
        did you hear she argue with anyone lately, did you hear she argue with anyone recently,
        did you hear she argue with anyone week, did you hear any argument, did you hear any quarrel]
      after: patel_overheard
      say: >-
        Only on Tuesday, when she was shut in with Sinclair, and said that she could not go on. I heard no other
        quarrel.
    - asked: [why didn't you go, why didn't you check, why didn't you visit, why didn't you go down to vault,
        why didn't you check on she, why did you skip, why did you not go, why did you not check]
      after: patel_admits
      say: >-
        My account is that there was no point, since I could not have seen her. So I sat in the sick bay. Whoever
        did go will have as good an excuse.
    - asked: [what would you do with money, what would you do with price of house,
        what would you do with money from meteorite, what would you buy, what would you spend, were you tempted,
        could you use money, do you need money, are you short of money]
      after: meteorite
      say: I could find a use for the price of a house, at my age. So could each of us. Wanting is not taking.
    - asked: [what would you do with money, what would you do with price of house,
        what would you do with money from meteorite, what would you buy, what would you spend, were you tempted,
        could you use money, do you need money, are you short of money]
      after: patel_admits
      say: >-
        I need money badly, and it would all go on my eyes. The treatment costs the price of a house. Wanting is
        not taking.
    - asked: [what will you do when station closes, what will you do when station shuts,
        where will you go when station closes, where will you go when station shuts,
        what will you do when it closes, how do you feel about closing, how do you feel about closure,
        what does closure mean for you, what would closure mean for you]
      after: closing
      say: I shall go back to Mumbai, where nobody is expecting me. I have avoided thinking further than that.
    - asked: [did you take map, did you steal map, did you tear map, did you rip map, did you cut lights,
        did you cut power, did you kill lights, did you kill power, did you turn off lights,
        did you turn off power, did you switch off lights, did you switch off power, was it you map,
        was it you lights, was it you switch, did you pull switch]
      after: blackout
      say: >-
        I shall say that I touched neither the switch nor the map, and so will we all. I heard paper tear, and
        somebody breathing.
    - asked: [did you cut rope, did you cut Oliver rope, did you cut blue rope, did you cut line,
        was it you who cut, you cut rope didn't you]
      after: oliver
      say: >-
        You will have no such confession from me. We all had knives out, for the sledge, and nobody could see a
        hand in that whiteout.
    - asked: [did you steal meteorite, did you steal stone, did you steal rock, did you take meteorite,
        did you take stone, did you take rock, you stole meteorite didn't you, were you going to sell,
        was it you who took, was it you who stole]
      after: meteorite
      say: >-
        You will have no such confession from me. The case had no lock, and all four of us walked past it daily.
    - asked: [read playing card, how did you manage to read card, how did you read card,
        how did you know which watch, how did you know which card, see card]
      after: patel_admits
      say: I could not read my card. I had Kowalski tell me what I had drawn.
    - asked: [is that large secret, is that big secret, is blindness large secret, is blindness big secret,
        is it large secret, is it big secret, is blindness secret in diary, secret in diary,
        is that what she meant, is that large secret she wrote about]
      after: patel_admits
      say: My eyes she would have counted among the small secrets. She let me keep them, and read me the menu.
    - asked: [medical files show, medical files say, medical records show, medical records say,
        anything in medical files, anything in medical records,
        medical files show anything odd about Romero past, medical files show anything odd about Kowalski past,
        medical files show anything odd about Sinclair past, medical history others, medical history crew]
      say: >-
        The files tell me very little. Not one of the other three goes back to childhood. Lost in a move, lost in
        a flood, lost in a fire.
    - asked: [was she pushed, was she strangled, was she hit, was she struck, was she choked, was she attacked,
        was she stabbed, she been pushed, she been strangled, she been hit, she been struck, was it core,
        was it scarf, was it blow to head, was it blow to head killed she, was it fall killed she,
        was it scarf killed she, was it core killed she]
      after: body_opened
      say: >-
        I cannot see the marks, so I will not name the means. Set what you found beside the cores, the scarf and
        the gantry, and one will match. Whichever it was, somebody did it to her.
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
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had better
        put it to him.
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
        were there injuries, was she injured, was she hurt, signs violence, there any bruises, there any marks,
        there any wounds, there any injuries]
      say: I wrote, no marks of violence, and I saw none. It is on the certificate, in the sick bay.
    - asked: [any bruises, any marks, any wounds, any injuries, were there bruises, were there wounds,
        were there injuries, was she injured, was she hurt, signs violence, there any bruises, there any marks,
        there any wounds, there any injuries]
      after: patel_admits
      say: I cannot tell you, for I could not see. Only what is under the hood can answer that.
    - asked: [revive, you revive, did you revive, have you revive, do you revive, resuscitate, you resuscitate,
        did you resuscitate, have you resuscitate, do you resuscitate, try save, cpr, could she saved,
        if found sooner]
      say: She was frozen through, and had been dead for hours. There was nothing to try.
    - asked: [how long spend body, how long examine, how long examination, when did you examine, where examine]
      say: I saw her this morning, in the vault, where she lay. It did not take long.
    - asked: [change certificate, correct certificate, rewrite certificate, new certificate, another certificate,
        withdraw certificate]
      after: patel_admits
      say: I withdraw it. When you can tell me what killed her, and who, I shall dictate another.
    - asked: [could fall caused, fall explain, could she done herself, self inflicted, wound by falling,
        wound from falling, injury by falling, injury from falling, bruises by falling, bruises from falling,
        could she have got wound, could she have fallen wound, wound falling off gantry, could fall from gantry,
        scarf caught, scarf snagged, scarf caught ladder accident, could she have fallen]
      after: body_opened
      say: >-
        No accident accounts for what you describe, neither a slip nor a caught scarf. That was done to her, and
        then somebody closed the hood.
    - asked: [steal meteorite pay, meteorite pay treatment, meteorite pay clinic, meteorite pay eyes,
        meteorite would pay, sell meteorite eyes, take meteorite to pay for, steal meteorite to pay for,
        meteorite pay operation, meteorite pay surgery, meteorite pay Zurich]
      after: patel_admits
      say: >-
        It would pay for Zurich, certainly, and I am confessing to nothing. It would pay for something that each
        of us wants. A need is not a proof.
    - asked: [vitamins, scurvy, black tea, barber, you barber, did you barber, have you barber, do you barber,
        cut hair]
      say: I cut the hair, pull the teeth and hand out the vitamins. Nobody is grateful for any of it.
    - asked: [why you shaking, you seem calm, why so calm, don't seem upset]
      say: It is a professional habit. I shall be upset later, in private, for a set period.
    - asked: [husband, ex husband, were you married, why divorce]
      say: I was married for two years, to a cardiologist. He was away a good deal, and then I was.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, she look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, was she all right, how did she look, how was she when, you never checked,
        you never went, you never looked, so you never saw, you didn't go down, you didn't actually check,
        you didn't actually go, you didn't actually see, never went down, did you talk during hour,
        did you speak during hour, what was she doing when you looked, what was she doing when you checked,
        what was she doing when you saw, what was she doing when you went, was she already dead when you,
        she dead when you went down, if you didn't go to vault what did you do,
        if you didn't go vault what did you do during watch, if you didn't check where were you,
        if you didn't go where were you, what did you actually do during watch,
        what did you really do during watch, what did you do instead, did you see she when you went down,
        so you never went down to vault, did you ever go to vault last night, did you see she at all during watch,
        so where were you during watch, where were you during watch, did you go to vault at all,
        where were you really, what were you really doing, did you go down tunnel, did you go down between,
        what happened on watch]
      after: patel_admits
      say: >-
        My account now is that I never went down, and did not see her. I sat out my hour in the sick bay. But
        whoever did go will tell you the same, so find out when she died.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        where did you go on watch, how spend hour, how spend watch, how long stay with, what she doing when saw,
        what she doing when checked, what did she say watch, she look all right, she look ok, she look okay,
        she look well, she look fine, she look alright, was she all right, how did she look, how was she when,
        did you talk during hour, did you speak during hour, what was she doing when you looked,
        what was she doing when you checked, what was she doing when you saw, what was she doing when you went,
        did you tick log, did you speak to she, did you talk to she, did you go down tunnel,
        did you go down between, what happened on watch]
      say: >-
        I reported that I had seen her, alive and well and at her work. That is what my tick means, and it is my
        statement. I was alone, so nobody can confirm it.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver,
        did you cut blue rope thinking green, did you cut wrong rope, did you cut rope by mistake]
      after: stone or letter
      say: >-
        I could not have told one line from the other that day. But Ingrid's list says that it was a true
        accident, so my eyes harmed nobody. You cannot know what it is to hear that.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver,
        did you cut blue rope thinking green, did you cut wrong rope, did you cut rope by mistake]
      after: rope
      say: >-
        I could not have told one line from the other that day. So I could have cut it by mistake, and any of the
        others on purpose. Find the hour she died, and you will know which.
    - asked: [colour blind rope, colour blind Oliver, color blind rope, color blind Oliver, see ropes,
        tell ropes, wrong rope, blue green rope, blue green Oliver, cut wrong, eyes Oliver, blind when Oliver,
        did you cut blue rope thinking green, did you cut wrong rope, did you cut rope by mistake]
      after: patel_admits
      say: >-
        In April I could already not tell blue from green. In that whiteout nobody could see much. If Ingrid had
        doubts about that rope, she will have kept something to settle them.
    - asked: [how do watch can't see, how watch blind, find way vault, walk tunnel, get to vault,
        could you reach vault, found way to vault, could you have found way, could you find way, find way tunnel]
      after: patel_admits
      say: >-
        I know this station by heart, and the tunnel has a handrail. I can get anywhere. It is only when I arrive
        that I am of no use.
    - asked: [why didn't you tell, why not tell, why keep secret, why hide eyes, why hide eyesight,
        why hide blindness, why hide it, why not ask help]
      after: patel_admits
      say: One word to head office, and I should never practise again. I thought I could last until the plane.
    - asked: [go completely blind, go totally blind, get worse, how long left, lose sight completely]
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
        why you say cold, cold really kill, you don't really know how she died,
        you don't actually know how she died, don't know how she died, so it wasn't cold, just guess]
      after: patel_admits
      say: It was the likeliest word, and I could not see to find a better. It was a guess. Do not rely on it.
    - asked: [take temperature, body temperature, rigor, estimate time, narrow down time, how long been dead,
        how long body freeze, when you think she died, what time you think she died, how long she had been lying,
        how long she had been dead, can you tell how long she had been lying there, how long has she been dead]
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
    - asked: [last medical, last checkup, when last examine, she visit sick bay, last check up,
        when last medical, when last checkup]
      say: >-
        I gave her a medical on the first of the month, and she was in splendid order. Since then she has needed
        only a dentist.
    - asked: [anyone injured, anyone hurt, anyone scratches, anyone bruises, treat anyone last night,
        treat anyone last today, anyone come you injury, anyone sick, anyone medication, anyone mentally,
        anyone unstable, was anyone injured, was anyone hurt, did anyone scratches, did anyone bruises,
        did anyone sick, did anyone medication, did anyone mentally, was anyone unstable]
      say: >-
        Nobody has brought me so much as a scratch since yesterday. As for their minds, it is June. Everybody is
        a little odd.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, why become doctor, where train]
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
    - asked: [you had watch when, died on watch, died during watch, killed on watch,
        she was alive at and you had watch, you had last watch what happened,
        she was alive at eleven and you had last watch, you were only one alone with she,
        you were only one who could, only one alone between eight and nine explain, she died during watch]
      say: >-
        That is a grave diagnosis, and I deny it. If you believe it, make it formally, with the means and the
        reason.
    - asked: [what make mark, what made mark, what could cause, what could make, what weapon, what mark mean,
        what make dent, what make bruises, what injuries mean, what could have made, what could have caused,
        what could have left, what would have made, what would have caused, what would have left,
        what caused dent, what caused bruises, what caused mark, what caused wound, what caused pattern,
        what caused band, what made dent, what made bruises, what made wound, what made pattern, what made band,
        what left dent, what left bruises, what left mark, what left wound, what left pattern, what left band,
        what leave dent, what leave bruises, what leave mark, what leave wound, what leave pattern,
        what leave band, what made dent skull, herringbone pattern throat, bruises on back, ice in hair,
        ice splinters, what was she hit with, does mark match, does wound match, does pattern match,
        could core have made, could core have caused, could core have left, could scarf have made,
        could scarf have caused, could scarf have left, mark on neck]
      after: body_opened
      say: >-
        Something in that vault did it, and I cannot see to tell you which. Take the shape of what you found, and
        set it beside the cores, the scarf and the height of the gantry. One of them will match.
    - asked: [say no marks, were no marks, trust examination, how examine, examine properly, thorough,
        did you examine properly, did you examine thoroughly, did you examine carefully, did you really examine]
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
    - asked: [why telling me]
      after: patel_tells_meteorite
      say: >-
        Because you found the empty case, and you asked. All four of us know about the meteorite. It would be
        foolish to be the one who did not say.
    - asked: [are you sure, sure it was cold, how certain, why cold, why think cold, how know cold, really cold,
        really freeze, why you cold, are you certain, how sure are you, what makes you so certain,
        what makes you so sure, what makes you certain, what makes you sure, certain she froze, sure she froze,
        how can you be so sure, how can you be sure]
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
        The edges of things. You are a shape with a hole in the middle, and so is everyone. I can walk anywhere I
        have walked before.
    - asked: [what disease, what condition, diagnosis, what wrong eyes, macular, what causing blindness,
        what causing blind, what causing it]
      after: patel_admits
      say: >-
        The centre of the retina is wearing out. It has a long name and a short future. It does not hurt, which I
        rather resent.
    - asked: [cure, curable, treatment, treated, operation, how much cost, how much clinic, afford, how pay,
        pay clinic, pay treatment, need money, what zurich, about zurich, zurich clinic, clinic, cure eyes,
        is cure, treat eyes, any treatment, there any treatment, can it cured, can be cured, can be treated,
        can be fixed, sight be saved, can sight saved, eyes be fixed, eyes be saved, eyes be cured,
        anything be done]
      after: patel_admits
      say: >-
        A clinic in Zurich can save what is left, if I come soon. It costs the price of a house. I do not have a
        house.
    - asked: [ingrid knew, know eyes, know eyesight, know blind, who else knows, anyone know, anybody know,
        anyone else know, anybody else know, others know, did she know, did anyone know, did anybody know,
        who else knew, who else knew you were going blind, who knew blind]
      after: patel_admits
      say: >-
        Ingrid never said so. But she began reading me the menu in March, and the pepper was always by my left
        hand. The others I believed I had fooled.
    - asked: [report eyes, she threaten report, she going report you, lose job, lose licence, lose license,
        struck off, would she reported you]
      after: patel_admits
      say: Over my eyes? She would never have reported those. You may, of course. I should in your place.
    - asked: [why sign, why write, why certificate, why fake, why falsify, why pretend, why not examine,
        why didn't examine, why never examined, why you sign, why you write, why you certificate, why you fake,
        why you falsify, why you pretend]
      after: patel_admits
      say: >-
        You were all waiting for the doctor to say something. To open that hood I should have had to ask one of
        you what was under it.
    - asked: [blue green, colour blind, color blind, tell colours, tell colors, which colours, colour card,
        mix ropes, see colours, could you see colours, see colours in April, card blue green, why card labelled]
      after: patel_admits
      say: Blue and green are one colour to me, and have been since March. Reds I can still manage.
    - asked: [safe patients, still practise, still practice, still work, how manage, treat patients, fit to work,
        how can you work, how do you work, how have you been doing job, how do job, how have you managed,
        how have you been managing, how have you coped, how can you be doctor]
      after: patel_admits
      say: >-
        I manage by touch, and by listening, which was always most of it. I have prayed since March that nobody
        would need stitches.
    - asked: [sorry eyes, sorry hear, sorry about, must be hard, frightened, scared, are you frightened,
        are you scared]
      after: patel_admits
      say: >-
        Thank you. I am frightened, most mornings, until about ten. Please do not be kind, I have a great deal to
        get through.
    - asked: [why tick false, why tick, tick worth, what mean tick, what about tick, lie tick, lie log,
        why you tick, what do you mean tick, tick is worth nothing, what do you mean tick is worth nothing,
        why did you tick log, why did you tick log if you never went, did you tick log, why did you tick box]
      after: patel_admits
      say: >-
        My tick says that I saw her well, and I had no right to write it. I could not have seen any such thing.
        It is a very small lie to make, with a pencil.
    - asked: [which watch did, which watch was, who had watch, who had which watch, which hour did,
        what time watch, who took watch]
      after: video_seen
      say: You have seen the video, and I do not dispute it. One hour alone, and three at table in a paper hat.
    - asked: [when last see, last time saw, when last saw]
      after: patel_admits
      say: The last I can prove is eight o'clock, when she left the table. I heard her chair go back.
    - asked: [are you sure, sure it was cold, how certain, how know cold, really cold, really freeze,
        are you certain, how sure are you, what makes you so certain, what makes you so sure,
        what makes you certain, what makes you sure, certain she froze, sure she froze, how can you be so sure,
        how can you be sure]
      say: It is fifty below in that vault, and she was in it all night. One does not look for zebras.
    - asked: [what was she like, what sort woman, what kind woman, what larsen like, were you friends,
        were you close, were you fond, she good patient, did you like working, you she get along, you she get on,
        did you get along with she, did you get on with she, relationship with she, what was relationship,
        were you friendly, did you admire, did you like she, did you love she, what you think of she,
        what kind person she, what sort person she]
      say: >-
        She was my friend, and my worst patient. She noticed everything and mentioned a tenth of it. I shall not
        meet another.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she]
      say: Three winters. She interviewed me by radio, and asked only whether I snored.
    - asked: [why not look at me, looking at me, look me eye, why not looking, why won't you look at me,
        why are you not looking at me, why can't you look me in eye]
      after: patel_admits
      say: I was looking at you. To see a thing now, I must look beside it.
    - asked: [why not look at me, looking at me, look me eye, why not looking, why won't you look at me,
        why are you not looking at me, why can't you look me in eye]
      say: It is a habit of doctors. One thinks better when one is looking at the wall.
    - asked: [sister, about sister, who sister, have sister]
      say: >-
        She lives in Pune, and we have not spoken since our mother's funeral. It was about a teapot. It is never
        about the teapot.
    - asked: [why leave india, mumbai, india, why you antarctica, where you from, why you here,
        what did you do before job, where work before, previous job, why you come here, why you come south,
        why you come Antarctica, why you came here, what brought you, why take job]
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
    - asked: [stammer, stutter, did she stammer, she stutter, breathing exercises, always stammer, stammer toast,
        have stammer, did she stutter]
      say: >-
        Only in speeches, and from childhood. Across a table she was perfectly fluent. I gave her breathing
        exercises, and she gave them back.
    - asked: [memoranda, memorandum, warn, no rail, dangerous, vault safe]
      say: >-
        She would not have a rail, it got in her way. I warned her about that vault three times, in writing. She
        thanked me for each, and changed nothing.
    - asked: [how long freeze, how long survive, how long take die, how long last cold, fourteen hours]
      say: >-
        Dressed as she was, and moving about, a good many hours. Lying still, fewer. I concede that she had never
        come near it before.
    - asked: [did she suffer, pain, how long take, in pain, she suffer, she die instantly, she die quickly,
        was it quick, was it instant, how long take die, would she felt, died instantly, she have died instantly,
        she have died quickly, how quickly she die]
      after: body_opened
      say: >-
        It was very quick, a minute or two at the most, from what you describe. She did not suffer long, and she
        did not lie there waiting for us.
    - asked: [much strength, take strength, strong enough, how strong, need strength, woman have done,
        could woman, man or woman, much force, would it take much strength, much strength to strangle,
        much strength to push, much strength to hit, much strength to swing, strong to strangle, strong to push,
        strong to hit, strong to swing, much strength strangle she with scarf, could woman have swung,
        could woman have strangled, could woman have pushed, could woman have done, swing ice core hard,
        how much force, have to be strong, need to be strong]
      say: >-
        It would take no great strength. Any of us could have done it, man or woman. We all haul fuel drums, and
        she would have turned her back on any one of us.
    - asked: [could accident, been accident, have fallen, just fell, slipped, still think cold, still say cold,
        was it murder, was she murdered, what killed, how did she die, cause of death,
        does this look like murder, look like murder to you now, do you agree murder, do you accept murder,
        is it murder]
      after: body_opened
      say: >-
        It was not the cold, and it was no accident. You saw the marks, and I did not. Set them beside what is in
        that vault, and you will have your weapon.
    - asked: [drugged, poisoned, sedative, sleeping pills, drugs missing, anything missing cabinet, was poisoned,
        was drugged, been drugged, been poisoned, could somebody drugged, could somebody poisoned,
        could someone drugged, could someone poisoned, she drugged, she poisoned]
      say: >-
        She was given nothing. The cabinet is sealed and the count is right, and she ate from the same dishes as
        the rest of us.
    - asked: [autopsy, post mortem, do autopsy, autopsy body]
      say: >-
        On a body frozen through? It would take three days to thaw her. What can be learned must be learned from
        the outside.
    - asked: [tooth, dentist, over quickly, wednesday, what did you mean over very quickly,
        what did you mean by it will be over very quickly, put that down, what happened on Wednesday,
        what were you doing Wednesday]
      say: On Wednesday I pulled her tooth. The thing in my hand was the forceps, and it was over very quickly.
    - asked: [ask price, look up price, price meteorite, per gram, why price, why you price,
        why did you ask Sinclair meteorite worth, why did you ask Beth meteorite worth,
        why did you ask what meteorite worth, look up value meteorite, look up worth meteorite,
        why look up price]
      after: meteorite
      say: >-
        I did ask the price. I have also priced my flat, my bangles and one of my kidneys. Arithmetic is not
        theft.
    - asked: [why stop searching, why stopped, why she stop, stopped looking, why you stopped]
      after: meteorite
      say: >-
        Ingrid never gave up on anything. So either she had found it, or she had found out something. She did not
        tell me which.
    - asked: [glass case, empty case, why have case, where was meteorite, why was case in sick bay,
        why putting away case]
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
    - asked: [i am fine, not hungry, i have eaten, i have slept, i haven't eaten, i haven't slept]
      say: You have had nothing since midnight, I can hear it. There is bread in the galley.
    - asked: [real name, really patel, you impostor, changed name, ever change name, is real name,
        are you really who, used another name, are you one with false name, are you using false name,
        are you living under false name, is it you false name, can you prove who you are, is tip about you,
        did you take dead child name, are you who you say, name you born with, birth name, always been name,
        always had name]
      after: query
      say: >-
        Maya Patel is my name, and it is on the door. There are some thousands of us, so it would be a sensible
        one to steal.
    - asked: [thank you, thanks, goodbye]
      say: Go carefully. And put on a hat.
    - asked: [anyone different, anybody seem, act strange, acting odd, behave strangely, seem different,
        seem nervous, seem odd, seem upset, seem strange, out of breath, look upset, anyone acting,
        did anyone seem, was anyone acting, did anyone act, how seem back, how look back,
        how did seem when came back, how did look when came back, seem back midnight, how was when came back,
        how seem after watch, how look after watch, seem when returned, say when came back,
        anything odd when came back, anyone come back with, how Romero seem back, how Diego seem back,
        how Kowalski seem back, how Felix seem back, how Sinclair seem back, how Beth seem back]
      say: >-
        Subdued, on coming back to the table, and the words were, all well. But each of us returned from the watch
        with the same symptoms, so I can make no diagnosis.
  mechanic:
    - asked: [did you push she, did you strangle she, did you hit she, did you choke she, did you strike she,
        did you push she off gantry, did you push she off ladder, did you strangle she with scarf,
        did you hit she with ice core]
      say: I did not, deputy. These hands never touched her, except to help her up a ladder.
    - asked: [where did you grow up, where do you grow up, where were you born, where were you raised,
        where are you from, about childhood, hometown]
      say: In the south of Chile, deputy, where it rains. My mother has a yard there, with beans and hens.
    - asked: [did you quarrel with she, did you argue with she, did you fight with she, did you row with she,
        did you have words with she, did you have argument with she, did you have row with she,
        did you have quarrel with she, did you have fight with she, you and she have words, you and she quarrel,
        you and she argue, you and she fall out, did you ever fall out with she, did you fall out with she,
        did you quarrel with she yesterday, did you quarrel with she week, did you quarrel with she recently,
        did you quarrel with she lately, did you argue with she yesterday, did you argue with she week,
        did you argue with she recently, did you argue with she lately, did you and she have words yesterday,
        did you and she have argument yesterday, have you argued with she, have you quarrelled with she]
      say: >-
        I have shouted at her, deputy, many times, about spare parts and the gantry. She waited until I finished.
        That is all the quarrel you will hear from me.
    - asked: [did you hear she quarrel with, did you hear she argue with, did you see she quarrel with,
        did you see she argue with, did you overhear she quarrel with, did you overhear she argue with,
        did you hear anyone quarrel, did you hear anyone argue, did you overhear anyone quarrel,
        did you overhear anyone argue, did you hear she quarrel with anyone lately,
        did you hear she quarrel with anyone recently, did you hear she quarrel with anyone week,
        did you hear she argue with anyone lately, did you hear she argue with anyone recently,
        did you hear she argue with anyone week, did you hear any argument, did you hear any quarrel]
      after: romero_overheard
      say: >-
        Only Wednesday, in the sick bay, when she tells the doctor to put something down. No other quarrel,
        deputy.
    - asked: [why didn't you go, why didn't you check, why didn't you visit, why didn't you go down to vault,
        why didn't you check on she, why did you skip, why did you not go, why did you not check]
      after: romero_admits
      say: >-
        What I say is, I had one hour alone, and I gave it to my plants. She never needed checking. But the one
        who did go will have an excuse also.
    - asked: [what would you do with money, what would you do with price of house,
        what would you do with money from meteorite, what would you buy, what would you spend, were you tempted,
        could you use money, do you need money, are you short of money]
      after: meteorite
      say: >-
        With such money, land, deputy. Ten acres in Chile, with a river. My wage will never buy it. But to want
        is not to take.
    - asked: [what will you do when station closes, what will you do when station shuts,
        where will you go when station closes, where will you go when station shuts,
        what will you do when it closes, how do you feel about closing, how do you feel about closure,
        what does closure mean for you, what would closure mean for you]
      after: closing
      say: >-
        I do not know, deputy. Back to Chile, and other people's engines. Six winters this is my home, and I have
        no other.
    - asked: [who saw to ropes, who looked after ropes, who looked after gear, who maintained ropes,
        who maintained gear, who checked ropes, who checked gear, who inspected ropes, who inspected gear,
        who in charge of ropes, who in charge of gear, who responsible for ropes, who responsible for gear,
        who saw to ropes and climbing gear, who was in charge of ropes, climbing equipment]
      say: >-
        The ropes and the climbing gear are mine, deputy. I check them before every trip, and I passed them that
        day also.
    - asked: [does alarm keep record, does vault alarm keep record, alarm record anything, is there alarm log]
      after: vault_searched
      say: The alarm is a horn and a keypad, deputy. I would not waste your time on it.
    - asked: [lamps set off alarm, lamps set off horn, lamps trip alarm, lamps trip horn, lamps trigger alarm,
        lamps trigger horn, lamps upset alarm, lamps upset horn, do lamps set off vault alarm]
      after: romero_admits
      say: A little, maybe, deputy. It is the same line. I would rather talk about the plants.
    - asked: [do lamps set off vault alarm, lamps set off alarm, lamps set off horn, lamps trip alarm,
        lamps trip horn, lamps trigger alarm, lamps trigger horn, lamps upset alarm, lamps upset horn]
      after: garden_seen
      say: >-
        Every night at ten, deputy. My lamps pull so hard that the vault thinks its power has failed, and the
        horn goes.
    - asked: [what else behind wall, anything else behind wall, what else is in there, is that all behind wall]
      after: romero_admits
      say: Plants, deputy. Only plants. One look from the gap, and you will see.
    - asked: [what else behind wall, anything else behind wall, what else is in there, is that all behind wall]
      after: garden_seen
      say: The plants, the lamps and the printer. You have seen it all now. I have no more walls.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      say: Lately she does not see what is in front of her, deputy. She has not said why. Ask her, but gently.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      after: patel_admits
      say: She is going blind, deputy, she told you herself. Since June I move things out of her way.
    - asked: [did you take map, did you steal map, did you tear map, did you rip map, did you cut lights,
        did you cut power, did you kill lights, did you kill power, did you turn off lights,
        did you turn off power, did you switch off lights, did you switch off power, was it you map,
        was it you lights, was it you switch, did you pull switch]
      after: blackout
      say: >-
        Do not look at me, deputy. Any hand can pull that switch, it is by the galley door, and the map was a
        step away.
    - asked: [did you cut rope, did you cut Oliver rope, did you cut blue rope, did you cut line,
        was it you who cut, you cut rope didn't you]
      after: oliver
      say: >-
        Do not put that on me, deputy. We all had a knife out, for the sledge, and nobody could see his own
        boots.
    - asked: [did you steal meteorite, did you steal stone, did you steal rock, did you take meteorite,
        did you take stone, did you take rock, you stole meteorite didn't you, were you going to sell,
        was it you who took, was it you who stole]
      after: meteorite
      say: Do not look at me for that, deputy. The case had no lock, and all four of us walk past it every day.
    - asked: [is that large secret, is that big secret, is it large secret, is it big secret, secret in diary,
        is that large secret she wrote about, tomatoes large secret, tomatoes big secret]
      after: romero_admits
      say: Tomatoes, deputy? For Ingrid that is a small secret. She would not have words over a plant.
    - asked: [who cook dinner, who cook lamb, who made dinner]
      say: I cooked it, deputy. We all ate from the same dishes.
    - asked: [was there power cut, power fail, power failure, lose power, power go off]
      say: >-
        Last night there was no power cut. The lights bowed at ten, like always, and the generator never missed.
    - asked: [when you think she died, what time you think she died, which hour she die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not tell
        you.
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
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind]
      after: patel_admits
      say: I knew, deputy, since she said good morning to my overalls. She never told me, so I never told her.
    - asked: [did you know Kowalski outside, know he afraid outside, know weather fake, know weather invented,
        know never goes outside]
      after: kowalski_admits
      say: I had guessed that he was not going out. We all had, I think. It seemed kinder to say nothing.
    - asked: [did you know Sinclair listening, did you know Sinclair recording, did you know Sinclair taping,
        did you know Sinclair spying, know about tapes, know about bugs, know you recorded, mind being recorded]
      after: machine_seen
      say: I did not know about the tapes. I only thought that she was very understanding.
    - asked: [dim lights from galley, dip lights from galley, lights dimmed galley, dimmer, what else dip lights,
        what else dim lights, anything else dim, anything else dip, fake dip]
      say: There is no dimmer, deputy. For the lights to bow, something big must start up somewhere.
    - asked: [what else dip lights, what else dim lights, what dimmed lights, what dipped lights, so what dimmed,
        was it tomato lamps dipped lights, was it lamps dipped lights at ten, lamps dipped lights,
        lamps dimmed lights, did lamps dip lights at ten, what really dipped lights at ten,
        what actually dipped lights at ten]
      after: romero_admits
      say: >-
        It was my tomato lamps that dipped the lights. They come on at ten, by a time switch, and they pull like
        a horse.
    - asked: [who labelled saw, who wrote label, is it label, you write label]
      after: vault_searched
      say: The label is mine. I put one on everything that is broken.
    - asked: [tomatoes worth killing, plants worth killing, kill for tomatoes, kill for plants,
        kill over tomatoes, kill over plants, kill protect garden, kill protect plants, kill keep garden,
        kill keep plants]
      after: romero_admits
      say: Kill, for a tomato? Deputy, I would have given her all six.
    - asked: [did she know saw broken]
      after: romero_admits
      say: She knew, of course. Since May she cuts by hand, and she lets everybody say, the saw.
    - asked: [who built station, who built vault, who built tunnel, did you build vault, did you build tunnel,
        did you build ladder, did you build gantry, ladder safe, ladder loose, ladder broken]
      say: >-
        The tunnel was here before me. The ladder, the gantry, the racks and the doors are mine, and they are all
        sound.
    - asked: [tractor, anyone use tractor, anybody use tractor, other vehicles, snowmobile]
      say: There is one tractor, and last night you had it. I will thaw it for you tomorrow.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, she look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, was she all right, how did she look, how was she when, you never checked,
        you never went, you never looked, so you never saw, you didn't go down, you didn't actually check,
        you didn't actually go, you didn't actually see, never went down, did you talk during hour,
        did you speak during hour, what was she doing when you looked, what was she doing when you checked,
        what was she doing when you saw, what was she doing when you went, was she already dead when you,
        she dead when you went down, if you didn't go to vault what did you do,
        if you didn't go vault what did you do during watch, if you didn't check where were you,
        if you didn't go where were you, what did you actually do during watch,
        what did you really do during watch, what did you do instead, did you see she when you went down,
        so you never went down to vault, did you ever go to vault last night, did you see she at all during watch,
        so where were you during watch, where were you during watch, did you go to vault at all,
        where were you really, what were you really doing, were you with tomatoes during watch,
        did you go down tunnel, did you go down between, what happened on watch]
      after: romero_admits
      say: >-
        What I say now is that I never went down, and did not see her. I was with my plants. But the one who did
        go, he says this also, or she. Find when she died, deputy.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        where did you go on watch, how spend hour, how spend watch, how long stay with, what she doing when saw,
        what she doing when checked, what did she say watch, she look all right, she look ok, she look okay,
        she look well, she look fine, she look alright, was she all right, how did she look, how was she when,
        did you talk during hour, did you speak during hour, what was she doing when you looked,
        what was she doing when you checked, what was she doing when you saw, what was she doing when you went,
        did you tick log, did you speak to she, did you talk to she, did you go down tunnel,
        did you go down between, what happened on watch]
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
    - asked: [like job, enjoy job, enjoy work, what is job, what's job, where learn]
      say: >-
        I am from the south of Chile, and I learned on big engines. Here I keep the generator, the heat and the
        tractor. It is good to be needed every four hours.
    - asked: [how build wall, how built wall, when build wall, when built wall, anyone help wall,
        anybody help wall, anyone notice wall, anybody notice wall]
      after: romero_admits
      say: >-
        I built it alone, in a week of nights, from spare panels. The workshop got two metres shorter, and nobody
        noticed.
    - asked: [who else been behind wall, anyone been behind wall, anybody been behind wall, who else seen plants,
        who else seen printer]
      after: garden_seen
      say: Only Ingrid, and I never saw her do it. One morning her tag was there.
    - asked: [why didn't she report, why she keep quiet, why she cover, why she never complain,
        why didn't she complain, she complain horn]
      after: garden_seen
      say: I think she liked that something was growing. Ingrid never reported a small thing in her life.
    - asked: [did she use saw, she using saw, how she cut ice, why didn't you fix saw, why not fix saw]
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
    - asked: [she threaten report, she going report you, would she report, she report tomatoes,
        would she have made you destroy plants, she destroy plants, would she have stopped you,
        would she have reported you]
      after: romero_admits
      say: For tomatoes? No, deputy. Ingrid never reported a small thing in her life.
    - asked: [why didn't mention key, why didn't tell key, why not mention key, why didn't tell piano,
        why hide key]
      after: piano
      say: >-
        Nobody asked me about a piano, deputy. It was one evening's work, in May. I did not know it was anything.
    - asked: [what printer record, what printer do, what does printer, what printout show, what record,
        does alarm record, alarm keep, what alarm, why mention alarm, why alarm, does vault alarm keep record,
        does alarm keep record]
      after: garden_seen
      say: >-
        Every time the horn goes, it prints the hour, and who is inside, and if they move. It is all there, on
        the paper. I said it was not, I know.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know,
        did anyone know, did anybody know]
      after: garden_seen
      say: Only Ingrid, I think. The others notice things, but they are polite.
    - asked: [you had watch when, it was your watch when, died on watch, died during watch, killed on watch,
        she was alive at and you had watch, you had last watch what happened,
        she was alive at eleven and you had last watch, you were only one alone with she,
        you were only one who could, only one alone between eight and nine explain, she died during watch]
      say: >-
        If she died in my hour, deputy, then show me, and say how, and say why. Until then, no. I did not do it.
    - asked: [why tomatoes, why grow, why plants, why garden, why you tomatoes, why you grow, why you plants,
        why you garden]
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
        against rules, what trouble, lose licence, lose license, what licence, tomatoes illegal, tomatoes banned,
        tomatoes allowed, plants illegal, plants banned, seeds banned, why you secret, what happen if caught,
        what if found out, what punishment, what would happen if head office found out,
        head office found out about fuel]
      after: romero_admits
      say: >-
        No seed may come to this continent, it is in the treaty. For that, a scolding. For burning the station's
        fuel, they take my licence.
    - asked: [ingrid knew, know tomatoes, know plants, know garden, what tag, about tag, why tag, she leave tag,
        why she tag, my silence, for silence, she blackmailing you, larsen blackmail, blackmail, she find out,
        why you tag, did she know]
      after: garden_seen
      say: >-
        She knew. You saw the tag. One tomato, that was her whole price, and she never spoke of it. That is not
        blackmail, deputy, that is manners.
    - asked: [know tomatoes, know plants, know garden, who else knows, anyone know, anybody know,
        anyone else know, anybody else know, others know, she find out, did she know, did anyone know,
        did anybody know]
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
        Leaves? There is not a leaf for two thousand miles, deputy. If you find one, bring it to me, I would like
        to see it.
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
      say: Behind the workshop wall. I lift one panel, and you look. Whenever you like, but shut the door first.
    - asked: [consuelo, lullabies, sing, who consuelo, what consuelo, why lullabies, why sing, why you lullabies,
        why you sing]
      after: romero_admits
      say: Consuelo is the big one, by the lamp. Yes, I sing to them. It is the carbon dioxide, it is scientific.
    - asked: [have tomato, eat tomato, taste]
      after: romero_admits
      say: There is only one ripe, and it is spoken for.
    - asked: [why hide printer, why hide printout, hid printer, why wall printer, lie alarm, lie printer,
        lie printout, no record, alarm keeps nothing, lied again, why lie about alarm, why lie about printer,
        why lie about printout, why printer behind, printer behind wall, why printer here, why printer there,
        why wall up, why did you tell me alarm keeps no record, why did you say alarm keeps no record]
      after: garden_seen
      say: >-
        Every line on it is fuel I stole, with the date. I cannot stop it printing, so I put it where nobody
        reads. Yes, that was a second lie.
    - asked: [why mention alarm, what alarm, what record, no record, alarm keeps nothing, why alarm,
        does alarm record, alarm keep]
      after: romero_admits
      say: The alarm is a horn and a keypad, down in the vault. I have told you what I have to say about it.
    - asked: [faked printout, tamper, alter printout, printout wrong, printout accurate, trust printout,
        reliable, printer wrong, change printout, been tampered, been altered, printout reliable,
        printer reliable]
      after: printout
      say: >-
        Nobody can alter it. It is sealed at the factory, and takes its time from the sky. If I could change one
        line, I would not have built a wall.
    - asked: [read printout, seen printout, look printout, know what says]
      after: printout
      say: Since I walled it up I try not to look at it. Today, you have not let me out of your sight.
    - asked: [who else knows code, anyone else know code, who knows code, who knew code, know code, else code,
        whose code, else stop horn, who stopped horn, own code, turn off horn, could anyone else have known code,
        could someone else have known code, could anyone else have known she alarm code,
        anyone else know alarm code, anybody else know alarm code, who else knew alarm code,
        do you know she code, someone else entered code, someone else typed code, someone else used code,
        could someone have guessed code]
      say: >-
        Each of us has a code, and nobody knows another's. Hers she never told, not even to me. And it must be
        tapped down there, on the keypad.
    - asked: [badge, badge removed, wear coat, other badge, anyone else badge, how badge, where badge, badge coat,
        move badge]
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
    - asked: [how much fuel, stole fuel, enough fuel]
      after: romero_admits
      say: A drum a month, about. There is enough until the plane. I have counted it many times, at night.
    - asked: [when saw break, how long broken, how saw break, fix saw, repair saw, where blade, why blame saw,
        why say saw, saw broken since, knew saw, why did you let everyone think it was saw, why let think saw,
        why lie about saw, why did you say it was saw, you knew saw was broken]
      after: romero_admits
      say: >-
        The blade broke in May, and the new one comes in November. I knew, I wrote the label. But everybody said,
        the saw, and I let them.
    - asked: [why tick false, why tick, what mean tick, what about tick, lie tick, lie log, why you tick,
        why did you tick log, why did you tick log if you never went, did you tick log, why did you tick box]
      after: romero_admits
      say: >-
        I signed for a thing that I should not have signed for. For a mechanic there is nothing worse. Do not
        make me say more.
    - asked: [which watch did, which watch was, who had watch, who had which watch, which hour did,
        what time watch, who took watch]
      after: video_seen
      say: It is like the video says. One hour I am out, alone, and three I am at the table with the lamb.
    - asked: [when last see, last time saw, when last saw]
      after: romero_admits
      say: The last I can prove is eight. She folded her napkin, and she said, good lamb, Diego.
    - asked: [what was she like, what sort woman, what kind woman, what larsen like, were you friends,
        were you close, were you fond, you she get along, you she get on, did you get along with she,
        did you get on with she, relationship with she, what was relationship, were you friendly, did you admire,
        did you like she, did you love she, what you think of she, what kind person she, what sort person she]
      say: >-
        Like a good diesel. No noise, no smoke, and you only know what she was pulling when she stops. I was very
        fond of her.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she]
      say: Six winters. The first day she gave me the keys of everything, and went to bed.
    - asked: [chile, why you antarctica, where you from, why you here, what did you do before job,
        where work before, previous job, why you come here, why you come south, why you come Antarctica,
        why you came here, what brought you, why take job]
      say: >-
        From Chile, the south. I worked on engines there, big ones. Then I wanted somewhere quiet, with no
        traffic.
    - asked: [tray, drop tray, why drop, gravy, who tray, tray toast, why you drop]
      say: >-
        That was me, in the middle of the toast. It was hot, and everybody stood up at once. All the gravy, on
        the floor.
    - asked: [chair, broke chair, temper, angry, why angry, have temper, lose temper, why you angry]
      after: closing
      say: >-
        One chair, against one wall, the day she told us. It was not at her. I am ashamed, and it is a better
        chair now.
    - asked: [rail, no rail, why rail, found dead, find you dead, shouting, monday, why you rail,
        did you threaten she, did you threaten she on Monday, what happened Monday, why were you shouting]
      say: >-
        That gantry needs a rail, and every winter I shout it at her. One night they will find you dead, I say.
        And she laughs, and says, do not bother.
    - asked: [vargas, toolbox, name scratched]
      say: >-
        Vargas is a dead man in Punta Arenas, and I bought the toolbox from his widow. I would not scratch him
        out.
    - asked: [real name, really romero, you impostor, changed name, ever change name, is real name,
        are you really who, used another name, are you one with false name, are you using false name,
        are you living under false name, is it you false name, can you prove who you are, is tip about you,
        did you take dead child name, are you who you say, name you born with, birth name, always been name,
        always had name]
      after: query
      say: Diego Romero, it says on my overalls. Six winters nobody has asked for more.
    - asked: [why make key, why cut key, when make key, when cut key, why she want key, why lock piano,
        why she lock, when she ask for it, when she ask for key, why she ask key]
      after: piano
      say: >-
        In May she brings me a teaspoon, and asks for a lock and one key. To stop Kowalski playing, she says. I
        did not ask more.
    - asked: [copy key, spare key, another key, second key, other key, duplicate, know inside, know what inside,
        look inside, know what hid, what in piano, open piano, know what she keeping, know what she hiding,
        know what she put, did you know what inside]
      after: piano
      say: One key, and I gave it to her. I thought there was nothing in there but Chopin.
    - asked: [latch, lend latch, lent latch, borrow latch, why latch, who latch, why you latch]
      after: timer
      say: >-
        He borrowed a door latch in April, and I did not ask. When a man shakes like that, you give him the
        latch.
    - asked: [wire, sixty metres, aerial, why wire, what wire, why you wire]
      say: Sixty metres of thin wire, Sinclair had from me. For an aerial, she said. I have not met this aerial.
    - asked: [slippers, porch, heater]
      say: Kowalski spends a lot of time in that porch. I put a heater there, for the pipes. There are no pipes.
    - asked: [overalls]
      say: They hang on the hook by the door. The doctor has been very polite to them lately.
    - asked: [check rope, bad rope, passed rope, rope old, who checked, inspect rope]
      after: oliver
      say: >-
        I checked both ropes that morning, and I passed them. I have checked them again every night since, in my
        head.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights, who turned lights out, who turned lights off, who put lights out, lights just now,
        lights out just now, why did lights go out, who made lights go out]
      after: blackout
      say: >-
        Somebody pulled the main switch, deputy, and I did not see who. It is by the galley door, for any hand.
        The generator never stopped.
    - asked: [thank you, thanks, goodbye]
      say: For nothing, deputy. You know where I am. Follow the noise.
    - asked: [anyone different, anybody seem, act strange, acting odd, behave strangely, seem different,
        seem nervous, seem odd, seem upset, seem strange, out of breath, look upset, anyone acting,
        did anyone seem, was anyone acting, did anyone act, how seem back, how look back,
        how did seem when came back, how did look when came back, seem back midnight, how was when came back,
        how seem after watch, how look after watch, seem when returned, say when came back,
        anything odd when came back, anyone come back with, how Patel seem back, how Maya seem back,
        how doctor seem back, how Kowalski seem back, how Felix seem back, how Sinclair seem back,
        how Beth seem back]
      say: >-
        Quiet, deputy. Sits down at the table, says all well, looks at the plate. But all four of us come back
        from the watch like that. I cannot hear which engine is knocking.
  weatherman:
    - asked: [did you push she, did you strangle she, did you hit she, did you choke she, did you strike she,
        did you push she off gantry, did you push she off ladder, did you strangle she with scarf,
        did you hit she with ice core]
      say: I did not! I never touched her. I could not even shake her hand without apologising.
    - asked: [where did you grow up, where do you grow up, where were you born, where were you raised,
        where are you from, about childhood, hometown]
      say: In Poland, in a flat town under a very large sky. I spent my childhood indoors, looking at it.
    - asked: [did you quarrel with she, did you argue with she, did you fight with she, did you row with she,
        did you have words with she, did you have argument with she, did you have row with she,
        did you have quarrel with she, did you have fight with she, you and she have words, you and she quarrel,
        you and she argue, you and she fall out, did you ever fall out with she, did you fall out with she,
        did you quarrel with she yesterday, did you quarrel with she week, did you quarrel with she recently,
        did you quarrel with she lately, did you argue with she yesterday, did you argue with she week,
        did you argue with she recently, did you argue with she lately, did you and she have words yesterday,
        did you and she have argument yesterday, have you argued with she, have you quarrelled with she]
      say: >-
        I do not quarrel, I only apologise and lie awake. I have asked her for things, and she has said no. I
        would not like to call that words.
    - asked: [did you hear she quarrel with, did you hear she argue with, did you see she quarrel with,
        did you see she argue with, did you overhear she quarrel with, did you overhear she argue with,
        did you hear anyone quarrel, did you hear anyone argue, did you overhear anyone quarrel,
        did you overhear anyone argue, did you hear she quarrel with anyone lately,
        did you hear she quarrel with anyone recently, did you hear she quarrel with anyone week,
        did you hear she argue with anyone lately, did you hear she argue with anyone recently,
        did you hear she argue with anyone week, did you hear any argument, did you hear any quarrel]
      after: kowalski_overheard
      say: Only on Monday, in the tunnel, when Romero was shouting at her. It is my one observation.
    - asked: [why didn't you go, why didn't you check, why didn't you visit, why didn't you go down to vault,
        why didn't you check on she, why did you skip, why did you not go, why did you not check]
      after: kowalski_admits
      say: >-
        My report is that I had next week's weather to invent, and she had never needed checking. I know that the
        murderer would also have a reason.
    - asked: [what would you do with money, what would you do with price of house,
        what would you do with money from meteorite, what would you buy, what would you spend, were you tempted,
        could you use money, do you need money, are you short of money]
      after: meteorite
      say: >-
        With the price of a house I would buy a house, a very small one, with few windows. Otherwise I do not
        need much. I have only thought about it in the ordinary way.
    - asked: [what will you do when station closes, what will you do when station shuts,
        where will you go when station closes, where will you go when station shuts,
        what will you do when it closes, how do you feel about closing, how do you feel about closure,
        what does closure mean for you, what would closure mean for you]
      after: closing
      say: >-
        First I must walk to the aeroplane, and I have not forecast beyond that. An office, I suppose, in Poland.
        I dread it.
    - asked: [when did you last outside, when were you last outside, last time outside, you ever go outside]
      say: >-
        Outside? Oh, it is all in the weather sheets, every three hours. I would rather you took it from them
        than from me.
    - asked: [can camera see, camera see into vault, camera see inside vault, what does camera see,
        what can camera see, does photograph show vault, does photo show vault, camera see skylight]
      after: kowalski_admits
      say: >-
        The camera looks straight down, and the shed is beside her skylight. So it sees a little square of the
        vault, at the foot of the ladder.
    - asked: [why are you telling me, why are you telling me about Oliver, why tell me about Oliver,
        what Oliver got to do with, what does Oliver have to do with]
      after: oliver
      say: >-
        Because it is in the accident book, and you would find it. And because Ingrid would not leave it alone. I
        do not know if it is connected.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      say: >-
        The doctor has not been seeing things that are in front of her, lately. She has not said why. You might
        ask her, gently.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      after: patel_admits
      say: She is going blind, as she has told you. It explains a good deal.
    - asked: [is that she in photograph, is that she in photo, is that she in picture,
        is that really she photograph, is that really she photo, is that really she picture,
        is that really she waving, why is she lying down photograph, why is she lying down photo,
        why is she lying down picture, why is she lying photograph, why is she lying photo,
        why is she lying picture, what is she doing in photograph, what is she doing in photo,
        what is she doing in picture, who is in photograph, who is in photo, who is in picture,
        could it be someone else photograph, could it be someone else photo, could it be someone else picture]
      after: photograph_seen
      say: >-
        That can only be Ingrid, since at eleven the four of us were in the galley. However it shows her, that is
        how she was. I would rather you drew the conclusion.
    - asked: [did you take map, did you steal map, did you tear map, did you rip map, did you cut lights,
        did you cut power, did you kill lights, did you kill power, did you turn off lights,
        did you turn off power, did you switch off lights, did you switch off power, was it you map,
        was it you lights, was it you switch, did you pull switch]
      after: blackout
      say: >-
        Please do not think so. I knocked over a chair, and apologised to it. Any of us could reach the switch,
        and the map.
    - asked: [did you cut rope, did you cut Oliver rope, did you cut blue rope, did you cut line,
        was it you who cut, you cut rope didn't you]
      after: oliver
      say: Oh, please do not think so. We all had knives out, for the sledge, and the visibility was nil.
    - asked: [did you steal meteorite, did you steal stone, did you steal rock, did you take meteorite,
        did you take stone, did you take rock, you stole meteorite didn't you, were you going to sell,
        was it you who took, was it you who stole]
      after: meteorite
      say: >-
        Oh, please do not think so. I could hardly bear to look at it. The case had no lock, and we all passed it
        daily.
    - asked: [is that large secret, is that big secret, is it large secret, is it big secret, secret in diary,
        is that large secret she wrote about]
      after: kowalski_admits
      say: It is large to me. But I think that Ingrid would have filed it under small.
    - asked: [what does camera photograph, what does camera take, what does camera show]
      after: kowalski_admits
      say: >-
        It takes one photograph a night, straight down, at eleven. Mostly snow, and in one corner the skylight of
        the vault.
    - asked: [did she know about camera, did she know camera, did she know camera was there]
      after: kowalski_admits
      say: >-
        I never told her about the camera. But she waved at the balloon most nights, so I like to think that she
        knew.
    - asked: [figure in photograph, figure in photo, figure in picture,
        could figure in photograph be somebody other than she, somebody other than photograph,
        somebody other than photo, somebody other than picture, somebody else photograph, somebody else photo,
        somebody else picture, someone other than photograph, someone other than photo,
        someone other than picture, someone else photograph, someone else photo, someone else picture]
      after: photograph_seen
      say: >-
        It can be nobody but Ingrid. At eleven the four of us were in the galley, and there is no one else for
        eight hundred miles.
    - asked: [know what she locked in piano, what is in piano]
      after: key
      say: She shut the piano in May, and I have only ever seen the outside of the lid since.
    - asked: [did you watch window, did you watch balloon, did you see balloon, did you go window,
        did you see it go up]
      say: I did not go to the window. I have seen a great many balloons. The others said, there it goes.
    - asked: [when you think she died, what time you think she died, which hour she die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not tell
        you.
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
    - asked: [anyone check forecasts, anyone check weather, anyone check sheets, anyone notice forecasts,
        anyone notice weather, anyone notice sheets, who reads forecasts, who reads reports, who uses weather]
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
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, plants here, anything grow]
      after: workshop_searched
      say: >-
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had better
        put it to him.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, did you know tomatoes, did you know plants, did you know garden]
      after: romero_admits
      say: That is all Romero's tomatoes, it turns out. I knew that he had something in there, but not what.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind, noticed doctor is going blind, know doctor is going blind]
      after: patel_admits
      say: I had noticed things, and I took care not to add them up. She never told me. I am good at not looking.
    - asked: [did you know Sinclair listening, did you know Sinclair recording, did you know Sinclair taping,
        did you know Sinclair spying, know about tapes, know about bugs, know you recorded, mind being recorded]
      after: machine_seen
      say: I did not know about the tapes. I only thought that she was very understanding.
    - asked: [when last wear boots, when last wore boots]
      after: kowalski_admits
      say: The boots were last worn in April, on the day of the crevasse.
    - asked: [how go vault afraid, could you go vault, afraid tunnel, scared tunnel]
      after: kowalski_admits
      say: The tunnel I do not mind. It has a roof. I wish I could tell you that I was unable to reach the vault.
    - asked: [forecast tomorrow, forecast today, weather tomorrow, weather today, storm coming, what weather now]
      say: Cold, dark and clear, continuing. One can say that here until August, with some confidence.
    - asked: [why apologise, why apologize, why keep saying sorry, stop apologising]
      say: I am sorry. Oh. It is a sort of cough.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, she look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, was she all right, how did she look, how was she when, you never checked,
        you never went, you never looked, so you never saw, you didn't go down, you didn't actually check,
        you didn't actually go, you didn't actually see, never went down, did you talk during hour,
        did you speak during hour, what was she doing when you looked, what was she doing when you checked,
        what was she doing when you saw, what was she doing when you went, was she already dead when you,
        she dead when you went down, if you didn't go to vault what did you do,
        if you didn't go vault what did you do during watch, if you didn't check where were you,
        if you didn't go where were you, what did you actually do during watch,
        what did you really do during watch, what did you do instead, did you see she when you went down,
        so you never went down to vault, did you ever go to vault last night, did you see she at all during watch,
        so where were you during watch, where were you during watch, did you go to vault at all,
        where were you really, what were you really doing, did you go down tunnel, did you go down between,
        what happened on watch]
      after: kowalski_admits
      say: >-
        My corrected report is that I never went down, and did not see her. I spent the hour on next week's
        weather. Unfortunately that is also what the murderer would say.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        where did you go on watch, how spend hour, how spend watch, how long stay with, what she doing when saw,
        what she doing when checked, what did she say watch, she look all right, she look ok, she look okay,
        she look well, she look fine, she look alright, was she all right, how did she look, how was she when,
        did you talk during hour, did you speak during hour, what was she doing when you looked,
        what was she doing when you checked, what was she doing when you saw, what was she doing when you went,
        did you tick log, did you speak to she, did you talk to she, did you go down tunnel,
        did you go down between, what happened on watch]
      say: >-
        I reported that I had seen her, and that she was well. Working. Normal. It is in the log, as a tick, and I
        would prefer not to enlarge on it.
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
    - asked: [why didn't you launch, why not launch yourself, when she offer, why she offer, why she launch,
        did you ask she launch, what favour, what favor, she favour, she favor, why she launch balloon,
        why would she launch balloon, did she favour, did she favor]
      after: kowalski_admits
      say: >-
        There was no favour. She never offered, and I never asked. I cannot go outside, so the timer did it, and
        I borrowed her name.
    - asked: [why didn't you launch, why not launch yourself, when she offer, why she offer, why she launch,
        did you ask she launch, what favour, what favor, she favour, she favor, why she launch balloon,
        why would she launch balloon, did she favour, did she favor]
      say: >-
        I told the table that she had offered, as a favour, so that I could stay for pudding. Nobody else heard
        her. It was a feast, you see.
    - asked: [why desk facing, why desk turned, desk facing wall, why can't you bear to look out of window,
        why won't you look out window, why don't you look out window, why can't you look out window,
        why avoid window, afraid of window, back to window]
      say: I keep my back to the window. There is a draught. Also there is a view, and rather a lot of it.
    - asked: [who uses radio room, who else radio room, share radio room]
      say: Only Sinclair and I use it, back to back. But it has no lock.
    - asked: [like job, enjoy job, enjoy work, what is job, what's job]
      say: I am from Poland, and I do the weather reports and the balloon. I like the part with the ruler.
    - asked: [afraid of someone, afraid of anyone, afraid of anybody, scared of someone, scared of anyone,
        scared of anybody, who afraid of, who scared of, are you afraid of killer, are you afraid of others,
        are you scared of killer, are you scared of others]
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
    - asked: [you had watch when, died on watch, died during watch, killed on watch,
        she was alive at and you had watch, you had last watch what happened,
        she was alive at eleven and you had last watch, you were only one alone with she,
        you were only one who could, only one alone between eight and nine explain, she died during watch]
      say: >-
        In my hour? Oh, no. No, I did not do it. If you really think so, you must say it properly, with how and
        why.
    - asked: [why not go outside, why afraid, why scared, what afraid, what scared, why can't go,
        why since april, what happened april, why april, why haven't been outside, why not outside,
        why don't go outside, why stop going, why never go, why you afraid, why you scared,
        what are you afraid out, what are you scared out, what afraid outside, what scared outside,
        going outside frightens, what is it about going outside frightens you, what frightens you,
        why are you afraid to go outside, why haven't you been outside since April, why can't you go outside]
      after: kowalski_admits
      say: >-
        It began the day we lost Oliver. I open the door, and there is so much of it, and nothing to hold. Then I
        am sitting on the floor of the porch.
    - asked: [who launched balloon, how timer work, how hen work, how launch, how balloon go, who fills,
        fill balloon, who built, who rigged, who wired, who set up, who made timer, build timer, set timer,
        when set, why eleven, automatic, who helped build, anyone help build, did you build it, how build timer,
        timer wired, what timer for, where wires go, what is timer wired to, what does hen do,
        what does timer do]
      after: kowalski_admits
      say: >-
        The timer is wired to the latch of the balloon shed, and I rigged it myself. The shed fills a balloon on
        its own, and at eleven every night the hen lets it go. It needs nobody.
    - asked: [why hen, hen shaped, what hen, chicken, why chicken, why you chicken]
      after: timer
      say: >-
        It is from the kitchen. It was that or a timer shaped like a lemon, and the hen seemed more responsible.
    - asked: [ingrid knew, know timer, know about weather, she find out, did she know]
      after: kowalski_admits
      say: >-
        She never said. But she initialled my sheets every week, including the days that had not happened. I think
        that was a remark.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know,
        did anyone know, did anybody know, who else knew, who knew about timer, who else knew about timer]
      after: kowalski_admits
      say: I thought nobody. But a heater has appeared in the porch, and I begin to wonder.
    - asked: [why say she launched, why say ingrid, why blame ingrid, she launch, she offer, why tell them,
        did she launch, did she offer]
      after: kowalski_admits
      say: >-
        She never offered, and she never launched it. On other nights I hide in the porch, but at a feast I would
        be missed. So I borrowed her.
    - asked: [why not open, why not look, why dare, why haven't opened, why didn't open, why didn't look,
        not dared, why afraid photograph, seen photograph, looked photograph, why not open photograph,
        why you dare, what are you afraid photograph will show, what are you afraid photo will show,
        what are you afraid picture will show, afraid of what it shows, why haven't you opened photo,
        why haven't you looked photo, why haven't you looked at]
      after: kowalski_admits
      say: >-
        Because it looks straight down through her skylight. Whatever is there, it will be true. I am not used to
        that.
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
        Last night's photograph is on the receiver, under my desk. It is the top one. Please look at it yourself,
        and I will look at the wall.
    - asked: [time wrong, time be wrong, stamp wrong, photograph fake, photograph real, trust photograph,
        another night, different night, time stamp, timestamp, sure last night, from last night,
        definitely last night, really last night, what time photograph, when taken, when photograph, tampered,
        timestamp photograph, been tampered, been altered]
      after: photograph
      say: >-
        It is from last night, at eleven exactly. The satellite stamps it, and I cannot. If I could, I would have
        done next week's.
    - asked: [whose camera, why camera, where camera from, oliver camera, take camera, steal camera, get camera]
      after: kowalski_admits
      say: >-
        It was Oliver's. I took it out of the box that was going to his mother. He liked to see things, and I
        thought, let it go on.
    - asked: [pictures every night, photograph every night, other nights, more photos, more photographs,
        only one, any other photographs, any other photos, any other pictures, there other photographs,
        there other photos, there other pictures]
      after: kowalski_admits
      say: >-
        One each night, at eleven, and no more. They are nearly all snow. In the corner there is usually Ingrid,
        waving.
    - asked: [wave, why wave, who waving, she waving, why you wave, was she waving]
      after: photograph
      say: >-
        She waved at the balloon, most nights, through her skylight. I do not know if she knew about the camera.
        I like to think so.
    - asked: [invent weather, make up weather, fake weather, how invent, next friday, why filled, filled advance,
        real weather, why you filled, know next Friday, how can you know next Friday weather]
      after: kowalski_admits
      say: >-
        Since April I take last year's weather, and make small improvements. Nobody has complained. I am afraid
        it has been rather more accurate.
    - asked: [get help, tell doctor, therapy, treatment, see doctor, try going, come outside, go outside with me,
        sorry hear, must be hard]
      after: kowalski_admits
      say: That is kind. Not today, I think. Perhaps when there is a sun, and someone to hold the door.
    - asked: [how get vault, tunnel afraid, tunnel scare, can you go tunnel, mind tunnel, tunnel outside,
        manage tunnel, could you walk tunnel]
      say: >-
        The tunnel I do not mind at all. It has a roof. I wish I could tell you that I was unable to reach the
        vault.
    - asked: [why tick false, why tick, invent tick, what mean tick, what about tick, lie tick, lie log,
        why you tick, why did you tick log, why did you tick log if you never went, did you tick log,
        why did you tick box]
      after: kowalski_admits
      say: >-
        There was a box, and it said, all well. I have never been able to leave a box empty. It was not an honest
        reading.
    - asked: [which watch did, which watch was, who had watch, who had which watch, which hour did,
        what time watch, who took watch]
      after: video_seen
      say: It is as the video shows. One hour by myself, and three with my back to the window.
    - asked: [when last see, last time saw, when last saw]
      after: kowalski_admits
      say: My last reliable sighting is at eight, when she left the table. She waved at the camera.
    - asked: [what was she like, what sort woman, what kind woman, what larsen like, were you friends,
        were you close, were you fond, you she get along, you she get on, did you get along with she,
        did you get on with she, relationship with she, what was relationship, were you friendly, did you admire,
        did you like she, did you love she, what you think of she, what kind person she, what sort person she]
      say: >-
        Settled, and clear, with very good visibility. One felt that she could see a long way into one. I liked
        her, and I was terrified.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she]
      say: Two winters. At my interview I knocked over her coffee, and she said, you will do.
    - asked: [poland, doctorate, why you antarctica, where you from, why you here, what did you do before job,
        where work before, previous job, why you come here, why you come south, why you come Antarctica,
        why you came here, what brought you, why take job]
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
    - asked: [knees, why on knees, what were you begging, what were you begging she for, why were you begging,
        what happened Thursday]
      after: tube_seen
      say: >-
        I was begging to be allowed my Chopin, only for midwinter. She said no, and she looked so sorry that I
        apologised.
    - asked: [towel, why were you standing over meteorite, standing over meteorite with towel]
      after: meteorite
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
        It measures the wind and the cold, all the way up, every night at eleven. Then it bursts, a hundred miles
        away. I often think about that.
    - asked: [humidity, humid, sixty percent]
      say: Four percent everywhere, and sixty in the workshop. I have not liked to bring it up.
    - asked: [birthday present, what present, what did she give you]
      say: A pair of slippers, rolled up very small. She noticed what people needed.
    - asked: [fern, engaged, fiancee, neighbour]
      say: The fern is doing well, my neighbour says. The engagement I would rather leave in the archive.
    - asked: [lips, mouthing]
      say: Sinclair's lips were going during the toast, slightly ahead. I thought perhaps she was very moved.
    - asked: [real name, really kowalski, you impostor, changed name, ever change name, is real name,
        are you really who, used another name, are you one with false name, are you using false name,
        are you living under false name, is it you false name, can you prove who you are, is tip about you,
        did you take dead child name, are you who you say, name you born with, birth name, always been name,
        always had name]
      after: query
      say: >-
        Kowalski is what I answer to. It is the commonest name in Poland, nearly. I have never felt that I lived
        up to it.
    - asked: [boots dusty, why boots, why dusty, dust boots, why you boots, why you dusty]
      after: kowalski_admits
      say: Because I have not had them on. Dust is the only thing that has fallen on me since April.
    - asked: [last time outside, last went outside, when last outside, when last go outside,
        when did you last go outside, when were you last outside, when was last time you went outside,
        you ever go outside]
      after: kowalski_admits
      say: The day of the crevasse. I came in, I took off my boots, and I have been meaning to go back.
    - asked: [tea, want tea, cup tea]
      say: Oh, yes, please. Weak. I mostly hold it.
    - asked: [knock chair, chair fell, who chair]
      after: blackout
      say: The chair was me. I am sorry. I was trying to stand still.
    - asked: [thank you, thanks, goodbye]
      say: Is that all? Oh, good. I mean, I am sorry. Thank you.
    - asked: [anyone different, anybody seem, act strange, acting odd, behave strangely, seem different,
        seem nervous, seem odd, seem upset, seem strange, out of breath, look upset, anyone acting,
        did anyone seem, was anyone acting, did anyone act, how seem back, how look back,
        how did seem when came back, how did look when came back, seem back midnight, how was when came back,
        how seem after watch, how look after watch, seem when returned, say when came back,
        anything odd when came back, anyone come back with, how Patel seem back, how Maya seem back,
        how doctor seem back, how Romero seem back, how Diego seem back, how Sinclair seem back,
        how Beth seem back]
      say: >-
        A little overcast, on coming back to the table, and said, all well. But so did each of us, after the
        watch. I am sorry, I was mostly looking at my plate.
  operator:
    - asked: [did you push she, did you strangle she, did you hit she, did you choke she, did you strike she,
        did you push she off gantry, did you push she off ladder, did you strangle she with scarf,
        did you hit she with ice core]
      say: I did not, mate. Never laid a finger on her, with that or anything else.
    - asked: [where did you grow up, where do you grow up, where were you born, where were you raised,
        where are you from, about childhood, hometown]
      say: New Zealand, all over. We never stopped anywhere long enough for me to call it home.
    - asked: [did you quarrel with she, did you argue with she, did you fight with she, did you row with she,
        did you have words with she, did you have argument with she, did you have row with she,
        did you have quarrel with she, did you have fight with she, you and she have words, you and she quarrel,
        you and she argue, you and she fall out, did you ever fall out with she, did you fall out with she,
        did you quarrel with she yesterday, did you quarrel with she week, did you quarrel with she recently,
        did you quarrel with she lately, did you argue with she yesterday, did you argue with she week,
        did you argue with she recently, did you argue with she lately, did you and she have words yesterday,
        did you and she have argument yesterday, have you argued with she, have you quarrelled with she]
      say: >-
        We had the odd word, her and me, same as anyone would in five months. Nothing I'm putting my hand up for,
        mate.
    - asked: [did you hear she quarrel with, did you hear she argue with, did you see she quarrel with,
        did you see she argue with, did you overhear she quarrel with, did you overhear she argue with,
        did you hear anyone quarrel, did you hear anyone argue, did you overhear anyone quarrel,
        did you overhear anyone argue, did you hear she quarrel with anyone lately,
        did you hear she quarrel with anyone recently, did you hear she quarrel with anyone week,
        did you hear she argue with anyone lately, did you hear she argue with anyone recently,
        did you hear she argue with anyone week, did you hear any argument, did you hear any quarrel]
      after: sinclair_overheard
      say: >-
        Only Felix on Thursday, on his knees in the corridor. Her hard talks she had in the vault, where the
        line's shut.
    - asked: [why didn't you go, why didn't you check, why didn't you visit, why didn't you go down to vault,
        why didn't you check on she, why did you skip, why did you not go, why did you not check]
      after: sinclair_admits
      say: >-
        Story is I had an hour to myself, and spent it with my headphones. She'd never once needed checking.
        Course, whoever did go will have an excuse too.
    - asked: [what would you do with money, what would you do with price of house,
        what would you do with money from meteorite, what would you buy, what would you spend, were you tempted,
        could you use money, do you need money, are you short of money]
      after: meteorite
      say: >-
        Wouldn't know what to do with that kind of money, mate. My wages just sit in the bank. Buy a house, I
        suppose, and then never be in it.
    - asked: [what will you do when station closes, what will you do when station shuts,
        where will you go when station closes, where will you go when station shuts,
        what will you do when it closes, how do you feel about closing, how do you feel about closure,
        what does closure mean for you, what would closure mean for you]
      after: closing
      say: No idea, mate. I've got no other address. Find another ship, I suppose, if one'll have me.
    - asked: [what happened to knife, where is knife, why new knife, why did you need new knife,
        why did you need new knife after Oliver died, how did you lose knife, did you lose knife,
        why did you ask for new knife]
      after: oliver
      say: >-
        I threw it as far as I could, the night Oliver died. We all had them out, for the sledge. I couldn't go
        buttering my toast with it after.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      say: >-
        The doctor has not been seeing things that are in front of her, lately. She has not said why. You might
        ask her, gently.
    - asked: [wrong with doctor eyesight, wrong with doctor eyes, wrong with doctor sight,
        wrong with Patel eyesight, wrong with Patel eyes, wrong with Patel sight, matter with doctor eyesight,
        matter with doctor eyes, matter with doctor sight, matter with Patel eyesight, matter with Patel eyes,
        matter with Patel sight, something wrong with doctor eyesight, can doctor see, is doctor going blind,
        is Patel going blind, is something wrong with doctor eyes, is something wrong with Patel eyes]
      after: patel_admits
      say: Her eyes are going, mate, like she told you. Explains a lot.
    - asked: [have you listened to tape, have you heard tape, have you played tape, did you listen to tape,
        had you heard tape, did you know what was on tape]
      after: machine_seen
      say: >-
        I'd rather nobody played it, mate, me included. You've had me in sight since midnight, and I haven't been
        near it.
    - asked: [were you blackmailing, did you blackmail, use tapes against, what do you do with tapes,
        what do you do with recordings]
      after: machine_seen
      say: I've never used a word of it against anyone, mate. I just listen, and put the spool back.
    - asked: [until I tell you to stop, what did you mean by you will do it until I tell you to stop,
        she couldn't go on, what couldn't she go on with, what were you making she do, why shut in two hours]
      after: sinclair_admits
      say: >-
        That was Tuesday, recording the toast. She kept sticking, and saying she couldn't go on, and I kept
        making her. Four takes, and she thanked me.
    - asked: [was headset transmitting, was headset on, was headset working, was headset recording,
        headset transmitting last night, was headset transmitting last night is there recording,
        hear she through headset, could you hear she through headset, does headset record, headset pick up,
        talk to she on headset]
      say: >-
        Her headset only transmits while the galley loudspeaker's on. Last night that was three minutes, at nine.
        Rest of the time the line's shut.
    - asked: [was headset transmitting, was headset on, was headset working, was headset recording,
        headset transmitting last night, was headset transmitting last night is there recording,
        hear she through headset, could you hear she through headset, does headset record, headset pick up,
        talk to she on headset]
      after: machine_seen
      say: >-
        Her headset was live for three minutes, at nine, while the loudspeaker was on. My machine caught that,
        and it's the only recording there is. That's your vault tape.
    - asked: [where does loudspeaker lead go, where does lead go, where does cable go ceiling, why lead ceiling]
      after: sinclair_admits
      say: >-
        Up into the ceiling, with a lot of other wires. It's delicate up there, and I'd rather you took my word.
    - asked: [did you hear anything from vault at nine, hear anything from vault]
      after: sinclair_admits
      say: >-
        Not in the galley, mate. Her end doesn't come out of the speaker while something's playing. All we got
        was the toast.
    - asked: [why would she go to vault instead of giving toast, why didn't she give toast herself,
        why didn't she give toast in person, why didn't she give toast live]
      after: sinclair_admits
      say: >-
        Her stammer, mate. She wanted to get through one midwinter clean. So she went off to the vault, and let
        the tape do it.
    - asked: [did you take map, did you steal map, did you tear map, did you rip map, did you cut lights,
        did you cut power, did you kill lights, did you kill power, did you turn off lights,
        did you turn off power, did you switch off lights, did you switch off power, was it you map,
        was it you lights, was it you switch, did you pull switch]
      after: blackout
      say: Don't look at me, mate. One click, one rip, and four lots of feet. Any of us could have reached.
    - asked: [did you cut rope, did you cut Oliver rope, did you cut blue rope, did you cut line,
        was it you who cut, you cut rope didn't you]
      after: oliver
      say: >-
        I'm not putting my hand up for that, mate. We all had knives out, for the sledge, and you couldn't see a
        thing.
    - asked: [did you steal meteorite, did you steal stone, did you steal rock, did you take meteorite,
        did you take stone, did you take rock, you stole meteorite didn't you, were you going to sell,
        was it you who took, was it you who stole]
      after: meteorite
      say: Don't go pinning that on me, mate. No lock on the case, and all four of us past it every day.
    - asked: [is that large secret, is that big secret, is it large secret, is it big secret, secret in diary,
        is that large secret she wrote about]
      after: sinclair_admits
      say: That? She'd have called it one of the small ones, mate. She knew, and she let it be.
    - asked: [can I hear recording, can I hear toast, play recording for me, play toast for me, let me hear,
        what else are you hiding in radio room, what else are you hiding]
      after: sinclair_admits
      say: >-
        It's all packed away with the machine, mate. You'd learn nothing off it, and I'd rather you took my word.
    - asked: [can I hear recording, can I hear toast, play recording for me, play toast for me, let me hear,
        what else are you hiding in radio room, what else are you hiding]
      after: machine_seen
      say: You've had the ceiling out, mate, so help yourself. The spools and that tape are the lot.
    - asked: [did you know line was being recorded, did you know line was recorded,
        did you know it was recording, did you mean to record she, why did it record vault]
      after: machine_seen
      say: It tapes whatever line's open, mate, it doesn't ask. Hers opened with the loudspeaker, so it got her.
    - asked: [when you think she died, what time you think she died, which hour she die]
      say: >-
        Some time after eight, when she left the table. More than that I cannot prove, and her body will not tell
        you.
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
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      say: >-
        Ingrid, killed by the cold, after eleven winters? I find that hard to believe. But the doctor has signed
        for it, and I am no doctor.
    - asked: [believe doctor, believe Patel, doctor's verdict, Patel's verdict, agree doctor, agree Patel,
        you think she froze, you believe cold, you think cold killed, is good doctor, doctor wrong cold,
        doctor wrong death, doctor wrong cause, doctor right cold, doctor right death, doctor right cause,
        could doctor be wrong, could Patel be wrong]
      after: patel_admits
      say: >-
        The doctor has taken it back herself. She could not see what she was signing. I never believed in the
        cold.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, plants here, anything grow]
      after: workshop_searched
      say: >-
        That is the workshop, and Romero built every wall in it. Nothing is supposed to grow here. You had better
        put it to him.
    - asked: [why wall warm, what behind wall, where cable go, where cable lead, what is cable, where leaf from,
        whose leaf, did you know tomatoes, did you know plants, did you know garden]
      after: romero_admits
      say: That is all Romero's tomatoes, it turns out. I knew that he had something in there, but not what.
    - asked: [did you know blind, did you know eyes, did you know eyesight, know doctor blind, know Patel blind,
        notice eyes, notice eyesight, doctor colour blind, doctor color blind, Patel colour blind,
        Patel color blind, noticed doctor is going blind, know doctor is going blind]
      after: patel_admits
      say: Course I knew, mate, I read her emails out for her. She never said, so nor did I.
    - asked: [did you know Kowalski outside, know he afraid outside, know weather fake, know weather invented,
        know never goes outside]
      after: kowalski_admits
      say: I had guessed that he was not going out. We all had, I think. It seemed kinder to say nothing.
    - asked: [why tell me tip, why telling me, why mention tip]
      after: query
      say: It's in the signal book, in my writing, and the others all know. You'd have had it by lunchtime.
    - asked: [hear anything intercom, hear anything radio, hear anything headphones, anything on intercom,
        anything on radio, any distress call, she call help]
      say: >-
        Nothing from the vault, mate. That line's shut, bar the toast. And nothing on the radio till you called
        from the track.
    - asked: [she sound frightened tape, she sound scared tape, how she sound tape, anyone else on tape,
        anybody else on tape, another voice tape]
      after: tape_heard
      say: >-
        You've heard all there is. There's nobody else at her end. The four of us were in the galley, holding
        glasses.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        what did you do during hour, what did you do during watch, what did you do in hour,
        what did you do in watch, what did you do on hour, what did you do on watch, where did you go on watch,
        how spend hour, how spend watch, what were you doing watch, what were you doing hour,
        where were you instead, she look all right, she look ok, she look okay, she look well, she look fine,
        she look alright, was she all right, how did she look, how was she when, you never checked,
        you never went, you never looked, so you never saw, you didn't go down, you didn't actually check,
        you didn't actually go, you didn't actually see, never went down, did you talk during hour,
        did you speak during hour, what was she doing when you looked, what was she doing when you checked,
        what was she doing when you saw, what was she doing when you went, was she already dead when you,
        she dead when you went down, if you didn't go to vault what did you do,
        if you didn't go vault what did you do during watch, if you didn't check where were you,
        if you didn't go where were you, what did you actually do during watch,
        what did you really do during watch, what did you do instead, did you see she when you went down,
        so you never went down to vault, did you ever go to vault last night, did you see she at all during watch,
        so where were you during watch, where were you during watch, did you go to vault at all,
        where were you really, what were you really doing, did you go down tunnel, did you go down between,
        what happened on watch]
      after: sinclair_admits
      say: >-
        Story now is I never went down, and never saw her. Spent my hour in the radio room. Course, whoever did go
        will say the same. Get the hour she died, mate.
    - asked: [see on watch, see during watch, see in watch, saw on watch, saw during watch, saw in watch,
        did see watch, did see hour, did you see after eight, see when checked, she alive when you,
        she alive watch, she ok when you, she okay when you, she well when you, she fine when you,
        she alright when you, she ok watch, she okay watch, she well watch, she fine watch, she alright watch,
        talk on watch, talk during watch, speak on watch, speak during watch, spoke on watch, spoke during watch,
        did talk after eight, did speak after eight, did you go vault, did you look vault, did you check on,
        did you look in on, you actually see, you actually go, you actually check, you really see, you really go,
        you really check, did you visit, did you go down, you go to vault, how she seem watch,
        where did you go on watch, how spend hour, how spend watch, how long stay with, what she doing when saw,
        what she doing when checked, what did she say watch, she look all right, she look ok, she look okay,
        she look well, she look fine, she look alright, was she all right, how did she look, how was she when,
        did you talk during hour, did you speak during hour, what was she doing when you looked,
        what was she doing when you checked, what was she doing when you saw, what was she doing when you went,
        did you tick log, did you speak to she, did you talk to she, did you go down tunnel,
        did you go down between, what happened on watch]
      say: >-
        Seen and all well, that's what I reported. Working away, nothing to pass on. Tick's in the log, and you're
        on your own on watch, so that's all the proof there is.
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
    - asked: [like job, enjoy job, enjoy work, what is job, what's job]
      say: >-
        New Zealand, a long time back. I run the radio, the intercoms and the mail. Best job there is, you hear
        everything first.
    - asked: [who she talk radio, who she call, who she contact, who she write, she use radio, she make calls,
        she call you, she radio anyone, did she call anyone, did she contact anyone]
      say: Her daughter on Sundays, and head office when she had to. Last night she made no calls at all.
    - asked: [who else use radio, anyone use radio, anybody use radio, anyone send message, anybody send message,
        who uses radio room]
      say: Nobody touches the radio but me. Felix has the other desk, and the door doesn't lock.
    - asked: [who wrote toast, who wrote script, who wrote speech, did she write toast, who typed]
      after: sinclair_admits
      say: She wrote it herself, and I typed it. The pencil's mine.
    - asked: [why say live, why said live, why didn't tell recording, why didn't you tell, why pretend live,
        why did you say toast was live, why did you tell me toast was live, why lie about toast]
      after: sinclair_admits
      say: >-
        I'd promised her nobody would know. Then she was dead, and it looked like an alibi, and I was stuck with
        it.
    - asked: [others know record, others know listen, others know tapes, anyone know record, anyone know listen,
        anyone know tapes, anyone know machine, anybody know record, anybody know listen, anybody know tapes,
        anybody know machine, who knows tapes, who knows machine]
      after: machine_seen
      say: I never told a soul about the spools. They'd never talk in front of me again.
    - asked: [record she arguing, record she argument, record she quarrel, tape she arguing, tape she argument,
        tape she quarrel, hear she arguing, hear she argument, hear she quarrel, record argument, record quarrel,
        hear who begged, hear she secret, know who big secret, know who large secret,
        did you hear she quarrel with, did you hear she argue with, did you overhear she quarrel with,
        did you overhear she argue with, did you hear she argue with anyone week,
        did you tape she private conversations, record she conversations, catch she arguing, catch Ingrid arguing,
        catch Ingrid quarrel, catch argument, catch quarrel, microphones arguing, microphones quarrel,
        tapes arguing, tapes quarrel, ever catch arguing with]
      after: machine_seen
      say: >-
        Nothing on tape you'd call a row, with Felix or the doc or Diego. Ingrid had her hard talks in the vault,
        where the line's shut.
    - asked: [where get machine, who built machine, who installed machine, how machine work,
        when install machine, how long had machine]
      after: machine_seen
      say: >-
        Built it myself, out of spares, after the last plane. Wire to every intercom upstairs, and a clock to
        start it.
    - asked: [what she mean, know all about it, why she say name]
      after: tape_heard
      say: >-
        I reckon she knew I listened. She used to say goodnight to the intercom. Anything else she knew or meant,
        you'd have to ask her.
    - asked: [any messages for you, why no messages, nobody writes, anyone write you, anybody write you,
        do you get messages, do you get mail]
      say: Nobody's got my address, that's all. I never stayed anywhere long enough.
    - asked: [what happened tuesday, about tuesday, doing tuesday, on tuesday]
      after: sinclair_admits
      say: Tuesday's when we recorded the toast. She kept saying she couldn't go on, and I kept making her.
    - asked: [what happened tuesday, doing tuesday, on tuesday, until I tell you to stop,
        what did you mean by you will do it until I tell you to stop]
      say: Tuesday? Bit of a job she wanted help with, that's all. Private, and I promised.
    - asked: [whose voice, who speaking, who talking, voice on tape, really on tape, is it she tape,
        sure she tape]
      after: tape_heard
      say: >-
        The toast's Ingrid, from Tuesday, and the racket is us. Anything close to the mike is her end of the
        line. Nobody else ever wore that headset.
    - asked: [under elbow, hiding under elbow, what hiding under, what were you hiding came, what you hide elbow,
        what slide elbow, what paper hide, elbow, what script hiding under elbow,
        what script you were hiding under elbow, what script you just hid under elbow]
      after: sinclair_admits
      say: That was the script of her toast, from Tuesday. Not my finest bit of hiding.
    - asked: [you had watch when, died on watch, died during watch, killed on watch,
        she was alive at and you had watch, you had last watch what happened,
        she was alive at eleven and you had last watch, you were only one alone with she,
        you were only one who could, only one alone between eight and nine explain, she died during watch]
      say: Not by me, she didn't. If you reckon otherwise, mate, make it official. Who, how and why.
    - asked: [why record, why prerecord, why not live, why fake toast, whose idea, stammer, stutter,
        always stammer, stammer toast, have stammer, why you record, why you prerecord, whose idea recording,
        whose idea toast]
      after: sinclair_admits
      say: >-
        Her idea. She stammered in speeches, and she wanted to get through one midwinter clean. So she went off
        to the vault, and let the tape do it.
    - asked: [when record, where record, tuesday, four takes, how many takes, cannot go on]
      after: sinclair_admits
      say: >-
        Tuesday, in the radio room, with Felix sent out. Two hours, four takes. She kept saying she couldn't go
        on, and I kept making her.
    - asked: [who played, who started, press play, how play, play itself, on timer, automatic, who pressed,
        how did toast play, how did toast play if you were in galley, who played toast]
      after: sinclair_admits
      say: >-
        Nobody touched it. It's on a clock. Nine sharp it opens the loudspeaker, plays three minutes, and shuts
        it again.
    - asked: [who else knew, anyone else know, anybody else know, who else knows]
      after: sinclair_admits
      say: About the toast? Just me and her. That was the whole point.
    - asked: [ingrid knew, know tapes, know listening, she find out, did she know]
      after: machine_seen
      say: I never told her. But she used to say goodnight to the intercom. So, yeah, I reckon she knew.
    - asked: [she know toast, did she know recording would be played, did she know about recording,
        did she agree]
      after: sinclair_admits
      say: About the toast? Course she did, it's her on it.
    - asked: [knows all about it, all about it, what did she mean, happy midwinter, message to you]
      after: tape_heard
      say: >-
        Whatever's on that tape is between her and me. Anything she knew about me, she'd have said it kindly.
        Leave it there, eh?
    - asked: [been listening, you listening to, been spying, been recording, why spy, why spying, why listen,
        why bug, why tape everyone, why record everyone, why taping, why eavesdrop, why tape rooms, why wires,
        spying on, why you spy, why you spying, why you listen, why you bug, why you taping, why you eavesdrop,
        why you wires, why have you been taping, why have you been recording, why have you been bugging,
        why have you been spying, why have you been listening, why do you tape everyone,
        why do you tape everybody, why do you tape colleagues, why do you tape rooms, why do you record everyone,
        why do you record everybody, why do you record colleagues, why do you record rooms,
        why do you bug everyone, why do you bug everybody, why do you bug colleagues, why do you bug rooms,
        why did you tape everyone, why did you tape everybody, why did you tape colleagues,
        why did you tape rooms, why did you record everyone, why did you record everybody,
        why did you record colleagues, why did you record rooms, why did you bug everyone,
        why did you bug everybody, why did you bug colleagues, why did you bug rooms, why are you tape everyone,
        why are you tape everybody, why are you tape colleagues, why are you tape rooms,
        why are you record everyone, why are you record everybody, why are you record colleagues,
        why are you record rooms, why are you bug everyone, why are you bug everybody,
        why are you bug colleagues, why are you bug rooms, why have you been taping everyone,
        why have you been taping everybody, why have you been taping colleagues, why have you been taping crew,
        why have you been recording everyone, why have you been recording everybody,
        why have you been recording colleagues, why have you been recording crew,
        why have you been listening to everyone, why were you spying, why were you taping,
        why were you recording, why have you been secretly recording]
      after: machine_seen
      say: >-
        I listen because I can't stand a shut door with talking behind it. It's company, that's all. I've never
        used a word of it against anyone.
    - asked: [how long listening, how long taping, how long recording, how long spying, since when, when start,
        how long bugging, how long you bugging, how long you listening, how long you recording]
      after: machine_seen
      say: Since the last plane left. One room, to begin with. It's like peanuts.
    - asked: [what else heard, other tapes, other spools, other recordings, what on spools, hear secrets,
        know secrets, overhear, overheard, tapes show, hear quarrel, anything useful,
        what have you heard on tapes, what is on other tapes, tapes say who, do tapes say who took meteorite,
        did you record anyone threatening, anything on tapes, what did you overhear, tapes who cut rope,
        you must know everyone secrets, who has big one, know everyone secrets]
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
    - asked: [tape fake, tape edited, doctored, tamper, trust tape, tape real, another night, sure last night,
        from last night, definitely last night, really last night, tape doctored, been tampered, been altered]
      after: tape
      say: >-
        It's last night's, and it's not been touched. The machine stamps the time, and you can hear Diego drop
        the tray. You can't fake that, he's only done it once.
    - asked: [why grab, grabbed, why hide tape, why didn't tell tapes, why didn't tell about machine, wipe,
        erase, why lie about machine, lie machine, lied again, only plays, why you grab, why didn't you wipe,
        why didn't you destroy, why didn't you erase, why not destroy]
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
    - asked: [why tick false, why tick, tick rubbish, what mean tick, what about tick, lie tick, lie log,
        why you tick, why did you tick log, why did you tick log if you never went, did you tick log,
        why did you tick box]
      after: sinclair_admits
      say: I ticked it because the box was there. It's not worth the pencil. That's as much as you're getting.
    - asked: [which watch did, which watch was, who had watch, who had which watch, which hour did,
        what time watch, who took watch]
      after: video_seen
      say: Same as the video says. One hour on my own, three losing at charades.
    - asked: [when last see, last time saw, when last saw]
      after: sinclair_admits
      say: Last I can prove is eight, when she left the table. She gave me a wink, about the toast.
    - asked: [what was she like, what sort woman, what kind woman, what larsen like, were you friends,
        were you close, were you fond, you she get along, you she get on, did you get along with she,
        did you get on with she, relationship with she, what was relationship, were you friendly, did you admire,
        did you like she, did you love she, what you think of she, what kind person she, what sort person she]
      say: >-
        Best boss I've had, and the nearest I've got to a mate. She listened. You don't get many, in my line, it's
        all people waiting to transmit.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet,
        how well did you know, how well know she]
      say: Four winters. I knew her voice for a year before that, off a supply ship. She looked just like it.
    - asked: [new zealand, ships, oil rigs, move around, why you antarctica, where you from, why you here,
        what did you do before job, where work before, previous job, why you come here, why you come south,
        why you come Antarctica, why you came here, what brought you, why take job]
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
    - asked: [any messages, any calls, radio traffic, last message, she send, messages last night, anyone call,
        receive message, there any messages, there any calls, did she send, did anyone call, anyone sent messages,
        anyone send messages]
      say: >-
        Nothing last night, bar midwinter greetings from the other bases, and you calling from the track. Ingrid's
        private stuff went in her own cipher.
    - asked: [cipher, read mail, private mail, what letters, writing letters, who write to, letters to whom,
        get reply, any reply, get answer, what cipher, why cipher, why you cipher, there any reply]
      after: query
      say: >-
        She wrote off about all four of us, in her own cipher. Something came back. I couldn't read it, and
        didn't I try.
    - asked: [radio working, call help, call police, radio police, call head office, told head office,
        report death, contact outside, send message, can we radio for help, radio for help, can you call police,
        can you call help, can you call head office, can you radio police, can you radio help,
        can you radio head office, have you called police, have you called head office]
      say: >-
        Radio's fine. I can get head office any time you've got something to tell them. They can't send anyone
        till November.
    - asked: [charades, moby dick, play charades]
      say: I did Moby Dick for twenty minutes. Felix guessed, depression.
    - asked: [knife, lost knife, new knife]
      after: romero_on_oliver
      say: >-
        I threw it as far as I could, that night. We all had them out, for the sledge. I couldn't go buttering my
        toast with it after.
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
    - asked: [storage locker, christchurch, home]
      say: A storage locker in Christchurch. There's a lamp in it. I don't pine.
    - asked: [tell daughter, told daughter, tell astrid, has anyone told daughter, have you told daughter,
        does daughter know]
      say: Not yet. I've had the message on the pad since breakfast. I can't get past, Dear Astrid.
    - asked: [clink]
      after: key
      say: The key, on a string, under her jersey. I heard it from May till yesterday lunchtime.
    - asked: [real name, really sinclair, you impostor, changed name, ever change name, is real name,
        are you really who, who is Beth, used another name, are you one with false name, are you using false name,
        are you living under false name, is it you false name, can you prove who you are, is tip about you,
        did you take dead child name, are you who you say, name you born with, birth name, always been name,
        always had name]
      after: query
      say: Beth Sinclair's what's on my licence. And I'm the one who told you about the tip, aren't I?
    - asked: [what toast say, what toast said, what in toast, what did she say toast, words toast,
        absent friends]
      say: To absent friends, and to the sun, who is one of them. Three minutes of that. There wasn't a dry eye.
    - asked: [thank you, thanks, goodbye]
      say: No worries. Sinclair out.
    - asked: [anyone different, anybody seem, act strange, acting odd, behave strangely, seem different,
        seem nervous, seem odd, seem upset, seem strange, out of breath, look upset, anyone acting,
        did anyone seem, was anyone acting, did anyone act, how seem back, how look back,
        how did seem when came back, how did look when came back, seem back midnight, how was when came back,
        how seem after watch, how look after watch, seem when returned, say when came back,
        anything odd when came back, anyone come back with, how Patel seem back, how Maya seem back,
        how doctor seem back, how Romero seem back, how Diego seem back, how Kowalski seem back,
        how Felix seem back]
      say: >-
        Bit quiet. Came back, said all well, sat down at the table. Trouble is, mate, we all did that after our
        watch. I've played it over in my head and I can't pick it.
    - asked: [tapes meteorite, tapes catch meteorite, hear talking meteorite, overhear meteorite,
        record meteorite, microphones meteorite, tapes stone, tapes rope, tapes Oliver, tapes false name,
        record anyone talking about, catch anyone talking about]
      after: machine_seen
      say: >-
        Never caught anyone owning up to anything, mate, and I listened. Plenty of talking round it. Whoever's got
        a thing like that doesn't say it out loud, even alone.
    - asked: [messages dealer, sent messages dealer, radio dealer, contact dealer, call dealer, email dealer,
        mail dealer]
      say: >-
        Nothing's come over my radio to or from any dealer, mate. Whoever sent what, I'd have seen it, bar
        Ingrid's cipher.
    - asked: [Romero family, Patel family, Kowalski family, doctor family, Romero get messages,
        Patel get messages, Kowalski get messages, doctor get messages, Romero get mail, Patel get mail,
        Kowalski get mail, who gets messages]
      say: >-
        Diego hears from his mum. Felix gets a neighbour, about a fern, and the doc's messages are mostly
        business. Not much family between us, mate.
    - asked: [pudding, saucer, whose pudding, saved pudding, why pudding, left pudding, who put pudding,
        pudding aside, who saved pudding, who kept pudding, who put saucer, saucer pudding]
      say: >-
        We all saved it. She asked us to put some pudding aside, so on went the saucer. Now nobody's game to shift
        it.
    - asked: [who sent tip, who wrote tip, you send tip, who sent letter, who tipped, when tip, tip from]
      after: query
      say: >-
        No idea who sent it, mate. Unsigned, and it went to head office from outside. It never left here on my
        radio.
    - asked: [did you have knife, who had knife, carry knife, all have knives]
      after: oliver
      say: All four of us had a knife that day, mate. Same belt knife, station issue.
  anyone:
    - asked: [did you hear she quarrel with, did you hear she argue with, did you see she quarrel with,
        did you see she argue with, did you overhear she quarrel with, did you overhear she argue with,
        did you hear anyone quarrel, did you hear anyone argue, did you overhear anyone quarrel,
        did you overhear anyone argue, did you hear she quarrel with anyone lately,
        did you hear she quarrel with anyone recently, did you hear she quarrel with anyone week,
        did you hear she argue with anyone lately, did you hear she argue with anyone recently,
        did you hear she argue with anyone week, did you hear any argument, did you hear any quarrel]
      say: >-
        There was no quarrel in front of the table. Voices carry here, but I would not repeat them without a
        reason. If she wrote of a quarrel, find that first.
    - asked: [are you one with large secret, are you one with big secret, is large secret yours,
        is big secret yours, do you have large secret, do you have big secret, was she writing about you,
        is diary about you, did she mean you]
      after: diary_seen
      say: All four of us will tell you that ours is one of the small ones, and so do I. She wrote no name.
    - asked: [what was she going to report, what was she going to report after midwinter, what did she lock away,
        what has she locked away, what does note mean, what did she want to report, what did she mean to report]
      after: tube_seen
      say: >-
        She never told the table what it was. Her note says that the key locks it away, so it is whatever that
        key opens on.
    - asked: [what was she going to report, what was she going to report after midwinter, what did she lock away,
        what has she locked away, what does note mean, what did she want to report, what did she mean to report]
      after: piano_opened
      say: >-
        It was what you found in the piano. She meant to report it after midwinter, unless its owner spoke first.
    - asked: [did she have any family, did she have any children, did she have any kids,
        did she have any relatives, did she have family, did she have children, did she have kids,
        did she have relatives, does she have any family, does she have any children, does she have any kids,
        does she have family, does she have children, does she have kids, was she married, who is next of kin]
      say: She was a widow, with one grown daughter in Norway, called Astrid. They wrote every Sunday.
    - asked: [has anyone told daughter, has anybody told daughter, have you told daughter, does daughter know,
        daughter been told, who will tell daughter]
      say: Astrid has not been told yet, nor has anyone outside. We were waiting for you to say what to tell her.
    - asked: [what did you think of she toast, what did you think of she speech, did you like she toast,
        did you like she speech, how was toast, how was speech]
      say: It was the best toast she ever gave, three minutes without a stumble. We were all rather moved.
    - asked: [did anyone actually check on she, did anyone really check on she,
        did anybody actually check on she, did anybody really check on she, did anyone actually go down,
        did anyone really go down, did anybody actually go down, did anybody really go down,
        so nobody checked on she, did any of you check, did any of you go]
      say: >-
        There are four ticks, and nobody saw any of them earned. A watch is kept alone. You must decide what they
        are worth.
    - asked: [did she say anything odd, did she say anything strange, did she say anything unusual,
        she say anything odd at dinner, she say anything strange at dinner, she say anything unusual at dinner]
      say: >-
        Nothing odd that I heard. She was a little thoughtful, and looked round at each of us. Then she asked us
        to save her some pudding.
    - asked: [why did you look at nobody, why did you look guilty, why did you look shaken,
        why did you look upset, why do you look guilty, why do you look shaken, why do you look upset,
        why did you look guilty when you came back, why did you look at nobody when you came back,
        you came back looking]
      after: video_seen
      say: >-
        I had an hour behind me that I did not wish to discuss. So had all four of us, and only one of those
        hours was a murder.
    - asked: [did you blame she for closure, did you blame she for closing, do you blame she,
        were you angry with she about closure, were you angry with she about closing, was closure she fault,
        was closing she fault]
      after: closing
      say: Nobody blamed Ingrid for the closing. She fought it harder than any of us, and lost.
    - asked: [death keep station open, would death stop, would death change, would death save, killing she stop,
        killing she save, killing she keep, station stay open, will station still close, could new leader]
      after: closing
      say: >-
        Her death changes nothing. The station closes in spring, whoever leads it. She was the only one still
        fighting.
    - asked: [how did rest of you survive, how did you survive, why weren't you dragged, why weren't you pulled,
        what stopped sledge, what saved you]
      after: oliver
      say: >-
        The sledge jammed in the crack, by itself, just after he fell. Otherwise it would have taken all four of
        us.
    - asked: [did she think rope cut, did she think rope been cut, did she suspect rope cut,
        did she suspect rope been cut, did she believe rope cut, did she believe rope been cut,
        did she doubt accident, did she suspect accident, she think it wasn't accident]
      after: oliver
      say: She never said so. But one does not go back to a crevasse with a shovel if one believes the report.
    - asked: [who saw to ropes, who looked after ropes, who looked after gear, who maintained ropes,
        who maintained gear, who checked ropes, who checked gear, who inspected ropes, who inspected gear,
        who in charge of ropes, who in charge of gear, who responsible for ropes, who responsible for gear,
        who saw to ropes and climbing gear, who was in charge of ropes, climbing equipment]
      say: Romero looks after the ropes and the climbing gear, and he checks them before every trip.
    - asked: [sleep through horn, sleep through alarm, could she have slept through,
        would she have slept through alarm horn, could she have ignored horn, could she have ignored alarm,
        could she have missed horn, could she have missed alarm, could she have just ignored horn,
        would she have heard horn, would she have heard alarm, would horn wake, would alarm wake]
      after: vault_searched
      say: >-
        Nobody could sleep through that horn, or ignore it. Inside the vault it makes your teeth ring. Anyone
        able to move would go straight to the keypad.
    - asked: [did alarm go off, did horn go off, did alarm sound last night, did horn sound last night,
        did alarm go off last night]
      after: vault_searched
      say: If it did, we would not have known. That horn cannot be heard outside the vault doors.
    - asked: [did alarm go off, did horn go off, did alarm sound last night, did horn sound last night,
        did alarm go off last night]
      after: printout_seen
      say: It went off at ten, by the printout, as it does every night. Upstairs we heard nothing.
    - asked: [did doctor examine body, did doctor examine she, did Patel examine body, did Patel examine she,
        did doctor examine body properly, did Patel examine body properly, how long did doctor examine,
        how long did doctor spend, how long did Patel examine, how long did Patel spend]
      say: It was a very short examination. She knelt, and stood up again, and said, the cold.
    - asked: [what Sinclair hiding under elbow, what Beth hiding under elbow,
        what is Sinclair hiding under elbow]
      after: script
      say: Something typed, I think. It is her desk and her elbow, so you had better ask her.
    - asked: [which of you do you think is using false name, which of you is using false name,
        who do you think is using false name, who do you think has false name, who do you think is impostor,
        who you think impostor, who you think imposter, who think false name, who think fake name,
        which one impostor, anyone fake name, anybody fake name, think false name true, rumour true,
        name story true]
      after: query
      say: I have tried it on each of the others, and it fits them all. None of us has much of a past to show.
    - asked: [did you know rope cut, did you know rope been cut, did you know rope had been cut,
        why did you all say frayed, why did you all report frayed, why did you say frayed,
        why did you report frayed, why did you all say it frayed, why did you lie about rope]
      after: rope
      say: >-
        Frayed is what we all reported, and it was the easiest thing to believe. The end stayed out there in the
        snow until Ingrid dug it up.
    - asked: [did she know who, did she know who cut it, did she know who took it, did she know who stole it,
        how did she find out, how did she know]
      after: piano_opened
      say: >-
        She knew, by her note, and had told the person so. How she worked it out, she never said. She noticed
        things.
    - asked: [did you know what was in piano, did you know it was in piano, did you know rope was in piano,
        did you know meteorite was in piano, did you know letter was in piano, did you know stone was in piano]
      after: piano_opened
      say: I never saw inside it. She had the only key, and I ate beside that piano every day.
    - asked: [been in touch with dealer, anyone contact dealer, know dealer, do you know dealer,
        who wrote to dealer, messages from dealer]
      after: stone
      say: >-
        I can tell you nothing of any dealer. No such offer came by radio, so it must have been arranged before
        the winter.
    - asked: [why stone been washed, why meteorite been washed, why it been washed, why wash stone,
        why wash meteorite, who washed, number scraped]
      after: stone
      say: >-
        To make it fit to sell, I suppose, like the number scraped off. You would have to ask whoever packed it.
    - asked: [where did she find it, where did she find stone, where did she find meteorite,
        where did she find rope, how did she get it]
      after: stone or rope or letter
      say: She never told the table. You have her label and her list, and I can add nothing to them.
    - asked: [did she ask you about birth certificate, did she ask you about name, did she ask you about past,
        did she ask you about papers, did she question you about, who she write letters, why she writing letters,
        she ask you name, she question you]
      after: query
      say: >-
        She asked all four of us where we were born, so as to be fair, and wrote off to each place. She did not
        tell the table what came back.
    - asked: [who was on watch when balloon, who was on watch when toast, who was on watch when lights,
        who was on watch during balloon, who was on watch during toast, who was on watch during lights,
        who had watch when balloon, who had watch when toast, who had watch when lights,
        who had watch during balloon, who had watch during toast, who had watch during lights,
        who was on watch when balloon went up]
      say: >-
        That was on the hour, when the watch changes, so all four of us were in the galley. One had just come in,
        and the next was about to go.
    - asked: [mood at table, what was mood like at table, what was mood like at dinner,
        what was mood like at party, atmosphere at table, atmosphere at dinner, how was party,
        any tension at dinner]
      say: >-
        Merry, in a determined way. There were hats, singing and charades, and no cross words. Ingrid was perhaps
        a little thoughtful.
    - asked: [meteorite still on station, meteorite still here, could meteorite still be on station,
        where is meteorite now, where could meteorite be]
      after: meteorite
      say: >-
        It cannot have left the station, since nothing does until November. Ingrid searched every bunk and
        cupboard.
    - asked: [meteorite still on station, meteorite still here, could meteorite still be on station,
        where is meteorite now, where could meteorite be]
      after: stone
      say: You found it yourself, in the piano.
    - asked: [did she know secret, did she know about secret, what did she know about you,
        had she found out secret]
      after: diary_seen
      say: >-
        She wrote that she knew all four of ours, and I believe it. She noticed everything, and mentioned very
        little.
    - asked: [did you ever see she bury, did you ever see she dig, did you see she bury, did you see she dig,
        did she bury anything, where did she bury, where was she digging]
      after: oliver
      say: >-
        I saw her dig, out by the crevasse, and she marked each hole on her map. I never saw her bury anything.
    - asked: [why would she hide key, why hide key in tube, why would she hide key in ice tube,
        why did she leave key, why did she leave note]
      after: tube_seen
      say: >-
        In case she lost her nerve, she wrote. She hated to hurt anybody, so she put the key where somebody else
        would find it.
    - asked: [who was out between, who was away between, who was out of room between eight,
        who was out of room between nine, who was out of room between ten, who was out of room between eleven,
        who was out of room between nine and ten, who was gone between, who was missing between]
      after: video_seen
      say: Only whoever had that hour's watch. The video has the order, and none of us disputes it.
    - asked: [what would you have spent money on, what would you spend money on]
      after: meteorite
      say: I have done that sum, like everybody here. We each want something that our pay will not stretch to.
    - asked: [why piano locked, why piano shut, why piano closed, why she lock piano, why she shut piano]
      after: piano
      say: >-
        In May she said that it was to give us a rest from Chopin. I think now that she wanted somewhere to keep
        a thing.
    - asked: [suicidal, she suicidal, was she suicidal, she want die, she take own life]
      say: >-
        She was not a woman to harm herself. She had plans for next month, and had asked us to keep her pudding.
    - asked: [was she pushed, was she strangled, was she hit, was she struck, was she choked, was she attacked,
        was she stabbed, was she shot, she been pushed, she been strangled, she been hit, she been struck]
      say: I cannot tell you that. Only her body can, if it is looked at properly.
    - asked: [when did you arrive, when winter start, when last plane, how long cut off, how long cut isolated,
        how long been alone, how long been together]
      say: The last plane left at the end of January. We have been shut in together for five months.
    - asked: [she keep records, she keep notes, she have computer, she have laptop, she have papers,
        where she keep papers, where she keep things, she have office]
      say: She had no office. She kept her papers in a pigeonhole in the galley, and the rest in her head.
    - asked: [who told you dead, who raised alarm, who noticed missing, when notice missing]
      say: You missed her at breakfast, and went down. The rest of us heard it from you.
    - asked: [anyone see she at nine, anyone see she at ten, anyone see she at eleven, anybody see she at nine,
        anybody see she at ten, anybody see she at eleven, anyone actually see she, did you see at nine,
        did you see at ten, did you see at eleven, actually see at nine, actually see at ten,
        actually see at eleven, anyone see after eight, anybody see after eight, anyone see alive,
        anybody see alive, seen after eight, so nobody saw she, nobody saw she at nine, nobody saw she at ten,
        nobody saw she at eleven, nobody actually saw she]
      say: >-
        Nobody in the galley set eyes on her after eight. We had a voice, a dip in the lights and a balloon.
        Otherwise there are only the four ticks.
    - asked: [how everyone coping, how others coping, how others taking, how is everyone, how is morale,
        how crew feeling]
      say: Badly, and politely. Nobody has eaten, and everybody keeps offering everybody tea.
    - asked: [why hood frozen, why hood shut, why hood tight, why hood closed, how hood freeze, how open hood,
        who tied hood, who closed hood, why frost hood]
      after: body_seen
      say: >-
        A hood drawn tight freezes shut in minutes, from the damp of the face. She never wore it so. Opening it
        safely is a matter for the doctor.
    - asked: [skylight open, through skylight, get in skylight, see in skylight, why skylight]
      say: The skylight is bolted shut, and too small for anybody. She liked to have the stars over her.
    - asked: [last night different, anything different last night, different from usual, same as usual,
        normal night]
      say: >-
        Only the party. On other nights people are scattered about the station. Last night we were all at one
        table, so we know who was missing when.
    - asked: [did you have reason, did you have motive, do you have reason, do you have motive,
        why would you kill, did you want dead]
      say: I wished her no harm, and I am worse off without her. But anyone would tell you that.
    - asked: [did you lie to me, have you lied, lied about anything else, any other lies, any more secrets]
      say: >-
        If I have, you will find it, as you find everything. I would rather be asked about something in
        particular.
    - asked: [she get on with Patel, she get on with Romero, she get on with Kowalski, she get on with Sinclair,
        she get along with Patel, she get along with Romero, she get along with Kowalski,
        she get along with Sinclair, Ingrid get on with Patel, Ingrid get on with Romero,
        Ingrid get on with Kowalski, Ingrid get on with Sinclair, Ingrid get along with Patel,
        Ingrid get along with Romero, Ingrid get along with Kowalski, Ingrid get along with Sinclair,
        she get on with doctor, she get on with crew, she get on with everyone, she get on with others,
        she get along with doctor, she get along with crew, she get along with everyone,
        she get along with others, Patel like Ingrid, Patel hate Ingrid, Patel argue Ingrid, Patel quarrel Ingrid,
        Romero like Ingrid, Romero hate Ingrid, Romero argue Ingrid, Romero quarrel Ingrid, Kowalski like Ingrid,
        Kowalski hate Ingrid, Kowalski argue Ingrid, Kowalski quarrel Ingrid, Sinclair like Ingrid,
        Sinclair hate Ingrid, Sinclair argue Ingrid, Sinclair quarrel Ingrid, Patel have motive,
        Patel have reason, Patel have grudge, Romero have motive, Romero have reason, Romero have grudge,
        Kowalski have motive, Kowalski have reason, Kowalski have grudge, Sinclair have motive,
        Sinclair have reason, Sinclair have grudge, doctor have motive, doctor have reason, doctor have grudge,
        she problems crew, she problems anyone, she problems others, she trouble crew, she trouble anyone,
        she trouble others, anyone problem with she, anyone angry with she, anyone upset with she,
        she upset anyone, anyone resent, anyone fall out]
      say: >-
        She got on with each of us, and each of us was fond of her. That is how it looked from the table. Anything
        harder she would have said in private.
    - asked: [were all four dinner, everyone at dinner, who was at dinner, who at party, all at dinner]
      say: >-
        All five of us sat down to dinner. Ingrid left at eight, and after that the four of us took turns to go
        out on watch.
    - asked: [who took over from you, who relieved you, who came after you, who did you relieve, who ticked last,
        who ticked first, who drew ace, which card you draw]
      after: video_seen
      say: It went in the order that you saw on the video, with the ace first. None of us disputes it.
    - asked: [could stranger, could outsider, could intruder, stranger done it, outsider done it,
        intruder done it, someone else done outside, anyone else here, anyone else station,
        anyone hiding station, could someone come from outside, who else on station, who else at station,
        who else lives, how many people station]
      say: >-
        There is nobody else within eight hundred miles, and no stranger could live an hour outside. It was one
        of the four of us, if it was anybody.
    - asked: [do you think murder, you believe murder, think she was killed, you think accident, think foul play]
      say: >-
        I should like it to be an accident. But she knew that vault better than her own kitchen, and you would
        not be asking if you believed it.
    - asked: [why wear watch outside, watch sleeve, she wear watch, whose wristwatch, watch still going,
        watch still ticking, watch still running, watch stop]
      say: >-
        The wristwatch was her father's. She wore it outside her sleeve, so as to read it without baring her
        wrist, and wound it every morning.
    - asked: [she find out impostor, she find out imposter, she find out who false, she find out who fake,
        she know who impostor, she know who imposter, she find proof, did she find out who it was,
        did she find out who, did she discover who]
      after: query
      say: >-
        If she found out, she did not tell the table. She would have written it down somewhere, and put it away.
    - asked: [anyone else picture, anyone else photo, anyone else photograph, see killer picture,
        see killer photo, see killer photograph, who in picture, who in photo, who in photograph,
        sure it she picture, sure it she photo, why she lying floor, what she doing picture,
        what she doing photo]
      after: photograph_seen
      say: >-
        There is only Ingrid in it. At eleven the four of us were in the galley. You must judge for yourself how
        she looks.
    - asked: [did you hear saw ten, did you see saw ten, what happened at ten]
      say: >-
        At ten the lights dipped, as they do every night, with all four of us in the galley. Somebody said, there
        goes the saw.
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
    - asked: [why she no coat, she take off coat, she have hood up, hood usually up, she wear hood, she wear hat,
        she wear gloves, she wear mittens]
      say: >-
        She always kept her coat and mittens on down there. The hood she wore loose, or down, and never drawn
        tight.
    - asked: [emergency button, panic button, she raise alarm, she call for help, what if she hurt,
        what if she trouble, how she get help, phone in vault]
      say: >-
        She had no way to call us. The line to her headset is opened from upstairs. That is why the watch was
        meant to look in.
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
    - asked: [was she alone, she alone down, anyone with she vault, she meeting anyone, she meeting someone,
        she expecting anyone, she expecting someone, she have visitor]
      say: She went down alone, as always. The only person due to call on her was whoever had the watch.
    - asked: [she come back galley, she come back up, she come back upstairs, she come back table, she walk back,
        she come back, she leave vault, she left vault, she return, she stay vault whole, she killed somewhere,
        she killed elsewhere, body moved there, did she come up, did she return]
      say: >-
        She never came back to the galley after eight, and nobody has said that they met her upstairs. As far as
        I know, she died where you found her.
    - asked: [you ever angry with, you been angry with, ever shout at, ever resent, you hold grudge,
        did you hate, did you resent, ever disagree, did you ever shout, you ever resent, you ever disagree]
      say: >-
        We all lost our tempers with her now and then. It is a long winter. She would wait until you had
        finished, and it never lasted.
    - asked: [how long survive vault, how long could survive, how long anyone last, how long anyone survive,
        how long someone last, how long someone survive, how long take freeze, how quickly freeze,
        why she freeze, why experienced freeze, how could she freeze, would she freeze, could she frozen]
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
        she left message, suicide note, any note, there any note]
      say: I know of no farewell note, and she was not the kind. She wrote a diary, and kept it in the galley.
    - asked: [what she doing yesterday, what she do afternoon, she last day, how she spend day,
        what happened yesterday, before dinner, anything unusual yesterday, anything unusual week,
        anything strange happen yesterday, anything odd happen yesterday, anything unusual happen yesterday,
        anything happen yesterday, anything happen earlier]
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
    - asked: [who inherits, who gets money]
      say: Whatever she had will go to her daughter. It was not much, and none of us is in the will.
    - asked: [told anyone outside, told anybody outside, told head office, anyone outside know,
        anybody outside know, police know, called police, reported death, daughter know, told family,
        does head office know, head office been told]
      say: Nobody outside has been told yet. That is for you to order, when you know what to say.
    - asked: [toast faked, could toast recorded, was toast live, was it live, was broadcast live]
      say: >-
        It was given out as live, from the vault. It was certainly her voice. Nobody in the galley could see
        where it came from.
    - asked: [toast faked, could toast recorded, was toast live, was it live, was broadcast live,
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
    - asked: [why lose nerve, what mean nerve, why she write that, what she afraid losing]
      after: diary
      say: >-
        She hated to hurt anybody. I think she was afraid that she would let the person off, and so she put it
        where it would be found.
    - asked: [when she have words, anyone have words, anybody have words, see she have words,
        hear she have words]
      after: diary_seen
      say: If she had words with someone, she had them privately. That was always her way.
    - asked: [what happen impostor, what happen imposter, what happen false name, why use false name,
        why use fake name, why would anyone false name, why would anyone fake name, why would anybody false name,
        why would anybody fake name, why matter name, is it crime, why would someone use dead child name,
        why take dead child name]
      after: query
      say: >-
        Anyone who takes another name is running from something. If it were proved, they would be sent home on
        the first plane, to whatever it is.
    - asked: [how Oliver fall, how Oliver die, how did he fall, what happened Oliver, why rope break,
        why rope part, why rope fray, how rope break]
      after: oliver
      say: >-
        The snow gave way under him, in a whiteout, and he hung in the crevasse on the blue rope. Then it parted.
        We reported that it had frayed on the edge.
    - asked: [struggle, she struggle, did she struggle, was she struggle, could she struggle, fought back,
        she fought back, did she fought back, was she fought back, could she fought back, defend herself,
        she defend herself, did she defend herself, was she defend herself, could she defend herself,
        defensive wounds, she see it coming]
      say: >-
        She was strong, but she would have turned her back on any of us without a thought. I doubt that she had
        time.
    - asked: [security cameras, any cameras, cctv, camera tunnel, camera vault, camera corridor, any record who,
        there any cameras]
      say: There are no security cameras anywhere. Ingrid would not have us watched.
    - asked: [change clock, clock wrong, clock right, clock accurate, how know time, sure about time,
        sure it was nine, sure it was ten, sure it was eleven]
      say: Every clock here is set by satellite, and cannot be altered. The times are right.
    - asked: [enough time kill, time to kill, hour enough, could you have gone, could anyone gone vault,
        could anybody gone vault, who had opportunity, who had chance, did you have opportunity,
        did you have chance]
      say: >-
        Each of us had a whole hour alone, and the vault is five minutes away. Any of the four had time, myself
        included.
    - asked: [what is watch, what are watches, what mean by watch, why hour each, why alone watch,
        why one at time]
      say: >-
        A watch is an hour's fire patrol, round the station and down to the vault. One person does it, so that
        the rest can eat.
    - asked: [what will you do now, what will you do after, what will you do next, plans after, where go after,
        come back next year, want go home, when go home]
      say: I had not thought beyond November. Today I cannot think beyond supper.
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
        could log faked, could anyone tick without, anyone skip check, log honest, log honestly, log accurate,
        log true, log filled in, can trust log]
      say: A tick shows only that somebody picked up the pencil. Nobody checks. Ingrid ran this place on trust.
    - asked: [who sell stone, whose stone, who packed, who is dealer, how contact dealer, seen stone before,
        recognise stone, recognize stone]
      after: stone
      say: >-
        That is our meteorite. I cannot tell you who packed it, or who the dealer is. She has cut the name off.
    - asked: [who cut it, who would cut, why cut rope, why would anyone cut, whose knife, did you see who cut,
        why would anyone cut blue rope, why would someone cut blue rope,
        why would anyone cut blue rope when it was sledge dragging you in, why cut blue not green,
        why cut blue instead green, could someone have cut wrong rope by mistake, cut by mistake, cut on purpose,
        cut deliberately]
      after: rope
      say: >-
        In panic, or by mistaking the blue for the green, I suppose. It was the sledge that needed cutting. We
        all had knives, and nobody could see a hand in that whiteout.
    - asked: [whose letter, who letter about, whose name cut, is letter about you, who is child, who took name,
        whose birth certificate is it, whose birth certificate, who is dead child,
        which of you has dead child birth certificate, did she show you letter, have you seen letter]
      after: letter
      say: >-
        She never read that letter out to us, and she has cut out the name. All four of us will say that it is
        not ours. It belongs to whoever went down to her.
    - asked: [would anyone kill for, would anybody kill for, worth killing, is that motive, that why she killed,
        that why she died]
      after: piano_opened
      say: She meant to report it, and she was the only one who knew. For somebody, I am afraid, that was enough.
    - asked: [who had first watch, who had second watch, who had third watch, who had last watch,
        who took first watch, who took second watch, who took third watch, who took last watch,
        who was first watch, who was second watch, who was third watch, who was last watch, who went first,
        who went second, who went third, who went last, who had watch before, who had watch after,
        who was watch before, who was watch after, who on watch at, what order watches, whose watch was]
      after: video_seen
      say: >-
        You have seen the order on the video, and none of us disputes it. One hour each, from eight to midnight.
    - asked: [who had first watch, who had second watch, who had third watch, who had last watch,
        who took first watch, who took last watch, who went first, who went last, who on watch at,
        who had watch before, who had watch after, whose watch was]
      after: video
      say: >-
        The dinner video shows who had each watch, from eight to midnight. It is on the galley fridge. Better to
        see it than take my word.
    - asked: [who had first watch, who had second watch, who had third watch, who had last watch,
        who took first watch, who took last watch, who went first, who went last, who on watch at,
        who had watch before, who had watch after, whose watch was]
      say: >-
        I will speak only for my own hour, between eight and midnight. Ask which watch I had, and I can tell you
        where to check all four.
    - asked: [what time you get back, what time you come back, how long you gone, how long you away,
        how long watch last, how long is watch, were you late]
      say: A watch is one hour, by the galley clock. I was back at the table as it ended, like everyone else.
    - asked: [how tick log, where is log, where log kept, when tick log, who keeps log, sign log,
        why no names log, what tick mean, what log say, what log for]
      say: >-
        The log hangs in the corridor, with a pencil on a string. You tick it as your hour ends, to say that you
        found her well. Nobody signs, and nobody sees you do it.
    - asked: [what she say toast, what she say speech, what she say broadcast, what was toast about,
        what did toast say, words of toast, what she toast to, what she say loudspeaker, what she say speaker,
        what she say at nine]
      say: >-
        To absent friends, and to the sun, who is one of them. She thanked each of us, and wished us a happy
        midwinter. It lasted three minutes.
    - asked: [how long toast, how long broadcast, how long speech, what time toast, what time broadcast,
        what time speech, when was toast, when was broadcast, when was speech]
      say: The toast came at nine exactly, and lasted three minutes. All four of us stood for it, in the galley.
    - asked: [usually give toast, usually give speech, usually make toast, usually make speech,
        always give toast, always give speech, always make toast, always make speech, normally give toast,
        normally give speech, normally make toast, normally make speech, toast every year, toast tradition,
        toast planned, toast expected]
      say: >-
        The leader gives a toast every midwinter, so we expected it. Other years she gave it at the table, and
        hated it. The loudspeaker was new.
    - asked: [sure it was voice, was it voice, really voice, definitely voice, recognise voice, recognize voice,
        what did she sound, how did she sound, she sound normal, she sound ok, she sound different,
        she sound scared, imitate, impersonate, sure it she speaking, she sound like herself, she sound strange,
        she sound odd, she sound drunk, she sound nervous, she sound cold, she sound upset, anything odd voice,
        anything strange voice, did you hear voice, hear voice nine, could someone imitated voice,
        someone else voice, certain it she speaking, certain it she talking, certain it was voice,
        sure it was she, anything odd toast, anything odd speech, anything strange toast,
        anything strange speech, anything unusual toast, anything unusual speech,
        did you hear anything odd in toast, did you hear anything odd about toast,
        did you hear anything strange in toast, did you hear anything strange about toast,
        did you hear anything unusual in toast, did you hear anything unusual about toast,
        did you notice anything odd in toast, did you notice anything odd about toast,
        did you notice anything strange in toast, did you notice anything strange about toast,
        did you notice anything unusual in toast, did you notice anything unusual about toast]
      say: >-
        It was Ingrid's own voice, beyond any doubt. She sounded warm and steady. Better than usual, if anything.
    - asked: [anyone answer, anyone reply, anyone respond, did you answer, did you reply, did you respond,
        talk back, she respond, she reply, she answer, could she hear you, conversation loudspeaker,
        did anyone answer, did anyone reply, did anyone respond, did she respond, did she reply, did she answer,
        did you talk back, did you speak back]
      say: >-
        We raised our glasses and cheered, but it was not a conversation. The voice went straight on to the end,
        and then the loudspeaker shut off.
    - asked: [how loudspeaker work, how speaker work, how intercom work, where loudspeaker,
        who turned on loudspeaker, who switched on loudspeaker, could she hear you vault, could she hear galley]
      say: >-
        The loudspeaker is over the galley door, and is worked from the radio room. While it is on, the line to
        her headset is open. Otherwise the vault is cut off.
    - asked: [everyone hear toast, all hear toast, who was there toast, who heard toast, everyone there toast,
        all together hour, all four together, handover, change over, did you hear broadcast,
        were you there toast, did everyone hear toast, did everyone hear speech, did others hear,
        others hear too, did everyone hear, did you all hear]
      say: >-
        All four of us were in the galley on each hour, for about five minutes, to change the watch. So we all
        had the toast, the lights and the balloon together.
    - asked: [how long lights dip, how long lights dim, how long lights flicker, lights dip every night,
        lights dim every night, lights often dip, lights often dim, lights always dip, lights always dim,
        lights usually dip, lights usually dim, how often lights]
      after: romero_admits
      say: The lights sink for a few seconds, at ten, every night. It is the tomato lamps coming on, as you know.
    - asked: [how long lights dip, how long lights dim, how long lights flicker, lights dip every night,
        lights dim every night, lights often dip, lights often dim, lights always dip, lights always dim,
        lights usually dip, lights usually dim, how often lights, did you see lights dip, did you see lights dim,
        did you notice lights, she use saw every night, how often saw, saw every night, did lights really dip,
        lights dip at ten]
      say: >-
        The lights sink for a few seconds, and come up again. It happens at ten every night, and last night we
        all saw it.
    - asked: [did you hear saw, can hear saw, could hear saw, anyone hear saw, saw loud, saw noisy,
        did you see using saw, who use saw, who uses saw, who else saw use, someone else use saw,
        someone else run saw, someone else ran saw, how know it was saw, sure it was saw, saw run by itself,
        know she using saw, else turned saw on, else switched saw on, else started saw]
      say: >-
        Nobody can hear the saw from upstairs, or see it. The lights dip, and somebody says, there goes the saw.
    - asked: [what saw for, why she use saw, why she need saw, what she cutting, what she sawing, what kind saw,
        what is saw]
      say: It is an electric bench saw, in the vault, for slicing the ice cores.
    - asked: [what position, how she lying, where she found, where was body, where body now, where is she now,
        body stiff, was she stiff]
      say: >-
        She is in the vault, on her side at the foot of the ladder, frozen hard. Nobody has moved her since you
        found her.
    - asked: [why arm face, arm over face, arm across face]
      after: body_seen
      say: I suppose that is how she fell. Nobody has moved her arm, or could, now.
    - asked: [did you touch body, did you move body, did you touch anything, did you move anything,
        anyone touch body, anyone move body, anyone been vault since, anyone touch anything, has body moved,
        body been moved, body been touched, she been moved]
      say: >-
        Nothing has been moved since you found her. She is frozen to the floor, and you have had us in sight the
        whole time.
    - asked: [what time found, what time find, when was she found, when body found, how was she found,
        who found body, who found]
      say: >-
        You found her yourself, at about seven this morning, when she did not come to breakfast. She was lying at
        the foot of the ladder.
    - asked: [what do after midnight, what happened after midnight, where were you after midnight,
        where were you since midnight, did you sleep, when i arrived, what unloading, what we unload,
        anyone slept, anybody slept, did anyone slept, did anybody slept, did you go to bed, anyone go to bed]
      say: >-
        From midnight we were all unloading your tractor, stores and ice boxes, until morning. Nobody went to
        bed, and nobody was out of your sight.
    - asked: [know i coming, expecting me, expect me back, why i come back, where have i been, who am i]
      say: >-
        You were at the field camp, and due back at midnight for the end of the feast. We all knew it. That is
        why you alone are in the clear.
    - asked: [heater vault, heating vault, how cold vault, temperature vault, how cold down there, is vault cold,
        how cold in there, how cold is it vault, how cold does get vault]
      say: >-
        The vault has no heating, or the ice would spoil. It stays at fifty below all year, and she dressed for
        it.
    - asked: [door jam, door stuck, door blocked, locked in vault, shut in vault, trapped in vault,
        could she locked, could she trapped, door open found, door closed found, door shut found,
        was door locked, door lock outside, door lock inside, does door lock, can door locked, vault have lock,
        was she locked, someone lock she in vault, anyone lock she in vault, you lock she in vault]
      say: >-
        The vault doors have no locks and have never stuck. They open from inside with one finger. Nobody could
        have shut her in.
    - asked: [who allowed vault, who else goes vault, who else uses vault, who else works vault,
        did you ever go vault, often go vault, been in vault, anyone help she work, anybody help she work,
        who has access]
      say: Any of us may go down, and we all know the way. But she worked alone, and did not encourage company.
    - asked: [how high gantry, how high ladder, how high platform, how tall ladder, how tall gantry,
        what gantry for, why she climb, what is gantry]
      say: >-
        The gantry is a steel walkway, twice your height, for reaching the top racks. It has no rail. She was up
        and down it all night.
    - asked: [ever go up gantry, ever go up ladder, ever been up gantry, ever been up ladder, you climb gantry,
        you climb ladder]
      say: We have all been up there, at one time or another, to pass her things. Nobody liked it.
    - asked: [could she fallen, could she slipped, did she slip, could been accident, she ever fall,
        was it accident, she ever accident, she have accident, careful, she careful, was she careful, careless,
        she careless, was she careless, reckless, she reckless, was she reckless, clumsy, she clumsy,
        was she clumsy, she take risks, did she fall off, did she fall from, did she just fall]
      say: >-
        She never slipped in eleven winters, though we all feared it. Only her body can tell you what happened
        last night.
    - asked: [could she fallen, could she slipped, did she slip, could been accident, was it accident,
        she was murdered, it was murder, know she murdered, did she fall off, did she fall from,
        did she just fall]
      after: body_opened
      say: >-
        From what you found under the hood, it was no accident. Somebody did that, and then closed the hood on
        it.
    - asked: [who closed hood, who shut hood, who tied hood, why close hood, why shut hood, why tie hood,
        did you close hood, did you shut hood, did you tie hood, who would have closed hood,
        who would close hood, who would tie hood]
      after: body_opened
      say: Whoever killed her closed it, I suppose, to hide the marks or her face. I can give you no name.
    - asked: [how heavy core, core weigh, lift core, core kill, core weapon, how big core, could core kill,
        core be weapon, ice kill someone]
      say: A core is as long as your arm and weighs about four kilos. Any of us could lift one with one hand.
    - asked: [core missing, core broken, any core missing]
      say: >-
        There are thousands, and loose offcuts all over the bench. Only Ingrid could have told you if one was
        gone.
    - asked: [what are cores, what is core, what cores for, what she study, what she researching,
        what dead air mean, research valuable, research important, she discover, did she discover,
        what she doing down there, why she so late, she good scientist, was work important]
      say: >-
        The cores are cylinders of old ice, one for each year, and she measured the air trapped in them. Dead
        air, she called it. It matters to science, and is worth no money.
    - asked: [what is code, what's code, tell me code, know she code, who knows code, who knew code,
        anyone know code, anybody know code, share code, guess code, have own code, else stop horn,
        else use code, could anyone else have known code, could someone else have known code,
        could anyone else have known she alarm code, anyone else know alarm code, anybody else know alarm code,
        who else knew alarm code, do you know she code, someone else entered code, someone else typed code,
        someone else used code, could someone have guessed code]
      after: vault_searched
      say: >-
        Each of us has a secret code for the horn, and nobody knows another's. She never told hers. It has to be
        tapped on the keypad in the vault.
    - asked: [horn stop by itself, alarm stop by itself, how long horn, how long alarm, how stop horn,
        how stop alarm, what sets off horn, what sets off alarm, what horn for, what alarm for, how loud horn,
        how loud alarm, ignore horn, ignore alarm, what does horn do, what does alarm do, what is horn for,
        what is alarm for, why there horn, why there alarm, how horn work, how alarm work,
        what happens when horn, what happens when alarm, who can switch off alarm, who can switch off horn,
        who can turn off alarm, who can turn off horn, how switch off alarm, how switch off horn,
        how turn off alarm, how turn off horn, who can stop alarm, who can stop horn]
      after: vault_searched
      say: >-
        The horn sounds for any fault in the vault's power, and nobody could bear to ignore it. It stops for a
        code on the keypad, or by itself after half an hour.
    - asked: [what is badge, what are badge, what badge, about badge, how badge work, explain badge, why badge,
        everyone have badge, you have badge, would badge show, badge mean, badge prove, how alarm know who,
        alarm tell who, how know it she printout, how printer know]
      after: printout
      say: >-
        Every station coat has a radio badge sewn in, for rescues. While the horn sounds, the alarm prints whose
        badges are in the vault. It says who is there, living or dead, and the movement says the rest.
    - asked: [else worn coat, else wear coat, swap coat, borrow coat, take coat, remove badge, move badge,
        fake badge, whose badge, whose badge is, she left coat, she leave coat, just coat, coat empty]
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
    - asked: [she dead at ten, she dead by ten, she dead before ten, she alive at ten, why no movement,
        why didn't stop horn, what printout mean, what printout prove, who stopped horn,
        why didn't she turn it off, why didn't she switch it off,
        horn rang for half hour why didn't she turn it off, why didn't she turn off horn,
        why didn't she turn off alarm, why horn sound half hour, why horn ring half hour,
        why horn rang half hour, how did she stop horn]
      after: printout_seen
      say: >-
        She would never have let that horn run, awake or asleep, and only she had her code. If it was stopped,
        she was alive at ten. If nothing moved, she was not.
    - asked: [she dead at nine, she dead by nine, she dead before nine, she alive at nine, why no breathing,
        what is ticking, why ticking, what tape mean, what tape prove, why can't I hear she breathing,
        why can't hear breathing on nine o'clock tape, can't hear breathing, why isn't she breathing,
        why is she silent tape, why only ticking, was she alive when toast, was she alive during toast,
        was she alive when toast played]
      after: tape_heard
      say: >-
        That microphone would catch any breath. It only picks up her wristwatch if her arm is lying against it. If
        you hear her, she was alive at nine. If you hear only ticking, she was not.
    - asked: [she dead at eleven, she dead by eleven, she dead before eleven, she alive at eleven,
        what photograph mean, what photograph prove, what photo mean, what photo prove, what picture mean,
        what picture prove]
      after: photograph_seen
      say: >-
        That picture is eleven o'clock exactly, when all four of us were in the galley. However it shows her,
        that is how she was.
    - asked: [take headset off, remove headset, always wear headset, why wear headset]
      say: She never took the headset off in the vault. The band goes under her hood, and it is on her still.
    - asked: [did you know she dead, when find out dead, when learn dead, when hear dead, how react,
        how feel when heard, what did you do when heard dead, where were you when found, what do when found]
      say: >-
        We were all told together, this morning, when you came up the tunnel. I do not think anybody has said
        much since.
    - asked: [anyone reason kill, anyone reason hurt, anyone motive kill, anyone motive hurt, who reason kill,
        who reason hurt, who motive kill, who motive hurt, anyone have motive, who has motive, who had motive,
        why would anyone kill, why would anyone hurt, why would someone kill, why would someone hurt,
        who benefits, who gains, why she killed, why she murdered, who would benefit, who would gain,
        who would profit]
      say: >-
        Nobody gains money or rank by it. But she noticed things, and she would not tell a lie for anyone. If
        there was a reason, I would look for it there.
    - asked: [she confide, who closest, best friend, she have favourite, she have favorite, she have friends,
        who knew best, she tell you secrets, trust you, she trust you, did she trust you, was she trust you,
        could she trust you, she trust anyone, she trust crew, she tell you private, she tell you privately,
        she tell you confidence, did she confide, she tell you worries, she tell you troubles]
      say: >-
        She had no favourite, and confided in nobody. We told her things, and she kept them. It did not go the
        other way.
    - asked: [going fire, going sack, going dismiss, she fire, she sack, she punish, she discipline,
        anyone in trouble, she criticise, she criticize, she complain, she tell you off, she angry with,
        she have temper, she ever shout, she ever yell, she ever scold, did she shout at you, did she fire,
        did she sack, was she sacked, did she punish, did she discipline, did she criticise, did she criticize,
        did she complain]
      say: >-
        She never dismissed anyone, or raised her voice. If she was unhappy with you she said so alone, and gave
        you time to put it right.
    - asked: [bad news, she get news, she get threats, she get message, she receive news, she receive threats,
        she receive message, she been threatened, anyone threaten, did anyone threaten, was anyone threatened]
      say: >-
        She spoke of no threats, and no bad news beyond the station's own. Her private mail she kept to herself.
    - asked: [criminal record, been prison, been arrested, been jail, anyone violent, history violence, ever hit,
        ever violent, anyone fight, ever killed anyone, anyone have temper, who has temper, anyone aggressive,
        anyone dangerous, was anyone violent, you ever hit, you ever violent, did anyone fight,
        did anyone aggressive, did anyone dangerous]
      say: >-
        None of us has a record, on paper, or we should not have been sent. I have never seen anyone here strike
        another.
    - asked: [get plane, when plane, when next plane, when next flight, plane come, when can leave,
        anyone escape, anybody escape, run away, when help come, when police come, fly out, did anyone escape,
        did anybody escape]
      say: No plane can land before November. Nobody can come, and nobody can leave.
    - asked: [anyone go outside, anyone went outside, anyone been outside, anybody go outside,
        anybody went outside, anybody been outside, did you go outside last night, door opened last night]
      say: I saw nobody go out before you came. But whoever had the watch could have used the porch unseen.
    - asked: [what talk about dinner, what talk about table, what discuss, conversation dinner,
        conversation table, what games, what you talk about, what you all talk, what you do after she left]
      say: >-
        We talked about food, mostly, and what we would do in the sun. After she left there was singing, and
        charades. Nothing was said that I would call a quarrel.
    - asked: [what time dinner start, what time dinner begin, what time dinner end, when dinner start,
        when dinner begin, when dinner end, how long dinner, when sit down]
      say: >-
        We sat down at half past six. Ingrid left at eight, and the rest of us kept it going until you came at
        midnight.
    - asked: [what time she leave, when did she leave, she leave alone, anyone follow, anyone walk with,
        did anyone follow, was anyone followed, did anyone go with, did you follow, did you go with,
        what time she go vault, when she go vault, when she go down, what time she go down]
      say: >-
        She left at eight exactly, by herself, in her coat and scarf. The first watch went out a few minutes
        after.
    - asked: [what she eat, what she drink, did she eat, did she drink, she drinker, she smoke, what did you eat,
        what was menu, what for dinner, did she drinker, did she smoke]
      say: >-
        Lamb and potatoes, from the same dish as the rest of us, and half a glass of wine. She never took more,
        and never smoked. She left her pudding for later.
    - asked: [anything gone missing, anything stolen, anything been taken, anything disappeared, ever stolen,
        you ever stolen]
      say: Only the meteorite from the collection, back in May. I have missed nothing since last night.
    - asked: [chess, who playing chess, chess game]
      say: The chess is Ingrid against all four of us, a move a day. She was winning.
    - asked: [darts, dartboard, who throws darts, darts notice]
      say: We have all thrown darts at that notice. Ingrid had the best aim.
    - asked: [how long she been here, how long she been leader, how long she led, how long she run,
        how long she charge, how many winters she, she experienced, was she experienced]
      say: >-
        She led this station for eleven winters, and was an ice scientist all her life. Nobody living knew the
        cold better.
    - asked: [how husband die, what happened husband, when husband die, who husband, she divorced,
        she seeing anyone, she seeing someone, she have boyfriend, she have lover, she have partner, she single,
        was she divorced, did she single, she have husband]
      say: >-
        Her husband died years ago, in Norway, of an illness. She still wore the ring, and seldom spoke of him.
    - asked: [how old daughter, what daughter name, what daughter called, what daughter do, where daughter live,
        close to daughter, get on daughter, met daughter]
      say: >-
        Astrid is about thirty, and teaches school in Norway. They were very close, and wrote every Sunday. I
        know her only from that.
    - asked: [she allergic, she allergies, she tired, she insomnia, she dizzy, she stroke, she seizure,
        she diabetic, she illness, she healthy, she unwell, was she healthy, was she fit, was she unwell,
        was she tired, she sleep well, she sleep badly, she sleep properly, she take pills, she take medication,
        she take drugs, she heart problem, she heart condition, she have trouble sleeping]
      say: >-
        She had no allergies, no illness and no pills. She slept in the mornings, like a log. She was the fittest
        of us.
    - asked: [she have secret, she hiding something, she hiding anything, she keep secrets]
      say: If she had a secret, it was somebody else's. She was a good place to leave one.
    - asked: [how much paid, how much earn, well paid, you in debt, anyone need money, anybody need money,
        anyone debts, anybody debts, who needs money, did anyone debts, did anybody debts]
      say: >-
        The pay is modest, and there is nowhere to spend it. Everyone here wants something that it will not
        stretch to.
    - asked: [how many letters, what letters ministry, how she fight, why she fight, she fight closure,
        she fight closing, she oppose closure, she oppose closing, she want close station]
      after: closing
      say: She wrote eleven letters to the ministry, over a year. Every answer was no.
    - asked: [when she tell closing, when hear closing, when learn closing, when find out closing,
        who angry closing, anyone blame she, how long known closing, how long know closing,
        when did you know closing, how did others take news, how did everyone take news,
        how did everyone take closing, how did everyone take closure, how did everyone react news,
        how did everyone react closing, how did everyone react closure, how did crew take news,
        how did crew take closing, how did crew take closure, how did crew react news, how did crew react closing,
        how did crew react closure, how did you take news, how did you take closing, how did you take closure,
        how did you react news, how did you react closing, how did you react closure]
      after: closing
      say: She told us in March, and we were all angry. But not with her. She had fought it harder than anyone.
    - asked: [what small secret, what is small secret, what are secrets, others secrets, what four secrets,
        what secret she know, what she know about you secret]
      after: diary
      say: >-
        Everybody here has something small to be ashamed of. It seems she knew them all. You will have to find
        them as she did, by looking.
    - asked: [anyone read diary, anybody read diary, who read diary, who knew diary, she always keep diary,
        where keep diary, read diary, seen diary, know diary, knew diary]
      after: diary
      say: >-
        I never read it, or saw anybody open it. The diary lived in her pigeonhole, and we all thought it was fuel
        and flour.
    - asked: [who knew tube, who knows tube, anyone know tube, anybody know tube, did you know tube,
        did you look tube, did you open tube, why tube, why nineteen seventy]
      after: tube
      say: We all knew the tube, for the chocolate. Nobody knew that she had put anything else in it.
    - asked: [did you beg, you begged, was it you begged, did she confront you, she going report you,
        what she going report, was she going to report you over Oliver, was she going to report you over rope,
        was she going to report you over meteorite, was she going to report you over name,
        did she confront you about]
      after: tube_seen
      say: Please do not take that note to mean me. She wrote no name, and all four of us will say the same.
    - asked: [why wait midwinter, why after midwinter, why not report, why didn't she report,
        why didn't she write name, why no name, why not name, why cut out name, why she protect, why give time]
      after: tube_seen
      say: >-
        She always gave people time to own up. I think she wanted them to have one last good dinner, and their
        name to themselves until then.
    - asked: [why think buried outside, why buried, what buried outside]
      after: tube_seen
      say: She was always out digging, so it would be easy to believe. I suppose she let that person think so.
    - asked: [why hide piano, why put piano, why in piano, who knew piano, anyone know piano, anybody know piano,
        did you know piano, who else key piano]
      after: piano
      say: Nobody would think of it, I suppose, and she could sit against it at every meal. She had the only key.
    - asked: [who knew worth, who knew value, who knew valuable, everyone know worth, who had access meteorite,
        case locked, where meteorite kept, who could taken meteorite]
      after: meteorite
      say: >-
        We all knew what it was worth, and we all passed it daily. It stood in the corridor, in a case with no
        lock.
    - asked: [she search room, she search bunks, where she search, where she look, she suspect anyone,
        she accuse anyone, she report theft, she find meteorite, was theft reported,
        did she suspect someone of stealing, did she suspect anyone of stealing, who did she suspect,
        did she know who took meteorite, did she know who stole meteorite]
      after: meteorite
      say: >-
        She went through every bunk and cupboard for a week, and accused nobody. Then she stopped, and never said
        why.
    - asked: [who holding rope, who tied rope, who nearest edge, who nearest rope, who closest edge,
        who closest rope, where were you Oliver fell, where you standing, who was on rope, did you see him fall,
        see Oliver fall, all see fall, were you tied rope, were you holding rope, were you on rope,
        were you near edge, who was nearest to Oliver, who was closest to Oliver,
        who was nearest to Oliver when he fell, who was closest to Oliver when he fell]
      after: oliver
      say: >-
        All four of us were on the lines, sliding toward the edge. In that whiteout nobody could say who was
        where.
    - asked: [whose idea trip, why trip, why were you out, what were you doing out, what on sledge,
        where going sledge, why sledge, whose idea was it to go out, why did you go out that day,
        why were you all out]
      after: oliver
      say: It was a routine trip, to fetch ice from the drill site. The sledge had half a ton of it aboard.
    - asked: [was there inquiry, was there investigation, anyone investigate, who wrote report, what report say,
        she blame anyone, whose fault, anyone blamed, she believe report, she believe frayed,
        did anyone investigate, was anyone blamed, did she blame you]
      after: oliver
      say: >-
        Head office held its inquiry by radio, and found that the rope had frayed. Nobody was blamed. Ingrid
        signed it, and then she took up a shovel.
    - asked: [why she not with you, where was she Oliver, why wasn't she there]
      after: oliver
      say: Ingrid stayed behind that day, to mind the station. I do not think she forgave herself.
    - asked: [did you have knife, who had knife, carry knife, all have knives]
      after: oliver
      say: We all carry the same belt knife, and we all had one that day.
    - asked: [how deep crevasse, where is crevasse, how far crevasse, how long hang, pull him up, try save,
        try rescue]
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
    - asked: [who knew camera balloon, did you know camera, did you know timer, did you know hen,
        anyone know about camera, anybody know about camera]
      after: kowalski_admits
      say: >-
        The camera was news to the rest of the station. As for the timer, people here are good at not noticing.
    - asked: [she normally launch balloon, she usually launch balloon, she often launch balloon,
        she ever launch balloon, who normally launches balloon, who usually launches balloon, whose job balloon,
        she done before balloon, unusual for launch, usual for launch, normal for launch, is unusual launch,
        she launched before]
      say: >-
        The balloon belongs to the weather desk, every night at eleven. Ingrid had never launched it before, that
        I know of.
    - asked: [did you see she launch, see launch balloon, anyone see she outside, anybody see she outside,
        see she outside, see through window, who else could launch, someone else launch, how know she launched,
        sure she launched, who launched it, did anyone see do it, did anybody see do it, did anyone see launch,
        did anybody see launch]
      say: Nobody saw who launched it. From the galley you see only the balloon's little light, going up.
    - asked: [how long launch balloon, she have go outside, have go outside launch, how balloon launched]
      say: >-
        By the manual, you go out by the porch, cross to the shed and open a latch. It takes about twenty
        minutes, there and back.
    - asked: [what did you see dark, what did you see blackout, what did you hear dark,
        what did you hear blackout, who near switch, who closest switch, who closest map, where is switch,
        lights ever gone out before, who was nearest main switch, who was closest main switch,
        who was near main switch, who was standing switch, who was standing map]
      after: blackout
      say: >-
        The main switch is by the galley door, and we were all within a few steps. It has never happened before.
        I could not tell one shape from another.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who begged, you beg,
        who she mean, whose is it, who does belong, who had words, she confront, who she meant]
      after: piano_opened
      say: You know now what it was. As to whose, she wrote no name. It is whoever had the watch when she died.
    - asked: [where were you at nine, where were you at ten, where were you at eleven,
        where were you during toast, where were you when lights dipped, where were you when balloon,
        were you with others, were you at table nine, were you at table ten, were you at table eleven,
        where everyone at nine, where everyone at ten, where everyone at eleven, were you galley nine,
        were you galley ten, were you galley eleven, who was galley nine, who was galley ten,
        who was galley eleven, anyone with she nine, anyone with she ten, anyone with she eleven,
        was anyone with at nine, was anyone with at ten, was anyone with at eleven, anyone missing toast,
        anyone leave toast, anybody leave toast]
      say: >-
        On the hour itself, all four of us were in the galley, changing the watch. It is the hours in between
        that were spent alone.
    - asked: [footprints, tracks, prints tunnel, footprints tunnel, boot prints, tracks tunnel, footprints vault,
        footprints snow, any footprints, there any footprints]
      say: >-
        The tunnel floor is packed as hard as stone, and takes no prints. We have all walked it hundreds of
        times. Outside, the wind wipes everything.
    - asked: [how long tunnel, how far vault, how long walk, how long to get, how long to vault, where vault,
        how long take vault, how far is it, how long get there, how long there back, how long is tunnel]
      say: Three hundred paces, down the tunnel. It is five minutes each way, so any watch was long enough.
    - asked: [see tunnel from, see anyone tunnel, see who went, see vault from, see anyone go, anyone go down,
        who went down, who went vault, anyone go vault]
      say: >-
        You cannot see the tunnel from the galley. Whoever had the watch went out and shut the door, and the rest
        of us saw nothing more.
    - asked: [what is vault, what vault for, what ice vault, what kept vault, why vault cold]
      say: >-
        It is a room cut in the snow, where the ice cores are stored. It stays at fifty below. Ingrid did all her
        work there.
    - asked: [why keep watch, why watches, what watch for, watch involve, what do on watch normally,
        what do during a watch, what do you do during watch, duties, purpose watch, why have watch,
        supposed to do, how watches work, why do you keep watch, why need watch, what does watch mean,
        what watch about, what meant do watch, keep watch every night, always keep watch, normal keep watch,
        usual keep watch, watch during party, watch during dinner, watch during feast, watch every night,
        watches normal, watches usual, why check on she, need checking]
      say: >-
        Someone must always be on watch, for fire. You walk the station alone for an hour, look in at the vault,
        and tick the log. Ingrid made no exception for feasts.
    - asked: [who chose, who decided, how decided, how chosen, choose watch, choose hour, pick hour, swap,
        trade watch, rigged, fixed draw, how assigned, watches swapped, swap cards, change watches, cards rigged,
        draw rigged, could watches swapped, how were watches decided, how were watches chosen,
        how were watches assigned, who dealt cards, who drew cards, why draw cards, could anyone cheat,
        did you choose, who set order, know order advance, did anyone swap, did you swap, could anyone swap]
      say: We drew cards, and Ingrid dealt them, from a new pack. Nobody chose an hour, and nobody swapped.
    - asked: [anyone leave table, anyone else leave, anybody leave, slip away, slip out, sneak out, sneak away,
        leave twice, anyone missing, anyone late, come back late, anyone go toilet, anyone go bathroom,
        anyone went toilet, anyone went bathroom, anyone leave room, anyone leave galley, anyone leave dinner,
        anyone left room, anyone left galley, anyone left dinner, anybody leave room, anybody leave galley,
        anybody leave dinner, did you leave table, all stay table, three stay together, anyone gone longer,
        anyone gone long, anyone back early, anyone back late, was anyone gone long, Romero gone long,
        Patel gone long, Kowalski gone long, Sinclair gone long, doctor gone long, Romero leave table,
        Romero leave room, Romero left table, Romero left room, Patel leave table, Patel leave room,
        Patel left table, Patel left room, Kowalski leave table, Kowalski leave room, Kowalski left table,
        Kowalski left room, Sinclair leave table, Sinclair leave room, Sinclair left table, Sinclair left room,
        doctor leave table, doctor leave room, doctor left table, doctor left room, anyone leave during,
        anybody leave during, did anyone leave, did anybody leave, ever leave table, ever leave galley,
        ever leave room, how many times leave, leave more once, notice anyone leave table,
        see anyone leave table, was anyone missing, was anyone late, everyone stay table, everyone stay galley,
        everyone stay room, everybody stay table, everybody stay galley, everybody stay room, did others stay,
        others there whole time, anyone away from table, away longer than hour,
        was anyone away from table for longer than hour]
      say: >-
        Only whoever had the watch left the table. The other three stayed, every minute. Nobody came back late.
    - asked: [anyone confirm, can confirm, who confirm, anyone vouch, who vouch, any witness, prove it,
        can you prove, anyone see you there, any proof, did anyone confirm, did anyone vouch, there any witness,
        there any proof]
      say: >-
        For the three hours at table, the other three can speak. For the hour on watch, nobody can. It is the
        same for all four of us.
    - asked: [two of you, accomplice, in it together, covering for, protecting, conspiracy, have accomplice,
        had help, work together kill, two people done, more than one]
      say: >-
        No two of us were ever away from the table together. And we are not good enough friends to share a thing
        like this.
    - asked: [who last saw, last person, last to see, who saw alive, who was last to see she alive,
        who was last person to see]
      say: >-
        We all saw her leave at eight. After that, there are four ticks in the log. You must decide what those
        are worth.
    - asked: [what she say leaving, last words, say before, say when left, say goodbye, say at dinner,
        last thing said, she say anything before left, she say anything before leaving, she say when left,
        what she say left, she say where going, she last words, she say when back, what she say last,
        last thing she said]
      say: She said to save her some pudding. Then she put on her scarf, waved, and went.
    - asked: [why leave dinner, why left dinner, why leave party, why leave early, why go vault, why she leave,
        why she left, why went vault, why work, what she doing vault, what doing vault, stay all night,
        down there all night, work all night, often stay, normal for, unusual for, usual for,
        why wasn't at table, why wasn't at dinner, why not at table, why not at dinner, why didn't she stay,
        why toast from vault, she always work, she always go, she usually work, she usually go, she often work,
        she often go, was it normal she, was it usual she, was it unusual she, why she in vault,
        why she down there, she been vault alone, she go vault alone, she work alone vault, how often she vault,
        she go every night, she spend long vault, why didn't she come up, why not in person, give in person,
        why not come up, why loudspeaker, why didn't she give toast at table,
        why didn't she give toast in person]
      say: >-
        She went down to her ice at eight every night, feast days too. She said a party goes better when the
        leader leaves. Nobody thought it odd.
    - asked: [why nobody went, why nobody found, why nobody checked, why nobody noticed, why no one noticed,
        why no one checked, why didn't anyone notice, why didn't anyone check, why didn't anyone look,
        why didn't anyone go, nobody notice, no one notice, nobody check, nobody look, not notice missing,
        who watch midnight, watch after midnight, why anyone not go, why anyone not look, why anyone not check,
        why didn't you look, why didn't you check, why didn't you fetch, why didn't anyone worry,
        why didn't anyone fetch, weren't you worried, why found morning, she not come bed, didn't come back,
        why didn't you notice missing, why not notice gone, nobody wonder why, anyone wonder why,
        nobody wonder why she never came back for pudding, why she never came back, why nobody go looking,
        why did nobody go looking when she didn't come to bed, nobody worried, no one worried, anyone worried,
        nobody miss she, why wasn't she found, why she not found until morning,
        why did nobody find she until morning]
      say: >-
        Nobody worried, because she often worked until breakfast, and the log said all was well. From midnight we
        were all unloading with you, and the watch was forgotten.
    - asked: [what wearing, she wear, dressed, warm clothes, properly dressed, did she wear]
      say: >-
        Her big coat, mittens, headset and red scarf. It is what she wore every night, and it had always been
        enough.
    - asked: [how old she, when born, year born, birth year, what year born]
      after: tube
      say: She was born in nineteen seventy. She said that her first breath was somewhere in the ice.
    - asked: [how old she, where she from]
      say: In her fifties, and from the north of Norway. She said it was much like here, with trees.
    - asked: [good leader, good boss, strict, popular, well liked, was she liked, was she fair, what kind boss,
        what kind leader, what sort boss, what sort leader, how she as boss, she easy work, she strict, she fair,
        she popular, did you respect, crew like she, did she strict, did she fair, did she popular,
        she treat you fairly, she treat you well, was she good to you]
      say: She was the best any of us has served under. She saw everything, and forgave nearly all of it.
    - asked: [who leads, who succeed, next leader, new leader, why was i away, who in charge now,
        who in charge here, who in charge station, who is in charge]
      say: >-
        You are in charge now. You were her deputy, out at the field camp all winter until last night. That is
        why you are the only one we can all trust.
    - asked: [why celebrate, what celebrating, what date, what day, what month, what is midwinter]
      say: >-
        Midwinter is the twenty first of June, the middle of the dark. It is our Christmas. After it, the sun is
        on its way back.
    - asked: [who cooked, who made dinner, who cook dinner, who cook lamb, did she eat same, food poisoned]
      say: Romero cooked. We all ate from the same dishes.
    - asked: [pudding, saucer, whose pudding, saved pudding, why pudding, left pudding, who put pudding,
        pudding aside, who saved pudding, who kept pudding, who put saucer, saucer pudding]
      say: >-
        We all saved that pudding for her. She asked us to put some aside, so it went under a saucer. Now nobody
        can bear to move it.
    - asked: [flags, paper flags, who put flags, when flags, what flags, why flags]
      say: The flags went up yesterday, for midwinter, all over the galley and along the roof.
    - asked: [who made scarf, whose scarf, scarf from, why scarf hanging, why scarf ladder, take off scarf,
        wear scarf, always scarf, she always wear scarf, she usually wear scarf]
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
        The shed is out on the snow, nearly over the vault. You go by the porch, at the top of the tunnel. Nobody
        in the galley would see you pass.
    - asked: [why not hear horn, why didn't hear horn, why didn't hear alarm, why nobody hear, why didn't hear,
        hear scream, hear cry, hear struggle, hear from vault, hear vault, soundproof, sound carry,
        vault soundproof, anyone hear scream, would you hear, could you hear vault, could you hear scream,
        could she shout, could she scream]
      say: Nothing carries from the vault. There are two thick doors, and three hundred paces of snow.
    - asked: [who set camera, whose video, who filmed, why film, video edited, video fake, trust video,
        where video, where camera, see video]
      after: video
      say: >-
        It stood on the galley fridge, filming the dinner for our families. It ran all evening, and nobody
        touched it. It is still there, if you want to watch.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean,
        who had words, who begged, you beg, you have words, she confront, going to report, she report,
        who you think begged, who you think she meant, who you think secret, did she confront, did she report,
        who did she have words with, who has large secret, who has big secret, who do you think has large secret,
        who do you think has big secret, who do you think begged she, who begged she to forget,
        who do you think begged she to forget]
      after: tube_seen
      say: >-
        She wrote no name, and I cannot give you one. Whoever it is will hardly say so. What she locked away may
        tell you more than we will.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean,
        who had words, you have words, she confront, did she confront, who did she have words with,
        who has large secret, who has big secret, who do you think has large secret,
        who do you think has big secret]
      after: diary_seen
      say: >-
        She wrote no name, and I cannot give you one. If she left something in her usual year, I would start
        there.
    - asked: [where tube, which tube, which rack, find tube]
      after: tube
      say: In the vault, on the bottom rack. It is marked nineteen seventy.
    - asked: [who took map, who stole map, you take map, you steal map, have map, where map, who tore, who ripped,
        take the map, steal the map, did you tear map, did you rip map, did you burn map, you tore map,
        you ripped map, who tear map, who burned map]
      after: blackout
      say: >-
        I did not see who tore it down. It was pitch dark, and we were all within reach. By now that map will be
        in the stove.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights, where when lights went out, where were you when lights went out,
        where were you blackout, where were you during blackout, who breathing, who killed lights,
        who killed power, who switched lights, who switched power, did you turn lights off,
        did you switch lights off, who caused blackout, who turned lights out, who turned lights off,
        who put lights out, lights just now, lights out just now, why did lights go out, who made lights go out]
      after: blackout
      say: >-
        We were all in the galley when the lights went out, and the main switch is by the door. Any of us could
        have pulled it. I saw no more than you did.
    - asked: [why map, why steal map, why take map, what on map, what map show, why want map, what she bury,
        what she hid, what buried]
      after: blackout
      say: >-
        It marked every place she had dug this winter. Somebody must think she buried something, and does not
        want you to go and look.
    - asked: [who oliver, who was oliver, how old oliver, what oliver like, know oliver, like oliver,
        were you oliver friends, were you close oliver, were you fond oliver, how long know oliver,
        how long known oliver, oliver surname, did you like Oliver, was Oliver friend, Oliver close friend,
        tell me what Oliver like, what kind person Oliver, what sort person Oliver, what kind man Oliver,
        describe Oliver]
      say: >-
        Always joking, and kind with it. Oliver Hart was our student, twenty four years old, and everybody liked
        him. He died in a crevasse in April.
    - asked: [oliver, anyone else died, other deaths, died before, anyone died, previous death,
        what happened oliver, how oliver die, when oliver die, was anyone died, were you there he died,
        were you there he fell, were you there Oliver died, were you there Oliver fell, were you with Oliver]
      say: >-
        Oliver was our student. In April he fell into a crevasse, in a whiteout, and his rope parted. All four of
        us were there, and Ingrid was not.
    - asked: [why shovel, why digging, what digging, what she looking for, why go back, she find anything]
      after: oliver
      say: >-
        She did not say. She would go out to the crevasse after lunch, and come back with snow on her knees. In
        May she stopped.
    - asked: [oliver body, recover body, recover oliver, find oliver, bring him up]
      after: oliver
      say: He is still down there. It was too deep.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, really fray, really accident, did anyone cut]
      after: rope
      say: >-
        I cannot tell you who cut it. We all had knives, and in that whiteout nobody could see a hand. I wish it
        had frayed.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, really fray, really accident, rope fray,
        did anyone cut]
      after: oliver
      say: >-
        Frayed is what we all reported. In that whiteout nobody could see their own hands. I cannot tell you more
        than that.
    - asked: [who took meteorite, who stole meteorite, you steal meteorite, you take meteorite, who stole stone,
        who took stone, you steal stone, you take stone, who seller, who dealer, who you think took,
        who you think stole, who you think took meteorite, who you think took it, who you think stole meteorite,
        who you think stole it, who took it, who stole it, who is thief, who would want to sell meteorite,
        who would steal meteorite, who do you think took meteorite, who do you think stole meteorite]
      after: meteorite
      say: >-
        Any of the four of us could have taken it. The case had no lock, and we all walked past it daily. I
        cannot give you a name.
    - asked: [meteorite worth, how much meteorite, how valuable, how much worth, sell meteorite, who buy,
        how big meteorite, where meteorite from, who found meteorite, smuggle it out, smuggle meteorite,
        how sell, get it out continent]
      after: meteorite
      say: >-
        It is a piece of Mars, the size of a fist, that Ingrid found on the ice. A dealer would give the price of
        a house. Nobody could sell it before November.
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
        could stop closing, blame closing, where will you go, when it closes, why is it closing,
        how feel closing, what happens closes, lose job closes]
      after: closing
      say: >-
        The ministry wants the money, and we close in spring. Ingrid fought it harder than anyone, and her death
        changes nothing. None of us has much to go back to.
    - asked: [meteorite]
      say: We had a meteorite in the collection, until May. Then one morning we did not.
    - asked: [photograph, photo, picture]
      after: photograph
      say: >-
        It is on the receiver, under the weather desk. The satellite stamps it, so it is last night and no other.
        You must judge what it shows.
    - asked: [photograph, photo]
      say: I have no photograph to show you. There is a video of the dinner, if that is any use.
    - asked: [why would lie, why would she lie, why would he lie, is he lying, who lying, who is lying,
        trust them, who trust, trust others, why believe Romero, why believe Patel, why believe Kowalski,
        why believe Sinclair, why believe doctor, Romero telling truth, Patel telling truth,
        Kowalski telling truth, Sinclair telling truth, doctor telling truth, is Romero lying, is Patel lying,
        is Kowalski lying, is Sinclair lying, is doctor lying, believe Romero, believe Kowalski,
        believe Sinclair, others lying, anyone lying, was anyone lying]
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
      say: I do not know. Whoever it is needs the rest of us, to live until November. I keep telling myself that.
    - asked: [what happens now, what happen killer, what happens next, funeral, do with body, happens body]
      say: >-
        She stays in the vault until November. So does whoever did it, more or less. Then there is a plane, and
        policemen.
    - asked: [blood, any blood, signs struggle, weapon missing, was blood, blood vault, blood body,
        was there blood, there any blood, did you see blood, any sign struggle, would killer have blood,
        blood on them, blood on clothes]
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
    - asked: [what think happened, what do you think happened, any theory, theory, there any theory]
      say: >-
        I think somebody walked down that tunnel, and I wish I did not. Which of us, and in which hour, I cannot
        tell you.
    - asked: [larsen alive at, larsen dead at, larsen dead by, still alive at, have been dead, have been alive,
        was she still alive, already dead]
      say: >-
        On the hour we were all in the galley, and none of us could see her. You would need something that was
        watching the vault, or listening to it.
    - asked: [how did larsen seem, seem yesterday how, she seem worried, she seem at dinner, she seem upset,
        she seem afraid, she seem normal, mood at dinner, she seem last night, how was she at dinner,
        she seem scared, she seem frightened, she seem nervous, she seem odd, she seem different, she seem happy,
        she seem distracted, she afraid of, she scared of, she frightened of, was she worried, was she upset,
        was she nervous, was she happy, how she at dinner, she acting strange, she acting strangely,
        she acting odd, she acting differently, what mood she, something on mind, stress, she stress,
        was she stress, pressure, she pressure, was she pressure, anxious, she anxious, was she anxious, unhappy,
        she unhappy, was she unhappy, she changed lately, she changed recently, she different lately,
        she different recently]
      say: >-
        A little thoughtful, perhaps. She looked round the table at each of us, rather longer than usual. But she
        ate well, and she laughed.
    - asked: [see anyone corridor, meet anyone, see anyone watch, see anyone on watch, pass anyone,
        did you see tunnel, did you hear tunnel, did you notice tunnel, anything odd tunnel, anything odd vault,
        anything strange tunnel, anything strange vault, did you see anyone corridor, did you meet anyone,
        did you see anyone else]
      say: There was nobody to meet. When one of us was out, the other three were at the table.
    - asked: [think could kill, capable of murder, capable of killing]
      say: >-
        Yesterday I would have said that none of us could. Today I can imagine it of everybody, and that is no
        use to you.
    - asked: [fall asleep, dozed off, passed out, fainted, collapsed, unconscious, she unconscious,
        was she unconscious, asleep, she asleep, was she asleep, she faint, did she faint, was she faint,
        could she faint, stunned, she stunned, was she stunned, knocked out]
      say: >-
        In eleven winters she never so much as sat down in that vault. She knew what it would mean. I cannot
        picture it.
    - asked: [anyone drunk, anybody drunk, was anyone drunk, was anybody drunk, was she drunk, were you drunk,
        how much drink, been drinking]
      say: Nobody was drunk. There was one bottle of wine, for five.
    - asked: [like others, think of others, get on others, get along others, like colleagues, like crew]
      say: >-
        Well enough, for people who cannot leave. Ask me about any one of them, and I will tell you what I have
        noticed.
    - asked: [when meteorite disappear, when meteorite vanish, when meteorite go, when meteorite stolen,
        when meteorite taken, when meteorite missing, when did disappear, when did vanish,
        when last see meteorite, when last saw meteorite, when last check meteorite, when it go missing,
        who was last person to see meteorite, who last saw meteorite, who noticed meteorite missing]
      after: meteorite
      say: It went in May. We all saw it in its case at supper, and it was gone at breakfast.
    - asked: [why drop tray, who dropped tray, romero drop tray, what happened tray]
      say: >-
        Romero dropped it, in the middle of the toast. It was hot, and we all stood up at once. There was no more
        to it than that.
    - asked: [anyone sent messages, anyone send messages, any messages, any mail, any emails, get messages]
      say: None of us gets many messages from home. What mail there is goes through the radio room, in or out.
    - asked: [Romero family, Patel family, Kowalski family, doctor family, Sinclair family]
      say: None of us has much family, or talks about it. You would do better to ask them than me.
    - asked: [outside reach vault, outside get vault, need go outside vault, have go outside vault,
        tunnel indoors, vault indoors, tunnel inside, tunnel covered]
      say: >-
        Nobody needs to go outside to reach the vault. The tunnel starts indoors, by the porch, and has a roof all
        the way.
    - asked: [without badge, without coat, vault without coat badge, someone take off coat,
        somebody take off coat, fool alarm, coat fool alarm, leave coat behind]
      after: printout
      say: >-
        Somebody could go without a coat, and so without a badge, but not for long at fifty below. And there was
        no need. The alarm looks only while the horn sounds.
