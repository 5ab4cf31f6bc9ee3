things:
  body:
    label: the body
    called: [the corpse, the remains, her hood, her coat, her head, her neck, her throat, her injuries, the wound,
      warm cloths, thaw the body, thaw the hood, open the hood, under the hood, open her coat, her face, her clothes,
      she wearing, the bruises, the drawstring, her plait, her skull]
    in_view: true
  log:
    label: the watch log
    called: [the log, the logbook, the log book, the ticks, the four ticks, the checklist, the watch book]
    in_view: true
    minor: true
  saw:
    label: the ice saw
    called: [the saw, the bandsaw, the band saw, the power saw, the blade, the cutter, the missing blade, the
        label on the saw]
    at: vault
    minor: true
  cores:
    label: the ice cores
    called: [the cores, the rack, the racks, the ice samples, the samples, the cylinders, the offcuts]
    at: vault
    minor: true
  ladder:
    label: the ladder
    called: [the gantry, the platform, the steps, the rungs, the walkway, the catwalk]
    at: vault
    minor: true
  scarf:
    label: the scarf
    called: [the muffler, the red scarf, the wool scarf, the knitted scarf, the wool, the knitting]
    at: vault
    minor: true
  diary:
    label: the diary
    called: [the journal, Larsen's diary, the last entry, the usual year, the year, the pigeonhole, the diary
        entry, small secret, large secret, the dairy, Larsen's dairy]
    at: galley
    findable: true
  noticeboard:
    label: the noticeboard
    called: [the notice board, the board, the bulletin board, the notices, the pinboard, the cork board]
    at: galley
    minor: true
  script:
    label: the script
    called: [the toast script, the typed page, the typescript, take four, the pencil marks, the page, the margin,
      last Tuesday]
    at: radio_room
    findable: true
  timer:
    label: the timer
    called: [the egg timer, the kitchen timer, the switch, the latch, the balloon latch, the clockwork, the balloon
        timer, the hen]
    at: radio_room
    findable: true
  sheets:
    label: the weather sheets
    called: [the sheets, the weather reports, the weather records, the observations, the readings, the weather
        log, next Friday]
    at: radio_room
    minor: true
  leaf:
    label: the leaf
    called: [the green leaf, the leaves, the tomato leaf, the sprig, the greenery, the foliage, the thumbprint,
      the seeds]
    at: workshop
    findable: true
  cable:
    label: the orange cable
    called: [the cable, the wire, the wiring, the power cable, the extension cord, the splice, the power line]
    at: workshop
    minor: true
  boots:
    label: the boots
    called: [Kowalski's boots, the outdoor boots, the snow boots, the shoes, the boot rack, the footwear, the
        slippers, the laces]
    at: workshop
    minor: true
  certificate:
    label: the death certificate
    called: [the certificate, the form, the medical report, the doctor's report, the autopsy, the handwriting]
    at: sick_bay
    minor: true
  magnifier:
    label: the magnifying glass
    called: [the magnifier, the lens, the glass, the loupe, the eye chart, the chart, the reading glass, the colour
        card, the leaflet, the sock, Zurich, the Zurich clinic, the clinic in Zurich, the eye clinic, the drawer]
    at: sick_bay
    minor: true
  video:
    label: the dinner video
    called: [the video, the camera, the video camera, the camcorder, the film, the footage, the fridge, the video
        on the fridge]
  tape:
    label: the vault tape
    called: [the tape, the recording, the audio, the cassette, the intercom]
  garden:
    label: the tomato plants
    called: [the tomatoes, the plants, the garden, the greenhouse, the lamps, the grow lights, the false wall,
      the wall, the warm wall, the steel wall, the workshop wall, the ripe tomato, the tag, the advertisement,
      behind the wall, behind the workshop wall, behind the steel wall, behind the warm wall, behind Romero's
        wall, Romero's wall, wall of the workshop, wall in the workshop, through the wall, the gap, the panel,
      the hidden room, the secret room, the secret garden, Romero's plants, ten acres, Consuelo, the tomato lamps]
  printout:
    label: the alarm printout
    called: [the printout, the print out, the printer, the alarm record, the alarm log, the paper roll, the badge]
  photograph:
    label: the balloon photograph
    called: [the photograph, the photo, the picture, the image, the balloon camera, the balloon picture, the balloon
        photo, Oliver's camera, the snapshot, last night's photograph]
  tube:
    label: the birth year tube
    called: [the tube, the core tube, her birth year, nineteen seventy, the canister, the hiding place, Larsen's
        note, Larsen's message, '1970', the bottom rack, the chocolate, the chocolate tube, the empty tube]
  key:
    label: the key
    called: [the little key, the small key, the spoon, the teaspoon, the spoon key, the homemade key, the piano
        key]
    minor: true
  piano:
    label: the piano
    called: [the piano lid, the lid, the keyboard, the upright, the instrument, what was in the piano, Larsen's
        list, the list, under the flags, inside the piano, the keyhole, Chopin]
  wristwatch:
    label: Larsen's wrist watch
    called: [the wristwatch, her wrist, the timepiece, the strap, the dial, the watch face]
    anyone_says: It was her father's. She wound it every morning and wore it outside her sleeve.
    minor: true
  headset:
    label: the headset
    called: [the microphone, the mic, the mike, the mouthpiece, the earphones, the headphones]
    anyone_says: She always wore it in the vault. It was her own rule, and she kept it.
    minor: true
  horn:
    label: the alarm horn
    called: [the horn, the alarm, the siren, the klaxon, the keypad, the hooter, the vault horn, the code, the
        test button, the bell]
    at: vault
    minor: true
  skylight:
    label: the skylight
    called: [the roof light, the roof window, the vault window, the pane, the stars, the hatch, the window in
        the roof]
    at: vault
    anyone_says: It is bolted shut, and always has been. She liked to have the stars over her while she worked.
    minor: true
  cards:
    label: the playing cards
    called: [the cards, the four cards, the deck, the pack, the ace, the draw, drew cards, who dealt]
    at: galley
    minor: true
    anyone_says: >-
      Ingrid dealt them herself, ace to four, from a new pack. The ace took the first watch. Nobody chose their
      hour.
  clock:
    label: the galley clock
    called: [the clock, the wall clock, the kitchen clock, the station clock, the clock face, the second hand]
    at: galley
    anyone_says: It is set by satellite, and nobody here can alter it. We changed the watches by it.
    minor: true
  cabinet:
    label: the drug cabinet
    called: [the cabinet, the drugs, the medicines, the medicine cupboard, the pills, the shelves, the labels,
      poison, the tablets in the cabinet, sleeping pills]
    at: sick_bay
    anyone_says: It is kept sealed, and every tablet is counted. Ingrid took nothing from it.
    minor: true
  machine:
    label: Sinclair's machine
    called: [the machine, the tape machine, the tape recorder, the recorder, the player, the ceiling, the loudspeaker
        lead, the leads, the spools, the reels, follow the leads, the ceiling tile, in the ceiling, the radio
        room ceiling, the bugs, the wiretap, eavesdropping]
    anyone_says: It belongs in the radio room. It was never on the station's inventory.
  receiver:
    label: the balloon receiver
    called: [the receiver, Kowalski's receiver, the tablet, the screen, the instrument box, the numbers, under
        the desk, under Kowalski's desk, under his desk, the glow]
    anyone_says: >-
      It takes whatever the balloon sends down. It is weather equipment, and only one of us ever uses it.
    minor: true
  stone:
    label: the black stone
    called: [the stone, the rock, the meteorite, the dealer's offer, the offer, the heavy parcel]
    minor: true
  rope:
    label: the cut rope
    called: [the rope, the blue rope, the rope end, the climbing rope, the cut end, Oliver's rope, the strands]
    minor: true
  letter:
    label: the registrar's letter
    called: [the letter, the registrar, the registrar's reply, the reply, the sheet of paper, the dead child]
    minor: true
topics:
  watches:
    label: the order of the watches
    called: [the watches, the watch, the order, the rota, the roster, the shifts, the shift, the rounds, the schedule,
      leave the table, left the table]
    in_view: true
  toast:
    label: the toast
    called: [the speech, her voice, the broadcast, nine o'clock, the announcement, the loudspeaker, the speaker,
      the stammer, the stutter, absent friends]
    in_view: true
  dip:
    label: the dip in the lights
    called: [the dip, the lights, the flicker, the power, the power dip, the electricity, ten o'clock, the lights
        dipping]
    in_view: true
  balloon:
    label: the weather balloon
    called: [the balloon, the launch, the balloon launch, the release, eleven o'clock]
    in_view: true
  meteorite:
    label: the missing meteorite
    called: [the meteor, the space rock, the theft, the missing rock, the missing stone, the piece of Mars]
  oliver:
    label: Oliver's death
    called: [Oliver, the crevasse, the accident, the inquiry, April, the frayed rope, the green line, the sledge,
      the black flag, the knives, the whiteout, Oliver's mother]
  query:
    label: the false identity
    called: [the identity, the false name, the query, the impostor, the imposter, the birth certificate, head
        office, the false papers, the unsigned tip, the anonymous tip, the anonymous letter, the rumour, real
        name, fake name]
  closing:
    label: the closing of the station
    called: [the closing, the closure, the shutdown, the station closing, shutting down, close the station, closing
        the station, the station closes, the ministry]
  time_of_death:
    label: Larsen's final moments
    called: [when Larsen died, think she died, time of death, hour of death, when did she die, when she died, when did Larsen
        die, when did Ingrid die, what time did she die, when was she killed, what time was she killed, when did
        it happen, how long has she been dead, last alive, rigor mortis, signs of life]
    in_view: true
    anyone_says: >-
      Some time after eight, when she left the table. The body is frozen through, so it cannot tell you the hour.
      Any one of the four watches is possible, until you show otherwise.
  freezing:
    label: the cold
    called: [cause of death, how did she die, how she died, how did Larsen die, how did Ingrid die, what killed
        her, how was she killed, hypothermia, freeze to death, froze to death, fifty below, was it murder, was
        she murdered, was it an accident, natural causes, foul play, the murder weapon, the weapon]
    in_view: true
    anyone_says: >-
      The vault stays at fifty below all year. She had worked in it for eleven winters, and she dressed for it.
  discovery:
    label: this morning's discovery
    called: [who found her, who found Larsen, who found Ingrid, found the body, find the body, discovered the
        body, when was she found, after midnight, since midnight, the unloading, raised the alarm, she was missing,
      go looking for her, come to bed, touch the body, moved the body]
    in_view: true
    anyone_says: >-
      You found her yourself, this morning, and she has not been moved. From midnight we were all with you, unloading.
      Nobody went looking sooner, because she often worked until breakfast.
  doors:
    label: the vault doors
    called: [the doors, the locks, another way in, other way in, other way into the vault, another way into the
        vault, way out, the entrance, the exit, back way, secret passage, who has keys, who has a key, who had
        a key, vault key, key to the vault, vault locked, get into the vault, access to the vault]
    in_view: true
    anyone_says: >-
      There is one way to the vault, down the tunnel and through two doors. Neither has a lock, so nobody needs
      a key, and nobody could be shut in. Any of us could walk down.
  outsiders:
    label: outsiders
    called: [an intruder, a stranger, visitors, anyone else here, anybody else here, someone else here, who else
        was here, who else is here, who else lives here, anyone else on the station, how many people, from outside,
      another base, other bases, nearest base, the field camp]
    in_view: true
    anyone_says: >-
      There was nobody here but Ingrid and the four of us, until you drove in from the field camp. The next base
      is eight hundred miles away. No stranger could reach us, or live an hour outside.
  enemies:
    label: Larsen's enemies
    called: [a quarrel, an argument, argue, a grudge, a fight, fall out, fell out, had words, bad blood, tension,
      hate her, hated Larsen, dislike her, want her dead, wanted Larsen dead, want to hurt her, threats, blackmail]
    in_view: true
    anyone_says: >-
      She had no enemies that she spoke of, and there was no scene at dinner. When she had something against you,
      she told you in private.
  daughter:
    label: Larsen's daughter
    called: [her daughter, Astrid, Larsen's family, Ingrid's family, Larsen's husband, next of kin, was she married,
      was Larsen married, she have children, she have family, she have any family, Larsen have family, Larsen
        have any family]
    in_view: true
    anyone_says: >-
      She was a widow, with one grown daughter in Norway, called Astrid. They wrote every Sunday. She has not
      been told yet.
  family:
    label: family
    called: [relatives, married, wife, husband, children, kids, mother, parents, sister, back home, homesick]
    in_view: true
    anyone_says: Ingrid was a widow, with one daughter. The rest of us have less to go home to.
  romance:
    label: romance
    called: [an affair, a lover, in love, love life, romantic, boyfriend, girlfriend, sleeping with, sleeping
        together, jealous, jealousy]
    in_view: true
    anyone_says: >-
      There was nothing of that kind, with her or among us. In a place this small it could not be hidden for a
      day.
  money:
    label: money
    called: [Larsen's will, Ingrid's will, leave a will, make a will, made a will, last will, about the will,
      inheritance, life insurance, debts, owe, salary, wages, savings, was she rich, finances]
    in_view: true
    anyone_says: >-
      She had her salary and little else, and it will go to her daughter. There is nothing to spend money on here.
  health:
    label: Larsen's health
    called: [was she ill, was she sick, illness, heart attack, her heart, medical condition, medication, suicide,
      kill herself, killed herself, depressed, her mood, state of mind, how did she seem, was she worried, was
        she upset, was she afraid, acting strangely]
    in_view: true
    anyone_says: >-
      She was fit, and never ill. At dinner she was perhaps a little thoughtful, but she ate well and talked about
      next month. She was not a woman to harm herself.
  research:
    label: Larsen's research
    called: [Larsen's job, Larsen's work, Ingrid's work, she working on, work so late, working late, work alone,
      her routine, her habits, Larsen's routine, Larsen's habits, the science, the experiments, why did she leave,
      why did she go, dead air, eleven winters]
    in_view: true
    anyone_says: >-
      She studied the old air trapped in the ice. She went down alone at eight nearly every night, feast days
      too, and often stayed until breakfast. Everybody knew where to find her.
  weather:
    label: the weather
    called: [the storm, a blizzard, the wind, the forecast, snowing, the temperature, how cold, cold outside,
      the moon, the aurora]
    in_view: true
    anyone_says: It was a clear night, with stars, and bitterly cold. No storm. You drove through it yourself.
  dinner:
    label: the midwinter dinner
    called: [the party, the feast, the meal, supper, the celebration, the food, she eat, you eat, the lamb, the
        pudding, the gravy, the tray, the wine, drunk, drinking, alcohol, charades, paper hats, the menu]
    in_view: true
    anyone_says: >-
      Lamb, pudding and one bottle of wine, all shared, so nobody was drunk. Ingrid left at eight to work. The
      rest of us kept it going until you came.
  isolation:
    label: the isolation
    called: [Vigil Station, about the station, about this place, Antarctica, life here, living here, life on the
        station, the darkness, the polar night, the sun, cabin fever, morale, all get along, crew get along, crew
        get on, the plane, the aeroplane, rescue, evacuation, outside world, November, August]
    in_view: true
    anyone_says: >-
      This is a research station, and all winter it is cut off. No sun until August and no plane until November,
      whatever happens. We have the radio, and each other, and mostly we have managed.
  generator:
    label: the generator
    called: [the engine, the diesel, the fuel, the heating]
    in_view: true
    anyone_says: >-
      It ran all night without stopping. You would know if it had not, because it is all the heat and light we
      have.
  blackout:
    label: the stolen map
    called: [the map, Larsen's map, the missing map, the snowfield map, the breaker, the main switch, the fuse
        box, the lights went out, the blackout, the power cut]
    anyone_says: >-
      It showed every place where Ingrid had dug this winter. The main switch is beside the galley door, and any
      of us could reach it. In that dark, I cannot vouch for anybody.
