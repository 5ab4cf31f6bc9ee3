# What a player might try that no clue answers. None of it is evidence.
attempts:
  police:
    say: >-
      You have rung them already. The sergeant has two cars in a drift, and will come at six. He remembers
      you, and asks you to keep everyone indoors and use your head.
  doctor:
    say: >-
      You are the doctor, and he is past needing a second opinion. No ambulance will get up the lane before
      the police do.
  shout:
    say: >-
      You put your head into the lane and call. The snow swallows it. Behind you, Hasegawa asks whether there
      is anything he can bring.
  leave:
    say: >-
      Your own door is ten steps away, and your bed is probably still warm. But that would leave three suspects
      alone with the body. You stay.
  force:
    say: >-
      You spent thirty years writing up what force does to people, and never saw it produce the truth. Besides,
      enough has been broken here tonight.
  arrest:
    say: >-
      You are retired, and even before that you could only sign certificates. The snow is holding all three.
      What the police will want at six is a name, and the reasons.
  frisk:
    say: >-
      You have no right to search the living, and all three know it. Hasegawa would let you, which is worse.
      What they have left lying about the house is another matter.
  gather:
    say: >-
      Fujita cannot pass the grille, so the meeting would have to be held on the stairs. And in front of each
      other they only grow polite. You will get more from them singly.
  forensics:
    say: >-
      Your powders and test tubes went back to the department when you retired. In any case, all three have
      been handling this room for years. You have your eyes.
  cameras:
    say: >-
      There is no camera in the Lantern Room, and never has been. The members come here in order not to be
      seen clearly.
  move_body:
    say: >-
      You have been rude to too many constables for moving a body. He stays in his chair until six, and whatever
      you learn, you must learn there.
  wait:
    say: >-
      You sit on a stool and listen to the snow ticking at the window. Nobody is moved to confess. It is a
      little nearer six.
  enter_bookshop:
    called: [bookshop, bookstore, book shop, back office, search shop, go into shop, inside shop]
    say: >-
      The bookshop is behind a chained and sealed grille, and the bookseller has taken the key home. From
      the foot of the stairs you can see shelves, a desk lamp and Fujita. That is as near as you will get.
  unchain:
    called: [break seal, cut chain, break chain, remove chain, unlock grille, force grille, let Fujita out,
      free Fujita]
    say: >-
      The bookseller has the only key, and that paper seal is evidence. You leave it for the police to cut.
      Fujita says she would have advised the same.
  next_door:
    called: [next door, go next door, search next door, follow tracks, follow footprints, search tofu shop, go to
      tofu shop]
    say: >-
      You get as far as the step. Mrs Oda, the tofu maker, will not have snow tracked into her shop, but you can
      call to her from the foot of the stairs, and has the lungs to answer.
  lane:
    called: [lane, street, alley, go outside, search outside, outside building]
    say: >-
      You go no farther than the step. The lane is knee deep, and every shutter in Jimbocho is down. Whatever
      the snow has to say can be read from the stairwell.
  back_yard:
    called: [search yard, go yard, back yard, backyard, courtyard]
    say: >-
      The yard belongs to the bookshop, and its door is on the far side of the grille. You cannot get down
      there tonight.
  climb:
    called: [roof, climb ladder, climb out window, ride hoist, ride lift, climb into hoist, ride dumbwaiter]
    say: >-
      At your age, and with your knees, the police would have two bodies to explain. Whatever marks there are can be
      seen with both feet on the floor, and would not survive you.
  lights:
    called: [turn on lights, switch on lights, light switch, light match, light candle, cigarette lighter, change
      bulb, take shade off, take down lantern]
    say: >-
      The bar has no other lamp, and even the bulb in the lantern is red. A flame would be little better. The only
      white light in this house runs on batteries.
  far_places:
    called: [search hospital, go to hospital, visit hospital, go to radio station, publisher's office, Yamanaka's
        office, Yamanaka's house, Yamanaka's home, go to college]
    say: That is across a city with no trains and no taxis. Until six, the case is as big as this house.
  ring_round:
    called: [call lawyer, ring lawyer, phone lawyer, call newspaper, ring newspaper, call bookseller, ring
        bookseller, call radio station, ring radio station]
    say: >-
      You let it ring for a long time. It is the small hours of the worst night of the winter, and nobody
      comes.
  belongings:
    called: [briefcase, handbag, Fujita's bag, Tachibana's bag, Fujita's desk, read proofs]
    say: >-
      What the ladies have with them, they keep with them, and Fujita's things are behind the grille in any
      case. You have no warrant, only a bedside manner.
  refreshment:
    called: [pour myself, make tea, make coffee, cup of tea, order drink, something to eat]
    say: >-
      Hasegawa is half way to the kettle before you think better of it. Nobody should be served anything in
      this room until you know what happened in it.
  pet_sparrow:
    called: [feed sparrow, feed bird, stroke sparrow, release sparrow, let bird out, let sparrow out]
    say: >-
      You offer a fingertip through the bars. The sparrow inspects it, finds that it is not millet, and turns
      his back.
  floor:
    called: [floorboards, ceiling, tap walls, knock on walls, search floor]
    say: >-
      You go over the boards and the beams, and get dust on your knees. They are old and solid, and nobody
      has come through them.
  washroom:
    called: [toilet, lavatory, bathroom, washroom, restroom]
    say: A cupboard on the half landing, with a frozen tap and no window. It has nothing to tell you.
  strip_lantern:
    called: [tear paper, tear lantern, remove paper, take paper off, peel paper, rip paper, remove shade, unscrew
      bulb, inside lantern, paper off lantern]
    say: >-
      You peel back a corner of the paper. There is nothing inside but a dead moth and a bulb, and the bulb is red
      too.
  lantern_off:
    called: [turn off lantern, switch off lantern, put out lantern, blow out lantern, turn off light]
    say: You try it. The room goes from red to black, and somebody says, please don't. You put it on again.
  relight:
    called: [light heater, relight heater, refill heater, fill heater, turn on heater, turn off heater, warm up,
      warm hands]
    say: The tank is dry, and the police will want to find it so. You turn up your collar.
  taste:
    called: [taste poison, drink poison, eat rice, drink bottle, drink shochu, finish bottle]
    say: You have signed certificates for people who tried that. You will use your eyes.
  sniff_air:
    called: [smell air, sniff air, smell room, sniff room, smell gas]
    say: Paraffin, old paper and wet wool. It has smelled so every winter that you have known it.
  thread_trick:
    called: [try thread, use thread, string trick, use string, use magnet, try magnet, bolt from outside,
      reconstruct, re-enact, reenact]
    say: >-
      You try it with a length of thread, as they do in books. The bolt has to be lifted and shoved, and the thread
      breaks twice. It was shot from inside.
  weigh:
    called: [weigh suspects, weigh Hasegawa, weigh Fujita, weigh Tachibana, scales, weigh everyone]
    say: >-
      You have been guessing weights for forty years. Hasegawa is a hundred kilos, Fujita fifty, and Tachibana
      hardly forty.
  unplaster:
    called: [remove plaster, cut plaster, remove cast, take off cast, take off plaster, cut cast]
    say: You set that bone yourself, and heard it grate. The plaster stays on for five more weeks.
  temperature:
    called: [take temperature, thermometer, body temperature]
    say: He has been sitting beside a heater at full wick. A thermometer would tell you about the heater.
  respects:
    called: [close eyes, pray, pay respects, cover face, bow to body, moment of silence]
    say: You put your hands together for a moment. He would have thought it wanted cutting.
  comfort:
    called: [comfort, console, hug, give blanket, offer coat, lend coat, give handkerchief]
    say: You do what a doctor can, which is to stand nearby and look as if it were usual. It seems to help.
  sit:
    called: [sit down, sit on stool, take seat, sit at counter]
    say: You take your usual stool. From here he looks as he always did, about to turn a page.
  wireless:
    called: [turn on radio, switch on radio, listen to news, weather forecast, play music]
    say: The stations have closed down for the night. There is a hiss, very like the snow.
  browse:
    called: [browse books, bookshelves, look at books, buy book, rare books]
    say: The books are all on the other side of the grille, which is how the bookseller likes them.
  repair:
    called: [mend door, fix door, repair door, shut door, close door, prop door]
    say: It hangs by one hinge, and the police will want to see it so. Hasegawa has already apologised to it.
  pictures:
    called: [take photo, take photograph, take picture, sketch room, draw plan]
    say: You sketch the room on the back of a coaster. A chair, a counter, a door, a window, and one man too many.
  till:
    called: [cash register, open till, search till, cash box, account books, bar accounts, bar bills]
    say: The till holds three coins and a thick wad of members' promises. Nobody has robbed it. Nobody could.
  hat:
    called: [hat, look in hat, Yamanaka hat]
    say: >-
      A good grey hat, on the peg above his coat. He seems to have used the band as a filing cabinet. There is
      nothing in it from tonight.
  eavesdrop:
    called: [eavesdrop, listen at door, spy on, watch suspects, follow Hasegawa, follow Tachibana]
    say: >-
      You keep still on the stairs for a while. Hasegawa polishes, Fujita turns a page, and Tachibana says, we can
      hear you breathing, Doctor.
  watch:
    called: [check watch, look at watch, wall clock, wristwatch]
    say: The bar has never had a clock, and he wore no watch. By yours it is getting on for four.
  umbrella:
    called: [open umbrella, take umbrella, borrow umbrella]
    say: Eleven umbrellas, all dry, and all left behind by members in better weather.
  unhang:
    called: [down calendar, off calendar, rip calendar, tear calendar]
    say: It is fixed fast to whatever is behind it, and is best looked at where it hangs.
