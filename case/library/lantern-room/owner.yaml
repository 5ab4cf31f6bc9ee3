# Kenji Hasegawa: slow, courteous, ashamed of being poor.
clues:
  owner_slept:
    when: [ask owner about alibi, ask owner about conversations]
    lie: true
    label: Hasegawa's story of sleeping
    called: [he was asleep, he was in bed, he never went out]
    say: >-
      I went up to bed at eleven, and I never left the building. I sleep very soundly. I did not so much as put on
      my boots. At half past two I knocked, as usual, to check the heater, and he did not answer. I do not know why
      I mentioned boots.
    note: >-
      Hasegawa claims he slept on the top floor from eleven until half past two, and never went out or put on his
      boots.
    too_late:
      after: owner_admits
      say: >-
        I had meant to tell the police that I slept all night, and I am ashamed of that. I went up to bed at eleven,
        and lay there alone. From half past one I was at the tofu shop. At half past two I knocked to check the
        heater, and he did not answer.
      note: >-
        Hasegawa says he went to bed at eleven, and at half past two came to see to the heater and got no answer.
    time: "23:00 to 02:30"
    where: {owner: the top floor}
  owner_denies:
    when: show boots to owner
    free: true
    label: Hasegawa's story of the step
    say: >-
      They are mine, Doctor. I must have left them by the door after I swept the step, and the snow has blown in on
      them. As for the tracks, many people have feet. I was in bed. I do not think that either of the ladies will
      tell you otherwise.
    note: Hasegawa claims snow blew in on his boots, and hopes that neither woman will say he left his bed.
    too_late:
      after: owner_admits
      say: They are my boots, and my tracks. I had hoped to tell you that I was only sweeping the step.
      note: Hasegawa owns the boots and the tracks.
  owner_admits:
    when: [show editor_on_owner to owner, show novelist_on_owner to owner, show boots to owner]
    aloud: [second job, night job, moonlighting, work tofu, job tofu, went next door, were next door, sneaked out,
      went out, went outside, go next door, work next door, work Oda, soybeans, street door opened, mention boots,
      go out, heard leave, draught, somebody heavy, creep downstairs, doing next door, doing at Oda, visit Oda, went
      to Oda, go to Oda, doing Oda shop, at tofu shop, boots wet, Oda promise]
    needs: [boots, editor_on_owner or novelist_on_owner]
    too_soon: >-
      It is an old house, Doctor, and it makes noises. A man who had been out in this would have left some sign of
      it downstairs.
    breaks: owner_slept
    finds: [boots, tofu_maker]
    label: Hasegawa's confession about the tofu shop
    called: [his second job, his night work, he went next door]
    say: >-
      You have been talking to the ladies, I think. I could stand up to a pair of boots, but I cannot call a lady
      mistaken. I was not asleep. The bar has not paid for three years. Every night, from half past one to half past
      two, I lift vats for Mrs Oda next door. The members must not know. My time card is in the lining of those
      boots.
    note: >-
      Hasegawa admits working at Mrs Oda's tofu shop from half past one to half past two, with a time card in his
      boots.
    too_late:
      after: time_card
      say: >-
        I was not asleep. The bar has not paid for three years, Doctor. Every night, from half past one to half past
        two, I lift vats for Mrs Oda, the tofu maker next door. The members think I am a man of leisure. It is part
        of what they come for. I should like my time card back, when you have finished with it.
      note: Hasegawa admits working at the tofu shop every night from half past one to half past two.
    time: "01:30 to 02:30"
    where: {owner: the tofu shop}
  owner_on_palms:
    when: show palms to owner
    say: >-
      It is rust. I had thought that I scrubbed it off. A man who keeps an old house is always touching old iron,
      Doctor. No, not the vats. They are cedar. May I put my hands away now?
    note: Hasegawa admits that the rust on his palms did not come from the tofu vats, and will not explain it.
    free: true
  owner_on_cuff:
    when: show cuff to owner
    say: >-
      So that is why she had me roll my sleeves. I had not seen it, by the lantern. It was a clean shirt at eleven.
      I am afraid I cannot think of anything to tell you.
    note: Hasegawa says his shirt was clean at eleven, and offers no explanation for the stain on his cuff.
    free: true
    time: "23:00"
  owner_ways:
    when: ask owner about bolt
    say: >-
      There is no key, only the bolt. And the insurers have a certificate, which says that there is one way into
      this room. I signed it. If it were wrong, Doctor, they would close the bar. So I must ask you to believe it
      for as long as you can.
    note: Hasegawa signed a certificate that the bar has only one way in, and would lose the bar if it were wrong.
    too_late:
      after: hoist
      say: >-
        There is no key, only the bolt. And you know about my window, and the hoist behind my calendar. There is no
        other way in. I have been waiting eleven years for somebody to be angry with me.
      note: Hasegawa says the door, the window and the hoist are the only ways in.
    free: true
  owner_window:
    when: [show screws to owner, show screw_falls to owner, show window to owner]
    needs: screws_seen or screw_falls
    too_soon: >-
      The insurers required that window to be screwed shut, and there is their label. It does rattle, in this wind.
      I would be grateful if you did not pick at the screws, Doctor.
    aloud: [window opens, window slides, window not fixed, window not sealed, window isnt sealed, window isnt fixed,
      screws fake, screws false, screws glued, not button, isnt button, lift foot, move foot, brass thing, under
      foot, under shoe, put foot on, what step on, stood on, standing on, waistcoat, button]
    label: Hasegawa's confession about the window
    called: [the window opens]
    say: >-
      It may have worked loose. Brass does, in the cold. But you have seen the back of it. I was told to seal that
      window, and I could afford only glue. One lifts it first, and then it slides. All three of us knew. You may
      look at the sill for yourself. But that is the only thing wrong with my certificate, Doctor. There is no need
      to trouble with the kitchen.
    note: >-
      Hasegawa admits the window slides once lifted, as all three knew, so its sill can be examined, but he steers
      you away from the kitchen.
  owner_hoist:
    when: show calendar to owner
    needs: [owner_window, stairwell_searched or top_floor_seen]
    free: true
    finds: hoist
    too_soon: >-
      The brewer sent me several calendars that year, and I have never liked to take them down. Old walls are often
      hollow, Doctor. My certificate says that the window is fixed and the walls are solid. Until it is shown to be
      wrong somewhere, I must stand by it.
    aloud: [dumbwaiter, dumb waiter, hoist, shaft, goods lift, service lift, elevator, same calendar, three
      calendars, two calendars, secret passage, hatch, wall hollow, calendar bookshop, calendar shop, calendar
      upstairs, behind calendar, open panel, behind panel, hollow panel, behind wall, kitchen wall, certificate
      wrong, machine oil]
    label: Hasegawa's confession about the hoist
    called: [the three calendars]
    say: >-
      The brewer was generous that year. One for each floor. One directly above another, as you have seen, and I
      hoped that nobody would ever stand in two places. It is a hoist, Doctor, for crates. I was to have bricked it
      up. One pulls the nail, and the hatch swings out. All three of us knew. Door, window and hoist. There is no
      other way in.
    note: >-
      Hasegawa admits that matching calendars hide a hoist running through all three floors, which all three knew
      of, and which can now be examined.
  owner_on_hoist:
    when: ask owner about hoist
    free: true
    say: >-
      I heard nothing, and I would not have. I oil it every month, so that no inspector should ever hear it.
      It makes less noise than the sparrow. I have only ever sent up crates. I once put in one knee, and had
      to be helped.
    note: Hasegawa heard nothing of the hoist, which he keeps oiled so that it runs in silence.
  owner_on_ladder:
    when: ask owner about window
    needs: ladder_climbed
    say: >-
      I have seen the sill, Doctor. That ladder passes my own landing, and it will bear me. I go up it every autumn,
      to the roof. I could tell you that it also goes down to the yard, but I do not like to say such a thing about
      a lady.
    note: Hasegawa admits that he can climb the ladder, and that it passes his landing.
    free: true
  owner_on_victim:
    when: ask owner about victim
    free: true
    say: >-
      Thirty years in the same chair, and he never once said good evening. He said, well, Hasegawa, still
      here? This winter he was putting his affairs in order.
    note: Hasegawa served Yamanaka for thirty years, and says he was putting his affairs in order.
  owner_letters:
    when: [ask owner about announcement, ask owner about letters, ask owner about victim, ask owner about drawer,
      ask owner about ledger, show editor_letters to owner, show novelist_letters to owner]
    aloud: [changing his will, cut out will, letters under cage, drawer under cage, pale, what upset everyone,
      shaken, what say three, what he say evening, what Yamanaka say evening, what he tell three, what he say upset,
      what he say shocked, what he announce, announce, announcement, upset you all, told three, tell three, what
      tell you all, what say at nine, what tell at nine, what Daigo say evening, what Yamanaka tell evening]
    finds: [letters, drawer, cage, sparrow, inheritance, prize, poet]
    label: Hasegawa's account of the letters
    say: >-
      At nine he showed us three letters. One to his lawyer, a new will, leaving us nothing. One to a newspaper,
      about a prize we all helped to rig. One to the mother of Satoshi, a dead poet we loved, confessing that he
      wrote the unsigned review which ruined the boy. He put them in the drawer under the sparrow's cage. One
      presses the foot.
    note: >-
      Hasegawa says three letters, in a drawer under the cage, would cost them a legacy, expose their rigged prize,
      and own the review that ruined the poet Satoshi.
    time: "21:00"
  owner_on_body:
    when:
      - ask owner about body
      - ask owner about paperweight
      - ask owner about cushion
    finds: [paperweight, cushion]
    say: >-
      How he died, or when, I must leave to you. The bruise is from my lintel. He walked into it at eight, as he did
      most weeks. The bronze heron on the counter and the cushion on the floor were his own, from home. I have moved
      nothing since I broke the door.
    note: >-
      Hasegawa says Yamanaka bruised his forehead on the lintel at eight, and that the paperweight and cushion were
      his own.
    too_late:
      after: body_lit or cushion_marked or heron_bloodied
      say: >-
        I had hoped you would tell me it was his heart. The bruise is only my lintel, from eight o'clock. But what
        you have found there, somebody did, with his own heron and his own cushion and his own bottle all about him.
        In thirty years I have never let a member go home unwell.
    free: true
    time: "20:00"
  owner_on_drink:
    when: [ask owner about bottle, ask owner about glass]
    say: >-
      His own bottle, from his own shelf. He stirred his stomach powder into it, which I have tried not to take
      personally. He always had one more glass after a visitor, to take away the taste of conversation.
    note: Hasegawa says Yamanaka took stomach powder in his shochu, and always drank another glass after a visitor.
    too_late:
      after: bottle_blue or body_stained
      say: >-
        Blue. And I am the one who wipes that bottle, so you need not be delicate. But it stands where anyone can
        reach it, and his stomach powder would hide any taste. He always had a glass the moment a visitor left. We
        all knew that.
  owner_on_poison:
    when:
      - ask owner about rat_poison
      - ask owner about bottle
      - ask owner about glass
      - ask owner about body
    free: true
    needs: rat_poison
    say: >-
      The blue is my rat poison, I am afraid. They come up from the bookshop, when they have finished the
      bindings. I keep the tin under the counter, behind the dusters. Both ladies have seen me put it down.
      It is dyed so that nobody could ever make a mistake.
    note: >-
      Hasegawa keeps blue rat poison under the counter, against the bookshop's rats, and says both women have
      seen him use it.
  owner_on_heater:
    when: ask owner about heater
    finds: sparrow
    say: >-
      I filled it at ten, and it should have lasted until six. Yet it was dry when I broke in, with the wick right
      up. He did like it high. It has been on my mind, Doctor, in that shut room. But I have always told myself that
      the sparrow would complain first.
    note: >-
      Hasegawa found the heater burned dry with its wick right up, but says that bad air would reach the sparrow
      first.
  owner_torch:
    when: ask owner about light
    finds: [torch, rice_bin]
    say: >-
      You will want a proper light. There is a torch in the rice bin, for earthquakes. Please keep it as long as you
      need.
    note: Hasegawa keeps a torch in the rice bin.
    free: true
    too_late:
      after: torch_seen
      say: I have only the one torch, from the rice bin. Please keep it as long as you need.
      note: Hasegawa has only the one torch, from the rice bin.
  owner_on_room:
    when: ask owner about door
    say: >-
      The door was bolted, and I broke it with my shoulder. I fitted that long handle myself, when his hands went, so
      that he could work it with his arm. He would open to any of us three, if we knocked. He liked to bolt it again
      while one was still saying good night.
    note: >-
      Hasegawa says Yamanaka worked the bolt with his arm, would open to any of the three, and always bolted it
      after them.
  owner_on_editor:
    when: [ask owner about editor, ask owner about grille, ask owner about telephone, show editor_silent to owner,
      show editor_denies to owner, ask owner about what_noticed]
    label: Hasegawa hearing the shop telephone
    called: [the shop telephone rang, the phone rang]
    say: >-
      Miss Fujita's telephone rang in the shop, at half past eleven, and somebody was quick to answer. From the bar
      I heard nothing. She is a most conscientious lady. She has herself shut in down there, so that she cannot give
      up and go home.
    note: Hasegawa heard the bookshop telephone ring at half past eleven, and it was answered at once.
    free: true
    time: "23:30"
    aloud: [hear phone, hear telephone, phone ring, telephone ring, heard phone, heard telephone]
  owner_on_novelist:
    when: [ask owner about novelist, ask owner about top_floor, show batteries to owner, show novelist_denies to
      owner, show novelist_denies_torch to owner, show novelist_slept to owner, show telegram to owner]
    label: Hasegawa hearing a country voice
    called: [the voice through the wall, talking in her sleep, country accent]
    say: >-
      Tachibana sensei takes my spare room one night a week, with a little transistor, and she asked for a telephone
      in it. And then she talks in her sleep, in a country accent, leaving gaps for the replies. She did it again
      tonight. It is not my place to ask her why.
    note: >-
      Hasegawa says Tachibana keeps a transistor, and that tonight, as on every stay, he heard her talking in a
      country accent.
    too_late:
      after: novelist_admits
      say: >-
        A great artist, even with one hand. She takes my spare room one night a week, and asked for a telephone in
        it. For years I have heard that country accent through the wall. I thought she was talking in her sleep.
      note: Hasegawa has heard Tachibana speaking in a country accent, and took it for talking in her sleep.
    free: true
    aloud: [through wall, hear Tachibana, heard Tachibana, hear voice, heard voice, hear talking, hear radio, who
      Auntie Owl, who took batteries, throat sweets]
  owner_on_self:
    when:
      - ask owner about owner
      - ask owner about coat_rack
    free: true
    say: >-
      I came to carry crates for the founder, and nobody told me to go home. I have polished that counter
      and hung up those coats for thirty years. People tell me things, and I am trusted. It is all I have
      made.
    note: Hasegawa has kept the bar for thirty years, and values the members' trust above everything.
  owner_on_manuscript:
    when: [ask owner about manuscript, ask owner about chair]
    say: >-
      I ought not to speak of it, Doctor. But on his reading nights he talks steadily, all alone,
      into the arm of his chair. It has a sort of lid. I lifted it once, dusting, and there is a tape recorder
      inside. One presses the third stud. I have never mentioned it.
    note: Hasegawa says Yamanaka talked as he read, into a tape recorder in the arm of his chair.
    too_late:
      after: tape_played
      say: >-
        It was how he made his notes, Doctor. For two years I have heard him talking to the arm of
        that chair. Until I found the machine, I thought that he was lonely.
      note: Hasegawa has often heard Yamanaka talking to the arm of his chair.
    finds: recorder
    aloud: [he dictated, tape recorder, microphone, recording himself, talking to chair, no pencil, without pencil,
      talk to himself, take notes, make notes, hidden in chair, inside chair]
  owner_on_message:
    when: [show message to owner, show editor_admits to owner]
    free: true
    say: >-
      I know of no Yuki. But Miss Fujita always takes her rice crackers home in a napkin, and I have
      been giving her more for years. And one does hear the shop telephone, on a quiet night.
    note: Hasegawa knew of no child, and says the telephone message is a matter for Fujita.
    too_late:
      after: editor_admits
      say: >-
        I knew nothing of a child. But Miss Fujita always takes her rice crackers home in a napkin, and I
        have been giving her more for years. I wish I had known. I would have bought the sweet kind.
      note: Hasegawa knew of no child, though Fujita always took her rice crackers home.
  owner_on_owl:
    when: show novelist_admits to owner
    free: true
    say: >-
      Auntie Owl? But I wrote to her, last spring. She told me to raise my prices. And then she complained
      about them.
    note: Hasegawa once wrote to Auntie Owl for advice, not knowing she was Tachibana.
  owner_on_comb:
    when: ask owner about comb
    say: >-
      So he bought it at last. It is for Tachibana sensei. Everyone has known for forty years, and nobody has
      minded. We had rather given up hope.
    note: Hasegawa says the comb was for Tachibana, and that nobody minded.
  owner_on_sparrow:
    when: ask owner about sparrow
    free: true
    say: >-
      He is mine. A member left him in place of a bar bill. He faints if I grill a sardine. He is very particular
      about air.
    note: Hasegawa says the sparrow faints at the least bad air.
  owner_on_rice:
    when: ask owner about rice_bin
    finds: torch
    say: >-
      The torch lives in the rice bin, for earthquakes. The rice keeps the damp from it. The members do not
      care to be seen by it. One of them resigned.
    note: Hasegawa keeps a torch in the rice bin, and its white light is unpopular with the members.
    free: true
  owner_on_snow:
    when: ask owner about snow
    free: true
    say: I have not seen it so deep since I was a boy. It is a pity. It keeps every footstep a man takes.
    note: Hasegawa regrets that the snow outside the stairwell keeps every footstep.
  owner_on_postcards:
    when: [ask owner about postcards, show editor_postcards to owner]
    say: >-
      He read them at my counter, and I never saw him so happy. He would have me mark the commas for him. There is a
      bottle of green ink behind the bar, Doctor. I keep it for one member, and I would rather she told you herself.
    note: >-
      Hasegawa says Yamanaka enjoyed the threatening postcards, and that one woman among the members uses green ink.
  owner_on_inheritance:
    when: ask owner about inheritance
    say: >-
      Twenty million yen each, under the old will. It would have kept the lantern lit for my lifetime. I am sorry to
      say that I had already spent it, in my head, on a roof.
    note: Hasegawa says each suspect had twenty million yen under the old will, enough to save the bar.
    aloud: [how much leave, how much inherit, how much left you]
  owner_on_prize:
    when: ask owner about prize
    say: >-
      The Lantern Prize is judged in this room. For ten years it went to whoever he chose. I carried the envelopes
      to the judges, under their coasters. No member would sit at my counter again.
    note: Hasegawa carried the bribes for the rigged prize, and exposure would cost him every member.
  owner_on_poet:
    when: ask owner about poet
    free: true
    say: >-
      Satoshi washed my glasses from the age of fifteen. I signed his school reports. He published one thin
      volume, and an unsigned review tore it to pieces, and he did not see the spring. I have been pouring
      for that reviewer for seven years.
    note: >-
      Hasegawa all but raised Satoshi, who died seven years ago after an unsigned review that Yamanaka wrote.
  owner_on_tape:
    when: show recorder to owner
    needs: tape_played
    too_soon: I could not listen before you have, Doctor. It would be like opening his post.
    versions:
      owner_hour_his:
        in: [D, F]
        finds: boots
        say: >-
          Two o'clock. Then I am more fortunate than I deserve. For that hour, Doctor, my boots can speak better
          than I can. He did not even sound surprised, did he? Would you stop it now? I keep wanting to ask if he
          needs anything.
        note: Hasegawa is relieved that the visitor came at two, and says his boots can speak for that hour.
        time: "02:00"
      owner_hour_other:
        in: [A, E]
        say: >-
          One of you, he says. He did not even sound surprised. I was upstairs at midnight, Doctor, and nobody saw
          me. Would you stop it now? I keep wanting to ask if he needs anything.
        note: >-
          Hasegawa says he was on the top floor at midnight, the hour on the tape, and admits that nobody saw him.
        time: "00:00"
        where: {owner: the top floor}
      owner_hour_one:
        in: [B, C]
        say: >-
          One of you, he says. He did not even sound surprised. I was upstairs at one, Doctor, and nobody saw me.
          Would you stop it now? I keep wanting to ask if he needs anything.
        note: Hasegawa says he was on the top floor at one, the hour on the tape, and admits that nobody saw him.
        time: "01:00"
        where: {owner: the top floor}

