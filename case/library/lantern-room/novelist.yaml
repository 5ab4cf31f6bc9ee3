# Emiko Tachibana: grand, funny, and grieving behind it.
clues:
  novelist_slept:
    when: [ask novelist about alibi, ask novelist about conversations]
    lie: true
    label: Tachibana's story of sleeping
    called: [she was asleep, the sleeping pill, she took a pill]
    say: >-
      I went up at eleven, took a pill, and lay like a stone until Kenji began on the door. I spoke to no one. If I
      am hoarse, it is the snow, and if you heard a voice up there, it was somebody's radio. It lacks incident, but
      I stand by the style.
    note: >-
      Tachibana claims she slept in the spare room from eleven until half past two, yet she is hoarse, and blames
      any voice upstairs on a radio.
    too_late:
      after: novelist_admits
      say: >-
        I went up at eleven. From half past twelve to half past one I was talking to half of Tokyo. Otherwise I lay
        in the spare room, composing replies to Daigo, until Kenji began on the door. Nobody heard those, which is a
        pity.
      note: Tachibana says she went up at eleven, and was lying down when Hasegawa began on the door.
    time: "23:00 to 02:30"
    where: {novelist: the spare room}
  novelist_denies:
    when: show telegram to novelist
    free: true
    label: Tachibana's story of being a listener
    say: >-
      You have been in my pockets! I am an admirer, Doctor, that's all. I wrote to ask if the snow would stop her,
      and the station was good enough to wire. Do I sound like a farmer's wife? Ask Kenji, who has only a wall
      between us. No, on second thoughts, don't.
    note: >-
      Tachibana claims she is only an admirer of Auntie Owl, and would rather you did not ask Hasegawa what he hears
      through the wall.
    too_late:
      after: novelist_admits
      say: I had a story ready for that telegram, about being an admirer. It was rather good.
      note: Tachibana had meant to pass off the telegram as a reply to an admirer.
  novelist_denies_torch:
    when: [show batteries to novelist, show torch to novelist]
    free: true
    label: Tachibana's denial about the batteries
    say: >-
      Half Tokyo sucks throat sweets in winter, and anyone may put a cap on crooked. What should I want with
      batteries, asleep in bed? Kenji is just through the wall, and will tell you that I never make a sound. At
      least, he is too well bred to say anything else.
    note: Tachibana denies taking the batteries, and trusts Hasegawa not to say what he hears through her wall.
    too_late:
      after: novelist_admits
      say: Anyone may suck a throat sweet. On a crooked cap alone, I should have brazened it out.
      note: Tachibana says the torch alone would not have made her confess.
    aloud: [throat sweets]
  novelist_admits:
    when: [show owner_on_novelist to novelist, show editor_on_novelist to novelist, show telegram to novelist, show
      batteries to novelist, show torch to novelist]
    aloud: [Auntie Owl, agony aunt, live radio, voice radio, were broadcasting, radio show, took batteries, stole
      batteries, swapped batteries, throat sweets, on radio, country accent, you are owl, heard talking, Hasegawa heard, Kenji heard,
      talk in sleep]
    breaks: novelist_slept
    finds: [telegram, torch, batteries, rice_bin]
    label: Tachibana's confession about the radio
    called: [she is Auntie Owl, she was on the air]
    say: >-
      You have been making enquiries. Oh, very well. Now then, my duckling, tell Auntie. I am Auntie Owl, the wireless
      agony aunt. Two national prizes, and I live by scolding taxi drivers. I was on the spare room telephone from
      half past twelve to half past one, live. You listen, I know. I robbed Kenji's torch for my transistor. Here
      are the batteries. Go and look at Daigo properly.
    note: >-
      Tachibana is Auntie Owl, heard live from the spare room from half past twelve to half past one, and hands back
      the batteries for a torchlit look at the body.
    time: "00:30 to 01:30"
    where: {novelist: the spare room}
    needs: [telegram or batteries, owner_on_novelist or editor_on_novelist]
    too_soon: Gossip, Doctor, and I have been gossiped about by experts. Have you one solid object to put beside it?
  novelist_ways:
    when: [ask novelist about door, ask novelist about bolt]
    say: >-
      No key, only that bolt. But I have read a great many locked rooms, Doctor, and the author always keeps one
      staring at the door. I should look at whatever has been there so long that nobody sees it.
    note: >-
      Tachibana advises looking away from the door, at whatever has been in the room too long to be noticed.
    too_late:
      after: hoist
      say: >-
        The window, and the hoist behind the calendar, yes. It's a colander, and all three of us knew. I rode that
        hoist when I was thirty, and Daigo had a wife. I had hoped to save it for my memoirs.
      note: >-
        Tachibana agrees that all three knew of the window and the hoist behind the calendar, which she rode when
        young.
    free: true
  novelist_on_hoist:
    when: ask novelist about hoist
    say: >-
      The hoist? Nobody has ever heard it. That was its whole charm. His wife once sat through an entire dinner
      six feet from me. Yes, I should still fit. I have kept my figure, if nothing else.
    note: Tachibana says the hoist is too quiet to hear, and admits that she would still fit in it.
    free: true
  novelist_on_rider:
    when: ask novelist about hoist
    free: true
    needs: hoist_ridden
    say: >-
      And somebody has been sitting in it. In my hoist. I see you looking at my good hand, Doctor, and yes,
      one finger would do. It stops at the bookshop too. But I am flattered, at sixty-nine, to be suspected
      of the knees.
    note: >-
      Tachibana admits that her plaster would not keep her from the hoist, and notes that it also stops at
      the bookshop.
  novelist_on_wrist:
    when: ask novelist about plaster
    free: true
    say: >-
      It was your doorstep, and your plaster, so you can hardly call it a disguise. I cannot do up a button
      or hang from a strap. But I was born left-handed and beaten out of it, and it is all coming back.
    note: Tachibana cannot grip with her right hand, but was born left-handed.
  novelist_on_victim:
    when: ask novelist about victim
    free: true
    say: >-
      He cut my first novel by a third, and I did not speak to him for a year, and he was right. Forty years
      of that. And now he takes up repentance, at other people's expense.
    note: Tachibana quarrelled fondly with Yamanaka for forty years, and says he had taken up repentance.
  novelist_letters:
    when: [ask novelist about announcement, ask novelist about victim, ask novelist about letters, ask novelist
      about ledger, ask novelist about drawer]
    finds: [letters, inheritance, prize, poet]
    label: Tachibana's account of the letters
    say: >-
      He gave us a reading at nine. Three letters. A new will, and not a yen for us. A confession for the newspaper,
      about the prize we helped him rig. And an apology to the mother of our poet, our Satoshi, whom he destroyed
      with a review. Where did he put them? The character who knows that is always arrested. Only Kenji is honest
      enough to risk it.
    note: >-
      Tachibana says three letters, read out at nine, would cost them their inheritance, expose their rigged prize,
      and confess to ruining the poet Satoshi.
    too_late:
      after: drawer
      say: >-
        Those letters! He read them out at nine. A new will, and not a yen for us. A confession about the prize we
        helped him rig. An apology for destroying Satoshi, our poet. And he let us all watch him hide them. I should
        have burned the three, Doctor. But then I always think so afterwards.
      note: >-
        Tachibana says Yamanaka read them three letters at nine, which would cancel their inheritance, expose their
        rigged prize, and confess to ruining the poet Satoshi.
    free: true
    time: "21:00"
    aloud: [pale, what upset everyone, shaken, what say three, what he say evening, what Yamanaka say evening, what
      he tell three, what he say upset, what he say shocked, what he announce, announce, announcement, upset you
      all, told three, tell three, what tell you all, what say at nine, what tell at nine, what Daigo say evening,
      what Yamanaka tell evening]
  novelist_on_body:
    when:
      - ask novelist about body
      - ask novelist about paperweight
      - ask novelist about cushion
    finds: [paperweight, cushion]
    say: >-
      I leave how and when to you. He got the bruise from the lintel, at eight. He never learned to bow. I sewed him
      the cushion that's on the floor, and I have often wanted to throw that bronze heron. He looks as if he were
      about to find fault. I keep waiting.
    note: >-
      Tachibana says the bruise came from the lintel at eight, that she sewed the cushion, and that she never liked
      the paperweight.
    too_late:
      after: body_lit or cushion_marked or heron_bloodied
      say: >-
        I have killed nine people in print, and never once thought of the doctor having to look. The bruise is only
        the lintel, at eight. I sewed that cushion, and I have often wanted to throw that heron, and you may make
        what you like of both. Now cover his face, please. He hated to be read closely.
    free: true
    time: "20:00"
  novelist_on_drink:
    when: [ask novelist about bottle, ask novelist about glass]
    say: >-
      Sweet potato shochu and stomach powder. It was like drinking a wet field. Poison is always the first
      thought, isn't it? So convenient for the author. But I should want to see it.
    note: Tachibana says Yamanaka always put stomach powder in his shochu.
    too_late:
      after: bottle_blue or body_stained
      say: >-
        Blue. And he sat under that lantern, stirring in his stomach powder, and saw nothing wrong. He, who
        could spot a wrong comma from across the street. No, I have no remark, Doctor. Give me a moment.
    free: true
  novelist_on_poison:
    when: ask novelist about rat_poison
    free: true
    say: >-
      Kenji's tin, under the counter. He apologises to the rats as he puts it down. We have all watched him
      do it.
    note: Tachibana says they have all seen Hasegawa use the rat poison from under the counter.
  novelist_on_heater:
    when: ask novelist about heater
    free: true
    finds: sparrow
    say: >-
      That heater has been trying to kill us since the war. An accident would suit us all so well. What a pity about
      the sparrow, being so very alive.
    note: Tachibana would like to blame the heater, but notes that the sparrow is alive.
  novelist_torch:
    when: ask novelist about light
    finds: [torch, rice_bin]
    say: Kenji hides a torch in the rice bin. I shouldn't expect too much of it. And don't point it at me.
    note: Tachibana says there is a torch in the rice bin, and that you should not expect much of it.
    free: true
    too_late:
      after: torch_seen or novelist_admits
      say: There is only Kenji's torch, from the rice bin. And don't point it at me.
      note: Tachibana says the torch from the rice bin is the only one.
  novelist_on_owner:
    when:
      - ask novelist about owner
      - ask novelist about stairwell
      - show owner_slept to novelist
      - show boots to novelist
      - show owner_denies to novelist
    label: Tachibana's remark about soybeans
    called: [he smells of soybeans, his bed is empty, he creeps out]
    say: >-
      Dear Kenji. He creeps down those stairs every night like a piano being stolen, and at breakfast he smells of
      soybeans. Either he has a lover or a job. Do ask him. I have never had the heart.
    note: Tachibana says Hasegawa creeps downstairs every night and comes back smelling of soybeans.
    too_late:
      after: owner_admits
      say: >-
        Dear Kenji. He creeps down those stairs every night like a piano being stolen, and at breakfast he smells of
        soybeans. So it was a job. I had so hoped it was a lover.
    free: true
    aloud: [Kenji leave room, Hasegawa leave room, Kenji go out, Hasegawa go out, hear Kenji leave, hear Hasegawa
      leave, Kenji get up]
  novelist_on_editor:
    when:
      - ask novelist about editor
      - ask novelist about grille
      - ask novelist about telephone
      - show editor_silent to novelist
      - show message to novelist
      - show editor_denies to novelist
    label: Tachibana's guess about a child
    called: [the small mitten, the mitten in her bag]
    say: >-
      Naomi is the best editor I have had, these fifteen years. She has herself caged in that shop, and says she has
      nobody. But I have seen a very small mitten in her briefcase. And all day she has been looking at telephones.
      Tell her I said so, and be kind.
    note: >-
      Tachibana has seen a child's mitten in Fujita's briefcase, and says she has been watching telephones
      all day.
    too_late:
      after: editor_admits
      say: >-
        So Naomi has told you. I saw a very small mitten in her briefcase last winter, and all today she has
        been looking at telephones. I said nothing. It is the only secret I ever kept.
      note: >-
        Tachibana has seen a very small mitten in Fujita's briefcase, and says she has been looking at telephones
        all day.
    free: true
  novelist_on_self:
    when:
      - ask novelist about novelist
      - ask novelist about coat_rack
    free: true
    say: >-
      Sixty-nine, eleven novels, one working hand. I have had the same peg and the same stool since before
      Kenji came. I'm in the school textbooks, you know. It is like being dead, but with post.
    note: Tachibana is proud of her place in the school textbooks.
  novelist_on_manuscript:
    when: [ask novelist about manuscript, ask novelist about chair]
    say: >-
      Nine years, and he got as far as chapter nine. His notes used to come in red pencil. Now they come typed, and
      sound like a man talking. And he has taken to patting the arm of that chair, as if it were a secretary. So I
      peeped. There is a tape recorder in it.
    note: >-
      Tachibana says Yamanaka's notes now sound like speech, and that a tape recorder is hidden in the arm of his
      chair.
    too_late:
      after: tape_played
      say: >-
        Nine years, and he got as far as chapter nine. I thought his notes had begun to sound like a man talking.
        And there was that machine in the chair. He might have told me about his hands. I would have been
        unbearable, but he might have.
      note: Tachibana says Yamanaka's notes on her novel had begun to sound like a man talking.
    finds: recorder
    aloud: [he dictated, tape recorder, microphone, recording himself, talking to chair, no pencil, how notes,
      without pencil, hidden in chair, inside chair]
  novelist_on_tofu:
    when: show owner_admits to novelist
    free: true
    say: >-
      Lifting vats, so that we could sit about being brilliant on credit. I have not paid my bill since the
      spring. Oh, Kenji.
    note: Tachibana is ashamed that Hasegawa works nights while her bar bill goes unpaid.
  novelist_on_child:
    when:
      - ask novelist about father
      - show editor_salesman to novelist
      - show editor_admits to novelist
    say: >-
      Whatever Naomi says, she has looked at only one man in her life. The child is six, and it is seven years since
      we lost Satoshi, our young poet. I am a novelist, Doctor. I can count when the plot requires it.
    note: Tachibana guesses that Fujita's daughter is the child of Satoshi, the dead poet.
    finds: poet
    free: true
    label: Tachibana's counting of the years
    called: [the dates, she can count]
    aloud: [Yuki father, child father, who is father]
  novelist_on_comb:
    when: ask novelist about comb
    free: true
    say: >-
      Oh, the fool. He asked me when his wife died, and I said, ask again when I have written something good. He
      must have bought this before he'd read a page. No, there was never a rival, on either side. Who else would
      have had us?
    note: Tachibana says the comb was Yamanaka's second proposal to her, and that there was never any rival.
  novelist_on_sparrow:
    when: [ask novelist about sparrow, ask novelist about cage]
    free: true
    say: The only witness, and the only one of us who has never published. I should trust him completely.
    note: Tachibana calls the living sparrow the only trustworthy witness.
  novelist_on_snow:
    when: ask novelist about snow
    free: true
    say: I have used it in four novels. It is much colder than I said.
    note: Tachibana finds the snow colder than she wrote it.
  novelist_postcards:
    when: [ask novelist about postcards, show editor_postcards to novelist]
    say: >-
      Oh, Lord. Those are mine. I always threaten him while I am finishing a book, and he sends them back corrected.
      I meant that chapter nine would kill him with admiration. I have never been so sorry to be accurate.
    note: >-
      Tachibana admits sending the threatening postcards, and says it was a game that she and Yamanaka played over
      every book.
  novelist_on_inheritance:
    when: ask novelist about inheritance
    say: >-
      Twenty million yen was to be my old age. A room with a view of something, and a nurse who didn't read. Now it
      all goes to a fund for young poets. As if they needed encouraging.
    note: Tachibana was counting on her twenty million yen for her old age.
    aloud: [how much leave, how much inherit, how much left you]
  novelist_on_prize:
    when: ask novelist about prize
    say: >-
      I chaired the judges. Ten years of beautiful speeches about merit, with an envelope in my sleeve. It
      would be the first line of my obituary. They would take me out of the textbooks.
    note: Tachibana chaired the rigged prize, and exposure would destroy her name.
  novelist_on_poet:
    when: ask novelist about poet
    free: true
    say: >-
      My only pupil, and better than I am. When that unsigned review killed him, I wept on Daigo's shoulder.
      Seven years ago. He let me, Doctor. He patted my hair.
    note: >-
      Tachibana taught Satoshi, and was comforted at his death by Yamanaka, who had secretly written the review.
  novelist_on_tape:
    when: show recorder to novelist
    needs: tape_played
    too_soon: Is that him, in there? Hear it first, Doctor, and tell me if I can bear it.
    versions:
      novelist_hour_hers:
        in: [B, C]
        finds: telegram
        say: >-
          The best thing I have done. Forty years, and he tells the furniture. One o'clock, is it? Then that
          wretched telegram is my salvation. I never thought I should be grateful to it. Play the first part again,
          Doctor.
        note: Tachibana says the telegram from her coat can account for her at one o'clock.
        time: "01:00"
      novelist_hour_other:
        in: [A, E]
        say: >-
          The best thing I have done. Forty years, and he tells the furniture. No, I have no audience for midnight.
          I was in the spare room, alone. Play the first part again.
        note: Tachibana says she was alone in the spare room at midnight, the hour on the tape, and has no witness.
        time: "00:00"
        where: {novelist: the spare room}
      novelist_hour_two:
        in: [D, F]
        say: >-
          The best thing I have done. Forty years, and he tells the furniture. No, I have no audience for two. I was
          in the spare room, alone. Play the first part again.
        note: Tachibana says she was alone in the spare room at two, the hour on the tape, and has no witness.
        time: "02:00"
        where: {novelist: the spare room}

