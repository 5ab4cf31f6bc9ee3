# Free from the start, and the same on every night.
clues:
  vault_searched:
    when: search vault
    say: >-
      Three hundred paces of tunnel, then a blue room cut in the snow. Larsen's body lies under the skylight,
      where a ladder climbs to a high gantry. Her red herringbone scarf hangs from a rung. All round are racks
      of ice cores, bubbled, and heavy as clubs. Under the alarm horn stands the saw she is supposed to have run
      at ten. It has no blade. Romero's own label says, broken since May.
    note: >-
      Larsen's body lies below the vault's gantry, near her herringbone scarf and bubbled ice cores; her saw has
      no blade, and Romero labelled it broken in May.
  galley_searched:
    when: search galley
    say: >-
      Nobody has cleared the table. Paper flags over everything, cold gravy, and the four playing cards they drew
      for the watches. One bowl of pudding has a saucer on top, to keep it for her. You stand under the clock
      until you can look at something else. In her pigeonhole, by the noticeboard, is Larsen's diary.
    note: >-
      The galley is as the dinner left it, with a bowl of pudding saved for Larsen, and her diary in her pigeonhole.
  radio_room_searched:
    when: search radio_room
    say: >-
      Two desks, back to back. As you come in, Sinclair slides a typed script under her elbow, a moment too late.
      Kowalski has turned his desk away from the window. His weather sheets are filled in up to next Friday. He
      leans, casually, to hide something screwed to the wall. It is a kitchen timer, with wires coming out.
    note: >-
      In the radio room Sinclair tried to hide a typed script, and Kowalski a wired kitchen timer; his weather
      sheets are filled in to next Friday.
  radio_room_leads:
    when: search radio_room
    needs: machine
    finds: [machine, script]
    say: >-
      From Sinclair's desk, behind the script, a bundle of leads climbs the wall. One ceiling tile is grey with
      fingerprints. Her machine is above it.
    note: Sinclair's machine is in the radio room ceiling, above the desk with the script.
  workshop_searched:
    when: search workshop
    say: >-
      Romero follows you in, wiping his hands. By the door, Kowalski's outdoor boots are grey with dust. An orange
      cable leaves the vault's power line and goes into a wall, and the wall is warm. Romero puts his foot on
      something. You wait until he lifts it. A green leaf.
    note: >-
      In the workshop Romero tried to hide a green leaf; a cable runs from the vault's line into a warm wall,
      and Kowalski's outdoor boots are dusty.
  sick_bay_searched:
    when: search sick_bay
    say: >-
      Patel hands you the death certificate, upside down. Cold, it says, and no marks of violence. The writing
      misses every line. She turns to the drug cabinet, which is sealed and full, and you ease her drawer open
      in plain sight. Inside a sock is a thick magnifying glass. She is facing you again by now, and says nothing.
      You do not think she has seen.
    note: >-
      Patel's certificate says cold, in writing that misses every line; she hides a magnifying glass, and did
      not seem to see you find it.
  body_seen:
    when: examine body
    finds: [wristwatch, headset]
    say: >-
      She lies on her side, one arm across her face. Her wristwatch, still going, presses on the microphone of
      her headset. Her hood is drawn tight and frozen shut, and the frost on it is unbroken. So nobody has examined
      her, whatever Patel says. Force it and you will tear what is under. The doctor would know a better way.
    note: >-
      Larsen's fallen arm presses her ticking wristwatch against her microphone; her hood is frozen shut, so nobody
      has examined her, and Patel would know how to open it.
    too_late:
      after: patel_admits
      say: >-
        She lies on her side at the foot of the ladder, one arm across her face. Her wristwatch, still going,
        presses on the microphone of her headset. This is how you found her, with the frost unbroken on her hood.
      note: >-
        Larsen was found at the foot of the ladder, her fallen arm pressing her ticking wristwatch against her
        microphone.
  log_seen:
    when: examine log
    say: >-
      Midwinter night. Eight, nine, ten, eleven. Beside each hour is a box, headed, vault visited, all well. Four
      boxes, four ticks, one pencil on a string. No names. Larsen designed the form. She thought that people who
      are trusted behave better.
    note: The log has four unsigned ticks for visiting the vault, and does not say who had which watch.
  saw_seen:
    when: examine saw
    say: >-
      The motor is furred with weeks of frost. A label hangs from the plug, in Romero's writing. Blade broken,
      do not use, and a date in May.
    note: The saw is furred with frost, and Romero's own label says it has been broken since May.
  cores_seen:
    when: examine cores
    say: >-
      Cylinders of clear ice, thick as a jam jar and heavy as a club. Each is full of tiny bubbles, the air of
      the year it fell. Dead air, Larsen called it. They are filed in tubes by year, thousands of them. Offcuts
      lie loose on the bench. You could hide anything here, if someone told you the year.
    note: >-
      The ice cores are bubbled, thick as jam jars and heavy as clubs, and are filed by year in thousands of tubes.
    too_late:
      after: tube
      say: >-
        Cylinders of clear ice, thick as a jam jar and heavy as a club. Each is full of tiny bubbles, the air
        of the year it fell. Dead air, Larsen called it. They are filed in tubes by year, thousands of them. Offcuts
        lie loose on the bench.
      note: >-
        The ice cores are bubbled, thick as jam jars and heavy as clubs, and are filed by year in thousands of
        tubes.
  ladder_seen:
    when: examine ladder
    say: >-
      Steel, and sound. It climbs to a gantry twice your height, with no rail. Larsen was up and down it all night,
      every night. There is room on top for two, if they are friends.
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
      Mostly fuel and flour. Then yesterday. "All four have a small secret, and think I do not know. Let them
      keep those. But one has a large one, and we have had words. In case I lose my nerve, I have left something
      in my usual year." That is the last line. You have been away all winter, but any of the others would know
      what year she meant.
    note: >-
      Larsen's diary says one suspect has a large secret, and she left something in her usual year; any of the
      four could explain the diary.
    too_late:
      after: tube
      say: >-
        Mostly fuel and flour. Then yesterday. "All four have a small secret, and think I do not know. Let them
        keep those. But one has a large one, and we have had words. In case I lose my nerve, I have left something
        in my usual year." That is the last line she wrote.
      note: >-
        Larsen's diary says all four have a small secret and one has a large one, and that she left something
        in her usual year.
  noticeboard_seen:
    when: examine noticeboard
    finds: closing
    say: >-
      The washing up rota, and a chess game by drawing pin. In the middle is a notice from the ministry. The station
      closes in spring, and the decision is final, whoever leads. Larsen fought it for a year. Somebody has been
      using it as a dartboard.
    note: >-
      A notice says that the station closes in spring, whoever leads it, though Larsen fought the decision.
  script_seen:
    when: examine script
    say: >-
      It is Larsen's toast, word for word. To absent friends, and to the sun, who is one of them. In the margin
      someone has pencilled, take four is best, cut the cough. The writing is Sinclair's. The date is last Tuesday.
    note: >-
      The script of the nine o'clock toast is marked take four in Sinclair's writing, and dated last Tuesday.
    time: '21:00'
  timer_seen:
    when: examine timer
    say: >-
      It is shaped like a hen. Two wires run from it, out through the wall, toward the balloon shed. A strip of
      tape says, latch, on loan from Romero, in Kowalski's small, worried capitals. The paint is worn away at
      one number. Eleven.
    note: >-
      Kowalski's timer is wired to a latch in the balloon shed, on loan from Romero, and is worn from being set
      for eleven.
    time: '23:00'
  sheets_seen:
    when: examine sheets
    say: >-
      Wind, cloud and drift, observed outdoors by Kowalski, every three hours. They are beautifully kept. They
      are also filled in up to next Friday.
    note: Kowalski's outdoor weather observations are already filled in up to next Friday.
  leaf_seen:
    when: examine leaf
    say: >-
      You rub it, and your whole childhood comes back. Tomato. Seeds are banned on this continent, and a plant
      would need lamps strong enough to dim a station. It has Romero's black thumbprint on it.
    note: >-
      The leaf is fresh tomato, banned here and needing strong lamps, and it carries Romero's thumbprint.
  cable_seen:
    when: examine cable
    say: >-
      It is spliced into the line that feeds the vault. The splice is a work of art, and only Romero could have
      made it. The other end goes into a steel wall, and the wall is warm.
    note: Romero has spliced the orange cable into the vault's power line, and it runs into a warm wall.
  boots_seen:
    when: examine boots
    say: >-
      Three pairs stand in puddles. The fourth is Kowalski's, dry as biscuit, with dust on the laces. Even last
      night he did his share of your unloading from inside the door. Yet this is the man whose job it is, night
      after night, to walk out and launch the balloon.
    note: >-
      Kowalski's outdoor boots have not been worn for months, though on ordinary nights it is his job to launch
      the balloon outside.
  certificate_seen:
    when: examine certificate
    say: >-
      Cause of death, cold. Marks of violence, none. Signed, Maya Patel. The writing is large and firm, and it
      misses every line. Her signature runs straight through the printed words, do not write here.
    note: Patel's certificate says cold and no marks of violence, in large writing that misses every line.
  magnifier_seen:
    when: examine magnifier
    say: >-
      Thick as the bottom of a bottle, and the handle is worn bright. Wrapped round it are three things. A copy
      of the eye chart, soft with study. A colour card, on which Patel has written blue on the blue, and green
      on the green. And a leaflet from a clinic in Zurich, with a price like a telephone number.
    note: >-
      Patel hides a magnifying glass among signs of eye trouble: an eye chart, a card labelling blue and green,
      and a costly Zurich clinic's leaflet.
  wristwatch_seen:
    when: examine wristwatch
    say: >-
      Steel, wound by hand, and strapped on outside her sleeve. It is still going, and right, so no stopped hands
      will tell you the hour. Where her arm has fallen, it presses on the microphone of her headset. It has a
      small, hard tick. From a few inches away you cannot hear it at all.
    note: >-
      Larsen's wristwatch still runs, and presses on her microphone where her arm fell; its tick cannot be heard
      from a few inches away.
  headset_seen:
    when: examine headset
    say: >-
      She put it on at the vault door, always, and never took it off down here. The band goes under her hood.
      The microphone sits an inch from her lips, furred with her old breath. The line is shut, except while the
      galley loudspeaker is on. Then it carries sound both ways.
    note: >-
      Larsen always wore her headset in the vault, its microphone an inch from her lips; the line opens, both
      ways, only while the galley loudspeaker is on.
  horn_seen:
    when: examine horn
    say: >-
      The size of a bucket. Any fault in the vault's power sets it off for half an hour, unless someone taps in
      their own secret code. You try the test button, and your teeth ring. Then you try it from behind the two
      doors, with a wedge on the button. Nothing. It is meant for whoever is down here, and nobody upstairs would
      ever know.
    note: >-
      A power fault sounds the vault horn for half an hour unless someone taps in their own code; it is unbearable
      inside, and cannot be heard beyond the vault doors.
  skylight_seen:
    when: examine skylight
    say: >-
      One thick pane, bolted down, and swept clear by the wind. Nothing has come in that way but starlight. It
      is straight above the foot of the ladder. Pressing your cheek to the rack, you can just see the roof of
      the balloon shed.
    note: >-
      The skylight is sealed and clear, straight above the foot of the ladder, and close to the balloon shed.
  cards_seen:
    when: examine cards
    say: >-
      You turn them over. Ace, two, three and four of clubs, ace for the first watch. They came from a new pack,
      and Larsen dealt them herself. No crease, no thumbnail, no mark on the backs. Nobody chose their hour. They
      have been pushed together since, so only the people who drew them can say who had which.
    note: >-
      The cards are an unmarked ace, two, three and four, dealt by Larsen, so nobody chose their watch; they do
      not show who drew which.
  clock_seen:
    when: examine clock
    say: >-
      It takes its time from a satellite, like every clock and instrument on the station, and it has no knob to
      turn. Larsen liked it because nobody could argue with it. She was late for everything.
    note: >-
      The galley clock, like every instrument on the station, is set by satellite and cannot be altered.
  cabinet_seen:
    when: examine cabinet
    say: >-
      The seal is whole, and the count is right to the last tablet. Nothing here could have put anyone to sleep.
      Patel has relabelled every shelf, in letters two inches high.
    note: No drug is missing from the sealed cabinet, whose shelves Patel has relabelled in huge letters.
