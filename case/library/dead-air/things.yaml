things:
  body:
    label: the body
    called: [the corpse, the remains, her hood, her coat, her head, her neck, her throat, her injuries, the wound]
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
    called: [the cores, the rack, the racks, the ice samples, the samples, the cylinders]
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
      [
        the egg timer,
        the kitchen timer,
        the switch,
        the latch,
        the balloon latch,
        the clockwork,
        the balloon timer,
        the hen,
      ]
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
    called:
      [
        the magnifier,
        the lens,
        the glass,
        the loupe,
        the eye chart,
        the chart,
        the reading glass,
        the colour card,
        the leaflet,
        the sock,
      ]
    at: sick_bay
  video:
    label: the dinner video
    called: [the video, the camera, the video camera, the camcorder, the film, the footage, the fridge]
  tape:
    label: the vault tape
    called: [the tape, the recording, the audio, the cassette, the intercom]
  garden:
    label: the tomato plants
    called:
      [
        the tomatoes,
        the plants,
        the garden,
        the greenhouse,
        the lamps,
        the grow lights,
        the false wall,
        the wall,
        the warm wall,
        the steel wall,
        the workshop wall,
        the ripe tomato,
        the tag,
        the advertisement,
      ]
  printout:
    label: the alarm printout
    called: [the printout, the print out, the printer, the alarm record, the alarm log, the paper roll]
  photograph:
    label: the balloon photograph
    called:
      [the photograph, the photo, the picture, the image, the balloon camera, the balloon picture, the balloon photo]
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
    called:
      [
        the piano lid,
        the lid,
        the keyboard,
        the upright,
        the instrument,
        what was in the piano,
        Larsen's list,
        the list,
        the sideboard,
      ]
  wristwatch:
    label: Larsen's wrist watch
    called: [the wristwatch, her wrist, the timepiece, the strap, the dial, the watch face]
  headset:
    label: the headset
    called: [the microphone, the mic, the mike, the mouthpiece, the earphones, the headphones]
  horn:
    label: the alarm horn
    called: [the horn, the alarm, the siren, the klaxon, the keypad, the hooter, the vault horn]
    at: vault
  skylight:
    label: the skylight
    called: [the roof light, the roof window, the vault window, the pane, the stars, the hatch]
    at: vault
  cards:
    label: the playing cards
    called: [the cards, the four cards, the deck, the pack, the ace, the draw]
    at: galley
  clock:
    label: the galley clock
    called: [the clock, the wall clock, the kitchen clock, the station clock, the clock face, the second hand]
    at: galley
  cabinet:
    label: the drug cabinet
    called: [the cabinet, the drugs, the medicines, the medicine cupboard, the pills, the shelves, the labels]
    at: sick_bay
  machine:
    label: Sinclair's machine
    called:
      [
        the machine,
        the tape machine,
        the tape recorder,
        the recorder,
        the player,
        the ceiling,
        the loudspeaker lead,
        the leads,
        the spools,
        the reels,
      ]
  receiver:
    label: the balloon receiver
    called: [the receiver, Kowalski's receiver, the tablet, the screen, the instrument box, the numbers]
  stone:
    label: the black stone
    called: [the stone, the rock, the meteorite, the dealer's offer, the offer, the heavy parcel]
  rope:
    label: the cut rope
    called: [the rope, the blue rope, the rope end, the climbing rope, the cut end, Oliver's rope, the strands]
  letter:
    label: the registrar's letter
    called: [the letter, the registrar, the registrar's reply, the reply, the sheet of paper, the dead child]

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
        the rounds,
        the dinner,
        the schedule,
      ]
    in_view: true
  toast:
    label: the toast
    called: [the speech, her voice, the broadcast, nine o'clock, the announcement, the loudspeaker, the speaker]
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
    called: [the meteor, the space rock, the theft, the missing rock, the missing stone, the piece of Mars]
  oliver:
    label: Oliver's death
    called:
      [
        Oliver,
        the crevasse,
        the accident,
        the inquiry,
        April,
        the frayed rope,
        the green line,
        the sledge,
        the black flag,
      ]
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
