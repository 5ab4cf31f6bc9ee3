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
      "Top to toe, Arthur," Mr Pettibone tells himself, through a coal-black moustache. "This week's tally, top to
      toe." He sets the keypad, turns down the gas, and goes home. He has locked you in the lost property office
      at Ravensmoor Junction. You came about a lost glove, with your telephone tucked inside it. The last train is
      due in fifteen minutes.
    note: >-
      Mr Pettibone has locked you in his lost property office, muttering that the code is this week's tally, top
      to toe, and the last train is due in fifteen minutes.
  - say: >-
      The door wants four digits. You can make out a desk, a cold stove, an umbrella stand, a trunk, a stuffed
      fish, and more besides. You have a thousand points. Each new thing you examine, take or try costs ten, and a
      hint costs a hundred points. Spare minutes earn a bonus, but being slow cannot lose the night. Ten wrong
      codes can, by jamming the door.
    note: >-
      Looking around is free, each new thing you examine, take or try costs ten of your thousand points, and a
      hint costs a hundred points.

lost_ending:
  - say: >-
      A whistle blows. Doors slam, one after another, all down the platform, and the last train draws out
      without you. You listen until it is only a hum in the rails. Then you make a bed of other people's
      overcoats. At dawn Mr Pettibone comes back for his sandwich tin, with a man to take the door off. He looks
      at you for some time. Then he ties a label to your wrist.
    note: >-
      The last train leaves without you, and at dawn Mr Pettibone finds you among the overcoats and gives you a
      label.

places:
  office:
    label: the office
    called: [room, around, everything, lost property office, here]

