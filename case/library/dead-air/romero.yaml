# Secret: tomato lamps on the vault's circuit. His confession leads to the evidence for ten o'clock.
clues:
  romero_alibi:
    when: [ask mechanic about alibi, ask mechanic about watches, ask mechanic about log]
    lie: true
    finds: video
    label: Romero's account of his watch
    versions:
      romero_second:
        in: [A, B, C, D]
        say: >-
          Second watch, from nine. This morning I told you I made my check and left her fine. The rest of the
          night I am carving the lamb. You do not need to ask everybody, deputy. We made a video of the dinner,
          for the families. The camera is on top of the fridge.
        note: Romero says he had the watch from nine and left Larsen well; the dinner video, on the galley fridge, shows every watch.
      romero_fourth:
        in: [E, F, G, H]
        say: >-
          Last watch, from eleven. This morning I told you I made my check and left her fine. The rest of the
          night I am carving the lamb. You do not need to ask everybody, deputy. We made a video of the dinner,
          for the families. The camera is on top of the fridge.
        note: Romero says he had the watch from eleven and left Larsen well; the dinner video, on the galley fridge, shows every watch.
  romero_on_larsen:
    when: ask mechanic about victim
    lie: true
    label: Romero's story about the saw
    say: >-
      Six winters I worked for her. She never once told me how to fix a thing. At ten, when the lights went
      down, I said to the table, that is her saw, nothing else here pulls so much. They all heard me say it.
    note: Romero told the others that only Larsen's saw could have dipped the lights at ten.
  romero_admits:
    when:
      - show saw to mechanic
      - show leaf to mechanic
      - show cable to mechanic
      - ask mechanic about dip
      - ask mechanic about workshop
      - ask mechanic about garden
      - show romero_on_larsen to mechanic
      - show patel_on_romero to mechanic
      - show patel_on_dip to mechanic
      - show kowalski_on_romero to mechanic
      - show kowalski_on_dip to mechanic
      - show sinclair_on_romero to mechanic
      - show sinclair_on_dip to mechanic
    needs: saw or leaf or patel_on_romero or patel_on_dip or kowalski_on_romero or kowalski_on_dip or sinclair_on_romero or sinclair_on_dip
    too_soon: Lights go down, that is her saw. Go and search the vault, or my workshop, if you think you know better.
    breaks: [romero_alibi, romero_on_larsen]
    finds: [garden, printout]
    label: Romero's confession about the tomatoes
    say: >-
      Enough. It is not the saw. It is tomatoes, behind the workshop wall. My lamps come on at ten by
      themselves. My tick in the log, that is false too. But listen. The lamps trip a horn in the vault, every
      night, and she must stop it by hand. The alarm printout is in with the plants. You will see it when you
      open the wall, so. Read it.
    note: Romero admits his tomato lamps dip the lights and his tick was false; examine the alarm printout, behind the workshop wall, for Larsen at ten.
  romero_on_key:
    when:
      [
        show key to mechanic,
        show tube to mechanic,
        ask mechanic about piano,
        show patel_on_key to mechanic,
        show kowalski_on_key to mechanic,
        show sinclair_on_key to mechanic,
      ]
    needs: key
    too_soon: A tube is a tube, deputy. Open it, and bring me what is inside.
    finds: piano
    label: Romero's word on the key
    say: >-
      Yes, I cut that. It is for the piano, in the galley, under all the flags. She asked me in May. She said it
      was to stop Kowalski playing, and I thought, that is reason enough. It never came into my head that she
      would keep something in there.
    note: Romero says he cut the key for the piano in the galley; examine the piano.
  romero_on_self:
    when: ask mechanic about mechanic
    say: >-
      I keep one engine turning. If it stops, we have nine hours. So I do not drink, I do not quarrel, and I try
      not to think about my mother's yard, where things came out of the ground for free.
    note: Romero keeps the generator alive, and misses his mother's garden.
  romero_on_patel:
    when:
      [
        ask mechanic about doctor,
        ask mechanic about magnifier,
        ask mechanic about sick_bay,
        show patel_admits to mechanic,
      ]
    say: >-
      In March she sews my hand, beautiful, like a tailor. In June she says good morning to my overalls. They
      are on the hook. I am across the room. I said good morning back, very quietly.
    note: Romero says Patel lately mistook his empty overalls for him.
  romero_on_kowalski:
    when:
      [
        ask mechanic about weatherman,
        ask mechanic about boots,
        ask mechanic about sheets,
        show kowalski_admits to mechanic,
      ]
    say: >-
      Every night he puts on the big coat and goes into the porch. Twenty minutes later he comes back, stamping,
      blowing on his hands. In slippers, deputy. Nobody has the heart.
    note: Romero says Kowalski only pretends to go outside, and comes back in his slippers.
  romero_on_sinclair:
    when: [ask mechanic about operator, ask mechanic about radio_room]
    say: >-
      She asks me for sixty metres of thin wire. For an aerial, she says. I have been on the roof. There is no
      new aerial. But now every intercom has a little hum.
    note: Romero says every intercom has hummed since Sinclair borrowed a great deal of wire.
  romero_on_toast:
    when: [ask mechanic about toast, ask mechanic about script, show sinclair_admits to mechanic]
    say: >-
      A good toast. But in the vault everything rings, like inside a bell. This voice did not ring. It sounded
      like a small room with a carpet. Sinclair has a carpet.
    note: Romero says the toast had no echo, and sounded as if it came from Sinclair's room.
  romero_on_balloon:
    when: [ask mechanic about balloon, ask mechanic about timer]
    say: >-
      Up it went, on the stroke. A person with mittens on is never on the stroke. Kowalski borrowed a door latch
      from me in April, and the hen from the kitchen. Ask him.
    note: Romero says the balloon rose too punctually for a person, and that Kowalski once borrowed a latch and a timer.
  romero_on_death:
    when: [ask mechanic about body, ask mechanic about certificate]
    say: >-
      The cold? Ingrid? She once walked in from the runway with no gloves, and complained about the soup. Make
      the doctor say it again, with that paper in front of her.
    note: Romero does not believe the cold killed Larsen, and says to confront Patel with her certificate.
  romero_on_vault:
    when: [ask mechanic about vault, ask mechanic about ladder, ask mechanic about scarf]
    say: >-
      Five minutes down, five minutes back. Two doors, thick like a bank. You could fire a gun in there and up
      here we would go on eating. The doors do not lock. The ladder is good. I built it.
    note: Romero says the vault is five minutes away, and nothing that happens there can be heard upstairs.
  romero_on_diary:
    when: [ask mechanic about diary, ask mechanic about cores]
    finds: tube
    say: >-
      She left something? That I did not know. The year, everybody knows. Nineteen seventy, when she was born.
      It is an empty tube in the vault, bottom rack. Usually it is chocolate.
    note: Romero says Larsen's usual year is her birth year, nineteen seventy; examine that tube in the vault.
  romero_on_meteorite:
    when: ask mechanic about meteorite
    say: >-
      A black potato. For that, a man could have ten acres, with a river. The case had no lock, so it could be
      anyone. If she knew who, she would tell her diary before she told us.
    note: Romero says the meteorite would buy ten acres, that anyone could have taken it, and that Larsen confided in her diary.
  romero_on_oliver:
    when: ask mechanic about oliver
    say: >-
      We were four on top, all sliding, and nobody could see his own boots. We all carry a knife. Afterward the
      end of the rope was lost in the snow. Ingrid kept going out there with a shovel.
    note: Romero says all four carried knives when Oliver fell, and that Larsen kept searching for the end of the rope.
  romero_on_troubles:
    when: [ask mechanic about query, ask mechanic about closing, ask mechanic about noticeboard]
    say: >-
      When she said we close, I broke a chair. Then I fixed it. As for papers, down here a man is who he says he
      is. It is why some come. Read her diary, deputy, not the wall.
    note: Romero was angry about the closing, shrugs at false papers, and says to go by Larsen's diary.
  romero_on_hour:
    when: [show video to mechanic, show tape to mechanic, show printout to mechanic, show photograph to mechanic]
    say: >-
      A machine does not lie, it has no reason. It is like finding a break in a wire. Test in the middle. Alive
      there, you look later. Dead there, you look earlier. Then you see who was holding that piece.
    note: Romero says that if Larsen was alive at one hour you should look later, and if dead, earlier.
  romero_on_galley:
    when: ask mechanic about galley
    say: Lamb, saved since February. Everybody had seconds. Everybody, deputy. I keep thinking about that.
    note: Romero says that everybody at the dinner had second helpings.
