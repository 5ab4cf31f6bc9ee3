# Each lie is worded as something said earlier, so that it still fits after the speaker's confession.
# Four watches of an hour each, and whoever held the watch in which Larsen died killed her.
# The order of the watches varies, and so does the hour. deductions.yaml has the table.

format: 1
id: dead-air
title: Dead Air
called:
  [
    the hard one,
    the long one,
    the difficult case,
    the difficult one,
    the hard case,
    the hardest one,
    the longest one,
    the Antarctic one,
    Antarctica,
    the Antarctic,
    the research station,
    Vigil Station,
    the South Pole,
    the polar one,
    the ice one,
    the snow one,
    the cold one,
    midwinter,
  ]
blurb: At an Antarctic station in midwinter, everyone has an alibi for three hours out of four, and nobody can say which hour she died.
minutes: 45
questions: 10

briefing:
  - say: >-
      Four people marked Ingrid Larsen alive and well last night, and she is frozen to the floor. This is Vigil
      Station, Antarctica, at midwinter. No sun until August. No plane until November. Larsen was the leader. At
      eight she left the midwinter dinner and walked down the tunnel to work in the ice vault. This morning you
      found her there. At fifty below, a body keeps no time.
    note: >-
      Ingrid Larsen, leader of an Antarctic station, left the midwinter dinner at eight to work in the ice
      vault, where you found her body this morning, too frozen to say when she died.
  - say: >-
      You are her deputy. You drove in from the field camp at midnight, and after that nobody left your sight.
      Until then, four people were here with her. Maya Patel, the doctor, from India. Diego Romero, the
      mechanic, from Chile. Felix Kowalski, the weatherman, from Poland. Beth Sinclair, the radio operator, from
      New Zealand. The doctor says it was the cold. Larsen had outlasted eleven winters.
    note: >-
      You, her deputy, have had all four suspects in sight since midnight: Patel the doctor, who blames the
      cold, Romero the mechanic, Kowalski the weatherman and Sinclair the radio operator.
  - say: >-
      From eight to midnight they kept watch, an hour each. One walked the station and was to check on Larsen.
      The other three stayed at the table. So each has an alibi for three hours, and none for the fourth. They
      drew cards for the order, and any one of them can tell you how it fell. The log shows only four ticks. All
      well.
    note: >-
      From eight to midnight each suspect kept one hour's watch alone and ticked the log, while the others
      stayed at the table; any one of them can tell you the order.
  - say: >-
      They all give you the same three signs of life. At nine, her toast came over the loudspeaker. At ten the
      lights dipped, as they do when she starts her saw. At eleven the weather balloon went up, and who else was
      there to let it go? A voice, a flicker, a balloon. Find out when she was really last alive. The body and
      the log are in plain view.
    note: >-
      Three signs suggest Larsen was alive: her toast on the loudspeaker at nine, the lights dipping for her saw
      at ten, and the balloon going up at eleven; find out when she really died.

victim:
  name: Ingrid Larsen
  pronoun: she
  called: [Larson, the leader, the station leader, the boss, the chief, the commander, the Norwegian]

suspects:
  doctor:
    name: Maya Patel
    role: the doctor
    pronoun: she
    called: [Doctor Patel, the doc, the medic, the physician, the surgeon, the Indian, Mia, Maia]
    shrugs:
      - I have no opinion on that, and I do not prescribe without one.
      - You are tired. Ask me something that matters.
      - That is outside my field.
      - I could guess. You would write it down, and then it would be a fact.
  mechanic:
    name: Diego Romero
    role: the mechanic
    pronoun: he
    called: [the engineer, the Chilean, the repairman, the electrician, the handyman, the diesel man, Romeo]
    shrugs:
      - If it has no moving parts, deputy, I am no use to you.
      - I listen to the generator. That, I cannot hear.
      - You are turning the wrong screw.
      - Ask me in the summer.
  weatherman:
    name: Felix Kowalski
    role: the weatherman
    pronoun: he
    called:
      [the weather man, the meteorologist, the forecaster, the scientist, the Polish man, the weather guy, Kovalski]
    shrugs:
      - I have no data. I am sorry. I would like to have data.
      - On that, visibility is poor.
      - Is it important? It sounds important. I have nothing.
      - Anything I said would be a forecast, and you know my forecasts.
  operator:
    name: Beth Sinclair
    role: the radio operator
    pronoun: she
    called:
      [the operator, the radio woman, the comms officer, the New Zealander, the Kiwi, Sparks, Saint Clair, Elizabeth]
    shrugs:
      - Nothing on that frequency.
      - Say again? No, I heard. I've just got nothing.
      - Yeah, nah. Can't help you.
      - You're getting static, mate. Try something else.