answers:
  owner:
    did_you_do_it: I did not kill him, Doctor. I looked after him for thirty years. I understand that you have to ask.
    why_lie:
      - A barman keeps a good many things to himself, Doctor. Mine are small, and they shame nobody but me.
      - after: owner_admits
        say: >-
          I was ashamed. If the members knew that I lift vats to keep the bar open, they would pity me, and then
          they would stop coming. It seemed easier to have been asleep.
    whom_suspect: >-
      I cannot name either lady, Doctor. I have known them both too long. I keep hoping for a stranger, and then I
      look at the snow.
    about_you: >-
      I have kept this bar for thirty years, and I live over it. I came from Niigata to carry crates for the
      founder, and she left me the lantern and the lease. I am sixty-one.
    small_talk: >-
      It is kind of you to ask. My shoulder aches from the door, and I keep wanting to wash his glass. I shall be
      all right while there is something to do.
    last_saw: >-
      I said good night to him at eleven, as you were finishing your drink. He was in his chair with the manuscript,
      and seemed well, calm and afraid of nothing. I have gone over it a good deal.
    what_gain:
      - >-
        I lose my oldest member, and half the others came only to be seen near him. As to his affairs, he spoke to
        us about those this evening. It was not pleasant.
      - after: inheritance
        say: >-
          Under the old will, a legacy, and under the new one, nothing. So I gain if that letter is never posted. I
          have been trying not to notice.
    discovery: >-
      I found him. I knocked at half past two and had no answer, and after ten minutes I put my shoulder to the
      door. Tachibana sensei came down and saw it give. He was in his chair, and I touched nothing.
    visitors: >-
      The snow kept the other members at home, and I have no staff. There were the two ladies, himself and you. If
      he had a caller after eleven, I showed nobody in.
    enemies:
      - >-
        A great many writers disliked him, but they did it from home. I never had a cross word from him that he did
        not give to everyone. This evening was harder, after what he told us.
      - after: inheritance
        say: >-
          Until nine o'clock I would have said only some writers, a long way off. After those letters, I am afraid
          there were three of us. Nobody shouted. I wish somebody had.
    family: >-
      His wife died twelve years ago, and they had no children. I never married, myself. I have a sister in Niigata,
      who sends pickles.
    love: >-
      He was not a man who spoke of such things, and I have never had the evenings free. I was fond of him, in my
      way. If he had a weakness for anyone, it was for Tachibana sensei.
    finances:
      - >-
        He was a rich man, and what became of it was for him to say, as he did this evening. For myself, I manage.
        We do not discuss bills in front of the members.
      - after: inheritance
        say: >-
          He was rich, and you have heard what he meant to do about it. For myself, I would rather not show you the
          books.
      - after: owner_admits
        say: >-
          He was rich, and I owe the brewer, the landlord and the man who looked at the roof. The members sign for
          their drinks, and I have never learned how to remind them.
    health: >-
      He had grown very thin, and his hands pained him badly. He took only a little tofu at seven, the same as the
      rest of us. But I never heard of any trouble with his heart.
    habits: >-
      Once or twice a week he had the room to himself after closing, to read until morning. He always bolted the
      door, and everybody knew it. One heard him talking away in that chair, quite alone.
    foul_play: >-
      I would give a great deal for it to be an accident. He did not do it himself, Doctor, for he had plans for the
      morning. Beyond that, you must look at him and tell me.
    club: >-
      The founder opened it just after the war, for writers who had nowhere warm to sit. We have nine stools and
      sixty members, and we close at eleven. I have changed nothing that I could help.
    plaster: >-
      She fell on your step, poor lady, and was rude to the ice. I have been cutting up her food for a week. She
      cannot so much as hold a cup in that hand.
    torch: >-
      It is for earthquakes, and the rice keeps the damp from it. I put in new batteries on Sunday, so if it has
      failed, somebody has been at it.
    cage: >-
      The cage was Mr Yamanaka's present, from Hakone, where they make puzzle boxes. He had a use for the base. That
      belongs with what he told us this evening.
    stairwell: >-
      I sweep the stairs every day, Doctor. They run from my landing to the street, and the fourth one creaks.
    tofu_maker:
      - Mrs Oda makes tofu next door, from one until dawn. She is an excellent neighbour. We nod.
      - after: owner_admits
        say: Mrs Oda pays me more than the work is worth, and shouts so that I shall not thank her.
    counter: >-
      The bar is one small room, with nine stools, his armchair and my counter. We open at six and shut at eleven,
      when I wiped everything down and left him to it. You are welcome to look anywhere.
    kitchen: >-
      It is only an alcove, where I keep the rice and the sparrow. The bulb went last week. I am sorry that you
      should see it so.
    lantern: >-
      The founder hung it, and chose the red. It is kind to faces, but it hides every colour, so please trust
      nothing that you see by it. I patch the paper each New Year.
