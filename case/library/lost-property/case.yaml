format: 1
id: lost-property
kind: room
title: Lost Property
called: [the escape room, the room, the puzzle, the railway one, the station office, lost and found]
blurb: Locked in a railway lost property office, you have fifteen minutes to catch the last train home.
colour: "#c08a2e"
minutes: 15

briefing:
  - say: >-
      You only came in to ask about a glove. You bent to look in a box, and Mr Pettibone, who keeps the
      lost property at Ravensmoor Junction, turned down the gas, shut the door and went home. The door
      has a keypad. Your telephone was in the glove. The last train leaves in fifteen minutes, and
      everything in this room has been waiting a good deal longer than that.
    note: >-
      You are locked in a lost property office, behind a door with a four-digit keypad, and the last train
      leaves in fifteen minutes.
  - say: >-
      You can make out the keypad, a desk, an umbrella stand, a high shelf, a grating in the floor, a
      trunk, a cold stove and a stuffed fish. Examine things, take them, and use one on another. You have
      a thousand points. Each new thing you examine, take or try costs ten, and ten wrong codes will jam
      the door.
    note: >-
      You can examine, take and use things, starting with the keypad, a desk, an umbrella stand, a high
      shelf, a grating, a trunk, a stove and a stuffed fish.

places:
  office:
    label: the office
    called: [room, around, everything, lost property office, here]

things:
  keypad:
    label: the keypad
    in_view: true
    at: office
    called: [door, exit, way out, buttons, number pad, card, door lock, panel]
  desk:
    label: the desk
    in_view: true
    at: office
    called: [table, counter, writing desk, drawers, desk drawer, blotter, inkwell]
  stand:
    label: the umbrella stand
    in_view: true
    at: office
    called: [umbrella rack, rack, brolly stand, walking sticks]
  shelf:
    label: the high shelf
    in_view: true
    at: office
    called: [top shelf, shelves, ledge, cord, round thing]
  grating:
    label: the grating
    in_view: true
    at: office
    called: [grate, drain, floor, grille, grill, bars, vent, floor grating, glint, shiny thing, something shiny]
  trunk:
    label: the trunk
    in_view: true
    at: office
    called: [chest, steamer trunk, padlock, keyhole, trunk lock]
  stove:
    label: the stove
    in_view: true
    at: office
    called: [fire, fireplace, oven, heater, ashes, ash, cold stove]
  fish:
    label: the stuffed fish
    in_view: true
    at: office
    called: [herring, red herring, glass case, plaque, trophy]
  umbrella:
    label: the long umbrella
    called: [brolly, golf umbrella, hook, crook, bishop's umbrella, crooked handle]
  hatbox:
    label: the hatbox
    called: [box, hat box, round box, striped box]
  rod:
    label: the toy fishing rod
    called: [magnet, fishing rod, fishing line, toy, string, fishing pole, pole, toy rod]
  key:
    label: the key
    called: [steel key, little key, trunk key]
  tally:
    label: the weekly tally
    called: [list, sheet, top sheet, missing sheet, count, return, weekly return]
  pad:
    label: the notepad
    called: [pad, writing pad, paper, blank page, blank sheet, dents, indentations, impressions, marks, notebook]
  charcoal:
    label: the burnt stick
    called: [charcoal, soot, kindling, charred stick, burned stick, black stick]

failures:
  take:
    - It is too heavy, too large or too firmly screwed down, and besides, you have no ticket for it.
    - That is staying where it is, as it has since about the coronation.
  use:
    - The two of them have nothing in common but having been left on a train.
    - You try it from both ends, and are glad that nobody is watching.
    - Nothing comes of it, and somewhere outside a signal drops.
  not_held:
    - It is a good thought, but you will have to pick that up first.
  code:
    - The keypad buzzes, much as Mr Pettibone does.
    - A small red light regrets that this is not the number.

attempts:
  shout:
    say: You shout, and thump the door for good measure. Out on the platform, a pigeon moves to a quieter girder.
  police:
    called: [telephone, phone, ring someone, call someone]
    say: Your telephone was in the glove, and the glove is still lost. The office's own was handed in, and never claimed.
  force:
    called: [break door, pick lock, force trunk]
    say: The railway built this office to outlast the railway. You hurt your shoulder, and it keeps its secrets.
  leave:
    say: That is the general idea. The door would like four digits first.
  wait:
    say: Mr Pettibone will be back on Monday. So will the next train.
  window:
    called: [window, skylight, chimney]
    say: The only way out that is wider than a cat is the door.
  glove:
    called: [glove]
    say: There are two hundred gloves here, all left-handed. None is yours.

variants:
  only:
    ending:
      - say: >-
          The door was only ever waiting for a count. Hats, spectacles, scarves and boots, from top to toe,
          as the week had left them. Mr Pettibone locks his tally in the trunk, drops the key down the
          grating, and fishes it out each Monday with a child's toy. He believes this is security. But he
          presses so hard that a smear of soot on his notepad tells it all.
        note: >-
          The code was the week's lost hats, spectacles, scarves and boots, locked in the trunk, and also
          pressed into the notepad for anyone with a little soot.
      - say: >-
          The fish had nothing to do with it, and never has. When you are finally out on the platform,
          under the lamps, you put your cold hand in your pocket. There is a glove in it. The glove begins
          to ring.
        note: The fish meant nothing, and your glove was in your pocket all along.

hints:
  - toward: keypad_seen
    nudge: A man who forgets his customers may also forget his code.
    pointer: There is something pinned beside the keypad.
  - toward: umbrella_taken
    needs: umbrella
    nudge: Your arms are too short for this room.
    pointer: The long umbrella has a very useful handle.
  - toward: stand_seen
    nudge: People leave long things on trains.
    pointer: See what is in the umbrella stand.
  - toward: hatbox_down
    nudge: Something up there is a yard out of reach.
    pointer: The umbrella's crook would reach the high shelf.
  - toward: rod_taken
    needs: rod
    nudge: Somebody still plays with that toy.
    pointer: The fishing rod has a magnet on it, and is worth carrying.
  - toward: hatbox_seen
    nudge: It did not sound like a hat when it landed.
    pointer: Open the hatbox.
  - toward: key_fished
    nudge: There is only one place in this room to go fishing.
    pointer: Lower the magnet through the grating.
  - toward: trunk_opened
    nudge: A key is only half of something.
    pointer: The key is the size of the trunk's padlock.
  - toward: tally_read
    nudge: You have gone to some trouble for that piece of paper.
    pointer: Read the weekly tally, then think about the card by the keypad.
