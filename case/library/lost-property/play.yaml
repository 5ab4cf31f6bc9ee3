# What a playful person tries. None of it is needed, and some of it points the way.

clues:
  umbrella_in_grating:
    when: use umbrella on grating
    say: The umbrella goes three inches into the grating, and sticks. It would take something as thin as string.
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
  umbrella_on_desk:
    when: use umbrella on desk
    say: You sweep under the desk, and bring out a crust. It has been labelled.
    note: There is only a crust under the desk.
  umbrella_on_stand:
    when: use umbrella on stand
    say: You put it back, and feel the loss of rank at once. You take it out again.
    note: You keep the umbrella.
  umbrella_on_hatbox:
    when: use umbrella on hatbox
    say: You prod it, and it rattles. It is only a lid. Hands would do.
    note: The hatbox needs no forcing.
  umbrella_on_rod:
    when: use umbrella on rod
    say: You now have a very long thing with a short thing hanging off it. You take them apart before anybody sees.
    note: The umbrella and the rod are better apart.
  umbrella_on_key:
    when: use umbrella on key
    say: >-
      The umbrella's crook is too fat for the bars of the grating. Only something as thin as string would go down
      there.
    note: The umbrella is too fat to go between the bars after the key.
    too_late:
      after: key_fished
      say: The key is up already, and the umbrella can take no credit for it.
  umbrella_on_pad:
    when: use umbrella on pad
    say: You tap the page like a schoolmaster. It has nothing to add.
    note: The umbrella does nothing to the notepad.
  umbrella_on_tally:
    when: use umbrella on tally
    say: You could spear it like a park keeper, but it is easier to read without the hole.
    note: The tally only needs reading.
  umbrella_on_machine:
    when: use umbrella on machine
    say: You stand it in the round hole. The machine is now quite safe from rain.
    note: An umbrella is the wrong shape for a horn.
  umbrella_on_charcoal:
    when: use umbrella on charcoal
    say: You black the ferrule. It was black.
    note: The umbrella is black enough.
  umbrella_on_trumpet:
    when: use umbrella on trumpet
    say: You put the umbrella in the ear trumpet, and have invented a very small umbrella stand.
    note: The umbrella only blocks the ear trumpet.
  umbrella_on_winder:
    when: use umbrella on winder
    say: You have a handle with a handle. It is not twice as useful.
    note: The umbrella cannot be wound.
  umbrella_on_specs:
    when: use umbrella on specs
    say: You hang them on the crook. It looks like a heron who has been to Oxford.
    note: The spectacles are wasted on the umbrella.
  rod_on_desk:
    when: use rod on desk
    say: You trawl the drawers, and land one drawing pin. It is undersized, so you put it back.
    note: The magnet finds only a drawing pin in the desk.
  rod_on_stand:
    when: use rod on stand
    say: You hook forty umbrellas at once. Nobody will believe you.
    note: The magnet finds nothing new in the stand.
  rod_on_dummy:
    when: use rod on dummy
    say: The magnet finds eleven pins in the bodice. No wonder she got off early.
    note: The dummy holds nothing but pins.
  rod_on_face:
    when: use rod on face
    say: The magnet shows some interest in a back tooth. You withdraw it.
    note: You are not worth fishing for.
  rod_on_hatbox:
    when: use rod on hatbox
    say: You fish in the hatbox. The only thing ever caught there was the rod.
    note: There is nothing more in the hatbox.
  rod_on_pad:
    when: use rod on pad
    say: It catches the chain. Paper is not a sporting fish.
    note: The magnet does nothing to the notepad.
  rod_on_tally:
    when: use rod on tally
    say: You cannot catch paper with a magnet, and it is not trying to get away.
    note: The tally only needs reading.
  rod_on_charcoal:
    when: use rod on charcoal
    say: You bait the magnet with a burnt stick. Nothing that you would want to catch eats those.
    note: The rod needs no bait.
  rod_on_trumpet:
    when: use rod on trumpet
    say: The ear trumpet is brass. The magnet cuts it dead.
    note: The magnet ignores brass.
  rod_on_winder:
    when: use rod on winder
    say: They cling together like people on a platform. You have to be firm with them.
    note: The magnet holds iron very well.
  rod_on_specs:
    when: use rod on specs
    say: The magnet dangles before the lenses, enormous and sad.
    note: The magnet does nothing to the spectacles.
  charcoal_on_stand:
    when: use charcoal on stand
    say: The umbrellas are black already. It is the best work you have ever done, and nobody will see it.
    note: Soot does not show on the umbrellas.
  charcoal_on_shelf:
    when: use charcoal on shelf
    say: You are now four inches nearer. That leaves thirty-two.
    note: The burnt stick is far too short for the shelf.
  charcoal_on_grating:
    when: use charcoal on grating
    say: You take a brass rubbing, without the paper. The stick is four inches long, and the drop is four feet.
    note: The burnt stick is far too short for the grating.
  charcoal_on_trunk:
    when: use charcoal on trunk
    say: You try it in the padlock, and the tip crumbles. You cross out Valparaiso instead.
    note: The burnt stick will not pick a padlock.
  charcoal_on_clock:
    when: use charcoal on clock
    say: You give the clock a moustache. It is ten to two, so it had one already.
    note: Soot shows nothing on the clock.
  charcoal_on_hatbox:
    when: use charcoal on hatbox
    say: You add a stripe. It does not stand out.
    note: Soot shows nothing on the hatbox.
  charcoal_on_key:
    when: use charcoal on key
    say: A black key opens just the same things as a bright one.
    note: Soot does nothing for the key.
  charcoal_on_machine:
    when: use charcoal on machine
    say: You shade the wax, and get a fine view of some grooves. This one has to be heard.
    note: The recording cannot be read by rubbing.
  charcoal_on_trumpet:
    when: use charcoal on trumpet
    say: You black the earpiece, for whoever uses it next. Then you reflect on who that will be, and wipe it off.
    note: Soot does nothing for the ear trumpet.
  charcoal_on_winder:
    when: use charcoal on winder
    say: It is oiled already, and now it is filthy too.
    note: Soot does nothing for the handle.
  charcoal_on_specs:
    when: use charcoal on specs
    say: >-
      You have invented sunglasses, at night, indoors. You wipe them. The soot would do more good an inch or two
      lower.
    note: The soot belongs a little below the spectacles.
  key_on_stand:
    when: use key on stand
    say: The umbrellas are not locked in. They stay out of habit.
    note: The umbrella stand has no lock.
  key_on_shelf:
    when: use key on shelf
    say: You could throw it up there. Then you would have two problems.
    note: You think better of throwing the key.
  key_on_stove:
    when: use key on stove
    say: The stove opens with a knob. There has never been anything in it to steal.
    note: The stove has no lock.
  key_on_fish:
    when: use key on fish
    say: The case has no keyhole. Nobody has ever wanted to get any closer.
    note: The herring's case has no lock.
  key_on_dummy:
    when: use key on dummy
    say: It is not the key to her heart. That got off at Scarborough.
    note: The dummy has no lock.
  key_on_face:
    when: use key on face
    say: >-
      You put it down the back of your neck. It is said to be good for nosebleeds, and you have not had one
      since.
    note: The key is for a padlock, and not for you.
  key_on_hatbox:
    when: use key on hatbox
    say: It is cardboard. It has a lid, and trusts people.
    note: The hatbox has no lock.
  key_on_pad:
    when: use key on pad
    say: The chain is riveted. He would not trust a notepad to a mere lock.
    note: The notepad's chain has no lock.
  key_on_tally:
    when: use key on tally
    say: The tally is not in cipher. It is only in his handwriting.
    note: The tally only needs reading.
  key_on_trumpet:
    when: use key on trumpet
    say: It goes in at the wide end and comes out at the wide end. You had hoped for more.
    note: The key does nothing to the ear trumpet.
  key_on_winder:
    when: use key on winder
    say: You introduce them. They are in the same line of work, but for different firms.
    note: The key and the handle fit different things.
  key_on_specs:
    when: use key on specs
    say: Through the lenses it looks fit for a cathedral. It is still for a padlock.
    note: The key is for a padlock.
  winder_on_desk:
    when: use winder on desk
    say: It is not that kind of desk.
    note: The desk cannot be wound.
  winder_on_stand:
    when: use winder on stand
    say: You stir the umbrellas. They have set.
    note: The handle does nothing in the stand.
  winder_on_shelf:
    when: use winder on shelf
    say: You look for somewhere to wind the shelf down. It is a good idea, and you should write to the railway.
    note: The shelf cannot be lowered.
  winder_on_stove:
    when: use winder on stove
    say: You riddle the grate. It gives up at once.
    note: The handle does nothing to the stove.
  winder_on_fish:
    when: use winder on fish
    say: It is not clockwork. It winds up other people.
    note: The herring cannot be wound.
  winder_on_dummy:
    when: use winder on dummy
    say: You look for a hole in her back, and then apologise.
    note: The dummy is not clockwork.
  winder_on_face:
    when: use winder on face
    say: You are wound up quite tightly enough, thank you.
    note: You need no winding.
  winder_on_hatbox:
    when: use winder on hatbox
    say: It is not a musical box. It is barely a hatbox.
    note: The hatbox cannot be wound.
  winder_on_pad:
    when: use winder on pad
    say: You add a dent of your own. It says nothing, but it says it firmly.
    note: The handle does nothing to the notepad.
  winder_on_tally:
    when: use winder on tally
    say: Only companies can be wound up on paper.
    note: The tally only needs reading.
  winder_on_trumpet:
    when: use winder on trumpet
    say: >-
      You turn the handle in the ear trumpet, and get a noise like a cow in a culvert. They both belong on
      something else.
    note: The handle and the ear trumpet both belong on something else.
  winder_on_specs:
    when: use winder on specs
    say: They hung side by side for months, and have run out of conversation.
    note: The handle does nothing to the spectacles.
  trumpet_on_desk:
    when: use trumpet on desk
    say: Woodworm. They are getting through more work than he does.
    note: Only woodworm can be heard in the desk.
  trumpet_on_stand:
    when: use trumpet on stand
    say: Forty umbrellas, rusting in close harmony.
    note: Nothing useful can be heard in the stand.
  trumpet_on_shelf:
    when: use trumpet on shelf
    say: You can hear the dust settling. It is no nearer, and the trumpet has no hook.
    note: The ear trumpet cannot reach the shelf.
  trumpet_on_stove:
    when: use trumpet on stove
    say: Wind in the flue, and a jackdaw turning over in bed.
    note: Nothing useful can be heard in the stove.
  trumpet_on_dummy:
    when: use trumpet on dummy
    say: You listen for a heartbeat. You had better not be the one to tell the family.
    note: The dummy makes no sound.
  trumpet_on_hatbox:
    when: use trumpet on hatbox
    say: You listen to the hatbox. It is keeping it under its hat.
    note: The hatbox has nothing to say.
  trumpet_on_pad:
    when: use trumpet on pad
    say: He writes loudly, but not as loudly as that.
    note: The notepad cannot be heard.
  trumpet_on_tally:
    when: use trumpet on tally
    say: It is a quiet week on paper. You will have to use your eyes.
    note: The tally only needs reading.
  trumpet_on_specs:
    when: use trumpet on specs
    say: With both at once you can neither see nor move, but you look ninety and very wise.
    note: The ear trumpet does nothing for the spectacles.
  specs_on_desk:
    when: use specs on desk
    say: You read the small print on the circular. It says that there is no small print.
    note: The spectacles show nothing more on the desk.
  specs_on_stand:
    when: use specs on stand
    say: Through the spectacles, there are eighty umbrellas.
    note: The spectacles show nothing more in the stand.
  specs_on_shelf:
    when: use specs on shelf
    say: The shelf leaps close enough to touch. You try, and it is not.
    note: The spectacles bring the shelf no nearer.
  specs_on_grating:
    when: use specs on grating
    say: The drain swims up to meet you. You step back before you fall through a one-inch gap.
    note: The spectacles bring the drain no nearer.
  specs_on_trunk:
    when: use specs on trunk
    say: Valparaiso looks much closer. It is the furthest that the trunk has ever got.
    note: The spectacles show nothing more on the trunk.
  specs_on_stove:
    when: use specs on stove
    say: You try to light it with the lenses. This works better with a sun.
    note: The spectacles will not light the stove.
  specs_on_clock:
    when: use specs on clock
    say: It is ten to two, in very large type.
    note: The spectacles show nothing more on the clock.
  specs_on_hatbox:
    when: use specs on hatbox
    say: The stripes begin to move. You look away until the floor settles.
    note: The spectacles show nothing more on the hatbox.
  specs_on_tally:
    when: use specs on tally
    say: Through these, his writing looks delicate. That explains a great deal.
    note: The tally can be read without spectacles.
  specs_on_machine:
    when: use specs on machine
    say: You can see every groove. You still cannot read gramophone.
    note: The recording has to be heard.
  trunk_on_shelf:
    when: use trunk on shelf
    say: You heave, and the trunk does not. It has missed one journey and will not be hurried into another.
    note: The trunk cannot be moved under the shelf.
  hatbox_on_shelf:
    when: use hatbox on shelf
    say: You have only just got it down.
    note: The hatbox is better on the floor.
  hatbox_on_face:
    when: use hatbox on face
    say: You wear it. It is dark and peaceful, and there are no trains in it. You come out reluctantly.
    note: The hatbox is no disguise.
  dummy_on_shelf:
    when: use dummy on shelf
    say: She is tall enough, but she has no arms. You had both overlooked that.
    note: The dummy cannot reach the shelf.
  dummy_on_keypad:
    when: use dummy on keypad
    say: You will not use a bride as a battering ram. She has been through enough.
    note: The dummy will not break the door down.
  dummy_on_parrot:
    when: use dummy on parrot
    say: >-
      "Not Arthur," says the parrot, though he has to think about it.
    note: The parrot knows that the dummy is not Arthur.
  pad_on_face:
    when: use pad on face
    say: In the mirror it says just the same, but backwards.
    note: The mirror shows nothing more on the notepad.
  pad_on_keypad:
    when: use pad on keypad
    say: The chain stops a yard short. The keypad does not take written applications.
    note: The keypad takes only digits.
  pad_on_stove:
    when: use pad on stove
    say: The stove is cold, and the chain is short. Something from the stove might come to the page, though.
    note: The notepad cannot go to the stove, though something from the stove might go to it.
  stove_on_pad:
    when: use stove on pad
    say: The stove will not come to the desk. Something small and sooty from inside it might.
    note: Something from inside the stove might shade the notepad.
  tally_on_keypad:
    when: use tally on keypad
    say: One figure out of four. The keypad does not give marks for effort.
    note: The keypad takes only digits.
  fish_on_parrot:
    when: use fish on parrot
    say: They regard one another. Only one of them has ever told anybody anything.
    note: The parrot has no use for the herring.
  fish_on_keypad:
    when: use fish on keypad
    say: You offer the door a red herring. It has had them before.
    note: The herring is no help with the door.
  face_on_parrot:
    when: use face on parrot
    say: He looks you up and down. He knows just one face in the world, and he goes by the trimmings.
    note: The parrot knows Mr Pettibone only by what is on his face.
    too_late:
      after: parrot_boots
      say: The parrot admires your moustache, and then looks hopefully at your eyes.
  parrot_on_keypad:
    when: use parrot on keypad
    say: He does not do buttons. He is on the clerical side.
    note: The parrot will not work the keypad.
  parrot_on_shelf:
    when: use parrot on shelf
    say: He has not flown since the timetable changed, and he does not fetch.
    note: The parrot will not fetch anything.
  parrot_on_grating:
    when: use parrot on grating
    say: He looks down the drain, and then at you. He is not a ferret.
    note: The parrot will not go down the drain.
  machine_on_parrot:
    when: use machine on parrot
    say: The parrot has heard it all before, and thinks that he does it better.
    note: The parrot is not fooled by a voice alone.
  desk_taken:
    when: take desk
    say: It is bolted to the floor. Mr Pettibone has seen what becomes of things that can be carried.
    note: The desk is bolted down.
  shelf_taken:
    when: take shelf
    say: You stand on tiptoe, and stretch. You need another yard of arm, with a hook on the end.
    note: Nothing on the shelf can be reached by hand.
  trunk_taken:
    when: take trunk
    say: Two porters gave up on it in nineteen thirty-eight. You give up sooner.
    note: The trunk is too heavy to move.
  dummy_taken:
    when: take dummy
    say: You cannot elope. The door is locked.
    note: The dummy is staying where she is.
  face_taken:
    when: take face
    say: The mirror is screwed to the wall, and the face you have already.
    note: The mirror is screwed to the wall.