answers:
  novelist:
    did_you_do_it: >-
      I did not kill him, Doctor. I have threatened it after every book, but one doesn't. Whom should I write for?
    why_lie:
      - >-
        I am sixty-nine, and of course I am hiding something. It is merely embarrassing, and I should like to be
        buried with it.
      - after: novelist_admits
        say: >-
          Vanity, Doctor. I am supposed to have spent nine years in noble silence, and I have spent them as a comic
          aunt. I would sooner be suspected of murder than reviewed for that.
    whom_suspect: >-
      In a book it would be Kenji, because he is so nice, or Naomi, because she so plainly couldn't. In life I can't
      believe it of either. I notice that leaves me.
    about_you: >-
      I have written novels for forty years, eleven of them, and Daigo published every one. I live alone in Yanaka,
      with too many stairs. Once a week I take Kenji's spare room, and tonight was the night.
    small_talk: >-
      I am not all right, but thank you. My wrist throbs, and I keep thinking of things to tell him. Stay a
      moment, and don't say anything wise.
    what_noticed:
      - >-
        I heard no cry, and nothing I could swear to, until Kenji began on the door. I had taken my pill, and snow
        muffles everything. One can't hear the bar from the spare room at the best of times.
      - after: novelist_admits
        say: >-
          For one hour I heard nothing but the lovelorn. Otherwise only the wind, until Kenji began on the door. One
          can't hear the bar from the spare room. I have often tried.
    last_saw: >-
      I left him at eleven, with my novel on the counter and his spectacles on his nose. I said, be kind. He said,
      be quiet. He was perfectly well, and more serene than I ever saw him.
    what_gain:
      - >-
        I lose my publisher, and the only reader I was ever afraid of. If you mean money, he had a good deal to say
        on that subject this evening.
      - after: inheritance
        say: >-
          My old age and my good name, provided that nobody goes to the post. It is a splendid motive. Unluckily
          there are three copies of it.
    discovery: >-
      Kenji found him, with me at his elbow in my nightgown. I came down at the noise and saw the door give, at
      twenty to three. Daigo was in his chair. I thought he was ignoring us.
    visitors: >-
      There was nobody here but the four of us, and you for your nightcap. The other members are afraid of weather.
      If Daigo was expecting a caller, he didn't tell me.
    enemies:
      - >-
        Half the writers in Japan, and he knew them all by their faults. He and I quarrelled weekly, and enjoyed it.
        But nobody quarrelled this evening. He said his piece, and we couldn't speak.
      - after: inheritance
        say: >-
          He had hundreds, and none of them would go out in this. So at nine o'clock he made three new ones,
          indoors. I have never been so angry with him, and I have had practice.
    family: >-
      His wife was a quiet woman, and cleverer than either of us. She died twelve years ago, and there were no
      children. I never married. I had a cat and a sister, and have outlived them both.
    love: >-
      I loved him, for about forty years, with intervals for rage. We never managed to be free and on speaking
      terms at the same time. I had thought there was no hurry.
    finances:
      - >-
        He had heaps, and I have a reputation, which the grocer won't take. One gets by. As for who has it next,
        that was rather the theme of his evening.
      - after: inheritance
        say: >-
          He had heaps, and you know what he meant to do with them. I have a reputation, which the grocer won't
          take.
      - after: novelist_admits
        say: >-
          He had heaps, and I have the Owl. She pays the rent and nothing over. My novels brought in enough last
          year for one good umbrella.
    health: >-
      He was made of string, and would have lasted to ninety out of spite. His hands hurt him, and he wouldn't
      discuss it. He ate like the sparrow.
    habits: >-
      He always bolted himself in to read, so that the author couldn't come and watch his face. He did it for years,
      here, after closing. Tonight he was quite serene. It was most unlike him.
    foul_play: >-
      Not by his own hand, not with my book unfinished. I should dearly like it to be an accident. But I have
      written too many of these, and I don't think you would be asking.
    club: >-
      I was brought here at twenty-nine, and I have never found a reason to go anywhere else. Nine stools, sixty
      members, and nobody has paid cash since the war. It is the only place where I am not a monument.
    tofu_maker: She once told me that my heroine wanted a good slap. It is the soundest notice I ever had.
    window:
      - >-
        It says permanently fixed, and I always believe what I read. If there is more to it, Kenji must tell you. It
        could close his bar, and I have sworn.
      - after: owner_window
        say: >-
          It slides like a drawer, and we all knew. As for the ladder, look at my wrist, and then try to picture it.
    calendar:
      - >-
        That girl has been offering us the same beer for eleven years. She has a twin outside my bedroom. Ask Kenji
        what he sees in her.
      - after: hoist
        say: She guards the hoist, poor girl. One pulls her nail, and she swings aside. We all knew.
    counter: I was in the bar from six until eleven, on the stool I have had for forty years. It is more home than home.
    kitchen: I go in to speak to the sparrow. I have never knowingly cooked.
    lantern: >-
      It has taken twenty years off me, and I won't hear a word against it. Red paper, red bulb. One can't tell wine
      from water, or ink from blood.
    top_floor: >-
      I have the spare room, and Kenji the other. A quilt, a telephone and a view of a wall. I have written in
      worse.