things:
  keypad:
    label: the keypad
    in_view: true
    at: office
    called: [door, exit, way out, buttons, number pad, card, notice, door lock, panel]
  desk:
    label: the desk
    in_view: true
    at: office
    called: [table, counter, writing desk, drawers, desk drawer, blotter, inkwell, circular, memo, rule]
  stand:
    label: the umbrella stand
    in_view: true
    at: office
    called: [umbrella rack, rack, brolly stand, walking sticks]
  shelf:
    label: the high shelf
    in_view: true
    at: office
    called: [top shelf, shelves, ledge, cord, round thing, round object, something round]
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
    called: [fire, fireplace, oven, heater, flue, cold stove]
  fish:
    label: the stuffed fish
    in_view: true
    at: office
    called: [herring, red herring, glass case, plaque, trophy]
  clock:
    label: the clock
    in_view: true
    at: office
    minor: true
    called: [wall clock, stopped clock, clock face, clock hands, dial, pendulum, timepiece]
  dummy:
    label: the tailor's dummy
    in_view: true
    at: office
    minor: true
    called: [mannequin, dressmaker's dummy, wedding dress, dress]
  face:
    label: your own face
    in_view: true
    at: office
    minor: true
    called: [me, myself, yourself, self, ear, head, mouth, lip, upper lip, top lip, nose, eyes, reflection, mirror, looking glass, moustache, mustache, whiskers, disguise]
  umbrella:
    label: the long umbrella
    called: [brolly, golf umbrella, hook, crook, bishop's umbrella, crooked umbrella]
  hatbox:
    label: the hatbox
    called: [box, hat box, round box, striped box]
  rod:
    label: the toy fishing rod
    called: [magnet, fishing rod, fishing line, line, bootlace, toy, string, fishing pole, pole, toy rod]
  key:
    label: the key
    called: [steel key, little key, trunk key]
  tally:
    label: the weekly tally
    called: [list, slip, scrap, strip, torn strip, weekly return, boots]
  pad:
    label: the notepad
    called: [pad, writing pad, paper, page, sheet, blank page, blank sheet, dents, indentations, impressions, marks, notebook]
  charcoal:
    label: the burnt stick
    called: [charcoal, soot, kindling, charred stick, burned stick, black stick, stick, ash, ashes, sooty fingers, black fingers]
  trumpet:
    label: the ear trumpet
    called: [horn, machine with the trumpet, machine with the ear trumpet, recording with the trumpet, hearing aid, funnel, brass trumpet, cone]
  winder:
    label: the winding handle
    called: [crank, winding key, clock key, clock handle, crank handle]
  specs:
    label: the spare spectacles
    called: [glasses, eyeglasses, reading glasses, spare pair]
  machine:
    label: the dictating machine
    called: [dictaphone, gramophone, phonograph, recorder, recording, wax cylinder, cylinder, record player, spring, socket, hole, square hole, round hole]
  parrot:
    label: the parrot
    called: [bird, polly, cage, birdcage, bird cage, bradshaw, rug, travelling rug]

failures:
  take:
    - It is too heavy, too large or too firmly attached, and besides, you have no ticket for it.
    - That is staying where it is, as it has since about the coronation.
  use:
    - The two of them have nothing in common but a long wait.
    - You try it from both ends, and are glad that it will not go in the report.
    - Nothing comes of it, and somewhere outside a signal drops.
    - It is the sort of idea that seems better in the dark.
    - You give it a fair trial, and it is found wanting.
  not_held:
    - It is a good thought, but you will have to get hold of that first.
  code:
    - The keypad buzzes, much as Mr Pettibone does.
    - A small red light regrets that this is not the number.
    - The keypad thinks it over, and would like to see your ticket.

variants:
  only:
    ending:
      - say: >-
          When the door is open at last, you run. There is a train breathing under the lamps, and a guard with a
          hen under his arm, holding one door. You fall into a corner seat, and Ravensmoor Junction slides away.
          The code was only ever the week's count. Hats, spectacles, scarves and boots, from top to toe.
        note: >-
          A train takes you home at last, and the code was the week's lost hats, spectacles, scarves and boots,
          from top to toe.
      - say: >-
          Scarves were on the notepad, and spectacles in the clock. There were two ways to the rest. The long way
          went by umbrella, magnet and key, to a recording in the trunk. The short way was to fool a parrot, with
          soot and spectacles. Both gave three totals under wrong headings. The one under lampshades could not be
          lampshades, and the tea cosies were under hats. So that was the hats.
        note: >-
          Boots and hats came either from the trunk or from fooling the parrot, and the real hats were the total
          under lampshades.
      - say: >-
          Mr Pettibone believes that all this is security. The fish had nothing to do with it, and never has.
          Somewhere past the viaduct, you put your cold hand in a pocket that you had forgotten. There is a glove
          in it. The glove begins to ring.
        note: The fish meant nothing, and your glove was in your pocket all along.

hints:
  - toward: desk_seen
    nudge: A man who writes things down leaves traces, and so does an old fire.
    pointer: See what is on the desk, and then what is left in the stove.
  - toward: stove_seen
    nudge: The notepad needs something soft and black, and no pen will do.
    pointer: Something in the stove would shade a page.
  - toward: charcoal_taken
    nudge: Dents in paper show white when the rest is made grey.
    pointer: The burnt stick is worth having, to shade the notepad.
  - toward: pad_rubbed
    nudge: Dents in paper show white when the rest is made grey.
    pointer: Shade the notepad with the burnt stick.
  - toward: clock_opened
    nudge: Not everything with two hands is a person, and a stroke can be a sound.
    pointer: The idle colleague is the stopped clock, and it opens.
  - toward: parrot_hats or hats_heard
    needs: parrot_boots
    nudge: The parrot is waiting for Arthur to put something on his nose.
    pointer: Your disguise wants the spare spectacles from the clock.
  - toward: stand_seen or parrot_hats
    nudge: Your arms are too short for this room, and people leave long things on trains.
    pointer: Something in the umbrella stand would reach the high shelf.
  - toward: umbrella_taken or parrot_hats
    nudge: Something overhead has a cord, and a crook is made for catching things.
    pointer: The long umbrella is worth having, to reach the high shelf.
  - toward: hatbox_down or parrot_hats
    nudge: Something up there is a yard out of reach.
    pointer: The umbrella's crook would reach the high shelf.
  - toward: hatbox_seen or parrot_hats
    nudge: It did not sound like a hat when it landed.
    pointer: Open the hatbox.
  - toward: rod_taken or parrot_hats
    nudge: There is only one place in this room to go fishing, and it is underfoot.
    pointer: The fishing rod is worth having, to lower through the grating.
  - toward: key_fished or parrot_hats
    nudge: There is only one place in this room to go fishing, and it is underfoot.
    pointer: Lower the magnet through the grating.
  - toward: trunk_opened or parrot_hats
    nudge: A key is only half of something.
    pointer: The key is the size of the trunk's padlock.
  - toward: tally_read or parrot_hats
    nudge: You have gone to some trouble for that piece of paper.
    pointer: Read the weekly tally in the trunk.
  - toward: winder_taken or parrot_hats
    nudge: Two things in this room run on clockwork, and they share one handle.
    pointer: The clock's winding handle is worth having, to wind the dictating machine.
  - toward: machine_wound or parrot_hats
    nudge: Two things in this room run on clockwork, and they share one handle.
    pointer: Wind the dictating machine with the handle from the clock.
  - toward: hats_heard or parrot_hats
    nudge: You have come across something that was made for very small voices.
    pointer: Fit the ear trumpet to the dictating machine.
  - toward: headings_worked
    nudge: If every heading is wrong, ask what the total under lampshades can still be.
    pointer: The total under lampshades is not lampshades, and the tea cosies are under hats, so it must be the hats.
  - toward: keypad_seen
    nudge: You have four figures, and Mr Pettibone muttered their order as he left.
    pointer: The card by the keypad gives the order, so think where each thing is worn, from the head down.
