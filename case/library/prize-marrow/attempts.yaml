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
    called: [break into hut, break down door, kick door, smash window, break padlock, force box, pick lock,
      pick padlock, break floorboards, rip up floor, crowbar, tear diary, rip page, climb through window]
    say: >-
      You came to present the prizes, and cannot go about damaging people or parish property. Everything here
      opens in the end, once the right steward has been embarrassed.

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
    called: [we lift marrow, carry marrow, pick up marrow, pull him out, drag him out, pull body out, pull legs, lever marrow]
    say: >-
      You think of your back, and stop. If that marrow goes anywhere she goes by rolling, and only with Noakes's
      help. The Major must stay where he is for the constable.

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

  pull_cork:
    called: [pull cork out, pull out cork, remove cork, pull plug, uncork, let sand out, drain marrow, empty marrow]
    say: >-
      The workings of that marrow are a matter for her grower. You keep your hands to yourself, and your eye on
      Noakes.

  scrape_jam:
    called: [scrape jam off, lick jam, lick diary, wash diary, peel pages apart, pull pages apart, prise pages]
    say: >-
      You pick at a corner, and get a sticky thumb. That is no way to treat evidence, and Mrs Crabtree visibly
      knows a better one.

  find_tramp:
    called: [look for tramp, search for tramp, find tramp, chase tramp, follow tramp, catch tramp, talk to tramp,
      hunt tramp, tramp]
    say: >-
      You look behind the tea tent and along the hedge. There is no tramp of any height, and no gap that would
      admit one.

  hedges:
    called: [search hedge, examine hedge, check hedge, look behind hedge, climb hedge, look over hedge, hedge]
    say: >-
      Nine feet of blackthorn. It has kept out everything but a wren, and the wren had to think about it.

  eat_apple:
    called: [eat apple, take apple, bite apple, bob for apples, eat sausages, eat marrow, taste marrow, eat onion]
    say: >-
      In the circumstances, you find that you are not hungry.

  wear_hat:
    called: [wear hat, try on hat, put on hat, try on shoe, wear shoe, put shoe back]
    say: >-
      It seems a liberty. Even now, you feel that he would find something wrong with the way you did it.

  ride_barrow:
    called: [ride wheelbarrow, sit in wheelbarrow, get in wheelbarrow, ride in barrow]
    say: >-
      You consider what became of the last passenger, and walk.

  place_bet:
    called: [place bet, make bet, put money on, have flutter]
    say: >-
      You pat your pockets. Somewhere across the field, the vicar's head comes up like a horse's at a bugle.

  talk_to_punch:
    called: [talk to Punch, question Punch, interrogate Punch, talk to puppets, talk to Judy]
    say: >-
      Punch has a long record, and knows better than to say anything.

  talk_to_marrow:
    called: [talk to Gladys, talk to marrow, question marrow, question Gladys, interrogate marrow, hug marrow]
    say: >-
      Gladys was found on top of the deceased, and has offered no explanation. She is the calmest person here.

  pulse:
    called: [check pulse, take pulse, feel pulse, he breathing, he really dead, wake him, talk to Major, tickle]
    say: >-
      You try the ankle. Nothing. Besides, there is a crooked bean in plain view, and he has not mentioned it.

  judge_show:
    called: [judge vegetables, judge show, judge onions, judge jam, award first prize, disqualify]
    say: >-
      You give the onions a stern look. It is harder than it seems, and you begin to see what it did to him.

  other_entries:
    called: [cakes, preserves, parsnips, carrots, flowers, sponge, other vegetables, other entries]
    say: >-
      They are very fine, and innocent. One parsnip has been covered with a cloth, for reasons of decency.

  turn_off_urn:
    called: [turn off urn, switch off urn, unplug urn, empty urn]
    say: >-
      It took two days to boil, and there is a notice. Besides, you never know when you may want some steam.

  photograph:
    called: [take photo, take picture, take photograph, draw sketch]
    say: >-
      You have no camera. You doubt that you will need help remembering it.

  pray:
    called: [say prayer, pray, sing hymn, pay respects, sing]
    say: >-
      You bow your head a moment. From the vicar comes an amen, a little late, like a man caught reading something
      else.

  weigh:
    called: [weigh marrow, weigh Gladys, measure marrow, scales]
    say: >-
      The show's scales met Gladys this morning, and have not been the same since.

  follow_steward:
    called: [follow Noakes, follow vicar, follow Crabtree, spy on, eavesdrop, hide and watch, set trap]
    say: >-
      You lurk behind a tent pole. All three stewards wave.

  find_tools:
    called: [spade, knife, tools, find rope, ladder]
    say: >-
      All tools were handed in at the gate, after what happened in the dahlias. You will have to use tact.

  tombola:
    called: [tombola, raffle, coconut shy, lucky dip]
    say: >-
      It is under a dust sheet until the show reopens. The first prize is the same bottle of sherry as last year.

  trestle:
    called: [trestle, who kicked trestle]
    say: >-
      The trestle's leg is not broken. It was kicked out, by somebody who wanted this to look like an accident.
      The mark could be anybody's boot.
