# What a playful person tries. None of it is needed, and some of it points the way.

clues:
  umbrella_in_grating:
    when: use umbrella on grating
    say: The tip goes in three inches and stops. It would take something as thin as string.
    note: The umbrella is too thick for the grating, which would take only a string.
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
  umbrella_on_keypad:
    when: use umbrella on keypad
    say: You rap on the door like a bishop at a cathedral. Cathedrals open.
    note: The umbrella does nothing to the door.
  umbrella_on_fish:
    when: use umbrella on fish
    say: You tap the glass. The herring has been poked by better people, and it told them nothing either.
    note: Poking the herring gets nothing out of it.
  umbrella_on_stove:
    when: use umbrella on stove
    say: You rake the flue, and receive a pound of soot on the shoes. The crook was meant for higher things.
    note: There is nothing up the stove's flue.
  umbrella_on_clock:
    when: use umbrella on clock
    say: You push the minute hand back a quarter of an hour. The railway takes no notice.
    note: Moving the clock's hands does not delay the train.
  umbrella_on_dummy:
    when: use umbrella on dummy
    say: You hold it over the bride. It is the first kind thing that anyone has done for her.
    note: The dummy is sheltered, and no more helpful.
  umbrella_on_parrot:
    when: use umbrella on parrot
    say: >-
      He takes the tip in his beak, and there is a small, expensive crack. He will not be bullied, though he
      might be fooled.
    note: The parrot cannot be bullied, though he might be fooled.
  umbrella_on_face:
    when: use umbrella on face
    say: You open it over your head, indoors. Your luck can hardly tell the difference.
    note: Opening the umbrella indoors changes nothing.
  rod_on_shelf:
    when: use rod on shelf
    say: >-
      You cast upward. The magnet finds nothing but cardboard, and comes back by way of your ear. That wants
      something stiff, with a hook.
    note: The rod is no use on the shelf, which wants something stiff with a hook.
  rod_on_trunk:
    when: use rod on trunk
    say: The magnet takes a firm hold of the padlock. So it likes steel. It would like a key just as much.
    note: The magnet cannot open the padlock, but it does hold steel.
  rod_on_stove:
    when: use rod on stove
    say: You land the stove. After a short struggle, you let it go.
    note: The magnet finds nothing in the stove.
  rod_on_parrot:
    when: use rod on parrot
    say: He watches the magnet swing to and fro. After a while, you are the one who feels sleepy.
    note: The parrot cannot be hypnotised.
  rod_on_clock:
    when: use rod on clock
    say: The hands are brass, and are not attracted. It is nothing personal.
    note: The magnet does nothing to the clock.
  rod_on_machine:
    when: use rod on machine
    say: The magnet clings to the iron. The recording is wax, and does not care.
    note: The magnet does nothing to the dictating machine.
  charcoal_on_keypad:
    when: use charcoal on keypad
    say: >-
      You dust the buttons, to see which he presses. All ten come up black with thumb. He gets it wrong a good
      deal.
    note: Soot shows that Mr Pettibone presses all ten buttons.
  charcoal_on_fish:
    when: use charcoal on fish
    say: You give the herring a moustache, on the glass. It looks startlingly like Mr Pettibone. So would anybody.
    note: With a soot moustache, even the herring looks like Mr Pettibone.
  charcoal_on_dummy:
    when: use charcoal on dummy
    say: She has no face to draw on, and you have not the heart to start on the satin.
    note: The dummy has no face to draw on.
  charcoal_on_desk:
    when: use charcoal on desk
    say: You shade a corner of the desk, and learn that it is oak. Paper would take a better impression.
    note: The desk takes no impression, though paper would.
  charcoal_on_stove:
    when: use charcoal on stove
    say: It has been through that once, and you have no match.
    note: The stove cannot be lit.
  charcoal_on_parrot:
    when: use charcoal on parrot
    say: He ducks. It is not his own face that he has doubts about.
    note: It is not his own face that troubles the parrot.
  charcoal_on_tally:
    when: use charcoal on tally
    say: It is perfectly legible already. You make it less so.
    note: The tally needs no rubbing.
  key_on_clock:
    when: use key on clock
    say: Too small, and too flat. This was cut for a padlock.
    note: The key does not fit the clock.
  key_on_machine:
    when: use key on machine
    say: It rattles about in the square hole. That wants a crank.
    note: The dictating machine wants a crank, and not a key.
  key_on_parrot:
    when: use key on parrot
    say: The cage is not locked. He stays because the hours suit him.
    note: The parrot's cage is not locked.
  key_on_grating:
    when: use key on grating
    say: You hold it over the bars, and think how long it took to get. No.
    note: You think better of dropping the key.
  key_on_desk:
    when: use key on desk
    say: The drawers are not locked. There is nothing in them to deserve it.
    note: The desk is not locked.
  winder_on_clock:
    when: use winder on clock
    say: >-
      It fits, but goes round and round with nothing to push against. The clock's spring is long gone. So what
      has he been winding?
    note: The clock has no spring, so the handle must wind something else.
  winder_on_keypad:
    when: use winder on keypad
    say: There is nowhere to put it. The keypad is the only thing here that has heard of electricity.
    note: The keypad cannot be wound.
  winder_on_trunk:
    when: use winder on trunk
    say: A square end, and a flat keyhole. They part without hard feelings.
    note: The winding handle does not fit the padlock.
  winder_on_grating:
    when: use winder on grating
    say: The bolts are six-sided, and were painted over before you were born.
    note: The winding handle will not unbolt the grating.
  winder_on_parrot:
    when: use winder on parrot
    say: He is wound up enough.
    note: The parrot needs no winding.
  trumpet_on_keypad:
    when: use trumpet on keypad
    say: You listen at the door like a safe-breaker. A porter is telling somebody about his knee.
    note: Nothing useful can be heard at the door.
  trumpet_on_grating:
    when: use trumpet on grating
    say: A drip, a long pause, and another drip. You do not stay for the third.
    note: Only drips can be heard in the drain.
  trumpet_on_fish:
    when: use trumpet on fish
    say: You can hear the sea. It says nothing about a code.
    note: The herring has nothing to say.
  trumpet_on_parrot:
    when: use trumpet on parrot
    say: You put it to your ear and lean close. He waits until you are quite ready, and then does the express.
    note: Listening closely to the parrot is a mistake.
  trumpet_on_trunk:
    when: use trumpet on trunk
    say: You listen to the trunk. It is the sound of a great many things not walking anywhere.
    note: The trunk itself makes no sound.
  trumpet_on_clock:
    when: use trumpet on clock
    say: Not a tick. You have never met anything that did less work.
    note: The clock does no work at all.
  trumpet_on_face:
    when: use trumpet on face
    say: You put it to your ear. The gas roars like a furnace. With this, you could hear a gnat dictate a letter.
    note: The ear trumpet would make the faintest voice clear.
  specs_on_pad:
    when: use specs on pad
    say: The page becomes enormous, and says no more than it did.
    note: The spectacles show nothing more on the notepad.
  specs_on_keypad:
    when: use specs on keypad
    say: Now there are twenty buttons. It is not an improvement.
    note: The spectacles show nothing on the keypad.
  specs_on_fish:
    when: use specs on fish
    say: The herring looks as if it is about to refuse you a loan.
    note: The spectacles do nothing for the herring.
  specs_on_dummy:
    when: use specs on dummy
    say: They slide off where her head would be, and you catch them.
    note: The dummy cannot wear spectacles.

