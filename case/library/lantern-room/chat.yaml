# Replies to particular questions. Each is true, or an innocent evasion, whoever is guilty.
chat:
  owner:
    - asked: [what happen newspaper, what happen bar if newspaper got letter, if prize came out]
      after: prize
      say: It would have been the end of the bar. No member would sit at my counter again.
    - asked: [hoist carry, hoist hold, hoist weight]
      after: hoist
      say: It carries sixty kilos. That would take either of the ladies, I am sorry to say, and not me.
    - asked: [would he open door, open door to, he have opened, he have opened door, he have unbolted door, if you
        knocked]
      say: He would have opened to any of us three, Doctor, if we had knocked. He would have grumbled first.
    - asked: [hear hoist, heard hoist, did you hear hoist, you hear hoist running, you hear hoist moving, hear hoist
        at midnight]
      after: hoist
      say: >-
        I did not hear the hoist, at midnight or at one or two, and I would not have. I oil it every month, and it
        runs without a sound.
    - asked: [heater still burning, heater still on, when heater go out, when heater run dry, was heater out]
      say: It had burned dry by the time I broke in, though the room was still warm. I cannot say when it went out.
    - asked: [will you lose bar without money, lose bar without legacy, bar survive without money, you need his
        money]
      after: inheritance
      say: Without that legacy I do not think the bar would see another winter. I would rather you heard it from me.
    - asked: [what will you do about insurers, will you tell insurers, will insurers close]
      after: owner_window
      say: >-
        I shall write to the insurers and tell them the truth. I expect that they will close me. It will be a relief
        to stop waiting.
    - asked: [how Satoshi come to work here, how you meet Satoshi, how long Satoshi work]
      after: poet
      say: Satoshi came to the door at fifteen, asking for any work at all. I gave him the glasses to wash.
    - asked: [who would ring bookshop, who ring shop, who would call Fujita]
      after: owner_on_editor
      say: I cannot think who would ring her so late. She has always said that she has nobody.
    - asked: [was window shut when you came in, was window shut when you broke in, was window closed when you came
        in, was window closed when you broke in, was window open when you came in, was window open when you broke
        in]
      say: The window was shut when I broke in, Doctor, just as you see it.
    - asked: [you hit him with paperweight, you hit him with heron, did you smother him, you smother him with
        cushion, did you poison him, you put poison in bottle, you put poison in glass, you put poison in drink, you
        poison shochu]
      say: I deny it, Doctor, by that means or any other. I understand that you have to ask.
    - asked: [how play tape, how work recorder, where is recorder]
      after: recorder
      say: It is in the right arm of his chair. One presses the third stud, and the lid lifts.
    - asked: [Fujita Satoshi engaged, Fujita Satoshi lovers, Fujita Satoshi together, Fujita Satoshi close, Fujita
        love Satoshi, Fujita know Satoshi]
      after: poet
      say: >-
        They used to leave at the same time, by coincidence, most evenings. Anything more is for Miss Fujita to
        tell.
    - asked: [why scrub hands, why wash hands, why did you scrub hands Oda]
      after: palms
      say: One washes before handling food, Doctor. I was perhaps more thorough than usual.
    - asked: [what time you hear Tachibana talking, when you hear Tachibana talking, what time voice, what Tachibana
        saying, how long Tachibana talk, who Tachibana talking to]
      after: owner_on_novelist
      say: >-
        I could not give you the minutes, Doctor, and I try not to catch the words. It is a comfortable, scolding
        sort of voice. She would have to tell you herself.
    - asked: [how long telephone call last, how long phone call last, how long call last, hear what Fujita saying,
        hear what she said, who rang Fujita, who called Fujita, are you sure it was half past eleven, sure telephone
        rang]
      after: owner_on_editor
      say: >-
        I heard only the bell, at half past eleven by my alarm clock. No words carry so far. Who it was, and for how
        long, Miss Fujita must tell you.
    - asked: [what was brass thing you put foot on, what you step on, why say button, waistcoat button, what you
        hiding under shoe, what you hiding under foot]
      after: owner_window
      say: It was one of my screw heads, and no button. I am ashamed to have stood on it.
    - asked: [why draught kitchen, where draught from, calendar flap, calendar move wind, machine oil]
      after: hoist
      say: That is the shaft of the hoist. The wind comes up it from the bookshop, and brings the smell of my oil.
    - asked: [why draught kitchen, where draught from, calendar flap, calendar move wind, machine oil]
      say: It is an old house, Doctor, and the wind finds its way about. I would not trouble with the kitchen.
    - asked: [you have spare batteries, any spare batteries, more batteries, any fresh batteries]
      after: novelist_admits
      say: You have the only good batteries in the house, Doctor. Tachibana sensei had merely borrowed them.
    - asked: [you have spare batteries, any spare batteries, more batteries, any fresh batteries]
      say: >-
        I have no spare batteries, I am sorry. I put my last into the torch on Sunday. If those have gone, you might
        ask me about Tachibana sensei.
    - asked: [what you doing next door, why you go next door, you go next door, you went next door, you visit Oda,
        you go to Oda, you went to Oda, what you doing at Oda, what were you doing Oda shop, why you go Oda, Oda
        promise, Oda gave word, you at tofu shop, you work for Oda, why you go next door in snow]
      after: owner_admits
      say: >-
        I go next door to lift vats for Mrs Oda, from half past one to half past two. It keeps the bar open. She
        gave me her word that the members should not hear of it.
    - asked: [what you doing next door, why you go next door, you go next door, you went next door, you visit Oda,
        you go to Oda, you went to Oda, what you doing at Oda, what were you doing Oda shop, why you go Oda, Oda
        promise, Oda gave word, you at tofu shop, you work for Oda, why you go next door in snow]
      say: >-
        Next door, Doctor? I would rather be thought to have been in bed. Mrs Oda will tell you nothing. I only hope
        that neither of the ladies is a light sleeper.
    - asked: [he owe you, did he owe, did he pay bill, bar bill, he pay tab]
      say: He was the only member who paid on the day. He checked the addition first.
    - asked: [who else in bar, who has been in bar, who was in bar, who came tonight, any other customers, who was
        drinking]
      say: Only the two ladies, himself and you. The snow kept the other members at home.
    - asked: [what did you see when, how was he sitting, what did room look, room look like, what he look when find,
        what he look when found, how he look when find, how he look when found, describe what you saw, what you see
        inside, what you saw inside, what you see door, what you saw door, what you see when got in, what you saw
        when got in, what you saw when came in]
      say: >-
        He was in his chair, leaning a little to the right, with the lantern burning. Nobody else was there. I knew
        before I had crossed the floor.
    - asked: [who cleans, do you clean, when did you clean, do you dust]
      say: I do, every afternoon. I have no staff.
    - asked: [what time did you close, when did you close, when do you close, what time close, lock up, time bar
        shut, time bar close, when bar shut, when bar close, when bar open, time bar open, closing time]
      say: At eleven. You signed out, he shot the bolt, and I went up.
    - asked: [realise something wrong, realize something wrong, know something wrong, why break door, why did you
        break, why force door, why break down, why smash door, break door down, why you break, what made break,
        think something wrong, made think wrong, suspect something wrong, why you worried, why not wait]
      say: >-
        He did not answer my knock, and he always answered, if only to say go away. I thought of the heater, and I
        was frightened.
    - asked: [why wait ten minutes, why did you wait, took ten minutes, why so long, ten minutes, how long knock,
        how long you knock, how many times knock, how long you wait, did you knock first, you knock before, knock
        before breaking, you call out to him, try calling out, did you call his name, try knocking]
      say: >-
        I went on knocking, and calling his name. It is a fine door, and he did not like to be disturbed. I am not
        proud of those ten minutes.
    - asked: [why did you come down, why come downstairs, why did you knock, why check on, what made you check, why
        did you check, why were you up, why check him, why you awake, why up half past two, what woke, why go down,
        why look in, what brought downstairs, what brought you down, why you come down, why you came down, why you
        come downstairs, why you came downstairs, what made you come down, what made you came down, what you see
        came down, what you saw came down, what you see when down, what you saw when down, what you see when door,
        what you saw when door]
      say: >-
        On his reading nights I always knock at half past two, to check the heater. Tonight I could not get in to it
        until I had broken the door.
    - asked: [hurt shoulder, how is shoulder, shoulder, hurt yourself]
      say: It is only bruised, Doctor. The door took three tries. Please do not trouble to look.
    - asked: [sure door was bolted, really bolted, door really locked, sure it was locked, sure it was bolted, was
        door locked, was door bolted, definitely bolted, bolt still in place, bolt still shot, bolt still fastened,
        bolt still closed, still bolted]
      say: >-
        It was bolted fast. Tachibana sensei saw it give, and the bolt is still shot. It took a piece of the frame
        with it.
    - asked: [did you touch, did you move, touch body, you touch body, move anything, you move anything, touch
        anything, you touch anything, take anything]
      say: Since the door came down I have touched nothing. I wanted very much to straighten his collar.
    - asked: [what did you do next, what did you do then, after you found, who called police, who called me, call
        police, why fetch me, why call me, call ambulance, call doctor, why not ring police, why not rang police,
        why not call police, didnt ring police, didnt rang police, didnt call police, ring police first, rang police
        first, call police first, when you ring police, when you rang police, when you call police]
      say: >-
        I telephoned the police, and then I telephoned you. You were the only person I could think of who would know
        what not to touch.
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight, hundred kilos, how big are you]
      say: A hundred kilos, Doctor, and a little more after New Year. I have tried to take up less room.
    - asked: [how old are you, what age are you, age]
      say: Sixty-one. I have been told that I looked it at thirty.
    - asked: [where were you born, Niigata, hometown, grow up, where you come from, where you came from, where you
        from originally]
      say: From Niigata, where this would be thought a light fall. I came to Tokyo to carry crates.
    - asked: [who was founder, about founder, founder, who started bar, who opened bar]
      say: >-
        A war widow, with one lantern and a case of something she would not name. She thought that writers were
        better kept together. She left it all to me.
    - asked: [why red, why is lantern red, why red light, red bulb, why so dark, only one light, why only lantern,
        how he read light, read by lantern]
      say: The founder held that writers look better by it. It hides every colour, I am afraid. I pour by ear.
    - asked: [lantern paper, paper on lantern, patches, magazine pages, old magazines, written on lantern]
      say: >-
        They are pages from the members' own magazines. I patch it every New Year, with the bad reviews. There is
        nothing in it but the bulb.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet,
        how long know, how long knew, how long you work for him, how long has Fujita been coming, how long has
        Tachibana been coming]
      say: >-
        I have known Mr Yamanaka and Tachibana sensei for thirty years, and Miss Fujita for fifteen. One knows
        people rather well, from behind a counter.
    - asked: [were you friends, was he friend, get on with him, get along with him, was he kind, treat you well, did
        you like Yamanaka, you fond of him, you like working, were you close him, you and he close, you he friends,
        did you like him personally, on good terms, get on well with him]
      say: I was fond of him, and I believe he was used to me. He was not kind. But he always came back.
    - asked: [what did he drink, how much did he drink, was he drunk, had he been drinking, heavy drinker]
      say: Sweet potato shochu, from his own bottle, and never very much. I did not once see him drunk.
    - asked: [who poured, who served, did you pour]
      say: >-
        After closing he poured for himself. The last glass I saw go from that bottle was yours, Doctor, at eleven.
    - asked: [stomach powder, what powder, what medicine, grit in glass, who gave powder, any medication, there any
        medication, he take medicine, he take medication, he take pills, he see doctor, he saw doctor, stomach
        trouble, allergic, allergies]
      say: >-
        It is his stomach powder, from the chemist on the corner, and very bitter. He stirred it into every glass.
    - asked: [who lives here, else live here, where do you sleep, where do you live, do you live here, live
        upstairs, which room, sleep on premises, live on premises, you sleep here, you sleep upstairs, live above
        bar, live in building]
      say: I live alone on the top floor, in the room with the leak. Tachibana sensei borrows the other.
    - asked: [alarm clock, clock in sock, why sock, muffled, what time alarm set, why alarm]
      say: I do not like it to wake my guest. As to what hour it is set for, I am an early riser.
    - asked: [leak, bucket, roof leak, about roof]
      say: The roof has been letting in water for three winters. I empty the bucket every morning.
    - asked: [who signs ledger, everyone sign, why sign, sign in, sign out, ledger for, ledger accurate, who signed,
        everybody sign, all sign ledger, have to sign]
      say: Every member signs in and out. It was the founder's rule, so that wives could be told the truth.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
      say: I am afraid not, Doctor. I sleep alone.
    - asked: [screwed shut, candle wax, waxed, wax in groove, why wax, does window open, can window open, open
        window, window ever open]
      say: >-
        The label says that it is permanently fixed, and I have signed to that effect. The wax is only habit.
        Please, Doctor, my licence hangs on that window.
    - asked: [insurers, insurance, certificate, licence, license, inspector, bar insured, place insured]
      say: >-
        They came eleven years ago, after a burglary down the lane. They would cover me only if this room had one
        way in.
    - asked: [sparrow name, bird name, bird called, sparrow called, why Deadline, whose bird, whose sparrow, why
        keep sparrow, why keep bird]
      say: The members call him Deadline, because everybody ignores him. He is mine, in so far as he is anyone's.
    - asked: [why is Tachibana staying, why does she stay, why is she here, why was she here, why is Tachibana here,
        why Tachibana stay, why novelist here, why novelist stay, Tachibana live here, Tachibana often stay, where
        Tachibana sleep]
      say: She takes my spare room one night a week, and has done for years. I have never asked why.
    - asked: [why is Fujita here, why is Fujita locked, why was she locked, why shut in, why is she locked, why
        Fujita shut, why Fujita sealed, why Fujita bookshop, why Fujita shop, why editor locked, why editor
        bookshop, why grille sealed, why grille locked, why grille chained, who sealed grille, who locked grille,
        who chained grille, what Fujita do down, what Fujita doing shop, what Fujita doing bookshop, what Fujita
        working]
      say: >-
        She asks to be shut in, so that she cannot give up and go home. She has four hundred pages due in the
        morning.
    - asked: [key to grille, key to shop, key to bookshop, key to chain, open grille]
      say: >-
        The bookseller has the only one, and it is in his pocket, across the river. I have never been trusted with
        it.
    - asked: [what will happen to bar, what will you do, what happens now, will you close, stay open, happens to
        bar, bar survive, bar close]
      say: I shall open at six this evening, if I am allowed. I cannot think what else one does.
    - asked: [why mention boots, mention boots]
      say: Did I? It is the weather for them. Please pay no attention.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was, he seem different, he acting strange, he acting strangely, he acting odd, he acting oddly, he
        behave, did he behave, he in good mood, how Yamanaka seem, he seem tonight, what he like tonight, what he
        like today, what he like evening, how was he evening, how was he today, he himself tonight, anything unusual
        about him, he seem happy, he seem calm, he seem odd, he seem strange, he seem nervous]
      say: Calm, Doctor. Lighter than usual, like a man who has put down a case.
    - asked: [Satoshi is father, Satoshi father, Satoshi daughter, Satoshi child]
      after: editor_father
      say: Satoshi's? Then there is something of him left. Excuse me, Doctor. I must go and see to the sparrow.
    - asked: [who built hoist, who installed, who put in hoist, how old is hoist, why is there hoist, when hoist
        last used, what hoist for, why have hoist]
      after: hoist
      say: >-
        It was here before I was, for the crates. I am the only one who has any business with it, and I have sent up
        nothing for years.
    - asked: [alarm clock, clock in sock, why sock, muffled, what time alarm set, why alarm]
      after: owner_admits
      say: It is set for a quarter past one, for the tofu shop. The sock is so that nobody else shall know.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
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
        past one, before shift, rest of night, until half past one, what were you doing before you went Oda, what
        you doing before next door]
      after: owner_admits
      say: From eleven I lay on my futon, waiting for the alarm. I cannot offer you anyone who saw me.
    - asked: [bar quiet, when you came home, when you got back, pass door, on way out, on way down, on way back,
        when you went out, when you came back, when you left, you notice anything passed bar door, you see anyone on
        way, you hear anything passed, he alive when you went out, pass bar, see anyone on stairs when you came
        back, meet anyone on stairs, did you see anyone on stairs, see anyone stairs half past two, did you see
        anyone on stairs when you came back at half past two]
      after: owner_admits
      say: >-
        I met nobody on the stairs either way, and the bar door was shut, with the red light under it. I went by in
        my socks, and heard nothing.
    - asked: [why need money, why do you need, why work there, why take job, bar losing money, losing money, you
        losing money, why not close, why not sell, raise prices, bar in debt, bar in trouble, bar not paid, how much
        you owe, bar financial trouble, how business, bar doing well, why you work tofu]
      after: owner_admits
      say: It has lost a little every month for three years. But if I closed, Doctor, where would they all go?
    - asked: [time card, timecard, where is card]
      after: owner_admits
      say: It is in the lining of the left boot, where the members will not come across it. Her clock stamps it.
    - asked: [know about job, know about tofu, does anyone know, who knows about job, who else knows, did he know
        about job, do members know, station know, station knew, does producer know, does producer knew]
      after: owner_admits
      say: About the tofu? I had thought that nobody knew. I am beginning to see that I am not built for creeping.
    - asked: [why not seal, why didnt you seal, why fake, why glue, why not brick, why lie about window, why didnt
        you tell window, why didnt you tell hoist, why hide hoist, why hide window, why you hide window, why pretend
        window, why didnt brick, why didnt you brick hoist]
      after: owner_window
      say: >-
        The builder wanted a year's takings, and glue was ninety yen. If the insurers learn of it they will close
        me. So I said nothing, even tonight.
    - asked: [candle wax, waxed, wax in groove, why wax, does window open, can window open, open from outside, how
        open window, open window, screwed shut, window ever open, how you open window]
      after: owner_window
      say: One lifts it, and it slides, from inside or out. I wax the groove so that it shall not squeak.
    - asked: [hollow, behind calendar, behind panel, behind wall, wooden panel, hollow wall]
      after: hoist
      say: That is the hoist, Doctor. One pulls the nail, and the hatch swings out.
    - asked: [fit in hoist, could you fit, would you fit, could you ride, did you use hoist, did you ride, weight
        limit, sixty kilos, you go down hoist, you go up hoist, you come hoist, you came hoist, you use hoist, you
        ride hoist, you in hoist tonight]
      after: hoist
      say: It carries sixty kilos, and I am a hundred. I once put in one knee, and had to be helped.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder, where does ladder, you
        climb ladder, you go up ladder, you come through window, you came through window, you climb window]
      after: owner_window
      say: >-
        The ladder runs from the yard to my landing, and it will bear me. It takes two good hands. I say only that
        it can be done.
    - asked: [who knew drawer, who knew where, who saw him hide, know about drawer, how open drawer, how does drawer
        open, who saw him put letters, who saw drawer, who knew letters drawer]
      after: drawer
      say: One presses the foot of the cage. All three of us watched him do it, at nine.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react, you angry
        about will, you upset about will, how you feel letters, how you take it, who angriest, which angriest, who
        most upset, who took it worst, angry about losing legacy, angry about losing inheritance]
      after: inheritance
      say: I went on drying a glass. I believe that I dried it for a quarter of an hour. Neither lady said a word.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter, who has missing letter, missing letter where, who stole letter, who has
        letter, you open drawer, you touch letters, you tear letter, you take will, why letter taken, why was letter
        to newspaper taken, why was letter to lawyer taken, why letter torn]
      after: letters_read
      say: >-
        I do not say that I touched any letter, Doctor, and I cannot tell you who did. Each of the three would have
        hurt each of us. He was always thorough.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, how did boy die, Satoshi kill
        himself]
      after: poet
      say: >-
        He stopped eating, and stopped writing, and went walking in the snow without a coat. It was his lungs, in
        the end. He was twenty-six.
    - asked: [tofu, vats, second job]
      after: owner_admits
      say: It is honest work, and the steam is good for the chest. I would only ask you not to tell the members.
    - asked: [what did he eat, what you eat, he eat anything, what for supper, what for dinner, who cooked, same
        food, what food, eat together, have supper, have dinner, what you serve, what did you serve, you eat with
        him, you dine with him, did you eat, what you have eat]
      say: I served tofu and pickles at seven, from one dish. All four of us ate it, and he least.
    - asked: [what you drink, were you drinking, you drink anything, who drank what, what others drink, what
        everyone drink, have you been drinking]
      say: >-
        I never drink behind my own counter. Miss Fujita had tea, and Tachibana sensei one warm sake. He had his
        shochu.
    - asked: [who touch bottle, who handle bottle, who reach bottle, access bottle, access drink, tamper bottle,
        tamper drink, where bottle kept, anyone touch bottle, anybody touch bottle, put something in drink, put
        something in bottle, put something in glass]
      say: >-
        It lives on his own shelf, and after closing it stood at his elbow. Anyone in the room could reach it. It
        was wholesome at eleven, for you drank from it.
    - asked: [when he arrive, time he arrive, time he come, time he came, when he come in, when he came in, when he
        get here, how he get here, he come alone, he came alone]
      say: He came at six, alone, by taxi, just as the snow began to lie.
    - asked: [who left first, what order leave, what order left, when everyone leave, when everyone left, when
        others leave, when others left, time everyone leave, time everyone left, time others leave, time others
        left, who left when, who went up first, when Fujita leave, when Fujita left, when Tachibana leave, when
        Tachibana left, when Hasegawa leave, when Hasegawa left, when Fujita go down, when Tachibana go up, when
        Hasegawa go up, when Tachibana go bed, when Hasegawa go bed, time Tachibana go upstairs, time Tachibana go
        down, time Tachibana go bed, time Fujita go upstairs, time Fujita go down, time Fujita go bed, time Hasegawa
        go upstairs, time Hasegawa go down, time Hasegawa go bed, when Tachibana go upstairs, when Hasegawa go
        upstairs, time Tachibana leave, time Tachibana left, time Fujita leave, time Fujita left, others leave
        before, others left before, others leave after, others left after, who leave before you, who left before
        you, when ladies leave, when ladies left, when women leave, when women left, when ladies go, when women go]
      say: >-
        Miss Fujita went down at ten. Tachibana sensei and I went up at eleven, as you were finishing. You were the
        last, and he bolted the door.
    - asked: [time you go bed, when you go bed, time you go up, when you go upstairs, when you leave bar, when you
        left bar, time you leave bar, time you left bar]
      say: I went up at eleven, when we closed, just behind Tachibana sensei.
    - asked: [see bolt door, saw bolt door, hear bolt, you hear bolt, heard bolt, who bolted, who locked door, he
        bolt himself door, sure he bolted]
      say: >-
        He bolted it himself, behind you, at eleven. And it was bolted when I broke it. In between I cannot speak
        for it.
    - asked: [bolt from outside, lock from outside, bolt string, bolt thread, bolt magnet, bolt trick, open bolt
        outside, under door, unbolt outside]
      say: >-
        It cannot be worked from outside. It must be lifted and shoved, and the door is too close to pass a thread.
    - asked: [why handle, who fitted handle, who added handle, who made handle, wooden handle, why long handle, why
        forearm]
      say: I made the handle two years ago, when his hands went. He could work the bolt with his forearm.
    - asked: [how break door, how many tries, how many blows, hard to break, use break door, anyone help door,
        anybody help door, how long break door, how many times door, times hit door]
      say: With my shoulder, and nobody helped. It took three tries, and the frame gave before the bolt did.
    - asked: [what time find, what time found, when find body, when found body, time discover, when break door, time
        break door, when did you find him]
      say: At twenty to three, when the door gave. I had been knocking since half past two.
    - asked: [who with you find, who with you found, were you alone find, were you alone found, who went in first,
        who entered first, who go in, anyone with you door, anybody with you door, first into room, who else there
        door, where women when broke, where ladies when broke, where others when broke, where Tachibana when broke,
        where Fujita when broke, where others when find, where others when found, anyone with you broke, anybody
        with you broke, anyone with you when, anybody with you when, were you alone broke, who was with you, anyone
        see you break, anybody see you break, anyone saw you break, anyone help you, anybody help you]
      say: I went in first. Tachibana sensei had come down at the knocking, and stood in the doorway.
    - asked: [already dead, still alive find, still alive found, he breathing, was he breathing, check pulse, try
        revive, was he warm, was he cold, know he was dead, knew he was dead, try wake, he still alive, body warm,
        body cold, body still warm]
      say: >-
        He was quite dead. I held a clean glass near his lips, and it stayed clear. He was warm, but so was the
        whole room.
    - asked: [anyone in room broke, anybody in room broke, anyone inside, did anyone inside, anybody inside, did
        anybody inside, room empty, anyone come out, anybody come out, anyone came out, anyone slip out, anybody
        slip out, behind door, anyone else room, anybody else room, anyone left building, anybody left building,
        anyone left house, anybody left house, anyone leave building, anybody leave building, anyone leave house,
        anybody leave house, anyone leave bar, anybody leave bar, anyone left bar]
      say: >-
        There was nobody in the room but him. I stood in the doorway, Doctor, and nothing gets past me when I do
        that.
    - asked: [any blood, there any blood, see blood, you see blood, saw blood, sign struggle, signs fight, out of
        place, anything disturbed, knocked over, room tidy]
      say: >-
        Nothing was overturned. Only his cushion was on the floor. As for blood, one cannot see it by that lantern.
    - asked: [anything missing, anything taken, something missing, anything go missing, is anything missing,
        anything gone missing]
      say: The till and the bottles are as I left them. I have not gone through his own things.
    - asked: [smell anything, you smell anything, any smell, there any smell, smell gas, you smell gas, smell fumes,
        you smell fumes, room smell, room stuffy, room hot, air bad]
      say: It was hot, and smelled of paraffin, as it does every winter. I did not feel faint.
    - asked: [bruise, how get bruise, bruise forehead, hit head, bump head, hurt head, did he fall, lintel]
      say: The bruise is from my lintel. He walked into it at eight, as he did most weeks, and was none the worse.
    - asked: [hear scream, you hear scream, heard scream, hear cry, you hear cry, heard cry, hear shout, you hear
        shout, heard shout, hear struggle, you hear struggle, heard struggle, hear thud, you hear thud, heard thud,
        hear argument, you hear argument, heard argument, he call help, he cry out, hear from bar, heard from bar,
        hear bar upstairs, heard bar upstairs, hear anything bar, heard anything bar, you hear anything bar, you
        heard anything bar, you hear him cry, you heard him cry, you hear him shout, you heard him shout, you hear
        him scream, you heard him scream, you hear him call, you heard him call, did you hear scream, did you hear
        cry, did you hear shout, did you hear struggle, did you hear argument, did you hear thud, hear anything from
        bar, heard anything from bar, hear anyone arguing, heard anyone arguing, hear anybody arguing, hear anyone
        shouting, heard anyone shouting, hear anybody shouting, you hear arguing, you heard arguing, you heard
        shouting, you hear voices, you heard voices]
      say: I heard no cry. The door is thick oak, and nothing carries from the bar to my room.
    - asked: [hear stairs, you hear stairs, heard stairs, see stairs, you see stairs, saw stairs, footsteps stairs,
        stairs creak, anyone on stairs, anybody on stairs, hear footsteps, you hear footsteps, heard footsteps,
        anyone go downstairs, anybody go downstairs, did you hear anyone on stairs, did you hear anybody on stairs,
        did you see anyone on stairs, meet anyone on stairs, did you see anyone on stairs at half past two]
      say: >-
        I met nobody on the stairs at half past two, and in that wind I could not swear to a footstep. Only the
        fourth one creaks, and we all step over it.
    - asked: [did you go back, come back bar, came back bar, return bar, you visit him, go see him, go saw him, see
        him after eleven, saw him after eleven, speak him after eleven, talk him after eleven, you go bar night,
        were you in bar at twelve, were you in bar at midnight, were you in bar at one, you come down at midnight,
        you come down at one]
      say: >-
        My account is that I did not see him between eleven and twenty to three, Doctor. I have no one to bear it
        out.
    - asked: [light sleeper, heavy sleeper, sound sleeper, sleep well, did you sleep, were you asleep, were you
        awake, fall asleep, get any sleep]
      say: I lay down at eleven, but I would not call it a good night. The evening had been too much for that.
    - asked: [wrong with hands, swollen knuckles, why hands shake, shaky writing, shaky handwriting, why writing
        wander, could he write, hold pen, hold pencil, knuckles, happened to hands, know about hands, knew about
        hands, hands so bad, hands bad]
      say: >-
        It was arthritis, these two years. He could scarcely hold a pen. And yet he sent Miss Fujita pages of notes,
        on every manuscript.
    - asked: [how often he come, how often he came, how often he stay, how often he read, he come often, he came
        often, every night he, he usually stay, he always bolt, he always lock, usual bolt, usual lock, normal for
        him, often lock himself, often bolt himself, how late he stay, stay all night, he sleep here, habit of
        bolting, habit of locking, he in habit bolting]
      say: >-
        He stayed to read once or twice a week, and always bolted himself in. He read until morning, and I brought
        him tea.
    - asked: [he good man, he nice, was he nice, he popular, was he popular, people like him, he well liked, he
        difficult, was he difficult, he cruel, was he cruel, he generous, was he generous, he honest, was he honest,
        he have friends, he bad man, he bully, did he bully, what kind of man, what sort of man, what kind of person
        he, he good friend, he kind man, he hard man]
      say: >-
        He was admired, Doctor, more than liked. He could be cruel in one sentence, and then quietly pay a man's
        rent.
    - asked: [you argue him, you quarrel him, you fight him, ever argue, ever quarrel, you fall out, any argument
        tonight, any quarrel tonight, anyone quarrel, did anyone quarrel, anybody quarrel, did anybody quarrel,
        raised voices, anyone threaten, did anyone threaten, anybody threaten, did anybody threaten, you threaten,
        did you threaten, anyone argue with, anybody argue with, he argue with anyone, he argue with anybody, he
        quarrel with anyone, he quarrel with anybody]
      say: >-
        I never quarrelled with him, and no voice was raised before closing. It was a very quiet evening, after
        nine.
    - asked: [did you hate, you resent, did you resent, you angry with him, you have motive, you have reason, you
        want him dead, you have grudge, you wish him dead]
      say: >-
        I had cause to be unhappy with him this evening, as did both ladies. I did not wish him dead at any time
        that I care to remember.
    - asked: [are you married, you ever marry, you have wife, you have husband, ever been married, are you single]
      say: I never married. I have not had an evening free since I was thirty.
    - asked: [owe him, you owe him, borrow from him, he lend, did he lend, ask him money, ask for loan, he lend
        money, he lend you, he give you money, you owe money him, you borrow money]
      say: I never borrowed from him. I drafted the request several times.
    - asked: [are you poor, are you broke, you need money, you in debt, you have debts, you have money problems, you
        have money trouble, you have money worries, you short of money, you hard up]
      say: Things are a little tight, Doctor. The members sign for their drinks, and I do not like to remind them.
    - asked: [who owns bar, who owns building, who owns place, you own bar, you own building, you own place, who is
        landlord, pay rent]
      say: The bar is mine, from the founder. The building belongs to a temple, which is patient about the rent.
    - asked: [how business, bar doing well, bar make money, bar profitable, bar busy, business good, business bad,
        bar financial trouble, bar losing money, bar in trouble, bar in debt]
      say: It is a quiet trade, Doctor. I would rather not show you the books.
    - asked: [who filled heater, who lit heater, who turned heater, who turned wick, why heater high, why heater
        dry, why heater empty, wick turned, heater safe, heater faulty, heater always, you turn up heater, you turn
        heater, you touch heater]
      say: >-
        I filled it and lit it at ten. He liked it high, and often turned it up. Who touched it last I could not
        swear.
    - asked: [seal faked, seal replaced, seal forged, seal broken, seal tampered, reseal, squeeze through, through
        grille, through bars, why seal, why paper seal, pick lock, pick padlock, seal genuine, seal real, seal
        intact, grille opened, anyone pass grille, anybody pass grille, anyone open grille, anybody open grille]
      say: >-
        The bookseller stamps that seal himself, and it would tear at a touch. Nobody has opened the grille since
        ten.
    - asked: [Fujita get out, Naomi get out, Fujita leave shop, Fujita left shop, Naomi leave shop, Naomi left shop,
        Fujita reach stairs, Naomi reach stairs, Fujita come upstairs, Fujita came upstairs, Naomi come upstairs,
        Naomi came upstairs, Fujita really locked, Naomi really locked, she get out shop, Fujita escape, Naomi
        escape, Fujita got out, Fujita out of shop, Fujita out of bookshop, Fujita got upstairs, Fujita get
        upstairs, could Fujita upstairs]
      say: She cannot pass the grille until the bookseller comes. The seal speaks for that.
    - asked: [how Tachibana break, how Tachibana hurt, wrist really broken, Tachibana faking, Tachibana use hand,
        Tachibana left handed, happened Tachibana wrist, happened Tachibana hand, happened Tachibana arm]
      say: >-
        She fell on the ice at your door last week. The right hand is quite useless, but she manages wonderfully
        with the left.
    - asked: [Tachibana violent, Tachibana temper, Emiko violent, Emiko temper, Tachibana kill, Emiko kill,
        Tachibana capable, Emiko capable, novelist violent, novelist temper, novelist capable]
      say: She has a great temper, but it has always come out as words. I would not like to think further.
    - asked: [Fujita violent, Fujita temper, Naomi violent, Naomi temper, Fujita kill, Naomi kill, Fujita capable,
        Naomi capable, editor violent, editor temper, editor capable]
      say: I have never seen Miss Fujita lose her temper. I have sometimes wished that she would.
    - asked: [Tachibana Yamanaka lovers, Tachibana Yamanaka relationship, Tachibana Yamanaka affair, Tachibana
        Yamanaka couple, Tachibana Yamanaka together, Tachibana love him, they lovers, he love Tachibana, Yamanaka
        love Tachibana, between Tachibana Yamanaka, Tachibana get on him, he Tachibana get along, Yamanaka Tachibana
        get along, he Tachibana get on, Yamanaka Tachibana get on, he Tachibana close, Yamanaka Tachibana close, he
        Tachibana friends, Yamanaka Tachibana friends, he Tachibana argue, Yamanaka Tachibana argue, he Tachibana
        quarrel, Yamanaka Tachibana quarrel]
      say: They were very attached, for forty years, and quarrelled throughout. Anything more was before my time.
    - asked: [Fujita Yamanaka relationship, Fujita Yamanaka affair, Fujita Yamanaka lovers, Naomi Yamanaka
        relationship, Naomi Yamanaka affair, Naomi Yamanaka lovers, he treat Fujita, Yamanaka treat Fujita, he treat
        Naomi, Yamanaka treat Naomi, Fujita like him, Naomi like him, Fujita get on him, Naomi get on him, Fujita
        good editor, Naomi good editor, Fujita good at job, Fujita good at work]
      say: He relied on her for everything, and never told her so. There was nothing improper. It was all work.
    - asked: [what novel about, novel called, title novel, have you read novel, have you read manuscript, novel any
        good, Yamanaka like novel, he like manuscript]
      say: >-
        It is called The Borrowed Umbrella, and I have not read it. He had been turning the pages slowly, which was
        a good sign.
    - asked: [what is job, what work you do, what you do for him, like job, enjoy work, enjoy job, what does editor
        do]
      say: I pour, I listen, and I forget what I have heard. I have never wanted other work.
    - asked: [are you left handed, are you right handed, which hand]
      say: I am right-handed, Doctor. Both are in good order.
    - asked: [are you hurt, are you injured, are you ill, you healthy, did you healthy, any injuries, there any
        injuries, scratches]
      say: I have only the bruised shoulder, from the door. Otherwise I am sound.
    - asked: [what you wearing, why dressed, why nightgown, change clothes]
      say: I am in my shirt and waistcoat. I could not let a member see me otherwise, at any hour.
    - asked: [criminal record, ever arrested, trouble with police, been in prison, killed before]
      say: I was once spoken to about a bicycle. Nothing else.
    - asked: [in your pockets, empty pockets, in your bag, search you, in briefcase, in handbag, see bag, you see
        bag, saw bag]
      say: A cloth, Doctor, and a bottle opener. I would rather keep the rest for the police.
    - asked: [what talk about evening, what you talk about, how was evening, evening like, describe evening,
        happened before nine, happened after nine, atmosphere, mood evening, what three talking about, what were you
        talking about, what discuss evening]
      say: >-
        It was a pleasant evening until nine, with supper and talk of the snow. Then he said what he had to say, and
        hardly anyone spoke again.
    - asked: [why not go home, why still here, why you stay tonight, get home, why didnt you go home, why didnt you
        leave, why didnt you left, can you go home, why not go home tonight]
      say: This is my home, Doctor. The others could not have left if they wished, for the trains stopped at nine.
    - asked: [who is Oda, who next door, neighbours, neighbour awake, Oda awake, what did Oda see, who lives next
        door]
      say: Mrs Oda makes tofu next door, from one until dawn. She faces the lane, and misses very little.
    - asked: [what tell police, what told police, tell police, told police, police ask, will you cooperate, need
        lawyer, want lawyer]
      say: I shall tell the police what I have told you, Doctor, and offer them tea.
    - asked: [who is Yuki, know Yuki, knew Yuki, Fujita have child, Fujita have children, Fujita have daughter,
        Fujita have family, Naomi have child, Naomi have children, Naomi have daughter, Naomi have family, whose
        child, Yuki mother]
      after: editor_admits
      say: Yuki is Miss Fujita's little girl, it seems. Six years, and I never guessed.
    - asked: [Tachibana Auntie Owl, know Auntie Owl, knew Auntie Owl, listen Owl, listen radio, hear broadcast, you
        hear broadcast, heard broadcast]
      after: novelist_admits
      say: I did not know that she was Auntie Owl. I have no wireless upstairs, only the wall.
    - asked: [who know window, who knew window, you know window open, you knew window open, who else know window,
        who else knew window, he know window, he knew window, use window, ever open window, who use window, you know
        about window, you knew about window, did you know window]
      after: owner_window
      say: All three of us knew of the window, and so did he. I open it in summer, after dark.
    - asked: [you know hoist, you knew hoist, ever use hoist, ever ride hoist, ever been in hoist, oil hoist, when
        last oil hoist, why machine oil]
      after: hoist
      say: I have always known of it, and I oil it every month, so it makes no sound. I could never get into it.
    - asked: [who know poison, who knew poison, where poison kept, why keep poison, who buy poison, who bought
        poison, poison locked, access poison, you use poison, touch poison, you touch poison]
      after: rat_poison
      say: I bought it for the rats, and it stands unlocked under the counter. Both ladies have seen me use it.
    - asked: [you know recorder, you knew recorder, you know tape, you knew tape, who know recorder, who knew
        recorder, who know tape, who knew tape, know he recording, knew he recording, did you know tape running]
      after: recorder
      say: I found the recorder when I was dusting, and said nothing. I never thought of it as listening.
    - asked: [was it you tape, is that you tape, he thought one of you would come was it you, you visit him at
        midnight, you visit him at one, you visit him at two, you the one who came, you visitor, you visitor tape]
      after: tape_played
      say: He says only, one of you. I do not say that it was I, Doctor, and the tape does not say so either.
    - asked: [you know about will, you knew about will, know you in will, knew you in will, when he change will,
        will signed, will valid, who gets money now, where money go, who benefits new will, new will say, new will
        said, who inherits now, who know about will, who knew about will]
      after: inheritance
      say: >-
        We had all known of the old will for years. The new one gives everything to a fund for young poets, but only
        if it reaches the lawyer.
    - asked: [why rig, why you help rig, why go along, why agree, how prize rigged, how rig, who won prize, who took
        bribes, were you paid prize, your part prize, whose idea prize, you take money envelopes, paid for carrying
        envelopes, you help rig prize, did you rig prize]
      after: prize
      say: >-
        It was his idea, and he chose the winners. I carried envelopes to the judges, and took nothing for it. He
        asked me as a favour, and I did not know how to refuse.
    - asked: [you know he wrote review, you knew he wrote review, know about review before, knew about review
        before, know before tonight, knew before tonight, suspect he wrote, when you learn review]
      after: poet
      say: I did not know until nine o'clock tonight. None of us did.
    - asked: [forgive him, blame him, you want revenge, avenge, have you forgiven, can you forgive, do you forgive,
        forgiven him, do you blame, how did you feel he confessed review, could you forgive him for Satoshi]
      after: poet
      say: I have not forgiven him. I have had only a few hours, Doctor, and I am slow.
    - asked: [which letter worst, which letter hurt, which letter matter, which letter afraid, which worried you,
        most to lose]
      after: inheritance
      say: I could not choose, Doctor. One took my roof, one my good name, and one my boy.
    - asked: [who wrote letters, he write letters himself, how he write letters]
      after: inheritance
      say: He wrote them himself, by hand. With those knuckles it must have taken weeks.
    - asked: [what is your name, full name]
      say: Kenji Hasegawa, Doctor. I keep the bar.
    - asked: [what was he reading, what he reading, which manuscript, whose book he reading, what book he reading,
        what he working on]
      say: Tachibana sensei's new novel, in manuscript. It is on the counter still.
    - asked: [how long he coming, how long he member, how long he been here, how long he publisher, how long your
        publisher, when he join, how long he run firm]
      say: He was a member before I came, so more than thirty years. Always the same chair.
    - asked: [what killed him, know what killed, knew what killed, how he die, how you think he die, cause of death,
        how was he killed, was he poisoned, was he stabbed, was he strangled, was he shot, was he hit]
      say: I must leave that to you, Doctor. By that lantern one can see nothing. There is a torch in the kitchen.
    - asked: [anyone want him dead, anybody want him dead, who want him dead, who want kill him, who want hurt him,
        who want harm him, why anyone kill, why anybody kill, why would someone kill, why would somebody kill,
        reason anyone kill, reason anybody kill]
      say: Until this evening I would have said nobody. After what he told us at nine, I cannot say so.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      say: >-
        The certificate says that the door is the only way in, Doctor, and I signed it. I would lose the bar if it
        were wrong.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: hoist
      say: The door, the window and the hoist. There is no other way in.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: owner_window
      say: There is the door, and you know about my window. I would rather not be asked about the kitchen.
    - asked: [happened between eleven, happened after eleven, happened after I left, happened during night, walk
        through night after]
      say: >-
        I can give you only the two ends, Doctor. He bolted the door at eleven, and at twenty to three I broke it.
    - asked: [see Tachibana leave, saw Tachibana leave, see Tachibana left, Tachibana leave room, Tachibana left
        room, hear Tachibana leave, heard Tachibana leave, hear Tachibana left, Tachibana go downstairs, Tachibana
        come down, Tachibana came down, Tachibana stay room, Tachibana in room all, Tachibana come downstairs,
        Tachibana out of room]
      say: >-
        I did not see her between eleven and the knocking. Either of us could leave without passing the other's
        door.
    - asked: [you crying, are you crying, have you cried, you seem calm, you dont seem upset, you look tired, why so
        calm]
      say: I am keeping busy, Doctor. I expect that I shall feel it when I sit down.
    - asked: [too late I expect, too late mean, words on card, card mean, why write too late, why he write too late]
      say: I think he was afraid that he had left something unsaid too long. It is a lady you should ask.
    - asked: [wall sound hollow, wall hollow, why hollow]
      say: >-
        Old walls are often hollow, Doctor. I hung the calendar there because it was the right size. For the wall, I
        mean.
    - asked: [you keep poison, keep poison here, any poison here, poison in house, poison in building, poison in
        bar, is there poison, have any poison]
      say: >-
        There is something for the rats, as in any old house. I would not guess at poison until you have seen him by
        a white light.
    - asked: [last use torch, when torch used, torch work before, when batteries new, when change batteries]
      say: I tried the torch on Sunday, with new batteries, and it was perfect. I have not needed it since.
    - asked: [why write say nothing, why write said nothing, say nothing mean, said nothing mean, why he say
        nothing, why he said nothing]
      say: I take it that he meant to keep somebody's secret. It would be a new departure.
    - asked: [private life, personal life, know about your life, knew about your life, life outside work]
      say: I have no life outside these walls, Doctor, or very little.
    - asked: [you have radio, own radio, have transistor, listen radio, you listen Owl]
      say: I have no wireless, Doctor. I did once write to Auntie Owl, on a member's advice.
    - asked: [he trust you, he confide, did he confide, he tell you secrets, he told you secrets, he talk to you]
      say: He trusted me with his bottle and his chair. He did not confide. One overheard.
    - asked: [what he say to you, what he said to you, he say anything to you, he said anything to you, he say
        goodnight, he said goodnight, last words to you, what you say to him, what you said to him]
      say: He said, well, Hasegawa, still here? And I wished him good night. That was at eleven.
    - asked: [you trust Fujita, you trust Tachibana, you like Fujita, you like Tachibana, get on with Fujita, get
        along Fujita]
      say: I am fond of both ladies, and until tonight I would have trusted either with the till.
    - asked: [Tachibana need money, Fujita need money, Tachibana poor, Fujita poor, Tachibana debt, Fujita debt,
        Tachibana pay bill, Fujita pay bill]
      say: Neither lady is well off. I would rather not speak of their bills.
    - asked: [Tachibana acting strange, Tachibana acting strangely, Tachibana acting odd, Tachibana acting oddly,
        Fujita acting strange, Fujita acting strangely, Fujita acting odd, Fujita acting oddly, Hasegawa acting
        strange, Hasegawa acting strangely, Hasegawa acting odd, Hasegawa acting oddly, Tachibana seem upset,
        Tachibana seem nervous, Tachibana seem odd, Fujita seem upset, Fujita seem nervous, Fujita seem odd,
        Hasegawa seem upset, Hasegawa seem nervous, Hasegawa seem odd, how Tachibana seem, how Fujita seem, how
        Hasegawa seem, how Tachibana react, how Fujita react, how Hasegawa react, others react, anyone acting
        strange, anybody acting strange, anyone acting strangely, anybody acting strangely]
      say: Both ladies were very white after nine, and very quiet. I do not suppose that I was any better.
    - asked: [could you lift, could you overpower, are you strong, strong enough]
      say: I am strong enough for most things, Doctor. But he was so frail that strength would not come into it.
    - asked: [hear clock, you hear clock, heard clock, college clock strike, did clock strike]
      say: >-
        The college clock strikes the hours, and nothing between. I have heard it for so long that I no longer do.
    - asked: [what in kitchen, who use kitchen, who go kitchen, you go kitchen, been in kitchen, anyone in kitchen,
        anybody in kitchen]
      say: I keep the rice and the sparrow there, and boil the kettle. Both ladies go in and out as they please.
    - asked: [wash glass, clean glass, whose glass, how many glasses, second glass, other glasses]
      say: There is only his own glass out. I washed the rest at closing, and yours I left in the sink.
    - asked: [how many bottles, new bottle, when bottle opened, who gave bottle, who bought bottle, bottle gift]
      say: It is his own bottle, from my usual brewer. I opened it for him last week.
    - asked: [when fill heater, how long heater last, how long heater burn, how much paraffin, air room, open door
        air]
      say: I filled it at ten, and it should have burned until six. At full wick it goes much faster.
    - asked: [puzzle box, cage base, where cage from, cage open, cage secret, trick cage]
      say: >-
        The cage was Mr Yamanaka's present, from Hakone. He took an interest in the base. It has to do with what he
        told us this evening.
    - asked: [why hide boots, boots hidden, why behind umbrellas]
      say: They are very large, Doctor, and the members trip on them. That is all I would wish to say.
    - asked: [Mrs Oda know, Mrs Oda knew, Oda lie for, Oda cover, you and Oda, fond of Oda]
      after: owner_admits
      say: >-
        Mrs Oda is a good friend, and might well say anything for me. That is why you should look at the time card.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      say: >-
        There is an old will, in which the three of us are remembered. What he meant to do about it was part of what
        he told us this evening.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      after: inheritance
      say: >-
        Under the old will, the three of us have twenty million yen each. Under the new, it all goes to young poets.
    - asked: [could Tachibana have done, think Tachibana did, was it Tachibana, suspect Tachibana]
      say: She was only one flight away. But I cannot think it of her, Doctor, and I would rather not try.
    - asked: [could Fujita have done, could Naomi have done, think Fujita did, think Naomi did, was it Fujita, was
        it Naomi, suspect Fujita, suspect Naomi]
      say: She is behind a sealed grille, Doctor. And I could not think it of her if she were not.
    - asked: [how Tachibana react body, Tachibana react saw, Tachibana surprised, Tachibana shocked, what Tachibana
        do body]
      say: She said his name once, rather crossly. Then she sat down on the stairs.
    - asked: [when window opened, window last opened, who put screws, who fitted screws, when screws put, who sealed
        window, who fixed window]
      say: >-
        The screws date from eleven years ago, and are my own work. According to the label, it has not been opened
        since.
    - asked: [when window opened, window last opened, who put screws, who fitted screws, when screws put, who sealed
        window, who fixed window, you open window tonight, window opened tonight]
      after: owner_window
      say: I glued them on myself, eleven years ago. I open it in summer. As for tonight, the sill will know.
    - asked: [know letters beforehand, knew letters beforehand, know letters before, knew letters before, know in
        advance, knew in advance, any warning, there any warning, was it surprise, you expect announcement]
      say: I had no warning of it, Doctor. None of us knew anything until nine.
    - asked: [how long have had sparrow, how long have had bird, how old sparrow, how old bird]
      say: Four years. A member left him in place of a bar bill.
    - asked: [where you sitting, who sat where, who sat next, sit near him]
      say: I was behind my counter, the ladies were on their stools, and he was in his armchair at the far end.
    - asked: [when you arrive, time you arrive, when you get here, time you get here, when you come tonight, when
        you came tonight]
      say: I live here, Doctor. I opened at six, as always.
    - asked: [he give you anything, you give him anything, bring him anything, take him anything, bring him tea]
      say: I gave him his supper at seven, and filled the heater at ten. I took him nothing after that.
    - asked: [were you outside, you been outside, you go outside, you leave building, you left building, you leave
        house, you left house]
      say: Outside, on such a night? I would rather be thought to have been in bed, Doctor.
    - asked: [were you outside, you been outside, you go outside, you leave building, you left building, you leave
        house, you left house]
      after: owner_admits
      say: Only next door, from half past one to half past two. Otherwise I was in the house.
    - asked: [you have any family, you have family, you have children, you have kids, you have any children, you
        have any kids, you have relatives, you have brothers, you have sisters]
      say: I have a sister in Niigata, who sends pickles. I never married, and have no children.
    - asked: [how you feel when found, were you shocked, were you surprised, what you think when found, first
        thought]
      say: I thought that I ought to have broken the door sooner. It is a foolish thing to think.
    - asked: [why you apologise, why you apologize, why sorry about door, who pay door]
      say: It was the founder's door, Doctor, and it had done nothing wrong.
    - asked: [he treat you, he good to you, he kind to you, he rude to you, he nice to you]
      say: He was as rude to me as to anyone, and he never forgot my birthday. I did not ask for more.
    - asked: [time you get back, when you get back, time you come back, time you came back, when you come back, when
        you came back, time you return, when shift end, time you finish, how long shift]
      after: owner_admits
      say: I left Mrs Oda at half past two, hid my boots, and went straight up to see to his heater.
    - asked: [how long owned bar, how long have you owned]
      say: The bar has been in my hands for thirty years. The founder left it to me.
    - asked: [who feeds sparrow, who feeds bird, who looks after sparrow, who looks after bird, what sparrow eat,
        what bird eat]
      say: I feed him, morning and evening, on millet. Mr Yamanaka used to give him crumbs, and deny it.
    - asked: [he take pills, he take medicine, he take medication, he take tablets, he on medication, he take any
        pills, any medication, there any medication]
      say: He took only his stomach powder, from the chemist on the corner. He stirred it into every glass.
    - asked: [Fujita trustworthy, Fujita honest, Fujita reliable, trust Fujita, Tachibana trustworthy, Tachibana
        honest, Tachibana reliable, trust Tachibana]
      say: Until tonight I would have trusted either lady with the till. I should like to go on doing so.
    - asked: [why lie sleeping, why lie asleep, why lie bed, why say asleep, why said asleep, why pretend asleep]
      after: owner_admits
      say: I was ashamed of the tofu shop, Doctor. It seemed easier to have been asleep.
    - asked: [when you leave tofu, when you left tofu, when you go tofu, time you go tofu, time you go next door,
        when shift start, what hours you work]
      after: owner_admits
      say: I go at half past one, and I am back at half past two. It was the same tonight.
    - asked: [where sparrow come from, where sparrow came from, where bird come from, where bird came from, where
        you get sparrow, where you get bird]
      say: A member left him with me four years ago, in place of a bar bill.
    - asked: [members pay bills, members pay, who owes you, members owe]
      say: The members sign for their drinks, and very few ever pay. He was the only one who paid on the day.
  editor:
    - asked: [who paying hospital, hospital bills, who pays for operation]
      after: editor_admits
      say: I pay the hospital, by instalments. There's nobody else to send the bill to.
    - asked: [how is daughter, how is daughter doing, how is Yuki, how is Yuki doing, how is little girl, is Yuki
        all right]
      say: >-
        Kindly asked, Doctor. But the firm's records say that I have no dependants, and I'm not correcting them for
        small talk.
    - asked: [someone family in hospital, anyone you know in hospital, relative in hospital]
      after: editor_admits
      say: Yuki is, at Surugadai. Tonsils.
    - asked: [someone family in hospital, anyone you know in hospital, relative in hospital]
      say: The firm's records give me nobody to be in hospital. That message doesn't name me.
    - asked: [you hit him with paperweight, you hit him with heron, did you smother him, you smother him with
        cushion, did you poison him, you put poison in bottle, you put poison in glass, you put poison in drink, you
        poison shochu]
      say: Denied. That method and all the others. You can have it in writing.
    - asked: [he take postcards seriously, he afraid of postcards, he worried about postcards, why not show police
        postcards]
      after: editor_postcards
      say: >-
        He didn't take them seriously at all. He read them twice and looked pleased. I was the one who lost sleep.
    - asked: [you go out into yard, you go into yard, you been in yard, can you get out into yard, could you get
        into yard]
      after: owner_window
      say: There's a door to the yard, and I won't pretend there isn't. My statement has me at my desk.
    - asked: [why poultry, why list under poultry, what poultry mean, which radio station pays, what station pay her
        for]
      after: novelist_admits
      say: Owl. Poultry. It's her idea of a joke, and I've filed it eight times.
    - asked: [why poultry, why list under poultry, what poultry mean, which radio station pays, what station pay her
        for, how much station pay]
      after: editor_on_novelist
      say: >-
        A small station, a small sum, every month. She won't say what for, and poultry is her own heading. Put it to
        her.
    - asked: [how do you know it was half past one, sure it was half past one, are you sure it was Hasegawa who went
        out, sure it was Hasegawa, see who went out]
      after: editor_on_owner
      say: >-
        Half past one by the shop clock. I looked, because I'd lost my page. I didn't see who. I said heavy, and I
        leave the attribution to you.
    - asked: [when Hasegawa come back, when he come back, street door open again, hear him come back, when Hasegawa
        return]
      after: editor_on_owner
      say: I can only source the going out. The next thing I'd swear to is knocking upstairs, at half past two.
    - asked: [how play tape, how open chair, how work recorder, where is recorder]
      after: recorder
      say: Third stud, on the right arm of his chair. It lifts. Then the large button, and don't talk over him.
    - asked: [open cage base, secret compartment cage, how open cage, how open drawer]
      after: drawer
      say: Press the foot of the cage. The drawer slides out.
    - asked: [open cage base, secret compartment cage, how open cage]
      say: That cage is Mr Hasegawa's furniture. Ask him, and ask what was said this evening while you're there.
    - asked: [Yamanaka propose Tachibana, he propose Tachibana, he going to propose, he marry Tachibana]
      say: He'd been working up to it for twelve years. Look in his coat, and ask me about what you find.
    - asked: [shop under kitchen, shop directly under kitchen, what above shop, shop below bar]
      say: The shop runs under the whole bar. The kitchen's directly over that calendar. I hear the tap.
    - asked: [when did you and Satoshi meet, how did you meet Satoshi, how long you know Satoshi]
      after: poet
      say: Upstairs, about ten years ago. He was washing glasses, and he corrected my order.
    - asked: [did Yamanaka know Satoshi was father, he know Yuki Satoshi, Satoshi mother know granddaughter, Satoshi
        mother know Yuki, who else knows Satoshi father]
      after: editor_father
      say: >-
        I never told anyone whose she was. Not Mr Yamanaka, not Satoshi's mother. I have a letter to her in draft,
        six years old.
    - asked: [afraid he sack you, afraid he fire you, he sack you over Yuki, he fire you over Yuki, he say anything
        to you about hospital call, he mention call, he mention Yuki]
      after: editor_admits
      say: >-
        He hadn't said a word to me about Yuki when I left at ten. I've been afraid of the sack for six years. It's
        a standing condition.
    - asked: [whose mitten in briefcase, mitten in briefcase, whose mitten]
      after: editor_admits
      say: Yuki's. She lost the other. I keep it where I keep everything that matters, under the proofs.
    - asked: [whose mitten in briefcase, mitten in briefcase, whose mitten]
      say: People pick up mittens, Doctor. It's not a document.
    - asked: [who called you, who rang you, who phoned you, who called you at half past eleven, who rang you at half
        past eleven, who was on phone, who were you talking to, did shop telephone ring, did you get phone call]
      after: editor_admits
      say: The night nurse rang, from Surugadai, at half past eleven. Then she held the receiver for Yuki.
    - asked: [who called you, who rang you, who phoned you, who called you at half past eleven, who rang you at half
        past eleven, who was on phone, who were you talking to]
      say: My statement is that nobody rang. If you've a source who says otherwise, cite him.
    - asked: [why type false certificate, why you type certificate, why lie insurers]
      say: >-
        Mr Hasegawa asked me to type it, and he never asks for anything. I didn't check it. I took some trouble not
        to.
    - asked: [why didnt you tell me about hoist, why didnt you tell me about window, why not mention hoist, why hide
        hoist, why keep hoist secret]
      after: hoist
      say: >-
        I'd promised Mr Hasegawa. It could close his bar. And I admit that I liked being the one who couldn't have.
    - asked: [lose job over prize, would you have lost job prize, if prize came out, if newspaper got letter, what
        happen newspaper, what happen if newspaper learned about prize]
      after: prize
      say: I'd never have worked again. Nobody hires an editor who corrects ballots.
    - asked: [when did you come down, what time did you come, when were you locked, when did you go down, what time
        locked, when did you arrive, how long locked, how long been shut, how long you down, since when locked, when
        you locked in, when grille locked, when grille sealed, time go down, time go down shop, when go down shop,
        when you go shop, time you come shop, time you came shop]
      say: I came to the bar at seven, and down here at ten. It's in the ledger.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was, he seem different, he acting strange, he acting strangely, he acting odd, he acting oddly, he
        behave, did he behave, he in good mood, how Yamanaka seem, he seem tonight, what he like tonight, what he
        like today, what he like evening, how was he evening, how was he today, he himself tonight, anything unusual
        about him, he seem happy, he seem calm, he seem odd, he seem strange, he seem nervous]
      say: Cheerful. I'd never seen it before, so it took me a while to identify.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet,
        how long know, how long knew, how long you work for him]
      say: Fifteen years, all three of them. I was brought here in my first week, to carry a manuscript.
    - asked: [were you friends, get on with him, get along with him, good boss, treat you well, what was he like to
        work, did you like Yamanaka, you fond of him, you like working, were you close him, you and he close, you he
        friends, did you like him personally, on good terms, get on well with him]
      say: He taught me everything, and underpaid me for it. I'd have followed him to any firm he founded.
    - asked: [how old are you, what age are you, age]
      say: Thirty-eight. It's the lighting down here.
    - asked: [where do you live, Nakano, where you come from, where you came from]
      say: Two rooms in Nakano. I'm told they get the afternoon sun.
    - asked: [why are you locked, why locked in, why shut in, why are you in bookshop, why work here, why are you
        here tonight, why chained, why are you down, why in shop, why were you locked, why grille sealed, why grille
        locked, why grille chained, why you sealed, why bookshop, what you doing bookshop, often work here, often
        locked, how often here, why not office, why not home, often work night, often work all night, usually work
        late, always work late]
      say: >-
        A deadline. If I can leave, I leave. So the bookseller lends me his back office and chains me in, and the
        book gets done.
    - asked: [who locked in, who locked you, who shut you, who chained, who sealed, who has key to grille, key to
        grille, key to chain]
      say: The bookseller, at ten. He has the only key, and he took it home. You watched him paste the seal.
    - asked: [can you get out, could you get out, did you leave shop, could you leave, did you leave bookshop, way
        out of shop, way out of bookshop, did you go upstairs, get upstairs]
      say: Not by this grille. Look at the seal. The shop has a back yard, with a twelve foot wall and no gate.
    - asked: [what if fire, is it safe, there was fire]
      say: I'd be very well read by the end. It has been mentioned to the bookseller.
    - asked: [working on, what proofs, canals, what are you reading, what were you reading, what are you editing,
        proofs about, what book you working, which book you editing]
      say: A history of canals, four hundred pages, due at nine. It has no plot, and I've been grateful.
    - asked: [when is deadline, when due, finish in time, how many pages, what is deadline, whats deadline]
      say: Nine this morning. Four hundred pages. Nobody has told the printer that there's no publisher.
    - asked: [what can you see, can you see stairs, see from here, see from there, see who came]
      say: From the grille, the street door and six stairs. From the back office, canals.
    - asked: [can you hear bar, hear from here, hear upstairs, you hear upstairs, hear through ceiling, hear
        footsteps, you hear footsteps, hear voices, you hear voices, hear struggle, you hear struggle]
      say: >-
        Nothing from the bar. There are forty thousand books in between. I heard the door go down, and so did the
        next street.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
      say: The seal on this grille. It's the only colleague I have who has never let me down.
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight]
      say: Fifty kilos. Less, on deadline. I assume it's relevant.
    - asked: [is novel good, is book good, have you read novel, have you read book, is it any good, think of novel,
        have you read manuscript, Yamanaka like novel, he like manuscript, going to publish, think Tachibana book,
        think Tachibana novel, think of new book, Tachibana book good]
      say: I've read it twice, and it's the best thing on our list. I haven't told her. She'd stop revising.
    - asked: [what will happen to firm, what will you do, what happens now, who takes over, will you take over, who
        runs firm, happens to firm, happens to company, who inherits firm, who inherits company, who run company,
        keep job, lose job now, who gets company, who gets firm, who take over company, who take over firm, will you
        lose job, will you keep job, you still have job]
      say: Some cousin of his wife's will sell it. I'll finish the canals, and then I'll read the situations vacant.
    - asked: [how much are you paid, what do you earn, underpaid, paid less, how much you earn, what is salary, how
        much you make]
      say: Two thirds of what the men get. I've checked the arithmetic.
    - asked: [want blanket, need blanket, want coat, need anything, get you anything, want tea, are you cold, arent
        you cold down here, cold down there]
      say: Cold, yes. But nothing fits through the grille except paper, and I have plenty. Thank you.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      say: That's Mr Hasegawa's to tell, and his licence depends on it. I promised.
    - asked: [who sent postcards, who wrote postcards, who sent them, who wrote them, who threatened]
      after: novelist_postcards
      say: Tachibana sensei, it turns out. They were much too well punctuated.
    - asked: [salesman name, why salesman, why Osaka, why pumps, why invent, why make up, why lie about father]
      after: editor_father
      say: Nobody has ever asked a second question about a pump salesman. Until you.
    - asked: [did Satoshi know, does Yuki know, does she know, tell Yuki, did you tell Satoshi, what hadnt you told
        Satoshi, what news Satoshi, Satoshi know pregnant, Satoshi know about baby]
      after: editor_father
      say: >-
        Satoshi never knew that I was expecting. I was waiting for a good day. Yuki knows that her father wrote
        things down.
    - asked: [did you love Satoshi, were you engaged, were you married, do you miss Satoshi]
      after: editor_father
      say: We were going to be married in the spring. I still have the bar bill he asked me on.
    - asked: [who is Yuki father, who is father, about Yuki father, about father]
      after: editor_father
      say: Satoshi. You've had the corrected text, and it's final.
    - asked: [hate him, blame him, forgive him, want revenge, have you forgiven, can you forgive, do you forgive,
        forgiven him, do you blame, how did you feel he confessed review, could you forgive him for Satoshi]
      after: editor_father
      say: Since nine o'clock I've hated him. I had fifteen years of the other thing first. It doesn't set quickly.
    - asked: [call end, call start, how long call, how long did you talk, when did you hang up, what time hang up,
        what time call, when did they ring, how long on phone, put phone down, on phone whole time, on line whole
        hour, how long on line]
      after: editor_admits
      say: >-
        Half past eleven to half past twelve, and I never put the receiver down. I was facing the shop clock, and
        thinking about the bookseller's bill.
    - asked: [where did he put, where did he hide, where are letters]
      after: drawer
      say: The drawer under the sparrow's cage. We all watched him do it.
    - asked: [where did he put, where did he hide, where are letters, where are they]
      after: inheritance
      say: >-
        Whoever admits to knowing that goes to the top of your list. It's Mr Hasegawa's furniture, and he's a worse
        liar than I am.
    - asked: [can you get out, could you get out, did you leave shop, could you leave, did you leave bookshop, way
        out of shop, way out of bookshop, did you go upstairs, get upstairs]
      after: hoist
      say: >-
        Not by the grille. The hoist stops here, and the ladder starts in the yard, so I could have. Could have
        isn't did.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
      after: editor_admits
      say: The night nurse at Surugadai, for that hour. Ring her from the bar. For the rest of the night, nobody.
    - asked: [who is Yuki, about Yuki, about daughter, how old is Yuki, how old is she, how old daughter, what is
        she like, daughter name]
      after: editor_admits
      say: Yuki is six. She has a gap in her teeth, and corrects my stories. I can't think where she gets it.
    - asked: [how is Yuki, how is daughter, is she all right, is she ok, is she okay, is Yuki all right, is Yuki
        okay, why in hospital, what is wrong with, tonsils, is she ill, operation, daughter all right, daughter
        okay, what wrong with Yuki, wrong with daughter, why Yuki hospital, why daughter hospital, Yuki ill, Yuki
        sick, how is little girl, how is girl doing, how is Yuki doing, how is child, is Yuki better, how is
        daughter doing]
      after: editor_admits
      say: Tonsils, and it went well. She's been promised ice cream. I should have been there.
    - asked: [which hospital, what hospital, name of hospital, which ward, where is hospital, nurse name]
      after: editor_admits
      say: Surugadai, children's ward. Twenty minutes on foot. It's in the directory by the bar telephone.
    - asked: [which story, badger, story about, story end, what story you tell, what story you told, what story
        Yuki, bedtime story, what did you talk to Yuki about, what you say to Yuki, what you tell Yuki]
      after: editor_admits
      say: A badger who runs a small press. She fell asleep before the audit. I don't know how it ends.
    - asked: [who looks after, who takes care, who minds, babysitter]
      after: editor_admits
      say: A neighbour, when I work late. I always work late.
    - asked: [why didnt you tell, why did you not tell, why didnt you say, why keep secret, why do you keep secret,
        why hide daughter, why secret, would they fire, why did you hide daughter from firm, why hide Yuki, why did
        you lie about telephone, why did you lie about call, why did you lie about daughter, why did you lie about
        Yuki, why keep Yuki secret, lose job Yuki, lose job daughter, lose job child]
      after: editor_admits
      say: >-
        The firm dismisses women when they have a child. It isn't written down, so it can't be corrected. I had six
        months off for my lungs.
    - asked: [did he know, who gave number, how did hospital, who else knows, does anyone know, who knows about
        Yuki, he knew about Yuki, he know about daughter, did he know about daughter, did he know about Yuki, he
        know you had child]
      after: editor_admits
      say: >-
        I never told him about Yuki, or anyone. But he took the ward's call tonight, and gave them this number. So
        he could have worked it out.
    - asked: [say nothing, mean by message, why did he write, would he have fired, was he going to fire, going to
        sack]
      after: editor_admits
      say: I can't talk about that message, Doctor. Not what he meant by it. Ask me something with a fact in it.
    - asked: [why werent you there, why not at hospital, why arent you at hospital, why didnt you go, why not with
        her]
      after: editor_admits
      say: I'd have had to give a reason. I had one ready, about an aunt, and then the trains stopped.
    - asked: [do after call, do before call, where after call, after call, after you hung up, after half past
        twelve, before call, rest of night, after phone call, what did you do then, did you go up to talk to him
        after call, go upstairs after call]
      after: editor_admits
      say: Proofs, before and after, until the crash. No witnesses. The canals can't confirm it.
    - asked: [salesman name, what is he called, where in Osaka, what pumps, which company, does he pay, does he
        know, contact him, how meet salesman]
      after: editor_salesman
      say: Sato. Or Saito. It was a long time ago, and he travelled a great deal.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, Satoshi kill himself]
      after: poet
      say: Pneumonia, on the certificate. He read that review and stopped looking after himself. Twenty-six.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react, you angry
        about will, you upset about will, how you feel letters, how you take it, who angriest, which angriest, who
        most upset, who took it worst, angry about losing legacy, angry about losing inheritance]
      after: inheritance
      say: I noticed a dangling participle in the second letter. I held on to that. None of us spoke.
    - asked: [did you type letters, who typed letters, who wrote letters, know in advance, know beforehand, did you
        know about letters, you help write letters, you help him write letters]
      after: inheritance
      say: He wrote those himself, by hand. It must have taken weeks. I knew nothing until nine.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter, who has missing letter, missing letter where, who stole letter, who has
        letter, you open drawer, you touch letters, you take new will, you steal will, you destroy will, why letter
        taken, why was letter to newspaper taken, why was letter to lawyer taken, why letter torn]
      after: letters_read
      say: >-
        I'm not owning to any letter, taken or torn. I had a reason for each of the three. So did the others. You'll
        need a second source.
    - asked: [who knew about recorder, who knew about tape, who else knew, know about recorder, know it was
        recording, did they know, you know recorder on, you know tape running, did you know recorder was on tonight]
      after: recorder
      say: >-
        I knew he'd have it running. He always did. Officially nobody else knew, but Mr Hasegawa dusts, and
        Tachibana sensei pries.
    - asked: [what was wrong with hands, why couldnt he write, why dictate, why did he dictate, why keep it secret,
        why hide recorder, why he use recorder, why he use tape, why use recorder, why he record]
      after: recorder
      say: Arthritis, two years of it. He thought authors wouldn't fear a man who couldn't hold a pencil.
    - asked: [tape tampered, tape faked, tape edited, could tape be, trust tape, change tape, stop tape, why did he
        stop]
      after: recorder
      say: >-
        It's one long take, and a splice would click. He stopped it for visitors, and always went straight on
        afterwards.
    - asked: [fit in hoist, could you fit, would you fit, did you use hoist, did you ride, did you take hoist, you
        go down hoist, you go up hoist, you come hoist, you came hoist, you use hoist, you ride hoist, you in hoist
        tonight, light enough for hoist, small enough for hoist, ever ridden hoist]
      after: hoist
      say: >-
        I'd fit, at fifty kilos. So would Tachibana sensei. I'm not saying that I rode it, tonight or any night this
        year.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder, you climb ladder, you go
        up ladder, you come through window, you came through window, you climb window]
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
    - asked: [what did he eat, what you eat, he eat anything, what for supper, what for dinner, who cooked, same
        food, what food, eat together, have supper, have dinner, what you serve, what did you serve, you eat with
        him, you dine with him, did you eat, what you have eat]
      say: Tofu, at seven, same dish as the rest of us. He ate about a paragraph of it.
    - asked: [what you drink, were you drinking, you drink anything, who drank what, what others drink, what
        everyone drink, have you been drinking, you have drink with him]
      say: Tea. I was working. Tachibana sensei had one sake, Mr Hasegawa nothing, and Mr Yamanaka his shochu.
    - asked: [who touch bottle, who handle bottle, who reach bottle, access bottle, access drink, tamper bottle,
        tamper drink, where bottle kept, anyone touch bottle, anybody touch bottle, put something in drink, put
        something in bottle, put something in glass]
      say: It sat at his elbow, within anyone's reach. But you drank from it at eleven, and you're still talking.
    - asked: [what did he drink, what was he drinking, was he drunk, how much he drink, he drink lot, heavy drinker]
      say: Shochu, one glass a chapter. I never saw it affect his punctuation.
    - asked: [when he arrive, time he arrive, time he come, time he came, when he come in, when he came in, when he
        get here, how he get here, he come alone, he came alone]
      say: Before me. He left the office by taxi, alone, and was here by six.
    - asked: [who left first, what order leave, what order left, when everyone leave, when everyone left, when
        others leave, when others left, time everyone leave, time everyone left, time others leave, time others
        left, who left when, who went up first, when Fujita leave, when Fujita left, when Tachibana leave, when
        Tachibana left, when Hasegawa leave, when Hasegawa left, when Fujita go down, when Tachibana go up, when
        Hasegawa go up, when Tachibana go bed, when Hasegawa go bed, time Tachibana go upstairs, time Tachibana go
        down, time Tachibana go bed, time Fujita go upstairs, time Fujita go down, time Fujita go bed, time Hasegawa
        go upstairs, time Hasegawa go down, time Hasegawa go bed, when Tachibana go upstairs, when Hasegawa go
        upstairs, time Tachibana leave, time Tachibana left, time Fujita leave, time Fujita left, others leave
        before, others left before, others leave after, others left after, who leave before you, who left before
        you, when ladies leave, when ladies left, when women leave, when women left, when ladies go, when women go]
      say: I left first, at ten. I'm told the other two went up at eleven, and that you were last out.
    - asked: [time you go bed, when you go bed, time you go up, when you go upstairs, when you leave bar, when you
        left bar, time you leave bar, time you left bar]
      say: I left the bar at ten, and I haven't been to bed. There isn't one.
    - asked: [see bolt door, saw bolt door, hear bolt, you hear bolt, heard bolt, who bolted, who locked door, he
        bolt himself door, sure he bolted]
      say: He bolted it after you, at eleven. You're the source for that. I was already down here.
    - asked: [really bolted, sure door bolted, sure door locked, was door locked, was door bolted, Hasegawa pretend,
        could pretend bolted, door really locked, bolt still in place, bolt still shot, bolt still fastened, bolt
        still closed, still bolted]
      say: It took him three tries, and he weighs a hundred kilos. It sounded bolted from here.
    - asked: [bolt from outside, lock from outside, bolt string, bolt thread, bolt magnet, bolt trick, open bolt
        outside, under door, unbolt outside]
      say: Only from inside. I've edited eleven books where it's done with string, and I tried the string.
    - asked: [why handle, who fitted handle, who added handle, who made handle, wooden handle, why long handle, why
        forearm]
      say: Mr Hasegawa fitted it, so that he could work the bolt with his arm. Officially the bolt was stiff.
    - asked: [how break door, how many tries, how many blows, hard to break, use break door, anyone help door,
        anybody help door, how long break door, how many times door, times hit door]
      say: Three crashes, by my count. I'm told it was his shoulder.
    - asked: [who broke door, why Hasegawa break, why Kenji break, why he break door, why door broken]
      say: Mr Hasegawa broke it, because he'd knocked for ten minutes and had no answer.
    - asked: [what time find, what time found, when find body, when found body, time discover, when break door, time
        break door, when did you find him]
      say: Twenty to three. I looked at the shop clock when the door went.
    - asked: [who with you find, who with you found, were you alone find, were you alone found, who went in first,
        who entered first, who go in, anyone with you door, anybody with you door, first into room, who else there
        door, where women when broke, where ladies when broke, where others when broke, where Tachibana when broke,
        where Fujita when broke, where others when find, where others when found, anyone with you broke, anybody
        with you broke, anyone with you when, anybody with you when, were you alone broke, who was with you, anyone
        see you break, anybody see you break, anyone saw you break, anyone help you, anybody help you]
      say: I wasn't there. Mr Hasegawa went in first, with Tachibana sensei behind him. I was holding this grille.
    - asked: [already dead, still alive find, still alive found, he breathing, was he breathing, check pulse, try
        revive, was he warm, was he cold, know he was dead, knew he was dead, try wake, he still alive, body warm,
        body cold, body still warm]
      say: Already dead, I'm told. I have it only by shouting.
    - asked: [anyone in room broke, anybody in room broke, anyone inside, did anyone inside, anybody inside, did
        anybody inside, room empty, anyone come out, anybody come out, anyone came out, anyone slip out, anybody
        slip out, behind door, anyone else room, anybody else room, anyone left building, anybody left building,
        anyone left house, anybody left house, anyone leave building, anybody leave building, anyone leave house,
        anybody leave house, anyone leave bar, anybody leave bar, anyone left bar]
      say: Nobody came down these stairs after the crash. I was at the grille by then.
    - asked: [any blood, there any blood, see blood, you see blood, saw blood, sign struggle, signs fight, out of
        place, anything disturbed, knocked over, room tidy]
      say: I haven't seen the room since ten. It was tidy then.
    - asked: [anything missing, anything taken, something missing, anything go missing, is anything missing,
        anything gone missing]
      say: I can't take an inventory from here. He carried very little.
    - asked: [smell anything, you smell anything, any smell, there any smell, smell gas, you smell gas, smell fumes,
        you smell fumes, room smell, room stuffy, room hot, air bad]
      say: Down here I smell nothing but old glue and damp.
    - asked: [did you touch, did you move, touch body, you touch body, anyone touch body, anybody touch body, anyone
        move body, anybody move body, anyone touch anything, anybody touch anything, anyone move anything, anybody
        move anything]
      say: I haven't been near him since the alarm. Mr Hasegawa says that nothing was moved.
    - asked: [who called police, anyone call police, anybody call police, you call police, police been called,
        police know, police knew, what you do after find, what you do after found, why call me, who called me]
      say: Mr Hasegawa rang the police, and then you. I stood here and was no use.
    - asked: [bruise, how get bruise, bruise forehead, hit head, bump head, hurt head, did he fall, lintel]
      say: He walked into the lintel at eight. We all saw. He blamed the architect.
    - asked: [hear scream, you hear scream, heard scream, hear cry, you hear cry, heard cry, hear shout, you hear
        shout, heard shout, hear struggle, you hear struggle, heard struggle, hear thud, you hear thud, heard thud,
        hear argument, you hear argument, heard argument, he call help, he cry out, hear from bar, heard from bar,
        hear bar upstairs, heard bar upstairs, hear anything bar, heard anything bar, you hear anything bar, you
        heard anything bar, you hear him cry, you heard him cry, you hear him shout, you heard him shout, you hear
        him scream, you heard him scream, you hear him call, you heard him call, did you hear scream, did you hear
        cry, did you hear shout, did you hear struggle, did you hear argument, did you hear thud, hear anything from
        bar, heard anything from bar, hear anyone arguing, heard anyone arguing, hear anybody arguing, hear anyone
        shouting, heard anyone shouting, hear anybody shouting, you hear arguing, you heard arguing, you heard
        shouting, you hear voices, you heard voices]
      say: I heard no cry. There are forty thousand books between me and that room.
    - asked: [did you go back, come back bar, came back bar, return bar, you visit him, go see him, go saw him, see
        him after eleven, saw him after eleven, speak him after eleven, talk him after eleven, you go bar night, you
        come up here, you come up at midnight, you come upstairs, you come up to bar, were you in bar at twelve,
        were you in bar at midnight, were you in bar at one, were you in bar at two, you go up to bar at one, you go
        up to bar at two, you go up to bar at midnight]
      say: >-
        My statement has me down here from ten o'clock, and not in the bar at any hour after. I'm not revising it.
    - asked: [light sleeper, heavy sleeper, sound sleeper, sleep well, did you sleep, were you asleep, were you
        awake, fall asleep, get any sleep]
      say: I haven't slept. I don't, on deadline.
    - asked: [take medicine he, take medication he, take pills he, any medication, there any medication, stomach
        powder, what powder, stomach trouble, he see doctor, he saw doctor, who his doctor, allergic, allergies]
      say: Stomach powder, from the chemist, in every glass. Nothing else. He didn't hold with doctors.
    - asked: [wrong with hands, swollen knuckles, why hands shake, shaky writing, shaky handwriting, why writing
        wander, could he write, hold pen, hold pencil, knuckles, happened to hands, know about hands, knew about
        hands, hands so bad, hands bad]
      say: Arthritis. One line took him five minutes. You may wonder how he managed notes on a whole manuscript.
    - asked: [how often he come, how often he came, how often he stay, how often he read, he come often, he came
        often, every night he, he usually stay, he always bolt, he always lock, usual bolt, usual lock, normal for
        him, often lock himself, often bolt himself, how late he stay, stay all night, he sleep here, habit of
        bolting, habit of locking, he in habit bolting]
      say: Once or twice a week, always bolted in, always until morning. Tonight was entirely standard.
    - asked: [he good man, he nice, was he nice, he popular, was he popular, people like him, he well liked, he
        difficult, was he difficult, he cruel, was he cruel, he generous, was he generous, he honest, was he honest,
        he have friends, he bad man, he bully, did he bully, what kind of man, what sort of man, what kind of person
        he, he good friend, he kind man, he hard man]
      say: Difficult, unfair and nearly always right. He had admirers, and about three friends. You've met us.
    - asked: [you argue him, you quarrel him, you fight him, ever argue, ever quarrel, you fall out, any argument
        tonight, any quarrel tonight, anyone quarrel, did anyone quarrel, anybody quarrel, did anybody quarrel,
        raised voices, anyone threaten, did anyone threaten, anybody threaten, did anybody threaten, you threaten,
        did you threaten, anyone argue with, anybody argue with, he argue with anyone, he argue with anybody, he
        quarrel with anyone, he quarrel with anybody]
      say: We argued daily, about commas. This evening nobody argued. It would have been healthier.
    - asked: [did you hate, you resent, did you resent, you angry with him, you have motive, you have reason, you
        want him dead, you have grudge, you wish him dead]
      say: I had reasons, as of nine o'clock. So had the other two. A reason isn't an act.
    - asked: [are you married, you ever marry, you have wife, you have husband, ever been married, are you single]
      say: Never married. It was going to happen once, and didn't.
    - asked: [owe him, you owe him, borrow from him, he lend, did he lend, ask him money, ask for loan, he lend
        money, he lend you, he give you money, you owe money him, you borrow money]
      say: I owed him nothing. On the figures, he owed me.
    - asked: [are you poor, are you broke, you need money, you in debt, you have debts, you have money problems, you
        have money trouble, you have money worries, you short of money, you hard up]
      say: I'm short, always. Not in debt. There's just nothing over.
    - asked: [who owns bar, who owns building, who owns place, you own bar, you own building, you own place, who is
        landlord, pay rent]
      say: The bar is Mr Hasegawa's. The building belongs to a temple.
    - asked: [how business, bar doing well, bar make money, bar profitable, bar busy, business good, business bad,
        bar losing money, bar in trouble, bar financial, bar in debt]
      say: Sixty members, and I've seen one of them pay. I don't know how he keeps open.
    - asked: [why red, why lantern red, why so dark, only one light, why only lantern, how he read light, read by
        lantern]
      say: >-
        The founder thought writers looked better in red. He could read by it, because print is black. It hides
        every other colour.
    - asked: [who filled heater, who lit heater, who turned heater, who turned wick, why heater high, why heater
        dry, why heater empty, wick turned, heater safe, heater faulty, heater always, you turn up heater, you turn
        heater, you touch heater]
      say: >-
        Mr Hasegawa fills it. Mr Yamanaka liked it high. If it had fouled the air, I'd expect the sparrow to have a
        view.
    - asked: [sparrow name, bird name, sparrow called, bird called, whose sparrow, whose bird, why Deadline, why
        keep sparrow, why keep bird]
      say: He's Mr Hasegawa's, and he's called Deadline, because everybody ignores him. I don't find it funny.
    - asked: [who signs ledger, everyone sign, why sign, ledger for, ledger accurate, who signed, everybody sign,
        all sign ledger, have to sign]
      say: Every member signs, in and out. It's the only accurate book in Jimbocho.
    - asked: [seal faked, seal replaced, seal forged, seal broken, seal tampered, reseal, squeeze through, through
        grille, through bars, why seal, why paper seal, pick lock, pick padlock, seal genuine, seal real, seal
        intact, grille opened, anyone pass grille, anybody pass grille, anyone open grille, anybody open grille, get
        past seal, got past seal, get past grille, got past grille, without breaking seal]
      say: >-
        It's rice paper, with the bookseller's own stamp, and it tears if you breathe. The bars are four inches
        apart. Nobody has come through.
    - asked: [why Tachibana here, why Tachibana stay, why novelist here, why novelist stay, Tachibana live here,
        Tachibana often stay, where Tachibana sleep]
      say: She takes the spare room one night a week. She says it's for the quiet. In a bar.
    - asked: [where Hasegawa live, where Hasegawa sleep, where Kenji live, where Kenji sleep, Hasegawa live here,
        Kenji live here, who lives here, who sleeps upstairs, who lives upstairs, sleep on premises, live on
        premises, you sleep here, you sleep upstairs, live above bar, live in building]
      say: Mr Hasegawa lives on the top floor. Tachibana sensei borrows the room next to his.
    - asked: [how Tachibana break, how Tachibana hurt, wrist really broken, Tachibana faking, Tachibana use hand,
        Tachibana left handed, happened Tachibana wrist, happened Tachibana hand, happened Tachibana arm]
      say: Your doorstep, last week. The right hand's useless. She's quite handy with the left.
    - asked: [Hasegawa violent, Hasegawa temper, Kenji violent, Kenji temper, Hasegawa hurt, Hasegawa kill, Kenji
        hurt, Kenji kill, Hasegawa capable, Kenji capable, Hasegawa strong, Kenji strong, owner violent, owner
        temper]
      say: >-
        He's strong enough for anything, and I've never seen him use it. That's fifteen years' observation, not a
        proof.
    - asked: [Tachibana violent, Tachibana temper, Emiko violent, Emiko temper, Tachibana kill, Emiko kill,
        Tachibana capable, Emiko capable, novelist violent, novelist temper, novelist capable]
      say: She has a temper. She threw an inkwell at him once, and missed. That's all the data I have.
    - asked: [Tachibana Yamanaka lovers, Tachibana Yamanaka relationship, Tachibana Yamanaka affair, Tachibana
        Yamanaka couple, Tachibana Yamanaka together, Tachibana love him, they lovers, he love Tachibana, Yamanaka
        love Tachibana, between Tachibana Yamanaka, Tachibana get on him, he Tachibana get along, Yamanaka Tachibana
        get along, he Tachibana get on, Yamanaka Tachibana get on, he Tachibana close, Yamanaka Tachibana close, he
        Tachibana friends, Yamanaka Tachibana friends, he Tachibana argue, Yamanaka Tachibana argue, he Tachibana
        quarrel, Yamanaka Tachibana quarrel]
      say: >-
        They were lovers once, I gather. Since then they've corresponded in insults. It was the happiest marriage I
        know of.
    - asked: [Hasegawa like him, Kenji like him, Hasegawa get on him, Kenji get on him, Hasegawa Yamanaka
        relationship, Hasegawa Yamanaka friends, Kenji Yamanaka relationship, Kenji Yamanaka friends, he treat
        Hasegawa, Yamanaka treat Hasegawa, he treat Kenji, Yamanaka treat Kenji, he get on with Hasegawa, Yamanaka
        get on with Hasegawa, he get along Hasegawa, Yamanaka get along Hasegawa, he like Hasegawa, Yamanaka like
        Hasegawa]
      say: Mr Hasegawa looked after him for thirty years, and was treated as furniture. Favourite furniture.
    - asked: [what is job, what work you do, what you do for him, like job, enjoy work, enjoy job, what does editor
        do]
      say: >-
        I read what he accepted, and make it what he thought it was. I also keep his diary. I like it, God help me.
    - asked: [are you left handed, are you right handed, which hand]
      say: Right-handed. Both work.
    - asked: [are you hurt, are you injured, are you ill, you healthy, did you healthy, any injuries, there any
        injuries, scratches]
      say: One paper cut. Otherwise intact.
    - asked: [what you wearing, why dressed, why nightgown, change clothes]
      say: The suit I came in, and my overcoat. It's four degrees in here.
    - asked: [criminal record, ever arrested, trouble with police, been in prison, killed before]
      say: One overdue library book. It had errors.
    - asked: [in your pockets, empty pockets, in your bag, search you, in briefcase, in handbag, see bag, you see
        bag, saw bag]
      say: Private papers and a sandwich. The police can have them at six, with a form.
    - asked: [what talk about evening, what you talk about, how was evening, evening like, describe evening,
        happened before nine, happened after nine, atmosphere, mood evening, what three talking about, what were you
        talking about, what discuss evening]
      say: >-
        Supper at seven, shop talk, snow. At nine he made his announcement. After that, an hour of people not
        looking at each other.
    - asked: [why not go home, why still here, why you stay tonight, get home, why didnt you go home, why didnt you
        leave, why didnt you left, can you go home]
      say: I'd planned to work all night. Then the trains stopped, so it's just as well.
    - asked: [who is Oda, who next door, what next door, neighbours, neighbour awake, Oda awake, Oda see, Oda saw,
        why Oda]
      say: Mrs Oda, tofu. She's up from one, and faces the lane. You can call to her from the street door.
    - asked: [what tell police, what told police, tell police, told police, police ask, will you cooperate, need
        lawyer, want lawyer]
      say: The same as I've told you, with the corrections incorporated.
    - asked: [Tachibana Auntie Owl, know Auntie Owl, knew Auntie Owl, listen Owl, listen radio, hear broadcast, you
        hear broadcast, heard broadcast]
      after: novelist_admits
      say: I didn't know she was the Owl, and I've no radio down here. You're the one who listened.
    - asked: [Hasegawa second job, Kenji second job, know about job, knew about job, Hasegawa work tofu, Kenji work
        tofu, know Hasegawa work, knew Hasegawa work, know Kenji work, knew Kenji work]
      after: owner_admits
      say: I didn't know about the job. I knew he was tired. I should have put the two together.
    - asked: [who know window, who knew window, you know window open, you knew window open, who else know window,
        who else knew window, he know window, he knew window, use window, ever open window, who use window, you know
        about window, you knew about window, did you know window]
      after: owner_window
      say: All three of us knew, and so did he. It gets opened in summer. Tonight you'd have to ask the sill.
    - asked: [you know hoist, you knew hoist, ever use hoist, ever ride hoist, ever been in hoist, hear hoist, you
        hear hoist, heard hoist, see hoist, hear hoist moving]
      after: hoist
      say: >-
        You can't see or hear the hoist from the back office. I've known about it for years. I sent proofs up in it,
        long ago.
    - asked: [who know poison, who knew poison, where poison kept, why keep poison, who buy poison, who bought
        poison, poison locked, access poison, you use poison, touch poison, you touch poison, did you know where rat
        poison kept, you know about rat poison]
      after: rat_poison
      say: Mr Hasegawa buys it for the rats. Under the counter, no lock. All three of us knew.
    - asked: [was it you tape, is that you tape, he thought one of you would come was it you, you visit him at
        midnight, you visit him at one, you visit him at two, you the one who came, you visitor, you visitor tape]
      after: tape_played
      say: The tape doesn't name me, and I'm not volunteering.
    - asked: [you know about will, you knew about will, know you in will, knew you in will, when he change will,
        will signed, will valid, who gets money now, where money go, who benefits new will, new will say, new will
        said, who inherits now, who know about will, who knew about will, who letter lawyer benefit, who benefit
        letter]
      after: inheritance
      say: We all knew the old will. The new one gives the lot to young poets. It counts only if the lawyer gets it.
    - asked: [why rig, why you help rig, why go along, why agree, how prize rigged, how rig, who won prize, who took
        bribes, were you paid prize, your part prize, whose idea prize, you help rig prize, did you rig prize]
      after: prize
      say: His idea, his winners. I adjusted the count. He was my employer, and the first time it was a good book.
    - asked: [you know he wrote review, you knew he wrote review, know about review before, knew about review
        before, know before tonight, knew before tonight, suspect he wrote, when you learn review]
      after: poet
      say: Not until nine tonight. I'd typed for him for years, and I didn't recognise the style. That rankles.
    - asked: [forgive him, blame him, you want revenge, avenge, have you forgiven, can you forgive, do you forgive,
        forgiven him, do you blame, how did you feel he confessed review, could you forgive him for Satoshi]
      after: poet
      say: I haven't forgiven him. It's been under eight hours.
    - asked: [which letter worst, which letter hurt, which letter matter, which letter afraid, which worried you,
        most to lose]
      after: inheritance
      say: One took my savings, one my job, and one went deeper. I haven't ranked them.
    - asked: [why candle wax, why wax, wax groove, window rattle, why rattle, why window fixed, why window sealed,
        why window screwed, when window sealed, when window fixed, who sealed window, who fixed window]
      say: >-
        The insurers wanted it fixed shut, eleven years ago. Mr Hasegawa saw to it personally. I'd look at the
        workmanship.
    - asked: [insurers, insurance, certificate, licence, bar insured, place insured]
      say: >-
        The insurers wanted one way into that room, and they have a certificate that says so. Mr Hasegawa signed it,
        and I typed it.
    - asked: [who founder, founder, who started bar, who opened bar]
      say: A war widow. Before my time. She left it to Mr Hasegawa, with the lantern.
    - asked: [what is your name, full name]
      say: Naomi Fujita, editor. Fifteen years with his firm.
    - asked: [what was he reading, what he reading, which manuscript, whose book he reading, what book he reading,
        what he working on]
      say: Tachibana sensei's new novel. It's on the counter, or it was.
    - asked: [how long he coming, how long he member, how long he been here, how long he publisher, how long your
        publisher, when he join, how long he run firm]
      say: He'd run the firm for forty-five years, and drunk here for most of them.
    - asked: [what killed him, know what killed, knew what killed, how he die, how you think he die, cause of death,
        how was he killed, was he poisoned, was he stabbed, was he strangled, was he shot, was he hit]
      say: You're the doctor. I wouldn't trust anything seen by that lantern, so get a white light on him.
    - asked: [anyone want him dead, anybody want him dead, who want him dead, who want kill him, who want hurt him,
        who want harm him, why anyone kill, why anybody kill, why would someone kill, why would somebody kill,
        reason anyone kill, reason anybody kill]
      say: As of nine o'clock, three people had cause. It's all in what he said this evening.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      say: The door's the only way in, according to a certificate. I typed it. I don't check everything I type.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: hoist
      say: Door, window, hoist. That's the complete list.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: owner_window
      say: The door, and now the window. I wouldn't close the list.
    - asked: [key to bar, you have key bar, key to door, do you have key, have you got key, your own key]
      say: The bar has no key, only a bolt on the inside. The grille has one, and the bookseller took it home.
    - asked: [happened between eleven, happened after eleven, happened after I left, happened during night, walk
        through night after]
      say: >-
        He bolted the door at eleven, and it came down at twenty to three. The middle is the part you've been asked
        to supply.
    - asked: [see Tachibana leave, saw Tachibana leave, see Tachibana left, Tachibana leave room, Tachibana left
        room, hear Tachibana leave, heard Tachibana leave, hear Tachibana left, Tachibana go downstairs, Tachibana
        come down, Tachibana came down, Tachibana stay room, Tachibana in room all]
      say: I can't see the upper stairs from here. I didn't see her after ten.
    - asked: [going to fire, going to sack, going to dismiss, he fire you, he sack you, job at risk, job safe,
        threaten job]
      say: >-
        He threatened to sack me about once a month, and never got round to it. He'd have had to find things
        himself.
    - asked: [when you learn dead, how you learn dead, how you find out, how you found out, when you find out, when
        you found out, who told you dead, when you hear dead, when you heard dead, how you hear death, how you heard
        death, how you learn death, how you hear he dead, how you heard he dead]
      say: At about a quarter to three. I shouted up the stairs until Mr Hasegawa came down and told me.
    - asked: [back door shop, shop have back door, shop other exit, another way out shop, shop window, way out of
        shop, yard door, yard door locked]
      say: >-
        The shop has a door to its own yard, and it isn't locked. Twelve foot wall, no gate. The only way to the
        stairs or the street is this grille.
    - asked: [phone in shop, telephone in shop, phone in bookshop, telephone in bookshop, shop have phone, shop have
        telephone, you have phone, you have telephone, phone down there, telephone down there]
      say: One telephone, on the desk in the back office. It's the bookseller's, and he counts the calls.
    - asked: [you crying, are you crying, have you cried, you seem calm, you dont seem upset, you look tired, why so
        calm]
      say: I haven't cried. It's scheduled for after the canals.
    - asked: [make pass, he flirt, did he flirt, he harass, did he harass, he inappropriate, did he inappropriate,
        you his mistress, you his lover, affair with him, you sleep with him]
      say: >-
        Nothing of the kind, ever. I'm not sure he'd noticed that I had a body. It would only have held up the
        proofs.
    - asked: [royalties, he cheat you, he pay you well, he pay fairly, contract, advance]
      say: He paid his authors to the yen, and his staff as little as possible.
    - asked: [too late I expect, too late mean, words on card, card mean, why write too late, why he write too late]
      say: It's what he said about most things. In this case I think he hoped to be corrected.
    - asked: [calendar behind you, calendar in shop, calendar bookshop, same calendar, why two calendars, why three
        calendars, calendar covering, calendar hiding, what calendar cover]
      say: >-
        It's the brewer's, eleven years out of date. Mr Hasegawa hung it himself, in somebody else's shop. I'd ask
        him why.
    - asked: [calendar behind you, calendar in shop, calendar bookshop, same calendar, why two calendars, why three
        calendars, calendar covering, calendar hiding, what calendar cover]
      after: hoist
      say: It covers the bottom hatch of the hoist. One calendar per floor.
    - asked: [you keep poison, keep poison here, any poison here, poison in house, poison in building, poison in
        bar, is there poison, have any poison]
      say: There's something for the rats, somewhere upstairs. Look at him by a white light before you build on it.
    - asked: [why write say nothing, why write said nothing, say nothing mean, said nothing mean, why he say
        nothing, why he said nothing]
      say: I can't tell you what he meant by it. He didn't usually say nothing.
    - asked: [private life, personal life, know about your life, knew about your life, life outside work]
      say: I keep my private life out of the office, and he never asked. It was one of his better qualities.
    - asked: [Tachibana throat sweets, who sucks sweets, who eats sweets, whose sweets, whose throat sweets, who
        sore throat]
      say: Tachibana sensei. She goes through a tin a week, for a woman who claims to spend her nights in silence.
    - asked: [you have radio, own radio, have transistor, listen radio, you listen Owl]
      say: I've no radio down here. I've heard the Owl in taxis. Good ear for a sentence, oddly.
    - asked: [where you born, where you grow up, where you study]
      say: Born in Sendai, literature at university, then straight here. My parents are dead. It's a short entry.
    - asked: [he trust you, he confide, did he confide, he tell you secrets, he told you secrets, he talk to you]
      say: He trusted me with everything but an opinion. He didn't confide.
    - asked: [what he say to you, what he said to you, he say anything to you, he said anything to you, he say
        goodnight, he said goodnight, last words to you, what you say to him, what you said to him]
      say: At ten he told me that page two hundred had a misprint. I said good night.
    - asked: [friends with Tachibana, friends with Hasegawa, argue with Tachibana, argue with Hasegawa]
      say: I'm fond of them both. She's late and he's slow, and we've never had a real quarrel.
    - asked: [Hasegawa need money, Kenji need money, Hasegawa poor, Hasegawa broke, Kenji poor, Kenji broke,
        Hasegawa debt, Kenji debt, Hasegawa short of money, Kenji short of money, Hasegawa have money problems,
        Hasegawa have money trouble, Kenji have money problems, Kenji have money trouble]
      say: He never says so, but his cuffs have been turned twice. None of us is well off.
    - asked: [Tachibana acting strange, Tachibana acting strangely, Tachibana acting odd, Tachibana acting oddly,
        Fujita acting strange, Fujita acting strangely, Fujita acting odd, Fujita acting oddly, Hasegawa acting
        strange, Hasegawa acting strangely, Hasegawa acting odd, Hasegawa acting oddly, Tachibana seem upset,
        Tachibana seem nervous, Tachibana seem odd, Fujita seem upset, Fujita seem nervous, Fujita seem odd,
        Hasegawa seem upset, Hasegawa seem nervous, Hasegawa seem odd, how Tachibana seem, how Fujita seem, how
        Hasegawa seem, how Tachibana react, how Fujita react, how Hasegawa react, others react, anyone acting
        strange, anybody acting strange, anyone acting strangely, anybody acting strangely]
      say: Both went white at nine, and stayed quiet. So did I. Nothing to choose between us.
    - asked: [could you lift, could you overpower, are you strong, strong enough]
      say: I carry manuscripts for a living. But he was so frail that anybody was strong enough.
    - asked: [hear clock, you hear clock, heard clock, college clock strike, did clock strike]
      say: It strikes every hour. I stopped noticing years ago.
    - asked: [been outside, did you go outside, have you left building]
      say: I haven't been in the street since seven. The grille sees to that.
    - asked: [what size feet, shoe size, are boots yours]
      say: Twenty-three centimetres. I could live in one of those boots.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      say: The three of us are in his will. Or were. It came up in what he said this evening.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      after: inheritance
      say: Old will, twenty million each. New will, a fund for young poets, and nothing for us.
    - asked: [hear door broken, heard door broken, you hear door broken, you heard door broken, hear him break,
        heard him break, hear crash, you hear crash, heard crash, hear knocking, you hear knocking, heard knocking,
        hear Hasegawa knocking, heard Hasegawa knocking, hear Kenji knocking, heard Kenji knocking, you heard
        knocking]
      say: Knocking from half past two, then three crashes at twenty to three. I came to the grille and shouted.
    - asked: [you talk anyone tonight, you talk anybody tonight, you speak anyone tonight, you speak anybody
        tonight, anyone talk to you, anybody talk to you, anyone come to grille, anybody come to grille, anyone came
        to grille, anyone visit you, anybody visit you]
      say: Nobody came to this grille between ten and the crash. I don't encourage callers.
    - asked: [could Hasegawa have done, could Kenji have done, think Hasegawa did, think Kenji did, suspect
        Hasegawa, suspect Kenji]
      say: He had the stairs, and the run of the house. I can't see him doing it, but that isn't evidence.
    - asked: [could Tachibana have done, think Tachibana did, was it Tachibana, suspect Tachibana]
      say: She had the stairs, and one good hand. I can't see it, but I've been surprised by her endings before.
    - asked: [why ward bookshop, why hospital bookshop, why hospital ring here, why hospital rang here, why hospital
        call here, why ward ring here, why ward rang here, why ward call here]
      say: I can't answer for a hospital's switchboard. The message doesn't name me.
    - asked: [why ward bookshop, why hospital bookshop, why hospital ring here, why hospital rang here, why hospital
        call here, why ward ring here, why ward rang here, why ward call here]
      after: editor_admits
      say: Yuki woke up sore, and wanted me. The ward tried the bar, and he sent them down here.
    - asked: [where you sitting, who sat where, who sat next, sit near him]
      say: On my stool, by the draught. He had the armchair, and Tachibana sensei the stool nearest it.
    - asked: [when you arrive, time you arrive, when you get here, time you get here, when you come tonight, when
        you came tonight]
      say: I got here at seven, and came down to the shop at ten.
    - asked: [he give you anything, you give him anything, bring him anything, take him anything, bring him tea]
      say: I gave him his post, at seven. Nothing edible.
    - asked: [is Yuki going to be, who will look after Yuki, when Yuki come home, when Yuki came home, will you see
        Yuki, will you saw Yuki]
      after: editor_admits
      say: She's to come home on Friday. I mean to be there as soon as somebody cuts this chain.
    - asked: [really locked in, how know you locked, how knew you locked, prove you locked, were you really shut,
        been there all night, been here all night, there whole time, down here whole night, down here all night, in
        shop all night, in shop whole night, you been here whole]
      say: You watched the bookseller seal the grille at ten, and the seal's still whole. I haven't been through it.
    - asked: [you have any family, you have family, you have relatives, you have brothers, you have sisters, do you
        have any children, you have children, you have kids]
      say: The firm's records say single, no dependants. I typed them.
    - asked: [you have any family, you have family, you have relatives, you have brothers, you have sisters, do you
        have any children, you have children, you have kids]
      after: editor_admits
      say: I have Yuki. That's the whole family.
    - asked: [you get along Tachibana, you get on Tachibana, you edit Tachibana, Tachibana difficult]
      say: I edit her. She's late, rude and worth it. We've never had a real quarrel.
    - asked: [how you feel when found, were you shocked, were you surprised, what you think when found, first
        thought]
      say: I thought, he hasn't signed off the spring list. Then I had to sit down.
    - asked: [he treat you, he good to you, he kind to you, he rude to you, he nice to you]
      say: He was rude, exacting and never once dull. I stayed fifteen years.
    - asked: [who rang hospital, who called hospital, who rang from hospital, who rang from ward]
      say: I didn't take that message. He did, and it doesn't name me.
    - asked: [who rang hospital, who called hospital, who rang from hospital, who rang from ward]
      after: editor_admits
      say: The night nurse, on the children's ward at Surugadai. She'll remember.
    - asked: [how long you coming, how long been coming bar, how long you been member, when you join, when you first
        come, when you first came]
      say: Fifteen years. I was brought here in my first week, to carry a manuscript.
    - asked: [see anyone stairs, saw anyone stairs, see anybody stairs, hear anyone stairs, heard anyone stairs,
        hear anybody stairs, anyone use stairs, anybody use stairs, anyone come down stairs, anybody come down
        stairs, anyone came down stairs, anyone go up stairs, anybody go up stairs]
      say: >-
        I work in the back office, out of sight of the stairs. All I get from there is the draught when the street
        door opens.
    - asked: [what her novel about, what is novel about, novel called, title novel]
      say: >-
        It's called The Borrowed Umbrella. Two people fail to say something for forty years. It's the best thing on
        our list.
    - asked: [anyone ever threaten, anybody ever threaten, was he threatened, he receive threats]
      say: >-
        There has been something in the post, since the autumn. It belongs under enemies, if you're opening that
        file.
  novelist:
    - asked: [hear hoist, heard hoist, did you hear hoist, you hear hoist running, you hear hoist moving]
      after: hoist
      say: Nobody has ever heard that hoist, Doctor, at midnight or any other hour. That was always its charm.
    - asked: [which book won prize, which books won rigged prize, you win prize, you won prize, you ever win Lantern
        Prize, your book win]
      after: prize
      say: >-
        No book of mine won it, Doctor. I was in the chair. My own two prizes were come by honestly, which now seems
        careless.
    - asked: [what happen newspaper, what happen if prize came out, if prize came out]
      after: prize
      say: I should be taken out of the textbooks, and it would be the first line of my obituary.
    - asked: [hearing his voice tape, how feel hearing voice, how do you feel hearing his voice on tape]
      after: tape_played
      say: As if he had come in behind me, Doctor. I keep wanting to answer back.
    - asked: [you hit him with paperweight, you hit him with heron, did you smother him, you smother him with
        cushion, did you poison him, you put poison in bottle, you put poison in glass, you put poison in drink, you
        poison shochu]
      say: I deny it, Doctor, and I should deny it whichever weapon you picked.
    - asked: [who do you think Yuki father is, who is Yuki father, Satoshi Yuki father]
      after: novelist_on_child
      say: Satoshi, by my arithmetic. But it is only arithmetic until Naomi says so.
    - asked: [you make cushion, you sew cushion, who made cushion]
      say: I sewed it myself, twenty years ago. It is the only thing of mine that he never tried to cut.
    - asked: [did you leave room tonight, did you leave room night, you ever leave room, you stay in room]
      say: I came down when Kenji began on the door. That is my account, Doctor, and I have polished it.
    - asked: [why out of breath, out of breath start broadcast, why hesitate broadcast, old men conscience, what you
        mean have it out, take own advice]
      after: novelist_admits
      say: >-
        One says all sorts of things on the air, in all sorts of voices. I had had a trying evening, Doctor. You
        mustn't read the Owl so closely.
    - asked: [what time Kenji go out, what time Hasegawa go out, when Kenji leave, when Hasegawa leave, hear Kenji
        come back, hear Hasegawa come back, when Kenji come back, when Hasegawa come back, Kenji go out tonight,
        Hasegawa go out tonight]
      after: novelist_on_owner
      say: >-
        He creeps out every night, but I don't keep a log of him. I couldn't give you an hour for tonight. Naomi is
        nearer the street door.
    - asked: [why use hoist when young, why did you ride hoist, why did you use hoist]
      after: hoist
      say: Daigo had a wife, and the wife had a view of the stairs. Need I go on?
    - asked: [hoist with wrist, hoist with one hand, work hoist with wrist, hoist with plaster, could you worked
        hoist, could you operate hoist]
      after: hoist
      say: >-
        It works with one finger, and I have five in good order. So the wrist is no excuse, and I shan't plead it.
        Could is not did, Doctor.
    - asked: [how have you made living for nine years, how you make living, what you live on, how you pay rent,
        where money come from]
      after: novelist_admits
      say: I live on the Owl. She pays the rent, and nothing over.
    - asked: [how have you made living for nine years, how you make living, what you live on, how you pay rent,
        where money come from]
      say: >-
        One manages, Doctor. A little of this and that. Naomi does my tax return, and is too well bred to read it
        aloud.
    - asked: [why you need telephone in room, why telephone in room, why phone in room, did you use telephone, did
        you use phone, you make call, you ring anyone, who were you talking to in room, who were you talking to]
      after: novelist_admits
      say: >-
        The telephone is how the Owl gets on the air. I was talking into it from half past twelve to half past one,
        to half of Tokyo.
    - asked: [why you need telephone in room, why telephone in room, why phone in room, did you use telephone, did
        you use phone, you make call, you ring anyone, who were you talking to in room, who were you talking to]
      say: >-
        One likes a telephone by the bed, at my age. I don't admit to having said a word into it. If Kenji has been
        listening at walls, that is his affair.
    - asked: [hear bookshop telephone ring, hear bookshop phone ring, hear shop telephone ring, hear shop phone
        ring, did you hear telephone ring, did you hear phone ring, hear Naomi on telephone, hear Naomi on phone]
      say: >-
        I didn't hear it ring, but Kenji has ears for the whole house. And you might ask me about Naomi, who has
        been odd about telephones all day.
    - asked: [why didnt you tell me about hoist, why didnt you tell me about window, why not mention hoist, why not
        mention window, why keep hoist secret, why keep window secret]
      after: owner_window
      say: I had sworn to Kenji. The insurers would shut his bar, and then where should I sit?
    - asked: [Naomi Satoshi engaged, Naomi Satoshi lovers, Naomi Satoshi together, Naomi Satoshi close, Fujita
        Satoshi engaged, Fujita Satoshi lovers, Fujita Satoshi together, Fujita Satoshi close, Naomi love Satoshi,
        Fujita love Satoshi]
      after: poet
      say: >-
        Naomi found his poems, and went about for a year looking lit from within. The rest of that chapter is hers.
    - asked: [what woke, wake up, woke up, were you there when, did you see door, saw door break, when door was
        broken, when he broke door, were you with Kenji, were you with Hasegawa, what brought downstairs, what
        brought you down, why you come down, why you came down, why you come downstairs, why you came downstairs,
        what made you come down, what made you came down, what you see came down, what you saw came down, what you
        see when down, what you saw when down, what you see when door, what you saw when door]
      say: >-
        Kenji's knocking brought me down, in my nightgown. The door was bolted, and took three blows. Daigo was in
        his chair, and there was nobody else.
    - asked: [when did you go up, what time did you go, when did you go to bed, what time bed, when did you arrive,
        time you leave bar, time you left bar, when you leave bar, when you left bar, what time you leave, what time
        you left, time you go upstairs]
      say: I came at six, and went up at eleven, just behind your back. Daigo wanted me out of the way of my book.
    - asked: [how did he seem, how was he tonight, did he seem worried, did he seem upset, did he seem afraid, what
        mood was, he seem different, he acting strange, he acting strangely, he acting odd, he acting oddly, he
        behave, did he behave, he in good mood, how Yamanaka seem, he seem tonight, what he like tonight, what he
        like today, what he like evening, how was he evening, how was he today, he himself tonight, anything unusual
        about him, he seem happy, he seem calm, he seem odd, he seem strange, he seem nervous]
      say: Serene. It was most unlike him, and I should have known that it meant trouble.
    - asked: [were you jealous, are you jealous, another woman, any rival, there any rival, other women, he have
        mistress, he have girlfriend, he have lover, he seeing anyone, he seeing anybody, anyone else in his life,
        anybody else in his life]
      say: Of what? His only other passion was the semicolon. There was never a rival, on either side.
    - asked: [how long known, how long have you known, how long did you know, when did you meet, how did you meet,
        how long know, how long knew, how long you work for him]
      say: >-
        Daigo for forty years, Kenji for thirty, and Naomi for fifteen. Daigo rejected me by hand, and I came round
        to complain.
    - asked: [were you friends, get on with him, get along with him, was he kind, treat you well, did you like
        Yamanaka, you fond of him, you like working, were you close him, you and he close, you he friends, did you
        like him personally, on good terms, get on well with him]
      say: Like him! One doesn't like the weather. I arranged my whole life around him, and complained.
    - asked: [melon, were you lovers, did you have affair, why never marry, why didnt you marry, why not marry, did
        wife know, ever an item, you two together, ever couple, you sleep with him, you his mistress, you his lover,
        you and he lovers, what you he each other, anything between you and him, were you and he lovers, you and he
        couple]
      say: >-
        Long ago, when he had a wife and I had a waist. She knew, and sent me a melon every summer. It was
        devastating.
    - asked: [how old are you, what age are you, age]
      say: Sixty-nine. It is in the textbooks, so there is no use my lying.
    - asked: [where do you live, Yanaka, where you come from, where you came from]
      say: In Yanaka, beside the cemetery. The neighbours are quiet, and several were better writers.
    - asked: [how did you break, how did you hurt, what happened to wrist, what happened to arm, what happened to
        hand, how did you fall, when did you break]
      say: On your doorstep, Doctor, last week, on your ice. I have been very good about not suing.
    - asked: [does it hurt, wrist hurt, how is wrist, how is arm, how is hand, in pain, arm painful, wrist painful,
        hand painful, arm hurt]
      say: It throbs like a bad conscience. You tied it very tight.
    - asked: [left handed, right handed, which hand, use left hand, other hand, good hand, write with hand, still
        write hand, can you type, manage one hand, can you grip, lift one hand, can you lift, what can you do with
        one hand]
      say: The right is useless, as you know. The left is perfectly sound, and learning fast.
    - asked: [really broken, faking, is plaster real, is cast real]
      say: You set it yourself, and you heard what I called you. Was that acting?
    - asked: [weigh, how much weigh, how much you weigh, how heavy are you, weight, how tall]
      say: Forty-one kilos, with the plaster. What a question to put to a monument.
    - asked: [Borrowed Umbrella, what is novel about, what is book about, novel called, book called, title, plot,
        whats novel about, whats book about, novel about, what new book about, tell about plot, told about plot]
      say: >-
        It is called The Borrowed Umbrella. Two people fail to say something for forty years. I can't think where I
        got it.
    - asked: [chapter nine, what happens in chapter]
      say: It is where she finally tells him. I rewrote it for three years, and he had to stop there.
    - asked: [why nine years, why so long, writers block, why stop writing, why did you stop, took so long]
      say: I had nothing to say, Doctor. It doesn't stop most people, but I was badly brought up.
    - asked: [did he like novel, did he like book, going to publish, would he reject, going to reject, nervous
        verdict, worried verdict, afraid he hate book, what he think novel, what he think book, his opinion novel,
        his opinion book, what he think chapter, he like chapter, he say about novel, he said about novel, he say
        about book, he said about book, worried what he think novel, what he think of novel, afraid he hate novel]
      say: >-
        He never said a word until he had finished. I lay upstairs imagining his pencil. I have not the least idea.
    - asked: [are you famous, what have you written, other books, other novels, textbooks, national prizes, how many
        books, how many novels]
      say: >-
        Eleven novels, two national prizes, and a page in the school textbooks. Children are made to say what I
        meant.
    - asked: [why she stays, why she is staying, why are you staying, why are you here, why stay here, why do you
        stay, why spare room, why sleep here, why were you here, why not go home, stay every week, how often you
        stay, you often stay, do you stay often, you usually stay, you live here, stay here often, why sleep home,
        why dont you sleep home, why not sleep home]
      say: I take Kenji's spare room one night a week. I tell people that it is for the quiet.
    - asked: [what pill, which pill, sleeping pill, sleeping tablet, who gave pill, take pills, take anything sleep,
        take anything help sleep, take something sleep]
      say: A small white one. I don't ask their names, Doctor. One gets attached.
    - asked: [why hoarse, are you hoarse, sore throat, throat sweets, voice sounds, lost voice, lozenges]
      say: The snow gets on my chest. A lady may suck a sweet without its being a clue.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
      say: That I was in bed? Not for some years, Doctor.
    - asked: [Kenji snore, Hasegawa snore, hear through wall]
      say: The wall is thin, but I don't keep a log of him. I couldn't give you an hour for anything tonight.
    - asked: [did you go downstairs, did you come down, did you go down, did you visit him, did you go to see, you
        come downstairs, you came downstairs, you go downstairs, you leave room, you left room, you get up night,
        you come down night, you came down night, you stay in room]
      say: I came down when Kenji began on the door. That is my account, Doctor, and I have polished it.
    - asked: [what will you do, what happens now, who will publish, write another]
      say: I shall go home, and think of something to tell him, and then remember. I expect that will fill the days.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      say: >-
        That is Kenji's secret, and it could close his bar. I have sworn, and I so seldom keep my word that I should
        like to try.
    - asked: [why send postcards, why did you send, why threaten, did you mean it, did he know it was you, green
        ink, you mean what you wrote postcards, you mean postcards, why write postcards]
      after: novelist_postcards
      say: It was how we said that we were thinking of each other. He knew from the first. Nobody else uses green.
    - asked: [Satoshi is father, Satoshi father, Satoshi daughter, Satoshi child, you were right]
      after: editor_father
      say: So I counted right. I wonder if the child has his ears. I should so like to be allowed to look.
    - asked: [where did he put, where did he hide, where are letters]
      after: drawer
      say: Under the sparrow, in that little drawer. He let us all watch.
    - asked: [where did he put, where did he hide, where are letters, where are they]
      after: inheritance
      say: The character who knows that is always arrested. Only Kenji is honest enough to risk it.
    - asked: [what time show, what time broadcast, when broadcast, how long show, how long broadcast, when were you
        on air, show end, show start]
      after: novelist_admits
      say: Half past twelve to half past one. You know that, Doctor. You were listening, in your dressing gown.
    - asked: [Owl, radio, broadcast, programme]
      after: novelist_admits
      say: The Owl is one hour a week, and pays the rent. I should be obliged if she stayed out of the newspapers.
    - asked: [did he like novel, did he like book, going to publish, best thing, he praised, did he praised, nervous
        verdict, worried verdict, afraid he hate book, what he think novel, what he think book, his opinion novel,
        his opinion book, what he think chapter, he like chapter, he say about novel, he said about novel, he say
        about book, he said about book, what he think of novel, he said chapter nine best, chapter nine best work]
      after: tape_played
      say: The best thing I have done, he says. To a chair. I should have liked to be the chair.
    - asked: [why she stays, why she is staying, why are you staying, why are you here, why stay here, why do you
        stay, why spare room, why sleep here, why were you here, why not go home, why from here, why not studio, how
        often you stay, you often stay, do you stay often, you usually stay, you live here, stay here often, why
        sleep home, why dont you sleep home, why not sleep home]
      after: novelist_admits
      say: >-
        For the telephone. I can't be seen going into a radio station, and my walls at home are paper. So once a
        week I am Kenji's guest.
    - asked: [what pill, which pill, sleeping pill, sleeping tablet, who gave pill, take pills, take anything sleep,
        take anything help sleep, take something sleep]
      after: novelist_admits
      say: There was no pill. I thought it a nice touch, but you are right, it was overwritten.
    - asked: [why hoarse, are you hoarse, sore throat, throat sweets, voice sounds, lost voice, lozenges]
      after: novelist_admits
      say: You try an hour of that accent. It is like gargling gravel, with love.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, who can confirm, anybody confirm, did anybody confirm, anyone back, did anyone
        back, anybody back, did anybody back, alibi witness, prove it, prove that, anyone see you bed, anybody see
        you bed, anyone saw you bed, anyone see you there, anybody see you there, anyone saw you there, anyone see
        you asleep, anybody see you asleep, anyone saw you asleep, anyone with you then, anybody with you then]
      after: novelist_admits
      say: For that hour, two million insomniacs, and you among them. Before and after, not a soul.
    - asked: [why didnt you tell, why did you not tell, why didnt you say, why keep secret, why do you keep secret,
        why secret, why hide it, why ashamed, why anonymous, why keep Auntie Owl secret, why hide Auntie Owl, why
        lie Auntie Owl]
      after: novelist_admits
      say: Because I am supposed to be Literature. Literature does not tell a bus conductor to try flowers.
    - asked: [how long Auntie, how long Owl, how long have you been Auntie, how long have you been doing, how long
        radio, when did you start, since when, how did you become, why radio, why Auntie Owl, why you do radio, why
        do radio show]
      after: novelist_admits
      say: Eight years. The novels had stopped and the rent had not. The dreadful thing is that I am good at it.
    - asked: [was programme recorded, was show recorded, was broadcast recorded, was show live, during broadcast,
        leave during broadcast, leave room during broadcast, leave room during show, was it live, was it recorded,
        prerecorded, pre recorded, really live, recorded in advance, take break, any breaks, there any breaks, leave
        phone, was programme live, was program live, was broadcast live, programme really live, program really live,
        broadcast really live, programme recorded, play records during broadcast, music during broadcast, slip
        downstairs during broadcast, any breaks broadcast, did you play any records broadcast slip downstairs]
      after: novelist_admits
      say: >-
        It is live, with no records and no breaks, and I never left the telephone. You heard the callers interrupt
        me. Nobody could write those people in advance.
    - asked: [did he know, did Daigo know, who else knows, does anyone know, does Kenji know, does Hasegawa know,
        station know, station knew, does producer know, does producer knew, he going to expose you Auntie Owl, he
        expose Owl, he blackmail Owl]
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
        batteries, take batteries so couldnt see body, what you do with batteries, why did you take batteries torch]
      after: novelist_admits
      say: >-
        My transistor had died, and I must hear my cue. It was at supper, when nobody needed a torch. I did not know
        there would be anything to look at.
    - asked: [do voice, do accent, give me advice, any advice, there any advice, accent]
      after: novelist_admits
      say: >-
        Now then, my duckling, you're asking everyone but yourself. Have something hot. There, that is usually forty
        yen.
    - asked: [would you have said yes, would you have married, would you marry, would you accept, said yes]
      after: novelist_on_comb
      say: I should have made him wait until the reviews. And then yes. Of course yes.
    - asked: [fit in hoist, could you fit, would you fit, did you use hoist, did you ride, did you take hoist, could
        you ride, you go down hoist, you go up hoist, you come hoist, you came hoist, you use hoist, you ride hoist,
        you in hoist tonight, light enough for hoist, small enough for hoist]
      after: hoist
      say: >-
        I rode it at thirty, and I should still fit. So would Naomi. I don't say more than that without my
        publisher.
    - asked: [could you climb, can you climb, did you climb, who could climb, use ladder, you climb ladder, you go
        up ladder, you come through window, you came through window, you climb window]
      after: owner_window
      say: With one hand, in a blizzard? I can't climb into my own coat.
    - asked: [how did Satoshi die, what happened to Satoshi, how did poet die, Satoshi kill himself]
      after: poet
      say: >-
        The doctors said pneumonia. He read that review, and went out in the snow without a coat, night after night.
        He was twenty-six.
    - asked: [how did you feel, how did you react, were you angry, were you upset, how did they react, you angry
        about will, you upset about will, how you feel letters, how you take it, who angriest, which angriest, who
        most upset, who took it worst, angry about losing legacy, angry about losing inheritance]
      after: inheritance
      say: I was so angry that I could not think of an adjective. Kenji dried a glass. Naomi looked at her shoes.
    - asked: [did you take letter, who took letter, where is missing letter, who tore, did you tear, which letter
        would, where is third letter, who has missing letter, missing letter where, who stole letter, who has
        letter, you open drawer, you touch letters, you take new will, you steal will, you destroy will, why letter
        taken, why was letter to newspaper taken, why was letter to lawyer taken, why letter torn]
      after: letters_read
      say: >-
        I decline to have touched his letters, Doctor. I could have done without all three, and so could the others.
        It is a flaw in the construction.
    - asked: [behind calendar, hollow wall, hollow, wooden panel, candle wax, screws, does window open]
      after: hoist
      say: The hoist is behind the calendar, and the window slides. Poor Kenji and his pot of glue.
    - asked: [what did he eat, what you eat, he eat anything, what for supper, what for dinner, who cooked, same
        food, what food, eat together, have supper, have dinner, what you serve, what did you serve, you eat with
        him, you dine with him, did you eat, what you have eat]
      say: We all had Kenji's tofu at seven, out of one dish. It is always tofu. Daigo moved his about.
    - asked: [what you drink, were you drinking, you drink anything, who drank what, what others drink, what
        everyone drink, have you been drinking, you have drink with him]
      say: One warm sake, and I made it last. Naomi had tea, Kenji never drinks, and Daigo had his horrid shochu.
    - asked: [who touch bottle, who handle bottle, who reach bottle, access bottle, access drink, tamper bottle,
        tamper drink, where bottle kept, anyone touch bottle, anybody touch bottle, put something in drink, put
        something in bottle, put something in glass]
      say: >-
        It stood beside him like a dog. Anyone might pat it. But you had a glass yourself at eleven, and look at
        you.
    - asked: [what did he drink, what was he drinking, was he drunk, how much he drink, he drink lot, heavy drinker]
      say: Sweet potato shochu, very slowly. He was never drunk. It would have meant missing something.
    - asked: [when he arrive, time he arrive, time he come, time he came, when he come in, when he came in, when he
        get here, how he get here, he come alone, he came alone]
      say: At six, by taxi, alone. We met on the stairs and he told me I was late.
    - asked: [who left first, what order leave, what order left, when everyone leave, when everyone left, when
        others leave, when others left, time everyone leave, time everyone left, time others leave, time others
        left, who left when, who went up first, when Fujita leave, when Fujita left, when Tachibana leave, when
        Tachibana left, when Hasegawa leave, when Hasegawa left, when Fujita go down, when Tachibana go up, when
        Hasegawa go up, when Tachibana go bed, when Hasegawa go bed, time Tachibana go upstairs, time Tachibana go
        down, time Tachibana go bed, time Fujita go upstairs, time Fujita go down, time Fujita go bed, time Hasegawa
        go upstairs, time Hasegawa go down, time Hasegawa go bed, when Tachibana go upstairs, when Hasegawa go
        upstairs, time Tachibana leave, time Tachibana left, time Fujita leave, time Fujita left, others leave
        before, others left before, others leave after, others left after, who leave before you, who left before
        you, when ladies leave, when ladies left, when women leave, when women left, when ladies go, when women go]
      say: Naomi went down at ten. Kenji and I went up at eleven, and you were the last to go.
    - asked: [see bolt door, saw bolt door, hear bolt, you hear bolt, heard bolt, who bolted, who locked door, he
        bolt himself door, sure he bolted]
      say: >-
        Daigo bolted it himself when you left. It goes home like a gunshot. It was certainly bolted when Kenji broke
        in.
    - asked: [really bolted, sure door bolted, sure door locked, was door locked, was door bolted, Hasegawa pretend,
        could pretend bolted, door really locked, bolt still in place, bolt still shot, bolt still fastened, bolt
        still closed, still bolted]
      say: It was bolted fast. I saw the frame tear away with the bolt still in it. Kenji is no actor.
    - asked: [bolt from outside, lock from outside, bolt string, bolt thread, bolt magnet, bolt trick, open bolt
        outside, under door, unbolt outside]
      say: >-
        One can't do it from outside. I spent an evening with a reel of cotton once, for a novel, and had to change
        the plot.
    - asked: [why handle, who fitted handle, who added handle, who made handle, wooden handle, why long handle, why
        forearm]
      say: Kenji carved it when Daigo's hands went, and we all agreed to admire it as folk art.
    - asked: [how break door, how many tries, how many blows, hard to break, use break door, anyone help door,
        anybody help door, how long break door, how many times door, times hit door]
      say: With his shoulder, in three goes, saying excuse me before each.
    - asked: [who broke door, why Hasegawa break, why Kenji break, why he break door, why door broken]
      say: Kenji did, because Daigo wouldn't answer. Daigo always answered, if only to be rude.
    - asked: [what time find, what time found, when find body, when found body, time discover, when break door, time
        break door, when did you find him]
      say: At twenty to three, by Kenji's watch. He had been knocking for ten minutes.
    - asked: [who with you find, who with you found, were you alone find, were you alone found, who went in first,
        who entered first, who go in, anyone with you door, anybody with you door, first into room, who else there
        door, where women when broke, where ladies when broke, where others when broke, where Tachibana when broke,
        where Fujita when broke, where others when find, where others when found, anyone with you broke, anybody
        with you broke, anyone with you when, anybody with you when, were you alone broke, who was with you, anyone
        see you break, anybody see you break, anyone saw you break, anyone help you, anybody help you]
      say: Kenji went in first, with the door. I stayed on the threshold, and could see him the whole time.
    - asked: [already dead, still alive find, still alive found, he breathing, was he breathing, check pulse, try
        revive, was he warm, was he cold, know he was dead, knew he was dead, try wake, he still alive, body warm,
        body cold, body still warm]
      say: He was quite dead. Kenji held a glass near his lips, and then he bowed.
    - asked: [anyone in room broke, anybody in room broke, anyone inside, did anyone inside, anybody inside, did
        anybody inside, room empty, anyone come out, anybody come out, anyone came out, anyone slip out, anybody
        slip out, behind door, anyone else room, anybody else room, anyone left building, anybody left building,
        anyone left house, anybody left house, anyone leave building, anybody leave building, anyone leave house,
        anybody leave house, anyone leave bar, anybody leave bar, anyone left bar]
      say: The room was empty but for Daigo, and nobody slipped past us. I looked behind the door. One always does.
    - asked: [any blood, there any blood, see blood, you see blood, saw blood, sign struggle, signs fight, out of
        place, anything disturbed, knocked over, room tidy]
      say: It all looked as usual, but for his cushion on the floor. And one can't see blood by that lantern.
    - asked: [anything missing, anything taken, something missing, anything go missing, is anything missing,
        anything gone missing]
      say: >-
        Nothing that I could see from the doorway. There is nothing in that bar that a burglar would carry
        downstairs.
    - asked: [smell anything, you smell anything, any smell, there any smell, smell gas, you smell gas, smell fumes,
        you smell fumes, room smell, room stuffy, room hot, air bad]
      say: Paraffin and hot wool, as always. It was stuffy, but I have been in worse at prize dinners.
    - asked: [did you touch, did you move, touch body, you touch body, anyone touch body, anybody touch body, anyone
        move body, anybody move body, anyone touch anything, anybody touch anything, anyone move anything, anybody
        move anything]
      say: >-
        Nobody has moved a thing since the door came down. I wanted to take off his spectacles, and Kenji wouldn't
        let me.
    - asked: [who called police, anyone call police, anybody call police, you call police, police been called,
        police know, police knew, what you do after find, what you do after found, why call me, who called me]
      say: Kenji rang the police, and then you. I sat down on the stairs, and found that I could not get up.
    - asked: [bruise, how get bruise, bruise forehead, hit head, bump head, hurt head, did he fall, lintel]
      say: He got that from the lintel, at eight, in front of us all. He never learned to bow.
    - asked: [hear scream, you hear scream, heard scream, hear cry, you hear cry, heard cry, hear shout, you hear
        shout, heard shout, hear struggle, you hear struggle, heard struggle, hear thud, you hear thud, heard thud,
        hear argument, you hear argument, heard argument, he call help, he cry out, hear from bar, heard from bar,
        hear bar upstairs, heard bar upstairs, hear anything bar, heard anything bar, you hear anything bar, you
        heard anything bar, you hear him cry, you heard him cry, you hear him shout, you heard him shout, you hear
        him scream, you heard him scream, you hear him call, you heard him call, did you hear scream, did you hear
        cry, did you hear shout, did you hear struggle, did you hear argument, did you hear thud, hear anything from
        bar, heard anything from bar, hear anyone arguing, heard anyone arguing, hear anybody arguing, hear anyone
        shouting, heard anyone shouting, hear anybody shouting, you hear arguing, you heard arguing, you heard
        shouting, you hear voices, you heard voices]
      say: I heard no cry. One can't hear the bar from upstairs. It was built for indiscretion.
    - asked: [hear stairs, you hear stairs, heard stairs, see stairs, you see stairs, saw stairs, footsteps stairs,
        stairs creak, anyone on stairs, anybody on stairs, hear footsteps, you hear footsteps, heard footsteps,
        anyone go downstairs, anybody go downstairs, did you hear anyone on stairs, did you hear anybody on stairs,
        did you see anyone on stairs, meet anyone on stairs]
      say: >-
        I saw nobody on the stairs but Kenji, at the door, and I couldn't swear to a footstep in that wind. We all
        know which stair creaks.
    - asked: [did you go back, come back bar, came back bar, return bar, you visit him, go see him, go saw him, see
        him after eleven, saw him after eleven, speak him after eleven, talk him after eleven, you go bar night,
        were you in bar at twelve, were you in bar at midnight, were you in bar at two, you come down at midnight,
        you come down at two]
      say: My story is that I left him at eleven and next saw him dead. I am sticking to the text.
    - asked: [light sleeper, heavy sleeper, sound sleeper, sleep well, did you sleep, were you asleep, were you
        awake, fall asleep, get any sleep]
      say: I went to bed, Doctor, which at my age is not the same as sleeping.
    - asked: [take medicine he, take medication he, take pills he, any medication, there any medication, stomach
        powder, what powder, stomach trouble, he see doctor, he saw doctor, who his doctor, allergic, allergies]
      say: >-
        Only his stomach powder, which he stirred into everything. He said doctors were reviewers with instruments.
    - asked: [wrong with hands, swollen knuckles, why hands shake, shaky writing, shaky handwriting, why writing
        wander, could he write, hold pen, hold pencil, knuckles, happened to hands, know about hands, knew about
        hands, hands so bad, hands bad]
      say: >-
        Arthritis, and we weren't to notice. He could barely sign his name. Yet his notes on my manuscript are
        longer than ever.
    - asked: [how often he come, how often he came, how often he stay, how often he read, he come often, he came
        often, every night he, he usually stay, he always bolt, he always lock, usual bolt, usual lock, normal for
        him, often lock himself, often bolt himself, how late he stay, stay all night, he sleep here, habit of
        bolting, habit of locking, he in habit bolting]
      say: Once or twice a week, for years, and always behind that bolt. He read till dawn and emerged unbearable.
    - asked: [he good man, he nice, was he nice, he popular, was he popular, people like him, he well liked, he
        difficult, was he difficult, he cruel, was he cruel, he generous, was he generous, he honest, was he honest,
        he have friends, he bad man, he bully, did he bully, what kind of man, what sort of man, what kind of person
        he, he good friend, he kind man, he hard man]
      say: He was a monster, with perfect taste. Nobody liked him, and some of us could not do without him.
    - asked: [you argue him, you quarrel him, you fight him, ever argue, ever quarrel, you fall out, any argument
        tonight, any quarrel tonight, anyone quarrel, did anyone quarrel, anybody quarrel, did anybody quarrel,
        raised voices, anyone threaten, did anyone threaten, anybody threaten, did anybody threaten, you threaten,
        did you threaten, anyone argue with, anybody argue with, he argue with anyone, he argue with anybody, he
        quarrel with anyone, he quarrel with anybody]
      say: >-
        I quarrelled with him weekly, and threatened him after every book. This evening, for once, nobody raised a
        voice.
    - asked: [did you hate, you resent, did you resent, you angry with him, you have motive, you have reason, you
        want him dead, you have grudge, you wish him dead]
      say: >-
        I have wished him dead every spring for forty years, and this evening with cause. So had we all. Wishing is
        my trade.
    - asked: [are you married, you ever marry, you have wife, you have husband, ever been married, are you single]
      say: I never married. I was asked once, and gave a clever answer.
    - asked: [owe him, you owe him, borrow from him, he lend, did he lend, ask him money, ask for loan, he lend
        money, he lend you, he give you money, you owe money him, you borrow money]
      say: I have had four advances on one novel. He called it a loan and I called it homage.
    - asked: [are you poor, are you broke, you need money, you in debt, you have debts, you have money problems, you
        have money trouble, you have money worries, you short of money, you hard up]
      say: I am as poor as a haiku. It is not a motive, it is a condition of the profession.
    - asked: [who owns bar, who owns building, who owns place, you own bar, you own building, you own place, who is
        landlord, pay rent]
      say: The bar is Kenji's, and the house belongs to some temple. We members merely behave as if it were ours.
    - asked: [how business, bar doing well, bar make money, bar profitable, bar busy, business good, business bad,
        bar losing money, bar in trouble, bar financial, bar in debt]
      say: Kenji says it is flourishing, in the voice of a man holding up a ceiling.
    - asked: [why red, why lantern red, why so dark, only one light, why only lantern, how he read light, read by
        lantern]
      say: The founder knew what writers look like. Print shows up well enough by it, and nothing else does.
    - asked: [who filled heater, who lit heater, who turned heater, who turned wick, why heater high, why heater
        dry, why heater empty, wick turned, heater safe, heater faulty, heater always, you turn up heater, you turn
        heater, you touch heater]
      say: Kenji fills it, and Daigo was for ever turning it up. It has never harmed so much as the sparrow.
    - asked: [sparrow name, bird name, sparrow called, bird called, whose sparrow, whose bird, why Deadline, why
        keep sparrow, why keep bird]
      say: He is Kenji's, and we call him Deadline, because everybody ignores him.
    - asked: [who signs ledger, everyone sign, why sign, ledger for, ledger accurate, who signed, everybody sign,
        all sign ledger, have to sign]
      say: We all sign in and out, like convicts. It was the founder's rule.
    - asked: [seal faked, seal replaced, seal forged, seal broken, seal tampered, reseal, squeeze through, through
        grille, through bars, why seal, why paper seal, pick lock, pick padlock, seal genuine, seal real, seal
        intact, grille opened, anyone pass grille, anybody pass grille, anyone open grille, anybody open grille]
      say: That seal is wet tissue with a stamp on it, and it is whole. Not even I could get between the bars.
    - asked: [Fujita get out, Naomi get out, Fujita leave shop, Fujita left shop, Naomi leave shop, Naomi left shop,
        Fujita reach stairs, Naomi reach stairs, Fujita come upstairs, Fujita came upstairs, Naomi come upstairs,
        Naomi came upstairs, Fujita really locked, Naomi really locked, she get out shop, Fujita escape, Naomi
        escape, Fujita got out, Fujita out of shop, Fujita out of bookshop]
      say: Not by the grille, poor girl. It is chained and sealed until seven.
    - asked: [why Fujita locked, why Fujita shut, why Fujita sealed, why Naomi locked, why Naomi shut, why Naomi
        sealed, why Fujita bookshop, why Fujita shop, why Naomi bookshop, why Naomi shop, why editor locked, why
        editor bookshop, why grille sealed, why grille locked, why grille chained, who sealed grille, who locked
        grille, who chained grille]
      say: >-
        She has the bookseller chain her in on deadline nights, so that she can't go home. He seals it for the sake
        of his rarities.
    - asked: [key to grille, key to shop, key to bookshop, key to chain, who open grille, when grille open]
      say: The bookseller has the only key, and sleeps with it, across the river. He comes at seven.
    - asked: [where Hasegawa live, where Hasegawa sleep, where Kenji live, where Kenji sleep, Hasegawa live here,
        Kenji live here, who lives here, who sleeps upstairs, who lives upstairs, sleep on premises, live on
        premises, you sleep here, you sleep upstairs, live above bar, live in building]
      say: Kenji lives at the top, under the leak. I have the spare room, with one thin wall between us.
    - asked: [Hasegawa violent, Hasegawa temper, Kenji violent, Kenji temper, Hasegawa hurt, Hasegawa kill, Kenji
        hurt, Kenji kill, Hasegawa capable, Kenji capable, Hasegawa strong, Kenji strong, owner violent, owner
        temper]
      say: >-
        Kenji could pull down the house, and he apologises to moths. But I never trust a character with no temper.
    - asked: [Fujita violent, Fujita temper, Naomi violent, Naomi temper, Fujita kill, Naomi kill, Fujita capable,
        Naomi capable, editor violent, editor temper, editor capable]
      say: Naomi keeps everything in, like a pressure cooker. I don't say that she has ever gone off.
    - asked: [Fujita Yamanaka relationship, Fujita Yamanaka affair, Fujita Yamanaka lovers, Naomi Yamanaka
        relationship, Naomi Yamanaka affair, Naomi Yamanaka lovers, he treat Fujita, Yamanaka treat Fujita, he treat
        Naomi, Yamanaka treat Naomi, Fujita like him, Naomi like him, Fujita get on him, Naomi get on him, Fujita
        good editor, Naomi good editor, Fujita good at job, Fujita good at work]
      say: >-
        He worked her like a mule, and thought her the best editor in Tokyo. He told everyone but her. There was
        nothing else in it.
    - asked: [Hasegawa like him, Kenji like him, Hasegawa get on him, Kenji get on him, Hasegawa Yamanaka
        relationship, Hasegawa Yamanaka friends, Kenji Yamanaka relationship, Kenji Yamanaka friends, he treat
        Hasegawa, Yamanaka treat Hasegawa, he treat Kenji, Yamanaka treat Kenji, he get on with Hasegawa, Yamanaka
        get on with Hasegawa, he get along Hasegawa, Yamanaka get along Hasegawa, he like Hasegawa, Yamanaka like
        Hasegawa]
      say: Kenji was devoted to him, and Daigo took it as one takes a handrail.
    - asked: [what is job, what work you do, what you do for him, like job, enjoy work, enjoy job, what does editor
        do]
      say: I sit in a room and make things up, and then I am asked to lunch about it. I like having done it.
    - asked: [are you hurt, are you injured, are you ill, you healthy, did you healthy, any injuries, there any
        injuries, scratches]
      say: I have one broken wrist and a sore throat. The rest is merely old.
    - asked: [what you wearing, why dressed, why nightgown, change clothes]
      say: A nightgown, Doctor, and Kenji's second-best quilt. I did not dress for the occasion.
    - asked: [criminal record, ever arrested, trouble with police, been in prison, killed before]
      say: I was arrested once, at a demonstration, and it did wonders for my sales.
    - asked: [in your pockets, empty pockets, in your bag, search you, in briefcase, in handbag, see bag, you see
        bag, saw bag]
      say: A lady's effects are her first drafts, Doctor. The police may see them, and not you.
    - asked: [what talk about evening, what you talk about, how was evening, evening like, describe evening,
        happened before nine, happened after nine, atmosphere, mood evening, what three talking about, what were you
        talking about, what discuss evening]
      say: >-
        We had supper and abused other writers, and were quite happy. Then at nine Daigo made his announcement, and
        that was the end of conversation.
    - asked: [who is Oda, who next door, what next door, neighbours, neighbour awake, Oda awake, Oda see, Oda saw,
        why Oda]
      say: >-
        Mrs Oda, who makes tofu all night and disapproves of us. Call to her from the street door. She likes to
        shout.
    - asked: [what tell police, what told police, tell police, told police, police ask, will you cooperate, need
        lawyer, want lawyer]
      say: I shall tell them what I have told you, with fewer adjectives.
    - asked: [who is Yuki, know Yuki, knew Yuki, Fujita have child, Fujita have children, Fujita have daughter,
        Fujita have family, Naomi have child, Naomi have children, Naomi have daughter, Naomi have family, whose
        child, Yuki mother, do you know who Yuki is, how long have you known about Naomi child, how long have you
        known about Naomi daughter, how long have you known about Fujita child, how long have you known about Fujita
        daughter]
      after: editor_admits
      say: Yuki is Naomi's daughter, and six years old. I had guessed there was someone, from a mitten.
    - asked: [Hasegawa second job, Kenji second job, know about job, knew about job, Hasegawa work tofu, Kenji work
        tofu, know Hasegawa work, knew Hasegawa work, know Kenji work, knew Kenji work]
      after: owner_admits
      say: I knew that he crept out, but not that it was to work. I feel about an inch high.
    - asked: [who know window, who knew window, you know window open, you knew window open, who else know window,
        who else knew window, he know window, he knew window, use window, ever open window, who use window, you know
        about window, you knew about window, did you know window]
      after: owner_window
      say: We all knew about the window, Daigo too. Kenji opens it on summer nights, like a man visiting a mistress.
    - asked: [you know hoist, you knew hoist, ever use hoist, ever ride hoist, ever been in hoist, ever ridden
        hoist]
      after: hoist
      say: I rode it at thirty, when Daigo had a wife. It makes no sound at all. That was its charm.
    - asked: [who know poison, who knew poison, where poison kept, why keep poison, who buy poison, who bought
        poison, poison locked, access poison, you use poison, touch poison, you touch poison, did you know where rat
        poison kept, you know about rat poison]
      after: rat_poison
      say: >-
        It is Kenji's, for the rats, and sits under the counter with no lock. We all knew. One does, in these
        stories.
    - asked: [you know recorder, you knew recorder, you know tape, you knew tape, who know recorder, who knew
        recorder, who know tape, who knew tape, know he recording, knew he recording]
      after: recorder
      say: I had peeped, so I knew of the machine. One forgets such things. It looks so like a chair.
    - asked: [was it you tape, is that you tape, he thought one of you would come was it you, you visit him at
        midnight, you visit him at one, you visit him at two, you the one who came, you visitor, you visitor tape]
      after: tape_played
      say: One of you, he says. I decline the part, Doctor.
    - asked: [you know about will, you knew about will, know you in will, knew you in will, when he change will,
        will signed, will valid, who gets money now, where money go, who benefits new will, new will say, new will
        said, who inherits now, who know about will, who knew about will]
      after: inheritance
      say: >-
        We had all been living on the old will for years. The new one endows young poets, provided that somebody
        posts it.
    - asked: [why rig, why you help rig, why go along, why agree, how prize rigged, how rig, who won prize, who took
        bribes, were you paid prize, your part prize, whose idea prize, you help rig prize, did you rig prize]
      after: prize
      say: >-
        Daigo chose, and I made the speech. The first year it was to help someone deserving. They always begin so.
    - asked: [you know he wrote review, you knew he wrote review, know about review before, knew about review
        before, know before tonight, knew before tonight, suspect he wrote, when you learn review]
      after: poet
      say: I knew nothing until nine tonight. I, who can tell his commas across a room.
    - asked: [forgive him, blame him, you want revenge, avenge, have you forgiven, can you forgive, do you forgive,
        forgiven him, do you blame, could you forgive him for Satoshi]
      after: poet
      say: Forgive him! I had not finished being astonished. Ask me in seven years.
    - asked: [which letter worst, which letter hurt, which letter matter, which letter afraid, which worried you,
        most to lose]
      after: inheritance
      say: My old age, my good name, or my only pupil? It is like being asked which leg.
    - asked: [who wrote letters, he write letters himself, how he write letters]
      after: inheritance
      say: He wrote them himself, with those poor hands. It must have taken weeks, and he never let on.
    - asked: [why candle wax, why wax, wax groove, window rattle, why rattle, why window fixed, why window sealed,
        why window screwed, when window sealed, when window fixed, who sealed window, who fixed window]
      say: >-
        The insurers had it screwed shut, years ago, and Kenji did the work himself. He is not a natural carpenter.
    - asked: [insurers, insurance, certificate, licence, bar insured, place insured]
      say: >-
        Some little men came with a form, eleven years ago, and wanted everything nailed shut. Kenji signed it, and
        did not sleep for a week.
    - asked: [who founder, founder, who started bar, who opened bar]
      say: A war widow with a voice like a gong. She gave me credit at twenty-nine, and left the bar to Kenji.
    - asked: [what is your name, full name]
      say: Emiko Tachibana. It is on eleven spines, and your plaster.
    - asked: [what was he reading, what he reading, which manuscript, whose book he reading, what book he reading,
        what he working on]
      say: My novel, Doctor, the first in nine years. It is lying on the counter, with nobody to be rude to it.
    - asked: [how long he coming, how long he member, how long he been here, how long he publisher, how long your
        publisher, when he join, how long he run firm]
      say: He published me for forty years, and had been drinking here for longer than that.
    - asked: [what killed him, know what killed, knew what killed, how he die, how you think he die, cause of death,
        how was he killed, was he poisoned, was he stabbed, was he strangled, was he shot, was he hit]
      say: You are the doctor, and I only do it on paper. Get a proper light, and look at him.
    - asked: [anyone want him dead, anybody want him dead, who want him dead, who want kill him, who want hurt him,
        who want harm him, why anyone kill, why anybody kill, why would someone kill, why would somebody kill,
        reason anyone kill, reason anybody kill]
      say: >-
        Half the writers in Japan, but they are at home. Indoors, after his little speech this evening, there were
        three of us.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      say: Officially there is only the door. I should look at whatever has been there so long that nobody sees it.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: hoist
      say: The door, the window and the hoist. It is a colander, but it has only the three holes.
    - asked: [other way into bar, another way into bar, only way into bar, other entrance bar, other way out bar,
        else get into bar, how get into bar]
      after: owner_window
      say: The door, and Kenji's window. And things do so often come in threes.
    - asked: [key to bar, you have key bar, key to door, do you have key, have you got key, your own key]
      say: There isn't a key to have, Doctor. The bar has only its bolt, on the inside.
    - asked: [happened between eleven, happened after eleven, happened after I left, happened during night, walk
        through night after]
      say: >-
        He shot the bolt at eleven, and Kenji broke it at twenty to three. Somebody has torn out the chapter
        between.
    - asked: [when you learn dead, how you learn dead, how you find out, how you found out, when you find out, when
        you found out, who told you dead, when you hear dead, when you heard dead, how you hear death, how you heard
        death, how you learn death, how you hear he dead, how you heard he dead]
      say: When the door gave, at twenty to three. I saw him from the threshold, and knew.
    - asked: [you crying, are you crying, have you cried, you seem calm, you dont seem upset, you look tired, why so
        calm]
      say: I have cried a little, on the stairs. By this lantern it doesn't show.
    - asked: [write mysteries, write crime, write detective, what kind of books, what kind of novels, what sort of
        books, what sort of novels, what you write, locked room novel]
      say: >-
        Novels about people not saying things. I have killed nine characters, mostly of disappointment. Detective
        stories I read in the bath.
    - asked: [royalties, he cheat you, he pay you well, he pay fairly, contract, advance]
      say: He paid every yen, on the day, and it never came to much. I had no complaint but the sales.
    - asked: [change publisher, another publisher, leave him publisher, left him publisher, he drop you, he reject
        book]
      say: I never thought of another publisher, nor he of dropping me. We had put too much work into the quarrel.
    - asked: [where your room, where exactly room, which room, where you sleep, where you staying, how far room,
        room above bar]
      say: The spare room on the top floor, next to Kenji's. One flight down and one is at the bar door.
    - asked: [too late I expect, too late mean, words on card, card mean, why write too late, why he write too late]
      say: It means that he had been putting something off for years, and wanted it to be my fault. Oh, Daigo.
    - asked: [calendar behind you, calendar in shop, calendar bookshop, same calendar, why two calendars, why three
        calendars]
      say: >-
        There is one on every floor, all the same year. Kenji hung them. I have always admired how exactly they line
        up.
    - asked: [calendar behind you, calendar in shop, calendar bookshop, same calendar, why two calendars, why three
        calendars]
      after: hoist
      say: Each of those girls is hiding a hatch. One for every floor.
    - asked: [you keep poison, keep poison here, any poison here, poison in house, poison in building, poison in
        bar, is there poison, have any poison]
      say: Kenji keeps something for the rats. But do look at the poor man properly before you choose a weapon.
    - asked: [why write say nothing, why write said nothing, say nothing mean, said nothing mean, why he say
        nothing, why he said nothing]
      say: It means that he was being kind, and wrote it down in case he forgot how.
    - asked: [you have radio, own radio, have transistor, listen radio, you listen Owl]
      say: I have a little transistor upstairs. One likes a voice in the night.
    - asked: [where you born, where you grow up, where you study]
      say: I was born over a pawnshop in Asakusa, which is the best schooling for a novelist. They are all dead now.
    - asked: [he trust you, he confide, did he confide, he tell you secrets, he told you secrets, he talk to you]
      say: He told me everything that didn't matter. The rest, it turns out, he was saving.
    - asked: [get on with Fujita, get on with Naomi, get on with Kenji, get along Fujita, get along Naomi, get along
        Kenji, friends with Fujita, friends with Hasegawa, argue with Fujita, argue with Hasegawa]
      say: I adore them both. Naomi bullies me and Kenji feeds me, and I have never quarrelled with either.
    - asked: [Hasegawa need money, Kenji need money, Hasegawa poor, Hasegawa broke, Kenji poor, Kenji broke,
        Hasegawa debt, Kenji debt, Hasegawa short of money, Kenji short of money, Hasegawa have money problems,
        Hasegawa have money trouble, Kenji have money problems, Kenji have money trouble]
      say: He would die before he said so, but there is a bucket in his bedroom. We are all three as poor as mice.
    - asked: [Tachibana acting strange, Tachibana acting strangely, Tachibana acting odd, Tachibana acting oddly,
        Fujita acting strange, Fujita acting strangely, Fujita acting odd, Fujita acting oddly, Hasegawa acting
        strange, Hasegawa acting strangely, Hasegawa acting odd, Hasegawa acting oddly, Tachibana seem upset,
        Tachibana seem nervous, Tachibana seem odd, Fujita seem upset, Fujita seem nervous, Fujita seem odd,
        Hasegawa seem upset, Hasegawa seem nervous, Hasegawa seem odd, how Tachibana seem, how Fujita seem, how
        Hasegawa seem, how Tachibana react, how Fujita react, how Hasegawa react, others react, anyone acting
        strange, anybody acting strange, anyone acting strangely, anybody acting strangely]
      say: We were all three struck dumb at nine. Kenji dried a glass, and Naomi looked at her shoes.
    - asked: [could you lift, could you overpower, are you strong, strong enough, could you have smothered him with
        one hand]
      say: I have one good arm, and he weighed no more than a hat. It is no use pleading weakness.
    - asked: [why tracks, whose tracks, whose footprints, who made tracks, who made footprints, tracks in snow]
      say: >-
        They are much too large for me, Doctor. I should look for the feet, and then ask what their owner does at
        night.
    - asked: [been outside, you go outside, you leave building, you left building]
      say: In this, with one arm? I have not put my nose out since six.
    - asked: [what size feet, shoe size, are boots yours]
      say: I take a child's size. I could go to sea in one of those boots.
    - asked: [mitten]
      after: novelist_on_editor
      say: A red one, about so long, in the pocket of her briefcase. One doesn't carry that for an author.
    - asked: [who is producer, which station, how much radio pay, what they pay you]
      after: novelist_admits
      say: A small station, and a producer who is sworn to silence. It pays the rent and nothing over.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      say: We are all three in his will, or we were at suppertime. It was one of the things he told us this evening.
    - asked: [who inherits money, who gets money, who inherits fortune, who inherits estate, who is heir, who in
        will, what in will, you in will, he leave you anything, he left you anything, he leave you money, he left
        you money, he have will]
      after: inheritance
      say: Twenty million each, by the old will. By the new one, we have nothing and young poets have the lot.
    - asked: [hear door broken, heard door broken, you hear door broken, you heard door broken, hear him break,
        heard him break, hear crash, you hear crash, heard crash, hear knocking, you hear knocking, heard knocking,
        hear Hasegawa knocking, heard Hasegawa knocking, hear Kenji knocking, heard Kenji knocking, you heard
        knocking]
      say: The knocking brought me down, and I was there for the crash.
    - asked: [could Hasegawa have done, could Kenji have done, think Hasegawa did, think Kenji did, was it Hasegawa,
        was it Kenji, suspect Hasegawa, suspect Kenji]
      say: Kenji had the run of the house, I suppose. I can't believe it, but then I never believe my own villains.
    - asked: [could Fujita have done, could Naomi have done, think Fujita did, think Naomi did, was it Fujita, was
        it Naomi, suspect Fujita, suspect Naomi]
      say: Naomi, in her cage? In a book that would settle it against her. In life I can't believe it.
    - asked: [Hasegawa honest, Kenji honest, trust Hasegawa, trust Kenji, Hasegawa trustworthy, Kenji trustworthy]
      say: Kenji is so honest that his lies come with an apology attached. If he tells you one, you will know.
    - asked: [how Hasegawa react body, how Kenji react body, Hasegawa react saw, Kenji react saw, what Hasegawa do
        body, what Kenji do body, Hasegawa surprised, Hasegawa shocked, Kenji surprised, Kenji shocked, what
        Hasegawa say find, what Hasegawa said find, what Hasegawa say found, what Kenji say find, what Kenji said
        find, what Kenji say found]
      say: >-
        He stood quite still, and then he bowed. I could read nothing from it. I had only his back, and there is so
        much of it.
    - asked: [know who Yuki, knew who Yuki, you know Yuki, you knew Yuki, heard of Yuki, name Yuki mean, do you know
        who Yuki is]
      say: I know no Yuki. But I have my suspicions of Naomi, and you might ask me about her.
    - asked: [know letters beforehand, knew letters beforehand, know letters before, knew letters before, know in
        advance, knew in advance, any warning, there any warning, was it surprise, you expect announcement]
      say: Not a hint, until nine o'clock. He always did like to keep his endings back.
    - asked: [where you sitting, who sat where, who sat next, sit near him]
      say: On my own stool, nearest to his chair, where I could be insulted without his raising his voice.
    - asked: [when you arrive, time you arrive, when you get here, time you get here, when you come tonight, when
        you came tonight]
      say: At six, just ahead of the snow.
    - asked: [he give you anything, you give him anything, bring him anything, take him anything, bring him tea]
      say: I gave him four hundred pages, and nothing else. They are not thought to be toxic.
    - asked: [you have any family, you have family, you have children, you have kids, you have any children, you
        have any kids, you have relatives, you have brothers, you have sisters]
      say: I had a sister and a cat, and have outlived them both. There were never any children, only books.
    - asked: [would you married, would you have married, he ever propose, he ask you marry, he going to propose, why
        turn him down, why refuse him, why you say no to him]
      say: He asked me once, and I gave a clever answer. I have been waiting twelve years to give a stupid one.
    - asked: [how you feel when found, were you shocked, were you surprised, what you think when found, first
        thought]
      say: I thought, he hasn't finished my book. I am not proud of it, but there it is.
    - asked: [he treat you, he good to you, he kind to you, he rude to you, he nice to you]
      say: He treated me abominably, and my books beautifully. I thought it a fair division.
    - asked: [book any good, new book good, novel any good, proud of book, proud of novel, your best book]
      say: >-
        It is either the best thing I have done or four hundred pages of wool. He was the only one who could have
        told me.
    - asked: [how long you coming, how long been coming bar, how long you been member, when you join, when you first
        come, when you first came]
      say: Forty years. I was brought here at twenty-nine, and have never found a reason to go anywhere else.
    - asked: [why lie sleeping, why lie asleep, why lie pill, why say asleep, why said asleep, why pretend asleep]
      after: novelist_admits
      say: Because the truth was Auntie Owl. I would sooner be thought unconscious.
  tofu_maker:
    - asked: [hear telephone, hear phone, you hear telephone ring, you hear phone ring, hear telephone bookshop]
      say: >-
        I'd not hear a telephone over my boiler, in the bookshop or anywhere. Ask the ones who sleep in that house.
    - asked: [was he with you when clock struck two, was he with you at two]
      say: >-
        Who was or wasn't with me at two, I gave my word not to say. Get it out of Hasegawa, and then ask me again!
    - asked: [was he with you at one, was he with you when clock struck one, was he with you when clock struck
        twelve, he with you before half past one, was he with you at midnight, Hasegawa with you at one, Hasegawa
        with you at midnight, he has told me himself was he with you when clock struck one, was Hasegawa with you at
        one oclock, was he with you at one oclock, was Hasegawa with you when clock struck one, was Hasegawa with
        you when clock struck twelve]
      after: owner_admits
      say: >-
        Not at one, and not at midnight. Hasegawa came at half past one, and I can't speak for him a minute before.
    - asked: [who came over to see you, anyone from bar come over, have you seen Hasegawa, you see Hasegawa]
      after: owner_admits
      say: Only Hasegawa, from half past one to half past two. It's stamped on the time card in his boot.
    - asked: [who came over to see you, anyone from bar come over, have you seen Hasegawa, you see Hasegawa]
      say: >-
        No stranger's come over. As for neighbours, I gave one my word. Get it out of Hasegawa, and then ask me
        again!
    - asked: [he go straight home, where he go afterwards, where he go after]
      after: owner_admits
      say: Straight back to his own door, at half past two. You can see by the tracks.
    - asked: [he carrying anything, was he carrying anything, he bring anything, he have any blood on him, any
        blood]
      after: owner_admits
      say: He carried nothing that I saw, and I saw no blood. If you want to know how he seemed, ask me that.
    - asked: [Yuki, child called Yuki, Fujita have child, Fujita have daughter]
      say: I know no child of that name. What my customers have at home is their own affair.
    - asked: [see either women, see women outside, did you see either of women outside, see Fujita, see Tachibana,
        Fujita come out, Tachibana come out]
      say: Neither of those women has put her nose into this lane. I'd have seen it against the snow.
    - asked: [how did Hasegawa seem, how did he seem, how Hasegawa look, Hasegawa seem upset, Hasegawa seem nervous,
        he seem upset, he seem nervous, how did Hasegawa seem when you saw him]
      after: tofu_maker_recalls
      say: I've told you how he was, and that's all I noticed. On time, and worked like an ox.
    - asked: [how did Hasegawa seem, how did he seem, how Hasegawa look, Hasegawa seem upset, Hasegawa seem nervous,
        he seem upset, he seem nervous, how did Hasegawa seem when you saw him]
      say: Who says I saw him? When he's told you his own business, ask me how he seemed, and I'll tell you.
    - asked: [who came here, who came to shop, anyone come to shop, anyone been in shop, any visitors, did you have
        any visitors, who came over, anyone come to see you, Hasegawa come to shop, Hasegawa come here, Hasegawa
        come over, Hasegawa visit, what Hasegawa doing, were you alone all night, Hasegawa with you, Hasegawa work
        for you, what time he come, what time Hasegawa come, what time Hasegawa arrive, what time did Hasegawa leave
        shop, what time did he leave shop]
      after: owner_admits
      say: >-
        Hasegawa came, and nobody else. He lifted my vats from half past one to half past two, at my elbow. It's
        stamped on the time card in his boot.
    - asked: [who came here, who came to shop, anyone come to shop, anyone been in shop, any visitors, did you have
        any visitors, who came over, anyone come to see you, Hasegawa come to shop, Hasegawa come here, Hasegawa
        come over, Hasegawa visit, Hasegawa with you, Hasegawa work for you, what Hasegawa doing, what time he come,
        what time Hasegawa come, what time Hasegawa arrive, were you alone all night, Hasegawa come over how long,
        how long Hasegawa stay, how long Hasegawa with you, what time did he arrive and leave, he has admitted it
        what time did he arrive and leave, what time he come and go, when did he arrive, when did he leave, what
        time did he arrive, what time did he leave, how long he stay, what time did Hasegawa leave]
      say: >-
        Whether Hasegawa stepped in, and when, I gave my word not to say. Get the whole story out of him, and then
        ask me again! No stranger's been near me.
    - asked: [how long known, how long have you known, how well do you know, when did you meet, how long know, how
        long knew, how long you work for him]
      say: Hasegawa? Thirty years over one wall. The rest I know by their coughs.
    - asked: [start work, time start, why are you up, why are you awake, why so early, when do you start, what time
        do you start, when did you get up, what are you doing, when do you open, how long been up, how long you up,
        how long awake, how long you been up, why you working, working at hour, why up early]
      say: Tofu doesn't make itself! I light the copper at one, and I'm here until it's sold.
    - asked: [how make tofu, buy tofu, have tofu, try tofu, is tofu good, what are you making]
      say: Beans, water, and getting up. Come at six with your own bowl.
    - asked: [whose tracks, whose footprints, who made tracks, tracks in snow, who visited you, who came see you,
        who came saw you, anyone come see you, anybody come see you, anyone came see you, anyone come saw you, any
        visitors, there any visitors, why footprints, footprints between doors, why tracks]
      say: Those tracks are a neighbour's, and I gave him my word. Look for somebody with big feet, and ask him.
    - asked: [who did you promise, gave word, why promise, who are you protecting, which neighbour, what secret,
        what you promise him, what did you promise, man has been killed wont you tell me, man dead tell me, why wont
        you tell me, why wont you say]
      say: >-
        I promised a neighbour I'd keep his business quiet. He has more pride than sense, and it's nothing wicked.
        He can tell you himself.
    - asked: [would you lie for, are you covering, are you in love, fond of Hasegawa, like Hasegawa, sweet on]
      say: I'm fond of him, and the whole lane knows it but him. That's why you should check what I say.
    - asked: [could Hasegawa kill, is Hasegawa violent, Hasegawa temper, could he kill, do you think he could have
        killed, do you think Hasegawa could have killed, think Hasegawa did it]
      say: He carries my spiders out to the street. But I've been wrong about a man before. I married one.
    - asked: [see ladder, you see ladder, see window, you see window, see yard, you see yard, see back, you see
        back, see roof, you see roof, anyone climbing, did anyone climbing, you see anyone at window, you see anyone
        at bar window, you see anyone on ladder]
      say: I face the lane. The back of your house might be on the moon.
    - asked: [hear crash, you hear crash, hear door break, hear scream, you hear scream, you hear him cry, you heard
        him cry, you hear him shout, you heard him shout, you hear him scream, you heard him scream, you hear him
        call, you heard him call, did you hear scream, did you hear cry, did you hear shout, did you hear struggle,
        did you hear argument, did you hear thud, hear anything from bar, heard anything from bar, hear anyone
        arguing, heard anyone arguing, hear anybody arguing, hear anyone shouting, heard anyone shouting, hear
        anybody shouting, you hear arguing, you heard arguing, you hear shouting, you heard shouting, you hear
        voices, you heard voices]
      say: I heard the door go, at twenty to three. Thought it was my boiler!
    - asked: [listen to radio, Auntie Owl, do you know who Auntie Owl is, who is Auntie Owl]
      say: >-
        Nobody knows who she is, but I never miss her! Half past twelve, while I find my socks. There's a woman
        who's done a day's work.
    - asked: [husband, widow, are you married]
      say: Twelve years gone. He was a good man, and no use at all before noon.
    - asked: [confirm, vouch, corroborate, can anyone confirm, anyone vouch, did anyone vouch, can you prove, any
        witness, there any witness, anyone back, did anyone back, anybody back, did anybody back, alibi witness,
        prove it, prove that, anyone see you bed, anybody see you bed, anyone saw you bed, anyone see you there,
        anybody see you there, anyone saw you there, anyone see you asleep, anybody see you asleep, anyone saw you
        asleep, anyone with you then, anybody with you then]
      say: Two hundred blocks of tofu. Count them!
    - asked: [do you sing, singing]
      say: At three, to keep awake. Nobody's complained to my face.
    - asked: [whose tracks, whose footprints, who made tracks, tracks in snow, who visited you, who came see you,
        who came saw you, anyone come see you, anybody come see you, anyone came see you, anyone come saw you, any
        visitors, there any visitors, why footprints, footprints between doors, why tracks]
      after: owner_admits
      say: Hasegawa's, there and back. Who else has feet like that?
    - asked: [who did you promise, gave word, why promise, who are you protecting, why didnt you tell, why keep
        secret, what you promise him, what did you promise, why wont you tell me, which neighbour, what secret]
      after: owner_admits
      say: He asked me not to shame him before his writers. As if work was catching!
    - asked: [did he leave, slip out, slip away, whole hour, whole time, out of sight, take break, step out, sneak
        out, he leave shop, he left shop, he go out, he leave at any point, he left at any point, with you all time,
        there entire, he stay hour, Hasegawa leave at any point, Hasegawa left at any point, Hasegawa leave shop,
        Hasegawa left shop, Hasegawa slip out, Hasegawa there whole, he with you at two, he there at two, he with
        you, he slipped back to bar, he go back to bar, was he with you when clock struck two, was he with you at
        half past one, Hasegawa with you from half past one to half past two, was he with you at two]
      after: owner_admits
      say: >-
        He was in my sight the whole hour, half past one to half past two. You can't put down a full vat and pop
        out.
    - asked: [was he late, was he on time, when did he arrive, what time did he arrive, what time did he come, what
        time did he leave, when did he leave, when did he come, when Hasegawa arrive, when Hasegawa come, when
        Hasegawa came, when Hasegawa leave, when Hasegawa left, time Hasegawa arrive, time Hasegawa come, time
        Hasegawa came, time Hasegawa leave, time Hasegawa left, he early, was he early, how long he stay, how long
        he there, what time he get there, when he get there, when he turn up, when he start, Hasegawa come over how
        long, how long Hasegawa stay, how long Hasegawa with you, what time did he arrive and leave, he has admitted
        it what time did he arrive and leave, what time he come and go, what time did Hasegawa leave]
      after: owner_admits
      say: Hasegawa was in at half past one, and out at half past two. It's stamped on his card, in his boot.
    - asked: [how long has he worked, how long worked for you, good worker, what does he do, every night, work for
        you, how long has he worked for you, how long Hasegawa worked for you]
      after: owner_admits
      say: Three years, every night, lifting my vats. Never late, and he apologises to the beans.
    - asked: [how much pay, what do you pay, pay him, need money, you need money]
      after: owner_admits
      say: More than I tell him it's worth. It all goes down those writers' throats.
    - asked: [what is your name, full name]
      say: Oda! It's on the shutter. I make the tofu.
    - asked: [see light, you see light, saw light, see lantern, you see lantern, saw lantern, see shadow, you see
        shadow, saw shadow, light in window, see into bar, saw into bar, what can you see, what can you saw, what
        you see from shop, what you saw from shop, see from there, saw from there]
      say: I see a red glow on the snow, and that's all. It was there at one and it's there now.
    - asked: [see anyone, you see anyone, saw anyone, see anybody, you see anybody, anyone pass, did anyone pass,
        anybody pass, did anybody pass, anyone lane, did anyone lane, anybody lane, did anybody lane, anyone street,
        did anyone street, anybody street, did anybody street, any strangers, there any strangers, anyone come
        house, anybody come house, anyone came house, anyone come bar, anybody come bar, anyone came bar, anyone go
        in, anybody go in, car, taxi, you see anyone tonight, you saw anyone tonight, you see anybody tonight, did
        you see anyone, anyone go into bar, anybody go into bar, anyone go into house, anybody go into house, see
        anyone go, saw anyone go, see anybody go]
      say: >-
        No stranger's been up this lane since I lit the copper. Look at the snow! And before one I had my shutters
        closed.
    - asked: [anyone leave, did anyone leave, anybody leave, did anybody leave, anyone left, did anyone left, anyone
        come out, anybody come out, anyone came out, anyone go out, anybody go out, who came out, anyone left
        building, anybody left building, anyone left house, anybody left house, anyone leave building, anybody leave
        building, anyone leave house, anybody leave house, anyone leave bar, anybody leave bar, anyone left bar]
      say: Nobody's left this lane. If a neighbour stepped next door, that's for him to say.
    - asked: [anyone come out, anybody come out, anyone came out, anyone go out, anybody go out, who came out,
        anyone leave, did anyone leave, anybody leave, did anybody leave, anyone left, did anyone left, anyone left
        building, anybody left building, anyone left house, anybody left house, anyone leave building, anybody leave
        building, anyone leave house, anybody leave house, anyone leave bar, anybody leave bar, anyone left bar]
      after: owner_admits
      say: Only Hasegawa, to me at half past one, and home at half past two.
    - asked: [know Yamanaka, knew Yamanaka, know dead man, knew dead man, know victim, knew victim, he customer, did
        he customer, he buy tofu, he bought tofu, ever speak him]
      say: By sight, that's all. Thin man, good overcoat. He never said good morning.
    - asked: [work alone, anyone help, did anyone help, anybody help, did anybody help, have assistant, have helper,
        who helps, who lifts vats, any staff, there any staff]
      say: I manage. If I have help, it's the sort that doesn't want talking about.
    - asked: [work alone, anyone help, did anyone help, anybody help, did anybody help, have assistant, have helper,
        who helps, who lifts vats, any staff, there any staff]
      after: owner_admits
      say: Hasegawa lifts for me, half past one to half past two. The rest I do myself.
    - asked: [before one, at midnight, at twelve, at eleven, earlier tonight, when you wake]
      say: In bed till half past twelve, then the wireless and my socks. I saw nothing before one.
    - asked: [clock right, clock accurate, clock wrong, card faked, card forged, time clock, stamp card, cheat
        clock, card reliable, card accurate, trust card]
      after: owner_admits
      say: My clock's set by the college, and it's locked. He can't stamp that card unless he's standing in my shop.
    - asked: [how long here, how long shop, how long lived, live here, live alone, how old are you]
      say: Sixty-four years old, and forty of them over this shop. I live alone, and like it.
    - asked: [been inside bar, ever go bar, you member, did you member, have key, been in bar]
      say: Never set foot in it, and I've no key. I hand the tofu in at the street door.
    - asked: [hear argument, you hear argument, heard argument, hear quarrel, you hear quarrel, heard quarrel, hear
        shouting, you hear shouting, heard shouting, hear voices, you hear voices, heard voices, hear noise, you
        hear noise, heard noise, hear through wall, heard through wall, hear anything bar, heard anything bar, hear
        from bar, heard from bar, you hear anything bar, you heard anything bar]
      say: Not through that wall, with my boiler going. Only the door, at twenty to three.
    - asked: [Hasegawa good man, Hasegawa honest, trust Hasegawa, Hasegawa like, think of Hasegawa]
      say: The best man in this lane, and the worst at business. But I'm partial, so check.
    - asked: [Hasegawa money, you Hasegawa money, Hasegawa debt, Hasegawa poor, bar losing, he need job, why he need
        work, why he work for you]
      say: Those writers drink on tick, and he lets them. You can do that sum yourself.
    - asked: [Hasegawa say anything, Hasegawa said anything, he say anything, he said anything, he talk about, he
        mention, did he mention, he tell you, he told you]
      after: owner_admits
      say: He said good evening, and sorry. Not a word about the old man. He never carries tales out of that bar.
    - asked: [secret way, another way in, back door, back way, back entrance, connecting door, shared wall]
      say: There's no way through from mine. What they've got inside that house, I wouldn't know.
    - asked: [who did it, who killed him, was it murder]
      say: I make tofu, Doctor. If it's murder, it's somebody indoors, for nobody's come by me.
    - asked: [thanks, goodbye, sorry to bother, sorry to disturb, thanks for help, thank you for time, thank you for
        help, that will be all]
      say: Get indoors, before I have two of you to be sorry about!
    - asked: [are you scared, are you afraid, are you frightened, are you sad, will you miss]
      say: With a paddle this size? I'm sorry for Hasegawa, that's all.
    - asked: [know two women, knew two women, know women, knew women, know ladies, knew ladies, think of women, the
        writers]
      say: The tired one buys a block now and then, and the old one talks. I know nothing against either.
    - asked: [where were you at midnight, where were you at twelve, where Hasegawa at midnight, where Hasegawa at
        one, Hasegawa with you at midnight, Hasegawa with you at one, was he with you at midnight, he with you at
        twelve, was he with you at one oclock, was he with you at one, was he with you when clock struck one, was he
        with you when clock struck twelve, he with you before half past one, was Hasegawa with you when clock struck
        one, was Hasegawa with you when clock struck twelve]
      say: I was in bed at midnight, and lighting the copper alone at one. I can't speak for a soul at either hour.
  anyone:
    - asked: [he ring you, he call you, he phone you, did he ring you down here, he try ring you]
      say: He rang nobody in the house, Doctor. He thought the telephone was for strangers.
    - asked: [who needed inheritance most, who needed money most, who is poorest]
      after: inheritance
      say: It would be hard to choose. Not one of the three has anything put by, and each was counting on it.
    - asked: [how long prize rigged, how long has prize been rigged, how many years prize, which prize, name of
        prize, which prize did you help him rig, which prize did you rig]
      after: prize
      say: It is the Lantern Prize, which is judged in the bar. For ten years it went to whoever he chose.
    - asked: [hear anyone on ladder, hear anybody on ladder, did you hear anyone on ladder, did you hear anybody on
        ladder, hear window open, see anyone on ladder]
      after: owner_window
      say: >-
        In that wind and snow, nobody could have seen or heard a thing on the ladder. You will get more from the
        sill.
    - asked: [could Kenji climb ladder, could Hasegawa climb ladder, could Fujita climb ladder, could Naomi climb
        ladder, ladder bear weight]
      after: owner_window
      say: >-
        The ladder is iron, and would bear anyone with two good hands. It can be reached from the yard or from the
        top landing. That is not to say that anyone did.
    - asked: [could Tachibana climb ladder, could Emiko climb ladder, could Tachibana have climbed ladder, Tachibana
        use ladder]
      after: owner_window
      say: Not with that wrist, Doctor. The ladder takes two good hands.
    - asked: [he bolt door after visitor, he bolt door behind visitor, he bolt again, he lock door after visitor,
        bolted it himself afterwards]
      say: >-
        He always bolted it again behind a visitor, with his forearm. Whether he was able to tonight is a question
        for a doctor.
    - asked: [why reading here, why so late, why reading late, why did he stay, why stay late, why read at night,
        why read not home, why he read here, why didnt he go home, why he not go home, why he stay here, what he
        doing here, what he doing late, why he here late, why he reading tonight, why he reading book]
      say: >-
        He did his reading in that bar after closing, once or twice a week. He said that his own house was too quiet
        to think in.
    - asked: [why did he bolt, why bolt door, why lock door, why he locked, why he bolt, why bolt himself, why lock
        himself, why was door bolted, why was door locked, why was door bolted while he read]
      say: He always bolted the door when he read. It was not fear. He could not bear to be interrupted.
    - asked: [would he open door, would he let, let someone in, let anyone in, open door to, he open door, he let
        in, if you knocked, if someone knocked, if somebody knocked, he have opened]
      say: He would have opened to any of the three, if they had knocked. That is as much as I can say.
    - asked: [did he know he would die, did he expect, premonition, last words, last thing he said]
      say: He said good night as he always did, as if it were a correction. He had plans for the morning.
    - asked: [how old was he, how old was victim, what age was he]
      say: He was seventy-four, and had been for some years.
    - asked: [where did he live, why not read at home, why not go home to read]
      say: In a large cold house in Hongo, by himself. He was hardly ever in it.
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
    - asked: [layout, how many floors, how many rooms, describe building, describe house, what is above, what is
        below]
      say: >-
        Three floors and one staircase. The bookshop is at the bottom, the bar is in the middle, and two bedrooms
        are on top.
    - asked: [street door locked, front door locked, who could come in from street, come in from street, from
        outside building, keys to building, keys to house, key to building, key to house, key to street door, key
        front door]
      say: The street door is only on the latch. But nobody could reach it tonight without leaving tracks.
    - asked: [could stranger, someone from outside, somebody from outside, could outsider, could someone else, could
        it be someone else, anyone else get in building, anybody else get in building, intruder get in, could
        burglar]
      say: Not without marking the snow. I wish I could say otherwise.
    - asked: [someone hiding, anyone hiding, did anyone hiding, somebody hiding, hidden in room, hide in bar,
        already inside]
      say: There is nowhere in that bar to hide a cat. You were the last out yourself, Doctor.
    - asked: [anything stolen, was he robbed, robbery, wallet, till, cash box, anything of value]
      say: Nobody has said that any money is gone. There has never been much in that house to take.
    - asked: [who was last to see, who saw him last, last person to see, who left last, last to leave, who see
        alive, who saw alive, who last talk, who last speak, who last person talk, who last person speak, who last
        spoke, who signed last, who signed ledger last, who last see alive, who last saw alive, last one to see,
        last one to saw]
      say: You were, Doctor, at eleven, so far as anyone admits.
    - asked: [Ishii, who is bookseller, about bookseller, where is bookseller, could bookseller, bookseller name,
        when bookseller back, when bookseller come back, when bookseller came back, when bookseller return, time
        bookseller]
      say: Old Mr Ishii, who is eighty and trusts nobody. He went home at ten, and he will be back at seven.
    - asked: [college clock, which clock, what clock, clock accurate, clock right, clock wrong, clock reliable, does
        clock strike, when does clock strike]
      say: >-
        The college clock is at the end of the street. It strikes only the hours, and it has never been known to be
        wrong.
    - asked: [did he wear glasses, spectacles, eyesight, could he see, colour blind]
      say: He wore spectacles to read, and missed nothing. But nobody can tell a colour by that lantern.
    - asked: [could he fight, fought back, defend himself, was he strong, strong enough, who is strong]
      say: He was as thin as a rail, and his hands were bad. It would not have taken strength.
    - asked: [who was wife, about wife, how did wife die, wife name, wife die, what wife like, what was wife like,
        you know wife, you knew wife]
      say: >-
        She died twelve years ago, of an ordinary illness. A quiet woman. She is said never to have read a book of
        his.
    - asked: [cousin, who should be told, who to notify, funeral, inform family]
      say: There is only a cousin of his wife's, and the firm. It can wait for morning.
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
    - asked: [will you miss, are you sorry he, glad he is dead, are you glad, are you sad he, you feel sad]
      say: It has not reached me yet. I expect it will, at some ordinary moment.
    - asked: [thanks, goodbye, no more questions, thanks for help, thank you for time, thank you for help, that will
        be all]
      say: You know where to find me, Doctor. Nobody is going anywhere.
    - asked: [condolences, sorry for loss]
      say: That is kind, Doctor. Go on with what you have to do.
    - asked: [anything to add, anything else to tell, anything else I should, something else I should know]
      say: Nothing that I can think of. Put a particular thing to me, and I will try.
    - asked: [are you sure, are you certain, is that true, really true, do you swear, are you sure it was, are you
        sure about time]
      say: As sure as I am of anything tonight, Doctor. You must check it as you think best.
    - asked: [I will find out, police will find, you are suspect, do not leave, dont leave]
      say: I understand. With this snow, nobody could leave who wished to.
    - asked: [what do you think happened, how do you think he died, how was it done, how did killer, any theory,
        there any theory, what is theory, how killer get in, how killer got in, how think killer, how murderer get
        in, how murderer got in, how anyone get in, how anybody get in, how anyone got in, how anybody got in, how
        someone get in, how somebody get in, how someone got in, how somebody got in, how you think done]
      say: >-
        I have gone round and round it, and come back each time to that bolt. I would rather you found out than I
        guessed.
    - asked: [who has most to gain, who gains, who benefits, who had motive, who has motive, who would benefit, who
        benefit death, who gain death, who stands to gain, who profits]
      say: That depends on what he said this evening. It touched all three alike.
    - asked: [talk about retiring, going to retire, plans for future, have any plans, he retire, did he retire, he
        planning retire]
      say: He would never have retired. But this winter he had begun tidying things, like a man expecting guests.
    - asked: [could she have done, could one of them, could either]
      say: Yesterday I would have laughed at you. Tonight I do not feel that I know what anybody could do.
    - asked: [who is on tape, who was visitor, whose voice, what was noise, noise on tape, who did he mean, who
        visited him, who came to see him, who do you think visitor was, who one of you, who came at midnight, who
        came at one, who came at two]
      after: tape_played
      say: He does not say a name, and the visitor never speaks. One of you, he says. It could be any of three.
    - asked: [why would he confess, why did he confess, why he confess, why did he decide, why now, why choose
        tonight, why did he write letters, why confess, why change will, why was he confessing, why would he do, was
        he dying, why he tell you, why he told you, why he announce, why tell tonight, why told tonight]
      after: inheritance
      say: >-
        He said that he had not slept properly for seven years, and was too old to go on so. He was not ill. He
        wanted a clean page.
    - asked: [who is lawyer, lawyer name, which newspaper, what newspaper, were letters posted, were they sent, any
        copies, there any copies, did he post]
      after: inheritance
      say: >-
        They were to go by the first post, and he said that there were no copies. Nobody outside the house knows of
        them.
    - asked: [who is Satoshi mother, where is mother, mother alive, could mother, Satoshi mother know, does mother
        know who wrote review, Satoshi mother know about review, mother been told]
      after: poet
      say: >-
        Satoshi's mother knows nothing of it, and the letter was to tell her. She is nearly seventy, lives in the
        far north, and has never been to Tokyo.
    - asked: [others know window, others know hoist, others know ladder, who knew about hoist, who knew about
        window, who else knew about hoist, who knows about hoist, who knew about ladder, did he know about hoist,
        did he know about window, Yamanaka know hoist, Yamanaka knew hoist, Yamanaka know window, Yamanaka knew
        window, Tachibana know hoist, Tachibana knew hoist, Tachibana know window, Tachibana knew window, Fujita
        know hoist, Fujita knew hoist, Fujita know window, Fujita knew window, everyone know hoist, everyone knew
        hoist, everyone know window, everyone knew window]
      after: hoist
      say: All three in the house knew, and so did he. It was only the insurers who were not told.
    - asked: [where does hoist go, how does hoist work, which floors, hoist for, hoist noisy, hoist worked from
        inside, operate hoist, hoist buttons, hoist stop floor, hoist stop, hoist come out, hoist reach]
      after: hoist
      say: >-
        It runs from the bookshop to the top floor, by way of the kitchen. It was put in for crates, and works
        without a sound, by a button that can be pressed from inside.
    - asked: [what do you think happened, how was it done, how did killer, any theory, there any theory, what is
        theory, how did they get in, how killer get in, how killer got in, how think killer, how murderer get in,
        how murderer got in, how anyone get in, how anybody get in, how anyone got in, how anybody got in, how
        someone get in, how somebody get in, how someone got in, how somebody got in, how you think done]
      after: hoist
      say: >-
        There was the door, the window and the hoist. I would look at which has been disturbed, and not at anybody's
        face.
    - asked: [who has most to gain, who gains, who benefits, who had motive, who has motive, who would benefit, who
        benefit death, who gain death, who stands to gain, who profits]
      after: inheritance
      say: >-
        All three alike, Doctor. Each stood to lose the money, each had a hand in the prize, and each loved Satoshi.
    - asked: [who was reviewer, what did review say, what was in review, how did he ruin, who wrote that unsigned
        review, who wrote review]
      after: poet
      say: >-
        He wrote that review himself, unsigned, and told nobody until tonight. It said that the boy had nothing to
        say, and said it beautifully.
    - asked: [else drink bottle, anyone drink bottle, anybody drink bottle, share bottle, you drink bottle, who
        drank bottle]
      say: >-
        Only you, Doctor, at eleven. He never shared that bottle with anyone else, and you seem to have survived the
        honour.
    - asked: [where was he sitting, where body, how he look find, how he look found, where you find him, where you
        found him, position body, was he in chair, where was he when found, where he when you found, where he lying]
      say: He was in his own armchair under the lantern, leaning to the right. He has not been moved.
    - asked: [lantern lit, lantern on, light on, lights off, was it dark, lantern burning]
      say: >-
        The lantern was burning when you left, and burning when the door came down. It is the only light in the bar.
    - asked: [he have heart, heart condition, heart problem, heart attack, heart trouble, weak heart, bad heart,
        natural causes, old age]
      say: >-
        Nobody ever heard of any trouble with his heart. He was thin, and his hands were bad, and that was all. You
        must look at him.
    - asked: [really handwriting, forged, forgery, recognise handwriting, recognize handwriting, he write ledger, he
        write message, whose handwriting, whose writing, who wrote ledger, handwriting ledger, is his handwriting,
        who wrote message, who took message, who wrote note]
      say: It is his own writing. Nobody could forge that wobble, and nobody would have the patience.
    - asked: [shall sleep, mean by sleep, then sleep]
      say: >-
        He had slept badly for years, and thought that those letters would cure it. He meant sleep, Doctor, and
        nothing worse.
    - asked: [he depressed, was he depressed, he unhappy, was he unhappy, he suicidal, was he suicidal, he sad, was
        he sad, suicide note, leave note, left note, was there note, any note, there any note, he killed himself,
        could he killed himself, he take own life, he commit suicide, he seem depressed, he seem unhappy, he seem
        sad, he seem low, he taken poison himself, he poison himself, was he ill could he have taken poison himself]
      say: >-
        He was not ill, and in better spirits than he had been for years. He had a book to finish and things to post
        in the morning.
    - asked: [he afraid, was he afraid, he scared, was he scared, he nervous, was he nervous, he frightened, was he
        frightened, he worried, was he worried, afraid of anyone, afraid of anybody, fear for life, he in danger, he
        seem afraid, he seem scared, he seem nervous, he seem frightened, he seem worried, he seem anxious, was he
        anxious, he look afraid, he look scared, he look worried]
      say: He was not afraid of anybody. He bolted that door against interruption, as he always had.
    - asked: [he expecting, was he expecting, expecting visitor, expecting anyone, expecting anybody, have
        appointment, meeting anyone, meeting anybody, waiting for someone, waiting for somebody]
      say: >-
        He mentioned no appointment. But after such an evening he may have guessed that somebody would want a word.
    - asked: [who know he there, who knew he there, who know he here, who knew he here, who know reading, who knew
        reading, who know he stay, who knew he stay, who know he alone, who knew he alone, everyone know habit,
        everyone knew habit]
      say: >-
        Any member could have told you his reading nights. But only the three in the house knew for certain about
        tonight.
    - asked: [he have children, he have kids, he have son, he have daughter, any heirs, there any heirs, he married,
        was he married, he have wife, he have family, next of kin]
      say: He was a widower, twelve years, with no children. There is only a cousin of his wife's.
    - asked: [how rich, how much worth, he rich, was he rich, he wealthy, was he wealthy, where money come from,
        where money came from, he have debts, he owe money, firm in trouble, business in trouble, firm doing well,
        company in trouble, company doing well, firm losing money, how much money he have, he have money trouble, he
        have money problems, he have money worries, he short of money, he in debt]
      say: >-
        He was a rich man, and owed nobody. The firm is sound. It publishes a school dictionary, which pays for
        everything else.
    - asked: [how many members, what kind of bar, what sort of bar, what sort of place, why members only, what is
        this place]
      say: >-
        It is a private bar for writers and publishers, with nine stools and about sixty members. Tonight the snow
        kept the rest at home.
    - asked: [why called Lantern, how old bar, how old building, how old lantern, when bar open, name of bar, how
        long bar open, how long has bar been open]
      say: It opened just after the war, with one red lantern and no sign. People had to call it something.
    - asked: [any staff, there any staff, anyone else work, anybody else work, who else works, waitress, cleaner,
        work alone, any employees, there any employees]
      say: There is no staff. The bar has been run single-handed for thirty years.
    - asked: [chimney, vent, ventilation, skylight, fireplace, cellar, basement]
      say: The bar has no chimney, vent or skylight, and the house has no cellar. One airs it by opening the door.
    - asked: [why cushion floor, cushion on floor, who moved cushion, whose cushion, cushion usually]
      say: >-
        It is his own cushion, and belongs behind his back. It was there when he settled down for the evening. I
        cannot tell you how it came to be on the floor.
    - asked: [whose paperweight, whose heron, why heron, paperweight heavy, paperweight usually, who gave
        paperweight, lift paperweight]
      say: >-
        The heron is his own, the emblem of his firm. It went wherever he read. It is heavy, but one hand can lift
        it.
    - asked: [whose coat, which coat, whose umbrellas, why umbrellas, so many umbrellas]
      say: >-
        The good coat is his, and the one with the fox collar belongs with the novel. The umbrellas have been left
        by members, over the years.
    - asked: [sparrow alive, bird alive, sparrow all night, bird all night, sparrow survive, bird survive, sparrow
        moved, bird moved, sparrow always kitchen, bird always kitchen, bird all right, sparrow all right, bird
        okay, sparrow okay, bird well, sparrow well]
      say: >-
        The sparrow lives in the kitchen alcove, and was there all night, in the same air. He seems to have thriven
        on it.
    - asked: [why torch rice, why in rice, why hide torch, who know torch, who knew torch, whose torch]
      say: >-
        The torch belongs to the house, for earthquakes, and the rice keeps it dry. All three knew where it lived.
    - asked: [kitchen bulb, bulb dead, why kitchen dark, kitchen light, spare bulb, power cut]
      say: The kitchen bulb went last week, and there is no spare. The current has been on all night.
    - asked: [phone work, telephone work, phone line, telephone line, lines down, how many phones, how many
        telephones, which phone, which telephone, where phone, where telephone, same line, extension, phone in room,
        telephone in room, you have phone room, you have telephone room, phone upstairs, telephone upstairs]
      say: >-
        There are three telephones, each with its own line, in the bar, the spare room and the bookshop. All are
        working.
    - asked: [was I there, why didnt I hear, why didnt I heard, when I arrive, when I come, when I came, what I
        miss]
      say: You came in a little before ten, Doctor, when the worst had been said. You stayed until eleven.
    - asked: [see anyone lane, saw anyone lane, see anybody lane, see anyone street, saw anyone street, see anybody
        street, see anyone outside, saw anyone outside, see anybody outside, anyone outside, did anyone outside,
        anybody outside, did anybody outside, anyone in street, anybody in street, any strangers, there any
        strangers, see stranger, you see stranger, saw stranger, anyone come building, anybody come building, anyone
        came building, anyone come door, anybody come door, anyone came door, anyone call house, anybody call house]
      say: No stranger has come near the house tonight. The snow in the lane would show it.
    - asked: [rival publisher, business rivals, rejected author, rejected writer, angry author, angry writer,
        competitors, he have rivals, any rivals, there any rivals, he have competitors]
      say: He had plenty of rivals and rejected authors. None of them has crossed that snow tonight.
    - asked: [flex, cord chair, wire chair, why chair plugged, holes chair]
      after: recorder
      say: The flex is for the tape recorder, in the arm of his chair. The little holes are where he spoke into it.
    - asked: [where ladder go, where ladder lead, what outside window, ladder safe, reach ladder, get to ladder, who
        reach yard, get into yard]
      after: owner_window
      say: >-
        The old fire ladder runs from the bookshop's yard, past the bar window, to the top landing. It can be
        reached from either end, and it takes two good hands.
    - asked: [who knelt, who climbed, who came window, marks sill, who used ladder, snow sill, Fujita climb ladder,
        Tachibana climb ladder, Hasegawa climb ladder, Fujita use window, Tachibana use window, Hasegawa use window]
      after: window_opened
      say: >-
        I can put no name to anything on that sill, Doctor. You have seen it, and you know who could manage a
        ladder.
    - asked: [who rode hoist, who used hoist, who was in hoist, dust hoist, who fit hoist, how big hoist, hoist
        carry, hoist hold, hoist weight, either women hoist, women use hoist, ladies use hoist, Fujita fit hoist,
        Fujita use hoist, Fujita ride hoist, Tachibana fit hoist, Tachibana use hoist, Tachibana ride hoist, who
        could use hoist, could anyone fit hoist, could anybody fit hoist, anyone use hoist, hoist used tonight,
        Hasegawa fit in hoist, Kenji fit in hoist, Fujita fit in hoist, Naomi fit in hoist, Tachibana fit in hoist,
        could Hasegawa use hoist, could Kenji use hoist, could Fujita use hoist, could Naomi use hoist, could
        Tachibana use hoist, could Hasegawa fit in hoist, could Kenji fit in hoist, Naomi used hoist, Fujita used
        hoist, Tachibana used hoist]
      after: hoist
      say: >-
        The hoist carries sixty kilos, which is either lady and not the owner. Whether it was used, its dust will
        tell you better than I can.
    - asked: [why he stop tape, why he stop recording, why switch off, why tape stop, rest of tape, tape blank, tape
        erased, why turn off tape, why turn off recorder, why he turn off, why he switch off tape, start tape again,
        restart tape, why tape blank, never resumed, tape back on]
      after: tape_played
      say: >-
        He always switched it off for a visitor, and on again the moment he was alone. So he was never alone and
        well again.
    - asked: [why cut out, why disinherit, why leave nothing, why left nothing, why he punish]
      after: inheritance
      say: >-
        He said that the money had been a way of keeping three people quiet, and that he would not pay for silence
        any more.
    - asked: [who else know prize, who else knew prize, anyone know prize, anybody know prize, anyone knew prize, if
        it came out, if letter sent, if letter posted, if letter published, go to prison, happen if exposed, what
        happen prize, prize story came out, what happen newspaper]
      after: prize
      say: Nobody outside this house knows the whole of it. In print, it would finish all three alike.
    - asked: [why he write review, why he ruin, why he destroy, why attack Satoshi, why he hate Satoshi]
      after: poet
      say: He said that it was envy. He had wanted to be a poet himself, and the boy did it without trying.
    - asked: [when Satoshi die, how old Satoshi, how long ago Satoshi, when poet die]
      after: poet
      say: Satoshi died seven years ago this month. He was twenty-six.
    - asked: [you read letters, see letters, you see letters, saw letters, he read aloud, he show letters, letters
        sealed]
      after: inheritance
      say: He read all three aloud at nine, and sealed them at the counter. Nobody was allowed to hold them.
    - asked: [try stop him, try persuade, try talk him out, change mind, beg him, ask him not, plead with him, you
        beg him not send letters, try stop letters, argue about letters, you want stop letter, want stop him
        sending]
      after: inheritance
      say: Nobody said a word to him about it before closing. One did not change his mind in company.
    - asked: [how old Hasegawa, how old Kenji, how old Fujita, how old Naomi, how old Tachibana]
      say: The owner is sixty-one, the editor thirty-eight, and the novelist sixty-nine. He was seventy-four.
    - asked: [why you pale, why so pale, why you upset evening, why everyone pale]
      after: inheritance
      say: It was the three letters, Doctor. Nobody had got their colour back by the time you came in.
    - asked: [how far he got, how far he read, how far novel, how far manuscript, which chapter, he finish novel, he
        finish book]
      say: He had reached chapter nine, and there it lies open. He never in his life left a chapter half read.
    - asked: [he seem ill, he seem unwell, he seem sick, he look ill, he look unwell, he look sick, he feel ill, he
        feel unwell, he feel sick, he complain pain, was he dying, he terminally, did he terminally, he have cancer,
        he ill, he sick, he unwell, was he ill]
      say: >-
        He was not ill, only thin, with bad hands. He complained of nothing this evening but other people's prose.
    - asked: [he make calls, he make phone, he make telephone, he phone anyone, he telephone anyone, he phone
        anybody, he call anyone, he call anybody, he ring anyone, he rang anyone, he ring anybody, anyone call him,
        anybody call him, anyone ring him, anybody ring him, anyone rang him, he get calls, he use phone, he use
        telephone, any phone calls he, any telephone calls he]
      say: >-
        He made no call before closing. After eleven he had the telephone to himself, and if it rang he would have
        left a note beside it.
    - asked: [open bolt one hand, work bolt, could you bolt, bolt heavy, bolt stiff]
      say: Anyone could work the bolt from inside, even with an elbow. From outside, nobody could.
    - asked: [he change lately, he change recently, different lately, different recently, anything happen recently,
        anything happen lately, last few weeks, recently odd]
      say: >-
        This winter he had been putting his affairs in order. He gave away books, and was once heard to thank
        somebody.
    - asked: [he leave bar, he left bar, he go out, he go toilet, he go lavatory, he leave room, he left room, he
        leave chair, he left chair, he walk, did he walk]
      say: He did not leave the bar between supper and closing. He could walk well enough, but he saw no reason to.
    - asked: [he fall asleep, he doze, did he doze, he sleep chair, he take sleeping, insomnia, he sleep badly]
      say: He hardly slept at all, and took nothing for it. He would have been wide awake at any hour.
    - asked: [Tachibana have motive, Tachibana have reason, Fujita have motive, Fujita have reason, Hasegawa have
        motive, Hasegawa have reason, why would Tachibana kill, why would Fujita kill, why would Hasegawa kill,
        Tachibana hate him, Fujita hate him, Hasegawa hate him, Tachibana gain, Fujita gain, Hasegawa gain]
      say: No more reason than the other two, and no less. What he said this evening fell on all three alike.
    - asked: [talk to others, speak to others, discuss with others, compare stories, agree story]
      say: Nobody has compared stories, Doctor. We have hardly been able to look at one another.
    - asked: [Hasegawa how long bar, Kenji how long bar, how long Fujita work, how long Naomi work, how long
        Tachibana member, how long has Hasegawa been here]
      say: >-
        The owner has kept the bar for thirty years, the editor has had fifteen with the firm, and the novelist
        forty.
    - asked: [he usually answer, he answer knock, he always answer, he answer when knocked, he answer door]
      say: He always answered a knock, if only to say go away. That is why the silence was so alarming.
    - asked: [could it be accident, was it accident, think accident, could be natural, think it was murder, think he
        was murdered, was it murder, you think murder]
      say: >-
        An accident would be a mercy, and I cannot rule it out. But you had better look at him by a white light
        first.
    - asked: [bar closed tonight, why so few, quiet night, many customers, busy tonight]
      say: It was the quietest night of the year. The snow kept everybody at home but the four, and you.
    - asked: [alone with him, anyone alone with, anybody alone with, private word, speak privately]
      say: Nobody was alone with him before closing, except you, Doctor, for the length of a nightcap.
    - asked: [how many people building, how many people house, who else building, who else house, anyone else
        building, anybody else building, anyone else house, anybody else house, who in building, who in house, who
        was here tonight]
      say: >-
        There were four in the house, the dead man, the owner, the novelist and the editor. And you, until eleven.
    - asked: [what was Satoshi like, Satoshi good poet, Satoshi talented, what Satoshi write]
      after: poet
      say: >-
        He was shy, and always cold, and the real thing. He left one thin book, and everyone in this house has it by
        heart.
    - asked: [come from roof, came from roof, in from roof, through roof, over roof, get on roof, across roofs]
      say: The roof is under two feet of snow, and touches no other. Nobody has come that way.
    - asked: [he have visitors usually, anyone ever visit, anybody ever visit, people visit him, anyone ever
        disturb, anybody ever disturb, allowed to disturb, ever interrupt]
      say: Now and then one of the three would knock, on a reading night. He grumbled, and let them in.
    - asked: [how big bar, how big room, describe bar, describe room, what bar look like]
      say: >-
        It is one small room, with nine stools, a counter and his armchair. A kitchen alcove opens off it. There is
        one door and one window.
    - asked: [how many windows, any windows, there any windows, is there window, any other windows]
      say: The bar has one window, at the back, with frosted panes. The insurers' label says that it is fixed.
    - asked: [any other doors, second door, only one door, just one door, how many doors are there, how many doors
        does]
      say: The bar has one door, and you have seen what is left of it.
    - asked: [how many stairs, how many staircases, other stairs, other staircase, back stairs]
      say: There is one staircase, from the top floor to the street. It passes the door of the bar.
    - asked: [he have phone, he have telephone, could he call help, could he have called, bell]
      say: He had the telephone at his elbow, and no bell. He rang nobody in the house.
