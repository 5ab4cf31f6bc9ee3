# Free from the start, and the same on every night.
clues:
  vault_searched:
    when: search vault
    say: >-
      Three hundred paces of tunnel, two thick doors, and then a blue room cut in the snow. One way in. One skylight,
      full of stars. Ice cores lie in racks to the roof, and a ladder climbs to the top ones. Larsen is at the foot of
      it. Her scarf hangs on a rung. Over the bench is an alarm horn. Under that stands the ice saw, and it has no
      blade.
    note: >-
      In the vault, Larsen's scarf hangs on a ladder among the ice cores, under a skylight, and an alarm horn sits
      above an ice saw with no blade.
  galley_searched:
    when: search galley
    say: >-
      Paper flags over everything. Cold gravy. Four playing cards, face down among the glasses. The clock ticks, and
      the generator comes up through the floor like a pulse. There is a crowded noticeboard by the door. In Larsen's
      pigeonhole is her diary.
    note: >-
      The galley holds the remains of the dinner, four playing cards, a clock, a crowded noticeboard, and Larsen's
      diary.
  radio_room_searched:
    when: search radio_room
    say: >-
      Two desks, back to back, in a thicket of wires. On Sinclair's is a typed script, pushed half out of sight.
      Kowalski's has been turned to face away from the window. On it is a pile of weather sheets. Behind them, screwed
      to the wall, is a kitchen timer with wires coming out.
    note: >-
      In the radio room, Sinclair's desk has a typed script, and Kowalski's has weather sheets and a wired kitchen
      timer.
  # A repeated search tells only the last of these, so each names the rest of its desk again.
  radio_room_leads:
    when: search radio_room
    needs: machine
    finds: [machine, script]
    say: >-
      From Sinclair's desk, behind the script, a bundle of leads climbs the wall. One ceiling tile is grey with
      fingerprints. Her machine is above it.
    note: Sinclair's machine is in the radio room ceiling, above the desk with the script.
  radio_room_glow:
    when: search radio_room
    needs: receiver
    finds: [receiver, sheets, timer]
    say: On Kowalski's side, below the weather sheets and the timer, the floor glows faintly. There is his receiver.
    note: Kowalski's balloon receiver is under his desk in the radio room, below the weather sheets and the timer.
    too_late:
      after: machine
      say: >-
        Kowalski's receiver glows under his desk, below the weather sheets and the timer. Sinclair's machine is in the
        ceiling, above the script. They sat back to back all winter.
  workshop_searched:
    when: search workshop
    say: >-
      Romero's kingdom. Every tool hangs on its own painted shadow. The crew's outdoor boots stand by the door, and
      one pair is dusty. An orange cable runs along the floor where no cable should. Beside it lies something you have
      not seen for five months. A green leaf.
    note: Romero's workshop has a dusty pair of boots, an orange cable that should not be there, and a green leaf.
  sick_bay_searched:
    when: search sick_bay
    say: >-
      One bed, made tight, and a drug cabinet. The death certificate is on Patel's desk already. In the drawer,
      wrapped in a sock, is a magnifying glass.
    note: The sick bay has a drug cabinet, Patel's death certificate for Larsen, and a hidden magnifying glass.
  body_seen:
    when: examine body
    finds: [wristwatch, headset]
    say: >-
      She lies on her side at the foot of the ladder, one arm across her face. She still has on her headset and her
      wristwatch. Her hood is drawn tight and frozen shut. So is her coat, and the frost on both is unbroken. Force
      them and you will tear what is under. It would take a doctor to tell you how.
    note: >-
      Larsen lies with one arm across her face, still in her headset and wristwatch, and it would take Patel to open
      her frozen hood and coat.
    too_late:
      after: patel_admits
      say: >-
        She lies on her side at the foot of the ladder, one arm across her face. She still has on her headset and her
        wristwatch. This is how you found her, with the frost unbroken on her hood and coat.
      note: >-
        Larsen was found on her side at the foot of the ladder, one arm across her face, wearing her headset and
        wristwatch.
  log_seen:
    when: examine log
    say: >-
      Midwinter night. Eight, nine, ten, eleven. Beside each hour is a box, headed, vault visited, all well. Four
      boxes, four ticks, one pencil on a string. No names. Larsen designed the form. She thought that people who are
      trusted behave better.
    note: The log has four unsigned ticks for visiting the vault, and does not say who had which watch.
  saw_seen:
    when: examine saw
    say: >-
      The motor is furred with weeks of frost. A label hangs from the plug, in Romero's writing. Blade broken, do not
      use, and a date in May.
    note: The saw is furred with frost, and Romero's own label says it has been broken since May.
  cores_seen:
    when: examine cores
    say: >-
      Cylinders of clear ice, thick as a jam jar and heavy as a club. Each is full of tiny bubbles, the air of the
      year it fell. Dead air, Larsen called it. They are filed in tubes by year, thousands of them. Offcuts lie loose
      on the bench. You could hide anything here, if someone told you the year.
    note: The ice cores are bubbled, thick as jam jars and heavy as clubs, and are filed by year in thousands of tubes.
    too_late:
      after: tube
      say: >-
        Cylinders of clear ice, thick as a jam jar and heavy as a club. Each is full of tiny bubbles, the air of the
        year it fell. Dead air, Larsen called it. They are filed in tubes by year, thousands of them. Offcuts lie
        loose on the bench.
      note: >-
        The ice cores are bubbled, thick as jam jars and heavy as clubs, and are filed by year in thousands of tubes.
  ladder_seen:
    when: examine ladder
    say: >-
      Steel, and sound. It climbs to a gantry twice your height, with no rail. Larsen was up and down it all night,
      every night. There is room on top for two, if they are friends.
    note: The ladder leads to a high gantry with no rail, where Larsen often worked.
  scarf_seen:
    when: examine scarf
    say: >-
      Red wool, very long, knitted in a herringbone. Her daughter made it. She wore it to dinner. Sometimes she hung
      it up to work, and sometimes she forgot. The frost has stiffened it, and it tells you nothing more.
    note: Larsen's long red scarf, which she wore to dinner, is knitted in a herringbone pattern.
  diary_seen:
    when: examine diary
    say: >-
      Mostly fuel and flour. Then yesterday. All four have a small secret, and think I do not know. Let them keep
      those. But one has a large one, and we have had words. In case I lose my nerve, I have left something in my
      usual year. That is the last line. You have wintered at the field camp. Any of the others would know what she
      meant.
    note: >-
      Larsen's diary says one suspect has a large secret, and she left something in her usual year; any of the four
      could explain the diary.
    too_late:
      after: tube
      say: >-
        Mostly fuel and flour. Then yesterday. All four have a small secret, and think I do not know. Let them keep
        those. But one has a large one, and we have had words. In case I lose my nerve, I have left something in my
        usual year. That is the last line she wrote.
      note: >-
        Larsen's diary says all four have a small secret and one has a large one, and that she left something in her
        usual year.
  noticeboard_seen:
    when: examine noticeboard
    finds: [meteorite, oliver, query, closing]
    say: >-
      A bad winter, in four pins. A meteorite is missing, worth a house. Oliver, lost down a crevasse in April, when
      his blue rope frayed beside the sledge's green one. The sledge jammed, and the rest lived. An unsigned tip from
      outside says someone here uses a false name. Head office will drop it unless Larsen finds proof. And the station
      closes in spring. Larsen fought that, and lost. It is final, whoever leads.
    note: >-
      The noticeboard lists four troubles: a missing meteorite, Oliver's death on a frayed rope, a rumoured false
      identity, and the station's closing, which is final though Larsen fought it.
  script_seen:
    when: examine script
    say: >-
      It is Larsen's toast, word for word. To absent friends, and to the sun, who is one of them. In the margin
      someone has pencilled, take four is best, cut the cough. The writing is Sinclair's. The date is last Tuesday.
    note: The script of the nine o'clock toast is marked take four in Sinclair's writing, and dated last Tuesday.
  timer_seen:
    when: examine timer
    say: >-
      It is shaped like a hen. Two wires run from it, out through the wall, toward the balloon shed. A strip of tape
      says, latch, on loan from Romero, in Kowalski's small, worried capitals. The paint is worn away at one number.
      Eleven.
    note: >-
      Kowalski's timer is wired to a latch in the balloon shed, on loan from Romero, and is worn from being set for
      eleven.
  sheets_seen:
    when: examine sheets
    say: >-
      Wind, cloud and drift, observed outdoors by Kowalski, every three hours. They are beautifully kept. They are
      also filled in up to next Friday.
    note: Kowalski's outdoor weather observations are already filled in up to next Friday.
  leaf_seen:
    when: examine leaf
    say: >-
      Soft, hairy, and alive until yesterday. You rub it and your whole childhood comes back. Tomato. Soil and seeds
      are banned on this continent, and a plant would need very strong lamps. It has Romero's black thumbprint on it.
    note: The leaf is fresh tomato, banned here and needing strong lamps, and it carries Romero's thumbprint.
  cable_seen:
    when: examine cable
    say: >-
      It is spliced into the line that feeds the vault. The splice is a work of art, and only Romero could have made
      it. The other end goes into a steel wall, and the wall is warm.
    note: Romero has spliced the orange cable into the vault's power line, and it runs into a warm wall.
  boots_seen:
    when: examine boots
    say: >-
      Three pairs stand in puddles. The fourth is Kowalski's, dry as biscuit, with dust on the laces. Even last night
      he did his share of your unloading from inside the door. Larsen's favour was for one evening. On every other,
      this is the man who walks out and launches the balloon.
    note: >-
      Kowalski's outdoor boots have not been worn for months, though on ordinary nights it is his job to launch the
      balloon outside.
  certificate_seen:
    when: examine certificate
    say: >-
      Cause of death, cold. Marks of violence, none. Signed, Maya Patel. The writing is large and firm, and it misses
      every line. Her signature runs straight through the printed words, do not write here.
    note: Patel's certificate says cold and no marks of violence, in large writing that misses every line.
  magnifier_seen:
    when: examine magnifier
    say: >-
      Thick as the bottom of a bottle, and the handle is worn bright. Wrapped round it are three things. A copy of the
      eye chart, soft with study. A colour card, on which Patel has written blue on the blue, and green on the green.
      And a leaflet from a clinic in Zurich, with a price like a telephone number.
    note: >-
      Patel hides a magnifying glass among signs of eye trouble: an eye chart, a card labelling blue and green, and a
      costly Zurich clinic's leaflet.
  wristwatch_seen:
    when: examine wristwatch
    say: >-
      Steel, wound by hand, and strapped on outside her sleeve. It is still going, and right, so no stopped hands will
      tell you the hour. Where her arm has fallen, it presses on the microphone of her headset. It has a small, hard
      tick. From a few inches away you cannot hear it at all.
    note: >-
      Larsen's wristwatch still runs, and presses on her microphone where her arm fell; its tick cannot be heard from
      a few inches away.
  headset_seen:
    when: examine headset
    say: >-
      She put it on at the vault door, always, and never took it off down here. The band goes under her hood. The
      microphone sits an inch from her lips, furred with her old breath. The line is shut, except while the galley
      loudspeaker is on. Then it carries sound both ways.
    note: >-
      Larsen always wore her headset in the vault, its microphone an inch from her lips; the line opens, both ways,
      only while the galley loudspeaker is on.
  horn_seen:
    when: examine horn
    say: >-
      The size of a bucket. Any fault in the vault's power sets it off for half an hour, unless someone taps a code
      into the keypad. You try the test button, and your teeth ring. Then you try it from behind the two doors, with a
      wedge on the button. Nothing. It is meant for whoever is down here, and nobody upstairs would ever know.
    note: >-
      A power fault sounds the vault horn for half an hour unless a code is tapped in; it is unbearable inside, and
      cannot be heard beyond the vault doors.
  skylight_seen:
    when: examine skylight
    say: >-
      One thick pane, bolted down, and swept clear by the wind. Nothing has come in that way but starlight. It is
      straight above the foot of the ladder. Pressing your cheek to the rack, you can just see the roof of the balloon
      shed.
    note: The skylight is sealed and clear, straight above the foot of the ladder, and close to the balloon shed.
  cards_seen:
    when: examine cards
    say: >-
      You turn them over. Ace, two, three and four of clubs, ace for the first watch. They came from a new pack, and
      Larsen dealt them herself. No crease, no thumbnail, no mark on the backs. Nobody chose their hour. They have
      been pushed together since, so only the people who drew them can say who had which.
    note: >-
      The cards are an unmarked ace, two, three and four, dealt by Larsen, so nobody chose their watch; they do not
      show who drew which.
  clock_seen:
    when: examine clock
    say: >-
      It takes its time from a satellite, like every clock and instrument on the station, and it has no knob to turn.
      Larsen liked it because nobody could argue with it. She was late for everything.
    note: The galley clock, like every instrument on the station, is set by satellite and cannot be altered.
  cabinet_seen:
    when: examine cabinet
    say: >-
      The seal is whole, and the count is right to the last tablet. Nothing here could have put anyone to sleep. Patel
      has relabelled every shelf, in letters two inches high.
    note: No drug is missing from the sealed cabinet, whose shelves Patel has relabelled in huge letters.
