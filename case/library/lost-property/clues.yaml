# The long way: umbrella, shelf, hatbox, rod, grating, key, trunk, tally. The short way: soot on the notepad.

clues:
  office_seen:
    when: search office
    say: >-
      Ninety years of absent-mindedness, all of it labelled. The keypad glows beside the door. There is a
      desk, an umbrella stand, a high shelf and a trunk. A grating is set in the floor, the stove is cold,
      and a stuffed fish looks at you as though it knew something.
    note: The office holds the keypad, a desk, an umbrella stand, a high shelf, a grating, a trunk, a stove and a stuffed fish.

  keypad_seen:
    when: examine keypad
    say: >-
      Four digits. Beside it is a card, in handwriting so heavy that the pen has gone through. Forgotten
      again, Arthur? It is this week's tally. One figure for each kind of thing, in the order you would
      wear them, from top to toe.
    note: A card says the code is this week's tally, one figure for each kind of thing, in the order worn from top to toe.
  desk_seen:
    when: examine desk
    finds: pad
    say: >-
      The drawers are empty and the inkwell is dry. He has taken his pen home with him. All that is left
      is a notepad, squared to the corner, and a rule in a frame. The weekly tally is to be kept under lock
      and key.
    note: The desk has a notepad, no pen, and a rule that the weekly tally is kept under lock and key.
  pad_seen:
    when: examine pad
    say: >-
      The top sheet has been torn off, and the next is blank. You run your thumb across it. It feels like
      a ploughed field, but in this light there is nothing to see.
    note: The notepad's top sheet is gone, and the blank one beneath feels ridged, though nothing can be seen.
  stove_seen:
    when: examine stove
    finds: charcoal
    say: >-
      Cold since the last economy drive. Nothing has been burned in it but kindling, and one burnt stick
      has survived. It blacks your fingers.
    note: The stove is cold, and holds only a burnt stick that blacks your fingers.
    too_late:
      after: charcoal_taken
      say: Cold, and now quite empty.
      note: The stove held only the burnt stick.
  charcoal_seen:
    when: examine charcoal
    say: As long as a finger, and soft at the burnt end. It leaves a mark on everything it brushes.
    note: The burnt stick is soft, and marks whatever it brushes.
  charcoal_taken:
    when: take charcoal
    gives: charcoal
    say: You take the burnt stick, and write off the cuff.
    note: You are carrying the burnt stick.
  pad_taken:
    when: take pad
    say: It is chained to the desk. He knows what people are like. Whatever you mean to do with it, do it here.
    note: The notepad is chained to the desk, but can be worked on where it lies.
  pad_rubbed:
    when: use charcoal on pad
    say: >-
      You shade the page lightly, and his heavy hand rises out of the grey in white. Handed in this week.
      Scarves, {digit3}. Boots, {digit4}. Hats, {digit1}. Spectacles, {digit2}.
    note: "The rubbing shows this week's tally: scarves {digit3}, boots {digit4}, hats {digit1}, spectacles {digit2}."

  stand_seen:
    when: examine stand
    finds: umbrella
    say: >-
      Forty black umbrellas, rusted into one. The only one that will come free was left by a bishop. It is
      five feet long, with a handle like a shepherd's crook.
    note: In the stand is one long umbrella with a crooked handle.
    too_late:
      after: umbrella_taken
      say: Forty black umbrellas, rusted into one, and a gap.
      note: The stand held only one umbrella that would come free.
  umbrella_seen:
    when: examine umbrella
    say: Silk, whalebone and cane. The inside of the crook is polished bright, as if it were often used for pulling things.
    note: The long umbrella's crook is worn bright from pulling things.
  umbrella_taken:
    when: take umbrella
    gives: umbrella
    say: You draw it out like a sword from a stone. You feel taller, and inclined to forgive people.
    note: You are carrying the long umbrella.
  shelf_seen:
    when: examine shelf
    say: >-
      It runs along under the ceiling, a yard above your fingertips, and nothing in here can be dragged
      over to stand on. Everything up there is furred with dust, except the cord of something round.
    note: The high shelf is a yard out of reach, and one round thing up there has a cord with no dust on it.
    too_late:
      after: hatbox_down
      say: Nothing is left up there but dust, and a clean circle.
      note: The high shelf held only the hatbox.
  hatbox_down:
    when: use umbrella on shelf
    finds: hatbox
    say: The crook finds a cord. You pull, and a striped hatbox comes down at your feet. It rattles. Hats do not.
    note: A hatbox falls from the shelf, and something in it rattles.
  hatbox_seen:
    when: [examine hatbox, take hatbox]
    finds: rod
    say: >-
      The lid comes off in your hand. No hat. Inside, from a child's game, is a toy fishing rod with a magnet for
      a hook. The string has been lengthened with a bootlace.
    note: The hatbox holds a toy fishing rod, with a magnet on a lengthened string.
  rod_seen:
    when: examine rod
    say: The magnet is strong, and has a little drain mud on it. Somebody has been fishing indoors.
    note: The toy rod's magnet has drain mud on it.
  rod_taken:
    when: take rod
    gives: rod
    say: You take the rod. The magnet makes straight for your belt buckle.
    note: You are carrying the toy fishing rod.
  grating_seen:
    when: examine grating
    say: Brass bars, bolted down, too close for a hand. Four feet below, on a dry ledge, something small and steel catches the light.
    note: Four feet below the grating, too narrow for a hand, lies something small and steel.
    too_late:
      after: key_fished
      say: Brass bars, and nothing below them now but the drain.
      note: The grating held only the key.
  umbrella_in_grating:
    when: use umbrella on grating
    say: The tip goes in three inches and stops. It would take something as thin as string.
    note: The umbrella is too thick for the grating, which would take only a string.
  key_fished:
    when: use rod on grating
    gives: key
    say: You kneel, pay out the bootlace, and wait like any angler. There is a click. Up comes a small steel key.
    note: You have fished a small key out of the grating, and are carrying it.
  key_seen:
    when: examine key
    say: A padlock key, with a label. Not lost. Do not hand in.
    note: The key is for a padlock.
  key_taken:
    when: take key
    say: You have it already, and are holding it rather tightly.
    note: The key is already in your hand.
  trunk_seen:
    when: examine trunk
    say: >-
      A steamer trunk, addressed to Valparaiso, which got as far as here. It has a new padlock, and
      Official Papers has been chalked on the lid.
    note: The trunk is padlocked, and marked for official papers.
    too_late:
      after: trunk_opened
      say: The trunk stands open, with its padlock hanging. There was never anything in it but the tally.
      note: The trunk, marked for official papers, is now open.
  umbrella_on_trunk:
    when: use umbrella on trunk
    say: You get the tip under the lid and lean. The whalebone groans, and you think of the bishop. This wants a key.
    note: The umbrella cannot force the trunk.
  rod_on_keypad:
    when: use rod on keypad
    say: The magnet sticks to the keypad, and the keypad thinks nothing of it.
    note: The magnet does nothing to the keypad.
  key_in_door:
    when: use key on keypad
    say: The door has no keyhole. The railway thought keys were too easily lost.
    note: The door has no keyhole, and opens only to the code.
  trunk_opened:
    when: use key on trunk
    finds: tally
    say: The padlock drops open. The trunk could hold a pony. It holds one sheet, torn from a notepad and headed weekly tally.
    note: The trunk is open, and holds only the weekly tally.
  tally_read:
    when: [examine tally, take tally]
    say: >-
      The pen has nearly cut it to ribbons, so you read it where it lies. Handed in this week. Scarves, {digit3}. Boots, {digit4}. Hats,
      {digit1}. Spectacles, {digit2}.
    note: "This week's tally reads: scarves {digit3}, boots {digit4}, hats {digit1}, spectacles {digit2}."

  fish_seen:
    when: examine fish
    say: >-
      A herring, in a glass case, with a brass plate. Found on the boat train, nineteen fifty-two. Somebody
      has given it a coat of signal paint. It is very red indeed.
    note: The stuffed fish is a herring, dated nineteen fifty-two, and painted bright red.
  fish_taken:
    when: take fish
    say: The case is screwed to the wall. The herring looks as if it has led people on before.
    note: The herring is screwed to the wall.
  fish_angled:
    when: use rod on fish
    say: It has been caught once, and sees no reason to go through that again.
    note: The herring does not bite.
