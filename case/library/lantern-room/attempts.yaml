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
    called: [next door, go next door, search next door, follow tracks, follow footprints, search tofu shop,
      go to tofu shop]
    say: >-
      The shop next door is steamed up and hard at work, and you cannot leave the body to pay calls. It is
      within hail of the stairwell, should anything you find there need confirming.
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
      At your age, and with your knees, the police would have two bodies to explain. You will look at anything
      in this house, but with both feet on the floor.
  lights:
    called: [turn on lights, switch on lights, light switch, light match, light candle, cigarette lighter,
      change bulb, take shade off, take down lantern]
    say: >-
      The bar has no other lamp, and the lantern's paper is pasted on for good. A flame would be nearly as
      red. You came out with nothing but your coat, so any better light will have to be borrowed.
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
