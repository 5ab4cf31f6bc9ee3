# Secret: she tapes the intercoms. Her confession leads to the evidence for nine o'clock.
clues:
  sinclair_alibi:
    when: [ask operator about alibi, ask operator about watches, ask operator about log]
    lie: true
    finds: video
    label: Sinclair's account of her watch
    versions:
      sinclair_opening:
        in: [A, B, C, D]
        say: >-
          First watch, from eight. You got my story this morning. Did my check, left her good as gold. Rest of
          the night I was at the table, losing at charades. Don't bother going round the others. We videoed the
          whole dinner for the folks at home. Camera's on top of the fridge.
        note: Sinclair says she had the watch from eight and left Larsen well; the dinner video, on the galley fridge, shows every watch.
      sinclair_third:
        in: [E, F, G, H]
        say: >-
          Third watch, from ten. You got my story this morning. Did my check, left her good as gold. Rest of the
          night I was at the table, losing at charades. Don't bother going round the others. We videoed the
          whole dinner for the folks at home. Camera's on top of the fridge.
        note: Sinclair says she had the watch from ten and left Larsen well; the dinner video, on the galley fridge, shows every watch.
  sinclair_on_larsen:
    when: ask operator about victim
    lie: true
    label: Sinclair's story about the toast
    say: >-
      Best boss I've had. She'd wait for the end of your sentence. I announced her at nine, you know. Ladies and
      gentlemen, live from the vault. That's what I said, and they all stood up.
    note: Sinclair announced the nine o'clock toast as coming live from Larsen in the vault.
  sinclair_admits:
    when:
      - show script to operator
      - ask operator about toast
      - ask operator about radio_room
      - show sinclair_on_larsen to operator
      - show patel_on_sinclair to operator
      - show patel_on_toast to operator
      - show romero_on_sinclair to operator
      - show romero_on_toast to operator
      - show kowalski_on_sinclair to operator
      - show kowalski_on_toast to operator
    needs: script or patel_on_sinclair or patel_on_toast or romero_on_sinclair or romero_on_toast or kowalski_on_sinclair or kowalski_on_toast
    too_soon: Live from the vault, nine sharp. Search the radio room if you don't believe me. Actually, don't.
    breaks: [sinclair_alibi, sinclair_on_larsen]
    finds: tape
    label: Sinclair's confession about the toast
    say: >-
      All right. We recorded it Tuesday, for her stammer. It played itself. My tick's rubbish too. And there's
      worse. I tape the intercoms. All of you. The vault line only opens while the loudspeaker's on, so I've got
      three minutes from her headset, at nine. You'd find it anyway. The tape's in the radio room ceiling. Play
      it somewhere I'm not.
    note: Sinclair admits the toast was recorded, her tick was false and she eavesdrops; examine the vault tape, in the radio room ceiling, for Larsen at nine.
  sinclair_on_self:
    when: ask operator about operator
    say: >-
      I pass on everyone's messages from home. Birthdays, babies, dog's had an operation. Five months, and
      there's not been one for me. That's not a complaint. It's just the traffic.
    note: Sinclair handles everyone's messages from home, and has had none herself.
  sinclair_on_patel:
    when:
      [
        ask operator about doctor,
        ask operator about magnifier,
        ask operator about sick_bay,
        show patel_admits to operator,
      ]
    say: >-
      She's started having me read out her emails. Says she likes my accent. Nobody likes my accent. A lot of
      them are from an eye clinic.
    note: Sinclair says Patel has her emails read aloud, and many come from an eye clinic.
  sinclair_on_romero:
    when:
      [
        ask operator about mechanic,
        ask operator about workshop,
        ask operator about leaf,
        ask operator about garden,
        show romero_admits to operator,
      ]
    say: >-
      He sings in that workshop. Lullabies, in Spanish, just after ten. Tells somebody they're getting so big.
      Don't ask how I know. Ask him who it is.
    note: Sinclair says Romero sings lullabies to something in his workshop, just after ten.
  sinclair_on_kowalski:
    when:
      [
        ask operator about weatherman,
        ask operator about boots,
        ask operator about sheets,
        show kowalski_admits to operator,
      ]
    say: >-
      I send his weather out to the world every morning. Last week he reported light airs while the toilet block
      was blowing over. I corrected it. You look after your own.
    note: Sinclair says Kowalski's weather reports do not match the weather.
  sinclair_on_dip:
    when: [ask operator about dip, ask operator about saw, ask operator about cable]
    say: >-
      That saw used to wipe out my reception, horrible buzz. Haven't had the buzz since May. Still get the dip,
      though. I'd have a word with Romero.
    note: Sinclair has not heard the saw's interference since May, and suggests asking Romero about the dip.
  sinclair_on_balloon:
    when: [ask operator about balloon, ask operator about timer]
    say: >-
      Saw it go, little light and all. Didn't see anyone let go of it. There's a plastic hen behind Kowalski's
      desk that rings at eleven every night, and we've both agreed it doesn't.
    note: Sinclair saw nobody launch the balloon, and says Kowalski's timer rings at eleven every night.
  sinclair_on_death:
    when: [ask operator about body, ask operator about certificate]
    say: >-
      The doc was down there about a minute this morning. Never took her mittens off. I've had longer
      examinations for an ingrown toenail. Take it up with her.
    note: Sinclair says Patel spent only a minute with the body, and never took off her mittens.
  sinclair_on_vault:
    when: [ask operator about vault, ask operator about ladder, ask operator about scarf]
    say: >-
      Quietest place on the planet. She had that headset on from the minute she went in, scarf or no scarf, up
      the ladder or down. Not that it helped. The line's shut unless somebody up here opens it.
    note: Sinclair says Larsen always wore her headset in the vault, but the line was normally shut.
  sinclair_on_diary:
    when: [ask operator about diary, ask operator about cores, ask operator about tube]
    finds: tube
    say: >-
      Left something, did she? Kept that quiet. It'll be nineteen seventy, year she was born. Empty tube, bottom
      rack of the vault. We've all pinched chocolate out of it.
    note: Sinclair says Larsen's usual year is her birth year, nineteen seventy; examine that tube in the vault.
  sinclair_on_key:
    when: ask operator about key
    say: New one on me, and not much is. I did hear filing from the workshop, back in May. Try Romero.
    note: Sinclair heard filing in the workshop in May, and says to show Romero the key.
  sinclair_on_meteorite:
    when: ask operator about meteorite
    say: >-
      One rock, and nowhere to spend it till November. Ingrid's not said a word about it upstairs since May.
      Believe me. If it's anywhere, it's in her diary.
    note: Sinclair says Larsen stopped speaking of the meteorite in May, and points to her diary.
  sinclair_on_oliver:
    when: ask operator about oliver
    say: >-
      I had him in my earpiece the whole time he was hanging there. We were all getting dragged toward the edge.
      He said, no rush, Beth. I can't stand a quiet room now.
    note: Sinclair says they were all being dragged toward the edge when Oliver fell, and that she cannot bear silence since.
  sinclair_on_troubles:
    when: [ask operator about query, ask operator about closing, ask operator about noticeboard]
    say: >-
      Closing? I've got no other address. As for the dodgy birth certificate, any answer would've come in
      Ingrid's own cipher, so it went straight past me. Her diary's the only thing here that isn't on the air.
    note: Sinclair has no home but the station, could not read Larsen's private messages, and points to the diary.
  sinclair_on_hour:
    when: [show video to operator, show tape to operator, show printout to operator, show photograph to operator]
    say: >-
      Don't. I can't. Whatever hour it comes out at, three of us were upstairs pulling crackers. And the ones
      who came after just ticked the box. Work out which hour, and leave me be.
    note: Sinclair says that whichever hour Larsen died, three of them were at the table.
  sinclair_on_piano:
    when: [ask operator about piano, ask operator about galley]
    say: >-
      She sat in the same corner every meal, leaning back on the woodwork, looking round at the four of us.
      Smiling. I thought she was just fond.
    note: Sinclair says Larsen sat in the same corner of the galley at every meal, watching the four of them.
