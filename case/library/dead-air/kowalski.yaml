# Secret: he has not been outside since April. His confession leads to the evidence for eleven o'clock.
clues:
  kowalski_alibi:
    when: [ask weatherman about alibi, ask weatherman about watches, ask weatherman about log]
    lie: true
    finds: video
    label: Kowalski's account of his watch
    versions:
      kowalski_third:
        in: [A, B, C, D]
        say: >-
          I had the third watch, from ten. In my statement I put that I made my check, and left her well. Quite
          well. Normal. The other hours I was at the table. But please, you need not ask us all, there is a
          video of the whole dinner. The camera is on top of the fridge.
        note: Kowalski says he had the watch from ten and left Larsen well; the dinner video, on the galley fridge, shows every watch.
      kowalski_opening:
        in: [E, F, G, H]
        say: >-
          I had the first watch, from eight. In my statement I put that I made my check, and left her well.
          Quite well. Normal. The other hours I was at the table. But please, you need not ask us all, there is
          a video of the whole dinner. The camera is on top of the fridge.
        note: Kowalski says he had the watch from eight and left Larsen well; the dinner video, on the galley fridge, shows every watch.
  kowalski_on_larsen:
    when: ask weatherman about victim
    lie: true
    label: Kowalski's story about the balloon
    say: >-
      She was kind in a way that made you feel measured. I told the table that she was launching my balloon for
      me, at eleven. By hand. The manual says it can only be done by hand.
    note: Kowalski told the others that Larsen would launch the balloon for him at eleven, by hand.
  kowalski_admits:
    when:
      - show timer to weatherman
      - show boots to weatherman
      - show sheets to weatherman
      - ask weatherman about balloon
      - ask weatherman about radio_room
      - show kowalski_on_larsen to weatherman
      - show patel_on_kowalski to weatherman
      - show patel_on_balloon to weatherman
      - show romero_on_kowalski to weatherman
      - show romero_on_balloon to weatherman
      - show sinclair_on_kowalski to weatherman
      - show sinclair_on_balloon to weatherman
    needs: timer or boots or patel_on_kowalski or patel_on_balloon or romero_on_kowalski or romero_on_balloon or sinclair_on_kowalski or sinclair_on_balloon
    too_soon: The balloon is launched by hand. It is in the manual. There is no need at all to search the radio room.
    breaks: [kowalski_alibi, kowalski_on_larsen]
    finds: photograph
    label: Kowalski's confession about the balloon
    say: >-
      I have not been outside since April. I get to the door and my legs resign. The balloon fills and goes by
      itself, on the timer. I invent the weather. I invented my tick also. But the balloon takes one photograph,
      straight down, so I can describe the snow. It passes over the vault. I have not dared to look. The tablet
      is taped under my desk.
    note: Kowalski admits the balloon launches itself and his tick was false; examine the balloon photograph, under his desk, which shows the vault at eleven.
  kowalski_on_self:
    when: ask weatherman about weatherman
    say: >-
      Me? I am a calm person. It says so in my psychological report. I like clouds, and the piano, and rooms
      where you can touch both walls.
    note: Kowalski says he likes clouds, music and very small rooms.
  kowalski_on_patel:
    when:
      [
        ask weatherman about doctor,
        ask weatherman about magnifier,
        ask weatherman about sick_bay,
        show patel_admits to weatherman,
      ]
    say: >-
      She has begun to look at my ear when I talk. Just beside me, as you look at a faint star. And she has
      given up cards. Last night she asked me to tell her what she had drawn.
    note: Kowalski says Patel looks beside people, and could not read her own playing card.
  kowalski_on_romero:
    when:
      [
        ask weatherman about mechanic,
        ask weatherman about workshop,
        ask weatherman about leaf,
        ask weatherman about garden,
        show romero_admits to weatherman,
      ]
    say: >-
      This is the driest place on Earth. Humidity indoors, four percent. In Romero's workshop, sixty. I changed
      the instrument twice. There is a small tropical climate somewhere behind that man.
    note: Kowalski says Romero's workshop is inexplicably humid.
  kowalski_on_sinclair:
    when: ask weatherman about operator
    say: >-
      We sit back to back. She wears her headphones even when the radio is off. Sometimes she laughs, and a
      moment later, through the wall, I hear the others laughing too.
    note: Kowalski says Sinclair listens on her headphones even when the radio is off.
  kowalski_on_toast:
    when: [ask weatherman about toast, ask weatherman about script, show sinclair_admits to weatherman]
    say: >-
      It was very moving. Only, Romero dropped a whole tray in the middle, and she did not pause. And Sinclair's
      lips were going. Slightly ahead.
    note: Kowalski says Sinclair was mouthing the toast slightly ahead of Larsen's voice.
  kowalski_on_dip:
    when: [ask weatherman about dip, ask weatherman about saw, ask weatherman about cable]
    say: >-
      We always say, there goes Ingrid's saw. But a saw stops and starts, and this is one dip, nightly. And
      Romero always smiles at it, like a man who hears his children come home.
    note: Kowalski says the nightly dip is nothing like a saw, and that Romero always smiles at it.
  kowalski_on_death:
    when: [ask weatherman about body, ask weatherman about certificate]
    say: >-
      In those clothes, at fifty below, no wind, she had fourteen hours. I have a table for it. I do not like to
      contradict a doctor. Perhaps you could.
    note: Kowalski says Larsen's clothes should have kept her alive all night, and suggests challenging Patel about the body.
  kowalski_on_vault:
    when: [ask weatherman about vault, ask weatherman about ladder, ask weatherman about scarf]
    say: >-
      The tunnel I do not mind. It has a roof. The vault has that skylight, so I stay near the wall. She would
      stand up on the gantry with her scarf hanging down, and talk with her back to you.
    note: Kowalski does not mind the tunnel, and says Larsen often talked with her back to visitors.
  kowalski_on_diary:
    when: [ask weatherman about diary, ask weatherman about cores, ask weatherman about tube]
    finds: tube
    say: >-
      Nineteen seventy. A mild year. She was born in it. The tube is in the vault, on the bottom rack, and there
      is no ice inside. She hid my birthday present there.
    note: Kowalski says Larsen's usual year is her birth year, nineteen seventy; examine that tube in the vault.
  kowalski_on_key:
    when: ask weatherman about key
    say: I have never seen it. It used to be a spoon, I think. When something here used to be something else, that is Romero.
    note: Kowalski has never seen the key, and says it must be Romero's work.
  kowalski_on_meteorite:
    when: ask weatherman about meteorite
    say: >-
      Ten million years it fell through the open sky, with nothing to hold. I could not look at it. It went in
      May. Ingrid stopped asking about it, and began writing more in her diary.
    note: Kowalski says the meteorite vanished in May, and that Larsen has since written more in her diary.
  kowalski_on_oliver:
    when: ask weatherman about oliver
    say: >-
      I forecast a clear afternoon. That is why we all went. There is a black flag on the place now. You can see
      it from the front door, when there is a moon. Next question, please.
    note: Kowalski forecast clear weather the day Oliver died, and says the flag on the spot is visible from the front door.
  kowalski_on_troubles:
    when: [ask weatherman about query, ask weatherman about closing, ask weatherman about noticeboard]
    say: >-
      When we close, I must walk to the aeroplane. And the business of the papers, name to follow. It is like a
      low that sits offshore for weeks. Everyone has a headache. She told only her diary where it would land.
    note: Kowalski dreads the closing, says the query about papers has unsettled everyone, and points to Larsen's diary.
  kowalski_on_hour:
    when:
      [show video to weatherman, show tape to weatherman, show printout to weatherman, show photograph to weatherman]
    say: >-
      So that is a real observation. I had forgotten how they feel. But it is one point. Nine, ten, eleven, you
      need the two on either side of the change, and then the order of the watches.
    note: Kowalski says you need the hours on either side of Larsen's death, and then the order of the watches.
  kowalski_on_piano:
    when: [ask weatherman about piano, ask weatherman about galley]
    say: >-
      It was the one room where I was happy. I played Chopin after supper, the same piece, until May. Then she
      put a stop to it. I thought it was my left hand.
    note: Kowalski used to play Chopin in the galley, until Larsen put a stop to it in May.
