# Things that a player might try. None adds evidence, and each must hold at any point in the night.
attempts:
  police:
    called: [call police, phone police, ring police, fetch police, call constable, fetch constable]
    say: >-
      The constable has been sent for, and is somewhere on the hill with his bicycle. Until he reaches the top,
      the village has only you.

  doctor:
    say: >-
      The doctor is away at his sister's, and the vet will not commit himself. In any case, the Major is past a
      second opinion.

  shout:
    say: You shout. Some rooks get up, three stewards look round, and the rooks settle again.

  leave:
    say: >-
      The whole village is at the gate, waiting to be told something. You could not get through without making a
      speech, so you stay.

  force:
    called:
      [break into hut, break down door, kick door, smash window, break padlock, force box, pick lock, pick padlock]
    say: >-
      You came to present the prizes, and cannot go about damaging people or parish property. Besides,
      everything here is a good deal tougher than it looks.

  arrest:
    say: >-
      You have no power to arrest anybody. The constable has, and when he arrives he will want to know who, how
      and why.

  frisk:
    say: >-
      All three stewards draw themselves up. One does not go through a person's pockets at a produce show, and
      you think better of it.

  gather:
    say: >-
      You get the three of them together. They agree that it has turned out nice after the rain, and then drift
      apart. They talk more freely one at a time.

  forensics:
    say: >-
      The most scientific instrument on the field is a ring for measuring onions. You will have to manage with
      your eyes.

  cameras:
    say: >-
      There are no cameras. The man from the local paper was not due until the prizes, and has been told to go
      away.

  move_body:
    called:
      [
        lift marrow,
        lift marrow off,
        raise marrow,
        heave marrow,
        carry marrow,
        lift Gladys,
        pull him out,
        drag him out,
        pull body out,
      ]
    say: >-
      You think of your back, and stop. That marrow goes nowhere without its grower's help, and the Major must
      stay for the constable. What can be seen of him can be seen where he lies.

  wait:
    say: >-
      You wait. A wasp goes round the preserves. Far down the hill, a very small constable gets off his bicycle
      and begins to push.

  cut_marrow:
    called: [cut marrow, cut marrow open, slice marrow, smash marrow, break marrow open, chop marrow]
    say: You have nothing sharper than a cake slice, and Noakes is watching you like a mother. You put it down.

  walk_field:
    called:
      [field, gate, search field, walk round field, search gate, examine gate, check gate, examine fence, check fence]
    say: >-
      You walk right round the field. There is one gate, a thorn hedge with no gap in it, and a great deal of
      mud. You end up where you began.

  footprints:
    called: [footprints, foot prints, boot prints, examine mud, search mud, look at mud]
    say: >-
      The whole village tramped over this field all morning, carrying vegetables. There are footprints
      everywhere, and they tell you nothing.

  visit_homes:
    called:
      [
        vicarage,
        cottage,
        Major's house,
        Major's home,
        Major's cottage,
        Noakes's garden,
        Noakes's shed,
        Noakes's house,
        allotment,
        greenhouse,
        search house,
      ]
    say: >-
      That is down in the village, and locked, and you have no right to go in. Nobody left the field over lunch.
      What happened, happened here.

  visit_village:
    called:
      [
        village,
        post office,
        church,
        almshouses,
        pub,
        boating lake,
        search village,
        go into village,
        search post office,
        go to post office,
        visit post office,
        search church,
        visit church,
        visit almshouses,
        open safe,
      ]
    say: >-
      Everything in Nether Dimmock is shut for the show. It would be a muddy walk to look at a closed door, and
      you stay on the field.

  go_further:
    called:
      [
        Portsmouth,
        Upper Dimmock,
        go to bank,
        visit bank,
        phone bank,
        go to Portsmouth,
        go to Upper Dimmock,
        catch the bus now,
        phone bishop,
        phone registry,
      ]
    say: That is beyond your reach this afternoon. There is no telephone on the field, and the one bus has gone.

  ask_villagers:
    called:
      [
        talk to villagers,
        question villagers,
        talk to crowd,
        talk to committee,
        talk to Widow Ames,
        speak to Widow Ames,
        question Widow Ames,
        talk to Noakes's wife,
        talk to her husband,
      ]
    say: >-
      They were all outside the gate over lunch, and saw nothing but hedge. They ask whether it was an accident,
      and whether there will still be tea.

  take_tea:
    called: [cup of tea, drink tea, make tea, pour tea, eat cake, have cake, taste jam]
    say: You allow yourself a very little. It is as you feared, and you go back to the murder.

  give_prizes:
    called: [present the prizes now, hand out prizes, give out prizes, award prizes, make speech]
    say: >-
      It hardly seems the moment. Your speech opens with a joke about the head judge, and you put it back in
      your pocket.

  play_sideshows:
    called: [go bobbing, have a go at bobbing, tell my own fortune, put on puppet show, play with puppets]
    say: >-
      The sideshows are not open to the public this afternoon, and it would not look well in the person
      presenting the prizes.

  stop_band:
    called: [loudspeaker, examine loudspeaker, check loudspeaker, look at loudspeaker, turn off music]
    say: >-
      The loudspeaker is at the top of a pole, and works off a clock. It has run out of brass bands, and you
      think it best not to disturb it.
