# Replies to particular questions. Each is true, or an innocent evasion, whoever is guilty.
chat:
  owner:
    - asked: [he owe you, did he owe, did he pay bill, bar bill, he pay tab]
      say: He was the only member who paid on the day. He checked the addition first.
    - asked: [who else in bar, who has been in bar, who was in bar, who came tonight, any other customers, who was
        drinking]
      say: Only the two ladies, himself and you. The snow kept the other members at home.
    - asked: [what did you see when, when you came in, when you got in, how was he sitting, what did room look, room
        look like]
      say: >-
        He was in his chair, leaning a little to the right, with the lantern burning. Nobody else was there. I knew
        before I had crossed the floor.
    - asked: [who cleans, do you clean, when did you clean, do you dust]
      say: I do, every afternoon. I have no staff.
    - asked: [what time did you close, when did you close, when do you close, what time close, lock up]
      say: At eleven. You signed out, he shot the bolt, and I went up.
    - asked: [realise something wrong, realize something wrong, know something wrong, why break door, why did you
        break, why force door, why break down, why smash door, break door down]
      say: >-
        He did not answer my knock, and he always answered, if only to say go away. I thought of the heater, and I
        was frightened.
    - asked: [why wait ten minutes, why did you wait, took ten minutes, why so long, ten minutes]
      say: >-
        I went on knocking. It is a fine door, and he did not like to be disturbed. I am not proud of those ten
        minutes.
    - asked: [why did you come down, why come downstairs, why did you knock, why check on, what made you check, why
        did you check, why were you up]
      say: >-
        On his reading nights I always look in at half past two, to see to the heater. He generally complained of
        it.
    - asked: [hurt shoulder, how is shoulder, shoulder hurt, shoulder, hurt yourself]
      say: It is only bruised, Doctor. The door took three tries. Please do not trouble to look.
    - asked: [sure door was bolted, really bolted, door really locked, sure it was locked, sure it was bolted, was
        door locked, was door bolted, definitely bolted]
      say: >-
        Quite sure. Tachibana sensei saw it give, and the bolt is still shot. It took a piece of the frame with it.
    - asked: [did you touch, did you move, touch body, move anything, touch anything, take anything]
      say: Since the door came down I have touched nothing. I wanted very much to straighten his collar.
    - asked: [what did you do next, what did you do then, after you found, who called police, who called me, call
        police, why fetch me, why call me, call ambulance, call doctor]
      say: >-
        I telephoned the police, and then I telephoned you. You were the only person I could think of who would know
        what not to touch.
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight, hundred kilos, how big are you]
      say: A hundred kilos, Doctor, and a little more after New Year. I have tried to take up less room.
    - asked: [how old are you, what age are you, age]
      say: Sixty-one. I have been told that I looked it at thirty.
    - asked: [where are you from, where were you born, Niigata, hometown, grow up]
      say: From Niigata, where this would be thought a light fall. I came to Tokyo to carry crates.
    - asked: [who was founder, about founder, founder, who started bar, who opened bar]
      say: >-
        A war widow, with one lantern and a case of something she would not name. She thought that writers were
        better kept together. She left it all to me.
    - asked: [why red, why is lantern red, why red light, red bulb, why so dark]
      say: The founder held that writers look better by it. It hides every colour, I am afraid. I pour by ear.
    - asked: [lantern paper, paper on lantern, patches, patched, magazine pages, old magazines, written on lantern,
        writing on lantern]
      say: >-
        They are pages from the members' own magazines. I patch it every New Year, with the bad reviews. There is
        nothing in it but the bulb.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet]
      say: >-
        I have known Mr Yamanaka and Tachibana sensei for thirty years, and Miss Fujita for fifteen. One knows
        people rather well, from behind a counter.
    - asked: [did you like him, were you friends, was he friend, get on with him, get along with him, was he kind,
        treat you well]
      say: I was fond of him, and I believe he was used to me. He was not kind. But he always came back.
    - asked: [what did he drink, how much did he drink, was he drunk, had he been drinking, heavy drinker]
      say: Sweet potato shochu, from his own bottle, and never very much. I did not once see him drunk.
    - asked: [who poured, who served, who filled, did you pour, did you serve]
      say: >-
        After closing he poured for himself. The last glass I saw go from that bottle was yours, Doctor, at eleven.
    - asked: [stomach powder, what powder, what medicine, grit in glass, who gave powder]
      say: It is from the chemist on the corner, and very bitter. He stirred it into every glass.
    - asked: [who lives here, else live here, where do you sleep, where do you live, do you live here, live
        upstairs, which room]
      say: I live alone on the top floor, in the room with the leak. Tachibana sensei borrows the other.
    - asked: [alarm clock, clock in sock, why sock, muffled]
      say: I do not like it to wake my guest. As to what hour it is set for, I am an early riser.
    - asked: [leak, bucket, roof]
      say: The roof has been letting in water for three winters. I empty the bucket every morning.
    - asked: [who signs ledger, everyone sign, why sign, sign in, sign out]
      say: Every member signs in and out. It was the founder's rule, so that wives could be told the truth.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      say: I am afraid not, Doctor. I sleep alone.
    - asked: [screwed shut, candle wax, waxed, wax in groove, why wax, does window open, can
        window open, open window, window ever open]
      say: >-
        The label says that it is permanently fixed, and I have signed to that effect. The wax is only habit.
        Please, Doctor, my licence hangs on that window.
    - asked: [insurers, insurance, certificate, licence, license, inspector]
      say: >-
        They came eleven years ago, after a burglary down the lane. They would cover me only if this room had one
        way in.
    - asked: [sparrow name, bird name, bird called, sparrow called, why Deadline, whose bird, whose sparrow]
      say: The members call him Deadline, because everybody ignores him. He is mine, in so far as he is anyone's.
    - asked: [why is Tachibana staying, why does she stay, why is she here, why was she here, why is Tachibana here]
      say: She takes my spare room one night a week, and has done for years. I have never asked why.
    - asked: [why is Fujita here, why is Fujita locked, why was she locked, why shut in, why is she locked]
      say: >-
        She asks to be shut in, so that she cannot give up and go home. She has four hundred pages due in the
        morning.
    - asked: [key to grille, key to shop, key to bookshop, key to chain, open grille]
      say: >-
        The bookseller has the only one, and it is in his pocket, across the river. I have never been trusted with
        it.
    - asked: [what will happen to bar, what will you do, what happens now, will you close, stay open]
      say: I shall open at six this evening, if I am allowed. I cannot think what else one does.
    - asked: [why mention boots, mention boots]
      say: Did I? It is the weather for them. Please pay no attention.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was]
      say: Calm, Doctor. Lighter than usual, like a man who has put down a case.
    - asked: [Satoshi is father, Satoshi father, Satoshi daughter, Satoshi child]
      after: editor_father
      say: Satoshi's? Then there is something of him left. Excuse me, Doctor. I must go and see to the sparrow.
    - asked: [who built hoist, who installed, who put in hoist, how old is hoist, why is there hoist, when hoist
        last used]
      after: hoist
      say: >-
        It was here before I was, for the crates. I am the only one who has any business with it, and I have sent up
        nothing for years.
    - asked: [alarm clock, clock in sock, why sock, muffled]
      after: owner_admits
      say: It is set for a quarter past one, for the tofu shop. The sock is so that nobody else shall know.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      after: owner_admits
      say: For that one hour, Mrs Oda can, and so can the time card in my boot. Before half past one I have nobody.
    - asked: [why did you not tell, why didnt you tell, why didnt you say, why keep secret, why do you keep secret,
        why hide job, why hide boots, why ashamed, why secret]
      after: owner_admits
      say: I was ashamed. A member cannot enjoy owing money to a man who lifts vats.
    - asked: [how long worked tofu, how long have you been lifting, how long second job, when did you start, since
        when, how long have you been doing, how long next door]
      after: owner_admits
      say: For three years, every night but New Year. It has been very good for my back.
    - asked: [how much does she pay, what does she pay, pay you, how much you earn, what are wages]
      after: owner_admits
      say: Enough for the brewer, and a block of tofu. It is more than the work is worth.
    - asked: [do before shift, do before tofu, where before shift, before you went, before tofu shop, before half
        past one, before shift, rest of night, until half past one]
      after: owner_admits
      say: From eleven I lay on my futon, waiting for the alarm. I cannot offer you anyone who saw me.
    - asked: [bar quiet, when you came home, when you got back, pass door, passed door, on way out, on way down, on
        way back, when you went out, when you came back, when you left]
      after: owner_admits
      say: The bar door was shut both times, with the red light under it. I went by in my socks, and heard nothing.
    - asked: [why need money, why do you need, why work there, why take job, bar losing money, losing money, why not
        close, why not sell, raise prices, bar in debt, bar in trouble, bar not paid, how much you owe]
      after: owner_admits
      say: It has lost a little every month for three years. But if I closed, Doctor, where would they all go?
    - asked: [time card, timecard, where is card]
      after: owner_admits
      say: It is in the lining of the left boot, where the members will not come across it. Her clock stamps it.
    - asked: [know about job, know about tofu, does anyone know, who knows about job, who else knows, did he know
        about job, do members know]
      after: owner_admits
      say: About the tofu? I had thought that nobody knew. I am beginning to see that I am not built for creeping.
    - asked: [why not seal, why didnt you seal, why fake, why glue, why not brick,
        why lie about window, why didnt you tell window, why didnt you tell hoist, why hide hoist]
      after: owner_window
      say: >-
        The builder wanted a year's takings, and glue was ninety yen. If the insurers learn of it they will close
        me. So I said nothing, even tonight.
    - asked: [candle wax, waxed, wax in groove, why wax, does window open, can window open, open from outside, how
        open window]
      after: owner_window
      say: One lifts it, and it slides, from inside or out. I wax the groove so that it shall not squeak.
    - asked: [hollow, behind calendar, behind panel, behind wall, wooden panel, hollow wall]
      after: hoist
      say: That is the hoist, Doctor. One pulls the nail, and the hatch swings out.
    - asked: [fit in hoist, could you fit, would you fit, could you ride, did you use hoist, did you ride, weight
        limit, sixty kilos]
      after: hoist
      say: It carries sixty kilos, and I am a hundred. I once put in one knee, and had to be helped.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder, where does ladder]
      after: owner_window
      say: >-
        The ladder runs from the yard to my landing, and it will bear me. It takes two good hands. I say only that
        it can be done.
    - asked: [who knew drawer, who knew where, who saw him hide, know about drawer, how open drawer, how does drawer
        open]
      after: drawer
      say: One presses the foot of the cage. All three of us watched him do it, at nine.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react]
      after: inheritance
      say: I went on drying a glass. I believe that I dried it for a quarter of an hour. Neither lady said a word.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter]
      after: letters_read
      say: >-
        I cannot help you there, Doctor. Each of those letters would have hurt each of us. He was always thorough.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, how did boy die, Satoshi kill
        himself]
      after: poet
      say: >-
        He stopped eating, and stopped writing, and went walking in the snow without a coat. It was his lungs, in
        the end. He was twenty-six.
    - asked: [tofu, vats, second job]
      after: owner_admits
      say: It is honest work, and the steam is good for the chest. I would only ask you not to tell the members.
  editor:
    - asked: [when did you come down, what time did you come, when were you locked, when did you go down, what time
        locked, when did you arrive]
      say: I came to the bar at seven, and down here at ten. It's in the ledger.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was]
      say: Cheerful. I'd never seen it before, so it took me a while to identify.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet]
      say: Fifteen years, all three of them. I was brought here in my first week, to carry a manuscript.
    - asked: [did you like him, were you friends, get on with him, get along with him, good boss, treat you well,
        what was he like to work]
      say: He taught me everything, and underpaid me for it. I'd have followed him to any firm he founded.
    - asked: [how old are you, what age are you, age]
      say: Thirty-eight. It's the lighting down here.
    - asked: [where do you live, where are you from, Nakano]
      say: Two rooms in Nakano. I'm told they get the afternoon sun.
    - asked: [why are you locked, why locked in, why shut in, why are you in bookshop, why work here, why are you
        here tonight, why chained, why are you down, why in shop, why were you locked]
      say: >-
        A deadline. If I can leave, I leave. So the bookseller lends me his back office and chains me in, and the
        book gets done.
    - asked: [who locked in, who locked you, who shut you, who chained, who sealed, who has key to grille, key to
        grille, have you key, do you have key, key to chain]
      say: The bookseller, at ten. He has the only key, and he took it home. You watched him paste the seal.
    - asked: [can you get out, could you get out, did you leave shop, could you leave, did you leave bookshop, way
        out of shop, way out of bookshop, did you go upstairs, get upstairs]
      say: Not by this grille. Look at the seal. The shop has a back yard, with a twelve foot wall and no gate.
    - asked: [what if fire, is it safe, there was fire]
      say: I'd be very well read by the end. It has been mentioned to the bookseller.
    - asked: [working on, what proofs, which book, canals, what are you reading, what were you reading, what are you
        editing, what book, proofs about]
      say: A history of canals, four hundred pages, due at nine. It has no plot, and I've been grateful.
    - asked: [when is deadline, when due, finish in time, how many pages]
      say: Nine this morning. Four hundred pages. Nobody has told the printer that there's no publisher.
    - asked: [what can you see, can you see stairs, see from here, see from there, see who came]
      say: From the grille, the street door and six stairs. From the back office, canals.
    - asked: [can you hear bar, hear from here, hear upstairs, hear through ceiling, hear footsteps, hear voices,
        hear struggle]
      say: >-
        Nothing from the bar. There are forty thousand books in between. I heard the door go down, and so did the
        next street.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      say: The seal on this grille. It's the only colleague I have who has never let me down.
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight]
      say: Fifty kilos. Less, on deadline. I assume it's relevant.
    - asked: [is novel good, is book good, have you read novel, have you read book, is it any good, think of novel]
      say: I've read it twice, and it's the best thing on our list. I haven't told her. She'd stop revising.
    - asked: [what will happen to firm, what will you do, what happens now, who takes over, will you take over, who
        runs firm]
      say: >-
        Some cousin of his wife's will sell it. I'll finish the canals, and then I'll read the situations vacant.
    - asked: [how much are you paid, what do you earn, underpaid, paid less]
      say: Two thirds of what the men get. I've checked the arithmetic.
    - asked: [want blanket, need blanket, want coat, need anything, get you anything, want tea]
      say: Nothing fits through the grille but paper, and I have plenty. Thank you.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      say: That's Mr Hasegawa's to tell, and his licence depends on it. I promised.
    - asked: [who sent postcards, who wrote postcards, who sent them, who wrote them, who threatened]
      after: novelist_postcards
      say: Tachibana sensei, it turns out. They were much too well punctuated.
    - asked: [salesman name, why salesman, why Osaka, why pumps, why invent, why make up, why lie about father]
      after: editor_father
      say: Nobody has ever asked a second question about a pump salesman. Until you.
    - asked: [did Satoshi know, does Yuki know, does she know, tell Yuki, did you tell Satoshi]
      after: editor_father
      say: He never knew. I was waiting for a good day. Yuki knows that her father wrote things down.
    - asked: [did you love Satoshi, were you engaged, were you married, miss Satoshi]
      after: editor_father
      say: We were going to be married in the spring. I still have the bar bill he asked me on.
    - asked: [who is Yuki father, who is father, about Yuki father, about father]
      after: editor_father
      say: Satoshi. You've had the corrected text, and it's final.
    - asked: [hate him, blame him, forgive him, want revenge]
      after: editor_father
      say: >-
        Since nine o'clock, yes, I've hated him. I had fifteen years of the other thing first. It doesn't set
        quickly.
    - asked: [call end, call start, how long call, how long did you talk, when did you hang up, what time hang up,
        what time call, when did they ring, how long on phone]
      after: editor_admits
      say: >-
        Half past eleven to half past twelve. I was facing the shop clock, and thinking about the bookseller's bill.
    - asked: [where did he put, where did he hide, where are letters, where are they]
      after: inheritance
      say: >-
        Whoever admits to knowing that goes to the top of your list. It's Mr Hasegawa's furniture, and he's a worse
        liar than I am.
    - asked: [where did he put, where did he hide, where are letters]
      after: drawer
      say: The drawer under the sparrow's cage. We all watched him do it.
    - asked: [can you get out, could you get out, did you leave shop, could you leave, did you leave bookshop, way
        out of shop, way out of bookshop, did you go upstairs, get upstairs]
      after: hoist
      say: >-
        Not by the grille. The hoist stops here, and the ladder starts in the yard, so I could have. Could have
        isn't did.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      after: editor_admits
      say: The night nurse at Surugadai, for that hour. Ring her from the bar. For the rest of the night, nobody.
    - asked: [who is Yuki, about Yuki, about daughter, how old is Yuki, how old is she, how old daughter, what is
        she like, daughter name]
      after: editor_admits
      say: Yuki is six. She has a gap in her teeth, and corrects my stories. I can't think where she gets it.
    - asked: [how is Yuki, how is daughter, is she all right, is she ok, is she okay, is Yuki all right, is Yuki
        okay, why in hospital, what is wrong with, tonsils, is she ill, operation, daughter all right, daughter
        okay]
      after: editor_admits
      say: Tonsils, and it went well. She's been promised ice cream. I should have been there.
    - asked: [which hospital, what hospital, name of hospital, which ward, where is hospital, nurse name]
      after: editor_admits
      say: Surugadai, children's ward. Twenty minutes on foot. It's in the directory by the bar telephone.
    - asked: [what story, which story, badger, story about, story end]
      after: editor_admits
      say: A badger who runs a small press. She fell asleep before the audit. I don't know how it ends.
    - asked: [who looks after, who takes care, who minds, babysitter]
      after: editor_admits
      say: A neighbour, when I work late. I always work late.
    - asked: [why didnt you tell, why did you not tell, why didnt you say, why keep secret, why do you keep secret,
        why hide daughter, why secret, would they fire, lose job, why keep her secret]
      after: editor_admits
      say: >-
        The firm dismisses women when they have a child. It isn't written down, so it can't be corrected. I had six
        months off for my lungs.
    - asked: [did he know, did Yamanaka know, who gave number, how did hospital, who else knows, does anyone know,
        who knows about Yuki, he knew about Yuki]
      after: editor_admits
      say: >-
        About Yuki? I never told him, or anyone. I'd left the bar's number with the ward, for emergencies. They said
        a gentleman gave them this one.
    - asked: [say nothing, mean by message, why did he write, would he have fired, was he going to fire, going to
        sack]
      after: editor_admits
      say: I can't talk about that message, Doctor. Not what he meant by it. Ask me something with a fact in it.
    - asked: [why werent you there, why not at hospital, why arent you at hospital, why didnt you go, why not with
        her]
      after: editor_admits
      say: I'd have had to give a reason. I had one ready, about an aunt, and then the trains stopped.
    - asked: [do after call, do before call, where after call, after call, after you hung up, after half past
        twelve, before call, rest of night, after phone call, what did you do then]
      after: editor_admits
      say: Proofs, before and after, until the crash. No witnesses. The canals can't confirm it.
    - asked: [salesman name, what name, what is he called, where in Osaka, what pumps, which company, does he pay,
        does he know, contact him, how meet salesman]
      after: editor_salesman
      say: Sato. Or Saito. It was a long time ago, and he travelled a great deal.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, Satoshi kill himself]
      after: poet
      say: Pneumonia, on the certificate. He read that review and stopped looking after himself. Twenty-six.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react]
      after: inheritance
      say: I noticed a dangling participle in the second letter. I held on to that. None of us spoke.
    - asked: [did you type letters, who typed letters, who wrote letters, know in advance, know beforehand, did you
        know about letters]
      after: inheritance
      say: He wrote those himself, by hand. It must have taken weeks. I knew nothing until nine.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter]
      after: letters_read
      say: I had a reason for each of the three. So did the others. You'll need a second source.
    - asked: [who knew about recorder, who knew about tape, who else knew, know about recorder, know it was
        recording, did they know]
      after: recorder
      say: Officially, only me. But Mr Hasegawa dusts, and Tachibana sensei pries.
    - asked: [what was wrong with hands, why couldnt he write, why dictate, why did he dictate, why keep it secret,
        why hide recorder]
      after: recorder
      say: Arthritis, two years of it. He thought authors wouldn't fear a man who couldn't hold a pencil.
    - asked: [tape tampered, tape faked, tape edited, could tape be, trust tape, change tape, stop tape, why did he
        stop]
      after: recorder
      say: >-
        It's one long take, and a splice would click. He stopped it for visitors, and always went straight on
        afterwards.
    - asked: [fit in hoist, could you fit, would you fit, did you use hoist, did you ride, did you take hoist]
      after: hoist
      say: I'd fit, yes. Fifty kilos. So would Tachibana sensei, with room for luggage.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder]
      after: owner_window
      say: I have two hands and a door to the yard. I'm not going to help you finish that sentence.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      after: hoist
      say: >-
        The hoist is behind the calendar, and the window slides. You've had it from the author. I only typed the
        certificate.
    - asked: [who sent postcards, who wrote postcards, who sent them, who wrote them, who threatened]
      after: editor_postcards
      say: >-
        Unsigned. Somebody who can spell, and who knew which chapter he'd reached. Tachibana sensei goes very quiet
        when they're mentioned.
    - asked: [who is Yuki father, who is father, about Yuki father, about father]
      after: editor_salesman
      say: A salesman, in Osaka. I've given you that once, and I see no reason to reset it.
    - asked: [Yuki, daughter, child, is Yuki daughter]
      after: editor_admits
      say: >-
        Yuki's my daughter, and she's asleep, I hope. It's odd to say it aloud. I keep wanting to check who's
        listening.
    - asked: [what was message about, what did message mean, why did hospital ring, why did ward ring]
      after: editor_admits
      say: She'd woken up sore, and wanted me. The ward tried the bar first, and he sent them down here.
  novelist:
    - asked: [what woke, wake up, woke up, were you there when, did you see door, saw door break, when door was
        broken, when he broke door, were you with Kenji, were you with Hasegawa]
      say: >-
        Kenji's knocking brought me down, in my nightgown. The door was bolted, and took three blows. Daigo was in
        his chair, and there was nobody else.
    - asked: [when did you go up, what time did you go, when did you go to bed, what time bed, when did you arrive]
      say: I came at six, and went up at eleven, just behind your back. Daigo wanted me out of the way of my book.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was]
      say: Serene. It was most unlike him, and I should have known that it meant trouble.
    - asked: [were you jealous, are you jealous, another woman, any rival, other women]
      say: Of what? His only other passion was the semicolon. There was never a rival, on either side.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet]
      say: >-
        Daigo for forty years, Kenji for thirty, and Naomi for fifteen. Daigo rejected me by hand, and I came round
        to complain.
    - asked: [did you like him, were you friends, get on with him, get along with him, was he kind, treat you well]
      say: Like him! One doesn't like the weather. I arranged my whole life around him, and complained.
    - asked: [melon, were you lovers, did you have affair, why never marry, why didnt you marry, why not marry, did
        wife know]
      say: >-
        Long ago, when he had a wife and I had a waist. She knew, and sent me a melon every summer. It was
        devastating.
    - asked: [how old are you, what age are you, age]
      say: Sixty-nine. It is in the textbooks, so there is no use my lying.
    - asked: [where do you live, where are you from, Yanaka]
      say: In Yanaka, beside the cemetery. The neighbours are quiet, and several were better writers.
    - asked: [how did you break, how did you hurt, what happened to wrist, what happened to arm, what happened to
        hand, how did you fall, when did you break]
      say: On your doorstep, Doctor, last week, on your ice. I have been very good about not suing.
    - asked: [does it hurt, wrist hurt, how is wrist, how is arm, how is hand, in pain]
      say: It throbs like a bad conscience. You tied it very tight.
    - asked: [left handed, right handed, which hand, use left hand, other hand, good hand]
      say: The right is useless, as you know. The left is perfectly sound, and learning fast.
    - asked: [really broken, faking, is plaster real, is cast real]
      say: You set it yourself, and you heard what I called you. Was that acting?
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight, how tall]
      say: Forty-one kilos, with the plaster. What a question to put to a monument.
    - asked: [Borrowed Umbrella, what is novel about, what is book about, novel called, book called, title, plot]
      say: >-
        It is called The Borrowed Umbrella. Two people fail to say something for forty years. I can't think where I
        got it.
    - asked: [chapter nine, what happens in chapter]
      say: It is where she finally tells him. I rewrote it for three years, and he had to stop there.
    - asked: [why nine years, why so long, writers block, why stop writing, why did you stop, took so long]
      say: I had nothing to say, Doctor. It doesn't stop most people, but I was badly brought up.
    - asked: [did he like novel, did he like book, going to publish, would he reject, going to reject]
      say: >-
        He never said a word until he had finished. I lay upstairs imagining his pencil. I have not the least idea.
    - asked: [are you famous, what have you written, other books, other novels, textbooks, national prizes, how many
        books, how many novels]
      say: >-
        Eleven novels, two national prizes, and a page in the school textbooks. Children are made to say what I
        meant.
    - asked: [why she stays, why she is staying, why are you staying, why are you here, why stay here, why do you
        stay, why spare room, why sleep here, why were you here, why not go home, stay every week]
      say: I take Kenji's spare room one night a week. I tell people that it is for the quiet.
    - asked: [what pill, which pill, sleeping pill, sleeping tablet, who gave pill, take pills]
      say: A small white one. I don't ask their names, Doctor. One gets attached.
    - asked: [why hoarse, are you hoarse, sore throat, throat sweets, voice sounds, lost voice, lozenges]
      say: The snow gets on my chest. A lady may suck a sweet without its being a clue.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      say: That I was in bed? Not for some years, Doctor.
    - asked: [hear Kenji, hear Hasegawa, Kenji snore, Hasegawa snore, hear through wall]
      say: The wall is thin, but I don't keep a log of him. I couldn't give you an hour for anything tonight.
    - asked: [did you go downstairs, did you come down, did you leave room, did you go down, did you visit him, did
        you go to see]
      say: I came down when Kenji began on the door. That is my account, Doctor, and I have polished it.
    - asked: [what will you do, what happens now, who will publish, write another]
      say: >-
        I shall go home, and think of something to tell him, and then remember. I expect that will fill the days.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      say: >-
        That is Kenji's secret, and it could close his bar. I have sworn, and I so seldom keep my word that I should
        like to try.
    - asked: [why send postcards, why did you send, why threaten, did you mean it, did he know it was you, green
        ink]
      after: novelist_postcards
      say: It was how we said that we were thinking of each other. He knew from the first. Nobody else uses green.
    - asked: [Satoshi is father, Satoshi father, Satoshi daughter, Satoshi child, you were right]
      after: editor_father
      say: So I counted right. I wonder if the child has his ears. I should so like to be allowed to look.
    - asked: [where did he put, where did he hide, where are letters, where are they]
      after: inheritance
      say: The character who knows that is always arrested. Only Kenji is honest enough to risk it.
    - asked: [where did he put, where did he hide, where are letters]
      after: drawer
      say: Under the sparrow, in that little drawer. He let us all watch.
    - asked: [what time show, what time broadcast, when broadcast, how long show, how long broadcast, when were you
        on air, show end, show start]
      after: novelist_admits
      say: Half past twelve to half past one. You know that, Doctor. You were listening, in your dressing gown.
    - asked: [Owl, radio, broadcast, programme]
      after: novelist_admits
      say: The Owl is one hour a week, and pays the rent. I should be obliged if she stayed out of the newspapers.
    - asked: [did he like novel, did he like book, going to publish, best thing, he praised]
      after: tape_played
      say: The best thing I have done, he says. To a chair. I should have liked to be the chair.
    - asked: [why she stays, why she is staying, why are you staying, why are you here, why stay here, why do you
        stay, why spare room, why sleep here, why were you here, why not go home, why from here, why not studio]
      after: novelist_admits
      say: >-
        For the telephone. I can't be seen going into a radio station, and my walls at home are paper. So once a
        week I am Kenji's guest.
    - asked: [what pill, which pill, sleeping pill, sleeping tablet, who gave pill, take pills]
      after: novelist_admits
      say: There was no pill. I thought it a nice touch, but you are right, it was overwritten.
    - asked: [why hoarse, are you hoarse, sore throat, throat sweets, voice sounds, lost voice, lozenges]
      after: novelist_admits
      say: You try an hour of that accent. It is like gargling gravel, with love.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, anyone see you, anybody see you, can
        you prove, any witness, who can confirm, anybody confirm]
      after: novelist_admits
      say: For that hour, two million insomniacs, and you among them. Before and after, not a soul.
    - asked: [why didnt you tell, why did you not tell, why didnt you say, why keep secret, why do you keep secret,
        why secret, why hide it, why ashamed, why anonymous]
      after: novelist_admits
      say: Because I am supposed to be Literature. Literature does not tell a bus conductor to try flowers.
    - asked: [how long Auntie, how long Owl, how long have you been Auntie, how long have you been doing, how long
        radio, when did you start, since when, how did you become, why radio, why Auntie Owl]
      after: novelist_admits
      say: Eight years. The novels had stopped and the rent had not. The dreadful thing is that I am good at it.
    - asked: [was programme recorded, was show recorded, was broadcast recorded, was show live, during broadcast,
        leave during broadcast, leave room during broadcast, leave room during show, was it live, was it recorded,
        prerecorded, pre recorded, really live, recorded in advance, take break, any breaks, leave phone]
      after: novelist_admits
      say: >-
        Live, and without a breath. You heard the callers interrupt me. Nobody could write those people in advance.
    - asked: [did he know, did Daigo know, did Yamanaka know, who else knows, does anyone know, does Kenji know,
        does Hasegawa know]
      after: novelist_admits
      say: >-
        About the Owl? Nobody knew but my producer. Though Daigo did once call me duckling, and then look out of the
        window.
    - asked: [who called in, callers, who rang in, what advice, talk about on air]
      after: novelist_admits
      say: >-
        A widower, a student and a great many taxi drivers. You were listening, Doctor. I try to forget them by
        morning.
    - asked: [do after show, do after broadcast, do after programme, do before show, do before broadcast, where
        after show, where after broadcast, after broadcast, before broadcast, after show, before show, after
        programme, rest of night, after half past one, before half past twelve, what did you do then]
      after: novelist_admits
      say: I lay in the spare room, before and after, being angry with Daigo. I have no audience for that.
    - asked: [why take batteries, when take batteries, why steal batteries, why swap batteries, transistor, why
        batteries]
      after: novelist_admits
      say: >-
        My transistor had died, and I must hear my cue. It was at supper, when nobody needed a torch. I did not know
        there would be anything to look at.
    - asked: [do voice, do accent, give me advice, any advice, accent]
      after: novelist_admits
      say: >-
        Now then, my duckling, you're asking everyone but yourself. Have something hot. There, that is usually forty
        yen.
    - asked: [would you have said yes, would you have married, would you marry, would you accept, said yes]
      after: novelist_on_comb
      say: I should have made him wait until the reviews. And then yes. Of course yes.
    - asked: [fit in hoist, could you fit, would you fit, did you use hoist, did you ride, did you take hoist, could
        you ride]
      after: hoist
      say: >-
        I rode it at thirty, and I should still fit. So would Naomi. I don't say more than that without my
        publisher.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder]
      after: owner_window
      say: With one hand, in a blizzard? I can't climb into my own coat.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, Satoshi kill himself]
      after: poet
      say: >-
        The doctors said pneumonia. He read that review, and went out in the snow without a coat, night after night.
        He was twenty-six.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react]
      after: inheritance
      say: I was so angry that I could not think of an adjective. Kenji dried a glass. Naomi looked at her shoes.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter]
      after: letters_read
      say: I could have done without all three, Doctor, and so could the others. It is a flaw in the construction.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      after: hoist
      say: The hoist is behind the calendar, and the window slides. Poor Kenji and his pot of glue.
  tofu_maker:
    - asked: [how long known, how long have you known, how well do you know, when did you meet]
      say: Hasegawa? Thirty years over one wall. The rest I know by their coughs.
    - asked: [start work, time start, why are you up, why are you awake, why so early, when do you start, what time
        do you start, when did you get up, what are you doing, when do you open]
      say: Tofu doesn't make itself! I light the copper at one, and I'm here until it's sold.
    - asked: [how make tofu, buy tofu, have tofu, try tofu, is tofu good, what are you making]
      say: Beans, water, and getting up. Come at six with your own bowl.
    - asked: [whose tracks, whose footprints, who made tracks, who came here, who came to shop, tracks in snow,
        anyone come to shop, who visited you]
      say: They're a neighbour's, and I gave him my word. Look for somebody with big feet, and ask him.
    - asked: [who did you promise, gave word, why promise, who are you protecting, which neighbour, what secret]
      say: Somebody with more pride than sense. It's nothing wicked. He can tell you himself.
    - asked: [would you lie for, are you covering, are you in love, fond of Hasegawa, like Hasegawa, sweet on]
      say: I'm fond of him, and the whole lane knows it but him. That's why you should check what I say.
    - asked: [could Hasegawa kill, is Hasegawa violent, Hasegawa temper, could he have done, could he kill]
      say: He carries my spiders out to the street. But I've been wrong about a man before. I married one.
    - asked: [see ladder, see window, see yard, see back, see roof, anyone climbing, anyone climb]
      say: I face the lane. The back of your house might be on the moon.
    - asked: [hear crash, hear door break, hear scream]
      say: I heard the door go, at twenty to three. Thought it was my boiler!
    - asked: [listen to radio, Auntie Owl]
      say: Never miss her! Half past twelve, while I find my socks. There's a woman who's done a day's work.
    - asked: [husband, widow, are you married]
      say: Twelve years gone. He was a good man, and no use at all before noon.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, can you prove, any witness]
      say: Two hundred blocks of tofu. Count them!
    - asked: [do you sing, singing]
      say: At three, to keep awake. Nobody's complained to my face.
    - asked: [whose tracks, whose footprints, who made tracks, who came here, who came to shop, tracks in snow,
        anyone come to shop, who visited you]
      after: owner_admits
      say: Hasegawa's, there and back. Who else has feet like that?
    - asked: [who did you promise, gave word, why promise, who are you protecting, why didnt you tell, why keep
        secret]
      after: owner_admits
      say: He asked me not to shame him before his writers. As if work was catching!
    - asked: [did he leave, slip out, slip away, whole hour, whole time, out of sight, take break, step out, sneak
        out]
      after: owner_admits
      say: He was in my sight the whole hour, half past one to half past two. You can't put down a full vat and pop out.
    - asked: [was he late, was he on time, when did he arrive, what time did he arrive, what time did he come, what
        time did he leave, when did he leave, when did he come]
      after: owner_admits
      say: In at half past one, out at half past two. It's stamped on his card, in his boot.
    - asked: [how long has he worked, how long worked for you, good worker, what does he do, every night, work for
        you]
      after: owner_admits
      say: Three years, every night, lifting my vats. Never late, and he apologises to the beans.
    - asked: [how much pay, what do you pay, pay him, need money]
      after: owner_admits
      say: More than I tell him it's worth. It all goes down those writers' throats.
  anyone:
    - asked: [why reading here, why read here, why so late, why reading late, why did he stay, why stay late, why
        read at night]
      say: >-
        He did his reading in that bar after closing, once or twice a week. He said that his own house was too quiet
        to think in.
    - asked: [why did he bolt, why bolt door, why lock door, why he locked]
      say: He always did, when he read. It was not fear. He could not bear to be interrupted.
    - asked: [would he open door, would he let, let someone in, let anyone in, open door to]
      say: He would have opened to any of the three, if they had knocked. That is as much as I can say.
    - asked: [did he know he would die, did he expect, premonition, last words, last thing he said]
      say: He said good night as he always did, as if it were a correction. He had plans for the morning.
    - asked: [how old was he, how old was Yamanaka, how old was victim, what age was he]
      say: He was seventy-four, and had been for some years.
    - asked: [where did he live, where did Yamanaka live, why not read at home, why not go home to read]
      say: In a large cold house in Hongo, by himself. He was hardly ever in it.
    - asked: [was he famous, was he important, was he well known, good publisher]
      say: Everyone who reads knew the name. Everyone who writes was afraid of it.
    - asked: [what time is it, how long until police, how long do we have, how long have we got]
      say: It is getting on for four. The police are promised for six.
    - asked: [when will police, when are police, where are police, police coming, police arrive]
      say: At six, they say, if the road is cleared. Until then there is only you.
    - asked: [when will snow stop, when did snow start, when did it start snowing, how long snowing, how deep]
      say: It began at dusk, and the trains stopped at nine. They say it will ease by morning.
    - asked: [who am I, do you know me, do you trust me]
      say: You are the doctor from across the lane, who used to work for the police. Everybody here knows you.
    - asked: [what should I do, where should I start, what should I look, can you help me]
      say: That is your trade, Doctor. I would begin with him, and with a better light.
    - asked: [where are we, what street, what district]
      say: Jimbocho, where Tokyo keeps its old books. The bar is one flight up, over a bookshop.
    - asked: [layout, how many floors, how many rooms, describe building, describe house, what is above, what is
        below]
      say: >-
        Three floors and one staircase. The bookshop is at the bottom, the bar is in the middle, and two bedrooms
        are on top.
    - asked: [street door locked, front door locked, who could come in from street, come in from street, from
        outside building]
      say: The street door is only on the latch. But nobody could reach it tonight without leaving tracks.
    - asked: [could stranger, someone from outside, somebody from outside, could outsider, could someone else, could
        it be someone else]
      say: Not without marking the snow. I wish I could say otherwise.
    - asked: [someone hiding, anyone hiding, somebody hiding, hidden in room, hide in room, hide in bar, already
        inside]
      say: There is nowhere in that bar to hide a cat. You were the last out yourself, Doctor.
    - asked: [anything stolen, was he robbed, robbery, wallet, till, cash box, anything of value]
      say: Nobody has said that any money is gone. There has never been much in that house to take.
    - asked: [who was last to see, who saw him last, last person to see, who left last, last to leave]
      say: You were, Doctor, at eleven, so far as anyone admits.
    - asked: [Ishii, who is bookseller, about bookseller, where is bookseller, could bookseller, bookseller name]
      say: Old Mr Ishii, who is eighty and trusts nobody. He went home at ten, and he will be back at seven.
    - asked: [what is shochu, shochu taste]
      say: It is a clear spirit, made from sweet potatoes. It is stronger than sake, and cheaper.
    - asked: [what does sensei mean, why sensei, what is sensei]
      say: It is what one calls a teacher, a doctor or a novelist. The novelists insist.
    - asked: [am I member, become member, how to join, can I join, who can join]
      say: You have been a member for years, Doctor. They thought it wise to have a medical man.
    - asked: [college clock, which clock, what clock, clock accurate, clock right, clock strike, clock wrong, clock
        reliable]
      say: >-
        The college clock is at the end of the street. It strikes only the hours, and it has never been known to be
        wrong.
    - asked: [smoke, did he smoke, cigarette, ashtray]
      say: He gave it up years ago, and never let anyone forget it.
    - asked: [did he wear glasses, spectacles, eyesight, could he see, colour blind]
      say: He wore spectacles to read, and missed nothing. But nobody can tell a colour by that lantern.
    - asked: [was he deaf, could he hear, hearing aid]
      say: He heard perfectly, especially what was not meant for him.
    - asked: [could he fight, fought back, fight back, defend himself, was he strong, strong enough, who is strong]
      say: He was as thin as a rail, and his hands were bad. It would not have taken strength.
    - asked: [who was wife, about wife, how did wife die, wife name, wife die]
      say: >-
        She died twelve years ago, of an ordinary illness. A quiet woman. She is said never to have read a book of
        his.
    - asked: [cousin, who should be told, who to notify, funeral, inform family]
      say: There is only a cousin of his wife's, and the firm. It can wait for morning.
    - asked: [was he religious, did he pray, did he believe]
      say: He believed in the full stop. Lately he had been seen near a temple.
    - asked: [why would she lie, why would he lie, why did she lie, why did he lie, why would they lie, is she
        lying, is he lying, telling truth, do you believe her, do you believe him]
      say: >-
        People lie to keep their dignity more often than their necks, Doctor. I would not make too much of it, or
        too little.
    - asked: [can I trust, trustworthy]
      say: As far as I trust anyone tonight. Yesterday I would have said entirely.
    - asked: [working together, in it together, all three of you, two of them, accomplice, covering for]
      say: Nobody in that house could agree on a window seat. If it was done, it was done alone.
    - asked: [do they get on, do they get along, get on with others, get along with others, like each other]
      say: As well as people do who have shared one small room for years. There is no feud.
    - asked: [scared, are you afraid, are you frightened, are you scared, feel safe]
      say: A little. Mostly of what you will find.
    - asked: [will you miss, are you sad, are you sorry he, glad he is dead, are you glad]
      say: It has not reached me yet. I expect it will, at some ordinary moment.
    - asked: [thank, thanks, goodbye, no more questions]
      say: You know where to find me, Doctor. Nobody is going anywhere.
    - asked: [condolences, sorry for loss]
      say: That is kind, Doctor. Go on with what you have to do.
    - asked: [anything to add, anything else to tell, anything else I should, something else I should know]
      say: Nothing that I can think of. Put a particular thing to me, and I will try.
    - asked: [are you sure, are you certain, is that true, really true, do you swear]
      say: I have said it, Doctor. You must check it as you think best.
    - asked: [I will find out, police will find, you are suspect, do not leave, dont leave]
      say: I understand. With this snow, nobody could leave who wished to.
    - asked: [ghost, haunted, curse, supernatural]
      say: Jimbocho has no ghosts, Doctor. Only authors who are out of print.
    - asked: [happened before, anyone died here, died here before, ever been trouble]
      say: Never. The worst until tonight was a poet on the stairs, and he got up.
    - asked: [what do you think happened, how do you think he died, how was it done, how did killer, any theory,
        what is theory]
      say: >-
        I have gone round and round it, and come back each time to that bolt. I would rather you found out than I
        guessed.
    - asked: [who has most to gain, who gains, who benefits, who had motive, who has motive]
      say: That depends on what he said this evening. It touched all three alike.
    - asked: [retire, retiring, talk about retiring, going to retire, plans for future, have any plans]
      say: He would never have retired. But this winter he had begun tidying things, like a man expecting guests.
    - asked: [could she have done, could he have done, could have done it, capable of murder, capable of killing,
        could have killed]
      say: Yesterday I would have laughed at you. Tonight I do not feel that I know what anybody could do.
    - asked: [who is on tape, who was visitor, whose voice, who came in, what was noise, noise on tape, who did he
        mean]
      after: tape_played
      say: He does not say a name, and the visitor never speaks. One of you, he says. It could be any of three.
    - asked: [why would he confess, why did he confess, why he confess, why did he decide, why now, why choose
        tonight, why did he write letters, why confess, why change will, why was he confessing, why would he do, was
        he dying]
      after: inheritance
      say: >-
        He said that he had not slept properly for seven years, and was too old to go on so. He was not ill. He
        wanted a clean page.
    - asked: [who is lawyer, lawyer name, which newspaper, what newspaper, were letters posted, were they sent, any
        copies, did he post]
      after: inheritance
      say: >-
        They were to go by the first post, and he said that there were no copies. Nobody outside the house knows of
        them.
    - asked: [who is Satoshi mother, where is mother, mother alive, could mother]
      after: poet
      say: She is nearly seventy, and lives in the far north. She has never been to Tokyo, and knows nothing of it.
    - asked: [others know window, others know hoist, others know ladder, who knew about hoist, who knew about
        window, who else knew about hoist, who knows about hoist, who knew about ladder, did he know about hoist,
        did he know about window]
      after: hoist
      say: All three in the house knew, and so did he. It was only the insurers who were not told.
    - asked: [where does hoist go, how does hoist work, which floors, hoist for, hoist noisy]
      after: hoist
      say: >-
        It runs from the bookshop to the top floor, by way of the kitchen. It was put in for crates, and works by a
        button.
    - asked: [what do you think happened, how was it done, how did killer, any theory, what is theory, how did they
        get in]
      after: hoist
      say: >-
        There was the door, the window and the hoist. I would look at which has been disturbed, and not at anybody's
        face.
    - asked: [who has most to gain, who gains, who benefits, who had motive, who has motive]
      after: inheritance
      say: >-
        All three alike, Doctor. Each stood to lose the money, each had a hand in the prize, and each loved Satoshi.
    - asked: [who wrote review, who was reviewer, what did review say, what was in review, how did he ruin]
      after: poet
      say: >-
        He wrote that review himself, unsigned, and told nobody until tonight. It said that the boy had nothing to
        say, and said it beautifully.
