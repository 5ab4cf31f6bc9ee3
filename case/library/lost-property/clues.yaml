# Four figures, each found by itself.
#   Scarves: soot on the notepad, which also sets a riddle.
#   Spectacles: the riddle's answer is the clock.
#   Boots: umbrella, shelf, hatbox, rod, grating, key, trunk, tally.
#   Hats: the machine under the boots, wound with the clock's handle and heard through the ear trumpet.
# The shortcut: pass for Mr Pettibone, in soot and spectacles, and his parrot gives the boots and then the hats.
# "Open the trunk", "wind the machine" and "put on the spectacles" are heard as looks, so a look does the deed once
# the player has the means.

clues:
  office_seen:
    when: search office
    say: >-
      Ninety years of absent-mindedness, all of it labelled. A tailor's dummy, with no head or arms, waits in a
      wedding dress. You start at a stranger, and it is your own face in a mirror. A stopped clock hangs over
      the desk, and the stuffed fish over the stove. Past the trunk and the umbrella stand, something glints
      under a grating. A high shelf runs overhead. By the keypad, somebody has pinned a card.
    note: >-
      The office holds a keypad with a card, a desk, stove, umbrella stand, trunk, high shelf, grating and
      stuffed fish, besides a stopped clock, a dummy and a mirror.
    too_late:
      after: express_passes
      say: >-
        Dust is still sifting down from the express. The parrot watches you from his cage, as he must have
        watched Mr Pettibone every day for years. The fish hangs crooked, and the dummy has turned her back. The
        rest has stood its ground. The keypad, the desk and the stove, the clock and the mirror. The trunk, the
        umbrella stand, the high shelf, and the grating in the floor.
  keypad_seen:
    when: examine keypad
    say: >-
      Four digits. Beside it is a card, in handwriting so heavy that the pen has gone through. Forgotten again,
      Arthur? It is this week's tally. One figure each for scarves, boots, hats and spectacles. Not in that
      order, you fool. As you would wear them, from top to toe.
    note: >-
      A card says the code is one figure each for scarves, boots, hats and spectacles, rearranged as they are
      worn, from top to toe.
  dummy_seen:
    when: examine dummy
    say: >-
      No head, no arms, and eleven yards of satin. The label says, left on the Scarborough train, by the bride,
      who got off early. She has nothing up her sleeves.
    note: The tailor's dummy has no head and no arms, and hides nothing.
  face_seen:
    when: examine face
    say: >-
      The mirror shows somebody of about Mr Pettibone's height, and just as tired. In this light, there is very
      little between you but what he wears on his face.
    note: In the mirror you look much like Mr Pettibone, but for what he wears on his face.
    too_late:
      after: parrot_boots
      say: Mr Pettibone looks back at you from the mirror. You nearly ask him about a glove.

  # Scarves
  desk_seen:
    when: examine desk
    finds: pad
    say: >-
      The drawers are empty, and he has taken his pen home. There is a circular from head office. The door code
      must never be written down in one place. Mr Pettibone has underlined the word one. Beside it lies a
      notepad, its top sheet gone, and the blank page beneath all dents and furrows.
    note: >-
      The desk has a notepad, blank but dented, and a circular saying that the code must never be written down
      in one place.
    too_late:
      after: pad_rubbed
      say: >-
        Empty drawers, the notepad that you have ruined, and a circular from head office. The door code must
        never be written down in one place.
  pad_seen:
    when: examine pad
    say: >-
      The top sheet has been torn off, and the next is blank. You run your thumb across it. It feels like
      a ploughed field, but in this light there is nothing to see.
    note: The notepad's top sheet is gone, and the blank one beneath feels ridged, though nothing can be seen.
    too_late:
      after: pad_rubbed
      say: >-
        You have the figure for scarves safe in your notes. The rest is his little joke. For spectacles, apply
        to my colleague, who has two hands and never does a stroke. Tickle him under the chin.
      note: The notepad has given up all that it knows.
  stove_seen:
    when: [examine stove, take stove]
    finds: charcoal
    say: >-
      Cold since the last economy drive, and swept like a parade ground. One burnt stick has escaped the brush.
      It blacks your fingers.
    note: The stove is cold, and holds only a burnt stick that blacks your fingers.
    too_late:
      after: charcoal_taken
      say: Cold, and now quite empty.
      note: The stove held only the burnt stick.
  charcoal_seen:
    when: examine charcoal
    say: As long as a finger, and soft at the burnt end. It blackens whatever you rub it on.
    note: The burnt stick is soft, and blackens whatever it is rubbed on.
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
      Scarves, {digit3}. That is the only figure. Under it he has had a little joke with himself. For
      spectacles, apply to my colleague, who has two hands and never does a stroke. Tickle him under the chin.
    note: >-
      The rubbing reads: scarves, {digit3}, and for spectacles, apply to my colleague, who has two hands and
      never does a stroke.

  # Spectacles
  clock_seen:
    when: examine clock
    say: >-
      A railway wall clock, with a deep wooden case. It stopped at ten to two, some time around Easter, and has
      not struck since. If the case opens, there is a trick to it, and you do not know the trick.
    note: The wall clock has not struck since Easter, and there is some trick to opening its case.
    too_late:
      after: pad_rubbed
      say: >-
        Two hands, and not a stroke since Easter. You have found Mr Pettibone's colleague. Feeling a fool, you
        tickle him under the chin. Something goes click.
      note: The stopped clock is Mr Pettibone's colleague.
  clock_opened:
    when: [examine clock, take clock]
    needs: pad_rubbed
    finds: [winder, specs]
    too_soon: It is screwed to the wall, and if it opens, you do not know the trick.
    say: >-
      The face of the clock swings open. Chalked on the back of it is one line. Spectacles, {digit2}. Inside, on
      two nails, hang a winding handle with a square end, and Mr Pettibone's own spare spectacles.
    note: >-
      Chalked inside the clock is: spectacles, {digit2}, and there hang a winding handle and Mr Pettibone's
      spare spectacles.
  winder_seen:
    when: examine winder
    say: >-
      A little iron crank with a square end. It is bright with use, which is odd, since nobody has wound the
      clock for months.
    note: The winding handle is bright with use, though not from winding the clock.
  winder_taken:
    when: take winder
    gives: winder
    say: You unhook the handle. It is warm from the gas bracket, and well oiled.
    note: You are carrying the winding handle.
  specs_seen:
    when: examine specs
    say: >-
      Round, black and thick as jam jars. Scratched on one arm is, Arthur Pettibone, not lost. Anybody would
      look like him in these, or half like him.
    note: The spare spectacles are Mr Pettibone's own, and would make anybody look half like him.
    too_late:
      after: parrot_boots
      say: Round, black and thick as jam jars. They are the other half of Mr Pettibone.
  specs_taken:
    when: take specs
    gives: specs
    say: You lift them off the nail, and fold them in your hand. They weigh about as much as a sandwich.
    note: You are carrying the spare spectacles.

  # Boots
  stand_seen:
    when: [examine stand, take stand]
    finds: [umbrella, trumpet]
    say: >-
      Forty black umbrellas, rusted into one. The only one that will come free was left by a bishop. It is five
      feet long, with a handle like a shepherd's crook. Wedged beside it is a brass ear trumpet. Its owner was
      called for several times.
    note: In the stand are a long umbrella with a crook, and a brass ear trumpet.
    too_late:
      after: umbrella_taken
      say: >-
        Forty black umbrellas, rusted into one, and a gap where the bishop's was. The only other thing that was
        ever loose here is the brass ear trumpet.
      note: The stand held a long umbrella and a brass ear trumpet.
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
    too_late:
      after: rod_taken
      say: Stripes outside, and tissue paper within. It has never held a hat in its life.
      note: The hatbox held only the toy fishing rod.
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
    when: [examine grating, take grating]
    finds: key
    say: >-
      Brass bars, bolted down, too close for a hand. Four feet below, at the edge of the drain, lies a small
      steel key. It looks very comfortable.
    note: A small steel key lies four feet below the grating, whose bars are too close for a hand.
    too_late:
      after: key_fished
      say: Brass bars, and nothing below them now but the drain.
      note: The grating held only the key.
  key_fished:
    when: [use rod on grating, use rod on key]
    gives: key
    say: You kneel, pay out the bootlace, and wait like any angler. There is a click. Up comes a small steel key.
    note: You have fished a small key out of the grating, and are carrying it.
  key_seen:
    when: examine key
    say: From up here, it is small, steel, and about right for a padlock.
    note: The key is steel, and is for a padlock.
    too_late:
      after: key_fished
      say: A padlock key, with a label. Not lost. Do not hand in.
  key_taken:
    when: take key
    say: Your fingers go in as far as the first knuckle. That leaves three feet eleven.
    note: The key is far out of reach of your fingers.
    too_late:
      after: key_fished
      say: You have it already, and are holding it rather tightly.
      note: The key is already in your hand.
  trunk_seen:
    when: examine trunk
    say: >-
      A steamer trunk, addressed to Valparaiso, which got as far as here. It has a new steel padlock, and smells
      powerfully of feet.
    note: The trunk is padlocked, and smells of feet.
    too_late:
      after: key_fished
      say: A steamer trunk, addressed to Valparaiso, which got as far as here. It smells powerfully of feet.
      note: The trunk smells of feet.
  trunk_opened:
    when: [use key on trunk, use key, examine trunk]
    needs: key_fished
    too_soon: The key is still four feet down the drain, and the trunk will not go to it.
    finds: tally
    say: >-
      The padlock drops open. The trunk is full to the lid with ninety years of boots, far too many to count.
      Tucked into the top one, like a tongue, is a strip torn from the weekly tally.
    note: The trunk is open and full of old boots, with a strip of the weekly tally in the top one.
    too_late:
      after: tally_read
      say: The trunk stands open. The dictating machine sits among the boots, with the strip of tally beside it.
  tally_read:
    when: [examine tally, take tally]
    finds: machine
    say: >-
      The pen has nearly cut it to ribbons, so you read it where it lies. Boots, {digit4}. For hats, dig. You
      dig, through brogues and waders, and strike a clockwork dictating machine. Its spring has run down. There
      is a square hole in its side, and a round one on top, where the horn used to be.
    note: >-
      The tally reads: boots, {digit4}, and for hats it leads to a clockwork dictating machine, run down and
      without a horn.

  # Hats
  machine_seen:
    when: examine machine
    say: >-
      The wax cylinder is freshly cut, and marked hats. The square hole leads to the spring. The round one is
      about as wide as an ear. The label says, horn claimed Tuesday, handle shared with my colleague.
    note: >-
      The dictating machine holds a recording marked hats, has lost its horn, and shares its handle with Mr
      Pettibone's colleague.
    too_late:
      after: machine_wound
      say: >-
        The wax cylinder is freshly cut, and marked hats. A label says, horn claimed Tuesday. It has left a
        round hole, about as wide as an ear.
      note: The dictating machine holds a recording marked hats, and has lost its horn.
  machine_taken:
    when: take machine
    say: It is cast iron, and up to its waist in boots. It will have to be played where it is.
    note: The dictating machine is too heavy to lift, but can be played in the trunk.
  machine_wound:
    when: [use winder on machine, use machine, examine machine]
    needs: winder_taken
    too_soon: The spring has run down, and you have nothing in your hand that fits a square hole.
    say: >-
      The handle from the clock fits the square hole. Twenty turns, and the cylinder begins to go round. Somebody is talking in there, in a
      voice the size of a gnat. You put your head in the trunk, and regret it, and still cannot make out a word.
    note: The dictating machine is wound and playing, but without a horn it is too faint to make out.
    too_late:
      after: hats_heard
      say: >-
        Round goes the cylinder. You have the figure for hats in your notes, and he has got on to the tea cosy
        again.
      note: The dictating machine is wound and playing.
  trumpet_seen:
    when: examine trumpet
    say: >-
      Brass, wide as a saucer at one end and narrow as a finger at the other. Your own breathing comes out of it
      like a goods train.
    note: The ear trumpet makes a very small sound large.
  trumpet_taken:
    when: take trumpet
    gives: trumpet
    say: It comes out of the stand with a low, rude note.
    note: You are carrying the ear trumpet.
  hats_heard:
    when: [use trumpet on machine, examine trumpet]
    needs: machine_wound
    too_soon: The trumpet would fit, but there is nothing to hear until the spring is wound, so you keep hold of it.
    say: >-
      You screw the trumpet into the machine, and Mr Pettibone fills the room. "Is it going? It is. Memorandum.
      Hats, {digit1}. I repeat, hats, {digit1}. I do not count the tea cosy, whatever the lady says. And Arthur,
      do look round for customers before you lock up."
    note: >-
      Through the ear trumpet, Mr Pettibone's recorded voice says: hats, {digit1}.

  # The middle of the night, and the shortcut
  express_passes:
    when: event
    needs: clock_opened or key_fished
    finds: parrot
    say: >-
      "Stand well back," says the loudspeaker, too late. The night express goes through like the end of the
      world. The gas leaps, and every label in the room flutters. In the corner, a travelling rug slides off
      what you took for a parcel. It is a cage. A grey parrot looks you over, and speaks in the very voice of Mr
      Pettibone. "Top to toe," he says. And then, coldly, "Not Arthur."
    note: >-
      The express shakes a rug off a cage, and uncovers a parrot who has Mr Pettibone's voice, and says that you
      are not Arthur.
  parrot_seen:
    when: examine parrot
    say: >-
      The label on the cage says, Bradshaw. Repeats everything I say, but only to me. Short-sighted, and none
      too bright. The parrot sidles up the perch, and stares for a long time at a spot just under your nose.
      "Not Arthur," he says, and shuts his beak.
    note: >-
      The short-sighted parrot repeats everything, but only to Mr Pettibone, and stares just under your nose
      before deciding that you are not him.
    too_late:
      after: parrot_boots
      say: >-
        The label on the cage says, Bradshaw. He gazes at your moustache with love. It is the first time tonight
        that anybody has been glad of you.
      note: Bradshaw the parrot is quite taken in by your moustache.
  parrot_boots:
    when: use charcoal on face
    needs: express_passes
    too_soon: It would make a fine moustache, but you put it off until there is somebody here to fool.
    say: >-
      Two strokes under the nose, and you have a coal-black moustache. You turn to the cage. "Arthur!" cries the parrot, and he settles down to
      business. "Friday tally. Boots, {digit4}. Boots, {digit4}. Hats. Hats. Oh, bother. Can't read my own
      writing. Where did I put them?" He stops there, and peers at your eyes, and waits.
    note: >-
      Fooled by a soot moustache, the parrot says: boots, {digit4}, then sticks at hats, since Arthur cannot
      read his own writing.
  parrot_hats:
    when: [use specs on face, use specs, use specs on parrot, examine specs]
    needs: parrot_boots
    too_soon: >-
      You put them on, and the parrot half rises, but then he sees your bare lip and subsides, so off they come.
    say: >-
      You hook them over your own ears, and the office turns to soup. Somewhere in it, a parrot sighs with
      relief. "That's better. Hats, {digit1}. Hats, {digit1}. Who's a clever clerk, then? Nobody will ever
      guess, Bradshaw. Nobody will ever guess."
    note: >-
      Seeing you in moustache and spectacles, the parrot finishes the count: hats, {digit1}.
  parrot_taken:
    when: take parrot
    say: You put one finger near the cage door. He looks at it as one looks at a menu. You leave him where he is.
    note: The parrot declines to be carried.

  # The last train. It is always about to go, since only the keypad can lose the night.
  train_announced:
    when: event
    after_spending: 3
    say: >-
      Out on the platform, a loudspeaker clears its throat. "The last train tonight has left Cold Ashby, and is
      running to time. We apologise for the surprise."
    note: The last train has left Cold Ashby, and is running to time.
  train_on_viaduct:
    when: event
    after_spending: 7
    say: >-
      Far off, a whistle, and a long hollow rumble. "The last train is now crossing the viaduct," says the
      loudspeaker. "The refreshment room is closed. The waiting room is closing."
    note: The last train is crossing the viaduct.
  train_in_tunnel:
    when: event
    after_spending: 12
    say: >-
      The rails outside have begun to sing. A cold breath of tunnel comes up through the grating. "The train now
      approaching is the last," says the loudspeaker. "We cannot stress this enough."
    note: The last train is in the tunnel, and the rails are singing.
  train_arrives:
    when: event
    after_spending: 16
    say: >-
      Brakes squeal, and a bar of yellow light slides under the door and stops. It is here. It is about twelve
      feet away. You can hear people getting on, who have no idea how lucky they are.
    note: The last train is standing at the platform, twelve feet from the door.
  train_doors:
    when: event
    after_spending: 22
    say: >-
      Doors are slamming, nearer and nearer. The guard draws breath for his whistle. Then there is a crash, and
      a great deal of clucking. "The last train is delayed," says the loudspeaker, "by hens."
    note: The last train is ready to leave, but is delayed by hens.
  train_last_hen:
    when: event
    after_spending: 29
    say: >-
      The clucking has dwindled to a solo. "There is one hen outstanding," says the loudspeaker. "The train will
      leave the moment she is found." You have never wished a bird so well.
    note: The last train will leave as soon as one last hen is caught.
  train_hen_cornered:
    when: event
    after_spending: 38
    say: >-
      Boots run past the door, and then run back. "The hen is in first class," says the loudspeaker, "and the
      guard is going in. Any remaining passengers should really be ashamed of themselves."
    note: The last hen is cornered, and the train is about to leave.

  # The red herring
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
