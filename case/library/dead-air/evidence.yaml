# Each of these waits on an answer. Notes give what was seen, never whether Larsen was alive.
clues:
  video_seen:
    when: examine video
    versions:
      sinclair_first:
        in: [A, B, C, D]
        say: >-
          Four hours, unbroken, with the clock in shot. Larsen waves and goes at eight. Then the watches. Sinclair
          from eight. Romero from nine. Kowalski from ten. Patel from eleven. Nobody else leaves the table, even
          for a minute. On each hour all four are together for five minutes or so. During the toast, Romero drops
          a tray. Each comes back, says all well, and looks at nobody. Four guilty faces.
        note: >-
          The video shows all four together on each hour, and only the watchkeeper ever leaving: Sinclair from
          eight, Romero from nine, Kowalski from ten and Patel from eleven.
      kowalski_first:
        in: [E, F, G, H]
        say: >-
          Four hours, unbroken, with the clock in shot. Larsen waves and goes at eight. Then the watches. Kowalski
          from eight. Patel from nine. Sinclair from ten. Romero from eleven. Nobody else leaves the table, even
          for a minute. On each hour all four are together for five minutes or so. During the toast, Romero drops
          a tray. Each comes back, says all well, and looks at nobody. Four guilty faces.
        note: >-
          The video shows all four together on each hour, and only the watchkeeper ever leaving: Kowalski from
          eight, Patel from nine, Sinclair from ten and Romero from eleven.
    backs: [patel_alibi, romero_alibi, kowalski_alibi, sinclair_alibi]
    time: 20:00 to 00:00
  machine_seen:
    when: examine machine
    finds: tape
    say: >-
      Sinclair blocks the door until you move her. You follow the loudspeaker lead into the radio room ceiling.
      The machine does more than play. It has a wire to every room upstairs, and months of your colleagues on
      spools. Last night it was busy with the toast, and caught just one thing. Three minutes from Larsen's headset,
      while the loudspeaker held her line open. The vault tape. Sinclair grabs for it. You are taller.
    note: >-
      Sinclair's hidden machine listens to every room upstairs, but last night it caught only the vault tape,
      from Larsen's headset at nine.
    too_late:
      after: tape_heard
      say: >-
        It sits in the ceiling with a wire to every room upstairs, and months of your colleagues on spools. Last
        night it was busy with the toast, and caught only the three minutes you have heard. Sinclair has stopped
        trying to stand in front of it.
      note: >-
        Sinclair's hidden machine listens to every room upstairs, but last night it caught only the vault tape,
        from Larsen's headset at nine.
    breaks: sinclair_only_plays
    backs: sinclair_admits
    time: '21:00'
  tape_heard:
    when: examine tape
    versions:
      alive_at_nine:
        in: [B, C, D, F, G, H]
        say: >-
          Nine o'clock. Down the open line come the galley and the recorded toast. You listen for the tick of
          her wristwatch, and there is none. There is breathing. Too long, Ingrid, someone mutters. Sit down.
          A tray crashes, and the same voice says, there goes the gravy. Then, quite softly, happy midwinter,
          Beth. I know you listen. I know all about it. The line closes.
        note: >-
          On the nine o'clock vault tape there is no ticking, only Larsen's voice, remarking on a tray as it drops
          and telling Sinclair she knows all about it.
      dead_at_nine:
        in: [A, E]
        say: >-
          Nine o'clock. Down the open line come the galley and the recorded toast. A tray crashes, and people
          laugh. Close up, there is one sound only. A small, hard tick, very loud. It never grows fainter and
          it never shifts. You listen for three minutes, with your eyes shut, for anything at all between the
          ticks. The line closes.
        note: >-
          On the nine o'clock vault tape, Larsen's microphone picks up a loud, steady ticking for three minutes,
          with no breath or movement.
    time: '21:00'
    where: {victim: the vault}
  garden_seen:
    when: examine garden
    finds: printout
    say: >-
      Romero lifts out one panel, and you climb right through. It is summer. Six plants under runway lamps, timed
      for ten. An advertisement for ten acres in Chile. One ripe tomato, with a tag. This one is mine, for my
      silence. Ingrid. Romero has moved to stand in front of something. It is the printer for the vault alarm,
      walled up where nobody would read it. The printout hangs to the floor.
    note: >-
      Behind the wall, among tomatoes that Larsen knew about and lamps timed for ten, Romero tried to hide the
      vault's alarm printout.
    too_late:
      after: printout_seen
      say: >-
        Six plants under runway lamps, timed for ten, and drooping now in the draught. An advertisement for ten
        acres in Chile. The printer Romero tried to hide. One ripe tomato, with a tag. This one is mine, for my
        silence. Ingrid.
      note: >-
        Behind the wall, among tomatoes that Larsen knew about and lamps timed for ten, Romero tried to hide the
        vault's alarm printout.
    breaks: romero_no_record
    backs: romero_admits
    time: '22:00'
  printout_seen:
    when: examine printout
    versions:
      alive_at_ten:
        in: [C, D, G, H]
        say: >-
          His lamps trip the vault horn, every night at ten. Every station coat has a radio badge sewn in, so
          the alarm can print who is down there. For weeks it is the same. Larsen inside, horn stopped in
          seconds. You run the paper down to last night. Ten o'clock, horn sounding. Larsen inside, alone. Movement,
          ladder to bench. Horn stopped at the keypad, in nine seconds, with her own code.
        note: >-
          The alarm printout for ten last night shows Larsen alone in the vault, movement, and the horn stopped
          at the keypad in nine seconds with her code.
      dead_at_ten:
        in: [A, B, E, F]
        say: >-
          His lamps trip the vault horn, every night at ten. Every station coat has a radio badge sewn in, so
          the alarm can print who is down there. For weeks it is the same. Larsen inside, horn stopped in
          seconds. You run the paper down to last night. Ten o'clock, horn sounding. Larsen inside, alone.
          Movement, none. The same line, over and over, until the horn cuts out at half past.
        note: >-
          The alarm printout for ten last night shows Larsen alone in the vault, no movement, and the horn,
          which she always stopped in seconds, sounding for half an hour.
    time: '22:00'
    where: {victim: the vault}
  receiver_seen:
    when: examine receiver
    finds: photograph
    say: >-
      It is taped under Kowalski's desk, and takes one photograph a night from under the balloon. The camera was
      Oliver's, and should have gone home to Oliver's mother. Weeks of snow, seen from above. It is all he knows
      of the outdoors. Last night's is at the top.
    note: Kowalski's receiver gets one photograph a night from Oliver's camera, hung under the balloon.
  photograph_seen:
    when: examine photograph
    versions:
      alive_at_eleven:
        in: [D, H]
        say: >-
          Stamped by the satellite, last night, eleven o'clock. On the roof are the midwinter flags, put up only
          yesterday. Beside them is one bright square, the skylight of the vault. You spread it with your fingers.
          There is the ladder. At the foot of it stands a figure with its hood down and its head tipped back.
          Larsen's grey plait. One arm is up, blurred from side to side in a wave.
        note: >-
          The balloon photograph, stamped eleven last night, shows Larsen through the skylight, upright by the
          ladder, looking up and waving.
      dead_at_eleven:
        in: [A, B, C, E, F, G]
        say: >-
          Stamped by the satellite, last night, eleven o'clock. On the roof are the midwinter flags, put up only
          yesterday. Beside them is one bright square, the skylight of the vault. You spread it with your fingers.
          There is the ladder, with a red thread of scarf on it. At the foot is Larsen's coat, lying on its side,
          hood drawn tight. One arm is across the face. The wristwatch is a spark against the microphone.
        note: >-
          The balloon photograph, stamped eleven last night, shows Larsen through the skylight, lying at the foot
          of the ladder, hood shut, one arm across her face.
    backs: kowalski_admits
    time: '23:00'
    where: {victim: the vault}
  body_opened:
    when: examine body
    needs: patel_admits
    breaks: patel_on_larsen
    versions:
      skull_broken:
        in: [A, D, E]
        say: >-
          Warm cloths, and patience. The hood comes away. Her throat is unmarked, and there is no bruise on her
          body. But on the crown of her head is one deep, curved dent. A jam jar would fit it. In her hair are
          splinters of clear ice, full of tiny bubbles. It was instant. She never lay stunned. Her plait was knotted
          into the drawstring. Someone else closed that hood.
        note: >-
          Larsen died at once, never lying stunned, of one curved dent in her skull, with splinters of bubbled
          ice in her hair and no other injury.
      neck_broken:
        in: [F, H]
        say: >-
          Warm cloths. The hood comes away, then the coat. Her skull is whole and her throat is unmarked. But
          her neck is broken, and one hip, as if she had landed from a height. On her shoulder blades are two
          small bruises, side by side, like the heels of two hands. It was instant. She never lay stunned. Her
          plait was knotted into the drawstring. Someone else closed that hood.
        note: >-
          Larsen died at once, never lying stunned, neck and hip broken as if from a height, with two small bruises
          on her back, like the heels of hands.
      throat_marked:
        in: [B, C, G]
        say: >-
          Warm cloths, and patience. The hood comes away. Her skull is whole, and no bone is broken. But a broad,
          dark band runs right round her throat, and crosses at the back. You bring the lamp closer. There is
          a pattern printed in the skin. Herringbone. It took a minute or two, and she never lay stunned. Her
          plait was knotted into the drawstring. Someone else closed that hood.
        note: >-
          Larsen died within minutes, never lying stunned, with no bone broken and a dark band round her throat
          in a herringbone pattern.
    backs: patel_admits
  tube_seen:
    when: examine tube
    finds: key
    say: >-
      No ice, just a note and a key. "One of the four has begged me to forget what this locks away. They think
      I buried it outside. Nobody else knows. Unless they own up, I report it after midwinter. Until then I write
      no name. I have no other quarrel with anyone." The key has been filed from a teaspoon, beautifully. It looks
      like Romero's work.
    note: >-
      Larsen's only quarrel was over something she meant to report, which one suspect believes is buried outside;
      it is locked away by a key that looks like Romero's work.
  key_seen:
    when: examine key
    say: >-
      The handle still says stainless. The other end has three tiny, perfect teeth. It fits no door or locker
      that you know of. Whoever cut it would know what it opens, and only Romero has the files.
    note: >-
      The key, cut from a teaspoon, fits no door or locker, and only Romero has the tools to have made it.
    too_late:
      after: piano
      say: >-
        The handle still says stainless. The other end has three tiny, perfect teeth. Somebody took an evening
        over it, to lock a piano.
      note: The key has three tiny, perfect teeth, and its handle still says stainless.
  piano_opened:
    when: examine piano
    versions:
      stone_inside:
        in: [B, D]
        finds: stone
        say: >-
          You sweep off the paper flags. The teaspoon turns. On the low notes lies a black stone with a burnt
          skin, far too heavy for its size. It is packed for the first plane out, with a dealer's offer folded
          round it. Underneath, Larsen has ticked off her other worries. Oliver was a true accident. The false
          name came from a crank. Only this has no tick.
        note: >-
          The piano held a black stone packed with a dealer's offer; Larsen's list calls Oliver's death an accident
          and the false name a crank's tale.
      rope_inside:
        in: [E, F, G]
        finds: rope
        say: >-
          You sweep off the paper flags. The teaspoon turns. On the low notes lies a foot of blue climbing
          rope. Dug from the edge in May, says the label. One end is cut clean, with every strand the same length.
          Underneath, Larsen has ticked off her other worries. The meteorite was only misfiled. The false name
          came from a crank. Only this has no tick.
        note: >-
          The piano held a blue rope, cut clean; Larsen's list calls the meteorite misfiled and the false name
          a crank's tale.
      paper_inside:
        in: [A, C, H]
        finds: letter
        say: >-
          You sweep off the paper flags. The teaspoon turns. On the low notes lies a letter from a registrar.
          "The birth certificate you ask about is genuine, but the child died at the age of two." Larsen has cut
          out the name. Underneath, she has ticked off her other worries. Oliver was a true accident. The meteorite
          was only misfiled. Only this has no tick.
        note: >-
          The piano held a registrar's letter, saying one suspect's birth certificate is a dead child's; Larsen's
          list calls Oliver's death an accident and the meteorite misfiled.
  stone_seen:
    when: examine stone
    say: >-
      A piece of Mars, the size of a fist, with the collection's number half scraped off. It has been washed.
      The dealer offers the price of a house, or a farm, or a very good surgeon, less carriage, to be paid by
      Christmas. Larsen has cut off the seller's name. Whoever it is would know it again, if you held it out.
    note: >-
      The stone is the missing meteorite, washed, with a dealer's offer, less carriage, payable by Christmas;
      Larsen cut off the seller's name.
  rope_seen:
    when: examine rope
    say: >-
      No fluff, no wear. It parted under a knife. The label goes on, in Larsen's small writing. Blue was Oliver.
      Green was the sledge, which was dragging them all in until it jammed. The green lay a hand's width away,
      and is whole. Four people, four knives. One of them would know this again, if you held it out.
    note: >-
      Oliver's blue rope was cut with a knife, while the sledge's green line, a hand's width away, was left whole;
      all four had knives.
  letter_seen:
    when: examine letter
    say: >-
      One sheet, from Larsen's private mail, with no copy to head office. She had written to four registrars on
      her own account. Three said all was in order. This one regrets that the child died aged two. It does not
      say how, or where the grave is. She has cut out the name, the country, and every he or she. Somebody here
      would know it anyway, if you held it out.
    note: >-
      The registrar's letter went to Larsen alone; it says only that the child died aged two, and she cut out
      the name and country.
