# What can be searched, examined and asked about. Avoid a bare word that turns up in ordinary questions.
places:
  counter:
    label: the counter
    called: [bar, behind the bar, bar top, countertop, bar counter, shelves, stools]
  door:
    label: the door
    called: [doorway, entrance, door frame, threshold, broken door, bar door, lectern]
  stairwell:
    label: the stairwell
    called: [stairs, staircase, stairway, landing, hallway, downstairs, street door]
  coat_rack:
    label: the coat rack
    called: [coats, coatrack, coat stand, coat hooks, hat stand, pegs, overcoat, jackets, cloakroom, coat pockets]
  kitchen:
    label: the kitchen
    called: [kitchenette, galley, pantry, back room, alcove, sink, cupboards]

things:
  body:
    label: the body
    in_view: true
    called:
      [
        corpse,
        dead body,
        cadaver,
        bruise,
        forehead,
        wound,
        injury,
        cause of death,
        head wound,
        blue tongue,
        silk thread,
      ]
  glass:
    label: the glass
    in_view: true
    called: [tumbler, cup, drink, dregs, sediment, residue, powder, grit, medicine]
  bottle:
    label: the bottle
    in_view: true
    called:
      [shochu, bottle of shochu, shochu bottle, shochu behind the bar, liquor, alcohol, booze, flask, bottle of sake]
  bolt:
    label: the bolt
    in_view: true
    called:
      [lock, latch, iron bolt, deadbolt, door bolt, door lock, catch on the door, fastening, bolted room, locked room]
  window:
    label: the window
    in_view: true
    called: [windowsill, sill, pane, window frame, screws, ledge, ladder, fire escape, rungs, yard]
  heater:
    label: the heater
    in_view: true
    called: [stove, paraffin heater, kerosene heater, oil stove, gas heater, radiator, paraffin, kerosene, fumes, wick]
  lantern:
    label: the lantern
    in_view: true
    called: [red lantern, paper lantern, lamp, red light, lampshade, lighting]
  chair:
    label: the armchair
    in_view: true
    called: [chair, easy chair, reading chair, Yamanaka's chair, upholstery, leather chair]
  top_floor:
    label: the top floor
    in_view: true
    called: [upstairs, upper floor, bedrooms, spare room, guest room, attic, Hasegawa's room, Tachibana's room]
  plaster:
    label: the plaster cast
    in_view: true
    called: [plaster, broken wrist, wrist, broken arm, sling, Tachibana's arm, Tachibana's hand]
  manuscript:
    label: the manuscript
    at: counter
    called:
      [
        novel,
        pages,
        draft,
        typescript,
        script,
        chapter nine,
        new novel,
        typed notes,
        Yamanaka's notes,
        gets his notes,
        got his notes,
        types his notes,
        notes on the novel,
        comments,
        margins,
      ]
  paperweight:
    label: the paperweight
    at: counter
    called: [paper weight, heron, bronze, bronze heron, statue, statuette, ornament, figurine]
  cushion:
    label: the cushion
    at: counter
    called: [pillow, silk cushion, seat cushion, seat pad, zabuton, cushion cover]
  message:
    label: the telephone message
    at: counter
    called:
      [
        phone message,
        message pad,
        memo,
        notepad,
        Yuki,
        child,
        daughter,
        little girl,
        hospital,
        children's ward,
        ward,
        phone call,
        phone note,
        note by the telephone,
        note about Yuki,
        message by the telephone,
      ]
  telephone:
    label: the telephone
    at: counter
    called:
      [
        phone,
        bar telephone,
        receiver,
        nurse,
        night nurse,
        ring the ward,
        ring the children's ward,
        call the ward,
        call the children's ward,
        ring the hospital,
        call the hospital,
        telephone to ring the ward,
      ]
  ledger:
    label: the ledger
    at: door
    called:
      [
        logbook,
        log book,
        sign-in book,
        sign-in sheet,
        signing-in book,
        guest book,
        guestbook,
        visitors' book,
        members' book,
        register,
        signatures,
        members' list,
      ]
  boots:
    label: the rubber boots
    at: stairwell
    called:
      [
        wet boots,
        wellingtons,
        wellies,
        galoshes,
        shoes,
        footprints,
        tracks,
        time card,
        timecard,
        tofu,
        tofu shop,
        tofu maker,
        soybeans,
        umbrellas,
        boots behind the umbrellas,
      ]
  grille:
    label: the shop grille
    at: stairwell
    called: [grill, gate, lattice, chain, seal, paper seal, bookshop, bookstore, shop, bookseller]
  telegram:
    label: the telegram
    at: coat_rack
    called: [cable, owl, Auntie Owl, radio, radio programme, radio program, radio station, broadcast, agony aunt]
  comb:
    label: the comb
    at: coat_rack
    called: [boxwood comb, hair comb, gift, parcel, package, love token, proposal, love affair]
  sparrow:
    label: the sparrow
    at: kitchen
    called: [bird, Java sparrow, finch, canary, pet, songbird, little bird]
  cage:
    label: the sparrow's cage
    at: kitchen
    called: [cage, birdcage, bamboo cage, base of the cage, lacquer base, perch]
  calendar:
    label: the calendar
    at: kitchen
    called: [kitchen calendar, brewer's calendar, wall calendar, calendar in the kitchen, wooden panel, panel]
  rice_bin:
    label: the rice bin
    at: kitchen
    called: [rice, rice tub, rice box, rice barrel, rice container, rice jar]
  letters:
    label: the three letters
    called:
      [
        letter,
        envelopes,
        mail,
        correspondence,
        missing letter,
        torn letter,
        letters in the drawer,
        letters under the cage,
        letters under the sparrow's cage,
      ]
  drawer:
    label: the hidden drawer
    called:
      [
        drawer,
        secret drawer,
        cage drawer,
        drawer under the cage,
        drawer under the sparrow,
        drawer under the sparrow's cage,
        drawer under the birdcage,
        drawer beneath the cage,
        drawer beneath the sparrow's cage,
      ]
  torch:
    label: the torch
    called:
      [
        flashlight,
        flash light,
        electric torch,
        white light,
        pocket torch,
        torchlight,
        torch in the rice bin,
        torch from the rice bin,
      ]
  hoist:
    label: the hoist
    called:
      [lift, elevator, dumbwaiter, goods lift, service lift, hatch, shaft, secret passage, hoist behind the calendar]
  recorder:
    label: the tape recorder
    called: [tape, cassette, recording, dictaphone, dictation, voice recorder, tape machine, armrest, arm of the chair]
  rat_poison:
    label: the rat poison
    called: [poison, blue stuff, blue poison, blue dye, blue liquid, dye, rats, rat bait, tin, poison under the counter]
  cuff:
    label: the blue cuff
    called: [cuffs, blue cuff, stained cuff, sleeve, blue sleeve, shirt, blue splash, blue stain on his cuff]
  palms:
    label: the rusty palms
    called: [rust, rusty hands, rusty palms, Hasegawa's hands, rust on his hands, rust on his palms, stripe of rust]

topics:
  snow:
    label: the snow
    in_view: true
    called: [weather, storm, snowstorm, blizzard, snowfall]
  announcement:
    label: Yamanaka's announcement
    in_view: true
    called:
      [
        what Yamanaka said,
        what Yamanaka told,
        what did Yamanaka say,
        what did Yamanaka tell,
        he said this evening,
        he said tonight,
        he say this evening,
        he say tonight,
        he told them,
        he told you,
        what he told,
        what did he tell,
        said this evening,
        so pale,
      ]
  conversations:
    label: tonight's conversations
    in_view: true
    called:
      [
        who she spoke to,
        who he spoke to,
        who you spoke to,
        who did you speak to,
        who did she speak to,
        who she talked to,
        who he talked to,
        who did you talk to,
        who she was talking to,
        who she was speaking to,
        spoke to anyone,
        speak to anyone,
        spoke to anybody,
        speak to anybody,
        talk to anyone,
        who rang,
        who she called,
      ]
  inheritance:
    label: the inheritance
    called: [new will, old will, last will, the will, legacy, bequest, money, estate, lawyer, debts]
  prize:
    label: the rigged prize
    called: [award, literary prize, Lantern Prize, scandal, bribes, votes, ballots, newspaper, fraud]
  poet:
    label: Satoshi the poet
    called: [Satoshi, young poet, dead poet, poems, poetry, review, unsigned review, the boy]
