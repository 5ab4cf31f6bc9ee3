# Secret: tomato lamps on the vault's circuit. Behind his wall is the evidence for ten o'clock.
# A slip needs the whole proof of who, so it ties the motive to the killer without giving a short cut.
clues:
  romero_alibi:
    when:
      - ask mechanic about alibi
      - ask mechanic about watches
      - ask mechanic about log
    finds: video
    aloud: [which watch did you, which hour did you, which shift did you, what order watches,
      what watch did you have, what watch did you take, which card did you, what card did you,
      which card was yours, who took which watch, who had which watch]
    label: Romero's account of his watch
    versions:
      romero_second:
        in: [A, B, C, D]
        say: >-
          I draw the two, so second watch, from nine. One hour, one tick in the book. The rest of the night I am
          at the table, carving the lamb, and I carve it well. The video for the families, from the top of the
          fridge, it has all four hours. It says the same as me.
        note: >-
          Romero says he had the watch from nine, and that the dinner video, shot all evening from the galley
          fridge, bears him out.
        time: 21:00 to 22:00
        where: {mechanic: on watch}
      romero_fourth:
        in: [E, F, G, H]
        say: >-
          I draw the four, so last watch, from eleven. One hour, one tick in the book. The rest of the night I am
          at the table, carving the lamb, and I carve it well. The video for the families, from the top of the
          fridge, it has all four hours. It says the same as me.
        note: >-
          Romero says he had the watch from eleven, and that the dinner video, shot all evening from the galley
          fridge, bears him out.
        time: 23:00 to 00:00
        where: {mechanic: on watch}
  romero_on_larsen:
    when:
      - ask mechanic about victim
      - ask mechanic about last_saw
    lie: true
    label: Romero's story about the saw
    say: >-
      Six winters I worked for her. She never once told me how to fix a thing. On my watch I made my check, and
      left her fine. And at ten, when the lights go down, that is her saw. Nothing else here pulls so much.
    note: >-
      Romero says he left Larsen well on his watch, and that only her saw, in the vault, could have dipped the
      lights at ten.
    too_late:
      say: >-
        Six winters I worked for her. She never once told me how to fix a thing. And I put my lamps on her bill,
        and called it her saw, and ticked a box that said she was fine. That is how I paid her. The last I can
        prove, she is leaving the table at eight.
      note: >-
        Romero has withdrawn his claims that he left Larsen well and that her saw dipped the lights at ten.
    time: '22:00'
    where: {victim: the vault}
  romero_admits:
    when:
      - show saw to mechanic
      - show leaf to mechanic
      - show cable to mechanic
      - ask mechanic about dip
      - show romero_on_larsen to mechanic
      - show patel_on_romero to mechanic
      - show patel_on_dip to mechanic
      - show kowalski_on_romero to mechanic
      - show kowalski_on_dip to mechanic
      - show sinclair_on_romero to mechanic
      - show sinclair_on_dip to mechanic
    needs: >-
      saw or leaf or patel_on_romero or patel_on_dip or kowalski_on_romero or kowalski_on_dip or sinclair_on_romero
      or sinclair_on_dip
    too_soon: >-
      The lights go down for a few seconds, at ten, like every night. Everybody will tell you, that is her saw,
      in the vault.
    breaks: romero_on_larsen
    finds: garden
    label: Romero's confession about the tomatoes
    aloud: [growing tomatoes, growing plants, secret garden, grow lamps, saw broken, saw no blade,
      stealing power, warm wall, hiding tomatoes, you grow tomatoes, you dipped lights, wasn't saw, behind wall,
      wall warm, leaf, orange cable, what you growing, you growing something, tomato lamps, lamps dipped,
      lamps dimmed, hiding in workshop, under boot, under foot, standing on]
    say: >-
      Enough. It is not the saw. It is tomatoes, behind the workshop wall. My lamps come on at ten by themselves,
      while I sit in the galley. So the lights tell you nothing. And my tick in the log, that is false. Now you
      will take a crowbar to my wall, and the cold will kill my plants. Better I open it. One look, from the
      gap.
    note: >-
      Romero admits his tick was false, and his lamps dipped the lights at ten while he sat in the galley; he
      grows tomato plants behind the workshop wall.
    too_late:
      after: garden_seen
      say: >-
        It was my lamps that dipped the lights, deputy, and never the saw. A few seconds, every night at ten, by
        a time switch. You have been behind the wall.
      note: >-
        Romero admits his tick was false, and that his tomato lamps dipped the lights at ten while he sat in the
        galley.
    time: '22:00'
    where: {mechanic: the galley}
  romero_on_key:
    when:
      - show key to mechanic
      - show tube to mechanic
      - ask mechanic about piano
    needs: key
    too_soon: A tube is a tube, deputy. Open it, and bring me what is inside.
    finds: piano
    label: Romero's word on the key
    aloud: [you made key, you cut key, you filed teaspoon]
    say: >-
      I would like to say I never saw it. But who else here can cut three teeth like that? It is for the piano,
      in the galley, under all the flags. She asked me in May. She said it was to stop Kowalski playing, and I
      thought, that is reason enough.
    note: >-
      Romero grudgingly admits that he cut the key in May, for the piano under the flags in the galley.
    too_late:
      after: piano_opened
      say: >-
        I cut it, in May. She said it was to stop Kowalski playing. A whole evening I gave to those teeth,
        and I was proud. I never asked why a woman wants so good a lock against Chopin.
      note: Romero cut the piano key in May, and says Larsen told him it was to stop Kowalski playing.
  romero_on_self:
    when: ask mechanic about mechanic
    free: true
    say: >-
      I keep one engine turning. If it stops, we have nine hours. So I do not drink, I do not quarrel, and I try
      not to think about my mother's yard, where things came out of the ground for free.
    note: Romero keeps the generator alive, and misses his mother's garden.
  romero_on_patel:
    when:
      - ask mechanic about doctor
      - ask mechanic about magnifier
      - ask mechanic about sick_bay
      - show patel_admits to mechanic
    say: >-
      In March she sews my hand, beautiful, like a tailor. In June she says good morning to my overalls. They
      are on the hook. I am across the room. I said good morning back, very quietly.
    note: Romero says Patel lately mistook his empty overalls for him.
    too_late:
      after: patel_admits
      say: >-
        I knew. In June she said good morning to my overalls, on the hook. Since then I move things out of her
        way, in the corridors. She thinks this is a very tidy station.
      note: Romero says that in June Patel said good morning to his overalls.
    free: true
  romero_on_kowalski:
    when:
      - ask mechanic about weatherman
      - ask mechanic about boots
      - ask mechanic about sheets
      - show kowalski_admits to mechanic
    say: >-
      Every night he puts on the big coat and goes into the porch. Twenty minutes later he comes back, stamping,
      blowing on his hands. In slippers, deputy. Nobody has the heart.
    note: Romero says Kowalski only pretends to go outside, and comes back in his slippers.
    too_late:
      after: kowalski_admits
      say: >-
        So he has said it. Good. Every night twenty minutes in the porch, and then back, stamping, in his slippers.
        In May I put a heater in there. I told him it was for the pipes.
      note: >-
        Romero says Kowalski spends twenty minutes in the porch every night, and comes back in his slippers.
    free: true
  romero_on_sinclair:
    when:
      - ask mechanic about operator
      - ask mechanic about radio_room
    say: >-
      She asks me for sixty metres of thin wire. For an aerial, she says. I have been on the roof. There is no
      new aerial. But now every intercom has a little hum.
    note: Romero says every intercom has hummed since Sinclair borrowed a great deal of wire.
    too_late:
      after: tape
      say: >-
        Sixty metres of wire I gave her. For an aerial. So she has heard everything I say when I am alone in the
        workshop, and still she sits next to me at dinner.
      note: Romero says Sinclair asked him for sixty metres of wire, supposedly for an aerial.
    free: true
  romero_on_toast:
    when:
      - ask mechanic about toast
      - ask mechanic about script
      - show sinclair_admits to mechanic
    say: >-
      A good toast. But in the vault everything rings, like inside a bell. This voice did not ring. It sounded
      like a small room with a carpet. Sinclair has a carpet.
    note: Romero says the toast had no echo, and sounded as if it came from Sinclair's room.
    too_late:
      after: sinclair_admits
      say: >-
        I thought it did not ring. In the vault everything rings, like inside a bell. And I stood up for it, and
        dropped a whole tray. For a machine.
      note: Romero says the toast did not ring, as everything in the vault does.
    free: true
  romero_on_balloon:
    when:
      - ask mechanic about balloon
      - ask mechanic about timer
    say: >-
      Up it went, on the stroke. A person with mittens on is never on the stroke. Kowalski borrowed a door latch
      from me in April, and the hen from the kitchen.
    note: >-
      Romero says the balloon rose too punctually for a person, and that Kowalski once borrowed a latch and a
      timer.
    too_late:
      after: kowalski_admits
      say: >-
        I lent him the latch myself, in April. A kitchen hen, two wires, and it has never missed a night. For
        a man with a doctorate, it is good work.
      note: Romero lent Kowalski a latch in April.
    free: true
  romero_on_death:
    when:
      - ask mechanic about body
      - ask mechanic about certificate
      - ask mechanic about freezing
    say: >-
      The cold? Ingrid? She once walked in from the runway with no gloves, and complained about the soup. And
      the doctor wrote that paper with her nose on it, like a child drawing.
    note: >-
      Romero does not believe the cold killed Larsen, and saw Patel write the certificate with her nose almost
      on it.
    too_late:
      after: body_opened
      say: >-
        So it was not the cold. No. The cold had eleven winters to try. Put the hood back when you finish, deputy.
        She did not like to be looked at.
      note: Romero does not believe the cold killed Larsen.
    free: true
  romero_on_vault:
    when:
      - ask mechanic about vault
      - ask mechanic about ladder
      - ask mechanic about scarf
    free: true
    say: >-
      Five minutes down, five minutes back. Two doors, thick like a bank. You could fire a gun in there and up
      here we would go on eating. The doors do not lock. The ladder is good. I built it.
    note: >-
      Romero says the vault is five minutes away, and nothing that happens there can be heard upstairs.
  romero_on_diary:
    when: ask mechanic about diary
    finds: tube
    say: >-
      The year, everybody knows, so I may as well be the one to say it. Nineteen seventy, when she was born. It
      is an empty tube in the vault, bottom rack. Usually it is chocolate.
    note: >-
      Romero says Larsen's usual year means the tube for her birth year, nineteen seventy, in the vault.
    too_late:
      after: tube_seen
      say: >-
        The year, you have found. Four small secrets and one large, and she carried all five, and asked for more
        potatoes.
      note: Romero says Larsen's usual year is nineteen seventy, the tube where she kept chocolate.
    aloud: [usual year, which year]
  romero_on_meteorite:
    when:
      - ask mechanic about meteorite
      - show patel_tells_meteorite to mechanic
    say: >-
      A black potato. For that, a man could have ten acres, with a river. The case had no lock. And one night,
      before it goes, I come in at three for the generator. There is Kowalski, standing over it with a towel.
    note: >-
      Romero says the meteorite would buy ten acres, and that he once caught Kowalski standing over it at night
      with a towel.
    label: Romero's story about the towel
    called: [the towel]
  romero_on_oliver:
    when:
      - ask mechanic about oliver
      - show kowalski_tells_oliver to mechanic
    say: >-
      We were four on top, all sliding, and nobody could see his own boots. Blue line for the boy, green for the
      sledge. We all carry a knife. And the next day Sinclair asks me for a new one. Hers is lost, she says. That
      woman never lost a pencil.
    note: >-
      Romero says all four carried knives when Oliver fell, and that Sinclair asked for a new one the next day.
    label: Romero's story about the lost knife
    called: [the lost knife]
  romero_on_troubles:
    when:
      - ask mechanic about closing
      - ask mechanic about noticeboard
      - show romero_tells_closing to mechanic
    free: true
    say: >-
      When she told us we close, I broke a chair. Then she showed me her letters to the ministry, so thick, all
      no. So I fixed the chair. It is signed in the capital, deputy. Nobody down here can unsign it.
    note: Romero was angry about the closing, until he saw how hard Larsen had fought it.
  romero_on_galley:
    when: ask mechanic about galley
    free: true
    say: >-
      Lamb, saved since February. Everybody had seconds. Everybody, deputy. I keep thinking about that.
    note: Romero says that everybody at the dinner had second helpings.
  romero_on_query:
    when:
      - ask mechanic about query
      - show sinclair_tells_name to mechanic
    free: true
    say: >-
      Down here a man is who he says he is. It is why some come. Head office would forget it by spring. But Ingrid,
      give her a loose thread and she must find the other end.
    note: Romero says head office would have forgotten the false name rumour, but Larsen would not.
  romero_on_horn:
    when: ask mechanic about horn
    free: true
    say: >-
      Hear it? Through two doors like a bank, and three hundred paces of snow, with my generator going? It could
      blow all night. It is for the one who is inside. Up here, nothing rings.
    note: Romero says the horn cannot be heard upstairs.
    too_late:
      after: garden_seen
      say: >-
        Upstairs, never. Two doors like a bank, and three hundred paces of snow. There was a bell up here also,
        and I took out its tongue, or my lamps would ring it every night.
      note: Romero says the horn cannot be heard upstairs, and that he silenced the upstairs bell.
  romero_on_video:
    when: ask mechanic about video
    free: true
    say: >-
      Look at me with that knife, so happy. No, it is not cut, you can see the candles go down. I was going to
      send it to my mother. Now every time a chair is empty, she would ask me whose.
    note: Romero says the candles show that the video is uncut.
  romero_on_tape:
    when: ask mechanic about tape
    free: true
    say: >-
      That crash is me, with the tray. So it is last night, there is no other night I did that. All of us laughing
      at the gravy, and the line open to her the whole time. Turn it off. I know how it ends.
    note: Romero says the crash on the tape is the tray he dropped last night.
  romero_on_printout:
    when: ask mechanic about printout
    free: true
    say: >-
      I lied again. Every line on it is fuel I stole. No, it cannot be wrong, and I cannot make it wrong.
      It is sealed, or I would have stopped it printing, not built a wall. Sixty nights I blew that horn in her
      ear. And in the morning she says, sleep well, Diego?
    note: Romero says the alarm printer is sealed and cannot be altered, which is why he walled it up.
  romero_on_photograph:
    when: ask mechanic about photograph
    free: true
    say: >-
      A camera on the balloon. That I did not know. Those are my flags, I tied them on the roof yesterday at noon,
      so it is last night. How small the window is. I cut that window, so she could have stars.
    note: >-
      Romero did not know the balloon carried a camera, and says he put up the flags in the photograph yesterday.
  romero_on_stone:
    when:
      - ask mechanic about stone
      - ask mechanic about meteorite
    needs: stone
    free: true
    say: >-
      Do not look at me for that stone, deputy. In the piano, and I made the lock. So small. You could not build a
      step with it. And somebody looked at that, and saw everything he ever wanted, or she. I do not say I cannot
      understand.
    note: Romero says he can understand what someone saw in the meteorite.
  romero_on_rope:
    when:
      - ask mechanic about rope
      - ask mechanic about oliver
    needs: rope
    free: true
    say: >-
      A knife did that, and whose hand I cannot tell you. I sharpen all four. Since April I am thinking it was my
      fault, that I passed a bad rope. Every night I check it again in my head. And it was a good rope.
    note: Romero agrees that the rope was cut, and had blamed himself for passing it as sound.
  romero_on_letter:
    when:
      - ask mechanic about letter
      - ask mechanic about query
    needs: letter
    free: true
    say: >-
      Me, I answer to Diego Romero. But that child was two years old, so the name was almost new. You take a good
      part from a machine that will never run, and you keep another one going. In a workshop, that is not a sin.
    note: Romero compares taking the dead child's name to salvaging a part.
  romero_slips_on_stone:
    when: ask mechanic about stone
    needs: [stone, alive_at_nine, dead_at_ten, video_seen or romero_alibi]
    aloud: [you stole meteorite, you took meteorite, you stole stone, you took stone]
    say: >-
      It looks better clean, anyway. Keep it somewhere dry, deputy. One week in the damp and it starts to rust,
      in the little holes. Now I must go and see to my engine.
    note: Romero advises keeping the meteorite dry, since it rusts after a week in the damp.
    free: true
    label: Romero's remark about the stone
  romero_caught_on_stone:
    when: show romero_slips_on_stone to mechanic
    needs: romero_slips_on_stone
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up,
      you stole meteorite, you stole stone, you stole it, you took meteorite, you took stone, you took it, rust,
      damp, better clean, was dirty, little holes]
    say: >-
      How do I know that it rusts? In a glass case it does not rust. It does not get dirty, either. For that it
      must lie a week in wet earth. And who has wet earth, on this whole continent? Ay. I talk too much about
      maintenance. Say it properly, deputy, or let me go.
    note: Romero knows that the meteorite lay in wet earth, and only he has any.
    free: true
  romero_slips_on_letter:
    when: ask mechanic about letter
    needs: [letter, alive_at_eleven, video_seen or romero_alibi]
    aloud: [your real name, your false name, you stole identity, you are impostor]
    say: >-
      A registrar, what does he know? He has a book. He does not climb the hill to see if the grass is cut. Now
      I must go and see to my engine.
    note: Romero says a registrar has only a book, and does not climb the hill to see if the grass is cut.
    free: true
    label: Romero's remark about the letter
  romero_caught_on_letter:
    when: show romero_slips_on_letter to mechanic
    needs: romero_slips_on_letter
    aloud: [how do you know, how would you know, how could you know, how did you know, how can you know,
      who told you, i never said, i never told, gave yourself away, slip tongue, slipped up, your real name,
      your false name, you stole identity, you are impostor, letter doesn't say, not in letter, hill, grass,
      seen grave, where grave]
    say: >-
      The hill. The letter says nothing of a hill? No. Well, somebody should cut the grass, deputy. If you take
      a thing from a child, it is the least. Every time I am home I go up with the shears. Say it properly, now,
      or let me go.
    note: Romero knows where the dead child is buried, which the letter never says.
    free: true
  romero_on_leaf:
    when: ask mechanic about leaf
    needs: romero_admits
    free: true
    say: >-
      The leaf? I pinch off the low ones, and I carry them out in my pocket, to burn. All winter I never drop
      one. This morning my hands are not so good.
    note: Romero dropped the leaf this morning, while carrying out his prunings.
  romero_on_cable:
    when: ask mechanic about cable
    needs: romero_admits
    free: true
    say: >-
      The cable I took from the vault line, because that one nobody measures. It is the best splice of my life,
      and I could not sign it.
    note: Romero chose the vault's power line for his lamps because nobody measures it.
  romero_on_saw:
    when: ask mechanic about cores
    needs: garden_seen
    free: true
    say: >-
      Those cores Ingrid cuts by hand, since the blade broke in May. Every
      night somebody says, there goes the saw, and she knew, and she let them.
    note: Romero says Larsen cut her ice by hand since May, and let everyone blame the saw.
  romero_overheard:
    when:
      - ask mechanic about enemies
      - ask mechanic about diary
    needs: tube_seen
    label: Romero's story about Wednesday
    aloud: [hear quarrel, hear argue, hear argument, overhear quarrel, overhear argue, anyone quarrel,
      anyone argue, who had words, who did have words]
    say: >-
      Who had words with her? I do not like to carry tales. But Wednesday I am under the floor, with a pipe, and
      over me is the sick bay. Ingrid says, Maya, put that down. And the doctor says, it will be over very quickly.
    note: >-
      Romero overheard Larsen on Wednesday, telling Patel to put something down; Patel said it would be over quickly.
    called: [Wednesday]
  romero_on_lamps:
    when: ask mechanic about dip
    needs: romero_admits
    free: true
    say: >-
      My lamps dip the lights, every night at ten. That is when Ingrid used to start her saw, so I thought, one
      dip will hide in another. Then the saw broke,
      and I had not the courage to stop.
    note: Romero timed his lamps to hide behind the saw, and went on after it broke.
