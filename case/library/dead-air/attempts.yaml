# What a player might try that no clue answers. None of it is evidence.
attempts:
  police:
    say: >-
      The nearest police are on another continent, and no plane can land until November. They would only tell
      you to find out what you can. Until then, you are the law here.
  doctor:
    say: >-
      The only doctor for eight hundred miles is Maya Patel, and she is one of your four. There will be no second
      opinion before November.
  shout:
    say: >-
      You shout. The snow walls soak it up, and the generator carries on. Everyone who could answer is already
      here.
  leave:
    say: >-
      You get as far as the step. It is black, and cold enough to crack a tooth, and there is no plane until November.
      You shut the door again.
  force:
    say: >-
      You have to live with these people until November, and you need everything here in one piece. Larsen ran
      eleven winters without raising a hand. You put yours back in your pocket.
  arrest:
    say: >-
      There is no cell, and the station needs all four of them to stay alive. Nobody can run. It can wait until
      you are ready to name one, and say how and why.
  frisk:
    say: >-
      They turn out their pockets without a word. Lip salve, pencil stubs, spare mitten liners. Nobody carries
      anything that matters in clothes they share a laundry with.
  gather:
    say: >-
      You get them round one table. Four people study four mugs, and nobody will speak in front of the rest. They
      may do better one at a time.
  forensics:
    say: >-
      The only laboratory here is for ice. You have no powder and no way to test blood, and in the vault everyone
      wears mittens. It will have to be your own eyes.
  cameras:
    say: >-
      There are no security cameras, in the tunnel or anywhere else. Larsen would not have her people watched.
      Anything filmed here, they filmed themselves.
  move_body:
    say: >-
      She is frozen to the floor, and you would not get her up whole. The vault will keep her better than anywhere
      else could. You leave her as she lies.
  wait:
    say: >-
      You wait. The generator thuds, and it does not get light. Nobody comes to confess, and November is not much
      nearer.
  field_camp:
    called: [field camp, search field camp, go field camp, drive field camp]
    say: >-
      The field camp is a day's drive behind you, shut up and dark. You were the last one out of it, and none
      of the four has been there all winter.
  balloon_shed:
    called: [shed, balloon shed, search balloon shed]
    say: >-
      The shed is out across the snow, and you last about a minute in it. Gas bottles, folded balloons, and drift
      over everything. Whatever there is to learn is indoors.
  porch:
    called: [porch, front door, front step]
    say: >-
      Big coats on hooks, and a door with frost on the inside. You came through it at midnight with your arms
      full. There is nothing here that you did not see then.
  roof:
    called: [roof, aerial, antenna, climb roof]
    say: >-
      The roof is glazed with ice, and it is pitch dark. One slip and the station would have two bodies. You stay
      under it.
  snow:
    called: [runway, airstrip, search outside, look outside, dig outside, dig snow, search snow, dig holes, dig
        buried, snowfield, go outside look]
    say: >-
      You take a lamp to the edge of the light. The wind has swept the snow as hard as a plate, and it holds no
      tracks. You could dig until August.
  crevasse_visit:
    called: [crevasse, go crevasse, search crevasse, visit crevasse, go black flag, visit black flag]
    say: >-
      It is far out on broken ice, in the dark, and it would take a roped party to get there. You would have to
      trust whoever held the rope.
  bunks:
    called: [bedroom, bunk, bunkroom, cabins, quarters, dormitory, locker, luggage, Larsen's room, Ingrid's room,
      Larsen's office, Sinclair's room, Romero's room, Patel's room, Kowalski's room]
    say: >-
      The bunks are curtained shelves, and you go through them all. Socks, paperbacks, earplugs. Larsen's has
      not been slept in. Nobody here keeps anything private where they sleep.
  back_rooms:
    called: [toilet, bathroom, washroom, shower, corridor, storeroom, pantry, laundry]
    say: >-
      You walk the corridors and try every small door. Tins, towels, and a great deal of toilet paper. Nothing
      is out of place, and nobody is hiding.
  tractor:
    called: [tractor, snowcat, vehicle, truck]
    say: >-
      It is where you left it at midnight, with the engine already frozen. It was with you all evening, a long
      way from here.
  steel_panels:
    called: [wall]
    say: >-
      You knock along it, and find no handle and no hinge. Romero put up every wall in this station, and only
      he knows how they come apart.
  radio_out:
    called: [call head office, radio head office, contact head office, send message, radio for help, call daughter,
      send mayday]
    say: >-
      Head office would want a name, and her daughter would want a reason. You have neither yet, and nobody can
      come. The message can wait until it is true.
  refreshment:
    called: [make tea, make coffee, make cocoa, drink tea, drink coffee, have breakfast, eat leftovers]
    say: >-
      You have something hot, standing up. It helps your hands. Larsen's mug is on its hook, and you take care
      not to use it.
  reenact:
    called: [reenact, reconstruct evening, pace tunnel]
    say: >-
      You walk down the tunnel and back, without hurrying. It leaves most of an hour over. Any one of the four
      watches would have been long enough.
  prints:
    called: [footprints, footprint, tracks, footprints tunnel, tracks tunnel, footprints vault, prints tunnel,
      tunnel floor, vault floor, floor, boot prints]
    say: >-
      You get down with the lamp. The floor is packed as hard as marble, by eleven winters of boots, and takes
      no print. Anyone could have come this way, and left nothing.
  bloodstains:
    called: [blood, bloodstains, blood vault, signs struggle, sign struggle, murder weapon, weapon]
    say: >-
      You go over the ice a foot at a time. No blood, and nothing overturned. Whatever happened was quick, and
      only her body can tell you what it was.
  balloon_chase:
    called: [balloon, weather balloon, find balloon, launch balloon, follow balloon]
    say: >-
      Last night's balloon burst hours ago, a hundred miles downwind. Whatever sent it up is still here, and the
      balloon is run from the radio room.
  speaker_box:
    called: [loudspeaker, speaker, intercom galley]
    say: A plain box over the galley door. Its lead runs away along the ceiling, toward the radio room.
  lighting:
    called: [lights, light bulbs, fuse box, main switch, breaker, switch galley]
    say: >-
      The lights burn steadily, and the main switch is by the galley door, where anyone can reach it. All the
      power comes through the workshop.
  engine:
    called: [generator, engine, fuel tank, fuel drums]
    say: >-
      It thuds away, spotless, as it has all winter. Everything else on this station may be lying to you, but
      not the generator.
  heavy_doors:
    called: [doors, vault doors, vault door, lock vault]
    say: >-
      Two doors, each as thick as a mattress, and no lock on either. They open from inside at a touch. Nobody
      shut her in.
  lost_map:
    called: [map, find map, look for map, search for map, stove, ashes]
    say: >-
      There is fresh ash in the stove, and one corner of a map, all snow. Somebody does not want you digging.
      But Larsen never trusted anything to one piece of paper.
  leftovers:
    called: [pudding, saucer, bowl, gravy, lamb, food, plates, wine, bottle, tray, glasses]
    say: >-
      Five people ate from the same dishes, and four are perfectly well. You lift the saucer from her pudding,
      and put it back.
  bunting:
    called: [flags, paper flags, decorations, bunting, paper hats]
    say: >-
      They went up yesterday, over every wall and every stick of furniture. Somebody should take them down. Not
      you, and not today.
  mended_chair:
    called: [chair, chairs, mended chair]
    say: You cannot find the join. Whatever Romero breaks, he mends better than it was.
  crockery:
    called: [mug, mugs, oliver's mug]
    say: >-
      Six mugs, with six names. Two of them will not be needed, and nobody will take them off the hooks.
  empty_case:
    called: [glass case, empty case, display case, meteorite case]
    say: A square of felt with a dent in it, the size of a fist. There is no lock, and there never was.
  belt_knives:
    called: [knife, knives]
    say: Everyone here carries the same knife, and Romero keeps them all sharp. They tell you nothing.
  toolbox:
    called: [toolbox, tool box, files]
    say: >-
      Every tool in its place, and each one oiled. Inside the lid, long ago, somebody has scratched the name Vargas.
  wireless:
    called: [radio set, transmitter, use radio, computer, laptop, emails, mail, messages, phone]
    say: >-
      Midwinter greetings from eleven bases, and nothing else since Thursday. Larsen's own mail is in a cipher,
      and she kept that in her head.
  view:
    called: [window, look out window, look sky]
    say: Your own face, and behind it the dark. It will look like that until August.
  chisel:
    called: [chisel, force hood, cut hood, tear hood, rip hood]
    say: >-
      You would take her skin with it, and whatever marks are on the skin. There is a gentler way, and a doctor
      would know it.
  farewell:
    called: [pray, say goodbye, pay respects, mourn, say prayer]
    say: >-
      You take off your hat, and stand as long as your ears allow. She would have told you to put it back on.
  outdoor_coats:
    called: [coats, mittens, gloves, parkas, overalls]
    say: >-
      Four big coats, four pairs of mittens, all frosted and thawed a hundred times. None of them has anything
      to say about last night.
  staff_files:
    called: [personnel files, staff records, medical records, passports, background check]
    say: Four thin folders, each perfectly in order. Nobody who winters here has much of a past on paper.
  her_pockets:
    called: [pockets, Larsen's pockets, pockets body]
    say: >-
      A pencil, a spare mitten and half a bar of chocolate. Whatever she had to hide, she was not carrying it.
  shut_lid:
    called: [piano, piano galley]
    say: >-
      It stands under the paper flags, and its lid is locked. You have no wish to force it. Whoever made that
      lock would know what opens it.
  coat_badge:
    called: [badge, badges, badge coat]
    say: >-
      A stiff little square, sewn inside the collar of every station coat. It is a radio tag, so that in an
      emergency the alarm can tell who is in the vault. Larsen's is still in hers.
  passage:
    called: [tunnel walls, handrail]
    say: >-
      Three hundred paces of packed snow, with a handrail and a string of bulbs. There is no turning, and
      nowhere to hide.
  games:
    called: [chess, chessboard, dartboard, darts]
    say: Black has been losing since March. The darts are all in the minister's signature.
  record_books:
    called: [accident book, signal book, radio log]
    say: It says what you have been told, in fewer words. Nobody has torn out a page.
  out_of_doors:
    called: [go outside, step outside, walk outside]
    say: >-
      You get as far as the step. It is black, and sixty below, and the wind has wiped the snow clean. You shut
      the door again.
