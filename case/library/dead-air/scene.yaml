clues:
  # Free from the start, and the same on every night.
  vault_searched:
    when: search vault
    say: >-
      Three hundred paces of tunnel, two doors, and then a blue room cut in the snow. One way in. One sealed
      skylight, full of stars. Ice cores lie in racks to the roof, and a ladder climbs to the top ones. Larsen
      is at the foot of it. Her scarf hangs on a rung. On the bench stands the ice saw, and it has no blade.
    note: The vault, far down its only tunnel, holds the ice cores, a ladder, Larsen's scarf, and an ice saw with no blade.
  galley_searched:
    when: search galley
    say: >-
      Paper flags. Cold gravy. Four playing cards, face down among the glasses. The clock is right to the
      second, and the generator comes up through the floor like a pulse. There is a crowded noticeboard by the
      door. In Larsen's pigeonhole, under a Christmas cracker she was saving, is her diary.
    note: The galley holds the remains of the dinner, a crowded noticeboard, and Larsen's diary.
  radio_room_searched:
    when: search radio_room
    say: >-
      Two desks, back to back. Sinclair's has the radio, hissing, and a typed script pushed under it. Kowalski's
      has been turned to face away from the window. On it is a pile of weather sheets. Behind them, screwed to
      the wall, is a kitchen timer with wires coming out.
    note: In the radio room, Sinclair's desk has a typed script, and Kowalski's has weather sheets and a wired kitchen timer.
  workshop_searched:
    when: search workshop
    say: >-
      Romero's kingdom. Every tool hangs on its own painted shadow. The crew's outdoor boots stand by the door,
      and one pair is dusty. An orange cable runs along the floor where no cable should. Beside it lies
      something you have not seen for five months. A green leaf.
    note: Romero's workshop has a dusty pair of boots, an orange cable that should not be there, and a green leaf.
  sick_bay_searched:
    when: search sick_bay
    say: >-
      One bed, made tight. The drug cabinet is sealed and its count is right. Patel has relabelled every shelf
      in letters two inches high. The death certificate is on her desk already. In the drawer, wrapped in a
      sock, is a magnifying glass.
    note: The sick bay has its drugs intact, shelves labelled in huge letters, Patel's death certificate for Larsen, and a hidden magnifying glass.

  body_seen:
    when: examine body
    say: >-
      She lies on her side, one arm across her face. Her wristwatch rests against the microphone of her headset.
      It is still going, which is no help. Her hood is drawn tight and frozen shut. So is her coat. Nobody has
      opened either, so whatever Patel wrote, she never looked. Force them and you will tear what is under. You
      need the doctor to tell you how.
    note: Larsen lies with her wristwatch against her headset, hood and coat frozen shut, so Patel never examined her; ask Patel about the body.
  log_seen:
    when: examine log
    say: >-
      Midwinter night. Eight, nine, ten, eleven. Beside each hour is a box, headed, vault visited, all well.
      Four boxes, four ticks, one pencil on a string. No names. Larsen designed the form. She thought that
      people who are trusted behave better.
    note: The log has four unsigned ticks for visiting the vault, so you must ask one of the suspects who had which watch.
  saw_seen:
    when: examine saw
    say: >-
      The motor is furred with weeks of frost. A label hangs from the plug, in Romero's writing. Blade broken,
      do not use, and a date in May. Something dipped the lights at ten last night. It was not this, and he
      knows it.
    note: The saw has been dead since May, as Romero's own label says, so he knows that something else dipped the lights at ten.
  cores_seen:
    when: examine cores
    say: >-
      Cylinders of clear ice, thick as a jam jar and heavy as a club. Each is full of tiny bubbles, the air of
      the year it fell. Dead air, Larsen called it. They are filed in tubes by year, thousands of them. Offcuts
      lie loose on the bench. You could hide anything here, if someone told you the year.
    note: The ice cores are bubbled, thick as jam jars and heavy as clubs, and are filed by year in thousands of tubes.
  ladder_seen:
    when: examine ladder
    say: >-
      Steel, and sound. It climbs to a gantry twice your height, with no rail. Larsen was up and down it all
      night, every night. There is room on top for two, if they are friends.
    note: The ladder leads to a high gantry with no rail, where Larsen often worked.
  scarf_seen:
    when: examine scarf
    say: >-
      Red wool, very long, knitted in a herringbone. Her daughter made it. She wore it to dinner. Sometimes she
      hung it up to work, and sometimes she forgot. The frost has stiffened it, and it tells you nothing more.
    note: Larsen's long red scarf, which she wore to dinner, is knitted in a herringbone pattern.
  diary_seen:
    when: examine diary
    say: >-
      Mostly fuel and flour. Then yesterday. All four have a small secret, and think I do not know. Let them
      keep those. But one has a large one, and we have had words. I am not afraid. Still, I have left something
      in my usual year. That is the last line. You have wintered at the field camp. Any of the others would know
      what she meant.
    note: Larsen's diary says one suspect has a large secret, and she left something in her usual year; ask any of them about the diary.
  noticeboard_seen:
    when: examine noticeboard
    finds: [meteorite, oliver, query, closing]
    say: >-
      A bad winter, in four pins. A meteorite is missing from the collection, a piece of Mars, worth a house. A
      picture of Oliver, lost down a crevasse in April, when his blue rope frayed. A query from head office:
      somebody's birth certificate does not check, name to follow. And Larsen's own decision, signed. The
      station closes in the spring.
    note: >-
      The noticeboard shows four troubles: a missing meteorite, Oliver's death when his blue rope reportedly
      frayed, a query about someone's false identity, and the closing of the station.
  script_seen:
    when: examine script
    say: >-
      It is Larsen's toast, word for word. To absent friends, and to the sun, who is one of them. In the margin
      someone has pencilled, take four is best, cut the cough. The writing is Sinclair's. The date is last
      Tuesday.
    note: The script of the nine o'clock toast is marked take four in Sinclair's writing, and dated last Tuesday.
  timer_seen:
    when: examine timer
    say: >-
      It is shaped like a hen. Two wires run from it, out through the wall, toward the balloon shed. A strip of
      tape says latch, in Kowalski's small, worried capitals. The paint is worn away at one number. Eleven.
    note: Kowalski's timer is wired to a latch in the balloon shed, and is worn from being set for eleven.
  sheets_seen:
    when: examine sheets
    say: >-
      Wind, cloud and drift, observed outdoors by Kowalski, every three hours. They are beautifully kept. They
      are also filled in up to next Friday.
    note: Kowalski's outdoor weather observations are already filled in up to next Friday.
  leaf_seen:
    when: examine leaf
    say: >-
      Soft, hairy, and alive until yesterday. You rub it and your whole childhood comes back. Tomato. Soil and
      seeds are banned on this continent, and a plant would need very strong lamps. It has Romero's black
      thumbprint on it.
    note: The leaf is fresh tomato, banned here and needing strong lamps, and it carries Romero's thumbprint.
  cable_seen:
    when: examine cable
    say: >-
      It is spliced into the line that feeds the vault, so whatever it powers would pass for Larsen's doing. The
      splice is a work of art. Only Romero could have made it. The other end goes into a steel wall, and the
      wall is warm.
    note: Romero has spliced the orange cable into the vault's power line, to feed something hidden behind a warm wall.
  boots_seen:
    when: examine boots
    say: >-
      Three pairs stand in puddles. The fourth is Kowalski's, dry as biscuit, with dust on the laces. Even last
      night he did his share of your unloading from inside the door. This is the man who is supposed to walk out
      and launch a balloon every night.
    note: Kowalski's outdoor boots have not been worn for months, though he is supposed to launch the balloon outside every night.
  certificate_seen:
    when: examine certificate
    say: >-
      Cause of death, cold. Marks of violence, none. Signed, Maya Patel. The writing is large and firm, and it
      misses every line. Her signature runs straight through the printed words, do not write here.
    note: Patel's certificate says cold and no marks of violence, in writing that misses every line, as if she could not see them.
  magnifier_seen:
    when: examine magnifier
    say: >-
      Thick as the bottom of a bottle, and the handle is worn bright. Wrapped round it is a copy of the eye
      chart. Patel has been learning it by heart.
    note: Patel has been using a strong magnifying glass in secret, and learning the eye chart by heart.

  # Each of these waits on an answer that says where to look.
  video_seen:
    when: examine video
    versions:
      sinclair_first:
        in: [A, B, C, D]
        say: >-
          Four hours, unbroken, with the clock in shot. Larsen waves and goes at eight. Then the watches.
          Sinclair from eight. Romero from nine. Kowalski from ten. Patel from eleven. Nobody else leaves the
          table, even for a minute. On each hour all four are together, and each comes back looking the same.
          Cold, and glad to sit down.
        note: >-
          The video shows the watches: Sinclair from eight, Romero from nine, Kowalski from ten, Patel from
          eleven; nobody else left the table, and all four met on each hour.
      kowalski_first:
        in: [E, F, G, H]
        say: >-
          Four hours, unbroken, with the clock in shot. Larsen waves and goes at eight. Then the watches.
          Kowalski from eight. Patel from nine. Sinclair from ten. Romero from eleven. Nobody else leaves the
          table, even for a minute. On each hour all four are together, and each comes back looking the same.
          Cold, and glad to sit down.
        note: >-
          The video shows the watches: Kowalski from eight, Patel from nine, Sinclair from ten, Romero from
          eleven; nobody else left the table, and all four met on each hour.
  tape_heard:
    when: examine tape
    versions:
      alive_at_nine:
        in: [B, C, D, F, G, H]
        say: >-
          Nine o'clock, through Larsen's own headset. Far off, the recorded toast is playing. Close up, someone
          is breathing. Too long, Ingrid, she mutters. Sit down. The toast ends, and you hear the galley cheer.
          Then she says, quite softly, happy midwinter, Beth. I know you listen. I know all about it. The line
          closes.
        note: On the vault tape Larsen talks over her own recorded toast and tells Sinclair she knows all about it, so she was alive at nine.
      dead_at_nine:
        in: [A, E]
        say: >-
          Nine o'clock, through Larsen's own headset. Far off, the recorded toast is playing. Close up, very
          loud, a wristwatch is ticking. It is lying against the microphone, just as you found it. That
          microphone is an inch from her lips. You listen for three minutes, and then you listen again. There is
          no breath.
        note: The vault tape has Larsen's wristwatch ticking against her microphone, as you found her, and no breathing, so she was already dead at nine.
  garden_seen:
    when: examine garden
    say: >-
      The wall slides, and it is summer. Six plants in fuel cans, under lamps meant for the runway. A time
      switch is set for ten. There is one ripe tomato. Round its stem is a paper tag, not in Romero's writing.
      It says, this one is mine, for my silence. Ingrid.
    note: Romero's tomato lamps switch themselves on at ten, and a tag on the one ripe tomato shows that Larsen knew.
  printout_seen:
    when: examine printout
    versions:
      alive_at_ten:
        in: [C, D, G, H]
        say: >-
          One line a night, for weeks. Ten o'clock, power fault, vault horn sounding. Then, a few seconds later,
          stopped by hand at the bench. She never missed, and she never reported it. You run the paper down to
          last night. Ten o'clock, horn sounding. Stopped by hand, in six seconds, with Larsen's private code.
        note: The alarm printout shows the vault horn stopped by hand at ten last night, with Larsen's private code, so she was alive at ten.
      dead_at_ten:
        in: [A, B, E, F]
        say: >-
          One line a night, for weeks. Ten o'clock, power fault, vault horn sounding. Then, a few seconds later,
          stopped by hand at the bench. She never missed. Nobody living could stand that noise. You run the
          paper down to last night. Ten o'clock, horn sounding. It sounded for half an hour, until the battery
          died.
        note: The alarm printout shows that the vault horn, which Larsen always stopped in seconds, sounded unanswered last night, so she was already dead at ten.
  photograph_seen:
    when: examine photograph
    versions:
      alive_at_eleven:
        in: [D, H]
        say: >-
          Eleven o'clock, from forty feet up. Black snow, and one bright square, the skylight of the vault. You
          spread it with your fingers. There is the ladder. There is Larsen, standing at the foot of it with her
          hood down. She has tipped her head back to watch the balloon go. She is waving.
        note: The balloon photograph shows Larsen through the vault skylight, standing and waving, so she was alive at eleven.
      dead_at_eleven:
        in: [A, B, C, E, F, G]
        say: >-
          Eleven o'clock, from forty feet up. Black snow, and one bright square, the skylight of the vault. You
          spread it with your fingers. There is the ladder. There is Larsen, lying at the foot of it, one arm
          across her face. You compare it with this morning. Not a fold of her coat has moved.
        note: The balloon photograph shows Larsen through the vault skylight, lying exactly as you found her, so she was already dead at eleven.
  body_opened:
    when: examine body
    needs: patel_admits
    breaks: patel_on_larsen
    versions:
      skull_broken:
        in: [A, D, E]
        say: >-
          Warm cloths, and patience. The hood comes away. Her throat is unmarked, her neck is sound, and there
          is no bruise on her body. But on the crown of her head is one deep, curved dent. A jam jar would fit
          it. In her hair are splinters of clear ice, full of tiny bubbles. It was instant. The hood was closed
          afterward.
        note: Larsen died instantly of one curved dent in her skull, with splinters of bubbled ice in her hair and no other injury.
      neck_broken:
        in: [F, H]
        say: >-
          Warm cloths, and patience. The hood comes away, and then the coat. Her skull is whole and her throat
          is unmarked. But her neck is broken, and one hip, as if she had landed from a height. On her shoulder
          blades are two small bruises, side by side. The heels of two hands. It was instant. The hood was
          closed afterward.
        note: Larsen died instantly of a neck broken by landing from a height, and two hands have bruised her shoulder blades.
      throat_marked:
        in: [B, C, G]
        say: >-
          Warm cloths, and patience. The hood comes away. Her skull is whole, and no bone is broken. But a
          broad, dark band runs right round her throat, and crosses at the back. You bring the lamp closer.
          There is a pattern printed in the skin. Herringbone. It took a minute or two. The hood was closed
          afterward.
        note: Larsen died quickly, with no bone broken, from something that left a dark band round her throat in a herringbone pattern.
  tube_seen:
    when: examine tube
    finds: key
    say: >-
      Nineteen seventy. No ice, just a note and a key. One of the four has threatened my life over what this key
      locks away. I have no other quarrel with anyone. I promised to write no name until midwinter was over, so
      that they might come to me first. The key has been filed by hand, out of a teaspoon. A mechanic's work.
    note: Larsen's note says her only quarrel, and a threat to her life, concerned what a handmade key locks away; the key looks like Romero's work.
  key_seen:
    when: examine key
    say: >-
      The handle still says stainless. The other end has three tiny, perfect teeth. It fits no door or locker on
      the station. Whoever cut it would know what it opens, and only Romero has the files.
    note: The key, cut from a teaspoon, fits no door or locker; Romero, who must have made it, would know what it opens.
  piano_opened:
    when: examine piano
    versions:
      stone_inside:
        in: [B, D]
        say: >-
          The teaspoon turns. On the low notes lies a parcel the size of a fist, and far too heavy. Inside is a
          black stone with a burnt, glassy skin. It was packed for the first plane out, with a dealer's offer
          folded round it. Larsen has cut off the name. Her list is underneath. Oliver, a true accident. The
          birth certificate, a typing error. This, not settled.
        note: Locked in the piano is a heavy black stone with a burnt skin, packed with a dealer's offer from which the name is cut; the other troubles were innocent.
      rope_inside:
        in: [E, F, G]
        say: >-
          The teaspoon turns. On the low notes lies a parcel that weighs almost nothing. Inside is a foot of
          blue climbing rope. Dug from the edge in May, says the label. Every strand is the same length. It
          never frayed. That was a knife. Larsen's list is underneath. The meteorite, only misfiled. The birth
          certificate, a typing error. This, not settled.
        note: Locked in the piano is the end of a blue climbing rope, which did not fray but was cut with a knife; the other troubles were innocent.
      paper_inside:
        in: [A, C, H]
        say: >-
          The teaspoon turns. On the low notes lies a flat parcel, one sheet of paper. It is a registrar's
          reply. The birth certificate you sent is genuine, but the child died at the age of two. Whoever is
          wintering with you is someone else. Larsen has cut out the name. Her list is underneath. Oliver, a
          true accident. The meteorite, only misfiled. This, not settled.
        note: In the piano, a registrar's letter, name removed, says one suspect's birth certificate belongs to a child who died aged two; the other troubles were innocent.