answers:
  mechanic:
    did_you_do_it: >-
      I did not kill her, deputy. Not in my hour, not in any hour. Six winters I keep that woman warm, and I never
      did her harm.
    why_lie:
      - >-
        I told you what I have to tell. A mechanic has corners where he does not like people to put their fingers.
        That is for safety.
      - after: romero_admits
        say: >-
          Because seeds are forbidden here, and the lamps burn the station's fuel. They would take my licence,
          and they would burn my plants. It was easy to let everybody say, the saw.
      - after: garden_seen
        say: >-
          That was a second lie, on top of the first. The tomatoes cost me a scolding. That printer costs
          me my licence. Every line on it is fuel I stole.
    whom_suspect: >-
      I do not like to say it of anybody. But Sinclair is always talking, and this morning, nothing. When a machine
      goes quiet, I look at that machine first.
    about_you: >-
      Six winters here, more than anybody but Ingrid. Before that, engines, in Chile, all kinds. I do the generator,
      the heating, the pipes and the tractor, and on Sundays I cook.
    small_talk:
      - >-
        Not good, deputy, but thank you. This morning I filled her mug with the others, from habit. It is better
        when I have something in my hands.
      - after: lights_fail
        say: >-
          Worse, since the dark. Somebody here will stop the heat for all of us, to steal a piece of paper. Now
          I keep a wrench in my pocket.
    what_noticed:
      - >-
        No shout, no bang, nobody running. The toast at nine, the lights at ten, the balloon at eleven. And my
        generator, steady all night. That I would notice.
      - after: romero_admits
        say: >-
          No shout, no bang, nobody running. The generator was steady all night. To be honest, half my head was
          behind the wall with the plants.
    what_gain: >-
      From her dying, nothing that I want. No money, no better job. I get a new boss, and with respect, I liked
      the old one.
    generator:
      - >-
        It ran all night and did not miss a beat. It wants me every four hours, like a baby. There is fuel until
        the plane, if nobody is foolish.
      - after: romero_admits
        say: >-
          It ran all night and did not miss a beat. My lamps drink a little of the fuel. There is still enough
          until the plane, I have counted it many times.
    doors: >-
      One tunnel, two doors, and no lock on either, so no keys. I hung them myself. They open from inside with
      one finger. There is no other way into that vault.
    enemies: >-
      Enemies, no. I have shouted at her, about spare parts, about many things, and she waited until I finished.
      If she had a trouble with you, she did not tell the table.
    family: >-
      For me no wife, no children, only my mother, and it is long since I went back. Ingrid had a daughter, in
      Norway. The husband died.
    romance: >-
      With Ingrid? No, no. She was the boss, and she still wore her ring. And the others, no. Here you know too
      well how everybody's socks smell.
    money: >-
      I have my wage, and I save it, and it is never enough. Ingrid owed me nothing and I owed her nothing. What
      she had is for the daughter, I think.
    dinner:
      - >-
        I cooked the lamb, and there was pudding after. One bottle of wine, and I took none. Ingrid ate well,
        and at eight she folded her napkin and went to work.
      - after: video_seen or tape_heard
        say: >-
          Lamb, pudding, one bottle of wine. Ingrid ate well and went at eight. And yes, at nine I dropped the
          tray, with the gravy. It was hot, and everybody stood up at once.
    skylight: >-
      I cut that window, and I put twelve bolts in it. It does not open, from above or below. She wanted stars.
    wristwatch: >-
      It was her father's. I offered to clean it and she would not take it off. Every morning at breakfast she
      wound it.
    headset: >-
      In the vault she always wore it, that was her own rule. I fitted the band to go under the hood. It never
      gave trouble.
    clock: That one even I cannot touch. It takes the time from the sky. If it says nine, it is nine.
    machine:
      - I did not build it, and she never brings it to me. That hurts a little.
      - after: tape
        say: >-
          In the ceiling, with a wire to every room? I did not put it there. So the workshop also. Mother of God,
          the things I say in there.
    receiver: >-
      That is weather equipment, he does not let me near. I only gave him a roll of tape, and wondered what for.
    patel_alibi: >-
      That was the doctor's hour. She went, she came back. In between I was at the table, so I do not know.
    kowalski_alibi: That is his hour, yes. I kept his plate warm. Where he walked, I did not see.
    sinclair_alibi: >-
      She went when it was her turn. For the other three hours I can swear to her. For that one, no.
    patel_on_larsen:
      - She is the doctor, she has the diploma. I was not looking over her shoulder on her watch.
      - after: patel_admits
        say: She has taken it back, no? She wrote what she hoped. I do not blame her for hoping.
    kowalski_on_larsen:
      - >-
        So he told us. Me, I never heard Ingrid offer. But she did many kind things without an announcement.
      - after: kowalski_admits
        say: That was the hen, we know now. He lies like he walks, looking at his feet.
    sinclair_on_larsen:
      - The voice came out of the loudspeaker, that much I can say. The radio side is hers, not mine.
      - after: sinclair_admits
        say: So it was not live. I stood up for a machine, deputy. It is not the first time.
    workshop:
      - >-
        It is where I live, more or less. Every tool has its place. It is the warmest room we have, I insulate
        well.
      - after: romero_admits
        say: It used to be two metres longer. Nobody noticed. That is how good the wall is.
    blackout: >-
      That was not my generator, deputy. That was a hand on the main switch, by the galley door. The map had a
      cross for every hole she dug. Somebody does not want you digging.
    romero_no_record:
      - Plants, deputy. Only plants. One look from the gap, and you will see.
      - after: garden_seen
        say: >-
          That was a second lie, on top of the first. The tomatoes cost me a scolding. That printer costs
          me my licence. Every line on it is fuel I stole.
    cores: >-
      I built the racks, and she filled them. Old snow, with old air in it. Heavy like a pipe, deputy. I dropped
      one on my foot once.
    kowalski_overheard: >-
      I shouted that. It was about the gantry, that it needs a rail. Every winter I shout it, and she laughs,
      and says do not bother.
    kowalski_on_query: >-
      Vargas is a dead man in Punta Arenas, and I bought the box from his widow. Good tools go on longer than
      we do. I would not scratch him out.
    patel_on_query: >-
      A flood, it says on my form. Half of Chile has had a flood, deputy. The other half, an earthquake.
    patel_on_oliver: >-
      Somebody shouted it, yes. Cut the green. In that wind it could be any voice. Some nights I think it was
      mine.
    sinclair_only_plays:
      - Sixty metres of wire, for a thing that only plays? That is a lot of wire, deputy.
      - after: machine_seen
        say: So she has a wall also. Mine is steel and hers is a ceiling. I cannot throw stones.
    sinclair_overheard: On his knees? With Kowalski that can be about anything. Ask him, he will tell you too
      much.
    garden:
      - >-
        Six plants, behind the workshop wall. I lift one panel and you look, whenever you like. But quick, for
        the draught.
      - after: garden_seen
        say: >-
          Six plants, from seeds in my sock, and I thought nobody knew. Then one morning there is her tag on the
          best one. It is ripe since Sunday. She was saving it.
