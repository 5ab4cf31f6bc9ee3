# Secret: he has not been outside since April. His receiver holds the evidence for eleven o'clock.
# A slip needs the whole proof of who, so it ties the motive to the killer without giving a short cut.
clues:
  kowalski_alibi:
    when:
      - ask weatherman about alibi
      - ask weatherman about watches
      - ask weatherman about log
    finds: video
    aloud: [which watch did you, which hour did you, which shift did you, what order watches,
      what watch did you have, what watch did you take, which card did you, what card did you,
      which card was yours, who took which watch, who had which watch]
    label: Kowalski's account of his watch
    versions:
      kowalski_third:
        in: [A, B, C, D]
        say: >-
          I drew the three, so the third watch, from ten. Sixty minutes, and then a tick. The other hours I was at
          the table, with my back to the window. The video from the top of the fridge has all four hours, and it
          agrees with me. It is a new sensation, to be verified.
        note: >-
          Kowalski says he had the watch from ten, and that the dinner video, shot all evening from the galley
          fridge, bears him out.
        time: 22:00 to 23:00
        where: {weatherman: on watch}
      kowalski_opening:
        in: [E, F, G, H]
        say: >-
          I drew the ace, so the first watch, from eight. Sixty minutes, and then a tick. The other hours I was at
          the table, with my back to the window. The video from the top of the fridge has all four hours, and it
          agrees with me. It is a new sensation, to be verified.
        note: >-
          Kowalski says he had the watch from eight, and that the dinner video, shot all evening from the galley
          fridge, bears him out.
        time: 20:00 to 21:00
        where: {weatherman: on watch}
  kowalski_on_larsen:
    when:
      - ask weatherman about victim
      - ask weatherman about last_saw
    lie: true
    label: Kowalski's story about the balloon
    say: >-
      She was kind in a way that made you feel measured. On my watch I left her well. Quite well. Normal. And
      she launched my balloon for me at eleven, so that I could stay for pudding. From the shed, by hand. It can
      only be done by hand.
    note: >-
      Kowalski says he left Larsen well on his watch, and that she launched his balloon from the shed at eleven,
      by hand.
    too_late:
      say: >-
        She was kind in a way that made you feel measured. She never offered to launch the balloon. I said that,
        and I said all was well, and I had observed neither. She used to initial my weather, you know. Even next
        week's. My last reliable sighting is at eight, when she left the table.
      note: Kowalski has withdrawn his claims that he left Larsen well and that she launched the balloon.
    time: '23:00'
    where: {victim: balloon shed}
  kowalski_admits:
    when:
      - show timer to weatherman
      - show boots to weatherman
      - show sheets to weatherman
      - ask weatherman about balloon
      - show kowalski_on_larsen to weatherman
      - show patel_on_kowalski to weatherman
      - show patel_on_balloon to weatherman
      - show romero_on_kowalski to weatherman
      - show romero_on_balloon to weatherman
      - show sinclair_on_kowalski to weatherman
      - show sinclair_on_balloon to weatherman
    needs: >-
      timer or boots or patel_on_kowalski or patel_on_balloon or romero_on_kowalski or romero_on_balloon or
      sinclair_on_kowalski or sinclair_on_balloon
    too_soon: >-
      It goes up from the shed every night at eleven, and last night also. The procedure is by hand. I do the
      paperwork in the radio room.
    breaks: kowalski_on_larsen
    finds: [receiver, photograph]
    label: Kowalski's confession about the balloon
    aloud: [never go outside, haven't been outside, afraid outside, scared outside, balloon launches itself,
      timer launched, invent weather, fake weather, never went outside, not been outside,
      launched automatically, didn't launch balloon, making up weather, agoraphobic, timer wired,
      what timer for, why timer wires, where wires go, where wires lead, hide timer, hiding on wall,
      when last outside, last time outside, you ever go outside, know next Friday, what hen do, what timer do]
    say: >-
      I have not been outside since April. My legs resign. The timer sends the balloon, while I sit in the
      galley. I invent the weather, and I invented my tick. And you will follow the wires, so you will find the
      rest. I hung a camera under the balloon, to go out instead of me. It sends one photograph a night, from
      over the vault. Last night's I have not dared to open.
    note: >-
      Kowalski admits his tick was false, and a timer launched the balloon at eleven while he sat in the galley;
      its camera took a photograph over the vault.
    too_late:
      after: photograph_seen
      say: The timer sends the balloon, at eleven every night. It was never Ingrid, and it has not been me since
        April. I do not go outside.
      note: >-
        Kowalski admits his tick was false and he never goes outside; a timer launched the balloon at eleven while
        he sat in the galley.
    time: '23:00'
    where: {weatherman: the galley}
  kowalski_on_self:
    when: ask weatherman about weatherman
    free: true
    say: >-
      Me? I am a calm person. It says so in my psychological report. I like clouds, and Chopin, and rooms where
      you can touch both walls.
    note: Kowalski says he likes clouds, music and very small rooms.
  kowalski_on_patel:
    when:
      - ask weatherman about doctor
      - ask weatherman about magnifier
      - ask weatherman about sick_bay
      - show patel_admits to weatherman
    say: >-
      She has begun to look at my ear when I talk. Just beside me, as you look at a faint star. And she has given
      up cards. Last night she asked me to tell her what she had drawn.
    note: Kowalski says Patel looks beside people, and could not read her own playing card.
    too_late:
      after: patel_admits
      say: >-
        So that is why she looks at my ear. Last night I had to tell her which card she had drawn. I thought,
        how restful, a person who does not stare. I am ashamed.
      note: Kowalski says Patel looks at his ear, and had to be told which card she drew.
    free: true
  kowalski_on_romero:
    when:
      - ask weatherman about mechanic
      - ask weatherman about workshop
      - ask weatherman about leaf
      - ask weatherman about garden
      - show romero_admits to weatherman
    say: >-
      This is the driest place on Earth. Humidity indoors, four percent. In Romero's workshop, sixty. I changed
      the instrument twice. There is a small tropical climate somewhere behind that man.
    note: Kowalski says Romero's workshop is inexplicably humid.
    too_late:
      after: romero_admits
      say: >-
        Tomatoes! Sixty percent humidity in that workshop, and I changed the instrument twice. It was the only
        correct reading I took all winter, and I did not believe it.
      note: Kowalski measured sixty percent humidity in Romero's workshop, and changed the instrument twice.
    free: true
  kowalski_on_sinclair:
    when: ask weatherman about operator
    say: >-
      We sit back to back. She wears her headphones even when the radio is off. Sometimes she laughs, and a moment
      later, through the wall, I hear the others laughing too.
    note: Kowalski says Sinclair listens on her headphones even when the radio is off.
    too_late:
      after: tape
      say: >-
        We sit back to back, and she had all of us in her headphones. Then she has heard what I say to the front
        door. And each morning she only asks if I want tea.
      note: Kowalski sits back to back with Sinclair and her headphones.
    free: true
  kowalski_on_toast:
    when:
      - ask weatherman about toast
      - ask weatherman about script
      - show sinclair_admits to weatherman
    say: >-
      It was very moving. Only, Romero dropped a whole tray in the middle, and she did not pause. And Sinclair's
      lips were going. Slightly ahead.
    note: Kowalski says Sinclair was mouthing the toast slightly ahead of Larsen's voice.
    too_late:
      after: sinclair_admits
      say: >-
        That is why her lips were going slightly ahead. I cried at that toast. It is strange to learn that one
        has cried at last Tuesday.
      note: Kowalski saw Sinclair's lips moving slightly ahead of the toast.
    free: true
  kowalski_on_dip:
    when:
      - ask weatherman about dip
      - ask weatherman about saw
      - ask weatherman about cable
    say: >-
      We always say, there goes Ingrid's saw. But a saw stops and starts, and this is one dip, nightly. And Romero
      always smiles at it, like a man who hears his children come home.
    note: Kowalski says the nightly dip is nothing like a saw, and that Romero always smiles at it.
    too_late:
      after: romero_admits
      say: >-
        So that is why he smiles when the lights go down. It is sunrise, for them. He has had a sunrise every
        night, and the rest of us must wait for August.
      note: Kowalski says Romero always smiles when the lights dip.
    free: true
  kowalski_on_death:
    when:
      - ask weatherman about body
      - ask weatherman about certificate
      - ask weatherman about freezing
    say: >-
      In those clothes, at fifty below, no wind, she had fourteen hours. I have a table for it. I do not like
      to contradict a doctor, so I let the table do it.
    note: Kowalski says Larsen's clothes should have kept her alive all night, whatever Patel wrote.
    too_late:
      after: body_opened
      say: >-
        Please, no details. I knew it was not the cold, she had fourteen hours in those clothes. But I had hoped
        so much that it was the weather. Then it would be nobody.
      note: Kowalski says Larsen could have lasted fourteen hours in those clothes.
    free: true
  kowalski_on_vault:
    when:
      - ask weatherman about vault
      - ask weatherman about ladder
      - ask weatherman about scarf
      - ask weatherman about skylight
    free: true
    say: >-
      The tunnel I do not mind. It has a roof. The vault has that skylight, so I stay near the wall. She would
      stand up on the gantry with her scarf hanging down, and talk with her back to you.
    note: Kowalski does not mind the tunnel, and says Larsen often talked with her back to visitors.
  kowalski_on_diary:
    when: ask weatherman about diary
    finds: tube
    say: >-
      Nineteen seventy. A mild year. She was born in it. The tube is in the vault, on the bottom rack, and there
      is no ice inside. She hid my birthday present there.
    note: >-
      Kowalski says Larsen's usual year means the tube for her birth year, nineteen seventy, in the vault.
    too_late:
      after: tube_seen
      say: Nineteen seventy, where she hid my birthday present. But you have been there already.
      note: Kowalski says Larsen's usual year is nineteen seventy, where she once hid his birthday present.
    aloud: [usual year, which year]
  kowalski_on_key:
    when: ask weatherman about key
    finds: piano
    say: >-
      Oh! But that is the size of the hole in the piano. In the galley, under the flags. I have stared at that
      hole since May. Oh. Was it a secret? I have said it before thinking. May I have it back, what I said?
    note: Kowalski blurts out that the key fits the piano, under the flags in the galley.
    too_late:
      after: piano_opened
      say: >-
        So that is what kept me from my Chopin. A spoon. I have stared at that piano's keyhole since May. I tried
        a paper clip once, at night. I am glad now that I am so bad with my hands.
      note: Kowalski has been staring at the piano's keyhole since May.
  kowalski_on_meteorite:
    when:
      - ask weatherman about meteorite
      - show patel_tells_meteorite to weatherman
    free: true
    say: >-
      Ten million years it fell through the open sky, with nothing to hold. I could not look at it. When it went
      from its case, in May, I was a little relieved.
    note: Kowalski says the meteorite left its case in May, and he was relieved.
  kowalski_on_oliver:
    when:
      - ask weatherman about oliver
      - show kowalski_tells_oliver to weatherman
    say: >-
      He fell through the snow into a crevasse, in April, and his rope parted. I had forecast a clear afternoon,
      and that is why we all went. There is a black flag on the place now. You can see
      it from the front door, when there is a moon. Next question, please.
    note: >-
      Kowalski forecast clear weather the day Oliver died, and says the flag on the spot is visible from the front
      door.
    free: true
  kowalski_on_troubles:
    when:
      - ask weatherman about closing
      - ask weatherman about noticeboard
      - show romero_tells_closing to weatherman
    free: true
    say: >-
      When we close, I must walk to the aeroplane. But that is so whoever is leader. Ingrid was the only one still
      writing letters against it. If I could have, I would have kept her alive for ever.
    note: Kowalski dreads the closing, but says Larsen was the only one still fighting it.
  kowalski_on_piano:
    when:
      - ask weatherman about piano
      - ask weatherman about galley
    free: true
    say: >-
      The galley was the one room where I was happy. I gave them Chopin after supper, the same piece, until May.
      Then she put a stop to it. I thought it was my left hand.
    note: Kowalski used to play Chopin in the galley, until Larsen put a stop to it in May.
  kowalski_on_query:
    when:
      - ask weatherman about query
      - show sinclair_tells_name to weatherman
    say: >-
      An unsigned letter. It is like a low that sits offshore, and everyone has a headache. I would not dream
      of pointing. Only, have you seen the lid of the toolbox? There is a name scratched inside, and it is not
      Romero. It is Vargas.
    note: Kowalski says the name scratched inside Romero's toolbox is Vargas.
    label: Kowalski's story about the toolbox
    called: [Vargas, the toolbox]
  kowalski_on_horn:
    when: ask weatherman about horn
    free: true
    say: >-
      I have never heard it from upstairs. Snow is the best silencer there is, I can show you the curve. At thirty
      paces that horn is a wasp. At three hundred it is a rumour. I heard only the generator, and my own stomach.
    note: Kowalski says the snow would silence the horn long before the galley.
  kowalski_on_video:
    when: ask weatherman about video
    free: true
    say: >-
      Is that my face? All evening? You are looking for the moment when someone begins to look guilty. With me
      I am afraid you will have to go back to April.
    note: Kowalski says he has looked guilty since April.
  kowalski_on_tape:
    when: ask weatherman about tape
    free: true
    say: >-
      That is the vault, I know its echo. And that is us, so far away, like a party on another ship. I did not
      know we sounded happy. Please do not play it again. I will be hearing it anyway.
    note: Kowalski recognises the vault's echo on the tape, and cannot bear to hear it twice.
  kowalski_on_printout:
    when: ask weatherman about printout
    free: true
    say: >-
      Sixty nights, each at the same hour, with no gaps and nothing made up. It is the most beautiful record on
      this station. And it is the last line that you want. I wish I had not read to the end.
    note: Kowalski finds no gap or invention in the printout.
  kowalski_on_photograph:
    when: ask weatherman about photograph
    free: true
    say: >-
      It is on the receiver, under my desk, at the top. The satellite stamps it, so it is certainly last night's.
      Please look at it yourself, and I will look at the wall.
    note: Kowalski says the photograph's date comes from the satellite and cannot be forged.
    too_late:
      after: photograph_seen
      say: >-
        I could not open it myself. Yes, it is last night. The satellite stamps it, I cannot, or I would have
        done next week's. Night after night she was in the corner, waving, and I cut her off and kept the snow.
        I should have kept her.
  kowalski_on_stone:
    when:
      - ask weatherman about stone
      - ask weatherman about meteorite
    needs: stone
    free: true
    say: >-
      Please do not look at me, I could never bear that stone. On the low notes, all this time! It has come so far
      with nothing under it. And somebody wrapped it for the post, like a jar of jam, and sat down to dinner with
      her.
    note: Kowalski will not touch the meteorite, and is appalled that it was packed for sale.
  kowalski_on_rope:
    when:
      - ask weatherman about rope
      - ask weatherman about oliver
    needs: rope
    free: true
    say: >-
      So it was cut, and please do not ask me to say by whom. Frayed was a word I could live beside. Frayed is
      weather, it is nobody. This is a decision.
    note: Kowalski accepts that the rope was cut, and will name nobody.
  kowalski_on_letter:
    when:
      - ask weatherman about letter
      - ask weatherman about query
    needs: letter
    free: true
    say: >-
      I answer to Felix Kowalski. But by that letter, one of us is a forecast that somebody made, and then had to
      live in. Every day, to wake and be asked to pass the sugar by the wrong name. I think it would be very
      tiring.
    note: Kowalski thinks living under the dead child's name would be very tiring.
  kowalski_slips_on_letter:
    when: ask weatherman about letter
    needs: [letter, alive_at_ten, dead_at_eleven, video_seen or kowalski_alibi]
    aloud: [your real name, your false name, you stole identity, you are impostor]
    say: >-
      Perhaps we might let the child rest. It is not decent, to be so much discussed, when all one ever had was two
      summers and a stone lamb. Excuse me. I have Saturday's weather to do.
    note: Kowalski pities a child who had only two summers and a stone lamb.
    free: true
    label: Kowalski's remark about the letter
  kowalski_caught_on_letter:
    when: show kowalski_slips_on_letter to weatherman
    needs: kowalski_slips_on_letter
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, your real name,
      your false name, you stole identity, you are impostor, letter doesn't say, not in letter, stone lamb,
      what lamb, lamb grave, seen grave, two summers]
    say: >-
      The lamb is on the grave. It has lost one ear. It is not in the letter? No. It would not be, a registrar
      does not go and look. Only someone who had stood there with a notebook. Oh dear. I think the pressure is
      falling.
    note: Kowalski has described the dead child's grave, which the letter never mentions.
    free: true
  kowalski_slips_on_rope:
    when: ask weatherman about rope
    needs: [rope, dead_at_nine, video_seen or kowalski_alibi]
    aloud: [you cut rope, you cut blue, you killed Oliver]
    say: >-
      It is very well made, you know. People imagine it would go at a touch, and it is really quite stubborn.
      Is there any tea? I would like to hold some tea.
    note: Kowalski calls the rope well made and stubborn, and asks for tea.
    free: true
    label: Kowalski's remark about the rope
  kowalski_caught_on_rope:
    when: show kowalski_slips_on_rope to weatherman
    needs: kowalski_slips_on_rope
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, you cut rope,
      you cut blue, you cut it, you killed Oliver, have you cut, stubborn, well made, hard cut, tough, at touch]
    say: >-
      How do I know that it is stubborn? One reads. No. One does not read that anywhere, does one? One would
      have to have sawed at it, in mittens. Oh. I always say one sentence too many. Please, if you are going to
      accuse me, do it soon.
    note: Kowalski cannot say how he knows that Oliver's rope was hard to cut.
    free: true
  kowalski_on_hen:
    when: ask weatherman about skylight
    needs: photograph_seen
    free: true
    say: >-
      Ingrid used to wave the balloon off through her skylight, every night when the hen let it go. I think now
      that she was waving to me.
    note: Kowalski says that Larsen used to wave each balloon off through the skylight.
  kowalski_on_boots:
    when: ask weatherman about boots
    needs: kowalski_admits
    free: true
    say: >-
      The boots I take down sometimes, and I look at them. I got one of them on, in May. It was a good day.
    note: Kowalski once got one of his outdoor boots on, in May.
  kowalski_on_sheets:
    when: ask weatherman about sheets
    needs: kowalski_admits
    free: true
    say: >-
      The sheets are last year's weather, with small improvements. I do a week at a time, when I feel strong.
      Friday will be lovely.
    note: Kowalski copies his sheets from last year's weather, a week at a time.
  kowalski_overheard:
    when:
      - ask weatherman about enemies
      - ask weatherman about diary
    needs: tube_seen
    label: Kowalski's story about Monday
    aloud: [hear quarrel, hear argue, hear argument, overhear quarrel, overhear argue, anyone quarrel,
      anyone argue, who had words, who did have words]
    say: >-
      As for who had words with her, I have one observation, and I wish I had not. On Monday, in the tunnel, Romero
      was shouting. He said, one night they will find you dead down there. And she laughed.
    note: >-
      Kowalski overheard Romero on Monday, shouting at Larsen that she would be found dead in the vault.
    called: [Monday]
  kowalski_on_balloon:
    when: ask weatherman about balloon
    needs: kowalski_admits
    free: true
    say: >-
      As for the balloon, Ingrid never offered. On other nights I hide in the porch, but at a feast I would be
      missed. So I borrowed her.
    note: Kowalski says Larsen never offered to launch the balloon.