places:
  vault:
    label: the ice vault
    called:
      [
        the vault,
        the ice cave,
        the cave,
        the tunnel,
        the core store,
        the crime scene,
        the scene,
        the skylight,
        the bench,
      ]
  galley:
    label: the galley
    called: [the kitchen, the mess, the mess hall, the dining room, the canteen, the table, the dinner table]
  radio_room:
    label: the radio room
    called:
      [
        the radio shack,
        the comms room,
        comms,
        the communications room,
        the weather desk,
        the weather office,
        the office,
      ]
  workshop:
    label: the workshop
    called: [the garage, the machine shop, the shop, the generator room, the engine room, the workbench]
  sick_bay:
    label: the sick bay
    called: [the sickbay, the surgery, the clinic, the infirmary, the medical room, the med bay, the hospital]

things:
  body:
    label: the body
    called:
      [
        the corpse,
        the remains,
        her hood,
        her coat,
        her head,
        her neck,
        her throat,
        her headset,
        her wristwatch,
        her injuries,
        the wound,
      ]
    in_view: true
  log:
    label: the watch log
    called: [the log, the logbook, the log book, the ticks, the four ticks, the checklist, the watch book]
    in_view: true
  saw:
    label: the ice saw
    called: [the saw, the bandsaw, the band saw, the power saw, the blade, the cutter]
    at: vault
  cores:
    label: the ice cores
    called: [the cores, the rack, the racks, the ice samples, the samples, the cylinders, the ice]
    at: vault
  ladder:
    label: the ladder
    called: [the gantry, the platform, the steps, the rungs, the walkway, the catwalk]
    at: vault
  scarf:
    label: the scarf
    called: [the muffler, the red scarf, the wool scarf, the knitted scarf, the wool, the knitting]
    at: vault
  diary:
    label: the diary
    called: [the journal, Larsen's diary, the last entry, the usual year, the year, the pigeonhole, the diary entry]
    at: galley
  noticeboard:
    label: the noticeboard
    called:
      [the notice board, the board, the bulletin board, the notices, the pinboard, the cork board, the four troubles]
    at: galley
  script:
    label: the script
    called: [the toast script, the typed page, the typescript, take four, the pencil marks, the page]
    at: radio_room
  timer:
    label: the timer
    called:
      [the egg timer, the kitchen timer, the switch, the latch, the balloon latch, the clockwork, the balloon timer]
    at: radio_room
  sheets:
    label: the weather sheets
    called: [the sheets, the weather reports, the weather records, the observations, the readings, the weather log]
    at: radio_room
  leaf:
    label: the leaf
    called: [the green leaf, the leaves, the tomato leaf, the sprig, the greenery, the foliage]
    at: workshop
  cable:
    label: the orange cable
    called: [the cable, the wire, the wiring, the power cable, the extension cord, the splice, the power line]
    at: workshop
  boots:
    label: the boots
    called: [Kowalski's boots, the outdoor boots, the snow boots, the shoes, the boot rack, the footwear]
    at: workshop
  certificate:
    label: the death certificate
    called:
      [
        the certificate,
        the form,
        the medical report,
        the doctor's report,
        the cause of death,
        the autopsy,
        the handwriting,
      ]
    at: sick_bay
  magnifier:
    label: the magnifying glass
    called: [the magnifier, the lens, the glass, the loupe, the eye chart, the chart, the reading glass]
    at: sick_bay
  video:
    label: the dinner video
    called: [the video, the camera, the video camera, the camcorder, the film, the footage, the fridge]
  tape:
    label: the vault tape
    called:
      [the tape, the recording, the tape recorder, the recorder, the audio, the cassette, the intercom, the ceiling]
  garden:
    label: the tomato plants
    called: [the tomatoes, the plants, the garden, the greenhouse, the lamps, the grow lights, the false wall]
  printout:
    label: the alarm printout
    called:
      [the printout, the print out, the printer, the alarm, the horn, the alarm record, the alarm log, the paper roll]
  photograph:
    label: the balloon photograph
    called:
      [
        the photograph,
        the photo,
        the picture,
        the image,
        the tablet,
        the balloon camera,
        the balloon picture,
        the balloon photo,
      ]
  tube:
    label: the birth year tube
    called:
      [
        the tube,
        the core tube,
        her birth year,
        nineteen seventy,
        the canister,
        the hiding place,
        Larsen's note,
        Larsen's message,
      ]
  key:
    label: the key
    called: [the little key, the small key, the spoon, the teaspoon, the spoon key, the homemade key, the piano key]
  piano:
    label: the piano
    called: [the piano lid, the lid, the keyboard, the upright, the instrument, what was in the piano, the parcel]

topics:
  watches:
    label: the order of the watches
    called:
      [
        the watches,
        the watch,
        the order,
        the rota,
        the roster,
        the shifts,
        the shift,
        the cards,
        the rounds,
        the dinner,
        the schedule,
      ]
    in_view: true
  toast:
    label: the toast
    called: [the speech, her voice, the loudspeaker, the speaker, the broadcast, nine o'clock, the announcement]
    in_view: true
  dip:
    label: the dip in the lights
    called:
      [the dip, the lights, the flicker, the power, the power dip, the electricity, ten o'clock, the lights dipping]
    in_view: true
  balloon:
    label: the weather balloon
    called: [the balloon, the launch, the balloon launch, the release, eleven o'clock]
    in_view: true
  meteorite:
    label: the missing meteorite
    called: [the meteorite, the meteor, the rock, the stone, the space rock, the theft]
  oliver:
    label: Oliver's death
    called: [Oliver, the crevasse, the rope, the blue rope, the accident, the inquiry, April]
  query:
    label: the false identity
    called:
      [
        the identity,
        the false name,
        the query,
        the impostor,
        the imposter,
        the birth certificate,
        head office,
        the false papers,
      ]
  closing:
    label: the closing of the station
    called: [the closing, the closure, the shutdown, the station closing, shutting down]

methods:
  blow:
    label: a blow from an ice core
    called:
      [
        blow,
        hit,
        strike,
        club,
        bash,
        bludgeon,
        beat,
        whack,
        smash,
        clobber,
        batter,
        cosh,
        brain,
        ice core,
        core,
        block of ice,
        lump of ice,
        ice cylinder,
        ice sample,
        blunt object,
        blunt instrument,
        blunt force,
        hit on the head,
        cracked skull,
        fractured skull,
        head wound,
        knocked on the head,
      ]
  push:
    label: a push from the gantry
    called:
      [
        push,
        shove,
        throw,
        fall,
        drop,
        topple,
        tip,
        trip,
        tumble,
        plunge,
        hurl,
        gantry,
        ladder,
        platform,
        catwalk,
        walkway,
        pushed off,
        pushed down,
        knocked off,
        thrown off,
        off the ladder,
        over the edge,
        from a height,
        broken neck,
        broke her neck,
        snapped neck,
      ]
  strangling:
    label: strangling with her scarf
    called:
      [
        strangle,
        strangulation,
        choke,
        throttle,
        garrotte,
        garrote,
        suffocate,
        asphyxiate,
        asphyxiation,
        smother,
        scarf,
        muffler,
        red scarf,
        wool,
        ligature,
        noose,
        throat,
        round her neck,
        around her neck,
        round her throat,
        pulled tight,
        cut off her air,
        stopped her breathing,
        wrung her neck,
        windpipe,
      ]
  cold:
    label: being left to freeze
    called:
      [
        cold,
        freeze,
        hypothermia,
        exposure,
        frostbite,
        frost,
        chill,
        froze to death,
        frozen to death,
        locked in,
        shut in,
        locked out,
        shut out,
        trap,
        sealed in,
        locked the door,
        barred the door,
        left to die,
        left in the cold,
        temperature,
        fifty below,
        the elements,
        turned off the heat,
        freezer,
        abandoned,
      ]

motives:
  theft:
    label: the stolen meteorite
    called:
      [
        meteorite,
        meteor,
        rock,
        stone,
        space rock,
        Mars,
        Mars rock,
        specimen,
        steal,
        theft,
        thief,
        rob,
        robbery,
        money,
        greed,
        cash,
        profit,
        sell,
        dealer,
        collector,
        smuggle,
        black market,
        fortune,
        get rich,
        caught stealing,
        nicked,
      ]
  old_death:
    label: the truth about Oliver's death
    called:
      [
        Oliver,
        rope,
        blue rope,
        cut rope,
        cut the rope,
        cut the line,
        cut him loose,
        crevasse,
        accident,
        April,
        inquiry,
        frayed,
        killed Oliver,
        let him fall,
        let him die,
        dropped him,
        climbing,
        climber,
        earlier death,
        old death,
        previous death,
        first death,
        manslaughter,
        whiteout,
        dead colleague,
      ]
  false_name:
    label: a false identity
    called:
      [
        identity,
        false name,
        fake name,
        real name,
        fake identity,
        stolen identity,
        identity theft,
        assumed name,
        alias,
        impostor,
        imposter,
        impersonate,
        false papers,
        fake papers,
        forged papers,
        forgery,
        birth certificate,
        passport,
        dead child,
        child's name,
        someone else,
        who they really are,
        pretending,
        fraud,
        head office,
        query,
      ]
  shutdown:
    label: the closing of the station
    called:
      [
        closing,
        closure,
        shutdown,
        shut down,
        shutting the station,
        close the base,
        keep it open,
        save the station,
        job,
        lose their job,
        unemployment,
        redundancy,
        laid off,
        layoffs,
        fired,
        sacked,
        career,
        livelihood,
        funding,
        budget,
        cutbacks,
        sent home,
        going home,
        last winter,
        decommission,
        mothball,
      ]
