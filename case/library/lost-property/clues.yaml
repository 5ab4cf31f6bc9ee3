# Four figures, each found by itself.
#   Scarves: soot on the notepad, which also sets a riddle.
#   Spectacles: the riddle's answer is the clock.
#   Boots: umbrella, shelf, hatbox, rod, grating, key, trunk, tally.
#   Hats: the machine under the boots, wound with the clock's handle and heard through the ear trumpet.
# Hats has to be reasoned out by either route: of three misplaced totals, it is the one under lampshades.
# The shortcut: pass for Mr Pettibone, in soot and spectacles, and his parrot gives the boots and then the hats.
# "Open the trunk", "wind the machine" and "put on the spectacles" are heard as looks, so a look does the deed once
# the player has the means. Looking at a loose thing also picks it up, so that it makes one note and not two.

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
      The keypad wants four digits, and has a card pinned beside it. The handwriting is so heavy that the pen has
      gone through. Forgotten again, Arthur? It is this week's tally. One figure each for scarves, boots, hats and
      spectacles. Not in that order, you fool. As you would wear them, from top to toe.
    note: >-
      A card says the code is one figure each for scarves, boots, hats and spectacles, rearranged as they are
      worn, from top to toe.
  dummy_seen:
    when: examine dummy
    say: >-
      The dummy has no head, no arms, and eleven yards of satin. The label says, left on the Scarborough train, by the bride,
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
      The desk drawers are empty, and he has taken his pen home. There is a circular from head office. The door code
      must never be written down in one place. Mr Pettibone has underlined the word one. Beside it lies a
      notepad, its top sheet gone, and the blank page beneath all dents and furrows.
    note: >-
      The desk has a notepad, blank but dented, and a circular saying that the code must never be written down
      in one place.
    too_late:
      after: pad_rubbed
      say: >-
        The desk has empty drawers, the notepad that you have ruined, and a circular from head office. The door code must
        never be written down in one place.
  pad_seen:
    when: examine pad
    say: >-
      The notepad's top sheet has been torn off, and the next is blank. You run your thumb across it. It feels like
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
      The stove has been cold since the last economy drive, and is swept like a parade ground. One burnt stick has escaped the brush.
      It blacks your fingers.
    note: The stove is cold, and holds only a burnt stick that blacks your fingers.
    too_late:
      after: charcoal_taken
      say: The stove is cold, and now quite empty.
      note: The stove held only the burnt stick.
  charcoal_taken:
    when: [take charcoal, examine charcoal]
    gives: charcoal
    say: >-
      The burnt stick is as long as a finger, and soft at the black end. It marks whatever it is rubbed on. You
      keep it, and write off the cuff.
    note: The burnt stick is soft, and blackens whatever it is rubbed on.
  pad_taken:
    when: take pad
    say: The notepad is chained to the desk. He knows what people are like. Whatever you mean to do with it, do it here.
    note: The notepad is chained to the desk, but can be worked on where it lies.
  pad_rubbed:
    when: use charcoal on pad
    say: >-
      You shade the page lightly, and his heavy hand rises out of the grey in white. Handed in this week.
      Scarves, {digit3}. That is the only figure. Under it he has had a little joke with himself. For
      spectacles, apply to my colleague, who has two hands and never does a stroke. Tickle him under the chin.
    note: >-
      Scarves, {digit3}, says the notepad, and for spectacles, apply to my colleague, who has two hands and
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
        The clock has two hands, and has not done a stroke since Easter. You have found Mr Pettibone's colleague. Feeling a fool, you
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
      Spectacles, {digit2}, is chalked inside the clock, with a winding handle and his spare spectacles.
  winder_taken:
    when: [take winder, examine winder]
    gives: winder
    say: >-
      The winding handle is a little iron crank with a square end. It is bright with use, which is odd, since
      nobody has wound the clock for months. You keep it.
    note: The winding handle is bright with use, though not from winding the clock.
  specs_taken:
    when: [take specs, examine specs]
    gives: specs
    say: >-
      The spectacles are round, black and thick as jam jars. Scratched on one arm is, Arthur Pettibone, not lost.
      You try them, and look half like him. Then you pocket them, until that is of some use.
    note: The spare spectacles are Mr Pettibone's own, and would make anybody look half like him.
    too_late:
      after: parrot_boots
      say: The spectacles are round, black and thick as jam jars. They are the other half of Mr Pettibone.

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
  umbrella_taken:
    when: [take umbrella, examine umbrella]
    gives: umbrella
    say: >-
      The long umbrella is silk, whalebone and cane. The inside of the crook is polished bright, as if it were
      often used for pulling things. With it in your hand you feel taller, and inclined to forgive people.
    note: The long umbrella's crook is worn bright from pulling things.
  shelf_seen:
    when: examine shelf
    say: >-
      The shelf runs along under the ceiling, a yard above your fingertips, and nothing in here can be dragged
      over to stand on. Everything up there is furred with dust, except the cord of something round.
    note: The high shelf is a yard out of reach, and one round thing up there has a cord with no dust on it.
    too_late:
      after: hatbox_down
      say: Nothing is left on the shelf but dust, and a clean circle.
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
      The hatbox lid comes off in your hand. No hat. Inside, from a child's game, is a toy fishing rod with a magnet for
      a hook. The string has been lengthened with a bootlace.
    note: The hatbox holds a toy fishing rod, with a magnet on a lengthened string.
    too_late:
      after: rod_taken
      say: The hatbox is stripes outside, and tissue paper within. It has never held a hat in its life.
      note: The hatbox held only the toy fishing rod.
  rod_taken:
    when: [take rod, examine rod]
    gives: rod
    say: >-
      The toy rod has a strong magnet, with a little drain mud on it. Somebody has been fishing indoors. You keep
      it, and it makes straight for your belt buckle.
    note: The toy rod has a strong magnet, with drain mud on it.
  grating_seen:
    when: [examine grating, take grating]
    finds: key
    say: >-
      The grating has brass bars, bolted down, too close for a hand. Four feet below, at the edge of the drain, lies a small
      steel key. It looks very comfortable.
    note: A small steel key lies four feet below the grating, whose bars are too close for a hand.
    too_late:
      after: key_fished
      say: There is nothing below the grating now but the drain.
      note: The grating held only the key.
  key_fished:
    when: [use rod on grating, use rod on key]
    gives: key
    say: You kneel, pay out the bootlace, and wait like any angler. There is a click. Up comes a small steel key.
    note: The magnet has brought up a small steel key from the grating, of the size for a padlock.
  key_seen:
    when: examine key
    say: From up here, the key is small, steel, and about right for a padlock.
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
      say: You have the key already, and are holding it rather tightly.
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
      The tally is nearly cut to ribbons by his pen, so you read it where it lies. Boots, {digit4}. For hats, dig.
      You dig, through brogues and waders, and strike a clockwork dictating machine. Its spring has run down.
      There is a square hole in its side, and a round one on top, where the horn used to be.
    note: >-
      Boots, {digit4}, says the tally, and for hats there is a clockwork dictating machine, run down and without a
      horn.
    too_late:
      after: parrot_boots
      say: >-
        The tally gives the very figure for boots that the parrot gave you, so the bird is honest. Then it says,
        for hats, dig. Under brogues and waders lies a clockwork dictating machine, run down. There is a square
        hole in its side, and a round one on top, where the horn used to be.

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
        The wax cylinder is freshly cut, and marked hats. A label says, horn claimed Tuesday. The round hole
        on top is about as wide as an ear.
      note: The dictating machine holds a recording marked hats, and has lost its horn.
  machine_taken:
    when: take machine
    say: The machine is cast iron, and up to its waist in boots. It will have to be played where it is.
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
        You give the machine a few more turns, and round goes the cylinder.
      note: The dictating machine is wound and playing.
  trumpet_taken:
    when: [take trumpet, examine trumpet]
    gives: trumpet
    say: >-
      The ear trumpet is wide as a saucer at one end, and narrow as a finger at the other. Your own breathing
      comes out of it like a goods train. You tuck it under your arm.
    note: The ear trumpet makes a very small sound large.
    too_late:
      after: machine_wound
      say: >-
        The ear trumpet makes a very small sound large, and its narrow end is just the size of the machine's round
        hole.
  hats_heard:
    when: [use trumpet on machine, examine trumpet]
    needs: machine_wound
    too_soon: The trumpet would fit, but there is nothing to hear until the spring is wound, so you keep hold of it.
    say: >-
      You screw the trumpet into the machine, and Mr Pettibone fills the room. "Is it going? It is. Three totals.
      Hats, tea cosies and lampshades. I have put every one under the wrong heading. Under hats, seven, but that
      is really the tea cosies. Under tea cosies, four. Under lampshades, {digit1}. So which is the real hats?
      Think, Arthur. And do look round for customers before you lock up."
    note: >-
      The recording says hats, tea cosies and lampshades are all under wrong headings: under hats, seven, really
      tea cosies; under tea cosies, four; under lampshades, {digit1}.
    too_late:
      after: parrot_hats
      say: >-
        The trumpet fits the machine, and out come the same three totals that the parrot gave you. Then the
        recording goes on, where the bird did not. "Postscript. The four under tea cosies is really the
        lampshades. That leaves just one place for hats. And Arthur, if anybody has got this from both me and
        Bradshaw, offer them a job."
  hats_replayed:
    when: [examine machine, use machine]
    needs: hats_heard
    say: >-
      "Every total under the wrong heading," says the recording. "Under hats, seven, but that is really the tea
      cosies. Under tea cosies, four. Under lampshades, {digit1}."
    note: The recording can be played as often as you like.
  headings_worked:
    when: use charcoal on desk
    needs: hats_heard or parrot_hats
    too_soon: You shade a corner of the desk and learn that it is oak, where paper would take a better impression.
    say: >-
      You write the three headings on the desk. The total under lampshades cannot be lampshades, since
      every heading is wrong. It cannot be tea cosies, since those are under hats. So the figure under lampshades
      is the real hats.
    note: Worked out on the desk, the real figure for hats is the one under lampshades.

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
    when: [use charcoal on face, use face on face]
    needs: [express_passes, charcoal_taken]
    too_soon: A moustache is an idea to keep, until you have both something black in hand and somebody here to fool.
    say: >-
      Two strokes under the nose, and you have a coal-black moustache. You turn to the cage. "Arthur!" cries the
      parrot, and he settles down to business. "Friday tally. Boots, {digit4}. Boots, {digit4}. Hats. Hats. Oh,
      bother. Can't read my own writing. Where did I put them?" He stops there, and peers at your eyes, and waits.
    note: >-
      Boots, {digit4}, says the parrot, fooled by a soot moustache, but he sticks at hats, since Arthur cannot
      read his own writing.
    too_late:
      after: tally_read
      say: >-
        Two strokes under the nose, and you have a coal-black moustache. "Arthur!" cries the parrot, and gives you
        the very figure for boots that you dug out of the trunk. He is so proud that you act surprised. "Hats," he
        goes on. "Hats. Oh, bother. Can't read my own writing. Where did I put them?" He peers at your eyes.
  parrot_hats:
    when: [use specs on face, use specs, use specs on parrot, examine specs]
    needs: parrot_boots
    too_soon: >-
      You put them on, and the parrot half rises, but then he sees your bare lip and subsides, so off they come.
    say: >-
      You hook the spectacles over your ears, and the office turns to soup. Somewhere in it, a parrot sighs with
      relief. "That's better. Three totals. Hats, tea cosies and lampshades. Oh, Arthur, every one is under the
      wrong heading. Under hats, seven, but that is really the tea cosies. Under tea cosies, four. Under
      lampshades, {digit1}. So which is the real hats? Nobody will ever guess, Bradshaw."
    note: >-
      The parrot says hats, tea cosies and lampshades are all under wrong headings: under hats, seven, really tea
      cosies; under tea cosies, four; under lampshades, {digit1}.
    too_late:
      after: hats_heard
      say: >-
        In the spectacles you are Arthur to the life, and the parrot recites the same three totals as the
        recording. Then he adds what was said after the wax ran out. "The four under tea cosies is really the
        lampshades. That leaves just one place for hats. Who's a clever clerk, then?" Having fooled the bird and
        mended the machine, you think it may be you.
  parrot_again:
    when: [examine parrot, use face on parrot]
    needs: parrot_hats
    say: >-
      The parrot is delighted to go through it again. "Boots, {digit4}. Then three totals, every one under the
      wrong heading. Under hats, seven, but that is really the tea cosies. Under tea cosies, four. Under
      lampshades, {digit1}."
    note: The parrot will repeat his totals whenever Arthur looks at him.
  parrot_taken:
    when: take parrot
    say: You put one finger near the cage door. He looks at it as one looks at a menu. You leave him where he is.
    note: The parrot declines to be carried.

  # The last train. Each event follows a different discovery, so none piles on another, and the train comes in only
  # when all four figures are to hand. The middle two may be heard before or after it does.
  train_announced:
    when: event
    needs: desk_seen
    say: >-
      Out on the platform, a loudspeaker clears its throat. "The last train is still a good way off. There is no
      need to run. There has never been any need to run."
    note: The last train is still a good way off.
    too_late:
      after: train_arrives
      say: >-
        "The last train is still a good way off," said the loudspeaker, earlier on.
      note: The last train was announced in good time.
  train_will_wait:
    when: event
    needs: hatbox_down
    say: >-
      "The last train will wait for anybody with a ticket," says the loudspeaker. "This is a by-law, and the guard
      would like it known that he is against it." You have a ticket.
    note: The last train will wait for anybody with a ticket, and you have one.
  train_has_hens:
    when: event
    needs: tally_read
    say: >-
      "The last train tonight includes a crate of hens," says the loudspeaker. "Passengers are asked not to
      encourage them."
    note: The last train includes a crate of hens.
  train_arrives:
    when: event
    needs: hats_heard or parrot_hats
    say: >-
      Outside, brakes squeal, and a crate bursts. "The last train is at the platform," says the loudspeaker, "and
      is delayed by hens." You have time to think.
    note: The last train is at the platform, delayed by hens, so there is time to think.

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