answers:
  weatherman:
    did_you_do_it: I did not kill her, not at any hour! I know that I look as if I did. I look like this always.
    why_lie:
      - >-
        I am not hiding anything. I perspire when I am asked things, it is a separate phenomenon. All my figures
        are written down.
      - after: kowalski_admits
        say: >-
          Because I was ashamed. A weatherman who is afraid of the outdoors! With everyone at the table I could
          not pretend to go, so I said that Ingrid would. Then I could not unsay it.
    whom_suspect: >-
      Must I? Then the doctor, because she is so calm, and I do not see how a person can be. It is thirty percent
      at most. Please do not tell her.
    about_you:
      - >-
        I am the meteorologist, from Poland, and it is my second winter. I am responsible for the weather reports
        and the nightly balloon. Before this I was mostly in offices.
      - after: kowalski_admits
        say: >-
          I am the meteorologist, from Poland, and it is my second winter. The first one I spent partly out of
          doors. I was quite good.
    small_talk:
      - >-
        Not very well, thank you for asking. I have been sick twice and I cannot get warm. If you are making tea,
        I would not refuse.
      - after: lights_fail
        say: >-
          Since the lights went out I have been standing where I can see everybody. It is tiring. Thank you for
          asking.
    what_noticed:
      - >-
        No cry, nothing from the tunnel. There was the toast, and the lights went down at ten. I was not looking
        about very much. I tend to look at my plate.
      - after: kowalski_admits
        say: >-
          No cry, nothing from the tunnel. All evening I was listening for my hen, and hoping that nobody else
          was. I make a poor witness.
    what_gain: >-
      Nothing, I think. No money, no promotion. She wrote my references, and she was patient with me, and I do
      not know who will do either now.
    weather:
      - >-
        Last night was clear, with stars, and extremely cold. No blizzard, nothing to hide in. That is the official
        report. You drove through it, so I hope you agree.
      - after: kowalski_admits
        say: >-
          You drove through it, so you know better than I. I am told it was clear, with stars. I wrote clear.
          It is nice when that happens.
    enemies: >-
      I cannot imagine an enemy. I do not quarrel, I only apologise and lie awake. When she was disappointed in
      you she told you alone, quietly, which was much worse.
    family: >-
      Ingrid had a daughter, but for me there is nobody, only a neighbour who has my fern. I was engaged once.
      It cleared up.
    romance: >-
      Oh! There was no romance, not for me, and I think not for anybody. Ingrid was a widow, and we were more like
      her difficult children.
    money: >-
      I do not like to think about money. Here there is nothing to buy, which is restful. Ingrid never lent me
      any, and her will would be for her daughter, surely.
    dinner: >-
      It was lovely, that is what is so terrible. Lamb, charades, half a glass of wine each. Ingrid left at eight,
      and we saved her some pudding. It is still there.
    isolation: >-
      I like it, mostly. No sun until August, no plane until November, and nobody can come to the door. Many people
      would find that a disadvantage.
    wristwatch: >-
      She wound it at breakfast, twenty turns. I used to count. She wore it outside her sleeve, and was late all
      the same.
    headset: >-
      She always put it on at the vault door. It was a regulation, her own. I found it comforting that somebody
      had a regulation.
    clock: >-
      It is correct to a fraction of a second, from the satellite. So are all my instruments. I watch it a great
      deal at parties.
    cabinet: >-
      It is sealed, and the doctor counts everything. I asked once for something to help me sleep. I was given
      advice.
    machine:
      - >-
        I sit with my back to her side. There is sometimes a clicking overhead. I had hoped it was the building.
      - after: tape
        say: Over my head, all winter? No, I did not know. I talk to myself, you see, quite a lot. Oh dear.
    patel_alibi: >-
      That was her hour. I can confirm the departure and the return. For the interval I have no observations.
    romero_alibi: That is right, that was his turn. I stayed at the table, so I cannot say where he went.
    sinclair_alibi: She drew that one. She went, and came back, and said all well. We all said it.
    patel_on_larsen:
      - If she says so. I was not there, and I do not like to contradict a doctor.
      - after: patel_admits
        say: She has issued a correction, I believe. I know how much that costs.
    romero_on_larsen:
      - >-
        The lights did go down, I can confirm that. The rest is his observation, and I have no second reading.
      - after: romero_admits
        say: It was lamps, in the end. I feel better about my own figures, which is wicked of me.
    sinclair_on_larsen:
      - We did all stand up, that is true. What she found on her watch, I have only from her.
      - after: sinclair_admits
        say: It was a recording, she says now. I still think it was a very good toast.
    radio_room: >-
      I have the half without the view. It is by choice. Please excuse the desk, I was not expecting to be
      investigated.
    blackout: >-
      I knocked over a chair, and apologised to it. I can tell you nothing more. She marked all her diggings on
      that map. Why should anybody want it, unless she buried something?
    receiver: >-
      It gets one photograph each night, and keeps them all. The camera was Oliver's. I took it from his box,
      and I should have sent it to his mother.
    cores: >-
      It is weather that has stopped. Every bubble is some afternoon, long ago, and cannot hurt anyone. I envied
      her that.
    tube:
      - Bottom rack, in the vault. I have not looked since my birthday.
      - after: tube_seen
        say: >-
          She would report it after midwinter, she says. So for one of us that dinner had a front coming in behind
          it. And they passed the salt.
    sinclair_overheard: >-
      I was begging to be allowed my Chopin, only for midwinter. She had put a stop to it in May. She said no,
      and she looked so sorry that I apologised.
    romero_on_meteorite: >-
      I used to cover it up at night, like a parrot. It had fallen so far, and I could not drink my cocoa with
      it there. It was only a tea towel.
    patel_on_query: >-
      A fire, yes, that is what I put. Records are very flammable. I understand it is the same for all three of
      us, which is a comfort.
    patel_on_oliver: Cut the green. Yes. I hear it when the kettle boils. I cannot tell you whose voice it was.
    romero_no_record:
      - An instrument that keeps no record? I have never met one. They cannot help it.
      - after: garden_seen
        say: He hid true readings, and I displayed false ones. Between us there is one honest man.
    sinclair_only_plays:
      - It only plays? Then I wonder what goes round and round over my head all day.
      - after: machine_seen
        say: It did rather more than play. I keep trying to remember everything I have ever said.
    patel_overheard: On Tuesday I was sent out of my own room, with my tea. You must ask Sinclair what for.
