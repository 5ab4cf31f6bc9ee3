# What can be searched, examined and asked about. Avoid a bare word that turns up in ordinary questions.
places:
  counter:
    label: the counter
    called: [bar, behind the bar, bar top, countertop, bar counter, shelves, stools]
  door:
    label: the door
    called: [doorway, entrance, door frame, threshold, broken door, bar door, lectern, lintel, splinters]
  stairwell:
    label: the stairwell
    called: [stairs, staircase, stairway, landing, hallway, downstairs, street door, umbrellas, behind the
        umbrellas, umbrella stand]
    anyone_says: >-
      There is one staircase, from the top floor down to the street. It passes the door of the bar, and it
      is bitterly cold.
  coat_rack:
    label: the coat rack
    called: [coats, coatrack, coat stand, coat hooks, hat stand, pegs, overcoat, jackets, cloakroom, coat
        pockets, Tachibana's pockets, pockets of her coat]
  kitchen:
    label: the kitchen
    called: [kitchenette, galley, pantry, back room, alcove, sink, cupboards]
    anyone_says: It is only an alcove off the bar. Not much has been cooked there for years.

things:
  body:
    label: the body
    in_view: true
    called: [corpse, dead body, cadaver, bruise, forehead, wound, injury, cause of death, head wound, blue
        tongue, silk thread, pockets, clothes, knuckles, tongue, eyes, teeth, pulse, rigor, time of death,
      when did he die, how did he die, how he died, what killed him, how was he killed, how long has he been
        dead]
  glass:
    label: the glass
    in_view: true
    called: [tumbler, cup, drink, dregs, sediment, residue, powder, grit, medicine]
    minor: true
  bottle:
    label: the bottle
    in_view: true
    called: [shochu, bottle of shochu, shochu bottle, shochu behind the bar, liquor, alcohol, booze, flask,
      bottle of sake]
    minor: true
  bolt:
    label: the bolt
    in_view: true
    called: [lock, latch, iron bolt, deadbolt, door bolt, door lock, catch on the door, fastening, bolted
        room, locked room, key, spare key, keyhole, long handle, another way, other way in, other ways into,
      other way out, way into the room, way out of the room, only way in, any way in, get inside, get into
        the room, killer get in, anyone get in, someone get in, have got in, secret door, hidden door, secret
        entrance, other entrance, another entrance, back door, trapdoor]
    minor: true
  window:
    label: the window
    in_view: true
    called: [windowsill, sill, pane, window frame, ledge, ladder, fire escape, rungs, yard, groove,
      wax, candle wax, insurers, icicles, label on the window]
    anyone_says: It has frosted panes, so there is no view. The insurers put that label on it years ago.
  screws:
    label: the brass screws
    called: [screw, screw head, false screws, fake screws, glue, brass button, window screws, screws on the window,
      under his foot]
    anyone_says: The window is Mr Hasegawa's affair, screws and all. You must put that to him.
  heater:
    label: the heater
    in_view: true
    called: [stove, paraffin heater, kerosene heater, oil stove, gas heater, radiator, paraffin, kerosene,
      fumes, wick]
    minor: true
  lantern:
    label: the lantern
    in_view: true
    called: [red lantern, paper lantern, lamp, red light, lampshade, lighting]
    minor: true
  chair:
    label: the armchair
    in_view: true
    called: [chair, easy chair, reading chair, Yamanaka's chair, upholstery, leather chair, armrest, lift
        the lid, lid of the chair, chair arm, flex, electric flex, cord, wire, tiny holes, mouthpiece]
  top_floor:
    label: the top floor
    in_view: true
    called: [upstairs, upper floor, bedrooms, spare room, guest room, attic, Hasegawa's room, Tachibana's
        room, futon, alarm clock, bucket, leak, spare room telephone]
    anyone_says: There are two small rooms up there, a bedroom and a spare. The stairs go straight past the
      bar.
    minor: true
  plaster:
    label: the plaster cast
    in_view: true
    called: [plaster, broken wrist, wrist, broken arm, sling, Tachibana's arm, Tachibana's hand]
    anyone_says: >-
      That was the ice on your own doorstep, Doctor, last week. You know more about that wrist than anyone.
    minor: true
  manuscript:
    label: the manuscript
    at: counter
    called: [novel, pages, draft, typescript, script, chapter nine, new novel, typed notes, Yamanaka's notes,
      gets his notes, got his notes, types his notes, notes on the novel, comments, margins, new book, what
        was he reading, what he was reading, initials]
    minor: true
  paperweight:
    label: the paperweight
    at: counter
    called: [paper weight, heron, bronze, bronze heron, bronze bird, statue, statuette, ornament, figurine]
  cushion:
    label: the cushion
    at: counter
    called: [pillow, silk cushion, seat cushion, seat pad, zabuton, cushion cover]
  message:
    label: the telephone message
    at: counter
    called: [phone message, message pad, memo, notepad, Yuki, child, daughter, little girl, hospital, children's
        ward, ward, phone call, phone note, note by the telephone, note about Yuki, message by the telephone]
  telephone:
    label: the telephone
    at: counter
    called: [phone, bar telephone, receiver, nurse, night nurse, ring the ward, ring the children's ward,
      call the ward, call the children's ward, ring the hospital, call the hospital, telephone to ring the
        ward, Surugadai, Surugadai Hospital, directory, phone the hospital, phone the ward]
    minor: true
  ledger:
    label: the ledger
    at: door
    called: [logbook, log book, sign-in book, sign-in sheet, signing-in book, guest book, guestbook, visitors'
        book, members' book, register, signatures, members' list]
    minor: true
  boots:
    label: the rubber boots
    at: stairwell
    called: [wet boots, wellingtons, wellies, galoshes, shoes, footprints, tracks, time card, timecard, tofu,
      tofu shop, soybeans, boots behind the umbrellas, boot lining, lining of the boot, puddle, next door,
      vats]
  grille:
    label: the shop grille
    at: stairwell
    called: [grill, gate, lattice, chain, seal, paper seal, padlock, shut in, locked in, chained in]
    minor: true
  telegram:
    label: the telegram
    at: coat_rack
    called: [cable, owl, Auntie Owl, radio, radio programme, radio program, radio station, broadcast, agony
        aunt]
    minor: true
  comb:
    label: the comb
    at: coat_rack
    called: [boxwood comb, hair comb, gift, parcel, package, love token, proposal, card on the comb, wrapping]
    minor: true
  sparrow:
    label: the sparrow
    at: kitchen
    called: [bird, Java sparrow, finch, canary, pet, songbird, little bird]
    minor: true
  cage:
    label: the sparrow's cage
    at: kitchen
    called: [cage, birdcage, bamboo cage, base of the cage, lacquer base, perch, press the foot, foot of the
        cage, puzzle box]
    minor: true
  calendar:
    label: the calendar
    at: kitchen
    called: [kitchen calendar, brewer's calendar, wall calendar, calendar in the kitchen, wooden panel, panel,
      nail, pull the nail, hollow panel, hollow wall, draught from the panel]
    anyone_says: It came from a brewer, and it is years out of date. It has always hung there.
  rice_bin:
    label: the rice bin
    at: kitchen
    called: [rice, rice tub, rice box, rice barrel, rice container, rice jar]
    anyone_says: That is the winter's rice. Members don't go into it. It belongs to the house.
  letters:
    label: the three letters
    called: [letter, envelopes, mail, correspondence, missing letter, torn letter, letters in the drawer,
      letters under the cage, letters under the sparrow's cage]
  drawer:
    label: the hidden drawer
    called: [drawer, secret drawer, cage drawer, drawer under the cage, drawer under the sparrow, drawer under
        the sparrow's cage, drawer under the birdcage, drawer beneath the cage, drawer beneath the sparrow's
        cage]
  torch:
    label: the torch
    called: [flashlight, flash light, electric torch, white light, pocket torch, torchlight, torch in the
        rice bin, torch from the rice bin]
    anyone_says: >-
      It belongs to the house, for earthquakes, and it lives in the rice bin. It is the only white light in
      the bar.
    findable: true
  hoist:
    label: the hoist
    called: [lift, elevator, dumbwaiter, goods lift, service lift, hatch, shaft, secret passage, hoist behind
        the calendar, floor of the hoist, hoist floor, pull the nail and open the hoist, nail and open the hatch]
  recorder:
    label: the tape
    called: [tape recorder, recorder, cassette, recording, dictaphone, dictation, voice recorder, tape machine, arm
      of the chair, college clock, stud, third stud, stud on the chair, stud on the chair arm,
      stud on the arm of the chair]
  rat_poison:
    label: the rat poison
    called: [poison, blue stuff, blue poison, blue dye, blue liquid, dye, rats, rat bait, tin, poison under
        the counter]
  cuff:
    label: the rolled cuff
    called: [cuffs, blue cuff, stained cuff, sleeve, blue sleeve, shirt, blue splash, blue stain on his cuff]
    anyone_says: I had not noticed any stain. Under that lantern nobody would.
  palms:
    label: the scrubbed palms
    called: [rust, rusty hands, rusty palms, Hasegawa's hands, rust on his hands, rust on his palms, stripe of rust]
    anyone_says: I had not noticed any rust. Under that lantern everybody's hands are the same colour.
  batteries:
    label: the batteries
    called: [battery, good batteries, fresh batteries, spare batteries, new batteries, batteries in the torch,
      torch batteries, transistor, sweet wrapper, wrapper, crooked cap]

topics:
  snow:
    label: the snow
    in_view: true
    called: [weather, storm, snowstorm, blizzard, snowfall, snowing, snowed in, trains]
  announcement:
    label: Yamanaka's announcement
    in_view: true
    called: [what Yamanaka said, what Yamanaka told, what did Yamanaka say, what did Yamanaka tell, he said
        this evening, he said tonight, he say this evening, he say tonight, he told them, he told you, what
        he told, what did he tell, said this evening, so pale, what did he announce, what happened this evening,
      what happened at nine, told the three of them, look pale, bad news]
  conversations:
    label: tonight's conversations
    in_view: true
    called: [who she spoke to, who he spoke to, who you spoke to, who did you speak to, who did she speak
        to, who she talked to, who he talked to, who did you talk to, who she was talking to, who she was
        speaking to, spoke to anyone, speak to anyone, spoke to anybody, speak to anybody, talk to anyone,
      who rang, who she called]
  light:
    label: borrowing a torch
    in_view: true
    called: [got a torch, have a torch, has a torch, need a torch, is there a torch, lend me a torch, give
        me a torch, get me a torch, ask for a torch, any torch, got a flashlight, have a flashlight, has a
        flashlight, borrow a flashlight, need a flashlight, is there a flashlight, lend me a flashlight, give
        me a flashlight, get me a flashlight, ask for a flashlight, any flashlight, better light, proper light,
      brighter light, stronger light, another light, other light, more light, got a light, need a light, any
        white light, have a white light, got a white light, need a white light, is there a white light, another
        lamp, too dark, candle]
  hour:
    label: an estimate of when he died
    in_view: true
    called: [hour of death, what time did he die, what time he died, when was he killed, what time was he
        killed, when did it happen, what time did it happen, when do you think he died]
    anyone_says: >-
      He was alive at eleven, when you left him, and dead at twenty to three, when the door came down. I can't
      narrow it for you. I thought a doctor could tell.
  discovery:
    label: the discovery of the body
    in_view: true
    called: [who found, found him, find him, found the body, find the body, finding the body, discovered the
        body, raised the alarm, broke down the door, break in, twenty to three, touch anything, move anything,
      crash]
  visitors:
    label: other visitors
    in_view: true
    called: [visitor, visit, who else was here, who else has been here, who else was in, who was here, anyone else here, anybody else
        here, anyone else in, anyone else come, else in the building, stranger, intruder, outsider, burglar,
      other guests, other customers, other members, expecting anyone, expecting someone, staff]
  enemies:
    label: his enemies
    in_view: true
    called: [enemy, quarrel, argument, argue, fight, fall out, falling out, grudge, threats, hate him, dislike
        him, angry with him, want him dead, wish him harm, want to hurt him, want to kill him, reason to kill,
      bad blood]
  family:
    label: family
    in_view: true
    called: [relatives, relations, next of kin, wife, husband, married, widower, son, parents, brother, sister,
      any children, have children, kids, live alone]
  love:
    label: romance
    in_view: true
    called: [in love, love him, love her, love life, about love, lover, love affair, having an affair, romantic,
      mistress, girlfriend, boyfriend, feelings for, feel about him, fond of him, care for him, jealous, jealousy,
      more than friends, sleeping with]
  finances:
    label: money
    in_view: true
    called: [debts, owe, finances, financial, rich, wealthy, salary, wages, bills, afford, how is business,
      who inherits, heir, leave a will, make a will, made a will, have a will, there a will]
  health:
    label: his health
    in_view: true
    called: [illness, healthy, was he ill, been ill, sick, unwell, heart attack, weak heart, bad heart, heart trouble,
      medical, medication, arthritis, bad hands, swollen hands, Yamanaka's hands, about his hands, frail, did he eat, dinner,
      supper]
  habits:
    label: his reading habits
    in_view: true
    called: [habits, reading nights, routine, bolt himself in, lock himself in, shut himself in, why was he
        here, why was he alone, come here often, often stay, usually do, his mood, acting
        strangely, behaving oddly, was he afraid, was he worried, was he frightened]
  foul_play:
    label: accident or suicide
    in_view: true
    called: [foul play, accident, natural causes, natural death, suicide, kill himself, own life, was it murder,
      was he murdered, was he poisoned, any poison, keep poison, weapon, murder weapon]
  club:
    label: the club
    in_view: true
    called: [Lantern Room, members' bar, members, membership, founder, regulars, about this place, history
        of the bar, closing time, opening hours, Jimbocho, neighbourhood]
    anyone_says: >-
      The Lantern Room is a bar for writers and the people who print them, with nine stools and about sixty
      members. It opened just after the war. It closes at eleven, and hardly a thing in it has been changed.
  bookshop:
    label: the bookshop
    in_view: true
    called: [bookstore, book shop, shop, bookseller, back office, second-hand books]
    anyone_says: >-
      It is a second-hand shop, on the ground floor, with some valuable stock. The bookseller lives elsewhere.
      He chained his grille at ten and went home, and he comes back at seven.
  firm:
    label: the publishing firm
    in_view: true
    called: [company, publishing house, publishing business, colleagues, other authors, successor, take over,
      page proofs, deadline]
    anyone_says: >-
      He founded it and he ran it, thirty people and a very good list. He never trained anyone to follow him.
      I don't suppose it will be the same firm in a year.
  inheritance:
    label: the inheritance
    called: [new will, old will, last will, the will, legacy, bequest, estate, lawyer, twenty million, young
        poets' fund]
  prize:
    label: the rigged prize
    called: [award, literary prize, Lantern Prize, scandal, bribes, votes, ballots, newspaper, fraud, judges,
      rigging, rigged]
  poet:
    label: Satoshi the poet
    called: [Satoshi, young poet, dead poet, poems, poetry, review, unsigned review, the boy, Satoshi's mother,
      poet's mother, apology]
  father:
    label: Yuki's father
    called: [her father, the girl's father, the child's father, daughter's father, who is the father, the
        salesman, salesman in Osaka, Osaka]
    anyone_says: That is for the child's mother to say, if anyone.
  postcards:
    label: the threatening postcards
    called: [postcard, post card, anonymous cards, poison pen, green ink, hate mail, death threats, well-wisher]