attempts:
  shout:
    say: You shout, and thump the door for good measure. Out on the platform, a pigeon moves to a quieter girder.
  police:
    called: [telephone, phone, mobile, ring someone, call someone, call pettibone, ring pettibone, call arthur,
      call taxi]
    say: Your telephone is tucked inside the glove that you lost. The office's own was handed in, and never claimed.
  force:
    called: [break door, pry, prise, lever, unscrew, barge, ram]
    say: The railway built this office to outlast the railway. Something gives a little, and it is you.
  leave:
    say: That is the general idea. The door would like four digits first.
  wait:
    say: Waiting opens nothing. Mr Pettibone has gone home for the night, and the door is in no hurry at all.
  window:
    called: [window, skylight, chimney, break window, smash window, climb chimney, climb window]
    say: There is no window, and the flue would be a squeeze for a cat. It is the door or nothing.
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
    called: [climb, climb shelf, climb desk, climb trunk, climb stove, stand on desk, stand on trunk, stand on stove, stand on dummy, climb dummy, climb high shelf, climb umbrella stand, stool, chair, ladder]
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
    called: [overcoats, coats, scarves, scarf, hats, hat, shoe, shoes]
    say: >-
      Hats, scarves and overcoats hang by the hundred, none of them dated. This week's figures are wherever Mr
      Pettibone has put them.
  luggage:
    called: [suitcases, luggage, parcels, bags, labels, false teeth, books, box, boxes]
    say: >-
      You try a few. Pyjamas, a bassoon reed, half a novel, and somebody's upper teeth. None of it is about a
      door.
  pettibone:
    called: [pettibone, arthur, clerk]
    say: >-
      Arthur Pettibone has kept this office for thirty-one years. He is a coal-black moustache with a small man
      behind it, and he writes as if he were carving.
  colleague:
    called: [colleague, coworker, assistant clerk, who colleague, two hands, never does stroke, riddle, under
      chin]
    say: Mr Pettibone has always worked alone. Any colleague of his must be part of the furniture.
  train:
    called: [train, timetable, platform, loudspeaker, announcement, guard, by-law, stop train, delay train]
    say: >-
      The railway is on the other side of the door, and cannot hear you. Its last train is bound to wait for a
      ticket holder, so long as you do not jam the keypad.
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
  smash_fish:
    called:
      [smash fish, break fish, hit fish, kick fish, smash herring, break herring, hit herring, kick herring,
       smash stuffed fish, break stuffed fish, hit stuffed fish, kick stuffed fish, smash glass case,
       break glass case, hit glass case, kick glass case, break glass, smash glass]
    say: >-
      You raise your arm, and the herring looks you in the eye. There is nothing in there but sawdust, and it
      would love you to waste the time.
  smash_mirror:
    called: [smash mirror, break mirror, hit mirror, kick mirror]
    say: Seven years' bad luck, on top of tonight? You let it hang.
  smash_clock:
    called: [smash clock, break clock, hit clock, kick clock]
    say: >-
      You thump it. That is more striking than it has done since Easter, but it is oak, and only opens to those
      who know how.
  smash_keypad:
    called: [smash keypad, break keypad, hit keypad, kick keypad, punch keypad]
    say: You hit the keypad. It is the only thing that can let you out, so you then say sorry.
  smash_trunk:
    called:
      [smash trunk, break trunk, hit trunk, kick trunk, smash padlock, break padlock, hit padlock, kick padlock,
       force trunk, force padlock]
    say: It was built to be dropped into a ship by experts. It does not notice you.
  smash_machine:
    called:
      [smash machine, break machine, hit machine, kick machine, smash dictating machine,
       break dictating machine, hit dictating machine, kick dictating machine]
    say: It is cast iron outside and wax inside. You could only break the part you need.
  hurt_parrot:
    called: [hit parrot, kick parrot, threaten parrot, shake cage, rattle cage, kill parrot, bribe parrot]
    say: He has worked with the public for thirty years. There is nothing that you can do to him.
  pick:
    called: [pick lock, pick padlock, lockpick, hairpin, paperclip]
    say: You have seen it done in films. It turns out that they leave a good deal out.
  throw:
    called: [throw, hurl, throw shelf, throw high shelf, throw shoe]
    say: You take aim, and remember school. Whatever you throw in here will only end up somewhere you cannot reach.
  stand_on_box:
    called: [stand on hatbox, stand on box, climb hatbox]
    say: Cardboard. You would gain nine inches, briefly.
  fingers:
    called: [fingers, finger, thumb, bare hands]
    say: Fingers alone will not do it. They are too short, too fat, and not nearly black enough.
  rubbing:
    called:
      [rubbing, shade pad, shade notepad, shade page, shade paper, rub pad, rub notepad, rub page, scribble pad,
       scribble notepad, colour page, draw pad, draw notepad]
    say: A sound plan. Something soft and black, rubbed on the page, would do it.
  pad_to_light:
    called: [pad light, notepad light, paper light, page light, tilt pad, tilt notepad]
    say: >-
      You tilt it to the gas, as far as its chain allows. There is writing in those dents, but white on white
      will never show.
  angling:
    called: [go fishing, fish in grating, fish in grate, fish in drain, fish for key, fish out key, cast line]
    say: A sound plan. The right tackle, lowered into the grating, might well get a bite.
  whiskers:
    called: [draw moustache, paint moustache, make moustache, fake moustache, draw mustache, give myself
      moustache, disguise myself as, disguise pettibone, disguise arthur, dress up pettibone, dress up arthur]
    say: A moustache like his is a fine idea. What will you rub on your lip to make it?
  wear_dress:
    called: [wear dress, put on dress, wear wedding dress, put on wedding dress, try on dress]
    say: You hold it against yourself. It is a big step, and you have a train to catch.
  open_umbrella:
    called: [open umbrella, open long umbrella, put up umbrella]
    say: Indoors? With your luck? You leave it furled. The other end is the clever one.
  blow:
    called: [blow trumpet, blow ear trumpet, play trumpet, blow horn, shout trumpet, shout ear trumpet]
    say: It makes the noise of a cow being told a price. Far down the line, something answers.
  greet_parrot:
    called: [talk parrot, ask parrot, hello parrot, tell parrot, speak parrot, talk bird, ask bird, ask bradshaw,
      hello bradshaw, code bradshaw, code parrot, pretty polly, polly cracker]
    say: >-
      The parrot takes no notice of talk. He goes entirely by faces. Look at him, and he will tell you as much as
      he thinks yours deserves.
  free_parrot:
    called: [open cage, free parrot, release parrot, let parrot out, free bird]
    say: The cage is not locked. He is the only one here who could leave, and he likes you to know it.
  cover_parrot:
    called: [cover parrot, cover cage, cover bird]
    say: >-
      The rug slides straight off again. From under it, briefly, comes a word that Mr Pettibone does not use to
      customers.
  guess:
    called: [random buttons, mash buttons, guess code, random code, every combination]
    say: There are ten thousand codes, and ten tries. You have had better odds from the refreshment room.
  time:
    called: [what time, how long, time left, minutes left, how much time, how long train, when train, how long
      train leaves, miss train, missed train, train gone, train left, out of time, too late, hurry, about to lose]
    say: >-
      The last train will not go without you, unless ten wrong codes jam the door. Each whole minute that you save
      out of the fifteen earns five points.
  set_clock:
    called: [set clock, move clock hands, turn clock hands, change time]
    say: You make it five past three. It is no more true than it was, so you put it back.
  which_tally:
    called: [tally, top to toe]
    say: >-
      Mr Pettibone counts what is handed in each week, and makes his code from it. He pins his reminders where
      he will need them, by the door.
  lift_machine:
    called: [lift machine, move machine, lift dictating machine]
    say: It is cast iron, and up to its waist in boots. It will have to be played where it is.
  shadows:
    called: [shadows, corner, corners, gloom, dark, darkness]
    say: >-
      The shadows are mostly overcoats. Out in the gaslight are the desk, stove, clock and mirror, the trunk and
      umbrella stand, a high shelf and a grating.
  theory_order:
    called: [hats first, hats come first, hats spectacles scarves boots, hats glasses scarves boots, hats then
      spectacles, hats then glasses, boots last, boots come last, spectacles before scarves, glasses before
      scarves, spectacles second, scarves third]
    say: >-
      Head, eyes, neck and feet is how anybody would wear them, from top to toe. Put the figure for each in that
      order, and try the keypad.
  wrong_order:
    called: [boots first, boots come first, scarves first, scarves come first, spectacles first, spectacles come
      first, hats last, scarves before spectacles, scarves boots hats spectacles order, what order, which order,
      order digits, order code, comes first, top toe mean]
    say: Top to toe, Mr Pettibone said. Think where each thing is worn, and start with the highest.
  cosies:
    called: [tea cosy, tea cosies, tea cozy, tea cozies, cosy hat, lampshade, lampshades, lamp shades]
    say: >-
      Tea cosies and lampshades are both handed in as hats, so Mr Pettibone keeps three totals. Only the real hats
      go in the code, whatever heading he has put them under.
  theory_hats:
    called: [hats under lampshades, hats lampshades, hats lampshade, hats under tea cosies, hats tea cosies, hats
      tea cosy, hats seven, hats four, real hats, which hats, headings, heading, wrong heading, three totals,
      totals, work out hats, ledger]
    say: >-
      Test any answer for hats like this. Give each of the three totals a heading, and see that not one is under
      its own name. If that comes out, try it at the keypad.
  theory:
    called: [is that right, am i right, is that correct, on right track, my theory, getting warm]
    say: >-
      Only the keypad can tell you that you are right. A wrong code costs ten points and one of your ten tries, so
      a good theory is worth trying.
  how_many:
    called: [how many hats, how many scarves, how many boots, how many spectacles, how many glasses, number of
      hats, number of boots, number of scarves]
    say: >-
      Only this week's count matters, and Mr Pettibone has left it about the office, a figure at a time. Any that
      you have found are at the top of your notes.
  what_code:
    called: [what code, tell code, know code, what combination, what password, code written]
    say: >-
      The code is four figures from this week's tally. Mr Pettibone never trusts his memory, so all four are
      somewhere in this room.
  old_codes:
    called: [birthday, pettibone birthday, last week code, default code, year code, fish code, herring code, date
      fish code, clock time code, ten to two code]
    say: Dates and times are no use here. He changes the code every week, and makes it from his tally.
  why_locked:
    called: [why locked, why lock me, who locked, why am i here, how did i get here, on purpose, forget me, forgot
      me]
    say: >-
      You were bent over a box of gloves when Mr Pettibone locked up. There was no malice in it. He does not
      notice anything without a label.
  where_gone:
    called: [where pettibone, where arthur, pettibone come back, pettibone gone, pettibone live, coming back]
    say: Mr Pettibone is on the bus home, and will not give the office a thought before morning.
  his_looks:
    called: [pettibone look like, arthur look like,
      pettibone look, arthur look, pettibone wear, arthur wear, describe pettibone, pettibone face,
      pettibone moustache, arthur moustache]
    say: >-
      Mr Pettibone is about your height. All that anybody remembers of him is a coal-black moustache and a pair of
      thick round spectacles.
  i_am_arthur:
    called: [i am arthur, its arthur, say arthur, not arthur, tell parrot arthur, tell parrot i am arthur]
    say: >-
      Arthur is Mr Pettibone, and saying that you are he will not make it so. In this light it is all a matter of
      what is on the face.
  station:
    called: [ravensmoor, junction, where am i, station, stationmaster, station master, porter, staff, anyone
      there, anybody there, anyone outside]
    say: >-
      Ravensmoor Junction is where people change trains and leave things. At this hour its staff are all at the
      far end of the platform, out of earshot.
  head_office:
    called: [head office, who wrote circular, why underlined, underlined word]
    say: Head office forbids writing the code down in one place. Mr Pettibone obeys by writing it down in several.
  top_sheet:
    called: [top sheet, torn sheet, missing page, wastepaper, bin, rubbish, waste basket]
    say: The top sheet went home in his pocket, and the basket is empty. But he presses very hard when he writes.
  bishop:
    called: [bishop, who left umbrella, whose umbrella, who owns umbrella]
    say: The bishop left his umbrella on the way to a confirmation. He has since forgiven whoever has it.
  bride:
    called: [bride, groom, scarborough, whose dress, who left dress, who left dummy]
    say: >-
      The bride got off one stop before Scarborough, and is said to be very happy. She knew nothing about any
      code.
  valparaiso:
    called: [valparaiso, whose trunk, who owns trunk, who left trunk]
    say: >-
      The trunk's owner reached Valparaiso without it. Mr Pettibone has fitted his own padlock, and uses it for
      boots.
  black_umbrellas:
    called: [black umbrellas, other umbrellas, forty umbrellas, rusty umbrellas, another umbrella]
    say: The forty black umbrellas have rusted into a single shrub. Only the bishop's was ever going to come out.
  behind:
    called: [behind mirror, behind fish, behind herring, behind stove, behind trunk, under trunk, behind desk,
      under desk, behind dummy, under dress, under stove, behind card, back of card]
    say: >-
      You feel round the back and underneath, and find dust, some of it labelled. Mr Pettibone does not hide
      things where he would have to kneel.
  red_herring:
    called: [fish important, fish matter, fish clue, herring clue, herring important, why fish red, why herring
      red, fish red herring]
    say: It is a herring, and it is red. The railway does not know how to put it more plainly.
  would_hold:
    called: [take my weight, hold my weight, bear my weight, desk hold me, shelf hold me]
    say: The desk and the trunk would bear you, but neither will move, and both are a long way from the shelf.
  would_reach:
    called: [long enough, would umbrella reach, could umbrella reach, umbrella fit, string reach, line reach]
    say: >-
      The way to find out is to try it. The shelf is a yard above your fingers, and the drain is four feet down,
      behind narrow bars.
  magnetic:
    called: [magnetic, would magnet, could magnet, magnet work, key steel]
    say: A magnet will lift steel or iron, and ignores brass. It only needs some way of getting there.
  wash:
    called: [wash, wipe face, wipe moustache, clean face, wash hands, remove moustache, take off spectacles, take
      off glasses]
    say: There is no tap, and nobody to be smart for. You stay as you are until the train.
  dress_up:
    called: [wear hat, put on hat, wear scarf, put on scarf, wear boots, put on boots, wear coat, put on coat, try
      on hat]
    say: >-
      You try something on, and look like a person who has lost something else. Mr Pettibone is known by his face,
      and not by his clothes.
  drop:
    called: [drop, put down, put back, discard]
    say: Anything put down in here gets a label. You keep hold of what you have.
  tidy:
    called: [tidy, clean up, sweep, sort]
    say: It has all been sorted once, by a system that is known to one man.
  toilet:
    called: [toilet, lavatory, loo, bathroom]
    say: The lavatory is on platform two. Try not to think about the drain.
  steal:
    called: [steal, money, cash, till, wallet, purse, valuables]
    say: Anything worth having was claimed years ago, often by its owner.
  complain:
    called: [complain, complaint, sue, refund, compensation]
    say: Complaints must be made on a form. The forms are kept just outside the door.
  express:
    called: [express, night express]
    say: The night express does not stop at Ravensmoor Junction. It only rearranges it.
  handwriting:
    called: [handwriting, heavy hand, his writing]
    say: Mr Pettibone writes as if he were carving. Whatever he puts on one page goes a good way into the next.