attempts:
  shout:
    say: You shout, and thump the door for good measure. Out on the platform, a pigeon moves to a quieter girder.
  police:
    called: [telephone, phone, ring someone, call someone]
    say: Your telephone was in the glove, and the glove is still lost. The office's own was handed in, and never claimed.
  force:
    called: [break door, pick lock, pick padlock, force trunk, break padlock, pry, prise, lever, break glass, unscrew]
    say: The railway built this office to outlast the railway. You hurt your shoulder, and it keeps its secrets.
  leave:
    say: That is the general idea. The door would like four digits first.
  wait:
    say: Mr Pettibone will be back on Monday. The last train will not wait for either of you.
  window:
    called: [window, skylight, chimney]
    say: The only way out that is wider than a cat is the door.
  glove:
    called: [glove]
    say: There are two hundred gloves here, all left-handed. None is yours.
  doctor:
    say: You are not ill. You are only mislaid.
  forensics:
    say: Every print in the room is Mr Pettibone's, and most of them are in marmalade.
  cameras:
    say: Eleven cameras have been handed in. All of them are full of somebody's thumb.
  arrest:
    say: The guilty party is on a bus by now, with a clear conscience.
  frisk:
    called: [my pockets, check pockets, search pockets, empty pockets]
    say: >-
      You pat the pockets you can think of. A return ticket and a peppermint. Your coat has more pockets than
      you have time.
  climb:
    called: [climb, climb shelf, climb desk, climb trunk, climb stove, stand on desk, stand on trunk, climb high shelf, chair, ladder]
    say: >-
      Everything that would bear you is bolted down, a long way from the shelf. You need a longer arm, not
      longer legs.
  jump:
    called: [jump, jump shelf, jump high shelf, leap]
    say: You jump. The shelf stays a good two feet ahead of you.
  drag:
    called: [drag trunk, push trunk, move trunk, move desk, push desk, drag desk, move stove]
    say: You heave. Something shifts, and it is in your back.
  reach:
    called: [reach grating, hand grating, lift grating, fingers grating, reach drain]
    say: Your fingers go in as far as the first knuckle. Only something as thin as string is going down there.
  light:
    called: [light stove, light fire, matches, lighter, start fire, burn door, burn down]
    say: There is not a match in the place. Matches are the one thing that people come back for.
  gas:
    called: [gas, light switch, lamp, torch, flashlight, turn on light, lights]
    say: The gas tap is behind a little locked cover, by order. You have a blue bead of light, and your wits.
  smell:
    called: [smell, sniff, smell fish, smell room, smell trunk, sniff fish]
    say: Wet wool, old soot and boot leather. The fish, to its credit, smells of nothing.
  taste:
    called: [taste, lick, eat, eat fish, eat herring, lick fish, taste fish, hungry]
    say: You consider it. But you have eaten on the railway before.
  drink:
    called: [drink, tea, kettle, thirsty]
    say: There are thirty flasks of tea here, and the youngest is older than you.
  listen:
    called: [listen door, listen outside, listen platform, listen room]
    say: Wind in the wires, a milk churn being rolled somewhere, and a loudspeaker breathing between announcements.
  sing:
    called: [sing, whistle, hum, song]
    say: You give them two verses. It is the best house that the umbrellas have had in years.
  dance:
    called: [dance, waltz, dance dummy, kiss dummy, marry dummy, hug dummy]
    say: You take a turn with the tailor's dummy. She leads.
  pray:
    called: [pray, prayer]
    say: You put in a request. It will be held for three months, and then auctioned.
  cry:
    called: [cry, weep, panic, sob, swear, curse]
    say: You let it all out. There are nine hundred handkerchiefs here, and none that you would care to use.
  sit:
    called: [sit, lie down, sleep, nap]
    say: You sit on the trunk for a moment, and begin to feel that you ought to have a label.
  hide:
    called: [hide, hide trunk]
    say: You have already been overlooked once tonight, without even trying.
  magic:
    called: [open sesame, abracadabra, xyzzy, magic word, say please]
    say: The door has been spoken to nicely before. It holds out for numbers.
  knock:
    called: [knock, knock door, tap door]
    say: You knock. It is an odd feeling, from the inside. Nobody says come out.
  under_door:
    called: [under door, doormat, mat, letterbox, hinges]
    say: >-
      There is a gap under the door, fit for a draught and nothing thicker. The hinges are on the outside, with
      everything else you want.
  wires:
    called: [wires, battery, batteries, hack, hack keypad, hotwire, short circuit, fuse]
    say: The wiring goes into the wall in an iron pipe. It is the one thing here that was done properly.
  alarm:
    called: [alarm, fire alarm, emergency cord, bell, ring bell]
    say: There is a bell for attention. You ring it, and being the only person here, you attend.
  count:
    called: [count hats, count scarves, count spectacles, count boots, count things]
    say: >-
      There are hundreds, going back ninety years. Only Mr Pettibone knows which came in this week, and he has
      left that about the office.
  clothes:
    called: [overcoats, coats, scarves, scarf, hats, hat, wear dress]
    say: >-
      Hats, scarves and overcoats hang by the hundred, none of them dated. This week's figures are wherever Mr
      Pettibone has put them.
  luggage:
    called: [suitcases, luggage, parcels, bags, labels, false teeth, books]
    say: >-
      You try a few. Pyjamas, a bassoon reed, half a novel, and somebody's upper teeth. None of it is about a
      door.
  pettibone:
    called: [pettibone, arthur, clerk]
    say: >-
      Arthur Pettibone has kept this office for thirty-one years. He is a coal-black moustache with a small man
      behind it, and he writes as if he were carving.
  colleague:
    called: [colleague, coworker, assistant clerk]
    say: Mr Pettibone has always worked alone. Any colleague of his must be part of the furniture.
  train:
    called: [train, timetable, platform, loudspeaker, announcement, guard]
    say: The last train is the last train. It is on the other side of the door, along with everybody who could help.
  hens:
    called: [hen, hens, chickens]
    say: Poultry is a matter for the platform staff. You can only hope that they take their time.
  ticket:
    called: [ticket, peppermint]
    say: Your ticket is valid for tonight only. The peppermint is past saving.
  walls:
    called: [walls, ceiling, secret passage, trapdoor, tunnel, floorboards]
    say: >-
      Glazed brick, two feet thick. The railway does not hold with secret passages, having enough trouble with
      the advertised ones.
  chat_fish:
    called: [talk fish, ask fish, talk herring, ask herring, kiss fish]
    say: The herring gives you a look full of meaning. It has been doing that to people since nineteen fifty-two.
  feed:
    called: [feed, feed parrot, feed bird, cracker, biscuit, birdseed]
    say: You have one peppermint, and nothing in this office would stoop to it.
  pet:
    called: [pet parrot, stroke parrot, pet bird, stroke bird, tickle parrot]
    say: You will want all your fingers for the keypad.
  mimic:
    called: [imitate pettibone, impersonate pettibone, mimic pettibone, pretend arthur, pretend pettibone, imitate voice]
    say: You do the voice rather well. It is the face that lets you down, unless you have done something about it.
  write:
    called: [write note, write message, pen, pencil]
    say: There is no pen, and nobody to read it before Monday. It is what he has written that matters.
