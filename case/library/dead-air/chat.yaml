# Free replies, true or evasive whoever is guilty. Of two that are heard equally well the first wins,
# so the later stage of the night is listed first.
chat:
  doctor:
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: >-
        That is a grave diagnosis, and I deny it. If you believe it, make it formally, with the means and the
        reason.
    - asked: [what make mark, what made mark, what caused, what could cause, what could make, what weapon, what
          mark mean, what make dent, what make bruises, what injuries mean]
      after: body_opened
      say: >-
        I cannot see it, so you must be the eyes. Think what shape it is, and then think what in that vault has
        the same shape, or the same height.
    - asked: [say no marks, were no marks, any marks, any injuries, any wounds, trust examination, how examine,
        examine properly, thorough]
      after: patel_admits
      say: I wrote no marks because I saw none. I should have seen none on a zebra.
    - asked: [say no marks, were no marks, trust examination, how examine, examine properly, thorough]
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
        really freeze, why you cold]
      after: patel_admits
      say: >-
        I am not sure, and I never was. I wrote cold because it was the likeliest word, and I could spell
        it without looking.
    - asked: [how open hood, how get hood, how thaw, help hood, help open, help examine, warm cloths, where cloths,
        what cloths, about hood, what now, examine together]
      after: body_opened
      say: >-
        You have had the hood off, and more gently than I feared. Draw it up again when you have finished. She
        disliked a draught.
    - asked: [how open hood, how get hood, how thaw, help hood, help open, help examine, warm cloths, cloths,
        about hood, hood, what now, examine together, come look body]
      after: patel_admits
      say: >-
        Towels, wrung out in warm water, laid on and changed until the cloth gives. Take mine. Go down and do
        it yourself, and do not pull.
    - asked: [who closed hood, who shut hood, who tied hood, why hood closed, why hood tight, why hood shut, why
          hood frozen, plait drawstring, knotted]
      after: body_seen
      say: >-
        I cannot say who drew it tight. The damp of a face will freeze it shut in minutes. Ingrid generally wore
        it loose, and I generally complained.
    - asked: [how long blind, how long eyes, how long eyesight, how long known eyes, when start, when begin, since
          when, how long losing, how long going blind, when eyes, how long sight, when sight start, when did sight,
        when did eyes, when did eyesight, when did start, when first notice]
      after: patel_admits
      say: >-
        Since March. I took a blue pill for a green one, and I knew what it meant. It has gone faster than the
        books allow.
    - asked: [how much see, what can see, how bad, can you see me, see anything, can you read, still see, see
          at all, how many fingers]
      after: patel_admits
      say: >-
        The edges of things. You are a shape with a hole in the middle, and so is everyone. I can walk anywhere
        I have walked before.
    - asked: [what disease, what condition, diagnosis, what wrong eyes, what causing, macular]
      after: patel_admits
      say: >-
        The centre of the retina is wearing out. It has a long name and a short future. It does not hurt, which
        I rather resent.
    - asked: [cure, curable, treatment, treated, operation, how much cost, how much clinic, afford, how pay, pay
          clinic, pay treatment, need money, what zurich, about zurich, zurich clinic, clinic, cure eyes, is cure,
        treat eyes, any treatment]
      after: patel_admits
      say: >-
        A clinic in Zurich can save what is left, if I come soon. It costs the price of a house. I do not have
        a house.
    - asked: [ingrid know, larsen know, she know, she knew, ingrid knew, larsen knew, know eyes, know eyesight,
        know blind, who else knows, anyone know, anybody know, anyone else know, anybody else know, others know,
        who knows]
      after: patel_admits
      say: >-
        Ingrid never said so. But she began reading me the menu in March, and the pepper was always by my left
        hand. The others I believed I had fooled.
    - asked: [report eyes, she threaten report, she going report you, going report, threaten, lose job, lose licence,
        lose license, struck off]
      after: patel_admits
      say: Over my eyes? She would never have reported those. You may, of course. I should in your place.
    - asked: [why sign, why signed, why write, why wrote, why certificate, why fake, why falsify, why pretend,
        why not examine, why didn't examine, why never examined, why you sign, why you signed, why you write,
        why you wrote, why you certificate, why you fake, why you falsify, why you pretend]
      after: patel_admits
      say: >-
        You were all waiting for the doctor to say something. To open that hood I should have had to ask one of
        you what was under it.
    - asked: [blue green, colour blind, color blind, tell colours, tell colors, which colours, colour card, wrong
          rope, mix ropes, see ropes]
      after: patel_admits
      say: >-
        Blue and green are one colour to me, and have been since March. That is what the card is for. Reds I can
        still manage.
    - asked: [safe patients, still practise, still practice, still work, how manage, treat patients, fit to work]
      after: patel_admits
      say: >-
        I manage by touch, and by listening, which was always most of it. I have prayed since March that nobody
        would need stitches.
    - asked: [sorry eyes, sorry hear, sorry about, must be hard, frightened, scared, are you frightened, are you
          scared]
      after: patel_admits
      say: >-
        Thank you. I am frightened, most mornings, until about ten. Please do not be kind, I have a great deal
        to get through.
    - asked: [why tick false, why false tick, why tick, tick worth, what mean tick, what about tick, lie tick,
        lie log, why ticked, why you tick, why you ticked]
      after: patel_admits
      say: >-
        I ticked, all well, and I had no right to. That is all I shall say about it. A tick is a very small thing
        to write.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, check on, during
          watch, do on watch, spend hour, spend watch, see on watch, where did you go]
      after: patel_admits
      say: >-
        Whatever I tell you of that hour, you have only a liar's word for it. Nobody saw me. Find out when she
        died, and you will not need my word.
    - asked: [go vault, go down vault, did you go down, went vault, visit vault, did you check, actually check,
        check on, see on watch, speak on watch]
      say: >-
        My tick is in the log, with the other three. I was alone for that hour, so it is all I have to show you.
    - asked: [where were you, which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, where she was, what time watch, who took watch]
      after: video_seen
      say: >-
        You have seen the video, and I do not dispute it. One hour alone, and three at table in a paper hat.
    - asked: [when last see, last time saw, when last saw]
      after: patel_admits
      say: The last I can prove is eight o'clock, when she left the table. I heard her chair go back.
    - asked: [are you sure, sure it was cold, how certain, how know cold, really cold, really freeze]
      say: It is fifty below in that vault, and she was in it all night. One does not look for zebras.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person, what larsen
          like, what ingrid like, were you friends, were you close, were you fond]
      say: >-
        She was my friend, and my worst patient. She noticed everything and mentioned a tenth of it. I shall not
        meet another.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet]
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
    - asked: [why come, why came, why antarctica, why here, why leave india, mumbai, india, where from, why you
          come, why you came, why you antarctica]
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
        have stammer]
      say: >-
        Only in speeches, and from childhood. Across a table she was perfectly fluent. I gave her breathing exercises,
        and she gave them back.
    - asked: [memoranda, memorandum, warn, warned, no rail, dangerous, vault safe]
      say: >-
        She would not have a rail, it got in her way. I warned her about that vault three times, in writing. She
        thanked me for each, and changed nothing.
    - asked: [how long freeze, how long survive, how long take die, how long last cold, fourteen hours]
      say: >-
        Dressed as she was, and moving about, a good many hours. Lying still, fewer. I concede that she had never
        come near it before.
    - asked: [did she suffer, pain, quick, how long take, in pain, she suffer]
      after: body_opened
      say: >-
        Not for long. From what you describe, it was over in a minute or two at the most. She did not lie there
        waiting for us.
    - asked: [much strength, take strength, strong enough, how strong, need strength, woman have done, could woman,
        man or woman, much force]
      say: >-
        Any of us could have done it, I am sorry to say. We all haul fuel drums, and she would have turned her
        back on any one of us.
    - asked: [could accident, been accident, have fallen, just fell, slipped, still think cold, still say cold,
        was it murder, was she murdered, what killed, how did she die, cause of death]
      after: body_opened
      say: >-
        It was not the cold, and it was no accident. You saw the marks, and I did not. Set them beside what is
        in that vault, and you will have your weapon.
    - asked: [drugged, poisoned, sedative, sleeping pills, drugs missing, anything missing cabinet, poison, was
          poisoned, was drugged, been drugged, been poisoned]
      say: >-
        She was given nothing. The cabinet is sealed and the count is right, and she ate from the same dishes as the rest of us.
    - asked: [autopsy, post mortem, do autopsy, autopsy body]
      say: >-
        On a body frozen through? It would take three days to thaw her. What can be learned must be learned from
        the outside.
    - asked: [tooth, dentist, put down, over quickly, wednesday]
      after: romero_overheard
      say: I was pulling her tooth. The thing in my hand was the forceps, and it was over very quickly.
    - asked: [ask price, look up price, price meteorite, per gram, why price, why you price]
      after: sinclair_on_meteorite
      say: >-
        I did ask the price. I have also priced my flat, my bangles and one of my kidneys. Arithmetic is not theft.
    - asked: [why stop searching, why stopped, why she stop, stopped looking, why you stopped]
      after: meteorite
      say: >-
        Ingrid never gave up on anything. So either she had found it, or she had found out something. She did
        not tell me which.
    - asked: [glass case, empty case, why have case, where kept, where was meteorite]
      after: meteorite
      say: >-
        It stood on a shelf in the corridor, with no lock. I took the case in afterward, because people kept stopping
        to look at nothing.
    - asked: [who shouted, whose voice, cut green]
      after: oliver
      say: >-
        Somebody shouted to cut the green, which held the sledge. In that wind it was hardly a voice at all. Nobody
        has ever claimed it.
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
    - asked: [eaten, slept, i am fine, not hungry]
      say: You have had nothing since midnight, I can hear it. There is bread in the galley.
    - asked: [real name, really patel, who really, you impostor, false name you]
      after: query
      say: >-
        Maya Patel. It is on the door. There are some thousands of us, so it would be a sensible one to steal.
    - asked: [thank you, thanks, goodbye]
      say: Go carefully. And put on a hat.
  mechanic:
    - asked: [she threaten report, she going report you, would she report, she report tomatoes]
      after: romero_admits
      say: For tomatoes? No, deputy. Ingrid never reported a small thing in her life.
    - asked: [why didn't mention key, why didn't tell key, why not mention key, why didn't tell piano, why hide
          key]
      after: piano
      say: >-
        Nobody asked me about a piano, deputy. It was one evening's work, in May. I did not know it was anything.
    - asked: [what printer record, what printer do, what does printer, what printout show, what record, does alarm
          record, alarm keep, what alarm, why mention alarm, why alarm]
      after: garden_seen
      say: >-
        Every time the horn goes, it prints the hour, and who is inside, and if they move. It is all there, on
        the paper. I said it was not, I know.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know]
      after: garden_seen
      say: Only Ingrid, I think. The others notice things, but they are polite.
    - asked: [you had watch when, it was your watch when, died on watch, died during watch, killed on watch]
      say: >-
        If she died in my hour, deputy, then show me, and say how, and say why. Until then, no. I did not do it.
    - asked: [why tomatoes, why grow, why plants, why garden, why growing, why you tomatoes, why you grow, why
          you plants, why you garden, why you growing]
      after: romero_admits
      say: >-
        Because nothing here is alive but us. I wanted one thing that gets bigger, and smells of something. You
        will understand by August.
    - asked: [how long growing, how long tomatoes, how long plants, when start, since when, how long garden, when
          plant, how long going on]
      after: romero_admits
      say: >-
        The seeds went in when the last plane left. The big lamps, sixty nights. Before that they had my reading
        light, and they were not happy.
    - asked: [where seeds, get seeds, smuggle, where soil, where earth, seeds from]
      after: romero_admits
      say: From my mother's yard, in a sock. The earth is coffee grounds and patience.
    - asked: [illegal, banned, forbidden, why secret, why hide tomatoes, why hide plants, not allowed, against
          rules, what trouble, lose licence, lose license, what licence, tomatoes illegal, tomatoes banned, tomatoes
          allowed, plants illegal, plants banned, seeds banned, why you secret]
      after: romero_admits
      say: >-
        No seed may come to this continent, it is in the treaty. For that, a scolding. For burning the station's
        fuel, they take my licence.
    - asked: [ingrid know, larsen know, she know, she knew, ingrid knew, larsen knew, know tomatoes, know plants,
        know garden, what tag, about tag, why tag, she leave tag, why she tag, my silence, for silence, she blackmailing
          you, larsen blackmail, blackmail, she find out, why you tag]
      after: garden_seen
      say: >-
        She knew. You saw the tag. One tomato, that was her whole price, and she never spoke of it. That is not
        blackmail, deputy, that is manners.
    - asked: [ingrid know, larsen know, she know, she knew, know tomatoes, know plants, know garden, who else
          knows, anyone know, anybody know, anyone else know, anybody else know, others know, she find out]
      after: romero_admits
      say: I told nobody. But with Ingrid, you never had to tell.
    - asked: [leaves, leaf, leaf from, whose leaf, what leaf, where leaf, why leaf, hide leaf, foot leaf, about
          leaf, why you leaf]
      after: romero_admits
      say: >-
        Tomato leaves. I pinch off the low ones, and carry them out to burn. This morning I dropped one, for the
        first time.
    - asked: [leaves, leaf]
      say: >-
        Leaves? There is not a leaf for two thousand miles, deputy. If you find one, bring it to me, I would like
        to see it.
    - asked: [why ten, why at ten, lamps timer, lamps automatic, by themselves, who turned on, switch lamps, time
          switch, every night, what time lamps, when lamps, how lamps work]
      after: romero_admits
      say: >-
        There is a time switch, every night at ten, so nobody has to be there. Ten is when Ingrid used to start
        her saw. I thought, one dip hides in another.
    - asked: [where lamps from, get lamps, runway lamps]
      after: romero_admits
      say: From the runway. Nobody is landing.
    - asked: [show me, can i see, let me see, open wall, how get in, where are they, where plants, take me]
      after: romero_admits
      say: >-
        Behind the workshop wall. I lift one panel, and you look. Whenever you like, but shut the door first.
    - asked: [consuelo, names, named, lullabies, lullaby, sing, singing, who consuelo, what consuelo, why lullabies,
        why sing, why you lullabies, why you sing]
      after: romero_admits
      say: >-
        Consuelo is the big one, by the lamp. Yes, I sing to them. It is the carbon dioxide, it is scientific.
    - asked: [have tomato, eat tomato, taste, try one]
      after: romero_admits
      say: There is only one ripe, and it is spoken for.
    - asked: [why hide printer, why hide printout, hid printer, hide printer, why wall printer, lie alarm, lie
          printer, lie printout, no record, alarm keeps nothing, lied again, why lie about alarm, why lie about
          printer, why lie about printout]
      after: garden_seen
      say: >-
        Every line on it is fuel I stole, with the date. I cannot stop it printing, so I put it where nobody reads.
        Yes, that was a second lie.
    - asked: [why mention alarm, what alarm, what record, no record, alarm keeps nothing, why alarm, does alarm
          record, alarm keep]
      after: romero_admits
      say: The alarm is a horn and a keypad, down in the vault. I have told you what I have to say about it.
    - asked: [faked printout, fake printout, tamper, tampered, alter printout, printout wrong, printout accurate,
        trust printout, reliable, printer wrong, change printout, been tampered, been altered, printout reliable,
        printer reliable]
      after: printout
      say: >-
        Nobody can alter it. It is sealed at the factory, and takes its time from the sky. If I could change one line, I would
        not have built a wall.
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
    - asked: [why horn, why alarm sound, why alarm go, trip horn, trip alarm, set off alarm, set off horn]
      after: garden_seen
      say: >-
        My lamps pull so hard that the vault thinks its power has failed. So every night at ten, the horn. I did
        not mean it, and I could not cure it.
    - asked: [ten acres, advertisement, farm, land, buy land, chile land, what advertisement, why advertisement,
        why you advertisement]
      after: garden_seen
      say: >-
        Ten acres, with a river. I cut it out of a newspaper, years ago. On my wage I can buy it when I am a hundred
        and six.
    - asked: [how much fuel, stole fuel, steal fuel, enough fuel, stealing fuel]
      after: romero_admits
      say: A drum a month, about. There is enough until the plane. I have counted it many times, at night.
    - asked: [when saw break, when saw broke, how long broken, how saw break, fix saw, repair saw, where blade,
        why blame saw, why say saw, saw broken since, knew saw]
      after: romero_admits
      say: >-
        The blade broke in May, and the new one comes in November. I knew, I wrote the label. But everybody said,
        the saw, and I let them.
    - asked: [why tick false, why false tick, why tick, what mean tick, what about tick, lie tick, lie log, why
          ticked, why you tick, why you ticked]
      after: romero_admits
      say: >-
        I signed for a thing that I should not have signed for. For a mechanic there is nothing worse. Do not
        make me say more.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, check on, during
          watch, do on watch, spend hour, spend watch, see on watch, where did you go]
      after: romero_admits
      say: >-
        If I say, with my plants, you have only the word of a man who lied. Nobody saw me in that hour. Find when
        she died, deputy. That will speak for me, or not.
    - asked: [go vault, go down vault, did you go down, went vault, visit vault, did you check, actually check,
        check on, see on watch, speak on watch]
      say: There is my tick, in the log. A man on watch is alone, so I have nothing else to show.
    - asked: [where were you, which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, where he was, what time watch, who took watch]
      after: video_seen
      say: It is like the video says. One hour I am out, alone, and three I am at the table with the lamb.
    - asked: [when last see, last time saw, when last saw]
      after: romero_admits
      say: The last I can prove is eight. She folded her napkin, and she said, good lamb, Diego.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person, what larsen
          like, what ingrid like, were you friends, were you close, were you fond]
      say: >-
        Like a good diesel. No noise, no smoke, and you only know what she was pulling when she stops. I was very
        fond of her.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet]
      say: Six winters. The first day she gave me the keys of everything, and went to bed.
    - asked: [why come, why came, why antarctica, why here, chile, where from, before this, why you come, why
          you came, why you antarctica]
      say: >-
        From Chile, the south. I worked on engines there, big ones. Then I wanted somewhere quiet, with no traffic.
    - asked: [tray, drop tray, dropped tray, why drop, gravy, who tray, tray toast, why you drop]
      say: >-
        That was me, in the middle of the toast. It was hot, and everybody stood up at once. All the gravy, on
        the floor.
    - asked: [chair, broke chair, break chair, temper, angry, why angry, have temper, lose temper, why you angry]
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
    - asked: [real name, really romero, who really, you impostor]
      after: query
      say: Diego Romero, it says on my overalls. Six winters nobody has asked for more.
    - asked: [why make key, why cut key, when make key, when cut key, why she want key, why lock piano, why she
          lock, why piano locked]
      after: piano
      say: >-
        In May she brings me a teaspoon, and asks for a lock and one key. To stop Kowalski playing, she says.
        I did not ask more.
    - asked: [copy key, spare key, another key, second key, other key, duplicate, know inside, know what inside,
        look inside, know what hid, what in piano, open piano]
      after: piano
      say: One key, and I gave it to her. I thought there was nothing in there but Chopin.
    - asked: [latch, lend latch, lent latch, borrow latch, why latch, who latch, why you latch]
      after: timer
      say: >-
        He borrowed a door latch in April, and I did not ask. When a man shakes like that, you give him the latch.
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
        I checked both ropes that morning, and I passed them. I have checked them again every night since, in
        my head.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights]
      after: blackout
      say: >-
        Not the generator, it never stopped. Any hand can pull that switch, it is by the galley door. I made it
        easy, for safety.
    - asked: [thank you, thanks, goodbye]
      say: For nothing, deputy. You know where I am. Follow the noise.
  weatherman:
    - asked: [she threaten report, she going report you, would she report]
      after: kowalski_admits
      say: Over the weather? No. She would have thought that too small a thing, which is rather wounding.
    - asked: [know what in piano, know what inside, know was in piano, look inside piano]
      after: piano_opened
      say: >-
        I had no idea. I sat beside it every evening, and grieved for my nocturne. It never occurred to me that it was occupied.
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: >-
        In my hour? Oh, no. No, I did not do it. If you really think so, you must say it properly, with how and
        why.
    - asked: [why not go outside, why afraid, why scared, what afraid, what scared, why can't go, why since april,
        what happened april, why april, why haven't been outside, why not outside, why don't go outside, why stop
          going, why never go, why you afraid, why you scared]
      after: kowalski_admits
      say: >-
        It began the day we lost Oliver. I open the door, and there is so much of it, and nothing to hold. Then
        I am sitting on the floor of the porch.
    - asked: [who launched balloon, who launches balloon, how timer work, how hen work, how does it work, how
          launch, how balloon go, who fills, fill balloon, who built, who rigged, who wired, who set up, whose
          idea, who made timer, build timer, set timer, when set, why eleven, automatic]
      after: kowalski_admits
      say: >-
        The shed fills a balloon by itself, and someone has only to open the latch. That is now the hen. It is
        set for eleven, every night, and needs nobody.
    - asked: [why hen, hen shaped, what hen, chicken, why chicken, why you chicken]
      after: timer
      say: >-
        It is from the kitchen. It was that or a timer shaped like a lemon, and the hen seemed more responsible.
    - asked: [ingrid know, larsen know, she know, she knew, ingrid knew, larsen knew, know timer, know about weather,
        she find out]
      after: kowalski_admits
      say: >-
        She never said. But she initialled my sheets every week, including the days that had not happened. I think
        that was a remark.
    - asked: [who else knows, anyone know, anybody know, anyone else know, anybody else know, others know]
      after: kowalski_admits
      say: I thought nobody. But a heater has appeared in the porch, and I begin to wonder.
    - asked: [why say she launched, why say ingrid, why say larsen, why blame ingrid, why blame larsen, she launch,
        ingrid launch, larsen launch, she offer, why tell them]
      after: kowalski_admits
      say: >-
        She never offered, and she never launched it. On other nights I hide in the porch, but at a feast I would
        be missed. So I borrowed her.
    - asked: [why not open, why not look, why dare, why haven't opened, why didn't open, why didn't look, not
          dared, why afraid photograph, seen photograph, looked photograph, why not open photograph, why you dare]
      after: kowalski_admits
      say: >-
        Because it looks straight down through her skylight. Whatever is there, it will be true. I am not used
        to that.
    - asked: [where photograph, show photograph, see photograph, open photograph, can i see, show me, where receiver,
        where picture, what photograph, which photograph, what does it show]
      after: photograph_seen
      say: >-
        You have seen it now, and I know what is in it from your face. It stays on the receiver, under my desk,
        if you must look again.
    - asked: [where photograph, show photograph, see photograph, open photograph, can i see, show me, where receiver,
        where picture, what photograph, which photograph, what does it show]
      after: kowalski_admits
      say: >-
        Last night's photograph is on the receiver, under my desk. It is the top one. Please look at it yourself,
        and I will look at the wall.
    - asked: [time wrong, time be wrong, stamp wrong, photograph fake, photograph faked, photograph real, trust
          photograph, another night, different night, time stamp, timestamp, sure last night, from last night,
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
    - asked: [pictures every night, photograph every night, other photographs, other photos, other nights, more
          photos, more photographs, other pictures, only one]
      after: kowalski_admits
      say: >-
        One each night, at eleven, and no more. They are nearly all snow. In the corner there is usually Ingrid,
        waving.
    - asked: [wave, waving, why wave, who waving, she waving, larsen waving, why you wave]
      after: photograph
      say: >-
        She waved at the balloon, most nights, through her skylight. I do not know if she knew about the camera.
        I like to think so.
    - asked: [invent weather, make up weather, fake weather, how invent, next friday, why filled, filled advance,
        real weather, why you filled]
      after: kowalski_admits
      say: >-
        I take last year's, and make small improvements. Nobody has complained. I am afraid it has been rather
        more accurate.
    - asked: [get help, tell doctor, therapy, treatment, see doctor, try going, come outside, go outside with
          me, sorry hear, must be hard]
      after: kowalski_admits
      say: That is kind. Not today, I think. Perhaps when there is a sun, and someone to hold the door.
    - asked: [how get vault, tunnel afraid, tunnel scare, can you go tunnel, mind tunnel, tunnel outside, manage
          tunnel]
      say: >-
        The tunnel I do not mind at all. It has a roof. I wish I could tell you that I was unable to reach the
        vault.
    - asked: [why tick false, why false tick, why tick, invent tick, invented tick, what mean tick, what about
          tick, lie tick, lie log, why ticked, why you tick, why you ticked]
      after: kowalski_admits
      say: >-
        There was a box, and it said, all well. I have never been able to leave a box empty. It was not an honest
        reading.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, check on, during
          watch, do on watch, spend hour, spend watch, see on watch, where did you go]
      after: kowalski_admits
      say: >-
        Anything I say about that hour is from an instrument that you know to be faulty. Nobody observed me. Please
        find out when she died. It is the only way to be sure of me.
    - asked: [go vault, go down vault, did you go down, went vault, visit vault, did you check, actually check,
        check on, see on watch, speak on watch]
      say: It is in the log. There is a tick. It is a small one, but I was alone, and have nothing else.
    - asked: [where were you, which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, where he was, what time watch, who took watch]
      after: video_seen
      say: It is as the video shows. One hour by myself, and three with my back to the window.
    - asked: [when last see, last time saw, when last saw]
      after: kowalski_admits
      say: My last reliable sighting is at eight, when she left the table. She waved at the camera.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person, what larsen
          like, what ingrid like, were you friends, were you close, were you fond]
      say: >-
        Settled, and clear, with very good visibility. One felt that she could see a long way into one. I liked
        her, and I was terrified.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet]
      say: Two winters. At my interview I knocked over her coffee, and she said, you will do.
    - asked: [why come, why came, why antarctica, why here, poland, where from, before this, doctorate, where
          study, why you come, why you came, why you antarctica]
      say: >-
        I am from Poland, from offices mostly. The doctorate came rather late. I wanted a place where nobody would
        drop in.
    - asked: [why nervous, why so nervous, so nervous, sweating, shaking, anxious, calm down, relax, look guilty,
        why you nervous]
      say: It is my climate. I was like this before anybody died, you may ask the others.
    - asked: [chopin, play piano, what piece, music, why stop playing, why she stop, why stopped, why chopin,
        play chopin, why you stopped, why you chopin]
      say: >-
        One nocturne, every evening after supper. In May she shut the lid, and it stayed shut. I assumed it was
        my left hand.
    - asked: [knees, why on knees, you on knees, why you begging, what you begging, begging, beg, begged, thursday]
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
    - asked: [forecast that day, your forecast, your fault, blame yourself, why blame yourself, feel guilty oliver,
        why go out, why out there]
      after: oliver
      say: >-
        I forecast a clear afternoon, and so we all went out, to fetch ice. Then came the whiteout. It was the
        last forecast that I really meant.
    - asked: [black flag, what flag, where flag]
      after: oliver
      say: It marks the crevasse. You can see it from the front door, when there is a moon. So I am told.
    - asked: [what balloon for, why balloon, why launch balloon, what does balloon do, purpose balloon, how often
          balloon, balloon every night, where balloon now, where balloon go]
      say: >-
        It measures the wind and the cold, all the way up, every night at eleven. Then it bursts, a hundred miles
        away. I often think about that.
    - asked: [why desk, desk window, turned desk, back to window, away window, why you desk]
      say: There is a draught. Also there is a view.
    - asked: [humidity, humid, sixty percent]
      say: Four percent everywhere, and sixty in the workshop. I have not liked to bring it up.
    - asked: [birthday present, birthday]
      say: A pair of slippers, rolled up very small. She noticed what people needed.
    - asked: [fern, engaged, fiancee, neighbour]
      say: The fern is doing well, my neighbour says. The engagement I would rather leave in the archive.
    - asked: [lips, mouthing]
      say: >-
        Sinclair's lips were going during the toast, slightly ahead. I thought perhaps she was very moved.
    - asked: [real name, really kowalski, who really, you impostor]
      after: query
      say: >-
        Kowalski is what I answer to. It is the commonest name in Poland, nearly. I have never felt that I lived
        up to it.
    - asked: [why check clock, watch clock, what odds, how likely]
      say: I would not like to put a figure on it. I have been wrong by so much lately.
    - asked: [boots dusty, why boots, why dusty, dust boots, why you boots, why you dusty]
      after: kowalski_admits
      say: Because I have not had them on. Dust is the only thing that has fallen on me since April.
    - asked: [ever try, last time outside, last went outside, when last outside, when last go outside]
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
    - asked: [what happened tuesday, about tuesday, doing tuesday, on tuesday]
      after: sinclair_admits
      say: Tuesday's when we recorded the toast. She kept saying she couldn't go on, and I kept making her.
    - asked: [what happened tuesday, doing tuesday, on tuesday]
      say: >-
        Tuesday? Bit of a job she wanted help with, that's all. Private, and I promised.
    - asked: [whose voice, who speaking, who talking, voice on tape]
      after: tape_heard
      say: >-
        The toast's Ingrid, from Tuesday, and the racket is us. Anything close to the mike is her end of the line.
        Nobody else ever wore that headset.
    - asked: [under elbow, hiding under elbow, what hiding under]
      after: sinclair_admits
      say: The script. Not my finest bit of hiding.
    - asked: [under elbow, hiding under elbow, what hiding under]
      after: script
      say: It's just a script, mate. Bit of paper. If you want to ask me about the script, ask.
    - asked: [you had watch when, died on watch, died during watch, killed on watch]
      say: Not by me, she didn't. If you reckon otherwise, mate, make it official. Who, how and why.
    - asked: [why record, why recorded, why recording, why prerecord, why not live, why fake toast, whose idea,
        she ask, ingrid ask, larsen ask, stammer, stutter, always stammer, stammer toast, have stammer, why you
          record, why you recorded, why you recording, why you prerecord]
      after: sinclair_admits
      say: >-
        Her idea. She stammered in speeches, and she wanted to get through one midwinter clean. So she went off
        to the vault, and let the tape do it.
    - asked: [when record, when recorded, where record, where recorded, tuesday, four takes, how many takes, cannot
          go on]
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
    - asked: [who else knew, anyone know, anybody know, anyone else know, anybody else know, others know, who
          knew, who else knows]
      after: sinclair_admits
      say: About the toast? Just me and her. That was the whole point.
    - asked: [ingrid know, larsen know, she know, she knew, ingrid knew, larsen knew, know tapes, know listening,
        she find out]
      after: machine_seen
      say: I never told her. But she used to say goodnight to the intercom. So, yeah, I reckon she knew.
    - asked: [ingrid know, larsen know, she know, she knew]
      after: sinclair_admits
      say: About the toast? Course she did, it's her on it.
    - asked: [knows all about it, know all about it, all about it, what she mean, what did she mean, happy midwinter,
        message to you]
      after: tape_heard
      say: >-
        Whatever's on that tape is between her and me. Anything she knew about me, she'd have said it kindly.
        Leave it there, eh?
    - asked: [been listening, you listening to, been spying, been recording, why spy, why spying, why listen,
        why listening, why bug, why tape everyone, why record everyone, why recording everyone, why taping, why
          eavesdrop, why tape rooms, why wires, why bugged, spying on, why you spy, why you spying, why you listen,
        why you listening, why you bug, why you taping, why you eavesdrop, why you wires, why you bugged]
      after: machine_seen
      say: >-
        I can't stand a shut door with talking behind it. That's all I can tell you. I've never used a word of
        it against anyone.
    - asked: [how long listening, how long taping, how long recording, how long spying, since when, when start]
      after: machine_seen
      say: Since the last plane left. One room, to begin with. It's like peanuts.
    - asked: [what heard, what else heard, other tapes, other spools, other recordings, what on spools, hear secrets,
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
        another night, sure last night, from last night, definitely last night, really last night, tape doctored,
        been tampered, been altered]
      after: tape
      say: >-
        It's last night's, and it's not been touched. The machine stamps the time, and you can hear Diego drop the tray. You can't fake that, he's only
        done it once.
    - asked: [listened tape, heard tape, listen to it, played tape, why grab, grabbed, why hide tape, why didn't
          tell tapes, why didn't tell about machine, wipe, erase, why lie about machine, lie machine, lied again,
        only plays, why you grab]
      after: machine_seen
      say: >-
        I didn't want you up there at all. One spool leads to all the rest, and then nobody ever talks in front
        of me again.
    - asked: [where machine, see machine, show machine, show me, can i see, why not see, why won't see machine,
        why can't see machine, what in ceiling, what ceiling, why ceiling, look ceiling, what machine, does it
          record, machine record, why you ceiling]
      after: machine_seen
      say: You've seen it, mate. Up in the ceiling, over my desk. Watch the tile.
    - asked: [where machine, see machine, show machine, show me, can i see, why not see, why won't see machine,
        why can't see machine, what in ceiling, what ceiling, why ceiling, look ceiling, what machine, does it
          record, machine record, why you ceiling]
      after: sinclair_admits
      say: >-
        It's put away in the radio room, and it's delicate. I'd rather you took my word for it.
    - asked: [ticking, what tick sound, what that sound, what noise tape]
      after: tape_heard
      say: >-
        If you get ticking on that mike, it's her watch, and it's right up against it. From a few inches off you'd
        get nothing.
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
      say: >-
        I ticked it because the box was there. It's not worth the pencil. That's as much as you're getting.
    - asked: [where really, where were you really, what really do, what really doing, what do instead, go vault,
        go down vault, did you go down, went vault, visit vault, did you check, actually check, check on, during
          watch, do on watch, spend hour, spend watch, see on watch, where did you go]
      after: sinclair_admits
      say: >-
        I could say the radio room, and you'd have a liar's word for it. Nobody saw me, mate. Get the hour she
        died, and you won't have to ask.
    - asked: [go vault, go down vault, did you go down, went vault, visit vault, did you check, actually check,
        check on, see on watch, speak on watch]
      say: Tick's in the log, isn't it? You're on your own on watch, so that's all the proof there is.
    - asked: [where were you, which watch did, what watch did, which watch was, when was watch, who had watch,
        who had which watch, which hour did, where she was, what time watch, who took watch]
      after: video_seen
      say: Same as the video says. One hour on my own, three losing at charades.
    - asked: [when last see, last time saw, when last saw]
      after: sinclair_admits
      say: Last I can prove is eight, when she left the table. She gave me a wink, about the toast.
    - asked: [what was she like, what sort woman, what kind woman, what kind person, what sort person, what larsen
          like, what ingrid like, were you friends, were you close, were you fond]
      say: >-
        Best boss I've had, and the nearest I've got to a mate. She listened. You don't get many, in my line,
        it's all people waiting to transmit.
    - asked: [how long known, how long know, how long worked with, how long worked for, how meet, when meet]
      say: >-
        Four winters. I knew her voice for a year before that, off a supply ship. She looked just like it.
    - asked: [why come, why came, why antarctica, why here, new zealand, where from, before this, ships, oil rigs,
        move around, why you come, why you came, why you antarctica]
      say: >-
        New Zealand, a long time back. Then ships, then rigs, then here. I like a place where you can see who's
        coming.
    - asked: [headphones, why headphones, what listening, why you headphones]
      after: machine_seen
      say: You know what's on them now. They're just for comfort today. They're not even plugged in.
    - asked: [headphones, why headphones, what listening, why you headphones]
      say: Habit. A radio operator's always half listening to something.
    - asked: [any messages, any calls, radio traffic, last message, she send, larsen send, ingrid send, messages
          last night, anyone call, receive message]
      say: >-
        Nothing last night, bar midwinter greetings from the other bases, and you calling from the track. Ingrid's
        private stuff went in her own cipher.
    - asked: [cipher, read mail, private mail, what letters, writing letters, who write to, letters to whom, get
          reply, any reply, get answer, what cipher, why cipher, why you cipher]
      after: query
      say: >-
        She wrote off about all four of us, in her own cipher. Something came back. I couldn't read it, and didn't
        I try.
    - asked: [radio working, radio work, call help, call police, radio police, call head office, told head office,
        report death, contact outside, send message]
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
        No rush, Beth. That's what he said, hanging there. Twenty four years old, and he didn't want to be a bother.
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
    - asked: [storage locker, christchurch, home, miss home]
      say: A storage locker in Christchurch. There's a lamp in it. I don't pine.
    - asked: [tell daughter, told daughter, tell astrid]
      say: Not yet. I've had the message on the pad since breakfast. I can't get past, Dear Astrid.
    - asked: [clink]
      after: key
      say: The key, on a string, under her jersey. I heard it from May till yesterday lunchtime.
    - asked: [real name, really sinclair, who really, you impostor]
      after: query
      say: Beth Sinclair's what's on my licence. And I'm the one who told you about the tip, aren't I?
    - asked: [what toast say, what toast said, what in toast, what did she say toast, words toast, absent friends]
      say: >-
        To absent friends, and to the sun, who is one of them. Three minutes of that. There wasn't a dry eye.
    - asked: [thank you, thanks, goodbye]
      say: No worries. Sinclair out.
  anyone:
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who begged, you beg,
        who she mean, whose is it, who does belong]
      after: piano_opened
      say: >-
        You know now what it was. As to whose, she wrote no name. It is whoever had the watch when she died.
    - asked: [where were you at nine, where were you at ten, where were you at eleven, where were you during toast,
        where were you when lights dipped, where were you when balloon]
      say: >-
        On the hour itself, all four of us were in the galley, changing the watch. It is the hours in between
        that were spent alone.
    - asked: [footprints, footprint, tracks, prints tunnel, footprints tunnel, boot prints, tracks tunnel, footprints
          vault, footprints snow, any footprints]
      say: >-
        The tunnel floor is packed as hard as stone, and takes no prints. We have all walked it hundreds of times.
        Outside, the wind wipes everything.
    - asked: [how long tunnel, how far vault, how long walk, how long to get, how long to vault, where vault,
        how far, how long take vault]
      say: Three hundred paces, down the tunnel. It is five minutes each way, so any watch was long enough.
    - asked: [see tunnel from, see anyone tunnel, see who went, see vault from, see anyone go, anyone go down,
        who went down, who went vault, anyone go vault]
      say: >-
        You cannot see the tunnel from the galley. Whoever had the watch went out and shut the door, and the rest
        of us saw nothing more.
    - asked: [what is vault, what vault for, what ice vault, what kept vault, why vault cold]
      say: >-
        It is a room cut in the snow, where the ice cores are stored. It stays at fifty below. Ingrid did all
        her work there.
    - asked: [why keep watch, why watches, what watch for, what is watch, watch involve, what do on watch normally,
        what do during a watch, what do you do during watch, duties, purpose watch, why have watch, supposed to
          do, how watches work]
      say: >-
        Someone must always be on watch, for fire. You walk the station alone for an hour, look in at the vault,
        and tick the log. Ingrid made no exception for feasts.
    - asked: [who chose, who decided, how decided, how chosen, choose watch, choose hour, pick hour, swap, swapped,
        trade watch, rigged, fixed draw, how assigned, watches swapped, swap watches, swap cards, change watches,
        cards rigged, draw rigged, could watches swapped]
      say: We drew cards, and Ingrid dealt them, from a new pack. Nobody chose an hour, and nobody swapped.
    - asked: [anyone leave table, anyone else leave, anybody leave, slip away, slip out, sneak out, sneak away,
        toilet, bathroom, leave twice, anyone missing, anyone late, come back late]
      say: >-
        Only whoever had the watch left the table. The other three stayed, every minute. Nobody came back late.
    - asked: [anyone confirm, can confirm, who confirm, anyone vouch, who vouch, any witness, prove it, can you
          prove, anyone see you there, back up, any proof]
      say: >-
        For the three hours at table, the other three can speak. For the hour on watch, nobody can. It is the
        same for all four of us.
    - asked: [anyone different, anyone look different, anybody look different, anybody different, anybody seem,
        when they came back, anybody act strange, act strange, acting strange, acting odd, behave strangely, seem
          different, seem nervous, came back, come back, out of breath, look upset, anyone seem, anyone acting]
      say: >-
        Everyone came back from their watch a little quiet, and said, all well. I have gone over it all morning,
        and I cannot choose between them.
    - asked: [together, two of you, accomplice, in it together, covering for, cover for, protecting, conspiracy,
        have accomplice, had help]
      say: >-
        No two of us were ever away from the table together. And we are not good enough friends to share a thing
        like this.
    - asked: [who last saw, last person, last to see, who saw last, who saw alive]
      say: >-
        We all saw her leave at eight. After that, there are four ticks in the log. You must decide what those
        are worth.
    - asked: [what she say leaving, last words, say before, say when left, say anything, say goodbye, say at dinner,
        last thing said]
      say: She said to save her some pudding. Then she put on her scarf, waved, and went.
    - asked: [why leave dinner, why left dinner, why leave party, why leave early, why go vault, why she leave,
        why she left, why she go, why went vault, why work, why working, what she doing vault, what doing vault,
        stay all night, down there all night, work all night, often stay, normal for, unusual for, usual for]
      say: >-
        She went down to her ice at eight every night, feast days too. She said a party goes better when the leader
        leaves. Nobody thought it odd.
    - asked: [why nobody went, why nobody found, why nobody checked, why nobody noticed, why no one noticed, why
          no one checked, why didn't anyone notice, why didn't anyone check, why didn't anyone look, why didn't
          anyone go, nobody notice, no one notice, nobody check, nobody miss, nobody look, not notice missing,
        who watch midnight, watch after midnight]
      say: >-
        She often worked until breakfast, and the log said all was well. From midnight we were all unloading with
        you, and the watch was forgotten.
    - asked: [what wearing, she wear, dressed, warm clothes, properly dressed]
      say: >-
        Her big coat, mittens, headset and red scarf. It is what she wore every night, and it had always been
        enough.
    - asked: [how old she, how old larsen, how old ingrid, when born, year born, birth year, what year born]
      after: tube
      say: She was born in nineteen seventy. She said that her first breath was somewhere in the ice.
    - asked: [how old she, how old larsen, how old ingrid, where she from, where larsen from, where ingrid from]
      say: In her fifties, and from the north of Norway. She said it was much like here, with trees.
    - asked: [good leader, good boss, strict, popular, everyone like, people like, well liked, was she liked,
        was she fair]
      say: She was the best any of us has served under. She saw everything, and forgave nearly all of it.
    - asked: [who in charge, who leads, who takes over, who succeed, next leader, new leader, who am i, my job,
        where was i, why was i away]
      say: >-
        You are in charge now. You were her deputy, out at the field camp all winter until last night. That is
        why you are the only one we can all trust.
    - asked: [what midwinter, why celebrate, what celebrating, what date, what day, what month]
      say: >-
        Midwinter is the twenty first of June, the middle of the dark. It is our Christmas. After it, the sun
        is on its way back.
    - asked: [who cooked, who made dinner, who cook]
      say: Romero cooked. We all ate from the same dishes.
    - asked: [pudding, saucer, whose pudding, saved pudding, why pudding, left pudding]
      say: It is hers. She asked us to keep it for her, and nobody can bring themselves to move it.
    - asked: [flags, paper flags, who put flags, when flags, what flags, why flags]
      say: The flags went up yesterday, for midwinter, all over the galley and along the roof.
    - asked: [who made scarf, whose scarf, scarf from, why scarf hanging, why scarf ladder, take off scarf, wear
          scarf, wearing scarf, always scarf]
      say: >-
        It is hers. Her daughter knitted it, and she wore it to dinner. Sometimes she hung it up to work, and
        sometimes she forgot.
    - asked: [see balloon, saw balloon, watch balloon, balloon go up, see launch, see who launched, anyone see
          launch]
      say: >-
        The balloon went up at eleven, with its little light. That much could be seen from the galley. The shed
        cannot.
    - asked: [where shed, balloon shed, how get shed, reach shed, vault to shed, how could she launch, how far
          shed]
      say: >-
        The shed is out on the snow, nearly over the vault. You go by the porch, at the top of the tunnel. Nobody
        in the galley would see you pass.
    - asked: [why not hear horn, why didn't hear horn, why didn't hear alarm, why nobody hear, why didn't hear,
        hear scream, hear cry, hear struggle, hear from vault, hear vault, soundproof, sound carry, vault soundproof]
      say: Nothing carries from the vault. There are two thick doors, and three hundred paces of snow.
    - asked: [who set camera, whose video, who filmed, why film, why filming, video edited, edit video, video
          fake, trust video, where video, where camera, see video]
      after: video
      say: >-
        It stood on the galley fridge, filming the dinner for our families. It ran all evening, and nobody touched
        it. It is still there, if you want to watch.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean, who had
          words, who begged, you beg, was it you she, you have words, she confront, going to report, she report]
      after: tube_seen
      say: >-
        She wrote no name, and I cannot give you one. Whoever it is will hardly say so. I would find out what
        that key opens.
    - asked: [large secret, big secret, whose secret, which of you secret, who has secret, who she mean, who had
          words, you have words, she confront]
      after: diary_seen
      say: >-
        She wrote no name, and I cannot give you one. If she left something in her usual year, I would start there.
    - asked: [small secret, little secret]
      after: diary_seen
      say: Everybody here has something. It seems she knew them all, and let us think we were clever.
    - asked: [read diary, seen diary, know diary, knew diary]
      after: diary
      say: I never read it, though it sat in her pigeonhole where anyone could. We all thought it was fuel and flour.
    - asked: [where tube, which tube, which rack, find tube]
      after: tube
      say: In the vault, on the bottom rack. It is marked nineteen seventy.
    - asked: [who took map, who stole map, you take map, you steal map, have map, where map, who tore, who ripped,
        take the map, steal the map]
      after: blackout
      say: >-
        I cannot tell you who has it. It was black, and we were all within reach. By now it will be in the stove.
    - asked: [who cut power, who cut lights, who turned off, who pulled switch, you cut power, you cut lights,
        you turn off lights, where when lights went out, where were you when lights went out, where were you blackout,
        where were you during blackout, who breathing]
      after: blackout
      say: >-
        We were all in the galley, or at its door, and the switch is by the door. It could have been any of us.
        I saw no more than you did.
    - asked: [why map, why steal map, why take map, what on map, what map show, why want map, what she bury, what
          she hid, what buried, what she hide]
      after: blackout
      say: >-
        It marked every place she had dug this winter. Somebody must think she buried something, and does not
        want you to go and look.
    - asked: [who oliver, who was oliver, oliver who, how old oliver, what oliver like, know oliver, like oliver,
        were you oliver friends, were you close oliver, were you fond oliver, how long know oliver, how long known
          oliver, oliver surname]
      say: >-
        Oliver Hart was our student, twenty four years old, and always joking. He died in a crevasse in April.
        We do not often say his name.
    - asked: [oliver, anyone else died, other deaths, died before, anyone died, previous death, what happened
          oliver, were you there, who was there, how oliver die, when oliver die]
      say: >-
        Oliver was our student. In April he fell into a crevasse, in a whiteout, and his rope parted. All four
        of us were there, and Ingrid was not.
    - asked: [why shovel, why digging, why dig, what digging, what she looking for, why go back, going back, she
          find anything]
      after: oliver
      say: >-
        She did not say. She would go out to the crevasse after lunch, and come back with snow on her knees. In
        May she stopped.
    - asked: [oliver body, recover body, recover oliver, find oliver, bring him up]
      after: oliver
      say: He is still down there. It was too deep.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, you cut, really fray, really accident, really frayed]
      after: rope
      say: >-
        You have the rope, and it was cut. We all had knives, and in that whiteout nobody could see a hand. You
        will not get a name by asking.
    - asked: [who cut rope, rope cut, someone cut, anyone cut, you cut, really fray, really accident, really frayed,
        rope fray]
      after: oliver
      say: >-
        Frayed is what we all reported. In that whiteout nobody could see their own hands. I have nothing to add
        to the report.
    - asked: [who took meteorite, who stole meteorite, you steal meteorite, you take meteorite, you stole meteorite,
        who stole stone, who took stone, you steal stone, you take stone, who seller, who dealer]
      after: meteorite
      say: >-
        The case had no lock, and we all walked past it daily. You will get the same answer from all four of us,
        so I will save you the trouble.
    - asked: [meteorite worth, how much meteorite, how valuable, how much worth, sell meteorite, who buy, how
          big meteorite, where meteorite from, who found meteorite]
      after: meteorite
      say: >-
        It is a piece of Mars, the size of a fist, that Ingrid found on the ice. A dealer would give the price
        of a house. Nobody could sell it before November.
    - asked: [who sent tip, who wrote tip, you send tip, who sent letter, who tipped, when tip, tip from]
      after: query
      say: It was unsigned, and it came from outside, to head office. Nobody here knows who sent it.
    - asked: [who false name, who impostor, who imposter, whose name false, which of you false, who using, whose
          birth certificate, who dead child, whose certificate]
      after: query
      say: >-
        It gave no name, only one of the four. We have all been looking at each other since. Down here you take
        people as they come.
    - asked: [why closing, why close, why station closing, when closing, when close, when station close, who decided
          close, could stop closing, blame closing, what will you do, where will you go]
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
    - asked: [why would lie, why would she lie, why would he lie, is he lying, is she lying, believe him, believe
          her, who lying, who is lying, trust them, who trust, trust others]
      say: >-
        Everybody here has something to keep quiet about. It need not be murder. I would test what they say against
        what you can find.
    - asked: [why should believe, why trust you, why believe you, how can trust, telling truth, it true, swear]
      say: >-
        You should not, on my word alone. Test it. There is a good deal on this station that keeps a record.
    - asked: [anything else, what else, anything more, tell me more, anything to add, more to tell]
      say: Nothing that I can think of. Ask me about something in particular, and I will try.
    - asked: [what should i do, what do next, where should look, where start, any advice, what would you do]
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
    - asked: [blood, any blood, signs struggle, sign struggle, weapon missing, anything missing, was blood, blood
          vault, blood body]
      say: I saw no blood, and nothing out of place. But in that cold very little shows.
    - asked: [sorry for loss, condolences, i am sorry, i'm sorry, miss her]
      say: Thank you. She was yours too. It has not really reached me yet.
    - asked: [how long worked with others, how long known patel, how long known romero, how long known kowalski,
        how long known sinclair, how long known doctor, how long known others, how long known each other, how
          long know each other, know each other before]
      say: >-
        Only down here. Romero has six winters, Sinclair four, Patel three and Kowalski two. None of us had met
        before.
    - asked: [what think happened, what thinks happened, what do you think happened, any theory, theory]
      say: >-
        I think somebody walked down that tunnel, and I wish I did not. Which of us, and in which hour, I cannot
        tell you.
    - asked: [larsen alive at, ingrid alive at, larsen dead at, larsen dead by, ingrid dead by, still alive at,
        have been dead, have been alive, was she still alive, already dead]
      say: >-
        On the hour we were all in the galley, and none of us could see her. You would need something that was
        watching the vault, or listening to it.
    - asked: [how did larsen seem, how did ingrid seem, seem yesterday how, she seem worried, she seem at dinner,
        she seem upset, she seem afraid, she seem normal, mood at dinner, she seem last night, how was she at
          dinner]
      say: >-
        A little thoughtful, perhaps. She looked round the table at each of us, rather longer than usual. But
        she ate well, and she laughed.
    - asked: [see anyone corridor, meet anyone, see anyone watch, see anyone on watch, pass anyone]
      say: There was nobody to meet. When one of us was out, the other three were at the table.
    - asked: [think could kill, capable of murder, capable of killing]
      say: >-
        Yesterday I would have said that none of us could. Today I can imagine it of everybody, and that is no
        use to you.
    - asked: [fall asleep, fallen asleep, fell asleep, dozed off, passed out, fainted, collapsed]
      say: >-
        In eleven winters she never so much as sat down in that vault. She knew what it would mean. I cannot picture
        it.
    - asked: [anyone drunk, anybody drunk, was anyone drunk, was anybody drunk, was anyone drinking, was she drunk,
        were you drunk, how much drink, been drinking]
      say: Nobody was drunk. There was one bottle of wine, for five.
    - asked: [like others, liked others, think of others, get on others, get along others, like colleagues, like
          crew]
      say: >-
        Well enough, for people who cannot leave. Ask me about any one of them, and I will tell you what I have
        noticed.
    - asked: [when meteorite disappear, when meteorite vanish, when meteorite go, when meteorite stolen, when
          meteorite taken, when meteorite missing, when did disappear, when did vanish]
      after: meteorite
      say: In May. It was in its case at supper, and gone at breakfast.
    - asked: [why drop tray, who dropped tray, romero drop tray, what happened tray]
      say: >-
        Romero dropped it, in the middle of the toast. It was hot, and we all stood up at once. There was no more
        to it than that.
